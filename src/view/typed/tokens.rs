//! A typed line, cut into numbers, words and signs.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Digits, with any `.`, `,` or `:` that stands between two of them.
    Number(String),
    /// In lower case.
    Word(String),
    Space,
    /// Every dash is `-`.
    Sign(char),
}

pub(super) fn tokens(typed: &str) -> Vec<Token> {
    let mut signs = typed.trim().nfkc().flat_map(char::to_lowercase).peekable();
    let mut tokens = Vec::new();
    while let Some(sign) = signs.next() {
        let before_digit = signs.peek().is_some_and(char::is_ascii_digit);
        match (tokens.last_mut(), sign) {
            (Some(Token::Number(number)), '0'..='9') => number.push(sign),
            (Some(Token::Number(number)), '.' | ',' | ':') if before_digit => number.push(sign),
            (_, '0'..='9') => tokens.push(Token::Number(sign.into())),
            (Some(Token::Word(word)), _) if sign.is_alphabetic() => word.push(sign),
            _ if sign.is_alphabetic() => tokens.push(Token::Word(sign.into())),
            (_, '−' | '‐'..='―') => tokens.push(Token::Sign('-')),
            _ if sign.is_whitespace() && sign != '\n' => tokens.push(Token::Space),
            _ => tokens.push(Token::Sign(sign)),
        }
    }
    tokens
}
