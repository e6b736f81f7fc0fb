//! Keeping the team chats of the game before.

use super::groups;
use crate::{
    campaign::{GroupKind, Hindrance, Rebuff, Room},
    play::{Acted, Session},
    rules::Side,
    view::{Named, former_chats, say},
};

impl Session {
    /// One side's, or else both. Like any chat, a kept one gets secrets only once Telegram has said who is in it.
    pub(crate) async fn keep_chats(&mut self, only: Option<Side>) -> Acted {
        self.campaign.require_live()?;
        let mut sides: Vec<Side> = only.map_or(Side::BOTH.into(), |side| vec![side]);
        Rebuff::NotOfThatSide.unless(sides.iter().all(|&side| self.campaign.may_keep_chat(self.user(), side)))?;
        sides.retain(|&side| self.campaign.is_offered_chat(side));
        Rebuff::Already.unless(!sides.is_empty())?;
        let holders = self.former_holders().await?;
        for side in sides {
            match self.campaign.former_room(side, &holders) {
                Ok((_, room)) => self.keep_chat(side, Room::new(room.chat, room.topic)).await?,
                Err(hindrance) => {
                    self.sender.hint(former_chats::hindered(&self.campaign, side, hindrance));
                    if hindrance == Hindrance::Gone {
                        self.open.campaign.release_former_chat(side);
                    }
                }
            }
        }
        self.open.campaign.news.former_chats = true;
        Ok(())
    }

    async fn keep_chat(&mut self, side: Side, room: Room) -> Acted {
        groups::vacate(&self.tx, &self.bot, room.chat).await?;
        groups::occupy(&mut self.open, GroupKind::Team(side), room).await?;
        self.open.campaign.release_former_chat(side);
        let (words, name) = (self.words(), Named::side(&self.campaign, side));
        self.announce(GroupKind::Team(side), say!(words, "team-kept", side = name, title = self.campaign.war.title));
        if !self.campaign.is_trusted(self.user(), side) {
            self.team(side).for_each(|player| self.tell(player, say!(words, "team-kept-by-host", side = name)));
        }
        Ok(())
    }
}
