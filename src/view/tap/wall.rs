//! The buttons of a club's memorial. They outlive the games.

use serde::{Deserialize, Serialize};

use crate::campaign::{CampaignId, ClubId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum WallTap {
    Show(ClubId),
    /// A page of one's own characters.
    Own(u8),
    /// One's characters in a war go off the wall or back. `page` is that of the list, if the button is on it.
    Withhold {
        club: ClubId,
        war: CampaignId,
        withheld: bool,
        page: Option<u8>,
    },
    /// After the last game has been erased. `sequels` is how many the club had, so that it works once.
    NextGeneration {
        club: ClubId,
        sequels: u16,
    },
}
