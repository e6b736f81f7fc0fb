//! One of each kind of message that the bot uses. They are for the operator, and so in English.

use std::io::Cursor;

use image::{GrayImage, ImageFormat};

use crate::{
    campaign::User,
    card::{Button, Card, Tray},
    view::Html,
};

pub(super) const CAPTION: &str = "<b>chasha check</b>: a caption";

const MARKS: &str = "<b>bold</b> <i>italic</i> <u>underlined</u> <s>struck</s> <tg-spoiler>hidden</tg-spoiler> \
    <code>code</code> <b><i>nested</i></b> <a href=\"https://t.me/BotFather\">a link</a> &lt;&amp;&gt; «ёж» #война\n\
    <pre>a block</pre>\n<blockquote>a quote</blockquote>\n<blockquote expandable>a folded quote</blockquote>";

pub(super) struct Sample {
    pub(super) subject: &'static str,
    pub(super) card: Card,
    /// The kinds of entity that Telegram should make of its markup.
    pub(super) marks: &'static [&'static str],
}

pub(super) struct FileSample {
    pub(super) subject: &'static str,
    pub(super) name: &'static str,
    pub(super) photo: bool,
    pub(super) bytes: Vec<u8>,
}

pub(super) fn plain(text: &str) -> Card {
    Card { text: format!("chasha check: {text}"), ..Card::default() }
}

pub(super) fn with_buttons(text: &str) -> Card {
    let tap = |label: &str, danger| Button::Tap { label: label.to_owned(), data: "check".to_owned(), danger };
    let link = Button::Link { label: "Link".to_owned(), url: "https://t.me/BotFather".to_owned() };
    let copy = Button::Copy { label: "Copy".to_owned(), copy: "chasha check".to_owned() };
    Card { keyboard: vec![vec![tap("Plain", false), tap("Danger", true)], vec![link, copy]], ..plain(text) }
}

/// `account` is someone whom the bot may link to, and `now` is in seconds since the Unix epoch.
pub(super) fn messages(private: bool, account: User, now: i64) -> Vec<Sample> {
    let sample = |subject, card, marks| Sample { subject, card, marks };
    let time = |format| format!("<tg-time unix=\"{now}\" format=\"{format}\">now</tg-time>");
    let marks = &[
        "bold",
        "italic",
        "underline",
        "strikethrough",
        "spoiler",
        "code",
        "text_link",
        "pre",
        "blockquote",
        "expandable_blockquote",
    ][..];
    let account = Html::mention(account, "an account");
    let mut samples = vec![
        sample("marks", plain(MARKS), marks),
        sample("local time", plain(&format!("{}, {}", time("Dt"), time("T"))), &["date_time"]),
        sample("account link", plain(account.as_str()), &["text_mention"]),
        sample("buttons", with_buttons("buttons"), &[]),
    ];
    if private {
        let tray = |tray, text| Card { tray: Some(tray), ..plain(text) };
        let picker = Tray::PickGroup { label: "Pick a group".to_owned(), request: 0 };
        samples.push(sample("group picker", tray(picker, "a group picker"), &[]));
        samples.push(sample("group picker's removal", tray(Tray::Removed, "the picker is removed"), &[]));
    }
    samples
}

pub(super) fn files() -> [FileSample; 3] {
    let mut png = Cursor::new(Vec::new());
    let picture = GrayImage::from_fn(240, 240, |x, y| [((x + y) / 2) as u8].into());
    picture.write_to(&mut png, ImageFormat::Png).expect("a small picture encodes into memory");
    let page = "<!doctype html><meta charset=\"utf-8\"><title>Чаша сия</title>";
    [
        FileSample { subject: "photo", name: "check.png", photo: true, bytes: png.into_inner() },
        FileSample { subject: "HTML document", name: "Чаша сия.html", photo: false, bytes: page.into() },
        FileSample {
            subject: "JSON document", name: "Чаша сия.json", photo: false, bytes: br#"{"check":1}"#.into()
        },
    ]
}
