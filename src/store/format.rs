//! The envelope of everything stored: the number of its format, a space, and the body.

use std::io::Write;

use serde::{Serialize, de::DeserializeOwned};

/// A value that is stored as JSON.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// Counts from 1. Raise it with any change that an older program would misread, and teach [`Self::upgrade`] the
    /// old shape.
    const FORMAT: u32;

    /// Reads the JSON of an earlier format.
    fn upgrade(_format: u32, _json: &[u8]) -> Option<Self> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DecodeError {
    /// The cause never quotes the record, which may hold a player's text.
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("has format {format}, from a newer Chasha; this one knows formats up to {known}")]
    Newer { format: u32, known: u32 },
}

const BYTES_FORMAT: u32 = 1;
/// Most records and messages fit in this without growing.
const USUAL_LENGTH: usize = 1000;

pub(crate) fn encode<T: Stored>(value: &T) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(USUAL_LENGTH);
    write!(bytes, "{} ", T::FORMAT).expect("a vector takes any bytes");
    serde_json::to_writer(&mut bytes, value).expect("stored types have string keys and serialise without fail");
    bytes
}

pub(crate) fn decode<T: Stored>(bytes: &[u8]) -> Result<T, DecodeError> {
    let (format, json) = open(bytes, T::FORMAT)?;
    if format < T::FORMAT {
        return T::upgrade(format, json).ok_or_else(|| DecodeError::Damaged(format!("it is not in format {format}")));
    }
    // Checked whole, which is far quicker than string by string.
    let json = str::from_utf8(json)
        .map_err(|error| DecodeError::Damaged(format!("Syntax error at byte {}", error.valid_up_to())))?;
    serde_json::from_str(json)
        .map_err(|error| DecodeError::Damaged(format!("{:?} error at byte {}", error.classify(), error.column())))
}

pub(crate) fn encode_bytes(body: &[u8]) -> Vec<u8> {
    [format!("{BYTES_FORMAT} ").as_bytes(), body].concat()
}

pub(crate) fn decode_bytes(bytes: &[u8]) -> Result<&[u8], DecodeError> {
    open(bytes, BYTES_FORMAT).map(|(_, body)| body)
}

fn open(bytes: &[u8], known: u32) -> Result<(u32, &[u8]), DecodeError> {
    let envelope = bytes.iter().position(|&byte| byte == b' ').and_then(|space| {
        let format = std::str::from_utf8(&bytes[..space]).ok()?.parse().ok()?;
        Some((format, &bytes[space + 1..]))
    });
    match envelope {
        None => Err(DecodeError::Damaged("it names no format".to_owned())),
        Some((format, _)) if format > known => Err(DecodeError::Newer { format, known }),
        Some(envelope) => Ok(envelope),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Names(Vec<u8>);

    impl Stored for Names {
        const FORMAT: u32 = 2;

        fn upgrade(_format: u32, json: &[u8]) -> Option<Self> {
            serde_json::from_slice(json).ok().map(|one| Self(vec![one]))
        }
    }

    #[test]
    fn an_older_format_is_upgraded_and_a_newer_one_refused_by_name() {
        assert_eq!(encode(&Names(vec![7])), b"2 [7]");
        assert_eq!(decode(b"2 [7]"), Ok(Names(vec![7])));
        assert_eq!(decode(b"1 7"), Ok(Names(vec![7])));
        assert_eq!(decode::<Names>(b"3 [7]"), Err(DecodeError::Newer { format: 3, known: 2 }));
    }

    #[test]
    fn damage_is_reported_without_quoting_the_record() {
        for bytes in [&b""[..], b"secret", b"2 \"secret\"", b"1 \"secret\""] {
            let Err(DecodeError::Damaged(cause)) = decode::<Names>(bytes) else { panic!("read {bytes:?}") };
            assert!(!cause.contains("secret"), "{cause}");
        }
    }
}
