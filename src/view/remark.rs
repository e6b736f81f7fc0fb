//! A line in a player's own words: the question that asks for it, and how it stands on a screen and in the news.

use super::{
    Fold, Html, Keypad, Scene, plain, say,
    tap::{Page, RemarkTap, Tap},
};
use crate::{
    campaign::{Draft, Prose, Rebuff, RemarkDraft, text::Field},
    card::Card,
    rules::{Answer, Decision, DecisionId, Question, Seat},
};

/// A line may take this part of a message's hundred marks, since it never has a message to itself.
const SHARE: usize = 3;

/// A screen's line, written or not.
#[derive(Clone, Copy)]
pub(crate) struct RemarkView<'a> {
    scene: Scene<'a>,
    seat: Seat,
    /// The prompt that the screen is, or was opened from.
    prompt: Option<DecisionId>,
    subject: Subject,
    draft: Option<&'a RemarkDraft>,
}

#[derive(Clone, Copy)]
enum Subject {
    Choice(Decision, Option<Answer>),
    Gift(Seat),
}

/// The answer that a prompt shows as chosen, if any.
pub(crate) fn choice(decision: Decision, draft: Draft, page: Page) -> Option<Answer> {
    match (draft, page) {
        (_, Page::Confirm(answer)) => Some(answer),
        (Draft::Life(life), _) if page != Page::Sealed && (life.occupation.is_some() || !decision.is_awaited()) => {
            Some(Answer::Life(life))
        }
        _ => decision.sealed,
    }
}

pub(crate) fn require_fit(text: &Prose) -> Result<(), Rebuff> {
    let blocks = Html::prose(Html::default(), text, Fold::Never);
    let fits = matches!(blocks.as_slice(), [line] if Html::lines(vec![line.clone(); SHARE]).fits());
    Rebuff::TooManyMarks { limit: 100 / SHARE }.unless(fits)
}

/// Under the name of its speaker.
pub(crate) fn quote(scene: Scene, speaker: Seat, text: &Prose) -> Html {
    let text = Html::join(Html::prose(Html::default(), text, Fold::Never), " ");
    let line = say!(scene.words, "remark-quote", name = scene.name(speaker), text = text);
    Html::from_markup(format!("<blockquote>{line}</blockquote>"))
}

impl<'a> RemarkView<'a> {
    pub(crate) fn of_choice(
        scene: Scene<'a>,
        decision: Decision,
        choice: Option<Answer>,
        draft: Option<&'a RemarkDraft>,
    ) -> Self {
        let subject = Subject::Choice(decision, choice);
        Self { scene, seat: decision.seat, prompt: Some(decision.id), subject, draft }
    }

    pub(crate) fn of_gift(
        scene: Scene<'a>,
        seat: Seat,
        prompt: Option<DecisionId>,
        to: Seat,
        draft: Option<&'a RemarkDraft>,
    ) -> Self {
        Self { scene, seat, prompt, subject: Subject::Gift(to), draft }
    }

    /// The one button that a prompt or a gift gains.
    pub(super) fn offer(self, keypad: &mut Keypad) {
        let label = plain!(self.scene.words, "key-remark", written = self.draft.is_some());
        keypad.beside(&plain!(self.scene.words, "key-give"), label, self.tap(RemarkTap::Open));
    }

    /// The line and what will become of it; empty if there is none.
    pub(super) fn note(self) -> Html {
        let Some(draft) = self.draft else { return Html::default() };
        let fate = if self.is_stale() { say!(self.scene.words, "remark-stale") } else { self.readers() };
        Html::lines([quote(self.scene, self.seat, &draft.text), fate])
    }

    /// The question.
    pub(crate) fn card(self) -> Card {
        let (words, keypad) = (self.scene.words, &mut Keypad::of(self.scene.campaign));
        if self.is_stale() {
            keypad.key(plain!(words, "key-remark-keep"), self.tap(RemarkTap::Keep));
        }
        if self.draft.is_some() {
            keypad.key(plain!(words, "key-remark-remove"), self.tap(RemarkTap::Remove));
        }
        keypad.key(plain!(words, "key-back"), self.tap(RemarkTap::Back));
        let (gift, limit) = (matches!(self.subject, Subject::Gift(_)), Field::Remark.limit());
        let ask = say!(words, "remark-ask", gift = gift, limit = limit, written = self.draft.is_some());
        let rest = if self.draft.is_some() { self.note() } else { self.readers() };
        keypad.card(Html::paragraphs([ask, rest]))
    }

    fn is_stale(self) -> bool {
        let Subject::Choice(decision, choice) = self.subject else { return false };
        self.draft.is_some_and(|draft| !draft.stands(decision, choice))
    }

    fn readers(self) -> Html {
        let (game, words) = (self.scene.game, self.scene.words);
        let readers = match self.subject {
            Subject::Gift(_) if !game.is_veiled() => "gift",
            Subject::Gift(to) if game[to].home == game[self.seat].home => "gift-within",
            Subject::Gift(_) => "gift-across",
            Subject::Choice(decision, _) => match decision.question {
                Question::Life => "life",
                Question::Order => "order",
                Question::Penal | Question::Sentence { .. } => "tribunal",
                _ => "open",
            },
        };
        let awaited = matches!(self.subject, Subject::Choice(decision, _) if decision.is_awaited());
        let silence = awaited.then(|| say!(words, "remark-silence"));
        Html::join([say!(words, "remark-readers", readers = readers)].into_iter().chain(silence), " ")
    }

    fn tap(self, tap: RemarkTap) -> Tap {
        let recipient = if let Subject::Gift(to) = self.subject { Some(to) } else { None };
        Tap::Remark(self.prompt, recipient, tap)
    }
}
