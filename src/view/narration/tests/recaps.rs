//! The recap and the question before a post. Seat 0 is Илья Корн, 1 Анна Ким, 2 Марк Вейль and 3 Вера Брандт.

use std::collections::BTreeSet;

use super::{
    super::{deck::Deck, lines::stem, recap::deal_all},
    listening::{dealt_in, said_in},
    *,
};
use crate::rules::{
    Bearing, Echo, Exit, Flight, Fortune, Hardship, Occupation, Part, Roll, Sentence, Stance, Strain, Temperament,
    Toll, Verdict,
};

fn reminder(specimen: &Specimen, number: u8, part: Part) -> String {
    shown(&recall(specimen.scene(), &specimen.history, seat(number), part))
}

/// The lines of a reminder in the order said, which puts the question first.
fn lines(specimen: &Specimen, number: u8, part: Part) -> Vec<String> {
    let said = said_in(|| reminder(specimen, number, part));
    said.into_iter().map(|said| said.id).collect()
}

/// The kinds of line that a recap tells.
fn told(specimen: &Specimen, number: u8, part: Part) -> Vec<String> {
    lines(specimen, number, part)[1..].iter().map(|id| stem(id).unwrap().replace("recall-", "")).collect()
}

fn caught(number: u8) -> Fact {
    Fact::Fled { seat: seat(number), flight: Flight::Luck, roll: None, escaped: false }
}

fn sentences(deserter: u8, sentence: Sentence) -> Fact {
    Fact::Sentenced { judge: Some(seat(0)), deserter: seat(deserter), sentence }
}

fn fights(number: u8, stance: Stance) -> Fact {
    Fact::Fights { seat: seat(number), bearing: Bearing { stance, toll: Toll::Sanity } }
}

fn wounds(by: u8, hit: u8) -> Fact {
    Fact::Struck { seat: seat(hit), by: Some(seat(by)), wound_die: Some(9) }
}

fn lives(number: u8, occupation: Occupation) -> Fact {
    Fact::Lived { seat: seat(number), occupation: Some(occupation) }
}

fn befalls(number: u8, fortune: Fortune) -> Fact {
    Fact::Fortune { seat: seat(number), die: 5, fortune, loss_die: None }
}

/// A finished game in which everyone plays by one temperament.
fn played(players: usize, seed: u8, temperament: Temperament) -> Specimen {
    let mut specimen = table(players, seed);
    while let Some(decision) = specimen.scene().game.first_awaited() {
        let game = &mut specimen.table().game;
        game.apply(temperament.act(game, decision)).unwrap();
        let events: Vec<Event> = game.drain_events().collect();
        specimen.history.extend(events);
    }
    specimen
}

fn dealt(specimen: &Specimen) -> Vec<&'static str> {
    let dealt = dealt_in(|| deal_all(specimen.scene(), &specimen.history, &mut Deck::new(specimen.scene())));
    dealt.into_iter().map(|dealt| dealt.line.id()).collect()
}

#[test]
fn a_sentence_that_was_taken_back_is_not_recalled() {
    let refusal = Fact::WouldNotShoot { seat: seat(1), deserter: seat(2) };
    let trial = [sentences(2, Sentence::Ask(seat(1))), refusal, sentences(2, Sentence::Penal)];
    let specimen = staged(&[&[opened(Step::Tribunal), caught(2)], &trial[..]].concat());
    assert_eq!(told(&specimen, 0, Part::War), ["judged"]);
    assert_eq!(told(&specimen, 2, Part::War), ["not-shot-by", "penal"]);
}

#[test]
fn a_deserter_in_a_camp_is_not_at_liberty_in_the_rear() {
    let rear = |hardship| {
        let rear = Fact::Rear { seat: seat(2), die: 9, hardship };
        let facts = [opened(Step::Tribunal), caught(2), sentences(2, Sentence::Camp), opened(Step::Rear), rear];
        told(&staged(&facts), 2, Part::War)
    };
    assert_eq!(rear(Hardship::Safe), ["sentenced-camp"]);
    assert_eq!(rear(Hardship::Exhausted), ["sentenced-camp", "camp-hardship"]);
}

