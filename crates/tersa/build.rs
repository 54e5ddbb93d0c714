//! Compiles the files in `thesaurus` into a table that is searched where it lies, so that a run pays
//! nothing to load it. `thesaurus/README.md` has their format.

#[path = "src/text/languages.rs"]
mod languages;
#[path = "src/similar/thesaurus/layout.rs"]
mod layout;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use layout::{GAP, Key, Link, Sort, Traits};
use rustc_hash::{FxHashMap, FxHashSet};
use snowball_stemmers_rs::Stemmer;

/// What is known of a spelling, or of a stem or a phrase of stems.
#[derive(Default)]
struct Entry {
    traits: Traits,
    /// For a spelling: the key of the word that it is a form of, and the number that it stands for.
    base: Key,
    value: f64,
    /// For a stem or a phrase.
    meanings: Vec<u32>,
}

#[derive(Default)]
struct Table {
    entries: FxHashMap<Key, Entry>,
    groups: u32,
}

/// Reads the lines of one language.
struct Reader<'a> {
    table: &'a mut Table,
    code: &'a str,
    stemmer: Option<Stemmer>,
    keys: FxHashMap<&'a str, Key>,
    articles: FxHashSet<&'a str>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=thesaurus");
    let mut texts = BTreeMap::new();
    for file in fs::read_dir("thesaurus")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".txt") {
            texts.insert(name.clone(), fs::read_to_string(Path::new("thesaurus").join(name))?);
        }
    }
    let mut table = Table::default();
    for &(code, _, _, algorithm) in languages::LANGUAGES {
        let own = texts.iter().filter(|(name, _)| name.split(['-', '.']).next() == Some(code));
        let mut lines: Vec<_> = own.flat_map(|(_, text)| text.lines()).collect();
        // These decide the keys of the words in all other lines.
        lines.sort_by_key(|it| !(it.starts_with(['~', '#', '*']) || it.starts_with("@article")));
        let (stemmer, keys, articles) =
            (algorithm.map(Stemmer::create), FxHashMap::default(), FxHashSet::default());
        let mut reader = Reader { table: &mut table, code, stemmer, keys, articles };
        for line in lines.into_iter().filter(|line| !line.is_empty() && !line.starts_with("//")) {
            reader.read(line).ok_or_else(|| format!("thesaurus, {code}: cannot read {line:?}"))?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("thesaurus"), table.bytes())?)
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str) -> Option<()> {
        let (mark, rest) = line.split_once(' ')?;
        let sides = rest.split_once(" : ");
        self.table.groups += 1;
        match mark {
            "=" => self.link(rest, Link::Same),
            ">" | "!" | "<>" => {
                let links = match mark {
                    ">" => [Link::Implies, Link::Implied],
                    "!" => [Link::Pole, Link::OtherPole],
                    _ => [Link::View, Link::OtherView],
                };
                self.link(sides?.0, links[0]);
                self.link(sides?.1, links[1]);
            }
            "~" => {
                let base = self.key(sides?.1);
                sides?.0.split(", ").for_each(|form| self.form(form, base).base = base);
            }
            _ if mark.starts_with('@') => {
                let traits = Traits::from_name(&mark[1..].to_uppercase())?;
                rest.split(", ").for_each(|item| self.class(item, traits));
            }
            _ => {
                let (sign, digits) = mark.split_at_checked(1)?;
                let traits = match (sign, digits.ends_with('.')) {
                    ("#", false) => Traits::NUMBER,
                    ("#", true) => Traits::NUMBER | Traits::ORDINAL,
                    ("*", _) => Traits::NUMBER | Traits::SCALE,
                    _ => return None,
                };
                let digits = digits.trim_end_matches('.');
                let (value, key) = (digits.parse().ok()?, Sort::Stem.key(self.code, digits));
                for word in rest.split(", ") {
                    let entry = self.form(word, key);
                    (entry.traits, entry.value) = (entry.traits | traits, value);
                }
            }
        }
        Some(())
    }

    /// Makes `word` stand for `key` in later lines, and gives the entry of its spelling.
    fn form(&mut self, word: &'a str, key: Key) -> &mut Entry {
        self.keys.insert(word, key);
        self.table.entries.entry(Sort::Spelling.key(self.code, word)).or_default()
    }

    fn link(&mut self, items: &'a str, link: Link) {
        let meaning = link.to(self.table.groups);
        items.split(", ").for_each(|item| self.phrase(item).meanings.push(meaning));
    }

    fn class(&mut self, item: &'a str, traits: Traits) {
        let key = match item.strip_prefix('-') {
            Some(ending) => Sort::Ending.key(self.code, ending),
            None if item.ends_with('*') || words(item).len() > 1 => {
                return self.phrase(item.trim_end_matches('*')).traits |= traits;
            }
            None => Sort::Spelling.key(self.code, item),
        };
        self.articles.extend((traits == Traits::ARTICLE).then_some(item));
        self.table.entries.entry(key).or_default().traits |= traits;
    }

    /// The entry of a word or a phrase. Each start of a phrase gets one that says that it goes on.
    fn phrase(&mut self, item: &'a str) -> &mut Entry {
        let mut words = words(item);
        if words.iter().filter(|word| !self.articles.contains(*word)).count() > 1 {
            words.retain(|word| !self.articles.contains(word));
        }
        let mut key = self.key(words[0]);
        for &word in &words[1..] {
            self.table.entries.entry(key).or_default().traits |= Traits::GOES_ON;
            key = layout::chain(key, if word == "…" { GAP } else { self.key(word) });
        }
        self.table.entries.entry(key).or_default()
    }

    fn key(&mut self, word: &'a str) -> Key {
        let Self { keys, stemmer, code, .. } = self;
        *keys.entry(word).or_insert_with(|| {
            Sort::Stem.key(code, &stemmer.as_ref().map_or(word.into(), |it| it.stem(word)))
        })
    }
}

/// The words of an item. In Chinese and Japanese each character is one.
fn words(item: &str) -> Vec<&str> {
    let is_alone = |c| matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}');
    let mut words = Vec::new();
    for part in item.split(' ').flat_map(|word| word.split_inclusive(is_alone)) {
        let (head, tail) = part.split_at(part.find(is_alone).unwrap_or(0));
        words.extend([head, tail].into_iter().filter(|it| !it.is_empty()));
    }
    words
}

impl Table {
    fn bytes(self) -> Vec<u8> {
        let slots = (self.entries.len() * 3 / 2).next_power_of_two();
        let mut numbers = vec![0; 1 + 2 * slots];
        numbers[0] = slots as u32;
        for (key, mut entry) in BTreeMap::from_iter(self.entries) {
            let (check, mut probes) = layout::probes(key, slots);
            let slot = probes.find(|&slot| numbers[slot + 1] == 0).expect("a third is free");
            (numbers[slot], numbers[slot + 1]) = (check, numbers.len() as u32);
            entry.meanings.sort_unstable();
            entry.meanings.dedup();
            if entry.base != 0 || entry.traits.contains(Traits::NUMBER) {
                let halves = |number: u64| [number as u32, (number >> 32) as u32];
                entry.meanings = [halves(entry.base), halves(entry.value.to_bits())].concat();
            }
            numbers.extend([entry.traits.bits(), entry.meanings.len() as u32]);
            numbers.extend(entry.meanings);
        }
        numbers.into_iter().flat_map(u32::to_le_bytes).collect()
    }
}
