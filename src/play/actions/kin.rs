//! Naming the one who is left behind, their one question, and erasing them.

use crate::{
    campaign::{
        Gender, Kin, KinQuestion, Prose, Rebuff, Standing, User,
        text::{Field, fold},
    },
    play::{Acted, Session, Transacted, open::OpenCampaign},
    rules::{Seat, Step, Viewer},
    store::Key,
    view::{
        kin::{self, NEIGHBOURS, RELATIONS, typed::Relative},
        naming::Namer,
        narration::{self, Hand, computers::Author},
        notice, plain,
    },
};

impl OpenCampaign {
    pub(crate) async fn hands(&self, seat: Seat) -> Transacted<Vec<(Seat, Hand)>> {
        let Ok(scene) = self.scene() else { return Ok(Vec::new()) };
        Ok(narration::hands(scene, &self.history().await?, seat))
    }

    fn set_kin(&mut self, seat: Seat, kin: Option<Kin>) {
        if let Some(table) = &mut self.campaign.table {
            table[seat].kin = kin.map(Box::new);
        }
    }

    /// With a name other than the one that they bear.
    async fn ready_kin(&self, seat: Seat, number: u8, author: User) -> Acted<Kin> {
        let &(gender, family) = RELATIONS.get(usize::from(number)).ok_or(Rebuff::Stale)?;
        let (scene, lore) = (self.scene()?, self.lore().await?);
        let old = scene.table[seat].kin.as_ref().map_or("", |kin| &kin.name);
        let name = Namer::new(&self.campaign, &lore).relative(scene.table, seat, gender, family, old);
        Ok(Kin::draft(name, gender, plain!(scene.words, "kin-relation", number = number), Some(number), author))
    }

    /// For `/forget`. Those whom the person has had a part in go, and their questions with them.
    pub(super) async fn erase_kin(&mut self, user: User) -> Transacted {
        let Ok(scene) = self.scene() else { return Ok(()) };
        let own = |seat| scene.table[seat].kin.as_ref().is_some_and(|kin| kin.authors.contains(&user));
        let own: Vec<_> = scene.game.seats().filter(own).iter().map(|it| (it, scene.table[it].inquiry())).collect();
        for (seat, inquiry) in own {
            if let Some(inquiry) = inquiry {
                self.revise_papers(inquiry.to, |papers| papers.questions.retain(|it| it.from != seat)).await?;
            }
            self.tx.delete(Key::KinPortrait(self.campaign.id, seat.number()));
            self.set_kin(seat, None);
        }
        Ok(())
    }
}

impl Session {
    pub(crate) fn kin(&self) -> Result<&Kin, Rebuff> {
        self.scene()?.table[self.seat()?].kin.as_deref().ok_or(Rebuff::Stale)
    }

    pub(crate) fn revise_kin(&mut self, change: impl FnOnce(&mut Kin)) -> Result<(), Rebuff> {
        let (seat, mut kin) = (self.seat()?, self.kin()?.clone());
        change(&mut kin);
        kin.sign(self.user());
        self.open.set_kin(seat, Some(kin));
        Ok(())
    }

    pub(crate) async fn suggest_kin(&mut self, relation: u8) -> Acted {
        let seat = self.seat()?;
        let kin = self.ready_kin(seat, relation, self.user()).await?;
        self.open.set_kin(seat, Some(kin));
        Ok(())
    }

    /// A name alone will do where `renames`.
    pub(crate) fn describe_kin(&mut self, typed: &str, renames: bool) -> Result<(), Rebuff> {
        let (scene, seat, user) = (self.scene()?, self.seat()?, self.user());
        let kin = match kin::typed::relative(scene.words, typed)? {
            Some(Relative { relation, name, gender }) => Kin::draft(name, gender, relation, None, user),
            None if renames => Kin { name: Field::Name.accept(typed)?, cases: None, ..self.kin()?.clone() },
            None => return Err(Rebuff::RelationWanted),
        };
        Rebuff::NameTaken.unless(scene.game.seats().iter().all(|it| fold(scene.name(it)) != fold(&kin.name)))?;
        self.open.set_kin(seat, Some(kin));
        self.revise_kin(|_| ())
    }

    pub(crate) fn name_kin(&mut self) -> Result<(), Rebuff> {
        self.revise_kin(|kin| kin.standing = Standing::Named)
    }

    pub(super) fn keep_kin_portrait(&mut self, portrait: Vec<u8>) -> Result<(), Rebuff> {
        Rebuff::Stale.unless(self.kin()?.standing != Standing::Draft)?;
        self.tx.save_bytes(Key::KinPortrait(self.campaign.id, self.seat()?.number()), portrait);
        self.revise_kin(|kin| kin.portrait = true)
    }

