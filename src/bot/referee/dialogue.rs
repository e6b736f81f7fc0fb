//! teloxide's dialogue storage, kept in the turn: a dialogue's new state is committed with everything else, or not at all.

use std::sync::Arc;

use futures::future::{BoxFuture, FutureExt, ready};
use teloxide::{
    dispatching::dialogue::{Dialogue, Storage},
    types::ChatId,
};

use crate::{
    campaign::{CampaignId, Conversation, User},
    engine::{Transaction, TransactionError},
    store::Key,
};

/// The dialogues of one campaign, by private chat.
pub(super) struct Drafts {
    tx: Transaction,
    campaign: CampaignId,
}

pub(super) fn dialogue(tx: &Transaction, campaign: CampaignId, user: User) -> Dialogue<Conversation, Drafts> {
    Dialogue::new(Arc::new(Drafts { tx: tx.clone(), campaign }), ChatId(user.chat().0))
}

impl Drafts {
    fn key(&self, chat: ChatId) -> Key {
        Key::Dialogue(self.campaign, User(chat.0.cast_unsigned()))
    }
}

impl Storage<Conversation> for Drafts {
    type Error = TransactionError;

    fn remove_dialogue(self: Arc<Self>, chat: ChatId) -> BoxFuture<'static, Result<(), TransactionError>> {
        self.tx.delete(self.key(chat));
        ready(Ok(())).boxed()
    }

    fn update_dialogue(
        self: Arc<Self>,
        chat: ChatId,
        state: Conversation,
    ) -> BoxFuture<'static, Result<(), TransactionError>> {
        self.tx.save(self.key(chat), &state);
        ready(Ok(())).boxed()
    }

    /// One that cannot be read is none: it held only a draft.
    fn get_dialogue(
        self: Arc<Self>,
        chat: ChatId,
    ) -> BoxFuture<'static, Result<Option<Conversation>, TransactionError>> {
        async move {
            match self.tx.load(self.key(chat)).await {
                Err(TransactionError::Unreadable { .. }) => Ok(None),
                loaded => loaded,
            }
        }
        .boxed()
    }
}
