//! The one way by which people's texts reach the chats, and are changed or taken back there.

use super::booking::{Booking, Venue};
use crate::{
    campaign::{Chat, Edition, Editions, GroupKind, Prose, Removal, TextId, User},
    card::Card,
    engine::{Content, Outgoing, Slot, Urgency},
    play::{Transacted, open::OpenCampaign},
    rules::Side,
    store::Key,
    view::{Fold, Html, published},
};

pub(in crate::play) struct Publication {
    pub(in crate::play) text: TextId,
    /// Gets no private copy, and takes the text away by `/forget`.
    pub(in crate::play) author: Option<User>,
    pub(in crate::play) heading: Html,
    pub(in crate::play) prose: Prose,
    /// None is everyone.
    pub(in crate::play) audience: Option<Side>,
    /// The edition that it answers.
    pub(in crate::play) replies_to: Option<u16>,
}

impl OpenCampaign {
    pub(crate) async fn editions(&self) -> Transacted<Editions> {
        Ok(self.tx.load(Key::Editions(self.campaign.id)).await?.unwrap_or_default())
    }

    /// Gives the number of the new edition, for `Manuscripts::stamp`, and its messages, for the caller to post.
    pub(in crate::play) async fn issue(&mut self, publication: &Publication) -> Transacted<(u16, Vec<Outgoing>)> {
        let &Publication { text, author, audience, replies_to, .. } = publication;
        let (mut editions, mut messages) = (self.editions().await?, Vec::new());
        let edition = editions.add(text, audience, author);
        let (number, pictures) = (edition.number, &publication.prose.pictures);
        for venue in Venue::BOTH {
            let (chats, whole) = (self.chats(venue, audience, author), self.cards(publication, edition, venue));
            let booking = self.book(venue, chats.len(), whole.len() + pictures.len());
            edition.abridged[venue as usize] = booking == Booking::Opening;
            let cards = if booking == Booking::Opening { self.cards(publication, edition, venue) } else { whole };
            edition.messages = edition.messages.max(cards.len() as u8);
            // A reply must not overtake what it answers.
            let urgency =
                if booking == Booking::InOrder && replies_to.is_none() { Urgency::News } else { Urgency::Post };
            let texts = (0..).zip(cards).map(|(place, card)| match replies_to.filter(|_| place == 0) {
                Some(original) => Content::Reply { card, slot: Slot::Text(number, 0), to: Slot::Text(original, 0) },
                None => Content::Send { card, slot: Some(Slot::Text(number, place)) },
            });
            let contents: Vec<Content> = texts.collect();
            for content in contents {
                messages.extend(chats.iter().map(|&chat| self.copy(chat, urgency, content.clone())));
            }
        }
        messages.extend(self.issue_pictures(publication, edition.abridged).await?);
        self.tx.save(Key::Editions(self.campaign.id), &editions);
        Ok((number, messages))
    }

    /// Rewrites an edition in the chats that have it. False if it has been rewritten too often.
    pub(in crate::play) async fn reissue(&self, number: u16, publication: &Publication) -> Transacted<bool> {
        let mut editions = self.editions().await?;
        let edition = editions.standing().find(|edition| edition.number == number);
        let Some(edition) = edition.filter(|edition| edition.edits < Edition::EDIT_LIMIT) else { return Ok(false) };
        let forms = Venue::BOTH.map(|venue| self.cards(publication, edition, venue));
        edition.edits += 1;
        edition.messages = forms.iter().map(|cards| cards.len() as u8).fold(edition.messages, u8::max);
        for (chat, venue) in self.holders(edition) {
            self.rewrite(chat, edition, &forms[venue as usize]);
        }
        self.tx.save(Key::Editions(self.campaign.id), &editions);
        Ok(true)
    }

    /// Leaves stubs in place of these editions.
    pub(in crate::play) async fn recall(&self, why: Removal, which: impl Fn(&Edition) -> bool) -> Transacted {
        let (mut editions, stub) = (self.editions().await?, [published::stub(self.words(), why).into()]);
        for edition in editions.standing().filter(|edition| which(edition)) {
            edition.removed = Some(why);
            self.holders(edition).for_each(|(chat, _)| self.rewrite(chat, edition, &stub));
        }
        self.tx.save(Key::Editions(self.campaign.id), &editions);
        Ok(())
    }

    /// For `/forget`.
    pub(in crate::play) async fn recall_all_by(&self, user: User) -> Transacted {
        self.recall(Removal::Forgotten, |edition| edition.author == Some(user)).await?;
        let mut editions = self.editions().await?;
        editions.disown(user);
        self.tx.save(Key::Editions(self.campaign.id), &editions);
        Ok(())
    }

    fn cards(&self, publication: &Publication, edition: &Edition, venue: Venue) -> Vec<Card> {
        let Publication { heading, prose, .. } = publication;
        if edition.abridged[venue as usize] {
            return vec![published::opening(&self.campaign, edition, heading.clone(), prose)];
        }
        let fold = if venue == Venue::Group { Fold::IfLong } else { Fold::Never };
        published::whole(&self.campaign, edition, heading.clone(), prose, fold)
    }

    /// Every chat that may have the edition: people come and go, and a group's refusal is made good in private.
    fn holders(&self, edition: &Edition) -> impl Iterator<Item = (Chat, Venue)> {
        let group = self.campaign.rooms.get(GroupKind::of(edition.audience));
        // A side's text may be blanked anywhere, but new words go only where a secret is safe.
        let audience = edition.audience.filter(|_| edition.removed.is_none());
        let group = group.filter(|_| audience.is_none_or(|side| self.campaign.confides(GroupKind::Team(side))));
        let readers = self.readership(audience).map(|member| (member.user.chat(), Venue::Private));
        let removed = edition.removed.is_some();
        let vacated = self.campaign.rooms.vacated(GroupKind::of(edition.audience)).filter(move |_| removed);
        group.map(|room| room.chat).into_iter().chain(vacated).map(|chat| (chat, Venue::Group)).chain(readers)
    }

    /// Messages that are left over cannot be deleted after two days, so they are blanked.
    fn rewrite(&self, chat: Chat, edition: &Edition, cards: &[Card]) {
        for place in 0..edition.messages {
            let (slot, card) = (Slot::Text(edition.number, place), cards.get(usize::from(place)));
            let after = card.and(place.checked_sub(1)).map(|previous| Slot::Text(edition.number, previous));
            let card = card.cloned().unwrap_or_else(|| published::blank(self.words()).into());
            self.tx.post(Outgoing {
                silent: true,
                ..self.outgoing(chat, Urgency::Post, Content::Revise { slot, card, after })
            });
        }
    }

    /// A private copy makes no sound.
    fn copy(&self, chat: Chat, urgency: Urgency, content: Content) -> Outgoing {
        let outgoing = self.outgoing(chat, urgency, content);
        Outgoing { silent: outgoing.silent || chat.user().is_some(), ..outgoing }
    }
}
