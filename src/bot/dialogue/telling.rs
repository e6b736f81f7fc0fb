//! `/tell`, and reading the host's texts whole.

use teloxide::types::Update;

use super::SharedSession;
use crate::{
    bot::input::{self, Typed},
    campaign::{GroupKind, PostKind, Rebuff, Received},
    engine::Urgency,
    play::{Acted, State},
    rules::Side,
    view::{Fold, say},
};

/// In the common chat everyone has seen the words already, so they need no confirming.
pub(in crate::bot) async fn command(session: SharedSession, text: String, update: Update) -> Acted {
    let mut session = session.lock().await;
    session.require_teller(None)?;
    let words = input::argument(&update, &text);
    if !session.sender.is_private() {
        Rebuff::OnlyInPrivate.unless(!words.is_empty() && session.group() == Some(GroupKind::Common))?;
        return session.narrate(Some(&words), None).await;
    }
    if let teloxide::types::UpdateKind::Message(message) = &update.kind
        && let Some(Typed { message, .. }) = Typed::of(message).filter(|_| !words.is_empty())
    {
        let received = Received { message, text: words, sent: session.sender.sent };
        session.add_piece(PostKind::Tale, &received).await?;
    }
    session.turn_to(State::Writing(PostKind::Tale));
    Ok(())
}

pub(in crate::bot) async fn open(session: SharedSession) -> Acted {
    let mut session = session.lock().await;
    session.require_teller(None)?;
    // The panel stays as it is.
    session.sender = session.sender.untapped();
    session.turn_to(State::Writing(PostKind::Tale));
    Ok(())
}

pub(in crate::bot) async fn tell(session: SharedSession, audience: Option<Side>) -> Acted {
    let mut session = session.lock().await;
    session.narrate(None, audience).await?;
    let receipt = say!(session.words(), "tale-told", all = audience.is_none());
    session.close_aside(receipt);
    Ok(())
}

/// Anyone at the table may read the premise. An opening waits for its part, and a draft is its author's.
pub(in crate::bot) async fn read(session: SharedSession, kind: PostKind) -> Acted {
    let session = session.lock().await;
    if kind != PostKind::Premise {
        session.require_host()?;
    }
    let text = match kind.setting() {
        Some(setting) => session.lore().await?.text(setting).cloned().unwrap_or_default(),
        None => session.hosts_texts().await?.unpublished(kind),
    };
    Rebuff::Stale.unless(!text.is_empty())?;
    session.send_whole(session.user(), kind, &text, Fold::Never, Urgency::Asked);
    Ok(())
}
