//! The words of a sentence that the thesaurus has as one.

use super::{Phrase, QUALIFYING, Set, Word, Wording};
use crate::similar::thesaurus::{Entry, GAP, Key, Traits, chain};
use crate::text::{Language, is_unspaced};
use crate::tuning;

impl Wording {
    /// Lists the phrases, and gives their traits to their words.
    pub(super) fn find_phrases(&mut self, language: Language) {
        let gap = tuning::PHRASE_GAP[usize::from(language != Language::ENGLISH)];
        self.phrases.reserve(self.words.len() + 8);
        for (at, word) in self.words.iter().enumerate().filter(|it| it.1.is(Traits::GOES_ON)) {
            Self::extend(&self.words, word.key, Set::of(at), gap, &mut self.phrases);
        }
        self.phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.words.len()));
        let mut taken = Set::default();
        for &Phrase { words, meanings } in &self.phrases {
            let traits = meanings.traits - Traits::GOES_ON;
            // A character that is a function word by itself is none within a word.
            let is_word = words.iter().all(|at| self.words[at].text.starts_with(is_unspaced))
                && !words.iter().any(|at| self.words[at].is(Traits::NOT));
            if (taken & words).any() || traits.is_empty() && !is_word {
                continue;
            }
            taken |= words;
            // One word of a phrase stands for it, so that one negation or limit counts once.
            let is_function = |at: usize| self.words[at].is(Traits::EMPTY | Traits::ARTICLE);
            let head = (words - words.filter(is_function)).first().or(words.first());
            let has_head =
                traits.intersects(Traits::NOT) || traits.intersects(QUALIFYING) && !is_word;
            for at in words.iter() {
                let word = &mut self.words[at];
                if !word.is(Traits::NAME) {
                    let own = Traits::AFTER_BREAK
                        | Traits::NUMBER
                        | Traits::PREPOSITION
                        | Traits::ORDINAL
                        | Traits::PAST;
                    word.traits = word.traits & own
                        | if has_head && Some(at) != head { Traits::EMPTY } else { traits };
                }
            }
        }
        let single =
            |(at, word): (_, &Word)| Phrase { words: Set::of(at), meanings: word.meanings };
        self.phrases.extend(self.words.iter().enumerate().map(single));
        self.phrases.retain(|phrase| phrase.meanings.has_meanings());
    }

    /// Adds the phrases that start with the `taken` words, whose key is `key`.
    fn extend(words: &[Word], key: Key, taken: Set, gap: usize, phrases: &mut Vec<Phrase>) {
        let rest = (taken.last().unwrap_or(0) + 1..words.len())
            .filter(|&at| !words[at].is(Traits::ARTICLE));
        let mut rest = rest.take_while(|&at| !words[at].is(Traits::AFTER_BREAK));
        let (next, gapped) = (rest.next(), chain(key, GAP));
        let reach = if Entry::of(gapped).traits.is_empty() { 0 } else { gap };
        let later = rest.take(reach).chain(next.filter(|_| reach > 0)).map(|at| (gapped, at));
        for (key, at) in next.map(|at| (key, at)).into_iter().chain(later) {
            let key = chain(key, words[at].key);
            let phrase = Phrase { words: taken | Set::of(at), meanings: Entry::of(key) };
            if phrase.meanings.has_meanings()
                || !(phrase.meanings.traits - Traits::GOES_ON).is_empty()
            {
                phrases.push(phrase);
            }
            if phrase.meanings.traits.contains(Traits::GOES_ON) {
                Self::extend(words, key, phrase.words, gap, phrases);
            }
        }
    }
}
