//! The locales, and the two ways to draw on them: `say!` for messages and `plain!` for buttons and toasts.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Html;
use crate::{
    campaign::{Gender, Language},
    rules::{Bond, Part, Stat, Stats, Step},
};

/// A message of the locale as [`Html`], with every string argument escaped and inert: `say!(words, "id", name = name)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.html($id, &[$((stringify!($name), &$value as &dyn $crate::view::words::Argument)),*])
    };
}

/// A message of the locale as plain text. The message must hold no markup.
macro_rules! plain {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.text($id, &[$((stringify!($name), &$value as &dyn $crate::view::words::Argument)),*])
    };
}

pub(crate) use {plain, say};

macro_rules! files {
    ($language:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../../locales/", $language, "/", $file, ".ftl"))),*]
    };
    ($language:literal) => {
        files!($language:
            "bargains" "chronicle" "cultures" "drafts" "groups" "heirs" "help" "host" "hosting" "kin" "lobby" "mail"
            "memorial" "names" "pictures" "prompts" "published" "rebuffs" "remarks" "revision" "scenes"
            "table" "terms" "typed"
            "narrator/bargains" "narrator/computers" "narrator/epilogue" "narrator/fortune" "narrator/grammar"
            "narrator/heirs" "narrator/kin" "narrator/ledger" "narrator/letters" "narrator/life" "narrator/recap"
            "narrator/scenes" "narrator/war"
        )
    };
}

type Bundle = FluentBundle<FluentResource>;
pub(crate) type Arguments<'a> = [(&'static str, &'a dyn Argument)];

static RUSSIAN: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::Ru));
static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::En));

pub(super) fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::Ru => files!("ru"),
        Language::En => files!("en"),
    }
}

fn bundle(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.code().parse().expect("a language's code is valid")]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value < 0.0 => Some(format!("−{}", -number.value)),
        _ => None,
    }));
    super::named::add_functions(&mut bundle, language);
    for &source in sources(language) {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
        bundle.add_resource(resource).expect("no id stands twice in a locale");
    }
    bundle
}

/// One language's messages.
#[derive(Clone, Copy)]
pub(crate) struct Words(&'static Bundle);

impl Words {
    pub(crate) fn of(language: Language) -> Self {
        Self(match language {
            Language::Ru => &RUSSIAN,
            Language::En => &ENGLISH,
        })
    }

    pub(crate) fn has(self, id: &str) -> bool {
        self.0.has_message(id)
    }

    pub(crate) fn html(self, id: &str, arguments: &Arguments) -> Html {
        Html::from_markup(self.format(id, arguments, true))
    }

    pub(crate) fn text(self, id: &str, arguments: &Arguments) -> String {
        self.format(id, arguments, false)
    }

    /// A fault in a locale stops a debug build, so every test finds it; a released bot shows what it can.
    fn format(self, id: &str, arguments: &Arguments, escape: bool) -> String {
        let pattern = match id.split_once('.') {
            Some((id, name)) => self.0.get_message(id).and_then(|message| Some(message.get_attribute(name)?.value())),
            None => self.0.get_message(id).and_then(|message| message.value()),
        };
        debug_assert!(pattern.is_some(), "no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let arguments: FluentArgs = arguments.iter().map(|&(name, value)| (name, value.value(escape))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    pub(crate) fn stat(self, stat: Stat) -> String {
        plain!(self, "stat", stat = stat)
    }

    /// All four stats on one line.
    pub(crate) fn stats(self, stats: Stats) -> Html {
        let [wealth, health, empathy, sanity] = stats.0;
        say!(self, "stats", wealth = wealth, health = health, empathy = empathy, sanity = sanity)
    }
}

/// What a message can be given.
pub(crate) trait Argument {
    fn value(&self, escape: bool) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, escape: bool) -> FluentValue<'_> {
        (**self).value(escape)
    }
}

impl Argument for str {
    fn value(&self, escape: bool) -> FluentValue<'_> {
        if escape { String::from(Html::escape(self)).into() } else { self.into() }
    }
}

impl Argument for String {
    fn value(&self, escape: bool) -> FluentValue<'_> {
        self.as_str().value(escape)
    }
}

impl Argument for Html {
    fn value(&self, escape: bool) -> FluentValue<'_> {
        debug_assert!(escape, "markup in plain text: {self}");
        self.as_str().into()
    }
}

/// A change, shown with its sign: `+2`, `−5`.
pub(crate) struct Signed(pub(crate) i32);

impl Argument for Signed {
    fn value(&self, _: bool) -> FluentValue<'_> {
        format!("{}{}", if self.0 < 0 { '−' } else { '+' }, self.0.unsigned_abs()).into()
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Argument for $number {
            fn value(&self, _: bool) -> FluentValue<'_> {
                (*self).into()
            }
        }
    )*};
}

numbers!(u8 u16 u32 usize i8 i32 i64);

/// Makes a type's values the keys of Fluent selectors: `keys!(Part { Part::Before => "before", … })`.
macro_rules! keys {
    ($kind:ty { $($value:pat => $key:literal),* $(,)? }) => {
        impl $crate::view::words::Argument for $kind {
            fn value(&self, _: bool) -> fluent_bundle::FluentValue<'_> {
                match self { $($value => $key),* }.into()
            }
        }
    };
}

pub(crate) use keys;

keys!(bool { true => "yes", false => "no" });
keys!(Gender { Gender::Male => "male", Gender::Female => "female" });
keys!(Part { Part::Before => "before", Part::War => "war", Part::After => "after" });
keys!(Stat { Stat::Wealth => "wealth", Stat::Health => "health", Stat::Empathy => "empathy", Stat::Sanity => "sanity" });
keys!(Bond {
    Bond::Friendship => "friendship",
    Bond::Love => "love",
    Bond::Rivalry => "rivalry",
});
keys!(Step {
    Step::Creation => "creation",
    Step::LifeBefore | Step::LifeAfter => "life",
    Step::Fortune | Step::Aftermath => "event",
    Step::PostsBefore | Step::PostsWar | Step::PostsAfter => "posts",
    Step::Election => "election",
    Step::Plan => "plan",
    Step::Orders => "orders",
    Step::Tribunal => "tribunal",
    Step::Battle => "battle",
    Step::Rear => "rear",
    Step::Prisoners => "prisoners",
    Step::Over => "over",
});
