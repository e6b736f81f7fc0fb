//! Opening a campaign: anew, or in place of a group's lobby.

use rand::RngExt;

use super::groups;
use crate::{
    campaign::{Campaign, CampaignId, Code, GroupKind, Language, Rebuff, Room},
    engine::{Content, Errand, Milestone, Outgoing, Replacement, Slot, Transaction},
    play::{Acted, ActionError, BotIdentity, Sender, Session, Transacted, open::OpenCampaign, records},
    store::Key,
    view::{self, Words, lobby, names, plain, say},
};

/// An empty lobby with the defaults, if this person may open one.
pub(super) async fn blank(sender: &Sender) -> Acted<Session> {
    let Sender { tx, bot, user, anonymous, .. } = sender;
    bot.require_licence((!anonymous).then_some(*user))?;
    records::require_room(tx, *user).await?;
    let outage = tx.outages().await?.last().map_or(0, |outage| outage.number);
    let mut rng = bot.chance();
    let (id, code, flavour): (_, _, u32) = (CampaignId::random(&mut rng), Code::random(&mut rng), rng.random());
    // Reading the id makes the commit fail should it ever be taken.
    tx.prefetch(&[Key::Campaign(id)]).await?;
    tx.count(Milestone::Opened);
    let war = names::first_war(Words::of(Language::default()), flavour);
    Ok(Session::at(OpenCampaign::new(tx, bot, Campaign::open(id, code, flavour, war, outage, tx.now())), sender)
        .await?)
}

/// A group whose lobby holds players is shown that lobby instead.
pub(crate) async fn new(sender: &Sender) -> Acted {
    match groups::tenant(&sender.tx, &sender.bot, sender.chat).await {
        Ok(Some((old, _))) if old.campaign.is_gathering() => {
            sender.show(view::groups::occupied(&old.campaign, false, old.now()))
        }
        _ => open(sender).await?,
    }
    Ok(())
}

async fn open(sender: &Sender) -> Acted {
    let private = sender.is_private();
    if !private {
        groups::vacate(&sender.tx, &sender.bot, sender.chat).await?;
    }
    let mut session = blank(sender).await?;
    session.open.furnish().await?;
    if !private {
        groups::occupy(&mut session.open, GroupKind::Common, Room::new(sender.chat, sender.topic)).await?;
    }
    if !sender.anonymous {
        session.take_chair().await?;
    }
    let (card, slot) = (lobby::invitation(&session.campaign, &sender.bot.username, !private), Some(Slot::Invitation));
    session.reply(match sender.tapped {
        Some(message) => Content::Edit { message, card, slot },
        None => Content::Send { card, slot },
    });
    if private {
        session.show_lobby().await?;
    }
    Ok(session.close().await?)
}

/// The lobby that a button names, if it still holds this group.
async fn holder(sender: &Sender, id: Option<CampaignId>) -> Acted<OpenCampaign> {
    let tenant = groups::tenant(&sender.tx, &sender.bot, sender.chat).await?.map(|(open, _)| open);
    Ok(tenant.filter(|open| Some(open.campaign.id) == id && open.campaign.is_gathering()).ok_or(Rebuff::Stale)?)
}

pub(crate) async fn keep_lobby(sender: &Sender, id: Option<CampaignId>) -> Acted {
    sender.show(view::groups::occupied(&holder(sender, id).await?.campaign, false, sender.tx.now()));
    Ok(())
}

/// Takes the lobby's host, a group admin or a day of silence. `admin` is unknown until Telegram is asked.
pub(crate) async fn replace(sender: &Sender, id: Option<CampaignId>, confirmed: bool, admin: Option<bool>) -> Acted {
    let old = holder(sender, id).await?;
    sender.bot.require_licence(Some(sender.user))?;
    match old.campaign.yields_to(sender.user, old.now()).then_some(true).or(admin) {
        None => {
            let message = sender.tapped.ok_or(Rebuff::Stale)?;
            let wish = Replacement { user: sender.user, name: sender.name.clone(), message, confirmed };
            sender.tx.post(Outgoing { campaign: id, ..sender.outgoing(Content::Errand(Errand::VetAdmin(wish))) });
            sender.hint(plain!(old.words(), "replace-checking"));
        }
        Some(false) => sender.show(view::groups::occupied(&old.campaign, true, old.now())),
        Some(true) if confirmed => {
            open(&sender.untapped()).await?;
            sender.show(say!(old.words(), "replaced", title = old.campaign.war.title));
        }
        Some(true) => sender.show(view::groups::replacement(&old.campaign)),
    }
    Ok(())
}

pub(crate) async fn admin_vetted(
    tx: &Transaction,
    bot: &BotIdentity,
    job: &Outgoing,
    wish: &Replacement,
    admin: bool,
) -> Transacted {
    let (tx, bot, name, language) = (tx.clone(), bot.clone(), wish.name.clone(), Language::default());
    let (chat, topic, sent, tapped) = (job.chat, job.topic, tx.now(), Some(wish.message));
    let sender = Sender { tx, bot, user: wish.user, name, anonymous: false, chat, topic, sent, tapped, language };
    match replace(&sender, job.campaign, wish.confirmed, Some(admin)).await {
        Ok(()) | Err(ActionError::Refused(Rebuff::Stale)) => {}
        Err(ActionError::Failed(error)) => return Err(error),
        // The tap has had its answer, so a refusal is a message.
        Err(ActionError::Refused(rebuff)) => {
            sender.tx.rollback();
            sender.untapped().refuse(sender.words().await?, rebuff);
        }
    }
    Ok(())
}
