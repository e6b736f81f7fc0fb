//! Publishing the host's texts.

use super::publication::Publication;
use crate::{
    campaign::{Edition, PostKind, Prose, Setting, TextId, User},
    engine::{Attachment, Content, Urgency},
    play::{Transacted, open::OpenCampaign},
    rules::{Fact, Part, Side, Step},
    view::{Fold, Html, lore, pictures},
};

impl OpenCampaign {
    /// Gives the number of the edition.
    pub(in crate::play) async fn send_hosts(
        &mut self,
        kind: PostKind,
        author: Option<User>,
        prose: Prose,
        audience: Option<Side>,
    ) -> Transacted<u16> {
        let (text, heading) = (TextId { seat: None, kind }, lore::heading(&self.campaign, kind, audience));
        let (number, messages) =
            self.issue(&Publication { text, author, heading, prose, audience, replies_to: None }).await?;
        messages.into_iter().for_each(|outgoing| self.tx.post(outgoing));
        Ok(number)
    }

    /// The premise and the openings that are too long for the news follow it.
    pub(super) async fn send_long_lore(&mut self) -> Transacted {
        let opened = self.campaign.news.events.iter().flat_map(|event| match event.fact {
            Fact::Opened { step: Step::Creation } => vec![Setting::Premise, Setting::Opening(Part::Before)],
            Fact::Opened { step: step @ (Step::Election | Step::LifeAfter) } => vec![Setting::Opening(step.part())],
            _ => Vec::new(),
        });
        for setting in opened.collect::<Vec<_>>() {
            let lore = self.lore().await?;
            if let Some((kind, text)) = setting.kind().zip(lore.text(setting).filter(|text| lore::is_long(text))) {
                self.send_hosts(kind, lore.author(setting), text.clone(), None).await?;
            }
        }
        Ok(())
    }

    /// One of the host's texts for one reader, behind whatever they must answer.
    pub(crate) fn send_whole(&self, user: User, kind: PostKind, text: &Prose, fold: Fold, urgency: Urgency) {
        for part in Html::prose(lore::heading(&self.campaign, kind, None), text, fold) {
            self.write(user, urgency, Content::Send { card: part.into(), slot: None });
        }
        for picture in &text.pictures {
            let caption = pictures::caption(self.words(), None, &picture.caption).into();
            self.write(user, urgency, Content::File { attachment: Attachment::Picture(picture.number), caption });
        }
    }

    pub(super) async fn hosts_text(&self, edition: &Edition) -> Transacted<Option<(Html, Prose)>> {
        let (lore, kind) = (self.lore().await?, edition.text.kind);
        let text = match kind.setting() {
            Some(setting) => lore.text(setting),
            None => lore.tales.iter().find(|tale| tale.edition == edition.number).map(|tale| &tale.prose),
        };
        let heading = lore::heading(&self.campaign, kind, edition.audience);
        Ok(text.filter(|text| !text.is_empty()).map(|text| (heading, text.clone())))
    }
}
