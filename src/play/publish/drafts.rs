//! What becomes of drafts as the game moves on.

use crate::{
    campaign::{Phase, PostKind, Screen, User},
    engine::Slot,
    play::{State, Transacted, open::OpenCampaign, records, screens::Screens},
    rules::Step,
    store::Key,
    view::{Scene, prompt::writing, say},
};

impl OpenCampaign {
    pub(super) async fn follow_drafts(&self) -> Transacted {
        let Some(scene) = Scene::of(&self.campaign).filter(|_| self.before.step() != self.campaign.step()) else {
            return Ok(());
        };
        match scene.game.step() {
            Step::Over if self.campaign.phase() == Phase::Finished => self.offer_unpublished(scene).await,
            step if step == Step::posts(step.part()) => self.close_early_posts(scene).await,
            _ => Ok(()),
        }
    }

    /// The Posts step takes over the draft of a post that was begun before it.
    async fn close_early_posts(&self, scene: Scene<'_>) -> Transacted {
        let (id, early) = (self.campaign.id, State::Writing(PostKind::Post(scene.game.step().part())));
        let asked: Vec<User> = scene.table.prompts().filter_map(|open| scene.table[open.seat].user()).collect();
        self.tx.prefetch(&asked.iter().map(|&user| Key::Dialogue(id, user)).collect::<Vec<_>>()).await?;
        for user in asked {
            let mut screens = Screens::load(&self.tx, id, user).await?;
            if screens.state(&self.before, user, Screen::Aside) == early {
                screens.set(Screen::Aside, State::Idle);
                screens.save(&self.tx, &self.campaign, user);
                self.amend(user, Slot::Aside, say!(scene.words, "draft-moved"), true);
            }
        }
        Ok(())
    }

    /// Their screens promised that nobody would read these drafts unasked, so the book goes without them, and says so.
    async fn offer_unpublished(&self, scene: Scene<'_>) -> Transacted {
        let papers = records::all_papers(&self.tx, &self.campaign).await?;
        for (seat, papers) in scene.game.seats().iter().zip(papers) {
            let Some(user) = scene.table[seat].user() else { continue };
            let texts = papers.texts.seen_by(user);
            let offers = writing::post_kinds(scene, seat)
                .chain(texts.replies())
                .filter_map(|kind| writing::left_out(scene, seat, &texts, kind));
            offers.for_each(|card| self.tell(user, card));
        }
        Ok(())
    }
}
