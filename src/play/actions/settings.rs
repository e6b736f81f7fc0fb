//! The host's settings.

use crate::{
    campaign::{Language, Pace, Phase, Setting},
    play::{Acted, Session},
    rules::Side,
    view::{Words, names},
};

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Pace(Pace),
    /// An empty text clears it.
    Text(Setting, String),
    ReadyWar(u8),
    Language(Language),
    PeopleFirst(bool),
    SilentComputers(bool),
}

impl Session {
    pub(super) async fn change(&mut self, change: Change) -> Acted {
        let (user, now, words) = (self.user(), self.now(), self.words());
        let campaign = &mut self.open.campaign;
        match change {
            Change::Pace(_) | Change::Text(..) | Change::SilentComputers(_) => campaign.require_live()?,
            _ => campaign.require(Phase::Lobby)?,
        }
        match change {
            Change::Pace(pace) => campaign.set_pace(pace, now)?,
            Change::Text(setting, text) => {
                match setting {
                    Setting::Title if !text.is_empty() => campaign.entitle(text.clone())?,
                    Setting::SideName(side) if !text.is_empty() => campaign.name_side(side, text.clone())?,
                    _ => {}
                }
                let revision = self.open.revise_lore(|lore| {
                    (!text.is_empty()).then(|| lore.sign(setting, Some(user)));
                    lore.set(setting, text);
                });
                revision.await?;
            }
            Change::ReadyWar(number) => {
                campaign.war = names::war(words, number);
                let named = [Setting::Title, Setting::SideName(Side::A), Setting::SideName(Side::B)];
                self.open.revise_lore(|lore| named.into_iter().for_each(|setting| lore.sign(setting, None))).await?;
            }
            Change::Language(language) => {
                campaign.war = names::translated(&campaign.war, words, Words::of(language));
                campaign.language = language;
            }
            Change::PeopleFirst(first) => campaign.people_first = first,
            Change::SilentComputers(silent) => campaign.silent_computers = silent,
        }
        Ok(())
    }
}
