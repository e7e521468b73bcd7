//! From a tree of widgets to a [`Scene`].

use std::ops::Range;

use super::art::Colors;
use super::design::{self, LIP};
use super::layout::{self, Height, Placed, Words};
use super::scene::Shape;
use super::widget::{Paint, Tail, Widget};
use super::{Command, Ink, Look, Part, Phrase, Role, Scene};
use crate::media::gfx::{Color, Font, Frame, Point, Rect};
use crate::media::input::Keymap;
use crate::media::input::keys::{Key, Press};

const ENTER: Press = Press { place: Key::Enter, label: Key::Enter, ctrl: false };
/// How far a bubble's tail sticks out, and how far from the bubble's corner it is.
const TAIL_LENGTH: i32 = 5;
const TAIL_OFFSET: i32 = 16;
const SHORTEST_THUMB: i32 = 12;

/// Where the player's attention is on a screen.
#[derive(Clone, Copy, Default)]
pub struct Attention {
    /// Where the pointer is, and whether its button is down.
    pub pointer: Option<(Point, bool)>,
    /// The button that Tab has come to.
    pub focus: Option<Command>,
    /// How far the page is scrolled.
    pub scroll: i32,
}

/// What lies behind a widget.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Behind {
    Ground,
    Card,
    Button,
    /// The chosen row or tab.
    Chosen,
    Accent,
}

/// The commands of the two halves of a scroll bar.
pub(super) struct Scrolling {
    pub up: Command,
    pub down: Command,
}

/// Adds widgets to a scene.
pub(super) struct Painter<'a> {
    pub scene: Scene,
    keys: Keymap<'a>,
    attention: Attention,
    /// What Enter asks for, which decides the button that is lit.
    on_enter: Option<Command>,
}

impl Scene {
    /// Lays a screen out and paints it.
    pub fn of(
        view: &Widget,
        look: Look,
        frame: Frame,
        keys: Keymap,
        attention: Attention,
    ) -> Scene {
        let keys = Keymap { offered: view.commands(), ..keys };
        let focus = attention.focus.filter(|focus| keys.offered.contains(focus));
        let on_enter = focus.or(keys.command(ENTER));
        let mut painter = Painter { scene: Scene::new(look, frame), keys, attention, on_enter };
        painter.paint_at(view, frame.area());
        painter.scene
    }
}

