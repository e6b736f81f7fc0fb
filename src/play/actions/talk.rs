//! Table talk: to one's own side, and between the two of a hearing.

use crate::{
    campaign::{GroupKind, Hearing, Matter, Phase, Prose, Rebuff, Screen, Talk, Talks, User, text::Field},
    play::{Acted, Session, Transacted, open::OpenCampaign, records},
    rules::{Fact, Seat, Step},
    store::Key,
    view::{Fold, Html, narration::computers::Author, say, talk},
};

impl OpenCampaign {
    pub(in crate::play) async fn talks(&self) -> Transacted<Talks> {
        Ok(self.tx.load(Key::Talks(self.campaign.id)).await?.unwrap_or_default())
    }

    /// How many events come before a talk that begins now. A meeting is over by the time that its two can write.
    async fn place_of(&self, hearing: Hearing) -> Transacted<usize> {
        let history = self.history().await?;
        let posts = history.iter().position(|event| event.fact == Fact::Opened { step: Step::PostsAfter });
        Ok(posts.filter(|_| hearing.matter == Matter::Meeting).unwrap_or(history.len()))
    }
}

impl Session {
    pub(crate) fn say(&self, typed: &Prose) -> Acted {
        let (campaign, user) = (&self.campaign, self.user());
        let side = campaign.side(user).ok_or(Rebuff::NoSide)?;
        Rebuff::SayWhat.unless(!typed.is_empty())?;
        let text = Field::Speech.accept_prose(typed)?;
        // Until Creation closes, nobody knows the character's name.
        let introduced = self.scene().ok().filter(|scene| scene.game.step() > Step::Creation);
        let name = introduced.zip(self.seat().ok()).map_or(self.sender.name.as_str(), |(scene, seat)| {
            scene.table[seat].known_kin().map_or(scene.name(seat), |kin| &kin.name)
        });
        let (kind, mut speech) = (GroupKind::Team(side), Html::prose(Html::default(), &text, Fold::Never));
        speech[0] = say!(self.words(), "speech", name = name, text = speech[0]);
        let listeners: Vec<_> =
            self.outside(kind).filter(|&other| other != user && campaign.side(other) == Some(side)).collect();
        Rebuff::NobodyListens.unless(!listeners.is_empty() || campaign.confides(kind))?;
        let group = campaign.rooms.get(kind).filter(|_| campaign.confides(kind)).map(|room| room.chat);
        group
            .into_iter()
            .chain(listeners.into_iter().map(User::chat))
            .for_each(|chat| speech.iter().for_each(|block| self.pass_on(chat, block.clone())));
        Ok(())
    }

    pub(crate) async fn talk(&mut self, with: Seat, typed: &Prose) -> Acted {
        let (seat, scene, text) = (self.seat()?, self.scene()?, Field::Speech.accept_prose(typed)?);
        let (hearing, mut talks) =
            (scene.table.hearing_between(seat, with).ok_or(Rebuff::TalkOver)?, self.talks().await?);
        let first = !talks.has(hearing);
        let place = if first { self.place_of(hearing).await? } else { 0 };
        let own = talks.of(hearing, place);
        own.add(seat, text.clone())?;
        let asks = first && own.is_asked_ahead();
        if let Some(listener) = scene.table[with].user() {
            talk::word(scene, seat, with, &text, first)
                .into_iter()
                .for_each(|card| self.pass_on(listener.chat(), card));
            records::revise_person(&self.tx, listener, |person| person.ask(self.campaign.id, Screen::Talk(seat)))
                .await?;
            self.sender.send(talk::sent(scene, seat, with));
        } else {
            self.hear_computer(seat, with, own).await?;
        }
        if asks {
            self.ask_consent(&talks, hearing);
        }
        self.tx.save(Key::Talks(self.campaign.id), &talks);
        Ok(())
    }

    async fn hear_computer(&mut self, listener: Seat, speaker: Seat, own: &mut Talk) -> Acted {
        let (mut papers, scene) = (self.papers(speaker).await?, self.scene()?);
        let mut author = Author::new(scene);
        let plea = author.converse(speaker, own, &mut papers.computer);
        if let Some(text) = plea.text() {
            own.add(speaker, text.into())?;
        }
        self.sender.send(talk::plea(scene, speaker, listener, &plea));
        self.tx.save(Key::Papers(self.campaign.id, speaker.number()), &papers);
        let spoken = author.spoken();
        self.open.campaign.table.iter_mut().for_each(|table| table.spoken.clone_from(&spoken));
        Ok(())
    }

    /// Says whether one of the person's talks may enter the book.
    pub(crate) async fn consent(&self, number: u16, agrees: bool) -> Acted {
        let mut talks = self.talks().await?;
        let own = talks.consent(self.user(), number, agrees)?;
        if self.campaign.phase() == Phase::Finished && talks.reissue(own.hearing) {
            self.reissue_book(own.hearing);
        }
        self.tx.save(Key::Talks(self.campaign.id), &talks);
        self.sender.show(talk::consent(self.scene()?, self.user(), number, &own).ok_or(Rebuff::Stale)?);
        Ok(())
    }
}
