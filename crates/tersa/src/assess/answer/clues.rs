//! What the networks are told of a sentence, and of the question as a whole.

use super::bridges::{BRIDGES, Bridges};
use super::matches::{Drift, Held, Matches};
use super::question::{FACETS, Question, Wanted};
use super::regions::{Regions, smoothed};
use crate::assess::{Fault, Screen};
use crate::similar::is_month;
use crate::text::{Class, Language, Token, is_listed};
use crate::{BlockKind, tuning};

/// The measures of a sentence's match. Each is given as it is, and as a share of the best.
const MATCHES: usize = 32;
const FORMS: usize = 28;
const ASKING: usize = 11;

/// The number of clues to a sentence.
pub const SENTENCE_CLUES: usize = 2 * MATCHES + FORMS + ASKING;

/// The number of clues to a question as a whole.
pub const QUESTION_CLUES: usize = MATCHES + ASKING + 16;

/// How fast a match fades from one sentence to the next, at each of two reaches.
const FADES: [f32; 2] = [0.6, 0.87];

/// What is known of the sentences that could answer a question.
#[derive(Clone, Debug)]
pub struct Clues {
    /// Each clue is about 0 to 1.
    pub rows: Vec<[f32; SENTENCE_CLUES]>,
    /// The sentence of each row, in ascending order.
    pub(super) sentences: Vec<usize>,
    /// Whether one of them has every word of the subject, in it or above it.
    pub(super) is_held_whole: bool,
    /// Whether the documents have any word of the subject, or one like it: a little for a question,
    /// whose words say more together, and fairly for key words.
    pub(super) is_touched: bool,
    documents: Vec<usize>,
    of_question: Vec<f32>,
}

impl Clues {
    pub(super) fn new(screen: &Screen, question: &Question) -> Self {
        let matches = Matches::new(screen, question);
        let (corpus, both) = (screen.corpus, &matches.both);
        let surroundings = Surroundings::new(&matches);
        let sentences = surroundings.candidates(screen);
        let bridges = Bridges::new(&matches, &sentences, &surroundings.rough);
        let asking = asking(screen, question);
        let (mut rows, mut best) = (Vec::with_capacity(sentences.len()), [0.0f32; MATCHES]);
        for &sentence in &sentences {
            let mut row = [0.0; SENTENCE_CLUES];
            row[..MATCHES].copy_from_slice(&surroundings.measure(&matches, &bridges, sentence));
            row[2 * MATCHES..][..FORMS].copy_from_slice(&form(&matches, sentence));
            row[2 * MATCHES + FORMS..].copy_from_slice(&asking);
            best.iter_mut().zip(row).for_each(|(best, value)| *best = best.max(value));
            rows.push(row);
        }
        for row in &mut rows {
            (0..MATCHES).for_each(|at| row[MATCHES + at] = row[at] / best[at].max(0.02));
        }

        let (all, drift) = surroundings
            .documents
            .iter()
            .fold(<(Held, Drift)>::default(), |all, it| (all.0 | it.held, all.1.and(it.drift)));
        let mean = |of: &dyn Fn(&(Held, Drift)) -> f32| {
            matches.sentences.iter().map(of).sum::<f32>() / corpus.len().max(1) as f32
        };
        let has = |class| f32::from(question.tokens.iter().any(|it| it.is(class)));
        let is_facet = |it: &Token| is_listed(screen.analysis.vocabulary.stem(it.term), FACETS);
        let documents = &surroundings.documents;
        let on_subject: f32 = documents.iter().map(|it| matches.general.loose(it.held)).sum();
        let whole = [
            matches.general.exact(all),
            matches.general.loose(all),
            matches.phrases.exact(all),
            drift.cosine().min(4.0) / 2.0,
            2.0 * mean(&|it| it.1.cosine()),
            mean(&|it| both.exact(it.0)).sqrt(),
            f32::from(documents.len() > 1),
            f32::from(documents.len() > 1) * on_subject / documents.len() as f32,
            (documents.len().min(12) as f32).ln() / 2.5,
            has(Class::REQUEST),
            has(Class::I_OR_WE | Class::YOU),
            f32::from(question.tokens.iter().any(is_facet)),
        ];
        let holds_all = |&at: &usize| {
            question.subject & !(matches.sentences[at].0 | matches.above(at)).words == 0
        };
        Self {
            is_held_whole: sentences.iter().any(holds_all),
            is_touched: both.exact(all) > 0.0 || all.alike[usize::from(!question.asks)] != 0,
            documents: sentences.iter().map(|&at| corpus.sentences[at].document).collect(),
            of_question: [&best[..], &asking, &whole].concat(),
            rows,
            sentences,
        }
    }

