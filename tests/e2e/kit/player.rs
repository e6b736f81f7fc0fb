//! Short verbs for scripted play. Words and labels match by substring, and the newest match wins.

use std::{fmt::Write, ops::Deref};

use super::{
    PATIENCE, Table,
    telegram::{Answer, Author, BOT_USERNAME, ChatId, Draft, Media, Message, Person, Standing, World},
    within,
};

/// Derefs to [`Person`] for the rarer acts; call [`Table::settle`] after those.
#[derive(Clone)]
pub struct Player {
    pub table: Table,
    person: Person,
}

impl Deref for Player {
    type Target = Person;

    fn deref(&self) -> &Person {
        &self.person
    }
}

/// A message as it looks.
pub fn screen(message: &Message) -> String {
    let mut screen = if message.author == Author::Bot { String::new() } else { "> ".to_owned() };
    match (&message.media, &message.service) {
        (Some(Media::Document { name, .. }), _) => write!(screen, "({name}) ").unwrap(),
        (Some(Media::Video { .. }), _) => screen.push_str("(video) "),
        (Some(_), _) => screen.push_str("(picture) "),
        (_, Some(service)) => write!(screen, "({service:?})").unwrap(),
        _ => {}
    }
    screen.push_str(&message.text);
    for row in &message.keyboard {
        screen.push('\n');
        row.iter().for_each(|button| write!(screen, "[ {} ]", button.label).unwrap());
    }
    screen
}

fn from_bot(world: &World, chat: ChatId) -> impl Iterator<Item = &Message> {
    world.messages(chat).rev().filter(|message| message.author == Author::Bot && message.service.is_none())
}

impl Player {
    pub(super) fn new(table: Table, person: Person) -> Self {
        Self { table, person }
    }

    pub async fn say(&self, draft: impl Into<Draft>) {
        self.say_in(self.id, draft).await;
    }

    pub async fn say_in(&self, chat: ChatId, draft: impl Into<Draft>) {
        self.person.say_in(chat, draft).unwrap();
        self.table.settle().await;
    }

    /// Sends `/command@bot`, which passes privacy mode.
    pub async fn command_in(&self, chat: ChatId, command: &str) {
        self.say_in(chat, format!("{command}@{BOT_USERNAME}").as_str()).await;
    }

    /// Opens a `start` link or an invite link, and returns the chat that it leads to.
    pub async fn follow(&self, link: &str) -> ChatId {
        let chat = self.person.follow(link).unwrap();
        self.table.settle().await;
        chat
    }

    /// Founds a group with these people and the bot in it.
    pub async fn group(&self, title: &str, members: &[Player], bot: Standing) -> ChatId {
        let group = self.found_group(title);
        members.iter().for_each(|member| member.join(group).unwrap());
        self.set_bot(group, bot).unwrap();
        self.table.settle().await;
        group
    }

    /// Sends `/new`, in private or in a group, and returns the new campaign's link.
    pub async fn open_campaign(&self, chat: ChatId) -> String {
        let before = self.table.telegram.read(|world| world.messages(chat).next_back().map_or(0, |last| last.id));
        if chat == self.id {
            self.say("/new").await
        } else {
            self.command_in(chat, "/new").await
        }
        self.wait(chat, "a campaign's link", |world| {
            let mut links = from_bot(world, chat).take_while(|message| message.id > before).flat_map(Message::links);
            links.find(|link| link.contains("?start=")).map(str::to_owned)
        })
        .await
    }

    /// Waits for a button with this label in the private chat, taps it, and returns the toast.
    pub async fn tap(&self, label: &str) -> Answer {
        self.tap_in(self.id, label).await
    }

    pub async fn tap_in(&self, chat: ChatId, label: &str) -> Answer {
        let find = |message: &Message| {
            let matching =
                || message.buttons().filter(|button| button.data().is_some() && button.label.contains(label));
            let button = matching().find(|button| button.label == label).or_else(|| matching().next())?;
            Some((message.id, button.data()?.to_owned()))
        };
        let what = format!("a button {label:?}");
        let (message, data) = self.wait(chat, &what, |world| from_bot(world, chat).find_map(find)).await;
        self.press(chat, message, &data).await
    }

