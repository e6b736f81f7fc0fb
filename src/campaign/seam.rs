//! Putting together a text that a client has cut into messages.
//!
//! The server trims each message, so what stood at a cut has to be told from where the cut fell. Desktop cuts at the
//! best break in the second half of a full message: a blank line, else a line's end, a sentence's, a clause's, a word's.
//! Android looks for one in the last 300 characters, and others cut at the limit, even in a word.

use serde::{Deserialize, Serialize};

use super::{Prose, Seconds, Time, text};

/// The longest message.
const FULL: usize = 4096;
/// No client cuts earlier.
const HALF: usize = FULL / 2;
/// Only Desktop cuts earlier.
const NEARLY_FULL: usize = FULL - 300;
/// The parts of one text come within this time of each other.
pub(super) const NEXT_PART: Seconds = 2;
/// Or within this, on a slow line, if nothing has come between them.
const NEXT_MESSAGE: Seconds = 10;

/// One message of a person's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Received {
    /// Its id in their chat.
    pub(crate) message: i32,
    pub(crate) text: Prose,
    #[serde(default)]
    pub(crate) sent: Time,
}

/// What stands between a message's text and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Seam {
    #[default]
    Paragraph,
    Line,
    Space,
    Nothing,
}

impl Received {
    /// Whether a client may have cut one text into this and `next`.
    pub(super) fn runs_into(&self, next: &Self) -> bool {
        let wait = if next.message - self.message == 1 { NEXT_MESSAGE } else { NEXT_PART };
        let [first, second] = [self, next].map(|it| text::length(it.text.text()));
        (0..=wait).contains(&(next.sent - self.sent)) && first >= HALF && first + Seam::WIDEST + second > FULL
    }

    /// The one text that these messages were, in their order.
    pub(crate) fn joined(parts: &[Self]) -> Prose {
        let mut whole = parts.first().map(|first| first.text.clone()).unwrap_or_default();
        parts.windows(2).for_each(|pair| whole.append(Seam::between(&pair[0], &pair[1]).text(), &pair[1].text));
        whole
    }
}

impl Seam {
    pub(super) const WIDEST: usize = 2;

    pub(super) fn text(self) -> &'static str {
        match self {
            Self::Paragraph => "\n\n",
            Self::Line => "\n",
            Self::Space => " ",
            Self::Nothing => "",
        }
    }

    pub(super) fn between(first: &Received, next: &Received) -> Self {
        if first.runs_into(next) { Self::at_cut(first.text.text(), next.text.text()) } else { Self::Paragraph }
    }

    fn at_cut(before: &str, after: &str) -> Self {
        let length = text::length(before);
        // It would have fitted, so the client liked no break in it better.
        let spare = text::split(after, FULL.saturating_sub(length + 1)).0;
        let has_lines = |from| text::split(before, from).1.contains('\n') || spare.contains('\n');
        let ends = ends_sentence(before);
        let same_line = match length {
            FULL.. => return if is_one_word(before, after) { Self::Nothing } else { Self::Space },
            NEARLY_FULL.. if !spare.contains(char::is_whitespace) => true,
            NEARLY_FULL.. if !ends => after.starts_with(char::is_lowercase) || !has_lines(NEARLY_FULL),
            NEARLY_FULL.. => !has_lines(HALF),
            _ => {
                let passed_over = spare.match_indices(' ').any(|(place, _)| ends_sentence(&spare[..place]));
                (ends || before.ends_with([',', ';', ':'])) && !passed_over && !has_lines(HALF)
            }
        };
        let holds = |gap| before.contains(gap) || after.contains(gap);
        match same_line {
            true => Self::Space,
            false if holds("\n") && !holds("\n\n") => Self::Line,
            false if !ends && length >= NEARLY_FULL && !text::split(before, HALF).1.contains("\n\n") => Self::Line,
            false => Self::Paragraph,
        }
    }
}

fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['»', '”', '"', ')']).ends_with(['.', '!', '?', '…'])
}

/// At a cut that paid no heed to words. A space that opened the second message is lost, and shows only by its sides.
fn is_one_word(before: &str, after: &str) -> bool {
    let closed = before.ends_with(['.', '!', '?', '…', ',', ';', ':', '»', ')', '—']);
    let capital = before.ends_with(char::is_lowercase) && after.starts_with(char::is_uppercase);
    !(capital || after.starts_with(['«', '(', '—']) || (closed && after.starts_with(char::is_alphabetic)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        campaign::{Manuscripts, Person, PostKind, User},
        rules::Part,
    };

    #[test]
    fn the_parts_of_a_text_are_joined_in_whatever_order_they_come() {
        let texts = ["слово ".repeat(682), "снова ".repeat(682), "и всё".to_owned()];
        let part =
            |place: usize| Received { message: 7 + place as i32, text: texts[place].trim().into(), sent: Time(0) };
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let (mut draft, mut person, kind) = (Manuscripts::default(), Person::default(), PostKind::Post(Part::War));
            for received in order.map(part) {
                draft.write(kind, User(1), &received).unwrap();
                person.keep(&received);
            }
            assert_eq!(draft.unpublished(kind).text(), texts.concat(), "{order:?}");
            assert_eq!(Received::joined(&person.take_kept(8)).text(), texts.concat(), "{order:?}");
        }
    }

    #[test]
    fn a_kept_text_from_before_its_time_was_noted_still_opens() {
        let mut person: Person = serde_json::from_str(r#"{"kept":[[5,"да"]]}"#).unwrap();
        assert_eq!(Received::joined(&person.take_kept(5)).text(), "да");
    }
}
