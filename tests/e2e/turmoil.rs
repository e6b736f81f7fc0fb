//! Host's acts, letters, comings and goings, blocks, deadlines and outages in random order: the game still ends, for everyone.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::kit::{
    Autoplayer, DAY, Party, Player, assert_clean, assert_verifies, seed,
    telegram::{Message, World},
};

const APOLOGY: &str = "Бот не справился";

async fn tap_any(player: &Player, message: &Message, rng: &mut ChaCha8Rng) {
    let answer = Autoplayer::new(player, rng.random()).press(message).await;
    assert!(answer.is_none_or(|answer| !answer.text.contains(APOLOGY)), "{}", message.text);
}

/// Sends a command, and wanders through what it opens.
async fn wander(player: &Player, command: &str, rng: &mut ChaCha8Rng) {
    player.say(command).await;
    let answer = |world: &World| {
        let asked = world.messages(player.id).rfind(|message| message.text == command)?.id;
        world.messages(player.id).find(|message| message.id > asked).cloned()
    };
    let Some(card) = player.table.telegram.read(answer) else { return };
    for _ in 0..3 {
        tap_any(player, &player.table.reread(&card), rng).await;
    }
}

/// False if the host has cancelled the game.
async fn weather(seed: u64) -> bool {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let party = Party::lobby(seed, 4).await;
    party.host().menu("/fill 3", &["Начать"]).await;
    let latecomer = party.player("Поздний");
    latecomer.follow(&party.gathering.link).await;
    let people: Vec<&Player> = party.gathering.players.iter().chain([&latecomer]).collect();
    for _ in 0..80 {
        let player = *people.choose(rng).unwrap();
        player.set_blocked(false);
        party.settle().await;
        match rng.random_range(0..24) {
            _ if people.iter().any(|player| player.has_epilogue()) => break,
            0..3 => drop(party.jump().await),
            3..6 => wander(party.host(), "/host", rng).await,
            6 => wander(player, "/host", rng).await,
            7 => wander(player, "/leave", rng).await,
            8 | 9 => {
                wander(player, "/status", rng).await;
                tap_any(player, &player.last(), rng).await;
            }
            10 => player.set_blocked(true),
            11 => player.say("Несколько слов").await,
            12 if rng.random_ratio(1, 4) => {
                party.stop_bot().await;
                party.pass(rng.random_range(1..3 * DAY)).await;
                party.start_bot().await;
            }
            20..24 => {
                wander(player, ["/letter", "/letter", "/post", "/me", "/tell", "/give"].choose(rng).unwrap(), rng)
                    .await;
                player.say("Пишу, пока тихо.").await;
                party.settle().await;
                tap_any(player, &player.last(), rng).await;
            }
            _ => {
                while let Some(prompt) = player.prompts().last().filter(|_| rng.random_ratio(9, 10)) {
                    tap_any(player, prompt, rng).await;
                }
            }
        }
    }
    people.iter().for_each(|player| player.set_blocked(false));
    while party.jump().await {}

    let cancelled = people.iter().any(|player| player.has_read("Ведущий отменил игру"));
    if !cancelled {
        let reader = people.iter().find(|player| player.has_epilogue());
        assert_verifies(&reader.unwrap_or_else(|| panic!("seed {seed} has no ending")).document(".json").await);
    }
    for player in people {
        assert!(!player.has_read(APOLOGY), "seed {seed}");
        assert!(player.prompts().is_empty(), "seed {seed} left a prompt open:\n{}", player.prompt().text);
    }
    assert_clean(&party.telegram).await;
    !cancelled
}

/// `CHASHA_TURMOIL_GAMES` asks for more epilogues than two.
#[tokio::test]
async fn a_game_in_turmoil_ends_and_leaves_no_prompt_open() {
    let mut wanted: usize = std::env::var("CHASHA_TURMOIL_GAMES").map_or(2, |count| count.parse().unwrap());
    for seed in (seed()..).take(5 * wanted) {
        wanted -= usize::from(weather(seed).await);
        if wanted == 0 {
            return;
        }
    }
    panic!("too many games were cancelled");
}
