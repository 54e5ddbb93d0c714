//! RSS, Atom and JSON feeds: a document for each entry.

use std::borrow::Cow;

use feed_rs::model::{Entry, Text};
use feed_rs::parser::Builder;
use tersa::{Date, Document};

use super::{Collector, Place, page};
use crate::markup::starts_entity;
use crate::paragraphs::one_line;
use crate::source::is_url;
use crate::{Cause, Notice};

/// An entry's description with fewer bytes is a teaser. Some feeds put whole articles there.
const WHOLE_DESCRIPTION: usize = 1000;

/// An entry's content with fewer bytes is a teaser.
const WHOLE_CONTENT: usize = 400;

/// How a text ends that was cut short, in lower case and without closing marks.
const CUT_ENDINGS: [&str; 4] = ["…", "...", "read more", "continue reading"];

pub(super) fn read(text: &str, base: Option<&str>, out: &mut Collector) -> Result<(), Cause> {
    let text = text.trim_start();
    let text = if text.starts_with('<') { Cow::Owned(mended(text)) } else { Cow::Borrowed(text) };
    // The default for a missing id is random.
    let parser = Builder::new().id_generator(|_, _, _| String::new()).sanitize_content(false);
    let parser = parser.base_uri(base).build();
    let feed =
        parser.parse(text.as_bytes()).map_err(|error| Cause::malformed("as a feed", error))?;
    let mut teasers = Vec::new();
    for (place, entry) in (1..).zip(&feed.entries) {
        let (mut document, is_teaser) = document_of(entry);
        if document.url.is_none() && !entry.id.is_empty() {
            document.id = format!("{}#{}", out.name, entry.id);
        }
        // An entry that is only a picture or a sound is no fault of the feed.
        if !document.text.is_empty() {
            teasers.push(is_teaser && document.url.is_some());
            out.add(document, Place::Item(place));
        }
    }
    if teasers.is_empty() {
        out.reading.notices.push(Notice::EmptyFeed(out.name.to_owned()));
    }
    out.teasers = Some(teasers);
    Ok(())
}

/// Mends what publishers get wrong and feed readers forgive: bare ampersands and odd versions.
fn mended(xml: &str) -> String {
    // The text is UTF-8 by now, whatever its declaration says.
    let declared = xml.strip_prefix("<?xml ").and_then(|rest| rest.split_once("?>"));
    let mut rest = declared.map_or(xml, |parts| parts.1);
    let mut mended = String::with_capacity(xml.len());
    while let Some(at) = memchr::memchr2(b'&', b'<', rest.as_bytes()) {
        mended.push_str(&rest[..at]);
        rest = &rest[at..];
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let (length, piece) = if rest.starts_with("<![CDATA[") {
            let length = through("]]>");
            (length, Cow::Borrowed(&rest[..length]))
        } else if rest.starts_with("<rss") && rest[4..].starts_with([' ', '\n', '\r', '\t', '>']) {
            // RSS 2.0 takes in every earlier version.
            let attributes = &rest[4..through(">")];
            let others = attributes.replace("version", "declared-version");
            (4 + attributes.len(), format!("<rss version=\"2.0\"{others}").into())
        } else if rest.starts_with('&') && !starts_entity(rest) {
            (1, "&amp;".into())
        } else {
            (1, rest[..1].into())
        };
        mended.push_str(&piece);
        rest = &rest[length..];
    }
    mended + rest
}

/// Feeds call HTML plain text as often as not, so the text itself decides.
fn plain(text: &str) -> String {
    let has_markup = ["</", "/>", "<br>", "<p>", "<img "].iter().any(|mark| text.contains(mark));
    if has_markup {
        page::fragment_text(text)
    } else {
        page::fragment_text(&text.replace('<', "&lt;").replace('\n', "<br>"))
    }
}

fn document_of(entry: &Entry) -> (Document, bool) {
    let text_of = |text: Option<&Text>| text.map(|text| plain(&text.content)).unwrap_or_default();
    let title = one_line(&text_of(entry.title.as_ref()));
    let content = entry.content.as_ref().and_then(|content| content.body.as_deref());
    let content = content.map(plain).unwrap_or_default();
    let media = entry.media.iter().find_map(|media| media.description.as_ref());
    let description = text_of(entry.summary.as_ref().or(media));
    let (text, whole) = if content.len() >= description.len() {
        (content, WHOLE_CONTENT)
    } else {
        (description, WHOLE_DESCRIPTION)
    };
    let ending = text[text.floor_char_boundary(text.len().saturating_sub(40))..].to_lowercase();
    let ending = ending.trim_end_matches([']', ')', '»', '→', '>', ' ']);
    let is_teaser = text.len() < whole || CUT_ENDINGS.iter().any(|cut| ending.ends_with(cut));

    let pages =
        entry.links.iter().filter(|link| link.rel.as_deref().is_none_or(|rel| rel == "alternate"));
    let elsewhere = entry.content.as_ref().and_then(|content| content.src.as_ref());
    let mut addresses = pages.chain(elsewhere).map(|link| link.href.trim()).chain([&*entry.id]);
    let url = addresses.find(|address| is_url(address)).map(str::to_owned);
    let moment = entry.published.or(entry.updated);
    let date = moment.and_then(|moment| Date::from_unix_seconds(moment.timestamp()));
    // A headline is all that some feeds give.
    let text = if text.is_empty() { title.clone().unwrap_or_default() } else { text };
    (Document { title, date, url, ..Document::new(text) }, is_teaser)
}
