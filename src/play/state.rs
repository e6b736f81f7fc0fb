//! Where a person is on one screen: the page that they see, and the draft behind it.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{Campaign, Draft, PostKind, Setting, Stage, Table, User},
    rules::{Decision, LifeChoice, Part, Plan, Question, Seat, Step},
    view::{
        Scene, favour, kin,
        prompt::writing,
        revision,
        tap::{Favour, HostPage, KinPage, Page, Revision, SettingsPage},
    },
};

/// States hold drafts only: what counts is in the campaign. A screen's message is always drawn from its state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum State {
    /// The screen is closed.
    #[default]
    Idle,
    Creation(Stage),
    Life(LifeChoice, Page),
    Bid(Page),
    Plan(Plan, Page),
    Orders(Page),
    /// A sentence or a verdict.
    Judging(Page),
    /// Any other decision that takes one tap.
    Choice(Page),
    Post(Part),
    /// A gift or a tie, in front of the prompt that it was opened from.
    Favour(Favour, Box<State>),
    /// Last words, or a post outside its step.
    Writing(PostKind),
    /// The question for a line in one's own words, in front of its prompt or gift.
    Remark(Box<State>),
    Talk(Seat),
    /// One's own sheet, after Creation.
    Revising(Revision),
    Settings(SettingsPage),
    /// The host is asked to type a setting.
    Setting(Setting),
    /// With the true step at the time, which a button may not carry while the sides prepare in secret.
    Panel(HostPage, Option<Step>),
    /// The host is asked why a sheet goes back, with how often it has already.
    Returning(Seat, u8),
    /// The one who is left behind.
    Kin(KinPage),
    /// Their question to this seat, before it goes.
    Asking(Seat, String),
}

impl State {
    /// A decision with no stored state starts from its sealed answer, if it has one.
    pub(super) fn of(decision: Decision, table: &Table, stored: Option<Self>) -> Self {
        // A sheet cannot be changed while the host reads it, and comes back at its review.
        match (decision.question, &stored) {
            (Question::Creation, _) if table.under_review().contains(decision.seat) => return Self::Choice(Page::Main),
            (Question::Creation, None | Some(Self::Choice(_))) if table[decision.seat].returns > 0 => {
                return Self::Creation(Stage::Review);
            }
            _ => {}
        }
        if let Some(stored) = stored {
            return if decision.is_awaited() && stored.draft().1 == Page::Sealed {
                stored.at(Page::Main)
            } else {
                stored
            };
        }
        let page = if decision.is_awaited() { Page::Main } else { Page::Sealed };
        match (Draft::of(decision, table), decision.question) {
            (Draft::Idle, Question::Order | Question::Penal) => Self::Orders(page),
            (Draft::Idle, Question::Sentence { .. } | Question::Verdict { .. }) => Self::Judging(page),
            (Draft::Idle, _) => Self::Choice(page),
            (draft, _) => Self::drafted(draft).at(page),
        }
    }

    pub(super) fn drafted(draft: Draft) -> Self {
        match draft {
            Draft::Idle => Self::Idle,
            Draft::Creation(stage) => Self::Creation(stage),
            Draft::Life(choice) => Self::Life(choice, Page::Main),
            Draft::Bid => Self::Bid(Page::Main),
            Draft::Plan(plan) => Self::Plan(plan, Page::Main),
            Draft::Post(part) => Self::Post(part),
        }
    }

    /// What a prompt in this state is drawn from.
    pub(super) fn draft(&self) -> (Draft, Page) {
        match *self {
            Self::Creation(stage) => (Draft::Creation(stage), Page::Main),
            Self::Life(choice, page) => (Draft::Life(choice), page),
            Self::Bid(page) => (Draft::Bid, page),
            Self::Plan(plan, page) => (Draft::Plan(plan), page),
            Self::Post(part) => (Draft::Post(part), Page::Main),
            Self::Orders(page) | Self::Judging(page) | Self::Choice(page) => (Draft::Idle, page),
            _ => (Draft::Idle, Page::Main),
        }
    }

    /// The same draft on another page.
    pub(crate) fn at(mut self, page: Page) -> Self {
        if let Self::Life(_, own) | Self::Plan(_, own) | Self::Bid(own) = &mut self {
            *own = page;
        } else if let Self::Orders(own) | Self::Judging(own) | Self::Choice(own) = &mut self {
            *own = page;
        }
        self
    }

