//! The invitation, and the lobby as its people see it.

use super::{
    Html, Keypad, Named, Words,
    link::{Door, Link},
    notice, plain, say,
    tap::{GroupTap, HostingTap, LobbyTap, SettingsTap, Tap},
};
use crate::{
    campaign::{Arrivals, Campaign, Century, GroupKind, Lore, Member, Phase, Place, PostKind, Time, User},
    card::Card,
    rules::{BySide, Side},
};

/// How many a side has when the host asks for company with one tap.
const COMPANY: u8 = 3;

/// Made to be forwarded, so the link is in its text.
pub(crate) fn invitation(campaign: &Campaign, bot: &str, in_group: bool) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    if in_group {
        keypad.key(plain!(words, "key-enter", lobby = true), Tap::Lobby(LobbyTap::Enter));
        match campaign.chair.host {
            Some(_) => keypad.link(plain!(words, "key-host-panel"), Link::to(campaign, Door::Host).url(bot)),
            None => keypad.key(plain!(words, "key-claim"), Tap::Lobby(LobbyTap::Claim)),
        };
    }
    let link = Link::to(campaign, Door::Join).url(bot);
    let text = Html::paragraphs([
        say!(words, "invitation", link = Html::live(&link)),
        super::heirs::era(campaign),
        host(campaign),
    ]);
    keypad.copy(plain!(words, "key-copy-link"), link).card(text)
}

/// Who hosts, with a link to their account.
pub(super) fn host(campaign: &Campaign) -> Html {
    host_as(campaign, |host| Html::mention(host.user, &host.name))
}

fn host_as(campaign: &Campaign, name: impl Fn(&Member) -> Html) -> Html {
    let words = Words::of(campaign.language);
    match campaign.chair.host.and_then(|host| campaign.member(host)) {
        Some(host) => say!(words, "lobby-host", name = name(host)),
        None => say!(words, "lobby-no-host"),
    }
}

/// A side's name, with the host's description of it.
pub(super) fn side(campaign: &Campaign, lore: &Lore, side: Side) -> Html {
    let name = say!(Words::of(campaign.language), "heading", text = campaign.war.sides[side]);
    Html::join([name, super::lore::excerpt(&lore.sides[side])], " — ")
}

fn roster(campaign: &Campaign, lore: &Lore) -> Html {
    let (words, computers) = (Words::of(campaign.language), campaign.computers());
    let names = |side| Html::join(campaign.waiting(side).map(|member| Html::escape(&member.name)), ", ");
    let team = |team: Side| {
        let filled = (computers[team] > 0).then(|| say!(words, "lobby-computers", count = computers[team]));
        let all = Some(Html::join([names(Some(team))].into_iter().chain(filled), ", ")).filter(|all| !all.is_empty());
        Html::lines([side(campaign, lore, team), all.unwrap_or_else(|| say!(words, "lobby-nobody"))])
    };
    let undecided = Some(names(None)).filter(|names| !names.is_empty());
    let undecided = undecided.map(|names| say!(words, "lobby-undecided", names = names));
    Html::paragraphs(Side::BOTH.map(team).into_iter().chain(undecided))
}

/// Empty for the usual one.
fn century(campaign: &Campaign) -> Html {
    match campaign.century {
        Century::Last => Html::default(),
        Century::Ours => say!(Words::of(campaign.language), "lobby-our-century"),
    }
}

fn imbalance(campaign: &Campaign) -> Option<Html> {
    let BySide { a, b } = campaign.strength();
    (a != b && a.min(b) > 0).then(|| say!(Words::of(campaign.language), "lobby-uneven", a = a, b = b))
}

/// The lobby for a group's board.
pub(super) fn summary(campaign: &Campaign, now: Time) -> Html {
    let words = Words::of(campaign.language);
    if campaign.phase() != Phase::Lobby {
        return Html::lines([say!(words, "heading", text = campaign.war.title), say!(words, "status-cancelled")]);
    }
    let heading = say!(words, "lobby-heading", title = campaign.war.title);
    // A mention would notify the host whenever the board is posted.
    let terms = Html::lines([
        century(campaign),
        words.pace(&campaign.pace, now),
        host_as(campaign, |host| Html::escape(&host.name)),
    ]);
    Html::paragraphs([heading, roster(campaign, &Lore::default()), terms].into_iter().chain(imbalance(campaign)))
}

