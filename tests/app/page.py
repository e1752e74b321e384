"""A stand-in for the page: it keeps what the app's effects tell it, and rolls scripted dice."""

import builtins
import json
from base64 import b64encode
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from parchis.ai.expert import evaluator
from parchis.app import downloads
from parchis.app.router import App
from parchis.app.world import World
from parchis.match import record


def saved(key, text):
    """A game as the page holds it."""
    return {"key": key, "text": text, "summary": None, "finished": False}


@contextmanager
def holding_only(installed):
    """Fail, as a browser would, on using code or weights that have not been downloaded."""
    real_import, real_load = builtins.__import__, evaluator.load

    def import_installed(name, globals=None, locals=None, fromlist=(), level=0):
        module = real_import(name, globals, locals, fromlist, level)
        names = [f"{module.__name__}.{each}" for each in fromlist or ()]
        assert downloads.CODE in installed or not any(
            n.startswith(downloads.MODULES) for n in names
        )
        return module

    def load_installed(name):
        assert f"{name}.bin" in installed
        return real_load(name)

    with (
        patch("builtins.__import__", import_installed),
        patch.object(evaluator, "load", load_installed),
    ):
        yield


class Page:
    def __init__(self, seed=0, clock=lambda: 1_800_000_000, **settings):
        self.settings = settings
        self.dice = []
        self.is_offline = False
        self.log, self.saved, self.last, self.effects = [], {}, {}, []
        self._opened, self._played = {}, {}
        rng = Random(seed)

        def random_bytes(count):
            return (
                bytes([self.dice.pop(0) - 1]) if count == 1 and self.dice else rng.randbytes(count)
            )

        self.world = World(random_bytes, clock)
        self.restart()

    def restart(self):
        self.world.installed.clear()
        self.app = App(self.world)

    @property
    def frame(self):
        return self.last["view"]["frame"]

    def send(self, kind, **details):
        self.effects = self.exchange({"type": kind, "settings": self.settings, **details})
        return self.effects

    def exchange(self, message):
        if message["type"] == "resume":
            self._opened[message["game"]["key"]] = message["game"]["text"]
        with holding_only(self.world.installed):
            effects = json.loads(self.app.exchange(json.dumps(message)))
        match effects:
            case [{"do": "fetch", "otherwise": otherwise}] if self.is_offline:
                return self.exchange(otherwise)
            case [{"do": "fetch", "file": file, "message": then}]:
                self.world.installed.add(file)
                return self.exchange(then)
        for effect in effects:
            self.carry_out(effect)
        return effects

    def carry_out(self, effect):
        self.last[effect["do"]] = effect
        if effect["do"] in ("save_game", "save_room") and effect["game"]:
            effect["game"] = self._whole(effect["game"])
        if effect["do"] == "save_game":
            self.saved[effect["game"]["key"]] = effect["game"]
        elif effect["do"] == "look_up_games":
            held = [game for key, game in self.saved.items() if key.startswith((*effect["ids"],))]
            self.exchange(effect["message"] | {"saved": held})
        elif effect["do"] == "save_games":
            for write in effect["games"]:
                key = write["game"]["key"]
                assert self.saved.get(key, {}).get("text") == write["replaces"]
                self.saved[key] = write["game"]
        elif effect["do"] == "save_ratings" and effect["key"] in self.saved:
            self.saved[effect["key"]]["summary"]["ratings"] = effect["ratings"]
        elif effect["do"] == "log":
            self.log = self.log[: effect["keep"]] + [line["text"] for line in effect["lines"]]
        elif effect["do"] == "cancel_timer":
            self.last.pop("set_timer", None)

    def _whole(self, game):
        """A game that comes as a change, put together as the page's storage does."""
        key, after = game["key"], game.pop("after", None)
        if after:
            if after["first"]:
                self._played[key] = self._opened.pop(key, None) or self.saved[key]["text"]
            body = self._played[key].partition('"log": [')[2]
            assert after["keep"] <= len(body)
            game["text"] = after["head"] + body[: after["keep"]] + game["text"]
        self._played[key] = game["text"]
        return game

    def resume(self, match):
        self.send("resume", game=saved(match.id, record.write(match)))
        return self

    def reload(self):
        """Come back to the only saved game."""
        [game] = self.saved.values()
        self.restart()
        self.send("resume", game=game)
        return self

    def import_file(self, data):
        data = data.encode() if isinstance(data, str) else data
        return self.send("import", file=b64encode(data).decode(), size=len(data))

    def act(self, kind, **details):
        return self.send(kind, at=self.frame["at"], **details)

    def roll(self, *dice):
        self.dice += dice
        return self.act("roll")

    def wake(self):
        """Let the pending timer ring."""
        message = dict(self.last.pop("set_timer")["message"])
        return self.send(message.pop("type"), **message)

    def finish(self):
        """Send back each slice of a long piece of work, and return how many there were."""
        slices = 1
        while self.effects[-1]["do"] == "again":
            self.effects = self.exchange(self.effects[-1]["message"])
            slices += 1
        return slices

    def step(self):
        """Do whatever comes next, taking the first move offered."""
        if self.frame.get("toRoll"):
            self.roll()
        elif self.frame.get("tappable"):
            choice = self.frame["choices"][0]
            self.act("move", step=choice["step"], count=choice["count"])
        else:
            self.wake()
