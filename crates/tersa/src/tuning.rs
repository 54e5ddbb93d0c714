//! The numbers that were set by hand, stage by stage.
//!
//! A number that a paper fixes is a parameter of its method, and the scales of the networks'
//! features belong to the stored weights. Limits of size and of display stand with what they limit.

pub(crate) mod structure;

/// Two sentences share at least this many senses, and this percentage of the shorter one's.
#[derive(Clone, Copy)]
pub(crate) struct Overlap(pub usize, pub usize);

// ---- Text ----

/// A quotation of several sentences is kept in one piece up to this many words.
pub(crate) const LONGEST_QUOTATION: usize = 60;
/// How far ahead a single quotation mark's partner is looked for.
pub(crate) const SINGLE_QUOTE_REACH: usize = 600;
/// How many bytes of text detection reads.
pub(crate) const DETECTION_BYTES: usize = 1600;
/// Text that runs on for more words than this has lost its punctuation.
pub(crate) const LONGEST_SENTENCE: usize = 160;
/// The same limit for text that has no punctuation at all.
pub(crate) const LONGEST_UNPUNCTUATED: usize = 45;
/// Thai or Lao of more bytes than this before a full stop is parted at its spaces too.
pub(crate) const LONGEST_STOPPED: usize = 600;
/// Run-on text is cut into pieces with this many words.
pub(crate) const RUN_ON_PIECE: std::ops::Range<usize> = 12..26;
/// A quotation or bracket of more bytes than this, 150 characters, is split like other text.
pub(crate) const LONGEST_ENCLOSED: usize = 450;
/// A sentence has at least this many letters, which make about four words.
pub(crate) const THAI_SHORTEST: usize = 16;
/// A run of fewer letters between spaces is a name, a term or an item rather than a clause.
pub(crate) const THAI_SHORTEST_CLAUSE: usize = 18;
/// After this many letters, a weak sign is enough to end a sentence.
pub(crate) const THAI_LONG: usize = 160;
/// How many bytes of a run are parted into words.
pub(crate) const THAI_REACH: usize = 90;
/// A table row of more words is cut into the sentences of its cells.
pub(crate) const LONGEST_ROW: usize = 70;
/// A heading that opens a document with more words is a headline, and tells nothing of a sentence.
pub(crate) const LONGEST_SUBJECT: usize = 4;

// ---- Similar ----

