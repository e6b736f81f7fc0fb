//! Taps on prompts: paging, building a draft, and answering.

use super::{Handled, creation, guest::Guest, input::Typed, prompting::slot, writing};
use crate::{
    campaign::{Aside, Draft, Phase, PostKind, Rebuff, text},
    engine::{Attachment, Content},
    rules::{Answer, Command, Decision, DecisionId, LifeChoice, Plan, Question, Refusal, Seats, Stat},
    view::{
        prompt, say,
        tap::{Move, Page},
    },
};

pub(super) async fn tap(guest: &mut Guest, (id, step): (DecisionId, Move)) -> Handled {
    guest.campaign.require(Phase::Running)?;
    let scene = guest.scene()?;
    // Someone else's decision is as good as closed: telling the two apart would show what the enemy is deciding.
    let own = scene.game.decision(id).filter(|decision| guest.seat() == Ok(decision.seat));
    let decision = own.ok_or(Rebuff::Stale)?;
    let draft = if guest.conversation.decision == Some(id) { guest.conversation.draft } else { Draft::Idle };
    guest.conversation.draft = match (step, draft) {
        (Move::Show(page), _) => return show(guest, decision, draft, page).await,
        (Move::Answer(given), _) => return answer(guest, decision, given).await,
        (Move::Submit, Draft::Life(choice)) => return answer(guest, decision, Answer::Life(choice)).await,
        (Move::Submit, Draft::Plan(plan)) => return answer(guest, decision, Answer::Plan(plan)).await,
        (_, Draft::Creation(stage)) => Draft::Creation(creation::tap(guest, stage, step).await?),
        (_, Draft::Life(choice)) => Draft::Life(alter_life(guest, decision, choice, step)?),
        (_, Draft::Plan(plan)) => Draft::Plan(alter_plan(scene.game.compatriots(decision.seat), decision, plan, step)?),
        (Move::Retract, Draft::Post(part)) => {
            writing::retract(guest, PostKind::Post(part)).await?;
            draft
        }
        _ => return Err(Rebuff::Stale.into()),
    };
    guest.draw(decision, Page::Main).await
}

async fn show(guest: &mut Guest, decision: Decision, draft: Draft, page: Page) -> Handled {
    let scene = guest.scene()?;
    match (page, draft) {
        (Page::Confirm(answer), _) => scene.game.allows(decision, answer).map_err(Rebuff::from)?,
        (Page::ConfirmPlan, Draft::Plan(plan)) => {
            scene.game.allows(decision, Answer::Plan(plan)).map_err(Rebuff::from)?
        }
        (Page::Sealed, _) => {
            Rebuff::Stale.unless(decision.sealed.is_some())?;
            guest.conversation.draft = Draft::of(decision, scene.table);
        }
        _ => {}
    }
    guest.draw(decision, page).await
}

/// A choice that has become too dear can still be made cheaper, a step at a time.
fn alter_life(guest: &Guest, decision: Decision, old: LifeChoice, step: Move) -> Result<LifeChoice, Rebuff> {
    let new = match step {
        Move::Occupy(occupation) => LifeChoice { occupation, ..old },
        Move::Drink(drink) => LifeChoice { drink, ..old },
        Move::Care(care) => LifeChoice { care, ..old },
        Move::Bonds(bonds) => LifeChoice { bonds, ..old },
        _ => return Err(Rebuff::Stale),
    };
    let cost = |choice: LifeChoice| choice.payments() - choice.income();
    match guest.scene()?.game.allows(decision, Answer::Life(new)) {
        Err(Refusal::CannotAfford) if cost(new) <= cost(old) => Ok(new),
        allowed => Ok(allowed.map(|()| new)?),
    }
}

fn alter_plan(others: Seats, decision: Decision, plan: Plan, step: Move) -> Result<Plan, Rebuff> {
    let all = others.with(decision.seat);
    Ok(match step {
        Move::Send(seat, true) if all.contains(seat) => Plan { fighters: plan.fighters.with(seat), ..plan },
        Move::Send(seat, false) => Plan { fighters: plan.fighters.without(seat), ..plan },
        Move::SendAll(sent) => Plan { fighters: if sent { all } else { Seats::NONE }, ..plan },
        Move::Deputy(deputy) if deputy.is_none_or(|seat| others.contains(seat)) => Plan { deputy, ..plan },
        _ => return Err(Rebuff::Stale),
    })
}

async fn answer(guest: &mut Guest, decision: Decision, answer: Answer) -> Handled {
    if decision.sealed != Some(answer) {
        guest.play(Command::Answer { seat: decision.seat, decision: decision.id, answer })?;
    }
    if let Some(sealed) = guest.scene()?.game.decision(decision.id) {
        return guest.draw(sealed, Page::Sealed).await;
    }
    let closed = guest.campaign.news.closed.iter().find(|closed| closed.decision.id == decision.id);
    if let Some((message, &closed)) = guest.visit.tapped.zip(closed) {
        let card = prompt::closed(guest.scene()?, closed);
        guest.reply(Content::Edit { message, card, slot: Some(slot(decision)) });
    }
    if decision.question == Question::Creation {
        guest.reply(Content::File {
            attachment: Attachment::Dossier { seat: decision.seat.number() },
            caption: String::new(),
        });
    }
    Ok(())
}

pub(super) async fn type_bid(guest: &mut Guest, typed: Typed) -> Handled {
    let (decision, bid) = (guest.drafted()?, text::amount(&typed.text)?);
    let most = guest.scene()?.game[decision.seat].stats[Stat::Wealth] - 1;
    Rebuff::TooMuch { most }.unless(bid <= most)?;
    answer(guest, decision, Answer::Bid(bid)).await
}

/// Drops the aside, or else starts the draft again. A sealed answer stands.
pub(super) async fn cancel(guest: &mut Guest) -> Handled {
    let aside = guest.conversation.aside.take();
    match (aside, guest.conversation.draft) {
        (Some(Aside::Writing(leaf)), _) => writing::discard(guest, leaf).await?,
        (Some(_), _) => {}
        (None, Draft::Idle) => return Err(Rebuff::NothingToCancel.into()),
        (None, Draft::Post(part)) => writing::discard(guest, PostKind::Post(part)).await?,
        (None, _) => guest.conversation.draft = Draft::of(guest.drafted()?, guest.scene()?.table),
    }
    guest.visit.send(say!(guest.words(), "dismissed"));
    guest.resend();
    Ok(())
}
