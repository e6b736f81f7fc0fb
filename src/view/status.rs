//! Where a campaign stands: a group's board, and a person's `/status`.

use super::{
    Html, Keypad, Named, Scene, Words, lobby, notice, plain, say,
    tap::{LobbyTap, Look, Tap},
};
use crate::{
    campaign::{Campaign, DAY, GroupKind, PauseCause, Phase, Place, Seconds, Time, User},
    card::Card,
    rules::{Decision, Question, Seat, Seats, Side, Step, Viewer},
};

/// A board names everyone who is awaited at a table of this many people, and otherwise only the last few.
const SMALL_TABLE: usize = 4;
const LAST_FEW: usize = 2;

/// All that can change on a running game's board. Nothing in it is hidden from the viewer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Progress {
    phase: Phase,
    /// None while the sides prepare out of sight.
    step: Option<Step>,
    awaited: Seats,
    due: Option<Time>,
    pause: Option<PauseCause>,
    /// Who is awaited is left to `/status`.
    nameless: bool,
    victory: [Option<i32>; 2],
}

impl Progress {
    fn seen_by(scene: Scene, viewer: Viewer) -> Self {
        let (game, awaited) = (scene.game, scene.game.awaited_seen(viewer));
        let open = game.decisions().iter().filter(|open| open.is_awaited() && awaited.contains(open.seat));
        Self {
            phase: scene.campaign.phase(),
            step: game.step_seen(viewer),
            awaited: awaited & scene.table.present(),
            due: open.filter_map(|decision| scene.table.timers.due(decision.id)).min(),
            pause: scene.campaign.pause().map(|pause| pause.cause),
            nameless: false,
            victory: Side::BOTH.map(|side| game.victory_seen(viewer, side)),
        }
    }

    /// A board is edited with every change, so it names only the last few who are awaited, and follows no short
    /// decision. The news tells of those.
    pub(crate) fn on_board(scene: Scene, kind: GroupKind) -> Self {
        let all = Self::in_group(scene, kind);
        let is_main = |open: &&Decision| open.question.is_main() && all.awaited.contains(open.seat);
        let main = || scene.game.decisions().iter().filter(|open| open.is_awaited()).filter(is_main);
        let awaited: Seats = main().map(|open| open.seat).collect();
        let named = scene.table.people().len() <= SMALL_TABLE || awaited.len() <= LAST_FEW;
        match all.step {
            Some(Step::Fortune | Step::Tribunal | Step::Battle | Step::Rear | Step::Prisoners | Step::Aftermath) => {
                Self { awaited: Seats::NONE, due: None, nameless: true, ..all }
            }
            _ if awaited.is_empty() => Self { awaited, nameless: !all.awaited.is_empty(), ..all },
            _ => {
                let due = main().find_map(|open| scene.table.timers.due(open.id));
                Self { awaited: if named { awaited } else { Seats::NONE }, due, nameless: !named, ..all }
            }
        }
    }

    /// A team's chat is told only of its own people.
    fn in_group(scene: Scene, kind: GroupKind) -> Self {
        let all = Self::seen_by(scene, scene.campaign.viewer_in(kind));
        let own = |seat: Seat| kind == GroupKind::Common || kind == GroupKind::Team(scene.game[seat].home);
        Self { awaited: all.awaited.filter(own), ..all }
    }

