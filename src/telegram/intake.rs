//! From an update's JSON to its commit, and the answer to a tap. Polling and the webhook both end here.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use teloxide::{
    dispatching::UpdateHandler,
    payloads::AnswerCallbackQuery,
    types::{AllowedUpdate, MessageKind, Update, UpdateKind},
    utils::html,
};

use super::{
    context::Context,
    incoming::{self, Incoming},
    rate::{Act, Rates, Ruling},
};
use crate::{
    campaign::Chat,
    card::Card,
    engine::{Backoff, Completion, Content, EngineError, Outgoing, Toast, Transaction, TransactionError, Urgency},
    store::Commit,
};

/// The kinds of update that Telegram is asked for.
pub(super) const KINDS: [AllowedUpdate; 5] = [
    AllowedUpdate::Message,
    AllowedUpdate::EditedMessage,
    AllowedUpdate::CallbackQuery,
    AllowedUpdate::MyChatMember,
    AllowedUpdate::ChatMember,
];

const ANSWER_ATTEMPTS: u32 = 8;
/// In UTF-16 units.
const LONGEST_TOAST: usize = 200;
/// A repeated tap's empty answer waits this long, so that the first handling's toast comes first if it is on its way.
const REPEAT_DELAY: Duration = Duration::from_millis(500);
/// A tap past the person's rate is answered only while fewer answers than this are under way.
const SPARE_ANSWERS: usize = 16;

pub(crate) struct Intake {
    pub(crate) context: Arc<Context>,
    schema: UpdateHandler<TransactionError>,
    rates: Mutex<Rates>,
}

/// An update that is worth a transaction.
pub(super) struct Arrival {
    /// One sender's updates are handled in order.
    pub(super) sender: Chat,
    update: Update,
    /// The update is past its sender's rate, and gets only a warning.
    excessive: bool,
    at: Instant,
}

impl Intake {
    pub(crate) fn new(context: Arc<Context>, schema: UpdateHandler<TransactionError>) -> Self {
        Self { context, schema, rates: Mutex::default() }
    }

