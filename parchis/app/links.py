"""How the fragment of each kind of link begins. A fragment is never sent to the site's host."""

GAME = "game="
ROOM = "room="
INVITATION = "invite="
REPLY = "reply="
RULES = "rules="
PUZZLE = "puzzle="

ONLINE = (REPLY, INVITATION, ROOM)
KINDS = (*ONLINE, GAME, PUZZLE, RULES)
"""Where a text holds several links, the earliest kind here is the one meant."""
