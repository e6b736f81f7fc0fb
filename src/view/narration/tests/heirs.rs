//! What the narrator adds in a later generation.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    super::{descent, heard, last_war},
    listening::{dealt_in, everything, said_in},
    *,
};
use crate::{
    campaign::{Deed, DeedKind, Lineage, Lore, Setting, text},
    rules::{Echo, Exit, Hit, Part, Roll, Seats, Sentence, Stance, Verdict, Viewer},
    view::digest::{Digest, Stretch},
};

fn heirs(players: usize, seed: u8) -> Specimen {
    table(players, seed).descended(2)
}

fn lineage(specimen: &mut Specimen) -> &mut Lineage {
    specimen.campaign.lineage.as_mut().unwrap()
}

fn is_encounter(id: &str) -> bool {
    ["legacy-killed", "legacy-condemned", "legacy-rescued"].iter().any(|start| id.starts_with(start))
}

/// The id and the words of each encounter in the news of these events, step by step.
fn encounters(scene: Scene, history: &[Event]) -> Vec<Vec<(String, String)>> {
    let script = Script::of(scene, history);
    let said = script.steps().map(|places| said_in(|| script.tell(places)).into_iter());
    said.map(|said| said.filter(|it| is_encounter(&it.id)).map(|it| (it.id, it.text)).collect()).collect()
}

/// The stems of the encounters that these facts bring, at a table of twelve whose parents did these deeds.
fn noticed(deeds: &[(u8, DeedKind, u8)], facts: &[Fact]) -> Vec<String> {
    let mut specimen = heirs(12, 0);
    lineage(&mut specimen).deeds =
        deeds.iter().map(|&(by, kind, to)| Deed { by: seat(by), kind, to: seat(to) }).collect();
    specimen.history.extend(facts.iter().map(|&fact| Event { fact, secrecy: Secrecy::None }));
    let told = encounters(specimen.scene(), &specimen.history).concat();
    told.iter().map(|(id, _)| stem(id).unwrap().trim_start_matches("legacy-").to_owned()).collect()
}

fn fought(number: u8) -> Fact {
    Fact::Fought {
        seat: seat(number),
        roll: Roll { die: 9, total: 9 },
        soldier: false,
        stance: Stance::Careful,
        hit: Hit::Unhurt,
    }
}

#[test]
fn the_opening_names_the_last_war_and_its_winner() {
    assert!(last_war(table(4, 0).scene()).is_empty());
    let mut all = BTreeSet::new();
    for (generation, winner) in [(2, Some(Side::B)), (2, None), (7, Some(Side::B)), (7, None)] {
        let mut own = BTreeSet::new();
        for seed in 0..30 {
            let mut specimen = table(2, seed).descended(generation);
            (lineage(&mut specimen).winner, lineage(&mut specimen).title) = (winner, "«Зимняя война»".into());
            let told = shown(&last_war(specimen.scene()));
            assert!(told.contains("«Зимняя война»") && !told.contains("««"), "{told}");
            assert_eq!((told.contains("Приморь"), told.contains("7-")), (winner.is_some(), generation == 7), "{told}");
            own.insert(told);
        }
        assert!(own.len() >= 3 && own.is_disjoint(&all));
        all.extend(own);
    }
    let mut specimen = heirs(2, 0);
    specimen.campaign.results_only = true;
    assert_eq!(
        shown(&last_war(specimen.scene())),
        "Прошлая война: «Война за проливы». Она кончилась победой Приморья."
    );
}

#[test]
fn each_kinship_has_its_own_word() {
    let specimen = heirs(8, 0);
    let descents = [0, 1, 2, 3, 6, 7].map(|number| descent(specimen.scene(), seat(number)).unwrap_or_default());
    let kin = descents.each_ref().map(|descent| descent.rsplitn(3, ' ').last().unwrap());
    assert_eq!(kin, ["сын", "племянница", "ученик", "вдова", "", "близкий человек"]);
    for (id, text) in renderings(specimen.scene(), &Cue::new("", seat(2)).with(seat(3))) {
        let words = text.split(|sign: char| !sign.is_alphabetic());
        let assumed = words.filter(|word| ["отец", "отца", "мать", "матери", "сын", "дочь", "родители"].contains(word));
        assert!(!id.starts_with("legacy-") || assumed.count() == 0, "{id}: {text}");
    }
}

