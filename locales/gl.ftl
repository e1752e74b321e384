### Galician, in the standard of the Real Academia Galega. Made by a model, and not yet checked by a
### native speaker. The messages are explained in en.ftl.
###
### piece: ficha · die: dado · roll: tirar, tirada · move: xogada · turn: quenda · doubles: dobres
### nest: casa · square: casiña, since "casa" is taken · start: saída · safe square: seguro
### home column: corredor · goal: meta · pair, partner: parella · barrier: barreira · bridge: ponte
### capture: comer · squash: esmagar · count twenty: contar vinte · bonus: premio · crown: coroar
### room: sala · host: quen organiza · seat: sitio · invitation: convite · link: ligazón
### rematch: revancha · the computer: a máquina · puzzle: reto · hint: pista · review: análise
### replay: repetición

## The language itself

language-name = Galego
language-draft = yes

## Parts of sentences

# Without its article, which may join the preposition before it: "na 9", "da 9".
part-square =
    { $area ->
        [column] { $square } do corredor
       *[circuit] { $square }
    }
part-colour =
    { $colour ->
       *[yellow] amarela
        [blue] azul
        [red] vermella
        [green] verde
        [orange] laranxa
        [purple] morada
        [cyan] celeste
        [pink] rosa
    }
part-colours =
    { $colour ->
       *[yellow] amarelas
        [blue] azuis
        [red] vermellas
        [green] verdes
        [orange] laranxas
        [purple] moradas
        [cyan] celestes
        [pink] rosas
    }
part-repeat =
    { $dice ->
        [1] un 6
       *[2] dobres
    }
part-exit =
    { $exit ->
        [doubles] dobres
       *[five] un 5
    }
part-with-exit =
    { $exit ->
        [doubles] con dobres
       *[five] cun 5
    }
part-pieces-to-win =
    { $pieces ->
        [1] unha ficha
        [2] dúas fichas
        [3] tres fichas
       *[4] as catro
    }
part-unlike =
    { $beside ->
       *[nothing] Así
        [played] A diferenza do que se xogou, así
        [another] A diferenza de { $other }, así
    }
part-compared =
    { $beside ->
        [played] Fronte ao que se xogou, así
       *[another] Fronte a { $other }, así
    }
part-grade =
    { $grade ->
        [random] frouxo
        [easy] regular
       *[medium] ben
        [hard] moi ben
        [expert] excelente
    }
part-group =
    { $n ->
        [1] unha
        [2] dúas
        [3] tres
       *[4] catro
    }
part-bonus =
    { $n ->
        [10] dez
       *[20] vinte
    }
part-stepped-away =
    { $count ->
        [one] { $names } saíu un momento
       *[other] { $names } saíron un momento
    }

## Page: the first screen

next = Próxima partida
next-summary = { $n } xogadores · { $rules } · { $time }
next-summary-house = { $n } xogadores · { $rules }, con regras da casa
next-done = Vale
invite-about = en liña, cunha ligazón
joining-open = Teño un código ou busco rivais
joining = Xogar en liña
joining-code = Con amigos
joining-anyone = Con calquera
learning = Aprender
party = Quen xoga?
party-about = un móbil ou tableta para todos
party-open = Xogadores desta mesa
party-choose = Escoller nomes e caras
party-change = Cambiar xogadores
party-skip = Agora non
party-play = A xogar!
party-face = Cara de { $name }
party-colour = Cambiar de cor
party-swap = Cambiar con { $colour }
party-full = A mesa está chea.
party-remove = Quitar a { $name }
party-add-person = Engadir persoa
party-add-computer = Engadir máquina
party-regulars = Xa xogaron aquí
party-add = Engadir a { $name }
party-forget = Esquecer a { $name }

## Page: buttons, headings and notices

tagline = O parchís coas regras da túa casa, sen anuncios nin contas.
language-note = { $languages }: tradución feita por un modelo de IA e aínda non revisada por ningún falante nativo. Para mandar unha corrección, abre unha incidencia no repositorio do xogo ou avisa a quen leva este sitio.
language-failed = Ese idioma necesita conexión a primeira vez. Conéctate e téntao de novo.
board = Taboleiro de parchís
play-computer =
    Xogar
    contra a máquina
play-people = Nesta mesa
play-continue = Seguir coa túa partida
guide = Como se xoga
menu = Menú
close = Pechar
done = Feito
licences = Licenzas
loading = Preparando o xogo…
laying = Poñendo a mesa…
laying-progress = Xa chegou o { $n }{ "\u00A0" }%.
laying-ready = Xa chegou todo. Agora veñen os dados…
laying-wait = A mesa está posta. Empeza cando queiras.
loading-resume = Abrindo a túa partida…
loading-long = Abrindo unha partida longa…
loading-slow = Xa chegou todo, pero este dispositivo tarda en iniciar o xogo. Segue traballando…
failed-load = Non se puido cargar o xogo. Revisa a conexión e téntao de novo.
failed-script = Non se puido cargar o xogo. Necesita JavaScript, un navegador recente e, a primeira vez, conexión.
failed-browser = Este navegador non pode abrir o xogo. Actualízao ou proba con outro.
failed-killed = O navegador pecha o xogo cada vez que se inicia. Pode que ao dispositivo lle falte memoria ou unha actualización. Pecha outras lapelas e aplicacións, ou actualízao, e téntao de novo.
failed-run = Algo fallou. Téntao de novo para volver á túa última xogada gardada.
failed-online = Para xogar en liña fai falta conexión. Conéctate e téntao de novo.
retry = Tentar de novo
offline-ready = Listo para xogar sen conexión
offline-partly = Funciona sen conexión, pero faltan o Experto e as pistas
update-ready = Hai unha versión nova.
update = Actualizar
storage-failed = Este dispositivo non pode gardar: o almacenamento está cheo ou bloqueado. Podes seguir xogando e exportar a partida desde o menú.
storage-blocked = Non se puido facer: o almacenamento deste dispositivo está cheo ou bloqueado.
storage-unread = Non se poden ler as partidas: o almacenamento está bloqueado ou non responde.
storage-deleted = Esta partida borrouse de «As miñas partidas» e xa non se garda.
storage-elsewhere = Outra lapela gardou esta partida doutra maneira, así que aquí non se garda.
storage-again = Gardala de novo
storage-behind = Esta partida seguiu noutra lapela. Agora está así.
roll = Tirar
dice = Dados
moves = Xogadas
log = Historial
clock = Segundos que quedan
over = Fin da partida
places = Clasificación
rematch = Revancha
results = Resultado
new-game = Nova partida
new-game-kept = Esta partida queda en «As miñas partidas», para acabala despois.
games = As miñas partidas
games-none = Aínda non hai partidas. Gárdanse aquí mentres xogas.
games-risk = Este navegador pode borrar as túas partidas se tardas en volver. Garda unha copia e engade Parchís á pantalla de inicio. Se alí se abre sen partidas, restaura a copia.
games-date = { $day } { part-month } { $year }, { $time }
part-month =
    { $month ->
        [1] xan.
        [2] feb.
        [3] mar.
        [4] abr.
        [5] maio
        [6] xuño
        [7] xul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dec.
    }
