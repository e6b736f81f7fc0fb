//! A campaign's groups, and who is known to be in them.

use serde::{Deserialize, Serialize};

use super::{Campaign, Chat, Member, Phase, Place, Rebuff, User, trust::Roll};
use crate::rules::{BySide, Side, Step, Viewer};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rooms {
    common: Option<Room>,
    teams: BySide<Option<Room>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) chat: Chat,
    pub(crate) topic: Option<i32>,
    pub(crate) invite: Option<String>,
    /// The bot has been removed from the group, and may be added again.
    pub(crate) lost: bool,
    #[serde(default)]
    pub(crate) roll: Roll,
}

/// What a group is to a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hall {
    Common,
    Team(Side),
}

impl Hall {
    pub(crate) const ALL: [Self; 3] = [Self::Common, Self::Team(Side::A), Self::Team(Side::B)];

    pub(crate) fn viewer(self) -> Viewer {
        match self {
            Self::Common => Viewer::Public,
            Self::Team(side) => Viewer::Side(side),
        }
    }
}

impl Room {
    pub(crate) fn new(chat: Chat, topic: Option<i32>) -> Self {
        Self { chat, topic, invite: None, lost: false, roll: Roll::default() }
    }
}

impl Rooms {
    /// The group, if the bot can write there.
    pub(crate) fn get(&self, hall: Hall) -> Option<&Room> {
        self.bound(hall).filter(|room| !room.lost)
    }

    pub(crate) fn bound(&self, hall: Hall) -> Option<&Room> {
        match hall {
            Hall::Common => self.common.as_ref(),
            Hall::Team(side) => self.teams[side].as_ref(),
        }
    }

    pub(crate) fn hall(&self, chat: Chat) -> Option<Hall> {
        Hall::ALL.into_iter().find(|&hall| self.bound(hall).is_some_and(|room| room.chat == chat))
    }

    pub(crate) fn room_mut(&mut self, chat: Chat) -> Option<&mut Room> {
        self.place(self.hall(chat)?).as_mut()
    }

    pub(super) fn of_mut(&mut self, hall: Hall) -> Option<&mut Room> {
        self.place(hall).as_mut()
    }

    fn place(&mut self, hall: Hall) -> &mut Option<Room> {
        match hall {
            Hall::Common => &mut self.common,
            Hall::Team(side) => &mut self.teams[side],
        }
    }
}

impl Campaign {
    /// Whether what is said in the group reaches this member.
    pub(crate) fn hears(&self, member: &Member, hall: Hall) -> bool {
        member.is_in(hall) && self.confides(hall)
    }

    pub(crate) fn set_inside(&mut self, user: User, hall: Hall, inside: bool) {
        let Some(member) = self.member_mut(user).filter(|member| member.is_in(hall) != inside) else { return };
        member.inside.retain(|&other| other != hall);
        member.inside.extend(inside.then_some(hall));
        member.accepted_by.take_if(|side| Hall::Team(*side) == hall);
    }

    /// Whether the person may see and set up the side's own chat: they are of it, and it holds no secret from them.
    pub(crate) fn is_trusted(&self, user: User, side: Side) -> bool {
        let at_war = self.step().is_some_and(|step| step < Step::PostsWar);
        if at_war { self.viewer(user) == Viewer::Side(side) } else { self.side(user) == Some(side) }
    }

    /// A side's member may bind its chat, and so may a host who has never played, while it has none.
    pub(crate) fn may_bind(&self, user: User, side: Side) -> bool {
        let referees = self.is_host(user) && self.place(user) == Some(Place::Watching);
        let vacant = self.phase() == Phase::Lobby || self.rooms.get(Hall::Team(side)).is_none();
        self.is_trusted(user, side) || (referees && vacant)
    }

    /// Whether the side has no chat, and this person could give it one.
    pub(crate) fn lacks_chat(&self, user: User, side: Side) -> bool {
        self.phase().is_live() && self.rooms.get(Hall::Team(side)).is_none() && self.may_bind(user, side)
    }

    pub(crate) fn allows_team_chat(&self, user: User, side: Side, chat: Chat) -> Result<(), Rebuff> {
        self.require_live()?;
        Rebuff::NotOfThatSide.unless(self.may_bind(user, side))?;
        match self.rooms.hall(chat) {
            Some(hall) if hall == Hall::Team(side) => Err(Rebuff::Already),
            Some(_) => Err(Rebuff::GroupIsOurs),
            None => Ok(()),
        }
    }

    /// Nobody is known to be in a new group.
    pub(crate) fn set_room(&mut self, hall: Hall, room: Option<Room>) {
        *self.rooms.place(hall) = room;
        for user in self.members.iter().map(|member| member.user).collect::<Vec<_>>() {
            self.set_inside(user, hall, false);
        }
    }
}
