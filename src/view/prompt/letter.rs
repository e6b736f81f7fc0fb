//! The editor's screen for a letter.

use super::preview::Preview;
use crate::{
    campaign::{Manuscripts, PostKind},
    card::Card,
    rules::{Seat, Step},
    view::{
        Html, Keypad, Scene, mail, plain, say,
        tap::{DraftTap, MailTap, Tap, Writing},
    },
};

/// A last letter that the battle has overtaken can still go as a common one.
pub(super) fn editor(scene: Scene, seat: Seat, texts: &Manuscripts, kind: PostKind, to: Seat) -> Card {
    let (words, keypad) = (scene.words, &mut Keypad::of(scene.campaign));
    let last = matches!(kind, PostKind::LastLetter(_));
    let sealing = last && scene.table.may_seal(seat);
    let unread = mail::unread_note(scene, seat, to);
    let notes = Html::paragraphs(match sealing {
        true => [unread, say!(words, "last-letter-warning"), say!(words, "last-letter-ways")],
        false => [
            if last { say!(words, "last-letter-late") } else { Html::default() },
            unread,
            match mail::is_unread(scene, seat, to) {
                true => say!(words, "letter-ways-unread"),
                false => say!(words, "letter-ways", over = scene.game.step() == Step::Over),
            },
        ],
    });
    let byline = mail::byline(scene, seat, to);
    let body = match Preview::of(words, &byline, texts, kind, &notes) {
        Some(preview) => {
            if sealing {
                keypad.key(plain!(words, "key-seal"), Tap::Mail(MailTap::Seal { to, traceless: false }));
                keypad.key(plain!(words, "key-seal-traceless"), Tap::Mail(MailTap::Seal { to, traceless: true }));
            } else {
                keypad.key(plain!(words, "key-send"), Tap::Write(kind, Writing::Publish));
                keypad.key(plain!(words, "key-send-traceless"), Tap::Mail(MailTap::SendTraceless(kind)));
            }
            keypad.key(plain!(words, "key-retract"), Tap::Write(kind, Writing::Retract));
            if preview.abridged {
                keypad.key(plain!(words, "key-draft-whole"), Tap::Draft(None, kind, DraftTap::Whole));
            }
            preview.text
        }
        None => {
            let ask = say!(words, "letter-ask", limit = kind.field().limit());
            Html::lines(last.then_some(byline).into_iter().chain([ask]))
        }
    };
    keypad.key(plain!(words, "key-later"), Tap::Write(kind, Writing::Close));
    keypad.card(Html::lines([say!(words, "heading", text = mail::title(scene, kind)), Html::paragraphs([body, notes])]))
}