games-more = Ver máis
games-import = Importar unha partida
games-continue = Seguir
games-replay = Repetición
games-export = Exportar
games-share = Compartir
games-delete = Borrar
games-deleted = Borrada: { $title }
backup = Gardar copia
backup-restore = Restaurar copia
games-gone = Esa partida non está gardada neste dispositivo.
games-unreadable = Non se puido ler ese ficheiro.
share-game = Compartir esta partida
share-game-about = A ligazón leva a partida enteira, cos nomes. Quen a abra poderá ver a repetición.
share-game-link = Ligazón á partida
share-rules = Compartir estas regras
share-rules-about = Quen abra a ligazón verá as regras e poderá gardalas.
share-rules-link = Ligazón ás regras
share-copy = Copiar ligazón
share-copied = Ligazón copiada.
share-by-hand = Selecciona a ligazón e cópiaa.
share-send = Enviar…
share-copy-short = Copiar
settings = Axustes
hint = Pista
undo = Desfacer
redo = Refacer
whereabouts = Onde están as fichas
log-whole = A partida ata agora
log-scroll = O que pasou
learn = Aprender xogando
learn-offer = Aprende a xogar en dous minutos
games-keep = Engadir ás miñas partidas
review = Análise
review-working = Repasando todas as xogadas…
review-player = Xogador
review-luck = Sorte
review-skill = Xogo
stats = Estatísticas
stats-about = Das partidas gardadas en «As miñas partidas», só neste dispositivo.
stats-rival = Contra
stats-rules = Regras
stats-played = Partidas
stats-won = Gañadas
cancel = Cancelar
invite = Convidar amigos
join = Entrar
quick = Buscar rivais
quick-address = Vas xogar con descoñecidos. Os dispositivos conéctanse directamente, así que poderán ver o teu enderezo IP, que indica máis ou menos onde estás.
quick-talk = Ao principio, o chat só admite frases rápidas e as voces están silenciadas.
quick-accept = Buscar xogadores
loading-room = Abrindo a sala…
failed-https = Para xogar en liña fai falta un enderezo seguro, que empece por https.
failed-webrtc = Este navegador non pode conectar con outros xogadores. Activa WebRTC ou proba outro navegador.
room-code = Código da sala
room-link = Ligazón para convidar
room-name-ask = Como queres que che chamen?
room-name-empty = Escríbeo aquí
room-companion = Engadir alguén neste dispositivo
room-closing = Saír da túa sala?
room-closing-about = Ninguén pode empezar a partida sen ti. A ligazón funcionará de novo cando volvas desde a primeira pantalla.
room-stay = Quedar
room-return = Volver á túa sala
room-lock = Que non entre ninguén máis
room-start = Empezar a partida
room-leave = Saír
room-direct = Falla a ligazón? Convida directamente
room-direct-short = Convite directo
qr = Código QR
quit = Deixar esta partida?
quit-about = Se saes, a máquina ocupa o teu sitio para sempre. Para conservalo, continúa máis tarde desde «As miñas partidas».
quit-later = Seguir máis tarde
room-own-rules = Usar as miñas regras
share-room = Ligazón desta sala
share-room-about = Con ela, cada quen volve ao seu sitio, tamén desde outro dispositivo, e quen chega tarde pode pedir un.
share-room-link = Ligazón á sala
quit-no = Seguir xogando
fair = Dados limpos
chat = Chat
chat-said = O que se dixo
chat-message = Mensaxe
chat-send = Enviar
chat-phrases-only = Só frases rápidas
chat-trust = Permitir mensaxes escritas
voice-on = Activar a voz
voice-off = Desactivar a voz
voice-mute = Silenciar o meu micrófono
voice-is-on = Con voz
voice-refused = O micrófono non ten permiso, así que só podes escoitar. Para falar, dálle permiso no navegador e activa outra vez a voz.
voice-missing = Non hai ningún micrófono que funcione, así que só podes escoitar.
reply = Resposta
reply-paste = Pega aquí a resposta
reply-connect = Conectar
reply-another = Outro convite
reply-passed = A resposta pasou á lapela da túa sala. Pecha esta e volve alí.
reply-stray = Esta resposta é para unha sala que non está aberta neste navegador. Copia a ligazón e pégaa onde fixeches o convite.
replay-first = Ao principio
replay-back = Paso anterior
replay-play = Ver
replay-pause = Pausa
replay-next = Paso seguinte
replay-last = Ao final
replay-step = Paso
play-on = Xogar desde aquí
play-on-begin = Empezar
replay-close = Saír da repetición
zoom-in = Ampliar as xogadas
zoom-out = Ver todo o taboleiro
banner-third-1 = Tres seises!
banner-third-2 = Tres dobres!
you = Ti
number = { $n }
score = Marcador
stats-groups = Quen gaña máis
stats-more-groups = Máis grupos
stats-yours = Os teus resultados
stats-luck = Dados e capturas
picture-failed = Non se puido crear a imaxe. Revisa a conexión e recarga.
trend = O xogo, partida a partida
trend-earlier = Antes
trend-latest = Última
review-each = Un por un
puzzles-daily = Reto do día
puzzles-own = Os teus erros
puzzle-show = Solución
puzzle-close = Pechar o reto
share-puzzle = Compartir este reto
share-puzzle-about = A ligazón leva a posición, sen nomes. Quen a abra poderá tentar o reto.
share-puzzle-link = Ligazón ao reto
room-invite = Convidar
room-empty = Sitio libre
room-face = Cambiar de cara
room-companions = Neste dispositivo
chat-open = Chat e frases rápidas
chat-people = Silenciar a alguén

## Page: settings and house rules

setting-name = O teu nome
setting-name-empty = Opcional
setting-face = A túa cara
setting-players = Xogadores
setting-board = Taboleiro
board-for = De { $n }
setting-colour = A túa cor
setting-colour-yellow = Amarelo
setting-colour-blue = Azul
setting-colour-red = Vermello
setting-colour-green = Verde
setting-colour-orange = Laranxa
setting-colour-purple = Morado
setting-colour-cyan = Celeste
setting-colour-pink = Rosa
setting-seat = Quen xoga co { $colour }
setting-seat-name = Nome do { $colour }
setting-seat-empty = Nome
setting-seat-person = Persoa
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
setting-seat-easy = Fácil (máquina)
setting-seat-medium = Medio (máquina)
setting-seat-hard = Difícil (máquina)
setting-seat-expert = Experto (máquina)
setting-seating = Colocación
setting-seating-opposite = En fronte
setting-seating-side-by-side = Ao lado
setting-preset = Regras
setting-preset-one-die = Un dado
setting-preset-two-dice = Dous dados
setting-preset-traditional = Tradicional
setting-preset-fast = Exprés
setting-preset-sprint = Lóstrego
setting-preset-parques = Parqués
about-one-die = Un dado. Cun 5 podes sacar ficha ou mover outra.
about-two-dice = Dous dados, e con dobres repites. Cun 5 hai que sacar ficha.
about-traditional = Un dado. Cun 5 hai que sacar ficha, que come se a saída está chea.
about-fast = Dous dados, dúas fichas xa fóra, e tamén se sae sumando 5.
about-sprint = Unha partida curta: dous dados, dúas fichas xa fóra, e gaña quen mete dúas.
about-parques = O xogo colombiano. Sacas ficha con dobres, nada pecha o paso e hai que comer.
about-changed = Con cambios: mira as regras da casa.
length-people = Unha partida dura arredor de { $time }.
length-people-standard = Coas regras de serie, unha partida dura arredor de { $time }.
length-both = Arredor de { $alone } contra a máquina, ou { $people } entre persoas.
length-endless = Esta partida pode non acabar nunca: sen contar vinte ao comer, tantos xogadores non paran de mandarse para a casa.
length-suggest = Para tantos xogadores, proba { $preset }: arredor de { $time }.
setting-speed = Velocidade
setting-speed-slow = Lenta
setting-speed-normal = Normal
setting-speed-fast = Rápida
setting-speed-instant = Instantánea
setting-language = Idioma
house = Regras da casa
house-reset = Volver ás de serie
house-saved = Regras gardadas
house-name = Nome para estas regras
house-save = Gardar
house-use = Usar { $name }
house-share = Compartir { $name }
house-delete = Borrar { $name }
house-deleted = Borradas: { $name }
house-undelete = Recuperar { $name }
house-was-reset = Volven as regras de serie.
house-custom = Á medida
house-mine = As miñas regras
house-set-aside = As túas regras de antes quedan gardadas como «{ $name }».
house-reseated = Para que encaixen estas regras, a mesa agora é de { $n } xogadores.
house-no-starter = O { $colour } xa non xoga, así que empeza quen saque máis.
house-next-game = Esta partida segue coas súas regras. As novas son para as próximas.
house-not-stored = O almacenamento está cheo ou bloqueado: as regras só duran mentres esta páxina estea aberta.
house-unnamed = Primeiro ponlles un nome.
house-taken = Xa hai outras regras con ese nome. Escolle outro ou bórraas antes.
house-offered = Mandáronche unhas regras da casa
house-accept = Gardar e usar
house-dice = Os dados
house-nest = Saír da casa
house-captures = Comer
house-barriers = Barreiras
house-end = Gañar
house-table = A mesa
setting-dice = Dados por tirada
setting-six-counts = Sen fichas na casa, o 6 conta
setting-roll-again = O 6 repite tirada (os dobres, con dous dados)
setting-third-repeat-ends-turn = Ao terceiro 6 ou dobre seguido acaba a quenda
setting-penalty = …e volve á casa
setting-penalty-none = Ningunha ficha
setting-penalty-last-moved = A última movida, agás no corredor
setting-penalty-last-on-circuit = A última movida que siga no circuíto
setting-penalty-most-advanced = A máis adiantada do circuíto
setting-penalty-crown = Ningunha: unha vai á meta
setting-one-die-finish = A última ficha acaba cun só dado
setting-exit-roll = Para sacar ficha
setting-exit-roll-five = Un 5
setting-exit-roll-doubles = Dobres
setting-exit-all = Saen todas as fichas con
setting-exit-all-never = Ningún dobre
setting-exit-all-ones-and-sixes = 1-1 ou 6-6
setting-exit-all-always = Calquera dobre
setting-three-tries = Sen fichas en xogo, tes tres intentos
setting-stacking = Nunha casiña caben todas as fichas
setting-pieces-to-win = Fichas na meta para gañar
setting-pieces-out = Fichas que empezan na saída
setting-compulsory-exit = É obrigatorio sacar ficha se se pode
setting-sum-exit = Dous dados que suman 5 sacan ficha
setting-exit-capture = Ao saír, comes na túa saída
setting-exit-capture-none = Nunca
setting-exit-capture-squash = Se hai unha túa e outra rival, sen premio
setting-exit-capture-crowded = Se está chea, agás unha parella
setting-exit-capture-always = Sempre, agás unha parella
setting-safe-squares = As estrelas grises son seguros
setting-safe-starts = As saídas son seguros
setting-compulsory-capture = É obrigatorio comer
setting-capture-bonus = Ao comer cóntanse vinte
setting-barriers = Dúas fichas dunha cor fan barreira
setting-open-barriers = Cun 6 ou con dobres hai que abrir a barreira
setting-reform-barrier = Con dobres podes mover as dúas fichas da barreira
setting-mixed-pairs-block = Dúas rivais nun seguro pechan o paso
setting-goal-bonus = Ao chegar á meta cóntanse dez
setting-play-for-places = Seguir xogando polos demais postos
setting-teams = Por parellas: a túa senta en fronte
setting-starter = Quen empeza
setting-starter-roll-off = Quen saque máis
setting-starter-random = Ao chou
setting-starter-yellow = Amarelo
setting-starter-blue = Azul
setting-starter-red = Vermello
setting-starter-green = Verde
setting-starter-orange = Laranxa
setting-starter-purple = Morado
setting-starter-cyan = Celeste
setting-starter-pink = Rosa
setting-timer = Tempo para xogar
setting-direction = Sentido
setting-direction-counter-clockwise = Antihorario
setting-direction-clockwise = Horario
setting-online-timer = Tempo para xogar
timer-seconds =
    { $n ->
        [0] Sen límite
       *[other] { $n } segundos
    }
