//! Sending and sealing letters, deciding on a last one, and refusing a sender.

use crate::{
    campaign::{Course, Letter, Mail, Manuscripts, PostKind, Prose, Rebuff, User},
    play::{Acted, Session},
    rules::{Seat, Seats},
    view::{mail, narration::computers::Author},
};

impl Session {
    /// The seat of someone who may use the field post.
    pub(crate) fn correspondent(&self) -> Result<Seat, Rebuff> {
        let seat = self.seat()?;
        self.campaign.require_mail().map(|()| seat)
    }

    pub(crate) async fn own_drafts(&self) -> Acted<Manuscripts> {
        Ok(self.papers(self.correspondent()?).await?.texts.seen_by(self.user()))
    }

    pub(crate) async fn sealed_letter(&self) -> Acted<Option<Letter>> {
        let (mail, author) = (self.mail().await?, Some(self.user()));
        Ok(mail.last_letter(self.seat()?).filter(|it| it.course == Course::Sealed && it.author == author).cloned())
    }

    pub(super) fn require_welcome(&self, listener: Seat) -> Result<(), Rebuff> {
        Rebuff::Unwelcome.unless(!self.scene()?.table.refuses(listener, self.seat()?))
    }

    /// The writer and an addressee who takes their letters.
    fn ends(&self, kind: PostKind) -> Result<[Seat; 2], Rebuff> {
        let (from, seats) = (self.correspondent()?, self.scene()?.game.seats());
        let to = kind.addressee().filter(|&to| seats.contains(to)).ok_or(Rebuff::Stale)?;
        self.require_welcome(to).map(|()| [from, to])
    }

    /// Asked before the editor opens, so that nobody writes in vain.
    pub(crate) async fn require_letter(&self, kind: PostKind) -> Acted {
        let [from, to] = self.ends(kind)?;
        if kind == PostKind::Letter(to) || !self.scene()?.table.may_seal(from) {
            self.mail().await?.require_room(from)?;
        }
        Ok(())
    }

    fn compose(&self, all: &mut Mail, [from, to]: [Seat; 2], author: Option<User>, prose: Prose) -> Acted<Letter> {
        let scene = self.scene()?;
        Ok(Letter {
            number: all.next_number(),
            from,
            to,
            author,
            prose,
            traceless: false,
            part: scene.game.step().part(),
            kin: mail::kin(scene, Seats::NONE.with(from).with(to)),
            course: Course::Sent,
            finder: None,
            messages: 0,
        })
    }

    async fn take_draft(&self, from: Seat, kind: PostKind) -> Acted<Prose> {
        let user = self.user();
        let prose = self.revise_papers(from, |papers| papers.texts.take(kind, user)).await?;
        Rebuff::Stale.unless(!prose.is_empty())?;
        Ok(prose)
    }

    /// Gives the addressee.
    pub(crate) async fn send_letter(&mut self, kind: PostKind, traceless: bool) -> Acted<Seat> {
        let ([from, to], mut all) = (self.ends(kind)?, self.mail().await?);
        all.require_room(from)?;
        let prose = self.take_draft(from, kind).await?;
        let letter = Letter { traceless, ..self.compose(&mut all, [from, to], Some(self.user()), prose)? };
        self.open.dispatch(&mut all, letter).await?;
        if let Some(text) = self.computers_answer(to, from)? {
            let answer = Letter { traceless, ..self.compose(&mut all, [to, from], None, text.into())? };
            self.open.dispatch(&mut all, answer).await?;
        }
        Ok(to)
    }

    /// A computer whose fate is still a secret from the writer answers as if the sheets stood.
    fn computers_answer(&mut self, seat: Seat, writer: Seat) -> Acted<Option<String>> {
        let scene = self.scene()?;
        let gone = scene.game.sheet(scene.game.viewer(writer), seat).exit.is_some();
        if gone || !scene.table.computers().contains(seat) || scene.table.refuses(writer, seat) {
            return Ok(None);
        }
        let mut author = Author::new(scene);
        let (answer, spoken) = (author.answer_letter(seat, writer), author.spoken());
        self.open.campaign.table.iter_mut().for_each(|table| table.spoken.clone_from(&spoken));
        Ok(answer)
    }

    /// In place of the one sealed before, if any.
    pub(crate) async fn seal_letter(&mut self, to: Seat, traceless: bool) -> Acted {
        let kind = PostKind::LastLetter(to);
        let ([from, to], mut all) = (self.ends(kind)?, self.mail().await?);
        Rebuff::Stale.unless(self.scene()?.table.may_seal(from))?;
        let prose = self.take_draft(from, kind).await?;
        let letter = self.compose(&mut all, [from, to], Some(self.user()), prose)?;
        all.unseal(from);
        self.open.dispatch(&mut all, Letter { course: Course::Sealed, traceless, ..letter }).await?;
        Ok(())
    }

    /// The choice of a last letter's finder, or of its writer. Gives what has become of it.
    pub(crate) async fn decide_letter(&mut self, number: u32, send: bool) -> Acted<Course> {
        let (seat, mut all) = (self.correspondent()?, self.mail().await?);
        let letter = all.get(number).cloned().ok_or(Rebuff::Stale)?;
        let (own, found) = (letter.author == Some(self.user()), letter.finder == Some(seat));
        let course = match (letter.course, send) {
            (Course::Found, true) if found => Course::Delivered,
            (Course::Found, false) if found => Course::Withheld,
            (Course::Returned, true) if own => self.require_welcome(letter.to).map(|()| Course::SentOnReturn)?,
            (Course::Returned, false) if own => Course::Burnt,
            (Course::Sealed, false) if own && self.scene()?.table.may_seal(seat) => {
                all.unseal(seat);
                self.save_mail(&all);
                return Ok(Course::Burnt);
            }
            _ => return Err(Rebuff::Stale.into()),
        };
        self.open.dispatch(&mut all, Letter { course, ..letter }).await?;
        Ok(course)
    }

    pub(crate) fn refuse_sender(&mut self, sender: Seat, refused: bool) -> Result<(), Rebuff> {
        let seat = self.correspondent()?;
        self.open.campaign.refuse_sender(seat, sender, refused)
    }
}
