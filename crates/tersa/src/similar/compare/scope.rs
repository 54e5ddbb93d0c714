//! What denies or limits a claim: "not", "may", "plans to", "only".

use super::Respects;
use super::alignment::Alignment;
use super::contrast::Contrasts;
use crate::similar::statement::{QUALIFYING, Set, Statement};
use crate::similar::thesaurus::Traits;

pub(super) fn add_changes(aligned: &Alignment, found: &mut Contrasts) {
    add_polarity(aligned, found);
    add_modality(aligned, found);
}

/// The words among `shared` that a negation or a modal at `at` bears on: those after it in its
/// clause, or those before it if it comes last, as it does in many languages.
fn governed(side: &Statement, at: usize, shared: Set) -> Set {
    let clause = side.clause(at) & side.content;
    let later = clause.after(at);
    match () {
        () if side.words[at].is(Traits::INFLECTED) => shared & Set::of(at),
        () if later.any() && side.setting.is_english() => shared & later,
        () if clause.any() && clause != Set::of(at) => shared & clause,
        () => shared,
    }
}

fn add_polarity(aligned: &Alignment, found: &mut Contrasts) {
    let (new, old) = (aligned.new, aligned.old);
    // Each opposite counts as shared, so that "not safe" can meet "unsafe".
    let (poles, old_poles) = found
        .opposites
        .iter()
        .fold(Default::default(), |all: (Set, Set), it| (all.0 | it.0, all.1 | it.1));
    let denials = |side: &Statement, taken: Set, shared: Set| -> Vec<(usize, Set)> {
        let open = side.with(Traits::NOT) - (taken - side.with(Traits::INFLECTED));
        // Elsewhere than in English, the negations of one clause are one: "ne … pas".
        let is_first =
            |&at: &usize| side.setting.is_english() || !(open & side.clause(at)).before(at).any();
        open.iter()
            .filter(is_first)
            .map(|at| (at, governed(side, at, shared)))
            .filter(|it| it.1.any())
            .collect()
    };
    let mut ours = denials(new, aligned.kept, aligned.shared() | poles);
    let mut theirs = denials(old, aligned.used, old.content & aligned.used | old_poles);
    for (pole, old_pole) in std::mem::take(&mut found.opposites) {
        let denied = |all: &[(usize, Set)], pole: Set| {
            all.iter().position(|it| (it.1 & pole).any() && !pole.has(it.0))
        };
        match (denied(&ours, pole), denied(&theirs, old_pole)) {
            // What fell did not rise.
            (Some(denial), None) => drop(ours.remove(denial)),
            // What did not rise need not have fallen, but what is not safe is unsafe.
            (None, Some(denial)) => {
                theirs.remove(denial);
                if !pole.iter().any(|at| is_negative(&new.words[at].text)) {
                    found.new -= pole;
                    continue;
                }
            }
            _ => {
                found.respects |= Respects::POLARITY;
                continue;
            }
        }
        found.accounted |= pole;
    }
    ours.retain(|&(_, scope)| {
        // Where all else is in its place, a negation that has moved denies something else.
        let meets = |&(_, other): &(usize, Set)| match aligned.image(other) {
            other if aligned.is_light_edit() && new.setting.is_english() => {
                other.first() == scope.first()
            }
            other => (other & scope).any(),
        };
        theirs.iter().position(meets).map(|at| theirs.remove(at)).is_none()
    });
    // A negation of something that the other sentence lacks forbids "the same", and contradicts nothing.
    let denies_shared = |side: &Statement, (at, scope): &(usize, Set)| {
        let next = (side.content & (side.clause(*at) - side.with(QUALIFYING | Traits::LIGHT)))
            .after(*at)
            .first();
        next.is_none_or(|next| scope.has(next)) || side.words[*at].is(Traits::INFLECTED)
    };
    if ours.iter().any(|it| denies_shared(new, it))
        || theirs.iter().any(|it| denies_shared(old, it))
    {
        found.respects |= Respects::POLARITY;
    } else if !ours.is_empty() || !theirs.is_empty() {
        found.respects |= Respects::MODALITY;
    }
}

/// Whether a word is made by denying another.
fn is_negative(word: &str) -> bool {
    ["un", "in", "im", "il", "ir", "dis", "non", "ne", "не"].iter().any(|it| word.starts_with(it))
        || word.ends_with("less")
}

fn add_modality(aligned: &Alignment, found: &mut Contrasts) {
    let (new, old) = (aligned.new, aligned.old);
    let shared = [aligned.shared(), old.content & aligned.used];
    let open = |side: &Statement, taken: Set, shared: Set| {
        let inflected = side.with(Traits::INFLECTED);
        (side.with(QUALIFYING) - (taken - inflected)).filter(|at| {
            let scope = governed(side, at, shared);
            // "The former mayor" limits only what it stands before, if that is no verb.
            let next = (side.content - side.with(QUALIFYING)).after(at).first();
            let is_modifier = side.words[at].is(Traits::MODIFIES);
            scope.any() && !(is_modifier && next.is_some_and(|next| !scope.has(next)))
        })
    };
    let (mut ours, mut theirs) =
        (open(new, aligned.kept, shared[0]), open(old, aligned.used, shared[1]));
    for mood in [Traits::WILL, Traits::MAY] {
        let (own, other) = (ours & new.with(mood), theirs & old.with(mood));
        let is_marked = |side: &Statement| side.with(mood).any();
        // "The strike starts next week" needs no "will".
        let is_ahead = |side: &Statement| {
            mood == Traits::WILL
                && side.setting.is_english()
                && (side.with(Traits::TIME).any() && !(side.with(Traits::PAST) - side.source).any()
                    || side.words.windows(2).any(|it| {
                        matches!(it[0].text.as_str(), "is" | "are" | "due")
                            && it[1].text == "to"
                            && !it[0].is(Traits::BUT)
                    }))
        };
        if (mood == Traits::WILL || !new.setting.is_english())
            && (is_marked(new) || is_ahead(new))
            && (is_marked(old) || is_ahead(old))
        {
            found.accounted |= own - new.with(Traits::INFLECTED);
            found.old |= other;
            (ours, theirs) = (ours - own, theirs - other);
        }
    }
    if ours.any() || theirs.any() {
        found.add(Respects::MODALITY, ours, theirs);
    }
}