setting-is = { $setting }: { $value }
setting-watchers = Quen teña a ligazón pode mirar
setting-hints = Pistas para todos
setting-danger = Ver o risco de que che coman cada ficha
setting-sound = Son
setting-vibration = Vibración
setting-flat = A tableta está deitada na mesa
setting-theme = Tema
setting-theme-auto = Automático
setting-theme-light = Claro
setting-theme-dark = Escuro
setting-auto-roll = Tirar automaticamente
setting-forced-moves = As xogadas obrigadas fanse soas

## Page: the computer's players, each named for something of its colour, and the faces

computer-yellow = Limón
computer-blue = Arando
computer-red = Amorodo
computer-green = Lima
computer-orange = Mandarina
computer-purple = Uva
computer-cyan = Xeo
computer-pink = Camelia
face-smile = Sorriso
face-cat = Gato
face-bear = Oso
face-rabbit = Coello
face-glasses = Lentes
face-pirate = Pirata
face-crown = Coroa
face-cap = Gorra
face-bow = Lazo
face-moustache = Bigote
face-martian = Marciano
face-flower = Flor

## Lists and numbers

list-and = { $rest } e { $last }
list-or = { $rest } ou { $last }
decimal = { $whole },{ $fraction }
percent = { $n }{ "\u00A0" }%
ordinal = { $place }.º
true = si
false = non

## A move's button

to-nest = Casa
to-column = Corredor{ "\u00A0" }{ $n }
to-goal = Meta

## The log

roll-off = Tírase para empezar: { $rolls }.
roll-off-tied = Empate: volven tirar.
starts =
    { $who ->
        [you] Empezas ti.
       *[other] Empeza { $name }.
    }
teams = { $one } contra { $other }.
teams-many = As parellas son: { $teams }.
die = un { $n }
rolled =
    { $who ->
        [you] Sacas { $dice }.
       *[other] { $name } saca { $dice }.
    }
six-counts = Sen fichas na casa, conta { $n }.
exited =
    { $who ->
        [you] Sacas ficha da casa.
       *[other] { $name } saca ficha da casa.
    }
followed =
    { $n ->
        [one] A outra sae con ela.
       *[other] As outras { $n } saen con ela.
    }
moved =
    { $who ->
        [you] Moves da { $origin } á { $target }.
       *[other] { $name } move da { $origin } á { $target }.
    }
moved-in-column =
    { $who ->
        [you] Moves da { $origin } á { $target } do corredor.
       *[other] { $name } move da { $origin } á { $target } do corredor.
    }
entered =
    { $who ->
        [you] Entras no corredor.
       *[other] { $name } entra no corredor.
    }
arrived =
    { $who ->
        [you] Chegas á meta!
       *[other] { $name } chega á meta!
    }
crowned =
    { $who ->
        [you] Coroas a ficha da { part-square }!
       *[other] { $name } coroa a ficha da { part-square }!
    }
barrier = Fórmase unha barreira.
captured =
    { $who ->
        [you] Comes unha ficha { part-colour } na { part-square }!
       *[other] { $name } come unha ficha { part-colour } na { part-square }!
    }
captured-yours = { $name } cómeche unha ficha na { part-square }!
squashed = Esmagar non dá premio.
bonus =
    { $who ->
        [you] Contas { part-bonus }.
       *[other] { $name } conta { part-bonus }.
    }
no-move = Non hai xogada.
lost = Non se pode contar { $counts }.
unplayed =
    { $who ->
        [you] Non puideches contar { $counts }.
       *[other] { $name } non puido contar { $counts }.
    }
third-1 = Ao terceiro 6 seguido acaba a quenda.
third-2 = Ao terceiro dobre seguido acaba a quenda.
penalised = A ficha da { part-square } volve para a casa.
crown-1 =
    { $who ->
        [you] Terceiro 6 seguido! Levas unha ficha directa á meta.
       *[other] Terceiro 6 seguido! { $name } leva unha ficha directa á meta.
    }
crown-2 =
    { $who ->
        [you] Terceiro dobre seguido! Levas unha ficha directa á meta.
       *[other] Terceiro dobre seguido! { $name } leva unha ficha directa á meta.
    }
crown-lost = Non hai ningunha ficha en xogo para coroar: pérdese o premio.
tries =
    { $who ->
        [you]
            { $n ->
                [one] Quédache un intento.
               *[other] Quédanche { $n } intentos.
            }
       *[other]
            { $n ->
                [one] A { $name } quédalle un intento.
               *[other] A { $name } quédanlle { $n } intentos.
            }
    }
again =
    { $who ->
        [you] Volves tirar.
       *[other] { $name } volve tirar.
    }
withdrawn = As outras fichas { part-colours } retíranse do taboleiro.
finished =
    { $pieces ->
        [1] Xa hai unha ficha { part-colour } na meta!
        [2] Xa hai dúas fichas { part-colours } na meta!
        [3] Xa hai tres fichas { part-colours } na meta!
       *[4] As catro fichas { part-colours } están na meta!
    }
wins =
    { $who ->
        [you] Gañaches!
       *[other] Gañou { $name }!
    }
placed =
    { $who ->
        [you] Acabas no { ordinal } posto!
       *[other] { $name } acaba no { ordinal } posto.
    }
placed-others = Os demais seguen xogando polos outros postos.
team-wins = Gañaron { $names }!
team-wins-you = Gañastes { $name } e mais ti!
timed-out =
    { $who ->
        [you] Acabóuseche o tempo: a máquina remata a túa quenda.
       *[other] A { $name } acabóuselle o tempo: a máquina remata a súa quenda.
    }
seat-away =
    { $who ->
        [you] Non respondías: os dados tiráronse sen a túa parte.
       *[other] { $name } non responde: os dados tíranse sen a súa parte ata que volva.
    }
seat-back =
    { $who ->
        [you] Xa estás de volta.
       *[other] { $name } xa está de volta.
    }
seat-quit =
    { $who ->
        [you] Deixaches a partida.
       *[other] { $name } marchou. A máquina ocupa o seu sitio.
    }
seat-split =
    { $who ->
        [you] Seguiches nunha partida á parte.
       *[other] { $name } seguiu nunha partida á parte. Nesta, a máquina ocupa o seu sitio.
    }
seat-join =
    { $who ->
        [you] Ocupas o sitio de { $old }.
       *[other] { $name } ocupa o sitio de { $old }.
    }
seat-transfer =
    { $who ->
        [you] Agora xogas desde outro dispositivo.
       *[other] { $name } xoga agora desde outro dispositivo.
    }
seat-rename =
    { $who ->
        [you] Cambiaches de nome.
       *[other] { $old } chámase agora { $name }.
    }
absent = Ausente

## Why a move is refused

why-game-over = A partida xa acabou.
why-must-roll = Primeiro hai que tirar.
why-must-move = Primeiro hai que mover.
why-no-such-count = Ese número non saíu.
why-no-such-piece = Aí non hai ficha.
why-at-goal = Esa ficha xa está na meta.
why-needs-five = Da casa só se sae cun 5.
why-needs-doubles = Da casa só se sae con dobres.
why-crown-in-nest = Non se pode coroar unha ficha que está na casa.
why-start-full = A saída está chea.
why-overshoot = Á meta chégase co número exacto.
why-barrier = Unha barreira pecha o paso.
why-bridge = Unha ponte pecha o paso.
why-square-full = Esa casiña está chea.
why-reforms-barrier = A barreira non se pode refacer nesta tirada.
why-must-open = Hai que abrir a barreira.
why-must-exit = Cun 5 hai que sacar ficha.
why-must-capture = É obrigatorio comer.
why-exit-doubles = Con dobres hai que sacar ficha.
why-open-1 = Cun 6 hai que abrir a barreira.
why-open-2 = Con dobres hai que abrir a barreira.
why-barrier-at = Hai barreira na { part-square }.
why-bridge-at = Unha ponte tapa a { part-square }.
why-square-full-at = Xa hai dúas fichas na { part-square }.
why-exact =
    { $who ->
        [you] Necesitas xusto { $dice }.
       *[other] { $name } necesita xusto { $dice }.
    }
why-too-far = Pasaría da meta.
why-none-out = Non hai ningunha ficha en xogo.

## Whose turn it is, and what to do

turn =
    { $who ->
        [you] Tócache
       *[other] Xoga { $name }
    }
turn-count =
    { $who ->
        [you] Tócache: conta { $n }
       *[other] { $name }: conta { $n }
    }
turn-undecided = Quen empeza?
prompt-roll-1 = Toca o dado para tirar.
prompt-roll-2 = Toca os dados para tirar.
prompt-again = Tira outra vez!
prompt-try = Intento { $n } de 3: tira outra vez!
prompt-last-piece = A última ficha acaba cun só dado. Tócao para tirar.
prompt-crown = Escolle a ficha que queres coroar.
prompt-move = Conta { $n } cunha das fichas levantadas.
prompt-partner = Conta { $n } cunha ficha da túa parella.
prompt-other = Ou escolle o{ "\u00A0" }{ $n }.
prompt-confirm = { $action }: { $move }. Toca outra vez a ficha para mover.
prompt-destination = Toca onde queres que caia esta ficha, ou preme a súa xogada.
prompt-instead = Tócaa outra vez para contar { $n }.
prompt-forced = Xogada obrigada: { $move }.
token-die = Dado: { $n }
token-bonus = Premio: { $n }
token-crown = Premio: coroar
undone =
    { $n ->
        [0] Desfeito: { $move }.
        [one] Desfeito: { $move } e a xogada seguinte.
       *[other] Desfeito: { $move } e as { $n } xogadas seguintes.
    }
