//! What a dossier, a chronicle or a record is made from, gathered as its letter leaves.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{BotIdentity, desk::Desk, records};
use crate::{
    campaign::{Campaign, Phase},
    chronicle::{self, Archive},
    engine::{Attachment, Outgoing, Transaction, TransactionError, Upload},
    rules::{Command, Seat, Viewer},
    store::Key,
    view::{Scene, plain},
};

fn fingerprint(sources: impl Serialize) -> String {
    hex::encode(&Sha256::digest(serde_json::to_vec(&sources).unwrap_or_default())[..12])
}

/// None if the campaign is gone.
pub(crate) async fn upload(
    tx: &Transaction,
    identity: &BotIdentity,
    letter: &Outgoing,
    attachment: &Attachment,
) -> Result<Option<Upload>, TransactionError> {
    let Some(id) = letter.campaign else { return Ok(None) };
    let Some(desk) = Desk::open(tx, identity, id).await? else { return Ok(None) };
    let Some(scene) = Scene::of(&desk.campaign) else { return Ok(None) };
    let (campaign, game) = (&desk.campaign, scene.game);
    let viewer = match letter.chat.user() {
        _ if campaign.phase() == Phase::Finished => Viewer::Public,
        Some(user) => campaign.viewer(user),
        None => campaign.rooms.kind(letter.chat).map_or(Viewer::Public, |kind| campaign.viewer_in(kind)),
    };
    let role = |seat| {
        let role = &scene.table[seat];
        (&role.name, role.gender, role.portraits, role.user().is_some())
    };
    let cast: Vec<_> = game.seats().iter().map(role).collect();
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
                role(seat),
                game.sheet(viewer, seat),
                game[seat].side(),
                campaign.phase() == Phase::Finished,
            ));
            let make = move || with_scene(&owned, |scene| chronicle::dossier(scene, viewer, seat, portrait.as_deref()));
            Upload { cache, name: file("png"), photo: true, make: Box::new(make) }
        }
        Attachment::Record => {
            let log: Vec<Command> = tx.log(id).await?;
            let cache = fingerprint((log.len(), cast));
            let make = move || with_scene(&owned, |scene| chronicle::record(scene, &log));
            Upload { cache, name: file("json"), photo: false, make: Box::new(make) }
        }
        Attachment::Chronicle => {
            let (history, lore, papers) =
                (desk.history().await?, desk.lore().await?, records::all_papers(tx, campaign).await?);
            let keys: Vec<Key> = game.seats().iter().map(|seat| Key::Portrait(id, seat.number())).collect();
            tx.prefetch(&keys).await?;
            let mut portraits = Vec::new();
            for key in keys {
                portraits.push(tx.load_bytes(key).await?);
            }
            let state = format!("{viewer:?} {:?}", campaign.phase());
            // A new file with the same words in it would show that something has happened in secret.
            let known = history.iter().filter(|event| game.may_see(viewer, event)).count();
            let cache = fingerprint((state, known, cast, &lore, &papers));
            let archive = Archive { campaign: owned, history, lore, papers, portraits };
            Upload {
                cache,
                name: file("html"),
                photo: false,
                make: Box::new(move || chronicle::book(&archive, viewer).into_bytes()),
            }
        }
    }))
}

fn with_scene(campaign: &Campaign, make: impl FnOnce(Scene) -> Vec<u8>) -> Vec<u8> {
    Scene::of(campaign).map(make).unwrap_or_default()
}

/// Only letters and digits are safe in every file system.
fn file_name(title: &str, extension: &str) -> String {
    let words: Vec<&str> = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{}.{extension}", words.join("-"))
}
