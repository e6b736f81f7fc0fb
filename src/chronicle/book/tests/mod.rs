mod families;
mod in_browser;
mod secrecy;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    campaign::{Gender, Language, PostKind, text::Field},
    chronicle::{
        record,
        specimen::{ACCOUNT, Specimen, TELEGRAM_ID, photo, seated},
        verify,
    },
    declension::{self, Agreement, Case},
    rules::{BySide, Fact, Fate, Seat, Side, Step},
    view::narration,
};

const LEAVES: [PostKind; 4] =
    [PostKind::Post(Part::Before), PostKind::Post(Part::War), PostKind::Post(Part::After), PostKind::LastWords];

fn public(archive: &Archive) -> String {
    book(archive, Viewer::Public)
}

fn section<'a>(book: &'a str, anchor: &str) -> &'a str {
    book.split_once(&format!("<section id=\"{anchor}\">")).unwrap().1.split_once("</section>").unwrap().0
}

/// A finished game in which everything that people can type is `text` of its field.
fn written(players: usize, text: impl Fn(Field) -> String) -> Archive {
    let mut specimen = seated(4, players).until(Step::Over);
    Seat::first(players).for_each(|seat| specimen.table()[seat].name = text(Field::Name));
    let mut archive = Archive::of(&specimen);
    let Archive { campaign, lore, .. } = &mut archive;
    (campaign.war.title, campaign.war.sides) = (text(Field::Title), BySide::from_fn(|_| text(Field::Name)));
    (lore.premise, lore.sides) = (text(Field::Lore).into(), BySide::from_fn(|_| text(Field::SideLore).into()));
    for part in Part::ALL {
        lore.set(crate::campaign::Setting::Opening(part), text(Field::Lore).into());
    }
    for seat in Seat::first(players) {
        let papers = &mut archive.papers[seat.index()];
        (papers.story, papers.temper) = (text(Field::Story).into(), text(Field::Temper).into());
        for kind in LEAVES {
            archive.publish(seat, kind, &text(kind.field()));
        }
    }
    archive
}

#[test]
fn posts_stand_in_their_parts_and_last_words_where_their_speaker_left() {
    let mut archive = Archive::of(&seated(1, 12).until(Step::Over));
    let mut step = Step::Creation;
    let mut exits = Vec::new();
    for event in &archive.history {
        match event.fact {
            Fact::Opened { step: next } => step = next,
            Fact::Left { seat, .. } => exits.push((seat, step.part())),
            _ => {}
        }
    }
    for &(seat, _) in &exits {
        LEAVES.into_iter().for_each(|kind| archive.publish(seat, kind, &format!("{seat:?} {kind:?}")));
    }
    let book = public(&archive);
    assert!(!exits.is_empty());
    for (part, anchor) in Part::ALL.into_iter().zip(["before", "war", "after"]) {
        for &(seat, left) in &exits {
            assert!(section(&book, anchor).contains(&format!("{seat:?} Post({part:?})")));
            assert_eq!(section(&book, anchor).contains(&format!("{seat:?} LastWords")), left == part);
        }
    }
}

#[test]
fn charts_run_from_the_first_roll_to_the_final_sheet_and_score() {
    for seed in 0..20 {
        let specimen = seated(seed, 8).until(Step::Over);
        let archive = Archive::of(&specimen);
        let (reading, game) = (ArchiveView::of(&archive, Viewer::Public).unwrap(), specimen.scene().game);
        for fact in reading.facts() {
            let Fact::Born { seat, stats, .. } = fact else { continue };
            let course = charts::course(&reading, seat);
            assert_eq!((course[0], course.last()), (stats, Some(&game[seat].stats)));
            assert!(course.len() == 13 || !game[seat].in_play());
        }
        for side in Side::BOTH {
            let scores = charts::scores(&reading, side);
            assert_eq!((scores.len(), scores[1], scores[4]), (5, game.bonds()[side], game.victory()[side]));
        }
    }
}

#[test]
fn everyone_has_an_epilogue_and_only_the_gone_are_in_the_memorial() {
    let specimen = seated(5, 16).until(Step::Over);
    let (book, scene) = (public(&Archive::of(&specimen)), specimen.scene());
    let memorial = section(&book, "memorial");
    let (dead, lost) = memorial.split_once("<h3>").unwrap();
    for seat in scene.game.seats() {
        let epilogue = narration::epilogue(scene, &specimen.history, seat);
        assert!(section(&book, "fates").contains(&reading::told(&epilogue).into_string()) && !epilogue.is_empty());
        let fate = scene.game[seat].fate();
        assert_eq!(dead.contains(scene.name(seat)), fate == Some(Fate::Dead));
        assert_eq!(lost.contains(scene.name(seat)), matches!(fate, Some(Fate::Mad | Fate::Outcast)));
    }
}

