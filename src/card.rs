//! One message as people see it: its text and its buttons.

use serde::{Deserialize, Serialize};

/// One message: Telegram HTML within the length limit, and its buttons.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Card {
    pub(crate) text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) keyboard: Vec<Vec<Button>>,
    /// Only on a message without buttons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tray: Option<Tray>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Button {
    Tap {
        label: String,
        data: String,
        /// It kills, or cannot be undone.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        danger: bool,
    },
    Link {
        label: String,
        url: String,
    },
    /// Puts a text of up to 256 characters on the clipboard.
    Copy {
        label: String,
        copy: String,
    },
}

/// What takes the place of a person's own keyboard. Only a new message in a private chat can change that.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tray {
    /// One button that opens the list of the person's groups. The answer carries `request`.
    PickGroup {
        label: String,
        request: i32,
    },
    Removed,
}
