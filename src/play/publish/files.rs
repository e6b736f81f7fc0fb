//! What a picture, a chronicle, a record or a wall is made from, gathered as it leaves.

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{
    campaign::{Campaign, CampaignId, ClubId, PastWar, Phase},
    chronicle::{self, Archive},
    engine::{Attachment, Outgoing, Transaction, Upload},
    play::{BotIdentity, Transacted, clubs, open::OpenCampaign, records},
    rules::{Command, Seat, Seats, Viewer},
    store::Key,
    view::{Scene, Words, plain},
};

/// How many earlier wars a book draws its families' lines across.
const ANCESTRY: usize = 9;

fn fingerprint(sources: impl Serialize) -> String {
    checksum(&serde_json::to_vec(&sources).unwrap_or_default())
}

fn checksum(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..12])
}

/// None if the campaign is gone.
pub(crate) async fn upload(
    tx: &Transaction,
    bot: &BotIdentity,
    job: &Outgoing,
    attachment: &Attachment,
) -> Transacted<Option<Upload>> {
    if let Attachment::Wall(club) = *attachment {
        return wall(tx, club).await;
    }
    let Some(id) = job.campaign else { return Ok(None) };
    if let Attachment::Dossier { seat } = *attachment {
        tx.prefetch(&[Key::Campaign(id), Key::Portrait(id, seat)]).await?;
    }
    let Some(open) = OpenCampaign::load(tx, bot, id).await? else { return Ok(None) };
    // A lobby has no scene, but may have the host's pictures.
    if let Attachment::Picture(number) = *attachment {
        let exists = open.gallery().await?.numbers(true).any(|it| it == number);
        let make = Box::new(|mut bytes: Vec<Option<_>>| bytes.pop().flatten().unwrap_or_default());
        let (name, sources) = (format!("{number}.jpg"), vec![Key::Picture(id, number)]);
        return Ok(exists.then_some(Upload { cache: name.clone(), name, photo: true, sources, make }));
    }
    let Some(scene) = Scene::of(&open.campaign) else { return Ok(None) };
    let (campaign, game) = (&open.campaign, scene.game);
    let viewer = match job.chat.user() {
        _ if campaign.phase() == Phase::Finished => Viewer::Public,
        Some(user) => campaign.viewer(user),
        None => campaign.rooms.kind(job.chat).map_or(Viewer::Public, |kind| campaign.viewer_in(kind)),
    };
    let role = |seat| {
        let role = &scene.table[seat];
        (&role.name, role.gender, role.user().is_some())
    };
    let cast = (&campaign.war, game.seats().iter().map(role).collect::<Vec<_>>());
    let owned = campaign.clone();
    let file = |extension| file_name(&plain!(scene.words, "file-name", title = campaign.war.title), extension);
    Ok(Some(match *attachment {
        Attachment::Dossier { seat } => {
            let Some(seat) = Seat::try_from(seat).ok().filter(|&seat| game.seats().contains(seat)) else {
                return Ok(None);
            };
            let portrait = tx.load_bytes(Key::Portrait(id, seat.number())).await?;
            let cache = fingerprint((
                seat,
                (role(seat), &campaign.war, portrait.as_deref().map(checksum)),
                game.sheet(viewer, seat),
                game[seat].side(),
                campaign.phase() == Phase::Finished,
            ));
            let make =
                move |_| with_scene(&owned, |scene| chronicle::dossier(scene, viewer, seat, portrait.as_deref()));
            Upload { cache, name: file("png"), photo: true, sources: Vec::new(), make: Box::new(make) }
        }
        Attachment::Picture(_) | Attachment::Wall(_) => return Ok(None),
        Attachment::Print(framing) => {
            let Some(key) = job.chat.user().map(|user| Key::Print(id, user, framing)) else { return Ok(None) };
            let Some(print) = tx.load_bytes(key).await? else { return Ok(None) };
            let cache = checksum(&print);
            Upload { cache, name: file("jpg"), photo: true, sources: Vec::new(), make: Box::new(move |_| print) }
        }
        Attachment::Faces(side) => {
            let seats = game.seats().filter(|seat| game[seat].home == side);
            let faces: Vec<_> = seats.iter().zip(portraits(tx, id, seats).await?).collect();
            let sums: Vec<_> = faces.iter().map(|(_, portrait)| portrait.as_deref().map(checksum)).collect();
            let cache = fingerprint((side, cast, sums));
            let make = move |_| with_scene(&owned, |scene| chronicle::faces(scene, side, &faces));
            Upload { cache, name: file("png"), photo: true, sources: Vec::new(), make: Box::new(make) }
        }
        Attachment::Record => {
            let log: Vec<Command> = tx.log(id).await?;
            let cache = fingerprint((log.len(), cast));
            let make = move |_| with_scene(&owned, |scene| chronicle::record(scene, &log));
            Upload { cache, name: file("json"), photo: false, sources: Vec::new(), make: Box::new(make) }
        }
        Attachment::Chronicle => {
            tx.prefetch(&[Key::Lore(id), Key::Gallery(id), Key::Remarks(id), Key::Talks(id), Key::Mail(id)]).await?;
            let (history, lore, mut papers) =
                (open.history().await?, open.lore().await?, records::all_papers(tx, campaign).await?);
            // A draft must not make a new file: it could be the last words after a secret death.
            papers.iter_mut().for_each(|papers| papers.texts.drop_drafts());
            // Nor must a computer's plea, which would tell of a trial.
            papers.iter_mut().for_each(|papers| papers.computer.answers = [0; 2]);
            // Nor must a question, which is between its two until the end.
            let over = campaign.phase() == Phase::Finished;
            papers.iter_mut().for_each(|papers| papers.questions.retain(|_| over));
            let (mut kin, mut kin_portraits) = (Vec::new(), Vec::new());
            for (seat, it) in game.seats().iter().filter_map(|seat| Some((seat, scene.table[seat].known_kin()?))) {
                let portrait = tx.load_bytes(Key::KinPortrait(id, seat.number())).await?;
                let (face, inquiry) = (portrait.as_deref().map(checksum), it.inquiry.filter(|_| over));
                kin.push((seat, &it.name, &it.relation, &it.cases, face, inquiry));
                kin_portraits.extend(portrait.map(|portrait| (seat, portrait)));
            }
            let (portraits, gallery) = (portraits(tx, id, game.seats()).await?, open.gallery().await?);
            let faces: Vec<_> = portraits.iter().map(|portrait| portrait.as_deref().map(checksum)).collect();
            let all: Vec<u16> = lore.pictures().map(|picture| picture.number).collect();
            let lore = lore.seen_by(viewer, campaign);
            let hidden = |number: &u16| all.contains(number) && lore.pictures().all(|it| it.number != *number);
            let state = format!("{viewer:?} {:?}", campaign.phase());
            // A new file with the same words in it would show that something has happened in secret.
            let known = history.iter().filter(|event| game.may_see(viewer, event)).count();
            let remarks = open.remarks().await?;
            let said = remarks.placed(&history).into_iter().filter(|&(place, _)| game.may_see(viewer, &history[place]));
            let narration = (campaign.results_only, said.map(|(_, remark)| remark).collect::<Vec<_>>());
            let cache = fingerprint((state, known, narration, cast, &lore, &papers, faces));
            let talks = if over { open.talks().await?.agreed().map(|(_, talk)| talk).collect() } else { Vec::new() };
            let cache = fingerprint((cache, &talks, kin));
            let letters = if over { open.mail().await?.for_book() } else { Vec::new() };
            let ancestry = ancestry(tx, campaign).await?;
            let heirs: Vec<_> = game.seats().iter().map(|seat| &scene.table[seat].heir).collect();
            let cache = fingerprint((cache, &letters, &ancestry, &campaign.lineage, heirs));
            // The texts name their pictures, so only one that has yet to come makes another book of the same texts.
            let cache = fingerprint((cache, gallery.numbers(false).filter(|it| !hidden(it)).collect::<Vec<_>>()));
            let numbers: Vec<u16> = gallery.numbers(true).collect();
            let sources = numbers.iter().map(|&number| Key::Picture(id, number)).collect();
            let make = move |bytes: Vec<Option<_>>| {
                let pictures = numbers.into_iter().zip(bytes).filter_map(|(number, it)| Some((number, it?))).collect();
                let archive = Archive {
                    campaign: owned,
                    history,
                    lore,
                    ancestry,
                    remarks,
                    talks,
                    letters,
                    papers,
                    portraits,
                    kin_portraits,
                    pictures,
                };
                chronicle::book(&archive, viewer).into_bytes()
            };
            Upload { cache, name: file("html"), photo: false, sources, make: Box::new(make) }
        }
    }))
}

