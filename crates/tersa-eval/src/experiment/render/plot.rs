//! An SVG plot: systems as dots with their intervals, and sweeps as lines.

use tersa::render::printable;

use super::Figure;
use crate::experiment::{Estimate, Measure, Report, Row, SweepPoint, Table};

const WIDTH: f64 = 820.0;
/// Where the axes of dots start and end. Labels stand to their left.
const DOTS_X: (f64, f64) = (300.0, 740.0);
/// The same for lines. Their legend stands to the right.
const LINES_X: (f64, f64) = (70.0, 490.0);
const LINES_HEIGHT: f64 = 260.0;
const ROW_HEIGHT: f64 = 22.0;
const LONGEST_LABEL: usize = 42;
/// Okabe and Ito's colours, which people with colour blindness can tell apart.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000"];
const GRID: &str = "#ddd";

pub(super) fn render(report: &Report, figure: Figure) -> String {
    let mut canvas = Canvas::default();
    let sweeps_alike = |a: &Table, b: &Table| {
        is_sweep(a) && is_sweep(b) && a.set == b.set && a.measures == b.measures
    };
    for tables in report.tables.chunk_by(sweeps_alike) {
        let first = &tables[0];
        let usual = Measure::ROUGE_2.to_string();
        let measure = if first.measures.contains(&usual) { &usual } else { &first.measures[0] };
        let estimate = |row: &Row| figure.estimate(&row.scores[measure]);
        let shown = format!("{measure} {}", figure.name());
        let note = format!("{shown}, {}% intervals, {} topics", report.confidence, first.topics);
        if is_sweep(first) {
            let rows = tables.iter().flat_map(|table| &table.rows);
            let points: Vec<_> =
                rows.filter_map(|r| Some((r.sweep.as_ref()?, estimate(r)))).collect();
            let set = first.set.map(|set| format!(" on set {set}")).unwrap_or_default();
            canvas.heading(&format!("The effect of {}{set}", points[0].0.parameter), &note);
            canvas.lines(&points);
        }
        // Systems that a sweep did not apply to are compared with it here.
        if !is_sweep(first) || first.rows.iter().any(|row| row.sweep.is_none()) {
            canvas.heading(&first.title, &note);
            canvas.dots(
                &first.rows.iter().map(|row| (&*row.label, estimate(row))).collect::<Vec<_>>(),
            );
        }
    }
    let (height, body) = (canvas.bottom + 10.0, canvas.body);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
         viewBox=\"0 0 {WIDTH} {height}\" font-family=\"sans-serif\" font-size=\"12\">\n\
         <desc>{}</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n",
        escape(&report.signature)
    )
}

/// Whether the table has two points of one line.
fn is_sweep(table: &Table) -> bool {
    let points: Vec<_> = table.rows.iter().filter_map(|row| row.sweep.as_ref()).collect();
    distinct(points.iter().map(|point| &point.series)).len() < points.len()
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

/// An axis with ticks at round numbers.
struct Scale {
    step: f64,
    first: f64,
    steps: f64,
}

impl Scale {
    fn around(estimates: impl Iterator<Item = Estimate>) -> Self {
        let widen = |(low, high): (f64, f64), e: Estimate| (low.min(e.low), high.max(e.high));
        let (low, high) = estimates.fold((f64::MAX, 0.0), widen);
        let rough = (high - low).max(0.005) / 6.0;
        let unit = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|n| n * unit >= rough).unwrap_or(10.0) * unit;
        let first = (low / step).floor();
        Self { step, first, steps: ((high / step).ceil() - first).max(1.0) }
    }

    fn place(&self, value: f64, (from, to): (f64, f64)) -> f64 {
        from + (to - from) * (value / self.step - self.first) / self.steps
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=self.steps as u32).map(|tick| (self.first + f64::from(tick)) * self.step)
    }
}

/// Panels, drawn from the top down.
#[derive(Default)]
struct Canvas {
    body: String,
    bottom: f64,
}