#[test]
fn a_commanders_prisoners_make_one_moment() {
    let judges = |number, verdict| Fact::Judged { judge: Some(seat(0)), prisoner: seat(number), verdict };
    let interned = Fact::Interned { prisoner: seat(2), strain: Strain::Health, die: 1 };
    let verdicts = [judges(1, Verdict::Release), judges(2, Verdict::Camp), interned, judges(3, Verdict::Release)];
    let specimen = staged(&[&[opened(Step::Prisoners)], &verdicts[..]].concat());
    assert_eq!(told(&specimen, 0, Part::War), ["spared"]);
    let reminder = reminder(&specimen, 0, Part::War);
    assert!(reminder.contains("Ким") && reminder.contains("Брандт"), "{reminder}");
}

#[test]
fn a_stance_gives_way_to_a_deed_that_belies_it() {
    let (refusal, rescue) =
        (Fact::Forsook { exposed: seat(1), comrade: seat(0) }, Fact::Rescued { exposed: seat(1), comrade: seat(2) });
    let specimen =
        staged(&[opened(Step::Battle), fights(0, Stance::Heroic), fights(2, Stance::Careful), refusal, rescue]);
    assert_eq!(told(&specimen, 0, Part::War), ["forsook"]);
    assert_eq!(told(&specimen, 2, Part::War), ["saved"]);
    assert_eq!(told(&specimen, 1, Part::War), ["forsaken-by", "saved-by"]);
}

#[test]
fn a_mortal_wound_is_told_once_as_a_killing() {
    let (left, mourned) =
        (Fact::Left { seat: seat(0), exit: Exit::Succumbed }, Fact::Mourned { seat: seat(2), lost: seat(0) });
    let specimen = staged(&[opened(Step::Battle), wounds(1, 0), left, mourned]);
    assert_eq!(told(&specimen, 0, Part::War), ["exit-wounds-by", "mourned-by"]);
    assert_eq!(told(&specimen, 1, Part::War), ["killed"]);
    assert_eq!(told(&specimen, 0, Part::After), ["gone"]);
}

#[test]
fn three_moments_are_told_in_the_order_lived_and_a_ruiner_is_among_them() {
    let specimen = staged(&[
        opened(Step::LifeBefore),
        lives(1, Occupation::Climb { victim: Some(seat(0)) }),
        lives(0, Occupation::Soldier),
        Fact::Broke { from: seat(2), with: seat(0) },
        Fact::Drank { seat: seat(0), dice: [1; 3] },
        befalls(0, Fortune::BadStreak),
        Fact::Left { seat: seat(0), exit: Exit::Starved },
    ]);
    assert_eq!(told(&specimen, 0, Part::Before), ["trampled", "left-by", "bad-streak", "exit-starved"]);
}

#[test]
fn a_trifle_is_told_only_when_there_is_nothing_else() {
    let idle = Fact::Lived { seat: seat(1), occupation: None };
    let routine = [befalls(0, Fortune::Routine), befalls(1, Fortune::Routine)];
    let specimen = staged(&[&[opened(Step::LifeBefore), lives(0, Occupation::Soldier), idle], &routine[..]].concat());
    assert_eq!(told(&specimen, 0, Part::Before), ["soldier"]);
    assert_eq!(told(&specimen, 1, Part::Before), ["routine"]);
}

#[test]
fn a_meeting_recalls_what_passed_between_the_two() {
    let specimen = staged(&[opened(Step::Battle), wounds(1, 0), opened(Step::Aftermath), meets(0, 1)]);
    assert_eq!(told(&specimen, 0, Part::After), ["met", "past-wounded"]);
    assert_eq!(told(&specimen, 1, Part::After), ["met-by", "past-wounder"]);
}

fn meets(number: u8, enemy: u8) -> Fact {
    let (roll, enemy) = (Roll { die: 1, total: 1 }, Some(seat(enemy)));
    Fact::Aftermath { seat: seat(number), roll, defeated: false, echo: Echo::Meeting, loss_die: Some(4), enemy }
}

#[test]
fn two_who_meet_each_other_recall_one_meeting() {
    let specimen = staged(&[opened(Step::Aftermath), meets(0, 1), meets(1, 0), meets(2, 1)]);
    assert_eq!(told(&specimen, 0, Part::After), ["met"]);
    assert_eq!(told(&specimen, 1, Part::After), ["met", "met-by"]);
}

