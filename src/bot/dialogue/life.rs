//! Building a life choice.

use super::{Dialogue, SharedSession, deciding};
use crate::{
    campaign::Rebuff,
    play::{Acted, State},
    rules::{Answer, LifeChoice, Refusal},
    view::tap::{Move, Page},
};

pub(in crate::bot) async fn seal(session: SharedSession, dialogue: Dialogue, (choice, _): (LifeChoice, Page)) -> Acted {
    deciding::answer(session, dialogue, Answer::Life(choice)).await
}

/// A choice that has become too dear can still be made cheaper, a step at a time.
pub(in crate::bot) async fn alter(
    session: SharedSession,
    dialogue: Dialogue,
    (old, _): (LifeChoice, Page),
    step: Move,
) -> Acted {
    let new = match step {
        Move::Occupy(occupation) => LifeChoice { occupation, ..old },
        Move::Drink(drink) => LifeChoice { drink, ..old },
        Move::Care(care) => LifeChoice { care, ..old },
        Move::Bonds(bonds) => LifeChoice { bonds, ..old },
        _ => return Err(Rebuff::Stale.into()),
    };
    let locked = session.lock().await;
    match locked.scene()?.game.allows(locked.decision()?, Answer::Life(new)) {
        Err(Refusal::CannotAfford) if new.cost() <= old.cost() => {}
        allowed => allowed.map_err(Rebuff::from)?,
    }
    drop(locked);
    dialogue.update(State::Life(new, Page::Main)).await
}
