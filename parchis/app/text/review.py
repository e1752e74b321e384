"""What a review says, and how play is graded. A key ending in `.1` is the singular."""

PHRASES = {
    # Each grade is named for the level that typically earns it.
    "grade.random": ("Weak", "Flojo"),
    "grade.easy": ("Fair", "Regular"),
    "grade.medium": ("Good", "Bien"),
    "grade.hard": ("Very good", "Muy bien"),
    "grade.expert": ("Excellent", "Excelente"),
    "grade.unknown": ("Too few moves", "Pocas jugadas"),
    "played.random": ("{name} has room to improve", "{name} puede mejorar"),
    "played.random.you": ("You have room to improve", "Puedes mejorar"),
    "played.random.about": (
        "The computer usually does better on Easy.",
        "La máquina suele hacerlo mejor en Fácil.",
    ),
    "played.easy": ("{name} played fairly well", "{name} ha jugado regular"),
    "played.easy.you": ("You played fairly well", "Has jugado regular"),
    "played.easy.about": (
        "That is about how the computer plays on Easy.",
        "Más o menos como la máquina en Fácil.",
    ),
    "played.medium": ("{name} played well", "{name} ha jugado bien"),
    "played.medium.you": ("You played well", "Has jugado bien"),
    "played.medium.about": (
        "That is about how the computer plays on Medium.",
        "Más o menos como la máquina en Medio.",
    ),
    "played.hard": ("{name} played very well", "{name} ha jugado muy bien"),
    "played.hard.you": ("You played very well", "Has jugado muy bien"),
    "played.hard.about": (
        "That is about how the computer plays on Hard.",
        "Más o menos como la máquina en Difícil.",
    ),
    "played.expert": ("{name} played an excellent game", "{name} ha jugado de maravilla"),
    "played.expert.you": ("You played an excellent game", "Has jugado de maravilla"),
    "played.expert.about": (
        "That is nearly how Expert plays.",
        "Casi como el Experto.",
    ),
    "played.unknown": ("Too soon to judge {name}", "Es pronto para juzgar a {name}"),
    "played.unknown.you": ("Too soon to judge your play", "Es pronto para juzgar tu juego"),
    "played.unknown.about": (
        "This game had too few real choices.",
        "En esta partida hubo muy poco que decidir.",
    ),
    "luck.very_bad": ("Very bad", "Muy mala"),
    "luck.very_bad.about": ("The dice were very unkind.", "Los dados estuvieron muy en contra."),
    "luck.bad": ("Bad", "Mala"),
    "luck.bad.about": ("The dice were unkind.", "Los dados no acompañaron."),
    "luck.ordinary": ("Ordinary", "Normal"),
    "luck.ordinary.about": ("The dice were ordinary.", "Los dados fueron normales."),
    "luck.good": ("Good", "Buena"),
    "luck.good.about": ("The dice were kind.", "Los dados acompañaron."),
    "luck.very_good": ("Very good", "Muy buena"),
    "luck.very_good.about": ("The dice were very kind.", "Los dados estuvieron muy a favor."),
    "review.chart": ("Chances of winning, roll by roll", "Opciones de ganar, tirada a tirada"),
    "review.chart.places": (
        "Who was heading for a good place, roll by roll",
        "Quién iba hacia un buen puesto, tirada a tirada",
    ),
    "review.swing": ("{name}: from {low} to {high}", "{name}: entre {low} y {high}"),
    "review.best": (
        "Best moves: {n} of {total}.",
        "Aciertos: {n} de {total}.",
    ),
    "review.left_out": (
        "Moves made with help, or by someone else, do not count.",
        "No cuentan las jugadas hechas con ayuda, ni las de otro.",
    ),
    "review.flawless": ("There was no big mistake.", "No hubo ningún error grande."),
    "review.practise": ("Try these mistakes again ({n})", "Repasar estos errores ({n})"),
    "review.practise.you": ("Learn from your mistakes ({n})", "Aprende de tus errores ({n})"),
    "review.cost": (
        "chances fell from {kept} to {left}",
        "las opciones bajaron del {kept} al {left}",
    ),
    "review.cost.places": (
        "slipped from {kept} to {left}, on average",
        "se bajó del {kept} al {left}, de media",
    ),
    "review.cost.little": ("a small slip", "un pequeño descuido"),
    "review.about": (
        "Play is how good the choices were, whoever won. Luck is what everyone's dice did for "
        "that player.",
        "El juego es lo bien que se eligió, gane quien gane. La suerte es lo que los dados de "
        "todos hicieron por ese jugador.",
    ),
    "trend.lately": ("The last {n} games: {grade}.", "Las últimas {n} partidas: {grade}."),
    "trend.lately.1": ("One game so far: {grade}.", "De momento, una partida: {grade}."),
    "trend.early": (
        "It takes six games to see a change.",
        "Hacen falta seis partidas para ver un cambio.",
    ),
    "trend.better": ("That is better than before!", "¡Mejor que antes!"),
    "trend.steady": ("That is about the same as before.", "Más o menos como antes."),
    "trend.worse": ("That is not as good as before.", "No tan bien como antes."),
    "trend.label": ("Game by game: {grades}", "Partida a partida: {grades}"),
    "trend.working": ("Going over {n} more games…", "Repasando {n} partidas más…"),
    "trend.working.1": ("Going over one more game…", "Repasando una partida más…"),
    "trend.offline": (
        "Going over your games needs a connection the first time. Connect, and reload.",
        "Repasar tus partidas necesita conexión la primera vez. Conéctate y recarga.",
    ),
    "trend.unrated": (
        "{n} games are left out: they are damaged, or cannot be saved.",
        "Faltan {n} partidas: están dañadas, o no se pueden guardar.",
    ),
    "trend.unrated.1": (
        "One game is left out: it is damaged, or cannot be saved.",
        "Falta una partida: está dañada, o no se puede guardar.",
    ),
}

LABELS = {
    "trend": ("Play, game by game", "El juego, partida a partida"),
    "trend.earlier": ("Earlier", "Antes"),
    "trend.latest": ("Latest", "Última"),
    "review.each": ("One at a time", "De uno en uno"),
}
"""The page shows these by itself."""
