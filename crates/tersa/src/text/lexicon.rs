//! Classes of words that the rules and the weights look at, written for this project.

use std::sync::LazyLock;

use super::word_map::WordMap;

bitflags::bitflags! {
    /// What is known of a word without a parser.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Class: u32 {
        /// A function word of the language.
        const STOP = 1;
        const CAPITAL = 1 << 1;
        /// Digits or a number word.
        const NUMBER = 1 << 2;
        /// Punctuation other than a hyphen stands before this occurrence.
        const AFTER_BREAK = 1 << 3;
        /// This occurrence is inside quotation marks.
        const QUOTED = 1 << 4;
        /// Could be the finite verb of a clause.
        const VERB = 1 << 5;
        /// Could be a plural noun.
        const PLURAL = 1 << 6;
        const AUXILIARY = 1 << 7;
        const SPEECH = 1 << 8;
        const HE_OR_SHE = 1 << 9;
        const THEY = 1 << 10;
        const IT = 1 << 11;
        const I_OR_WE = 1 << 12;
        const YOU = 1 << 13;
        const DEMONSTRATIVE = 1 << 14;
        /// Links back to the previous sentence when it comes first.
        const CONNECTIVE = 1 << 15;
        /// Links back wherever it stands in the main clause.
        const ECHO = 1 << 16;
        /// A noun for one person.
        const PERSON = 1 << 17;
        const PREPOSITION = 1 << 18;
        const ARTICLE = 1 << 19;
        const NEGATION = 1 << 20;
        /// A month, a weekday or a stretch of time.
        const TIME = 1 << 21;
        /// Names a day by its distance from the day of writing.
        const RELATIVE_DAY = 1 << 22;
        /// Occurs in one of the phrases that mark boilerplate.
        const FURNITURE = 1 << 23;
        /// Belongs to the asking in a question, not to its subject.
        const REQUEST = 1 << 25;
        /// Adds no fact, so two sentences that differ in it say the same.
        const PADDING = 1 << 26;
        const PAST = 1 << 24;
    }
}

