//! Runs the schedule against a clock and a Telegram of the test's own.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    engine::{Outgoing, samples::campaign},
    store::OutgoingId,
    telegram::delivery::{
        entry::Kind,
        job::{Lane, Outcome, Report, Turn},
        outbox::Outbox,
    },
};

/// Its answers take ten seconds more.
pub(super) const SLOW_CHAT: i64 = 13;
/// Their downloads hang for two minutes.
pub(super) const HANGING_CHATS: [i64; 2] = [14, 15];
pub(super) const MAKING: f64 = 2.0;

/// A message as Telegram got it: when, in seconds, and which of the messages.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) at: f64,
    pub(super) chat: i64,
    pub(super) outgoing: usize,
}

/// Messages, each with the second at which it is committed. A message is known by its place here.
#[derive(Default)]
pub(super) struct Script {
    pub(super) messages: Vec<(f64, Outgoing)>,
    /// That of the sample campaign.
    pub(super) deadline: Option<f64>,
}

#[derive(Default)]
pub(super) struct Run {
    /// In order of time, errands included.
    pub(super) arrivals: Vec<Arrival>,
    /// Those that stood in for an answer past the cap.
    pub(super) notices: Vec<Arrival>,
    /// How long each message took; `None` if it was not sent.
    pub(super) waits: Vec<Option<f64>>,
    /// When the deadline was let fire.
    pub(super) woken: Option<f64>,
    calls: Vec<(f64, i64)>,
}

impl Script {
    pub(super) fn of(messages: impl IntoIterator<Item = (f64, Outgoing)>) -> Self {
        Self { messages: messages.into_iter().collect(), deadline: None }
    }

    pub(super) fn post(&mut self, at: f64, outgoing: Outgoing) -> usize {
        self.messages.push((at, outgoing));
        self.messages.len() - 1
    }

    /// Fails if a flood limit is broken, or unless every message leaves the store exactly once.
    pub(super) fn run(&self) -> Run {
        let (start, mut dice, mut outbox) = (Instant::now(), ChaCha8Rng::seed_from_u64(1), Outbox::new(true));
        let at = |seconds| start + Duration::from_secs_f64(seconds);
        let mut order: Vec<_> = (0..self.messages.len()).collect();
        order.sort_by(|&one, &other| self.messages[one].0.total_cmp(&self.messages[other].0));
        let mut coming = (0..).zip(order.iter().map(|&index| &self.messages[index])).peekable();
        let mut run = Run { waits: vec![None; order.len()], ..Run::default() };
        let (mut now, mut flights, mut stored) = (start, BTreeMap::new(), BTreeSet::new());
        let (mut alarm, mut newest) = (self.deadline.map(at), OutgoingId::default());
        loop {
            while let Some((id, (_, outgoing))) = coming.next_if(|(_, (posted, _))| at(*posted) <= now) {
                newest = OutgoingId(id);
                stored.insert(newest);
                outbox.add(newest, outgoing, now);
            }
            if alarm.is_some_and(|alarm| alarm <= now) {
                let held = outbox.holds.release(vec![campaign()], newest, now).is_empty();
                alarm = held.then(|| now + Duration::from_millis(100));
                run.woken = Some((now - start).as_secs_f64());
            }
            while let Some(turn) = outbox.take(now) {
                let (landed, report) = run.serve(&turn, &order, start, now, &mut dice);
                flights.insert((landed, turn.chat, turn.lane.track()), (turn, report));
            }
            let posted = coming.peek().map(|(_, (posted, _))| at(*posted));
            let landed = flights.keys().next().map(|&(landed, ..)| landed);
            let Some(next) = [posted, landed, alarm, outbox.next_change(now)].into_iter().flatten().min() else {
                break;
            };
            now = next;
            if landed == Some(now) {
                let (_, (turn, report)) = flights.pop_first().unwrap();
                assert!(outbox.finish(turn, &report, now).iter().all(|id| stored.remove(id)), "it left twice");
            }
        }
        assert_eq!(stored, BTreeSet::new(), "these never left");
        run.arrivals.sort_by(|one, other| one.at.total_cmp(&other.at));
        run.arrivals.iter().for_each(|it| run.waits[it.outgoing] = Some(it.at - self.messages[it.outgoing].0));
        run.assert_within_limits();
        run
    }
}

impl Run {
    pub(super) fn order(&self) -> Vec<usize> {
        self.arrivals.iter().map(|arrival| arrival.outgoing).collect()
    }

    /// Fails if one of them was not sent.
    pub(super) fn longest_wait(&self, messages: &[usize]) -> f64 {
        messages.iter().map(|&message| self.waits[message].expect("it is sent")).reduce(f64::max).expect("some")
    }

    /// Each way of a call takes 10 to 50 ms, and a commit 2 ms. A replacement takes two calls.
    fn serve(
        &mut self,
        turn: &Turn,
        order: &[usize],
        start: Instant,
        now: Instant,
        dice: &mut ChaCha8Rng,
    ) -> (Instant, Report) {
        let (chat, commit) = (turn.chat.0, Duration::from_millis(2));
        let Some(job) = turn.job.as_ref().filter(|_| turn.lane != Lane::Notes) else {
            return (now + commit, Report::default());
        };
        if turn.lane == Lane::Making {
            return (now + Duration::from_secs_f64(MAKING), Report { answered: None, outcome: Outcome::Made });
        }
        let mut way = || Duration::from_millis(dice.random_range(10..50));
        let hangs = turn.lane == Lane::Portraits && HANGING_CHATS.contains(&chat);
        let arrived = now + way() + Duration::from_secs(u64::from(hangs) * 120);
        let answered = arrived + way() + Duration::from_secs(u64::from(chat == SLOW_CHAT) * 10);
        let arrival = Arrival { at: (arrived - start).as_secs_f64(), chat, outgoing: order[job.id.0 as usize] };
        let paced = Lane::PACED.contains(&turn.lane);
        self.calls.extend(paced.then_some((arrival.at, chat)));
        let mut outcome = Outcome::Done;
        match job.entry.kind {
            Kind::Replace if !job.entry.unfinished => outcome = Outcome::Unfinished,
            Kind::Notice => self.notices.push(arrival),
            _ => self.arrivals.push(arrival),
        }
        (answered + commit, Report { answered: paced.then_some(answered), outcome })
    }

    fn assert_within_limits(&mut self) {
        self.calls.sort_by(|one, other| one.0.total_cmp(&other.0));
        assert!(self.calls.windows(31).all(|run| run[30].0 - run[0].0 >= 1.0), "over 30 a second");
        let mut chats: BTreeMap<i64, Vec<f64>> = BTreeMap::new();
        self.calls.iter().for_each(|&(at, chat)| chats.entry(chat).or_default().push(at));
        for (chat, times) in chats {
            assert!(chat > 0 || times.windows(21).all(|run| run[20] - run[0] >= 60.0), "over 20 a minute in {chat}");
            times.iter().fold(0.0_f64, |busy_until, &at| {
                assert!(busy_until - at <= 4.0, "too fast in {chat}");
                busy_until.max(at) + 1.0
            });
        }
    }
}
