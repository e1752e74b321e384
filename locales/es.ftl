### Spanish. The messages are explained in en.ftl.

## The language itself

language-name = Español
language-draft = no

## The words that Parqués changes

-nest = casa
-the-nest = casa
-goal = meta
    .gender = feminine
-in-goal = en meta
-the-goal =
    { -goal.gender ->
        [feminine] la { -goal }
       *[masculine] el { -goal }
    }
-to-the-goal =
    { -goal.gender ->
        [feminine] a la { -goal }
       *[masculine] al { -goal }
    }
-of-the-goal =
    { -goal.gender ->
        [feminine] de la { -goal }
       *[masculine] del { -goal }
    }
-double = doble
-doubles = dobles

## Parts of sentences

part-square =
    { $area ->
        [column] la { $square } del pasillo
       *[circuit] la { $square }
    }
# Feminine, as "ficha" is.
part-colour =
    { $colour ->
       *[yellow] amarilla
        [blue] azul
        [red] roja
        [green] verde
        [orange] naranja
        [purple] morada
        [cyan] celeste
        [pink] rosa
    }
part-repeat =
    { $dice ->
        [1] un 6
       *[2] { -doubles }
    }
part-exit =
    { $exit ->
        [doubles] { -doubles }
       *[five] un 5
    }
part-pieces-to-win =
    { $pieces ->
        [1] una ficha
        [2] dos fichas
        [3] tres fichas
       *[4] las cuatro
    }
part-unlike =
    { $beside ->
       *[nothing] Así
        [played] A diferencia de lo que se jugó, así
        [another] A diferencia de { $other }, así
    }
part-compared =
    { $beside ->
        [played] Frente a lo que se jugó, así
       *[another] Frente a { $other }, así
    }
part-grade =
    { $grade ->
        [random] flojo
        [easy] regular
       *[medium] bien
        [hard] muy bien
        [expert] excelente
    }
part-group =
    { $n ->
        [1] una
        [2] dos
        [3] tres
       *[4] cuatro
    }
part-bonus =
    { $n ->
        [10] diez
       *[20] veinte
    }

## Page: the first screen

next = Próxima partida
next-summary = { $n } jugadores · { $rules } · { $time }
next-summary-house = { $n } jugadores · { $rules }, con reglas de la casa
next-done = Vale
invite-about = en línea, con un enlace
joining-open = Tengo un código, o busco rivales
joining = Jugar en línea
joining-code = Con amigos
joining-anyone = Con cualquiera
learning = Aprender
party = ¿Quién juega?
party-about = un móvil o tableta para todos
party-open = Jugadores de esta mesa
party-choose = Elegir nombres y caras
party-change = Cambiar jugadores
party-skip = Ahora no
party-play = ¡A jugar!
party-face = Cara de { $name }
party-colour = Cambiar de color
party-swap = Cambiar con { $colour }
party-full = La mesa está llena.
party-remove = Quitar a { $name }
party-add-person = Añadir persona
party-add-computer = Añadir máquina
party-regulars = Ya han jugado aquí
party-add = Añadir a { $name }
party-forget = Olvidar a { $name }

## Page: buttons, headings and notices

tagline = El parchís con las reglas de tu casa, sin anuncios ni cuentas.
language-note = { $languages }: traducción hecha por un modelo de IA, que ningún hablante nativo ha revisado aún. Para mandar una corrección, abre una incidencia en el repositorio del juego o avisa a quien lleva este sitio.
language-failed = Ese idioma necesita conexión la primera vez. Conéctate y vuelve a intentarlo.
board = Tablero de parchís
play-computer =
    Jugar
    contra la máquina
play-people = En esta mesa
play-continue = Seguir con tu partida
guide = Cómo se juega
menu = Menú
close = Cerrar
done = Listo
licences = Licencias
loading = Preparando el juego…
laying = Poniendo la mesa…
laying-progress = Ha llegado el { $n }{ "\u00A0" }%.
laying-ready = Ya ha llegado todo. Ahora vienen los dados…
laying-wait = La mesa está puesta. Empieza cuando quieras.
loading-resume = Abriendo tu partida…
loading-long = Abriendo una partida larga…
loading-slow = Ya ha llegado todo, pero este dispositivo tarda en arrancar el juego. Sigue en ello…
failed-load = No se ha podido cargar el juego. Revisa la conexión y vuelve a intentarlo.
failed-script = No se ha podido cargar el juego. Necesita JavaScript, un navegador reciente y, la primera vez, conexión.
failed-browser = Este navegador no puede abrir el juego. Actualízalo o prueba con otro.
failed-killed = El navegador cierra el juego cada vez que arranca. Puede que al dispositivo le falte memoria o una actualización. Cierra otras pestañas y aplicaciones, o actualízalo, y vuelve a intentarlo.
failed-run = Algo ha fallado. Reintenta para volver a tu última jugada guardada.
failed-online = Para jugar en línea hace falta conexión. Conéctate y vuelve a intentarlo.
retry = Reintentar
offline-ready = Listo para jugar sin conexión
offline-partly = Funciona sin conexión, pero faltan el Experto y las pistas
update-ready = Hay una versión nueva.
update = Actualizar
storage-failed = Este dispositivo no puede guardar: el almacenamiento está lleno o bloqueado. Puedes seguir jugando y exportar la partida desde el menú.
storage-blocked = El almacenamiento de este dispositivo está lleno o bloqueado: no se ha podido hacer.
storage-unread = No se pueden leer las partidas: el almacenamiento está bloqueado o no responde.
storage-deleted = Esta partida se ha borrado de Mis partidas y ya no se guarda.
storage-elsewhere = Otra pestaña ha guardado esta partida de otra forma, así que aquí no se guarda.
storage-again = Volver a guardarla
storage-behind = Esta partida ha seguido en otra pestaña. Así está ahora.
roll = Tirar
dice = Dados
moves = Jugadas
log = Historial
clock = Segundos que quedan
over = Fin de la partida
places = Clasificación
rematch = Revancha
results = Resultado
new-game = Nueva partida
new-game-kept = Esta partida se queda en Mis partidas, para acabarla luego.
games = Mis partidas
games-none = Aún no hay partidas. Se guardan aquí mientras juegas.
games-risk = Este navegador puede borrar tus partidas si tardas en volver. Guarda una copia y añade Parchís a la pantalla de inicio. Si allí se abre sin partidas, restaura la copia.
games-date = { $day } { part-month } { $year }, { $time }
part-month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }
games-more = Ver más
games-import = Importar una partida
games-continue = Seguir
games-replay = Repetición
games-export = Exportar
games-share = Compartir
games-delete = Borrar
games-deleted = Borrada: { $title }
backup = Guardar copia
backup-restore = Restaurar copia
games-gone = Esa partida no está guardada en este dispositivo.
games-unreadable = No se ha podido leer ese archivo.
share-game = Compartir esta partida
share-game-about = El enlace lleva la partida entera, con los nombres. Quien lo abra podrá repasarla.
share-game-link = Enlace a la partida
share-rules = Compartir estas reglas
share-rules-about = Quien abra el enlace verá las reglas y podrá guardarlas.
share-rules-link = Enlace a las reglas
share-copy = Copiar enlace
share-copied = Enlace copiado.
share-by-hand = Selecciona el enlace y cópialo.
share-send = Enviar…
share-copy-short = Copiar
settings = Ajustes
hint = Pista
undo = Deshacer
redo = Rehacer
whereabouts = Dónde están las fichas
log-whole = La partida hasta ahora
log-scroll = Lo que ha pasado
learn = Aprender jugando
learn-offer = Aprende a jugar en dos minutos
games-keep = Añadir a Mis partidas
review = Análisis
review-working = Repasando todas las jugadas…
review-player = Jugador
review-luck = Suerte
review-skill = Juego
stats = Estadísticas
stats-about = De las partidas de Mis partidas, solo en este dispositivo.
stats-rival = Contra
stats-rules = Reglas
stats-played = Partidas
stats-won = Ganadas
cancel = Cancelar
invite = Invitar a amigos
join = Entrar
quick = Buscar rivales
quick-address = Vas a jugar con desconocidos. Los dispositivos se conectan directamente, así que podrán ver tu dirección IP, que indica más o menos dónde estás.
quick-talk = El chat empieza solo con frases hechas, y las voces, silenciadas.
quick-accept = Buscar jugadores
loading-room = Abriendo la sala…
failed-https = Para jugar en línea hace falta una dirección segura, que empiece por https.
failed-webrtc = Este navegador no conecta con otros jugadores. Activa WebRTC o prueba con otro.
room-code = Código de sala
room-link = Enlace para invitar
room-name-ask = ¿Cómo quieres que te llamen?
room-name-empty = Escríbelo aquí
room-companion = Añadir un jugador en este dispositivo
room-closing = ¿Salir de tu sala?
room-closing-about = Nadie puede empezar la partida sin ti. El enlace volverá a servir cuando regreses desde la primera pantalla.
room-stay = Quedarme
room-return = Volver a tu sala
room-lock = No dejar entrar a nadie más
room-start = Empezar la partida
room-leave = Salir
room-direct = ¿No va el enlace? Invita directamente
room-direct-short = Invitar directamente
qr = Código QR
quit = ¿Dejar esta partida?
quit-about = Si sales, la máquina ocupa tu sitio para siempre. Para conservarlo, sigue más tarde desde Mis partidas.
quit-later = Seguir más tarde
room-own-rules = Usar mis reglas
share-room = Enlace de esta sala
share-room-about = Con él, cada jugador vuelve a su sitio, también desde otro dispositivo, y quien llega tarde puede pedir uno.
share-room-link = Enlace a la sala
quit-no = Seguir jugando
fair = Dados limpios
chat = Chat
chat-said = Lo que se ha dicho
chat-message = Mensaje
chat-send = Enviar
chat-phrases-only = Solo frases hechas
chat-trust = Permitir mensajes escritos
voice-on = Activar la voz
voice-off = Desactivar la voz
voice-mute = Silenciar mi micrófono
voice-is-on = Con voz
voice-refused = El micrófono no tiene permiso, así que solo puedes escuchar. Para hablar, permítelo en el navegador y activa otra vez la voz.
voice-missing = No hay ningún micrófono que funcione, así que solo puedes escuchar.
reply = Respuesta
reply-paste = Pega aquí la respuesta
reply-connect = Conectar
reply-another = Otra invitación
reply-passed = La respuesta ha pasado a la pestaña de tu sala. Cierra esta y vuelve allí.
reply-stray = Esta respuesta es para una sala que no está abierta en este navegador. Copia su enlace y pégalo donde hiciste la invitación.
replay-first = Al principio
replay-back = Paso anterior
replay-play = Ver
replay-pause = Pausa
replay-next = Paso siguiente
replay-last = Al final
replay-step = Paso
play-on = Jugar desde aquí
play-on-begin = Empezar
replay-close = Cerrar repetición
zoom-in = Acercar las jugadas
zoom-out = Ver todo el tablero
banner-third-1 = ¡Tres seises!
banner-third-2 = ¡Tres { -doubles }!
you = Tú
number = { $n }
score = Marcador
stats-groups = Quién gana más
stats-more-groups = Más grupos
stats-yours = Tus resultados
stats-luck = Dados y capturas
picture-failed = No se pudo crear la imagen. Revisa la conexión y recarga.
trend = El juego, partida a partida
trend-earlier = Antes
trend-latest = Última
review-each = De uno en uno
puzzles-daily = Reto del día
puzzles-own = Tus propios errores
puzzle-show = Solución
puzzle-close = Cerrar el reto
share-puzzle = Compartir este reto
share-puzzle-about = El enlace lleva la posición, sin nombres. Quien lo abra podrá intentarlo.
share-puzzle-link = Enlace al reto
room-invite = Invitar
room-empty = Sitio libre
room-face = Cambiar de cara
room-companions = En este dispositivo
chat-open = Chat y frases hechas
chat-people = Silenciar a alguien

