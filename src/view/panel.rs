//! The host's panel. It shows only what the public may see.

use super::{
    Html, Key, Keypad, Scene, Words, lobby, plain, say, status,
    tap::{HostPage, HostTap, HostingTap, LobbyTap, Remover, Seating, SettingsTap, Tap, TextTap},
};
use crate::{
    campaign::{Campaign, GroupKind, HostAct, Phase, Time, User},
    card::Card,
    rules::{Side, Step, Viewer},
};

/// The step as the public knows it.
pub(crate) fn step_seen(campaign: &Campaign) -> Option<Step> {
    campaign.table.as_ref()?.game.step_seen(Viewer::Public)
}

fn act(campaign: &Campaign, act: HostAct) -> Tap {
    Tap::Host(HostTap::Act { act, acts: campaign.chair.acts, step: step_seen(campaign) })
}

fn show(page: HostPage) -> Tap {
    Tap::Host(HostTap::Show(page))
}

/// A button that asks before it acts.
fn grave(label: String, act: HostAct) -> Key {
    Key::danger(label, show(HostPage::Confirm(act)))
}

pub(crate) fn card(campaign: &Campaign, page: HostPage, now: Time) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let name = |user| campaign.member(user).map_or("", |member| member.name.as_str());
    let (text, back) = match (page, Scene::of(campaign)) {
        (HostPage::Players, None) => {
            let players = campaign.members.iter().filter(|member| member.plays());
            keypad.grid(2, players.map(|member| (member.name.clone(), show(HostPage::Player(member.user)))));
            (say!(words, "panel-players"), HostPage::Main)
        }
        (HostPage::Player(user), None) => {
            let key = |label, side| {
                (words.ticked(label, campaign.side(user) == side), act(campaign, HostAct::Move(user, side)))
            };
            keypad.grid(2, Side::BOTH.map(|side| key(campaign.war.sides[side].clone(), Some(side))));
            keypad.grid(1, [key(plain!(words, "key-any-side"), None)]);
            keypad
                .grid(1, (!campaign.is_host(user)).then(|| grave(plain!(words, "key-remove"), HostAct::Remove(user))));
            (say!(words, "panel-player", name = name(user)), HostPage::Players)
        }
        (HostPage::Seats, Some(scene)) => {
            let label = |seat| plain!(words, "key-seat", name = scene.name(seat), player = scene.player(seat));
            keypad.grid(1, scene.game.seats().iter().map(|seat| (label(seat), show(HostPage::Seat(seat)))));
            (say!(words, "panel-seats"), HostPage::Main)
        }
        (HostPage::Seat(seat), Some(scene)) => {
            keypad.key(plain!(words, "key-offer-seat"), Tap::Host(HostTap::OfferSeat(seat)));
            let withdraw = (plain!(words, "key-withdraw-seat"), act(campaign, HostAct::WithdrawSeat(seat)));
            keypad.grid(1, scene.table[seat].handover.map(|_| withdraw));
            let computer = grave(plain!(words, "key-to-computer"), HostAct::ToComputer(seat));
            keypad.grid(1, scene.table[seat].user().map(|_| computer));
            let absent = scene.table[seat].is_absent() && !scene.game.is_veiled();
            (
                say!(words, "panel-seat", name = scene.name(seat), player = scene.account(seat), absent = absent),
                HostPage::Seats,
            )
        }
        (HostPage::Heirs, _) => {
            let heirs = campaign.readers().filter(|member| !campaign.is_host(member.user));
            keypad.grid(2, heirs.map(|member| grave(member.name.clone(), HostAct::PassRole(member.user))));
            (say!(words, "panel-heirs"), HostPage::Main)
        }
        (HostPage::Confirm(deed), scene) => {
            keypad.danger(plain!(words, "key-confirm"), act(campaign, deed));
            let question = match (deed, scene) {
                (HostAct::Remove(user), _) => say!(words, "confirm-remove", name = name(user)),
                (HostAct::PassRole(user), _) => say!(words, "confirm-pass", name = name(user)),
                (HostAct::ToComputer(seat), Some(scene)) => {
                    say!(words, "confirm-computer", name = scene.who(seat), last = scene.table.people().len() == 1)
                }
                (HostAct::CloseStep, Some(scene)) => say!(words, "confirm-close", veiled = scene.game.is_veiled()),
                (HostAct::Cancel, _) => say!(words, "confirm-cancel", title = campaign.war.title),
                _ => return overview(campaign, now),
            };
            (question, HostPage::Main)
        }
        _ => return overview(campaign, now),
    };
    keypad.key(plain!(words, "key-back"), show(back)).card(text)
}

