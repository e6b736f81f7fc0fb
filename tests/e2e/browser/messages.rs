//! The page as a client: what it sends to Telegram, and how it shows what a bot sends.

use chasha::sandbox::{Stage, page};
use image::RgbImage;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{KEY, TEXT, attach_photos, holds, keep_toasts, sees_toast, send};
use crate::kit::{
    Browser, eventually, http,
    telegram::{Author, BOT_USERNAME, Message, Person, Telegram},
};

/// Anna's chat on the page, with the bot stopped: the test speaks for it.
struct Client {
    browser: Browser,
    telegram: Telegram,
    anna: Person,
}

impl Client {
    async fn open() -> Self {
        let mut stage = Stage::open().await.unwrap();
        stage.stop_bot().await.unwrap();
        let telegram = stage.telegram.clone();
        let anna = telegram.sign_up("Анна");
        anna.say("/start").unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = format!("http://{}/", listener.local_addr().unwrap());
        tokio::spawn(page::serve(listener, stage, CancellationToken::new()));
        let browser = Browser::start().await;
        browser.emulate("setTimezoneOverride", json!({ "timezoneId": "Asia/Omsk" })).await;
        browser.open(&address).await;
        browser.sees(TEXT, "/start").await;
        keep_toasts(&browser).await;
        Self { browser, telegram, anna }
    }

    async fn bot_sends(&self, html: &str, markup: Value) {
        let method = format!("{}/bot{}/sendMessage", self.telegram.url().trim_end_matches('/'), self.telegram.token());
        let body = json!({ "chat_id": self.anna.id, "text": html, "parse_mode": "HTML", "reply_markup": markup });
        let answer: Value = http().post(method).json(&body).send().await.unwrap().json().await.unwrap();
        assert_eq!(answer["ok"], true, "{answer}");
    }

    /// Anna's message with exactly this text, as Telegram holds it.
    async fn sent(&self, text: &str) -> Message {
        let wanted = |message: &&Message| message.author == Author::Person(self.anna.id) && message.text == text;
        eventually(text, async || self.telegram.read(|world| world.messages(self.anna.id).find(wanted).cloned())).await
    }

    /// Selects these words in the draft, and presses a button of the toolbar.
    async fn style(&self, words: &str, kind: &str) {
        let select = format!("getSelection().collapse(document.getElementById('draft'), 0), find({words:?})");
        assert_eq!(self.browser.evaluate(&select).await, true);
        self.browser.click(&format!("#toolbar [value={kind}]"), "").await;
    }
}

