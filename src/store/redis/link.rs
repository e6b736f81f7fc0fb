//! The connection to Redis. It runs scripts, and is made anew after an error.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use redis::{
    AsyncConnectionConfig, Client, Cmd, ErrorKind, FromRedisValue, RedisResult, ServerErrorKind, Value,
    aio::MultiplexedConnection, cluster::ClusterClient, cluster_async::ClusterConnection,
};
use tokio::{sync::Mutex, time::timeout};

use super::RedisUrl;
use crate::store::Error;

/// The longest that one call takes, with any reconnecting.
const PATIENCE: Duration = Duration::from_secs(5);
const CONNECTING: Duration = Duration::from_secs(2);
/// Most commands fit in this without growing.
const USUAL_ARGUMENTS: usize = 48;
const USUAL_BYTES: usize = 1000;

pub(super) struct Script {
    source: &'static str,
    hash: String,
}

impl Script {
    pub(super) fn new(source: &'static str) -> Self {
        Self { source, hash: redis::Script::new(source).get_hash().to_owned() }
    }
}

pub(super) struct Link {
    url: RedisUrl,
    /// What `keys.lua` expects.
    keys: [String; 2],
    connection: Mutex<Connection>,
    /// The server may be gone without closing the socket, or may have become a replica. Only connecting again tells.
    suspect: AtomicBool,
}

#[derive(Clone)]
enum Connection {
    Server(MultiplexedConnection),
    Cluster(ClusterConnection),
}

impl Link {
    pub(super) async fn open(url: &RedisUrl, bot: u64) -> Result<Self, Error> {
        let connection = Mutex::new(patiently(url, Connection::open(url)).await?);
        let keys = [format!("chasha:{{{bot}}}:"), format!("chasha:{{{bot}}}:counters")];
        Ok(Self { url: url.clone(), keys, connection, suspect: AtomicBool::new(false) })
    }

    /// A Cluster's client sends a script again when its answer is lost.
    pub(super) fn may_repeat(&self) -> bool {
        self.url.cluster
    }

    pub(super) async fn run<T: FromRedisValue>(
        &self,
        script: &Script,
        arguments: impl Fn(&mut Cmd) -> &mut Cmd,
    ) -> Result<T, Error> {
        let command = |verb: &str, body: &str| {
            let mut command = Cmd::with_capacity(USUAL_ARGUMENTS, USUAL_BYTES);
            arguments(command.arg(verb).arg(body).arg(self.keys.len()).arg(&self.keys));
            command
        };
        let answer = patiently(&self.url, async {
            let mut connection = self.connection().await?;
            match connection.send(&command("EVALSHA", &script.hash)).await {
                // SCRIPT LOAD would go to every node of a Cluster, and fail while any is down.
                Err(error) if error.kind() == ErrorKind::Server(ServerErrorKind::NoScript) => {
                    connection.send(&command("EVAL", script.source)).await
                }
                answer => answer,
            }
        });
        let answer = answer.await.inspect_err(|_| self.suspect.store(true, Ordering::Relaxed))?;
        Ok(T::from_redis_value(answer).map_err(redis::RedisError::from)?)
    }

    async fn connection(&self) -> RedisResult<Connection> {
        let mut connection = self.connection.lock().await;
        if self.suspect.load(Ordering::Relaxed) {
            match Connection::open(&self.url).await {
                Ok(fresh) => *connection = fresh,
                // The old connection may know nodes that the URL does not name.
                Err(_) if self.url.cluster => {}
                Err(error) => return Err(error),
            }
            self.suspect.store(false, Ordering::Relaxed);
        }
        Ok(connection.clone())
    }
}

impl Connection {
    async fn open(url: &RedisUrl) -> RedisResult<Self> {
        if url.cluster {
            let client = ClusterClient::builder(url.nodes.clone())
                .connection_timeout(CONNECTING / 2)
                .response_timeout(PATIENCE)
                .retries(3)
                .min_retry_wait(50)
                .max_retry_wait(200);
            return client.build()?.get_async_connection().await.map(Self::Cluster);
        }
        let config = AsyncConnectionConfig::new().set_connection_timeout(Some(CONNECTING)).set_response_timeout(None);
        let client = Client::open(url.nodes[0].clone())?;
        client.get_multiplexed_async_connection_with_config(&config).await.map(Self::Server)
    }

    async fn send(&mut self, command: &Cmd) -> RedisResult<Value> {
        match self {
            Self::Server(connection) => command.query_async(connection).await,
            Self::Cluster(connection) => command.query_async(connection).await,
        }
    }
}

async fn patiently<T>(url: &RedisUrl, call: impl Future<Output = RedisResult<T>>) -> Result<T, Error> {
    timeout(PATIENCE, call).await.map_err(|_| Error::Silence)?.map_err(|error| match error.code() {
        Some("MOVED") if !url.cluster => Error::ClusterNode,
        Some("NOAUTH" | "WRONGPASS") => Error::Password,
        _ if error.kind() == ErrorKind::AuthenticationFailed => Error::Password,
        _ if error.is_timeout() => Error::Silence,
        _ => error.into(),
    })
}