    /// The host's. A neighbour with a ready name and no face takes their place.
    pub(super) async fn hide_kin(&mut self, seat: Seat) -> Acted {
        let old = self.scene()?.table[seat].known_kin().cloned().ok_or(Rebuff::Stale)?;
        let new = self.ready_kin(seat, NEIGHBOURS + u8::from(old.gender == Gender::Male), self.user()).await?;
        self.tx.delete(Key::KinPortrait(self.campaign.id, seat.number()));
        self.open
            .set_kin(seat, Some(Kin { standing: old.standing, authors: old.authors, inquiry: old.inquiry, ..new }));
        Ok(())
    }

    /// The host's. The words go, and it stays that there was a question.
    pub(super) async fn hide_question(&self, from: Seat) -> Acted {
        let (to, stub) =
            (self.scene()?.table[from].inquiry().ok_or(Rebuff::Stale)?.to, plain!(self.words(), "kin-hidden"));
        let revision = self.revise_papers(to, |papers| {
            papers.questions.iter_mut().filter(|it| it.from == from).for_each(|it| it.text.clone_from(&stub));
        });
        Ok(revision.await?)
    }

    /// The same for its answer.
    pub(super) async fn hide_answer(&self, seat: Seat, from: Seat) -> Acted {
        let stub = Prose::from(plain!(self.words(), "kin-hidden"));
        let revision = self.revise_papers(seat, |papers| {
            let answers = papers.questions.iter_mut().filter(|it| it.from == from).flat_map(|it| &mut it.answer);
            answers.for_each(|(text, _)| text.clone_from(&stub));
        });
        Ok(revision.await?)
    }

    pub(crate) async fn hand_of(&self, other: Seat) -> Acted<Hand> {
        Ok(self.hands(self.seat()?).await?.into_iter().find(|it| it.0 == other).ok_or(Rebuff::Stale)?.1)
    }

    pub(crate) async fn put_question(&mut self, to: Seat, text: String) -> Acted {
        let (seat, hand, scene) = (self.seat()?, self.hand_of(to).await?, self.scene()?);
        let (mut inquiry, mut answer, mut spoken) = (scene.table.new_inquiry(seat, to), None, None);
        let mut resend = false;
        match scene.table[to].user() {
            Some(_) if inquiry.withheld => {}
            Some(user) if inquiry.by_letter => {
                kin::letter(scene, seat, to, &text).into_iter().for_each(|card| self.tell(user, card))
            }
            Some(_) => resend = scene.game.step() == Step::posts(inquiry.part),
            None => {
                // One who is secretly out answers as if the sheets stood.
                let stands = scene.game.sheet(Viewer::Public, to).exit.is_none();
                if stands && scene.table.computers().contains(to) && !self.campaign.silent_computers {
                    let mut author = Author::new(scene);
                    answer = Some((Prose::from(author.answer_kin(to, hand)), None));
                    spoken = Some(author.spoken());
                }
                (inquiry.answered, inquiry.ripe, inquiry.by_letter) = (answer.is_some(), true, true);
            }
        }
        inquiry.ripe |= scene.game.step() == Step::Over;
        self.revise_papers(to, |papers| papers.questions.push(KinQuestion { from: seat, text, answer })).await?;
        if resend {
            self.open.campaign.news.resend.insert(to);
        }
        if let Some((table, spoken)) = self.open.campaign.table.as_mut().zip(spoken) {
            table.spoken = spoken;
        }
        Ok(self.revise_kin(|kin| kin.inquiry = Some(inquiry))?)
    }

    pub(crate) async fn answer_question(&mut self, from: Seat, typed: &Prose) -> Acted {
        let (seat, user, text) = (self.seat()?, self.user(), Field::Speech.accept_prose(typed)?);
        if self.scene()?.table.refuses(from, seat) {
            return Ok(());
        }
        let revision = self.revise_papers(seat, |papers| {
            let asked = papers.questions.iter_mut().filter(|it| it.from == from);
            asked.for_each(|it| it.answer = Some((text.clone(), Some(user))));
        });
        revision.await?;
        if let Some(inquiry) = self.open.campaign.table.as_mut().and_then(|table| table.inquiry_mut(from)) {
            (inquiry.answered, inquiry.ripe) = (true, true);
        }
        let scene = self.scene()?;
        if let Some((asker, card)) = scene.table[from].user().zip(kin::answered(scene, from, Some(&text))) {
            self.tell(asker, card);
        }
        Ok(())
    }

    pub(crate) fn forgive(&mut self, forgiven: bool) -> Result<(), Rebuff> {
        self.revise_kin(|kin| kin.inquiry.iter_mut().for_each(|it| it.forgiven = Some(forgiven)))?;
        let (scene, seat, to) = (self.scene()?, self.seat()?, self.kin()?.inquiry.ok_or(Rebuff::Stale)?.to);
        let listener = scene.table.inquiry(seat, to).and(scene.table[to].user());
        if let Some((user, text)) = listener.zip(kin::forgiveness(scene, seat)) {
            self.tell(user, notice::titled(&self.campaign, text));
        }
        Ok(())
    }
}
