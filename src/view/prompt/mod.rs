//! The message that asks for a decision: its question, prices, deadline, and what silence will do.

mod answer;
mod creation;
mod exchange;
mod grief;
mod heir;
pub(crate) mod hosting;
mod letter;
mod life;
mod office;
mod ordeal;
mod preview;
#[cfg(test)]
mod tests;
pub(crate) mod waiting;
pub(crate) mod writing;

use super::{
    Html, Key, Keypad, Scene, favour, notice, plain,
    remark::{self, RemarkView},
    say,
    tap::{Look, Move, Page, Tap},
};
use crate::{
    campaign::{Closed, Draft, Ending, Papers, PostKind, RemarkDraft, Remarks},
    card::Card,
    rules::{Answer, Character, Decision, Order, Question, Seat, Step, odds::Chance},
};

/// An open decision, with what its player has made of it so far.
#[derive(Clone, Copy)]
pub(crate) struct Prompt<'a> {
    pub(crate) scene: Scene<'a>,
    pub(crate) decision: Decision,
    pub(crate) draft: Draft,
    /// Read only for Creation and posts.
    pub(crate) papers: &'a Papers,
    /// Read only for posts.
    pub(crate) recall: &'a Html,
    /// The line that its player has written to it.
    pub(crate) line: Option<&'a RemarkDraft>,
}

impl<'a> Prompt<'a> {
    pub(crate) fn card(self, page: Page) -> Card {
        let Self { scene, decision, .. } = self;
        let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
        let heading = heading(scene, scene.game.step(), decision.question);
        if scene.table.under_review().contains(decision.seat) {
            return Html::lines([heading, super::review::waiting(scene, decision.seat)]).into();
        }
        let page = if self.has(page) { page } else { Page::Main };
        let remark = self.remark(page);
        let note = remark.map(RemarkView::note).unwrap_or_default();
        let body = match (page, decision.sealed, self.draft) {
            (Page::Sealed, Some(sealed), _) => {
                keypad.key(plain!(words, "key-change"), self.show(Page::Main));
                let text = say!(words, "prompt-sealed", answer = answer::summary(scene, decision, sealed));
                remark.inspect(|remark| remark.offer(keypad));
                self.offer_last_letter(keypad);
                let text = Html::lines([heading, text].into_iter().chain(self.warning(sealed)));
                return keypad.card(Html::paragraphs([text, note]));
            }
            (Page::Confirm(answer), ..) => self.confirmation(answer, keypad),
            (.., Draft::Creation(stage)) => self.creation(stage, keypad),
            (.., Draft::Life(choice)) => self.life(choice, page, keypad),
            (.., Draft::Bid) => self.bid(keypad),
            (.., Draft::Plan(plan)) => self.plan(plan, page, keypad),
            (.., Draft::Post(part)) => self.post(PostKind::Post(part), keypad),
            (.., Draft::Idle) => self.question(page, keypad),
        };
        // A life choice keeps its last row for the button that seals it.
        remark.filter(|_| page == Page::Main && decision.question != Question::Life).inspect(|it| it.offer(keypad));
        if page == Page::Main && decision.sealed.is_some() {
            keypad.key(plain!(words, "key-keep"), self.show(Page::Sealed));
        }
        if page == Page::Main {
            self.offer_last_letter(keypad);
        }
        let stats =
            if decision.question == Question::Post { Html::default() } else { words.stats(self.character().stats) };
        let footer = Html::lines([stats, self.footer()]);
        keypad.card(Html::paragraphs([Html::lines([heading, body]), self.grief(page), note, footer]))
    }

