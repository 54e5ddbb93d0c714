//! The bytes of a file or of standard input, unpacked and within the limits.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;

use crate::limits::{FILE_BYTES, GZIP_LAYERS, UNPACKED_BYTES};
use crate::{Cause, ReadError, decode};

pub(crate) const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// Reads one text file whole, or standard input for `-`. It may be gzipped; see [`decode`].
pub fn read_text(path: impl AsRef<Path>) -> Result<String, ReadError> {
    let path = path.as_ref();
    load(path).and_then(decode).map_err(|cause| cause.at(name_of(path), None))
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages and citations call a path.
pub(crate) fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "stdin".to_owned() } else { path.display().to_string() }
}

pub(crate) fn load(path: &Path) -> Result<Vec<u8>, Cause> {
    if is_standard_input(path) {
        return gunzip(read_up_to(io::stdin().lock(), 0, "the input", FILE_BYTES)?, UNPACKED_BYTES);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    gunzip(read_up_to(file, size, "the file", FILE_BYTES)?, UNPACKED_BYTES)
}

/// Reads to the end, unless the announced `size` or the bytes that come are over `limit`.
pub(crate) fn read_up_to(
    reader: impl Read,
    size: u64,
    what: &'static str,
    limit: u64,
) -> Result<Vec<u8>, Cause> {
    if size <= limit {
        let mut bytes = Vec::with_capacity(size as usize + 1);
        if reader.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit {
            return Ok(bytes);
        }
    }
    Err(Cause::TooLarge { what, limit })
}

pub(crate) fn gunzip(mut bytes: Vec<u8>, limit: u64) -> Result<Vec<u8>, Cause> {
    let mut layers = 0;
    while bytes.starts_with(GZIP_MAGIC) {
        if layers == GZIP_LAYERS {
            return Err(Cause::TooDeep { what: "gzip", limit: GZIP_LAYERS });
        }
        layers += 1;
        let unpacker = MultiGzDecoder::new(bytes.as_slice());
        bytes = match read_up_to(unpacker, 0, "the unpacked size", limit) {
            Err(Cause::Io(error)) => return Err(Cause::malformed("gzip", error)),
            unpacked => unpacked?,
        };
    }
    Ok(bytes)
}
