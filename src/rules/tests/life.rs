//! The life choice, before the war and after it.

use super::*;

const CARE: LifeChoice = LifeChoice { care: true, ..IDLING };
const TOIL: Occupation = Occupation::Toil { strain: Strain::Health };

/// Seat 1 has this stat when the step opens.
fn opening_with(table: &str, stat: Stat, value: i32) -> Scene {
    Scene::at(Step::Creation, table).with(1, stat, value).close()
}

fn table() -> Scene {
    Scene::at(Step::LifeBefore, "AAB")
}

fn refusal(scene: &Scene, choice: LifeChoice) -> Option<Refusal> {
    scene.refusal_of(0, Answer::Life(choice))
}

fn serving(employer: u8) -> LifeChoice {
    living_as(Occupation::Serve { employer: seat(employer) })
}

fn helping(to: u8, need: Need) -> LifeChoice {
    living_as(Occupation::Help { strain: Strain::Health, aid: Some(Aid { to: seat(to), need }) })
}

fn bonds(bonds: i32) -> LifeChoice {
    LifeChoice { bonds, ..IDLING }
}

#[test]
fn a_choice_is_sealed_and_changeable_until_the_step_closes() {
    let scene = table().live(0, climbing_over(1));
    assert_eq!(scene.stats(0), PLAIN);
    let scene = scene.live(0, CARE).close();
    assert_eq!([scene.stats(0), scene.stats(1)], [[5, 7, 5, 5], PLAIN]);
}

#[test]
fn having_no_occupation_changes_nothing() {
    assert_eq!(table().live(0, IDLING).close().stats(0), PLAIN);
}

#[test]
fn climbing_gains_five_wealth_for_two_empathy_and_two_of_anyones_wealth() {
    for victim in [1, 2] {
        let scene = table().live(0, climbing_over(victim)).close();
        assert_eq!([scene.stats(0), scene.stats(victim)], [[15, 5, 3, 5], [8, 5, 5, 5]]);
    }
}

#[test]
fn a_climber_must_name_a_victim_if_there_is_anyone() {
    let alone = living_as(Occupation::Climb { victim: None });
    assert_eq!(refusal(&table(), alone), Some(BadTarget));
    assert_eq!(Scene::at(Step::Creation, "AB").gone(1).close().live(0, alone).stats(0), [15, 5, 3, 5]);
}

#[test]
fn a_target_is_never_oneself() {
    let scene = Scene::at(Step::Creation, "AAB").with(0, Wealth, 15).with(0, Health, 0).close();
    let choices = [climbing_over(0), serving(0), helping(0, Need::Health)];
    assert_eq!(choices.map(|choice| refusal(&scene, choice)), [Some(BadTarget); 3]);
}

#[test]
fn working_for_an_employer_of_either_side_gains_both_two_wealth() {
    for table in ["AAB", "AB"] {
        let scene = opening_with(table, Wealth, 15).live(0, serving(1)).close();
        assert_eq!([scene.stats(0), scene.stats(1)], [[12, 5, 5, 5], [17, 5, 5, 5]]);
    }
}

#[test]
fn an_employer_has_fifteen_wealth_or_more() {
    assert_eq!(refusal(&opening_with("AB", Wealth, 14), serving(1)), Some(BadTarget));
}

#[test]
fn hard_work_gains_five_wealth_for_two_health_or_sanity() {
    let stats = Strain::ALL.map(|strain| table().live(0, living_as(Occupation::Toil { strain })).close().stats(0));
    assert_eq!(stats, [[15, 3, 5, 5], [15, 5, 5, 3]]);
}

#[test]
fn helping_gains_two_empathy_for_two_health_or_sanity_even_if_nobody_qualifies() {
    let help = |strain| table().live(0, living_as(Occupation::Help { strain, aid: None })).close().stats(0);
    assert_eq!(Strain::ALL.map(help), [[10, 3, 7, 5], [10, 5, 7, 3]]);
}

#[test]
fn help_raises_any_one_of_wealth_health_and_sanity_by_two() {
    let stats = Need::ALL.map(|need| opening_with("AAB", Wealth, 5).live(0, helping(1, need)).close().stats(1));
    assert_eq!(stats, [[7, 5, 5, 5], [5, 7, 5, 5], [5, 5, 5, 7]]);
}

#[test]
fn the_needy_have_five_wealth_or_no_health_or_no_sanity() {
    for (stat, most) in [(Wealth, 5), (Health, 0), (Sanity, 0)] {
        let refusals =
            [most, most + 1].map(|value| refusal(&opening_with("AAB", stat, value), helping(1, Need::Wealth)));
        assert_eq!(refusals, [None, Some(BadTarget)], "{stat:?}");
    }
    assert_eq!(opening_with("AAB", Empathy, -4).needy(seat(0)), Seats::NONE);
}

#[test]
fn help_goes_only_to_a_compatriot() {
    assert_eq!(refusal(&opening_with("AB", Wealth, 1), helping(1, Need::Wealth)), Some(BadTarget));
}

