//! What is kept of a person and of a group across campaigns. Either may name a campaign that is gone.

use serde::{Deserialize, Serialize};

use super::{CampaignId, Language};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    /// Every campaign that knows them. The last is the current one, to which typed text goes.
    pub(crate) campaigns: Vec<CampaignId>,
    /// Whether the bot can write to them.
    pub(crate) reachable: bool,
    /// That of their current campaign.
    pub(crate) language: Language,
    /// The ids of their latest messages, each with a digest of its text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    recent: Vec<(i32, u32)>,
}

impl Person {
    /// The most lobbies and running games that one person can be in.
    pub(crate) const LIVE_LIMIT: usize = 20;
    /// The most campaigns of one person that are kept, ended ones included.
    pub(crate) const KEPT_LIMIT: usize = 200;

    const RECENT: usize = 16;

    /// Notes what a message says now. False if it is known to have said so already.
    pub(crate) fn remember(&mut self, message: i32, digest: u32) -> bool {
        let new = !self.recent.contains(&(message, digest));
        self.recent.retain(|&(id, _)| id != message);
        self.recent.insert(0, (message, digest));
        self.recent.truncate(Self::RECENT);
        new
    }

    pub(crate) fn current(&self) -> Option<CampaignId> {
        self.campaigns.last().copied()
    }

    pub(crate) fn turn_to(&mut self, campaign: CampaignId, language: Language) {
        self.drop_campaign(campaign);
        self.campaigns.push(campaign);
        self.language = language;
    }

    pub(crate) fn drop_campaign(&mut self, campaign: CampaignId) {
        self.campaigns.retain(|&id| id != campaign);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    /// The latest campaign to use it.
    pub(crate) campaign: Option<CampaignId>,
    /// None until Telegram has told.
    pub(crate) rights: Option<Rights>,
}

/// What the bot may do in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rights {
    pub(crate) pin: bool,
    pub(crate) invite: bool,
}

impl Group {
    /// What is worth trying.
    pub(crate) fn rights(&self) -> Rights {
        self.rights.unwrap_or(Rights { pin: true, invite: true })
    }
}