const CLASSES: &[(Class, &str)] = &[
    (
        Class::AUXILIARY.union(Class::VERB),
        "am is are was were has have had do does did will would can could may might must shall \
         should cannot isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't didn't won't \
         wouldn't can't couldn't shouldn't it's he's she's that's there's they're we're you're i'm \
         they've we've i've you've he'd she'd they'd i'd he'll she'll they'll we'll i'll you'll",
    ),
    (
        Class::VERB.union(Class::PAST),
        "was were had did arose ate beat became began bent bit blew bore bought broke brought built \
         burnt burst came caught chose clung cost crept cut dealt drank drew drove dug fed fell felt \
         fled flew flung forbade forgot fought found froze gave got grew heard held hid hit hung hurt \
         kept knelt knew laid lay leapt led left lent let lit lost made meant met overcame oversaw \
         overtook paid put quit ran rang read rode rose said sang sank sat saw sent set shed shone \
         shook shot shrank shut slept slid sold sought sped spent split spoke sprang spread spun \
         stole stood strode struck stuck swam swept swore swung taught thought threw told took tore \
         understood undertook underwent upheld went wept withdrew woke won wore wrote",
    ),
    (
        Class::VERB,
        "affect agree allow appear apply ask avoid become begin believe bring call carry cause come \
         consider consist contain continue depend develop die differ drink eat expect explain face \
         fall feel find follow get give go grow happen help hold hope improve include increase \
         involve keep kill know lead learn leave like live look lose love make mean move need occur \
         offer pay plan play prefer prevent produce protect provide range receive recommend reduce \
         relieve rely remain report require respond result rise run say see seek seem show speak \
         stand start stay stop suffer suggest take talk tell tend think treat try turn use vary want \
         warn work worry",
    ),
    (
        Class::SPEECH.union(Class::PADDING),
        "said says say saying told tells stated added adds asked replied explained noted wrote \
         according reported announced confirmed shouted cried whispered muttered answered exclaimed \
         demanded continued recalled remarked snapped",
    ),
    (
        Class::HE_OR_SHE,
        "he she him his her hers himself herself he's she's he'd she'd he'll she'll",
    ),
    (Class::THEY, "they them their theirs they're they've they'd they'll"),
    (Class::IT, "it its it's it'll"),
    (
        Class::I_OR_WE,
        "i me my mine myself we us our ours i'm i've i'd i'll we're we've we'll we'd let's",
    ),
    (Class::YOU, "you your yours yourself you're you've you'll you'd"),
    (Class::DEMONSTRATIVE, "this these those such"),
    (
        Class::CONNECTIVE,
        "but and or nor so yet also still then meanwhile moreover furthermore nevertheless \
         nonetheless instead therefore thus hence besides otherwise likewise similarly consequently \
         additionally accordingly alternatively conversely later afterward afterwards subsequently \
         finally lastly secondly thirdly another others other either neither again plus indeed \
         however that that's here here's which elsewhere separately regardless anyway rather \
         eventually thereafter except yes well oh ok okay specifically next both",
    ),
    (
        Class::ECHO,
        "however meanwhile moreover furthermore nevertheless nonetheless therefore likewise latter \
         aforementioned",
    ),
    (
        Class::PERSON,
        "man woman boy girl child baby toddler teen teenager person mother father son daughter wife \
         husband brother sister uncle aunt grandmother grandfather friend neighbor neighbour \
         president minister senator governor mayor judge lawyer attorney prosecutor officer chief \
         spokesman spokeswoman spokesperson official leader director doctor nurse patient teacher \
         student driver pilot captain soldier suspect gunman victim witness owner worker employee \
         author actor actress singer star player coach king queen prince princess pope secretary \
         chairman founder executive researcher scientist professor farmer resident passenger \
         someone anyone mr mrs ms dr sir",
    ),
    (
        Class::PLURAL,
        "people police children men women staff crew media family couple team and both",
    ),
    (
        Class::PREPOSITION,
        "of in on at to from by for with into over under near across through during after before \
         between against about outside inside since",
    ),
    (Class::ARTICLE, "the a an"),
    (
        Class::NEGATION,
        "not no never none nobody nothing neither nor cannot without isn't aren't wasn't weren't \
         hasn't haven't hadn't don't doesn't didn't won't wouldn't can't couldn't shouldn't",
    ),
    (
        Class::TIME,
        "january february march april may june july august september october november december jan \
         feb aug sept oct nov dec morning afternoon evening night day week weekend month year \
         season spring summer autumn fall winter century decade time days weeks months years",
    ),
    (
        Class::TIME.union(Class::RELATIVE_DAY),
        "today yesterday tomorrow tonight overnight monday tuesday wednesday thursday friday \
         saturday sunday ago",
    ),
    (
        Class::REQUEST,
        "describe explain compare discuss discussed discussing discussion summarize summarise summary tell provide give list identify \
         include find know please information details happen happens happened story plot setting \
         significance relationship role throughout anything something",
    ),
    (
        Class::PADDING,
        "also would could however officials official authorities spokesman spokeswoman spokesperson \
         least nearly almost around approximately roughly total currently already still yet \
         meanwhile people person persons within among amid following due",
    ),
];

/// Words that reports swap for one another. The first of each line stands for the rest.
const SYNONYMS: &str = "\
killed dead died die dies death deaths fatalities perished kill kills lives
injured hurt wounded injuries injure injuring wounding
closed shut close closes closure sealed shuts closing
began begun started begin start begins starts commenced launched
ended finished concluded ends
arrested detained apprehended arrest custody
homes houses home house dwellings
residents inhabitants locals villagers townspeople resident
evacuated evacuate evacuation
destroyed wrecked ruined demolished razed flattened
fire blaze fires wildfire
explosion blast explosions blasts
earthquake quake tremor
crash collision crashed collided accident
struck hit strike hits
rose risen climbed increased rise rises increase grew grown jumped
fell fallen declined decreased dropped
bought purchased acquired buy purchase acquire
company firm business
workers employees staff worker employee
large big huge major massive
investigation inquiry probe investigating investigate
promised pledged vowed promise pledge
asked urged requested
help aid assistance assist
cancelled canceled scrapped
postponed delayed
approved backed endorsed
rejected refused
resigned quit
found discovered located
repair repairs fix fixed repaired mend
car vehicle cars vehicles
road highway roads
doctors physicians medics
children kids youngsters pupils
remain stay remains stays remained stayed
expected forecast predicted anticipated
caused triggered sparked
damaged harmed
plant factory
reopened reopen
percent cent";

