//! Opening a lobby, picking a side, filling the sides, and beginning.

use crate::{
    bot::{dialogue::SharedSession, input::Tapped},
    campaign::{GroupKind, Phase, text},
    engine::Toast,
    play::{Acted, Action, Sender, Session, opening},
    view::{
        heirs,
        link::{Door, Link},
        lobby, say,
        tap::LobbyTap,
    },
};

pub(in crate::bot) async fn new(sender: Sender) -> Acted {
    opening::new(&sender).await
}

pub(in crate::bot) async fn replace(sender: Sender, tapped: Tapped, confirmed: bool) -> Acted {
    opening::replace(&sender, tapped.press.campaign.map(|(id, _)| id), confirmed, None).await
}

pub(in crate::bot) async fn keep(sender: Sender, tapped: Tapped) -> Acted {
    opening::keep_lobby(&sender, tapped.press.campaign.map(|(id, _)| id)).await
}

pub(in crate::bot) async fn tap(session: SharedSession, tap: LobbyTap) -> Acted {
    let mut session = session.lock().await;
    match tap {
        // Only someone in the group can get this link, so they most likely read the news there.
        LobbyTap::Enter if session.group() == Some(GroupKind::Common) => {
            return open_private_chat(&session, Door::JoinFromGroup);
        }
        LobbyTap::Enter => return open_private_chat(&session, Door::Join),
        LobbyTap::Claim => {
            session.act(Action::Claim).await?;
            session.sender.show(lobby::invitation(session.campaign(), &session.sender.bot.username, true));
            return open_private_chat(&session, Door::Host);
        }
        LobbyTap::Begin => return session.act(Action::Begin).await,
        // In a message of its own, since the card is redrawn as others join.
        LobbyTap::Families => {
            session.campaign().require(Phase::Lobby)?;
            session.sender.send(heirs::families(session.campaign(), session.user()));
            return Ok(());
        }
        LobbyTap::Refresh => {}
        LobbyTap::Family(family) => {
            session.act(Action::PickFamily(family)).await?;
            session.sender.show(heirs::claim(session.campaign(), session.user()));
            return Ok(());
        }
        LobbyTap::Side(side) => session.act(Action::PickSide(side)).await?,
        LobbyTap::Join => session.act(Action::Join).await?,
        LobbyTap::Fill(muster) => session.act(Action::Fill(muster.map(usize::from))).await?,
    }
    session.show_lobby().await
}

fn open_private_chat(session: &Session, door: Door) -> Acted {
    session.campaign().require_live()?;
    let url = Link::to(session.campaign(), door).url(&session.sender.bot.username);
    session.sender.tx.toast(Toast { url: Some(url), ..Toast::default() });
    Ok(())
}

pub(in crate::bot) async fn fill(session: SharedSession, typed: String) -> Acted {
    let mut session = session.lock().await;
    let muster = if typed.is_empty() { None } else { Some(text::amount(&typed)?.unsigned_abs() as usize) };
    session.act(Action::Fill(muster)).await?;
    let strength = session.campaign().strength();
    session.sender.send(say!(session.words(), "lobby-filled", a = strength.a, b = strength.b));
    Ok(())
}

pub(in crate::bot) async fn begin(session: SharedSession) -> Acted {
    session.lock().await.act(Action::Begin).await
}
