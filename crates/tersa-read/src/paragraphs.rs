//! Text put together from pieces, with single spaces inside a paragraph and a blank line between two.

/// What separates the text so far from the next word.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    #[default]
    None,
    Space,
    Line,
    Paragraph,
}

#[derive(Default)]
pub(crate) struct Paragraphs {
    text: String,
    gap: Gap,
}

impl Paragraphs {
    /// Adds to the current paragraph, which runs on from the last piece unless either has a space.
    pub fn push(&mut self, piece: &str) {
        for (place, word) in piece.split(char::is_whitespace).enumerate() {
            if place > 0 {
                self.gap = self.gap.max(Gap::Space);
            }
            if word.is_empty() {
                continue;
            }
            if !self.text.is_empty() {
                self.text.push_str(["", " ", "\n", "\n\n"][self.gap as usize]);
            }
            self.gap = Gap::None;
            if word.is_ascii() {
                self.text.push_str(word);
            } else {
                // Soft hyphens, zero-width spaces and stray marks of byte order would split words.
                self.text.extend(word.split(['\u{ad}', '\u{200b}', '\u{feff}']));
            }
        }
    }

    /// Ends the line. Two in a row end the paragraph.
    pub fn end_line(&mut self) {
        self.gap = if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line };
    }

    pub fn end_paragraph(&mut self) {
        self.gap = Gap::Paragraph;
    }

    /// Adds a whole paragraph.
    pub fn add(&mut self, paragraph: &str) {
        self.end_paragraph();
        self.push(paragraph);
        self.end_paragraph();
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// A text on one line with single spaces, unless it is blank.
pub(crate) fn one_line(text: &str) -> Option<String> {
    let mut line = Paragraphs::default();
    line.push(text);
    Some(line.finish()).filter(|line| !line.is_empty())
}

const SENTENCE_ENDS: [char; 10] = ['.', '!', '?', '…', '。', '！', '？', '।', '؟', '۔'];
const CLOSERS: [char; 10] = ['"', '\'', '”', '“', '’', '»', '«', ')', '」', '）'];

pub(crate) fn ends_sentence(text: &str) -> bool {
    text.trim_end().trim_end_matches(CLOSERS).ends_with(SENTENCE_ENDS)
}

pub(crate) fn holds_sentence_end(text: &str) -> bool {
    text.contains(SENTENCE_ENDS)
}

/// Whether `word` is one of a list that spaces separate.
pub(crate) fn is_listed(word: &str, list: &str) -> bool {
    list.as_bytes()
        .split(|&byte| byte == b' ')
        .any(|listed| listed.eq_ignore_ascii_case(word.as_bytes()))
}
