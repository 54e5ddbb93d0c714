//! Applies the rules of form to every sentence.

use super::boilerplate::{is_boilerplate, is_credit};
use super::form::{self, Style};
use super::lead_in::LeadIns;
use super::leaning::{self, Need};
use super::placing::Placing;
use super::twins::{Twin, twins};
use super::view::View;
use super::{Fault, cleanup};
use crate::similar::{Copies, are_spelled_alike};
use crate::text::{
    Analysis, Class, Corpus, Extract, Language, Layout, Token, is_terminated, words,
};
use crate::{BlockKind, Edit, tuning};

/// What the rules found in one sentence.
#[derive(Clone, Copy, Default)]
struct Finding {
    placing: Placing,
    /// The length of its dateline or bullet, in bytes and in tokens.
    lead_in: (usize, usize),
    echoes: bool,
}

/// The findings of the readability rules.
pub(crate) struct Screen<'a> {
    pub analysis: &'a Analysis<'a>,
    pub corpus: &'a Corpus<'a>,
    findings: Vec<Finding>,
    /// For each document, the one that it is a copy of, which may be itself.
    pub original: Vec<usize>,
    /// For each term, by how much it is more often written as a name than as a common word.
    capitals: Vec<i32>,
    twins: Vec<Option<Twin>>,
    /// Whether anything is no reference list or table of contents.
    has_matter: bool,
}

