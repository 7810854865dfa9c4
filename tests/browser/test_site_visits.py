"""Arriving, coming back, being offline, and the teacher's sheet."""

import json
import re

import pytest
from playwright.sync_api import expect

from ninetynine.i18n import catalogue
from ninetynine.web.pages.room import qr_code
from tests.support.gateway import Gateway
from tests.support.site import fetch, settings_at

en, hi = catalogue("en"), catalogue("hi")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def remember(page, **values):
    for key, value in values.items():
        page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"ninetynine.{key}", json.dumps(value)]
        )
    page.reload()


def test_the_pages_work_as_plain_forms_without_scripts(devices, server):
    page = devices.open("hi", java_script_enabled=False)
    page.goto(f"{server.url}/?lives=3")
    expect(page.locator("#rules")).to_contain_text(hi("rules.lives", count=3))
    page.select_option("[name=level]", "hard")
    press(page, hi("home.play_bots"))
    page.wait_for_url("**/r/*")
    settings, code = settings_at(server, page.url), re.search(r"\d{9}", page.url)[0]
    assert (settings["bots"], settings["rules"]) == (["hard", "hard"], {"lives": 3})

    page.goto(server.url)
    page.get_by_label(hi("home.code")).fill(f"{code[:3]} {code[3:]}")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/r/{code}")

    page.goto(f"{server.url}/rules")
    press(page, hi("guide.play_this"))
    page.wait_for_url("**/r/*")
    assert settings_at(server, page.url)["rules"] == {"bust_at": 99}


def test_home_offers_the_unfinished_game_and_remembers_opponents_and_rules(devices, server):
    page = devices.open()
    page.goto(server.url)
    remember(page, rules={"king": "ten"}, record={"hard": {"played": 5, "won": 2}})
    expect(page.locator("#rules li")).to_have_text(["King: Add 10."])
    expect(page.locator("#record dd")).to_have_text(["0 / 0", "0 / 0", "2 / 5"])
    page.select_option("[name=bots]", "1")
    press(page, en("home.play_bots"))
    expect(page.locator("#hand button")).to_have_count(4)
    room = page.url
    assert settings_at(server, room)["rules"] == {"king": "ten"}

    page.goto(server.url)
    expect(page.locator("[name=bots]")).to_have_value("1")
    page.get_by_role("link", name=en("home.resume")).click()
    expect(page.locator("#hand button")).to_have_count(4)
    assert page.url.startswith(room)


def test_home_gets_over_a_room_that_has_gone_and_memories_that_make_no_sense(devices, server):
    devices.tolerate("status of 40[04]")
    page = devices.open()
    page.goto(server.url)
    gone = {"code": "000000000", "at": page.evaluate("Date.now()")}
    remember(page, unfinished=gone, rules={"lives": 77}, record="nonsense")
    page.wait_for_function("() => !localStorage.getItem('ninetynine.rules')")
    page.get_by_role("link", name=en("home.resume")).click()
    page.wait_for_function("() => !localStorage.getItem('ninetynine.unfinished')")
    page.get_by_role("link", name=en("problem.home")).click()
    expect(page.locator("#rules button")).to_be_visible()
    expect(page.locator("#resume")).to_be_hidden()


def test_a_chosen_language_lasts_until_the_device_is_cleared(devices, server):
    page = devices.open("en")
    page.goto(f"{server.url}/?preset=classic")
    page.get_by_role("link", name="हिन्दी").click()
    expect(page.locator("#rules h2")).to_have_text(hi("home.rules.linked"))
    page.goto(f"{server.url}/privacy")
    remember(page, name="आशा")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, hi("privacy.forget"))
    expect(page.get_by_role("status")).to_have_text(hi("privacy.forgotten"))
    assert (page.evaluate("localStorage.length"), page.context.cookies()) == (0, [])


def test_offline_there_is_a_kind_page_and_never_a_stale_room(devices, own_server):
    devices.tolerate("ERR_", "WebSocket")
    page = devices.open("hi", service_workers="allow")
    page.goto(own_server.url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    room = f"{own_server.url}/r/{own_server.create_room()}"
    page.goto(room)
    expect(page.locator("#sit")).to_be_visible()

    own_server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for address in (own_server.url, room):
        page.goto(address)
        expect(page.locator("h1")).to_have_text(hi("problem.offline"))
        expect(page.locator("h1")).to_have_css("text-align", "center")

    own_server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#sit")).to_be_visible()


def test_one_tap_plays_where_storage_is_blocked(devices, server):
    page = devices.open()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})"
    )
    page.goto(server.url)
    expect(page.locator("#rules button")).to_be_visible()
    press(page, en("home.play_bots"))
    expect(page.locator("#hand button")).to_have_count(4)


def test_choosing_rules_and_playing_work_under_a_proxys_sub_path(devices, server):
    with Gateway(server.port, "/games/99") as gateway:
        page = devices.open()
        page.goto(f"{gateway.url}/")
        press(page, en("home.rules.change"))
        page.get_by_role("radio", name=en("preset.taiwan")).click()
        press(page, en("editor.done"))
        press(page, en("home.play_bots"))
        expect(page.locator("#hand button")).to_have_count(5)
        assert page.url.startswith(f"{gateway.url}/r/")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_teacher_prints_twenty_tables_on_one_sheet(devices, server, paper):
    page = devices.open("hi", (1024, 768))
    page.goto(f"{server.url}/hi/class")
    page.get_by_label(hi("class.tables")).select_option("20")
    press(page, hi("class.make"))
    page.wait_for_url("**/tables?*")
    codes = [text.replace(" ", "") for text in page.locator(".tickets a").all_inner_texts()]
    assert len(set(codes)) == 20
    for code in (codes[0], codes[-1]):
        settings = settings_at(server, code)
        assert (settings["rules"], settings["say_total"]) == ({"preset": "classroom"}, True)
        assert fetch(server, f"/qr/{code}.svg").body == qr_code(f"{server.url}/r/{code}")
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1

    page.goto(page.url.replace(codes[0], "000000000"))
    expect(page.locator(".tickets li").first).to_contain_text(hi("class.closed"))
    expect(page.locator(".tickets a")).to_have_count(19)
