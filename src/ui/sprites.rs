//! The tile pictures, 12 by 12: from an acorn up to the sun.

use super::art::Art;

/// A picture's width and height.
pub const SIDE: i32 = 12;
/// How many pictures there are: one for each tile from 2 to 131072.
pub const COUNT: usize = 17;
/// The picture of 2048.
pub const CROWN: usize = 10;

const IN_A_BAND: usize = 6;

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

/// The picture with this number, which is below [`COUNT`].
pub fn art(number: usize) -> Art {
    Art { band: &SHEET[number / IN_A_BAND], place: number % IN_A_BAND }
}
