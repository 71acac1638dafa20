"""The small battle in ambush.tmx, as it is played by the pointer in a window of 1280 by 720."""
import json
import time
from pathlib import Path
from typing import Any, Callable

Point = tuple[int, int]
Click = Callable[[Point], None]

MAP = Path(__file__).with_name("ambush.tmx")
AUTOSAVE = "saves/auto-skirmish.json"
# Two gold buttons, beside their labels.
END_TURN = (1255, 694)
RESUME = (180, 262)
PATIENCE_SECONDS = 120


def tile(x: int, y: int) -> Point:
    return 200 + 96 * x, 190 + 96 * y


START, STEP, FOE = tile(1, 2), tile(1, 1), tile(6, 2)


def wait_for(what: str, find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.25)
    return found


def parse(text: str | None) -> Any:
    return json.loads(text) if text else None


def play_first_round(click: Click, read: Callable[[str], str | None]) -> str:
    """Walks, ends the turn and returns the save. `read` gives a file of the user's folder."""
    for point in (START, STEP, END_TURN):
        click(point)
    wait_for("round 2", lambda: (text := read(AUTOSAVE)) and parse(text)["label"]["round"] == 2)
    return str(read(AUTOSAVE))


def win(click: Click, read: Callable[[str], str | None], replay: str) -> str:
    """From round 2, with the squad where it had walked to. Returns the replay of that name."""
    for point in (STEP, FOE, FOE):
        click(point)
    text: str = wait_for("the victory's replay", lambda: read(f"replays/{replay}"))
    assert parse(text)["label"].get("winner", 0) == 0, parse(text)["label"]
    return text
