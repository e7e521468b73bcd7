#!/usr/bin/env python3
"""Cuts the files in fonts/ from the whole fonts, down to what each catalogue in languages/ uses.

Needs fonttools and Pillow (pip), npm and Debian's fonts-unifont. A whole Chinese font takes 150 ms
and 70 MB to load. The subsets are renamed, as their licence asks of changed fonts.
"""

import gzip
import re
import struct
import subprocess
import tarfile
import tempfile
from itertools import accumulate
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
UNIFONT = Path("/usr/share/fonts/opentype/unifont")
COMMON = {*map(chr, range(32, 127)), *"←↑→↓"}  # as in src/media/gfx/font.rs
# Fusion Pixel's regional forms, and Unifont's. Unifont has none for Taiwan, so the small font serves.
REGIONS = {"zh-TW": ("tc", None), "ja": ("jp", "unifont_jp.otf"), "ko": ("kr", "unifont.otf")}
# File names get the Latin, Greek and Cyrillic letters, and the national standards' characters.
STANDARDS = ["gb2312", "big5", "shift_jis", "iso2022_kr"]
LETTERS, IDEOGRAPHS = range(0xA1, 0x500), range(0x4E00, 0xA000)
WIDE_SPACE, HANGUL_FILLER = "\u3000", "\u3164"


def from_npm(name: str, folder: Path) -> Path:
    if not (folder / name).exists():
        package = f"@fontsource/{name}@5.3.0"
        archive = subprocess.check_output(["npm", "pack", "-s", package], cwd=folder, text=True)
        member = f"package/files/{name}-latin-400-normal.woff"  # "latin" holds the whole font
        with tarfile.open(folder / archive.strip()) as tar:
            tar.extract(member, folder)
        (folder / member).rename(folder / name)
    return folder / name


def cut(source: Path, target: str, characters: set[str]) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 4, 6, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "vhea", "vmtx", "FFTM"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    name = "Pixel2048-" + target.split(".")[0]
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = name
    if "CFF " in font:
        outlines = font["CFF "].cff
        outlines[0].FullName = outlines[0].FamilyName = name
        outlines.fontNames = [name]
    font.flavor = None
    font.save(ROOT / "fonts" / target)


def is_for_names(sign: str) -> bool:
    is_wanted = ord(sign) in LETTERS or any(sign.encode(name, "ignore") for name in STANDARDS)
    is_visible = sign.isprintable() and sign != HANGUL_FILLER
    return is_wanted and not sign.isascii() and (is_visible or sign == WIDE_SPACE)


def draw(sign: str, font: ImageFont.FreeTypeFont) -> tuple[int, bytes]:
    """A character's width and rows."""
    picture = Image.new("1", (16, 16))
    ImageDraw.Draw(picture).text((0, 14), sign, 1, font, anchor="ls")
    return round(font.getlength(sign)), picture.tobytes()


def write_names(sizes: dict[Path, int]) -> None:
    """The glyphs for file names, each from the first font that has it. See src/media/gfx/glyphs.rs."""
    fonts = [(TTFont(path).getBestCmap(), ImageFont.truetype(path, size)) for path, size in sizes.items()]
    blocks = []
    ideographs: set[tuple[int, bytes]] = set()
    for first in range(0, 0x10000, 256):
        widths, rows = bytearray(), bytearray()
        for code in range(first, first + 256):
            # Letters stand among the file list's ASCII, which is in the last font.
            sign, choices = chr(code), fonts[-1:] if code in LETTERS else fonts
            offers = (draw(sign, font) for known, font in choices if code in known and is_for_names(sign))
            # A few ideographs are alike at 12 pixels, and the later one takes the larger font.
            taken = ideographs if code in IDEOGRAPHS else set()
            glyph = next((offer for offer in offers if offer not in taken), (0, bytes(32)))
            taken.add(glyph)
            widths.append(glyph[0])
            rows += glyph[1]
        blocks.append(gzip.compress(widths + rows, mtime=0) if any(widths) else b"")
    offsets = accumulate(map(len, blocks), initial=4 * 257)
    (ROOT / "fonts/names.bin").write_bytes(struct.pack("<257I", *offsets) + b"".join(blocks))


def main() -> None:
    table = (ROOT / "src/media/language/mod.rs").read_text("utf-8")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def fusion(region: str) -> Path:
            return from_npm(f"fusion-pixel-12px-proportional-{region}", folder)

        cut(fusion("sc"), "small.ttf", COMMON)
        cut(UNIFONT / "unifont.otf", "body.otf", COMMON)
        cut(from_npm("press-start-2p", folder), "arcade.ttf", set("0123456789KMGT%+-."))
        for code, title in re.findall(r'^    "([\w-]+)" "(.+?)"', table, re.MULTILINE):
            used = set((ROOT / f"languages/{code}.txt").read_text("utf-8") + title + "…")
            own = used - COMMON - {"\n"}
            region, body = REGIONS.get(code, ("sc", "unifont.otf"))
            cut(fusion(region), f"small-{code}.ttf", own)
            cut(UNIFONT / (body or "unifont.otf"), f"body-{code}.otf", own if body else set())
        write_names({fusion("sc"): 12, fusion("kr"): 12, UNIFONT / "unifont.otf": 16})


main()
