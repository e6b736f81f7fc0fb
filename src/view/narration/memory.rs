//! A character's own life, retold to its player before a post.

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
    rules::{Event, Fate, Part, Seat, Seats},
    view::{Html, Scene, say},
};

const RECALL_LIMIT: usize = 1200;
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
