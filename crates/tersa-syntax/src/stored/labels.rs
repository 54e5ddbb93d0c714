//! Other annotators' labels, by the names that spaCy's English model uses.

use tersa::syntax::{EntityKind, Pos};

/// spaCy's name for a relation of Universal or Stanford Dependencies, where it has one.
pub(super) fn relation<'a>(relation: &'a str, word: &str) -> &'a str {
    match relation {
        "root" => "ROOT",
        "obj" => "dobj",
        "iobj" => "dative",
        "nsubj:pass" => "nsubjpass",
        "csubj:pass" => "csubjpass",
        "aux:pass" => "auxpass",
        "nmod:poss" => "poss",
        "possessive" => "case",
        "nn" => "compound",
        "num" => "nummod",
        "compound:prt" => "prt",
        "det:predet" => "predet",
        "cc:preconj" => "preconj",
        "acl:relcl" | "rcmod" => "relcl",
        "partmod" | "infmod" | "vmod" => "acl",
        "discourse" => "intj",
        "tmod" | "obl:tmod" | "nmod:tmod" | "obl:npmod" | "nmod:npmod" | "obl:unmarked" => {
            "npadvmod"
        }
        "advmod" if matches!(word, "not" | "n't" | "n’t" | "never") => "neg",
        other => other,
    }
}

/// The part of speech of a Penn Treebank tag. CoreNLP tags other languages with parts of speech.
pub(super) fn pos(tag: &str) -> Pos {
    match tag {
        "NN" | "NNS" => Pos::Noun,
        "NNP" | "NNPS" => Pos::ProperNoun,
        "VB" | "VBD" | "VBG" | "VBN" | "VBP" | "VBZ" => Pos::Verb,
        "MD" => Pos::Auxiliary,
        "JJ" | "JJR" | "JJS" | "AFX" => Pos::Adjective,
        "RB" | "RBR" | "RBS" | "WRB" => Pos::Adverb,
        "IN" | "RP" => Pos::Adposition,
        "PRP" | "PRP$" | "WP" | "WP$" | "EX" => Pos::Pronoun,
        "DT" | "PDT" | "WDT" => Pos::Determiner,
        "CC" => Pos::Coordinator,
        "CD" => Pos::Numeral,
        "TO" | "POS" => Pos::Particle,
        "UH" => Pos::Interjection,
        "$" | "#" => Pos::Symbol,
        "." | "," | ":" | "``" | "''" | "-LRB-" | "-RRB-" | "HYPH" | "NFP" => Pos::Punctuation,
        other => Pos::from_name(other).unwrap_or(Pos::Other),
    }
}

/// The kind that a label such as `B-PER` gives a token, and whether it begins an entity there.
pub(super) fn entity(label: &str) -> (Option<EntityKind>, bool) {
    let label = label.to_ascii_uppercase();
    let (begins, name) = match label.split_once('-') {
        Some(("B" | "S" | "U", name)) => (true, name),
        Some(("I" | "E" | "L", name)) => (false, name),
        _ => (false, label.as_str()),
    };
    let kind = match name {
        // CoreNLP marks job titles, which are not names.
        "" | "O" | "_" | "TITLE" => return (None, false),
        "PER" => EntityKind::Person,
        "ORGANIZATION" => EntityKind::Organization,
        "LOCATION" => EntityKind::Location,
        "CITY" | "COUNTRY" | "STATE_OR_PROVINCE" => EntityKind::Polity,
        "NATIONALITY" | "RELIGION" | "IDEOLOGY" => EntityKind::Group,
        "NUMBER" => EntityKind::Cardinal,
        "DURATION" | "SET" => EntityKind::Date,
        other => EntityKind::from_name(other).unwrap_or(EntityKind::Miscellaneous),
    };
    (Some(kind), begins)
}
