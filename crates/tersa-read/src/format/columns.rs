//! Which column of a table, or field of a record, holds what.

use tersa::{Date, Document};

use super::{Collector, Place, page};
use crate::paragraphs::one_line;
use crate::{Cause, ReadOptions};

/// The usual names, best first, in lower case and without separators.
const TEXT_NAMES: &str = "text fulltext maintext articletext bodytext plaintext contenttext body \
    articlebody content articlecontent pagecontent contents article story document passage chunk \
    selftext transcript review reviewtext comment message post tweet answer response feedback \
    texte texto testo tekst inhalt contenu contenido abstract description summary snippet";
const TITLE_NAMES: &str =
    "title headline articletitle subject heading titre titel titulo título titolo";
const DATE_NAMES: &str = "date published publishedat datepublished publisheddate publishdate \
    publicationdate datepublish pubdate publishedon publishtime createdat created createdutc \
    datetime timestamp posted postedat datum fecha updated updatedat";
const URL_NAMES: &str = "url link permalink weburl articleurl sourceurl href uri";
const ID_NAMES: &str = "id docid documentid articleid guid uuid";

/// The most names that a message lists.
const NAMED_CANDIDATES: usize = 30;

/// The days between 30 December 1899, from which spreadsheets count, and 1970.
const SPREADSHEET_EPOCH: f64 = 25_569.0;

/// Positions among the names.
pub(super) struct Columns {
    /// Each that may hold the text, best first. A row uses the first that it has filled.
    pub text: Vec<usize>,
    title: Option<usize>,
    date: Option<usize>,
    url: Option<usize>,
    id: Option<usize>,
}

fn key_of(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Columns {
    /// Finds the columns by the names that the user chose, or else by their usual ones.
    pub fn find(names: &[&str], options: &ReadOptions) -> Result<Self, Cause> {
        let keys: Vec<_> = names.iter().map(|name| key_of(name)).collect();
        let usual = |list: &str| -> Vec<usize> {
            list.split(' ').filter_map(|name| keys.iter().position(|key| key == name)).collect()
        };
        let unclear = |role, problem| {
            let filled = names.iter().filter(|name| !name.is_empty()).take(NAMED_CANDIDATES);
            let candidates = filled.map(|name| format!("\"{name:.40}\"")).collect();
            Cause::Column { role, problem, candidates }
        };
        let find = |role, chosen: &Option<String>, list| {
            let Some(chosen) = chosen else { return Ok(usual(list)) };
            let exact = names.iter().position(|name| name == chosen);
            let column = exact.or_else(|| keys.iter().position(|key| *key == key_of(chosen)));
            let absent = || unclear(role, format!("no column is named {chosen:?}"));
            column.map(|column| vec![column]).ok_or_else(absent)
        };
        let text = find("text", &options.text_column, TEXT_NAMES)?;
        if text.is_empty() {
            return Err(unclear("text", "no column has a usual name for the text".to_owned()));
        }
        Ok(Self {
            text,
            title: find("title", &options.title_column, TITLE_NAMES)?.first().copied(),
            date: find("date", &options.date_column, DATE_NAMES)?.first().copied(),
            url: usual(URL_NAMES).first().copied(),
            id: usual(ID_NAMES).first().copied(),
        })
    }

    /// The columns of a table that has one.
    pub fn only_text() -> Self {
        Self { text: vec![0], title: None, date: None, url: None, id: None }
    }

    /// How many columns have a known part.
    pub fn count(&self) -> usize {
        self.text.len() + [self.title, self.date, self.url, self.id].iter().flatten().count()
    }

    /// The document of a row. `cell` gives the text in a column.
    pub fn document(
        &self,
        mut cell: impl FnMut(usize) -> String,
        place: Place,
        out: &mut Collector,
    ) -> Document {
        let mut line = |column: Option<usize>| one_line(&cell(column?));
        let (id, title, url) = (line(self.id), line(self.title), line(self.url));
        let date = line(self.date).filter(|date| !is_placeholder(date));
        let date = date.and_then(|date| day_number(&date).or_else(|| out.date(&date, place)));
        let mut texts = self.text.iter().map(|&column| cell(column));
        let mut text = texts.find(|text| !text.trim().is_empty()).unwrap_or_default();
        if text.contains("</p>") || text.starts_with('<') && text.contains("</") {
            text = page::fragment_text(&text);
        }
        Document { id: id.unwrap_or_default(), title, date, url, text, spans: None }
    }
}

fn is_placeholder(cell: &str) -> bool {
    crate::paragraphs::is_listed(cell, "n/a na #n/a nan nat null none unknown - ? \\n")
}

/// A date as a spreadsheet shows it when the cell has lost its format, or Unix time with a fraction.
fn day_number(cell: &str) -> Option<Date> {
    match cell.parse::<f64>().ok()? {
        days @ 20_000.0..80_000.0 => {
            let moment =
                Date::from_unix_seconds(((days - SPREADSHEET_EPOCH) * 86_400.0).round() as i64)?;
            Some(if days.fract() == 0.0 { moment.day() } else { moment })
        }
        seconds @ 1e8..1e10 => Date::from_unix_seconds(seconds as i64),
        _ => None,
    }
}
