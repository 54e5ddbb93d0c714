//! From the glyphs that a page draws to lines of text.

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::object::{self, Dict};
use hayro_interpret::hayro_syntax::page::Page as PdfPage;
use hayro_interpret::kurbo::{Affine, BezPath, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, RenderContent, SoftMask, TransformExt, interpret_page,
};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_normalization::UnicodeNormalization;

use crate::Cause;

/// Glyphs are drawn on a square of this side.
const UNITS_PER_EM: f64 = 1000.0;

/// A gap wider than this, in ems, is a space.
pub(super) const SPACE: f32 = 0.13;

/// A gap wider than this, in ems, may be the gutter between columns.
const GUTTER: f32 = 0.85;

/// Text on one baseline with no wide gap. Distances are in points from the top left corner.
pub(super) struct Line {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    pub is_right_to_left: bool,
}

impl Line {
    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.baseline - other.baseline).abs() < 0.5 * self.size.max(other.size)
    }
}

pub(super) fn is_same_size(one: f32, other: f32) -> bool {
    (one - other).abs() < 0.07 * one
}

pub(super) struct Page {
    /// From the top down, and those that are level from the left.
    pub lines: Vec<Line>,
    pub height: f32,
}

struct Letter {
    text: BfString,
    left: f32,
    right: f32,
    baseline: f32,
    size: f32,
}

/// The device on which the interpreter draws.
pub(super) struct Typesetter {
    pub has_pictures: bool,
    pub unreadable_glyphs: usize,
    letters: Vec<Letter>,
    /// For each open piece of marked content, its first letter and the text that it stands for.
    marks: Vec<(usize, Option<String>)>,
    steps: u64,
    most_steps: u64,
}

impl Typesetter {
    pub fn new(most_steps: u64) -> Self {
        let (letters, marks) = (Vec::new(), Vec::new());
        Self { has_pictures: false, unreadable_glyphs: 0, letters, marks, steps: 0, most_steps }
    }

    pub fn read<'a>(&mut self, page: &PdfPage<'a>, cache: &'a InterpreterCache<'a>) -> Page {
        let (width, height) = page.render_dimensions();
        let settings =
            InterpreterSettings { render_content: RenderContent::PAGE, ..Default::default() };
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(true).to_kurbo();
        interpret_page(
            page,
            &mut Context::new(upright, bounds, cache, page.xref(), settings),
            self,
        );
        self.marks.clear();
        if self
            .letters
            .iter()
            .any(|letter| matches!(letter.text, BfString::Char(c) if is_right_to_left(c)))
        {
            sort_as_seen(&mut self.letters);
        }
        let mut lines = lines_of(&self.letters);
        self.letters.clear();
        lines.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
        for row in lines.chunk_by_mut(Line::is_level_with) {
            row.sort_by(|a, b| a.left.total_cmp(&b.left));
        }
        // Some programs make bold by drawing twice.
        lines.dedup_by(|a, b| {
            a.text == b.text && a.is_level_with(b) && a.left - b.left < 0.2 * a.size
        });
        Page { lines, height }
    }

    /// Forms that draw each other twice over would take for ever, and a device cannot return an error.
    fn step(&mut self, count: usize) {
        self.steps += count as u64;
        if self.steps > self.most_steps {
            std::panic::resume_unwind(Box::new(Cause::TooComplex(self.most_steps)));
        }
    }

    fn add(&mut self, glyph: &Glyph, transform: Affine) {
        let [across, slope, _, down, x, y] = transform.as_coeffs();
        let size = (down.abs() * UNITS_PER_EM) as f32;
        // Text that is turned is a watermark, a stamp or the label of an axis.
        if across <= slope.abs() * 10.0 || !size.is_normal() || !(x + y).is_finite() {
            return;
        }
        let advance = match glyph {
            Glyph::Outline(glyph) => glyph.advance_width(),
            Glyph::Type3(glyph) => glyph.advance_width(),
        };
        let (left, width) = (x as f32, advance.unwrap_or(500.0) * across as f32);
        let is_explained = self.marks.last().is_some_and(|mark| mark.1.is_some());
        let text = glyph.as_unicode().unwrap_or_else(|| {
            self.unreadable_glyphs += usize::from(!is_explained);
            BfString::String(String::new())
        });
        self.letters.push(Letter { text, left, right: left + width, baseline: y as f32, size });
    }
}

