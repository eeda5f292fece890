"""The first release's code, from the project's git history, for what is measured against it."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

RELEASE = "8c7325c"
HERE = Path(__file__).parent


@contextmanager
def running(script, *arguments):
    """A script of `for_release/`, whose imports find the release. Its lines are piped both ways."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "release.zip"
        subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=HERE.parents[1], check=True)
        shutil.unpack_archive(archive, folder)
        with subprocess.Popen(
            [sys.executable, "-P", HERE / "for_release" / script, *arguments],
            env=os.environ | {"PYTHONPATH": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield process
