//! The bot's peak memory while the largest pictures that it accepts come all at once.

use std::io::Cursor;

use image::{ColorType, DynamicImage, ImageFormat};

use crate::{
    kit::telegram::Enclosure,
    report,
    site::{Chats, Site},
};

/// Each is within a few per cent of the limit for its kind. `image` cannot write a progressive JPEG or a lossy WebP.
const LARGEST: [(ImageFormat, ColorType, u32, u32); 4] = [
    (ImageFormat::Jpeg, ColorType::L8, 8_300, 6_250),
    (ImageFormat::Png, ColorType::Rgb8, 6_300, 4_750),
    (ImageFormat::Png, ColorType::Rgba16, 3_650, 2_750),
    (ImageFormat::WebP, ColorType::Rgb8, 3_400, 2_700),
];
const HEAVIEST: usize = 19_900_000;

pub async fn all_at_once() {
    let files = LARGEST.map(|(format, colour, width, height)| {
        let mut file = Cursor::new(Vec::new());
        DynamicImage::new(width, height, colour).write_to(&mut file, format).unwrap();
        let mut bytes = file.into_inner();
        bytes.resize(HEAVIEST, 0);
        Enclosure::Document { name: format!("me.{}", format.extensions_str()[0]), bytes: bytes.into() }
    });
    let site = Site::open().await;
    let games = site.gather(1, 2 * files.len(), Chats::Private).await;
    site.begin(&games).await;
    let players = &games[0].players;
    for player in players {
        player.tap("За женщину").await;
        player.say(player.character().as_str()).await;
    }
    for (player, file) in players.iter().zip(files.iter().cycle()) {
        player.say(file.clone()).await;
    }
    for player in players {
        player.sees("Таким выйдет портрет").await;
    }
    let peak = site.meter.peak_mebibytes();
    let figure = format!("peak memory, {} of the largest pictures at once", players.len());
    report::judge(&figure, format!("{peak:.1} MiB"), "192 MiB", peak <= 192.0);
}
