//! CSV and TSV, as programs and spreadsheets save them.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::columns::Columns;
use super::{Collector, Place};
use crate::paragraphs::ends_sentence;
use crate::{Cause, ReadOptions};

const SEPARATORS: [u8; 4] = *b",\t;|";

/// The header is among this many first rows, below any title and notes.
const OPENING_ROWS: usize = 20;

/// A header's cells are names, and have fewer bytes.
const LONGEST_NAME: usize = 100;

struct Layout {
    separator: u8,
    /// How many rows come before the data.
    skipped: usize,
    width: usize,
    columns: Columns,
}

fn reader(text: &str, separator: u8, is_quoted: bool) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(is_quoted);
    builder.from_reader(text.as_bytes())
}

fn filled_cells(row: &StringRecord) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn columns_of(row: &StringRecord, options: &ReadOptions) -> Result<Columns, Cause> {
    Columns::find(&row.iter().map(str::trim).collect::<Vec<_>>(), options)
}

/// Whether a text that is not named as a table starts with the header of one.
pub(super) fn has_header(opening: &str, options: &ReadOptions) -> bool {
    let line = opening.lines().next().unwrap_or_default();
    SEPARATORS.iter().filter(|separator| line.as_bytes().contains(separator)).any(|&separator| {
        let names: Vec<_> = line.split(char::from(separator)).collect();
        let least = if options.text_column.is_some() { 1 } else { 2 };
        names.iter().all(|name| name.split(' ').count() <= 3)
            && Columns::find(&names, options).is_ok_and(|columns| columns.count() >= least)
    })
}

/// The row that names the most known columns is the header, and its separator the table's.
fn find_layout(text: &str, options: &ReadOptions) -> Result<Layout, Cause> {
    let mut rows = Vec::new();
    for separator in SEPARATORS {
        let opening = reader(text, separator, true).into_records().flatten().take(OPENING_ROWS);
        rows.extend(opening.enumerate().map(|(place, row)| (separator, place, row)));
    }
    rows.retain(|(_, _, row)| filled_cells(row) > 0);
    let is_names = |row: &StringRecord| {
        row.iter().all(|cell| cell.len() < LONGEST_NAME || cell.trim().ends_with('?'))
            && !row.iter().any(|cell| cell.trim_end().ends_with('.') && cell.contains(' '))
    };
    let layout = |(separator, place, row): &(u8, usize, StringRecord), columns| Layout {
        separator: *separator,
        skipped: place + 1,
        width: row.len(),
        columns,
    };
    // Of equals the last is the greatest, so going backwards prefers the first.
    let headers = rows.iter().rev().filter(|row| is_names(&row.2));
    let known =
        headers.clone().filter_map(|row| Some(layout(row, columns_of(&row.2, options).ok()?)));
    if let Some(best) = known.max_by_key(|layout| (layout.columns.count(), layout.width)) {
        return Ok(best);
    }
    let widest = headers.max_by_key(|row| filled_cells(&row.2)).or(rows.first());
    let widest = widest.ok_or(Cause::NoText)?;
    if widest.2.len() > 1 || options.text_column.is_some() {
        return columns_of(&widest.2, options).map(|columns| layout(widest, columns));
    }
    let has_header = is_names(&rows[0].2) && !ends_sentence(&rows[0].2[0]);
    let skipped = if has_header { rows[0].1 + 1 } else { 0 };
    Ok(Layout { skipped, ..layout(widest, Columns::only_text()) })
}

pub(super) fn read(text: &str, out: &mut Collector) -> Result<(), Cause> {
    let Layout { separator, skipped, width, columns } = find_layout(text, out.options)?;
    // One column has no separators, whatever its sentences hold.
    let separator = if width == 1 { 0 } else { separator };
    let is_quoted = separator != b'\t' || quotes_are_csv(text);
    let mut rows = reader(text, separator, is_quoted);
    let mut row = StringRecord::new();
    let mut header = StringRecord::new();
    for place in 0.. {
        let start = rows.position().clone();
        if !rows.read_record(&mut row).map_err(|error| Cause::malformed("CSV", error))? {
            break;
        }
        if place + 1 == skipped {
            header.clone_from(&row);
        }
        if place < skipped || filled_cells(&row) == 0 || row == header {
            continue;
        }
        let raw = &text[start.byte() as usize..rows.position().byte() as usize];
        let blank_lines = raw.len() - raw.trim_start_matches('\n').len();
        let place = Place::Line(start.line() as usize + blank_lines);
        if row.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
            let detail =
                format!("{} cells under a header of {width}; is a quote missing?", row.len());
            out.fail(Cause::malformed("CSV", detail), place);
        } else if raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1 {
            let detail = format!("a quote is left open over {} lines", raw.trim().lines().count());
            out.fail(Cause::malformed("CSV", detail), place);
        } else {
            let cell = |column| row.get(column).unwrap_or_default().trim().to_owned();
            let document = columns.document(cell, place, out);
            out.add(document, place);
        }
    }
    Ok(())
}

/// Spreadsheets quote the cells of TSV as in CSV; in other TSV a cell may start with a quotation.
fn quotes_are_csv(text: &str) -> bool {
    let mut quoted = text.split(['\t', '\n']).filter_map(|cell| cell.strip_prefix('"'));
    quoted.all(|rest| !rest.replace("\"\"", "").trim_end_matches('"').contains('"'))
}
