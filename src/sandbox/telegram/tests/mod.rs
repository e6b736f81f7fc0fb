//! The local Bot API against teloxide's own client, which must read every answer and recognise every refusal.

mod groups;
mod marks;
mod members;
mod sending;
mod updates;
mod writing;

use std::{io::Cursor, time::Instant};

use serde_json::{Value, json};
use teloxide::{
    ApiError, RequestError,
    prelude::*,
    types::{
        self, AllowedUpdate, BotCommand, InlineKeyboardButton, InlineKeyboardMarkup, InputFile, MessageId, ParseMode,
        ThreadId, UpdateKind,
    },
};

use super::{
    Arc, BOT_ID, BOT_USERNAME, Draft, Duration, Enclosure, Entity, Impossible, Ipv4Addr, Link, Mishap, Permissions,
    Person, Rights, Standing, Style, TcpListener, Telegram, Trouble,
};

struct Scene {
    telegram: Telegram,
    bot: Bot,
    client: reqwest::Client,
    anna: Person,
    chat: ChatId,
}

/// Anna has started the bot, and the bot has confirmed that.
async fn scene() -> Scene {
    let telegram = Telegram::start().await.unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let bot = Bot::with_client(telegram.token(), client.clone()).set_api_url(telegram.url().parse().unwrap());
    let anna = telegram.sign_up("Анна");
    anna.say("/start").unwrap();
    let scene = Scene { telegram, bot, client, chat: ChatId(anna.id), anna };
    scene.updates();
    scene
}

impl Scene {
    /// For what teloxide has no types for. The error is Telegram's description.
    async fn call(&self, method: &str, params: Value) -> Result<Value, String> {
        let address = format!("{}/bot{}/{method}", self.telegram.url(), self.telegram.token());
        let mut answer: Value = self.client.post(address).json(&params).send().await.unwrap().json().await.unwrap();
        answer["description"].as_str().map(str::to_owned).map_or_else(|| Ok(answer["result"].take()), Err)
    }

    /// Takes all that waits. Polling for it would run into the delays on a repeated offset.
    fn raw_updates(&self) -> Vec<Value> {
        let mut world = self.telegram.shared.world();
        world.updates.waiting.drain(..).map(|update| serde_json::from_str(&update.json).unwrap()).collect()
    }

    fn updates(&self) -> Vec<UpdateKind> {
        let read = |update: Value| serde_json::from_str::<Update>(&update.to_string()).unwrap().kind;
        self.raw_updates().into_iter().map(read).collect()
    }

    fn messages(&self) -> Vec<Message> {
        let message = |kind| match kind {
            UpdateKind::Message(message) => Some(message),
            UpdateKind::MyChatMember(_) => None,
            other => panic!("unexpected {other:?}"),
        };
        self.updates().into_iter().filter_map(message).collect()
    }

    fn group(&self, standing: Standing) -> i64 {
        let group = self.anna.found_group("Стол");
        self.anna.set_bot(group, standing).unwrap();
        assert!(self.messages()[0].new_chat_members().is_some());
        group
    }
}

#[track_caller]
fn refusal<T: std::fmt::Debug>(result: Result<T, RequestError>) -> ApiError {
    match result {
        Err(RequestError::Api(error)) => error,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, RequestError>, words: &str) {
    let error = refusal(result).to_string();
    assert!(error.contains(words), "{error}");
}

fn buttons(rows: usize, each: usize, data: &str) -> InlineKeyboardMarkup {
    InlineKeyboardMarkup::new(vec![vec![InlineKeyboardButton::callback("Да", data); each]; rows])
}

fn picture(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::GrayImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[track_caller]
fn assert_fails(result: Result<Value, String>, words: &str) {
    assert!(result.as_ref().is_err_and(|why| why.contains(words)), "{result:?}");
}
