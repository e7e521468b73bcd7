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

/// Semitones above middle C, how far the pitch glides, and milliseconds.
type Note = (f32, f32, u32);

impl Sound {
    /// The one sound for all that has happened on the way to `board`.
    pub fn of(events: &[GameEvent], board: &Board) -> Option<Sound> {
        let sound = |event: &GameEvent| match *event {
            GameEvent::Blocked(_) if !board.is_over() => Some(Sound::Blocked),
            GameEvent::Slid(_) => Some(Sound::Slide),
            GameEvent::Merged(rank) => Some(Sound::Merge(rank.min(17))),
            GameEvent::NewTop(rank) if rank == board.size().goal() => Some(Sound::Win),
            GameEvent::NewTop(FIRST_MILESTONE..) | GameEvent::NewBest => Some(Sound::Milestone),
            GameEvent::Ended => Some(Sound::End),
            _ => None,
        };
        events.iter().filter_map(sound).max()
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Sound::Blocked => vec![(-15.0, -5.0, 60)],
            Sound::Slide => vec![(-5.0, 4.0, 30)],
            Sound::Merge(rank) => {
                // Up a pentatonic scale, so that any run of merges is in tune.
                let step = usize::from(rank.saturating_sub(2));
                let pitch = [0.0, 2.0, 4.0, 7.0, 9.0][step % 5] + 12.0 * (step / 5) as f32;
                vec![(pitch - 5.0, 0.0, 20), (pitch, 0.0, 55)]
            }
            Sound::Milestone => {
                vec![(12.0, 0.0, 60), (16.0, 0.0, 60), (19.0, 0.0, 60), (24.0, 0.0, 150)]
            }
            Sound::End => {
                vec![(7.0, 0.0, 150), (3.0, 0.0, 150), (0.0, 0.0, 150), (-5.0, -2.0, 400)]
            }
            Sound::Win => vec![
                (7.0, 0.0, 90),
                (12.0, 0.0, 90),
                (16.0, 0.0, 90),
                (19.0, 0.0, 180),
                (16.0, 0.0, 90),
                (19.0, 0.0, 90),
                (24.0, 0.0, 450),
            ],
        }
    }

    /// The samples at a volume from 0 to 10.
    pub fn samples(self, volume: u32) -> Vec<i16> {
        let is_soft = matches!(self, Sound::Blocked | Sound::Slide | Sound::End);
        // Loudness is heard on a curve.
        let (gain, mut samples) =
            (PEAK * libm::powf(volume.min(10) as f32 / 10.0, 1.5), Vec::new());
        for (pitch, glide, millis) in self.notes() {
            let (length, mut phase) = (RATE * millis / 1000, 0.0_f32);
            for n in 0..length {
                let gone = n as f32 / length as f32;
                phase = (phase + 261.63 * libm::exp2f((pitch + glide * gone) / 12.0) / RATE as f32)
                    .fract();
                let pulse = if phase < 0.25 { 0.75 } else { -0.25 };
                let wave = if is_soft { 4.0 * (phase - 0.5).abs() - 1.0 } else { pulse };
                // Two milliseconds of attack and a fade to nothing keep the ends from clicking.
                samples.push((wave * gain * (n as f32 / 44.0).min(1.0) * (1.0 - gone)) as i16);
            }
        }
        samples
    }
}

/// Keeps sounds from piling up: while one plays, only a weightier kind may join it.
#[derive(Default)]
pub struct Gate(Option<(Sound, Duration)>);

impl Gate {
    /// Whether `sound` may start now.
    pub fn admits(&mut self, sound: Sound, now: Duration) -> bool {
        let kind = if let Sound::Merge(_) = sound { Sound::Merge(0) } else { sound };
        let playing = self.0.filter(|&(_, until)| now < until);
        let is_admitted = playing.is_none_or(|(playing, _)| kind > playing);
        if is_admitted {
            let end = now
                + Duration::from_millis(sound.notes().iter().map(|note| u64::from(note.2)).sum());
            self.0 = Some((kind, playing.map_or(end, |(_, until)| until.max(end))));
        }
        is_admitted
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
        let (mut gate, mut mixed, mut started) =
            (Gate::default(), vec![0_i32; 5 * RATE as usize], 0);
        for (millis, sound) in (0..3000).zip(all.into_iter().cycle()) {
            if gate.admits(sound, Duration::from_millis(millis)) {
                let from = millis as usize * RATE as usize / 1000;
                mixed[from..]
                    .iter_mut()
                    .zip(sound.samples(10))
                    .for_each(|(sum, sample)| *sum += i32::from(sample).abs());
                started += 1;
            }
        }
        assert!((6..20).contains(&started) && mixed.iter().all(|&sum| sum < i16::MAX.into()));
    }
}