    /// The document and the sentence of a row.
    pub(super) fn place(&self, row: usize) -> (usize, usize) {
        (self.documents[row], self.sentences[row])
    }

    pub(super) const FOR_RERANKING: usize = BRIDGES + FORMS + ASKING;

    /// Those of a row's clues that a cross-encoder cannot see, or that say when to believe it.
    pub(super) fn for_reranking(&self, row: usize) -> impl Iterator<Item = f32> {
        self.rows[row][MATCHES - BRIDGES..MATCHES]
            .iter()
            .chain(&self.rows[row][2 * MATCHES..])
            .copied()
    }

    /// The clues to the question, given each row's share of the answer and its chance.
    pub fn of_question(&self, shares: &[f32], chances: &[f32]) -> [f32; QUESTION_CLUES] {
        let most = |values: &[f32]| values.iter().copied().fold(0.0, f32::max);
        let entropy: f32 = shares.iter().map(|share| -share * share.max(1e-9).ln()).sum();
        let answered = chances.iter().sum::<f32>().ln_1p() / 2.0;
        let spread = [most(shares), entropy / 4.0, most(chances).sqrt(), answered];
        let mut clues = [0.0; QUESTION_CLUES];
        clues.copy_from_slice(&[&self.of_question[..], &spread].concat());
        clues
    }
}

/// The sentences that could be given as an answer.
pub(super) fn possible(screen: &Screen) -> Vec<usize> {
    let can_answer =
        |&at: &usize| screen.flaw(at) <= Some(Fault::Boilerplate) && !screen.echoes(at);
    (0..screen.corpus.len()).filter(can_answer).collect()
}

/// What a whole document has of the question.
#[derive(Clone, Copy, Default)]
struct Whole {
    held: Held,
    drift: Drift,
    /// The rough score of its best sentence.
    best: f32,
}

/// What lies around each sentence.
struct Surroundings {
    /// A cheap score of each sentence.
    rough: Vec<f32>,
    /// The mean match around each sentence, at each reach.
    near: [Vec<f32>; FADES.len()],
    regions: Regions,
    /// The match of each sentence's paragraph.
    paragraphs: Vec<f32>,
    documents: Vec<Whole>,
    mean_length: f32,
}

