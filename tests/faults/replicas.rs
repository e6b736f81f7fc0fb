//! Three webhook replicas on one Redis, each update posted to two of them at once, while the lease's holder fails.

use std::{net::SocketAddr, time::Duration};

use crate::{
    by_form,
    evening::Evening,
    kit::{
        Launch, Process, Redis, Table, eventually,
        telegram::{Mishap, Telegram, Trouble},
    },
    metric, replica, seed,
};

struct Fleet {
    telegram: Telegram,
    launch: Launch,
    replicas: Vec<(Process, SocketAddr)>,
    _redis: Redis,
}

impl Fleet {
    async fn start(table: &Table) -> Self {
        let redis = Redis::start().await;
        let launch = Launch::new(&table.telegram).with("REDIS_URL", &redis.url());
        let mut fleet = Self { telegram: table.telegram.clone(), launch, replicas: Vec::new(), _redis: redis };
        for _ in 0..3 {
            fleet.add(replica(&fleet.launch).await);
        }
        fleet
    }

    fn add(&mut self, replica: (Process, SocketAddr)) {
        self.replicas.push(replica);
        self.balance();
    }

    /// Takes the lease's holder away from the load balancer, as its health check would.
    fn take(&mut self, holder: usize) -> (Process, SocketAddr) {
        let replica = self.replicas.remove(holder);
        self.balance();
        replica
    }

    fn balance(&self) {
        let addresses: Vec<_> = self.replicas.iter().map(|(_, address)| *address).collect();
        self.telegram.balance_webhook(&addresses, 2);
    }

    /// Waits until exactly one replica holds the lease.
    async fn holder(&self) -> usize {
        eventually("one holder of the lease", async || {
            let mut holders = Vec::new();
            for (index, (_, address)) in self.replicas.iter().enumerate() {
                if metric(*address, "chasha_lease_held").await == Some(1.0) {
                    holders.push(index);
                }
            }
            (holders.len() == 1).then(|| holders[0])
        })
        .await
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs redis-server"]
async fn games_go_on_while_the_holder_is_killed_frozen_or_stopped() {
    let table = Table::empty().await;
    let mut fleet = Fleet::start(&table).await;
    let mut evening = Evening::begin(&table, seed()).await;
    let faults = by_form(3, 150);
    for signal in ["KILL", "STOP", "TERM"].into_iter().cycle().take(faults) {
        evening.play_on().await;
        let holder = fleet.holder().await;
        evening.reach_a_busy_moment().await;
        fleet.replicas[holder].0.signal(signal);
        let (mut process, address) = fleet.take(holder);
        evening.play_until(fleet.holder()).await;
        evening.reach_a_busy_moment().await;
        if signal == "STOP" {
            process.signal("CONT");
            fleet.add((process, address));
        } else {
            assert_eq!(process.ended().await.success(), signal == "TERM");
            fleet.add(replica(&fleet.launch).await);
        }
    }
    println!("{faults} faults of the holder: {:?}", evening.end().await);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs redis-server"]
async fn a_thawed_holder_repeats_only_the_message_in_flight() {
    let table = Table::empty().await;
    let mut fleet = Fleet::start(&table).await;
    let (anna, holder) = (table.player("Анна"), fleet.holder().await);
    let sent = || table.telegram.read(|world| world.count("sendMessage"));
    table.telegram.disturb(Trouble::new(Mishap::Delay(Duration::from_secs(1))).on("sendMessage"));
    for _ in 0..10 {
        anna.say("/help").await;
    }
    fleet.replicas[holder].0.signal("STOP");
    let (mut frozen, _) = fleet.take(holder);
    table.telegram.calm();
    assert!(sent() < 10, "the frozen holder has letters left to send");

    let successor = fleet.replicas[fleet.holder().await].1;
    eventually("an empty outbox", async || metric(successor, "chasha_outbox_letters").await.filter(|&it| it == 0.0))
        .await;
    frozen.signal("CONT");
    frozen.prints("lost the lease").await.unwrap();
    assert!(frozen.terminate().await.success());
    assert!((10..=11).contains(&sent()), "{} messages for 10 letters", sent());
}
