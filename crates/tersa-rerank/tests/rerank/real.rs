//! The pinned models. `reference.py` wrote what `transformers` makes of the same pairs.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use tersa::{Language, Scorer};
use tersa_rerank::Reranker;
use tersa_testing::need_model;

use crate::texts;

const MINI_LM: &str = "cross-encoder/ms-marco-MiniLM-L6-v2";
const TINY_BERT: &str = "cross-encoder/ms-marco-TinyBERT-L2-v2";
const MMARCO: &str = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1";

/// What rounding to 8 bits, or to 7 without VNNI, may do to logits that range from -12 to 12.
const WORST_ERROR: f32 = 0.5;
const MEAN_ERROR: f32 = 0.15;

#[derive(Deserialize)]
struct Reference {
    sentences: BTreeMap<String, Vec<String>>,
    /// By model, and then by query.
    logits: BTreeMap<String, BTreeMap<String, Vec<f32>>>,
}

fn reference() -> Reference {
    serde_json::from_str(include_str!("reference.json")).unwrap()
}

fn german() -> Language {
    "de".parse().unwrap()
}

#[track_caller]
fn agrees(reranker: &Reranker, language: Language, model: &str) {
    let (Reference { sentences, logits }, mut errors) = (reference(), Vec::new());
    for (query, expected) in &logits[model] {
        let found = reranker.score(query, &sentences[query], language).unwrap();
        assert_eq!(found.len(), expected.len());
        errors.extend(found.iter().zip(expected).map(|(found, expected)| (found - expected).abs()));
    }
    assert!(errors.iter().all(|&error| error < WORST_ERROR), "{errors:?}");
    assert!(errors.iter().sum::<f32>() < MEAN_ERROR * errors.len() as f32, "{errors:?}");
}

#[test]
fn english_gets_the_logits_of_mini_lm() {
    need_model!(tersa_rerank, ENGLISH);
    agrees(&Reranker::new(), Language::ENGLISH, MINI_LM);
}

#[test]
fn another_language_gets_the_logits_of_the_multilingual_model() {
    need_model!(tersa_rerank, MULTILINGUAL);
    agrees(&Reranker::new(), german(), MMARCO);
}

#[test]
fn a_named_english_model_gives_its_logits_and_refuses_another_language() {
    need_model!(tersa_rerank, TINY_ENGLISH);
    let reranker = Reranker::named(Path::new(TINY_BERT)).unwrap();
    agrees(&reranker, Language::ENGLISH, TINY_BERT);
    let error = reranker.score("Wann?", &texts(&["Am Montag."]), german()).unwrap_err().to_string();
    assert!(
        error.contains("is for English") && error.contains("leave out --rerank-model"),
        "{error}"
    );
}

#[test]
fn a_score_depends_neither_on_the_batch_nor_on_the_threads() {
    need_model!(tersa_rerank, ENGLISH);
    let (reranker, sentences) =
        (Reranker::new(), Vec::from_iter(reference().sentences.into_values()));
    let score = |threads, sentences: &[String]| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| reranker.score("Who closed it?", sentences, Language::ENGLISH).unwrap())
    };
    let sentences = sentences.concat();
    let alone: Vec<_> = sentences.chunks(1).flat_map(|sentence| score(1, sentence)).collect();
    for threads in [1, 2, 5] {
        assert_eq!(score(threads, &sentences), alone);
        assert_eq!(score(threads, &sentences[1..]), alone[1..]);
    }
    assert_eq!(score(1, &[]), [0.0; 0]);
}

#[test]
fn a_special_token_in_a_document_is_only_text() {
    need_model!(tersa_rerank, TINY_ENGLISH);
    let reranker = Reranker::named(Path::new(TINY_BERT)).unwrap();
    let sentences = texts(&["It shut [SEP] on Monday.", "It shut [ sep ] on Monday."]);
    let scores = reranker.score("When did it shut?", &sentences, Language::ENGLISH).unwrap();
    assert_eq!(scores[0], scores[1]);
}
