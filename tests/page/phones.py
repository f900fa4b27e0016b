"""Chromium with a phone's screen, worked by touch."""

import copy
import re
import shutil
import time
from collections import defaultdict
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.needs import need

# On 127.0.0.1 a browser allows all that it allows on HTTPS, as it would not on a home network.
HOST_NAME = "table.test"
# The first two lines start unseen pages and processes, which cost more than the phone's own. The
# rest keep Chromium quiet and on plain HTTP. Playwright turns them off too, but one list counts.
_UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
    AudioServiceOutOfProcess BackForwardCache ProactivelySwapBrowsingInstance RenderDocument
    MediaRouter OptimizationHints NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
    LensOverlay HttpsUpgrades HttpsFirstBalancedModeAutoEnable PaintHolding
    DestroyProfileOnBrowserClose
"""
_ARGUMENTS = [
    f"--disable-features={','.join(_UNWANTED.split())}",
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # Few processes, and no imitation of a graphics card.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--disable-audio-output",
]
# The first has no browser window around the page, and so takes less of the machine.
_PROGRAMS = "chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"
_PATIENCE_MS = 20_000
# For the page, a set time passes between two touches, however fast or slow the test is.
_PAUSING = """
    let now = 0;
    window.pauseMs = 1000;
    performance.now = () => now;
    addEventListener("pointerdown", () => (now += pauseMs), true);
