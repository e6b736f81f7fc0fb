//! The embedded store: one SQLite file, synced to disk at every commit.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior, params, types::FromSql};
use tokio::sync::mpsc;

use super::{
    Answer, Bucket, Census, Change, Commit, Epoch, Error, Exported, Key, LAYOUT, OutgoingId, Record, RecordPath, Store,
    UPDATE_MEMORY, Verdict, Version, Wake, commit::microseconds,
};
use crate::campaign::{CampaignId, Time};

pub(crate) struct Sqlite(Arc<Mutex<Connection>>);

type Outcome<T> = rusqlite::Result<T>;

impl Sqlite {
    pub(crate) fn open(file: &Path) -> Result<Self, Error> {
        Self::prepare(Connection::open(file)?)
    }

    #[cfg(test)]
    pub(crate) fn in_memory() -> Self {
        Self::prepare(Connection::open_in_memory().expect("memory is there")).expect("the schema is valid")
    }

    fn prepare(mut db: Connection) -> Result<Self, Error> {
        db.busy_timeout(Duration::from_secs(10))?;
        db.set_prepared_statement_cache_capacity(48);
        let layout = |db: &Connection| db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
        let found = layout(&db)?;
        if found > LAYOUT {
            return Err(Error::NewerLayout(found));
        }
        // With secure_delete, what a person asked to have forgotten does not linger in free pages.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")?;
        if found == 0 {
            let tx = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another process may have got there first.
            if layout(&tx)? == 0 {
                tx.execute_batch(include_str!("schema.sql"))?;
                tx.pragma_update(None, "user_version", LAYOUT)?;
            }
            tx.commit()?;
        }
        Ok(Self(Arc::new(Mutex::new(db))))
    }

    /// SQLite blocks, so its work runs off the async threads.
    fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Outcome<T> + Send + 'static,
    ) -> Answer<'static, T> {
        let db = Arc::clone(&self.0);
        Box::pin(async move {
            let done =
                tokio::task::spawn_blocking(move || work(&mut db.lock().unwrap_or_else(PoisonError::into_inner)));
            Ok(done.await.map_err(std::io::Error::other)??)
        })
    }
}

impl Store for Sqlite {
    fn read<'a>(&'a self, paths: &'a [RecordPath]) -> Answer<'a, Vec<Option<Record>>> {
        let paths = paths.to_vec();
        self.with(move |db| {
            let tx = db.transaction()?;
            let sql = "SELECT version, CAST(bytes AS BLOB) FROM records WHERE shelf = ? AND name = ?";
            let record = |row: &Row| Ok(Record { version: Version(row.get(0)?), bytes: row.get(1)? });
            paths.iter().map(|path| tx.prepare_cached(sql)?.query_row(at(path), record).optional()).collect()
        })
    }

