//! The one comparison of two sentences.
//!
//! The burden of proof is on "the same": every word of the new sentence must be accounted for, and
//! nothing that limits the old one may be lost.

mod alignment;
mod contrast;
mod roles;
mod scope;

use alignment::Alignment;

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
    pub(crate) struct Respects: u8 {
        const FIGURE = 1;
        const POLARITY = 1 << 1;
        /// Who does what to whom.
        const ROLE = 1 << 2;
        /// Whether it is done, planned, possible or limited.
        const MODALITY = 1 << 3;
        const TIME = 1 << 4;
        const NAME = 1 << 5;
        /// Some other word.
        const WORD = 1 << 6;
        /// What the heading, the title or the speaker says that it is about.
        const SUBJECT = 1 << 7;
    }
}

impl Relation {
    /// Whether nothing tells two facts apart. Headings are left to those who print them.
    pub fn is_one_fact(self) -> bool {
        match self {
            Self::Same => true,
            Self::Changed(respects) => respects == Respects::SUBJECT,
            Self::Different { contrasts, .. } => Respects::SLIGHT.contains(contrasts),
        }
    }

    /// Whether the two cannot both hold at one time. Two names or two periods make two facts.
    pub fn contradicts(self) -> bool {
        let rival = Respects::FIGURE | Respects::POLARITY | Respects::ROLE;
        matches!(self, Self::Changed(it) if rival.contains(it) || it == Respects::TIME)
    }
}

impl Respects {
    /// Those that two reporters of one fact differ in all the time.
    pub const SLIGHT: Self = Self::MODALITY.union(Self::WORD).union(Self::SUBJECT);

    /// As in "changes a known sentence in …".
    pub fn described(self) -> String {
        const NAMES: [&str; 8] = [
            "a figure",
            "polarity",
            "a role",
            "modality",
            "a time",
            "a name",
            "a word",
            "its subject",
        ];
        let names = self.iter().map(|it| NAMES[it.bits().trailing_zeros() as usize]);
        names.collect::<Vec<_>>().join(" and ")
    }
}

/// Whether `new` says the same as `old`, has changed it, or speaks of something different.
pub(crate) fn compare(new: &Statement, old: &Statement) -> Relation {
    let relation = if new.is_spelled_as(old) {
        Relation::Same
    } else if new.is_prose() && old.is_prose() {
        by_meaning(&Alignment::new(new, old))
    } else {
        // Rows and code are alike in all but what matters.
        match by_meaning(&Alignment::new(new, old)) {
            Relation::Same => Relation::Changed(Respects::WORD),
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
    let (new, old) = (aligned.new, aligned.old);
    if !aligned.shared().any() {
        return Relation::Different { contrasts: Respects::empty(), supports: false };
    }
    let mut found = contrast::contrasts(aligned);
    scope::add_changes(aligned, &mut found);
    let added = new.content - aligned.kept - found.accounted;
    let [ours, theirs] =
        [added - found.new - new.source, old.content - aligned.used - found.old - old.source]
            .map(|it| it.len());
    let shared = (aligned.shared() - new.source).len();
    let has_shape = shared * 100 >= (shared + ours.min(theirs)) * tuning::SHAPE_PERCENT
        && shared * 100 >= (shared + ours.max(theirs)) * tuning::LONGER_SHAPE_PERCENT
        && shared + 1 >= found.new.len().min(found.old.len());
    if has_shape || !added.any() {
        found.respects |= roles::changes(aligned);
    }
    // A word that the thesaurus lacks may be a synonym, so it sets apart only what is otherwise alike.
    let contrasts = found.respects;
    if ours > 0 && theirs > 0 {
        found.respects -= Respects::WORD;
    }
    if std::env::var_os("DBG").is_some() {
        let show = |s: &Statement, set: super::statement::Set| {
            set.iter().map(|at| s.words[at].text.to_string()).collect::<Vec<_>>().join(" ")
        };
        eprintln!(
            "DBG\t{}\t{:?} +[{}] -[{}] ~[{}] c[{}|{}]",
            show(new, new.all()),
            contrasts,
            show(new, added),
            show(old, old.content - aligned.used),
            show(new, aligned.reworded),
            show(new, found.new),
            show(old, found.old)
        );
    } // DBG
    if found.respects.is_empty() && !added.any() && !roles::is_spliced(aligned) {
        return Relation::Same;
    }
    if counts::are_rivals(&new.setting, &old.setting) {
        // A toll that rises is told in other words, on another day.
        let times = new.with(Traits::TIME) & found.new;
        if counts::is_running(&new.setting, &old.setting)
            && (times - new.with(Traits::WEEK | Traits::DAY) - new.with(Traits::NUMBER)).len() == 0
        {
            found.respects -= Respects::TIME | Respects::POLARITY | Respects::WORD;
        }
        let kept = if has_shape { Respects::all() } else { Respects::TIME | Respects::NAME };
        return Relation::Changed(found.respects & kept | Respects::FIGURE);
    }
    if has_shape && !found.respects.is_empty() {
        return Relation::Changed(found.respects);
    }
    let verb = (new.content & new.with(Traits::PAST) - new.source).first();
    let supports = contrasts.is_empty()
        && verb.is_none_or(|verb| aligned.kept.has(verb))
        && shared * 100 >= (shared + ours) * tuning::SUPPORTED_PERCENT
        && !roles::is_spliced(aligned);
    Relation::Different { contrasts, supports }
}
