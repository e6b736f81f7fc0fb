//! Keeps the stored pictures, and those in the chats, in step with the texts that hold them.

use super::{booking::Venue, publication::Publication};
use crate::{
    campaign::{Chat, Gallery, GroupKind, Picture, Prose, Showing, User},
    engine::{Attachment, Content, Outgoing, Slot, Urgency},
    play::{Transacted, open::OpenCampaign, records},
    rules::Side,
    store::Key,
    view::{Fold, Html, pictures, say},
};

impl OpenCampaign {
    pub(in crate::play) async fn gallery(&self) -> Transacted<Gallery> {
        Ok(self.tx.load(Key::Gallery(self.campaign.id)).await?.unwrap_or_default())
    }

    /// Those of every text, drafts included. Any other is deleted.
    pub(in crate::play) async fn held_pictures(&self) -> Transacted<Vec<Picture>> {
        let papers = records::all_papers(&self.tx, &self.campaign).await?;
        let (lore, mail) = (self.lore().await?, self.mail().await?);
        Ok(papers
            .iter()
            .flat_map(|papers| papers.texts.pictures())
            .chain(lore.pictures())
            .chain(mail.pictures())
            .cloned()
            .collect())
    }

    /// The messages that follow the text. A picture that is still being fetched goes when it comes.
    pub(super) async fn issue_pictures(&self, text: &Publication, abridged: [bool; 2]) -> Transacted<Vec<Outgoing>> {
        if text.prose.pictures.is_empty() {
            return Ok(Vec::new());
        }
        let (mut gallery, mut messages) = (self.gallery().await?, Vec::new());
        for picture in &text.prose.pictures {
            let Some(entry) = gallery.entry(picture.number) else { continue };
            let (audience, seat, caption) = (text.audience, text.text.seat, picture.caption.digest());
            let showing = *entry.showing.insert(Showing { audience, abridged, seat, caption });
            if entry.stored {
                messages.extend(self.copies(showing, text.author, &self.photo(picture, showing)));
            }
        }
        self.tx.save(Key::Gallery(self.campaign.id), &gallery);
        Ok(messages)
    }

    /// For a picture that has come after its text went out.
    pub(in crate::play) fn send_late_picture(&self, picture: &Picture, showing: Showing) {
        self.copies(showing, self.actor, &self.photo(picture, showing)).into_iter().for_each(|it| self.tx.post(it));
    }

    /// For one that has failed by then.
    pub(in crate::play) fn send_bare_caption(&self, caption: &Prose, showing: Showing) {
        let name = self.author(showing).map(|name| say!(self.words(), "heading", text = name));
        for text in Html::prose(name.unwrap_or_default(), caption, Fold::Never) {
            let content = Content::Send { card: text.into(), slot: None };
            self.copies(showing, self.actor, &content).into_iter().for_each(|it| self.tx.post(it));
        }
    }

    /// Deletes the pictures that no text holds any more, from the chats too, and follows the edits of captions.
    pub(in crate::play) async fn sweep_pictures(&self) -> Transacted {
        if !self.tx.writes(|key| matches!(key, Key::Papers(..) | Key::Lore(_) | Key::Mail(_))) {
            return Ok(());
        }
        let (id, mut gallery) = (self.campaign.id, self.gallery().await?);
        if gallery.entries.is_empty() {
            return Ok(());
        }
        let held = self.held_pictures().await?;
        gallery.entries.retain_mut(|entry| {
            let picture = held.iter().find(|picture| picture.number == entry.number);
            let digest = picture.map(|picture| picture.caption.digest());
            if let Some(showing) = entry.showing.as_mut().filter(|showing| Some(showing.caption) != digest) {
                showing.caption = digest.unwrap_or_default();
                let caption = picture.map(|picture| self.caption(picture, *showing));
                self.amend_photo(Slot::Picture(entry.number), showing.audience, caption);
            }
            if picture.is_none() {
                self.tx.delete(Key::Picture(id, entry.number));
            }
            picture.is_some()
        });
        self.tx.save(Key::Gallery(id), &gallery);
        Ok(())
    }

    fn author(&self, showing: Showing) -> Option<&str> {
        let role = &self.campaign.table.as_ref()?[showing.seat?];
        Some(role.known_kin().map_or(&role.name, |kin| &kin.name))
    }

    fn caption(&self, picture: &Picture, showing: Showing) -> String {
        pictures::caption(self.words(), self.author(showing), &picture.caption).into()
    }

    fn photo(&self, picture: &Picture, showing: Showing) -> Content {
        Content::File { attachment: Attachment::Picture(picture.number), caption: self.caption(picture, showing) }
    }

    fn copies(&self, showing: Showing, author: Option<User>, content: &Content) -> Vec<Outgoing> {
        let venues = Venue::BOTH.into_iter().filter(|&venue| !showing.abridged[venue as usize]);
        let chats = venues.flat_map(|venue| self.chats(venue, showing.audience, author));
        chats.map(|chat| self.behind_news(chat, content)).collect()
    }

    /// Delivery knows which chats have the picture, and passes over the others. A side's new caption goes only where
    /// a secret is safe.
    pub(super) fn amend_photo(&self, slot: Slot, audience: Option<Side>, caption: Option<String>) {
        let kind = GroupKind::of(audience);
        let room = self.campaign.rooms.get(kind).filter(|_| caption.is_none() || self.campaign.confides(kind));
        let readers = self.readership(audience.filter(|_| caption.is_some())).map(|member| member.user.chat());
        let vacated: Vec<Chat> = self.campaign.rooms.vacated(kind).filter(|_| caption.is_none()).collect();
        let content = Content::AmendPhoto { slot, caption };
        for chat in room.map(|room| room.chat).into_iter().chain(vacated).chain(readers) {
            self.tx.post(self.behind_news(chat, &content));
        }
    }

    pub(super) fn behind_news(&self, chat: Chat, content: &Content) -> Outgoing {
        Outgoing { silent: true, ..self.outgoing(chat, Urgency::Post, content.clone()) }
    }
}
