//! The bot behind a proxy: small real ones, which lead to the local Bot API and nowhere else.

use std::{fs, io, net::SocketAddr};

use base64::{Engine, prelude::BASE64_STANDARD};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::{TcpListener, TcpStream},
    task::JoinSet,
};

use crate::{
    kit::{Launch, Table},
    operator::outcome,
    portraits::{gets_a_portrait, sends_a_portrait},
};

const PASSWORD: &str = "hunter2/@";
const LOGIN: &str = "anna:hunter2%2F%40";

/// It takes every call to the local Bot API, whichever address the call names.
struct Proxy {
    address: SocketAddr,
    _serving: JoinSet<()>,
}

impl Proxy {
    async fn start(table: &Table) -> Self {
        let telegram: SocketAddr =
            table.telegram.url().trim_start_matches("http://").trim_end_matches('/').parse().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, mut serving) = (listener.local_addr().unwrap(), JoinSet::new());
        serving.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, telegram));
            }
        });
        Self { address, _serving: serving }
    }

    fn url(&self, scheme: &str) -> String {
        format!("{scheme}://{LOGIN}@{}", self.address)
    }
}

async fn relay(mut client: TcpStream, telegram: SocketAddr) -> io::Result<()> {
    let mut server = TcpStream::connect(telegram).await?;
    let admitted = match client.read_u8().await? {
        5 => socks(&mut client).await?,
        first => http(first, &mut client, &mut server).await?,
    };
    if admitted {
        copy_bidirectional(&mut client, &mut server).await?;
    }
    Ok(())
}

/// RFC 1928, with the password of RFC 1929.
async fn socks(client: &mut TcpStream) -> io::Result<bool> {
    async fn counted(client: &mut TcpStream) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; client.read_u8().await?.into()];
        client.read_exact(&mut bytes).await.map(|_| bytes)
    }
    counted(client).await?;
    client.write_all(&[5, 2]).await?;
    client.read_u8().await?;
    let (user, password) = (counted(client).await?, counted(client).await?);
    let admitted = user == b"anna" && password == PASSWORD.as_bytes();
    client.write_all(&[1, u8::from(!admitted)]).await?;
    match client.read_u32().await?.to_be_bytes() {
        [5, 1, 0, 1] => drop(client.read_u32().await?),
        [5, 1, 0, 3] => drop(counted(client).await?),
        _ => return Ok(false),
    }
    client.read_u16().await?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await?;
    Ok(admitted)
}

/// A server must accept a request that names the whole address, so it is passed on as it came.
async fn http(first: u8, client: &mut TcpStream, server: &mut TcpStream) -> io::Result<bool> {
    let mut head = vec![first];
    while !head.ends_with(b"\r\n\r\n") {
        assert!(head.len() < 1 << 16, "the request's head does not end");
        head.push(client.read_u8().await?);
    }
    let admitted = String::from_utf8_lossy(&head).contains(&BASE64_STANDARD.encode(format!("anna:{PASSWORD}")));
    if admitted {
        server.write_all(&head).await?;
    } else {
        client.write_all(b"HTTP/1.1 407 Proxy Authentication Required\r\ncontent-length: 0\r\n\r\n").await?;
    }
    Ok(admitted)
}

/// A loopback port that hangs up on everybody.
async fn wall() -> u16 {
    let wall = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = wall.local_addr().unwrap().port();
    tokio::spawn(async move { while wall.accept().await.is_ok() {} });
    port
}

/// A bot that only a proxy gets through to Telegram.
async fn cut_off(table: &Table) -> Launch {
    Launch::new(&table.telegram).with("TELOXIDE_API_URL", &format!("http://127.0.0.1:{}", wall().await))
}

#[tokio::test]
async fn calls_uploads_and_downloads_go_through_each_kind_of_proxy() {
    for scheme in ["socks5", "socks5h", "http"] {
        let table = Table::empty().await;
        let (proxy, launch) = (Proxy::start(&table).await, cut_off(&table).await);
        fs::write(launch.folder().join(".env"), format!("CHASHA_PROXY={}\n", proxy.url(scheme))).unwrap();
        let launch = launch.with("CHASHA_LOG", "debug").with("NO_PROXY", "*");
        let mut bot = launch.start().await;
        gets_a_portrait(&sends_a_portrait(&table).await).await;
        assert!(bot.terminate().await.success());
        let log = bot.output();
        assert!(log.contains(&format!("{scheme}://{}", proxy.address)) && !log.contains("hunter2"), "{log}");
    }
}

#[tokio::test]
async fn either_name_sets_it_and_a_flag_wins_over_the_environment_and_that_over_the_file() {
    let table = Table::empty().await;
    let (proxy, launch) = (Proxy::start(&table).await, cut_off(&table).await);
    let (right, wrong) = (proxy.url("socks5"), proxy.url("socks5").replace("anna", "boris"));
    let passes = async |launch: Launch, arguments: &[&str]| outcome(&launch, arguments).await.0 == Some(0);
    assert!(!passes(launch.clone(), &["check"]).await);
    fs::write(launch.folder().join(".env"), format!("TELOXIDE_PROXY={right}")).unwrap();
    assert!(passes(launch.clone(), &["check"]).await);
    assert!(!passes(launch.clone().with("CHASHA_PROXY", ""), &["check"]).await);
    fs::write(launch.folder().join(".env"), format!("CHASHA_PROXY={wrong}")).unwrap();
    assert!(passes(launch.clone().with("TELOXIDE_PROXY", &right), &["check"]).await);
    assert!(passes(launch.clone().with("TELOXIDE_PROXY", &wrong).with("CHASHA_PROXY", &right), &["check"]).await);
    assert!(passes(launch.with("CHASHA_PROXY", &wrong), &["check", "--proxy", &right]).await);
}

#[tokio::test]
async fn the_usual_variables_apply_except_to_a_server_on_loopback() {
    let table = Table::empty().await;
    let (proxy, launch) = (Proxy::start(&table).await, Launch::new(&table.telegram));
    // Spelled so, the wall does not look like loopback.
    let remote = launch.clone().with("TELOXIDE_API_URL", &format!("http://[::ffff:127.0.0.1]:{}", wall().await));
    let (code, output) = outcome(&remote.with("ALL_PROXY", &proxy.url("http")), &["check"]).await;
    assert_eq!(code, Some(0), "{output}");
    let refusing = proxy.url("http").replace("anna", "boris");
    assert_eq!(outcome(&launch.with("HTTP_PROXY", &refusing), &["check"]).await.0, Some(0));
}

#[tokio::test]
async fn a_failing_proxy_is_named_and_its_password_is_not() {
    let table = Table::empty().await;
    let (proxy, launch) = (Proxy::start(&table).await, Launch::new(&table.telegram));
    let through = format!("through the proxy socks5://{}", proxy.address);
    for (url, arguments, words) in [
        (proxy.url("socks5").replace("anna", "boris"), &["check"][..], &["credentials not accepted", &through][..]),
        (proxy.url("http").replace("anna", "boris"), &["check"], &["407", "through the proxy http://"]),
        (proxy.url("ftp"), &["run"], &["CHASHA_PROXY", "socks5h://"]),
        (proxy.url("http").replace("%2F", "/"), &["run"], &["CHASHA_PROXY", "percent-encode"]),
        (proxy.url("http"), &["check", "--help"], &["--proxy", "CHASHA_PROXY"]),
    ] {
        let (_, output) = outcome(&launch.clone().with("CHASHA_PROXY", &url), arguments).await;
        assert!(words.iter().all(|words| output.contains(words)) && !output.contains("hunter2"), "{output}");
    }
}
