//! An error as the Bot API words it.

use serde_json::{Value, json};

use super::ids::ChatId;

pub(super) type Outcome = Result<Value, Refusal>;

pub(super) fn refuse<T>(why: &str) -> Result<T, Refusal> {
    Err(Refusal::bad_request(why))
}

#[derive(Debug)]
pub(super) struct Refusal {
    pub(super) code: u16,
    pub(super) description: String,
    parameters: Option<Value>,
}

impl Refusal {
    pub(super) fn new(code: u16, description: impl Into<String>) -> Self {
        Self { code, description: description.into(), parameters: None }
    }

    pub(super) fn bad_request(why: &str) -> Self {
        Self::new(400, format!("Bad Request: {why}"))
    }

    pub(super) fn forbidden(why: &str) -> Self {
        Self::new(403, format!("Forbidden: {why}"))
    }

    pub(super) fn conflict(why: &str) -> Self {
        Self::new(409, format!("Conflict: {why}"))
    }

    pub(super) fn not_found() -> Self {
        Self::new(404, "Not Found")
    }

    pub(super) fn too_many_requests(retry_after: u64) -> Self {
        let refusal = Self::new(429, format!("Too Many Requests: retry after {retry_after}"));
        Self { parameters: Some(json!({ "retry_after": retry_after })), ..refusal }
    }

    pub(super) fn moved(to: ChatId) -> Self {
        let refusal = Self::bad_request("group chat was upgraded to a supergroup chat");
        Self { parameters: Some(json!({ "migrate_to_chat_id": to })), ..refusal }
    }

    pub(super) fn body(&self) -> String {
        let mut body = json!({ "ok": false, "error_code": self.code, "description": self.description });
        if let Some(parameters) = &self.parameters {
            body["parameters"] = parameters.clone();
        }
        body.to_string()
    }
}
