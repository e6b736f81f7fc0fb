//! Text that is safe to send in Telegram's HTML mode.

use std::fmt;

use crate::campaign::text;

/// The longest message that Telegram takes.
const MESSAGE_LIMIT: usize = 4096;
/// Leaves room for a heading in the same message.
const PROSE_LIMIT: usize = 3800;

/// Markup comes only from the locales. Whatever people wrote is escaped on its way in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Html(String);

impl Html {
    pub(crate) fn escape(text: &str) -> Self {
        Self(text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
    }

    pub(super) fn from_locale(markup: String) -> Self {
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

    /// Someone's text of any length under a heading, in blocks that each fit a message.
    pub(crate) fn prose(heading: Self, mut text: &str) -> Vec<Self> {
        let (mut heading, mut blocks) = (Some(heading), Vec::new());
        while !text.is_empty() {
            let (most, rest) = text::split(text, PROSE_LIMIT);
            let gap = most.rfind('\n').filter(|&gap| gap > most.len() / 2).or_else(|| most.rfind(' '));
            let (block, rest) = text.split_at(gap.filter(|&gap| gap > 0 && !rest.is_empty()).unwrap_or(most.len()));
            blocks.push(Self::lines(heading.take().into_iter().chain([Self::escape(block)])));
            text = rest.trim_start();
        }
        blocks
    }

    /// Packs paragraphs, each of which fits a message, into as few messages as hold them.
    pub(crate) fn pack(paragraphs: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut messages: Vec<Self> = Vec::new();
        let mut used = 0;
        for paragraph in paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()) {
            let length = text::length(&paragraph.0);
            match messages.last_mut() {
                Some(message) if used + 2 + length <= MESSAGE_LIMIT => {
                    message.0.extend(["\n\n", &paragraph.0]);
                    used += 2 + length;
                }
                _ => {
                    messages.push(paragraph);
                    used = length;
                }
            }
        }
        messages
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

    #[test]
    fn a_long_text_is_cut_between_words_and_loses_nothing() {
        let text = "слово 🕊 ".repeat(1200);
        let messages = Html::pack(Html::prose(Html::escape("Пост"), text.trim()));
        assert_eq!(messages.len(), 3);
        assert!(messages.iter().all(|message| text::length(message.as_str()) <= MESSAGE_LIMIT));
        assert_eq!(Html::join(messages, " ").as_str(), format!("Пост\n{}", text.trim()));
    }
}
