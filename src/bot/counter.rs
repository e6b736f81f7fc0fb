//! Where the rest of the bot speaks to delivery.

use tokio::sync::{mpsc, oneshot, watch};

use crate::{campaign::CampaignId, store::LetterId, view::letter::Outgoing};

/// While another process holds the lease, nobody is behind it.
#[derive(Default)]
pub(super) struct Counter(watch::Sender<Option<mpsc::UnboundedSender<Request>>>);

pub(super) enum Request {
    Posted { previous: LetterId, first: LetterId, letters: Vec<Outgoing> },
    Release(Vec<CampaignId>, oneshot::Sender<Vec<CampaignId>>),
    Outage,
    Hurry,
}

impl Counter {
    /// Delivery takes its place for a new term.
    pub(super) fn open(&self) -> mpsc::UnboundedReceiver<Request> {
        let (sender, requests) = mpsc::unbounded_channel();
        self.0.send_replace(Some(sender));
        requests
    }

    /// Saves delivery from reading back what was just committed.
    pub(super) fn hand_in(&self, previous: LetterId, first: LetterId, letters: Vec<Outgoing>) {
        if !letters.is_empty() {
            self.send(Request::Posted { previous, first, letters });
        }
    }

    /// Those of the due campaigns whose prompts have left.
    pub(super) async fn release(&self, due: Vec<CampaignId>) -> Vec<CampaignId> {
        let (reply, free) = oneshot::channel();
        self.send(Request::Release(due, reply));
        free.await.unwrap_or_default()
    }

    pub(super) fn note_outage(&self) {
        self.send(Request::Outage);
    }

    pub(super) fn hurry(&self) {
        self.send(Request::Hurry);
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &*self.0.borrow() {
            _ = requests.send(request);
        }
    }
}
