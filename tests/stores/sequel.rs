//! For the fixtures: a club's second war in mid-game, with every kind of record that plain play does not make.

use crate::{
    kit::{Gathering, Player, Table, telegram::Standing},
    operator::{Snapshot, photo},
};

const MOST_RIGS: u64 = 40;

pub async fn in_mid_game() -> Snapshot {
    for rig in 1..MOST_RIGS {
        let table = Table::rigged(rig).await;
        let game = next_generation(first_war(&table).await).await;
        write(&game).await;
        if let Some(shot) = shooting(&game).await {
            shot.tap("Тот, кто остался").await;
            shot.say("Тётка, Агата Лунц").await;
            shot.tap("Готово").await;
            shot.say(photo()).await;
            shot.tap("Это Агата Лунц").await;
            return Snapshot(table.backup().await);
        }
    }
    panic!("no deserter was ever shot");
}

async fn first_war(table: &Table) -> Gathering {
    let players = table.players(4);
    let common = players[0].group("Клуб", &players[1..], Standing::Member).await;
    let game = Gathering::seat(players, common).await;
    game.introduce().await;
    let anna = &game.players[0];
    anna.say(photo()).await;
    anna.tap("Оставить").await;
    anna.say("/post").await;
    anna.say("Зима в тот год пришла раньше повесток.").await;
    anna.tap("Опубликовать").await;
    game.skip_to_the_end().await;
    game
}

async fn next_generation(mut game: Gathering) -> Gathering {
    let host = &game.players[0];
    host.menu("/host", &["Следующее поколение"]).await;
    game.link = host.link_in(host.id, "?start=j").await;
    for player in &game.players {
        player.follow(&game.link).await;
    }
    game.begin().await;
    game.close_step().await;
    game
}

/// A portrait that waits for approval, a line of one's own, a post with a picture, and a letter.
async fn write(game: &Gathering) {
    let (anna, boris) = (&game.players[0], &game.players[1]);
    boris.say(photo()).await;
    anna.tap("Своими словами").await;
    anna.say("Проживём и так.").await;
    anna.decide(&anna.prompt(), &[]).await;
    anna.say("/post").await;
    anna.say("Дом стоит, где стоял.").await;
    anna.say(photo()).await;
    anna.tap("Опубликовать").await;
    boris.menu("/letter", &[" Ким"]).await;
    boris.say("Наши матери были знакомы.").await;
    boris.tap("Отправить").await;
}

/// Someone runs, is caught, pleads and is shot. None if the dice would not have it.
async fn shooting(game: &Gathering) -> Option<&Player> {
    game.mobilise().await;
    let deserter = game.facing("Можно и бежать")?;
    deserter.decide(&deserter.prompt(), &["Бежать в тыл"]).await;
    game.close_step().await;
    let judge = game.facing("Приговор за тобой")?;
    deserter.say("Пощади.").await;
    judge.decide(&judge.prompt(), &["Расстрелять"]).await;
    Some(deserter)
}
