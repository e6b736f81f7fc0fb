//! `chasha check --chat`: makes each kind of call that the bot makes in a chat, and then deletes what it sent.

use std::time::Duration;

use reqwest::multipart::Part;
use serde::{Deserialize, Serialize, de::DeserializeOwned, de::IgnoredAny};
use teloxide::{
    payloads::{DeleteMessage, GetChatMember, PinChatMessage, UnpinChatMessage},
    requests::Payload,
    types::{ChatId, MessageId, UserId},
};

use super::{
    finding::Finding,
    samples::{self, FileSample, Sample},
};
use crate::{
    bot::config::Config,
    campaign::{Chat, User},
    chronicle::portrait::{self, BYTE_LIMIT},
    telegram::{Api, ApiError, download, requests},
};

/// Telegram takes about a message a second in one chat.
const STEP: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
struct Sent {
    message_id: i32,
    #[serde(default)]
    entities: Vec<Entity>,
    /// From the smallest size to the largest.
    #[serde(default)]
    photo: Vec<File>,
    document: Option<File>,
}

#[derive(Deserialize)]
struct Entity {
    r#type: String,
}

#[derive(Deserialize)]
struct File {
    file_id: String,
}

#[derive(Deserialize)]
struct Member {
    status: String,
}

struct Trial<'a> {
    config: &'a Config,
    api: &'a Api,
    chat: Chat,
    sent: Vec<i32>,
    findings: Vec<(&'static str, Finding)>,
}

/// Each finding with its subject.
pub(super) async fn run(config: &Config, api: &Api, chat: Chat) -> Vec<(&'static str, Finding)> {
    let mut trial = Trial { config, api, chat, sent: Vec::new(), findings: Vec::new() };
    let first = match trial.send(&requests::send(chat, None, &samples::plain("these will be deleted"), true)).await {
        Ok(sent) => sent.message_id,
        Err(failure) => return vec![("chat", Finding::Failure(unreachable(&failure)))],
    };
    let private = chat.0 > 0;
    let account = User(u64::try_from(chat.0).unwrap_or(config.token.bot()));
    for sample in samples::messages(private, account, config.clock.now().0) {
        trial.message(sample).await;
    }
    let edited = trial.ask(&requests::edit(chat, first, &samples::with_buttons("<b>edited</b>"))).await;
    trial.note("edit", edited.map(|IgnoredAny| Finding::Sound("text and buttons replaced".into())));
    for sample in samples::files() {
        let found = trial.file(&sample).await;
        trial.note(sample.subject, found);
    }
    if !private {
        trial.group(first).await;
    }
    trial.delete().await;
    trial.findings
}

fn unreachable(failure: &ApiError) -> String {
    match failure {
        ApiError::Moved(chat) => format!("{failure}: use --chat {}", chat.0),
        ApiError::Refused { .. } => {
            format!(
                "{failure}. A person must start the bot first; a group must hold it, and its id begins with a minus"
            )
        }
        _ => failure.to_string(),
    }
}

impl Trial<'_> {
    async fn message(&mut self, Sample { subject, card, marks }: Sample) {
        let found = self.send(&requests::send(self.chat, None, &card, true)).await.map(|sent| {
            let is_lost = |mark: &&str| sent.entities.iter().all(|entity| entity.r#type != *mark);
            match marks.iter().copied().filter(is_lost).collect::<Vec<_>>().join(", ") {
                lost if lost.is_empty() => Finding::Sound("sent".into()),
                lost => Finding::Warning(format!("sent, but Telegram shows plain text for: {lost}")),
            }
        });
        self.note(subject, found);
    }

    async fn file(&mut self, sample: &FileSample) -> Result<Finding, ApiError> {
        let upload = || Part::bytes(sample.bytes.clone()).file_name(sample.name);
        let Sent { mut photo, document, .. } = self.send_file(sample.photo, upload).await?;
        let Some(File { file_id }) = photo.pop().or(document) else {
            return Ok(Finding::Failure("sent, but Telegram's answer names no file".into()));
        };
        self.send_file(sample.photo, || Part::text(file_id.clone())).await?;
        // Telegram makes its own JPEG of a photo.
        let is_whole =
            |bytes: &[u8]| if sample.photo { portrait::develop(bytes).is_ok() } else { bytes == sample.bytes };
        Ok(match download(self.api, &file_id, BYTE_LIMIT).await {
            Ok(bytes) if is_whole(&bytes) => Finding::Sound("uploaded, sent again by its id, and downloaded".into()),
            Ok(_) => Finding::Failure("what was downloaded is not what was uploaded".into()),
            Err(error) => Finding::Failure(format!("uploaded, but not downloaded: {error}")),
        })
    }

    async fn group(&mut self, message: i32) {
        let (chat, message) = (ChatId(self.chat.0), MessageId(message));
        let member = self.ask(&GetChatMember::new(chat, UserId(self.config.token.bot()))).await;
        self.note("membership", member.map(|Member { status }| Finding::Sound(format!("the bot's status: {status}"))));
        let pin = PinChatMessage { disable_notification: Some(true), ..PinChatMessage::new(chat, message) };
        let unpin = UnpinChatMessage { message_id: Some(message), ..UnpinChatMessage::new(chat) };
        let found = match self.ask(&pin).await {
            Ok(IgnoredAny) => self.ask(&unpin).await.map(|IgnoredAny| Finding::Sound("pinned and unpinned".into())),
            Err(failure) if failure.says("rights") => {
                Ok(Finding::Warning(format!("{failure}; games will go on here, with their board unpinned")))
            }
            Err(failure) => Err(failure),
        };
        self.note("pin", found);
    }

    async fn delete(&mut self) {
        let mut found = Ok(Finding::Sound(format!("all {} messages", self.sent.len())));
        for &message in &self.sent {
            let request = DeleteMessage::new(ChatId(self.chat.0), MessageId(message));
            let deleted = patiently(async || self.api.tell(&request).await).await;
            found = deleted.and(found);
        }
        self.note("delete", found);
    }

    fn note(&mut self, subject: &'static str, found: Result<Finding, ApiError>) {
        self.findings.push((subject, found.unwrap_or_else(|failure| Finding::Failure(failure.to_string()))));
    }

    async fn send(&mut self, request: &(impl Payload + Serialize)) -> Result<Sent, ApiError> {
        self.ask(request).await.inspect(|sent: &Sent| self.sent.push(sent.message_id))
    }

    async fn send_file(&mut self, photo: bool, file: impl Fn() -> Part) -> Result<Sent, ApiError> {
        self.pace().await;
        let sent = patiently(async || {
            let (method, form) = requests::file(self.chat, None, photo, file(), samples::CAPTION, true);
            self.api.upload(method, form).await
        });
        sent.await.inspect(|sent: &Sent| self.sent.push(sent.message_id))
    }

    async fn ask<T: DeserializeOwned>(&self, request: &(impl Payload + Serialize)) -> Result<T, ApiError> {
        self.pace().await;
        patiently(async || self.api.ask(request).await).await
    }

    async fn pace(&self) {
        if self.config.pacing {
            tokio::time::sleep(STEP).await;
        }
    }
}

/// Being asked to wait is no refusal, once.
async fn patiently<T>(call: impl AsyncFn() -> Result<T, ApiError>) -> Result<T, ApiError> {
    match call().await {
        Err(ApiError::Flood(wait)) if wait <= LONGEST_WAIT => {
            tokio::time::sleep(wait).await;
            call().await
        }
        settled => settled,
    }
}
