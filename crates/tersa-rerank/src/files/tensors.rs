//! `model.safetensors`, read a piece at a time. Most of a model is its table of words, of which a
//! task needs a few hundred rows, so that stays on disk.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rten_simd::float16::f16;
use safetensors::Dtype;
use safetensors::tensor::Metadata;

use crate::Error;

/// The header's length comes first, in this many bytes.
const PREFIX: u64 = 8;
/// The format's own limit.
const LONGEST_HEADER: u64 = 100_000_000;

pub(crate) struct Tensors {
    source: Arc<Source>,
    header: Metadata,
    /// Where the header ends.
    start: u64,
}

/// A tensor that is read by rows.
pub(crate) struct Table {
    source: Arc<Source>,
    name: String,
    kind: Dtype,
    start: u64,
    rows: usize,
    width: usize,
}

struct Source {
    path: PathBuf,
    file: File,
}

impl Tensors {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(Error::io(path))?;
        let size = file.metadata().map_err(Error::io(path))?.len();
        let source = Arc::new(Source { path: path.to_owned(), file });
        let damaged =
            |cause: &str| Error::unusable(path, format!("not sound safetensors: {cause}"));
        let mut prefix = [0; PREFIX as usize];
        if size >= PREFIX {
            source.read(0, &mut prefix)?;
        }
        let length = u64::from_le_bytes(prefix);
        if length > LONGEST_HEADER || PREFIX + length > size {
            return Err(damaged("it has no header"));
        }
        let mut header = vec![0; length as usize];
        source.read(PREFIX, &mut header)?;
        let header: Metadata =
            serde_json::from_slice(&header).map_err(|cause| damaged(&cause.to_string()))?;
        let start = PREFIX + length;
        if header.data_len() as u64 != size - start {
            return Err(damaged("its size is not what its header says"));
        }
        Ok(Self { source, header, start })
    }

    /// All the numbers of a vector.
    pub fn vector(&self, name: &str, length: usize) -> Result<Vec<f32>, Error> {
        self.find(name, &[length], 1, length)?.all()
    }

    pub fn table(&self, name: &str, rows: usize, width: usize) -> Result<Table, Error> {
        self.find(name, &[rows, width], rows, width)
    }

    fn find(&self, name: &str, shape: &[usize], rows: usize, width: usize) -> Result<Table, Error> {
        let cause = match self.header.info(name) {
            None => format!("it lacks {name}, which a cross-encoder with this config.json has"),
            Some(info) if info.shape != shape => {
                format!("{name} has the shape {:?}, and config.json implies {shape:?}", info.shape)
            }
            Some(info) if !matches!(info.dtype, Dtype::F32 | Dtype::F16 | Dtype::BF16) => {
                format!("{name} holds {}, and only F32, F16 and BF16 are read", info.dtype)
            }
            Some(info) => {
                let (source, start) =
                    (self.source.clone(), self.start + info.data_offsets.0 as u64);
                return Ok(Table {
                    source,
                    name: name.into(),
                    kind: info.dtype,
                    start,
                    rows,
                    width,
                });
            }
        };
        Err(Error::unusable(&self.source.path, cause))
    }
}

impl Table {
    pub fn all(&self) -> Result<Vec<f32>, Error> {
        let mut numbers = Vec::new();
        self.append(0, self.rows, &mut numbers)?;
        Ok(numbers)
    }

    /// Adds `count` rows, from `first` on, to the end of `numbers`.
    pub fn append(&self, first: usize, count: usize, numbers: &mut Vec<f32>) -> Result<(), Error> {
        let unusable = |cause| Err(Error::unusable(&self.source.path, cause));
        if first + count > self.rows {
            return unusable(format!("{} lacks a row that tokenizer.json asks for", self.name));
        }
        let (row_bytes, before) = (self.width * self.kind.bitsize() / 8, numbers.len());
        let mut bytes = vec![0; count * row_bytes];
        self.source.read(self.start + first as u64 * row_bytes as u64, &mut bytes)?;
        let halves = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
        match self.kind {
            Dtype::F16 => numbers.extend(halves.map(|bits| f16::from_bits(bits).to_f32())),
            Dtype::BF16 => numbers.extend(halves.map(|bits| f32::from_bits(u32::from(bits) << 16))),
            _ => numbers.extend(bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four))),
        }
        // Rounding to 8 bits would hide these. Not stopping at the first lets the loop vectorize.
        if numbers[before..].iter().fold(false, |found, number| found | !number.is_finite()) {
            return unusable(format!("{} holds a number that is not finite", self.name));
        }
        Ok(())
    }
}

impl Source {
    /// Uses no cursor, which threads and forked processes would share.
    fn read(&self, offset: u64, bytes: &mut [u8]) -> Result<(), Error> {
        read_at(&self.file, offset, bytes).map_err(Error::io(&self.path))
    }
}

#[cfg(unix)]
fn read_at(file: &File, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(windows)]
fn read_at(file: &File, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
    let mut done = 0;
    while done < bytes.len() {
        let at = offset + done as u64;
        match std::os::windows::fs::FileExt::seek_read(file, &mut bytes[done..], at)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => done += count,
        }
    }
    Ok(())
}
