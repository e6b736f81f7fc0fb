//! One game's state, and the flow from a command to the next open decisions.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{
    Answer, BySide, Character, Command, Decision, DecisionId, Event, Fact, Question, Refusal, Rules, SIDE_LIMIT, Seat,
    Seats, Seed, Setup, Side, Stats, Step, Temperament, Verdict, command::require, dice::Dice, life::Prospects,
    loss::Lot, secrecy::Veil, ties::Ties, war::WarState,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub(super) rules: Rules,
    pub(super) dice: Dice,
    pub(super) step: Step,
    pub(super) characters: Vec<Character>,
    /// Oldest first.
    pub(super) decisions: Vec<Decision>,
    pub(super) next_decision: BySide<u32>,
    pub(super) prospects: Prospects,
    pub(super) ties: Ties,
    /// Rolls that wait for the others' choices.
    pub(super) lots: Vec<Lot>,
    pub(super) war: WarState,
    pub(super) veil: Option<Veil>,
    #[serde(skip)]
    pub(super) events: Vec<Event>,
}

impl Game {
    /// Rolls a character for each seat, on the side given for it, and opens Creation.
    pub(crate) fn new(seed: Seed, setup: &Setup) -> Result<Self, Refusal> {
        let Setup { rules, seats: ref sides } = *setup;
        let manned = |side| (1..=SIDE_LIMIT).contains(&sides.iter().filter(|&&other| other == side).count());
        require(Side::BOTH.into_iter().all(manned), Refusal::BadTable)?;
        let mut game = Self {
            rules,
            dice: Dice::new(seed),
            step: Step::Creation,
            characters: Vec::with_capacity(sides.len()),
            decisions: Vec::with_capacity(sides.len()),
            next_decision: BySide { a: 0, b: 1 },
            prospects: Prospects::default(),
            ties: Ties::default(),
            lots: Vec::new(),
            war: WarState::default(),
            veil: None,
            events: Vec::new(),
        };
        game.open(Step::Creation);
        for (seat, &side) in Seat::first(sides.len()).zip(sides) {
            let wealth_dice = [game.dice.d10(), game.dice.d10()];
            let rolled = [wealth_dice[0] + wealth_dice[1], game.dice.d10(), game.dice.d10(), game.dice.d10()];
            let stats = Stats(rolled.map(i32::from));
            game.characters.push(Character::new(side, stats));
            game.announce(Fact::Born { seat, side, wealth_dice, stats });
            game.ask(seat, Question::Creation);
        }
        Ok(game)
    }

    /// Plays a log from the start. The game keeps every event; a refusal comes with its command's place in the log.
    pub(crate) fn replay(seed: Seed, setup: &Setup, log: &[Command]) -> Result<Self, (usize, Refusal)> {
        let mut game = Self::new(seed, setup).map_err(|refusal| (0, refusal))?;
        for (place, &command) in log.iter().enumerate() {
            game.apply(command).map_err(|refusal| (place, refusal))?;
        }
        Ok(game)
    }

