//! What a button means, and how that travels in its 64 bytes.
//!
//! Buttons already sent must keep working, and a variant is sent as its number: add new ones last, here and in every
//! type that these hold.

mod bargain;
mod draft;
mod hosting;
mod kin;
mod mail;
mod portrait;
mod remark;
mod revision;
mod scenes;
mod texts;
mod wall;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

pub(crate) use self::bargain::BargainTap;
pub(crate) use self::draft::DraftTap;
pub(crate) use self::hosting::{HostingTap, Review};
pub(crate) use self::kin::{KinPage, KinTap};
pub(crate) use self::mail::MailTap;
pub(crate) use self::portrait::{PortraitChoice, PortraitTap};
pub(crate) use self::remark::RemarkTap;
pub(crate) use self::revision::{Revision, RevisionTap};
pub(crate) use self::scenes::SceneTap;
pub(crate) use self::texts::{Item, Remover, TextTap};
pub(crate) use self::wall::WallTap;
use crate::{
    campaign::{
        CampaignId, Century, Gender, HostAct, Kinship, Language, Lengths, PostKind, Quiet, Screen, Setting, Stage, User,
    },
    rules::{Answer, Bond, DecisionId, Occupation, Seat, Side, Stance, Step, Strain},
};

const VERSION: char = 'a';

/// A button's whole data. A client can send any, so all of it is checked against the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Press {
    /// The campaign and its era.
    pub(crate) campaign: Option<(CampaignId, u32)>,
    pub(crate) tap: Tap,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Tap {
    Move(DecisionId, Move),
    /// With the prompt that it was opened from.
    Favour(Option<DecisionId>, Favour),
    Write(PostKind, Writing),
    Talk(Seat),
    Lobby(LobbyTap),
    Settings(SettingsTap),
    Host(HostTap),
    Look(Look),
    Seating(Seating),
    Chore(Chore),
    Group(GroupTap),
    /// Says where the kept text of this message goes.
    Route(i32, Routing),
    Revise(RevisionTap),
    Text(TextTap),
    /// With the prompt that it is on, and the recipient if the line goes with a gift.
    Remark(Option<DecisionId>, Option<Seat>, RemarkTap),
    Portrait(PortraitTap),
    /// With the prompt that shows the draft.
    Draft(Option<DecisionId>, PostKind, DraftTap),
    Hosting(HostingTap),
    Scene(SceneTap),
    Mail(MailTap),
    Kin(KinTap),
    Bargain(BargainTap),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Routing {
    /// With the digest of the state that the screen was in.
    To(Screen, u32),
    Nowhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GroupTap {
    /// In a group: as `/new`.
    New,
    /// In a group: makes it the side's chat.
    Bind(Side),
    /// In a group: a new game in place of its lobby.
    Replace {
        confirmed: bool,
    },
    Keep,
    /// In private: opens the list of the person's groups.
    Pick(Side),
    /// In private: why the side's chat gets no secrets.
    Doubt(Side),
    /// In private, with the digest of who is in the chat.
    Accept(Side, u32),
    /// In private: keeps the side's chat from the game before, or else both sides'.
    Retain(Option<Side>),
}

/// A tap on a decision's prompt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    Show(Page),
    Answer(Answer),
    /// Answers with the draft.
    Submit,
    Stage(Stage),
    Gender(Gender),
    /// Another name in place of the one with this digest.
    Rename(u32),
    Occupy(Option<Occupation>),
    Drink(bool),
    Care(bool),
    Bonds(i32),
    Send(Seat, bool),
    SendAll(bool),
    Deputy(Option<Seat>),
    Retract,
    /// The name never changes, or else the rules decline it.
    Unchanging(bool),
    /// None makes a stranger of an heir.
    Kinship(Option<Kinship>),
    /// One of the ready-made ones.
    Keepsake(u8),
    /// The digest of one of the parent's lines.
    Line(Option<u32>),
}

/// One screen of a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Page {
    Main,
    /// The answer that stands, with the button to change it.
    Sealed,
    Confirm(Answer),
    Victims,
    Work,
    Employers,
    Help,
    Needy(Strain),
    Need(Strain, Seat),
    Bonds,
    Deputy,
    ConfirmPlan,
    Toll(Stance),
    Shooters,
    Exchange,
}

