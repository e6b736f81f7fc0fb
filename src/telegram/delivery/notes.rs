//! What delivery remembers for a campaign in the store: the ids that Telegram gave to its messages and files.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    card::Card,
    engine::{Outgoing, Slot, Transaction, TransactionError},
    store::{self, Change, Key, Stored},
};

#[derive(Serialize, Deserialize)]
pub(super) struct SlotNote {
    pub(super) message: i32,
}

/// The slot that an edit last pointed at a message. Others may still name it, but it no longer shows theirs.
#[derive(Serialize, Deserialize)]
pub(super) struct OwnerNote {
    pub(super) slot: Slot,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct BoardNote {
    pub(super) message: i32,
    /// The [`fingerprint`] of what it shows.
    pub(super) shows: u64,
    /// Pinning was tried, whatever came of it.
    pub(super) pinned: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct FileNote {
    pub(super) file_id: String,
}

impl Stored for SlotNote {
    const FORMAT: u32 = 1;
}

impl Stored for OwnerNote {
    const FORMAT: u32 = 1;
}

impl Stored for BoardNote {
    const FORMAT: u32 = 1;
}

impl Stored for FileNote {
    const FORMAT: u32 = 1;
}

/// Where one note lies. A message with no campaign has nowhere to keep any.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NoteKey(Option<Key>);

impl NoteKey {
    pub(super) fn slot(outgoing: &Outgoing, slot: Slot) -> Self {
        Self::named(outgoing, &("slot", outgoing.chat, slot))
    }

    pub(super) fn owner(outgoing: &Outgoing, message: i32) -> Self {
        Self::named(outgoing, &("owner", outgoing.chat, message))
    }

    pub(super) fn board(outgoing: &Outgoing) -> Self {
        Self::named(outgoing, &("board", outgoing.chat))
    }

    pub(super) fn file(outgoing: &Outgoing, cache: &str) -> Self {
        Self::named(outgoing, &("file", cache))
    }

    fn named(outgoing: &Outgoing, name: &impl Serialize) -> Self {
        Self(outgoing.campaign.map(|campaign| Key::Note(campaign, digest(name))))
    }

    /// A damaged note is as good as none: the message is sent, or the file made, anew.
    pub(super) async fn read<T: Stored>(self, tx: Transaction) -> Result<Option<T>, TransactionError> {
        let Some(key) = self.0 else { return Ok(None) };
        match tx.load(key).await {
            Err(TransactionError::Unreadable { .. }) => Ok(None),
            note => note,
        }
    }

    pub(super) fn write(self, note: &impl Stored) -> Option<Change> {
        self.0.map(|key| Change::Put(key.path(), store::encode(note)))
    }

    pub(super) fn clear(self) -> Option<Change> {
        self.0.map(|key| Change::Delete(key.path()))
    }
}

pub(super) fn fingerprint(card: &Card) -> u64 {
    digest(card)
}

/// Stored, so it must come out the same in every release, which the standard hasher does not promise.
fn digest(value: &impl Serialize) -> u64 {
    let hash = Sha256::digest(serde_json::to_vec(value).expect("names and cards serialise without fail"));
    hash.iter().take(8).fold(0, |digest, &byte| digest << 8 | u64::from(byte))
}
