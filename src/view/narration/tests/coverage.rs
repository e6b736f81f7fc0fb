//! Every message of the narration is reached by some game, in both genders.

use std::{cell::RefCell, collections::BTreeSet};

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use super::{super::fate, *};
use crate::{
    campaign::{Gender, Language},
    rules::Part,
    view::{Scene, words::sources},
};

thread_local! {
    /// The variants spoken since it was last emptied, each with its subject's gender if that is one person.
    static HEARD: RefCell<Vec<(String, Option<Gender>)>> = const { RefCell::new(Vec::new()) };
}

pub(in super::super) fn hear(id: &str, gender: Option<Gender>) {
    HEARD.with_borrow_mut(|heard| heard.push((id.to_owned(), gender)));
}

fn stem(id: &str) -> Option<&str> {
    id.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok()).map(|(stem, _)| stem)
}

#[derive(Default)]
struct Listener {
    stems: BTreeSet<(String, bool)>,
    men: BTreeSet<String>,
    women: BTreeSet<String>,
    others: BTreeSet<String>,
    text: String,
}

impl Listener {
    /// Tells it once; if it holds a new kind of sentence, again in many flavours and with the genders turned.
    fn listen(&mut self, specimen: &mut Specimen, speak: impl Fn(Scene, &[Event]) -> Html) {
        HEARD.take();
        let first = speak(specimen.scene(), &specimen.history);
        if self.text.len() < 400_000 {
            self.text.push_str(first.as_str());
        }
        let kinds = HEARD.take().into_iter().map(|(id, gender)| (stem(&id).unwrap().to_owned(), gender.is_some()));
        if kinds.filter(|kind| self.stems.insert(kind.clone())).count() == 0 {
            return;
        }
        self.text.push_str(first.as_str());
        for turn in 0..96 {
            specimen.campaign.flavour = turn / 2;
            for seat in specimen.scene().game.seats() {
                specimen.table()[seat].gender = Gender::ALL[(seat.index() + turn as usize) % 2];
            }
            speak(specimen.scene(), &specimen.history);
        }
        for (id, gender) in HEARD.take() {
            match gender {
                Some(Gender::Male) => self.men.insert(id),
                Some(Gender::Female) => self.women.insert(id),
                None => self.others.insert(id),
            };
        }
    }

    fn listen_to_all(&mut self, mut specimen: Specimen, language: Language) {
        specimen.campaign.language = language;
        for step in steps(&specimen.history.clone()) {
            self.listen(&mut specimen, |scene, history| {
                Html::lines(tell(scene, history, step).into_iter().map(|passage| passage.text))
            });
        }
        for seat in specimen.scene().game.seats() {
            for part in Part::ALL {
                self.listen(&mut specimen, |scene, history| recall(scene, history, seat, part));
            }
            self.listen(&mut specimen, |scene, history| epilogue(scene, history, seat));
            let scene = specimen.scene();
            self.text.extend(scene.game[seat].exit.map(|exit| fate(scene, seat, exit)));
        }
    }
}

/// The fixed words of a pattern and of all its branches.
fn fragments<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let of = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { value } => vec![*value],
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().flat_map(|variant| fragments(&variant.value)).collect()
        }
        PatternElement::Placeable { .. } => Vec::new(),
    };
    pattern.elements.iter().flat_map(of).collect()
}

fn every_message_is_spoken(language: Language) {
    let mut listener = Listener::default();
    for specimen in scenes::rare().into_iter().chain((0..250).map(Specimen::finished)) {
        listener.listen_to_all(specimen, language);
    }
    let entries = sources(language).iter().flat_map(|&source| fluent_syntax::parser::parse(source).unwrap().body);
    let messages = entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    let own = |id: &str| ["tell-", "recall-", "epilogue-", "fate-"].iter().any(|prefix| id.starts_with(prefix));
    let messages: Vec<_> = messages.filter(|(id, _)| own(id)).collect();
    assert!(messages.len() > 500);
    let spoken = |(id, pattern): &&(&str, Pattern<&str>)| match stem(id) {
        Some(_) => match (listener.men.contains(*id), listener.women.contains(*id)) {
            (false, false) => listener.others.contains(*id),
            (man, woman) => man && woman,
        },
        None => fragments(pattern).iter().all(|fragment| listener.text.contains(fragment)),
    };
    let silent: Vec<_> = messages.iter().filter(|message| !spoken(message)).map(|(id, _)| id).collect();
    assert!(silent.is_empty(), "{silent:?}");
}

#[test]
fn every_russian_message_is_spoken() {
    every_message_is_spoken(Language::Ru);
}

#[test]
fn every_english_message_is_spoken() {
    every_message_is_spoken(Language::En);
}
