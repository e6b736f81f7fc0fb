//! The sandbox's page in a real Chromium.

mod games;
mod messages;

use image::{Rgb, RgbImage};
use tempfile::TempDir;

use crate::kit::{Browser, eventually};

const KEY: &str = ".keyboard button";
const TEXT: &str = "#messages .text";

/// A toast can come and go between two looks.
async fn keep_toasts(browser: &Browser) {
    let keep = "new MutationObserver(([change]) => toasts.push(change.addedNodes[0]?.data))";
    let watch = "observe(document.getElementById('toast'), { childList: true })";
    browser.evaluate(&format!("window.toasts = [], {keep}.{watch}")).await;
}

async fn sees_toast(browser: &Browser, words: &str) {
    eventually(words, async || browser.evaluate("toasts").await.to_string().contains(words).then_some(())).await;
}

async fn send(browser: &Browser, text: &str) {
    browser.write("#draft", &format!("{text}{}", Browser::ENTER)).await;
}

/// Waits for a JavaScript expression to be true.
async fn holds(browser: &Browser, condition: &str) {
    eventually(condition, async || (browser.evaluate(condition).await == true).then_some(())).await;
}

/// The files live as long as the returned folder.
async fn attach_photos(browser: &Browser, count: u8) -> TempDir {
    let folder = TempDir::new().unwrap();
    let save = |index| {
        let path = folder.path().join(format!("{index}.png"));
        RgbImage::from_pixel(300, 400, Rgb([200, 120, index])).save(&path).unwrap();
        path.display().to_string()
    };
    browser.write("#file", &(0..count).map(save).collect::<Vec<_>>().join("\n")).await;
    folder
}
