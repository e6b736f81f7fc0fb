//! Scenes between two characters, their way into the book, and a second seat.

use crate::{
    kit::{Party, Player, assert_clean, assert_omits, assert_says},
    posts::book,
    talk::court,
};

const AGREE: &str = "Можно в хронику";
const MEETING: &str = "вот вы лицом к лицу";

fn told<'a>(players: &'a [Player], words: &str) -> Vec<&'a Player> {
    players.iter().filter(|player| player.has_read(words)).collect()
}

#[tokio::test]
async fn a_talk_enters_the_book_after_the_game_while_both_agree() {
    let (game, judge, [one, other]) = court(2, "Бежать в тыл", "Приговор за тобой").await;
    assert_says(&one.last().text, "только если согласитесь оба");
    one.say("Пощади, у меня <дети>").await;
    for count in 1..20 {
        one.say(format!("Прошу в {count}-й раз").as_str()).await;
    }
    assert_says(&one.send("Лишнее слово").await, "не больше 20 реплик");
    game.close_step().await;
    let (hers, his) = (one.sees("Можно ли внести").await, judge.sees("Можно ли внести").await);
    assert!(!other.has_read("Можно ли внести"));
    one.tap_on(&hers, AGREE).await;
    judge.tap_on(&his, AGREE).await;
    assert_omits(&book(&judge).await, "Пощади");

    game.skip_to_the_end().await;
    let whole = book(&other).await;
    assert_says(&whole, "Пощади, у меня &lt;дети&gt;");
    assert_omits(&whole, "Лишнее слово");
    assert_omits(whole.split_once("Прошу в 19-й").unwrap().1.split_once("Конец разговора").unwrap().0, "<article");
    assert_says(whole.split_once("Пощади, у меня").unwrap().1, "id=\"after\"");
    one.tap_on(&one.sees("Твоё согласие есть").await, "между нами").await;
    assert_omits(&book(&other).await, "Пощади, у меня");
    one.tap_on(&one.sees("останется между вами").await, AGREE).await;
    assert_says(&book(&other).await, "Пощади, у меня");
    for chat in [other.id, game.common, game.teams[0], game.teams[1]] {
        assert_omits(&judge.table.transcript(chat), "Пощади, у меня");
    }

    one.say("/forget").await;
    one.tap(&one.last().keyboard[0][0].label).await;
    assert_omits(&book(&other).await, "Пощади, у меня");
    assert_omits(&judge.table.backup().await, "Пощади, у меня");
    assert_clean(&judge.table.telegram).await;
}

#[tokio::test]
async fn the_accused_talks_to_the_one_asked_to_shoot_and_the_judge_stays() {
    for rig in 1..40 {
        let party = Party::begun(rig, 6).await;
        party.gathering.mobilise().await;
        let players = &party.gathering.players;
        let Some((deserter, order)) = party.asked("Можно и бежать") else { continue };
        deserter.decide(&order, &["Бежать в тыл"]).await;
        party.gathering.close_step().await;
        let Some((judge, case)) = party.asked("Приговор за тобой") else { continue };
        let summons = deserter.sees("Твою судьбу решает").await;
        judge.decide(&case, &["Поручить расстрел"]).await;
        let (shooter, request) = party.asked("чтобы выстрел был твоим").unwrap();
        assert!(request.buttons().any(|button| button.label == "Поговорить"));

        deserter.tap_on(&deserter.sees("Стрелять в тебя поручено").await, "Поговорить").await;
        deserter.say("Мы же с одной улицы").await;
        assert_eq!(told(players, "тебе: Мы же с одной улицы").iter().map(|it| it.id).collect::<Vec<_>>(), [shooter.id]);
        deserter.tap_on(&summons, "Поговорить").await;
        deserter.say("Одумайся, командир").await;
        assert!(judge.has_read("тебе: Одумайся") && !shooter.has_read("Одумайся"));
        shooter.tap_on(&request, "Отказаться").await;
        assert!(shooter.has_read("Можно ли внести") && !judge.has_read("Можно ли внести"));
        return assert_clean(&party.telegram).await;
    }
    panic!("no deserter was ever caught");
}