## Page: settings and house rules

setting-name = Tu nombre
setting-name-empty = Opcional
setting-face = Tu cara
setting-players = Jugadores
setting-board = Tablero
board-for = De { $n }
setting-colour = Tu color
setting-colour-yellow = Amarillo
setting-colour-blue = Azul
setting-colour-red = Rojo
setting-colour-green = Verde
setting-colour-orange = Naranja
setting-colour-purple = Morado
setting-colour-cyan = Celeste
setting-colour-pink = Rosa
setting-seat = Quién juega con { $colour }
setting-seat-name = Nombre de { $colour }
setting-seat-empty = Nombre
setting-seat-person = Persona
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
setting-seat-easy = Fácil (máquina)
setting-seat-medium = Medio (máquina)
setting-seat-hard = Difícil (máquina)
setting-seat-expert = Experto (máquina)
setting-seating = Colocación
setting-seating-opposite = Enfrente
setting-seating-side-by-side = Al lado
setting-preset = Reglas
setting-preset-one-die = Un dado
setting-preset-two-dice = Dos dados
setting-preset-traditional = Tradicional
setting-preset-fast = Exprés
setting-preset-sprint = Relámpago
setting-preset-parques = Parqués
about-one-die = Un dado. Con un 5 puedes sacar ficha o mover otra.
about-two-dice = Dos dados, y los { -doubles } repiten. Con un 5 hay que sacar ficha.
about-traditional = Un dado. Con un 5 hay que sacar ficha, y come si la salida está llena.
about-fast = Dos dados, dos fichas ya fuera, y también se sale sumando 5.
about-sprint = Una partida corta: dos dados, dos fichas ya fuera, y se gana metiendo dos.
about-parques = El juego colombiano. Se sale de la cárcel con pares, nada bloquea y hay que comer.
about-changed = Con cambios: mira las reglas de la casa.
length-people = Una partida dura cerca de { $time }.
length-people-standard = Con las reglas de serie, una partida dura cerca de { $time }.
length-both = Cerca de { $alone } contra la máquina, o { $people } entre personas.
length-endless = Esta partida puede no acabar nunca: sin contar veinte al comer, tantos jugadores no dejan de mandarse a { -the-nest }.
length-suggest = Para tantos jugadores, prueba { $preset }: cerca de { $time }.
setting-speed = Velocidad
setting-speed-slow = Lenta
setting-speed-normal = Normal
setting-speed-fast = Rápida
setting-speed-instant = Instantánea
setting-language = Idioma
house = Reglas de la casa
house-reset = Volver a las de serie
house-saved = Reglas guardadas
house-name = Nombre para estas reglas
house-save = Guardar
house-use = Usar { $name }
house-share = Compartir { $name }
house-delete = Borrar { $name }
house-deleted = Borradas: { $name }
house-undelete = Deshacer el borrado de { $name }
house-was-reset = Vuelven las reglas de serie.
house-custom = A medida
house-mine = Mis reglas
house-set-aside = Tus reglas de antes quedan guardadas como «{ $name }».
house-reseated = Para que encajen estas reglas, la mesa es ahora de { $n } jugadores.
house-no-starter = { $colour } ya no juega, así que empieza el dado más alto.
house-next-game = Esta partida sigue con sus reglas. Las nuevas son para las próximas.
house-not-stored = El almacenamiento está lleno o bloqueado: las reglas solo duran con esta página abierta.
house-unnamed = Ponles antes un nombre.
house-taken = Ya hay otras reglas con ese nombre. Elige otro o bórralas antes.
house-offered = Te han mandado unas reglas de la casa
house-accept = Guardar y usar
house-dice = Los dados
house-nest = Salir de { -the-nest }
house-captures = Comer
house-barriers = Barreras
house-end = Ganar
house-table = La mesa
setting-dice = Dados por tirada
setting-six-counts = Sin fichas en { -the-nest }, el 6 cuenta
setting-roll-again = El 6 repite tirada (los { -doubles }, con dos dados)
setting-third-repeat-ends-turn = El tercer 6 o { -double } seguido acaba el turno
setting-penalty = …y manda a { -the-nest }
setting-penalty-none = Ninguna ficha
setting-penalty-last-moved = La última que moviste, salvo en pasillo
setting-penalty-last-on-circuit = La última que moviste por el circuito
setting-penalty-most-advanced = La más adelantada del circuito
setting-penalty-crown = Ninguna: lleva una { -to-the-goal }
setting-one-die-finish = La última ficha acaba con un solo dado
setting-exit-roll = Se saca ficha con
setting-exit-roll-five = Un 5
setting-exit-roll-doubles = Dobles
setting-exit-all = Salen todas las fichas con
setting-exit-all-never = Ningún { -double }
setting-exit-all-ones-and-sixes = 1-1 o 6-6
setting-exit-all-always = Cualquier { -double }
setting-three-tries = Sin fichas en juego, tienes tres intentos
setting-stacking = En una casilla caben todas las fichas
setting-pieces-to-win = Fichas en { -the-goal } para ganar
setting-pieces-out = Fichas que empiezan en la salida
setting-compulsory-exit = Es obligatorio sacar ficha si se puede
setting-sum-exit = Dos dados que suman 5 sacan ficha
setting-exit-capture = Al salir, comes en tu salida
setting-exit-capture-none = Nunca
setting-exit-capture-squash = Si hay una tuya y otra rival, sin premio
setting-exit-capture-crowded = Si está llena, salvo a una pareja
setting-exit-capture-always = Siempre, salvo a una pareja
setting-safe-squares = Las estrellas grises son casillas seguras
setting-safe-starts = Las salidas son casillas seguras
setting-compulsory-capture = Es obligatorio comer
setting-capture-bonus = Al comer se cuentan veinte
setting-barriers = Dos fichas de un color forman barrera
setting-open-barriers = Con un 6 o un { -double } hay que abrir la barrera
setting-reform-barrier = Un { -double } puede mover las dos fichas de la barrera
setting-mixed-pairs-block = Dos rivales en un seguro cierran el paso
setting-goal-bonus = Al llegar { -to-the-goal } se cuentan diez
setting-play-for-places = Seguir jugando por los demás puestos
setting-teams = Por parejas: el compañero va enfrente
setting-starter = Quién empieza
setting-starter-roll-off = El dado más alto
setting-starter-random = Al azar
setting-starter-yellow = Amarillo
setting-starter-blue = Azul
setting-starter-red = Rojo
setting-starter-green = Verde
setting-starter-orange = Naranja
setting-starter-purple = Morado
setting-starter-cyan = Celeste
setting-starter-pink = Rosa
setting-timer = Tiempo para jugar
setting-direction = Sentido
setting-direction-counter-clockwise = Antihorario
setting-direction-clockwise = Horario
setting-online-timer = Tiempo para jugar
timer-seconds =
    { $n ->
        [0] Sin límite
       *[other] { $n } segundos
    }
setting-is = { $setting }: { $value }
setting-watchers = Quien tenga el enlace puede mirar
setting-hints = Pistas para todos
setting-danger = Ver el riesgo de que te coman cada ficha
setting-sound = Sonido
setting-vibration = Vibración
setting-flat = La tableta está tumbada en la mesa
setting-theme = Tema
setting-theme-auto = Automático
setting-theme-light = Claro
setting-theme-dark = Oscuro
setting-auto-roll = Tirar automáticamente
setting-forced-moves = Las jugadas obligadas se hacen solas

