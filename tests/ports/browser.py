"""What docs/ports.md says of the browser, tried in headless Chromium."""
import shutil
import zipfile
from pathlib import Path

import ambush
from ambush import AUTOSAVE, RESUME, parse, wait_for
from chromium import Chromium, Server
from tab import Tab

START_BYTES_MAX = 4_000_000
FAILURE = Path(__file__).parents[2] / "build-web/failure.png"

# The title screen's buttons, and then those of the screens behind them.
LOAD, SKIRMISH, REPLAYS = (450, 381), (240, 435), (450, 489)
PROJECTS, MODS, FULL_SCREEN = (240, 543), (240, 597), (450, 651)
MAP_UPLOAD, MAP_DOWNLOAD = (1120, 612), (1228, 612)
SAVE_DOWNLOAD, SAVE_UPLOAD, REPLAY_DOWNLOAD = (981, 334), (837, 441), (983, 317)
START_CAMPAIGN, PACK_TAB, EXPORT = (426, 453), (503, 22), (280, 562)
INSTALL, PICKER_UPLOAD = (265, 633), (332, 565)

NOTE_NEWS = """
window.news = [];
addEventListener('DOMContentLoaded', async () => {
  const { Game } = await import(document.querySelector('script').src.replace('start', 'game'));
  const { tell } = Game.prototype;
  Game.prototype.tell = function (message, text) {
    if (message === 'drop' || message.startsWith('storage')) {
      news.push(message);
    }
    return tell.call(this, message, text);
  };
});
"""
REFUSE_STORAGE = (
    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
)


def start(tab: Tab) -> None:
    tab.open("/")
    size = tab.browser.evaluate("bytesAtStart")
    print(f"Browser: {size:,} bytes before the title screen")
    assert size <= START_BYTES_MAX
    tab.browser.evaluate("navigator.serviceWorker.ready.then(() => null)")
    assert tab.browser.evaluate("loudest") == 0
    tab.click(SKIRMISH)
    wait_for("sound", lambda: tab.browser.evaluate("loudest > 0.01"))
    tab.upload(MAP_UPLOAD, ambush.MAP)
    wait_for("the map", lambda: tab.read("maps/ambush.tmx"))
    tab.click(MAP_DOWNLOAD)
    assert tab.downloaded("ambush.tmx").read_bytes() == ambush.MAP.read_bytes()


def play_through_a_reload(tab: Tab) -> tuple[str, str]:
    """Returns the save and the replay, as downloaded."""
    tab.open("/?map=ambush&seed=1")
    ambush.play_first_round(tab.click, tab.read)
    tab.browser.evaluate("history.replaceState(null, '', '/')")
    tab.reload()
    tab.click(LOAD, SAVE_DOWNLOAD)
    save = tab.downloaded("auto-skirmish.json")
    tab.browser.press("Escape")
    tab.click(RESUME)
    ambush.win(tab.click, tab.read, "replay-0001.json")
    tab.open("/")
    tab.click(REPLAYS, REPLAY_DOWNLOAD)
    replay = tab.downloaded("replay-0001.json")
    tab.drop(replay)
    wait_for("the dropped replay", lambda: tab.read("replays/replay-0002.json"))
    return save.read_text(encoding="utf-8"), replay.read_text(encoding="utf-8")


def win_from_other_systems(tab: Tab, saves: list[str], work: Path) -> None:
    for number, save in enumerate(saves, 1):
        (work / "brought.json").write_text(save, encoding="utf-8")
        tab.open("/")
        tab.click(LOAD)
        tab.upload(SAVE_UPLOAD, work / "brought.json")
        wait_for("the uploaded save", lambda: tab.read(f"saves/slot-{number:04}.json"))
        tab.reload()
        tab.click(RESUME)
        ambush.win(tab.click, tab.read, f"replay-{number + 2:04}.json")


def tap_and_close_the_tab(tab: Tab) -> Tab:
    """The turn is not ended, so only the closing saves it. A second tab waits meanwhile."""
    browser = tab.browser
    tab.open("/?map=ambush&seed=1")
    browser.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    for point in (ambush.START, ambush.tile(0, 0), ambush.STEP, ambush.STEP):
        browser.touch([point])
    first = browser.session
    second = Tab(browser, tab.url, tab.downloads)
    browser.call("Page.navigate", url=tab.url)
    wait_for(
        "the notice",
        lambda: browser.evaluate("document.getElementById('elsewhere')?.hidden === false"),
    )
    browser.session, waiting = first, browser.session
    browser.close_tab()
    browser.session = waiting
    second.wait_for_game()
    commands = parse(second.read(AUTOSAVE))["battle"]["history"]["commands"]
    assert [command["to"] for command in commands] == [[1, 1]], commands
    return second


