//! A local Bot API, a Redis and one bot between them, and the crowd that plays there.

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use futures::{StreamExt, stream};
use redis::{FromRedisValue, ToRedisArgs, aio::MultiplexedConnection};
use tokio::{task::JoinSet, time::sleep};

use crate::{
    kit::{
        Autoplayer, Gathering, Launch, PATIENCE, Process, Redis, Table,
        telegram::{BOT_ID, Call},
        within,
    },
    meter::Meter,
    playing::{self, SEED, fidget},
    relay::Relay,
    tempo::Tempo,
};

pub struct Site {
    pub table: Table,
    /// On the bot's process, since it last started.
    pub meter: Meter,
    pub redis_meter: Meter,
    bot: Process,
    launch: Launch,
    connection: MultiplexedConnection,
    redis: Redis,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Chats {
    Private,
    /// A common chat and two team chats.
    Groups,
}

/// A key of the bot's, as `src/store/redis/keys.lua` lists them.
pub fn key(name: &str) -> String {
    format!("chasha:{{{BOT_ID}}}:{name}")
}

/// Whether the call counts against the flood limits.
pub fn is_message(call: &Call) -> bool {
    ["send", "edit"].iter().any(|verb| call.method.starts_with(verb))
}

impl Site {
    /// Chasha, unpaced.
    pub async fn open() -> Self {
        Self::with(|launch| launch.command(&["run"])).await
    }

    /// The bare bot, with so many people who each have its button before them.
    pub async fn baseline(people: usize, tempo: &Tempo) -> (Self, JoinSet<()>) {
        let site = Self::with(|launch| {
            let (settings, mut command) = (launch.command(&[]), Command::new(env::current_exe().unwrap()));
            command.arg("--baseline").env_clear().envs(settings.get_envs().filter_map(|(name, it)| Some((name, it?))));
            command
        })
        .await;
        let fidgets = site.fidgets(people, "/start", tempo).await;
        (site, fidgets)
    }

    async fn with(command: impl Fn(&Launch) -> Command) -> Self {
        let (table, redis) = (Table::empty().await, Redis::start().await);
        let launch = Launch::new(&table.telegram).with("REDIS_URL", &redis.url());
        let client = redis::Client::open(redis.url()).unwrap();
        let patient = redis::AsyncConnectionConfig::new().set_response_timeout(Some(PATIENCE));
        let connection = client.get_multiplexed_async_connection_with_config(&patient).await.unwrap();
        let bot = start(&table, command(&launch)).await;
        let (meter, redis_meter) = (Meter::on(&bot), Meter::on(&redis.process));
        Self { table, meter, redis_meter, bot, launch, connection, redis }
    }

    /// Stops Chasha and starts it again, with or without the flood limits on both sides. Returns the time from the
    /// start of the process to its first poll.
    pub async fn restart(&mut self, limits: bool) -> Duration {
        self.stop().await;
        self.resume(limits).await
    }

    pub async fn stop(&mut self) {
        assert!(self.bot.terminate().await.success());
    }

    /// The second half of [`Self::restart`].
    pub async fn resume(&mut self, limits: bool) -> Duration {
        self.table.telegram.enforce_flood_limits(limits);
        let launch = if limits { self.launch.clone().without("CHASHA_PACING") } else { self.launch.clone() };
        let started = Instant::now();
        self.bot = start(&self.table, launch.command(&["run"])).await;
        let took = started.elapsed();
        self.meter = Meter::on(&self.bot);
        took
    }

    /// From the bot's next start, and while the relay is kept.
    pub async fn move_redis_away(&mut self, round_trip: Duration) -> Relay {
        let relay = Relay::to(self.redis.port, round_trip).await;
        self.launch = self.launch.clone().with("REDIS_URL", &format!("redis://127.0.0.1:{}", relay.port));
        relay
    }

