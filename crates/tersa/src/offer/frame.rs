//! What is printed before a passage, so that it means what it does in its place: the lead-in of a
//! list, the sentence that introduces code, or the heading that names its subject.

use super::{Passage, answers};
use crate::assess::{Assessments, Fault, announcement};
use crate::text::{Class, Corpus, Extract, collapse, fold, is_listed, words};
use crate::{BlockKind, Budget, Edit, EditKind, Result, tuning};

/// The passage of these extracts, after all that they need. A whole list always has its lead-in.
pub(super) fn framed(
    assessed: &Assessments,
    body: Vec<Extract>,
    is_list: bool,
    budget: &Budget,
) -> Result<Passage> {
    let (first, is_needed) = (body[0].sentence, is_list || assessed.needs_lead(body[0].sentence));
    let leads = if is_needed { leads(assessed, first) } else { Vec::new() };
    let mut extracts = body;
    extracts.splice(..0, leads.iter().rev().map(|&lead| assessed.extract(lead)));
    if let Some(replacement) = label(assessed, &extracts, first) {
        let start = extracts[0].span.start;
        extracts[0]
            .edits
            .insert(0, Edit { start, end: start, replacement, kind: EditKind::Section });
    }
    Ok(Passage { leads: leads.len(), ..Passage::new(extracts, assessed.corpus, budget)? })
}

/// What a sentence stands under, from the nearest, up to the first that can stand alone.
fn leads(assessed: &Assessments, sentence: usize) -> Vec<usize> {
    let (corpus, mut leads) = (assessed.corpus, Vec::new());
    // Code needs whatever introduces it, even if that says "Download", as furniture does.
    let is_code = corpus.sentences[sentence].kind == BlockKind::Code;
    let is_fit = |&at: &usize| {
        let found = &corpus.sentences[at];
        let is_furniture =
            found.kind == BlockKind::Paragraph && assessed.flaw(at) == Some(Fault::Boilerplate);
        let introduces = !is_furniture || is_code || announcement(corpus, at).is_some();
        introduces && found.kind != BlockKind::Header && !assessed.tokens(at).is_empty()
    };
    for above in corpus.above(sentence).filter(is_fit) {
        // A remark may stand between a list and the sentence that announces it.
        let is_before_list =
            corpus.sentences[above].depth == 0 && corpus.sentences[above + 1].opens_item;
        let lead = announcement(corpus, above)
            .filter(|&at| is_before_list && !assessed.tokens(at).is_empty())
            .unwrap_or(above);
        leads.push(lead);
        let found = &corpus.sentences[lead];
        // In "Run this command", "this" points ahead.
        let points_ahead = found.classes.contains(Class::DEMONSTRATIVE)
            && (is_code || announcement(corpus, lead) == Some(lead));
        let points_back = found.kind.is_prose() && !points_ahead && assessed.points_back(lead);
        let has_antecedent = points_back
            && lead > corpus.part(lead).sentences.start
            && assessed.flaw(lead - 1).is_none()
            && !assessed.needs_lead(lead - 1)
            && assessed.follows_its_antecedent(lead);
        // "They are:" and the heading "3" need the heading above them.
        let is_clear =
            has_antecedent || !points_back && corpus.text(lead).contains(char::is_alphabetic);
        if is_clear && !assessed.needs_lead(lead) {
            leads.extend(has_antecedent.then(|| lead - 1));
            break;
        }
    }
    leads
}

/// The headings that a passage cannot do without, as in "Retries, Java: ". They tell its sentence
/// from a twin, are what it leans on or answers, turn its sense, or have words of the query that it lacks.
fn label(assessed: &Assessments, extracts: &[Extract], sentence: usize) -> Option<String> {
    let corpus = assessed.corpus;
    let has = |at: usize, term| corpus.tokens(at).iter().any(|token| token.term == term);
    let header =
        corpus.under(sentence).filter(|&at| corpus.sentences[at].kind == BlockKind::Header);
    let printed = || extracts.iter().map(|extract| extract.sentence).chain(header);
    let inherited = assessed.relevance.iter().flat_map(|it| it.context.inherited(sentence));
    let mut missing: Vec<_> =
        inherited.filter(|&term| !printed().any(|at| has(at, term))).collect();
    let (twin, part) = (assessed.twin(sentence), corpus.part(sentence));
    let (mut is_needed, mut names) =
        (twin.is_some() || assessed.leans_on_heading(sentence), Vec::new());
    for heading in corpus.headings(sentence).filter(|&heading| !corpus.is_headline(heading)) {
        let count = missing.len();
        missing.retain(|&term| !has(heading, term));
        // What a lone document is called goes without saying.
        let is_title = corpus.parts.len() == 1
            && heading == 0
            && corpus.above(corpus.len() - 1).any(|it| it == 0);
        let is_near = sentence - heading <= tuning::SECTION_REACH;
        let is_answered = corpus.asks(heading) && extracts[0].sentence == heading + 1;
        let is_due = is_needed
            || is_answered
            || is_near && (missing.len() < count && !is_title || turns_sense(corpus, heading));
        if is_due
            && !printed().any(|at| at == heading)
            && corpus.sentences[heading].words <= tuning::LONGEST_SECTION
        {
            names.insert(0, collapse(corpus.text(heading)));
        }
        is_needed &= assessed.twin(heading).is_some();
    }
    if let Some(title) = part
        .document
        .title
        .as_deref()
        .filter(|_| {
            twin.is_some_and(|it| it.needs_title)
                || answers::needs_title(assessed, extracts[0].sentence)
        })
        .map(collapse)
    {
        names.retain(|name| *name != title);
        names.insert(0, title);
    }
    let is_closed = names.last()?.ends_with(['?', ':', '.', '!', '？', '：']);
    Some(names.join(", ") + if is_closed { " " } else { ": " })
}

/// Whether what stands under a heading is denied, forbidden or only claimed, as under "Myths".
fn turns_sense(corpus: &Corpus, heading: usize) -> bool {
    const TURNING: &str = "myth myths misconception misconceptions fiction false rumour rumours rumor \
        rumors hoax hoaxes claim claims allegations avoid mistakes don'ts prohibited forbidden banned \
        excluded exclusions unsupported deprecated removed withdrawn rejected proposed planned";
    let (text, found) = (corpus.text(heading), &corpus.sentences[heading]);
    found.words <= tuning::LONGEST_SUBJECT
        && (found.classes.contains(Class::NEGATION)
            || words(text).any(|word| is_listed(&fold(&text[word]), TURNING)))
}
