//! Lives staged fact by fact, and what holds of the epilogues of random games.

use std::collections::BTreeSet;

use super::{super::specimen::Specimen, *};
use crate::{
    campaign::Language,
    rules::{
        Bond, Echo, Exit, Fact, Flight, Game, Hardship, Hit, Occupation, Part, Roll, Seats, Secrecy, Seed, Sentence,
        Setup, Stance, Stat, Step, Temperament, Tie, Verdict,
    },
    view::words::sources,
};

const ROLL: Roll = Roll { die: 5, total: 5 };

fn seat(number: u8) -> Seat {
    number.try_into().unwrap()
}

/// Even seats are men of one side, odd seats women of the other.
fn table(players: usize, seed: u32) -> Specimen {
    let mut bytes = [0; 32];
    bytes[..4].copy_from_slice(&seed.to_le_bytes());
    Specimen::around(Game::new(Seed(bytes), &Setup::alternating(players)).unwrap(), seed)
}

fn staged(facts: &[Fact]) -> Specimen {
    let mut specimen = table(4, 0);
    specimen.history.extend(facts.iter().map(|&fact| Event { fact, secrecy: Secrecy::None }));
    specimen
}

/// A game that the temperaments play to its end, each taking two seats in turn.
fn played(players: usize, temperaments: &[Temperament], seed: u32) -> Specimen {
    let mut specimen = table(players, seed);
    let game = &mut specimen.table().game;
    while let Some(decision) = game.first_awaited() {
        let temperament = temperaments[decision.seat.index() / 2 % temperaments.len()];
        game.apply(temperament.act(game, decision)).unwrap();
    }
    let events: Vec<Event> = game.drain_events().collect();
    specimen.history.extend(events);
    specimen
}

/// The moments and the fate of a seat, each as its stem and the numbers of the seats that it names.
fn outline(facts: &[Fact], number: u8) -> String {
    let specimen = staged(facts);
    let story = &mut Epilogues::of(specimen.scene(), &specimen.history).stories[usize::from(number)];
    story.moments.sort_by_key(|(moment, _)| moment.place);
    let cues = story.moments.iter().map(|(moment, _)| moment.cue(seat(number))).chain([story.ending.0]);
    let outline = |cue: Cue| {
        let stem = cue.stem.trim_start_matches("epilogue-");
        let stem = if stem.starts_with("lives") { "lives" } else { stem };
        cue.other.iter().fold(stem.to_owned(), |text, other| format!("{text} {}", other.number()))
    };
    cues.map(outline).collect::<Vec<_>>().join(", ")
}

const fn opened(step: Step) -> Fact {
    Fact::Opened { step }
}

fn drops(stat: Stat, from: i32, to: i32) -> Fact {
    Fact::Changed { seat: seat(0), stat, from, to }
}

fn leaves(number: u8, exit: Exit) -> Fact {
    Fact::Left { seat: seat(number), exit }
}

fn struck(hit: u8, by: u8, wound_die: Option<u8>) -> Fact {
    Fact::Struck { seat: seat(hit), by: Some(seat(by)), wound_die }
}

fn echo(echo: Echo, enemy: Option<Seat>) -> Fact {
    Fact::Aftermath { seat: seat(0), roll: ROLL, defeated: false, echo, loss_die: Some(5), enemy }
}

fn tried(sentence: Sentence) -> [Fact; 3] {
    let fled = Fact::Fled { seat: seat(0), flight: Flight::Luck, roll: Some(ROLL), escaped: false };
    [fled, opened(Step::Tribunal), Fact::Sentenced { judge: Some(seat(2)), deserter: seat(0), sentence }]
}

#[test]
fn whoever_dies_of_a_wound_dies_of_it_and_by_a_named_hand() {
    let facts = [opened(Step::Battle), struck(0, 1, Some(9)), drops(Stat::Health, 3, -6), leaves(0, Exit::Succumbed)];
    assert_eq!(outline(&facts, 0), "died-of-wound-by 1");
    assert_eq!(outline(&facts, 1), "killed 0, lives");
}

