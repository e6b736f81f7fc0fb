//! The host's settings, tapped or typed.

use super::SharedSession;
use crate::{
    bot::input::Typed,
    campaign::{Lengths, Phase, Prose, Quiet, Rebuff, Setting},
    play::{Acted, Action, Change, Session, State},
    view::{
        Html, pasted, say,
        settings::{self, ZONES},
        tap::{SettingsPage, SettingsTap},
        typed::{self, Reading},
    },
};

pub(in crate::bot) async fn tap(session: SharedSession, tap: SettingsTap) -> Acted {
    let mut session = session.lock().await;
    session.require_host()?;
    session.campaign().require_live()?;
    let (pace, change) = (session.campaign().pace.clone(), |change| Some(Action::Change(change)));
    let paced = |pace| (change(Change::Pace(pace)), State::Settings(SettingsPage::Pace));
    let (action, next) = match tap {
        SettingsTap::Open => {
            // The tapped message stays as it is.
            session.sender = session.sender.untapped();
            (None, State::Settings(SettingsPage::Main))
        }
        SettingsTap::Show(page) => (None, State::Settings(page)),
        SettingsTap::Ask(setting) => {
            if let Some(kind) = setting.kind() {
                session.restart_lore(kind).await?;
            }
            (None, State::Setting(setting))
        }
        SettingsTap::Clear(setting) => {
            (change(Change::Text(setting, Prose::default())), State::Settings(settings::page_of(setting)))
        }
        SettingsTap::Restore(setting) => (change(Change::Restore(setting)), State::Settings(SettingsPage::Lore)),
        SettingsTap::Century(century) => (change(Change::Century(century)), State::Settings(SettingsPage::War)),
        SettingsTap::Lengths(lengths) => paced(pace.with_lengths(lengths.map(Lengths::checked).transpose()?)),
        SettingsTap::Quiet(quiet) => paced(pace.with_quiet(quiet.map(Quiet::checked).transpose()?)),
        SettingsTap::Zone(place) => paced(pace.with_zone(ZONES.get(usize::from(place)).ok_or(Rebuff::Stale)?)?),
        SettingsTap::War(number) => (change(Change::ReadyWar(number)), State::Settings(SettingsPage::War)),
        SettingsTap::Language(language) => (change(Change::Language(language)), State::Settings(SettingsPage::Main)),
        SettingsTap::Muster(muster) => {
            (Some(Action::Fill(Some(muster.into()))), State::Settings(SettingsPage::Computers))
        }
        SettingsTap::SilentComputers(silent) => {
            (change(Change::SilentComputers(silent)), State::Settings(SettingsPage::Computers))
        }
        SettingsTap::ResultsOnly(only) => (change(Change::ResultsOnly(only)), State::Settings(SettingsPage::Main)),
        SettingsTap::ReviewSheets(on) => (change(Change::ReviewSheets(on)), State::Settings(SettingsPage::Main)),
        SettingsTap::PeopleFirst(first) => {
            (change(Change::PeopleFirst(first)), State::Settings(SettingsPage::Computers))
        }
    };
    if let Some(action) = action {
        session.act(action).await?;
    }
    session.turn_to(next);
    Ok(())
}

pub(in crate::bot) async fn receive_setting(session: SharedSession, setting: Setting, typed: Typed) -> Acted {
    if let Some(kind) = setting.kind() {
        if typed.text().is_empty() {
            session.lock().await.resume_lore(setting, kind).await?;
        }
        return super::writing::receive_piece(session.clone(), super::of(&session), kind, typed).await;
    }
    let text = typed.text().to_owned();
    let mut session = session.lock().await;
    let pace = session.campaign().pace.clone();
    let change = match (setting, setting.field()) {
        (Setting::Names(side), _) => Change::Names(side, pasted::read(&text)?),
        (Setting::SideLore(_), Some(field)) => Change::Text(setting, field.accept_prose(&typed.prose)?),
        (_, Some(field)) => Change::Text(setting, field.accept(&text)?.into()),
        (Setting::Quiet, _) => Change::Pace(pace.with_quiet(Some(typed::quiet(&text)?))),
        (Setting::Zone, _) => Change::Pace(pace.with_zone(&typed::zone(&text)?)?),
        _ => lengths(&session, &text, false)?,
    };
    session.act(Action::Change(change)).await?;
    // A list may come in several messages, and its question shows what was understood.
    let listing = matches!(setting, Setting::Names(_));
    session.turn_to(if listing { State::Setting(setting) } else { State::Settings(settings::page_of(setting)) });
    Ok(())
}

/// `/pace evening`, `/pace 12ч 3ч`. In a running game the new pace is news, and needs no echo.
pub(in crate::bot) async fn pace(session: SharedSession, text: String) -> Acted {
    let mut session = session.lock().await;
    session.require_host()?;
    let change = lengths(&session, &text, session.campaign().phase() == Phase::Lobby)?;
    session.act(Action::Change(change)).await
}

/// Reads typed lengths, and says so if they may have been meant otherwise.
fn lengths(session: &Session, text: &str, echo: bool) -> Result<Change, Rebuff> {
    let (Reading { lengths, doubtful }, words) = (typed::lengths(text)?, session.words());
    let pace = session.campaign().pace.with_lengths(lengths);
    let answer = [echo.then(|| words.pace(&pace, session.now())), doubtful.then(|| say!(words, "pace-read-apart"))];
    if echo || doubtful {
        session.sender.send(Html::paragraphs(answer.into_iter().flatten()));
    }
    Ok(Change::Pace(pace))
}