## Page: the computer's players, each named for something of its colour, and the faces

computer-yellow = Limón
computer-blue = Arándano
computer-red = Fresa
computer-green = Lima
computer-orange = Mandarina
computer-purple = Uva
computer-cyan = Hielo
computer-pink = Chuche
face-smile = Sonrisa
face-cat = Gato
face-bear = Oso
face-rabbit = Conejo
face-glasses = Gafas
face-pirate = Pirata
face-crown = Corona
face-cap = Gorra
face-bow = Lazo
face-moustache = Bigote
face-martian = Marciano
face-flower = Flor

## Lists and numbers

list-and =
    { MATCH($last, i: "^h?(i|í)(?!a|e)") ->
        [i] { $rest } e { $last }
       *[other] { $rest } y { $last }
    }
list-or = { $rest } o { $last }
decimal = { $whole },{ $fraction }
percent = { $n }{ "\u00A0" }%
ordinal = { $place }.º
true = sí
false = no

## A move's button

to-nest = Casa
to-column = Pasillo{ "\u00A0" }{ $n }
to-goal = Meta

## The log

roll-off = Se tira para empezar: { $rolls }.
roll-off-tied = Empate: vuelven a tirar.
starts =
    { $who ->
        [you] Empiezas tú.
       *[other] Empieza { $name }.
    }
teams = { $one } contra { $other }.
teams-many = Las parejas son: { $teams }.
die = un { $n }
rolled =
    { $who ->
        [you] Sacas { $dice }.
       *[other] { $name } saca { $dice }.
    }
six-counts = Sin fichas en { -the-nest }, cuenta { $n }.
exited =
    { $who ->
        [you] Sacas ficha de { -the-nest }.
       *[other] { $name } saca ficha de { -the-nest }.
    }
followed =
    { $n ->
        [one] La otra sale con ella.
       *[other] Las otras { $n } salen con ella.
    }
moved =
    { $who ->
        [you] Mueves de la { $origin } a la { $target }.
       *[other] { $name } mueve de la { $origin } a la { $target }.
    }
moved-in-column =
    { $who ->
        [you] Mueves de la { $origin } a la { $target } del pasillo.
       *[other] { $name } mueve de la { $origin } a la { $target } del pasillo.
    }
entered =
    { $who ->
        [you] Entras en el pasillo.
       *[other] { $name } entra en el pasillo.
    }
arrived =
    { $who ->
        [you] ¡Llegas { -to-the-goal }!
       *[other] ¡{ $name } llega { -to-the-goal }!
    }
crowned =
    { $who ->
        [you] ¡Coronas la ficha de { part-square }!
       *[other] ¡{ $name } corona la ficha de { part-square }!
    }
barrier = Se forma una barrera.
captured =
    { $who ->
        [you] ¡Te comes una ficha { part-colour } en { part-square }!
       *[other] ¡{ $name } se come una ficha { part-colour } en { part-square }!
    }
captured-yours = ¡{ $name } te come una ficha en { part-square }!
squashed = Al espachurrar no se cuenta.
bonus =
    { $who ->
        [you] Cuentas { part-bonus }.
       *[other] { $name } cuenta { part-bonus }.
    }
no-move = No hay jugada.
lost = No se puede contar { $counts }.
unplayed =
    { $who ->
        [you] No has podido contar { $counts }.
       *[other] { $name } no ha podido contar { $counts }.
    }
third-1 = El tercer 6 seguido acaba el turno.
third-2 = El tercer { -double } seguido acaba el turno.
penalised = La ficha de { part-square } vuelve a { -the-nest }.
crown-1 =
    { $who ->
        [you] ¡Tercer 6 seguido! Llevas una ficha directa { -to-the-goal }.
       *[other] ¡Tercer 6 seguido! { $name } lleva una ficha directa { -to-the-goal }.
    }
crown-2 =
    { $who ->
        [you] ¡Tercer { -double } seguido! Llevas una ficha directa { -to-the-goal }.
       *[other] ¡Tercer { -double } seguido! { $name } lleva una ficha directa { -to-the-goal }.
    }
crown-lost = No hay ninguna ficha en juego que coronar: se pierde el premio.
tries =
    { $who ->
        [you]
            { $n ->
                [one] Te queda un intento.
               *[other] Te quedan { $n } intentos.
            }
       *[other]
            { $n ->
                [one] A { $name } le queda un intento.
               *[other] A { $name } le quedan { $n } intentos.
            }
    }
again =
    { $who ->
        [you] Vuelves a tirar.
       *[other] { $name } vuelve a tirar.
    }
withdrawn = Toda ficha { part-colour } que seguía en juego vuelve a { -the-nest }.
finished =
    { $pieces ->
        [1] ¡Hay una ficha { part-colour } en { -the-goal }!
        [2] ¡La segunda ficha { part-colour } está en { -the-goal }!
        [3] ¡La tercera ficha { part-colour } está en { -the-goal }!
       *[4] ¡La última ficha { part-colour } está en { -the-goal }!
    }
wins =
    { $who ->
        [you] ¡Has ganado!
       *[other] ¡Gana { $name }!
    }
placed =
    { $who ->
        [you] ¡Acabas en { ordinal } lugar!
       *[other] { $name } acaba en { ordinal } lugar.
    }
placed-others = Los demás siguen por los otros puestos.
team-wins = ¡Ganan { $names }!
team-wins-you = ¡{ $name } y tú habéis ganado!
timed-out =
    { $who ->
        [you] Se te acaba el tiempo: la máquina termina tu turno.
       *[other] A { $name } se le acaba el tiempo: la máquina termina su turno.
    }
seat-away =
    { $who ->
        [you] No respondías: los dados se han tirado sin tu parte.
       *[other] { $name } no responde: los dados se tiran sin su parte hasta que vuelva.
    }
seat-back =
    { $who ->
        [you] Has vuelto.
       *[other] { $name } ha vuelto.
    }
seat-quit =
    { $who ->
        [you] Has dejado la partida.
       *[other] { $name } se ha ido. La máquina ocupa su sitio.
    }
seat-split =
    { $who ->
        [you] Has seguido en una partida aparte.
       *[other] { $name } ha seguido en una partida aparte. En esta, la máquina ocupa su sitio.
    }
seat-join =
    { $who ->
        [you] Ocupas el sitio de { $old }.
       *[other] { $name } ocupa el sitio de { $old }.
    }
seat-transfer =
    { $who ->
        [you] Ahora juegas desde otro dispositivo.
       *[other] { $name } juega ahora desde otro dispositivo.
    }
seat-rename =
    { $who ->
        [you] Has cambiado de nombre.
       *[other] { $old } se llama ahora { $name }.
    }
absent = Ausente

## Why a move is refused

why-game-over = La partida ha terminado.
why-must-roll = Primero hay que tirar.
why-must-move = Primero hay que mover.
why-no-such-count = Ese número no ha salido.
why-no-such-piece = Ahí no hay ficha.
why-at-goal = Esa ficha ya está en { -the-goal }.
why-needs-five = De { -the-nest } solo se sale con un 5.
why-needs-doubles = De { -the-nest } solo se sale con { -doubles }.
why-crown-in-nest = Una ficha que está en { -the-nest } no se puede coronar.
why-start-full = La salida está llena.
why-overshoot = A la meta se llega con el número exacto.
why-barrier = Una barrera cierra el paso.
why-bridge = Un puente cierra el paso.
why-square-full = Esa casilla está llena.
why-reforms-barrier = La barrera no se puede rehacer en esta tirada.
why-must-open = Hay que abrir la barrera.
why-must-exit = Con un 5 hay que sacar ficha.
why-must-capture = Es obligatorio comer.
why-exit-doubles = Con { -doubles } hay que sacar ficha.
why-open-1 = Con un 6 hay que abrir la barrera.
why-open-2 = Con { -doubles } hay que abrir la barrera.
why-barrier-at = Hay barrera en { part-square }.
why-bridge-at = Un puente tapa { part-square }.
why-square-full-at = Ya hay dos fichas en { part-square }.
why-exact =
    { $who ->
        [you] Necesitas { $dice } exacto.
       *[other] { $name } necesita { $dice } exacto.
    }
why-too-far = Se pasaría { -of-the-goal }.
why-none-out = No hay ninguna ficha en juego.

## Whose turn it is, and what to do

turn =
    { $who ->
        [you] Te toca
       *[other] Turno de { $name }
    }
turn-count =
    { $who ->
        [you] Te toca: cuenta { $n }
       *[other] { $name }: cuenta { $n }
    }
turn-undecided = ¿Quién empieza?
prompt-roll-1 = Toca el dado para tirar.
prompt-roll-2 = Toca los dados para tirar.
prompt-again = ¡Vuelve a tirar!
prompt-try = Intento { $n } de 3: ¡vuelve a tirar!
prompt-last-piece = La última ficha acaba con un solo dado. Tócalo para tirar.
prompt-crown = Elige la ficha que quieres coronar.
prompt-move = Cuenta { $n } con una de las fichas levantadas.
prompt-partner = Cuenta { $n } con una ficha de tu compañero.
prompt-other = O elige el{ "\u00A0" }{ $n }.
prompt-confirm = { $action }: { $move }. Toca otra vez la ficha para mover.
prompt-destination = Toca dónde quieres que caiga esta ficha, o pulsa su jugada.
prompt-instead = Tócala otra vez para contar { $n }.
prompt-forced = Jugada obligada: { $move }.
token-die = Dado: { $n }
token-bonus = Premio: { $n }
token-crown = Premio: coronar
undone =
    { $n ->
        [0] Deshecho: { $move }.
        [one] Deshecho: { $move } y la jugada siguiente.
       *[other] Deshecho: { $move } y las { $n } jugadas siguientes.
    }
