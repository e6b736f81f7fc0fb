//! The lines that players put to their choices in their own words. They are stored apart from the campaign and its log,
//! and can be erased.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Closed, Ending, Mark, Prose, Rebuff, Style, Table, User, text::Field};
use crate::rules::{Answer, Decision, DecisionId, Event, Fact, Order, Question, Seat};

/// One player's lines to gifts in a game. The rules bound every other choice.
const GIFT_LIMIT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remarks {
    /// Only their authors read them.
    drafts: Vec<RemarkDraft>,
    said: Vec<Remark>,
}

/// What a line is being written to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Occasion {
    Decision(DecisionId),
    Gift(Seat),
}

/// A line to a choice that has not taken effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RemarkDraft {
    author: User,
    occasion: Occasion,
    /// The answer that it was written for. With none, it goes to the one that its author gives first.
    choice: Option<Answer>,
    pub(crate) text: Prose,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remark {
    author: User,
    pub(crate) speaker: Seat,
    fact: Fact,
    /// How many equal facts came before. Unlike a place, it is the same in all that any viewer sees of the history.
    repeat: usize,
    pub(crate) text: Prose,
}

impl Remark {
    /// Names it in a button.
    pub(crate) fn digest(&self) -> u32 {
        super::text::checksum(format!("{:?} {:?} {}", self.speaker, self.fact, self.repeat).bytes())
    }
}

impl RemarkDraft {
    /// Whether it would be said with the choice that is on screen, or with the one still to be made.
    pub(crate) fn stands(&self, decision: Decision, choice: Option<Answer>) -> bool {
        match self.choice {
            None => decision.is_awaited(),
            Some(own) => choice.is_some_and(|choice| keeps(own, choice)),
        }
    }
}

impl Remarks {
    pub(crate) fn go_with(question: Question) -> bool {
        use Question::{Call, Life, Order, Penal, Rescue, Sentence, Verdict};
        matches!(question, Life | Order | Penal | Sentence { .. } | Verdict { .. } | Call | Rescue { .. })
    }

    /// The text as it is kept: one line, which is itself shown as a quote.
    pub(crate) fn accept(typed: &Prose) -> Result<Prose, Rebuff> {
        let marks: Vec<Mark> = typed.marks().iter().filter(|mark| mark.style != Style::Quote).cloned().collect();
        let line = Prose::new(typed.text().to_owned(), marks).rewritten(|_, sign, text| match sign {
            '\n' | '\t' | ' ' if text.ends_with(' ') => {}
            '\n' | '\t' => text.push(' '),
            sign => text.push(sign),
        });
        Field::Remark.accept_prose(&line)
    }

    pub(crate) fn draft(&self, author: User, occasion: Occasion) -> Option<&RemarkDraft> {
        self.drafts.iter().find(|draft| (draft.author, draft.occasion) == (author, occasion))
    }

    pub(crate) fn require_room(&self, author: User, occasion: Occasion) -> Result<(), Rebuff> {
        let said = self.said.iter().filter(|it| it.author == author && matches!(it.fact, Fact::Gave { .. }));
        let drafts = self.drafts.iter().filter(|it| it.author == author && it.occasion != occasion);
        let used = said.count() + drafts.filter(|it| matches!(it.occasion, Occasion::Gift(_))).count();
        let room = used < GIFT_LIMIT || matches!(occasion, Occasion::Decision(_));
        Rebuff::TooManyRemarks { limit: GIFT_LIMIT }.unless(room)
    }

    pub(crate) fn write(
        &mut self,
        author: User,
        occasion: Occasion,
        choice: Option<Answer>,
        text: Prose,
    ) -> Result<(), Rebuff> {
        self.require_room(author, occasion)?;
        self.remove(author, occasion);
        self.drafts.push(RemarkDraft { author, occasion, choice, text });
        Ok(())
    }

    pub(crate) fn remove(&mut self, author: User, occasion: Occasion) -> Option<Prose> {
        self.drafts.extract_if(.., |it| (it.author, it.occasion) == (author, occasion)).last().map(|it| it.text)
    }

    /// The author gives this answer. A line that was written for another stays with that one.
    pub(crate) fn attach(&mut self, author: User, decision: Decision, answer: Answer) {
        let own = |it: &&mut RemarkDraft| (it.author, it.occasion) == (author, Occasion::Decision(decision.id));
        if let Some(draft) = self.drafts.iter_mut().find(own).filter(|draft| draft.stands(decision, Some(answer))) {
            draft.choice = Some(answer);
        }
    }

