//! Distance on loopback: a relay that holds every byte back, without slowing the flow.

use std::{net::Ipv4Addr, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::mpsc,
    task::JoinSet,
    time::{Instant, sleep_until},
};

/// It relays for as long as it is kept.
pub struct Relay {
    pub port: u16,
    _task: JoinSet<()>,
}

impl Relay {
    pub async fn to(target: u16, round_trip: Duration) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let (port, mut task) = (listener.local_addr().unwrap().port(), JoinSet::new());
        task.spawn(async move {
            let mut directions = JoinSet::new();
            while let Ok((near, _)) = listener.accept().await {
                let far = TcpStream::connect((Ipv4Addr::LOCALHOST, target)).await.unwrap();
                let [(from_near, to_near), (from_far, to_far)] = [near, far].map(|stream| {
                    stream.set_nodelay(true).unwrap();
                    stream.into_split()
                });
                directions.spawn(carry(from_near, to_far, round_trip / 2));
                directions.spawn(carry(from_far, to_near, round_trip / 2));
            }
        });
        Self { port, _task: task }
    }
}

async fn carry(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, delay: Duration) {
    let (sender, mut on_the_way) = mpsc::unbounded_channel();
    let read = async move {
        let mut bytes = vec![0; 64 * 1024];
        while let Ok(count @ 1..) = from.read(&mut bytes).await {
            _ = sender.send((Instant::now() + delay, bytes[..count].to_vec()));
        }
    };
    let write = async move {
        while let Some((due, bytes)) = on_the_way.recv().await {
            sleep_until(due).await;
            _ = to.write_all(&bytes).await;
        }
    };
    tokio::join!(read, write);
}
