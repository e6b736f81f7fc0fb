//! The price that no button shows: the grief for a close one whom the answer kills, or may.

use super::Prompt;
use crate::{
    campaign::Draft,
    rules::{Answer, Occupation, Question, Seat, Seats, Sentence, Verdict, odds},
    view::{Html, say, tap::Page},
};

impl Prompt<'_> {
    pub(super) fn is_close(self, other: Seat) -> bool {
        self.scene.game.close_ones(self.decision.seat).contains(other)
    }

    /// Empty unless the page puts a close one at stake.
    pub(super) fn grief(self, page: Page) -> Html {
        let (scene, question) = (self.scene, self.decision.question);
        let close = self.at_stake(page).filter(|other| self.is_close(other));
        let Some(first) = close.first() else { return Html::default() };
        let fatal = odds::grief_is_fatal(self.character(), question);
        let name = scene.who(close);
        match close.len() {
            1 => say!(scene.words, "grief", name = name, gender = scene.gender(first), fatal = fatal),
            _ => say!(scene.words, "grief-several", name = name, fatal = fatal),
        }
    }

    /// Those whose lives the page decides on.
    fn at_stake(self, page: Page) -> Seats {
        let (game, seat) = (self.scene.game, self.decision.seat);
        let spares = matches!(
            (self.decision.question, page),
            (_, Page::Exchange)
                | (_, Page::Confirm(Answer::Sentence(Sentence::Camp) | Answer::Verdict(Verdict::Release)))
                | (Question::Shoot { .. }, Page::Confirm(Answer::No))
                | (Question::Rescue { .. }, Page::Confirm(Answer::Yes))
                | (Question::Call, Page::Confirm(Answer::GiveUp))
        );
        match (self.decision.question, self.draft) {
            _ if spares => Seats::NONE,
            (Question::Sentence { deserter, .. } | Question::Shoot { deserter }, _) => deserter.into(),
            (Question::Rescue { exposed }, _) => exposed.into(),
            (Question::Verdict { prisoner }, _) => prisoner.into(),
            (Question::Exchange { offered, .. }, _) => offered.into(),
            (Question::Call, _) => game.callable(seat),
            (_, Draft::Plan(plan)) if page == Page::ConfirmPlan => plan.fighters,
            // Whoever is ticked, so that a tap moves no button from under the finger.
            (_, Draft::Plan(_)) if page == Page::Main => game.compatriots(seat),
            (_, Draft::Life(choice)) => match choice.occupation {
                Some(Occupation::Climb { victim }) => victim.into(),
                _ => Seats::NONE,
            },
            _ => Seats::NONE,
        }
    }
}
