//! Campaigns played at random, for any test that needs a game to speak of.

use crate::{
    campaign::{
        Campaign, Deed, DeedKind, Forebear, Gender, Heir, Kinship, Lineage, Player, Quote, Role, Survivor, Table, Time,
        War,
    },
    rules::{BySide, Command, Event, Exit, Game, Monkey, Seat, Side, Step, Temperament},
    view::Scene,
};

const MEN: [&str; 5] = ["Илья", "Марк", "Пётр", "Ян", "Лев"];
const WOMEN: [&str; 5] = ["Анна", "Вера", "Ирма", "Нора", "Ада"];
const FAMILIES: [&str; 8] = ["Корн", "Ким", "Вейль", "Брандт", "Ланге", "Рук", "Тиль", "Моро"];
const ELDERS: [[&str; 5]; 2] = [["Осип", "Глеб", "Павел", "Савва", "Юрий"], ["Марта", "Ольга", "Лидия", "Эмма", "Зоя"]];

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

    /// Makes it a later generation. All but every seventh are heirs, each of the family with their own seat's number,
    /// and three in four pairs of parents have a deed between them.
    pub(crate) fn descended(mut self, generation: u16) -> Self {
        let seats = self.scene().game.seats();
        let quote = |text: &str| Quote { text: text.into(), author: None };
        for seat in seats.iter().filter(|seat| seat.index() % 7 != 6) {
            let kinship = [Kinship::Child, Kinship::Niece, Kinship::Pupil, Kinship::Survivor][seat.index() % 4];
            let keepsake = quote(["отцовские часы", "ключ от дома", "губная гармошка"][seat.index() % 3]);
            let line = (seat.index() % 5 != 4).then(|| quote("Яблони я так и не обрезал."));
            self.table()[seat].heir = Some(Box::new(Heir { family: seat, kinship, keepsake, line }));
        }
        let deed = |(one, other): (Seat, Seat)| {
            let kinds = [DeedKind::Rescued, DeedKind::Killed, DeedKind::Condemned];
            let turn = one.index() / 2 + other.index() / 2 + self.campaign.flavour as usize;
            let (by, to) = if turn.is_multiple_of(3) { (one, other) } else { (other, one) };
            Some(Deed { by, kind: *kinds.get(turn % 4)?, to })
        };
        let pairs = seats.iter().flat_map(|one| seats.iter().take(one.index()).map(move |other| (one, other)));
        self.campaign.lineage = Some(Box::new(Lineage {
            generation,
            war: Self::past_war(generation - 1),
            title: "Война за проливы".into(),
            winner: Some(Side::B),
            parents: seats.iter().map(|seat| Self::forebear(seat, generation - 1)).collect(),
            deeds: pairs.filter_map(deed).collect(),
        }));
        self
    }

    pub(crate) fn past_war(generation: u16) -> crate::campaign::CampaignId {
        format!("pastwar{}", char::from(b'a' + generation as u8)).parse().unwrap()
    }

    pub(crate) fn forebear(seat: Seat, generation: u16) -> Forebear {
        let (place, turn) = (seat.index(), seat.index() + usize::from(generation));
        let exits = [Some(Exit::Mad), Some(Exit::KilledInBattle), None, Some(Exit::Imprisoned), Some(Exit::Shot), None];
        let widow =
            Survivor {
                name: "Нора".into(), gender: Gender::Female, relation: "вдова".into(), authors: Vec::new()
            };
        Forebear {
            name: format!("{} {}", ELDERS[turn / 3 % 2][turn % 5], FAMILIES[(place + place / 10) % 8]),
            gender: [Gender::Male, Gender::Female][turn / 3 % 2],
            cases: None,
            side: Side::BOTH[(place + usize::from(turn % 11 == 0)) % 2],
            exit: exits[(place + usize::from(generation) * (1 + place / 6)) % 6],
            left_in: None,
            player: None,
            withheld: false,
            survivor: (place % 8 == 3).then_some(widow),
        }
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
