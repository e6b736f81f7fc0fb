//! A player whose character is out moves to a free seat.

use super::{Campaign, Member, Player, Rebuff, Table, User};
use crate::rules::{Seat, Seats, Step, Temperament};

impl Table {
    /// Whether the player of one seat may ever move to the other, as the game stands.
    fn allows_move(&self, own: Seat, seat: Seat) -> Result<(), Rebuff> {
        let (old, new, step) = (&self.game[own], &self.game[seat], self.game.step());
        Rebuff::HeldASeat.unless(!old.in_play() && self[own].kin.is_none())?;
        // Until the peace a turncoat sees the secrets of the side that they began on.
        let same_side = old.side() == new.side() && (old.home == new.home || step >= Step::PostsWar);
        // The side is checked first, or the refusal would tell whether an enemy is alive.
        Rebuff::OwnSideOnly.unless(step < Step::Plan || same_side)?;
        Rebuff::SeatTaken.unless(new.in_play())
    }

    /// A move is announced, and would tell the enemy who has been shot and who has not.
    pub(super) fn require_move(&self, own: Seat, seat: Seat) -> Result<(), Rebuff> {
        self.allows_move(own, seat)?;
        Rebuff::SeatAfterBattle.unless(!self.game.is_veiled())
    }
}

impl Campaign {
    /// Where the player of this seat may move: now, or once the sides' preparations are no secret.
    pub(crate) fn second_seats(&self, own: Seat) -> Seats {
        let Some(table) = self.running_table() else { return Seats::NONE };
        (table.game.seats() - table.people()).filter(|seat| table.allows_move(own, seat).is_ok())
    }

    /// The seats that people have moved on from. Nobody else speaks for those characters.
    pub(super) fn outlived(&self) -> Seats {
        self.members.iter().flat_map(|member| member.former).collect()
    }

    /// Who is credited with a character: its player, or the one who has moved on from it.
    pub(crate) fn player_of(&self, seat: Seat) -> Option<&Member> {
        let now = self.table.as_ref()?[seat].user().and_then(|user| self.member(user));
        now.or_else(|| self.members.iter().find(|member| member.former.contains(seat)))
    }

    /// Every seat whose papers may hold this person's words.
    pub(crate) fn held_seats(&self, user: User) -> Seats {
        self.member(user).into_iter().flat_map(|member| member.former).chain(self.held_seat(user)).collect()
    }

    /// The old seat falls silent, and refusals follow the person both ways.
    pub(super) fn move_on(&mut self, user: User, to: Seat) {
        let Some((own, table)) = self.seat(user).zip(self.table.as_mut()) else { return };
        (table[own].player, table[own].missed) = (Player::Computer(Temperament::Idle), 0);
        table[to].refused = table[own].refused.without(to);
        for seat in table.game.seats().without(to) {
            if table.refuses(seat, own) {
                table[seat].refused.insert(to);
            }
        }
        self.member_mut(user).into_iter().for_each(|member| member.former.insert(own));
    }
}
