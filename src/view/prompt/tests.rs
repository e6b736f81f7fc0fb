//! Prompts tapped at random over random games, with the game moving under them.

use std::collections::{BTreeMap, BTreeSet};

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    card::Button,
    rules::{Command, DecisionId, LifeChoice, Plan, Seats, Sentence, Stat, odds},
    view::{narration::specimen::Specimen, tap::Press},
};

fn draw(scene: Scene, decision: Decision, draft: Draft, page: Page) -> Card {
    Prompt { scene, decision, draft, papers: &Papers::default(), recall: &Html::default(), line: None }.card(page)
}

fn moves(card: &Card) -> Vec<(&str, Move)> {
    let taps = card.keyboard.iter().flatten().filter_map(|button| match button {
        Button::Tap { label, data, .. } => Some((label.as_str(), Press::decode(data).unwrap().tap)),
        _ => None,
    });
    taps.filter_map(|(label, tap)| if let Tap::Move(_, step) = tap { Some((label, step)) } else { None }).collect()
}

fn drafted(draft: Draft) -> Answer {
    match draft {
        Draft::Life(choice) => Answer::Life(choice),
        Draft::Plan(plan) => Answer::Plan(plan),
        _ => panic!("{draft:?} is no answer"),
    }
}

/// Where a button leads, once the rules have been asked about it.
fn follow(scene: Scene, decision: Decision, draft: Draft, page: Page, step: Move) -> (Draft, Page) {
    let (game, seat) = (scene.game, decision.seat);
    let allowed = |answer| assert_eq!(game.allows(decision, answer), Ok(()), "{step:?} on {page:?} of {draft:?}");
    let given = |answer| {
        allowed(answer);
        let prompt =
            Prompt { scene, decision, draft, papers: &Papers::default(), recall: &Html::default(), line: None };
        assert!(prompt.peril(answer) < Chance::CERTAIN || page == Page::Confirm(answer), "{answer:?} kills unasked");
        (draft, Page::Main)
    };
    let life = |old: LifeChoice, new: LifeChoice| {
        if game.allows(decision, Answer::Life(old)).is_ok() || new.cost() > old.cost() {
            allowed(Answer::Life(new));
        }
        (Draft::Life(new), Page::Main)
    };
    let plan = |plan| (Draft::Plan(plan), Page::Main);
    match (step, draft) {
        (Move::Answer(answer), _) => given(answer),
        (Move::Submit, _) => given(drafted(draft)),
        (Move::Show(next), _) => {
            match next {
                Page::Confirm(answer) => allowed(answer),
                Page::ConfirmPlan => allowed(drafted(draft)),
                _ => {}
            }
            (draft, next)
        }
        (Move::Occupy(occupation), Draft::Life(old)) => life(old, LifeChoice { occupation, ..old }),
        (Move::Drink(drink), Draft::Life(old)) => life(old, LifeChoice { drink, ..old }),
        (Move::Care(care), Draft::Life(old)) => life(old, LifeChoice { care, ..old }),
        (Move::Bonds(bonds), Draft::Life(old)) => life(old, LifeChoice { bonds, ..old }),
        (Move::Send(one, true), Draft::Plan(old)) => plan(Plan { fighters: old.fighters.with(one), ..old }),
        (Move::Send(one, false), Draft::Plan(old)) => plan(Plan { fighters: old.fighters.without(one), ..old }),
        (Move::SendAll(true), Draft::Plan(old)) => plan(Plan { fighters: game.compatriots(seat).with(seat), ..old }),
        (Move::SendAll(false), Draft::Plan(old)) => plan(Plan { fighters: Seats::NONE, ..old }),
        (Move::Deputy(deputy), Draft::Plan(old)) => plan(Plan { deputy, ..old }),
        _ => panic!("{step:?} means nothing to {draft:?}"),
    }
}

#[test]
fn every_button_of_every_page_is_accepted_by_the_rules() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut confirmed = 0;
    for seed in 0..30 {
        let mut specimen = Specimen::new(seed).until(Step::LifeBefore);
        let mut screens = BTreeMap::<DecisionId, (Draft, Page)>::new();
        while specimen.scene().game.step() != Step::Over {
            let scene = specimen.scene();
            for &decision in scene.game.decisions().iter().filter(|open| open.question != Question::Post).take(3) {
                let (draft, page) =
                    screens.entry(decision.id).or_insert((Draft::of(decision, scene.table), Page::Main));
                let card = draw(scene, decision, *draft, *page);
                let next: Vec<_> =
                    moves(&card).iter().map(|&(_, step)| follow(scene, decision, *draft, *page, step)).collect();
                confirmed += usize::from(matches!(page, Page::Confirm(_)));
                (*draft, *page) = *next.choose(&mut random).expect("a way on");
            }
            specimen.play();
        }
    }
    assert!(confirmed > 0);
}

