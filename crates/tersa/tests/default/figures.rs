//! A later figure replaces an earlier one only for the same event, period and unit.

use tersa::{Document, Summarizer};

use crate::{on, sentences};

#[test]
fn only_the_later_of_two_figures_is_given() {
    let early = on(
        3,
        11,
        "At least 12 people were killed when a ferry sank off Port Selden. Divers searched the wreck all night.",
    );
    let late = on(
        3,
        12,
        "The death toll from the ferry sinking rose to 31 on Wednesday. An inquiry will open next week.",
    );
    let known = [on(3, 10, "A ferry sank off Port Selden in a storm.")];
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
    let known = [on(3, 12, "At least 31 people were killed when a ferry sank off Port Selden.")];
    let stale = [on(3, 11, "At least 12 people were killed when a ferry sank off Port Selden.")];
    assert_eq!(Summarizer::new().known(&known).summarize(&stale).unwrap().text, "");
}

#[test]
fn the_tolls_of_two_events_both_stand() {
    let reports = [
        on(3, 11, "A bus crash near Osby killed 12 people on Tuesday."),
        on(3, 12, "The death toll from the earthquake in Tarnow rose to 31."),
    ];
    assert_eq!(sentences(&Summarizer::new().summarize(&reports).unwrap()).len(), 2);
}

#[test]
fn a_local_toll_is_not_replaced_by_the_total() {
    let reports = [
        on(3, 11, "Sweden has 17 confirmed dead after the wave struck its tourists."),
        on(3, 12, "Aid reached Sumatra by air on Wednesday. The death toll has passed 150,000."),
    ];
    assert!(Summarizer::new().summarize(&reports).unwrap().text.contains("17"));
}

fn text(documents: &[Document]) -> String {
    Summarizer::new().summarize(documents).unwrap().text
}

#[test]
fn a_running_total_is_replaced_in_other_words() {
    for (early, late, old) in [
        (
            "The Linwood hospice appeal has raised $45,000 so far.",
            "Donations to the Linwood hospice appeal have now reached $112,000.",
            "45,000",
        ),
        (
            "Brenta Motors is recalling 80,000 cars over a faulty pump.",
            "Brenta Motors has widened its recall over a faulty pump to 135,000 cars.",
            "80,000",
        ),
        (
            "About 52,000 homes are without power in Marlow County.",
            "Some 9,000 homes in Marlow County remain without power.",
            "52,000",
        ),
    ] {
        assert_eq!(text(&[on(5, 6, early), on(5, 8, late)]), late, "{old}");
    }
}

#[test]
fn another_event_period_subject_or_unit_replaces_nothing() {
    for (early, late) in [
        (
            "A bus crash in Osby killed 12 people.",
            "The death toll from a train crash in Osby rose to 31.",
        ),
        (
            "A flood in Osby killed 12 people.",
            "The death toll from a factory fire in Osby rose to 31.",
        ),
        (
            "Norwell sold 12 ships in the first quarter.",
            "Norwell sold 31 ships in the second quarter.",
        ),
        ("Norwell shares fell 12% on Monday.", "Norwell shares fell 31% on Wednesday."),
        (
            "The Team plan costs $12 for each user.",
            "The Business plan now costs $31 for each user.",
        ),
        (
            "Norwell reported revenue of 12 million crowns.",
            "Corran reported revenue of 31 million crowns.",
        ),
        (
            "Norwell said that its revenue was 12 million crowns.",
            "Corran said that its revenue was 31 million crowns.",
        ),
        ("Ward 4 has 12 free beds for patients.", "Ward 7 has 31 free beds for patients."),
        ("A season ticket costs $12 at the gate.", "A season ticket costs £31 at the gate."),
    ] {
        let text = text(&[on(5, 5, early), on(5, 7, late)]);
        assert!(text.contains(early) && text.contains(late), "{text}");
    }
    let sold = |count: u32| format!("Norwell sold {count} ships during the quarter.");
    assert!(text(&[on(4, 5, &sold(12)), on(7, 5, &sold(31))]).contains("12"));
}
