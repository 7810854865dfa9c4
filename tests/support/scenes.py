"""A tour of every screen of the room page, for checks that must hold on all of them.

Each leg is a generator that brings the page to a screen and yields its name.
"""

from playwright.sync_api import expect

from ninetynine.i18n import catalogue
from tests.support.player import Player
from tests.support.stage import Stage
from tests.support.table import tap

# The longest names allowed, in wide letters. No Latin, so that English on a Hindi screen shows.
LONG_NAMES = (
    "लक्ष्मीनारायण" * 4,
    "श्रीमती अन्नपूर्णा देवी चतुर्वेदी जी महाराज",
    "Ш" * 24,
    "🦚🎉" * 12,
    "محمد عبدالرحمن صدیقی خان",
    "Ш" * 24 + " (2)",
)


def sheet(page, opener, name):
    page.locator(opener).click()
    expect(page.locator(f"dialog.{name}")).to_be_visible()


def close_sheet(page):
    page.locator("dialog[open] header button").click()
    expect(page.locator("dialog")).to_have_count(0)


def lobby(page, server, t):
    code = server.create_room(rules={"lives": 3, "cards": {"J": "0 skip"}}, bots=["hard"])
    page.goto(f"{server.url}/r/{code}")
    page.locator("#name").fill("क" * 25)
    page.locator("#sit").click()
    expect(page.locator("#notice")).to_have_text(t("error.name_too_long"))
    yield "door with an error"
    page.locator("#name").fill(LONG_NAMES[0])
    page.locator("#sit").click()
    expect(page.locator("#start")).to_be_visible()
    with Player(server, code) as guest:
        guest.sit(LONG_NAMES[2])
        expect(page.locator(".people li")).to_have_count(3)
        page.reload()
        expect(page.locator("#start")).to_be_visible()
        yield "lobby of the host"
        sheet(page, "#person-2", "person")
        yield "a person's options"
        page.get_by_role("button", name=t("lobby.hand_over", name=LONG_NAMES[2])).click()
        expect(page.locator("#start")).to_be_hidden()
        yield "lobby of a guest"


def six_seats(page, server, t):
    rules = {
        "lives": 9,
        "hand_size": 7,
        "cards": {"5": "0 pick", "Q": "+1/+2/+3/+4/+5/+6/+7/+8/+9/+10"},
    }
    hands = "AS TD QH 5C KS 9H 8D | JS | 9S | 2C | | "
    with Stage(server, hands, total=92, names=LONG_NAMES, rules=rules, hints=True) as stage:
        page.goto(stage.link())
        expect(page.locator("#note")).to_be_visible()
        yield "play: six seats and a tip"
        for card, name in [
            ("AS", "two values"),
            ("QH", "ten values"),
            ("5C", "a player"),
            ("8D", "a bust"),
        ]:
            tap(page, card)
            expect(page.locator("#choice")).to_be_visible()
            yield f"play: choosing {name}"
            page.keyboard.press("Escape")
        page.locator("#hint").click()
        expect(page.locator('#note[data-kind="hint"]')).to_be_visible()
        yield "play: a hint"
        tap(page, "KS")
        expect(page.locator(".stamp.king")).to_be_visible()
        yield "play: a King"
        stage.play(1, "JS")
        expect(page.locator(".stamp.bust")).to_be_visible()
        yield "play: a bust"
        stage.play(2, "9S")
        expect(page.locator(".stamp.reverse")).to_be_visible()
        stage.players.pop(1).close()
        expect(page.locator("#countdown")).to_be_visible()
        yield "play: a reversal to someone away"
        with Player(server, stage.code) as newcomer:
            newcomer.send("claim", id=2)
            expect(page.locator("#claims")).to_be_visible()
            yield "a claim"
            page.get_by_role("button", name=t("lobby.claim_refuse")).click()
        sheet(page, "#open-menu", "menu")
        yield "menu"
        for summary in page.locator("dialog summary").all():
            summary.click()
        yield "menu unfolded"
        page.get_by_role("button", name=t("lobby.keys")).click()
        expect(page.locator("dialog.keys")).to_be_visible()
        yield "keys"
        close_sheet(page)
        sheet(page, "#open-rules", "help")
        yield "rules"
        close_sheet(page)
        sheet(page, "#react", "reactions")
        yield "reactions"


def eight_cards(page, server, t):
    hands = "AS TD QH 9C KS 7H 8D TC | | | | "
    rules = {"lives": 9, "hand_size": 8}
    with Stage(server, hands, total=95, names=LONG_NAMES, rules=rules) as stage:
        page.goto(stage.link())
        page.locator("#dismiss").click()
        yield "play: eight cards"
        tap(page, "TC")
        yield "play: eight cards, two values"
        page.goto(stage.url.replace("127.0.0.1", "localhost"))
        expect(page.locator("#join-claims button")).to_be_visible()
        yield "door during a game"
        page.locator("#watch").click()
        yield "play: watching"


def ending(page, server, t):
    hands = "KS JD 7C AH | 4C JS QS JH | QC QD QH JC"
    with Stage(server, hands, total=95, lives=[1, 1, 1], names=LONG_NAMES) as stage:
        page.goto(stage.link())
        tap(page, "JD")
        page.get_by_role("button", name=t("table.play_anyway")).click()
        expect(page.locator("#actions")).to_contain_text(t("table.you_are_out"))
        yield "play: out"
        stage.players[1].catch_up()
        while not stage.players[1].game["over"]:
            mover = stage.players[stage.players[1].game["to_play"]]
            mover.catch_up()
            mover.play()
            stage.players[1].catch_up()
        expect(page.locator("#again")).to_be_visible()
        yield "play: the result"
        sheet(page, "#review", "review")
        expect(page.locator(".plot")).to_be_visible()
        yield "review"


def sums(page, server, t):
    with Stage(server, "7S TD KH AC | ", total=47, names=LONG_NAMES, say_total=True) as stage:
        page.goto(stage.link())
        expect(page.locator("#hand")).to_be_visible()
        yield "play: two seats, saying the total"
        tap(page, "7S")
        page.locator("#said").fill("55")
        yield "keypad"
        page.keyboard.press("Enter")
        expect(page.locator(".counting svg")).to_be_visible()
        yield "keypad with its hint"


LEGS = (lobby, six_seats, eight_cards, ending, sums)


def tour(leg, page, server, lang):
    yield from leg(page, server, catalogue(lang))
