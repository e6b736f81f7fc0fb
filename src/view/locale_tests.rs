//! Holds the locales to each other and to the code that uses them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::{
    Words, help, label, names,
    narration::stem,
    words::{Argument, sources},
};
use crate::campaign::{Gender, Language, text};

/// Arguments that only some languages need, for agreement.
const GRAMMAR: [&str; 5] = ["gender", "g", "o", "p", "case"];

/// Each message's own pattern.
struct Locale(BTreeMap<&'static str, Pattern<&'static str>>);

/// What a message needs, with all that it refers to.
#[derive(Default)]
struct Needs {
    /// Each argument, with the keys that it selects by.
    arguments: BTreeMap<&'static str, BTreeSet<&'static str>>,
    references: BTreeSet<&'static str>,
}

impl Locale {
    fn of(language: Language) -> Self {
        let entries = sources(language).iter().flat_map(|&source| fluent_syntax::parser::parse(source).unwrap().body);
        let messages = entries.filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, message.value?)),
            _ => None,
        });
        Self(messages.collect())
    }

    /// Without the endings and pronouns, of which each language has its own.
    fn ids(&self) -> BTreeSet<&'static str> {
        self.0.keys().copied().filter(|id| !is_grammar(id) && stem(id).is_none()).collect()
    }

    /// Each language has its own lines for them.
    fn stems(&self) -> BTreeSet<&'static str> {
        self.0.keys().copied().filter_map(stem).collect()
    }

    fn needs(&self, id: &str) -> Needs {
        let mut needs = Needs::default();
        self.gather(self.0.get(id).unwrap_or_else(|| panic!("no message {id}")), &mut needs);
        needs
    }

    fn gather(&self, pattern: &Pattern<&'static str>, needs: &mut Needs) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    let name = variable(selector).unwrap_or_else(|| panic!("{selector:?}"));
                    for variant in variants {
                        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                            variant.key;
                        needs.arguments.entry(name).or_default().insert(key);
                        self.gather(&variant.value, needs);
                    }
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::MessageReference { id, .. } => {
                        needs.references.insert(id.name);
                        self.gather(self.0.get(id.name).unwrap_or_else(|| panic!("no message {}", id.name)), needs);
                    }
                    _ => {
                        if let Some(name) = variable(inline) {
                            needs.arguments.entry(name).or_default();
                        }
                    }
                },
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    /// The message with every key of every selector, for both genders.
    fn renderings(&self, words: Words, id: &str) -> Vec<String> {
        let needs = self.needs(id).arguments;
        let mut texts = Vec::new();
        for gender in Gender::ALL {
            for (chosen, key) in
                needs.iter().flat_map(|(name, keys)| keys.iter().map(move |key| (*name, *key))).chain([("", "")])
            {
                let value = |name: &str| -> Box<dyn Argument> {
                    match (name == chosen, key) {
                        (true, "one") => Box::new(21),
                        (true, "few") => Box::new(22),
                        (true, _) => key.parse::<i32>().map_or(Box::new(key), |number| Box::new(number)),
                        _ if GRAMMAR.contains(&name) => Box::new(gender),
                        _ => Box::new(10_000),
                    }
                };
                let values: Vec<_> = needs.keys().map(|&name| (name, value(name))).collect();
                texts.push(words.text(id, &values.iter().map(|(name, value)| (*name, &**value)).collect::<Vec<_>>()));
            }
        }
        texts
    }
}

fn is_grammar(id: &str) -> bool {
    id.starts_with("g-") || id.starts_with("o-")
}

/// The argument that an expression stands for, bare or in a case.
fn variable(expression: &InlineExpression<&'static str>) -> Option<&'static str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => variable(arguments.positional.first()?),
        _ => None,
    }
}

/// All of the program's code but its tests.
fn code(folder: &Path) -> String {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension() {
        _ if path.file_name().unwrap().to_str().unwrap().contains("tests") => String::new(),
        None => code(path),
        Some(extension) if extension == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    entries.map(|path| read(&path)).collect()
}

fn program() -> String {
    code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// The id and the arguments' names in each call of a macro whose id is written out.
fn calls<'a>(code: &'a str, name: &str) -> Vec<(&'a str, BTreeSet<&'a str>)> {
    let call = |rest: &'a str| {
        let (mut depth, mut start, mut parts) = (0, 0, Vec::new());
        for (place, sign) in rest.char_indices() {
            depth += i32::from("([{".contains(sign)) - i32::from(")]}".contains(sign));
            if depth < 0 || (depth == 0 && sign == ',') {
                parts.push(rest[std::mem::replace(&mut start, place + 1)..place].trim());
            }
            if depth < 0 {
                break;
            }
        }
        let id = parts.get(1)?.strip_prefix('"')?.strip_suffix('"').filter(|&id| id != "id")?;
        Some((id, parts[2..].iter().filter_map(|part| Some(part.split_once('=')?.0.trim())).collect()))
    };
    code.match_indices(name).filter_map(|(place, _)| call(&code[place + name.len()..])).collect()
}

