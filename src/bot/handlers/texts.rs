//! The buttons under published texts.

use crate::{
    bot::dialogue::SharedSession,
    campaign::Rebuff,
    engine::Attachment,
    play::Acted,
    view::{Fold, pictures, published, tap::TextTap},
};

pub(in crate::bot) async fn tap(session: SharedSession, tap: TextTap) -> Acted {
    let session = session.lock().await;
    match tap {
        TextTap::Read(number) => {
            let (campaign, editions) = (session.campaign(), session.editions().await?);
            let edition = editions.get(number).ok_or(Rebuff::Stale)?;
            // A group's flood limit is everybody's, so what concerns one reader goes to that reader.
            let sender = session.sender.in_private().await?;
            let trusted = |side| sender.is_private() && campaign.is_trusted(sender.user, side);
            Rebuff::Stale.unless(edition.audience.is_none_or(trusted))?;
            let (heading, prose) = session.text_of(edition).await?.ok_or(Rebuff::Stale)?;
            published::whole(campaign, edition, heading, &prose, Fold::Never)
                .into_iter()
                .for_each(|it| sender.send(it));
            for picture in &prose.pictures {
                let caption = pictures::caption(session.words(), None, &picture.caption);
                sender.send_file(campaign.id, Attachment::Picture(picture.number), caption);
            }
        }
    }
    Ok(())
}