/// Two sentences may say the same when the longer holds this share of the shorter.
pub(crate) const SAME_SHARE: f32 = 0.6;
/// Short sentences share a few words by chance, so they must share this many.
pub(crate) const SAME_SENSES: f32 = 4.0;
/// What suffices when two sentences lead with one figure, and when they give one count.
pub(crate) const SAME_FIGURE: Overlap = Overlap(2, 40);
pub(crate) const SAME_COUNT: Overlap = Overlap(3, 0);
/// Two reporters tell one fact in fewer common words than one who repeats it.
pub(crate) const SAME_REPORT: Overlap = Overlap(6, 45);
/// The leads of one day are the same at this, or at the next if two of the senses are no names.
pub(crate) const SAME_LEAD: Overlap = Overlap(4, 40);
pub(crate) const SAME_LEAD_BY_WORDS: Overlap = Overlap(3, 0);
/// Two figures count the same thing if their sentences are alike, or loosely so with another sign.
pub(crate) const FIGURES_ALIKE: Overlap = Overlap(2, 60);
pub(crate) const FIGURES_LOOSELY_ALIKE: Overlap = Overlap(2, 33);
/// The same for a running total that is no toll.
pub(crate) const TOTALS_ALIKE: Overlap = Overlap(3, 50);
/// A figure is compared with at most this many others of its unit, the latest ones.
pub(crate) const FIGURES_COMPARED: usize = 48;
/// Two sentences have one shape if they share these percentages of the shorter and of the longer.
pub(crate) const SHAPE_PERCENT: usize = 70;
pub(crate) const LONGER_SHAPE_PERCENT: usize = 45;
/// Two sentences that share fewer content words can each say something else of one subject.
pub(crate) const SHARED_BY_RIVALS: usize = 3;
/// Another source supports a sentence if it accounts for this percentage of it.
pub(crate) const SUPPORTED_PERCENT: usize = 50;
/// One word or phrase has taken another's place only if neither has more words.
pub(crate) const LONGEST_SWAP: usize = 3;
/// Two words have one root if they start with this many letters in common, or one fewer in English.
pub(crate) const SHORTEST_ROOT: usize = 5;
/// Where no more words than this are left out, the loss of a modifier was meant.
pub(crate) const FEW_LOST: usize = 2;
/// How many words may stand within a phrase such as "call … off", in English and elsewhere.
pub(crate) const PHRASE_GAP: [usize; 2] = [4, 14];
/// A clause with more content words does more than say who says something.
pub(crate) const LONGEST_SOURCE: usize = 5;
/// A name is known of a sentence if one of so many before it has it.
pub(crate) const NAMED_WITHIN: usize = 4;
/// A sentence without a name or more content words takes its subject from its document.
pub(crate) const SLIGHT_SENTENCE: usize = 4;
/// A document's lead is among this many sentences, and it has said what happened in so many tokens.
pub(crate) const LEAD_WITHIN: usize = 4;
pub(crate) const OPENING_TOKENS: usize = 400;
/// Two documents may tell of one event if either has this percentage of the other's subject.
pub(crate) const SAME_EVENT_PERCENT: usize = 25;
/// After more days, another figure in the past tense is another period's, and no correction.
pub(crate) const CORRECTED_WITHIN: i64 = 21;
/// How many entries of the index are read for one sentence, and how many sentences compared with it.
pub(crate) const NEIGHBOURS_SEEN: usize = 192;
pub(crate) const NEIGHBOURS_COMPARED: usize = 4;
/// The percentage of its senses that a sentence shares with one that it rewords, or changes.
pub(crate) const REWORDED_PERCENT: usize = 20;
pub(crate) const CHANGED_PERCENT: usize = 55;
/// The same for two sentences that it joins, and for one that it is a new edition of.
pub(crate) const JOINED_PERCENT: usize = 75;
pub(crate) const REISSUED_PERCENT: usize = 70;
/// The leads of a series of documents start with this many words in common.
pub(crate) const SERIES_OPENING: usize = 4;
/// A document is of one series with a known one if it repeats this percentage of its words from it.
pub(crate) const SERIES_PERCENT: usize = 20;
/// A set phrase has this many words, and its figures stand within so many after it.
pub(crate) const FORMULA_WORDS: usize = 6;
pub(crate) const FORMULA_REACH: usize = 10;
/// Fewer tokens than this stand before a known document's lead.
pub(crate) const BEFORE_LEAD: usize = 16;
/// The most senses of its own that a rewording has.
pub(crate) const REWORDED_SENSES: usize = 7;
/// With how many sentences of other sources a chosen one is compared, copies aside.
pub(crate) const RIVALS_COMPARED: usize = 256;
/// How many sentences are kept ready to be compared, which bounds their memory.
pub(crate) const STATEMENTS_KEPT: usize = 4096;
/// A document is a copy when this share of its words stands in sentences of one earlier document.
pub(crate) const COPIED_SHARE: f32 = 0.7;
/// Below this cosine, a sentence is not compared with one of the summary.
pub(crate) const COMPARED_COSINE: f32 = 0.2;
/// Two sentences agree when they share this many senses, and their cosine is at least this.
pub(crate) const AGREEING_SENSES: usize = 3;
pub(crate) const AGREEING_COSINE: f32 = 0.36;

// ---- Assess ----

