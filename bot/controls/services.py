"""What every request shares."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field

import discord

from bot.controls.drafts import Drafts
from bot.controls.long_jobs import LongJobs
from bot.controls.redraw import Redrawer
from bot.delivery.courier import Courier
from bot.delivery.sender import Sender
from bot.leagues.service import Leagues
from bot.messages.commands import CommandLinks
from bot.settings import Settings
from bot.tables.computers import Computers
from bot.tables.ledgers import Ledgers
from bot.tables.service import Tables


@dataclass
class Services:
    tables: Tables
    computers: Computers
    courier: Courier
    links: CommandLinks
    leagues: Leagues
    settings: Settings
    redrawer: Redrawer = field(default_factory=Redrawer)
    box_trial: asyncio.Lock = field(default_factory=asyncio.Lock)
    long_jobs: LongJobs = field(default_factory=LongJobs)
    deleting: asyncio.Lock = field(default_factory=asyncio.Lock)
    busy: Counter[int] = field(default_factory=Counter)
    """How many of each user's requests are unanswered."""
    drafts: Drafts = field(default_factory=Drafts)
    shared_at: dict[int, float] = field(default_factory=dict)
    """When users last showed statistics to a channel, for as long as that matters."""
    ledgers: Ledgers = field(init=False)

    @classmethod
    def of(
        cls, tables: Tables, client: discord.Client, links: CommandLinks, settings: Settings
    ) -> "Services":
        courier, computers = Courier(Sender(client, links), tables), Computers(tables)
        return cls(tables, computers, courier, links, Leagues(tables, courier.wake), settings)

    def __post_init__(self) -> None:
        self.ledgers = Ledgers(self.tables)
