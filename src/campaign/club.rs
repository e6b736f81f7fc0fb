//! A club's memory of its finished wars. It is small, and outlives the games.

use serde::{Deserialize, Serialize};

use super::{CampaignId, Century, Chat, DAY, Deed, Forebear, Heir, Language, Lineage, Quote, Seconds, Time, User, War};
use crate::rules::{Seat, Side};

/// A club is stored as a campaign is: whole, under one id, and with a time to wake.
pub(crate) type ClubId = CampaignId;

/// Games that follow one another, or share a common chat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Club {
    pub(crate) id: ClubId,
    /// The oldest first.
    pub(crate) wars: Vec<Listing>,
    /// The games that were opened from another, and so hold copies of what is older.
    pub(crate) sequels: Vec<CampaignId>,
    pub(crate) chats: Vec<Chat>,
    /// When a game of it last opened or ended.
    pub(crate) played: Time,
}

/// What is known of a war without reading it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) war: CampaignId,
    pub(crate) follows: Option<CampaignId>,
    pub(crate) ended: Time,
    /// Those who played or hosted it.
    pub(crate) people: Vec<User>,
}

impl Club {
    /// How long after its last game a club is kept.
    pub(crate) const KEEPING: Seconds = 731 * DAY;
    /// Past this many, the oldest war leaves the wall.
    pub(crate) const WAR_LIMIT: usize = 100;

    pub(crate) fn found(id: ClubId, now: Time) -> Self {
        Self { id, wars: Vec::new(), sequels: Vec::new(), chats: Vec::new(), played: now }
    }

    pub(crate) fn expiry(&self) -> Time {
        self.played + Self::KEEPING
    }

    pub(crate) fn listing(&self, war: CampaignId) -> Option<&Listing> {
        self.wars.iter().find(|listing| listing.war == war)
    }

    /// Gives the war that has to make room, if one does.
    pub(crate) fn list(&mut self, listing: Listing) -> Option<Listing> {
        let war = listing.war;
        match self.wars.iter_mut().find(|old| old.war == war) {
            Some(old) => *old = listing,
            None => self.wars.push(listing),
        }
        self.wars.sort_by_key(|listing| listing.ended);
        let oldest = self.wars.iter().position(|listing| listing.war != war)?;
        (self.wars.len() > Self::WAR_LIMIT).then(|| self.wars.remove(oldest))
    }

    pub(crate) fn holds(&self, war: CampaignId) -> bool {
        self.listing(war).is_some()
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = User> {
        self.wars.iter().flat_map(|listing| listing.people.iter().copied())
    }

    pub(crate) fn knows(&self, user: User) -> bool {
        self.people().any(|other| other == user)
    }
}

/// One finished game: all that the wall shows of it, and all that heirs need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastWar {
    pub(crate) id: CampaignId,
    pub(crate) war: War,
    /// Who typed its title or a side's name.
    pub(crate) named_by: Vec<User>,
    /// The ready-made war that it was made from.
    pub(crate) origin: u8,
    pub(crate) host: Option<User>,
    pub(crate) language: Language,
    pub(crate) century: Century,
    pub(crate) generation: u16,
    /// The war whose heirs fought this one.
    pub(crate) follows: Option<CampaignId>,
    pub(crate) ended: Time,
    pub(crate) winner: Option<Side>,
    /// By seat.
    pub(crate) characters: Vec<Remembered>,
    pub(crate) deeds: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remembered {
    pub(crate) forebear: Forebear,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) named_by: Option<User>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) face: Option<Miniature>,
    /// Sentences of their posts for an heir to pick from. The first stands on the wall.
    pub(crate) lines: Vec<Quote>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) heir: Option<Heir>,
}

/// Says that a small copy of the portrait is stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Miniature {
    /// Which of the seat's portraits.
    pub(crate) number: u8,
    pub(crate) sent_by: Option<User>,
}

impl Remembered {
    /// A seat can change hands, and whoever gave it a name, a face or a line has a say in it too.
    pub(crate) fn is_of(&self, user: User) -> bool {
        let authors = [self.forebear.player, self.named_by, self.face.and_then(|face| face.sent_by)];
        authors.into_iter().chain(self.lines.iter().map(|line| line.author)).any(|author| author == Some(user))
    }
}

impl PastWar {
    pub(crate) fn cast(&self) -> impl Iterator<Item = (Seat, &Remembered)> {
        Seat::first(self.characters.len()).zip(&self.characters)
    }

    /// Those that stand on the wall.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (Seat, &Remembered)> {
        self.cast().filter(|(_, character)| !character.forebear.withheld)
    }

    pub(crate) fn played_by(&self, user: User) -> impl Iterator<Item = &Forebear> {
        self.characters.iter().filter(move |character| character.is_of(user)).map(|character| &character.forebear)
    }

    /// As the next generation knows it.
    pub(crate) fn lineage(&self) -> Lineage {
        Lineage {
            generation: self.generation.saturating_add(1),
            war: self.id,
            title: self.war.title.clone(),
            winner: self.winner,
            parents: self.characters.iter().map(|character| character.forebear.clone()).collect(),
            deeds: self.deeds.clone(),
        }
    }
}
