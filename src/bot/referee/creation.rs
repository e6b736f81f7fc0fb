//! The dialogue that makes a character. Each answer is kept at once, so a missed deadline loses nothing.

use super::{BotIdentity, Handled, desk::Desk, dialogue::dialogue, guest::Guest, hints, input::Typed};
use crate::{
    campaign::{Draft, Rebuff, Stage, text::Field},
    chronicle::portrait::Spoiled,
    engine::{Attachment, Content, Outgoing, Transaction, TransactionError, Urgency},
    store::Key,
    view::{
        names, say,
        tap::{Move, Page, digest},
    },
};

/// Gives the stage to show next.
pub(super) async fn tap(guest: &mut Guest, stage: Stage, step: Move) -> Handled<Stage> {
    let (scene, seat) = (guest.scene()?, guest.seat()?);
    let role = &scene.table[seat];
    let another = |gender| names::another(scene.words, scene.campaign.flavour, scene.table, seat, gender);
    let (name, gender) = match step {
        Move::Stage(next) => return Ok(next),
        Move::Gender(gender) if gender != role.gender && names::is_ready_made(scene.words, &role.name, role.gender) => {
            (another(gender), gender)
        }
        Move::Gender(gender) => (role.name.clone(), gender),
        Move::Rename(old) if old == digest(&role.name) && stage == Stage::Name => (another(role.gender), role.gender),
        _ => return Err(Rebuff::Stale.into()),
    };
    guest.campaign.name(seat, &name, gender)?;
    Ok(Stage::Name)
}

pub(super) async fn type_answer(guest: &mut Guest, stage: Stage, typed: Typed) -> Handled {
    let (decision, user) = (guest.drafted()?, guest.user());
    let (seat, mut papers) = (decision.seat, guest.papers(decision.seat).await?);
    match stage {
        Stage::Name => {
            let gender = guest.scene()?.gender(seat);
            guest.campaign.name(seat, &typed.text, gender)?;
        }
        Stage::Story => papers.story = Field::Story.accept(&typed.text)?,
        Stage::Temper => papers.temper = Field::Temper.accept(&typed.text)?,
        Stage::Gender | Stage::Photo | Stage::Review => return Err(hints::wanted(stage).into()),
    }
    papers.sign(stage, user);
    guest.save_papers(seat, &papers);
    guest.conversation.draft = Draft::Creation(stage.next());
    guest.draw(decision, Page::Main).await
}

pub(crate) async fn portrait_developed(
    tx: &Transaction,
    identity: &BotIdentity,
    letter: &Outgoing,
    seat: u8,
    developed: Result<Vec<u8>, Spoiled>,
) -> Result<(), TransactionError> {
    let Some((id, user)) = letter.campaign.zip(letter.chat.user()) else { return Ok(()) };
    let Some(mut desk) = Desk::open(tx, identity, id).await? else { return Ok(()) };
    let Some(seat) = desk.campaign.seat(user).filter(|own| own.number() == seat) else { return Ok(()) };
    desk.visitor = Some(user);
    let dialogue = dialogue(tx, id, user);
    let mut conversation = dialogue.get().await?.unwrap_or_default();
    conversation.catch_up(&desk.campaign, user);
    let creating = matches!(conversation.draft, Draft::Creation(_));
    match (developed, &mut desk.campaign.table) {
        (Ok(portrait), Some(table)) => {
            table[seat].portraits = table[seat].portraits.saturating_add(1);
            tx.save_bytes(Key::Portrait(id, seat.number()), portrait);
            let mut papers = desk.papers(seat).await?;
            papers.sign(Stage::Photo, user);
            desk.save_papers(seat, &papers);
            let (attachment, caption) =
                (Attachment::Dossier { seat: seat.number() }, say!(desk.words(), "portrait-ready"));
            desk.write(user, Urgency::Reply, Content::File { attachment, caption: caption.into() });
            if conversation.draft == Draft::Creation(Stage::Photo) {
                conversation.draft = Draft::Creation(Stage::Photo.next());
                dialogue.update(conversation).await?;
            }
        }
        (Ok(_), None) => {}
        (Err(spoiled), _) => {
            let words = desk.words();
            desk.tell(
                user,
                match spoiled {
                    Spoiled::TooHeavy => say!(words, "portrait-too-heavy"),
                    Spoiled::TooManyPixels => say!(words, "portrait-too-many-pixels"),
                    Spoiled::NotAPicture => say!(words, "portrait-not-a-picture"),
                    Spoiled::Unavailable => say!(words, "portrait-unavailable"),
                },
            );
        }
    }
    if creating {
        desk.campaign.news.resend.insert(seat);
    }
    desk.close().await
}
