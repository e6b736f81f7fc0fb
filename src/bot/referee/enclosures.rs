//! Pictures and other attachments, alone or as an album, and their captions.

use super::{
    Handled, creation,
    guest::Guest,
    hints,
    input::{Enclosure, Input, Typed},
};
use crate::{
    campaign::{Draft, Stage, text::Field},
    engine::{Content, Errand},
    view::say,
};

/// Whether this is the first of its album, or has none.
fn is_first(guest: &mut Guest, album: Option<u32>) -> bool {
    album.is_none() || std::mem::replace(&mut guest.conversation.album, album) != album
}

/// Where words are wanted and no portrait is, a caption is a text like any other.
pub(super) fn unwrap_caption(guest: &mut Guest, enclosure: Enclosure) -> Input {
    let wants_words = match (guest.conversation.aside, guest.conversation.draft) {
        (Some(_), _) | (_, Draft::Post(_) | Draft::Bid) => true,
        (None, Draft::Creation(Stage::Name | Stage::Story | Stage::Temper)) => enclosure.picture.is_none(),
        _ => false,
    };
    let Some(caption) = enclosure.caption.clone().filter(|_| wants_words) else { return Input::Enclosure(enclosure) };
    if is_first(guest, enclosure.album) {
        guest.visit.send(say!(guest.words(), "enclosure-dropped"));
    }
    Input::Text(caption)
}

/// A picture is a portrait during Creation, and later for a character who has none.
pub(super) async fn take(guest: &mut Guest, Enclosure { picture, caption, album }: Enclosure) -> Handled {
    let first = is_first(guest, album);
    let lacks = |seat| guest.scene().is_ok_and(|scene| scene.table[seat].portraits == 0);
    let seat = guest.seat().ok().filter(|&seat| match (guest.conversation.aside, guest.conversation.draft) {
        (None, Draft::Creation(_)) => true,
        (Some(_), _) | (_, Draft::Post(_)) => false,
        _ => lacks(seat),
    });
    match seat.zip(picture) {
        Some((seat, file)) if first => guest.reply(Content::Errand(Errand::Portrait { seat: seat.number(), file })),
        None if first => return hints::puzzle(guest).await,
        _ => {}
    }
    match (caption, guest.conversation.draft) {
        (None, _) => Ok(()),
        (Some(caption), Draft::Creation(stage)) => describe(guest, stage, first, caption).await,
        (Some(_), _) => {
            guest.visit.send(say!(guest.words(), "caption-dropped"));
            Ok(())
        }
    }
}

/// A portrait's caption answers the question on screen. Where that wants no such words, they join the story.
async fn describe(guest: &mut Guest, stage: Stage, first: bool, caption: Typed) -> Handled {
    let names = stage == Stage::Name && Field::Name.accept(&caption.text).is_ok();
    if first && (names || matches!(stage, Stage::Story | Stage::Temper)) {
        return creation::type_answer(guest, stage, caption).await;
    }
    let seat = guest.seat()?;
    let mut papers = guest.papers(seat).await?;
    papers.story = Field::Story.accept(&format!("{}\n\n{}", papers.story, caption.text))?;
    papers.sign(Stage::Story, guest.user());
    guest.save_papers(seat, &papers);
    guest.resend();
    Ok(())
}
