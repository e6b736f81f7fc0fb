//! Writing posts and last words. A draft is its author's, whoever holds the seat later.

use crate::{
    campaign::{CampaignId, Edition, Manuscripts, Phase, PostKind, Prose, Rebuff, Received, Turned, User},
    card::Card,
    engine::Attachment,
    play::{Acted, Sender, Session, State, open::OpenCampaign, records, screens::Screens},
    rules::Viewer,
    store::Key,
    view::{Words, say},
};

impl Session {
    async fn revise_own<T>(
        &mut self,
        kind: PostKind,
        change: impl FnOnce(&mut Manuscripts, User) -> Result<T, Rebuff>,
    ) -> Acted<T> {
        if kind.is_hosts() {
            return self.revise_hosts(kind, change).await;
        }
        let user = self.user();
        Ok(self.revise_papers(self.seat()?, |papers| change(&mut papers.texts, user)).await??)
    }

    /// What the person has written of a text, and not published.
    pub(crate) async fn draft(&self, kind: PostKind) -> Acted<Prose> {
        if kind.is_hosts() {
            return Ok(self.hosts_texts().await?.unpublished(kind));
        }
        Ok(self.papers(self.seat()?).await?.texts.seen_by(self.user()).unpublished(kind))
    }

    pub(crate) async fn add_piece(&mut self, kind: PostKind, received: &Received) -> Acted {
        self.revise_own(kind, |texts, user| texts.write(kind, user, received)).await
    }

    /// The same for a message that has just come. If the draft holds its neighbour in the chat, the answer to that one
    /// is below both, and serves for both.
    pub(crate) async fn add_message(&mut self, kind: PostKind, received: &Received) -> Acted {
        let neighbours = [received.message - 1, received.message + 1];
        let writing = self.revise_own(kind, |texts, user| {
            texts.write(kind, user, received)?;
            Ok(neighbours.into_iter().any(|message| texts.draft_with(user, message) == Some(kind)))
        });
        self.open.campaign.news.in_place = writing.await?;
        Ok(())
    }

    /// Sends the whole draft, and its screen again below it.
    pub(crate) fn show_whole(&mut self, parts: impl IntoIterator<Item = impl Into<Card>>, state: State) {
        self.sender = self.sender.untapped();
        parts.into_iter().for_each(|part| self.sender.insist(part.into()));
        self.turn_to(state);
    }

    /// Takes back the draft's last message.
    pub(crate) async fn retract(&mut self, kind: PostKind) -> Acted {
        self.revise_own(kind, |texts, user| texts.retract(kind, user)).await?;
        self.unhush(kind).await
    }

    pub(crate) async fn discard(&mut self, kind: PostKind) -> Acted {
        self.revise_own(kind, |texts, user| {
            while texts.retract(kind, user).is_ok() {}
            Ok(())
        })
        .await?;
        self.unhush(kind).await
    }

    /// Once the last words that waited are taken back, the battle must not bring out a later draft in their place.
    async fn unhush(&mut self, kind: PostKind) -> Acted {
        if kind == PostKind::LastWords {
            let seat = self.seat()?;
            if !self.papers(seat).await?.texts.holds(kind) {
                self.open.campaign.table.iter_mut().for_each(|table| table.hushed = table.hushed.without(seat));
            }
        }
        Ok(())
    }

    /// False for last words that must wait until the death may be known, and for an epilogue before the end.
    pub(crate) async fn publish_draft(&mut self, kind: PostKind) -> Acted<bool> {
        Rebuff::Stale.unless(!kind.is_hosts() && kind.addressee().is_none())?;
        let seat = self.seat()?;
        if kind == PostKind::Epilogue && self.campaign.phase() != Phase::Finished {
            return self.revise_own(kind, |texts, user| texts.hold(kind, user)).await.map(|()| false);
        }
        self.require_publishable(kind).await?;
        if kind == PostKind::LastWords && self.scene()?.game.sheet(Viewer::Public, seat).exit.is_none() {
            self.revise_own(kind, |texts, user| texts.hold(kind, user)).await?;
            self.open.campaign.table.iter_mut().for_each(|table| table.hushed.insert(seat));
            return Ok(false);
        }
        let text = self.revise_own(kind, |texts, user| Ok(texts.publish(kind, user))).await?;
        Rebuff::Stale.unless(!text.is_empty())?;
        self.open.campaign.news.posts.push((seat, kind, text));
        if self.campaign.phase() == Phase::Finished {
            self.sender.send_file(self.campaign.id, Attachment::Chronicle, say!(self.words(), "caption-chronicle"));
        }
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
        if campaign.is_host(user)
            && campaign.phase().is_live()
            && let Some(mut session) = Session::load(sender, campaign.id, None).await?
            && let Some(kind) = session.correct_hosts(message, typed).await?
        {
            sender.send(say!(session.words(), "lore-corrected"));
            session.open.close().await?;
            return redraw(sender, campaign.id, kind).await;
        }
        let Some(seat) = campaign.seat(user) else { continue };
        let mut papers = records::papers(tx, campaign.id, seat).await?;
        let Some(changed) = papers.texts.correct(user, message, typed).transpose()? else { continue };
        if changed {
            tx.save(Key::Papers(campaign.id, seat.number()), &papers);
            let (words, id) = (Words::of(campaign.language), campaign.id);
            sender.send(match papers.texts.edition_of(user, message) {
                None => say!(words, "post-corrected"),
                Some((_, None)) => say!(words, "post-revised-old"),
                Some((kind, Some(number))) => {
                    let open = OpenCampaign::new(tx, &sender.bot, campaign);
                    let post =
                        open.post_of(seat, kind, papers.texts.edition(number), Some(number)).ok_or(Rebuff::Stale)?;
                    match open.reissue(number, &post).await? {
                        true => open.sweep_pictures().await.map(|()| say!(words, "post-revised"))?,
                        false => say!(words, "post-revised-often", limit = usize::from(Edition::EDIT_LIMIT)),
                    }
                }
            });
            if let Some(kind) = papers.texts.draft_with(user, message) {
                redraw(sender, id, kind).await?;
            }
        }
        return Ok(());
    }
    Err(Rebuff::EditIgnored.into())
}

/// Brings the screen that shows a draft up to date, where it stands.
async fn redraw(sender: &Sender, id: CampaignId, kind: PostKind) -> Acted {
    let Some(mut session) = Session::load(sender, id, None).await? else { return Ok(()) };
    let open = Screens::load(&sender.tx, id, sender.user).await?.open(&session.campaign, sender.user);
    let Some(&(screen, _)) = open.iter().find(|(_, state)| state.draft_kind() == Some(kind)) else { return Ok(()) };
    let news = &mut session.open.campaign.news;
    (news.turned, news.in_place) = (Some(Turned { screen, tapped: None }), true);
    Ok(session.open.close().await?)
}
