//! The scenario kit: a real game, driven by real commands, with scripted dice.
//!
//! Seats are plain numbers. Everyone starts with `PLAIN` stats, and the first seat of each side commands. A die that
//! the test does not script shows a face on which nothing happens; a scripted die that is never rolled fails the test.

use std::{collections::VecDeque, ops::Deref};

use super::*;

/// Wealth, health, empathy and sanity, as everywhere in these tests.
pub(super) const PLAIN: [i32; 4] = [10, 5, 5, 5];
pub(super) const FACES: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
pub(super) const CAREFULLY: Bearing = Bearing { stance: Stance::Careful, toll: Toll::Empathy };
pub(super) const HEROICALLY: Bearing = Bearing { stance: Stance::Heroic, toll: Toll::Empathy };
pub(super) const IDLING: LifeChoice = LifeChoice { occupation: None, drink: false, care: false, bonds: 0 };

pub(super) fn seat(number: u8) -> Seat {
    number.try_into().unwrap()
}

pub(super) fn seats(numbers: &[u8]) -> Seats {
    numbers.iter().copied().map(seat).collect()
}

pub(super) fn living_as(occupation: Occupation) -> LifeChoice {
    LifeChoice { occupation: Some(occupation), ..IDLING }
}

pub(super) fn climbing_over(victim: u8) -> LifeChoice {
    living_as(Occupation::Climb { victim: Some(seat(victim)) })
}

pub(super) fn plan(fighters: &[u8], deputy: Option<u8>) -> Answer {
    Answer::Plan(Plan { fighters: seats(fighters), deputy: deputy.map(seat) })
}

pub(super) fn flee(flight: Flight) -> Answer {
    Answer::Order(Order::Flee(flight))
}

pub(super) fn gift(from: u8, to: u8, amount: i32) -> Command {
    Command::Give { from: seat(from), to: seat(to), amount }
}

pub(super) fn proposal(from: u8, to: u8) -> Command {
    Command::Propose { from: seat(from), to: seat(to), bond: Bond::Love }
}

pub(super) fn parting(from: u8, with: u8) -> Command {
    Command::Break { from: seat(from), with: seat(with) }
}

#[derive(Clone)]
#[must_use]
pub(super) struct Scene {
    game: Game,
    script: VecDeque<u8>,
}

/// Setting the scene.
impl Scene {
    /// A table such as "AAB" at the opening of a step.
    pub(super) fn at(step: Step, table: &str) -> Self {
        let sides: Vec<_> = table.chars().map(|side| if side == 'A' { Side::A } else { Side::B }).collect();
        let game = Game::new(Seed([0; 32]), &Setup::new(sides.iter().copied())).unwrap();
        Self { game, script: VecDeque::new() }.afresh().reach(step).afresh()
    }

    /// Gives everyone plain stats again, and forgets the events so far.
    pub(super) fn afresh(mut self) -> Self {
        self.game.characters.iter_mut().for_each(|character| character.stats = Stats(PLAIN));
        self.game.events.clear();
        self
    }

    /// The two versions play alike until something that only one of them allows is done.
    pub(super) fn under(mut self, rules: Rules) -> Self {
        self.game.rules = rules;
        self
    }

    pub(super) fn with(mut self, number: u8, stat: Stat, value: i32) -> Self {
        self.game.character_mut(seat(number)).stats[stat] = value;
        self
    }

    pub(super) fn with_all(mut self, number: u8, stats: [i32; 4]) -> Self {
        self.game.character_mut(seat(number)).stats = Stats(stats);
        self
    }

    pub(super) fn soldier(mut self, number: u8) -> Self {
        self.game.character_mut(seat(number)).soldier = true;
        self
    }

    pub(super) fn gone(mut self, number: u8) -> Self {
        self.game.character_mut(seat(number)).exit = Some(Exit::Starved);
        self
    }

    /// A tie made before the war.
    pub(super) fn tied(mut self, from: u8, to: u8) -> Self {
        self.game.ties.standing.push(Tie { from: seat(from), to: seat(to), bond: Bond::Love, made: Part::Before });
        self
    }

    /// Scripts the next dice.
    pub(super) fn roll(mut self, dice: &[u8]) -> Self {
        self.script.extend(dice);
        self
    }
}

/// Playing it.
impl Scene {
    pub(super) fn act(mut self, command: Command) -> Self {
        let quiet = self.quiet_dice();
        let script = &mut self.game.dice.script;
        script.extend(self.script.drain(..).chain(quiet.iter().copied()));
        self.game.apply(command).unwrap();
        self.script = std::mem::take(&mut self.game.dice.script);
        assert!(!self.script.is_empty(), "the quiet dice ran out");
        self.script.truncate(self.script.len().saturating_sub(quiet.len()));
        self
    }