redone =
    { $n ->
        [0] Rehecho: { $move }.
        [one] Rehecho: { $move } y la jugada siguiente.
       *[other] Rehecho: { $move } y las { $n } jugadas siguientes.
    }

## Where the pieces are

whereabouts-pieces = Fichas: { $groups }.
whereabouts-nest =
    { $n ->
        [one] una en { -the-nest }
       *[other] { $n } en { -the-nest }
    }
whereabouts-goal =
    { $n ->
        [one] una en { -the-goal }
       *[other] { $n } en { -the-goal }
    }
whereabouts-square =
    { $status ->
        [safe] { part-group } en { part-square } (seguro)
        [risk] { part-group } en { part-square } ({ $risk } de riesgo)
       *[open] { part-group } en { part-square }
    }
whereabouts-barrier =
    { $status ->
        [safe] una barrera en { part-square } (seguro)
       *[open] una barrera en { part-square }
    }
whereabouts-way = Sale en la { $start } y entra en su pasillo tras la { $last }.

## What a move would do, in very few words

action-capture = Comer a { $name }
action-capture-many = Comer { $n } fichas
action-goal = Llegar { -to-the-goal }
action-barrier = Hacer barrera
action-pair = Hacer pareja
action-exit = Sacar ficha
action-exit-all = Salen todas
action-safe = Ir a seguro
action-column = Entrar al pasillo
action-climb = Subir
action-then = { $move }, y cuentas{ "\u00A0" }{ $n }
action-open = Avanzar

## Replays, saved games and files

home = { $n } de { $of } { -in-goal }
home-team = { $n } { -in-goal }
replay = Paso { $n } de { $total }
replay-title = Repetición
replay-begin = { $rules }. Pulsa Ver para empezar.
play-on-about = La partida original queda como está. Esta es nueva, con otras tiradas.
play-on-uncounted = No contará en las estadísticas.
play-on-room = Saldrás de la sala.
games-played-on = { $rules } · Continuada desde una repetición
games-unfinished = Sin terminar
rematch-renewed = La revancha se jugará con tus nuevas reglas de la casa.
games-added = Añadida a Mis partidas.
games-known = Esta partida ya está en Mis partidas.
games-extended = Mis partidas tenía el principio de esta partida, y ya tiene el resto.
games-not-kept = No se ha podido guardar la partida: el almacenamiento está lleno o bloqueado.
games-copied = Este dispositivo no tiene sitio en esa partida en línea: esta es una copia para jugar aquí.
games-copied-protocol = Esa partida empezó en otra versión del juego y no puede seguir en línea. Esta es una copia para acabarla contra la máquina.
games-copied-computer = La máquina juega de otra forma desde que empezó esa partida, y no puede seguir en línea. Esta es una copia para acabarla contra la máquina.
backup-restored = Copia restaurada. Partidas añadidas: { $new }. Ya estaban: { $known }. Deshacer recupera los ajustes de este dispositivo.
backup-failed = No se ha podido restaurar toda la copia: el almacenamiento está lleno o bloqueado.
backup-damaged = Esa copia está dañada: una parte falta o está mal. No se ha cambiado nada.
backup-newer = Esa copia es de una versión más nueva. Actualiza el juego para restaurarla.
backup-too-big = Esta copia es demasiado grande para restaurarla. Borra partidas antiguas y haz otra.
games-left = Dejaste esta partida
games-winner = Victoria de { $names }
games-rules = { $preset }, con reglas de la casa
games-damaged = Una partida dañada
fault-too-big = Ese archivo es demasiado grande: el límite es de { $where } MB.
fault-too-long = Esa partida es demasiado larga: el límite de un archivo o un enlace es de { $where } tiradas.
fault-not-text = Ese archivo no se puede leer como texto (byte { $where }). No es una partida de parchís, o se guardó con una codificación que no es UTF-8 ni UTF-16.
fault-not-a-game = Eso no es una partida de parchís. Elige un archivo creado con Exportar.
fault-newer = Esa partida es de una versión más nueva (formato { $where }). Actualiza el juego.
fault-cut-off = Ese archivo está dañado: se corta o no se entiende en la línea { $where }.
fault-broken-link = Ese enlace está dañado o cortado. Pide que te lo manden otra vez.
link-unknown = Ese enlace está cortado, o no lleva sala, partida, reto ni reglas. Pídelo otra vez.
link-unreadable = Ese enlace está dañado, o es de una versión más nueva del juego.
fault-damaged = Esa partida está dañada: su campo «{ $where }» falta o está mal.
fault-illegal = Esa partida tiene una jugada ilegal en el paso { $where }.

## What has yet to be downloaded

offline-hint = Las pistas necesitan conexión una vez para este tipo de partida. Puedes seguir sin ellas.
offline-expert = El nivel Experto necesita conexión una vez para este tipo de partida. Mientras tanto, juega el Difícil.
offline-review = El análisis necesita conexión una vez para este tipo de partida. Conéctate y vuelve a intentarlo.
offline-report = Falta descargar el nivel Experto, y hace falta conexión. La partida lo espera.
offline-other = Eso necesita conexión la primera vez. Conéctate y vuelve a intentarlo.

## How to play

