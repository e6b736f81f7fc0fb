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
}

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
            _ => format!("https://t.me/{bot}?start={payload}"),
        }
    }

    pub(crate) fn parse(payload: &str) -> Option<Self> {
        let (rest, door) = DOORS.into_iter().find_map(|(letter, door)| Some((payload.strip_prefix(letter)?, door)))?;
        let (campaign, code) = rest.split_at_checked(size_of::<CampaignId>())?;
        Some(Self { door, campaign: campaign.parse().ok()?, code: code.parse().ok()? })
    }
}
