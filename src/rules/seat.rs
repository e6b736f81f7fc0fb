//! Seats, sets of seats, and the two sides.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

/// The most characters on one side.
pub(crate) const SIDE_LIMIT: usize = 20;

/// A character's place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Seat(u8);

#[derive(Debug, thiserror::Error)]
#[error("there is no seat {0}")]
pub(crate) struct NoSuchSeat(u8);

impl Seat {
    /// The first `count` seats, in order.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..2 * SIDE_LIMIT as u8).take(count).map(Self)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Seat {
    type Error = NoSuchSeat;

    fn try_from(number: u8) -> Result<Self, NoSuchSeat> {
        if usize::from(number) < 2 * SIDE_LIMIT { Ok(Self(number)) } else { Err(NoSuchSeat(number)) }
    }
}

/// A set of seats. It iterates from the first seat up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Seat>", into = "Vec<Seat>")]
pub(crate) struct Seats(u64);

impl Seats {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub(crate) fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub(crate) fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    pub(crate) fn insert(&mut self, seat: Seat) {
        *self = self.with(seat);
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    pub(crate) fn iter(self) -> SeatsIter {
        SeatsIter(self)
    }

    pub(crate) fn filter(self, keep: impl Fn(Seat) -> bool) -> Self {
        self.iter().filter(|&seat| keep(seat)).collect()
    }
}

#[derive(Clone)]
pub(crate) struct SeatsIter(Seats);

impl Iterator for SeatsIter {
    type Item = Seat;

    fn next(&mut self) -> Option<Seat> {
        self.0.first().inspect(|&seat| self.0 = self.0.without(seat))
    }
}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatsIter;

    fn into_iter(self) -> SeatsIter {
        self.iter()
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self::NONE.with(seat)
    }
}

impl From<Option<Seat>> for Seats {
    fn from(seat: Option<Seat>) -> Self {
        seat.into_iter().collect()
    }
}

impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<Seats> for Vec<Seat> {
    fn from(seats: Seats) -> Self {
        seats.iter().collect()
    }
}

impl BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Seats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Seats {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    A,
    B,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::A, Self::B];

    pub(crate) fn enemy(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BySide<T> {
    pub(crate) a: T,
    pub(crate) b: T,
}

impl<T> BySide<T> {
    pub(crate) fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self { a: make(Side::A), b: make(Side::B) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::A => &self.a,
            Side::B => &self.b,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::A => &mut self.a,
            Side::B => &mut self.b,
        }
    }
}
