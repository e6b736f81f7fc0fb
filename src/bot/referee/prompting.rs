//! Keeps people's prompts in step with the game's open decisions.

use std::collections::BTreeSet;

use super::{desk::Desk, dialogue::dialogue};
use crate::{
    campaign::{Closed, Draft, Ending, Notice, Papers, PauseCause, Phase, User},
    card::Card,
    engine::{Content, Slot, TransactionError, Urgency},
    rules::{Decision, Event, Question, Seats},
    store::Key,
    view::{
        Html, Scene, narration,
        prompt::{self, Prompt},
        tap::Page,
    },
};

pub(super) fn slot(decision: Decision) -> Slot {
    Slot::Decision(decision.id.0)
}

/// What becomes of an open decision's prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Send,
    Resend,
    Redraw,
}

impl Desk {
    /// `history` is read only for a post.
    pub(super) async fn prompt(
        &self,
        scene: Scene<'_>,
        decision: Decision,
        draft: Draft,
        page: Page,
        history: &[Event],
    ) -> Result<Card, TransactionError> {
        let papers = if is_written(decision) { self.papers(decision.seat).await? } else { Papers::default() };
        let recall = match draft {
            Draft::Post(part) => narration::recall(scene, history, decision.seat, part),
            _ => Html::default(),
        };
        Ok(Prompt { scene, decision, draft, papers: &papers, recall: &recall }.card(page))
    }

    /// Those of the visitor, or those of everyone else.
    pub(super) fn close_prompts(&self, visitors: bool) {
        let Some(scene) = Scene::of(&self.campaign) else { return };
        for &(decision, user) in
            self.before.prompts.iter().filter(|(_, user)| (self.visitor == Some(*user)) == visitors)
        {
            let closed = if scene.table[decision.seat].user() == Some(user) {
                self.campaign.news.closed.iter().find(|closed| closed.decision.id == decision.id).copied()
            } else {
                self.before.step.map(|step| Closed { decision, step, ending: Ending::Lapsed })
            };
            if let Some(card) = closed.map(|closed| prompt::closed(scene, closed)) {
                self.write(user, Urgency::News, Content::Amend { slot: slot(decision), card, last: true });
            }
        }
        for &(user, id) in self.campaign.news.stranded.iter().filter(|_| !visitors) {
            let card = prompt::stranded(scene);
            self.write(user, Urgency::News, Content::Amend { slot: Slot::Decision(id.0), card, last: true });
        }
    }

    pub(super) async fn send_prompts(&self, history: Option<Vec<Event>>) -> Result<(), TransactionError> {
        let Some(scene) = Scene::of(&self.campaign).filter(|_| self.campaign.phase() == Phase::Running) else {
            return Ok(());
        };
        let (news, id) = (&self.campaign.news, self.campaign.id);
        let stirred: Seats = news.events.iter().flat_map(|event| event.fact.seats()).collect();
        let needs: Vec<(Decision, User, Need)> = (scene.game.decisions().iter())
            .filter_map(|&decision| {
                let user = scene.table[decision.seat].user()?;
                Some((decision, user, self.need(decision, user, stirred)?))
            })
            .collect();

        let dialogues =
            needs.iter().filter(|(.., need)| *need != Need::Send).map(|&(_, user, _)| Key::Dialogue(id, user));
        let papers =
            needs.iter().filter(|(open, ..)| is_written(*open)).map(|(open, ..)| Key::Papers(id, open.seat.number()));
        self.tx.prefetch(&dialogues.chain(papers).collect::<Vec<_>>()).await?;
        let recalls = needs.iter().any(|(decision, ..)| decision.question == Question::Post);
        let history = match history {
            None if recalls => self.history().await?,
            replayed => replayed.unwrap_or_default(),
        };
        for &(decision, user, need) in &needs {
            let stored = if need == Need::Send { None } else { dialogue(&self.tx, id, user).get().await? };
            let stored = stored.filter(|conversation| conversation.decision == Some(decision.id));
            let draft = stored.map_or_else(|| Draft::of(decision, scene.table), |conversation| conversation.draft);
            let page = if decision.is_awaited() { Page::Main } else { Page::Sealed };
            let (card, slot) = (self.prompt(scene, decision, draft, page, &history).await?, slot(decision));
            if need == Need::Redraw {
                self.write(user, Urgency::News, Content::Amend { slot, card, last: false });
                continue;
            }
            if need == Need::Resend {
                self.write(
                    user,
                    Urgency::News,
                    Content::Amend { slot, card: prompt::superseded(scene, decision), last: true },
                );
            }
            self.write(user, Urgency::Prompt, Content::Send { card, slot: Some(slot) });
        }
        self.summon_the_accused(scene);
        self.remind(scene);
        Ok(())
    }

    /// `stirred` are the seats that something has just happened to.
    fn need(&self, decision: Decision, user: User, stirred: Seats) -> Option<Need> {
        let (news, seat) = (&self.campaign.news, decision.seat);
        let outdated = match decision.question {
            Question::Call => !stirred.is_empty(),
            question => question.is_main() && stirred.contains(seat),
        };
        if !self.before.prompts.iter().any(|&(asked, whom)| asked.id == decision.id && whom == user) {
            Some(Need::Send)
        } else if self.drawn.contains(&decision.id) {
            None
        } else if (news.resend | news.returned).contains(seat) {
            Some(Need::Resend)
        } else {
            (decision.is_awaited() && (news.retimed || outdated)).then_some(Need::Redraw)
        }
    }

    fn summon_the_accused(&self, scene: Scene) {
        for &decision in scene.game.decisions() {
            if matches!(decision.question, Question::Sentence { may_ask: true, .. } | Question::Verdict { .. })
                && self.before.prompts.iter().all(|(asked, _)| asked.id != decision.id)
                && let Some((judge, accused)) = scene.table.hearing(decision)
                && let Some(user) = scene.table[accused].user()
            {
                self.tell(user, prompt::summons(scene, judge, decision.question));
            }
        }
    }

    /// One reminder a person, however many of their decisions are due.
    fn remind(&self, scene: Scene) {
        let news = &self.campaign.news;
        if news.retimed || news.notices.iter().any(|notice| matches!(notice, Notice::Outage(_))) {
            let awaited = (self.before.prompts.iter())
                .filter(|(asked, _)| scene.game.decision(asked.id).is_some_and(|open| open.is_awaited()));
            for user in awaited.map(|&(_, user)| user).collect::<BTreeSet<_>>() {
                let card = prompt::outdated_reminder(scene);
                self.write(user, Urgency::News, Content::Amend { slot: Slot::Reminder, card, last: true });
            }
        }
        let mut reminded = Seats::NONE;
        for decision in news.reminders.iter().filter_map(|&id| scene.game.decision(id)) {
            let role = &scene.table[decision.seat];
            if let Some(user) = role.user().filter(|_| role.is_present() && !reminded.contains(decision.seat)) {
                reminded.insert(decision.seat);
                let card = prompt::reminder(scene, decision);
                self.write(user, Urgency::News, Content::Send { card, slot: Some(Slot::Reminder) });
            }
        }
        if !news.notices.contains(&Notice::Paused(PauseCause::Absence)) {
            for user in news.missing.iter().filter_map(|seat| scene.table[seat].user()) {
                self.tell(user, prompt::missed(scene));
            }
        }
    }
}

fn is_written(decision: Decision) -> bool {
    matches!(decision.question, Question::Creation | Question::Post)
}
