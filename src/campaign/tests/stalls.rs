//! Whatever happens to a campaign and to its people, it ends.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    campaign::{Code, DAY, HostAct, MINUTE, Outage, Quiet, Seconds},
    rules::{Decision, Monkey, Question, Step},
};

const PACES: [Option<Lengths>; 3] = [Some(Lengths::DAYS), Some(Lengths::EVENING), None];
const KINDS: usize = 18;

/// A new kind of question does not compile here until it is counted.
fn kind(question: Question) -> usize {
    match question {
        Question::Creation => 0,
        Question::Life => 1,
        Question::Proposal { .. } => 2,
        Question::Loss { .. } => 3,
        Question::Post => 4,
        Question::Bid => 5,
        Question::Plan => 6,
        Question::Order => 7,
        Question::Sentence { .. } => 8,
        Question::Shoot { .. } => 9,
        Question::Penal => 10,
        Question::Call => 11,
        Question::Rescue { .. } => 12,
        Question::Verdict { .. } => 13,
        Question::Offer { .. } => 14,
        Question::Camp => 15,
        Question::Execution { .. } => 16,
        Question::Exchange { .. } => KINDS - 1,
    }
}

/// For every kind of question, the moments in several games at which a person has just been asked it.
fn moments() -> Vec<(Sitting, Decision)> {
    const EACH: usize = 4;
    let mut found = BTreeMap::<usize, Vec<_>>::new();
    for seed in 0..200 {
        let mut sitting = Sitting::begin(seed, 7, 4, PACES[seed as usize % 2]);
        let (mut monkey, mut met) = (Monkey::new(seed), Vec::new());
        while sitting.is_running() {
            sitting.commit();
            for &decision in sitting.game().decisions().iter().filter(|decision| decision.is_awaited()) {
                let moments = found.entry(kind(decision.question)).or_default();
                if moments.len() < EACH && !met.contains(&kind(decision.question)) {
                    met.push(kind(decision.question));
                    moments.push((sitting.clone(), decision));
                }
            }
            sitting.campaign.play(monkey.any(sitting.game()), NOON).ok();
        }
        if found.values().map(Vec::len).sum::<usize>() == KINDS * EACH {
            return found.into_values().flatten().collect();
        }
    }
    panic!("some kinds are too rare: {:?}", found.iter().map(|(kind, all)| (kind, all.len())).collect::<Vec<_>>());
}

fn is_awaited(sitting: &Sitting, decision: Decision) -> bool {
    sitting.game().decision(decision.id).is_some_and(|open| open.is_awaited())
}

fn owner(sitting: &Sitting, decision: Decision) -> User {
    sitting.table()[decision.seat].user().unwrap()
}

#[test]
fn silence_settles_every_kind_of_decision_at_its_deadline() {
    for (mut sitting, decision) in moments() {
        let due = sitting.table().timers.due(decision.id).unwrap();
        while is_awaited(&sitting, decision) {
            sitting.ring();
        }
        assert!(sitting.now <= due, "{decision:?}");
        sitting.run_down();
    }
}

#[test]
fn leaving_settles_every_kind_of_decision_at_once() {
    for (mut sitting, decision) in moments() {
        sitting.campaign.leave(owner(&sitting, decision), NOON).unwrap();
        assert!(!is_awaited(&sitting, decision), "{decision:?}");
        sitting.run_down();
    }
}

#[test]
fn blocking_the_bot_holds_up_no_kind_of_decision() {
    for (mut sitting, decision) in moments() {
        sitting.campaign.set_reachable(owner(&sitting, decision), false, NOON);
        assert!(decision.question.is_main() || !is_awaited(&sitting, decision), "{decision:?}");
        sitting.run_down();
    }
}

#[test]
fn death_leaves_nothing_asked_of_a_character_but_words() {
    for (mut sitting, decision) in moments() {
        sitting.campaign.table.as_mut().unwrap().game.strike_down(decision.seat);
        sitting.campaign.advance(NOON);
        let written = matches!(decision.question, Question::Creation | Question::Post);
        assert_eq!(is_awaited(&sitting, decision), written, "{decision:?}");
        sitting.run_down();
    }
}

#[test]
fn a_two_day_outage_takes_no_time_from_any_kind_of_decision() {
    for (mut sitting, decision) in moments() {
        let left = |sitting: &Sitting| {
            sitting.campaign.pace.between(sitting.now, sitting.table().timers.due(decision.id).unwrap())
        };
        let before = left(&sitting);
        sitting.now = NOON + 2 * DAY + 777 * MINUTE;
        sitting.campaign.absorb(&[Outage { number: 1, from: NOON, to: sitting.now, restored: false }]);
        sitting.campaign.wake(sitting.now);
        assert_eq!(left(&sitting), before, "{decision:?}");
        assert!(sitting.commit().resend.contains(decision.seat));
    }
}

#[test]
fn one_whose_second_silence_closes_the_election_is_not_elected() {
    let mut elections = 0;
    for seed in 0..20 {
        let mut sitting = Sitting::begin(seed, 4, 0, Some(Lengths::EVENING));
        let (sleeper, comrade) = (sitting.seat(0), sitting.seat(2));
        while sitting.game().step() <= Step::Election {
            // Seen during Creation, so that Life choice is the first miss and the bid the second.
            let others = sitting.game().decisions().iter().filter(|open| open.is_awaited());
            match others.copied().find(|open| open.seat != sleeper || open.question == Question::Creation) {
                Some(open) => sitting.campaign.play(Command::Default { decision: open.id }, sitting.now).unwrap(),
                None => sitting.ring(),
            }
        }
        if sitting.game()[sleeper].in_play() && sitting.game()[comrade].in_play() {
            assert!(sitting.game().commands(comrade), "seed {seed}");
            elections += 1;
        }
    }
    assert!(elections >= 10);
}

