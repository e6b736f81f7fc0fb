//! Thousands of full lobbies in seconds: one is gathered through the bot, and its records are copied for other people.

use crate::{
    kit::{
        Gathering, Table,
        telegram::{ChatId, Person, Rights, Standing},
    },
    site::{Chats, Site, key},
};

/// The bytes before a stored record's text.
const VERSION: usize = 8;

/// A hash, a name in it, and the record.
type Record = (String, String, Vec<u8>);

impl Site {
    /// Of eight players and three groups each. The bot is left stopped.
    pub async fn copy_lobbies(&mut self, count: usize) -> Vec<Gathering> {
        let mut games = self.gather(1, 8, Chats::Groups).await;
        self.stop().await;
        let id: String = self.redis("SRANDMEMBER", key("campaigns")).await;
        let expiry: f64 = self.redis("ZSCORE", (key("expiries"), &id)).await;
        let mut records = Vec::<Record>::new();
        for hash in [&format!("campaign:{id}"), "people", "groups"].map(key) {
            let fields: Vec<(String, Vec<u8>)> = self.redis("HGETALL", &hash).await;
            records.extend(fields.into_iter().map(|(name, record)| (hash.clone(), name, record)));
        }
        for number in 1..count {
            let (game, own_id) = (people_and_groups(&self.table), format!("{number:08}"));
            let chats = chats(&games[0]).zip(chats(&game)).map(|(old, new)| (old.to_string(), new.to_string()));
            let names: Vec<_> = chats.chain([(id.clone(), own_id.clone())]).collect();
            let rename = |text: &str| names.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
            let mut copy = redis::pipe();
            for (hash, name, record) in &records {
                let (version, text) = record.split_at(VERSION);
                let text = rename(str::from_utf8(text).unwrap());
                copy.hset(rename(hash), rename(name), [version, text.as_bytes()].concat());
            }
            self.write(copy.sadd(key("campaigns"), &own_id).zadd(key("expiries"), &own_id, expiry)).await;
            games.push(game);
        }
        // The copies already say all that the bot would learn from the updates about these people.
        let telegram = &self.table.telegram;
        let skip = format!("{}/bot{}/getUpdates?offset=-1", telegram.url(), telegram.token());
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(skip).send().await.unwrap().error_for_status().unwrap();
        games
    }
}

fn chats(game: &Gathering) -> impl Iterator<Item = ChatId> {
    game.players.iter().map(|player| player.id).chain([game.common]).chain(game.teams.iter().copied())
}

/// Seated as [`Gathering::in_groups`] seats them.
fn people_and_groups(table: &Table) -> Gathering {
    let players = table.players(8);
    players.iter().for_each(|player| _ = Person::say(player, "/start").unwrap());
    let [common, teams @ ..] = [(0, 1), (0, 2), (1, 2)].map(|(founder, step)| {
        let group = players[founder].found_group("Чат");
        players[founder..].iter().step_by(step).skip(1).for_each(|player| player.join_quietly(group).unwrap());
        players[founder].set_bot(group, Standing::Admin(Rights::ALL)).unwrap();
        group
    });
    Gathering { players, link: String::new(), common, teams: teams.into() }
}