guide-aim = El objetivo
guide-aim-race = Lleva tus cuatro fichas desde { -the-nest } hasta { -the-goal }, dando la vuelta al tablero y subiendo por tu pasillo.
guide-aim-first = Gana quien meta antes { part-pieces-to-win }, y ahí acaba la partida.
guide-aim-places = Gana quien meta antes { part-pieces-to-win }. Los demás siguen por su puesto, hasta que quede uno.
guide-aim-withdrawn = Cuando alguien acaba, sus otras fichas se retiran del tablero.
guide-aim-teams = Tu compañero se sienta enfrente, y gana el equipo que meta antes { $team } fichas entre los dos. En cualquier casilla, las fichas de tu compañero cuentan como tuyas, y no se comen entre sí. Cuando metas tus cuatro fichas, moverás las suyas.
guide-turn = Tu turno
guide-turn-1 = Tira un dado y avanza una ficha tantas casillas como marque.
guide-turn-2 = Tira dos dados. Cada dado mueve una ficha: úsalos en el orden que quieras, con la misma ficha o con dos.
guide-turn-must = Si puedes mover, tienes que hacerlo. Lo que no se pueda contar se pierde.
guide-turn-six = Sin fichas en { -the-nest }, el 6 cuenta { $six }. Si no caben { $six }, no vale contar 6.
guide-turn-six-teams = Cuando mueves las fichas de tu compañero, la { -nest } que cuenta es la suya.
guide-turn-again = Si sacas { part-repeat } vuelves a tirar, aunque no hayas podido mover.
guide-turn-once = Ninguna tirada da derecho a repetir.
guide-turn-third = Si sacas { part-repeat } tres veces seguidas, la tercera no se juega y acaba tu turno.
guide-penalty-none = Ninguna ficha vuelve a { -the-nest } por ello.
guide-penalty-last-moved = Además, la última ficha que moviste en ese turno vuelve a { -the-nest }, salvo que esté en el pasillo o en { -the-goal }.
guide-penalty-last-on-circuit = Además, de las fichas que moviste en ese turno, vuelve a { -the-nest } la última que siga en las casillas numeradas.
guide-penalty-most-advanced = Además, tu ficha más adelantada de las casillas numeradas vuelve a { -the-nest }, aunque no la hayas movido.
guide-penalty-crown = Pero antes hay premio: coronas la ficha en juego que quieras, que va directa { -to-the-goal } sin contar nada más.
guide-turn-timer = Tienes { $seconds } segundos por tirada o jugada. Después, la máquina termina tu turno.
guide-nest = Salir de { -the-nest }
guide-nest-0 = Todas tus fichas empiezan en { -the-nest }.
guide-nest-1 = Una de tus fichas empieza en tu salida.
guide-nest-2 = Dos de tus fichas empiezan en tu salida.
guide-nest-may = Con un 5 puedes sacar una ficha a tu salida, o mover otra en su lugar.
guide-nest-must = Con un 5 sacas una ficha a tu salida, y es obligatorio siempre que se pueda.
guide-nest-doubles-may = Solo se sale de { -the-nest } con { -doubles }. Cada dado puede sacar una ficha a tu salida, o mover otra en su lugar.
guide-nest-doubles-must = Solo se sale de { -the-nest } con { -doubles }. Cada dado saca una ficha a tu salida, y es obligatorio siempre que se pueda.
guide-nest-all-ones-and-sixes = Con dos o más fichas en { -the-nest }, si empiezas sacando con 1-1 o 6-6 salen todas, y se gastan los dos dados.
guide-nest-all-always = Con dos o más fichas en { -the-nest }, si empiezas sacando con cualquier { -double } salen todas, y se gastan los dos dados.
guide-nest-tries = Sin fichas en juego, tienes tres intentos en cada turno para sacar { part-exit }.
guide-nest-sum-may = Dos dados que sumen 5 también pueden sacar ficha, gastando los dos.
guide-nest-sum-must = Dos dados que sumen 5 también obligan a sacar ficha, gastando los dos.
guide-exit-none = Al salir nunca comes. Compartes tu salida con una ficha rival, y no puedes salir mientras haya dos fichas en ella.
guide-exit-squash = Compartes tu salida con una ficha rival sola. Si hay una rival y una tuya, al salir la espachurras: vuelve a { -the-nest } y no cuentas nada. Con otras dos fichas, no puedes salir.
guide-exit-crowded = Compartes tu salida con una ficha rival sola. Si está llena, al salir te comes la última rival que llegó. Si hay una pareja, no puedes salir.
guide-exit-always = Al salir te comes las fichas rivales que haya en tu salida. Solo una pareja te impide salir.
guide-exit-stack-shares = Al salir nunca comes: compartes tu salida con las fichas rivales que haya.
guide-exit-stack-captures = Al salir te comes todas las fichas rivales que haya en tu salida.
guide-capture = Comer
guide-capture-how = Si caes donde hay una ficha rival sola, te la comes: vuelve a su { -nest }.
guide-capture-stack = Si caes donde hay fichas rivales, te las comes todas: vuelven a { -the-nest }.
guide-capture-bonus = Al comer cuentas veinte, de una vez, con cualquier ficha que esté fuera de { -the-nest }. Al contarlas puedes volver a comer.
guide-capture-no-bonus = Al comer no se cuenta nada.
guide-capture-must = Si con alguna jugada puedes comer, es obligatorio.
guide-capture-after-exit = Pero un dado que obliga a sacar ficha no sirve para comer con otra.
guide-capture-squash = Solo al espachurrar en tu salida se come sin contar.
guide-safe-exit = Ojo con la salida de un rival: ahí te puede comer la ficha que sale de { -the-nest }.
guide-safe-all = Las { $safe } casillas con estrella son seguros: si cae un rival, comparte la casilla contigo.
guide-safe-stars = Las { $stars } estrellas grises son seguros: si cae un rival, comparte la casilla contigo. Las salidas no son seguros.
guide-safe-starts = Solo las { $starts } salidas son seguros: si cae un rival, comparte la casilla contigo.
guide-safe-none = Ninguna casilla numerada es un seguro.
guide-pairs = Compartir casilla
guide-pairs-stack = En una casilla caben todas las fichas, y nada cierra el paso: no hay barreras.
guide-pairs-full = En una casilla caben dos fichas: nadie cae en una llena. Dos del mismo color son una pareja, y no se pueden comer.
guide-pairs-barrier = Una pareja forma barrera: no pasa ninguna ficha, ni siquiera las tuyas, tampoco en el pasillo.
guide-pairs-no-barrier = No hay barreras: se puede pasar por encima de una pareja.
guide-pairs-open = Si sacas { part-repeat }, lo primero es abrir una de tus barreras si puedes, antes que cualquier otra obligación.
guide-pairs-keep = Ninguna tirada te obliga a abrir una barrera.
guide-pairs-reform = Si no hay otra obligación, la segunda ficha puede seguir a la primera y rehacerla.
guide-pairs-no-reform = La segunda ficha no puede repetir esa jugada, salvo para entrar en { -the-goal }.
guide-pairs-bridge-blocks = Dos fichas rivales entre sí en un seguro forman un puente, y no pasa nadie.
guide-pairs-bridge = Dos fichas rivales entre sí que comparten un seguro dejan pasar.
guide-goal = La meta
guide-goal-exact = En tu pasillo no entra ningún rival. A la meta se llega con el número exacto: las fichas no rebotan.
guide-goal-bonus = Al llegar cuentas diez con otra ficha que esté fuera de { -the-nest }.
guide-goal-no-bonus = Al llegar no se cuenta nada.
guide-goal-one-die = Cuando a tu última ficha le falten seis casillas o menos, tiras un solo dado, y con el 6 no repites.
guide-controls = Controles
guide-controls-touch = Toca el tablero para tirar. Toca una ficha levantada para ver su jugada, y otra vez para hacerla; o pulsa uno de los botones. Si la ficha puede caer en dos sitios, toca el que quieras. Toca otra ficha tuya para saber por qué no se mueve. Un toque también se salta una animación.
guide-controls-keys = Con teclado, el espacio tira, las flechas eligen dado y del 1 al 4 hacen la jugada. H da una pista, U deshace una jugada, R la rehace y B dice dónde están las fichas.
guide-tips = Consejos
guide-tips-out = Saca fichas pronto: con más fichas tienes más opciones.
guide-tips-leaders = Adelanta tus primeras fichas: te basta con meter { part-pieces-to-win }.
guide-tips-stack = No dejes fichas juntas fuera de un seguro: te las comen todas de una vez.
guide-tips-behind = Ve detrás de tus rivales, no justo delante. Tu ficha más adelantada es la que más pierde.
guide-tips-safe = Espera en una estrella gris y deja que el rival te adelante.
guide-tips-barrier = Una barrera delante de un rival le hace perder tiradas. Guarda otra ficha para mover.
guide-tips-bonus = Antes de comer, mira dónde te van a dejar las veinte.
guide-ludo = Si conoces el ludo
guide-ludo-board = El circuito tiene { $squares } casillas en vez de 52, y se sale con { part-exit } en vez de con un 6.
guide-ludo-dice = Aquí se tiran dos dados.
guide-ludo-bonus = En el ludo no se cuentan premios. Aquí pueden dar la vuelta a una partida.
guide-ludo-barrier = La barrera frena también a su dueño, no solo a los rivales.

## The end of a game

highlight-title-comeback = ¡Vaya remontada!
highlight-title-from-last = ¡De la cola a la cabeza!
highlight-title-lead = ¡Qué escapada!
highlight-title-photo-finish = ¡Por los pelos!
highlight-title-shutout = ¡Menuda paliza!
highlight-title-feast = ¡Vaya banquete!
highlight-title-victim = ¡Ay, ay, ay!
highlight-title-unscathed = ¡Ni un rasguño!
highlight-title-wait = ¡Qué paciencia!
highlight-title-sixes = ¡Tres seises!
highlight-title-doubles = ¡Tres { -doubles }!
highlight-title-barrier = ¡Por aquí no se pasa!
highlight-title-long-turn = ¡Menudo turno!
highlight-title-length = ¡Buena partida!
highlight-comeback =
    { $who ->
        [you] Ibas { $n } casillas por detrás, y aun así ganaste.
        [team] { $names } iban { $n } casillas por detrás, y aun así ganaron.
        [your-team] Tu equipo iba { $n } casillas por detrás, y aun así ganó.
       *[other] { $name } iba { $n } casillas por detrás, y aun así ganó.
    }
highlight-from-last =
    { $who ->
        [you] Ibas en último lugar, a { $n } casillas del primero, y ganaste.
       *[other] { $name } iba en último lugar, a { $n } casillas del primero, y ganó.
    }
highlight-lead =
    { $who ->
        [you] Fuiste en cabeza { $n } tiradas seguidas, hasta ganar.
        [team] { $names } fueron en cabeza { $n } tiradas seguidas, hasta ganar.
        [your-team] Tu equipo fue en cabeza { $n } tiradas seguidas, hasta ganar.
       *[other] { $name } fue en cabeza { $n } tiradas seguidas, hasta ganar.
    }
highlight-photo-finish =
    { $who ->
        [you] Te quedaste a solo { part-squares } de ganar.
        [team] { $names } se quedaron a solo { part-squares } de ganar.
        [your-team] Tu equipo se quedó a solo { part-squares } de ganar.
       *[other] { $name } se quedó a solo { part-squares } de ganar.
    }
part-squares =
    { $n ->
        [one] una casilla
       *[other] { $n } casillas
    }
highlight-shutout = Ningún rival llevó ni una ficha { -to-the-goal }.
highlight-feast =
    { $who ->
        [you] Te comiste { $n } fichas.
       *[other] { $name } se comió { $n } fichas.
    }
highlight-victim =
    { $who ->
        [you] Te comieron { $n } fichas.
       *[other] A { $name } le comieron { $n } fichas.
    }
highlight-unscathed =
    { $who ->
        [you] Hubo { $n } capturas, y a ti no te comieron ni una ficha.
       *[other] Hubo { $n } capturas, y a { $name } no le comieron ni una ficha.
    }
highlight-wait =
    { $who ->
        [you] Necesitaste { $n } tiradas para sacar una ficha de { -the-nest }.
       *[other] { $name } necesitó { $n } tiradas para sacar una ficha de { -the-nest }.
    }
highlight-sixes =
    { $who ->
        [you] Te costaron una ficha que estaba a { $n } casillas { -of-the-goal }.
       *[other] A { $name } le costaron una ficha que estaba a { $n } casillas { -of-the-goal }.
    }
highlight-doubles =
    { $who ->
        [you] Te costaron una ficha que estaba a { $n } casillas { -of-the-goal }.
       *[other] A { $name } le costaron una ficha que estaba a { $n } casillas { -of-the-goal }.
    }
highlight-barrier =
    { $who ->
        [you] Dejaste { $n } veces a un rival atascado tras una barrera.
       *[other] { $name } dejó { $n } veces a un rival atascado tras una barrera.
    }
highlight-long-turn =
    { $who ->
        [you] Avanzaste { $n } casillas en un solo turno.
       *[other] { $name } avanzó { $n } casillas en un solo turno.
    }
highlight-length =
    { $n ->
        [one] Bastó una tirada.
       *[other] Hicieron falta { $n } tiradas.
    }
rematch-rules-same = La revancha sigue con estas reglas, no las tuyas.
score-wins = Victorias
score-run = Esta tanda
score-all = En total
score-games =
    { $n ->
        [one] 1 partida
       *[other] { $n } partidas
    }

