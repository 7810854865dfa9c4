"""The table itself: choosing, being told, being helped."""

import pytest
from playwright.sync_api import expect

from ninetynine.engine.record import Record
from tests.support.stage import Stage
from tests.support.table import expect_turn, finish, hand, said, sit_at, slot, tap

WATCH_SHIFTS = """() => {
  window.shifts = [];
  new PerformanceObserver((list) => shifts.push(...list.getEntries().flatMap(({ sources }) =>
    sources.map(({ node }) => node?.outerHTML?.slice(0, 80) ?? node?.textContent),
  ))).observe({ type: "layout-shift" });
}"""

WATCH_ALERTS = """
window.alerts = [];
navigator.vibrate = () => alerts.push("buzz");
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...at) { alerts.push("sound"); start.apply(this, at); };
"""


def test_each_card_shows_the_total_it_would_make_and_a_bust_has_a_mark(devices, server):
    with Stage(server, "AS TD KH 8C | ", total=92) as stage:
        page = sit_at(devices, stage)
        expect(page.locator(".slot .outcome")).to_have_text(["93", "103", "102", "82", "99", "100"])
        expect(page.locator(".outcome:has(.burst)")).to_have_text(["103", "102", "100"])


def test_a_ten_opens_its_values_and_the_drawn_card_takes_its_slot(devices, server):
    with Stage(server, "2C TD 3C 4C | ", total=50) as stage:
        page = sit_at(devices, stage)
        tap(page, "TD")
        page.get_by_role("button", name="−10 makes 40", exact=True).click()
        expect(page.locator("#total")).to_have_text("40")
        first, drawn, *rest = hand(page)
        assert (first, rest) == ("2C", ["3C", "4C"])
        assert drawn != "TD"


def test_a_needless_bust_asks_once_and_is_still_allowed(devices, server):
    with Stage(server, "JS KH | ", total=95) as stage:
        page = sit_at(devices, stage)
        tap(page, "JS")
        page.get_by_role("button", name="Choose again").click()
        expect_turn(page, 0)
        tap(page, "JS")
        page.get_by_role("button", name="Play it anyway").click()
        expect(page.locator(".stamp")).to_have_text("105 Bust!")
        expect(page.locator("#near .heart")).to_have_count(1)


def test_a_card_may_ask_for_one_of_ten_values_and_then_for_a_player(devices, server):
    rules = {"cards": {"Q": "+1/+2/+3/+4/+5/+6/+7/+8/+9/+10 pick"}}
    with Stage(server, "QS | | | ", rules=rules) as stage:
        page = sit_at(devices, stage)
        expect(page.locator(".seat:has(.tag.next)")).to_contain_text("Bilal")
        tap(page, "QS")
        expect(page.locator(".option")).to_have_count(10)
        page.get_by_role("button", name="+7 makes 7", exact=True).click()
        page.get_by_role("button", name="Charu").click()
        expect(page.locator("#total")).to_have_text("7")
        expect(page.locator(".seat[aria-current]")).to_contain_text("Charu")


def test_the_legend_is_at_hand_during_play_with_todays_rules(devices, server):
    with Stage(server, " | ", rules={"bust_at": 50, "cards": {"AS": "=0"}}) as stage:
        page = sit_at(devices, stage)
        page.get_by_role("button", name="Rules").click()
        expect(page.locator("dialog")).to_contain_text("Take the total past 49")
        expect(page.locator(".legend li", has_text="King")).to_contain_text("49")
        expect(page.locator(".rule-summary")).to_contain_text("Ace of spades")


def test_a_first_game_teaches_in_lines_that_can_be_dismissed_and_do_not_return(devices, server):
    with Stage(server, "2C 3C | 2D") as stage:
        page = devices.open()
        page.goto(stage.link())
        expect(page.locator("#note")).to_contain_text("Go past 99")
        page.get_by_role("button", name="Got it").click()
        expect(page.locator("#note")).to_be_hidden()
        tap(page, "2C")
        stage.play(1, "2D")
        expect(page.locator("#note")).to_contain_text("The number under each card")


def test_a_hint_marks_a_card_and_gives_its_reason(devices, server):
    with Stage(server, "JS KH QD 8C | ", total=95, bots=["easy"]) as stage:
        page = sit_at(devices, stage)
        page.get_by_role("button", name="Hint").click()
        expect(page.locator("#note")).to_have_text(
            "Try the King of hearts. This is your only safe move."
        )
        expect(slot(page, "KH")).to_have_attribute("data-hinted", "")


def test_among_people_there_is_no_hint_until_the_host_allows_it(devices, server):
    with Stage(server, " | ", to_play=1, unplugged=[1]) as stage:
        page = sit_at(devices, stage, 1)
        expect(page.locator("#hint")).to_be_hidden()
        stage.players[0].send("configure", hints=True)
        expect(page.locator("#hint")).to_be_visible()


