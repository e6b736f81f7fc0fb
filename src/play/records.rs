//! The game's stored records, their formats, and the lists that tie people and groups to campaigns.

use serde_json::{Value, json};

use super::{Acted, Transacted, clubs};
use crate::{
    campaign::{
        Campaign, CampaignId, Chat, Club, Editions, Gallery, Group, GroupKind, Language, Lore, Mail, Papers, PastWar,
        Person, Rebuff, Remarks, Talks, User,
    },
    engine::Transaction,
    rules::{Command, Seat},
    store::{Key, Stored},
};

macro_rules! formats {
    ($($record:ty = $format:literal),*) => {$(
        impl Stored for $record {
            const FORMAT: u32 = $format;
        }
    )*};
}

formats!(Club = 1, Command = 1, Editions = 1, Gallery = 1, Mail = 1, PastWar = 1, Remarks = 1, Talks = 1);

/// For records whose earlier formats are all part of today's.
macro_rules! widened {
    ($($record:ty = $format:literal),*) => {$(
        impl Stored for $record {
            const FORMAT: u32 = $format;

            fn upgrade(_format: u32, json: &[u8]) -> Option<Self> {
                serde_json::from_slice(json).ok()
            }
        }
    )*};
}

// Format 1 had only plain texts, no lists of names and no clubs.
widened!(Group = 2, Lore = 2, Papers = 2, Person = 2);

impl Stored for Campaign {
    const FORMAT: u32 = 2;

    /// Format 1 knew a member to be in at most one team chat, and had asked Telegram nothing.
    fn upgrade(_format: u32, json: &[u8]) -> Option<Self> {
        let mut campaign: Value = serde_json::from_slice(json).ok()?;
        for member in campaign.get_mut("members")?.as_array_mut()? {
            let common = (member["in_common"] == true).then(|| json!("common"));
            let team = member.get("in_team").map(|side| json!({ "team": side }));
            member.as_object_mut()?.insert("inside".to_owned(), common.into_iter().chain(team).collect());
        }
        serde_json::from_str(&campaign.to_string()).ok()
    }
}

pub(crate) async fn person(tx: &Transaction, user: User) -> Transacted<Person> {
    Ok(tx.load(Key::Person(user)).await?.unwrap_or_default())
}

/// Nothing is kept of someone who is in no campaign and no club.
pub(super) async fn revise_person<T>(
    tx: &Transaction,
    user: User,
    change: impl FnOnce(&mut Person) -> T,
) -> Transacted<T> {
    let mut person = person(tx, user).await?;
    let result = change(&mut person);
    if person.campaigns.is_empty() && person.clubs.is_empty() {
        tx.delete(Key::Person(user))
    } else {
        tx.save(Key::Person(user), &person)
    }
    Ok(result)
}

pub(super) async fn group(tx: &Transaction, chat: Chat) -> Transacted<Group> {
    Ok(tx.load(Key::Group(chat)).await?.unwrap_or_default())
}

/// That of the person's current campaign, or of the group's.
pub(crate) async fn language(tx: &Transaction, chat: Chat) -> Transacted<Language> {
    if let Some(user) = chat.user() {
        return Ok(person(tx, user).await?.language);
    }
    let campaigns = readable(tx, group(tx, chat).await?.campaign.as_slice()).await?;
    Ok(campaigns.first().map(|campaign| campaign.language).unwrap_or_default())
}

pub(super) fn save_group(tx: &Transaction, chat: Chat, group: &Group) {
    if *group == Group::default() { tx.delete(Key::Group(chat)) } else { tx.save(Key::Group(chat), group) }
}

pub(super) async fn papers(tx: &Transaction, campaign: CampaignId, seat: Seat) -> Transacted<Papers> {
    Ok(tx.load(Key::Papers(campaign, seat.number())).await?.unwrap_or_default())
}

