//! The name of a model on the Hugging Face hub.

/// `owner/name`, in the characters that the hub allows, which are safe in a URL and in a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repository(String);

impl Repository {
    /// The repository of this name, if one could have it.
    pub fn new(name: &str) -> Option<Self> {
        let is_sound = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
                && !part.contains("--")
        };
        let (owner, model) = name.split_once('/')?;
        (is_sound(owner) && is_sound(model)).then(|| Self(name.to_owned()))
    }

    /// Its name.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Its folder in a cache, named as the hub's library names it.
    pub(super) fn folder(&self) -> String {
        format!("models--{}", self.0.replace('/', "--"))
    }
}
