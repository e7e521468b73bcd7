//! What a screen holds: a tree of rows, columns, text, buttons, lists, boards and charts.

use taffy::style_helpers::{length, percent};
use taffy::{AlignItems, FlexDirection, FlexWrap, JustifyContent, Position, Style};

use super::board::BoardView;
use super::list::List;
use super::{Align, Command, Ink, Phrase, Role, Scene, Text};
use crate::media::gfx::{Font, Frame, Rect};

/// Between neighbours, and inside a card's edge.
const GAP: f32 = 4.0;
const PADDING: f32 = 6.0;

/// Draws into the place that the layout has given.
pub(super) type Drawing<'a> = Box<dyn Fn(&mut Scene, Rect) + 'a>;

/// How a widget is painted.
pub(super) enum Paint<'a> {
    Nothing,
    Card,
    /// A card over other things, with a bright edge.
    Notice,
    /// The label, on at most so many lines.
    Words(usize),
    /// The label in the tiles' bold face, as large as fits. The largest must hold so many digits.
    Figure(usize),
    /// The key that gives this command.
    Key(Command),
    Button,
    /// Nothing, until it is lit or pointed at.
    Choice,
    /// With what has been typed.
    Field(String),
    Board(Box<BoardView<'a>>),
    List(List<'a>),
    /// Its child, which scrolls if it is too high.
    Scroll,
    Drawing(Drawing<'a>),
}

/// One node of a screen's tree.
pub struct Widget<'a> {
    pub(super) role: Role,
    /// Without one, it is called by the text inside it.
    pub(super) label: Option<Text>,
    pub(super) command: Option<Command>,
    pub(super) paint: Paint<'a>,
    pub(super) font: Font,
    pub(super) ink: Ink,
    pub(super) align: Align,
    /// Whether it stands out, as the chosen row and the main button do.
    pub(super) is_lit: bool,
    /// For a square: the most that it takes of the page's width and of its height.
    pub(super) square: Option<[f32; 2]>,
    pub(super) style: Box<Style>,
    pub(super) children: Vec<Widget<'a>>,
}

/// Any number of widgets, also none or one.
pub trait Widgets<'a>: IntoIterator<Item = Widget<'a>> {}
impl<'a, T: IntoIterator<Item = Widget<'a>>> Widgets<'a> for T {}

/// Side by side.
pub fn row<'a>(children: impl Widgets<'a>) -> Widget<'a> {
    Widget { children: children.into_iter().collect(), ..Widget::new(Role::Group, Paint::Nothing) }
        .gap(GAP)
}

/// One above the other.
pub fn column<'a>(children: impl Widgets<'a>) -> Widget<'a> {
    row(children).styled(|style| style.flex_direction = FlexDirection::Column)
}

/// A column on a panel.
pub fn card<'a>(children: impl Widgets<'a>) -> Widget<'a> {
    Widget { paint: Paint::Card, ..column(children) }.padding(PADDING, PADDING - 1.0)
}

/// Words, on as many lines as they need.
pub fn words<'a>(text: impl Into<Text>) -> Widget<'a> {
    Widget::new(Role::Text, Paint::Words(usize::MAX)).named(text)
}

/// A number in the tiles' bold face.
pub fn figure<'a>(digits: String) -> Widget<'a> {
    Widget { font: Font::arcade(1, 1), ..Widget::new(Role::Text, Paint::Figure(0)) }
        .named(digits)
        .right()
        .at_least(16.0)
}

/// A button with its command's label and key.
pub fn button<'a>(command: Command) -> Widget<'a> {
    button_as(command.label().map_or("".into(), Text::from), command)
}

/// The same with a label that says more, such as a filter's state.
pub fn button_as<'a>(label: impl Into<Text>, command: Command) -> Widget<'a> {
    let key = Widget::new(Role::Text, Paint::Key(command)).dim().styled(|it| it.flex_shrink = 0.0);
    let face = row([words(label).stretch(), key]).gap(PADDING).middle();
    Widget { role: Role::Button, paint: Paint::Button, ..face }
        .padding(PADDING, 4.0)
        .styled(|style| style.padding.bottom = length(5.0))
        .on(command)
}

/// A button that shows only a sign, such as an arrow.
pub fn sign_button<'a>(sign: &str, command: Command) -> Widget<'a> {
    let button = button(command);
    Widget {
        children: vec![words(sign).centre().stretch()],
        label: command.label().map(Text::from),
        ..button
    }
}

