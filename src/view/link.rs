//! Deep links: a letter for the door, the campaign, and a secret.

use crate::{
    campaign::{Campaign, CampaignId, Code},
    rules::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) door: Door,
    pub(crate) campaign: CampaignId,
    pub(crate) code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Door {
    Join,
    /// The same, for someone known to be in the common chat.
    JoinFromGroup,
    /// Its code is the seat's own.
    Seat,
    /// The host's panel.
    Host,
    /// Adds the bot to a group, and makes that the side's chat.
    Team(Side),
    /// A reply to this edition, whose number follows the secret.
    Reply(u16),
}

const REPLY: char = 'r';
const DOORS: [(char, Door); 6] = [
    ('j', Door::Join),
    ('g', Door::JoinFromGroup),
    ('s', Door::Seat),
    ('h', Door::Host),
    ('a', Door::Team(Side::A)),
    ('b', Door::Team(Side::B)),
];

impl Link {
    pub(crate) fn to(campaign: &Campaign, door: Door) -> Self {
        Self { door, campaign: campaign.id, code: campaign.code }
    }

    pub(crate) fn url(self, bot: &str) -> String {
        let letter = DOORS.iter().find(|(_, door)| *door == self.door).map_or('j', |&(letter, _)| letter);
        let payload = format!("{letter}{}{}", self.campaign, self.code);
        match self.door {
            Door::Team(_) => format!("https://t.me/{bot}?startgroup={payload}&admin=invite_users+pin_messages"),
            Door::Reply(edition) => format!("https://t.me/{bot}?start={REPLY}{}{}_{edition}", self.campaign, self.code),
            _ => format!("https://t.me/{bot}?start={payload}"),
        }
    }

    pub(crate) fn parse(payload: &str) -> Option<Self> {
        let (rest, door) = match payload.strip_prefix(REPLY).and_then(|rest| rest.rsplit_once('_')) {
            Some((rest, edition)) => (rest, Door::Reply(edition.parse().ok()?)),
            None => DOORS.into_iter().find_map(|(letter, door)| Some((payload.strip_prefix(letter)?, door)))?,
        };
        let (campaign, code) = rest.split_at_checked(size_of::<CampaignId>())?;
        Some(Self { door, campaign: campaign.parse().ok()?, code: code.parse().ok()? })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::view::tap::tests::seeded;

    fn payload(link: Link) -> String {
        link.url("bot").split(['=', '&']).nth(1).unwrap().to_owned()
    }

    #[test]
    fn links_already_sent_keep_their_meaning() {
        let doors = [Door::Join, Door::JoinFromGroup, Door::Seat, Door::Host, Door::Team(Side::A), Door::Team(Side::B)];
        let (campaign, code) = ("Ab3dEf7h".parse().unwrap(), "0123456789abcdef".parse().unwrap());
        for (letter, door) in "jgshab".chars().zip(doors) {
            assert_eq!(Link::parse(&format!("{letter}Ab3dEf7h0123456789abcdef")), Some(Link { door, campaign, code }));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_whole_link_is_read_and_no_cut_or_longer_one(text in "[jgshab][A-Za-z0-9]{24}", cut in 0..25_usize) {
            prop_assert_eq!(Link::parse(&text).map(payload), Some(text.clone()));
            prop_assert_eq!(Link::parse(&text[..cut]), None);
            prop_assert_eq!(Link::parse(&format!("{text}{}", &text[cut..])), None);
        }

        #[test]
        fn any_text_is_refused_or_is_the_link_that_it_spells(text in "[a-k][a-zя_🕊-]{12,25}|\\PC{0,40}") {
            if let Some(link) = Link::parse(&text) {
                prop_assert_eq!(payload(link), text);
            }
        }
    }
}
