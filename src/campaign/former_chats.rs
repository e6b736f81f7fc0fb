//! The team chats of the game before, which a rematch may keep.

use serde::{Deserialize, Serialize};

use super::{Campaign, CampaignId, GroupKind, Member, Phase, Room, User};
use crate::rules::{BySide, Side};

/// A side's former chat. It stays with its game until it is kept, and that game follows its id and its people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FormerChat {
    With(CampaignId),
    /// It has been kept, or found to be taken.
    Released,
}

/// Why a former chat cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hindrance {
    /// Until the bot is added again.
    BotRemoved,
    /// Another game or side has taken the chat, or its game has been erased.
    Gone,
}

impl Campaign {
    /// Has this lobby offer the earlier game's team chats, or those that it was offered and never played without.
    pub(crate) fn offer_team_chats(&mut self, earlier: &Self) {
        self.rooms.former = BySide::from_fn(|side| {
            let own = earlier.rooms.bound(GroupKind::Team(side)).map(|_| earlier.id);
            own.or(earlier.former_holder(side).filter(|_| earlier.table.is_none())).map(FormerChat::With)
        });
    }

    /// The host of a lobby that has former chats to tell of.
    pub(crate) fn offered_host(&self) -> Option<User> {
        self.chair.host.filter(|_| self.phase() == Phase::Lobby && self.rooms.former != BySide::default())
    }

    /// The game that had the side's former chat when it was last looked at.
    pub(crate) fn former_holder(&self, side: Side) -> Option<CampaignId> {
        if let Some(FormerChat::With(id)) = self.rooms.former[side] { Some(id) } else { None }
    }

    /// Whether the side lacks a chat, and may have its former one.
    pub(crate) fn is_offered_chat(&self, side: Side) -> bool {
        self.former_holder(side).is_some() && self.rooms.get(GroupKind::Team(side)).is_none()
    }

    /// A lobby's host may keep either side's: unlike a new chat, it is no group of their choosing.
    pub(crate) fn may_keep_chat(&self, user: User, side: Side) -> bool {
        self.may_bind(user, side) || self.offered_host() == Some(user)
    }

    /// `holders` are the games that [`Self::former_holder`] names, as far as they are still stored.
    pub(crate) fn former_room<'a>(&self, side: Side, holders: &'a [Self]) -> Result<(&'a Self, &'a Room), Hindrance> {
        let holder = holders.iter().find(|holder| Some(holder.id) == self.former_holder(side));
        match holder.and_then(|holder| Some((holder, holder.rooms.bound(GroupKind::Team(side))?))) {
            Some((_, room)) if room.lost => Err(Hindrance::BotRemoved),
            Some(found) => Ok(found),
            None => Err(Hindrance::Gone),
        }
    }

    /// The side's enemies in this game whom `holder` knows to be in its chat of that side.
    pub(crate) fn enemies_left_in(&self, holder: &Self, side: Side) -> Vec<&Member> {
        let inside = |enemy: &&Member| holder.member(enemy.user).is_some_and(|it| it.is_in(GroupKind::Team(side)));
        self.enemies(side).filter(inside).collect()
    }

    pub(crate) fn release_former_chat(&mut self, side: Side) {
        self.rooms.former[side] = Some(FormerChat::Released);
    }
}
