//! Table talk: to one's own side, and between a judge and the accused.

use crate::kit::{Gathering, Player, Table, assert_clean, assert_omits, assert_says, telegram::Draft};

/// The first rigged game, counted from `first`, in which, after all who can have fled this way, a judge faces two accused at once.
pub async fn court(first: u64, flight: &str, case: &str) -> (Gathering, Player, [Player; 2]) {
    for rig in first..first + 20 {
        let game = Gathering::in_groups(&Table::rigged(rig).await, 6).await;
        game.introduce().await;
        game.mobilise().await;
        while let Some(player) = game.facing("Можно и бежать") {
            player.tap(flight).await;
        }
        while game.facing(case).is_none() && game.facing("Прочтут все").is_none() {
            game.close_step().await;
        }
        for judge in game.players.iter().filter(|player| player.faces(case)) {
            let summons = format!("Твою судьбу решает {}", judge.character());
            let is_accused = |player: &&Player| player.tail(player.id).contains(&summons);
            if let [one, other] = game.players.iter().filter(is_accused).collect::<Vec<_>>()[..] {
                let (judge, accused) = (judge.clone(), [one.clone(), other.clone()]);
                return (game, judge, accused);
            }
        }
    }
    panic!("no judge had two accused");
}

#[tokio::test]
async fn say_reaches_the_own_side_and_nobody_else() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 4).await;
    game.introduce().await;
    let (watcher, mark) = (table.player("Зритель"), table.mark());
    watcher.follow(&game.link).await;
    assert_says(&game.players[1].send("/say Держимся вместе").await, "Передано своим");

    assert_says(&game.players[3].last().text, "Борис Ким — своим: Держимся вместе");
    for outsider in [&game.players[0], &game.players[2], &watcher] {
        assert_omits(&table.since(mark, outsider.id), "Держимся");
    }
    assert_says(&watcher.send("/say Ау").await, "нет стороны");
    assert_says(&game.players[1].send("/say").await, "сразу за командой");
}

#[tokio::test]
async fn say_goes_to_the_team_chat_and_to_whoever_is_not_in_it() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 5).await;
    game.begin().await;
    game.players[4].leave(game.teams[0]).unwrap();
    table.settle().await;
    game.players[0].say("/say Кто здесь?").await;

    for chat in [game.teams[0], game.players[4].id] {
        assert_says(&table.transcript(chat), "Анна — своим: Кто здесь?");
    }
    for chat in [game.players[2].id, game.common, game.teams[1]] {
        assert_omits(&table.transcript(chat), "Кто здесь?");
    }
}

#[tokio::test]
async fn a_judge_talks_to_each_deserter_apart_until_the_sentence() {
    let (game, judge, [one, other]) = court(2, "Бежать в тыл", "Приговор за тобой").await;
    let table = &judge.table;
    assert_says(&one.send("Пощади, у меня дети").await, "Передано");
    let plea = judge.sees("Пощади").await;
    let reply = |text: &str| Draft { reply_to: Some(plea.id), ..text.into() };
    other.say("А я просто заблудилась").await;
    judge.say(reply("Подумаю")).await;
    assert_says(&one.last().text, &format!("{} — тебе: Подумаю", judge.character()));

    let case = judge.sees(&format!("{} пыталась бежать и поймана", one.character())).await;
    judge.tap_on(&case, "Лагерь").await;
    assert_says(&judge.send(reply("Живи")).await, "разговор окончен");
    for chat in [other.id, game.common, game.teams[0], game.teams[1]] {
        ["Пощади", "Подумаю", "тебе: Живи"].iter().for_each(|words| assert_omits(&table.transcript(chat), words));
    }
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_prisoner_talks_to_the_captor_and_her_old_chat_is_told_when_she_turns() {
    let (game, judge, [prisoner, _]) = court(14, "Перейти к врагу", "у тебя в плену").await;
    let (table, name) = (&judge.table, prisoner.character());
    let home = usize::from(game.team(1).iter().any(|player| player.id == prisoner.id));
    let case = judge.sees(&format!("{name} у тебя в плену")).await;
    judge.tap_on(&case, "Поговорить").await;
    judge.say("Будешь работать на нас?").await;
    assert_says(&prisoner.last().text, "Будешь работать на нас?");

    judge.tap_on(&case, "Сотрудничество или лагерь").await;
    judge.tap("Подтверждаю").await;
    prisoner.say("Дай подумать").await;
    assert_says(&judge.last().text, "Дай подумать");
    prisoner.tap_through(&["Сотрудничать", "Подтверждаю"]).await;
    assert_says(&table.transcript(game.teams[home]), &format!("{name} перешла на сторону врага. Бот никого"));

    prisoner.say("/say Я теперь с вами").await;
    assert_says(&table.transcript(game.teams[1 - home]), "Я теперь с вами");
    assert_omits(&table.transcript(game.teams[home]), "Я теперь с вами");
    assert_clean(&table.telegram).await;
}
