//! What a person can ask without naming a campaign.

use crate::{
    campaign::Rebuff,
    play::{self, Acted, Sender},
    view::{
        Keypad, help, say, status,
        tap::{Chore, Tap},
    },
};

/// The most campaigns that `/games` lists.
const LISTED: usize = 40;

pub(in crate::bot) async fn help(sender: Sender) -> Acted {
    sender.send(help::card(sender.words().await?, !sender.is_private()));
    Ok(())
}

pub(in crate::bot) async fn rules(sender: Sender) -> Acted {
    let words = sender.words().await?;
    let reader = sender.in_private().await?;
    reader.send(help::rules(words, reader.rules().await?, 0));
    Ok(())
}

pub(in crate::bot) async fn games(sender: Sender) -> Acted {
    let mut campaigns = play::campaigns(&sender.tx, sender.user).await?;
    campaigns.get_mut(1..).ok_or(Rebuff::NoCampaign)?.sort_by_key(|campaign| !campaign.phase().is_live());
    campaigns.truncate(LISTED);
    sender.send(status::games(sender.words().await?, &campaigns));
    Ok(())
}

pub(in crate::bot) async fn ask_to_forget(sender: Sender) -> Acted {
    let words = sender.words().await?;
    sender.send(Keypad::default().confirm(words, Tap::Chore(Chore::Forget)).card(say!(words, "forget-question")));
    Ok(())
}

pub(in crate::bot) async fn tap(sender: Sender, chore: Chore) -> Acted {
    let words = sender.words().await?;
    match chore {
        Chore::Rules(page) => sender.show(help::rules(words, sender.rules().await?, page)),
        _ if !sender.is_private() => return Err(Rebuff::NotYours.into()),
        Chore::Dismiss => sender.show(say!(words, "dismissed")),
        Chore::Wall(tap) => super::memorial::tap(&sender, tap).await?,
        Chore::Forget => {
            play::forgetting::forget(&sender).await?;
            sender.show(say!(words, "forgotten"));
        }
    }
    Ok(())
}