#[test]
fn an_exchange_is_recalled_as_one_and_not_as_mercy() {
    let frees = |by, number| Fact::Judged { judge: Some(seat(by)), prisoner: seat(number), verdict: Verdict::Release };
    let exchange = Fact::Exchanged { offered: seat(3), asked: seat(2) };
    let specimen =
        staged(&[opened(Step::Prisoners), exchange, frees(0, 3), frees(1, 2), opened(Step::Aftermath), meets(3, 0)]);
    let war = [0, 1, 2, 3].map(|number| told(&specimen, number, Part::War).join(" "));
    assert_eq!(war, ["exchanger", "exchanger", "exchanged", "exchanged"]);
    assert_eq!(told(&specimen, 3, Part::After), ["met", "past-exchanged"]);
    assert_eq!(told(&specimen, 0, Part::After), ["met-by", "past-exchanger"]);
}

#[test]
fn a_reminder_reads_the_same_from_the_opening_of_its_posts_to_the_end() {
    for seed in 0..10 {
        let finished = Specimen::finished(seed);
        for (part, posts) in Part::ALL.into_iter().zip([Step::PostsBefore, Step::PostsWar, Step::PostsAfter]) {
            let mut specimen = Specimen::new(seed).until(posts);
            if specimen.scene().game.step() == posts {
                let gift = Fact::Gave { from: seat(0), to: seat(1), amount: 5 };
                specimen.history.push(Event { fact: gift, secrecy: Secrecy::None });
            }
            for number in 0..2 {
                assert_eq!(reminder(&specimen, number, part), reminder(&finished, number, part));
            }
        }
    }
}

#[test]
fn a_recap_names_who_killed_ruined_saved_or_refused_the_character() {
    let mut named = 0;
    for specimen in (0..60).map(Specimen::finished).filter(|specimen| specimen.scene().game.seats().len() <= 8) {
        // English, where a name never changes.
        let mut specimen = specimen;
        specimen.campaign.language = Language::En;
        let (scene, mut part) = (specimen.scene(), Part::Before);
        for event in &specimen.history {
            let (seat, other) = match event.fact {
                Fact::Opened { step } => {
                    part = step.part();
                    continue;
                }
                Fact::Rescued { exposed: seat, comrade: other }
                | Fact::Forsook { exposed: seat, comrade: other }
                | Fact::Struck { seat, by: Some(other), wound_die: None }
                | Fact::Shot { deserter: seat, shooter: other }
                | Fact::TookPart { prisoner: seat, seat: other }
                | Fact::Murdered { victim: Some(seat), killer: other }
                | Fact::Lived { seat: other, occupation: Some(Occupation::Climb { victim: Some(seat) }) } => {
                    (seat, other)
                }
                _ => continue,
            };
            let reminder = reminder(&specimen, seat.number(), part);
            assert!(reminder.contains(scene.name(other)), "{event:?}: {reminder}");
            named += 1;
        }
    }
    assert!(named > 20);
}

#[test]
fn ten_who_choose_alike_are_told_nothing_twice() {
    for temperament in [Temperament::Hawk, Temperament::Dove, Temperament::Schemer, Temperament::Idle] {
        for seed in 0..25 {
            let mut specimen = played(10, seed, temperament);
            specimen.campaign.language = Language::ALL[usize::from(seed % 2)];
            let mut heard = BTreeSet::new();
            for id in dealt(&specimen) {
                assert!(heard.insert(id), "{temperament:?} {seed}: {id}");
            }
            assert!(heard.len() > 40);
        }
    }
}

#[test]
fn whoever_shot_a_close_one_or_had_it_done_does_not_merely_hear_of_it() {
    let hearsay = ["весть", "Весть", "услыша", "узнал", "выбыл", "переспросил", "решились сказать", "не напишет"];
    for mourner in [0, 1] {
        let mut specimen = staged(&[
            opened(Step::Tribunal),
            caught(2),
            sentences(2, Sentence::Ask(seat(1))),
            Fact::Shot { shooter: seat(1), deserter: seat(2) },
            Fact::Left { seat: seat(2), exit: Exit::Shot },
            Fact::Mourned { seat: seat(mourner), lost: seat(2) },
        ]);
        for flavour in 0..60 {
            specimen.campaign.flavour = flavour;
            let said = said_in(|| (whole(&specimen), [mourner, 2].map(|it| reminder(&specimen, it, Part::War))));
            let grieves = |id: &str| ["mourned", "bereft", "ask-loss", "ask-killing"].iter().any(|it| id.contains(it));
            let grief: Vec<_> = said.iter().filter(|said| grieves(&said.id)).collect();
            assert!(grief.len() > 2);
            for said in grief {
                assert!(!hearsay.iter().any(|words| said.text.contains(words)), "{}", said.text);
            }
        }
    }
}