impl<'a> Screen<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> Self {
        let (corpus, lead_ins) = (&analysis.fresh, LeadIns::new(analysis));
        let capitals = capitals(corpus, analysis.vocabulary.len());
        let findings = Vec::with_capacity(corpus.len());
        let (original, twins) = (Vec::new(), twins(corpus));
        let has_matter = corpus
            .sentences
            .iter()
            .any(|it| !is_apparatus(it.kind) && it.kind != BlockKind::Heading);
        let mut screen = Self { analysis, corpus, findings, original, capitals, twins, has_matter };
        for part in &corpus.parts {
            let (mut total, mut ended, mut paragraphs) = (0, 0, 0);
            let sentences = part.sentences.clone().zip(&corpus.sentences[part.sentences.clone()]);
            for (at, found) in sentences.filter(|(_, found)| found.kind.is_prose()) {
                total += found.words;
                ended += if is_terminated(corpus.text(at)) { found.words } else { 0 };
                paragraphs += usize::from(found.opens_paragraph);
            }
            // A transcript runs on. A page of menus and lists has short paragraphs.
            let punctuated = ended * 10 > total || total < tuning::SPOKEN_PARAGRAPH * paragraphs;
            let english = analysis.language == Language::ENGLISH;
            let style = Style { english, cased: part.cased, punctuated };
            part.sentences.clone().for_each(|sentence| screen.examine(sentence, style, &lead_ins));
        }
        screen.find_captions();
        screen.find_copies();
        screen
    }

    fn view(&self, sentence: usize) -> View<'a> {
        let found = &self.corpus.sentences[sentence];
        let text = &self.corpus.text(sentence)[self.findings[sentence].lead_in.0..];
        let fills_paragraph = found.opens_paragraph
            && found.kind != BlockKind::Turn
            && self.corpus.sentences.get(sentence + 1).is_none_or(|next| next.opens_paragraph);
        let tokens = self.tokens(sentence);
        View { text, fills_paragraph, tokens, marks: found.marks, classes: found.classes }
    }

    /// A sentence's tokens, without those of its dateline.
    #[inline]
    pub fn tokens(&self, sentence: usize) -> &'a [Token] {
        &self.corpus.tokens(sentence)[self.findings[sentence].lead_in.1..]
    }

    /// How many bytes a sentence's dateline or bullet takes.
    pub fn dateline(&self, sentence: usize) -> usize {
        self.findings[sentence].lead_in.0
    }

    /// What its form has against a sentence.
    pub fn flaw(&self, sentence: usize) -> Option<Fault> {
        self.findings[sentence].placing.flaw
    }

    /// Whether a sentence is printed only after what it stands under.
    pub fn needs_lead(&self, sentence: usize) -> bool {
        self.findings[sentence].placing.needs_lead
    }

    /// Whether it is a row, code or a bare item of a list.
    pub fn is_detail(&self, sentence: usize) -> bool {
        self.findings[sentence].placing.is_detail
    }

    /// Whether it is said in a transcript too long to read through.
    pub fn is_speech(&self, sentence: usize) -> bool {
        self.corpus.sentences[sentence].kind == BlockKind::Turn
            && self.corpus.len() >= tuning::SHORT_INPUT
    }

    pub fn twin(&self, sentence: usize) -> Option<Twin> {
        *self.twins.get(sentence)?
    }

    /// Whether anything but its own words may say what a sentence is about.
    pub fn has_context(&self) -> bool {
        self.corpus.has_structure() || self.twins.iter().any(Option::is_some)
    }

    /// Whether another document has the same sentence, earlier.
    pub fn echoes(&self, sentence: usize) -> bool {
        self.findings[sentence].echoes
    }

    /// Whether a token is a name, or a part of one.
    pub fn is_name(&self, token: Token) -> bool {
        token.is(Class::CAPITAL) && self.capitals[token.term as usize] > 0
    }

    fn exclude(&mut self, sentence: usize, fault: Fault) {
        self.findings[sentence].placing.flaw = self.flaw(sentence).max(Some(fault));
    }

    fn examine(&mut self, sentence: usize, style: Style, lead_ins: &LeadIns) {
        let (found, text) = (&self.corpus.sentences[sentence], self.corpus.text(sentence));
        let is_name = |token| self.is_name(token);
        let bytes = match found.kind {
            kind if kind.is_prose() => lead_ins.length(sentence, is_name),
            // A reference's words must not match a query, or count as the document's.
            kind if is_apparatus(kind) && self.has_matter => text.len(),
            _ => 0,
        };
        let lead_in = (bytes, words(&text[..bytes]).count());
        self.findings.push(Finding { lead_in, ..Finding::default() });
        let view = self.view(sentence);
        let flaw = match found.kind {
            kind if is_apparatus(kind) && self.has_matter => Some(Fault::Apparatus),
            _ if view.tokens.is_empty() => Some(Fault::Wordless),
            BlockKind::Row | BlockKind::Code => None,
            BlockKind::Heading | BlockKind::Header if !is_boilerplate(view) => Some(Fault::Heading),
            BlockKind::Caption if self.analysis.input.layout == Layout::Context => None,
            kind if !kind.is_prose() => Some(Fault::Boilerplate),
            // A model can read an address or half a quotation, and may need it.
            _ if self.analysis.input.layout == Layout::Context => {
                self.need(sentence).filter(|_| !found.opens_item).map(|_| Fault::Leans)
            }
            _ if is_boilerplate(view) => Some(Fault::Boilerplate),
            _ if !style.punctuated => form::fault(view, style, |_| false),
            _ => form::fault(view, style, |token| self.capitals[token.term as usize] < 0)
                .or_else(|| self.need(sentence).map(|_| Fault::Leans)),
        };
        self.findings[sentence].placing = match self.corpus.under(sentence) {
            None if found.kind == BlockKind::Paragraph => Placing { flaw, ..Placing::default() },
            under => {
                Placing::new(self.corpus, sentence, flaw, under.map(|it| self.findings[it].placing))
            }
        };
    }

    /// Whether a sentence would lean on the one before, if nothing worse were wrong with it.
    pub fn points_back(&self, sentence: usize) -> bool {
        self.need(sentence).is_some()
    }

    fn need(&self, sentence: usize) -> Option<Need> {
        let cased = self.corpus.part(sentence).cased;
        leaning::need(self.view(sentence), self.analysis.language, |token| {
            !cased || self.is_name(token)
        })
    }

    fn find_captions(&mut self) {
        if self.analysis.input.layout == Layout::Context {
            return;
        }
        for paragraph in self.corpus.paragraphs().filter(|it| it.len() <= tuning::LONGEST_CAPTION) {
            let (opening, last) = (self.corpus.text(paragraph.start), paragraph.end - 1);
            let labels = ["Image caption", "Media caption", "Image copyright", "FILE "];
            let is_free = self.corpus.sentences[last].kind.is_prose() && !self.needs_lead(last);
            if is_free
                && (labels.iter().any(|it| opening.starts_with(it)) || is_credit(self.view(last)))
            {
                paragraph.for_each(|sentence| self.exclude(sentence, Fault::Boilerplate));
            }
        }
    }

    fn find_copies(&mut self) {
        let corpus = self.corpus;
        let copies = Copies::find(corpus, |sentence| {
            if self.flaw(sentence) <= Some(Fault::Heading) { self.tokens(sentence) } else { &[] }
        });
        let source = |sentence: usize| copies.original[corpus.sentences[sentence].document];
        for (sentence, &first) in copies.first.iter().enumerate() {
            // A sentence that repeats a headline is still needed.
            if first == sentence
                || self.flaw(first) > self.flaw(sentence)
                || self.is_said_of_another(sentence, first)
                || !are_spelled_alike(self.view(sentence).text, self.view(first).text)
            {
                continue;
            }
            let in_copy = source(sentence) != corpus.sentences[sentence].document;
            if in_copy || source(first) == source(sentence) {
                self.exclude(sentence, Fault::Copy);
            } else {
                self.findings[sentence].echoes = true;
            }
        }
        self.original = copies.original;
    }

    /// Whether the same words as at `first` stand under something else in the same document, or are
    /// another speaker's.
    fn is_said_of_another(&self, sentence: usize, first: usize) -> bool {
        let [ours, theirs] = [sentence, first].map(|at| self.corpus.sentences[at].document);
        let place = |at| (self.corpus.under(at), &self.corpus.block(at).speaker);
        ours == theirs && place(sentence) != place(first)
    }

    /// Whether the sentence before gives what this one lacks.
    pub fn follows_its_antecedent(&self, sentence: usize) -> bool {
        let before = self.tokens(sentence - 1);
        let [ours, theirs] = [sentence, sentence - 1].map(|at| &self.corpus.sentences[at]);
        match self.need(sentence) {
            _ if theirs.kind == BlockKind::Row
                || theirs.depth > ours.depth
                || ours.opens_item && theirs.depth > 0 =>
            {
                false
            }
            Some(Need::Person) => leaning::names_a_person(before, |token| self.is_name(token)),
            Some(Need::Speaker) => {
                let speaks =
                    before.iter().any(|token| token.is(Class::SPEECH) && !token.is(Class::QUOTED));
                speaks && !self.corpus.sentences[sentence].opens_paragraph
            }
            _ => true,
        }
    }

    /// News must not be lost because it opens with "However," after a sentence that the reader knows.
    pub fn detached(&self, sentence: usize) -> Option<Extract> {
        let mut extract = self.extract(sentence);
        let text = &self.corpus.part(sentence).document.text;
        let edit = cleanup::without_connective(text, extract.span.clone())?;
        let view = self.view(sentence);
        let removed = &view.text[..edit.end - edit.start];
        let (at, word) = words(removed).enumerate().last()?;
        let rest = View { text: &view.text[word.start..], tokens: &view.tokens[at..], ..view };
        if leaning::need(rest, self.analysis.language, |token| self.is_name(token)).is_some() {
            return None;
        }
        extract.edits.retain(|other| other.start >= edit.end);
        extract.edits.insert(0, edit);
        Some(extract)
    }

    /// The sentence as a summary would print it.
    pub fn extract(&self, sentence: usize) -> Extract {
        let (found, mut extract) =
            (&self.corpus.sentences[sentence], Extract::whole(self.corpus, sentence));
        if found.kind.is_prose() {
            extract.span.start += self.findings[sentence].lead_in.0;
            let (text, span) = (&self.corpus.part(sentence).document.text, extract.span.clone());
            let own = cleanup::edits(text, span.clone(), found.marks, &self.analysis.vocabulary);
            let is_apart = |it: &Edit| {
                it.start >= span.start
                    && own.iter().all(|own| own.end <= it.start || it.end <= own.start)
            };
            extract.edits.retain(is_apart);
            extract.edits.extend(own);
            extract.edits.sort_by_key(|edit| edit.start);
        }
        extract
    }
}

fn is_apparatus(kind: BlockKind) -> bool {
    matches!(kind, BlockKind::Reference | BlockKind::Contents)
}

/// For each term, its capitals less its small letters, where a capital is no rule of spelling.
fn capitals(corpus: &Corpus, terms: usize) -> Vec<i32> {
    let mut balance = vec![0i32; terms];
    for sentence in 0..corpus.len() {
        let tokens = corpus.tokens(sentence);
        for token in tokens.iter().skip(1) {
            balance[token.term as usize] += if token.is(Class::CAPITAL) { 2 } else { -2 };
        }
        // An opening word is a name if another capital or a verb follows at once, as in "Ada said".
        if let [first, second, ..] = tokens {
            let named =
                second.is(Class::CAPITAL | Class::VERB) && !first.is(Class::PLURAL | Class::STOP);
            balance[first.term as usize] += i32::from(named);
        }
    }
    balance
}
