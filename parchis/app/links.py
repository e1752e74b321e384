"""How the fragment of each kind of link begins. A fragment is never sent to the site's host."""

GAME = "game="
ROOM = "room="
INVITATION = "invite="
REPLY = "reply="
RULES = "rules="

LINKS = {GAME: "replay", ROOM: "join", INVITATION: "join", REPLY: "join", RULES: "rules"}
"""The message that opens each."""
