//! Input that answers nothing: what was wanted instead, and the question again.

use super::{Handled, favours, guest::Guest, settings, writing};
use crate::campaign::{Aside, Draft, Phase, Rebuff, Stage};

pub(super) fn wanted(stage: Stage) -> Rebuff {
    match stage {
        Stage::Gender | Stage::Review => Rebuff::ButtonsWanted,
        Stage::Photo => Rebuff::PhotoWanted,
        Stage::Name | Stage::Story | Stage::Temper => Rebuff::TextWanted,
    }
}

/// For whatever was sent where nothing of its kind is asked.
pub(super) async fn puzzle(guest: &mut Guest) -> Handled {
    let open = guest.seat().is_ok_and(|seat| {
        guest.campaign.phase() == Phase::Running
            && guest.scene().is_ok_and(|scene| scene.table.decisions_of(seat).any(|decision| decision.is_awaited()))
    });
    Err(match guest.conversation.draft {
        _ if guest.conversation.aside.is_some() => Rebuff::TextWanted,
        Draft::Creation(stage) => wanted(stage),
        Draft::Bid if open => Rebuff::NotANumber,
        Draft::Post(_) => Rebuff::TextWanted,
        _ if open || guest.campaign.phase() == Phase::Lobby => Rebuff::ButtonsWanted,
        _ => Rebuff::NothingAsked,
    }
    .into())
}

/// Says what was wrong with an answer, and repeats the question.
pub(super) async fn ask_again(guest: &mut Guest, rebuff: Rebuff) -> Handled {
    guest.visit.rebuff(guest.words(), rebuff);
    match guest.conversation.aside {
        Some(Aside::Gift(to)) => favours::ask_amount(guest, to),
        Some(Aside::Writing(leaf)) => writing::show(guest, leaf).await,
        Some(Aside::Setting(setting)) => settings::ask(guest, setting).await,
        None if rebuff != Rebuff::NothingAsked => {
            guest.resend();
            Ok(())
        }
        Some(Aside::Talk(_)) | None => Ok(()),
    }
}