/// A sentence with fewer tokens rarely says anything by itself.
pub(crate) const FEWEST_TOKENS: usize = 5;
/// Where sentences have no final mark, a paragraph of no more words than this is a heading.
pub(crate) const LONGEST_UNMARKED_HEADING: usize = 6;
/// To a published method, a line without final punctuation that has more words is no label.
pub(crate) const LONGEST_BARE_LINE: usize = 12;
/// An unfinished sentence of more tokens is a fragment, and no label.
pub(crate) const LONGEST_LABEL: usize = 16;
/// Speech has under a tenth of its words in finished sentences, and paragraphs of this many words.
pub(crate) const SPOKEN_PARAGRAPH: usize = 30;
/// A numbered item of fewer tokens is a step, which means nothing outside its list.
pub(crate) const STEP_TOKENS: usize = 14;
/// A paragraph of more sentences is no caption.
pub(crate) const LONGEST_CAPTION: usize = 5;
/// No dateline is longer, in bytes.
pub(crate) const LONGEST_DATELINE: usize = 72;
/// How many bytes to each side are searched for a sign that a text has footnote marks.
pub(crate) const FOOTNOTE_REACH: usize = 2000;
/// A scrap has fewer words than this, and under a quarter of the longest document's.
pub(crate) const LONGEST_SCRAP: usize = 120;
/// Past this many sentences, only the passages are read for first mentions.
pub(crate) const READ_FOR_NAMES: usize = 2000;
/// Only this many words of a long query are tested for whether their documents are alike.
pub(crate) const TESTED_TERMS: usize = 32;
/// A document with this many content words has average length, in BM25's sense.
pub(crate) const BM25_LENGTH: f32 = 100.0;
/// BM25's saturation and length normalization.
pub(crate) const BM25_K1: f32 = 2.5;
pub(crate) const BM25_B: f32 = 0.6;
/// How much likeness to the best matches counts beside a document's own match.
pub(crate) const DOCUMENT_LIKENESS: f32 = 7.0;
/// A document is off the subject below this share of the best one's score.
pub(crate) const ON_SUBJECT: f32 = 0.5;
/// What a word such as "cause" or "risk" counts for in finding the subject.
pub(crate) const FACET_WEIGHT: f32 = 0.6;
/// Likeness among few documents is judged as if there were this many more pairs, of this cosine.
pub(crate) const PRIOR_PAIRS: f32 = 0.3;
pub(crate) const PRIOR_COSINE: f32 = 0.1;
/// A document stays if one sentence holds this share of what the best one holds of the query.
pub(crate) const ANSWERING_SHARE: f32 = 0.9;
/// How many times the subject spreads from the sentences on it to those that share their words.
pub(crate) const SPREADING_ROUNDS: usize = 3;
/// A query is on a detail when fewer than one in this many sentences have a word of it.
pub(crate) const DETAIL_RATIO: usize = 6;
/// A subject carries over one in this many of a document's sentences, up to the next number.
pub(crate) const SUBJECT_RATIO: usize = 40;
pub(crate) const SUBJECT_REACH: usize = 20;
/// A lone document with more words than this is no article.
pub(crate) const LONG_TEXT: usize = 2000;
/// What earliness, an answer, centrality and the query count for in rough scores, where the rest counts 1.
pub(crate) const PROMISE_OF_EARLINESS: f32 = 0.3;
pub(crate) const PROMISE_OF_ANSWER: f32 = 5.0;
pub(crate) const SCENE_OF_CENTRALITY: f32 = 0.5;
pub(crate) const WORTH_OF_MATCH: f32 = 2.0;

// ---- Assess: answers ----

