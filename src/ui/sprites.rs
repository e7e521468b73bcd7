//! The tile pictures, 12 by 12, one letter to a pixel: from an acorn up to the sun.

use crate::media::gfx::{Canvas, Color, Point, Rect};

/// A picture's width and height.
pub const SIDE: i32 = 12;
/// How many pictures there are: one for each tile from 2 to 131072.
pub const COUNT: usize = 17;

const PALETTE: [(u8, Color); 15] = [
    (b'k', 0x1B1A2E),
    (b'w', 0xFFFFFF),
    (b's', 0xB4C0D4),
    (b'r', 0xE83848),
    (b'R', 0x9C1C38),
    (b'o', 0xF88C28),
    (b'y', 0xFFDC48),
    (b'Y', 0xD89C20),
    (b'g', 0x58C048),
    (b'G', 0x247840),
    (b'c', 0x84ECF8),
    (b'b', 0x3898E8),
    (b'n', 0x6C4024),
    (b't', 0xCC8C4C),
    (b'p', 0xFF98B8),
];

/// Six pictures to a band, side by side.
const SHEET: [[&str; SIDE as usize]; 3] = [
    [
        "......n..... ............ ...r.rr.r... ....RRRR.... .......GGg.. ....GGGG....",
        ".....nn..... ........GGG. ..rrrrrrrR.. ..RRrwwrRR.. ......nGggG. ..GGggggGG..",
        "...nnnnnn... .GGG...GgggG ..rprrrrrR.. .RrrrwwrrrR. .....nn.GG.. .GggggggrgG.",
        ".nnntnntnnn. GgggG.GggggG ..rprrrrrR.. RwwrrrrrrwwR ....n..n.... GggrgggggggG",
        ".nntnntnntn. GggggGGgggG. ..rrrrrrRR.. RwwrrrwwrwwR ...n...n.... GggggggggGgG",
        ".nnnnnnnnnn. .GgggGGGGG.. ...RrrrRR... RrrrrrwwrrrR ..n.....n... GgGgggrggggG",
        "..ttyttttn.. ..GGGGG..... ....RRRR.... .RRRRRRRRRR. .rrr....n... .GggGggggGG.",
        "..ttyttttn.. .....GG..... .GG..GG..GG. ...nwwwwn... rwrrR..rrr.. ..GGGnnGGG..",
        "..tttttttn.. .....GG..... .GgG.GG.GgG. ...nkwwkn... rrrrR.rwrrR. .....tn.....",
        "...tttttn... ...nnnnnn... ..GgGGGGgG.. ...nwwwwn... rrrRR.rrrrR. .....tn.....",
        "....tttn.... .nntnnnntnn. ...GGGGGG... ...nwwwsn... .RRR..rrrRR. ....ttnn....",
        ".....nn..... nnnnnntnnnnn .....GG..... ....nnnn.... .......RRR.. ..GGGGGGGG..",
    ],
    [
        "..........c. .....yy..... ............ ...yyyyy.... ............ ............",
        "....yyy..c.. ...yyyyy.... ..RRR..RRR.. ..yywyyyY... w....ww....w ...cccccc...",
        ".....yyy.... ..yyyyyyy... .RrrrRRrrrR. ..yy...yY... y....yy....y ..cwwcccbc..",
        "o...oooooo.. ..yyyykyyoo. RrwprrrrrrrR ..yy...yY... yy..yyyy..yy .cwwccccbbc.",
        "oo.oowoowko. ..yyyyyyyo.. RrprrrrrrrrR ..yyyyyYY... yyy.yyyy.yyY wwwwwwwwcccc",
        "oooowwoookko y..yyyyyy... RrrrrrrrrrrR ...YyyYY.... yyyyyyyyyyyY cccwccccbbbb",
        "oooowwoooooo yyyyyyyyyy.. .RrrrrrrrrR. ....yY...... yyyyywcyyyyY .ccwccccbbb.",
        "oo.oowooooR. yyYyyyYyyy.. ..RrrrrrrR.. ....yY...... ygyyycbyyygY ..ccwccbbb..",
        "o...oooooo.. .yyYYYyyyy.. ...RrrrrR... ....yYyy.... yyyyyyyyyyyY ...cwccbb...",
        ".....yy..... ..yyyyyyy... ....RrrR.... ....yY...... YYYYYYYYYYYY ....ccbb....",
        "....yy...... ....o.o..... .....RR..... ....yYyyy... wwkwwwkwwwks .....cb.....",
        "............ ...oo.oo.... ............ ....yY...... ............ ............",
    ],
    [
        ".........www .....rr..... ....yyy..... ..........w. .....oo..... ............",
        "........wwws ....rrrR.... ..yyyy....w. ....oooo.... .o...oo...o. ............",
        ".......wwwss ....wwws.... .yyyy....www ...oyyooo... ..o.yyyy.o.. ............",
        "......wwwss. ...wwwwws... .yyyY.....w. ..oyooooot.c ...yyyyyy... ............",
        ".....wwwss.. ...wwcbws... yyyyY....... ..oooooootcc ..yyyyyyyy.. ............",
        ".yy.wwwss... ...wwbbws... yykyY..w.... ..tttooocccc ooyykyykyyoo ............",
        "..yywwss.... ...wwwwws... yyyyyY...... .coooocccc.. ooyyyyyyyyoo ............",
        "...yyss..... ..rwwwwwsR.. yyyyyyY....y ccooccccot.. ..yoyyyyoy.. ............",
        "..kkyy...... .rrwwwwwsRR. .yyyyyyYYYyY cccccctttt.. ...yooooy... ............",
        ".kkk.yy..... .rr.ssss.RR. .YyyyyyyyyY. .cc.oottt... ..o.yyyy.o.. ............",
        "yyk...y..... .r..oyyo..R. ..YYyyyyYY.. ....tttt.... .o...oo...o. ............",
        "yY.......... .....oo..... ....YYYY.... .w.......... .....oo..... ............",
    ],
];

/// Draws picture number `sprite` with its top left at `at`, each pixel `scale` wide.
pub fn draw(canvas: &mut Canvas, sprite: usize, at: Point, scale: i32, tint: Option<Color>) {
    for (y, band) in (0..).zip(SHEET[sprite / 6]) {
        let row = &band.as_bytes()[sprite % 6 * (SIDE as usize + 1)..][..SIDE as usize];
        for (x, letter) in (0..).zip(row) {
            if let Some((_, color)) = PALETTE.iter().find(|(name, _)| name == letter) {
                canvas.fill(
                    Rect::new(at.x + x * scale, at.y + y * scale, scale, scale),
                    tint.unwrap_or(*color),
                );
            }
        }
    }
}
