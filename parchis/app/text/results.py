"""The end of a game, and the tables of wins. A key ending in `.1` is the singular."""

_TITLES = {
    "comeback": ("What a comeback!", "¡Vaya remontada!"),
    "from_last": ("From last to first!", "¡De la cola a la cabeza!"),
    "lead": ("A runaway win!", "¡Qué escapada!"),
    "photo_finish": ("A photo finish!", "¡Por los pelos!"),
    "shutout": ("A clean sweep!", "¡Menuda paliza!"),
    "feast": ("What a feast!", "¡Vaya banquete!"),
    "victim": ("Ouch!", "¡Ay, ay, ay!"),
    "unscathed": ("Not a scratch!", "¡Ni un rasguño!"),
    "wait": ("What patience!", "¡Qué paciencia!"),
    "sixes": ("Three sixes!", "¡Tres seises!"),
    "doubles": ("Three doubles!", "¡Tres dobles!"),
    "barrier": ("No way through!", "¡Por aquí no se pasa!"),
    "long_turn": ("What a turn!", "¡Menudo turno!"),
    "length": ("Good game!", "¡Buena partida!"),
}

_SENTENCES = {
    "comeback": (
        "{name} was {n} squares behind, and still won.",
        "{name} iba {n} casillas por detrás, y aun así ganó.",
    ),
    "comeback.you": (
        "You were {n} squares behind, and still won.",
        "Ibas {n} casillas por detrás, y aun así ganaste.",
    ),
    "comeback.team": (
        "{names} were {n} squares behind, and still won.",
        "{names} iban {n} casillas por detrás, y aun así ganaron.",
    ),
    "comeback.team.you": (
        "Your team was {n} squares behind, and still won.",
        "Tu equipo iba {n} casillas por detrás, y aun así ganó.",
    ),
    "from_last": (
        "{name} was last, {n} squares behind the leader, and still won.",
        "{name} iba en último lugar, a {n} casillas del primero, y ganó.",
    ),
    "from_last.you": (
        "You were last, {n} squares behind the leader, and still won.",
        "Ibas en último lugar, a {n} casillas del primero, y ganaste.",
    ),
    "lead": (
        "{name} led for {n} rolls in a row, all the way to the win.",
        "{name} fue en cabeza {n} tiradas seguidas, hasta ganar.",
    ),
    "lead.you": (
        "You led for {n} rolls in a row, all the way to the win.",
        "Fuiste en cabeza {n} tiradas seguidas, hasta ganar.",
    ),
    "lead.team": (
        "{names} led for {n} rolls in a row, all the way to the win.",
        "{names} fueron en cabeza {n} tiradas seguidas, hasta ganar.",
    ),
    "lead.team.you": (
        "Your team led for {n} rolls in a row, all the way to the win.",
        "Tu equipo fue en cabeza {n} tiradas seguidas, hasta ganar.",
    ),
    "photo_finish": (
        "{name} was only {squares} from winning.",
        "{name} se quedó a solo {squares} de ganar.",
    ),
    "photo_finish.you": (
        "You were only {squares} from winning.",
        "Te quedaste a solo {squares} de ganar.",
    ),
    "photo_finish.team": (
        "{names} were only {squares} from winning.",
        "{names} se quedaron a solo {squares} de ganar.",
    ),
    "photo_finish.team.you": (
        "Your team was only {squares} from winning.",
        "Tu equipo se quedó a solo {squares} de ganar.",
    ),
    "shutout": (
        "No rival got a single piece home.",
        "Ningún rival llevó ni una ficha a la meta.",
    ),
    "feast": ("{name} captured {n} pieces.", "{name} se comió {n} fichas."),
    "feast.you": ("You captured {n} pieces.", "Te comiste {n} fichas."),
    "victim": ("{name} was captured {n} times.", "A {name} le comieron {n} fichas."),
    "victim.you": ("You were captured {n} times.", "Te comieron {n} fichas."),
    "unscathed": (
        "There were {n} captures, and nobody ever caught {name}.",
        "Hubo {n} capturas, y a {name} no le comieron ni una ficha.",
    ),
    "unscathed.you": (
        "There were {n} captures, and nobody ever caught you.",
        "Hubo {n} capturas, y a ti no te comieron ni una ficha.",
    ),
    "wait": (
        "{name} needed {n} rolls to get a piece out of the nest.",
        "{name} necesitó {n} tiradas para sacar una ficha de casa.",
    ),
    "wait.you": (
        "You needed {n} rolls to get a piece out of the nest.",
        "Necesitaste {n} tiradas para sacar una ficha de casa.",
    ),
    **dict.fromkeys(
        ("sixes", "doubles"),
        (
            "They cost {name} a piece that was {n} squares from the goal.",
            "A {name} le costaron una ficha que estaba a {n} casillas de la meta.",
        ),
    ),
    **dict.fromkeys(
        ("sixes.you", "doubles.you"),
        (
            "They cost you a piece that was {n} squares from the goal.",
            "Te costaron una ficha que estaba a {n} casillas de la meta.",
        ),
    ),
    "barrier": (
        "{name} left a rival stuck behind a barrier {n} times.",
        "{name} dejó {n} veces a un rival atascado tras una barrera.",
    ),
    "barrier.you": (
        "You left a rival stuck behind a barrier {n} times.",
        "Dejaste {n} veces a un rival atascado tras una barrera.",
    ),
    "long_turn": (
        "{name} moved {n} squares in a single turn.",
        "{name} avanzó {n} casillas en un solo turno.",
    ),
    "long_turn.you": (
        "You moved {n} squares in a single turn.",
        "Avanzaste {n} casillas en un solo turno.",
    ),
    "length": ("It took {n} rolls.", "Hicieron falta {n} tiradas."),
    "length.1": ("One roll settled it.", "Bastó una tirada."),
}

PHRASES = {
    **{f"highlight.title.{kind}": title for kind, title in _TITLES.items()},
    **{f"highlight.{kind}": sentence for kind, sentence in _SENTENCES.items()},
    "highlight.squares": ("{n} squares", "{n} casillas"),
    "highlight.squares.1": ("one square", "una casilla"),
    "rematch.rules.same": (
        "A rematch keeps this game's rules, not yours.",
        "La revancha sigue con estas reglas, no las tuyas.",
    ),
    "score.wins": ("Wins", "Victorias"),
    "score.run": ("This run", "Esta tanda"),
    "score.all": ("All time", "En total"),
    "score.games": ("{n} games", "{n} partidas"),
    "score.games.1": ("1 game", "1 partida"),
}
"""Python says these."""

LABELS = {
    "score": ("Score", "Marcador"),
    "stats.groups": ("Who wins most", "Quién gana más"),
    "stats.more_groups": ("More groups", "Más grupos"),
    "stats.yours": ("Your results", "Tus resultados"),
    "stats.luck": ("Dice and captures", "Dados y capturas"),
    "picture.failed": (
        "The picture could not be made. Check your connection, and reload.",
        "No se pudo crear la imagen. Revisa la conexión y recarga.",
    ),
}
"""The page shows these by itself."""
