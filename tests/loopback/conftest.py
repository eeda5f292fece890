import pytest
import pytest_asyncio

from tests.loopback.process import running


def sharing_a_bot(name):
    """The marks that keep a module's tests on one event loop and in one worker."""
    return [pytest.mark.asyncio(loop_scope="module"), pytest.mark.xdist_group(name)]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    """Starting takes seconds, so a module's tests share a process and each has its own channels."""
    async with running(tmp_path_factory.mktemp("bot")) as bot:
        yield bot


@pytest_asyncio.fixture(loop_scope="module")
async def bot(shared_bot):
    """A traceback fails any test that does not clear the output."""
    if not shared_bot.is_up.is_set():
        await shared_bot.start()
    shared_bot.output = ""
    yield shared_bot
    shared_bot.discord.mend()
    print(shared_bot.output)
    assert "Traceback" not in shared_bot.output


@pytest.fixture
def discord(bot):
    return bot.discord
