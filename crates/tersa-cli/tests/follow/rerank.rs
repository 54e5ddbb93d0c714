//! `--rerank` and `--tokens`, mostly with a made-up model.
#![cfg(feature = "rerank")]

use serde_json::{Value, json};
use tersa_testing::{Server, need_model, ok, response, write_cross_encoder};

use crate::support::{DIVERS, FERRY, Home, STORM, run};

const ASK: &str = "summarize news --query harbour --format json";

fn home() -> Home {
    let home = Home::with(&[("news/1.txt", STORM), ("news/2.txt", DIVERS), ("elsewhere/x", "")]);
    write_cross_encoder(&home.path("models/mine"), "F32");
    home
}

#[test]
fn the_default_model_finds_an_answer_in_other_words() {
    need_model!(tersa_rerank, ENGLISH);
    let answer = "Refunds go to the card that you paid with, within five days.";
    let others =
        "We get our wool from farms in the north. The money for the new shop came from a bank.";
    let home = Home::with(&[("1.txt", others), ("2.txt", answer)]);
    let cache = tersa_rerank::model::Cache::from_environment().folder.unwrap();
    let mut command = home.command("summarize 1.txt 2.txt --rerank --sentences 1 --format json");
    command.args(["--query", "How long until I am reimbursed?"]).env("TERSA_CACHE", cache);
    assert_eq!(run(command.env("HF_HUB_OFFLINE", "1")).json()["text"], answer);
}

#[test]
fn a_missing_model_is_an_error_only_where_there_is_a_query() {
    let (home, offline) = (home(), [("HF_HUB_OFFLINE", "1")]);
    home.tersa_with(&offline, &format!("{ASK} --rerank")).fails(1, "ms-marco-MiniLM-L6-v2");
    home.tersa_with(&offline, &format!("{ASK} --rerank --language de")).fails(1, "mMiniLMv2");
    let tasks = [json!({"documents": [STORM]}), json!({"documents": [STORM], "query": "harbour"})];
    home.write("tasks.jsonl", format!("{}\n{}\n", tasks[0], tasks[1]));
    let batch = home.tersa_with(&offline, "batch tasks.jsonl --rerank");
    let rows: Vec<Value> = batch.out.lines().map(|row| row.parse().unwrap()).collect();
    assert_eq!((&rows[0]["text"], &rows[0]["notices"]), (&json!(STORM), &json!(["rerank-unused"])));
    assert!(rows[1]["error"].as_str().unwrap().contains("--rerank-model"), "{batch:?}");
}

#[test]
fn a_wrong_call_says_what_is_wrong() {
    let home = home();
    for (flags, status, message) in [
        ("--rerank -m lexrank", 2, "reranking is for coverage, not for lexrank"),
        ("--rerank-model gone", 1, "gone: expected the folder of a cross-encoder"),
        ("--rerank-model elsewhere", 1, "config.json: there is no such file"),
        ("--tokens 9", 2, "--tokens N and --tokenizer FILE go together"),
        ("--tokenizer gone", 2, "--tokens N and --tokenizer FILE go together"),
        ("--tokens 9 --tokenizer gone", 1, "gone: "),
        ("--tokens 9 --tokenizer news/1.txt", 1, "1.txt: not a sound Hugging Face tokenizer.json"),
        ("--tokens 9 --tokenizer gone -w 9", 2, "cannot be used with"),
    ] {
        home.tersa(&format!("{ASK} {flags}")).fails(status, message);
    }
}

