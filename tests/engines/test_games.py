"""Whole games outside Chromium, with real clicks. `./check --browsers` runs these."""

import json
from functools import partial
from pathlib import Path

import pytest

from tests.engines.firefox import firefox
from tests.engines.relay import relay
from tests.engines.webkit import webkit
from tests.support.server import wait_until

NOTE_ERRORS = Path(__file__).with_name("note_errors.js").read_text()

# The last answer is the one that plays a bust, which keeps a game short.
NEXT_CLICK = ["#choice .option", '.slot[aria-disabled="false"]']

# The middle of the last element that the first selector with a visible match finds. Null while
# that is covered or moving, since a click would then land on something else.
MIDDLE_OF = """(selectors) => {
  const target = selectors
    .map((selector) => [...document.querySelectorAll(selector)])
    .map((found) => found.filter((element) => element.getClientRects().length).pop())
    .find(Boolean);
  const moves = ({ playState, effect }) => playState === "running" &&
    effect.target?.contains(target) && effect.getComputedTiming().endTime < 2000;
  if (!target || document.getAnimations().some(moves)) return null;
  target.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const middle = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return target.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def site(server):
    """A new port makes a new origin, so the browser remembers nothing of other tests."""
    with relay(server, NOTE_ERRORS) as url:
        yield url


def errors(browser):
    # Between two pages, Firefox is on a blank one that has no storage.
    return browser.evaluate("location.host && (sessionStorage.errors ?? '')")


def table(browser):
    return browser.evaluate("{...document.querySelector('#table')?.dataset}")


def click_if_ready(browser, *selectors):
    if middle := browser.evaluate(f"({MIDDLE_OF})({json.dumps(selectors)})"):
        browser.click(*middle)
    return bool(middle)


def see_turn_through(browser, before):
    """Clicks what there is to click until the table moves on. Returns whether there was any."""
    clicked = False

    def moved_on():
        nonlocal clicked
        clicked |= click_if_ready(browser, *NEXT_CLICK)
        assert errors(browser) == ""
        now = table(browser)
        return "over" in now or now.get("turn") != before.get("turn")

    wait_until(moved_on, what=f"the table to move on from {before}")
    return clicked


def play_to_the_end(browser):
    """Returns in how many turns we clicked."""
    turns = 0
    while "over" not in (before := table(browser)):
        turns += see_turn_through(browser, before)
    assert errors(browser) == ""
    return turns


def test_a_game_from_the_home_page_is_played_to_its_end(browser, site):
    browser.open(f"{site}/hi/")
    browser.evaluate("""localStorage.setItem("ninetynine.solo", '{"bot_delay_ms": 0}')""")
    browser.open(f"{site}/hi/")
    wait_until(lambda: click_if_ready(browser, "button[value=bots]"), what="the button")
    assert play_to_the_end(browser) >= 3


def test_a_game_on_a_socket_is_played_to_its_end(browser, server, site):
    code = server.create_room(bots=["easy", "hard"], bot_delay_ms=0)
    browser.open(f"{site}/r/{code}?go=solo")
    assert play_to_the_end(browser) >= 3


def test_back_closes_a_dialog_and_then_the_game(browser, site):
    def wait_for(selector):
        wait_until(
            lambda: browser.evaluate(f"!!document.querySelector('{selector}')"), what=selector
        )

    browser.open(f"{site}/hi/")
    for button in ("button[value=bots]", "#open-menu"):
        wait_until(partial(click_if_ready, browser, button), what=button)
    wait_for("dialog[open]")
    browser.evaluate("history.back()")
    wait_for(".in-room #app:not(:has(dialog)) #table")
    browser.evaluate("history.back()")
    wait_for("html:not(.in-room) #play")
    assert errors(browser) == ""


@pytest.mark.parametrize(
    ("fault", "note"),
    [
        ("throw Error('thrown')", "thrown"),
        ("Promise.reject(Error('rejected'))", "rejected"),
        ("console.error('logged')", "logged"),
        ("document.documentElement.setAttribute('style', 'color: red')", "broke style-src"),
    ],
)
def test_an_error_while_a_page_loads_is_noticed(browser, server, fault, note):
    with relay(server, NOTE_ERRORS + fault) as url:
        browser.open(f"{url}/hi/")
        wait_until(lambda: note in errors(browser), what="the error")
