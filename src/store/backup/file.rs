//! The backup file: JSON, one value a line. A header, the store's items, and the SHA-256 of the lines above.

use std::io::{self, BufRead, Read, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    campaign::{CampaignId, Time},
    store::{Bucket, Exported, RecordPath, Wake},
};

/// Format 1 had no clubs, and its reader would take one for a campaign.
const FORMAT: u32 = 2;
/// Every format begins with these bytes and its number.
pub(super) const OPENING: &[u8] = br#"{"chasha_backup":"#;
/// A line is one campaign. Forty portraits, a full gallery and the longest posts take under half of this.
const LONGEST_LINE: u64 = 256 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Header {
    chasha_backup: u32,
    pub(super) bot: u64,
    pub(super) taken: Time,
}

impl Header {
    pub(super) fn new(bot: u64, taken: Time) -> Self {
        Self { chasha_backup: FORMAT, bot, taken }
    }
}

/// No message quotes the file, which holds players' texts.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("it is not a Chasha backup")]
    Foreign,
    #[error("it has format {0}, from a newer Chasha; this one knows formats up to {FORMAT}")]
    Newer(u32),
    #[error("it is damaged at line {0}")]
    Line(u64),
    #[error("it is damaged: it is cut short at line {0}")]
    Cut(u64),
    #[error("it is damaged: its checksum does not match")]
    Checksum,
    #[error("{0}")]
    Io(#[from] io::Error),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    #[serde(rename = "letter")]
    Message(Bytes),
    Campaign {
        id: CampaignId,
        wake: Option<Wake>,
        records: Vec<Entry>,
        log: Vec<Bytes>,
    },
    Record(Entry),
    Sha256(String),
}

/// A bucket, a name and the record.
type Entry = (String, String, Bytes);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Bytes {
    Text(String),
    Binary { base64: String },
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes)
            .map_or_else(|binary| Self::Binary { base64: BASE64_STANDARD.encode(binary.as_bytes()) }, Self::Text)
    }
}

impl Bytes {
    fn open(self) -> Option<Vec<u8>> {
        match self {
            Self::Text(text) => Some(text.into_bytes()),
            Self::Binary { base64 } => BASE64_STANDARD.decode(base64).ok(),
        }
    }
}

impl From<Exported> for Line {
    fn from(item: Exported) -> Self {
        let entry = |(path, bytes): (RecordPath, Vec<u8>)| (path.bucket.to_string(), path.name, bytes.into());
        match item {
            Exported::Message(outgoing) => Self::Message(outgoing.into()),
            Exported::Campaign { id, records, log, wake } => Self::Campaign {
                id,
                wake,
                records: records.into_iter().map(entry).collect(),
                log: log.into_iter().map(Bytes::from).collect(),
            },
            Exported::Record(path, bytes) => Self::Record(entry((path, bytes))),
        }
    }
}

impl Line {
    fn open(self) -> Option<Exported> {
        let record = |(bucket, name, bytes): Entry, buckets: &[Bucket]| {
            let bucket = bucket.parse().ok().filter(|bucket| buckets.contains(bucket))?;
            Some((RecordPath { bucket, name }, bytes.open()?))
        };
        match self {
            Self::Message(outgoing) => outgoing.open().map(Exported::Message),
            Self::Campaign { id, wake, records, log } => {
                let buckets = [Bucket::Campaign(id), Bucket::Notes(id)];
                let records = records.into_iter().map(|entry| record(entry, &buckets)).collect::<Option<_>>()?;
                let log = log.into_iter().map(Bytes::open).collect::<Option<_>>()?;
                Some(Exported::Campaign { id, records, log, wake })
            }
            Self::Record(entry) => record(entry, &Bucket::SHARED).map(|(path, bytes)| Exported::Record(path, bytes)),
            Self::Sha256(_) => None,
        }
    }
}

pub(super) struct Writer<W> {
    sink: W,
    hash: Sha256,
}

impl<W: Write> Writer<W> {
    pub(super) fn begin(sink: W, header: Header) -> io::Result<Self> {
        let mut writer = Self { sink, hash: Sha256::new() };
        writer.line(&header)?;
        Ok(writer)
    }

    pub(super) fn write(&mut self, item: Exported) -> io::Result<()> {
        self.line(&Line::from(item))
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.line(&Line::Sha256(hex::encode(self.hash.clone().finalize())))?;
        self.sink.flush()
    }

    fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.hash.update(&line);
        self.sink.write_all(&line)
    }
}

/// Also reads a file that has gained a byte order mark, CRLF or blank lines on its way.
pub(super) struct Reader<R> {
    source: R,
    hash: Sha256,
    line: Vec<u8>,
    number: u64,
}

