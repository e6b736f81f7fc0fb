//! A game under way, with the names and the language to speak of it in.

use super::{Html, Named, Words};
use crate::{
    campaign::{Campaign, Gender, Table},
    rules::{Game, Seat, Seats, Side},
};

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) campaign: &'a Campaign,
    pub(crate) table: &'a Table,
    pub(crate) game: &'a Game,
    pub(crate) words: Words,
}

impl<'a> Scene<'a> {
    /// None for a lobby.
    pub(crate) fn of(campaign: &'a Campaign) -> Option<Self> {
        let table = campaign.table.as_ref()?;
        Some(Self { campaign, table, game: &table.game, words: Words::of(campaign.language) })
    }

    pub(crate) fn name(self, seat: Seat) -> &'a str {
        &self.table[seat].name
    }

    /// Who writes and is written to at a seat, as everyone may know it.
    pub(crate) fn writer(self, seat: Seat) -> Named {
        self.table[seat].known_kin().map_or_else(|| self.who(seat), |kin| self.kin(kin))
    }

    pub(crate) fn writer_gender(self, seat: Seat) -> Gender {
        self.table[seat].known_kin().map_or(self.gender(seat), |kin| kin.gender)
    }

    /// Who wrote there when an edition went out.
    pub(crate) fn writer_of(self, seat: Seat, edition: Option<u16>) -> Named {
        self.table[seat].kin_at(edition).map_or_else(|| self.who(seat), |kin| self.kin(kin))
    }

    /// A character whose player has moved to another seat is still that player's.
    pub(crate) fn is_computers(self, seat: Seat) -> bool {
        self.table[seat].user().is_none() && self.campaign.player_of(seat).is_none()
    }

    pub(crate) fn gender(self, seat: Seat) -> Gender {
        self.table[seat].gender
    }

    pub(crate) fn side_name(self, side: Side) -> &'a str {
        &self.campaign.war.sides[side]
    }

    /// «А, Б и В», in whichever case a message asks for.
    pub(crate) fn who(self, seats: impl Into<Seats>) -> Named {
        Named::people(self.campaign.language, seats.into().iter().map(|seat| &self.table[seat]))
    }

    pub(crate) fn side(self, side: Side) -> Named {
        Named::side(self.campaign, side)
    }

    /// With commas between.
    pub(crate) fn names(self, seats: Seats) -> Html {
        Html::join(seats.iter().map(|seat| Html::escape(self.name(seat))), ", ")
    }
}
