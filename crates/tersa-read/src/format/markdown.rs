//! Markdown: the prose, without code or markup.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use tersa::Document;

use super::{Collector, Place, head, page};
use crate::paragraphs::{Paragraphs, is_listed, one_line};
use crate::source::is_url;

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    .union(Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS)
    .union(Options::ENABLE_WIKILINKS)
    .union(Options::ENABLE_GFM);

/// How the lines start that site generators add to Markdown: templates, callouts and formulas.
const DIRECTIVES: [&str; 5] = ["{{", "{%", ":::", "!!! ", "$$"];

pub(super) fn read(markdown: &str, out: &mut Collector) -> Document {
    let mut events = Parser::new_ext(markdown, EXTENSIONS);
    let (mut document, mut text) = (Document::default(), Paragraphs::default());
    let mut is_first_block = true;
    let mut line = String::new();
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::MetadataBlock(kind)) => {
                let fields = text_until(TagEnd::MetadataBlock(kind), &mut events);
                read_front_matter(&fields, &mut document, out);
            }
            Event::Start(Tag::Heading { level, .. })
                if is_first_block && (document.title.is_none() || level == HeadingLevel::H1) =>
            {
                document.title = one_line(&text_until(TagEnd::Heading(level), &mut events));
                is_first_block = false;
            }
            Event::Start(Tag::HtmlBlock) => {
                let html = page::fragment_text(&text_until(TagEnd::HtmlBlock, &mut events));
                html.split("\n\n").for_each(|paragraph| text.add(paragraph));
            }
            Event::Start(tag @ (Tag::CodeBlock(_) | Tag::Image { .. } | Tag::Strikethrough)) => {
                text_until(tag.to_end(), &mut events);
            }
            Event::Text(piece) | Event::Code(piece) => line.push_str(&piece),
            Event::InlineHtml(tag) if tag.starts_with("<br") => line.push(' '),
            Event::Start(tag) if is_inline(tag.to_end()) => {}
            Event::End(tag) if is_inline(tag) => {}
            Event::SoftBreak | Event::HardBreak | Event::Start(_) | Event::End(_) => {
                if !DIRECTIVES.iter().any(|directive| line.starts_with(directive)) {
                    is_first_block &= line.trim().is_empty();
                    text.push(&line);
                }
                line.clear();
                match event {
                    Event::SoftBreak | Event::HardBreak => text.end_line(),
                    _ => text.end_paragraph(),
                }
            }
            _ => {}
        }
    }
    head::lift(Document { text: text.finish(), ..document }, out)
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(
        tag,
        TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image | TagEnd::Strikethrough
    )
}

fn text_until(end: TagEnd, events: &mut Parser) -> String {
    let mut text = String::new();
    for event in events.take_while(|event| *event != Event::End(end)) {
        if let Event::Text(piece) | Event::Code(piece) | Event::Html(piece) = event {
            text.push_str(&piece);
        }
    }
    text
}

/// The one-line `key: value` and `key = value` fields of YAML and TOML.
fn read_front_matter(fields: &str, document: &mut Document, out: &mut Collector) {
    for (number, line) in (2..).zip(fields.lines()) {
        let Some((key, value)) = line.split_once([':', '=']) else { continue };
        let (key, value) = (key.trim_end(), value.trim());
        let unquoted = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
        let value = unquoted('"').or(unquoted('\'')).unwrap_or(value);
        if !value.contains(char::is_alphanumeric) {
            continue;
        }
        if key.eq_ignore_ascii_case("title") {
            document.title = Some(value.replace("\\\"", "\""));
        } else if is_listed(key, "date pubdate") {
            // Jekyll's dates have a space before the zone, which ISO 8601 does not allow.
            let date = value.replace(" +", "+").replace(" -", "-");
            document.date = out.date(&date, Place::Line(number));
        } else if is_listed(key, "published created") {
            document.date = document.date.or(value.parse().ok());
        } else if is_listed(key, "url source link canonical_url") && is_url(value) {
            document.url = Some(value.to_owned());
        }
    }
}
