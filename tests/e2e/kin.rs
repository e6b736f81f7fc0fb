//! Those left behind: naming one, their posts, their one question, and who may know of it.

use crate::{
    kit::{Party, Player, assert_clean, assert_omits, assert_says},
    last_words::after_a_shooting,
    pictures::photo,
    posts::book,
};

const KIN: &str = "Тот, кто остался";

/// The name that the player's sheet opens with.
async fn character(player: &Player) -> String {
    player.say("/me").await;
    player.last().text.split(' ').take(2).collect::<Vec<_>>().join(" ").trim_end_matches(',').to_owned()
}

fn others<'a>(party: &'a Party, but: &'a Player) -> impl Iterator<Item = &'a Player> {
    party.gathering.players.iter().filter(move |player| player.id != but.id)
}

/// Names an aunt while the death is still secret.
async fn with_an_aunt() -> (Party, Player) {
    let (party, shot) = after_a_shooting().await;
    shot.tap(KIN).await;
    assert_says(&shot.send("Агата").await, "Напиши через запятую");
    assert_says(&shot.send("Тётка, Агата Лунц").await, "Письмо Агате Лунц");
    assert_says(&shot.tap_through(&["Готово"]).await, "когда начнётся бой");
    (party, shot)
}

/// Opens the question for the first who had a hand, and gives that one's player.
async fn choose_whom<'a>(party: &'a Party, shot: &'a Player) -> &'a Player {
    shot.menu("/me", &[KIN, "Задать вопрос"]).await;
    let list = shot.last();
    assert_says(&list.text, "— убил");
    let label = &list.buttons().next().unwrap().label;
    shot.tap(label).await;
    for player in others(party, shot) {
        if character(player).await == *label {
            return player;
        }
    }
    panic!("nobody plays {label}");
}

