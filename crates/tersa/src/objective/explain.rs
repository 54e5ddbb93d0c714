//! What earned each sentence its place, and why the others have none.

use super::Objective;
use crate::assess::Revision;
use crate::guide::Survey;
use crate::offer::Passage;
use crate::text::{Token, words};

/// How many of a sentence's phrases are shown.
const PHRASES: usize = 4;

/// Why a sentence is or is not in the summary.
#[derive(Clone, Default)]
pub(crate) struct Verdict {
    pub score: f32,
    /// Reads on from "This sentence…".
    pub reason: String,
    pub phrases: Vec<(String, f32)>,
}

/// The reason for leaving out a sentence that shares too much with this one.
pub(crate) fn repetition_of(sentence: &str) -> String {
    let opening = sentence.split_whitespace().take(8).collect::<Vec<_>>().join(" ");
    format!("overlaps too much with \"{}…\"", String::from_iter(opening.chars().take(80)))
}

impl Objective<'_> {
    /// One verdict for each sentence of the documents, given the chosen items in ascending order,
    /// and the passages that are given because they contradict those.
    pub fn verdicts<'p>(
        &self,
        chosen: &[usize],
        rivals: impl Iterator<Item = &'p Passage>,
        survey: Option<&Survey>,
    ) -> Vec<Verdict> {
        let (corpus, score, opener) = (self.assessed.corpus, self.scores(), self.opener(chosen));
        let scale = self.scale();
        let unoffered = |sentence: usize| {
            let tokens = self.assessed.tokens(sentence);
            let worth = self.weight(self.concepts.within(tokens)) / tokens.len().max(1) as f32;
            let reason = self.offers.refusal(sentence).into();
            Verdict {
                score: self.answer_score([sentence].into_iter()).unwrap_or(scale(worth).max(0.0)),
                reason,
                phrases: Vec::new(),
            }
        };
        let mut verdicts: Vec<_> = (0..corpus.len()).map(unoffered).collect();
        let mut judge = |item, sentence, reason: &str| {
            let (score, phrases) = (score(item), self.phrases(sentence));
            verdicts[sentence] = Verdict { score, reason: reason.into(), phrases };
        };
        // Edited forms come after their originals, whose verdicts are the ones to keep.
        for item in (0..self.items.len()).rev().filter(|item| chosen.binary_search(item).is_err()) {
            let rival = chosen.iter().find(|&&rival| self.clash(item, rival));
            let reason = match rival.and_then(|&rival| self.passages[rival].extracts.last()) {
                Some(rival) => &repetition_of(&rival.text(corpus)),
                None if self.offers.leans(self.passages[item].sentence())
                    && self.passages[item].extracts.len() > 1 =>
                {
                    "needs the sentence before it, and the two add less for their length"
                }
                None if self.assessed.estimate().is_some_and(|it| it.is_narrow()) => {
                    "is less likely to answer the question than the chosen sentences"
                }
                None => "adds less for its length than the chosen sentences",
            };
            let passage = self.passages[item];
            let is_own = |&at: &usize| at == passage.sentence() || corpus.sentences[at].depth > 0;
            passage.body().filter(is_own).for_each(|sentence| judge(item, sentence, reason));
        }
        for (item, passage) in chosen.iter().map(|&item| (item, self.passages[item])) {
            let aspects =
                survey.map(|survey| survey.news_in(&passage.extracts)).unwrap_or_default();
            for (place, sentence) in passage.sentences().enumerate() {
                let change = self.offers.change(sentence);
                let reason = match () {
                    () if change.revision != Revision::None => {
                        "gives the latest value of a figure that changed"
                    }
                    () if !change.respects.is_empty() => {
                        &format!("differs from a known sentence in {}", change.respects.described())
                    }
                    () if change.point.is_some() => "has other figures in a known set phrase",
                    () if place < passage.leads => "introduces what follows",
                    () if sentence != passage.sentence()
                        && corpus.sentences[sentence].depth == 0 =>
                    {
                        "is what the next sentence leans on"
                    }
                    () if !aspects.is_empty() => &format!("answers: {}", aspects.join(", ")),
                    () if self.assessed.likelihood(sentence) > 0.0 => &format!(
                        "answers the question with a chance of {:.2}",
                        self.assessed.estimate().map_or(0.0, |it| it.of(sentence).chance)
                    ),
                    () if Some(sentence) == opener => "sets the scene",
                    () if self.is_focused() => "covers much of what bears on the query",
                    () if self.assessed.analysis.is_update() => {
                        "covers much that the known documents lack"
                    }
                    () => "covers much of what the documents stress",
                };
                judge(item, sentence, reason);
            }
        }
        for sentence in rivals.flat_map(Passage::sentences) {
            verdicts[sentence].reason = "says otherwise than the sentence before it".into();
        }
        verdicts
    }

    /// The heaviest bigrams of a sentence that are not all stop words, as the sentence spells them.
    fn phrases(&self, sentence: usize) -> Vec<(String, f32)> {
        let (text, tokens) =
            (self.assessed.corpus.text(sentence), self.assessed.corpus.tokens(sentence));
        let words: Vec<_> = words(text).map(|word| &text[word]).collect();
        let weigh = |(words, pair): (_, &[Token])| {
            let concept = self.concepts.find(pair[0].term, pair[1].term)?;
            pair.iter()
                .any(|token| token.is_content())
                .then(|| (words, self.weights[concept as usize]))
        };
        let mut weighed: Vec<(&[&str], _)> =
            words.windows(2).zip(tokens.windows(2)).filter_map(weigh).collect();
        weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
        let heaviest = weighed.into_iter().take(PHRASES);
        heaviest
            .map(|(words, weight)| (words.join(" "), (weight * 1000.0).round() / 1000.0))
            .collect()
    }
}
