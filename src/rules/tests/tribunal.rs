//! The tribunal.

use super::*;

const SHOOT: Answer = Answer::Sentence(Sentence::Shoot);

/// Seat 0 commands, and seat 1 is on trial.
fn trial() -> Scene {
    Scene::at(Step::Orders, "AAAB").caught(&[1])
}

fn ask(shooter: u8) -> Answer {
    Answer::Sentence(Sentence::Ask(seat(shooter)))
}

fn sentence_on(deserter: u8, may_ask: bool) -> Question {
    Question::Sentence { deserter: seat(deserter), may_ask }
}

#[test]
fn each_commander_sentences_the_own_sides_deserters() {
    let scene = Scene::at(Step::Orders, "AABB").caught(&[1, 3]);
    assert_eq!(scene.asked(), [(0, sentence_on(1, true)), (2, sentence_on(3, true))]);
}

#[test]
fn a_commander_who_shoots_loses_two_sanity() {
    let scene = trial().answer(0, SHOOT);
    assert_eq!((scene.exit(1), scene.stat(0, Sanity)), (Some(Exit::Shot), 3));
}

#[test]
fn a_shot_deserter_is_no_fallen_fighter() {
    assert_eq!(trial().answer(0, SHOOT).stat(2, Sanity), 5);
}

#[test]
fn a_compatriot_who_agrees_to_shoot_loses_the_sanity_instead() {
    let scene = trial().answer(0, ask(2)).answer(2, Yes);
    assert_eq!((scene.exit(1), scene.stat(0, Sanity), scene.stat(2, Sanity)), (Some(Exit::Shot), 5, 3));
}

#[test]
fn only_another_compatriot_who_did_not_try_to_desert_is_asked_to_shoot() {
    let scene = Scene::at(Step::Orders, "AAAB").answer(2, flee(Flight::Luck)).answer(1, flee(Flight::Luck));
    let scene = scene.roll(&[1, 10]).close();
    assert_eq!([0, 1, 2, 3].map(|shooter| scene.refusal_of(0, ask(shooter))), [Some(BadTarget); 4]);
}

#[test]
fn after_a_no_the_sentence_is_open_again_without_that_request() {
    let scene = trial().answer(0, ask(2)).answer(2, No);
    assert_eq!((scene.asked(), scene.stats(2)), (vec![(0, sentence_on(1, false))], PLAIN));
    assert_eq!([ask(2), SHOOT].map(|answer| scene.refusal_of(0, answer)), [Some(NotAnOption), None]);
}

#[test]
fn a_request_to_one_who_leaves_play_was_never_made() {
    let scene = Scene::at(Step::Orders, "AAAAB").caught(&[1, 2]).with(3, Sanity, -3);
    assert_eq!(scene.answer(0, ask(3)).answer(0, ask(3)).answer(3, Yes).asked(), [(0, sentence_on(2, true))]);
}

#[test]
fn the_camp_costs_the_side_a_die_of_victory_and_counts_as_the_rear() {
    let scene = trial().roll(&[7]).answer(0, Answer::Sentence(Sentence::Camp));
    assert_eq!((scene.victories(), scene.was_in_the_rear(1), scene.stats(1)), ([13, 10], true, PLAIN));
}

#[test]
fn the_penal_battalion_fights_with_a_stance_and_a_toll_of_its_own() {
    let bearing = Bearing { stance: Stance::Heroic, toll: Toll::Sanity };
    let scene = trial().answer(0, Answer::Sentence(Sentence::Penal)).answer(1, Answer::Penal(bearing));
    assert_eq!((scene.victories(), scene.stats(1)), ([40, 10], [10, 5, 5, 3]));
}

#[test]
fn the_penal_battalion_has_no_second_escape() {
    let scene = trial().answer(0, Answer::Sentence(Sentence::Penal));
    assert_eq!(scene.refusal_of(1, flee(Flight::Luck)), Some(NotAnOption));
}

#[test]
fn open_sentences_pass_with_the_command() {
    let scene = Scene::at(Step::Orders, "AAAAB").caught(&[1, 2]).with(0, Sanity, -3).answer(0, SHOOT);
    assert_eq!(scene.asked(), [(3, sentence_on(2, true))]);
}

#[test]
fn with_no_commander_the_sentence_is_the_penal_battalion() {
    let scene = Scene::at(Step::Orders, "AAAB").caught(&[1, 2]).with(0, Sanity, -3).answer(0, SHOOT);
    assert_eq!(scene.asked(), [(2, Question::Penal)]);
}

#[test]
fn a_deserter_who_leaves_play_is_not_sentenced() {
    let scene = Scene::at(Step::Orders, "AAAB").caught(&[1, 2]).tied(1, 2).with(2, Sanity, -2).answer(0, SHOOT);
    assert_eq!((scene.exit(2), scene.step()), (Some(Exit::Mad), Step::PostsWar));
}

#[test]
fn one_who_leaves_play_before_the_battle_does_not_fight() {
    assert_eq!(trial().with(0, Sanity, -3).answer(0, SHOOT).victories(), [10, 10]);
}