    /// Whether the page still makes sense, now that the game may have moved since it was opened.
    pub(crate) fn has(self, page: Page) -> bool {
        let Decision { seat, question, sealed, .. } = self.decision;
        match (page, self.draft) {
            (Page::Main, _) => true,
            (Page::Sealed, _) => sealed.is_some(),
            (Page::Confirm(answer), _) => self.allows(answer),
            (Page::ConfirmPlan, Draft::Plan(plan)) => self.allows(Answer::Plan(plan)),
            (Page::Deputy, Draft::Plan(_)) => !self.scene.game.compatriots(seat).is_empty(),
            (Page::Toll(_), _) => matches!(question, Question::Order | Question::Penal),
            (Page::Shooters, _) => {
                matches!(question, Question::Sentence { may_ask: true, .. })
                    && !self.scene.game.shooters(seat).is_empty()
            }
            (Page::Exchange, _) => {
                matches!(question, Question::Verdict { prisoner } if !self.scene.game.exchangeable_for(prisoner).is_empty())
            }
            (_, Draft::Life(choice)) => self.has_life_page(choice, page),
            _ => false,
        }
    }

    /// None where the page has no place for one. While an order is being changed, its line waits for the new answer.
    fn remark(self, page: Page) -> Option<RemarkView<'a>> {
        let Self { scene, decision, draft, line, .. } = self;
        let changing = decision.question == Question::Order && !decision.is_awaited() && page != Page::Sealed;
        (Remarks::go_with(decision.question) && !changing)
            .then(|| RemarkView::of_choice(scene, decision, remark::choice(decision, draft, page), line))
    }

    fn offer_last_letter(self, keypad: &mut Keypad) {
        let fights = matches!(self.decision.question, Question::Order | Question::Penal);
        keypad.grid(1, fights.then(|| super::mail::farewell_key(self.scene)));
    }

    fn footer(self) -> Html {
        let Self { scene, decision, .. } = self;
        let (words, pace) = (scene.words, &scene.campaign.pace);
        let due = scene.table.timers.due(decision.id).map(|due| words.moment(pace, due));
        let timing = match due {
            Some(due) => say!(words, "prompt-due", due = due),
            None if pace.lengths.is_some() => say!(words, "prompt-paused"),
            None => say!(words, "prompt-undated"),
        };
        let silence = match decision.sealed {
            Some(sealed) => say!(words, "prompt-stands", answer = answer::summary(scene, decision, sealed)),
            None => answer::silence(scene, decision),
        };
        Html::join([timing, silence], " ")
    }

    fn confirmation(self, answer: Answer, keypad: &mut Keypad) -> Html {
        let words = self.scene.words;
        keypad.danger(plain!(words, "key-confirm"), self.tap(Move::Answer(answer)));
        let from = match answer {
            Answer::Order(Order::Fight(bearing)) | Answer::Penal(bearing) => Page::Toll(bearing.stance),
            _ => Page::Main,
        };
        self.back(from, keypad);
        let summary = answer::summary(self.scene, self.decision, answer);
        let question = match self.decision.question.is_sealed() {
            true => say!(words, "prompt-answered", answer = summary),
            false => say!(words, "prompt-confirm", answer = summary),
        };
        Html::lines([question].into_iter().chain(self.warning(answer)))
    }

    fn warning(self, answer: Answer) -> Option<Html> {
        let words = self.scene.words;
        match self.peril(answer) {
            Chance::NEVER => None,
            Chance::CERTAIN => Some(say!(words, "prompt-confirm-fatal")),
            chance => Some(say!(words, "life-peril", chance = words.percent(chance))),
        }
    }

    fn character(&self) -> &Character {
        &self.scene.game[self.decision.seat]
    }

    fn tap(self, step: Move) -> Tap {
        Tap::Move(self.decision.id, step)
    }

    fn show(self, page: Page) -> Tap {
        self.tap(Move::Show(page))
    }

    fn allows(self, answer: Answer) -> bool {
        self.scene.game.allows(self.decision, answer).is_ok()
    }

    /// A button that answers at once, unless the answer is certain to put its author out of play.
    fn choice(self, label: String, answer: Answer) -> Key {
        self.choice_by(Move::Answer(answer), label, answer)
    }

    fn choice_by(self, step: Move, label: String, answer: Answer) -> Key {
        match self.peril(answer) {
            Chance::CERTAIN => self.grave_choice(label, answer),
            peril => (self.scene.words.perilous(label, peril), self.tap(step)).into(),
        }
    }

    /// A button that asks to confirm first.
    fn grave_choice(self, label: String, answer: Answer) -> Key {
        Key::danger(self.scene.words.perilous(label, self.peril(answer)), self.show(Page::Confirm(answer)))
    }

    fn back(self, page: Page, keypad: &mut Keypad) {
        keypad.key(plain!(self.scene.words, "key-back"), self.show(page));
    }

    fn favours(self, keypad: &mut Keypad) {
        keypad.grid(2, favour::offers(self.scene, self.decision));
    }
}

