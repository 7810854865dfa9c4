"""How the site feels on a cheap phone and a poor connection: `python -m bench.page_load`.

Chromium's own throttle adds 400 ms to each request, allows 400 kbit/s each way and slows the CPU
four times. It adds no delay to WebSocket frames, so the relay between the browser and the server
does that. The relay also counts every byte that the browser receives, headers included.
"""

import argparse
import asyncio
import statistics
import tempfile
import threading
import time
from collections import defaultdict

import psutil
from playwright.sync_api import Browser, Page

from tests.support.browser import chromium
from tests.support.server import Server, free_port

ROUND_TRIP_MS = 400
BYTES_A_SECOND = 400_000 // 8
CPU_SLOWDOWN = 4
CARDS_PLAYED = 5

PLAY_BUTTON = "#play button[value=bots]"
PLAYABLE_CARD = '#hand button[aria-disabled="false"]'

# Runs in each page. Times are on the wall clock, which all pages of a visit share.
PROBE = """
window.probe = {shifts: [], taps: []};
new PerformanceObserver((list) => {
  for (const {value, sources} of list.getEntries()) {
    probe.shifts.push([value, sources.map(({node}) => node?.outerHTML?.slice(0, 60))]);
  }
}).observe({type: "layout-shift", buffered: true});
const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));
addEventListener("click", (tap) => {
  afterPaint(() => probe.taps.push(performance.now() - tap.timeStamp));
}, true);
window.whenShown = (selector) => new Promise((resolve) => {
  const look = () => {
    const painted = performance.getEntriesByName("first-contentful-paint").length;
    if (painted && document.querySelector(selector)?.checkVisibility()) resolve(Date.now());
    else requestAnimationFrame(look);
  };
  look();
});
"""


class Relay:
    """A TCP relay in front of the server."""

    def __init__(self, target_port: int) -> None:
        self.port = free_port()
        self.received: list[tuple[float, int, str]] = []
        self._target_port = target_port
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        listening = asyncio.start_server(self._serve, "127.0.0.1", self.port)
        asyncio.run_coroutine_threadsafe(listening, loop).result()

    async def _serve(self, from_browser, to_browser) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target_port)
        loop, request = asyncio.get_running_loop(), ""

        async def carry(reader, writer) -> None:
            nonlocal request
            while data := await reader.read(65536):
                is_frame = request.endswith("/socket") and not data.startswith(b"HTTP/")
                if writer is to_browser:
                    self.received.append((time.time() * 1000, len(data), request))
                elif not is_frame and data.startswith((b"GET ", b"POST ")):
                    request = data.split()[1].decode()
                loop.call_later(ROUND_TRIP_MS / 2000 if is_frame else 0, writer.write, data)
            loop.call_later(ROUND_TRIP_MS / 1000, writer.close)

        both = (carry(from_browser, to_server), carry(from_server, to_browser))
        await asyncio.gather(*both, return_exceptions=True)

    def bytes_between(self, start: float, end: float) -> dict[str, int]:
        sizes: dict[str, int] = defaultdict(int)
        for at, size, request in self.received:
            if start <= at <= end:
                sizes[request] += size
        return sizes


def slow_phone(browser: Browser, lang: str) -> Page:
    context = browser.new_context(
        locale=lang, viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True
    )
    context.add_init_script(PROBE)
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send(
        "Network.emulateNetworkConditions",
        {
            "offline": False,
            "latency": ROUND_TRIP_MS,
            "downloadThroughput": BYTES_A_SECOND,
            "uploadThroughput": BYTES_A_SECOND,
        },
    )
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page


def tap(page: Page, selector: str) -> None:
    """At once, without the frames that Playwright's own tap waits for."""
    centre = page.evaluate(
        "(selector) => { const box = document.querySelector(selector).getBoundingClientRect();"
        "return [box.x + box.width / 2, box.y + box.height / 2]; }",
        selector,
    )
    page.touchscreen.tap(*centre)


def visit(page: Page, relay: Relay, verbose: bool) -> dict[str, float]:
    """Open the site, tap "Play with bots" as soon as it shows, and wait for a card to play."""
    # Not localhost, which would be sent brotli: plain http on a home network gets only gzip.
    page.goto(f"http://family.test:{relay.port}/", wait_until="commit")
    opened = page.evaluate("performance.timeOrigin")
    tappable = page.evaluate("whenShown", PLAY_BUTTON)
    with page.expect_navigation(url="**/r/*", wait_until="commit"):
        tap(page, PLAY_BUTTON)
    dealt = page.evaluate("whenShown", "#hand button")
    playable = page.evaluate("whenShown", PLAYABLE_CARD)
    sizes = relay.bytes_between(opened, playable)
    if verbose:
        for request, size in sizes.items():
            first = min(at for at, _, name in relay.received if name == request and at >= opened)
            print(f"  {first - opened:6.0f} ms {size:6} B  {request}")
    return {
        "home tappable, s": (tappable - opened) / 1000,
        "hand shown, s": (dealt - opened) / 1000,
        "first card playable, s": (playable - opened) / 1000,
        "KB up to that card": sum(sizes.values()) / 1000,
    }


def play_some_cards(page: Page, verbose: bool) -> dict[str, float]:
    page.evaluate("probe.shifts = []")
    follow_up = "#choice:not([hidden]) button"
    for _ in range(CARDS_PLAYED):
        page.evaluate("whenShown", f"{PLAYABLE_CARD}, {follow_up}, #actions button")
        if page.is_visible(follow_up):
            tap(page, follow_up)
        elif page.is_visible(PLAYABLE_CARD):
            tap(page, PLAYABLE_CARD)
        page.wait_for_timeout(ROUND_TRIP_MS * 2)
    probe = page.evaluate("probe")
    if verbose:
        print("  taps:", *map(round, probe["taps"]), "shifts:", *probe["shifts"])
    return {
        "median tap, ms": statistics.median(probe["taps"]),
        "slowest tap, ms": max(probe["taps"]),
        "layout shift in play": sum(value for value, _ in probe["shifts"]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--lang", default="hi")
    parser.add_argument("--verbose", action="store_true", help="list every request")
    args = parser.parse_args()

    # The CPU throttle multiplies any wait for a core as well, so a busy machine ruins the times.
    print(f"CPU in use before the run: {psutil.cpu_percent(1):.0f}%. It should be near 0.")
    figures: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        relay = Relay(server.port)
        for _ in range(args.runs):
            page = slow_phone(browser, args.lang)
            run = visit(page, relay, args.verbose) | play_some_cards(page, args.verbose)
            page.goto("about:blank")
            run |= {f"return: {name}": n for name, n in visit(page, relay, args.verbose).items()}
            page.context.close()
            for name, value in run.items():
                figures[name].append(value)

    print(f"{'':32}{'median':>9}{'best':>9}{'worst':>9}")
    for name, values in figures.items():
        print(f"{name:32}{statistics.median(values):9.3f}{min(values):9.3f}{max(values):9.3f}")


if __name__ == "__main__":
    main()
