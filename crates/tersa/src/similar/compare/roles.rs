//! The same words can say something else by changing places.

use super::Respects;
use super::alignment::Alignment;
use crate::similar::statement::{QUALIFYING, Set, Statement};
use crate::similar::thesaurus::{Key, Tie, Traits};

/// Whether two things have exchanged their parts, as when A beat B becomes B beat A.
pub(super) fn changes(aligned: &Alignment) -> Respects {
    let new = aligned.new;
    let things = aligned.shared()
        - aligned.converse
        - new.source
        - new.with(QUALIFYING | Traits::PREPOSITION | Traits::UNIT | Traits::BUT);
    let mut respects = Respects::empty();
    for (one, other) in
        things.iter().flat_map(|one| things.after(one).iter().map(move |it| (one, it)))
    {
        let both = |traits| new.words[one].is(traits) && new.words[other].is(traits);
        let is_mixed = |traits| new.words[one].is(traits) != new.words[other].is(traits);
        if aligned.partner(one) != aligned.partner(other)
            && !is_mixed(Traits::NUMBER)
            && !is_mixed(Traits::TIME)
            && (have_exchanged(aligned, one, other) || have_traded_words(aligned, one, other))
        {
            respects |= match () {
                () if both(Traits::TIME) => Respects::TIME,
                () if both(Traits::NUMBER) => Respects::FIGURE,
                () => Respects::ROLE,
            };
        }
    }
    if respects.is_empty()
        && (is_one_swap(aligned) || aligned.shared().iter().any(|at| has_turned_link(aligned, at)))
    {
        respects |= Respects::ROLE;
    }
    // The words beside two figures change places when the figures do.
    if respects.contains(Respects::FIGURE) { Respects::FIGURE } else { respects }
}

fn have_exchanged(aligned: &Alignment, one: usize, other: usize) -> bool {
    let (new, old) = (aligned.new, aligned.old);
    let (was, other_was) = (aligned.partner(one), aligned.partner(other));
    let (ours, theirs) = (Set::between(one, other), Set::between(was, other_was));
    let (marks, old_marks) =
        ([one, other].map(|at| marker(new, at)), [was, other_was].map(|at| marker(old, at)));
    let is_reversed = other_was < was;
    // "From 5 to 7" has become "from 7 to 5".
    if marks[0] != marks[1] && marks == [old_marks[1], old_marks[0]] && !marks.contains(&None) {
        return true;
    }
    if marks[0] != marks[1] && (0..2).any(|it| marks[it].is_some() && marks[it] == old_marks[it]) {
        return false;
    }
    // A score or a range.
    if new.words[one].is(Traits::NUMBER)
        && !(ours & new.content).any()
        && !(theirs & old.content).any()
    {
        return is_reversed
            && !(ours & new.with(Traits::AND)).any()
            && !new.words[one].is(Traits::TIME);
    }
    let pivots = aligned.image(theirs) & ours & new.content;
    let is_turned = is_passive(new, one, other)
        ^ is_passive(old, was.min(other_was), was.max(other_was))
        ^ (pivots & aligned.converse).any();
    let is_owned = |side: &Statement, between: Set| (between & side.with(Traits::OF)).any();
    if is_turned {
        let is_one_clause = new.clause(one).has(other) && old.clause(was).has(other_was);
        let has_verb = |at: usize| {
            !new.setting.is_english()
                || aligned.converse.has(at)
                || new.words[at].is(Traits::PAST)
                || old.words[aligned.partner(at)].is(Traits::PAST)
        };
        return !is_reversed
            && is_one_clause
            && pivots.iter().any(has_verb)
            && marks[0].is_none()
            && old_marks[0].is_none()
            && (marks[1].is_none() || old_marks[1].is_none());
    }
    let particles = |side: &Statement, between: Set| -> Vec<Key> {
        let links = between
            - side.content
            - side.with(Traits::AND | Traits::ARTICLE | Traits::OF | Traits::SAYS | Traits::BUT);
        links.iter().map(|at| side.words[at].key).collect()
    };
    let is_one_clause = new.clause(one).has(other) && old.clause(was).has(other_was);
    let has_pivot = if new.setting.is_english() {
        let is_verb = |side: &Statement, at: usize| {
            side.words[at].is(Traits::PAST | Traits::VERB | Traits::PREPOSITION)
                || side.words[at].text.ends_with("ing")
                || at > 0 && side.words[at - 1].is(QUALIFYING)
        };
        let is_name = |at: usize| new.words[at].is(Traits::NAME | Traits::NUMBER);
        let is_kept_verb = |at: usize| match [is_verb(new, at), is_verb(old, aligned.partner(at))] {
            [true, true] => true,
            [false, false] => false,
            _ => {
                aligned.reworded.has(at)
                    && new.words[at].is(Traits::PAST)
                    && new.words[other].is(Traits::NAME) | !new.words[other].meanings.has_meanings()
            }
        };
        let compares =
            |side: &Statement, between: Set| between.iter().any(|at| side.words[at].text == "than");
        compares(new, ours) && compares(old, theirs) && is_one_clause
            || pivots.any()
                && is_name(one)
                && is_name(other)
                && (is_one_clause || new.words[one].is(Traits::NUMBER))
            || is_one_clause
                && pivots.iter().any(is_kept_verb)
                && ![one, other].iter().any(|&at| {
                    new.words[at].is(Traits::PAST)
                        || old.words[aligned.partner(at)].is(Traits::PAST)
                })
    } else {
        let links = particles(new, ours);
        let is_bare =
            !(ours & new.content).any() && !links.is_empty() && links == particles(old, theirs);
        is_one_clause && (pivots.any() || is_bare)
    };
    is_reversed
        && has_pivot
        && is_owned(new, ours) == is_owned(old, theirs)
        && !old.source.has(was)
        && !old.source.has(other_was)
}