#[test]
fn each_occasion_is_noticed_whichever_heir_acts_and_once_for_a_pair() {
    for (one, other) in [(0, 2), (2, 0)] {
        let (me, them, deed) = (seat(one), seat(other), [(0, DeedKind::Rescued, 2), (2, DeedKind::Killed, 0)]);
        let (roll, echo) = (Roll { die: 1, total: 1 }, Echo::Meeting);
        let occasions = [
            (Step::Battle, Fact::Rescued { exposed: me, comrade: them }, "killed-trench"),
            (Step::Battle, Fact::Forsook { exposed: me, comrade: them }, "killed-trench"),
            (Step::Battle, Fact::Struck { seat: me, by: Some(them), wound_die: None }, "killed-fire"),
            (
                Step::Tribunal,
                Fact::Sentenced { judge: Some(them), deserter: me, sentence: Sentence::Camp },
                "killed-tribunal",
            ),
            (
                Step::Tribunal,
                Fact::Sentenced { judge: Some(seat(4)), deserter: me, sentence: Sentence::Ask(them) },
                "killed-tribunal",
            ),
            (
                Step::Prisoners,
                Fact::Judged { judge: Some(them), prisoner: me, verdict: Verdict::Camp },
                "killed-tribunal",
            ),
            (Step::Prisoners, Fact::Abstained { seat: them, prisoner: me }, "killed-tribunal"),
            (
                Step::Aftermath,
                Fact::Aftermath { seat: me, roll, defeated: false, echo, loss_die: Some(1), enemy: Some(them) },
                "killed-meeting",
            ),
        ];
        for (step, fact, stem) in occasions {
            assert_eq!(noticed(&deed, &[opened(step), fact, fact]), [stem], "{fact:?}");
            assert_eq!(noticed(&[(0, DeedKind::Killed, 8)], &[opened(step), fact]), [""; 0], "{fact:?}");
        }
    }
    // Seat 1 is an enemy, and nobody has taken seat 6's family.
    let deeds = [(0, DeedKind::Condemned, 2), (0, DeedKind::Killed, 1), (0, DeedKind::Killed, 6)];
    assert_eq!(
        noticed(&deeds, &[opened(Step::Battle), fought(0), fought(1), fought(2), fought(6)]),
        ["condemned-trench"]
    );
}

#[test]
fn a_crowded_step_tells_the_gravest_and_keeps_room_for_a_killing() {
    use DeedKind::*;
    let deeds =
        [(0, Rescued, 2), (0, Rescued, 4), (2, Condemned, 4), (0, Condemned, 8), (8, Killed, 10), (1, Killed, 0)];
    let mut battle = [vec![opened(Step::Battle)], [0, 2, 4, 8, 10].map(fought).into()].concat();
    assert_eq!(noticed(&deeds, &battle), ["condemned-trench", "condemned-trench", "killed-trench"]);
    battle.extend([
        Fact::Called { exposed: seat(0), comrade: seat(2) },
        Fact::Forsook { exposed: seat(0), comrade: seat(2) },
        Fact::Struck { seat: seat(0), by: Some(seat(1)), wound_die: None },
    ]);
    assert_eq!(noticed(&deeds, &battle)[3..], ["killed-fire"]);
}

#[test]
fn an_encounter_names_both_heirs_and_both_parents_and_no_line_comes_twice() {
    let mut stems = BTreeSet::new();
    for seed in 0..60 {
        let mut specimen = heirs([8, 16, 40][usize::from(seed % 3)], seed).until(Step::Over);
        for language in Language::ALL {
            specimen.campaign.language = language;
            let steps = encounters(specimen.scene(), &specimen.history);
            assert!(steps.iter().all(|step| step.len() <= 4), "{steps:?}");
            let ids: Vec<_> = steps.concat().into_iter().map(|(id, _)| id).collect();
            assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len(), "{ids:?}");
            stems.extend(ids.iter().map(|id| stem(id).unwrap().to_owned()));
        }
        specimen.campaign.results_only = true;
        assert_eq!(encounters(specimen.scene(), &specimen.history).concat(), []);
    }
    assert_eq!(stems.len(), 12, "{stems:?}");

    for (language, least) in [(Language::Ru, 4), (Language::En, 3)] {
        let (mut specimen, mut counts) = (heirs(4, 0), BTreeMap::<String, usize>::new());
        specimen.campaign.language = language;
        (specimen.table()[seat(0)].name, specimen.table()[seat(1)].name) = ("H1".into(), "H2".into());
        (lineage(&mut specimen).parents[0].name, lineage(&mut specimen).parents[1].name) = ("P1".into(), "P2".into());
        let lines = renderings(specimen.scene(), &Cue::new("", seat(0)).with(seat(1)));
        for (id, text) in lines.iter().filter(|(id, _)| is_encounter(id)) {
            assert!(["H1", "H2", "P1", "P2"].iter().all(|name| text.contains(name)), "{id}: {text}");
            *counts.entry(stem(id).unwrap().to_owned()).or_default() += 1;
        }
        assert!(counts.iter().all(|(stem, &count)| count >= if stem.ends_with("tribunal") { 4 } else { least }));
    }
}

