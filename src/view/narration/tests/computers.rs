//! The computer's characters' own words, over whole games of temperaments and in staged ones.

use std::collections::BTreeSet;

use super::{
    super::computers::{Author, Plea, occasions},
    listening::said_in,
    *,
};
use crate::{
    campaign::{Century, Heard, Papers, Player, PostKind, User},
    rules::{Exit, Fate, Part, Temperament, Verdict},
};

const TEMPERAMENTS: [Temperament; 3] = [Temperament::Hawk, Temperament::Dove, Temperament::Schemer];

/// A table of computers, and what they have written.
struct Company {
    specimen: Specimen,
    papers: Vec<Papers>,
}

impl Company {
    fn new(players: usize, seed: u8, prepare: impl FnOnce(&mut Specimen)) -> Self {
        let mut specimen = table(players, seed);
        specimen.campaign.flavour = u32::from(seed).wrapping_mul(0x9e37_79b9);
        specimen.campaign.century = [Century::Last, Century::Ours][usize::from(seed / 2 % 2)];
        for seat in specimen.scene().game.seats() {
            let turn = seat.index() / 2 + seat.index() % 2 * usize::from(seed);
            specimen.table()[seat].player = Player::Computer(TEMPERAMENTS[turn % 3]);
        }
        prepare(&mut specimen);
        let mut author = Author::new(specimen.scene());
        let (seats, computers) = (specimen.scene().game.seats(), specimen.scene().table.computers());
        let papers = seats
            .iter()
            .map(|seat| if computers.contains(seat) { author.papers(seat) } else { Papers::default() })
            .collect();
        specimen.table().spoken = author.spoken();
        Self { specimen, papers }
    }

    fn finished(players: usize, seed: u8, prepare: impl FnOnce(&mut Specimen)) -> Self {
        let mut company = Self::new(players, seed, prepare);
        while let Some(decision) = company.specimen.scene().game.first_awaited() {
            let table = company.specimen.table();
            let temperament =
                if let Player::Computer(it) = table[decision.seat].player { it } else { Temperament::Idle };
            let (since, command) = (table.game.step(), temperament.act(&table.game, decision));
            table.game.apply(command).unwrap();
            let events = table.take_events(since);
            company.live(&events, since);
        }
        company
    }

    fn live(&mut self, events: &[Event], since: Step) {
        let fresh = self.specimen.history.len();
        self.specimen.history.extend(events);
        let (scene, history) = (self.specimen.scene(), &self.specimen.history);
        let mut author = Author::new(scene);
        for occasion in occasions(scene, history, fresh, Some(since)) {
            let papers = &mut self.papers[occasion.seat.index()].computer;
            assert_eq!(papers.post(occasion.kind), "", "written twice");
            assert!(!scene.game.is_veiled(), "a secret fate has spoken");
            author.write(occasion, history, papers);
        }
        self.specimen.table().spoken = author.spoken();
    }

    fn stage(&mut self, facts: impl IntoIterator<Item = Fact>) {
        let events: Vec<_> = facts.into_iter().map(|fact| Event { fact, secrecy: Secrecy::None }).collect();
        self.live(&events, Step::Creation);
    }

    fn post(&self, seat: Seat, kind: PostKind) -> String {
        self.papers[seat.index()].computer.post(kind)
    }
}

fn kinds() -> impl Iterator<Item = PostKind> {
    Part::ALL.map(PostKind::Post).into_iter().chain([PostKind::LastWords])
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['.', '?', '!']).map(str::trim).filter(|sentence| sentence.chars().any(char::is_alphabetic))
}

/// Each sentence that was published in a game, known by its line and so whatever its names and gender.
fn published(game: impl FnOnce() -> Company) -> (Vec<(String, usize)>, Heard) {
    let mut company = None;
    let said = said_in(|| company = Some(game()));
    let Company { specimen, papers } = company.unwrap();
    let texts = papers.iter().flat_map(|papers| {
        kinds()
            .map(|kind| papers.computer.post(kind))
            .chain([&papers.story, &papers.temper].map(|it| it.text().to_owned()))
    });
    let text: String = texts.collect();
    let shown = said.iter().filter(|said| text.contains(&said.text));
    let numbered = shown.flat_map(|said| (0..sentences(&said.text).count()).map(|place| (said.id.clone(), place)));
    (numbered.collect(), specimen.scene().table.spoken.clone())
}

fn percent(counts: impl Iterator<Item = (usize, usize)>) -> f64 {
    let (part, whole) = counts.fold((0, 0), |sum, count| (sum.0 + count.0, sum.1 + count.1));
    100.0 * part as f64 / whole as f64
}

#[test]
fn computers_repeat_neither_each_other_nor_the_game_before() {
    for language in Language::ALL {
        let game = |players, seed, heard: &Heard| {
            published(|| {
                Company::finished(players, seed, |it| {
                    (it.campaign.language, it.campaign.heard) = (language, heard.clone())
                })
            })
        };
        let fresh = |players, seed| game(players, seed, &Heard::default());
        let repeated = |players| {
            let games = (0..24).map(|seed| fresh(players, seed).0);
            percent(games.map(|all| (all.len() - all.iter().collect::<BTreeSet<_>>().len(), all.len())))
        };
        let heard_before = |rematch: bool| {
            percent((0..24).map(|pair| {
                let (first, spoken) = fresh(8, 2 * pair);
                let second = game(8, 2 * pair + 1, &if rematch { spoken } else { Heard::default() }).0;
                (second.iter().filter(|sentence| first.contains(sentence)).count(), second.len())
            }))
        };
        let figures = [repeated(10), repeated(20), heard_before(false), heard_before(true)];
        println!("{language:?}: repeats of ten, of twenty; heard in another game, in the one before: {figures:.1?}");
        assert!(figures[0] == 0.0 && figures[1] < 5.0 && figures[2] <= 30.0 && figures[3] < 10.0, "{figures:?}");
    }
}

