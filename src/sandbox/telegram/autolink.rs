//! What Telegram links by itself in any text: names, commands, hashtags and addresses.

use super::entity::{Entity, Style, units};

/// Telegram links a bare domain under any real ending. These are the ones that people type most.
const ENDINGS: [&str; 16] =
    ["com", "org", "net", "info", "io", "me", "app", "dev", "ru", "su", "рф", "ua", "by", "kz", "de", "uk"];

pub(super) fn find(text: &str) -> Vec<Entity> {
    let mut found = Vec::new();
    let (mut offset, mut before, mut rest) = (0, ' ', text);
    while let Some(first) = rest.chars().next() {
        let link = match first {
            _ if is_word(before) => None,
            '@' => mention(rest),
            '/' if !"/<>".contains(before) => command(rest),
            '#' => hashtag(rest),
            _ if first.is_alphanumeric() => address(rest),
            _ => None,
        };
        let (taken, after) = rest.split_at(link.as_ref().map_or(first.len_utf8(), |(_, bytes)| *bytes));
        let length = units(taken);
        found.extend(link.map(|(style, _)| Entity { style, offset, length }));
        (offset, before, rest) = (offset + length, taken.chars().next_back().unwrap_or(first), after);
    }
    found
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// How many bytes at the start fit.
fn run(text: &str, fits: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(fits).len()
}

fn latin(text: &str) -> usize {
    run(text, |character| character.is_ascii() && is_word(character))
}

fn mention(text: &str) -> Option<(Style, usize)> {
    let name = latin(&text[1..]);
    ((4..=32).contains(&name) && !text[1 + name..].starts_with(is_word)).then_some((Style::Mention, 1 + name))
}

fn command(text: &str) -> Option<(Style, usize)> {
    let mut end = 1 + Some(latin(&text[1..])).filter(|name| (1..=64).contains(name))?;
    if let Some(bot) = text[end..].strip_prefix('@') {
        end += 1 + Some(latin(bot)).filter(|name| (3..=32).contains(name))?;
    }
    (!text[end..].starts_with(|next| is_word(next) || "/<>".contains(next))).then_some((Style::BotCommand, end))
}

fn hashtag(text: &str) -> Option<(Style, usize)> {
    let end = 1 + run(&text[1..], |character| is_word(character) || character == '·');
    (text[..end].contains(char::is_alphabetic) && !text[end..].starts_with('#')).then_some((Style::Hashtag, end))
}

fn address(text: &str) -> Option<(Style, usize)> {
    let in_host = |character| is_word(character) || "-.".contains(character);
    let scheme = ["https://", "http://", "tg://"].into_iter().find(|scheme| text.starts_with(scheme));
    let mailbox = Some(run(text, in_host)).filter(|&name| text[name..].starts_with('@')).map(|name| name + 1);
    let start = scheme.map(str::len).or(mailbox).unwrap_or(0);
    let host = text[start..start + run(&text[start..], in_host)].trim_end_matches('.');
    let known = |(_, ending): (&str, &str)| ENDINGS.contains(&ending);
    if host.is_empty() || scheme.is_none() && !host.rsplit_once('.').is_some_and(known) {
        return None;
    }
    let end = start + host.len();
    if mailbox.is_some() {
        return Some((Style::Email, end));
    }
    let tail = &text[end..];
    let in_path = |character: char| !character.is_whitespace() && !"<>\"«»".contains(character);
    let path = if tail.starts_with(['/', '?', '#', ':']) { &tail[..run(tail, in_path)] } else { "" };
    Some((Style::Url, end + path.trim_end_matches(['.', ':', ';', ',', '(', '\'', '?', '!', '`']).len()))
}
