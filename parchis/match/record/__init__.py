"""A game as text: the versioned record that is saved, exported and shared. See docs/record.md."""

from .reading import at_once, read, read_entry, read_table, replay, replay_as, unplayed
from .writing import Edit, Writer, table_fields, without_proofs, write, write_entry

__all__ = [
    "Edit",
    "Writer",
    "at_once",
    "read",
    "read_entry",
    "read_table",
    "replay",
    "replay_as",
    "table_fields",
    "unplayed",
    "without_proofs",
    "write",
    "write_entry",
]
