//! Scenes that are staged fact by fact. Seat 0 is Илья Корн, 1 Анна Ким, 2 Марк Вейль and 3 Вера Брандт.

use super::*;
use crate::rules::{Echo, Exit, Fortune, Hit, Occupation, Roll, Sentence, Stance, Stat, Strain, Temperament, Verdict};

fn meets(one: u8, other: u8) -> Fact {
    let (roll, enemy) = (Roll { die: 2, total: 1 }, Some(seat(other)));
    Fact::Aftermath { seat: seat(one), roll, defeated: true, echo: Echo::Meeting, loss_die: Some(4), enemy }
}

fn kills(killer: u8, victim: u8) -> [Fact; 2] {
    [meets(killer, victim), Fact::Murdered { killer: seat(killer), victim: Some(seat(victim)) }]
}

fn wounds(by: u8, hit: u8) -> Fact {
    Fact::Struck { seat: seat(hit), by: Some(seat(by)), wound_die: Some(3) }
}

fn judges(judge: u8, prisoner: u8, verdict: Verdict) -> Fact {
    Fact::Judged { judge: Some(seat(judge)), prisoner: seat(prisoner), verdict }
}

/// Илья and Анна meet after this has passed between them.
fn meeting(past: &[Fact]) -> Specimen {
    staged(&[&[opened(Step::Battle)], past, &[opened(Step::Aftermath), meets(0, 1), meets(1, 0)]].concat())
}

fn bereavement() -> [Fact; 2] {
    [Fact::Struck { seat: seat(2), by: Some(seat(1)), wound_die: None }, Fact::Mourned { seat: seat(0), lost: seat(2) }]
}

/// What random games come to too seldom.
pub(super) fn rare() -> Vec<Specimen> {
    let aftermath = |facts: &[[Fact; 2]]| staged(&[&[opened(Step::Aftermath)], facts.as_flattened()].concat());
    let change = |from, to| Fact::Changed { seat: seat(0), stat: Stat::Empathy, from, to };
    let gift = Fact::Gave { from: seat(0), to: seat(1), amount: 5 };
    let saved = Seat::first(12).skip(1).map(|exposed| Fact::Rescued { exposed, comrade: seat(0) });
    let mut saviour = table(12, 0);
    saviour.history.extend(saved.map(|fact| Event { fact, secrecy: Secrecy::None }));
    vec![
        meeting(&[wounds(1, 0)]),
        meeting(&[judges(1, 0, Verdict::Release)]),
        meeting(&[Fact::Exchanged { offered: seat(0), asked: seat(3) }, judges(1, 0, Verdict::Release)]),
        meeting(&[judges(1, 0, Verdict::Camp)]),
        meeting(&bereavement()),
        meeting(&[gift, change(15, 16), Fact::Capped { seat: seat(0) }, change(16, 15)]),
        aftermath(&[kills(0, 1), kills(1, 0)]),
        aftermath(&[kills(0, 1), kills(2, 1), kills(3, 1)]),
        staged(&[
            opened(Step::Tribunal),
            Fact::Sentenced { judge: None, deserter: seat(0), sentence: Sentence::Penal },
        ]),
        staged(&[
            opened(Step::Battle),
            Fact::Rescued { exposed: seat(2), comrade: seat(0) },
            Fact::Fought {
                seat: seat(0),
                roll: Roll { die: 5, total: 5 },
                soldier: false,
                stance: Stance::Careful,
                hit: Hit::Exposed,
            },
        ]),
        saviour,
    ]
}

fn last_step(specimen: &Specimen) -> Vec<String> {
    let script = Script::of(specimen.scene(), &specimen.history);
    script.tell(script.steps().last().unwrap()).iter().map(|passage| shown(&passage.text)).collect()
}

/// The kinds of line in the last step.
fn stems(specimen: &Specimen) -> Vec<String> {
    let said = listening::said_in(|| last_step(specimen));
    said.iter().filter_map(|said| stem(&said.id)).map(str::to_owned).collect()
}

