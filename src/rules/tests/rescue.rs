//! Rescues.

use super::*;

/// Seat 0 is exposed; seats 1 and 2 are unhurt.
fn exposed() -> Scene {
    Scene::at(Step::Orders, "AAAB").fight(&[5])
}

fn call(comrade: u8) -> Answer {
    Answer::Call(seat(comrade))
}

fn unrescued(dice: &[u8]) -> Scene {
    exposed().roll(dice).answer(0, Answer::GiveUp)
}

#[test]
fn a_comrade_is_a_fighter_of_the_side_in_play_neither_captured_nor_exposed() {
    let scene = Scene::at(Step::Plan, "AAAAAAAB").answer(0, plan(&[0, 1, 2, 3, 4, 5], None)).close();
    let scene = scene.fight(&[5, 1, 1, 3, 5, 7, 1, 1, 10]);
    assert_eq!(
        seats(&[0, 1, 2, 3, 4, 5, 6, 7]).filter(|to| scene.refusal_of(0, Answer::Call(to)).is_none()),
        seats(&[4, 5])
    );
}

#[test]
fn the_rescued_comes_out_unhurt_whatever_befalls_the_comrade() {
    let scene = exposed().answer(0, call(1)).roll(&[1, 1]).answer(1, Yes);
    assert_eq!((scene.exit(0), scene.stat(0, Health), scene.exit(1)), (None, 5, Some(Exit::KilledInBattle)));
}

#[test]
fn the_rescuer_rolls_with_the_same_modifiers_and_earns_no_new_victory() {
    let hero = Scene::at(Step::Orders, "AAB").answer(1, Answer::Order(Order::Fight(HEROICALLY)));
    let hero = hero.roll(&[5]).fight(&[5]).answer(0, call(1)).roll(&[5]).answer(1, Yes);
    assert_eq!((hero.is_prisoner(1), hero.victories()), (true, [15, 5]));
    assert!(exposed().soldier(1).answer(0, call(1)).roll(&[2]).answer(1, Yes).is_prisoner(1));
}

#[test]
fn an_exposed_rescuer_can_call_the_one_just_rescued() {
    let scene = exposed().answer(0, call(1)).roll(&[6]).answer(1, Yes).answer(1, call(0));
    assert_eq!(scene.asked(), [(0, Question::Rescue { exposed: seat(1) })]);
}

#[test]
fn a_comrade_who_refuses_outright_loses_two_sanity() {
    assert_eq!(exposed().answer(0, call(1)).answer(1, No).stats(1), [10, 5, 5, 3]);
}

#[test]
fn a_silent_comrade_loses_no_sanity() {
    assert_eq!(exposed().answer(0, call(1)).silent(1).stats(1), PLAIN);
}

#[test]
fn another_comrade_may_be_named_each_once() {
    for answer in [No, Answer::Silence] {
        let scene = exposed().answer(0, call(1)).answer(1, answer);
        assert_eq!([1, 2].map(|comrade| scene.refusal_of(0, call(comrade))), [Some(BadTarget), None]);
    }
}

#[test]
fn a_new_exposure_may_call_everyone_again() {
    let scene = exposed().answer(0, call(1)).answer(1, No).answer(0, call(2)).roll(&[5]).answer(2, Yes);
    assert_eq!(scene.answer(2, call(0)).roll(&[5]).answer(0, Yes).callable(seat(0)), seats(&[1, 2]));
}

#[test]
fn a_call_to_one_who_has_stopped_qualifying_lapses() {
    let scene = Scene::at(Step::Orders, "AAAB").fight(&[5, 5]).answer(0, call(2)).answer(1, call(2));
    let scene = scene.roll(&[3]).answer(2, Yes);
    assert_eq!((scene.asked(), scene.callable(seat(1))), (vec![(1, Question::Call)], seats(&[0])));
}

#[test]
fn unrescued_one_to_four_kills() {
    assert_eq!([1, 2, 3, 4].map(|die| unrescued(&[die, 1]).exit(0)), [Some(Exit::KilledInBattle); 4]);
}

#[test]
fn unrescued_five_to_seven_takes_prisoner() {
    assert_eq!([5, 6, 7].map(|die| unrescued(&[die]).is_prisoner(0)), [true; 3]);
}

#[test]
fn unrescued_eight_or_nine_wounds() {
    assert_eq!([8, 9].map(|die| unrescued(&[die, 4, 1]).stat(0, Health)), [1; 2]);
}

#[test]
fn unrescued_ten_leaves_unhurt() {
    let scene = unrescued(&[10]);
    assert_eq!((scene.step(), scene.stats(0)), (Step::PostsWar, [10, 5, 3, 5]));
}

#[test]
fn the_unrescued_die_takes_no_modifier() {
    assert!(exposed().soldier(0).roll(&[7]).answer(0, Answer::GiveUp).is_prisoner(0));
}

#[test]
fn one_with_nobody_left_to_call_waits_for_another_rescue_to_free_a_comrade() {
    let scene = Scene::at(Step::Orders, "AAAB").fight(&[5, 5]).answer(0, call(2)).answer(2, No);
    assert_eq!(scene.asked(), [(1, Question::Call)]);
    let scene = scene.answer(1, call(2)).answer(2, Yes);
    assert_eq!((scene.asked(), scene.callable(seat(0))), (vec![(0, Question::Call)], seats(&[1])));
}

#[test]
fn when_nobody_exposed_has_anyone_to_call_they_all_roll_together() {
    // Had seat 0 rolled first, it would have come out unhurt and could have been called.
    let scene = Scene::at(Step::Orders, "AAB").fight(&[5, 5, 10, 10, 5]);
    assert!(scene.is_prisoner(1));
}

#[test]
fn the_stranded_wait_for_the_other_sides_calls_too() {
    let scene = Scene::at(Step::Orders, "ABB").fight(&[5, 5]).answer(1, call(2));
    assert!(scene.is_exposed(seat(0)));
    assert!(scene.roll(&[10, 5]).answer(2, Yes).is_prisoner(0));
}

#[test]
fn at_the_battles_deadline_all_still_exposed_roll() {
    let scene = Scene::at(Step::Orders, "AAAB").fight(&[5, 5]).answer(0, call(2)).roll(&[5, 6]).act(Command::EndBattle);
    assert_eq!((scene.is_prisoner(0), scene.is_prisoner(1), scene.stat(2, Sanity)), (true, true, 5));
    assert_eq!(scene.refusal(Command::EndBattle), Some(WrongStep));
}

#[test]
fn one_who_goes_mad_while_exposed_rolls_no_more() {
    let scene = exposed().tied(0, 1).with(0, Sanity, -2).with(1, Sanity, -3).answer(0, call(1)).answer(1, No);
    assert_eq!(scene.exit(0), Some(Exit::Mad));
    assert!(!scene.facts().any(|fact| matches!(fact, Fact::Unrescued { .. })));
}
