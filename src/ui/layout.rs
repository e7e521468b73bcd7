//! The layout pass: where each widget of a tree goes. The flexbox rules are taffy's.

use taffy::style_helpers::{auto, length};
use taffy::{AvailableSpace, NodeId, Size, TaffyTree};

use super::widget::{Paint, Widget};
use super::{Role, Scene, wrap};
use crate::gfx::{Aspect, Font, Rect};
use crate::input::Keymap;

/// A longer word may be parted, where the room is too narrow for it.
const LONGEST_WORD: i32 = 132;
/// The height of a button in the tall shape, where thumbs press it.
const FOR_A_THUMB: f32 = 32.0;

/// A widget's place, and those of its children.
pub struct Placed {
    pub area: Rect,
    /// Its text in the player's language, if it shows any.
    pub words: Option<Words>,
    pub children: Vec<Placed>,
}

/// Text to be wrapped.
#[derive(Clone)]
pub struct Words {
    pub text: String,
    pub font: Font,
    most_lines: usize,
    /// The widths that it needs at least and at most. Flexbox asks for them many times over.
    narrowest: i32,
    widest: i32,
    /// What it takes however short it is, to make its button wide enough for a finger.
    least: i32,
}

impl Words {
    fn new(text: String, font: Font, most_lines: usize, least: i32) -> Words {
        let widest = text.lines().map(|line| font.width(line)).max().unwrap_or(0);
        let narrowest =
            if most_lines == 1 { widest } else { wrap::widest_word(&text, font).min(LONGEST_WORD) };
        Words { text, font, most_lines, narrowest, widest, least }
    }

    pub fn lines(&self, width: i32) -> Vec<&str> {
        if width >= self.widest {
            return self.text.splitn(self.most_lines, '\n').collect();
        }
        wrap::lines(&self.text, self.font, width, self.most_lines)
    }

    pub fn line_height(&self) -> i32 {
        self.font.height().max(14)
    }

    fn measure(&self, room: AvailableSpace) -> Size<f32> {
        let width = match room {
            AvailableSpace::Definite(width) if self.most_lines > 1 => self.widest.min(width as i32),
            AvailableSpace::MinContent => self.narrowest,
            _ => self.widest,
        };
        let count = if self.text.is_empty() { 0 } else { self.lines(width).len() as i32 };
        Size { width: width.max(self.least) as f32, height: (count * self.line_height()) as f32 }
    }
}

/// Whether a widget fills the height of its room.
#[derive(Clone, Copy, PartialEq)]
pub enum Height {
    OfRoom,
    OfContent,
}

/// Lays `widget` out in `room`.
pub fn place(widget: &Widget, room: Rect, height: Height, scene: &Scene, keys: &Keymap) -> Placed {
    let mut layout = Layout { tree: TaffyTree::new(), room, scene, keys };
    let placed = layout.add(widget, Some(height), Least::default()).and_then(|root| {
        let width = AvailableSpace::Definite(room.width as f32);
        let space = Size { width, height: AvailableSpace::MaxContent };
        layout.tree.compute_layout_with_measure(root, space, |inputs, _, words, style| {
            let measure = |known: Size<Option<f32>>, space: Size<AvailableSpace>| {
                let room = known.width.map_or(space.width, AvailableSpace::Definite);
                words.map_or(Size::ZERO, |words| words.measure(room))
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })?;
        layout.read(root, room)
    });
    placed.expect("taffy refuses only nodes of another tree")
}

/// What a target for a finger asks of the words on it.
#[derive(Default)]
struct Least {
    width: i32,
    is_label: bool,
}

struct Layout<'a> {
    tree: TaffyTree<Words>,
    room: Rect,
    scene: &'a Scene,
    keys: &'a Keymap<'a>,
}

