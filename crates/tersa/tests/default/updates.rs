use tersa::{Date, Document, Notice, Summarizer};

use crate::{documents, sentences};

fn on(day: i8, text: &str) -> Document {
    Document::new(text).with_date(Date::from_ymd(2025, 3, day).unwrap())
}

/// Run with `--nocapture` to see the counts that the docs report.
#[test]
fn repetitions_stay_out_and_news_gets_in() {
    let (mut known, mut totals) = (Vec::new(), [0, 0]);
    let (mut false_updates, mut missed) = (Vec::new(), Vec::new());
    for (label, text) in include_str!("updates.txt").lines().filter_map(|line| line.split_once(' '))
    {
        if label == "=" {
            known = documents(&[text]);
        } else if label != "#" {
            let summary = Summarizer::new().known(&known).summarize(&documents(&[text])).unwrap();
            totals[usize::from(label == "+")] += 1;
            match (label, summary.sentences.is_empty()) {
                ("+", true) => missed.push(text),
                ("-", false) => false_updates.push(text),
                _ => {}
            }
        }
    }
    println!("false updates: {} of {}: {false_updates:#?}", false_updates.len(), totals[0]);
    println!("missed updates: {} of {}: {missed:#?}", missed.len(), totals[1]);
    assert!(totals[0] > 30 && totals[1] > 30);
    assert!(false_updates.len() <= 1 && missed.is_empty());
}

#[test]
fn nothing_new_is_said_so() {
    let known = documents(&["A storm closed the harbour on Monday. Two boats sank at the quay."]);
    let again = documents(&[
        "Harbour shut by storm\n\nTwo boats sank at the quay.\n\nSign up for our newsletter.",
    ]);
    let summary = Summarizer::new().known(&known).summarize(&again).unwrap();
    assert_eq!((summary.text.as_str(), summary.notices), ("", vec![Notice::NothingNew]));
}

#[test]
fn only_the_later_of_two_figures_is_given() {
    let early = on(
        11,
        "At least 12 people were killed when a ferry sank off Port Selden. Divers searched the wreck all night.",
    );
    let late = on(
        12,
        "The death toll from the ferry sinking rose to 31 on Wednesday. An inquiry will open next week.",
    );
    let known = [on(10, "A ferry sank off Port Selden in a storm.")];
    for documents in [[early.clone(), late.clone()], [late, early]] {
        for summarizer in
            [Summarizer::new(), Summarizer::new().known(&known), Summarizer::new().words(20)]
        {
            let text = summarizer.summarize(&documents).unwrap().text;
            assert!(text.contains("31") && !text.contains("12"), "{text}");
        }
    }
}

#[test]
fn an_older_figure_is_not_news() {
    let known = [on(12, "At least 31 people were killed when a ferry sank off Port Selden.")];
    let stale = [on(11, "At least 12 people were killed when a ferry sank off Port Selden.")];
    assert_eq!(Summarizer::new().known(&known).summarize(&stale).unwrap().text, "");
}

#[test]
fn the_tolls_of_two_events_both_stand() {
    let reports = [
        on(11, "A bus crash near Osby killed 12 people on Tuesday."),
        on(12, "The death toll from the earthquake in Tarnow rose to 31."),
    ];
    assert_eq!(sentences(&Summarizer::new().summarize(&reports).unwrap()).len(), 2);
}

#[test]
fn a_local_toll_is_not_replaced_by_the_total() {
    let reports = [
        on(11, "Sweden has 17 confirmed dead after the wave struck its tourists."),
        on(12, "Aid reached Sumatra by air on Wednesday. The death toll has passed 150,000."),
    ];
    assert!(Summarizer::new().summarize(&reports).unwrap().text.contains("17"));
}
