//! The decisions that need no draft, each with its odds.

use super::Prompt;
use crate::{
    rules::{
        Answer, Bearing, Blow, Flight, Order, Question, Seat, Sentence, Stance, Strain, Threat, Toll, Verdict, odds,
    },
    view::{Html, Keypad, plain, say, tap::Page},
};

impl Prompt<'_> {
    pub(super) fn question(self, page: Page, keypad: &mut Keypad) -> Html {
        let (scene, words, seat) = (self.scene, self.scene.words, self.decision.seat);
        let (name, gender) = (|other| scene.name(other), |other| scene.gender(other));
        let refuse = self.choice(plain!(words, "key-refuse"), Answer::No);
        match self.decision.question {
            Question::Proposal { from, bond } => {
                keypad.grid(2, [self.choice(plain!(words, "key-accept"), Answer::Yes), refuse]);
                say!(words, "proposal", name = name(from), bond = bond)
            }
            Question::Loss { die, blow } => self.loss(die, blow, keypad),
            Question::Order | Question::Penal => self.order(page, keypad),
            Question::Sentence { deserter, may_ask } => self.sentence(deserter, may_ask, page, keypad),
            Question::Shoot { deserter } => {
                let fire = plain!(words, "key-fire", close = self.is_close(deserter));
                keypad.grid(1, [self.grave_choice(fire, Answer::Yes), refuse]);
                self.talk(keypad);
                say!(words, "shoot", name = name(deserter), gender = gender(deserter))
            }
            Question::Call => self.call(keypad),
            Question::Rescue { exposed } => {
                let stance = self.character().bearing.map_or(Stance::Careful, |bearing| bearing.stance);
                let risk = odds::battle(self.character(), stance);
                let go = self.choice(plain!(words, "key-rescue", death = words.percent(risk.death)), Answer::Yes);
                keypad.grid(1, [go, self.grave_choice(plain!(words, "key-forsake"), Answer::No)]);
                self.talk(keypad);
                let alone = odds::unrescued(&scene.game[exposed]);
                let (name, gender, alone) = (name(exposed), gender(exposed), words.percent(alone.death));
                let last = scene.game.callable(exposed).is_empty().then(|| say!(words, "rescue-last-hope"));
                Html::paragraphs(
                    [say!(words, "rescue", name = name, gender = gender, risk = self.risk(risk), alone = alone)]
                        .into_iter()
                        .chain(last),
                )
            }
            Question::Verdict { prisoner } => self.verdict(prisoner, page, keypad),
            Question::Exchange { from, offered, asked } => self.consider_exchange(from, offered, asked, keypad),
            Question::Offer { threat } => {
                let agree = self.grave_choice(plain!(words, "key-cooperate"), Answer::Yes);
                keypad.grid(1, [agree, self.choice(plain!(words, "key-stand-firm", threat = threat), Answer::No)]);
                self.talk(keypad);
                let peril = Strain::ALL.map(|strain| odds::camp(self.character(), strain));
                let (side, peril) = (scene.side(self.character().side().enemy()), peril[0].min(peril[1]));
                say!(words, "offer", side = side, threat = threat, peril = words.percent(peril))
            }
            Question::Camp => {
                let key = |strain: Strain| {
                    self.choice(plain!(words, "key-strain", stat = strain.stat()), Answer::Camp(strain))
                };
                keypad.grid(1, Strain::ALL.map(key));
                say!(words, "camp")
            }
            Question::Execution { prisoner } => {
                let own = gender(seat);
                let fired = self.grave_choice(plain!(words, "key-fired", gender = own), Answer::Yes);
                keypad.grid(2, [fired, self.choice(plain!(words, "key-held-fire", gender = own), Answer::No)]);
                say!(words, "execution", name = name(prisoner), gender = gender(prisoner))
            }
            Question::Creation | Question::Life | Question::Post | Question::Bid | Question::Plan => Html::default(),
        }
    }

    fn loss(self, die: u8, blow: Blow, keypad: &mut Keypad) -> Html {
        let words = self.scene.words;
        let losses = blow.losses().iter().filter(|&&loss| self.allows(Answer::Loss(loss)));
        keypad.grid(1, losses.map(|&loss| self.choice(words.changes(loss.changes()), Answer::Loss(loss))));
        say!(words, "loss", die = die, blow = blow, gender = self.scene.gender(self.decision.seat))
    }

    fn order(self, page: Page, keypad: &mut Keypad) -> Html {
        let (scene, words, seat) = (self.scene, self.scene.words, self.decision.seat);
        let (character, penal) = (self.character(), self.decision.question == Question::Penal);
        if let Page::Toll(stance) = page {
            let key = |toll: Toll| {
                let bearing = Bearing { stance, toll };
                let answer = if penal { Answer::Penal(bearing) } else { Answer::Order(Order::Fight(bearing)) };
                self.choice(words.changes(&[toll.change()]), answer)
            };
            keypad.grid(2, Toll::ALL.map(key));
            self.back(Page::Main, keypad);
            return say!(words, "order-toll", stance = stance, risk = self.risk(odds::battle(character, stance)));
        }
        let fight = |stance| {
            let death = words.percent(odds::battle(character, stance).death);
            (plain!(words, "key-stance", stance = stance, death = death), self.show(Page::Toll(stance)))
        };
        keypad.grid(1, Stance::ALL.map(fight));
        let flights = Flight::ALL.into_iter().filter(|&flight| self.allows(Answer::Order(Order::Flee(flight))));
        keypad.grid(
            1,
            flights.map(|flight| {
                let label = plain!(words, "key-flight", flight = flight, luck = words.percent(odds::flight(flight)));
                self.choice(label, Answer::Order(Order::Flee(flight)))
            }),
        );
        self.favours(keypad);
        let commander = scene.game.compatriots(seat).iter().find(|&other| scene.game.commands(other));
        let summons = match commander {
            _ if penal => say!(words, "order-penal"),
            Some(commander) => say!(words, "order", commander = scene.name(commander)),
            None if scene.game.commands(seat) => say!(words, "order-own"),
            None => say!(words, "order-leaderless"),
        };
        let may_flee = !penal && !scene.game.commands(seat);
        let ways = [say!(words, "order-stances", soldier = character.soldier)];
        Html::paragraphs([summons].into_iter().chain(ways).chain(may_flee.then(|| say!(words, "order-flights"))))
    }

    fn call(self, keypad: &mut Keypad) -> Html {
        let (scene, words, seat) = (self.scene, self.scene.words, self.decision.seat);
        let key = |comrade: Seat| {
            let close = self.is_close(comrade);
            self.choice(plain!(words, "key-comrade", name = scene.name(comrade), close = close), Answer::Call(comrade))
        };
        keypad.grid(2, scene.game.callable(seat).iter().map(key));
        let alone = odds::unrescued(self.character());
        let (death, capture) = (words.percent(alone.death), words.percent(alone.capture));
        keypad.grid(1, [self.grave_choice(plain!(words, "key-give-up", death = death), Answer::GiveUp)]);
        say!(words, "call", death = death, capture = capture)
    }

    fn risk(self, risk: odds::Risk) -> Html {
        let [death, capture, exposure] = [risk.death, risk.capture, risk.exposure].map(|n| self.scene.words.percent(n));
        say!(self.scene.words, "risk", death = death, capture = capture, exposure = exposure)
    }

    /// The odds that the answer itself puts its author out of play. What cannot be afforded is no danger.
    pub(super) fn peril(self, answer: Answer) -> odds::Chance {
        let (game, seat) = (self.scene.game, self.decision.seat);
        let fatal = match (self.decision.question, answer) {
            (_, Answer::Life(choice)) if self.affords(choice) => return odds::life(&game[seat], choice),
            (_, Answer::Camp(strain)) => return odds::camp(&game[seat], strain),
            (_, Answer::Order(Order::Fight(bearing)) | Answer::Penal(bearing)) => {
                game[seat].stats.after(&[bearing.toll.change()]).are_fatal()
            }
            (_, Answer::Loss(loss)) => game[seat].stats.after(loss.changes()).are_fatal(),
            (Question::Sentence { deserter, .. }, Answer::Sentence(Sentence::Shoot))
            | (Question::Shoot { deserter }, Answer::Yes) => odds::shooting_is_fatal(game, seat, deserter),
            (Question::Rescue { .. }, Answer::No) => odds::forsaking_is_fatal(&game[seat]),
            (Question::Verdict { prisoner }, Answer::Verdict(Verdict::Execution))
            | (Question::Execution { prisoner }, Answer::Yes) => odds::execution_is_fatal(game, seat, prisoner),
            (Question::Offer { threat }, Answer::No) => threat == Threat::Execution,
            _ => false,
        };
        if fatal { odds::Chance::CERTAIN } else { odds::Chance::NEVER }
    }
}