## Hints, and the reasons for a move

hint-best =
    { $n ->
        [0] Lo mejor: { $move }.
       *[other] Lo mejor: { $move } y luego { $then }.
    }
hint-chance = { $chance } de opciones
hint-place = puesto { $chance } de media
motive-only-move = { part-unlike } haces la única jugada posible.
motive-finishes = { part-unlike } metes la última ficha que necesitas.
motive-captures =
    { $n ->
        [one] { part-unlike } comes una ficha.
       *[other] { part-unlike } comes { $n } fichas.
    }
motive-escapes =
    { $n ->
        [one] { part-unlike } pones una ficha a salvo.
       *[other] { part-unlike } pones { $n } fichas a salvo.
    }
motive-reaches-goal =
    { $n ->
        [one] { part-unlike } metes una ficha en { -the-goal }.
       *[other] { part-unlike } metes { $n } fichas en { -the-goal }.
    }
motive-enters-column =
    { $n ->
        [one] { part-unlike } entras en el pasillo.
       *[other] { part-unlike } metes { $n } fichas en el pasillo.
    }
motive-leaves-nest =
    { $n ->
        [one] { part-unlike } sacas ficha de { -the-nest }.
       *[other] { part-unlike } sacas { $n } fichas de { -the-nest }.
    }
motive-builds-barrier =
    { $n ->
        [one] { part-unlike } formas una barrera que frena a un rival.
       *[other] { part-unlike } formas una barrera que frena a { $n } fichas rivales.
    }
motive-reaches-safety =
    { $n ->
        [one] { part-unlike } llegas a un seguro.
       *[other] { part-unlike } dejas { $n } fichas en seguro.
    }
motive-keeps-barrier =
    { $n ->
        [one] { part-unlike } mantienes la barrera que frena a un rival.
       *[other] { part-unlike } mantienes la barrera que frena a { $n } fichas rivales.
    }
motive-avoids-attackers = { part-unlike } no dejas ninguna ficha a tiro.
motive-lowers-risk = { part-unlike } bajas el riesgo de que te coman.
motive-threatens =
    { $n ->
        [one] { part-unlike } amenazas una ficha.
       *[other] { part-unlike } amenazas { $n } fichas.
    }
motive-stays-safe =
    { $n ->
        [one] { part-unlike } dejas quieta una ficha que está a cubierto.
       *[other] { part-unlike } dejas quietas { $n } fichas que están a cubierto.
    }
motive-advances =
    { $n ->
        [one] { part-unlike } avanzas una casilla.
       *[other] { part-unlike } avanzas { $n } casillas.
    }
motive-captures-further = { part-compared } haces retroceder más a los rivales.
motive-spares = { part-unlike } no dejas una ficha a tiro en la casilla { $n }.
motive-risks-less = { part-compared } das menos ocasiones de que te coman.
motive-threatens-more = { part-compared } tienes más ocasiones de comer.
motive-keeps-shelter = { part-unlike } no quitas ninguna ficha del refugio de la casilla { $n }.
motive-saves-bonus = { part-unlike } guardas para luego los diez { -of-the-goal }.
motive-stays-out = { part-unlike } esperas para entrar en el pasillo.
motive-moves-front = { part-compared } dejas más adelantada tu primera ficha en juego.
motive-moves-rear = { part-compared } dejas más adelantada tu última ficha en juego.
motive-no-plain-fact =
    { $beside ->
        [played] Nada sencillo la distingue de lo que se jugó: al Experto le gusta más la posición en conjunto.
       *[another] Nada sencillo la distingue de { $other }: al Experto le gusta más la posición en conjunto.
    }

## Statistics

stats-computer = La máquina
stats-online = En línea
stats-captures = Capturas: { $made }. Fichas perdidas: { $suffered }.
stats-dice = Dados tirados: { $n }. La raya es lo que predice el azar: { $each } de cada.
stats-few = Aún son pocas tiradas para decir nada.
stats-ordinary = Es normal: unos dados limpios salen así de desiguales, o más, { $n } de cada 100 veces.
stats-unusual = Es poco común, pero pasa: a { $n } de cada 100 jugadores con dados limpios.
stats-rare = Es raro: le pasa a menos de 1 de cada 200 jugadores con dados limpios.

## Reviews and grades

grade-random = Flojo
grade-easy = Regular
grade-medium = Bien
grade-hard = Muy bien
grade-expert = Excelente
grade-unknown = Pocas jugadas
played-random =
    { $who ->
        [you] Puedes mejorar
       *[other] { $name } puede mejorar
    }
played-random-about = La máquina suele hacerlo mejor en Fácil.
played-easy =
    { $who ->
        [you] Has jugado regular
       *[other] { $name } ha jugado regular
    }
played-easy-about = Más o menos como la máquina en Fácil.
played-medium =
    { $who ->
        [you] Has jugado bien
       *[other] { $name } ha jugado bien
    }
played-medium-about = Más o menos como la máquina en Medio.
played-hard =
    { $who ->
        [you] Has jugado muy bien
       *[other] { $name } ha jugado muy bien
    }
played-hard-about = Más o menos como la máquina en Difícil.
played-expert =
    { $who ->
        [you] Has jugado de maravilla
       *[other] { $name } ha jugado de maravilla
    }
played-expert-about = Casi como el Experto.
played-unknown =
    { $who ->
        [you] Es pronto para juzgar tu juego
       *[other] Es pronto para juzgar a { $name }
    }
played-unknown-about = En esta partida hubo muy poco que decidir.
luck-very-bad = Muy mala
luck-very-bad-about = Los dados estuvieron muy en contra.
luck-bad = Mala
luck-bad-about = Los dados no acompañaron.
luck-ordinary = Normal
luck-ordinary-about = Los dados fueron normales.
luck-good = Buena
luck-good-about = Los dados acompañaron.
luck-very-good = Muy buena
luck-very-good-about = Los dados estuvieron muy a favor.
review-chart = Opciones de ganar, tirada a tirada
review-chart-places = Quién iba hacia un buen puesto, tirada a tirada
review-swing = { $name }: entre { $low } y { $high }.
review-swing-places = { $name }: entre el puesto { $low } y el { $high }.
review-best = Aciertos: { $n } de { $total }.
review-left-out = No cuentan las jugadas hechas con ayuda, ni las de otro.
review-flawless = No hubo ningún error grande.
review-practise =
    { $who ->
        [you] Aprende de tus errores ({ $n })
       *[other] Repasar estos errores ({ $n })
    }
review-cost = las opciones bajaron del { $kept } al { $left }
review-cost-places = se bajó del puesto { $kept } al { $left }, de media
review-cost-little = un pequeño descuido
review-about = El juego es lo bien que se eligió, gane quien gane. La suerte es lo que los dados de todos hicieron por ese jugador.
trend-lately =
    { $n ->
        [one] De momento, una partida: { part-grade }.
       *[other] Las últimas { $n } partidas: { part-grade }.
    }
trend-early = Hacen falta seis partidas para ver un cambio.
trend-better = ¡Mejor que antes!
trend-steady = Más o menos como antes.
trend-worse = No tan bien como antes.
trend-label = Partida a partida: { $grades }
trend-working =
    { $n ->
        [one] Repasando una partida más…
       *[other] Repasando { $n } partidas más…
    }
trend-offline = Repasar tus partidas necesita conexión la primera vez. Conéctate y recarga.
trend-unrated =
    { $n ->
        [one] Falta una partida: está dañada, o no se puede guardar.
       *[other] Faltan { $n } partidas: están dañadas, o no se pueden guardar.
    }

## Puzzles

puzzles-daily-new = uno nuevo cada día
puzzles-daily-solved = ✓ Resuelto. Mañana habrá otro
puzzles-own-some = { $n } por resolver
puzzles-own-solved = ✓ Todos resueltos
puzzles-own-working = Repasando tus partidas…
puzzles-own-none = de tus partidas terminadas
puzzles-none = Aún no hay ninguno. Termina una partida y sus errores serán retos.
puzzles-wait = Aún se están repasando tus partidas. Prueba en un momento.
puzzle-title-daily = Reto del día
puzzle-title-link = Un reto
puzzle-title-review = Segundo intento
puzzle-title-own = Segundo intento
puzzle-title-several = Error { $n } de { $of }
puzzle-title-end = Eso es todo
puzzle-rule-teams = Se juega por parejas.
puzzle-rule-places = Cuentan todos los puestos.
puzzle-rule-win =
    { $n ->
        [one] Se gana metiendo una ficha.
       *[other] Se gana metiendo { $n } fichas.
    }
puzzle-rule-stacking = Juntarse no bloquea ni protege.
puzzle-rule-no-barriers = No hay barreras.
puzzle-rule-bonus = Al comer se cuentan 20.
puzzle-rule-no-bonus = Comer no da premio.
puzzle-again = Luego vuelves a tirar.
puzzle-find = Busca la mejor jugada.
puzzle-played =
    { $who ->
        [you] Aquí jugaste { $way }. Busca algo mejor.
       *[other] { $name } jugó aquí { $way }. Busca algo mejor.
    }
