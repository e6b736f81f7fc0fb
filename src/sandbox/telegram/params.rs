//! A call's arguments, however they came: as JSON, as a form, or in the address.

use std::collections::HashMap;

use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request},
    http::{StatusCode, header::CONTENT_TYPE},
};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{ids::ChatId, refusal::Refusal};

#[derive(Default)]
pub(super) struct Params {
    fields: Map<String, Value>,
    uploads: HashMap<String, Upload>,
}

pub(super) struct Upload {
    pub(super) name: String,
    pub(super) bytes: Bytes,
}

impl Params {
    pub(super) async fn read(request: Request) -> Result<Self, Refusal> {
        let mut params = Self::default();
        params.add_form(request.uri().query().unwrap_or_default().as_bytes());
        let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        let json = kind.starts_with("application/json");
        if kind.starts_with("multipart/form-data") {
            let form = Multipart::from_request(request, &()).await.map_err(|error| unreadable(error.status()))?;
            params.add_parts(form).await.map_err(|error| unreadable(error.status()))?;
            return Ok(params);
        }
        let body = Bytes::from_request(request, &()).await.map_err(|error| unreadable(error.status()))?;
        if json && !body.is_empty() {
            let fields: Option<Map<_, _>> =
                serde_json::from_slice(&body).map_err(|_| unreadable(StatusCode::BAD_REQUEST))?;
            params.fields.append(&mut fields.unwrap_or_default());
        } else {
            params.add_form(&body);
        }
        Ok(params)
    }

    fn add_form(&mut self, form: &[u8]) {
        self.fields.extend(url::form_urlencoded::parse(form).map(|(key, value)| (key.into_owned(), value.into())));
    }

    async fn add_parts(&mut self, mut form: Multipart) -> Result<(), axum::extract::multipart::MultipartError> {
        while let Some(part) = form.next_field().await? {
            let key = part.name().unwrap_or_default().to_owned();
            if let Some(name) = part.file_name().map(str::to_owned) {
                self.uploads.insert(key, Upload { name, bytes: part.bytes().await? });
            } else {
                self.fields.insert(key, part.text().await?.into());
            }
        }
        Ok(())
    }

    pub(super) fn text(&self, key: &str) -> Option<&str> {
        self.fields.get(key)?.as_str()
    }

    /// A number, flag, list or object, which a form spells as JSON in a string.
    pub(super) fn parsed<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Refusal> {
        let parsed = match self.fields.get(key) {
            None | Some(Value::Null) => return Ok(None),
            Some(Value::String(json)) => serde_json::from_str(json),
            Some(value) => T::deserialize(value),
        };
        parsed.map(Some).map_err(|_| Refusal::bad_request(&format!("can't parse {key} JSON object")))
    }

    pub(super) fn chat(&self) -> Option<ChatId> {
        self.parsed("chat_id").ok()?
    }

    /// The file sent under this key, directly or through `attach://`.
    pub(super) fn upload(&self, key: &str) -> Option<&Upload> {
        self.uploads.get(self.text(key).and_then(|value| value.strip_prefix("attach://")).unwrap_or(key))
    }
}

fn unreadable(status: StatusCode) -> Refusal {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => Refusal::new(413, "Request Entity Too Large"),
        _ => Refusal::bad_request("can't parse the request"),
    }
}
