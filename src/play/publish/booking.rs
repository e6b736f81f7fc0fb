//! Who gets people's texts, and the time that these take in their chats.

use crate::{
    campaign::{Chat, GroupKind, Member, Seconds, User},
    play::open::OpenCampaign,
    rules::Side,
};

/// Texts that would hold a chat for longer go as openings.
const LONGEST_HOLD: Seconds = 60;
/// How long one message holds a group, with room left for its news.
const IN_A_GROUP: Seconds = 5;
/// How many private chats a game's texts reach in a second.
const READERS_A_SECOND: usize = 20;
/// While no more messages of texts than these are on their way, they keep their place in the story.
const IN_ORDER: usize = 3;

/// Where a text is read. Each has its own pace, and its own form of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Venue {
    Group,
    Private,
}

impl Venue {
    pub(super) const BOTH: [Self; 2] = [Self::Group, Self::Private];
}

/// How a text goes to one venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Booking {
    InOrder,
    BehindNews,
    Opening,
}

impl OpenCampaign {
    /// `audience` is one side, or else everyone. The author has the text already.
    pub(super) fn chats(&self, venue: Venue, audience: Option<Side>, author: Option<User>) -> Vec<Chat> {
        let (campaign, kind) = (&self.campaign, GroupKind::of(audience));
        match venue {
            Venue::Group => {
                Vec::from_iter(campaign.rooms.get(kind).filter(|_| campaign.confides(kind)).map(|room| room.chat))
            }
            Venue::Private => {
                let readers = self.readership(audience).filter(|member| !campaign.hears(member, kind));
                readers.filter(|member| Some(member.user) != author).map(|member| member.user.chat()).collect()
            }
        }
    }

    pub(super) fn readership(&self, audience: Option<Side>) -> impl Iterator<Item = &Member> {
        let may_read = move |member: &&Member| audience.is_none_or(|side| self.campaign.is_trusted(member.user, side));
        self.campaign.readers().filter(may_read)
    }

    /// Books the time that so many messages take in so many chats.
    pub(super) fn book(&mut self, venue: Venue, chats: usize, messages: usize) -> Booking {
        let now = self.now();
        let Some(table) = self.campaign.table.as_mut().filter(|_| self.bot.paced && chats > 0) else {
            return Booking::InOrder;
        };
        let each = if venue == Venue::Group { IN_A_GROUP } else { chats.div_ceil(READERS_A_SECOND) as Seconds };
        let until = &mut table.posts_until[venue as usize];
        let (start, whole) = ((*until).max(now), each * messages as Seconds);
        let booking = match start + whole - now {
            hold if hold <= each * IN_ORDER as Seconds => Booking::InOrder,
            hold if hold <= LONGEST_HOLD || messages == 1 => Booking::BehindNews,
            _ => Booking::Opening,
        };
        *until = start + if booking == Booking::Opening { each } else { whole };
        booking
    }
}
