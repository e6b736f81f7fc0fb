//! Where the rest of the bot speaks to delivery.

use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot, watch};

use super::outgoing::Outgoing;
use crate::{campaign::CampaignId, store::OutgoingId};

/// Delivery reports every few seconds, unless it hangs.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// While another process holds the lease, requests go nowhere.
#[derive(Default)]
pub(crate) struct DeliveryHandle {
    requests: watch::Sender<Option<mpsc::UnboundedSender<DeliveryRequest>>>,
    /// From when delivery counts as stuck, unless it reports again.
    stuck_at: watch::Sender<Option<Instant>>,
}

pub(crate) enum DeliveryRequest {
    Posted { previous: OutgoingId, first: OutgoingId, messages: Vec<Outgoing> },
    Release(Vec<CampaignId>, oneshot::Sender<Vec<CampaignId>>),
    Outage,
    Hurry,
}

impl DeliveryHandle {
    /// Gives the requests to a new term's delivery.
    pub(crate) fn open(&self) -> mpsc::UnboundedReceiver<DeliveryRequest> {
        let (sender, requests) = mpsc::unbounded_channel();
        self.report(false);
        self.requests.send_replace(Some(sender));
        requests
    }

    /// Saves delivery from reading back what was just committed.
    pub(crate) fn announce(&self, previous: OutgoingId, first: OutgoingId, messages: Vec<Outgoing>) {
        if !messages.is_empty() {
            self.send(DeliveryRequest::Posted { previous, first, messages });
        }
    }

    /// Those of the due campaigns whose prompts have left.
    pub(crate) async fn release(&self, due: Vec<CampaignId>) -> Vec<CampaignId> {
        let (reply, free) = oneshot::channel();
        self.send(DeliveryRequest::Release(due, reply));
        free.await.unwrap_or_default()
    }

    pub(crate) fn note_outage(&self) {
        self.send(DeliveryRequest::Outage);
    }

    pub(crate) fn hurry(&self) {
        self.send(DeliveryRequest::Hurry);
    }

    pub(crate) fn report(&self, stuck: bool) {
        self.stuck_at.send_replace(Some(Instant::now() + if stuck { Duration::ZERO } else { LONGEST_SILENCE }));
    }

    /// Never so in a process that does not deliver.
    pub(crate) fn is_stuck(&self, now: Instant) -> bool {
        self.requests.borrow().as_ref().is_some_and(|requests| !requests.is_closed())
            && self.stuck_at.borrow().is_some_and(|at| at <= now)
    }

    fn send(&self, request: DeliveryRequest) {
        if let Some(requests) = &*self.requests.borrow() {
            _ = requests.send(request);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delivery_is_stuck_when_it_says_so_or_falls_silent_and_only_during_its_term() {
        let handle = DeliveryHandle::default();
        let stuck = || [Duration::ZERO, LONGEST_SILENCE].map(|later| handle.is_stuck(Instant::now() + later));
        assert_eq!(stuck(), [false, false]);
        let term = handle.open();
        assert_eq!(stuck(), [false, true]);
        handle.report(true);
        assert_eq!(stuck(), [true, true]);
        drop(term);
        assert_eq!(stuck(), [false, false]);
    }
}
