//! The host's settings.

use crate::{
    campaign::{Century, Language, NameList, Pace, Phase, Prose, Rebuff, Setting},
    play::{Acted, Session, Transacted, open::OpenCampaign},
    rules::Side,
    view::{Words, names},
};

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Pace(Pace),
    /// An empty text clears it.
    Text(Setting, Prose),
    /// The ready-made text again, in place of the host's.
    Restore(Setting),
    /// More for a side's list.
    Names(Side, NameList),
    Century(Century),
    ReadyWar(u8),
    Language(Language),
    PeopleFirst(bool),
    SilentComputers(bool),
    ResultsOnly(bool),
    ReviewSheets(bool),
}

impl OpenCampaign {
    pub(super) async fn furnish(&mut self) -> Transacted {
        let mut lore = self.lore().await?;
        names::furnish(&self.campaign, &mut lore);
        self.revise_lore(|old| *old = lore).await
    }
}

impl Session {
    pub(super) async fn change(&mut self, change: Change) -> Acted {
        let (user, now, words) = (self.user(), self.now(), self.words());
        let lore = self.lore().await?;
        let origin = names::origin(&self.campaign, &lore);
        let renames = matches!(
            change,
            Change::ReadyWar(_) | Change::Language(_) | Change::Text(Setting::Title | Setting::SideName(_), _)
        );
        let campaign = &mut self.open.campaign;
        match change {
            Change::Pace(_)
            | Change::ReviewSheets(_)
            | Change::Text(..)
            | Change::Restore(_)
            | Change::SilentComputers(_)
            | Change::ResultsOnly(_) => campaign.require_live()?,
            _ => campaign.require(Phase::Lobby)?,
        }
        match change {
            Change::Pace(pace) => campaign.set_pace(pace, now)?,
            Change::Text(setting, text) => {
                match setting {
                    Setting::Title if !text.is_empty() => campaign.entitle(text.text().to_owned())?,
                    Setting::SideName(side) if !text.is_empty() => campaign.name_side(side, text.text().to_owned())?,
                    _ => {}
                }
                let revision = self.open.revise_lore(|lore| {
                    lore.war = Some(origin);
                    lore.write(setting, text, user);
                });
                revision.await?;
            }
            Change::Restore(setting) => {
                let ready = names::ready_text(campaign, &lore, setting).ok_or(Rebuff::Stale)?;
                let revision = self.open.revise_lore(|lore| {
                    lore.set(setting, Prose::default());
                    lore.offer(setting, ready);
                });
                revision.await?;
            }
            Change::Names(side, more) => {
                let list = lore.names[side].clone().with(more)?;
                self.open.revise_lore(|lore| lore.list(side, list, user)).await?;
            }
            Change::Century(century) => campaign.century = century,
            Change::ReadyWar(number) => {
                campaign.war = names::war(words, number);
                let named = [Setting::Title, Setting::SideName(Side::A), Setting::SideName(Side::B)];
                let revision = self.open.revise_lore(|lore| {
                    lore.war = Some(number % names::WARS);
                    named.into_iter().for_each(|setting| lore.sign(setting, None));
                });
                revision.await?;
            }
            Change::Language(language) => {
                campaign.war = names::translated(&campaign.war, words, Words::of(language));
                campaign.language = language;
            }
            Change::ReviewSheets(reviews) => campaign.reviews_sheets = reviews,
            Change::PeopleFirst(first) => campaign.people_first = first,
            Change::SilentComputers(silent) => campaign.silent_computers = silent,
            Change::ResultsOnly(only) => campaign.results_only = only,
        }
        if renames && self.campaign.phase() == Phase::Lobby {
            self.open.furnish().await?;
        }
        Ok(())
    }
}
