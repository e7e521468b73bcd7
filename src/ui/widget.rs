//! What a screen holds: a tree of rows, columns, text, buttons, lists, boards and charts.

use taffy::style_helpers::{length, percent};
use taffy::{AlignItems, FlexDirection, FlexWrap, JustifyContent, Position, Style};

use super::art::Art;
use super::board::BoardView;
use super::design::{GAP, LIP, Lettering, PADDING, SNUG};
use super::icons::Icon;
use super::list::List;
use super::{Align, Command, Ink, Phrase, Role, Scene, Text};
use crate::media::gfx::{Frame, Rect};

/// Draws into the place that the layout has given.
pub(super) type Drawing<'a> = Box<dyn Fn(&mut Scene, Rect) + 'a>;

/// Which way a bubble points.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tail {
    None,
    Left,
    Up,
}

/// How a widget is painted.
pub(super) enum Paint<'a> {
    Nothing,
    Card,
    Bubble(Tail),
    /// A card over other things, with a bright edge.
    Notice,
    /// A card with an edge in the colour of what is wrong.
    Warning,
    /// The label, on at most so many lines.
    Words(usize),
    /// The label in the tiles' bold face, as large as fits.
    Figure,
    /// The key that gives this command.
    Key(Command),
    Icon(Art),
    Button,
    /// Nothing, until it is chosen or pointed at.
    Choice,
    /// With what has been typed.
    Field(String),
    Board(Box<BoardView<'a>>),
    List(List<'a>),
    /// Its child, which scrolls if it is too high.
    Scroll,
    /// The first of its children that is not too high, or else the last.
    FirstThatFits,
    Drawing(Drawing<'a>),
}

/// One node of a screen's tree.
pub struct Widget<'a> {
    pub(super) role: Role,
    /// Without one, it is called by the text inside it.
    pub(super) label: Option<Text>,
    pub(super) command: Option<Command>,
    pub(super) paint: Paint<'a>,
    pub(super) lettering: Lettering,
    /// For a figure whose size is fixed: how many pixels wide each of its own is.
    pub(super) digit_size: Option<i32>,
    pub(super) ink: Ink,
    pub(super) align: Align,
    /// Whether it stands out, as the chosen row or tab does.
    pub(super) is_chosen: bool,
    pub(super) style: Box<Style>,
    pub(super) children: Vec<Widget<'a>>,
}

/// Any number of widgets, also none or one.
pub trait Widgets<'a>: IntoIterator<Item = Widget<'a>> {}
impl<'a, T: IntoIterator<Item = Widget<'a>>> Widgets<'a> for T {}

/// Side by side.
pub fn row<'a>(children: impl Widgets<'a>) -> Widget<'a> {
    Widget::new(Role::Group, Paint::Nothing).and(children).gap(GAP)
}

/// One above the other.
pub fn column<'a>(children: impl Widgets<'a>) -> Widget<'a> {
    row(children).styled(|style| style.flex_direction = FlexDirection::Column)
}

/// Plain ground that takes the room which its neighbours leave.
pub fn spare_room<'a>() -> Widget<'a> {
    row([]).grow()
}

/// A column on a panel.
pub fn card<'a>(children: impl Widgets<'a>) -> Widget<'a> {
    Widget { paint: Paint::Card, ..column(children) }.gap(2.0 * SNUG).padding(PADDING, GAP)
}

/// Words, on as many lines as they need.
pub fn words<'a>(text: impl Into<Text>) -> Widget<'a> {
    Widget::new(Role::Text, Paint::Words(usize::MAX)).named(text)
}

/// A number in the tiles' bold face. It has digits and `KMGT%+-.`.
pub fn figure<'a>(digits: String) -> Widget<'a> {
    Widget::new(Role::Text, Paint::Figure).named(digits).right().at_least(16.0)
}

/// A button with its command's label and key.
pub fn button<'a>(command: Command) -> Widget<'a> {
    button_as(command.label().map_or("".into(), Text::from), command)
}

/// The same with a label that says more, such as a filter's state.
pub fn button_as<'a>(label: impl Into<Text>, command: Command) -> Widget<'a> {
    raised(row([words(label).strong().centre(), key_of(command)]), command)
}

/// A button that shows only a sign, such as an arrow.
pub fn sign_button<'a>(sign: &str, command: Command) -> Widget<'a> {
    let button = raised(row([words(sign).strong()]), command);
    Widget { label: command.label().map(Text::from), ..button }
}

/// A button that shows only an icon. A screen reader hears its name.
pub fn icon_button<'a>(icon: Icon, name: impl Into<Text>, command: Command) -> Widget<'a> {
    raised(row([icon.view(1)]), command).named(name)
}

