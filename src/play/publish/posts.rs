//! Publishing what players write.

use super::publication::Publication;
use crate::{
    campaign::{Closed, Edition, Phase, PostKind, Prose, TextId},
    engine::Outgoing,
    play::{Transacted, open::OpenCampaign},
    rules::{Question, Seat, Seats},
    view::{Html, Scene, published},
};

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

    /// Gives the last words and the epilogues, which must not come before the news of the death or of the end.
    pub(super) async fn send_posts(&mut self) -> Transacted<Vec<Outgoing>> {
        self.publish_drafts().await?;
        self.publish_epilogues().await?;
        let mut later = Vec::new();
        for (seat, kind, prose) in self.campaign.news.posts.clone() {
            let Some(post) = self.post_of(seat, kind, prose, None) else { continue };
            let (number, messages) = self.issue(&post).await?;
            self.revise_papers(seat, |papers| papers.texts.stamp(kind, number)).await?;
            for outgoing in messages {
                if matches!(kind, PostKind::LastWords | PostKind::Epilogue) {
                    later.push(outgoing)
                } else {
                    self.tx.post(outgoing)
                }
            }
        }
        Ok(later)
    }

    /// `edition` is none for a text that has yet to go out.
    pub(in crate::play) fn post_of(
        &self,
        seat: Seat,
        kind: PostKind,
        prose: Prose,
        edition: Option<u16>,
    ) -> Option<Publication> {
        let scene = Scene::of(&self.campaign)?;
        Some(Publication {
            text: TextId { seat: Some(seat), kind },
            author: scene.table[seat].user(),
            heading: edition.map_or_else(
                || published::byline(scene, seat, kind),
                |_| published::byline_of(scene, seat, kind, edition),
            ),
            prose,
            audience: None,
            replies_to: kind.thread().map(|thread| thread.edition),
        })
    }

    /// An edition's heading and words as they stand today.
    pub(crate) async fn text_of(&self, edition: &Edition) -> Transacted<Option<(Html, Prose)>> {
        let Some(seat) = edition.text.seat else { return self.hosts_text(edition).await };
        let post = self.post_of(
            seat,
            edition.text.kind,
            self.papers(seat).await?.texts.edition(edition.number),
            Some(edition.number),
        );
        Ok(post.filter(|post| !post.prose.is_empty()).map(|post| (post.heading, post.prose)))
    }
}
