//! A real Redis Cluster of three masters, and talking to its nodes.

use std::process::Command;

use futures::future::join_all;

use super::{Redis, eventually, free_port};

const MASTERS: usize = 3;
const SLOTS: usize = 16_384;

pub struct Cluster {
    /// The first three begin as masters.
    pub nodes: Vec<Redis>,
}

impl Cluster {
    /// With this many replicas for each master, all in step. A dead master is replaced in a few seconds.
    pub async fn start(replicas: usize) -> Self {
        let (nodes, buses): (Vec<_>, Vec<_>) =
            join_all((0..MASTERS * (1 + replicas)).map(|_| node())).await.into_iter().unzip();
        for (number, node) in nodes.iter().enumerate() {
            node.ask(&format!("CLUSTER SET-CONFIG-EPOCH {}", number + 1)).await;
            if number < MASTERS {
                let (first, last) = (SLOTS * number / MASTERS, SLOTS * (number + 1) / MASTERS - 1);
                node.ask(&format!("CLUSTER ADDSLOTSRANGE {first} {last}")).await;
            }
            for (earlier, bus) in nodes[..number].iter().zip(&buses) {
                node.ask(&format!("CLUSTER MEET 127.0.0.1 {} {bus}", earlier.port)).await;
            }
        }
        for node in &nodes {
            node.comes_to_say("CLUSTER INFO", "cluster_state:ok", 1).await;
        }
        for (number, replica) in nodes.iter().enumerate().skip(MASTERS) {
            replica.ask(&format!("CLUSTER REPLICATE {}", nodes[number % MASTERS].ask("CLUSTER MYID").await)).await;
        }
        for replica in &nodes[MASTERS..] {
            replica.comes_to_say("INFO replication", "master_link_status:up", 1).await;
        }
        for node in &nodes {
            node.comes_to_say("CLUSTER NODES", "slave", MASTERS * replicas).await;
        }
        Self { nodes }
    }

    /// Waits until this node, back after a failover, is a replica that every node would let take over.
    pub async fn heal(&self, returned: usize) {
        self.nodes[returned].comes_to_say("INFO replication", "master_link_status:up", 1).await;
        for node in &self.nodes {
            node.comes_to_say("CLUSTER NODES", "fail", 0).await;
            node.comes_to_say("CLUSTER NODES", "slave", self.nodes.len() - MASTERS).await;
        }
    }

    pub fn url(&self) -> String {
        let hosts: Vec<String> = self.nodes.iter().map(|node| format!("127.0.0.1:{}", node.port)).collect();
        format!("redis+cluster://{}", hosts.join(","))
    }

    /// The number of the node that serves this bot's keys. Every node must be up.
    pub async fn master_of(&self, bot: u64) -> usize {
        let question = format!("EXISTS {{{bot}}}");
        let answers = join_all(self.nodes.iter().map(|node| node.answer(&question))).await;
        answers.iter().position(Result::is_ok).expect("a node serves the slot")
    }
}

/// A node and the port of its bus.
async fn node() -> (Redis, u16) {
    let mut bus = 0;
    let options = || {
        bus = free_port();
        let options = format!(
            "--cluster-enabled yes --cluster-port {bus} --cluster-node-timeout 1500 --repl-diskless-sync-delay 0 \
             --appendonly yes"
        );
        options.split(' ').map(str::to_owned).collect()
    };
    (Redis::start_choosing(options).await, bus)
}

impl Redis {
    /// Runs a command whose words are split by spaces, and returns the answer as redis-cli prints it.
    pub async fn ask(&self, command: &str) -> String {
        self.answer(command).await.unwrap_or_else(|error| panic!("{command}: {error}"))
    }

    async fn answer(&self, command: &str) -> Result<String, String> {
        let mut cli = Command::new("redis-cli");
        cli.args(["-e", "-h", "127.0.0.1", "-p", &self.port.to_string()]).args(command.split(' '));
        let output = tokio::task::spawn_blocking(move || cli.output()).await.unwrap().unwrap();
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim().to_owned();
        if output.status.success() { Ok(text) } else { Err(text) }
    }

    /// Waits until the answer holds these words so many times.
    async fn comes_to_say(&self, command: &str, words: &str, times: usize) {
        eventually(words, async || (self.answer(command).await.ok()?.matches(words).count() == times).then_some(()))
            .await;
    }
}
