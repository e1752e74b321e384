"""The program that PyScript runs in its worker. The page calls `exchange`."""

import gc
import time

import js

from parchis.app.router import App
from parchis.app.world import World


def random_bytes(count: int) -> bytes:
    return bytes(js.crypto.getRandomValues(js.Uint8Array.new(count)).to_bytes())


exchange = App(World(random_bytes, time.time)).exchange

# The build turns collection off for start-up. What has been made by now lives for good.
gc.freeze()
gc.enable()

__export__ = ["exchange"]
