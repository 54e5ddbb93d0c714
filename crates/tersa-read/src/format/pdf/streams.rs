//! The limit on what a PDF's streams unpack to, which the interpreter does not have.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::ZlibDecoder;
use memchr::memmem;

use crate::Cause;
use crate::limits::{GZIP_LAYERS, UNPACKED_BYTES};

/// Deflate shrinks nothing further than this.
const GREATEST_RATIO: u64 = 1032;

/// How far before a stream its dictionary is looked for.
const DICTIONARY_BYTES: usize = 512;

/// Unpacks, keeping nothing, each stream that is large enough or layered enough to pass the limit.
pub(super) fn check_sizes(pdf: &[u8]) -> Result<(), Cause> {
    let mut rest = pdf;
    while let Some(start) = memmem::find(rest, b"stream") {
        let before = &rest[start.saturating_sub(DICTIONARY_BYTES)..start];
        let dictionary = &before[memmem::rfind(before, b" obj").unwrap_or(0)..];
        let data = rest[start + b"stream".len()..].trim_ascii_start();
        let (data, after) = data.split_at(memmem::find(data, b"endstream").unwrap_or(data.len()));
        rest = after.get(b"endstream".len()..).unwrap_or_default();

        let layers = memmem::find_iter(dictionary, b"/FlateDecode").count();
        if layers > GZIP_LAYERS {
            return Err(Cause::TooDeep { what: "compression", limit: GZIP_LAYERS });
        }
        let is_picture = memmem::find(dictionary, b"/BitsPerComponent").is_some();
        if !is_picture && data.len() as u64 * GREATEST_RATIO.pow(layers as u32) > UNPACKED_BYTES {
            let packed: Box<dyn BufRead> = Box::new(data);
            let unpacked = (0..layers)
                .fold(packed, |inner, _| Box::new(BufReader::new(ZlibDecoder::new(inner))));
            let mut allowed = unpacked.take(UNPACKED_BYTES);
            // A damaged stream is for the interpreter to make the best of.
            if io::copy(&mut allowed, &mut io::sink()).is_ok() && allowed.limit() == 0 {
                return Err(Cause::TooLarge { what: "the unpacked size", limit: UNPACKED_BYTES });
            }
        }
    }
    Ok(())
}
