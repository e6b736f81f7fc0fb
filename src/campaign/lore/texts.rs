//! The host's long texts: the premise, the openings, and the tales told along the way.

use serde::{Deserialize, Serialize};

use super::Lore;
use crate::{
    campaign::{Campaign, Manuscripts, Phase, Picture, PostKind, Prose, Rebuff, Setting, User},
    rules::{Side, Viewer},
};

/// The most tales in one game.
const TALE_LIMIT: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tale {
    pub(crate) author: User,
    /// None is everyone.
    pub(crate) audience: Option<Side>,
    /// How many events the game had had, secret ones included.
    pub(crate) place: usize,
    pub(crate) edition: u16,
    pub(crate) prose: Prose,
}

impl Tale {
    pub(crate) fn is_for(&self, viewer: Viewer, campaign: &Campaign) -> bool {
        campaign.phase() == Phase::Finished || self.audience.is_none_or(|side| viewer == Viewer::Side(side))
    }
}

impl Setting {
    /// The long text that it is, if it is one.
    pub(crate) fn kind(self) -> Option<PostKind> {
        match self {
            Self::Premise => Some(PostKind::Premise),
            Self::Opening(part) => Some(PostKind::Opening(part)),
            _ => None,
        }
    }
}

impl PostKind {
    pub(crate) fn setting(self) -> Option<Setting> {
        match self {
            Self::Premise => Some(Setting::Premise),
            Self::Opening(part) => Some(Setting::Opening(part)),
            _ => None,
        }
    }

    pub(crate) fn is_hosts(self) -> bool {
        self == Self::Tale || self.setting().is_some()
    }
}

impl Campaign {
    /// Whoever has held a seat knows one side's secrets, and so has no word in private for the other.
    pub(crate) fn may_tell(&self, user: User, audience: Option<Side>) -> bool {
        let Some(side) = audience else { return self.phase() != Phase::Cancelled };
        let table = self.running_table();
        table.is_some_and(|table| self.held_seat(user).is_none_or(|seat| table.game[seat].side() == side))
    }
}

impl Lore {
    /// A premise or an opening is whatever its messages make, with no publishing.
    pub(crate) fn follow(&mut self, kind: PostKind, author: User) {
        if let Some(setting) = kind.setting() {
            let texts = self.texts.clone();
            self.write(setting, texts.clone().seen_by(author).unpublished(kind), author);
            self.texts = texts;
        }
    }

    /// The next message begins the text anew. Until then it stands.
    pub(crate) fn restart(&mut self, kind: PostKind) {
        self.texts.clear(kind);
    }

    pub(crate) fn take_draft(&mut self, author: User) -> Prose {
        self.texts.take(PostKind::Tale, author)
    }

    pub(crate) fn require_room_for_tale(&self) -> Result<(), Rebuff> {
        Rebuff::TooManyTales { limit: TALE_LIMIT }.unless(self.tales.len() < TALE_LIMIT)
    }

    pub(crate) fn author(&self, setting: Setting) -> Option<User> {
        self.authors.iter().find(|&&(signed, _)| signed == setting).map(|&(_, author)| author)
    }

    /// With no drafts, and only the tales that this reader may know of.
    pub(crate) fn seen_by(mut self, viewer: Viewer, campaign: &Campaign) -> Self {
        self.tales.retain(|tale| tale.is_for(viewer, campaign));
        Self { texts: Manuscripts::default(), ..self }
    }

    /// What a rematch starts from.
    pub(crate) fn without_tales(self) -> Self {
        Self { texts: Manuscripts::default(), tales: Vec::new(), ..self }
    }

    /// Those of drafts too.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        let texts = [&self.premise].into_iter().chain(&self.openings).chain(self.tales.iter().map(|tale| &tale.prose));
        texts.flat_map(|text| &text.pictures).chain(self.texts.pictures())
    }

    /// Leaves its caption as text, and gives that. None if the picture is not the host's.
    pub(crate) fn lose_picture(&mut self, number: u16) -> Option<Prose> {
        let mut lost = self.texts.lose_picture(number);
        let tales = self.tales.iter_mut().map(|tale| &mut tale.prose);
        for text in [&mut self.premise].into_iter().chain(&mut self.openings).chain(tales) {
            if let Some(picture) = text.pictures.extract_if(.., |it| it.number == number).last() {
                text.append("\n\n", &picture.caption);
                lost = Some(picture.caption);
            }
        }
        lost
    }
}
