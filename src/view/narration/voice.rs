//! Builds one sentence: picks its variant, and gives it the names and genders to agree with.

use std::fmt::Write;

use crate::{
    campaign::Gender,
    rules::{Part, Seat, Seats},
    view::{
        Html, Scene, say,
        tap::checksum,
        words::{Argument, Arguments, keys},
    },
};

/// A memory names this many people in one sentence, and counts the rest.
const REMEMBERED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Voice {
    /// The third person, with the subject's name in bold.
    News,
    /// The second person.
    Recall,
    Epilogue,
}

/// What a verb or a pronoun agrees with.
#[derive(Clone, Copy)]
enum Agreement {
    Nobody,
    You,
    One(Gender),
    Many,
}

keys!(Agreement {
    Agreement::Nobody => "nobody",
    Agreement::You => "you",
    Agreement::One(Gender::Male) => "male",
    Agreement::One(Gender::Female) => "female",
    Agreement::Many => "many",
});

/// Whom a sentence speaks of: one, several or nobody.
pub(super) trait Who {
    fn seats(self) -> Seats;
}

impl Who for Seats {
    fn seats(self) -> Seats {
        self
    }
}

impl Who for Seat {
    fn seats(self) -> Seats {
        Seats::NONE.with(self)
    }
}

impl Who for Option<Seat> {
    fn seats(self) -> Seats {
        self.into_iter().collect()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Speaker<'a> {
    pub(super) scene: Scene<'a>,
    voice: Voice,
    /// How many variants further on to begin.
    shift: usize,
    /// Stands in for the seats in choosing a variant.
    place: Option<usize>,
}

impl<'a> Speaker<'a> {
    /// An epilogue is one variant further on, so as not to repeat what its player was reminded of.
    pub(super) fn new(scene: Scene<'a>, voice: Voice) -> Self {
        Self { scene, voice, shift: usize::from(voice == Voice::Epilogue), place: None }
    }

    /// What recurs in another part of a life is told in other words.
    pub(super) fn during(self, part: Part) -> Self {
        Self { shift: self.shift + part as usize, ..self }
    }

    pub(super) fn at(self, place: usize) -> Self {
        Self { place: Some(place), ..self }
    }

    /// One of the messages `stem-1`, `stem-2`…, about `$name`.
    pub(super) fn of(self, stem: &str, subject: impl Who) -> Html {
        self.with(stem, subject, Seats::NONE, &[])
    }

    /// The same, about `$name` and `$other`.
    pub(super) fn between(self, stem: &str, subject: impl Who, other: impl Who) -> Html {
        self.with(stem, subject, other, &[])
    }

    pub(super) fn with(self, stem: &str, subject: impl Who, other: impl Who, more: &Arguments) -> Html {
        let (subject, other, words) = (subject.seats(), other.seats(), self.scene.words);
        let mut name = self.list(subject);
        if self.voice == Voice::News {
            name = say!(words, "tell-subject", name = name);
        }
        let (others, g, o) = (self.list(other), self.agreement(subject), self.agreement(other));
        let p = if self.voice == Voice::Recall { Agreement::You } else { g };
        let cast: [(&str, &dyn Argument); 5] = [("name", &name), ("g", &g), ("other", &others), ("o", &o), ("p", &p)];
        let place = [subject, other].into_iter().filter_map(Seats::first).map(Seat::index).sum();
        let id = self.variant(stem, self.place.unwrap_or(place));
        #[cfg(test)]
        super::tests::hear(&id, subject.first().filter(|_| subject.len() == 1).map(|seat| self.scene.gender(seat)));
        words.html(&id, &[&cast, more].concat())
    }

    /// Each campaign starts each kind of sentence at its own variant, and the seats take the next ones in turn.
    fn variant(self, stem: &str, place: usize) -> String {
        let mut id = String::new();
        let mut exists = |number: &usize| {
            id.clear();
            write!(id, "{stem}-{number}").is_ok() && self.scene.words.has(&id)
        };
        let count = 1 + (2..).take_while(&mut exists).count();
        let hash = checksum(self.scene.campaign.flavour.to_le_bytes().into_iter().chain(stem.bytes()));
        let turn = (hash >> 16) as usize + place + self.shift;
        format!("{stem}-{}", 1 + turn % count)
    }

    fn agreement(self, seats: Seats) -> Agreement {
        match seats.first() {
            None => Agreement::Nobody,
            Some(seat) if seats.len() == 1 => Agreement::One(self.scene.gender(seat)),
            Some(_) => Agreement::Many,
        }
    }

    /// «А, Б и В».
    fn list(self, seats: Seats) -> Html {
        let scene = self.scene;
        if self.voice != Voice::News && seats.len() > REMEMBERED + 1 {
            let named = scene.names(seats.iter().take(REMEMBERED).collect());
            return say!(scene.words, "recall-and-more", names = named, count = seats.len() - REMEMBERED);
        }
        match seats.iter().last().filter(|_| seats.len() > 1) {
            Some(last) => {
                say!(scene.words, "tell-and", names = scene.names(seats.without(last)), last = scene.name(last))
            }
            None => scene.names(seats),
        }
    }
}
