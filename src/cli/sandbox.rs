//! `chasha sandbox`: the bot, a local Telegram and a page to play in.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
};

use tokio::net::TcpListener;
use tracing::Level;

use super::{
    Outcome,
    logs::{self, Logs},
    run::stop_on_signal,
    settings::KeepingSetting,
};
use crate::sandbox::{Stage, page};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Where to serve the page: an address with a port, or a port alone. Port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:1914", value_parser = address)]
    listen: SocketAddr,
    #[command(flatten)]
    keeping: KeepingSetting,
}

pub(super) fn run(options: &Options) -> Outcome {
    logs::start(Logs { level: Level::WARN, json: false });
    tokio::runtime::Runtime::new()?.block_on(serve(options))
}

async fn serve(options: &Options) -> Outcome {
    let (keeping, stop) = (options.keeping.read()?, stop_on_signal()?);
    let listener = TcpListener::bind(options.listen).await.map_err(|error| cannot_listen(options.listen, &error))?;
    let mut address = listener.local_addr()?;
    let stage = Stage::with(None, keeping).await.map_err(|error| format!("cannot start the sandbox: {error}"))?;

    if !address.ip().is_loopback() {
        eprintln!("warning: the page has no login, and anyone who can reach {address} can read and write every chat");
    }
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    println!("The sandbox is at http://{address}/");
    println!("Nothing is kept: Ctrl-C ends it, with every game in it.");
    Ok(page::serve(listener, stage, stop).await?)
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_lowercase();
    let port = text.strip_prefix("localhost:").or_else(|| text.strip_prefix(':')).unwrap_or(&text);
    let local = port.parse::<u16>().map(|port| (Ipv4Addr::LOCALHOST, port).into());
    local.or_else(|_| text.parse()).map_err(|_| "expected an IP address with a port, like 127.0.0.1:8080, or a port")
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::AddrInUse {
        format!("{address} is already in use. Name another port with --listen, or let `--listen 0` pick a free one")
    } else {
        format!("cannot listen on {address}: {error}")
    }
}
