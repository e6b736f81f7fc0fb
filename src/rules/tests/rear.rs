//! The rear.

use super::*;

/// Seats 0 and 1 stay in the rear.
fn rear(dice: &[u8]) -> Scene {
    Scene::at(Step::Plan, "AAAB").answer(0, plan(&[2], None)).close().fight(&[&[10, 10], dice].concat())
}

fn after_losing(die: u8, loss: Loss) -> [i32; 4] {
    rear(&[die]).with(0, Wealth, 11).answer(0, Answer::Loss(loss)).stats(0)
}

#[test]
fn only_those_who_did_not_fight_roll_in_the_rear() {
    let scene = rear(&[]);
    assert_eq!([0, 1, 2, 3].map(|seat| scene.was_in_the_rear(seat)), [true, true, false, false]);
}

#[test]
fn one_kills_in_the_rear_and_costs_the_fighters_nothing() {
    let scene = rear(&[1]);
    assert_eq!((scene.exit(0), scene.stat(2, Sanity)), (Some(Exit::KilledInRear), 5));
}

#[test]
fn two_or_three_takes_five_health_or_ten_wealth_or_five_empathy() {
    for die in [2, 3] {
        let stats = [Loss::Health, Loss::BuyOff, Loss::Empathy].map(|loss| after_losing(die, loss));
        assert_eq!(stats, [[11, 0, 5, 5], [1, 5, 5, 5], [11, 5, 0, 5]]);
    }
}

#[test]
fn buying_off_is_a_payment_and_leaves_at_least_one_wealth() {
    assert_eq!(rear(&[2]).refusal_of(0, Answer::Loss(Loss::BuyOff)), Some(CannotAfford));
}

#[test]
fn four_or_five_takes_five_sanity_or_five_empathy() {
    for die in [4, 5] {
        assert_eq!([Loss::Sanity, Loss::Empathy].map(|loss| after_losing(die, loss)), [[11, 5, 5, 0], [11, 5, 0, 5]]);
    }
}

#[test]
fn six_or_seven_takes_five_wealth() {
    assert_eq!([6, 7].map(|die| rear(&[die]).stats(0)), [[5, 5, 5, 5]; 2]);
}

#[test]
fn losing_much_is_a_loss_and_happens_whatever_it_leaves() {
    assert_eq!(rear(&[6, 2]).with(0, Wealth, 3).close().exit(0), Some(Exit::Starved));
}

#[test]
fn eight_to_ten_is_safe() {
    for scene in [8, 9, 10].map(|die| rear(&[die])) {
        assert_eq!((scene.step(), scene.stats(0)), (Step::PostsWar, PLAIN));
    }
}

#[test]
fn the_rears_results_wait_for_the_last_choice() {
    let scene = rear(&[1, 4]);
    assert_eq!(scene.exit(0), None);
    assert_eq!(scene.close().exit(0), Some(Exit::KilledInRear));
}

#[test]
fn a_commander_killed_in_the_rear_is_succeeded_before_the_verdicts() {
    let scene = Scene::at(Step::Plan, "AAB").answer(0, plan(&[1], None)).close().fight(&[10, 3, 1]);
    assert_eq!(scene.asked(), [(1, Question::Verdict { prisoner: seat(2) })]);
}