impl Painter<'_> {
    pub fn place(&self, widget: &Widget, room: Rect, height: Height) -> Placed {
        layout::place(widget, room, height, &self.scene, &self.keys)
    }

    /// Paints a widget on the ground, so that it fills `area`.
    pub fn paint_at(&mut self, widget: &Widget, area: Rect) {
        let placed = self.place(widget, area, Height::OfRoom);
        self.paint(widget, &placed, Behind::Ground);
    }

    pub fn paint(&mut self, widget: &Widget, placed: &Placed, behind: Behind) {
        let area = placed.area;
        let command = widget.command_in(self.scene.frame);
        if widget.role != Role::Group || command.is_some() {
            self.scene.part(widget.role, widget.name(), area, command);
        }
        if let Some(words) = &placed.words {
            return self.text(widget, words, area, behind);
        }
        match &widget.paint {
            Paint::Icon(art) => {
                let colors = Colors::One(self.color(widget.ink, behind));
                self.scene.art(
                    *art,
                    Point { x: area.x, y: area.y },
                    area.width / art.side(),
                    colors,
                );
            }
            Paint::Board(view) => self.board(view, widget, area),
            Paint::List(list) => self.list(list, area),
            Paint::Scroll => self.scroll(&widget.children[0], area),
            Paint::FirstThatFits => self.first_that_fits(&widget.children, area),
            Paint::Button => self.button(widget, placed),
            _ => {
                let inside = self.surface(widget, placed, behind);
                self.children(widget, placed, inside);
            }
        }
    }

    fn children(&mut self, widget: &Widget, placed: &Placed, behind: Behind) {
        for (child, placed) in widget.children.iter().zip(&placed.children) {
            self.paint(child, placed, behind);
        }
    }

    /// Paints what a widget's children lie on, and says what that is.
    fn surface(&mut self, widget: &Widget, placed: &Placed, behind: Behind) -> Behind {
        let area = placed.area;
        let theme = self.scene.theme();
        let mut inside = Behind::Card;
        match &widget.paint {
            Paint::Card => self.scene.card(area),
            Paint::Bubble(tail) => self.bubble(area, *tail),
            Paint::Notice => {
                self.scene.rounded(area.inset(-3), theme.ground);
                self.scene.rounded(area.inset(-2), theme.accent);
                self.scene.rounded(area, theme.card);
            }
            Paint::Warning => {
                self.scene.rounded(area, theme.bad);
                self.scene.rounded(area.inset(2), theme.card);
            }
            Paint::Field(typed) => self.field(typed, placed, behind),
            Paint::Drawing(draw) => {
                let first_part = self.scene.parts.len();
                draw(&mut self.scene, area);
                self.ring_drawn_focus(first_part);
                inside = behind;
            }
            _ => inside = behind,
        }
        if widget.is_chosen {
            if matches!(widget.command, Some(Command::Row(_) | Command::Day(_) | Command::Cell(_)))
            {
                self.scene.chosen = Some(area);
            }
            self.scene.rounded(area, theme.accent);
            self.scene.rounded(area.inset(1), theme.raised);
            inside = Behind::Chosen;
        }
        let has_focus = widget.command.is_some() && widget.command == self.attention.focus;
        if widget.role == Role::Button && (has_focus || self.is_pointed_at(area)) {
            self.scene.outline(area, if has_focus { 2 } else { 1 }, theme.accent);
        }
        inside
    }

    fn is_pointed_at(&self, area: Rect) -> bool {
        self.attention.pointer.is_some_and(|(at, _)| area.contains(at))
    }

    fn button(&mut self, widget: &Widget, placed: &Placed) {
        let area = placed.area;
        let theme = self.scene.theme();
        let is_pointed_at = self.is_pointed_at(area);
        let is_pressed = is_pointed_at && matches!(self.attention.pointer, Some((_, true)));
        let is_lit = widget.command == self.on_enter;
        let fill = if is_lit { theme.accent } else { theme.raised };
        let sunk = if is_pressed { LIP } else { 0 };
        let face = Rect { y: area.y + sunk, height: area.height - LIP, ..area };
        self.scene.rounded(Rect { y: area.y + LIP, ..face }, theme.shade_of(fill));
        if is_pointed_at && !is_lit {
            self.scene.rounded(face, theme.accent);
            self.scene.rounded(face.inset(1), fill);
        } else {
            self.scene.rounded(face, fill);
        }
        if is_lit {
            self.scene.lit = widget.command;
        }
        let mut content = placed.clone();
        content.lower(sunk);
        self.children(widget, &content, if is_lit { Behind::Accent } else { Behind::Button });
    }

    fn bubble(&mut self, area: Rect, tail: Tail) {
        self.scene.card(area);
        let theme = self.scene.theme();
        let color = if theme.card == theme.ground { theme.dim } else { theme.card };
        let level = area.bottom() - TAIL_OFFSET.min(area.height / 2);
        for out in 1..=TAIL_LENGTH {
            let half = TAIL_LENGTH + 1 - out;
            let slice = match tail {
                Tail::None => return,
                Tail::Left => Rect::new(area.x - out, level - half, 1, 2 * half),
                Tail::Up => Rect::new(area.x + TAIL_OFFSET + 2 - half, area.y - out, 2 * half, 1),
            };
            self.scene.fill(slice, color);
        }
    }

    fn field(&mut self, typed: &str, placed: &Placed, behind: Behind) {
        let area = placed.area;
        let theme = self.scene.theme();
        self.scene.typed = typed.into();
        self.scene.fill(area, theme.ground);
        self.scene.outline(area, 1, theme.dim);
        if behind == Behind::Chosen {
            let end = placed.children.first().map_or(area, |typed| typed.area).right();
            self.scene.fill(Rect::new(end + 1, area.y + 3, 2, area.height - 6), theme.accent);
        }
    }

    /// Marks the focus among the buttons that a drawing has made, as the classic screen's does.
    fn ring_drawn_focus(&mut self, first_part: usize) {
        let has_focus =
            |part: &&Part| part.command.is_some() && part.command == self.attention.focus;
        if let Some(part) = self.scene.parts[first_part..].iter().find(has_focus) {
            self.scene.outline(part.area.inset(-1), 1, self.scene.theme().accent);
        }
    }

    fn color(&self, ink: Ink, behind: Behind) -> Color {
        let theme = self.scene.theme();
        match behind {
            Behind::Ground => self.scene.color(ink),
            Behind::Card => theme.color_on(ink, theme.card),
            Behind::Button | Behind::Chosen => theme.color_on(ink, theme.raised),
            Behind::Accent => theme.ground,
        }
    }

    fn text(&mut self, widget: &Widget, words: &Words, area: Rect, behind: Behind) {
        let color = self.color(widget.ink, behind);
        match widget.paint {
            Paint::Figure => {
                let font = figure_font(&words.text, widget.digit_size, area);
                self.scene.text(&words.text, area, font, widget.align, color);
                return;
            }
            // The focus has taken Enter away from this button.
            Paint::Key(command)
                if self.keys.command(ENTER) == Some(command) && self.on_enter != Some(command) =>
            {
                return;
            }
            // The edge of a key keeps its name from reading as part of the label.
            Paint::Key(_) if !words.text.is_empty() => self.scene.key_cap(area, color),
            _ => {}
        }
        let lines = words.lines(area.width);
        let height = design::line_height(words.font);
        let mut y = area.y + (area.height - lines.len() as i32 * height) / 2;
        for line in lines {
            if !line.is_empty() {
                let room = Rect { y, height, ..area };
                self.scene.text(line.replace('\n', " "), room, words.font, widget.align, color);
            }
            y += height;
        }
    }

    fn first_that_fits(&mut self, choices: &[Widget], room: Rect) {
        for (place, choice) in choices.iter().enumerate() {
            let placed = self.place(choice, room, Height::OfRoom);
            if placed.content_bottom() <= room.bottom() || place + 1 == choices.len() {
                return self.paint(choice, &placed, Behind::Ground);
            }
        }
    }

    /// Paints as much of `content` as lies in `room`, and a bar beside it if that is not all.
    fn scroll(&mut self, content: &Widget, room: Rect) {
        let mut placed = self.place(content, room, Height::OfRoom);
        let hidden = placed.content_bottom() - room.bottom();
        if hidden <= 0 {
            return self.paint(content, &placed, Behind::Ground);
        }
        let scrolled = self.attention.scroll.clamp(0, hidden);
        placed.lower(-scrolled);
        self.paint_in(room, content, &placed, Behind::Ground);
        self.scene.overflow = Some((room, hidden));
        let scrolling = Scrolling { up: Command::ScrollUp, down: Command::ScrollDown };
        self.scroll_bar(room, scrolled..scrolled + room.height, room.height + hidden, scrolling);
    }

    /// Paints as much of a widget as lies between the top and the bottom of `room`.
    pub fn paint_in(&mut self, room: Rect, widget: &Widget, placed: &Placed, behind: Behind) {
        let first_shape = self.scene.shapes.len();
        let first_part = self.scene.parts.len();
        self.paint(widget, placed, behind);
        let band = Rect { x: 0, width: self.scene.frame.width, ..room };
        for shape in self.scene.shapes.split_off(first_shape) {
            if let Some(seen) = shape.within(band) {
                self.scene.shapes.push(seen);
            }
        }
        for part in &mut self.scene.parts[first_part..] {
            part.visible = part.visible.and_then(|visible| visible.shared(band));
        }
    }

    /// A bar to the right of `room` that shows which part of `all` is `seen`.
    pub fn scroll_bar(&mut self, room: Rect, seen: Range<i32>, all: i32, scrolling: Scrolling) {
        let theme = self.scene.theme();
        let margin = (self.scene.frame.width - room.right()).min(design::PADDING as i32);
        let track = Rect { x: room.right() + margin / 4, width: margin.min(3), ..room };
        let length = seen.len() as i32;
        let height = (track.height * length / all.max(1)).max(SHORTEST_THUMB);
        let y = track.y + (track.height - height) * seen.start / (all - length).max(1);
        self.scene.fill(track, theme.track());
        self.scene.fill(Rect { y, height, ..track }, theme.dim);
        let below = Rect { x: room.right(), width: margin, ..room };
        let above = Rect { height: y + height / 2 - room.y, ..below };
        let first_part = self.scene.parts.len();
        self.scene.part(Role::Choice, Phrase::MoveDown, below, Some(scrolling.down));
        self.scene.part(Role::Choice, Phrase::MoveUp, above, Some(scrolling.up));
        if self.scene.frame.is_touch() {
            // A finger drags the page itself. The two halves stay for a screen reader.
            for half in &mut self.scene.parts[first_part..] {
                half.visible = None;
            }
        }
    }
}

/// The largest font in which a figure fits `area`.
fn figure_font(digits: &str, digit_size: Option<i32>, area: Rect) -> Font {
    let fits = |font: Font| font.width(digits) <= area.width && font.height() <= area.height;
    for size in (3..=digit_size.unwrap_or(3)).rev() {
        let font = Font::arcade(size, size);
        if fits(font) {
            return font;
        }
    }
    let smaller = [Font::arcade(2, 2), Font::arcade(2, 2).slim(), Font::arcade(1, 2)];
    smaller.into_iter().find(|&font| fits(font)).unwrap_or(Font::arcade(1, 1))
}

impl Shape {
    /// As much of it as lies in `room`.
    fn within(self, room: Rect) -> Option<Shape> {
        match self {
            Shape::Fill(area, color) => Some(Shape::Fill(area.shared(room)?, color)),
            Shape::Text { area, .. } if room.holds(area) => Some(self),
            _ if room.holds(self.reach()) => Some(self),
            _ => {
                let seen = self.reach().shared(room)?;
                Some(Shape::Cut(self.into(), seen))
            }
        }
    }
}
