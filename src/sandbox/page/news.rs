//! What has changed since the page last asked. `assets/world.js` holds the same shapes.

use std::{sync::Arc, time::Duration};

use axum::{
    Json,
    extract::{Query, State},
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::Page;
use crate::sandbox::telegram::{BOT_ID, BOT_USERNAME, ChatId};

const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// A burst of messages is shown at once, unless it takes longer than this.
const LONGEST_BURST: Duration = Duration::from_millis(300);

#[derive(Deserialize)]
pub(super) struct Seen {
    run: Option<u32>,
    #[serde(default)]
    revision: u64,
}

/// Answers when there is something new, or after a while with nothing.
pub(super) async fn wait(State(page): State<Arc<Page>>, Query(seen): Query<Seen>) -> Json<Value> {
    let (stage, telegram) = (&page.stage, &page.stage.telegram);
    let since = (seen.run == Some(page.run)).then_some(seen.revision);
    if let Some(since) = since {
        _ = timeout(LONGEST_WAIT, telegram.until(|world| (world.revision() > since).then_some(()))).await;
    }
    _ = timeout(LONGEST_BURST, stage.settle()).await;

    let (mut news, people): (Value, Vec<ChatId>) = telegram.read(|world| {
        let messages = world.chats().flat_map(|chat| &chat.history);
        let news = json!({
            "run": page.run,
            "revision": world.revision(),
            "bot": { "id": BOT_ID, "username": BOT_USERNAME, "description": world.description("ru") },
            "chats": world.chats().collect::<Vec<_>>(),
            "messages": messages.filter(|message| message.revision > since.unwrap_or(0)).collect::<Vec<_>>(),
            "menus": { "private": world.menu(false, "ru"), "group": world.menu(true, "ru") },
        });
        (news, world.people().map(|person| person.id).collect())
    });
    // Read after the chats: whatever changes these later also sends a message, which brings the page back.
    let mut awaited = Vec::new();
    for person in people {
        awaited.extend(stage.awaits(person).await.then_some(person));
    }
    news["awaited"] = json!(awaited);
    news["deadline"] = json!(stage.next_deadline().await);
    news["now"] = json!(stage.now());
    Json(news)
}
