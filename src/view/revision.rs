//! Changing one's own sheet after Creation, and signing the book.

use super::{
    Html, Keypad, Scene, plain, say,
    tap::{Revision, RevisionTap, Tap},
};
use crate::{
    campaign::{Cases, Language, Papers, Prose, User, text::Field},
    card::Card,
    rules::{Question, Seat},
};

/// Creation's own questions come first.
pub(crate) fn is_open(scene: Scene, seat: Seat, page: Revision) -> bool {
    let creating = scene.table.decisions_of(seat).any(|decision| decision.question == Question::Creation);
    match page {
        _ if creating && scene.campaign.phase().is_live() => false,
        Revision::Name => scene.campaign.may_rename(),
        Revision::Cases => scene.campaign.language == Language::Ru && scene.campaign.phase().is_live(),
        _ => true,
    }
}

/// Adds the way in to one's own sheet.
pub(crate) fn offer(scene: Scene, seat: Seat, mut sheet: Card) -> Card {
    if is_open(scene, seat, Revision::Menu) {
        let keypad = &mut Keypad::of(scene.campaign);
        keypad.key(plain!(scene.words, "key-revise"), Tap::Revise(RevisionTap::Open));
        sheet.keyboard.extend(keypad.rows());
    }
    sheet
}

pub(crate) fn card(scene: Scene, seat: Seat, user: User, papers: &Papers, page: Revision) -> Card {
    let (words, name, keypad) = (scene.words, scene.who(seat), &mut Keypad::of(scene.campaign));
    let show = |page| Tap::Revise(RevisionTap::Show(page));
    let so_far = |text: &Prose| (!text.is_empty()).then(|| say!(words, "so-far", text = Html::embedded(text, 80)));
    let signature = papers.signature(user);
    let (question, written) = match page {
        Revision::Menu => {
            let pages = [
                (Revision::Name, plain!(words, "key-revise-name")),
                (Revision::Cases, plain!(words, "key-revise-cases")),
                (Revision::Portrait, plain!(words, "key-revise-portrait")),
                (Revision::Story, plain!(words, "key-revise-story")),
                (Revision::Temper, plain!(words, "key-revise-temper")),
                (Revision::Signature, plain!(words, "key-revise-signature")),
            ];
            let open = pages.into_iter().filter(|&(page, _)| is_open(scene, seat, page));
            keypad.grid(2, open.map(|(page, label)| (label, show(page))));
            keypad.key(plain!(words, "key-done"), Tap::Revise(RevisionTap::Close));
            let signed = signature.map(|signature| say!(words, "revise-signed", signature = signature));
            let menu = say!(words, "revise-menu", name = name, title = scene.campaign.war.title);
            return keypad
                .card(Html::paragraphs([menu, super::sheet::biography(words, papers)].into_iter().chain(signed)));
        }
        Revision::Name => (say!(words, "revise-name", name = name, limit = Field::Name.limit()), None),
        Revision::Cases => {
            keypad.key(plain!(words, "key-unchanging"), Tap::Revise(RevisionTap::Unchanging));
            (say!(words, "creation-ask-cases", name = name, limit = Cases::LIMIT), None)
        }
        Revision::Portrait => (say!(words, "revise-portrait"), None),
        Revision::Story => {
            (say!(words, "revise-story", name = name, limit = Field::Story.limit()), so_far(&papers.story))
        }
        Revision::Temper => {
            (say!(words, "revise-temper", name = name, limit = Field::Temper.limit()), so_far(&papers.temper))
        }
        Revision::Signature => {
            let account = scene.player(seat);
            if signature != Some(&account) {
                keypad.key(plain!(words, "key-sign", name = account), Tap::Revise(RevisionTap::Sign(true)));
            }
            if signature.is_some() {
                keypad.key(plain!(words, "key-unsign"), Tap::Revise(RevisionTap::Sign(false)));
            }
            (say!(words, "revise-signature", limit = Field::Name.limit()), None)
        }
    };
    keypad.key(plain!(words, "key-back"), show(Revision::Menu));
    keypad.card(Html::paragraphs([question].into_iter().chain(written)))
}
