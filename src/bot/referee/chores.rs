//! What a person can ask without naming a campaign.

use super::{BotIdentity, Handled, forgetting, records, visit::Visit};
use crate::{
    campaign::{Campaign, Rebuff},
    engine::TransactionError,
    store::Key,
    view::{
        Keypad, Words, help, say, status,
        tap::{Chore, Tap},
    },
};

/// The most campaigns that `/games` lists.
const LISTED: usize = 40;

/// The language of the chat's campaign, or else of the person's client.
pub(super) async fn words(visit: &Visit) -> Result<Words, TransactionError> {
    let language = if visit.is_private() {
        let person = records::person(&visit.tx, visit.user).await?;
        person.current().map(|_| person.language)
    } else if let Some(id) = records::group(&visit.tx, visit.chat).await?.campaign {
        visit.tx.load::<Campaign>(Key::Campaign(id)).await.ok().flatten().map(|campaign| campaign.language)
    } else {
        None
    };
    Ok(Words::of(language.unwrap_or(visit.language)))
}

pub(super) async fn help(visit: &Visit) -> Handled {
    visit.send(help::card(words(visit).await?, !visit.is_private()));
    Ok(())
}

pub(super) async fn rules(visit: &Visit, page: u8) -> Handled {
    visit.show(help::rules(words(visit).await?, page));
    Ok(())
}

pub(super) async fn games(visit: &Visit) -> Handled {
    let mut campaigns = records::campaigns(&visit.tx, &records::person(&visit.tx, visit.user).await?).await?;
    campaigns.get_mut(1..).ok_or(Rebuff::NoCampaign)?.sort_by_key(|campaign| !campaign.phase().is_live());
    campaigns.truncate(LISTED);
    visit.send(status::games(words(visit).await?, &campaigns));
    Ok(())
}

pub(super) async fn ask_to_forget(visit: &Visit) -> Handled {
    let words = words(visit).await?;
    visit.send(Keypad::default().confirm(words, Tap::Chore(Chore::Forget)).card(say!(words, "forget-question")));
    Ok(())
}

pub(super) async fn tap(visit: &Visit, identity: &BotIdentity, chore: Chore) -> Handled {
    let words = words(visit).await?;
    match chore {
        Chore::Rules(page) => return rules(visit, page).await,
        _ if !visit.is_private() => return Err(Rebuff::NotYours.into()),
        Chore::Dismiss => visit.show(say!(words, "dismissed")),
        Chore::Forget => {
            forgetting::forget(&visit.tx, identity, visit.user).await?;
            visit.show(say!(words, "forgotten"));
        }
    }
    Ok(())
}
