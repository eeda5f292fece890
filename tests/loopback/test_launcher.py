"""The launcher's guard, called as a plain function: nothing here opens a socket."""

import pytest

from tests.loopback.launcher import HOST, guard


@pytest.mark.parametrize(
    ("event", "args"),
    [
        ("socket.getaddrinfo", ("elsewhere.invalid", 443, 0, 0, 0)),
        ("socket.gethostbyname", ("elsewhere.invalid",)),
        ("socket.connect", (None, ("elsewhere.invalid", 8000))),
        ("socket.sendto", (None, ("elsewhere.invalid", 8000))),
    ],
)
def test_the_guard_refuses_every_host_but_the_loopback_discord(event, args):
    hook = guard(8000)
    hook("socket.connect", (None, (HOST, 8000)))
    with pytest.raises(PermissionError):
        hook(event, args)
