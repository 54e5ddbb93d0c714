use tersa::syntax::{ParsedSentence, Pos, Token};
use tersa_eval::basic_elements::{BasicElements, Element};

/// Tokens are written as `lemma/relation/head`.
fn elements(tree: &str) -> BasicElements {
    let token = |token: &str| {
        let [lemma, relation, head] = token.split('/').collect::<Vec<_>>()[..] else { panic!() };
        let (lemma, relation, head) = (lemma.into(), relation.into(), head.parse().ok());
        let (tag, pos) = ("XX".into(), Pos::Other);
        Token {
            start: 0,
            end: 0,
            lemma,
            tag,
            pos,
            head,
            relation,
            entity: None,
            starts_entity: false,
        }
    };
    BasicElements::of_sentences(&[
        ParsedSentence::new(tree.split(' ').map(token).collect()).unwrap()
    ])
}

/// The river flooded the old mill on Monday.
const ACTIVE: &str = "the/det/1 river/nsubj/2 flood/ROOT/ the/det/5 old/amod/5 mill/dobj/2 \
    on/prep/2 Monday/pobj/6 ./punct/2";
/// The mill was flooded by the river.
const PASSIVE: &str =
    "the/det/1 mill/nsubjpass/3 be/auxpass/3 flood/ROOT/ by/agent/3 the/det/6 river/pobj/4";

#[test]
fn triples_hold_content_words_and_take_prepositions_as_relations() {
    let spell = |e: &Element| format!("{}|{}|{}", e.head, e.modifier, e.relation);
    let found: Vec<_> = elements(ACTIVE).elements().into_iter().map(spell).collect();
    assert_eq!(found, ["flood|mill|dobj", "flood|monday|on", "flood|river|nsubj", "mill|old|amod"]);
}

#[test]
fn a_passive_matches_its_active_but_not_the_reverse_claim() {
    let overlap = elements(PASSIVE).overlap(&elements(ACTIVE));
    assert_eq!((overlap.hits, overlap.summary, overlap.reference), (2.0, 2.0, 4.0));
    let reverse = elements("mill/nsubj/1 flood/ROOT/ river/dobj/1");
    assert_eq!(reverse.overlap(&elements(ACTIVE)).hits, 0.0);
}
