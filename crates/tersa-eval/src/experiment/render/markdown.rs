//! Markdown tables, padded so that they also read well as plain text.

use tersa::render::escape_markdown as escape;

use super::{Figure, View};
use crate::experiment::plan::Layout;
use crate::experiment::{Estimate, Report, Row, Table};

/// A header and rows of cells.
type Grid = Vec<Vec<String>>;

/// A longer cell does not widen its column, so one long name cannot inflate every line.
const WIDEST_COLUMN: usize = 80;

pub(super) fn render(report: &Report, view: View) -> String {
    let mut blocks = Vec::new();
    for table in &report.tables {
        let (shown, grid) = match table.layout {
            Layout::Comparison => (view.figure.name(), comparison(table, view.figure)),
            Layout::Profile => ("score", profile(table)),
        };
        let plural = if table.topics == 1 { "" } else { "s" };
        blocks.push(format!("## {}", escape(&table.title)));
        blocks.push(format!("Average {shown} over {} topic{plural}.", table.topics));
        blocks.push(lay_out(&grid));
    }
    if view.per_topic {
        blocks.push(format!("## Each topic's {}", view.figure.name()));
        blocks.push(lay_out(&topics(report, view.figure)));
    }
    let mut key = format!("Brackets hold {}% bootstrap intervals.", report.confidence);
    if report.tables.iter().any(|table| table.rows.len() > 1) {
        key += " p is from a paired randomization test against the table's first system.";
    }
    blocks.push(key);
    blocks.extend(report.notices.iter().map(|notice| escape(notice)));
    if !report.failures.is_empty() {
        blocks.push(format!(
            "Failures: {}. A summary that could not be made scores 0.",
            report.failures.len()
        ));
    }
    blocks.push(format!("`{}`\n", report.signature));
    blocks.join("\n\n")
}

fn comparison(table: &Table, figure: Figure) -> Grid {
    let is_timed = table.rows.iter().any(|row| row.milliseconds.is_some());
    let is_tested = table.rows.len() > 1;
    let mut header = vec!["System".to_owned()];
    for measure in &table.measures {
        header.push(match table.rows[0].scores[measure].topics {
            topics if topics < table.topics => format!("{measure} ({topics} topics)"),
            _ => escape(measure),
        });
        header.extend(is_tested.then(|| "p".to_owned()));
    }
    header.push("Words".to_owned());
    header.extend(is_timed.then(|| "ms".to_owned()));
    let cells = |row: &Row| {
        let mut cells = vec![escape(&row.label)];
        for measure in &table.measures {
            let estimate = figure.estimate(&row.scores[measure]);
            cells.push(interval(estimate));
            cells.extend(is_tested.then(|| p_value(estimate)));
        }
        cells.push(format!("{:.0}", row.words));
        let time = || row.milliseconds.map(|time| format!("{time:.2}")).unwrap_or_default();
        cells.extend(is_timed.then(time));
        cells
    };
    [header].into_iter().chain(table.rows.iter().map(cells)).collect()
}

fn profile(table: &Table) -> Grid {
    let header = ["Measure", "System", "Recall", "Precision", "F", "p of F"];
    let mut grid = vec![header.map(str::to_owned).to_vec()];
    for measure in &table.measures {
        for row in &table.rows {
            let estimates = &row.scores[measure];
            let mut cells = vec![escape(measure), escape(&row.label)];
            cells.extend(Figure::ALL.map(|figure| interval(figure.estimate(estimates))));
            cells.push(p_value(estimates.f));
            grid.push(cells);
        }
    }
    grid
}

fn topics(report: &Report, figure: Figure) -> Grid {
    let mut measures: Vec<&String> = Vec::new();
    for measure in report.tables.iter().flat_map(|table| &table.measures) {
        if !measures.contains(&measure) {
            measures.push(measure);
        }
    }
    let header = ["System", "Set", "Topic"].into_iter().chain(measures.iter().map(|m| m.as_str()));
    let mut grid = vec![header.map(escape).collect()];
    for run in &report.runs {
        for topic in &run.topics {
            let mut cells = vec![escape(&run.system), topic.set.to_string(), escape(&topic.id)];
            let score =
                |measure| topic.scores.get(measure).map(|s| format!("{:.5}", figure.score(s)));
            cells.extend(measures.iter().map(|&measure| score(measure).unwrap_or_default()));
            grid.push(cells);
        }
    }
    grid
}

fn interval(Estimate { average, low, high, .. }: Estimate) -> String {
    format!("{average:.5} ({low:.5} - {high:.5})")
}

fn p_value(estimate: Estimate) -> String {
    match estimate.p {
        None => String::new(),
        Some(p) if p < 0.001 => "<0.001".to_owned(),
        Some(p) => format!("{p:.3}"),
    }
}

fn lay_out(grid: &Grid) -> String {
    let width = |column: usize| {
        let lengths = grid.iter().map(|cells| cells[column].chars().count());
        lengths.filter(|&length| length <= WIDEST_COLUMN).fold(3, usize::max)
    };
    let widths: Vec<_> = (0..grid[0].len()).map(width).collect();
    let rule: Vec<_> = widths.iter().map(|&width| "-".repeat(width)).collect();
    let line = |cells: &Vec<String>| {
        let padded = cells.iter().zip(&widths).map(|(cell, &width)| format!("| {cell:width$} "));
        padded.collect::<String>() + "|"
    };
    [&grid[0], &rule].into_iter().chain(&grid[1..]).map(line).collect::<Vec<_>>().join("\n")
}
