//! The host's settings, tapped or typed.

use super::{Handled, desk::Refresh, guest::Guest, input::Typed};
use crate::{
    campaign::{Aside, Language, Lengths, Pace, Phase, Quiet, Rebuff, Setting},
    rules::Side,
    view::{
        Words,
        letter::Slot,
        names, say,
        settings::{self, ZONES},
        tap::{SettingsPage, SettingsTap},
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
        SettingsTap::Quiet(quiet) => set_pace(guest, Pace { quiet: quiet.map(Quiet::checked).transpose()?, ..pace })?,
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

/// Units are understood in every language, whatever the campaign's.
fn lengths(typed: &str) -> Result<Lengths, Rebuff> {
    Lengths::parse(typed, |word| Language::ALL.into_iter().find_map(|language| Words::of(language).unit(word)))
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
        Setting::Lengths => drop(set_pace(guest, pace.with_lengths(Some(lengths(&text)?)))?),
        Setting::Quiet => drop(set_pace(guest, Pace { quiet: Some(Quiet::parse(&text)?), ..pace })?),
        Setting::Zone => drop(set_pace(guest, pace.with_zone(&text)?)?),
    }
    if setting.field().is_some() {
        guest.revise_lore(|lore| lore.sign(setting, Some(guest.user()))).await?;
    }
    guest.conversation.aside = None;
    changed(guest);
    show(guest, settings::page_of(setting)).await
}

/// `/pace evening`, `/pace 12ч 3ч`.
pub(super) async fn pace(guest: &mut Guest, typed: String) -> Handled {
    guest.require_host()?;
    let named = |id| Language::ALL.into_iter().any(|language| Words::of(language).lists(id, &typed));
    let presets =
        [("paces-days", Some(Lengths::DAYS)), ("paces-evening", Some(Lengths::EVENING)), ("paces-none", None)];
    let lengths = match presets.into_iter().find(|(id, _)| named(id)) {
        Some((_, lengths)) => lengths,
        None => Some(lengths(&typed)?),
    };
    set_pace(guest, guest.campaign.pace.with_lengths(lengths))?;
    changed(guest);
    if guest.campaign.phase() == Phase::Lobby {
        guest.visit.send(guest.words().pace(&guest.campaign.pace, guest.now()));
    }
    Ok(())
}
