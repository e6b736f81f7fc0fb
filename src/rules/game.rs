//! One game's state, and the commands that change it.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{
    Answer, BySide, Character, Command, Decision, DecisionId, Event, Fact, Question, Refusal, Rules, SIDE_LIMIT, Seat,
    Seats, Seed, Setup, Side, Stats, Step, Temperament, command::require, dice::Dice, life::Prospects, loss::Lot,
    secrecy::Veil, ties::Ties, war::WarState,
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
