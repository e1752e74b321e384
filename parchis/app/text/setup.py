"""The first screen's form: a label for each setting, and for each of its options."""

_COLOURS = {
    "yellow": ("Yellow", "Amarillo"),
    "blue": ("Blue", "Azul"),
    "red": ("Red", "Rojo"),
    "green": ("Green", "Verde"),
}
_LEVELS = {"easy": ("Easy", "Fácil"), "medium": ("Medium", "Medio"), "hard": ("Hard", "Difícil")}

PHRASES = {
    "set.name": ("Your name", "Tu nombre"),
    "set.name.empty": ("Optional", "Opcional"),
    "set.players": ("Players", "Jugadores"),
    "set.colour": ("Your colour", "Tu color"),
    **{f"set.colour.{colour}": name for colour, name in _COLOURS.items()},
    "set.seat": ("Who plays {colour}", "Quién juega con {colour}"),
    "set.seat.name": ("Name for {colour}", "Nombre de {colour}"),
    "set.seat.empty": ("Name", "Nombre"),
    "set.seat.person": ("Person", "Persona"),
    **{f"level.{level}": name for level, name in _LEVELS.items()},
    **{
        f"set.seat.{level}": (f"{en} (computer)", f"{es} (máquina)")
        for level, (en, es) in _LEVELS.items()
    },
    "set.seating": ("Seating", "Colocación"),
    "set.seating.opposite": ("Opposite", "Enfrente"),
    "set.seating.side-by-side": ("Side by side", "Al lado"),
    "set.preset": ("Rules", "Reglas"),
    "set.preset.one-die": ("One die", "Un dado"),
    "set.preset.two-dice": ("Two dice", "Dos dados"),
    "set.preset.traditional": ("Traditional", "Tradicional"),
    "set.preset.fast": ("Fast", "Exprés"),
    "about.one-die": (
        "One die. A 5 may bring a piece out, or move another.",
        "Un dado. Con un 5 puedes sacar ficha o mover otra.",
    ),
    "about.two-dice": (
        "Two dice, and doubles roll again. A 5 must bring a piece out.",
        "Dos dados, y los dobles repiten. Con un 5 hay que sacar ficha.",
    ),
    "about.traditional": (
        "One die. A 5 must bring a piece out, and captures on a crowded start.",
        "Un dado. Con un 5 hay que sacar ficha, y come si la salida está llena.",
    ),
    "about.fast": (
        "Two dice, two pieces already out, and dice adding up to 5 bring out another.",
        "Dos dados, dos fichas ya fuera, y también se sale sumando 5.",
    ),
    "about.changed": ("Changed by your house rules.", "Con cambios: mira las reglas de la casa."),
    "set.speed": ("Speed", "Velocidad"),
    "set.speed.slow": ("Slow", "Lenta"),
    "set.speed.normal": ("Normal", "Normal"),
    "set.speed.fast": ("Quick", "Rápida"),
    "set.speed.instant": ("Instant", "Instantánea"),
    "set.language": ("Language", "Idioma"),
    "set.language.en": ("English", "English"),
    "set.language.es": ("Español", "Español"),
    "house": ("House rules", "Reglas de la casa"),
    "house.reset": ("Back to standard rules", "Volver a las de serie"),
    "house.dice": ("Dice", "Los dados"),
    "house.nest": ("Leaving the nest", "Salir de casa"),
    "house.captures": ("Captures", "Comer"),
    "house.barriers": ("Barriers", "Barreras"),
    "house.end": ("Winning", "Ganar"),
    "house.table": ("The table", "La mesa"),
    "set.dice": ("Dice per roll", "Dados por tirada"),
    "set.six_counts": ("With an empty nest, a 6 counts", "Sin fichas en casa, el 6 cuenta"),
    "set.roll_again": (
        "A 6 rolls again (doubles, with two dice)",
        "El 6 repite tirada (los dobles, con dos dados)",
    ),
    "set.third_repeat_ends_turn": (
        "A third 6 or double in a row ends the turn",
        "El tercer 6 o doble seguido acaba el turno",
    ),
    "set.penalty": ("…and sends back to the nest", "…y manda a casa"),
    "set.penalty.none": ("No piece", "Ninguna ficha"),
    "set.penalty.last-moved": (
        "The last moved, unless in its column",
        "La última que moviste, salvo en pasillo",
    ),
    "set.penalty.last-on-circuit": (
        "The last moved that is on the circuit",
        "La última que moviste por el circuito",
    ),
    "set.pieces_out": ("Pieces that begin on the start", "Fichas que empiezan en la salida"),
    "set.compulsory_exit": ("A 5 must bring a piece out", "Con un 5 es obligatorio sacar ficha"),
    "set.sum_exit": (
        "Two dice adding up to 5 bring a piece out",
        "Dos dados que suman 5 sacan ficha",
    ),
    "set.exit_capture": ("Coming out captures on your start", "Al salir, comes en tu salida"),
    "set.exit_capture.none": ("Never", "Nunca"),
    "set.exit_capture.squash": (
        "A rival beside your piece, no bonus",
        "Si hay una tuya y otra rival, sin premio",
    ),
    "set.exit_capture.crowded": (
        "When it is full, except a pair",
        "Si está llena, salvo a una pareja",
    ),
    "set.exit_capture.always": ("Always, except a pair", "Siempre, salvo a una pareja"),
    "set.safe_squares": (
        "The eight grey stars are safe",
        "Las ocho estrellas grises son casillas seguras",
    ),
    "set.safe_starts": ("The four starts are safe", "Las cuatro salidas son casillas seguras"),
    "set.compulsory_capture": ("You must capture when you can", "Es obligatorio comer"),
    "set.capture_bonus": ("A capture counts 20", "Al comer se cuentan veinte"),
    "set.barriers": ("Two of a colour block the way", "Dos fichas de un color forman barrera"),
    "set.open_barriers": (
        "A 6 or a double must open your barrier",
        "Con un 6 o un doble hay que abrir la barrera",
    ),
    "set.reform_barrier": (
        "Doubles may move both pieces of a barrier",
        "Un doble puede mover las dos fichas de la barrera",
    ),
    "set.mixed_pairs_block": (
        "Two rivals on a safe square block the way",
        "Dos rivales en un seguro cierran el paso",
    ),
    "set.goal_bonus": ("Reaching the goal counts 10", "Al llegar a la meta se cuentan diez"),
    "set.play_for_places": (
        "Play on after the winner, for places",
        "Seguir jugando por los demás puestos",
    ),
    "set.teams": (
        "Teams: yellow and red against blue and green",
        "Por parejas: amarillo y rojo contra azul y verde",
    ),
    "set.starter": ("Who starts", "Quién empieza"),
    "set.starter.roll-off": ("Highest roll", "El dado más alto"),
    "set.starter.random": ("At random", "Al azar"),
    **{f"set.starter.{colour}": name for colour, name in _COLOURS.items()},
    "set.timer": ("Turn timer", "Tiempo para jugar"),
    "set.timer.0": ("Off", "Sin límite"),
    **{f"set.timer.{n}": (f"{n} seconds", f"{n} segundos") for n in (15, 30, 60)},
    "set.direction": ("Direction", "Sentido"),
    "set.direction.counter-clockwise": ("Counter-clockwise", "Antihorario"),
    "set.direction.clockwise": ("Clockwise", "Horario"),
    "set.forced_moves": ("Forced moves play themselves", "Las jugadas obligadas se hacen solas"),
}
