//! Pictures that hang on their way, or under which the process dies.

use std::io::Cursor;

use image::{GrayImage, ImageFormat};

use crate::{
    kit::{
        Gathering, Launch, Table, eventually,
        telegram::{BOT_ID, Enclosure, Mishap, Trouble},
    },
    portraits::{gets_a_portrait, sends_a_portrait},
};

#[tokio::test]
async fn downloads_that_hang_keep_nobody_elses_portrait_waiting() {
    let table = Table::empty().await;
    let _bot = Launch::new(&table.telegram).start().await;
    table.telegram.disturb(Trouble::new(Mishap::Silence).on("download").times(3));
    for hanging in 1..=3 {
        sends_a_portrait(&table).await;
        let lookups = || table.telegram.read(|world| world.calls().iter().filter(|it| it.method == "getFile").count());
        eventually("a download", async || (lookups() == hanging).then_some(())).await;
    }
    gets_a_portrait(&sends_a_portrait(&table).await).await;
}

#[tokio::test]
async fn a_picture_under_which_the_process_died_three_times_is_given_up_and_its_sender_told() {
    let table = Table::empty().await;
    let launch = Launch::new(&table.telegram);
    let mut bot = launch.start().await;
    let game = Gathering::in_private(&table, 2).await;
    let anna = &game.players[0];
    game.begin().await;
    anna.tap("За женщину").await;
    anna.say("Анна Ким").await;
    anna.sees("Пришли фото").await;
    // Large enough that a kill comes before the portrait.
    let mut photo = Cursor::new(Vec::new());
    GrayImage::new(7_000, 7_000).write_to(&mut photo, ImageFormat::Png).unwrap();
    let store = rusqlite::Connection::open(launch.folder().join(format!("data/{BOT_ID}.sqlite"))).unwrap();
    let counted = |starts: &str| {
        let query = r#"SELECT EXISTS (SELECT 1 FROM records WHERE instr(bytes, CAST('"starts":' || ?1 AS BLOB)))"#;
        store.query_row(query, [starts], |row| row.get::<_, bool>(0)).unwrap()
    };
    anna.say(Enclosure::Photo(photo.into_inner().into())).await;
    for starts in ["1", "2", "3"] {
        eventually("the start to be counted", async || counted(starts).then_some(())).await;
        bot.kill();
        bot = launch.spawn();
    }
    anna.sees("не смог обработать").await;
    assert!(!counted(""));
}
