//! Reading mentions from CorefUD's brackets, such as `Entity=(e1-person-2` and `Entity=e1)`.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{BRACKET_FIELDS, REPRESENTATIVE, SUBSTITUTABLE};
use crate::stored::builder::{Builder, Links};

/// The chains of one document.
#[derive(Default)]
pub(super) struct Brackets<'a> {
    /// The file's `global.Entity`, which names the parts of an opening bracket.
    pub fields: Option<&'a str>,
    pub chains: BTreeMap<&'a str, Links>,
}

impl<'a> Brackets<'a> {
    /// Adds the mentions of the builder's last sentence. Each mark is the value of an `Entity` and
    /// the tokens that it stands on, of which an empty node has none.
    pub fn add(&mut self, marks: &[(Range<usize>, &'a str)], builder: &Builder) {
        let mut open: HashMap<&str, Vec<(usize, &str)>> = HashMap::new();
        for (tokens, mark) in marks {
            for piece in mark.split_inclusive(')') {
                let mut brackets = piece.trim_end_matches(')').split('(');
                let mut id = brackets.next().unwrap_or_default();
                for bracket in brackets {
                    id = bracket.split('-').next().unwrap_or_default();
                    open.entry(id).or_default().push((tokens.start, bracket));
                }
                if piece.ends_with(')') {
                    // A mention that began in an earlier sentence cannot be kept.
                    let Some((start, bracket)) = open.get_mut(id).and_then(Vec::pop) else {
                        continue;
                    };
                    self.close(id, start..tokens.end, bracket, builder);
                }
            }
        }
    }

    fn close(&mut self, id: &'a str, tokens: Range<usize>, bracket: &str, builder: &Builder) {
        // Of a mention in several parts, written `e1[1/2]`, the first stands for it.
        let (id, part) = id.split_once('[').unwrap_or((id, "1/"));
        let field = |name| {
            let mut fields =
                self.fields.unwrap_or(BRACKET_FIELDS).split('-').zip(bracket.split('-'));
            fields.find(|&(field, _)| field == name).map(|(_, value)| value)
        };
        let head = field("head").and_then(|head| head.parse::<usize>().ok()?.checked_sub(1));
        let head = head.and_then(|head| head.checked_add(tokens.start));
        let says = |role| field("other").is_some_and(|other| other.split(',').any(|r| r == role));
        if part.starts_with("1/")
            && let Some(mut mention) = builder.mention(builder.sentences.len() - 1, tokens, head)
        {
            mention.substitutable = says(SUBSTITUTABLE);
            let link = (mention, says(REPRESENTATIVE));
            self.chains.entry(id).or_default().push(link);
        }
    }
}
