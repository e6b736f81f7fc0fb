//! Which campaigns may not be woken yet, because a prompt of theirs has not left or has only just left late.

use std::{
    collections::{BTreeMap, HashMap},
    time::{Duration, Instant},
};

use crate::{campaign::CampaignId, store::OutgoingId};

/// A prompt that waited longer than this gives its campaign as long again, up to [`LONGEST_GRACE`].
const LATE: Duration = Duration::from_secs(10);
const LONGEST_GRACE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Holds {
    /// Each with the moment since which it has waited.
    prompts: BTreeMap<(CampaignId, OutgoingId), Instant>,
    graces: HashMap<CampaignId, Instant>,
    /// The newest message when each campaign fell due. Later prompts do not hold it, or one restless player could.
    due: HashMap<CampaignId, OutgoingId>,
}

impl Holds {
    pub(super) fn add(&mut self, campaign: CampaignId, prompt: OutgoingId, now: Instant) {
        self.prompts.insert((campaign, prompt), now);
    }

    pub(super) fn remove(&mut self, campaign: CampaignId, outgoing: OutgoingId, now: Instant) {
        let Some(waited) = self.prompts.remove(&(campaign, outgoing)).map(|since| now - since) else { return };
        if waited > LATE && self.due.get(&campaign).is_none_or(|&newest| outgoing <= newest) {
            let grace = self.graces.entry(campaign).or_insert(now);
            *grace = (*grace).max(now + waited.min(LONGEST_GRACE));
        }
    }

    /// Downtime is given back to every campaign anyway, so it earns no grace.
    pub(super) fn note_outage(&mut self, now: Instant) {
        self.prompts.values_mut().for_each(|since| *since = now);
        self.graces.clear();
    }

    /// Those of the due campaigns that nothing holds.
    pub(super) fn release(&mut self, due: Vec<CampaignId>, newest: OutgoingId, now: Instant) -> Vec<CampaignId> {
        let earlier = std::mem::take(&mut self.due);
        let mut free = Vec::new();
        for campaign in due {
            let newest = earlier.get(&campaign).copied().unwrap_or(newest);
            let unsent = self.prompts.range((campaign, OutgoingId::default())..=(campaign, newest)).next().is_some();
            if unsent || self.graces.get(&campaign).is_some_and(|&until| until > now) {
                self.due.insert(campaign, newest);
            } else {
                free.push(campaign);
            }
        }
        free
    }

    pub(super) fn sweep(&mut self, now: Instant) {
        self.graces.retain(|_, until| *until > now);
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
