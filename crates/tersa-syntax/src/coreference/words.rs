//! What English words say of the things that they refer to.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Which pronouns can stand for something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    He,
    She,
    /// *He* or *she*.
    Person,
    It,
    /// A body of people, which is *it* or *they*.
    Body,
    They,
    /// One thing or person of which nothing is known.
    Unknown,
}

impl Class {
    /// The class of what belongs to both, if anything can.
    pub fn meet(self, other: Self) -> Option<Self> {
        use Class::*;
        match (self, other) {
            _ if self == other => Some(self),
            (Body, It | They) | (It | They, Body) => Some(Body),
            (They, _) | (_, They) => None,
            (Unknown, known) | (known, Unknown) => Some(known),
            (Person, known @ (He | She)) | (known @ (He | She), Person) => Some(known),
            _ => None,
        }
    }

    pub fn is_person(self) -> bool {
        matches!(self, Self::He | Self::She | Self::Person)
    }

    /// The class of a third-person pronoun, given in lower case.
    pub fn of_pronoun(word: &str) -> Option<Self> {
        match word {
            "he" | "him" | "his" | "himself" => Some(Self::He),
            "she" | "her" | "hers" | "herself" => Some(Self::She),
            "it" | "its" | "itself" => Some(Self::It),
            "they" | "them" | "their" | "theirs" | "themselves" => Some(Self::They),
            _ => None,
        }
    }

    /// The class of a person with this given name, in lower case.
    pub fn of_given_name(name: &str) -> Self {
        static NAMES: LazyLock<FxHashMap<&str, Class>> =
            LazyLock::new(|| index(&[(MENS_NAMES, Class::He), (WOMENS_NAMES, Class::She)]));
        NAMES.get(name).copied().unwrap_or(Self::Person)
    }

    /// The class of a singular noun or a title, given in lower case, if it is listed.
    pub fn of_noun(word: &str) -> Option<Self> {
        static NOUNS: LazyLock<FxHashMap<&str, Class>> = LazyLock::new(|| {
            index(&[
                (MEN, Class::He),
                (WOMEN, Class::She),
                (PEOPLE, Class::Person),
                (BODIES, Class::Body),
            ])
        });
        let word = word.trim_end_matches('.');
        NOUNS.get(word).copied().or_else(|| {
            ENDINGS.iter().find(|(ending, _)| word.ends_with(ending)).map(|&(_, class)| class)
        })
    }
}

