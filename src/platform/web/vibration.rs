//! A light buzz with a merge, on phones that can vibrate.

use super::js;
use crate::media::sound::Sound;

/// In milliseconds. A motor needs a few of them to be felt at all.
const MERGE: u32 = 10;
const MILESTONE: u32 = 30;

/// Vibrates along with a sound, if that stands for a merge.
pub fn accompany(sound: Sound) {
    let millis = match sound {
        Sound::Merge(_) => MERGE,
        Sound::Milestone | Sound::Win => MILESTONE,
        _ => return,
    };
    let navigator = js::window().navigator();
    // Safari has no such call.
    if js::matches(js::TOUCH) && js::has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(millis);
    }
}