const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// What the lexicon holds on one word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub class: Class,
    /// The word that stands for this one and its synonyms.
    pub synonym: Option<&'static str>,
    pub value: Option<u8>,
}

static ENGLISH: LazyLock<WordMap<&str, Entry>> = LazyLock::new(|| {
    let mut entries = WordMap::with_capacity(1500);
    for &(class, list) in CLASSES {
        list.split(' ').for_each(|word| entries.entry(word, Entry::default).class |= class);
    }
    for phrase in super::furniture::FURNITURE.iter() {
        entries.entry(&phrase.key, Entry::default).class |= Class::FURNITURE;
    }
    for line in SYNONYMS.lines() {
        let head = line.split(' ').next();
        line.split(' ').for_each(|word| entries.entry(word, Entry::default).synonym = head);
    }
    let values =
        (0..).zip(NUMBER_WORDS.split(' ')).chain((2..10).map(|n| n * 10).zip(TENS.split(' ')));
    for (value, word) in values {
        let entry = entries.entry(word, Entry::default);
        entry.value = Some(value);
        entry.class |= Class::NUMBER;
    }
    entries
});

/// What is known of a lower-case English word, from the lists and from its ending.
pub(crate) fn english(word: &str) -> Entry {
    let known = ENGLISH.get(word).or_else(|| {
        // "Monday's" and "mother's" keep the class of the noun.
        ENGLISH.get(word.strip_suffix("'s")?)
    });
    let mut entry = known.copied().unwrap_or_default();
    if word.len() > 3 && !entry.class.intersects(Class::AUXILIARY | Class::DEMONSTRATIVE) {
        if word.ends_with("ed") {
            entry.class |= Class::VERB | Class::PAST;
        } else if word.ends_with('s')
            && !["ss", "us", "is", "'s"].iter().any(|end| word.ends_with(end))
        {
            entry.class |= Class::VERB | Class::PLURAL;
        }
    }
    entry
}

pub(crate) fn english_class(word: &str) -> Class {
    english(word).class
}

/// Pronouns and connectives that link back when they open a sentence, by language.
pub(crate) fn linking_words(code: &str) -> &'static str {
    match code {
        "fr" => {
            "elle ils elles mais cependant toutefois pourtant cela ceci celui celle ceux celles \
                 ce cet cette ces ainsi donc puis ensuite néanmoins et son sa ses leur leurs il"
        }
        "de" => {
            "er sie aber jedoch doch dies diese dieser dieses außerdem zudem deshalb daher dabei \
                 dann danach dennoch trotzdem und sein seine ihr ihre damit dort allerdings"
        }
        "es" => {
            "él ella ellos ellas pero esto eso este esta estos estas ese esa además asimismo \
                 también entonces luego y su sus"
        }
        "it" => {
            "egli lui lei essi loro ma però tuttavia questo questa questi queste ciò inoltre \
                 quindi poi e"
        }
        "pt" => "ele ela eles elas mas porém contudo isso isto este esta esse essa também então e",
        "nl" => "hij zij ze maar echter dit deze dat die bovendien daarom daarna toch ook en",
        "cs" => {
            "on ona oni ale avšak však to tento tato toto tyto ten ta proto také jeho její jejich"
        }
        "pl" => "on ona oni ale jednak to ten ta te dlatego ponadto jego jej ich",
        "ru" => "он она они оно но однако это этот эта эти поэтому также его её их",
        "el" => "αυτός αυτή αυτό αυτοί αυτά αλλά όμως ωστόσο επίσης έτσι επιπλέον και",
        "he" => "הוא היא הם הן אבל אולם אך זה זאת זו אלה לכן בנוסף",
        "ar" => "هو هي وهو وهي لكن ولكن هذا هذه وهذا وهذه ذلك كما وأضاف وأضافت",
        "hi" => "वह वे यह ये उन्होंने उसने उनके उनकी उसके लेकिन परन्तु परंतु हालांकि इसके इसलिए",
        _ => "",
    }
}
