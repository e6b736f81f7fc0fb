//! What a seed means. Stored games and published records depend on every figure here: if one of these tests fails,
//! either undo the change or give it a new version of `Rules` beside the old one.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{dice::Dice, *};

/// The bytes 0 to 31. Its dice below were worked out from the key stream of `openssl enc -chacha20`.
fn counting() -> Seed {
    Seed(std::array::from_fn(|byte| byte as u8))
}

fn stored(seed: Seed, position: u32) -> Dice {
    serde_json::from_value(json!({ "seed": hex::encode(seed.0), "position": position })).unwrap()
}

fn d10s<const N: usize>(mut dice: Dice) -> [u8; N] {
    [(); N].map(|()| dice.d10())
}

#[test]
fn a_die_is_the_next_word_of_the_key_stream_modulo_ten_plus_one() {
    // ChaCha20's well-known stream for a key of zeros, as little-endian words.
    let words: [u32; 6] = [0xade0b876, 0x903df1a0, 0xe56a5d40, 0x28bd8653, 0xb819d2bd, 0x1aed8da0];
    assert_eq!(d10s(Dice::new(Seed([0; 32]))), words.map(|word| (word % 10 + 1) as u8));
    assert_eq!(d10s(Dice::new(counting())), [4, 6, 8, 7, 9, 1, 9, 3, 4, 5, 2, 1]);
}

#[test]
fn stored_dice_go_on_from_their_position() {
    assert_eq!(d10s(stored(counting(), 60)), [1, 8, 9, 1, 10, 10, 4, 6, 10, 3]);
}

#[test]
fn a_word_past_the_last_full_run_of_faces_is_thrown_away() {
    // Here the stream holds 4,294,967,290, the least such word, and then 2,968,506,974.
    let mut dice = stored(Seed([0; 32]), 733_133_328);
    assert_eq!(dice.d10(), 5);
    assert_eq!(dice, stored(Seed([0; 32]), 733_133_330));
}

#[test]
fn a_random_character_is_a_die_with_a_face_for_each_in_order_of_seats() {
    let (mut dice, candidates) = (Dice::new(counting()), seats(&[0, 2, 3, 5, 8, 13, 39]));
    assert_eq!(dice.pick(Seats::NONE), None);
    assert_eq!([(); 6].map(|()| dice.pick(candidates).unwrap().number()), [39, 39, 0, 8, 8, 2]);
}

#[test]
fn the_published_hash_is_the_sha_256_of_the_seeds_bytes() {
    assert_eq!(counting().hash(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
}

/// Pins the order of all rolls, which no scenario sees whole. The digest is this program's own.
#[test]
fn the_same_seeds_and_choices_end_as_they_always_have() {
    assert_eq!(Rules::ALL.map(ends), ["32ee30233f42fc4f"; 2]);
}

fn ends(rules: Rules) -> String {
    use Temperament::{Dove, Hawk, Idle, Schemer};
    let mut digest = Sha256::new();
    for number in 0..200_u8 {
        let setup = Setup { rules, ..Setup::alternating(2 + usize::from(number % 15)) };
        let mut game = Game::new(Seed([number; 32]), &setup).unwrap();
        while let Some(decision) = game.first_awaited() {
            let temperament = [Hawk, Dove, Schemer, Idle][(decision.seat.index() / 2 + usize::from(number)) % 4];
            game.apply(temperament.act(&game, decision)).unwrap();
        }
        let ends: Vec<_> = game.characters.iter().map(|character| (character.stats, character.exit)).collect();
        digest.update(json!([ends, game.victory().a, game.victory().b, game.dice.d10()]).to_string());
    }
    hex::encode(&digest.finalize()[..8])
}

#[test]
fn a_stored_game_keeps_the_number_of_its_rules_and_an_unknown_one_is_refused() {
    let setup = Setup::new([Side::B, Side::A, Side::B]);
    let mut stored = json!(Game::new(Seed([1; 32]), &setup).unwrap());
    assert_eq!(stored["rules"], 2);
    assert_eq!(serde_json::from_value::<Game>(stored.clone()).unwrap().setup(), setup);
    stored["rules"] = json!(3);
    assert!(serde_json::from_value::<Game>(stored).unwrap_err().to_string().starts_with("rules version 3 is unknown"));
}
