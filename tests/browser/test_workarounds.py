"""Failures to start that Pyodide or PyScript would keep quiet about."""

import pytest

pytestmark = pytest.mark.packed

HURRIED = """{
    const every = setInterval;
    window.setInterval = (tick, ms) => every(tick, ms / 10);
}"""
NO_WATCHDOG = "window.setInterval = () => 0"


def test_a_download_that_stops_arriving_is_given_up(visit, host):
    host.gate.clear()
    visit(script=HURRIED, expect_errors=True).sees("The game could not load")


def test_a_missing_plugin_is_reported_at_once(visit, host):
    host.missing = "error-"
    visit(script=NO_WATCHDOG, expect_errors=True).sees("The game could not load")


def test_missing_webassembly_is_blamed_on_the_download_at_once(visit, host):
    host.missing = ".wasm"
    visit(script=NO_WATCHDOG, expect_errors=True).sees("The game could not load")


def test_webassembly_that_compiles_and_will_not_run_is_reported(visit, host):
    host.edit_wasm(lambda wasm: wasm.replace(b"\x03env", b"\x03vne", 1))  # An unknown import.
    visit(expect_errors=True).sees("This browser cannot run the game")


def test_a_program_that_fails_is_not_taken_for_ready(visit, host):
    [program] = host.site.glob("**/worker.py")
    program.write_text("raise RuntimeError")
    visit(script=NO_WATCHDOG, expect_errors=True).sees("The game could not load")
