//! What the documents say about each of their terms and sentences.

use std::f32::consts::LN_2;

use super::relevance::Relevance;
use super::{Assessments, Fault};
use crate::similar::Vectors;
use crate::text::{Class, Language, Term, Token};
use crate::tuning;

/// The English function words that have weights of their own, as a bigram's first or second word.
pub const FUNCTION_WORDS: [&str; 63] = [
    "the", "a", "an", "of", "in", "to", "on", "at", "by", "for", "with", "from", "into", "about",
    "as", "and", "or", "but", "that", "this", "which", "who", "when", "if", "because", "is", "are",
    "was", "were", "be", "been", "has", "have", "had", "do", "did", "can", "will", "not", "no",
    "he", "she", "it", "they", "his", "her", "its", "their", "him", "them", "i", "we", "you",
    "your", "there", "up", "out", "more", "than", "such", "other", "after", "all",
];

/// A kind of job that has a network of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// Articles, without a query.
    #[default]
    General,
    /// Articles, with a query.
    Focused,
    /// One long text, with or without a query. Its start says little of what matters in it.
    Long,
}

/// How many sentences at the top of a document count as its lead.
const LEAD: usize = 2;

/// The number of measures of a sentence.
pub(crate) const MEASURES: usize = 16;

/// Measures of a sentence, each about 0 to 1. `FEATURE_NAMES` names them in order.
pub(crate) type Measures = [f32; MEASURES];

const EARLY: usize = 0;
const CENTRAL: usize = 3;
const LIKE_LEADS: usize = 4;
const QUERY_MATCH: usize = 12;
const QUERY_NEAR: usize = 13;
const QUERY_SPREAD: usize = 14;

/// A sentence that counts as evidence.
pub(crate) struct Row {
    pub sentence: usize,
    /// Its document, or the one that its document copies.
    pub source: u32,
    pub measures: Measures,
}

/// What the documents say about a term.
#[derive(Clone, Copy, Default)]
pub(crate) struct TermSignals {
    /// The share of the sources that hold it.
    pub sources: f32,
    /// The logarithm of its count, as a share of the largest among content words.
    pub count: f32,
    /// The share of the sources whose title or lead holds it.
    pub leads: f32,
    pub query: f32,
    /// Its weight in the sentences that match the query.
    pub feedback: f32,
    pub length: f32,
    pub occurrences: f32,
    pub function_word: Option<u8>,
}

/// The evidence on terms and sentences.
#[derive(Default)]
pub(crate) struct Salience {
    /// Grouped by source.
    pub rows: Vec<Row>,
    pub terms: Vec<TermSignals>,
    pub sources: usize,
    pub words: usize,
    pub kind: Kind,
    /// The words that name the query's subject, each with its rarity as a share of the rarest one's.
    pub query_words: Vec<(Term, f32)>,
    /// Each sentence's row, if it has one.
    row_of: Vec<Option<u32>>,
}

impl Salience {
    pub fn new(assessed: &Assessments) -> Self {
        let corpus = assessed.corpus;
        let mut salience = Self {
            rows: Vec::with_capacity(corpus.len()),
            terms: vec![TermSignals::default(); assessed.analysis.vocabulary.len()],
            row_of: vec![None; corpus.len()],
            ..Self::default()
        };
        let leads = salience.place_rows(assessed);
        salience.count_terms(assessed, &leads);
        if assessed.analysis.language == Language::ENGLISH {
            for (index, word) in (0..).zip(FUNCTION_WORDS) {
                if let Some(term) = assessed.analysis.vocabulary.term(word) {
                    salience.terms[term as usize].function_word = Some(index);
                }
            }
        }
        let rows = salience.rows.iter().map(|row| assessed.tokens(row.sentence));
        let vectors = Vectors::of_sentences(rows, salience.terms.len());
        salience.measure_centrality(assessed, &vectors);
        if let Some(relevance) = &assessed.relevance {
            salience.measure_query(assessed, &vectors, relevance);
            salience.kind = Kind::Focused;
        }
        let is_long = salience.sources == 1 && salience.words > tuning::LONG_TEXT;
        if is_long && !assessed.analysis.is_update() {
            salience.kind = Kind::Long;
        }
        salience
    }

