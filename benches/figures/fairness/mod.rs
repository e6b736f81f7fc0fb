//! What one game's excesses cost the others, and itself. Each figure is set up unpaced and taken under the flood limits.

pub mod bids;
pub mod crowding;
pub mod posts;
pub mod stalls;

use std::time::{Duration, Instant};

use tokio::time::{sleep, timeout};

use crate::{
    kit::{
        Gathering, Player,
        telegram::{Author, ChatId, Message, Person, TapId, World},
    },
    report::{self, span},
    site::{Chats, Site},
};

/// What has not come by then is reported as taking this long.
const LONGEST_WAIT: Duration = Duration::from_secs(400);
/// Between two taps of one person, so that neither a chat's pace nor the guard against double taps is what is timed.
const READING: Duration = Duration::from_millis(1100);
const CONFIRM: &str = "Подтверждаю";
const POST: &str = "Напиши от лица персонажа";

fn judge(figure: &str, time: Duration, most_seconds: u64) {
    let measured = if time < LONGEST_WAIT { span(time) } else { format!("over {}", span(LONGEST_WAIT)) };
    report::judge(figure, measured, &format!("within {most_seconds} s"), time <= Duration::from_secs(most_seconds));
}

/// Taps, if the button is there, and waits for nothing.
fn tap(player: &Person, message: &Message, label: &str) -> Option<TapId> {
    let data = message.buttons().find(|button| button.label == label)?.data()?;
    Some(player.tap(message.chat, message.id, data).unwrap())
}

/// Turns the first page of Creation, there or back.
fn turn_page(player: &Player) -> (Message, TapId) {
    let prompt = player.prompt();
    let tap = tap(player, &prompt, "За женщину").or_else(|| tap(player, &prompt, "← Назад"));
    (prompt, tap.expect("the first or the second page of Creation"))
}

impl Site {
    /// A game in Creation.
    async fn begun(&self, players: usize, chats: Chats) -> Gathering {
        let game = self.gather(1, players, chats).await.remove(0);
        game.begin().await;
        self.drain().await;
        game
    }

    /// Someone in a game of their own.
    async fn bystander(&self) -> Player {
        self.begun(2, Chats::Private).await.players.remove(0)
    }

    async fn menu(&self, player: &Player, command: &str, labels: &[&str]) {
        player.say(command).await;
        self.drain().await;
        for label in labels {
            assert_eq!(player.tap(label).await.text, "", "{label}");
            self.drain().await;
        }
    }

    /// The host closes steps until somebody is asked this.
    async fn skip_until(&self, game: &Gathering, words: &str) {
        while game.facing(words).is_none() {
            self.menu(&game.players[0], "/host", &["Закрыть шаг", CONFIRM]).await;
        }
    }

    /// How long after `since` the bot sends such a message.
    async fn time_to(&self, chat: ChatId, since: Instant, wanted: impl Fn(&Message) -> bool) -> Duration {
        let came = self.table.telegram.until_in(chat, |world: &World| {
            let new = world.messages(chat).rev().take_while(|message| message.arrived > since);
            new.filter(|message| message.author == Author::Bot && wanted(message)).last().map(|it| it.arrived - since)
        });
        timeout(LONGEST_WAIT, came).await.unwrap_or(LONGEST_WAIT)
    }

    /// The longest that the bystander waits for a next screen while `work` lasts, and once more after it.
    async fn slowest_screen<T>(&self, bystander: &Player, work: impl Future<Output = T>) -> (Duration, T) {
        let done = std::cell::Cell::new(false);
        let probe = async {
            let mut slowest = Duration::ZERO;
            loop {
                sleep(READING).await;
                let (last, tapped, (prompt, _)) = (done.get(), Instant::now(), turn_page(bystander));
                let redrawn = self.table.telegram.until_in(bystander.id, |world| {
                    world.messages(bystander.id).any(|it| it.id == prompt.id && it.text != prompt.text).then_some(())
                });
                _ = timeout(LONGEST_WAIT, redrawn).await;
                slowest = slowest.max(tapped.elapsed());
                if last || slowest >= LONGEST_WAIT {
                    return slowest;
                }
            }
        };
        tokio::join!(probe, async {
            let result = work.await;
            done.set(true);
            result
        })
    }
}
