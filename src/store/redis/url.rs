//! Where a Redis is: one server's URL, or several nodes of a Cluster in one URL.

use std::{fmt, str::FromStr};

use redis::{ConnectionInfo, IntoConnectionInfo};

/// It has no `Debug`, and its `Display` leaves out the user and the password.
#[derive(Clone)]
pub(crate) struct RedisUrl {
    /// Never empty.
    pub(super) nodes: Vec<ConnectionInfo>,
    pub(super) cluster: bool,
}

/// No message quotes the URL, which may hold a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadRedisUrl {
    #[error("it must start with redis://, rediss://, redis+cluster:// or rediss+cluster://")]
    Scheme,
    #[error("it is not like redis://user:password@host:6379/0; percent-encode any / ? # or % in the password")]
    Shape,
    #[error("it lists several hosts; for a Cluster start it with redis+cluster:// or rediss+cluster://")]
    SeveralHosts,
    #[error("a Cluster has only database 0; remove the number at the end")]
    Database,
}

impl FromStr for RedisUrl {
    type Err = BadRedisUrl;

    fn from_str(text: &str) -> Result<Self, BadRedisUrl> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(BadRedisUrl::Scheme)?;
        let scheme = scheme.to_ascii_lowercase();
        let (scheme, cluster) = scheme.strip_suffix("+cluster").map_or((&*scheme, false), |plain| (plain, true));
        if !matches!(scheme, "redis" | "rediss") {
            return Err(BadRedisUrl::Scheme);
        }
        let (login, rest) = rest.split_at(rest.rfind('@').map_or(0, |at| at + 1));
        let (hosts, database) = rest.split_once('/').unwrap_or((rest, ""));
        // A URL parser would end the login at one of these, and take a piece of the password for the host.
        if login.contains(['/', '?', '#']) {
            return Err(BadRedisUrl::Shape);
        }
        if !cluster && hosts.contains(',') {
            return Err(BadRedisUrl::SeveralHosts);
        }
        if cluster && !matches!(database, "" | "0") {
            return Err(BadRedisUrl::Database);
        }
        let node = |host: &str| format!("{scheme}://{login}{}/{database}", host.trim()).into_connection_info();
        let nodes = hosts.split(',').map(node).collect::<Result<_, _>>().map_err(|_| BadRedisUrl::Shape)?;
        Ok(Self { nodes, cluster })
    }
}

impl fmt::Display for RedisUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hosts: Vec<String> = self.nodes.iter().map(|node| node.addr().to_string()).collect();
        write!(f, "{} at {}", if self.cluster { "Redis Cluster" } else { "Redis" }, hosts.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_node_of_a_cluster_gets_the_login_and_none_shows_it() {
        let url: RedisUrl = " REDISS+cluster://anna:se%2Fc@ret@one:7000, two,[::1]:7002/0\n".parse().unwrap();
        assert!(url.to_string().starts_with("Redis Cluster at one:7000, two:6379, "), "{url}");
        assert_eq!(url.nodes.len(), 3);
        for node in &url.nodes {
            assert!(matches!(node.addr(), redis::ConnectionAddr::TcpTls { .. }));
            assert_eq!(node.redis_settings().username(), Some("anna"));
            assert_eq!(node.redis_settings().password(), Some("se/c@ret"));
        }
    }

    #[test]
    fn a_bad_url_is_refused_with_its_cause() {
        for (url, cause) in [
            ("localhost:6379", BadRedisUrl::Scheme),
            ("http://localhost", BadRedisUrl::Scheme),
            ("redis://", BadRedisUrl::Shape),
            ("redis://localhost:port", BadRedisUrl::Shape),
            ("redis://anna:12#34@localhost", BadRedisUrl::Shape),
            ("redis://localhost/first", BadRedisUrl::Shape),
            ("redis://one,two", BadRedisUrl::SeveralHosts),
            ("redis+cluster://one,two/3", BadRedisUrl::Database),
        ] {
            assert_eq!(url.parse::<RedisUrl>().err(), Some(cause), "{url}");
        }
    }
}
