//! Announcements: the host's acts, pauses and changes of seat.

use super::{
    Html, Keypad, Named, Scene, Words, plain, say,
    tap::{Look, Seating, Tap},
};
use crate::{
    campaign::{Campaign, Notice, PauseCause, Time},
    card::Card,
    rules::Side,
};

pub(crate) fn card(campaign: &Campaign, notice: Notice, now: Time) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let person = |user| campaign.member(user).map_or("", |member| member.name.as_str());
    let character = |seat| Named::character(campaign, seat);
    let text = match notice {
        Notice::Paused(cause) => {
            let until = words.date(&campaign.pace, campaign.pause().map_or(now, |pause| pause.until));
            if cause == PauseCause::Absence {
                keypad.key(plain!(words, "key-here"), Tap::Look(Look::Status));
            }
            say!(words, "notice-paused", host = cause == PauseCause::Host, until = until)
        }
        Notice::Resumed => say!(words, "notice-resumed"),
        Notice::Abandoned => say!(words, "notice-abandoned"),
        Notice::Outage(length) if length < 0 => say!(words, "notice-clock-set-back"),
        Notice::Outage(length) => say!(words, "notice-outage", length = words.length(length.max(1))),
        Notice::Extended(by) => say!(words, "notice-extended", by = words.length(by)),
        Notice::PaceChanged => say!(words, "notice-pace", pace = words.pace(&campaign.pace, now)),
        Notice::StepClosed => say!(words, "notice-step-closed"),
        Notice::Nudged => say!(words, "notice-nudged"),
        Notice::Moved { user, side: Some(side) } => {
            say!(words, "notice-moved", name = person(user), side = Named::side(campaign, side))
        }
        Notice::Moved { user, side: None } => say!(words, "notice-moved-anywhere", name = person(user)),
        Notice::Removed(user) => say!(words, "notice-removed", name = person(user)),
        Notice::SeatOffered(seat) => say!(words, "notice-seat-offered", name = character(seat)),
        Notice::SeatWithdrawn(seat) => say!(words, "notice-seat-withdrawn", name = character(seat)),
        Notice::SeatToComputer { seat, .. } => say!(words, "notice-to-computer", name = character(seat)),
        Notice::SeatTaken { seat, by, .. } => {
            say!(words, "notice-seat-taken", name = character(seat), player = Html::mention(by, person(by)))
        }
        Notice::NewHost(user) => say!(words, "notice-new-host", name = Html::mention(user, person(user))),
        Notice::Candidate(user) => {
            keypad.key(plain!(words, "key-vote", name = person(user)), Tap::Seating(Seating::Vote(user)));
            say!(words, "notice-candidate", name = person(user), votes = campaign.majority())
        }
        Notice::Cancelled => say!(words, "notice-cancelled", begun = campaign.table.is_some()),
        Notice::Renamed(seat) => {
            let side = Named::side(campaign, Scene::of(campaign).map_or(Side::A, |scene| scene.game[seat].side()));
            say!(words, "notice-renamed", name = character(seat), side = side)
        }
        Notice::FamilyRenamed(seat) => say!(words, "family-renamed", name = character(seat)),
        Notice::WarRenamed => say!(words, "notice-war-renamed", a = campaign.war.sides.a, b = campaign.war.sides.b),
        Notice::Expired => say!(words, "notice-expired"),
    };
    keypad.card(titled(campaign, text))
}

/// With the game's title before it, since one private chat serves all of a person's games.
pub(crate) fn titled(campaign: &Campaign, text: Html) -> Html {
    say!(Words::of(campaign.language), "notice", title = campaign.war.title, text = text)
}