#[tokio::test]
async fn the_exposed_talks_to_the_comrade_called() {
    for rig in 1..40 {
        let party = Party::begun(rig, 6).await;
        party.gathering.mobilise().await;
        party.gathering.close_step().await;
        let Some((exposed, call)) = party.asked("Кого позвать?") else { continue };
        exposed.decide(&call, &[]).await;
        let (comrade, _) = party.asked("под огнём и зовёт тебя").unwrap();
        assert_says(&exposed.send("Я за насыпью").await, "Передано");
        assert_says(&comrade.last().text, "тебе: Я за насыпью");
        comrade.say("Держись там").await;
        assert_says(&exposed.last().text, "тебе: Держись там");
        assert_eq!(told(&party.gathering.players, "Я за насыпью").len(), 1);
        return assert_clean(&party.telegram).await;
    }
    panic!("nobody was ever exposed");
}

/// At the last Posts, with a person who has met a former enemy.
async fn meeting(people: usize, fill: &str) -> Party {
    for rig in 1..40 {
        let party = Party::lobby(rig, people).await;
        party.host().say(fill).await;
        party.gathering.begin().await;
        let players = &party.gathering.players;
        while told(players, MEETING).is_empty() && players.iter().any(|player| player.open_prompt().is_some()) {
            party.gathering.close_step().await;
        }
        if !told(players, MEETING).is_empty() {
            return party;
        }
    }
    panic!("no enemies ever met");
}

#[tokio::test]
async fn both_are_told_of_a_meeting_and_it_catches_no_post() {
    let party = meeting(2, "/fill 1").await;
    let [one, other] = party.seats();
    assert!(other.has_read(MEETING));
    one.say("Это мой пост").await;
    assert!(!other.has_read("Это мой пост"));
    one.tap_on(&one.sees(MEETING).await, "Поговорить").await;
    one.say("Я тебя помню").await;
    other.sees("тебе: Я тебя помню").await;
    other.say("А это мой").await;
    assert!(!one.has_read("А это мой"));

    party.gathering.close_step().await;
    one.tap_on(&one.sees("Можно ли внести").await, AGREE).await;
    assert_omits(&book(one).await, "Я тебя помню");
    other.tap_on(&other.sees("Можно ли внести").await, AGREE).await;
    for player in [one, other] {
        assert_says(last_book(player).await.split_once("Я тебя помню").unwrap().1, "Это мой пост");
    }
    other.tap_through(&["между нами", AGREE]).await;
    assert_eq!(one.times_read("хроника с вашим разговором"), 1);
    assert_clean(&party.telegram).await;
}

/// The newest that has come, asked for or not.
async fn last_book(player: &Player) -> String {
    String::from_utf8(player.document(".html").await).unwrap()
}

