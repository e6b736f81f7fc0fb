//! Verdicts, the end of the war, and the debts of executions.

use super::*;

/// Seat 0 commands from the rear, seats 1 and 2 fought, seat 3 did not; seat 5 is their prisoner. Victory is 10 all.
fn captive() -> Scene {
    let scene = Scene::at(Step::Plan, "AAAABB").answer(0, plan(&[1, 2], None)).answer(4, plan(&[4, 5], None));
    scene.fight(&[10, 10, 10, 3]).afresh()
}

fn judged(verdict: Verdict) -> Scene {
    captive().answer(0, Answer::Verdict(verdict))
}

/// Seats 0 and 1 hold seats 2 and 3.
fn two_captives() -> Scene {
    Scene::at(Step::Orders, "AABB").fight(&[10, 10, 3, 3]).afresh()
}

const EXECUTE: Answer = Answer::Verdict(Verdict::Execution);
const RELEASE: Answer = Answer::Verdict(Verdict::Release);

#[test]
fn the_captors_commander_gives_each_prisoner_a_verdict() {
    assert_eq!(two_captives().asked(), [2, 3].map(|prisoner| (0, Question::Verdict { prisoner: seat(prisoner) })));
}

#[test]
fn with_no_commander_the_verdict_is_the_camp() {
    assert_eq!(Scene::at(Step::Orders, "AB").fight(&[3, 3]).asked(), [(0, Question::Camp), (1, Question::Camp)]);
}

#[test]
fn a_prisoner_who_leaves_play_gets_no_verdict() {
    let scene = two_captives().tied(2, 3).with(3, Sanity, -2).answer(0, EXECUTE);
    assert_eq!(scene.asked(), [(1, Question::Execution { prisoner: seat(2) })]);
}

#[test]
fn open_verdicts_pass_with_the_command() {
    // The commander's close one is a prisoner of the other side.
    let scene = Scene::at(Step::Orders, "AAABB").fight(&[10, 10, 3, 10, 3]).tied(0, 2).with(0, Sanity, -2);
    assert_eq!(scene.answer(3, EXECUTE).asked(), [(1, Question::Verdict { prisoner: seat(4) })]);
}

#[test]
fn a_release_sends_the_prisoner_home_unhurt_and_costs_the_captors_a_die_of_victory() {
    let scene = captive().roll(&[7]).answer(0, RELEASE);
    assert_eq!((scene.stats(5), scene[seat(5)].side(), scene.victories()), (PLAIN, Side::B, [3, 10]));
}

#[test]
fn a_release_gives_the_commander_and_the_fighters_one_empathy_and_one_sanity() {
    let scene = judged(Verdict::Release);
    assert_eq!([0, 1, 2].map(|seat| scene.stats(seat)), [[10, 5, 6, 6]; 3]);
    assert_eq!(scene.stats(3), PLAIN);
}

#[test]
fn a_fighter_who_was_captured_is_not_of_the_squad_even_once_released() {
    let scene = Scene::at(Step::Orders, "AABB").fight(&[10, 3, 10, 3]).afresh().answer(2, RELEASE).answer(0, RELEASE);
    assert_eq!([scene.stats(0), scene.stats(1)], [[10, 5, 6, 6], PLAIN]);
}

#[test]
fn the_camp_takes_a_die_of_the_stat_that_the_prisoner_picks_first() {
    let stats = Strain::ALL.map(|strain| judged(Verdict::Camp).roll(&[7]).answer(5, Answer::Camp(strain)).stats(5));
    assert_eq!(stats, [[10, -2, 5, 5], [10, 5, 5, -2]]);
}

#[test]
fn an_offer_states_its_alternative_first() {
    for threat in [Threat::Camp, Threat::Execution] {
        assert_eq!(judged(Verdict::Offer(threat)).asked(), [(5, Question::Offer { threat })]);
    }
}

#[test]
fn consent_earns_the_captors_a_die_of_victory_and_changes_the_prisoners_side() {
    let scene = judged(Verdict::Offer(Threat::Execution)).roll(&[7]).answer(5, Yes);
    assert_eq!((scene.stats(5), scene[seat(5)].side(), scene.victories()), (PLAIN, Side::A, [17, 10]));
}

#[test]
fn a_turncoat_is_not_of_the_new_sides_squad() {
    let scene = two_captives().answer(0, Answer::Verdict(Verdict::Offer(Threat::Camp))).answer(2, Yes);
    assert_eq!(scene.answer(0, EXECUTE).asked(), [(1, Question::Execution { prisoner: seat(3) })]);
}

#[test]
fn a_refusal_brings_the_alternative_with_its_usual_effects() {
    assert_eq!(judged(Verdict::Offer(Threat::Camp)).answer(5, No).asked(), [(5, Question::Camp)]);
    let (refused, executed) = (judged(Verdict::Offer(Threat::Execution)).answer(5, No), judged(Verdict::Execution));
    assert_eq!((&refused.characters, refused.asked()), (&executed.characters, executed.asked()));
}

#[test]
fn an_execution_kills_and_the_commander_takes_part_and_each_of_the_squad_is_asked_to() {
    let scene = judged(Verdict::Execution);
    assert_eq!((scene.exit(5), scene.stats(0)), (Some(Exit::Executed), [10, 5, 5, 7]));
    assert_eq!(scene.asked(), [1, 2].map(|fighter| (fighter, Question::Execution { prisoner: seat(5) })));
}

#[test]
fn whoever_takes_part_gains_two_sanity_now() {
    let scene = judged(Verdict::Execution).answer(1, Yes).answer(2, No);
    assert_eq!((scene.step(), scene.stats(1), scene.stats(2)), (Step::PostsWar, [10, 5, 5, 7], PLAIN));
}

#[test]
fn an_executed_prisoner_is_no_fallen_fighter() {
    assert_eq!(judged(Verdict::Execution).close().stats(4), PLAIN);
}

#[test]
fn after_the_war_each_execution_costs_two_sanity_and_two_empathy() {
    let scene = two_captives().answer(0, EXECUTE).answer(0, EXECUTE).answer(1, Yes).answer(1, No).close();
    assert_eq!((scene.step(), scene.stats(0), scene.stats(1)), (Step::LifeAfter, [10, 5, 1, 5], [10, 5, 3, 5]));
}

#[test]
fn the_debts_are_paid_before_the_life_choice() {
    let scene = judged(Verdict::Execution).with(0, Empathy, -3).reach(Step::LifeAfter);
    assert_eq!((scene.exit(0), scene.victims(seat(1))), (Some(Exit::Unfeeling), seats(&[2, 3, 4])));
}

#[test]
fn more_victory_wins_even_below_zero() {
    let scene = Scene::at(Step::Orders, "AABB").roll(&[1, 1, 1, 1]).roll(&[10, 3, 10, 3]).close();
    let scene = scene.roll(&[4, 9]).answer(0, RELEASE).answer(2, RELEASE);
    assert!(scene.saw(Fact::WarEnded { victory: BySide { a: -2, b: -7 }, winner: Some(Side::A) }));
}

#[test]
fn all_prisoners_go_home() {
    let scene = judged(Verdict::Camp).roll(&[1]).reach(Step::LifeAfter);
    assert_eq!((scene.compatriots(seat(5)), scene.oldest(5).question), (seats(&[4]), Question::Life));
}
