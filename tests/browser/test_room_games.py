"""Whole games in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from ninetynine.engine.presets import PRESETS
from ninetynine.i18n import catalogue
from tests.support.browser import english_words
from tests.support.table import finish, hand, join, next_to_play, play_boldly, words

hi, en = catalogue("hi"), catalogue("en")


def button(page, key):
    return page.get_by_role("button", name=words(page)(key), exact=True)


def start_alone(devices, server, lang="en", **settings):
    page = devices.open(lang)
    page.goto(f"{server.url}/r/{server.create_room(bot_delay_ms=0, **settings)}?go=solo")
    return page


def test_one_tap_from_home_plays_a_hindi_game_against_bots_and_a_rematch(devices, server):
    page = devices.open("hi", (360, 640), has_touch=True, is_mobile=True, reduced_motion=None)
    page.goto(server.url)
    button(page, "home.play_bots").tap()
    expect(page.locator(".slot")).to_have_count(4)
    assert re.fullmatch(rf"{server.url}/r/\d{{9}}", page.url)
    page.locator("#open-menu").click()
    page.get_by_text(hi("lobby.settings")).click()
    page.get_by_label(hi("lobby.bot_delay_ms")).select_option("0")
    page.keyboard.press("Escape")

    finish(page)
    expect(page.locator("#status")).to_contain_text("जीत!")
    assert english_words(page) == set()
    won = page.locator("#status").inner_text() == hi("table.wins_you")

    button(page, "table.again").click()
    expect(page.locator("#table")).to_have_attribute("data-game", "2")
    expect(page.locator(".slot")).to_have_count(4)
    room = page.url
    page.goto(server.url)
    assert page.evaluate("JSON.parse(localStorage['ninetynine.record'])") == {
        "medium": {"played": 1, "won": int(won)}
    }
    page.locator("#resume").click()
    expect(page.locator(".slot")).to_have_count(4)
    assert page.url == room


def test_two_languages_and_a_bot_outlast_a_reload_and_a_killed_server(own_server, devices):
    devices.tolerate("WebSocket connection", "ERR_CONNECTION")
    host, guest = devices.open("hi"), devices.open("en")
    host.goto(own_server.url)
    button(host, "home.play_friends").click()
    button(host, "lobby.add_bot").click()
    host.get_by_label(hi("lobby.bot_delay_ms")).select_option("0")
    join(guest, host.get_by_label(hi("lobby.link"), exact=True).input_value(), "Bilal")
    expect(host.locator(".people li")).to_have_count(3)
    button(host, "lobby.start").click()

    play_boldly(next_to_play(host, guest))
    mover = next_to_play(host, guest)
    expect(host.locator(".slot")).to_have_count(4)
    expect(guest.locator(".slot")).to_have_count(4)
    held = hand(guest)
    guest.reload()
    expect(guest.locator(".slot")).to_have_count(4)
    assert hand(guest) == held

    play_boldly(next_to_play(mover))
    next_to_play(host, guest)
    hands = hand(host), hand(guest)
    own_server.kill()
    expect(host.locator("#notice")).to_have_text(hi("table.reconnecting"))
    expect(guest.locator("#notice")).to_have_text(en("table.reconnecting"))
    own_server.start()
    expect(host.locator("#notice")).to_be_hidden()
    expect(guest.locator("#notice")).to_be_hidden()
    assert (hand(host), hand(guest)) == hands
    expect(guest.locator("#near")).to_have_attribute("data-seat", "1")

    finish(host, guest)
    winners = {
        page.locator(".seat[aria-current]").get_attribute("data-seat") for page in (host, guest)
    }
    assert len(winners) == 1


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_of_each_preset_finishes(devices, server, preset):
    page = start_alone(devices, server, rules={"preset": preset, "lives": 1}, bots=["easy", "easy"])
    finish(page)
    expect(page.locator("#status")).to_contain_text("win")


def test_a_game_in_which_the_player_says_each_total_finishes(devices, server):
    rules = {"preset": "classroom", "bust_at": 60}
    page = start_alone(devices, server, "hi", rules=rules, bots=["easy"], say_total=True)
    answers = []

    def work_out_the_sum(page):
        expect(page.locator(".outcome")).to_have_count(0)
        page.locator(".slot").first.click()
        if page.locator("#choice").is_visible():
            page.locator("#choice .option").last.click()
        total, sign, amount, _ = page.locator(".sum b").inner_text().split()
        answers.append(max(0, int(total) + int(amount) * (1 if sign == "+" else -1)))
        if len(answers) == 1:
            page.locator("#said").fill("999")
            button(page, "lobby.answer").click()
            expect(page.locator(".counting")).to_contain_text(hi("lobby.try_again"))
        for digit in str(answers[-1]):
            page.locator(".keys").get_by_role("button", name=digit, exact=True).click()
        button(page, "lobby.answer").click()
        expect(page.locator("dialog")).to_have_count(0)

    finish(page, play=work_out_the_sum)
    accuracy = hi("table.sums", right=len(answers) - 1, asked=len(answers))
    expect(page.locator("#note")).to_have_text(accuracy)