    fn measures(&self, sentence: usize) -> Measures {
        self.row_of[sentence].map_or([0.0; MEASURES], |row| self.rows[row as usize].measures)
    }

    /// A rough and cheap worth of a sentence, for the shortlist. It is never negative.
    pub fn promise(&self, sentence: usize) -> f32 {
        let m = self.measures(sentence);
        // Leads tell something only when there are several.
        let lead = f32::from(self.sources > 1) * m[LIKE_LEADS];
        let general = m[CENTRAL] + (lead + tuning::PROMISE_OF_EARLINESS * m[EARLY]);
        general + tuning::WORTH_OF_MATCH * m[QUERY_MATCH] + m[QUERY_NEAR] + m[QUERY_SPREAD]
    }

    /// How well a sentence would open a summary: it is early, and about what the others are about.
    pub fn sets_the_scene(&self, sentence: usize) -> f32 {
        let m = self.measures(sentence);
        let typical = tuning::SCENE_OF_CENTRALITY * m[CENTRAL] + m[LIKE_LEADS];
        m[EARLY].sqrt() * (typical + tuning::WORTH_OF_MATCH * m[QUERY_MATCH])
    }

    /// Makes the rows, with the measures that need no other sentence. Gives which rows are leads.
    fn place_rows(&mut self, assessed: &Assessments) -> Vec<bool> {
        let corpus = assessed.corpus;
        let mut documents: Vec<_> = (0..corpus.parts.len()).collect();
        documents.sort_by_key(|&document| assessed.original[document]);
        let mut leads = Vec::with_capacity(corpus.len());
        for document in documents {
            let (part, source) = (&corpus.parts[document], assessed.original[document] as u32);
            // Headings and furniture do not push the first real sentence down.
            let apart =
                [Fault::Heading, Fault::Boilerplate, Fault::Wordless, Fault::Apparatus].map(Some);
            let takes_place = |sentence: &usize| {
                !apart.contains(&assessed.fault(*sentence)) && !assessed.stands_back(*sentence)
            };
            let places = part.sentences.clone().filter(takes_place).count().max(1);
            let mut place = 0;
            for sentence in part.sentences.clone() {
                if assessed.is_content(sentence) {
                    let (found, tokens) = (&corpus.sentences[sentence], assessed.tokens(sentence));
                    let quoted = tokens.iter().filter(|token| token.is(Class::QUOTED)).count();
                    let mut measures = [0.0; MEASURES];
                    measures[EARLY] = 1.0 / (1 + place) as f32;
                    measures[1] = 8.0 / (8 + place) as f32;
                    measures[2] = 1.0 - place as f32 / places as f32;
                    measures[6] = (tokens.len() as f32 / 40.0).min(2.0);
                    measures[7] = f32::from(found.opens_paragraph);
                    measures[8] = 1.0 - quoted as f32 / tokens.len() as f32;
                    measures[9] = f32::from(!found.classes.intersects(Class::I_OR_WE | Class::YOU));
                    measures[10] = f32::from(assessed.fault(sentence).is_none());
                    measures[11] = 20.0 / (20 + places) as f32;
                    self.sources +=
                        usize::from(self.rows.last().is_none_or(|last| last.source != source));
                    self.words += tokens.len();
                    self.row_of[sentence] = Some(self.rows.len() as u32);
                    self.rows.push(Row { sentence, source, measures });
                    leads.push(place < LEAD);
                }
                place += usize::from(takes_place(&sentence));
            }
        }
        leads
    }

    fn count_terms(&mut self, assessed: &Assessments, leads: &[bool]) {
        let (corpus, share) = (assessed.corpus, 1.0 / self.sources.max(1) as f32);
        // The last source in which each term was counted, and the last in whose lead.
        let mut last = vec![(u32::MAX, u32::MAX); self.terms.len()];
        let mut most = 1.0f32;
        let mut count = |tokens: &[Token], source: u32, is_lead: bool| {
            for token in tokens {
                let (term, last) =
                    (&mut self.terms[token.term as usize], &mut last[token.term as usize]);
                term.occurrences += 1.0;
                most = most.max(term.occurrences * f32::from(token.is_content()));
                term.sources += share * f32::from(std::mem::replace(&mut last.0, source) != source);
                if is_lead {
                    term.leads +=
                        share * f32::from(std::mem::replace(&mut last.1, source) != source);
                }
            }
        };
        let mut source = u32::MAX;
        for (row, &is_lead) in self.rows.iter().zip(leads) {
            if std::mem::replace(&mut source, row.source) != row.source {
                count(&corpus.parts[row.source as usize].title, source, true);
            }
            count(assessed.tokens(row.sentence), source, is_lead);
        }
        let scale = 1.0 / most.ln_1p();
        for (index, term) in self.terms.iter_mut().enumerate() {
            // Most terms occur once, and a logarithm is slow.
            term.count =
                scale * if term.occurrences == 1.0 { LN_2 } else { term.occurrences.ln_1p() };
            let stem = assessed.analysis.vocabulary.stem(index as u32);
            term.length = stem.chars().take(12).count() as f32 / 12.0;
        }
    }

