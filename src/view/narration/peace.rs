//! One character's happenings before and after the war: gifts, ties, life choices and events.

use super::{
    beats::Beat,
    meeting,
    telling::{Narrator, Telling},
};
use crate::{
    rules::{Bond, Echo, Fact, Feat, Fortune, Need, Occupation, Part, Seat, Stat},
    view::{Html, say},
};

impl Narrator<'_> {
    /// `previous` is what the same passage has just told.
    pub(super) fn in_peace(&self, beat: &Beat, previous: Option<Fact>) -> Option<Telling> {
        let (speak, words) = (self.speak, self.words);
        let interrupted = previous.is_some_and(|previous| previous.seats().count() > 1);
        let extra = |stem, seat: Seat| self.in_turn(stem, seat, None, &[("interrupted", &interrupted)]);
        let (prose, cause) = match beat.fact {
            Fact::Changed { seat, .. } => {
                (Html::default(), self.gift(say!(words, "tell-gift-apart", name = self.scene.name(seat)), beat))
            }
            Fact::Gave { from, to, amount } => {
                let abroad = self.scene.game[from].home != self.scene.game[to].home;
                let prose = speak.between(if abroad { "tell-gave-abroad" } else { "tell-gave" }, from, to);
                (prose, self.gift(say!(words, "tell-gift", amount = amount), beat))
            }
            Fact::Declined { from, to } => return Some(speak.between("tell-declined", to, from).into()),
            Fact::Tied { tie } => {
                let stem = match tie.bond {
                    Bond::Friendship => "tell-friends",
                    Bond::Love => "tell-lovers",
                    Bond::Rivalry => "tell-rivals",
                };
                (speak.of(stem, beat.seats()), say!(words, "tell-tie", bond = tie.bond))
            }
            Fact::Broke { from, with } => (speak.between("tell-broke", from, with), say!(words, "tell-tie-broken")),
            Fact::Lived { seat, occupation: None } => return Some(self.in_turn("tell-idle", seat, None, &[]).into()),
            Fact::Lived { seat, occupation: Some(occupation) } => self.occupation(seat, occupation, beat),
            Fact::Cared { seat } => (extra("tell-cared", seat), say!(words, "tell-care")),
            Fact::BoughtBonds { seat, .. } => (extra("tell-bought", seat), say!(words, "tell-bonds")),
            Fact::Victory { side, feat: Feat::Bonds { .. }, from, to } => {
                (Html::default(), say!(words, "tell-victory", side = self.scene.side_name(side), from = from, to = to))
            }
            Fact::Drank { seat, dice: [health, wealth, sanity] } => (
                extra("tell-drank", seat),
                say!(words, "tell-drink", health = health, wealth = wealth, sanity = sanity),
            ),
            Fact::Fortune { seat, die, fortune, loss_die } => {
                let row = say!(words, "tell-fortune", roll = self.die(die), fortune = fortune);
                (self.in_turn(fortune_stem(fortune), seat, None, &[]), self.row(row, loss_die))
            }
            Fact::Aftermath { seat, roll, defeated, echo, loss_die, enemy } => {
                let row =
                    say!(words, "tell-echo", roll = self.roll(roll, &[(defeated, "tell-for-defeat")]), echo = echo);
                (self.echo(seat, echo, enemy), self.row(row, loss_die))
            }
            Fact::Murdered { killer, victim } => (self.murder(killer, victim), say!(words, "tell-murder")),
            _ => return None,
        };
        Some(self.account(prose, cause, beat))
    }

    fn gift(&self, label: Html, beat: &Beat) -> Html {
        let rewarded = beat.changes.iter().any(|change| change.stat != Stat::Wealth);
        Html::join([label].into_iter().chain(rewarded.then(|| say!(self.words, "tell-generosity"))), ", ")
    }

    fn occupation(&self, seat: Seat, occupation: Occupation, beat: &Beat) -> (Html, Html) {
        let after = self.part() == Part::After;
        let veteran = after && self.scene.game[seat].soldier;
        let by_time = |before, later, served| match (after, veteran) {
            (false, _) => before,
            (true, false) => later,
            (true, true) => served,
        };
        let honest = if veteran { "tell-service" } else { "tell-honest-work" };
        let (stem, label, sequel) = match occupation {
            Occupation::Climb { .. } => (
                by_time("tell-climbed", "tell-climbed-after", "tell-mercenary"),
                if veteran { "tell-career" } else { "tell-climb" },
                "tell-trampled",
            ),
            Occupation::Serve { .. } => (
                by_time("tell-hired", "tell-hired-after", "tell-garrison"),
                honest,
                if veteran { "tell-supplier" } else { "tell-employer" },
            ),
            Occupation::Toil { .. } => (by_time("tell-toiled", "tell-toiled-after", "tell-sapper"), honest, ""),
            Occupation::Help { aid, .. } => {
                let sequel = aid.map_or("", |aid| match aid.need {
                    Need::Wealth => "tell-aid-wealth",
                    Need::Health => "tell-aid-health",
                    Need::Sanity => "tell-aid-sanity",
                });
                (if after { "tell-helped-after" } else { "tell-helped" }, "tell-help", sequel)
            }
            Occupation::Soldier => ("tell-enlisted", "tell-soldier", ""),
        };
        // One who left play while the choice was sealed is named by it still, and no longer touched.
        let changed = |target: &Seat| beat.changes.iter().any(|change| change.seat == *target);
        let sequel = occupation.target().filter(changed).map(|target| self.in_turn(sequel, seat, Some(target), &[]));
        (Html::join([self.in_turn(stem, seat, None, &[])].into_iter().chain(sequel), " "), say!(self.words, label))
    }

    fn echo(&self, seat: Seat, echo: Echo, enemy: Option<Seat>) -> Html {
        let stem = match (echo, enemy) {
            (Echo::Meeting, Some(enemy)) => {
                let past = meeting::past(self.scene.game, self.history, seat, enemy);
                let mut earlier = self.beats.iter().take_while(|beat| beat.subject() != Some(seat));
                let mutual = earlier
                    .any(|beat| matches!(beat.fact, Fact::Aftermath { .. }) && beat.fact.seats().eq([enemy, seat]));
                let sentences = [if mutual { "tell-met-back" } else { "tell-met" }]
                    .into_iter()
                    .chain(past)
                    .map(|stem| self.in_turn(stem, seat, Some(enemy), &[]));
                return Html::join(sentences, " ");
            }
            (Echo::Meeting, None) => "tell-met-stranger",
            (Echo::Memories, _) => "tell-memories",
            (Echo::OldWounds, _) => "tell-old-wounds",
            (Echo::HardTimes, _) => "tell-hard-times",
            (Echo::NewLife, _) => "tell-new-life",
        };
        self.in_turn(stem, seat, None, &[])
    }

    fn murder(&self, killer: Seat, victim: Option<Seat>) -> Html {
        let Some(victim) = victim else { return self.speak.of("tell-murdered-stranger", killer) };
        let murders = self.beats.iter().filter_map(|beat| match beat.fact {
            Fact::Murdered { killer, victim } => Some((killer, victim)),
            _ => None,
        });
        let stem = murders.take_while(|&(earlier, _)| earlier != killer).find_map(|earlier| match earlier {
            mutual if mutual == (victim, Some(killer)) => Some("tell-murdered-back"),
            (_, same) if same == Some(victim) => Some("tell-murdered-too"),
            _ => None,
        });
        self.in_turn(stem.unwrap_or("tell-murdered"), killer, Some(victim), &[])
    }
}

fn fortune_stem(fortune: Fortune) -> &'static str {
    match fortune {
        Fortune::Injury => "tell-injury",
        Fortune::Upheaval => "tell-upheaval",
        Fortune::BadStreak => "tell-bad-streak",
        Fortune::Heartbreak => "tell-heartbreak",
        Fortune::Routine => "tell-routine",
        Fortune::KindPeople => "tell-kind-people",
        Fortune::Stability => "tell-stability",
        Fortune::Boom => "tell-boom",
    }
}
