//! Whether a bid that was changed over and over makes the rest of its game dearer. It is unpaced throughout, since at a
//! person's rate the taps would take hours.

use std::time::Duration;

use super::{POST, tap};
use crate::{
    Sizes,
    kit::{Gathering, Player, telegram::Message, within},
    report,
    site::{Chats, Site},
};

const CHANGE: &str = "Изменить";
const BIDS: [&str; 2] = ["1", "Без ставки"];
/// A post takes 50.
const PIECES: u32 = 45;

pub async fn changed_over_and_over(sizes: Sizes) {
    let mut site = Site::open().await;
    let games = [site.begun(4, Chats::Private).await, site.begun(4, Chats::Private).await];
    for game in &games {
        site.skip_until(game, "Выборы командира").await;
    }
    let can_bid = |prompt: &Message| prompt.buttons().any(|button| button.label == BIDS[0]);
    let bidder = games[0].players.iter().find_map(|it| Some((it, it.prompts().into_iter().find(can_bid)?)));
    let ((bidder, open), changes) = (bidder.expect("somebody can afford a bid"), sizes.scaled(20_000));
    let (mut sealed, mut taken) = (None, 0);
    for change in 0..changes {
        // A button that is gone is tapped all the same, as a client that has not caught up would.
        if let Some(sealed) = &sealed {
            press(bidder, sealed, CHANGE).await;
        }
        taken += usize::from(press(bidder, &open, BIDS[change % 2]).await);
        sealed = sealed.or_else(|| Some(site.table.reread(&open)));
    }
    assert!(taken > 1, "the bid was never changed");
    for game in &games {
        site.skip_until(game, POST).await;
    }
    let (changed, plain) =
        (cost_of_a_message(&mut site, &games[0]).await, cost_of_a_message(&mut site, &games[1]).await);
    report::ratio(&format!("a bid changed {changes} times: CPU of a later message / none"), changed, plain, 1.5);
    report::note("  taps not refused, repeats of the standing bid included", taken);
}

/// False if it is refused.
async fn press(player: &Player, message: &Message, label: &str) -> bool {
    let (telegram, before) = (&player.table.telegram, player.table.reread(message).revision);
    let tap = tap(player, message, label).expect("the button was there");
    let accepted = within("a tap's answer", player.answer(tap)).await.text.is_empty();
    if accepted {
        let redrawn = telegram.until_in(player.id, |world| {
            world.messages(player.id).any(|now| now.id == message.id && now.revision > before).then_some(())
        });
        within("the next screen", redrawn).await;
    }
    accepted
}

/// To the bot and Redis together, of a piece of a post.
async fn cost_of_a_message(site: &mut Site, game: &Gathering) -> Duration {
    let writers: Vec<_> = game.players.iter().filter(|player| player.faces(POST)).collect();
    site.meter.reset();
    site.redis_meter.reset();
    for writer in (0..PIECES).flat_map(|_| &writers) {
        writer.say("Ещё одна строка.").await;
    }
    site.drain().await;
    (site.meter.cpu().first_threads + site.redis_meter.cpu().first_threads) / (PIECES * writers.len() as u32)
}