#[test]
fn a_helper_names_someone_if_anyone_qualifies() {
    let nobody = living_as(Occupation::Help { strain: Strain::Health, aid: None });
    assert_eq!(refusal(&opening_with("AAB", Wealth, 5), nobody), Some(BadTarget));
}

#[test]
fn who_qualifies_is_fixed_when_the_step_opens() {
    let scene = opening_with("AAAB", Wealth, 15).act(gift(1, 2, 12));
    let choices = [serving(1), serving(2), helping(1, Need::Wealth)];
    assert_eq!(choices.map(|choice| refusal(&scene, choice)), [None, Some(BadTarget), Some(BadTarget)]);
}

#[test]
fn if_a_target_leaves_play_only_the_effect_on_the_target_is_dropped() {
    let scene = Scene::at(Step::LifeAfter, "AAAB").tied(1, 2).with(1, Sanity, -2).live(0, climbing_over(1));
    let scene = scene.live(1, CARE).act(parting(2, 1)).close();
    assert_eq!([scene.stats(0), scene.stats(1)], [[15, 5, 3, 5], [10, 5, 5, -5]]);
}

#[test]
fn enlisting_makes_a_soldier_and_changes_no_stat() {
    let scene = table().live(0, living_as(Occupation::Soldier)).close();
    assert_eq!((scene[seat(0)].soldier, scene[seat(1)].soldier, scene.stats(0)), (true, false, PLAIN));
}

fn drunk(dice: [u8; 3]) -> [i32; 4] {
    table().live(0, LifeChoice { drink: true, ..IDLING }).roll(&dice).close().stats(0)
}

#[test]
fn drink_takes_five_health_on_one_to_three_and_else_two() {
    assert_eq!(FACES.map(|die| drunk([die, 5, 5])[1] - 5), [-5, -5, -5, -2, -2, -2, -2, -2, -2, -2]);
}

#[test]
fn drink_takes_five_wealth_on_one_to_three_and_else_two() {
    assert_eq!(FACES.map(|die| drunk([5, die, 5])[0] - 10), [-5, -5, -5, -2, -2, -2, -2, -2, -2, -2]);
}

#[test]
fn drink_takes_two_sanity_on_one_or_two_and_gives_two_from_six() {
    assert_eq!(FACES.map(|die| drunk([5, 5, die])[3] - 5), [-2, -2, 0, 0, 0, 2, 2, 2, 2, 2]);
}

#[test]
fn care_buys_two_health_for_five_wealth() {
    assert_eq!(table().live(0, CARE).close().stats(0), [5, 7, 5, 5]);
}

#[test]
fn war_bonds_buy_one_victory_for_each_five_wealth() {
    let scene = table().with(2, Wealth, 16).live(2, bonds(15)).close();
    assert_eq!((scene.stat(2, Wealth), scene.victories()), (1, [0, 3]));
}

#[test]
fn war_bonds_come_in_fives() {
    assert_eq!([4, -5].map(|amount| refusal(&table(), bonds(amount))), [Some(BadAmount); 2]);
}

#[test]
fn the_payments_together_leave_at_least_one_wealth() {
    let both = LifeChoice { bonds: 5, ..CARE };
    assert_eq!([10, 11].map(|wealth| refusal(&table().with(0, Wealth, wealth), both)), [Some(CannotAfford), None]);
}

#[test]
fn payments_count_the_occupations_own_income() {
    let everything = LifeChoice { occupation: Some(TOIL), care: true, bonds: 5, drink: false };
    assert_eq!(table().with(0, Wealth, 6).live(0, everything).close().stats(0), [1, 5, 5, 5]);
}

#[test]
fn a_payment_stands_even_if_anothers_choice_makes_it_fatal() {
    let scene = table().with(0, Wealth, 6).live(0, bonds(5)).live(1, climbing_over(0)).close();
    assert_eq!((scene.exit(0), scene.victories()), (Some(Exit::Starved), [1, 0]));
}

#[test]
fn a_fatal_occupation_is_allowed() {
    assert_eq!(table().with(0, Health, -3).live(0, living_as(TOIL)).close().exit(0), Some(Exit::Succumbed));
}

#[test]
fn after_the_war_there_are_no_war_bonds_and_no_soldiers_trade() {
    let scene = Scene::at(Step::LifeAfter, "AB");
    assert_eq!(
        [bonds(5), living_as(Occupation::Soldier)].map(|choice| refusal(&scene, choice)),
        [Some(NotAnOption); 2]
    );
}

#[test]
fn a_veteran_may_pick_any_other_occupation() {
    let scene = Scene::at(Step::PostsWar, "AAB").soldier(0).with(1, Wealth, 15).with(1, Health, 0).close();
    let choices = [climbing_over(1), serving(1), living_as(TOIL), helping(1, Need::Health)];
    assert_eq!(choices.map(|choice| refusal(&scene, choice)), [None; 4]);
}