/// Every seat's, in one round trip.
pub(super) async fn all_papers(tx: &Transaction, campaign: &Campaign) -> Transacted<Vec<Papers>> {
    let seats = campaign.table.as_ref().map(|table| table.game.seats()).unwrap_or_default();
    tx.prefetch(&seats.iter().map(|seat| Key::Papers(campaign.id, seat.number())).collect::<Vec<_>>()).await?;
    let mut all = Vec::new();
    for seat in seats {
        all.push(papers(tx, campaign.id, seat).await?);
    }
    Ok(all)
}

/// A person's campaigns, the current one first.
pub(crate) async fn campaigns(tx: &Transaction, user: User) -> Transacted<Vec<Campaign>> {
    readable(tx, &person(tx, user).await?.campaigns.into_iter().rev().collect::<Vec<_>>()).await
}

/// One that cannot be read does not keep a person from the others.
pub(super) async fn readable(tx: &Transaction, ids: &[CampaignId]) -> Transacted<Vec<Campaign>> {
    let keys: Vec<Key> = ids.iter().copied().map(Key::Campaign).collect();
    tx.prefetch(&keys).await?;
    let mut campaigns = Vec::new();
    for key in keys {
        campaigns.extend(tx.load(key).await.ok().flatten());
    }
    Ok(campaigns)
}

/// Refuses one more campaign to someone who has too many.
pub(super) async fn require_room(tx: &Transaction, user: User) -> Acted {
    if person(tx, user).await?.campaigns.len() >= Person::LIVE_LIMIT {
        let all = campaigns(tx, user).await?;
        let follows = |campaign: &Campaign| campaign.member(user).is_some_and(|member| campaign.follows(member));
        let live = all.iter().filter(|campaign| campaign.phase().is_live() && follows(campaign)).count();
        Rebuff::TooManyCampaigns { limit: Person::LIVE_LIMIT }.unless(live < Person::LIVE_LIMIT)?;
        Rebuff::TooManyKept { limit: Person::KEPT_LIMIT }.unless(all.len() < Person::KEPT_LIMIT)?;
    }
    Ok(())
}

/// Removes a campaign, and its name from its people, groups and club.
pub(super) async fn erase(tx: &Transaction, campaign: &Campaign) -> Transacted {
    tx.prefetch(&campaign.members.iter().map(|member| Key::Person(member.user)).collect::<Vec<_>>()).await?;
    for member in &campaign.members {
        revise_person(tx, member.user, |person| person.drop_campaign(campaign.id)).await?;
    }
    for room in GroupKind::ALL.into_iter().filter_map(|kind| campaign.rooms.bound(kind)) {
        release_group(tx, room.chat, campaign.id).await?;
    }
    if let Some(mut club) = clubs::load(tx, campaign.club).await? {
        club.sequels.retain(|&id| id != campaign.id);
        clubs::save(tx, &club);
    }
    tx.erase(campaign.id);
    Ok(())
}

pub(super) async fn release_group(tx: &Transaction, chat: Chat, campaign: CampaignId) -> Transacted {
    let mut record = group(tx, chat).await?;
    record.campaign.take_if(|id| *id == campaign);
    save_group(tx, chat, &record);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        campaign::{HostAct, Language, Time},
        engine::Rehearsal,
        play::ActionError,
        view::{Words, names},
    };

    #[tokio::test]
    async fn ended_campaigns_count_only_towards_the_larger_limit() {
        let (tx, user, mut person) = (Rehearsal::new().tx(Time(0)), User(1), Person::default());
        let (code, war) = ("0123456789abcdef".parse().unwrap(), names::war(Words::of(Language::Ru), 0));
        for number in 0..200 {
            assert!(number < 199 || require_room(&tx, user).await.is_ok());
            let mut campaign =
                Campaign::open(format!("{number:08}").parse().unwrap(), code, 0, war.clone(), 0, Time(0));
            campaign.admit(user, "Анна").unwrap();
            campaign.act(HostAct::Cancel, Time(0)).unwrap();
            tx.save(Key::Campaign(campaign.id), &campaign);
            person.turn_to(campaign.id, Language::Ru);
            tx.save(Key::Person(user), &person);
        }
        let refused = require_room(&tx, user).await;
        assert!(matches!(refused, Err(ActionError::Refused(Rebuff::TooManyKept { limit: 200 }))), "{refused:?}");
    }
}
