"""What is said about a game. A key ending in `.you` speaks to the player it is about."""

_PIECES = {
    "yellow": "amarilla",
    "blue": "azul",
    "red": "roja",
    "green": "verde",
    "orange": "naranja",
    "purple": "morada",
    "cyan": "celeste",
    "pink": "rosa",
}

PHRASES = {
    "list.and": ("{rest} and {last}", "{rest} y {last}"),
    "list.and.i": ("{rest} and {last}", "{rest} e {last}"),
    "list.or": ("{rest} or {last}", "{rest} o {last}"),
    "percent": ("{n}%", "{n}\xa0%"),
    "point": (".", ","),
    "true": ("yes", "sí"),
    "false": ("no", "no"),
    "you": ("You", "Tú"),
    **{f"piece.{colour}": (colour, es) for colour, es in _PIECES.items()},
    **{f"a_piece.{c}": (f"a {c} piece", f"una ficha {es}") for c, es in _PIECES.items()},
    "a_piece.orange": ("an orange piece", "una ficha naranja"),
    # A place inside a sentence, and on a button.
    "at.square": ("{n}", "la {n}"),
    "at.column": ("column square {n}", "la {n} del pasillo"),
    "to.nest": ("Nest", "Casa"),
    "to.column": ("Column\xa0{n}", "Pasillo\xa0{n}"),
    "to.goal": ("Goal", "Meta"),
    # The log.
    "roll_off": ("Rolling to start: {rolls}.", "Se tira para empezar: {rolls}."),
    "roll_off.tied": ("A tie: those players roll again.", "Empate: vuelven a tirar."),
    "starts": ("{name} starts.", "Empieza {name}."),
    "starts.you": ("You start.", "Empiezas tú."),
    "teams": ("{one} play against {other}.", "{one} contra {other}."),
    "teams.many": ("The teams are: {teams}.", "Las parejas son: {teams}."),
    "die": ("{n}", "un {n}"),
    "rolled": ("{name} rolled {dice}.", "{name} saca {dice}."),
    "rolled.you": ("You rolled {dice}.", "Sacas {dice}."),
    "six_counts": ("With an empty nest it counts {n}.", "Sin fichas en casa, cuenta {n}."),
    "exited": ("{name} brought a piece out.", "{name} saca ficha de casa."),
    "exited.you": ("You brought a piece out.", "Sacas ficha de casa."),
    "followed": ("The other {n} come out with it.", "Las otras {n} salen con ella."),
    "followed.1": ("The other one comes out with it.", "La otra sale con ella."),
    "moved": ("{name} moved from {origin} to {target}.", "{name} mueve de {origin} a {target}."),
    "moved.you": ("You moved from {origin} to {target}.", "Mueves de {origin} a {target}."),
    "entered": ("{name} entered the home column.", "{name} entra en el pasillo."),
    "entered.you": ("You entered the home column.", "Entras en el pasillo."),
    "arrived": ("{name} reached the goal!", "¡{name} llega a la meta!"),
    "arrived.you": ("You reached the goal!", "¡Llegas a la meta!"),
    "crowned": ("{name} crowned the piece on {place}!", "¡{name} corona la ficha de {place}!"),
    "crowned.you": ("You crowned the piece on {place}!", "¡Coronas la ficha de {place}!"),
    "barrier": ("That makes a barrier.", "Se forma una barrera."),
    "captured": (
        "{name} captured {piece} on {place}!",
        "¡{name} se come {piece} en {place}!",
    ),
    "captured.you": (
        "You captured {piece} on {place}!",
        "¡Te comes {piece} en {place}!",
    ),
    "captured_yours": (
        "{name} captured your piece on {place}!",
        "¡{name} te come una ficha en {place}!",
    ),
    "squashed": ("Squashing earns no bonus.", "Al espachurrar no se cuenta."),
    "count.20": ("20", "veinte"),
    "count.10": ("10", "diez"),
    "bonus": ("{name} counts {n}.", "{name} cuenta {n}."),
    "bonus.you": ("You count {n}.", "Cuentas {n}."),
    "no_move": ("No move: {why}.", "No hay jugada: {why}."),
    "lost": ("The {counts} cannot be played: {why}.", "No se puede contar {counts}: {why}."),
    "unplayed": (
        "{name} could not play {counts}: {why}.",
        "{name} no ha podido contar {counts}: {why}.",
    ),
    "unplayed.you": (
        "You could not play {counts}: {why}.",
        "No has podido contar {counts}: {why}.",
    ),
    "third.1": ("A third 6 in a row ends the turn.", "El tercer 6 seguido acaba el turno."),
    "third.2": (
        "A third double in a row ends the turn.",
        "El tercer doble seguido acaba el turno.",
    ),
    "penalised": (
        "The piece on {place} goes back to the nest.",
        "La ficha de {place} vuelve a casa.",
    ),
    "crown.1": (
        "A third 6 in a row! {name} takes a piece straight to the goal.",
        "¡Tercer 6 seguido! {name} lleva una ficha directa a la meta.",
    ),
    "crown.1.you": (
        "A third 6 in a row! You take a piece straight to the goal.",
        "¡Tercer 6 seguido! Llevas una ficha directa a la meta.",
    ),
    "crown.2": (
        "A third double in a row! {name} takes a piece straight to the goal.",
        "¡Tercer doble seguido! {name} lleva una ficha directa a la meta.",
    ),
    "crown.2.you": (
        "A third double in a row! You take a piece straight to the goal.",
        "¡Tercer doble seguido! Llevas una ficha directa a la meta.",
    ),
    "crown.lost": (
        "No piece is out to be crowned, so the prize is lost.",
        "No hay ninguna ficha en juego que coronar: se pierde el premio.",
    ),
    "tries": ("{name} has {n} more tries.", "A {name} le quedan {n} intentos."),
    "tries.you": ("You have {n} more tries.", "Te quedan {n} intentos."),
    "tries.last": ("{name} has one more try.", "A {name} le queda un intento."),
    "tries.last.you": ("You have one more try.", "Te queda un intento."),
    "again": ("{name} rolls again.", "{name} vuelve a tirar."),
    "again.you": ("You roll again.", "Vuelves a tirar."),
    "withdrawn": (
        "The other {piece} pieces leave the board.",
        "Toda ficha {piece} que seguía en juego vuelve a casa.",
    ),
    "finished.1": ("One {piece} piece is home!", "¡Hay una ficha {piece} en la meta!"),
    "finished.2": ("Two {piece} pieces are home!", "¡La segunda ficha {piece} está en la meta!"),
    "finished.3": ("Three {piece} pieces are home!", "¡La tercera ficha {piece} está en la meta!"),
    "finished.4": (
        "All four {piece} pieces are home!",
        "¡La última ficha {piece} está en la meta!",
    ),
    "wins": ("{name} wins!", "¡Gana {name}!"),
    "wins.you": ("You win!", "¡Has ganado!"),
    "placed": ("{name} finishes {place}.", "{name} acaba en {place} lugar."),
    "placed.you": ("You finish {place}!", "¡Acabas en {place} lugar!"),
    "placed.others": ("The others play on for places.", "Los demás siguen por los otros puestos."),
    "place.1": ("1st", "1.º"),
    "place.2": ("2nd", "2.º"),
    "place.3": ("3rd", "3.º"),
    **{f"place.{n}": (f"{n}th", f"{n}.º") for n in range(4, 9)},
    "team_wins": ("{names} win!", "¡Ganan {names}!"),
    "team_wins.you": ("You and {name} win!", "¡{name} y tú habéis ganado!"),
    "timed_out": (
        "{name} ran out of time, so the computer finishes the turn.",
        "A {name} se le acaba el tiempo: la máquina termina su turno.",
    ),
    "timed_out.you": (
        "You ran out of time, so the computer finishes your turn.",
        "Se te acaba el tiempo: la máquina termina tu turno.",
    ),
    "seat.away": (
        "{name} is silent, and is left out of the dice until back.",
        "{name} no responde: los dados se tiran sin su parte hasta que vuelva.",
    ),
    "seat.away.you": (
        "You were silent, and were left out of the dice.",
        "No respondías: los dados se han tirado sin tu parte.",
    ),
    "seat.back": ("{name} is back.", "{name} ha vuelto."),
    "seat.back.you": ("You are back.", "Has vuelto."),
    "seat.quit": (
        "{name} left. The computer takes the seat.",
        "{name} se ha ido. La máquina ocupa su sitio.",
    ),
    "seat.quit.you": ("You left the game.", "Has dejado la partida."),
    "seat.split": (
        "{name} went on in a separate game. The computer takes the seat in this one.",
        "{name} ha seguido en una partida aparte. En esta, la máquina ocupa su sitio.",
    ),
    "seat.split.you": ("You went on in a separate game.", "Has seguido en una partida aparte."),
    "seat.join": ("{name} takes the seat of {old}.", "{name} ocupa el sitio de {old}."),
    "seat.join.you": ("You take the seat of {old}.", "Ocupas el sitio de {old}."),
    "seat.transfer": (
        "{name} now plays from another device.",
        "{name} juega ahora desde otro dispositivo.",
    ),
    "seat.transfer.you": (
        "You now play from another device.",
        "Ahora juegas desde otro dispositivo.",
    ),
    "seat.rename": ("{old} is now called {name}.", "{old} se llama ahora {name}."),
    "seat.rename.you": ("You changed your name.", "Has cambiado de nombre."),
    "absent": ("Away", "Ausente"),
    # Why a move is refused.
    "why.GAME_OVER": ("the game is over", "la partida ha terminado"),
    "why.MUST_ROLL": ("the dice must be rolled first", "primero hay que tirar"),
    "why.MUST_MOVE": ("a move must be made first", "primero hay que mover"),
    "why.NO_SUCH_COUNT": ("that count is not in hand", "ese número no ha salido"),
    "why.NO_SUCH_PIECE": ("there is no such piece", "ahí no hay ficha"),
    "why.AT_GOAL": ("that piece is already home", "esa ficha ya está en la meta"),
    "why.NEEDS_FIVE": ("only a 5 leaves the nest", "de casa solo se sale con un 5"),
    "why.NEEDS_DOUBLES": ("only doubles leave the nest", "de casa solo se sale con dobles"),
    "why.CROWN_IN_NEST": (
        "a piece in the nest cannot be crowned",
        "una ficha que está en casa no se puede coronar",
    ),
    "why.START_FULL": ("the start square is full", "la salida está llena"),
    "why.OVERSHOOT": ("the goal takes an exact count", "a la meta se llega con el número exacto"),
    "why.BARRIER": ("a barrier is in the way", "una barrera cierra el paso"),
    "why.BRIDGE": ("a bridge is in the way", "un puente cierra el paso"),
    "why.SQUARE_FULL": ("that square is full", "esa casilla está llena"),
    "why.REFORMS_BARRIER": (
        "the barrier may not form again in this roll",
        "la barrera no se puede rehacer en esta tirada",
    ),
    "why.MUST_OPEN": ("a barrier must be opened", "hay que abrir la barrera"),
    "why.MUST_EXIT": ("a 5 must bring a piece out", "con un 5 hay que sacar ficha"),
    "why.MUST_CAPTURE": ("a capture must be taken", "es obligatorio comer"),
    "why.exit.doubles": ("doubles must bring a piece out", "con dobles hay que sacar ficha"),
    "why.open.1": ("a 6 must open your barrier", "con un 6 hay que abrir la barrera"),
    "why.open.2": ("doubles must open your barrier", "con dobles hay que abrir la barrera"),
    "why.BARRIER.at": ("the barrier on {place} is in the way", "hay barrera en {place}"),
    "why.BRIDGE.at": ("the bridge on {place} is in the way", "un puente tapa {place}"),
    "why.SQUARE_FULL.at": ("two pieces already fill {place}", "ya hay dos fichas en {place}"),
    "why.exact": ("{name} needs exactly {n}", "{name} necesita {n} exacto"),
    "why.exact.you": ("you need exactly {n}", "necesitas {n} exacto"),
    "why.too_far": ("it would overshoot the goal", "se pasaría de la meta"),
    "why.none_out": ("no piece is out to take it", "no hay ninguna ficha en juego"),
    # Whose turn it is, and what to do.
    "turn": ("{name}'s turn", "Turno de {name}"),
    "turn.you": ("Your turn", "Te toca"),
    "turn.count": ("{name}: move {n}", "{name}: cuenta {n}"),
    "turn.count.you": ("Your turn: move {n}", "Te toca: cuenta {n}"),
    "turn.undecided": ("Who starts?", "¿Quién empieza?"),
    "prompt.roll.1": ("Tap the die to roll.", "Toca el dado para tirar."),
    "prompt.roll.2": ("Tap the dice to roll.", "Toca los dados para tirar."),
    "prompt.again": ("Roll again!", "¡Vuelve a tirar!"),
    "prompt.try": ("Try {n} of 3: roll again!", "Intento {n} de 3: ¡vuelve a tirar!"),
    "prompt.last_piece": (
        "The last piece finishes with one die. Tap it to roll.",
        "La última ficha acaba con un solo dado. Tócalo para tirar.",
    ),
    "prompt.crown": ("Choose the piece to crown.", "Elige la ficha que quieres coronar."),
    "prompt.move": ("Move a raised piece by {n}.", "Cuenta {n} con una de las fichas levantadas."),
    "prompt.partner": (
        "Move one of your partner's pieces by {n}.",
        "Cuenta {n} con una ficha de tu compañero.",
    ),
    "prompt.other": ("Or pick the\xa0{n}.", "O elige el\xa0{n}."),
    "prompt.confirm": (
        "{action}: {move}. Tap the piece again to move.",
        "{action}: {move}. Toca otra vez la ficha para mover.",
    ),
    "prompt.destination": (
        "Tap where this piece should land, or press its move.",
        "Toca dónde quieres que caiga esta ficha, o pulsa su jugada.",
    ),
    "prompt.instead": ("Tap it again to move it by {n}.", "Tócala otra vez para contar {n}."),
    "prompt.forced": ("Only one move: {move}.", "Jugada obligada: {move}."),
    "token.die": ("Die: {n}", "Dado: {n}"),
    "token.bonus": ("Bonus: {n}", "Premio: {n}"),
    "token.crown": ("Prize: a crown", "Premio: coronar"),
    "undone": ("Taken back: {move}.", "Deshecho: {move}."),
    "redone": ("Played again: {move}.", "Rehecho: {move}."),
    "undone.later": ("and the {n} moves after it", "y las {n} jugadas siguientes"),
    "undone.later.1": ("and the move after it", "y la jugada siguiente"),
    # Where the pieces are.
    "survey.nest": ("{n} in the nest", "{n} en casa"),
    "survey.goal": ("{n} home", "{n} en la meta"),
    "survey.nest.1": ("one in the nest", "una en casa"),
    "survey.goal.1": ("one home", "una en la meta"),
    "survey.pieces.1": ("one on {place}", "una en {place}"),
    "survey.pieces.2": ("two on {place}", "dos en {place}"),
    "survey.pieces.3": ("three on {place}", "tres en {place}"),
    "survey.pieces.4": ("four on {place}", "cuatro en {place}"),
    "survey.barrier": ("a barrier on {place}", "una barrera en {place}"),
    "survey.safe": ("{what} (safe)", "{what} (seguro)"),
    "survey.risk": ("{what} ({n} risk)", "{what} ({n} de riesgo)"),
    "survey.way": (
        "Starts on {start}, and turns into its column after {last}.",
        "Sale en la {start} y entra en su pasillo tras la {last}.",
    ),
    # What a move would do.
    "action.capture": ("Capture {name}", "Comer a {name}"),
    "action.capture.many": ("Capture {n} pieces", "Comer {n} fichas"),
    "action.goal": ("Reach the goal", "Llegar a la meta"),
    "action.barrier": ("Make a barrier", "Hacer barrera"),
    "action.pair": ("Make a pair", "Hacer pareja"),
    "action.exit": ("Come out", "Sacar ficha"),
    "action.exit.all": ("All come out", "Salen todas"),
    "action.safe": ("Get safe", "Ir a seguro"),
    "action.column": ("Turn for home", "Entrar al pasillo"),
    "action.climb": ("Move up", "Subir"),
    "action.then": ("{move}, then count\xa0{n}", "{move}, y cuentas\xa0{n}"),
    "action.open": ("Move on", "Avanzar"),
    # The end, replays and saved games.
    "home": ("{n} of {of} home", "{n} de {of} en meta"),
    "home.team": ("{n} home", "{n} en meta"),
    "replay": ("Step {n} of {total}", "Paso {n} de {total}"),
    "replay.title": ("Replay", "Repaso de la partida"),
    "replay.begin": ("{rules}. Press Play to watch.", "{rules}. Pulsa Ver para empezar."),
    "play_on.about": (
        "The original stays as it is. This is a new game, with new rolls.",
        "La partida original queda como está. Esta es nueva, con otras tiradas.",
    ),
    "play_on.uncounted": ("It will not count in statistics.", "No contará en las estadísticas."),
    "play_on.room": ("You will leave the room.", "Saldrás de la sala."),
    "games.played_on": (
        "{rules} · Played on from a replay",
        "{rules} · Continuada desde una repetición",
    ),
    "games.unfinished": ("Unfinished", "Sin terminar"),
    "rematch.renewed": (
        "A rematch will use your new house rules.",
        "La revancha se jugará con tus nuevas reglas de la casa.",
    ),
    "games.added": ("Added to My games.", "Añadida a Mis partidas."),
    "games.known": ("This game is already in My games.", "Esta partida ya está en Mis partidas."),
    "games.extended": (
        "My games had the start of this game, and now has the rest.",
        "Mis partidas tenía el principio de esta partida, y ya tiene el resto.",
    ),
    "games.not_kept": (
        "The game could not be saved: this device's storage is full or blocked.",
        "No se ha podido guardar la partida: el almacenamiento está lleno o bloqueado.",
    ),
    "games.copied": (
        "This device has no seat in that online game, so this is a copy to play here.",
        "Este dispositivo no tiene sitio en esa partida en línea: esta es una copia para jugar "
        "aquí.",
    ),
    "games.copied.protocol": (
        "That game began in another version of Parchís, and cannot go on online. This is a copy "
        "to finish against the computer.",
        "Esa partida empezó en otra versión del juego y no puede seguir en línea. Esta es una "
        "copia para acabarla contra la máquina.",
    ),
    "games.copied.computer": (
        "The computer plays differently since that game began, so it cannot go on online. This is "
        "a copy to finish against the computer.",
        "La máquina juega de otra forma desde que empezó esa partida, y no puede seguir en línea. "
        "Esta es una copia para acabarla contra la máquina.",
    ),
    "backup.restored": (
        "Backup restored. Games added: {new}. Already here: {known}. Undo brings back this "
        "device's own settings.",
        "Copia restaurada. Partidas añadidas: {new}. Ya estaban: {known}. Deshacer recupera los "
        "ajustes de este dispositivo.",
    ),
    "backup.failed": (
        "The backup could not be restored whole: this device's storage is full or blocked.",
        "No se ha podido restaurar toda la copia: el almacenamiento está lleno o bloqueado.",
    ),
    "backup.damaged": (
        "That backup is damaged: a part of it is missing or wrong. Nothing was changed.",
        "Esa copia está dañada: una parte falta o está mal. No se ha cambiado nada.",
    ),
    "backup.newer": (
        "That backup comes from a newer version. Update Parchís to restore it.",
        "Esa copia es de una versión más nueva. Actualiza el juego para restaurarla.",
    ),
    "backup.too_big": (
        "This backup is too big to restore. Delete some old games, and make another.",
        "Esta copia es demasiado grande para restaurarla. Borra partidas antiguas y haz otra.",
    ),
    "games.left": ("You left this game", "Dejaste esta partida"),
    "games.winner": ("Won by {names}", "Victoria de {names}"),
    "games.rules": ("{preset}, with house rules", "{preset}, con reglas de la casa"),
    "games.damaged": ("A damaged game", "Una partida dañada"),
    "fault.TOO_BIG": (
        "That file is too big: the limit is {where} MB.",
        "Ese archivo es demasiado grande: el límite es de {where} MB.",
    ),
    "fault.TOO_LONG": (
        "That game is too long: the limit for a file or a link is {where} rolls.",
        "Esa partida es demasiado larga: el límite de un archivo o un enlace es de {where} "
        "tiradas.",
    ),
    "fault.NOT_TEXT": (
        "That file cannot be read as text (byte {where}). It is not a Parchís game, or it was "
        "saved in another encoding than UTF-8 or UTF-16.",
        "Ese archivo no se puede leer como texto (byte {where}). No es una partida de parchís, o "
        "se guardó con una codificación que no es UTF-8 ni UTF-16.",
    ),
    "fault.NOT_A_GAME": (
        "That is not a Parchís game. Choose a file made with Export.",
        "Eso no es una partida de parchís. Elige un archivo creado con Exportar.",
    ),
    "fault.NEWER": (
        "That game comes from a newer version (format {where}). Update Parchís to open it.",
        "Esa partida es de una versión más nueva (formato {where}). Actualiza el juego.",
    ),
    "fault.CUT_OFF": (
        "That file is damaged: it is cut off or garbled at line {where}.",
        "Ese archivo está dañado: se corta o no se entiende en la línea {where}.",
    ),
    "fault.BROKEN_LINK": (
        "That link is damaged or cut off. Ask for it again.",
        "Ese enlace está dañado o cortado. Pide que te lo manden otra vez.",
    ),
    "link.unknown": (
        "That link is cut off, or holds no room, game or rules, nor a puzzle. Ask for it again.",
        "Ese enlace está cortado, o no lleva sala, partida, reto ni reglas. Pídelo otra vez.",
    ),
    "link.unreadable": (
        "That link is damaged, or comes from a newer version of Parchís.",
        "Ese enlace está dañado, o es de una versión más nueva del juego.",
    ),
    "fault.DAMAGED": (
        "That game is damaged: its “{where}” field is missing or wrong.",
        "Esa partida está dañada: su campo «{where}» falta o está mal.",
    ),
    "fault.ILLEGAL": (
        "That game has an illegal action at step {where}.",
        "Esa partida tiene una jugada ilegal en el paso {where}.",
    ),
    # A part of the game that has yet to be downloaded, by the message that needed it.
    "offline.hint": (
        "Hints need a connection once for this kind of game. You can play on without them.",
        "Las pistas necesitan conexión una vez para este tipo de partida. Puedes seguir sin ellas.",
    ),
    "offline.expert": (
        "Expert needs a connection once for this kind of game. Until then, Hard plays for it.",
        "El nivel Experto necesita conexión una vez para este tipo de partida. Mientras tanto, "
        "juega el Difícil.",
    ),
    "offline.review": (
        "A review needs a connection once for this kind of game. Connect, and try again.",
        "El análisis necesita conexión una vez para este tipo de partida. Conéctate y vuelve a "
        "intentarlo.",
    ),
    "offline.report": (
        "Expert is still to be downloaded, and needs a connection. The game waits for it.",
        "Falta descargar el nivel Experto, y hace falta conexión. La partida lo espera.",
    ),
    "offline.other": (
        "That needs a connection the first time. Connect, and try again.",
        "Eso necesita conexión la primera vez. Conéctate y vuelve a intentarlo.",
    ),
}
