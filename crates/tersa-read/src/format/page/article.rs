//! Which of a page's paragraphs are its article.
//!
//! The element whose children hold the most prose is the core, as in Arc90's Readability. The core
//! grows to take in prose from the same template, since sites cut an article up to fit
//! advertisements in. Clutter inside it is then dropped, and its ends are trimmed.

use rustc_hash::FxHashSet;

use super::blocks::Block;
use super::hints::{Hint, Kind};
use super::tree::Tree;
use crate::paragraphs::Paragraphs;

/// What prose counts for inside an element with a hint. It is never nothing, as hints can be wrong.
fn weight_of(hint: Hint) -> f32 {
    match hint {
        Hint::Comments => 0.05,
        Hint::Furniture => 0.25,
        _ => 1.0,
    }
}

/// The share of a paragraph's prose that goes to its container, and to the two around that.
const CREDIT: [f32; 3] = [1.0, 0.5, 0.25];

/// The most paragraphs that an article's opening has above its core.
const OPENING_BLOCKS: usize = 12;

/// The bytes of prose that growing must add.
const LEAST_GAIN: f32 = 50.0;

/// The bytes of prose below the headline after which more is half as likely to be the article's.
const NEAR_BYTES: f32 = 2000.0;

/// A paragraph that ends no sentence and has no more bytes than this is a label.
const LONGEST_LABEL: usize = 40;

/// A line that points away has fewer bytes.
const LONGEST_POINTER: usize = 200;

/// How a line starts that points away from the article.
const POINTERS: &str = "read more|read also|also read|read next|related|see also|see more|more:|\
    watch:|click here|sign up|subscribe|follow us|share this|like us on|advertisement|\
    story continues|article continues|continue reading|scroll down|photo:|image:|©|copyright ©|\
    lire aussi|à lire aussi|lesen sie auch|mehr zum thema|lee también|leia também|leggi anche|\
    читайте также";

pub(super) struct Article<'a> {
    tree: &'a Tree,
    blocks: &'a [Block],
    /// The block that is the page's headline.
    headline: Option<usize>,
    /// The prose in each element.
    prose: Vec<usize>,
}

impl<'a> Article<'a> {
    pub fn new(tree: &'a Tree, blocks: &'a [Block], headline: Option<usize>) -> Self {
        let mut prose = vec![0; tree.elements.len()];
        for block in blocks {
            prose[block.element] += block.prose(tree);
        }
        for element in (1..prose.len()).rev() {
            prose[tree.elements[element].parent] += prose[element];
        }
        Self { tree, blocks, headline, prose }
    }

    pub fn text(&self) -> String {
        let weights = self.weights();
        let core = self.core(&weights);
        let root = self.grow(core, &weights);
        let dropped = self.clutter(root, core);
        let is_kept = |&(place, block): &(usize, &Block)| {
            self.tree.holds(root, block.element)
                && !dropped[block.element]
                && Some(place) != self.headline
                && !self.points_away(block)
        };
        let kept: Vec<_> = self.blocks.iter().enumerate().filter(is_kept).map(|b| b.1).collect();
        let mut text = Paragraphs::default();
        for block in self.trim(&kept) {
            block.write(self.tree, |element| !dropped[element], &mut text);
        }
        text.finish()
    }

    /// The element in which a block stands beside the other paragraphs of its text.
    fn container(&self, block: &Block) -> usize {
        let is_container = |&at: &usize| match self.tree.elements[at].kind {
            Kind::Block | Kind::Article | Kind::Cell => {
                at != block.element || self.prose[at] > block.prose(self.tree)
            }
            _ => false,
        };
        self.tree.ancestry(block.element).find(is_container).unwrap_or(0)
    }

    /// What prose counts for in each element. What holds the headline and prose is no clutter.
    fn weights(&self) -> Vec<f32> {
        let headline = self.headline.map(|place| self.blocks[place].element);
        let mut weights = vec![1.0_f32; self.prose.len()];
        for (index, element) in self.tree.elements.iter().enumerate().skip(1) {
            let wraps = headline.is_some_and(|headline| self.tree.holds(index, headline))
                && self.prose[index] * 4 > self.prose[0];
            let own = if wraps { 1.0 } else { weight_of(element.hint) };
            weights[index] = weights[element.parent] * own;
        }
        weights
    }

    fn core(&self, weights: &[f32]) -> usize {
        let mut scores = vec![0.0; weights.len()];
        let mut since_headline = 0.0;
        for (place, block) in self.blocks.iter().enumerate() {
            let prose = block.prose(self.tree) as f32 * weights[block.element];
            if prose == 0.0 {
                continue;
            }
            // An article starts soon after its headline; later prose is ever likelier another's.
            let nearness = match self.headline {
                Some(headline) if place < headline => 0.5,
                Some(_) => 0.3 + 0.7 / (1.0 + since_headline / NEAR_BYTES),
                None => 1.0,
            };
            if self.headline.is_some_and(|headline| place > headline) {
                since_headline += prose;
            }
            for (element, credit) in self.tree.ancestry(self.container(block)).zip(CREDIT) {
                scores[element] += prose * credit * nearness;
            }
        }
        let mut bonuses = vec![1.0_f32; weights.len()];
        for (index, element) in self.tree.elements.iter().enumerate().skip(1) {
            let is_named = matches!(element.hint, Hint::Body | Hint::Content);
            bonuses[index] = if is_named { 2.0 } else { bonuses[element.parent] };
        }
        let score = |&element: &usize| scores[element] * bonuses[element];
        (0..scores.len()).rev().max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or(0)
    }

