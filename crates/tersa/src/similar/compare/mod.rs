//! The one comparison of two sentences.
//!
//! The burden of proof is on "the same": every word of the new sentence must be accounted for, and
//! nothing that limits the old one may be lost.

mod alignment;
mod contrast;
mod events;
mod omission;
mod roles;
mod scope;
mod standing;

use alignment::Alignment;
use contrast::Contrasts;

use super::counts;
use super::statement::Statement;
use super::thesaurus::Traits;
use crate::tuning;

/// How a new sentence stands to an old one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// The old one accounts for all that the new one asserts.
    Same,
    /// They have one shape, and differ in these respects.
    Changed(Respects),
    /// The new one asserts something else. They may still report one fact with other details, unless
    /// `contrasts` set them apart. The old one `supports` it if it has its verb and most of its words.
    Different { contrasts: Respects, supports: bool },
}

bitflags::bitflags! {
    /// What has changed.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Respects: u16 {
        const FIGURE = 1;
        const POLARITY = 1 << 1;
        /// Who does what to whom.
        const ROLE = 1 << 2;
        /// Whether it is done, planned, possible or limited.
        const MODALITY = 1 << 3;
        const TIME = 1 << 4;
        const NAME = 1 << 5;
        /// Some other word, which may name another thing.
        const WORD = 1 << 6;
        /// What the heading, the title or the speaker says that it is about.
        const SUBJECT = 1 << 7;
        /// Some other word in what is said of the same thing.
        const PREDICATE = 1 << 8;
    }
}

impl Relation {
    /// Whether nothing tells two facts apart. Headings are left to those who print them.
    pub fn is_one_fact(self) -> bool {
        match self {
            Self::Same => true,
            Self::Changed(respects) => respects == Respects::SUBJECT,
            Self::Different { contrasts, .. } => {
                !contrasts.intersects(Respects::FIGURE | Respects::NAME | Respects::SUBJECT)
            }
        }
    }

    /// Whether the two cannot both hold at one time. Two names or two periods make two facts.
    pub fn contradicts(self) -> bool {
        let rival = Respects::FIGURE | Respects::POLARITY | Respects::ROLE;
        matches!(self, Self::Changed(it) if rival.contains(it) || it == Respects::TIME || it == Respects::PREDICATE)
    }
}

impl Respects {
    /// Those that two reporters of one fact differ in all the time.
    pub const SLIGHT: Self =
        Self::MODALITY.union(Self::WORD).union(Self::PREDICATE).union(Self::SUBJECT);

    /// As in "differs from a known sentence in …".
    pub fn described(self) -> String {
        const NAMES: [&str; 9] = [
            "a figure",
            "polarity",
            "a role",
            "modality",
            "a time",
            "a name",
            "a word",
            "its subject",
            "what it says",
        ];
        let names = self.iter().map(|it| NAMES[it.bits().trailing_zeros() as usize]);
        names.collect::<Vec<_>>().join(" and ")
    }
}

/// Whether `new` says the same as `old`, has changed it, or speaks of something different.
pub(crate) fn compare(new: &Statement, old: &Statement) -> Relation {
    let relation = if new.is_spelled_as(old) {
        Relation::Same
    } else {
        match by_meaning(&Alignment::new(new, old)) {
            // Rows and code are alike in all but what matters.
            Relation::Same if !(new.is_prose() && old.is_prose()) => {
                Relation::Changed(Respects::WORD)
            }
            relation => relation,
        }
    };
    let changed = match relation {
        Relation::Same => Respects::empty(),
        Relation::Changed(respects) => respects,
        Relation::Different { .. } => return relation,
    };
    match changed | new.setting.differs(new, old, changed) {
        respects if respects.is_empty() => Relation::Same,
        respects => Relation::Changed(respects),
    }
}

fn by_meaning(aligned: &Alignment) -> Relation {
    let new = aligned.new;
    if !aligned.shared().any() {
        return Relation::Different { contrasts: Respects::empty(), supports: false };
    }
    let mut found = contrast::contrasts(aligned);
    scope::add_changes(aligned, &mut found);
    let added = new.content - aligned.kept - found.accounted;
    if !added.any() && found.respects.is_empty() && omission::changes_claim(aligned, found.old) {
        found.respects = Respects::WORD;
    }
    let shape = Shape::of(aligned, &found);
    if shape.is_tight() || !added.any() {
        found.respects |= roles::changes(aligned);
    }
    let is_spliced = || roles::is_spliced(aligned);
    if found.respects.is_empty() && !added.any() && !is_spliced() {
        return Relation::Same;
    }
    if let Some(respects) = recount(aligned, &found, shape.is_alike()) {
        return Relation::Changed(respects);
    }
    // A word that the thesaurus lacks may be a synonym, and reporters hedge in their own ways. These
    // make a change only of what is otherwise as it was.
    let respects =
        if shape.is_tight() { found.respects } else { found.respects - Respects::SLIGHT };
    if shape.is_alike() && !respects.is_empty() {
        return Relation::Changed(shape.qualified(respects, aligned, &found));
    }
    let verb = (new.content & (new.with(Traits::PAST) - new.source)).first();
    let supports = (found.respects - Respects::WORD - Respects::PREDICATE).is_empty()
        && verb.is_none_or(|verb| aligned.kept.has(verb))
        && shape.shared * 100 >= (new.content - new.source).len() * tuning::SUPPORTED_PERCENT
        && !is_spliced();
    // Two reports of one fact name different people. Only labels, such as BH-4, tell them apart.
    let has_label = (found.new & new.with(Traits::NAME) & new.with(Traits::NUMBER)).any();
    let mut contrasts = found.respects;
    contrasts.set(Respects::NAME, has_label);
    contrasts.set(Respects::SUBJECT, shares_only_a_subject(aligned));
    Relation::Different { contrasts, supports }
}

