//! Who sees what. Each test plays two games that differ only in a secret: an outsider must not tell them apart.

use super::*;

const A: Viewer = Viewer::Side(Side::A);
const B: Viewer = Viewer::Side(Side::B);

/// All that a viewer can learn: the events, the sheets, the ties, the score, the step, and whose buttons are open.
pub(super) fn view(game: &Game, viewer: Viewer) -> impl PartialEq + std::fmt::Debug + use<> {
    let facts: Vec<_> =
        game.events.iter().filter(|event| game.may_see(viewer, event)).map(|event| event.fact).collect();
    let sheet = |seat| (game.sheet(viewer, seat), game.ties_seen(viewer, seat).collect::<Vec<_>>());
    let own = game.decisions().iter().filter(|decision| game.viewer(decision.seat) == viewer);
    let buttons: Vec<_> = own.map(|decision| (decision.id, decision.question)).collect();
    let victory = Side::BOTH.map(|side| game.victory_seen(viewer, side));
    let sheets: Vec<_> = game.seats().iter().map(sheet).collect();
    (facts, sheets, victory, game.bonds(), game.step_seen(viewer), game.awaited_seen(viewer), buttons)
}

/// Whether side A, side B and the public can tell the two apart.
fn told_apart(one: &Scene, other: &Scene) -> [bool; 3] {
    [A, B, Viewer::Public].map(|viewer| view(one, viewer) != view(other, viewer))
}

const ONLY_A: [bool; 3] = [true, false, false];

#[test]
fn a_sealed_choice_bid_or_order_is_seen_by_nobody_else() {
    for (step, answers) in [
        (Step::LifeBefore, [IDLING, climbing_over(0)].map(Answer::Life)),
        (Step::Election, [0, 9].map(Answer::Bid)),
        (Step::Orders, [Answer::Order(Order::Fight(CAREFULLY)), flee(Flight::Defect)]),
    ] {
        let [one, other] = answers.map(|answer| Scene::at(step, "AAB").answer(1, answer));
        assert_eq!(told_apart(&one, &other), [false; 3], "{step:?}");
    }
}

#[test]
fn choices_bids_and_war_bonds_are_public_once_resolved() {
    let [one, other] =
        [0, 5].map(|bonds| Scene::at(Step::LifeBefore, "AB").live(0, LifeChoice { bonds, ..IDLING }).close());
    assert_eq!((told_apart(&one, &other), other.victory_seen(Viewer::Public, Side::A)), ([true; 3], Some(1)));
    let [one, other] = [0, 1].map(|bid| Scene::at(Step::Election, "AB").answer(0, Answer::Bid(bid)).close());
    assert_eq!(told_apart(&one, &other), [true; 3]);
}

#[test]
fn who_fights_and_who_is_the_deputy_stays_within_the_side() {
    let plans = [plan(&[0], None), plan(&[0, 1, 2], Some(2))];
    let [one, other] = plans.map(|plan| Scene::at(Step::Plan, "AAAB").answer(0, plan).close());
    assert_eq!(told_apart(&one, &other), ONLY_A);
}

#[test]
fn who_is_awaited_stays_within_the_side() {
    let scene = Scene::at(Step::Orders, "AAB");
    assert_eq!(told_apart(&scene, &scene.clone().silent(1)), ONLY_A);
}

#[test]
fn an_outsider_sees_the_preparations_as_one_step_with_no_names() {
    let plan = Scene::at(Step::Plan, "AAB");
    assert_eq!((plan.step_seen(Viewer::Public), plan.awaited_seen(Viewer::Public)), (None, Seats::NONE));
    assert_eq!(view(&plan, Viewer::Public), view(&plan.clone().reach(Step::Orders).caught(&[1]), Viewer::Public));
}

#[test]
fn a_gift_between_compatriots_stays_within_the_side() {
    let scene = Scene::at(Step::Orders, "AAB");
    assert_eq!(told_apart(&scene, &scene.clone().act(gift(0, 1, 5))), ONLY_A);
}

#[test]
fn in_version_1_a_gift_to_the_enemy_is_known_to_both_sides_and_the_givers_sheet_stays_as_it_stood() {
    let scene = Scene::at(Step::Plan, "AB").under(Rules::V1);
    let given = scene.clone().act(gift(0, 1, 5));
    assert_eq!(told_apart(&scene, &given), [true, true, false]);
    assert_eq!(given.sheet(B, seat(0)), scene.sheet(B, seat(0)));
}

/// Seat 1 is on trial. So is seat 4, of side B, which holds the battle up.
fn trials() -> Scene {
    Scene::at(Step::Election, "AAABB").tied(1, 2).reach(Step::Orders).caught(&[1, 4])
}

#[test]
fn a_desertion_or_a_defection_stays_within_the_side() {
    let [one, other] = [(Flight::Luck, 1), (Flight::Defect, 10)]
        .map(|(flight, die)| Scene::at(Step::Orders, "AABB").answer(1, flee(flight)).roll(&[die]).caught(&[3]));
    assert_eq!(told_apart(&one, &other), ONLY_A);
}

#[test]
fn a_shooting_and_the_grief_madness_and_succession_that_follow_stay_within_the_side() {
    let scene = trials().with(0, Sanity, -3);
    let shot = scene.clone().answer(0, Answer::Sentence(Sentence::Shoot));
    assert_eq!((told_apart(&scene, &shot), shot.commanders()[0]), (ONLY_A, Some(2)));
}

#[test]
fn the_preparations_are_public_once_the_battle_is_rolled() {
    let scene = trials().answer(0, Answer::Sentence(Sentence::Shoot)).silent(3).roll(&[5; 5]).silent(4);
    assert_eq!((scene.step(), scene.sheet(B, seat(1)).exit), (Step::Battle, Some(Exit::Shot)));
    let hidden = scene.events.iter().filter(|event| !scene.may_see(Viewer::Public, event));
    assert_eq!(hidden.filter(|event| !matches!(event.fact, Fact::Victory { .. })).count(), 0);
}

#[test]
fn victory_and_its_dice_stay_within_the_side_until_the_war_ends() {
    let [one, other] = [1, 2].map(|die| Scene::at(Step::Orders, "AB").roll(&[die, 5, 3]).close());
    assert_eq!(told_apart(&one, &other), ONLY_A);
    assert_eq!(told_apart(&one.close(), &other.close()), [true; 3]);
}

#[test]
fn a_turncoat_still_sees_the_old_sides_victory_and_not_the_new_ones() {
    let scene = Scene::at(Step::Orders, "AAB").fight(&[3, 3]).answer(2, Answer::Verdict(Verdict::Offer(Threat::Camp)));
    let scene = scene.answer(0, Yes);
    assert_eq!(Side::BOTH.map(|side| scene.victory_seen(scene.viewer(seat(0)), side)), [Some(10), None]);
}

#[test]
fn a_logged_game_does_not_show_its_seed() {
    let logged = format!("{:?}", Game::new(Seed([171; 32]), &Setup::alternating(2)).unwrap());
    assert!(["171, 171", "abab", &0xabab_abab_u32.to_string()].iter().all(|seed| !logged.contains(seed)), "{logged}");
}
