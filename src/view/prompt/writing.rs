//! Posts and last words: asking for them.

use super::{Prompt, preview::Preview};
use crate::{
    campaign::{Manuscripts, Phase, PostKind, Prose},
    card::Card,
    rules::{Answer, DecisionId, Part, Seat, Step, Viewer},
    view::{
        Html, Keypad, Scene, kin, narration, notice, plain,
        published::byline,
        say,
        tap::{DraftTap, Move, Remover, Tap, TextTap, Writing},
    },
};

impl Prompt<'_> {
    pub(super) fn post(self, kind: PostKind, keypad: &mut Keypad) -> Html {
        let (scene, texts, words) = (self.scene, &self.papers.texts, self.scene.words);
        let byline = byline(scene, self.decision.seat, kind);
        let asked = kin::questions(scene, self.decision.seat, self.papers, kind.part());
        let opening = Html::paragraphs([asked, self.recall.clone()]);
        let Some(preview) = Preview::of(words, &byline, texts, kind, &opening) else {
            keypad.grid(1, [self.choice(plain!(words, "key-skip"), Answer::Done)]);
            keypad.grid(1, kin::key(scene, self.decision.seat));
            return Html::paragraphs([opening, invitation(scene, texts, kind)]);
        };
        keypad.grid(1, [self.choice(plain!(words, "key-publish"), Answer::Done)]);
        keypad.key(plain!(words, "key-retract"), self.tap(Move::Retract));
        if preview.abridged {
            keypad.key(plain!(words, "key-draft-whole"), Tap::Draft(Some(self.decision.id), kind, DraftTap::Whole));
        }
        Html::paragraphs([opening, preview.text])
    }
}

/// What stands in place of an empty draft.
fn invitation(scene: Scene, texts: &Manuscripts, kind: PostKind) -> Html {
    match texts.published(kind).length() {
        0 if kind.thread().is_some() => say!(scene.words, "reply-ask", limit = kind.field().limit()),
        0 => say!(scene.words, "post-ask", limit = kind.field().limit(), pictures = kind.takes_pictures()),
        published => say!(scene.words, "draft-continue", published = published, left = texts.room(kind)),
    }
}

pub(crate) fn title(scene: Scene, kind: PostKind) -> String {
    match kind {
        PostKind::Post(part) => plain!(scene.words, "part", part = part),
        PostKind::Epilogue => plain!(scene.words, "own-epilogue"),
        PostKind::Tale | PostKind::Premise | PostKind::Opening(_) => plain!(scene.words, "tale"),
        PostKind::LastWords => plain!(scene.words, "last-words"),
        PostKind::Letter(_) | PostKind::LastLetter(_) => crate::view::mail::title(scene, kind),
        PostKind::Reply(thread) => {
            plain!(scene.words, "reply-title", to = scene.writer_of(thread.addressee, Some(thread.edition)))
        }
    }
}

/// What a seat may write outside a prompt: the posts of the parts so far, last words once out of play, and the epilogue.
pub(crate) fn post_kinds(scene: Scene, seat: Seat) -> impl Iterator<Item = PostKind> {
    let (step, asked) = (scene.game.step(), scene.table.decisions_of(seat).next().is_some());
    let open = move |part: &Part| *part <= step.part() && !(asked && step == Step::posts(*part));
    Part::ALL
        .into_iter()
        .filter(open)
        .map(PostKind::Post)
        .chain((!scene.game[seat].in_play()).then_some(PostKind::LastWords))
        .chain(has_ended(scene, seat).then_some(PostKind::Epilogue))
}

/// Whether the character's story is over, in a game that has an end to tell it at.
fn has_ended(scene: Scene, seat: Seat) -> bool {
    scene.campaign.phase() != Phase::Cancelled && (!scene.game[seat].in_play() || scene.game.step() >= Step::PostsAfter)
}

/// The texts to choose from, if there are any. `asked` is the one that a prompt below is for.
pub(crate) fn menu(scene: Scene, seat: Seat, asked: Option<PostKind>) -> Option<Card> {
    post_kinds(scene, seat).next()?;
    let keys = post_kinds(scene, seat).map(|kind| (title(scene, kind), Tap::Write(kind, Writing::Open)));
    let text = if asked.is_some() { say!(scene.words, "draft-others") } else { say!(scene.words, "post-menu") };
    Some(Keypad::of(scene.campaign).grid(1, keys).card(text))
}

