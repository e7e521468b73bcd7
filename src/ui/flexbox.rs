//! Solving a layout. The flexbox rules are taffy's.

use std::cell::RefCell;
use std::collections::VecDeque;

use taffy::{AvailableSpace, NodeId, Size, Style, TaffyResult, TaffyTree};

use super::layout::Words;
use crate::media::gfx::Rect;

/// How many nodes the latest layouts are remembered with. A phone needs that to keep up with a
/// slide or a glide, whose frames repeat them. A desktop would rather have the memory.
const REMEMBERED: usize = if cfg!(any(test, target_family = "wasm")) { 600 } else { 0 };

/// All of a widget that its place depends on. In a list of them, those inside it follow it.
#[derive(Clone)]
pub struct Node {
    pub style: Style,
    pub words: Option<Words>,
    pub children: usize,
}

/// A layout that has been solved.
struct Solved {
    nodes: Vec<Node>,
    width: i32,
    areas: Vec<Rect>,
}

thread_local! {
    static LATEST: RefCell<VecDeque<Solved>> = const { RefCell::new(VecDeque::new()) };
}

impl Node {
    fn is_like(&self, other: &Node) -> bool {
        let has_like_words = match (&self.words, &other.words) {
            (Some(own), Some(theirs)) => own.measures_like(theirs),
            (own, theirs) => own.is_none() && theirs.is_none(),
        };
        self.children == other.children && has_like_words && self.style == other.style
    }
}

impl Solved {
    fn is_for(&self, nodes: &[Node], width: i32) -> bool {
        self.width == width
            && self.nodes.len() == nodes.len()
            && self.nodes.iter().zip(nodes).all(|(old, new)| old.is_like(new))
    }
}

/// Each node's area within its parent's.
pub fn areas(nodes: &[Node], width: i32) -> Vec<Rect> {
    let solve = || solve(nodes, width).expect("taffy refuses only nodes of another tree");
    if REMEMBERED == 0 {
        return solve();
    }
    LATEST.with_borrow_mut(|latest| {
        if let Some(solved) = latest.iter().find(|solved| solved.is_for(nodes, width)) {
            return solved.areas.clone();
        }
        let areas = solve();
        latest.push_front(Solved { nodes: nodes.to_vec(), width, areas: areas.clone() });
        while latest.iter().map(|solved| solved.nodes.len()).sum::<usize>() > REMEMBERED {
            latest.pop_back();
        }
        areas
    })
}

fn solve(nodes: &[Node], width: i32) -> TaffyResult<Vec<Rect>> {
    let mut tree = TaffyTree::with_capacity(nodes.len());
    let mut ids = Vec::new();
    // From the last to the first, so that each node finds its children made.
    let mut orphans: Vec<NodeId> = Vec::new();
    for node in nodes.iter().rev() {
        let children: Vec<_> = orphans.drain(orphans.len() - node.children..).rev().collect();
        let id = match &node.words {
            Some(words) => tree.new_leaf_with_context(node.style.clone(), words)?,
            None => tree.new_with_children(node.style.clone(), &children)?,
        };
        orphans.push(id);
        ids.push(id);
    }
    let space =
        Size { width: AvailableSpace::Definite(width as f32), height: AvailableSpace::MaxContent };
    tree.compute_layout_with_measure(orphans[0], space, |inputs, _, words, style| {
        let measure = |known: Size<Option<f32>>, space: Size<AvailableSpace>| {
            let room = known.width.map_or(space.width, AvailableSpace::Definite);
            words.map_or(Size::ZERO, |words| words.measure(room))
        };
        taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
    })?;
    let mut areas = Vec::new();
    for &id in ids.iter().rev() {
        let taffy::Layout { location: at, size, .. } = tree.layout(id)?;
        areas.push(Rect::new(at.x as i32, at.y as i32, size.width as i32, size.height as i32));
    }
    Ok(areas)
}
