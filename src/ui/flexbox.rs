//! Solving a layout. The flexbox rules are taffy's.
//!
//! Each frame is laid out afresh. The play screen takes under 0.4 ms on a desktop, and remembering
//! layouts would save about 0.2 ms of that, which no player feels.

use taffy::{AvailableSpace, NodeId, Size, Style, TaffyResult, TaffyTree};

use super::layout::Words;
use crate::media::gfx::Rect;

/// All of a widget that its place depends on. In a list of them, those inside it follow it.
pub struct Node {
    pub style: Style,
    pub words: Option<Words>,
    pub children: usize,
}

/// Each node's area within its parent's.
pub fn areas(nodes: &[Node], width: i32) -> Vec<Rect> {
    solve(nodes, width).expect("taffy refuses only nodes of another tree")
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
