//! The players' vote to replace a host who has vanished.

use super::{Campaign, DAY, MINUTE, Notice, Rebuff, Seconds, Time, User};

/// However fast the pace, a host is not replaced for a shorter silence.
const LEAST_PATIENCE: Seconds = 10 * MINUTE;

impl Campaign {
    /// Whether the host is gone, or has been silent for a whole long deadline.
    pub(crate) fn host_has_vanished(&self, now: Time) -> bool {
        let host = self.chair.host.and_then(|host| self.member(host));
        let patience = self.pace.lengths.map_or(DAY, |lengths| lengths.long.clamp(LEAST_PATIENCE, DAY));
        host.is_none() || now - self.chair.seen >= patience
    }

    /// The players who are around, but for the host.
    fn electors(&self) -> impl Iterator<Item = User> {
        let present = |seat| self.table.as_ref().is_some_and(|table| table[seat].is_present());
        let around = self.readers().filter(move |member| member.plays() && member.seat().is_none_or(present));
        around.map(|member| member.user).filter(|&user| !self.is_host(user))
    }

    pub(crate) fn majority(&self) -> usize {
        self.electors().count() / 2 + 1
    }

    /// Who stands for the host's role. One who has since left or become absent stands no longer.
    pub(crate) fn candidate(&self) -> Option<User> {
        self.chair.ballot.first().copied().filter(|&first| self.electors().any(|user| user == first))
    }

    /// A player stands for the host's role, or backs the one who does.
    pub(crate) fn vote(&mut self, voter: User, candidate: User, now: Time) -> Result<(), Rebuff> {
        self.require_live()?;
        Rebuff::HostIsHere.unless(self.host_has_vanished(now))?;
        Rebuff::NotPlaying.unless(self.electors().any(|user| user == voter))?;
        Rebuff::Stale.unless(self.candidate().unwrap_or(voter) == candidate)?;
        let mut ballot = if self.candidate().is_some() { self.chair.ballot.clone() } else { Vec::new() };
        let again = ballot.contains(&voter);
        ballot.extend((!again).then_some(voter));
        // The table may have shrunk since, so that the same votes are now enough.
        if self.electors().filter(|user| ballot.contains(user)).count() >= self.majority() {
            self.appoint(candidate, now);
            self.news.notices.push(Notice::NewHost(candidate));
            return Ok(());
        }
        Rebuff::Already.unless(!again)?;
        self.chair.ballot = ballot;
        if voter == candidate {
            self.news.notices.push(Notice::Candidate(candidate));
        }
        Ok(())
    }
}
