"""Headless Chromium, worked through its DevTools protocol as a person would work it."""
import base64
import fcntl
import functools
import http.server
import json
import os
import shutil
import subprocess
import threading
import time
from pathlib import Path
from typing import Any

Point = tuple[int, int]
KEY_CODES = {"Enter": 13, "Escape": 27, "Backspace": 8, "F11": 122, "F10": 121}
FLAGS = [
    "--headless",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
    "--mute-audio",
    "--autoplay-policy=document-user-activation-required",
]


class Server(http.server.ThreadingHTTPServer):
    """Python's plain file server, on 127.0.0.1."""

    def __init__(self, folder: Path) -> None:
        self.is_down = False
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return not self.is_down


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class Chromium:
    def __init__(self, profile: Path, flags: tuple[str, ...] = ("--disable-gpu",)) -> None:
        self.events: list[dict[str, Any]] = []
        self.session = ""
        self.target = ""
        self.last_id = 0
        self.unread = b""
        their_input, self.commands = os.pipe()
        self.answers, their_output = os.pipe()
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (their_input, their_output)]
        command = [
            shutil.which("chromium") or "chromium",
            *FLAGS,
            *flags,
            f"--user-data-dir={profile}",
        ]
        command += ["--no-sandbox"] if os.geteuid() == 0 else []
        # It reads commands from file 3, and answers on 4.
        self.process = subprocess.Popen(
            ["bash", "-c", f'exec "$@" 3<&{ends[0]} 4>&{ends[1]}', "bash", *command],
            pass_fds=ends,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for end in (their_input, their_output, *ends):
            os.close(end)

    def __enter__(self) -> "Chromium":
        return self

    def __exit__(self, *failure: object) -> None:
        os.close(self.commands)  # at which it quits
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
            os.close(self.answers)

    def send(self, method: str, **values: Any) -> int:
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": values}
        if not method.startswith(("Target.", "Browser.")):
            message["sessionId"] = self.session
        os.write(self.commands, json.dumps(message).encode() + b"\0")
        return self.last_id

    def call(self, method: str, **values: Any) -> Any:
        sent = self.send(method, **values)
        while (message := self.read()).get("id") != sent:
            self.events.append(message)
        assert "error" not in message, f"{method}: {message['error']}"
        return message["result"]

    def read(self) -> Any:
        while b"\0" not in self.unread:
            piece = os.read(self.answers, 1 << 20)
            assert piece, "Chromium has ended"
            self.unread += piece
        text, self.unread = self.unread.split(b"\0", 1)
        return json.loads(text)

    def take_events(self, method: str) -> list[Any]:
        self.evaluate("0")
        taken = [event["params"] for event in self.events if event.get("method") == method]
        self.events = [event for event in self.events if event.get("method") != method]
        return taken

    def new_tab(self, script: str = "") -> None:
        """`script` runs before each page's own."""
        self.target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=self.target, flatten=True)[
            "sessionId"
        ]
        self.call("Runtime.enable")
        self.call("Page.enable")
        self.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.resize(1280, 720)

    def reload(self) -> None:
        """Until the new page is there, a script would run in the old one or fail."""
        self.send("Page.reload")
        while (message := self.read()).get("method") != "Page.frameNavigated":
            self.events.append(message)

    def close_tab(self) -> None:
        self.call("Page.close")

    def resize(self, width: int, height: int, ratio: float = 1) -> None:
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=ratio,
            mobile=False,
        )

    def evaluate(self, script: str) -> Any:
        answer = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def pass_frames(self) -> None:
        self.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")

    def move(self, at: Point) -> None:
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=at[0], y=at[1])

    def click(self, at: Point) -> None:
        self.move(at)
        for kind in ("mousePressed", "mouseReleased"):
            self.call(
                "Input.dispatchMouseEvent", type=kind, x=at[0], y=at[1], button="left", clickCount=1
            )
        self.pass_frames()

    def press(self, key: str) -> None:
        """A key of KEY_CODES, or a letter."""
        code = KEY_CODES.get(key) or ord(key.upper())
        place = key if key in KEY_CODES else f"Key{key.upper()}"
        for kind in ("keyDown", "keyUp"):
            self.call(
                "Input.dispatchKeyEvent",
                type=kind,
                key=key,
                code=place,
                windowsVirtualKeyCode=code,
                text=key if len(key) == 1 and kind == "keyDown" else "",
            )
        self.pass_frames()

    def touch(self, *moments: list[Point], seconds: float = 0) -> None:
        """Puts fingers down, moves them through the later moments, waits, and lifts them."""
        for number, fingers in enumerate(moments):
            points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(fingers)]
            self.call(
                "Input.dispatchTouchEvent",
                type="touchMove" if number else "touchStart",
                touchPoints=points,
            )
        time.sleep(seconds)
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.pass_frames()

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