#[test]
fn a_meeting_remembers_the_gravest_thing_that_passed_between_the_two() {
    let release = judges(1, 0, Verdict::Release);
    for (past, his, hers) in [
        (vec![wounds(1, 0)], "tell-past-wounded", "tell-past-wounder"),
        (vec![release, wounds(1, 0)], "tell-past-spared", "tell-past-sparer"),
        (vec![judges(0, 1, Verdict::Camp)], "tell-past-judge", "tell-past-sentenced"),
    ] {
        assert_eq!(stems(&meeting(&past)), ["tell-met", his, "tell-met-back", hers]);
    }
    assert_eq!(stems(&meeting(&bereavement()))[1], "tell-past-bereaved");
    assert_eq!(stems(&meeting(&[wounds(3, 0), wounds(1, 2)])), ["tell-met", "tell-met-back"]);
}

#[test]
fn a_death_says_what_it_was_of() {
    let mut specimen = table(4, 0);
    let fate = |specimen: &Specimen| super::super::fate(specimen.scene(), seat(1), Exit::Succumbed);
    assert_eq!(fate(&specimen), "умерла");
    specimen.table()[seat(1)].left_in = Some(Step::Battle);
    assert_eq!(fate(&specimen), "умерла от ран");
}

#[test]
fn a_roll_shows_its_die_its_modifier_and_its_change() {
    let change = Fact::Changed { seat: seat(0), stat: Stat::Empathy, from: 3, to: -1 };
    let told = last_step(&staged(&[opened(Step::Aftermath), meets(0, 1), change]));
    let ledger = "1д10: 2, поражение −1 → 1 — встреча с бывшим врагом · потеря 1д10: 4 · Эмпатия 3 → −1";
    assert_eq!(told[0].lines().last(), Some(ledger));
}

#[test]
fn a_victim_lives_through_their_own_event_before_the_murder() {
    let roll = Roll { die: 9, total: 9 };
    let new_life =
        Fact::Aftermath { seat: seat(1), roll, defeated: false, echo: Echo::NewLife, loss_die: None, enemy: None };
    let left = Fact::Left { seat: seat(1), exit: Exit::Murdered };
    let told = last_step(&staged(&[&[opened(Step::Aftermath)], &kills(0, 1)[..], &[new_life, left]].concat()));
    assert!(told.len() == 2 && told[0].contains("новая жизнь") && told[1].contains("убийством"), "{told:?}");
}

#[test]
fn the_same_lot_is_told_in_other_words_to_each_of_six() {
    let mut specimen = table(40, 0);
    let booms =
        (0..6).map(|number| Fact::Fortune { seat: seat(6 * number), die: 10, fortune: Fortune::Boom, loss_die: None });
    let facts = [opened(Step::Fortune)].into_iter().chain(booms);
    specimen.history.extend(facts.map(|fact| Event { fact, secrecy: Secrecy::None }));
    for seat in Seat::first(40) {
        specimen.table()[seat].name = "Некто".into();
    }
    assert_eq!(std::collections::BTreeSet::from_iter(last_step(&specimen)).len(), 6);
}

#[test]
fn an_election_says_why_the_top_score_did_not_win() {
    let stood = |number, die| Fact::Stood { seat: seat(number), die, soldier_die: None, bid: 0, total: die.into() };
    let election = |winner| {
        let elected = Fact::Elected { side: Side::A, seat: seat(winner) };
        last_step(&staged(&[opened(Step::Election), stood(0, 3), stood(2, 9), elected])).concat()
    };
    assert!(election(0).contains("Марк Вейль стоит выше, но"), "{}", election(0));
    assert!(!election(2).contains("выше"));
}

#[test]
fn a_veteran_serves_where_others_work() {
    let mut specimen = table(4, 1);
    let game = &mut specimen.table().game;
    while game.step() < Step::Fortune {
        let decision = game.first_awaited().unwrap();
        let temperament = if decision.seat == seat(0) { Temperament::Hawk } else { Temperament::Idle };
        game.apply(temperament.act(game, decision)).unwrap();
    }
    let mut label = |step, number, occupation| {
        let facts = [opened(step), Fact::Lived { seat: seat(number), occupation: Some(occupation) }];
        specimen.history.extend(facts.map(|fact| Event { fact, secrecy: Secrecy::None }));
        last_step(&specimen)[0].lines().last().unwrap().to_owned()
    };
    let (toil, climb) = (Occupation::Toil { strain: Strain::Health }, Occupation::Climb { victim: None });
    assert_eq!(label(Step::LifeAfter, 0, toil), "«Честно работаю!»: служба в мирное время");
    assert_eq!(label(Step::LifeAfter, 0, climb), "«Иду по головам!»: путь наёмника");
    assert_eq!(label(Step::LifeAfter, 1, toil), "«Честно работаю!»");
}
