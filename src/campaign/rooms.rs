//! A campaign's groups, and who is known to be in them.

use serde::{Deserialize, Serialize};

use super::{
    Campaign, CampaignId, Chat, ClubId, Member, Phase, Place, Rebuff, User, former_chats::FormerChat, trust::RollCall,
};
use crate::rules::{BySide, Side, Step, Viewer};

const VACATED_LIMIT: usize = 6;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rooms {
    common: Option<Room>,
    teams: BySide<Option<Room>>,
    #[serde(default, skip_serializing_if = "is_none")]
    pub(crate) former: BySide<Option<FormerChat>>,
    /// Those that the game has written to and left, the latest last. What is taken back must leave them too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    vacated: Vec<(GroupKind, Chat)>,
}

fn is_none(former: &BySide<Option<FormerChat>>) -> bool {
    *former == BySide::default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) chat: Chat,
    pub(crate) topic: Option<i32>,
    pub(crate) invite: Option<String>,
    /// The bot has been removed from the group, and may be added again.
    pub(crate) lost: bool,
    #[serde(default)]
    pub(crate) roll: RollCall,
    /// What the host has been told to mend.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    obstacles: Vec<Obstacle>,
}

/// Why a group refuses the bot's messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Obstacle {
    ClosedTopic,
    Locked,
    NoFiles,
    Removed,
}

/// What a group is to a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GroupKind {
    Common,
    Team(Side),
}

impl GroupKind {
    pub(crate) const ALL: [Self; 3] = [Self::Common, Self::Team(Side::A), Self::Team(Side::B)];

    /// The group that reads what is for this side, or else for everyone.
    pub(crate) fn of(audience: Option<Side>) -> Self {
        audience.map_or(Self::Common, Self::Team)
    }

    pub(crate) fn viewer(self) -> Viewer {
        match self {
            Self::Common => Viewer::Public,
            Self::Team(side) => Viewer::Side(side),
        }
    }
}

impl Room {
    pub(crate) fn new(chat: Chat, topic: Option<i32>) -> Self {
        Self { chat, topic, invite: None, lost: false, roll: RollCall::default(), obstacles: Vec::new() }
    }
}

impl Rooms {
    /// The group, if the bot can write there.
    pub(crate) fn get(&self, kind: GroupKind) -> Option<&Room> {
        self.bound(kind).filter(|room| !room.lost)
    }

    pub(crate) fn bound(&self, kind: GroupKind) -> Option<&Room> {
        match kind {
            GroupKind::Common => self.common.as_ref(),
            GroupKind::Team(side) => self.teams[side].as_ref(),
        }
    }

    pub(crate) fn vacated(&self, kind: GroupKind) -> impl Iterator<Item = Chat> {
        self.vacated
            .iter()
            .filter(move |&&(was, chat)| was == kind && self.kind(chat) != Some(kind))
            .map(|&(_, chat)| chat)
    }

    pub(crate) fn kind(&self, chat: Chat) -> Option<GroupKind> {
        GroupKind::ALL.into_iter().find(|&kind| self.bound(kind).is_some_and(|room| room.chat == chat))
    }

    pub(crate) fn room_mut(&mut self, chat: Chat) -> Option<&mut Room> {
        self.place(self.kind(chat)?).as_mut()
    }

    /// True the first time.
    pub(crate) fn note_obstacle(&mut self, kind: GroupKind, obstacle: Obstacle) -> bool {
        let room = self.of_mut(kind).filter(|room| !room.obstacles.contains(&obstacle));
        room.map(|room| room.obstacles.push(obstacle)).is_some()
    }

    pub(super) fn of_mut(&mut self, kind: GroupKind) -> Option<&mut Room> {
        self.place(kind).as_mut()
    }

    fn place(&mut self, kind: GroupKind) -> &mut Option<Room> {
        match kind {
            GroupKind::Common => &mut self.common,
            GroupKind::Team(side) => &mut self.teams[side],
        }
    }
}

impl Campaign {
    /// Whether what is said in the group reaches this member.
    pub(crate) fn hears(&self, member: &Member, kind: GroupKind) -> bool {
        member.is_in(kind) && self.confides(kind)
    }

    pub(crate) fn set_inside(&mut self, user: User, kind: GroupKind, inside: bool) {
        let Some(member) = self.member_mut(user).filter(|member| member.is_in(kind) != inside) else { return };
        member.inside.retain(|&other| other != kind);
        member.inside.extend(inside.then_some(kind));
        member.accepted_by.take_if(|side| GroupKind::Team(*side) == kind);
    }

    /// Whether the person may see and set up the side's own chat: they are of it, and it holds no secret from them.
    pub(crate) fn is_trusted(&self, user: User, side: Side) -> bool {
        let at_war = self.step().is_some_and(|step| step < Step::PostsWar);
        if at_war { self.viewer(user) == Viewer::Side(side) } else { self.side(user) == Some(side) }
    }

    /// A side's member may bind its chat, and so may a host who has never played, while it has none.
    pub(crate) fn may_bind(&self, user: User, side: Side) -> bool {
        let referees = self.is_host(user) && self.place(user) == Some(Place::Watching);
        let vacant = self.phase() == Phase::Lobby || self.rooms.get(GroupKind::Team(side)).is_none();
        self.is_trusted(user, side) || (referees && vacant)
    }

    /// Whether the side has no chat, and this person could give it one.
    pub(crate) fn lacks_chat(&self, user: User, side: Side) -> bool {
        self.phase().is_live() && self.rooms.get(GroupKind::Team(side)).is_none() && self.may_bind(user, side)
    }

    pub(crate) fn allows_team_chat(&self, user: User, side: Side, chat: Chat) -> Result<(), Rebuff> {
        self.require_live()?;
        Rebuff::NotOfThatSide.unless(self.may_bind(user, side))?;
        match self.rooms.kind(chat) {
            Some(kind) if kind == GroupKind::Team(side) => Err(Rebuff::Already),
            Some(_) => Err(Rebuff::GroupIsOurs),
            None => Ok(()),
        }
    }

    /// Nobody is known to be in a new group.
    pub(crate) fn set_room(&mut self, kind: GroupKind, room: Option<Room>) {
        let old = std::mem::replace(self.rooms.place(kind), room).filter(|old| self.table.is_some() && !old.lost);
        let Rooms { vacated, .. } = &mut self.rooms;
        vacated.extend(old.map(|old| (kind, old.chat)).filter(|old| !vacated.contains(old)));
        vacated.drain(..vacated.len().saturating_sub(VACATED_LIMIT));
        for user in self.members.iter().map(|member| member.user).collect::<Vec<_>>() {
            self.set_inside(user, kind, false);
        }
    }
}

/// What is kept of a group across campaigns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Group {
    /// The latest campaign to use it.
    pub(crate) campaign: Option<CampaignId>,
    /// The one whose common chat it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) club: Option<ClubId>,
    /// None until Telegram has told.
    pub(crate) rights: Option<Rights>,
}

/// What the bot may do in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rights {
    pub(crate) pin: bool,
    pub(crate) invite: bool,
}

impl Group {
    /// What is worth trying.
    pub(crate) fn rights(&self) -> Rights {
        self.rights.unwrap_or(Rights { pin: true, invite: true })
    }
}