async fn ancestry(tx: &Transaction, campaign: &Campaign) -> Transacted<Vec<PastWar>> {
    let Some(lineage) = &campaign.lineage else { return Ok(Vec::new()) };
    let Some(club) = clubs::load(tx, campaign.club).await? else { return Ok(Vec::new()) };
    clubs::ancestry(tx, &club, lineage.war, ANCESTRY).await
}

async fn wall(tx: &Transaction, id: ClubId) -> Transacted<Option<Upload>> {
    let Some(club) = clubs::load(tx, Some(id)).await? else { return Ok(None) };
    let wars = clubs::wars(tx, &club).await?;
    let Some(words) = wars.last().map(|last| Words::of(last.language)) else { return Ok(None) };
    let pictured = |war: &PastWar| {
        war.shown()
            .filter(|(_, character)| character.face.is_some())
            .map(|(seat, _)| (war.id, seat))
            .collect::<Vec<_>>()
    };
    let places: Vec<(CampaignId, Seat)> = wars.iter().flat_map(pictured).collect();
    let sources = places.iter().map(|&(war, seat)| Key::Miniature(id, war, seat.number())).collect();
    let (cache, name) = (fingerprint(&wars), file_name(&plain!(words, "wall-file"), "html"));
    let make = move |bytes: Vec<Option<_>>| {
        let faces = places.into_iter().zip(bytes).filter_map(|(place, face)| Some((place, face?))).collect();
        chronicle::wall(&wars, &faces).into_bytes()
    };
    Ok(Some(Upload { cache, name, photo: false, sources, make: Box::new(make) }))
}

async fn portraits(tx: &Transaction, id: CampaignId, seats: Seats) -> Transacted<Vec<Option<Vec<u8>>>> {
    let keys: Vec<Key> = seats.iter().map(|seat| Key::Portrait(id, seat.number())).collect();
    tx.prefetch(&keys).await?;
    let mut portraits = Vec::new();
    for key in keys {
        portraits.push(tx.load_bytes(key).await?);
    }
    Ok(portraits)
}

fn with_scene(campaign: &Campaign, make: impl FnOnce(Scene) -> Vec<u8>) -> Vec<u8> {
    Scene::of(campaign).map(make).unwrap_or_default()
}

/// Only letters and digits are safe in every file system.
fn file_name(title: &str, extension: &str) -> String {
    let words: Vec<&str> = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", words.join("-"))
}