puzzle-wrong = ✗ Hay una jugada mejor que esa.
puzzle-same = ✗ Eso es lo que se jugó en la partida. Hay algo mejor.
puzzle-best = ✓ ¡Sí, { $way } es lo mejor!
puzzle-as-good = ✓ ¡Sí! Vale tanto como la del Experto, { $way }.
puzzle-answer = Lo mejor es { $way }.
puzzle-end = Has dado con la jugada buena en { $n } de { $of }.
puzzle-end-all = ¡Enhorabuena! Has dado con la jugada buena en { $n } de { $of }.
puzzle-retry = Otra vez
puzzle-see = Ver la solución
puzzle-skip = Saltar
puzzle-next = Siguiente
puzzle-finish = Terminar
puzzle-share = Compartir
puzzle-done = Listo
puzzle-to-review = Volver al análisis
puzzle-too-long = Ese enlace lleva mucho más que un reto, así que no se ha abierto.
puzzle-impossible = Ese reto es imposible: las reglas no permiten su posición o sus jugadas.

## Quick phrases, and the words for a face's moods

say-hello = ¡Hola!
say-luck = ¡Suerte!
say-nice = ¡Buena jugada!
say-gotcha = ¡Toma!
say-ouch = ¡Ay!
say-sorry = ¡Lo siento!
say-coming = ¡Voy a por ti!
say-revenge = ¡Me las pagarás!
say-close = ¡Por los pelos!
say-go = ¡Te toca!
say-moment = Un momento
say-played = ¡Bien jugado!
say-thanks = ¡Gracias!
say-again = ¿Otra?
say-cheer = Risa
say-gloat = Pillería
say-wince = Susto
say-sulk = Pena
say-asleep = Sueño

## Rooms and the lobby

code-empty = Escribe el código de sala que te han mandado, o pega el enlace.
code-length = Ese código de sala no está completo: son 12 letras y cifras. Revísalo o pega el enlace.
code-several = Ahí hay más de un código de sala. Pega solo el que quieras.
code-typo = Ese código de sala tiene una errata. Revísalo: nunca lleva 0, 1, I, L ni O.
ousted = Esta sala se ha abierto en otra pestaña. Sigue allí.
lobby-message = ¡Ven a jugar al parchís conmigo!
lobby-rules = Reglas: { $title }
lobby-you = Tú
lobby-host = Organiza
lobby-silent = No responde
lobby-shares = Comparte dispositivo
lobby-awaited = Aún no ha decidido
mark-stepped-away = Ausente
mark-missing = Sin conexión
mark-relayed = Conexión lenta
mark-muted = Micro apagado
lobby-relayed = Conexión a través de un servidor
companion-name = Jugador { $n } en este dispositivo
companion-remove = Quitar al jugador { $n } de este dispositivo
companion-no-seat = No hay sitio para todos los de este dispositivo.
lobby-team = Pareja { $n }
lobby-add-computer = Añadir una máquina
lobby-add-team = Añadir una pareja de máquinas
lobby-nobody = Nadie
lobby-colour = Color de { $name }
ask-remove-title = ¿Expulsar a { $name }?
ask-remove-about = No podrá volver a entrar en esta sala ni leer lo que se diga a partir de ahora.
ask-remove-yes = Expulsar de la sala
lobby-connecting = Conectando…
lobby-alone = Invita a tus amigos.
lobby-ready = Empieza cuando estéis todos.
lobby-rematch = Esperando a { $names }… La revancha empieza cuando aceptéis todos.
lobby-deserted-strangers = Los demás se han ido.
lobby-find-rival = Buscar otro rival
lobby-spectating = Mirarás la siguiente partida, salvo que pidas sitio.
lobby-ask-to-play = Pedir sitio
ask-no = Seguir esperando
ask-without-title = ¿Empezar sin { $names }?
ask-without-about = La máquina juega por quien falte, que podrá pedir el sitio durante la partida.
ask-without-yes = Empezar igualmente
lobby-deserted = Los demás se han ido. Manda otra vez el enlace o juega contra la máquina.
lobby-seated = Ya estás dentro. La partida empieza cuando diga el anfitrión.
lobby-waiting = Esperando al anfitrión…
lobby-waiting-long = Entrarás en cuanto tenga el juego abierto. Si el enlace es antiguo, pide otro.
lobby-will-watch = Podrás mirar cuando empiece.
lobby-full-is = Esta mesa está llena: caben ocho.
lobby-full-try = Espera a que quede un sitio, o pide al anfitrión que deje mirar.
lobby-locked-is = Esta sala no admite a nadie más.
lobby-locked-try = Pide al anfitrión que te deje entrar.
lobby-removed-is = El anfitrión te ha expulsado de esta sala.
lobby-removed-try = Puedes crear una tuya.
lobby-begun-is = Esta partida ya ha empezado.
lobby-begun-try = Quédate para entrar en la siguiente, o crea tu propia sala.
lobby-closed-is = El anfitrión ha dejado esta sala.
lobby-closed-try = Quédate por si vuelve, o crea tu propia sala.
lobby-older-is = Esta sala usa una versión anterior del juego.
lobby-older-try = Pide al anfitrión que pulse Actualizar en la primera pantalla y te invite otra vez.
lobby-newer-is = Esta sala usa una versión más nueva del juego.
lobby-newer-try = Pulsa Actualizar cuando aparezca, o cierra todas las pestañas y abre otra vez el enlace.
lobby-incompatible-host = Alguien con otra versión del juego no puede entrar. Actualizad los dos.
lobby-no-relay = No hay conexión con los servidores que presentan a los jugadores. Revisa la conexión o pide al anfitrión una invitación directa.
lobby-no-relay-host = No hay conexión con los servidores que presentan a los jugadores, y el enlace no servirá. Revisa la conexión o manda a cada amigo una invitación directa.

## Coming late

late-offer = Esta partida ya ha empezado, pero puedes pedir un sitio.
late-join = Jugar con { $colour }
late-transfer = Soy { $name }
late-join-asked = Esperando a que acepte el anfitrión…
late-transfer-asked = Esperando a que acepten los demás… Hace falta más de la mitad de la mesa.
late-declined = Te han dicho que no.
late-someone = Alguien
late-join-request = { $name } pide jugar con { $colour }, en lugar de la máquina.
late-transfer-request = Alguien dice ser { $names }, desde otro dispositivo. ¿Le das su sitio?
late-agree = Dejar entrar
late-decline = Ahora no
late-displaced = Tu sitio ha pasado a otro dispositivo. Estás mirando.

## During an online game. Each brief has to fit on one line of a phone

brief-catching-up = Buscando el final de la partida…
brief-split = La partida se ha dividido
brief-watch = Estás mirando
brief-vacancy = Estás mirando. ¿Quieres jugar?
brief-asked = Esperando respuesta…
brief-left = Has dejado esta partida
brief-request = Alguien pide sitio
brief-refused = Se ha rechazado una jugada
brief-paused = La partida está en pausa
brief-waiting = Esperando a un jugador…
brief-away = Alguien ha salido un momento
brief-missing = La máquina suple a quien falta
watch = Estás mirando.
watch-paused = Estás mirando. La partida está en pausa hasta que vuelvan los jugadores.
missing = Sin conexión con { $names }. Mientras tanto juega la máquina.
pause-headline = En pausa
pause = En pausa: sin conexión con { $names }.
pause-stepped-away = En pausa: esperando el regreso de { $names }.
pause-resumes = La partida seguirá sola.
pause-departed = Tras la marcha de { $names }, no sois bastantes para seguir esta partida.
pause-catching-up = Los demás ya están en otra partida. Buscando el final de esta…
held = Esperando el regreso de { $names }. En { $n } s juega la máquina.
banner-stepped-away = Esperando el regreso de { $names }.
direct-send = Esta partida necesita otra invitación directa: mándasela a quien falte.
direct-ask = Esta partida necesita otra invitación directa: pídesela a { $names }.
pause-incompatible = Alguien tiene otra versión del juego. Podréis seguir cuando todos hayáis actualizado.
pause-stuck = En pausa: los demás no responden.
pause-share = La tirada está esperando a { $names }.
awaiting = Esperando a que tire { $name }…
pause-apart = La partida se ha dividido: para { $names } ha ido de otra forma. No se pueden unir.
pause-left = Has dejado esta partida. Los demás lo sabrán cuando vuelvan.
pause-split = La partida se ha dividido: en otros dispositivos ha ido de otra forma. No se pueden unir.
pause-computer = Seguir con la máquina
ask-alone-title = ¿Terminar la partida compartida?
ask-alone-about = Seguirás a solas contra la máquina. Los demás ya no podrán volver a unirse.
ask-alone-yes = Seguir a solas
refused =
    { $breach ->
       *[rules] Se ha rechazado una jugada de { $names }: va contra las reglas.
        [dice] Se ha rechazado una jugada de { $names }: los dados estaban trucados.
        [signature] Se ha rechazado una jugada de { $names }: su jugador no la ha firmado.
        [computer] Se ha rechazado una jugada de { $names }: no es la que hace la máquina.
    }
rematch-wanted = Con ganas de revancha: { $names }
rematch-begun = Los demás ya han empezado otra partida. Pulsa Revancha para pedir sitio.
chat-undelivered = Aún sin entregar a { $names }
chat-hidden = Oculto para { $names }: solo frases hechas
voice-unreachable = La voz no llega a { $names }: no hay conexión directa.
chat-fast = ¡Más despacio! Espera un momento.
chat-mute = Silenciar los mensajes de { $name }
voice-hush = Silenciar la voz de { $name }

## Fair dice

