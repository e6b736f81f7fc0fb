//! The three parts, and the steps of a game in their order.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    Before,
    War,
    After,
}

impl Part {
    pub(crate) const ALL: [Self; 3] = [Self::Before, Self::War, Self::After];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Creation,
    LifeBefore,
    Fortune,
    PostsBefore,
    Election,
    Plan,
    Orders,
    Tribunal,
    Battle,
    Rear,
    Prisoners,
    PostsWar,
    LifeAfter,
    Aftermath,
    PostsAfter,
    Over,
}

impl Step {
    pub(crate) fn part(self) -> Part {
        match self {
            step if step < Self::Election => Part::Before,
            step if step < Self::LifeAfter => Part::War,
            _ => Part::After,
        }
    }

    pub(crate) fn posts(part: Part) -> Self {
        match part {
            Part::Before => Self::PostsBefore,
            Part::War => Self::PostsWar,
            Part::After => Self::PostsAfter,
        }
    }

    pub(crate) fn is_life(self) -> bool {
        matches!(self, Self::LifeBefore | Self::LifeAfter)
    }

    pub(crate) fn is_posts(self) -> bool {
        self == Self::posts(self.part())
    }
}
