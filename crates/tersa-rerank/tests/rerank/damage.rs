//! Whatever is wrong with a model's files is an error that names the file.

use std::fs;
use std::path::Path;

use tersa::{Language, Scorer};
use tersa_rerank::{CrossEncoder, Error, Reranker};

use crate::{made_up, texts};

const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];

fn score(folder: &Path) -> Result<Vec<f32>, Error> {
    let sentences = texts(&["Divers.", "Storms shut the harbour.", &"ferry ".repeat(50_000)]);
    CrossEncoder::load(folder)?.score("storm", &sentences)
}

/// The error once `old` has become `new` in a file.
#[track_caller]
fn error_after(file: &str, old: &[u8], new: &[u8]) -> String {
    let folder = made_up("F32");
    let bytes = fs::read(folder.path().join(file)).unwrap();
    let at = bytes.windows(old.len()).position(|found| found == old).unwrap();
    fs::write(folder.path().join(file), [&bytes[..at], new, &bytes[at + old.len()..]].concat())
        .unwrap();
    score(folder.path()).unwrap_err().to_string()
}

#[test]
fn halves_give_the_scores_of_the_same_numbers_in_full() {
    let [full, half, brain] =
        ["F32", "F16", "BF16"].map(|kind| score(made_up(kind).path()).unwrap());
    assert!(full[0] != full[1] && full == half && full == brain, "{full:?} {half:?} {brain:?}");
}

#[test]
fn a_model_that_cannot_be_run_says_why() {
    for (old, new, why) in [
        (r#""bert""#, r#""deberta-v2""#, r#"config.json: model_type is "deberta-v2""#),
        ("gelu", "relu", r#"hidden_act is "relu""#),
        (r#""score""#, r#""no", "1": "yes""#, "not a cross-encoder"),
        (r#"heads": 2"#, r#"heads": 0"#, "no model can have these sizes"),
        (r#"heads": 2"#, r#"heads": 3"#, "no model can have these sizes"),
        (r#"layers": 1"#, r#"layers": 4000000000"#, "lacks bert.encoder.layer.1."),
        (r#"hidden_size": 8"#, r#"hidden_size": 4000000000"#, "config.json implies"),
        (r#""vocab_size""#, r#""words""#, "missing field `vocab_size`"),
    ] {
        let error = error_after("config.json", old.as_bytes(), new.as_bytes());
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn weights_that_do_not_fit_say_which() {
    let (number, infinity) = (0.375_f32.to_le_bytes(), f32::INFINITY.to_le_bytes());
    for (error, why) in [
        (error_after(FILES[2], b"classifier.bias", b"classifier.bios"), "lacks classifier.bias"),
        (error_after(FILES[2], b"F32", b"I32"), "holds I32"),
        (error_after(FILES[2], &number, &infinity), "not finite"),
        (error_after(FILES[1], br#""storm": 3"#, br#""storm": 90"#), "lacks a row"),
    ] {
        assert!(error.contains("model.safetensors: ") && error.contains(why), "{error}");
    }
}

#[test]
fn a_file_that_is_missing_or_cut_short_is_named() {
    for file in FILES {
        let folder = made_up("F32");
        let (path, names_it) = (folder.path().join(file), || {
            let error = score(folder.path()).unwrap_err().to_string();
            assert!(error.contains(&format!("{file}: ")), "{error}");
        });
        let bytes = fs::read(&path).unwrap();
        for length in (0..bytes.len()).step_by(7) {
            fs::write(&path, &bytes[..length]).unwrap();
            names_it();
        }
        fs::remove_file(&path).unwrap();
        names_it();
    }
}

#[test]
fn no_changed_byte_makes_a_panic() {
    let (folder, sentences) = (made_up("F32"), texts(&["Storms shut the harbour."]));
    for path in FILES.map(|file| folder.path().join(file)) {
        let sound = fs::read(&path).unwrap();
        for (at, byte) in (0..sound.len()).step_by(3).zip([b'0', b'9', 0x7e, 0xfe].iter().cycle()) {
            fs::write(&path, [&sound[..at], &[*byte], &sound[at + 1..]].concat()).unwrap();
            let scored = CrossEncoder::load(folder.path()).and_then(|it| it.score("", &sentences));
            assert!(scored.ok().is_none_or(|scores| scores.len() == 1));
        }
        fs::write(&path, sound).unwrap();
    }
}

#[test]
fn a_model_is_loaded_when_it_is_first_used_and_only_then() {
    let folder = made_up("F32");
    let named = || Reranker::named(folder.path()).unwrap();
    let works = |it: &Reranker| it.score("storm", &texts(&["Divers."]), Language::ENGLISH).is_ok();
    let (used, unused) = (named(), named());
    assert!(works(&used));
    fs::remove_file(folder.path().join("config.json")).unwrap();
    assert!(works(&used) && !used.has_failed() && !unused.has_failed());
    assert!(!works(&unused) && unused.has_failed());
}

#[test]
fn a_name_must_be_a_folder_or_fit_the_hub() {
    for name in ["", "minilm", "./gone", "../gone", "a/b/c", "a/b?c", "/gone/model", "Cargo.toml"] {
        assert!(matches!(Reranker::named(Path::new(name)), Err(Error::Name(_))), "{name}");
    }
}