#[test]
fn an_encounter_is_as_secret_as_its_event_and_later_events_change_none() {
    let mut secret = 0;
    for seed in 0..60 {
        // Few games have a tribunal between heirs, so most are played only so far.
        let (mut specimen, end) =
            (heirs(12, seed).until(Step::Orders), if seed < 10 { Step::PostsAfter } else { Step::Battle });
        let mut told = Vec::new();
        while specimen.scene().game.step() < end {
            specimen.play();
            let (scene, history) = (specimen.scene(), &specimen.history);
            let now = encounters(scene, history).concat();
            assert!(told.iter().all(|earlier| now.contains(earlier)), "{seed}: {told:?}, then {now:?}");
            told = now;
            if scene.game.step() != Step::Tribunal {
                continue;
            }
            let passages = whole(&specimen);
            for viewer in [Viewer::Public, Viewer::Side(Side::A), Viewer::Side(Side::B)] {
                let seen: Vec<Event> = history.iter().copied().filter(|it| scene.game.may_see(viewer, it)).collect();
                let own = encounters(scene, &seen).concat();
                let admitted = |text: &String| {
                    passages.iter().any(|it| it.secrecy.admits(viewer, Step::Tribunal) && shown(&it.text) == *text)
                };
                assert_eq!(Vec::from_iter(told.iter().filter(|it| admitted(&it.1)).cloned()), own, "{seed}");
                assert!(viewer != Viewer::Public || own.is_empty());
                secret += own.len();
            }
        }
    }
    assert!(secret > 10, "{secret}");
}

#[test]
fn an_heir_is_asked_about_the_parent_and_the_keepsake_as_the_fate_allows() {
    for (exit, fitting) in
        [(None, "alive"), (Some(Exit::Shot), "dead"), (Some(Exit::Mad), "mad"), (Some(Exit::Imprisoned), "outcast")]
    {
        for (seed, language) in (0..6).zip(Language::ALL.into_iter().cycle()) {
            let mut specimen = heirs(10, seed).until(Step::Over);
            specimen.campaign.language = language;
            lineage(&mut specimen).parents.iter_mut().for_each(|it| (it.exit, it.name) = (exit, "Parent".into()));
            let (scene, history, mut asked) = (specimen.scene(), &specimen.history, Vec::new());
            for (part, seat) in Part::ALL.into_iter().flat_map(|part| Seat::first(10).map(move |seat| (part, seat))) {
                let mut text = String::new();
                let said = said_in(|| text = shown(&recall(scene, history, seat, part)));
                let question = said.into_iter().find(|it| it.id.starts_with("legacy-ask"));
                let Some((heir, _)) = scene.campaign.descent(seat) else {
                    assert!(question.is_none() && !text.contains("Parent"), "{text}");
                    continue;
                };
                assert!(question.is_some() || !scene.game[seat].in_play(), "{text}");
                let Some(question) = question else { continue };
                assert!(question.text.contains("Parent") && text.contains(&heir.keepsake.text), "{text}");
                assert!(text.ends_with('?') && (heir.line.is_some() || !question.id.contains("line")), "{text}");
                asked.push(question.id);
            }
            assert_eq!(asked.len(), BTreeSet::from_iter(&asked).len(), "{asked:?}");
            let kinds = BTreeSet::from_iter(asked.iter().filter_map(|id| stem(id)?.strip_prefix("legacy-ask-")));
            assert_eq!(&kinds - &BTreeSet::from(["gone"]), BTreeSet::from([fitting, "line"]));
        }
    }
}

