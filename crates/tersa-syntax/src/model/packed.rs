//! Reading the MessagePack files that spaCy and Thinc save.

use std::fs;
use std::path::Path;

use rmpv::ValueRef;

use super::ModelError;

/// How a model file differs from what was expected.
#[derive(Debug)]
pub(crate) struct Malformed(pub String);

impl Malformed {
    pub fn expected(what: impl std::fmt::Display) -> Self {
        Self(format!("expected {what}"))
    }
}

/// The model's files nest six deep. The decoder counts a level twice.
const MAX_DEPTH: usize = 32;

/// Reads the file `name` of the model in `folder`, and names that file in any error.
pub(crate) fn read<T>(
    folder: &Path,
    name: &str,
    build: impl FnOnce(&[u8]) -> Result<T, Malformed>,
) -> Result<T, ModelError> {
    let path = folder.join(name);
    let bytes = fs::read(&path).map_err(ModelError::io(&path))?;
    build(&bytes).map_err(|Malformed(cause)| ModelError::Malformed { path, cause })
}

/// Like [`read`], for a MessagePack file.
pub(crate) fn unpack<T>(
    folder: &Path,
    name: &str,
    build: impl FnOnce(Packed) -> Result<T, Malformed>,
) -> Result<T, ModelError> {
    read(folder, name, |mut bytes| {
        let value = rmpv::decode::read_value_ref_with_max_depth(&mut bytes, MAX_DEPTH);
        build(Packed(&value.map_err(|error| Malformed(error.to_string()))?))
    })
}

/// A value in a MessagePack file.
#[derive(Clone, Copy)]
pub(crate) struct Packed<'a>(&'a ValueRef<'a>);

impl<'a> Packed<'a> {
    pub fn entries(self) -> Result<impl ExactSizeIterator<Item = (Self, Self)>, Malformed> {
        match self.0 {
            ValueRef::Map(map) => Ok(map.iter().map(|(key, value)| (Self(key), Self(value)))),
            _ => Err(Malformed::expected("a map")),
        }
    }

    pub fn items(self) -> Result<impl ExactSizeIterator<Item = Self>, Malformed> {
        match self.0 {
            ValueRef::Array(items) => Ok(items.iter().map(Self)),
            _ => Err(Malformed::expected("a list")),
        }
    }

    pub fn item(self, index: usize) -> Result<Self, Malformed> {
        self.items()?.nth(index).ok_or_else(|| Malformed::expected("a longer list"))
    }

    pub fn get(self, name: &str) -> Result<Self, Malformed> {
        let is_named = |(key, _): &(Self, Self)| key.bytes().is_ok_and(|k| k == name.as_bytes());
        let entry = self.entries()?.find(is_named);
        Ok(entry.ok_or_else(|| Malformed::expected(format_args!("the entry {name:?}")))?.1)
    }

    pub fn bytes(self) -> Result<&'a [u8], Malformed> {
        match self.0 {
            ValueRef::Binary(bytes) => Ok(bytes),
            ValueRef::String(text) => Ok(text.as_bytes()),
            _ => Err(Malformed::expected("bytes")),
        }
    }

    pub fn text(self) -> Result<&'a str, Malformed> {
        match self.0 {
            ValueRef::String(text) => text.as_str(),
            _ => None,
        }
        .ok_or_else(|| Malformed::expected("a string"))
    }

    pub fn number(self) -> Result<u64, Malformed> {
        self.0.as_u64().ok_or_else(|| Malformed::expected("a whole number"))
    }

    pub fn is_true(self) -> bool {
        *self.0 == ValueRef::Boolean(true)
    }

    /// The numbers of a NumPy array of `f32`, which must have `count` of them.
    pub fn floats(self, count: usize) -> Result<Vec<f32>, Malformed> {
        let data = self.get("data")?.bytes()?;
        if self.get("type")?.text()? != "<f4" || data.len() != 4 * count {
            return Err(Malformed::expected(format_args!("an array of {count} 32-bit floats")));
        }
        Ok(data.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
    }

    /// The parameters of each layer called `name` in a Thinc model, in the order saved.
    pub fn layers(self, name: &str) -> Result<Vec<Self>, Malformed> {
        let mut layers = Vec::new();
        for (node, parameters) in self.get("nodes")?.items()?.zip(self.get("params")?.items()?) {
            if node.get("name")?.text()? == name {
                layers.push(parameters);
            }
        }
        Ok(layers)
    }

    /// Like [`layers`](Self::layers), when there must be `N` of them.
    pub fn exactly<const N: usize>(self, name: &str) -> Result<[Self; N], Malformed> {
        let layers = self.layers(name)?.try_into();
        layers.map_err(|_| Malformed::expected(format_args!("{N} layers of the kind {name:?}")))
    }
}

impl From<serde_json::Error> for Malformed {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}
