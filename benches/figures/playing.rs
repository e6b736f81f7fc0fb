//! The tests' player at a tempo: each has a task of their own, and waits for every tap's answer.

use std::sync::LazyLock;

use rand::RngExt;

use crate::{
    kit::{
        Autoplayer, Gathering, seed,
        telegram::{Media, World},
        within,
    },
    tempo::Tempo,
};

/// Many times what a game takes.
const MOST_ACTS: usize = 1_000;
pub static SEED: LazyLock<u64> = LazyLock::new(seed);

pub fn players(games: &[Gathering]) -> Vec<Autoplayer> {
    games.iter().flat_map(|game| &game.players).map(|player| Autoplayer::new(player, *SEED)).collect()
}

/// Plays until the record has come.
pub async fn finish(mut player: Autoplayer, tempo: Tempo) -> Autoplayer {
    let (telegram, id) = (player.player.table.telegram.clone(), player.player.id);
    for _ in 0..MOST_ACTS {
        let is_over = |world: &World| match &world.messages(id).next_back()?.media {
            Some(Media::Document { name, .. }) if name.ends_with(".json") => Some(true),
            _ => player.question(world).map(|_| false),
        };
        // A player whose character has died waits for the rest of the game, so the limit is the site's.
        if telegram.until_in(id, is_over).await {
            return player;
        }
        tempo.wait(&mut player.dice).await;
        act(&mut player).await;
    }
    panic!("the game does not end:\n\n{}", player.player.tail(id));
}

/// One tap or one post, if a question waits.
pub async fn act(player: &mut Autoplayer) {
    let question = player.player.table.telegram.read(|world| player.question(world));
    if let Some(tap) = question.and_then(|question| player.act(&question)) {
        within("a tap's answer", player.player.answer(tap)).await;
    }
}

/// Taps about in the bot's newest message, for longer than any figure takes.
pub async fn fidget(mut player: Autoplayer, tempo: Tempo) {
    for _ in 0..1_000_000 {
        tempo.wait(&mut player.dice).await;
        // Afresh each time, since there is no way out of this message and nothing to be drawn to.
        let mut fresh = Autoplayer::new(&player.player, player.dice.random());
        let tap = fresh.act(&player.player.last()).expect("a button");
        within("a tap's answer", player.player.answer(tap)).await;
    }
}
