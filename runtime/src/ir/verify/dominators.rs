//! Which blocks dominate which, by the algorithm of Lengauer and Tarjan. Nothing here recurses.

use ahash::{HashMap, HashMapExt};

use crate::ir::{BlockId, Region};

/// Each block's place in a preorder walk of one region's dominator tree.
pub(in crate::ir) struct Dominators {
    /// A block that is unreachable has no entry.
    subtrees: HashMap<BlockId, Subtree>,
}

#[derive(Clone, Copy)]
struct Subtree {
    start: u32,
    len: u32,
}

const NONE: usize = usize::MAX;

/// The reachable blocks of a region, numbered in depth-first order.
struct Flow {
    blocks: Vec<BlockId>,
    parents: Vec<usize>,
    /// `(to, from)`, sorted.
    edges: Vec<(usize, usize)>,
}

impl Dominators {
    pub(in crate::ir) fn is_reachable(&self, block: BlockId) -> bool {
        self.subtrees.contains_key(&block)
    }

    /// Every block dominates an unreachable one.
    pub(in crate::ir) fn dominates(&self, above: BlockId, below: BlockId) -> bool {
        let Some(below) = self.subtrees.get(&below) else { return true };
        self.subtrees.get(&above).is_some_and(|above| (above.start..above.start + above.len).contains(&below.start))
    }

    /// Analyses a region. A branch that leaves it does not count.
    pub(in crate::ir) fn of(region: Region<'_, '_>) -> Self {
        let mut tree = Self { subtrees: HashMap::with_capacity(region.blocks().len()) };
        let flow = tree.search(region);
        let dominators = immediate_dominators(&flow);
        // A block's dominator has a lower number, so the tree can be laid out without walking it.
        let mut sizes = vec![1; dominators.len()];
        for block in (1..dominators.len()).rev() {
            sizes[dominators[block]] += sizes[block];
        }
        let mut free = vec![0; dominators.len()];
        for (block, &id) in flow.blocks.iter().enumerate() {
            let start = if block == 0 { 0 } else { free[dominators[block]] };
            if block > 0 {
                free[dominators[block]] += sizes[block];
            }
            free[block] = start + 1;
            tree.subtrees.insert(id, Subtree { start, len: sizes[block] });
        }
        tree
    }

    /// Until `of` is done, a block's `start` is its depth-first number.
    fn search(&mut self, region: Region<'_, '_>) -> Flow {
        let mut flow = Flow { blocks: Vec::new(), parents: Vec::new(), edges: Vec::new() };
        let mut pending: Vec<_> = region.entry().map(|entry| (entry, NONE)).into_iter().collect();
        while let Some((block, from)) = pending.pop() {
            let subtree = self.subtrees.entry(block.id()).or_insert_with(|| {
                let number = flow.blocks.len();
                flow.blocks.push(block.id());
                flow.parents.push(from);
                let targets = block.successors().filter(|target| target.parent() == Some(region));
                pending.extend(targets.map(|target| (target, number)));
                Subtree { start: number as u32, len: 1 }
            });
            if from != NONE {
                flow.edges.push((subtree.start as usize, from));
            }
        }
        flow.edges.sort_unstable();
        flow
    }
}

fn immediate_dominators(flow: &Flow) -> Vec<usize> {
    let count = flow.blocks.len();
    let mut forest = Forest {
        ancestors: vec![NONE; count],
        best: (0..count).collect(),
        semi: (0..count).collect(),
        path: Vec::new(),
    };
    let mut dominators = vec![0; count];
    // Linked lists of the blocks that have each block as their semidominator.
    let (mut buckets, mut next_in_bucket) = (vec![NONE; count], vec![NONE; count]);
    let mut edges = flow.edges.iter().rev().peekable();
    for block in (1..count).rev() {
        while let Some(&(_, from)) = edges.next_if(|&&(to, _)| to == block) {
            let best = forest.evaluate(from);
            forest.semi[block] = forest.semi[block].min(forest.semi[best]);
        }
        next_in_bucket[block] = std::mem::replace(&mut buckets[forest.semi[block]], block);
        let parent = flow.parents[block];
        forest.ancestors[block] = parent;
        let mut waiting = std::mem::replace(&mut buckets[parent], NONE);
        while waiting != NONE {
            let best = forest.evaluate(waiting);
            dominators[waiting] = if forest.semi[best] < forest.semi[waiting] { best } else { parent };
            waiting = next_in_bucket[waiting];
        }
    }
    for block in 1..count {
        if dominators[block] != forest.semi[block] {
            dominators[block] = dominators[dominators[block]];
        }
    }
    dominators
}

struct Forest {
    ancestors: Vec<usize>,
    best: Vec<usize>,
    semi: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The block with the least semidominator on the way to the root. Compresses that way.
    fn evaluate(&mut self, block: usize) -> usize {
        let mut current = block;
        while self.ancestors[current] != NONE && self.ancestors[self.ancestors[current]] != NONE {
            self.path.push(current);
            current = self.ancestors[current];
        }
        while let Some(below) = self.path.pop() {
            let above = self.ancestors[below];
            if self.semi[self.best[above]] < self.semi[self.best[below]] {
                self.best[below] = self.best[above];
            }
            self.ancestors[below] = self.ancestors[above];
        }
        self.best[block]
    }
}