#[test]
fn an_heirs_epilogue_gains_one_sentence_and_the_rest_of_the_story_stays() {
    for seed in 0..10 {
        let (first, later) = (table(10, seed).until(Step::Over), heirs(10, seed).until(Step::Over));
        for seat in Seat::first(10) {
            let [before, after] = [&first, &later].map(|it| shown(&epilogue(it.scene(), &it.history, seat)));
            let added = after.strip_prefix(&before).unwrap();
            assert_eq!(added.matches('.').count(), usize::from(later.campaign.descent(seat).is_some()), "{added}");
        }
        let news = |specimen| whole(specimen).into_iter().map(|passage| passage.text).collect::<Vec<_>>();
        let mut told = news(&later).into_iter();
        assert!(news(&first).into_iter().all(|passage| told.any(|other| other == passage)));
        assert!(said_in(|| everything(&first)).iter().all(|said| !said.id.starts_with("legacy-")));
    }
}

#[test]
fn the_next_game_knows_which_lines_this_one_used() {
    let specimen = heirs(8, 1).until(Step::Over);
    let said = said_in(|| (everything(&specimen), last_war(specimen.scene())));
    let dealt = dealt_in(|| heard(specimen.scene(), &specimen.history));
    let mut inherited = said.iter().filter(|said| said.id.starts_with("legacy-")).peekable();
    assert!(inherited.peek().is_some() && inherited.all(|said| dealt.iter().any(|it| it.line.id() == said.id)));
}

#[test]
fn a_keepsake_is_set_as_it_was_typed() {
    let mut specimen = heirs(2, 0).until(Step::Over);
    specimen.table()[seat(0)].heir.as_mut().unwrap().keepsake.text = "часы им. деда.".into();
    let lines = renderings(specimen.scene(), &Cue::new("", seat(0)).with(seat(1)));
    let quoting: Vec<_> = lines.iter().filter(|(_, text)| text.contains("часы им")).collect();
    assert!(quoting.len() > 10);
    assert!(quoting.iter().all(|(_, text)| text.contains("часы им. деда") && !text.contains("..")), "{quoting:?}");
}

#[test]
fn a_tenth_generation_of_forty_stays_text_and_fits_its_messages() {
    for seed in 0..4 {
        let mut specimen = table(40, seed).descended(10).until(Step::Over);
        specimen.campaign.language = Language::ALL[usize::from(seed / 2)];
        let padding = ["<u>&{ $g }/a </u>", "ж"][usize::from(seed % 2)];
        let long = |length: usize| padding.chars().cycle().take(length).collect::<String>();
        for seat in Seat::first(40) {
            let role = &mut specimen.table()[seat];
            role.name = long(40);
            if let Some(heir) = &mut role.heir {
                heir.keepsake.text = long(60);
                heir.line.iter_mut().for_each(|line| line.text = long(300));
            }
            let parent = &mut lineage(&mut specimen).parents[seat.index()];
            parent.name = long(40);
            parent.survivor.iter_mut().for_each(|survivor| survivor.relation = long(40));
        }
        (lineage(&mut specimen).title, specimen.campaign.war.title) = (long(60), long(60));
        specimen.campaign.war.sides = crate::rules::BySide::from_fn(|_| long(40));
        let mut lore = Lore::default();
        (lore.premise, lore.sides) = (long(1000).into(), crate::rules::BySide::from_fn(|_| long(500).into()));
        lore.set(Setting::Opening(Part::Before), long(1000).into());

        let (scene, history) = (specimen.scene(), &specimen.history[..]);
        let script = Script::of(scene, history);
        let stretch = Stretch { history, script, untold: 0, fresh: 0, since: None, lore: &lore, papers: &[] };
        let news = Digest::of(scene, &stretch, Viewer::Public).bulletin(true, None, |_| true).messages;
        assert!(news[..2].iter().any(|message| message.as_str().contains(last_war(scene).as_str())));
        let ending = crate::view::ending::epilogue(scene, history, Seats::from_iter(Seat::first(40)), |_| None);
        assert!(news.iter().chain(&ending).all(|message| message.fits() && !message.as_str().contains("<u>")));
        let (recaps, epilogues) =
            (Part::ALL.map(|part| Recaps::of(scene, history, part)), super::super::Epilogues::of(scene, history));
        for seat in Seat::first(40) {
            assert!(text::length(&shown(&epilogues.say(seat))) <= 1500);
            assert!(recaps.iter().all(|recaps| text::length(&shown(&recaps.say(seat))) <= 1700));
        }
    }
}