redone =
    { $n ->
        [0] Refeito: { $move }.
        [one] Refeito: { $move } e a xogada seguinte.
       *[other] Refeito: { $move } e as { $n } xogadas seguintes.
    }

## Where the pieces are

whereabouts-pieces = Fichas: { $groups }.
whereabouts-nest =
    { $n ->
        [one] unha na casa
       *[other] { $n } na casa
    }
whereabouts-goal =
    { $n ->
        [one] unha na meta
       *[other] { $n } na meta
    }
whereabouts-square =
    { $status ->
        [safe] { part-group } na { part-square } (seguro)
        [risk] { part-group } na { part-square } ({ $risk } de risco)
       *[open] { part-group } na { part-square }
    }
whereabouts-barrier =
    { $status ->
        [safe] unha barreira na { part-square } (seguro)
       *[open] unha barreira na { part-square }
    }
whereabouts-way = Sae na { $start } e entra no seu corredor despois da { $last }.

## What a move would do, in very few words

action-capture = Comer a { $name }
action-capture-many = Comer { $n } fichas
action-goal = Chegar á meta
action-barrier = Facer barreira
action-pair = Facer parella
action-exit = Sacar ficha
action-exit-all = Saen todas
action-safe = Ir a un seguro
action-column = Ir ao corredor
action-climb = Subir
action-then = { $move }, e contas{ "\u00A0" }{ $n }
action-open = Avanzar

## Replays, saved games and files

home = { $n } de { $of } na meta
home-team = { $n } na meta
replay = Paso { $n } de { $total }
replay-title = Repetición
replay-begin = { $rules }. Preme Ver para empezar.
play-on-about = A partida orixinal queda como está. Esta é nova, con outras tiradas.
play-on-uncounted = Non contará nas estatísticas.
play-on-room = Sairás da sala.
games-played-on = { $rules } · Continuada desde unha repetición
games-unfinished = Sen acabar
rematch-renewed = A revancha xogarase coas túas novas regras da casa.
games-added = Engadida a «As miñas partidas».
games-known = Esta partida xa está en «As miñas partidas».
games-extended = En «As miñas partidas» estaba o principio desta, e agora xa está o resto.
games-not-kept = Non se puido gardar a partida: o almacenamento está cheo ou bloqueado.
games-copied = Este dispositivo non ten sitio nesa partida en liña: esta é unha copia para xogar aquí.
games-copied-protocol = Esa partida empezou noutra versión de Parchís e non pode seguir en liña. Esta é unha copia para acabala contra a máquina.
games-copied-computer = A máquina xa non xoga como cando empezou esa partida, así que non se pode seguir en liña. Esta é unha copia para acabala contra a máquina.
backup-restored = Copia restaurada. Partidas engadidas: { $new }. Xa estaban: { $known }. Con Desfacer recuperas os axustes deste dispositivo.
backup-failed = Non se puido restaurar toda a copia: o almacenamento está cheo ou bloqueado.
backup-damaged = Esa copia está danada: unha parte falta ou está mal. Non se cambiou nada.
backup-newer = Esa copia é dunha versión máis nova. Actualiza Parchís para restaurala.
backup-too-big = Esta copia é grande de máis para restaurala. Borra partidas vellas e fai outra copia.
games-left = Deixaches esta partida
games-winner = Vitoria de { $names }
games-rules = { $preset }, con regras da casa
games-damaged = Unha partida danada
fault-too-big = Ese ficheiro é grande de máis: o límite é de { $where } MB.
fault-too-long = Esa partida é longa de máis: o límite dun ficheiro ou dunha ligazón é de { $where } tiradas.
fault-not-text = Ese ficheiro non se pode ler como texto (byte { $where }). Non é unha partida de parchís, ou gardouse cunha codificación que non é UTF-8 nin UTF-16.
fault-not-a-game = Iso non é unha partida de parchís. Escolle un ficheiro creado con Exportar.
fault-newer = Esa partida é dunha versión máis nova (formato { $where }). Actualiza Parchís para abrila.
fault-cut-off = Ese ficheiro está danado: córtase ou non se entende na liña { $where }.
fault-broken-link = Esa ligazón está danada ou cortada. Pide que cha manden outra vez.
link-unknown = Esa ligazón está cortada, ou non leva sala, partida, reto nin regras. Pídea outra vez.
link-unreadable = Esa ligazón está danada, ou é dunha versión máis nova de Parchís.
fault-damaged = Esa partida está danada: o campo «{ $where }» falta ou está mal.
fault-illegal = Esa partida ten unha xogada ilegal no paso { $where }.

## What has yet to be downloaded

offline-hint = As pistas necesitan conexión unha vez para este tipo de partida. Podes seguir sen elas.
offline-expert = O nivel Experto necesita conexión unha vez para este tipo de partida. Mentres tanto, xoga o Difícil.
offline-review = A análise necesita conexión unha vez para este tipo de partida. Conéctate e téntao de novo.
offline-report = Aínda hai que descargar o nivel Experto, e fai falta conexión. A partida agarda por el.
offline-other = Iso necesita conexión a primeira vez. Conéctate e téntao de novo.

## How to play

