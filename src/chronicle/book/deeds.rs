//! Who did what to whom: a drawing of the good and the harm between characters, and the list behind it.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::{BookChapter, reading::ArchiveView};
use crate::{
    rules::{Bond, Fact, Occupation, Seat, Seats, Sentence, Verdict},
    view::{plain, words::keys},
};

/// In the order in which a character's deeds are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Act {
    Befriended,
    Loved,
    Rivalled,
    Gave,
    Helped,
    Rescued,
    WouldNotShoot,
    Released,
    Exchanged,
    Served,
    Broke,
    Trampled,
    Forsook,
    Sentenced,
    Interned,
    Pressed,
    Wounded,
    Killed,
    Shot,
    Executed,
    Murdered,
}

keys!(Act {
    Act::Befriended => "befriended",
    Act::Loved => "loved",
    Act::Rivalled => "rivalled",
    Act::Gave => "gave",
    Act::Helped => "helped",
    Act::Rescued => "rescued",
    Act::WouldNotShoot => "would_not_shoot",
    Act::Released => "released",
    Act::Exchanged => "exchanged",
    Act::Served => "served",
    Act::Broke => "broke",
    Act::Trampled => "trampled",
    Act::Forsook => "forsook",
    Act::Sentenced => "sentenced",
    Act::Interned => "interned",
    Act::Pressed => "pressed",
    Act::Wounded => "wounded",
    Act::Killed => "killed",
    Act::Shot => "shot",
    Act::Executed => "executed",
    Act::Murdered => "murdered",
});

impl Act {
    /// Who did it, what, and to whom.
    fn of(fact: Fact) -> Option<(Seat, Self, Seat)> {
        Some(match fact {
            Fact::Tied { tie } => match tie.bond {
                Bond::Friendship => (tie.from, Self::Befriended, tie.to),
                Bond::Love => (tie.from, Self::Loved, tie.to),
                Bond::Rivalry => (tie.from, Self::Rivalled, tie.to),
            },
            Fact::Broke { from, with } => (from, Self::Broke, with),
            Fact::Gave { from, to, .. } => (from, Self::Gave, to),
            Fact::Lived { seat, occupation } => match occupation? {
                Occupation::Climb { victim } => (seat, Self::Trampled, victim?),
                Occupation::Serve { employer } => (seat, Self::Served, employer),
                Occupation::Help { aid, .. } => (seat, Self::Helped, aid?.to),
                Occupation::Toil { .. } | Occupation::Soldier => return None,
            },
            Fact::Sentenced { sentence: Sentence::Shoot, .. } => return None,
            Fact::Sentenced { judge, deserter, .. } => (judge?, Self::Sentenced, deserter),
            Fact::Shot { shooter, deserter } => (shooter, Self::Shot, deserter),
            Fact::WouldNotShoot { seat, deserter } => (seat, Self::WouldNotShoot, deserter),
            Fact::Struck { seat, by, wound_die: Some(_) } => (by?, Self::Wounded, seat),
            Fact::Struck { seat, by, wound_die: None } => (by?, Self::Killed, seat),
            Fact::Rescued { exposed, comrade } => (comrade, Self::Rescued, exposed),
            Fact::Forsook { exposed, comrade } => (comrade, Self::Forsook, exposed),
            Fact::Judged { judge, prisoner, verdict } => match verdict {
                Verdict::Release => (judge?, Self::Released, prisoner),
                Verdict::Camp => (judge?, Self::Interned, prisoner),
                Verdict::Offer(_) => (judge?, Self::Pressed, prisoner),
                Verdict::Execution => return None,
            },
            Fact::TookPart { seat, prisoner } => (seat, Self::Executed, prisoner),
            Fact::Murdered { killer, victim } => (killer, Self::Murdered, victim?),
            _ => return None,
        })
    }

    fn is_mutual(self) -> bool {
        self <= Self::Rivalled
    }

    fn is_harm(self) -> bool {
        self >= Self::Broke
    }

    fn is_fatal(self) -> bool {
        self >= Self::Killed
    }
}

type Deeds = BTreeMap<(Seat, Act), Seats>;

pub(super) fn chapter(reading: &ArchiveView) -> Option<BookChapter> {
    let words = reading.scene.words;
    let mut deeds = Deeds::new();
    let exchanges = reading.facts().filter(|fact| matches!(fact, Fact::Exchanged { .. }));
    let exchanged: Seats = exchanges.flat_map(Fact::seats).collect();
    for (doer, deed, other) in reading.facts().filter_map(Act::of) {
        let deed = if deed == Act::Released && exchanged.contains(other) { Act::Exchanged } else { deed };
        deeds.entry((doer, deed)).or_default().insert(other);
        if deed.is_mutual() {
            deeds.entry((other, deed)).or_default().insert(doer);
        }
    }
    if deeds.is_empty() {
        return None;
    }
    let object = |deed: Act, other: Seat, first: bool| {
        plain!(words, "book-deed-name", deed = deed, name = reading.scene.who(other), first = first)
    };
    let body = html! {
        figure.web {
            .threads {
                (threads(reading, &deeds, false))
                ol { @for seat in reading.everyone() { li.(reading.colours(seat)) { (reading.name(seat)) } } }
                (threads(reading, &deeds, true))
            }
            figcaption.note { (plain!(words, "book-deeds-key")) }
        }
        dl.ledger {
            @for seat in reading.everyone().filter(|&seat| deeds.keys().any(|&(doer, _)| doer == seat)) {
                div {
                    dt.(reading.colours(seat)) { (reading.name(seat)) }
                    dd {
                        @for (&(_, deed), &others) in deeds.iter().filter(|((doer, _), _)| *doer == seat) {
                            p {
                                i { (plain!(words, "book-deed", deed = deed, gender = reading.scene.gender(seat))) }
                                @for (place, other) in others.iter().enumerate() {
                                    (if place == 0 { " " } else { ", " })
                                    bdi { (object(deed, other, place == 0)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    };
    Some(BookChapter { anchor: "deeds", title: plain!(words, "book-deeds"), body })
}

/// Arcs between the rows of the list of names: harm to its right, all else to its left. A row is 2 units high.
fn threads(reading: &ArchiveView, deeds: &Deeds, harm: bool) -> Markup {
    let row = |seat| reading.everyone().take_while(|&other| other != seat).count();
    let rows = reading.scene.game.seats().len();
    let mut arcs = BTreeSet::new();
    for (&(doer, deed), &others) in deeds.iter().filter(|((_, deed), _)| deed.is_harm() == harm) {
        let ends = others.iter().map(|other| (row(doer), row(other)));
        arcs.extend(ends.map(|(one, other)| (deed.is_fatal(), one.min(other), one.max(other))));
    }
    html! {
        svg.harm[harm] viewBox={ "0 0 100 " (2 * rows) } preserveAspectRatio="none" aria-hidden="true" {
            @for (fatal, top, bottom) in arcs {
                @let (edge, sweep) = if harm { (0, 1) } else { (100, 0) };
                @let (span, reach) = (bottom - top, 10 + 88 * (bottom - top) / (rows - 1));
                path.fatal[fatal] d=(format!("M{edge} {}a{reach} {span} 0 0 {sweep} 0 {}", 2 * top + 1, 2 * span)) {}
            }
        }
    }
}