impl<R: BufRead> Reader<R> {
    pub(super) fn begin(source: R) -> Result<(Self, Header), FileError> {
        #[derive(Deserialize)]
        struct AnyFormat {
            chasha_backup: u32,
        }

        let mut reader = Self { source, hash: Sha256::new(), line: Vec::new(), number: 0 };
        reader.advance(4096)?;
        let line = reader.line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&reader.line).trim_ascii();
        if !line.starts_with(OPENING) {
            return Err(FileError::Foreign);
        }
        if let Ok(AnyFormat { chasha_backup }) = serde_json::from_slice(line)
            && chasha_backup > FORMAT
        {
            return Err(FileError::Newer(chasha_backup));
        }
        let header = serde_json::from_slice(line).map_err(|_| FileError::Line(reader.number))?;
        reader.hash = Sha256::new().chain_update(line).chain_update(b"\n");
        Ok((reader, header))
    }

    /// Nothing that it gave is to be trusted until it has given `None`.
    pub(super) fn next(&mut self) -> Result<Option<Exported>, FileError> {
        self.advance(LONGEST_LINE)?;
        let text = self.line.trim_ascii();
        match serde_json::from_slice(text) {
            Ok(Line::Sha256(sum)) if sum != hex::encode(self.hash.clone().finalize()) => Err(FileError::Checksum),
            Ok(Line::Sha256(_)) => {
                self.advance(4096)?;
                if self.line.is_empty() { Ok(None) } else { Err(FileError::Line(self.number)) }
            }
            Ok(line) => {
                self.hash.update(text);
                self.hash.update(b"\n");
                line.open().map(Some).ok_or(FileError::Line(self.number))
            }
            Err(_) if !self.line.ends_with(b"\n") => Err(FileError::Cut(self.number)),
            Err(_) => Err(FileError::Line(self.number)),
        }
    }

    /// Moves to the next line that is not blank. At the end of the file the line is empty.
    fn advance(&mut self, longest: u64) -> io::Result<()> {
        loop {
            self.line.clear();
            self.number += 1;
            let length = self.source.by_ref().take(longest).read_until(b'\n', &mut self.line)?;
            if length == 0 || !self.line.trim_ascii().is_empty() {
                return Ok(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, option, prelude::*, sample::Index, test_runner::RngSeed};

    use super::*;

    fn bytes() -> impl Strategy<Value = Vec<u8>> {
        prop_oneof![vec(any::<u8>(), 0..20), "(?s).{0,12}".prop_map(String::into_bytes)]
    }

    fn items() -> impl Strategy<Value = Vec<Exported>> {
        let wake = prop_oneof![
            any::<i64>().prop_map(|at| Wake::Deadline(Time(at))),
            any::<i64>().prop_map(|at| Wake::Expiry(Time(at)))
        ];
        let records = vec((any::<bool>(), ".{0,8}", bytes()), 0..3);
        let campaign = ("[a-zA-Z0-9]{8}", records, vec(bytes(), 0..3), option::of(wake));
        let campaign = campaign.prop_map(|(id, records, log, wake)| {
            let id = id.parse().unwrap();
            let bucket = |note| if note { Bucket::Notes(id) } else { Bucket::Campaign(id) };
            let records =
                records.into_iter().map(|(note, name, bytes)| (RecordPath { bucket: bucket(note), name }, bytes));
            Exported::Campaign { id, records: records.collect(), log, wake }
        });
        let record = (0..Bucket::SHARED.len(), ".{0,8}", bytes()).prop_map(|(bucket, name, bytes)| {
            Exported::Record(RecordPath { bucket: Bucket::SHARED[bucket], name }, bytes)
        });
        vec(prop_oneof![bytes().prop_map(Exported::Message), campaign, record], 0..5)
    }

    fn write(items: &[Exported]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut writer = Writer::begin(&mut file, Header::new(7, Time(1_000))).unwrap();
        items.iter().for_each(|item| writer.write(item.clone()).unwrap());
        writer.finish().unwrap();
        file
    }

    fn read(file: &[u8]) -> Result<Vec<Exported>, FileError> {
        let (mut reader, _) = Reader::begin(file)?;
        std::iter::from_fn(|| reader.next().transpose()).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 128,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_backup_reads_as_written_even_after_windows_has_saved_it(items in items()) {
            let file = String::from_utf8(write(&items)).unwrap();
            prop_assert_eq!(&read(file.as_bytes()).unwrap(), &items);
            let windows = format!("\u{feff}{}\r\n", file.replace('\n', "\r\n"));
            prop_assert_eq!(read(windows.as_bytes()).unwrap(), items);
        }

        #[test]
        fn any_changed_byte_is_noticed(items in items(), at: Index, flip in 1..=u8::MAX) {
            let mut file = write(&items);
            let at = at.index(file.len() - 1);
            file[at] ^= flip;
            prop_assert!(read(&file).is_err());
        }

        #[test]
        fn any_cut_is_noticed(items in items(), at: Index) {
            let file = write(&items);
            prop_assert!(matches!(read(&file[..at.index(file.len() - 1)]), Err(FileError::Cut(_) | FileError::Line(1) | FileError::Foreign)), "read");
        }

        #[test]
        fn a_lost_or_doubled_line_is_noticed(items in items(), at: Index, copies in prop_oneof![Just(0), Just(2)]) {
            let file = write(&items);
            let mut lines: Vec<_> = file.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect();
            let line = at.get_mut(&mut lines);
            *line = line.repeat(copies);
            prop_assert!(read(&lines.concat()).is_err());
        }

        #[test]
        fn noise_is_refused(noise in vec(any::<u8>(), 0..200), kept: Index) {
            let file = write(&[]);
            prop_assert!(read(&[&file[..kept.index(file.len() - 3)], &noise].concat()).is_err());
        }
    }

    #[test]
    fn a_newer_format_is_refused_by_name_whatever_its_header_holds() {
        assert!(matches!(read(b"{\"chasha_backup\":3,\"bots\":[]}\n"), Err(FileError::Newer(3))));
    }

    #[test]
    fn a_record_on_another_campaigns_bucket_is_damage() {
        let (id, other) = ("AAAAAAAA".parse().unwrap(), "BBBBBBBB".parse().unwrap());
        let records = vec![(RecordPath { bucket: Bucket::Campaign(other), name: "state".to_owned() }, Vec::new())];
        let file = write(&[Exported::Campaign { id, records, log: Vec::new(), wake: None }]);
        assert!(matches!(read(&file), Err(FileError::Line(2))));
    }
}