#[test]
fn both_locales_have_the_same_ids_and_arguments() {
    let [russian, english] = Language::ALL.map(Locale::of);
    assert_eq!(russian.ids().symmetric_difference(&english.ids()).collect::<Vec<_>>(), [&""; 0]);
    assert_eq!(russian.stems().symmetric_difference(&english.stems()).collect::<Vec<_>>(), [&""; 0]);
    let arguments = |locale: &Locale, id| -> BTreeSet<_> {
        let Needs { arguments, references } = locale.needs(id);
        // A pronoun stands for the name.
        let subject =
            references.iter().any(|other| ["g-he", "g-He", "g-him", "g-his"].contains(other)).then_some("name");
        let named = arguments.into_keys().chain(subject.filter(|_| russian.needs(id).references.contains("g-who")));
        named.filter(|name| !GRAMMAR.contains(name)).collect()
    };
    let differing: Vec<_> =
        russian.ids().into_iter().filter(|id| arguments(&russian, id) != arguments(&english, id)).collect();
    assert_eq!(differing, [""; 0]);
}

#[test]
fn every_message_renders_for_both_genders_with_sound_markup() {
    for language in Language::ALL {
        let locale = Locale::of(language);
        assert!(locale.0.len() > 1000);
        for id in locale.0.keys() {
            for text in locale.renderings(Words::of(language), id) {
                let mut bare = text.clone();
                for tag in ["b", "i", "code"] {
                    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
                    assert_eq!(text.matches(&open).count(), text.matches(&close).count(), "{id}: {text}");
                    bare = bare.replace(&open, "").replace(&close, "");
                }
                assert!(!bare.contains(['<', '>', '&', '{', '}']), "{id}: {text}");
                assert!(!id.starts_with("key-") || text::length(&text) <= label::ROW, "too long for a row: {text}");
                assert!(!id.starts_with("rebuff-") || text::length(&text) <= 200, "too long for a toast: {text}");
            }
        }
    }
}

#[test]
fn every_call_gives_its_message_what_it_needs() {
    let program = program();
    let (marked, plain) = (calls(&program, "say!("), calls(&program, "plain!("));
    assert!(marked.len() > 200 && plain.len() > 200);
    for language in Language::ALL {
        let locale = Locale::of(language);
        for (id, given) in marked.iter().chain(&plain) {
            let missing: Vec<_> = locale.needs(id).arguments.into_keys().filter(|name| !given.contains(name)).collect();
            assert_eq!(missing, [""; 0], "{id} in {language:?}");
        }
        for (id, _) in &plain {
            assert!(
                locale.renderings(Words::of(language), id).iter().all(|text| !text.contains('<')),
                "markup in {id}"
            );
        }
    }
}

#[test]
fn every_message_is_used() {
    let program = program();
    let quoted: BTreeSet<&str> = program.split('"').collect();
    for locale in Language::ALL.map(Locale::of) {
        let referred: BTreeSet<_> = locale.0.keys().flat_map(|id| locale.needs(id).references).collect();
        let stem = |id: &'static str| id.trim_end_matches(|sign: char| sign.is_ascii_digit()).trim_end_matches('-');
        let unused = locale.0.keys().filter(|id| !referred.contains(*id) && !quoted.contains(stem(id)));
        assert_eq!(unused.collect::<Vec<_>>(), [&""; 0]);
    }
}

#[test]
fn the_ready_made_wars_differ_and_every_command_is_described() {
    for words in Language::ALL.map(Words::of) {
        let wars: BTreeSet<_> = (0..names::WARS).map(|number| names::war(words, number).sides.b).collect();
        assert_eq!(wars.len(), usize::from(names::WARS));
        let commands: BTreeSet<_> = help::PRIVATE_MENU.into_iter().chain(help::GROUP_MENU).collect();
        let descriptions: BTreeSet<_> = commands.iter().map(|command| help::description(words, command)).collect();
        assert_eq!(descriptions.len(), commands.len());
    }
}
