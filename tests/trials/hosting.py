"""A host like GitHub Pages on loopback, behind a link that can be slowed."""

import json
import shutil
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from parchis.tools.commands.server import SiteServer

PACKET = 16_384


class Link(SiteServer):
    cache_control = "max-age=600"

    def __init__(self, folder):
        super().__init__(folder, base="/parchis/")
        self.bits_a_second = None
        self.latency = 0
        self.sent = []
        self._free_at = 0
        self._lock = threading.Lock()

    def bytes_by(self, moment):
        return sum(size for at, size in self.sent if at <= moment)

    def finish_request(self, request, client_address):
        time.sleep(self.latency)  # The connection's own round trip.
        super().finish_request(request, client_address)

    def locate(self, path):
        time.sleep(self.latency)
        return super().locate(path)

    def deliver(self, handler, body):
        """Slowed here, as all connections together: the browser's throttle misses workers."""
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            if self.bits_a_second:
                with self._lock:
                    # A little credit makes up for sleeps that overrun.
                    begins = max(self._free_at, time.time() - 0.005)
                    self._free_at = arrives = begins + len(packet) * 8 / self.bits_a_second
                time.sleep(max(0, arrives - time.time()))
            handler.wfile.write(packet)
            self.sent.append((time.time(), len(packet)))


@contextmanager
def hosted(folder, relays=()):
    """Serves a copy, whose network.json names nothing but these relays."""
    with TemporaryDirectory() as work, Link(shutil.copytree(folder, Path(work, "site"))) as server:
        (server.site / "network.json").write_text(json.dumps({"relays": relays, "iceServers": []}))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
