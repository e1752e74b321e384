"""The program that PyScript runs in its worker. The page calls `exchange`."""

import gc
import json
import time
import zlib
from typing import Any

import js
import sitecustomize

from parchis.app.router import App
from parchis.app.world import World

_LATER = "later.bin"


def random_bytes(count: int) -> bytes:
    return bytes(js.crypto.getRandomValues(js.Uint8Array.new(count)).to_bytes())


_app = App(World(random_bytes, time.time))


def exchange(message: str) -> str:
    """The effects as a JSON list, or the name of a file to `install` before asking again."""
    try:
        return _app.exchange(message)
    except ImportError:
        return json.dumps(_LATER)
    except FileNotFoundError as error:
        return json.dumps(error.filename)


def install(name: str, data: Any) -> None:
    if name == _LATER:
        sitecustomize.add(zlib.decompress(data.to_bytes(), wbits=31))
    else:
        from pathlib import Path  # It comes in the later bundle, with what reads the weights.

        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data.to_bytes())


# This ends the workaround no-gc. What start-up has made lives for good.
gc.freeze()
gc.enable()

__export__ = ["exchange", "install"]
