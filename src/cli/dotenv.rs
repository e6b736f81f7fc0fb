//! The `.env` file of the working directory, however an editor or a shell has saved it.

use std::{collections::HashMap, fs, io};

#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("cannot read .env: {0}")]
    Io(#[from] io::Error),
    /// The line is not quoted, since it may hold a secret.
    #[error("line {0} of .env is not NAME=value, or has an unclosed quote")]
    Line(usize),
}

/// Names are in upper case. A missing file holds nothing.
pub(super) fn read() -> Result<HashMap<String, String>, Unreadable> {
    match fs::read(".env") {
        // Python's virtual environments are often called that.
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) => {
            Ok(HashMap::new())
        }
        bytes => parse(&decode(&bytes?)),
    }
}

/// Windows PowerShell writes UTF-16, and Notepad may add a byte-order mark, which `cat` leaves in mid-file.
/// Unreadable bytes become U+FFFD: harmless in a comment, and refused in a setting when that is read.
fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

fn parse(text: &str) -> Result<HashMap<String, String>, Unreadable> {
    let mut mended = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        mended += &mend(line.trim()).ok_or(Unreadable::Line(number))?;
        mended.push('\n');
    }
    Ok(dotenvy::from_read_iter(mended.as_bytes()).flatten().map(|(name, value)| (name.to_uppercase(), value)).collect())
}

/// Quotes a value that a shell would trip over, such as a list with spaces or a Windows path.
fn mend(line: &str) -> Option<String> {
    let is_sound = |line: &String| dotenvy::from_read_iter(line.as_bytes()).all(|setting| setting.is_ok());
    Some(line.to_owned()).filter(is_sound).or_else(|| {
        let (name, value) = line.split_once('=')?;
        let value = value.split(" #").next()?.trim();
        let value = if let Some(quoted) = value.strip_prefix('"') { quoted.strip_suffix('"')? } else { value };
        Some(format!("{name}='{value}'")).filter(is_sound)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let text = "# бот\nexport A=1:x\n b = \"two\" \nHOSTS=1, 2 # us\nDATA=C:\\Users\\Аня\nURL=redis://:${A}@h";
        let expected =
            [("A", "1:x"), ("B", "two"), ("HOSTS", "1, 2"), ("DATA", "C:\\Users\\Аня"), ("URL", "redis://:1:x@h")];
        let expected = expected.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), windows.as_bytes(), &wide, text.replace('\n', "\r").as_bytes()] {
            assert_eq!(parse(&decode(bytes)).unwrap(), expected);
        }
    }

    #[test]
    fn a_bad_line_is_named_by_its_number() {
        for text in ["A=1\n123:secret", "A=1\nB=\"secret", "A=1\nB='secret", "A=1\nB: secret"] {
            assert!(matches!(parse(text), Err(Unreadable::Line(2))), "{text}");
        }
    }
}
