//! A character's own life, retold: to its player before a post, and to everyone in the epilogue.

use std::cmp::Reverse;

use super::{
    circumstances::Circumstances,
    cue::Cue,
    deck::Deck,
    fate, meeting,
    moments::{Life, MET, Moment},
    voice::Voice,
};
use crate::{
    campaign::text,
    rules::{Event, Exit, Fact, Fate, Part, Seat, Seats, Stat, Stats, Step},
    view::{Html, Scene, say},
};

const RECALL_LIMIT: usize = 1200;
const EPILOGUE_LIMIT: usize = 1500;
/// More moments than this read as a list, not as a life.
const MOST_MOMENTS: usize = 9;

#[derive(Clone, Copy)]
struct Speaker<'a>(Scene<'a>, Voice);

impl Speaker<'_> {
    fn of(self, stem: &'static str, seat: Seat) -> Html {
        self.between(stem, seat, Seats::NONE)
    }

    fn between(self, stem: &'static str, seat: Seat, others: Seats) -> Html {
        let cue = Cue::new(stem, seat).with(others);
        Deck::new(self.0).deal_again(&cue, &Circumstances::new(self.0)).say(self.0, self.1, &cue)
    }
}

/// For the player: what happened to the character in this part, and one question to write from.
pub(crate) fn recall(scene: Scene, history: &[Event], seat: Seat, part: Part) -> Html {
    Html::paragraphs(recollection(scene, history, seat, part))
}

/// The same without the question.
pub(crate) fn recap(scene: Scene, history: &[Event], seat: Seat, part: Part) -> Html {
    let [told, _] = recollection(scene, history, seat, part);
    told
}

fn recollection(scene: Scene, history: &[Event], seat: Seat, part: Part) -> [Html; 2] {
    let (game, speak) = (scene.game, Speaker(scene, Voice::Recall));
    let seen: Vec<Event> = history.iter().copied().filter(|event| game.may_see(game.viewer(seat), event)).collect();
    let life = Life::of(game, &seen, seat);
    let moments: Vec<&Moment> = life.moments.iter().filter(|moment| moment.part == part).collect();
    let gravest = moments.iter().max_by_key(|moment| moment.motif.weight).map(|moment| moment.motif.question);

    let exit = life.exit.filter(|(_, step)| step.part() <= part);
    let ask = match exit.map(|(exit, step)| (exit.fate(), step.part() == part)) {
        None => gravest.unwrap_or("recall-ask-day"),
        Some((Fate::Dead, true)) => "recall-ask-death",
        Some((Fate::Dead, false)) => "recall-ask-remembered",
        Some((Fate::Mad, _)) => "recall-ask-mad",
        Some((Fate::Outcast, _)) => "recall-ask-outcast",
    };
    let question = say!(scene.words, "recall-question", question = speak.of(ask, seat));
    let ending = exit.map(|(exit, step)| {
        let told = |stem| say!(scene.words, &format!("{stem}-1"), fate = fate(scene, seat, exit));
        if step.part() == part {
            Html::join([told("recall-exit"), mourned(speak, &life, seat)], " ")
        } else {
            told("recall-gone")
        }
    });
    let ending = ending.unwrap_or_default();
    let told = retell(speak, &seen, seat, &moments, RECALL_LIMIT, [&ending, &question])
        .into_iter()
        .map(|(_, sentence)| sentence);
    [Html::join(told.chain([ending]), " "), question]
}

/// The character's life in a paragraph for each part that they lived to see, once the game is over.
pub(crate) fn epilogue(scene: Scene, history: &[Event], seat: Seat) -> Html {
    let (game, speak) = (scene.game, Speaker(scene, Voice::Epilogue));
    let life = Life::of(game, history, seat);
    let born = history.iter().find_map(|event| match event.fact {
        Fact::Born { seat: born, stats, .. } if born == seat => Some(stats),
        _ => None,
    });
    let opening = speak.of(beginning(born.unwrap_or(game[seat].stats)), seat);
    let ending = match life.exit {
        Some((exit, step)) => [speak.of(end(exit, step), seat), mourned(speak, &life, seat)],
        None => {
            let close = game.close_ones(seat);
            let beside = (!close.is_empty()).then(|| speak.between("epilogue-together", seat, close));
            [beside.unwrap_or_default(), speak.of(survival(game[seat].stats), seat)]
        }
    };
    let ending = Html::join(ending, " ");
    let moments: Vec<&Moment> =
        life.moments.iter().filter(|moment| moment.motif.weight > 2 || is_gravest(moment, &life.moments)).collect();
    let told = retell(speak, history, seat, &moments, EPILOGUE_LIMIT, [&opening, &ending]);
    let last = life.exit.map_or(Part::After, |(_, step)| step.part());
    let sentences: Vec<_> = [(Part::Before, opening)].into_iter().chain(told).chain([(last, ending)]).collect();
    let parts = sentences.chunk_by(|one, next| one.0 == next.0);
    Html::paragraphs(parts.map(|part| Html::join(part.iter().map(|(_, sentence)| sentence.clone()), " ")))
}

