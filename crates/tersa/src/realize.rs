//! From chosen passages to a summary: order, text, citations and the explanation.

use crate::objective::Verdict;
use crate::similar::{Space, agreeing};
use crate::solve::{Choice, Selection};
use crate::text::{
    Analysis, Class, Corpus, Extract, Language, Layout, Token, collapse, is_unspaced,
    without_closers,
};
use crate::{
    Block, BlockKind, Budget, Citation, EditKind, Location, Notice, Ranked, Result, Sentence,
    Source, Summary, count_words,
};

/// Writes out what a method chose.
pub(crate) fn summary(
    space: &Space,
    selection: Selection,
    budget: &Budget,
    corroborate: bool,
) -> Result<Summary> {
    let analysis = space.analysis;
    let (Selection { mut choices, mut notice, verdicts, survey, estimate }, corpus) =
        (selection, &analysis.fresh);
    let (printed, mut sentences, text) = loop {
        let printed = printed(&choices);
        let sentences: Vec<_> =
            (0..printed.len()).map(|at| sentence(analysis, &printed, at)).collect();
        let text = joined(&sentences, analysis.input.layout);
        // A tokenizer may count a text as more than its sentences, so the weakest go until it fits.
        let size = if choices.is_empty() { 0 } else { budget.measure(&text, sentences.len())? };
        let weakest =
            (0..choices.len()).min_by(|&a, &b| choices[a].score.total_cmp(&choices[b].score));
        match weakest.filter(|_| size > budget.limit()) {
            Some(_) if choices.len() == 1 => return Err(budget.too_small(size)),
            Some(weakest) => drop(choices.remove(weakest)),
            None => break (printed, sentences, text),
        }
    };
    let chosen: Vec<_> = printed.iter().map(|(extract, _)| extract.sentence).collect();
    let extracts: Vec<_> = printed.iter().map(|(extract, _)| extract).collect();
    for (sentence, &at) in sentences.iter_mut().zip(&chosen) {
        sentence.relevance =
            estimate.as_ref().map(|it| (it.of(at).chance * 1000.0).round() / 1000.0);
    }
    if corroborate {
        let agreeing = agreeing(space, &extracts);
        for (sentence, others) in sentences.iter_mut().zip(agreeing) {
            sentence.also = others.into_iter().map(|other| citation(corpus, other)).collect();
        }
    }
    if sentences.is_empty() && analysis.is_update() && notice != Some(Notice::QueryUnmatched) {
        notice = Some(Notice::NothingNew);
    }
    let (sources, ranking) = (sources(corpus, &sentences), ranking(corpus, verdicts, &chosen));
    let guide = survey.as_ref().map(|survey| survey.checklist.name.clone());
    let aspects = survey.map(|survey| survey.aspects(analysis, &extracts)).unwrap_or_default();
    let (words, notices) = (count_words(&text), Vec::from_iter(notice));
    Ok(Summary { text, words, sentences, sources, guide, aspects, notices, ranking })
}

/// The extracts with their scores. A lead-in or a heading that is still in force is not repeated.
fn printed(choices: &[Choice]) -> Vec<(Extract, f32)> {
    let label = |choice: &Choice| {
        let first = choice.passage.extracts[0].edits.first();
        first.filter(|edit| edit.kind == EditKind::Section).map(|edit| edit.replacement.clone())
    };
    let mut printed = Vec::new();
    for (place, choice) in choices.iter().enumerate() {
        let before = place.checked_sub(1).map(|before| &choices[before]);
        let mut extracts = choice.passage.extracts.clone();
        if let Some(before) = before {
            if label(choice).is_some() && label(choice) == label(before) {
                extracts[0].edits.remove(0);
            }
            extracts.retain(|extract| !before.passage.holds(extract.sentence));
        }
        printed.extend(extracts.into_iter().map(|extract| (extract, choice.score)));
    }
    printed
}

