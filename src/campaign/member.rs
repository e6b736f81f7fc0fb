//! The people of a campaign: players, watchers and the host.

use serde::{Deserialize, Serialize};

use super::{Campaign, GroupKind, HOUR, PauseCause, Phase, Rebuff, Time, User, table::ABSENCE};
use crate::rules::{DecisionId, Seat, Seats, Side, Viewer};

/// The most people without a seat in one campaign.
const WATCHER_LIMIT: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) user: User,
    /// As Telegram calls them.
    pub(crate) name: String,
    pub(crate) place: Place,
    /// The seats that they have moved on from, once those characters were out.
    #[serde(default, skip_serializing_if = "super::table::is_nobody")]
    pub(crate) former: Seats,
    /// The one that they have taken in a next generation's lobby.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) family: Option<Seat>,
    /// The bot cannot write to them: they have blocked it, or never started it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unreachable: bool,
    /// The decisions whose prompts were open when they blocked the bot, and so could not be closed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stranded: Vec<DecisionId>,
    /// The groups that they are known to be in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) inside: Vec<GroupKind>,
    /// The enemy side that knows them to be in its chat, and does not mind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) accepted_by: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Place {
    /// In the lobby, on a side or leaving that to the bot.
    Waiting(Option<Side>),
    Seat(Seat),
    Watching,
    /// They held this seat, and can take no other.
    Left(Seat),
    /// The host has turned them out of the lobby.
    Removed,
}

impl Member {
    pub(crate) fn seat(&self) -> Option<Seat> {
        if let Place::Seat(seat) = self.place { Some(seat) } else { None }
    }

    pub(crate) fn is_in(&self, kind: GroupKind) -> bool {
        self.inside.contains(&kind)
    }

    pub(crate) fn plays(&self) -> bool {
        matches!(self.place, Place::Waiting(_) | Place::Seat(_))
    }
}

impl Campaign {
    pub(crate) fn member(&self, user: User) -> Option<&Member> {
        self.members.iter().find(|member| member.user == user)
    }

    pub(super) fn member_mut(&mut self, user: User) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.user == user)
    }

    pub(crate) fn place(&self, user: User) -> Option<Place> {
        self.member(user).map(|member| member.place)
    }

    pub(crate) fn seat(&self, user: User) -> Option<Seat> {
        self.member(user)?.seat()
    }

    /// Whether the campaign's news is for this member.
    pub(crate) fn follows(&self, member: &Member) -> bool {
        member.plays() || member.place == Place::Watching || self.is_host(member.user)
    }

    /// Those to whom news can be sent in private.
    pub(crate) fn readers(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.follows(member) && !member.unreachable)
    }

    /// The side that a person is on today.
    pub(crate) fn side(&self, user: User) -> Option<Side> {
        match self.place(user)? {
            Place::Waiting(side) => side,
            Place::Seat(seat) => Some(self.table.as_ref()?.game[seat].side()),
            Place::Watching | Place::Left(_) | Place::Removed => None,
        }
    }

    /// Only a seat sees secrets: a host who does not play is one of the public.
    pub(crate) fn viewer(&self, user: User) -> Viewer {
        self.table.as_ref().zip(self.seat(user)).map_or(Viewer::Public, |(table, seat)| table.game.viewer(seat))
    }

    /// Makes a stranger a watcher, and leaves a member as they are.
    pub(crate) fn admit(&mut self, user: User, name: &str) -> Result<(), Rebuff> {
        if self.member(user).is_none() {
            if self.members.iter().filter(|member| !member.plays()).count() >= WATCHER_LIMIT {
                return Err(Rebuff::Crowded { limit: WATCHER_LIMIT });
            }
            let (name, place) = (name.to_owned(), Place::Watching);
            let (unreachable, stranded) = (false, Vec::new());
            self.members.push(Member {
                user,
                name,
                place,
                former: Seats::NONE,
                family: None,
                unreachable,
                stranded,
                inside: Vec::new(),
                accepted_by: None,
            });
        }
        Ok(())
    }

    /// A member has given a sign of life.
    pub(crate) fn notice(&mut self, user: User, now: Time) {
        let Some(member) = self.member(user).filter(|_| self.phase().is_live()) else { return };
        // Someone who has blocked the bot gets no prompts, however lively they are in a group.
        let seat = member.seat().filter(|_| !member.unreachable);
        let looks_on = member.seat().is_none() && self.follows(member);
        if now - self.touched >= HOUR {
            self.touched = now;
        }
        if self.is_host(user) {
            self.chair.notice(now);
        }
        if let Some((seat, table)) = seat.zip(self.table.as_mut())
            && std::mem::take(&mut table[seat].missed) >= ABSENCE
        {
            self.news.returned.insert(seat);
            self.advance(now);
        }
        if looks_on && self.pause().is_some_and(|pause| pause.cause == PauseCause::Absence) {
            self.resume(now);
        }
    }

    /// Nobody waits for a player who cannot be reached.
    pub(crate) fn set_reachable(&mut self, user: User, reachable: bool, now: Time) {
        // In an ended campaign the mark stays only on those who missed the end.
        let heeded = reachable || self.phase().is_live();
        let seat = self.seat(user).filter(|_| self.phase() == Phase::Running);
        let asked = self.table.iter().zip(seat).flat_map(|(table, seat)| table.decisions_of(seat));
        let open: Vec<_> = asked.map(|decision| decision.id).collect();
        let Some(member) = self.member_mut(user).filter(|_| heeded) else { return };
        match (std::mem::replace(&mut member.unreachable, !reachable), reachable) {
            (false, false) => member.stranded = open,
            (true, true) => {
                let closed = std::mem::take(&mut member.stranded).into_iter().filter(|id| !open.contains(id));
                self.news.stranded.extend(closed.map(|id| (user, id)));
                self.news.resend = self.news.resend | seat.into_iter().collect();
            }
            _ => {}
        }
        if let Some((table, seat)) = self.table.as_mut().zip(seat).filter(|_| !reachable) {
            table[seat].missed = ABSENCE;
            self.advance(now);
        }
    }
}
