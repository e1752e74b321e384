"""The sentences from which "How to play" is put together."""

PHRASES = {
    "repeat.1": ("a 6", "un 6"),
    "repeat.2": ("doubles", "dobles"),
    "exit.five": ("a 5", "un 5"),
    "exit.doubles": ("doubles", "dobles"),
    "pieces.1": ("one piece", "una ficha"),
    "pieces.2": ("two pieces", "dos fichas"),
    "pieces.3": ("three pieces", "tres fichas"),
    "pieces.4": ("all four", "las cuatro"),
    "g.aim": ("The aim", "El objetivo"),
    "g.aim.race": (
        "Take your four pieces from the nest, around the board and up your home column "
        "to the goal.",
        "Lleva tus cuatro fichas desde casa hasta la meta, dando la vuelta al tablero y "
        "subiendo por tu pasillo.",
    ),
    "g.aim.first": (
        "The first player with {pieces} at the goal wins, and the game ends.",
        "Gana quien meta antes {pieces}, y ahí acaba la partida.",
    ),
    "g.aim.places": (
        "The first player with {pieces} at the goal wins. The others play on for their "
        "places, until only one is left.",
        "Gana quien meta antes {pieces}. Los demás siguen por su puesto, hasta que quede uno.",
    ),
    "g.aim.withdrawn": (
        "When a player finishes, their other pieces leave the board.",
        "Cuando alguien acaba, sus otras fichas se retiran del tablero.",
    ),
    "g.aim.teams": (
        "Your partner sits opposite, and the first team with {team} pieces home between them "
        "wins. Your partner's pieces count as yours on any square, so you never capture each "
        "other. Once your four are home, you move your partner's.",
        "Tu compañero se sienta enfrente, y gana el equipo que meta antes {team} fichas entre los "
        "dos. En cualquier casilla, las fichas de tu compañero cuentan como tuyas, y no se comen "
        "entre sí. Cuando metas tus cuatro fichas, moverás las suyas.",
    ),
    "g.turn": ("Your turn", "Tu turno"),
    "g.turn.1": (
        "Roll one die, and move one piece that many squares.",
        "Tira un dado y avanza una ficha tantas casillas como marque.",
    ),
    "g.turn.2": (
        "Roll two dice. Each die moves one piece: use them in any order, on one piece or on two.",
        "Tira dos dados. Cada dado mueve una ficha: úsalos en el orden que quieras, con la misma "
        "ficha o con dos.",
    ),
    "g.turn.must": (
        "You must move if you can. Whatever cannot be played is lost.",
        "Si puedes mover, tienes que hacerlo. Lo que no se pueda contar se pierde.",
    ),
    "g.turn.six": (
        "With no piece in your nest, a 6 counts {six}. If that does not fit, it is lost.",
        "Sin fichas en casa, el 6 cuenta {six}. Si no caben {six}, no vale contar 6.",
    ),
    "g.turn.six.teams": (
        "When you are moving your partner's pieces, it is their nest that matters.",
        "Cuando mueves las fichas de tu compañero, la casa que cuenta es la suya.",
    ),
    "g.turn.again": (
        "After rolling {repeat} you roll again, even if you could not move.",
        "Si sacas {repeat} vuelves a tirar, aunque no hayas podido mover.",
    ),
    "g.turn.once": ("No roll earns another.", "Ninguna tirada da derecho a repetir."),
    "g.turn.third": (
        "If you roll {repeat} three times in a row, the third is not played and your turn ends.",
        "Si sacas {repeat} tres veces seguidas, la tercera no se juega y acaba tu turno.",
    ),
    "g.penalty.none": ("No piece goes back for it.", "Ninguna ficha vuelve a casa por ello."),
    "g.penalty.last-moved": (
        "The last piece you moved in that turn then goes back to the nest, unless it is in the "
        "home column or at the goal.",
        "Además, la última ficha que moviste en ese turno vuelve a casa, salvo que esté en el "
        "pasillo o en la meta.",
    ),
    "g.penalty.last-on-circuit": (
        "Of the pieces you moved in that turn, the last that is still on the numbered squares "
        "then goes back to the nest.",
        "Además, de las fichas que moviste en ese turno, vuelve a casa la última que siga en las "
        "casillas numeradas.",
    ),
    "g.penalty.most-advanced": (
        "Your piece that is furthest along the numbered squares then goes back to the nest, even "
        "if it has not moved.",
        "Además, tu ficha más adelantada de las casillas numeradas vuelve a casa, aunque no la "
        "hayas movido.",
    ),
    "g.penalty.crown": (
        "But first comes a prize: you take any one piece that is out straight to the goal, with "
        "no bonus.",
        "Pero antes hay premio: coronas la ficha en juego que quieras, que va directa a la meta "
        "sin contar nada más.",
    ),
    "g.turn.timer": (
        "You have {seconds} seconds for each roll or move. Then the computer finishes your turn.",
        "Tienes {seconds} segundos por tirada o jugada. Después, la máquina termina tu turno.",
    ),
    "g.nest": ("Leaving the nest", "Salir de casa"),
    "g.nest.0": ("All your pieces begin in the nest.", "Todas tus fichas empiezan en casa."),
    "g.nest.1": (
        "One of your pieces begins on your start square.",
        "Una de tus fichas empieza en tu salida.",
    ),
    "g.nest.2": (
        "Two of your pieces begin on your start square.",
        "Dos de tus fichas empiezan en tu salida.",
    ),
    "g.nest.may": (
        "A 5 can bring a piece out to your start square, or move another instead.",
        "Con un 5 puedes sacar una ficha a tu salida, o mover otra en su lugar.",
    ),
    "g.nest.must": (
        "A 5 brings a piece out to your start square, and must do so when it can.",
        "Con un 5 sacas una ficha a tu salida, y es obligatorio siempre que se pueda.",
    ),
    "g.nest.doubles.may": (
        "Only doubles bring pieces out to your start square. Each die can bring one out, or move "
        "another instead.",
        "Solo se sale de casa con dobles. Cada dado puede sacar una ficha a tu salida, o mover "
        "otra en su lugar.",
    ),
    "g.nest.doubles.must": (
        "Only doubles bring pieces out to your start square. Each die brings one out, and must do "
        "so when it can.",
        "Solo se sale de casa con dobles. Cada dado saca una ficha a tu salida, y es obligatorio "
        "siempre que se pueda.",
    ),
    "g.nest.all.ones-and-sixes": (
        "With two or more in the nest, coming out first on 1-1 or 6-6 brings them all out, and "
        "uses both dice.",
        "Con dos o más fichas en casa, si empiezas sacando con 1-1 o 6-6 salen todas, y se gastan "
        "los dos dados.",
    ),
    "g.nest.all.always": (
        "With two or more in the nest, coming out first on any double brings them all out, and "
        "uses both dice.",
        "Con dos o más fichas en casa, si empiezas sacando con cualquier doble salen todas, y se "
        "gastan los dos dados.",
    ),
    "g.nest.tries": (
        "With no piece out, you have three tries in each turn to roll {exit}.",
        "Sin fichas en juego, tienes tres intentos en cada turno para sacar {exit}.",
    ),
    "g.nest.sum.may": (
        "Two dice that add up to 5 can also bring a piece out, using both.",
        "Dos dados que sumen 5 también pueden sacar ficha, gastando los dos.",
    ),
    "g.nest.sum.must": (
        "Two dice that add up to 5 must also bring a piece out, using both.",
        "Dos dados que sumen 5 también obligan a sacar ficha, gastando los dos.",
    ),
    "g.exit.none": (
        "Coming out never captures. You share your start with one rival, and cannot come out "
        "while it holds two pieces.",
        "Al salir nunca comes. Compartes tu salida con una ficha rival, y no puedes salir "
        "mientras haya dos fichas en ella.",
    ),
    "g.exit.squash": (
        "You share your start with a lone rival. If it holds a rival and a piece of yours, coming "
        "out squashes the rival back to its nest, with no bonus. Any other two pieces keep you in.",
        "Compartes tu salida con una ficha rival sola. Si hay una rival y una tuya, al salir la "
        "espachurras: vuelve a casa y no cuentas nada. Con otras dos fichas, no puedes salir.",
    ),
    "g.exit.crowded": (
        "You share your start with a lone rival. If it is full, coming out captures the rival "
        "that arrived last. A pair keeps you in.",
        "Compartes tu salida con una ficha rival sola. Si está llena, al salir te comes la última "
        "rival que llegó. Si hay una pareja, no puedes salir.",
    ),
    "g.exit.always": (
        "Coming out captures every rival on your start. Only a pair keeps you in.",
        "Al salir te comes las fichas rivales que haya en tu salida. Solo una pareja te impide "
        "salir.",
    ),
    "g.exit.stack.shares": (
        "Coming out never captures: you share your start with any rivals on it.",
        "Al salir nunca comes: compartes tu salida con las fichas rivales que haya.",
    ),
    "g.exit.stack.captures": (
        "Coming out captures every rival on your start.",
        "Al salir te comes todas las fichas rivales que haya en tu salida.",
    ),
    "g.capture": ("Capturing", "Comer"),
    "g.capture.how": (
        "Land on a lone rival to capture it: it goes back to its nest.",
        "Si caes donde hay una ficha rival sola, te la comes: vuelve a su casa.",
    ),
    "g.capture.stack": (
        "Land on rivals to capture them, however many they are: they go back to the nest.",
        "Si caes donde hay fichas rivales, te las comes todas: vuelven a casa.",
    ),
    "g.capture.bonus": (
        "A capture earns a count of 20, to play whole with any piece outside the nest. "
        "That can capture again.",
        "Al comer cuentas veinte, de una vez, con cualquier ficha que esté fuera de casa. "
        "Al contarlas puedes volver a comer.",
    ),
    "g.capture.no_bonus": ("A capture earns no bonus.", "Al comer no se cuenta nada."),
    "g.capture.must": (
        "If one of your moves captures, you must capture.",
        "Si con alguna jugada puedes comer, es obligatorio.",
    ),
    "g.capture.after_exit": (
        "But a die that has to bring a piece out cannot be used to capture with another.",
        "Pero un dado que obliga a sacar ficha no sirve para comer con otra.",
    ),
    "g.capture.squash": (
        "A squash on your start is the one capture that earns nothing.",
        "Solo al espachurrar en tu salida se come sin contar.",
    ),
    "g.safe.exit": (
        "Beware of a rival's start: a piece coming out can still capture you there.",
        "Ojo con la salida de un rival: ahí te puede comer la ficha que sale de casa.",
    ),
    "g.safe.all": (
        "The {safe} starred squares are safe: a rival who lands there shares the square with you.",
        "Las {safe} casillas con estrella son seguros: si cae un rival, comparte la casilla "
        "contigo.",
    ),
    "g.safe.stars": (
        "The {stars} grey stars are safe: a rival who lands there shares the square with you. "
        "The start squares are not safe.",
        "Las {stars} estrellas grises son seguros: si cae un rival, comparte la casilla contigo. "
        "Las salidas no son seguros.",
    ),
    "g.safe.starts": (
        "Only the {starts} start squares are safe: a rival who lands there shares the square "
        "with you.",
        "Solo las {starts} salidas son seguros: si cae un rival, comparte la casilla contigo.",
    ),
    "g.safe.none": ("No numbered square is safe.", "Ninguna casilla numerada es un seguro."),
    "g.pairs": ("Sharing a square", "Compartir casilla"),
    "g.pairs.stack": (
        "A square holds any number of pieces, and nothing blocks the way: there are no barriers.",
        "En una casilla caben todas las fichas, y nada cierra el paso: no hay barreras.",
    ),
    "g.pairs.full": (
        "A square holds two pieces at most, so nobody lands on a full one. Two of a colour are a "
        "pair, and cannot be captured.",
        "En una casilla caben dos fichas: nadie cae en una llena. Dos del mismo color son una "
        "pareja, y no se pueden comer.",
    ),
    "g.pairs.barrier": (
        "A pair is a barrier: no piece passes it, not even its owner's, in the home column too.",
        "Una pareja forma barrera: no pasa ninguna ficha, ni siquiera las tuyas, tampoco en el "
        "pasillo.",
    ),
    "g.pairs.no_barrier": (
        "There are no barriers: a pair can be passed.",
        "No hay barreras: se puede pasar por encima de una pareja.",
    ),
    "g.pairs.open": (
        "If you roll {repeat}, you must first open one of your barriers if you can, before any "
        "other duty.",
        "Si sacas {repeat}, lo primero es abrir una de tus barreras si puedes, antes que cualquier "
        "otra obligación.",
    ),
    "g.pairs.keep": (
        "No roll obliges you to open a barrier.",
        "Ninguna tirada te obliga a abrir una barrera.",
    ),
    "g.pairs.reform": (
        "If no other duty binds, the second piece may follow the first and form it again.",
        "Si no hay otra obligación, la segunda ficha puede seguir a la primera y rehacerla.",
    ),
    "g.pairs.no_reform": (
        "The second piece may not then make the same move, except into the goal.",
        "La segunda ficha no puede repetir esa jugada, salvo para entrar en la meta.",
    ),
    "g.pairs.bridge_blocks": (
        "Two pieces of opposing sides on a safe square are a bridge, which nobody passes.",
        "Dos fichas rivales entre sí en un seguro forman un puente, y no pasa nadie.",
    ),
    "g.pairs.bridge": (
        "Two pieces of opposing sides that share a safe square can be passed.",
        "Dos fichas rivales entre sí que comparten un seguro dejan pasar.",
    ),
    "g.goal": ("The goal", "La meta"),
    "g.goal.exact": (
        "No rival enters your home column. The goal takes an exact count: a piece never "
        "bounces back.",
        "En tu pasillo no entra ningún rival. A la meta se llega con el número exacto: las fichas "
        "no rebotan.",
    ),
    "g.goal.bonus": (
        "Reaching it earns a count of 10, to play with another piece outside the nest.",
        "Al llegar cuentas diez con otra ficha que esté fuera de casa.",
    ),
    "g.goal.no_bonus": ("Reaching it earns no bonus.", "Al llegar no se cuenta nada."),
    "g.goal.one_die": (
        "When your last piece is within six squares of it, you roll only one die, and a 6 does "
        "not roll again.",
        "Cuando a tu última ficha le falten seis casillas o menos, tiras un solo dado, y con el 6 "
        "no repites.",
    ),
    "g.controls": ("Controls", "Controles"),
    "g.controls.touch": (
        "Tap the board to roll. Tap a raised piece to see its move, and again to play it; or "
        "press one of the move buttons. If the piece can land in two places, tap the one you want. "
        "Tap any other piece of yours to learn why it cannot move. A tap also skips an animation.",
        "Toca el tablero para tirar. Toca una ficha levantada para ver su jugada, y otra vez para "
        "hacerla; o pulsa uno de los botones. Si la ficha puede caer en dos sitios, toca el que "
        "quieras. Toca otra ficha tuya para saber por qué no se mueve. Un toque también se salta "
        "una animación.",
    ),
    "g.controls.keys": (
        "On a keyboard, Space rolls, the arrow keys pick a die, and 1 to 4 play a move. H gives a "
        "hint, U undoes a move, R redoes it, and B tells where the pieces are.",
        "Con teclado, el espacio tira, las flechas eligen dado y del 1 al 4 hacen la jugada. "
        "H da una pista, U deshace una jugada, R la rehace y B dice dónde están las fichas.",
    ),
    "g.tips": ("Tips", "Consejos"),
    "g.tips.out": (
        "Bring pieces out early: more pieces give you more choices.",
        "Saca fichas pronto: con más fichas tienes más opciones.",
    ),
    "g.tips.leaders": (
        "Push your leading pieces: you only need {pieces} at the goal.",
        "Adelanta tus primeras fichas: te basta con meter {pieces}.",
    ),
    "g.tips.stack": (
        "Do not leave pieces together on an open square: one roll captures them all.",
        "No dejes fichas juntas fuera de un seguro: te las comen todas de una vez.",
    ),
    "g.tips.behind": (
        "Stay behind your rivals, not just ahead of them. Your leading piece has most to lose.",
        "Ve detrás de tus rivales, no justo delante. Tu ficha más adelantada es la que más pierde.",
    ),
    "g.tips.safe": (
        "Wait on a grey star and let a rival pass.",
        "Espera en una estrella gris y deja que el rival te adelante.",
    ),
    "g.tips.barrier": (
        "A barrier just ahead of a rival wastes their rolls. Keep another piece free to move.",
        "Una barrera delante de un rival le hace perder tiradas. Guarda otra ficha para mover.",
    ),
    "g.tips.bonus": (
        "Before you capture, count where the 20 will leave you.",
        "Antes de comer, mira dónde te van a dejar las veinte.",
    ),
    "g.ludo": ("If you know Ludo", "Si conoces el ludo"),
    "g.ludo.board": (
        "The circuit has {squares} squares instead of 52, and you come out with {exit} instead of "
        "a 6.",
        "El circuito tiene {squares} casillas en vez de 52, y se sale con {exit} en vez de con "
        "un 6.",
    ),
    "g.ludo.dice": ("Here you roll two dice.", "Aquí se tiran dos dados."),
    "g.ludo.bonus": (
        "Ludo has no bonus counts. Here they can turn a game around.",
        "En el ludo no se cuentan premios. Aquí pueden dar la vuelta a una partida.",
    ),
    "g.ludo.barrier": (
        "A barrier stops its owner too, not only rivals.",
        "La barrera frena también a su dueño, no solo a los rivales.",
    ),
}