    pub(crate) fn first_page(self) -> Self {
        if self.draft().1 == Page::Sealed { self } else { self.at(Page::Main) }
    }

    /// The state without the gift, tie or line in front of it.
    pub(crate) fn behind(self) -> Self {
        match self {
            Self::Favour(_, behind) | Self::Remark(behind) => behind.behind(),
            _ => self,
        }
    }

    /// The text whose draft the screen shows.
    pub(crate) fn draft_kind(&self) -> Option<PostKind> {
        match *self {
            Self::Post(part) => Some(PostKind::Post(part)),
            Self::Writing(kind) => Some(kind),
            _ => None,
        }
    }

    /// The text that is being written here, if it takes pictures.
    pub(crate) fn illustrated(&self) -> Option<PostKind> {
        let asked = if let Self::Setting(setting) = self { setting.kind() } else { None };
        self.draft_kind().or(asked).filter(|kind| kind.takes_pictures())
    }

    pub(crate) fn takes_portrait(&self) -> bool {
        matches!(
            self,
            Self::Creation(_) | Self::Revising(Revision::Menu | Revision::Portrait) | Self::Kin(KinPage::Main)
        )
    }

    pub(crate) fn takes_text(&self) -> bool {
        self.takes_prose()
            || matches!(self, Self::Revising(page) if page.takes_text())
            || matches!(self, Self::Kin(KinPage::Relations | KinPage::Review | KinPage::Cases))
            || matches!(
                self,
                Self::Creation(Stage::Name | Stage::Cases | Stage::Keepsake)
                    | Self::Bid(_)
                    | Self::Favour(Favour::Amounts(_), _)
            )
    }

    pub(crate) fn takes_prose(&self) -> bool {
        matches!(
            self,
            Self::Creation(Stage::Story | Stage::Temper)
                | Self::Post(_)
                | Self::Writing(_)
                | Self::Remark(_)
                | Self::Talk(_)
                | Self::Revising(Revision::Story | Revision::Temper)
                | Self::Kin(KinPage::Question(_) | KinPage::Answer(_))
                | Self::Asking(..)
                | Self::Setting(_)
                | Self::Returning(..)
        )
    }

    /// What is left of the state now that the campaign may have moved on.
    pub(crate) fn surviving(self, campaign: &Campaign, user: User) -> Self {
        let seated = Scene::of(campaign).zip(campaign.seat(user));
        let holds = match self {
            Self::Writing(PostKind::Tale) => campaign.is_host(user) && campaign.may_tell(user, None),
            Self::Writing(kind) if kind.is_hosts() => campaign.is_host(user) && campaign.phase().is_live(),
            Self::Remark(ref under) => under.clone().surviving(campaign, user) == **under,
            Self::Favour(page, _) => {
                seated.is_some_and(|(scene, seat)| favour::require_open(scene, seat, page).is_ok())
            }
            Self::Writing(PostKind::Letter(to) | PostKind::LastLetter(to)) => {
                campaign.require_mail().is_ok() && seated.is_some_and(|(scene, _)| scene.game.seats().contains(to))
            }
            Self::Writing(PostKind::Reply(thread)) => {
                seated.is_some_and(|(scene, _)| thread.is_among(scene.game.seats()))
            }
            Self::Writing(kind) => {
                seated.is_some_and(|(scene, seat)| writing::post_kinds(scene, seat).any(|it| it == kind))
            }
            Self::Kin(page) => seated.is_some_and(|(scene, seat)| kin::screens::is_open(scene, seat, page)),
            Self::Asking(..) => seated.is_some_and(|(scene, seat)| kin::screens::is_open(scene, seat, KinPage::Whom)),
            Self::Revising(page) => seated.is_some_and(|(scene, seat)| revision::is_open(scene, seat, page)),
            Self::Talk(with) => {
                campaign.phase().is_live()
                    && seated.is_some_and(|(scene, seat)| scene.table.interlocutors(seat).contains(with))
            }
            Self::Settings(_) | Self::Setting(_) => campaign.is_host(user) && campaign.phase().is_live(),
            Self::Returning(seat, returns) => campaign.is_host(user) && campaign.require_review(seat, returns).is_ok(),
            _ => true,
        };
        match self {
            _ if holds => self,
            Self::Favour(..) | Self::Remark(_) => self.behind(),
            _ => Self::Idle,
        }
    }
}
