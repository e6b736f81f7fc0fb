//! Answers in words and pictures, in all the shapes that real clients give them, chosen at random.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{
    reading::Blank,
    telegram::{ChatId, Draft, Enclosure, Entity, Person, Style},
};

/// Opens every [`Words::text`], and nothing that the bot says by itself.
pub const MARKER: &str = "Строка";

#[derive(Clone, Copy)]
enum Shape {
    Marked,
    DateTime,
    OddLink,
    Rich,
    SlashFirst,
    Caption,
    Album,
    Edited,
    EditedCaption,
    Reacted,
}

#[rustfmt::skip]
const SHAPES: [Shape; 10] = [
    Shape::Marked, Shape::DateTime, Shape::OddLink, Shape::Rich, Shape::SlashFirst, Shape::Caption, Shape::Album,
    Shape::Edited, Shape::EditedCaption, Shape::Reacted,
];

/// Something that was written once, and is like nothing else.
pub struct Words {
    pub author: ChatId,
    pub text: String,
    pub in_post: bool,
}

pub struct Pen {
    dice: ChaCha8Rng,
    /// Dealt to the end before it is shuffled again, so that a writer goes through the shapes.
    deck: Vec<Shape>,
    pub written: Vec<Words>,
}

fn picture(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(60, 80, |x, y| [x as u8, y as u8, 90].into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn photo(caption: &str) -> Draft {
    Draft { text: caption.to_owned(), ..Enclosure::Photo(picture(ImageFormat::Jpeg).into()).into() }
}

fn sit(person: &Person) {
    match person.id % 3 {
        0 => person.say(photo("")).map(drop),
        1 => person.say(Enclosure::StillSticker(picture(ImageFormat::WebP).into())).map(drop),
        _ => person.say_album(person.id, vec![photo(""); 3]).map(drop),
    }
    .unwrap();
}

impl Pen {
    pub fn new(seed: u64) -> Self {
        let dice = ChaCha8Rng::seed_from_u64(seed);
        Self { dice, deck: Vec::new(), written: Vec::new() }
    }

    pub(super) fn fill(&mut self, person: &Person, blank: Blank) {
        match blank {
            Blank::Photo => sit(person),
            Blank::Story => self.tell_story(person),
            Blank::Post => (0..self.dice.random_range(1..=3)).for_each(|_| self.add_to_post(person)),
        }
    }

    fn words(&mut self, person: &Person, in_post: bool) -> String {
        let text = format!("{MARKER} {}-{}.", person.id, self.written.len());
        self.written.push(Words { author: person.id, text: text.clone(), in_post });
        text
    }

    /// An answer that is taken at once can be neither edited nor sent in parts.
    fn tell_story(&mut self, person: &Person) {
        let shapes = [Shape::DateTime, Shape::Rich, Shape::SlashFirst, Shape::Caption, Shape::Reacted];
        let shape = shapes[self.dice.random_range(0..shapes.len())];
        self.write(person, shape, false);
    }

    fn add_to_post(&mut self, person: &Person) {
        if self.deck.is_empty() {
            self.deck.extend(SHAPES);
            self.deck.shuffle(&mut self.dice);
        }
        let shape = self.deck.pop().unwrap();
        self.write(person, shape, true);
    }

    fn write(&mut self, person: &Person, shape: Shape, in_post: bool) {
        let (chat, text) = (person.id, self.words(person, in_post));
        let say = |draft: Draft| person.say(draft).unwrap();
        let marked = |style| Draft { entities: vec![Entity { style, offset: 0, length: 6 }], ..text.as_str().into() };
        let raw = |raw: Value| Draft { raw: Some(raw), ..text.as_str().into() };
        let slip = format!("{MARKER} с опиской.");
        match shape {
            // Over all the words, so that they stay together in the chronicle's markup.
            Shape::Marked => {
                let entities = vec![Entity { style: Style::Italic, offset: 0, length: text.chars().count() }];
                say(Draft { entities, ..text.as_str().into() });
            }
            Shape::DateTime => {
                say(marked(Style::DateTime { unix_time: 1_783_148_399, date_time_format: String::new() }));
            }
            Shape::OddLink => _ = say(marked(Style::TextLink { url: "http://[нет".to_owned() })),
            Shape::Rich => {
                say(raw(
                    json!({ "text": null, "rich_message": { "blocks": [{ "type": "paragraph", "text": text }] } }),
                ));
            }
            Shape::SlashFirst => _ = say(format!("/1941 год/ {text}").as_str().into()),
            Shape::Caption => _ = say(photo(&text)),
            Shape::Album => {
                let drafts = vec![photo(&text), photo(""), photo(&self.words(person, in_post))];
                person.say_album(chat, drafts).unwrap();
            }
            Shape::Edited => person.edit(chat, say(slip.as_str().into()), &text).unwrap(),
            Shape::EditedCaption => person.edit(chat, say(photo(&slip)), &text).unwrap(),
            Shape::Reacted => person.react(chat, say(text.as_str().into())).unwrap(),
        }
    }
}
