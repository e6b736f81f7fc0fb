//! The buttons of scenes, and of a second seat.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SceneTap {
    /// Whether the talk with this number among the person's own may enter the book.
    Consent(u16, bool),
    /// Lists the seats that a player whose character is out may take.
    SecondSeats,
}
