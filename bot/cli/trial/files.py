"""Serves simcord's files with the trial's own script, style and words added."""

import json
from importlib import resources
from typing import Any, ClassVar

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from render.voice import Voice

_FOLDER = resources.files("bot.cli.trial") / "static"
_TYPES = {"js": "application/javascript", "css": "text/css"}
_OURS = ("trial.js", "sidebar.js", "mends.js", "words.js", "trial.css")

_HEAD = '<link rel="stylesheet" href="/trial.css"><script type="module" src="/trial.js"></script>'
_EXPORTS = """export {
  connection, dispatch, localRender, presentation, selections, state, timeline, ui,
};"""

_WORDS = (
    *("title", "welcome", "players", "places", "menu", "dms", "new", "time", "time-hint"),
    *("hour", "day", "week", "skipping", "skipped", "not-done", "stopped"),
    *("placeholder", "dm-placeholder", "private", "edited", "thinking", "empty"),
    *("older", "newer", "latest", "submit", "cancel", "apply"),
)


class FileServer(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | {
        f"/{name}": name for name in _OURS
    }

    def __init__(self, preview: Preview, port: int, voice: Voice) -> None:
        super().__init__(preview, port)
        self._voice = voice

    async def _static(self, request: Any) -> Any:
        if request.host not in self._allowed_hosts():
            raise web.HTTPForbidden
        name = self._STATIC_FILES[request.path]
        if name in _OURS:
            kind = _TYPES[name.rpartition(".")[2]]
            text = self._our_file(name)
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        if name == "index.html":
            page = response.text.replace('lang="en"', f'lang="{self._voice.language}"')
            response.text = page.replace("</head>", f"{_HEAD}</head>")
        elif name == "app.js":
            response.text += _EXPORTS
        return response

    def _our_file(self, name: str) -> str:
        if name == "words.js":
            words = {key: self._voice(f"trial-page.{key}") for key in _WORDS}
            return f"export default {json.dumps(words, ensure_ascii=False)};"
        return (_FOLDER / name).read_text(encoding="utf-8")
