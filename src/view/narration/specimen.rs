//! Campaigns played at random, for any test that needs a game to speak of.

use crate::{
    campaign::{Campaign, Gender, Player, Role, Table, Time, War},
    rules::{BySide, Command, Event, Game, Monkey, Seat, Step, Temperament},
    view::Scene,
};

const MEN: [&str; 5] = ["Илья", "Марк", "Пётр", "Ян", "Лев"];
const WOMEN: [&str; 5] = ["Анна", "Вера", "Ирма", "Нора", "Ада"];
const FAMILIES: [&str; 8] = ["Корн", "Ким", "Вейль", "Брандт", "Ланге", "Рук", "Тиль", "Моро"];

pub(crate) struct Specimen {
    pub(crate) campaign: Campaign,
    /// Every event so far, secret ones included.
    pub(crate) history: Vec<Event>,
    pub(crate) log: Vec<Command>,
    monkey: Monkey,
}

impl Specimen {
    /// A random table at Creation. Computers hold all seats; even ones are men, odd ones women.
    pub(crate) fn new(seed: u32) -> Self {
        Self::around(Monkey::new(seed.into()).table(), seed)
    }

    pub(crate) fn finished(seed: u32) -> Self {
        Self::new(seed).until(Step::Over)
    }

    /// The same for a game that has just been made.
    pub(crate) fn around(mut game: Game, seed: u32) -> Self {
        let history = game.drain_events().collect();
        let roles = (0..game.seats().len()).map(|seat| {
            let (gender, names) = [(Gender::Male, MEN), (Gender::Female, WOMEN)][seat % 2];
            let name = format!("{} {}", names[seat / 2 % 5], FAMILIES[(seat + seat / 10) % 8]);
            Role::new(name, gender, Player::Computer(Temperament::Idle))
        });
        let war = War {
            title: "Война за перевал".into(), sides: BySide { a: "Север".into(), b: "Приморье".into() }
        };
        let (id, code) = ("specimen".parse().unwrap(), "specimenspecimen".parse().unwrap());
        let mut campaign = Campaign::open(id, code, seed, war, 0, Time(0));
        campaign.table = Some(Table::new(game.clone(), roles.collect()));
        Self { campaign, history, log: Vec::new(), monkey: Monkey::new(!u64::from(seed)) }
    }

    /// Plays on until the game is in `step`, or past it if nobody had anything to decide there.
    pub(crate) fn until(mut self, step: Step) -> Self {
        while self.scene().game.step() < step {
            self.play();
        }
        self
    }

    /// Plays to the end as these temperaments would.
    pub(crate) fn played_by(mut self, temperament: impl Fn(Seat) -> Temperament) -> Self {
        let table = self.campaign.table.as_mut().unwrap();
        while let Some(decision) = table.game.first_awaited() {
            let (step, command) = (table.game.step(), temperament(decision.seat).act(&table.game, decision));
            table.game.apply(command).unwrap();
            self.log.push(command);
            self.history.extend(table.take_events(step));
        }
        self
    }

    /// Plays one command of an unfinished game, and gives its events.
    pub(crate) fn play(&mut self) -> &[Event] {
        let (table, told) = (self.campaign.table.as_mut().unwrap(), self.history.len());
        let step = table.game.step();
        assert_ne!(step, Step::Over);
        loop {
            let command = self.monkey.any(&table.game);
            if table.game.apply(command).is_ok() {
                self.log.push(command);
                self.history.extend(table.take_events(step));
                return &self.history[told..];
            }
        }
    }

    pub(crate) fn table(&mut self) -> &mut Table {
        self.campaign.table.as_mut().unwrap()
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene::of(&self.campaign).unwrap()
    }
}
