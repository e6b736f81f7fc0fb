//! Host's acts, letters, comings and goings, blocks, deadlines and outages in random order: the game still ends, for everyone.

use std::collections::BTreeSet;

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

use crate::kit::{Autoplayer, DAY, Party, Player, assert_clean, assert_verifies, seed, telegram::Message};

const APOLOGY: &str = "Бот не справился";

/// So many moves at random, from this message on. Gives what was read on the way.
async fn roam(player: &Player, message: &Message, moves: usize, rng: &mut ChaCha8Rng) -> Vec<String> {
    let read = Autoplayer::new(player, rng.random()).roam(message, moves).await;
    assert!(read.iter().all(|text| !text.contains(APOLOGY)), "{}", message.text);
    read
}

/// Sends a command, and gives what it opens.
async fn open(player: &Player, command: &str) -> Option<Message> {
    player.say(command).await;
    player.table.telegram.read(|world| {
        let asked = world.messages(player.id).rfind(|message| message.text == command)?.id;
        world.messages(player.id).find(|message| message.id > asked).cloned()
    })
}

/// Sends a command, and wanders through what it opens.
async fn wander(player: &Player, command: &str, rng: &mut ChaCha8Rng) {
    let Some(card) = open(player, command).await else { return };
    for _ in 0..3 {
        roam(player, &player.table.reread(&card), 1, rng).await;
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
                roam(player, &player.last(), 1, rng).await;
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
                roam(player, &player.last(), 1, rng).await;
            }
            _ => {
                while let Some(prompt) = player.prompts().last().filter(|_| rng.random_ratio(9, 10)) {
                    roam(player, prompt, 3, rng).await;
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
    assert_at_rest(&party, &people, seed).await;
    !cancelled
}

async fn assert_at_rest(party: &Party, people: &[&Player], seed: u64) {
    for player in people {
        assert!(!player.has_read(APOLOGY), "seed {seed}");
        assert!(player.prompts().is_empty(), "seed {seed} left a prompt open:\n{}", player.prompt().text);
    }
    assert_clean(&party.telegram).await;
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

/// Each thing off the plain path, by what somebody reads once it has been done.
const RECEIPTS: [(&str, &str); 9] = [
    ("a letter", "В хронике законченной игры его прочтут все"),
    ("a traceless letter", "ушло без следа"),
    ("a last letter", "Письмо запечатано"),
    ("a scene", " — тебе: "),
    ("a consent", "Твоё согласие есть"),
    ("one left behind", "теперь пишет"),
    ("their question", "Твой вопрос: "),
    ("a refused sender", "Ты больше не принимаешь"),
    ("a second seat", "теперь играет"),
];
const GIFT: &str = "a gift outside Life";

fn uses(text: &str) -> impl Iterator<Item = &'static str> {
    let heading = text.lines().next().unwrap_or_default();
    let gift = text.contains("\nДар: ") && heading.starts_with('#') && !heading.contains("Жизненный выбор");
    let read = RECEIPTS.into_iter().filter(|(_, words)| text.contains(words));
    read.map(|(name, _)| name).chain(gift.then_some(GIFT))
}

/// Nobody leaves and the host does nothing, but all go wherever a button or a command leads. Gives what was used.
async fn bustle(seed: u64) -> BTreeSet<&'static str> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let party = Party::lobby(seed, 6).await;
    party.host().say("/fill 5").await;
    party.gathering.introduce().await;
    let (people, mut used): (Vec<&Player>, _) = (party.gathering.players.iter().collect(), BTreeSet::new());
    while !party.host().has_epilogue() {
        let (player, mark) = (*people.choose(rng).unwrap(), party.mark());
        let start = match rng.random_range(0..20) {
            0 => {
                assert!(party.jump().await, "seed {seed} waits for nothing");
                None
            }
            1..4 => open(player, ["/letter", "/letter", "/give", "/me", "/status"].choose(rng).unwrap()).await,
            // What has come unasked: a letter, a summons, a farewell, a question about a talk.
            4..10 => {
                let mut cards = party.changed(0, player.id);
                cards.retain(|card| card.buttons().any(|button| Autoplayer::is_drawn_to(&button.label)));
                cards.iter().rev().take(3).choose(rng).cloned()
            }
            _ => player.open_prompt(),
        };
        let mut read = match start {
            Some(start) => roam(player, &start, rng.random_range(1..12), rng).await,
            None => Vec::new(),
        };
        // Nobody lets their own farewell scroll by.
        for player in &people {
            for farewell in party.changed(mark, player.id).iter().filter(|it| it.text.contains("выходит из игры"))
            {
                read.extend(roam(player, farewell, 4, rng).await);
            }
        }
        read.extend(people.iter().flat_map(|player| party.changed(mark, player.id)).map(|message| message.text));
        used.extend(read.iter().flat_map(|text| uses(text)));
    }
    assert!(people.iter().all(|player| player.has_epilogue()), "seed {seed}");
    assert_verifies(&party.host().document(".json").await);
    assert_at_rest(&party, &people, seed).await;
    used
}

/// `CHASHA_TURMOIL_GAMES` plays at least so many.
#[tokio::test]
async fn a_game_in_which_everyone_uses_everything_at_random_ends_by_itself() {
    let games = std::env::var("CHASHA_TURMOIL_GAMES").map_or(1, |count| count.parse().unwrap());
    let mut unused: BTreeSet<&str> = RECEIPTS.into_iter().map(|(name, _)| name).chain([GIFT]).collect();
    for (played, seed) in (1..=games.max(12)).zip(seed()..) {
        let used = bustle(seed).await;
        println!("seed {seed} used {used:?}");
        unused = &unused - &used;
        if unused.is_empty() && played >= games {
            return;
        }
    }
    panic!("nobody used {unused:?}");
}