/// Whether nothing that one of them says of its subject is in the other.
fn shares_only_a_subject(aligned: &Alignment) -> bool {
    [(aligned.new, aligned.kept), (aligned.old, aligned.used)].into_iter().any(|(side, shared)| {
        let said = (side.content - side.source).filter(|at| !side.is_in_subject(at));
        said.any() && !(said & shared).any()
    })
}

/// How many words two sentences share, and how many each has besides those that contrast.
struct Shape {
    shared: usize,
    fewer: usize,
    more: usize,
    contrasting: usize,
}

impl Shape {
    fn of(aligned: &Alignment, found: &Contrasts) -> Self {
        let (new, old) = (aligned.new, aligned.old);
        let ours = (new.content - aligned.kept - found.accounted - found.new - new.source).len();
        let theirs = (old.content - aligned.used - found.old - old.source).len();
        let (shared, contrasting) =
            ((aligned.shared() - new.source).len(), found.new.len().min(found.old.len()));
        Self { shared, fewer: ours.min(theirs), more: ours.max(theirs), contrasting }
    }

    /// Whether they tell of one thing in one way, though one may go on to more.
    fn is_alike(&self) -> bool {
        let holds = |rest: usize, percent| self.shared * 100 >= (self.shared + rest) * percent;
        holds(self.fewer, tuning::SHAPE_PERCENT)
            && holds(self.more, tuning::LONGER_SHAPE_PERCENT)
            && self.shared + 1 >= self.contrasting
    }

    /// Adds that other words differ too, unless the contrast is all that sets the two apart. Only
    /// then can they contradict each other.
    fn qualified(&self, respects: Respects, aligned: &Alignment, found: &Contrasts) -> Respects {
        // What is "small but clean" may be "small but cosy" too, and an old mill a stone mill.
        let new = aligned.new;
        let is_one_of_many = |at: usize| {
            let before = (new.all().before(at) - new.with(Traits::ARTICLE)).last();
            new.words[at].is(Traits::AFTER_BREAK)
                || before.is_some_and(|it| new.words[it].is(Traits::BUT))
                || !new.words[at].is(Traits::PAST | Traits::VERB)
                    && ((aligned.shared() & new.clause(at)) - new.with(Traits::TIME)).has(at + 1)
        };
        let excludes = self.more == 0
            && self.shared >= tuning::SHARED_BY_RIVALS
            && !new.with(Traits::MAY).any()
            && !found.new.iter().any(is_one_of_many);
        // A long sentence tells of several things, each with its own time and words.
        let is_loose = !self.is_tight()
            && (respects == Respects::TIME
                || found.respects.intersects(Respects::WORD | Respects::PREDICATE));
        match () {
            () if respects.contains(Respects::PREDICATE) && !excludes => {
                (respects - Respects::PREDICATE) | Respects::WORD
            }
            () if is_loose || 4 * self.fewer > self.shared || self.more > self.shared => {
                respects | Respects::WORD
            }
            () => respects,
        }
    }

    /// Whether they differ in little but their contrasts.
    fn is_tight(&self) -> bool {
        self.is_alike() && self.fewer <= self.shared / 8 && self.more <= 1 + self.shared / 4
    }
}

/// The respects, if the two give different values for one count, in whatever words.
fn recount(aligned: &Alignment, found: &Contrasts, is_alike: bool) -> Option<Respects> {
    let (new, old) = (aligned.new, aligned.old);
    let numbers = new.with(Traits::NUMBER) - aligned.kept;
    if !new.with(Traits::NUMBER).any() || !old.with(Traits::NUMBER).any() {
        return None;
    }
    let is_running = counts::is_running(&new.setting, &old.setting);
    // The 4 of "BH-4" counts nothing.
    let are_labels = numbers.any() && numbers == numbers & found.new & new.with(Traits::NAME);
    if are_labels && !is_running
        || !counts::are_rivals(&new.setting, &old.setting, is_alike || is_running)
    {
        return None;
    }
    let mut respects = found.respects & if is_alike { Respects::all() } else { Respects::TIME };
    let is_lost = |at: usize| !new.setting.has(&old.words[at]);
    let is_toll = counts::is_toll(&new.setting);
    if !is_toll && (old.with(Traits::NAME) - aligned.used).iter().any(is_lost) {
        respects |= Respects::NAME;
    }
    // A total that rises is told in other words, on another day.
    if is_running {
        let periods = found.new & (new.with(Traits::TIME) - new.with(Traits::WEEK | Traits::DAY));
        let is_long = |at: usize| {
            !new.words[at].is(Traits::NUMBER)
                || new.words[at].value > 31.0
                || new.words[at].is(Traits::ORDINAL)
        };
        respects -= Respects::MODALITY | Respects::PREDICATE;
        respects -= if is_toll { Respects::POLARITY | Respects::WORD } else { Respects::empty() };
        respects.set(Respects::TIME, periods.iter().any(is_long));
    }
    Some(respects | Respects::FIGURE)
}
