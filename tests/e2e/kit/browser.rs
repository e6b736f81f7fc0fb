//! A real Chromium, driven over WebDriver.

use std::{os::unix::fs::MetadataExt, process::Command};

use reqwest::{Client, Method};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Process, eventually, http};

/// The field in which WebDriver names an element.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
const FLAGS: [&str; 10] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1200,800",
    // With a pipe Chromium ends when its driver does, even in a test that panics.
    "--remote-debugging-pipe",
];

pub struct Browser {
    client: Client,
    session: String,
    _driver: Process,
    _profile: TempDir,
}

impl Browser {
    pub const ENTER: &str = "\u{e007}";
    pub const DOWN: &str = "\u{e015}";

    pub async fn start() -> Self {
        let profile = TempDir::new().unwrap();
        let mut driver = Process::spawn(Command::new("chromedriver").arg("--port=0"));
        let port = driver.prints("started successfully on port ").await.expect("chromedriver starts");
        let mut flags = FLAGS.map(String::from).to_vec();
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        if profile.path().metadata().unwrap().uid() == 0 {
            // Chromium does not start as root otherwise.
            flags.push("--no-sandbox".to_owned());
        }
        let session = format!("http://127.0.0.1:{}/session", port.trim_end_matches('.'));
        let mut browser = Self { client: http(), session, _driver: driver, _profile: profile };
        let wanted = json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "ALL" } });
        let opened = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } })).await;
        browser.session = format!("{}/{}", browser.session, opened["sessionId"].as_str().unwrap());
        browser
    }

    async fn call(&self, method: Method, path: &str, body: Value) -> Result<Value, Value> {
        let request = self.client.request(method, format!("{}{path}", self.session)).json(&body);
        let response = request.send().await.unwrap();
        let succeeded = response.status().is_success();
        let value = response.json::<Value>().await.unwrap()["value"].take();
        if succeeded { Ok(value) } else { Err(value) }
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        self.call(Method::POST, path, body).await.unwrap_or_else(|error| panic!("{path}: {}", error["message"]))
    }

    pub async fn open(&self, address: &str) {
        self.post("/url", json!({ "url": address })).await;
    }

    /// Makes the screen as small as a phone's, which no window can be.
    pub async fn resize(&self, width: u32, height: u32) {
        let params = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.emulate("setDeviceMetricsOverride", params).await;
    }

    /// Calls a method of the DevTools protocol's `Emulation` domain.
    pub async fn emulate(&self, method: &str, params: Value) {
        self.post("/goog/cdp/execute", json!({ "cmd": format!("Emulation.{method}"), "params": params })).await;
    }

    /// The value of a JavaScript expression.
    pub async fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] })).await
    }

    /// The text of every element that the CSS selector finds.
    pub async fn texts(&self, selector: &str) -> Vec<String> {
        let texts = format!("[...document.querySelectorAll({selector:?})].map((found) => found.textContent)");
        serde_json::from_value(self.evaluate(&texts).await).unwrap()
    }

    /// Waits for an element with these words.
    pub async fn sees(&self, selector: &str, words: &str) {
        let look = async || self.texts(selector).await.iter().any(|text| text.contains(words)).then_some(());
        eventually(&format!("{words:?} in {selector}"), look).await;
    }

    /// Clicks the last element with these words, as soon as there is one that can be clicked.
    pub async fn click(&self, selector: &str, words: &str) {
        let what = format!("a clickable {selector} with {words:?}");
        eventually(&what, async || self.try_click(selector, words).await.then_some(())).await;
    }

    /// False if there is no such element, or it is covered or gone by the time of the click.
    pub async fn try_click(&self, selector: &str, words: &str) -> bool {
        self.handle(selector, words, "click", json!({})).await.is_some()
    }

    /// Types into a field, or gives a file input its file's path.
    pub async fn write(&self, selector: &str, keys: &str) {
        let write = async || self.handle(selector, "", "value", json!({ "text": keys })).await;
        eventually(&format!("the field {selector}"), write).await;
    }

    async fn handle(&self, selector: &str, words: &str, verb: &str, body: Value) -> Option<()> {
        let all = format!("[...document.querySelectorAll({selector:?})]");
        let found = self.evaluate(&format!("{all}.findLast((found) => found.textContent.includes({words:?}))")).await;
        let path = format!("/element/{}/{verb}", found[ELEMENT].as_str()?);
        self.call(Method::POST, &path, body).await.ok().map(drop)
    }

    /// Ends the session, and returns the console's errors and warnings.
    pub async fn close(self) -> Vec<String> {
        let log = self.post("/se/log", json!({ "type": "browser" })).await;
        self.call(Method::DELETE, "", json!({})).await.unwrap();
        let grave = |entry: &&Value| entry["level"] == "SEVERE" || entry["level"] == "WARNING";
        log.as_array().unwrap().iter().filter(grave).map(|entry| entry["message"].to_string()).collect()
    }
}