    /// Taps a button of a message as it once was: a stale or a doubled tap.
    pub async fn tap_on(&self, message: &Message, label: &str) -> Answer {
        let data = message.buttons().filter(|button| button.label.contains(label)).find_map(|button| button.data());
        self.press(message.chat, message.id, data.unwrap_or_else(|| panic!("no {label:?} in\n{}", screen(message))))
            .await
    }

    /// Sends any callback data, and opens the link in the answer if there is one, as a client does.
    pub async fn press(&self, chat: ChatId, message: i32, data: &str) -> Answer {
        let tap = self.person.tap(chat, message, data).unwrap();
        let answer = within(&format!("the answer to the tap {data:?}"), self.answer(tap)).await;
        if let Some(link) = &answer.url {
            self.person.follow(link).unwrap();
        }
        self.table.settle().await;
        answer
    }

    /// Waits for a message from the bot with these words.
    pub async fn sees(&self, words: &str) -> Message {
        self.sees_in(self.id, words).await
    }

    pub async fn sees_in(&self, chat: ChatId, words: &str) -> Message {
        let find = |world: &World| from_bot(world, chat).find(|message| message.text.contains(words)).cloned();
        self.wait(chat, &format!("{words:?}"), find).await
    }

    /// Waits for a link that contains this, such as `startgroup=`.
    pub async fn link_in(&self, chat: ChatId, part: &str) -> String {
        self.wait(chat, &format!("a link with {part:?}"), |world| {
            from_bot(world, chat).flat_map(Message::links).find(|link| link.contains(part)).map(str::to_owned)
        })
        .await
    }

    /// Waits for a document in the private chat whose name ends so, and returns its bytes.
    pub async fn document(&self, ending: &str) -> Vec<u8> {
        self.wait(self.id, &format!("a {ending} document"), |world| self.find_document(world, ending).map(Vec::from))
            .await
    }

    fn find_document<'a>(&self, world: &'a World, ending: &str) -> Option<&'a [u8]> {
        from_bot(world, self.id).find_map(|message| match &message.media {
            Some(Media::Document { name, file, .. }) if name.ends_with(ending) => Some(&*world.file(*file)?.1),
            _ => None,
        })
    }

    /// The bot's newest message in the private chat, now.
    pub fn last(&self) -> Message {
        self.last_in(self.id)
    }

    pub fn last_in(&self, chat: ChatId) -> Message {
        self.table.telegram.read(|world| from_bot(world, chat).next().cloned()).expect("the bot has written here")
    }

    /// Whether the bot has written these words in private, so far.
    pub fn has_read(&self, words: &str) -> bool {
        self.table.telegram.read(|world| from_bot(world, self.id).any(|message| message.text.contains(words)))
    }

    pub fn has_epilogue(&self) -> bool {
        self.table.telegram.read(|world| from_bot(world, self.id).any(|message| message.text.starts_with("#эпилог")))
    }

    pub fn transcript(&self) -> String {
        self.table.transcript(self.id)
    }

    /// The chat's last few messages.
    pub fn tail(&self, chat: ChatId) -> String {
        let mut screens: Vec<_> =
            self.table.telegram.read(|world| world.messages(chat).rev().take(5).map(screen).collect());
        screens.reverse();
        screens.join("\n\n")
    }

    pub async fn wait<T>(&self, chat: ChatId, what: &str, look: impl FnMut(&World) -> Option<T>) -> T {
        let telegram = &self.table.telegram;
        tokio::time::timeout(PATIENCE, telegram.until_in(chat, look)).await.unwrap_or_else(|_| {
            let refused = telegram.read(|world| world.refused().to_vec());
            panic!("gave up waiting for {what}. Refused calls: {refused:?}. The chat ends:\n\n{}", self.tail(chat))
        })
    }
}
