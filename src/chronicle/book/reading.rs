//! An archive as one viewer may know it. The chapters see events and texts only through here.

use maud::{Markup, PreEscaped, html};

use super::Archive;
use crate::{
    campaign::{Lore, Papers, PastWar, PostKind, Prose, Tale, Talk, Thread},
    rules::{Event, Fact, Seat, Seats, Sheet, Side, Step, Viewer},
    view::{Html, Scene, narration::Script},
};

pub(super) struct ArchiveView<'a> {
    pub(super) scene: Scene<'a>,
    pub(super) viewer: Viewer,
    /// The events that the viewer may see.
    pub(super) seen: Vec<Event>,
    /// The host's tales that the viewer may read, each with how many of those events came before it.
    pub(super) tales: Vec<(usize, &'a Tale)>,
    /// In the order of publishing, each with its speaker and its edition.
    pub(super) replies: Vec<(Seat, Thread, Option<u16>, Prose)>,
    archive: &'a Archive,
}

impl<'a> ArchiveView<'a> {
    /// None for a lobby.
    pub(super) fn of(archive: &'a Archive, viewer: Viewer) -> Option<Self> {
        let scene = Scene::of(&archive.campaign)?;
        let seen = archive.history.iter().copied().filter(|event| scene.game.may_see(viewer, event)).collect();
        let known =
            |tale: &Tale| archive.history.iter().take(tale.place).filter(|it| scene.game.may_see(viewer, it)).count();
        let tales = archive.lore.tales.iter().filter(|tale| tale.is_for(viewer, scene.campaign));
        let tales = tales.map(|tale| (known(tale), tale)).collect();
        Some(Self { scene, viewer, seen, tales, replies: super::replies::gather(scene, &archive.papers), archive })
    }

    /// Players' own words are found by their facts, and so only by those who see these.
    pub(super) fn script(&self) -> Script<'_> {
        Script::with(self.scene, &self.seen, &self.archive.remarks)
    }

    pub(super) fn is_over(&self) -> bool {
        self.scene.game.step() == Step::Over
    }

    /// None until the game is over, when every event is seen and so their places hold.
    pub(super) fn talks(&self) -> impl Iterator<Item = &'a Talk> {
        self.archive.talks.iter().filter(|_| self.is_over())
    }

    pub(super) fn has_reached(&self, step: Step) -> bool {
        self.scene.game.step() >= step
    }

    pub(super) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.seen.iter().map(|event| event.fact)
    }

    /// Each step so far, with its events.
    pub(super) fn steps(&self) -> impl Iterator<Item = (Step, &[Event])> {
        let steps = self.seen.chunk_by(|_, next| !matches!(next.fact, Fact::Opened { .. }));
        steps.filter_map(|events| match events.first()?.fact {
            Fact::Opened { step } => Some((step, events)),
            _ => None,
        })
    }

    pub(super) fn sheet(&self, seat: Seat) -> Sheet {
        self.scene.game.sheet(self.viewer, seat)
    }

    /// Those who began on a side.
    pub(super) fn natives(&self, side: Side) -> Seats {
        self.scene.game.seats().filter(|seat| self.scene.game[seat].home == side)
    }

    /// One side after the other.
    pub(super) fn everyone(&self) -> impl Iterator<Item = Seat> {
        Side::BOTH.into_iter().flat_map(|side| self.natives(side))
    }

    pub(super) fn lore(&self) -> &'a Lore {
        &self.archive.lore
    }

    pub(super) fn ancestry(&self) -> &'a [PastWar] {
        &self.archive.ancestry
    }

    /// A story and a temper are drafts until Creation closes.
    pub(super) fn story_and_temper(&self, seat: Seat) -> Option<(&'a Prose, &'a Prose)> {
        self.papers(seat).filter(|_| self.has_reached(Step::LifeBefore)).map(|papers| (&papers.story, &papers.temper))
    }

    pub(super) fn signatures(&self, seat: Seat) -> impl Iterator<Item = &'a str> {
        self.papers(seat).into_iter().flat_map(Papers::signatures)
    }

    pub(super) fn published(&self, seat: Seat, kind: PostKind) -> Option<Prose> {
        self.papers(seat).map(|papers| papers.texts.published(kind)).filter(|text| !text.is_empty())
    }

    pub(super) fn by_computer(&self, seat: Seat, kind: PostKind) -> Option<String> {
        self.papers(seat).map(|papers| papers.computer.post(kind)).filter(|text| !text.is_empty())
    }

    pub(super) fn papers(&self, seat: Seat) -> Option<&'a Papers> {
        self.archive.papers.get(seat.index())
    }

    pub(super) fn portrait(&self, seat: Seat) -> Option<&'a [u8]> {
        self.archive.portraits.get(seat.index())?.as_deref()
    }

    pub(super) fn kin_portrait(&self, seat: Seat) -> Option<&'a [u8]> {
        self.archive.kin_portraits.iter().find(|it| it.0 == seat).map(|it| it.1.as_slice())
    }

    /// What of a text is the character's, and what is by the one left behind.
    pub(super) fn by_writer(&self, seat: Seat, kind: PostKind) -> [Option<Prose>; 2] {
        let role = &self.scene.table[seat];
        let Some(papers) = self.papers(seat).filter(|_| role.known_kin().is_some() && kind.part().is_some()) else {
            return [self.published(seat, kind), None];
        };
        let all = papers.texts.all_published(None);
        [false, true].map(|kin| {
            let own = all.iter().filter(|it| it.kind == kind && role.kin_at(it.edition).is_some() == kin);
            Some(Prose::paragraphs(own.map(|it| &it.prose))).filter(|text| !text.is_empty())
        })
    }

    /// The name, set so that a right-to-left one does not turn its neighbours.
    pub(super) fn name(&self, seat: Seat) -> Markup {
        html! { bdi { (self.scene.name(seat)) } }
    }

    /// The style's class for the side that a character began on.
    pub(super) fn colours(&self, seat: Seat) -> &'static str {
        colours(self.scene.game[seat].home)
    }
}

pub(super) fn colours(side: Side) -> &'static str {
    match side {
        Side::A => "a",
        Side::B => "b",
    }
}

/// Telegram's HTML is a part of the web's, and people's text in it is already escaped. A line in italics is the
/// narration's ledger of dice and changes.
pub(super) fn told(text: &Html) -> Markup {
    html! {
        @for paragraph in text.without_joiners().split("\n\n") {
            .told {
                @for line in paragraph.lines() {
                    @match line.strip_prefix("<i>").and_then(|line| line.strip_suffix("</i>")) {
                        Some(ledger) => p.roll { (PreEscaped(ledger.replace(" → ", "\u{a0}→\u{a0}"))) },
                        None => p { (PreEscaped(line)) },
                    }
                }
            }
        }
    }
}
