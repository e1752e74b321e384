"""A real Nostr relay and a real TURN server, on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def _running(command, port, folder):
    log = folder / "log.txt"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 60
        while True:
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield
    finally:
        process.kill()
        process.wait()


@contextmanager
def relay(folder):
    port = free_port()
    validators = [f"nostr_relay.validators.{name}" for name in ("is_not_too_large", "is_signed")]
    config = {
        "storage": {
            "sqlalchemy.url": f"sqlite+aiosqlite:///{folder}/events.sqlite3",
            "validators": [*validators, "nostr_relay.validators.is_recent"],
        },
        "gunicorn": {"bind": f"127.0.0.1:{port}", "workers": 1, "loglevel": "warning"},
        "authentication": {"enabled": False},
        "oldest_event": 120,
    }
    (folder / "config.yaml").write_text(json.dumps(config))
    program = Path(sys.executable).with_name("nostr-relay")
    with _running([program, "-c", "config.yaml", "serve", "--use-uvicorn"], port, folder):
        yield f"ws://127.0.0.1:{port}"


@contextmanager
def turn(folder):
    port = free_port()
    command = [
        *("turnserver", "-n", "--no-cli", "--no-tls", "--no-dtls", "--allow-loopback-peers"),
        *("--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", f"--listening-port={port}"),
        *("--lt-cred-mech", "--user=family:secret", "--realm=parchis", "--log-file=stdout"),
        *(f"--pidfile={folder}/pid", f"--userdb={folder}/users"),
    ]
    with _running(command, port, folder):
        yield {"urls": f"turn:127.0.0.1:{port}", "username": "family", "credential": "secret"}
