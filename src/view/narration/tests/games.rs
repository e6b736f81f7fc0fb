//! What holds of every random game.

use super::*;
use crate::{
    campaign::text,
    rules::{Part, Seats, Viewer},
};

#[test]
fn forty_long_names_of_markup_stay_text_and_fit() {
    for seed in 0..8 {
        let mut specimen = table(40, seed).until(Step::Over);
        specimen.campaign.language = Language::ALL[usize::from(seed / 2 % 2)];
        // Escaping lengthens a name, and a passage is cut sooner for it, so plain names are tried too.
        let padding = ["<u>&{ $g }</u>", "ж"][usize::from(seed % 2)];
        let long = |start: String| start.chars().chain(padding.chars().cycle()).take(40).collect::<String>();
        for seat in Seat::first(40) {
            specimen.table()[seat].name = long(seat.number().to_string());
        }
        specimen.campaign.war.sides.a = long("А".into());
        specimen.campaign.war.sides.b = long("Б".into());

        let (scene, history) = (specimen.scene(), &specimen.history);
        let fits = |html: &Html, limit| {
            let shown = shown(html);
            assert!((1..=limit).contains(&text::length(&shown)), "{shown}");
            shown
        };
        let told: String = whole(&specimen).iter().map(|passage| fits(&passage.text, 3800)).collect();
        for seat in scene.game.seats() {
            assert!(told.contains(scene.name(seat)));
            assert!(fits(&epilogue(scene, history, seat), 1500).starts_with(scene.name(seat)));
            for part in Part::ALL {
                let reminder = fits(&recall(scene, history, seat, part), 1200);
                assert!(reminder.ends_with('?') && reminder.matches('?').count() == 1, "{reminder}");
            }
        }
    }
}

#[test]
fn whoever_is_changed_is_told_by_how_much() {
    for specimen in (0..40).map(Specimen::finished) {
        let scene = specimen.scene();
        let script = Script::of(scene, &specimen.history);
        for places in script.steps() {
            let (step, passages) = (&specimen.history[places.clone()], script.tell(places));
            for (place, event) in step.iter().enumerate() {
                let Fact::Changed { seat, stat, to, .. } = event.fact else { continue };
                let again = |later: &Event| matches!(later.fact, Fact::Changed { seat: s, stat: t, .. } if (s, t) == (seat, stat));
                if step[place + 1..].iter().any(again) {
                    continue;
                }
                let result = format!("→ {to}").replace('-', "−");
                let own =
                    passages.iter().filter(|passage| passage.seats.contains(seat) && passage.secrecy == event.secrecy);
                let tells = |line: &str| line.contains(&scene.words.stat(stat)) && line.contains(&result);
                assert!(own.flat_map(|passage| passage.text.as_str().lines()).any(tells), "{event:?}");
            }
        }
    }
}

#[test]
fn a_passage_holds_nothing_more_secret_than_itself() {
    for specimen in (0..40).map(Specimen::finished) {
        let scene = specimen.scene();
        let script = Script::of(scene, &specimen.history);
        for places in script.steps() {
            let Fact::Opened { step: now } = specimen.history[places.start].fact else { panic!("a step opens first") };
            let (so_far, all) = (&specimen.history[..places.end], script.tell(places));
            for viewer in [Viewer::Public, Viewer::Side(Side::A), Viewer::Side(Side::B)] {
                let seen: Vec<Event> =
                    so_far.iter().copied().filter(|event| event.secrecy.admits(viewer, now)).collect();
                let own = Script::of(scene, &seen);
                let from_seen = own.tell(own.steps().last().unwrap()).into_iter().map(|passage| passage.text);
                let from_seen = Html::join(from_seen, "\n");
                let admitted = all.iter().filter(|passage| passage.secrecy.admits(viewer, now));
                // A secret between two passages can keep them apart, so they are compared word by word.
                let admitted = Html::join(admitted.map(|passage| passage.text.clone()), "\n");
                assert_eq!(sorted_words(&admitted), sorted_words(&from_seen), "{now:?}");
            }
        }
    }
}

fn sorted_words(html: &Html) -> std::collections::BTreeSet<&str> {
    html.as_str().split_whitespace().collect()
}

#[test]
fn what_is_told_at_once_reads_the_same_in_the_chronicle() {
    for seed in 0..20 {
        let (mut specimen, mut at_once) = (Specimen::new(seed), Vec::new());
        while specimen.scene().game.step() != Step::Over {
            let fresh = specimen.history.len();
            specimen.play();
            let script = Script::of(specimen.scene(), &specimen.history);
            at_once.extend(script.steps().flat_map(|places| script.tell(places.start.max(fresh)..places.end)));
        }
        let book: String = whole(&specimen).iter().map(|passage| passage.text.as_str()).collect();
        // A squad answers one by one and shares a sentence in the book, and so do a side's Victory dice.
        let squad = |event: &Event| matches!(event.fact, Fact::TookPart { .. } | Fact::Abstained { .. });
        let squads: Seats =
            specimen.history.iter().filter(|event| squad(event)).filter_map(|it| it.fact.seats().next()).collect();
        let own = |passage: &&Passage| (passage.seats & squads).is_empty() && !passage.text.as_str().contains("Победа");
        for passage in at_once.iter().filter(own) {
            for line in passage.text.as_str().lines() {
                assert!(book.contains(line), "{seed}: {line}");
            }
        }
    }
}

#[test]
fn a_reminder_knows_nothing_that_its_seat_may_not_see() {
    let mut veiled = 0;
    for seed in 0..40 {
        let specimen = Specimen::new(seed).until(Step::Tribunal);
        let (scene, history) = (specimen.scene(), &specimen.history);
        for seat in scene.game.seats() {
            let (seen, hidden): (Vec<Event>, Vec<Event>) =
                history.iter().partition(|event| scene.game.may_see(scene.game.viewer(seat), event));
            veiled += hidden.len();
            let recap = |history| super::super::recap(scene, history, seat, Part::War);
            assert_eq!(recap(history), recap(&seen));
        }
    }
    assert!(veiled > 0);
}

#[test]
fn an_epilogue_names_whom_one_saved_or_refused_and_who_killed_one() {
    let mut named = Seats::NONE;
    for mut specimen in (0..60).map(Specimen::finished).filter(|specimen| specimen.scene().game.seats().len() <= 8) {
        // In English a name has one form.
        specimen.campaign.language = Language::En;
        let scene = specimen.scene();
        for event in &specimen.history {
            let (seat, other) = match event.fact {
                Fact::Rescued { comrade, exposed } | Fact::Forsook { comrade, exposed } => (comrade, exposed),
                Fact::Struck { seat, by: Some(killer), wound_die: None }
                | Fact::Shot { deserter: seat, shooter: killer }
                | Fact::Murdered { victim: Some(seat), killer } => (seat, killer),
                _ => continue,
            };
            let life = epilogue(scene, &specimen.history, seat);
            assert!(life.as_str().contains(scene.name(other)), "{event:?}: {life}");
            named.insert(other);
        }
    }
    assert!(named.len() > 4);
}