/// A button with its icon and key above its label, which is narrow enough for four in a row.
pub fn tool_button<'a>(icon: Icon, label: impl Into<Text>, command: Command) -> Widget<'a> {
    let top = row([icon.view(1), key_of(command)]).middle();
    let face = column([top, words(label).centre()]).gap(1.0);
    raised(face, command).padding(SNUG, 2.0 * SNUG).above_lip()
}

/// The name of the key that gives a command. A touch screen leaves it out.
pub fn key_of<'a>(command: Command) -> Widget<'a> {
    Widget::new(Role::Text, Paint::Key(command)).dim().centre().padding(3.0, 0.0).rigid()
}

fn raised(face: Widget, command: Command) -> Widget {
    let button = Widget { role: Role::Button, paint: Paint::Button, ..face };
    button.middle().centred().padding(PADDING, SNUG).above_lip().on(command)
}

/// Buttons that share a row, or several if they must.
pub fn buttons<'a>(all: impl Widgets<'a>) -> Widget<'a> {
    row(all.into_iter().map(Widget::stretch)).wrapping()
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
    let mut all = Vec::new();
    for (place, label) in labels.into_iter().enumerate() {
        let ink = if place == chosen { Ink::Accent } else { Ink::Plain };
        let tab = link([words(label).ink(ink).centre()], Command::Tab(first + place));
        all.push(tab.lit(place == chosen).centred().padding(GAP, GAP).stretch());
    }
    Widget { paint: Paint::Card, ..row(all) }.tight().wrapping()
}

/// A name on the left, and its value on the right.
pub fn fact<'a>(name: impl Into<Text>, value: impl Into<Text>) -> Widget<'a> {
    let both = row([words(name).dim(), words(value).right().stretch()]).wrapping();
    both.styled(|style| style.gap.height = length(0.0))
}

/// A box for typing: its text or else a prompt.
pub fn field<'a>(name: Phrase, typed: String, prompt: impl Into<Text>) -> Widget<'a> {
    let inside = if typed.is_empty() { words(prompt).dim() } else { words(&typed).body() };
    let field = Widget { role: Role::Field, paint: Paint::Field(typed), ..row([inside]) };
    field.named(name).middle().padding(GAP, SNUG)
}

/// A thin track that is filled from the left by `share`, from 0 to 1.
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
    Widget::new(Role::Group, Paint::Scroll).and([column([content.grow()])]).grow()
}

/// Takes the room that is left, and shows the first of `choices` that is not too high for it.
pub fn first_that_fits<'a>(choices: impl Widgets<'a>) -> Widget<'a> {
    Widget::new(Role::Group, Paint::FirstThatFits).and(choices).grow()
}

impl<'a> Widget<'a> {
    pub(super) fn new(role: Role, paint: Paint<'a>) -> Self {
        Widget {
            role,
            label: None,
            command: None,
            paint,
            lettering: Lettering::Plain,
            digit_size: None,
            ink: Ink::Plain,
            align: Align::Left,
            is_chosen: false,
            style: Box::default(),
            children: Vec::new(),
        }
    }

    pub(super) fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    /// With the name that a screen reader gives it.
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

    /// A button with an icon before its label.
    pub fn icon(mut self, icon: Icon) -> Self {
        self.children.insert(0, icon.view(1));
        self
    }

    /// A button without the name of its key, for a narrow place.
    pub(super) fn without_key(mut self) -> Self {
        self.children.retain(|child| !matches!(child.paint, Paint::Key(_)));
        self
    }

    /// Stands out as the chosen one of several. A button doesn't: only Enter lights one.
    pub fn lit(self, is_chosen: bool) -> Self {
        Widget { is_chosen, ..self }
    }

    /// Words or an icon in this colour.
    pub fn ink(self, ink: Ink) -> Self {
        Widget { ink, ..self }
    }

    /// In the colour of what matters less.
    pub fn dim(self) -> Self {
        self.ink(Ink::Dim)
    }

    pub(super) fn lettered(self, lettering: Lettering) -> Self {
        Widget { lettering, ..self }
    }

    /// In the size of the sentence that matters.
    pub fn body(self) -> Self {
        self.lettered(Lettering::Body)
    }

    /// In bold.
    pub fn strong(self) -> Self {
        self.lettered(Lettering::Strong)
    }

    /// In bold and in the accent colour.
    pub fn heading(self) -> Self {
        self.lettered(Lettering::Heading).ink(Ink::Accent)
    }

    /// In the largest size.
    pub fn large(self) -> Self {
        self.lettered(Lettering::Large)
    }

    /// A figure that is 7 times `size` pixels high, and narrower where it must be.
    pub fn digit_size(self, size: i32) -> Self {
        Widget { digit_size: Some(size), ..self }.at_least((7 * size + 2) as f32)
    }

    /// Words that keep to the left.
    pub fn left(self) -> Self {
        Widget { align: Align::Left, ..self }
    }