impl Surroundings {
    fn new(matches: &Matches) -> Self {
        let (corpus, both) = (matches.screen.corpus, &matches.both);
        let held = |at: usize| matches.sentences[at].0;
        let rough =
            |at| both.loose(held(at) | matches.above(at)) + matches.phrases.exact(held(at)) / 2.0;
        let rough = Vec::from_iter((0..corpus.len()).map(rough));
        let mut paragraphs = Vec::with_capacity(corpus.len());
        for paragraph in corpus.paragraphs() {
            let all =
                paragraph.clone().fold(matches.above(paragraph.start), |all, at| all | held(at));
            paragraphs.resize(paragraph.end, both.loose(all));
        }
        let mut documents = Vec::new();
        for (part, &(title, drift)) in corpus.parts.iter().zip(&matches.titles) {
            let mut whole = Whole { held: title, drift, best: 0.0 };
            for at in part.sentences.clone() {
                whole.held = whole.held | held(at) | matches.read(corpus.speaker(at)).0;
                whole.drift = whole.drift.and(matches.sentences[at].1);
                whole.best = whole.best.max(rough[at]);
            }
            documents.push(whole);
        }
        let own = Vec::from_iter(
            (0..corpus.len()).map(|at| both.loose(held(at))).map(|it| it * it.sqrt()),
        );
        let parts = Vec::from_iter(corpus.parts.iter().map(|it| it.sentences.clone()));
        let near = FADES.map(|fade| {
            Vec::from_iter(
                smoothed(&own, &parts, [fade; 2]).into_iter().map(|it| it * (1.0 - fade)),
            )
        });
        let mean_length = corpus.all_tokens().len() as f32 / corpus.len().max(1) as f32;
        Self { rough, near, regions: Regions::new(matches), paragraphs, documents, mean_length }
    }

    /// The sentences that are worth a closer look.
    fn candidates(&self, screen: &Screen) -> Vec<usize> {
        let mut found = possible(screen);
        if found.len() > tuning::ANSWER_CANDIDATES {
            let promise = |at: usize| self.rough[at] + 3.0 * self.regions.of(at)[1];
            let order = |&a: &usize, &b: &usize| promise(b).total_cmp(&promise(a)).then(a.cmp(&b));
            found.select_nth_unstable_by(tuning::ANSWER_CANDIDATES, order);
            found.truncate(tuning::ANSWER_CANDIDATES);
            found.sort_unstable();
        }
        found
    }

    fn measure(&self, matches: &Matches, bridges: &Bridges, sentence: usize) -> [f32; MATCHES] {
        let Matches { screen, local, general, both, phrases, grammar, .. } = matches;
        let (corpus, tokens) = (screen.corpus, screen.tokens(sentence));
        let index = corpus.sentences[sentence].document;
        let (document, (title, title_drift)) = (self.documents[index], matches.titles[index]);
        let ((own, drift), above) = (matches.sentences[sentence], matches.above(sentence));
        let [before, after] = [sentence.wrapping_sub(1), sentence + 1].map(|at| {
            let is_within = corpus.parts[index].sentences.contains(&at);
            if is_within { matches.sentences[at].0 } else { Held::default() }
        });
        let [close, in_order] = matches.closeness(tokens);
        let [nearby, widely, earlier, spoken] = self.regions.of(sentence);
        let [by_title, by_name, by_document, rest] = bridges.measure(matches, sentence);
        [
            both.exact(own),
            general.loose(own),
            both.loose(own),
            // BM25, with each word counted once.
            local.exact(own) * 1.5 / (1.3 + 0.9 * tokens.len() as f32 / self.mean_length),
            phrases.exact(own),
            grammar.exact(own),
            close,
            in_order,
            general.exact(own | above),
            both.loose(own | above),
            both.loose(own | above) - both.loose(above),
            both.loose(own | above | before),
            both.loose(own | above | before | after),
            both.loose(before),
            self.paragraphs[sentence],
            both.loose(above),
            general.loose(document.held),
            phrases.exact(document.held | title),
            document.best,
            1.5 * matches.cosine(tokens),
            drift.and(title_drift).cosine(),
            self.near[0][sentence],
            self.near[1][sentence],
            nearby,
            widely,
            earlier,
            spoken,
            matches.of_speaker(sentence),
            by_title,
            by_name,
            by_document,
            rest,
        ]
    }
}

