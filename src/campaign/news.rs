//! What has happened to a campaign since it was loaded, for the messages to be made from.

use super::{Chat, GroupKind, PauseCause, PostKind, Prose, Screen, Seconds, User};
use crate::rules::{Answer, Command, Decision, DecisionId, Event, Seat, Seats, Side, Step};

#[derive(Clone, Debug, Default)]
pub(crate) struct News {
    pub(crate) log: Vec<Command>,
    pub(crate) events: Vec<Event>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) closed: Vec<Closed>,
    /// Decisions whose deadline is near.
    pub(crate) reminders: Vec<DecisionId>,
    /// Deadlines have moved, so what the open prompts say of them is no longer true.
    pub(crate) retimed: bool,
    /// Seats whose open prompts must be sent anew.
    pub(crate) resend: Seats,
    /// Prompts that closed while their player could not be reached.
    pub(crate) stranded: Vec<(User, DecisionId)>,
    /// Players who have just become absent.
    pub(crate) missing: Seats,
    /// Players who were absent, and are back.
    pub(crate) returned: Seats,
    /// Texts that have just become public, outside the digest of a Posts step.
    pub(crate) posts: Vec<(Seat, PostKind, Prose)>,
    /// The screen that the actor has moved on.
    pub(crate) turned: Option<Turned>,
    /// That screen is below all that its person has sent, so it changes where it stands.
    pub(crate) in_place: bool,
    /// The screens that the actor gets again.
    pub(crate) repeated: Vec<Screen>,
    /// The actor's prompt that has moved on, and belongs below a file that is on its way.
    pub(crate) below_file: Option<Screen>,
    /// The chats that have just been answered `/status`.
    pub(crate) statuses: Vec<Chat>,
    /// The host's texts have changed.
    pub(crate) lore: bool,
    /// The former team chats have been looked at, and may stand otherwise than the host was told.
    pub(crate) former_chats: bool,
    /// Whom Telegram must be asked about, in which group. None is everybody.
    pub(crate) unsure: Vec<(GroupKind, Option<User>)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Turned {
    pub(crate) screen: Screen,
    /// The message whose button did it.
    pub(crate) tapped: Option<i32>,
}

/// A decision that is open no longer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Closed {
    pub(crate) decision: Decision,
    pub(crate) step: Step,
    pub(crate) ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Answered(Answer),
    Defaulted(Answer),
    /// It lost its point, or passed to someone else.
    Lapsed,
}

/// Something that everyone at the table is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Notice {
    Paused(PauseCause),
    Resumed,
    /// The players stayed away, and the game plays itself out.
    Abandoned,
    Outage(Seconds),
    Extended(Seconds),
    PaceChanged,
    StepClosed,
    Nudged,
    Moved {
        user: User,
        side: Option<Side>,
    },
    Removed(User),
    SeatOffered(Seat),
    SeatWithdrawn(Seat),
    SeatToComputer {
        seat: Seat,
        from: User,
    },
    SeatTaken {
        seat: Seat,
        by: User,
        from: Option<User>,
    },
    NewHost(User),
    /// This player asks the others for the host's role.
    Candidate(User),
    Cancelled,
    Expired,
    /// Someone has asked to be forgotten, and the names that they gave are replaced.
    Renamed(Seat),
    WarRenamed,
    /// An heir has lost a surname that `/forget` has erased.
    FamilyRenamed(Seat),
}

impl Notice {
    pub(crate) fn renames(self) -> bool {
        matches!(self, Self::Renamed(_) | Self::WarRenamed | Self::SeatTaken { .. })
    }
}
