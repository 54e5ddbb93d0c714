//! What a passage is worth for the part it plays: opening, answering, or revising a figure.

use rustc_hash::FxHashMap;

use super::Pool;
use crate::update::Revision;
use crate::weigh::Evidence;

/// Opening with a lead sentence is worth this many average words of a good sentence.
const SCENE_WORDS: f32 = 6.0;
/// A word of the query is worth up to this many.
const QUERY_WORDS: f32 = 5.0;
/// Holding more of the query than other passages do is worth this many, if only a few do.
const ANSWER_WORDS: f32 = 12.0;
const FEW_ANSWERS: usize = 8;
/// In an update, a revised figure is worth this many.
const REVISION_WORDS: f32 = 6.0;
/// A revised count of the dead is worth this many.
const TOLL_WORDS: f32 = 24.0;
/// A sentence worth less than this share of a good one, word for word, is filler.
const FILLER_SHARE: f32 = 0.28;

impl Pool<'_> {
    pub(super) fn reward_scene_and_revisions(&mut self) {
        let scenes: Vec<f32> = (0..self.offers.len()).map(|offer| self.scene(offer)).collect();
        let best = scenes.iter().copied().fold(0.0, f32::max);
        let scene = self.add_concept(SCENE_WORDS * self.word_worth);
        let opening = self.add_concept(SCENE_WORDS * self.word_worth);
        // One concept for all tolls and one for all other figures, so that they cannot crowd out the rest.
        let is_update = self.evidence.job.analysis.is_update();
        let revision =
            self.add_concept(if is_update { REVISION_WORDS * self.word_worth } else { 0.0 });
        let toll = self.add_concept(TOLL_WORDS * self.word_worth);
        let focused = self.evidence.focused;
        // An answer has better uses for its words than a scene that the reader knows.
        let wants_scene = !focused;
        let revisions: Vec<_> =
            (0..self.offers.len()).map(|offer| self.revision(offer).filter(|_| !focused)).collect();
        let tolls = scenes
            .iter()
            .zip(&revisions)
            .filter(|(_, revision)| **revision == Some(Revision::Toll));
        let best_toll = tolls.map(|(&scene, _)| scene).fold(0.0, f32::max);
        for ((item, value), revised) in self.items.iter_mut().zip(scenes).zip(revisions) {
            item.concepts.extend((value > 0.5 * best && wants_scene).then_some(scene));
            item.concepts.extend((value > 0.85 * best && wants_scene).then_some(opening));
            match revised {
                // The report that leads with the new toll tells it better than one that mentions it.
                Some(Revision::Toll) if value >= 0.7 * best_toll => item.concepts.push(toll),
                Some(_) => item.concepts.push(revision),
                None => {}
            }
        }
    }

    /// An answer should speak of all that the question names, and of its rarest words first.
    pub(super) fn reward_query_words(&mut self) {
        let Evidence { screen, query_words, .. } = self.evidence;
        let (mut concepts, first) = (FxHashMap::default(), self.weights.len() as u32);
        for &(term, rarity) in query_words {
            concepts.insert(term, self.add_concept(QUERY_WORDS * rarity * self.word_worth));
        }
        for (offer, item) in
            self.offers.iter().zip(&mut self.items).filter(|_| !concepts.is_empty())
        {
            let tokens = offer.passage.sentences().flat_map(|sentence| screen.tokens(sentence));
            for concept in tokens.filter_map(|token| concepts.get(&token.term)) {
                if !item.concepts.contains(concept) {
                    item.concepts.push(*concept);
                }
            }
        }
        // The question's words together in one passage are an answer; scattered, they are not.
        let rarity = |concept: &u32| {
            concept.checked_sub(first).map_or(0.0, |word| query_words[word as usize].1)
        };
        let held: Vec<f32> =
            self.items.iter().map(|item| item.concepts.iter().map(rarity).sum()).collect();
        let most = held.iter().copied().fold(0.0, f32::max);
        if most > 1.0 && held.iter().filter(|&&held| held >= most).count() <= FEW_ANSWERS {
            let answer = self.add_concept(ANSWER_WORDS * self.word_worth);
            let best = self.items.iter_mut().zip(held).filter(|(_, held)| *held >= most);
            best.for_each(|(item, _)| item.concepts.push(answer));
        }
    }

    /// A summary that is a little short reads better than one padded with whatever fits.
    pub(super) fn drop_filler(&mut self) {
        for offer in 0..self.offers.len() {
            if self.worth(offer) < FILLER_SHARE * self.word_worth && self.revision(offer).is_none()
            {
                self.items[offer].concepts.clear();
                self.items[offer].penalty = 0.0;
            }
        }
    }

    fn scene(&self, offer: usize) -> f32 {
        let scene =
            self.evidence.signals.sets_the_scene(self.offers[offer].passage.extracts[0].sentence);
        if self.evidence.focused {
            let tokens =
                self.evidence.screen.tokens(self.offers[offer].passage.extracts[0].sentence);
            let held = self
                .evidence
                .query_words
                .iter()
                .take(32)
                .filter(|(term, _)| tokens.iter().any(|token| token.term == *term));
            return scene * (0.2 + held.map(|(_, rarity)| rarity).sum::<f32>());
        }
        if self.revision(offer) == Some(Revision::Toll) { 1.3 * scene } else { scene }
    }

    fn revision(&self, offer: usize) -> Option<Revision> {
        self.offers[offer]
            .passage
            .sentences()
            .filter_map(|sentence| self.evidence.screen.revision(sentence))
            .max()
    }

    /// The sentence of the chosen passage that should come first: the earliest of those that set
    /// the scene about as well as any, and that no chosen sentence precedes in its own document.
    pub fn opener(&self, chosen: &[usize]) -> Option<usize> {
        let corpus = &self.evidence.job.analysis.fresh;
        let mut chosen: Vec<_> = chosen
            .iter()
            .map(|&offer| (self.offers[offer].passage.sentence(), self.scene(offer)))
            .collect();
        chosen.sort_by_key(|&(sentence, _)| sentence);
        chosen.dedup_by_key(|(sentence, _)| corpus.sentences[*sentence].document);
        let best = chosen.iter().map(|&(_, scene)| scene).fold(0.0, f32::max);
        let places = corpus.chronology();
        // A story told over several days reads best from its start, unless a later toll is the point.
        let date = |&(sentence, _): &(usize, f32)| {
            corpus.part(sentence).document.date.map(|date| date.day())
        };
        let has_toll = chosen
            .iter()
            .any(|&(sentence, _)| self.evidence.screen.revision(sentence) == Some(Revision::Toll));
        let unfolds = !self.evidence.focused
            && !has_toll
            && chosen.windows(2).any(|pair| date(&pair[0]) != date(&pair[1]));
        let enough = best * if unfolds { 0.55 } else { 0.9 };
        let good =
            chosen.into_iter().filter(|&(_, scene)| scene >= enough).map(|(sentence, _)| sentence);
        good.min_by_key(|&sentence| places[corpus.sentences[sentence].document])
            .filter(|_| !self.all_fits)
    }
}
