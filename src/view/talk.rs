//! Talk between a judge and the accused. Each message leads back to the question that it pushes off the screen.

use super::{
    Fold, Html, Keypad, Scene,
    narration::computers::Plea,
    plain, say,
    tap::{Look, Tap},
};
use crate::{campaign::Prose, card::Card, rules::Seat};

fn card(scene: Scene, reader: Seat, answers: Option<Seat>, text: Html) -> Card {
    let reply = answers.map(|with| (plain!(scene.words, "key-reply"), Tap::Talk(with)));
    let asked = scene.table.decisions_of(reader).any(|decision| decision.is_awaited());
    let back = asked.then(|| (plain!(scene.words, "key-to-decision"), Tap::Look(Look::Prompts)));
    Keypad::of(scene.campaign).grid(2, reply.into_iter().chain(back)).card(text)
}

pub(crate) fn opened(scene: Scene, reader: Seat, with: Seat) -> Card {
    card(scene, reader, None, say!(scene.words, "talk-open", name = scene.name(with)))
}

pub(crate) fn word(scene: Scene, from: Seat, to: Seat, text: &Prose) -> Vec<Card> {
    let blocks = Html::prose(Html::default(), text, Fold::Never).into_iter();
    blocks
        .map(|text| card(scene, to, Some(from), say!(scene.words, "talk", name = scene.name(from), text = text)))
        .collect()
}

pub(crate) fn sent(scene: Scene, reader: Seat, to: Seat) -> Card {
    card(scene, reader, None, say!(scene.words, "talk-sent", name = scene.who(to)))
}

/// What a computer's character answers its judge.
pub(crate) fn plea(scene: Scene, from: Seat, judge: Seat, plea: &Plea) -> Card {
    let (words, name) = (scene.words, scene.name(from));
    let text = match plea {
        Plea::Answer(text) | Plea::Last(text) => say!(words, "talk-computer", name = name, text = Html::escape(text)),
        Plea::Silence => say!(words, "talk-silence", name = name),
    };
    card(scene, judge, matches!(plea, Plea::Answer(_)).then_some(from), text)
}
