"""What a release's page leaves on a phone that has been used in every way."""

import json

from playwright.sync_api import expect

from tests.support.browser import Devices, chromium
from tests.support.device import BOTS, play_a_card, play_to_the_end, solo_phone, visit


def write_device(folder, server):
    with chromium() as browser, Devices(browser) as devices:
        page = solo_phone(devices)
        visit(page, f"{server.url}/r/{server.create_room()}")
        page.locator("#name").fill("आशा")
        page.locator("[name=face]").first.check()
        page.locator("#sit").click()
        expect(page.locator("#lobby")).to_be_visible()

        visit(page, server.url)
        page.locator("#daily").click()
        page.locator("#play-daily").click()
        play_to_the_end(page)
        while not page.evaluate("localStorage['ninetynine.journey']"):
            visit(page, f"{server.url}/?#/journey")
            page.locator("dialog .open button").click()
            play_to_the_end(page)

        visit(page, f"{server.url}/?lives=3&cards.J=0+skip")
        page.locator(BOTS).click()
        device = {"position": play_a_card(page), "storage": page.evaluate("({...localStorage})")}
    (folder / "device.json").write_text(json.dumps(device, indent=1) + "\n")
