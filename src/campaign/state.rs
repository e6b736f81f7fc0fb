//! One campaign: what it is called, who takes part, and how far it has come.

use serde::{Deserialize, Serialize};

use super::{
    CampaignId, Chat, ClubId, Code, Heard, Lineage, Member, News, Pace, Rebuff, Table, Time, User, host::HostRole,
    rooms::Rooms,
};
use crate::rules::{BySide, Step};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Campaign {
    pub(crate) id: CampaignId,
    /// The secret in the invitation's link.
    pub(crate) code: Code,
    pub(crate) language: Language,
    /// Picks names and turns of phrase. It has nothing to do with the dice.
    pub(crate) flavour: u32,
    pub(crate) war: War,
    #[serde(default)]
    pub(crate) century: Century,
    pub(crate) pace: Pace,
    pub(crate) chair: HostRole,
    pub(crate) members: Vec<Member>,
    pub(crate) rooms: Rooms,
    /// Computers fill each side up to this many characters.
    pub(crate) muster: usize,
    /// Whether computers and the absent rank below present people for command.
    pub(crate) people_first: bool,
    /// The host has asked the computer's characters to write and say nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) silent_computers: bool,
    /// The host has asked the narrator for nothing but the facts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) results_only: bool,
    /// A finished sheet waits for the host.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) reviews_sheets: bool,
    /// None while the lobby is open.
    pub(crate) table: Option<Table>,
    /// When somebody last did anything here, to the hour.
    pub(super) touched: Time,
    pub(crate) ended: Option<Time>,
    /// The last outage that the deadlines have been moved for.
    pub(super) outage: u32,
    /// Buttons carry it, and a restore from a backup changes it.
    pub(crate) era: u32,
    /// The chats whose last answer to `/status` is still true.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) statuses: Vec<Chat>,
    /// The lines that the games before this one have heard, if it is a rematch.
    #[serde(default, skip_serializing_if = "Heard::is_empty")]
    pub(crate) heard: Heard,
    /// Known from the start for a sequel or a club's chat, and otherwise from the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) club: Option<ClubId>,
    /// None unless this is a next generation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) lineage: Option<Box<Lineage>>,
    #[serde(skip)]
    pub(crate) news: News,
}

/// The names of a war and of its sides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct War {
    pub(crate) title: String,
    pub(crate) sides: BySide<String>,
}

/// When the war takes place. Buttons carry these, so new variants go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Century {
    #[default]
    Last,
    Ours,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Language {
    #[default]
    Ru,
    En,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::Ru, Self::En];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Ru => "ru",
            Self::En => "en",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Lobby,
    Running,
    Finished,
    /// By the host, or because the lobby stood empty too long.
    Cancelled,
}

impl Phase {
    pub(crate) fn is_live(self) -> bool {
        matches!(self, Self::Lobby | Self::Running)
    }
}

impl Campaign {
    /// An empty lobby with no host yet. `outage` is the number of the latest one so far.
    pub(crate) fn open(id: CampaignId, code: Code, flavour: u32, war: War, outage: u32, now: Time) -> Self {
        Self {
            id,
            code,
            language: Language::default(),
            flavour,
            war,
            century: Century::default(),
            pace: Pace::default(),
            chair: HostRole::default(),
            members: Vec::new(),
            rooms: Rooms::default(),
            muster: 0,
            people_first: true,
            silent_computers: false,
            results_only: false,
            reviews_sheets: false,
            table: None,
            touched: now,
            ended: None,
            outage,
            era: 0,
            statuses: Vec::new(),
            heard: Heard::default(),
            club: None,
            lineage: None,
            news: News::default(),
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        match (self.step(), self.ended) {
            (Some(Step::Over), _) => Phase::Finished,
            (_, Some(_)) => Phase::Cancelled,
            (Some(_), None) => Phase::Running,
            (None, None) => Phase::Lobby,
        }
    }

    pub(crate) fn step(&self) -> Option<Step> {
        self.table.as_ref().map(|table| table.game.step())
    }

    pub(crate) fn note_status(&mut self, chat: Chat) {
        self.news.statuses.push(chat);
        if self.phase().is_live() && !self.statuses.contains(&chat) {
            self.statuses.push(chat);
        }
    }

    pub(crate) fn is_host(&self, user: User) -> bool {
        self.chair.host == Some(user)
    }

    pub(crate) fn require(&self, phase: Phase) -> Result<(), Rebuff> {
        match self.phase() {
            now if now == phase => Ok(()),
            Phase::Lobby => Err(Rebuff::NotBegun),
            Phase::Running => Err(Rebuff::Begun),
            Phase::Finished | Phase::Cancelled => Err(Rebuff::Ended),
        }
    }

    pub(crate) fn require_live(&self) -> Result<(), Rebuff> {
        if self.phase().is_live() { Ok(()) } else { Err(Rebuff::Ended) }
    }

    pub(crate) fn running_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.phase() == Phase::Running)
    }

    pub(super) fn running(&mut self) -> Result<&mut Table, Rebuff> {
        self.require(Phase::Running)?;
        self.table.as_mut().ok_or(Rebuff::NotBegun)
    }
}
