//! Builds a message's buttons, in rows that a phone shows whole.

use super::{
    Html, Words, label, plain,
    tap::{Chore, Press, Tap},
};
use crate::{
    campaign::{Campaign, CampaignId},
    card::{Button, Card},
    rules::Side,
};

const MOST_IN_A_ROW: usize = 8;
const MOST_IN_ALL: usize = 100;

/// A button to tap. A plain one is made from its label and its tap.
pub(crate) struct Key {
    label: String,
    tap: Tap,
    danger: bool,
}

impl Key {
    /// For what kills or cannot be undone: both the button that asks and the one that confirms.
    pub(crate) fn danger(label: String, tap: Tap) -> Self {
        Self::danger_if(true, label, tap)
    }

    pub(crate) fn danger_if(danger: bool, label: String, tap: Tap) -> Self {
        Self { label, tap, danger }
    }
}

impl From<(String, Tap)> for Key {
    fn from((label, tap): (String, Tap)) -> Self {
        Self { label, tap, danger: false }
    }
}

#[derive(Default)]
pub(crate) struct Keypad {
    campaign: Option<(CampaignId, u32)>,
    /// What may be shortened in a label, and must still be told apart.
    names: Vec<String>,
    rows: Vec<Vec<Button>>,
}

impl Keypad {
    pub(crate) fn of(campaign: &Campaign) -> Self {
        let war = Side::BOTH.map(|side| &campaign.war.sides[side]).into_iter().chain([&campaign.war.title]);
        let people = campaign.members.iter().map(|member| &member.name);
        let cast = campaign.table.iter().flat_map(|table| table.game.seats().iter().map(move |seat| &table[seat].name));
        let names = war.chain(people).chain(cast).cloned().collect();
        Self { campaign: Some((campaign.id, campaign.era)), names, rows: Vec::new() }
    }

    /// Names from outside the campaign that the labels hold, or stand beside.
    pub(crate) fn naming<'a>(&mut self, names: impl IntoIterator<Item = &'a String>) -> &mut Self {
        self.names.extend(names.into_iter().cloned());
        self
    }

    /// A button on a row of its own.
    pub(crate) fn key(&mut self, label: String, tap: Tap) -> &mut Self {
        self.grid(1, [(label, tap)])
    }

    /// The same, unless the last row is just the `neighbour` and has room for both.
    pub(crate) fn beside(&mut self, neighbour: &str, label: String, tap: Tap) -> &mut Self {
        let alone =
            matches!(self.rows.last().map(Vec::as_slice), Some([Button::Tap { label, .. }]) if label == neighbour);
        let shares = alone && label::columns(&label).min(label::columns(neighbour)) > 1;
        let row = self.key(label, tap).rows.pop_if(|_| shares);
        self.rows.last_mut().into_iter().zip(row).for_each(|(last, row)| last.extend(row));
        self
    }

    /// A button on a row of its own, for what kills or cannot be undone.
    pub(crate) fn danger(&mut self, label: String, tap: Tap) -> &mut Self {
        self.grid(1, [Key::danger(label, tap)])
    }

    /// Up to `columns` buttons a row, and fewer where a label needs the room.
    pub(crate) fn grid(&mut self, columns: usize, keys: impl IntoIterator<Item = impl Into<Key>>) -> &mut Self {
        // How many buttons the row being filled can hold.
        let mut holds = 0;
        for Key { label, tap, danger } in keys.into_iter().map(Into::into) {
            let label = label::fit(label, &self.names);
            let most = label::columns(&label).min(columns).min(MOST_IN_A_ROW);
            let button = Button::Tap { label, data: Press { campaign: self.campaign, tap }.encode(), danger };
            holds = holds.min(most);
            match self.rows.last_mut() {
                Some(row) if row.len() < holds => row.push(button),
                _ => {
                    self.rows.push(vec![button]);
                    holds = most;
                }
            }
        }
        self
    }

    /// The two answers to a question, asked in a message of its own, about what cannot be undone.
    pub(crate) fn confirm(&mut self, words: Words, tap: Tap) -> &mut Self {
        let cancel = (plain!(words, "key-cancel"), Tap::Chore(Chore::Dismiss));
        self.grid(2, [Key::danger(plain!(words, "key-confirm"), tap), cancel.into()])
    }

    pub(crate) fn link(&mut self, label: String, url: String) -> &mut Self {
        self.rows.push(vec![Button::Link { label: label::fit(label, &self.names), url }]);
        self
    }

    /// A button that puts a text of up to 256 characters on the clipboard.
    pub(crate) fn copy(&mut self, label: String, copy: String) -> &mut Self {
        self.rows.push(vec![Button::Copy { label: label::fit(label, &self.names), copy }]);
        self
    }

    /// The buttons alone, to go under a card that is made already.
    pub(crate) fn rows(&mut self) -> Vec<Vec<Button>> {
        std::mem::take(&mut self.rows)
    }

    pub(crate) fn card(&mut self, text: Html) -> Card {
        debug_assert!(self.rows.iter().flatten().count() <= MOST_IN_ALL, "too many buttons under {text}");
        Card { text: text.into(), keyboard: self.rows(), tray: None }
    }
}

impl From<Html> for Card {
    fn from(text: Html) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(columns: usize, lengths: &[usize]) -> Vec<usize> {
        let keys = lengths.iter().map(|&length| ("я".repeat(length), Tap::Chore(Chore::Dismiss)));
        Keypad::default().grid(columns, keys).rows.iter().map(Vec::len).collect()
    }

    #[test]
    fn a_row_holds_as_many_buttons_as_its_longest_label_allows() {
        assert_eq!(rows(2, &[18, 18, 5, 19, 5, 5, 5]), [2, 1, 1, 2, 1]);
        assert_eq!(rows(3, &[6, 6, 13, 6, 6]), [2, 2, 1]);
        assert_eq!(rows(20, &[1; 10]), [8, 2]);
    }
}