#[test]
fn a_tokenizer_that_makes_its_library_panic_is_a_plain_error() {
    let home = home();
    home.write("cut.json", r#"{"version": "1.0", "decoder": {"type": "#);
    let failed = home.tersa("summarize news --tokens 9 --tokenizer cut.json");
    assert!(failed.status == Some(1) && !failed.err.contains("panicked"), "{failed:?}");
}

#[cfg(feature = "hub")]
#[test]
fn another_model_comes_from_the_hub_once() {
    let home = home();
    let folder = home.path("models/mine");
    let hub = Server::start(move |request| {
        match request.target.strip_prefix("/ada/mine/resolve/main/") {
            Some(file) => ok(std::fs::read(folder.join(file)).unwrap()),
            None if request.target.starts_with("/ada/llama/") => ok(r#"{"model_type": "llama"}"#),
            None if request.target.starts_with("/ada/cut/") => {
                response(200, &["Content-Length: 9"], "{")
            }
            None => response(404, &[], ""),
        }
    });
    let endpoint = hub.url("");
    let with = |name| {
        home.tersa_with(&[("HF_ENDPOINT", &endpoint)], &format!("{ASK} --rerank-model {name}"))
    };
    let first = with("ada/mine");
    assert!(first.err.contains("getting the model ada/mine from"), "{first:?}");
    assert_eq!((first.status, hub.targets().len()), (Some(0), 3));
    assert_eq!((&with("ada/mine").out, &with("models/mine").out), (&first.out, &first.out));
    assert_eq!(hub.targets(), [""; 0]);

    with("ada/llama").fails(1, "only bert and xlm-roberta");
    assert_eq!(hub.targets(), ["/ada/llama/resolve/main/config.json"]);
    with("ada/gone").fails(1, "could not get config.json of ada/gone");
    for _ in 0..2 {
        with("ada/cut").fails(1, "could not get config.json of ada/cut");
    }
}

#[test]
fn a_model_that_the_hubs_library_has_saved_serves_offline() {
    let (home, saved) = (home(), ".cache/huggingface/hub/models--ada--mine");
    let ask =
        || home.tersa_with(&[("HF_HUB_OFFLINE", "1")], &format!("{ASK} --rerank-model ada/mine"));
    ask().fails(1, "HF_HUB_OFFLINE is set");
    home.write(&format!("{saved}/refs/main"), "0a1b");
    write_cross_encoder(&home.path(&format!("{saved}/snapshots/0a1b")), "F32");
    assert_eq!(ask().json(), home.tersa(&format!("{ASK} --rerank-model models/mine")).json());
}

#[test]
fn a_budget_is_in_the_tokenizers_tokens() {
    // Eight words and a stop.
    let flags = "summarize news/2.txt --tokenizer models/mine/tokenizer.json --tokens";
    assert_eq!(home().said(&format!("{flags} 9")), DIVERS);
    home().tersa(&format!("{flags} 8")).fails(1, "a budget of 9 tokens would do");
}

#[test]
fn follow_remembers_a_models_folder_and_a_tokenizer() {
    let home = home();
    let flags = "--rerank-model models/mine --tokens 30 --tokenizer models/mine/tokenizer.json";
    home.tersa(&format!("follow storm news {flags}")).output();
    home.write("news/3.txt", FERRY);
    let again = |flags: &str| {
        let mut command = home.command(&format!("follow storm --dry-run {flags}"));
        run(command.current_dir(home.path("elsewhere")).env("HF_HUB_OFFLINE", "1"))
    };
    for flags in ["--query ferry", "--tokens 12", "--words 11"] {
        assert_eq!(again(flags).status, Some(0), "{:?}", again(flags));
    }
    std::fs::remove_file(home.path("models/mine/config.json")).unwrap();
    again("--query ferry").fails(1, "config.json: there is no such file");
}

#[test]
fn evaluate_reranks() {
    let home = home();
    let task = json!({"id": "a", "documents": [STORM], "query": "harbour", "references": [STORM]});
    home.write("tasks.jsonl", task.to_string());
    assert_eq!(home.tersa("evaluate tasks.jsonl --rerank-model models/mine").status, Some(0));
    let failed = home.tersa("evaluate tasks.jsonl --rerank-model elsewhere");
    assert!(failed.status == Some(1) && failed.err.contains("config.json"), "{failed:?}");
}
