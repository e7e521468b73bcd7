//! What the mirror holds for a frame, and the element for each thing in it.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::media::gfx::Rect;
use crate::media::input::Command;
use crate::model::rules::{Board, Direction};
use crate::platform::web::js;
use crate::platform::web::surface::FINGER;
use crate::ui::{Part, Role, Scene};

/// What an item is to a screen reader.
#[derive(Clone, PartialEq)]
pub enum Kind {
    Text,
    Button(Command),
    Chart,
    Board(Board),
    /// A text field, with what it holds.
    Field(String),
}

/// Where an item lies, in the frame's pixels.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// On what the frame shows of it.
    Drawn(Rect),
    /// The frame has no such button. It needs a place of its own, as a phone's screen reader
    /// presses a button by touching it.
    Unseen(Rect),
    /// It is scrolled out of view.
    Away,
}

/// One thing that a screen reader can come to.
#[derive(Clone)]
pub struct Item {
    pub kind: Kind,
    pub label: String,
    /// The label without its figures, which stays the same while a score or a clock runs.
    pub wording: String,
    pub place: Place,
}

/// The items of a frame whose pixels are `scale` CSS pixels each, in reading order.
pub fn of_scene(scene: &Scene, scale: f64) -> Vec<Item> {
    let finger = (FINGER / scale).ceil() as i32;
    let mut items = Vec::new();
    let mut boards = scene.boards.iter();
    let mut last_button: Option<Rect> = None;
    for part in &scene.parts {
        let is_on_button = last_button.is_some_and(|button| button.holds(part.area));
        let kind = match (part.role, part.command) {
            (Role::Board, _) => match boards.next() {
                Some(board) => Kind::Board(*board),
                None => continue,
            },
            (Role::Chart, _) => Kind::Chart,
            (Role::Field, _) => Kind::Field(scene.typed.clone()),
            (_, Some(command)) => Kind::Button(command),
            // Words on a button are its name already.
            (Role::Text, None) if !is_on_button && !part.label.trim().is_empty() => Kind::Text,
            _ => continue,
        };
        if matches!(kind, Kind::Button(_)) && !is_on_button {
            last_button = Some(part.area);
        }
        items.push(Item::new(kind, &part.label, place_of(part, finger)));
    }
    items.extend(move_buttons(scene, finger));
    items
}

fn place_of(part: &Part, finger: i32) -> Place {
    if let Some(visible) = part.visible {
        return Place::Drawn(visible);
    }
    // The halves of a scroll bar are too narrow for a finger, so they get the corners beside it.
    let corner = Rect::new(part.area.right() - finger, part.area.y, finger, finger);
    match part.command {
        Some(Command::ScrollUp | Command::Leap(-1)) => Place::Unseen(corner),
        Some(Command::ScrollDown | Command::Leap(1)) => {
            Place::Unseen(Rect { y: part.area.bottom() - finger, ..corner })
        }
        _ => Place::Away,
    }
}

/// A screen reader keeps swipes for itself, so each edge of the board gets a button for its move.
fn move_buttons(scene: &Scene, finger: i32) -> Vec<Item> {
    let Some(tiles) = scene.parts.iter().find(|part| part.command == Some(Command::Tiles)) else {
        return Vec::new();
    };
    let board = tiles.visible.unwrap_or(tiles.area);
    let middle = board.centre(finger, finger);
    let mut buttons = Vec::new();
    for way in Direction::ALL {
        let command = Command::Move(way);
        if scene.commands().any(|offered| offered == command) {
            continue;
        }
        let area = match way {
            Direction::Left => Rect { x: board.x, ..middle },
            Direction::Up => Rect { y: board.y, ..middle },
            Direction::Right => Rect { x: board.right() - finger, ..middle },
            Direction::Down => Rect { y: board.bottom() - finger, ..middle },
        };
        let label = command.label().map(|label| scene.say(label)).unwrap_or_default();
        buttons.push(Item::new(Kind::Button(command), &label, Place::Unseen(area)));
    }
    buttons
}

fn with_role(role: &str) -> Result<HtmlElement, JsValue> {
    let element: HtmlElement = js::element("div")?;
    element.set_attribute("role", role)?;
    Ok(element)
}

fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

impl Item {
    fn new(kind: Kind, label: &str, place: Place) -> Item {
        let label = label.trim().to_owned();
        let wording = label.chars().filter(|sign| sign.is_alphabetic()).collect();
        Item { kind, label, wording, place }
    }

    /// Whether the two are one thing at two times.
    pub fn is_like(&self, other: &Item) -> bool {
        match (&self.kind, &other.kind) {
            (Kind::Text, Kind::Text) => self.wording == other.wording,
            (Kind::Board(one), Kind::Board(other)) => one.size() == other.size(),
            (Kind::Field(_), Kind::Field(_)) => true,
            (one, other) => one == other,
        }
    }

    /// An empty element of the right kind.
    pub fn element(&self) -> Result<HtmlElement, JsValue> {
        match &self.kind {
            Kind::Text => js::element("p"),
            Kind::Button(_) => js::element("button"),
            Kind::Chart => with_role("img"),
            Kind::Field(_) => {
                let field: HtmlInputElement = js::element("input")?;
                field.set_input_mode("numeric");
                field.set_autocomplete("off");
                Ok(field.into())
            }
            Kind::Board(board) => {
                let grid = with_role("grid")?;
                for _ in 0..board.size().rows() {
                    let row = grid.append_child(&with_role("row")?.into())?;
                    for _ in 0..board.size().cols() {
                        row.append_child(&with_role("gridcell")?.into())?;
                    }
                }
                Ok(grid)
            }
        }
    }

    /// Writes its words into its element.
    pub fn fill(&self, element: &HtmlElement) {
        match &self.kind {
            Kind::Text | Kind::Button(_) => return element.set_text_content(Some(&self.label)),
            Kind::Chart => {}
            Kind::Field(typed) => element.unchecked_ref::<HtmlInputElement>().set_value(typed),
            Kind::Board(board) => {
                for (row, values) in children(element).zip(board.rows()) {
                    for (cell, value) in children(&row).zip(values) {
                        cell.set_text_content(Some(&value.to_string()));
                    }
                }
            }
        }
        _ = element.set_attribute("aria-label", &self.label);
    }

    /// Puts its element in its place.
    pub fn position(&self, element: &HtmlElement, scale: f64) {
        let (class, area) = match self.place {
            Place::Drawn(area) => ("", area),
            Place::Unseen(area) => ("unseen", area),
            Place::Away => ("away", Rect::new(0, 0, 0, 0)),
        };
        element.set_class_name(class);
        js::place(element, area, scale);
    }
}
