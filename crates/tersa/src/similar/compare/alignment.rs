//! Which words of an old sentence account for which words of a new one.

use crate::similar::statement::{Phrase, QUALIFYING, Set, Statement, Word};
use crate::similar::thesaurus::{Tie, Traits};
use crate::tuning;

/// Where a word has no partner.
const ALONE: u8 = u8::MAX;
/// Where there is no word.
const NOBODY: u8 = u8::MAX - 1;

/// What stands before and after a word, as places in the old sentence.
#[derive(Clone, Copy)]
pub(super) struct Sides([u8; 2]);

impl Sides {
    fn of(words: Set, at: usize, places: &[u8; Set::ROOM]) -> Self {
        let nearest = [words.before(at).last(), words.after(at).first()];
        Self(nearest.map(|it| it.map_or(NOBODY, |at| places[at])))
    }

    /// On which sides two words have the same one, or both have none.
    pub fn shared(self, other: Self) -> [bool; 2] {
        [0, 1].map(|side| self.0[side] == other.0[side])
    }

    /// On which sides they have the same one.
    pub fn touching(self, other: Self) -> [bool; 2] {
        [0, 1].map(|side| self.0[side] == other.0[side] && self.0[side] < NOBODY)
    }
}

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
    /// The new and the old phrases that the thesaurus may tie, and the words alone did not.
    related: Vec<[usize; 2]>,
}

impl<'s> Alignment<'s> {
    pub fn new(new: &'s Statement<'s>, old: &'s Statement<'s>) -> Self {
        let ([kept, used, reworded, converse], [partners, heads]) =
            ([Set::default(); 4], [[ALONE; Set::ROOM]; 2]);
        let related = Vec::new();
        let mut aligned =
            Self { new, old, kept, used, reworded, converse, partners, heads, related };
        if new.content.any() && old.content.any() {
            aligned.match_words();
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

    /// The nearest shared words around a new word, and the very next ones.
    pub fn around_new(&self, at: usize) -> [Sides; 2] {
        let words = self.new.all() - self.new.with(Traits::ARTICLE);
        [self.shared() - self.new.source, words].map(|it| Sides::of(it, at, &self.partners))
    }

    /// The same for an old word.
    pub fn around_old(&self, at: usize) -> [Sides; 2] {
        let words = self.old.all() - self.old.with(Traits::ARTICLE);
        let shared = (self.old.content & self.used) - self.old.source;
        [shared, words].map(|it| Sides::of(it, at, &self.heads))
    }

    /// Whether the nearest shared words before two words are partners, and the same of those after.
    pub fn share_sides(&self, new: usize, old: usize) -> [bool; 2] {
        self.around_new(new)[0].shared(self.around_old(old)[0])
    }

    /// Whether the words just before two words are partners, and the same of those just after.
    pub fn touch(&self, new: usize, old: usize) -> [bool; 2] {
        self.around_new(new)[1].touching(self.around_old(old)[1])
    }

    /// Each new phrase that shares a line of the thesaurus with old ones, and those.
    pub fn related(&self) -> impl Iterator<Item = (&'s Phrase, impl Iterator<Item = &'s Phrase>)> {
        let (new, old) = (self.new, self.old);
        let groups = self.related.chunk_by(|one, other| one[0] == other[0]);
        groups.map(move |it| (&new.phrases[it[0][0]], it.iter().map(move |it| &old.phrases[it[1]])))
    }

    /// Whether the shared words come in one order, with few others left out or put otherwise.
    pub fn is_light_edit(&self) -> bool {
        let partners = self.shared().iter().map(|at| self.partner(at));
        partners.is_sorted() && !self.reworded.any() && (self.old.content - self.used).len() <= 2
    }

    /// Whether an old word that is not accounted for stood where a new one does.
    pub fn displaces(&self, new: usize) -> bool {
        let [sides, _] = self.around_new(new);
        let mut rivals = (self.old.content - self.used - self.old.with(Traits::LIGHT)).iter();
        rivals.any(|rival| sides.shared(self.around_old(rival)[0]).contains(&true))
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
            let alike = old.kin.opening_as(&new.words[at]) & common(old);
            if let Some(other) = (alike - self.used).iter().find(is_kin) {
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

    /// A word that comes twice goes with the occurrence that has the same neighbours.
    fn match_words(&mut self) {
        let (new, old) = (self.new, self.old);
        let around = |side: &Statement, at: usize| {
            let nearest = [side.content.before(at).last(), side.content.after(at).first()];
            nearest.map(|it| it.map(|at| side.words[at].key))
        };
        let mut pairs = Vec::with_capacity(new.content.len());
        for at in new.content.iter() {
            let word = &new.words[at];
            for other in old.kin.keyed_as(word).iter() {
                let is_content = old.content.has(other);
                if is_one_word(word, &old.words[other], new)
                    && (is_content || !word.is(Traits::NAME))
                {
                    let sides = around(new, at).into_iter().zip(around(old, other));
                    pairs.push((at, other, sides.filter(|it| is_content && it.0 == it.1).count()));
                }
            }
        }
        for least in (0..=2).rev() {
            for &(at, other, _) in pairs.iter().filter(|it| it.2 >= least) {
                if !self.kept.has(at) && !self.used.has(other) {
                    self.join(Set::of(at), Set::of(other));
                }
            }
        }
    }

    fn match_phrases(&mut self) {
        let (new, old) = (self.new, self.old);
        let (asserting, old_asserting) =
            (new.content | new.with(Traits::NOT), old.content | old.with(Traits::NOT));
        let related = new.kin.related(&old.kin, |ours, theirs| {
            (new.phrases[ours].words - self.kept).any()
                || (old.phrases[theirs].words - self.used).any()
        });
        for group in related.chunk_by(|one, other| one[0] == other[0]) {
            let ours = &new.phrases[group[0][0]];
            if !(ours.words & asserting).any() && ours.words.len() < 2 {
                continue;
            }
            let is_open = (ours.words & (asserting - self.kept)).any();
            let candidates = group.iter().map(|it| &old.phrases[it[1]]).filter(|theirs| {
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
        self.related = related;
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
            let mut alike = (self.used & old.kin.keyed_as(&new.words[at])).iter();
            let again = alike.find(|&other| is_one_word(&new.words[at], &old.words[other], new));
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
