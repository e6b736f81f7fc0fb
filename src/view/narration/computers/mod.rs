//! The computer's characters in their own words: their stories, posts and last words, and their answers to a judge.

mod moments;
mod posts;

pub(crate) use posts::occasions;

use super::{Hand, circumstances::Circumstances, cue::Cue, deck::Deck, lines::Line, voice::Voice};
use crate::{
    campaign::{ComputerPapers, Heard, Matter, Papers, Talk},
    rules::{Seat, Step},
    view::Scene,
};

/// How many answers a judge gets before the one that ends the talk.
const PLEAS: u8 = 3;

/// Speaks for all of a table's computers, so that none says what another has.
pub(crate) struct Author<'a> {
    scene: Scene<'a>,
    deck: Deck<'a>,
}

/// What a judge hears from the accused.
#[derive(Debug, PartialEq)]
pub(crate) enum Plea {
    Answer(String),
    Last(String),
    Silence,
}

impl Plea {
    pub(crate) fn text(&self) -> Option<&str> {
        if let Self::Answer(text) | Self::Last(text) = self { Some(text) } else { None }
    }
}

impl<'a> Author<'a> {
    pub(crate) fn new(scene: Scene<'a>) -> Self {
        Self { scene, deck: Deck::resume(scene, &scene.table.spoken) }
    }

    /// For the table to keep.
    pub(crate) fn spoken(&self) -> Heard {
        self.deck.dealt()
    }

    /// A new character's story and temper, and the threads that its posts will take up.
    pub(crate) fn papers(&mut self, seat: Seat) -> Papers {
        let circumstances = Circumstances::new(self.scene);
        let cues = ["computer-living", "computer-detail", "computer-temper"].map(|stem| Cue::new(stem, seat));
        let own = cues.map(|cue| self.deck.deal(&cue, &circumstances));
        let [living, detail, temper] = std::array::from_fn(|place| {
            let line = own[place].unwrap_or_else(|| self.deck.deal_again(&cues[place], &circumstances));
            self.say(line, &cues[place])
        });
        // At a large table two may share a line of their stories, and then only the first goes on with it.
        let thread = |place: usize, attribute| {
            let said = own[place].map(|line| line.answer(attribute, self.scene, Voice::Epilogue, &cues[place]));
            said.unwrap_or_default().to_text()
        };
        let mut papers = Papers::default();
        (papers.story, papers.temper) = (format!("{living} {detail}").into(), temper.into());
        [papers.computer.living, papers.computer.detail] =
            [0, 1].map(|place| ["before", "war", "after"].map(|part| thread(place, part)));
        papers.computer.bequest = thread(1, "last");
        papers
    }

    /// The next answer of a deserter or a prisoner whose case is open.
    pub(crate) fn plead(&mut self, seat: Seat, papers: &mut ComputerPapers) -> Plea {
        let prisoner = self.scene.game.step() == Step::Prisoners;
        let (given, circumstances) = (&mut papers.answers[usize::from(prisoner)], Circumstances::new(self.scene));
        if *given > PLEAS || self.scene.campaign.silent_computers {
            return Plea::Silence;
        }
        let stem = if prisoner { "plea-prisoner" } else { "plea-deserter" };
        if *given < PLEAS
            && let Some(text) = self.tell(Cue::new(stem, seat), &circumstances)
        {
            *given += 1;
            return Plea::Answer(text);
        }
        *given = PLEAS + 1;
        self.tell(Cue::new("plea-last", seat), &circumstances).map_or(Plea::Silence, Plea::Last)
    }

    /// The next answer in any talk.
    pub(crate) fn converse(&mut self, seat: Seat, talk: &Talk, papers: &mut ComputerPapers) -> Plea {
        let stem = match talk.hearing.matter {
            Matter::Desertion | Matter::Captivity => return self.plead(seat, papers),
            Matter::Shooting => "plea-condemned",
            Matter::Rescue => "plea-exposed",
            Matter::Meeting => "plea-meeting",
        };
        let left = usize::from(PLEAS).saturating_sub(talk.said_by(seat));
        if left == 0 || self.scene.campaign.silent_computers {
            return Plea::Silence;
        }
        let text = self.tell(Cue::new(stem, seat), &Circumstances::new(self.scene));
        text.map_or(Plea::Silence, if left == 1 { Plea::Last } else { Plea::Answer })
    }

    /// Its lines go by temperament alone, so an answer tells nothing of what has happened.
    pub(crate) fn answer_letter(&mut self, seat: Seat, writer: Seat) -> Option<String> {
        let cue =
            Some(Cue::new("computer-letter", seat).with(writer)).filter(|_| !self.scene.campaign.silent_computers);
        self.tell(cue?, &Circumstances::new(self.scene))
    }

    /// To the question of one who is left behind.
    pub(crate) fn answer_kin(&mut self, seat: Seat, hand: Hand) -> String {
        let stem = if matches!(hand, Hand::Close | Hand::Chief) { "kin-reply-near" } else { "kin-reply-hand" };
        let cue = Cue::new(stem, seat);
        let line = self.deck.deal_again(&cue, &Circumstances::new(self.scene));
        self.say(line, &cue)
    }

    /// None once the lines that fit are spent.
    fn tell(&mut self, cue: Cue, circumstances: &Circumstances) -> Option<String> {
        self.deck.deal(&cue, circumstances).map(|line| self.say(line, &cue))
    }

    fn say(&self, line: Line, cue: &Cue) -> String {
        line.say(self.scene, Voice::Epilogue, cue).to_text()
    }
}