/// Gifts and ties.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Favour {
    Recipients,
    Amounts(Seat),
    /// `given` is all that the giver had given when the button was drawn, so that it works once.
    Give {
        to: Seat,
        amount: i32,
        given: i32,
    },
    Compatriots,
    Bonds(Seat),
    Propose(Seat, Bond),
    Ties,
    Parting(Seat),
    Break(Seat),
    /// Closes the screen that a command has opened.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Writing {
    Open,
    Retract,
    Publish,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LobbyTap {
    Refresh,
    Side(Option<Side>),
    /// The host sits down to play.
    Join,
    Fill(Option<u8>),
    Begin,
    /// In the common chat: opens the private one.
    Enter,
    /// In the common chat: an anonymous admin says who they are.
    Claim,
    Families,
    /// None for a stranger.
    Family(Option<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SettingsTap {
    /// In a message of their own.
    Open,
    Show(SettingsPage),
    Ask(Setting),
    Clear(Setting),
    War(u8),
    Lengths(Option<Lengths>),
    Quiet(Option<Quiet>),
    /// A place in the list of ready zones.
    Zone(u8),
    Language(Language),
    Muster(u8),
    PeopleFirst(bool),
    SilentComputers(bool),
    Century(Century),
    /// The ready-made text again.
    Restore(Setting),
    ResultsOnly(bool),
    ReviewSheets(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SettingsPage {
    Main,
    War,
    Lore,
    Pace,
    Quiet,
    Zone,
    Computers,
    Names,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum HostTap {
    Show(HostPage),
    /// `acts` and `step` are as the host saw them.
    Act {
        act: HostAct,
        acts: u32,
        step: Option<Step>,
    },
    OfferSeat(Seat),
    Rematch {
        acts: u32,
    },
    NextGeneration {
        acts: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum HostPage {
    Main,
    Players,
    Player(User),
    Seats,
    Seat(Seat),
    Heirs,
    Confirm(HostAct),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Look {
    Status,
    /// In a message of its own.
    OpenRoster,
    Roster,
    Sheet(Seat),
    Dossier(Seat),
    /// The open prompts again.
    Prompts,
    /// The whole of a post that went as its opening.
    Post(Seat, PostKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Seating {
    Consider(Seat),
    Take(Seat),
    Leave,
    Vote(User),
}

/// What needs no campaign.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Chore {
    Rules(u8),
    Dismiss,
    Forget,
    Wall(WallTap),
}

impl Press {
    pub(crate) fn encode(self) -> String {
        let mut data = VERSION.to_string();
        let bytes = postcard::to_allocvec(&self).expect("a press is plain data");
        BASE64_URL_SAFE_NO_PAD.encode_string(bytes, &mut data);
        debug_assert!(data.len() <= 64, "{self:?}");
        data
    }

    pub(crate) fn decode(data: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(data.strip_prefix(VERSION)?).ok()?;
        postcard::take_from_bytes(&bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(press, _)| press)
    }
}

impl Tap {
    /// The screen that the button belongs to, or opens.
    pub(crate) fn screen(self) -> Option<Screen> {
        match self {
            Self::Move(id, _) | Self::Favour(Some(id), _) => Some(Screen::Prompt(id)),
            Self::Favour(None, _) | Self::Write(..) | Self::Settings(_) | Self::Revise(_) => Some(Screen::Aside),
            Self::Remark(prompt, ..) => Some(prompt.map_or(Screen::Aside, Screen::Prompt)),
            Self::Draft(prompt, ..) => Some(prompt.map_or(Screen::Aside, Screen::Prompt)),
            Self::Text(TextTap::Reply(_)) => Some(Screen::Aside),
            Self::Mail(tap) => tap.screen(),
            Self::Bargain(BargainTap::Gift(_)) => Some(Screen::Aside),
            Self::Talk(with) => Some(Screen::Talk(with)),
            Self::Kin(_) => Some(Screen::Aside),
            Self::Host(_) => Some(Screen::Panel),
            Self::Hosting(tap) => tap.screen(),
            _ => None,
        }
    }

    /// The seat that the tap names, where the rules will not check it.
    pub(crate) fn seat(self) -> Option<Seat> {
        match self {
            Self::Move(_, Move::Show(Page::Need(_, seat)) | Move::Send(seat, _) | Move::Deputy(Some(seat)))
            | Self::Favour(_, Favour::Amounts(seat) | Favour::Bonds(seat) | Favour::Parting(seat))
            | Self::Bargain(BargainTap::Gift(seat))
            | Self::Talk(seat)
            | Self::Remark(_, Some(seat), _)
            | Self::Host(HostTap::Show(HostPage::Seat(seat) | HostPage::Confirm(HostAct::ToComputer(seat))))
            | Self::Look(Look::Sheet(seat) | Look::Dossier(seat) | Look::Post(seat, _))
            | Self::Seating(Seating::Consider(seat) | Seating::Take(seat)) => Some(seat),
            Self::Mail(tap) => tap.seat(),
            Self::Kin(tap) => tap.seat(),
            Self::Text(tap) => tap.seat(),
            _ => None,
        }
    }
}

pub(crate) fn digest(text: &str) -> u32 {
    crate::campaign::text::checksum(text.bytes())
}

#[cfg(test)]
pub(crate) mod tests;
