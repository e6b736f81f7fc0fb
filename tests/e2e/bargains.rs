//! Version 2 of the rules on screen: gifts in every step, withdrawn calls, offers that run out, and exchanges.

use crate::{
    kit::{Gathering, Player, Table, assert_clean, assert_omits, assert_says, screen, telegram::Message},
    talk::court,
};

const CAPTIVE: &str = "у тебя в плену";

async fn war(rig: u64) -> Gathering {
    let game = Gathering::in_private(&Table::rigged(rig).await, 6).await;
    game.introduce().await;
    game.mobilise().await;
    game
}

fn named_in<'a>(game: &'a Gathering, text: &str, words: &str) -> &'a Player {
    game.players.iter().find(|player| text.contains(&format!("{} {words}", player.character()))).unwrap()
}

#[tokio::test]
async fn gifts_open_after_creation_and_stay_within_a_side_while_it_prepares() {
    let game = Gathering::in_private(&Table::rigged(1).await, 4).await;
    let (anna, table) = (&game.players[0], &game.players[0].table);
    game.begin().await;
    assert_says(&anna.send("/give").await, "когда все создадут персонажей");
    game.skip_until("Напиши от лица персонажа").await;
    anna.menu("/give", &["⚑", "1"]).await;
    assert_says(&game.players[1].transcript(), "Дар: 1");

    game.skip_until("Выборы командира").await;
    anna.say("/give").await;
    let stale = anna.last();
    game.close_step().await;
    assert_says(&anna.tap_on(&stale, "⚑").await.text, "дарят только своим");
    let list = anna.send("/give").await;
    assert_says(&list, "дарят только своим");
    assert_omits(&screen(&anna.last()), "⚑");
    assert_says(&anna.send("/rules").await, "Дарят на любом шаге");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn the_accused_sends_the_judge_a_gift_from_the_summons_and_can_still_talk() {
    let (game, judge, accused) = court(2, "Бежать в тыл", "Приговор за тобой").await;
    let (one, mark) = (&accused[0], judge.table.mark());
    let summons = one.sees("Твою судьбу решает").await;
    one.tap_on(&summons, "Подарить").await;
    assert_says(&one.last().text, &format!("Сколько подарить {}", judge.to_character()));
    one.say("1").await;
    let home = usize::from(game.team(1).iter().any(|player| player.id == judge.id));
    assert_says(&judge.table.since(mark, game.teams[home]), "Дар: 1");
    for outside in [game.common, game.teams[1 - home]] {
        assert_omits(&judge.table.since(mark, outside), "Дар");
    }
    one.tap_on(&one.table.reread(&summons), "Поговорить").await;
    one.say("Это на табак").await;
    assert_says(&judge.last().text, "Это на табак");
    assert_clean(&judge.table.telegram).await;
}

#[tokio::test]
async fn the_exposed_one_stops_waiting_and_calls_another() {
    for rig in 9..30 {
        let game = war(rig).await;
        game.close_step().await;
        let has_two = |player: &&Player| {
            let keys = |prompt: Message| prompt.buttons().filter(|button| button.label.contains("Ким")).count();
            player.faces("Кого позвать?") && player.open_prompt().map(keys) == Some(2)
        };
        let Some(exposed) = game.players.iter().find(has_two) else { continue };
        exposed.tap("Ким").await;
        let comrade = game.facing("зовёт тебя").unwrap();
        assert_says(&comrade.prompt().text, "помощи от тебя не будет");
        assert_omits(&comrade.prompt().text, "не потеряешь");
        let wait = exposed.sees("ответа пока нет").await;
        assert_says(&exposed.send("/status").await, "Больше не ждать");

        exposed.tap_on(&wait, "Больше не ждать").await;
        assert!(!comrade.faces("зовёт тебя") && exposed.table.reread(&wait).keyboard.is_empty());
        assert_omits(&screen(&exposed.prompt()), &comrade.character());
        exposed.tap_on(&exposed.prompt(), "Ким").await;
        exposed.table.pass(5).await;
        assert_says(&exposed.tap_on(&wait, "Больше не ждать").await.text, "больше не действует");
        assert!(game.facing("зовёт тебя").is_some());
        return assert_clean(&exposed.table.telegram).await;
    }
    panic!("nobody was exposed with two comrades to call");
}

#[tokio::test]
async fn a_prisoner_who_leaves_is_judged_again_without_the_offer() {
    let (game, judge, accused) = court(14, "Перейти к врагу", CAPTIVE).await;
    let prisoner = accused.iter().find(|player| player.id != game.players[0].id).unwrap();
    let case = format!("{} {CAPTIVE}", prisoner.character());
    judge.tap_on(&judge.sees(&case).await, "Сотрудничество или казнь").await;
    judge.tap("Подтверждаю").await;
    assert_says(&prisoner.prompt().text, "Промолчишь — предложение снимут");
    prisoner.menu("/leave", &["Подтверждаю"]).await;
    let again = screen(&judge.prompts().into_iter().find(|prompt| prompt.text.contains(&case)).unwrap());
    assert_says(&again, "Сотрудничество уже предлагали");
    assert_omits(&again, "Сотрудничество или");
    assert_clean(&judge.table.telegram).await;
}

#[tokio::test]
async fn two_commanders_exchange_prisoners() {
    for rig in 15..40 {
        let game = war(rig).await;
        while let Some(player) = game.facing("Можно и бежать") {
            player.tap("Перейти к врагу").await;
        }
        while game.facing(CAPTIVE).is_none() && game.facing("Прочтут все").is_none() {
            game.close_step().await;
        }
        let judges: Vec<_> = game.players.iter().filter(|player| player.faces(CAPTIVE)).collect();
        let [one, other] = judges[..] else { continue };
        let (case, theirs) = (one.prompt(), other.prompt());
        let [offered, asked] = [&case, &theirs].map(|case| named_in(&game, &case.text, CAPTIVE).character());
        one.tap_on(&case, "Предложить обмен").await;
        one.tap_on(&one.table.reread(&case), &asked).await;
        assert_says(&one.table.reread(&case).text, "Предложен обмен");
        assert_omits(&screen(&one.table.reread(&case)), "Предложить обмен");
        assert_says(&other.open_prompt().unwrap().text, &format!("{} предлагает обмен", one.character()));

        let mark = one.table.mark();
        other.tap("Согласиться").await;
        for (judge, case, prisoner) in [(one, &case, offered), (other, &theirs, asked)] {
            assert_says(&judge.table.reread(case).text, "Твой выбор: обменять");
            assert!(!judge.faces(&format!("{prisoner} {CAPTIVE}")));
            assert_says(&judge.table.since(mark, judge.id), "Милосердие");
        }
        one.say("/chronicle").await;
        assert_says(&String::from_utf8(one.document(".html").await).unwrap(), "Отпустила по обмену");
        game.skip_until("· Посты ·").await;
        assert_says(&one.prompt().text, "обмен");
        return assert_clean(&one.table.telegram).await;
    }
    panic!("the two sides never both held prisoners");
}
