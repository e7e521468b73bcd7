//! Sound through `PlaySound`, which plays one at a time from memory.

use winapi::um::mmeapi::waveOutGetNumDevs;
use winapi::um::playsoundapi::{PlaySoundW, SND_ASYNC, SND_MEMORY, SND_NODEFAULT};

use crate::media::language::{Text, text};
use crate::media::sound::{RATE, Sound};

/// Holds the file that is playing.
pub struct Speaker(Vec<u8>);

impl Speaker {
    pub fn open() -> Result<Speaker, Text> {
        has_device().then(|| Speaker(Vec::new())).ok_or(text!(NoSoundSystem))
    }

    pub fn play(&mut self, sound: Sound, volume: u32) -> Result<(), Text> {
        // The one before ends here, before its bytes go.
        *self = Speaker(Vec::new());
        self.0 = crate::platform::desktop::system::wave_file(&sound.samples(volume), RATE);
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

impl Drop for Speaker {
    fn drop(&mut self) {
        // SAFETY: a null name stops whatever plays.
        unsafe { PlaySoundW(std::ptr::null(), std::ptr::null_mut(), 0) };
    }
}
