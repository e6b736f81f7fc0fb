//! A campaign's lobby, filled as people would fill it.

use super::{
    Player, Table,
    telegram::{Button, ChatId, Rights, Standing},
};

/// The first player is the host. Players take the two sides in turn.
pub struct Gathering {
    pub players: Vec<Player>,
    pub link: String,
    /// Where `/new` was sent: the common chat, or the host's private one.
    pub common: ChatId,
    /// A chat for each side, or none.
    pub teams: Vec<ChatId>,
}

impl Gathering {
    /// With no group at all.
    pub async fn in_private(table: &Table, count: usize) -> Self {
        let players = table.players(count);
        let common = players[0].id;
        Self::seat(players, common).await
    }

    /// With a common chat and a team chat for each side.
    pub async fn in_groups(table: &Table, count: usize) -> Self {
        let players = table.players(count);
        let common = players[0].group("Общий чат", &players[1..], Standing::Admin(Rights::ALL)).await;
        let mut gathering = Self::seat(players, common).await;
        for (side, founder) in gathering.players[..2].iter().enumerate() {
            let team = founder.found_group(&format!("Сторона {}", side + 1));
            founder.follow_into(&founder.link_in(founder.id, "?startgroup=").await, team).unwrap();
            table.settle().await;
            gathering.players[side..].iter().step_by(2).for_each(|player| player.join(team).unwrap());
            table.settle().await;
            gathering.teams.push(team);
        }
        gathering
    }

    /// The first player opens a campaign in `common`, and all join it.
    pub async fn seat(players: Vec<Player>, common: ChatId) -> Self {
        let link = players[0].open_campaign(common).await;
        for (index, player) in players.iter().enumerate() {
            let asked = player.table.telegram.read(|world| world.messages(player.id).last().map_or(0, |last| last.id));
            player.follow(&link).await;
            // A lobby card opens with a button for each side.
            let (card, data) = player
                .wait(player.id, "a lobby card", |world| {
                    world.messages(player.id).rev().take_while(|message| message.id > asked).find_map(|message| {
                        Some((message.id, message.buttons().filter_map(Button::data).nth(index % 2)?.to_owned()))
                    })
                })
                .await;
            player.press(player.id, card, &data).await;
        }
        Self { players, link, common, teams: Vec::new() }
    }

    pub async fn begin(&self) {
        let host = &self.players[0];
        if self.common == host.id { host.say("/begin").await } else { host.command_in(self.common, "/begin").await }
    }
}
