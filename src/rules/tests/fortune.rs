//! The event before the war.

use super::*;

fn event(dice: &[u8]) -> Scene {
    Scene::at(Step::LifeBefore, "AB").roll(dice).close()
}

fn after_losing(die: u8, loss: Loss) -> [i32; 4] {
    event(&[die]).answer(0, Answer::Loss(loss)).stats(0)
}

#[test]
fn an_injury_takes_five_health_or_two_health_and_five_wealth() {
    assert_eq!([Loss::Health, Loss::HealthAndWealth].map(|loss| after_losing(1, loss)), [[10, 0, 5, 5], [5, 3, 5, 5]]);
}

#[test]
fn an_upheaval_takes_five_sanity_or_two_sanity_and_five_wealth() {
    assert_eq!([Loss::Sanity, Loss::SanityAndWealth].map(|loss| after_losing(2, loss)), [[10, 5, 5, 0], [5, 5, 5, 3]]);
}

#[test]
fn a_bad_streak_takes_a_die_of_wealth() {
    assert_eq!(event(&[3, 5, 7]).stats(0), [3, 5, 5, 5]);
}

#[test]
fn a_heartbreak_takes_five_empathy() {
    assert_eq!(event(&[4]).stats(0), [10, 5, 0, 5]);
}

#[test]
fn five_to_seven_is_routine() {
    assert_eq!([5, 6, 7].map(|die| event(&[die]).stats(0)), [PLAIN; 3]);
}

#[test]
fn kind_people_give_two_empathy() {
    assert_eq!(event(&[8]).stats(0), [10, 5, 7, 5]);
}

#[test]
fn stability_gives_two_sanity() {
    assert_eq!(event(&[9]).stats(0), [10, 5, 5, 7]);
}

#[test]
fn a_boom_doubles_wealth_and_the_gain_is_ones_own() {
    let scene = Scene::at(Step::LifeBefore, "AB").act(gift(1, 0, 4)).roll(&[10]).reach(Step::Election);
    assert_eq!((scene.stat(0, Wealth), scene.may_give(seat(0))), (28, 24));
}

#[test]
fn the_event_follows_the_life_choice() {
    assert_eq!(Scene::at(Step::LifeBefore, "AB").live(0, climbing_over(1)).roll(&[10]).close().stat(0, Wealth), 30);
}

#[test]
fn all_results_wait_for_the_last_choice() {
    let scene = event(&[4, 1]);
    assert_eq!(scene.stats(0), PLAIN);
    assert_eq!(scene.answer(1, Answer::Loss(Loss::Health)).stat(0, Empathy), 0);
}

#[test]
fn a_fatal_loss_is_offered_and_happens() {
    assert_eq!(
        event(&[1]).with(0, Wealth, 5).answer(0, Answer::Loss(Loss::HealthAndWealth)).exit(0),
        Some(Exit::Starved)
    );
}

#[test]
fn a_loss_is_chosen_from_its_own_row() {
    assert_eq!(event(&[1]).refusal_of(0, Answer::Loss(Loss::Sanity)), Some(NotAnOption));
}

#[test]
fn the_close_ones_bonus_comes_too_late_to_save_anyone() {
    let scene = Scene::at(Step::LifeBefore, "AAB").tied(0, 1).with(0, Empathy, 0).roll(&[4]).close();
    assert_eq!(scene.exit(0), Some(Exit::Unfeeling));
}
