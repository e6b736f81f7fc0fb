//! The game as `telegram` sees it.

use std::{panic::catch_unwind, sync::Arc};

use teloxide::{dispatching::UpdateHandler, types::Update};

use super::referee::{self, BotIdentity};
use crate::{
    campaign::{CampaignId, Survey},
    chronicle::portrait::{self, Spoiled},
    engine::{Attachment, Board, Bounce, Outgoing, Replacement, Transaction, TransactionError, Upload},
    telegram::{DownloadError, Game, GameFuture, Members, Work},
};

pub(super) struct Hooks(pub(super) Arc<BotIdentity>);

impl Game for Hooks {
    fn concerns(&self, update: &Update) -> bool {
        referee::concerns(update, &self.0)
    }

    fn schema(&self) -> UpdateHandler<TransactionError> {
        let identity = Arc::clone(&self.0);
        dptree::map(move || Arc::clone(&identity)).branch(referee::schema())
    }

    fn apologise(&self, tx: &Transaction, update: &Update, error: Option<&TransactionError>) {
        referee::apologise(tx, update, error);
    }

    fn slow_down(&self) -> String {
        referee::slow_down()
    }

    fn wake(&self, tx: Transaction, campaign: CampaignId) -> GameFuture<'_> {
        Box::pin(async move { referee::wake(&tx, &self.0, campaign).await })
    }

    fn board<'a>(&'a self, tx: Transaction, of: &'a Outgoing) -> GameFuture<'a, Option<Board>> {
        Box::pin(async move { referee::board(&tx, of).await })
    }

    fn upload<'a>(&'a self, tx: Transaction, of: &'a Outgoing, file: &'a Attachment) -> GameFuture<'a, Option<Upload>> {
        Box::pin(async move { referee::upload(&tx, &self.0, of, file).await })
    }

    fn bounced<'a>(&'a self, tx: Transaction, of: &'a Outgoing, bounce: Bounce) -> GameFuture<'a> {
        Box::pin(async move { referee::bounced(&tx, &self.0, of, bounce).await })
    }

    fn largest_portrait(&self) -> usize {
        portrait::BYTE_LIMIT
    }

    fn develop(&self, of: Outgoing, seat: u8, file: Result<Vec<u8>, DownloadError>) -> Work {
        let developed = match file {
            Ok(bytes) => catch_unwind(|| portrait::develop(&bytes)).unwrap_or(Err(Spoiled::NotAPicture)),
            Err(DownloadError::TooLarge) => Err(Spoiled::TooHeavy),
            Err(_) => Err(Spoiled::Unavailable),
        };
        let identity = Arc::clone(&self.0);
        Box::new(move |tx| {
            let (identity, of, developed) = (Arc::clone(&identity), of.clone(), developed.clone());
            Box::pin(async move { referee::portrait_developed(&tx, &identity, &of, seat, developed).await })
        })
    }

    fn invite_made<'a>(&'a self, tx: Transaction, of: &'a Outgoing, link: String) -> GameFuture<'a> {
        Box::pin(async move { referee::invite_made(&tx, &self.0, of, link).await })
    }

    fn surveyed<'a>(&'a self, tx: Transaction, of: &'a Outgoing, round: u32, members: &'a Members) -> GameFuture<'a> {
        let survey = Survey { round, complete: members.complete, presence: members.presence.clone() };
        Box::pin(async move { referee::surveyed(&tx, &self.0, of, members.bot.as_ref(), &survey).await })
    }

    fn admin_vetted<'a>(
        &'a self,
        tx: Transaction,
        of: &'a Outgoing,
        wish: &'a Replacement,
        admin: bool,
    ) -> GameFuture<'a> {
        Box::pin(async move { referee::admin_vetted(&tx, &self.0, of, wish, admin).await })
    }
}