    fn text(self, scene: Scene, viewer: Viewer) -> Html {
        let (words, campaign) = (scene.words, scene.campaign);
        let heading = say!(words, "heading", text = campaign.war.title);
        let stage = match (self.phase, self.step) {
            (Phase::Cancelled, _) => return Html::lines([heading, say!(words, "status-cancelled")]),
            (Phase::Finished, _) => {
                return Html::lines([heading, say!(words, "status-finished"), victory(scene, viewer)]);
            }
            (_, Some(step)) => say!(words, "status-step", part = step.part(), step = step),
            (_, None) => say!(words, "status-veiled"),
        };
        let clock = match (campaign.pause(), self.due) {
            (Some(pause), _) => {
                let until = words.date(&campaign.pace, pause.until);
                Some(say!(words, "status-paused", host = pause.cause == PauseCause::Host, until = until))
            }
            (None, due) => due.map(|due| say!(words, "status-due", due = words.moment(&campaign.pace, due))),
        };
        // Until Creation closes, a character's name may be one that nobody knows.
        let name =
            |seat| if self.step == Some(Step::Creation) { scene.player(seat) } else { scene.name(seat).to_owned() };
        let entry = |seat| {
            let open = scene.table.decisions_of(seat).filter(Decision::is_awaited);
            let (name, why) = (Html::escape(&name(seat)), Html::join(open.filter_map(|it| reason(scene, it)), "; "));
            if why.is_empty() { name } else { say!(words, "status-why", name = name, reason = why) }
        };
        let names = Html::join(self.awaited.iter().map(entry), ", ");
        // Twenty reasons would be more than a message holds.
        let reasons = self.awaited.iter().flat_map(|seat| scene.table.decisions_of(seat)).count();
        let names = if reasons > 12 {
            Html::join(self.awaited.iter().map(|seat| Html::escape(&name(seat))), ", ")
        } else {
            names
        };
        let awaited = match self.step {
            _ if self.nameless => Some(say!(words, "status-awaited-many")),
            _ if !names.is_empty() => Some(say!(words, "status-awaited", names = names)),
            Some(_) if self.pause.is_none() => Some(say!(words, "status-awaited-others")),
            _ => None,
        };
        Html::lines([heading, stage].into_iter().chain(clock).chain(awaited).chain([victory(scene, viewer)]))
    }
}

/// Why someone is awaited, where the step's name does not say.
fn reason(scene: Scene, decision: Decision) -> Option<Html> {
    let (why, other) = match decision.question {
        Question::Creation if scene.table.under_review().contains(decision.seat) => {
            return Some(say!(scene.words, "status-under-review"));
        }
        Question::Exchange { .. } => return Some(say!(scene.words, "status-exchange")),
        Question::Proposal { from, .. } => ("proposal", from),
        Question::Sentence { deserter: other, .. } | Question::Verdict { prisoner: other } => ("judge", other),
        Question::Shoot { deserter } => ("shoot", deserter),
        Question::Execution { prisoner } => ("fired", prisoner),
        Question::Rescue { exposed } => ("rescue", exposed),
        Question::Call => ("call", decision.seat),
        Question::Offer { .. } => ("offer", decision.seat),
        Question::Penal => ("penal", decision.seat),
        Question::Loss { .. } | Question::Camp => ("loss", decision.seat),
        _ => return None,
    };
    Some(say!(scene.words, "status-reason", why = why, other = scene.who(other)))
}

/// What an answer to `/status`, or the panel, says of the clock.
pub(crate) fn timing(campaign: &Campaign, viewer: Viewer) -> impl PartialEq + use<> {
    let progress = Scene::of(campaign).map(|scene| Progress::seen_by(scene, viewer));
    (campaign.phase(), progress.map(|it| (it.step, it.due, it.pause)))
}

/// What takes the place of an answer to `/status` that is no longer true.
pub(crate) fn outdated(campaign: &Campaign) -> Html {
    let words = Words::of(campaign.language);
    notice::titled(campaign, say!(words, "status-outdated"))
}

/// Both sides' Victory as far as the viewer knows it; nothing before there is any.
pub(super) fn victory(scene: Scene, viewer: Viewer) -> Html {
    let (words, game) = (scene.words, scene.game);
    if game.step() < Step::Plan && game.bonds() == Default::default() {
        return Html::default();
    }
    let score = |side| match game.victory_seen(viewer, side) {
        Some(victory) => say!(words, "victory-known", side = scene.side_name(side), victory = victory),
        None => say!(words, "victory-hidden", side = scene.side_name(side), bonds = game.bonds()[side]),
    };
    say!(words, "victory", scores = Html::join(Side::BOTH.map(score), ", "))
}

pub(super) fn overview(campaign: &Campaign, kind: GroupKind, now: Time) -> Html {
    match Scene::of(campaign) {
        Some(scene) => Progress::in_group(scene, kind).text(scene, campaign.viewer_in(kind)),
        None => lobby::summary(campaign, now),
    }
}

pub(crate) fn board(campaign: &Campaign, kind: GroupKind, now: Time) -> Card {
    let brief = Scene::of(campaign).map(|scene| Progress::on_board(scene, kind).text(scene, campaign.viewer_in(kind)));
    group_card(campaign, kind, brief.unwrap_or_else(|| lobby::summary(campaign, now)))
}

