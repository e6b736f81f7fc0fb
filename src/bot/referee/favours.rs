//! Gifts and ties.

use super::{Handled, guest::Guest, input::Typed};
use crate::{
    campaign::{Aside, Phase, Rebuff, text},
    rules::{Command, DecisionId, Refusal, Seat},
    view::{
        Html, favour, plain,
        tap::{Favour, Page},
    },
};

/// Turns down a screen that would have nothing on it.
fn require_open(guest: &Guest, screen: Favour) -> Result<Seat, Rebuff> {
    guest.campaign.require(Phase::Running)?;
    let (scene, seat) = (guest.scene()?, guest.seat()?);
    Rebuff::Rules(Refusal::OutOfPlay).unless(scene.game[seat].in_play())?;
    match screen {
        Favour::Recipients | Favour::Amounts(_) | Favour::Give { .. } => {
            Rebuff::NoGiftsNow.unless(scene.game.takes_gifts())?;
            Rebuff::NothingToGive
                .unless(scene.game.may_give(seat) > 0 && !favour::recipients(scene, seat).is_empty())?;
        }
        Favour::Compatriots | Favour::Bonds(_) | Favour::Propose(..) => {
            Rebuff::Stale.unless(!scene.game.may_propose(seat).is_empty())?;
        }
        Favour::Ties | Favour::Parting(_) | Favour::Break(_) => {
            Rebuff::NoTies.unless(!scene.game.may_break(seat).is_empty())?
        }
    }
    Ok(seat)
}

fn show(guest: &mut Guest, prompt: Option<DecisionId>, screen: Favour) -> Handled {
    let seat = require_open(guest, screen)?;
    guest.visit.show(favour::card(guest.scene()?, seat, prompt, screen));
    guest.drawn.extend(prompt);
    guest.conversation.aside = if let Favour::Amounts(to) = screen { Some(Aside::Gift(to)) } else { None };
    Ok(())
}

pub(super) async fn give(guest: &mut Guest) -> Handled {
    show(guest, None, Favour::Recipients)
}

pub(super) async fn part(guest: &mut Guest) -> Handled {
    show(guest, None, Favour::Ties)
}

pub(super) fn ask_amount(guest: &mut Guest, to: Seat) -> Handled {
    guest.conversation.aside = None;
    if require_open(guest, Favour::Amounts(to)).is_ok() { show(guest, None, Favour::Amounts(to)) } else { Ok(()) }
}

pub(super) async fn tap(guest: &mut Guest, (prompt, favour): (Option<DecisionId>, Favour)) -> Handled {
    let from = require_open(guest, favour)?;
    let own = |guest: &Guest, id| guest.scene().ok()?.game.decision(id).filter(|decision| decision.seat == from);
    Rebuff::Stale.unless(prompt.is_none_or(|id| own(guest, id).is_some()))?;
    let words = guest.words();
    let done = match favour {
        Favour::Give { to, amount, given } => {
            Rebuff::Stale.unless(given == guest.scene()?.game[from].given)?;
            guest.play(Command::Give { from, to, amount })?;
            plain!(words, "gift-given")
        }
        Favour::Propose(to, bond) => {
            guest.play(Command::Propose { from, to, bond })?;
            plain!(words, "tie-proposed")
        }
        Favour::Break(with) => {
            guest.play(Command::Break { from, with })?;
            plain!(words, "tie-broken")
        }
        screen => return show(guest, prompt, screen),
    };
    match prompt.map(|id| own(guest, id)) {
        Some(Some(decision)) => {
            guest.visit.hint(done);
            guest.draw(decision, Page::Main).await?;
        }
        Some(None) => {}
        None => guest.visit.show(Html::escape(&done)),
    }
    Ok(())
}

pub(super) async fn type_amount(guest: &mut Guest, to: Seat, typed: Typed) -> Handled {
    let (from, amount) = (require_open(guest, Favour::Amounts(to))?, text::amount(&typed.text)?);
    let most = guest.scene()?.game.may_give(from);
    Rebuff::TooLittle.unless(amount > 0)?;
    Rebuff::TooMuch { most }.unless(amount <= most)?;
    guest.play(Command::Give { from, to, amount })?;
    guest.conversation.aside = None;
    guest.resend();
    Ok(())
}
