//! The one who is left behind: naming them, their question, and its answer.

use super::SharedSession;
use crate::{
    bot::input::Typed,
    campaign::{
        Cases, Rebuff,
        text::{self, Field},
    },
    play::{Acted, Session, State},
    rules::Seat,
    view::{
        kin::screens,
        say,
        tap::{KinPage, KinTap, digest},
        typed,
    },
};

/// The page that a tap needs to be open.
fn page_of(tap: KinTap, home: KinPage) -> KinPage {
    match tap {
        KinTap::Open(KinPage::Main) | KinTap::Close => home,
        KinTap::Open(page) | KinTap::Show(page) => page,
        KinTap::Relation(_) => KinPage::Relations,
        KinTap::Rename(_) | KinTap::Gender(_) | KinTap::Name(_) => KinPage::Review,
        KinTap::Unchanging => KinPage::Cases,
        KinTap::Ready(to, _) | KinTap::Ask(to, _) => KinPage::Question(to),
        KinTap::Forgive(forgiven) => KinPage::Forgive(forgiven),
    }
}

fn go_home(session: &mut Session) -> Acted {
    let home = screens::home(session.scene()?, session.seat()?);
    session.turn_to(State::Kin(home));
    Ok(())
}

pub(in crate::bot) async fn tap(session: SharedSession, tap: KinTap) -> Acted {
    let mut session = session.lock().await;
    let (scene, seat) = (session.scene()?, session.seat()?);
    let (words, page) = (scene.words, page_of(tap, screens::home(scene, seat)));
    Rebuff::Stale.unless(tap == KinTap::Close || screens::is_open(scene, seat, page))?;
    match tap {
        KinTap::Open(_) | KinTap::Show(_) => {
            if let KinPage::Question(to) = page {
                session.hand_of(to).await?;
            }
            if let KinTap::Open(_) = tap {
                session.sender = session.sender.untapped();
            }
            session.turn_to(State::Kin(page));
            return Ok(());
        }
        KinTap::Close => {
            let parting = if scene.game[seat].in_play() { say!(words, "dismissed") } else { say!(words, "kin-later") };
            match session.receipt(session.state()).await? {
                Some(receipt) => session.close_aside(receipt),
                None => session.close_aside(parting),
            }
            session.repeat_prompts();
            return Ok(());
        }
        KinTap::Ready(to, number) => {
            let text = screens::ready_question(scene, session.hand_of(to).await?, number).ok_or(Rebuff::Stale)?;
            session.turn_to(State::Asking(to, text));
            return Ok(());
        }
        KinTap::Rename(mark) | KinTap::Name(mark) if mark != digest(&session.kin()?.name) => Err(Rebuff::Stale)?,
        KinTap::Rename(_) => {
            let relation = session.kin()?.ready.ok_or(Rebuff::Stale)?;
            session.suggest_kin(relation).await?;
        }
        KinTap::Name(_) => session.name_kin()?,
        KinTap::Relation(number) => session.suggest_kin(number).await?,
        KinTap::Gender(gender) => {
            Rebuff::Stale.unless(session.kin()?.ready.is_none())?;
            session.revise_kin(|kin| kin.gender = gender)?;
        }
        KinTap::Unchanging => session.revise_kin(|kin| kin.cases = Some(Cases::Unchanging))?,
        KinTap::Ask(to, mark) => match session.state() {
            State::Asking(asked, text) if (asked, digest(&text)) == (to, mark) => {
                session.put_question(to, text).await?
            }
            _ => Err(Rebuff::Stale)?,
        },
        KinTap::Forgive(forgiven) => session.forgive(forgiven)?,
    }
    go_home(&mut session)
}

pub(in crate::bot) async fn receive(session: SharedSession, page: KinPage, typed: Typed) -> Acted {
    if let KinPage::Question(to) = page {
        return receive_question(session, (to, String::new()), typed).await;
    }
    let mut session = session.lock().await;
    match page {
        KinPage::Relations | KinPage::Review => session.describe_kin(typed.text(), page == KinPage::Review)?,
        KinPage::Cases => {
            let cases = typed::cases(typed.text(), &session.kin()?.name)?;
            session.revise_kin(|kin| kin.cases = Some(cases))?;
        }
        KinPage::Answer(from) => {
            session.answer_question(from, &typed.prose).await?;
            let words = session.words();
            session.close_aside(say!(words, "kin-answer-closed"));
            session.sender.send(say!(words, "kin-answer-sent"));
            return Ok(());
        }
        _ => return Err(Rebuff::ButtonsWanted.into()),
    }
    go_home(&mut session)
}

/// It takes the place of the one that is about to go.
pub(in crate::bot) async fn receive_question(session: SharedSession, (to, _): (Seat, String), typed: Typed) -> Acted {
    let text = Field::Remark.accept(&text::one_line(typed.text()))?;
    session.lock().await.turn_to(State::Asking(to, text));
    Ok(())
}
