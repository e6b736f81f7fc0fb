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
        self.require_welcome_in(thread)?;
        self.papers(seat).await?.texts.require_room_for_reply(PostKind::Reply(thread))?;
        Ok(PostKind::Reply(thread))
    }

    /// By whoever is answered, and by the one under whose post the reply would stand.
    fn require_welcome_in(&self, thread: Thread) -> Result<(), Rebuff> {
        self.require_welcome(thread.addressee).and(self.require_welcome(thread.post().0))
    }

    /// A reply that was begun can still go out when what it answers has been removed.
    pub(super) async fn require_publishable(&self, kind: PostKind) -> Acted {
        let editions = self.editions().await?;
        Rebuff::Stale.unless(kind.thread().is_none_or(|thread| editions.knows(thread)))?;
        kind.thread().map_or(Ok(()), |thread| self.require_welcome_in(thread))?;
        Ok(editions.require_room(self.seat()?)?)
    }
}
