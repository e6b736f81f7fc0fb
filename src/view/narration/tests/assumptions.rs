//! Holds every line that is dealt to what it assumes, and its words to what they imply.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::PatternElement;

use super::{
    listening::{Dealt, dealt_in, everything},
    *,
};
use crate::{
    campaign::{Century, Gender, Player},
    rules::{Exit, Fate, Flight, Hit, Occupation, Part, Seats, Sentence, Stance, Stat, Temperament},
};

fn stated(language: Language) -> BTreeMap<&'static str, Vec<&'static str>> {
    let assumptions = |message: &Message<&'static str>| {
        let elements = message.attributes.iter().filter(|it| it.id.name == "assumes").flat_map(|it| &it.value.elements);
        let texts =
            elements.filter_map(|it| if let PatternElement::TextElement { value } = it { Some(*value) } else { None });
        texts.flat_map(str::split_whitespace).collect()
    };
    messages(language).map(|message| (message.id.name, assumptions(&message))).collect()
}

/// Reads the facts afresh, with none of the narrator's code.
fn is_so(name: &str, me: Seat, specimen: &Specimen, facts: &[Fact]) -> bool {
    let (scene, any) = (specimen.scene(), |test: &dyn Fn(Fact) -> bool| facts.iter().any(|&fact| test(fact)));
    let stat = |wanted: Stat, born: bool| {
        facts.iter().rev().find_map(|fact| match *fact {
            Fact::Born { seat, stats, .. } if seat == me => Some(stats[wanted]),
            Fact::Changed { seat, stat, to, .. } if (seat, stat) == (me, wanted) && !born => Some(to),
            _ => None,
        })
    };
    let (now, born) = (|wanted| stat(wanted, false).unwrap(), |wanted| stat(wanted, true).unwrap());
    let fate = any(&|it| matches!(it, Fact::Left { seat, .. } if seat == me)).then(|| scene.game[me].fate().unwrap());
    let sentenced =
        |to| any(&|it| matches!(it, Fact::Sentenced { deserter, sentence, .. } if (deserter, sentence) == (me, to)));
    let ended = |test: fn(Option<Side>, Side) -> bool| {
        any(&|it| matches!(it, Fact::WarEnded { winner, .. } if test(winner, scene.game[me].side())))
    };
    let also = |name| is_so(name, me, specimen, facts);
    match name {
        "man" => scene.gender(me) == Gender::Male,
        "woman" => scene.gender(me) == Gender::Female,
        "soldier" => any(&|it| it == Fact::Lived { seat: me, occupation: Some(Occupation::Soldier) }),
        "commander" => {
            any(&|it| matches!(it, Fact::Elected { seat, .. } | Fact::Succeeded { seat: Some(seat), .. } if seat == me))
        }
        "fought" => any(&|it| matches!(it, Fact::Fought { seat, .. } if seat == me)),
        "heroic" => {
            any(&|it| matches!(it, Fact::Fights { seat, .. } if seat == me)) && scene.game.stance(me) == Stance::Heroic
        }
        "deserter" => any(&|it| matches!(it, Fact::Fled { seat, .. } if seat == me)),
        "penal" => sentenced(Sentence::Penal),
        "convict" => sentenced(Sentence::Camp),
        "captured" => any(&|it| {
            matches!(it, Fact::Fought { seat, hit: Hit::Captured, .. }
                | Fact::Unrescued { seat, hit: Hit::Captured, .. }
                | Fact::Fled { seat, flight: Flight::Defect, escaped: true, .. } if seat == me)
        }),
        "interned" => any(&|it| matches!(it, Fact::Interned { prisoner, .. } if prisoner == me)),
        "wounded" => any(&|it| matches!(it, Fact::Struck { seat, wound_die: Some(_), .. } if seat == me)),
        "executioner" => {
            any(&|it| matches!(it, Fact::Shot { shooter: seat, .. } | Fact::TookPart { seat, .. } if seat == me))
        }
        "killer" => {
            also("executioner")
                || any(
                    &|it| matches!(it, Fact::Struck { by: Some(killer), wound_die: None, .. } | Fact::Murdered { killer, .. } if killer == me),
                )
        }
        "turncoat" => any(&|it| matches!(it, Fact::Turned { prisoner, .. } if prisoner == me)),
        "rear" => any(&|it| matches!(it, Fact::Rear { seat, .. } if seat == me)) && !also("convict"),
        "won" => ended(|winner, own| winner == Some(own)),
        "lost" => ended(|winner, own| winner == Some(own.enemy())),
        "drawn" => ended(|winner, _| winner.is_none()),
        "bereaved" => any(&|it| matches!(it, Fact::Mourned { seat, .. } if seat == me)),
        "close" => !close_ones(me, facts).is_empty(),
        "drinker" => any(&|it| matches!(it, Fact::Drank { seat, .. } if seat == me)),
        "poor" => now(Stat::Wealth) <= 5,
        "rich" => now(Stat::Wealth) >= 15,
        "frail" => now(Stat::Health) <= 0,
        "doomed" => {
            let step =
                facts.iter().rev().find_map(|it| if let Fact::Opened { step } = it { Some(*step) } else { None });
            scene.table[me].left_in == step
        }
        "gone" => fate.is_some(),
        "dead" => fate == Some(Fate::Dead),
        "mad" => fate == Some(Fate::Mad),
        "outcast" => fate == Some(Fate::Outcast),
        "born-poor" => born(Stat::Wealth) <= 8,
        "born-rich" => born(Stat::Wealth) >= 14,
        "born-frail" => born(Stat::Health) <= 3,
        "born-sturdy" => born(Stat::Health) >= 8,
        "born-hard" => born(Stat::Empathy) <= 3,
        "born-kind" => born(Stat::Empathy) >= 8,
        "born-uneasy" => born(Stat::Sanity) <= 3,
        "born-steady" => born(Stat::Sanity) >= 8,
        "hawk" => scene.table[me].player == Player::Computer(Temperament::Hawk),
        "dove" => scene.table[me].player == Player::Computer(Temperament::Dove),
        "schemer" => scene.table[me].player == Player::Computer(Temperament::Schemer),
        _ => panic!("{name} is not known"),
    }
}