/// Whether two words that no "and" joins have changed places, and nothing else has moved.
fn is_one_swap(aligned: &Alignment) -> bool {
    let (new, shared) = (aligned.new, aligned.shared() - aligned.reworded);
    let mut places: Vec<_> = shared.iter().map(|at| aligned.partner(at)).collect();
    places.sort_unstable();
    let moved: Set = shared
        .iter()
        .zip(places)
        .filter(|&(at, place)| aligned.partner(at) != place)
        .map(|it| it.0)
        .collect();
    let Some((one, other)) = moved.first().zip(moved.last()).filter(|_| moved.len() == 2) else {
        return false;
    };
    let between = |side: &Statement, one, other| {
        Set::between(one, other)
            .iter()
            .filter(|&at| !side.words[at].is(Traits::ARTICLE))
            .map(|at| side.words[at].key)
            .collect::<Vec<_>>()
    };
    let ours = between(new, one, other);
    ours == between(aligned.old, aligned.partner(one), aligned.partner(other))
        && (Set::between(one, other) - new.with(Traits::AND | Traits::ARTICLE)).any()
        && new.clause(one).has(other)
        && !(new.with(Traits::TIME).has(one) ^ new.with(Traits::TIME).has(other))
}

/// Whether what follows "because", "before" or "if" has changed places with the rest.
fn has_turned_link(aligned: &Alignment, at: usize) -> bool {
    let (new, old, was) = (aligned.new, aligned.old, aligned.partner(at));
    if !new.words[at].is(Traits::BUT) && !old.words[was].is(Traits::BUT) {
        return false;
    }
    let after = |side: &Statement, at: usize| {
        (side.clause(at) | side.clause((at + 1).min(side.words.len() - 1))).after(at)
    };
    let others = aligned.shared().filter(|it| aligned.partner(it) != was);
    let (ours, theirs) = (after(new, at) & others, aligned.image(after(old, was)) & others);
    let is_kept = (ours & theirs).len() * 2 > ours.len().min(theirs.len());
    let is_passive =
        |side: &Statement, taken: Set, at: usize| (side.with(Traits::BY) - taken).has(at + 1);
    let is_turned = aligned.converse.has(at)
        && !is_passive(new, aligned.kept, at)
        && !is_passive(old, aligned.used, was);
    ours.any() && theirs.any() && is_kept == is_turned && new.setting.is_english()
}