/// The first life choice of a game in which seat 0 has this much wealth.
fn worth(wealth: i32) -> (Specimen, Decision) {
    let fits = |specimen: &Specimen| specimen.scene().game[Seat::try_from(0).unwrap()].stats[Stat::Wealth] == wealth;
    let mut specimen = (0..).map(Specimen::new).find(fits).unwrap();
    let game = &mut specimen.table().game;
    while game.step() == Step::Creation {
        game.apply(Command::Default { decision: game.first_awaited().unwrap().id }).unwrap();
    }
    let decision = game.first_awaited().unwrap();
    (specimen, decision)
}

fn give(specimen: &mut Specimen, from: Seat, amount: i32) {
    let game = &mut specimen.table().game;
    game.apply(Command::Give { from, to: game.victims(from).first().unwrap(), amount }).unwrap();
}

#[test]
fn a_choice_that_a_gift_made_too_dear_is_explained_and_can_be_made_cheaper() {
    let (mut specimen, decision) = worth(8);
    let choice = LifeChoice { care: true, ..LifeChoice::default() };
    give(&mut specimen, decision.seat, 4);
    let card = draw(specimen.scene(), decision, Draft::Life(choice), Page::Main);
    let offered = moves(&card);
    assert!(card.text.contains("не по карману") && !card.text.contains('☠'));
    assert!(offered.iter().all(|&(label, step)| step != Move::Submit && !label.contains('☠')));
    assert!(offered.iter().any(|&(_, step)| step == Move::Care(false)));
    for page in [
        Page::Confirm(Answer::Life(choice)),
        Page::Sealed,
        Page::Bonds,
        Page::Need(crate::rules::Strain::Health, decision.seat),
    ] {
        assert_eq!(draw(specimen.scene(), decision, Draft::Life(choice), page), card);
    }
}

#[test]
fn a_sealed_drink_shows_the_danger_that_a_gift_adds_and_a_fatal_one_is_confirmed() {
    let (mut specimen, open) = worth(8);
    let choice = LifeChoice { drink: true, ..LifeChoice::default() };
    let (answer, draft) = (Answer::Life(choice), Draft::Life(choice));
    let sealed = Decision { sealed: Some(answer), ..open };
    assert_eq!(odds::life(&specimen.scene().game[open.seat], choice), Chance::NEVER);
    assert!(!draw(specimen.scene(), sealed, draft, Page::Sealed).text.contains('☠'));
    give(&mut specimen, open.seat, 3);
    assert!(draw(specimen.scene(), sealed, draft, Page::Sealed).text.contains("☠ Риск выйти из игры: 30%"));
    give(&mut specimen, open.seat, 3);
    assert!(draw(specimen.scene(), sealed, draft, Page::Sealed).text.contains("☠ Твой персонаж этого не вынесет"));
    let card = draw(specimen.scene(), open, draft, Page::Main);
    assert!(moves(&card).contains(&("☠ Готово", Move::Show(Page::Confirm(answer)))));
}

#[test]
fn whoever_may_kill_a_close_one_is_told_of_the_grief_before_and_at_the_confirmation() {
    let mut seen = BTreeSet::new();
    for seed in 0..2000 {
        let mut specimen = Specimen::new(seed).until(Step::Plan);
        while specimen.scene().game.step() <= Step::Battle {
            let scene = specimen.scene();
            // Random judges seldom ask the deserter's friend, so everyone whom they could ask is.
            let requests = scene.game.decisions().iter().flat_map(|&open| match open.question {
                Question::Sentence { deserter, .. } => (scene.game.shooters(open.seat).iter())
                    .map(|seat| Decision { seat, question: Question::Shoot { deserter }, ..open })
                    .collect(),
                _ => Vec::new(),
            });
            for decision in scene.game.decisions().iter().copied().chain(requests) {
                let (kind, other, answer) = match decision.question {
                    Question::Sentence { deserter, .. } => ("sentence", deserter, Answer::Sentence(Sentence::Shoot)),
                    Question::Shoot { deserter } => ("shoot", deserter, Answer::Yes),
                    Question::Rescue { exposed } => ("rescue", exposed, Answer::No),
                    _ => continue,
                };
                let close = scene.game.close_ones(decision.seat).contains(other);
                let asks = scene.game.shooters(decision.seat).first().filter(|_| kind == "sentence");
                let asks = asks.map(|shooter| Page::Confirm(Answer::Sentence(Sentence::Ask(shooter))));
                for page in [Page::Main, Page::Shooters, Page::Confirm(answer)].into_iter().chain(asks) {
                    let text = draw(scene, decision, Draft::Idle, page).text;
                    assert_eq!(text.contains("ещё 3 Рассудка"), close, "{text}");
                }
                let card = draw(scene, decision, Draft::Idle, Page::Main);
                let counted = moves(&card).iter().any(|(label, _)| label.contains("Рассудок −5"));
                assert_eq!(counted, close && kind != "rescue");
                seen.extend(close.then_some(kind));
            }
            specimen.play();
        }
        if seen.len() == 3 {
            return;
        }
    }
    panic!("a close one was at stake only in {seen:?}");
}
