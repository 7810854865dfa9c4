"""Phones lock, networks stall and servers change. The page keeps the seat and the move."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from playwright.sync_api import expect

from ninetynine.i18n import catalogue
from tests.support.browser import axe_violations
from tests.support.gateway import Gateway
from tests.support.player import Player
from tests.support.server import wait_until
from tests.support.stage import Stage
from tests.support.table import (
    PLAYABLE,
    expect_turn,
    finish,
    hand,
    join,
    said,
    sit_at,
    slot,
    tap,
)

hi, en = catalogue("hi"), catalogue("en")

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

BLOCK_STORAGE = """
const refuse = () => { throw new DOMException("Access is denied", "SecurityError"); };
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get: refuse });
}
Object.defineProperty(document, "cookie", { get: refuse, set: refuse });
"""

NOTE_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
  }
};
"""


@pytest.fixture
def gateway(server, request):
    """Ask for it before `devices`, so that the pages close first."""
    with Gateway(server.port, getattr(request, "param", "")) as running:
        yield running


def sit_with_a_stopped_clock(devices, url):
    page = devices.open()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.add_init_script(NOTE_SOCKETS)
    page.goto(url)
    expect(page.locator("#table")).to_be_visible()
    return page


def run_until(page, seconds, script):
    """Moves the page's clock on until the script holds, and returns how long that took."""
    for tenths in range(1, seconds * 10 + 1):
        page.clock.run_for(100)
        if page.evaluate(script):
            return tenths / 10
    raise AssertionError(f"{script} did not hold within {seconds} s.")


def test_a_dead_socket_is_noticed_within_30_seconds_and_replaced(server, gateway, devices):
    with Stage(server, " | 2D", to_play=1) as stage:
        page = sit_with_a_stopped_clock(devices, stage.link().replace(server.url, gateway.url))
        gateway.freeze()
        stage.play(1, "2D")
        run_until(page, 30, "!document.querySelector('#notice').hidden")
        expect(page.locator("#notice")).to_have_text(en("table.reconnecting"))
        run_until(page, 2, "sockets.length > 1")
        expect_turn(page, 1)
        expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_a_tap_answers_at_once_and_the_move_is_played_once(server, gateway, devices, lost):
    with Stage(server, "7C | ") as stage:
        page = sit_with_a_stopped_clock(devices, stage.link().replace(server.url, gateway.url))
        gateway.freeze(answers_only=lost == "its answer")
        tap(page, "7C")
        assert page.locator(".slot[data-sent]").get_attribute("data-card") == "7C"
        page.clock.run_for(20)  # one frame
        assert page.locator("#pile .card").all_inner_texts() == ["7"]
        assert page.locator(PLAYABLE).count() == 0
        run_until(page, 30, "sockets.length > 1")
        expect(page.locator("#status")).to_have_text("Bilal's turn.")
        stage.players[1].catch_up()
        assert (stage.players[1].game["turn"], stage.players[1].game["total"]) == (1, 7)
        expect(page.locator("#notice")).to_be_hidden()


def test_retries_back_off_with_jitter(server, gateway, devices):
    devices.tolerate("WebSocket connection", "426")

    def waits(chance):
        gateway.drops_upgrade = False
        page = sit_with_a_stopped_clock(devices, stage.link().replace(server.url, gateway.url))
        gateway.drops_upgrade = True
        page.evaluate(f"Math.random = () => {chance}; sockets[0].close()")
        for tried in (1, 2, 3):
            wait_until(lambda: page.evaluate("sockets.at(-1).onclose === null"))
            yield run_until(page, 10, f"sockets.length > {tried}")

    with Stage(server, " | ") as stage:
        early, late = list(waits(0)), list(waits(0.99))
    assert early[0] < early[1] < early[2]
    assert all(soon < later for soon, later in zip(early, late, strict=True))