/// The cosines from which a word is a little, fairly and very like another.
pub(crate) const LIKENESSES: [f32; 3] = [0.33, 0.47, 0.65];
/// The networks judge this many sentences, which a cheap score picks.
pub(crate) const ANSWER_CANDIDATES: usize = 600;
/// A sentence counts as having the words of this many headings and lead-ins above it.
pub(crate) const HEADINGS_MATCHED: usize = 6;
/// A long text is looked at in stretches of this many words, for this many words of the query.
pub(crate) const STRETCH: usize = 120;
pub(crate) const REGIONAL_WORDS: usize = 24;
/// The second step of a question is looked for from this many best matches.
pub(crate) const FIRST_STEPS: usize = 3;
/// The first step counts as being this likely, beside the answer that it leads to.
pub(crate) const FIRST_STEP: f32 = 0.55;
/// A query of more questions than this is a narrative, and is read as one.
pub(crate) const MOST_PARTS: usize = 3;
/// What a sentence's logits lose if it answers a question next to the one asked.
pub(crate) const NEAR_MISS: f32 = 4.0;
/// The odds of a document fall with this power of its rank: by its place, or by its retriever's score.
pub(crate) const HINT_OF_ORDER: f32 = 0.5;
pub(crate) const HINT_OF_SCORE: f32 = 1.0;
/// How many sentences a cross-encoder scores.
pub(crate) const RERANKED: usize = 14;
/// Its logits count up to this size. From the next on, a sentence has at least an even chance.
pub(crate) const WIDEST_SCORE: f32 = 12.0;
pub(crate) const EVEN_SCORE: f32 = 7.0;
/// Below this chance that anything answers it, a question is declined.
pub(crate) const ANSWERED: f32 = 0.45;
/// The same for a lone document with a word of it, whose general summary would serve less well, for
/// a broad question, and for fewer sentences than the next, where a match is seldom by chance.
pub(crate) const ANSWERED_AT_LEAST: f32 = 0.12;
pub(crate) const SHORT_INPUT: usize = 30;
/// Without a word of the query, some sentence must have this chance.
pub(crate) const ANSWERS_IN_OTHER_WORDS: f32 = 0.07;
/// From this chance, a sentence of the best document may come without what it leans on.
pub(crate) const PROBABLE_ANSWER: f32 = 0.05;
/// From this chance of being a part of a broad answer, a sentence is on the subject; or the next, in speech.
pub(crate) const PART_OF_ANSWER: f32 = 0.3;
pub(crate) const SPOKEN_PART_OF_ANSWER: f32 = 0.1;
/// From this chance of being the answer, a sentence is on the subject.
pub(crate) const POSSIBLE_ANSWER: f32 = 0.003;
/// From this, it may be a fragment or a part of a quotation.
pub(crate) const LIKELY_ANSWER: f32 = 0.02;
/// A good word is taken to be worth at least this, even if the weights value nothing.
pub(crate) const LEAST_WORD_WORTH: f32 = 0.01;
/// The answer to a question on one fact is worth this many budgets of good sentences.
pub(crate) const ANSWER_BUDGETS: f32 = 1.0;
/// For its share of the answer, each word of speech is worth this many good ones, but for the first few.
pub(crate) const SPOKEN_ANSWER: f32 = 300.0;
pub(crate) const SPOKEN_FILLER: usize = 4;
/// An answer of more words is a run-on, for which no budget is called too small.
pub(crate) const LONGEST_ANSWER: usize = 80;
/// The most that the chance of one fact can be, when all of several documents are on the subject.
pub(crate) const HEDGED: f32 = 0.6;
/// From this chance that one fact is wanted, a reader's summary stops when it is given.
pub(crate) const NARROW: f32 = 0.88;
/// It then takes only what is at least so likely, as a share of the likeliest. Between these bounds,
/// that is the square of the next number over the count of sentences.
pub(crate) const WORTH_READING: [f32; 2] = [0.01, 0.35];
pub(crate) const FEW_SENTENCES: f32 = 3.5;
/// A sentence with so much of the likeliest's share, and of its chance, keeps its place before it.
pub(crate) const AS_LIKELY: [f32; 2] = [0.35, 0.9];
/// In the same document, this much of the share alone does.
pub(crate) const AS_LIKELY_NEARBY: f32 = 0.5;
/// The least share for a sentence from another document than the likeliest's.
pub(crate) const WORTH_ANOTHER_SOURCE: f32 = 0.08;
/// The least for one whose words do not put it on the subject.
pub(crate) const WORTH_ANOTHER_SUBJECT: f32 = 0.15;

// ---- Offer ----

/// The most sentences that one passage holds.
pub(crate) const LONGEST_PASSAGE: usize = 3;
/// Only this many passages, and two more for each word of the budget, have their bigrams weighed.
/// The whole text still counts as evidence. This keeps a long input's tables small.
pub(crate) const SHORTLIST: usize = 600;
/// The same for a published method with the readability rules.
pub(crate) const PUBLISHED_SHORTLIST: usize = 2000;
/// A heading of more words is not put before a sentence.
pub(crate) const LONGEST_SECTION: usize = 12;
/// Nor is a title of more than this.
pub(crate) const LONGEST_TITLE: usize = 6;
/// Nor is a heading for the query's sake, more than this many sentences below it.
pub(crate) const SECTION_REACH: usize = 15;
/// Editing may shorten a passage that is up to this many times the budget.
pub(crate) const EDITED_STRETCH: usize = 3;
/// Only a sentence's longest cuts are combined, since the forms double with each.
pub(crate) const MOST_CUTS: usize = 5;
/// A form of fewer words says too little to be worth a sentence.
pub(crate) const SHORTEST_FORM: usize = 8;
/// How far before a pronoun such a noun could be what it means.
pub(crate) const RIVAL_BYTES: usize = 200;
/// A word that follows more capitalized words than this is no one person's surname.
pub(crate) const MOST_FORERUNNERS: usize = 4;
/// A sentence of more words is a list or a run-on, whose tree no rule could trust.
pub(crate) const LONGEST_PARSED: usize = 120;
/// A phrase or clause takes no further modifiers once it has this many tokens.
pub(crate) const LONGEST_PHRASE: usize = 10;
pub(crate) const LONGEST_CLAUSE: usize = 18;
/// For editing, the best passages are parsed until they would fill the budget this many times.
pub(crate) const SHORTLISTED_BUDGETS: usize = 8;
/// How many sentences before a pronoun are parsed with it.
pub(crate) const PRONOUN_CONTEXT: usize = 2;
/// A sentence that leans on another is parsed if its words are worth this share of a good one's.
pub(crate) const STRANDED_SHARE: f32 = 0.6;
/// Of the sentences that have an aspect's words, this many are parsed.
pub(crate) const PARSED_FOR_EACH_ASPECT: usize = 20;
/// A guide fits when its cues are in this share of the sentences, early ones counting for more.
pub(crate) const CUED_SHARE: f32 = 0.12;
/// How many aspects must have an answer for `auto` to keep a guide.
pub(crate) const FEWEST_ANSWERED: usize = 3;
/// An answer is compared with no more of its aspect's answers than this, which bounds the work.
pub(crate) const ANSWERS_COMPARED: usize = 400;

