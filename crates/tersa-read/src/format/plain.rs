//! Plain text, whose first line may be a title and whose second a date.

use tersa::{DateError, Document};

use super::Collector;

/// A first line with more characters is a paragraph.
const LONGEST_TITLE: usize = 160;

/// Lines are wrapped at a width in this range. Longer lines are whole paragraphs.
const WRAP_WIDTHS: std::ops::RangeInclusive<usize> = 30..=135;

/// How many lines show how a file is laid out.
const SAMPLE_LINES: usize = 12;

const SENTENCE_ENDS: [char; 9] = ['.', '!', '?', '…', '。', '！', '？', '।', '؟'];
const CLOSERS: [char; 7] = ['"', '\'', '”', '’', '»', ')', '」'];

/// A line that is neither blank nor a rule of dashes.
struct Line<'a> {
    text: &'a str,
    number: usize,
    offset: usize,
}

pub(super) fn read(mut text: String, out: &mut Collector) {
    let lines = first_lines(&text);
    let mut document = Document::default();
    // The last line is always text, so that a short file loses nothing.
    let is_dated = |place: usize| place + 1 < lines.len() && date_in(lines[place].text).is_some();
    let (title, date) = match (is_dated(0), is_dated(1)) {
        (true, _) => (starts_with_title(&lines[1..]).then_some(1), Some(0)),
        (_, true) if lines[0].text.chars().count() <= LONGEST_TITLE => (Some(0), Some(1)),
        _ => (starts_with_title(&lines).then_some(0), None),
    };
    if let Some(place) = title {
        let line = lines[place].text.trim_start_matches("# ");
        document.title = Some(after_label(line, &["title", "headline"]).to_owned());
    }
    if let Some(line) = date.map(|place| &lines[place]) {
        document.date = date_in(line.text).and_then(|date| out.date(date, Some(line.number)));
    }
    let start = title.max(date).map_or(0, |last| lines[last + 1].offset);
    text.drain(..start);
    out.add(Document { text, ..document }, None);
}

fn first_lines(text: &str) -> Vec<Line<'_>> {
    let mut end = 0;
    let lines = (1..).zip(text.split_inclusive('\n')).map(|(number, line)| {
        end += line.len();
        Line { text: line.trim(), number, offset: end - line.len() }
    });
    lines.filter(|line| line.text.contains(|c| c != '-' && c != '=')).take(SAMPLE_LINES).collect()
}

/// The date that is all of a line, apart from a label.
pub(super) fn date_in(line: &str) -> Option<&str> {
    let date = after_label(line, &["date", "published", "posted", "updated", "last updated"]);
    (!matches!(date.parse::<tersa::Date>(), Err(DateError::Unreadable(_))))
        .then_some(date)
        // "Published in May 2024." is a sentence, and so a line of the text.
        .filter(|date| !date.ends_with('.') || date.len() == line.len() || date.ends_with("m."))
}

fn after_label<'a>(line: &'a str, labels: &[&str]) -> &'a str {
    let rest = labels.iter().find_map(|label| {
        let (start, rest) = line.split_at_checked(label.len())?;
        let is_marked = rest.starts_with(':') || rest.starts_with(' ') && labels[0] == "date";
        (start.eq_ignore_ascii_case(label) && is_marked).then(|| rest[1..].trim_start())
    });
    rest.unwrap_or(line)
}

fn ends_sentence(line: &str) -> bool {
    line.trim_end_matches(CLOSERS).ends_with(SENTENCE_ENDS)
}

fn starts_with_title(lines: &[Line]) -> bool {
    let [first, second, ..] = lines else { return false };
    let body = &lines[1..];
    let width = |line: &Line| line.text.chars().take(LONGEST_TITLE + 1).count();
    let is_spaced = |pair: &[Line]| pair[1].number > pair[0].number + 1;
    let stands_apart = is_spaced(lines);
    let asks = first.text.ends_with('?') && stands_apart;
    let is_unfinished = first.text.ends_with([',', ';', ':', '-', '，', '、']);
    let holds_sentence = ends_sentence(first.text) && !asks;
    if width(first) > LONGEST_TITLE || holds_sentence || is_unfinished {
        return false;
    }
    if first.text.starts_with(['-', '*', '•']) || first.text.starts_with("1. ") {
        return false;
    }
    // A gap that the lines below do not have sets a title off, however long it is.
    if stands_apart && !body.windows(2).all(is_spaced) {
        return true;
    }
    let widest = body.iter().map(width).max().unwrap_or(0);
    let next_word = second.text.split(' ').next().map_or(0, |word| word.chars().take(30).count());
    let is_full = (width(first) + 1 + next_word) * 10 > widest * 9;
    let wraps = body.iter().any(|line| !ends_sentence(line.text));
    let is_wrapped = is_full && WRAP_WIDTHS.contains(&widest.max(width(first))) && wraps;
    let last_word = first.text.rsplit(' ').next().unwrap_or_default();
    let runs_on = second.text.starts_with(char::is_lowercase)
        || ["the", "a", "an", "of", "and", "to", "by", "that", "with"].contains(&last_word);
    // In a list or a transcript no line ends a sentence, and the first is like the others.
    let has_sentences = body.iter().any(|line| line.text.contains(SENTENCE_ENDS));
    let is_short = width(first) * 2 < widest;
    !is_wrapped && if runs_on || !has_sentences { stands_apart && is_short } else { true }
}
