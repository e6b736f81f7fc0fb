//! What the page can ask for. `assets/server.js` holds the same shapes.

use std::{sync::Arc, time::Duration};

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use super::{
    Page,
    failure::Failure,
    scenario::Scenario,
    writing::{Upload, Writing},
};
use crate::sandbox::{
    Stage,
    telegram::{Answer, ChatId, Impossible, Link, Person, Rights, Standing, Telegram},
};

/// Files of 25 MB in Base64: enough to see what the bot says past Telegram's 20.
pub(super) const LARGEST_REQUEST: usize = 34 * 1024 * 1024;
const LONGEST_NAME: usize = 64;
const MOST_CHATS: usize = 200;
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
#[serde(tag = "act", rename_all = "snake_case")]
pub(super) enum Act {
    SetUp {
        scenario: Scenario,
    },
    SignUp {
        name: String,
    },
    Say {
        person: ChatId,
        chat: ChatId,
        #[serde(flatten)]
        writing: Writing,
        reply_to: Option<i32>,
        #[serde(default)]
        files: Vec<Upload>,
    },
    Edit {
        person: ChatId,
        chat: ChatId,
        message: i32,
        #[serde(flatten)]
        writing: Writing,
    },
    ShareChat {
        person: ChatId,
        group: ChatId,
    },
    Tap {
        person: ChatId,
        chat: ChatId,
        message: i32,
        data: String,
    },
    Follow {
        person: ChatId,
        link: String,
        group: Option<ChatId>,
        #[serde(default)]
        ios: bool,
    },
    FoundGroup {
        person: ChatId,
        title: String,
        with_bot: bool,
    },
    SetMembers {
        chat: ChatId,
        members: Vec<ChatId>,
    },
    Jump,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub(super) enum Outcome {
    Done,
    /// The page should show this chat, as this person sees it.
    Open {
        person: ChatId,
        chat: ChatId,
    },
    Answered(Answer),
    /// The link adds the bot to a group: ask which.
    PickGroup,
    Jumped {
        now: i64,
    },
    Failed {
        reason: Failure,
    },
}

pub(super) async fn perform(State(page): State<Arc<Page>>, Json(act): Json<Act>) -> Json<Outcome> {
    let outcome = timeout(PATIENCE, act.on(&page.stage)).await.unwrap_or(Err(Failure::NoAnswer));
    Json(outcome.unwrap_or_else(|reason| Outcome::Failed { reason }))
}

impl Act {
    async fn on(self, stage: &Stage) -> Result<Outcome, Failure> {
        let telegram = &stage.telegram;
        let find = |id| telegram.person(id).ok_or(Failure::NoSuchPerson);
        let adds_chats = matches!(self, Self::SetUp { .. } | Self::SignUp { .. } | Self::FoundGroup { .. });
        if adds_chats && telegram.read(|world| world.chats().count()) >= MOST_CHATS {
            return Err(Failure::Crowded);
        }
        match self {
            Self::SetUp { scenario } => scenario.set_up(stage).await.map(|host| private_chat(&host)),
            Self::SignUp { name } => Ok(private_chat(&telegram.sign_up(checked_name(&name)?))),
            Self::Say { person, chat, writing, reply_to, files } => {
                match <[_; 1]>::try_from(writing.with(files, reply_to)?) {
                    Ok([draft]) => _ = find(person)?.say_in(chat, draft)?,
                    Err(album) => _ = find(person)?.say_album(chat, album)?,
                }
                Ok(Outcome::Done)
            }
            Self::Edit { person, chat, message, writing } => {
                find(person)?.edit_with(chat, message, writing.into_draft())?;
                Ok(Outcome::Done)
            }
            Self::ShareChat { person, group } => {
                find(person)?.share_chat(group)?;
                Ok(Outcome::Open { person, chat: person })
            }
            Self::Tap { person, chat, message, data } => {
                let person = find(person)?;
                Ok(Outcome::Answered(person.answer(person.tap(chat, message, &data)?).await))
            }
            Self::Follow { person, link, group, ios } => {
                let chat = match (Link::parse(&link), group) {
                    (Some(Link::StartGroup { .. }), None) => return Ok(Outcome::PickGroup),
                    (_, Some(group)) if ios => find(person)?.follow_into_on_ios(&link, group).map(|()| group)?,
                    (_, Some(group)) => find(person)?.follow_into(&link, group).map(|()| group)?,
                    (_, None) => find(person)?.follow(&link)?,
                };
                Ok(Outcome::Open { person, chat })
            }
            Self::FoundGroup { person, title, with_bot } => {
                let founder = find(person)?;
                let chat = founder.found_group(checked_name(&title)?);
                if with_bot {
                    founder.set_bot(chat, Standing::Admin(Rights::ALL))?;
                }
                Ok(Outcome::Open { person, chat })
            }
            Self::SetMembers { chat, members } => set_members(telegram, chat, &members).map(|()| Outcome::Done),
            Self::Jump => {
                // Straight there: a reminder is of no use to someone who has chosen to let the time run out.
                stage.settle().await;
                if let Some(deadline) = stage.next_deadline().await {
                    stage.jump_to(deadline);
                    stage.settle().await;
                }
                Ok(Outcome::Jumped { now: stage.now() })
            }
        }
    }
}

fn private_chat(person: &Person) -> Outcome {
    Outcome::Open { person: person.id, chat: person.id }
}

fn checked_name(name: &str) -> Result<&str, Failure> {
    Some(name.trim()).filter(|name| (1..=LONGEST_NAME).contains(&name.chars().count())).ok_or(Failure::BadName)
}

fn set_members(telegram: &Telegram, chat: ChatId, members: &[ChatId]) -> Result<(), Failure> {
    let people: Vec<(ChatId, bool)> = telegram.read(|world| {
        let group = world.chat(chat).filter(|chat| chat.group.is_some()).ok_or(Impossible::NoSuchGroup)?;
        Ok::<_, Impossible>(world.people().map(|person| (person.id, group.admits(person.id))).collect())
    })?;
    for (id, inside) in people {
        let person = telegram.person(id).ok_or(Failure::NoSuchPerson)?;
        match (inside, members.contains(&id)) {
            (false, true) => person.join(chat)?,
            (true, false) => person.leave(chat)?,
            _ => {}
        }
    }
    Ok(())
}
