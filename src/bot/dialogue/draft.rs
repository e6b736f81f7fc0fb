//! What can be done with a draft on either of its screens: reading it whole, turning to another text, and wiping it.

use super::SharedSession;
use crate::{
    campaign::{PostKind, Prose, Rebuff, Screen},
    play::{Acted, Session, State},
    rules::DecisionId,
    view::{
        Fold, Html,
        prompt::{hosting, writing},
        published, say,
        tap::DraftTap,
    },
};

pub(in crate::bot) async fn tap(
    session: SharedSession,
    (prompt, kind, tap): (Option<DecisionId>, PostKind, DraftTap),
) -> Acted {
    let mut session = session.lock().await;
    let state = match prompt {
        Some(_) => session.state().behind(),
        None => State::Writing(kind).surviving(session.campaign(), session.user()),
    };
    Rebuff::Stale.unless(state.draft_kind() == Some(kind))?;
    let (draft, words, seat) = (session.draft(kind).await?, session.words(), session.seat());
    match tap {
        DraftTap::Whole => {
            Rebuff::Stale.unless(!draft.is_empty())?;
            let whole = Html::prose(published::byline(session.scene()?, seat?, kind), &draft, Fold::Never);
            session.show_whole(whole, state);
        }
        DraftTap::Others => {
            let menu = writing::menu(session.scene()?, seat?, None).ok_or(Rebuff::Stale)?;
            session.sender.send(menu);
        }
        DraftTap::Discard(digest) => {
            Rebuff::Stale.unless(!draft.is_empty() && draft.digest() == digest)?;
            session.discard(kind).await?;
            session.sender.show(say!(words, "draft-discarded"));
            // The tapped message is the question, and not the draft's screen.
            session.sender = session.sender.untapped();
            if session.state() == State::Writing(kind) {
                session.close_aside(say!(words, "dismissed"));
            }
            session.repeat_prompts();
        }
    }
    Ok(())
}

/// False if there is nothing to lose.
pub(super) async fn ask_to_discard(session: &Session, kind: PostKind) -> Acted<bool> {
    // A premise or an opening is set already, and stays.
    let draft = if kind.setting().is_some() { Prose::default() } else { session.draft(kind).await? };
    if !draft.is_empty() && kind == PostKind::Tale {
        session.sender.send(hosting::discard_question(session.campaign(), &draft));
    } else if !draft.is_empty() {
        let prompt = if let Some(Screen::Prompt(id)) = session.screen() { Some(id) } else { None };
        session.sender.send(writing::discard_question(session.scene()?, prompt, kind, &draft));
    }
    Ok(!draft.is_empty())
}
