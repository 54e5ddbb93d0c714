//! Whatever a reader does, nothing is shown twice and everything can be reached.

use tersa::{Budget, Document, Summarizer};
use tersa_follow::{Store, Terms};

use crate::support::{Babble, Home, sentence, sorted};

/// Articles at a few addresses. No two sentences share a word, so each is a fact of its own.
struct Newsroom {
    babble: Babble,
    facts: Vec<String>,
    pages: Vec<Vec<String>>,
}

impl Newsroom {
    /// A new fact, or now and then one that another article has.
    fn fact(&mut self) -> String {
        if self.facts.is_empty() || self.babble.below(4) > 0 {
            self.facts.push(sentence(&self.babble.words(8)));
            return self.facts[self.facts.len() - 1].clone();
        }
        self.facts[self.babble.below(self.facts.len())].clone()
    }

    /// Publishes an article, or adds to one and may drop its oldest sentence.
    fn publish(&mut self) -> Document {
        let page = self.babble.below(self.pages.len() * 2 + 1).min(self.pages.len());
        self.pages.resize(self.pages.len().max(page + 1), Vec::new());
        if self.pages[page].len() > 1 && self.babble.below(2) == 0 {
            self.pages[page].remove(0);
        }
        for _ in 0..=self.babble.below(3) {
            let fact = self.fact();
            self.pages[page].push(fact);
        }
        Document::new(self.pages[page].join(" ")).with_id(format!("page {page}"))
    }

    /// A word of some fact, or of none.
    fn query(&mut self) -> String {
        let fact = self.facts.get(self.babble.below(self.facts.len() + 2));
        fact.map_or("xylophone", |fact| fact.split(' ').nth(1).unwrap()).into()
    }
}

#[derive(Default)]
struct Call {
    /// There are none for `--more`.
    documents: Option<Vec<Document>>,
    query: Option<String>,
    is_query_passing: bool,
    by_story: bool,
    sentences: usize,
}

fn run(store: &mut Store, call: Call, is_dry: bool) -> Vec<String> {
    let story = store.amend("all", |_| ()).unwrap();
    let summarizer = Summarizer::new().budget(Budget::Sentences(call.sentences + 1));
    let summarizer = summarizer.query(call.query.clone().unwrap_or_default());
    let summarizer = |_: &_| summarizer.clone();
    let mut terms = Terms::new(&summarizer);
    (terms.query, terms.is_query_passing) = (call.query.as_deref(), call.is_query_passing);
    terms.by_story = call.by_story && call.query.is_none();
    let update = store.update(&story).unwrap();
    let told = match call.documents {
        Some(documents) => update.brief(documents, &terms),
        None => update.more(&terms),
    };
    if is_dry {
        return Vec::new();
    }
    update.commit().unwrap();
    let told = told.unwrap();
    let sentences = told.digest.summaries().into_iter().flat_map(|summary| &summary.sentences);
    sentences.map(|sentence| sentence.text.clone()).collect()
}

#[test]
fn every_fact_is_shown_exactly_once() {
    for seed in 0..25 {
        let home = Home::with(&[]);
        let mut store = Store::open(home.store()).unwrap();
        let mut room = Newsroom { babble: Babble(seed), facts: Vec::new(), pages: Vec::new() };
        let (mut shown, mut remembered) = (Vec::new(), None);
        for _ in 0..14 {
            let [kind, asks, sentences, count] = [4, 8, 3, 4].map(|it| room.babble.below(it));
            let documents = (kind > 0).then(|| (0..count).map(|_| room.publish()).collect());
            match asks {
                0 => remembered = Some(room.query()),
                1 => remembered = None,
                _ => {}
            }
            let is_query_passing = asks == 2 || asks == 3;
            let query = if is_query_passing { Some(room.query()) } else { remembered.clone() };
            let is_dry = documents.is_none() && asks == 4;
            let call = Call { documents, query, is_query_passing, by_story: asks > 5, sentences };
            shown.extend(run(&mut store, call, is_dry));
        }
        let plain = || Call { documents: Some(Vec::new()), ..Call::default() };
        shown.extend(run(&mut store, plain(), false));
        assert!(run(&mut store, plain(), false).is_empty(), "seed {seed}");
        for _ in 0..=room.facts.len() {
            let more = run(&mut store, Call { sentences: 3, ..Call::default() }, false);
            if more.is_empty() {
                break;
            }
            shown.extend(more);
        }
        assert_eq!(sorted(shown), sorted(room.facts), "seed {seed}");
    }
}
