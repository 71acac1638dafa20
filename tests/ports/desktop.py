"""The game in a real window on a private X server: the Linux build, and the Windows one in Wine."""
import contextlib
import os
import struct
import subprocess
import zipfile
from pathlib import Path
from typing import Iterator

import ambush
from ambush import Point, wait_for


class Screen:
    """An X server that keeps its pixels in a file."""

    def __init__(self, folder: Path) -> None:
        self.pixels = folder / "Xvfb_screen0"
        self.server = subprocess.Popen(
            [
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1600x900x24",
                "-nolisten",
                "tcp",
                "-fbdir",
                folder,
            ],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.server.stdout
        os.environ.update(
            DISPLAY=":" + self.server.stdout.readline().strip(), SDL_AUDIODRIVER="dummy"
        )

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()

    def place_of(self, at: Point) -> Point | None:
        """Where a point of the game's window is, once there is one."""
        found = subprocess.run(
            [
                "xdotool",
                "search",
                "--onlyvisible",
                "--name",
                "^Tercet$",
                "getwindowgeometry",
                "--shell",
            ],
            capture_output=True,
            text=True,
        ).stdout
        window = dict(line.split("=") for line in found.split())
        return (int(window["X"]) + at[0], int(window["Y"]) + at[1]) if window else None

    def shows_gold_button(self, at: Point) -> bool:
        place = self.place_of(at)
        if not place:
            return False
        picture = self.pixels.read_bytes()
        header = struct.unpack_from(">20I", picture)
        size, row_bytes, colours = header[0], header[12], header[19]
        offset = size + 12 * colours + place[1] * row_bytes + 4 * place[0]
        blue, green, red = struct.unpack_from("3B", picture, offset)
        return bool(red > 230 and green > 160 and blue < 140)

    def click(self, at: Point) -> None:
        x, y = wait_for("the window", lambda: self.place_of(at))
        subprocess.run(f"xdotool mousemove {x} {y} sleep 0.3 click 1 sleep 0.6".split(), check=True)


@contextlib.contextmanager
def running(command: list[str], stop: list[str] | None) -> Iterator[None]:
    game = subprocess.Popen(command)
    try:
        yield
    finally:
        if stop:
            subprocess.run(stop, stdout=subprocess.DEVNULL)
        else:
            game.terminate()
        try:
            game.wait(ambush.PATIENCE_SECONDS)
        finally:
            game.kill()
    assert game.returncode == 0, f"the game ended with status {game.returncode}"


def play(
    screen: Screen, game: list[str], map_path: str, user: Path, stop: list[str] | None = None
) -> tuple[str, str]:
    """Plays a round, closes the game, resumes and wins. Returns the save and the replay."""

    def read(name: str) -> str | None:
        return (user / name).read_text(encoding="utf-8") if (user / name).exists() else None

    with running([*game, "--map", map_path, "--seed", "1"], stop):
        wait_for("the battle", lambda: screen.shows_gold_button(ambush.END_TURN))
        save = ambush.play_first_round(screen.click, read)
    with running(game, stop):
        wait_for("the title screen", lambda: screen.shows_gold_button(ambush.RESUME))
        screen.click(ambush.RESUME)
        wait_for("the resumed battle", lambda: screen.shows_gold_button(ambush.END_TURN))
        return save, ambush.win(screen.click, read, "replay-0002.json")


def play_on_linux(screen: Screen, build: Path, work: Path) -> tuple[str, str]:
    game = ["env", f"XDG_DATA_HOME={work}", str(build / "tercet")]
    return play(screen, game, str(ambush.MAP), work / "tercet")


def play_on_windows(screen: Screen, packages: Path) -> tuple[str, str]:
    """Installs the game, plays a map whose path is in two scripts, and uninstalls."""
    drive = Path(os.environ["WINEPREFIX"]) / "drive_c"
    subprocess.run(
        ["wine", next(packages.glob("*-setup.exe")), "/S", "/D=C:\\게임\\Tercet"], check=True
    )
    installed = drive / "게임/Tercet"
    shortcut = next(drive.glob("users/*/AppData/Roaming/**/Tercet.lnk"))
    app_data = next(drive.glob("users/*/AppData/Roaming"))
    own_map = installed / "моя карта.tmx"
    own_map.write_bytes(ambush.MAP.read_bytes())
    played = play(
        screen,
        ["wine", str(installed / "tercet.exe")],
        "C:\\게임\\Tercet\\моя карта.tmx",
        app_data / "tercet",
        ["wine", "taskkill", "/im", "tercet.exe"],
    )
    subprocess.run(["wine", installed / "uninstall.exe", "/S"], check=True)
    wait_for("the uninstaller", lambda: not shortcut.exists())
    assert list(installed.iterdir()) == [
        own_map
    ], "the uninstaller must leave the player's file alone"
    assert (app_data / "tercet/replays").exists()
    return played


def unzip_for_windows(packages: Path, work: Path) -> Path:
    with zipfile.ZipFile(next(packages.glob("*-windows.zip"))) as archive:
        archive.extractall(work / "꺼낸 폴더")
    return work / "꺼낸 폴더/Tercet"
