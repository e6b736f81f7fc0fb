//! What is said in the hearings, and whether it may enter the book. It is stored apart from the campaign, and can be
//! erased.

use serde::{Deserialize, Serialize};

use super::{Hearing, Matter, Player, Prose, Rebuff, User};
use crate::rules::{Seat, Temperament};

/// One speaker's messages in one talk.
const WORD_LIMIT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Talks {
    /// None is ever removed: a button names a talk by its place among those of its person.
    all: Vec<Talk>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Talk {
    pub(crate) hearing: Hearing,
    /// How many of the game's events came before it.
    pub(crate) place: usize,
    pub(crate) words: Vec<(Seat, Prose)>,
    /// Its two have been asked about all that is in it.
    ended: bool,
    /// In the order of the hearing's seats.
    consents: [Option<bool>; 2],
    /// Its two have been sent the book again, because they agreed after it went out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reissued: bool,
}

impl Talk {
    /// Which of the two this person is.
    fn party(&self, user: User) -> Option<usize> {
        self.hearing.players.iter().position(|&player| player == Player::Person(user))
    }

    /// The seat that this person has talked to, and their own answer about the book.
    pub(crate) fn seen_by(&self, user: User) -> Option<(Seat, Option<bool>)> {
        self.party(user).map(|party| (self.hearing.seats[1 - party], self.consents[party]))
    }

    pub(crate) fn said_by(&self, speaker: Seat) -> usize {
        self.words.iter().filter(|(seat, _)| *seat == speaker).count()
    }

    /// The book goes out as a meeting ends, so its two answer beforehand, for the whole of it.
    pub(crate) fn is_asked_ahead(&self) -> bool {
        self.hearing.matter == Matter::Meeting
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    fn is_agreed(&self) -> bool {
        self.consents == [Some(true); 2]
    }

    /// In any other talk, nobody has agreed to words that were not yet said.
    pub(crate) fn add(&mut self, speaker: Seat, text: Prose) -> Result<(), Rebuff> {
        Rebuff::TooManyWords { limit: WORD_LIMIT }.unless(self.said_by(speaker) < WORD_LIMIT)?;
        if self.words.is_empty() || !self.is_asked_ahead() {
            self.consents = self.hearing.players.map(|player| matches!(player, Player::Computer(_)).then_some(true));
        }
        self.words.push((speaker, text));
        self.ended = false;
        Ok(())
    }

    fn erase(&mut self) {
        (self.words, self.ended, self.consents) = (Vec::new(), true, [None; 2]);
    }
}

impl Talks {
    pub(crate) fn has(&self, hearing: Hearing) -> bool {
        self.all.iter().any(|talk| talk.hearing == hearing)
    }

    /// The hearing's talk, which begins at `place` if it has not yet.
    pub(crate) fn of(&mut self, hearing: Hearing, place: usize) -> &mut Talk {
        let index = self.all.iter().position(|talk| talk.hearing == hearing).unwrap_or_else(|| {
            let (words, consents) = (Vec::new(), [None; 2]);
            self.all.push(Talk { hearing, place, words, ended: false, consents, reissued: false });
            self.all.len() - 1
        });
        &mut self.all[index]
    }

    /// A person's talks, numbered among their own: a shared count would tell of the enemy's trials.
    pub(crate) fn own(&self, user: User) -> impl Iterator<Item = (u16, &Talk)> {
        (0..).zip(self.all.iter().filter(move |talk| talk.party(user).is_some()))
    }

    /// Ends the talks whose hearings are no longer open, and gives those hearings.
    pub(crate) fn end_all_but(&mut self, open: &[Hearing]) -> Vec<Hearing> {
        let ending = self.all.iter_mut().filter(|talk| !talk.ended && !open.contains(&talk.hearing));
        let end = |talk: &mut Talk| {
            talk.ended = true;
            talk.hearing
        };
        ending.map(end).collect()
    }

    pub(crate) fn consent(&mut self, user: User, number: u16, agrees: bool) -> Result<Talk, Rebuff> {
        let mut own = self.all.iter_mut().filter_map(|talk| Some((talk.party(user)?, talk)));
        let answerable = |talk: &Talk| (talk.ended || talk.is_asked_ahead()) && !talk.words.is_empty();
        let (party, talk) = own.nth(number.into()).filter(|(_, talk)| answerable(talk)).ok_or(Rebuff::Stale)?;
        Rebuff::Already.unless(talk.consents[party] != Some(agrees))?;
        talk.consents[party] = Some(agrees);
        Ok(talk.clone())
    }

    /// Whether the book is to go again for this talk. Only once, or changing one's mind would be a way to pester.
    pub(crate) fn reissue(&mut self, hearing: Hearing) -> bool {
        let talk = self.all.iter_mut().find(|talk| talk.hearing == hearing && talk.is_agreed());
        talk.is_some_and(|talk| !std::mem::replace(&mut talk.reissued, true))
    }

    /// Those that the book of a finished game holds, each with its number among all.
    pub(crate) fn agreed(self) -> impl Iterator<Item = (u16, Talk)> {
        (0..).zip(self.all).filter(|(_, talk)| talk.is_agreed())
    }

    /// The host's, by its number among all.
    pub(crate) fn hide(&mut self, number: u16) {
        self.all.get_mut(usize::from(number)).into_iter().for_each(Talk::erase);
    }

    /// Half a talk would give the other half away, so the whole goes.
    pub(crate) fn forget(&mut self, user: User) {
        for talk in &mut self.all {
            if let Some(party) = talk.party(user) {
                talk.hearing.players[party] = Player::Computer(Temperament::Idle);
                talk.erase();
            }
        }
    }
}