    /// A refused command changes nothing.
    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Answer { seat, decision, answer } => {
                let decision = self.decision(decision).ok_or(Refusal::NotOpen)?;
                require(decision.seat == seat, Refusal::NotYours)?;
                self.allows(decision, answer)?;
                self.carry_out(decision, answer);
            }
            Command::Default { decision } => {
                let decision = self.decision(decision).filter(Decision::is_awaited).ok_or(Refusal::NotOpen)?;
                self.carry_out(decision, self.default_answer(decision));
            }
            Command::EndBattle => self.end_battle()?,
            Command::Give { from, to, amount } => self.give(from, to, amount)?,
            Command::Propose { from, to, bond } => self.propose(from, to, bond)?,
            Command::Break { from, with } => self.break_tie(from, with)?,
            Command::StandBack { seat, back } => self.stand_back(seat, back)?,
            Command::Withdraw { seat, decision } => {
                let call = self.call_to_withdraw(seat).filter(|call| call.id == decision).ok_or(Refusal::NotOpen)?;
                self.carry_out(call, Answer::Silence);
            }
        }
        self.flow();
        Ok(())
    }

    /// What a missed deadline does.
    pub(crate) fn default_answer(&self, decision: Decision) -> Answer {
        if self.runs_out(decision) { Answer::Silence } else { Temperament::Idle.answer(self, decision) }
    }

    /// Goes on to the next moment at which somebody must decide.
    fn flow(&mut self) {
        self.review();
        while self.step != Step::Over && !self.decisions.iter().any(Decision::is_awaited) {
            self.close_step();
            self.review();
        }
    }

    /// A death out of a clear sky, which no log can replay.
    #[cfg(test)]
    pub(crate) fn strike_down(&mut self, seat: Seat) {
        self.change(seat, super::Stat::Health, -100);
        self.settle();
        self.flow();
    }

    /// Hands over the events since the last call.
    pub(crate) fn drain_events(&mut self) -> std::vec::Drain<'_, Event> {
        self.events.drain(..)
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn step(&self) -> Step {
        self.step
    }

    /// Secret until the game is over; its hash is not.
    pub(crate) fn seed(&self) -> Seed {
        self.dice.seed
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup { rules: self.rules, seats: self.characters.iter().map(|character| character.home).collect() }
    }

    pub(crate) fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    pub(crate) fn decision(&self, id: DecisionId) -> Option<Decision> {
        self.decisions.iter().find(|decision| decision.id == id).copied()
    }

    /// The oldest unanswered decision of the first seat that has one. There is none only once the game is over.
    pub(crate) fn first_awaited(&self) -> Option<Decision> {
        self.decisions.iter().filter(|decision| decision.is_awaited()).min_by_key(|decision| decision.seat).copied()
    }

    pub(crate) fn seats(&self) -> Seats {
        Seat::first(self.characters.len()).collect()
    }

    pub(crate) fn in_play(&self) -> Seats {
        self.seats_where(Character::in_play)
    }

    /// Those in play on a side today.
    pub(crate) fn members(&self, side: Side) -> Seats {
        self.seats_where(|character| character.in_play() && character.side() == side)
    }

    pub(crate) fn compatriots(&self, seat: Seat) -> Seats {
        self.members(self[seat].side()).without(seat)
    }

    pub(crate) fn victory(&self) -> BySide<i32> {
        self.war.victory
    }

    pub(super) fn seats_where(&self, fits: impl Fn(&Character) -> bool) -> Seats {
        let seated = Seat::first(self.characters.len()).zip(&self.characters);
        seated.filter(|(_, character)| fits(character)).map(|(seat, _)| seat).collect()
    }

    pub(super) fn character_mut(&mut self, seat: Seat) -> &mut Character {
        &mut self.characters[seat.index()]
    }

    pub(super) fn ask(&mut self, seat: Seat, question: Question) {
        let side = self[seat].home;
        self.decisions.push(Decision { id: DecisionId(self.next_decision[side]), seat, question, sealed: None });
        self.next_decision[side] += 2;
    }

    pub(super) fn ask_all(&mut self, seats: Seats, question: Question) {
        for seat in seats {
            self.ask(seat, question);
        }
    }

    /// Whether `answer` is one of the decision's options as things stand.
    pub(crate) fn allows(&self, decision: Decision, answer: Answer) -> Result<(), Refusal> {
        let seat = decision.seat;
        match (decision.question, answer) {
            (Question::Life, Answer::Life(choice)) => self.allows_life(seat, choice),
            (Question::Loss { blow, .. }, Answer::Loss(loss)) => self.allows_loss(seat, blow, loss),
            (Question::Bid, Answer::Bid(bid)) => self.allows_bid(seat, bid),
            (Question::Plan, Answer::Plan(plan)) => self.allows_plan(seat, plan),
            (Question::Order, Answer::Order(order)) => self.allows_order(seat, order),
            (Question::Sentence { may_ask, .. }, Answer::Sentence(sentence)) => {
                self.allows_sentence(seat, may_ask, sentence)
            }
            (Question::Call, Answer::Call(comrade)) => {
                require(self.callable(seat).contains(comrade), Refusal::BadTarget)
            }
            (Question::Verdict { prisoner }, Answer::Verdict(Verdict::Offer(_))) => {
                require(self.may_offer(prisoner), Refusal::NotAnOption)
            }
            (Question::Verdict { prisoner }, Answer::Exchange(asked)) => {
                require(self.exchangeable_for(prisoner).contains(asked), Refusal::BadTarget)
            }
            (Question::Creation | Question::Post, Answer::Done)
            | (Question::Penal, Answer::Penal(_))
            | (Question::Call, Answer::GiveUp)
            | (Question::Rescue { .. }, Answer::Silence)
            | (Question::Verdict { .. }, Answer::Verdict(_))
            | (Question::Camp, Answer::Camp(_))
            | (
                Question::Proposal { .. }
                | Question::Shoot { .. }
                | Question::Rescue { .. }
                | Question::Offer { .. }
                | Question::Execution { .. }
                | Question::Exchange { .. },
                Answer::Yes | Answer::No,
            ) => Ok(()),
            _ => Err(Refusal::NotAnOption),
        }
    }

    fn carry_out(&mut self, decision: Decision, answer: Answer) {
        let seat = decision.seat;
        if decision.question.is_sealed() {
            self.decisions.iter_mut().filter(|open| open.id == decision.id).for_each(|open| open.sealed = Some(answer));
            return;
        }
        if let (Question::Verdict { prisoner }, Answer::Exchange(asked)) = (decision.question, answer) {
            return self.propose_exchange(seat, prisoner, asked);
        }
        self.decisions.retain(|open| open.id != decision.id);
        match (decision.question, answer) {
            (Question::Proposal { from, bond }, Answer::Yes) => self.accept(from, seat, bond),
            (Question::Proposal { from, .. }, _) => self.announce(Fact::Declined { from, to: seat }),
            (_, Answer::Loss(loss)) => self.choose_loss(seat, loss),
            (_, Answer::Plan(plan)) => self.adopt_plan(seat, plan),
            (Question::Sentence { deserter, .. }, Answer::Sentence(sentence)) => {
                self.sentence(Some(seat), deserter, sentence);
            }
            (Question::Shoot { deserter }, Answer::Yes) => self.shoot(seat, deserter),
            (Question::Shoot { deserter }, _) => self.decline_to_shoot(seat, deserter),
            (_, Answer::Penal(bearing)) => self.take_up_arms(seat, bearing),
            (_, Answer::Call(comrade)) => self.call(seat, comrade),
            (_, Answer::GiveUp) => self.roll_unrescued(Seats::NONE.with(seat)),
            (Question::Rescue { exposed }, Answer::Yes) => self.rescue(seat, exposed),
            (Question::Rescue { exposed }, Answer::No) => self.forsake(seat, exposed),
            (Question::Rescue { exposed }, _) => self.announce(Fact::Unanswered { exposed, comrade: seat }),
            (Question::Verdict { prisoner }, Answer::Verdict(verdict)) => self.judge(Some(seat), prisoner, verdict),
            (Question::Offer { .. }, Answer::Yes) => self.turn_coat(seat),
            (Question::Offer { .. }, Answer::Silence) => self.reopen_verdict(seat),
            (Question::Offer { threat }, _) => self.stand_firm(seat, threat),
            (_, Answer::Camp(strain)) => self.intern(seat, strain),
            (Question::Execution { prisoner }, Answer::Yes) => self.join_execution(seat, prisoner),
            (Question::Execution { prisoner }, _) => self.announce(Fact::Abstained { seat, prisoner }),
            (Question::Exchange { from, offered, asked }, Answer::Yes) => {
                self.exchange([(from, offered), (seat, asked)])
            }
            (Question::Exchange { from, offered, asked }, _) => {
                self.announce(Fact::ExchangeRefused { from, offered, asked });
            }
            _ => {}
        }
    }

    /// Brings the open decisions in line with what has just happened: drops those that have lost their point, and
    /// opens what takes their place.
    fn review(&mut self) {
        loop {
            self.pass_command();
            while let Some(place) = self.decisions.iter().position(|&decision| !self.stands(decision)) {
                let lapsed = self.decisions.remove(place);
                match lapsed.question {
                    Question::Sentence { deserter, may_ask } => self.put_on_trial(deserter, may_ask),
                    Question::Shoot { deserter } => self.put_on_trial(deserter, true),
                    Question::Verdict { prisoner } => self.bring_to_judgement(prisoner),
                    _ => {}
                }
            }
            let stranded = self.press_rescues();
            if stranded.is_empty() {
                return;
            }
            self.roll_unrescued(stranded);
        }
    }

    fn stands(&self, Decision { seat, question, .. }: Decision) -> bool {
        let in_play = |seat: Seat| self[seat].in_play();
        match question {
            Question::Creation | Question::Post => true,
            _ if !in_play(seat) => false,
            Question::Proposal { from: other, .. } | Question::Shoot { deserter: other } => in_play(other),
            Question::Sentence { deserter: accused, .. } | Question::Verdict { prisoner: accused } => {
                in_play(accused) && self.commands(seat)
            }
            Question::Exchange { from, offered, asked } => self.judges(from, offered) && self.judges(seat, asked),
            Question::Call => self.is_exposed(seat) && !self.callable(seat).is_empty(),
            Question::Rescue { exposed } => self.is_exposed(exposed) && self.comrades(exposed).contains(seat),
            _ => true,
        }
    }

    fn close_step(&mut self) {
        let next = match self.step {
            Step::Creation => Step::LifeBefore,
            Step::LifeBefore => self.then(Self::live, Step::Fortune),
            Step::Fortune => self.then(Self::apply_fortunes, Step::PostsBefore),
            Step::PostsBefore => Step::Election,
            Step::Election => self.then(Self::elect, Step::Plan),
            Step::Plan => Step::Orders,
            Step::Orders => self.then(Self::carry_out_orders, Step::Tribunal),
            Step::Tribunal => Step::Battle,
            Step::Battle => self.then(Self::pay_the_cost, Step::Rear),
            Step::Rear => self.then(Self::apply_hardships, Step::Prisoners),
            Step::Prisoners => Step::PostsWar,
            Step::PostsWar => Step::LifeAfter,
            Step::LifeAfter => self.then(Self::live, Step::Aftermath),
            Step::Aftermath => Step::PostsAfter,
            Step::PostsAfter | Step::Over => Step::Over,
        };
        self.decisions.clear();
        self.open(next);
    }

    fn then(&mut self, resolve: fn(&mut Self), next: Step) -> Step {
        resolve(self);
        next
    }

    fn open(&mut self, step: Step) {
        self.step = step;
        if step == Step::Battle {
            self.veil = None;
        }
        self.tell_both_sides(Fact::Opened { step });
        match step {
            Step::Creation | Step::Over => {}
            Step::LifeBefore => self.open_life(),
            Step::Fortune => self.draw_fortunes(),
            Step::PostsBefore | Step::PostsAfter => self.open_posts(),
            Step::Election => self.ask_all(self.in_play(), Question::Bid),
            Step::Plan => self.open_plans(),
            Step::Orders => self.ask_all(self.war.sent, Question::Order),
            Step::Tribunal => self.open_tribunal(),
            Step::Battle => self.fight(),
            Step::Rear => self.draw_hardships(),
            Step::Prisoners => self.open_verdicts(),
            Step::PostsWar => {
                self.announce(Fact::WarEnded { victory: self.war.victory, winner: self.winner() });
                self.open_posts();
            }
            Step::LifeAfter => {
                self.pay_debts();
                self.open_life();
            }
            Step::Aftermath => self.face_the_aftermath(),
        }
    }

    fn open_posts(&mut self) {
        self.cherish();
        self.ask_all(self.seats(), Question::Post);
    }

    /// The sealed answers of this step, by seat.
    pub(super) fn unseal(&mut self) -> Vec<(Seat, Answer)> {
        self.decisions.drain(..).filter_map(|decision| Some((decision.seat, decision.sealed?))).collect()
    }
}

impl Index<Seat> for Game {
    type Output = Character;

    fn index(&self, seat: Seat) -> &Character {
        &self.characters[seat.index()]
    }
}
