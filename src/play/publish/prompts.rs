//! Keeps people's prompts in step with the game's open decisions, and with their states.

use super::{placed, remarks};
use crate::{
    campaign::{Campaign, Closed, Draft, Ending, Occasion, Papers, Phase, Remarks, Screen, User},
    card::Card,
    engine::{Content, Slot, Urgency},
    play::{State, Transacted, open::OpenCampaign, records, screens::Screens},
    rules::{Decision, Event, Question},
    store::Key,
    view::{
        Html, Scene, kin,
        narration::Recaps,
        prompt::{self, Prompt},
    },
};

/// What becomes of an open decision's prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Redraw {
    Send,
    /// Its player has moved it on, maybe by a tap on this message.
    Turn(Option<i32>),
    Resend,
    /// The same, at its player's own request.
    Repeat,
    /// It changes in place at once, and comes again once a file has passed.
    Follow,
    /// Something has happened that it may show.
    Review,
}

/// The open decisions that people are asked.
pub(super) fn prompts(campaign: &Campaign) -> impl Iterator<Item = (Decision, User)> {
    let table = campaign.running_table().into_iter();
    table.flat_map(|table| table.prompts().filter_map(|decision| Some((decision, table[decision.seat].user()?))))
}

fn is_written(decision: Decision) -> bool {
    matches!(decision.question, Question::Creation | Question::Post)
}

fn card(
    scene: Scene,
    decision: Decision,
    state: &State,
    papers: &Papers,
    recaps: Option<&Recaps>,
    lines: &Remarks,
) -> Card {
    if let Some(card) = remarks::card(scene, decision.seat, Some(decision), state, lines) {
        return card;
    }
    let line = scene.table[decision.seat].user().and_then(|user| lines.draft(user, Occasion::Decision(decision.id)));
    let (draft, page) = state.draft();
    let asked = |part| !kin::questions(scene, decision.seat, papers, Some(part)).is_empty();
    let recall = match (recaps, draft) {
        (Some(recaps), Draft::Post(part)) if asked(part) => recaps.without_question(decision.seat),
        (Some(recaps), Draft::Post(_)) => recaps.say(decision.seat),
        _ => Html::default(),
    };
    Prompt { scene, decision, draft, papers, recall: &recall, line }.card(page)
}

impl OpenCampaign {
    /// Those of the actor, or those of everyone else.
    pub(super) fn close_prompts(&self, actors: bool) {
        let (Some(scene), Some(step), news) = (Scene::of(&self.campaign), self.before.step(), &self.campaign.news)
        else {
            return;
        };
        for (decision, user) in prompts(&self.before).filter(|&(_, user)| (self.actor == Some(user)) == actors) {
            if self.campaign.prompt(user, decision.id).is_some() {
                continue;
            }
            let own = news
                .closed
                .iter()
                .find(|closed| closed.decision.id == decision.id && scene.table[decision.seat].user() == Some(user));
            let (card, slot) = (
                prompt::closed(scene, own.copied().unwrap_or(Closed { decision, step, ending: Ending::Lapsed })),
                Slot::Decision(decision.id.0),
            );
            if let Some(message) =
                news.turned.filter(|it| actors && it.screen == Screen::Prompt(decision.id)).and_then(|it| it.tapped)
            {
                self.write(user, Urgency::Reply, Content::Edit { message, card: card.clone(), slot: Some(slot) });
            }
            self.amend(user, slot, card, true);
        }
        for &(user, id) in news.stranded.iter().filter(|_| !actors) {
            self.amend(user, Slot::Decision(id.0), prompt::stranded(scene), true);
        }
    }

    fn redraw(&self, decision: Decision, user: User) -> Option<Redraw> {
        let (news, screen, own) = (&self.campaign.news, Screen::Prompt(decision.id), self.actor == Some(user));
        if self.before.prompt(user, decision.id).is_none() {
            Some(Redraw::Send)
        } else if let Some(turned) = news.turned.filter(|turned| own && turned.screen == screen) {
            Some(Redraw::Turn(turned.tapped))
        } else if own && news.below_file == Some(screen) {
            Some(Redraw::Follow)
        } else if (news.resend | news.returned).contains(decision.seat) {
            Some(Redraw::Resend)
        } else if own && news.repeated.contains(&screen) {
            Some(Redraw::Repeat)
        } else {
            (news.retimed || (!news.events.is_empty() && !is_written(decision))).then_some(Redraw::Review)
        }
    }

