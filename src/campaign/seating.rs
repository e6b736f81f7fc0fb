//! Seats in a running game: naming a character, leaving, and taking over.

use super::{
    Campaign, Cases, Code, Gender, Notice, Phase, Place, Player, Rebuff, Table, Time, User,
    text::{Field, fold},
};
use crate::rules::{Seat, Seats, Step, Temperament};

/// Each is announced.
const RENAMINGS: u8 = 3;

impl Table {
    /// Whether a character other than this seat's bears the name.
    fn is_taken(&self, name: &str, seat: Seat) -> bool {
        let name = fold(name);
        self.game.seats().without(seat).iter().any(|other| fold(&self[other].name) == name)
    }
}

impl Campaign {
    pub(crate) fn name(&mut self, seat: Seat, typed: &str, gender: Gender) -> Result<(), Rebuff> {
        let (table, name) = (self.running()?, Field::Name.accept(typed)?);
        Rebuff::NameTaken.unless(!table.is_taken(&name, seat))?;
        let role = &mut table[seat];
        role.cases.take_if(|_| role.name != name || role.gender != gender);
        (role.name, role.gender) = (name, gender);
        self.show_names(Seats::NONE.with(seat));
        Ok(())
    }

    pub(crate) fn may_rename(&self) -> bool {
        self.phase() == Phase::Running && self.step() < Some(Step::Election)
    }

    pub(crate) fn count_renaming(&mut self, seat: Seat) -> Result<(), Rebuff> {
        Rebuff::NameIsFinal.unless(self.may_rename())?;
        let role = &mut self.running()?[seat];
        Rebuff::TooManyRenamings { limit: RENAMINGS }.unless(role.renamings < RENAMINGS)?;
        role.renamings += 1;
        Ok(())
    }

    pub(crate) fn set_cases(&mut self, seat: Seat, cases: Option<Cases>) -> Result<(), Rebuff> {
        self.running()?[seat].cases = cases;
        Ok(())
    }

    /// Somebody reads these names, so they no longer give way.
    pub(crate) fn show_names(&mut self, seats: Seats) {
        if let Some(table) = &mut self.table {
            table.unseen = table.unseen - seats;
        }
    }

    /// Tells nobody. A character passes to the computer, which does what silence would.
    pub(crate) fn leave(&mut self, user: User, now: Time) -> Result<(), Rebuff> {
        self.require_live()?;
        match self.place(user) {
            Some(Place::Seat(seat)) => self.reseat(seat, Player::Computer(Temperament::Idle), now),
            Some(Place::Waiting(_)) if self.is_host(user) => self.put(user, Place::Watching),
            Some(Place::Waiting(_) | Place::Watching) if !self.is_host(user) => self.strike(user),
            _ => return Err(Rebuff::NotPlaying),
        }
        Ok(())
    }

    /// The computer's seats that this person may take.
    pub(crate) fn vacancies(&self, user: User) -> Seats {
        let Some(table) = self.running_table() else { return Seats::NONE };
        let vacant = table.game.seats() - table.people() - self.outlived();
        vacant.filter(|seat| self.may_hold(user, seat).is_ok())
    }

    fn may_hold(&self, user: User, seat: Seat) -> Result<(), Rebuff> {
        match self.place(user) {
            Some(Place::Seat(own)) if own == seat => Err(Rebuff::Already),
            Some(Place::Left(own)) if own == seat => Ok(()),
            Some(Place::Seat(own)) => self.table.as_ref().ok_or(Rebuff::NotBegun)?.require_move(own, seat),
            Some(Place::Left(_)) => Err(Rebuff::HeldASeat),
            Some(Place::Removed) => Err(Rebuff::Removed),
            Some(Place::Waiting(_) | Place::Watching) | None => Ok(()),
        }
    }

    pub(crate) fn require_vacancy(&self, user: User, seat: Seat) -> Result<(), Rebuff> {
        self.require(Phase::Running)?;
        self.member(user).ok_or(Rebuff::NotYours)?;
        self.may_hold(user, seat)?;
        Rebuff::SeatTaken.unless(self.vacancies(user).contains(seat))
    }

    /// A member takes a seat from the computer.
    pub(crate) fn take_seat(&mut self, user: User, seat: Seat, now: Time) -> Result<(), Rebuff> {
        self.require_vacancy(user, seat)?;
        self.news.notices.push(Notice::SeatTaken { seat, by: user, from: None });
        self.reseat(seat, Player::Person(user), now);
        Ok(())
    }

    /// A newcomer follows the link that the host made for a seat.
    pub(crate) fn inherit_seat(&mut self, user: User, name: &str, code: Code, now: Time) -> Result<(), Rebuff> {
        let table = self.running()?;
        let seat = table.game.seats().iter().find(|&seat| table[seat].handover == Some(code)).ok_or(Rebuff::BadLink)?;
        let from = table[seat].user();
        self.may_hold(user, seat)?;
        self.admit(user, name)?;
        self.news.notices.push(Notice::SeatTaken { seat, by: user, from });
        self.reseat(seat, Player::Person(user), now);
        Ok(())
    }

    pub(super) fn reseat(&mut self, seat: Seat, player: Player, now: Time) {
        let Some(table) = &mut self.table else { return };
        let role = &mut table[seat];
        let former = role.user();
        (role.player, role.missed) = (player, 0);
        role.refused = Seats::NONE;
        // The host's link waits for a person.
        role.handover.take_if(|_| matches!(player, Player::Person(_)));
        table.reopened = table.reopened.without(seat);
        table.submitted = table.submitted.without(seat);
        table.unseen = table.unseen.without(seat);
        if table.game.step() == Step::Creation
            && table[seat].user().is_some()
            && table.decisions_of(seat).next().is_none()
        {
            table.reopened.insert(seat);
        }
        if let Some(former) = former {
            self.put(former, Place::Left(seat));
        }
        if let Player::Person(user) = player {
            self.move_on(user, seat);
            self.put(user, Place::Seat(seat));
            self.news.resend.insert(seat);
        }
        self.advance(now);
    }

    /// The seat that a person holds, or once held.
    pub(crate) fn held_seat(&self, user: User) -> Option<Seat> {
        if let Place::Seat(seat) | Place::Left(seat) = self.place(user)? { Some(seat) } else { None }
    }

    /// Keeps nothing of a person. Their character passes to the computer.
    pub(crate) fn forget(&mut self, user: User, now: Time) {
        if let Some(seat) = self.seat(user) {
            self.reseat(seat, Player::Computer(Temperament::Idle), now);
        }
        self.strike(user);
    }

    fn strike(&mut self, user: User) {
        self.members.retain(|member| member.user != user);
        self.statuses.retain(|&chat| chat != user.chat());
        self.chair.strike(user);
    }
}
