//! Tells two people that they can talk, and asks them afterwards whether the book may have it.

use crate::{
    campaign::{Campaign, Hearing, Matter, Phase, Player, Screen, Table},
    play::{Transacted, open::OpenCampaign, records},
    rules::{Question, Step},
    store::Key,
    view::{Scene, talk},
};

fn hearings(campaign: &Campaign) -> Vec<Hearing> {
    campaign.table.iter().filter(|_| campaign.phase() == Phase::Running).flat_map(Table::hearings).collect()
}

impl OpenCampaign {
    pub(super) async fn end_talks(&self) -> Transacted {
        let (open, cancelled) = (hearings(&self.campaign), self.campaign.phase() == Phase::Cancelled);
        let any_closed = hearings(&self.before).iter().any(|hearing| !open.contains(hearing));
        let Some(scene) = Scene::of(&self.campaign).filter(|_| any_closed && !cancelled) else { return Ok(()) };
        let mut talks = self.talks().await?;
        for hearing in talks.end_all_but(&open) {
            self.tx.save(Key::Talks(self.campaign.id), &talks);
            for player in hearing.players {
                let Player::Person(user) = player else { continue };
                let own = talks.own(user).find(|(_, talk)| talk.hearing == hearing);
                own.and_then(|(number, it)| talk::consent(scene, user, number, it))
                    .into_iter()
                    .for_each(|card| self.tell(user, card));
            }
        }
        Ok(())
    }

    /// It comes above the question for a post and asks nothing, so whatever is typed next is still the post.
    pub(super) fn tell_of_meetings(&self) {
        let Some(scene) = Scene::of(&self.campaign).filter(|_| self.before.step() < Some(Step::PostsAfter)) else {
            return;
        };
        for (seat, with) in scene.table.open_meetings().flat_map(|[one, other]| [(one, other), (other, one)]) {
            scene.table[seat].user().into_iter().for_each(|user| self.tell(user, talk::meeting(scene, seat, with)));
        }
    }

    /// Whatever is typed next by one whose fate is being decided is for the one who decides it.
    pub(super) async fn summon_the_accused(&self, scene: Scene<'_>) -> Transacted {
        // A refusal that is lifted summons nobody, or lifting it again and again would be a way to pester.
        let earlier: Vec<Hearing> = self.before.table.iter().flat_map(Table::cases).collect();
        for hearing in scene.table.hearings().filter(|hearing| hearing.matter != Matter::Meeting) {
            let ([judge, accused], Player::Person(user)) = (hearing.seats, hearing.players[1]) else { continue };
            let offer = scene.table.decisions_of(accused).find(|open| matches!(open.question, Question::Offer { .. }));
            let opens = match offer {
                Some(offer) => self.before.prompt(user, offer.id).is_none(),
                None => !earlier.contains(&hearing),
            };
            if !opens {
                continue;
            }
            // An offer's own prompt has the button, and so has the card that withdraws a call.
            if offer.is_none() && scene.game.call_to_withdraw(accused).is_none() {
                self.tell(user, talk::summons(scene, hearing));
            }
            records::revise_person(&self.tx, user, |person| person.ask(self.campaign.id, Screen::Talk(judge))).await?;
        }
        Ok(())
    }
}