    fn measure_centrality(&mut self, assessed: &Assessments, vectors: &Vectors) {
        let central = normalized(vectors.spread(&vec![1.0; vectors.len()]));
        let lead_terms: Vec<f32> =
            self.terms.iter().map(|term| term.leads * term.sources).collect();
        let like_leads =
            normalized((0..vectors.len()).map(|row| vectors.dot(row, &lead_terms)).collect());
        for (index, row) in self.rows.iter_mut().enumerate() {
            let content = assessed.tokens(row.sentence).iter().filter(|token| token.is_content());
            let (sum, count) = content.fold((0.0, 1.0), |(sum, count), token| {
                (sum + self.terms[token.term as usize].sources, count + 1.0)
            });
            row.measures[CENTRAL] = central[index];
            row.measures[LIKE_LEADS] = like_leads[index];
            row.measures[5] = sum / count;
        }
    }

    fn measure_query(&mut self, assessed: &Assessments, vectors: &Vectors, relevance: &Relevance) {
        let rarity = |(&is_asked, idf): (&bool, _)| f32::from(is_asked) * idf;
        let mut query: Vec<f32> = relevance.is_asked.iter().zip(&vectors.idf).map(rarity).collect();
        let inherited = |row: usize| relevance.context.inherited(self.rows[row].sentence);
        // A name that heads or speaks much of the text is not rare, however seldom it is written.
        let mut heirs: Vec<_> = (0..vectors.len()).flat_map(inherited).collect();
        heirs.sort_unstable();
        for run in heirs.chunk_by(Term::eq) {
            let rarity = &mut query[run[0] as usize];
            *rarity = rarity.min(Vectors::isf(vectors.len() as f32, run.len() as f32));
        }
        let terms = |row| vectors.row(row).iter().map(|&(term, _)| term).chain(inherited(row));
        let held = |row| terms(row).map(|term| query[term as usize]).sum();
        let direct = normalized((0..vectors.len()).map(held).collect());
        let spread = normalized(vectors.spread(&direct));
        let feedback = normalized(vectors.sum(direct.iter().copied().enumerate()));
        for (term, (weight, feedback)) in (0..).zip(normalized(query).into_iter().zip(feedback)) {
            let signals = &mut self.terms[term as usize];
            (signals.query, signals.feedback) = (weight, feedback.sqrt());
            self.query_words.extend((weight > 0.0).then_some((term, weight)));
        }
        // A match carries over to its neighbours, and fades with distance.
        const FADE: f32 = 0.8;
        let mut near = vec![0.0; direct.len()];
        for forward in [true, false] {
            let (mut carried, mut source) = (0.0, u32::MAX);
            for step in 0..direct.len() {
                let row = if forward { step } else { direct.len() - 1 - step };
                if std::mem::replace(&mut source, self.rows[row].source) != source {
                    carried = 0.0;
                }
                near[row] += carried;
                carried = (carried + direct[row]) * FADE;
            }
        }
        let near = normalized(near);
        for (index, row) in self.rows.iter_mut().enumerate() {
            let document = relevance.documents[assessed.corpus.sentences[row.sentence].document];
            let measures = [direct[index], near[index], spread[index], document];
            row.measures[QUERY_MATCH..].copy_from_slice(&measures);
        }
    }
}

/// The values as shares of the largest.
fn normalized(mut values: Vec<f32>) -> Vec<f32> {
    let largest = values.iter().copied().fold(1e-4, f32::max);
    values.iter_mut().for_each(|value| *value /= largest);
    values
}
