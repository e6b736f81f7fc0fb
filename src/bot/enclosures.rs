//! What a picture, a video or the like becomes where words are wanted.

use super::input::{Enclosure, Input, Typed};
use crate::{
    play::{Acted, ActionError, Session, State},
    view::{Html, rebuff, say},
};

/// The input as the endpoints get it. A picture is a piece of a text that takes pictures. Otherwise, where no portrait
/// is wanted, its caption is a text like any other.
pub(super) async fn unwrap(session: &Session, input: &mut Input, state: &State) -> Acted<Input> {
    let Input::Enclosure(enclosure) = input else { return Ok(input.clone()) };
    let Enclosure { message, picture, caption, first, .. } = enclosure.clone();
    let (words, is_portrait) = (session.words(), picture.is_some() && state.takes_portrait());
    let mut dropped = say!(words, "enclosure-dropped");
    if let Some((kind, file)) = state.illustrated().zip(picture) {
        let under = caption.as_ref().map(|caption| caption.prose.clone()).unwrap_or_default();
        match session.order_picture(kind, file, &under).await {
            Ok(prose) => {
                // The album stays unanswered until one of its pictures is turned down.
                enclosure.album = None;
                return Ok(Input::Text(Typed { message, prose, kept: Vec::new() }));
            }
            Err(ActionError::Refused(why)) if caption.is_some() => {
                dropped = Html::lines([Html::text(&rebuff::text(words, why)), say!(words, "picture-caption-kept")]);
            }
            Err(error) => return Err(error),
        }
    }
    let Some(caption) = caption.filter(|_| state.takes_text() && !is_portrait) else { return Ok(input.clone()) };
    if first {
        session.sender.send(dropped);
    }
    Ok(Input::Text(caption))
}
