import json
from pathlib import Path
from random import Random

import pytest

from parchis.tools.commands.engine_protocol import Engine

CASES = [
    json.loads(line)
    for name in ("rule-cases.jsonl", "more-rule-cases.jsonl")
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_worked_position(case):
    engine = Engine(Random(0))
    assert "error" not in engine.reply(json.dumps({"new": case["new"]}).encode())
    reply = engine.reply(json.dumps({"play": case["play"]}).encode())
    assert {key: reply.get(key) for key in case["expect"]} == case["expect"], reply
