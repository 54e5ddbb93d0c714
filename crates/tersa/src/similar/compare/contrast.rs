//! Words that stand in each other's place: another figure, time or name, or an opposite.

use super::Respects;
use super::alignment::Alignment;
use crate::similar::statement::{Phrase, QUALIFYING, Set, Statement, Word};
use crate::similar::thesaurus::{Tie, Traits};
use crate::tuning;

/// What sets two sentences against each other.
#[derive(Default)]
pub(super) struct Contrasts {
    pub respects: Respects,
    /// The words that do it.
    pub new: Set,
    pub old: Set,
    /// The new and the old words of each two opposites.
    pub opposites: Vec<(Set, Set)>,
    /// New words that have no partner, and are no news all the same.
    pub accounted: Set,
}

impl Contrasts {
    pub fn add(&mut self, respect: Respects, new: Set, old: Set) {
        (self.respects, self.new, self.old) =
            (self.respects | respect, self.new | new, self.old | old);
    }
}

pub(super) fn contrasts(aligned: &Alignment) -> Contrasts {
    let (new, old, mut found) = (aligned.new, aligned.old, Contrasts::default());
    find_opposites(aligned, &mut found);
    let ours = new.content - aligned.kept - new.source - found.new - new.with(QUALIFYING);
    let theirs = old.content - aligned.used - old.source - found.old - old.with(QUALIFYING);
    let rivals: Vec<_> = theirs.iter().map(|at| (at, aligned.around_old(at))).collect();
    let placed = ours.iter().flat_map(|at| {
        let [near, next] = aligned.around_new(at);
        rivals.iter().map(move |&(other, it)| (at, other, near.shared(it[0]), next.touching(it[1])))
    });
    let (times, old_times) = (new.with(Traits::TIME), old.with(Traits::TIME));
    let may_contrast = |&(at, other, sides, touch): &(usize, usize, [bool; 2], [bool; 2])| {
        sides != [false; 2] || touch != [false; 2] || times.has(at) && old_times.has(other)
    };
    for (at, other, sides, touch) in placed.filter(may_contrast) {
        let (word, rival) = (&new.words[at], &old.words[other]);
        let both = |traits| word.is(traits) && rival.is(traits);
        let fills_slot = sides == [true; 2];
        let is_figure = |it: &Word| it.is(Traits::NUMBER) && !it.is(Traits::TIME | Traits::NAME);
        let respect = match () {
            () if both(Traits::TIME)
                && (touch.contains(&true)
                    || fills_slot && word.is(Traits::NUMBER) == rival.is(Traits::NUMBER)
                    || are_like_times(word, rival)) =>
            {
                Respects::TIME
            }
            () if both(Traits::NAME) && both(Traits::NUMBER) && sides.contains(&true) => {
                Respects::NAME
            }
            () if is_figure(word)
                && is_figure(rival)
                && (touch[1]
                    || fills_slot
                    || sides[0] && !ours.has(at + 1) && !theirs.has(other + 1)) =>
            {
                Respects::FIGURE
            }
            () if !fills_slot || run(ours, at).max(run(theirs, other)) > tuning::LONGEST_SWAP => {
                // One name beside the same word: the Team plan and the Business plan.
                let is_lone = || run(ours, at).max(run(theirs, other)) <= 2;
                let is_head = |at: usize| new.words.get(at).is_some_and(|it| !it.is(Traits::NAME));
                if !(both(Traits::NAME) && touch[1] && is_head(at + 1) && is_lone()) {
                    continue;
                }
                Respects::NAME
            }
            () if both(Traits::NAME) && word.is(Traits::NUMBER) == rival.is(Traits::NUMBER) => {
                Respects::NAME
            }
            () if both(Traits::LIGHT) => continue,
            () if new.is_in_subject(at)
                || old.is_in_subject(other)
                || !new.setting.is_english() =>
            {
                Respects::WORD
            }
            () if word.is(Traits::NAME | Traits::NUMBER | Traits::TIME)
                || rival.is(Traits::NAME | Traits::NUMBER | Traits::TIME) =>
            {
                Respects::WORD
            }
            () => Respects::PREDICATE,
        };
        found.add(respect, Set::of(at), Set::of(other));
    }
    // A sentence may name what its known twin left to a title, a heading or an earlier sentence.
    found.accounted = (ours | new.source & (new.content - aligned.kept)).filter(|at| {
        !found.new.has(at)
            && old.setting.names(&new.words[at], new.source.has(at))
            && !aligned.displaces(at)
    });
    // "Took a decision" says no more than "decided".
    let is_light = |at: usize| !aligned.displaces(at) || new.source.has(at);
    found.accounted |=
        (new.content & (new.with(Traits::LIGHT) - aligned.kept - found.new)).filter(is_light);
    if aligned.is_light_edit() {
        find_small_edits(aligned, &mut found);
    }
    found
}