fn index(lists: &[(&'static str, Class)]) -> FxHashMap<&'static str, Class> {
    lists.iter().flat_map(|&(list, class)| list.split(' ').map(move |word| (word, class))).collect()
}

/// Common given names that are nearly always a man's.
const MENS_NAMES: &str = "\
    aaron abdul adam ahmed alan albert alberto alexander ali andrew anthony antonio arthur ben \
    benjamin bill bob brian bruce carl carlos charles christopher craig dan daniel dave david \
    dennis dmitry donald douglas edward eric francis frank fred gary george gordon greg hans \
    harry hassan henry hussein ian ibrahim ivan jack jacob james jason jeff jeffrey jeremy jim \
    joe john jonathan jorge jose joseph josé joshua juan justin keith ken kenneth kevin larry \
    luis marco mark martin matt matthew michael miguel mike mohamed mohammad mohammed muhammad \
    nicholas nick omar patrick paul pedro peter philip pierre ralph raymond richard rick robert \
    roger ronald ryan samuel scott sean sergei simon stephen steve steven thomas tim timothy \
    todd tom tony victor vladimir walter william";

const WOMENS_NAMES: &str = "\
    aisha alice amanda amy ana angela ann anna anne barbara beth betty brenda carol caroline \
    carolyn catherine charlotte christina christine claire cynthia deborah diana diane donna \
    dorothy elena elizabeth ellen emily emma eva fatima fiona hannah heather helen hillary \
    isabel jane janet jennifer jessica jill joan joanna joyce judith judy julia julie karen kate \
    katherine kathleen kathryn katie laura lauren linda lisa louise lucy margaret maria marie \
    martha mary megan melissa michelle monica nancy natalia natalie nicole olga olivia pamela \
    patricia paula priya rachel rebecca rosa ruth sally samantha sandra sara sarah sharon sofia \
    sophia sophie stephanie susan theresa tina valerie victoria wendy";

const MEN: &str = "mr mister sir lord king prince duke emperor pope sheikh imam monk priest man \
    boy guy gentleman father dad son brother husband uncle nephew grandfather grandson boyfriend \
    widower businessman congressman gunman policeman fisherman spokesman";

const WOMEN: &str = "mrs ms miss madam dame lady queen princess duchess empress baroness nun girl \
    mother mom mum daughter sister wife aunt niece grandmother granddaughter girlfriend widow \
    actress waitress bride";

const PEOPLE: &str = "dr prof gov sen rep gen lt col sgt capt rev accused activist actor admiral \
    adviser advisor agent aide ambassador analyst applicant architect artist assistant astronaut \
    athlete attacker attorney author baby bishop blogger bomber boss candidate captain ceo \
    chairman champion chancellor chef chief child citizen client coach colleague colonel \
    commander commissioner composer consultant coroner correspondent councillor cousin critic \
    customer defendant deputy designer detective dictator diplomat director doctor driver editor \
    employee engineer envoy executive expert explorer farmer founder friend general governor \
    guard historian host inspector inventor investigator journalist judge kid killer lawmaker \
    lawyer leader lieutenant manager mayor member minister monarch musician neighbor neighbour \
    novelist nurse officer official owner painter parent partner passenger patient person \
    philosopher photographer physician pilot plaintiff player poet politician premier president \
    prisoner producer professor prosecutor rabbi reporter representative researcher resident \
    ruler scholar secretary senator sergeant sheriff singer soldier speaker student surgeon \
    survivor suspect teacher teenager victim visitor voter witness worker writer";

const BODIES: &str = "administration agency airline army association authority band bank board \
    church club coalition commission committee community company corporation council couple \
    court crew crowd department family firm government group institute jury military ministry \
    organisation organization panel parliament party police public staff team union university";

const ENDINGS: [(&str, Class); 6] = [
    ("woman", Class::She),
    ("person", Class::Person),
    ("ologist", Class::Person),
    ("entist", Class::Person),
    ("omist", Class::Person),
    ("ician", Class::Person),
];

/// Whether a verb, given as its lemma, has a person or a body of people for its subject.
pub(super) fn is_speech(verb: &str) -> bool {
    matches!(
        verb,
        "say"
            | "tell"
            | "ask"
            | "reply"
            | "write"
            | "announce"
            | "admit"
            | "deny"
            | "insist"
            | "believe"
            | "think"
            | "speak"
            | "comment"
            | "testify"
            | "plead"
            | "complain"
            | "mention"
            | "claim"
            | "declare"
            | "argue"
            | "recall"
    )
}

/// Whether a word ends a company's name without telling it from any other.
pub(super) fn is_company_suffix(word: &str) -> bool {
    matches!(word, "inc" | "corp" | "corporation" | "co" | "ltd" | "llc" | "plc" | "ag" | "group")
}

/// Whether *the* before this noun is mostly a turn of phrase, as in *at the same time*.
pub(super) fn is_idiomatic(noun: &str) -> bool {
    matches!(
        noun,
        "time"
            | "way"
            | "place"
            | "hand"
            | "end"
            | "fact"
            | "moment"
            | "point"
            | "rest"
            | "thing"
            | "one"
            | "other"
            | "future"
            | "past"
    )
}

/// Whether a noun ends as the names of trades do, such as *commentator* and *cyclist*.
pub(super) fn may_name_an_agent(noun: &str) -> bool {
    ["er", "or", "ist", "ian", "ant", "man", "ee"].iter().any(|ending| noun.ends_with(ending))
}
