//! The thread that talks to the sound system. It starts with the first sound and sleeps between.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::sender::EventSender;
use super::system::Speaker;
use crate::app::host::Event;
use crate::media::sound::Sound;

/// A sound that has waited this long no longer belongs to its move.
const STALE: Duration = Duration::from_millis(100);
/// How long after a failure the sound system is tried again.
const RETRY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct SoundThread(Option<Sender<(Sound, u32, Instant)>>);

impl SoundThread {
    /// Returns at once.
    pub fn play(&mut self, sound: Sound, volume: u32, events: &EventSender) {
        let start = || {
            let ((sender, sounds), events) = (mpsc::channel(), events.clone());
            _ = std::thread::Builder::new().spawn(move || serve(&sounds, &events));
            sender
        };
        _ = self.0.get_or_insert_with(start).send((sound, volume, Instant::now()));
    }
}

fn serve(sounds: &Receiver<(Sound, u32, Instant)>, events: &EventSender) {
    let (mut speaker, mut silence, mut failed_at) = (None, None, None::<Instant>);
    for (sound, volume, asked_at) in sounds {
        if asked_at.elapsed() > STALE || failed_at.is_some_and(|at| at.elapsed() < RETRY) {
            continue;
        }
        let play = |mut opened: Speaker| opened.play(sound, volume).map(|()| opened);
        // A server that was restarted has dropped the old connection, and takes a new one.
        let played = speaker
            .take()
            .and_then(|old| play(old).ok())
            .map_or_else(|| Speaker::open().and_then(play), Ok);
        let cause = played.map(|opened| speaker = Some(opened)).err();
        if cause != silence {
            events.send(Event::Silence(cause.clone()));
        }
        (failed_at, silence) = (cause.is_some().then(Instant::now), cause);
    }
}
