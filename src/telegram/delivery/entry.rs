//! What the schedule knows of a waiting message. Its text stays in the store.

use super::ids::MaybeId;
use crate::{
    campaign::CampaignId,
    engine::{Content, Errand, Outgoing, Slot, Urgency},
    store::OutgoingId,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) id: OutgoingId,
    pub(super) campaign: Option<CampaignId>,
    pub(super) kind: Kind,
    pub(super) slot: Option<Slot>,
    /// The strongest among the messages that have collapsed into it.
    pub(super) urgency: Urgency,
    pub(super) silent: bool,
    /// The earliest prompt that it stands for.
    pub(super) hold: MaybeId,
    /// The collapsed message to which it owes its place or its urgency. That one stays in the store until this one has
    /// left, so that a restart finds the same.
    pub(super) anchor: MaybeId,
    /// Another has collapsed into it.
    pub(super) stands_for_another: bool,
    /// How often collapsing has put it behind other messages.
    pub(super) setbacks: u8,
    /// A later one rewrites the same message, so all that is left to do is to point its slot.
    pub(super) superseded: bool,
    /// It has made one call, and has another to make.
    pub(super) unfinished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Send,
    Edit(i32),
    Amend {
        last: bool,
    },
    Replace,
    Grow,
    /// Never collapses: the next one may be sent in reply to it.
    Revise,
    Board,
    File(Making),
    Portrait,
    Inquiry,
    /// An answer past its chat's cap, in whose place the chat is told of the cap.
    Notice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Making {
    /// Unless Telegram has the file already.
    Needed,
    /// It was found missing as it was to leave.
    Again,
    Done,
}

/// A way to name one of a chat's messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Slot(Option<CampaignId>, Slot),
    Message(i32),
    Board(Option<CampaignId>),
}

impl Entry {
    pub(super) fn of(id: OutgoingId, outgoing: &Outgoing) -> Self {
        let (kind, slot) = match outgoing.content {
            Content::Send { slot, .. } => (Kind::Send, slot),
            Content::Edit { message, slot, .. } => (Kind::Edit(message), slot),
            Content::Amend { slot, last, .. } => (Kind::Amend { last }, Some(slot)),
            Content::Replace { slot, .. } => (Kind::Replace, Some(slot)),
            Content::Grow { slot, .. } => (Kind::Grow, Some(slot)),
            Content::Reply { slot, .. } => (Kind::Send, Some(slot)),
            Content::Revise { slot, .. } => (Kind::Revise, Some(slot)),
            Content::AmendPhoto { .. } => (Kind::Send, None),
            Content::Board => (Kind::Board, None),
            Content::File { .. } => (Kind::File(Making::Needed), None),
            Content::Errand(Errand::Portrait { .. } | Errand::Picture { .. }) => (Kind::Portrait, None),
            Content::Errand(_) => (Kind::Inquiry, None),
        };
        let Outgoing { campaign, urgency, silent, .. } = *outgoing;
        Self {
            id,
            campaign,
            kind,
            // Without a campaign there is nowhere to note which message a slot names.
            slot: campaign.and(slot),
            urgency,
            silent,
            hold: (urgency == Urgency::Prompt && campaign.is_some()).then_some(id).into(),
            anchor: MaybeId::NONE,
            stands_for_another: false,
            setbacks: 0,
            superseded: false,
            unfinished: false,
        }
    }

    /// The campaign that it holds back, and by which prompt.
    pub(super) fn held(&self) -> Option<(CampaignId, OutgoingId)> {
        self.campaign.zip(self.hold.get())
    }

    pub(super) fn slot_target(&self) -> Option<Target> {
        self.slot.map(|slot| Target::Slot(self.campaign, slot))
    }

    /// Its message by id, and then by slot.
    pub(super) fn targets(&self) -> impl Iterator<Item = Target> + use<> {
        let direct = match self.kind {
            Kind::Edit(message) => Some(Target::Message(message)),
            Kind::Board => Some(Target::Board(self.campaign)),
            _ => None,
        };
        direct.into_iter().chain(self.slot_target())
    }

    /// Whether the chat's own person has caused it, and can cause more.
    pub(super) fn is_own(&self) -> bool {
        self.urgency == Urgency::Reply || (self.urgency == Urgency::Prompt && self.kind != Kind::Send)
    }

    pub(super) fn is_unmade(&self) -> bool {
        matches!(self.kind, Kind::File(Making::Needed | Making::Again))
    }

    pub(super) fn takes_no_call(&self) -> bool {
        self.superseded && !self.unfinished
    }
}
