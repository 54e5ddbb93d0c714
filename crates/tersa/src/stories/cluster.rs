//! Average-link clustering, without comparing every pair of documents.
//!
//! The mean cosine between the members of two groups is the product of the groups' mean vectors.
//! In each round an inverted index proposes a few neighbours for each group, and the closest
//! pairs merge. The rounds end when nothing does.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::profile::{Profiles, Word};
use crate::similar::Index;
use crate::text::distinct;
use crate::tuning;

/// How alike two groups must be to merge, given the number of groups and of the pairs of documents
/// that their likeness is the mean of.
pub(super) type Threshold = fn(usize, usize) -> f32;

/// Among more groups, and between fewer documents, chance alone brings closer neighbours.
pub(super) fn same_story(groups: usize, pairs: usize) -> f32 {
    let [base, crowding, chance] = tuning::SAME_STORY;
    (base + crowding * (groups as f32).ln()) * (1.0 + chance / pairs as f32)
}

#[derive(Default)]
struct Group {
    /// Empty once the group has merged into another.
    members: Vec<usize>,
    /// The sum of the members' profiles.
    sum: FxHashMap<Word, f32>,
    /// Its key words, unless it has grown since they were found.
    keys: Option<Vec<(Word, f32)>>,
}

impl Group {
    /// The mean cosine between the members of two groups.
    fn likeness(&self, other: &Self) -> f32 {
        let (few, many) =
            if self.sum.len() < other.sum.len() { (self, other) } else { (other, self) };
        // Whole numbers add up the same in whatever order the table gives them.
        const SCALE: f32 = (1 << 24) as f32;
        let shared = few.sum.iter().filter_map(|(word, weight)| Some(weight * many.sum.get(word)?));
        let product: u64 = shared.map(|product| (product * SCALE) as u64).sum();
        product as f32 / SCALE / (self.members.len() * other.members.len()) as f32
    }

    /// The heaviest words of the mean vector, the heaviest first.
    fn key_words(&self) -> Vec<(Word, f32)> {
        let size = self.members.len() as f32;
        heaviest(
            self.sum.iter().map(|(&word, weight)| (word, weight / size)).collect(),
            tuning::KEY_WORDS,
        )
    }
}

fn heaviest<T: Ord + Copy>(mut items: Vec<(T, f32)>, count: usize) -> Vec<(T, f32)> {
    let order = |a: &(T, f32), b: &(T, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
    if items.len() > count {
        items.select_nth_unstable_by(count, order);
        items.truncate(count);
    }
    items.sort_unstable_by(order);
    items
}

/// The members of each group in ascending order, the largest group first.
pub(super) fn groups(profiles: &Profiles, threshold: Threshold) -> Vec<Vec<usize>> {
    let alone = |(index, profile): (usize, &super::profile::Profile)| Group {
        members: vec![index],
        sum: profile.weights.iter().copied().collect(),
        keys: None,
    };
    let mut groups: Vec<_> = profiles.all.iter().enumerate().map(alone).collect();
    let mut last_full_round = groups.len();
    loop {
        let before = groups.len();
        // A group that is as it was looks again only when the threshold has fallen.
        if before * 100 <= last_full_round * tuning::REGROUPED_PERCENT {
            last_full_round = before;
            groups.iter_mut().for_each(|group| group.keys = None);
        }
        let pairs = close_pairs(&mut groups, profiles.words, threshold);
        merge(&mut groups, &pairs, threshold);
        groups.retain(|group| !group.members.is_empty());
        if groups.len() == before {
            break;
        }
    }
    let mut groups: Vec<_> = groups.into_iter().map(|group| group.members).collect();
    groups.iter_mut().for_each(|members| members.sort_unstable());
    groups.sort_unstable_by_key(|members| (Reverse(members.len()), members[0]));
    groups
}

/// Pairs of groups that may merge, with their likeness, the closest first.
fn close_pairs(groups: &mut [Group], words: usize, threshold: Threshold) -> Vec<([usize; 2], f32)> {
    let seekers: Vec<_> = (0..groups.len()).filter(|&at| groups[at].keys.is_none()).collect();
    seekers.iter().for_each(|&at| groups[at].keys = Some(groups[at].key_words()));
    let keys: Vec<_> = groups.iter().flat_map(|group| &group.keys).collect();
    let entries =
        |group: usize| keys[group].iter().map(move |&(word, weight)| (word, (group, weight)));
    let mut index = Index::new(words, (0..keys.len()).flat_map(entries));
    index.lists().for_each(|all| *all = heaviest(std::mem::take(all), tuning::GROUP_HOLDERS));
    let (mut pairs, mut scores) = (Vec::new(), vec![0.0f32; groups.len()]);
    for group in seekers {
        let mut met = Vec::new();
        for &(word, weight) in keys[group] {
            for &(other, theirs) in index.holders(word).iter().filter(|it| it.0 != group) {
                if scores[other] == 0.0 {
                    met.push(other);
                }
                scores[other] += weight * theirs;
            }
        }
        let scored = met.into_iter().map(|other| (other, std::mem::take(&mut scores[other])));
        let nearest = heaviest(scored.collect(), tuning::NEIGHBOURS).into_iter();
        pairs.extend(nearest.map(|(other, _)| [group.min(other), group.max(other)]));
    }

    let close = |[one, other]: [usize; 2]| {
        let (a, b) = (&groups[one], &groups[other]);
        let likeness = a.likeness(b);
        (likeness >= threshold(groups.len(), a.members.len() * b.members.len()))
            .then_some(([one, other], likeness))
    };
    heaviest(distinct(pairs).into_iter().filter_map(close).collect(), usize::MAX)
}

fn merge(groups: &mut [Group], pairs: &[([usize; 2], f32)], threshold: Threshold) {
    let mut merged_into: Vec<_> = (0..groups.len()).collect();
    let mut refused = FxHashSet::default();
    for &(pair, likeness) in pairs {
        let mut pair = pair.map(|mut group| {
            while merged_into[group] != group {
                group = merged_into[group];
            }
            group
        });
        pair.sort_unstable_by_key(|&group| (groups[group].members.len(), group));
        let [small, large] = pair;
        if small == large || refused.contains(&pair) {
            continue;
        }
        let needed =
            threshold(groups.len(), pair.iter().map(|&it| groups[it].members.len()).product());
        if groups[small].likeness(&groups[large]) < needed.max(tuning::STILL_ALIKE * likeness) {
            refused.insert(pair);
            continue;
        }
        let Group { members, sum, .. } = std::mem::take(&mut groups[small]);
        groups[large].keys = None;
        groups[large].members.extend(members);
        sum.into_iter()
            .for_each(|(word, weight)| *groups[large].sum.entry(word).or_default() += weight);
        merged_into[small] = large;
    }
}
