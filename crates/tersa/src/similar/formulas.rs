//! Set phrases that a series of documents fills with other figures, whatever else is put otherwise.

use crate::text::{Class, Term, Token};
use crate::tuning;

/// Whether two sentences open with the same words, and the new one goes on to other numbers.
pub(crate) fn is_reopened(new: &[Token], old: &[Token]) -> bool {
    let opening = new.iter().zip(old).take_while(|it| it.0.term == it.1.term).count();
    opening >= tuning::SERIES_OPENING && has_other_amounts(new, old)
}

/// Whether a run of words that both have leads on to other amounts in the new one.
pub(crate) fn is_refigured(new: &[Token], old: &[Token]) -> bool {
    let length = tuning::FORMULA_WORDS;
    let after = |tokens: &[Token], at: usize, reach: usize| {
        at + length..tokens.len().min(at + length + reach)
    };
    let is_formula = |&(at, run): &(usize, &[Token])| {
        amounts(&new[after(new, at, tuning::FORMULA_REACH / 2)]).next().is_some()
            && run.iter().all(|it| !it.is(Class::NUMBER))
            && 2 * run.iter().filter(|it| it.is_content() && !it.is(Class::CAPITAL)).count()
                >= length
    };
    has_other_amounts(new, old)
        && new.windows(length).enumerate().filter(is_formula).any(|(at, run)| {
            let is_it = |theirs: &[Token]| run.iter().zip(theirs).all(|it| it.0.term == it.1.term);
            old.windows(length).position(is_it).is_some_and(|was| {
                let reach = tuning::FORMULA_REACH;
                has_other_amounts(&new[after(new, at, reach)], &old[after(old, was, reach)])
            })
        })
}

fn has_other_amounts(new: &[Token], old: &[Token]) -> bool {
    amounts(new).next().is_some() && amounts(new).ne(amounts(old))
}

/// The numbers that are no part of a date.
fn amounts(tokens: &[Token]) -> impl Iterator<Item = Term> {
    let is_date = |at: usize| {
        tokens.get(at).is_some_and(|it| it.class.contains(Class::TIME | Class::CAPITAL))
    };
    let is_amount = move |&at: &usize| {
        tokens[at].is(Class::NUMBER)
            && !is_date(at + 1)
            && !is_date(at.wrapping_sub(1))
            && !is_date(at.wrapping_sub(2))
    };
    (0..tokens.len()).filter(is_amount).map(|at| tokens[at].sense)
}
