//! Sound through `PlaySound`, which plays one at a time from memory.

use winapi::um::mmeapi::waveOutGetNumDevs;
use winapi::um::playsoundapi::{PlaySoundW, SND_ASYNC, SND_MEMORY, SND_NODEFAULT};

use crate::media::language::{Text, text};
use crate::media::sound::{RATE, Sound};
use crate::platform::desktop::system::wave_file;

/// Holds the file that is playing.
pub struct Speaker(Vec<u8>);

impl Speaker {
    /// Fails if there is no device to play on.
    pub fn open() -> Result<Speaker, Text> {
        if !has_device() {
            return Err(text!(NoSoundSystem));
        }
        Ok(Speaker(Vec::new()))
    }

    /// Starts a sound. The error says why it can't be heard.
    pub fn play(&mut self, sound: Sound, volume: u32) -> Result<(), Text> {
        // The sound before this one must end before its bytes are freed.
        stop();
        self.0 = wave_file(&sound.samples(volume), RATE);
        // SAFETY: the bytes are a whole WAV file, and stay until `drop` has stopped the sound.
        let has_begun = unsafe {
            PlaySoundW(
                self.0.as_ptr().cast(),
                std::ptr::null_mut(),
                SND_MEMORY | SND_ASYNC | SND_NODEFAULT,
            )
        };
        match has_begun {
            0 if has_device() => Err(text!(SoundRefused, cause = "PlaySound")),
            0 => Err(text!(SoundGone)),
            _ => Ok(()),
        }
    }
}

fn has_device() -> bool {
    // SAFETY: takes nothing.
    unsafe { waveOutGetNumDevs() > 0 }
}

fn stop() {
    // SAFETY: a null name stops whatever plays.
    unsafe { PlaySoundW(std::ptr::null(), std::ptr::null_mut(), 0) };
}

impl Drop for Speaker {
    fn drop(&mut self) {
        stop();
    }
}