#[test]
fn a_rescue_and_a_killing_are_listed_under_who_did_them() {
    let mut found = 0;
    for seed in 0..6 {
        let specimen = seated(seed, 16).until(Step::Over);
        let (book, scene) = (public(&Archive::of(&specimen)), specimen.scene());
        for event in &specimen.history {
            let (doer, deed, other) = match event.fact {
                Fact::Rescued { comrade, exposed } => (comrade, "Спас", exposed),
                Fact::Struck { seat, by: Some(by), wound_die: None } => (by, "в бою</i>", seat),
                _ => continue,
            };
            let entry = section(&book, "deeds").split_once(&format!("{}</bdi></dt>", scene.name(doer))).unwrap().1;
            let mut lines = entry.split_once("</dd>").unwrap().0.split("<p>");
            let gender = if scene.gender(other) == Gender::Male { Agreement::Male } else { Agreement::Female };
            let other = declension::person(scene.name(other), gender, Case::Accusative);
            assert!(lines.any(|line| line.contains(deed) && line.contains(&other)), "{:?}", event.fact);
            found += 1;
        }
    }
    assert!(found >= 5);
}

/// A message that a locale lacks, or cannot format, stops a debug build.
#[test]
fn a_book_can_be_made_at_every_step_in_every_language() {
    for (seed, language) in (0..4).zip(Language::ALL.into_iter().cycle()) {
        let mut specimen = seated(seed, 12);
        specimen.campaign.language = language;
        loop {
            let step = specimen.scene().game.step();
            let book = book(&Archive::of(&specimen), Viewer::Side(Side::A));
            assert!(book.contains(&format!("<html lang=\"{}\">", language.code())), "{step:?}");
            if step == Step::Over {
                break;
            }
            while specimen.scene().game.step() == step {
                specimen.play();
            }
        }
    }
}

#[test]
fn a_lobby_and_a_cancelled_game_say_what_they_are_and_keep_the_seed() {
    let mut specimen = seated(9, 6).until(Step::Orders);
    let mut stored = serde_json::to_value(&specimen.campaign).unwrap();
    stored["ended"] = 1.into();
    specimen.campaign = serde_json::from_value(stored).unwrap();
    let cancelled = public(&Archive::of(&specimen));
    assert!(cancelled.contains("Игра прервана") && !cancelled.contains(&"09".repeat(32)));
    let mut lobby = Archive::of(&seated(9, 6));
    lobby.campaign.table = None;
    assert!(public(&lobby).contains("Игра ещё не началась"));
}

#[test]
fn neither_the_book_nor_the_record_says_who_the_players_are() {
    let specimen = seated(6, 8).until(Step::Over);
    let record = record(specimen.scene(), &specimen.log);
    verify(&record).unwrap();
    for file in [public(&Archive::of(&specimen)), String::from_utf8(record).unwrap()] {
        assert!(file.contains("Илья Корн"));
        for private in [&TELEGRAM_ID.to_string(), ACCOUNT, specimen.campaign.code.as_str()] {
            assert!(!file.contains(private), "{private}");
        }
    }
}

#[test]
fn a_name_that_the_chat_makes_inert_is_whole_in_the_book() {
    let mut specimen = seated(6, 8).until(Step::Over);
    let seat = specimen.scene().game.seats().first().unwrap();
    specimen.table()[seat].name = "@anna /begin evil.com".into();
    let book = public(&Archive::of(&specimen));
    assert!(book.contains("<b>@anna /begin evil.com</b>") && !book.contains('\u{2060}'));
}

#[test]
fn the_largest_book_is_within_telegrams_upload_limit() {
    // Nothing grows more on its way into the page than a paragraph of one quotation mark, and no picture is heavier
    // than noise.
    let mut archive = written(40, |field| match field {
        Field::Name | Field::Title => "\"".repeat(field.limit()),
        _ => "\"\n\n".chars().cycle().take(field.limit()).collect(),
    });
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    archive.portraits.fill(Some(photo(|_, _| if rng.random() { u8::MAX } else { 0 })));
    let size = public(&archive).len();
    assert!((10_000_000..50_000_000).contains(&size), "{size}");
}
