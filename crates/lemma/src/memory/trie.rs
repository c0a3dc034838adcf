//! The instances as a tree whose levels are the features, the weightiest first.

use super::{Class, LETTERS, Letters, Votes, add_votes};

/// Sums of the same weights in another order may differ by this much.
const SAME_DISTANCE: f64 = 1e-12;

#[derive(Default)]
struct Node {
    children: Vec<(char, u32)>,
    /// Of the instances at or below this node; above the leaves, only for a decision tree.
    votes: Votes,
}

pub struct Trie {
    /// Each level's feature and weight.
    levels: [(usize, f64); LETTERS],
    nodes: Vec<Node>,
    is_decision_tree: bool,
}

struct Search {
    /// The word's letter for each level.
    letters: Letters,
    beyond: f64,
    distance: f64,
    votes: Votes,
}

impl Trie {
    pub fn new(weights: [f64; LETTERS], is_decision_tree: bool) -> Self {
        let mut levels: [(usize, f64); LETTERS] = std::array::from_fn(|feature| (feature, weights[feature]));
        levels.sort_by(|one, other| other.1.total_cmp(&one.1));
        Self { levels, nodes: vec![Node::default()], is_decision_tree }
    }

    fn child(&self, node: usize, letter: char) -> Option<usize> {
        self.nodes[node].children.iter().find(|(other, _)| *other == letter).map(|&(_, child)| child as usize)
    }

    pub fn insert(&mut self, letters: &Letters, class: Class) {
        let mut node = 0;
        for (feature, _) in self.levels {
            if self.is_decision_tree {
                add_votes(&mut self.nodes[node].votes, &[(class, 1)]);
            }
            node = self.child(node, letters[feature]).unwrap_or_else(|| {
                let child = self.nodes.len();
                self.nodes.push(Node::default());
                self.nodes[node].children.push((letters[feature], child as u32));
                child
            });
        }
        add_votes(&mut self.nodes[node].votes, &[(class, 1)]);
    }

    pub fn deepest_match(&self, letters: &Letters) -> &[(Class, u32)] {
        let step = |node: usize, &(feature, _): &(usize, f64)| self.child(node, letters[feature]).ok_or(node);
        let (Ok(node) | Err(node)) = self.levels.iter().try_fold(0, step);
        &self.nodes[node].votes
    }

    /// The least distance above `beyond` at which there are instances, and their classes.
    pub fn nearest(&self, letters: &Letters, beyond: f64) -> (f64, Votes) {
        let letters = self.levels.map(|(feature, _)| letters[feature]);
        let mut search = Search { letters, beyond: beyond + SAME_DISTANCE, distance: f64::INFINITY, votes: Vec::new() };
        self.descend(0, 0, 0.0, &mut search);
        (search.distance, search.votes)
    }

    /// Branch and bound: the matching branch goes first, so that most others are too far to enter.
    fn descend(&self, node: usize, level: usize, distance: f64, search: &mut Search) {
        if level == LETTERS {
            if distance > search.beyond {
                if distance < search.distance - SAME_DISTANCE {
                    search.distance = distance;
                    search.votes.clear();
                }
                add_votes(&mut search.votes, &self.nodes[node].votes);
            }
            return;
        }
        let letter = search.letters[level];
        if let Some(child) = self.child(node, letter) {
            self.descend(child, level + 1, distance, search);
        }
        let farther = distance + self.levels[level].1;
        for &(other, child) in &self.nodes[node].children {
            if farther > search.distance + SAME_DISTANCE {
                break;
            }
            if other != letter {
                self.descend(child as usize, level + 1, farther, search);
            }
        }
    }
}