    fn quiet_dice(&self) -> Vec<u8> {
        match self.step() {
            Step::Election => {
                let descending = |side| (1..=10).rev().take(self.members(side).len());
                Side::BOTH.into_iter().flat_map(descending).chain([1]).collect()
            }
            step if step < Step::Election => vec![5; 64],
            _ => vec![10; 64],
        }
    }

    /// Answers the seat's oldest open decision.
    pub(super) fn answer(self, number: u8, answer: Answer) -> Self {
        let command = self.answering(number, answer);
        self.act(command)
    }

    pub(super) fn answering(&self, number: u8, answer: Answer) -> Command {
        let decision = self.oldest(number).id;
        Command::Answer { seat: seat(number), decision, answer }
    }

    pub(super) fn live(self, number: u8, choice: LifeChoice) -> Self {
        self.answer(number, Answer::Life(choice))
    }

    /// Answers the newest proposal made to the seat.
    pub(super) fn reply(self, number: u8, answer: Answer) -> Self {
        let decision = self.decisions().iter().rfind(|decision| decision.seat == seat(number)).unwrap().id;
        self.act(Command::Answer { seat: seat(number), decision, answer })
    }

    pub(super) fn silent(self, number: u8) -> Self {
        let decision = self.oldest(number).id;
        self.act(Command::Default { decision })
    }

    /// Lets the deadlines of this step pass.
    pub(super) fn close(mut self) -> Self {
        let step = self.step();
        while let Some(decision) = self.first_awaited().filter(|_| self.step() == step) {
            self = self.act(Command::Default { decision: decision.id });
        }
        self
    }

    /// Lets every deadline pass until the step opens, except that the commanders send everyone to fight.
    pub(super) fn reach(mut self, step: Step) -> Self {
        while self.step() < step {
            self = match self.first_awaited() {
                Some(Decision { question: Question::Plan, seat, .. }) => {
                    let fighters = self.members(self[seat].side());
                    self.answer(seat.number(), Answer::Plan(Plan { fighters, deputy: None }))
                }
                _ => self.close(),
            };
        }
        assert_eq!(self.step(), step, "the step passed at once");
        self
    }

    /// From Orders: all who were sent fight carefully and earn 5 Victory each; then these dice fall. A death takes
    /// a second die, for the enemy to blame; a wound takes its own die, and then that one.
    pub(super) fn fight(self, dice: &[u8]) -> Self {
        let victory = vec![5; self.decisions().len()];
        self.roll(&victory).roll(dice).close()
    }

    /// From Orders: these seats try to desert, and are caught.
    pub(super) fn caught(self, numbers: &[u8]) -> Self {
        numbers.iter().fold(self, |scene, &number| scene.roll(&[1]).answer(number, flee(Flight::Luck))).close()
    }
}

/// Looking at it.
impl Scene {
    pub(super) fn stats(&self, number: u8) -> [i32; 4] {
        self[seat(number)].stats.0
    }

    pub(super) fn stat(&self, number: u8, stat: Stat) -> i32 {
        self[seat(number)].stats[stat]
    }

    pub(super) fn exit(&self, number: u8) -> Option<Exit> {
        self[seat(number)].exit
    }

    pub(super) fn victories(&self) -> [i32; 2] {
        Side::BOTH.map(|side| self.victory()[side])
    }

    pub(super) fn commanders(&self) -> [Option<u8>; 2] {
        Side::BOTH.map(|side| self.war.commander[side].map(Seat::number))
    }

    pub(super) fn is_prisoner(&self, number: u8) -> bool {
        self.war.captured.contains(seat(number))
    }

    pub(super) fn was_in_the_rear(&self, number: u8) -> bool {
        self.facts().any(|fact| matches!(fact, Fact::Rear { seat, .. } if seat.number() == number))
    }

    pub(super) fn oldest(&self, number: u8) -> Decision {
        *self.decisions().iter().find(|decision| decision.seat == seat(number)).expect("the seat is asked nothing")
    }

    /// Every open decision, oldest first.
    pub(super) fn asked(&self) -> Vec<(u8, Question)> {
        self.decisions().iter().map(|decision| (decision.seat.number(), decision.question)).collect()
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.events.iter().map(|event| event.fact)
    }

    pub(super) fn saw(&self, fact: Fact) -> bool {
        self.facts().any(|seen| seen == fact)
    }

    /// Why the command is refused, if it is.
    pub(super) fn refusal(&self, command: Command) -> Option<Refusal> {
        self.game.clone().apply(command).err()
    }

    pub(super) fn refusal_of(&self, number: u8, answer: Answer) -> Option<Refusal> {
        self.refusal(self.answering(number, answer))
    }
}

impl Deref for Scene {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        assert!(self.script.is_empty() || std::thread::panicking(), "{:?} were never rolled", self.script);
    }
}
