//! Table talk: to one's own side, and between a judge and the accused.

use super::{Handled, guest::Guest, input::Typed};
use crate::{
    campaign::{Aside, Draft, GroupKind, Rebuff, text::Field},
    rules::{Seat, Step},
    view::{
        Html, Keypad, plain,
        prompt::writing,
        say,
        tap::{Tap, Writing},
    },
};

pub(super) async fn say(guest: &mut Guest, typed: String) -> Handled {
    let (campaign, user, words) = (&guest.campaign, guest.user(), guest.words());
    let side = campaign.side(user).ok_or(Rebuff::NoSide)?;
    Rebuff::SayWhat.unless(!typed.is_empty())?;
    let text = Field::Speech.accept(&typed)?;
    // Until Creation closes, nobody knows the character's name.
    let introduced = guest.scene().ok().filter(|scene| scene.game.step() > Step::Creation);
    let name = introduced.zip(guest.seat().ok()).map_or(guest.visit.name.as_str(), |(scene, seat)| scene.name(seat));
    let speech = say!(words, "speech", name = name, text = Html::text(&text));
    let kind = GroupKind::Team(side);
    let listeners: Vec<_> =
        guest.outside(kind).filter(|&other| other != user && campaign.side(other) == Some(side)).collect();
    Rebuff::NobodyListens.unless(!listeners.is_empty() || campaign.confides(kind))?;
    if campaign.confides(kind) {
        guest.announce(kind, speech.clone());
    }
    listeners.into_iter().for_each(|listener| guest.tell(listener, speech.clone()));
    guest.visit.send(say!(words, "speech-sent"));
    Ok(())
}

/// Points typed text at what it replies to. With nothing else to answer, it goes to the only one who is listening.
pub(super) fn aim(guest: &mut Guest, replied: &[Tap]) {
    let listeners = guest.seat().and_then(|seat| Ok(guest.scene()?.table.interlocutors(seat))).unwrap_or_default();
    let post_kinds: Vec<_> =
        guest.seat().and_then(|seat| Ok(writing::post_kinds(guest.scene()?, seat).collect())).unwrap_or_default();
    let is_menu = replied.iter().all(|tap| matches!(tap, Tap::Write(_, Writing::Open)));
    let conversation = &mut guest.conversation;
    let addressed = replied.iter().find_map(|tap| match *tap {
        // Even when that talk is over: the words must not reach someone else instead.
        Tap::Talk(with) => Some(Some(Aside::Talk(with))),
        // The menu of `/post` offers several texts, and so names none.
        Tap::Write(leaf, _) if post_kinds.contains(&leaf) && (replied.len() == 1 || !is_menu) => {
            Some(Some(Aside::Writing(leaf)))
        }
        Tap::Move(decision, _) if conversation.decision == Some(decision) && !matches!(replied[0], Tap::Favour(..)) => {
            Some(None)
        }
        _ => None,
    });
    let only = listeners.first().filter(|_| listeners.len() == 1 && conversation.draft == Draft::Idle).map(Aside::Talk);
    conversation.aside = addressed.unwrap_or(conversation.aside.or(only));
}

fn require_hearing(guest: &Guest, with: Seat) -> Result<Seat, Rebuff> {
    guest.campaign.require_live()?;
    let seat = guest.seat()?;
    Rebuff::TalkOver.unless(guest.scene()?.table.interlocutors(seat).contains(with)).map(|()| seat)
}

pub(super) async fn open(guest: &mut Guest, with: Seat) -> Handled {
    require_hearing(guest, with)?;
    guest.visit.send(say!(guest.words(), "talk-open", name = guest.scene()?.name(with)));
    guest.conversation.aside = Some(Aside::Talk(with));
    Ok(())
}

pub(super) async fn type_word(guest: &mut Guest, with: Seat, typed: Typed) -> Handled {
    let (seat, scene, text) = (require_hearing(guest, with)?, guest.scene()?, Field::Speech.accept(&typed.text)?);
    let keypad = &mut Keypad::of(scene.campaign);
    keypad.key(plain!(scene.words, "key-reply"), Tap::Talk(seat));
    let listener = scene.table[with].user().ok_or(Rebuff::NobodyListens)?;
    guest.tell(listener, keypad.card(say!(scene.words, "talk", name = scene.name(seat), text = Html::text(&text))));
    guest.visit.send(say!(scene.words, "talk-sent", name = scene.name(with)));
    Ok(())
}
