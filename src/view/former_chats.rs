//! The offer to keep the team chats of the game before, and how each of them stands.

use super::{
    Html, Keypad, Named, Words, plain, say,
    tap::{GroupTap, Tap},
};
use crate::{
    campaign::{Campaign, Doubt, GroupKind, Hindrance, Member},
    card::Card,
    rules::Side,
};

super::words::keys!(Hindrance {
    Hindrance::BotRemoved => "removed",
    Hindrance::Gone => "gone",
});

/// For the host. `holders` are the games that have the chats now.
pub(crate) fn offer(campaign: &Campaign, holders: &[Campaign]) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let sides = Side::BOTH.into_iter().filter(|&side| campaign.rooms.former[side].is_some());
    let offered = sides.clone().filter(|&side| campaign.is_offered_chat(side)).count();
    if offered > 0 {
        keypad.key(plain!(words, "key-keep-chats", count = offered), Tap::Group(GroupTap::Retain(None)));
    }
    let lines = Html::lines(sides.map(|side| standing(campaign, side, holders)));
    keypad.card(Html::paragraphs([say!(words, "former-chats", offered = offered > 0), lines]))
}

fn standing(campaign: &Campaign, side: Side, holders: &[Campaign]) -> Html {
    let (words, name, kind) = (Words::of(campaign.language), Named::side(campaign, side), GroupKind::Team(side));
    let in_the_way = |enemies: Vec<&Member>| {
        let names: Vec<&str> = enemies.iter().map(|enemy| enemy.name.as_str()).collect();
        say!(words, "former-chat-enemy", side = name, names = names.join(", "), count = names.len())
    };
    let hindered = |hindrance| Html::escape(&hindered(campaign, side, hindrance));
    match (campaign.rooms.bound(kind), campaign.doubt(side)) {
        (_, Some(Doubt::Enemy)) => in_the_way(campaign.intruders(side).collect()),
        (_, Some(Doubt::Unknown)) => say!(words, "former-chat-unknown", side = name),
        _ if campaign.confides(kind) => say!(words, "former-chat-in-use", side = name),
        (Some(room), _) if !room.lost => say!(words, "former-chat-checking", side = name),
        (Some(_), _) if !campaign.is_offered_chat(side) => hindered(Hindrance::BotRemoved),
        _ => match campaign.former_room(side, holders).map(|(holder, _)| campaign.enemies_left_in(holder, side)) {
            Ok(enemies) if enemies.is_empty() => say!(words, "former-chat-free", side = name),
            Ok(enemies) => in_the_way(enemies),
            Err(hindrance) => hindered(hindrance),
        },
    }
}

/// Short enough for a toast.
pub(crate) fn hindered(campaign: &Campaign, side: Side, hindrance: Hindrance) -> String {
    let name = Named::side(campaign, side);
    plain!(Words::of(campaign.language), "former-chat-hindered", side = name, hindrance = hindrance)
}
