//! Games on the page of the real `chasha sandbox`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::{KEY, TEXT, attach_photos, holds, keep_toasts, sees_toast, send};
use crate::{
    kit::{Browser, assert_verifies, eventually, http, is_question, shortest_way},
    sandbox::Sandbox,
};

const NAME: &str = "<b>Ян</b> &amp; <img src=x onerror=f()>";
const FORGET_ALL: &str = "sessionStorage.clear(), localStorage.clear()";

async fn open(sandbox: &Sandbox, scenario: &str) -> Browser {
    let browser = Browser::start().await;
    browser.open(&sandbox.address).await;
    keep_toasts(&browser).await;
    browser.click("#scenarios button", scenario).await;
    browser
}

/// Takes a step on the shortest way through the oldest open question. No button is clicked twice.
async fn answer(browser: &Browser) {
    let read = r#"(window.cards = [...document.querySelectorAll("article:has(.keyboard)")]
        .map((card) => [card.textContent, [...card.querySelectorAll(".keyboard button")]]))
        .map(([text, keys]) => [text, keys.map((key) => key.textContent)])"#;
    let cards: Vec<(String, Vec<String>)> = serde_json::from_value(browser.evaluate(read).await).unwrap();
    let chosen = cards.iter().enumerate().find_map(|(card, (text, labels))| {
        let labels: Vec<_> = labels.iter().map(String::as_str).collect();
        is_question(text, &labels).then(|| (card, shortest_way(&labels)))
    });
    let Some((card, key)) = chosen else { return };
    let mark = r#"(key) => {
        document.getElementById("chosen")?.removeAttribute("id");
        if (!key.dataset.tapped) key.id = "chosen";
        key.addEventListener("click", () => (key.dataset.tapped = "yes"));
    }"#;
    browser.evaluate(&format!("({mark})(cards[{card}][1][{key}])")).await;
    browser.try_click("#chosen", "").await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_solo_game_is_played_to_the_epilogue_with_a_name_full_of_markup() {
    let sandbox = Sandbox::start().await;
    let browser = open(&sandbox, "в одиночку").await;

    browser.write(".keyboard button:first-child", Browser::ENTER).await;
    browser.sees(".keyboard button:focus", "Взять имя").await;
    send(&browser, NAME).await;
    browser.sees("#messages .text b", NAME).await;

    browser.resize(390, 600).await;
    let _folder = attach_photos(&browser, 1).await;
    browser.click("#send", "").await;
    browser.sees(TEXT, "Таким выйдет портрет").await;
    browser.click(".keyboard button", "Оставить").await;
    browser.sees(TEXT, "Портрет готов").await;
    browser.sees(TEXT, "Напиши историю").await;
    holds(&browser, "[...document.images].every((picture) => picture.complete)").await;
    let question = "[...document.querySelectorAll('.bubble')].at(-1).getBoundingClientRect()";
    holds(&browser, &format!("{question}.bottom <= scroller.getBoundingClientRect().bottom")).await;
    browser.resize(1200, 800).await;

    eventually("the record", async || {
        answer(&browser).await;
        browser.texts(".document").await.iter().any(|name| name.contains(".json")).then_some(())
    })
    .await;
    let epilogue = browser.texts(TEXT).await.into_iter().find(|text| text.starts_with("#эпилог")).unwrap();
    assert!(epilogue.contains(NAME), "{epilogue}");
    assert_eq!(browser.texts("#messages img:not(.photo img)").await.len(), 0);
    let shown = "[...document.querySelectorAll('.photo img')].map((picture) => picture.naturalWidth > 0)";
    eventually("every picture", async || {
        let shown: Vec<bool> = serde_json::from_value(browser.evaluate(shown).await).unwrap();
        (shown.len() >= 3 && !shown.contains(&false)).then_some(())
    })
    .await;

    let link = async |ending| {
        let address = browser.evaluate(&format!("document.querySelector('[download$={ending}]').href")).await;
        address.as_str().unwrap().to_owned()
    };
    let (record, book) = (link("json").await, link("html").await);
    assert_verifies(&http().get(record).send().await.unwrap().bytes().await.unwrap());
    browser.open(&book).await;
    browser.sees("body", NAME).await;
    assert_eq!(browser.close().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_table_of_six_shows_who_is_awaited_and_lets_a_deadline_pass() {
    let sandbox = Sandbox::start().await;
    let browser = open(&sandbox, "на шестерых").await;
    let awaited = "#people button:has(.awaited) .name";
    browser.sees(awaited, "Егор").await;
    assert_eq!(browser.texts(awaited).await.len(), 6);

    browser.click("#chats .foreign", "Чат второй стороны").await;
    browser.sees("#chat-note", "Глеб").await;
    browser.sees(TEXT, "Теперь это чат").await;
    browser.click("#waiting button", "Вера").await;
    browser.sees("#chat-note", "Вера").await;
    eventually("Вера to finish her character", async || {
        answer(&browser).await;
        (!browser.texts(awaited).await.contains(&"Вера".to_owned())).then_some(())
    })
    .await;
    assert_eq!(browser.texts(awaited).await.len(), 5);

    browser.click("#jump", "").await;
    browser.sees(KEY, "Иду по головам!").await;
    browser.sees("#people button:has(.badge)", "Борис").await;

    // A reload, then a new tab, then another browser.
    for (forgotten, name) in [("0", "Вера"), ("sessionStorage.clear()", "Вера"), (FORGET_ALL, "Анна")] {
        browser.evaluate(forgotten).await;
        browser.open(&sandbox.address).await;
        browser.sees("#messenger:not([hidden]) #chat-note", name).await;
    }
    assert_eq!(browser.close().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_host_sets_a_game_up_by_hand_on_a_phone() {
    let sandbox = Sandbox::start().await;
    let browser = open(&sandbox, "с пустого чата").await;
    browser.resize(390, 800).await;
    send(&browser, &format!("/ne{}", Browser::DOWN)).await;
    browser.sees(TEXT, "Вступить: https://t.me/").await;
    browser.click(KEY, "Начать").await;
    sees_toast(&browser, "нет ни одного человека").await;

    browser.click("#back", "").await;
    browser.click("#add-person", "").await;
    browser.write("dialog input", &format!("{NAME}{}", Browser::ENTER)).await;
    browser.sees("#chat-note", NAME).await;
    browser.click("#back", "").await;
    browser.click("#people button", "Анна").await;
    browser.click("#messages a", "https://t.me/").await;
    browser.click("dialog label", NAME).await;
    browser.click("dialog button", "Готово").await;
    browser.sees(TEXT, "Ты в игре").await;

    browser.click(".keyboard div:first-child button", "").await;
    browser.click(KEY, "Выбрать группу").await;
    browser.click("#tray button", "из моих групп").await;
    browser.click("dialog button", "Готово").await;
    browser.sees(TEXT, "теперь есть чат").await;
    holds(&browser, "tray.children.length === 0").await;

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("empty.txt"), "").unwrap();
    browser.write("#draft", "подпись").await;
    browser.write("#file", folder.path().join("empty.txt").to_str().unwrap()).await;
    browser.click("#send", "").await;
    sees_toast(&browser, "пустой файл").await;
    browser.sees("#draft", "подпись").await;
    browser.click("#attached button", "").await;

    browser.emulate("setTouchEmulationEnabled", json!({ "enabled": true })).await;
    browser.write("#draft", &format!("{}вторая строка", Browser::ENTER)).await;
    browser.click("#send", "").await;
    browser.sees(".own .text", "подпись\nвторая строка").await;

    let overflows = "[document.body, document.getElementById('scroller')].some((box) => box.scrollWidth > innerWidth)";
    assert_eq!(browser.evaluate(overflows).await, false);
    assert_eq!(browser.close().await, [""; 0]);
}
