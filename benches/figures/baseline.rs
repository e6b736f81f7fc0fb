//! The bare bot: teloxide's dispatcher, and for each tap one Redis read, one write, one answer and one edit.

use std::{env, error::Error};

use redis::{AsyncCommands, aio::ConnectionManager};
use teloxide::{
    prelude::*,
    types::{InlineKeyboardButton, InlineKeyboardMarkup},
};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

#[tokio::main]
pub async fn serve() {
    let redis = redis::Client::open(env::var("REDIS_URL").unwrap()).unwrap().get_connection_manager().await.unwrap();
    let schema = dptree::entry()
        .branch(Update::filter_message().endpoint(greet))
        .branch(Update::filter_callback_query().endpoint(count));
    Dispatcher::builder(Bot::from_env(), schema).dependencies(dptree::deps![redis]).build().dispatch().await;
}

fn keyboard() -> InlineKeyboardMarkup {
    InlineKeyboardMarkup::new([[InlineKeyboardButton::callback("+1", "count")]])
}

async fn greet(bot: Bot, message: Message) -> Outcome {
    bot.send_message(message.chat.id, "0").reply_markup(keyboard()).await?;
    Ok(())
}

async fn count(bot: Bot, tap: CallbackQuery, mut redis: ConnectionManager) -> Outcome {
    let count = redis.get::<_, Option<u32>>(tap.from.id.0).await?.unwrap_or(0) + 1;
    let () = redis.set(tap.from.id.0, count).await?;
    bot.answer_callback_query(tap.id.clone()).await?;
    let message = tap.message.ok_or("a tap without a message")?;
    bot.edit_message_text(message.chat().id, message.id(), count.to_string()).reply_markup(keyboard()).await?;
    Ok(())
}
