"""What must hold on every page outside a room, in each language."""

import pytest
from playwright.sync_api import expect

from ninetynine.i18n import catalogue
from tests.support.browser import axe_violations, english_words

# On purpose: the rules page lists the game's English names, marked as English.
WITHOUT_MARKED_ENGLISH = """() => document.querySelectorAll('html[lang=hi] main [lang=en]')
  .forEach((node) => node.remove())"""

MISFITS = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = [...top.querySelectorAll("*")].filter((node) =>
    node.checkVisibility() && !node.closest(".sr-only, svg, select > *"));
  const outside = shown.filter((node) => {
    const box = node.getBoundingClientRect();
    return box.width && (box.left < -1 || box.right > innerWidth + 1);
  });
  const spilling = shown.filter((node) => node.scrollWidth > node.clientWidth + 2
    && node.matches("button, .button, .panel, .chips span"));
  const small = shown.filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44
    && node.matches("button, .button, select, summary, .chips input"));
  return Object.entries({outside, spilling, small}).flatMap(([fault, nodes]) =>
    nodes.map((node) => `${fault}: ${node.outerHTML.slice(0, 80)}`));
}"""

A_RETURNING_PLAYER = """() => Object.entries({
  unfinished: {code: "123456789", at: Date.now()},
  record: {easy: {played: 1200, won: 700}},
  rules: {preset: "taiwan"},
}).forEach(([key, value]) => localStorage.setItem(`ninetynine.${key}`, JSON.stringify(value)))"""


def pages(page, site, t):
    for path in ("", "?preset=classroom", "?lives=0", "class", "privacy", "offline", "nowhere"):
        page.goto(f"{site}/{path}")
        yield path or "home"
    page.goto(f"{site}/join?code=123")
    yield "no such room"
    page.goto(f"{site}/?hand_size=8")
    page.select_option("[name=bots]", "5")
    page.get_by_role("button", name=t("home.play_bots")).click()
    expect(page.locator("h1")).to_have_text(t("problem.refused"))
    yield "a refusal"
    page.goto(f"{site}/rules")
    page.locator("summary").first.click()
    page.evaluate(WITHOUT_MARKED_ENGLISH)
    yield "rules"
    page.goto(f"{site}/class")
    page.get_by_role("button", name=t("class.make")).click()
    expect(page.locator("#print")).to_be_visible()
    yield "the teacher's sheet"


def editor(page, site, t):
    page.goto(f"{site}/")
    page.evaluate(A_RETURNING_PLAYER)
    page.reload()
    expect(page.locator("#rules li").first).to_be_visible()
    yield "home of a returning player"
    page.get_by_role("button", name=t("home.rules.change")).click()
    page.get_by_text(t("editor.house")).click()
    page.locator("dialog .asked input").fill("7")
    page.keyboard.press("Enter")
    expect(page.locator(".refusal")).not_to_be_empty()
    yield "the chooser, refusing"
    page.locator(".deck [value=Q]").click()
    yield "the card editor"


@pytest.mark.parametrize("lang", ["hi", "en"])
@pytest.mark.parametrize("leg", [pages, editor], ids=["pages", "editor"])
def test_every_page_is_accessible_translated_and_fits(devices, server, leg, lang):
    devices.tolerate("status of 40[04]")
    page, faults = devices.open(lang, (320, 568)), []
    devtools = page.context.new_cdp_session(page)
    for screen in leg(page, f"{server.url}/{lang}", catalogue(lang)):
        found = {"English": english_words(page) if lang == "hi" else []}
        for pixels in (32, 16):
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
            expect(page.locator("body")).to_have_css("font-size", f"{pixels}px")
            found[f"text of {pixels} px"] = page.evaluate(MISFITS)
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            found[theme] = axe_violations(page)
        faults += [f"{screen}, {where}: {fault}" for where in found for fault in found[where]]
    assert not faults, "\n".join(faults)


def test_the_policy_stops_an_inline_script(devices, server):
    devices.tolerate("Content Security Policy")
    page = devices.open()
    page.goto(server.url)
    ran = page.evaluate("""() => {
      document.body.append(Object.assign(document.createElement("script"), {text: "ran = 1"}));
      return "ran" in window;
    }""")
    assert not ran
