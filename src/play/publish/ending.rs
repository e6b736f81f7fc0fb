//! The closing messages: the epilogues, the narrator's or the players' own, and the files to keep.

use crate::{
    campaign::{GroupKind, Member, Phase, PostKind, Prose},
    card::Card,
    engine::{Attachment, Content, Urgency},
    play::{Transacted, open::OpenCampaign, records},
    rules::Event,
    view::{
        Html, Keypad, Scene, ending, memorial, plain, say,
        tap::{RemarkTap, Tap},
    },
};

impl OpenCampaign {
    /// Those that were written before the end have waited for it.
    pub(super) async fn publish_epilogues(&mut self) -> Transacted {
        let ends = (self.before.phase(), self.campaign.phase()) == (Phase::Running, Phase::Finished);
        let Some(seats) = self.campaign.table.as_ref().filter(|_| ends).map(|table| table.game.seats()) else {
            return Ok(());
        };
        let papers = records::all_papers(&self.tx, &self.campaign).await?;
        for seat in seats.iter().filter(|seat| papers[seat.index()].texts.holds(PostKind::Epilogue)) {
            let text = self.revise_papers(seat, |papers| papers.texts.publish_held(PostKind::Epilogue)).await?;
            self.campaign.news.posts.push((seat, PostKind::Epilogue, text));
        }
        Ok(())
    }

    pub(super) async fn send_ending(&self, scene: Scene<'_>, history: &[Event]) -> Transacted {
        if let Some(room) = self.campaign.rooms.get(GroupKind::Common) {
            // A player's own follows in a message of its own, which can be corrected or withdrawn.
            let follows = |seat| self.campaign.news.posts.iter().any(|it| (it.0, it.1) == (seat, PostKind::Epilogue));
            let texts = ending::epilogue(scene, history, scene.game.seats(), |seat| follows(seat).then(Prose::default));
            Html::pack(texts.into_iter().chain([memorial::closing_note(scene, None)]))
                .into_iter()
                .for_each(|text| self.announce(GroupKind::Common, text));
            closing_files(scene)
                .into_iter()
                .for_each(|file| self.tx.post(self.outgoing(room.chat, Urgency::Post, file)));
        }
        for member in self.campaign.readers() {
            self.send_own_ending(scene, history, member).await?;
        }
        self.tell_leavers(scene).await
    }

    /// Those who have left get no epilogue, but what they wrote of their character goes on the wall.
    async fn tell_leavers(&self, scene: Scene<'_>) -> Transacted {
        for member in self.campaign.members.iter().filter(|member| !self.campaign.follows(member)) {
            let Some((seat, club)) = self.campaign.held_seat(member.user).zip(self.campaign.club) else { continue };
            if self.papers(seat).await?.bears_hand_of(member.user) {
                self.tell(member.user, memorial::for_leaver(scene, club));
            }
        }
        Ok(())
    }

    pub(super) async fn send_own_ending(&self, scene: Scene<'_>, history: &[Event], member: &Member) -> Transacted {
        if !member.plays() && self.campaign.hears(member, GroupKind::Common) {
            return Ok(());
        }
        let own = match member.seat() {
            Some(seat) => {
                Some(self.papers(seat).await?.texts.published(PostKind::Epilogue)).filter(|it| !it.is_empty())
            }
            None => None,
        };
        let texts = ending::epilogue(scene, history, member.former.iter().chain(member.seat()).collect(), |seat| {
            own.clone().filter(|_| member.seat() == Some(seat))
        });
        let texts = Html::pack(texts.into_iter().chain([memorial::closing_note(scene, Some(member))]));
        let mut cards: Vec<Card> = texts.into_iter().map(Card::from).collect();
        if let Some(last) = cards.last_mut().filter(|_| member.plays()) {
            let (label, tap) = (plain!(scene.words, "own-epilogue"), Tap::Remark(None, None, RemarkTap::Epilogue));
            let withhold = scene.campaign.club.map(|club| memorial::withhold_key(scene.words, club, scene.campaign.id));
            last.keyboard = Keypad::of(scene.campaign).key(label, tap).grid(1, withhold).rows();
        }
        cards.into_iter().for_each(|card| self.tell(member.user, card));
        let dossier = member.seat().map(|seat| file(Attachment::Dossier { seat: seat.number() }, Html::default()));
        dossier.into_iter().chain(closing_files(scene)).for_each(|file| self.write(member.user, Urgency::Post, file));
        Ok(())
    }
}

fn file(attachment: Attachment, caption: Html) -> Content {
    Content::File { attachment, caption: caption.into() }
}

fn closing_files(scene: Scene) -> [Content; 2] {
    [
        file(Attachment::Chronicle, say!(scene.words, "caption-chronicle")),
        file(Attachment::Record, say!(scene.words, "caption-record")),
    ]
}
