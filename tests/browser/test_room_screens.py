"""What must hold on every screen of the room page, in each language."""

from pathlib import Path

import pytest

from tests.support.browser import axe_violations, english_words
from tests.support.scenes import LEGS, tour

LAYOUT_FAULTS = (Path(__file__).parents[1] / "support/layout.js").read_text(encoding="utf-8")
SIZES = [(320, 568), (360, 640), (568, 320), (640, 360), (768, 1024), (1280, 720)]

# axe cannot judge contrast on a picture, so it gets the colour that lies beneath.
WITHOUT_PICTURES = """() => {
  for (const node of document.querySelectorAll("body, #tray, .slot, .outcome")) {
    node.style.backgroundImage = "none";
  }
}"""


def layout_faults(page, size, may_scroll):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    return page.evaluate(LAYOUT_FAULTS, may_scroll)


def set_text_size(page, pixels):
    """The browser's own setting, which is 16 unless the reader changes it."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})
    page.wait_for_function(
        "(size) => getComputedStyle(document.body).fontSize === size", arg=f"{pixels}px"
    )


@pytest.mark.parametrize("lang", ["hi", "en"])
@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_every_screen_is_accessible_translated_and_fits(devices, server, leg, lang):
    page = devices.open(lang)
    faults = []
    for screen in tour(leg, page, server, lang):
        found = {"English": english_words(page) if lang == "hi" else []}
        for size in SIZES:
            found[size] = layout_faults(page, size, may_scroll=not screen.startswith("play:"))

        set_text_size(page, 32)
        for size in [(320, 568), (640, 360), (1280, 720)]:
            found[size, "200%"] = layout_faults(page, size, may_scroll=True)
        set_text_size(page, 16)

        page.set_viewport_size({"width": 360, "height": 640})
        page.evaluate(WITHOUT_PICTURES)
        found["light"] = axe_violations(page)
        page.emulate_media(color_scheme="dark")  # A theme changes nothing but colours.
        found["dark"] = axe_violations(page, "color-contrast", "link-in-text-block")
        page.emulate_media(color_scheme="light")
        faults += [f"{screen}, {where}: {fault}" for where in found for fault in found[where]]
    assert not faults, "\n".join(faults)


def test_the_checks_notice_a_broken_screen(devices, server):
    page = devices.open("hi")
    for _ in tour(LEGS[-1], page, server, "hi"):
        page.evaluate("""() => {
          document.querySelector("#open-menu span").remove();
          document.querySelector(".band").style.color = "#fc9";
          document.querySelector("#status").textContent = "Your turn, a long one. ".repeat(12);
          document.querySelector("#thumb").style.height = "50em";
        }""")
        faults = " ".join(layout_faults(page, (320, 568), may_scroll=False))
        assert "scrolls down" in faults
        assert "leaves its box" in faults
        assert "turn" in english_words(page)
        page.evaluate(WITHOUT_PICTURES)
        assert "button-name" in " ".join(axe_violations(page))
        assert "color-contrast" in " ".join(axe_violations(page, "color-contrast"))
        break
