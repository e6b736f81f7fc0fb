//! A message's `reply_markup`: inline keyboards and their limits.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    link::Link,
    refusal::Refusal,
    tray::{Tray, TrayButton},
};

const MOST_IN_A_ROW: usize = 8;
const MOST_IN_ALL: usize = 100;
const MOST_DATA_BYTES: usize = 64;
const LONGEST_COPY: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Button {
    #[serde(rename = "text")]
    pub label: String,
    #[serde(flatten)]
    pub action: Action,
    /// `danger`, `success` or `primary`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    CallbackData(String),
    Url(String),
    #[serde(rename = "copy_text", serialize_with = "copy_text")]
    Copy(String),
}

#[derive(Serialize, Deserialize)]
struct CopyText {
    text: String,
}

fn copy_text<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    CopyText { text: text.to_owned() }.serialize(serializer)
}

impl Button {
    pub fn data(&self) -> Option<&str> {
        if let Action::CallbackData(data) = &self.action { Some(data) } else { None }
    }
}

pub(super) enum Markup {
    /// Empty where the message has no markup.
    Inline(Vec<Vec<Button>>),
    /// `None` removes the reply keyboard.
    Tray(Option<Tray>),
}

impl Markup {
    pub(super) fn inline_only(self) -> Result<Vec<Vec<Button>>, Refusal> {
        if let Self::Inline(rows) = self { Ok(rows) } else { Err(Refusal::bad_request("inline keyboard expected")) }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ReplyMarkup {
    inline_keyboard: Vec<Vec<Unchecked>>,
    keyboard: Vec<Vec<TrayButton>>,
    one_time_keyboard: bool,
    remove_keyboard: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    text: String,
    callback_data: Option<String>,
    url: Option<String>,
    copy_text: Option<CopyText>,
    style: Option<String>,
}

impl ReplyMarkup {
    /// Stricter than Telegram, which silently drops the buttons past its limits: a lost button is a bug to hear of.
    pub(super) fn check(self) -> Result<Markup, Refusal> {
        if !self.keyboard.is_empty() {
            return Ok(Markup::Tray(Some(Tray { keyboard: self.keyboard, one_time: self.one_time_keyboard })));
        }
        let rows = self.inline_keyboard;
        if rows.is_empty() && self.remove_keyboard {
            return Ok(Markup::Tray(None));
        }
        if rows.iter().any(|row| row.len() > MOST_IN_A_ROW) || rows.iter().map(Vec::len).sum::<usize>() > MOST_IN_ALL {
            return Err(Refusal::bad_request("reply markup is too long"));
        }
        rows.into_iter()
            .filter(|row| !row.is_empty())
            .map(|row| row.into_iter().map(Unchecked::check).collect())
            .collect::<Result<_, _>>()
            .map(Markup::Inline)
    }
}

impl Unchecked {
    fn check(self) -> Result<Button, Refusal> {
        if self.text.trim().is_empty() {
            return Err(Refusal::bad_request("BUTTON_TEXT_INVALID"));
        }
        let action = match (self.url, self.callback_data.filter(|data| !data.is_empty())) {
            (Some(url), _) if opens(&url) => Action::Url(url),
            (Some(_), _) => return Err(Refusal::bad_request("BUTTON_URL_INVALID")),
            (None, Some(data)) if data.len() <= MOST_DATA_BYTES => Action::CallbackData(data),
            (None, Some(_)) => return Err(Refusal::bad_request("BUTTON_DATA_INVALID")),
            (None, None) => match self.copy_text {
                Some(CopyText { text }) if (1..=LONGEST_COPY).contains(&text.chars().count()) => Action::Copy(text),
                Some(_) => return Err(Refusal::bad_request("BUTTON_COPY_TEXT_INVALID")),
                None => return Err(unreadable("Text buttons are unallowed in the inline keyboard")),
            },
        };
        let style = match self.style.unwrap_or_default().to_lowercase().as_str() {
            "" | "default" => None,
            known @ ("danger" | "success" | "primary") => Some(known.to_owned()),
            _ => return Err(unreadable("invalid button style specified")),
        };
        Ok(Button { label: self.text, action, style })
    }
}

fn unreadable(why: &str) -> Refusal {
    Refusal::bad_request(&format!("can't parse inline keyboard button: {why}"))
}

/// A deep link with a payload that clients would drop counts as broken too.
fn opens(address: &str) -> bool {
    url::Url::parse(address).is_ok_and(|url| {
        let deep = url.host_str() == Some("t.me") && url.query_pairs().any(|(key, _)| key.starts_with("start"));
        matches!(url.scheme(), "http" | "https" | "tg") && (!deep || Link::parse(address).is_some())
    })
}
