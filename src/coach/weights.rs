//! The networks' weights as the executable holds them: gzip of all low bytes, then all high bytes.
//!
//! High bytes are mostly alike, so they compress better when kept together.

use std::io::Read;
use std::sync::OnceLock;

static FILES: [&[u8]; 2] =
    [include_bytes!("../../weights/3x3.gz"), include_bytes!("../../weights/4x4.gz")];

/// The weights for 3x3 or 4x4, unpacked on first use.
pub fn for_side(side: usize) -> &'static [i16] {
    static UNPACKED: [OnceLock<Vec<i16>>; 2] = [OnceLock::new(), OnceLock::new()];
    UNPACKED[side - 3].get_or_init(|| unpack(FILES[side - 3]))
}

fn unpack(file: &[u8]) -> Vec<i16> {
    let mut bytes = Vec::new();
    let read = flate2::bufread::GzDecoder::new(file).read_to_end(&mut bytes);
    let (lows, highs) = bytes.split_at(read.expect("the embedded weights are sound") / 2);
    lows.iter().zip(highs).map(|(&low, &high)| i16::from_le_bytes([low, high])).collect()
}

/// The file for these weights.
#[cfg(any(test, feature = "workbench"))]
pub fn pack(weights: &[i16]) -> std::io::Result<Vec<u8>> {
    let plane = |byte: usize| weights.iter().map(move |weight| weight.to_le_bytes()[byte]);
    let (bytes, mut file) = (plane(0).chain(plane(1)).collect::<Vec<_>>(), Vec::new());
    flate2::bufread::GzEncoder::new(&bytes[..], flate2::Compression::best())
        .read_to_end(&mut file)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::packed::Packed;

    #[test]
    fn weights_survive_packing_and_the_embedded_ones_fit_their_networks() {
        let weights = [0, 1, -1, 300, i16::MIN, i16::MAX];
        assert_eq!(unpack(&pack(&weights).unwrap()), weights);
        assert_eq!(for_side(3).len(), Packed::<3>::WEIGHTS);
        assert_eq!(for_side(4).len(), Packed::<4>::WEIGHTS);
    }
}