/// Whether two words have each taken the other's neighbour, as when 12 dead and 31 hurt become 12 hurt
/// and 31 dead.
fn have_traded_words(aligned: &Alignment, one: usize, other: usize) -> bool {
    let (new, old) = (aligned.new, aligned.old);
    let beside = |side: &Statement, at: usize| {
        let clause = side.content & side.clause(at);
        clause.before(at).last().into_iter().chain(clause.after(at).first()).collect::<Set>()
    };
    let [ours, theirs] = [one, other].map(|at| beside(new, at) & aligned.kept);
    let [had, other_had] = [one, other].map(|at| aligned.image(beside(old, aligned.partner(at))));
    let (both, [word, rival]) =
        (Set::of(one) | Set::of(other), [one, other].map(|at| &new.words[at]));
    let are_apart = !new.clause(one).has(other)
        && !old.clause(aligned.partner(one)).has(aligned.partner(other));
    let are_of_a_kind = word.is(Traits::NUMBER) && rival.is(Traits::NUMBER)
        || are_apart
        || word.meanings.tie_to(rival.meanings) == Tie::Opposite;
    (ours & (other_had - had - theirs - both)).any()
        && (theirs & (had - other_had - ours - both)).any()
        && are_of_a_kind
}

/// The preposition of the phrase that a word is in.
fn marker(side: &Statement, at: usize) -> Option<Key> {
    let english = side.setting.is_english();
    let stops =
        (side.all() - side.content - side.with(Traits::ARTICLE)) | side.with(Traits::PREPOSITION);
    let before = (stops & side.clause(at)).before(at).last()?;
    let word = &side.words[before];
    let has_verb = english && (Set::between(before, at) & side.with(Traits::PAST)).any();
    let is_marker = if english {
        word.is(Traits::PREPOSITION)
    } else {
        !word.is(Traits::AND | Traits::NOT | Traits::SAYS)
            && at - before <= 3
            && !word.gap.is_empty() | (before == 0)
    };
    (is_marker && !has_verb).then_some(word.key)
}

/// Whether what comes first has something done to it by what comes second.
fn is_passive(side: &Statement, first: usize, second: usize) -> bool {
    let between = Set::between(first, second);
    let Some(by) = (between & side.with(Traits::BY)).last() else { return false };
    if side.setting.is_english() {
        (between & side.with(Traits::PAST | Traits::VERB)).before(by).any()
            && !(side.with(Traits::NUMBER | Traits::UNIT | Traits::TIME)).has(by + 1)
    } else {
        side.with(Traits::PASSIVE).any() || !side.words[by].is(Traits::OF)
    }
}

/// Whether the new sentence joins the start of one old clause to the end of another, as when "Lund
/// was held and Berg was freed" becomes "Lund was freed".
pub(super) fn is_spliced(aligned: &Alignment) -> bool {
    let (new, old) = (aligned.new, aligned.old);
    let (shared, lost) = (aligned.shared() - new.source, old.content - aligned.used - old.source);
    let joins = old.with(Traits::BUT)
        | old
            .all()
            .filter(|at| old.words[at].gap.contains([';', '.']) && old.words[at].gap.len() > 1);
    shared.iter().zip(shared.iter().skip(1)).any(|(one, next)| {
        let (was, next_was) = (aligned.partner(one), aligned.partner(next));
        let between = Set::between(was, next_was);
        let Some(join) = (joins & between).last().filter(|_| new.clause(one).has(next)) else {
            return false;
        };
        // Each had a neighbour of its own that is gone.
        (lost & between).before(join).any()
            && (lost & (between - Set::span(0..join)))
                .filter(|at| !old.words[at].is(Traits::BUT))
                .any()
            && !(aligned.used & old.content & between).any()
    })
}
