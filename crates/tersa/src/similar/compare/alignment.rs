//! Which words of an old sentence account for which words of a new one.

use crate::similar::statement::{Phrase, QUALIFYING, Set, Statement, Word};
use crate::similar::thesaurus::{Tie, Traits};
use crate::tuning;

/// Where a word has no partner.
const ALONE: u8 = u8::MAX;

pub(super) struct Alignment<'s> {
    pub new: &'s Statement<'s>,
    pub old: &'s Statement<'s>,
    /// The new words that are accounted for, and the old ones that do it.
    pub kept: Set,
    pub used: Set,
    /// The new words that the thesaurus accounts for, and those of them that exchange roles.
    pub reworded: Set,
    pub converse: Set,
    /// For each new word its old partner, and for each old one the word that stands for its phrase.
    partners: [u8; Set::ROOM],
    heads: [u8; Set::ROOM],
}

impl<'s> Alignment<'s> {
    pub fn new(new: &'s Statement<'s>, old: &'s Statement<'s>) -> Self {
        let ([kept, used, reworded, converse], [partners, heads]) =
            ([Set::default(); 4], [[ALONE; Set::ROOM]; 2]);
        let mut aligned = Self { new, old, kept, used, reworded, converse, partners, heads };
        if new.content.any() && old.content.any() {
            // A word that comes twice goes with the occurrence that has the same neighbours.
            (0..=2).rev().for_each(|neighbours| aligned.match_words(neighbours));
            aligned.match_phrases();
            aligned.match_roots();
            aligned.match_again();
        }
        aligned
    }

    /// The new content words that are accounted for.
    pub fn shared(&self) -> Set {
        self.new.content & self.kept
    }

    /// The old word that accounts for a new one.
    pub fn partner(&self, new: usize) -> usize {
        self.partners[new].into()
    }

    /// Whether a new and an old word account for each other, or neither is there.
    pub fn are_partners(&self, new: Option<usize>, old: Option<usize>) -> bool {
        new.map(|at| self.partners[at]) == old.map(|at| self.heads[at])
    }

    /// The new words that these old ones account for.
    pub fn image(&self, old: Set) -> Set {
        let heads: Set = (old & self.used).iter().map(|at| self.heads[at].into()).collect();
        self.kept.filter(|at| heads.has(self.partner(at)))
    }

    /// Whether the nearest shared words before two words are partners, and the same of those after.
    pub fn share_sides(&self, new: usize, old: usize) -> [bool; 2] {
        let (ours, theirs) =
            (self.shared() - self.new.source, self.old.content & (self.used - self.old.source));
        [
            self.are_partners(ours.before(new).last(), theirs.before(old).last()),
            self.are_partners(ours.after(new).first(), theirs.after(old).first()),
        ]
    }

    /// Whether the words just before two words are partners, and the same of those just after.
    pub fn touch(&self, new: usize, old: usize) -> [bool; 2] {
        let words = |side: &Statement| side.all() - side.with(Traits::ARTICLE);
        let (ours, theirs) = (words(self.new), words(self.old));
        [
            ours.before(new).last().zip(theirs.before(old).last()),
            ours.after(new).first().zip(theirs.after(old).first()),
        ]
        .map(|pair| {
            pair.is_some_and(|(at, other)| {
                self.kept.has(at) && self.partners[at] == self.heads[other]
            })
        })
    }

    /// Whether the shared words come in one order, with few others left out or put otherwise.
    pub fn is_light_edit(&self) -> bool {
        let partners = self.shared().iter().map(|at| self.partner(at));
        partners.is_sorted() && !self.reworded.any() && (self.old.content - self.used).len() <= 2
    }

    /// Whether an old word that is not accounted for stood where a new one does.
    pub fn displaces(&self, new: usize) -> bool {
        (self.old.content - self.used - self.old.with(Traits::LIGHT))
            .iter()
            .any(|rival| self.share_sides(new, rival).contains(&true))
    }

    /// Words of one root that the stemmer keeps apart: council and councillors.
    fn match_roots(&mut self) {
        let (new, old) = (self.new, self.old);
        let common =
            |side: &Statement| side.content - side.with(Traits::NUMBER | Traits::TIME | QUALIFYING);
        for at in (common(new) - self.kept).iter() {
            let is_kin = |&other: &usize| {
                share_root(&new.words[at], &old.words[other], new.setting.is_english())
            };
            if let Some(other) = (common(old) - self.used).iter().find(is_kin) {
                self.join(Set::of(at), Set::of(other));
            }
        }
    }

    fn join(&mut self, new: Set, old: Set) {
        let head = (old & self.used).first().map(|at| self.heads[at]);
        let head =
            head.unwrap_or((old & self.old.content).first().or(old.first()).unwrap_or(0) as u8);
        (new - self.kept).iter().for_each(|at| self.partners[at] = head);
        (old - self.used).iter().for_each(|at| self.heads[at] = head);
        (self.kept, self.used) = (self.kept | new, self.used | old);
    }

    fn match_words(&mut self, neighbours: usize) {
        let (new, old) = (self.new, self.old);
        let key = |side: &Statement, at: Option<usize>| at.map(|at| side.words[at].key);
        let around = |side: &Statement, at: usize| {
            [key(side, side.content.before(at).last()), key(side, side.content.after(at).first())]
        };
        for at in (new.content - self.kept).iter() {
            let fits = |&other: &usize| {
                let agreeing = || around(new, at).into_iter().zip(around(old, other));
                is_one_word(&new.words[at], &old.words[other], new)
                    && agreeing().filter(|(ours, theirs)| ours == theirs).count() >= neighbours
            };
            let unused = if neighbours > 0 || new.words[at].is(Traits::NAME) {
                old.content
            } else {
                old.all()
            } - self.used;
            if let Some(other) = unused.iter().find(fits) {
                self.join(Set::of(at), Set::of(other));
            }
        }
    }

