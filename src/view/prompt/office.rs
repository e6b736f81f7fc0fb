//! Seeking command and holding it: the bid, the plan, sentences and verdicts.

use super::{Prompt, answer};
use crate::{
    rules::{Answer, Plan, Seat, Sentence, Stance, Stat, Threat, Verdict, odds},
    view::{
        Html, Keypad, favour, label, plain, say,
        tap::{Move, Page},
    },
};

impl Prompt<'_> {
    pub(super) fn bid(self, keypad: &mut Keypad) -> Html {
        let (words, character) = (self.scene.words, self.character());
        let most = character.stats[Stat::Wealth] - 1;
        keypad.grid(1, [self.choice(plain!(words, "key-no-bid"), Answer::Bid(0))]);
        keypad.grid(5, favour::amounts(most).map(|bid| self.choice(bid.to_string(), Answer::Bid(bid))));
        self.favours(keypad);
        say!(words, "bid", soldier = character.soldier, most = most)
    }

    pub(super) fn plan(self, plan: Plan, page: Page, keypad: &mut Keypad) -> Html {
        let (scene, words, commander) = (self.scene, self.scene.words, self.decision.seat);
        let others = scene.game.compatriots(commander);
        let all = others.with(commander);
        if page == Page::ConfirmPlan {
            keypad.danger(plain!(words, "key-confirm"), self.tap(Move::Submit));
            self.back(Page::Main, keypad);
            return say!(words, "prompt-confirm", answer = answer::summary(scene, self.decision, Answer::Plan(plan)));
        }
        if page == Page::Deputy {
            let key = |label, deputy| (words.ticked(label, plan.deputy == deputy), self.tap(Move::Deputy(deputy)));
            keypad.grid(2, others.iter().map(|seat| key(scene.name(seat).to_owned(), Some(seat))));
            keypad.grid(1, [key(plain!(words, "key-no-deputy"), None)]);
            self.back(Page::Main, keypad);
            return say!(words, "plan-deputy");
        }
        let toggle = |seat| {
            let sent = plan.fighters.contains(seat);
            (plain!(words, "key-fighter", name = scene.name(seat), sent = sent), self.tap(Move::Send(seat, !sent)))
        };
        // By the longer of each label's two forms, so that a tap moves no button from under the finger.
        let columns = |seat| label::columns(&plain!(words, "key-fighter", name = scene.name(seat), sent = false));
        keypad.grid(all.iter().map(columns).fold(2, usize::min), all.iter().map(toggle));
        if !others.is_empty() {
            let everyone = plan.fighters != all;
            let deputy = plan.deputy.map_or_else(
                || plain!(words, "key-pick-deputy"),
                |deputy| plain!(words, "key-deputy", name = scene.name(deputy)),
            );
            keypad.key(plain!(words, "key-send-all", everyone = everyone), self.tap(Move::SendAll(everyone)));
            keypad.key(deputy, self.show(Page::Deputy));
        }
        self.favours(keypad);
        if self.has(Page::ConfirmPlan) {
            keypad.danger(plain!(words, "key-plan-done", count = plan.fighters.len()), self.show(Page::ConfirmPlan));
        }
        let line = |seat: Seat| {
            let character = &scene.game[seat];
            let death = words.percent(odds::battle(character, Stance::Careful).death);
            let (name, health) = (scene.name(seat), character.stats[Stat::Health]);
            say!(words, "plan-line", name = name, health = health, soldier = character.soldier, death = death)
        };
        let nobody = plan.fighters.is_empty().then(|| say!(words, "plan-nobody"));
        Html::paragraphs([say!(words, "plan"), Html::lines(all.iter().map(line))].into_iter().chain(nobody))
    }

    pub(super) fn sentence(self, deserter: Seat, may_ask: bool, page: Page, keypad: &mut Keypad) -> Html {
        let (scene, words) = (self.scene, self.scene.words);
        let (name, shooters) = (scene.name(deserter), scene.game.shooters(self.decision.seat));
        if page == Page::Shooters {
            let key = |seat| self.grave_choice(scene.name(seat).to_owned(), Answer::Sentence(Sentence::Ask(seat)));
            keypad.grid(2, shooters.iter().map(key));
            self.back(Page::Main, keypad);
            return say!(words, "sentence-shooters", name = name);
        }
        keypad.grid(
            1,
            [
                self.grave_choice(plain!(words, "key-penal"), Answer::Sentence(Sentence::Penal)),
                self.choice(plain!(words, "key-deserter-camp"), Answer::Sentence(Sentence::Camp)),
                self.grave_choice(
                    plain!(words, "key-shoot", close = self.is_close(deserter)),
                    Answer::Sentence(Sentence::Shoot),
                ),
            ],
        );
        if may_ask && !shooters.is_empty() {
            keypad.key(plain!(words, "key-ask-to-shoot"), self.show(Page::Shooters));
        }
        self.talk(keypad);
        let death = words.percent(odds::battle(&scene.game[deserter], Stance::Careful).death);
        say!(words, "sentence", name = name, gender = scene.gender(deserter), death = death, again = !may_ask)
    }

    pub(super) fn verdict(self, prisoner: Seat, page: Page, keypad: &mut Keypad) -> Html {
        if page == Page::Exchange {
            return self.propose_exchange(prisoner, keypad);
        }
        let (scene, words) = (self.scene, self.scene.words);
        let grave = |label, verdict| self.grave_choice(label, Answer::Verdict(verdict));
        let may_offer = scene.game.may_offer(prisoner);
        let offer = |threat: Threat| {
            may_offer.then(|| grave(plain!(words, "key-offer", threat = threat), Verdict::Offer(threat)))
        };
        keypad.grid(
            1,
            [
                Some(self.choice(plain!(words, "key-release"), Answer::Verdict(Verdict::Release))),
                Some(grave(plain!(words, "key-prisoner-camp"), Verdict::Camp)),
                offer(Threat::Camp),
                offer(Threat::Execution),
                Some(grave(plain!(words, "key-execute"), Verdict::Execution)),
            ]
            .into_iter()
            .flatten(),
        );
        let exchange = self.exchange_note(prisoner, keypad);
        self.talk(keypad);
        let (name, gender, defected) = (scene.name(prisoner), scene.gender(prisoner), scene.game.defected(prisoner));
        let stats = words.stats(scene.game[prisoner].stats);
        let text = say!(
            words,
            "verdict",
            name = name,
            gender = gender,
            defected = defected,
            stats = stats,
            may_offer = may_offer
        );
        Html::paragraphs([text].into_iter().chain(exchange))
    }

    pub(super) fn talk(self, keypad: &mut Keypad) {
        let seat = self.decision.seat;
        let other = self.scene.table.hearing(self.decision).and_then(|hearing| hearing.other(seat));
        keypad.grid(1, other.and_then(|other| crate::view::talk::key(self.scene, seat, other)));
    }
}
