//! Updates sent through the real schema, on a store in memory and with no Telegram.

use serde_json::{Value, json};

use crate::{
    bot::schema,
    campaign::{Campaign, Time, User},
    card::{Button, Card},
    engine::{Effects, Rehearsal, Transaction},
    play::{self, BotIdentity},
    store::Key,
    view::link::{Door, Link},
};

pub(super) struct Rig {
    rehearsal: Rehearsal,
    bot: BotIdentity,
    pub(super) now: Time,
}

fn message(user: User, id: i32, text: &str) -> Value {
    let from = json!({ "id": user.0, "is_bot": false, "first_name": "Анна" });
    json!({ "message_id": id, "date": 1, "chat": { "id": user.0, "type": "private" }, "from": from, "text": text })
}

/// The data of each button that can be tapped.
pub(super) fn buttons(card: &Card) -> impl Iterator<Item = &String> {
    card.keyboard
        .iter()
        .flatten()
        .filter_map(|button| if let Button::Tap { data, .. } = button { Some(data) } else { None })
}

impl Rig {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rehearsal: Rehearsal::new(),
            bot: BotIdentity::new(User(99), "bot", None, Some(seed)),
            now: Time(1_800_000_000),
        }
    }

    pub(super) fn tx(&self) -> Transaction {
        self.rehearsal.tx(self.now)
    }

    async fn send(&self, kind: &str, body: Value) -> Effects {
        let (tx, update) = (self.tx(), serde_json::from_str(&format!(r#"{{"update_id":1,"{kind}":{body}}}"#)).unwrap());
        schema::dispatch(update, tx.clone(), self.bot.clone()).await.unwrap();
        self.rehearsal.commit(&tx).await
    }

    pub(super) async fn say(&self, user: User, id: i32, text: &str, replied: Option<&Card>) -> Effects {
        let mut sent = message(user, id, text);
        if let Some(card) = replied {
            let keys: Vec<Value> = buttons(card).map(|data| json!({ "text": "?", "callback_data": data })).collect();
            sent["reply_to_message"] = message(user, 1, "?");
            sent["reply_to_message"]["from"]["is_bot"] = true.into();
            sent["reply_to_message"]["reply_markup"] = json!({ "inline_keyboard": [keys] });
        }
        self.send("message", sent).await
    }

    pub(super) async fn press(&self, user: User, id: i32, data: &str) -> Effects {
        let message = message(user, id, "?");
        let query =
            json!({ "id": "1", "chat_instance": "1", "from": message["from"], "message": message, "data": data });
        self.send("callback_query", query).await
    }

    /// Opens a lobby, and seats these people in it.
    pub(super) async fn gather(&self, host: User, players: &[User]) {
        self.say(host, 1, "/new", None).await;
        let link = Link::to(&self.campaigns(host).await[0], Door::Join).url("bot");
        for &user in players {
            self.say(user, 1, &format!("/start {}", link.split_once('=').unwrap().1), None).await;
        }
    }

    /// The current one first.
    pub(super) async fn campaigns(&self, user: User) -> Vec<Campaign> {
        play::campaigns(&self.tx(), user).await.unwrap()
    }

    pub(super) async fn store(&self, campaign: &Campaign) {
        let (tx, key) = (self.tx(), Key::Campaign(campaign.id));
        tx.load::<Campaign>(key).await.unwrap();
        tx.save(key, campaign);
        self.rehearsal.commit(&tx).await;
    }

    /// The records as they lie in the store.
    pub(super) async fn stored(&self, keys: &[Key]) -> Vec<String> {
        let records = self.rehearsal.store.read(&keys.iter().map(|key| key.path()).collect::<Vec<_>>()).await.unwrap();
        records
            .into_iter()
            .map(|record| String::from_utf8(record.map(|it| it.bytes).unwrap_or_default()).unwrap())
            .collect()
    }
}