    /// The core or the ancestor that adds the most like it and the least else.
    fn grow(&self, core: usize, weights: &[f32]) -> usize {
        let elements = &self.tree.elements;
        let template = |block: &Block| {
            (elements[block.element].style, elements[elements[block.element].parent].style)
        };
        let counts = |block: &Block| weights[block.element] >= weights[core];
        let in_core = |block: &Block| self.tree.holds(core, block.element);
        let own = self.blocks.iter().filter(|b| in_core(b) && counts(b) && b.prose(self.tree) > 0);
        let templates: FxHashSet<_> = own.map(template).collect();
        let styles: FxHashSet<_> = templates.iter().map(|template| template.0).collect();
        // The opening often stands apart from the rest, which a paywall or a button hides.
        let start = self.blocks.iter().position(in_core).unwrap_or(0);
        let opening =
            self.headline.unwrap_or(start).max(start.saturating_sub(OPENING_BLOCKS))..start;
        let mut gains = vec![0.0; elements.len()];
        for (place, block) in self.blocks.iter().enumerate().filter(|(_, block)| counts(block)) {
            let opens = opening.contains(&place) && styles.contains(&template(block).0);
            gains[block.element] += match block.prose(self.tree) as f32 {
                0.0 => -0.5 * block.size as f32,
                prose if opens || templates.contains(&template(block)) => prose,
                prose => -0.1 * prose,
            };
        }
        for element in (1..gains.len()).rev() {
            gains[elements[element].parent] += gains[element];
        }
        let mut best = core;
        for element in self.tree.ancestry(core) {
            let is_declared =
                elements[element].hint == Hint::Body && gains[element] * 2.0 > gains[best];
            if is_declared || gains[element] > gains[best] + LEAST_GAIN {
                best = element;
            }
            // What lies outside an article that has its own headline is another article.
            let headline = self.headline.map(|place| self.blocks[place].element);
            let has_headline = headline.is_some_and(|headline| self.tree.holds(element, headline));
            if has_headline && (elements[element].kind == Kind::Article || element != core) {
                break;
            }
        }
        best
    }

    /// Whether each element is in clutter under `root`. What holds most of the prose is none.
    fn clutter(&self, root: usize, core: usize) -> Vec<bool> {
        let elements = &self.tree.elements;
        let (mut sizes, mut linked) = (vec![0; elements.len()], vec![0; elements.len()]);
        for block in self.blocks {
            sizes[block.element] += block.size;
            linked[block.element] += block.linked;
        }
        for element in (1..elements.len()).rev() {
            sizes[elements[element].parent] += sizes[element];
            linked[elements[element].parent] += linked[element];
        }
        let mut dropped = vec![false; elements.len()];
        for (index, element) in elements.iter().enumerate().take(elements[root].end).skip(root + 1)
        {
            let is_box = matches!(element.kind, Kind::Block | Kind::Article | Kind::List);
            let is_links = is_box && linked[index] * 2 > sizes[index];
            let is_needed = self.tree.holds(index, core)
                || element.hint != Hint::Comments && self.prose[index] * 2 > self.prose[root];
            dropped[index] =
                dropped[element.parent] || (element.hint.is_clutter() || is_links) && !is_needed;
        }
        dropped
    }

    fn points_away(&self, block: &Block) -> bool {
        if block.is_mostly_links() && !block.ends_sentence {
            return self.tree.elements[block.element].kind != Kind::Cell;
        }
        block.size < LONGEST_POINTER && (block.linked > 0 || !block.ends_sentence) && {
            let text = block.text(self.tree).to_lowercase();
            POINTERS.split('|').any(|pointer| text.starts_with(pointer))
        }
    }

    /// Leaves out the labels and headings before the first prose and after the last.
    fn trim<'b>(&self, blocks: &'b [&'a Block]) -> &'b [&'a Block] {
        let is_text = |block: &&Block| {
            let is_unlinked = block.linked == 0;
            match self.tree.elements[block.element].kind {
                Kind::Headline | Kind::Heading => false,
                _ if block.prose(self.tree) > 0 || is_unlinked && block.ends_sentence => true,
                Kind::Quote => true,
                Kind::Item | Kind::Cell => is_unlinked,
                Kind::Paragraph => is_unlinked && block.size > LONGEST_LABEL,
                _ => false,
            }
        };
        match (blocks.iter().position(is_text), blocks.iter().rposition(is_text)) {
            (Some(first), Some(last)) => &blocks[first..=last],
            _ => blocks,
        }
    }
}
