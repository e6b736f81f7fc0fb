//! A book made during a game tells its reader nothing that the rules keep from them.

use super::*;
use crate::rules::Secrecy;

const VIEWERS: [Viewer; 3] = [Viewer::Public, Viewer::Side(Side::A), Viewer::Side(Side::B)];

/// Each viewer's book. Everyone's last words are stored already, and must not show before the death may.
fn books(specimen: &Specimen) -> [String; 3] {
    let mut archive = Archive::of(specimen);
    for seat in specimen.scene().game.seats() {
        archive.publish(seat, PostKind::LastWords, &format!("Прощайте, {seat:?}"));
    }
    VIEWERS.map(|viewer| book(&archive, viewer))
}

#[test]
fn a_move_that_the_reader_may_not_see_leaves_their_book_as_it_was() {
    let mut hidden = 0;
    for seed in 0..12 {
        let mut specimen = seated(seed, 6).until(Step::Election);
        if seed % 2 == 1 {
            specimen = specimen.descended(2);
        }
        let mut before = books(&specimen);
        while specimen.scene().game.step() < Step::Battle {
            let events = specimen.play().to_vec();
            let after = books(&specimen);
            for (place, viewer) in VIEWERS.into_iter().enumerate() {
                let seen = events.iter().filter(|event| specimen.scene().game.may_see(viewer, event));
                // The other side's preparations move the step on, and that must not show either.
                if seen.clone().all(|event| matches!(event.fact, Fact::Opened { step: Step::Orders | Step::Tribunal }))
                {
                    assert!(before[place] == after[place], "seed {seed}, {viewer:?}: {events:?}");
                    hidden += events.len() - seen.count();
                }
            }
            before = after;
        }
    }
    assert!(hidden > 50, "{hidden}");
}

#[test]
fn a_sides_victory_reaches_nobody_else_until_the_war_ends() {
    let mut checked = 0;
    for (seed, step) in (0..18).zip([Step::Battle, Step::Rear, Step::Prisoners].into_iter().cycle()) {
        let mut specimen = seated(seed, 10).until(step);
        if specimen.scene().game.step() >= Step::PostsWar {
            continue;
        }
        let before = books(&specimen);
        let mut game = serde_json::to_value(specimen.scene().game).unwrap();
        game["war"]["victory"]["a"] = 777.into();
        specimen.table().game = serde_json::from_value(game).unwrap();
        let is_secret_score = |event: &Event| event.secrecy == Secrecy::UntilPeace(Side::A);
        specimen.history.retain(|event| !is_secret_score(event));
        let after = books(&specimen);
        let changed = std::array::from_fn(|place| before[place] != after[place]);
        assert_eq!(changed, [false, true, false], "seed {seed}");
        checked += 1;
    }
    assert!(checked >= 10, "{checked}");
}

#[test]
fn once_the_war_is_over_everyone_has_the_same_book_with_its_secrets_marked() {
    let specimen = seated(3, 10).until(Step::PostsWar);
    let [public, north, south] = books(&specimen);
    assert!(public == north && public == south);
    assert!(section(&public, "war").contains("Было тайной · Север") && !public.contains("Пока тайна"));
    assert!(section(&public, "secrets").contains("план боя"));
}

#[test]
fn the_seed_appears_only_at_the_end_and_its_hash_from_the_start() {
    for (step, shown) in [(Step::Creation, false), (Step::PostsAfter, false), (Step::Over, true)] {
        let specimen = seated(0xab, 4).until(step);
        let book = public(&Archive::of(&specimen));
        assert!(book.contains(&specimen.scene().game.seed().hash()));
        assert_eq!(book.contains(&"ab".repeat(32)), shown, "{step:?}");
    }
}

#[test]
fn drafts_are_not_shown() {
    for (step, shown) in [(Step::Creation, [false; 3]), (Step::Over, [true, true, false])] {
        let mut archive = Archive::of(&seated(1, 4).until(step));
        let papers = &mut archive.papers[0];
        (papers.story, papers.temper) = ("Моя история".into(), "Мой нрав".into());
        papers
            .texts
            .write(
                PostKind::Post(Part::Before),
                crate::campaign::User(1),
                &crate::campaign::Received {
                    message: 1, text: "Мой черновик".into(), sent: Default::default()
                },
            )
            .unwrap();
        let book = public(&archive);
        assert_eq!(["Моя история", "Мой нрав", "Мой черновик"].map(|text| book.contains(text)), shown);
    }
}
