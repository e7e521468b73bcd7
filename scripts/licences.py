#!/usr/bin/env python3
"""Prints the licences of the game, its fonts and every crate built into it for the given targets."""
import collections
import json
import pathlib
import subprocess
import sys


def cargo(*arguments):
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def section(title, text):
    print(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n")


section("pixel2048, with its pictures and the coach's weights", pathlib.Path("LICENSE").read_text())
for path in sorted(pathlib.Path("fonts").glob("LICENSE-*")):
    section(f"Font: {path.stem.removeprefix('LICENSE-')}", path.read_text("utf-8"))

targets = [f"--target={target}" for target in sys.argv[1:]]
tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
built_in = {tuple(line.split()[:2]) for line in tree.splitlines()}
platforms = [f"--filter-platform={target}" for target in sys.argv[1:]]
crates, users = [], collections.defaultdict(list)
for crate in json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]:
    if crate["source"] and (crate["name"], "v" + crate["version"]) in built_in:
        crates.append(f"{crate['name']} {crate['version']}: {crate['license']}")
        for path in sorted(pathlib.Path(crate["manifest_path"]).parent.iterdir()):
            if path.is_file() and path.name.upper().startswith(("LICEN", "COPY", "NOTICE")):
                users[path.read_text("utf-8", "replace").strip()].append(crate["name"])

section("Crates", "\n".join(["Rust's standard library: MIT OR Apache-2.0", *crates]))
for text, names in users.items():
    section(", ".join(names), text)
