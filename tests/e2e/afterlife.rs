//! Where an exit meets the rest of the game: last letters, those left behind, refusals and second seats together.

use crate::{
    kit::{Party, Player, assert_clean, assert_omits, assert_says},
    letters::{FIND, farewell, write},
    posts::book,
    talk::court,
};

const OUT: &str = "выходит из игры";
const KIN: &str = "Тот, кто остался";
const SECOND_SEAT: &str = "Играть за другого";
const MAY_ASK: &str = "Теперь есть кого спросить";
const CAPTIVE: &str = "у тебя в плену";

/// So many people on each side, and computers up to `side`.
async fn with_computers(rig: u64, people: usize, side: usize) -> Party {
    let party = Party::lobby(rig, 2 * people).await;
    party.host().say(format!("/fill {side}").as_str()).await;
    party.gathering.introduce().await;
    party
}

async fn seal(player: &Player, to: &str) {
    player.tap_through(&["если не вернусь", to]).await;
    player.say(farewell(player).as_str()).await;
    player.tap("Запечатать").await;
}

async fn name_a_mother(player: &Player) {
    player.menu("/me", &[KIN]).await;
    player.say("мать, Агата Лунц").await;
    player.tap("Готово").await;
}

fn fighters(party: &Party) -> Vec<&Player> {
    party.gathering.players.iter().filter(|player| player.faces("· Приказ ·")).collect()
}

#[tokio::test]
async fn one_who_is_out_before_the_war_has_something_to_do_in_every_part() {
    for rig in 15..60 {
        let party = with_computers(rig, 3, 4).await;
        let game = &party.gathering;
        game.skip_until("· Посты ·").await;
        let Some(out) = game.players.iter().find(|player| player.has_read(OUT)) else { continue };
        let parting = out.sees(OUT).await;
        out.tap_on(&parting, SECOND_SEAT).await;
        let seats = out.last();
        name_a_mother(out).await;
        if !out.has_read("Спросить пока некого") {
            continue;
        }
        assert_omits(&out.send("/status").await, SECOND_SEAT);
        assert_says(&out.tap_on(&seats, "Играть:").await.text, "не оставил");
        assert_says(&out.tap_on(&parting, SECOND_SEAT).await.text, "Мест, которые ты можешь занять");

        game.skip_until("выбирает командира").await;
        assert!(!out.has_read(MAY_ASK));
        game.mobilise().await;
        out.tap_on(&out.sees(MAY_ASK).await, "Задать вопрос").await;
        assert_says(&out.last().text, "— командир ");
        out.tap_through(&[&out.last().buttons().next().unwrap().label, "Кто за это отвечает?", "Подтверждаю"]).await;
        let writers = fighters(&party);
        for writer in &writers {
            seal(writer, "Агата Лунц").await;
        }
        game.skip_until("#война · Посты").await;
        let Some(dead) = writers.iter().find(|it| out.has_read(&farewell(it))) else { continue };
        assert_says(&out.sees(&farewell(dead)).await.text, "— Агате Лунц");
        for part in ["#война", "#послевойны"] {
            game.skip_until(&format!("{part} · Посты")).await;
            assert_says(&out.prompt().text, "Теперь ты — Агата Лунц");
        }
        out.tap_through(&["Простить", "Подтверждаю"]).await;
        game.skip_to_the_end().await;
        assert_eq!(out.times_read(MAY_ASK), 1);
        let book = book(out).await;
        ["Кто за это отвечает?", "— Агате Лунц", &farewell(dead)].iter().for_each(|words| assert_says(&book, words));
        return assert_clean(&party.telegram).await;
    }
    panic!("nobody was out before the war and then sent a last letter");
}

#[tokio::test]
async fn a_refused_sender_can_neither_talk_nor_ask() {
    let (game, judge, [accused, _]) = court(2, "Бежать в тыл", "Приговор за тобой").await;
    let (summons, name) = (accused.sees("Твою судьбу решает").await, accused.character());
    write(&accused, &judge, "Трус.", "Отправить без следа").await;
    judge.tap("Не принимать").await;
    let mark = judge.table.mark();
    assert_says(&accused.tap_on(&summons, "Поговорить").await.text, "разговор окончен");
    accused.say("Слышишь меня?").await;
    assert_omits(&judge.table.since(mark, judge.id), "Слышишь");

    let case = judge.prompts().into_iter().find(|prompt| prompt.text.contains(&name)).unwrap();
    judge.decide(&case, &["Расстрелять"]).await;
    game.skip_until("· Посты ·").await;
    name_a_mother(&accused).await;
    accused.tap_through(&["Задать вопрос", &judge.character()]).await;
    accused.say("За что её?").await;
    assert_says(&accused.tap_through(&["Подтверждаю"]).await, "Твой вопрос");
    assert_omits(&judge.send("/status").await, "За что её?");
    game.skip_to_the_end().await;
    accused.tap_through(&["Не прощать", "Подтверждаю"]).await;
    for words in ["За что её?", "Агата Лунц не простила"] {
        assert_omits(&judge.transcript(), words);
    }
    assert_omits(&book(&judge).await, "За что её?");
    assert_clean(&judge.table.telegram).await;
}

