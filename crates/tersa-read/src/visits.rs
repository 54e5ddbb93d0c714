//! What is remembered of URLs from one reading to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The validators that servers gave, and the feed entries that were read. The default is none.
///
/// It is only a cache: without it everything is fetched again. The store that keeps it versions it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Visits {
    pub(crate) by_url: BTreeMap<String, Visit>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visit {
    pub etag: Option<String>,
    pub last_modified: Option<String>,
    /// A checksum of each entry that the feed then had, by the entry's id.
    pub entries: BTreeMap<String, u32>,
}