#[test]
fn a_wound_comes_back_after_the_war() {
    let facts = [opened(Step::Battle), struck(0, 1, Some(3)), opened(Step::Aftermath), echo(Echo::OldWounds, None)];
    assert_eq!(outline(&facts, 0), "wound-ached 1, lives");
    let fatal = [&facts[..], &[drops(Stat::Health, 0, -5), leaves(0, Exit::Succumbed)]].concat();
    assert_eq!(outline(&fatal, 0), "died-of-old-wound 1");
}

#[test]
fn whoever_ruined_a_starved_man_is_named_and_blamed_only_if_the_sum_would_have_saved_him() {
    let starves = |left| {
        let climb = Fact::Lived { seat: seat(1), occupation: Some(Occupation::Climb { victim: Some(seat(0)) }) };
        let want = [opened(Step::Aftermath), echo(Echo::HardTimes, None), drops(Stat::Wealth, 3, left)];
        [&[opened(Step::LifeBefore), climb, drops(Stat::Wealth, 5, 3)][..], &want, &[leaves(0, Exit::Starved)]].concat()
    };
    assert_eq!(outline(&starves(-1), 0), "hard-times, starved-robbed 1");
    assert_eq!(outline(&starves(-1), 1), "ruined 0, lives");
    assert_eq!(outline(&starves(-2), 0), "trampled 1, hard-times, starved");
    assert_eq!(outline(&starves(-2), 1), "climbed 0, lives");
}

#[test]
fn drinking_in_both_parts_is_one_line() {
    let drank = Fact::Drank { seat: seat(0), dice: [5; 3] };
    assert_eq!(outline(&[opened(Step::LifeBefore), drank, opened(Step::LifeAfter), drank], 0), "drank-twice, lives");
}

#[test]
fn a_death_sentence_that_was_not_carried_out_is_told_as_such() {
    let refusal = Fact::WouldNotShoot { seat: seat(3), deserter: seat(0) };
    let facts = [&tried(Sentence::Ask(seat(3)))[..], &[refusal, tried(Sentence::Camp)[2]]].concat();
    assert_eq!(outline(&facts, 0), "convicted 2, reprieved 3, lives");
    assert_eq!(outline(&facts, 2), "judged 0, lives");
    assert_eq!(outline(&facts, 3), "would-not-shoot 0, lives");
}

#[test]
fn a_convict_is_in_the_camp_and_not_in_the_rear() {
    let rear = |hardship| [opened(Step::Rear), Fact::Rear { seat: seat(0), die: 9, hardship }];
    assert_eq!(outline(&[&tried(Sentence::Camp)[..], &rear(Hardship::Safe)].concat(), 0), "convicted 2, lives");
    let killed = [&tried(Sentence::Camp)[..], &rear(Hardship::Killed), &[leaves(0, Exit::KilledInRear)]].concat();
    assert_eq!(outline(&killed, 0), "convicted 2, killed-in-camp");
}

#[test]
fn a_rescue_that_costs_a_life_is_told_from_each_side() {
    let facts = [
        opened(Step::Battle),
        Fact::Rescued { exposed: seat(2), comrade: seat(0) },
        Fact::Fought { seat: seat(0), roll: ROLL, soldier: false, stance: Stance::Careful, hit: Hit::Killed },
        struck(0, 1, None),
        leaves(0, Exit::KilledInBattle),
    ];
    assert_eq!(outline(&facts, 0), "saved-last 2, fell-by 1");
    assert_eq!(outline(&facts, 1), "killed 0, lives");
    assert_eq!(outline(&facts, 2), "saved-by 0, lives");
}

#[test]
fn a_meeting_remembers_the_mercy() {
    let spared = Fact::Judged { judge: Some(seat(1)), prisoner: seat(0), verdict: Verdict::Release };
    let meets = |enemy| [opened(Step::Prisoners), spared, opened(Step::Aftermath), echo(Echo::Meeting, Some(enemy))];
    assert_eq!(outline(&meets(seat(1)), 0), "met-sparer 1, lives");
    assert_eq!(outline(&meets(seat(3)), 0), "spared-by 1, met 3, lives");
}

#[test]
fn an_exchange_is_told_as_one_and_not_as_mercy() {
    let frees = |by, number| Fact::Judged { judge: Some(seat(by)), prisoner: seat(number), verdict: Verdict::Release };
    let facts =
        [opened(Step::Prisoners), Fact::Exchanged { offered: seat(3), asked: seat(2) }, frees(0, 3), frees(1, 2)];
    assert_eq!(outline(&facts, 0), "exchanger 3, lives");
    assert_eq!(outline(&facts, 2), "exchanged 1, lives");
}

