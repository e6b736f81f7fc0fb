//! What is on screen and what takes the next text cannot differ.

use crate::{
    kit::{
        Gathering, Party, Player, Table, assert_clean, assert_omits, assert_says, screen,
        telegram::{Draft, Message},
    },
    talk::court,
};

const POST: &str = "Прочтут все";
const WHERE: &str = "Куда отправить";

fn reply(to: &Message, text: &str) -> Draft {
    Draft { reply_to: Some(to.id), ..text.into() }
}

/// Two games with hosts of their own, and Борис in both, introduced and at the life choice.
async fn two_games() -> ([Gathering; 2], Player) {
    let table = Table::in_the_morning(1).await;
    let (boris, mut games) = (table.player("Борис"), Vec::new());
    for host in ["Анна", "Вера"].map(|name| table.player(name)) {
        let link = host.open_campaign(host.id).await;
        host.follow(&link).await;
        boris.follow(&link).await;
        let game = Gathering { common: host.id, players: vec![host], link, teams: Vec::new() };
        game.introduce().await;
        games.push(game);
    }
    (games.try_into().ok().unwrap(), boris)
}

#[tokio::test]
async fn a_post_goes_to_the_newest_question_whichever_game_was_last_played() {
    let ([first, second], boris) = two_games().await;
    first.skip_until(POST).await;
    boris.say("Для первой.").await;
    second.skip_until(POST).await;
    boris.say("Для второй.").await;
    for game in [&first, &second] {
        game.close_step().await;
    }
    let read = [first, second].map(|game| ["Для первой.", "Для второй."].map(|words| game.players[0].has_read(words)));
    assert_eq!(read, [[true, false], [false, true]]);
}

#[tokio::test]
async fn a_text_under_a_question_of_buttons_is_kept_until_its_writer_says_where_it_goes() {
    let ([first, second], boris) = two_games().await;
    first.skip_until(POST).await;
    second.players[0].say("/host").await;
    boris.say("/games").await;
    boris.tap_on(&boris.last(), "✓").await;
    assert_says(&boris.send("Долгий пост.").await, WHERE);
    assert_says(&boris.send("Лишнее.").await, WHERE);
    boris.tap("Никуда").await;
    let question = boris.sees("Долгий пост.").await;
    boris.tap_on(&question, "Пост · До войны").await;
    assert_says(&boris.last().text, "Записано знаков: 12");
    assert_ne!(boris.tap_on(&question, "Пост · До войны").await.text, "");
    boris.tap("Опубликовать").await;
    assert_eq!((first.players[0].times_read("Долгий пост."), first.players[0].times_read("Лишнее")), (1, 0));
    assert_clean(&boris.table.telegram).await;
}

#[tokio::test]
async fn neither_a_refused_tap_nor_a_groups_new_game_switches_the_current_one() {
    let ([first, _], boris) = two_games().await;
    let stale = boris.prompts().remove(0);
    first.close_step().await;
    boris.say("/games").await;
    let games = screen(&boris.last());
    assert_ne!(boris.tap_on(&stale, "Готово").await.text, "");
    boris.open_campaign(boris.group("Клуб", &[], crate::kit::telegram::Standing::Member).await).await;
    boris.say("/games").await;
    assert_says(&games, &boris.last().keyboard[0][0].label);
}

#[tokio::test]
async fn a_redraw_keeps_the_page_and_so_a_number_goes_where_it_is_seen_going() {
    let party = Party::lobby(1, 2).await;
    party.gathering.introduce().await;
    party.gathering.skip_until("выбирает командира").await;
    let [anna, boris] = party.seats();
    let prompt = boris.prompt();
    boris.tap_through(&["Подарить", "Анна"]).await;
    party.panel(&["Продлить"]).await;
    assert_says(&party.reread(&prompt).text, "Сколько подарить");
    boris.tap_through(&["Назад", "Назад"]).await;
    party.panel(&["Продлить"]).await;
    assert_says(&boris.send("1").await, "ставка 1");
    assert!(!anna.has_read("Дар"));
}

#[tokio::test]
async fn a_confirmation_stays_on_screen_through_somebody_elses_event() {
    let party = Party::lobby(1, 6).await;
    party.gathering.introduce().await;
    let commander = party.gathering.skip_until("Ты командуешь").await;
    commander.tap("Готово").await;
    let side = [0, 1]
        .map(|side| party.gathering.team(side))
        .into_iter()
        .find(|team| team.iter().any(|it| it.id == commander.id));
    let giver = side.unwrap().into_iter().find(|it| it.prompts().is_empty() && !it.has_read("выходит из игры"));
    let (asked, giver) = (commander.prompt(), giver.unwrap());
    giver.menu("/give", &[&commander.character(), "1"]).await;
    let redrawn = party.reread(&asked);
    assert!(redrawn.revision > asked.revision, "the stats have changed");
    assert_eq!(redrawn.keyboard, asked.keyboard);
}

#[tokio::test]
async fn a_second_prompt_shows_the_stats_as_they_are_now() {
    let party = Party::lobby(1, 3).await;
    party.gathering.introduce().await;
    let [anna, _, vera] = party.seats();
    anna.tap_through(&["Близкие люди", "Вера Ким", "Дружба"]).await;
    vera.menu("/give", &["Анна", "2"]).await;
    let sheet = vera.send("/me").await;
    let stats = sheet.lines().find(|line| line.starts_with("Благополучие")).unwrap();
    assert_eq!(vera.prompts().iter().filter(|prompt| prompt.text.contains(stats)).count(), 2);
}

