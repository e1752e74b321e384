"""The program that PyScript runs in its worker. The page calls `exchange`."""

import time

import js

from parchis.app.router import App
from parchis.app.world import World


def random_bytes(count: int) -> bytes:
    return bytes(js.crypto.getRandomValues(js.Uint8Array.new(count)).to_bytes())


exchange = App(World(random_bytes, time.time)).exchange

__export__ = ["exchange"]
