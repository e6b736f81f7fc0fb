//! What people write: text with its marks, links and pictures.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::text;

/// Stored as a bare string while it is no more than that, as every text was before it could be more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredProse", into = "StoredProse")]
pub(crate) struct Prose {
    text: String,
    /// They may nest and overlap. None is empty, or cuts a sign.
    marks: Vec<Mark>,
    /// They follow the text.
    pub(crate) pictures: Vec<Picture>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mark {
    /// In bytes.
    pub(crate) span: Range<usize>,
    pub(crate) style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Style {
    Bold,
    Italic,
    Underline,
    Strike,
    Spoiler,
    Quote,
    /// An http or https address.
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Picture {
    /// Names its bytes in the store.
    pub(crate) number: u16,
    pub(crate) caption: Prose,
}

/// A stretch of text in which no mark begins or ends.
#[derive(Debug, PartialEq)]
pub(crate) struct Run<'a> {
    pub(crate) span: Range<usize>,
    pub(crate) text: &'a str,
    /// In order, each once, and at most one link.
    pub(crate) styles: Vec<&'a Style>,
}

impl<'a> Run<'a> {
    pub(crate) fn has(&self, style: &Style) -> bool {
        self.styles.contains(&style)
    }

    pub(crate) fn link(&self) -> Option<&'a str> {
        self.styles.iter().find_map(|style| if let Style::Link(url) = style { Some(url.as_str()) } else { None })
    }
}

impl Prose {
    pub(crate) fn new(text: String, marks: impl IntoIterator<Item = Mark>) -> Self {
        let marks = marks.into_iter().filter(|mark| text.get(mark.span.clone()).is_some_and(|it| !it.is_empty()));
        Self { marks: marks.collect(), text, pictures: Vec::new() }
    }

    /// Without its marks.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty() && self.pictures.is_empty()
    }

    /// As Telegram counts, captions included.
    pub(crate) fn length(&self) -> usize {
        text::length(&self.text) + self.pictures.iter().map(|picture| picture.caption.length()).sum::<usize>()
    }

    /// Changes with the words, and with their marks.
    pub(crate) fn digest(&self) -> u32 {
        let marks = if self.marks.is_empty() { String::new() } else { format!("{:?}", self.marks) };
        text::checksum(self.text.bytes().chain(marks.bytes()))
    }

    /// These bytes of the text, with their marks and no pictures.
    pub(crate) fn slice(&self, span: Range<usize>) -> Self {
        let inside = |place: usize| place.clamp(span.start, span.end) - span.start;
        let marks = self.marks.iter().map(|mark| mark.moved(inside));
        Self::new(self.text[span.clone()].to_owned(), marks)
    }

    /// Without the spaces at its ends.
    pub(crate) fn trimmed(&self) -> Self {
        let end = self.text.trim_end().len();
        let start = end - self.text[..end].trim_start().len();
        Self { pictures: self.pictures.clone(), ..self.slice(start..end) }
    }

    /// Puts in place of each sign whatever `write` adds for it. The marks stay on their words.
    pub(crate) fn rewritten(&self, mut write: impl FnMut(usize, char, &mut String)) -> Self {
        let (mut text, mut places) = (String::with_capacity(self.text.len()), vec![0; self.text.len() + 1]);
        for (place, sign) in self.text.char_indices() {
            write(place, sign, &mut text);
            places[place + sign.len_utf8()] = text.len();
        }
        let marks = self.marks.iter().map(|mark| mark.moved(|place| places[place]));
        Self { pictures: self.pictures.clone(), ..Self::new(text, marks) }
    }

    /// `gap` stands between the two texts if neither is empty.
    pub(crate) fn append(&mut self, gap: &str, next: &Self) {
        if !self.text.is_empty() && !next.text.is_empty() {
            self.text.push_str(gap);
        }
        let start = self.text.len();
        self.text.push_str(&next.text);
        self.marks.extend(next.marks.iter().map(|mark| mark.moved(|place| start + place)));
        self.pictures.extend_from_slice(&next.pictures);
    }

    pub(crate) fn paragraphs<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self::default();
        parts.into_iter().for_each(|part| whole.append("\n\n", part));
        whole
    }

    pub(crate) fn runs(&self) -> Vec<Run<'_>> {
        let ends = self.marks.iter().flat_map(|mark| [mark.span.start, mark.span.end]);
        let mut cuts: Vec<usize> = ends.chain([0, self.text.len()]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let run = |pair: &[usize]| {
            let covering = self.marks.iter().filter(|mark| mark.span.contains(&pair[0]));
            let mut styles: Vec<&Style> = covering.map(|mark| &mark.style).collect();
            styles.sort();
            styles.dedup_by(|next, kept| next == kept || matches!(kept, Style::Link(_)));
            Run { span: pair[0]..pair[1], text: &self.text[pair[0]..pair[1]], styles }
        };
        cuts.windows(2).map(run).collect()
    }
}

impl Mark {
    fn moved(&self, to: impl Fn(usize) -> usize) -> Self {
        Self { span: to(self.span.start)..to(self.span.end), style: self.style.clone() }
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredProse {
    Plain(String),
    Rich {
        text: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        marks: Vec<Mark>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pictures: Vec<Picture>,
    },
}

impl From<StoredProse> for Prose {
    fn from(stored: StoredProse) -> Self {
        match stored {
            StoredProse::Plain(text) => text.into(),
            StoredProse::Rich { text, marks, pictures } => Self { pictures, ..Self::new(text, marks) },
        }
    }
}

impl From<Prose> for StoredProse {
    fn from(Prose { text, marks, pictures }: Prose) -> Self {
        if marks.is_empty() && pictures.is_empty() { Self::Plain(text) } else { Self::Rich { text, marks, pictures } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::text::Field;

    fn marked(text: &str, words: &str, style: Style) -> Prose {
        let start = text.find(words).unwrap();
        Prose::new(text.to_owned(), [Mark { span: start..start + words.len(), style }])
    }

    fn words_of(prose: &Prose) -> Vec<&str> {
        prose.marks.iter().map(|mark| &prose.text[mark.span.clone()]).collect()
    }

    #[test]
    fn a_mark_stays_on_its_words_when_the_text_is_tidied_or_joined() {
        let typed = marked("  Я\u{200b} лю\u{202e}блю ненавижу ", "лю\u{202e}блю", Style::Strike);
        let kept = Field::Post.accept_prose(&typed).unwrap();
        assert_eq!((kept.text(), words_of(&kept)), ("Я люблю ненавижу", vec!["люблю"]));
        assert_eq!(words_of(&Prose::paragraphs([&"🕊".into(), &kept, &kept])), ["люблю"; 2]);
    }

    #[test]
    fn a_plain_text_is_stored_as_a_string_and_a_marked_one_comes_back() {
        assert_eq!(serde_json::to_string(&Prose::from("да")).unwrap(), "\"да\"");
        let prose = marked("да и нет", "нет", Style::Link("https://example.org/".into()));
        assert_eq!(serde_json::from_str::<Prose>(&serde_json::to_string(&prose).unwrap()).unwrap(), prose);
    }
}
