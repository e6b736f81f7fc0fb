//! The host writes: a tale, the premise or an opening.

use crate::{
    campaign::{Manuscripts, PostKind, Prose, Rebuff, Received, Setting, Tale, Time, User},
    play::{Acted, Session},
    rules::Side,
    store::Key,
};

impl Session {
    pub(crate) async fn hosts_texts(&self) -> Acted<Manuscripts> {
        self.require_host()?;
        Ok(self.lore().await?.texts.seen_by(self.user()))
    }

    pub(super) async fn revise_hosts<T>(
        &mut self,
        kind: PostKind,
        change: impl FnOnce(&mut Manuscripts, User) -> Result<T, Rebuff>,
    ) -> Acted<T> {
        self.require_host()?;
        let (user, mut lore) = (self.user(), self.lore().await?);
        let result = change(&mut lore.texts, user)?;
        if kind == PostKind::Tale {
            lore.require_room_for_tale()?;
        } else {
            lore.follow(kind, user);
            self.open.campaign.news.lore = true;
        }
        self.tx.save(Key::Lore(self.campaign.id), &lore);
        Ok(result)
    }

    /// The next message of a premise or an opening takes the place of the text.
    pub(crate) async fn restart_lore(&self, kind: PostKind) -> Acted {
        let mut lore = self.lore().await?;
        lore.restart(kind);
        self.tx.save(Key::Lore(self.campaign.id), &lore);
        Ok(())
    }

    /// Keeps the words of a text as its first message, for a picture to join.
    pub(crate) async fn resume_lore(&mut self, setting: Setting, kind: PostKind) -> Acted {
        let text = self.lore().await?.text(setting).map(|text| text.slice(0..text.text().len())).unwrap_or_default();
        if text.is_empty() { Ok(()) } else { self.add_piece(kind, &Received { message: 0, text, sent: Time(0) }).await }
    }

    pub(crate) fn require_teller(&self, audience: Option<Side>) -> Result<(), Rebuff> {
        self.require_host()?;
        Rebuff::Ended.unless(self.campaign.may_tell(self.user(), None))?;
        Rebuff::Stale.unless(self.campaign.may_tell(self.user(), audience))
    }

    /// With no words given, the draft is told.
    pub(crate) async fn narrate(&mut self, words: Option<&Prose>, audience: Option<Side>) -> Acted {
        self.require_teller(audience)?;
        let (author, mut lore) = (self.user(), self.lore().await?);
        lore.require_room_for_tale()?;
        let prose = match words {
            Some(words) => PostKind::Tale.field().accept_prose(words)?,
            None => lore.take_draft(author),
        };
        Rebuff::Stale.unless(!prose.is_empty())?;
        let edition = self.open.send_hosts(PostKind::Tale, Some(author), prose.clone(), audience).await?;
        lore.tales.push(Tale { author, audience, place: self.history().await?.len(), edition, prose });
        self.tx.save(Key::Lore(self.campaign.id), &lore);
        Ok(())
    }

    /// Follows the edit of a message that is still in the editor. None if it is no such message.
    pub(super) async fn correct_hosts(&mut self, message: i32, typed: &Prose) -> Acted<Option<PostKind>> {
        let Some(kind) = self.hosts_texts().await?.draft_with(self.user(), message) else { return Ok(None) };
        let changed = self.revise_hosts(kind, |texts, user| texts.correct(user, message, typed).transpose()).await?;
        Ok(changed.map(|_| kind))
    }
}
