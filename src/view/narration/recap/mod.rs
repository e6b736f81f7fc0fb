//! What a player is reminded of before a post: the gravest moments of the part, and one question to write from.

mod moments;
mod motifs;

use std::cmp::Reverse;

use moments::{Life, Lives, Moment};

use super::{circumstances::Circumstances, cue::Cue, deck::Deck, heirs, lines::Line, meeting, voice::Voice};
use crate::{
    rules::{Event, Exit, Fact, Fate, Part, Seat, Step},
    view::{Html, Scene, say},
};

/// More than this read as a list, not as a life.
const MOST_MOMENTS: usize = 3;

/// One part's recaps and questions. They share their lines, so all are dealt at once.
pub(crate) struct Recaps<'a> {
    scene: Scene<'a>,
    /// By seat.
    recaps: Vec<Recap>,
}

impl<'a> Recaps<'a> {
    /// For a part whose posts are open, and which so has no secrets left.
    pub(crate) fn of(scene: Scene<'a>, history: &[Event], part: Part) -> Self {
        Self { scene, recaps: deal_until(scene, history, part, &mut Deck::new(scene)) }
    }

    /// For the player: what happened to the character in this part, and one question to write from.
    pub(crate) fn say(&self, seat: Seat) -> Html {
        let (scene, recap) = (self.scene, &self.recaps[seat.index()]);
        if let Some((_, (line, cue))) = scene.table[seat].known_kin().zip(recap.kin_question) {
            let question = say!(scene.words, "recall-question", question = line.say(scene, Voice::Epilogue, &cue));
            return Html::lines([self.without_question(seat), question]);
        }
        let question = say!(scene.words, "recall-question", question = speak(scene, &[recap.question]));
        Html::paragraphs([recap.told(scene), Html::lines([heirs::reminder(scene, &recap.question.1), question])])
    }

    /// For one whom somebody else has asked. A recap says «ты» to the character, so one left behind gets none.
    pub(crate) fn without_question(&self, seat: Seat) -> Html {
        let scene = self.scene;
        match scene.table[seat].known_kin() {
            Some(kin) => say!(scene.words, "kin-writes", kin = kin.name, kinship = scene.kinship(seat, kin)),
            None => self.recaps[seat.index()].told(scene),
        }
    }
}

/// What has happened to the character in a part so far, as the seat may know it.
pub(crate) fn recap(scene: Scene, history: &[Event], seat: Seat, part: Part) -> Html {
    let game = scene.game;
    let seen: Vec<Event> = history.iter().copied().filter(|event| game.may_see(game.viewer(seat), event)).collect();
    Recaps::of(scene, &seen, part).recaps[seat.index()].told(scene)
}

/// Deals every recap and question of a finished game.
pub(super) fn deal_all(scene: Scene, history: &[Event], deck: &mut Deck) {
    deal_until(scene, history, Part::After, deck);
}

type Sentence = (Line, Cue);

struct Recap {
    story: Vec<Sentence>,
    question: Sentence,
    /// Dealt whether or not anyone has been named, so that naming one changes nobody else's.
    kin_question: Option<Sentence>,
}

impl Recap {
    fn told(&self, scene: Scene) -> Html {
        if scene.campaign.results_only { Html::default() } else { speak(scene, &self.story) }
    }
}

fn speak(scene: Scene, sentences: &[Sentence]) -> Html {
    Html::join(sentences.iter().map(|(line, cue)| line.say(scene, Voice::Recall, cue)), " ")
}

/// Deals part after part, each from what was so when its posts opened, and gives the last one's recaps by seat.
fn deal_until(scene: Scene, history: &[Event], last: Part, deck: &mut Deck) -> Vec<Recap> {
    let (mut lives, mut circumstances) = (Lives::new(scene.game.seats()), Circumstances::new(scene));
    let (mut read, mut recaps) = (0, Vec::new());
    let parts = Part::ALL.into_iter().zip([Step::PostsBefore, Step::PostsWar, Step::PostsAfter]);
    for (part, posts) in parts.filter(|&(part, _)| part <= last) {
        let is_late = |event: &&Event| matches!(event.fact, Fact::Opened { step } if step >= posts);
        for event in history[read..].iter().take_while(|event| !is_late(event)) {
            lives.note(event.fact);
            circumstances.note(event.fact);
            read += 1;
        }
        let mut dealer = Dealer { scene, history: &history[..read], part, circumstances: &circumstances, deck };
        recaps = dealer.deal(&lives);
        lives.close_part();
    }
    recaps
}

/// A recap in the making.
struct Draft<'a> {
    seat: Seat,
    life: &'a Life,
    /// Each with its place in the life; the next to tell is last.
    untold: Vec<(usize, Moment)>,
    told: Vec<(usize, Moment, Sentence)>,
}

impl<'a> Draft<'a> {
    fn new(seat: Seat, life: &'a Life, part: Part) -> Self {
        let moments = if life.left_before(part) { Vec::new() } else { life.moments() };
        let mut untold: Vec<_> = moments.into_iter().enumerate().collect();
        untold.sort_by_key(|(_, moment)| (moment.motif.essential, moment.motif.weight));
        Self { seat, life, untold, told: Vec::new() }
    }

    fn is_silent(&self) -> bool {
        self.told.is_empty() && self.life.exit.is_none()
    }
}

struct Dealer<'a, 'd> {
    scene: Scene<'a>,
    history: &'a [Event],
    part: Part,
    circumstances: &'a Circumstances<'a>,
    deck: &'a mut Deck<'d>,
}

