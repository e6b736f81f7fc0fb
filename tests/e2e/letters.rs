//! The field post: letters, last letters, and refusing a sender.

use crate::{
    kit::{Party, Player, Table, assert_clean, assert_omits, assert_says, telegram::Draft},
    pictures::{photo, photos},
    posts::book,
};

const HOUR: i64 = 3600;
pub const FIND: &str = "Ты держишь в руках";

async fn named(rig: u64, count: usize) -> Party {
    let party = Party::lobby(rig, count).await;
    party.gathering.introduce().await;
    party
}

pub async fn write(from: &Player, to: &Player, text: &str, way: &str) {
    from.menu("/letter", &[&to.character()]).await;
    from.say(text).await;
    from.tap(way).await;
}

fn readers(party: &Party, words: &str) -> Vec<i64> {
    party.gathering.players.iter().filter(|it| it.has_read(words)).map(|it| it.id).collect()
}

pub fn farewell(player: &Player) -> String {
    format!("Прощание-{}.", player.id)
}

#[tokio::test]
async fn a_letter_reaches_only_its_addressee_until_the_book_opens_it() {
    let party = named(1, 3).await;
    let [host, boris, vera] = party.seats();
    boris.menu("/letter", &[&vera.character()]).await;
    boris.say("Жди <меня> у моста.").await;
    boris.say(photo(60, 40, "Вот этот мост")).await;
    assert_says(&boris.last().text, "в последней главе хроники");
    boris.tap("Отправить").await;
    assert_says(&vera.sees("Жди <меня> у моста.").await.text, &vera.to_character());
    assert_eq!([vera, host].map(|it| photos(&party, it.id).len()), [1, 0]);

    vera.tap("Ответить").await;
    vera.say("Не приду.").await;
    vera.say(photo(60, 40, "")).await;
    vera.tap("Отправить без следа").await;
    boris.sees("Не приду.").await;
    assert_eq!(photos(&party, boris.id).len(), 1);
    assert_omits(&party.backup().await, "Не приду.");
    for command in ["/status", "/sheets", "/letter", "/host"] {
        host.say(command).await;
    }
    assert_omits(&host.transcript(), "у моста");
    assert_omits(&book(host).await, "у моста");

    party.gathering.skip_to_the_end().await;
    let last = book(host).await;
    assert_says(last.rsplit_once("<section").unwrap().1, "Жди &lt;меня&gt; у моста.");
    assert_says(&last, "Вот этот мост");
    assert_omits(&last, "Не приду.");
    assert_eq!(party.backup().await.matches("\"picture:").count(), 2);
    party.pass(25 * HOUR).await;
    party.jump().await;
    assert_eq!(party.backup().await.matches("\"picture:").count(), 1);

    party.panel(&["Скрыть", &boris.character(), "Письмо", "Подтверждаю"]).await;
    assert_omits(&book(vera).await, "у моста");
    assert_omits(&party.backup().await, "\"picture:");
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_reply_to_a_letter_answers_it_and_forgetting_erases_it() {
    let party = named(1, 2).await;
    let [anna, boris] = party.seats();
    write(boris, anna, "Ключ под крыльцом.", "Отправить").await;
    let letter = anna.sees("Ключ под крыльцом.").await;
    anna.say(Draft { reply_to: Some(letter.id), .."Нашла.".into() }).await;
    assert_says(&anna.last().text, "Отправить без следа");
    boris.menu("/forget", &["Подтверждаю"]).await;
    assert_omits(&party.backup().await, "под крыльцом");
    assert_says(&party.reread(&letter).text, "стёрт по просьбе автора");
}

#[tokio::test]
async fn a_refused_sender_is_stopped_until_that_is_lifted() {
    let party = named(1, 2).await;
    let [anna, boris] = party.seats();
    write(boris, anna, "Первое.", "Отправить").await;
    anna.say("/post").await;
    anna.say("Мой пост.").await;
    anna.tap("Опубликовать").await;
    boris.menu("/letter", &[&anna.character()]).await;
    boris.say("Второе.").await;
    anna.tap("Не принимать").await;
    assert_says(&boris.tap("Отправить без следа").await.text, "не принимает");
    assert_says(&boris.tap("Ответить в игре").await.text, "не принимает");
    assert!(!anna.has_read("Второе."));
    anna.menu("/letter", &["Кого я не принимаю", &boris.character()]).await;
    boris.tap("Отправить без следа").await;
    anna.sees("Второе.").await;
}

#[tokio::test]
async fn letters_have_limits_and_a_computer_answers_without_repeating_itself() {
    let anna = Table::in_the_morning(1).await.player("Анна");
    anna.menu("/new", &["Играть", "Позвать компьютер"]).await;
    anna.menu("/fill 1", &["Начать"]).await;
    assert_says(&anna.send("/letter").await, "Почта заработает");
    anna.menu("/host", &["Закрыть шаг", "Подтверждаю"]).await;
    anna.say("/letter").await;
    let name = anna.last().buttons().next().unwrap().label.clone();
    for number in 0..30 {
        anna.menu("/letter", &[&name]).await;
        anna.say(format!("Письмо {number}").as_str()).await;
        if number == 0 {
            assert_says(&anna.send("я".repeat(3001).as_str()).await, "3000");
            // What comes in the same second would be taken for the rest of it.
            anna.table.pass(60).await;
        }
        anna.tap("Отправить без следа").await;
    }
    anna.say("/letter").await;
    assert_says(&anna.tap(&name).await.text, "не больше 30 писем");
    let all = anna.table.changed(0, anna.id).into_iter();
    let answers: Vec<_> = all.map(|it| it.text).filter(|text| text.starts_with("Полевая почта ·")).collect();
    assert_eq!(answers.iter().collect::<std::collections::BTreeSet<_>>().len(), 9, "{answers:?}");
    assert_eq!(answers.len(), 9);
}

/// Everyone has sealed a letter home and gone into battle, and somebody has just found one: the finder, and the dead.
async fn after_a_find() -> (Party, Player, Player) {
    for rig in 1..20 {
        let party = named(rig, 4).await;
        party.gathering.mobilise().await;
        let players = party.gathering.players.clone();
        for player in players.iter().filter(|it| it.faces("· Приказ ·")) {
            player.tap_through(&["если не вернусь", "Домой"]).await;
            assert_says(&player.send(farewell(player).as_str()).await, "может найти враг");
            player.tap("Запечатать").await;
        }
        assert!(players.iter().all(|it| readers(&party, &farewell(it)).iter().all(|&id| id == it.id)));
        party.gathering.close_step().await;
        let finders: Vec<_> = players.iter().filter(|it| it.has_read(FIND)).collect();
        let [finder] = finders[..] else { continue };
        let dead = players.iter().find(|it| it.id != finder.id && finder.has_read(&farewell(it))).unwrap();
        if finder.times_read(FIND) == 1 && players.iter().any(|it| it.open_prompt().is_some()) {
            return (party, finder.clone(), dead.clone());
        }
    }
    panic!("no letter was ever found");
}

#[tokio::test]
async fn the_killer_may_keep_a_last_letter_and_the_survivors_burn_theirs() {
    let (party, finder, dead) = after_a_find().await;
    finder.tap("Оставить себе").await;
    dead.sees("И оставила себе.").await;
    assert_omits(&book(party.host()).await, &farewell(&dead));
    party.gathering.skip_to_the_end().await;
    let survivor = party.gathering.players.iter().find(|it| it.has_read("так и лежит у тебя")).unwrap();
    survivor.tap_on(&survivor.sees("так и лежит у тебя").await, "Сжечь").await;
    let last = book(party.host()).await;
    for words in [&farewell(&dead), "И оставила себе.", "а письмо сожгла"] {
        assert_says(&last, words);
    }
    assert_omits(&party.backup().await, &farewell(survivor));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_finders_silence_sends_the_letter_but_not_during_a_pause() {
    let (party, finder, dead) = after_a_find().await;
    party.panel(&["Пауза"]).await;
    party.pass(48 * HOUR).await;
    assert!(!dead.has_read("пошло по адресу"));
    party.panel(&["Продолжить"]).await;
    party.pass(7 * HOUR).await;
    assert!(!dead.has_read("пошло по адресу"));
    party.pass(12 * HOUR).await;
    assert_says(&dead.sees("пошло по адресу").await.text, &farewell(&dead));
    finder.sees("без твоего ответа").await;
}

#[tokio::test]
async fn an_outage_takes_none_of_a_finders_time() {
    let (party, finder, dead) = after_a_find().await;
    party.stop_bot().await;
    party.pass(48 * HOUR).await;
    party.start_bot().await;
    party.pass(7 * HOUR).await;
    assert!(!dead.has_read("пошло по адресу") && finder.has_read(FIND));
    party.pass(12 * HOUR).await;
    assert_eq!(dead.times_read("пошло по адресу"), 1);
}

#[tokio::test]
async fn the_end_of_the_game_sends_a_found_letter() {
    let (party, _, dead) = after_a_find().await;
    party.gathering.skip_to_the_end().await;
    assert_says(&dead.sees("пошло по адресу").await.text, &farewell(&dead));
}

#[tokio::test]
async fn a_secret_death_shows_neither_in_the_list_nor_by_a_last_letter() {
    for rig in 1..40 {
        let party = named(rig, 6).await;
        let players = &party.gathering.players;
        party.gathering.mobilise().await;
        let mut lists = Vec::new();
        for (place, player) in players.iter().enumerate().filter(|(_, it)| it.faces("· Приказ ·")) {
            player.tap_through(&["если не вернусь", &players[place ^ 1].character()]).await;
            player.say(farewell(player).as_str()).await;
            player.tap("Запечатать без следа").await;
            player.say("/letter").await;
            lists.push((player.id, player.last().text));
        }
        while let Some((player, prompt)) = party.asked("· Приказ ·") {
            player.decide(&prompt, &["Бежать в тыл"]).await;
        }
        let Some((judge, prompt)) = party.asked("Штрафбат: пойдёт") else { continue };
        let living: Vec<_> = (0..6).filter(|&it| !players[it].has_read("выходит из игры")).collect();
        judge.decide(&prompt, &["Расстрелять"]).await;
        let shot = living.into_iter().find(|&it| players[it].id != judge.id && players[it].has_read("выходит из игры"));
        let Some(place) = shot.filter(|_| party.asked("Штрафбат: пойдёт").is_some()) else { continue };
        let (shot, enemy) = (&players[place], &players[place ^ 1]);
        enemy.say("/letter").await;
        assert!(lists.contains(&(enemy.id, enemy.last().text)));
        write(enemy, shot, "Как ты там?", "Отправить").await;
        enemy.sees(&format!("Письмо {} ушло", shot.to_character())).await;
        shot.sees("Как ты там?").await;
        assert!(!enemy.has_read(&farewell(shot)));
        party.gathering.skip_until("· Посты ·").await;
        assert_says(enemy.transcript().split_once(&farewell(shot)).unwrap().0, "Расстрел");
        return;
    }
    panic!("no two deserters were ever caught");
}

#[tokio::test]
async fn a_last_letter_that_the_battle_overtakes_can_still_be_sent() {
    let party = named(1, 2).await;
    let [anna, boris] = party.seats();
    party.gathering.mobilise().await;
    boris.tap_through(&["если не вернусь", &anna.character()]).await;
    boris.say("Не успела запечатать.").await;
    party.gathering.close_step().await;
    assert_says(&boris.tap_through(&["Запечатать"]).await, "уже поздно");
    assert!(!anna.has_read("Не успела запечатать."));
    boris.tap("Отправить").await;
    anna.sees("Не успела запечатать.").await;
}

#[tokio::test]
async fn a_refusal_goes_with_its_player() {
    let party = named(1, 3).await;
    let [anna, boris] = party.seats();
    write(anna, boris, "Первое.", "Отправить").await;
    boris.tap("Не принимать").await;
    anna.say("/letter").await;
    assert_says(&anna.tap(&boris.character()).await.text, "не принимает");
    boris.menu("/leave", &["Подтверждаю"]).await;
    party.pass(60).await;
    assert_says(&anna.tap_through(&[&boris.character()]).await, "Напиши письмо");
}
