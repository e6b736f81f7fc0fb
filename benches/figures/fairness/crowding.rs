//! People who ask in a group for more than the group can take.

use std::time::{Duration, Instant};

use tokio::time::{interval, sleep};

use super::{CONFIRM, READING, judge, tap};
use crate::{
    Sizes,
    kit::{
        Gathering, Player,
        telegram::{BOT_USERNAME, ChatId, Message, Person},
    },
    report,
    site::{Chats, Site, key},
};

const DOSSIER: &str = "Личное дело";
/// As fast as a person may tap.
const TAPS_A_SECOND: u32 = 4;
const RULES_EACH: u32 = 30;

fn command(person: &Person, group: ChatId, name: &str) {
    person.say_in(group, format!("/{name}@{BOT_USERNAME}").as_str()).unwrap();
}

/// A game of eight at the life choice. The last six have asked for their sheets in the common chat.
async fn with_sheets(site: &Site) -> (Gathering, Vec<(Player, Message)>) {
    let game = site.begun(8, Chats::Groups).await;
    site.skip_until(&game, "Жизненный выбор").await;
    let mut sheets = Vec::new();
    for player in &game.players[2..] {
        let asked = Instant::now();
        command(player, game.common, "me");
        site.drain().await;
        // Wherever the bot has put it.
        let sheet = site.table.telegram.read(|world| {
            let mut messages = world.messages(game.common).chain(world.messages(player.id));
            messages.find(|it| it.arrived > asked && it.buttons().any(|button| button.label == DOSSIER)).cloned()
        });
        sheets.push((player.clone(), sheet.expect("a sheet")));
    }
    (game, sheets)
}

async fn report_bystander(site: &Site, figure: &str, slowest: Duration) {
    judge(&format!("{figure}: another game's slowest screen"), slowest, 1);
    report::note("  messages left in the outbox", site.redis::<usize>("ZCARD", key("outbox")).await);
}

pub async fn by_dossiers(sizes: Sizes) {
    let mut site = Site::open().await;
    let (bystander, (_game, sheets)) = (site.bystander().await, with_sheets(&site).await);
    site.restart(true).await;
    let seconds = sizes.scaled(420);
    let tapping = async {
        let mut ticks = interval(Duration::from_secs(1) / TAPS_A_SECOND);
        for _ in 0..seconds * TAPS_A_SECOND as usize {
            ticks.tick().await;
            sheets.iter().for_each(|(player, sheet)| _ = tap(player, sheet, DOSSIER));
        }
    };
    let (slowest, ()) = site.slowest_screen(&bystander, tapping).await;
    report_bystander(&site, &format!("six tap for dossiers for {seconds} s"), slowest).await;
}

pub async fn by_rules(sizes: Sizes) {
    let mut site = Site::open().await;
    let (bystander, game) = (site.bystander().await, site.begun(6, Chats::Groups).await);
    let people = site.table.players(sizes.scaled(385));
    people.iter().for_each(|person| person.join(game.common).unwrap());
    site.drain().await;
    site.restart(true).await;
    let asking = async {
        let mut ticks = interval(Duration::from_secs(1) / people.len() as u32);
        for person in (0..RULES_EACH).flat_map(|_| &people) {
            ticks.tick().await;
            command(person, game.common, "rules");
        }
    };
    let (slowest, ()) = site.slowest_screen(&bystander, asking).await;
    report_bystander(&site, &format!("{} send /rules {RULES_EACH} times", people.len()), slowest).await;
}

pub async fn before_news(sizes: Sizes) {
    let mut site = Site::open().await;
    let (game, sheets) = with_sheets(&site).await;
    let (host, each) = (&game.players[0], sizes.scaled(10));
    site.menu(host, "/host", &["Закрыть шаг"]).await;
    let question = host.last();
    site.restart(true).await;
    for _ in 0..each {
        for (player, sheet) in &sheets {
            command(player, game.common, "me");
            tap(player, sheet, DOSSIER);
        }
        sleep(READING).await;
    }
    let closed = Instant::now();
    tap(host, &question, CONFIRM).expect("the host is asked to confirm");
    let news = site.time_to(game.common, closed, |message| message.text.starts_with("#довойны")).await;
    judge(&format!("six open {each} sheets and dossiers each: the step's news"), news, 5);
}
