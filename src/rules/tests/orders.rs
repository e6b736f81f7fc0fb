//! Orders: fighting, deserting and defecting.

use super::*;

fn orders() -> Scene {
    Scene::at(Step::Orders, "AAB")
}

fn fled(flight: Flight, die: u8) -> Scene {
    orders().answer(1, flee(flight)).roll(&[die]).close()
}

fn on_trial(scene: &Scene) -> bool {
    scene.asked() == [(0, Question::Sentence { deserter: seat(1), may_ask: true })]
}

#[test]
fn an_order_is_sealed_and_rolled_only_when_all_are_in() {
    let scene = orders().answer(1, flee(Flight::Luck)).answer(1, Answer::Order(Order::Fight(HEROICALLY)));
    assert_eq!(scene.facts().count(), 0);
    assert!(scene.close().saw(Fact::Fights { seat: seat(1), bearing: HEROICALLY }));
}

#[test]
fn the_commander_cannot_desert() {
    let scene = orders().with(0, Wealth, 20);
    assert_eq!(Flight::ALL.map(|flight| scene.refusal_of(0, flee(flight))), [Some(NotAnOption); 3]);
}

#[test]
fn deserting_by_luck_reaches_the_rear_on_six_or_more() {
    assert_eq!(FACES.map(|die| fled(Flight::Luck, die).was_in_the_rear(1)), FACES.map(|die| die >= 6));
}

#[test]
fn a_deserter_out_of_luck_faces_the_tribunal() {
    assert_eq!(FACES.map(|die| on_trial(&fled(Flight::Luck, die))), FACES.map(|die| die < 6));
}

#[test]
fn a_bribe_of_ten_always_reaches_the_rear() {
    let scene = orders().with(1, Wealth, 11).answer(1, flee(Flight::Bribe)).roll(&[1]).close();
    assert!(scene.was_in_the_rear(1) && scene.stats(1) == [1, 5, 5, 5]);
}

#[test]
fn a_bribe_leaves_at_least_one_wealth() {
    assert_eq!(orders().refusal_of(1, flee(Flight::Bribe)), Some(CannotAfford));
}

#[test]
fn a_defector_adds_two_and_becomes_the_enemys_prisoner() {
    let judged = |scene: Scene| scene.asked() == [(2, Question::Verdict { prisoner: seat(1) })];
    assert_eq!(FACES.map(|die| judged(fled(Flight::Defect, die))), FACES.map(|die| die >= 4));
}

#[test]
fn a_defector_who_fails_faces_the_tribunal() {
    assert_eq!(FACES.map(|die| on_trial(&fled(Flight::Defect, die))), FACES.map(|die| die < 4));
}

#[test]
fn a_defector_neither_fights_nor_rolls_in_the_rear() {
    let scene = fled(Flight::Defect, 4);
    assert!(scene.defected(seat(1)) && !scene.was_in_the_rear(1));
    assert_eq!((scene.stats(1), scene.victories()), (PLAIN, [10, 10]));
}

#[test]
fn the_plan_is_not_redrawn_so_a_side_can_end_with_no_fighters() {
    let scene = Scene::at(Step::Plan, "AAB").answer(0, plan(&[1], None)).close().answer(1, flee(Flight::Luck)).close();
    assert_eq!((scene.step(), scene.victories()), (Step::PostsWar, [0, 10]));
}
