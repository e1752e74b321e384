import json
import lzma
import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright

from parchis.tools.build import site
from parchis.tools.build.node import MODULES
from parchis.tools.build.release import PACKED
from parchis.tools.commands.server import Handler, SiteServer
from tests import chromium, servers
from tests.browser.visitor import PATIENCE, Visitor

LONGEST_FILES = (
    "test_voice",
    "test_online",
    "test_accessibility",
    "test_languages",
    "test_family",
    "test_loading",
)
DEVICE = {
    "viewport": {"width": 1280, "height": 800},
    "locale": "en-GB",
    # The board is painted with no graphics card, so a test that reads pixels asks for more.
    "device_scale_factor": 0.5,
    # WebRTC offers loopback only to a page that may use the microphone.
    "permissions": ["microphone"],
}


def pytest_collection_modifyitems(items):
    """The longest first, so that parallel processes end together."""
    ranks = {name: rank for rank, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(ranks)))


class UnpackedHandler(Handler):
    """Marks Python's files as the service worker does its copies, which are unpacked."""

    def end_headers(self):
        if self.path.endswith(tuple(PACKED.values())):
            self.send_header("Parchis-Kept", "1")
        super().end_headers()


class Host(SiteServer):
    """A static host under a sub-path, which can be made to fail."""

    def __init__(self, folder):
        super().__init__(folder, base="/games/parchis/")
        self.requests = []
        self.missing = None
        self.cut_short = None
        self.gone = False
        self.gate = threading.Event()
        self.gate.set()
        self.set_network()

    def set_network(self, relays=(), ice_servers=(), **more):
        network = {"relays": relays, "iceServers": ice_servers, **more}
        (self.site / "network.json").write_text(json.dumps(network))

    def edit_wasm(self, edit):
        [file] = self.site.glob("*/pyodide.wasm.bin")
        wasm = edit((MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes())
        file.write_bytes(lzma.compress(wasm, check=lzma.CHECK_CRC32, preset=0))

    def locate(self, path):
        if self.gone:
            raise ConnectionAbortedError
        self.requests.append(path.removeprefix(self.base))
        if ".wasm" in path:
            self.gate.wait(60)
        return None if self.missing and self.missing in path else super().locate(path)

    def deliver(self, handler, body):
        if self.cut_short and self.cut_short in handler.path:
            body, handler.close_connection = body[: len(body) // 2], True
        super().deliver(handler, body)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(**chromium.cheapest())
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def built_site():
    return site.built()


@pytest.fixture(scope="session")
def unpacked_site(built_site, tmp_path_factory):
    folder = shutil.copytree(built_site, tmp_path_factory.mktemp("unpacked") / "site")
    for name in PACKED.values():
        [file] = folder.glob(f"*/{name}")
        file.write_bytes(lzma.decompress(file.read_bytes()))
    return folder


@pytest.fixture
def host(built_site, unpacked_site, tmp_path, request):
    """Unpacking Python is a quarter of a visit's work, so a test has to ask for it."""
    is_packed = any(map(request.node.get_closest_marker, ("packed", "service_worker")))
    folder = built_site if is_packed else unpacked_site
    with Host(shutil.copytree(folder, tmp_path / "site")) as server:
        server.RequestHandlerClass = Handler if is_packed else UnpackedHandler
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.gate.set()
        server.shutdown()


@pytest.fixture(scope="session")
def relay(tmp_path_factory):
    with servers.relay(tmp_path_factory.mktemp("relay")) as url:
        yield url


@pytest.fixture
def online(host, relay):
    host.set_network([relay])


@pytest.fixture
def visit(browser, host, request):
    """Opens the site. The test then fails on any console error, or request to another host.

    Installing the service worker takes half as long as starting, so a test has to ask for it.
    """
    workers = "allow" if request.node.get_closest_marker("service_worker") else "block"
    contexts, errors, strays = [], [], []

    def open_site(*, script=None, expect_errors=False, url=None, **options):
        context = browser.new_context(**DEVICE | {"service_workers": workers} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        own = (host.url, f"blob:http://127.0.0.1:{host.server_port}/")
        context.on("request", lambda r: r.url.startswith(own) or strays.append(r.url))
        if not expect_errors:
            context.on("console", lambda m: m.type == "error" and errors.append(m.text))
            context.on("weberror", lambda e: errors.append(str(e.error)))
        if script:
            context.add_init_script(script)
        return Visitor(context, url or host.url)

    yield open_site
    for context in contexts:
        context.close()
    assert (errors, strays) == ([], [])
