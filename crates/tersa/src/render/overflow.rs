//! What a briefing had no room for.

use serde::Serialize;

use super::{escape_markdown, printable};

/// The articles with news that a briefing left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Overflow {
    /// How many were never quoted.
    pub articles: usize,
    /// How many were quoted, and have more to tell.
    pub quoted: usize,
    /// The headlines of the stories that the briefing did not touch, the largest story first.
    pub headlines: Vec<String>,
    /// How many more such stories there are.
    pub more_stories: usize,
}

impl Overflow {
    /// The closing lines of a briefing in plain text.
    pub fn text(&self) -> String {
        let lines = self.items(|headline| printable(headline).into());
        format!("{}\n{lines}", self.lead("--more"))
    }

    /// The same in Markdown.
    pub fn markdown(&self) -> String {
        let list = self.items(escape_markdown);
        format!("{}\n{}{list}", self.lead("`--more`"), if list.is_empty() { "" } else { "\n" })
    }

    fn items(&self, escape: impl Fn(&str) -> String) -> String {
        let more = (self.more_stories > 0).then(|| format!("and {} more", self.more_stories));
        let items = self.headlines.iter().map(|headline| escape(headline)).chain(more);
        items.map(|item| format!("- {item}\n")).collect()
    }

    /// What stands above the headlines, with the option as the format spells it.
    pub(super) fn lead(&self, option: &str) -> String {
        let plural = |count| if count == 1 { "" } else { "s" };
        let whole = format!("{} article{}", self.articles, plural(self.articles));
        let rest = format!("the rest of {} quoted article{}", self.quoted, plural(self.quoted));
        let left = match (self.articles, self.quoted) {
            (0, _) => rest,
            (_, 0) => whole,
            _ => format!("{whole}, nor for {rest}"),
        };
        let list = if self.headlines.is_empty() { "" } else { " Stories not touched:" };
        format!("No room for {left}; {option} goes on.{list}")
    }
}