/// The answer to `/status` in a group.
pub(crate) fn in_group(campaign: &Campaign, kind: GroupKind, now: Time) -> Card {
    group_card(campaign, kind, overview(campaign, kind, now))
}

fn group_card(campaign: &Campaign, kind: GroupKind, text: Html) -> Card {
    let (words, keypad) = (Words::of(campaign.language), &mut Keypad::of(campaign));
    let team = match kind {
        GroupKind::Team(side) => say!(words, "board-team", side = Named::side(campaign, side)),
        GroupKind::Common => Html::default(),
    };
    if campaign.phase().is_live() {
        let label = plain!(words, "key-enter", lobby = campaign.phase() == Phase::Lobby);
        keypad.key(label, Tap::Lobby(LobbyTap::Enter));
    }
    keypad.card(Html::lines([team, text]))
}

/// For one person, in private.
pub(crate) fn card(scene: Scene, user: User, bot: &str) -> Card {
    let (words, campaign, keypad) = (scene.words, scene.campaign, &mut Keypad::of(scene.campaign));
    let (viewer, vacancies) = (campaign.viewer(user), campaign.vacancies(user));
    let own = match campaign.place(user) {
        _ if campaign.phase() != Phase::Running => Html::default(),
        Some(Place::Seat(seat)) if scene.game.waiting_for_help().contains(seat) => {
            super::prompt::nobody_to_call(scene, seat)
        }
        Some(Place::Seat(seat)) if scene.game.call_to_withdraw(seat).is_some() => {
            let call = scene.game.call_to_withdraw(seat);
            Html::lines(call.map(|call| super::prompt::waiting::text(scene, seat, call, keypad)))
        }
        Some(Place::Seat(seat)) => {
            let open = scene.table.decisions_of(seat).filter(|decision| decision.is_awaited()).count();
            let invitation = (open == 0).then(|| say!(words, "draft-invitation"));
            let letters = (open == 0 && campaign.require_mail().is_ok()).then(|| say!(words, "letter-invitation"));
            Html::lines(
                [say!(words, "status-own", name = scene.name(seat), open = open)]
                    .into_iter()
                    .chain(invitation)
                    .chain(letters),
            )
        }
        Some(Place::Left(_)) if !campaign.is_host(user) => {
            say!(words, "status-left", vacancies = !vacancies.is_empty())
        }
        _ => say!(words, "status-watching", vacancies = !vacancies.is_empty()),
    };
    match campaign.seat(user) {
        Some(seat) => super::second_seat::offer(scene, seat, keypad),
        None => _ = keypad.grid(1, vacancies.iter().map(|seat| super::vacancy::key(scene, seat))),
    }
    keypad.key(plain!(words, "key-roster"), Tap::Look(Look::OpenRoster));
    lobby::team_keys(campaign, user, bot, keypad);
    keypad.card(Html::paragraphs([Progress::seen_by(scene, viewer).text(scene, viewer), own]))
}

/// The same after the end, of a game that is `kept` for so much longer.
pub(crate) fn ended(scene: Scene, user: User, kept: Seconds) -> Card {
    let (words, viewer) = (scene.words, scene.campaign.viewer(user));
    let kept = say!(words, "status-kept", days = usize::try_from((kept - 1) / DAY).unwrap_or(0) + 1);
    let wall = super::memorial::pointer(scene, user);
    let text = Html::paragraphs([Progress::seen_by(scene, viewer).text(scene, viewer), kept, wall]);
    Keypad::of(scene.campaign).key(plain!(words, "key-roster"), Tap::Look(Look::OpenRoster)).card(text)
}

/// A person's campaigns, the current one first.
pub(crate) fn games(words: Words, campaigns: &[Campaign]) -> Card {
    let mut card = Card::from(say!(words, "games", count = campaigns.len()));
    for (place, campaign) in campaigns.iter().enumerate() {
        let phase = match campaign.phase() {
            Phase::Lobby => "lobby",
            Phase::Running => "running",
            Phase::Finished => "finished",
            Phase::Cancelled => "cancelled",
        };
        let label = words.ticked(plain!(words, "key-game", title = campaign.war.title, phase = phase), place == 0);
        let keypad = &mut Keypad::of(campaign);
        keypad.naming(campaigns.iter().map(|other| &other.war.title)).key(label, Tap::Look(Look::Status));
        card.keyboard.extend(keypad.rows());
    }
    card
}
