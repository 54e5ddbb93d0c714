//! CSV with one observation to a line, as statistics packages like it.

use tersa::render::printable;

use super::{Figure, View};
use crate::experiment::Report;

pub(super) fn render(report: &Report, view: View) -> String {
    let (header, records) = if view.per_topic {
        ("system,set,topic,measure,recall,precision,f,words,milliseconds", topics(report))
    } else {
        let header =
            "table,set,row,system,measure,figure,topics,average,low,high,mean,p,words,milliseconds";
        (header, estimates(report))
    };
    let mut writer = csv::Writer::from_writer(format!("{header},signature\n").into_bytes());
    for record in records {
        let fields = record.iter().chain([&report.signature]);
        writer.write_record(fields).expect("records have one length, and memory takes any write");
    }
    let bytes = writer.into_inner().expect("memory takes any write");
    String::from_utf8(bytes).expect("the fields are text")
}

fn estimates(report: &Report) -> Vec<Vec<String>> {
    let mut records = Vec::new();
    for (table, row) in report.tables.iter().flat_map(|t| t.rows.iter().map(move |row| (t, row))) {
        for (measure, figure) in table.measures.iter().flat_map(|m| Figure::ALL.map(|f| (m, f))) {
            let estimates = &row.scores[measure];
            let estimate = figure.estimate(estimates);
            let set = table.set.map(|set| set.to_string()).unwrap_or_default();
            let names = [&*table.title, &set, &row.label, &row.system, measure, figure.name()];
            let mut record = names.map(text).to_vec();
            record.push(estimates.topics.to_string());
            let figures = [estimate.average, estimate.low, estimate.high, estimate.mean];
            record.extend(figures.map(|figure| number(Some(figure), 5)));
            record.extend([number(estimate.p, 5), number(Some(row.words), 1)]);
            record.push(number(row.milliseconds, 3));
            records.push(record);
        }
    }
    records
}

fn topics(report: &Report) -> Vec<Vec<String>> {
    let mut records = Vec::new();
    for (run, topic) in report.runs.iter().flat_map(|run| run.topics.iter().map(move |t| (run, t)))
    {
        for (measure, score) in &topic.scores {
            let names = [&*run.system, &topic.set.to_string(), &topic.id, measure];
            let mut record = names.map(text).to_vec();
            record.extend(score.to_array().map(|figure| number(Some(figure), 5)));
            record.extend([topic.words.to_string(), number(topic.milliseconds, 3)]);
            records.push(record);
        }
    }
    records
}

/// A spreadsheet would run a field that starts like a formula, unless an apostrophe opens it.
fn text(field: &str) -> String {
    let field = printable(field).into_owned();
    if field.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{field}") } else { field }
}

fn number(value: Option<f64>, decimals: usize) -> String {
    value.map(|value| format!("{value:.decimals$}")).unwrap_or_default()
}
