//! The news, sorted by who may read what and where.

use super::{
    Html, Scene, lobby,
    lore::if_short,
    narration::{self, Passage, Script},
    plain, say, sheet,
};
use crate::{
    campaign::{Lore, Papers},
    rules::{BySide, Event, Fact, Part, Question, Seat, Seats, Side, Step, Viewer},
};

/// A stretch of the game, and what is needed to tell it.
pub(crate) struct Stretch<'a> {
    /// The whole game.
    pub(crate) history: &'a [Event],
    pub(crate) script: Script<'a>,
    /// Where the events begin that the digests have not covered.
    pub(crate) untold: usize,
    /// Where the events begin that have just happened. Those whom an earlier one names have had it.
    pub(crate) fresh: usize,
    /// The step before they happened; none for a lobby.
    pub(crate) since: Option<Step>,
    pub(crate) lore: &'a Lore,
    /// By seat. Read only when Creation closes.
    pub(crate) papers: &'a [Papers],
}

/// All that one viewer may now be told.
pub(crate) struct Digest {
    chapters: Vec<Chapter>,
    step: Step,
    /// No step has closed.
    midway: bool,
}

/// The news for one chat.
pub(crate) struct Bulletin {
    pub(crate) messages: Vec<Html>,
    /// The same without its heading, if it deserves no notification and can be added to the step's last message.
    pub(crate) continuation: Option<Html>,
    /// The last message ends in a step that goes on.
    pub(crate) open: bool,
}

struct Chapter {
    step: Step,
    /// The opening of the part that this step begins, in paragraphs that each fit a message. It is public.
    opening: Option<Vec<Html>>,
    heading: Html,
    items: Vec<Item>,
}

pub(crate) struct Item {
    text: Html,
    seats: Seats,
    pub(crate) public: bool,
    fresh: bool,
    /// Somebody leaves play in it.
    grave: bool,
}

impl Digest {
    pub(crate) fn of(scene: Scene, stretch: &Stretch, viewer: Viewer) -> Self {
        let now = scene.game.step();
        let mut steps = vec![(stretch.since.unwrap_or(Step::Creation), false, Vec::new(), Vec::new())];
        for (place, event) in stretch.history.iter().enumerate() {
            if let Fact::Opened { step } = event.fact {
                steps.push((step, place >= stretch.fresh, Vec::new(), Vec::new()));
            } else if let Some((.., late, fresh)) = steps.last_mut().filter(|_| event.secrecy.admits(viewer, now)) {
                let unveiled = stretch.since.is_some_and(|since| !event.secrecy.admits(viewer, since));
                if place >= stretch.fresh {
                    fresh.push(place);
                } else if place >= stretch.untold || unveiled {
                    late.push(place);
                }
            }
        }
        let tell = |places: &[usize], fresh| {
            let passages = stretch.script.tell(places.iter().copied());
            let events: Vec<Event> = places.iter().map(|&place| stretch.history[place]).collect();
            let left = events
                .iter()
                .filter_map(|event| if let Fact::Left { seat, .. } = event.fact { Some(seat) } else { None });
            let (left, calls): (Seats, _) = (left.collect(), open_calls(scene, stretch, places));
            let told = passages.into_iter().map(move |Passage { text, seats, secrecy, .. }| {
                let (public, grave) = (secrecy.admits(Viewer::Public, now), !(seats & left).is_empty());
                Item { text, seats, public, fresh, grave }
            });
            told.chain(calls)
        };
        let chapters = steps.into_iter().map(|(step, just_opened, late, fresh)| {
            let opens = just_opened && matches!(step, Step::Creation | Step::Election | Step::LifeAfter);
            let mut items: Vec<Item> = tell(&late, false).chain(tell(&fresh, true)).collect();
            if just_opened && step == Step::LifeBefore {
                items.splice(..0, cast(scene, stretch));
            }
            let topic = if just_opened && step == Step::LifeBefore { Step::Creation } else { step };
            let mut heading = say!(scene.words, "digest-heading", part = step.part(), step = topic);
            // When the war ends, its Victory is told out of order.
            if stretch.since >= Some(Step::Battle) && Some(step) < stretch.since && now >= Step::PostsWar {
                heading = say!(scene.words, "digest-unveiled", heading = heading);
            }
            Chapter { step, opening: opens.then(|| opening(scene, stretch.lore, step.part())), heading, items }
        });
        Self { chapters: chapters.collect(), step: now, midway: stretch.since == Some(now) }
    }