    /// `history` is the game's, if it has been replayed already.
    pub(super) async fn send_prompts(&self, history: Option<Vec<Event>>) -> Transacted {
        let Some(scene) = Scene::of(&self.campaign).filter(|_| self.campaign.phase() == Phase::Running) else {
            return Ok(());
        };
        let (tx, id) = (&self.tx, self.campaign.id);
        let redraws: Vec<_> = prompts(&self.campaign)
            .filter_map(|(decision, user)| Some((decision, user, self.redraw(decision, user)?)))
            .collect();
        let keys = redraws.iter().flat_map(|&(decision, user, redraw)| {
            let papers = is_written(decision).then(|| Key::Papers(id, decision.seat.number()));
            [
                (redraw != Redraw::Send).then_some(Key::Dialogue(id, user)),
                matches!(redraw, Redraw::Send | Redraw::Resend).then_some(Key::Person(user)),
                papers,
                (redraw != Redraw::Send).then_some(Key::Remarks(id)),
            ]
        });
        tx.prefetch(&keys.flatten().collect::<Vec<_>>()).await?;
        let recaps = match (redraws.iter().any(|(decision, ..)| decision.question == Question::Post), history) {
            (false, _) => None,
            (true, None) => Some(Recaps::of(scene, &self.history().await?, scene.game.step().part())),
            (true, Some(history)) => Some(Recaps::of(scene, &history, scene.game.step().part())),
        };
        let untouched = redraws.iter().all(|&(.., redraw)| redraw == Redraw::Send);
        let lines = if untouched { Remarks::default() } else { self.remarks().await? };
        for (decision, user, redraw) in redraws {
            let (screen, slot) = (Screen::Prompt(decision.id), Slot::Decision(decision.id.0));
            let screens = if redraw == Redraw::Send { Screens::default() } else { Screens::load(tx, id, user).await? };
            let papers =
                if is_written(decision) { self.papers(decision.seat).await?.seen_by(user) } else { Papers::default() };
            let draw = |campaign: &Campaign| {
                let state = screens.state(campaign, user, screen);
                Some(card(
                    Scene::of(campaign)?,
                    campaign.prompt(user, decision.id)?,
                    &state,
                    &papers,
                    recaps.as_ref(),
                    &lines,
                ))
            };
            let Some(card) = draw(&self.campaign) else { continue };
            let content = match redraw {
                Redraw::Review if draw(&self.before).as_ref() == Some(&card) => continue,
                Redraw::Review => {
                    self.amend(user, slot, card, false);
                    continue;
                }
                Redraw::Send => Content::Send { card, slot: Some(slot) },
                Redraw::Turn(_) if self.campaign.news.in_place => Content::Amend { slot, card, last: false },
                Redraw::Turn(tapped) => placed(tapped, slot, card, prompt::superseded(scene, decision)),
                Redraw::Resend | Redraw::Repeat => placed(None, slot, card, prompt::superseded(scene, decision)),
                Redraw::Follow => {
                    self.write(user, Urgency::Prompt, Content::Amend { slot, card: card.clone(), last: false });
                    Content::Send { card, slot: Some(slot) }
                }
            };
            let urgency = match redraw {
                Redraw::Repeat | Redraw::Follow => Urgency::Asked,
                _ if decision.is_awaited() => Urgency::Prompt,
                _ => Urgency::News,
            };
            self.write(user, urgency, content);
            if matches!(redraw, Redraw::Send | Redraw::Resend | Redraw::Follow) {
                records::revise_person(tx, user, |person| person.ask(id, screen)).await?;
            }
        }
        self.summon_the_accused(scene).await?;
        self.remind(scene);
        Ok(())
    }
}
