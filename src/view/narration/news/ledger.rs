//! The dice and changes that stand under the prose.

use super::beats::{Beat, BeatGroup, StatChange};
use crate::{
    rules::{Fact, Feat, Flight, Occupation, Part, Roll, Seat, Seats, Side, Stance, Stat, Step, Verdict},
    view::{Html, Scene, Words, say},
};

pub(super) struct Ledger<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) words: Words,
    pub(super) step: Step,
}

impl Ledger<'_> {
    /// A heading in place of prose, if the group has one, and the lines.
    pub(super) fn of(&self, group: &BeatGroup) -> (Option<Html>, Vec<Html>) {
        self.tally(group).unwrap_or_else(|| (None, group.beats.iter().flat_map(|beat| self.account(beat)).collect()))
    }

    /// A beat's cause and what that did to its subject, then a line for everyone else it changed.
    fn account(&self, beat: &Beat) -> Vec<Html> {
        let own = beat.subject().map(|subject| self.changes(&[beat], subject)).unwrap_or_default();
        let changed: Seats = beat.changes.iter().map(|change| change.seat).collect();
        let others = changed.filter(|seat| Some(seat) != beat.subject()).iter().map(|seat| self.entry(&[beat], seat));
        [Html::join(self.cause(beat).into_iter().chain([own]), " · ")].into_iter().chain(others).collect()
    }

    fn cause(&self, beat: &Beat) -> Option<Html> {
        let (scene, words) = (self.scene, self.words);
        Some(match beat.fact {
            Fact::Changed { seat, .. } => self.gift(say!(words, "tell-gift-apart", name = scene.name(seat)), beat),
            Fact::Gave { amount, .. } => self.gift(say!(words, "tell-gift", amount = amount), beat),
            Fact::Tied { tie } => say!(words, "tell-tie", bond = tie.bond),
            Fact::Broke { .. } => say!(words, "tell-tie-broken"),
            Fact::Lived { seat, occupation } => say!(words, self.occupation(seat, occupation?)),
            Fact::Cared { .. } => say!(words, "tell-care"),
            Fact::BoughtBonds { .. } => say!(words, "tell-bonds"),
            Fact::Victory { side, feat: Feat::Bonds { .. }, from, to } => {
                say!(words, "tell-victory", side = scene.side_name(side), from = from, to = to)
            }
            Fact::Drank { dice: [health, wealth, sanity], .. } => {
                say!(words, "tell-drink", health = health, wealth = wealth, sanity = sanity)
            }
            Fact::Fortune { die, fortune, loss_die, .. } => {
                self.row(say!(words, "tell-fortune", roll = self.die(die), fortune = fortune), loss_die)
            }

            Fact::Fled { roll: None, .. } => say!(words, "tell-bribe"),
            Fact::Fled { flight, roll: Some(roll), .. } => {
                say!(
                    words,
                    "tell-flight",
                    roll = self.roll(roll, &[(flight == Flight::Defect, "tell-for-crossing", 2)])
                )
            }
            Fact::Shot { shooter, .. } => say!(words, "tell-shooting", name = scene.name(shooter)),
            Fact::Fought { roll, soldier, stance, hit, .. } => {
                let modifiers = [(soldier, "tell-for-training", 1), (stance == Stance::Heroic, "tell-for-heroism", -1)];
                say!(words, "tell-hit", roll = self.roll(roll, &modifiers), hit = hit)
            }
            Fact::Struck { wound_die, .. } => say!(words, "tell-wound", die = wound_die?),
            Fact::Forsook { .. } => say!(words, "tell-refusal"),
            Fact::Unrescued { die, hit, .. } => {
                say!(words, "tell-hit", roll = say!(words, "tell-no-help", roll = self.die(die)), hit = hit)
            }
            Fact::Rear { die, hardship, .. } => say!(words, "tell-hardship", roll = self.die(die), hardship = hardship),
            Fact::Judged { verdict: Verdict::Release, .. } => say!(words, "tell-mercy"),
            Fact::Interned { die, .. } => self.row(say!(words, "tell-camp"), Some(die)),
            Fact::TookPart { seat, .. } => say!(words, "tell-execution", name = scene.name(seat)),
            Fact::WarEnded { victory, winner } => {
                let ([a, b], drawn) = (Side::BOTH.map(|side| scene.side_name(side)), winner.is_none());
                say!(words, "tell-score", a = a, b = b, first = victory.a, second = victory.b, drawn = drawn)
            }

            Fact::Aftermath { roll, defeated, echo, loss_die, .. } => {
                let roll = self.roll(roll, &[(defeated, "tell-for-defeat", -1)]);
                self.row(say!(words, "tell-echo", roll = roll, echo = echo), loss_die)
            }
            Fact::Murdered { .. } => say!(words, "tell-murder"),
            _ => return None,
        })
    }

    fn gift(&self, label: Html, beat: &Beat) -> Html {
        let rewarded = beat.changes.iter().any(|change| change.stat != Stat::Wealth);
        Html::join([label].into_iter().chain(rewarded.then(|| say!(self.words, "tell-generosity"))), ", ")
    }

    fn occupation(&self, seat: Seat, occupation: Occupation) -> &'static str {
        let veteran = self.step.part() == Part::After && self.scene.game[seat].soldier;
        match occupation {
            Occupation::Climb { .. } if veteran => "tell-career",
            Occupation::Climb { .. } => "tell-climb",
            Occupation::Serve { .. } | Occupation::Toil { .. } if veteran => "tell-service",
            Occupation::Serve { .. } | Occupation::Toil { .. } => "tell-honest-work",
            Occupation::Help { .. } => "tell-help",
            Occupation::Soldier => "tell-soldier",
        }
    }

    /// A character's name and changes.
    pub(super) fn entry(&self, beats: &[&Beat], seat: Seat) -> Html {
        say!(self.words, "tell-entry", name = self.scene.name(seat), changes = self.changes(beats, seat))
    }

    /// One character's changes in these beats, those of one stat run together.
    pub(super) fn changes(&self, beats: &[&Beat], seat: Seat) -> Html {
        let mut sums: Vec<StatChange> = Vec::new();
        for &change in beats.iter().flat_map(|beat| &beat.changes).filter(|change| change.seat == seat) {
            match sums.iter_mut().find(|sum| sum.stat == change.stat) {
                Some(sum) => *sum = StatChange { from: sum.from, ..change },
                None => sums.push(change),
            }
        }
        let shown = sums.into_iter().map(|StatChange { stat, from, to, capped, .. }| {
            let stat = self.words.stat(stat);
            match capped {
                Some(ceiling) => {
                    say!(self.words, "tell-change-capped", stat = stat, from = from, to = to, ceiling = ceiling)
                }
                None => say!(self.words, "tell-change", stat = stat, from = from, to = to),
            }
        });
        Html::join(shown, ", ")
    }

    pub(super) fn die(&self, die: u8) -> Html {
        say!(self.words, "tell-die", die = die)
    }

    /// A die, those of the modifiers that apply to it, and what it came to.
    fn roll(&self, Roll { die, total }: Roll, modifiers: &[(bool, &str, i8)]) -> Html {
        let applied = || modifiers.iter().filter(|(applies, ..)| *applies);
        let clamped = die.checked_add_signed(applied().map(|(.., amount)| amount).sum()) != Some(total);
        match Html::join(applied().map(|(_, id, _)| say!(self.words, id)), ", ") {
            none if none.is_empty() => self.die(die),
            modifiers => {
                say!(self.words, "tell-roll", die = die, modifiers = modifiers, total = total, clamped = clamped)
            }
        }
    }

    /// A table's row, and the die of the loss if it has one.
    fn row(&self, row: Html, loss_die: Option<u8>) -> Html {
        let loss = loss_die.map(|die| say!(self.words, "tell-loss-die", die = die));
        Html::join([row].into_iter().chain(loss), " · ")
    }
}
