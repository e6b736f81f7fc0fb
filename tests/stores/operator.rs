//! Running `chasha backup` and `restore`, reading a backup, and starting a game to put in one.

use std::{io::Cursor, process::Command};

use serde_json::Value;

use crate::kit::{Gathering, Launch, Player, Table, eventually, telegram::Enclosure};

/// Whether it succeeded, and all that it printed.
pub async fn outcome(mut command: Command) -> (bool, String) {
    let output = tokio::task::spawn_blocking(move || command.output()).await.unwrap().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub async fn succeeds(launch: &Launch, arguments: &[&str]) -> String {
    let (success, output) = outcome(launch.command(arguments)).await;
    assert!(success, "{arguments:?}: {output}");
    output
}

pub async fn is_refused(launch: &Launch, arguments: &[&str], cause: &str) -> String {
    let (success, output) = outcome(launch.command(arguments)).await;
    assert!(!success && output.contains(cause), "{arguments:?} should fail with {cause:?}: {output}");
    output
}

/// A backup. What speaks of the campaign takes the first of `games`.
pub struct Snapshot(pub String);

impl Snapshot {
    pub async fn take(launch: &Launch) -> Self {
        Self::of(&succeeds(launch, &["backup", "-"]).await)
    }

    /// `None` while the store is down.
    pub async fn attempt(launch: &Launch) -> Option<Self> {
        let (success, output) = outcome(launch.command(&["backup", "-"])).await;
        success.then(|| Self::of(&output))
    }

    fn of(output: &str) -> Self {
        Self(output.split_inclusive('\n').filter(|line| line.starts_with('{')).collect())
    }

    pub fn lines(&self, kind: &str) -> Vec<Value> {
        let lines = self.0.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.filter_map(|line| line.get(kind).cloned()).collect()
    }

    /// The campaigns without the clubs, and those that are still played before the others.
    pub fn games(&self) -> Vec<Value> {
        let mut games = self.lines("campaign");
        games.retain(|line| line["records"].as_array().unwrap().iter().any(|record| record[1] == "state"));
        games.sort_by_key(|line| line["wake"].get("deadline").is_none());
        games
    }

    pub fn log(&self) -> Vec<Value> {
        self.games()[0]["log"].as_array().unwrap().clone()
    }

    /// The campaign's records whose names start so.
    pub fn records(&self, name: &str) -> Vec<Value> {
        let records = self.games()[0]["records"].as_array().unwrap().clone();
        let named = records.into_iter().filter(|record| record[1].as_str().unwrap().starts_with(name));
        named.map(|record| record[2].clone()).collect()
    }

    pub fn state(&self) -> Value {
        let record = self.records("state").remove(0);
        serde_json::from_str(record.as_str().unwrap().split_once(' ').unwrap().1).unwrap()
    }
}

/// The players of a game that has just begun.
pub async fn begin(table: &Table, count: usize) -> Vec<Player> {
    let gathering = Gathering::in_private(table, count).await;
    gathering.begin().await;
    gathering.players
}

pub fn photo() -> Enclosure {
    let mut png = Cursor::new(Vec::new());
    image::GrayImage::new(64, 64).write_to(&mut png, image::ImageFormat::Png).unwrap();
    Enclosure::Photo(png.into_inner().into())
}

pub async fn send_a_photo(player: &Player, launch: &Launch) {
    player.tap("За женщину").await;
    player.say("Анна Ким").await;
    player.say(photo()).await;
    player.tap("Оставить").await;
    eventually("the portrait", async || Snapshot::take(launch).await.records("portrait").pop()).await;
}
