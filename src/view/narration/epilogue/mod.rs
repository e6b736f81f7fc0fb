//! Each life as a short story: an opening, the moments that made it, the fate, and the opening's answer.

mod arcs;
mod deeds;
mod ending;
mod exits;
mod hands;
mod kinds;
mod moments;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    deeds::deeds,
    hands::{Hand, hands},
};
use self::{exits::Exits, moments::Moment};
use super::{circumstances::Circumstances, cue::Cue, deck::Deck, heirs::Codas, lines::Line, voice::Voice};
use crate::{
    campaign::text,
    rules::{Event, Fate, Seat},
    view::{Html, Scene},
};

const OPENING: &str = "epilogue-opening";
const LIMIT: usize = 1500;
/// A life is filled up to this many moments. Only grave ones, or a part still untold, take it further.
const USUAL_MOMENTS: usize = 3;
/// More than this read as a list, however grave they are.
const MOST_MOMENTS: usize = 6;

/// The epilogues of a finished game. They share their lines, so all are dealt at once, and said as they are wanted.
pub(crate) struct Epilogues<'a> {
    scene: Scene<'a>,
    /// By seat.
    stories: Vec<Story>,
    codas: Codas,
}

struct Story {
    opening: Line,
    /// The gravest first.
    moments: Vec<(Moment, Line)>,
    ending: (Cue, Line),
    fate: Option<Fate>,
}

/// One character's epilogue. For several, deal `Epilogues` once.
#[cfg(test)]
pub(crate) fn epilogue(scene: Scene, history: &[Event], seat: Seat) -> Html {
    Epilogues::of(scene, history).say(seat)
}

/// Deals every line that the epilogues use.
pub(super) fn deal_all(scene: Scene, history: &[Event], deck: &mut Deck) {
    stories(scene, history, deck);
}

impl<'a> Epilogues<'a> {
    pub(crate) fn of(scene: Scene<'a>, history: &[Event]) -> Self {
        Self { scene, stories: stories(scene, history, &mut Deck::new(scene)), codas: Codas::of(scene, history) }
    }

    pub(crate) fn say(&self, seat: Seat) -> Html {
        let story = &self.stories[seat.index()];
        let mut kept = story.moments.len();
        loop {
            let told = Html::paragraphs([story.say(self.scene, kept), self.codas.say(self.scene, seat)]);
            if kept == 0 || text::length(told.as_str()) <= LIMIT {
                return told;
            }
            kept -= 1;
        }
    }
}

impl Story {
    /// With the `kept` gravest of its moments.
    fn say(&self, scene: Scene, kept: usize) -> Html {
        let (fate_cue, fate_line) = self.ending;
        let seat = fate_cue.subject.first().expect("a story has its subject");
        let mistakable = |cue: &Cue| cue.other.iter().any(|other| scene.gender(other) == scene.gender(seat));
        let mut moments: Vec<_> = self.moments[..kept].iter().collect();
        moments.sort_by_key(|(moment, _)| moment.place);

        let opening = Cue::new(OPENING, seat);
        let (mut life, mut interrupted) = (vec![self.opening.say(scene, Voice::Epilogue, &opening)], false);
        for (moment, line) in moments {
            let cue = Cue { interrupted, ..moment.cue(seat) };
            life.push(line.say(scene, Voice::Epilogue, &cue));
            interrupted = mistakable(&cue);
        }
        let fate = match self.fate {
            None => "lives",
            Some(Fate::Dead) => "dead",
            Some(Fate::Mad) => "mad",
            Some(Fate::Outcast) => "outcast",
        };
        let closing = Cue { interrupted: mistakable(&fate_cue), ..opening };
        let end = [
            fate_line.say(scene, Voice::Epilogue, &fate_cue),
            self.opening.answer(fate, scene, Voice::Epilogue, &closing),
        ];
        Html::paragraphs([Html::join(life, " "), Html::join(end, " ")])
    }
}

fn stories(scene: Scene, history: &[Event], deck: &mut Deck) -> Vec<Story> {
    let (circumstances, exits) = (Circumstances::after(scene, history), Exits::of(scene.game, history));
    let story = |seat| {
        let cue = Cue::new(OPENING, seat);
        let opening = deck.deal(&cue, &circumstances).unwrap_or_else(|| deck.deal_again(&cue, &circumstances));
        let mut moments = moments::of(scene.game, history, &exits, seat);
        let ending = first_unspent(&ending::cues(scene.game, &exits, &moments, seat), deck, &circumstances);
        arcs::join(&mut moments, &exits, &ending.0, seat);
        let fate = exits.get(seat).map(|departure| departure.exit.fate());
        Story { opening, moments: choose(moments, seat, deck, &circumstances), ending, fate }
    };
    scene.game.seats().iter().map(story).collect()
}

/// A line for the first of the cues that has one left, or else the first one's again.
fn first_unspent(cues: &[Cue], deck: &mut Deck, circumstances: &Circumstances) -> (Cue, Line) {
    let fresh = cues.iter().find_map(|cue| Some((*cue, deck.deal(cue, circumstances)?)));
    fresh.unwrap_or_else(|| (cues[0], deck.deal_again(&cues[0], circumstances)))
}

/// All the grave moments, then the weightiest of the rest that have a line left, spread over the three parts.
fn choose(mut rest: Vec<Moment>, seat: Seat, deck: &mut Deck, circumstances: &Circumstances) -> Vec<(Moment, Line)> {
    let mut told: Vec<(Moment, Line)> = Vec::new();
    while told.len() < MOST_MOMENTS {
        let beside = |moment: &Moment| told.iter().filter(|(told, _)| told.part() == moment.part()).count() as i32;
        let worth = |moment: &Moment| (moment.is_grave(), i32::from(moment.weight) - 3 * beside(moment));
        let Some(best) = (0..rest.len()).max_by_key(|&place| worth(&rest[place])) else { break };
        let moment = rest.remove(best);
        let (grave, worth) = worth(&moment);
        let wanted = match told.len() {
            count if count < USUAL_MOMENTS => worth > 0 || count < 2,
            USUAL_MOMENTS => beside(&moment) == 0 && worth >= 5,
            _ => false,
        };
        let cue = moment.cue(seat);
        let line = if grave {
            let plainer = moment.kind.plainer.map(|stem| Cue { stem, ..cue });
            Some(first_unspent(&Vec::from_iter([cue].into_iter().chain(plainer)), deck, circumstances).1)
        } else if wanted {
            deck.deal(&cue, circumstances)
        } else {
            None
        };
        told.extend(line.map(|line| (moment, line)));
    }
    told
}
