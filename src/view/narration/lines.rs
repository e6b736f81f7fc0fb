//! The narrator's lines, read from the locales with what each one assumes.

use std::{collections::HashMap, sync::LazyLock};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::{
    circumstances::{Circumstance, Circumstances},
    cue::Cue,
    voice::{self, Voice},
};
use crate::{
    campaign::Language,
    view::{Html, Scene, tap::digest, words::sources},
};

type Stems = HashMap<&'static str, Vec<Wording>>;

static RUSSIAN: LazyLock<Stems> = LazyLock::new(|| read(Language::Ru));
static ENGLISH: LazyLock<Stems> = LazyLock::new(|| read(Language::En));

#[derive(Debug, PartialEq)]
struct Wording {
    id: &'static str,
    digest: u32,
    /// Each with whether it must be so, or must not.
    assumptions: Vec<(Circumstance, bool)>,
    names_other: bool,
}

/// One way of saying what a cue asks for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line(&'static Wording);

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Line {
    pub(super) fn all(language: Language, stem: &str) -> impl Iterator<Item = Self> + use<> {
        let stems: &'static Stems = match language {
            Language::Ru => &RUSSIAN,
            Language::En => &ENGLISH,
        };
        debug_assert!(stems.contains_key(stem), "no lines for {stem}");
        stems.get(stem).into_iter().flatten().map(Self)
    }

    pub(super) fn id(self) -> &'static str {
        self.0.id
    }

    pub(super) fn digest(self) -> u32 {
        self.0.digest
    }

    /// What is stored of a line that has been heard.
    pub(super) fn mark(self) -> u16 {
        (self.0.digest ^ self.0.digest >> 16) as u16
    }

    pub(super) fn fits(self, cue: &Cue, circumstances: &Circumstances) -> bool {
        let borne_out = |&(circumstance, expected): &(_, _)| circumstances.bear_out(circumstance, expected, cue);
        !(self.0.names_other && cue.other.is_empty()) && self.0.assumptions.iter().all(borne_out)
    }

    pub(super) fn say(self, scene: Scene, voice: Voice, cue: &Cue) -> Html {
        voice::say(scene, voice, self.id(), cue)
    }

    /// One of the sentences that the line carries as its attributes.
    pub(super) fn answer(self, attribute: &str, scene: Scene, voice: Voice, cue: &Cue) -> Html {
        voice::say(scene, voice, &format!("{}.{attribute}", self.id()), cue)
    }
}

/// The stem of a message that is one of the lines.
pub(in crate::view) fn stem(id: &str) -> Option<&str> {
    id.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok()).map(|(stem, _)| stem)
}

fn read(language: Language) -> Stems {
    let mut stems = Stems::new();
    for &source in sources(language) {
        for entry in fluent_syntax::parser::parse_runtime(source).expect("the locales are sound").body {
            if let Entry::Message(message) = entry
                && let Some(stem) = stem(message.id.name)
            {
                stems.entry(stem).or_default().push(wording(&message));
            }
        }
    }
    stems
}

fn wording(message: &Message<&'static str>) -> Wording {
    let id = message.id.name;
    let stated = message.attributes.iter().filter(|attribute| attribute.id.name == "assumes");
    let names = stated.flat_map(|attribute| &attribute.value.elements).flat_map(|element| match element {
        PatternElement::TextElement { value } => value.split_whitespace(),
        PatternElement::Placeable { .. } => panic!("the assumptions of {id} are not plain names"),
    });
    let assumption = |name: &str| match Circumstance::named(name.trim_start_matches('!')) {
        Some(circumstance) => (circumstance, !name.starts_with('!')),
        None => panic!("{id} assumes the unknown {name}"),
    };
    let names_other = message.value.as_ref().is_some_and(names_other);
    Wording { id, digest: digest(id), assumptions: names.map(assumption).collect(), names_other }
}

/// A line that selects by `$o` has its own words for nobody.
fn names_other(pattern: &Pattern<&str>) -> bool {
    let is = |inline: &InlineExpression<&str>, name| matches!(inline, InlineExpression::VariableReference { id } if id.name == name);
    pattern.elements.iter().any(|element| match element {
        PatternElement::TextElement { .. } => false,
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::FunctionReference { arguments, .. }) => {
                arguments.positional.iter().any(|argument| is(argument, "other"))
            }
            Expression::Inline(inline) => is(inline, "other"),
            Expression::Select { selector, variants } => {
                !is(selector, "o") && variants.iter().any(|variant| names_other(&variant.value))
            }
        },
    })
}
