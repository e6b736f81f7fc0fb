//! The odds on the buttons, against every way that the dice can fall in a real game.

use super::*;
use crate::rules::odds::{self, Chance, Risk};

/// The game after each of the hundred falls of two dice that follow `first`.
fn falls(scene: &Scene, first: &[u8], command: Command) -> Vec<Game> {
    FACES.into_iter().flat_map(|one| FACES.map(|two| played(scene, &[first, &[one, two]].concat(), command))).collect()
}

/// Dice past the given ones are the seed's; given ones may stay unrolled.
fn played(scene: &Scene, dice: &[u8], command: Command) -> Game {
    let mut game = Game::clone(scene);
    game.dice.script.extend(dice);
    game.apply(command).unwrap();
    game
}

fn chance(games: &[Game], happens: impl Fn(&Game) -> bool) -> Chance {
    Chance((1000 * games.iter().filter(|game| happens(game)).count() / games.len()) as u16)
}

/// Whether the fact came before the next step opened.
fn within(step: Step, game: &Game, wanted: impl Fn(Fact) -> bool) -> bool {
    let facts = game.events.iter().map(|event| event.fact);
    facts.take_while(|fact| !matches!(fact, Fact::Opened { step: next } if *next > step)).any(wanted)
}

fn leaves(step: Step, game: &Game, number: u8) -> bool {
    within(step, game, |fact| matches!(fact, Fact::Left { seat, .. } if seat.number() == number))
}

fn risk(games: &[Game], number: u8) -> Risk {
    Risk {
        death: chance(games, |game| leaves(Step::Battle, game, number)),
        capture: chance(games, |game| game.war.captured.contains(seat(number))),
        exposure: chance(games, |game| game.is_exposed(seat(number))),
    }
}

/// Seats 0 and 1 are at Orders, with no enemy to blame and so no die for that.
fn unopposed(soldier: bool, health: i32) -> Scene {
    let scene = Scene::at(Step::PostsBefore, "AAB").gone(2).reach(Step::Orders).with(1, Health, health);
    if soldier { scene.soldier(1) } else { scene }
}

fn fighters() -> impl Iterator<Item = (Scene, Stance)> {
    let scenes = [-4, 0, 5, 6].into_iter().flat_map(|health| [false, true].map(|soldier| unopposed(soldier, health)));
    scenes.flat_map(|scene| Stance::ALL.map(|stance| (scene.clone(), stance)))
}

fn fighting(stance: Stance) -> (Answer, &'static [u8]) {
    (
        Answer::Order(Order::Fight(Bearing { stance, ..CAREFULLY })),
        if stance == Stance::Heroic { &[5; 3] } else { &[5; 2] },
    )
}

#[test]
fn a_fighters_odds_are_those_of_the_battle() {
    for (scene, stance) in fighters() {
        let (scene, (order, victory)) = (scene.silent(0), fighting(stance));
        let games = falls(&scene, &[victory, &[10]].concat(), scene.answering(1, order));
        assert_eq!(odds::battle(&scene[seat(1)], stance), risk(&games, 1));
    }
}

#[test]
fn a_rescuers_odds_are_those_of_the_rescue() {
    for (scene, stance) in fighters() {
        let (order, victory) = fighting(stance);
        let scene = scene.answer(1, order).roll(victory).roll(&[5]).close().answer(0, Answer::Call(seat(1)));
        let games = falls(&scene, &[], scene.answering(1, Yes));
        assert_eq!(odds::battle(&scene[seat(1)], scene.stance(seat(1))), risk(&games, 1));
    }
}

#[test]
fn the_odds_of_giving_up_are_those_of_the_unrescued() {
    for health in -4..=6 {
        let scene = unopposed(true, health).fight(&[10, 5]);
        let games = falls(&scene, &[], scene.answering(1, Answer::GiveUp));
        assert_eq!(odds::unrescued(&scene[seat(1)]), risk(&games, 1));
    }
}

