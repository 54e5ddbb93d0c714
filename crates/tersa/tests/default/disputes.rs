//! Two facts of one shape, and sources that disagree.

use tersa::{Error, Method, Summarizer};

use crate::{documents, on, sentences, summarize};

const RIVALS: [[&str; 2]; 5] = [
    ["The tap water in Osby is safe to drink.", "The tap water in Osby is not safe to drink."],
    [
        "About 300 people joined the march through Osby.",
        "About 9,000 people joined the march through Osby.",
    ],
    ["The Osby inquiry will open on Monday.", "The Osby inquiry will open on Friday."],
    ["Osby beat Hallam in the county final.", "Hallam beat Osby in the county final."],
    ["The Osby mill fire was caused by lightning.", "The Osby mill fire was caused by arson."],
];

#[test]
fn one_side_is_never_given_alone() {
    for [one, other] in RIVALS {
        let texts = [
            format!("{one} Osby has a new mayor."),
            format!("Snow closed the Osby road overnight. {other}"),
        ];
        let sources = documents(&[&texts[0], &texts[1]]);
        for query in ["", one] {
            for words in 6..40 {
                let text = match Summarizer::new().query(query).words(words).summarize(&sources) {
                    Err(Error::BudgetTooSmall { .. }) if words < 19 => continue,
                    summary => summary.unwrap().text,
                };
                assert_eq!(text.contains(one), text.contains(other), "{words}: {text}");
                assert!(words < 35 || text.contains(one), "{words}: {text}");
            }
        }
    }
}

#[test]
fn what_can_both_be_true_is_no_dispute() {
    for pair in [
        ["The cabin on deck two was small but clean.", "The cabin on deck two was small but cosy."],
        [
            "At least 12 boats were lost when the Osby lock collapsed late on Monday, officials said.",
            "Canal shares fell 9 percent on Tuesday after the Osby lock failed, leaving at least 12 boats lost.",
        ],
        ["The ferry's soup is wonderful.", "The ferry's soup is peppery."],
        ["The ship's doctor may recommend ginger.", "The ship's doctor may recommend rest."],
        [
            "Berg was jailed in Osby for her role in the anti-government protests.",
            "Berg was jailed in Osby for her role in the pro-democracy protests.",
        ],
        [
            "The Osby lock failed because its two rusty gates jammed shut, and the canal poured over the towpath.",
            "Inspectors found that the gates of the Osby lock had failed to open, so the canal flooded a school.",
        ],
    ] {
        let summary = Summarizer::new().explain(true).summarize(&documents(&pair)).unwrap();
        let room = pair.iter().map(|it| it.split(' ').count()).max().unwrap();
        assert_eq!(sentences(&summarize(&pair, room)).len(), 1, "{pair:?}");
        assert!(summary.ranking.iter().all(|it| !it.reason.contains("otherwise")), "{pair:?}");
    }
}

#[test]
fn two_things_said_of_one_subject_are_two_facts() {
    let pair = [
        "The canal's owner, Corran Water and Power, was cooperating.",
        "Prosecutors opened a case against the canal's owner, Corran Water and Power.",
    ];
    assert_eq!(sentences(&summarize(&pair, 100)), pair);
}

#[test]
fn where_dates_settle_it_only_the_later_stands_alone() {
    let [early, late] = RIVALS[0];
    let sources = [on(3, 10, early), on(3, 11, late)];
    assert_eq!(Summarizer::new().words(12).summarize(&sources).unwrap().text, late);
    assert_eq!(sentences(&Summarizer::new().summarize(&sources).unwrap()), [early, late]);
}

#[test]
fn facts_of_one_shape_are_both_given_and_either_can_stand_alone() {
    let readable = Summarizer::new().method("lexrank".parse::<Method>().unwrap()).readable(true);
    for pair in [
        [
            "The Team plan costs 20 dollars for each user.",
            "The Business plan costs 45 dollars for each user.",
        ],
        [
            "Well BH-4 showed lead above the legal limit.",
            "Well BH-7 showed lead above the legal limit.",
        ],
        [
            "The north bridge was closed to all traffic.",
            "The south bridge was closed to all traffic.",
        ],
    ] {
        assert_eq!(sentences(&summarize(&pair, 100)).len(), 2, "{pair:?}");
        assert_eq!(sentences(&summarize(&pair, 10)).len(), 1, "{pair:?}");
    }
    let pair = [
        "Well BH-4 showed lead above the legal limit.",
        "Lead above the legal limit turned up in well BH-7 and alarmed farmers, anglers, doctors and parents.",
    ];
    assert_eq!(readable.summarize(&documents(&pair)).unwrap().sentences.len(), 2);
}

#[test]
fn a_sign_makes_no_copy_and_a_rewording_is_given_once() {
    let signed =
        ["The balance was -5 crowns at the close.", "The balance was 5 crowns at the close."];
    assert_eq!(sentences(&summarize(&signed, 100)).len(), 2);
    let reworded = [
        "Corran Power bought the Osby water company.",
        "The Osby water company was acquired by Corran Power.",
    ];
    assert_eq!(sentences(&summarize(&reworded, 100)).len(), 1);
}

#[test]
fn also_in_lists_no_source_that_says_otherwise() {
    let claim = "The council approved the plan for a new stadium near the harbour.";
    let sources = documents(&[
        claim,
        "The plan for a new stadium near the harbour was approved by the council.",
        "The council rejected the plan for a new stadium near the harbour.",
        "The council approved the plan for a new stadium near the harbour. The council has not approved the plan for a new stadium near the harbour.",
    ]);
    let lead = Summarizer::new().method("first-sentences".parse::<Method>().unwrap());
    let summary = lead.corroborate(true).summarize(&sources).unwrap();
    let quoted = summary.sentences.iter().find(|it| it.index == 0).unwrap();
    assert_eq!(Vec::from_iter(quoted.also.iter().map(|it| it.index)), [1]);
}
