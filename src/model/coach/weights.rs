//! The networks' weights as the game's files hold them. Each is unpacked when it is first needed.

use std::sync::LazyLock;

use super::sparse::Sparse;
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

/// The expert on 3x3.
pub static EXPERT_3X3: LazyLock<Vec<i16>> = embedded!("3x3");
/// The expert on 3x4.
pub static EXPERT_3X4: LazyLock<Sparse> = embedded!(sparse "3x4");
/// The expert on 4x4.
pub static EXPERT_4X4: LazyLock<Sparse> = embedded!(sparse "4x4");
/// The expert on 4x4, for the last steps to 32768.
pub static ENDGAME: LazyLock<Sparse> = embedded!(sparse "endgame");
/// The judge on 4x4.
pub static JUDGE: LazyLock<Sparse> = embedded!(sparse "judge");
/// `club` on 3x3.
pub static CLUB_3X3: LazyLock<Vec<i16>> = embedded!("club-3x3");
/// `club` on 4x4.
pub static CLUB_4X4: LazyLock<Vec<i16>> = embedded!("club-4x4");

/// Takes weights off the front of `file`: all low bytes, then all high bytes, with the sign in the
/// lowest bit. High bytes are then mostly 0, and compress well when kept together.
pub fn unpack(file: &mut &[u8]) -> Vec<i16> {
    let lows = inflate(file);
    let highs = inflate(file);
    let weight = |(&low, &high)| {
        let folded = u16::from_le_bytes([low, high]);
        (folded >> 1) as i16 ^ -((folded & 1) as i16)
    };
    lows.iter().zip(&highs).map(weight).collect()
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
    let mut lows = Vec::new();
    let mut highs = Vec::new();
    for weight in weights {
        let [low, high] = (weight << 1 ^ weight >> 15).to_le_bytes();
        lows.push(low);
        highs.push(high);
    }
    Ok([deflate(&lows)?, deflate(&highs)?].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::coach::packed::Packed;

    #[test]
    fn weights_survive_packing_and_the_embedded_ones_fit_their_networks() {
        let weights = [0, 1, -1, 300, i16::MIN, i16::MAX];
        assert_eq!(unpack(&mut &pack(&weights).unwrap()[..]), weights);
        assert_eq!(EXPERT_3X3.len(), Packed::<3>::WEIGHTS);
        assert_eq!(CLUB_3X3.len(), Packed::<3>::WEIGHTS);
        assert_eq!(CLUB_4X4.len(), Packed::<4>::WEIGHTS);
    }
}
