//! The lobby: joining, picking sides, filling them with computers, and beginning.

use super::{
    Campaign, DAY, Gender, HOUR, Member, Phase, Place, Player, Rebuff, Role, Table, Time, User, table::ABSENCE,
    text::fold,
};
use crate::rules::{BySide, Game, SIDE_LIMIT, Seat, Seed, Setup, Side, Temperament};

const TABLE_LIMIT: usize = 2 * SIDE_LIMIT;

/// A character's ready-made name.
pub(crate) struct Persona {
    pub(crate) name: String,
    pub(crate) gender: Gender,
}

impl Campaign {
    /// The people in the lobby who have picked this side, or who have picked none.
    pub(crate) fn waiting(&self, side: Option<Side>) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.place == Place::Waiting(side))
    }

    pub(crate) fn players(&self) -> usize {
        self.members.iter().filter(|member| member.plays()).count()
    }

    /// Whether this is a lobby that holds players.
    pub(crate) fn is_gathering(&self) -> bool {
        self.phase() == Phase::Lobby && self.players() > 0
    }

    /// Whether this person may take the lobby's group for another game, without being its admin.
    pub(crate) fn yields_to(&self, user: User, now: Time) -> bool {
        // The last sign of life is known only to the hour.
        self.is_host(user) || now - self.touched >= DAY + HOUR
    }

    /// Seats a person in the lobby. A computer gives up its place if there is no other.
    pub(crate) fn join(&mut self, user: User, name: &str) -> Result<(), Rebuff> {
        self.require(Phase::Lobby)?;
        match self.place(user) {
            Some(Place::Waiting(_)) => return Ok(()),
            Some(Place::Removed) => return Err(Rebuff::Removed),
            _ => {}
        }
        Rebuff::TableFull { limit: TABLE_LIMIT }.unless(self.players() < TABLE_LIMIT)?;
        self.admit(user, name)?;
        self.put(user, Place::Waiting(None));
        self.come_home(user)
    }

    pub(crate) fn pick_side(&mut self, user: User, side: Option<Side>) -> Result<(), Rebuff> {
        self.require(Phase::Lobby)?;
        let Some(Place::Waiting(old)) = self.place(user) else { return Err(Rebuff::NotPlaying) };
        Rebuff::Already.unless(old != side)?;
        Rebuff::SideFull { limit: SIDE_LIMIT }.unless(side.is_none() || self.waiting(side).count() < SIDE_LIMIT)?;
        self.put(user, Place::Waiting(side));
        Ok(())
    }

    pub(super) fn put(&mut self, user: User, place: Place) {
        if let Some(member) = self.member_mut(user) {
            member.place = place;
        }
    }

    pub(crate) fn entitle(&mut self, title: String) -> Result<(), Rebuff> {
        self.require(Phase::Lobby)?;
        self.war.title = title;
        Ok(())
    }

    pub(crate) fn name_side(&mut self, side: Side, name: String) -> Result<(), Rebuff> {
        self.require(Phase::Lobby)?;
        Rebuff::NameTaken.unless(fold(&name) != fold(&self.war.sides[side.enemy()]))?;
        self.war.sides[side] = name;
        Ok(())
    }

    /// Copies the settings of an earlier campaign.
    pub(crate) fn take_after(&mut self, earlier: &Self) {
        (self.war, self.century, self.pace) = (earlier.war.clone(), earlier.century, earlier.pace.clone());
        (self.language, self.muster, self.people_first) = (earlier.language, earlier.muster, earlier.people_first);
        self.silent_computers = earlier.silent_computers;
        self.results_only = earlier.results_only;
        self.reviews_sheets = earlier.reviews_sheets;
    }

    /// Who would sit on which side, were the game to begin now. Those who picked no side even the sides out.
    fn lineup(&self) -> BySide<Vec<User>> {
        let mut sides = BySide::from_fn(|side| self.waiting(Some(side)).map(|member| member.user).collect::<Vec<_>>());
        for member in self.waiting(None) {
            let side = if sides.b.len() < sides.a.len() { Side::B } else { Side::A };
            sides[side].push(member.user);
        }
        sides
    }

    /// How many characters each side would have, computers included.
    pub(crate) fn strength(&self) -> BySide<usize> {
        let people = self.lineup();
        BySide::from_fn(|side| people[side].len().max(self.muster))
    }

    /// How many of them the computer would play.
    pub(crate) fn computers(&self) -> BySide<usize> {
        let people = self.lineup();
        BySide::from_fn(|side| self.muster.saturating_sub(people[side].len()))
    }

    /// Has computers fill each side up to `muster`, or without one up to the larger side.
    pub(crate) fn fill(&mut self, muster: Option<usize>) -> Result<(), Rebuff> {
        self.require(Phase::Lobby)?;
        let BySide { a, b } = self.strength();
        let muster = muster.unwrap_or(a.max(b).max(1));
        Rebuff::SideFull { limit: SIDE_LIMIT }.unless(muster <= SIDE_LIMIT)?;
        self.muster = muster;
        Ok(())
    }

    /// `persona` names the characters until their players do.
    pub(crate) fn begin(
        &mut self,
        seed: Seed,
        mut persona: impl FnMut(Side) -> Persona,
        now: Time,
    ) -> Result<(), Rebuff> {
        self.require(Phase::Lobby)?;
        let (people, strength) = (self.lineup(), self.strength());
        Rebuff::NoPeople.unless(people.a.len() + people.b.len() > 0)?;
        Rebuff::OneSided.unless(strength.a > 0 && strength.b > 0)?;

        let temperaments = [Temperament::Hawk, Temperament::Dove, Temperament::Schemer];
        let mut seats = Vec::new();
        for side in Side::BOTH {
            let computers = temperaments.into_iter().cycle().skip((self.flavour as usize >> (8 * side as usize)) % 3);
            let players = people[side].iter().copied().map(Player::Person).chain(computers.map(Player::Computer));
            seats.extend(players.take(strength[side]).map(|player| (side, player)));
        }
        let mut game = Game::new(seed, &Setup::new(seats.iter().map(|&(side, _)| side)))?;
        self.news.events.extend(game.drain_events());
        let mut roles = Vec::new();
        for (seat, (side, player)) in Seat::first(seats.len()).zip(seats) {
            let persona = persona(side);
            let mut role = Role::new(persona.name, persona.gender, player);
            if let Player::Person(user) = player {
                self.put(user, Place::Seat(seat));
                if self.member(user).is_some_and(|member| member.unreachable) {
                    role.missed = ABSENCE;
                }
            }
            roles.push(role);
        }
        self.table = Some(Table { unseen: game.seats(), ..Table::new(game, roles) });
        self.touched = now;
        self.chair.arrivals = None;
        self.repeat_doubts();
        self.advance(now);
        Ok(())
    }
}
