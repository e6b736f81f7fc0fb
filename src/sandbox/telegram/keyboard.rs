//! Inline keyboards and their limits.

use serde::{Deserialize, Serialize};

use super::{link::Link, refusal::Refusal};

const MOST_IN_A_ROW: usize = 8;
const MOST_IN_ALL: usize = 100;
const MOST_DATA_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Button {
    #[serde(rename = "text")]
    pub label: String,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    CallbackData(String),
    Url(String),
}

impl Button {
    pub fn data(&self) -> Option<&str> {
        if let Action::CallbackData(data) = &self.action { Some(data) } else { None }
    }
}

#[derive(Default, Deserialize)]
pub(super) struct ReplyMarkup {
    #[serde(default)]
    inline_keyboard: Vec<Vec<Unchecked>>,
}

#[derive(Deserialize)]
struct Unchecked {
    text: String,
    callback_data: Option<String>,
    url: Option<String>,
}

impl ReplyMarkup {
    /// Stricter than Telegram, which silently drops the buttons past its limits: a lost button is a bug to hear of.
    pub(super) fn check(self) -> Result<Vec<Vec<Button>>, Refusal> {
        let rows = self.inline_keyboard;
        if rows.iter().any(|row| row.len() > MOST_IN_A_ROW) || rows.iter().map(Vec::len).sum::<usize>() > MOST_IN_ALL {
            return Err(Refusal::bad_request("reply markup is too long"));
        }
        rows.into_iter()
            .filter(|row| !row.is_empty())
            .map(|row| row.into_iter().map(Unchecked::check).collect())
            .collect()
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
            (None, None) => {
                return Err(Refusal::bad_request(
                    "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard",
                ));
            }
        };
        Ok(Button { label: self.text, action })
    }
}

/// A deep link with a payload that clients would drop counts as broken too.
fn opens(address: &str) -> bool {
    url::Url::parse(address).is_ok_and(|url| {
        let deep = url.host_str() == Some("t.me") && url.query_pairs().any(|(key, _)| key.starts_with("start"));
        matches!(url.scheme(), "http" | "https" | "tg") && (!deep || Link::parse(address).is_some())
    })
}
