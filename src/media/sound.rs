//! The game's sounds, from a small chip-style synthesiser: pulse and triangle waves that fade.

use std::time::Duration;

use crate::model::game::GameEvent;
use crate::model::rules::{Board, Rank};

/// Samples a second, of one channel.
pub const RATE: u32 = 22_050;
/// The loudest sample. One sound of each weight can play at once, and all together don't clip.
const PEAK: f32 = i16::MAX as f32 / 6.5;
/// A new top tile is a milestone from 128 up.
pub const FIRST_MILESTONE: Rank = 7;

/// From the slightest to the weightiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Blocked,
    Slide,
    Merge(Rank),
    Milestone,
    End,
    Win,
}

const MIDDLE_C_HERTZ: f32 = 261.63;
/// The semitones of a pentatonic scale, in which any run of merges is in tune.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
/// Merges above this tile sound no higher.
const HIGHEST_MERGE: Rank = 17;
/// Two milliseconds of attack keep a note's start from clicking.
const ATTACK_SAMPLES: f32 = 44.0;

#[derive(Clone, Copy)]
struct Note {
    /// In semitones above middle C.
    pitch: f32,
    /// How many semitones the pitch moves while it sounds.
    glide: f32,
    millis: u32,
}

fn note(pitch: f32, millis: u32) -> Note {
    Note { pitch, glide: 0.0, millis }
}

impl Sound {
    /// The one sound for all that has happened on the way to `board`.
    pub fn of(events: &[GameEvent], board: &Board) -> Option<Sound> {
        let sound = |event: &GameEvent| match *event {
            GameEvent::Blocked(_) if !board.is_over() => Some(Sound::Blocked),
            GameEvent::Slid(_) => Some(Sound::Slide),
            GameEvent::Merged(rank) => Some(Sound::Merge(rank.min(HIGHEST_MERGE))),
            GameEvent::NewTop(rank) if rank == board.size().goal() => Some(Sound::Win),
            GameEvent::NewTop(FIRST_MILESTONE..) | GameEvent::NewBest => Some(Sound::Milestone),
            GameEvent::Ended => Some(Sound::End),
            _ => None,
        };
        events.iter().filter_map(sound).max()
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Sound::Blocked => vec![Note { glide: -5.0, ..note(-15.0, 60) }],
            Sound::Slide => vec![Note { glide: 4.0, ..note(-5.0, 30) }],
            Sound::Merge(rank) => {
                let step = usize::from(rank.saturating_sub(2));
                let octave = step / SCALE.len();
                let pitch = SCALE[step % SCALE.len()] + 12.0 * octave as f32;
                vec![note(pitch - 5.0, 20), note(pitch, 55)]
            }
            Sound::Milestone => {
                vec![note(12.0, 60), note(16.0, 60), note(19.0, 60), note(24.0, 150)]
            }
            Sound::End => {
                let last = Note { glide: -2.0, ..note(-5.0, 400) };
                vec![note(7.0, 150), note(3.0, 150), note(0.0, 150), last]
            }
            Sound::Win => vec![
                note(7.0, 90),
                note(12.0, 90),
                note(16.0, 90),
                note(19.0, 180),
                note(16.0, 90),
                note(19.0, 90),
                note(24.0, 450),
            ],
        }
    }

    fn length(self) -> Duration {
        Duration::from_millis(self.notes().iter().map(|note| u64::from(note.millis)).sum())
    }

    /// The height of its wave at a phase from 0 to 1: a soft triangle, or a bright pulse.
    fn wave(self, phase: f32) -> f32 {
        match self {
            Sound::Blocked | Sound::Slide | Sound::End => 4.0 * (phase - 0.5).abs() - 1.0,
            _ if phase < 0.25 => 0.75,
            _ => -0.25,
        }
    }

    /// The samples at a volume from 0 to 10.
    pub fn samples(self, volume: u32) -> Vec<i16> {
        // Loudness is heard on a curve.
        let gain = PEAK * libm::powf(volume.min(10) as f32 / 10.0, 1.5);
        let mut samples = Vec::new();
        for Note { pitch, glide, millis } in self.notes() {
            let length = RATE * millis / 1000;
            let mut phase = 0.0_f32;
            for sample in 0..length {
                let gone = sample as f32 / length as f32;
                let hertz = MIDDLE_C_HERTZ * libm::exp2f((pitch + glide * gone) / 12.0);
                phase = (phase + hertz / RATE as f32).fract();
                let attack = (sample as f32 / ATTACK_SAMPLES).min(1.0);
                samples.push((self.wave(phase) * gain * attack * (1.0 - gone)) as i16);
            }
        }
        samples
    }
}

/// Keeps sounds from piling up: while one plays, only a weightier kind may join it.
#[derive(Default)]
pub struct Gate {
    /// The weightiest kind that has started since the last silence.
    playing: Option<Sound>,
    silent_at: Duration,
}

impl Gate {
    /// Whether `sound` may start now. If so, it is taken to have started.
    pub fn admits(&mut self, sound: Sound, now: Duration) -> bool {
        // All merges weigh the same.
        let kind = if let Sound::Merge(_) = sound { Sound::Merge(0) } else { sound };
        if now < self.silent_at && self.playing.is_some_and(|playing| kind <= playing) {
            return false;
        }
        self.playing = Some(kind);
        self.silent_at = self.silent_at.max(now + sound.length());
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merges_rise_in_pitch_and_volume_0_is_silence() {
        let waves = |rank| {
            Sound::Merge(rank)
                .samples(10)
                .windows(2)
                .filter(|pair| pair[0] <= 0 && pair[1] > 0)
                .count()
        };
        assert!((2..=17).map(waves).is_sorted_by(|a, b| a < b));
        assert!(Sound::Win.samples(0).iter().all(|&sample| sample == 0));
    }

    #[test]
    fn sounds_at_every_millisecond_neither_pile_up_nor_clip() {
        let all = [
            Sound::Blocked,
            Sound::Slide,
            Sound::Merge(3),
            Sound::Merge(9),
            Sound::Milestone,
            Sound::End,
            Sound::Win,
        ];
        let mut gate = Gate::default();
        let mut mixed = vec![0_i32; 5 * RATE as usize];
        let mut started = 0;
        for (millis, sound) in (0..3000).zip(all.into_iter().cycle()) {
            if gate.admits(sound, Duration::from_millis(millis)) {
                let from = millis as usize * RATE as usize / 1000;
                for (sum, sample) in mixed[from..].iter_mut().zip(sound.samples(10)) {
                    *sum += i32::from(sample).abs();
                }
                started += 1;
            }
        }
        assert!((6..20).contains(&started) && mixed.iter().all(|&sum| sum < i16::MAX.into()));
    }
}
