//! Making a character. Each answer is kept at once, so a missed deadline loses nothing.

use crate::{
    campaign::{Cases, Gender, Prose, Rebuff, Screen, Stage, text::Field},
    chronicle::portrait::Spoiled,
    engine::{Attachment, Content, Errand, Outgoing, Transaction, Urgency},
    play::{Acted, BotIdentity, Session, State, Transacted, open::OpenCampaign, screens::Screens},
    store::Key,
    view::{
        naming::{self, Namer},
        say,
    },
};

impl Session {
    /// A ready-made name changes with the gender, or on request.
    pub(crate) async fn suggest_name(&mut self, gender: Option<Gender>) -> Acted {
        let seat = self.decision()?.seat;
        let (lore, typed) = (self.lore().await?, self.papers(seat).await?.is_signed(Stage::Name));
        let scene = self.scene()?;
        let role = &scene.table[seat];
        let stays = gender.is_some_and(|new| new == role.gender || typed);
        let gender = gender.unwrap_or(role.gender);
        let name = if stays {
            role.name.clone()
        } else {
            Namer::new(scene.campaign, &lore).another(scene.table, seat, gender)
        };
        self.open.campaign.name(seat, &name, gender)?;
        if typed && !stays {
            self.revise_papers(seat, |papers| papers.unsign(Stage::Name)).await?;
        }
        Ok(())
    }

    /// None leaves the name to the rules of grammar.
    pub(crate) fn set_cases(&mut self, cases: Option<Cases>) -> Result<(), Rebuff> {
        let seat = self.seat()?;
        self.open.campaign.set_cases(seat, cases)
    }

    /// The name, the story or the temper.
    pub(crate) async fn describe(&mut self, stage: Stage, prose: &Prose) -> Acted {
        let (seat, user, typed) = (self.seat()?, self.user(), prose.text());
        if stage == Stage::Name {
            let gender = self.scene()?.gender(seat);
            let lore = self.lore().await?;
            naming::make_way(&mut self.open.campaign, &lore, seat, &Field::Name.accept(typed)?);
            self.open.campaign.name(seat, typed, gender)?;
        }
        let revision = self.revise_papers(seat, |papers| {
            match stage {
                Stage::Story => papers.story = Field::Story.accept_prose(prose)?,
                Stage::Temper => papers.temper = Field::Temper.accept_prose(prose)?,
                _ => {}
            }
            papers.sign(stage, user);
            Ok::<_, Rebuff>(())
        });
        Ok(revision.await??)
    }

    /// The picture is fetched after the commit.
    pub(crate) fn order_portrait(&self, file: String) -> Result<(), Rebuff> {
        self.reply(Content::Errand(Errand::Portrait { seat: self.seat()?.number(), file }));
        Ok(())
    }
}

pub(crate) async fn portrait_developed(
    tx: &Transaction,
    bot: &BotIdentity,
    job: &Outgoing,
    seat: u8,
    developed: Result<Vec<u8>, Spoiled>,
) -> Transacted {
    let Some((id, user)) = job.campaign.zip(job.chat.user()) else { return Ok(()) };
    let Some(mut open) = OpenCampaign::load(tx, bot, id).await? else { return Ok(()) };
    let Some(seat) = open.campaign.seat(user).filter(|own| own.number() == seat) else { return Ok(()) };
    open.actor = Some(user);
    let (words, mut screens) = (open.words(), Screens::load(tx, id, user).await?);
    let creation =
        screens.open(&open.campaign, user).into_iter().find(|(_, state)| matches!(state, State::Creation(_)));
    match (developed, &mut open.campaign.table) {
        (Ok(portrait), Some(table)) => {
            table[seat].portraits = table[seat].portraits.saturating_add(1);
            tx.save_bytes(Key::Portrait(id, seat.number()), portrait);
            open.revise_papers(seat, |papers| papers.sign(Stage::Photo, user)).await?;
            let (attachment, caption) =
                (Attachment::Dossier { seat: seat.number() }, say!(words, "portrait-ready").into());
            open.write(user, Urgency::Asked, Content::File { attachment, caption });
            open.campaign.news.below_file = creation.as_ref().map(|&(screen, _)| screen);
            if let Some((screen @ Screen::Prompt(_), State::Creation(Stage::Photo))) = creation {
                screens.set(screen, State::Creation(Stage::Photo.next()));
                screens.save(tx, &open.campaign, user);
            }
        }
        (Ok(_), None) => {}
        (Err(Spoiled::TooHeavy), _) => open.tell(user, say!(words, "portrait-too-heavy")),
        (Err(Spoiled::TooManyPixels), _) => open.tell(user, say!(words, "portrait-too-many-pixels")),
        (Err(Spoiled::NotAPicture), _) => open.tell(user, say!(words, "portrait-not-a-picture")),
        (Err(Spoiled::Abandoned), _) => open.tell(user, say!(words, "portrait-abandoned")),
        (Err(Spoiled::Unavailable), _) => open.tell(user, say!(words, "portrait-unavailable")),
    }
    if creation.is_some() {
        open.campaign.news.resend.insert(seat);
    }
    open.close().await
}