    /// Says the lines whose choices have taken effect in the events from `fresh` on, and drops those whose decisions
    /// have closed some other way. A draft goes out only while its author holds the seat.
    pub(crate) fn settle(&mut self, table: &Table, closed: &[Closed], history: &[Event], fresh: usize) {
        for draft in std::mem::take(&mut self.drafts) {
            let speaker = table.game.seats().iter().find(|&seat| table[seat].user() == Some(draft.author));
            let answered = closed.iter().find_map(|closed| match closed.ending {
                Ending::Answered(answer) if draft.occasion == Occasion::Decision(closed.decision.id) => {
                    draft.choice.filter(|&own| keeps(own, answer)).map(|_| (closed.decision, answer))
                }
                _ => None,
            });
            let follows = |fact: Fact| match (draft.occasion, fact) {
                (Occasion::Gift(recipient), Fact::Gave { from, to, .. }) => (Some(from), to) == (speaker, recipient),
                _ => answered.is_some_and(|(decision, answer)| tells(fact, decision, answer)),
            };
            match (speaker.zip((fresh..history.len()).find(|&place| follows(history[place].fact))), draft.occasion) {
                (Some((speaker, place)), _) => {
                    let fact = history[place].fact;
                    let repeat = history[..place].iter().filter(|event| event.fact == fact).count();
                    self.said.push(Remark { author: draft.author, speaker, fact, repeat, text: draft.text });
                }
                (None, Occasion::Decision(id)) if table.game.decision(id).is_none() => {}
                (None, _) => self.drafts.push(draft),
            }
        }
    }

    /// The lines to these events, each with the place of its fact. `history` is the whole, or all that a viewer may see.
    pub(crate) fn placed(&self, history: &[Event]) -> Vec<(usize, &Remark)> {
        let place = |it: &Remark| (0..history.len()).filter(|&place| history[place].fact == it.fact).nth(it.repeat);
        let mut placed: Vec<_> = self.said.iter().filter_map(|remark| Some((place(remark)?, remark))).collect();
        placed.sort_by_key(|&(place, _)| place);
        placed
    }

    pub(crate) fn erase(&mut self, digest: u32) {
        self.said.retain(|remark| remark.digest() != digest);
    }

    pub(crate) fn forget(&mut self, user: User) {
        self.drafts.retain(|draft| draft.author != user);
        self.said.retain(|remark| remark.author != user);
    }
}

/// Whether `new` still does all that `old` did. The stat that pays for it is no part of the story.
fn keeps(old: Answer, new: Answer) -> bool {
    match (old, new) {
        (Answer::Life(old), Answer::Life(new)) => {
            let [before, after] = [old, new].map(|it| it.occupation.map(|it| (discriminant(&it), it.target())));
            before == after && (new.drink || !old.drink) && (new.care || !old.care) && (new.bonds > 0 || old.bonds == 0)
        }
        (Answer::Order(Order::Fight(old)), Answer::Order(Order::Fight(new))) => old.stance == new.stance,
        _ => old == new,
    }
}

/// Whether the fact is the answer taking effect.
fn tells(fact: Fact, Decision { seat: own, question, .. }: Decision, answer: Answer) -> bool {
    match (question, fact) {
        (Question::Life, Fact::Lived { seat, .. })
        | (Question::Order | Question::Penal, Fact::Fights { seat, .. } | Fact::Fled { seat, .. }) => seat == own,
        (Question::Sentence { deserter: accused, .. }, Fact::Sentenced { judge, deserter: judged, .. })
        | (Question::Verdict { prisoner: accused }, Fact::Judged { judge, prisoner: judged, .. }) => {
            (judge, judged) == (Some(own), accused)
        }
        (Question::Call, Fact::Called { exposed, comrade }) => (exposed, Answer::Call(comrade)) == (own, answer),
        (Question::Call, Fact::Unrescued { seat, .. }) => (seat, Answer::GiveUp) == (own, answer),
        (
            Question::Rescue { exposed: caller },
            Fact::Rescued { exposed, comrade } | Fact::Forsook { exposed, comrade },
        ) => (exposed, comrade) == (caller, own),
        _ => false,
    }
}