guide-aim = O obxectivo
guide-aim-race = Leva as túas catro fichas desde a casa ata a meta, dándolle a volta ao taboleiro e subindo polo teu corredor.
guide-aim-first = Gaña quen primeiro leve { part-pieces-to-win } á meta, e aí acaba a partida.
guide-aim-places = Gaña quen primeiro leve { part-pieces-to-win } á meta. Os demais seguen xogando polo seu posto, ata que só quede un.
guide-aim-withdrawn = Cando alguén acaba, as súas outras fichas retíranse do taboleiro.
guide-aim-teams = A túa parella senta en fronte, e gaña o equipo que primeiro xunte { $team } fichas na meta. En calquera casiña, as fichas da túa parella contan como túas, así que nunca vos comedes. Cando teñas as túas catro na meta, moverás as súas.
guide-turn = A túa quenda
guide-turn-1 = Tira un dado e avanza cunha ficha tantas casiñas como marque.
guide-turn-2 = Tira dous dados. Cada dado move unha ficha: úsaos na orde que queiras, coa mesma ficha ou con dúas.
guide-turn-must = Se podes mover, tes que facelo. O que non se poida contar pérdese.
guide-turn-six = Sen fichas na casa, o 6 conta { $six }. Se non podes contar { $six }, pérdese.
guide-turn-six-teams = Cando moves as fichas da túa parella, a casa que importa é a súa.
guide-turn-again = Se sacas { part-repeat }, volves tirar, aínda que non puideses mover.
guide-turn-once = Ningunha tirada dá dereito a repetir.
guide-turn-third = Se sacas { part-repeat } tres veces seguidas, a terceira non se xoga e acaba a túa quenda.
guide-penalty-none = Ningunha ficha volve para a casa por iso.
guide-penalty-last-moved = Ademais, a última ficha que moviches nesa quenda volve para a casa, a non ser que estea no corredor ou na meta.
guide-penalty-last-on-circuit = Ademais, das fichas que moviches nesa quenda, volve para a casa a última que siga nas casiñas numeradas.
guide-penalty-most-advanced = Ademais, a túa ficha máis adiantada das casiñas numeradas volve para a casa, aínda que non a moveses.
guide-penalty-crown = Pero antes hai premio: coroas a ficha en xogo que queiras, que vai directa á meta sen contar nada máis.
guide-turn-timer = Tes { $seconds } segundos por tirada ou xogada. Despois, a máquina remata a túa quenda.
guide-nest = Saír da casa
guide-nest-0 = Todas as túas fichas empezan na casa.
guide-nest-1 = Unha das túas fichas empeza na túa saída.
guide-nest-2 = Dúas das túas fichas empezan na túa saída.
guide-nest-may = Cun 5 podes sacar unha ficha á túa saída, ou ben mover outra.
guide-nest-must = Cun 5 sacas unha ficha á túa saída, e é obrigatorio sempre que se poida.
guide-nest-doubles-may = Da casa só se sae con dobres. Cada dado pode sacar unha ficha á túa saída, ou ben mover outra.
guide-nest-doubles-must = Da casa só se sae con dobres. Cada dado saca unha ficha á túa saída, e é obrigatorio sempre que se poida.
guide-nest-all-ones-and-sixes = Con dúas ou máis fichas na casa, se o primeiro que fas con 1-1 ou 6-6 é saír, saen todas e gastas os dous dados.
guide-nest-all-always = Con dúas ou máis fichas na casa, se o primeiro que fas con calquera dobre é saír, saen todas e gastas os dous dados.
guide-nest-tries = Sen fichas en xogo, tes tres intentos en cada quenda para sacar { part-exit }.
guide-nest-sum-may = Dous dados que sumen 5 tamén poden sacar ficha, gastando os dous.
guide-nest-sum-must = Dous dados que sumen 5 tamén obrigan a sacar ficha, gastando os dous.
guide-exit-none = Ao saír nunca comes. Compartes a túa saída cunha ficha rival, e non podes saír mentres haxa dúas fichas nela.
guide-exit-squash = Compartes a túa saída cunha ficha rival soa. Se hai unha rival e unha túa, ao saír esmagas a rival: volve para a casa e non contas nada. Con outras dúas fichas calquera, non podes saír.
guide-exit-crowded = Compartes a túa saída cunha ficha rival soa. Se a saída está chea, ao saír comes a última rival que chegou. Se hai unha parella, non podes saír.
guide-exit-always = Ao saír comes as fichas rivais que haxa na túa saída. Só unha parella che impide saír.
guide-exit-stack-shares = Ao saír nunca comes: compartes a túa saída coas fichas rivais que haxa.
guide-exit-stack-captures = Ao saír comes todas as fichas rivais que haxa na túa saída.
guide-capture = Comer
guide-capture-how = Se caes onde hai unha ficha rival soa, cómela: volve para a súa casa.
guide-capture-stack = Se caes onde hai fichas rivais, cómelas todas: volven para a casa.
guide-capture-bonus = Ao comer contas vinte, dunha vez, con calquera ficha que estea fóra da casa. Así podes volver comer.
guide-capture-no-bonus = Ao comer non se conta nada.
guide-capture-must = Se podes comer con algunha xogada, tes que facelo.
guide-capture-after-exit = Pero un dado que obriga a sacar ficha non serve para comer con outra.
guide-capture-squash = Esmagar na túa saída é a única maneira de comer que non dá premio.
guide-safe-exit = Ollo coa saída dun rival: a ficha que sae da casa pode comerte alí igualmente.
guide-safe-all = As { $safe } casiñas con estrela son seguros: se un rival cae alí, comparte a casiña contigo.
guide-safe-stars = As { $stars } estrelas grises son seguros: se un rival cae alí, comparte a casiña contigo. As saídas non son seguros.
guide-safe-starts = Só as { $starts } saídas son seguros: se un rival cae alí, comparte a casiña contigo.
guide-safe-none = Ningunha casiña numerada é un seguro.
guide-pairs = Compartir casiña
guide-pairs-stack = Nunha casiña caben todas as fichas, e nada pecha o paso: non hai barreiras.
guide-pairs-full = Nunha casiña só caben dúas fichas: ninguén pode caer nunha que estea chea. Dúas da mesma cor son unha parella, e ninguén as pode comer.
guide-pairs-barrier = Unha parella fai barreira, tamén no corredor: non pasa ningunha ficha, nin sequera as da súa cor.
guide-pairs-no-barrier = Non hai barreiras: pódese pasar por riba dunha parella.
guide-pairs-open = Se sacas { part-repeat }, o primeiro é abrir unha das túas barreiras se podes, antes de calquera outra obriga.
guide-pairs-keep = Ningunha tirada te obriga a abrir unha barreira.
guide-pairs-reform = Se non hai outra obriga, a segunda ficha pode ir detrás da primeira e refacer a barreira.
guide-pairs-no-reform = A segunda ficha non pode repetir esa xogada, agás para entrar na meta.
guide-pairs-bridge-blocks = Dúas fichas rivais entre si nun seguro forman unha ponte, e non pasa ninguén.
guide-pairs-bridge = Dúas fichas rivais entre si que comparten un seguro deixan pasar.
guide-goal = A meta
guide-goal-exact = No teu corredor non entra ningún rival. Á meta chégase co número exacto: as fichas non rebotan.
guide-goal-bonus = Ao chegar contas dez con outra ficha que estea fóra da casa.
guide-goal-no-bonus = Ao chegar non se conta nada.
guide-goal-one-die = Cando á túa última ficha lle faltan seis casiñas ou menos, tiras un só dado, e co 6 non repites.
guide-controls = Controis
guide-controls-touch = Toca o taboleiro para tirar. Toca unha ficha levantada para ver a súa xogada, e outra vez para facela; ou preme o botón dunha xogada. Se a ficha pode caer en dous sitios, toca o que queiras. Toca outra ficha túa para saber por que non se pode mover. Cun toque tamén saltas unha animación.
guide-controls-keys = Co teclado, o espazo tira, as frechas escollen dado e as teclas do 1 ao 4 fan a xogada. H dá unha pista, U desfai unha xogada, R refaina e B di onde están as fichas.
guide-tips = Consellos
guide-tips-out = Saca fichas canto antes: con máis fichas tes máis opcións.
guide-tips-leaders = Adianta as túas primeiras fichas: abóndache con levar { part-pieces-to-win } á meta.
guide-tips-stack = Non deixes fichas xuntas fóra dun seguro: pódenchas comer todas dunha vez.
guide-tips-behind = Vai detrás dos teus rivais, non xusto diante. A túa ficha máis adiantada é a que máis ten que perder.
guide-tips-safe = Agarda nunha estrela gris e deixa que o rival te adiante.
guide-tips-barrier = Unha barreira xusto diante dun rival faille perder tiradas. Garda outra ficha para mover.
guide-tips-bonus = Antes de comer, mira onde vas caer ao contar vinte.
guide-ludo = Se coñeces o ludo
guide-ludo-board = O circuíto ten { $squares } casiñas en vez de 52, e sacas ficha { part-with-exit }, non cun 6.
guide-ludo-dice = Aquí xógase con dous dados.
guide-ludo-bonus = No ludo non se contan premios. Aquí poden darlle a volta a unha partida.
guide-ludo-barrier = A barreira tamén frea a quen a fai, non só aos rivais.

## The end of a game

highlight-title-comeback = Vaia remontada!
highlight-title-from-last = Da cola á cabeza!
highlight-title-lead = Que escapada!
highlight-title-photo-finish = Por un pelo!
highlight-title-shutout = Vaia malleira!
highlight-title-feast = Vaia enchente!
highlight-title-victim = Ai, ai, ai!
highlight-title-unscathed = Nin un rabuño!
highlight-title-wait = Que paciencia!
highlight-title-sixes = Tres seises!
highlight-title-doubles = Tres dobres!
highlight-title-barrier = Por aquí non se pasa!
highlight-title-long-turn = Vaia quenda!
highlight-title-length = Boa partida!
highlight-comeback =
    { $who ->
        [you] Ías { part-squares } por detrás, e aínda así gañaches.
        [team] { $names } ían { part-squares } por detrás, e aínda así gañaron.
        [your-team] O teu equipo ía { part-squares } por detrás, e aínda así gañou.
       *[other] { $name } ía { part-squares } por detrás, e aínda así gañou.
    }
highlight-from-last =
    { $who ->
        [you] Ías no último posto, a { part-squares } do primeiro, e gañaches.
       *[other] { $name } ía no último posto, a { part-squares } do primeiro, e gañou.
    }
highlight-lead =
    { $who ->
        [you] Fuches á cabeza { $n } tiradas seguidas, ata gañar.
        [team] { $names } foron á cabeza { $n } tiradas seguidas, ata gañar.
        [your-team] O teu equipo foi á cabeza { $n } tiradas seguidas, ata gañar.
       *[other] { $name } foi á cabeza { $n } tiradas seguidas, ata gañar.
    }
highlight-photo-finish =
    { $who ->
        [you] Quedaches a só { part-squares } de gañar.
        [team] { $names } quedaron a só { part-squares } de gañar.
        [your-team] O teu equipo quedou a só { part-squares } de gañar.
       *[other] { $name } quedou a só { part-squares } de gañar.
    }
part-squares =
    { $n ->
        [one] unha casiña
       *[other] { $n } casiñas
    }
highlight-shutout = Ningún rival levou nin unha ficha á meta.
highlight-feast =
    { $who ->
        [you] Comiches { $n } fichas.
       *[other] { $name } comeu { $n } fichas.
    }
highlight-victim =
    { $who ->
        [you] Coméronche { $n } fichas.
       *[other] A { $name } coméronlle { $n } fichas.
    }
highlight-unscathed =
    { $who ->
        [you] Houbo { $n } capturas, e a ti non che comeron nin unha ficha.
       *[other] Houbo { $n } capturas, e a { $name } non lle comeron nin unha ficha.
    }
highlight-wait =
    { $who ->
        [you] Necesitaches { $n } tiradas para sacar unha ficha da casa.
       *[other] { $name } necesitou { $n } tiradas para sacar unha ficha da casa.
    }
highlight-sixes =
    { $who ->
        [you] Custáronche unha ficha que estaba a { part-squares } da meta.
       *[other] A { $name } custáronlle unha ficha que estaba a { part-squares } da meta.
    }
highlight-doubles =
    { $who ->
        [you] Custáronche unha ficha que estaba a { part-squares } da meta.
       *[other] A { $name } custáronlle unha ficha que estaba a { part-squares } da meta.
    }
highlight-barrier =
    { $who ->
        [you] Pechácheslle o paso a un rival { $n } veces cunha barreira.
       *[other] { $name } pechoulle o paso a un rival { $n } veces cunha barreira.
    }
highlight-long-turn =
    { $who ->
        [you] Avanzaches { part-squares } nunha soa quenda.
       *[other] { $name } avanzou { part-squares } nunha soa quenda.
    }
highlight-length =
    { $n ->
        [one] Abondou cunha tirada.
       *[other] Fixeron falta { $n } tiradas.
    }
rematch-rules-same = A revancha segue con estas regras, non coas túas.
score-wins = Vitorias
score-run = Esta serie
score-all = En total
score-games =
    { $n ->
        [one] 1 partida
       *[other] { $n } partidas
    }

