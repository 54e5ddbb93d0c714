//! Saying less is repeating, unless what is left out was part of the claim.

use super::alignment::Alignment;
use crate::similar::statement::{Set, Statement};
use crate::similar::thesaurus::Traits;
use crate::tuning;

/// Whether a sentence that adds no word says something else by what it lacks, other than the
/// words that have been `judged`.
pub(super) fn changes_claim(aligned: &Alignment, judged: Set) -> bool {
    let (new, old) = (aligned.new, aligned.old);
    let is_gone = |at: usize| new.words.iter().all(|it| it.key != old.words[at].key);
    let lost = (old.content - aligned.used - old.source - judged).filter(is_gone);
    // Who said it, when, a title before a name and a whole clause can go without a trace.
    let marks = old.with(Traits::NAME | Traits::TIME | Traits::BUT | Traits::LIGHT);
    let is_trimming = |at: usize| {
        marks.has(at) && !old.words[at].is(Traits::ORDINAL) && !is_part_of_amount(aligned, at)
            || (old.with(Traits::NAME | Traits::TIME) | old.with(Traits::NUMBER) & aligned.used)
                .has(at + 1)
                && !is_part_of_amount(aligned, at)
            || !(old.clause(at) & aligned.used).any()
    };
    let telling = lost - lost.filter(is_trimming);
    let is_agent = |at: usize| old.with(Traits::PAST).has(at + 1) && new.setting.is_english();
    let is_edit = aligned.is_light_edit() && telling == lost && !lost.iter().any(is_agent);
    telling.iter().any(|at| {
        is_edit
            || is_part_of_amount(aligned, at)
            || is_bound(aligned, at, telling)
            || is_replaced(aligned, at)
            || governs(aligned, at)
    }) || has_moved_amount(aligned)
}

/// As "1 minute" is of "1 minute 20 seconds".
fn is_part_of_amount(aligned: &Alignment, at: usize) -> bool {
    let amounts = aligned.old.with(Traits::NUMBER) - aligned.old.with(Traits::TIME | Traits::NAME);
    (amounts & aligned.used).has(at + 1) && at > 0 && amounts.has(at - 1)
}

/// Whether a word was one with a word that is kept: "ruled out", "no serious injuries", "bond
/// yields", and "organic revenue" where little else is left out.
fn is_bound(aligned: &Alignment, at: usize, telling: Set) -> bool {
    let is_whole = (aligned.old.content - aligned.used).len() <= 2 * tuning::FEW_LOST;
    let (old, kept) = (aligned.old, aligned.used & aligned.old.content);
    let (word, clause) = (&old.words[at], old.clause(at));
    let (follows, leads) = (at > 0 && (kept & clause).has(at - 1), (kept & clause).has(at + 1));
    let is_particle = || {
        word.is(Traits::PREPOSITION)
            && old.phrases.iter().any(|it| it.words.has(at) && (it.words.before(at) & kept).any())
    };
    let is_noun = |at: usize| {
        !old.words[at].is(Traits::PAST
            | Traits::PREPOSITION
            | Traits::NUMBER
            | Traits::UNIT
            | Traits::TIME)
            && !old.words[at].text.ends_with("ly")
    };
    let is_head = follows
        && old.setting.is_english()
        && is_noun(at)
        && is_noun(at - 1)
        && !word.is(Traits::VERB) | !old.content.has(at + 1);
    let modifies = leads && is_noun(at + 1) && !word.is(Traits::PAST | Traits::PREPOSITION);
    let is_denied = (old.with(Traits::NOT) & clause).before(at).any();
    is_particle()
        || is_head
        || modifies && (telling.len() <= tuning::FEW_LOST && is_whole || is_denied)
}

/// Whether a word that asserts nothing by itself has taken its place: "in mice" and "in people".
fn is_replaced(aligned: &Alignment, at: usize) -> bool {
    let (new, old) = (aligned.new, aligned.old);
    let grammar = Traits::PREPOSITION | Traits::ARTICLE | Traits::BUT | Traits::NOT | Traits::WILL;
    let vague = (new.all() - aligned.kept - new.source - new.with(grammar)).filter(|it| {
        new.setting.is_english()
            && !new.setting.analysis.language.is_stop_word(&new.words[it].text.to_lowercase())
            && old.words.iter().all(|other| other.key != new.words[it].key)
    });
    let verb = |side: &Statement| {
        (side.with(Traits::PAST) - side.source).filter(|it| side.words[it].text.len() > 4).first()
    };
    vague.iter().any(|it| {
        aligned.share_sides(it, at) == [true; 2] || verb(new) == Some(it) && verb(old) == Some(at)
    })
}

/// Whatever "avoided" or "thinking about" stood before has not simply happened.
fn governs(aligned: &Alignment, at: usize) -> bool {
    let (old, word) = (aligned.old, &aligned.old.words[at]);
    let clause = old.clause(at) & old.content;
    let (subject, next) = (clause.before(at).last(), clause.after(at).first());
    let is_verb = word.is(Traits::PAST)
        || word.text.ends_with("ing")
        || word.is(Traits::VERB) && !old.content.has(at + 1);
    // In another language any word may be a verb.
    (is_verb || !old.setting.is_english())
        && !(clause & old.with(Traits::PAST) & aligned.used).before(at).any()
        && subject.is_some_and(|it| aligned.used.has(it))
        && next.is_some_and(|it| {
            aligned.used.has(it) && !old.words[it].is(Traits::NUMBER | Traits::UNIT | Traits::TIME)
        })
}

/// Whether other particles tie an amount to its verb: "fell to 3%" and "fell 3%".
fn has_moved_amount(aligned: &Alignment) -> bool {
    let (new, old) = (aligned.new, aligned.old);
    let link = |side: &Statement, taken: Set, at: usize| {
        let head = (side.content - side.with(Traits::UNIT | Traits::BOUND)).before(at).last()?;
        let particles =
            (Set::between(head, at) - taken - side.content - side.with(Traits::ARTICLE))
                .iter()
                .map(|it| &side.words[it]);
        let telling = particles
            .filter(|it| !side.setting.is_english() || matches!(it.text.as_str(), "to" | "from"));
        Some((head, telling.map(|it| it.key).collect::<Vec<_>>()))
    };
    let amounts =
        aligned.shared() & (new.with(Traits::NUMBER) - new.with(Traits::TIME | Traits::NAME));
    amounts
        .iter()
        .filter_map(|at| {
            link(new, aligned.kept, at).zip(link(old, aligned.used, aligned.partner(at)))
        })
        .any(|(ours, theirs)| {
            aligned.kept.has(ours.0)
                && aligned.are_partners(Some(ours.0), Some(theirs.0))
                && ours.1 != theirs.1
                && !new.words[ours.0].is(Traits::NUMBER)
        })
}
