//! Web pages: the article, without what surrounds it.

mod article;
mod blocks;
mod hints;
mod metadata;
mod tree;

use rustc_hash::FxHashSet;
use tersa::Document;

use self::article::Article;
use self::blocks::{Block, blocks_of};
use self::hints::Kind;
use self::metadata::Metadata;
use self::tree::Tree;
use super::head;
use crate::paragraphs::{Paragraphs, one_line};

/// What stands between a headline and the site's name.
const SEPARATORS: [&str; 7] = [" | ", " - ", " – ", " — ", " · ", " :: ", " » "];

/// No headline or date line has more bytes.
const LONGEST_LINE: usize = 400;

/// How many paragraphs below its headline a page's date may be.
const DATE_REACH: usize = 4;

pub(super) fn read(html: &str) -> Document {
    let mut metadata = Metadata::default();
    let tree = Tree::parse(html, &mut metadata);
    let blocks = blocks_of(&tree);
    let headline = find_headline(&tree, &blocks, &metadata);
    let mut text = Article::new(&tree, &blocks, headline).text();
    let date = metadata.date().or_else(|| {
        let below = blocks[headline?..].iter().take(1 + DATE_REACH);
        let lines = below.filter(|block| block.size < LONGEST_LINE).map(|block| block.text(&tree));
        lines.into_iter().find_map(|line| head::date_in(&line)?.parse().ok())
    });
    if let Some(body) = metadata.body.filter(|body| body.len() > 3 * text.len()) {
        text = body;
    }
    let declared = metadata.headline.or(metadata.title);
    let title = headline.and_then(|place| one_line(&blocks[place].text(&tree)));
    let title = title.or(declared.map(|title| without_site(&title).to_owned()));
    Document { title, date, url: metadata.url, ..Document::new(text) }
}

/// All the text of a piece of HTML, such as a feed's entry, apart from captions and the like.
pub(super) fn fragment_text(html: &str) -> String {
    let tree = Tree::parse(html, &mut Metadata::default());
    let blocks = blocks_of(&tree);
    let mut is_clutter = vec![false; tree.elements.len()];
    for (index, element) in tree.elements.iter().enumerate() {
        is_clutter[index] = is_clutter[element.parent] || element.hint.is_clutter();
    }
    let is_all_clutter = blocks.iter().all(|block| is_clutter[block.element]);
    let mut text = Paragraphs::default();
    for block in &blocks {
        block.write(&tree, |element| is_all_clutter || !is_clutter[element], &mut text);
    }
    text.finish()
}

fn without_site(title: &str) -> &str {
    let parts = SEPARATORS.iter().find_map(|separator| title.rsplit_once(separator));
    parts.map_or(title, |(left, right)| if left.len() >= right.len() { left } else { right })
}

/// The heading that says most nearly what the page's title does, an `<h1>` before others.
fn find_headline(tree: &Tree, blocks: &[Block], metadata: &Metadata) -> Option<usize> {
    let titles = [&metadata.headline, &metadata.title].into_iter().flatten();
    let titles: Vec<_> = titles.map(|title| trigrams(without_site(title))).collect();
    let score = |block: &Block| {
        let kind = tree.elements[block.element].kind;
        if !kind.is_heading() || block.size > LONGEST_LINE {
            return None;
        }
        let own = trigrams(&block.text(tree));
        let dice = |title: &FxHashSet<_>| {
            200 * own.intersection(title).count() / (own.len() + title.len()).max(1)
        };
        let likeness = titles.iter().map(dice).max().unwrap_or(0);
        match kind {
            // An `<h1>` that is a link and unlike the title is the site's logo.
            Kind::Headline if likeness > 20 || block.linked == 0 => Some(likeness + 50),
            _ => (likeness > 60).then(|| likeness - usize::from(block.linked > 0)),
        }
    };
    let scored =
        blocks.iter().enumerate().filter_map(|(place, block)| Some((score(block)?, place)));
    scored.rev().max_by_key(|heading| heading.0).map(|best| best.1)
}

fn trigrams(text: &str) -> FxHashSet<[char; 3]> {
    let letters = text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    let letters: Vec<_> = letters.take(LONGEST_LINE).collect();
    letters.array_windows().copied().collect()
}
