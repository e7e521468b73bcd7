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
/// So many lines of a screen that opens are read: its title, and its question if it asks one.
const OPENING_LINES: usize = 2;

/// Speaks through the page's live region.
pub struct Announcer {
    live: HtmlElement,
    /// The screens as they were last seen, the topmost last.
    seen: Vec<Seen>,
    status: Option<String>,
    /// Whether the player has done something since the last announcement.
    pub is_awaited: bool,
}

struct Seen {
    screen: ScreenId,
    depth: usize,
    items: Vec<Item>,
}

impl Seen {
    fn lacks(&self, item: &Item, counts_figures: bool) -> bool {
        let has_words = matches!(item.kind, Kind::Text | Kind::Button(_));
        let is_known = |old: &Item| {
            if counts_figures { old.label == item.label } else { old.wording == item.wording }
        };
        has_words && !self.items.iter().any(is_known)
    }
}

impl Announcer {
    pub fn new() -> Result<Announcer, JsValue> {
        let live = js::by_id("live")?;
        Ok(Announcer { live, seen: Vec::new(), status: None, is_awaited: false })
    }

    /// Says what has changed since the last call.
    pub fn announce(&mut self, items: &[Item], scene: &Scene, app: &mut App) {
        let mut sentences = Vec::new();
        if let Some(narration) = app.narrator.take() {
            sentences.push(scene.say(narration));
        }
        // A figure that changes by itself is a clock. After a move, the narration has the score.
        let counts_figures = self.is_awaited && sentences.is_empty();
        for item in self.worth_saying(items, app.screen(), counts_figures) {
            sentences.push(item.label.clone());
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
        self.seen.retain(|seen| seen.depth < app.depth());
        self.seen.push(Seen { screen: app.screen(), depth: app.depth(), items: items.to_vec() });
        self.status = status;
        self.is_awaited = false;
    }

    fn worth_saying<'a>(
        &self,
        items: &'a [Item],
        screen: ScreenId,
        counts_figures: bool,
    ) -> Vec<&'a Item> {
        // A screen reader reads a page that has just loaded by itself.
        let Some(topmost) = self.seen.last() else { return Vec::new() };
        let lines = items.iter().filter(|item| item.kind == Kind::Text);
        let Some(before) = self.seen.iter().find(|seen| seen.screen == screen) else {
            return lines.take(OPENING_LINES).collect();
        };
        let new = items.iter().filter(|item| before.lacks(item, counts_figures));
        let new: Vec<_> = new.take(MOST_LABELS).collect();
        let has_come_back = topmost.screen != screen;
        if has_come_back && new.is_empty() { lines.take(OPENING_LINES).collect() } else { new }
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
