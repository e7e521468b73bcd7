//! The thread that talks to the sound system. It starts with the first sound and sleeps between.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::sender::EventSender;
use super::system::Speaker;
use crate::app::host::Event;
use crate::media::language::Text;
use crate::media::sound::Sound;

/// A sound that has waited this long no longer belongs to its move.
const STALE: Duration = Duration::from_millis(100);
/// How long after a failure the sound system is tried again.
const RETRY: Duration = Duration::from_secs(3);

/// A sound that the game has asked for.
struct Cue {
    sound: Sound,
    volume: u32,
    asked_at: Instant,
}

/// The way to the sound thread, once it has started.
#[derive(Default)]
pub struct SoundThread(Option<Sender<Cue>>);

impl SoundThread {
    /// Plays a sound, and returns at once. `events` is told when sound fails or comes back.
    pub fn play(&mut self, sound: Sound, volume: u32, events: &EventSender) {
        let cues = self.0.get_or_insert_with(|| start(events.clone()));
        _ = cues.send(Cue { sound, volume, asked_at: Instant::now() });
    }
}

fn start(events: EventSender) -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    // Where the system refuses a thread, the game goes on without sound.
    _ = std::thread::Builder::new().spawn(move || serve(&cues, &events));
    sender
}

fn serve(cues: &Receiver<Cue>, events: &EventSender) {
    let mut speaker = None;
    let mut last_failure = None;
    let mut failed_at: Option<Instant> = None;
    for cue in cues {
        let is_resting = failed_at.is_some_and(|at| at.elapsed() < RETRY);
        if is_resting || cue.asked_at.elapsed() > STALE {
            continue;
        }
        let failure = play(&mut speaker, &cue).err();
        if failure != last_failure {
            events.send(Event::Silence(failure.clone()));
        }
        failed_at = failure.is_some().then(Instant::now);
        last_failure = failure;
    }
}

/// Plays on `speaker`, or else on a new one, which is kept if it works.
fn play(speaker: &mut Option<Speaker>, cue: &Cue) -> Result<(), Text> {
    if let Some(old) = speaker {
        match old.play(cue.sound, cue.volume) {
            Ok(()) => return Ok(()),
            // A server that was restarted has dropped the old connection, and takes a new one.
            Err(_) => *speaker = None,
        }
    }
    let mut new = Speaker::open()?;
    new.play(cue.sound, cue.volume)?;
    *speaker = Some(new);
    Ok(())
}
