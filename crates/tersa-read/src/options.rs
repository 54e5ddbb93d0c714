//! The choices that a user makes about reading.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tersa::{Date, DateError};

use crate::reading::is_before;

/// How to read. The default finds columns by their usual names and keeps every date.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The column of a table, or the field of a JSON record, that holds the text.
    pub text_column: Option<String>,
    /// The column or field that holds the title.
    pub title_column: Option<String>,
    /// The column or field that holds the date.
    pub date_column: Option<String>,
    /// How to read a date such as 01/02/2024.
    pub date_order: Option<DateOrder>,
    /// Leaves out documents dated before this. Undated documents stay.
    pub since: Option<Date>,
}

impl ReadOptions {
    /// Whether [`since`](Self::since) leaves out a document of this date.
    pub fn leaves_out(&self, date: Option<Date>) -> bool {
        date.zip(self.since).is_some_and(|(date, since)| is_before(date, since))
    }
}

/// Which number comes first in a date such as 01/02/2024.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    /// 01/02/2024 is 1 February.
    DayFirst,
    /// 01/02/2024 is 2 January.
    MonthFirst,
}

impl FromStr for DateOrder {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "day-first" | "dmy" => Ok(Self::DayFirst),
            "month-first" | "mdy" => Ok(Self::MonthFirst),
            _ => Err("expected day-first or month-first"),
        }
    }
}

pub(crate) fn parse_date(text: &str, order: Option<DateOrder>) -> Result<Date, DateError> {
    match order {
        Some(order) => Date::parse_ordered(text, order == DateOrder::DayFirst),
        None => text.parse(),
    }
}
