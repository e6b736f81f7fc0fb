//! A new game in a group whose lobby holds players. That takes its host, a group admin or a day of silence.

use super::{BotIdentity, Handled, desk::Desk, opening, visit::Visit};
use crate::{
    campaign::{CampaignId, Language, Rebuff},
    engine::{Content, Errand, Outgoing, Replacement, Transaction, TransactionError},
    view::{groups, plain, say},
};

/// The lobby that a button names, if it still holds this group.
async fn lobby(visit: &Visit, identity: &BotIdentity, id: Option<CampaignId>) -> Handled<Desk> {
    let desk = Desk::open(&visit.tx, identity, id.ok_or(Rebuff::Stale)?).await?;
    let holds = |desk: &Desk| desk.campaign.is_gathering() && desk.campaign.rooms.kind(visit.chat).is_some();
    Ok(desk.filter(holds).ok_or(Rebuff::Stale)?)
}

pub(super) async fn keep(visit: &Visit, identity: &BotIdentity, id: Option<CampaignId>) -> Handled {
    visit.show(groups::occupied(&lobby(visit, identity, id).await?.campaign, false, visit.tx.now()));
    Ok(())
}

pub(super) async fn tap(visit: &Visit, identity: &BotIdentity, id: Option<CampaignId>, confirmed: bool) -> Handled {
    let desk = lobby(visit, identity, id).await?;
    identity.require_licence(Some(visit.user))?;
    if desk.campaign.yields_to(visit.user, visit.tx.now()) {
        return proceed(visit, &desk, confirmed).await;
    }
    let message = visit.tapped.ok_or(Rebuff::Stale)?;
    let wish = Replacement { user: visit.user, name: visit.name.clone(), message, confirmed };
    visit.tx.post(Outgoing { campaign: id, ..visit.letter(Content::Errand(Errand::VetAdmin(wish))) });
    visit.hint(plain!(desk.words(), "replace-checking"));
    Ok(())
}

async fn proceed(visit: &Visit, old: &Desk, confirmed: bool) -> Handled {
    if !confirmed {
        visit.show(groups::replacement(&old.campaign));
        return Ok(());
    }
    opening::open(&Visit { tapped: None, ..visit.clone() }, &old.identity).await?;
    visit.show(say!(old.words(), "replaced", title = old.campaign.war.title));
    Ok(())
}

pub(crate) async fn admin_vetted(
    tx: &Transaction,
    identity: &BotIdentity,
    letter: &Outgoing,
    wish: &Replacement,
    admin: bool,
) -> Result<(), TransactionError> {
    let visit = Visit {
        tx: tx.clone(),
        user: wish.user,
        name: wish.name.clone(),
        anonymous: false,
        chat: letter.chat,
        topic: letter.topic,
        sent: tx.now(),
        tapped: Some(wish.message),
        language: Language::default(),
    };
    let desk = match lobby(&visit, identity, letter.campaign).await {
        Ok(desk) => desk,
        Err(super::Trouble::TransactionError(fault)) => return Err(fault),
        Err(super::Trouble::Rebuff(_)) => return Ok(()),
    };
    if !admin {
        visit.show(groups::occupied(&desk.campaign, true, tx.now()));
        return Ok(());
    }
    let outcome = proceed(&visit, &desk, wish.confirmed).await;
    // The tap has had its answer, so a refusal is a message.
    Visit { tapped: None, ..visit }.conclude(desk.words(), outcome)
}
