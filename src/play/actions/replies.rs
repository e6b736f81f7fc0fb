//! Answering a published text in character.

use crate::{
    campaign::{PostKind, Rebuff, Thread},
    play::{Acted, Session},
};

impl Session {
    /// The text in which this player answers an edition.
    pub(crate) async fn reply_to(&self, edition: u16) -> Acted<PostKind> {
        let seat = self.seat().map_err(|_| Rebuff::OnlyPlayersReply)?;
        let thread = self.editions().await?.get(edition).and_then(Thread::answering).ok_or(Rebuff::Stale)?;
        self.papers(seat).await?.texts.require_room_for_reply(PostKind::Reply(thread))?;
        Ok(PostKind::Reply(thread))
    }

    /// A reply that was begun can still go out when what it answers has been removed.
    pub(super) async fn require_publishable(&self, kind: PostKind) -> Acted {
        let editions = self.editions().await?;
        Rebuff::Stale.unless(kind.thread().is_none_or(|thread| editions.knows(thread)))?;
        Ok(editions.require_room(self.seat()?)?)
    }
}