/// What a sentence is like, and what it has that the question lacks and might want.
fn form(matches: &Matches, sentence: usize) -> [f32; FORMS] {
    let (screen, Wanted { person, time, place, amount, .. }) =
        (matches.screen, matches.question.wanted);
    let (corpus, tokens) = (screen.corpus, screen.tokens(sentence));
    let (found, part) = (&corpus.sentences[sentence], corpus.part(sentence));
    let stem = |token: &Token| screen.analysis.vocabulary.stem(token.term);
    let [mut fresh, mut names, mut places, mut agents] = [0.0f32; 4];
    let [mut years, mut months, mut numbers, mut counts] = [0.0f32; 4];
    for (at, token) in
        tokens.iter().enumerate().filter(|it| it.1.is_content() && !matches.is_asked(it.1))
    {
        fresh += 1.0;
        if is_month(token) {
            months += 1.0;
        } else if token.is(Class::NUMBER) && matches!(stem(token).parse(), Ok(1001..2100)) {
            years += 1.0;
        } else if token.is(Class::NUMBER) {
            numbers += 1.0;
            let mut counted = tokens[at + 1..].iter().take(3);
            counts += f32::from(counted.any(|it| it.is_content() && matches.is_asked(it)));
        } else if screen.is_name(*token)
            && part.title.iter().take(16).all(|it| it.term != token.term)
        {
            let before = at.checked_sub(1).map_or("", |it| stem(&tokens[it]));
            names += 1.0;
            places += f32::from(matches!(before, "in" | "at" | "near" | "from"));
            agents += f32::from(before == "by");
        }
    }
    let some = |count: f32| count / (count + 1.0);
    let title = || part.title.iter().take(16).filter(|it| it.is_content());
    let opening = tokens.iter().filter(|it| it.is_content()).take(3);
    let position = sentence - part.sentences.start;
    let flaw = screen.flaw(sentence);
    [
        (tokens.len() as f32).ln_1p() / 3.5,
        some(fresh / 8.0),
        f32::from(fresh < 2.0),
        some(names / 2.0),
        some(years),
        some(numbers),
        f32::from(person) * some(names / 2.0),
        f32::from(person) * some(agents),
        f32::from(time) * f32::from(years > 0.0),
        f32::from(time) * f32::from(months > 0.0),
        f32::from(place) * some(names / 2.0),
        f32::from(place) * some(places),
        f32::from(amount) * f32::from(numbers > 0.0),
        f32::from(amount) * f32::from(counts > 0.0),
        title().filter(|it| matches.is_asked(it)).count() as f32 / title().count().max(1) as f32,
        f32::from(title().next().is_some()),
        opening.filter(|it| matches.is_asked(it)).count() as f32 / 3.0,
        f32::from(position == 0),
        3.0 / (3 + position) as f32,
        f32::from(found.opens_paragraph),
        f32::from(flaw == Some(Fault::Leans)),
        f32::from(flaw == Some(Fault::Fragment)),
        f32::from(flaw >= Some(Fault::Heading)),
        f32::from(corpus.asks(sentence)),
        f32::from(found.kind == BlockKind::Turn),
        f32::from(part.sentences.len() > 50)
            * (position as f32 / part.sentences.len() as f32 - 0.5).abs()
            * 2.0,
        f32::from(tokens.iter().take(12).any(|it| matches!(stem(it), "is" | "are" | "was"))),
        f32::from(found.classes.intersects(Class::I_OR_WE | Class::QUOTED)),
    ]
}

/// What sort of question it is, and how much there is to look through.
fn asking(screen: &Screen, question: &Question) -> [f32; ASKING] {
    let Wanted { person, time, place, amount, account, yes_or_no, .. } = question.wanted;
    [
        f32::from(person),
        f32::from(time),
        f32::from(place),
        f32::from(amount),
        f32::from(account),
        f32::from(yes_or_no),
        f32::from(question.asks),
        f32::from(screen.analysis.language == Language::ENGLISH),
        f32::from(question.letters != 0),
        (question.subject.count_ones().min(24) as f32).ln_1p() / 2.0,
        (screen.corpus.len().min(tuning::ANSWER_CANDIDATES) as f32).ln_1p() / 5.0,
    ]
}
