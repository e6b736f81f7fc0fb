//! What the host writes of the war. It is stored apart from the campaign, and can be erased.

mod texts;

use serde::{Deserialize, Serialize};

pub(crate) use self::texts::Tale;
use super::{Manuscripts, NameList, Prose, Setting, User, papers::take_signed};
use crate::rules::{BySide, Part, Side};

/// What the host tells of the war. An empty text is one not written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lore {
    pub(crate) premise: Prose,
    pub(crate) sides: BySide<Prose>,
    openings: [Prose; 3],
    /// Who typed what, the war's title and the sides' names included. Only those whom `/forget` can reach here.
    #[serde(default)]
    authors: Vec<(Setting, User)>,
    #[serde(default)]
    pub(crate) names: BySide<NameList>,
    /// The ready-made war that this one was made from.
    #[serde(default)]
    pub(crate) war: Option<u8>,
    /// The texts that came with that war.
    #[serde(default)]
    ready: Vec<Setting>,
    /// The texts that the host wants none of.
    #[serde(default)]
    cleared: Vec<Setting>,
    /// The messages of a tale's draft, and of a premise or an opening that can still be added to.
    #[serde(default)]
    pub(crate) texts: Manuscripts,
    /// In the order of telling.
    #[serde(default)]
    pub(crate) tales: Vec<Tale>,
}

impl Lore {
    pub(crate) fn opening(&self, part: Part) -> &Prose {
        &self.openings[part as usize]
    }

    /// None for a setting that is no part of the lore.
    pub(crate) fn text(&self, setting: Setting) -> Option<&Prose> {
        match setting {
            Setting::Premise => Some(&self.premise),
            Setting::SideLore(side) => Some(&self.sides[side]),
            Setting::Opening(part) => Some(self.opening(part)),
            _ => None,
        }
    }

    /// Whether the host has written this text or cleared it.
    pub(crate) fn is_own(&self, setting: Setting) -> bool {
        let written = self.text(setting).is_some_and(|text| !text.is_empty()) && !self.ready.contains(&setting);
        written || self.cleared.contains(&setting)
    }

    /// The host's word. An empty text keeps the ready-made one away too.
    pub(crate) fn write(&mut self, setting: Setting, text: Prose, author: User) {
        let empty = text.is_empty();
        self.set(setting, text);
        self.cleared.extend(empty.then_some(setting));
        if !empty {
            self.sign(setting, Some(author));
        }
    }

    /// A ready-made text, which stands unless the host has a word of their own.
    pub(crate) fn offer(&mut self, setting: Setting, text: String) {
        if !self.is_own(setting) {
            self.set(setting, text.into());
            self.sign(setting, None);
            self.ready.push(setting);
        }
    }

    /// Any text clears a list of names.
    pub(crate) fn set(&mut self, setting: Setting, text: Prose) {
        setting.kind().into_iter().for_each(|kind| self.texts.clear(kind));
        self.ready.retain(|&other| other != setting);
        self.cleared.retain(|&other| other != setting);
        match setting {
            Setting::Names(side) => self.names[side] = NameList::default(),
            Setting::Premise => self.premise = text,
            Setting::SideLore(side) => self.sides[side] = text,
            Setting::Opening(part) => self.openings[part as usize] = text,
            _ => {}
        }
    }

    /// `None` is for a ready-made text.
    pub(crate) fn sign(&mut self, setting: Setting, author: Option<User>) {
        self.authors.retain(|&(signed, _)| signed != setting);
        self.authors.extend(author.map(|author| (setting, author)));
    }

    /// A list is added to, so it may have several authors, and any of them takes it all away.
    pub(crate) fn list(&mut self, side: Side, names: NameList, author: User) {
        if self.names[side].is_empty() {
            self.sign(Setting::Names(side), None);
        }
        self.cosign(Setting::Names(side), author);
        self.names[side] = names;
    }

    pub(crate) fn cosign(&mut self, setting: Setting, author: User) {
        self.authors.retain(|&other| other != (setting, author));
        self.authors.push((setting, author));
    }

    /// Who wrote the settings that are `such`.
    pub(crate) fn authors(&self, such: impl Fn(Setting) -> bool) -> Vec<User> {
        self.authors.iter().filter(|&&(setting, _)| such(setting)).map(|&(_, author)| author).collect()
    }

    /// Leaves the texts of these people to the campaign, unsigned.
    pub(crate) fn disown(&mut self, gone: impl Fn(User) -> bool) {
        self.authors.retain(|&(_, author)| !gone(author));
    }

    /// Erases one person's texts, and tells which settings they were.
    pub(crate) fn forget(&mut self, user: User) -> Vec<Setting> {
        let own: Vec<Setting> = take_signed(&mut self.authors, user);
        own.iter().for_each(|&setting| self.set(setting, Prose::default()));
        self.texts.forget(user);
        self.tales.retain(|tale| tale.author != user);
        own
    }
}