    fn match_phrases(&mut self) {
        let (new, old) = (self.new, self.old);
        let (asserting, old_asserting) =
            (new.content | new.with(Traits::NOT), old.content | old.with(Traits::NOT));
        for ours in
            new.phrases.iter().filter(|it| (it.words & asserting).any() || it.words.len() > 1)
        {
            let is_open = (ours.words & (asserting - self.kept)).any();
            let candidates = old.phrases.iter().filter(|theirs| {
                let (unused, taken) = (theirs.words - self.used, self.image(theirs.words));
                if is_open {
                    !(taken - ours.words).any()
                        && (unused.any()
                            || !(ours.words - self.kept).iter().any(|at| self.displaces(at)))
                } else {
                    // "Closed down" is no more than "closed", and "plans to" no more than "plans".
                    (unused & old_asserting).any()
                        && ((taken & ours.words).any() || !(ours.words & self.kept).any())
                }
            });
            // A function word that the new sentence also has accounts for nothing else.
            let is_spent = |theirs: &&Phrase| {
                !(theirs.words & old_asserting).any()
                    && theirs
                        .words
                        .iter()
                        .all(|at| new.words.iter().any(|it| it.key == old.words[at].key))
            };
            let tied = candidates.filter_map(|theirs| {
                let tie = self.tie(ours, theirs);
                let (first, other) = (ours.words.first()?, theirs.words.first()?);
                let sides = || self.share_sides(first, other).into_iter().filter(|&it| it).count();
                (matches!(tie, Tie::Implied | Tie::Same | Tie::Converse) && !is_spent(&theirs))
                    .then(|| {
                        ((theirs.words.len(), sides(), tie != Tie::Converse), tie, theirs.words)
                    })
            });
            if let Some((_, tie, theirs)) = tied.max_by_key(|it| it.0) {
                self.reworded |= ours.words;
                self.converse |= if tie == Tie::Converse { ours.words } else { Set::default() };
                self.join(ours.words, theirs);
            }
        }
    }

    pub fn tie(&self, ours: &Phrase, theirs: &Phrase) -> Tie {
        let tie = ours.meanings.tie_to(theirs.meanings);
        // The Team plan is not the Group plan.
        let is_name = |side: &Statement, words: Set| {
            let is_plain =
                |word: &Word| word.is(Traits::NAME) && word.text.contains(char::is_lowercase);
            words.len() == 1 && words.iter().all(|at| is_plain(&side.words[at]))
        };
        let is_denied = || {
            theirs.words.first().is_some_and(|at| {
                (self.old.with(Traits::NOT) & self.old.clause(at)).before(at).any()
            })
        };
        match tie {
            Tie::Same | Tie::Implied
                if is_name(self.new, ours.words) && is_name(self.old, theirs.words) =>
            {
                Tie::None
            }
            // Only in English is it known which word is the subject.
            Tie::Converse if !self.new.setting.is_english() => Tie::None,
            // What did not plunge may still have fallen.
            Tie::Implied if is_denied() => Tie::None,
            tie => tie,
        }
    }

    /// A word may be said twice where it was said once, unless another stood in its place.
    fn match_again(&mut self) {
        let (new, old) = (self.new, self.old);
        for at in (new.content - self.kept - new.with(Traits::NUMBER | Traits::TIME | Traits::NAME))
            .iter()
        {
            let again =
                self.used.iter().find(|&other| is_one_word(&new.words[at], &old.words[other], new));
            if let Some(other) = again.filter(|_| !self.displaces(at)) {
                self.join(Set::of(at), Set::of(other));
            }
        }
    }
}

fn is_one_word(new: &Word, old: &Word, statement: &Statement) -> bool {
    new.key == old.key
        && (new.spelling == old.spelling && new.is(Traits::MAY) == old.is(Traits::MAY)
            || new.spelling != old.spelling
                && !(new.is(Traits::NAME)
                    && old.is(Traits::NAME)
                    && statement.setting.is_english()))
}

fn share_root(new: &Word, old: &Word, is_english: bool) -> bool {
    let is_alike = |(ours, theirs): &(char, char)| ours.to_lowercase().eq(theirs.to_lowercase());
    let shared = new.text.chars().zip(old.text.chars()).take_while(is_alike).count();
    if shared < tuning::SHORTEST_ROOT - usize::from(is_english)
        || new.meanings.tie_to(old.meanings) == Tie::Opposite
    {
        return false;
    }
    let [ours, theirs] = [new, old].map(|it| it.text.chars().count() - shared);
    if is_english {
        let ends = |it: &Word, left: usize, endings: &str| {
            left <= 5
                && endings.split(' ').any(|end| it.text.ends_with(end) && left <= end.len() + 1)
        };
        let is_base = |it: &Word, left: usize| left <= 1 || ends(it, left, "ed es ing");
        let is_derived = |it: &Word, left: usize| {
            ends(it, left, "ly ors al ness ment ments ance ence able ion ions ure ity")
        };
        (is_base(new, ours) && is_derived(old, theirs)
            || is_base(old, theirs) && is_derived(new, ours))
            && !(new.is(Traits::NAME) && old.is(Traits::NAME))
    } else {
        ours.min(theirs) <= 2 && ours.max(theirs) <= shared
    }
}
