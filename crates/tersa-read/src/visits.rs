//! What is remembered of URLs and files from one reading to the next.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// The validators that servers gave, and the feed entries and files that were read. The default is
/// none.
///
/// It is only a cache: without it everything is read again. The store that keeps it versions it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Visits {
    pub(crate) by_url: BTreeMap<String, Visit>,
    /// The [`stamp`] of each file that was read without an error, in ascending order.
    pub(crate) files: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visit {
    pub etag: Option<String>,
    pub last_modified: Option<String>,
    /// A checksum of each entry that the feed then had, by the entry's id.
    pub entries: BTreeMap<String, u32>,
}

/// A number that changes whenever the file does. A pipe has none, nor has a file so fresh that
/// another change could still get the same time.
pub(crate) fn stamp(path: &Path, metadata: &Metadata, now: SystemTime) -> Option<u64> {
    let modified = metadata.modified().ok().filter(|_| metadata.is_file())?;
    // Times in whole seconds may come from FAT, which counts in twos.
    let is_coarse = modified.duration_since(SystemTime::UNIX_EPOCH).ok()?.subsec_nanos() == 0;
    let tick = Duration::from_millis(if is_coarse { 2000 } else { 50 });
    if now.duration_since(modified).ok()? < tick {
        return None;
    }
    let mut hasher = DefaultHasher::new();
    (path.as_os_str(), metadata.len(), modified).hash(&mut hasher);
    #[cfg(unix)]
    {
        // Programs such as `cp -p` set the time of modification back, but cannot set this one.
        use std::os::unix::fs::MetadataExt;
        (metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    Some(hasher.finish())
}