    /// `public` is whether the chat gets the news that is for everyone. `own` is its reader's seat, whose news it
    /// always gets, once.
    pub(crate) fn bulletin(&self, public: bool, own: Option<Seat>, wanted: impl Fn(&Item) -> bool) -> Bulletin {
        let is_own = |item: &Item| own.is_some_and(|seat| item.seats.contains(seat));
        let (mut paragraphs, mut items, mut open) = (Vec::new(), Vec::new(), false);
        for chapter in &self.chapters {
            let opening = chapter.opening.clone().filter(|_| public);
            let mut heading = (opening.is_none() || chapter.step == Step::Election).then(|| chapter.heading.clone());
            paragraphs.extend(opening.into_iter().flatten());
            for item in chapter.items.iter().filter(|item| if is_own(item) { item.fresh } else { wanted(item) }) {
                paragraphs.push(Html::lines(heading.take().into_iter().chain([item.text.clone()])));
                items.push(item);
                // The life choice's first message is the cast.
                open = chapter.step == self.step && (self.midway || self.step != Step::LifeBefore);
            }
        }
        let quiet = self.midway && !items.iter().any(|item| item.grave || is_own(item));
        let continuation = quiet.then(|| Html::paragraphs(items.iter().map(|item| item.text.clone())));
        Bulletin { messages: Html::pack(paragraphs), continuation, open }
    }
}

/// A call for help that has had its answer is told with the answer, and one in its player's words has a passage.
fn open_calls(scene: Scene, stretch: &Stretch, places: &[usize]) -> Vec<Item> {
    let calls = scene.game.decisions().iter().filter_map(|open| {
        let Question::Rescue { exposed } = open.question else { return None };
        let call = Fact::Called { exposed, comrade: open.seat };
        places
            .iter()
            .rfind(|&&it| stretch.history[it].fact == call)
            .filter(|&&it| stretch.script.remark(it).is_none())?;
        Some(say!(scene.words, "digest-call", name = scene.name(exposed), other = scene.name(open.seat)))
    });
    calls.map(|text| Item { text, seats: Seats::NONE, public: true, fresh: true, grave: false }).collect()
}

fn opening(scene: Scene, lore: &Lore, part: Part) -> Vec<Html> {
    let (words, war) = (scene.words, &scene.campaign.war);
    let text = match lore.opening(part) {
        own if own.is_empty() => say!(words, "opening", part = part),
        own => if_short(own),
    };
    let heading = say!(words, "opening-heading", part = part, title = war.title);
    if part != Part::Before {
        return vec![Html::lines([heading, text])];
    }
    let sides = match lore.sides == BySide::default() {
        true => say!(words, "opening-sides", a = war.sides.a, b = war.sides.b),
        false => Html::lines(Side::BOTH.map(|side| lobby::side(scene.campaign, lore, side))),
    };
    let seal = say!(words, "opening-seal", hash = Html::live(&scene.game.seed().hash()));
    vec![Html::lines([heading, if_short(&lore.premise), sides]), narration::last_war(scene), text, seal]
}

/// For someone who takes a seat in mid-game: what the war is about, and what the character has lived through.
pub(crate) fn briefing(scene: Scene, lore: &Lore, history: &[Event], seat: Seat) -> Vec<Html> {
    let (words, step) = (scene.words, scene.game.step());
    let lived = Part::ALL.into_iter().filter(|&part| part <= step.part() && step > Step::LifeBefore);
    let recap = lived.filter_map(|part| {
        let told = Some(narration::recap(scene, history, seat, part)).filter(|told| !told.is_empty())?;
        Some(Html::lines([say!(words, "heading", text = plain!(words, "part", part = part)), told]))
    });
    let sides = Side::BOTH.map(|side| lobby::side(scene.campaign, lore, side));
    let heading = say!(words, "briefing", title = scene.campaign.war.title, name = scene.name(seat));
    Html::pack([heading, if_short(&lore.premise), Html::lines(sides)].into_iter().chain(recap))
}

/// Every character as Creation left them.
fn cast(scene: Scene, stretch: &Stretch) -> Vec<Item> {
    let words = scene.words;
    let born = stretch.history.iter().filter_map(|event| match event.fact {
        Fact::Born { seat, side, stats, .. } => Some((seat, side, stats)),
        _ => None,
    });
    let item = |(seat, side, stats): (Seat, Side, _)| {
        let head =
            say!(words, "cast", name = scene.name(seat), side = scene.side_name(side), player = scene.account(seat));
        let (head, blank) = (Html::lines([head, words.stats(stats)]), Papers::default());
        let blocks = sheet::whole_biography(words, head, stretch.papers.get(seat.index()).unwrap_or(&blank));
        blocks.into_iter().map(|text| Item { text, seats: Seats::NONE, public: true, fresh: true, grave: false })
    };
    born.flat_map(item).collect()
}
