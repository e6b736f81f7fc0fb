//! The proxy through which the bot reaches Telegram.

use std::{fmt, str::FromStr};

use url::{Position, Url};

/// It has no `Debug`, and its `Display` leaves out the user and the password.
#[derive(Clone)]
pub(crate) struct Proxy(Url);

/// None of these quotes the address.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotAProxy {
    #[error("expected an address that starts with socks5h://, socks5://, http:// or https://")]
    Scheme,
    #[error(
        "this is a link for Telegram's apps; a bot needs socks5h://user:password@host:port, and cannot use MTProto"
    )]
    AppLink,
    #[error("expected scheme://user:password@host:port, in Latin letters; percent-encode any / ? # % in the password")]
    Shape,
}

impl Proxy {
    pub(super) fn for_client(&self) -> reqwest::Result<reqwest::Proxy> {
        reqwest::Proxy::all(self.0.clone())
    }
}

impl FromStr for Proxy {
    type Err = NotAProxy;

    fn from_str(text: &str) -> Result<Self, NotAProxy> {
        let lower = text.to_lowercase();
        match lower.split_once("://") {
            Some(("tg", _)) => return Err(NotAProxy::AppLink),
            Some((_, rest)) if rest.starts_with("t.me/") => return Err(NotAProxy::AppLink),
            Some(("http" | "https" | "socks5" | "socks5h", _)) => {}
            _ => return Err(NotAProxy::Scheme),
        }
        let url = Url::parse(text).map_err(|_| NotAProxy::Shape)?;
        // With a bare `/`, `?` or `#` in the password, its beginning would pass for the port, and be shown.
        let ends_at_port = matches!(&url[Position::BeforePath..], "" | "/");
        // The client goes without a proxy whose host it cannot read.
        let is_plain = |host: &str| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_[:]".contains(&byte));
        if ends_at_port && url.host_str().is_some_and(is_plain) { Ok(Self(url)) } else { Err(NotAProxy::Shape) }
    }
}

impl fmt::Display for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.0.scheme(), &self.0[Position::BeforeHost..Position::AfterPort])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_is_shown_without_its_password_or_refused_with_the_cause() {
        for (typed, shown) in [
            ("SOCKS5H://anna:p@ss:w@proxy.invalid:1080", Ok("socks5h://proxy.invalid:1080")),
            ("https://anna:a%2Fb@[::1]:3128/", Ok("https://[::1]:3128")),
            ("proxy.invalid:1080", Err(NotAProxy::Scheme)),
            ("socks4://proxy.invalid", Err(NotAProxy::Scheme)),
            ("tg://proxy?server=proxy.invalid&secret=ee", Err(NotAProxy::AppLink)),
            ("https://t.me/socks?server=proxy.invalid", Err(NotAProxy::AppLink)),
            ("socks5://anna:123#45@proxy.invalid", Err(NotAProxy::Shape)),
            ("http://anna:123/45@proxy.invalid", Err(NotAProxy::Shape)),
            ("socks5://прокси.invalid", Err(NotAProxy::Shape)),
            ("socks5://", Err(NotAProxy::Shape)),
        ] {
            assert_eq!(typed.parse::<Proxy>().map(|proxy| proxy.to_string()), shown.map(str::to_owned), "{typed}");
        }
    }
}