#[test]
fn the_living_write_in_each_part_and_the_dead_have_had_their_last_words() {
    for seed in 0..30 {
        let company = Company::finished(10, seed, |_| {});
        let scene = company.specimen.scene();
        for seat in scene.game.seats() {
            let left = scene.table[seat].left_in.map(Step::part);
            assert_eq!(company.post(seat, PostKind::LastWords).is_empty(), left.is_none());
            for part in Part::ALL {
                let expected = match left {
                    Some(left) if left == part || (left < part && scene.game[seat].fate() == Some(Fate::Dead)) => 0..=0,
                    _ => 2..=4,
                };
                let post = company.post(seat, PostKind::Post(part));
                assert!(expected.contains(&sentences(&post).count()), "{seed} {seat:?} {part:?}: {post}");
            }
        }
    }
}

#[test]
fn nine_of_one_fate_each_have_their_own_last_words() {
    use Exit::*;
    for exit in [Starved, Succumbed, Mad, Unfeeling, Imprisoned, Shot, KilledInBattle, KilledInRear, Executed, Murdered]
    {
        let mut company = Company::new(9, 1, |_| {});
        let seats = company.specimen.scene().game.seats();
        company.stage(seats.iter().map(|seat| Fact::Left { seat, exit }));
        let words: Vec<_> = seats.iter().map(|seat| company.post(seat, PostKind::LastWords)).collect();
        let all: Vec<_> = words.iter().flat_map(|words| sentences(words)).collect();
        assert!(words.iter().all(|words| !words.is_empty()), "{exit:?}");
        assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len(), "{exit:?}");
    }
}

#[test]
fn no_words_are_put_in_the_mouth_of_a_person_or_of_a_seat_that_one_has_left() {
    let company = Company::finished(4, 3, |specimen| {
        specimen.table()[seat(0)].player = Player::Person(User(1));
        specimen.table()[seat(1)].player = Player::Computer(Temperament::Idle);
    });
    let wrote = |number| kinds().any(|kind| !company.post(seat(number), kind).is_empty());
    assert_eq!([0, 1, 2, 3].map(wrote), [false, false, true, true]);
}

#[test]
fn a_post_names_the_lost_friend_until_that_name_is_erased() {
    let mut company = Company::new(4, 0, |_| {});
    let (mourner, lost, kind) = (seat(0), seat(2), PostKind::Post(Part::Before));
    let left = Fact::Left { seat: lost, exit: Exit::Starved };
    company.stage([opened(Step::Fortune), left, Fact::Mourned { seat: mourner, lost }, opened(Step::PostsBefore)]);
    assert!(company.post(mourner, kind).contains("Марк"));
    company.papers[0].computer.forget(lost.into());
    let post = company.post(mourner, kind);
    assert!(!post.contains("Марк") && sentences(&post).count() == 2, "{post}");
}

#[test]
fn the_accused_answers_three_times_ends_the_talk_and_is_silent() {
    let mut company = Company::new(4, 0, |_| {});
    let (mut author, dove) = (Author::new(company.specimen.scene()), seat(2));
    let pleas: Vec<_> = (0..5).map(|_| author.plead(dove, &mut company.papers[2].computer)).collect();
    let [Plea::Answer(a), Plea::Answer(b), Plea::Answer(c), Plea::Last(d), Plea::Silence] = &pleas[..] else {
        panic!("{pleas:?}")
    };
    assert_eq!(BTreeSet::from([a, b, c, d]).len(), 4);
}

#[test]
fn the_largest_table_has_no_living_twice_in_either_century() {
    for seed in [0, 2] {
        let papers = Company::new(39, seed, |_| {}).papers;
        assert_eq!(papers.iter().map(|papers| &papers.computer.living).collect::<BTreeSet<_>>().len(), 39);
        assert!(papers.iter().all(|papers| !papers.computer.living[0].is_empty()));
    }
}

/// What a computer writes is stored as text, where no `/forget` of a parent's player could reach it.
#[test]
fn a_computer_that_is_an_heir_writes_what_a_stranger_would() {
    for seed in 0..6 {
        let strangers = Company::finished(8, seed, |_| {});
        let heirs = Company::finished(8, seed, |it| *it = std::mem::replace(it, table(2, 0)).descended(2));
        let written = |company: &Company| serde_json::to_string(&company.papers).unwrap();
        assert!(heirs.specimen.campaign.descent(seat(0)).is_some());
        assert_eq!(written(&heirs), written(&strangers));
    }
}

#[test]
fn an_exchanged_prisoner_does_not_write_of_being_let_go() {
    let mut company = Company::new(4, 0, |_| {});
    let frees = |by, number| Fact::Judged { judge: Some(seat(by)), prisoner: seat(number), verdict: Verdict::Release };
    let exchange = Fact::Exchanged { offered: seat(3), asked: seat(2) };
    let facts = [opened(Step::Prisoners), exchange, frees(0, 3), frees(1, 2), opened(Step::PostsWar)];
    let said = said_in(|| company.stage(facts));
    let count = |wanted| said.iter().filter(|said| stem(&said.id) == Some(wanted)).count();
    assert!(count("own-exchanged") > 0 && count("own-released") == 0);
}