/// Buttons that share a row, or several if they must. The first is the main one.
pub fn buttons<'a>(all: impl Widgets<'a>) -> Widget<'a> {
    // An odd pixel goes to the later button, as it always has on the classic screen.
    let share = |(button, n): (Widget<'a>, u8)| {
        button.styled(|it| it.flex_grow = 1000.0 + f32::from(n)).lit(n == 0)
    };
    row(all.into_iter().zip(0..).map(share)).wrapping()
}

/// One of several things to choose from.
pub fn choice<'a>(children: impl Widgets<'a>, command: Command) -> Widget<'a> {
    Widget { role: Role::Choice, paint: Paint::Choice, ..row(children) }.middle().on(command)
}

/// A button without a face.
pub fn link<'a>(children: impl Widgets<'a>, command: Command) -> Widget<'a> {
    Widget { role: Role::Button, ..choice(children, command) }
}

/// Tabs side by side. The `n`th gives `Command::Tab(first + n)`.
pub fn tabs<'a>(labels: impl IntoIterator<Item = Text>, chosen: usize, first: usize) -> Widget<'a> {
    let tab = |(n, label)| {
        let tab = link([words(label).centre().stretch()], Command::Tab(first + n));
        tab.lit(n == chosen).padding(2.0, 4.0).stretch()
    };
    Widget { paint: Paint::Card, ..row(labels.into_iter().enumerate().map(tab)) }
        .gap(0.0)
        .wrapping()
}

/// A name on the left, and its value on the right.
pub fn fact<'a>(name: impl Into<Text>, value: impl Into<Text>) -> Widget<'a> {
    row([words(name).dim(), words(value).right().stretch()]).gap(0.0).wrapping().styled(|style| {
        style.gap.width = length(GAP);
    })
}

/// A box for typing: its text or else a prompt.
pub fn field<'a>(name: Phrase, typed: String, prompt: impl Into<Text>) -> Widget<'a> {
    let inside = if typed.is_empty() { words(prompt).dim() } else { words(&typed).body() };
    Widget { role: Role::Field, paint: Paint::Field(typed), ..row([inside]) }
        .named(name)
        .middle()
        .padding(PADDING, 2.0)
}

/// A track that is filled from the left by `share`, from 0 to 1.
pub fn bar<'a>(share: f32, ink: Ink) -> Widget<'a> {
    picture(move |scene, area| scene.bar(area, share, scene.theme().color(ink))).at_least(4.0)
}

/// A drawing that tells something, and its name.
pub fn chart<'a>(label: impl Into<Text>, draw: impl Fn(&mut Scene, Rect) + 'a) -> Widget<'a> {
    Widget::new(Role::Chart, Paint::Drawing(Box::new(draw))).named(label)
}

/// A drawing that only adorns.
pub fn picture<'a>(draw: impl Fn(&mut Scene, Rect) + 'a) -> Widget<'a> {
    Widget::new(Role::Group, Paint::Drawing(Box::new(draw)))
}

/// Takes the room that is left, and scrolls `content` if that is too little. A screen has one.
pub fn scroll(content: Widget) -> Widget {
    Widget { children: vec![column([content.grow()])], ..Widget::new(Role::Group, Paint::Scroll) }
        .grow()
}

impl<'a> Widget<'a> {
    pub(super) fn new(role: Role, paint: Paint<'a>) -> Self {
        Widget {
            role,
            label: None,
            command: None,
            paint,
            font: Font::SMALL,
            ink: Ink::Plain,
            align: Align::Left,
            is_lit: false,
            square: None,
            style: Box::default(),
            children: Vec::new(),
        }
    }

    pub(super) fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    pub fn named(self, label: impl Into<Text>) -> Self {
        Widget { label: Some(label.into()), ..self }
    }

    /// What a click on it asks for.
    pub fn on(self, command: Command) -> Self {
        Widget { command: Some(command), ..self }
    }

    /// With more children.
    pub fn and(mut self, more: impl Widgets<'a>) -> Self {
        self.children.extend(more);
        self
    }

    pub fn lit(self, is_lit: bool) -> Self {
        Widget { is_lit, ..self }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Widget { ink, ..self }
    }

    pub fn dim(self) -> Self {
        self.ink(Ink::Dim)
    }

    pub fn body(self) -> Self {
        Widget { font: Font::BODY, ..self }
    }

