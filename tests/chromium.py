"""Chromium under Playwright, for the browser tests and the benchmarks."""

import os
import shutil
from typing import Any

FLAGS = (
    # Without these, Chromium calls its maker's servers in the background.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Should a test forget to replace network.json, it still reaches nothing but loopback.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--allow-loopback-in-peer-connection",
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
)
CHEAP = (
    # A test's page is gone before optimising Pyodide's WebAssembly has paid for itself, and
    # without having called most of it.
    "--js-flags=--liftoff-only --wasm-lazy-validation",
    "--disable-gpu",
    "--disable-software-rasterizer",
    # As on Android. It saves copying every file from one process to another.
    "--enable-features=NetworkServiceInProcess2",
    # Shrinks only the window that nobody sees: a page keeps its viewport and pixel ratio.
    "--force-device-scale-factor=0.5",
    # Every window would load two pages for its address bar, and start a process for a next page.
    # This replaces Playwright's own list, so it goes on with those that look beyond loopback.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
)
"""These save processor time in tests. Nothing that measures speed may use them."""
HEADLESS_SHELL = "chromium-headless-shell"


def installed() -> str | None:
    """The Chromium named by PARCHIS_CHROMIUM or found on PATH. None leaves Playwright its own."""
    names = (os.environ.get("PARCHIS_CHROMIUM"), "google-chrome", "chromium", "chromium-browser")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def options(*flags: str) -> dict[str, Any]:
    """What to launch it with. Playwright's own is asked for whole, not as its headless shell."""
    path = installed()
    program = {"executable_path": path} if path else {"channel": "chromium"}
    return {"args": (*FLAGS, *flags), **program}


def cheapest() -> dict[str, Any]:
    """Likewise, for the suite. The shell does the same work in a fifth less processor time."""
    if "PARCHIS_CHROMIUM" not in os.environ and (shell := shutil.which(HEADLESS_SHELL)):
        # By default it rounds each letter's width, which neither Chromium nor a phone does.
        return {"args": (*FLAGS, *CHEAP, "--font-render-hinting=none"), "executable_path": shell}
    return options(*CHEAP)