/// Two weekdays, two months or two years, wherever they stand.
fn are_like_times(one: &Word, other: &Word) -> bool {
    let both = |test: &dyn Fn(&Word) -> bool| test(one) && test(other);
    both(&|it| it.is(Traits::WEEK) && it.is_capitalized())
        || both(&|it| it.is(Traits::YEAR) && it.is_capitalized())
        || both(&|it| it.is(Traits::NUMBER) && it.value > 1000.0)
        || both(&|it| it.is(Traits::ORDINAL))
}

/// How many of `words` stand side by side with the one at `at`.
fn run(words: Set, at: usize) -> usize {
    let others = Set::span(0..Set::ROOM) - words;
    others.after(at).first().unwrap_or(Set::ROOM) - others.before(at).last().map_or(0, |it| it + 1)
}

fn find_opposites(aligned: &Alignment, found: &mut Contrasts) {
    let (new, old) = (aligned.new, aligned.old);
    for (ours, mut related) in
        aligned.related().filter(|it| (it.0.words - aligned.kept - new.source).any())
    {
        let is_function = !(ours.words & new.content).any();
        // "Anti-government" does not deny "pro-democracy".
        let next = ours.words.last().map(|at| at + 1).filter(|&at| !aligned.kept.has(at));
        if next.and_then(|at| new.words.get(at)).is_some_and(|it| it.gap == "-") {
            continue;
        }
        let opposes = |theirs: &&Phrase| {
            let (at, other) = (ours.words.first().unwrap_or(0), theirs.words.first().unwrap_or(0));
            // "By" is against "to" only where one has taken the other's place.
            let is_placed = || match is_function || !(theirs.words & old.content).any() {
                true => {
                    aligned.share_sides(at, other) == [true; 2]
                        && aligned.touch(at, other).contains(&true)
                        && !has_too(old, new, ours.words, aligned)
                }
                false => {
                    (new.content - aligned.kept).len() <= 3
                        || aligned.share_sides(at, other).contains(&true)
                            && (aligned.shared() & new.clause(at)).any()
                }
            };
            (theirs.words - aligned.used - found.old).any()
                && aligned.tie(ours, theirs) == Tie::Opposite
                && is_placed()
        };
        if (ours.words - aligned.kept - found.new).any()
            && let Some(theirs) = related.find(opposes)
        {
            let both = |traits| {
                (ours.words & new.with(traits)).any() && (theirs.words & old.with(traits)).any()
            };
            // The north bridge and the south bridge are two things, and do not contradict each other.
            let is_topic = ours.words.iter().all(|at| new.is_in_subject(at))
                && theirs.words.iter().all(|at| old.is_in_subject(at));
            if both(Traits::TIME)
                || both(Traits::NAME)
                || is_topic
                || is_function && !both(Traits::PREPOSITION)
            {
                let respect = if both(Traits::TIME) { Respects::TIME } else { Respects::NAME };
                found.add(respect, ours.words, theirs.words);
            } else {
                found.add(Respects::empty(), ours.words, theirs.words);
                found.opposites.push((ours.words, theirs.words));
            }
        }
    }
}

/// Whether the old sentence has this function word in the same place.
fn has_too(old: &Statement, new: &Statement, words: Set, aligned: &Alignment) -> bool {
    let is_it = |at: usize, other: usize| {
        old.words[other].key == new.words[at].key && aligned.share_sides(at, other) == [true; 2]
    };
    words.iter().any(|at| old.all().iter().any(|other| is_it(at, other)))
}

/// Where a sentence is otherwise as it was, a changed ending or a lost modifier was meant.
fn find_small_edits(aligned: &Alignment, found: &mut Contrasts) {
    let (new, old) = (aligned.new, aligned.old);
    let is_inflected =
        |at: usize| new.words[at].spelling != old.words[aligned.partner(at)].spelling;
    let spellings = |side: &Statement| {
        (side.all()
            - side.content
            - side.with(Traits::ARTICLE).filter(|at| at == 0 || !side.words[at].gap.is_empty()))
        .iter()
        .map(|at| side.words[at].spelling)
        .collect::<Vec<_>>()
    };
    let (ours, theirs) = (spellings(new), spellings(old));
    let inflected = aligned.shared().filter(is_inflected);
    let is_whole = aligned.kept & new.content == new.content && !(old.content - aligned.used).any();
    if is_whole && ours == theirs && inflected.any() {
        found.add(Respects::WORD, Set::default(), Set::default());
    }
    let function = |side: &Statement| {
        side.all() - side.content - side.with(Traits::ARTICLE | Traits::SAYS | Traits::NOT)
    };
    if is_whole && ours.len() == theirs.len() && !inflected.any() {
        let mut pairs = function(new).iter().zip(function(old).iter());
        let swaps = |(at, other): (usize, usize)| {
            let (word, rival) = (&new.words[at], &old.words[other]);
            word.spelling != rival.spelling
                && aligned.share_sides(at, other) == [true; 2]
                && (word.key == rival.key || word.meanings.tie_to(rival.meanings) != Tie::Same)
        };
        if found.opposites.is_empty() && pairs.any(swaps) {
            found.add(Respects::WORD, Set::default(), Set::default());
        }
    }
}
