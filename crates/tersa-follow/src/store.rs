//! The file: opening it, its version, and its transactions.

use std::fs::{self, DirBuilder, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use crate::error::in_store;
use crate::{Cause, Error};

/// The version of the schema that this release writes. It opens no later one.
pub const SCHEMA_VERSION: i32 = 3;

/// "trsa", which marks the file as a store.
const APPLICATION_ID: i32 = 0x7472_7361;

/// How long a run waits for another to finish.
const PATIENCE: Duration = Duration::from_secs(300);

/// The stories that a user follows.
///
/// Every change is one transaction, so a store is never left between two states.
pub struct Store {
    pub(crate) connection: Connection,
    pub(crate) path: PathBuf,
}

impl Store {
    /// `tersa/stories.db` in the user's data folder, if the user has one.
    pub fn default_path() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("tersa").join("stories.db"))
    }

    /// Opens a store, or makes one that only the user can read.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        in_store(path, || {
            create(path)?;
            let mut store = Self::connect(path)?;
            if is_blank(&store.connection)? {
                store.lay_out()?;
            }
            Ok(store)
        })
    }

    /// Opens a store if there is one, and makes nothing.
    pub fn open_existing(path: impl AsRef<Path>) -> Result<Option<Self>, Error> {
        let path = path.as_ref();
        in_store(path, || {
            if !path.try_exists()? {
                return Ok(None);
            }
            let store = Self::connect(path)?;
            Ok((!is_blank(&store.connection)?).then_some(store))
        })
    }

    fn connect(path: &Path) -> Result<Self, Cause> {
        if !path.metadata()?.is_file() {
            return Err(Cause::Foreign);
        }
        // SQLite gives a meaning to names such as ":memory:" and "file:a", but to no absolute path.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
        connection.busy_timeout(PATIENCE)?;
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
        Ok(Self { connection, path: path.into() })
    }

    fn lay_out(&mut self) -> Result<(), Cause> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another run may have done it while this one waited.
        if is_blank(&transaction)? {
            // The file may be an empty one that the user made.
            #[cfg(unix)]
            fs::set_permissions(&self.path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.execute_batch(include_str!("progress.sql"))?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        Ok(transaction.commit()?)
    }
}

/// Waits for other writers, and starts a transaction that keeps them waiting.
pub(crate) fn lock(connection: &mut Connection) -> Result<Transaction<'_>, Cause> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // A newer release may have upgraded the store since it was opened.
    is_blank(&transaction)?;
    Ok(transaction)
}

/// Whether the database holds nothing yet. It fails on one that this release must not touch.
fn is_blank(connection: &Connection) -> Result<bool, Cause> {
    let marks = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match connection.query_row(marks, [], |row| <(i32, i32, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(true),
        (APPLICATION_ID, 1..=SCHEMA_VERSION, _) => Ok(false),
        (APPLICATION_ID, version, _) if version > SCHEMA_VERSION => Err(Cause::Newer(version)),
        _ => Err(Cause::Foreign),
    }
}

/// Makes the file and its folders if they are missing. SQLite's journal takes the file's mode.
fn create(path: &Path) -> io::Result<()> {
    let (mut folders, mut file) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folders.mode(0o700);
        file.mode(0o600);
    }
    folders.recursive(true).create(path.parent().unwrap_or(path))?;
    match file.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// The present, as the store writes it.
pub(crate) fn now() -> String {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64);
    tersa::Date::from_unix_seconds(seconds).expect("the present is a date").to_string()
}
