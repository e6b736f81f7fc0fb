//! The editor, as the host sees it.

use super::preview::Preview;
use crate::{
    campaign::{Campaign, Lore, PostKind, Prose, User},
    card::Card,
    rules::Side,
    view::{
        Html, Keypad, Named, Words, lore, plain, say, settings,
        tap::{DraftTap, HostingTap, SettingsPage, SettingsTap, Tap, Writing},
    },
};

pub(crate) fn editor(campaign: &Campaign, lore: &Lore, user: User, kind: PostKind) -> Card {
    let (words, keypad, tale) = (Words::of(campaign.language), &mut Keypad::of(campaign), kind == PostKind::Tale);
    let sides: Vec<Side> = Side::BOTH.into_iter().filter(|&side| campaign.may_tell(user, Some(side))).collect();
    let note = if tale { say!(words, "tale-note", sides = !sides.is_empty()) } else { say!(words, "lore-saved") };
    let (heading, texts) = (lore::heading(campaign, kind, None), lore.texts.clone().seen_by(user));
    let text = match Preview::of(words, &heading, &texts, kind, &note) {
        Some(preview) => {
            let to_side =
                |&side: &Side| (plain!(words, "key-tell-side", side = Named::side(campaign, side)), Some(side));
            let audiences = [(plain!(words, "key-tell-all"), None)].into_iter().chain(sides.iter().map(to_side));
            keypad.grid(1, audiences.filter(|_| tale).map(|(label, to)| (label, Tap::Hosting(HostingTap::Tell(to)))));
            keypad.key(plain!(words, "key-retract"), Tap::Write(kind, Writing::Retract));
            if preview.abridged {
                keypad.key(plain!(words, "key-draft-whole"), Tap::Hosting(HostingTap::Read(kind)));
            }
            Html::paragraphs([preview.text, note])
        }
        None => Html::lines([heading, say!(words, "tale-ask", limit = kind.field().limit())]),
    };
    if tale {
        keypad.key(plain!(words, "key-later"), Tap::Write(kind, Writing::Close));
    } else {
        settings::lore_keys(campaign, lore, keypad);
        keypad.key(plain!(words, "key-back"), Tap::Settings(SettingsTap::Show(SettingsPage::Main)));
    }
    keypad.card(text)
}

pub(crate) fn discard_question(campaign: &Campaign, draft: &Prose) -> Card {
    let words = Words::of(campaign.language);
    let text = say!(words, "draft-discard", title = plain!(words, "tale"), length = draft.length());
    Keypad::of(campaign).confirm(words, Tap::Draft(None, PostKind::Tale, DraftTap::Discard(draft.digest()))).card(text)
}
