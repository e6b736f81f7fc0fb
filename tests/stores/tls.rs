//! Redis behind TLS and a password.

use std::process::Command;

use tempfile::TempDir;

use crate::{
    kit::{Launch, Redis, Table, free_port},
    operator::{is_refused, outcome, succeeds},
};

#[tokio::test]
#[ignore = "needs redis-server and openssl"]
async fn rediss_takes_a_trusted_certificate_and_no_other() {
    let folder = TempDir::new().unwrap();
    let file = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for name in ["ours", "theirs"] {
        let request = format!(
            "req -x509 -newkey rsa:2048 -nodes -keyout {name}.key -out {name}.pem -subj /CN={name} \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
        );
        let mut openssl = Command::new("openssl");
        openssl.args(request.split(' ')).current_dir(&folder);
        assert!(outcome(openssl).await.0);
    }
    let (mut port, certificate, key) = (String::new(), file("ours.pem"), file("ours.key"));
    let options = || {
        port = free_port().to_string();
        let tls = ["--tls-port", &port, "--tls-cert-file", &certificate, "--tls-key-file", &key];
        tls.into_iter().chain(["--tls-auth-clients", "no", "--requirepass", "hush"]).map(str::to_owned).collect()
    };
    let _redis = Redis::start_choosing(options).await;

    let table = Table::empty().await;
    let launch = Launch::new(&table.telegram).with("REDIS_URL", &format!("rediss://:hush@127.0.0.1:{port}"));
    let wary = launch.clone().with("SSL_CERT_FILE", &file("theirs.pem"));
    assert!(!is_refused(&wary, &["run"], "certificate").await.contains("hush"));

    let launch = launch.with("SSL_CERT_FILE", &certificate);
    assert!(succeeds(&launch, &["check"]).await.contains("appendonly yes"));
    let (bot, host) = (launch.start().await, table.player("Анна"));
    host.open_campaign(host.id).await;
    assert!(succeeds(&launch, &["backup", "file"]).await.contains("campaigns: 1,"));
    assert!(!bot.output().contains("hush"));
}
