//! Where the rest of the bot speaks to delivery.

use tokio::sync::{mpsc, oneshot, watch};

use super::outgoing::Outgoing;
use crate::{campaign::CampaignId, store::OutgoingId};

/// While another process holds the lease, requests go nowhere.
#[derive(Default)]
pub(crate) struct DeliveryHandle(watch::Sender<Option<mpsc::UnboundedSender<DeliveryRequest>>>);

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
        self.0.send_replace(Some(sender));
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

    fn send(&self, request: DeliveryRequest) {
        if let Some(requests) = &*self.0.borrow() {
            _ = requests.send(request);
        }
    }
}
