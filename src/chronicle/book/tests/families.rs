//! The chapter of the families.

use super::*;

fn archive(players: usize, generation: u16, step: Step) -> Archive {
    Archive::of(&seated(5, players).descended(generation).until(step)).with_ancestry()
}

/// For each family, the meanings of its marks from the oldest to the newest.
fn rows(book: &str) -> Vec<Vec<&str>> {
    let body = section(book, "families").split_once("<tbody>").unwrap().1.split_once("</tbody>").unwrap().0;
    let rows = body.split("<tr>").skip(1);
    rows.map(|row| row.split("aria-label=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0).collect()).collect()
}

fn lengths(archive: &Archive) -> Vec<usize> {
    rows(&public(archive)).iter().map(Vec::len).collect()
}

#[test]
fn a_later_generations_book_opens_with_the_families_and_a_first_has_none() {
    let book = public(&archive(8, 2, Step::Over));
    assert!(book.contains("<main><section id=\"families\">"));
    for told in ["сын Глеба Корна", "погиб в бою", "вдова Зои Брандт", "отцовские часы", "Яблони я так и не обрезал."]
    {
        assert!(section(&book, "families").contains(told), "{told}");
    }
    assert_eq!(section(&book, "families").matches("<article").count(), 7);
    assert!(section(&book, "before").contains("«Война за проливы»"));
    assert!(!public(&Archive::of(&seated(5, 8).until(Step::Over))).contains("id=\"families\""));
}

#[test]
fn a_line_runs_back_as_far_as_its_family_and_the_club_do() {
    // The rows are of seats 0, 2, 4, 6, 1, 3, 5 and 7. Seat 6 is a stranger, and seats 2 to 5 began in wars 2 to 5.
    let mut archive = archive(8, 6, Step::LifeBefore);
    assert_eq!(lengths(&archive), [6, 5, 3, 1, 6, 4, 2, 6]);
    archive.ancestry.drain(..3);
    assert_eq!(lengths(&archive), [3, 3, 3, 1, 3, 3, 2, 3]);
    archive.ancestry.clear();
    assert_eq!(lengths(&archive), [2, 2, 2, 1, 2, 2, 2, 2]);
    assert!(public(&archive).contains("<th scope=\"col\">5</th><th scope=\"col\">6</th><td"));
}

#[test]
fn a_line_follows_the_parents_seat_from_war_to_war() {
    let mut archive = archive(2, 3, Step::LifeBefore);
    archive.ancestry[0].characters[1].forebear.name = "Прадед".into();
    archive.ancestry[1].characters[0].heir.as_mut().unwrap().family = Seat::first(2).last().unwrap();
    archive.ancestry[1].characters[1].heir = None;
    let book = public(&archive);
    let heirs = section(&book, "families").split("<article").skip(1);
    assert_eq!(heirs.map(|heir| heir.contains("Прадед")).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn one_who_is_kept_off_the_wall_is_named_only_as_their_own_heirs_parent() {
    let mut archive = archive(8, 3, Step::Over);
    let parents = &mut archive.campaign.lineage.as_mut().unwrap().parents;
    let [parent, .., heirless, _] = &mut parents[..] else { panic!("there are eight") };
    let grandparent = &mut archive.ancestry[0].characters[0].forebear;
    for (forebear, name) in [(parent, "Parent"), (heirless, "Heirless"), (grandparent, "Grandparent")] {
        (forebear.name, forebear.withheld) = (name.into(), true);
    }
    let book = public(&archive);
    assert_eq!(["Parent", "Heirless", "Grandparent"].map(|name| book.contains(name)), [true, false, false]);
    assert_eq!(rows(&book)[0][0], "имя не названо");
}

#[test]
fn a_death_is_marked_only_for_those_who_know_of_it() {
    let shot = (0..200).find_map(|seed| {
        let mut specimen = seated(seed, 12).descended(2).until(Step::Tribunal);
        while specimen.scene().game.step() == Step::Tribunal {
            let shot = specimen.play().iter().any(|event| matches!(event.fact, Fact::Shot { .. }));
            if shot && specimen.scene().game.step() == Step::Tribunal {
                return Some(specimen);
            }
        }
        None
    });
    let archive = Archive::of(&shot.unwrap());
    let dead = |viewer| rows(&book(&archive, viewer)).iter().filter(|row| row.last() == Some(&"смерть")).count();
    assert_eq!(Side::BOTH.map(|side| dead(Viewer::Side(side)) - dead(Viewer::Public)).iter().sum::<usize>(), 1);
}

#[test]
fn a_keepsake_and_a_line_are_drafts_during_creation() {
    let book = public(&archive(4, 2, Step::Creation));
    assert!(book.contains("сын Глеба Корна") && !book.contains("отцовские часы") && !book.contains("Яблони"));
}

#[test]
fn whatever_was_handed_down_stays_text() {
    let (mut archive, markup) = (archive(8, 3, Step::Over), || "<script>&".to_owned());
    let lineage = archive.campaign.lineage.as_mut().unwrap();
    lineage.title = markup();
    let older = archive.ancestry.iter_mut().flat_map(|past| {
        (past.war.title, past.war.sides) = (markup(), BySide::from_fn(|_| markup()));
        past.characters.iter_mut().map(|character| &mut character.forebear)
    });
    for forebear in lineage.parents.iter_mut().chain(older) {
        forebear.name = markup();
        forebear.survivor.iter_mut().for_each(|survivor| survivor.relation = markup());
    }
    for seat in Seat::first(6) {
        let heir = archive.campaign.table.as_mut().unwrap()[seat].heir.as_mut().unwrap();
        heir.line.iter_mut().chain([&mut heir.keepsake]).for_each(|quote| quote.text = markup());
    }
    for language in Language::ALL {
        archive.campaign.language = language;
        let book = public(&archive);
        assert!(!book.to_lowercase().contains("<script") && book.matches("&lt;script&gt;&amp;").count() > 30);
        assert!(!book.contains("&amp;lt;"));
    }
}