/// Each style's name, with the words under it.
fn styles(message: &Message) -> Vec<String> {
    let units: Vec<u16> = message.text.encode_utf16().collect();
    let styles = message.entities.iter().map(|entity| {
        let words = String::from_utf16(&units[entity.offset..][..entity.length]).unwrap();
        format!("{}: {words}", json!(entity.style)["type"].as_str().unwrap())
    });
    styles.collect()
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_person_formats_edits_captions_and_sends_an_album() {
    let client = Client::open().await;
    let browser = &client.browser;

    browser.write("#draft", " раз два три четыре пять шесть семь ~~восемь~~ 2**3**4").await;
    for (words, kind) in [
        ("раз два", "bold"),
        ("два три", "italic"),
        ("четыре", "underline"),
        ("пять", "strikethrough"),
        ("пять", "strikethrough"),
        ("пять", "spoiler"),
        ("шесть", "blockquote"),
        ("семь", "text_link"),
    ] {
        client.style(words, kind).await;
    }
    browser.write("dialog input", &format!("example.org{}", Browser::ENTER)).await;
    browser.sees("#draft [data-url='https://example.org/']", "семь").await;
    browser.click("#send", "").await;
    let text = "раз два три четыре пять шесть семь восемь 2**3**4";
    let expected = [
        "bold: раз два",
        "italic: два",
        "italic:  три",
        "underline: четыре",
        "spoiler: пять",
        "blockquote: шесть",
        "text_link: семь",
        "strikethrough: восемь",
    ];
    let first = client.sent(text).await;
    assert_eq!(styles(&first), expected);

    browser.sees(".own b i", "два").await;
    browser.write("#draft", "черновик").await;
    browser.click(".edit", "").await;
    send(browser, "!").await;
    let edited = client.sent(&format!("{text}!")).await;
    assert_eq!((edited.id, &edited.entities), (first.id, &first.entities));
    browser.sees(".sent", "изменено").await;

    let folder = attach_photos(browser, 3).await;
    browser.click("#send", "").await;
    let captioned = client.sent("черновик").await;
    holds(browser, "document.querySelectorAll('.album img').length === 3").await;
    browser.click(".edit", "").await;
    send(browser, " у реки").await;
    let recaptioned = client.sent("черновик у реки").await;
    assert_eq!(recaptioned.media.unwrap(), captioned.media.unwrap());
    browser.sees("article:has(.album)", "черновик у реки").await;

    let sticker = folder.path().join("sticker.webp");
    RgbImage::new(512, 300).save(&sticker).unwrap();
    browser.write("#file", sticker.to_str().unwrap()).await;
    browser.click("#send", "").await;
    holds(browser, "document.querySelector('.sticker')?.naturalWidth === 512").await;
    assert_eq!(client.browser.close().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_bots_styles_and_buttons_look_and_work_as_on_a_phone() {
    let client = Client::open().await;
    let browser = &client.browser;
    let boris = client.telegram.sign_up("Борис");
    let html = format!(
        "<tg-time unix=\"1783148400\" format=\"t\">10:00 МСК</tg-time> <a href=\"tg://user?id={}\">Боря</a> \
         <tg-spoiler>тайна</tg-spoiler> example.org /help /\u{2060}begin\n\
         <blockquote expandable>1\n2\n3\n4\n5\n6</blockquote>",
        boris.id
    );
    let tap = |text: &str, style: &str| json!({ "text": text, "callback_data": "x", "style": style });
    let rows = json!([
        [tap("Профессиональный солдат! Это моя работа", "danger"), tap("Да", "success")],
        [tap("Профессиональный солдат!", "primary")],
        [{ "text": "Скопировать", "copy_text": { "text": "приглашение" } }],
    ]);
    client.bot_sends(&html, json!({ "inline_keyboard": rows })).await;

    browser.sees(".moment", "13:00").await;
    assert_eq!(browser.texts("article:not(.own) a").await, ["Боря", "example.org", "/help"]);
    assert!(!browser.texts("#chats").await[0].contains("тайна"));
    let spoken = "document.querySelector('.spoiler').innerText";
    assert_eq!(browser.evaluate(spoken).await, "");
    browser.click(".spoiler", "").await;
    assert_eq!(browser.evaluate(spoken).await, "тайна");
    let folded = "[...document.querySelectorAll('.expandable div')].map((box) => box.scrollHeight > box.clientHeight)";
    assert_eq!(browser.evaluate(folded).await, json!([true]));
    browser.click(".expandable", "").await;
    assert_eq!(browser.evaluate(folded).await, json!([false]));

    let keys = "[...document.querySelectorAll('.keyboard button')]";
    let colours = format!("new Set({keys}.map((key) => getComputedStyle(key).backgroundColor)).size");
    assert_eq!(browser.evaluate(&colours).await, 4);
    for width in [1200, 360] {
        browser.resize(width, 800).await;
        let cut = browser.evaluate(&format!("{keys}.map((key) => key.scrollWidth > key.clientWidth)")).await;
        assert_eq!(cut, json!([true, false, false, false]), "{width}");
    }
    browser.click(KEY, "Скопировать").await;
    sees_toast(browser, "Скопировано").await;
    browser.write("#draft", "\u{e009}v").await;
    browser.sees("#draft", "приглашение").await;

    let rights = json!({ "can_manage_chat": true, "can_invite_users": true });
    let wanted = json!({
        "request_id": 1, "chat_is_channel": false, "user_administrator_rights": rights, "bot_administrator_rights": rights,
    });
    let tray =
        json!({ "keyboard": [[{ "text": "Выбрать группу", "request_chat": wanted }]], "one_time_keyboard": true });
    client.bot_sends("Где совещаемся?", tray).await;
    browser.click("#tray button", "Выбрать группу").await;
    browser.click("dialog button", "Готово").await;
    browser.sees(".service", "передана боту").await;

    let link = format!("https://t.me/{BOT_USERNAME}?startgroup=x&admin=invite_users");
    client.bot_sends("Или так", json!({ "inline_keyboard": [[{ "text": "Добавить", "url": link }]] })).await;
    for (ios, starts) in [(true, 0), (false, 1)] {
        browser.click(KEY, "Добавить").await;
        if ios {
            browser.click("dialog label", "iPhone").await;
        }
        browser.click("dialog button", "Готово").await;
        browser.sees(".service", "Чаша сия теперь в группе").await;
        assert_eq!(browser.texts(TEXT).await.len(), starts, "only an iPhone sends no /start");
        browser.click("#back", "").await;
        browser.click("#people button", "Анна").await;
    }

    browser.click("#messages a", "Боря").await;
    browser.click("dialog button", "Готово").await;
    browser.sees("#chat-note", "Борис").await;
    holds(browser, "getComputedStyle(messages, '::before').content.includes('Здесь пока пусто')").await;
    assert_eq!(client.browser.close().await, [""; 0]);
}
