//! What people are asked to fill in: a decision in the making, the stages of Creation, the host's settings.

use serde::{Deserialize, Serialize};

use super::{Rebuff, Table, text::Field};
use crate::rules::{Answer, Decision, LifeChoice, Part, Plan, Question, Seats, Side};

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
    /// A turning off the review, for those who want it.
    Cases,
    /// An heir's turnings off the first question.
    Kinship,
    Keepsake,
    Line,
}

impl Stage {
    const ALL: [Self; 6] = [Self::Gender, Self::Name, Self::Photo, Self::Story, Self::Temper, Self::Review];

    pub(crate) fn next(self) -> Self {
        Self::ALL.get(self as usize + 1).copied().unwrap_or(Self::Review)
    }

    /// What to say to an answer of the wrong kind.
    pub(crate) fn wanted(self) -> Rebuff {
        match self {
            Self::Gender | Self::Review | Self::Kinship | Self::Line => Rebuff::ButtonsWanted,
            Self::Photo => Rebuff::PhotoWanted,
            Self::Name | Self::Story | Self::Temper | Self::Cases | Self::Keepsake => Rebuff::TextWanted,
        }
    }

    pub(crate) fn previous(self) -> Option<Self> {
        Some(Self::ALL.get((self as usize).checked_sub(1)?).copied().unwrap_or(Self::Gender))
    }
}

/// How a photo of another shape fills a portrait. Buttons carry these, so new variants go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Framing {
    Cropped,
    Whole,
}

impl Framing {
    pub(crate) fn other(self) -> Self {
        if self == Self::Cropped { Self::Whole } else { Self::Cropped }
    }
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
    Names(Side),
}

impl Setting {
    /// None for a setting that is read as a number or a zone.
    pub(crate) fn field(self) -> Option<Field> {
        match self {
            Self::Title => Some(Field::Title),
            Self::SideName(_) => Some(Field::Name),
            Self::Premise | Self::Opening(_) => Some(Field::Lore),
            Self::SideLore(_) => Some(Field::SideLore),
            Self::Names(_) => Some(Field::Names),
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
            (Question::Plan, _) => match table.game.default_answer(decision) {
                Answer::Plan(plan) => Self::Plan(plan),
                _ => Self::Plan(Plan { fighters: Seats::NONE, deputy: None }),
            },
            (Question::Post, _) => Self::Post(table.game.step().part()),
            _ => Self::Idle,
        }
    }
}
