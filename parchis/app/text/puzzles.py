"""What is said of puzzles. A key ending in `.1` is the singular."""

PHRASES = {
    "puzzles.daily.new": ("a new one each day", "uno nuevo cada día"),
    "puzzles.daily.solved": ("✓ Solved. Another comes tomorrow", "✓ Resuelto. Mañana habrá otro"),
    "puzzles.own.some": ("{n} to solve", "{n} por resolver"),
    "puzzles.own.solved": ("✓ All solved", "✓ Todos resueltos"),
    "puzzles.own.working": ("Going over your games…", "Repasando tus partidas…"),
    "puzzles.own.none": (
        "from your finished games",
        "de tus partidas terminadas",
    ),
    "puzzles.none": (
        "There are none yet. Finish a game, and its mistakes become puzzles.",
        "Aún no hay ninguno. Termina una partida y sus errores serán retos.",
    ),
    "puzzles.wait": (
        "Your games are still being gone over. Try again in a moment.",
        "Aún se están repasando tus partidas. Prueba en un momento.",
    ),
    "puzzle.title.daily": ("Puzzle of the day", "Reto del día"),
    "puzzle.title.link": ("A puzzle", "Un reto"),
    **dict.fromkeys(("puzzle.title.review", "puzzle.title.own"), ("Second try", "Segundo intento")),
    "puzzle.title.several": ("Mistake {n} of {of}", "Error {n} de {of}"),
    "puzzle.title.end": ("That's all", "Eso es todo"),
    "puzzle.rule.teams": ("partners sit opposite", "se juega por parejas"),
    "puzzle.rule.places": ("every place counts", "cuentan todos los puestos"),
    "puzzle.rule.win": ("{n} pieces at the goal win", "se gana metiendo {n} fichas"),
    "puzzle.rule.win.1": ("one piece at the goal wins", "se gana metiendo una ficha"),
    "puzzle.rule.stacking": ("pairs neither block nor protect", "juntarse no bloquea ni protege"),
    "puzzle.rule.no_barriers": ("pairs do not block", "no hay barreras"),
    "puzzle.rule.bonus": ("a capture counts 20", "al comer se cuentan 20"),
    "puzzle.rule.no_bonus": ("a capture earns no bonus", "comer no da premio"),
    "puzzle.again": ("You will roll again.", "Luego vuelves a tirar."),
    "puzzle.find": ("Find the best way to play.", "Busca la mejor jugada."),
    "puzzle.played": (
        "{name} played {way} here. Find a better way.",
        "{name} jugó aquí {way}. Busca algo mejor.",
    ),
    "puzzle.played.you": (
        "You played {way} here. Find a better way.",
        "Aquí jugaste {way}. Busca algo mejor.",
    ),
    "puzzle.wrong": ("✗ There is a better way than that.", "✗ Hay una jugada mejor que esa."),
    "puzzle.same": (
        "✗ That is what was played in the game. There is a better way.",
        "✗ Eso es lo que se jugó en la partida. Hay algo mejor.",
    ),
    "puzzle.best": ("✓ Yes, {way} is the best!", "✓ ¡Sí, {way} es lo mejor!"),
    "puzzle.as_good": (
        "✓ Yes! That is as good as Expert's {way}.",
        "✓ ¡Sí! Vale tanto como la del Experto, {way}.",
    ),
    "puzzle.answer": ("The best is {way}.", "Lo mejor es {way}."),
    "puzzle.as_played": ("what was played", "lo que se jugó"),
    "puzzle.unlike": ("Unlike {other}, it {why}.", "A diferencia de {other}, así {why}."),
    "puzzle.compared": ("Compared with {other}, it {why}.", "Frente a {other}, así {why}."),
    "puzzle.subtle": (
        "Nothing simple sets it apart from {other}: {why}.",
        "Nada sencillo la distingue de {other}: {why}.",
    ),
    "puzzle.end": (
        "You found the better move in {n} of {of}.",
        "Has dado con la jugada buena en {n} de {of}.",
    ),
    "puzzle.end.all": (
        "Well done! You found the better move in {n} of {of}.",
        "¡Enhorabuena! Has dado con la jugada buena en {n} de {of}.",
    ),
    "puzzle.retry": ("Try again", "Otra vez"),
    "puzzle.see": ("See the answer", "Ver la solución"),
    "puzzle.skip": ("Skip", "Saltar"),
    "puzzle.next": ("Next", "Siguiente"),
    "puzzle.finish": ("Finish", "Terminar"),
    "puzzle.share": ("Share", "Compartir"),
    "puzzle.done": ("Done", "Listo"),
    "puzzle.to_review": ("Back to the review", "Volver al análisis"),
    "puzzle.too_long": (
        "That link holds far more than a puzzle does, so it was not opened.",
        "Ese enlace lleva mucho más que un reto, así que no se ha abierto.",
    ),
    "puzzle.impossible": (
        "That puzzle is impossible: the rules do not allow its position or its moves.",
        "Ese reto es imposible: las reglas no permiten su posición o sus jugadas.",
    ),
}

LABELS = {
    "puzzles.daily": ("Puzzle of the day", "Reto del día"),
    "puzzles.own": ("Your own mistakes", "Tus propios errores"),
    "puzzle.show": ("Answer", "Solución"),
    "puzzle.close": ("Close the puzzle", "Cerrar el reto"),
    "share.puzzle": ("Share this puzzle", "Compartir este reto"),
    "share.puzzle.about": (
        "The link holds the position, and no names. Whoever opens it can try it.",
        "El enlace lleva la posición, sin nombres. Quien lo abra podrá intentarlo.",
    ),
    "share.puzzle.link": ("Link to the puzzle", "Enlace al reto"),
}
"""The page shows these by itself."""
