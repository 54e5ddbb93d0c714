//! The files of a made-up cross-encoder, small enough to damage in every way.

use std::fs;
use std::path::Path;

const WORDS: [&str; 9] =
    ["[UNK]", "[CLS]", "[SEP]", "storm", "harbour", "ferry", "divers", "##s", "."];
const WIDTH: usize = 8;
const POSITIONS: usize = 32;

/// Writes a BERT of one layer into `folder`, with numbers of the kind `F32`, `F16` or `BF16`. They
/// are the same in all three. Its tokenizer knows a few words, and pads and truncates to 4 tokens.
pub fn write_cross_encoder(folder: &Path, kind: &str) {
    let config = format!(
        r#"{{"model_type": "bert", "id2label": {{"0": "score"}}, "hidden_act": "gelu",
        "vocab_size": {}, "type_vocab_size": 2, "max_position_embeddings": {POSITIONS},
        "hidden_size": {WIDTH}, "intermediate_size": {WIDTH}, "num_attention_heads": 2,
        "num_hidden_layers": 1}}"#,
        WORDS.len()
    );
    fs::create_dir_all(folder).expect("the folder can be made");
    for (name, bytes) in [
        ("config.json", config.into_bytes()),
        ("tokenizer.json", tokenizer().into_bytes()),
        ("model.safetensors", weights(kind)),
    ] {
        fs::write(folder.join(name), bytes).expect("the folder can be written");
    }
}

fn tokenizer() -> String {
    let words: Vec<_> = WORDS.iter().zip(0..).map(|(word, id)| format!("{word:?}: {id}")).collect();
    format!(
        r###"{{"version": "1.0", "added_tokens": [], "normalizer": {{"type": "Lowercase"}},
        "truncation": {{"max_length": 4, "strategy": "LongestFirst", "stride": 0}},
        "padding": {{"strategy": {{"Fixed": 4}}, "direction": "Right", "pad_id": 0,
            "pad_type_id": 0, "pad_token": "[UNK]"}},
        "pre_tokenizer": {{"type": "BertPreTokenizer"}},
        "decoder": {{"type": "WordPiece", "prefix": "##", "cleanup": true}},
        "post_processor": {{"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]}},
        "model": {{"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100, "vocab": {{{}}}}}}}"###,
        words.join(", ")
    )
}

fn shapes() -> Vec<(String, Vec<usize>)> {
    let tables = [("word", WORDS.len()), ("position", POSITIONS), ("token_type", 2)];
    let table =
        |(name, rows)| (format!("bert.embeddings.{name}_embeddings.weight"), vec![rows, WIDTH]);
    let layer = "attention.self.query attention.self.key attention.self.value attention.output.dense \
        attention.output.LayerNorm intermediate.dense output.dense output.LayerNorm";
    let parts = layer.split(' ').map(|part| format!("bert.encoder.layer.0.{part}"));
    let others = ["bert.embeddings.LayerNorm", "bert.pooler.dense", "classifier"].map(String::from);
    let mut shapes = Vec::from(tables.map(table));
    for part in parts.chain(others) {
        let outputs = if part == "classifier" { 1 } else { WIDTH };
        let weight = if part.ends_with("Norm") { vec![WIDTH] } else { vec![outputs, WIDTH] };
        shapes
            .extend([(format!("{part}.weight"), weight), (format!("{part}.bias"), vec![outputs])]);
    }
    shapes
}

fn weights(kind: &str) -> Vec<u8> {
    // Each with its bits as a half, by IEEE 754.
    let numbers: [(f32, u16); 5] =
        [(0.5, 0x3800), (-0.25, 0xb400), (0.0, 0), (0.375, 0x3600), (-0.75, 0xba00)];
    let (mut entries, mut data, mut draw) = (Vec::new(), Vec::new(), 1);
    for (name, shape) in shapes() {
        let start = data.len();
        for _ in 0..shape.iter().product() {
            draw = draw * 75 % 65_537;
            let (number, half) = numbers[draw % numbers.len()];
            match kind {
                "F16" => data.extend(half.to_le_bytes()),
                "BF16" => data.extend(&number.to_le_bytes()[2..]),
                _ => data.extend(number.to_le_bytes()),
            }
        }
        let span = [start, data.len()];
        entries.push(format!(
            r#"{name:?}:{{"dtype":{kind:?},"shape":{shape:?},"data_offsets":{span:?}}}"#
        ));
    }
    let header = format!("{{{}}}", entries.join(","));
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat()
}
