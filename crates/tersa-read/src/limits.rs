//! The limits past which an input is refused.

const MIB: u64 = 1 << 20;

/// The bytes of one file, of standard input, or of one line of a task file.
pub const FILE_BYTES: u64 = 512 * MIB;

/// The bytes that one gzipped file unpacks to.
pub const UNPACKED_BYTES: u64 = 512 * MIB;

/// How many times a file may be gzipped.
pub const GZIP_LAYERS: usize = 2;
