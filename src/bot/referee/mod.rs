//! The game's side of the bot: what each update, alarm and finished errand does to a campaign.

mod chores;
mod creation;
mod deciding;
mod desk;
mod dialogue;
mod enclosures;
mod favours;
#[cfg(test)]
mod forgery_tests;
mod forgetting;
mod groups;
mod guest;
mod hints;
mod hosting;
mod identity;
mod input;
mod joining;
mod lobby;
mod looking;
mod opening;
mod prompting;
mod records;
mod replacing;
mod schema;
mod seating;
mod settings;
mod surveys;
mod talk;
mod team_chats;
mod tidings;
mod uploads;
mod visit;
mod writing;

use teloxide::types::{BotCommand, BotCommandScope, Update};

pub(crate) use self::{
    creation::portrait_developed,
    groups::{bounced, surveyed},
    identity::BotIdentity,
    replacing::admin_vetted,
    schema::schema,
    team_chats::invite_made,
    uploads::upload,
};
use self::{desk::Desk, input::Input, visit::Visit};
use crate::{
    campaign::{Campaign, CampaignId, Language, Phase, Rebuff, Time, User},
    engine::{Board, Outgoing, Transaction, TransactionError},
    store::Key,
    view::{Words, help, plain, say, status},
};

/// Why a handler stopped short.
#[derive(Debug)]
enum Trouble {
    Rebuff(Rebuff),
    TransactionError(TransactionError),
}

type Handled<T = ()> = Result<T, Trouble>;

impl From<Rebuff> for Trouble {
    fn from(rebuff: Rebuff) -> Self {
        Self::Rebuff(rebuff)
    }
}

impl From<TransactionError> for Trouble {
    fn from(fault: TransactionError) -> Self {
        Self::TransactionError(fault)
    }
}

/// False for chatter and other bots' commands, which never reach the store.
pub(crate) fn concerns(update: &Update, identity: &BotIdentity) -> bool {
    groups::Change::of(update, identity).is_some() || Input::of(update, identity).is_some()
}

/// Does whatever the campaign has come due for. Waking one that has nothing due is harmless.
pub(crate) async fn wake(
    tx: &Transaction,
    identity: &BotIdentity,
    campaign: CampaignId,
) -> Result<(), TransactionError> {
    let Some(mut desk) = Desk::open(tx, identity, campaign).await? else {
        tx.erase(campaign);
        return Ok(());
    };
    if desk.campaign.is_spent(tx.now()) {
        return records::erase(tx, &desk.campaign).await;
    }
    desk.campaign.wake(tx.now());
    desk.rearm();
    desk.close().await
}

/// The deadline of each decision that a game awaits from this person, where its clock runs.
pub(crate) async fn awaited(tx: &Transaction, user: User) -> Result<Vec<Option<Time>>, TransactionError> {
    let campaigns = records::campaigns(tx, &records::person(tx, user).await?).await?;
    let running = campaigns.iter().filter(|campaign| campaign.phase() == Phase::Running);
    let seats = running.filter_map(|campaign| campaign.table.as_ref().zip(campaign.seat(user)));
    let deadlines = seats.flat_map(|(table, seat)| {
        table.decisions_of(seat).filter(|decision| decision.is_awaited()).map(|decision| table.timers.due(decision.id))
    });
    Ok(deadlines.collect())
}

/// Tells the sender of an update that it could not be handled.
pub(crate) fn apologise(tx: &Transaction, update: &Update, fault: Option<&TransactionError>) {
    let Some(visit) = Visit::of(tx, update) else { return };
    let words = Words::of(visit.language);
    visit.hint(match fault {
        Some(TransactionError::Newer { .. }) => plain!(words, "apology-newer"),
        Some(TransactionError::Unreadable { .. }) => plain!(words, "apology-unreadable"),
        _ => plain!(words, "apology"),
    });
}

/// For someone past their rate, of whom nothing has been read.
pub(crate) fn slow_down() -> String {
    plain!(Words::of(Language::default()), "slow-down")
}

/// Each with the client's language that it is for; the default language's is for all the others.
pub(crate) fn menus() -> Vec<(BotCommandScope, Option<&'static str>, Vec<BotCommand>)> {
    let menus = |language: Language| {
        let code = (language != Language::default()).then(|| language.code());
        let describe = |command: &&str| BotCommand::new(*command, help::description(Words::of(language), command));
        [
            (BotCommandScope::AllPrivateChats, code, help::PRIVATE_MENU.iter().map(describe).collect()),
            (BotCommandScope::AllGroupChats, code, help::GROUP_MENU.iter().map(describe).collect()),
        ]
    };
    Language::ALL.into_iter().flat_map(menus).collect()
}

/// The group's board as it should be now; none if the campaign is gone, or the bot is.
pub(crate) async fn board(tx: &Transaction, letter: &Outgoing) -> Result<Option<Board>, TransactionError> {
    let Some(id) = letter.campaign else { return Ok(None) };
    tx.prefetch(&[Key::Campaign(id), Key::Group(letter.chat)]).await?;
    let Some(campaign) = tx.load::<Campaign>(Key::Campaign(id)).await? else { return Ok(None) };
    let Some(kind) = campaign.rooms.kind(letter.chat) else {
        let card = say!(Words::of(campaign.language), "board-moved", title = campaign.war.title).into();
        return Ok(Some(Board { card, pin: false }));
    };
    let pin = campaign.phase().is_live() && records::group(tx, letter.chat).await?.rights().pin;
    Ok(campaign.rooms.get(kind).map(|_| Board { card: status::board(&campaign, kind, tx.now()), pin }))
}
