//! What an operator meets: settings, their mistakes, `chasha check`, the port, the log and a stop.

use std::{fs, net::TcpListener};

use crate::kit::{
    Launch, Process, Table, eventually, free_port, http,
    telegram::{Mishap, Trouble},
};

/// Runs to the end, and gives the exit code and everything printed.
pub async fn outcome(launch: &Launch, arguments: &[&str]) -> (Option<i32>, String) {
    let mut process = Process::spawn(&mut launch.command(arguments));
    (process.ended().await.code(), process.output())
}

async fn get(address: &str, path: &str) -> (u16, String) {
    let response = http().get(format!("http://{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

#[tokio::test]
async fn each_mistake_gives_one_plain_line_that_names_it_and_no_secret() {
    let table = Table::empty().await;
    let launch = || Launch::new(&table.telegram);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let hook = || launch().with("CHASHA_WEBHOOK_URL", "http://127.0.0.1:1/hook");
    for (launch, words) in [
        (launch().without("TELOXIDE_TOKEN"), &["BotFather", "chasha sandbox"][..]),
        (launch().with("TELOXIDE_TOKEN", ""), &["BotFather", "chasha sandbox"]),
        (launch().with("TELOXIDE_TOKEN", "hunter2"), &["TELOXIDE_TOKEN", "a colon"]),
        (launch().with("TELOXIDE_TOKEN", "1:hunter2"), &["refuses the token"]),
        (launch().with("REDIS_URL", &format!("redis://:hunter2@127.0.0.1:{}", free_port())), &["Redis", "refused"]),
        (launch().with("REDIS_URL", "hunter2"), &["REDIS_URL"]),
        (launch().with("CHASHA_DATA", "/dev/null/data"), &["/dev/null/data"]),
        (launch().with("CHASHA_PACING", "maybe"), &["CHASHA_PACING", "on or off"]),
        (launch().with("CHASHA_HOSTS", "@anna"), &["CHASHA_HOSTS", "not usernames"]),
        (launch().with("CHASHA_LISTEN", &taken.local_addr().unwrap().to_string()), &["CHASHA_LISTEN", "in use"]),
        (launch().with("CHASHA_API_FILES", "nowhere"), &["CHASHA_API_FILES", "no such folder"]),
        (hook(), &["CHASHA_LISTEN"]),
        (hook().with("CHASHA_WEBHOOK_SECRET", "hunter2!"), &["CHASHA_WEBHOOK_SECRET"]),
    ] {
        let (code, output) = outcome(&launch, &[]).await;
        assert_eq!((code, output.lines().count()), (Some(1), 1), "{output}");
        assert!(words.iter().all(|words| output.contains(words)) && !output.contains("hunter2"), "{output}");
    }
}

#[tokio::test]
async fn a_flag_wins_over_the_environment_and_that_over_the_file() {
    let table = Table::empty().await;
    let (token, launch) = (table.telegram.token(), Launch::new(&table.telegram).without("TELOXIDE_TOKEN"));
    fs::write(launch.folder().join(".env"), format!("\u{feff}TELOXIDE_TOKEN = \"{token}\"\r\n")).unwrap();
    let (code, output) = outcome(&launch, &["check"]).await;
    assert!(code == Some(0) && output.contains("@chasha_sandbox_bot") && output.contains("polling"), "{output}");

    let launch = launch.with("TELOXIDE_TOKEN", "1:wrong");
    let (code, output) = outcome(&launch, &["check"]).await;
    assert!(code == Some(1) && output.contains("FAILED  token") && output.contains("ok      store"), "{output}");
    assert_eq!(outcome(&launch, &["check", "--token", token]).await.0, Some(0));
}

#[tokio::test]
async fn a_file_in_another_encoding_is_refused_only_for_a_setting_that_cannot_be_read() {
    let table = Table::empty().await;
    let launch = Launch::new(&table.telegram).without("CHASHA_DATA");
    let save = |text| fs::write(launch.folder().join(".env"), encoding_rs::WINDOWS_1251.encode(text).0).unwrap();
    save("CHASHA_DATA=игры\r\n");
    let (code, output) = outcome(&launch, &["check"]).await;
    assert!(code == Some(1) && output.contains("CHASHA_DATA") && output.contains("save .env as UTF-8"), "{output}");
    assert_eq!(fs::read_dir(launch.folder()).unwrap().count(), 1, "no folder is made");

    save("# Настройки\r\nCHASHA_DATA=games # игры\r\n");
    assert!(launch.start().await.terminate().await.success());
    assert!(launch.folder().join("games").is_dir());
}

#[tokio::test]
async fn health_metrics_and_the_log_tell_the_state_and_nothing_private() {
    let table = Table::empty().await;
    let launch = Launch::new(&table.telegram).with("CHASHA_LISTEN", "127.0.0.1:0");
    table.telegram.disturb(Trouble::new(Mishap::BadGateway));
    let mut bot =
        launch.with("CHASHA_LOG", "debug").with("CHASHA_LOG_FORMAT", "json").with("RUST_LOG", "trace").spawn();
    let address = bot.prints("\"address\":\"").await.unwrap();
    let address = address.split('"').next().unwrap();
    assert_eq!(get(address, "/healthz").await, (503, "store: ok\ntelegram: down\ndelivery: ok\n".to_owned()));

    table.telegram.calm();
    table.telegram.disturb(Trouble::new(Mishap::TooManyRequests(1)).on("sendMessage").times(1));
    table.telegram.inject_update("message", &serde_json::json!({ "text": "сокровенное" }));
    table.player("Анна").say("/help сокровенное").await;
    let wanted = [
        "chasha_updates_total{outcome=\"handled\"} 1",
        "chasha_updates_total{outcome=\"ignored\"} 1",
        "chasha_telegram_calls_total{outcome=\"429\"} 1",
        "chasha_update_seconds_count 1",
        "chasha_outbox_letters 0",
        "chasha_lease_held 1",
    ];
    eventually("the metrics", async || {
        let (_, metrics) = get(address, "/metrics").await;
        wanted.iter().all(|line| metrics.lines().any(|found| found == *line)).then_some(())
    })
    .await;
    assert_eq!(get(address, "/healthz").await.0, 200);

    assert!(bot.terminate().await.success());
    let log = bot.output();
    assert!(log.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()), "{log}");
    assert!(![table.telegram.token(), "сокровенное", "Анна"].iter().any(|secret| log.contains(secret)), "{log}");
}

#[tokio::test]
async fn a_stop_finishes_the_message_in_flight_so_that_it_is_not_sent_twice() {
    let table = Table::empty().await;
    let (launch, anna) = (Launch::new(&table.telegram), table.player("Анна"));
    let mut bot = launch.start().await;
    let replies = || table.telegram.read(|world| world.count("sendMessage"));
    table.telegram.disturb(Trouble::new(Mishap::Delay(std::time::Duration::from_millis(700))).on("sendMessage"));
    anna.say("/help").await;
    assert!(bot.terminate().await.success());
    assert_eq!(replies(), 1);

    table.telegram.calm();
    let mut bot = launch.start().await;
    anna.say("/help").await;
    assert!(bot.terminate().await.success());
    assert_eq!(replies(), 2);
}

#[tokio::test]
async fn the_webhook_admits_only_its_secret_and_a_bounded_body_and_polling_takes_over_from_it() {
    let table = Table::empty().await;
    let (polling, anna) = (Launch::new(&table.telegram), table.player("Анна"));
    let (mut bot, address) = crate::replica(&polling.clone().with("CHASHA_WEBHOOK_SECRET", "open-sesame")).await;
    table.telegram.balance_webhook(&[address], 1);
    for (secret, body, status) in [
        ("", "{}".to_owned(), 401),
        ("open-sesamE", "{}".to_owned(), 401),
        ("open-sesame", "no update".to_owned(), 200),
        ("open-sesame", " ".repeat(1024 * 1024 + 1), 413),
    ] {
        let request = http().post(format!("http://{address}/hook")).header("X-Telegram-Bot-Api-Secret-Token", secret);
        assert_eq!(request.body(body).send().await.unwrap().status().as_u16(), status);
    }
    anna.say("/help").await;
    assert!(bot.terminate().await.success());
    assert!(table.telegram.read(|world| world.webhook_url().is_some()), "a stop leaves the webhook to other replicas");
    assert!(outcome(&polling, &["check"]).await.1.contains("polling will delete it"));

    let _bot = polling.spawn();
    anna.say("/help").await;
    table.telegram.until(|world| (world.count("sendMessage") == 2).then_some(())).await;
}
