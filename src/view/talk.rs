//! Talk between the two of a hearing. Each message leads back to the question that it pushes off the screen.

use super::{
    Fold, Html, Keypad, Scene,
    narration::computers::Plea,
    notice, plain, say,
    tap::{Look, SceneTap, Tap},
};
use crate::{
    campaign::{Hearing, Matter, Prose, Talk, User},
    card::Card,
    rules::{Seat, Step},
};

/// The only hearings of the last step are meetings.
fn is_meeting(scene: Scene) -> bool {
    scene.game.step() == Step::PostsAfter
}

fn card(scene: Scene, reader: Seat, answers: Option<Seat>, text: Html) -> Card {
    let reply = answers.map(|with| (plain!(scene.words, "key-reply"), Tap::Talk(with)));
    let asked = scene.table.decisions_of(reader).any(|decision| decision.is_awaited());
    let label =
        if is_meeting(scene) { plain!(scene.words, "key-to-post") } else { plain!(scene.words, "key-to-decision") };
    let back = asked.then_some((label, Tap::Look(Look::Prompts)));
    Keypad::of(scene.campaign).grid(2, reply.into_iter().chain(back)).card(text)
}

/// The button that opens a talk, if the other would answer.
pub(super) fn key(scene: Scene, reader: Seat, with: Seat) -> Option<(String, Tap)> {
    let answers = scene.table[with].user().is_some() || !scene.campaign.silent_computers;
    (answers && scene.table.interlocutors(reader).contains(with))
        .then(|| (plain!(scene.words, "key-talk"), Tap::Talk(with)))
}

/// For one whose fate has just come into another's hands.
pub(crate) fn summons(scene: Scene, hearing: Hearing) -> Card {
    let keypad = &mut Keypad::of(scene.campaign);
    let text = invitation(scene, hearing, keypad);
    keypad.card(Html::lines([super::prompt::step_heading(scene), text]))
}

/// What the summons says, with its buttons.
pub(super) fn invitation(scene: Scene, hearing: Hearing, keypad: &mut Keypad) -> Html {
    let (words, [judge, accused]) = (scene.words, hearing.seats);
    let text = match hearing.matter {
        Matter::Shooting => say!(words, "summons-shooting", name = scene.writer(judge)),
        Matter::Rescue => say!(words, "summons-rescue", name = scene.writer(judge)),
        _ => say!(words, "summons", name = scene.writer(judge)),
    };
    let gift = super::favour::bribe(scene, accused, judge).filter(|_| hearing.matter != Matter::Rescue);
    keypad.grid(2, key(scene, accused, judge).into_iter().chain(gift));
    Html::lines([text, say!(words, "talk-privacy")])
}

pub(crate) fn meeting(scene: Scene, reader: Seat, with: Seat) -> Card {
    let (words, key) = (scene.words, key(scene, reader, with));
    let news = notice::titled(scene.campaign, say!(words, "meeting", name = scene.writer(with)));
    let invitation = key.is_some().then(|| say!(words, "meeting-talk"));
    Keypad::of(scene.campaign).grid(1, key).card(Html::lines([news].into_iter().chain(invitation)))
}

pub(crate) fn opened(scene: Scene, reader: Seat, with: Seat) -> Card {
    let (words, name) = (scene.words, scene.writer(with));
    let text = if is_meeting(scene) {
        say!(words, "talk-open-meeting", name = name)
    } else {
        say!(words, "talk-open", name = name)
    };
    card(scene, reader, None, Html::lines([text, say!(words, "talk-privacy")]))
}

/// The `first` word of a talk may be the first that its reader sees of it.
pub(crate) fn word(scene: Scene, from: Seat, to: Seat, text: &Prose, first: bool) -> Vec<Card> {
    let blocks = Html::prose(Html::default(), text, Fold::Never).into_iter();
    let text = |text: Html| {
        let privacy = (first && text.leaves_room()).then(|| say!(scene.words, "talk-privacy"));
        Html::paragraphs([say!(scene.words, "talk", name = scene.writer(from), text = text)].into_iter().chain(privacy))
    };
    blocks.map(|block| card(scene, to, Some(from), text(block))).collect()
}

/// Asks whether a talk may enter the book, or shows the answer. It says nothing of the other's.
pub(crate) fn consent(scene: Scene, user: User, number: u16, talk: &Talk) -> Option<Card> {
    let (words, (with, answer)) = (scene.words, talk.seen_by(user)?);
    let standing = match answer {
        None => say!(words, "talk-consent"),
        Some(true) => say!(words, "talk-consent-given"),
        Some(false) => say!(words, "talk-consent-withheld"),
    };
    let keys = [(plain!(words, "key-talk-to-book"), true), (plain!(words, "key-talk-between-us"), false)];
    let keys = keys.into_iter().filter(|&(_, agrees)| answer != Some(agrees));
    let keys = keys.map(|(label, agrees)| (label, Tap::Scene(SceneTap::Consent(number, agrees))));
    let opening = match talk.has_ended() {
        true => say!(words, "talk-ended", name = scene.who(with)),
        false => say!(words, "talk-going", name = scene.who(with)),
    };
    let text = Html::join([opening, standing], " ");
    Some(Keypad::of(scene.campaign).grid(1, keys).card(notice::titled(scene.campaign, text)))
}

pub(crate) fn sent(scene: Scene, reader: Seat, to: Seat) -> Card {
    card(scene, reader, None, say!(scene.words, "talk-sent", name = scene.who(to)))
}

/// What a computer's character answers.
pub(crate) fn plea(scene: Scene, from: Seat, judge: Seat, plea: &Plea) -> Card {
    let (words, name) = (scene.words, scene.name(from));
    let text = match plea {
        Plea::Answer(text) | Plea::Last(text) => say!(words, "talk-computer", name = name, text = Html::escape(text)),
        Plea::Silence if is_meeting(scene) => say!(words, "talk-silence-meeting", name = name),
        Plea::Silence => say!(words, "talk-silence", name = name),
    };
    card(scene, judge, matches!(plea, Plea::Answer(_)).then_some(from), text)
}
