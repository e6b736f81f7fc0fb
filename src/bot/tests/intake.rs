//! What intake does around a handler, with handlers of the tests' own.

use std::sync::{Arc, Mutex};

use serde_json::{json, value::RawValue};
use teloxide::{
    dispatching::{UpdateFilterExt, UpdateHandler},
    types::{Message, Update},
};
use tokio::sync::{Barrier, Notify};

use super::running::RunningBot;
use crate::{
    campaign::User,
    engine::{Transaction, TransactionError, samples::news},
    store::Key,
    telegram::{Intake, handle_batch},
};

fn update(id: u32, from: i64, text: &str) -> Box<RawValue> {
    let person = json!({ "id": from, "is_bot": false, "first_name": "Анна", "type": "private" });
    let message = json!({ "message_id": id, "date": 1, "from": person, "chat": person, "text": text });
    RawValue::from_string(format!(r#"{{"update_id":{id},"message":{message}}}"#)).unwrap()
}

async fn handle(running: &RunningBot, schema: UpdateHandler<TransactionError>, batch: &[Box<RawValue>]) {
    running.settle().await;
    handle_batch(&Arc::new(Intake::new(running.probe.context().unwrap(), schema)), batch).await;
    running.settle().await;
}

#[tokio::test]
async fn a_panic_commits_nothing_of_its_transaction_and_a_repeated_update_changes_nothing() {
    let running = RunningBot::open().await;
    let chat = running.person().await.id;
    let echo = Update::filter_message().endpoint(|message: Message, tx: Transaction| async move {
        tx.post(news(message.chat.id.0, message.text().unwrap()));
        assert_ne!(message.text(), Some("#panic"), "this panic is the test's own");
        Ok(())
    });
    let batch = [(1, "#first"), (2, "#panic"), (1, "#first"), (2, "#passed"), (3, "#last")];
    handle(&running, echo, &batch.map(|(id, text)| update(id, chat, text))).await;
    assert_eq!(running.texts(chat), ["#first", "#last"]);
}

#[tokio::test]
async fn one_persons_updates_run_in_order_and_anothers_beside_them() {
    let (running, handled) = (RunningBot::open().await, Arc::new(Mutex::new(Vec::new())));
    let (log, other_came) = (Arc::clone(&handled), Arc::new(Notify::new()));
    let schema = Update::filter_message().endpoint(move |message: Message| {
        let (log, other_came) = (Arc::clone(&log), Arc::clone(&other_came));
        async move {
            match message.text() {
                Some("waits") => other_came.notified().await,
                Some("other") => other_came.notify_one(),
                _ => {}
            }
            log.lock().unwrap().push(message.id.0);
            Ok(())
        }
    });
    handle(&running, schema, &[update(1, 10, "waits"), update(2, 10, "next"), update(3, 20, "other")]).await;
    assert_eq!(*handled.lock().unwrap(), [3, 1, 2]);
}

#[tokio::test]
async fn a_conflict_is_retried_unseen() {
    const KEY: Key = Key::Person(User(1));
    let (running, both_have_read) = (RunningBot::open().await, Arc::new(Barrier::new(2)));
    let chat = running.person().await.id;
    let count = Update::filter_message().endpoint(move |tx: Transaction| {
        let both_have_read = Arc::clone(&both_have_read);
        async move {
            let before = tx.load_bytes(KEY).await?.map_or(0, |bytes| bytes[0]);
            if before == 0 {
                both_have_read.wait().await;
            }
            tx.save_bytes(KEY, vec![before + 1]);
            tx.post(news(chat, &format!("#{}", before + 1)));
            Ok(())
        }
    });
    handle(&running, count, &[update(1, 10, "one"), update(2, 20, "two")]).await;
    assert_eq!(running.texts(chat), ["#1", "#2"]);
}
