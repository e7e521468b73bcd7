//! What a screen reader says unasked: a new screen's title, a move, and words that have appeared.

use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use super::item::{Item, Kind};
use crate::app::App;
use crate::app::page_input::ScreenId;
use crate::platform::web::js;
use crate::ui::Scene;

/// A whole table that appears is not read out, only so many of its first labels.
const MOST_LABELS: usize = 6;

/// Speaks through the page's live region.
pub struct Announcer {
    live: HtmlElement,
    /// The screen, its items and the status line, as they were at the last announcement.
    screen: Option<ScreenId>,
    items: Vec<Item>,
    status: Option<String>,
    /// Whether the player has done something since then.
    pub is_awaited: bool,
}

impl Announcer {
    pub fn new() -> Result<Announcer, JsValue> {
        let live = js::by_id("live")?;
        Ok(Announcer { live, screen: None, items: Vec::new(), status: None, is_awaited: false })
    }

    /// Says what has changed since the last call.
    pub fn announce(&mut self, items: &[Item], scene: &Scene, app: &mut App) {
        let mut sentences = Vec::new();
        let narration = app.narrator.take();
        // A figure that changes by itself is a clock. After a move, the narration has the score.
        let wants_figures = self.is_awaited && narration.is_none();
        if let Some(narration) = narration {
            sentences.push(scene.say(narration));
        }
        match self.screen {
            None => {}
            Some(screen) if screen == app.screen() => {
                let new = items.iter().filter(|item| self.is_new(item, wants_figures));
                sentences.extend(new.take(MOST_LABELS).map(|item| item.label.clone()));
            }
            Some(_) => {
                if let Some(title) = items.iter().find(|item| item.kind == Kind::Text) {
                    sentences.push(title.label.clone());
                }
            }
        }
        let status = app.status_line().map(|text| scene.say(text));
        if let Some(words) = &status
            && status != self.status
            && !sentences.contains(words)
        {
            sentences.push(words.clone());
        }
        if !sentences.is_empty() {
            _ = self.say(&sentences, scene.look.language.code);
        }
        self.screen = Some(app.screen());
        self.items = items.to_vec();
        self.status = status;
        self.is_awaited = false;
    }

    fn is_new(&self, item: &Item, wants_figures: bool) -> bool {
        let has_words = matches!(item.kind, Kind::Text | Kind::Button(_));
        let is_known = |old: &Item| {
            if wants_figures { old.label == item.label } else { old.wording == item.wording }
        };
        has_words && !self.items.iter().any(is_known)
    }

    /// The words go into a new element, since the same words in the same one would not be said again.
    fn say(&self, sentences: &[String], language: &str) -> Result<(), JsValue> {
        let line: HtmlElement = js::element("p")?;
        line.set_lang(language);
        line.set_text_content(Some(&sentences.join(" ")));
        self.live.replace_children_with_node_1(&line);
        Ok(())
    }
}