fn sentence(analysis: &Analysis, printed: &[(Extract, f32)], place: usize) -> Sentence {
    let (corpus, (extract, score)) = (&analysis.fresh, &printed[place]);
    let Citation { document, index, location, .. } = citation(corpus, extract.sentence);
    let text = extract.text(corpus);
    let neighbour = |place: usize| printed.get(place).map(|(extract, _)| extract.sentence);
    Sentence {
        document,
        index,
        start: extract.span.start,
        end: extract.span.end,
        location,
        kind: corpus.sentences[extract.sentence].kind,
        marker: marker(corpus, extract.sentence, [place.wrapping_sub(1), place + 1].map(neighbour)),
        score: *score,
        relevance: None,
        edits: extract.edits.clone(),
        relative_date: has_relative_date(analysis, &text),
        text,
        also: Vec::new(),
    }
}

/// The bullet or number of an item that is printed after its lead-in, or beside more of its list.
fn marker(corpus: &Corpus, sentence: usize, neighbours: [Option<usize>; 2]) -> Option<String> {
    let is_outside = |&at: &usize| corpus.sentences[at].depth == 0;
    let list = |at: usize| (corpus.sentences[at].document, corpus.above(at).find(is_outside));
    let belongs = |other: usize| {
        corpus.above(sentence).any(|above| above == other)
            || !is_outside(&other) && list(other) == list(sentence)
    };
    let found = &corpus.sentences[sentence];
    (found.opens_item && neighbours.into_iter().flatten().any(belongs)).then(|| {
        let mark = corpus.block(sentence).number.map_or("-".into(), |number| format!("{number}."));
        "  ".repeat(usize::from(found.depth - 1)) + &mark
    })
}

fn has_relative_date(analysis: &Analysis, text: &str) -> bool {
    let tokens = analysis.vocabulary.tokens_of(text);
    let is_relative = |pair: &[Token]| {
        pair[1].is(Class::TIME)
            && matches!(analysis.vocabulary.stem(pair[0].term), "last" | "next" | "this")
    };
    analysis.language == Language::ENGLISH && tokens.windows(2).any(is_relative)
        || tokens.iter().any(|token| token.is(Class::RELATIVE_DAY))
}

fn joined(sentences: &[Sentence], layout: Layout) -> String {
    let mut text = String::new();
    for (place, sentence) in sentences.iter().enumerate() {
        let body = without_closers(&text);
        let unspaced =
            body.ends_with(['。', '．', '！', '？']) && sentence.text.starts_with(is_unspaced);
        let before = &sentences[place.saturating_sub(1)];
        // Items, rows and code have no final stop to part them from what follows.
        let is_apart = !before.kind.is_prose()
            || !sentence.kind.is_prose()
            || sentence.marker.is_some()
            || before.kind == BlockKind::Item && sentence.kind != BlockKind::Item;
        match layout {
            _ if text.is_empty() => {}
            Layout::Prose if !is_apart => text.extend((!unspaced).then_some(' ')),
            _ => text.push('\n'),
        }
        text.push_str(&sentence.text);
    }
    text
}

fn citation(corpus: &Corpus, sentence: usize) -> Citation {
    let (index, span) = (corpus.sentences[sentence].document, &corpus.sentences[sentence].span);
    let document = corpus.parts[index].document.name(index);
    let Block { page, speaker, time, .. } = corpus.block(sentence);
    let section = corpus.headings(sentence).next().map(|heading| collapse(corpus.text(heading)));
    let location = Location { page: *page, section, speaker: speaker.clone(), time: *time };
    Citation { document, index, start: span.start, end: span.end, location }
}

fn sources(corpus: &Corpus, sentences: &[Sentence]) -> Vec<Source> {
    let mut cited = vec![false; corpus.parts.len()];
    let first_citations =
        sentences.iter().filter(|sentence| !std::mem::replace(&mut cited[sentence.index], true));
    first_citations.map(|it| Source::of(corpus.parts[it.index].document, it.index)).collect()
}

fn ranking(corpus: &Corpus, verdicts: Vec<Verdict>, chosen: &[usize]) -> Vec<Ranked> {
    let ranked = |(sentence, Verdict { score, reason, phrases })| Ranked {
        text: collapse(corpus.text(sentence)),
        place: citation(corpus, sentence),
        chosen: false,
        score,
        reason,
        phrases,
    };
    let mut ranking: Vec<_> = verdicts.into_iter().enumerate().map(ranked).collect();
    if !ranking.is_empty() {
        chosen.iter().for_each(|&sentence| ranking[sentence].chosen = true);
    }
    ranking.sort_by(|a, b| b.score.total_cmp(&a.score));
    ranking
}
