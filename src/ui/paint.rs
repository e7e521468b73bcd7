//! From a tree of widgets to a [`Scene`].

use super::layout::{self, Height, Placed, Words};
use super::scene::Shape;
use super::widget::{Paint, Widget};
use super::{Align, Command, Ink, Look, Part, Phrase, Role, Scene};
use crate::media::gfx::{Color, Font, Frame, Point, Rect};
use crate::media::input::Keymap;

/// Where the player's attention is on a screen.
#[derive(Clone, Copy, Default)]
pub struct Attention {
    /// Where the pointer is, and whether its button is down.
    pub pointer: Option<(Point, bool)>,
    /// The button that Enter presses.
    pub focus: Option<Command>,
    /// How far the page is scrolled.
    pub scroll: i32,
}

/// What lies behind a widget.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Behind {
    Ground,
    Card,
    Accent,
}

pub(super) struct Painter<'a> {
    pub scene: Scene,
    keys: Keymap<'a>,
    attention: Attention,
    /// Without its key beside it, a button's label sits in the middle.
    is_centring: bool,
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
        let mut painter =
            Painter { scene: Scene::new(look, frame), keys, attention, is_centring: false };
        let placed = painter.place(view, frame.area(), Height::OfRoom);
        painter.paint(view, &placed, Behind::Ground);
        painter.scene
    }
}

