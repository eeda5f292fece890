import subprocess
import sys

WATCHED_IMPORT = """
import sys

def watch(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".ftl"):
        print(arguments[0])

sys.addaudithook(watch)
import bot.app
"""


def test_importing_the_bot_reads_no_locale_file():
    ran = subprocess.run([sys.executable, "-c", WATCHED_IMPORT], capture_output=True, check=True)
    assert ran.stdout == b""
