//! The SQLite file: opening it safely, transactions and backups. Only this module holds SQL.

pub mod guilds;
pub mod privacy;
pub mod wallets;

#[cfg(test)]
pub mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::text::{Error, Result, quoted_path, refuse, text};

/// A released migration never changes. The file's `user_version` is how many have run.
const MIGRATIONS: [&str; 2] =
    [include_str!("store/migrations/0001_wallets.sql"), include_str!("store/migrations/0002_guilds.sql")];
const APPLICATION_ID: i64 = i32::from_be_bytes(*b"Holy") as i64;

pub struct Store {
    path: PathBuf,
    /// How long to wait for another program's lock.
    patience: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    connection: Option<Connection>,
    /// Once a wait has run out, nobody waits again until a write gets through. So a queue cannot build up.
    locked: bool,
}

impl Store {
    /// Touches nothing until it is first needed.
    pub fn new(path: PathBuf, patience: Duration) -> Self {
        Self { path, patience, state: Mutex::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Opens the file if there is one, to find out whether it can be used.
    pub fn check(&self) -> Result<()> {
        self.read(|_| Ok(()))
    }

    /// Folds the write-ahead log into the file, which is then whole on its own.
    pub fn close(&self) {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).connection = None;
    }

    /// Until the file exists, this sees an empty database.
    fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(false, query)
    }

    /// All of it, or on any error none.
    fn write<T>(&self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transact(true, change)
    }

    fn transact<T>(&self, writes: bool, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        // A panic rolls its transaction back, so what is left is sound.
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let patience = if state.locked { Duration::ZERO } else { self.patience };
        let attempt = |slot: &mut Option<Connection>| {
            let mut empty;
            let connection = match slot {
                Some(connection) => connection,
                None if writes || self.path.exists() => slot.insert(open(&self.path, patience)?),
                None => {
                    empty = Connection::open_in_memory()?;
                    migrate(&mut empty)?;
                    &mut empty
                }
            };
            connection.busy_timeout(patience)?;
            let behavior = if writes { TransactionBehavior::Immediate } else { TransactionBehavior::Deferred };
            let transaction = connection.transaction_with_behavior(behavior)?;
            // A newer version may have upgraded the file since it was opened.
            check_version(&transaction)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        let result = attempt(&mut state.connection);
        let timed_out = result.as_ref().is_err_and(|error: &Error| *error.told() == text!("store-locked"));
        state.locked = timed_out || state.locked && !writes;
        result
    }

    /// One consistent copy, made while others go on writing. The file itself is not migrated.
    pub fn back_up(&self, copy: &Path) -> Result<()> {
        if !self.path.exists() {
            refuse!("backup-nothing", path = quoted_path(&self.path));
        }
        if copy.exists() {
            refuse!("backup-exists", path = quoted_path(copy));
        }
        let connection = Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(self.patience)?;
        check_owner(&connection)?;
        let unwritable = |error| Error::unwritable(copy, &error);
        // Absolute, so that SQLite cannot read the name as a URI.
        let copy = std::path::absolute(copy).map_err(unwritable)?;
        create_private(&copy).map_err(unwritable)?;
        let copied = connection.execute("VACUUM INTO CAST(?1 AS TEXT)", [copy.as_os_str().as_encoded_bytes()]);
        copied.inspect_err(|_| drop(fs::remove_file(&copy)))?;
        Ok(())
    }
}

fn open(path: &Path, patience: Duration) -> Result<Connection> {
    match fs::metadata(path) {
        // SQLite would notice only at the first write, and as root never.
        Ok(file) if file.permissions().readonly() => {
            return Err(Error::fault(text!("store-read-only"), "no write permission"));
        }
        Ok(_) => {}
        Err(_) => create_private(path).map_err(|error| Error::fault(text!("store-unopened"), error))?,
    }
    let deadline = Instant::now() + patience;
    loop {
        let mut connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(patience)?;
        check_owner(&connection)?;
        check_version(&connection)?;
        let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
            PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON";
        match connection.execute_batch(settings).map_err(Error::from).and_then(|()| migrate(&mut connection)) {
            Ok(()) => return Ok(connection),
            // Another process may be setting up the same new file.
            Err(_) if Instant::now() < deadline => std::thread::sleep(Duration::from_millis(20)),
            Err(error) => return Err(error),
        }
    }
}

/// Members' data is for the bot's own account alone.
fn create_private(path: &Path) -> std::io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

fn check_owner(connection: &Connection) -> Result<()> {
    let query = "SELECT application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id";
    match connection.query_one(query, [], |row| <(i64, i64)>::try_from(row))? {
        (APPLICATION_ID, _) | (0, 0) => Ok(()),
        (other, _) => Err(Error::fault(text!("store-foreign"), format!("application id {other}"))),
    }
}

fn check_version(connection: &Connection) -> Result<()> {
    let version: i64 = connection.prepare_cached("PRAGMA user_version")?.query_one([], |row| row.get(0))?;
    if version > MIGRATIONS.len() as i64 {
        return Err(Error::fault(text!("store-newer"), format!("format {version}, past {}", MIGRATIONS.len())));
    }
    Ok(())
}

fn migrate(connection: &mut Connection) -> Result<()> {
    Migrations::from_iter(MIGRATIONS.map(M::up)).to_latest(connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Error::fault(text!("store-corrupt"), other),
    })
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let told = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => text!("store-locked"),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => text!("store-read-only"),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => text!("store-corrupt"),
            Some(ErrorCode::DiskFull) => text!("store-full"),
            Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure) => text!("store-unopened"),
            _ => text!("fault"),
        };
        Error::fault(told, error)
    }
}
