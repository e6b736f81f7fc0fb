//! Markup, entities and automatic links.

use super::*;
use crate::sandbox::telegram::{marked::Marked, markup};

#[test]
fn markup_becomes_entities_counted_in_utf16() {
    let Marked { text, entities } =
        markup::parse(" 🎲 <b>a &lt;&#33; <a href='https://t.me/x?a&amp;b'>б</a></b> & > ").unwrap();
    assert_eq!(text, "🎲 a <! б & >");
    let spans: Vec<_> = entities.into_iter().map(|entity| (entity.style, entity.offset, entity.length)).collect();
    assert_eq!(spans, [(Style::Bold, 3, 6), (Style::TextLink { url: "https://t.me/x?a&b".into() }, 8, 1)]);
}

#[test]
fn broken_markup_is_named() {
    for (html, why) in [
        ("1 < 2", "Unsupported start tag \"\" at byte offset 2"),
        ("<br>", "Unsupported start tag \"br\" at byte offset 0"),
        ("a<b", "Unclosed start tag at byte offset 1"),
        ("<b>a", "Can't find end tag corresponding to start tag \"b\""),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", "Unmatched end tag at byte offset 4, expected \"</b>\", found \"</i>\""),
    ] {
        assert_eq!(markup::parse(html).unwrap_err(), why);
    }
}

/// Each mark that Telegram would store, as `type:text`.
fn marks(html: &str) -> Vec<String> {
    let mut marked = markup::parse(html).unwrap();
    marked.settle();
    let units: Vec<u16> = marked.text.encode_utf16().collect();
    let show = |entity: &Entity| {
        let covered = String::from_utf16(&units[entity.offset..entity.end()]).unwrap();
        format!("{}:{covered}", json!(entity)["type"].as_str().unwrap())
    };
    marked.entities.iter().map(show).collect()
}

#[test]
fn names_commands_hashtags_and_addresses_link_by_themselves() {
    for (html, found) in [
        ("🎲 @anna /begin@some_bot, #война", &["mention:@anna", "bot_command:/begin@some_bot", "hashtag:#война"][..]),
        ("/1941 год/ Лето.", &["bot_command:/1941"]),
        ("см. t.me/x. И https://a.example/b?c!", &["url:t.me/x", "url:https://a.example/b?c"]),
        ("<b>anna@mail.ru</b>", &["bold:anna@mail.ru", "email:anna@mail.ru"]),
        ("@\u{2060}anna /\u{2060}begin и/or @ann #1 /a/b т.е.", &[]),
        ("<code>/pace @anna</code>", &["code:/pace @anna"]),
        ("<a href='tg://user?id=5'>@anna</a>", &["text_mention:@anna"]),
    ] {
        assert_eq!(marks(html), found, "{html}");
    }
}

#[test]
fn quotes_do_not_nest_and_a_time_has_a_known_format() {
    let nested = "<blockquote expandable>а <blockquote>б</blockquote> <tg-spoiler>в</tg-spoiler></blockquote>";
    assert_eq!(marks(nested), ["expandable_blockquote:а б в", "spoiler:в"]);
    assert_eq!(marks("<tg-time format='t'>скоро</tg-time>"), [""; 0]);
    assert_eq!(markup::parse("<tg-time unix='5' format='rt'>а</tg-time>").unwrap_err(), "Invalid date format used");
}

#[tokio::test]
async fn the_bots_marks_come_back_under_a_tap_and_a_reply() {
    let scene = scene().await;
    let anna = &scene.anna;
    let text =
        format!("<a href='tg://user?id={}'>Аня</a> <tg-time unix='1783148399' format='tDw'>в пять</tg-time>", anna.id);
    let sent =
        scene.call("sendMessage", json!({ "chat_id": anna.id, "text": text, "parse_mode": "HTML" })).await.unwrap();
    let time =
        json!({ "type": "date_time", "offset": 4, "length": 6, "unix_time": 1_783_148_399, "date_time_format": "wDt" });
    assert_eq!((&sent["entities"][0]["user"]["first_name"], &sent["entities"][1]), (&json!("Анна"), &time));

    anna.tap(anna.id, 2, "x").unwrap();
    anna.say(Draft { reply_to: Some(2), .."Да".into() }).unwrap();
    let updates = scene.raw_updates();
    assert_eq!((&updates[0]["callback_query"]["message"], &updates[1]["message"]["reply_to_message"]), (&sent, &sent));

    let given =
        |text| scene.call("sendMessage", json!({ "chat_id": anna.id, "text": text, "entities": sent["entities"] }));
    assert_eq!(given("Аня в пять").await.unwrap()["entities"], sent["entities"]);
    assert_fails(given("Аня").await, "ends after the end of the text");
}

#[tokio::test]
async fn marks_past_the_hundredth_are_lost_in_silence() {
    let Scene { telegram, bot, chat, .. } = scene().await;
    let sent = bot.send_message(chat, "<b>а</b> /me ".repeat(52)).parse_mode(ParseMode::Html).await.unwrap();
    assert_eq!((sent.entities().unwrap().len(), telegram.read(|world| world.lost_marks())), (100, 4));
}
