//! A picture joins a text at once, by its number. Its bytes come later, or it leaves the text again.

use crate::{
    campaign::{PostKind, Prose, Spoiled},
    engine::{Content, Errand, Outgoing, Transaction},
    play::{Acted, BotIdentity, Session, Transacted, open::OpenCampaign, records, screens::Screens},
    store::Key,
    view::{Html, pictures, say},
};

impl Session {
    /// Gives the piece to add to the text. The picture is fetched after the commit.
    pub(crate) async fn order_picture(&self, kind: PostKind, file: String, caption: &Prose) -> Acted<Prose> {
        let texts = if kind.is_hosts() { self.hosts_texts().await? } else { self.papers(self.seat()?).await?.texts };
        texts.require_room_for_picture(kind, self.user())?;
        let mut gallery = self.gallery().await?;
        let number = gallery.add()?;
        let piece = Prose::illustrated(number, caption)?;
        self.tx.save(Key::Gallery(self.campaign.id), &gallery);
        self.reply(Content::Errand(Errand::Picture { number, file }));
        Ok(piece)
    }
}

impl OpenCampaign {
    /// Takes the picture out of its text, and gives the caption that stays there.
    async fn lose_picture(&mut self, number: u16) -> Transacted<Prose> {
        for (seat, mut papers) in (0..).zip(records::all_papers(&self.tx, &self.campaign).await?) {
            if let Some(caption) = papers.texts.lose_picture(number) {
                self.tx.save(Key::Papers(self.campaign.id, seat), &papers);
                return Ok(caption);
            }
        }
        if let Some(caption) = self.lose_letters_picture(number).await? {
            return Ok(caption);
        }
        Ok(self.revise_lore(|lore| lore.lose_picture(number)).await?.unwrap_or_default())
    }
}

pub(crate) async fn picture_developed(
    tx: &Transaction,
    bot: &BotIdentity,
    job: &Outgoing,
    number: u16,
    developed: Result<Vec<u8>, Spoiled>,
) -> Transacted {
    let Some((id, user)) = job.campaign.zip(job.chat.user()) else { return Ok(()) };
    let Some(mut open) = OpenCampaign::load(tx, bot, id).await? else { return Ok(()) };
    let mut gallery = open.gallery().await?;
    // It may have been taken back meanwhile.
    let Some(entry) = gallery.entry(number) else { return Ok(()) };
    let showing = entry.showing;
    open.actor = Some(user);
    match developed {
        Ok(jpeg) => {
            entry.stored = true;
            tx.save_bytes(Key::Picture(id, number), jpeg);
            tx.save(Key::Gallery(id), &gallery);
            open.send_letters_picture(number).await?;
            if let Some(showing) = showing {
                let held = open.held_pictures().await?;
                held.iter().filter(|it| it.number == number).take(1).for_each(|it| open.send_late_picture(it, showing));
            }
        }
        Err(why) => {
            let (words, caption) = (open.words(), open.lose_picture(number).await?);
            let lost = say!(words, "picture-lost", caption = !caption.is_empty());
            open.tell(user, Html::lines([lost, pictures::spoiled(words, why)]));
            match showing {
                Some(showing) => open.send_bare_caption(&caption, showing),
                None => {
                    let screens = Screens::load(tx, id, user).await?.open(&open.campaign, user).into_iter();
                    let drafts = screens.filter(|(_, state)| state.illustrated().is_some());
                    open.campaign.news.repeated.extend(drafts.map(|(screen, _)| screen));
                }
            }
        }
    }
    open.close().await
}
