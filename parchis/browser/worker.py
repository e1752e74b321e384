"""The program that PyScript runs in its worker. The page calls what it exports."""

import gc
import time
import zlib
from typing import Any

import js
import sitecustomize

from parchis.app import downloads
from parchis.app.router import App
from parchis.app.text import catalogues
from parchis.app.world import World


def random_bytes(count: int) -> bytes:
    return bytes(js.crypto.getRandomValues(js.Uint8Array.new(count)).to_bytes())


_world = World(random_bytes, time.time)
exchange = App(_world).exchange


def install(name: str, data: Any) -> None:
    """Take in a file that a `fetch` effect asked for."""
    if name == downloads.CODE:
        sitecustomize.add(zlib.decompress(data.to_bytes(), wbits=31))
    else:
        from parchis.ai.expert.network import WEIGHTS  # The code always comes before the weights.

        WEIGHTS.mkdir(parents=True, exist_ok=True)
        (WEIGHTS / name).write_bytes(data.to_bytes())
    _world.installed.add(name)


def add_language(language: str, compiled: str) -> None:
    catalogues.add(language, js.openCatalogue(compiled))


# What start-up has made lives for good, so no collection need look at it.
gc.freeze()

__export__ = ["exchange", "install", "add_language"]
