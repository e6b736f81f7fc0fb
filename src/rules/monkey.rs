//! A seeded source of random commands, legal and not, for any test that needs games nobody would think of.

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Aid, Answer, BOND_PRICE, Bearing, Bond, Command, Decision, DecisionId, Flight, Game, LifeChoice, Loss, Need,
    Occupation, Order, Plan, Question, Rules, SIDE_LIMIT, Seat, Seats, Seed, Sentence, Setup, Side, Stance, Step,
    Strain, Threat, Toll, Verdict,
};

pub(crate) struct Monkey(ChaCha8Rng);

impl Monkey {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A new game under either version of the rules. Most tables are small; one in sixteen has up to twenty a side.
    pub(crate) fn table(&mut self) -> Game {
        let most = if self.one_in(16) { SIDE_LIMIT } else { 6 };
        let mut sides = Side::BOTH.map(|side| vec![side; self.0.random_range(1..=most)]).concat();
        sides.shuffle(&mut self.0);
        let seed = Seed(self.0.random());
        Game::new(seed, &Setup { rules: Rules::ALL[usize::from(seed.0[0] % 2)], seats: sides }).unwrap()
    }

    /// Plays the game to its end, and returns the commands that took it there.
    pub(crate) fn finish(&mut self, game: &mut Game) -> Vec<Command> {
        let mut log = Vec::new();
        while game.step() != Step::Over {
            let command = self.any(game);
            log.extend(game.apply(command).is_ok().then_some(command));
        }
        log
    }

    /// A command that the game will take. There is none once it is over.
    pub(crate) fn legal(&mut self, game: &Game) -> Option<Command> {
        game.first_awaited()?;
        let mut trial = Game { events: Vec::new(), ..game.clone() };
        std::iter::repeat_with(|| self.any(game)).find(|&command| trial.apply(command).is_ok())
    }

    /// A command that is often refused: stale, someone else's, out of its step, or with a wild target or amount.
    pub(crate) fn any(&mut self, game: &Game) -> Command {
        let (seat, other) = (self.seat(game), self.seat(game));
        match self.0.random_range(0..40) {
            0..4 => Command::Give { from: seat, to: other, amount: self.amount() },
            4..10 => Command::Propose { from: seat, to: other, bond: self.pick(&Bond::ALL) },
            10..12 => Command::Break { from: seat, with: other },
            12 => Command::StandBack { seat, back: !self.one_in(3) },
            13 if self.one_in(2) => Command::EndBattle,
            13..16 => Command::Default { decision: self.decision(game).id },
            16..19 if game.step() == Step::Battle => {
                let Decision { id, question, .. } = self.decision(game);
                let caller = if let Question::Rescue { exposed } = question { exposed } else { seat };
                Command::Withdraw { seat: if self.one_in(5) { seat } else { caller }, decision: id }
            }
            _ => {
                let Decision { id, seat: owner, question, .. } = self.decision(game);
                let question = if self.one_in(20) { self.question(other) } else { question };
                let answer = self.answer(game, owner, question);
                Command::Answer { seat: if self.one_in(20) { seat } else { owner }, decision: id, answer }
            }
        }
    }

    fn decision(&mut self, game: &Game) -> Decision {
        let open = game.decisions();
        if open.is_empty() || self.one_in(20) {
            let (id, seat) = (DecisionId(self.0.random_range(0..100)), self.seat(game));
            return Decision { id, seat, question: self.question(seat), sealed: None };
        }
        let awaited: Vec<_> = open.iter().copied().filter(Decision::is_awaited).collect();
        let among = if self.one_in(5) { open } else { &awaited };
        self.pick(among)
    }

    /// A question for each shape of answer.
    fn question(&mut self, seat: Seat) -> Question {
        use Question::{Bid, Call, Camp, Life, Order, Penal, Plan, Post, Rescue, Sentence, Verdict};
        let sentence = Sentence { deserter: seat, may_ask: true };
        let (rescue, verdict) = (Rescue { exposed: seat }, Verdict { prisoner: seat });
        self.pick(&[Post, Life, Bid, Plan, Order, sentence, Penal, Call, rescue, verdict, Camp])
    }

