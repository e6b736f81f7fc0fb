//! What a campaign's own state knows of the field post: who may write, who refuses whom, and when a letter is due.

use serde::{Deserialize, Serialize};

use super::{Campaign, DAY, Phase, Rebuff, Seconds, Table, Time};
use crate::rules::{Event, Exit, Fact, Fate, Question, Seat, Seats, Step, Viewer};

/// A finder's time in a game without deadlines.
const UNDATED_FIND: Seconds = DAY;
/// How long the pictures of a traceless letter wait to be delivered.
const TRANSIT: Seconds = DAY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Postbag {
    /// Whose last letter is sealed, or with its finder.
    pub(crate) sealed: Seats,
    /// When the pictures of traceless letters are dropped.
    pub(crate) shred: Option<Time>,
}

impl Postbag {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn shred_later(&mut self, now: Time) {
        self.shred = Some(now + TRANSIT);
    }
}

impl Table {
    /// Whether the character has been sent to fight, and the battle is still to be rolled.
    pub(crate) fn may_seal(&self, seat: Seat) -> bool {
        let called_up = self.game.decisions().iter().any(|open| match open.question {
            Question::Order | Question::Penal => open.seat == seat,
            Question::Sentence { deserter, .. } | Question::Shoot { deserter } => deserter == seat,
            _ => false,
        });
        self.game.is_veiled() && self.game[seat].in_play() && (called_up || self.game[seat].bearing.is_some())
    }

    /// Whether everyone knows that the character has died before the war's end.
    pub(crate) fn has_fallen(&self, seat: Seat) -> bool {
        self.game.sheet(Viewer::Public, seat).exit.is_some_and(|exit| exit.fate() == Fate::Dead)
            && self[seat].left_in < Some(Step::PostsWar)
    }

    /// The enemy on whom a death in the war is laid.
    pub(crate) fn slayer(&self, seat: Seat, history: &[Event]) -> Option<Seat> {
        let mut facts = history.iter().map(|event| event.fact);
        match (self.game[seat].exit?, self[seat].left_in?) {
            (Exit::KilledInBattle | Exit::Succumbed, Step::Battle) => facts.rev().find_map(|fact| match fact {
                Fact::Struck { seat: struck, by, .. } if struck == seat => Some(by),
                _ => None,
            })?,
            // The commander is the first to take part.
            (Exit::Executed, _) => facts.find_map(|fact| match fact {
                Fact::TookPart { seat: by, prisoner } if prisoner == seat => Some(by),
                _ => None,
            }),
            _ => None,
        }
    }
}

impl Campaign {
    /// Until Creation closes there are no names to write to.
    pub(crate) fn require_mail(&self) -> Result<(), Rebuff> {
        Rebuff::Ended.unless(self.phase() != Phase::Cancelled)?;
        Rebuff::MailNotOpen.unless(self.step() > Some(Step::Creation))
    }

    pub(crate) fn refuse_sender(&mut self, listener: Seat, sender: Seat, refused: bool) -> Result<(), Rebuff> {
        let table = self.table.as_mut().filter(|_| listener != sender).ok_or(Rebuff::Stale)?;
        Rebuff::Already.unless(table.refuses(listener, sender) != refused)?;
        let all = &mut table[listener].refused;
        *all = if refused { all.with(sender) } else { all.without(sender) };
        Ok(())
    }

    /// Starts the deadline of whoever has found this seat's last letter.
    pub(crate) fn start_find(&mut self, writer: Seat, now: Time) {
        let length = self.pace.lengths.map_or(UNDATED_FIND, |lengths| lengths.short);
        self.table.iter_mut().for_each(|table| table.timers.start_find(writer, &self.pace, length, now));
    }

    pub(super) fn mail_due(&self) -> Option<Time> {
        let table = self.table.as_ref()?;
        let finds = table.postbag.sealed.iter().filter_map(|writer| table.timers.find_due(writer));
        finds.chain(table.postbag.shred).min()
    }

    /// Only drops the deadlines that have passed: publishing moves the letters that are left without one.
    pub(super) fn wake_mail(&mut self, now: Time) {
        let Some(table) = &mut self.table else { return };
        table.postbag.shred.take_if(|at| *at <= now);
        for writer in table.postbag.sealed {
            if table.timers.find_due(writer).is_some_and(|at| at <= now) {
                table.timers.stop_find(writer);
            }
        }
    }
}
