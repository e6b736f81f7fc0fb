//! Setting a webhook, and posting updates to it.

use std::{collections::HashSet, sync::Arc, time::Duration};

use serde_json::{Value, json};
use tokio::task::JoinSet;
use url::Url;

use super::{
    Shared,
    endpoint::{Webhook, is_loopback},
    params::Params,
    refusal::Refusal,
    updates::Lane,
    world::World,
};

const DEFAULT_CONNECTIONS: usize = 40;
const LONGEST_SECRET: usize = 256;
// Telegram waits minutes; these keep its order of events at a test's pace.
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const FIRST_RETRY: Duration = Duration::from_millis(50);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);

impl World {
    pub(super) fn set_webhook(&mut self, params: &Params) -> Result<Value, Refusal> {
        let Some(address) = params.text("url").filter(|address| !address.is_empty()) else {
            return self.delete_webhook(params);
        };
        let url = Url::parse(address).map_err(|_| Refusal::bad_request("invalid webhook URL specified"))?;
        if url.scheme() != "https" && !is_loopback(&url) {
            return Err(Refusal::bad_request("bad webhook: An HTTPS URL must be provided for webhook"));
        }
        let secret = params.text("secret_token").map(str::to_owned);
        if let Some(secret) = &secret {
            if secret.len() > LONGEST_SECRET {
                return Err(Refusal::bad_request("secret token is too long"));
            }
            if !secret.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) {
                return Err(Refusal::bad_request("secret token contains unallowed characters"));
            }
        }
        let connections = params.parsed("max_connections")?.unwrap_or(DEFAULT_CONNECTIONS).clamp(1, 100);
        if let Some(allowed) = params.parsed("allowed_updates")? {
            self.updates.allowed = allowed;
        }
        self.switch_webhook(Some(Webhook { url, secret, connections, last_error: None }), params)
    }

    pub(super) fn delete_webhook(&mut self, params: &Params) -> Result<Value, Refusal> {
        self.switch_webhook(None, params)
    }

    fn switch_webhook(&mut self, webhook: Option<Webhook>, params: &Params) -> Result<Value, Refusal> {
        if params.parsed("drop_pending_updates")? == Some(true) {
            self.updates.waiting.clear();
        }
        self.webhook = webhook;
        self.updates.stir();
        Ok(true.into())
    }

    pub(super) fn webhook_info(&mut self, _: &Params) -> Result<Value, Refusal> {
        let mut info = json!({
            "url": self.webhook_url().unwrap_or_default(),
            "has_custom_certificate": false,
            "pending_update_count": self.unconfirmed(),
        });
        if !self.updates.allowed.is_empty() {
            info["allowed_updates"] = json!(self.updates.allowed);
        }
        if let Some(webhook) = &self.webhook {
            info["max_connections"] = webhook.connections.into();
            if let Some((date, message)) = &webhook.last_error {
                info["last_error_date"] = json!(date);
                info["last_error_message"] = json!(message);
            }
        }
        Ok(info)
    }
}

/// Keeps the oldest update of each lane in flight, up to the webhook's number of connections.
pub(super) async fn deliver(shared: Arc<Shared>) {
    let mut changes = shared.world().updates.changes();
    let mut client = None;
    let mut busy: HashSet<Lane> = HashSet::new();
    let mut flights = JoinSet::new();
    loop {
        {
            let world = shared.world();
            let connections = world.webhook.as_ref().map_or(0, |webhook| webhook.connections);
            for update in &world.updates.waiting {
                if busy.len() >= connections {
                    break;
                }
                if busy.insert(update.lane) {
                    let client = client.get_or_insert_with(local_client).clone();
                    let (shared, id, lane) = (shared.clone(), update.id, update.lane);
                    flights.spawn(async move {
                        insist(&shared, &client, id).await;
                        lane
                    });
                }
            }
        }
        tokio::select! {
            _ = changes.changed() => {}
            Some(Ok(lane)) = flights.join_next() => { busy.remove(&lane); }
        }
    }
}

fn local_client() -> reqwest::Client {
    let builder = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    builder.timeout(ANSWER_WITHIN).build().expect("the client needs nothing from the system")
}

/// Posts one update until it is taken, expires, or the webhook is deleted.
async fn insist(shared: &Shared, client: &reqwest::Client, id: i64) {
    let mut pause = FIRST_RETRY;
    loop {
        let Some(requests) = requests(&mut shared.world(), client, id) else { return };
        let mut error = "Connection refused".to_owned();
        let mut taken = false;
        for answer in futures::future::join_all(requests.into_iter().map(reqwest::RequestBuilder::send)).await {
            match answer.map(|response| response.status()) {
                Ok(status) if status.is_success() => taken = true,
                Ok(status) => error = format!("Wrong response from the webhook: {status}"),
                Err(failure) if failure.is_timeout() => error = "Read timeout expired".to_owned(),
                Err(_) => {}
            }
        }
        {
            let mut world = shared.world();
            if taken {
                world.updates.waiting.retain(|update| update.id != id);
                return world.stir();
            }
            let now = world.now();
            world.updates.expire(now);
            if let Some(webhook) = &mut world.webhook {
                webhook.last_error = Some((now, error));
            }
        }
        tokio::time::sleep(pause).await;
        pause = SLOWEST_RETRY.min(pause * 2);
    }
}

fn requests(world: &mut World, client: &reqwest::Client, id: i64) -> Option<Vec<reqwest::RequestBuilder>> {
    let webhook = world.webhook.as_ref()?;
    let update = world.updates.waiting.iter().find(|update| update.id == id)?;
    let request = |target| {
        let request = client.post(target).header("Content-Type", "application/json").body(update.json.clone());
        match &webhook.secret {
            Some(secret) => request.header("X-Telegram-Bot-Api-Secret-Token", secret),
            None => request,
        }
    };
    Some(world.balancer.targets(&webhook.url).into_iter().map(request).collect())
}
