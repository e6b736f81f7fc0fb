//! Building a life choice.

use super::{Prompt, answer};
use crate::{
    rules::{Aid, Answer, BOND_PRICE, LifeChoice, Need, Occupation, Seat, Seats, Stat, Step, Strain, odds},
    view::{
        Html, Key, Keypad, plain, say,
        tap::{Move, Page, Tap},
    },
};

/// The most amounts of war bonds on offer, besides none and the largest.
const BOND_CHOICES: usize = 10;

impl Prompt<'_> {
    pub(super) fn life(self, choice: LifeChoice, page: Page, keypad: &mut Keypad) -> Html {
        let (words, game, seat) = (self.scene.words, self.scene.game, self.decision.seat);
        let occupy = |label, occupation| {
            let occupation = Some(occupation);
            self.weighed(label, LifeChoice { occupation, ..choice }, false, self.tap(Move::Occupy(occupation)))
        };
        let price = |strain: Strain| words.changes(&[(strain.stat(), -2)]);
        let (text, back) = match page {
            Page::Victims => {
                self.people(
                    game.victims(seat),
                    |victim| Move::Occupy(Some(Occupation::Climb { victim: Some(victim) })),
                    keypad,
                );
                (say!(words, "life-victims"), Page::Main)
            }
            Page::Work => {
                let toil =
                    |strain| occupy(plain!(words, "key-toil", price = price(strain)), Occupation::Toil { strain });
                keypad.grid(1, Strain::ALL.map(toil));
                if !game.employers(seat).is_empty() {
                    keypad.key(plain!(words, "key-serve"), self.show(Page::Employers));
                }
                (say!(words, "life-work", employers = !game.employers(seat).is_empty()), Page::Main)
            }
            Page::Employers => {
                self.people(
                    game.employers(seat),
                    |employer| Move::Occupy(Some(Occupation::Serve { employer })),
                    keypad,
                );
                (say!(words, "life-employers"), Page::Work)
            }
            Page::Help => {
                let needed = !game.needy(seat).is_empty();
                let help = |strain| {
                    let occupation = Some(Occupation::Help { strain, aid: None });
                    let tap = if needed { self.show(Page::Needy(strain)) } else { self.tap(Move::Occupy(occupation)) };
                    self.weighed(price(strain), LifeChoice { occupation, ..choice }, false, tap)
                };
                keypad.grid(2, Strain::ALL.map(help));
                (say!(words, "life-help", needed = needed), Page::Main)
            }
            Page::Needy(strain) => {
                let key = |other| (self.scene.name(other).to_owned(), self.show(Page::Need(strain, other)));
                keypad.grid(2, game.needy(seat).iter().map(key));
                let lines = game.needy(seat).iter().map(|other| self.briefly(other));
                (Html::lines([say!(words, "life-needy")].into_iter().chain(lines)), Page::Help)
            }
            Page::Need(strain, to) => {
                let key = |need: Need| {
                    let help = Occupation::Help { strain, aid: Some(Aid { to, need }) };
                    (words.changes(&[(need.stat(), 2)]), self.tap(Move::Occupy(Some(help))))
                };
                keypad.grid(1, Need::ALL.map(key));
                (Html::lines([say!(words, "life-need"), self.briefly(to)]), Page::Needy(strain))
            }
            Page::Bonds => {
                let amounts = (0..).step_by(BOND_PRICE as usize);
                let amounts = amounts
                    .take_while(|&bonds| bonds == 0 || self.allows(Answer::Life(LifeChoice { bonds, ..choice })));
                let mut amounts: Vec<i32> = amounts.collect();
                amounts.drain((BOND_CHOICES + 1).min(amounts.len() - 1)..amounts.len() - 1);
                let key = |amount: i32| {
                    let label = plain!(words, "key-bond", amount = amount, victory = amount / BOND_PRICE);
                    (words.ticked(label, amount == choice.bonds), self.tap(Move::Bonds(amount)))
                };
                let affordable = amounts.len() > 1;
                keypad.grid(2, amounts.into_iter().map(key));
                (say!(words, "life-bonds", affordable = affordable), Page::Main)
            }
            _ => return self.life_at_a_glance(choice, keypad),
        };
        self.back(back, keypad);
        text
    }

    fn life_at_a_glance(self, choice: LifeChoice, keypad: &mut Keypad) -> Html {
        let (scene, words) = (self.scene, self.scene.words);
        let before = scene.game.step() == Step::LifeBefore;
        let (occupation, alone) = (choice.occupation, scene.game.victims(self.decision.seat).is_empty());
        let climbing = LifeChoice { occupation: Some(Occupation::Climb { victim: None }), ..choice };
        let climb = if alone { self.tap(Move::Occupy(climbing.occupation)) } else { self.show(Page::Victims) };
        let key = |label, chosen, tap: Tap| Some(Key::from((words.ticked(label, chosen), tap)));
        let climbs = matches!(occupation, Some(Occupation::Climb { .. }));
        let works = matches!(occupation, Some(Occupation::Serve { .. } | Occupation::Toil { .. }));
        let enlist = self.tap(Move::Occupy(Some(Occupation::Soldier)));
        let occupations = [
            Some(self.weighed(plain!(words, "climb"), climbing, climbs, climb)),
            key(plain!(words, "work"), works, self.show(Page::Work)),
            key(plain!(words, "help"), matches!(occupation, Some(Occupation::Help { .. })), self.show(Page::Help)),
            key(plain!(words, "soldier"), occupation == Some(Occupation::Soldier), enlist).filter(|_| before),
            occupation.map(|_| (plain!(words, "key-no-occupation"), self.tap(Move::Occupy(None))).into()),
        ];
        keypad.grid(2, occupations.into_iter().flatten());
        let drinking = LifeChoice { drink: true, ..choice };
        let extras = [
            Some(self.weighed(plain!(words, "drink"), drinking, choice.drink, self.tap(Move::Drink(!choice.drink)))),
            key(plain!(words, "care"), choice.care, self.tap(Move::Care(!choice.care))),
            key(plain!(words, "bonds"), choice.bonds > 0, self.show(Page::Bonds)).filter(|_| before),
        ];
        keypad.grid(1, extras.into_iter().flatten());
        self.favours(keypad);
        keypad.grid(1, [self.weighed(plain!(words, "key-done"), choice, false, self.tap(Move::Submit))]);

        let changes = words.changes(&choice.certain_changes());
        let peril = odds::life(self.character(), choice);
        let tally = [
            Some(say!(words, "life-chosen", choice = answer::life(scene, choice))),
            (!changes.is_empty()).then(|| say!(words, "life-changes", changes = changes, drink = choice.drink)),
            (peril != odds::Chance::NEVER).then(|| say!(words, "life-peril", chance = words.percent(peril))),
        ];
        let menu = match before {
            true => say!(words, "life-before"),
            false => say!(words, "life-after", veteran = self.character().soldier),
        };
        Html::paragraphs([menu, Html::lines(tally.into_iter().flatten())])
    }

    /// A button with the odds that the choice puts its author out of play.
    fn weighed(self, label: String, choice: LifeChoice, chosen: bool, tap: Tap) -> Key {
        let (words, peril) = (self.scene.words, odds::life(self.character(), choice));
        Key::danger_if(peril == odds::Chance::CERTAIN, words.ticked(words.perilous(label, peril), chosen), tap)
    }

    /// A button for each, with their wealth. All sheets are public during a life choice.
    fn people(self, seats: Seats, step: impl Fn(Seat) -> Move, keypad: &mut Keypad) {
        let key = |seat| (self.scene.person_key(self.decision.seat, seat, Stat::Wealth), self.tap(step(seat)));
        keypad.grid(2, seats.iter().map(key));
    }

    pub(super) fn briefly(self, seat: Seat) -> Html {
        let Self { scene, .. } = self;
        let stats = scene.game.sheet(scene.game.viewer(self.decision.seat), seat).stats;
        say!(scene.words, "briefly", name = scene.name(seat), stats = scene.words.stats(stats))
    }
}