## Hints, and the reasons for a move

hint-best =
    { $n ->
        [0] O mellor: { $move }.
       *[other] O mellor: { $move } e despois { $then }.
    }
hint-chance = { $chance } de opcións
hint-place = posto { $chance } de media
motive-only-move = { part-unlike } fas a única xogada posible.
motive-finishes = { part-unlike } metes a última ficha que necesitas.
motive-captures =
    { $n ->
        [one] { part-unlike } comes unha ficha.
       *[other] { part-unlike } comes { $n } fichas.
    }
motive-escapes =
    { $n ->
        [one] { part-unlike } libras unha ficha do perigo.
       *[other] { part-unlike } libras { $n } fichas do perigo.
    }
motive-reaches-goal =
    { $n ->
        [one] { part-unlike } metes unha ficha na meta.
       *[other] { part-unlike } metes { $n } fichas na meta.
    }
motive-enters-column =
    { $n ->
        [one] { part-unlike } entras no corredor.
       *[other] { part-unlike } metes { $n } fichas no corredor.
    }
motive-leaves-nest =
    { $n ->
        [one] { part-unlike } sacas ficha da casa.
       *[other] { part-unlike } sacas { $n } fichas da casa.
    }
motive-builds-barrier =
    { $n ->
        [one] { part-unlike } fas unha barreira que frea unha ficha rival.
       *[other] { part-unlike } fas unha barreira que frea { $n } fichas rivais.
    }
motive-reaches-safety =
    { $n ->
        [one] { part-unlike } chegas a un seguro.
       *[other] { part-unlike } deixas { $n } fichas en seguros.
    }
motive-keeps-barrier =
    { $n ->
        [one] { part-unlike } mantés a barreira que frea unha ficha rival.
       *[other] { part-unlike } mantés a barreira que frea { $n } fichas rivais.
    }
motive-avoids-attackers = { part-unlike } non deixas ningunha ficha a tiro.
motive-lowers-risk = { part-unlike } baixas o risco de que te coman.
motive-threatens =
    { $n ->
        [one] { part-unlike } ameazas unha ficha.
       *[other] { part-unlike } ameazas { $n } fichas.
    }
motive-stays-safe =
    { $n ->
        [one] { part-unlike } deixas quieta unha ficha que está protexida.
       *[other] { part-unlike } deixas quietas { $n } fichas que están protexidas.
    }
motive-advances =
    { $n ->
        [one] { part-unlike } avanzas unha casiña.
       *[other] { part-unlike } avanzas { $n } casiñas.
    }
motive-captures-further = { part-compared } fas recuar máis os rivais.
motive-spares = { part-unlike } non deixas unha ficha a tiro na casiña { $n }.
motive-risks-less = { part-compared } dás menos ocasións de que te coman.
motive-threatens-more = { part-compared } tes máis ocasións de comer.
motive-keeps-shelter = { part-unlike } non quitas ningunha ficha do abeiro da casiña { $n }.
motive-saves-bonus = { part-unlike } gardas para despois o 10 da meta.
motive-stays-out = { part-unlike } agardas para entrar no corredor.
motive-moves-front = { part-compared } deixas máis adiantada a túa primeira ficha en xogo.
motive-moves-rear = { part-compared } deixas máis adiantada a túa última ficha en xogo.
motive-no-plain-fact =
    { $beside ->
        [played] Nada sinxelo a distingue do que se xogou: ao Experto gústalle máis a posición en conxunto.
       *[another] Nada sinxelo a distingue de { $other }: ao Experto gústalle máis a posición en conxunto.
    }

## Statistics

stats-computer = A máquina
stats-online = En liña
stats-captures = Fichas comidas: { $made }. Fichas perdidas: { $suffered }.
stats-dice = Dados tirados: { $n }. A raia é o que se espera por azar: { $each } de cada número.
stats-few = Aínda son poucas tiradas para dicir nada.
stats-ordinary = É normal: con dados limpos hai tanta diferenza, ou máis, { $n } de cada 100 veces.
stats-unusual = É pouco común, pero pasa: a { $n } de cada 100 persoas con dados limpos.
stats-rare = É raro: pásalle a menos de 1 de cada 200 persoas con dados limpos.

## Reviews and grades

grade-random = Frouxo
grade-easy = Regular
grade-medium = Ben
grade-hard = Moi ben
grade-expert = Excelente
grade-unknown = Poucas xogadas
played-random =
    { $who ->
        [you] Podes mellorar
       *[other] { $name } pode mellorar
    }
played-random-about = A máquina adoita facelo mellor en Fácil.
played-easy =
    { $who ->
        [you] Non xogaches mal
       *[other] { $name } non xogou mal
    }
played-easy-about = Máis ou menos como a máquina en Fácil.
played-medium =
    { $who ->
        [you] Xogaches ben
       *[other] { $name } xogou ben
    }
played-medium-about = Máis ou menos como a máquina en Medio.
played-hard =
    { $who ->
        [you] Xogaches moi ben
       *[other] { $name } xogou moi ben
    }
played-hard-about = Máis ou menos como a máquina en Difícil.
played-expert =
    { $who ->
        [you] Xogaches de marabilla
       *[other] { $name } xogou de marabilla
    }
played-expert-about = Case como o Experto.
played-unknown =
    { $who ->
        [you] É cedo para valorar o teu xogo
       *[other] É cedo para valorar a { $name }
    }
played-unknown-about = Nesta partida houbo moi pouco que decidir.
luck-very-bad = Moi mala
luck-very-bad-about = Os dados estiveron moi en contra.
luck-bad = Mala
luck-bad-about = Os dados non axudaron.
luck-ordinary = Normal
luck-ordinary-about = Os dados foron normais.
luck-good = Boa
luck-good-about = Os dados axudaron.
luck-very-good = Moi boa
luck-very-good-about = Os dados estiveron moi a favor.
review-chart = Opcións de gañar, tirada a tirada
review-chart-places = Quen ía camiño dun bo posto, tirada a tirada
review-swing = { $name }: entre { $low } e { $high }.
review-swing-places = { $name }: entre o posto { $low } e o { $high }.
review-best = Acertos: { $n } de { $total }.
review-left-out = Non contan as xogadas feitas con axuda, nin as que fixo outro.
review-flawless = Non houbo ningún erro grande.
review-practise =
    { $who ->
        [you] Aprende dos teus erros ({ $n })
       *[other] Repasar estes erros ({ $n })
    }
review-cost = as opcións baixaron do { $kept } ao { $left }
review-cost-places = baixada do posto { $kept } ao { $left }, de media
review-cost-little = un pequeno descoido
review-about = O xogo é o acerto nas decisións, gañe quen gañe. A sorte é o que os dados de todos fixeron por cada quen.
trend-lately =
    { $n ->
        [one] Polo de agora, unha partida: { part-grade }.
       *[other] As últimas { $n } partidas: { part-grade }.
    }
trend-early = Fan falta seis partidas para ver un cambio.
trend-better = Mellor ca antes!
trend-steady = Máis ou menos coma antes.
trend-worse = Non tan ben coma antes.
trend-label = Partida a partida: { $grades }
trend-working =
    { $n ->
        [one] Repasando unha partida máis…
       *[other] Repasando { $n } partidas máis…
    }
trend-offline = Para repasar as túas partidas fai falta conexión a primeira vez. Conéctate e recarga.
trend-unrated =
    { $n ->
        [one] Falta unha partida: está danada ou non se pode gardar.
       *[other] Faltan { $n } partidas: están danadas ou non se poden gardar.
    }

## Puzzles

puzzles-daily-new = un novo cada día
puzzles-daily-solved = ✓ Resolto. Mañá haberá outro
puzzles-own-some = { $n } por resolver
puzzles-own-solved = ✓ Todos resoltos
puzzles-own-working = Repasando as partidas…
puzzles-own-none = das partidas que acabaches
puzzles-none = Aínda non hai ningún. Acaba unha partida e os erros serán retos.
puzzles-wait = Aínda se están repasando as túas partidas. Proba nun momento.
puzzle-title-daily = Reto do día
puzzle-title-link = Un reto
puzzle-title-review = Segundo intento
puzzle-title-own = Segundo intento
puzzle-title-several = Erro { $n } de { $of }
puzzle-title-end = Iso é todo
puzzle-rule-teams = Xógase por parellas.
puzzle-rule-places = Contan todos os postos.
puzzle-rule-win =
    { $n ->
        [one] Gaña quen mete unha ficha.
       *[other] Gaña quen mete { $n } fichas.
    }
puzzle-rule-stacking = Xuntarse non bloquea nin protexe.
puzzle-rule-no-barriers = Non hai barreiras.
puzzle-rule-bonus = Ao comer cóntanse 20.
puzzle-rule-no-bonus = Comer non dá premio.
puzzle-again = Despois volves tirar.
puzzle-find = Busca a mellor xogada.
puzzle-played =
    { $who ->
        [you] Aquí xogaches { $way }. Busca algo mellor.
       *[other] { $name } xogou aquí { $way }. Busca algo mellor.
    }
