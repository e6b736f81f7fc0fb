//! The port's connections: how many there may be, how long one may keep silent, and which makes room for a new one.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::{
    Router,
    http::{HeaderMap, HeaderValue, Request, header::CONNECTION},
    serve::Listener,
};
use futures::TryFutureExt;
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinHandle,
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;

/// Over twice what Telegram opens, and far under the 256 descriptors that some systems give a process.
const MOST: usize = 96;
/// For a request's headers, counted from connecting or from the last answer.
const HEADERS_WITHIN: Duration = Duration::from_secs(10);
const LARGEST_HEADERS: usize = 64 * 1024;
/// No connection makes room sooner, so that a crowd cannot push one out before its request has been read.
const SHORTEST_STAY: Duration = Duration::from_millis(250);

/// What a client has shown. Those that have shown least make room first.
const NOTHING: u8 = 0;
const A_REQUEST: u8 = 1;
const THE_SECRET: u8 = 2;

/// Whether a request's headers prove that it comes from Telegram.
pub(super) type Proof = Arc<dyn Fn(&HeaderMap) -> bool + Send + Sync>;

struct Connection {
    task: JoinHandle<()>,
    since: Instant,
    shown: Arc<AtomicU8>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// After `stop` it takes no new request, and returns when those in hand are answered.
pub(super) async fn accept(mut listener: TcpListener, routes: Router, proof: Proof, stop: CancellationToken) {
    let mut open: Vec<Connection> = Vec::new();
    // axum's `accept` retries a failure by itself.
    while let Some((stream, _)) = stop.run_until_cancelled(Listener::accept(&mut listener)).await {
        make_room(&mut open).await;
        let shown = Arc::new(AtomicU8::new(NOTHING));
        let task = tokio::spawn(serve(stream, routes.clone(), Arc::clone(&proof), Arc::clone(&shown), stop.clone()));
        open.push(Connection { task, since: Instant::now(), shown });
    }
    drop(listener);
    for connection in &mut open {
        _ = (&mut connection.task).await;
    }
}

async fn make_room(open: &mut Vec<Connection>) {
    loop {
        open.retain(|connection| !connection.task.is_finished());
        let least = open.iter().enumerate().min_by_key(|(_, it)| (it.shown.load(Relaxed), it.since));
        match least.filter(|_| open.len() >= MOST) {
            None => return,
            Some((_, young)) if young.since.elapsed() < SHORTEST_STAY => sleep_until(young.since + SHORTEST_STAY).await,
            Some((place, _)) => drop(open.swap_remove(place)),
        }
    }
}

async fn serve(stream: TcpStream, routes: Router, proof: Proof, shown: Arc<AtomicU8>, stop: CancellationToken) {
    _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let answer = service_fn(|request: Request<Incoming>| {
        let proven = proof(request.headers());
        shown.fetch_max(if proven { THE_SECRET } else { A_REQUEST }, Relaxed);
        routes.call(request).map_ok(move |mut response| {
            // A stranger gets one answer, and so cannot keep the connection by being slow to read many.
            if !proven {
                response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
            }
            response
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADERS_WITHIN)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), answer);
    let mut connection = std::pin::pin!(connection);
    if stop.run_until_cancelled(connection.as_mut()).await.is_none() && shown.load(Relaxed) != NOTHING {
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }
}

#[cfg(test)]
mod tests {
    use std::net::SocketAddr;

    use tokio::{
        io::{AsyncReadExt, AsyncWriteExt},
        time::timeout,
    };

    use super::*;

    const HALF: &str = "POST / HTTP/1.1\r\nhost: bot\r\n";
    const PLAIN: &str = "GET / HTTP/1.1\r\nhost: bot\r\n\r\n";
    const PROVEN: &str = "POST / HTTP/1.1\r\nhost: bot\r\nsecret: yes\r\n\r\n";

    async fn port() -> (SocketAddr, CancellationToken, JoinHandle<()>) {
        let (listener, stop) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), CancellationToken::new());
        let (address, routes) = (listener.local_addr().unwrap(), Router::new().fallback(async || ()));
        let proof: Proof = Arc::new(|headers| headers.contains_key("secret"));
        (address, stop.clone(), tokio::spawn(accept(listener, routes, proof, stop)))
    }

    async fn send(address: SocketAddr, text: &str) -> TcpStream {
        let mut client = TcpStream::connect(address).await.unwrap();
        client.write_all(text.as_bytes()).await.unwrap();
        client
    }

    /// Nothing, if the connection was dropped.
    async fn hears(client: &mut TcpStream) -> String {
        let mut bytes = [0; 512];
        let read = timeout(6 * HEADERS_WITHIN, client.read(&mut bytes)).await.expect("an answer or an end");
        String::from_utf8_lossy(&bytes[..read.unwrap_or(0)]).into_owned()
    }

    #[tokio::test]
    async fn a_crowd_of_half_sent_requests_keeps_nobody_out_and_delays_no_stop() {
        let (address, stop, server) = port().await;
        let mut telegram = send(address, PROVEN).await;
        assert!(hears(&mut telegram).await.contains("200 OK"));
        let mut crowd = Vec::new();
        for _ in 0..270 {
            crowd.push(send(address, HALF).await);
        }
        for request in [PLAIN, PROVEN] {
            assert!(hears(&mut send(address, request).await).await.contains("200 OK"));
        }
        for client in &mut crowd[..270 - MOST] {
            assert_eq!(hears(client).await, "");
        }
        // It would have timed out before any of the crowd, so they were dropped to make room.
        telegram.write_all(PROVEN.as_bytes()).await.unwrap();
        assert!(hears(&mut telegram).await.contains("200 OK"));
        stop.cancel();
        timeout(HEADERS_WITHIN / 2, server).await.unwrap().unwrap();
    }

    #[tokio::test]
    async fn silent_slow_and_idle_clients_are_dropped() {
        let (address, ..) = port().await;
        let mut clients = Vec::new();
        for text in ["", HALF, PLAIN, PROVEN] {
            clients.push(send(address, text).await);
        }
        assert!(hears(&mut clients[2]).await.contains("connection: close"));
        assert!(hears(&mut clients[3]).await.contains("200 OK"));
        let mut slow = send(address, HALF).await;
        let trickle = async {
            while slow.write_all(b"x").await.is_ok() {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        };
        timeout(6 * HEADERS_WITHIN, trickle).await.unwrap();
        for client in &mut clients {
            assert_eq!(hears(client).await, "");
        }
    }
}
