//! The files of `en_core_web_sm` 3.8.0 that are kept in the cache, and where they come from.

use tersa_fetch::model::{File, Manifest, Source};

/// spaCy's small English pipeline.
pub static MANIFEST: Manifest = Manifest {
    name: super::NAME,
    variable: Some("TERSA_MODEL"),
    advice: "Get it from https://spacy.io/models/en, and name its folder with --model or \
             TERSA_MODEL.",
    files: FILES,
    sources: &[
        Source::Zip {
            url: "https://github.com/explosion/spacy-models/releases/download/\
                  en_core_web_sm-3.8.0/en_core_web_sm-3.8.0-py3-none-any.whl",
            folder: "en_core_web_sm/en_core_web_sm-3.8.0",
        },
        // No commit there is known to have this version, though a mirror may.
        Source::Hub { repository: "spacy/en_core_web_sm", revision: "main" },
        Source::Conda { package: "spacy-model-en_core_web_sm=3.8.0" },
    ],
};

/// What the annotator reads, and the licence.
const FILES: &[File] = &[
    File {
        name: "LICENSE",
        size: 1_056,
        sha256: "3933c176979b68bc6d0bcc902c7d6c130f1d127f476f17ba5cdba8d99cfd0012",
    },
    File {
        name: "meta.json",
        size: 10_106,
        sha256: "7456349002fa8cf31111051bd37fdbea67a1b7f7a0a60ce235466f98a6758125",
    },
    File {
        name: "tokenizer",
        size: 77_066,
        sha256: "b014e8bba4958b120af2d0c1c63eabb7c00379f2bacaf10df7c5325efd2ea467",
    },
    File {
        name: "vocab/lookups.bin",
        size: 70_040,
        sha256: "fce9c883c56165f29573cc938c2a1c9d417ac61bd8f56b671dd5f7996de70682",
    },
    File {
        name: "tok2vec/model",
        size: 6_269_370,
        sha256: "e84fc06eb319c94d28e460fc334e292120b01f18baa5dc8b50c977459820a090",
    },
    File {
        name: "tagger/cfg",
        size: 615,
        sha256: "d484c3d9391f37bf9c727aa2eb4c477a24cb103020f95e52dc37842818b50118",
    },
    File {
        name: "tagger/model",
        size: 19_829,
        sha256: "1ec3d93f38cebe172f2b5c89d84be72856ce42c8f1a64f1699f1d98a771f36b7",
    },
    File {
        name: "parser/moves",
        size: 1_571,
        sha256: "ec41318c32eb7f9e4d8f050b2e8466ee67954d2d3455c1aec73abf46c82dd67f",
    },
    File {
        name: "parser/model",
        size: 319_909,
        sha256: "e0098910535a863d430082ece57455d5fa071cd4ca3a0054e80582076c752b1e",
    },
    File {
        name: "attribute_ruler/patterns",
        size: 14_735,
        sha256: "f8b97f7ebef9b8536bba5f0fc1e73af6183563e96e2325bcbb021b8c6dbc6683",
    },
    File {
        name: "lemmatizer/lookups/lookups.bin",
        size: 972_893,
        sha256: "eb64f40c0f8396d1762730c0ddf4dad2a52d138f5a389f71a1a1d088173b7737",
    },
    File {
        name: "ner/moves",
        size: 1_064,
        sha256: "d82b13473ebd33e0396004dd22f00c71fe3c1251742bf1f7c4554f23fd3b0af4",
    },
    File {
        name: "ner/model",
        size: 6_154_601,
        sha256: "cd93e9ca9126c69f1d10a1039ef67c3d9ec1223b44d079856705970f0f19ff4e",
    },
];
