//! What the bot can call, and why a call is refused.

use std::fs;

use rand::{RngExt, distr::Alphanumeric};
use serde_json::json;

use super::{
    BOT_ID,
    call_log::Answer,
    entity::units,
    link::Link,
    params::Params,
    refusal::{Outcome, Refusal, refuse},
    updates::TAP_RETENTION,
    world::{About, World},
};

const LONGEST_TOAST: usize = 200;

type Method = (&'static str, fn(&mut World, &Params) -> Outcome);

const METHODS: [Method; 24] = [
    ("answerCallbackQuery", World::answer_callback_query),
    ("editMessageText", World::edit_message_text),
    ("sendMessage", World::send_message),
    ("sendPhoto", World::send_photo),
    ("sendDocument", World::send_document),
    ("getFile", World::get_file),
    ("pinChatMessage", World::pin_chat_message),
    ("unpinChatMessage", World::unpin_chat_message),
    ("createChatInviteLink", World::create_chat_invite_link),
    ("setMyCommands", World::set_my_commands),
    ("getChatMember", World::get_chat_member),
    ("getChatAdministrators", World::get_chat_administrators),
    ("getChatMemberCount", World::get_chat_member_count),
    ("deleteMessage", World::delete_message),
    ("editMessageCaption", World::edit_message_caption),
    ("editMessageReplyMarkup", World::edit_message_reply_markup),
    ("getMyDescription", |world, params| world.get_about(About::Long, params)),
    ("setMyDescription", |world, params| world.set_about(About::Long, params)),
    ("getMyShortDescription", |world, params| world.get_about(About::Short, params)),
    ("setMyShortDescription", |world, params| world.set_about(About::Short, params)),
    ("getMe", World::get_me),
    ("setWebhook", World::set_webhook),
    ("deleteWebhook", World::delete_webhook),
    ("getWebhookInfo", World::webhook_info),
];

pub(super) fn find(name: &str) -> Option<Method> {
    METHODS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
}

impl World {
    fn get_file(&mut self, params: &Params) -> Outcome {
        let id = params.text("file_id").unwrap_or_default();
        let bytes = self.files.for_download(id)?;
        let path = match &self.files.folder {
            None => format!("files/{id}"),
            Some(folder) => {
                let path = folder.join(id);
                let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
                written.map_err(|_| Refusal::bad_request("wrong file_id or the file is temporarily unavailable"))?;
                path.to_string_lossy().into_owned()
            }
        };
        Ok(json!({ "file_id": id, "file_unique_id": id, "file_size": bytes.len(), "file_path": path }))
    }

    fn answer_callback_query(&mut self, params: &Params) -> Outcome {
        let text = params.text("text").unwrap_or_default().to_owned();
        if units(&text) > LONGEST_TOAST {
            return refuse("MESSAGE_TOO_LONG");
        }
        let url = params.text("url").map(str::to_owned);
        if url.as_deref().is_some_and(|url| !matches!(Link::parse(url), Some(Link::Start { .. }))) {
            return refuse("URL_INVALID");
        }
        let alert = params.parsed("show_alert")?.unwrap_or(false);
        let now = self.now();
        let index = params.text("callback_query_id").and_then(|id| id.parse::<usize>().ok());
        let tap = index.and_then(|index| self.call_log.taps.get_mut(index));
        let Some(tap) = tap.filter(|tap| tap.answer.is_none() && now - tap.date <= TAP_RETENTION) else {
            return refuse("query is too old and response timeout expired or query ID is invalid");
        };
        tap.answer = Some(Answer { text, alert, url, after: tap.at.elapsed() });
        let person = tap.person;
        self.touch(person);
        Ok(true.into())
    }

    fn create_chat_invite_link(&mut self, params: &Params) -> Outcome {
        let chat = self.reachable(params)?;
        let Some(group) = self.group_mut(chat) else { return refuse("can't invite members to a private chat") };
        if !group.bot.rights().invite_users {
            return refuse("not enough rights to manage chat invite links");
        }
        let code: String = rand::rng().sample_iter(Alphanumeric).take(16).map(char::from).collect();
        let link = format!("https://t.me/+{code}");
        group.invite_links.push(link.clone());
        Ok(json!({
            "invite_link": link,
            "creator": self.wire_user(BOT_ID),
            "creates_join_request": false,
            "is_primary": false,
            "is_revoked": false,
        }))
    }
}
