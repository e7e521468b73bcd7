//! The layout pass: where each widget of a tree goes.

use taffy::style_helpers::{auto, length};
use taffy::{AvailableSpace, FlexDirection, Size, Style};

use super::flexbox::{self, Node};
use super::widget::{Paint, Widget};
use super::{Role, Scene, design, wrap};
use crate::media::gfx::{Font, Rect};
use crate::media::input::Keymap;

/// A word that is longer than so many times its height may be parted, where the room is narrow.
const LONGEST_WORD: i32 = 11;
/// How many of a list's rows it asks room for.
const FEWEST_ROWS: usize = 3;

/// A widget's place, and those of its children.
#[derive(Clone)]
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
}

impl Words {
    fn new(text: String, font: Font, most_lines: usize) -> Words {
        let widest = text.lines().map(|line| font.width(line)).max().unwrap_or(0);
        let narrowest = match most_lines {
            1 => widest,
            _ => wrap::widest_word(&text, font).min(LONGEST_WORD * font.height()),
        };
        Words { text, font, most_lines, narrowest, widest }
    }

    /// Its lines in a room of this width.
    pub fn lines(&self, width: i32) -> Vec<&str> {
        if width >= self.widest {
            return self.text.splitn(self.most_lines, '\n').collect();
        }
        wrap::lines(&self.text, self.font, width, self.most_lines)
    }

    /// The size that it takes in `room`.
    pub fn measure(&self, room: AvailableSpace) -> Size<f32> {
        let width = match room {
            AvailableSpace::Definite(width) if self.most_lines > 1 => self.widest.min(width as i32),
            AvailableSpace::MinContent => self.narrowest,
            _ => self.widest,
        };
        let count = if self.widest == 0 { 0 } else { self.lines(width).len() as i32 };
        Size { width: width as f32, height: (count * design::line_height(self.font)) as f32 }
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
    list.add(widget);
    let root = &mut list.nodes[0].style;
    root.size = Size { width: length(room.width as f32), height: auto() };
    if height == Height::OfRoom {
        root.size.height = length(room.height as f32);
        root.min_size = Size::auto();
    }
    let areas = flexbox::areas(&list.nodes, room.width);
    read(&mut list.nodes.into_iter().zip(areas), room).expect("a widget has a node")
}

/// The next widget's place, and with it those of all inside it.
fn read(nodes: &mut impl Iterator<Item = (Node, Rect)>, parent: Rect) -> Option<Placed> {
    let (node, area) = nodes.next()?;
    let area = Rect { x: parent.x + area.x, y: parent.y + area.y, ..area };
    let mut children = Vec::new();
    for _ in 0..node.children {
        children.push(read(nodes, area)?);
    }
    Some(Placed { area, words: node.words, children })
}

/// A tree of widgets on its way to becoming flexbox's nodes.
struct NodeList<'a> {
    nodes: Vec<Node>,
    room: Rect,
    scene: &'a Scene,
    keys: &'a Keymap<'a>,
}

impl NodeList<'_> {
    fn add(&mut self, widget: &Widget) {
        let mut style = self.style_of(widget);
        let words = self.words_of(widget);
        let is_key = matches!(widget.paint, Paint::Key(_));
        if is_key && words.as_ref().is_some_and(|key| key.text.is_empty()) {
            style.display = taffy::Display::None;
        }
        let children: &[Widget] = match widget.paint {
            // What is in these is laid out once their own room is known.
            Paint::Scroll | Paint::FirstThatFits | Paint::Board(_) => &[],
            _ if words.is_some() => &[],
            _ => &widget.children,
        };
        let is_target = self.is_tapped(widget) && !children.is_empty();
        self.nodes.push(Node { style, words, children: children.len() });
        let first_child = self.nodes.len();
        for child in children {
            let place = self.nodes.len();
            self.add(child);
            // A column scrolls rather than squeeze what it holds.
            if widget.style.flex_direction == FlexDirection::Column {
                self.nodes[place].style.flex_shrink = 0.0;
            }
        }
        if is_target {
            self.widen_for_finger(widget, first_child);
        }
    }

    fn is_tapped(&self, widget: &Widget) -> bool {
        let frame = self.scene.frame;
        let is_target = widget.command_in(frame).is_some() && widget.role != Role::Board;
        frame.is_touch() && (is_target || widget.role == Role::Field)
    }

    /// A least width would replace the one that flexbox takes from the longest word. So a target
    /// gets one only where its words are narrower than a finger.
    fn widen_for_finger(&mut self, target: &Widget, first_child: usize) {
        let finger = self.scene.frame.finger;
        let padding = 2 * target.style.padding.left.into_raw().value() as i32;
        let mut inside = self.nodes[first_child..].iter().filter_map(|node| node.words.as_ref());
        if inside.all(|words| words.narrowest + padding < finger) {
            self.nodes[first_child - 1].style.min_size.width = length(finger as f32);
        }
    }

    fn style_of(&self, widget: &Widget) -> Style {
        let mut style = (*widget.style).clone();
        let frame = self.scene.frame;
        let room = self.room;
        let least_height = match &widget.paint {
            Paint::List(list) => {
                let pitch = design::control_height(frame) + design::GAP as i32;
                list.count.min(FEWEST_ROWS) as i32 * pitch
            }
            Paint::Button if style.size.height.is_auto() => design::control_height(frame),
            _ if self.is_tapped(widget) => frame.finger,
            _ => 0,
        };
        if least_height as f32 > style.min_size.height.into_raw().value() {
            style.min_size.height = length(least_height as f32);
        }
        if let Paint::Board(view) = &widget.paint
            && let Some([across, down]) = view.room_for_finger(frame)
        {
            style.min_size.width = length(room.width.min(across) as f32);
            style.min_size.height = length(down as f32);
        }
        style
    }

    fn words_of(&self, widget: &Widget) -> Option<Words> {
        let scene = self.scene;
        let font = widget.lettering.font(scene.frame).with(&scene.look.language.script);
        match widget.paint {
            Paint::Words(most_lines) => {
                Some(Words::new(scene.say(widget.name()), font, most_lines))
            }
            Paint::Figure => {
                // A figure that takes a share of its row can grow narrow. Any other keeps its size.
                let font = match widget.digit_size {
                    Some(size) if widget.style.flex_grow == 0.0 => Font::arcade(size, size),
                    _ => Font::arcade(1, 2),
                };
                Some(Words::new(scene.say(widget.name()), font, 1))
            }
            Paint::Key(_) if scene.frame.is_touch() => Some(Words::new(String::new(), font, 1)),
            Paint::Key(command) => {
                Some(Words::new(self.keys.name(command).unwrap_or_default(), font, 1))
            }
            _ => None,
        }
    }
}

impl Placed {
    /// The lowest edge of all that is inside it.
    pub fn content_bottom(&self) -> i32 {
        let lowest = |child: &Placed| child.area.bottom().max(child.content_bottom());
        self.children.iter().map(lowest).max().unwrap_or(self.area.y)
    }

    /// Moves all of it down.
    pub fn lower(&mut self, by: i32) {
        self.area.y += by;
        for child in &mut self.children {
            child.lower(by);
        }
    }
}