// ---- Objective ----

/// A word counts for this share of a bigram that is as likely.
pub(crate) const WORD_SHARE: f32 = 0.35;
/// The default of `coverage:known_discount`.
pub(crate) const KNOWN_DISCOUNT: f32 = 0.4;
/// In an update, a bigram with a word that no known document has weighs so many times as much.
pub(crate) const NEW_WORD: f32 = 1.3;
/// A general summary leans, by this power of their number, to what several sources say.
pub(crate) const AGREEMENT: f32 = 0.1;
/// A good sentence is worth as much, word for word, as the passage of this rank.
pub(crate) const GOOD_RANK: usize = 5;
/// What a report's repeat of a phrase is worth. A story's summary names its people again in full.
pub(crate) const REPEAT_SHARE: f32 = 0.7;
/// Opening with a lead sentence is worth this many average words of a good sentence.
pub(crate) const SCENE_WORDS: f32 = 6.0;
/// A word of the query is worth up to this many.
pub(crate) const QUERY_WORDS: f32 = 5.0;
/// Holding more of the query than other passages do is worth this many, if only a few do.
pub(crate) const ANSWER_WORDS: f32 = 12.0;
pub(crate) const FEW_ANSWERS: usize = 8;
/// In an update, a revised figure is worth this many.
pub(crate) const REVISION_WORDS: f32 = 6.0;
/// A revised count of the dead is worth this many.
pub(crate) const TOLL_WORDS: f32 = 24.0;
/// A change in a reissued document is worth this many times the best passage, word for word, or
/// the next if it is in no figure, polarity or role.
pub(crate) const POINT: f32 = 3.0;
pub(crate) const SLIGHT_POINT: f32 = 0.75;
/// The first such change counts as if it filled the budget, up to this many words.
pub(crate) const LONGEST_POINT: usize = 1000;
/// A sentence worth less than this share of a good one, word for word, is filler.
pub(crate) const FILLER_SHARE: f32 = 0.28;
/// Answering an aspect is worth this many such words.
pub(crate) const ASPECT_WORDS: f32 = 16.0;
/// So is each different answer, if all the documents give it.
pub(crate) const ASPECT_ANSWER_WORDS: f32 = 20.0;
/// An answer's worth falls with this power of its place in its document.
pub(crate) const ASPECT_LATENESS: f32 = 0.3;
/// An edit must gain this many average words of a good sentence, or the writer's wording stays.
pub(crate) const EDIT_WORDS: f32 = 0.25;
/// A row, code or a step is asked for if it holds this share of what any passage holds of the query.
pub(crate) const ASKED_DETAIL: f32 = 0.65;
/// The first of them in its list or table is worth this share more, and the nth an nth of that.
pub(crate) const FIRST_DETAIL: f32 = 0.3;
/// Code earns that for at most this many tokens, since a long listing holds any word by chance.
pub(crate) const LONGEST_COMMAND: f32 = 30.0;
/// The share of the best scene that a passage needs to set the scene, to open, and to give the toll.
pub(crate) const SETS_SCENE: f32 = 0.5;
pub(crate) const OPENS: f32 = 0.85;
pub(crate) const LEADS_WITH_TOLL: f32 = 0.7;
/// The share that suffices to come first, and the same in a story that unfolds over days.
pub(crate) const COMES_FIRST: f32 = 0.9;
pub(crate) const COMES_FIRST_IN_TIME: f32 = 0.55;
/// What a scene is multiplied by with a new toll, and with no word of the query.
pub(crate) const SCENE_WITH_TOLL: f32 = 1.3;
pub(crate) const SCENE_WITHOUT_QUERY: f32 = 0.2;
/// The share of its weight that a passage keeps for each flaw of style, and at the least.
pub(crate) const KEPT_BY_SCRAP: f32 = 0.2;
pub(crate) const KEPT_BY_DETAIL: f32 = 0.5;
pub(crate) const KEPT_BY_PERSONAL: f32 = 0.9;
pub(crate) const KEPT_BY_ALSO: f32 = 0.85;
pub(crate) const KEPT_BY_PRESENT_DAY: f32 = 0.5;
pub(crate) const KEPT_BY_DATED_SCENE: f32 = 0.3;
pub(crate) const KEPT_BY_ORDER: f32 = 0.5;
pub(crate) const KEPT_BY_SHORT: f32 = 0.6;
pub(crate) const KEPT_BY_SHORT_ANSWER: f32 = 0.85;
pub(crate) const KEPT_AT_LEAST: f32 = 0.1;
/// A sentence is short below this many tokens, and long above that many.
pub(crate) const SHORT_TOKENS: usize = 9;
pub(crate) const LONG_TOKENS: usize = 30;

