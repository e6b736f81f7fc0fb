//! Which campaigns may not be woken yet, because a prompt of theirs has not left or has only just left late.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use crate::{campaign::CampaignId, store::OutgoingId};

/// A prompt that waited longer than this gives its campaign as long again, up to [`LONGEST_GRACE`].
const LATE: Duration = Duration::from_secs(10);
const LONGEST_GRACE: Duration = Duration::from_secs(60);
/// A prompt behind more of its player's own doings than this holds the others only for [`LATE`] past the deadline.
const MOST_OWN_AHEAD: usize = 8;
/// What one of those can take: two calls.
const OWN_DELAY: Duration = Duration::from_secs(2);

struct Hold {
    prompt: OutgoingId,
    /// Since when it has waited through no fault of its player's.
    since: Instant,
    restless: bool,
}

#[derive(Clone, Copy)]
struct Due {
    since: Instant,
    /// The newest message at that moment. Later prompts do not hold the campaign, or one restless player could.
    newest: OutgoingId,
}

#[derive(Default)]
pub(super) struct Holds {
    prompts: HashMap<CampaignId, Vec<Hold>>,
    graces: HashMap<CampaignId, Instant>,
    due: HashMap<CampaignId, Due>,
}

impl Holds {
    pub(super) fn add(&mut self, campaign: CampaignId, prompt: OutgoingId, now: Instant) {
        self.prompts.entry(campaign).or_default().push(Hold { prompt, since: now, restless: false });
    }

    /// Notes how many messages that its own player has caused are ahead of a prompt.
    pub(super) fn blame(&mut self, campaign: CampaignId, prompt: OutgoingId, own_ahead: usize, now: Instant) {
        let mut holds = self.prompts.get_mut(&campaign).into_iter().flatten();
        let Some(hold) = holds.rfind(|hold| hold.prompt == prompt).filter(|_| own_ahead > 0) else { return };
        hold.restless |= own_ahead > MOST_OWN_AHEAD;
        hold.since = hold.since.max(now + OWN_DELAY * own_ahead.min(MOST_OWN_AHEAD) as u32);
    }

    /// For a prompt that another stands for.
    pub(super) fn forget(&mut self, campaign: CampaignId, prompt: OutgoingId) {
        self.take(campaign, prompt);
    }

    /// For a prompt that has left.
    pub(super) fn remove(&mut self, campaign: CampaignId, prompt: OutgoingId, now: Instant) {
        let Some(hold) = self.take(campaign, prompt).filter(|hold| !hold.restless) else { return };
        let waited = now.saturating_duration_since(hold.since);
        if waited > LATE && self.due.get(&campaign).is_none_or(|due| prompt <= due.newest) {
            let grace = self.graces.entry(campaign).or_insert(now);
            *grace = (*grace).max(now + waited.min(LONGEST_GRACE));
        }
    }

    /// Downtime is given back to every campaign anyway, so it earns no grace.
    pub(super) fn note_outage(&mut self, now: Instant) {
        self.prompts.values_mut().flatten().for_each(|hold| hold.since = now);
        self.graces.clear();
    }

    /// Those of the due campaigns that nothing holds.
    pub(super) fn release(&mut self, due: Vec<CampaignId>, newest: OutgoingId, now: Instant) -> Vec<CampaignId> {
        let earlier = std::mem::take(&mut self.due);
        let mut free = Vec::new();
        for campaign in due {
            let due = earlier.get(&campaign).copied().unwrap_or(Due { since: now, newest });
            let mut unsent = self.prompts.get(&campaign).into_iter().flatten().filter(|hold| hold.prompt <= due.newest);
            if unsent.any(|hold| !hold.restless || now < due.since + LATE)
                || self.graces.get(&campaign).is_some_and(|&until| until > now)
            {
                self.due.insert(campaign, due);
            } else {
                free.push(campaign);
            }
        }
        free
    }

    pub(super) fn sweep(&mut self, now: Instant) {
        self.graces.retain(|_, until| *until > now);
    }

    fn take(&mut self, campaign: CampaignId, prompt: OutgoingId) -> Option<Hold> {
        let holds = self.prompts.get_mut(&campaign)?;
        let hold = holds.swap_remove(holds.iter().position(|hold| hold.prompt == prompt)?);
        if holds.is_empty() {
            self.prompts.remove(&campaign);
        }
        Some(hold)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn campaigns() -> [CampaignId; 2] {
        ["aaaaaaaa", "bbbbbbbb"].map(|id| id.parse().unwrap())
    }

    #[test]
    fn only_a_prompt_from_before_the_deadline_holds_and_only_its_own_campaign() {
        let ([one, other], now, mut holds) = (campaigns(), Instant::now(), Holds::default());
        holds.add(one, OutgoingId(1), now);
        assert_eq!(holds.release(vec![one, other], OutgoingId(1), now), [other]);
        holds.add(one, OutgoingId(2), now);
        holds.remove(one, OutgoingId(1), now);
        assert_eq!(holds.release(vec![one], OutgoingId(2), now), [one]);
    }

    #[test]
    fn a_prompt_that_left_late_leaves_time_to_answer() {
        let ([one, _], start, mut holds) = (campaigns(), Instant::now(), Holds::default());
        let at = |seconds| start + Duration::from_secs(seconds);
        holds.add(one, OutgoingId(1), start);
        holds.remove(one, OutgoingId(1), at(300));
        assert_eq!(holds.release(vec![one], OutgoingId(1), at(359)), []);
        assert_eq!(holds.release(vec![one], OutgoingId(1), at(360)), [one]);
    }
}
