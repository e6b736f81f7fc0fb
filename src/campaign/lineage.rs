//! What a game knows of the war before it, and who is whose heir. None of it reaches the rules.

use serde::{Deserialize, Serialize};

use super::{Campaign, CampaignId, Cases, Gender, Phase, Place, Rebuff, Table, User};
use crate::rules::{Exit, SIDE_LIMIT, Seat, Side, Step};

/// A copy from the club's memory, which is renewed whenever that changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineage {
    /// The first heirs are the second.
    pub(crate) generation: u16,
    /// The last war, its title and its winner.
    pub(crate) war: CampaignId,
    pub(crate) title: String,
    pub(crate) winner: Option<Side>,
    /// By their seat in that war, which is what names a family.
    pub(crate) parents: Vec<Forebear>,
    pub(crate) deeds: Vec<Deed>,
}

/// A character of a finished war.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Forebear {
    pub(crate) name: String,
    pub(crate) gender: Gender,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) cases: Option<Cases>,
    /// The one that they ended on.
    pub(crate) side: Side,
    /// None for one who came through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) exit: Option<Exit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) left_in: Option<Step>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<User>,
    /// Their player keeps them off the wall, and so the family is for nobody else.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) withheld: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) survivor: Option<Survivor>,
}

/// The one whom a forebear left behind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Survivor {
    pub(crate) name: String,
    pub(crate) gender: Gender,
    pub(crate) relation: String,
    pub(crate) authors: Vec<User>,
}

/// What one forebear did to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deed {
    pub(crate) by: Seat,
    pub(crate) kind: DeedKind,
    pub(crate) to: Seat,
}

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DeedKind {
    Killed,
    /// As a judge, to death, a camp or the penal ranks.
    Condemned,
    Rescued,
}

/// What a character has from the last war.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heir {
    /// The parent's seat there.
    pub(crate) family: Seat,
    pub(crate) kinship: Kinship,
    /// In the nominative.
    pub(crate) keepsake: Quote,
    /// Of the parent's posts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) line: Option<Quote>,
}

/// What an heir is to the parent. Buttons carry these, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kinship {
    Child,
    /// Or a nephew.
    Niece,
    Pupil,
    Survivor,
}

/// A few plain words that travel from war to war, with the person whose `/forget` erases them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quote {
    pub(crate) text: String,
    /// None for ready-made words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) author: Option<User>,
}

impl Lineage {
    pub(crate) fn families(&self) -> impl Iterator<Item = (Seat, &Forebear)> {
        Seat::first(self.parents.len()).zip(&self.parents)
    }
}

impl Table {
    pub(crate) fn heir_of(&self, family: Seat) -> Option<Seat> {
        self.game.seats().iter().find(|&seat| self[seat].heir.as_ref().is_some_and(|heir| heir.family == family))
    }
}

impl Campaign {
    pub(crate) fn generation(&self) -> u16 {
        self.lineage.as_ref().map_or(1, |lineage| lineage.generation)
    }

    pub(crate) fn parent(&self, family: Seat) -> Option<&Forebear> {
        self.lineage.as_ref()?.parents.get(family.index())
    }

    /// None for a stranger.
    pub(crate) fn descent(&self, seat: Seat) -> Option<(&Heir, &Forebear)> {
        let heir = self.table.as_ref()?[seat].heir.as_deref()?;
        Some((heir, self.parent(heir.family)?))
    }

    /// Who in the lobby has taken a family.
    pub(crate) fn claimant(&self, family: Seat) -> Option<User> {
        self.members.iter().find(|member| member.plays() && member.family == Some(family)).map(|member| member.user)
    }

    /// Their own first, whoever holds them, and then the unclaimed.
    pub(crate) fn families_for(&self, user: User) -> Vec<Seat> {
        let all = || self.lineage.iter().flat_map(|lineage| lineage.families());
        let own = all().filter(|(_, parent)| parent.player == Some(user));
        let free = all().filter(|&(family, parent)| {
            parent.player != Some(user) && !parent.withheld && self.claimant(family).is_none_or(|it| it == user)
        });
        own.chain(free).map(|(family, _)| family).collect()
    }

    /// Puts a player on the family's side, if that has room. None makes a stranger of them.
    pub(crate) fn claim_family(&mut self, user: User, family: Option<Seat>) -> Result<(), Rebuff> {
        self.require(Phase::Lobby)?;
        Rebuff::NotPlaying.unless(matches!(self.place(user), Some(Place::Waiting(_))))?;
        Rebuff::FamilyTaken.unless(family.is_none_or(|family| self.families_for(user).contains(&family)))?;
        for member in &mut self.members {
            member.family =
                if member.user == user { family } else { member.family.filter(|_| member.family != family) };
        }
        let side = family.and_then(|family| self.parent(family)).map(|parent| parent.side);
        if side.is_some() && self.waiting(side).count() < SIDE_LIMIT {
            self.put(user, Place::Waiting(side));
        }
        Ok(())
    }

    /// One who returns takes their own character's family.
    pub(super) fn come_home(&mut self, user: User) -> Result<(), Rebuff> {
        let own = |&family: &Seat| self.parent(family).is_some_and(|parent| parent.player == Some(user));
        let family = self.families_for(user).into_iter().find(own);
        self.claim_family(user, family)
    }

    /// Each seat's family, as the game begins. Computers take the unclaimed ones of their side, people's first.
    pub(crate) fn deal_families(&self) -> Vec<(Seat, Seat)> {
        let Some((table, lineage)) = self.table.as_ref().zip(self.lineage.as_ref()) else { return Vec::new() };
        let mut free: Vec<_> =
            lineage.families().filter(|it| !it.1.withheld && self.claimant(it.0).is_none()).collect();
        free.sort_by_key(|(_, parent)| parent.player.is_none());
        let family = |seat: Seat| match table[seat].user() {
            Some(user) => Some((seat, self.member(user)?.family?)),
            None => Some((seat, free.remove(free.iter().position(|it| it.1.side == table.game[seat].home)?).0)),
        };
        table.game.seats().iter().filter_map(family).collect()
    }

    /// The one that a player took in the lobby, and has given up since.
    pub(crate) fn forsaken_family(&self, user: User) -> Option<Seat> {
        self.member(user)?.family.filter(|&family| self.table.as_ref().is_some_and(|it| it.heir_of(family).is_none()))
    }

    pub(crate) fn heir_mut(&mut self, seat: Seat) -> Result<&mut Heir, Rebuff> {
        self.running()?[seat].heir.as_deref_mut().ok_or(Rebuff::Stale)
    }
}
