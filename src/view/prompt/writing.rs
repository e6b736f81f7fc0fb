//! Posts and last words: asking for them.

use super::Prompt;
use crate::{
    campaign::{Papers, PostKind},
    card::Card,
    rules::{Answer, Part, Seat, Step},
    view::{
        Html, Keypad, Scene, narration, plain, say,
        tap::{Move, Tap, Writing},
    },
};

impl Prompt<'_> {
    pub(super) fn post(self, kind: PostKind, keypad: &mut Keypad) -> Html {
        let words = self.scene.words;
        let Some(progress) = progress(self.scene, self.papers, kind) else {
            keypad.grid(1, [self.choice(plain!(words, "key-skip"), Answer::Done)]);
            return Html::paragraphs([self.recall.clone(), say!(words, "post-ask", limit = kind.field().limit())]);
        };
        keypad.grid(1, [self.choice(plain!(words, "key-publish"), Answer::Done)]);
        keypad.key(plain!(words, "key-retract"), self.tap(Move::Retract));
        progress
    }
}

fn progress(scene: Scene, papers: &Papers, kind: PostKind) -> Option<Html> {
    let (draft, limit) = (papers.texts.unpublished(kind), kind.field().limit());
    (!draft.is_empty()).then(|| say!(scene.words, "post-progress", length = draft.length(), limit = limit))
}

fn title(scene: Scene, kind: PostKind) -> String {
    match kind {
        PostKind::Post(part) => plain!(scene.words, "part", part = part),
        PostKind::LastWords => plain!(scene.words, "last-words"),
    }
}

/// What a seat may write outside a prompt: the posts whose time has come, and last words once out of play.
pub(crate) fn post_kinds(scene: Scene, seat: Seat) -> impl Iterator<Item = PostKind> {
    let asked = scene.table.decisions_of(seat).next().is_some();
    let passed = move |part: &Part| match Step::posts(*part) {
        step if step == scene.game.step() => !asked,
        step => step < scene.game.step(),
    };
    Part::ALL
        .into_iter()
        .filter(passed)
        .map(PostKind::Post)
        .chain((!scene.game[seat].in_play()).then_some(PostKind::LastWords))
}

pub(crate) fn menu(scene: Scene, seat: Seat) -> Card {
    let keys = post_kinds(scene, seat).map(|kind| (title(scene, kind), Tap::Write(kind, Writing::Open)));
    Keypad::of(scene.campaign).grid(1, keys).card(say!(scene.words, "post-menu"))
}

pub(crate) fn desk(scene: Scene, papers: &Papers, kind: PostKind) -> Card {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    let progress = progress(scene, papers, kind);
    if progress.is_some() {
        keypad.key(plain!(words, "key-publish"), Tap::Write(kind, Writing::Publish));
        keypad.key(plain!(words, "key-retract"), Tap::Write(kind, Writing::Retract));
    }
    keypad.key(plain!(words, "key-later"), Tap::Write(kind, Writing::Close));
    let body = progress.unwrap_or_else(|| say!(words, "post-ask", limit = kind.field().limit()));
    keypad.card(Html::lines([say!(words, "heading", text = title(scene, kind)), body]))
}

/// For the player of a character who has just left play.
pub(crate) fn farewell(scene: Scene, seat: Seat) -> Option<Card> {
    let (words, fate) = (scene.words, narration::fate(scene, seat, scene.game[seat].exit?));
    let keypad = &mut Keypad::of(scene.campaign);
    keypad.key(plain!(words, "last-words"), Tap::Write(PostKind::LastWords, Writing::Open));
    Some(keypad.card(say!(words, "farewell", name = scene.name(seat), fate = fate)))
}
