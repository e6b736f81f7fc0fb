//! One chat's waiting messages, in lines that each keep their order: where a new one goes, and what it makes needless.

use super::{
    entry::{Entry, Kind, Target},
    ids::MaybeId,
};
use crate::{campaign::CampaignId, engine::Urgency, store::OutgoingId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Line {
    /// What a person needs in order to decide: prompts, replies and news.
    Main,
    /// Edits of a group's growing messages.
    Growing,
    Asked,
    /// Those that are neither asked for nor posts.
    Files,
    Boards,
    Posts,
    Portraits,
    Inquiries,
}

/// Greater than that of every message already waiting, so it also tells which of two lines' messages came first.
pub(super) type Place = u32;

/// Up to this length a list takes no more room than it needs.
pub(super) const SHORT: usize = 16;

/// Nearly every chat has one or two messages waiting, and a hundred thousand chats may wait: so there is no index.
#[derive(Default)]
pub(super) struct Lines {
    /// By line, and then by place.
    entries: Vec<(Line, Place, Entry)>,
    /// In flight, so nothing collapses into it.
    pub(super) leaving: MaybeId,
    /// To be taken out of the store before the chat's next message leaves, or a crash would send them after it.
    pub(super) obsolete: Vec<OutgoingId>,
}

impl Lines {
    pub(super) fn head(&self, line: Line) -> Option<(Place, &Entry)> {
        self.line(line).next()
    }

    pub(super) fn len(&self, line: Line) -> usize {
        self.line(line).len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.obsolete.is_empty()
    }

    pub(super) fn get_mut(&mut self, id: OutgoingId) -> Option<&mut Entry> {
        self.entries.iter_mut().map(|(.., entry)| entry).find(|entry| entry.id == id)
    }

    /// The last waiting entry that touches this message.
    pub(super) fn latest(&self, target: Target) -> Option<(Line, Place, Entry)> {
        let touching = self.entries.iter().filter(|(.., entry)| entry.targets().any(|own| own == target));
        touching.max_by_key(|(.., entry)| entry.id).copied()
    }

    /// How many in the main line the chat's own person has caused.
    pub(super) fn own(&self) -> usize {
        self.line(Line::Main).filter(|(_, entry)| entry.is_own()).count()
    }

    pub(super) fn has_only_news(&self) -> bool {
        self.line(Line::Main).all(|(_, entry)| entry.urgency != Urgency::Prompt && !entry.is_own())
    }

    /// Collapses into `new` what it makes needless, and gives the place that it inherits, if any. A prompt that
    /// another entry now stands for is passed to `release`.
    pub(super) fn absorb(
        &mut self,
        new: &mut Entry,
        past_cap: bool,
        mut release: impl FnMut(CampaignId, OutgoingId),
    ) -> Option<(Line, Place)> {
        let (line, place, old) = self.latest(new.targets().next()?)?;
        if self.leaving.get() == Some(old.id) || old.unfinished {
            return None;
        }
        let same_slot = old.slot_target() == new.slot_target()
            && new.slot_target().and_then(|slot| self.latest(slot)).is_some_and(|(.., last)| last.id == old.id);
        let whole = match (old.kind, new.kind) {
            (Kind::Edit(_), Kind::Edit(_)) => old.slot.is_none() || same_slot,
            (Kind::Edit(_), Kind::Amend { .. }) => false,
            (Kind::Amend { last: false }, Kind::Amend { .. })
            | (Kind::Replace, Kind::Replace)
            | (Kind::Grow, Kind::Grow)
            | (Kind::Board, Kind::Board) => true,
            _ => return None,
        };
        if past_cap && !whole {
            // It is about to be dropped, so the old one still has to be sent.
            return None;
        }
        let in_place = matches!(new.kind, Kind::Grow | Kind::Board);
        let anchored = whole && (new.kind == Kind::Grow || old.urgency < new.urgency);
        let overtaken = self.line(line).next_back().is_some_and(|(last, _)| last != place);
        new.setbacks = old.setbacks.saturating_add((overtaken && !in_place).into());
        new.urgency = new.urgency.min(old.urgency);
        new.stands_for_another = whole;
        new.silent &= old.silent;
        let inherits_hold = old.hold.get().is_some() && old.campaign == new.campaign;
        let spent = if inherits_hold { std::mem::replace(&mut new.hold, old.hold) } else { old.hold };
        old.campaign.zip(spent.get()).into_iter().for_each(|(campaign, prompt)| release(campaign, prompt));
        if whole {
            self.remove(old.id);
            let mut collapsed = old.anchor.get().into_iter().chain([old.id]);
            new.anchor = if anchored { collapsed.next().into() } else { MaybeId::NONE };
            self.obsolete.extend(collapsed);
        } else if let Some(old) = self.get_mut(old.id) {
            (old.superseded, old.hold) = (true, MaybeId::NONE);
        }
        (in_place && new.urgency.max(Urgency::News) == old.urgency.max(Urgency::News)).then_some((line, place))
    }

    /// Moves to the end of the main line whatever `new` must not overtake, because it touches the same message.
    pub(super) fn promote_for(&mut self, new: &Entry) {
        let mut targets = Vec::from_iter(new.targets());
        let mut earlier = Vec::new();
        if targets.iter().any(|&target| self.latest(target).is_some_and(|(line, ..)| line == Line::Asked)) {
            for (_, entry) in self.line(Line::Asked).rev() {
                if entry.targets().any(|target| targets.contains(&target)) {
                    targets.extend(entry.targets());
                    earlier.push(entry.id);
                }
            }
        }
        let others = new.targets().filter_map(|target| self.latest(target));
        earlier.extend(others.filter(|(line, ..)| matches!(line, Line::Growing | Line::Posts)).map(|it| it.2.id));
        earlier.sort_unstable();
        for id in earlier {
            let Some(entry) = self.remove(id) else { continue };
            self.push(Line::Main, Entry { urgency: entry.urgency.min(Urgency::Reply), ..entry });
        }
    }

    pub(super) fn push(&mut self, line: Line, entry: Entry) {
        let last = self.entries.iter().map(|&(_, place, _)| place).max();
        self.insert((line, last.map_or(0, |last| last + 1)), entry);
    }

    pub(super) fn insert(&mut self, (line, place): (Line, Place), entry: Entry) {
        if self.entries.len() < SHORT {
            self.entries.reserve_exact(1);
        }
        let index = self.entries.partition_point(|waiting| (waiting.0, waiting.1) < (line, place));
        self.entries.insert(index, (line, place, entry));
    }

    pub(super) fn remove(&mut self, id: OutgoingId) -> Option<Entry> {
        let index = self.entries.iter().position(|(.., entry)| entry.id == id)?;
        Some(self.entries.remove(index).2)
    }

    pub(super) fn line(&self, line: Line) -> impl DoubleEndedIterator<Item = (Place, &Entry)> + ExactSizeIterator {
        let rest = &self.entries[self.entries.partition_point(|waiting| waiting.0 < line)..];
        rest[..rest.partition_point(|waiting| waiting.0 == line)].iter().map(|(_, place, entry)| (*place, entry))
    }
}
