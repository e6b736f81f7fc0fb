//! Choosing and confirming a public text that its author withdraws, or that the host hides.

use super::{
    Html, Keypad, Named, Scene, notice, plain,
    prompt::writing,
    say,
    tap::{Chore, Item, Remover, Tap, TextTap},
};
use crate::{
    campaign::{PostKind, Prose, Style, text},
    card::Card,
    rules::Seat,
};

const PAGE: usize = 8;
/// How much of a text tells it from the others in a list, and how much is shown before it is removed.
const IN_A_LIST: usize = 60;
const IN_A_QUESTION: usize = 300;

fn name(scene: Scene, item: Item) -> String {
    match item {
        Item::Text(kind, _) => writing::title(scene, kind),
        Item::Story => plain!(scene.words, "item-story"),
        Item::Temper => plain!(scene.words, "item-temper"),
        Item::Portrait => plain!(scene.words, "item-portrait"),
        Item::Kin => plain!(scene.words, "key-kin"),
        Item::Signature => plain!(scene.words, "item-signature"),
        Item::Picture(_) => plain!(scene.words, "item-picture"),
        Item::Remark(_) => plain!(scene.words, "item-remark"),
        Item::Talk(_) => plain!(scene.words, "item-talk"),
        Item::Question => plain!(scene.words, "item-question"),
        Item::Answer(_) => plain!(scene.words, "item-answer"),
        Item::Letter(_) => plain!(scene.words, "item-letter"),
    }
}

/// One line without marks, in which a spoiler stays covered.
fn excerpt(prose: &Prose, length: usize) -> Html {
    let runs = prose.runs();
    let shown: String = runs.iter().map(|run| if run.has(&Style::Spoiler) { "░░░" } else { run.text }).collect();
    let line = text::one_line(&shown);
    let (start, rest) = text::split(&line, length);
    Html::text(&format!("{start}{}", if rest.is_empty() { "" } else { "…" }))
}

fn dismiss(scene: Scene) -> (String, Tap) {
    (plain!(scene.words, "key-cancel"), Tap::Chore(Chore::Dismiss))
}

pub(crate) fn cast(scene: Scene) -> Card {
    let key = |seat| (scene.name(seat).to_owned(), Tap::Text(TextTap::List(Remover::Host, seat, 0)));
    let keypad = &mut Keypad::of(scene.campaign);
    keypad.grid(2, scene.game.seats().iter().map(key)).grid(1, [dismiss(scene)]).card(say!(scene.words, "hide-whose"))
}

pub(crate) fn list(scene: Scene, by: Remover, seat: Seat, items: &[(Item, Prose)], page: u8) -> Card {
    let (words, keypad, host) = (scene.words, &mut Keypad::of(scene.campaign), by == Remover::Host);
    let page = usize::from(page).min(items.len().saturating_sub(1) / PAGE);
    let shown = || items.iter().zip(1_usize..).skip(page * PAGE).take(PAGE);
    let lines = shown().map(|((item, prose), number)| {
        let (what, text) = (name(scene, *item), excerpt(prose, IN_A_LIST));
        say!(words, "removal-line", number = number, what = what, blank = text.is_empty(), text = text)
    });
    let keys = shown().map(|(&(item, _), number)| {
        let label = plain!(words, "key-removal-item", number = number, what = name(scene, item));
        (label, Tap::Text(TextTap::Consider(by, seat, item)))
    });
    keypad.grid(1, keys);
    let turn = |label, page: usize| (label, Tap::Text(TextTap::List(by, seat, page as u8)));
    let newer = page.checked_sub(1).map(|page| turn(plain!(words, "key-removal-newer"), page));
    let older = ((page + 1) * PAGE < items.len()).then(|| turn(plain!(words, "key-removal-older"), page + 1));
    keypad.grid(2, newer.into_iter().chain(older));
    keypad.grid(1, [if host { (plain!(words, "key-back"), Tap::Text(TextTap::Cast)) } else { dismiss(scene) }]);
    let question = match (items.is_empty(), host) {
        (true, _) => say!(words, "removal-nothing", name = scene.name(seat)),
        (false, true) => say!(words, "hide-which", name = scene.name(seat)),
        (false, false) => say!(words, "withdraw-which"),
    };
    keypad.card(Html::paragraphs([question, Html::lines(lines)]))
}

pub(crate) fn question(scene: Scene, by: Remover, seat: Seat, item: Item, prose: &Prose) -> Card {
    let (words, keypad, host) = (scene.words, &mut Keypad::of(scene.campaign), by == Remover::Host);
    keypad.danger(plain!(words, "key-confirm"), Tap::Text(TextTap::Remove(by, seat, item)));
    keypad.key(plain!(words, "key-back"), Tap::Text(TextTap::List(by, seat, 0)));
    let heading = say!(words, "removal-heading", name = scene.name(seat), what = name(scene, item));
    let question = if host { say!(words, "hide-confirm") } else { say!(words, "withdraw-confirm") };
    let shown = Html::lines([heading, excerpt(prose, IN_A_QUESTION)]);
    keypad.card(Html::paragraphs([shown, Html::lines([question, reach(scene, item)])]))
}

/// What becomes of the copies in the chats.
fn reach(scene: Scene, item: Item) -> Html {
    match item {
        Item::Text(_, Some(_)) => say!(scene.words, "removal-stubbed"),
        Item::Text(PostKind::Post(_) | PostKind::LastWords, None) => say!(scene.words, "removal-old"),
        Item::Picture(_) => say!(scene.words, "removal-picture"),
        _ => say!(scene.words, "removal-unsent"),
    }
}

pub(crate) fn done(scene: Scene, by: Remover, item: Item) -> Html {
    Html::lines([say!(scene.words, "removal-done", host = by == Remover::Host), reach(scene, item)])
}

pub(crate) fn notice(scene: Scene, seat: Seat, item: Item) -> Html {
    let text =
        say!(scene.words, "notice-hidden", name = Named::character(scene.campaign, seat), what = name(scene, item));
    notice::titled(scene.campaign, text)
}