#[test]
fn the_odds_of_flight_are_those_of_getting_away() {
    let scene = unopposed(false, 5).with(1, Wealth, 11).silent(0);
    for flight in Flight::ALL {
        let games = falls(&scene, &[], scene.answering(1, flee(flight)));
        assert_eq!(odds::flight(flight), chance(&games, |game| game.war.caught.is_empty()));
    }
    assert_eq!(Flight::ALL.map(odds::flight), [500, 1000, 700].map(Chance));
}

#[test]
fn the_odds_of_the_camp_are_those_of_leaving_play_there() {
    for (strain, value) in Strain::ALL.into_iter().flat_map(|strain| (-4..=6).map(move |value| (strain, value))) {
        let scene = Scene::at(Step::Orders, "AB").fight(&[3]).silent(1).with(0, strain.stat(), value);
        let games = falls(&scene, &[], scene.answering(0, Answer::Camp(strain)));
        assert_eq!(odds::camp(&scene[seat(0)], strain), chance(&games, |game| leaves(Step::Prisoners, game, 0)));
    }
}

#[test]
fn the_odds_of_a_life_choice_are_those_of_leaving_play_by_it() {
    let toil = living_as(Occupation::Toil { strain: Strain::Sanity });
    let help = living_as(Occupation::Help { strain: Strain::Health, aid: None });
    let choices = [IDLING, climbing_over(1), help, LifeChoice { care: true, ..toil }, LifeChoice { bonds: 5, ..toil }];
    let mut seen = std::collections::BTreeSet::new();
    for stats in [PLAIN, [5, 0, 5, -3], [2, -3, -3, -1]] {
        let scene = Scene::at(Step::LifeBefore, "AB").silent(1).with_all(0, stats);
        for choice in choices.into_iter().flat_map(|choice| [choice, LifeChoice { drink: true, ..choice }]) {
            let command = scene.answering(0, Answer::Life(choice));
            let games = match choice.drink {
                true => FACES.into_iter().flat_map(|die| falls(&scene, &[die], command)).collect(),
                false => vec![played(&scene, &[], command)],
            };
            let found = chance(&games, |game| leaves(Step::LifeBefore, game, 0));
            assert_eq!(odds::life(&scene[seat(0)], choice), found, "{stats:?} {choice:?}");
            seen.insert(found);
        }
    }
    assert!(seen.len() > 3 && seen.contains(&Chance::NEVER) && seen.contains(&Chance::CERTAIN), "{seen:?}");
}

#[test]
fn refusing_a_rescue_is_marked_when_it_is_fatal() {
    for sanity in -4..=0 {
        let scene = unopposed(false, 5).fight(&[5]).answer(0, Answer::Call(seat(1))).with(1, Sanity, sanity);
        assert_eq!(odds::forsaking_is_fatal(&scene[seat(1)]), scene.answer(1, No).exit(1).is_some());
    }
}

#[test]
fn shooting_is_marked_when_it_is_fatal_grief_included() {
    let trial = || Scene::at(Step::Orders, "AAB").caught(&[1]);
    for (scene, least_safe) in [(trial(), -2), (trial().tied(0, 1), 1)] {
        for sanity in [least_safe - 1, least_safe] {
            let scene = scene.clone().with(0, Sanity, sanity);
            let marked = odds::shooting_is_fatal(&scene, seat(0), seat(1));
            let gone = scene.answer(0, Answer::Sentence(Sentence::Shoot)).exit(0).is_some();
            assert_eq!([marked, gone], [sanity < least_safe; 2]);
        }
    }
}

#[test]
fn an_execution_is_marked_when_its_debt_is_fatal_the_close_ones_bonus_included() {
    let verdict = || Scene::at(Step::Orders, "AAB").fight(&[10, 10, 3]);
    for (scene, least_safe) in [(verdict(), -2), (verdict().tied(0, 1), -3)] {
        for empathy in [least_safe - 1, least_safe] {
            let scene = scene.clone().with(0, Empathy, empathy);
            let marked = odds::execution_is_fatal(&scene, seat(0), seat(2));
            let gone = scene.answer(0, Answer::Verdict(Verdict::Execution)).reach(Step::LifeAfter).exit(0).is_some();
            assert_eq!([marked, gone], [empathy < least_safe; 2]);
        }
    }
}
