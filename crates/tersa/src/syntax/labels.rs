//! The vocabularies of annotations.

/// A short string that is kept inline, so that making or cloning one does not allocate.
///
/// It derefs to `str` and compares with it: `token.relation == "nsubj"`.
pub type Label = smol_str::SmolStr;

macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $text:literal, $meaning:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = $meaning] $variant,)*
        }

        impl $name {
            /// The name that annotation files use.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            /// The label that has this name.
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($text => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

vocabulary! {
    /// A part of speech of Universal Dependencies.
    Pos {
        Adjective = "ADJ", "An adjective.";
        Adposition = "ADP", "A preposition or postposition.";
        Adverb = "ADV", "An adverb.";
        Auxiliary = "AUX", "An auxiliary, a modal or a copula.";
        Coordinator = "CCONJ", "A coordinating conjunction.";
        Determiner = "DET", "A determiner.";
        Interjection = "INTJ", "An interjection.";
        Noun = "NOUN", "A common noun.";
        Numeral = "NUM", "A numeral.";
        Particle = "PART", "A particle, such as *not*, *to* or *'s*.";
        Pronoun = "PRON", "A pronoun.";
        ProperNoun = "PROPN", "A proper noun.";
        Punctuation = "PUNCT", "Punctuation.";
        Subordinator = "SCONJ", "A subordinating conjunction.";
        Symbol = "SYM", "A symbol.";
        Verb = "VERB", "A verb.";
        Other = "X", "Anything else.";
    }
}

vocabulary! {
    /// A kind of named entity: those of OntoNotes 5, and one for the rest.
    EntityKind {
        Person = "PERSON", "A person.";
        Group = "NORP", "A nationality, or a religious or political group.";
        Facility = "FAC", "A building, airport, road or bridge.";
        Organization = "ORG", "A company, agency or institution.";
        Polity = "GPE", "A country, state or city.";
        Location = "LOC", "Any other place.";
        Product = "PRODUCT", "A vehicle, weapon, food or other product.";
        Event = "EVENT", "A named storm, war or contest.";
        Work = "WORK_OF_ART", "The title of a book, song or other work.";
        Law = "LAW", "A named law.";
        Language = "LANGUAGE", "A language.";
        Date = "DATE", "A date or a period.";
        Time = "TIME", "A time shorter than a day.";
        Percent = "PERCENT", "A percentage.";
        Money = "MONEY", "An amount of money.";
        Quantity = "QUANTITY", "A measurement.";
        Ordinal = "ORDINAL", "An ordinal number.";
        Cardinal = "CARDINAL", "Any other number.";
        Miscellaneous = "MISC", "A kind in another annotator's file that is none of these.";
    }
}