    fn answer(&mut self, game: &Game, seat: Seat, question: Question) -> Answer {
        let side = if game.seats().contains(seat) { game.members(game[seat].side()) } else { Seats::NONE };
        let compatriot = self.among(game, side);
        let bearing = Bearing { stance: self.pick(&Stance::ALL), toll: self.pick(&Toll::ALL) };
        match question {
            Question::Creation | Question::Post => Answer::Done,
            Question::Life => Answer::Life(self.life(game, compatriot)),
            Question::Loss { .. } if self.one_in(10) => Answer::Loss(Loss::BuyOff),
            Question::Loss { blow, .. } => Answer::Loss(self.pick(blow.losses())),
            Question::Bid => Answer::Bid(self.amount()),
            Question::Plan => {
                let fighters: Seats = side.iter().filter(|_| !self.one_in(4)).collect();
                let fighters = if self.one_in(10) { fighters.with(self.seat(game)) } else { fighters };
                Answer::Plan(Plan { fighters, deputy: self.one_in(2).then_some(compatriot) })
            }
            Question::Order if self.one_in(3) => Answer::Order(Order::Flee(self.pick(&Flight::ALL))),
            Question::Order => Answer::Order(Order::Fight(bearing)),
            Question::Sentence { .. } => Answer::Sentence(self.pick(&[
                Sentence::Shoot,
                Sentence::Ask(compatriot),
                Sentence::Camp,
                Sentence::Penal,
            ])),
            Question::Penal => Answer::Penal(bearing),
            Question::Call if self.one_in(8) => Answer::GiveUp,
            Question::Call => Answer::Call(compatriot),
            Question::Rescue { .. } => self.pick(&[Answer::Yes, Answer::No, Answer::Silence]),
            Question::Verdict { .. } if self.one_in(2) => Answer::Exchange(self.among(game, side & game.war.captured)),
            Question::Verdict { .. } => {
                let offer = Verdict::Offer(self.pick(&[Threat::Camp, Threat::Execution]));
                Answer::Verdict(self.pick(&[Verdict::Release, Verdict::Camp, offer, Verdict::Execution]))
            }
            Question::Offer { .. } if self.one_in(10) => Answer::Silence,
            Question::Offer { .. } => self.pick(&[Answer::Yes, Answer::No]),
            Question::Camp => Answer::Camp(self.pick(&Strain::ALL)),
            Question::Proposal { .. }
            | Question::Shoot { .. }
            | Question::Exchange { .. }
            | Question::Execution { .. } => self.pick(&[Answer::Yes, Answer::No]),
        }
    }

    fn life(&mut self, game: &Game, compatriot: Seat) -> LifeChoice {
        let (other, strain) = (self.seat(game), self.pick(&Strain::ALL));
        let aid = Aid { to: compatriot, need: self.pick(&Need::ALL) };
        let occupations = [
            None,
            Some(Occupation::Climb { victim: (!self.one_in(4)).then_some(other) }),
            Some(Occupation::Serve { employer: other }),
            Some(Occupation::Toil { strain }),
            Some(Occupation::Help { strain, aid: (!self.one_in(3)).then_some(aid) }),
            Some(Occupation::Soldier),
        ];
        let bonds = if self.one_in(10) { self.amount() } else { BOND_PRICE * self.pick(&[0, 0, 0, 0, 1, 2]) };
        LifeChoice { occupation: self.pick(&occupations), drink: self.one_in(6), care: self.one_in(4), bonds }
    }

    fn amount(&mut self) -> i32 {
        if self.one_in(10) {
            self.pick(&[i32::MIN, -5, 1000, i32::MAX - 2, i32::MAX])
        } else {
            self.0.random_range(0..8)
        }
    }

    fn seat(&mut self, game: &Game) -> Seat {
        self.among(game, game.seats())
    }

    /// Mostly one of `seats`; now and then another, which may not even be at the table.
    fn among(&mut self, game: &Game, seats: Seats) -> Seat {
        let stray = seats.is_empty() || self.one_in(20);
        self.pick(&if stray { Seat::first(game.seats().len() + 2).collect() } else { Vec::from(seats) })
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.random_range(0..options.len())]
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.0.random_ratio(1, times)
    }
}
