//! Portraits with a Bot API server in `--local` mode, which gives paths on its disk instead of downloads.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::kit::{Gathering, Launch, Player, Table, telegram::Enclosure};

pub async fn sends_a_portrait(table: &Table) -> Player {
    let game = Gathering::in_private(table, 2).await;
    let anna = game.players[0].clone();
    game.begin().await;
    anna.tap("За женщину").await;
    anna.say("Анна Ким").await;
    anna.sees("Пришли фото").await;
    let mut photo = Cursor::new(Vec::new());
    RgbImage::new(60, 80).write_to(&mut photo, ImageFormat::Jpeg).unwrap();
    anna.say(Enclosure::Photo(photo.into_inner().into())).await;
    anna
}

pub async fn gets_a_portrait(player: &Player) {
    player.sees("Таким выйдет портрет").await;
}

#[tokio::test]
async fn a_path_under_the_named_folder_becomes_a_portrait() {
    let (table, files) = (Table::empty().await, tempfile::tempdir().unwrap());
    table.telegram.serve_files_from(files.path());
    let launch = Launch::new(&table.telegram).with("CHASHA_API_FILES", files.path().to_str().unwrap());
    let _bot = launch.start().await;
    gets_a_portrait(&sends_a_portrait(&table).await).await;
}

#[tokio::test]
async fn any_other_path_is_not_read_and_the_log_says_what_to_set() {
    for (folder, advice) in [("", "set CHASHA_API_FILES to its --dir"), (".", "no file under CHASHA_API_FILES")] {
        let (table, files) = (Table::empty().await, tempfile::tempdir().unwrap());
        table.telegram.serve_files_from(files.path());
        let launch = Launch::new(&table.telegram).with("CHASHA_API_FILES", folder);
        let bot = launch.start().await;
        sends_a_portrait(&table).await.sees("не отдал боту этот файл").await;
        let log = bot.output();
        assert!(log.contains(advice) && !log.contains(table.telegram.token()), "{log}");
    }
}
