//! Where a webhook's updates go: its address, or the replicas behind it.

use std::net::SocketAddr;

use url::{Host, Url};

pub(super) struct Webhook {
    pub(super) url: Url,
    pub(super) secret: Option<String>,
    pub(super) connections: usize,
    pub(super) last_error: Option<(i64, String)>,
}

#[derive(Default)]
pub(super) struct Balancer {
    replicas: Vec<SocketAddr>,
    copies: usize,
    turn: usize,
}

impl Balancer {
    pub(super) fn new(replicas: &[SocketAddr], copies: usize) -> Self {
        Self { replicas: replicas.to_vec(), copies, turn: 0 }
    }

    /// Where the next update goes. Without replicas that is the webhook itself, and only if it is on this machine.
    pub(super) fn targets(&mut self, webhook: &Url) -> Vec<String> {
        if self.replicas.is_empty() {
            return is_loopback(webhook).then(|| webhook.to_string()).into_iter().collect();
        }
        let mut next = || {
            self.turn += 1;
            format!("http://{}{}", self.replicas[self.turn % self.replicas.len()], webhook.path())
        };
        (0..self.copies.max(1)).map(|_| next()).collect()
    }
}

pub(super) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}
