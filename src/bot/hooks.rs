//! The game as `telegram` sees it.

use std::panic::catch_unwind;

use teloxide::{
    dispatching::UpdateHandler,
    types::{Update, UpdateKind},
};

use super::{
    handlers,
    input::{self, Input},
    schema,
};
use crate::{
    campaign::{CampaignId, Language, Spoiled, Survey},
    chronicle::{picture, portrait},
    engine::{Attachment, Board, Bounce, Outgoing, Replacement, Transaction, TransactionError, Upload},
    play::{self, BotIdentity, groups, opening, pictures, portraits, team_chats},
    telegram::{DownloadError, Game, GameFuture, Members, Purpose, Work},
    view::{Words, plain},
};

pub(super) struct Hooks(pub(super) BotIdentity);

impl Game for Hooks {
    fn concerns(&self, update: &Update) -> bool {
        match &update.kind {
            UpdateKind::Message(message) if !message.chat.is_private() => {
                handlers::groups::event(message.clone()).is_some()
                    || Input::of_message(message.clone(), self.0.clone()).is_some()
            }
            UpdateKind::EditedMessage(message) => message.chat.is_private(),
            _ => true,
        }
    }

    fn schema(&self) -> UpdateHandler<TransactionError> {
        let bot = self.0.clone();
        dptree::endpoint(move |update: Update, tx: Transaction| schema::dispatch(update, tx, bot.clone()))
    }

    fn apologise(&self, tx: &Transaction, update: &Update, error: Option<&TransactionError>) {
        let Some(sender) = input::sender(update.clone(), tx.clone(), self.0.clone()) else { return };
        let words = Words::of(sender.language);
        sender.hint(match error {
            Some(TransactionError::Newer { .. }) => plain!(words, "apology-newer"),
            Some(TransactionError::Unreadable { .. }) => plain!(words, "apology-unreadable"),
            _ => plain!(words, "apology"),
        });
    }

    fn slow_down(&self) -> String {
        plain!(Words::of(Language::default()), "slow-down")
    }

    fn too_many_requests<'a>(&'a self, tx: Transaction, of: &'a Outgoing) -> GameFuture<'a, String> {
        Box::pin(async move { Ok(plain!(Words::of(play::language(&tx, of.chat).await?), "too-many-requests")) })
    }

    fn wake(&self, tx: Transaction, campaign: CampaignId) -> GameFuture<'_> {
        Box::pin(async move { play::wake(&tx, &self.0, campaign).await })
    }

    fn board<'a>(&'a self, tx: Transaction, of: &'a Outgoing) -> GameFuture<'a, Option<Board>> {
        Box::pin(async move { play::board(&tx, of).await })
    }

    fn upload<'a>(&'a self, tx: Transaction, of: &'a Outgoing, file: &'a Attachment) -> GameFuture<'a, Option<Upload>> {
        Box::pin(async move { play::upload(&tx, &self.0, of, file).await })
    }

    fn bounced<'a>(&'a self, tx: Transaction, of: &'a Outgoing, bounce: Bounce) -> GameFuture<'a> {
        Box::pin(async move { groups::bounced(&tx, &self.0, of, bounce).await })
    }

    fn largest_picture(&self) -> usize {
        portrait::BYTE_LIMIT
    }

    fn develop(&self, of: Outgoing, purpose: Purpose, file: Result<Vec<u8>, DownloadError>) -> Work {
        let bot = self.0.clone();
        match purpose {
            Purpose::Portrait { seat } => {
                let prints = developed(file, portrait::develop);
                Box::new(move |tx| {
                    let (bot, of, prints) = (bot.clone(), of.clone(), prints.clone());
                    Box::pin(async move { portraits::portrait_developed(&tx, &bot, &of, seat, prints).await })
                })
            }
            Purpose::Picture { number } => {
                let jpeg = developed(file, picture::develop);
                Box::new(move |tx| {
                    let (bot, of, jpeg) = (bot.clone(), of.clone(), jpeg.clone());
                    Box::pin(async move { pictures::picture_developed(&tx, &bot, &of, number, jpeg).await })
                })
            }
        }
    }

    fn invite_made<'a>(&'a self, tx: Transaction, of: &'a Outgoing, link: String) -> GameFuture<'a> {
        Box::pin(async move { team_chats::invite_made(&tx, &self.0, of, link).await })
    }

    fn surveyed<'a>(&'a self, tx: Transaction, of: &'a Outgoing, round: u32, members: &'a Members) -> GameFuture<'a> {
        let rights = members.bot.as_ref().map(|bot| handlers::groups::rights(&bot.kind));
        let survey = Survey { round, complete: members.complete, presence: members.presence.clone() };
        Box::pin(async move { groups::surveyed(&tx, &self.0, of, rights, &survey).await })
    }

    fn admin_vetted<'a>(
        &'a self,
        tx: Transaction,
        of: &'a Outgoing,
        wish: &'a Replacement,
        admin: bool,
    ) -> GameFuture<'a> {
        Box::pin(async move { opening::admin_vetted(&tx, &self.0, of, wish, admin).await })
    }
}

fn developed<T>(file: Result<Vec<u8>, DownloadError>, develop: fn(&[u8]) -> Result<T, Spoiled>) -> Result<T, Spoiled> {
    match file {
        Ok(bytes) => catch_unwind(|| develop(&bytes)).unwrap_or(Err(Spoiled::NotAPicture)),
        Err(DownloadError::TooLarge) => Err(Spoiled::TooHeavy),
        Err(DownloadError::Abandoned) => Err(Spoiled::Abandoned),
        Err(_) => Err(Spoiled::Unavailable),
    }
}
