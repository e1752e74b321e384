"""What the lessons say. A key is a lesson's name, and then one of its stages."""

PHRASES = {
    "learn.title": ("{n}/{of} · {title}", "{n}/{of} · {title}"),
    "learn.next": ("Next", "Siguiente"),
    "learn.play": ("Play a game", "Jugar una partida"),
    "learn.course": ("Learn: {preset}", "Aprender: {preset}"),
    "learn.other": ("That is allowed, but try this.", "Vale, pero prueba esto."),
    "learn.nest": ("Leaving the nest", "Salir de casa"),
    "learn.nest.roll": (
        "You are yellow. Race your four pieces round the board and into the middle. Roll!",
        "Llevas las amarillas. Da la vuelta al tablero con las cuatro hasta el centro. ¡Tira!",
    ),
    "learn.nest.move": (
        "Only a 5 brings a piece out. Press the move, or tap a raised piece.",
        "Solo se sale de casa con un 5. Pulsa la jugada o toca una ficha levantada.",
    ),
    "learn.nest.done": (
        "It is on your start. From here it moves as many squares as you roll.",
        "Ya está en tu salida. Desde aquí avanza tantas casillas como saques.",
    ),
    "learn.safe": ("Safe squares", "Los seguros"),
    "learn.safe.roll": (
        "A red piece is close behind your piece on 8, and could capture it. Roll!",
        "Una roja va justo detrás de tu ficha de la 8, y podría comérsela. ¡Tira!",
    ),
    "learn.safe.move": ("Move it to the star on 12.", "Llévala a la estrella de la 12."),
    "learn.safe.done": (
        "Nobody can capture a piece on a star.",
        "En una estrella nadie te puede comer.",
    ),
    "learn.capture": ("Capturing", "Comer"),
    "learn.capture.roll": (
        "Now red is in the open, on 18. Roll!",
        "Ahora la roja está al descubierto, en la 18. ¡Tira!",
    ),
    "learn.capture.move": ("Land on 18 to capture it.", "Cae en la 18 para comértela."),
    "learn.capture.bonus": (
        "It goes back to its nest, and you count 20 with any piece.",
        "Vuelve a su casa, y tú cuentas veinte con la ficha que quieras.",
    ),
    "learn.capture.done": (
        "A capture costs them the whole way, and earns you 20 squares.",
        "Al comer, el rival pierde todo el camino y tú ganas veinte casillas.",
    ),
    "learn.barrier": ("Barriers", "Las barreras"),
    "learn.barrier.roll": (
        "Two of your pieces on one square block the way. Roll!",
        "Dos fichas tuyas en una casilla cierran el paso. ¡Tira!",
    ),
    "learn.barrier.move": ("Join your piece on 27.", "Junta las dos en la 27."),
    "learn.barrier.done": (
        "Strawberry rolled 4, and could not pass. Nobody passes a barrier, not even you.",
        "La roja ha sacado un 4 y no pasa. Una barrera no la pasa nadie, ni tú.",
    ),
    "learn.exact": ("The exact count", "El número exacto"),
    "learn.exact.roll": (
        "Your last piece is three squares from the goal. Roll!",
        "Tu última ficha está a tres casillas de la meta. ¡Tira!",
    ),
    "learn.exact.again": (
        "A 4 was too much: the goal takes the exact count. Roll again!",
        "Con un 4 te pasabas: a la meta se llega con el número exacto. ¡Tira otra vez!",
    ),
    "learn.exact.move": ("Exactly 3. Bring it home!", "Un 3 justo. ¡A la meta!"),
    "learn.exact.done": (
        "All four are home, so you win! One last thing: a 6 rolls again.",
        "Las cuatro en la meta: ¡has ganado! Y una cosa más: con un 6 vuelves a tirar.",
    ),
    # Two dice.
    "learn.five": ("Leaving the nest", "Salir de casa"),
    "learn.five.roll": (
        "You are yellow. Race your pieces round the board and into the middle. Roll both dice!",
        "Llevas las amarillas. Da la vuelta al tablero con ellas hasta el centro. ¡Tira los dados!",
    ),
    "learn.five.move": (
        "A 5 on either die brings a piece out. Press the move, or tap a raised piece.",
        "Con un 5 en un dado sacas ficha. Pulsa la jugada o toca una ficha levantada.",
    ),
    "learn.five.second": (
        "The other die is still yours. Move the piece by 3.",
        "Aún te queda el otro dado. Cuenta 3 con esa ficha.",
    ),
    "learn.five.done": (
        "Each die is a move of its own.",
        "Cada dado es una jugada aparte.",
    ),
    "learn.split": ("A die each", "Un dado para cada una"),
    "learn.split.roll": (
        "A red piece is close behind, and could capture your pieces. Roll!",
        "Una roja va justo detrás, y podría comerse tus fichas. ¡Tira!",
    ),
    "learn.split.move": (
        "You choose the order. Tap the 4, and move from 8 to the star on 12.",
        "El orden lo eliges tú. Toca el 4, y mueve de la 8 a la estrella de la 12.",
    ),
    "learn.split.second": (
        "Now take the other piece to the star on 17.",
        "Ahora lleva la otra ficha a la estrella de la 17.",
    ),
    "learn.split.done": (
        "Both are safe: nobody can capture a piece on a grey star.",
        "Las dos están en un seguro: en una estrella gris nadie te puede comer.",
    ),
    "learn.chase": ("Both dice on one piece", "Los dos dados con una ficha"),
    "learn.chase.roll": (
        "A red piece is in the open on 21, seven squares ahead of you. Roll!",
        "La roja está al descubierto en la 21, siete casillas por delante. ¡Tira!",
    ),
    "learn.chase.move": (
        "4 and 3 make seven. First move from 14 to 18.",
        "4 y 3 son siete. Mueve primero de la 14 a la 18.",
    ),
    "learn.chase.second": ("Now land on 21 to capture it.", "Ahora cae en la 21 para comértela."),
    "learn.chase.bonus": (
        "The red piece goes back to its nest, and you count 20 with any piece.",
        "La roja vuelve a su casa, y tú cuentas veinte con la ficha que quieras.",
    ),
    "learn.chase.done": (
        "With two dice, a rival up to twelve squares ahead is within reach.",
        "Con dos dados tienes a tiro a un rival que esté hasta a doce casillas.",
    ),
    "learn.doubles": ("Doubles and barriers", "Dobles y barreras"),
    "learn.doubles.roll": (
        "Two of your pieces on one square make a barrier. Roll!",
        "Dos fichas tuyas en una casilla forman barrera. ¡Tira!",
    ),
    "learn.doubles.move": ("Move from 24 to 27.", "Mueve de la 24 a la 27."),
    "learn.doubles.second": ("Now join your piece on 30.", "Ahora junta las dos en la 30."),
    "learn.doubles.done": (
        "Nobody passes it. Doubles roll again, but three in a row cost you a piece.",
        "No la pasa nadie. Con dobles repites, pero tres seguidos te cuestan una ficha.",
    ),
    "learn.either": ("The exact count", "El número exacto"),
    "learn.either.roll": (
        "Your last piece is three squares from the goal. Roll!",
        "Tu última ficha está a tres casillas de la meta. ¡Tira!",
    ),
    "learn.either.move": (
        "The 6 is too much, as the goal takes the exact count. Play the 3.",
        "Con el 6 te pasas: a la meta se llega con el número exacto. Cuenta el 3.",
    ),
    "learn.either.done": (
        "All four are home, so you win! In Sprint, two are enough.",
        "Las cuatro en la meta: ¡has ganado! En Relámpago basta con dos.",
    ),
    # Parqués.
    "learn.tries": ("Three tries", "Tres intentos"),
    "learn.tries.roll": (
        "You are yellow, and all your pieces are in the nest. Only doubles bring them out. Roll!",
        "Llevas las amarillas, y todas están en la cárcel. Solo se sale con pares. ¡Tira!",
    ),
    "learn.tries.again": (
        "No doubles. With no piece out, you have three tries. Roll again!",
        "No son pares. Sin fichas en juego tienes tres intentos. ¡Tira otra vez!",
    ),
    "learn.tries.last": ("One try is left. Roll!", "Te queda un intento. ¡Tira!"),
    "learn.tries.move": (
        "Doubles! Each die brings a piece out. Press the move, or tap a raised piece.",
        "¡Pares! Cada dado saca una ficha. Pulsa la jugada o toca una ficha levantada.",
    ),
    "learn.tries.second": ("Bring out another with the other die.", "Saca otra con el otro dado."),
    "learn.tries.done": (
        "Two are on your start. And doubles always roll again.",
        "Ya hay dos en tu salida. Y con pares siempre vuelves a tirar.",
    ),
    "learn.all": ("Everybody out", "Todas fuera"),
    "learn.all.roll": (
        "Two of the doubles are special: 1-1 and 6-6. Roll!",
        "Hay dos pares especiales: 1-1 y 6-6. ¡Tira!",
    ),
    "learn.all.move": ("This one empties the nest.", "Este par deja la cárcel vacía."),
    "learn.all.done": (
        "All four are out. A square holds any number of pieces, and nothing blocks the way.",
        "Salieron las cuatro. En una casilla caben todas las fichas, y nada cierra el paso.",
    ),
    "learn.stack": ("Capturing", "Comer"),
    "learn.stack.roll": (
        "Two red pieces are in the open on 18. Being together does not protect them. Roll!",
        "Hay dos rojas al descubierto en la 18. Ir juntas no las protege. ¡Tira!",
    ),
    "learn.stack.move": (
        "When you can capture, you must. Land on 18.",
        "Si puedes comer, es obligatorio. Cae en la 18.",
    ),
    "learn.stack.second": (
        "Both go back to their nest. Play the other die as you like.",
        "Las dos van a la cárcel. Cuenta el otro dado como quieras.",
    ),
    "learn.stack.done": (
        "There is no bonus, but they need doubles to come out again.",
        "No hay premio, pero necesitan pares para volver a salir.",
    ),
    "learn.crown": ("Three doubles", "Tres pares"),
    "learn.crown.roll": (
        "Three doubles in a row win a prize. Roll!",
        "Tres pares seguidos tienen premio. ¡Tira!",
    ),
    "learn.crown.move": ("Play the dice as you like.", "Cuenta los dados como quieras."),
    "learn.crown.again": ("That was one. Roll again!", "Va uno. ¡Tira otra vez!"),
    "learn.crown.last": ("That was two. Once more!", "Van dos. ¡Una vez más!"),
    "learn.crown.bonus": (
        "The third! Choose a piece to go straight to the goal. The one behind gains more.",
        "¡El tercero! Elige una ficha para coronarla. La más atrasada es la que más gana.",
    ),
    "learn.crown.done": (
        "It is crowned, and the turn passes.",
        "Ya está en el cielo, y pasa el turno.",
    ),
    "learn.finish": ("The last piece", "La última ficha"),
    "learn.finish.roll": (
        "Within six squares of the goal, your last piece rolls only one die. Roll!",
        "A seis casillas del cielo o menos, tu última ficha juega con un solo dado. ¡Tira!",
    ),
    "learn.finish.move": (
        "Exactly 4, which is what the goal takes. Bring it home!",
        "Un 4 justo: para coronar hace falta el número exacto. ¡Al cielo!",
    ),
    "learn.finish.done": (
        "All four are home, so you win!",
        "Coronaste las cuatro: ¡has ganado!",
    ),
}
