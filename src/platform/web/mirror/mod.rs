//! The mirror is the frame again as unseen elements, for a screen reader and a phone's keyboard.
//!
//! All words go in as text, and none as markup.

mod announcer;
mod item;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use super::{js, page};
use crate::app::App;
use crate::app::page_input::PageInput;
use crate::media::input::Command;
use crate::ui::Scene;
use announcer::Announcer;
use item::{Item, Kind, Place};

/// The elements that lie over the frame.
pub struct Mirror {
    root: HtmlElement,
    entries: Vec<Entry>,
    /// The side of one of the frame's pixels, in CSS pixels.
    scale: f64,
    announcer: Announcer,
}

/// An item and the element that stands for it.
struct Entry {
    item: Item,
    element: HtmlElement,
}

/// One of the mirror's buttons.
pub struct Button {
    pub command: Command,
    /// Whether the frame shows a button at its place.
    pub is_drawn: bool,
}

/// Gives the game what a phone's keyboard has typed. The field then holds what the game has taken.
fn take_typing(event: Event) {
    let Some(field) = js::target::<HtmlInputElement>(&event) else { return };
    page::send_input(PageInput::Typed(field.value()));
    if let Some(taken) = page::with(|page| page.app.typed(&page.host))
        && taken != field.value()
    {
        field.set_value(&taken);
    }
}

impl Mirror {
    pub fn new() -> Result<Mirror, JsValue> {
        let root: HtmlElement = js::by_id("mirror")?;
        js::listen(&root, "input", take_typing);
        Ok(Mirror { root, entries: Vec::new(), scale: 0.0, announcer: Announcer::new()? })
    }

    /// The button that an element stands for, if it is one.
    pub fn button(&self, element: &Element) -> Option<Button> {
        let item = &self.entries.iter().find(|entry| *entry.element == *element)?.item;
        let Kind::Button(command) = item.kind else { return None };
        Some(Button { command, is_drawn: matches!(item.place, Place::Drawn(_)) })
    }

    /// Says whether a real mouse is in use, which must not meet buttons that it can't see.
    pub fn set_mouse(&self, is_in_use: bool) {
        _ = self.root.toggle_attribute_with_force("data-mouse", is_in_use);
    }

    /// Notes that the player has done something, whose outcome they will want to hear.
    pub fn note_input(&mut self) {
        self.announcer.is_awaited = true;
    }

    /// Follows a frame whose pixels are `scale` CSS pixels each, and announces what is new in it.
    pub fn show(&mut self, scene: &Scene, scale: f64, app: &mut App) {
        let items = item::of_scene(scene, scale);
        self.announcer.announce(&items, scene, app);
        let language = scene.look.language.code;
        if self.root.lang() != language {
            self.root.set_lang(language);
        }

        let mut old = std::mem::take(&mut self.entries);
        for item in items {
            let alike = old.iter().position(|entry| entry.item.is_like(&item));
            let before = alike.map(|place| old.remove(place));
            if let Ok(entry) = self.entry(item, before, scale) {
                self.entries.push(entry);
            }
        }
        for gone in old {
            gone.element.remove();
        }
        self.scale = scale;
        self.put_in_order();
    }

    /// An item keeps the element that it had `before`, so that a screen reader keeps its place.
    fn entry(&self, item: Item, before: Option<Entry>, scale: f64) -> Result<Entry, JsValue> {
        let Some(Entry { item: old, element }) = before else {
            let element = item.element()?;
            item.fill(&element);
            item.position(&element, scale);
            return Ok(Entry { item, element });
        };
        if old.kind != item.kind || old.label != item.label {
            item.fill(&element);
        }
        if old.place != item.place || self.scale != scale {
            item.position(&element, scale);
        }
        Ok(Entry { item, element })
    }

    /// Moves only the elements that are out of place, as moving one takes the focus from it.
    fn put_in_order(&self) {
        let mut next = self.root.first_element_child();
        for Entry { element, .. } in &self.entries {
            if next.as_ref() == Some(element) {
                next = element.next_element_sibling();
            } else {
                _ = self.root.insert_before(element, next.as_deref());
            }
        }
    }
}
