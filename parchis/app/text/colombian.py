"""Spanish as Parqués is spoken: cárcel, cielo, pares and coronar."""

import re
from functools import cache

_TERMS = {
    "reglas de la casa": "reglas de la casa",
    "de casa": "de la cárcel",
    "en casa": "en la cárcel",
    "a casa": "a la cárcel",
    "desde casa": "desde la cárcel",
    "su casa": "su cárcel",
    "la casa": "la cárcel",
    "a la meta": "al cielo",
    "de la meta": "del cielo",
    "en meta": "en el cielo",
    "la meta": "el cielo",
    "dobles": "pares",
    "doble": "par",
}
"""Each with the words before it that change too. The first that fits is used."""
_TERM = re.compile(rf"\b(?:{'|'.join(_TERMS)})\b", re.IGNORECASE)

_PHRASES = {
    "to.nest": "Cárcel",
    "to.goal": "Cielo",
    "arrived": "¡{name} corona una ficha!",
    "arrived.you": "¡Coronas una ficha!",
    "action.goal": "Coronar",
    "why.AT_GOAL": "esa ficha ya coronó",
    "why.OVERSHOOT": "para coronar hace falta el número exacto",
    "g.aim.first": "Gana quien corone antes {pieces}, y ahí acaba la partida.",
    "g.aim.places": "Gana quien corone antes {pieces}. Los demás siguen por su puesto, hasta que "
    "quede uno.",
    "g.aim.teams": "Tu compañero se sienta enfrente, y gana el equipo que corone antes {team} "
    "fichas entre los dos. Las fichas de tu compañero cuentan como tuyas, y no se comen entre sí. "
    "Cuando corones tus cuatro fichas, moverás las suyas.",
    "g.goal.exact": "En tu pasillo no entra ningún rival. Para coronar, que es llegar al cielo, "
    "hace falta el número exacto: las fichas no rebotan.",
    "g.goal.no_bonus": "Al coronar no se cuenta nada.",
    "set.goal_bonus": "Al coronar se cuentan diez",
    "set.pieces_to_win": "Fichas que hay que coronar",
}
"""Those that take more than a change of terms."""


@cache
def reworded(key: str, phrase: str) -> str:
    """`phrase` still has its blanks, so no player's name is ever changed."""
    return _PHRASES.get(key) or _TERM.sub(_colombian_term, phrase)


def _colombian_term(found: re.Match[str]) -> str:
    term = _TERMS[found[0].lower()]
    return term.capitalize() if found[0][0].isupper() else term