fn heading(scene: Scene, step: Step, question: Question) -> Html {
    let words = scene.words;
    let topic = match question {
        Question::Proposal { .. } => plain!(words, "key-close-ones"),
        _ => plain!(words, "step", step = step),
    };
    say!(words, "prompt-heading", part = step.part(), topic = topic, title = scene.campaign.war.title)
}

/// What a prompt becomes once its decision is closed.
pub(crate) fn closed(scene: Scene, Closed { decision, step, ending }: Closed) -> Card {
    let words = scene.words;
    let outcome = match ending {
        Ending::Answered(Answer::Done) => say!(words, "prompt-done", step = step),
        Ending::Defaulted(Answer::Done) => say!(words, "prompt-done-late", step = step),
        Ending::Answered(given) => say!(words, "prompt-answered", answer = answer::summary(scene, decision, given)),
        Ending::Defaulted(given) => say!(words, "prompt-defaulted", answer = answer::summary(scene, decision, given)),
        Ending::Lapsed => say!(words, "prompt-lapsed"),
    };
    Html::lines([heading(scene, step, decision.question), outcome]).into()
}

/// What a prompt becomes that closed while its player had the bot blocked.
pub(crate) fn stranded(scene: Scene) -> Card {
    notice::titled(scene.campaign, say!(scene.words, "prompt-lapsed")).into()
}

/// What a prompt becomes once it has been sent anew.
pub(crate) fn superseded(scene: Scene, decision: Decision) -> Card {
    Html::lines([heading(scene, scene.game.step(), decision.question), say!(scene.words, "prompt-superseded")]).into()
}

pub(crate) fn reminder(scene: Scene, decision: Decision) -> Card {
    let (words, due) = (scene.words, scene.table.timers.due(decision.id));
    let due = due.map(|due| say!(words, "prompt-due", due = words.moment(&scene.campaign.pace, due)));
    let text = [say!(words, "reminder")].into_iter().chain(due).chain([answer::silence(scene, decision)]);
    Keypad::of(scene.campaign)
        .key(plain!(words, "key-show-prompt"), Tap::Look(Look::Status))
        .card(Html::lines([heading(scene, scene.game.step(), decision.question), Html::join(text, " ")]))
}

/// What a reminder becomes once the deadline that it names has moved.
pub(crate) fn outdated_reminder(scene: Scene) -> Card {
    let words = scene.words;
    notice::titled(scene.campaign, say!(words, "reminder-outdated")).into()
}

/// For a player who has just become absent.
pub(crate) fn missed(scene: Scene) -> Card {
    let text = notice::titled(scene.campaign, say!(scene.words, "missed"));
    Keypad::of(scene.campaign).key(plain!(scene.words, "key-here"), Tap::Look(Look::Status)).card(text)
}

/// For a fighter under fire who can only wait.
pub(crate) fn nobody_to_call(scene: Scene, seat: Seat) -> Html {
    let risk = crate::rules::odds::unrescued(&scene.game[seat]);
    let [death, capture] = [risk.death, risk.capture].map(|chance| scene.words.percent(chance));
    Html::lines([
        heading(scene, Step::Battle, Question::Call),
        say!(scene.words, "nobody-to-call", hope = scene.game.may_yet_call(seat), death = death, capture = capture),
    ])
}

/// As over the prompt of one who decides another's fate.
pub(super) fn step_heading(scene: Scene) -> Html {
    heading(scene, scene.game.step(), Question::Call)
}
