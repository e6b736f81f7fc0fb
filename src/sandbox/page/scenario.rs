//! The first screen's ready games, set up as people would: by commands, links and buttons.

use serde::Deserialize;

use super::{assets::WORDS, failure::Failure};
use crate::sandbox::{
    Stage,
    telegram::{Author, Button, ChatId, Message, Person, Rights, Standing},
};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Scenario {
    /// One person and five of the computer's characters.
    Solo,
    /// Six people, a common chat and two team chats.
    Table,
    /// One person who has only just met the bot.
    Blank,
}

#[derive(Deserialize)]
struct Words {
    cast: Cast,
}

#[derive(Deserialize)]
struct Cast {
    people: [String; 6],
    common: String,
    teams: [String; 2],
}

impl Scenario {
    /// Returns the host. Every game gets people of its own, so that each of them is in one game only.
    pub(super) async fn set_up(self, stage: &Stage) -> Result<Person, Failure> {
        let Words { cast } = serde_json::from_str(WORDS).expect("the page's words name a cast");
        let host = sign_up(stage, &cast.people[0]);
        match self {
            Self::Blank => say(stage, &host, host.id, "/start").await?,
            Self::Solo => {
                say(stage, &host, host.id, "/new").await?;
                host.follow(&link(stage, host.id, "?start=")?)?;
                say(stage, &host, host.id, "/fill 3").await?;
                say(stage, &host, host.id, "/begin").await?;
            }
            Self::Table => seat_table(stage, &host, &cast).await?,
        }
        Ok(host)
    }
}

async fn seat_table(stage: &Stage, host: &Person, cast: &Cast) -> Result<(), Failure> {
    let guests = cast.people[1..].iter().map(|name| sign_up(stage, name));
    let people: Vec<Person> = [host.clone()].into_iter().chain(guests).collect();
    let common = host.found_group(&unused(stage, &cast.common));
    people.iter().try_for_each(|person| person.join(common))?;
    host.set_bot(common, Standing::Admin(Rights::ALL))?;
    say(stage, host, common, "/new").await?;

    for (side, (team, title)) in people.chunks(people.len() / 2).zip(&cast.teams).enumerate() {
        for person in team {
            // The invitation's first button seats a person, and a lobby card opens with a button for each side.
            tap(stage, person, common, 0).await?;
            tap(stage, person, person.id, side).await?;
        }
        let group = team[0].found_group(&unused(stage, title));
        team[0].follow_into(&link(stage, team[0].id, "?startgroup=")?, group)?;
        stage.settle().await;
        team.iter().try_for_each(|person| person.join(group))?;
        stage.settle().await;
    }
    say(stage, host, common, "/begin").await
}

/// Taps the button at this place on the newest message that has one, and follows the link that it answers with.
async fn tap(stage: &Stage, person: &Person, chat: ChatId, place: usize) -> Result<(), Failure> {
    let (card, data) = newest(stage, chat, |message| {
        Some((message.id, message.buttons().filter_map(Button::data).nth(place)?.to_owned()))
    })?;
    if let Some(link) = person.answer(person.tap(chat, card, &data)?).await.url {
        person.follow(&link)?;
    }
    stage.settle().await;
    Ok(())
}

fn sign_up(stage: &Stage, name: &str) -> Person {
    stage.telegram.sign_up(&unused(stage, name))
}

/// The name, numbered if a chat has it already.
fn unused(stage: &Stage, name: &str) -> String {
    let namesakes = stage.telegram.read(|world| world.chats().filter(|chat| chat.title.starts_with(name)).count());
    if namesakes == 0 { name.to_owned() } else { format!("{name} {}", namesakes + 1) }
}

async fn say(stage: &Stage, person: &Person, chat: ChatId, text: &str) -> Result<(), Failure> {
    stage.settle().await;
    person.say_in(chat, text)?;
    stage.settle().await;
    Ok(())
}

fn link(stage: &Stage, chat: ChatId, part: &str) -> Result<String, Failure> {
    newest(stage, chat, |message| message.links().find(|link| link.contains(part)).map(str::to_owned))
}

/// Searches the bot's messages, newest first.
fn newest<T>(stage: &Stage, chat: ChatId, look: impl FnMut(&Message) -> Option<T>) -> Result<T, Failure> {
    let from_bot = |message: &&Message| message.author == Author::Bot;
    stage.telegram.read(|world| world.messages(chat).rev().filter(from_bot).find_map(look)).ok_or(Failure::NoAnswer)
}