fn close_ones(me: Seat, facts: &[Fact]) -> Seats {
    facts.iter().fold(Seats::NONE, |close, fact| match *fact {
        Fact::Tied { tie } => close | tie.other(me).into(),
        Fact::Broke { from, with } if from == me => close.without(with),
        Fact::Broke { from, with } if with == me => close.without(from),
        Fact::Mourned { seat, lost } if seat == me => close.without(lost),
        Fact::Mourned { seat, lost } if lost == me => close.without(seat),
        _ => close,
    })
}

/// Whether the one killed the other, had them shot, or was in the battle in which they fell.
fn ends(one: Seat, lost: Seat, facts: &[Fact]) -> bool {
    let fought = facts.iter().any(|it| matches!(*it, Fact::Fought { seat, .. } if seat == one));
    let left = |exit| facts.contains(&Fact::Left { seat: lost, exit });
    (fought && left(Exit::KilledInBattle))
        || facts.iter().any(|fact| match *fact {
            Fact::Sentenced { judge, deserter, .. } => (judge, deserter) == (Some(one), lost) && left(Exit::Shot),
            Fact::Shot { shooter, deserter } => (shooter, deserter) == (one, lost),
            Fact::Murdered { killer, victim } => (killer, victim) == (one, Some(lost)),
            _ => false,
        })
}

/// One answer for each person whom the assumption is about.
fn answers(name: &str, specimen: &Specimen, Dealt { cue, facts, .. }: &Dealt) -> Vec<bool> {
    let (game, Cue { subject, other, .. }) = (specimen.scene().game, *cue);
    let part = facts.iter().rev().find_map(|it| if let Fact::Opened { step } = it { Some(step.part()) } else { None });
    let of_others = |test: &dyn Fn(Seat) -> bool| other.iter().map(test).collect();
    match name {
        "last-century" => vec![specimen.campaign.century == Century::Last],
        "our-century" => vec![specimen.campaign.century == Century::Ours],
        "before" => vec![part.is_none_or(|part| part == Part::Before)],
        "war" => vec![part == Some(Part::War)],
        "after" => vec![part == Some(Part::After)],
        "one" => vec![subject.len() == 1],
        "many" => vec![subject.len() > 1],
        "others" => vec![other.len() > 1],
        "foe" => of_others(&|seat| subject.iter().all(|own| game[own].home != game[seat].home)),
        "involved" => of_others(&|seat| subject.iter().any(|own| ends(own, seat, facts) || ends(seat, own, facts))),
        "other-gone" => of_others(&|seat| is_so("gone", seat, specimen, facts)),
        "other-close" => of_others(&|seat| !(close_ones(seat, facts) & subject).is_empty()),
        _ => subject.iter().map(|seat| is_so(name, seat, specimen, facts)).collect(),
    }
}