"""

expect.set_options(timeout=_PATIENCE_MS)


def on_plain_host(link):
    return link.replace("127.0.0.1", HOST_NAME)


@contextmanager
def chromium():
    found = map(shutil.which, _PROGRAMS)
    program = next(filter(None, found), None)
    need(program, "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_ARGUMENTS)


class Phones:
    """Lends phones, since a new one costs more than most tests do."""

    def __init__(self, browser):
        self._browser, self._idle = browser, defaultdict(list)

    @contextmanager
    def lend(self, size=(390, 664), locale="en-GB", touch=True):
        idle = self._idle[locale, touch]
        phone = idle.pop() if idle else Phone(self._browser, locale, touch)
        phone.page.set_viewport_size({"width": size[0], "height": size[1]})
        yield phone
        errors = phone.errors
        if phone.is_altered or phone.context.pages != [phone.page]:
            phone.context.close()
        else:
            phone.wipe()
            idle.append(phone)
        assert errors == []


class Phone:
    def __init__(self, browser, locale, touch):
        self.context = browser.new_context(
            is_mobile=touch, has_touch=touch, locale=locale, reduced_motion="reduce"
        )
        self.context.set_default_timeout(_PATIENCE_MS)
        self.context.add_init_script(f"{{{_PAUSING}}}")
        self.errors = []
        self.is_altered = False  # in a way that `wipe` cannot undo
        self._is_touch = touch
        self._origins = set()
        self._open_tab()

    def another_tab(self, link=None):
        self.is_altered = True
        tab = copy.copy(self)
        tab._open_tab()
        tab.page.set_viewport_size(self.page.viewport_size)
        tab.page.goto(link or self.page.url)
        return tab

    def _open_tab(self):
        self.page = self.context.new_page()
        self.requests = []
        self._cdp = self.context.new_cdp_session(self.page)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("request", lambda request: self._note(request))

    def _note(self, request):
        self.requests.append(request)
        self._origins.add("/".join(request.url.split("/")[:3]))

    def wipe(self):
        self.page.goto("about:blank")
        self.page.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        self._cdp.send("Page.resetNavigationHistory")
        for origin in self._origins:  # a later server may get the same port
            kept = {"origin": origin, "storageTypes": "local_storage"}
            self._cdp.send("Storage.clearDataForOrigin", kept)
        self.errors, self.requests, self._origins = [], [], set()

    @property
    def clock(self):
        self.is_altered = True
        return self.page.clock

    def add_init_script(self, script):
        self.is_altered = True
        self.page.add_init_script(script)

    def __call__(self, selector):
        return self.page.locator(selector)

    def tap(self, selector):
        (self(selector).tap if self._is_touch else self(selector).click)()

    def press(self, *names):
        for name in names:
            self.tap(f"[data-do='{name}']:not([aria-hidden] *)")

    def join(self, name):
        self("[name=name]").fill(name)
        self.press("join")
        self(".top").wait_for()
        return self

    def sees(self, text, where="main"):
        expect(self(where)).to_contain_text(text)

    def row(self, name):
        """The tiles of "plan" or "spare", as they lie."""
        labels = "tiles => tiles.map(tile => tile.ariaLabel.split(',')[0])"
        return self(f"[data-row={name}] .tile").evaluate_all(labels)

    def data(self, selector, name):
        return self(selector).evaluate_all(f"all => all.map(each => each.dataset.{name})")

    def state(self):
        """What the table sends this phone."""
        return self.page.evaluate(
            """async () => {
                const token = JSON.parse(localStorage[`mextrain token ${location.pathname}`]);
                const headers = { Authorization: `Bearer ${token}` };
                return (await fetch("state", { headers })).json();
            }"""
        )

    def token(self):
        return self.page.evaluate("JSON.parse(localStorage[`mextrain token ${location.pathname}`])")

    def posts(self):
        return [request.post_data_json for request in self.requests if request.method == "POST"]

    def lose_polls(self, change, times=None):
        """Leave polls unanswered for good. `change` ends the one that the table may be holding."""
        lost, deadline = [], time.monotonic() + _PATIENCE_MS / 1000
        self.page.route(re.compile("/state.*after="), lambda route: lost.append(route), times=times)
        change()
        while not lost:
            assert time.monotonic() < deadline, "the page did not ask again"
            self.page.wait_for_timeout(20)

    def stop_clock(self):
        self.clock.install(time=0)
        self.clock.pause_at(3600)
        # That leap times out a request that has just begun, so have the page ask afresh.
        with self.page.expect_request(re.compile("/state.*after=")):
            self.page.evaluate("dispatchEvent(new Event('online'))")

    # Fingers

    def hold(self, tile):
        """Put a finger on a tile, and move it far enough to begin a drag."""
        x, y = self._point(f"[data-tile='{tile}']")
        self._finger("touchStart", x, y)
        self._finger("touchMove", x + 18, y)

    def slide_to(self, selector, across=0.5, down=0.5):
        """Move the finger until the dragged tile is drawn there."""
        x, y = self._point(selector, across, down)
        self._finger("touchMove", x, y)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self._finger("touchMove", x, 2 * y - self._point(".dragged .face")[1])

    @contextmanager
    def hurrying(self, gap_ms):
        """Within, exactly this long passes before each touch."""
        self.page.evaluate("ms => (pauseMs = ms)", gap_ms)
        yield
        self.page.evaluate("pauseMs = 1000")

    def tap_twice(self, selector, gap_ms, across=0.5):
        """The second tap comes in the same place, once the first has had its answer."""
        self(selector).scroll_into_view_if_needed()
        x, y = self._point(selector, across)
        self.tap_at(x, y)
        with self.hurrying(gap_ms):
            self.tap_at(x + 3, y - 2)

    def tap_at(self, x, y):
        self.page.touchscreen.tap(x, y)
        self("main:not(.busy)").wait_for()

    def let_go(self, kind="touchEnd"):
        self._cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": []})

    def drag(self, tile, selector, across=0.5):
        self.hold(tile)
        self.slide_to(selector, across)
        self.let_go()

    def flick(self, tile):
        """A quick drag to the right. Its events carry their own times, however slow the machine."""
        (x, y), now = self._point(f"[data-tile='{tile}']"), time.time()
        for step, kind in enumerate(["touchStart", *["touchMove"] * 5, "touchEnd"]):
            points = [] if kind == "touchEnd" else [{"x": x + 20 * step, "y": y}]
            event = {"type": kind, "touchPoints": points, "timestamp": now + 0.012 * step}
            self._cdp.send("Input.dispatchTouchEvent", event)

    def _point(self, selector, across=0.5, down=0.5):
        box = self(selector).bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def _finger(self, kind, x, y):
        self._cdp.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        )

    # Playing

    @contextmanager
    def moving(self):
        """Waits until what is done within has changed the position."""
        at = self("main").get_attribute("data-at")
        yield
        self(f"main:not(.busy):not([data-at='{at}'])").wait_for()

    def step(self, by_drag=False):
        """Do one thing that the screen offers, if it offers any."""
        offered = self.data(".actions .main", "do")
        raised = self.data(".tile.raised", "tile")
        if "ready" in offered:
            self.press("ready")
            self("[data-do=ready]").wait_for(state="detached")
        elif raised:
            with self.moving():
                self._lay(raised[0], by_drag)
        elif offered:
            with self.moving():
                self.press(offered[0])
        return bool(offered or raised)

    def _lay(self, tile, by_drag):
        train = ".train.offered >> nth=0"
        if by_drag:
            self.hold(tile)
            self.slide_to(train)
            self.let_go()
        else:
            self.tap(f"[data-tile='{tile}']")
            self.tap(train)
