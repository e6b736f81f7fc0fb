//! What a refusal says about a chat, and where the message goes then.

use crate::{
    engine::{Bounce, Content, Outgoing, Restriction},
    telegram::api::ApiError,
};

const NO_FILES: [&str; 5] = [
    "rights to send photos",
    "rights to send documents",
    "chat_send_photos_forbidden",
    "chat_send_docs_forbidden",
    "chat_send_media_forbidden",
];
const NO_TEXT: [&str; 6] = [
    "rights to send",
    "no write access",
    "chat_send_plain_forbidden",
    "chat_write_forbidden",
    "chat_restricted",
    "need administrator rights",
];

/// `None` if the fault is the message's own.
pub(super) fn bounce(outgoing: &Outgoing, failure: &ApiError) -> Option<Bounce> {
    let says = |phrases: &[&str]| phrases.iter().any(|words| failure.says(words));
    // An errand writes nothing, so a right that it lacks says nothing about messages.
    let refused = |what| (!matches!(outgoing.content, Content::Errand(_))).then_some(Bounce::Refused(what));
    match failure {
        ApiError::Moved(chat) => (*chat != outgoing.chat).then_some(Bounce::Moved(*chat)),
        _ if says(&["topic_closed"]) => refused(Restriction::Topic),
        _ if says(&NO_FILES) => refused(Restriction::Files),
        _ if says(&NO_TEXT) => refused(Restriction::Text),
        ApiError::Refused { code: 403, .. } => Some(Bounce::Gone),
        _ if says(&["chat not found"]) => Some(Bounce::Gone),
        _ if says(&["message thread not found", "topic_deleted"]) => outgoing.topic.map(|_| Bounce::TopicGone),
        _ => None,
    }
}

/// The message for where its chat has gone. An edit stays behind with its message, and the game asks its errands anew.
pub(super) fn readdressed(outgoing: &Outgoing, bounce: Bounce) -> Option<Outgoing> {
    match (bounce, &outgoing.content) {
        (Bounce::Gone | Bounce::Refused(_), _)
        | (
            Bounce::Moved(_),
            Content::Edit { .. } | Content::Amend { .. } | Content::Revise { .. } | Content::Errand(_),
        ) => None,
        (Bounce::Moved(chat), _) => Some(Outgoing { chat, topic: None, ..outgoing.clone() }),
        (Bounce::TopicGone, _) => Some(Outgoing { topic: None, ..outgoing.clone() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::samples::news;

    #[test]
    fn only_a_kick_a_block_or_a_missing_chat_loses_the_chat() {
        let [topic, text, files] = [Restriction::Topic, Restriction::Text, Restriction::Files].map(Bounce::Refused);
        for (code, description, expected) in [
            (400, "Bad Request: TOPIC_CLOSED", topic),
            (400, "Bad Request: not enough rights to send text messages to the chat", text),
            (400, "Bad Request: have no write access to the chat", text),
            (400, "Bad Request: CHAT_SEND_PLAIN_FORBIDDEN", text),
            (403, "Forbidden: CHAT_WRITE_FORBIDDEN", text),
            (400, "Bad Request: not enough rights to send photos to the chat", files),
            (400, "Bad Request: not enough rights to send documents to the chat", files),
            (403, "Forbidden: bot was kicked from the supergroup chat", Bounce::Gone),
            (403, "Forbidden: bot was blocked by the user", Bounce::Gone),
            (400, "Bad Request: chat not found", Bounce::Gone),
            (400, "Bad Request: message thread not found", Bounce::TopicGone),
        ] {
            let failure = ApiError::Refused { code, description: description.to_owned() };
            assert_eq!(
                bounce(&Outgoing { topic: Some(7), ..news(-1, ".") }, &failure),
                Some(expected),
                "{description}"
            );
        }
    }
}
