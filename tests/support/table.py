"""Playing on the room page as a person does, with taps."""

from playwright.sync_api import expect

from ninetynine.i18n import catalogue

PLAYABLE = '.slot[aria-disabled="false"]'


def words(page):
    """The catalogue of the page's language."""
    return catalogue(page.locator("html").get_attribute("lang"))


def join(page, url, name):
    page.goto(url)
    page.locator("#name").fill(name)
    page.locator("#sit").click()
    expect(page.locator("#join")).to_be_hidden()


def sit_at(devices, stage, seat=0, lang="en", **options):
    """A new device in a staged seat, with the first game's tips turned off."""
    page = devices.open(lang, **options)
    page.context.add_init_script(
        "try { localStorage['ninetynine.preferences'] ??= '{\"tips\": false}' } catch {}"
    )
    page.goto(stage.link(seat))
    expect(page.locator("#table")).to_be_visible()
    return page


def slot(page, card):
    return page.locator(f'.slot[data-card="{card}"]')


def tap(page, card):
    page.locator(f'{PLAYABLE}[data-card="{card}"]').click()


def hand(page):
    return page.locator(".slot").evaluate_all("(slots) => slots.map((slot) => slot.dataset.card)")


def expect_turn(page, turn):
    expect(page.locator("#table")).to_have_attribute("data-turn", str(turn))


def said(page):
    """The newest line of the live region."""
    return page.locator("#speech p").last


def play_boldly(page):
    """Makes the highest total that it can, busts included, so that games are short."""
    turn, card = page.evaluate("""() => {
      const highest = (slot) => Math.max(...[...slot.querySelectorAll(".outcome")]
        .map((outcome) => Number(outcome.textContent.replace("−", "-"))));
      const slots = [...document.querySelectorAll(".slot")].sort((a, b) => highest(b) - highest(a));
      return [document.querySelector("#table").dataset.turn, slots[0].dataset.card];
    }""")
    tap(page, card)
    while page.locator("#choice").is_visible():
        options = page.locator("#choice .option")
        busts = options.filter(has=page.locator(".bust"))
        (busts if busts.count() else options).last.click()
    expect(page.locator("#table")).not_to_have_attribute("data-turn", turn)


def next_to_play(*pages):
    """Waits until one of these pages has the move, and returns it. None once all show the end."""
    ready = f"{PLAYABLE}, #table[data-over], #hurry"
    for _ in range(3000):
        if len(pages) == 1:
            pages[0].locator(ready).first.wait_for()
        for page in pages:
            if page.locator(PLAYABLE).count():
                return page
            # In one step, since the button goes when the game ends.
            page.evaluate("document.querySelector('#hurry')?.click()")
        if all(page.locator("#table[data-over]").count() for page in pages):
            return None
        pages[0].wait_for_timeout(20)
    raise AssertionError("The table hangs.")


def finish(*pages, play=play_boldly):
    while page := next_to_play(*pages):
        play(page)