#[tokio::test]
async fn words_for_one_accused_never_reach_the_other() {
    let (_game, judge, [one, other]) = court(2, "Бежать в тыл", "Приговор за тобой").await;
    let case = judge.sees(&format!("{} пыталась бежать и поймана", one.character())).await;
    judge.tap_on(&case, "Поговорить").await;
    judge.say("Первое").await;
    other.say("Выслушай и меня").await;
    assert_says(&judge.send("Второе").await, WHERE);
    judge.tap(&format!("Сказать {}", one.to_character())).await;

    judge.tap("К решению").await;
    assert_says(&judge.last().text, "Приговор за тобой");
    judge.tap_on(&judge.sees(&format!("{} пыталась бежать и поймана", one.character())).await, "Лагерь").await;
    assert_says(&judge.send("Третье").await, WHERE);
    let heard = [one, other].map(|accused| ["Первое", "Второе", "Третье"].map(|words| accused.has_read(words)));
    assert_eq!(heard, [[true, true, false], [false; 3]]);
}

#[tokio::test]
async fn a_reply_to_somebodys_post_is_not_ones_own_post() {
    let party = Party::lobby(1, 3).await;
    party.gathering.introduce().await;
    party.gathering.skip_until(POST).await;
    let [anna, boris, _] = party.seats();
    anna.say("Мой пост.").await;
    anna.tap("Опубликовать").await;
    assert_says(&boris.send(reply(&boris.sees("Мой пост.").await, "шикарный пост!")).await, WHERE);
    party.gathering.close_step().await;
    assert!(!anna.has_read("шикарный"));
}

#[tokio::test]
async fn looking_at_a_sheet_keeps_a_late_post_open_and_closes_a_setting() {
    let party = Party::lobby(1, 2).await;
    party.gathering.introduce().await;
    party.gathering.skip_until("выбирает командира").await;
    party.gathering.skip_until("#война · Посты").await;
    let [anna, boris] = party.seats();
    boris.menu("/sheets", &[]).await;
    boris.menu("/post", &["До войны"]).await;
    boris.say("Начало.").await;
    boris.tap("Анна Ким").await;
    boris.say("Конец.").await;
    boris.tap("Опубликовать").await;
    assert!(anna.has_read("#довойны · Борис Ким\nНачало.\n\nКонец."));

    party.panel(&["Настройки", "Завязка", "Завязка войны"]).await;
    let question = anna.last();
    anna.say("/me").await;
    assert!(party.reread(&question).keyboard.is_empty());
    assert_says(&anna.send("Пост ведущей.").await, "Записано знаков");
}

#[tokio::test]
async fn one_copy_of_a_prompt_has_buttons_whichever_is_tapped() {
    let party = Party::begun(1, 2).await;
    let boris = party.seats::<2>()[1];
    let old = boris.prompt();
    boris.say("/status").await;
    boris.tap_on(&old, "За мужчину").await;
    assert_eq!(boris.prompts().len(), 1);
    party.gathering.close_step().await;
    assert!(!boris.faces("Персонажи"));
}

#[tokio::test]
async fn closing_a_step_closes_only_the_one_that_the_host_was_asked_about() {
    let party = Party::refereed(1, 3).await;
    party.gathering.skip_until("Ты командуешь").await;
    party.panel(&["Закрыть шаг"]).await;
    while let Some((commander, prompt)) = party.asked("Ты командуешь") {
        commander.decide(&prompt, &[]).await;
    }
    assert_says(&party.host().tap("Подтверждаю").await.text, "больше не действует");
    assert!(party.asked("· Приказ ·").is_some());
}

#[tokio::test]
async fn no_status_or_panel_keeps_a_deadline_that_has_moved() {
    let party = Party::begun_in_groups(1, 2).await;
    let ([anna, boris], common) = (party.seats(), party.gathering.common);
    boris.say("/status").await;
    boris.command_in(common, "/status").await;
    anna.say("/host").await;
    let shown = [boris.sees("Срок:").await, boris.last_in(common), anna.last()];
    let deadline = shown[0].text.lines().find(|line| line.starts_with("Срок:")).unwrap();
    anna.say("/pace 2ч").await;
    for message in &shown {
        assert_says(&message.text, deadline);
        assert_omits(&party.reread(message).text, deadline);
    }
}

#[tokio::test]
async fn an_invitation_follows_the_language_and_the_host() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    let invitation = anna.sees_in(game.common, "В игре есть война").await;
    anna.menu("/host", &["Настройки", "Война и стороны", "Своё название"]).await;
    anna.say("Salt").await;
    anna.tap_through(&["Назад", "Play in English"]).await;
    let card = boris.sees("Salt").await.text.replace(['А', 'Б'], "").replace("нна", "").replace("орис", "");
    assert!(!card.contains(|sign| ('а'..='я').contains(&sign)), "{card}");
    anna.menu("/host", &["Pass on the role", "Борис"]).await;
    anna.tap_on(&anna.last(), &anna.last().keyboard[0][0].label).await;
    let text = table.reread(&invitation).text;
    assert!(text.contains("is a game about") && text.contains("Борис") && !text.contains("Анна"), "{text}");
}

#[tokio::test]
async fn a_rematchs_invitation_names_its_host() {
    let party = Party::begun_in_groups(1, 2).await;
    party.gathering.skip_to_the_end().await;
    party.panel(&["Сыграть ещё раз"]).await;
    assert_says(&party.host().sees_in(party.gathering.common, "В игре есть война").await.text, "Ведущий — Анна");
}

#[tokio::test]
async fn a_refused_command_names_the_game_that_it_went_to_if_there_is_another() {
    let ([first, _], boris) = two_games().await;
    assert_says(&boris.send("/begin").await, "Другую можно выбрать в /games");
    assert_omits(&first.players[0].send("/begin").await, "/games");
}
