//! The words of a rich message. Blocks are read by the names of their fields, so a new kind of block is read too.

use serde_json::Value;

/// The fields that hold words, in the order of reading.
const WORDS: [&str; 10] =
    ["summary", "label", "text", "alternative_text", "expression", "blocks", "items", "cells", "caption", "credit"];

pub(super) fn text(message: &Value) -> String {
    words(message, "").trim().to_owned()
}

/// The file id of its first photo.
pub(super) fn picture(block: &Value) -> Option<String> {
    let own = block["photo"].as_array().and_then(|sizes| sizes.last()?["file_id"].as_str());
    own.map(str::to_owned).or_else(|| block["blocks"].as_array()?.iter().find_map(picture))
}

/// `field` is the name that the value stands under.
fn words(value: &Value, field: &str) -> String {
    let join =
        |parts: &mut dyn Iterator<Item = String>, gap| parts.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(gap);
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => {
            let (gap, inner) = match field {
                "blocks" => ("\n\n", ""),
                "items" => ("\n", ""),
                "cells" => ("\n", "row"),
                "row" => (" | ", ""),
                _ => ("", ""),
            };
            join(&mut parts.iter().map(|part| words(part, inner)), gap)
        }
        Value::Object(fields) => {
            let gap = if fields.contains_key("label") { " " } else { "\n" };
            join(&mut WORDS.into_iter().filter_map(|name| Some(words(fields.get(name)?, name))), gap)
        }
        _ => String::new(),
    }
}
