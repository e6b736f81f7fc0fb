//! What a fighter under fire sees while a comrade has not answered.

use super::heading;
use crate::{
    card::Card,
    rules::{Decision, Question, Seat, Step, odds},
    view::{
        Html, Keypad, Scene, plain, say, talk,
        tap::{BargainTap, Tap},
    },
};

/// `call` is the comrade's decision.
pub(crate) fn text(scene: Scene, exposed: Seat, call: Decision, keypad: &mut Keypad) -> Html {
    let (game, words) = (scene.game, scene.words);
    keypad.key(plain!(words, "key-stop-waiting"), Tap::Bargain(BargainTap::Withdraw(call.id)));
    let risk = odds::unrescued(&game[exposed]);
    let [death, capture] = [risk.death, risk.capture].map(|chance| words.percent(chance));
    let next = match game.callable(exposed).is_empty() {
        true => say!(words, "call-waiting-last", death = death, capture = capture),
        false => say!(words, "call-waiting-others"),
    };
    let text = Html::join([say!(words, "call-waiting", name = scene.who(call.seat)), next], " ");
    Html::lines([heading(scene, Step::Battle, Question::Call), text])
}

pub(crate) fn card(scene: Scene, exposed: Seat, call: Decision) -> Card {
    let keypad = &mut Keypad::of(scene.campaign);
    let text = text(scene, exposed, call, keypad);
    let talk = scene.table.hearing(call).map(|hearing| talk::invitation(scene, hearing, keypad));
    keypad.card(Html::paragraphs([text].into_iter().chain(talk)))
}

/// What the card becomes once the wait is over, however it has ended.
pub(crate) fn closed(scene: Scene, call: Decision) -> Card {
    let text = say!(scene.words, "call-waited", name = scene.who(call.seat));
    Html::lines([heading(scene, Step::Battle, Question::Call), text]).into()
}
