"""What hints and statistics say. A key ending in `.1` is the singular."""

PHRASES = {
    "hint.best": ("Best: {move}. It {why}.", "Lo mejor: {move}. Así {why}."),
    "hint.then": ("{first}, then {then}", "{first} y luego {then}"),
    "hint.chance": ("{n} to win", "{n} de opciones"),
    "hint.chance.place": ("{n} on average", "{n} de media"),
    "chance.place": ("place {n}", "puesto {n}"),
    "motive.ONLY_MOVE": ("is the only move", "haces la única jugada posible"),
    "motive.FINISHES": (
        "brings home the last piece that you need",
        "metes la última ficha que necesitas",
    ),
    "motive.CAPTURES": ("captures {n} pieces", "comes {n} fichas"),
    "motive.CAPTURES.1": ("captures a piece", "comes una ficha"),
    "motive.ESCAPES": ("takes {n} pieces out of danger", "pones {n} fichas a salvo"),
    "motive.ESCAPES.1": ("takes a piece out of danger", "pones una ficha a salvo"),
    "motive.REACHES_GOAL": ("brings {n} pieces home", "metes {n} fichas en la meta"),
    "motive.REACHES_GOAL.1": ("brings a piece home", "metes una ficha en la meta"),
    "motive.ENTERS_COLUMN": ("gets {n} pieces into the column", "metes {n} fichas en el pasillo"),
    "motive.ENTERS_COLUMN.1": ("gets into the home column", "entras en el pasillo"),
    "motive.LEAVES_NEST": ("brings {n} pieces out", "sacas {n} fichas de casa"),
    "motive.LEAVES_NEST.1": ("brings a piece out", "sacas ficha de casa"),
    "motive.BUILDS_BARRIER": (
        "builds a barrier that holds up {n} rival pieces",
        "formas una barrera que frena a {n} fichas rivales",
    ),
    "motive.BUILDS_BARRIER.1": (
        "builds a barrier that holds up a rival",
        "formas una barrera que frena a un rival",
    ),
    "motive.REACHES_SAFETY": ("puts {n} pieces on safe squares", "dejas {n} fichas en seguro"),
    "motive.REACHES_SAFETY.1": ("reaches a safe square", "llegas a un seguro"),
    "motive.KEEPS_BARRIER": (
        "keeps the barrier that holds up {n} rival pieces",
        "mantienes la barrera que frena a {n} fichas rivales",
    ),
    "motive.KEEPS_BARRIER.1": (
        "keeps the barrier that holds up a rival",
        "mantienes la barrera que frena a un rival",
    ),
    "motive.AVOIDS_ATTACKERS": (
        "leaves no piece within a rival's reach",
        "no dejas ninguna ficha a tiro",
    ),
    "motive.LOWERS_RISK": ("lowers the risk of capture", "bajas el riesgo de que te coman"),
    "motive.THREATENS": ("threatens {n} pieces", "amenazas {n} fichas"),
    "motive.THREATENS.1": ("threatens a piece", "amenazas una ficha"),
    "motive.STAYS_SAFE": (
        "leaves {n} sheltered pieces where they are",
        "dejas quietas {n} fichas que están a cubierto",
    ),
    "motive.STAYS_SAFE.1": (
        "leaves a sheltered piece where it is",
        "dejas quieta una ficha que está a cubierto",
    ),
    "motive.ADVANCES": ("gains {n} squares", "avanzas {n} casillas"),
    "motive.ADVANCES.1": ("gains a square", "avanzas una casilla"),
    "motive.CAPTURES_FURTHER": (
        "sends the rivals further back",
        "haces retroceder más a los rivales",
    ),
    "motive.SPARES": (
        "leaves no piece in danger on square {n}",
        "no dejas una ficha a tiro en la casilla {n}",
    ),
    "motive.RISKS_LESS": (
        "gives the rivals fewer chances to capture",
        "das menos ocasiones de que te coman",
    ),
    "motive.THREATENS_MORE": (
        "gives you more chances to capture",
        "tienes más ocasiones de comer",
    ),
    "motive.KEEPS_SHELTER": (
        "takes no piece away from the shelter of square {n}",
        "no quitas ninguna ficha del refugio de la casilla {n}",
    ),
    "motive.SAVES_BONUS": (
        "saves the goal's 10 for later",
        "guardas para luego los diez de la meta",
    ),
    "motive.STAYS_OUT": (
        "keeps out of the home column for now",
        "esperas para entrar en el pasillo",
    ),
    "motive.MOVES_FRONT": (
        "leaves your first piece on the board further on",
        "dejas más adelantada tu primera ficha en juego",
    ),
    "motive.MOVES_REAR": (
        "leaves your last piece on the board further on",
        "dejas más adelantada tu última ficha en juego",
    ),
    "motive.NO_PLAIN_FACT": (
        "Expert just likes the whole position better",
        "al Experto le gusta más la posición en conjunto",
    ),
    # Statistics.
    "stats.computer": ("The computer", "La máquina"),
    "stats.online": ("Online", "En línea"),
    "stats.captures": (
        "Captures made: {made}. Pieces lost: {suffered}.",
        "Capturas: {made}. Fichas perdidas: {suffered}.",
    ),
    "stats.dice": (
        "Dice rolled: {n}. The line is what chance predicts: {each} of each.",
        "Dados tirados: {n}. La raya es lo que predice el azar: {each} de cada.",
    ),
    "stats.few": ("Too few rolls to say anything yet.", "Aún son pocas tiradas para decir nada."),
    "stats.ordinary": (
        "This is ordinary: fair dice are at least this uneven {n} times in 100.",
        "Es normal: unos dados limpios salen así de desiguales, o más, {n} de cada 100 veces.",
    ),
    "stats.unusual": (
        "This is unusual, but it happens: to {n} in 100 players with fair dice.",
        "Es poco común, pero pasa: a {n} de cada 100 jugadores con dados limpios.",
    ),
    "stats.rare": (
        "This is rare: it happens to fewer than 1 in 200 players with fair dice.",
        "Es raro: le pasa a menos de 1 de cada 200 jugadores con dados limpios.",
    ),
}
