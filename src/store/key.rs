//! The names of records, and where each lies.

use std::{fmt, str::FromStr};

use crate::campaign::{CampaignId, Chat, ClubId, Framing, User};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Campaign(CampaignId),
    Lore(CampaignId),
    /// The text of the messages that the current step's news grows in.
    Pages(CampaignId),
    /// The texts that have gone out to the chats.
    Editions(CampaignId),
    /// The lines that players have put to their choices.
    Remarks(CampaignId),
    /// What two characters have said to each other.
    Talks(CampaignId),
    /// The letters between characters.
    Mail(CampaignId),
    Papers(CampaignId, u8),
    Portrait(CampaignId, u8),
    /// Of the one whom a character has left behind.
    KinPortrait(CampaignId, u8),
    /// A portrait that waits for this person's approval.
    Print(CampaignId, User, Framing),
    Gallery(CampaignId),
    Picture(CampaignId, u16),
    Dialogue(CampaignId, User),
    Club(ClubId),
    PastWar(ClubId, CampaignId),
    /// A small copy of a portrait, for the wall.
    Miniature(ClubId, CampaignId, u8),
    Person(User),
    Group(Chat),
    /// What delivery remembers for a campaign, such as a message's id. It is written only while the campaign exists.
    Note(CampaignId, u64),
    /// The recent outages.
    Outages,
    /// When the bot was last known to work.
    LastBeat,
    /// Present while a restore is unfinished.
    Restoring,
}

/// Records that lie together. A campaign's buckets are exported and erased whole, and a club lies as a campaign does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Bucket {
    Campaign(CampaignId),
    Notes(CampaignId),
    People,
    Groups,
    Bot,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RecordPath {
    pub(crate) bucket: Bucket,
    pub(crate) name: String,
}

impl Key {
    pub(crate) fn path(self) -> RecordPath {
        let (bucket, name) = match self {
            Self::Campaign(id) => (Bucket::Campaign(id), "state".to_owned()),
            Self::Lore(id) => (Bucket::Campaign(id), "lore".to_owned()),
            Self::Pages(id) => (Bucket::Campaign(id), "pages".to_owned()),
            Self::Editions(id) => (Bucket::Campaign(id), "editions".to_owned()),
            Self::Mail(id) => (Bucket::Campaign(id), "mail".to_owned()),
            Self::Remarks(id) => (Bucket::Campaign(id), "remarks".to_owned()),
            Self::Talks(id) => (Bucket::Campaign(id), "talks".to_owned()),
            Self::Papers(id, seat) => (Bucket::Campaign(id), format!("papers:{seat}")),
            Self::Portrait(id, seat) => (Bucket::Campaign(id), format!("portrait:{seat}")),
            Self::KinPortrait(id, seat) => (Bucket::Campaign(id), format!("portrait:{seat}:kin")),
            Self::Print(id, user, Framing::Cropped) => (Bucket::Campaign(id), format!("print:{}:cropped", user.0)),
            Self::Print(id, user, Framing::Whole) => (Bucket::Campaign(id), format!("print:{}:whole", user.0)),
            Self::Gallery(id) => (Bucket::Campaign(id), "gallery".to_owned()),
            Self::Picture(id, number) => (Bucket::Campaign(id), format!("picture:{number}")),
            Self::Dialogue(id, user) => (Bucket::Campaign(id), format!("dialogue:{}", user.0)),
            Self::Club(id) => (Bucket::Campaign(id), "club".to_owned()),
            Self::PastWar(id, war) => (Bucket::Campaign(id), format!("war:{war}")),
            Self::Miniature(id, war, seat) => (Bucket::Campaign(id), format!("face:{war}:{seat}")),
            Self::Person(user) => (Bucket::People, user.0.to_string()),
            Self::Group(chat) => (Bucket::Groups, chat.0.to_string()),
            Self::Note(id, digest) => (Bucket::Notes(id), format!("{digest:x}")),
            Self::Outages => (Bucket::Bot, "ledger".to_owned()),
            Self::LastBeat => (Bucket::Bot, "pulse".to_owned()),
            Self::Restoring => (Bucket::Bot, "restoring".to_owned()),
        };
        RecordPath { bucket, name }
    }
}

impl Bucket {
    /// In the order of export: the list of outages goes last, so it holds every outage that an exported campaign has seen.
    pub(super) const SHARED: [Self; 3] = [Self::People, Self::Groups, Self::Bot];
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RecordPath { bucket, name } = self.path();
        write!(f, "{bucket}/{name}")
    }
}

impl fmt::Display for Bucket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Campaign(id) => write!(f, "campaign:{id}"),
            Self::Notes(id) => write!(f, "notes:{id}"),
            Self::People => f.write_str("people"),
            Self::Groups => f.write_str("groups"),
            Self::Bot => f.write_str("bot"),
        }
    }
}

impl FromStr for Bucket {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(':') {
            Some(("campaign", id)) => id.parse().map(Self::Campaign).map_err(drop),
            Some(("notes", id)) => id.parse().map(Self::Notes).map_err(drop),
            _ => Self::SHARED.into_iter().find(|bucket| bucket.to_string() == text).ok_or(()),
        }
    }
}
