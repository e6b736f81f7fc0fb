//! A photo becomes a character's portrait once its sender has seen the print and approved it.

use crate::{
    campaign::{CampaignId, Framing, Rebuff, Screen, Spoiled, Stage, User, text},
    chronicle::portrait::Prints,
    engine::{Attachment, Content, Errand, Outgoing, Transaction, Urgency},
    play::{Acted, BotIdentity, Session, State, Transacted, open::OpenCampaign, screens::Screens},
    store::Key,
    view::{
        Html, pictures, say,
        tap::{PortraitChoice, PortraitTap},
    },
};

impl Session {
    /// The picture is fetched after the commit.
    pub(crate) fn order_portrait(&self, file: String) -> Result<(), Rebuff> {
        self.reply(Content::Errand(Errand::Portrait { seat: self.seat()?.number(), file }));
        Ok(())
    }

    pub(crate) async fn choose_portrait(&mut self, PortraitTap { print, choice }: PortraitTap) -> Acted {
        let (id, user, seat, words) = (self.campaign.id, self.user(), self.seat()?, self.words());
        let load = |framing| self.tx.load_bytes(Key::Print(id, user, framing));
        let prints = load(Framing::Cropped).await?.zip(load(Framing::Whole).await?);
        let prints = prints.map(|(cropped, whole)| Prints { cropped, whole });
        let prints = prints.filter(|prints| checksum(prints) == print).ok_or(Rebuff::Stale)?;
        let creation = creation(&self.screens, self, user);
        match choice {
            PortraitChoice::Show(framing) => {
                self.sender.show(say!(words, "portrait-reframed"));
                self.offer_portrait(user, &prints, framing);
                return Ok(());
            }
            PortraitChoice::Decline => self.sender.show(say!(words, "portrait-declined")),
            PortraitChoice::KeepForKin(framing) => {
                self.keep_kin_portrait(if framing == Framing::Whole { prints.whole } else { prints.cropped })?;
                self.sender.show(say!(words, "kin-portrait-kept", kin = self.scene()?.kin(self.kin()?)));
            }
            PortraitChoice::Keep(framing) => {
                let portrait = if framing == Framing::Whole { prints.whole } else { prints.cropped };
                self.tx.save_bytes(Key::Portrait(id, seat.number()), portrait);
                self.revise_papers(seat, |papers| papers.sign(Stage::Photo, user)).await?;
                if let Some(table) = &mut self.open.campaign.table {
                    table[seat].portraits = table[seat].portraits.saturating_add(1);
                }
                self.sender.show(say!(words, "portrait-kept"));
                self.sender.send_file(id, Attachment::Dossier { seat: seat.number() }, say!(words, "portrait-ready"));
                self.open.campaign.news.below_file = creation.map(|(screen, _)| screen);
                if let Some((screen, Stage::Photo)) = creation {
                    self.screens.set(screen, State::Creation(Stage::Photo.next()));
                }
            }
        }
        discard_prints(&self.tx, id, user);
        if creation.is_some() {
            self.open.campaign.news.resend.insert(seat);
        }
        Ok(())
    }
}

impl OpenCampaign {
    fn offer_portrait(&self, user: User, prints: &Prints, framing: Framing) {
        let Some((scene, seat)) = self.scene().ok().zip(self.campaign.seat(user)) else { return };
        let other = (prints.cropped != prints.whole).then(|| framing.other());
        let print = Content::File { attachment: Attachment::Print(framing), caption: Html::default().into() };
        let card = pictures::approval(scene, seat, checksum(prints), framing, other);
        [print, Content::Send { card, slot: None }].into_iter().for_each(|it| self.write(user, Urgency::Asked, it));
    }
}

fn checksum(prints: &Prints) -> u32 {
    text::checksum(prints.cropped.iter().copied())
}

/// The person's open question of Creation.
fn creation(screens: &Screens, open: &OpenCampaign, user: User) -> Option<(Screen, Stage)> {
    let mut open = screens.open(&open.campaign, user).into_iter();
    open.find_map(|(screen, state)| if let State::Creation(stage) = state { Some((screen, stage)) } else { None })
}

pub(super) fn discard_prints(tx: &Transaction, campaign: CampaignId, user: User) {
    [Framing::Cropped, Framing::Whole].into_iter().for_each(|framing| tx.delete(Key::Print(campaign, user, framing)));
}

pub(crate) async fn portrait_developed(
    tx: &Transaction,
    bot: &BotIdentity,
    job: &Outgoing,
    seat: u8,
    developed: Result<Prints, Spoiled>,
) -> Transacted {
    let Some((id, user)) = job.campaign.zip(job.chat.user()) else { return Ok(()) };
    let Some(mut open) = OpenCampaign::load(tx, bot, id).await? else { return Ok(()) };
    let Some(seat) = open.campaign.seat(user).filter(|own| own.number() == seat) else { return Ok(()) };
    open.actor = Some(user);
    match developed {
        Ok(prints) => {
            open.offer_portrait(user, &prints, Framing::Cropped);
            tx.save_bytes(Key::Print(id, user, Framing::Cropped), prints.cropped);
            tx.save_bytes(Key::Print(id, user, Framing::Whole), prints.whole);
        }
        Err(why) => {
            open.tell(user, pictures::spoiled(open.words(), why));
            if creation(&Screens::load(tx, id, user).await?, &open, user).is_some() {
                open.campaign.news.resend.insert(seat);
            }
        }
    }
    open.close().await
}
