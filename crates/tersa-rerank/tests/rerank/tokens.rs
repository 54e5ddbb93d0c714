//! Counting tokens for a budget.

use tersa_rerank::token_counter;

use crate::made_up;

#[test]
fn a_count_has_no_special_tokens_padding_or_truncation() {
    let count = token_counter(&made_up("F32").path().join("tokenizer.json")).unwrap();
    // The last is storm ##s [UNK] [UNK] harbour ##s and the stop.
    let texts = ["", "Ferry", "Storms shut the harbours."];
    assert_eq!(texts.map(|text| count(text).unwrap()), [0, 1, 7]);
}
