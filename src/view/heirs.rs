//! A next generation as its players meet it: the invitation, the families in the lobby, and an heir's sheet.

use super::{
    Html, Keypad, Named, Scene, Words,
    link::{Door, Link},
    memorial, narration, plain, say,
    tap::{LobbyTap, Tap},
};
use crate::{
    campaign::{Campaign, ClubId, Forebear, Heir, Quote, User},
    card::Card,
    rules::Seat,
};

const KEEPSAKES: u8 = 16;

pub(crate) fn keepsake(words: Words, number: u8) -> Quote {
    Quote { text: plain!(words, "heir-ready-keepsake", number = number % KEEPSAKES), author: None }
}

/// Takes a person's words out of an inheritance. A ready-made keepsake stands in for theirs.
pub(crate) fn forget(heir: &mut Heir, user: User, words: Words, seat: Seat) {
    heir.line.take_if(|line| line.author == Some(user));
    if heir.keepsake.author == Some(user) {
        heir.keepsake = keepsake(words, seat.number());
    }
}

/// For the people of the last war. `late` is its club, if they have yet to hear of the wall.
pub(crate) fn invitation(campaign: &Campaign, bot: &str, user: User, late: Option<ClubId>) -> Card {
    let (words, link) = (Words::of(campaign.language), Link::to(campaign, Door::Join).url(bot));
    let own = campaign.lineage.iter().flat_map(|it| &it.parents).find(|parent| parent.player == Some(user));
    let offer = own.map(|parent| say!(words, "family-offer", parent = Named::forebear(campaign.language, parent)));
    let late = late.zip(campaign.lineage.as_ref()).filter(|_| own.is_some());
    let text =
        [say!(words, "heir-invitation"), offer.unwrap_or_default(), say!(words, "heir-join", link = Html::live(&link))];
    let keypad = &mut Keypad::default();
    keypad.copy(plain!(words, "key-copy-link"), link);
    keypad.grid(1, late.map(|(club, lineage)| memorial::withhold_key(words, club, lineage.war)));
    keypad.card(Html::paragraphs([Html::join(text, " ")].into_iter().chain(late.map(|_| say!(words, "wall-late")))))
}

/// Empty in a first generation.
pub(super) fn era(campaign: &Campaign) -> Html {
    let words = Words::of(campaign.language);
    campaign.lineage.as_ref().map(|_| say!(words, "heir-era")).unwrap_or_default()
}

pub(super) fn families_key(campaign: &Campaign) -> Option<(String, Tap)> {
    campaign.lineage.as_ref()?;
    Some((plain!(Words::of(campaign.language), "key-families"), Tap::Lobby(LobbyTap::Families)))
}

/// A player's family in the lobby. Empty in a first generation.
pub(crate) fn claim(campaign: &Campaign, user: User) -> Html {
    if campaign.lineage.is_none() {
        return Html::default();
    }
    let words = Words::of(campaign.language);
    match campaign.member(user).and_then(|member| campaign.parent(member.family?)) {
        Some(parent) => {
            let (name, fate) = (Named::forebear(campaign.language, parent), narration::past_fate(words, parent));
            say!(words, "family-own", parent = name, fate = fate)
        }
        None => say!(words, "family-none"),
    }
}

/// Those that a player may take.
pub(crate) fn families(campaign: &Campaign, user: User) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let own = campaign.member(user).and_then(|member| member.family);
    let offered = campaign.families_for(user).into_iter().filter_map(|family| Some((family, campaign.parent(family)?)));
    let offered: Vec<(Seat, &Forebear)> = offered.collect();
    let key = |label, family| (words.ticked(label, own == family), Tap::Lobby(LobbyTap::Family(family)));
    keypad.naming(offered.iter().map(|(_, parent)| &parent.name));
    keypad.grid(2, offered.iter().map(|&(family, parent)| key(parent.name.clone(), Some(family))));
    keypad.grid(1, [key(plain!(words, "key-family-none"), None)]);
    let line = |&(_, parent): &(Seat, &Forebear)| {
        let (side, fate) = (&campaign.war.sides[parent.side], narration::past_fate(words, parent));
        say!(words, "family-line", name = parent.name, side = side, fate = fate)
    };
    let question = say!(words, "family-question", any = !offered.is_empty());
    // Forty of the longest names leave room only for the buttons.
    let whole = Html::paragraphs([question.clone(), Html::lines(offered.iter().map(line))]);
    keypad.card(Some(whole).filter(Html::fits).unwrap_or(question))
}

/// What the family was told, which is not always what happened.
pub(super) fn told(words: Words, parent: &Forebear) -> Html {
    match parent.exit {
        Some(exit) => say!(words, "heir-told", exit = exit, g = parent.gender),
        None => say!(words, "heir-told-alive", g = parent.gender),
    }
}

pub(super) fn heirlooms(words: Words, heir: &Heir) -> Html {
    let line = heir.line.as_ref().map(|line| say!(words, "heir-line", line = line.text));
    Html::lines([say!(words, "heir-keepsake", keepsake = heir.keepsake.text)].into_iter().chain(line))
}

/// For a sheet. Empty for a stranger.
pub(super) fn inheritance(scene: Scene, seat: Seat) -> Html {
    let Some(((heir, _), descent)) = scene.campaign.descent(seat).zip(narration::descent(scene, seat)) else {
        return Html::default();
    };
    Html::lines([say!(scene.words, "heir-family", descent = descent), heirlooms(scene.words, heir)])
}