fn is_gravest<'a>(moment: &Moment, among: impl IntoIterator<Item = &'a Moment>) -> bool {
    let gravest = among.into_iter().filter(|other| other.part == moment.part).max_by_key(|other| other.motif.weight);
    gravest.is_some_and(|gravest| gravest.motif == moment.motif)
}

/// The gravest moments that fit beside `frame`, one of each part at least, in the order in which they were lived.
fn retell(
    speak: Speaker,
    history: &[Event],
    seat: Seat,
    moments: &[&Moment],
    limit: usize,
    frame: [&Html; 2],
) -> Vec<(Part, Html)> {
    let size = |sentence: &Html| text::length(sentence.as_str()) + 2;
    let mut room = limit.saturating_sub(frame.into_iter().map(size).sum());
    let mut order: Vec<usize> = (0..moments.len()).collect();
    order.sort_by_key(|&place| {
        Reverse((is_gravest(moments[place], moments.iter().copied()), moments[place].motif.weight))
    });
    let fitting = order.into_iter().filter_map(|place| {
        let &Moment { motif, others, .. } = moments[place];
        let enemy = others.first().filter(|_| motif == MET);
        let past = enemy.and_then(|enemy| meeting::past(speak.0.game, history, seat, enemy));
        let sentences = [motif.stem].into_iter().chain(past).map(|stem| speak.between(stem, seat, others));
        let sentence = Html::join(sentences, " ");
        room = room.checked_sub(size(&sentence))?;
        Some((place, sentence))
    });
    let mut told: Vec<(usize, Html)> = fitting.take(MOST_MOMENTS).collect();
    told.sort_by_key(|&(place, _)| place);
    told.into_iter().map(|(place, sentence)| (moments[place].part, sentence)).collect()
}

fn mourned(speak: Speaker, life: &Life, seat: Seat) -> Html {
    if life.mourners.is_empty() { Html::default() } else { speak.between("recall-mourned-by", seat, life.mourners) }
}

/// What stood out most in the rolled stats.
fn beginning(stats: Stats) -> &'static str {
    let traits = [
        (Stat::Wealth, 11, "epilogue-poor", "epilogue-rich"),
        (Stat::Health, 5, "epilogue-frail", "epilogue-sturdy"),
        (Stat::Empathy, 5, "epilogue-hard", "epilogue-kind"),
        (Stat::Sanity, 5, "epilogue-uneasy", "epilogue-steady"),
    ];
    let marked = traits.map(|(stat, middle, low, high)| {
        let above = stats[stat] - middle;
        // Wealth is two dice, and strays further.
        let distance = if stat == Stat::Wealth { above.abs() * 2 / 3 } else { above.abs() };
        (distance, if above < 0 { low } else { high })
    });
    let plainest = marked.into_iter().filter(|&(distance, _)| distance >= 3).max_by_key(|&(distance, _)| distance);
    plainest.map_or("epilogue-ordinary", |(_, stem)| stem)
}

fn end(exit: Exit, step: Step) -> &'static str {
    match exit {
        Exit::Starved | Exit::Succumbed if step.part() == Part::Before => "epilogue-died-early",
        Exit::Starved => "epilogue-starved",
        Exit::Succumbed if step == Step::Battle => "epilogue-died-of-wounds",
        Exit::Succumbed if step == Step::Prisoners => "epilogue-died-in-camp",
        Exit::Succumbed => "epilogue-succumbed",
        Exit::Mad => "epilogue-mad",
        Exit::Unfeeling => "epilogue-unfeeling",
        Exit::Imprisoned => "epilogue-imprisoned",
        Exit::Shot => "epilogue-shot",
        Exit::KilledInBattle => "epilogue-fell",
        Exit::KilledInRear => "epilogue-killed-in-rear",
        Exit::Executed => "epilogue-executed",
        Exit::Murdered => "epilogue-murdered",
    }
}

/// A survivor is left with whichever stat is nearest to its threshold, if any is near.
fn survival(stats: Stats) -> &'static str {
    match Stat::ALL.into_iter().filter(|&stat| stats.margin(stat) <= 5).min_by_key(|&stat| stats.margin(stat)) {
        Some(Stat::Wealth) => "epilogue-lives-poor",
        Some(Stat::Health) => "epilogue-lives-ill",
        Some(Stat::Empathy) => "epilogue-lives-cold",
        Some(Stat::Sanity) => "epilogue-lives-haunted",
        None => "epilogue-lives",
    }
}
