"""Measures 2048 games from outside, on an X server of its own. scripts/bench runs this.

Pixels are read straight from Xvfb's mapped screen, so watching puts no load on the server.
"""
import contextlib
import itertools
import mmap
import os
import pathlib
import re
import signal
import subprocess
import sys
import tempfile
import time
from statistics import median

from Xlib import X, XK, display
from Xlib.ext import xtest

OURS, BARE, CROWDED = sys.argv[1:]
C_LIBRARY = re.compile(r"/(libc|libm|ld-linux.*)\.so")


def clock():
    return time.perf_counter() * 1000


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


class Desktop:
    def __init__(self, stack, width, height):
        self.home = pathlib.Path(stack.enter_context(tempfile.TemporaryDirectory()))
        screen = ["-screen", "0", f"{width}x{height}x24", "-fbdir", self.home]
        server = stack.enter_context(running(["Xvfb", "-displayfd", "1", "-noreset", *screen]))
        name = ":" + server.stdout.readline().decode().strip()
        self.env = {"DISPLAY": name, "HOME": str(self.home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        self.env["PATH"] = os.environ["PATH"] + ":/usr/games"
        bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        address = stack.enter_context(running(bus, env=self.env)).stdout.readline()
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address.decode().strip()
        stack.enter_context(running(["openbox"], env=self.env))
        self.x, self.stride = display.Display(name), 4 * width
        with open(self.home / "Xvfb_screen0", "rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self.first_pixel = len(self.screen) - self.stride * height
        time.sleep(1)

    def rows(self, shares):
        """Where in the mapped screen these rows of the active window lie."""
        root = self.x.screen().root
        active = root.get_full_property(self.x.intern_atom("_NET_ACTIVE_WINDOW"), 0).value[0]
        window = self.x.create_resource_object("window", active)
        size, corner = window.get_geometry(), root.translate_coords(window, 0, 0)
        rows = [corner.y + int(share * size.height) for share in shares]
        starts = [self.first_pixel + row * self.stride + 4 * corner.x for row in rows]
        return [slice(start, start + 4 * size.width) for start in starts]

    def film(self, rows, millis, action):
        """What `action` returns, and each new look of `rows` with its time since the action."""
        last, frames, began = [self.screen[row] for row in rows], [], clock()
        result = action()
        while clock() < began + millis:
            if (look := [self.screen[row] for row in rows]) != last:
                frames.append((clock() - began, last := look))
            time.sleep(0.0001)
        return result, frames

    def tap(self, name):
        code = self.x.keysym_to_keycode(XK.string_to_keysym(name))
        for kind in X.KeyPress, X.KeyRelease:
            xtest.fake_input(self.x, kind, code)
        self.x.flush()


def start_to_board(desktop, command, rows):
    """Until nine in ten of the finished frame's pixels are there. Black ones come for free."""
    with contextlib.ExitStack() as stack:
        _, frames = desktop.film(rows, 1500, lambda: stack.enter_context(running(command, env=desktop.env)))
    time.sleep(0.3)
    pixels = lambda look: memoryview(b"".join(look)).cast("I")
    lit = [(n, dot) for n, dot in enumerate(pixels(frames[-1][1])) if dot & 0xFFFFFF]
    share = lambda dots: sum(dots[n] == dot for n, dot in lit) / len(lit)
    return next(at for at, look in frames if share(pixels(look)) >= 0.9)


def from_status(process, name, threads="*"):
    files = pathlib.Path(f"/proc/{process.pid}/task").glob(f"{threads}/status")
    return sum(int(n) for file in files for n in re.findall(rf"{name}:\s+(\d+)", file.read_text()))


def start_sound(stack, desktop):
    """A sound server of the desktop's own, with a sink that a recorder can listen to."""
    socket = desktop.home / "sound"
    modules = ["-L", "module-null-sink", "-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    stack.enter_context(running(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], env=desktop.env))
    desktop.env["PULSE_SERVER"] = f"unix:{socket}"
    time.sleep(2)


class Game:
    """One command on a desktop of its own, and what has been measured of it."""

    def __init__(self, stack: contextlib.ExitStack, command: list[str]) -> None:
        self.command, self.desktop = command, Desktop(stack, 1920, 1080)
        start_sound(stack, self.desktop)
        self.process = stack.enter_context(running(command, env=self.desktop.env))
        time.sleep(3)
        self.rows = self.desktop.rows([n / 24 for n in range(4, 21)])
        self.delays: list[float] = []
        self.starts: list[float] = []
        executable = os.path.realpath(f"/proc/{self.process.pid}/exe")
        linked = re.findall(r"=> (/\S+)", subprocess.check_output(["ldd", executable], text=True))
        self.size = sum(os.path.getsize(path) for path in [executable, *linked] if not C_LIBRARY.search(path))
        self.rest()

    def rest(self) -> None:
        """The bare window polls, which must not slow the others."""
        if self.command[0] == BARE:
            self.process.send_signal(signal.SIGSTOP)

    def time_keys(self) -> None:
        """Each arrow once, until 50 have moved something."""
        self.process.send_signal(signal.SIGCONT)
        time.sleep(0.05)
        for key in ["Left", "Down", "Right", "Up"]:
            if len(self.delays) < 50:
                _, frames = self.desktop.film(self.rows, 500, lambda: self.desktop.tap(key))
                self.delays += [at for at, _ in frames[:1]]
        self.rest()

    def time_start(self) -> None:
        self.starts.append(start_to_board(self.desktop, self.command, self.rows))


def measure(commands: list[list[str]]) -> list[tuple[float, float, float, int, float]]:
    """The games take turns, so that a slow spell of the machine falls on all of them alike."""
    with contextlib.ExitStack() as stack:
        games = [Game(stack, command) for command in commands]
        for game in games * 25:
            game.time_keys()
        time.sleep(2)
        resident = [from_status(game.process, "VmRSS", game.process.pid) for game in games]
        before = [from_status(game.process, "ctxt_switches") for game in games]
        time.sleep(10)
        wakings = [from_status(game.process, "ctxt_switches") - n for game, n in zip(games, before)]
        for game in games:
            game.process.terminate()
            game.process.send_signal(signal.SIGCONT)
            game.process.wait()
        for game in games * 25:
            game.time_start()
        return [
            (median(game.starts), median(game.delays), kib / 1024, woken, game.size / 1e6)
            for game, kib, woken in zip(games, resident, wakings)
        ]


def frames_a_second():
    """While a tile crosses a 1920x1080 full screen, at the slow speed for the sake of more frames."""
    with contextlib.ExitStack() as stack:
        desktop = Desktop(stack, 1920, 1080)
        (desktop.home / "settings.toml").write_text('motion = "slow"')
        board = "0 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0"
        command = [OURS, "--theme", "pixel", "--board", board, "--data-dir", desktop.home]
        stack.enter_context(running(command, env=desktop.env))
        time.sleep(1)
        desktop.tap("F11")
        time.sleep(1)
        rates = []
        for _ in range(10):
            _, frames = desktop.film(desktop.rows([0.22]), 500, lambda: desktop.tap("Left"))
            times = [at for at, _ in frames if at < frames[0][0] + 110]
            # A frame that is caught half drawn is seen twice.
            sliding = times[:1] + [at for last, at in itertools.pairwise(times) if at - last > 5]
            rates.append(1000 * (len(sliding) - 1) / (sliding[-1] - sliding[0]))
            desktop.tap("u")
            time.sleep(0.2)
        return median(rates), min(rates)


def key_to_sound():
    """From a key until a recorder on the sound server reads the first sample that isn't silence."""
    with contextlib.ExitStack() as stack:
        desktop = Desktop(stack, 1920, 1080)
        start_sound(stack, desktop)
        stack.enter_context(running([OURS, "--theme", "pixel"], env=desktop.env))
        recorder = ["parec", "-d", "null.monitor", "--latency-msec=2"]
        sound = stack.enter_context(running(recorder, env=desktop.env)).stdout
        delays = []
        for key in ["Left", "Down", "Right", "Up"] * 5:
            quiet_until = clock() + (600 if delays else 3000)
            while clock() < quiet_until:
                sound.read1()
            began = clock()
            desktop.tap(key)
            while not any(sound.read1()) and clock() < began + 1000:
                pass
            delays.append(clock() - began)
        return median(delays), delays[0]


def report(name, figures, note=""):
    print(f"{name:<28}" + "{:9.1f}{:9.2f}{:9.1f}{:9}{:9.2f}".format(*figures), note, flush=True)


print(f"{'':28}{'start ms':>9}{'key ms':>9}{'RSS MiB':>9}{'wake-ups':>9}{'MB':>9}")
peers = {name: [name] for name in ["gnome-2048", "2048-qt"]}
tutored = tempfile.TemporaryDirectory()
pathlib.Path(tutored.name, "settings.toml").write_text("tutor = true")
ours = {
    "ours, scale 1": [OURS, "--scale", "1"],
    "ours, 10,000 past games": [OURS, "--scale", "1", "--data-dir", CROWDED],
    "ours, default scale (2)": [OURS],
    "ours, scale 2, theme pixel": [OURS, "--theme", "pixel"],
    "ours, scale 2, tutor": [OURS, "--data-dir", tutored.name],
}
bare = {"bare minifb, 400x400": [BARE, "400"], "bare minifb, 800x800": [BARE, "800"]}
results = dict(zip(peers | bare | ours, measure(list((peers | bare | ours).values()))))
better = [min(pair) for pair in zip(*(results[name] for name in peers))]
for name, figures in results.items():
    shares = ", ".join(f"1/{better[n] / figures[n]:.1f}" for n in range(3))
    limit = results["bare minifb, 400x400" if "--scale" in ours.get(name, []) else "bare minifb, 800x800"]
    times = ", ".join(f"{figures[n] / limit[n]:.2f}" for n in range(2))
    report(name, figures, f" of the better peer: {shares}; times minifb: {times}" if name in ours else "")
print("frames a second at 1920x1080: median {:.1f}, worst move {:.1f}".format(*frames_a_second()))
print("key to sound: median {:.1f} ms, the first {:.1f} ms".format(*key_to_sound()))
