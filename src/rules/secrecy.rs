//! Who sees what. Everything shown to anyone passes through here.

use serde::{Deserialize, Serialize};

use super::{BySide, Event, Exit, Fact, Game, Seat, Seats, Side, Stats, Step, Tie};

/// Who is looking: a side, or someone on neither. A turncoat keeps looking from the side they began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewer {
    Public,
    Side(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secrecy {
    None,
    /// Kept within one side until the battle is rolled.
    UntilBattle(Side),
    /// Known to both sides, and to nobody else until the battle is rolled.
    SidesUntilBattle,
    /// Kept within one side until the war ends.
    UntilPeace(Side),
}

impl Secrecy {
    /// Whether the viewer may know it once the game has reached `step`.
    pub(crate) fn admits(self, viewer: Viewer, step: Step) -> bool {
        match self {
            Self::None => true,
            Self::UntilBattle(side) => step >= Step::Battle || viewer == Viewer::Side(side),
            Self::SidesUntilBattle => step >= Step::Battle || viewer != Viewer::Public,
            Self::UntilPeace(side) => step >= Step::PostsWar || viewer == Viewer::Side(side),
        }
    }
}

/// A character as a viewer may know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub(crate) stats: Stats,
    pub(crate) exit: Option<Exit>,
    pub(crate) commands: bool,
}

/// The table as it stood when the commanders began to plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Veil {
    sheets: Vec<Sheet>,
    ties: Vec<Tie>,
}

impl Game {
    pub(crate) fn viewer(&self, seat: Seat) -> Viewer {
        Viewer::Side(self[seat].home)
    }

    /// Whether the sides are now preparing out of each other's sight.
    pub(crate) fn is_veiled(&self) -> bool {
        self.veil.is_some()
    }

    pub(crate) fn may_see(&self, viewer: Viewer, event: &Event) -> bool {
        event.secrecy.admits(viewer, self.step)
    }

    pub(crate) fn sheet(&self, viewer: Viewer, seat: Seat) -> Sheet {
        match self.veil_over(viewer, seat) {
            Some(veil) => veil.sheets[seat.index()],
            None => Sheet { stats: self[seat].stats, exit: self[seat].exit, commands: self.commands(seat) },
        }
    }

    pub(crate) fn ties_seen(&self, viewer: Viewer, seat: Seat) -> impl Iterator<Item = Tie> {
        let ties = self.veil_over(viewer, seat).map_or(&self.ties.standing, |veil| &veil.ties);
        ties.iter().copied().filter(move |tie| tie.other(seat).is_some())
    }

    /// A side's whole Victory, or none while the viewer may know only its war bonds.
    pub(crate) fn victory_seen(&self, viewer: Viewer, side: Side) -> Option<i32> {
        let open = self.step < Step::Plan || Secrecy::UntilPeace(side).admits(viewer, self.step);
        open.then_some(self.war.victory[side])
    }

    pub(crate) fn bonds(&self) -> BySide<i32> {
        self.war.bonds
    }

    pub(crate) fn awaited_seen(&self, viewer: Viewer) -> Seats {
        let awaited = self.decisions.iter().filter(|decision| decision.is_awaited()).map(|decision| decision.seat);
        awaited.filter(|&seat| self.veil_over(viewer, seat).is_none()).collect()
    }

    /// The step, or none for the one nameless step that is all an outsider sees of the preparations. A side with
    /// nothing left to decide is such an outsider too.
    pub(crate) fn step_seen(&self, viewer: Viewer) -> Option<Step> {
        (!self.is_veiled() || !self.awaited_seen(viewer).is_empty()).then_some(self.step)
    }

    fn veil_over(&self, viewer: Viewer, seat: Seat) -> Option<&Veil> {
        self.veil.as_ref().filter(|_| viewer != self.viewer(seat))
    }

    pub(super) fn draw_veil(&mut self) {
        let sheets = self.seats().iter().map(|seat| self.sheet(Viewer::Public, seat)).collect();
        self.veil = Some(Veil { sheets, ties: self.ties.standing.clone() });
    }

    pub(super) fn announce(&mut self, fact: Fact) {
        self.events.push(Event { fact, secrecy: Secrecy::None });
    }

    pub(super) fn tell_side_of(&mut self, seat: Seat, fact: Fact) {
        let secrecy = if self.is_veiled() { Secrecy::UntilBattle(self[seat].home) } else { Secrecy::None };
        self.events.push(Event { fact, secrecy });
    }

    pub(super) fn tell_both_sides(&mut self, fact: Fact) {
        let secrecy = if self.is_veiled() { Secrecy::SidesUntilBattle } else { Secrecy::None };
        self.events.push(Event { fact, secrecy });
    }
}