#[tokio::test]
async fn an_aunt_is_secret_with_the_death_then_writes_asks_and_forgives() {
    let (party, shot) = with_an_aunt().await;
    shot.say(photo(80, 100, "")).await;
    shot.tap("Это Агата Лунц").await;
    let name = character(&shot).await;
    shot.say("/post").await;
    shot.say("Пишу с марша.").await;
    shot.tap("Опубликовать").await;
    for reader in others(&party, &shot) {
        reader.menu("/sheets", &[&name]).await;
        assert_omits(&(reader.transcript() + &book(reader).await), "Агат");
    }

    party.gathering.skip_until("· Посты ·").await;
    assert!(others(&party, &shot).all(|reader| reader.has_read("теперь пишет тётка, Агата Лунц")));
    assert_eq!(shot.times_read("Теперь есть кого спросить"), 1);
    assert_says(shot.prompt().text.lines().nth(1).unwrap(), "Теперь ты — Агата Лунц, тётка");
    shot.say("/say Кто её видел?").await;
    assert!(others(&party, &shot).any(|reader| reader.has_read("Агата Лунц — своим: Кто её видел?")));
    shot.say("Бумага пришла в среду.").await;
    shot.tap("Опубликовать").await;
    let judge = choose_whom(&party, &shot).await;
    assert!(judge.has_read("Агата Лунц, тётка") && judge.has_read(&format!("{name}\nПишу с марша.")));
    assert_says(&shot.send("я".repeat(301).as_str()).await, "300");
    shot.say("Кто завязал <ей> глаза?").await;
    assert_omits(&shot.tap_through(&["Подтверждаю"]).await, "Не прощать");
    assert_says(&judge.prompt().text, "«Кто завязал <ей> глаза?»");
    assert_eq!(judge.prompt().text.matches('?').count(), 1);
    for command in ["/letter", "/post", "/cancel"] {
        let card = shot.last();
        shot.say(command).await;
        let left = party.reread(&card);
        assert_says(&card.text, "Твой вопрос");
        assert_eq!((left.text, left.keyboard.len()), (card.text, 0), "{command}");
        shot.menu("/me", &[KIN]).await;
    }
    for reader in others(&party, &shot).filter(|reader| reader.id != judge.id) {
        assert_omits(&(reader.transcript() + &book(reader).await), "Кто завязал");
    }

    judge.say("Никто не завязывал.").await;
    judge.tap("Опубликовать").await;
    shot.sees("Это и есть ответ").await;
    shot.tap_through(&["Простить", "Подтверждаю"]).await;
    judge.sees("Агата Лунц простила").await;
    party.gathering.skip_to_the_end().await;
    assert!(shot.has_read("осталась тётка, Агата Лунц") && judge.has_read(" прощение."));
    let text = book(judge).await;
    for words in ["Кто завязал &lt;ей&gt; глаза?", "и ответ пришёл", " прощение.", "data:image/jpeg"]
    {
        assert_says(&text, words);
    }
    let between = text.split_once("Пишу с марша.").unwrap().1.split_once("Бумага пришла").unwrap().0;
    assert_says(between, "#kin-");
    let (story, fates) = text.split_once("id=\"fates\"").unwrap();
    let over_the_post = story.split_once("id=\"question-").unwrap().1.split_once("Никто не завязывал.").unwrap().0;
    assert_says(over_the_post, "Кто завязал");
    assert_eq!(over_the_post.matches("<article").count(), 1);
    assert_says(fates, "href=\"#question-");

    shot.say("/forget").await;
    shot.tap("Подтверждаю").await;
    let text = book(judge).await;
    ["Агат", "Кто завязал", "data:image/jpeg"].into_iter().for_each(|words| assert_omits(&text, words));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn buttons_are_enough_and_a_late_question_comes_as_a_letter() {
    let (party, shot) = after_a_shooting().await;
    party.gathering.skip_to_the_end().await;
    let name = character(&shot).await;
    shot.tap_through(&[KIN, "Мать", "Другое имя"]).await;
    assert_says(&shot.last().text, &format!(" {}, мать ", name.split_once(' ').unwrap().1));
    shot.tap("Готово").await;
    let judge = choose_whom(&party, &shot).await;
    shot.tap_through(&["Вам это снится?", "Подтверждаю"]).await;
    judge.tap("Ответить на вопрос").await;
    judge.say("Каждую ночь.").await;
    shot.sees("отвечает: Каждую ночь.").await;
    shot.tap_through(&["Не прощать", "Подтверждаю"]).await;
    let text = book(&shot).await;
    ["Вам это снится?", "Каждую ночь.", "прощения не получил"].into_iter().for_each(|it| assert_says(&text, it));

    party.panel(&["Скрыть", &name, "Вопрос", "Подтверждаю"]).await;
    let text = book(&shot).await;
    assert!(!text.contains("Вам это снится?") && text.contains("Каждую ночь.") && text.contains("Скрыто ведущим."));
    party.panel(&["Скрыть", &character(judge).await, "Ответ на вопрос", "Подтверждаю"]).await;
    assert_omits(&(book(&shot).await + &party.backup().await), "Каждую ночь.");
    party.panel(&["Скрыть", &name]).await;
    assert_omits(&party.host().last().text, "Вопрос");
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_question_waits_for_no_answer_and_silence_is_neither() {
    let (party, shot) = with_an_aunt().await;
    party.gathering.skip_until("· Посты ·").await;
    let judge = choose_whom(&party, &shot).await;
    shot.tap_through(&["Как это было?", "Подтверждаю"]).await;
    judge.menu("/letter", &["Агата Лунц"]).await;
    judge.say("Высылаю вещи.").await;
    judge.tap("Отправить").await;
    assert_says(&shot.sees("Высылаю вещи.").await.text, "— Агате Лунц");
    shot.tap("Ответить").await;
    shot.say("Часов не было.").await;
    shot.tap("Отправить").await;
    assert_says(&judge.sees("Часов не было.").await.text, "Агата Лунц —");
    party.gathering.skip_to_the_end().await;
    assert_eq!(shot.times_read("Простить? Решать можно"), 1);
    let text = book(judge).await;
    assert_says(&text, "и ответа не было");
    assert_omits(&text, "Агата Лунц простила");
    assert_omits(&text, "Агата Лунц не простила");
}

#[tokio::test]
async fn a_computer_answers_at_once_and_the_host_can_hide_a_name() {
    for rig in 1..40 {
        let party = Party::lobby(rig, 1).await;
        let player = party.host();
        player.say("/fill 3").await;
        party.gathering.begin().await;
        party.gathering.skip_to_the_end().await;
        if !player.has_read("выходит из игры") {
            continue;
        }
        player.menu("/me", &[KIN]).await;
        player.say("Агата Лунц, сестра").await;
        player.tap_through(&["Готово", "Задать вопрос"]).await;
        for _ in 0..2 {
            let first = player.last().buttons().next().unwrap().label.clone();
            player.tap(&first).await;
        }
        let outcome = player.tap_through(&["Подтверждаю"]).await;
        assert_says(&outcome, "Не прощать");
        // That one is out of play too.
        if outcome.contains("Ответа от") {
            continue;
        }
        assert_says(&outcome, " отвечает: ");
        assert_says(&book(player).await, "осталась сестра, Агата Лунц");

        let name = character(player).await;
        player.menu("/host", &["Скрыть", &name, KIN, "Подтверждаю"]).await;
        let text = book(player).await;
        assert_says(&text, "осталась соседка");
        return assert_omits(&text, "Агат");
    }
    panic!("no computer was ever asked");
}
