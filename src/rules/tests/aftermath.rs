//! The event after the war.

use super::*;

/// Side A has lost.
fn outnumbered() -> Scene {
    Scene::at(Step::LifeAfter, "ABB")
}

fn after(dice: &[u8]) -> [i32; 4] {
    Scene::at(Step::LifeAfter, "AB").roll(dice).close().stats(0)
}

fn totals(scene: &Scene) -> Vec<u8> {
    scene
        .facts()
        .filter_map(|fact| if let Fact::Aftermath { roll, .. } = fact { Some(roll.total) } else { None })
        .collect()
}

#[test]
fn one_or_two_is_a_meeting_that_takes_a_die_of_empathy() {
    assert_eq!([1, 2].map(|die| after(&[die, 7, 1])), [[10, 5, -2, 5]; 2]);
}

#[test]
fn three_or_four_takes_a_die_of_sanity() {
    assert_eq!([3, 4].map(|die| after(&[die, 7])), [[10, 5, 5, -2]; 2]);
}

#[test]
fn five_or_six_takes_a_die_of_health() {
    assert_eq!([5, 6].map(|die| after(&[die, 7])), [[10, -2, 5, 5]; 2]);
}

#[test]
fn seven_or_eight_takes_a_die_of_wealth() {
    assert_eq!([7, 8].map(|die| after(&[die, 7])), [[3, 5, 5, 5]; 2]);
}

#[test]
fn nine_or_ten_is_a_new_life() {
    assert_eq!([9, 10].map(|die| after(&[die])), [PLAIN; 2]);
}

#[test]
fn the_losing_side_takes_one_from_the_roll() {
    assert_eq!(totals(&outnumbered().close()), [9, 10, 10]);
}

#[test]
fn a_draw_has_no_loser() {
    assert_eq!(totals(&Scene::at(Step::LifeAfter, "AB").close()), [10, 10]);
}

fn seat_one_turns() -> Scene {
    let scene = Scene::at(Step::Orders, "AAB").fight(&[10, 3]).answer(2, Answer::Verdict(Verdict::Offer(Threat::Camp)));
    scene.answer(1, Yes).reach(Step::LifeAfter).afresh()
}

#[test]
fn a_turncoat_shares_the_new_sides_result() {
    assert_eq!(totals(&seat_one_turns().close()), [9, 10, 10]);
}

#[test]
fn a_turncoat_is_a_former_enemy_to_the_old_side() {
    assert_eq!(seat_one_turns().roll(&[1, 10, 1]).close().exit(1), Some(Exit::Murdered));
}

#[test]
fn a_meeting_that_leaves_minus_four_empathy_harms_nobody() {
    assert_eq!(outnumbered().roll(&[1, 9, 1]).close().in_play(), seats(&[0, 1, 2]));
}

#[test]
fn at_minus_five_empathy_a_random_enemy_is_dead_even_in_a_new_life_and_the_killer_goes_to_prison() {
    let scene = outnumbered().roll(&[1, 10, 2]).close();
    assert_eq!([0, 1, 2].map(|seat| scene.exit(seat)), [Some(Exit::Imprisoned), None, Some(Exit::Murdered)]);
    assert_eq!([0, 2].map(|one| scene[seat(one)].fate()), [Some(Fate::Outcast), Some(Fate::Dead)]);
}

#[test]
fn the_enemy_is_one_who_was_in_play_when_the_step_opened() {
    // Seat 1 leaves play in the life choice; seat 2 only by this step's own roll.
    let scene = outnumbered().with(1, Health, -5).roll(&[1, 10, 1]).roll(&[5, 10]).close();
    assert!(scene.saw(Fact::Murdered { killer: seat(0), victim: Some(seat(2)) }));
}

#[test]
fn with_no_enemy_left_it_is_a_stranger() {
    let scene = Scene::at(Step::PostsWar, "AB").gone(1).close().roll(&[1, 10]).close();
    assert!(scene.saw(Fact::Murdered { killer: seat(0), victim: None }));
    assert_eq!(scene.exit(0), Some(Exit::Imprisoned));
}

#[test]
fn two_can_kill_each_other() {
    let scene = Scene::at(Step::LifeAfter, "AB").roll(&[1, 10, 1]).roll(&[2, 10, 1]).close();
    assert_eq!([scene.exit(0), scene.exit(1)], [Some(Exit::Murdered); 2]);
}

#[test]
fn the_game_is_over_after_the_last_posts() {
    let scene = Scene::at(Step::PostsAfter, "AB").answer(0, Answer::Done).answer(1, Answer::Done);
    assert_eq!((scene.step(), scene.asked()), (Step::Over, vec![]));
}
