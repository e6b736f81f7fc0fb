//! The ready-made wars: their names, their premises and a line on each side. All are fictional.

use super::{Words, plain};
use crate::{
    campaign::{
        Campaign, Lore, Setting, War,
        text::{self, Field},
    },
    rules::{BySide, Side},
};

pub(crate) const WARS: u8 = 6;

pub(crate) fn war(words: Words, number: u8) -> War {
    let text = plain!(words, "war", number = number % WARS);
    let mut names = text.split('|').map(|name| name.trim().to_owned());
    let mut next = || names.next().unwrap_or_default();
    War { title: next(), sides: BySide { a: next(), b: next() } }
}

/// The one that a new campaign opens with.
pub(crate) fn first_war(words: Words, flavour: u32) -> War {
    war(words, (flavour >> 24) as u8)
}

/// The title of a later generation's war: «Зимняя война III». `last` is that of the one before it.
pub(crate) fn sequel(last: &str, generation: u16) -> String {
    let first = last.strip_suffix(&numeral(generation - 1)).unwrap_or(last);
    let numeral = numeral(generation);
    format!("{}{numeral}", text::split(first, Field::Title.limit() - numeral.len()).0.trim_end())
}

/// With the space before it. The first generation has none.
fn numeral(generation: u16) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    match usize::from(generation) {
        ..2 => String::new(),
        number @ ..40 => format!(" {}{}", "X".repeat(number / 10), UNITS[number % 10]),
        number => format!(" {number}"),
    }
}

/// A ready-made war, as this generation calls it.
pub(crate) fn war_of(words: Words, number: u8, generation: u16) -> War {
    let first = war(words, number);
    War { title: first.title + &numeral(generation), sides: first.sides }
}

/// Each of the names that is ready-made, in the other language.
pub(crate) fn translated(own: &War, from: Words, to: Words) -> War {
    let names = |war: War| [war.title, war.sides.a, war.sides.b];
    let pairs: Vec<_> =
        (0..WARS).flat_map(|number| names(war(from, number)).into_iter().zip(names(war(to, number)))).collect();
    let translate = |name: String| pairs.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new.clone());
    let [title, a, b] = names(own.clone()).map(translate);
    War { title, sides: BySide { a, b } }
}

/// The ready-made war that a campaign's was made from. Early campaigns did not note it.
pub(crate) fn origin(campaign: &Campaign, lore: &Lore) -> u8 {
    let (words, own) = (Words::of(campaign.language), &campaign.war);
    let akin = |ready: War| ready.title == own.title || Side::BOTH.iter().any(|&it| ready.sides[it] == own.sides[it]);
    let named = || (0..WARS).find(|&number| akin(war(words, number)));
    lore.war.or_else(named).unwrap_or((campaign.flavour >> 24) as u8) % WARS
}

/// The ready-made text for a setting, unless what it speaks of has been renamed.
pub(crate) fn ready_text(campaign: &Campaign, lore: &Lore, setting: Setting) -> Option<String> {
    let (words, number) = (Words::of(campaign.language), origin(campaign, lore));
    let ready = war(words, number);
    match setting {
        Setting::Premise if ready == campaign.war => Some(plain!(words, "war-premise", number = number)),
        Setting::SideLore(side) if ready.sides[side] == campaign.war.sides[side] => {
            Some(plain!(words, "war-side", number = 2 * number + side as u8))
        }
        _ => None,
    }
}

/// Brings the ready-made texts into line with the war and the language.
pub(crate) fn furnish(campaign: &Campaign, lore: &mut Lore) {
    lore.war = Some(origin(campaign, lore));
    for setting in [Setting::Premise, Setting::SideLore(Side::A), Setting::SideLore(Side::B)] {
        lore.offer(setting, ready_text(campaign, lore, setting).unwrap_or_default());
    }
}