pub(crate) fn editor(scene: Scene, seat: Seat, texts: &Manuscripts, kind: PostKind) -> Card {
    if let Some(to) = kind.addressee() {
        return super::letter::editor(scene, seat, texts, kind, to);
    }
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    let notes = Html::paragraphs([outlook(scene, kind), secrecy(scene, seat, kind)]);
    let body = match Preview::of(words, &byline(scene, seat, kind), texts, kind, &notes) {
        Some(preview) => {
            keypad.key(plain!(words, "key-publish"), Tap::Write(kind, Writing::Publish));
            keypad.key(plain!(words, "key-retract"), Tap::Write(kind, Writing::Retract));
            if preview.abridged {
                keypad.key(plain!(words, "key-draft-whole"), Tap::Draft(None, kind, DraftTap::Whole));
            }
            [preview.text, notes]
        }
        None => [invitation(scene, texts, kind), secrecy(scene, seat, kind)],
    };
    if !texts.all_published(scene.table[seat].user()).is_empty() {
        keypad.key(plain!(words, "key-withdraw"), Tap::Text(TextTap::Open(Remover::Author)));
    }
    let others = post_kinds(scene, seat).any(|other| other != kind);
    let others = others.then(|| (plain!(words, "key-draft-others"), Tap::Draft(None, kind, DraftTap::Others)));
    keypad.grid(2, others.into_iter().chain([(plain!(words, "key-later"), Tap::Write(kind, Writing::Close))]));
    keypad.card(Html::lines([say!(words, "heading", text = title(scene, kind)), Html::paragraphs(body)]))
}

/// What becomes of a draft that its writer leaves as it is.
fn outlook(scene: Scene, kind: PostKind) -> Html {
    match kind {
        _ if scene.campaign.phase() != Phase::Running => say!(scene.words, "draft-after-end"),
        PostKind::Post(part) if scene.game.step() < Step::posts(part) => say!(scene.words, "draft-early"),
        _ => say!(scene.words, "draft-private"),
    }
}

/// While the sides prepare, a post goes out at once whatever has become of its character: a wait would betray a death.
fn secrecy(scene: Scene, seat: Seat, kind: PostKind) -> Html {
    match kind {
        PostKind::Epilogue => say!(scene.words, "own-epilogue-note", over = scene.game.step() == Step::Over),
        _ if !scene.game.is_veiled() => Html::default(),
        PostKind::LastWords if scene.game.sheet(Viewer::Public, seat).exit.is_none() => {
            say!(scene.words, "draft-hushed")
        }
        _ => say!(scene.words, "draft-veiled"),
    }
}

pub(crate) fn discard_question(scene: Scene, prompt: Option<DecisionId>, kind: PostKind, draft: &Prose) -> Card {
    let text = say!(scene.words, "draft-discard", title = title(scene, kind), length = draft.length());
    let tap = Tap::Draft(prompt, kind, DraftTap::Discard(draft.digest()));
    Keypad::of(scene.campaign).confirm(scene.words, tap).card(text)
}

/// For a writer whose draft, if there is one, has missed the book.
pub(crate) fn left_out(scene: Scene, seat: Seat, texts: &Manuscripts, kind: PostKind) -> Option<Card> {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    let notice = notice::titled(scene.campaign, say!(words, "draft-left-out"));
    let preview = Preview::of(words, &byline(scene, seat, kind), texts, kind, &notice)?;
    keypad.key(plain!(words, "key-publish"), Tap::Write(kind, Writing::Publish));
    keypad.key(plain!(words, "key-draft-open"), Tap::Write(kind, Writing::Open));
    Some(keypad.card(Html::paragraphs([notice, preview.text])))
}

/// For the player of a character who has just left play.
pub(crate) fn farewell(scene: Scene, seat: Seat) -> Option<Card> {
    let (words, fate) = (scene.words, narration::fate(scene, seat, scene.game[seat].exit?));
    let keypad = &mut Keypad::of(scene.campaign);
    keypad.key(plain!(words, "last-words"), Tap::Write(PostKind::LastWords, Writing::Open));
    keypad.grid(1, kin::key(scene, seat));
    crate::view::second_seat::offer(scene, seat, keypad);
    Some(keypad.card(say!(words, "farewell", name = scene.name(seat), fate = fate)))
}
