#!/usr/bin/env python3
"""Cuts the fonts in fonts/ from the whole ones, down to the characters that src/ui uses.

Needs fonttools (pip), npm and Debian's fonts-unifont. A whole Chinese font takes 150 ms and 70 MB
to load. The subsets are renamed, as their licence asks of changed fonts.
"""
import pathlib
import subprocess
import tarfile
import tempfile

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = pathlib.Path(__file__).resolve().parent.parent
FIRST_CHINESE = 0x2E80  # as in src/gfx/font.rs


def from_npm(name, folder):
    package = f"@fontsource/{name}@5.3.0"
    archive = subprocess.check_output(["npm", "pack", "-s", package], cwd=folder, text=True)
    member = f"package/files/{name}-latin-400-normal.woff"  # "latin" holds the whole font
    with tarfile.open(folder / archive.strip()) as tar:
        (folder / name).write_bytes(tar.extractfile(member).read())
    return folder / name


def cut(source, target, characters):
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


def main():
    sources = [*(ROOT / "languages").glob("*.txt"), ROOT / "src/language/mod.rs"]
    used = set("".join(path.read_text("utf-8") for path in sources) + "←↑→↓")
    used = {c for c in used if c > "~"} | set(map(chr, range(32, 127))) | set("□…")
    latin = {c for c in used if ord(c) < FIRST_CHINESE}
    with tempfile.TemporaryDirectory() as folder:
        small = from_npm("fusion-pixel-12px-proportional-sc", pathlib.Path(folder))
        body = "/usr/share/fonts/opentype/unifont/unifont.otf"
        cut(small, "small-latin.ttf", latin)
        cut(small, "small-chinese.ttf", used - latin)
        cut(body, "body-latin.otf", latin)
        cut(body, "body-chinese.otf", used - latin)
        cut(from_npm("press-start-2p", pathlib.Path(folder)), "arcade.ttf", "0123456789KMGT%+-.!")


main()