impl Canvas {
    fn heading(&mut self, title: &str, note: &str) {
        self.text((20.0, self.bottom + 26.0), r#"font-size="15" font-weight="bold""#, title);
        self.text((20.0, self.bottom + 44.0), r##"fill="#555""##, note);
        self.bottom += 64.0;
    }

    fn dots(&mut self, rows: &[(&str, Estimate)]) {
        let scale = Scale::around(rows.iter().map(|row| row.1));
        let (top, bottom) = (self.bottom, self.bottom + ROW_HEIGHT * rows.len() as f64);
        for tick in scale.ticks() {
            let x = scale.place(tick, DOTS_X);
            self.line((x, top), (x, bottom), GRID);
            self.text((x, bottom + 12.0), r#"text-anchor="middle""#, &format!("{tick:.3}"));
        }
        for (index, (label, estimate)) in rows.iter().enumerate() {
            let y = top + ROW_HEIGHT * (index as f64 + 0.5);
            let at = |value| (scale.place(value, DOTS_X), y);
            self.text((DOTS_X.0 - 12.0, y), r#"text-anchor="end""#, &shorten(label));
            self.line(at(estimate.low), at(estimate.high), COLOURS[0]);
            self.dot(at(estimate.average), COLOURS[0]);
            self.text((DOTS_X.1 + 14.0, y), "", &format!("{:.5}", estimate.average));
        }
        self.bottom = bottom + 28.0;
    }

    /// Values are evenly spaced, since a sweep's are often powers of ten, or words.
    fn lines(&mut self, points: &[(&SweepPoint, Estimate)]) {
        let scale = Scale::around(points.iter().map(|point| point.1));
        let series = distinct(points.iter().map(|point| &point.0.series));
        let mut values = distinct(points.iter().map(|point| &point.0.value));
        let number = |value: &str| value.parse().unwrap_or(f64::INFINITY);
        values.sort_by(|a, b| number(a).total_cmp(&number(b)));
        let (top, bottom) = (self.bottom, self.bottom + LINES_HEIGHT);
        let y = |value| scale.place(value, (bottom, top));
        let slot = (LINES_X.1 - LINES_X.0) / values.len() as f64;
        let x = |column: usize| LINES_X.0 + slot * (column as f64 + 0.5);
        for tick in scale.ticks() {
            self.line((LINES_X.0, y(tick)), (LINES_X.1, y(tick)), GRID);
            self.text((LINES_X.0 - 8.0, y(tick)), r#"text-anchor="end""#, &format!("{tick:.3}"));
        }
        for (column, value) in values.iter().enumerate() {
            self.text((x(column), bottom + 14.0), r#"text-anchor="middle""#, &shorten(value));
        }
        let middle = (f64::midpoint(LINES_X.0, LINES_X.1), bottom + 32.0);
        self.text(middle, r#"text-anchor="middle""#, &points[0].0.parameter);
        for (index, (name, colour)) in series.iter().zip(COLOURS.iter().cycle()).enumerate() {
            // Each line is shifted a little, so that the intervals do not hide each other.
            let shift = slot * 0.35 * ((index as f64 + 0.5) / series.len() as f64 - 0.5);
            let mut before = None;
            for (column, value) in values.iter().enumerate() {
                let own = |(point, _): &&(&SweepPoint, _)| {
                    point.series == **name && point.value == **value
                };
                let Some((_, estimate)) = points.iter().find(own) else { continue };
                let at = |value| (x(column) + shift, y(value));
                self.line(at(estimate.low), at(estimate.high), colour);
                self.dot(at(estimate.average), colour);
                if let Some(before) = before.replace(at(estimate.average)) {
                    self.line(before, at(estimate.average), colour);
                }
            }
            let legend = top + ROW_HEIGHT * index as f64;
            self.dot((LINES_X.1 + 24.0, legend), colour);
            self.text((LINES_X.1 + 36.0, legend), "", &shorten(name));
        }
        self.bottom = (bottom + 44.0).max(top + ROW_HEIGHT * series.len() as f64);
    }

    fn line(&mut self, (x1, y1): (f64, f64), (x2, y2): (f64, f64), colour: &str) {
        let ends = format!(r#"x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}""#);
        self.body += &format!("<line {ends} stroke=\"{colour}\"/>\n");
    }

    fn dot(&mut self, (x, y): (f64, f64), colour: &str) {
        self.body += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\" fill=\"{colour}\"/>\n");
    }

    /// Text that is centred on the height `y`.
    fn text(&mut self, (x, y): (f64, f64), style: &str, text: &str) {
        let (y, text) = (y + 4.0, escape(text));
        self.body += &format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {style}>{text}</text>\n");
    }
}

/// Labels tend to differ at their ends, so the middle gives way.
fn shorten(label: &str) -> String {
    let length = label.chars().count();
    if length <= LONGEST_LABEL {
        return label.to_owned();
    }
    let (head, tail) = (LONGEST_LABEL / 3, LONGEST_LABEL * 2 / 3 - 1);
    label.chars().take(head).chain(['…']).chain(label.chars().skip(length - tail)).collect()
}

fn escape(text: &str) -> String {
    // XML has no way to write these two characters.
    quick_xml::escape::escape(printable(text).replace(['\u{fffe}', '\u{ffff}'], "")).into_owned()
}