impl Painter<'_> {
    pub fn place(&self, widget: &Widget, room: Rect, height: Height) -> Placed {
        layout::place(widget, room, height, &self.scene, &self.keys)
    }

    pub fn paint(&mut self, widget: &Widget, placed: &Placed, mut behind: Behind) {
        let (area, theme) = (placed.area, self.scene.theme());
        let command = widget.command_in(self.scene.frame);
        if widget.role != Role::Group || command.is_some() {
            self.scene.part(widget.role, widget.name(), area, command);
        }
        let pointer = self.attention.pointer.filter(|(at, _)| area.contains(*at));
        let mut face = area;
        match &widget.paint {
            Paint::Nothing | Paint::Choice => {}
            Paint::Card => {
                self.scene.card(area);
                behind = Behind::Card;
            }
            Paint::Notice => {
                for (margin, color) in [(-3, theme.ground), (-2, theme.accent), (0, theme.ground)] {
                    self.scene.rounded(area.inset(margin), color);
                }
                behind = Behind::Card;
            }
            Paint::Button => {
                let is_pressed = pointer.is_some_and(|(_, is_down)| is_down);
                face =
                    Rect { y: area.y + 2 * i32::from(is_pressed), height: area.height - 2, ..area };
                self.scene.rounded(Rect { y: area.y + 2, ..face }, theme.shadow);
                behind = if is_pressed { Behind::Accent } else { Behind::Card };
                match is_pressed || widget.is_lit {
                    true => self.scene.rounded(face, theme.accent),
                    false => self.scene.card(face),
                }
            }
            Paint::Field(typed) => {
                self.scene.typed.clone_from(typed);
                self.scene.fill(area, theme.ground);
                self.scene.outline(area, 1, theme.dim);
                if behind == Behind::Accent {
                    let end = placed.children.first().map_or(area, |typed| typed.area).right();
                    self.scene
                        .fill(Rect::new(end + 1, area.y + 3, 2, area.height - 6), theme.accent);
                }
                behind = Behind::Card;
            }
            Paint::Words(_) | Paint::Key(_) | Paint::Figure(_) => {
                let color = self.color(widget.ink, behind);
                return placed
                    .words
                    .iter()
                    .for_each(|words| self.words(widget, words, area, color));
            }
            Paint::Board(view) => return self.board(view, widget, area),
            Paint::List(list) => self.list(list, area),
            Paint::Scroll => return widget.children.iter().for_each(|all| self.scroll(all, area)),
            Paint::Drawing(draw) => {
                let first = self.scene.parts.len();
                draw(&mut self.scene, area);
                // The classic screen draws its own buttons.
                let has_focus =
                    |part: &&Part| part.command.is_some() && part.command == self.attention.focus;
                let focus = self.scene.parts[first..].iter().find(has_focus).map(|part| part.area);
                focus
                    .into_iter()
                    .for_each(|area| self.scene.outline(area.inset(-1), 1, theme.accent));
            }
        }
        if widget.is_lit {
            if matches!(command, Some(Command::Row(_))) {
                self.scene.chosen = Some(area);
            }
            if !matches!(widget.paint, Paint::Button) {
                self.scene.rounded(area, theme.accent);
            }
            behind = Behind::Accent;
        }
        let is_in_focus = widget.command.is_some() && widget.command == self.attention.focus;
        if widget.role == Role::Button && (pointer.is_some() || is_in_focus) {
            let color = self.color(Ink::Accent, behind);
            self.scene.outline(face.inset((behind == Behind::Accent).into()), 1, color);
        }
        for (child, placed) in widget.children.iter().zip(&placed.children) {
            self.is_centring = matches!(widget.paint, Paint::Button) && self.scene.frame.is_touch();
            self.paint(child, placed, behind);
        }
    }

    fn color(&self, ink: Ink, behind: Behind) -> Color {
        match behind {
            Behind::Ground => self.scene.color(ink),
            Behind::Card => self.scene.theme().color(ink),
            Behind::Accent => self.scene.theme().ground,
        }
    }

    fn words(&mut self, widget: &Widget, words: &Words, area: Rect, color: Color) {
        if let Paint::Figure(count) = widget.paint {
            let bold = [(3, 3), (2, 2)].map(|(wide, tall)| Font::arcade(wide, tall));
            let is_largest_out = bold[0].width(&"0".repeat(count)) > area.width;
            let narrow = [bold[1].slim(), Font::arcade(1, 2)];
            let mut bold = bold.into_iter().skip(is_largest_out.into()).chain(narrow);
            let fits =
                |font: &Font| font.width(&words.text) <= area.width && font.height() <= area.height;
            let font = bold.find(fits).unwrap_or(words.font);
            self.scene.text(&words.text, area, font, widget.align, color);
            return;
        }
        let (lines, height) = (words.lines(area.width), words.line_height());
        let top = area.y + (area.height - lines.len() as i32 * height) / 2;
        for (y, line) in
            (top..).step_by(height as usize).zip(lines).filter(|(_, line)| !line.is_empty())
        {
            let line = line.replace('\n', " ");
            let align = if self.is_centring { Align::Centre } else { widget.align };
            self.scene.text(line, Rect { y, height, ..area }, words.font, align, color);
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
        let (seen, ways) =
            (scrolled..scrolled + room.height, [Command::ScrollUp, Command::ScrollDown]);
        self.scroll_bar(room, seen, room.height + hidden, ways);
    }

    /// Paints as much of a widget as lies in `room`. Text that crosses its edge is left out, but
    /// under a finger it is cut, so that it slides into view.
    pub fn paint_in(&mut self, room: Rect, widget: &Widget, placed: &Placed, behind: Behind) {
        let (first_shape, first_part) = (self.scene.shapes.len(), self.scene.parts.len());
        self.paint(widget, placed, behind);
        let is_touch = self.scene.frame.is_touch();
        let in_view = |shape: Shape| match shape {
            Shape::Fill(area, color) => Some(Shape::Fill(area.shared(room)?, color)),
            Shape::Text { area, .. } if room.holds(area) => Some(shape),
            _ if room.holds(shape.reach()) => Some(shape),
            _ => {
                let seen = shape.reach().shared(room).filter(|_| is_touch)?;
                Some(Shape::Cut(shape.into(), seen))
            }
        };
        let shapes = self.scene.shapes.split_off(first_shape);
        self.scene.shapes.extend(shapes.into_iter().filter_map(in_view));
        let parts = &mut self.scene.parts[first_part..];
        parts
            .iter_mut()
            .for_each(|part| part.visible = part.visible.and_then(|it| it.shared(room)));
    }

    /// A bar to the right of `room` that shows which part of `all` is `seen`.
    pub fn scroll_bar(
        &mut self,
        room: Rect,
        seen: std::ops::Range<i32>,
        all: i32,
        [up, down]: [Command; 2],
    ) {
        let (theme, track) = (self.scene.theme(), Rect { x: room.right() + 1, width: 4, ..room });
        let height = (track.height * seen.len() as i32 / all).max(12);
        let y = track.y + (track.height - height) * seen.start / (all - seen.len() as i32).max(1);
        self.scene.fill(track, theme.track());
        self.scene.fill(Rect { y, height, ..track }, theme.dim);
        let below = Rect { x: room.right(), width: 8, ..room };
        let above = Rect { height: y + height / 2 - room.y, ..below };
        self.scene.part(Role::Choice, Phrase::MoveDown, below, Some(down));
        self.scene.part(Role::Choice, Phrase::MoveUp, above, Some(up));
        if self.scene.frame.is_touch() {
            // A finger drags the page itself. They stay for a screen reader.
            self.scene.parts.iter_mut().rev().take(2).for_each(|part| part.visible = None);
        }
    }

    /// A button at a place that follows from something else, such as a cell.
    pub fn button_at(&mut self, button: &Widget, area: Rect) {
        let placed = self.place(button, area, Height::OfRoom);
        self.paint(button, &placed, Behind::Ground);
    }

    /// The mark around the chosen cell of a board.
    pub fn cell_cursor(&mut self, cell: Rect) {
        let theme = self.scene.theme();
        self.scene.chosen = Some(cell.inset(-3));
        self.scene.outline(cell.inset(-3), 5, theme.ground);
        self.scene.outline(cell.inset(-2), 3, theme.accent);
    }
}

impl Align {
    /// The same widget with its text aligned this way.
    pub(super) fn apply(self, widget: Widget) -> Widget {
        Widget { align: self, ..widget }
    }
}
