//! Who has lately joined or left the lobby, for the host's one message about it.

use serde::{Deserialize, Serialize};

use super::{Campaign, MINUTE, Phase, Place, Seconds, Time, User};

/// For this long one message grows. Then a new one is worth a notification.
const SPELL: Seconds = 10 * MINUTE;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arrivals {
    /// When the message was sent.
    pub(crate) since: Time,
    pub(crate) joined: Vec<User>,
    /// Nothing but their number is kept of those who have gone.
    pub(crate) left: u16,
}

impl Campaign {
    /// Notes what a person has just done to their own place. The host needs no telling of the host's.
    pub(crate) fn note_arrival(&mut self, user: User, before: Option<Place>, now: Time) {
        let [was, is] = [before, self.place(user)].map(|place| matches!(place, Some(Place::Waiting(_))));
        if was == is || self.is_host(user) || self.phase() != Phase::Lobby {
            return;
        }
        let arrivals = &mut self.chair.arrivals;
        arrivals.take_if(|it| now - it.since >= SPELL);
        let arrivals = arrivals.get_or_insert(Arrivals { since: now, ..Arrivals::default() });
        arrivals.joined.extend(is.then_some(user));
        arrivals.left = arrivals.left.saturating_add(was.into());
    }
}
