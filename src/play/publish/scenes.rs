//! Tells two people that they can talk, and asks them whether the book may have it.

use crate::{
    campaign::{Campaign, Hearing, Matter, Phase, Player, Screen, Table, Talks, User},
    engine::{Attachment, Content, Urgency},
    play::{Transacted, open::OpenCampaign, records},
    rules::{Question, Step},
    store::Key,
    view::{Scene, say, talk},
};

fn hearings(campaign: &Campaign) -> Vec<Hearing> {
    campaign.table.iter().filter(|_| campaign.phase() == Phase::Running).flat_map(Table::hearings).collect()
}

fn people(hearing: Hearing) -> impl Iterator<Item = User> {
    hearing.players.into_iter().filter_map(|player| if let Player::Person(user) = player { Some(user) } else { None })
}

impl OpenCampaign {
    pub(super) async fn end_talks(&self) -> Transacted {
        let (open, cancelled) = (hearings(&self.campaign), self.campaign.phase() == Phase::Cancelled);
        let any_closed = hearings(&self.before).iter().any(|hearing| !open.contains(hearing));
        if !any_closed || cancelled {
            return Ok(());
        }
        let mut talks = self.talks().await?;
        for hearing in talks.end_all_but(&open) {
            self.tx.save(Key::Talks(self.campaign.id), &talks);
            self.ask_consent(&talks, hearing);
        }
        Ok(())
    }

    /// Asks those of the two who have yet to answer. The question never overtakes the words that it is about.
    pub(in crate::play) fn ask_consent(&self, talks: &Talks, hearing: Hearing) {
        let Some(scene) = Scene::of(&self.campaign) else { return };
        for user in people(hearing) {
            let Some((number, own)) = talks.own(user).find(|(_, talk)| talk.hearing == hearing) else { continue };
            let unanswered = own.seen_by(user).is_some_and(|(_, answer)| answer.is_none());
            if let Some(card) = talk::consent(scene, user, number, own).filter(|_| unanswered) {
                let urgency = if own.has_ended() { Urgency::News } else { Urgency::Post };
                self.write(user, urgency, Content::Send { card, slot: None });
            }
        }
    }

    /// For two who have agreed after the closing book went out without their talk.
    pub(in crate::play) fn reissue_book(&self, hearing: Hearing) {
        for user in people(hearing) {
            let caption = say!(self.words(), "caption-with-talk").into();
            self.write(user, Urgency::Post, Content::File { attachment: Attachment::Chronicle, caption });
        }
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
