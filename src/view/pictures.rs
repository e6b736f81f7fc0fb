//! The words that go with pictures: captions, the approval of a portrait, and why a file made none.

use super::{
    Fold, Html, Keypad, Scene, Words, plain, say,
    tap::{PortraitChoice, PortraitTap, Tap},
};
use crate::{
    campaign::{CAPTION_LIMIT, Framing, Prose, Spoiled, text},
    card::Card,
    rules::Seat,
};

/// Under the character's name, since other messages may come between a text and its picture. Where Telegram would
/// not take it all, the name gives way first, and then the marks.
pub(crate) fn caption(words: Words, name: Option<&str>, caption: &Prose) -> Html {
    let marked = Html::lines(Html::prose(Html::default(), caption, Fold::Never));
    let named = Html::lines(name.map(|name| say!(words, "heading", text = name)).into_iter().chain([marked.clone()]));
    let fitting = [named, marked, Html::text(caption.text())].into_iter().find(|it| it.fits_caption());
    fitting.unwrap_or_else(|| Html::escape(text::split(caption.text(), CAPTION_LIMIT / 2).0))
}

/// `other` is the other framing, if that makes another print.
pub(crate) fn approval(scene: Scene, seat: Seat, print: u32, shown: Framing, other: Option<Framing>) -> Card {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    let tap = |choice| Tap::Portrait(PortraitTap { print, choice });
    let kin = scene.table[seat].named_kin();
    keypad.naming(kin.map(|kin| &kin.name));
    keypad.grid(
        1,
        kin.map(|kin| (plain!(words, "key-kin-portrait", name = kin.name), tap(PortraitChoice::KeepForKin(shown)))),
    );
    let label = match kin {
        Some(_) => plain!(words, "key-kin-portrait", name = scene.name(seat)),
        None => plain!(words, "key-portrait-keep"),
    };
    let keep = (label, tap(PortraitChoice::Keep(shown)));
    keypad.grid(2, [keep, (plain!(words, "key-portrait-decline"), tap(PortraitChoice::Decline))]);
    let label = |framing| match framing {
        Framing::Cropped => plain!(words, "key-portrait-cropped"),
        Framing::Whole => plain!(words, "key-portrait-whole"),
    };
    keypad.grid(1, other.map(|other| (label(other), tap(PortraitChoice::Show(other)))));
    keypad.card(say!(words, "portrait-approve"))
}

pub(crate) fn spoiled(words: Words, why: Spoiled) -> Html {
    match why {
        Spoiled::TooHeavy => say!(words, "portrait-too-heavy"),
        Spoiled::TooManyPixels => say!(words, "portrait-too-many-pixels"),
        Spoiled::NotAPicture => say!(words, "portrait-not-a-picture"),
        Spoiled::Abandoned => say!(words, "portrait-abandoned"),
        Spoiled::Unavailable => say!(words, "portrait-unavailable"),
    }
}
