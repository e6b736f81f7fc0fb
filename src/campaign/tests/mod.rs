//! Campaigns played with no bot around them, so that thousands of cases cost a second.

mod chair;
mod clock;
mod stalls;

use super::{Alarm, Campaign, Gender, Lengths, News, Persona, Phase, Table, Time, User, War};
use crate::rules::{BySide, Command, Game, Seat, Seed};

/// Noon in Moscow.
const NOON: Time = Time(1_894_266_000);
const HOST: User = User(100);

/// A campaign, its clock and its log.
#[derive(Clone)]
struct Sitting {
    campaign: Campaign,
    now: Time,
    log: Vec<Command>,
}

impl Sitting {
    /// People are users 0, 1, 2… and the host does not play.
    fn begin(seed: u64, people: u64, muster: usize, lengths: Option<Lengths>) -> Self {
        let war = War { title: "War".into(), sides: BySide { a: "A".into(), b: "B".into() } };
        let (id, code) = ("campaign".parse().unwrap(), "campaigncampaign".parse().unwrap());
        let mut campaign = Campaign::open(id, code, seed as u32, war, 0, NOON);
        campaign.pace = campaign.pace.with_lengths(lengths);
        campaign.admit(HOST, "Host").unwrap();
        campaign.appoint(HOST, NOON);
        (0..people).for_each(|user| campaign.join(User(user), "Player").unwrap());
        campaign.fill(Some(muster)).unwrap();
        let mut numbers = 0..;
        let personas = |_| Persona { name: numbers.next().unwrap().to_string(), gender: Gender::Female };
        let seed = Seed(std::array::from_fn(|place| seed.to_le_bytes()[place % 8]));
        campaign.begin(seed, personas, NOON).unwrap();
        Self { campaign, now: NOON, log: Vec::new() }
    }

    fn table(&self) -> &Table {
        self.campaign.table.as_ref().unwrap()
    }

    fn game(&self) -> &Game {
        &self.table().game
    }

    fn is_running(&self) -> bool {
        self.campaign.phase() == Phase::Running
    }

    fn seat(&self, user: u64) -> Seat {
        self.campaign.seat(User(user)).unwrap()
    }

    fn alarm(&self) -> Time {
        let Alarm::Deadline(time) = self.campaign.alarm(self.now) else { panic!("a running game has no deadline") };
        time
    }

    /// Lets the next alarm ring.
    fn ring(&mut self) {
        self.now = self.now.max(self.alarm());
        self.campaign.wake(self.now);
    }

    /// Ends a turn, as the bot does.
    fn commit(&mut self) -> News {
        let news = std::mem::take(&mut self.campaign.news);
        self.log.extend(&news.log);
        news
    }

    /// What must hold between any two turns.
    fn assert_sound(&self) {
        if !self.is_running() {
            return;
        }
        assert!(self.alarm() > self.now, "the alarm would ring for ever");
        let table = self.table();
        let awaited: Vec<_> = table.game.decisions().iter().filter(|decision| decision.is_awaited()).collect();
        assert!(awaited.iter().all(|decision| table[decision.seat].user().is_some()), "a computer is awaited");
        if self.campaign.pause().is_none() {
            assert!(awaited.iter().any(|decision| table[decision.seat].is_present()), "only the absent are awaited");
            let timed = self.campaign.pace.lengths.is_some();
            assert!(awaited.iter().all(|decision| table.timers.due(decision.id).is_some() == timed));
        }
    }

    /// Nobody does anything any more.
    fn run_down(&mut self) {
        for _ in 0..200 {
            self.commit();
            self.assert_sound();
            if !self.is_running() {
                return assert_eq!(self.campaign.phase(), Phase::Finished);
            }
            self.ring();
        }
        panic!("stalled in {:?} on {:?}", self.game().step(), self.game().decisions());
    }
}
