"""Plays in the trial as a person would, in Chromium at a phone's width.

async with open_browser(players=2) as phone:
    await phone.slash("new", game="popes")
    await phone.tap("ph:join:")
    await phone.screenshot("lobby.png")
"""

import contextlib
import json
import shutil
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.async_api import async_playwright

from bot.cli.trial import open_trial
from render.voice import Voice

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

_SETTLED = """async () => {
    const { state } = await import("/app.js");
    const giveUp = Date.now() + 120_000;
    while (!window.simcordPreview.ready || !state.snapshot) {
        if (Date.now() > giveUp) throw new Error("the page is still busy");
        await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return JSON.stringify(state.snapshot);
}"""


@dataclass(frozen=True)
class Tap:
    """A button, or an entry of a list."""

    id: str
    label: str
    key: str
    is_listed: bool


def nodes(tree):
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    for child in tree if isinstance(tree, list) else ():
        yield from nodes(child)


def taps_of(message):
    taps = []
    for node in nodes(message["components"]):
        if "control_key" not in node or "custom_id" not in node or node.get("disabled"):
            continue
        key = node["control_key"]
        if node["type"] == 2:
            taps.append(Tap(node["custom_id"], node.get("label") or "", key, False))
        taps += [Tap(o["value"], o["label"], key, True) for o in node.get("options", ())]
    return taps


class Browser:
    """Each step waits until the page has drawn its outcome."""

    def __init__(self, page, trial):
        self.page, self.trial = page, trial
        self.snapshot = {}

    async def settle(self):
        self.snapshot = json.loads(await self.page.evaluate(_SETTLED))
        receipt = self.snapshot["lastAction"]
        assert receipt is None or receipt["settlement"] == "settled", receipt

    @property
    def messages(self):
        """What the open place shows, oldest first, as simcord describes it."""
        return [self.snapshot["messages"][each] for each in self.snapshot["timeline"]]

    @property
    def places(self):
        return self.snapshot["trial"]["places"]

    def taps(self, prefix=""):
        """The taps whose id starts so, in the newest message that has one."""
        for message in reversed(self.messages):
            if found := [tap for tap in taps_of(message) if tap.id.startswith(prefix)]:
                return found
        return []

    def element(self, message):
        return self.page.locator(f".channel-message[data-message-id='{message['id']}']")

    async def tap(self, wanted):
        """A `Tap`, or the start of an id such as `ph:turn:`."""
        [tap, *_] = [wanted] if isinstance(wanted, Tap) else self.taps(wanted) or [None]
        assert tap, f"nothing here starts with {wanted}"
        if tap.is_listed:
            await self.open_list(tap)
            options = self.page.locator(".preview-select.is-open .select-option")
            values = await options.evaluate_all("all => all.map((each) => each.dataset.value)")
            await options.nth(values.index(tap.id)).click()
        else:
            await self.page.locator(f"button[data-control-key='{tap.key}']").click()
        await self.settle()

    async def open_list(self, tap):
        await self.page.locator(f".select-trigger[data-control-key='{tap.key}']").click()
        await self.settle()

    async def slash(self, command, /, **options):
        """Types a command. A value that is suggested, such as a game's key, is picked."""
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()
        for name, value in options.items():
            await self._fill_option(name, str(value))
        await self.settle()
        await self.page.locator("#send-message").click()
        await self.settle()

    async def _fill_option(self, name, value):
        suggested = self.page.locator("#channel-composer [role=option]")
        field = self.page.locator(f".command-option-input[data-option='{name}']")
        if not await field.count():
            await self.page.locator(".command-ghost").click()
            await suggested.get_by_text(name, exact=True).click()
        await field.click()
        await self.settle()
        named = suggested.filter(has=self.page.get_by_text(value, exact=True))
        choice = named.or_(suggested.and_(self.page.locator(f"[data-value={json.dumps(value)}]")))
        await (choice.first.click() if await choice.count() else field.fill(value))

    async def play_as(self, name):
        if await self.page.locator(f"[data-player='{name}'][aria-current=true]").count():
            return
        await self.page.locator(f"[data-player='{name}']").click()
        await self.settle()

    async def go(self, name=None):
        """To the channel or thread of this name, or else to the player's DMs."""
        place = next(place for place in self.places if place["name"] == name)
        if place["id"] != self.snapshot["channelId"]:
            await self._from_menu(f"#trial-places [data-place='{place['id']}']")

    async def skip(self, span):
        """An `hour`, a `day` or a `week`."""
        await self._from_menu(f"#trial-skip-{span}")

    async def screenshot(self, path, message=None):
        """Of the screen, or of one of `messages`."""
        await (self.element(message) if message else self.page).screenshot(path=path)

    async def _from_menu(self, selector):
        if not await self.page.locator(selector).is_visible():
            await self.page.locator("#trial-toggle").click()
        await self.page.locator(selector).click()
        await self.settle()


@contextlib.asynccontextmanager
async def open_browser(players=2, language="en", width=390, height=844):
    """Fails at the end if a script threw, or if the page asked for anything beyond the trial."""
    faults = []
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS) as chromium,
        open_trial(players, voice=Voice(language)) as trial,
    ):
        home = urlsplit(trial.url).netloc

        def note_request(request):
            if urlsplit(request.url.removeprefix("blob:")).netloc not in (home, ""):
                faults.append(request.url)

        page = await chromium.new_page(viewport={"width": width, "height": height})
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", note_request)
        try:
            await page.goto(trial.url)
            browser = Browser(page, trial)
            await browser.settle()
            yield browser
        finally:
            await page.close()
            assert faults == []
