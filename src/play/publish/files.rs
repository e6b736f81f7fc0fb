//! What a dossier, a chronicle or a record is made from, gathered as it leaves.

use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::{
    campaign::{Campaign, Phase},
    chronicle::{self, Archive},
    engine::{Attachment, Outgoing, Transaction, Upload},
    play::{BotIdentity, Transacted, open::OpenCampaign, records},
    rules::{Command, Seat, Viewer},
    store::Key,
    view::{Scene, plain},
};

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
    let Some(id) = job.campaign else { return Ok(None) };
    let Some(open) = OpenCampaign::load(tx, bot, id).await? else { return Ok(None) };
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
                (open.history().await?, open.lore().await?, records::all_papers(tx, campaign).await?);
            let keys: Vec<Key> = game.seats().iter().map(|seat| Key::Portrait(id, seat.number())).collect();
            tx.prefetch(&keys).await?;
            let mut portraits = Vec::new();
            for key in keys {
                portraits.push(tx.load_bytes(key).await?);
            }
            let faces: Vec<_> = portraits.iter().map(|portrait| portrait.as_deref().map(checksum)).collect();
            let state = format!("{viewer:?} {:?}", campaign.phase());
            // A new file with the same words in it would show that something has happened in secret.
            let known = history.iter().filter(|event| game.may_see(viewer, event)).count();
            let remarks = open.remarks().await?;
            let said = remarks.placed(&history).into_iter().filter(|&(place, _)| game.may_see(viewer, &history[place]));
            let narration = (campaign.results_only, said.map(|(_, remark)| remark).collect::<Vec<_>>());
            let cache = fingerprint((state, known, narration, cast, &lore, &papers, faces));
            let archive = Archive { campaign: owned, history, lore, remarks, papers, portraits };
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
