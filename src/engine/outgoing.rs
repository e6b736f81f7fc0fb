//! What waits in the outbox: a message, an edit, a file or an errand, addressed to one chat.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{CampaignId, Chat, ClubId, Framing, User},
    card::Card,
    rules::Side,
    store::{Key, Stored},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outgoing {
    pub(crate) chat: Chat,
    /// The forum topic, where the group has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) topic: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) campaign: Option<CampaignId>,
    pub(crate) urgency: Urgency,
    /// Sent without a notification.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) silent: bool,
    pub(crate) content: Content,
}

impl Stored for Outgoing {
    const FORMAT: u32 = 2;

    /// Format 1 had fewer kinds of button, errand, urgency, content and slot.
    fn upgrade(_format: u32, json: &[u8]) -> Option<Self> {
        serde_json::from_slice(json).ok()
    }
}

/// What a message may wait for, from the strongest claim to the weakest. The first three keep their order in a chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Urgency {
    /// Asks for a decision. No deadline of its campaign fires while it waits.
    Prompt,
    /// Answers the person's own tap or message.
    Reply,
    News,
    /// An answer that anyone can ask for again. Past a chat's cap these are dropped, and nothing else ever is.
    Asked,
    Board,
    /// People's prose and the closing files: in order among themselves, and never ahead of anything else.
    Post,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Content {
    /// A new message. With a slot, later messages can edit it.
    Send { card: Card, slot: Option<Slot> },
    /// Rewrites a message whose id is known from a tap, and points the slot at it.
    Edit { message: i32, card: Card, slot: Option<Slot> },
    /// Rewrites the slot's message, if there is one. `last` frees the slot.
    Amend { slot: Slot, card: Card, last: bool },
    /// Sends `card` as the slot's new message, and rewrites its old one, if any, to `superseded`. Several for one slot
    /// collapse into the last.
    Replace { slot: Slot, card: Card, superseded: Card },
    /// Rewrites the slot's message, or sends it if there is none. Several for one slot collapse into the last, at the
    /// place of the first.
    Grow { slot: Slot, card: Card },
    /// A new message, in reply to that of `to` if the chat has it.
    Reply { card: Card, slot: Slot, to: Slot },
    /// Rewrites the slot's message, unless somebody has deleted it. A chat that never had it gets it only in reply to
    /// that of `after`.
    Revise { slot: Slot, card: Card, after: Option<Slot> },
    /// Brings the group's board up to date, posting and pinning it when it is missing. It is drawn as it leaves, so
    /// any number of these collapse into one.
    Board,
    /// A picture or a document, made as it leaves. Only answers on request and posts wait for that.
    File { attachment: Attachment, caption: String },
    /// Gives the slot's photo, if there is one, this caption. With none, deletes it.
    AmendPhoto { slot: Slot, caption: Option<String> },
    /// Work that needs Telegram, and so cannot run inside a handler.
    Errand(Errand),
}

/// Names one message within a chat and a campaign before Telegram has given it an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    Decision(u32),
    Lobby,
    /// The question that typed text answers ahead of any prompt.
    Aside,
    /// The latest reminder, which names a deadline.
    Reminder,
    /// The latest warning about the team chat.
    Doubt,
    /// The latest answer to `/status`.
    Status,
    /// The host's latest panel.
    Panel,
    Invitation,
    /// A letter by its number, and one of its messages.
    Letter(u32, u8),
    /// A text's picture, by its number.
    Picture(u16),
    Faces(Side),
    /// A step's news, which grows.
    News(u16),
    /// The host's latest message on who has joined the lobby.
    Arrivals,
    /// A seat's sheet, as the host is asked to judge it.
    Sheet(u8),
    /// The wait for this decision of a comrade who was called for help.
    Call(u32),
    /// The private copy of a message that a group has refused.
    Relayed(u32),
    /// Of people's texts: an edition, and which of its messages.
    Text(u16, u8),
    /// The offer to keep the team chats of the game before.
    FormerChats,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attachment {
    Dossier {
        seat: u8,
    },
    /// The book as this chat may read it.
    Chronicle,
    Record,
    /// The portrait that waits for the approval of this chat's person.
    Print(Framing),
    Faces(Side),
    /// A text's picture, by its number.
    Picture(u16),
    Wall(ClubId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Errand {
    /// Download what the player sent and offer it as the seat's portrait.
    Portrait { seat: u8, file: String },
    /// Download a text's picture and store it under its number.
    Picture { number: u16, file: String },
    /// Make an invite link to this team chat and pass it to the side.
    Invite,
    /// Ask for the bot's rights in this group, and which of these people are in it.
    Survey { round: u32, users: Vec<User> },
    /// Ask whether this person is the group's admin.
    VetAdmin(Replacement),
}

/// A tap on the buttons that replace a group's lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replacement {
    pub(crate) user: User,
    pub(crate) name: String,
    pub(crate) message: i32,
    pub(crate) confirmed: bool,
}

/// Why Telegram would not take a message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bounce {
    Moved(Chat),
    /// The bot is kicked or blocked, or there is no such chat.
    Gone,
    /// The topic is deleted.
    TopicGone,
    /// The message is not sent again, but later ones try the group and its topic.
    Refused(Restriction),
}

/// What a group forbids the bot for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Restriction {
    /// The topic, or General, is closed.
    Topic,
    /// The group is locked, or the bot is muted.
    Text,
    /// Photos or documents.
    Files,
}

/// What an [`Attachment`] is made from.
pub(crate) struct Upload {
    /// Equal for equal files, so that each is uploaded once.
    pub(crate) cache: String,
    pub(crate) name: String,
    pub(crate) photo: bool,
    /// Heavy records, which are read only if the file has to be made.
    pub(crate) sources: Vec<Key>,
    pub(crate) make: Make,
}

/// Takes the bytes of each source that exists. Slow: call it off the async threads.
pub(crate) type Make = Box<dyn FnOnce(Vec<Option<Vec<u8>>>) -> Vec<u8> + Send>;

/// What [`Content::Board`] shows.
pub(crate) struct Board {
    pub(crate) card: Card,
    pub(crate) pin: bool,
}
