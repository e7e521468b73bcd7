//! The frame again as elements, unseen, for a screen reader and for a phone's keyboard.
//!
//! All words go in as text, and none as markup.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::{js, outside};
use crate::app::App;
use crate::app::page_input::{PageInput, spoken_move};
use crate::media::gfx::Rect;
use crate::media::input::Command;
use crate::media::language::Text;
use crate::model::game::GameId;
use crate::model::rules::{Board, Direction};
use crate::ui::{Role, Scene};

#[derive(Clone, PartialEq)]
enum Kind {
    Text,
    Button(Command),
    Chart,
    Board(Board),
    Field(String),
}

#[derive(Clone, PartialEq)]
struct Item {
    kind: Kind,
    label: String,
    /// `None` where it is out of view.
    area: Option<Rect>,
}

pub struct Mirror {
    root: HtmlElement,
    live: HtmlElement,
    items: Vec<(Item, HtmlElement)>,
    scale: f64,
    /// What was so at the last announcement: the game, its moves, the open screens and the news.
    told: Option<(GameId, usize, usize, Option<Text>)>,
}

fn items(scene: &Scene) -> Vec<Item> {
    let (mut items, mut boards, mut named) = (Vec::new(), scene.boards.iter(), None::<Rect>);
    for part in &scene.parts {
        let kind = match (part.role, part.command) {
            (Role::Board, _) => boards.next().copied().map(Kind::Board),
            (Role::Chart, _) => Some(Kind::Chart),
            (Role::Field, _) => Some(Kind::Field(scene.typed.clone())),
            (_, Some(command)) => Some(Kind::Button(command)),
            // Words on a button are its name already.
            (Role::Text, _) if !named.is_some_and(|area| area.holds(part.area)) => Some(Kind::Text),
            _ => None,
        };
        if matches!(kind, Some(Kind::Button(_))) && !named.is_some_and(|area| area.holds(part.area))
        {
            named = Some(part.area);
        }
        let (label, area) = (part.label.trim().to_owned(), part.visible);
        items.extend(
            kind.filter(|kind| *kind != Kind::Text || !label.is_empty()).map(|kind| Item {
                kind,
                label,
                area,
            }),
        );
    }
    // A screen reader keeps swipes for itself.
    let has = |command| scene.commands().any(|it| it == command);
    for command in
        Direction::ALL.map(Command::Move).into_iter().filter(|&it| has(Command::Tiles) && !has(it))
    {
        let label = command.label().map(|label| scene.say(label)).unwrap_or_default();
        items.push(Item { kind: Kind::Button(command), label, area: None });
    }
    items
}

fn with_role(role: &str) -> Result<HtmlElement, JsValue> {
    let element: HtmlElement = js::element("div")?;
    element.set_attribute("role", role).map(|()| element)
}

impl Kind {
    /// Whether one element can serve for both, so that the reader keeps its place.
    fn is_like(&self, other: &Kind) -> bool {
        match (self, other) {
            (Kind::Board(one), Kind::Board(other)) => one.size() == other.size(),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    fn element(&self) -> Result<HtmlElement, JsValue> {
        match self {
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
}

fn children(parent: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
}

impl Item {
    fn fill(&self, element: &HtmlElement) {
        match &self.kind {
            Kind::Text | Kind::Button(_) => return element.set_text_content(Some(&self.label)),
            Kind::Chart => {}
            Kind::Field(typed) => element.unchecked_ref::<HtmlInputElement>().set_value(typed),
            Kind::Board(board) => {
                for (cell, value) in
                    children(element).flat_map(|row| children(&row)).zip(board.rows().concat())
                {
                    cell.set_text_content(Some(&value.to_string()));
                }
            }
        }
        _ = element.set_attribute("aria-label", &self.label);
    }

    fn place(&self, element: &HtmlElement, scale: f64) {
        element.set_class_name(if self.area.is_some() { "" } else { "away" });
        let Rect { x, y, width, height } = self.area.unwrap_or(Rect::new(0, 0, 0, 0));
        js::place(element, [x, y, width, height].map(|it| f64::from(it) * scale));
    }
}

impl Mirror {
    pub fn new() -> Result<Mirror, JsValue> {
        let root: HtmlElement = js::by_id("mirror")?;
        js::listen(&root, "input", |event: web_sys::Event| {
            let field = event.target().and_then(|it| it.dyn_into::<HtmlInputElement>().ok());
            field.into_iter().for_each(|field| outside(PageInput::Typed(field.value())));
        });
        Ok(Mirror { root, live: js::by_id("live")?, items: Vec::new(), scale: 0.0, told: None })
    }

    /// What a click on one of its buttons asks for.
    pub fn command_of(&self, target: &JsValue) -> Option<Command> {
        let (item, _) = self
            .items
            .iter()
            .find(|(_, element)| **element.unchecked_ref::<js_sys::Object>() == *target)?;
        if let Kind::Button(command) = item.kind { Some(command) } else { None }
    }

    /// Follows a frame whose pixels are `scale` CSS pixels each. Only what differs is touched.
    pub fn show(&mut self, scene: &Scene, scale: f64, app: &App) {
        let is_rescaled = std::mem::replace(&mut self.scale, scale) != scale;
        let (items, mut before) = (items(scene), std::mem::take(&mut self.items));
        for item in items {
            // The first that is alike, so that the order holds. Those before it are gone.
            let alike = before.iter().take(3).position(|(old, _)| old.kind.is_like(&item.kind));
            let (old, element) = match alike.and_then(|place| {
                before.drain(..place).for_each(|(_, gone)| gone.remove());
                before.drain(..1).next()
            }) {
                Some((old, element)) => (Some(old), element),
                None => {
                    let Ok(element) = item.kind.element() else { continue };
                    _ = self.root.insert_before(&element, before.first().map(|(_, next)| &***next));
                    (None, element)
                }
            };
            if old.as_ref().is_none_or(|old| (&old.kind, &old.label) != (&item.kind, &item.label)) {
                item.fill(&element);
            }
            if is_rescaled || old.is_none_or(|old| old.area != item.area) {
                item.place(&element, scale);
            }
            self.items.push((item, element));
        }
        before.into_iter().for_each(|(_, gone)| gone.remove());
        self.announce(scene, app);
    }

    /// Says a new screen's title, a move, or what the status line has.
    fn announce(&mut self, scene: &Scene, app: &App) {
        let (game, depth, news) = (app.session.game(), app.depth(), app.news());
        let before = self.told.replace((game.id(), game.moves(), depth, news.clone()));
        let (id, moves, old_depth, old_news) =
            before.unwrap_or((game.id(), game.moves(), depth, None));
        let title = self.items.first().filter(|_| depth != old_depth && depth > 0);
        let said = [
            title.map(|(first, _)| first.label.as_str().into()),
            (id == game.id() && moves < game.moves()).then(|| spoken_move(game)).flatten(),
            news.filter(|news| Some(news) != old_news.as_ref()),
        ];
        let said: Vec<_> = said.into_iter().flatten().map(|text| scene.say(text)).collect();
        if !said.is_empty() {
            self.live.set_text_content(Some(&said.join(" ")));
        }
        if self.root.lang() != scene.look.language.code {
            [&self.root, &self.live].iter().for_each(|it| it.set_lang(scene.look.language.code));
        }
    }
}