puzzle-wrong = ✗ Hai unha xogada mellor ca esa.
puzzle-same = ✗ Iso é o que se xogou na partida. Hai algo mellor.
puzzle-best = ✓ Si, { $way } é o mellor!
puzzle-as-good = ✓ Si! Vale tanto coma a do Experto, { $way }.
puzzle-answer = O mellor é { $way }.
puzzle-end = Deches coa xogada boa en { $n } de { $of }.
puzzle-end-all = Parabéns! Deches coa xogada boa en { $n } de { $of }.
puzzle-retry = Outra vez
puzzle-see = Ver a solución
puzzle-skip = Saltar
puzzle-next = Seguinte
puzzle-finish = Acabar
puzzle-share = Compartir
puzzle-done = Feito
puzzle-to-review = Volver á análise
puzzle-too-long = Esa ligazón leva moito máis ca un reto, así que non se abriu.
puzzle-impossible = Ese reto é imposible: as regras non permiten esa posición ou esas xogadas.

## Quick phrases, and the words for a face's moods

say-hello = Ola!
say-luck = Sorte!
say-nice = Boa xogada!
say-gotcha = Toma!
say-ouch = Ai!
say-sorry = Síntoo!
say-coming = Vou por ti!
say-revenge = Vasmas pagar!
say-close = Por un pelo!
say-go = Tócache!
say-moment = Un momento
say-played = Ben xogado!
say-thanks = Grazas!
say-again = Outra?
say-cheer = Risa
say-gloat = Picardía
say-wince = Susto
say-sulk = Mágoa
say-asleep = Sono

## Rooms and the lobby

code-empty = Escribe o código da sala que che mandaron, ou pega a ligazón.
code-length = Ese código de sala non está completo: son 12 letras e cifras. Revísao ou pega a ligazón.
code-several = Aí hai máis dun código de sala. Pega só o código que queiras.
code-typo = Ese código de sala ten un erro. Revísao: nunca leva 0, 1, I, L nin O.
ousted = Esta sala abriuse noutra lapela. Continúa alí.
lobby-message = Ven xogar ao parchís comigo!
lobby-rules = Regras: { $title }
lobby-you = Ti
lobby-host = Organiza
lobby-silent = Non responde
lobby-shares = Comparte dispositivo
lobby-awaited = Aínda non decidiu
mark-stepped-away = Ausente
mark-missing = Sen conexión
mark-relayed = Conexión lenta
mark-muted = Micro apagado
lobby-relayed = Conexión a través dun servidor
companion-name = Persoa { $n } neste dispositivo
companion-remove = Quitar a persoa { $n } deste dispositivo
companion-no-seat = Non hai sitio para todos os deste dispositivo.
lobby-team = Parella { $n }
lobby-add-computer = Engadir unha máquina
lobby-add-team = Engadir parella de máquinas
lobby-nobody = Ninguén
lobby-colour = Cor de { $name }
ask-remove-title = Expulsar a { $name }?
ask-remove-about = Non poderá volver entrar nesta sala nin ler o que se diga a partir de agora.
ask-remove-yes = Expulsar da sala
lobby-connecting = Conectando…
lobby-alone = Convida os teus amigos.
lobby-ready = Empeza cando esteades todos.
lobby-rematch = Agardando por { $names }… A revancha empeza cando aceptedes todos.
lobby-deserted-strangers = Os demais marcharon.
lobby-find-rival = Buscar outro rival
lobby-spectating = Na próxima partida só mirarás, a non ser que pidas sitio.
lobby-ask-to-play = Pedir sitio
ask-no = Seguir agardando
ask-without-title = Empezar sen { $names }?
ask-without-about = A máquina xoga por quen falte, que poderá pedir o sitio durante a partida.
ask-without-yes = Empezar igual
lobby-deserted = Os demais marcharon. Manda outra vez a ligazón ou xoga contra a máquina.
lobby-seated = Xa estás dentro. A partida empeza cando o diga quen organiza.
lobby-waiting = Agardando por quen organiza…
lobby-waiting-long = Entrarás en canto teña o xogo aberto. Se a ligazón é vella, pide outra.
lobby-will-watch = Poderás mirar cando empece.
lobby-full-is = Esta mesa está chea: caben oito.
lobby-full-try = Agarda a que quede un sitio libre, ou pídelle a quen organiza que deixe mirar.
lobby-locked-is = Esta sala non admite a ninguén máis.
lobby-locked-try = Pídelle a quen organiza que te deixe entrar.
lobby-removed-is = Quen organiza esta sala expulsoute dela.
lobby-removed-try = Podes crear unha túa.
lobby-begun-is = Esta partida xa empezou.
lobby-begun-try = Queda aquí para entrar na seguinte, ou crea a túa propia sala.
lobby-closed-is = Quen organiza esta sala marchou.
lobby-closed-try = Queda aquí por se volve, ou crea a túa propia sala.
lobby-older-is = Esta sala usa unha versión anterior de Parchís.
lobby-older-try = Pídelle a quen organiza que prema Actualizar na primeira pantalla e que te convide outra vez.
lobby-newer-is = Esta sala usa unha versión máis nova de Parchís.
lobby-newer-try = Preme Actualizar cando apareza, ou pecha todas as lapelas do xogo e abre outra vez a ligazón.
lobby-incompatible-host = Alguén con outra versión de Parchís non pode entrar. Actualizade o xogo nos dous dispositivos.
lobby-no-relay = Non hai conexión cos servidores que poñen en contacto os xogadores. Revisa a conexión ou pídelle un convite directo a quen organiza.
lobby-no-relay-host = Non hai conexión cos servidores que poñen en contacto os xogadores, e a ligazón non vai funcionar. Revisa a conexión ou mándalle un convite directo a cada persoa.

## Coming late

late-offer = Esta partida xa empezou, pero podes pedir sitio.
late-join = Xogar co { $colour }
late-transfer = Son { $name }
late-join-asked = Agardando a que acepte quen organiza…
late-transfer-asked = Agardando a que acepten os demais… Fai falta máis da metade da mesa.
late-declined = Dixéronche que non.
late-someone = Alguén
late-join-request = { $name } pide xogar co { $colour }, no lugar da máquina.
late-transfer-request =
    { $count ->
        [one] Alguén di que é { $names }, desde outro dispositivo. Queres darlle ese sitio?
       *[other] Desde outro dispositivo din que son { $names }. Queres darlles eses sitios?
    }
late-agree = Deixar entrar
late-decline = Agora non
late-displaced = O teu sitio pasou a outro dispositivo. Estás mirando.

## During an online game. Each brief has to fit on one line of a phone

brief-catching-up = Buscando o final da partida…
brief-split = A partida dividiuse
brief-watch = Estás mirando
brief-vacancy = Estás mirando. Queres xogar?
brief-asked = Agardando resposta…
brief-left = Deixaches esta partida
brief-request = Alguén pide sitio
brief-refused = Rexeitouse unha xogada
brief-paused = A partida está en pausa
brief-waiting = Agardando por alguén…
brief-away = Alguén saíu un momento
brief-missing = A máquina xoga por quen falta
watch = Estás mirando.
watch-paused = Estás mirando. A partida está en pausa ata que volvan os xogadores.
missing = Sen conexión con { $names }. Mentres tanto xoga a máquina.
pause-headline = En pausa
pause = En pausa: sen conexión con { $names }.
pause-stepped-away = En pausa: { part-stepped-away }.
pause-resumes = A partida seguirá soa.
pause-departed =
    { $count ->
        [one] { $names } deixou esta partida, e non queda xente abonda para seguir.
       *[other] { $names } deixaron esta partida, e non queda xente abonda para seguir.
    }
pause-catching-up = Os demais xa están noutra partida. Buscando o final desta…
held = { part-stepped-away }. Dentro de { $n } s xoga a máquina.
banner-stepped-away = { part-stepped-away }.
direct-send = Esta partida necesita outro convite directo: mándallo a quen falte.
direct-ask =
    { $count ->
        [one] Esta partida necesita outro convite directo: pídello a { $names }.
       *[other] Esta partida necesita outro convite directo: pídellelo a { $names }.
    }
pause-incompatible = Alguén ten outra versión de Parchís. Poderedes seguir cando todos actualicedes o xogo.
pause-stuck = En pausa: os demais non responden.
pause-share = A tirada está agardando por { $names }.
awaiting = Agardando a que tire { $name }…
pause-apart = A partida dividiuse: para { $names } foi doutra maneira. As dúas non se poden xuntar.
pause-left = Deixaches esta partida. Os demais saberano cando volvan.
pause-split = A partida dividiuse: noutros dispositivos vai doutra maneira. As dúas non se poden xuntar.
pause-computer = Seguir coa máquina
ask-alone-title = Acabar a partida compartida?
ask-alone-about = Seguirás pola túa conta contra a máquina. Os demais xa non poderán volver entrar.
ask-alone-yes = Seguir á parte
refused =
    { $breach ->
       *[rules] Rexeitouse unha xogada de { $names }: vai contra as regras.
        [dice] Rexeitouse unha xogada de { $names }: os dados estaban trucados.
        [signature] Rexeitouse unha xogada de { $names }: non leva a sinatura de quen xoga.
        [computer] Rexeitouse unha xogada de { $names }: non é a que fai a máquina.
    }
rematch-wanted = Con ganas de revancha: { $names }
rematch-begun = Os demais xa empezaron outra partida. Preme Revancha para pedir sitio.
chat-undelivered = Aínda sen entregar a { $names }
chat-hidden = Oculta para { $names }: só frases rápidas
voice-unreachable = A voz non chega ata { $names }: non hai conexión directa.
chat-fast = Máis amodo! Agarda un pouco e reenvía.
chat-mute = Silenciar as mensaxes de { $name }
voice-hush = Silenciar a voz de { $name }

## Fair dice

