import contextlib
import io
import os
import sqlite3

import discord
import pytest
from PIL import Image
from playwright.async_api import expect

from bot.cli.trial import simulation
from bot.tables import lobby
from rules import GAMES
from tests.browser import CHROMIUM, open_browser, taps_of

MOST_TAPS = 80
CHOICES = ("ph:act:", "ph:open:")

pytestmark = pytest.mark.xdist_group("chromium")


@pytest.fixture(autouse=True)
def _chromium():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on the PATH")


def newest_table(phone):
    """Its turn's number, and the names of the players whom it waits for."""
    trial = phone.trial.simulation
    with contextlib.closing(sqlite3.connect(trial.bot.settings.database_path)) as database:
        table, turn = database.execute("SELECT id, turn FROM tables ORDER BY id DESC").fetchone()
        seats = "SELECT user_id FROM seats WHERE table_id = ? AND awaited_since ORDER BY seat"
        return turn, [trial.backend.users[row[0]].name for row in database.execute(seats, [table])]


async def decide(phone, name, tapped):
    """Opens the panel and taps until the game waits for somebody else, or a new turn begins."""
    before = newest_table(phone)
    if phone.taps("ph:turn:") and not choices(phone.messages[-1]):
        await phone.tap("ph:turn:")
    while newest_table(phone)[0] == before[0] and name in newest_table(phone)[1]:
        assert len(tapped) < MOST_TAPS
        panel = next(message for message in reversed(phone.messages) if choices(message))
        tap = min(
            choices(panel),
            key=lambda t: (tapped.count(t), not t.is_listed, not t.id.startswith("ph:act:")),
        )
        tapped.append(tap)
        await phone.tap(tap)


def choices(message):
    return [tap for tap in taps_of(message) if tap.id.startswith(CHOICES)]


async def test_a_turn_of_each_game_is_played_on_a_phone(monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: "trial")
    listed = []
    async with open_browser(players=2) as phone:
        for name in ("Bertram", "Agnes"):
            await phone.play_as(name)
            await phone.slash("settings", notify="dm")
        for key in GAMES:
            async with phone.trial.simulation.lock:
                trial = phone.trial.simulation
                trial.backend.create_thread(trial.home.id, key, trial.players[0].id)
            await expect(phone.page.locator("#trial-places").get_by_text(key)).to_be_attached()
            await phone.settle()
            await phone.go(key)
            await phone.slash("new", game=key)
            await expect(phone.element(phone.messages[-1])).to_be_in_viewport()
            await phone.play_as("Bertram")
            await phone.tap("ph:join:")
            await phone.play_as("Agnes")
            if phone.taps("ph:start:"):
                await phone.tap("ph:start:")
            # One player moves in the thread, and the other in their DMs.
            tapped, movers = [], set()
            while newest_table(phone)[0] < 2 or len(movers) < 2:
                name = newest_table(phone)[1][0]
                await phone.play_as(name)
                await phone.go(key if name == "Agnes" else None)
                await decide(phone, name, tapped)
                movers.add(name)
            listed += [tap for tap in tapped if tap.is_listed]
            await phone.play_as("Agnes")
    assert listed


class TallPanel(discord.ui.LayoutView):
    """Components V2: two screens of pictures, with a list at their foot."""

    def __init__(self, picks=0):
        super().__init__(timeout=None)
        self.picks = picks
        self.add_item(discord.ui.TextDisplay(f"Picks: {picks}"))
        for name in ("a", "b"):
            self.add_item(
                discord.ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}.png"))
            )
        options = [discord.SelectOption(label=value) for value in ("again", "delete")]
        choice = discord.ui.Select(custom_id="list", options=options)
        choice.callback = self.pick
        self.add_item(discord.ui.ActionRow(choice))

    def files(self):
        png = io.BytesIO()
        Image.new("RGB", (600, 1400), (60 * self.picks, 90, 90)).save(png, "PNG")
        return [discord.File(io.BytesIO(png.getvalue()), f"{name}.png") for name in ("a", "b")]

    async def pick(self, interaction):
        if interaction.data["values"] == ["delete"]:
            await interaction.response.defer()
            await interaction.message.delete()
        else:
            panel = TallPanel(self.picks + 1)
            await interaction.response.edit_message(view=panel, attachments=panel.files())


class PanelBot(discord.AutoShardedClient):
    def __init__(self, _settings):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = discord.app_commands.CommandTree(self)

        @self.tree.command(name="help")
        async def show_panel(interaction: discord.Interaction):
            panel = TallPanel()
            await interaction.response.send_message(view=panel, files=panel.files())

    async def setup_hook(self):
        await self.tree.sync()


async def test_a_list_at_the_foot_of_a_tall_panel_works_and_the_page_follows_it(monkeypatch):
    monkeypatch.setattr(simulation, "create_bot", PanelBot)
    async with open_browser(players=1) as phone:
        await expect(phone.element(phone.messages[0]).get_by_text("Picks")).to_be_in_viewport()
        await phone.slash("help")
        panel = phone.element(phone.messages[-1])
        for picks in (1, 2):
            await phone.tap("again")
            await expect(panel).to_contain_text(f"Picks: {picks}")
            await expect(panel.locator(".select-trigger")).to_be_in_viewport()
        widths = await panel.locator("img.gallery-image").evaluate_all(
            "all => all.map((each) => each.naturalWidth)"
        )
        assert widths == [600, 600]
        await phone.tap("delete")
        await expect(panel).to_have_count(0)
