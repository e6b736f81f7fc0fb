//! The state of one person's dialogue in one campaign. It holds drafts only: what counts is in the campaign.

use serde::{Deserialize, Serialize};

use super::{Campaign, Phase, PostKind, Table, Time, User, text::Field};
use crate::rules::{Answer, Decision, DecisionId, LifeChoice, Part, Plan, Question, Seat, Seats, Side, Step};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Conversation {
    step: Option<Step>,
    /// The main decision that the draft is for.
    pub(crate) decision: Option<DecisionId>,
    pub(crate) draft: Draft,
    pub(crate) aside: Option<Aside>,
    /// The digest and time of the last tap that did something, by which its double is known.
    pub(crate) last_tap: Option<(u32, Time)>,
    /// When a text was refused that was long enough for the client to have split it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) overflow: Option<Time>,
    /// The digest of the last album, which is answered once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) album: Option<u32>,
}

/// A main decision in the making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Draft {
    #[default]
    Idle,
    Creation(Stage),
    Life(LifeChoice),
    Bid,
    Plan(Plan),
    Post(Part),
}

/// The questions of Creation, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Gender,
    Name,
    Photo,
    Story,
    Temper,
    Review,
}

impl Stage {
    const ALL: [Self; 6] = [Self::Gender, Self::Name, Self::Photo, Self::Story, Self::Temper, Self::Review];

    pub(crate) fn next(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(self)
    }

    pub(crate) fn previous(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }
}

/// Something that takes the next typed text ahead of the draft.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aside {
    Gift(Seat),
    /// Last words, or a post after its step.
    Writing(PostKind),
    Talk(Seat),
    Setting(Setting),
}

/// What a host can type. Buttons carry these, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Setting {
    Title,
    SideName(Side),
    Premise,
    SideLore(Side),
    Opening(Part),
    Lengths,
    Quiet,
    Zone,
}

impl Setting {
    /// None for a setting that is read as a number or a zone.
    pub(crate) fn field(self) -> Option<Field> {
        match self {
            Self::Title => Some(Field::Title),
            Self::SideName(_) => Some(Field::Name),
            Self::Premise | Self::Opening(_) => Some(Field::Lore),
            Self::SideLore(_) => Some(Field::SideLore),
            Self::Lengths | Self::Quiet | Self::Zone => None,
        }
    }
}

impl Draft {
    /// Where a decision starts from: its sealed answer, if it has one.
    pub(crate) fn of(decision: Decision, table: &Table) -> Self {
        match (decision.question, decision.sealed) {
            (Question::Creation, _) => Self::Creation(Stage::Gender),
            (Question::Life, Some(Answer::Life(choice))) => Self::Life(choice),
            (Question::Life, _) => Self::Life(LifeChoice::default()),
            (Question::Bid, _) => Self::Bid,
            (Question::Plan, _) => match table.default_answer(decision) {
                Answer::Plan(plan) => Self::Plan(plan),
                _ => Self::Plan(Plan { fighters: Seats::NONE, deputy: None }),
            },
            (Question::Post, _) => Self::Post(table.game.step().part()),
            _ => Self::Idle,
        }
    }

    fn takes_text(self) -> bool {
        matches!(self, Self::Creation(_) | Self::Bid | Self::Post(_))
    }
}

impl Conversation {
    /// Drops whatever the game has left behind, and starts the draft of the person's open main decision.
    pub(crate) fn catch_up(&mut self, campaign: &Campaign, user: User) {
        let seated = campaign.table.as_ref().zip(campaign.seat(user));
        let open = seated.filter(|_| campaign.phase() == Phase::Running).and_then(|(table, seat)| {
            let decision = table.decisions_of(seat).find(|decision| decision.question.is_main())?;
            Some((decision, table))
        });
        if open.map(|(decision, _)| decision.id) != self.decision {
            self.decision = open.map(|(decision, _)| decision.id);
            self.draft = open.map_or(Draft::Idle, |(decision, table)| Draft::of(decision, table));
        }
        let moved_on = std::mem::replace(&mut self.step, campaign.step()) != self.step;
        self.aside.take_if(|aside| match *aside {
            Aside::Gift(_) => moved_on || seated.is_none(),
            Aside::Writing(_) => (moved_on && self.draft.takes_text()) || seated.is_none(),
            Aside::Talk(with) => seated.is_none_or(|(table, seat)| !table.interlocutors(seat).contains(with)),
            Aside::Setting(_) => moved_on || !campaign.is_host(user),
        });
    }
}