def test_the_review_opens_every_hand_marks_the_blunder_and_offers_the_record(devices, server):
    with Stage(server, "JS KH QD TC | 2C 3C 4C 5C", total=95, lives=[1, 1]) as stage:
        page = sit_at(devices, stage)
        tap(page, "JS")
        page.get_by_role("button", name="Play it anyway").click()
        page.get_by_role("button", name="Review").click()
        expect(page.locator(".open-hands li").last).to_contain_text("2 of clubs, 3 of clubs")
        expect(page.locator(".costly")).to_contain_text("Turn 1, on 95: Jack of spades")
        expect(page.locator(".plot circle")).to_have_count(1)
        page.get_by_role("button", name="One turn on").click()
        expect(page.locator(".step")).to_have_text("Bilal wins!")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        assert Record.from_json(download.value.path().read_bytes()).replay().winner == 1


@pytest.mark.parametrize(
    ("total", "card", "hint", "stops", "answer"),
    [
        (47, "7S", "47 and 3 make 50. Now count on 4 more.", ["47", "+3", "50", "+4", "?"], "५४"),
        (42, "5S", "Start at 42 and count on 5.", ["42", "+5", "?"], " 47 "),
        (3, "8S", "3 take away 3 is 0. Now count back 5 more.", ["3", "−3", "0", "−5", "?"], "-5"),
    ],
)
def test_a_wrong_total_costs_nothing_and_brings_a_number_line(
    devices, server, total, card, hint, stops, answer
):
    rules = {"floor": False, "cards": {"8": "-8"}}
    with Stage(server, f"{card} | ", total=total, say_total=True, rules=rules) as stage:
        page = sit_at(devices, stage)
        page.keyboard.press("h")
        expect(said(page)).to_contain_text("1: ")
        expect(said(page)).not_to_contain_text("makes")
        tap(page, card)
        page.locator("#said").fill("99")
        page.keyboard.press("Enter")
        expect(page.locator(".counting p")).to_contain_text(hint)
        expect(page.locator(".counting text")).to_have_text(stops)
        page.keyboard.insert_text(answer)
        page.keyboard.press("Enter")
        expect_turn(page, 1)
        expect(page.locator("#near .heart")).to_have_count(2)


def test_my_turn_sounds_buzzes_and_shows_in_the_title_until_each_is_turned_off(devices, server):
    with Stage(server, "2C 3C | 2D 3D") as stage:
        page = sit_at(devices, stage)
        page.evaluate(WATCH_ALERTS + ";0")
        tap(page, "2C")
        page.wait_for_function("() => window.audio?.state === 'running'")
        expect_turn(page, 1)
        assert "Your turn" not in page.title()
        stage.play(1, "2D")
        page.wait_for_function("() => alerts.includes('buzz') && alerts.includes('sound')")
        assert "Your turn" in page.title()

        page.locator("#open-menu").click()
        page.get_by_text("Sound and alerts").click()
        for name in ("Sounds", "Vibration", "tab's title"):
            page.get_by_label(name).uncheck()
        page.keyboard.press("Escape")
        page.evaluate("alerts.length = 0")
        tap(page, "3C")
        stage.play(1, "3D")
        expect_turn(page, 4)
        assert page.evaluate("alerts") == []
        assert "Your turn" not in page.title()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_the_reader_wants_less_motion(devices, server, motion, moves):
    with Stage(server, "KH | ") as stage:
        page = sit_at(devices, stage, reduced_motion=motion)
        flying = slot(page, "KH").evaluate("""(slot) => new Promise((tell) => {
          const pile = document.querySelector("#pile");
          const look = () => tell(pile.lastElementChild.getAnimations().length > 0);
          new MutationObserver(look).observe(pile, {childList: true});
          slot.click();
        })""")
        assert flying == moves


def test_nothing_shifts_in_the_layout_during_a_game(devices, server):
    with Stage(server, "AS 9H KD TC | | | ", bots=["easy"] * 3, lives=[2, 1, 1, 1]) as stage:
        page = devices.open("hi", reduced_motion="no-preference")
        page.goto(stage.link())
        expect(page.locator("#note")).to_be_visible()
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        page.evaluate(WATCH_SHIFTS)
        finish(page)
        assert page.evaluate("shifts") == []


def test_someone_who_is_out_can_skip_to_the_end(devices, server):
    settings = {"bots": ["easy", "easy"], "bot_delay_ms": 5000, "lives": [1, 2, 2]}
    with Stage(server, "JS JD JH JC | | ", total=95, **settings) as stage:
        page = sit_at(devices, stage)
        tap(page, "JS")
        page.get_by_role("button", name="Skip to the end").click()
        expect(page.locator("#status")).to_contain_text("bot wins!")
