//! What can be wrong with a scene.

use super::painted;
use crate::media::gfx::color::{READABLE, contrast};
use crate::media::gfx::{Canvas, Color, Font, Rect};
use crate::media::input::Command;
use crate::ui::scene::Shape;
use crate::ui::{Part, Role, Scene, design};

const WORDS_OF_KEYS: [&str; 11] =
    ["Esc", "Enter", "Space", "F1", "F5", "key", "press", "Arrows", "click", "Click", "wheel"];

/// The faults of any number of scenes, each with its scene's name.
#[derive(Default)]
pub struct Faults(Vec<String>);

impl Faults {
    pub fn add(&mut self, name: &str, fault: String) {
        self.0.push(format!("{name}: {fault}"));
    }

    #[track_caller]
    pub fn assert_none(self) {
        assert!(self.0.is_empty(), "{} faults:\n{}", self.0.len(), self.0.join("\n"));
    }

    /// Looks for every kind.
    pub fn check(&mut self, name: &str, scene: &Scene) {
        self.check_text(name, scene);
        self.check_overlaps(name, scene);
        self.check_reach(name, scene);
        if scene.frame.is_touch() {
            self.check_touch(name, scene);
        }
    }

    /// Paints shape by shape, and holds each text against the very pixels that it lands on.
    pub fn check_text(&mut self, name: &str, scene: &Scene) {
        let mut canvas = painted(&Scene::new(scene.look.clone(), scene.frame));
        for shape in &scene.shapes {
            if let Shape::Text { text, area, color, .. } = shape {
                if !scene.frame.area().holds(*area) || text.ends_with('…') && !is_said(scene, text)
                {
                    self.add(name, format!("{text} is cut"));
                    continue;
                }
                let worst = worst_contrast(&canvas, *area, *color);
                if worst < READABLE {
                    self.add(name, format!("{text} has a contrast of {worst}"));
                }
            }
            shape.paint(&mut canvas);
        }
    }

    /// Text that lies on other text or across a button's edge. What lies over a board is meant to.
    fn check_overlaps(&mut self, name: &str, scene: &Scene) {
        let touches =
            |part: &Part, area: Rect| part.visible.is_some_and(|seen| seen.shared(area).is_some());
        let with_role = |role| scene.parts.iter().filter(move |part| part.role == role);
        let mut earlier: Vec<(&str, Rect)> = Vec::new();
        for (text, area) in scene.texts() {
            if with_role(Role::Board).any(|board| touches(board, area)) {
                continue;
            }
            for (other, _) in earlier.iter().filter(|(_, other)| other.shared(area).is_some()) {
                self.add(name, format!("{text} lies on {other}"));
            }
            for button in with_role(Role::Button) {
                if touches(button, area) && !button.area.holds(area) {
                    self.add(name, format!("{text} crosses {}", button.label));
                }
            }
            earlier.push((text, area));
        }
    }

    /// Parts that no scrolling brings into view, and controls without a name.
    fn check_reach(&mut self, name: &str, scene: &Scene) {
        let frame = scene.frame.area().inset(-4);
        for part in &scene.parts {
            let is_within_width = part.area.x >= frame.x && part.area.right() <= frame.right();
            let is_scrolled_out = part.visible != Some(part.area);
            if !(frame.holds(part.area) || is_within_width && is_scrolled_out) {
                self.add(name, format!("{} is out of reach", part.label));
            }
            if part.command.is_some() && part.label.trim().is_empty() {
                self.add(name, format!("{:?} has no name", part.command));
            }
        }
    }

    /// What is too small to tap or to read, what speaks of keys, and what takes swipes from tiles.
    fn check_touch(&mut self, name: &str, scene: &Scene) {
        let frame = scene.frame;
        for part in &scene.parts {
            let is_target = part.command.is_some() && part.visible.is_some();
            if is_target && part.area.width.min(part.area.height) < frame.finger {
                self.add(name, format!("{} is too small to tap", part.label));
            }
        }
        if scene.overflow.is_some() && scene.commands().any(|command| command == Command::Tiles) {
            self.add(name, "it takes swipes for scrolling".into());
        }
        let needs_large_text = !frame.is_small() && !design::is_compact(frame);
        // Only a keyboard leads to the page of keys.
        let may_name_keys = scene.look.language.code != "en" || name.starts_with("keys");
        for shape in &scene.shapes {
            let Shape::Text { text, font, .. } = shape else { continue };
            if needs_large_text && font.height() == Font::SMALL.height() {
                self.add(name, format!("{text} is in small print"));
            }
            let mut words = text.split([' ', ',', '.', ':']);
            if !may_name_keys && words.any(|word| WORDS_OF_KEYS.contains(&word)) {
                self.add(name, format!("{text} speaks of keys"));
            }
        }
    }
}

/// Whether a line is part of a phrase, and so any ellipsis in it is the phrase's own.
fn is_said(scene: &Scene, line: &str) -> bool {
    scene.parts.iter().any(|part| part.label.contains(line))
}

fn worst_contrast(canvas: &Canvas, area: Rect, color: Color) -> f32 {
    let mut behind = Vec::new();
    for y in area.y..area.bottom() {
        behind.extend(&canvas.row(y as usize)[area.x as usize..area.right() as usize]);
    }
    behind.dedup();
    behind.into_iter().map(|behind| contrast(color, behind)).fold(f32::INFINITY, f32::min)
}
