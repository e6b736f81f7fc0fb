//! The shell of a self-contained page: the book's or the wall's.

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use crate::campaign::Language;

const STYLE: &str = include_str!("book/book.css");

/// `style` comes after the book's own.
pub(super) fn page(language: Language, title: &str, style: &str, body: &Markup) -> String {
    // A browser hashes the style with Unix line ends, whatever the checkout had.
    let style = [STYLE, style].concat().replace('\r', "");
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(policy(&style));
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="data:,";
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

/// Lets the page load nothing but its own style and pictures.
fn policy(style: &str) -> String {
    let hash = BASE64_STANDARD.encode(Sha256::digest(style));
    format!("default-src 'none'; style-src 'sha256-{hash}'; img-src data:; base-uri 'none'; form-action 'none'")
}
