//! Text that is safe to send in Telegram's HTML mode.

use std::fmt;

use super::autolink::{self, Autolink, JOINER};
use crate::campaign::{Time, User, text};

/// The longest message that Telegram takes.
const MESSAGE_LIMIT: usize = 4096;
/// Telegram silently drops a message's marks past this many: bold, italics, links, mentions and the like.
const MARK_LIMIT: usize = 100;
/// These two leave room for a heading in the same message, and for the joiners.
pub(super) const PROSE_LIMIT: usize = 3800;
pub(super) const PROSE_MARKS: usize = 90;
/// Telegram refuses a message whose links' addresses are too long together. A block of prose stays well under it.
const ALL_ADDRESSES_LIMIT: usize = 8000;
/// Four typed texts can share a message.
const TEXT_LINKS: usize = 20;

/// Markup comes only from the locales and from here. Whatever people wrote is escaped on its way in.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Html(String);

impl Html {
    /// A name, or any other words that must stay words: nothing in them becomes a link. `say!` does this to every
    /// string that it is given.
    pub(crate) fn escape(text: &str) -> Self {
        Self::live(&autolink::stop(text, |_| true))
    }

    /// A story, a speech or lore that shares a message with other things. Its addresses stay links; its commands do not.
    pub(crate) fn text(text: &str) -> Self {
        match autolink::places(text).nth(TEXT_LINKS) {
            // Telegram finds no links in code, so this costs one mark and no length.
            Some(_) => Self(format!("<code>{}</code>", Self::live(text))),
            None => Self::without_commands(text),
        }
    }

    fn without_commands(text: &str) -> Self {
        Self::live(&autolink::stop(text, |kind| kind == Autolink::Command))
    }

    /// The bot's own plain words, sign for sign: an invitation's address, a seed, a hint that names a command.
    pub(crate) fn live(text: &str) -> Self {
        Self(text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
    }

    /// A person's name that opens their account. In a group it notifies them, so it has no place on a board.
    pub(crate) fn mention(user: User, name: &str) -> Self {
        Self(format!("<a href=\"tg://user?id={}\">{}</a>", user.0, Self::escape(name)))
    }

    /// A time that each reader sees in their own zone, in one of Telegram's formats. An older client shows `fallback`.
    pub(super) fn time(time: Time, format: &'static str, fallback: &str) -> Self {
        Self(format!("<tg-time unix=\"{}\" format=\"{format}\">{}</tg-time>", time.0, Self::live(fallback)))
    }

    pub(super) fn from_markup(markup: String) -> Self {
        Self(markup)
    }

    /// Joins the parts that are not empty. The separator is no one's text, and holds no markup.
    pub(crate) fn join(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        let parts: Vec<String> = parts.into_iter().map(|part| part.0).filter(|part| !part.is_empty()).collect();
        Self(parts.join(separator))
    }

    pub(crate) fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self::join(lines, "\n")
    }