fn overview(campaign: &Campaign, now: Time) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let settings = (plain!(words, "key-settings"), Tap::Settings(SettingsTap::Open));
    match campaign.phase() {
        Phase::Lobby => {
            keypad.grid(2, [settings, (plain!(words, "key-players"), show(HostPage::Players))]);
            keypad.key(plain!(words, "key-begin"), Tap::Lobby(LobbyTap::Begin));
        }
        Phase::Running => {
            let clock = match campaign.pause() {
                Some(_) => (plain!(words, "key-resume"), act(campaign, HostAct::Resume)),
                None => (plain!(words, "key-pause"), act(campaign, HostAct::Pause)),
            };
            keypad.grid(2, [clock, (plain!(words, "key-nudge"), act(campaign, HostAct::Nudge))]);
            let extend = |by, deed| (plain!(words, "key-extend", by = words.length(by)), act(campaign, deed));
            let lengths = campaign.pace.lengths.iter();
            keypad.grid(
                2,
                lengths.flat_map(|by| [extend(by.short, HostAct::ExtendShort), extend(by.long, HostAct::ExtendLong)]),
            );
            keypad.grid(1, [grave(plain!(words, "key-close-step"), HostAct::CloseStep)]);
            keypad.grid(2, [settings, (plain!(words, "key-seats"), show(HostPage::Seats))]);
        }
        Phase::Finished | Phase::Cancelled => {
            let acts = campaign.chair.acts;
            let heirs = (plain!(words, "key-next-generation"), Tap::Host(HostTap::NextGeneration { acts }));
            // Heirs whose game was called off gather again as heirs.
            let label = match campaign.phase() == Phase::Cancelled && campaign.lineage.is_some() {
                true => plain!(words, "key-heirs-again"),
                false => plain!(words, "key-rematch"),
            };
            keypad.key(label, Tap::Host(HostTap::Rematch { acts }));
            keypad.grid(1, (campaign.phase() == Phase::Finished).then_some(heirs));
        }
    }
    if campaign.phase() != Phase::Cancelled {
        keypad.key(plain!(words, "key-tell"), Tap::Hosting(HostingTap::Open));
    }
    if campaign.table.is_some() {
        keypad.key(plain!(words, "key-hide"), Tap::Text(TextTap::Open(Remover::Host)));
    }
    if campaign.phase().is_live() {
        let cancel = grave(plain!(words, "key-cancel-game"), HostAct::Cancel);
        keypad.grid(2, [(plain!(words, "key-pass-role"), show(HostPage::Heirs)).into(), cancel]);
    }
    let veiled = campaign.phase() == Phase::Running && step_seen(campaign).is_none();
    let text = [say!(words, "panel"), status::overview(campaign, GroupKind::Common, now)];
    let sequels = (campaign.phase() == Phase::Finished).then(|| say!(words, "heir-panel"));
    keypad.card(Html::paragraphs(text.into_iter().chain(veiled.then(|| say!(words, "panel-veiled"))).chain(sequels)))
}

/// What `/host` shows to someone else: who the host is, and the way to replace one who has vanished.
pub(crate) fn for_guest(campaign: &Campaign, user: User, now: Time) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let plays = campaign.member(user).is_some_and(|member| member.plays());
    let open = plays && campaign.phase().is_live() && campaign.host_has_vanished(now);
    if open {
        let candidate = campaign.candidate().unwrap_or(user);
        let name = campaign.member(candidate).map_or("", |member| member.name.as_str());
        keypad.key(plain!(words, "key-vote", name = name), Tap::Seating(Seating::Vote(candidate)));
    }
    keypad.card(Html::lines([
        lobby::host(campaign),
        say!(words, "panel-guest", open = open, votes = campaign.majority()),
    ]))
}