impl<'a> Device<'a> for Typesetter {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        self.step(run.glyphs().len());
        for glyph in run.glyphs() {
            self.add(glyph, props.transform * glyph.transform());
        }
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        let actual = properties.and_then(|all| all.get::<object::String>(b"ActualText"));
        self.marks
            .push((self.letters.len(), actual.map(|text| super::text_string(text.as_bytes()))));
    }

    fn end_marked_content(&mut self) {
        if let Some((start, Some(text))) = self.marks.pop()
            && let Some(right) = self.letters.iter().skip(start).map(|l| l.right).reduce(f32::max)
        {
            self.letters.truncate(start + 1);
            (self.letters[start].text, self.letters[start].right) = (BfString::String(text), right);
        }
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.has_pictures = true;
        self.step(1);
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.step(1);
    }

    fn push_clip_path(&mut self, _: &ClipPath) {
        self.step(1);
    }

    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
        self.step(1);
    }

    fn pop_clip(&mut self) {}

    fn pop_transparency_group(&mut self) {}
}

/// Programs draw the parts of a line that runs both ways in any order.
fn sort_as_seen(letters: &mut [Letter]) {
    letters.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    for row in letters.chunk_by_mut(|a, b| b.baseline - a.baseline < 0.5 * a.size.max(b.size)) {
        row.sort_by(|a, b| (a.left + a.right).total_cmp(&(b.left + b.right)));
    }
}

fn lines_of(letters: &[Letter]) -> Vec<Line> {
    let is_space = |letter: &Letter| matches!(letter.text, BfString::Char(c) if c.is_whitespace());
    let runs_on = |last: &Letter, next: &Letter| {
        let (larger, smaller) = (last.size.max(next.size), last.size.min(next.size));
        // Justifying stretches the gap after a space.
        let widest = if is_space(last) { 1.3 * GUTTER } else { GUTTER };
        (next.baseline - last.baseline).abs() < 0.6 * larger.min(2.0 * smaller)
            && (-1.5 * larger..widest * larger).contains(&(next.left - last.right))
            && !(is_space(last) && is_space(next))
    };
    letters.chunk_by(runs_on).filter_map(line_of).collect()
}

fn is_right_to_left(c: char) -> bool {
    c >= '\u{590}' && matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
}

fn line_of(letters: &[Letter]) -> Option<Line> {
    let quartiles = [2, 1, 3].map(|quarter| &letters[letters.len() * quarter / 4]);
    let usual = quartiles.into_iter().reduce(|a, b| if b.size > a.size { b } else { a })?;
    let mut text = String::with_capacity(letters.len() + 16);
    let (mut left, mut right) = (f32::MAX, f32::MIN);
    let mut is_in_mark = false;
    for letter in letters {
        let mut buffer = [0; 4];
        let piece = match &letter.text {
            BfString::Char(c) => &*c.encode_utf8(&mut buffer),
            BfString::String(piece) => piece,
        };
        let is_blank = !piece.is_empty() && piece.trim().is_empty();
        if (is_blank || letter.left - right > SPACE * usual.size)
            && !text.is_empty()
            && !text.ends_with(' ')
        {
            text.push(' ');
        }
        if is_blank {
            continue;
        }
        (left, right) = (left.min(letter.left), right.max(letter.right));
        let is_raised =
            letter.size < 0.85 * usual.size && usual.baseline - letter.baseline > 0.2 * usual.size;
        let is_mark = is_raised && piece.chars().all(|c| c.is_ascii_digit() || "*∗†‡,".contains(c));
        // After a number or a unit it is a power, and after a word or a stop a footnote's mark.

        is_in_mark = is_mark && (is_in_mark || !ends_in_base(&text));
        match piece.as_bytes() {
            _ if is_in_mark => {}
            [digit @ b'0'..=b'9'] if is_mark => {
                text.extend("⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0')))
            }
            _ => push_piece(piece, &mut text),
        }
    }
    text.truncate(text.trim_end().len());
    let backward = text.chars().filter(|&c| is_right_to_left(c)).count();
    let is_right_to_left = backward * 2 > text.chars().filter(|c| c.is_alphabetic()).count();
    if backward > 0 {
        // Glyphs are drawn in the order seen, and reordering that gives back the order read.
        let level = if is_right_to_left { Level::rtl() } else { Level::ltr() };
        text = ParagraphBidiInfo::new(&text, Some(level)).reorder_line(0..text.len()).into_owned();
    }
    let Letter { baseline, size, .. } = *usual;
    (!text.is_empty()).then_some(Line { text, left, right, baseline, size, is_right_to_left })
}

fn ends_in_base(text: &str) -> bool {
    matches!(text.chars().rev().take(3).take_while(|c| c.is_alphanumeric()).count(), 1 | 2)
}

/// Ligatures and the shaped forms of Arabic become their letters, and symbols of no meaning go.
fn push_piece(piece: &str, text: &mut String) {
    if piece.is_ascii() {
        return text.extend(piece.chars().filter(|c| !c.is_control()));
    }
    let mut letters = Vec::new();
    for c in piece.chars() {
        match c {
            '\u{e000}'..='\u{f8ff}' => {}
            '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => letters.extend(c.nfkc()),
            _ => letters.push(c),
        }
    }
    if letters.iter().any(|&c| is_right_to_left(c)) {
        letters.reverse();
    }
    text.extend(letters);
}
