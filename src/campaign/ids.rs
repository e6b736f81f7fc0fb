//! The names of campaigns, people and chats.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt, distr::Alphanumeric};
use serde::{Deserialize, Serialize};

/// `N` random letters and digits, safe in links, buttons and store keys.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Token<const N: usize>([u8; N]);

pub(crate) type CampaignId = Token<8>;
/// The unguessable part of a link: 95 bits.
pub(crate) type Code = Token<16>;

#[derive(Debug, thiserror::Error)]
#[error("not a run of letters and digits of the right length")]
pub(crate) struct BadToken;

impl<const N: usize> Token<N> {
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| rng.sample(Alphanumeric)))
    }

    pub(crate) fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).expect("tokens are ASCII")
    }
}

impl<const N: usize> FromStr for Token<N> {
    type Err = BadToken;

    fn from_str(text: &str) -> Result<Self, BadToken> {
        let bytes: [u8; N] = text.as_bytes().try_into().map_err(|_| BadToken)?;
        bytes.iter().all(u8::is_ascii_alphanumeric).then_some(Self(bytes)).ok_or(BadToken)
    }
}

impl<const N: usize> TryFrom<String> for Token<N> {
    type Error = BadToken;

    fn try_from(text: String) -> Result<Self, BadToken> {
        text.parse()
    }
}

impl<const N: usize> From<Token<N>> for String {
    fn from(token: Token<N>) -> Self {
        token.as_str().to_owned()
    }
}

impl<const N: usize> fmt::Display for Token<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<const N: usize> fmt::Debug for Token<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A Telegram account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct User(pub(crate) u64);

/// A Telegram chat: positive for a person, negative for a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Chat(pub(crate) i64);

impl User {
    pub(crate) fn chat(self) -> Chat {
        Chat(self.0.cast_signed())
    }
}

impl Chat {
    /// The person whose private chat this is.
    pub(crate) fn user(self) -> Option<User> {
        u64::try_from(self.0).ok().map(User)
    }
}
