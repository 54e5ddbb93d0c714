//! What a request for reranking needs of its summarizer.

use std::sync::Arc;

use serde_json::{Value, json};
use tersa::{Error, Request, Summarizer};
use tersa_rerank::Reranker;

#[test]
fn reranking_needs_a_scorer_and_a_scorer_needs_coverage() {
    let request = |json: Value| serde_json::from_value::<Request>(json).unwrap();
    let refusal = |summarizer: Summarizer| match summarizer.summarize(&["A storm came.".into()]) {
        Err(Error::Setting(why)) => why,
        other => panic!("{other:?}"),
    };
    assert!(Reranker::for_request(&request(json!({}))).unwrap().is_none());
    for asking in [json!({"rerank": true}), json!({"rerank_model": "ada/mine"})].map(request) {
        assert!(Reranker::for_request(&asking).unwrap().is_some());
        let bare = Summarizer::from_request(asking, |_| Err(Error::NoText)).unwrap();
        assert!(refusal(bare).contains("none was supplied"));
    }
    let lead = Summarizer::new().method("lead".parse().unwrap()).scorer(Arc::new(Reranker::new()));
    assert_eq!(refusal(lead), "a scorer is for coverage, not for lead");
}