impl Layout<'_> {
    /// `root` is given for the topmost widget alone. `least` is for its first words.
    fn add(
        &mut self,
        widget: &Widget,
        root: Option<Height>,
        mut least: Least,
    ) -> taffy::TaffyResult<NodeId> {
        let mut style = (*widget.style).clone();
        let (width, height) = (self.room.width as f32, self.room.height as f32);
        if let Some(root) = root {
            let height = if root == Height::OfRoom { length(height) } else { auto() };
            style.size = Size { width: length(width), height };
        }
        if let Some([across, down]) = widget.square {
            style.flex_basis = length((width * across).min(height * down).floor());
        }
        let frame = self.scene.frame;
        if frame.is_touch() && root != Some(Height::OfRoom) {
            let is_target = widget.command_in(frame).is_some() && widget.role != Role::Board;
            let fingers = match &widget.paint {
                Paint::List(list) => list.count.min(3),
                paint => usize::from(is_target || matches!(paint, Paint::Field(_))),
            };
            if fingers > 0 {
                let height = (fingers as i32 * frame.finger) as f32;
                style.min_size.height =
                    length(height.max(style.min_size.height.into_raw().value()));
                let width = frame.finger - 2 * style.padding.left.into_raw().value() as i32;
                least = Least { width, is_label: matches!(widget.paint, Paint::Button) };
            }
        }
        if let Paint::Board(view) = &widget.paint
            && let Some([across, down]) = view.room_for_finger(frame)
        {
            style.min_size =
                Size { width: length(width.min(across as f32)), height: length(down as f32) };
        }
        // A button for a finger has room for the larger font.
        let font = if least.is_label { Font::BODY } else { widget.font };
        let font = font.with(&self.scene.look.language.script);
        let (text, most_lines) = match widget.paint {
            Paint::Words(most_lines) => (self.scene.say(widget.name()), most_lines),
            Paint::Figure => (self.scene.say(widget.name()), 1),
            Paint::Key(_) if frame.is_touch() => {
                style.display = taffy::Display::None;
                (String::new(), 1)
            }
            Paint::Key(command) => (self.keys.name(command).unwrap_or_default(), 1),
            // What is in these is laid out once their own room is known.
            Paint::Scroll | Paint::Board(_) => return self.tree.new_leaf(style),
            _ => {
                if matches!(widget.paint, Paint::Button) && root.is_none() && self.is_for_thumbs() {
                    let spare = (FOR_A_THUMB - 23.0) / 2.0;
                    (style.padding.top, style.padding.bottom) =
                        (length(4.5 + spare), length(4.5 + spare));
                }
                let children = widget
                    .children
                    .iter()
                    .map(|child| self.add(child, None, std::mem::take(&mut least)));
                let children = children.collect::<Result<Vec<_>, _>>()?;
                return self.tree.new_with_children(style, &children);
            }
        };
        self.tree.new_leaf_with_context(style, Words::new(text, font, most_lines, least.width))
    }

    fn is_for_thumbs(&self) -> bool {
        self.scene.frame.aspect() == Aspect::Tall && !self.scene.frame.is_small()
    }

    fn read(&self, node: NodeId, parent: Rect) -> taffy::TaffyResult<Placed> {
        let taffy::Layout { location, size, .. } = self.tree.layout(node)?;
        let (x, y) = (parent.x + location.x as i32, parent.y + location.y as i32);
        let area = Rect::new(x, y, size.width as i32, size.height as i32);
        let children = self.tree.children(node)?.into_iter().map(|child| self.read(child, area));
        let words = self.tree.get_node_context(node).cloned();
        Ok(Placed { area, words, children: children.collect::<Result<_, _>>()? })
    }
}

impl Placed {
    /// The lowest edge of its children.
    pub fn content_bottom(&self) -> i32 {
        self.children.iter().map(|child| child.area.bottom()).max().unwrap_or(self.area.y)
    }

    /// Moves all of it down.
    pub fn lower(&mut self, by: i32) {
        self.area.y += by;
        self.children.iter_mut().for_each(|child| child.lower(by));
    }
}
