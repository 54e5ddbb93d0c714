//! The phrases that have been found to refer to the same thing.

use super::words::Class;

/// Disjoint sets of phrases, each with what is known of its referent.
pub(super) struct Clusters {
    ids: Vec<usize>,
    members: Vec<Vec<usize>>,
    classes: Vec<Class>,
}

impl Clusters {
    /// Each phrase on its own.
    pub fn new(classes: Vec<Class>) -> Self {
        let ids: Vec<usize> = (0..classes.len()).collect();
        Self { members: ids.iter().map(|&phrase| vec![phrase]).collect(), ids, classes }
    }

    pub fn id(&self, phrase: usize) -> usize {
        self.ids[phrase]
    }

    pub fn class(&self, phrase: usize) -> Class {
        self.classes[self.id(phrase)]
    }

    pub fn size(&self, phrase: usize) -> usize {
        self.members[self.id(phrase)].len()
    }

    /// Joins the clusters of two phrases, if they agree.
    pub fn link(&mut self, a: usize, b: usize) {
        if let Some(class) = self.class(a).meet(self.class(b)) {
            self.join(a, b, class);
        }
    }

    /// Joins the clusters of two phrases into one of `class`.
    pub fn join(&mut self, a: usize, b: usize, class: Class) {
        let (small, large) = if self.size(a) < self.size(b) { (a, b) } else { (b, a) };
        let (from, to) = (self.id(small), self.id(large));
        let moved = std::mem::take(&mut self.members[from]);
        moved.iter().for_each(|&phrase| self.ids[phrase] = to);
        self.members[to].extend(moved);
        self.classes[to] = class;
    }

    /// The clusters of two or more phrases.
    pub fn into_groups(self) -> impl Iterator<Item = Vec<usize>> {
        self.members.into_iter().filter(|members| members.len() > 1)
    }
}