    fn log(&self, campaign: CampaignId) -> Answer<'_, Vec<Vec<u8>>> {
        self.with(move |db| log(db, campaign))
    }

    fn commit<'a>(&'a self, commit: &'a Commit) -> Answer<'a, Verdict> {
        let commit = commit.clone();
        self.with(move |db| {
            let tx = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if let Some(refusal) = refusal(&tx, &commit)? {
                return Ok(refusal);
            }
            let version = Version::fresh();
            commit.changes.iter().try_for_each(|change| apply(&tx, change, &version))?;
            let done = post(&tx, &commit.messages)?;
            tx.commit()?;
            Ok(done)
        })
    }

    fn outbox(&self, after: OutgoingId, limit: usize) -> Answer<'_, Vec<(OutgoingId, Vec<u8>)>> {
        self.with(move |db| {
            let sql = "SELECT id, CAST(bytes AS BLOB) FROM outbox WHERE id > ? ORDER BY id LIMIT ?";
            all(db, sql, [after.0, limit as i64], |row| Ok((OutgoingId(row.get(0)?), row.get(1)?)))
        })
    }

    fn due(&self, now: Time, limit: usize) -> Answer<'_, Vec<CampaignId>> {
        self.with(move |db| {
            let sql = "SELECT * FROM (SELECT campaign FROM wakes WHERE running = 1 AND at <= ?1 ORDER BY at LIMIT ?2)
                UNION ALL SELECT * FROM (SELECT campaign FROM roused LIMIT ?2)
                UNION ALL SELECT * FROM (SELECT campaign FROM wakes WHERE running = 0 AND at <= ?1 ORDER BY at LIMIT ?2)";
            let ids = all(db, sql, [now.0, limit as i64], |row| row.get::<_, String>(0))?;
            Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
        })
    }

    fn census(&self) -> Answer<'_, Census> {
        self.with(|db| {
            let sql = "SELECT (SELECT count(*) FROM outbox), (SELECT min(id) FROM outbox), running, resting,
                (SELECT count(*) FROM roused), (SELECT min(at) FROM wakes WHERE running = 1),
                (SELECT min(at) FROM wakes WHERE running = 0) FROM bot";
            db.prepare_cached(sql)?.query_row([], |row| {
                let count = |column| row.get::<_, i64>(column).map(i64::unsigned_abs);
                Ok(Census {
                    messages: count(0)?,
                    oldest_message: row.get::<_, Option<i64>>(1)?.map(OutgoingId),
                    running: count(2)?,
                    resting: count(3)?,
                    roused: count(4)?,
                    next_deadline: row.get::<_, Option<i64>>(5)?.map(Time),
                    next_expiry: row.get::<_, Option<i64>>(6)?.map(Time),
                })
            })
        })
    }

    fn claim(&self, holder: u64, length: Duration) -> Answer<'_, Option<Epoch>> {
        self.with(move |db| {
            // No lease outlives a power cut, so its renewals need not wear the disk with syncs.
            db.execute_batch("PRAGMA synchronous = NORMAL")?;
            // A lease renewed in the future means that the clock was set back: it would otherwise last as long.
            let sql = "UPDATE bot SET epoch = iif(holder = ?1, epoch, max(epoch + 1, ?2)),
                    holder = ?1, renewed = ?2, until = ?2 + ?3
                WHERE holder = ?1 OR until <= ?2 OR renewed > ?2 + 10000000 RETURNING epoch";
            let values = [holder.cast_signed(), microseconds(), length.as_micros() as i64];
            let epochs = all(db, sql, values, |row| row.get(0).map(Epoch));
            db.execute_batch("PRAGMA synchronous = FULL")?;
            Ok(epochs?.pop())
        })
    }

    fn export(&self, items: mpsc::Sender<Exported>) -> Answer<'_, ()> {
        self.with(move |db| export(&*db.transaction()?, |item| items.blocking_send(item).is_ok()))
    }

    fn warnings(&self) -> Answer<'_, Vec<String>> {
        self.with(|db| {
            let findings = all(db, "PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?;
            let damage = findings.into_iter().filter(|finding| finding != "ok");
            Ok(damage.map(|finding| format!("the file is damaged ({finding}): restore a backup")).collect())
        })
    }
}

/// Tests the commit's conditions, and marks its update and its message as dealt with.
fn refusal(db: &Connection, commit: &Commit) -> Outcome<Option<Verdict>> {
    if let Some(epoch) = commit.epoch
        && one(db, "SELECT epoch FROM bot", [])? != Some(epoch.0)
    {
        return Ok(Some(Verdict::Deposed));
    }
    if let Some(update) = commit.update {
        let now = microseconds();
        run(db, "DELETE FROM updates WHERE at < ?", [now - UPDATE_MEMORY.as_micros() as i64])?;
        if run(db, "INSERT OR IGNORE INTO updates VALUES (?, ?)", [update.into(), now])? == 0 {
            return Ok(Some(Verdict::Repeat));
        }
    }
    if let Some(outgoing) = commit.settles
        && run(db, "DELETE FROM outbox WHERE id = ?", [outgoing.0])? == 0
    {
        return Ok(Some(Verdict::Repeat));
    }
    for (path, expected) in &commit.expected {
        if version(db, path)? != *expected {
            return Ok(Some(Verdict::Conflict));
        }
    }
    Ok(None)
}

fn apply(db: &Connection, change: &Change, fresh: &Version) -> Outcome<()> {
    match change {
        Change::Put(path, bytes) => {
            if let Bucket::Notes(campaign) = path.bucket
                && version(db, &Key::Campaign(campaign).path())?.is_none()
            {
                return Ok(());
            }
            let sql = "INSERT INTO records VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET version = ?3, bytes = ?4";
            run(db, sql, params![path.bucket.to_string(), path.name, fresh.0, bytes])?;
        }
        Change::Delete(path) => {
            run(db, "DELETE FROM records WHERE shelf = ? AND name = ?", at(path))?;
        }
        Change::Append(campaign, entry) => {
            let sql = "INSERT INTO logs SELECT ?1, coalesce(max(number), 0) + 1, ?2 FROM logs WHERE campaign = ?1";
            run(db, sql, params![campaign.as_str(), entry])?;
        }
        Change::Wake(campaign, wake @ (Wake::Deadline(at) | Wake::Expiry(at))) => {
            let sql = "INSERT INTO wakes VALUES (?1, ?2, ?3)
                ON CONFLICT DO UPDATE SET running = ?2, at = ?3 WHERE running != ?2 OR at != ?3";
            run(db, sql, params![campaign.as_str(), matches!(wake, Wake::Deadline(_)), at.0])?;
        }
        Change::Erase(campaign) => {
            let buckets = [Bucket::Campaign(*campaign).to_string(), Bucket::Notes(*campaign).to_string()];
            run(db, "DELETE FROM records WHERE shelf IN (?, ?)", buckets)?;
            for table in ["logs", "wakes", "roused"] {
                run(db, &format!("DELETE FROM {table} WHERE campaign = ?"), [campaign.as_str()])?;
            }
        }
        Change::Rouse => {
            run(db, "INSERT OR IGNORE INTO roused SELECT campaign FROM wakes WHERE running = 1", [])?;
        }
        Change::Woken { campaign, now, again } => {
            run(db, "DELETE FROM roused WHERE campaign = ?", [campaign.as_str()])?;
            let sql = "UPDATE wakes SET at = ? WHERE campaign = ? AND at <= ?";
            run(db, sql, params![again.0, campaign.as_str(), now.0])?;
        }
    }
    Ok(())
}

