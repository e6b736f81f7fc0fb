//! `chasha sandbox` as a program and as a server.

use std::net::TcpListener;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::kit::{Launch, Process, eventually, http, telegram::Telegram};

/// A running `chasha sandbox`, started where a real bot's settings are in force.
pub struct Sandbox {
    pub address: String,
    process: Process,
    launch: Launch,
    real: Telegram,
    temporary: TempDir,
}

impl Sandbox {
    pub async fn start() -> Self {
        let (real, temporary) = (Telegram::start().await.unwrap(), TempDir::new().unwrap());
        let launch = Launch::new(&real)
            .with("REDIS_URL", "not even an address")
            .with("CHASHA_LISTEN", "nor this")
            .with("HTTP_PROXY", &real.url())
            .with("TMPDIR", temporary.path().to_str().unwrap());
        let mut process = Process::spawn(&mut launch.command(&["sandbox", "--listen", "0"]));
        let address = process.prints("The sandbox is at ").await.expect("the sandbox starts");
        Self { address, process, launch, real, temporary }
    }

    async fn get(&self, path: &str) -> reqwest::Response {
        http().get(format!("{}{path}", self.address)).send().await.unwrap()
    }

    async fn news(&self) -> Value {
        self.get("news").await.json().await.unwrap()
    }

    async fn act(&self, act: Value) -> Value {
        http().post(format!("{}act", self.address)).json(&act).send().await.unwrap().json().await.unwrap()
    }

    async fn sign_up(&self) -> Value {
        self.act(json!({ "act": "sign_up", "name": "Анна" })).await["person"].take()
    }
}

#[tokio::test]
async fn the_sandbox_touches_no_real_token_or_store_and_leaves_nothing_behind() {
    let mut sandbox = Sandbox::start().await;
    assert!(sandbox.address.starts_with("http://127.0.0.1:"));
    assert_eq!(sandbox.act(json!({ "act": "set_up", "scenario": "blank" })).await["outcome"], "open");
    assert_eq!(sandbox.news().await["messages"][1]["author"]["kind"], "bot");
    assert_eq!(sandbox.temporary.path().read_dir().unwrap().count(), 1);

    sandbox.process.signal("INT");
    assert!(sandbox.process.ended().await.success());
    assert_eq!(sandbox.process.output().lines().count(), 2, "only the greeting is printed");
    assert_eq!(sandbox.real.read(|world| (world.calls().len(), world.refused().len(), world.polls())), (0, 0, 0));
    assert_eq!(sandbox.launch.folder().read_dir().unwrap().count(), 0);
    assert_eq!(sandbox.temporary.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_taken_port_and_a_bad_address_are_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let launch = Launch::new(&Telegram::start().await.unwrap());
    for (listen, words) in [(address.as_str(), "is already in use"), ("nowhere", "expected an IP address")] {
        let output = launch.command(&["sandbox", "--listen", listen]).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains(listen) && error.contains(words), "{error}");
    }
}

#[tokio::test]
async fn other_sites_are_refused() {
    let sandbox = Sandbox::start().await;
    let own = sandbox.address.trim_end_matches('/');
    let link = [("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "document")];
    let cases: [(_, &[_], u16); 10] = [
        ("/news", &[("origin", own), ("sec-fetch-site", "same-origin")], 200),
        ("/news", &[("host", "localhost:1914")], 200),
        ("/news", &[("host", "[::1]:1914")], 200),
        ("/", &link, 200),
        ("/news", &link, 403),
        ("/", &[("sec-fetch-site", "cross-site"), ("sec-fetch-dest", "iframe")], 403),
        ("/news", &[("sec-fetch-site", "same-site")], 403),
        ("/news", &[("origin", "null")], 403),
        ("/", &[("host", "other.example")], 403),
        ("/news", &[("host", "localhost.other.example"), ("origin", "http://localhost.other.example")], 403),
    ];
    for (path, headers, status) in cases {
        let request = http().get(format!("{own}{path}"));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        assert_eq!(request.send().await.unwrap().status(), status, "{path} {headers:?}");
    }

    let act = json!({ "act": "sign_up", "name": "Анна" });
    let post = || http().post(format!("{own}/act"));
    assert_eq!(post().header("origin", "http://other.example").json(&act).send().await.unwrap().status(), 403);
    assert_eq!(post().header("content-type", "text/plain").body(act.to_string()).send().await.unwrap().status(), 415);
    assert_eq!(sandbox.news().await["chats"], json!([]));
}

#[tokio::test]
async fn an_attached_page_is_served_without_the_right_to_run() {
    let sandbox = Sandbox::start().await;
    let anna = sandbox.sign_up().await;
    let file = json!({ "name": "letter.html", "base64": BASE64_STANDARD.encode("<script>alert(1)</script>") });
    sandbox.act(json!({ "act": "say", "person": anna, "chat": anna, "text": "", "files": [file] })).await;

    let news = sandbox.news().await;
    let served = sandbox.get(&format!("files/{}", news["messages"][0]["media"]["file"].as_str().unwrap())).await;
    assert!(served.headers()["content-security-policy"].to_str().unwrap().starts_with("sandbox; default-src 'none'"));
    assert_eq!(served.text().await.unwrap(), "<script>alert(1)</script>");
    assert_eq!(sandbox.get("files/file_99").await.status(), 404);
}

#[tokio::test]
async fn every_failed_act_has_words_on_the_page() {
    let sandbox = Sandbox::start().await;
    let anna = sandbox.sign_up().await;
    let words: Value = sandbox.get("words.json").await.json().await.unwrap();
    let say = |chat: &Value, text: &str, files: Value| json!({ "act": "say", "person": anna, "chat": chat, "text": text, "files": files });
    let file = |base64| json!({ "name": "a.txt", "base64": base64 });
    let cases = [
        (json!({ "act": "sign_up", "name": "  " }), "bad_name"),
        (json!({ "act": "found_group", "person": 1, "title": "Штаб", "with_bot": true }), "no_such_person"),
        (json!({ "act": "follow", "person": anna, "link": "https://t.me/+none" }), "dead_link"),
        (json!({ "act": "set_members", "chat": anna, "members": [] }), "no_such_group"),
        (json!({ "act": "say", "person": anna, "chat": anna, "text": "да", "reply_to": 9 }), "no_such_message"),
        (say(&json!(-1), "да", json!([])), "not_in_chat"),
        (say(&anna, " ", json!([])), "empty"),
        (say(&anna, "", json!([file("?")])), "unreadable_file"),
        (say(&anna, &"я".repeat(1025), json!([file("AAAA")])), "long_caption"),
        (say(&anna, "", json!(vec![file("AAAA"); 11])), "many_files"),
        (json!({ "act": "edit", "person": anna, "chat": anna, "message": 9, "text": "да" }), "no_such_message"),
    ];
    for (act, reason) in cases {
        assert_eq!(sandbox.act(act).await, json!({ "outcome": "failed", "reason": reason }));
        assert!(words["page"][reason].is_string(), "{reason}");
    }
    let sign_up = json!({ "act": "sign_up", "name": "Борис" });
    let client = http();
    let crowd = async || {
        let sent = client.post(format!("{}act", sandbox.address)).json(&sign_up).send().await.unwrap();
        sent.json::<Value>().await.unwrap()["reason"].as_str().map(str::to_owned)
    };
    assert_eq!(eventually("the sandbox to fill", crowd).await, "crowded");
    assert!(words["page"]["crowded"].is_string());
}
