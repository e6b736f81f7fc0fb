//! Builds a message's buttons.

use super::{
    Html, Words,
    letter::{Button, Card},
    plain,
    tap::{Chore, Press, Tap},
};
use crate::campaign::{Campaign, CampaignId};

#[derive(Default)]
pub(crate) struct Keypad {
    campaign: Option<(CampaignId, u32)>,
    rows: Vec<Vec<Button>>,
}

impl Keypad {
    pub(crate) fn of(campaign: &Campaign) -> Self {
        Self { campaign: Some((campaign.id, campaign.era)), rows: Vec::new() }
    }

    /// A button on a row of its own.
    pub(crate) fn key(&mut self, label: String, tap: Tap) -> &mut Self {
        self.grid(1, [(label, tap)])
    }

    pub(crate) fn grid(&mut self, columns: usize, keys: impl IntoIterator<Item = (String, Tap)>) -> &mut Self {
        for (place, (label, tap)) in keys.into_iter().enumerate() {
            let button = Button::Tap { label, data: Press { campaign: self.campaign, tap }.encode(), danger: false };
            match self.rows.last_mut() {
                Some(row) if place % columns != 0 => row.push(button),
                _ => self.rows.push(vec![button]),
            }
        }
        self
    }

    /// The two answers to a question asked in a message of its own.
    pub(crate) fn confirm(&mut self, words: Words, tap: Tap) -> &mut Self {
        self.grid(2, [(plain!(words, "key-confirm"), tap), (plain!(words, "key-cancel"), Tap::Chore(Chore::Dismiss))])
    }

    pub(crate) fn link(&mut self, label: String, url: String) -> &mut Self {
        self.rows.push(vec![Button::Link { label, url }]);
        self
    }

    pub(crate) fn card(&mut self, text: Html) -> Card {
        Card { text: text.into(), keyboard: std::mem::take(&mut self.rows), tray: None }
    }
}

impl From<Html> for Card {
    fn from(text: Html) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}
