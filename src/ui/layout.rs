//! The layout pass: where each widget of a tree goes.

use taffy::style_helpers::{auto, length};
use taffy::{AvailableSpace, Size};

use super::flexbox::{self, Node};
use super::widget::{Paint, Widget};
use super::{Role, Scene, wrap};
use crate::media::gfx::{Aspect, Font, Rect};
use crate::media::input::Keymap;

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

    /// All that its size depends on. A score that counts up on one line keeps its own.
    pub fn extent(&self) -> (Option<&str>, Font, usize, [i32; 3]) {
        let text = (self.most_lines > 1 || self.text.is_empty()).then_some(&*self.text);
        (text, self.font, self.most_lines, [self.narrowest, self.widest, self.least])
    }

    pub fn measure(&self, room: AvailableSpace) -> Size<f32> {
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
    let mut list = NodeList { nodes: Vec::new(), room, scene, keys };
    list.add(widget, Some(height), Least::default());
    let areas = flexbox::areas(&list.nodes, room.width);
    read(&mut list.nodes.into_iter().zip(areas), room).expect("a widget has a node")
}

/// The next widget's place, and with it those of all inside it.
fn read(nodes: &mut impl Iterator<Item = (Node, Rect)>, parent: Rect) -> Option<Placed> {
    let (node, area) = nodes.next()?;
    let area = Rect { x: parent.x + area.x, y: parent.y + area.y, ..area };
    let children = (0..node.children).filter_map(|_| read(nodes, area)).collect();
    Some(Placed { area, words: node.words, children })
}

/// What a target for a finger asks of the words on it.
#[derive(Default)]
struct Least {
    width: i32,
    is_label: bool,
}

struct NodeList<'a> {
    nodes: Vec<Node>,
    room: Rect,
    scene: &'a Scene,
    keys: &'a Keymap<'a>,
}

impl NodeList<'_> {
    /// `root` is given for the topmost widget alone. `least` is for its first words.
    fn add(&mut self, widget: &Widget, root: Option<Height>, mut least: Least) {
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
            Paint::Figure(_) => (self.scene.say(widget.name()), 1),
            Paint::Key(_) if frame.is_touch() => {
                style.display = taffy::Display::None;
                (String::new(), 1)
            }
            Paint::Key(command) => (self.keys.name(command).unwrap_or_default(), 1),
            // What is in these is laid out once their own room is known.
            Paint::Scroll | Paint::Board(_) => {
                return self.nodes.push(Node { style, words: None, children: 0 });
            }
            _ => {
                if matches!(widget.paint, Paint::Button) && root.is_none() && self.is_for_thumbs() {
                    let spare = (FOR_A_THUMB - 23.0) / 2.0;
                    (style.padding.top, style.padding.bottom) =
                        (length(4.5 + spare), length(4.5 + spare));
                }
                self.nodes.push(Node { style, words: None, children: widget.children.len() });
                let add = |child| self.add(child, None, std::mem::take(&mut least));
                return widget.children.iter().for_each(add);
            }
        };
        let words = Some(Words::new(text, font, most_lines, least.width));
        self.nodes.push(Node { style, words, children: 0 });
    }

    fn is_for_thumbs(&self) -> bool {
        self.scene.frame.aspect() == Aspect::Tall && !self.scene.frame.is_small()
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
