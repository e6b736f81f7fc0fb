//! Groups: the greeting, picking a team chat, doubts about it, and replacing a lobby.

use super::{
    Html, Keypad, Named, Words, lobby, notice, plain, say,
    tap::{GroupTap, LobbyTap, Tap, digest},
};
use crate::{
    campaign::{Campaign, Doubt, GroupKind, Obstacle, Time, User},
    card::{Card, Tray},
    rules::Side,
};

super::words::keys!(Obstacle {
    Obstacle::ClosedTopic => "topic",
    Obstacle::Locked => "locked",
    Obstacle::NoFiles => "files",
    Obstacle::Removed => "removed",
});

/// The most sides that a greeting offers.
const OFFERED: usize = 8;

/// `campaigns` are those of the person who has added the bot.
pub(crate) fn greeting(words: Words, adder: User, campaigns: &[Campaign]) -> Card {
    let sides = campaigns.iter().flat_map(|campaign| Side::BOTH.map(|side| (campaign, side)));
    let sides: Vec<_> = sides.filter(|(campaign, side)| campaign.lacks_chat(adder, *side)).take(OFFERED).collect();
    let offer = |&(campaign, side): &(&Campaign, Side)| {
        say!(words, "greeting-side", side = Named::side(campaign, side), title = campaign.war.title)
    };
    let text = Html::paragraphs([say!(words, "greeting"), Html::lines(sides.iter().map(offer))]);
    let mut card = Keypad::default().key(plain!(words, "key-new-game"), Tap::Group(GroupTap::New)).card(text);
    for (campaign, side) in sides {
        let label = plain!(words, "key-this-chat", side = campaign.war.sides[side]);
        card.keyboard.extend(Keypad::of(campaign).key(label, Tap::Group(GroupTap::Bind(side))).rows());
    }
    card
}

/// The number that comes back with the group that was picked for this side.
pub(crate) fn request(campaign: &Campaign, side: Side) -> i32 {
    (digest(campaign.id.as_str()) >> 2 << 1).cast_signed() | side as i32
}

pub(crate) fn picker(campaign: &Campaign, side: Side) -> Card {
    let words = Words::of(campaign.language);
    let tray = Tray::PickGroup { label: plain!(words, "key-list-groups"), request: request(campaign, side) };
    Card { tray: Some(tray), ..say!(words, "team-pick", side = Named::side(campaign, side)).into() }
}

/// Stands for who is in the chat, so that a button accepts only those whom its message named.
pub(crate) fn company(campaign: &Campaign, side: Side) -> u32 {
    let chat = campaign.rooms.get(GroupKind::Team(side)).map(|room| room.chat);
    digest(&format!("{chat:?}{:?}", campaign.intruders(side).map(|member| member.user).collect::<Vec<_>>()))
}

/// For the side, in private: why its chat gets no secrets, or that it gets them again.
pub(crate) fn doubt(campaign: &Campaign, side: Side) -> Card {
    let (words, keypad, name) = (Words::of(campaign.language), &mut Keypad::of(campaign), Named::side(campaign, side));
    let text = match campaign.doubt(side) {
        None => say!(words, "team-clean", side = name),
        Some(Doubt::Unknown) => say!(words, "team-unknown", side = name),
        Some(Doubt::Enemy) => {
            let names: Vec<&str> = campaign.intruders(side).map(|member| member.name.as_str()).collect();
            say!(words, "team-enemy", side = name, names = names.join(", "), count = names.len())
        }
    };
    if campaign.doubt(side).is_some() {
        keypad.danger(plain!(words, "key-accept-chat"), Tap::Group(GroupTap::Accept(side, company(campaign, side))));
    }
    keypad.card(notice::titled(campaign, text))
}

/// For the host: what keeps the bot from writing in a group, and how to mend it.
pub(crate) fn obstacle(campaign: &Campaign, kind: GroupKind, obstacle: Obstacle) -> Html {
    let words = Words::of(campaign.language);
    let group = match kind {
        GroupKind::Common => say!(words, "obstacle-common"),
        GroupKind::Team(side) => say!(words, "obstacle-team", side = Named::side(campaign, side)),
    };
    notice::titled(campaign, say!(words, "obstacle", group = group, obstacle = obstacle))
}

/// What `/new` shows in a group whose lobby holds players.
pub(crate) fn occupied(campaign: &Campaign, refused: bool, now: Time) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    keypad.key(plain!(words, "key-enter", lobby = true), Tap::Lobby(LobbyTap::Enter));
    keypad.key(plain!(words, "key-replace"), Tap::Group(GroupTap::Replace { confirmed: false }));
    keypad.card(Html::paragraphs([say!(words, "occupied", refused = refused), lobby::summary(campaign, now)]))
}

pub(crate) fn replacement(campaign: &Campaign) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    keypad.danger(plain!(words, "key-confirm"), Tap::Group(GroupTap::Replace { confirmed: true }));
    keypad.key(plain!(words, "key-back"), Tap::Group(GroupTap::Keep));
    keypad.card(say!(words, "replace-question", title = campaign.war.title, count = campaign.players()))
}
