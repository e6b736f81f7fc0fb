//! Whether a team chat may be told its side's secrets.

use serde::{Deserialize, Serialize};

use super::{Campaign, GroupKind, Member, Place, Rebuff, User};
use crate::rules::{Side, Step, Viewer};

/// What is known of who is in a group.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RollCall {
    /// Counts the surveys that may find an enemy. Secrets wait until the last of them is answered.
    asked: u32,
    answered: u32,
    /// The bot is an admin, and so Telegram's answers are complete.
    complete: bool,
    /// The side uses the chat although they are not.
    taken_on_trust: bool,
    /// What the side was last told.
    told: Option<Doubt>,
}

/// Why a team chat gets no secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Doubt {
    Enemy,
    /// The bot cannot tell who is there.
    Unknown,
}

/// Telegram's answers about one group.
#[derive(Clone, Debug, Default)]
pub(crate) struct Survey {
    pub(crate) round: u32,
    pub(crate) complete: bool,
    /// Whether each is in the group.
    pub(crate) presence: Vec<(User, bool)>,
}

impl RollCall {
    pub(crate) fn is_blank(&self) -> bool {
        self.asked == 0
    }
}

impl Campaign {
    /// A turncoat is no enemy of the old side, whose secrets they keep seeing.
    fn is_enemy(&self, member: &Member, side: Side) -> bool {
        match (member.place, &self.table) {
            (Place::Waiting(own), _) => own == Some(side.enemy()),
            (Place::Seat(seat), Some(table)) => {
                let character = &table.game[seat];
                character.home != side && (character.side() != side || table.game.step() < Step::PostsWar)
            }
            _ => false,
        }
    }

    pub(super) fn enemies(&self, side: Side) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| self.phase().is_live() && self.is_enemy(member, side))
    }

    /// The enemies in the side's chat whom the side has not accepted.
    pub(crate) fn intruders(&self, side: Side) -> impl Iterator<Item = &Member> {
        self.enemies(side).filter(move |enemy| enemy.is_in(GroupKind::Team(side)) && enemy.accepted_by != Some(side))
    }

    /// None also while Telegram is being asked.
    pub(crate) fn doubt(&self, side: Side) -> Option<Doubt> {
        let roll = &self.rooms.get(GroupKind::Team(side))?.roll;
        let blind = roll.answered > 0 && !roll.complete && !roll.taken_on_trust;
        let unknown = (blind && self.enemies(side).next().is_some()).then_some(Doubt::Unknown);
        self.intruders(side).next().map(|_| Doubt::Enemy).or(unknown)
    }

    fn is_being_checked(&self, side: Side) -> bool {
        let open = |roll: &RollCall| roll.is_blank() || roll.answered != roll.asked;
        self.rooms.get(GroupKind::Team(side)).is_some_and(|room| open(&room.roll))
            && self.enemies(side).next().is_some()
    }

    /// Whether the group is there, and gets the news that is meant for it.
    pub(crate) fn confides(&self, kind: GroupKind) -> bool {
        self.rooms.get(kind).is_some()
            && match kind {
                GroupKind::Common => true,
                GroupKind::Team(side) => self.doubt(side).is_none() && !self.is_being_checked(side),
            }
    }

    /// What may be shown in the group.
    pub(crate) fn viewer_in(&self, kind: GroupKind) -> Viewer {
        if self.confides(kind) { kind.viewer() } else { Viewer::Public }
    }

    /// Notes that Telegram is asked about these people, and gives the round that its answer must name.
    pub(crate) fn open_survey(&mut self, kind: GroupKind, users: &[User]) -> u32 {
        let matters =
            matches!(kind, GroupKind::Team(side) if self.enemies(side).any(|enemy| users.contains(&enemy.user)));
        let Some(room) = self.rooms.of_mut(kind) else { return 0 };
        room.roll.asked += u32::from(matters || room.roll.is_blank());
        room.roll.asked
    }

    pub(crate) fn close_survey(&mut self, kind: GroupKind, survey: &Survey) {
        survey.presence.iter().for_each(|&(user, inside)| self.set_inside(user, kind, inside));
        if let Some(room) = self.rooms.of_mut(kind) {
            room.roll.answered = survey.round.min(room.roll.asked);
            room.roll.complete = survey.complete;
        }
    }

    /// The side's new doubt, or the end of the old one, if the side has not heard of it.
    pub(crate) fn take_untold_doubt(&mut self, side: Side) -> Option<Option<Doubt>> {
        let (doubt, settled) = (self.doubt(side), !self.is_being_checked(side) && self.phase().is_live());
        let roll = &mut self.rooms.of_mut(GroupKind::Team(side)).filter(|room| !room.lost)?.roll;
        (roll.told != doubt && (settled || doubt == Some(Doubt::Enemy))).then(|| {
            roll.told = doubt;
            doubt
        })
    }

    /// Has any standing doubt told again, to those who have joined the side since.
    pub(super) fn repeat_doubts(&mut self) {
        for side in Side::BOTH {
            if self.doubt(side).is_some()
                && let Some(room) = self.rooms.of_mut(GroupKind::Team(side))
            {
                room.roll.told = None;
            }
        }
    }

    /// One of the side's players accepts its chat as it is now. Another enemy is a new doubt.
    pub(crate) fn accept_chat(&mut self, user: User, side: Side) -> Result<(), Rebuff> {
        Rebuff::NotYours.unless(self.is_trusted(user, side))?;
        self.doubt(side).ok_or(Rebuff::Already)?;
        let intruders: Vec<User> = self.intruders(side).map(|member| member.user).collect();
        for member in self.members.iter_mut().filter(|member| intruders.contains(&member.user)) {
            member.accepted_by = Some(side);
        }
        if let Some(room) = self.rooms.of_mut(GroupKind::Team(side)) {
            room.roll.taken_on_trust |= !room.roll.complete;
            room.roll.told = None;
        }
        Ok(())
    }
}