#[test]
fn a_line_is_used_only_where_its_assumptions_hold() {
    let (mut checked, mut false_ones) = (BTreeSet::new(), BTreeSet::new());
    for language in Language::ALL {
        let stated = stated(language);
        for seed in 0..60 {
            let mut specimen = table(2 + usize::from(seed % 9), seed).until(Step::Over);
            if seed % 5 == 4 {
                specimen = specimen.descended(2);
            }
            specimen.campaign.language = language;
            specimen.campaign.century = [Century::Last, Century::Ours][usize::from(seed % 2)];
            for dealt in dealt_in(|| super::super::heard(specimen.scene(), &specimen.history)) {
                for &assumption in &stated[dealt.line.id()] {
                    let (name, expected) = (assumption.trim_start_matches('!'), !assumption.starts_with('!'));
                    let answers = answers(name, &specimen, &dealt);
                    if answers.contains(&!expected) || (expected && answers.is_empty()) {
                        false_ones.insert((dealt.line.id(), assumption));
                    }
                    checked.insert(assumption);
                }
            }
            assert!(everything(&specimen).iter().all(|text| !shown(text).contains("  ")), "a name is missing");
        }
    }
    assert_eq!(false_ones, BTreeSet::new());
    assert!(checked.len() > 30, "{checked:?}");
}

/// Beginnings of words, and what a line that has one must assume.
const TELLTALES: [(&str, &[&str]); 2] = [
    (
        "last-century",
        &[
            "ночлежк",
            "шинел",
            "писар",
            "эшелон",
            "тифоз",
            "телеграф",
            "обмотк",
            "портянк",
            "кинохроник",
            "патефон",
            "керосин",
            "папирос",
            "telegra",
            "greatcoat",
            "typhus",
            "newsreel",
            "gramophone",
            "workhouse",
        ],
    ),
    (
        "our-century",
        &[
            "дрон",
            "беспилот",
            "смартфон",
            "ноутбук",
            "интернет",
            "ипотек",
            "банкомат",
            "drone",
            "laptop",
            "website",
            "online",
        ],
    ),
];

#[test]
fn a_line_that_smells_of_one_century_says_so_and_none_gives_a_motive() {
    let mut untold = Vec::new();
    for language in Language::ALL {
        let (stated, mut specimen) = (stated(language), table(4, 0).descended(2));
        specimen.campaign.language = language;
        for (id, text) in renderings(specimen.scene(), &Cue::new("", seat(0)).with(seat(2))) {
            let (text, assumed) = (text.to_lowercase(), &stated[id.split('.').next().unwrap()]);
            let has = |start: &&str| text.split(|sign: char| !sign.is_alphabetic()).any(|word| word.starts_with(start));
            let smells =
                TELLTALES.iter().filter(|(century, words)| words.iter().any(has) && !assumed.contains(century));
            untold.extend(smells.map(|(century, _)| format!("{id}: {century}")));
            let volunteers = id.starts_with("tell-heroic") && ["добровол", "вызвался", "volunteer"].iter().any(has);
            untold.extend((volunteers && !assumed.contains(&"!penal")).then(|| format!("{id}: !penal")));
            let motive =
                ["чтобы забыть", "из жалости", "из страха", "из мести", "не хотел", "to forget", "out of pity"];
            let narrated = ["tell-", "epilogue-", "legacy-"].iter().any(|start| id.starts_with(start));
            untold.extend(
                (narrated && motive.iter().any(|words| text.contains(words))).then(|| format!("{id}: a motive")),
            );
        }
    }
    assert_eq!(untold, [""; 0]);
}

#[test]
fn no_line_claims_what_was_said_at_a_meeting_or_counts_a_squad_that_may_be_one() {
    let claims = ["сказа", "заговор", "поздоров", "минуту", "руки никто", "to say", "mention", "greeting", "a minute"];
    for language in Language::ALL {
        let mut specimen = table(4, 0).descended(2);
        specimen.campaign.language = language;
        for (id, text) in renderings(specimen.scene(), &Cue::new("", seat(0)).with(seat(2))) {
            let meeting = ["epilogue-met", "tell-past-giver"].iter().any(|start| id.starts_with(start));
            assert!(!(meeting && claims.iter().any(|words| text.contains(words))), "{id}: {text}");
            assert!(!(id.starts_with("tell-cost") && text.contains("Бойцы")), "{id}: {text}");
        }
    }
}
