//! Portraits with a Bot API server in `--local` mode, which gives paths on its disk instead of downloads.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::kit::{Gathering, Player, Table, telegram::Enclosure};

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
    player.sees("Портрет готов").await;
}
