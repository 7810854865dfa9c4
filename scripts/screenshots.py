"""Makes the README's pictures from the real page: `python scripts/screenshots.py`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.browser import Devices, chromium  # noqa: E402
from tests.support.server import Server  # noqa: E402
from tests.support.stage import Stage  # noqa: E402
from tests.support.table import expect_turn, sit_at, tap  # noqa: E402

FOLDER = ROOT / "docs/screenshots"
PHONE = {"size": (360, 700), "device_scale_factor": 1.5}
HINDI_NAMES = ("आशा", "दादी", "रोहन", "इमरान")
ENGLISH_NAMES = ("Asha", "Dadi", "Rohan", "Imran")


def table_hi(devices, server):
    hands = "AS TH 9C KD | 6S | JH | 8D"
    settings = {"total": 68, "to_play": 1, "lives": [2, 2, 1, 2], "hints": True}
    with Stage(server, hands, names=HINDI_NAMES, **settings) as stage:
        page = sit_at(devices, stage, lang="hi", **PHONE)
        for seat, card in [(1, "6S"), (2, "JH"), (3, "8D")]:
            stage.play(seat, card)
        expect_turn(page, 3)
        yield page


def table_en(devices, server):
    with Stage(server, "4S TH QC 2D | 7C | KH", total=41, to_play=1, names=ENGLISH_NAMES) as stage:
        page = sit_at(devices, stage, color_scheme="dark", **PHONE)
        stage.play(1, "7C")
        stage.play(2, "KH")
        expect_turn(page, 2)
        yield page


def sums_hi(devices, server):
    with Stage(server, "7S TD KH AC | ", total=47, names=HINDI_NAMES, say_total=True) as stage:
        page = sit_at(devices, stage, lang="hi", **PHONE)
        tap(page, "7S")
        page.locator("#said").fill("55")
        page.keyboard.press("Enter")
        expect(page.locator(".counting svg")).to_be_visible()
        yield page


def review_en(devices, server):
    hands = "TD JS QC 8H | 7C 5D KH 3S"
    with Stage(server, hands, total=40, lives=[1, 1], names=ENGLISH_NAMES) as stage:
        page = sit_at(devices, stage, **PHONE)
        tap(page, "TD")
        page.locator(".option").last.click()
        for theirs, mine in [("7C", "8H"), ("5D", "QC"), ("KH", "JS")]:
            stage.play(1, theirs)
            tap(page, mine)
        if page.locator("#choice").is_visible():
            page.locator(".option").last.click()
        page.locator("#review").click()
        expect(page.locator(".costly").first).to_be_visible()
        yield page


def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        chromium() as browser,
        Devices(browser) as devices,
    ):
        for scene in (table_hi, table_en, sums_hi, review_en):
            for page in scene(devices, server):
                path = FOLDER / f"{scene.__name__.replace('_', '-')}.png"
                page.mouse.move(0, 0)
                page.screenshot(path=path)
                print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
