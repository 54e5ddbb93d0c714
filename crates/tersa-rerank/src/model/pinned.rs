//! The models whose revisions and checksums are known. All are by the Sentence Transformers project,
//! under the Apache License 2.0.

use tersa_fetch::model::{File, Manifest, Source};

use crate::files::{CONFIG, TOKENIZER, WEIGHTS};

/// Every pinned model.
pub static PINNED: [&Manifest; 3] = [&ENGLISH, &TINY_ENGLISH, &MULTILINGUAL];

const ADVICE: &str = "Get its config.json, tokenizer.json and model.safetensors from the Hugging \
                      Face hub, and name their folder with --rerank-model.";

const ENGLISH_TOKENIZER: File = File {
    name: TOKENIZER,
    size: 711_396,
    sha256: "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
};

/// The default for English.
pub static ENGLISH: Manifest = Manifest {
    name: "ms-marco-MiniLM-L6-v2-233902d",
    variable: None,
    advice: ADVICE,
    files: &[
        File {
            name: CONFIG,
            size: 794,
            sha256: "380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc",
        },
        ENGLISH_TOKENIZER,
        File {
            name: WEIGHTS,
            size: 90_870_598,
            sha256: "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
        },
    ],
    sources: &[Source::Hub {
        repository: "cross-encoder/ms-marco-MiniLM-L6-v2",
        revision: "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    }],
};

/// A much faster and less accurate model for English.
pub static TINY_ENGLISH: Manifest = Manifest {
    name: "ms-marco-TinyBERT-L2-v2-81d1926",
    variable: None,
    advice: ADVICE,
    files: &[
        File {
            name: CONFIG,
            size: 787,
            sha256: "2144195e107cd7ea61556478e7add12986ebfbc3085f924fc0b90c2410604879",
        },
        ENGLISH_TOKENIZER,
        File {
            name: WEIGHTS,
            size: 17_552_980,
            sha256: "a0e7364ddf91ff7028f1102e1b91ac7a72e3db4061241bd84efe45c72c9af03a",
        },
    ],
    sources: &[Source::Hub {
        repository: "cross-encoder/ms-marco-TinyBERT-L2-v2",
        revision: "81d1926f67cb8eee2c2be17ca9f793c7c3bd20cc",
    }],
};

/// The default for other languages.
pub static MULTILINGUAL: Manifest = Manifest {
    name: "mmarco-mMiniLMv2-L12-H384-v1-1427fd6",
    variable: None,
    advice: ADVICE,
    files: &[
        File {
            name: CONFIG,
            size: 891,
            sha256: "cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77",
        },
        File {
            name: TOKENIZER,
            size: 17_082_660,
            sha256: "62c24cdc13d4c9952d63718d6c9fa4c287974249e16b7ade6d5a85e7bbb75626",
        },
        File {
            name: WEIGHTS,
            size: 470_592_698,
            sha256: "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
        },
    ],
    sources: &[Source::Hub {
        repository: "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        revision: "1427fd652930e4ba29e8149678df786c240d8825",
    }],
};
