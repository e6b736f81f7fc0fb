//! The settings' values, as people type them. No error quotes one, since it may be a secret.

use std::{
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use directories::BaseDirs;
use url::Url;

use crate::campaign::User;

/// No shell reads `.env`, so `~` is expanded here.
pub(super) fn folder(text: &str) -> Result<PathBuf, &'static str> {
    let Some(rest) = text.strip_prefix("~/") else { return Ok(text.into()) };
    Ok(BaseDirs::new().ok_or("there is no home folder for ~ to stand for")?.home_dir().join(rest))
}

pub(super) fn existing_folder(text: &str) -> Result<PathBuf, &'static str> {
    Some(folder(text)?).filter(|folder| folder.is_dir()).ok_or("there is no such folder, or the bot may not see it")
}

pub(super) fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("expected an address that starts with https:// or http://")
}

/// A bare port is on loopback, and `:port` on every interface.
pub(super) fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let on = |host: Ipv4Addr, port: &str| port.parse::<u16>().ok().map(|port| (host, port).into());
    let short =
        text.strip_prefix(':').map_or_else(|| on(Ipv4Addr::LOCALHOST, text), |port| on(Ipv4Addr::UNSPECIFIED, port));
    short.or_else(|| text.to_socket_addrs().ok()?.min()).ok_or("expected an address and a port, like 127.0.0.1:8080")
}

pub(super) fn secret(text: &str) -> Result<String, &'static str> {
    let allowed = text.len() <= 256 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    allowed.then(|| text.to_owned()).ok_or("Telegram takes up to 256 Latin letters, digits, _ and -")
}

pub(super) fn switch(text: &str) -> Result<bool, &'static str> {
    match text.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err("expected on or off"),
    }
}

pub(super) fn people(text: &str) -> Result<Vec<User>, &'static str> {
    let ids = text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|id| !id.is_empty());
    let people: Option<Vec<User>> = ids.map(|id| id.parse().ok().map(User)).collect();
    people.filter(|people| !people.is_empty()).ok_or("expected numeric Telegram ids, not usernames, like 1234,5678")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_taken_as_people_type_them() {
        assert_eq!(people("1, 2;3 4,"), Ok([1, 2, 3, 4].map(User).to_vec()));
        assert!(people("@anna").is_err() && people(",").is_err());
        assert_eq!(switch("OFF"), Ok(false));
        for (typed, meant) in [("8080", "127.0.0.1:8080"), (":80", "0.0.0.0:80"), ("[::1]:80", "[::1]:80")] {
            assert_eq!(socket_address(typed), Ok(meant.parse().unwrap()));
        }
        assert!(socket_address("127.0.0.1").is_err() && web_address("example.org:443/bot").is_err());
    }
}