/// Has every fighter who can go over to the enemy do so, and gives a captor with a person's case.
async fn captivity(party: &Party) -> Option<(&Player, &Player)> {
    let game = &party.gathering;
    while let Some(player) = game.facing("Можно и бежать") {
        player.decide(&player.prompt(), &["Перейти к врагу"]).await;
    }
    while game.facing(CAPTIVE).is_none() && game.facing("· Посты ·").is_none() {
        game.close_step().await;
    }
    game.players.iter().find_map(|it| Some((game.facing(&format!("{} {CAPTIVE}", it.character()))?, it)))
}

async fn pass_verdict(captor: &Player, prisoner: &Player, verdict: &str) {
    let case = captor.sees(&format!("{} {CAPTIVE}", prisoner.character())).await;
    captor.decide(&case, &[verdict]).await;
}

/// The labels of the second seats that the player is offered.
async fn seats_offered(player: &Player) -> Vec<String> {
    if !player.send("/status").await.contains(SECOND_SEAT) {
        return Vec::new();
    }
    player.tap(SECOND_SEAT).await;
    player.last().buttons().map(|button| button.label.clone()).collect()
}

#[tokio::test]
async fn the_executioner_finds_the_letter_and_its_writer_hears_of_it_at_a_second_seat() {
    for rig in 1..40 {
        let party = with_computers(rig, 3, 4).await;
        party.gathering.mobilise().await;
        for fighter in fighters(&party) {
            seal(fighter, "Домой").await;
        }
        let Some((captor, prisoner)) = captivity(&party).await else { continue };
        pass_verdict(captor, prisoner, "Казнить").await;
        while !prisoner.has_read(OUT) {
            party.gathering.close_step().await;
        }
        let Some(seat) = seats_offered(prisoner).await.pop().filter(|_| !captor.has_read(OUT)) else { continue };
        let letter = captor.sees(&farewell(prisoner)).await;
        assert_says(&letter.text, &format!("письмо нашла {}", captor.character()));
        prisoner.tap_through(&[&seat, "Подтверждаю"]).await;
        let question = party.changed(0, captor.id).into_iter().find(|it| it.id > letter.id && it.text.contains(FIND));
        let mark = party.mark();
        captor.tap_on(&question.unwrap(), "Переслать").await;
        assert_says(&party.since(mark, prisoner.id), "Потом оно пошло по адресу");
        return assert_clean(&party.telegram).await;
    }
    panic!("nobody was executed while a seat was free");
}

#[tokio::test]
async fn a_turncoats_second_seat_is_on_the_new_side() {
    for rig in 7..60 {
        let party = with_computers(rig, 3, 5).await;
        party.gathering.mobilise().await;
        let Some((captor, turncoat)) = captivity(&party).await else { continue };
        pass_verdict(captor, turncoat, "Сотрудничество или лагерь").await;
        turncoat.tap_through(&["Сотрудничать", "Подтверждаю"]).await;
        party.gathering.skip_until("#послевойны · Жизненный выбор").await;
        // All that she has, so that the first loss is the last.
        if turncoat.send("/give").await.contains("Кому подарить") {
            turncoat.tap(&turncoat.last().buttons().next().unwrap().label).await;
            let amounts = turncoat.last();
            let most = amounts.buttons().filter_map(|button| button.label.split(' ').next()?.parse::<u8>().ok()).max();
            turncoat.say(most.unwrap().to_string().as_str()).await;
        }
        party.gathering.skip_until("#послевойны · Посты").await;
        let seats = seats_offered(turncoat).await;
        if seats.is_empty() {
            continue;
        }
        let sheet = captor.send("/me").await;
        let side: String = sheet.split_once("Сторона: ").unwrap().1.chars().take(3).collect();
        assert!(seats.iter().all(|seat| seat.contains(&format!(" · {side}"))), "{seats:?}, not {side}");
        turncoat.tap_through(&[&seats[0], "Подтверждаю"]).await;
        assert_says(&turncoat.send("/me").await, &format!("Сторона: {side}"));
        return assert_clean(&party.telegram).await;
    }
    panic!("no turncoat was ever out while a seat was free");
}