    pub fn heading(self) -> Self {
        Widget { font: Font::LARGE, ..self }.ink(Ink::Accent)
    }

    pub fn left(self) -> Self {
        Widget { align: Align::Left, ..self }
    }

    pub fn centre(self) -> Self {
        Widget { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Widget { align: Align::Right, ..self }
    }

    /// Takes `weight` shares of its row or column, and no less than its content needs.
    pub fn weight(self, weight: f32) -> Self {
        self.styled(|style| (style.flex_grow, style.flex_basis) = (weight, length(0.0)))
    }

    /// Words on no more than `count` lines.
    pub fn most_lines(self, count: usize) -> Self {
        Widget { paint: Paint::Words(count), ..self }
    }

    /// A figure no higher than one of `count` digits would be, to match those beside it.
    pub fn room_for(self, count: usize) -> Self {
        Widget { paint: Paint::Figure(count), ..self }
    }

    /// Takes one share.
    pub fn grow(self) -> Self {
        self.weight(1.0)
    }

    /// Takes what its content needs, and a share of the rest.
    pub fn stretch(self) -> Self {
        self.styled(|style| style.flex_grow = 1.0)
    }

    /// Takes this much of its row, or more where a wrapping row has it to spare.
    pub fn share(self, share: f32) -> Self {
        self.styled(|style| style.flex_basis = percent(share))
    }

    /// Keeps its children from stretching across it.
    pub fn middle(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::CENTER)
    }

    /// Puts the room that its children leave around them.
    pub fn spread(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::SPACE_AROUND)
    }

    /// Goes on below where a row is full.
    pub fn wrapping(self) -> Self {
        self.styled(|style| style.flex_wrap = FlexWrap::Wrap)
    }

    /// Leaves no room between its children.
    pub fn tight(self) -> Self {
        self.gap(0.0)
    }

    /// Lies over all of its parent.
    pub fn over_all(self) -> Self {
        self.styled(|style| (style.position, style.inset) = (Position::Absolute, length(0.0)))
    }

    /// Lies at a fixed place, as on the classic screen.
    pub(super) fn at(self, area: Rect) -> Self {
        self.styled(|style| {
            style.position = Position::Absolute;
            (style.inset.left, style.inset.top) = (length(area.x as f32), length(area.y as f32));
        })
        .sized(area.width as f32, area.height as f32)
    }

    pub(super) fn sized(self, width: f32, height: f32) -> Self {
        self.styled(|style| {
            style.size = taffy::Size { width: length(width), height: length(height) };
            style.flex_shrink = 0.0;
        })
    }

    /// Is at least so high.
    pub(super) fn at_least(self, height: f32) -> Self {
        self.styled(|style| style.min_size.height = length(height))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = length(gap))
    }

    pub fn padding(self, across: f32, down: f32) -> Self {
        let [left, right, top, bottom] = [across, across, down, down].map(length);
        self.styled(|style| style.padding = taffy::Rect { left, right, top, bottom })
    }

    /// What pointing at it asks for. A hint's bars are too thin for a finger, which can swipe.
    pub(super) fn command_in(&self, frame: Frame) -> Option<Command> {
        let is_bar = self.role == Role::Group && matches!(self.command, Some(Command::Move(_)));
        self.command.filter(|_| !(is_bar && frame.is_touch()))
    }

    /// The width that a board or a week inside it needs, for a finger to hit each cell.
    pub(super) fn width_for_finger(&self, frame: Frame) -> i32 {
        let is_cell = |it: &Widget| matches!(it.command, Some(Command::Row(_)));
        let gap = self.style.gap.width.into_raw().value() as i32;
        match &self.paint {
            Paint::Board(view) => view.room_for_finger(frame).map_or(0, |[width, _]| width),
            _ if self.children.iter().any(is_cell) => {
                self.children.len() as i32 * (frame.finger + gap) - gap
            }
            _ => self.children.iter().map(|it| it.width_for_finger(frame)).max().unwrap_or(0),
        }
    }

    /// Its label, or else the text inside it.
    pub(super) fn name(&self) -> Text {
        let inside = || Text::Joined(self.children.iter().map(Widget::name).collect(), " ");
        self.label.clone().unwrap_or_else(inside)
    }

    /// The commands of this widget and of all inside it.
    pub(super) fn commands(&self) -> Vec<Command> {
        self.command.into_iter().chain(self.children.iter().flat_map(Widget::commands)).collect()
    }
}
