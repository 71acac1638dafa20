"""Tercet in a tab of Chromium: opening it, its stored files, uploads and downloads."""
import json
from pathlib import Path
from typing import Any

from ambush import Point, wait_for
from chromium import Chromium

# Notes what had been fetched when the loading screen went, and the loudest sound since.
WATCH = """
new MutationObserver(() => {
  if (document.getElementById('cover')?.hidden) {
    window.bytesAtStart ??= ['navigation', 'resource']
      .flatMap((kind) => performance.getEntriesByType(kind))
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  }
}).observe(document, { attributes: true, subtree: true });
window.loudest = 0;
const { createScriptProcessor } = AudioContext.prototype;
AudioContext.prototype.createScriptProcessor = function (...values) {
  const node = createScriptProcessor.apply(this, values);
  queueMicrotask(() => node.addEventListener('audioprocess', ({ outputBuffer }) => {
    loudest = Math.max(loudest, ...outputBuffer.getChannelData(0));
  }));
  return node;
};
"""
READ = """new Promise((resolve) => {
  indexedDB.open('tercet').onsuccess = ({ target: { result: database } }) => {
    database.transaction('files').objectStore('files').get(%s).onsuccess = ({ target }) => {
      database.close();
      resolve(target.result ? new TextDecoder().decode(target.result.bytes) : null);
    };
  };
})"""


class Tab:
    def __init__(self, browser: Chromium, url: str, downloads: Path, script: str = "") -> None:
        self.browser = browser
        self.url = url
        self.downloads = downloads
        downloads.mkdir(exist_ok=True)
        browser.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
        browser.new_tab(WATCH + script)

    def open(self, query: str = "") -> None:
        self.browser.call("Page.navigate", url=self.url + query)
        self.wait_for_game()

    def reload(self) -> None:
        self.browser.reload()
        self.wait_for_game()

    def wait_for_game(self) -> None:
        wait_for(
            "the game to start",
            lambda: self.browser.evaluate(
                "'bytesAtStart' in window || document.getElementById('cause')?.textContent"
            ),
        )
        cause = self.browser.evaluate("document.getElementById('cause').textContent")
        assert not cause, cause
        self.browser.pass_frames()

    def check_for_errors(self) -> None:
        thrown = self.browser.take_events("Runtime.exceptionThrown")
        assert not thrown, thrown

    def read(self, name: str) -> Any:
        """The text that the browser has stored for that file of the user's folder, or None."""
        return self.browser.evaluate(READ % json.dumps(f"/home/player/tercet/{name}"))

    def click(self, *points: Point) -> None:
        for point in points:
            self.browser.click(point)

    def upload(self, button: Point, path: Path) -> None:
        self.click(button)
        chooser = wait_for(
            "the file chooser", lambda: self.browser.take_events("Page.fileChooserOpened")
        )
        self.browser.call(
            "DOM.setFileInputFiles", files=[str(path)], backendNodeId=chooser[0]["backendNodeId"]
        )

    def drop(self, path: Path) -> None:
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.browser.call("Input.dispatchDragEvent", type=kind, x=640, y=20, data=data)

    def downloaded(self, name: str) -> Path:
        wait_for(f"the download of {name}", (self.downloads / name).exists)
        return self.downloads / name