impl Dealer<'_, '_> {
    /// Everyone gets a first moment before anyone gets a second, so that the last seats do not find the lines spent.
    fn deal(&mut self, lives: &Lives) -> Vec<Recap> {
        let seats = self.scene.game.seats().iter();
        let mut drafts: Vec<Draft> = seats.map(|seat| Draft::new(seat, &lives[seat], self.part)).collect();
        for _ in 0..MOST_MOMENTS {
            drafts.iter_mut().for_each(|draft| self.tell_next(draft));
        }
        drafts.into_iter().map(|draft| self.finish(draft)).collect()
    }

    /// A moment whose lines are spent is left out, unless it is essential or the recap would be empty.
    fn tell_next(&mut self, draft: &mut Draft) {
        let (gravest, silent, seat) = (draft.untold.last().copied(), draft.is_silent(), draft.seat);
        let cue = |moment: Moment| Cue::new(moment.motif.stem, seat).with(moment.others);
        while let Some((place, moment)) = draft.untold.pop() {
            let sentence = match moment.motif {
                motif if motif.essential => Some(self.any(cue(moment))),
                motif if motif.is_trifle() && !silent => None,
                _ => self.fresh(cue(moment)),
            };
            if let Some(sentence) = sentence {
                return draft.told.push((place, moment, sentence));
            }
        }
        if let Some((place, moment)) = gravest.filter(|_| silent) {
            draft.told.push((place, moment, self.any(cue(moment))));
        }
    }

    fn finish(&mut self, mut draft: Draft) -> Recap {
        let Draft { seat, life, .. } = draft;
        draft.told.sort_by_key(|&(place, moment, _)| Reverse((moment.motif.weight, place)));
        let inherited =
            heirs::question(self.scene, self.deck, self.circumstances, seat, self.part, life.exit.is_some());
        let question = inherited.unwrap_or_else(|| self.question(&draft));
        draft.told.sort_by_key(|&(place, ..)| place);
        let mut story = Vec::new();
        for (_, moment, sentence) in draft.told {
            story.push(sentence);
            story.extend(self.past(seat, moment));
        }
        match life.exit {
            Some(_) if life.left_before(self.part) => story.extend(self.fresh(Cue::new("recall-gone", seat))),
            Some((exit, step)) => {
                story.push(self.any(Cue::new(exit_stem(exit, step, life), seat).with(life.killers)));
                if !life.mourners.is_empty() {
                    story.push(self.any(Cue::new("recall-mourned-by", seat).with(life.mourners)));
                }
            }
            None => {}
        }
        let stem = match self.part {
            Part::Before => "kin-ask-before",
            Part::War => "kin-ask-war",
            Part::After => "kin-ask-after",
        };
        let wanted = life.exit.is_some() && !self.scene.table.computers().contains(seat);
        let kin_question = wanted.then(|| self.any(Cue::new(stem, seat)));
        Recap { story, question, kin_question }
    }

    /// What had passed between two who meet.
    fn past(&mut self, seat: Seat, moment: Moment) -> Option<Sentence> {
        let face_to_face = [motifs::MET, motifs::MET_BY].contains(&moment.motif) && moment.others.len() == 1;
        let enemy = moment.others.first().filter(|_| face_to_face)?;
        let stem = motifs::past(meeting::past(self.scene.game, self.history, seat, enemy)?)?;
        self.fresh(Cue::new(stem, seat).with(enemy))
    }

    /// About the fate, or about the first told moment that has a question left, or else a general one.
    fn question(&mut self, draft: &Draft) -> Sentence {
        let cue = |stem| Cue::new(stem, draft.seat);
        let (own, general) = match draft.life.exit {
            Some((exit, _)) => {
                let stem = match exit.fate() {
                    Fate::Dead if draft.life.left_before(self.part) => "recall-ask-remembered",
                    Fate::Dead => "recall-ask-death",
                    Fate::Mad => "recall-ask-mad",
                    Fate::Outcast => "recall-ask-outcast",
                };
                (self.fresh(cue(stem)), "recall-ask-gone")
            }
            None => {
                let mut moments = draft.told.iter().map(|(_, moment, _)| moment);
                let general = match self.part {
                    Part::Before => "recall-ask-before",
                    Part::War => "recall-ask-war",
                    Part::After => "recall-ask-after",
                };
                (moments.find_map(|moment| self.fresh(cue(moment.motif.question?).with(moment.others))), general)
            }
        };
        own.unwrap_or_else(|| self.any(cue(general)))
    }

    fn fresh(&mut self, cue: Cue) -> Option<Sentence> {
        Some((self.deck.deal(&cue, self.circumstances)?, cue))
    }

    fn any(&mut self, cue: Cue) -> Sentence {
        (self.deck.deal_again(&cue, self.circumstances), cue)
    }
}

fn exit_stem(exit: Exit, step: Step, life: &Life) -> &'static str {
    let named = !life.killers.is_empty();
    match exit {
        Exit::Starved => "recall-exit-starved",
        Exit::Succumbed if step == Step::Battle && named => "recall-exit-wounds-by",
        Exit::Succumbed if step == Step::Battle => "recall-exit-wounds",
        Exit::Succumbed if step == Step::Prisoners => "recall-exit-camp",
        Exit::Succumbed => "recall-exit-succumbed",
        Exit::Mad => "recall-exit-mad",
        Exit::Unfeeling => "recall-exit-unfeeling",
        Exit::Imprisoned => "recall-exit-imprisoned",
        Exit::Shot => "recall-exit-shot",
        Exit::KilledInBattle if named => "recall-exit-killed-by",
        Exit::KilledInBattle => "recall-exit-killed",
        Exit::KilledInRear => "recall-exit-rear",
        Exit::Executed if named => "recall-exit-executed-by",
        Exit::Executed => "recall-exit-executed",
        Exit::Murdered => "recall-exit-murdered",
    }
}