def test_a_double_tap_plays_one_card_and_chooses_no_value(devices, server):
    with Stage(server, "2C AS | ", bots=["easy"]) as stage:
        page = sit_at(devices, stage)
        slot(page, "AS").dblclick()
        expect(page.locator("#choice")).to_be_visible()
        page.keyboard.press("Escape")
        slot(page, "2C").hover()
        page.mouse.down()
        page.mouse.up()
        expect_turn(page, 2)  # The bot has answered before the second tap lands.
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        assert page.locator(PLAYABLE).count() == 4
        expect(page.locator("#choice")).to_be_hidden()
        expect_turn(page, 2)


def test_two_tabs_of_one_player_both_work_and_agree(devices, server):
    with Stage(server, "2C 3C AS | 2D") as stage:
        first = sit_at(devices, stage)
        second = first.context.new_page()
        second.goto(stage.url)
        tap(second, "AS")
        tap(first, "2C")
        expect(second.locator("#choice")).to_be_hidden()
        stage.play(1, "2D")
        tap(second, "3C")
        expect_turn(first, 3)
        expect_turn(second, 3)
        assert hand(first) == hand(second)


def test_a_hidden_tab_returns_to_the_present_with_one_line_and_no_backlog(devices, server):
    with Stage(server, " | JS | 2D | 3D", total=95, to_play=1) as stage:
        page = devices.open(reduced_motion="no-preference")
        page.clock.install()
        page.goto(stage.link())
        expect_turn(page, 0)
        page.evaluate(SET_HIDDEN, True)
        page.evaluate("window.animated = 0; Element.prototype.animate = () => animated++; 0")
        for _ in range(10):
            page.clock.fast_forward("01:00")
        for seat, card in [(1, "JS"), (2, "2D"), (3, "3D")]:
            stage.play(seat, card)
        expect(page).to_have_title(re.compile("Your turn"))
        page.evaluate(SET_HIDDEN, False)
        assert page.locator("#total").inner_text() == "5"
        assert page.evaluate("animated") == 0
        expect(page.locator("#note")).to_have_text(
            "While you were away, 3 cards were played. Bilal lost 1 life."
        )


def test_a_page_put_away_lets_go_of_its_seat_and_takes_it_back(devices, server):
    with Stage(server, " | 2D | 3D", to_play=1) as stage:
        page, other = sit_at(devices, stage), stage.players[1]
        other.until(lambda me: me.room["seats"][0]["present"])
        page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
        other.until(lambda me: not me.room["seats"][0]["present"])
        stage.play(1, "2D")
        stage.play(2, "3D")
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
        expect(page.locator("#note")).to_have_text("While you were away, 2 cards were played.")
        expect(page.locator(PLAYABLE)).to_have_count(4)


def test_with_storage_and_cookies_blocked_a_game_is_played_even_through_a_reload(devices, server):
    page = devices.open()
    page.add_init_script(BLOCK_STORAGE)
    code = server.create_room(bots=["easy"], bot_delay_ms=0, rules={"lives": 1})
    join(page, f"{server.url}/r/{code}?lang=hi", "आशा")
    page.locator("#start").click()
    expect(page.locator(PLAYABLE)).to_have_count(4)
    held = hand(page)
    page.reload()
    expect(page.locator(PLAYABLE)).to_have_count(4)
    assert hand(page) == held
    finish(page)


def test_plain_http_on_a_home_network_plays_and_copies_the_link(devices, server):
    url = f"http://family.test:{server.port}/r/{server.create_room(bots=['easy'])}"
    page = devices.open()
    join(page, url, "Asha")
    assert page.evaluate("[navigator.clipboard, crypto.randomUUID, navigator.share]") == [None] * 3
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#notice")).to_have_text("Link copied.")
    page.get_by_role("textbox", name="Your name").select_text()
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_role("textbox", name="Your name")).to_have_value(url)
    page.get_by_role("textbox", name="Your name").fill("Asha")
    page.locator("#start").click()
    expect(page.locator(PLAYABLE)).to_have_count(4)


