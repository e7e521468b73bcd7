//! The networks' weights as the game's files hold them. Each is unpacked when it is first needed.

use std::sync::LazyLock;

use super::large_tuples::Sparse;
use crate::assets::{File, inflate, packed};

macro_rules! embedded {
    ($name:literal) => {
        LazyLock::new(|| unpack(&mut bytes(packed!("weights/", $name, ".gz"))))
    };
    (sparse $name:literal) => {
        LazyLock::new(|| Sparse::unpack(bytes(packed!("weights/", $name, ".gz"))))
    };
}

fn bytes(file: File) -> &'static [u8] {
    file.bytes().expect("a page's worker fetches all weights before its first task")
}

pub static EXPERT_3X3: LazyLock<Vec<i16>> = embedded!("3x3");
pub static EXPERT_3X4: LazyLock<Sparse> = embedded!(sparse "3x4");
pub static EXPERT_4X4: LazyLock<Sparse> = embedded!(sparse "4x4");
pub static ENDGAME: LazyLock<Sparse> = embedded!(sparse "endgame");
/// For 3x3 and 4x4.
pub static CLUB: [LazyLock<Vec<i16>>; 2] = [embedded!("club-3x3"), embedded!("club-4x4")];
pub static ODDS: [LazyLock<Vec<i16>>; 2] = [embedded!("odds-3x3"), embedded!("odds-4x4")];

/// Takes weights off the front of `file`: all low bytes, then all high bytes, with the sign in the
/// lowest bit. High bytes are then mostly 0, and compress well when kept together.
pub fn unpack(file: &mut &[u8]) -> Vec<i16> {
    let [lows, highs] = [(); 2].map(|()| inflate(file));
    let folded = lows.iter().zip(&highs).map(|(&low, &high)| u16::from_le_bytes([low, high]));
    folded.map(|folded| (folded >> 1) as i16 ^ -((folded & 1) as i16)).collect()
}

/// The reverse of [`inflate`].
#[cfg(any(test, feature = "workbench"))]
pub fn deflate(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    use std::io::Read;

    let mut file = Vec::new();
    flate2::bufread::GzEncoder::new(bytes, flate2::Compression::best()).read_to_end(&mut file)?;
    Ok(file)
}

/// The reverse of [`unpack`].
#[cfg(any(test, feature = "workbench"))]
pub fn pack(weights: &[i16]) -> std::io::Result<Vec<u8>> {
    let plane = |byte: usize| {
        deflate(
            &weights
                .iter()
                .map(|weight| (weight << 1 ^ weight >> 15).to_le_bytes()[byte])
                .collect::<Vec<_>>(),
        )
    };
    Ok([plane(0)?, plane(1)?].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::coach::odds::goals;
    use crate::model::coach::packed::Packed;

    #[test]
    fn weights_survive_packing_and_the_embedded_ones_fit_their_networks() {
        let weights = [0, 1, -1, 300, i16::MIN, i16::MAX];
        assert_eq!(unpack(&mut &pack(&weights).unwrap()[..]), weights);
        assert_eq!(EXPERT_3X3.len(), Packed::<3>::WEIGHTS);
        for (side, count) in [(3, Packed::<3>::WEIGHTS), (4, Packed::<4>::WEIGHTS)] {
            assert_eq!(
                (CLUB[side - 3].len(), ODDS[side - 3].len()),
                (count, count * goals(side).count())
            );
        }
    }
}
