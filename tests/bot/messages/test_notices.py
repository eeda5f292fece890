"""A notice, in its channel and as a DM."""

import pytest

from bot.messages import notices
from bot.tables import opening
from db.facts import Facts
from db.rows import SeatRow


@pytest.mark.parametrize("called", [Facts(ping=[0]), Facts(ping=[], leavers=[7])])
def test_a_notice_that_calls_somebody_names_its_game_once_wherever_it_goes(called):
    table = opening.sample("pathogen")
    table.seats = [SeatRow(0, 7, "Agnes"), SeatRow(1, 8, "Bertram")]
    facts = Facts(notice="back", seat=0) | called
    post, dm = notices.notice(table, facts, "en"), notices.as_dm(table, facts, "en")
    assert (post.content.count("**Pathogen**:"), "<@7>" in post.content) == (1, True)
    assert (dm.content.count("**Pathogen**:"), "<@7>" in dm.content, dm.loud) == (1, False, True)
