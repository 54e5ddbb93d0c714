//! Dependency trees by the non-monotonic arc-eager system of Honnibal and Johnson (2015).

use std::collections::VecDeque;
use std::path::Path;

use tersa::syntax::Label;

use crate::model::ModelError;
use crate::model::packed::unpack;
use crate::network::{Row, Scorer};

enum Move {
    Shift,
    Reduce,
    Left(Relation),
    Right(Relation),
    /// Starts a new sentence, which we never allow: the caller has split the text.
    Break,
}

struct Relation {
    name: Label,
    /// For an arc that was lifted so that it crosses no other, the relation of its true head.
    lifted_from: Option<Label>,
}

/// A token's head and its relation to it. The root has none.
pub(super) type Arc = Option<(usize, Label)>;

pub(super) struct Parser(Scorer<Move, 8>);

impl Parser {
    pub fn load(folder: &Path) -> Result<Self, ModelError> {
        let moves = Scorer::<_, 8>::moves(folder, "parser", |action, label| {
            let mut parts = label.split("||").map(Label::from);
            let relation = Relation { name: parts.next()?, lifted_from: parts.next() };
            match action {
                0 => Some(Move::Shift),
                1 => Some(Move::Reduce),
                2 => Some(Move::Left(relation)),
                3 => Some(Move::Right(relation)),
                4 => Some(Move::Break),
                _ => None,
            }
        })?;
        unpack(folder, "parser/model", |model| Scorer::load(model, moves).map(Self))
    }

    /// The arcs of a sentence whose tokens have these vectors.
    pub fn parse(&self, vectors: &[Row]) -> Vec<Arc> {
        let mut scorer = self.0.sentence(vectors);
        let mut state = State::new(vectors.len());
        while !state.is_final()
            && let Some(step) = scorer.choose(state.context(), |step| state.allows(step))
        {
            state.make(step);
        }
        lower_lifted_arcs(state.words.iter().map(|word| word.arc).collect())
    }
}

struct State<'a> {
    stack: Vec<usize>,
    /// The tokens still to come, the next one last.
    buffer: Vec<usize>,
    words: Vec<Word<'a>>,
}

#[derive(Clone, Default)]
struct Word<'a> {
    arc: Option<(usize, &'a Relation)>,
    latest_left_child: Option<usize>,
    latest_right_child: Option<usize>,
    /// The right child that its head had before it.
    elder_sibling: Option<usize>,
    /// Whether it went back from the stack to the buffer, and so may not just be shifted again.
    unshifted: bool,
}

impl<'a> State<'a> {
    fn new(length: usize) -> Self {
        let words = vec![Word::default(); length];
        Self { stack: Vec::new(), buffer: (0..length).rev().collect(), words }
    }

    fn is_final(&self) -> bool {
        self.buffer.is_empty() && self.stack.len() <= 1
    }

    fn context(&self) -> [Option<usize>; 8] {
        let buffer = |depth| self.buffer.iter().rev().nth(depth).copied();
        let stack = |depth| self.stack.iter().rev().nth(depth).copied();
        let left = |token: Option<usize>| self.words[token?].latest_left_child;
        let right = |token: Option<usize>| self.words[token?].latest_right_child;
        let (next, top) = (buffer(0), stack(0));
        [next, buffer(1), top, stack(1), stack(2), left(next), left(top), right(top)]
    }

    fn allows(&self, step: &Move) -> bool {
        match (step, &self.stack[..], &self.buffer[..]) {
            (Move::Shift, [], _) => true,
            (Move::Shift, _, [.., _, next]) => !self.words[*next].unshifted,
            (Move::Reduce, stack, _) => stack.len() > 1,
            (Move::Left(_) | Move::Right(_), [_, ..], [_, ..]) => true,
            _ => false,
        }
    }

    fn make(&mut self, step: &'a Move) {
        match (step, self.stack.last().copied(), self.buffer.last().copied()) {
            (Move::Shift, ..) => self.stack.extend(self.buffer.pop()),
            (Move::Reduce, Some(top), _) => {
                self.stack.pop();
                if self.words[top].arc.is_none() {
                    self.words[top].unshifted = true;
                    self.buffer.push(top);
                }
            }
            (Move::Left(relation), Some(top), Some(next)) => {
                // A left arc may take a token from the head that it was given before.
                if let Some((former, _)) = self.words[top].arc.replace((next, relation)) {
                    self.words[former].latest_right_child = self.words[top].elder_sibling;
                }
                self.words[next].latest_left_child = Some(top);
                self.words[next].unshifted = false;
                self.stack.pop();
            }
            (Move::Right(relation), Some(top), Some(next)) => {
                self.words[next].arc = Some((top, relation));
                self.words[next].elder_sibling = self.words[top].latest_right_child.replace(next);
                self.stack.extend(self.buffer.pop());
            }
            _ => unreachable!("only allowed moves are made"),
        }
    }
}

/// Undoes the "head" encoding of Nivre and Nilsson (2005): a lifted token goes to the first token
/// under its head, breadth first, that has the relation which its label records.
fn lower_lifted_arcs(mut arcs: Vec<Option<(usize, &Relation)>>) -> Vec<Arc> {
    for token in 0..arcs.len() {
        let Some((head, relation @ Relation { lifted_from: Some(wanted), .. })) = arcs[token]
        else {
            continue;
        };
        let mut children = vec![Vec::new(); arcs.len()];
        for (child, arc) in arcs.iter().enumerate().filter(|&(child, _)| child != token) {
            if let Some((head, relation)) = *arc {
                children[head].push((child, relation));
            }
        }
        let mut queue: VecDeque<_> = children[head].iter().collect();
        while let Some(&(candidate, its)) = queue.pop_front() {
            let is_in_place = its.lifted_from.is_none() || candidate < token;
            if is_in_place && its.name == *wanted {
                arcs[token] = Some((candidate, relation));
                break;
            }
            queue.extend(&children[candidate]);
        }
    }
    arcs.into_iter().map(|arc| arc.map(|(head, relation)| (head, relation.name.clone()))).collect()
}
