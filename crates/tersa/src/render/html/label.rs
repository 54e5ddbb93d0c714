//! How sources, dates and counts are named.

use jiff::fmt::temporal::Pieces;

use super::filled;
use super::prose::Prose;
use crate::render::printable;
use crate::{Date, Notice, Source};

/// What a reader is told of a source.
#[derive(Clone)]
pub(super) struct Label {
    /// Its title, or else its origin.
    pub name: Prose,
    /// The site or file that it is from, unless that is its name.
    pub origin: Option<String>,
    pub date: Option<When>,
    /// Its address, if that is safe to follow.
    pub link: Option<String>,
}

impl Label {
    pub fn of(source: &Source) -> Self {
        let link = source.url.as_deref().and_then(web_address).or_else(|| web_address(&source.id));
        let title = source.title.as_deref().and_then(filled);
        let origin = match &link {
            Some(link) if title.is_some() => site(link).to_owned(),
            Some(link) => link.clone(),
            None if source.id == (source.index + 1).to_string() => {
                format!("Document {}", source.id)
            }
            None => without_home(&source.id).to_owned(),
        };
        Self {
            name: Prose::label(title.unwrap_or(&origin)),
            origin: title.map(|_| Prose::label(&origin).text),
            date: source.date.map(|date| When::of(date.day())),
            link,
        }
    }
}

/// An http or https address, without any name and password in it. Other schemes could run a script
/// or open a local file.
fn web_address(url: &str) -> Option<String> {
    let (scheme, rest) = url.trim().split_once("://")?;
    let scheme = ["http", "https"].into_iter().find(|web| web.eq_ignore_ascii_case(scheme))?;
    let authority = rest.split(['/', '\\', '?', '#']).next()?;
    let rest = &rest[authority.rfind('@').map_or(0, |at| at + 1)..];
    (!authority.is_empty()).then(|| format!("{scheme}://{}", printable(rest)))
}

fn site(link: &str) -> &str {
    link.split(['/', '\\', '?', '#']).nth(2).unwrap_or(link).trim_start_matches("www.")
}

/// An absolute path names its owner and means nothing on another machine, so only the file is kept.
fn without_home(id: &str) -> &str {
    let is_absolute = id.starts_with(['/', '\\']) || id.get(1..3) == Some(":\\");
    id.rsplit(['/', '\\']).next().and_then(filled).filter(|_| is_absolute).unwrap_or(id)
}

/// A date for machines and for people.
#[derive(Clone)]
pub(super) struct When {
    pub iso: String,
    pub text: String,
}

impl When {
    pub fn of(date: Date) -> Self {
        let iso = date.to_string();
        let Ok(pieces) = Pieces::parse(&iso) else {
            // A year or a month.
            return Self { text: iso.clone(), iso };
        };
        let mut text = pieces.date().strftime("%-d %b %Y").to_string();
        if let Some((time, offset)) = pieces.time().zip(pieces.to_numeric_offset()) {
            let offset = if offset.is_zero() { String::new() } else { offset.to_string() };
            text += &format!(", {} UTC{offset}", time.strftime("%H:%M"));
        }
        Self { iso, text }
    }
}

/// "1 word", "2 words".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Notices as sentences.
pub(super) fn notices(notices: &[Notice]) -> Vec<String> {
    notices.iter().map(|notice| capitalized(&notice.to_string()) + ".").collect()
}

pub(super) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
