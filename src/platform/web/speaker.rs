//! Sound through Web Audio. Browsers allow it only once the player has touched the page.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use crate::media::sound::{RATE, Sound};

/// The browser takes samples from -1 to 1.
const FULL_SCALE: f32 = 32_768.0;

/// The page's sound.
#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    is_allowed: bool,
}

impl Speaker {
    /// Call it while the browser tells of a key or of the end of a touch.
    pub fn wake(&mut self) {
        self.is_allowed = true;
        // A phone suspends the context for a call, or while the page is out of sight.
        if let Some(context) = &self.context {
            _ = context.resume();
        }
    }

    /// Whether the player has touched the page, before which it may neither sound nor vibrate.
    pub fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    /// Opening takes a phone several frames, which the first move shouldn't wait for.
    pub fn open(&mut self) {
        if self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
    }

    /// Plays a sound now, or not at all.
    pub fn play(&mut self, sound: Sound, volume: u32) -> Result<(), JsValue> {
        self.open();
        let Some(context) = &self.context else { return Ok(()) };
        // On iOS only a tap starts the context. Sounds would pile up until then, and all play at once.
        if context.state() != AudioContextState::Running {
            return Ok(());
        }
        let samples: Vec<f32> =
            sound.samples(volume).iter().map(|&sample| f32::from(sample) / FULL_SCALE).collect();
        let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}