#[tokio::test]
async fn a_meeting_agreed_to_ahead_is_in_the_closing_book_until_the_host_hides_it() {
    let party = meeting(2, "/fill 1").await;
    let [host, other] = party.seats();
    other.tap_on(&other.sees(MEETING).await, "Поговорить").await;
    other.say("Я тебя помню").await;
    for player in [host, other] {
        player.tap_on(&player.sees("спрашивает заранее").await, AGREE).await;
    }
    other.say("И не прощу").await;
    other.say("/me").await;
    let name = other.last().text.split(' ').take(2).collect::<Vec<_>>().join(" ").trim_end_matches(',').to_owned();
    party.panel(&["Скрыть", &name]).await;
    assert_omits(&host.last().text, "Разговор");

    party.gathering.close_step().await;
    for player in [host, other] {
        assert!(!player.has_read("Можно ли внести"));
        assert_says(last_book(player).await.split_once("Я тебя помню").unwrap().1, "И не прощу");
    }
    party.panel(&["Скрыть", &name, "Разговор", "Подтверждаю"]).await;
    assert_says(&other.last().text, "«Разговор»");
    other.tap("между нами").await;
    assert_omits(&book(other).await, "Я тебя помню");
    assert_omits(&party.backup().await, "И не прощу");
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_computer_answers_at_a_meeting_without_repeats_and_agrees() {
    let party = meeting(1, "/fill 3").await;
    let person = party.host();
    person.tap_on(&person.sees(MEETING).await, "Поговорить").await;
    let mut answers = std::collections::BTreeSet::new();
    for word in ["Здравствуй", "Узнаёшь меня?", "Как живёшь?"] {
        person.say(word).await;
        answers.insert(person.sees("⚙ — тебе: ").await.text.split_once("⚙ — тебе: ").unwrap().1.to_owned());
    }
    assert_eq!(answers.len(), 3);
    assert_says(&person.send("Ну, прощай").await, "молчит");
    party.gathering.close_step().await;
    person.tap_on(&person.sees("Можно ли внести").await, AGREE).await;
    let book = book(person).await;
    answers.iter().for_each(|answer| assert_says(&book, answer));
}

/// Someone is out while this step's prompt is open, and is offered another seat.
async fn bereft(until: &str) -> (Party, Player) {
    for rig in 1..60 {
        let party = Party::lobby(rig, 8).await;
        party.host().say("/fill 6").await;
        party.gathering.introduce().await;
        party.gathering.skip_until(until).await;
        let out = party.gathering.players[1..].iter().find(|player| player.has_read("выходит из игры"));
        if let Some(player) = out.cloned() {
            return (party, player);
        }
    }
    panic!("nobody ever left play");
}

/// A long label cuts its side short, so sides are told apart by how they begin.
fn sides_offered(player: &Player) -> usize {
    let list = player.last();
    let sides = list.buttons().filter_map(|button| button.label.rsplit_once(" · ")).map(|(_, side)| side);
    let sides = sides.map(|side| side.chars().take(3).collect::<String>());
    sides.collect::<std::collections::BTreeSet<_>>().len()
}

#[tokio::test]
async fn one_who_is_out_before_the_plan_takes_a_seat_on_either_side_and_is_forgotten_on_both() {
    let (party, player) = bereft("· Посты ·").await;
    player.say("Пост первой жизни").await;
    player.tap("Опубликовать").await;
    player.tap_on(&player.sees("выходит из игры").await, "Играть за другого").await;
    assert_eq!(sides_offered(&player), 2, "{:?}", player.last().keyboard);
    player.tap_through(&["Играть:", "Подтверждаю"]).await;
    party.host().sees("теперь играет").await;
    assert_says(&player.send("/letter").await, "читать уже некому");
    player.tap(&player.character()).await;
    let editor = player.send("Письмо в прошлую жизнь").await;
    assert_says(&editor, "писем уже никто не читает");
    assert_omits(&editor, "только адресат");
    assert_says(&player.tap_through(&["Отправить"]).await, "вручить некому");
    assert_omits(&player.send("/status").await, "Играть за другого");
    party.gathering.skip_until("выбирает командира").await;
    assert!(player.faces("выбирает командира"));
    assert_says(&book(party.host()).await, "Пост первой жизни");

    player.say("/forget").await;
    player.tap(&player.last().keyboard[0][0].label).await;
    let book = book(party.host()).await;
    assert_omits(&book, "Пост первой жизни");
    assert_omits(&book, &player.character());
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn from_the_plan_on_only_the_own_side_is_offered_and_not_in_secret() {
    let (party, player) = bereft("· Посты ·").await;
    party.gathering.skip_until("Ты командуешь").await;
    player.say("/status").await;
    assert_says(&player.tap("Играть за другого").await.text, "как только начнётся бой");
    party.gathering.skip_until("· Посты ·").await;
    player.menu("/status", &["Играть за другого"]).await;
    assert_eq!(sides_offered(&player), 1, "{:?}", player.last().keyboard);
}