/// One random thing that can happen to a running campaign. Many are refused.
fn disturb(sitting: &mut Sitting, monkey: &mut Monkey, rng: &mut ChaCha8Rng) {
    let user = User(rng.random_range(0..9));
    let seat = *Vec::from(sitting.game().seats()).choose(rng).unwrap();
    let span: Seconds = *[MINUTE, DAY, 3 * DAY].choose(rng).unwrap();
    let (command, alarm, span) = (monkey.any(sitting.game()), sitting.alarm(), rng.random_range(1..span));
    let Sitting { campaign, now, .. } = sitting;
    let outcome = match rng.random_range(0..40) {
        0..4 => return sitting.ring(),
        4..6 => return *now = (*now + span).min(alarm + -1),
        6 => {
            let outage = Outage { number: campaign.outage + 1, from: *now, to: *now + span, restored: span % 9 == 0 };
            *now = outage.to;
            return campaign.absorb(&[outage]);
        }
        7..12 => return campaign.notice(if span % 5 == 0 { HOST } else { user }, *now),
        12..14 => return campaign.set_reachable(user, span % 3 > 0, *now),
        14 if span % 4 == 0 => return campaign.forget(user, *now),
        14 => campaign.leave(user, *now),
        15..17 => campaign.admit(user, "Latecomer").and_then(|()| campaign.take_seat(user, seat, *now)),
        17 => campaign
            .offer_seat(seat, Code::random(rng))
            .and_then(|code| campaign.inherit_seat(user, "Heir", code, *now)),
        18 => {
            let mut pace = campaign.pace.with_lengths(*PACES.choose(rng).unwrap());
            pace.quiet = Quiet { from: rng.random_range(0..24), to: rng.random_range(0..24) }.checked().ok();
            campaign.set_pace(pace, *now)
        }
        19 => campaign.vote(user, campaign.candidate().unwrap_or(user), *now),
        20..24 => {
            use HostAct::*;
            let acts =
                [Pause, Resume, Resume, ExtendShort, ExtendLong, CloseStep, Nudge, ToComputer(seat), PassRole(user)];
            campaign.act(*acts.choose(rng).unwrap(), *now)
        }
        _ if matches!(command, Command::Default { .. } | Command::EndBattle | Command::StandBack { .. }) => Ok(()),
        _ => campaign.play(command, *now),
    };
    outcome.ok();
}

#[test]
fn after_any_disturbances_a_campaign_has_an_alarm_ends_by_itself_and_replays() {
    for seed in 0..300 {
        let (mut monkey, mut rng) = (Monkey::new(seed), ChaCha8Rng::seed_from_u64(!seed));
        let mut sitting = Sitting::begin(seed, 1 + seed % 7, 1 + seed as usize % 4, PACES[seed as usize % 3]);
        let mut held = BTreeMap::new();
        for _ in 0..rng.random_range(0..300) {
            sitting.commit();
            if !sitting.is_running() {
                break;
            }
            disturb(&mut sitting, &mut monkey, &mut rng);
            sitting.assert_sound();
            held.retain(|&user, _| sitting.campaign.member(user).is_some());
            for (seat, user) in sitting.game().seats().iter().filter_map(|it| Some((it, sitting.table()[it].user()?))) {
                assert_eq!(sitting.campaign.seat(user), Some(seat), "seed {seed}");
                if let Some(old) = held.insert(user, seat).filter(|&old| old != seat) {
                    assert!(!sitting.game()[old].in_play(), "a second seat beside one in play, seed {seed}");
                }
            }
        }
        sitting.commit();
        sitting.campaign = serde_json::from_str(&serde_json::to_string(&sitting.campaign).unwrap()).unwrap();
        sitting.run_down();
        let mut replayed = Game::replay(sitting.game().seed(), &sitting.game().setup(), &sitting.log).unwrap();
        drop(replayed.drain_events());
        assert_eq!(&replayed, sitting.game(), "seed {seed}");
    }
}

#[test]
fn no_way_of_missing_an_offer_counts_as_refusing_it() {
    let offers = moments().into_iter().filter(|(_, decision)| matches!(decision.question, Question::Offer { .. }));
    for (sitting, offer) in offers {
        let user = owner(&sitting, offer);
        let ways: [&dyn Fn(&mut Sitting); 4] = [
            &|sitting| {
                while is_awaited(sitting, offer) {
                    sitting.ring();
                }
            },
            &|sitting| sitting.campaign.set_reachable(user, false, NOON),
            &|sitting| sitting.campaign.act(HostAct::CloseStep, NOON).unwrap(),
            &|sitting| sitting.campaign.leave(user, NOON).unwrap(),
        ];
        for miss in ways {
            let mut sitting = sitting.clone();
            miss(&mut sitting);
            assert!(!sitting.game().may_offer(offer.seat), "{offer:?}");
            sitting.run_down();
            assert_ne!(sitting.game()[offer.seat].exit, Some(crate::rules::Exit::Executed));
        }
    }
}
