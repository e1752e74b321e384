"""One file that holds all of a device's games, saved rules and settings. See docs/record.md."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeGuard

from parchis.app.boundary import Effect, effects
from parchis.app.boundary.storage import Preferences, SavedGame
from parchis.app.errors import RefusalError
from parchis.app.text import Words
from parchis.match.record.limits import MAX_BYTES

from . import saved_games

FORMAT = "parchis-backup"
VERSION = 1

_PARTS = {"settings": dict, "house": dict, "rules": list, "games": list}
_GAME = {"key": str, "text": str, "finished": bool, "updated": int}
_KEY = re.compile(r"[0-9a-f-]{16,128}")


def write(
    preferences: Preferences, games: list[SavedGame], made: str, words: Words
) -> list[Effect]:
    head = {"format": FORMAT, "version": VERSION, "made": made}
    text = json.dumps({**head, **preferences, "games": games}) + "\n"
    download = effects.Download(name=f"parchis-backup-{made[:10]}.json", text=text)
    return [
        download,
        *([effects.Notice(text=words("backup.too_big"))] if len(text) > MAX_BYTES else []),
    ]


def restore(backup: dict[str, Any]) -> list[Effect]:
    """All of it is checked before any of it is saved."""
    version = backup.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RefusalError("backup.newer")
    if version != VERSION or not _has(backup, _PARTS):
        raise RefusalError("backup.damaged")
    games = [_game(game) for game in backup["games"]]
    rules = backup["rules"]
    if not all(_has(saved, {"name": str, "values": dict}) for saved in rules):
        raise RefusalError("backup.damaged")
    preferences: Preferences = {
        "settings": backup["settings"],
        "house": backup["house"],
        "rules": rules,
    }
    return [saved_games.add(games, "backup", preferences)]


def _game(game: object) -> SavedGame:
    """A record is checked when it is opened, so that a damaged one is carried over too."""
    if not (_has(game, _GAME) and _KEY.fullmatch(game["key"])):
        raise RefusalError("backup.damaged")
    summary = game.get("summary")
    if isinstance(summary, dict):
        summary.pop("redo", None)  # Nothing would check its moves.
    return {
        "key": game["key"],
        "text": game["text"],
        "summary": summary,
        "finished": game["finished"],
        "updated": game["updated"],
    }


def _has(value: object, fields: Mapping[str, type]) -> TypeGuard[dict[str, Any]]:
    return isinstance(value, dict) and all(isinstance(value.get(f), t) for f, t in fields.items())
