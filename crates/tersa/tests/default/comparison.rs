//! The same, changed or different, as an update on one sentence shows it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tersa::{Document, Summarizer, Summary};

fn update(language: &str, known: &str, new: &str) -> Summary {
    let known = [Document::new(known)];
    let summarizer = Summarizer::new().language(language.parse().unwrap()).explain(true);
    summarizer.known(&known).summarize(&[Document::new(new)]).unwrap()
}

/// Each line is a respect, a sentence, and the words that differ as `{known|new}`.
const CHANGES: &str = "\
a figure: The board cut the mooring fee to {1-1/4|1-1/2} percent last spring.
a figure: The balance of the fund stood at {12|120} crowns after the audit.
a figure: The fee rose from {5 to 7|7 to 5} crowns under the new rules.
a figure: The crash left {12 dead and 31|31 dead and 12} injured on the coast road.
a time: The hearing on the harbour wall will take place on {Tuesday|Friday}.
a time: The coast road will stay closed for three {days|weeks} during repairs.
a name: The prize for the best design went to {Lund|Berg} after a long debate.
a name: Well {BH-4|BH-7} showed lead above the legal limit.
polarity: The harbour board {raised|cut} its mooring fee for visiting yachts.
polarity: The pilot tested {negative|positive} for the virus on arrival.
polarity: The harbour board {will|won't} appeal against the ruling.
polarity: The margin of the ferry line fell {by|to} 4% last spring.
a role: {Osby beat Hallam|Hallam beat Osby} in the county final.
a role: The mayor {accused|was accused by} the water board.
modality: The ferry line {may|will} suspend its winter sailings.
modality: The ferry line {plans to sell|has sold} its oldest ship.
a word: The ferry line reported {organic revenue|revenue} of 40 million crowns.";

#[test]
fn a_change_is_news_and_its_respect_is_named() {
    for line in CHANGES.lines() {
        let (respect, text) = line.split_once(": ").unwrap();
        let [start, known, new, end] = text.split(['{', '|', '}']).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let summary = update("en", &[start, known, end].concat(), &[start, new, end].concat());
        assert_eq!(summary.sentences.len(), 1, "{line}");
        let reason = &summary.ranking[0].reason;
        let is_revision = respect == "a figure" && reason.contains("latest value");
        assert!(
            is_revision || *reason == format!("differs from a known sentence in {respect}"),
            "{line}: {reason}"
        );
    }
}

#[test]
fn a_negation_is_news_in_either_direction_in_any_language() {
    for (language, plain, denied) in [
        (
            "de",
            "Die Fähre nach Osby fährt im Winter.",
            "Die Fähre nach Osby fährt im Winter nicht.",
        ),
        (
            "fr",
            "Le port de la ville est ouvert en hiver.",
            "Le port de la ville n'est pas ouvert en hiver.",
        ),
        ("ru", "Паром в этом году ходит зимой.", "Паром в этом году не ходит зимой."),
        ("zh", "港口今年冬天对渔船开放。", "港口今年冬天不对渔船开放。"),
        ("ja", "港は今年の冬も漁船に開放される。", "港は今年の冬も漁船に開放されない。"),
        (
            "tr",
            "Belediye yeni liman planını dün onayladı.",
            "Belediye yeni liman planını dün onaylamadı.",
        ),
        // These have no thesaurus.
        (
            "sv",
            "Färjan till staden går under vintern.",
            "Färjan till staden går inte under vintern.",
        ),
        ("sw", "Bandari ya mji ni salama kwa meli.", "Bandari ya mji si salama kwa meli."),
    ] {
        assert_eq!(update(language, plain, denied).text, denied);
        assert_eq!(update(language, denied, plain).text, plain);
        assert_eq!(update(language, denied, denied).text, "");
    }
}

#[test]
fn a_rewording_is_no_news() {
    for (language, known, new) in [
        (
            "en",
            "The harbour chief resigned on Monday.",
            "The harbour chief stepped down on Monday.",
        ),
        ("en", "Divers raised the wreck on Monday.", "The wreck was raised by divers on Monday."),
        ("en", "The pier cost $2,500,000 to build.", "The pier cost $2.5m to build."),
        (
            "en",
            "The pier holds 1,200 people and 24 boats.",
            "The pier holds twelve hundred people and two dozen boats.",
        ),
        (
            "en",
            "The pier is 365 metres long.",
            "The pier is three hundred and sixty-five metres long.",
        ),
        (
            "en",
            "The mayor said that the pier is unsafe.",
            "The pier is not safe, according to the mayor.",
        ),
        ("en", "Osby beat Hallam in the county final.", "Hallam lost to Osby in the county final."),
        ("de", "Die Stadt hat 12 Boote gekauft.", "Die Stadt hat zwölf Boote erworben."),
        ("zh", "港口今年新增三千五百个泊位。", "港口今年新增3500个泊位。"),
    ] {
        assert_eq!(update(language, known, new).text, "", "{known}");
    }
}

#[test]
fn the_start_of_one_clause_and_the_end_of_another_are_news() {
    let known = "Lund was arrested at the harbour and Berg was released on Monday.";
    assert_eq!(update("en", known, "Lund was released on Monday.").sentences.len(), 1);
    assert_eq!(update("en", known, "Berg was released on Monday.").text, "");
}

/// The pairs are made up, model-written and model-labelled. The comparison was mended on them.
#[test]
fn few_changes_are_missed_and_most_rewordings_are_caught() {
    let (mut wrong, mut totals) = ([0; 2], [0; 2]);
    for line in include_str!("pairs.jsonl").lines() {
        let pair: serde_json::Value = serde_json::from_str(line).unwrap();
        let [language, known, new] =
            ["language", "known", "new"].map(|it| pair[it].as_str().unwrap());
        let is_repeat = pair["repeat"] == true;
        totals[usize::from(is_repeat)] += 1;
        wrong[usize::from(is_repeat)] +=
            usize::from(update(language, known, new).text.is_empty() != is_repeat);
    }
    assert!(wrong[0] * 100 <= totals[0] && wrong[1] * 2 < totals[1], "{wrong:?} of {totals:?}");
}

const WORDS: &str = "the a not no and but by to from of in was will may said up out Lund Berg May Monday \
    12 3.5 1/2 twenty million hundred first $ % - , ; ( ) ? won't l'eau 千 不 rose cut beat toll only";

fn words(most: usize) -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(prop::sample::select(Vec::from_iter(WORDS.split(' '))), 0..most)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The longest have more words than the comparison aligns.
    #[test]
    fn a_word_that_nothing_accounts_for_is_news(
        words in prop_oneof![words(12), words(150)],
        place in any::<prop::sample::Index>(),
        language in prop::sample::select(&["en", "de", "fr", "zh", "sw"][..]),
    ) {
        let whole = |words: &[&str]| {
            let text = format!("Ships carried cargo {} overseas.", words.join(" "));
            let mut document = Document::new(&text);
            document.spans = Some(Vec::from_iter(Some(0..text.len())));
            [document]
        };
        let (known, mut longer) = (whole(&words), words.clone());
        longer.insert(place.index(words.len() + 1), "zorblat");
        let summarizer = Summarizer::new().language(language.parse().unwrap()).words(1000).layout(tersa::Layout::Context);
        let text = |known: &[Document], new: &[Document]| summarizer.clone().known(known).summarize(new).unwrap().text;
        prop_assert_eq!(text(&known, &known), "");
        prop_assert!(text(&known, &whole(&longer)).contains("zorblat"));
        // Whatever it makes of a sentence in another order, it does not panic.
        longer.reverse();
        text(&whole(&longer), &known);
    }
}
