//! Where the rest of the bot speaks to delivery.

use tokio::sync::{mpsc, oneshot, watch};

use super::outgoing::Outgoing;
use crate::{campaign::CampaignId, store::LetterId};

/// While another process holds the lease, nobody is behind it.
#[derive(Default)]
pub(crate) struct Counter(watch::Sender<Option<mpsc::UnboundedSender<Request>>>);

pub(crate) enum Request {
    Posted { previous: LetterId, first: LetterId, letters: Vec<Outgoing> },
    Release(Vec<CampaignId>, oneshot::Sender<Vec<CampaignId>>),
    Outage,
    Hurry,
}

impl Counter {
    /// Delivery takes its place for a new term.
    pub(crate) fn open(&self) -> mpsc::UnboundedReceiver<Request> {
        let (sender, requests) = mpsc::unbounded_channel();
        self.0.send_replace(Some(sender));
        requests
    }

    /// Saves delivery from reading back what was just committed.
    pub(crate) fn hand_in(&self, previous: LetterId, first: LetterId, letters: Vec<Outgoing>) {
        if !letters.is_empty() {
            self.send(Request::Posted { previous, first, letters });
        }
    }

    /// Those of the due campaigns whose prompts have left.
    pub(crate) async fn release(&self, due: Vec<CampaignId>) -> Vec<CampaignId> {
        let (reply, free) = oneshot::channel();
        self.send(Request::Release(due, reply));
        free.await.unwrap_or_default()
    }

    pub(crate) fn note_outage(&self) {
        self.send(Request::Outage);
    }

    pub(crate) fn hurry(&self) {
        self.send(Request::Hurry);
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &*self.0.borrow() {
            _ = requests.send(request);
        }
    }
}
