use tersa::{Document, Notice, Summarizer};

use crate::{documents, on, sentences};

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
    assert!(false_updates.len() * 5 <= totals[0] && missed.is_empty());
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

fn update(known: &[Document], new: &[Document]) -> String {
    Summarizer::new().known(known).summarize(new).unwrap().text
}

#[test]
fn the_change_in_a_reissued_document_comes_first() {
    let notice = |price: u32, extra: &str| {
        format!(
            "The harbour board met in the old customs house to review the season. Traffic through the \
             outer basin has grown steadily since the channel was dredged. {extra} Visiting yachts must \
             report to the harbour office on arrival. In view of these trends, the board has set the \
             nightly mooring fee at {price} crowns. The board thanks its volunteers for their work."
        )
    };
    let known = [Document::new(notice(40, ""))];
    let new = [Document::new(notice(55, "A new crane arrived from Tolmar."))];
    let fee = "In view of these trends, the board has set the nightly mooring fee at 55 crowns.";
    for (words, expected) in [(17, &[fee][..]), (100, &[fee, "A new crane arrived from Tolmar."])] {
        let summary = Summarizer::new().known(&known).words(words).summarize(&new).unwrap();
        assert_eq!(sentences(&summary), expected);
    }
}

#[test]
fn a_change_is_not_withheld_for_leaning_on_what_is_known() {
    let text = |end: &str| {
        format!("Ida Brandvold chairs the harbour board. She will {end}. Gulls nest on the roof.")
    };
    let (known, new) = (text("resign in March"), text("resign in June"));
    assert_eq!(update(&documents(&[&known]), &documents(&[&new])), "She will resign in June.");
}

#[test]
fn what_is_so_again_is_news() {
    let (open, closed) =
        ("The Oske bridge is open to traffic.", "The Oske bridge is closed to traffic.");
    let new = [on(3, 12, open)];
    assert_eq!(update(&[on(3, 10, open), on(3, 11, closed)], &new), open);
    assert_eq!(update(&[on(3, 10, closed), on(3, 11, open)], &new), "");
}

#[test]
fn the_same_words_are_news_of_another_subject_speaker_or_day() {
    let under = |heading: &str| {
        [Document::new(format!("## {heading}\nThe timeout is thirty seconds by default."))]
    };
    assert!(update(&under("Java"), &under("Python")).contains("thirty"));
    assert_eq!(update(&under("Java"), &under("Java")), "");

    let recall = |title: &str| {
        [Document::new("The product may contain traces of peanut.").with_title(title)]
    };
    assert!(
        update(
            &recall("Recall of Oatley granola bars"),
            &recall("Recall of Bramble chocolate biscuits")
        )
        .contains("peanut")
    );

    let vote = |name: &str| {
        [Document::new(format!(
            "Chair: We now turn to the budget.\n{name}: I will vote for the library budget.\nChair: Thank you all for coming."
        ))]
    };
    assert!(update(&vote("Okafor"), &vote("Lund")).contains("library"));

    let rate = |day: i8, end: &str| {
        [on(3, day, &format!("The board decided today to keep the fee at 40 crowns. {end}"))]
    };
    assert!(update(&rate(3, "Snow fell."), &rate(24, "")).contains("40"));
    assert_eq!(update(&rate(3, "Snow fell."), &rate(3, "")), "");
}

#[test]
fn an_excerpt_makes_its_sentences_known_wherever_they_stand() {
    let text = "A storm closed the harbour of Lindvik on Monday. Nobody was hurt. \
        The ferry to Osby is running. Fishermen cleared the quay of broken boats. The ferry to Osby is not running.";
    let document = tersa::Document::new(text);
    let spans = tersa::sentences(&document, None);
    let excerpt = |at: &[usize]| {
        let spans = Vec::from_iter(at.iter().map(|&at| spans[at].clone()));
        tersa::stories::excerpt(&document, &spans).unwrap()
    };
    let known = [excerpt(&[2]), excerpt(&[1, 4])];
    let summary =
        Summarizer::new().known(&known).summarize(std::slice::from_ref(&document)).unwrap();
    assert_eq!(sentences(&summary), [&text[spans[0].clone()], &text[spans[3].clone()]]);
}

#[test]
fn the_lead_of_a_bulletin_comes_first_however_it_goes_on() {
    let rest = "In a related step the quay fee goes up to 9 crowns a night. \
        Traffic through the harbour grew briskly in spring. Traffic through the harbour should grow in summer.";
    let known = [tersa::Document::new(format!(
        "The Osby Harbour Board decided today to leave its mooring fee unchanged. {}",
        rest.replace('9', "8")
    ))];
    let lead =
        "The Osby Harbour Board decided today to raise its mooring fee by 5 crowns to 40 crowns.";
    let new = [tersa::Document::new(format!("{lead} {rest}"))];
    for words in 17..40 {
        let summary = Summarizer::new().known(&known).words(words).summarize(&new).unwrap();
        assert_eq!(sentences(&summary)[0], lead, "{words}");
    }
}

#[test]
fn a_set_phrase_with_another_figure_comes_first_wherever_it_stands() {
    let closing =
        "The board will go on watching traffic through the harbour and the state of the quays.";
    let known = [tersa::Document::new(format!(
        "Traffic through the harbour was slow in winter. Several berths stood empty. \
         To attract more visitors, the board kept the nightly mooring fee for visiting yachts at 35 crowns. {closing}"
    ))];
    let point = "In light of these developments, members voted for putting the nightly mooring fee for \
        visiting yachts up to 40 crowns.";
    let new = [tersa::Document::new(format!(
        "Traffic through the harbour was brisk in spring. Two new ferry lines have opened offices in Osby. \
         Dredging of the northern channel is nearly complete. {point} {closing}"
    ))];
    for words in 21..45 {
        let summary = Summarizer::new().known(&known).words(words).summarize(&new).unwrap();
        assert_eq!(sentences(&summary)[0], point, "{words}");
    }
}

#[test]
fn a_date_after_a_set_phrase_is_no_changed_figure() {
    let known =
        [tersa::Document::new("La police cherche les auteurs du vol commis dans le vieux port.")];
    let new = [tersa::Document::new(
        "La police cherche les auteurs du vol commis le 7 juillet 2021, et interroge des marins venus de loin.",
    )];
    let french = Summarizer::new().language("fr".parse::<tersa::Language>().unwrap());
    let summary = french.known(&known).explain(true).summarize(&new).unwrap();
    assert_eq!(summary.sentences.len(), 1);
    assert!(!summary.ranking[0].reason.contains("figure"), "{}", summary.ranking[0].reason);
}

#[test]
fn the_labels_of_an_excerpt_do_not_become_speakers() {
    let text = "The harbour of Lindvik was closed by a storm on Monday. Divers worked all night. \
        The quay was cleared by morning. Several boats were lost. The ferry ran again at noon.\n\n\
        Ask The Big Question: The town has yet to say who pays for the quay.\n\n\
        Share This Fact: The last such storm came forty years ago.\n\n\
        Keep This Date: The council meets on the first of May.";
    let document = tersa::Document::new(text);
    let spans = tersa::sentences(&document, None);
    let excerpt = tersa::stories::excerpt(&document, &spans[5..]).unwrap();
    let speakers = |document| {
        Vec::from_iter(tersa::blocks(document).unwrap().into_iter().filter_map(|it| it.speaker))
    };
    assert_eq!(speakers(&excerpt), speakers(&document));
    let update = Summarizer::new().known(&[excerpt]).summarize(&[document]).unwrap();
    assert!(update.sentences.iter().all(|it| it.end <= spans[4].end), "{}", update.text);
}
