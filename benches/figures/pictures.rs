//! How long a dossier and a chronicle take, and what making a stream of them does to other people's taps.

use std::time::{Duration, Instant};

use tokio::time::interval;

use crate::{
    Sizes,
    kit::{
        Player, Writes,
        telegram::{Media, World},
    },
    latency::compare,
    playing::players,
    report::{self, percentile, span},
    site::{Chats, Site, key},
    tempo::Tempo,
};

const A_SECOND: u32 = 5;

pub async fn beside_taps(sizes: Sizes) {
    let site = Site::open().await;
    let games = site.gather(1, 8, Chats::Private).await;
    site.begin(&games).await;
    let mut seats = players(&games);
    seats.iter_mut().for_each(|seat| seat.writes = Writes::Posts);
    site.finish(seats, |_| Tempo::AtOnce).await;

    let _fidgets = site.fidgets(50, "/rules", &Tempo::rate(sizes.rate)).await;
    let (player, taps) = (&games[0].players[0], sizes.taps().div_ceil(2));
    let calm = site.time_taps(taps).await;
    for (name, file) in [("dossier", File::Dossier), ("chronicle", File::Chronicle)] {
        let (mut lengths, mut orders) = (Vec::new(), interval(Duration::from_secs(1) / A_SECOND));
        let stream = async {
            loop {
                orders.tick().await;
                lengths.push(order(&site, player, file).await);
            }
        };
        let times = tokio::select! {
            times = site.time_taps(taps) => times,
            never = stream => never,
        };
        report::note(&format!("one {name}, from the request to the upload, median"), span(percentile(&lengths, 50)));
        compare(&format!("{A_SECOND} {name}s a second / none"), &times, &calm, [1.2; 2]);
    }
}

#[derive(Clone, Copy)]
enum File {
    Dossier,
    Chronicle,
}

async fn order(site: &Site, player: &Player, file: File) -> Duration {
    // A chat's letters leave in order, so once the sheet has come, the last file is done with.
    let asked = Instant::now();
    player.say("/me").await;
    let sheet = |world: &World| {
        world.messages(player.id).next_back().filter(|it| it.arrived > asked && !it.keyboard.is_empty()).map(drop)
    };
    player.wait(player.id, "the sheet", sheet).await;
    // Without its notes the bot does not know that it has uploaded the file before.
    for notes in site.redis::<Vec<String>>("KEYS", key("notes:*")).await {
        site.redis::<()>("DEL", notes).await;
    }
    let asked = Instant::now();
    match file {
        File::Dossier => drop(player.tap("Личное дело").await),
        File::Chronicle => player.say("/chronicle").await,
    }
    let wanted = |media: &Media| match (file, media) {
        (File::Chronicle, Media::Document { name, .. }) => name.ends_with(".html"),
        (File::Dossier, media) => matches!(media, Media::Photo { .. }),
        _ => false,
    };
    let came = player.wait(player.id, "the file", |world| {
        let mut new = world.messages(player.id).rev().take_while(|message| message.arrived > asked);
        new.find(|message| message.media.as_ref().is_some_and(wanted)).map(|message| message.arrived)
    });
    came.await - asked
}