def name_export_and_install_a_pack(tab: Tab) -> None:
    tab.open("/")
    tab.click(PROJECTS)
    for text in ("ㅅ", "수", "숲"):
        tab.browser.call("Input.imeSetComposition", text=text, selectionStart=1, selectionEnd=1)
    tab.browser.call("Input.insertText", text="숲")
    for key in ("a", "b", "Backspace", "Enter"):
        tab.browser.press(key)
    tab.click(START_CAMPAIGN, PACK_TAB, EXPORT)
    pack = tab.downloaded("숲a.zip")
    with zipfile.ZipFile(pack) as archive:
        assert any(name.endswith(".tmx") for name in archive.namelist())
    tab.open("/")
    tab.click(MODS, INSTALL)
    tab.upload(PICKER_UPLOAD, pack)
    wait_for("the installed pack", lambda: "숲a" in (tab.read("mods.json") or ""))
    tab.reload()
    assert parse(tab.read("mods/숲a/mod.json"))["name"] == "숲a"


def fill_the_window(tab: Tab) -> None:
    browser = tab.browser
    tab.click(FULL_SCREEN)
    wait_for("full screen", lambda: browser.evaluate("!!document.fullscreenElement"))
    browser.evaluate("document.exitFullscreen()")
    wait_for("the setting", lambda: not parse(tab.read("settings.json"))["full_screen"])
    for width, height, ratio in ((1000, 600, 1.25), (1024, 768, 2), (1280, 720, 1)):
        browser.resize(width, height, ratio)
        wait_for(
            "the canvas",
            lambda: browser.evaluate("[canvas.width, canvas.height]")
            == [width * ratio, height * ratio],
        )


def go_offline_and_update(tab: Tab, server: Server, site: Path) -> None:
    def check_offline(release: str) -> None:
        server.is_down = True
        tab.browser.call("Network.clearBrowserCache")
        tab.reload()
        assert release in tab.browser.evaluate("document.querySelector('script').src")
        server.is_down = False

    old, new = next(site.glob("tercet-*")).name, "tercet-000000000000"
    check_offline(old)
    (site / old).rename(site / new)
    for path in (site / "index.html", site / "offline.js"):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    tab.reload()
    wait_for(
        "the new release alone",
        lambda: [name.split()[-1] for name in tab.browser.evaluate("caches.keys()")] == [new],
    )
    check_offline(new)
    assert tab.read(AUTOSAVE)


def play_on_without_storage(tab: Tab, warning: str) -> None:
    tab.open("/")
    tab.click(SKIRMISH)
    tab.upload(MAP_UPLOAD, ambush.MAP)
    wait_for("the warning", lambda: set(tab.browser.evaluate("news")) == {"drop", warning})
    tab.click(MAP_DOWNLOAD)
    tab.downloaded("ambush.tmx")


def try_everything(browser: Chromium, site: Path, work: Path, saves: list[str]) -> tuple[str, str]:
    server = Server(site)
    tab = Tab(browser, server.url, work / "downloads")
    start(tab)
    played = play_through_a_reload(tab)
    print("Browser: played, reloaded, resumed and won; a map, a save and a replay went in or out")
    win_from_other_systems(tab, saves, work)
    print("Browser: won from the other systems' saves")
    tab = tap_and_close_the_tab(tab)
    print("Browser: a walk by taps lasted through a closed tab")
    name_export_and_install_a_pack(tab)
    print("Browser: a pack was named in Korean, exported and installed")
    fill_the_window(tab)
    go_offline_and_update(tab, server, site)
    print("Browser: full screen, three pixel ratios, offline, and an update")

    # Another port is another site, with storage of its own.
    full = Tab(browser, Server(site).url, work / "full", NOTE_NEWS)
    browser.call("Storage.overrideQuotaForOrigin", origin=full.url, quotaSize=1)
    play_on_without_storage(full, "storage full")
    refused = Tab(browser, Server(site).url, work / "refused", NOTE_NEWS + REFUSE_STORAGE)
    play_on_without_storage(refused, "storage refused")
    print("Browser: full and refused storage were reported")
    tab.check_for_errors()
    return played


def play(folder: Path, work: Path, saves: list[str]) -> tuple[str, str]:
    """`saves` are other systems' saves of the battle. Returns the browser's own, and its replay."""
    site = shutil.copytree(folder, work / "site", copy_function=shutil.copyfile)
    with Chromium(work / "profile") as browser:
        try:
            return try_everything(browser, site, work, saves)
        except AssertionError:
            browser.screenshot(FAILURE)
            raise