    pub async fn redis<T: FromRedisValue>(&self, command: &str, arguments: impl ToRedisArgs) -> T {
        redis::cmd(command).arg(arguments).query_async(&mut self.connection.clone()).await.unwrap()
    }

    pub async fn write(&self, commands: &redis::Pipeline) {
        commands.exec_async(&mut self.connection.clone()).await.unwrap();
    }

    /// Full lobbies.
    pub async fn gather(&self, games: usize, players: usize, chats: Chats) -> Vec<Gathering> {
        let gather = async |_| match chats {
            Chats::Private => Gathering::in_private(&self.table, players).await,
            Chats::Groups => {
                let game = Gathering::in_groups(&self.table, players).await;
                // Only so does the bot learn who reads the common chat, and need not get its news in private.
                for player in &game.players {
                    player.tap_in(game.common, "Вступить").await;
                }
                game
            }
        };
        let games = stream::iter(0..games).map(gather).buffered(8).collect().await;
        self.drain().await;
        games
    }

    pub async fn begin(&self, games: &[Gathering]) {
        stream::iter(games).for_each_concurrent(8, Gathering::begin).await;
    }

    /// People who send this command, and then tap whatever comes back for as long as the result is kept.
    pub async fn fidgets(&self, people: usize, command: &str, tempo: &Tempo) -> JoinSet<()> {
        let people = self.table.players(people);
        for person in &people {
            person.say(command).await;
            person.sees("").await;
        }
        people.iter().map(|person| fidget(Autoplayer::new(person, *SEED), tempo.clone())).collect()
    }

    /// Lets everybody play to the end, and waits for the last message.
    pub async fn finish(&self, players: Vec<Autoplayer>, tempo: impl Fn(usize) -> Tempo) -> Vec<Autoplayer> {
        let games: JoinSet<_> = (0..).zip(players).map(|(place, it)| playing::finish(it, tempo(place))).collect();
        let players = self.while_lively(games.join_all()).await;
        self.drain().await;
        players
    }

    /// Waits until the outbox is empty.
    pub async fn drain(&self) {
        self.table.settle().await;
        self.while_lively(async {
            while self.redis::<usize>("ZCARD", key("outbox")).await > 0 {
                sleep(Duration::from_millis(50)).await;
            }
        })
        .await;
    }

    pub fn taps(&self) -> usize {
        self.table.telegram.read(|world| world.taps().len())
    }

    /// How long each of the next `count` taps takes to be answered.
    pub async fn time_taps(&self, count: usize) -> Vec<Duration> {
        let (telegram, first) = (&self.table.telegram, self.taps());
        self.while_lively(async {
            loop {
                sleep(Duration::from_millis(100)).await;
                let times = telegram.read(|world| {
                    let taps = world.taps().get(first..first + count)?;
                    taps.iter().map(|tap| Some(tap.answer.as_ref()?.after)).collect()
                });
                if let Some(times) = times {
                    return times;
                }
            }
        })
        .await
    }

    /// Waits for `work` for up to an hour, but gives up once no chat changes. A figure with a refused call is void.
    pub async fn while_lively<T>(&self, work: impl Future<Output = T>) -> T {
        let telegram = &self.table.telegram;
        let stillness = async {
            let mut last = None;
            while last.replace(telegram.read(|world| world.revision())) != last {
                sleep(PATIENCE).await;
            }
        };
        let done = tokio::select! {
            done = work => done,
            () = stillness => panic!("nothing happens any more"),
            () = sleep(Duration::from_secs(3600)) => panic!("the work does not end"),
        };
        assert_eq!(telegram.read(|world| world.refused().first().cloned()), None);
        done
    }
}

async fn start(table: &Table, mut command: Command) -> Process {
    let polls = table.telegram.read(|world| world.polls());
    let bot = Process::spawn(&mut command);
    within("the first poll", table.telegram.until(|world| (world.polls() > polls).then_some(()))).await;
    bot
}