/// The lobby for one of its people, in private.
pub(crate) fn card(campaign: &Campaign, lore: &Lore, user: User, bot: &str, now: Time) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let (hosts, strength) = (campaign.is_host(user), campaign.strength());
    let own = if let Some(Place::Waiting(own)) = campaign.place(user) {
        let key = |label, side| (words.ticked(label, own == side), Tap::Lobby(LobbyTap::Side(side)));
        keypad.grid(2, Side::BOTH.map(|side| key(campaign.war.sides[side].clone(), Some(side))));
        keypad.grid(
            2,
            [key(plain!(words, "key-any-side"), None), (plain!(words, "key-refresh"), Tap::Lobby(LobbyTap::Refresh))],
        );
        let seated = say!(words, "lobby-seated", hosts = hosts, picked = own.is_some());
        keypad.grid(1, super::heirs::families_key(campaign));
        Html::lines([super::heirs::claim(campaign, user), seated])
    } else {
        keypad.key(plain!(words, "key-join"), Tap::Lobby(LobbyTap::Join));
        say!(words, "lobby-unseated", hosts = hosts)
    };
    if super::lore::is_long(&lore.premise) {
        keypad.key(plain!(words, "key-whole-premise"), Tap::Hosting(HostingTap::Read(PostKind::Premise)));
    }
    team_keys(campaign, user, bot, keypad);
    if hosts {
        if strength.a.min(strength.b) == 0 {
            keypad.key(plain!(words, "key-company"), Tap::Lobby(LobbyTap::Fill(Some(COMPANY))));
        } else if strength.a != strength.b {
            keypad.key(plain!(words, "key-even"), Tap::Lobby(LobbyTap::Fill(None)));
        }
        let settings = (plain!(words, "key-settings"), Tap::Settings(SettingsTap::Open));
        keypad.grid(2, [settings, (plain!(words, "key-begin"), Tap::Lobby(LobbyTap::Begin))]);
    }
    let heading = Html::lines([
        say!(words, "lobby-heading", title = campaign.war.title),
        super::heirs::era(campaign),
        super::lore::excerpt(&lore.premise),
    ]);
    let terms = Html::lines([century(campaign), words.pace(&campaign.pace, now), host(campaign)]);
    let no_lore = Lore::default();
    let ending = Html::paragraphs([terms].into_iter().chain(imbalance(campaign)).chain([own]));
    let text = |lore| Html::paragraphs([heading.clone(), roster(campaign, lore), ending.clone()]);
    // Forty of the longest names can leave no room for the sides' descriptions, which the opening tells anyway.
    keypad.card(Some(text(lore)).filter(Html::fits).unwrap_or_else(|| text(&no_lore)))
}

/// For the host. `leaver` is the name of one who has gone just now.
pub(crate) fn arrivals(campaign: &Campaign, arrivals: &Arrivals, leaver: Option<&str>) -> Card {
    let words = Words::of(campaign.language);
    let joined = arrivals.joined.iter().filter_map(|&user| campaign.member(user)).filter(|member| member.plays());
    let names = Html::join(joined.map(|member| Html::mention(member.user, &member.name)), ", ");
    let left = match (leaver, arrivals.left) {
        (_, 0) => Html::default(),
        (Some(name), left) => say!(words, "arrivals-leaver", name = name, others = usize::from(left - 1)),
        (None, left) => say!(words, "arrivals-left", count = usize::from(left)),
    };
    let joined = (!names.is_empty()).then(|| say!(words, "arrivals-joined", names = names));
    let total = say!(words, "arrivals-total", count = campaign.players());
    let text = Html::join(joined.into_iter().chain([left, total]), " ");
    notice::titled(campaign, text).into()
}

/// For someone who has left. `hosts` is whether they still host.
pub(crate) fn left(campaign: &Campaign, hosts: bool) -> Html {
    say!(Words::of(campaign.language), "left", title = campaign.war.title, hosts = hosts)
}

/// What a lobby's card becomes when the lobby is no more.
pub(crate) fn closed(campaign: &Campaign) -> Card {
    say!(Words::of(campaign.language), "lobby-closed", title = campaign.war.title, begun = campaign.table.is_some())
        .into()
}

/// The way into a side's chat, or the way to make one.
pub(crate) fn team_keys(campaign: &Campaign, user: User, bot: &str, keypad: &mut Keypad) {
    let words = Words::of(campaign.language);
    // One who plays alone has nobody to make a chat with, unless they have picked a side to gather on.
    let alone =
        campaign.members.len() == 1 && matches!(campaign.place(user), Some(Place::Waiting(None) | Place::Seat(_)));
    for side in Side::BOTH.into_iter().filter(|_| campaign.phase().is_live()) {
        let name = &campaign.war.sides[side];
        match campaign.rooms.get(GroupKind::Team(side)).map(|room| &room.invite) {
            Some(Some(invite)) if campaign.is_trusted(user, side) => {
                keypad.link(plain!(words, "key-team-chat", side = name), invite.clone());
            }
            None if campaign.may_bind(user, side) && !alone => {
                // The list of groups can make a new one too.
                if campaign.is_offered_chat(side) {
                    keypad.key(plain!(words, "key-keep-chat", side = name), Tap::Group(GroupTap::Retain(Some(side))));
                } else {
                    keypad.link(plain!(words, "key-bind", side = name), Link::to(campaign, Door::Team(side)).url(bot));
                }
                keypad.key(plain!(words, "key-pick-group", side = name), Tap::Group(GroupTap::Pick(side)));
            }
            _ => {}
        }
        if campaign.is_trusted(user, side) && campaign.doubt(side).is_some() {
            keypad.key(plain!(words, "key-doubt"), Tap::Group(GroupTap::Doubt(side)));
        }
    }
}

pub(crate) fn team_invitation(campaign: &Campaign, side: Side) -> Option<Card> {
    let (words, name) = (Words::of(campaign.language), Named::side(campaign, side));
    let invite = campaign.rooms.get(GroupKind::Team(side))?.invite.clone()?;
    let text = say!(words, "team-invitation", side = name);
    Some(Keypad::default().link(plain!(words, "key-team-chat", side = name), invite).card(text))
}

/// For the people of the campaign that this one follows.
pub(crate) fn rematch(campaign: &Campaign, bot: &str) -> Card {
    let (words, link) = (Words::of(campaign.language), Link::to(campaign, Door::Join).url(bot));
    let text = say!(words, "rematch", link = Html::live(&link));
    Keypad::default().copy(plain!(words, "key-copy-link"), link).card(text)
}
