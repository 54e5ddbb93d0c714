//! Which documents are on the subject, and which words of the query name it.
//!
//! A word names the subject when some document dwells on it, and the documents that hold it are
//! alike. A document is on the subject when it holds such words, or is like those that do.

use crate::assess::Screen;
use crate::assess::answer::FACETS;
use crate::similar::{Index, Vectors, content_terms};
use crate::text::{Part, Term, Token, is_listed};
use crate::tuning;

/// Which of the query's terms occur, and how well each document matches. `None` if no term does.
pub(super) fn match_query(screen: &Screen, terms: &[Term]) -> Option<(Vec<bool>, Vec<f32>)> {
    let (parts, vocabulary) = (&screen.corpus.parts, &screen.analysis.vocabulary);
    let mut is_asked = vec![false; vocabulary.len()];
    terms.iter().for_each(|&term| is_asked[term as usize] = true);
    // For each term, the documents that hold it, and how much each is about it.
    let mut index = Index::new(vocabulary.len(), []);
    for (document, part) in parts.iter().enumerate() {
        let length = tuning::BM25_B * content(part, screen).count() as f32 / tuning::BM25_LENGTH;
        let about =
            |count: f32| count / (count + tuning::BM25_K1 * (1.0 - tuning::BM25_B + length));
        let mut held: Vec<_> = content(part, screen).map(|token| token.term).collect();
        held.retain(|&term| is_asked[term as usize]);
        held.sort_unstable();
        index.extend(
            held.chunk_by(Term::eq).map(|run| (run[0], (document, about(run.len() as f32)))),
        );
    }
    terms.iter().for_each(|&term| is_asked[term as usize] = !index.holders(term).is_empty());
    if !is_asked.contains(&true) || parts.len() == 1 {
        return is_asked.contains(&true).then(|| (is_asked, vec![1.0]));
    }

    let rows = parts.iter().map(|part| content_terms(content(part, screen)));
    let vectors =
        Vectors::new(rows, is_asked.len(), |tf| 1.0 + tf.ln(), |all, some| (all / some).ln_1p());
    let weigh = |&term: &Term| {
        let dwelt_on = index.holders(term).iter().map(|&(_, about)| about).fold(0.0, f32::max);
        let facet =
            if is_listed(vocabulary.stem(term), FACETS) { tuning::FACET_WEIGHT } else { 1.0 };
        (term, facet * dwelt_on * dwelt_on * vectors.idf[term as usize])
    };
    let mut found: Vec<_> =
        terms.iter().filter(|&&term| is_asked[term as usize]).map(weigh).collect();
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (mut rarities, mut matches) = (vec![0.0; is_asked.len()], vec![0.0; parts.len()]);
    for (rank, (term, weight)) in found.into_iter().enumerate() {
        let holders = index.holders(term);
        let weight =
            weight * coherence(&vectors, if rank < tuning::TESTED_TERMS { holders } else { &[] });
        holders.iter().for_each(|&(document, about)| matches[document] += weight * about);
        rarities[term as usize] = vectors.idf[term as usize];
    }
    let mut relevance = relevance(&vectors, &matches);
    for document in answering(screen, &rarities) {
        relevance[document] = relevance[document].max(tuning::ON_SUBJECT);
    }
    Some((is_asked, relevance))
}

/// The documents with a sentence that holds as much of the query as any does, if that is most of
/// it. A detail is asked about in vain unless they stay, however little they dwell on it.
fn answering(screen: &Screen, rarities: &[f32]) -> Vec<usize> {
    let mut seen_in = vec![usize::MAX; rarities.len()];
    let mut held = |sentence: usize| -> f32 {
        let terms = screen.tokens(sentence).iter().map(|token| token.term as usize);
        let first =
            terms.filter(|&term| std::mem::replace(&mut seen_in[term], sentence) != sentence);
        first.map(|term| rarities[term]).sum()
    };
    let most = |part: &Part| part.sentences.clone().map(&mut held).fold(0.0, f32::max);
    let best: Vec<f32> = screen.corpus.parts.iter().map(most).collect();
    let needed = best.iter().copied().fold(0.0, f32::max) * tuning::ANSWERING_SHARE;
    let is_most = needed * 1.5 >= rarities.iter().sum::<f32>();
    (0..best.len()).filter(|&document| is_most && best[document] >= needed).collect()
}

fn content<'a>(part: &'a Part, screen: &'a Screen) -> impl Iterator<Item = &'a Token> {
    let speaker = |at: usize| {
        if screen.corpus.sentences[at].opens_paragraph { screen.corpus.speaker(at) } else { &[] }
    };
    let sentences =
        part.sentences.clone().flat_map(move |at| [speaker(at), screen.tokens(at)]).flatten();
    // A title counts twice.
    sentences.chain(&part.title).chain(&part.title).filter(|token| token.is_content())
}

/// The mean cosine between the documents that hold a term, drawn towards a prior when they are few.
fn coherence(vectors: &Vectors, holders: &[(usize, f32)]) -> f32 {
    let centroid =
        if holders.is_empty() { Vec::new() } else { vectors.sum(holders.iter().copied()) };
    let own: f32 = holders.iter().map(|(_, about)| about * about).sum();
    let total: f32 = holders.iter().map(|(_, about)| about).sum();
    let cosines = centroid.iter().map(|value| value * value).sum::<f32>() - own;
    (cosines.max(0.0) + tuning::PRIOR_COSINE * tuning::PRIOR_PAIRS)
        / (total * total - own + tuning::PRIOR_PAIRS)
}

/// Each document's score as a share of the best, or 0 if it is off the subject.
fn relevance(vectors: &Vectors, matches: &[f32]) -> Vec<f32> {
    let best = matches.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let seeds: Vec<f32> = matches.iter().map(|value| (value / best).powi(3)).collect();
    let total: f32 = seeds.iter().sum();
    let likeness = vectors.spread(&seeds);
    let score = |document: usize| {
        matches[document] / best
            + tuning::DOCUMENT_LIKENESS * likeness[document]
                / (total - seeds[document] + tuning::PRIOR_PAIRS)
    };
    let top = (0..matches.len()).map(score).fold(f32::MIN_POSITIVE, f32::max);
    (0..matches.len())
        // The best match has no better one to be like, and must not lose by that.
        .map(|document| (score(document) / top).max(seeds[document]))
        .map(|share| if share < tuning::ON_SUBJECT { 0.0 } else { share })
        .collect()
}