    /// Words in the middle of their room.
    pub fn centre(self) -> Self {
        Widget { align: Align::Centre, ..self }
    }

    /// Words that keep to the right.
    pub fn right(self) -> Self {
        Widget { align: Align::Right, ..self }
    }

    /// Takes `weight` shares of its row or column, and no less than its content needs.
    pub fn weight(mut self, weight: f32) -> Self {
        self.style.flex_grow = weight;
        self.style.flex_basis = length(0.0);
        self
    }

    /// Words on no more than `count` lines.
    pub fn most_lines(self, count: usize) -> Self {
        Widget { paint: Paint::Words(count), ..self }
    }

    /// Takes one share.
    pub fn grow(self) -> Self {
        self.weight(1.0)
    }

    /// Takes what its content needs, and a share of the rest.
    pub fn stretch(self) -> Self {
        self.styled(|style| style.flex_grow = 1.0)
    }

    /// Never gives up room to its neighbours.
    pub fn rigid(self) -> Self {
        self.styled(|style| style.flex_shrink = 0.0)
    }

    /// Takes this much of its row, or more where a wrapping row has it to spare.
    pub fn share(self, share: f32) -> Self {
        self.styled(|style| style.flex_basis = percent(share))
    }

    /// Keeps its children from stretching across it.
    pub fn middle(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::CENTER)
    }

    /// Keeps its children together, halfway along it.
    pub fn centred(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::CENTER)
    }

    /// Keeps its children together, at its far end.
    pub fn at_the_end(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::FLEX_END)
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
    pub fn over_all(mut self) -> Self {
        self.style.position = Position::Absolute;
        self.style.inset = length(0.0);
        self
    }

    /// Lies at a fixed place, as on the classic screen.
    pub(super) fn at(mut self, area: Rect) -> Self {
        self.style.position = Position::Absolute;
        self.style.inset.left = length(area.x as f32);
        self.style.inset.top = length(area.y as f32);
        self.sized(area.width as f32, area.height as f32)
    }

    /// Has just this size.
    pub fn sized(self, width: f32, height: f32) -> Self {
        self.wide(width).at_least(height).styled(|style| style.size.height = length(height))
    }

    /// Has just this width.
    pub fn wide(mut self, width: f32) -> Self {
        self.style.size.width = length(width);
        self.style.min_size.width = length(width);
        self.rigid()
    }

    /// Is at least so high.
    pub fn at_least(self, height: f32) -> Self {
        self.styled(|style| style.min_size.height = length(height))
    }

    /// Is at most so high.
    pub fn at_most(self, height: f32) -> Self {
        self.styled(|style| style.max_size.height = length(height))
    }

    /// Leaves so much between its children.
    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = length(gap))
    }

    /// Leaves so much inside its edges.
    pub fn padding(self, across: f32, down: f32) -> Self {
        let [left, right, top, bottom] = [across, across, down, down].map(length);
        self.styled(|style| style.padding = taffy::Rect { left, right, top, bottom })
    }

    /// Keeps a button's content on its face.
    fn above_lip(self) -> Self {
        let below = self.style.padding.top.into_raw().value() + LIP as f32;
        self.styled(|style| style.padding.bottom = length(below))
    }

    /// What pointing at it asks for. A hint's moves are too thin for a finger, which can swipe.
    pub(super) fn command_in(&self, frame: Frame) -> Option<Command> {
        let is_hinted = self.role == Role::Group && matches!(self.command, Some(Command::Move(_)));
        if is_hinted && frame.is_touch() { None } else { self.command }
    }

    /// The width that a board or a week inside it needs, for a finger to hit each cell.
    pub(super) fn width_for_finger(&self, frame: Frame) -> i32 {
        if let Paint::Board(view) = &self.paint {
            return view.room_for_finger(frame).map_or(0, |[width, _]| width);
        }
        if self.children.iter().any(|child| matches!(child.command, Some(Command::Day(_)))) {
            let gap = self.style.gap.width.into_raw().value() as i32;
            return self.children.len() as i32 * (frame.finger + gap) - gap;
        }
        self.children.iter().map(|child| child.width_for_finger(frame)).max().unwrap_or(0)
    }

    /// Its label, or else the text inside it.
    pub(super) fn name(&self) -> Text {
        if let Some(label) = &self.label {
            return label.clone();
        }
        let mut inside: Vec<Text> = self.children.iter().map(Widget::name).collect();
        inside.retain(|name| !matches!(name, Text::Joined(parts, _) if parts.is_empty()));
        Text::Joined(inside, " ")
    }

    /// The commands of this widget and of all inside it.
    pub(super) fn commands(&self) -> Vec<Command> {
        let mut commands = Vec::from_iter(self.command);
        for child in &self.children {
            commands.extend(child.commands());
        }
        commands
    }
}