fair-how = Nadie tira los dados a solas. Antes de empezar, el dispositivo de cada jugador sella una lista de números secretos. Cada tirada mezcla el siguiente número de cada lista, así que nadie puede elegirla ni saberla antes.
fair-check = Tu dispositivo comprueba cada tirada con esos sellos, y cada jugada con las reglas.
fair-silent = A quien no responde solo se le deja fuera de una tirada si está de acuerdo más de la mitad de los dispositivos. Eso cambia la tirada, y por eso siempre se señala aquí.
fair-devices = Quienes comparten dispositivo comparten una lista. Quien ocupa un sitio a media partida sella una lista nueva, y participa en las tiradas desde entonces.
fair-checked = Tiradas comprobadas: { $n }.
fair-whole = Nadie se ha quedado fuera de ninguna.
fair-omissions = Hechas sin alguien: { $n }.
fair-redraws = Repetidas tras un cambio de sitios: { $n }.
fair-redrawn = Repetida tras un cambio de sitios.
fair-made = Comprobada. Hecha por { $names }.
fair-omitted = Fuera: { $names }.

## Quick match

quick-standard = { $preset } sin reglas de la casa
quick-seeking =
    Buscando jugadores…
    { $rules }, mesa de { $players }.
    Esperando, contándote a ti: { $n }.
quick-found = Ya hay jugadores. Conectando…
quick-computer = Empezar con la máquina
quick-together = Empezar con la máquina y quienes esperan
quick-together-about = Si empiezas ya, juegan también quienes esperan, y la máquina ocupa los sitios libres.
quick-other-size = Esperando una mesa de { $players }: { $n }.
quick-change-size = Cambiar a una mesa de { $players }
quick-wait = Seguir esperando
quick-no-relay = No hay conexión con los servidores que presentan a los jugadores. Revisa la conexión.

## Direct invitations

direct-invite = Invitar directamente
direct-back = Volver a invitar
direct-invitation = Invitación directa
direct-invitation-about = Dásela a un amigo, con el enlace o el QR. Te devolverá una respuesta: ábrela o pégala aquí debajo. No cierres esta página.
direct-invitation-link = Enlace de la invitación
direct-invitation-message = ¡Ven a jugar al parchís! Abre esto y mándame la respuesta:
direct-reply = Tu respuesta
direct-reply-about = Devuélvesela a quien te ha invitado, con el enlace o el QR. No cierres esta página: entrarás en cuanto la abra.
direct-reply-link = Enlace de la respuesta
direct-reply-message = Mi respuesta para el parchís:
direct-show = Ver mi respuesta
direct-waiting = Esperando a que abran tu respuesta…
direct-connecting = Respuesta recibida. Conectando…
direct-cut-off = Ese enlace está cortado o dañado. Pídelo otra vez y cópialo entero.
direct-incompatible = Ese enlace es de otra versión del juego. Actualizad los dos.
direct-expired = Esa invitación ha caducado. Pide otra.
direct-expired-reply = Esa respuesta ha caducado: una invitación dura diez minutos. Manda otra.
direct-unanswered = La invitación ha caducado o la ha usado otra persona. Pide otra.
direct-used = Esa invitación ya se ha usado. Cada amigo necesita una nueva.
direct-unknown = Esa respuesta es de una invitación que ya no está abierta aquí. Manda otra.
direct-own = Esa es tu propia invitación. Mándasela a un amigo.
direct-not-a-reply = Eso no es una respuesta. Pega entero el enlace que te ha devuelto tu amigo.
direct-failed = No se ha podido conectar. Comprueba que tu amigo tiene la página abierta, mejor en la misma wifi. En algunas redes los dispositivos no se ven hasta que el navegador puede usar el micrófono: activad la voz o usad la wifi compartida de un móvil. Luego manda otra invitación.
direct-no-network = Este dispositivo no está en ninguna red. Conéctate a una wifi y prueba otra vez.

## The tutorial: one die

learn-title = { $n }/{ $of } · { $title }
learn-next = Siguiente
learn-play = Jugar una partida
learn-course = Aprender: { $preset }
learn-other = Vale, pero prueba esto.
learn-nest = Salir de { -the-nest }
learn-nest-roll = Llevas las amarillas. Da la vuelta al tablero con las cuatro hasta el centro. ¡Tira!
learn-nest-move = Solo se sale de { -the-nest } con un 5. Pulsa la jugada o toca una ficha levantada.
learn-nest-done = Ya está en tu salida. Desde aquí avanza tantas casillas como saques.
learn-safe = Los seguros
learn-safe-roll = Una roja va justo detrás de tu ficha de la 8, y podría comérsela. ¡Tira!
learn-safe-move = Llévala a la estrella de la 12.
learn-safe-done = En una estrella nadie te puede comer.
learn-capture = Comer
learn-capture-roll = Ahora la roja está al descubierto, en la 18. ¡Tira!
learn-capture-move = Cae en la 18 para comértela.
learn-capture-bonus = Vuelve a su { -nest }, y tú cuentas veinte con la ficha que quieras.
learn-capture-done = Al comer, el rival pierde todo el camino y tú ganas veinte casillas.
learn-barrier = Las barreras
learn-barrier-roll = Dos fichas tuyas en una casilla cierran el paso. ¡Tira!
learn-barrier-move = Junta las dos en la 27.
learn-barrier-done = La roja ha sacado un 4 y no pasa. Una barrera no la pasa nadie, ni tú.
learn-exact = El número exacto
learn-exact-roll = Tu última ficha está a tres casillas { -of-the-goal }. ¡Tira!
learn-exact-again = Con un 4 te pasabas: { -to-the-goal } se llega con el número exacto. ¡Tira otra vez!
learn-exact-move = Un 3 justo. ¡A la meta!
learn-exact-done = Las cuatro en { -the-goal }: ¡has ganado! Y una cosa más: con un 6 vuelves a tirar.

## The tutorial: two dice

learn-five = Salir de { -the-nest }
learn-five-roll = Llevas las amarillas. Da la vuelta al tablero con ellas hasta el centro. ¡Tira los dados!
learn-five-move = Con un 5 en un dado sacas ficha. Pulsa la jugada o toca una ficha levantada.
learn-five-second = Aún te queda el otro dado. Cuenta 3 con esa ficha.
learn-five-done = Cada dado es una jugada aparte.
learn-split = Un dado para cada una
learn-split-roll = Una roja va justo detrás, y podría comerse tus fichas. ¡Tira!
learn-split-move = El orden lo eliges tú. Toca el 4, y mueve de la 8 a la estrella de la 12.
learn-split-second = Ahora lleva la otra ficha a la estrella de la 17.
learn-split-done = Las dos están en un seguro: en una estrella gris nadie te puede comer.
learn-chase = Los dos dados con una ficha
learn-chase-roll = La roja está al descubierto en la 21, siete casillas por delante. ¡Tira!
learn-chase-move = 4 y 3 son siete. Mueve primero de la 14 a la 18.
learn-chase-second = Ahora cae en la 21 para comértela.
learn-chase-bonus = La roja vuelve a su { -nest }, y tú cuentas veinte con la ficha que quieras.
learn-chase-done = Con dos dados tienes a tiro a un rival que esté hasta a doce casillas.
learn-doubles = Dobles y barreras
learn-doubles-roll = Dos fichas tuyas en una casilla forman barrera. ¡Tira!
learn-doubles-move = Mueve de la 24 a la 27.
learn-doubles-second = Ahora junta las dos en la 30.
learn-doubles-done = No la pasa nadie. Con { -doubles } repites, pero tres seguidos te cuestan una ficha.
learn-either = El número exacto
learn-either-roll = Tu última ficha está a tres casillas { -of-the-goal }. ¡Tira!
learn-either-move = Con el 6 te pasas: { -to-the-goal } se llega con el número exacto. Cuenta el 3.
learn-either-done = Las cuatro en { -the-goal }: ¡has ganado! En Relámpago basta con dos.

## The tutorial: Parqués

learn-tries = Tres intentos
learn-tries-roll = Llevas las amarillas, y todas están en la cárcel. Solo se sale con pares. ¡Tira!
learn-tries-again = No son pares. Sin fichas en juego tienes tres intentos. ¡Tira otra vez!
learn-tries-last = Te queda un intento. ¡Tira!
learn-tries-move = ¡Pares! Cada dado saca una ficha. Pulsa la jugada o toca una ficha levantada.
learn-tries-second = Saca otra con el otro dado.
learn-tries-done = Ya hay dos en tu salida. Y con pares siempre vuelves a tirar.
learn-all = Todas fuera
learn-all-roll = Hay dos pares especiales: 1-1 y 6-6. ¡Tira!
learn-all-move = Este par deja la cárcel vacía.
learn-all-done = Salieron las cuatro. En una casilla caben todas las fichas, y nada cierra el paso.
learn-stack = Comer
learn-stack-roll = Hay dos rojas al descubierto en la 18. Ir juntas no las protege. ¡Tira!
learn-stack-move = Si puedes comer, es obligatorio. Cae en la 18.
learn-stack-second = Las dos van a la cárcel. Cuenta el otro dado como quieras.
learn-stack-done = No hay premio, pero necesitan pares para volver a salir.
learn-crown = Tres pares
learn-crown-roll = Tres pares seguidos tienen premio. ¡Tira!
learn-crown-move = Cuenta los dados como quieras.
learn-crown-again = Va uno. ¡Tira otra vez!
learn-crown-last = Van dos. ¡Una vez más!
learn-crown-bonus = ¡El tercero! Elige una ficha para coronarla. La más atrasada es la que más gana.
learn-crown-done = Ya está en el cielo, y pasa el turno.
learn-finish = La última ficha
learn-finish-roll = A seis casillas del cielo o menos, tu última ficha juega con un solo dado. ¡Tira!
learn-finish-move = Un 4 justo: para coronar hace falta el número exacto. ¡Al cielo!
learn-finish-done = Coronaste las cuatro: ¡has ganado!
