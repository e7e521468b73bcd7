//! Sound through Web Audio. Browsers allow it only once the player has touched the page.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::media::sound::{RATE, Sound};

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    is_allowed: bool,
}

impl Speaker {
    /// Call it while the browser tells of a key or a touch.
    pub fn wake(&mut self) {
        self.is_allowed = true;
        // A phone suspends it for a call, or while the page is out of sight.
        _ = self.context.as_ref().map(AudioContext::resume);
    }

    /// Opening takes a phone several frames, which the first move shouldn't wait for.
    pub fn open(&mut self) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
    }

    pub fn play(&mut self, sound: Sound, volume: u32) -> Result<(), JsValue> {
        self.open();
        // Until it may run, sounds would pile up and then all play at once.
        let Some(context) = self.context.as_ref().filter(|_| self.is_allowed) else {
            return Ok(());
        };
        let samples: Vec<f32> =
            sound.samples(volume).into_iter().map(|it| f32::from(it) / 32_768.0).collect();
        let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}
