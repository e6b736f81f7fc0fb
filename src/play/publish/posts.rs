//! Publishing what players write.

use crate::{
    campaign::{Closed, GroupKind, Phase, PostKind, Seconds, Time, User},
    card::Card,
    engine::{Content, Outgoing, Urgency},
    play::{Transacted, open::OpenCampaign},
    rules::{Question, Seats},
    view::{Scene, prompt::writing},
};

/// Posts that would hold a chat for longer go as openings.
const LONGEST_HOLD: Seconds = 60;
/// How long one message holds a group, with room left for its news.
const IN_A_GROUP: Seconds = 5;
/// How many private chats a game's posts reach in a second.
const READERS_A_SECOND: usize = 20;
/// While no more messages of posts than these are on their way, they keep their place in the story.
const IN_ORDER: Seconds = 3;

/// How a post goes to one audience.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Passage {
    InOrder,
    BehindNews,
    Opening,
}

/// Books the time that a post's messages take, at `each` apiece.
fn book(until: &mut Time, messages: usize, each: Seconds, now: Time) -> Passage {
    let (start, whole) = ((*until).max(now), each * messages as Seconds);
    let passage = match start + whole - now {
        hold if hold <= IN_ORDER * each => Passage::InOrder,
        hold if hold <= LONGEST_HOLD || messages == 1 => Passage::BehindNews,
        _ => Passage::Opening,
    };
    *until = start + if passage == Passage::Opening { each } else { whole };
    passage
}

impl OpenCampaign {
    /// The drafts of closed Posts decisions, and last words that have waited for the battle.
    async fn publish_drafts(&mut self) -> Transacted {
        let Some(table) = &mut self.campaign.table else { return Ok(()) };
        let hushed = if table.game.is_veiled() { Seats::NONE } else { std::mem::take(&mut table.hushed) };
        let holder = |seat| self.campaign.table.as_ref()?[seat].user();
        let mut posts = Vec::new();
        for Closed { decision, step, .. } in
            self.campaign.news.closed.iter().filter(|closed| closed.decision.question == Question::Post)
        {
            // A draft goes out only while its author holds the seat.
            let author = holder(decision.seat).filter(|&user| self.before.prompt(user, decision.id).is_some());
            if let Some(author) = author.filter(|_| self.campaign.phase() != Phase::Cancelled) {
                let kind = PostKind::Post(step.part());
                posts.push((
                    decision.seat,
                    kind,
                    self.revise_papers(decision.seat, |papers| papers.texts.publish(kind, author)).await?,
                ));
            }
        }
        for seat in hushed {
            posts.push((
                seat,
                PostKind::LastWords,
                self.revise_papers(seat, |papers| papers.texts.release(holder(seat))).await?,
            ));
        }
        self.campaign.news.posts.extend(posts.into_iter().filter(|(.., text)| !text.is_empty()));
        Ok(())
    }

    /// Gives the last words, which must not come before the news of the death.
    pub(super) async fn send_posts(&mut self) -> Transacted<Vec<Outgoing>> {
        self.publish_drafts().await?;
        let (now, mut later) = (self.now(), Vec::new());
        let Some(scene) = Scene::of(&self.campaign) else { return Ok(later) };
        let [mut in_group, mut in_private] = scene.table.posts_until;
        for (seat, kind, text) in &self.campaign.news.posts {
            let whole: Vec<Card> = writing::published(scene, *seat, *kind, text).into_iter().map(Card::from).collect();
            let cards = |until: &mut Time, each| match if self.bot.paced {
                book(until, whole.len(), each, now)
            } else {
                Passage::InOrder
            } {
                Passage::InOrder => (Urgency::News, whole.clone()),
                Passage::BehindNews => (Urgency::Post, whole.clone()),
                Passage::Opening => (Urgency::Post, vec![writing::opening(scene, *seat, *kind, text)]),
            };
            let readers: Vec<_> = self
                .outside(GroupKind::Common)
                .filter(|&user| scene.table[*seat].user() != Some(user))
                .map(User::chat)
                .collect();
            let group: Vec<_> = self.campaign.rooms.get(GroupKind::Common).map(|room| room.chat).into_iter().collect();
            let private = readers.len().div_ceil(READERS_A_SECOND) as Seconds;
            for (chats, until, each) in [(group, &mut in_group, IN_A_GROUP), (readers, &mut in_private, private)] {
                let Some((urgency, cards)) = (!chats.is_empty()).then(|| cards(until, each)) else { continue };
                for card in cards {
                    for &chat in &chats {
                        let mut outgoing =
                            self.outgoing(chat, urgency, Content::Send { card: card.clone(), slot: None });
                        outgoing.silent |= chat.user().is_some();
                        if *kind == PostKind::LastWords { later.push(outgoing) } else { self.tx.post(outgoing) }
                    }
                }
            }
        }
        self.campaign.table.iter_mut().for_each(|table| table.posts_until = [in_group, in_private]);
        Ok(later)
    }

    /// To everyone, with no notification. A lone message keeps its place in the story if the chat is free; otherwise
    /// they go behind the news and the prompts.
    pub(super) fn send_quietly(&mut self, cards: Vec<Card>) {
        let Some(mut booked) = self.campaign.table.as_ref().map(|table| table.posts_until) else { return };
        let readers: Vec<_> = self.outside(GroupKind::Common).map(User::chat).collect();
        let group: Vec<_> = self.campaign.rooms.get(GroupKind::Common).map(|room| room.chat).into_iter().collect();
        let private = readers.len().div_ceil(READERS_A_SECOND) as Seconds;
        for ((chats, each), until) in [(group, IN_A_GROUP), (readers, private)].into_iter().zip(&mut booked) {
            for card in cards.iter().filter(|_| !chats.is_empty()) {
                let free = !self.bot.paced || book(until, 1, each, self.now()) == Passage::InOrder;
                let urgency = if free && cards.len() == 1 { Urgency::News } else { Urgency::Post };
                for &chat in &chats {
                    let outgoing = self.outgoing(chat, urgency, Content::Send { card: card.clone(), slot: None });
                    self.tx.post(Outgoing { silent: true, ..outgoing });
                }
            }
        }
        self.campaign.table.iter_mut().for_each(|table| table.posts_until = booked);
    }
}