// ---- Solve ----

/// A sentence loses this share of its worth when it speaks of someone whom no other introduces.
pub(crate) const PUZZLING_SHARE: f32 = 0.4;
/// How many drafts are made to learn who will have been introduced.
pub(crate) const DRAFTS: usize = 2;
/// How often the choice is made again, because mended names have changed what passages cost.
pub(crate) const NAMING_ROUNDS: usize = 3;
/// The same, because sentences that were chosen have proved to be contradicted.
pub(crate) const DISPUTE_ROUNDS: usize = 6;
/// Local search tries to bring in this many items, the densest ones.
pub(crate) const CHALLENGERS: usize = 48;
pub(crate) const SEARCH_ROUNDS: usize = 3;
/// Past this many chosen items one swap changes too little to be worth the search.
pub(crate) const LARGEST_SEARCHED: usize = 64;

// ---- Stories ----

/// An article has named its subject within this many bytes.
pub(crate) const OPENING_BYTES: usize = 4000;
/// A shorter text is too short to tell its language by, and takes that of the rest.
pub(crate) const DETECTABLE_BYTES: usize = 400;
/// The letters in a piece of an unstemmed word.
pub(crate) const PIECE_LETTERS: usize = 4;
/// How many occurrences a word of the title counts for.
pub(crate) const TITLE_COUNT: f32 = 2.0;
/// Names tell stories apart better than other words do.
pub(crate) const NAME_WEIGHT: f32 = 1.5;
/// Rarity is judged as if there were at least this many further documents on other things, and two
/// for each real one. Otherwise the words that one story's articles share would count for nothing.
pub(crate) const UNSEEN_DOCUMENTS: f32 = 100.0;
/// A group looks for neighbours by this many of its heaviest words.
pub(crate) const KEY_WORDS: usize = 48;
/// A word leads to at most this many groups, those in which it is heaviest.
pub(crate) const GROUP_HOLDERS: usize = 32;
/// All groups look for neighbours again when only this percentage of them is left.
pub(crate) const REGROUPED_PERCENT: usize = 98;
/// How many neighbours are proposed for each group in a round.
pub(crate) const NEIGHBOURS: usize = 4;
/// If merges have left two groups with less than this share of their likeness, either may by now
/// have a closer neighbour, and they wait for the next round.
pub(crate) const STILL_ALIKE: f32 = 0.8;
/// The cosine of one story: a base, more for each e-fold of groups, and a share more for one pair.
pub(crate) const SAME_STORY: [f32; 3] = [0.04, 0.021, 0.4];
/// A title is scored as if it had this many more words, so that one good word is not enough.
pub(crate) const TITLE_PADDING: f32 = 4.0;
/// How many documents are looked at, spread over all of them. It bounds the cost.
pub(crate) const UNRELATED_SAMPLE: usize = 20;
/// Most often the leads alone show that documents are related, at a fraction of the cost.
pub(crate) const LEAD_BYTES: usize = 700;
/// Documents are related if they are this alike, which is less than one story's usually are.
pub(crate) const RELATED: f32 = 0.06;
/// A document with fewer telling words says too little to be called unrelated.
pub(crate) const SHORTEST_JUDGED: usize = 8;
/// Texts on one story may share no word by chance, unless they hold this many between them.
pub(crate) const ENOUGH_WORDS: usize = 100;
/// This many documents outside the main story are no strays, however short they are.
pub(crate) const MANY_STRAYS: usize = 4;
