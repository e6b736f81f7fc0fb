//! What is kept of a person across campaigns. It may name a campaign that is gone.

use serde::{Deserialize, Serialize};

use super::{CampaignId, ClubId, Language, Received, Time, seam::NEXT_PART};
use crate::rules::{DecisionId, Seat};

/// The most messages whose text is remembered, and the most that wait to be told where to go.
const RECENT: usize = 16;
/// Clients cut a text that is too long for one message into parts of about this length or more.
const FULL_MESSAGE: usize = 3000;

/// One thing that a person can be asked in a campaign. Buttons carry these, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Screen {
    Prompt(DecisionId),
    /// Beside the prompts, one at a time: a gift, a late post, the settings.
    Aside,
    Panel,
    Talk(Seat),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Person {
    /// Every campaign that knows them. The last is the current one, to which commands go.
    pub(crate) campaigns: Vec<CampaignId>,
    /// Every club in which they have played or hosted a war.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) clubs: Vec<ClubId>,
    /// Whether the bot can write to them.
    pub(crate) reachable: bool,
    /// That of their current campaign.
    pub(crate) language: Language,
    /// What they were last asked, or turned to themselves, the newest first.
    questions: Vec<(CampaignId, Screen)>,
    /// The newest is one that they turned to.
    chose_last: bool,
    /// The ids of their latest messages, each with a digest of its text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    recent: Vec<(i32, u32)>,
    /// Texts that could have answered more than one question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    kept: Vec<Received>,
    /// When a text was refused that was long enough for the client to have split it.
    #[serde(skip_serializing_if = "Option::is_none")]
    overflow: Option<Time>,
    /// The digest of the last album, which is answered once.
    #[serde(skip_serializing_if = "Option::is_none")]
    album: Option<u32>,
}

/// Puts an item first in a short list, in place of any that is the same.
fn promote<T>(list: &mut Vec<T>, item: T, same: impl Fn(&T) -> bool) {
    list.retain(|old| !same(old));
    list.insert(0, item);
    list.truncate(RECENT);
}

impl Person {
    /// The most lobbies and running games that one person can be in.
    pub(crate) const LIVE_LIMIT: usize = 20;
    /// The most campaigns of one person that are kept, ended ones included.
    pub(crate) const KEPT_LIMIT: usize = 200;
    /// The most questions that a kept text is offered to.
    pub(crate) const QUESTIONS: usize = 40;

    pub(crate) fn current(&self) -> Option<CampaignId> {
        self.campaigns.last().copied()
    }

    pub(crate) fn turn_to(&mut self, campaign: CampaignId, language: Language) {
        self.campaigns.retain(|&id| id != campaign);
        self.campaigns.push(campaign);
        self.language = language;
    }

    /// Leaves the current one as it is, if there is one.
    pub(crate) fn add_campaign(&mut self, campaign: CampaignId, language: Language) {
        match self.campaigns.len() {
            0 => self.turn_to(campaign, language),
            count if !self.campaigns.contains(&campaign) => self.campaigns.insert(count - 1, campaign),
            _ => {}
        }
    }

    pub(crate) fn drop_campaign(&mut self, campaign: CampaignId) {
        self.campaigns.retain(|&id| id != campaign);
        self.questions.retain(|&(id, _)| id != campaign);
    }

    /// Those that may have a question open, the current one first.
    pub(crate) fn recent_campaigns(&self) -> Vec<CampaignId> {
        let is_recent = |&(place, id): &(usize, &CampaignId)| {
            place < Self::LIVE_LIMIT || self.questions().any(|asked| asked.0 == *id)
        };
        self.campaigns.iter().rev().enumerate().filter(is_recent).map(|(_, &id)| id).collect()
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = (CampaignId, Screen)> {
        self.questions.iter().copied()
    }

    pub(crate) fn chose_last(&self) -> bool {
        self.chose_last
    }

    /// A question has come into their chat.
    pub(crate) fn ask(&mut self, campaign: CampaignId, screen: Screen) {
        self.chose_last &= self.questions.first() == Some(&(campaign, screen));
        promote(&mut self.questions, (campaign, screen), |old| *old == (campaign, screen));
    }

    pub(crate) fn drop_question(&mut self, question: Option<(CampaignId, Screen)>) {
        self.questions.retain(|&asked| Some(asked) != question);
    }

    /// They have tapped or answered it.
    pub(crate) fn attend(&mut self, campaign: CampaignId, screen: Screen) {
        self.ask(campaign, screen);
        self.chose_last = true;
    }

    /// Notes what a message says now. False if it is known to have said so already.
    pub(crate) fn remember(&mut self, message: i32, digest: u32) -> bool {
        let new = !self.recent.contains(&(message, digest));
        promote(&mut self.recent, (message, digest), |old| old.0 == message);
        new
    }

    /// False if it is part of a text that is kept already.
    pub(crate) fn keep(&mut self, received: &Received) -> bool {
        promote(&mut self.kept, received.clone(), |old| old.message == received.message);
        self.kept_with(received.message).len() == 1
    }

    /// The messages that a client has cut one text into, in their order.
    fn kept_with(&self, message: i32) -> Vec<Received> {
        let mut kept = self.kept.clone();
        kept.sort_by_key(|it| it.message);
        let mut texts = kept.chunk_by(Received::runs_into);
        texts.find(|parts| parts.iter().any(|it| it.message == message)).unwrap_or_default().to_vec()
    }

    /// All the parts of the text that this message is one of.
    pub(crate) fn take_kept(&mut self, message: i32) -> Vec<Received> {
        let parts = self.kept_with(message);
        self.kept.retain(|it| !parts.contains(it));
        parts
    }

    /// False if there were none.
    pub(crate) fn drop_kept(&mut self) -> bool {
        !std::mem::take(&mut self.kept).is_empty()
    }

    pub(crate) fn has_answered(&self, album: Option<u32>) -> bool {
        album.is_some() && album == self.album
    }

    pub(crate) fn note_album(&mut self, album: Option<u32>) {
        self.album = album.or(self.album);
    }

    pub(crate) fn note_refused(&mut self, length: usize, sent: Time) {
        self.overflow = (length >= FULL_MESSAGE).then_some(sent);
    }

    /// Whether a text is the rest of a refused one, which would otherwise pass for the whole answer.
    pub(crate) fn continues_refused(&self, sent: Time) -> bool {
        self.overflow.is_some_and(|at| sent - at <= NEXT_PART)
    }
}