fair-how = Ninguén tira os dados pola súa conta. Antes de empezar, cada dispositivo sela unha lista de números secretos. Cada tirada mestura o seguinte número de cada lista, así que ninguén pode escollela nin sabela antes.
fair-check = O teu dispositivo comproba cada tirada con eses selos, e cada xogada coas regras.
fair-silent = Quen non responde só queda fóra dunha tirada se está de acordo máis da metade dos dispositivos. Iso cambia a tirada, e por iso sempre se sinala aquí.
fair-devices = As persoas que comparten dispositivo comparten unha lista. Quen ocupa un sitio coa partida empezada sela unha lista nova, e participa nas tiradas desde entón.
fair-checked = Tiradas comprobadas: { $n }.
fair-whole = Ninguén quedou fóra de ningunha.
fair-omissions = Feitas sen alguén: { $n }.
fair-redraws = Repetidas tras un cambio de sitios: { $n }.
fair-redrawn = Repetida tras un cambio de sitios.
fair-made = Comprobada. Feita por { $names }.
fair-omitted = Fóra: { $names }.

## Quick match

quick-standard = { $preset } sen regras da casa
quick-seeking =
    Buscando xogadores…
    { $rules }, mesa de { $players }.
    Agardando, contándote a ti: { $n }.
quick-found = Xa hai xogadores. Conectando…
quick-computer = Empezar coa máquina
quick-together = Empezar coa máquina e con quen agarda
quick-together-about = Se empezas xa, xoga tamén quen está agardando, e a máquina ocupa os sitios libres.
quick-other-size = Agardando por unha mesa de { $players }: { $n }.
quick-change-size = Cambiar a unha mesa de { $players }
quick-wait = Seguir agardando
quick-no-relay = Non hai conexión cos servidores que poñen en contacto os xogadores. Revisa a conexión.

## Direct invitations

direct-invite = Convidar directamente
direct-back = Volver convidar
direct-invitation = Convite directo
direct-invitation-about = Dállo a unha soa persoa, coa ligazón ou co QR. Devolverache unha resposta: ábrea ou pégaa aquí debaixo. Non peches esta páxina.
direct-invitation-link = Ligazón do convite
direct-invitation-message = Ven xogar ao parchís! Abre isto e mándame a resposta:
direct-reply = A túa resposta
direct-reply-about = Mándalla a quen te convidou, coa ligazón ou co QR. Non peches esta páxina: entrarás en canto abra a resposta.
direct-reply-link = Ligazón da resposta
direct-reply-message = A miña resposta para o parchís:
direct-show = Ver a miña resposta
direct-waiting = Agardando a que abran a túa resposta…
direct-connecting = Resposta recibida. Conectando…
direct-cut-off = Esa ligazón está cortada ou danada. Pídea outra vez e cópiaa enteira.
direct-incompatible = Esa ligazón é doutra versión de Parchís. Actualizade o xogo nos dous dispositivos.
direct-expired = Ese convite caducou. Pide outro.
direct-expired-reply = Esa resposta caducou: un convite dura dez minutos. Manda outro.
direct-unanswered = O convite caducou ou usouno outra persoa. Pide outro.
direct-used = Ese convite xa se usou. Cada persoa necesita un novo.
direct-unknown = Esa resposta é dun convite que xa non está aberto aquí. Manda outro.
direct-own = Ese é o teu propio convite. Mándallo a outra persoa.
direct-not-a-reply = Iso non é unha resposta. Pega enteira a ligazón que che devolveron.
direct-failed = Non se puido conectar. Comproba que a outra persoa ten a páxina aberta, mellor na mesma wifi. Nalgunhas redes os dispositivos non se ven ata que o navegador pode usar o micrófono: activade a voz ou usade a wifi compartida dun móbil. Despois manda outro convite.
direct-no-network = Este dispositivo non está en ningunha rede. Conéctate a unha wifi e téntao de novo.

## The tutorial: one die

learn-title = { $n }/{ $of } · { $title }
learn-next = Seguinte
learn-play = Xogar unha partida
learn-course = Aprender: { $preset }
learn-other = Vale, pero proba isto.
learn-nest = Saír da casa
learn-nest-roll = Levas as amarelas. Dálle a volta ao taboleiro coas catro ata o centro. Tira!
learn-nest-move = Da casa só se sae cun 5. Preme a xogada ou toca unha ficha levantada.
learn-nest-done = Xa está na túa saída. Desde aquí avanza tantas casiñas como saques.
learn-safe = Os seguros
learn-safe-roll = Unha vermella vai xusto detrás da túa ficha da 8, e pode comela. Tira!
learn-safe-move = Lévaa á estrela da 12.
learn-safe-done = Nunha estrela ninguén te pode comer.
learn-capture = Comer
learn-capture-roll = Agora a vermella está ao descuberto, na 18. Tira!
learn-capture-move = Cae na 18 para comela.
learn-capture-bonus = Ela volve á casa, e ti contas vinte coa ficha que queiras.
learn-capture-done = Cando comes, o rival perde todo o camiño e ti gañas vinte casiñas.
learn-barrier = As barreiras
learn-barrier-roll = Dúas fichas túas nunha casiña pechan o paso. Tira!
learn-barrier-move = Xunta as dúas na 27.
learn-barrier-done = Amorodo sacou un 4 e non pasa. Unha barreira non a pasa ninguén, nin ti.
learn-exact = O número exacto
learn-exact-roll = A túa última ficha está a tres casiñas da meta. Tira!
learn-exact-again = Un 4 era moito: á meta chégase co número exacto. Tira outra vez!
learn-exact-move = Un 3 xusto. Á meta!
learn-exact-done = As catro na meta: gañaches! E unha cousa máis: cun 6 volves tirar.

## The tutorial: two dice

learn-five = Saír da casa
learn-five-roll = Levas as amarelas. Dálle a volta ao taboleiro con elas ata o centro. Tira os dados!
learn-five-move = Cun 5 nun dado sacas ficha. Preme a xogada ou toca unha ficha levantada.
learn-five-second = Aínda che queda o outro dado. Conta 3 con esa ficha.
learn-five-done = Cada dado é unha xogada á parte.
learn-split = Un dado para cada unha
learn-split-roll = Unha vermella vai xusto detrás, e pode comerche as fichas. Tira!
learn-split-move = Ti escolles a orde. Toca o 4 e move da 8 á estrela da 12.
learn-split-second = Agora leva a outra ficha á estrela da 17.
learn-split-done = As dúas están a salvo: nunha estrela gris ninguén te pode comer.
learn-chase = Os dous dados cunha ficha
learn-chase-roll = A vermella está ao descuberto na 21, sete casiñas por diante. Tira!
learn-chase-move = 4 e 3 son sete. Move primeiro da 14 á 18.
learn-chase-second = Agora cae na 21 para comela.
learn-chase-bonus = A vermella volve para a casa, e ti contas vinte coa ficha que queiras.
learn-chase-done = Con dous dados tes a tiro un rival ata doce casiñas por diante.
learn-doubles = Dobres e barreiras
learn-doubles-roll = Dúas fichas túas nunha casiña fan barreira. Tira!
learn-doubles-move = Move da 24 á 27.
learn-doubles-second = Agora xunta as dúas na 30.
learn-doubles-done = Non pasa ninguén. Con dobres repites, pero tres seguidos cústanche unha ficha.
learn-either = O número exacto
learn-either-roll = A túa última ficha está a tres casiñas da meta. Tira!
learn-either-move = O 6 é moito: á meta chégase co número exacto. Conta o 3.
learn-either-done = As catro na meta: gañaches! En Lóstrego abonda con dúas.

## The tutorial: Parqués

learn-tries = Tres intentos
learn-tries-roll = Levas as amarelas, e están todas na casa. Só se sae con dobres. Tira!
learn-tries-again = Non son dobres. Sen fichas en xogo tes tres intentos. Tira outra vez!
learn-tries-last = Quédache un intento. Tira!
learn-tries-move = Dobres! Cada dado saca unha ficha. Preme a xogada ou toca unha ficha levantada.
learn-tries-second = Saca outra co outro dado.
learn-tries-done = Xa hai dúas na túa saída. E con dobres sempre volves tirar.
learn-all = Todas fóra
learn-all-roll = Hai dous dobres especiais: 1-1 e 6-6. Tira!
learn-all-move = Este deixa a casa baleira.
learn-all-done = Saíron as catro. Nunha casiña caben todas as fichas, e nada pecha o paso.
learn-stack = Comer
learn-stack-roll = Hai dúas vermellas ao descuberto na 18. Ir xuntas non as protexe. Tira!
learn-stack-move = Se podes comer, é obrigatorio. Cae na 18.
learn-stack-second = As dúas volven para a casa. Conta o outro dado como queiras.
learn-stack-done = Non hai premio, pero necesitan dobres para volver saír.
learn-crown = Tres dobres
learn-crown-roll = Tres dobres seguidos teñen premio. Tira!
learn-crown-move = Conta os dados como queiras.
learn-crown-again = Xa vai un. Tira outra vez!
learn-crown-last = Xa van dous. Unha vez máis!
learn-crown-bonus = O terceiro! Escolle unha ficha para ir directa á meta. A de atrás gaña máis.
learn-crown-done = Xa está coroada, e pasa a quenda.
learn-finish = A última ficha
learn-finish-roll = A seis casiñas da meta ou menos, a túa última ficha xoga cun só dado. Tira!
learn-finish-move = Un 4 xusto, o que che facía falta. Á meta!
learn-finish-done = As catro na meta: gañaches!