#[test]
fn grief_is_named_as_the_cause_of_madness() {
    let facts = [
        Fact::Tied { tie: Tie { from: seat(0), to: seat(2), bond: Bond::Love, made: Part::Before } },
        opened(Step::Rear),
        leaves(2, Exit::KilledInRear),
        Fact::Mourned { seat: seat(0), lost: seat(2) },
        drops(Stat::Sanity, -2, -5),
        leaves(0, Exit::Mad),
    ];
    assert_eq!(outline(&facts, 0), "love 2, mad-grief 2");
}

#[test]
fn whoever_shot_a_friend_is_not_said_to_have_had_the_news() {
    let facts = [
        Fact::Tied { tie: Tie { from: seat(0), to: seat(2), bond: Bond::Friendship, made: Part::Before } },
        opened(Step::Tribunal),
        Fact::Shot { shooter: seat(0), deserter: seat(2) },
        leaves(2, Exit::Shot),
        Fact::Mourned { seat: seat(0), lost: seat(2) },
    ];
    assert_eq!(outline(&facts, 0), "friend 2, shot 2, lives");
    assert_eq!(outline(&facts, 2), "friend 0, shot-by 0");
}

#[test]
fn a_pronoun_gives_way_to_the_name_after_another_man() {
    let names_of_the_first = |enemy| {
        let specimen = staged(&[struck(0, enemy, Some(3)), opened(Step::Aftermath), echo(Echo::NewLife, None)]);
        epilogue(specimen.scene(), &specimen.history, seat(0)).as_str().matches("Иль").count()
    };
    assert_eq!((names_of_the_first(1), names_of_the_first(2)), (2, 3));
}

#[test]
fn the_last_roster_has_a_turncoat_on_the_new_side() {
    let mut specimen = (0..).map(Specimen::finished).find(|specimen| !turncoats(specimen).is_empty()).unwrap();
    specimen.campaign.language = Language::En;
    let (scene, turncoat) = (specimen.scene(), turncoats(&specimen).first().unwrap());
    let ending = Html::paragraphs(crate::view::ending::epilogue(scene, &specimen.history, Seats::NONE, |_| None))
        .without_joiners();
    let roster = ending.split("\n\n").find(|roster| roster.contains(scene.name(turncoat))).unwrap();
    assert!(roster.lines().next().unwrap().contains(scene.side_name(scene.game[turncoat].home.enemy())), "{ending}");
    assert!(roster.lines().any(|line| line.starts_with(scene.name(turncoat)) && line.contains("Came over")));
}

fn turncoats(specimen: &Specimen) -> Seats {
    let game = specimen.scene().game;
    game.seats().filter(|seat| game[seat].turncoat)
}

#[test]
fn every_opening_has_an_answer_for_every_fate() {
    for language in Language::ALL {
        let source = sources(language).concat();
        let count = |text: &str| source.matches(text).count();
        for answer in ["lives", "dead", "mad", "outcast"] {
            assert_eq!(count(&format!("\n    .{answer} = ")), count("\nepilogue-opening-"), "{answer}");
        }
    }
}

fn lines(specimen: &Specimen) -> Vec<&'static str> {
    let stories = Epilogues::of(specimen.scene(), &specimen.history).stories;
    let lines = stories.iter().flat_map(|story| {
        story.moments.iter().map(|&(_, line)| line).chain([story.opening, story.ending.1]).map(Line::id)
    });
    lines.collect()
}

#[test]
fn ten_who_choose_alike_share_no_line() {
    let [hawk, dove, schemer, idle] = [Temperament::Hawk, Temperament::Dove, Temperament::Schemer, Temperament::Idle];
    let mut repeated = Vec::new();
    for seed in 0..20 {
        let alike = [&[hawk][..], &[dove], &[schemer], &[idle], &[hawk, dove, schemer, idle]];
        for specimen in alike.map(|them| played(10, them, seed)).into_iter().chain([table(10, seed).until(Step::Over)])
        {
            let mut heard = BTreeSet::new();
            repeated.extend(lines(&specimen).into_iter().filter(|&line| !heard.insert(line)));
        }
    }
    assert_eq!(repeated, [""; 0]);
}