@pytest.mark.parametrize("gateway", ["/games/99"], indirect=True)
def test_everything_works_under_a_proxys_sub_path(server, gateway, devices):
    code = server.create_room(bots=["easy"], bot_delay_ms=0, rules={"lives": 1})
    page = devices.open()
    join(page, f"{gateway.url}/r/{code}", "Asha")
    page.locator(".ticket img").evaluate("(image) => image.decode()")
    page.locator("#start").click()
    finish(page)
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".plot")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#open-menu").click()
    page.get_by_role("link", name="Home page").click()
    expect(page).to_have_url(f"{gateway.url}/")


def test_a_proxy_that_drops_upgrade_is_named_as_the_cause(server, gateway, devices):
    devices.tolerate("WebSocket connection", "426")
    gateway.drops_upgrade = True
    page = devices.open("hi")
    page.goto(f"{gateway.url}/r/{server.create_room()}")
    expect(page.locator("#notice")).to_have_text(hi("error.upgrade_required"))
    gateway.drops_upgrade = False
    expect(page.locator("#name")).to_be_visible()


def test_the_countdown_is_right_on_a_device_whose_clock_is_wrong(devices, server):
    with Stage(server, " | ", turn_seconds=300) as stage:
        page = devices.open()
        page.clock.set_fixed_time(datetime(2001, 1, 1))
        page.goto(stage.link())
        expect(page.locator("#countdown")).to_have_text(re.compile(r"^2[6-9]\d s left$"))
        page.clock.set_fixed_time(datetime(2040, 1, 1))
        shown = page.locator("#countdown").inner_text()
        expect(page.locator("#countdown")).not_to_have_text(shown)
        expect(page.locator("#countdown")).to_have_text(re.compile(r"^2[3-9]\d s left$"))


def test_a_clock_that_runs_out_plays_a_safe_card_and_closes_the_question(devices, server):
    with Stage(server, "AS JD QD 8C | ", total=95) as stage:
        page = sit_at(devices, stage)
        tap(page, "AS")
        with Player(server, stage.code, stage.tokens[0]) as host:
            host.send("configure", turn_seconds=5)
            expect(said(page)).to_contain_text("You played the Ace of spades (+1). Total 96.")
        expect(page.locator("#choice")).to_be_hidden()


@pytest.mark.parametrize("old_loads", [1, 99], ids=["upgraded", "a cache keeps the old page"])
def test_an_old_page_reloads_itself_once(devices, server, old_loads):
    with Stage(server, "2C | ") as stage:
        page = devices.open()
        page.add_init_script(f"""document.addEventListener("readystatechange", () => {{
          sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
          if (sessionStorage.loads <= {old_loads}) document.body.dataset.build = "old";
        }}, {{ once: true }})""")
        page.goto(stage.link(), wait_until="commit")
        page.wait_for_function("() => sessionStorage.loads === '2'")
        tap(page, "2C")
        stage.players[1].until(lambda me: me.game and me.game["moves"])
        stage.players[1].play()
        expect_turn(page, 2)
        assert page.evaluate("sessionStorage.loads") == "2"


def test_a_move_waits_with_a_clear_word_while_the_store_is_down(own_server, devices):
    with Stage(own_server, "7C | ") as stage:
        page = sit_at(devices, stage, lang="hi")
        with closing(sqlite3.connect(own_server.store_path, timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            tap(page, "7C")
            expect(page.locator("#notice")).to_have_text(hi("error.store_unavailable"))
            expect_turn(page, 0)
        expect(page.locator("#total")).to_have_text("7")
        expect(page.locator("#notice")).to_be_hidden()


def test_a_room_that_has_expired_says_so_and_is_no_longer_offered(own_server, devices):
    devices.tolerate("WebSocket connection", "ERR_CONNECTION")
    with Stage(own_server, " | ") as stage:
        page = sit_at(devices, stage, lang="hi")
        own_server.kill()
        with closing(sqlite3.connect(own_server.store_path)) as store, store:
            store.execute("UPDATE rooms SET expires = 0")
        own_server.start()
        expect(page.locator("#gone")).to_contain_text(hi("error.no_such_room"))
        assert axe_violations(page) == []
        assert page.evaluate("localStorage['ninetynine.unfinished']") is None
