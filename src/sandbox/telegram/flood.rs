//! Flood limits: a message a second in a chat, 20 a minute in a group, 30 a second in all. Edits count.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use super::{ids::ChatId, refusal::Refusal};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
/// Telegram says only that short bursts pass. This many at once do here.
const BURST: u32 = 5;
const GROUP_MINUTE: usize = 20;
const BOT_SECOND: usize = 30;

#[derive(Default)]
pub(super) struct Flood {
    all: Recent,
    groups: HashMap<ChatId, Recent>,
    /// When the chat's messages so far would have ended, at one a second.
    busy_until: HashMap<ChatId, Instant>,
}

#[derive(Default)]
struct Recent(VecDeque<Instant>);

impl Recent {
    fn wait(&mut self, most: usize, span: Duration, now: Instant) -> Duration {
        while self.0.pop_front_if(|sent| *sent + span <= now).is_some() {}
        self.0.front().filter(|_| self.0.len() >= most).map_or(Duration::ZERO, |oldest| *oldest + span - now)
    }
}

impl Flood {
    pub(super) fn admit(&mut self, chat: ChatId, now: Instant) -> Result<(), Refusal> {
        let busy_until = self.busy_until.get(&chat).map_or(now, |until| now.max(*until));
        let mut group = (chat < 0).then(|| self.groups.entry(chat).or_default());
        let wait = (busy_until - now)
            .saturating_sub(SECOND * (BURST - 1))
            .max(self.all.wait(BOT_SECOND, SECOND, now))
            .max(group.as_mut().map_or(Duration::ZERO, |group| group.wait(GROUP_MINUTE, MINUTE, now)));
        if !wait.is_zero() {
            return Err(Refusal::too_many_requests(wait.as_secs() + u64::from(wait.subsec_nanos() > 0)));
        }
        self.busy_until.insert(chat, busy_until + SECOND);
        self.all.0.push_back(now);
        if let Some(group) = group {
            group.0.push_back(now);
        }
        Ok(())
    }
}
