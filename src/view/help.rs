//! `/help`, `/rules` and the command menus.

use super::{
    Html, Keypad, Words, plain, say,
    tap::{Chore, Tap},
};
use crate::{card::Card, rules::Rules};

const RULES_PAGES: u8 = 6;

pub(crate) const PRIVATE_MENU: [&str; 19] = [
    "status",
    "me",
    "sheets",
    "give",
    "break",
    "say",
    "post",
    "letter",
    "chronicle",
    "memorial",
    "rules",
    "new",
    "host",
    "tell",
    "games",
    "cancel",
    "leave",
    "forget",
    "help",
];
pub(crate) const GROUP_MENU: [&str; 11] =
    ["new", "begin", "status", "me", "sheets", "chronicle", "memorial", "host", "tell", "rules", "help"];

pub(crate) fn description(words: Words, command: &str) -> String {
    plain!(words, "command", command = command)
}

pub(crate) fn card(words: Words, in_group: bool) -> Card {
    let menu = if in_group { &GROUP_MENU[..] } else { &PRIVATE_MENU };
    let line =
        |command: &&str| say!(words, "help-line", command = command, text = Html::live(&description(words, command)));
    let text =
        [say!(words, "help-opening", group = in_group), Html::lines(menu.iter().map(line)), say!(words, "help-host")];
    Html::paragraphs(text).into()
}

pub(crate) fn rules(words: Words, rules: Rules, page: u8) -> Card {
    let page = page % RULES_PAGES;
    let key = |other| {
        (words.ticked(plain!(words, "key-rules", page = other), other == page), Tap::Chore(Chore::Rules(other)))
    };
    Keypad::default().grid(3, (0..RULES_PAGES).map(key)).card(say!(
        words,
        "rules",
        page = page,
        first = rules == Rules::V1
    ))
}
