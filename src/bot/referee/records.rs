//! The game's stored records, their formats, and the lists that tie people and groups to campaigns.

use serde_json::{Value, json};

use super::Handled;
use crate::{
    bot::turn::{Fault, Turn},
    campaign::{Campaign, CampaignId, Chat, Conversation, Group, Hall, Lore, Papers, Person, Rebuff, User},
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

formats!(Command = 1, Lore = 1, Papers = 1, Conversation = 1, Person = 1, Group = 1);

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

pub(super) async fn person(turn: &Turn, user: User) -> Result<Person, Fault> {
    Ok(turn.load(Key::Person(user)).await?.unwrap_or_default())
}

/// Nothing is kept of someone who is in no campaign.
pub(super) fn save_person(turn: &Turn, user: User, person: &Person) {
    if person.campaigns.is_empty() { turn.delete(Key::Person(user)) } else { turn.save(Key::Person(user), person) }
}

pub(super) async fn group(turn: &Turn, chat: Chat) -> Result<Group, Fault> {
    Ok(turn.load(Key::Group(chat)).await?.unwrap_or_default())
}

pub(super) fn save_group(turn: &Turn, chat: Chat, group: &Group) {
    if *group == Group::default() { turn.delete(Key::Group(chat)) } else { turn.save(Key::Group(chat), group) }
}

pub(super) async fn lore(turn: &Turn, campaign: CampaignId) -> Result<Lore, Fault> {
    Ok(turn.load(Key::Lore(campaign)).await?.unwrap_or_default())
}

pub(super) async fn papers(turn: &Turn, campaign: CampaignId, seat: Seat) -> Result<Papers, Fault> {
    Ok(turn.load(Key::Papers(campaign, seat.number())).await?.unwrap_or_default())
}

/// Every seat's, in one round trip.
pub(super) async fn all_papers(turn: &Turn, campaign: &Campaign) -> Result<Vec<Papers>, Fault> {
    let seats = campaign.table.as_ref().map(|table| table.game.seats()).unwrap_or_default();
    turn.prefetch(&seats.iter().map(|seat| Key::Papers(campaign.id, seat.number())).collect::<Vec<_>>()).await?;
    let mut all = Vec::new();
    for seat in seats {
        all.push(papers(turn, campaign.id, seat).await?);
    }
    Ok(all)
}

/// A person's campaigns, the current one first. One that cannot be read does not keep them from the others.
pub(super) async fn campaigns(turn: &Turn, person: &Person) -> Result<Vec<Campaign>, Fault> {
    let keys: Vec<Key> = person.campaigns.iter().rev().map(|&id| Key::Campaign(id)).collect();
    turn.prefetch(&keys).await?;
    let mut campaigns = Vec::new();
    for key in keys {
        campaigns.extend(turn.load(key).await.ok().flatten());
    }
    Ok(campaigns)
}

/// Refuses one more campaign to someone who has too many.
pub(super) async fn require_room(turn: &Turn, user: User, person: &Person) -> Handled {
    if person.campaigns.len() >= Person::LIVE_LIMIT {
        let all = campaigns(turn, person).await?;
        let follows = |campaign: &Campaign| campaign.member(user).is_some_and(|member| campaign.follows(member));
        let live = all.iter().filter(|campaign| campaign.phase().is_live() && follows(campaign)).count();
        Rebuff::TooManyCampaigns { limit: Person::LIVE_LIMIT }.unless(live < Person::LIVE_LIMIT)?;
        Rebuff::TooManyKept { limit: Person::KEPT_LIMIT }.unless(all.len() < Person::KEPT_LIMIT)?;
    }
    Ok(())
}

/// Removes a campaign, and its name from its people and groups.
pub(super) async fn erase(turn: &Turn, campaign: &Campaign) -> Result<(), Fault> {
    turn.prefetch(&campaign.members.iter().map(|member| Key::Person(member.user)).collect::<Vec<_>>()).await?;
    for member in &campaign.members {
        let mut person = person(turn, member.user).await?;
        person.drop_campaign(campaign.id);
        save_person(turn, member.user, &person);
    }
    for room in Hall::ALL.into_iter().filter_map(|hall| campaign.rooms.bound(hall)) {
        release_group(turn, room.chat, campaign.id).await?;
    }
    turn.erase(campaign.id);
    Ok(())
}

pub(super) async fn release_group(turn: &Turn, chat: Chat, campaign: CampaignId) -> Result<(), Fault> {
    let mut record = group(turn, chat).await?;
    record.campaign.take_if(|id| *id == campaign);
    save_group(turn, chat, &record);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        bot::{referee::Trouble, rehearsal::Rehearsal},
        campaign::{HostAct, Language, Time},
        view::{Words, names},
    };

    #[tokio::test]
    async fn ended_campaigns_count_only_towards_the_larger_limit() {
        let (turn, user, mut person) = (Rehearsal::new().turn(Time(0)), User(1), Person::default());
        let (code, war) = ("0123456789abcdef".parse().unwrap(), names::war(Words::of(Language::Ru), 0));
        for number in 0..200 {
            assert!(number < 199 || require_room(&turn, user, &person).await.is_ok());
            let mut campaign =
                Campaign::open(format!("{number:08}").parse().unwrap(), code, 0, war.clone(), 0, Time(0));
            campaign.admit(user, "Анна").unwrap();
            campaign.act(HostAct::Cancel, Time(0)).unwrap();
            turn.save(Key::Campaign(campaign.id), &campaign);
            person.turn_to(campaign.id, Language::Ru);
        }
        let refused = require_room(&turn, user, &person).await;
        assert!(matches!(refused, Err(Trouble::Rebuff(Rebuff::TooManyKept { limit: 200 }))), "{refused:?}");
    }
}