    /// Sifts out, without the store, what is unknown, no concern of the game's, or past its sender's rate.
    pub(super) fn admit(&self, json: &[u8]) -> Option<Arrival> {
        let Context { engine, game, pacing, background, .. } = &*self.context;
        let metrics = &engine.metrics;
        let unreadable = || {
            metrics.unreadable.inc();
            tracing::warn!(fields = ?incoming::field_names(json), "an update cannot be read");
        };
        let known = match incoming::read(json) {
            Incoming::Read(update) => Some(*update),
            Incoming::Irrelevant => None,
            Incoming::Unreadable => {
                unreadable();
                None
            }
        };
        // A panic is let through to the transaction, which apologises if it happens again.
        let concerns = |update: &Update| {
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| game.concerns(update))).unwrap_or(true)
        };
        let Some(update) = known.filter(concerns) else {
            metrics.updates.count("ignored");
            return None;
        };
        let (sender, at) = (sender(&update), Instant::now());
        let rates = || self.rates.lock().unwrap_or_else(PoisonError::into_inner);
        let ruling = act(&update).filter(|_| *pacing).map_or(Ruling::Pass, |act| rates().judge(sender, act, at));
        if let (true, Ruling::Pass, UpdateKind::CallbackQuery(tap)) = (pacing, &ruling, &update.kind)
            && rates().is_double_tap(sender, tap, at)
        {
            metrics.updates.count("limited");
            self.answer(&update, Toast::default(), Duration::ZERO);
            return None;
        }
        if ruling != Ruling::Pass {
            metrics.updates.count("limited");
            if background.count() < SPARE_ANSWERS && act(&update) == Some(Act::Tap) {
                self.answer(&update, Toast { text: game.slow_down(), ..Toast::default() }, Duration::ZERO);
            }
        }
        if ruling == Ruling::Pass && incoming::is_blank(&update) {
            unreadable();
        }
        let excessive = ruling == Ruling::Warn && update.chat().is_some_and(|chat| chat.is_private());
        (ruling == Ruling::Pass || excessive).then_some(Arrival { sender, update, excessive, at })
    }

    /// Returns once the update may be confirmed to Telegram. While the store is down, that is not yet.
    pub(super) async fn handle(&self, arrival: Arrival) {
        let (Context { engine, game, .. }, update) = (&*self.context, &arrival.update);
        let once = |commit: &mut Commit| commit.update = Some(update.id.0);
        if arrival.excessive {
            _ = engine.record(|tx| tx.post(warning(arrival.sender, &game.slow_down())), once).await;
            return;
        }
        let (completion, outcome) = match engine.transact(|tx| self.dispatch(update, tx), once).await {
            Ok(Completion::Repeat) => (Some(Completion::Repeat), "repeated"),
            Ok(completion) => (Some(completion), "handled"),
            Err(error) => {
                tracing::error!(update = update.id.0, cause = %error, "an update failed and is passed over");
                let error = if let EngineError::TransactionError(error) = &error { Some(error) } else { None };
                (engine.record(|tx| game.apologise(tx, update, error), once).await.ok(), "failed")
            }
        };
        match completion {
            Some(Completion::Committed(toast)) => self.answer(update, toast.unwrap_or_default(), Duration::ZERO),
            _ => self.answer(update, Toast::default(), REPEAT_DELAY),
        }
        engine.metrics.updates.count(outcome);
        engine.metrics.update_seconds.observe(arrival.at.elapsed().as_secs_f64());
        tracing::debug!(update = update.id.0, outcome, "update");
    }

    async fn dispatch(&self, update: &Update, tx: Transaction) -> Result<(), TransactionError> {
        match self.schema.dispatch(dptree::deps![update.clone(), tx]).await {
            ControlFlow::Break(outcome) => outcome,
            ControlFlow::Continue(_) => Ok(()),
        }
    }

    /// Answers the update if it is a tap, past the outbox. An answer that comes too late is refused, which is harmless.
    fn answer(&self, update: &Update, toast: Toast, delay: Duration) {
        let UpdateKind::CallbackQuery(tap) = &update.kind else { return };
        let request = AnswerCallbackQuery {
            text: Some(clip(toast.text)).filter(|text| !text.is_empty()),
            show_alert: toast.alert.then_some(true),
            url: toast.url.and_then(|url| url.parse().ok()),
            ..AnswerCallbackQuery::new(tap.id.clone())
        };
        let api = Arc::clone(&self.context.api);
        self.context.background.start(async move {
            let (mut backoff, mut pause) = (Backoff::TELEGRAM, delay);
            while backoff.failures() < ANSWER_ATTEMPTS {
                if !pause.is_zero() {
                    tokio::time::sleep(pause).await;
                }
                match api.tell(&request).await {
                    Err(failure) if !failure.is_final() => pause = failure.pause(&mut backoff),
                    _ => break,
                }
            }
        });
    }
}

/// Anonymous admins share one account, so their group stands for them.
fn sender(update: &Update) -> Chat {
    let group = match &update.kind {
        UpdateKind::Message(message) | UpdateKind::EditedMessage(message) => message.sender_chat.as_ref(),
        _ => None,
    };
    let person = || update.from().map(|user| user.id.into());
    Chat(group.map(|chat| chat.id).or_else(person).map_or(0, |id| id.0))
}

/// Service messages and changes of membership are never dropped.
fn act(update: &Update) -> Option<Act> {
    match &update.kind {
        UpdateKind::CallbackQuery(_) => Some(Act::Tap),
        UpdateKind::Message(message) | UpdateKind::EditedMessage(message) => {
            let service = message.chat_migration().is_some() || !matches!(message.kind, MessageKind::Common(_));
            (message.chat.is_private() || !service).then_some(Act::Message)
        }
        _ => None,
    }
}

fn warning(chat: Chat, text: &str) -> Outgoing {
    let card = Card { text: html::escape(text), ..Card::default() };
    let content = Content::Send { card, slot: None };
    Outgoing { chat, topic: None, campaign: None, urgency: Urgency::Reply, silent: false, content }
}

/// A toast that is too long would be refused, and leave the button spinning.
fn clip(mut text: String) -> String {
    if text.encode_utf16().count() > LONGEST_TOAST {
        while text.encode_utf16().count() >= LONGEST_TOAST {
            text.pop();
        }
        text.push('…');
    }
    text
}
