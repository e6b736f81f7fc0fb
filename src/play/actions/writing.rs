//! Writing posts and last words. A draft is its author's, whoever holds the seat later.

use crate::{
    campaign::{Edition, Manuscripts, PostKind, Prose, Rebuff, User},
    play::{Acted, Sender, Session, open::OpenCampaign, records},
    rules::Viewer,
    store::Key,
    view::{Words, say},
};

impl Session {
    async fn revise_own<T>(&self, change: impl FnOnce(&mut Manuscripts, User) -> Result<T, Rebuff>) -> Acted<T> {
        let user = self.user();
        Ok(self.revise_papers(self.seat()?, |papers| change(&mut papers.texts, user)).await??)
    }

    pub(crate) async fn add_piece(&self, kind: PostKind, message: i32, typed: &Prose) -> Acted {
        self.revise_own(|texts, user| texts.write(kind, user, message, typed)).await
    }

    /// Takes back the draft's last message.
    pub(crate) async fn retract(&self, kind: PostKind) -> Acted {
        self.revise_own(|texts, user| texts.retract(kind, user)).await
    }

    pub(crate) async fn discard(&self, kind: PostKind) -> Acted {
        self.revise_own(|texts, user| {
            while texts.retract(kind, user).is_ok() {}
            Ok(())
        })
        .await
    }

    /// False for last words that must wait until the death may be known.
    pub(crate) async fn publish_draft(&mut self, kind: PostKind) -> Acted<bool> {
        let seat = self.seat()?;
        if kind == PostKind::LastWords && self.scene()?.game.sheet(Viewer::Public, seat).exit.is_none() {
            self.revise_own(|texts, user| texts.hold(user)).await?;
            self.open.campaign.table.iter_mut().for_each(|table| table.hushed.insert(seat));
            return Ok(false);
        }
        let text = self.revise_own(|texts, user| Ok(texts.publish(kind, user))).await?;
        Rebuff::Stale.unless(!text.is_empty())?;
        self.open.campaign.news.posts.push((seat, kind, text));
        Ok(true)
    }
}

/// An edit of a post's message corrects the draft, or the chats and the chronicle once it is published, in whichever game it is.
/// A reaction comes as an edit that changes nothing, and gets no answer.
pub(crate) async fn correct(sender: &Sender, message: i32, typed: &Prose) -> Acted {
    let (tx, user) = (&sender.tx, sender.user);
    if !sender.revise(|person| person.remember(message, typed.digest())).await? {
        return Ok(());
    }
    for campaign in records::campaigns(tx, user).await? {
        let Some(seat) = campaign.seat(user) else { continue };
        let mut papers = records::papers(tx, campaign.id, seat).await?;
        let Some(changed) = papers.texts.correct(user, message, typed).transpose()? else { continue };
        if changed {
            tx.save(Key::Papers(campaign.id, seat.number()), &papers);
            let words = Words::of(campaign.language);
            sender.send(match papers.texts.edition_of(user, message) {
                None => say!(words, "post-corrected"),
                Some((_, None)) => say!(words, "post-revised-old"),
                Some((kind, Some(number))) => {
                    let open = OpenCampaign::new(tx, &sender.bot, campaign);
                    let post = open.post_of(seat, kind, papers.texts.edition(number)).ok_or(Rebuff::Stale)?;
                    open.sweep_pictures().await?;
                    match open.reissue(number, &post).await? {
                        true => say!(words, "post-revised"),
                        false => say!(words, "post-revised-often", limit = usize::from(Edition::EDIT_LIMIT)),
                    }
                }
            });
        }
        return Ok(());
    }
    Err(Rebuff::EditIgnored.into())
}
