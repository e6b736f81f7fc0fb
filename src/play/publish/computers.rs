//! Publishing what the computer's characters write.

use super::booking::{Booking, Venue};
use crate::{
    card::Card,
    engine::{Content, Outgoing, Urgency},
    play::{Transacted, open::OpenCampaign, records},
    rules::Event,
    store::Key,
    view::{
        Html, Scene,
        narration::computers::{self, Author},
        published,
    },
};

impl OpenCampaign {
    /// The posts and last words that the news has brought, stored and then sent together.
    pub(super) async fn send_computers_posts(&mut self, history: &[Event]) -> Transacted {
        let Some(scene) = Scene::of(&self.campaign) else { return Ok(()) };
        let fresh = history.len().saturating_sub(self.campaign.news.events.len());
        let occasions = computers::occasions(scene, history, fresh, self.before.step());
        if occasions.is_empty() {
            return Ok(());
        }
        let (mut all, mut posts) = (records::all_papers(&self.tx, &self.campaign).await?, Vec::new());
        let spoken = {
            let mut author = Author::new(scene);
            for occasion in occasions {
                let (seat, papers) = (occasion.seat, &mut all[occasion.seat.index()]);
                author.write(occasion, history, &mut papers.computer);
                let text = papers.computer.post(occasion.kind);
                if !text.is_empty() {
                    self.tx.save(Key::Papers(self.campaign.id, seat.number()), papers);
                    posts.push(published::by_computer(scene, seat, occasion.kind, &text));
                }
            }
            author.spoken()
        };
        self.campaign.table.iter_mut().for_each(|table| table.spoken.clone_from(&spoken));
        let cards: Vec<Card> = Html::pack(posts).into_iter().map(Card::from).collect();
        for venue in Venue::BOTH {
            let chats = self.chats(venue, None, None);
            for card in &cards {
                // Only a lone message keeps its place in the story, and none makes a sound.
                let in_order = self.book(venue, chats.len(), 1) == Booking::InOrder && cards.len() == 1;
                let urgency = if in_order { Urgency::News } else { Urgency::Post };
                for &chat in &chats {
                    let outgoing = self.outgoing(chat, urgency, Content::Send { card: card.clone(), slot: None });
                    self.tx.post(Outgoing { silent: true, ..outgoing });
                }
            }
        }
        Ok(())
    }
}