    pub(crate) fn paragraphs(paragraphs: impl IntoIterator<Item = Self>) -> Self {
        Self::join(paragraphs, "\n\n")
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// For a web page, which links nothing by itself.
    pub(crate) fn without_joiners(&self) -> String {
        self.0.replace(JOINER, "")
    }

    /// What has no markup, as plain text again.
    pub(super) fn to_text(&self) -> String {
        self.without_joiners().replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    }

    /// With a capital at the start of each sentence, where a name may have been typed without one.
    pub(super) fn capitalised(self) -> Self {
        let (mut text, mut in_tag, mut opens, mut last) = (String::with_capacity(self.0.len()), false, true, ' ');
        for sign in self.0.chars() {
            in_tag |= sign == '<';
            if !in_tag && opens && sign.is_lowercase() {
                text.extend(sign.to_uppercase());
            } else {
                text.push(sign);
            }
            if !in_tag {
                (opens, last) = (last == '.' && sign == ' ', sign);
            }
            in_tag &= sign != '>';
        }
        Self(text)
    }

    pub(super) fn fits_caption(&self) -> bool {
        self.fits() && self.size().length <= crate::campaign::CAPTION_LIMIT
    }

    /// Whether Telegram would take this as one message, and keep all its marks.
    pub(crate) fn fits(&self) -> bool {
        self.size().fits()
    }

    /// What Telegram will count once it has parsed the markup and found its own links, or a little more.
    fn size(&self) -> Size {
        let mut size = Size::default();
        for (place, piece) in self.0.split('<').enumerate() {
            let (tag, words) = piece.split_once('>').filter(|_| place > 0).unwrap_or(("/", piece));
            let saved = words.split('&').skip(1).filter_map(|entity| entity.find(';')).map(|name| name + 1);
            size.length += text::length(words) - saved.sum::<usize>();
            size.addresses += tag.strip_prefix("a href=").map_or(0, |url| url.replace("&amp;", "&").len());
            size.marks += usize::from(!tag.starts_with('/'));
            size.marks += if tag == "code" { 0 } else { autolink::places(words).count() };
        }
        size
    }

    /// Packs paragraphs, each of which fits a message, into as few messages as hold them and their marks.
    pub(crate) fn pack(paragraphs: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut messages: Vec<Self> = Vec::new();
        let mut used = Size::default();
        for paragraph in paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()) {
            let size = paragraph.size();
            used = Size {
                length: used.length + 2 + size.length,
                marks: used.marks + size.marks,
                addresses: used.addresses + size.addresses,
            };
            match messages.last_mut() {
                Some(message) if used.fits() => message.0.extend(["\n\n", &paragraph.0]),
                _ => {
                    messages.push(paragraph);
                    used = size;
                }
            }
        }
        messages
    }

    /// Whether a heading could still be put above this in one message.
    pub(crate) fn leaves_room(&self) -> bool {
        let Size { length, marks, .. } = self.size();
        length <= PROSE_LIMIT && marks <= PROSE_MARKS
    }
}

#[derive(Clone, Copy, Default)]
struct Size {
    length: usize,
    marks: usize,
    /// In bytes.
    addresses: usize,
}

impl Size {
    fn fits(self) -> bool {
        self.length <= MESSAGE_LIMIT && self.marks <= MARK_LIMIT && self.addresses <= ALL_ADDRESSES_LIMIT
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Html> for String {
    fn from(html: Html) -> Self {
        html.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Fold;

    #[test]
    fn a_long_text_is_cut_between_words_and_loses_nothing() {
        let text = "слово 🕊 ".repeat(1200);
        let messages = Html::pack(Html::prose(Html::escape("Пост"), &text.trim().into(), Fold::Never));
        assert_eq!(messages.len(), 3);
        assert!(messages.iter().all(|message| text::length(message.as_str()) <= MESSAGE_LIMIT));
        assert_eq!(Html::join(messages, " ").as_str(), format!("Пост\n{}", text.trim()));
    }

    #[test]
    fn a_sentence_opens_with_a_capital_whatever_its_first_word() {
        let line = Html::from_markup("<b>дед Пахом</b> ушёл. дед Пахом, &lt;да&gt;... 2.7 м".into());
        assert_eq!(line.capitalised().as_str(), "<b>Дед Пахом</b> ушёл. Дед Пахом, &lt;да&gt;... 2.7 м");
    }

    #[test]
    fn marks_fill_a_message_as_length_does() {
        let paragraph = Html::from_markup("#война · <b>Анна</b> <i>1д10</i> /me".into());
        assert_eq!(Html::pack(vec![paragraph.clone(); 25]).len(), 1);
        assert_eq!(Html::pack(vec![paragraph; 26]).len(), 2);
    }

    #[test]
    fn a_text_full_of_links_or_commands_still_fits_and_loses_nothing() {
        for word in ["#тег ", "/a ", "-/a", "a.com ", "<&>"] {
            let text = word.repeat(2000);
            let messages = Html::pack(Html::prose(Html::default(), &text.as_str().into(), Fold::Never));
            assert!(messages.iter().all(Html::fits), "{word}");
            let bare = |html: Html| html.without_joiners().split_whitespace().collect::<String>();
            assert_eq!(bare(Html::join(messages, "")), bare(Html::live(&text)));
            assert!(Html::lines(vec![Html::text(text::split(&text, 1000).0); 4]).fits(), "{word}");
        }
    }
}
