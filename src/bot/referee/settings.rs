//! The host's settings, tapped or typed.

use super::{Handled, desk::Refresh, guest::Guest, input::Typed};
use crate::{
    campaign::{Aside, Language, Lengths, Pace, Phase, Quiet, Rebuff, Setting},
    engine::Slot,
    rules::Side,
    view::{
        Html, Words, names, say,
        settings::{self, ZONES},
        tap::{SettingsPage, SettingsTap},
        typed::{self, Reading},
    },
};

pub(super) async fn tap(guest: &mut Guest, tap: SettingsTap) -> Handled {
    guest.require_host()?;
    guest.campaign.require_live()?;
    let pace = guest.campaign.pace.clone();
    let page = match tap {
        SettingsTap::Open => {
            guest.visit.send(settings::card(&guest.campaign, &guest.lore().await?, SettingsPage::Main, guest.now()));
            return Ok(());
        }
        SettingsTap::Show(page) => return show(guest, page).await,
        SettingsTap::Ask(setting) => return ask(guest, setting).await,
        SettingsTap::Clear(setting) => {
            guest.revise_lore(|lore| lore.set(setting, String::new())).await?;
            SettingsPage::Lore
        }
        SettingsTap::Lengths(lengths) => {
            set_pace(guest, pace.with_lengths(lengths.map(Lengths::checked).transpose()?))?
        }
        SettingsTap::Quiet(quiet) => set_pace(guest, pace.with_quiet(quiet.map(Quiet::checked).transpose()?))?,
        SettingsTap::Zone(place) => {
            set_pace(guest, pace.with_zone(ZONES.get(usize::from(place)).ok_or(Rebuff::Stale)?)?)?
        }
        SettingsTap::War(number) => {
            guest.campaign.require(Phase::Lobby)?;
            guest.campaign.war = names::war(guest.words(), number);
            let named = [Setting::Title, Setting::SideName(Side::A), Setting::SideName(Side::B)];
            guest.revise_lore(|lore| named.into_iter().for_each(|setting| lore.sign(setting, None))).await?;
            SettingsPage::War
        }
        SettingsTap::Language(language) => set_language(guest, language)?,
        SettingsTap::Muster(muster) => {
            guest.campaign.fill(Some(muster.into()))?;
            SettingsPage::Computers
        }
        SettingsTap::PeopleFirst(first) => {
            guest.campaign.require(Phase::Lobby)?;
            guest.campaign.people_first = first;
            SettingsPage::Computers
        }
    };
    changed(guest);
    show(guest, page).await
}

fn changed(guest: &mut Guest) {
    if guest.campaign.phase() == Phase::Lobby {
        guest.lobby = Refresh::Everyone;
    }
}

async fn show(guest: &mut Guest, page: SettingsPage) -> Handled {
    let card = settings::card(&guest.campaign, &guest.lore().await?, page, guest.now());
    guest.show_in(Slot::Aside, card, say!(guest.words(), "aside-superseded"));
    Ok(())
}

pub(super) async fn ask(guest: &mut Guest, setting: Setting) -> Handled {
    let card = settings::question(&guest.campaign, &guest.lore().await?, setting);
    guest.show_in(Slot::Aside, card, say!(guest.words(), "aside-superseded"));
    guest.conversation.aside = Some(Aside::Setting(setting));
    Ok(())
}

fn set_pace(guest: &mut Guest, pace: Pace) -> Result<SettingsPage, Rebuff> {
    let now = guest.now();
    guest.campaign.set_pace(pace, now).map(|()| SettingsPage::Pace)
}

/// A ready-made war is translated with the rest.
fn set_language(guest: &mut Guest, language: Language) -> Result<SettingsPage, Rebuff> {
    guest.campaign.require(Phase::Lobby)?;
    if let Some(number) = (0..names::WARS).find(|&number| names::war(guest.words(), number) == guest.campaign.war) {
        guest.campaign.war = names::war(Words::of(language), number);
    }
    guest.campaign.language = language;
    Ok(SettingsPage::Main)
}

/// Sets the typed lengths, and gives a hint if they may have been meant otherwise.
fn lengths(guest: &mut Guest, text: &str) -> Result<Option<Html>, Rebuff> {
    let Reading { lengths, doubtful } = typed::lengths(text)?;
    set_pace(guest, guest.campaign.pace.with_lengths(lengths))?;
    Ok(doubtful.then(|| say!(guest.words(), "pace-read-apart")))
}

pub(super) async fn type_setting(guest: &mut Guest, setting: Setting, Typed { text, .. }: Typed) -> Handled {
    guest.campaign.require_live()?;
    let pace = guest.campaign.pace.clone();
    let text = setting.field().map_or(Ok(text.clone()), |field| field.accept(&text))?;
    match setting {
        Setting::Title => guest.campaign.entitle(text)?,
        Setting::SideName(side) => guest.campaign.name_side(side, text)?,
        Setting::Premise | Setting::SideLore(_) | Setting::Opening(_) => {
            guest.revise_lore(|lore| lore.set(setting, text)).await?
        }
        Setting::Lengths => {
            if let Some(hint) = lengths(guest, &text)? {
                guest.visit.send(hint);
            }
        }
        Setting::Quiet => drop(set_pace(guest, pace.with_quiet(Some(typed::quiet(&text)?)))?),
        Setting::Zone => drop(set_pace(guest, pace.with_zone(&typed::zone(&text)?)?)?),
    }
    if setting.field().is_some() {
        guest.revise_lore(|lore| lore.sign(setting, Some(guest.user()))).await?;
    }
    guest.conversation.aside = None;
    changed(guest);
    show(guest, settings::page_of(setting)).await
}

/// `/pace evening`, `/pace 12ч 3ч`.
pub(super) async fn pace(guest: &mut Guest, text: String) -> Handled {
    guest.require_host()?;
    let hint = lengths(guest, &text)?;
    changed(guest);
    // In a running game the new pace is news.
    let echo = (guest.campaign.phase() == Phase::Lobby).then(|| guest.words().pace(&guest.campaign.pace, guest.now()));
    let answer = Html::paragraphs(echo.into_iter().chain(hint));
    if !answer.is_empty() {
        guest.visit.send(answer);
    }
    Ok(())
}