fn post(db: &Connection, messages: &[Vec<u8>]) -> Outcome<Verdict> {
    if messages.is_empty() {
        return Ok(Verdict::Done { previous: OutgoingId::default(), first: OutgoingId::default() });
    }
    let previous: i64 = one(db, "SELECT last_letter FROM bot", [])?.unwrap_or(0);
    let first = microseconds().max(previous + 1);
    for (id, outgoing) in (first..).zip(messages) {
        run(db, "INSERT INTO outbox VALUES (?, ?)", params![id, outgoing])?;
    }
    run(db, "UPDATE bot SET last_letter = ?", [first + messages.len() as i64 - 1])?;
    Ok(Verdict::Done { previous: OutgoingId(previous), first: OutgoingId(first) })
}

fn export(db: &Connection, send: impl Fn(Exported) -> bool) -> Outcome<()> {
    let messages = all(db, "SELECT CAST(bytes AS BLOB) FROM outbox ORDER BY id", [], |row| row.get(0))?;
    if !messages.into_iter().map(Exported::Message).all(&send) {
        return Ok(());
    }
    for name in all(db, "SELECT DISTINCT shelf FROM records ORDER BY shelf", [], |row| row.get::<_, String>(0))? {
        let Ok(Bucket::Campaign(id)) = name.parse() else { continue };
        let records = [in_bucket(db, Bucket::Campaign(id))?, in_bucket(db, Bucket::Notes(id))?].concat();
        let wakes = all(db, "SELECT running, at FROM wakes WHERE campaign = ?", [id.as_str()], |row| {
            let at = Time(row.get(1)?);
            Ok(if row.get(0)? { Wake::Deadline(at) } else { Wake::Expiry(at) })
        })?;
        if !send(Exported::Campaign { id, records, log: log(db, id)?, wake: wakes.first().copied() }) {
            return Ok(());
        }
    }
    for bucket in Bucket::SHARED {
        if !in_bucket(db, bucket)?.into_iter().all(|(path, bytes)| send(Exported::Record(path, bytes))) {
            break;
        }
    }
    Ok(())
}

fn in_bucket(db: &Connection, bucket: Bucket) -> Outcome<Vec<(RecordPath, Vec<u8>)>> {
    let sql = "SELECT name, CAST(bytes AS BLOB) FROM records WHERE shelf = ? ORDER BY name";
    all(db, sql, [bucket.to_string()], |row| Ok((RecordPath { bucket, name: row.get(0)? }, row.get(1)?)))
}

fn log(db: &Connection, campaign: CampaignId) -> Outcome<Vec<Vec<u8>>> {
    let sql = "SELECT CAST(bytes AS BLOB) FROM logs WHERE campaign = ? ORDER BY number";
    all(db, sql, [campaign.as_str()], |row| row.get(0))
}

fn version(db: &Connection, path: &RecordPath) -> Outcome<Option<Version>> {
    Ok(one(db, "SELECT version FROM records WHERE shelf = ? AND name = ?", at(path))?.map(Version))
}

fn at(path: &RecordPath) -> (String, &str) {
    (path.bucket.to_string(), &path.name)
}

fn run(db: &Connection, sql: &str, values: impl Params) -> Outcome<usize> {
    db.prepare_cached(sql)?.execute(values)
}

fn one<T: FromSql>(db: &Connection, sql: &str, values: impl Params) -> Outcome<Option<T>> {
    db.prepare_cached(sql)?.query_row(values, |row| row.get(0)).optional()
}

fn all<T>(db: &Connection, sql: &str, values: impl Params, read: impl FnMut(&Row) -> Outcome<T>) -> Outcome<Vec<T>> {
    db.prepare_cached(sql)?.query_map(values, read)?.collect()
}
