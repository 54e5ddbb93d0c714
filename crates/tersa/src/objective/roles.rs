//! What a passage is worth for the part it plays: opening, answering, or revising a figure.

use super::Objective;
use crate::assess::{Gravity, Revision};
use crate::{BlockKind, tuning};

impl Objective<'_> {
    /// With the roles rewarded and filler dropped, unless there is room for everything.
    pub fn with_roles(mut self) -> Self {
        if !self.offers.all_fits {
            self.reward_scene_and_revisions();
            let held = self.reward_query_words();
            self.reward_asked_details(&held);
            self.drop_filler();
            self.reward_answers();
            self.reward_points();
        }
        self
    }

    fn reward_scene_and_revisions(&mut self) {
        // An answer has better uses for its words than a scene that the reader knows.
        if self.is_focused() {
            return;
        }
        let roles: Vec<_> =
            (0..self.items.len()).map(|item| (self.scene(item), self.revision(item))).collect();
        let best = roles.iter().map(|role| role.0).fold(0.0, f32::max);
        let best_toll =
            roles.iter().filter(|it| it.1 == Revision::Toll).map(|it| it.0).fold(0.0, f32::max);
        // One concept for all tolls and one for all other figures, so that they cannot crowd out the rest.
        let revision = f32::from(self.assessed.analysis.is_update()) * tuning::REVISION_WORDS;
        let words = [tuning::SCENE_WORDS, tuning::SCENE_WORDS, revision, tuning::TOLL_WORDS];
        let [scene, opening, revision, toll] =
            words.map(|words| self.add_concept(words * self.word_worth));
        for (item, (value, change)) in self.items.iter_mut().zip(roles) {
            item.concepts.extend((value > tuning::SETS_SCENE * best).then_some(scene));
            item.concepts.extend((value > tuning::OPENS * best).then_some(opening));
            match change {
                Revision::None => {}
                // The report that leads with the new toll tells it better than one that mentions it.
                Revision::Toll if value >= tuning::LEADS_WITH_TOLL * best_toll => {
                    item.concepts.push(toll)
                }
                _ => item.concepts.push(revision),
            }
        }
    }

    /// An answer should speak of all that the question names, and of its rarest words first.
    /// Gives how much of it each item holds.
    fn reward_query_words(&mut self) -> Vec<f32> {
        let (asked, first) = (&self.salience.query_words, self.weights.len() as u32);
        self.weights
            .extend(asked.iter().map(|(_, rarity)| tuning::QUERY_WORDS * rarity * self.word_worth));
        let mut held = vec![0.0; self.items.len()];
        for (index, item) in self.items.iter_mut().enumerate().filter(|_| !asked.is_empty()) {
            let (passage, assessed) = (self.passages[index], self.assessed);
            let own =
                passage.sentences().flat_map(|at| assessed.tokens(at)).map(|token| token.term);
            let inherited =
                assessed.relevance.iter().flat_map(|it| it.context.inherited(passage.sentence()));
            for word in own
                .chain(inherited)
                .filter_map(|term| asked.binary_search_by_key(&term, |it| it.0).ok())
            {
                if !item.concepts.contains(&(first + word as u32)) {
                    item.concepts.push(first + word as u32);
                    held[index] += asked[word].1;
                }
            }
        }
        // The question's words together in one passage are an answer; scattered, they are not.
        let most = held.iter().copied().fold(0.0, f32::max);
        if most > 1.0 && held.iter().filter(|&&held| held >= most).count() <= tuning::FEW_ANSWERS {
            let answer = self.add_concept(tuning::ANSWER_WORDS * self.word_worth);
            let best = self.items.iter_mut().zip(&held).filter(|(_, held)| **held >= most);
            best.for_each(|(item, _)| item.concepts.push(answer));
        }
        held
    }

    /// The weights know prose, and think little of steps, rows and code. One that holds about as much
    /// of the query as any passage is worth as much as a good sentence, the first of several most.
    fn reward_asked_details(&mut self, held: &[f32]) {
        let (assessed, most) =
            (self.assessed, held.iter().copied().fold(f32::MIN_POSITIVE, f32::max));
        for (item, share) in held.iter().map(|held| held / most).enumerate() {
            let Some(first) = self.passages[item].body().find(|&at| assessed.is_detail(at)) else {
                continue;
            };
            let (under, length) = (assessed.corpus.under(first), self.length(item) as f32);
            let header =
                under.filter(|&at| assessed.corpus.sentences[at].kind == BlockKind::Header);
            let printed = match assessed.corpus.sentences[first].kind {
                BlockKind::Code => length.min(tuning::LONGEST_COMMAND),
                _ => length + header.map_or(0, |at| assessed.tokens(at).len()) as f32,
            };
            let earliness =
                under.map_or(0.0, |under| tuning::FIRST_DETAIL / (first - under) as f32);
            let due = (share + earliness) * self.word_worth * printed;
            if share >= tuning::ASKED_DETAIL {
                self.items[item].penalty -= due - self.worth(item) * length;
            }
        }
    }

    /// A summary that is a little short reads better than one padded with whatever fits.
    fn drop_filler(&mut self) {
        for item in 0..self.items.len() {
            if self.worth(item) < tuning::FILLER_SHARE * self.word_worth
                && !self.changes(item).any(|it| it.is_some())
            {
                self.items[item].concepts.clear();
                self.items[item].penalty = 0.0;
            }
        }
    }

    fn scene(&self, item: usize) -> f32 {
        let first = self.passages[item].extracts[0].sentence;
        let (scene, tokens) = (self.salience.sets_the_scene(first), self.assessed.tokens(first));
        if self.is_focused() {
            let asked = self.salience.query_words.iter().take(tuning::TESTED_TERMS);
            let held = asked.filter(|(term, _)| tokens.iter().any(|token| token.term == *term));
            return scene
                * (tuning::SCENE_WITHOUT_QUERY + held.map(|(_, rarity)| rarity).sum::<f32>());
        }
        if self.revision(item) == Revision::Toll { tuning::SCENE_WITH_TOLL * scene } else { scene }
    }

    fn revision(&self, item: usize) -> Revision {
        self.changes(item).map(|it| it.revision).max().unwrap_or_default()
    }

    /// When most of a document is as it was, what has changed in it comes before all else: the
    /// gravest first, and of equals the earliest.
    fn reward_points(&mut self) {
        let mut points: Vec<_> =
            (0..self.items.len()).filter_map(|item| Some((self.point(item)?, item))).collect();
        points.sort_unstable();
        let best =
            (0..self.items.len()).map(|item| self.worth(item)).fold(self.word_worth, f32::max);
        for (rank, ((gravity, _), item)) in (1..).zip(points) {
            let is_slight = gravity == Gravity::Slight;
            let share = if is_slight { tuning::SLIGHT_POINT } else { tuning::POINT };
            // No lesser ones together may take the place of the first.
            let words = match rank == 1 && !is_slight {
                true => self
                    .length(item)
                    .max(self.budget.approximate_words().min(tuning::LONGEST_POINT)),
                false => self.length(item),
            };
            self.items[item].penalty -= best * share * (1.0 + 1.0 / rank as f32) * words as f32;
        }
    }

    /// The key by which the points of reissued documents are ranked and read.
    pub fn point(&self, item: usize) -> Option<(Gravity, usize)> {
        let sentence = self.passages[item].sentence();
        let gravity = self.changes(item).find_map(|it| it.point).filter(|_| !self.is_focused())?;
        Some((gravity, sentence - self.assessed.corpus.part(sentence).sentences.start))
    }

    /// The sentence of the chosen passage that should come first: the earliest of those that set
    /// the scene about as well as any, and that no chosen sentence precedes in its own document.
    pub fn opener(&self, chosen: &[usize]) -> Option<usize> {
        let corpus = self.assessed.corpus;
        let mut chosen: Vec<_> =
            chosen.iter().map(|&it| (self.passages[it].sentence(), self.scene(it))).collect();
        chosen.sort_by_key(|&(sentence, _)| sentence);
        chosen.dedup_by_key(|(sentence, _)| corpus.sentences[*sentence].document);
        // A story told over several days reads best from its start, unless a later toll is the point.
        let day = |sentence| corpus.part(sentence).document.date.map(|date| date.day());
        let unfolds = !self.is_focused()
            && chosen
                .iter()
                .all(|&(sentence, _)| self.offers.change(sentence).revision != Revision::Toll)
            && chosen.windows(2).any(|pair| day(pair[0].0) != day(pair[1].0));
        let share = if unfolds { tuning::COMES_FIRST_IN_TIME } else { tuning::COMES_FIRST };
        let enough = chosen.iter().map(|&(_, scene)| scene).fold(0.0, f32::max) * share;
        let good =
            chosen.into_iter().filter(|&(_, scene)| scene >= enough && !self.offers.all_fits);
        let place = corpus.reading_order(None);
        good.map(|(sentence, _)| sentence).min_by_key(|&sentence| place(sentence))
    }
}
