"""One file that holds all of a device's games, saved rules and settings. See docs/record.md."""

import json
from typing import Any

from parchis.app.boundary import Effect, effects
from parchis.app.boundary.storage import Preferences, SavedGame
from parchis.app.errors import RefusalError
from parchis.app.text import Words
from parchis.engine.errors import InputError
from parchis.match.record.limits import MAX_BYTES
from parchis.schema import flag, having, mapping, matching, several, string, whole

from . import saved_games

FORMAT = "parchis-backup"
VERSION = 1

_game_1 = having(key=matching(r"[0-9a-f-]{16,128}"), text=string, finished=flag, updated=whole)
_backup_1 = having(
    settings=mapping,
    house=mapping,
    rules=several(having(name=string, values=mapping)),
    games=several(_game_1),
)


def write(
    preferences: Preferences, games: list[SavedGame], made: str, words: Words
) -> list[Effect]:
    head = {"format": FORMAT, "version": VERSION, "made": made}
    text = json.dumps({**head, **preferences, "games": games}) + "\n"
    download = effects.Download(name=f"parchis-backup-{made[:10]}.json", text=text)
    return [
        download,
        *([effects.Notice(text=words("backup-too-big"))] if len(text) > MAX_BYTES else []),
    ]


def restore(backup: dict[str, Any]) -> list[Effect]:
    """All of it is checked before any of it is saved."""
    version = backup.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RefusalError("backup-newer")
    try:
        fields = _backup_1(backup)
    except InputError:
        raise RefusalError("backup-damaged") from None
    if version != VERSION:
        raise RefusalError("backup-damaged")
    preferences: Preferences = {
        "settings": fields["settings"],
        "house": fields["house"],
        "rules": list(fields["rules"]),
    }
    return [saved_games.add(list(map(_game, fields["games"])), "backup", preferences)]


def _game(game: dict[str, Any]) -> SavedGame:
    """A record is checked when it is opened, so that a damaged one is carried over too."""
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
