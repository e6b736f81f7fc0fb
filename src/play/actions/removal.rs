//! Taking back what is public: an author withdraws a text of their own, and the host hides anything.

use crate::{
    campaign::{GroupKind, Phase, Prose, Rebuff, Removal, Screen, Stage, User},
    play::{Acted, Session, State},
    rules::{Seat, Step, Viewer},
    store::Key,
    view::{
        plain, removal,
        tap::{Item, Remover},
    },
};

impl Session {
    /// The person whose texts alone may be removed, if the right is not the host's.
    fn only_by(&self, by: Remover, seat: Seat) -> Result<Option<User>, Rebuff> {
        match by {
            Remover::Host => self.require_host().map(|()| None),
            Remover::Author => Rebuff::NotYours.unless(self.seat()? == seat).map(|()| Some(self.user())),
        }
    }

    /// The newest texts first. Only what everyone may read, since the host may be a player too.
    pub(crate) async fn removable(&self, by: Remover, seat: Seat) -> Acted<Vec<(Item, Prose)>> {
        let (author, scene, papers) = (self.only_by(by, seat)?, self.scene()?, self.papers(seat).await?);
        let mut items = Vec::new();
        for text in papers.texts.all_published(author).into_iter().rev() {
            let pictures = text.prose.pictures.clone().into_iter().filter(|_| by == Remover::Host);
            items.push((Item::Text(text.kind, text.edition), text.prose));
            items.extend(pictures.map(|picture| (Item::Picture(picture.number), picture.caption)));
        }
        if by == Remover::Host && scene.game.step() > Step::Creation {
            let (mut history, remarks) = (self.history().await?, self.remarks().await?);
            history.retain(|event| scene.game.may_see(Viewer::Public, event));
            let said = remarks.placed(&history).into_iter().rev().filter(|(_, remark)| remark.speaker == seat);
            items.extend(said.map(|(_, remark)| (Item::Remark(remark.digest()), remark.text.clone())));
            let signatures = papers.signatures().collect::<Vec<_>>().join(", ").into();
            let sheet = [(Item::Story, papers.story), (Item::Temper, papers.temper), (Item::Signature, signatures)];
            items.extend(sheet.into_iter().filter(|(_, text)| !text.is_empty()));
            items.extend((scene.table[seat].portraits > 0).then(|| (Item::Portrait, Prose::default())));
            items.extend(scene.table[seat].known_kin().map(|kin| (Item::Kin, kin.name.as_str().into())));
        }
        if by == Remover::Host && self.campaign.phase() == Phase::Finished {
            items.extend(self.disclosed(seat).await?);
        }
        Ok(items)
    }

    /// What was between two people until the book of the finished game showed it.
    async fn disclosed(&self, seat: Seat) -> Acted<Vec<(Item, Prose)>> {
        let (table, mut items) = (self.scene()?.table, Vec::new());
        for (number, talk) in self.talks().await?.agreed().filter(|(_, talk)| talk.said_by(seat) > 0) {
            let mut said = Prose::default();
            talk.words.iter().filter(|(speaker, _)| *speaker == seat).for_each(|(_, text)| said.append("\n", text));
            items.push((Item::Talk(number), said));
        }
        if let Some(inquiry) = table[seat].inquiry().filter(|it| !it.withheld) {
            let own = self.papers(inquiry.to).await?.questions.into_iter().filter(|it| it.from == seat);
            items.extend(own.map(|it| (Item::Question, it.text.into())));
        }
        let asked = self.papers(seat).await?.questions.into_iter();
        items.extend(asked.filter_map(|it| Some((Item::Answer(it.from), it.answer?.0))));
        let letters = self.mail().await?.for_book().into_iter().filter(|it| it.from == seat && !it.prose.is_empty());
        items.extend(letters.map(|letter| (Item::Letter(letter.number), letter.prose)));
        let stub = plain!(self.words(), "kin-hidden");
        items.retain(|(item, prose)| matches!(item, Item::Talk(_) | Item::Letter(_)) || prose.text() != stub);
        Ok(items)
    }

    pub(crate) async fn removable_text(&self, by: Remover, seat: Seat, item: Item) -> Acted<Prose> {
        let found = self.removable(by, seat).await?.into_iter().find(|(listed, _)| *listed == item);
        Ok(found.ok_or(Rebuff::Stale)?.1)
    }

    pub(crate) async fn remove(&mut self, by: Remover, seat: Seat, item: Item) -> Acted {
        self.removable_text(by, seat, item).await?;
        let author = self.only_by(by, seat)?;
        match item {
            Item::Text(kind, edition) => {
                self.revise_papers(seat, |papers| papers.texts.unpublish(kind, edition, author)).await?;
                let why = if by == Remover::Host { Removal::Hidden } else { Removal::Withdrawn };
                self.recall(why, |it| Some(it.number) == edition).await?;
            }
            Item::Story => self.revise_papers(seat, |papers| papers.erase(Stage::Story)).await?,
            Item::Temper => self.revise_papers(seat, |papers| papers.erase(Stage::Temper)).await?,
            Item::Signature => self.revise_papers(seat, |papers| papers.erase_signatures()).await?,
            Item::Kin => self.hide_kin(seat).await?,
            Item::Portrait => {
                self.revise_papers(seat, |papers| papers.erase(Stage::Photo)).await?;
                self.open.campaign.table.iter_mut().for_each(|table| table[seat].portraits = 0);
                self.tx.delete(Key::Portrait(self.campaign.id, seat.number()));
            }
            Item::Picture(number) => _ = self.revise_papers(seat, |papers| papers.texts.lose_picture(number)).await?,
            Item::Remark(digest) => self.revise_remarks(|remarks| remarks.erase(digest)).await?,
            Item::Talk(number) => {
                let mut talks = self.talks().await?;
                talks.hide(number);
                self.tx.save(Key::Talks(self.campaign.id), &talks);
            }
            Item::Question => self.hide_question(seat).await?,
            Item::Answer(from) => self.hide_answer(seat, from).await?,
            Item::Letter(number) => {
                let mut all = self.mail().await?;
                all.hide(number);
                self.save_mail(&all);
            }
        }
        if by == Remover::Host {
            return self.announce_hiding(seat, item);
        }
        // The editor says how much is published.
        if let State::Writing(_) = self.screens.state(&self.campaign, self.user(), Screen::Aside) {
            self.open.campaign.news.repeated.push(Screen::Aside);
        }
        Ok(())
    }

    /// The character's player is told in private, wherever else they read.
    fn announce_hiding(&self, seat: Seat, item: Item) -> Acted {
        let scene = self.scene()?;
        let (notice, player) = (removal::notice(scene, seat, item), scene.table[seat].user());
        self.announce(GroupKind::Common, notice.clone());
        let readers = self.outside(GroupKind::Common).filter(|&user| Some(user) != player);
        readers.chain(player).for_each(|user| self.tell(user, notice.clone()));
        Ok(())
    }
}
