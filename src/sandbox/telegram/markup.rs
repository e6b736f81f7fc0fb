//! Telegram's HTML mode: markup in, plain text and entities out.

use super::{
    entity::{Entity, Style, units},
    marked::Marked,
};

/// Entities come outermost first. The error is what follows "can't parse entities: ".
pub(super) fn parse(html: &str) -> Result<Marked, String> {
    let mut text = String::with_capacity(html.len());
    let mut written = 0;
    let mut entities: Vec<Entity> = Vec::new();
    let mut open: Vec<(String, Option<usize>)> = Vec::new();
    let mut rest = html;

    loop {
        let (plain, tagged) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
        let start = text.len();
        unescape(plain, &mut text);
        written += units(&text[start..]);
        if tagged.is_empty() {
            break;
        }
        let at = html.len() - tagged.len();
        if let Some(closing) = tagged.strip_prefix("</") {
            let (expected, entity) = open.pop().ok_or_else(|| format!("Unexpected end tag at byte offset {at}"))?;
            let (name, after) =
                closing.split_once('>').ok_or_else(|| format!("Unclosed end tag at byte offset {at}"))?;
            let name = name.trim_end();
            if !name.is_empty() && !name.eq_ignore_ascii_case(&expected) {
                return Err(format!(
                    "Unmatched end tag at byte offset {at}, expected \"</{expected}>\", found \"</{name}>\""
                ));
            }
            if let Some(index) = entity {
                entities[index].length = written - entities[index].offset;
            }
            rest = after;
        } else {
            let (name, style, after) = start_tag(&tagged[1..], at)?;
            open.push((name, style.is_some().then_some(entities.len())));
            entities.extend(style.map(|style| Entity { style, offset: written, length: 0 }));
            rest = after;
        }
    }
    match open.pop() {
        Some((name, _)) => Err(format!("Can't find end tag corresponding to start tag \"{name}\"")),
        None => Ok(Marked { text, entities }.trimmed()),
    }
}

/// The tag's name, its style (a link with no address has none), and what follows the tag.
fn start_tag(tag: &str, at: usize) -> Result<(String, Option<Style>, &str), String> {
    let unclosed = || format!("Unclosed start tag at byte offset {at}");
    let (name, mut rest) = tag.split_at(tag.find(|c: char| c == '>' || c.is_whitespace()).ok_or_else(unclosed)?);
    let name = name.to_lowercase();
    let mut style = match name.as_str() {
        "b" | "strong" => Some(Style::Bold),
        "i" | "em" => Some(Style::Italic),
        "u" | "ins" => Some(Style::Underline),
        "s" | "strike" | "del" => Some(Style::Strikethrough),
        "tg-spoiler" => Some(Style::Spoiler),
        "code" => Some(Style::Code),
        "pre" => Some(Style::Pre),
        "blockquote" => Some(Style::Blockquote),
        "a" | "span" | "tg-emoji" | "tg-time" => None,
        _ => return Err(format!("Unsupported start tag \"{name}\" at byte offset {at}")),
    };
    let (mut unix, mut format) = (0, String::new());
    loop {
        rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix('>') {
            if name == "span" && style.is_none() {
                return Err(format!("Tag \"span\" must have class \"tg-spoiler\" at byte offset {at}"));
            }
            if name == "tg-time" {
                let date_time_format = time_format(&format).ok_or("Invalid date format used")?;
                style = (unix > 0).then_some(Style::DateTime { unix_time: unix.into(), date_time_format });
            }
            return Ok((name, style, after));
        }
        let (key, value, after) = attribute(rest).ok_or_else(unclosed)?;
        match (name.as_str(), key) {
            ("a", "href") => style = link(value),
            ("tg-emoji", "emoji-id") => style = Some(Style::CustomEmoji { custom_emoji_id: value }),
            ("tg-time", "unix") => unix = value.parse::<i32>().unwrap_or(0),
            ("tg-time", "format") => format = value,
            ("span", "class") if value == "tg-spoiler" => style = Some(Style::Spoiler),
            ("blockquote", "expandable") => style = Some(Style::ExpandableBlockquote),
            _ => {}
        }
        rest = after;
    }
}

fn link(url: String) -> Option<Style> {
    match url.strip_prefix("tg://user?id=") {
        Some(id) => id.parse().ok().map(|user| Style::TextMention { user }),
        None => url::Url::parse(&url).is_ok().then_some(Style::TextLink { url }),
    }
}

/// As Telegram spells it back: `r`, or a weekday, a date and a time, in that order.
fn time_format(given: &str) -> Option<String> {
    if given.eq_ignore_ascii_case("r") {
        return Some("r".to_owned());
    }
    let given = given.replace('W', "w");
    let parts = ["w", "dD", "tT"].into_iter().filter_map(|part| part.chars().find(|&letter| given.contains(letter)));
    given.chars().all(|letter| "wdDtT".contains(letter)).then(|| parts.collect())
}

fn attribute(source: &str) -> Option<(&str, String, &str)> {
    let (key, rest) = source.split_at(source.find(|c: char| c == '=' || c == '>' || c.is_whitespace())?);
    let mut value = String::new();
    let Some(rest) = rest.trim_start().strip_prefix('=').map(str::trim_start) else {
        return Some((key, value, rest));
    };
    let (raw, rest) = match rest.chars().next()? {
        quote @ ('"' | '\'') => rest[1..].split_once(quote)?,
        _ => rest.split_at(rest.find(|c: char| c == '>' || c.is_whitespace())?),
    };
    unescape(raw, &mut value);
    Some((key, value, rest))
}

/// Telegram knows four named entities and the numeric ones, and leaves any other `&` as it is.
fn unescape(mut source: &str, into: &mut String) {
    while let Some((before, after)) = source.split_once('&') {
        into.push_str(before);
        let known = after.split_once(';').and_then(|(name, rest)| {
            let character = match name {
                "lt" => '<',
                "gt" => '>',
                "amp" => '&',
                "quot" => '"',
                _ => {
                    let number = name.strip_prefix('#')?;
                    let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
                    char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
                }
            };
            Some((character, rest))
        });
        let (character, rest) = known.unwrap_or(('&', after));
        into.push(character);
        source = rest;
    }
    into.push_str(source);
}
