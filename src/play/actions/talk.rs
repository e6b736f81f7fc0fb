//! Table talk: to one's own side, and between a judge and the accused.

use crate::{
    campaign::{GroupKind, Prose, Rebuff, Screen, User, text::Field},
    play::{Acted, Session, records},
    rules::{Seat, Step},
    store::Key,
    view::{Fold, Html, narration::computers::Author, say, talk},
};

impl Session {
    pub(crate) fn say(&self, typed: &Prose) -> Acted {
        let (campaign, user) = (&self.campaign, self.user());
        let side = campaign.side(user).ok_or(Rebuff::NoSide)?;
        Rebuff::SayWhat.unless(!typed.is_empty())?;
        let text = Field::Speech.accept_prose(typed)?;
        // Until Creation closes, nobody knows the character's name.
        let introduced = self.scene().ok().filter(|scene| scene.game.step() > Step::Creation);
        let name = introduced.zip(self.seat().ok()).map_or(self.sender.name.as_str(), |(scene, seat)| scene.name(seat));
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
        Rebuff::TalkOver.unless(scene.table.interlocutors(seat).contains(with))?;
        let Some(listener) = scene.table[with].user() else { return self.hear_computer(seat, with).await };
        talk::word(scene, seat, with, &text).into_iter().for_each(|card| self.pass_on(listener.chat(), card));
        records::revise_person(&self.tx, listener, |person| person.ask(self.campaign.id, Screen::Talk(seat))).await?;
        self.sender.send(talk::sent(scene, seat, with));
        Ok(())
    }

    async fn hear_computer(&mut self, judge: Seat, accused: Seat) -> Acted {
        let (mut papers, scene) = (self.papers(accused).await?, self.scene()?);
        let mut author = Author::new(scene);
        self.sender.send(talk::plea(scene, accused, judge, &author.plead(accused, &mut papers.computer)));
        self.tx.save(Key::Papers(self.campaign.id, accused.number()), &papers);
        let spoken = author.spoken();
        self.open.campaign.table.iter_mut().for_each(|table| table.spoken.clone_from(&spoken));
        Ok(())
    }
}
