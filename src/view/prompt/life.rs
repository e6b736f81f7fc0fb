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

/// Stands for every occupation that earns nothing.
const UNPAID: Option<Occupation> = None;

impl Prompt<'_> {
    pub(super) fn has_life_page(self, choice: LifeChoice, page: Page) -> bool {
        let (game, seat) = (self.scene.game, self.decision.seat);
        let fits = |occupation| self.may_alter(choice, LifeChoice { occupation, ..choice });
        match page {
            Page::Victims => !game.victims(seat).is_empty(),
            Page::Work => true,
            Page::Employers => game.employers(seat).iter().any(|employer| fits(Some(Occupation::Serve { employer }))),
            Page::Help => fits(UNPAID),
            Page::Needy(_) => fits(UNPAID) && !game.needy(seat).is_empty(),
            Page::Need(_, to) => fits(UNPAID) && self.remaining(game.needy(seat)).contains(to),
            Page::Bonds => {
                game.step() == Step::LifeBefore
                    && (choice.bonds > 0 || self.affords(LifeChoice { bonds: BOND_PRICE, ..choice }))
            }
            _ => false,
        }
    }

    pub(super) fn affords(self, choice: LifeChoice) -> bool {
        self.character().can_pay(choice.cost())
    }

    /// A choice that has become too dear can still be made cheaper, a step at a time.
    fn may_alter(self, old: LifeChoice, new: LifeChoice) -> bool {
        self.affords(new) || new.cost() <= old.cost()
    }

    /// Leaves out those who have left play during the step, unless all have: the rules still want a name then.
    fn remaining(self, targets: Seats) -> Seats {
        let living = targets.filter(|seat| self.scene.game[seat].in_play());
        if living.is_empty() { targets } else { living }
    }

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
                let (employers, open) = (!game.employers(seat).is_empty(), self.has(Page::Employers));
                if open {
                    keypad.key(plain!(words, "key-serve"), self.show(Page::Employers));
                }
                let text = match employers && !open {
                    true => say!(words, "life-work-only"),
                    false => say!(words, "life-work", employers = employers),
                };
                (text, Page::Main)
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
                let needy = self.remaining(game.needy(seat));
                keypad.grid(2, needy.iter().map(key));
                let lines = needy.iter().map(|other| self.briefly(other));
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
        let helps = matches!(occupation, Some(Occupation::Help { .. }));
        let unpaid = self.has(Page::Help);
        let occupations = [
            Some(self.weighed(plain!(words, "climb"), climbing, climbs, climb)),
            key(plain!(words, "work"), works, self.show(Page::Work)),
            key(plain!(words, "help"), helps, self.show(Page::Help)).filter(|_| unpaid),
            key(plain!(words, "soldier"), occupation == Some(Occupation::Soldier), enlist).filter(|_| before && unpaid),
            key(plain!(words, "key-no-occupation"), false, self.tap(Move::Occupy(None)))
                .filter(|_| occupation.is_some() && unpaid),
        ];
        keypad.grid(2, occupations.into_iter().flatten());
        let drinking = LifeChoice { drink: true, ..choice };
        let (care, bonds) = (self.may_alter(choice, LifeChoice { care: true, ..choice }), self.has(Page::Bonds));
        let extras = [
            Some(self.weighed(plain!(words, "drink"), drinking, choice.drink, self.tap(Move::Drink(!choice.drink)))),
            key(plain!(words, "care"), choice.care, self.tap(Move::Care(!choice.care))).filter(|_| care),
            key(plain!(words, "bonds"), choice.bonds > 0, self.show(Page::Bonds)).filter(|_| bonds),
        ];
        keypad.grid(1, extras.into_iter().flatten());
        self.favours(keypad);
        self.remark(Page::Main).inspect(|remark| remark.offer(keypad));
        let (answer, affordable) = (Answer::Life(choice), self.affords(choice));
        keypad.grid(1, affordable.then(|| self.choice_by(Move::Submit, plain!(words, "key-done"), answer)));

        let changes = words.changes(&choice.certain_changes());
        let lacking = match (care, bonds || !before) {
            _ if !affordable => Some(say!(words, "life-too-dear")),
            (true, true) => None,
            (false, true) => Some(say!(words, "life-no-care")),
            (true, false) => Some(say!(words, "life-no-bonds")),
            (false, false) => Some(say!(words, "life-no-extras")),
        };
        let tally = [
            Some(say!(words, "life-chosen", choice = answer::life(scene, choice))),
            (!changes.is_empty()).then(|| say!(words, "life-changes", changes = changes, drink = choice.drink)),
            self.warning(answer),
            lacking,
            (affordable && !unpaid).then(|| say!(words, "life-needs-income")),
        ];
        let menu = match before {
            true => say!(words, "life-before"),
            false => say!(words, "life-after", veteran = self.character().soldier),
        };
        Html::paragraphs([menu, Html::lines(tally.into_iter().flatten())])
    }

    /// A button with the odds that the choice puts its author out of play.
    fn weighed(self, label: String, choice: LifeChoice, chosen: bool, tap: Tap) -> Key {
        let (words, peril) = (self.scene.words, self.peril(Answer::Life(choice)));
        Key::danger_if(peril == odds::Chance::CERTAIN, words.ticked(words.perilous(label, peril), chosen), tap)
    }

    /// A button for each, with their wealth. All sheets are public during a life choice.
    fn people(self, seats: Seats, step: impl Fn(Seat) -> Move, keypad: &mut Keypad) {
        let key = |seat| (self.scene.person_key(self.decision.seat, seat, Stat::Wealth), self.tap(step(seat)));
        keypad.grid(2, self.remaining(seats).iter().map(key));
    }

    fn briefly(self, seat: Seat) -> Html {
        let Self { scene, .. } = self;
        let stats = scene.game.sheet(scene.game.viewer(self.decision.seat), seat).stats;
        say!(scene.words, "briefly", name = scene.name(seat), stats = scene.words.stats(stats))
    }
}
