//! All that intake, delivery and the alarm ask of the game.

use futures::future::BoxFuture;
use teloxide::{
    dispatching::UpdateHandler,
    types::{ChatMember, Update},
};

use super::download::DownloadError;
use crate::{
    campaign::{CampaignId, User},
    engine::{Attachment, Board, Bounce, Outgoing, Replacement, Transaction, TransactionError, Upload},
};

pub(crate) type GameFuture<'a, T = ()> = BoxFuture<'a, Result<T, TransactionError>>;
/// Runs once for each attempt at its commit.
pub(crate) type Work = Box<dyn Fn(Transaction) -> GameFuture<'static> + Send + Sync>;

/// Telegram's answers about one group.
pub(crate) struct Members {
    pub(crate) bot: Option<ChatMember>,
    /// Whether each is in the group.
    pub(crate) presence: Vec<(User, bool)>,
    /// The bot is an admin, and was told about everybody.
    pub(crate) complete: bool,
}

/// What a picture is downloaded for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Portrait { seat: u8 },
    Picture { number: u16 },
}

/// A method that takes a transaction may run again after a conflict. `of` is what delivery was working on.
pub(crate) trait Game: Send + Sync {
    /// False for an update that need not reach the store.
    fn concerns(&self, update: &Update) -> bool;

    /// Is dispatched with an [`Update`] and a [`Transaction`].
    fn schema(&self) -> UpdateHandler<TransactionError>;

    /// Tells the sender that the update could not be handled. Without an error it was a panic.
    fn apologise(&self, tx: &Transaction, update: &Update, error: Option<&TransactionError>);

    /// Plain text for someone past their rate.
    fn slow_down(&self) -> String;

    /// Plain text for a chat whose answers are being dropped, `of` being the first of them.
    fn too_many_requests<'a>(&'a self, tx: Transaction, of: &'a Outgoing) -> GameFuture<'a, String>;

    fn wake(&self, tx: Transaction, campaign: CampaignId) -> GameFuture<'_>;

    /// `None` if there is no longer a board to show.
    fn board<'a>(&'a self, tx: Transaction, of: &'a Outgoing) -> GameFuture<'a, Option<Board>>;

    /// `None` if there is no longer a file to send.
    fn upload<'a>(&'a self, tx: Transaction, of: &'a Outgoing, file: &'a Attachment) -> GameFuture<'a, Option<Upload>>;

    fn bounced<'a>(&'a self, tx: Transaction, of: &'a Outgoing, bounce: Bounce) -> GameFuture<'a>;

    /// In bytes.
    fn largest_picture(&self) -> usize;

    /// Makes a picture of a download, and gives the work that stores it. Slow: it is called off the async threads.
    fn develop(&self, of: Outgoing, purpose: Purpose, file: Result<Vec<u8>, DownloadError>) -> Work;

    fn invite_made<'a>(&'a self, tx: Transaction, of: &'a Outgoing, link: String) -> GameFuture<'a>;

    fn surveyed<'a>(&'a self, tx: Transaction, of: &'a Outgoing, round: u32, members: &'a Members) -> GameFuture<'a>;

    fn admin_vetted<'a>(
        &'a self,
        tx: Transaction,
        of: &'a Outgoing,
        wish: &'a Replacement,
        admin: bool,
    ) -> GameFuture<'a>;
}
