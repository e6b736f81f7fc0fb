//! People's texts as their readers get them.

use super::{
    Fold, Html, Keypad, Scene, Words, plain, say,
    tap::{Tap, TextTap},
};
use crate::{
    campaign::{Campaign, Edition, PostKind, Prose, Removal, Thread, text},
    card::Card,
    rules::Seat,
};

/// How much of a text its opening shows.
const OPENING: usize = 600;

/// Of a text that would go out now.
pub(crate) fn byline(scene: Scene, seat: Seat, kind: PostKind) -> Html {
    byline_of(scene, seat, kind, Some(u16::MAX))
}

/// Posts and replies are those of the one left behind from when everyone was told of them.
pub(crate) fn byline_of(scene: Scene, seat: Seat, kind: PostKind, edition: Option<u16>) -> Html {
    if let Some((part, kin)) = kind.part().zip(scene.table[seat].kin_at(edition)) {
        return say!(scene.words, "kin-post-heading", part = part, kin = kin.name, kinship = scene.kinship(seat, kin));
    }
    match kind {
        PostKind::Post(part) => say!(scene.words, "post-heading", part = part, name = scene.name(seat)),
        PostKind::Epilogue => say!(scene.words, "own-epilogue-heading", name = scene.name(seat)),
        PostKind::Tale | PostKind::Premise | PostKind::Opening(_) => super::lore::heading(scene.campaign, kind, None),
        PostKind::LastWords => say!(scene.words, "last-words-heading", name = scene.name(seat)),
        PostKind::Letter(to) | PostKind::LastLetter(to) => super::mail::byline(scene, seat, to),
        PostKind::Reply(thread) => {
            let to = scene.writer_of(thread.addressee, Some(thread.edition));
            say!(scene.words, "reply-heading", name = scene.writer_of(seat, edition), to = to)
        }
    }
}

/// A computer's post, which is short enough to share a message.
pub(crate) fn by_computer(scene: Scene, seat: Seat, kind: PostKind, text: &str) -> Html {
    Html::lines([say!(scene.words, "by-computer", byline = byline(scene, seat, kind)), Html::escape(text)])
}

/// In as many messages as it takes.
pub(crate) fn whole(campaign: &Campaign, edition: &Edition, heading: Html, prose: &Prose, fold: Fold) -> Vec<Card> {
    let mut blocks = Html::prose(heading, prose, fold);
    let last = blocks.pop().map(|text| Keypad::of(campaign).grid(1, reply_key(campaign, edition)).card(text));
    blocks.into_iter().map(Card::from).chain(last).collect()
}

fn reply_key(campaign: &Campaign, edition: &Edition) -> Option<(String, Tap)> {
    let label = plain!(Words::of(campaign.language), "key-reply-in-game");
    Thread::answering(edition).map(|thread| (label, Tap::Text(TextTap::Reply(thread.edition))))
}

/// Its first lines, with a button that fetches the whole.
pub(crate) fn opening(campaign: &Campaign, edition: &Edition, heading: Html, prose: &Prose) -> Card {
    let (words, start) = (Words::of(campaign.language), text::first_words(prose.text(), OPENING));
    let start = Html::prose(Html::default(), &prose.slice(0..start.len()), Fold::Never).into_iter().next();
    let text = Html::lines([heading, say!(words, "post-opening", text = start.unwrap_or_default())]);
    let read = (plain!(words, "key-read-on"), Tap::Text(TextTap::Read(edition.number)));
    Keypad::of(campaign).grid(2, [read].into_iter().chain(reply_key(campaign, edition))).card(text)
}

/// It names nobody, since a name can be erased too.
pub(crate) fn stub(words: Words, why: Removal) -> Html {
    match why {
        Removal::Withdrawn => say!(words, "stub-withdrawn"),
        Removal::Hidden => say!(words, "stub-hidden"),
        Removal::Forgotten => say!(words, "stub-forgotten"),
    }
}

/// For a message that its text no longer needs.
pub(crate) fn blank(words: Words) -> Html {
    say!(words, "stub-blank")
}
