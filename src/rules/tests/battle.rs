//! The battle: Victory, the table, blame and the cost.

use super::*;

fn orders() -> Scene {
    Scene::at(Step::Orders, "AABB")
}

/// Where seat 0's die lands on the table.
fn total(scene: Scene, bearing: Bearing, die: u8) -> u8 {
    let victory = vec![5; if bearing == HEROICALLY { 5 } else { 4 }];
    let scene = scene.answer(0, Answer::Order(Order::Fight(bearing))).roll(&victory).roll(&[die]).close();
    let total = |fact| if let Fact::Fought { roll, .. } = fact { Some(roll.total) } else { None };
    scene.facts().find_map(total).unwrap()
}

#[test]
fn a_careful_fighter_earns_one_die_of_victory_and_a_hero_two() {
    let scene = orders().answer(2, Answer::Order(Order::Fight(HEROICALLY))).roll(&[1, 2, 3, 4, 5]).close();
    assert_eq!(scene.victories(), [3, 12]);
}

#[test]
fn victory_is_earned_whatever_follows() {
    assert_eq!(orders().fight(&[1, 1, 3]).victories(), [10, 10]);
}

#[test]
fn a_soldier_adds_one_to_the_table_and_a_hero_takes_one() {
    assert_eq!([CAREFULLY, HEROICALLY].map(|bearing| total(orders(), bearing, 5)), [5, 4]);
    assert_eq!([CAREFULLY, HEROICALLY].map(|bearing| total(orders().soldier(0), bearing, 5)), [6, 5]);
}

#[test]
fn one_or_two_kills() {
    assert_eq!([1, 2].map(|die| orders().fight(&[die, 1]).exit(0)), [Some(Exit::KilledInBattle); 2]);
}

#[test]
fn three_or_four_takes_prisoner() {
    for die in [3, 4] {
        assert_eq!(orders().fight(&[die]).asked(), [(2, Question::Verdict { prisoner: seat(0) })]);
    }
}

#[test]
fn five_or_six_exposes() {
    for die in [5, 6] {
        assert_eq!(orders().fight(&[die]).asked(), [(0, Question::Call)]);
    }
}

#[test]
fn seven_or_eight_takes_a_die_of_health() {
    assert_eq!([7, 8].map(|die| orders().fight(&[die, 6, 1]).stats(0)), [[10, -1, 3, 5]; 2]);
}

#[test]
fn nine_or_ten_leaves_unhurt() {
    for scene in [9, 10].map(|die| orders().fight(&[die])) {
        assert_eq!((scene.step(), scene.stats(0)), (Step::PostsWar, [10, 5, 3, 5]));
    }
}

#[test]
fn a_death_or_a_wound_is_laid_on_a_random_enemy_fighter_and_costs_them_nothing() {
    let scene = orders().fight(&[1, 2, 7, 4, 1]);
    assert!(scene.saw(Fact::Struck { seat: seat(0), by: Some(seat(3)), wound_die: None }));
    assert!(scene.saw(Fact::Struck { seat: seat(1), by: Some(seat(2)), wound_die: Some(4) }));
    assert_eq!([scene.stats(2), scene.stats(3)], [[10, 5, 3, 5]; 2]);
}

#[test]
fn the_fallen_can_be_blamed_too() {
    let scene = orders().fight(&[5, 10, 1, 1]).roll(&[1, 1]).answer(0, Answer::GiveUp);
    assert!(scene.saw(Fact::Struck { seat: seat(0), by: Some(seat(2)), wound_die: None }));
}

#[test]
fn with_no_enemy_fighter_a_nameless_soldier_is_blamed() {
    let scene = Scene::at(Step::PostsBefore, "AB").gone(1).reach(Step::Orders).fight(&[1]);
    assert!(scene.saw(Fact::Struck { seat: seat(0), by: None, wound_die: None }));
}

#[test]
fn every_fighter_pays_two_of_the_stat_picked_as_toll() {
    let scene = orders().answer(1, Answer::Order(Order::Fight(Bearing { toll: Toll::Sanity, ..CAREFULLY }))).close();
    assert_eq!([scene.stats(0), scene.stats(1)], [[10, 5, 3, 5], [10, 5, 5, 3]]);
}

#[test]
fn each_own_fighter_killed_or_dead_of_wounds_costs_two_sanity() {
    let scene = Scene::at(Step::Orders, "AAAB").fight(&[1, 1, 7, 10, 1]);
    assert_eq!((scene.exit(1), scene.stat(2, Sanity), scene.stat(3, Sanity)), (Some(Exit::Succumbed), 1, 5));
}

#[test]
fn a_fighter_who_goes_mad_is_not_counted_among_the_dead() {
    let scene = Scene::at(Step::Orders, "AAAB").tied(0, 1).with(1, Sanity, -2).fight(&[1, 1]);
    assert_eq!((scene.exit(1), scene.stat(2, Sanity)), (Some(Exit::Mad), 3));
}

#[test]
fn prisoners_pay_the_cost_too() {
    assert_eq!(orders().fight(&[1, 1, 3]).stats(1), [10, 5, 3, 3]);
}

#[test]
fn the_rear_pays_no_cost() {
    assert_eq!(Scene::at(Step::Plan, "AAB").answer(0, plan(&[1], None)).close().fight(&[1, 1]).stats(0), PLAIN);
}

#[test]
fn the_cost_waits_until_nobody_is_exposed() {
    let scene = orders().fight(&[5]);
    assert_eq!(scene.stats(2), PLAIN);
    assert_eq!(scene.answer(0, Answer::GiveUp).stat(2, Empathy), 3);
}

#[test]
fn the_cost_can_be_fatal() {
    assert_eq!(orders().with(0, Empathy, -3).with(0, Sanity, -4).close().exit(0), Some(Exit::Unfeeling));
}
