//! The field post: letters between characters, stored apart from the campaign.

use serde::{Deserialize, Serialize};

use super::{Picture, Prose, Rebuff, User};
use crate::rules::{Part, Seat, Seats};

/// How many letters one seat can send in a game, besides its last one.
const LETTER_LIMIT: usize = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mail {
    /// No number is used twice, so a button always means the same letter.
    last: u32,
    /// In the order of writing.
    letters: Vec<Letter>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Letter {
    pub(crate) number: u32,
    pub(crate) from: Seat,
    /// The writer's own seat for a letter home.
    pub(crate) to: Seat,
    /// None for a computer's.
    pub(crate) author: Option<User>,
    pub(crate) prose: Prose,
    /// It stays out of the book, and its words are dropped once it has gone.
    pub(crate) traceless: bool,
    pub(crate) part: Part,
    /// Those of its two seats at which it was not the character who wrote or read it, but someone left behind.
    pub(crate) kin: Seats,
    pub(crate) course: Course,
    /// The enemy who took it from the dead.
    pub(crate) finder: Option<Seat>,
    /// How many messages it takes in a chat.
    pub(crate) messages: u8,
}

/// What has become of a letter. All but the first are of one sealed before the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Course {
    Sent,
    Sealed,
    /// Its finder is deciding.
    Found,
    Withheld,
    /// It has reached its addressee after its writer's death.
    Delivered,
    /// The addressee had refused its writer by then.
    Refused,
    /// Its writer has come back, and has yet to decide.
    Returned,
    SentOnReturn,
    Burnt,
}

impl Letter {
    pub(crate) fn is_last(&self) -> bool {
        self.course != Course::Sent
    }

    pub(crate) fn has_arrived(&self) -> bool {
        matches!(self.course, Course::Sent | Course::Delivered | Course::SentOnReturn)
    }

    fn is_pending(&self) -> bool {
        matches!(self.course, Course::Sealed | Course::Found | Course::Returned)
    }

    /// The seats whose players have been shown it.
    pub(crate) fn readers(&self) -> Seats {
        self.finder.into_iter().chain(self.has_arrived().then_some(self.to)).collect()
    }
}

impl Mail {
    pub(crate) fn require_room(&self, from: Seat) -> Result<(), Rebuff> {
        let sent = self.letters.iter().filter(|it| it.from == from && it.author.is_some() && !it.is_last()).count();
        Rebuff::TooManyLetters { limit: LETTER_LIMIT }.unless(sent < LETTER_LIMIT)
    }

    pub(crate) fn next_number(&mut self) -> u32 {
        self.last += 1;
        self.last
    }

    /// Files a letter, or what has become of it, and drops the words that nobody may read any more. True if pictures
    /// are left of it that only wait to be delivered.
    pub(crate) fn file(&mut self, mut letter: Letter) -> bool {
        let spent = letter.traceless && !letter.is_pending();
        if matches!(letter.course, Course::Burnt | Course::Refused) {
            letter.prose = Prose::default();
        } else if spent {
            letter.prose.pictures = std::mem::take(&mut letter.prose).pictures;
        }
        let waits = spent && !letter.prose.is_empty();
        let place = self.letters.partition_point(|it| it.number < letter.number);
        let replaced = usize::from(self.letters.get(place).is_some_and(|it| it.number == letter.number));
        self.letters.splice(place..place + replaced, [letter]);
        waits
    }

    /// Drops the pictures of traceless letters.
    pub(crate) fn shred(&mut self) {
        let spent = self.letters.iter_mut().filter(|it| it.traceless && !it.is_pending());
        spent.for_each(|letter| letter.prose = Prose::default());
    }

    /// The host's. It is as if the letter had gone without a trace.
    pub(crate) fn hide(&mut self, number: u32) {
        let hidden = self.letters.iter_mut().filter(|letter| letter.number == number);
        hidden.for_each(|letter| (letter.traceless, letter.prose) = (true, Prose::default()));
    }

    pub(crate) fn get(&self, number: u32) -> Option<&Letter> {
        self.letters.iter().find(|letter| letter.number == number)
    }

    pub(crate) fn last_letter(&self, from: Seat) -> Option<&Letter> {
        self.letters.iter().find(|letter| letter.from == from && letter.is_last())
    }

    /// As if the seat had never sealed one.
    pub(crate) fn unseal(&mut self, from: Seat) {
        self.letters.retain(|letter| (letter.from, letter.course) != (from, Course::Sealed));
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.letters.iter().flat_map(|letter| &letter.prose.pictures)
    }

    pub(crate) fn with_picture(&self, number: u16) -> Option<&Letter> {
        self.letters.iter().find(|letter| letter.prose.pictures.iter().any(|it| it.number == number))
    }

    /// Gives the letters that it erases.
    pub(crate) fn forget(&mut self, user: User) -> Vec<Letter> {
        self.letters.extract_if(.., |letter| letter.author == Some(user)).collect()
    }

    /// What everyone may read once the game is over. Of a letter that was never let go, only that there was one.
    pub(crate) fn for_book(self) -> Vec<Letter> {
        let kept = self.letters.into_iter().filter(|letter| !letter.traceless);
        kept.map(|letter| if letter.is_pending() { Letter { prose: Prose::default(), ..letter } } else { letter })
            .collect()
    }
}
