//! The typefaces inside the binary, and setting anyone's text in them so that it fits.

use std::sync::LazyLock;

use maud::{Markup, html};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};
use skrifa::{
    FontRef, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
};
use unicode_normalization::char::is_combining_mark;

/// Stands for a letter that no face has.
const MISSING: char = '□';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    /// The printed form.
    Print,
    Heading,
    /// What the clerk typed into it.
    Typed,
    /// Knows the most scripts.
    Spare,
}

impl Face {
    const ALL: [Self; 4] = [Self::Print, Self::Heading, Self::Typed, Self::Spare];

    fn family(self) -> &'static str {
        ["print", "heading", "typed", "spare"][self as usize]
    }

    fn file(self) -> &'static [u8] {
        match self {
            Self::Print => dejavu::serif_condensed::regular(),
            Self::Heading => dejavu::serif_condensed::bold(),
            Self::Typed => dejavu::sans_mono::bold(),
            Self::Spare => dejavu::sans::bold(),
        }
    }

    /// In ems, or none if the face lacks the sign.
    fn advance(self, sign: char) -> Option<f32> {
        static TABLES: LazyLock<[(Charmap, GlyphMetrics); 4]> = LazyLock::new(|| {
            let fonts = Face::ALL.map(|face| FontRef::new(face.file()).expect("the faces inside the binary are sound"));
            fonts.map(|font| (font.charmap(), font.glyph_metrics(Size::new(1.0), LocationRef::default())))
        });
        let (glyphs, metrics) = &TABLES[self as usize];
        metrics.advance_width(glyphs.map(sign)?)
    }

    fn has(self, sign: char) -> bool {
        self.advance(sign).is_some()
    }
}

/// Gives the renderer these faces and no others, so a dossier is the same on every machine.
pub(super) struct Faces;

impl FontResolver for Faces {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let FontFamily::Named(family) = font.families().first()? else { return None };
        Face::ALL.into_iter().find(|face| face.family() == family).map(|face| FontKey(face as u64))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Face::ALL.get(key.0 as usize).map(|face| FontData::new(face.file(), 0))
    }
}

/// One line, all of whose signs its face can draw.
#[derive(Debug, PartialEq)]
pub(super) struct TextLine {
    text: String,
    face: Face,
}

impl TextLine {
    /// Leaves out emoji and piled-up accents, and changes the face for a script that it lacks.
    pub(super) fn new(text: &str, face: Face) -> Self {
        let mut marks = 0;
        let kept = |&sign: &char| {
            marks = if is_combining_mark(sign) { marks + 1 } else { 0 };
            let is_selector = matches!(sign, '\u{fe00}'..='\u{fe0f}');
            marks <= 2 && !is_selector && !sign.is_control() && (sign.is_alphanumeric() || face.has(sign))
        };
        let text: String = text.chars().filter(kept).collect();
        let face = if text.chars().all(|sign| face.has(sign)) { face } else { Face::Spare };
        let text = text.replace(|sign| !face.has(sign), MISSING.encode_utf8(&mut [0; 4]));
        Self { text: text.split_whitespace().collect::<Vec<_>>().join(" "), face }
    }

    /// The largest size, up to `most`, at which the line is no wider than `width`.
    pub(super) fn size_within(&self, width: f32, most: f32) -> f32 {
        most.min(width / self.ems())
    }

    pub(super) fn ems(&self) -> f32 {
        self.text.chars().filter_map(|sign| self.face.advance(sign)).sum()
    }

    /// Breaks at the space or hyphen nearest to the middle, or at the middle of one long word.
    pub(super) fn halves(&self) -> [Self; 2] {
        let signs: Vec<char> = self.text.chars().collect();
        let middle = signs.len() / 2;
        let gaps = (1..signs.len()).filter(|&place| matches!(signs[place - 1], ' ' | '-'));
        let (first, second) = signs.split_at(gaps.min_by_key(|place| place.abs_diff(middle)).unwrap_or(middle));
        [first, second].map(|half| Self { text: String::from_iter(half).trim().to_owned(), face: self.face })
    }

    /// An SVG element, with `y` as its baseline.
    pub(super) fn at(&self, x: f32, y: f32, size: f32) -> Markup {
        html! { text x=(x) y=(y) font-family=(self.face.family()) font-size=(size) { (self.text) } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> (String, Face) {
        let line = TextLine::new(text, Face::Typed);
        (line.text, line.face)
    }

    #[test]
    fn a_line_holds_only_what_can_be_drawn() {
        assert_eq!(typed("Пётр 👨‍👩‍👧 Ким 🕊\u{fe0f}"), ("Пётр Ким".to_owned(), Face::Typed));
        assert_eq!(typed("שרה Ким"), ("שרה Ким".to_owned(), Face::Spare));
        assert_eq!(typed("李 Ким"), ("□ Ким".to_owned(), Face::Spare));
        assert_eq!(typed(&format!("Я{}н", "\u{301}".repeat(30))).0, "Я\u{301}\u{301}н");
    }

    #[test]
    fn a_long_name_breaks_between_words() {
        let halves = |text| TextLine::new(text, Face::Typed).halves().map(|half| half.text);
        assert_eq!(halves("Анна Мария Корн-Вейль"), ["Анна Мария", "Корн-Вейль"]);
        assert_eq!(halves("Салтыкова-Щедрина"), ["Салтыкова-", "Щедрина"]);
        assert_eq!(halves("Ааааяяяя"), ["Аааа", "яяяя"]);
    }
}
