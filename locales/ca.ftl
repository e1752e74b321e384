### Catalan. Made by a model, and not yet checked by a native speaker.
### The messages are explained in en.ftl.
###
### the game: parxís · piece: fitxa · die: dau · roll: tirar, tirada · doubles: dobles · turn: torn
### nest: casa · start: sortida · safe square: casella segura · home column: passadís · goal: meta
### capture: matar · squash: esclafar · count twenty: comptar vint · bonus: premi · crown: coronar
### pair: parella · barrier: barrera · bridge: pont · team: equip · partner: parella (de joc)
### room: sala · host: amfitrió · seat: lloc · rematch: revenja · the computer: la màquina
### puzzle: repte · hint: pista · review: anàlisi · replay: repetició · My games: Partides
###
### Buttons are in the imperative, and what a move would do is in the infinitive.
### Names take no personal article.

## The language itself

language-name = Català
language-draft = yes

## Parts of sentences

# A square is "la 18", with "casella" understood. Only "u" and "onze" begin with a vowel.
part-the-square =
    { $square ->
        [1] l'1
        [11] l'11
       *[other] la { $square }
    }
part-square =
    { $area ->
        [column] { part-the-square } del passadís
       *[circuit] { part-the-square }
    }
part-route =
    { $origin ->
        [1] de l'1
        [11] de l'11
       *[other] de la { $origin }
    } { $target ->
        [1] a l'1
        [11] a l'11
       *[other] a la { $target }
    }
# "De" is elided before a vowel, but not before an i or u that sounds as a consonant: de Iolanda.
part-of-name =
    { MATCH($name, vowel: "^h?([aeoàáèéíòóú]|(?!iu[a-z])[iu](?![aeoàáèéòó]))") ->
        [vowel] d'{ $name }
       *[other] de { $name }
    }
part-of-names =
    { MATCH($names, vowel: "^h?([aeoàáèéíòóú]|(?!iu[a-z])[iu](?![aeoàáèéòó]))") ->
        [vowel] d'{ $names }
       *[other] de { $names }
    }
part-of-old =
    { MATCH($old, vowel: "^h?([aeoàáèéíòóú]|(?!iu[a-z])[iu](?![aeoàáèéòó]))") ->
        [vowel] d'{ $old }
       *[other] de { $old }
    }
part-of-other =
    { MATCH($other, vowel: "^11?(?![0-9])") ->
        [vowel] d'{ $other }
       *[other] de { $other }
    }
part-out-of =
    { $of ->
        [1] d'1
        [11] d'11
       *[other] de { $of }
    }
part-of-total =
    { $total ->
        [1] d'1
        [11] d'11
       *[other] de { $total }
    }
# Feminine, as "fitxa" is.
part-colour =
    { $colour ->
       *[yellow] groga
        [blue] blava
        [red] vermella
        [green] verda
        [orange] taronja
        [purple] lila
        [cyan] celeste
        [pink] rosa
    }
part-colours =
    { $colour ->
       *[yellow] grogues
        [blue] blaves
        [red] vermelles
        [green] verdes
        [orange] taronja
        [purple] lila
        [cyan] celestes
        [pink] rosa
    }
part-repeat =
    { $dice ->
        [1] un 6
       *[2] dobles
    }
part-exit =
    { $exit ->
        [doubles] dobles
       *[five] un 5
    }
part-pieces-to-win =
    { $pieces ->
        [1] una fitxa
        [2] dues fitxes
        [3] tres fitxes
       *[4] totes quatre fitxes
    }
part-unlike =
    { $beside ->
       *[nothing] Així
        [played] A diferència de la jugada feta, així
        [another] A diferència { part-of-other }, així
    }
part-compared =
    { $beside ->
        [played] En comparació amb la jugada feta, així
       *[another] En comparació amb { $other }, així
    }
part-grade =
    { $grade ->
        [random] fluix
        [easy] prou bé
       *[medium] bé
        [hard] molt bé
        [expert] excel·lent
    }
part-group =
    { $n ->
        [1] una
        [2] dues
        [3] tres
       *[4] quatre
    }
part-bonus =
    { $n ->
        [10] deu
        [20] vint
       *[other] { $n }
    }
part-pieces =
    { $n ->
        [one] una fitxa
       *[other] { $n } fitxes
    }
part-squares =
    { $n ->
        [one] una casella
       *[other] { $n } caselles
    }
part-rolls =
    { $n ->
        [one] una tirada
       *[other] { $n } tirades
    }
part-rolls-running =
    { $n ->
        [one] una tirada
       *[other] { $n } tirades seguides
    }
part-times =
    { $n ->
        [one] una vegada
       *[other] { $n } vegades
    }
part-captures =
    { $n ->
        [one] una captura
       *[other] { $n } captures
    }
part-stepped-away =
    { $count ->
        [one] { $names } ha sortit un moment
       *[other] { $names } han sortit un moment
    }

## Page: the first screen

next = Pròxima partida
next-summary = { $n } jugadors · { $rules } · { $time }
next-summary-house = { $n } jugadors · { $rules }, amb regles de la casa
next-done = D'acord
invite-about = en línia, amb un enllaç
joining-open = Escriu un codi o busca rivals
joining = Juga en línia
joining-code = Amb amics
joining-anyone = Amb qui sigui
learning = Aprèn
party = Qui juga?
party-about = un sol aparell per a tothom
party-open = Jugadors de «Passa i juga»
party-choose = Tria noms i cares
party-change = Canvia els jugadors
party-skip = Ara no
party-play = Som-hi!
party-face = Cara { part-of-name }
party-colour = Canvia de color
party-swap = Canvia amb { $colour }
party-full = La taula és plena.
party-remove = Treu { $name }
party-add-person = Afegeix persona
party-add-computer = Afegeix màquina
party-regulars = Ja han jugat aquí
party-add = Afegeix { $name }
party-forget = Oblida { $name }

## Page: buttons, headings and notices

tagline = El parxís amb les regles de casa teva, sense anuncis ni comptes.
language-note = { $languages }: traducció feta per un model d'IA i encara no revisada per cap parlant nadiu. Per enviar una correcció, obre una incidència al repositori del joc o avisa qui porta aquest web.
language-failed = Aquest idioma necessita connexió el primer cop. Connecta't i torna-ho a provar.
board = Tauler de parxís
play-computer =
    Juga
    contra la màquina
play-people = Passa i juga
play-continue = Continua la partida
guide = Com s'hi juga
menu = Menú
close = Tanca
done = Fet
licences = Llicències
loading = S'està preparant el joc…
laying = Parem la taula…
laying-progress = Ja n'ha arribat un { $n }{ "\u00A0" }%.
laying-ready = Ja ha arribat tot. Ara venen els daus…
laying-wait = La taula és parada. Comença quan vulguis.
loading-resume = S'està obrint la partida…
loading-long = S'està obrint una partida llarga…
loading-slow = Ja ha arribat tot, però a aquest dispositiu li costa engegar el joc. Encara hi treballa…
failed-load = No s'ha pogut carregar el joc. Comprova la connexió i torna-ho a provar.
failed-script = No s'ha pogut carregar el joc. Necessita JavaScript, un navegador recent i, el primer cop, connexió.
failed-browser = Aquest navegador no pot obrir el joc. Actualitza'l o prova'n un altre.
failed-killed = El navegador tanca el joc cada cop que s'engega. Potser al dispositiu li falta memòria o una actualització. Tanca altres pestanyes i aplicacions, o actualitza'l, i torna-ho a provar.
failed-run = Alguna cosa ha fallat. Torna-ho a provar per recuperar l'última jugada desada.
failed-online = Per jugar en línia cal connexió. Connecta't i torna-ho a provar.
retry = Reintenta
offline-ready = A punt per jugar sense connexió
offline-partly = Funciona sense connexió, però falten l'Expert i les pistes
update-ready = Hi ha una versió nova.
update = Actualitza
storage-failed = Aquest dispositiu no pot desar res: té l'emmagatzematge ple o bloquejat. Pots continuar jugant i exportar la partida des del menú.
storage-blocked = No s'ha pogut fer: l'emmagatzematge d'aquest dispositiu és ple o està bloquejat.
storage-unread = No es poden llegir les partides desades: l'emmagatzematge està bloquejat o no respon.
storage-deleted = Aquesta partida s'ha esborrat de «Partides» i ja no es desa.
storage-elsewhere = Una altra pestanya ha desat aquesta partida d'una altra manera, i per això aquí no es desa.
storage-again = Torna-la a desar
storage-behind = Aquesta partida ha continuat en una altra pestanya. Ara està així.
roll = Tira
dice = Daus
moves = Jugades
log = Historial
clock = Segons que queden
over = Fi de la partida
places = Classificació
rematch = Revenja
results = Resultat
new-game = Partida nova
new-game-kept = Aquesta partida es queda a «Partides», per acabar-la més tard.
games = Partides
games-none = Encara no hi ha cap partida. Es desen aquí mentre jugues.
games-risk = Aquest navegador et pot esborrar les partides si trigues a tornar. Fes-ne una còpia i afegeix Parchís a la pantalla d'inici. Si allà s'obre sense partides, restaura la còpia.
games-date = { $day } { part-month } { $year }, { $time }
part-month =
    { $month ->
        [1] gen.
        [2] febr.
        [3] març
        [4] abr.
        [5] maig
        [6] juny
        [7] jul.
        [8] ag.
        [9] set.
        [10] oct.
        [11] nov.
       *[12] des.
    }
games-more = Mostra'n més
games-import = Importa una partida
games-continue = Continua
games-replay = Repetició
games-export = Exporta
games-share = Comparteix
games-delete = Esborra
games-deleted = Esborrada: { $title }
backup = Fes una còpia
backup-restore = Restaura la còpia
games-gone = Aquesta partida no està desada en aquest dispositiu.
games-unreadable = No s'ha pogut llegir el fitxer.
share-game = Comparteix la partida
share-game-about = L'enllaç conté tota la partida, amb els noms. Qui l'obri en podrà veure la repetició.
share-game-link = Enllaç a la partida
share-rules = Comparteix les regles
share-rules-about = Qui obri l'enllaç veurà les regles i les podrà desar.
share-rules-link = Enllaç a les regles
share-copy = Copia l'enllaç
share-copied = Enllaç copiat.
share-by-hand = Selecciona l'enllaç i copia'l.
share-send = Envia…
share-copy-short = Copia
settings = Opcions
hint = Pista
undo = Desfés
redo = Refés
whereabouts = On són les fitxes
log-whole = La partida fins ara
log-scroll = Què ha passat
learn = Aprèn jugant
learn-offer = Aprèn a jugar en dos minuts
games-keep = Afegeix a «Partides»
review = Anàlisi
review-working = S'estan repassant les jugades…
review-player = Jugador
review-luck = Sort
review-skill = Joc
stats = Estadístiques
stats-about = Segons el que hi ha a «Partides», només en aquest dispositiu.
stats-rival = Contra
stats-rules = Regles
stats-played = Partides
stats-won = Victòries
cancel = Cancel·la
invite = Convida amics
join = Entra
quick = Busca rivals
quick-address = Jugaràs amb desconeguts. Els dispositius es connecten directament, de manera que podran veure la teva adreça IP, que indica més o menys on ets.
quick-talk = D'entrada, el xat només admet frases ràpides i les veus estan silenciades.
quick-accept = Busca jugadors
loading-room = S'està obrint la sala…
failed-https = Per jugar en línia cal una adreça segura, que comenci per https.
failed-webrtc = Aquest navegador no es pot connectar amb altres jugadors. Activa WebRTC o prova un altre navegador.
room-code = Codi de sala
room-link = Enllaç per convidar
room-name-ask = Com vols que et diguin?
room-name-empty = Escriu-ho aquí
room-companion = Afegeix algú en aquest dispositiu
room-closing = Vols sortir de la sala?
room-closing-about = Ningú no pot començar la partida sense tu. L'enllaç tornarà a funcionar quan hi tornis des de la primera pantalla.
room-stay = Em quedo
room-return = Torna a la teva sala
room-lock = No deixis entrar ningú més
room-start = Comença la partida
room-leave = Surt
room-direct = L'enllaç no va? Convida directament
room-direct-short = Convida directament
qr = Codi QR
quit = Vols deixar la partida?
quit-about = Si surts, la màquina ocupa el teu lloc per sempre. Per conservar-lo, continua més tard des de «Partides».
quit-later = Continua més tard
room-own-rules = Usa les meves regles
share-room = Enllaç d'aquesta sala
share-room-about = Serveix perquè cada jugador torni al seu lloc, també des d'un altre dispositiu, i perquè qui arriba tard en pugui demanar un.
share-room-link = Enllaç a la sala
quit-no = Continua jugant
fair = Daus sense trampa
chat = Xat
chat-said = Què s'ha dit
chat-message = Missatge
chat-send = Envia
chat-phrases-only = Només frases ràpides
chat-trust = Permet missatges escrits
voice-on = Activa la veu
voice-off = Desactiva la veu
voice-mute = Silencia el meu micròfon
voice-is-on = Amb veu
voice-refused = El micròfon no té permís, i per això només pots escoltar. Per parlar, dona-li permís des del navegador i torna a activar la veu.
voice-missing = No s'ha trobat cap micròfon que funcioni, i per això només pots escoltar.
reply = Resposta
reply-paste = Enganxa aquí la resposta
reply-connect = Connecta
reply-another = Invitació nova
reply-passed = La resposta ha passat a la pestanya de la teva sala. Tanca aquesta i torna a aquella.
reply-stray = Aquesta resposta és per a una sala que no està oberta en aquest navegador. Copia'n l'enllaç i enganxa'l allà on has fet la invitació.
replay-first = Al principi
replay-back = Pas anterior
replay-play = Mira
replay-pause = Pausa
replay-next = Pas següent
replay-last = Al final
replay-step = Pas
play-on = Juga des d'aquí
play-on-begin = Comença
replay-close = Tanca la repetició
zoom-in = Amplia les jugades
zoom-out = Mostra tot el tauler
banner-third-1 = Tres sisos!
banner-third-2 = Tres dobles!
you = Tu
number = { $n }
score = Marcador
stats-groups = Qui guanya més
stats-more-groups = Més grups
stats-yours = Els teus resultats
stats-luck = Daus i captures
picture-failed = No s'ha pogut crear la imatge. Comprova la connexió i recarrega la pàgina.
trend = El joc, partida a partida
trend-earlier = Abans
trend-latest = Última
review-each = D'un en un
puzzles-daily = Repte del dia
puzzles-own = Els teus errors
puzzle-show = Solució
puzzle-close = Tanca el repte
share-puzzle = Comparteix el repte
share-puzzle-about = L'enllaç conté la posició, sense noms. Qui l'obri podrà provar el repte.
share-puzzle-link = Enllaç al repte
room-invite = Convida
room-empty = Lloc lliure
room-face = Canvia de cara
room-companions = En aquest dispositiu
chat-open = Xat i frases ràpides
chat-people = Silencia algú

## Page: settings and house rules

setting-name = El teu nom
setting-name-empty = Opcional
setting-face = La teva cara
setting-players = Jugadors
setting-board = Tauler
board-for = De { $n }
setting-colour = El teu color
setting-colour-yellow = Groc
setting-colour-blue = Blau
setting-colour-red = Vermell
setting-colour-green = Verd
setting-colour-orange = Taronja
setting-colour-purple = Lila
setting-colour-cyan = Celeste
setting-colour-pink = Rosa
setting-seat = Qui juga amb el { $colour }
setting-seat-name = Nom per al { $colour }
setting-seat-empty = Nom
setting-seat-person = Persona
level-easy = Fàcil
level-medium = Mitjà
level-hard = Difícil
level-expert = Expert
setting-seat-easy = Fàcil (màquina)
setting-seat-medium = Mitjà (màquina)
setting-seat-hard = Difícil (màquina)
setting-seat-expert = Expert (màquina)
setting-seating = Col·locació
setting-seating-opposite = De cara
setting-seating-side-by-side = De costat
setting-preset = Regles
setting-preset-one-die = Un dau
setting-preset-two-dice = Dos daus
setting-preset-traditional = Tradicional
setting-preset-fast = Exprés
setting-preset-sprint = Llampec
setting-preset-parques = Parqués
about-one-die = Un dau. Amb un 5 pots treure fitxa o moure'n una altra.
about-two-dice = Dos daus, i amb dobles tornes a tirar. Amb un 5 has de treure fitxa.
about-traditional = Un dau. Amb un 5 has de treure fitxa, i mates si la sortida és plena.
about-fast = Dos daus, dues fitxes ja a fora, i també se surt si els daus sumen 5.
about-sprint = Partida curta: dos daus, dues fitxes ja a fora, i es guanya amb dues a la meta.
about-parques = El joc colombià. Se surt amb dobles, res no barra el pas i és obligatori matar.
about-changed = Amb canvis: mira les regles de la casa.
length-people = Una partida dura més o menys { $time }.
length-people-standard = Amb les regles originals, una partida dura més o menys { $time }.
length-both = Més o menys { $alone } contra la màquina, o { $people } entre persones.
length-endless = Aquesta partida potser no s'acabarà mai: si qui mata no compta vint, tants jugadors no paren d'enviar-se a casa.
length-suggest = Per a tants jugadors, prova { $preset }: més o menys { $time }.
setting-speed = Velocitat
setting-speed-slow = Lenta
setting-speed-normal = Normal
setting-speed-fast = Ràpida
setting-speed-instant = Instantània
setting-language = Idioma
house = Regles de la casa
house-reset = Torna a les originals
house-saved = Regles desades
house-name = Nom d'aquestes regles
house-save = Desa
house-use = Usa { $name }
house-share = Comparteix { $name }
house-delete = Esborra { $name }
house-deleted = Esborrades: { $name }
house-undelete = Recupera { $name }
house-was-reset = Has tornat a les regles originals.
house-custom = A mida
house-mine = Les meves regles
house-set-aside = Les regles que tenies s'han desat com a «{ $name }».
house-reseated = Per adaptar-se a aquestes regles, ara la taula és de { $n } jugadors.
house-no-starter = El { $colour } ja no juga, i per això comença qui tregui el número més alt.
house-next-game = Aquesta partida manté les seves regles. Les noves són per a les pròximes.
house-not-stored = L'emmagatzematge és ple o està bloquejat: les regles només es conserven mentre no tanquis la pàgina.
house-unnamed = Primer posa'ls un nom.
house-taken = Ja hi ha unes regles amb aquest nom. Tria'n un altre o esborra-les abans.
house-offered = T'han enviat unes regles de la casa
house-accept = Desa i usa
house-dice = Els daus
house-nest = Sortir de casa
house-captures = Matar
house-barriers = Barreres
house-end = Guanyar
house-table = La taula
setting-dice = Daus per tirada
setting-six-counts = Sense fitxes a casa, el 6 val
setting-roll-again = El 6 repeteix tirada (els dobles, amb dos daus)
setting-third-repeat-ends-turn = El tercer 6 o doble seguit acaba el torn
setting-penalty = …i envia a casa
setting-penalty-none = Cap fitxa
setting-penalty-last-moved = L'última moguda, si no és al passadís
setting-penalty-last-on-circuit = L'última moguda que sigui al circuit
setting-penalty-most-advanced = La més avançada del circuit
setting-penalty-crown = Cap: en porta una a la meta
setting-one-die-finish = L'última fitxa acaba amb un sol dau
setting-exit-roll = Es treu fitxa amb
setting-exit-roll-five = Un 5
setting-exit-roll-doubles = Dobles
setting-exit-all = Surten totes les fitxes amb
setting-exit-all-never = Cap doble
setting-exit-all-ones-and-sixes = 1-1 o 6-6
setting-exit-all-always = Qualsevol doble
setting-three-tries = Sense fitxes en joc, tens tres intents
setting-stacking = Sense límit de fitxes per casella
setting-pieces-to-win = Fitxes a la meta per guanyar
setting-pieces-out = Fitxes que comencen a la sortida
setting-compulsory-exit = És obligatori treure fitxa si es pot
setting-sum-exit = Dos daus que sumen 5 treuen fitxa
setting-exit-capture = Quan surts, mates a la sortida
setting-exit-capture-none = Mai
setting-exit-capture-squash = Si hi ets amb un rival, sense premi
setting-exit-capture-crowded = Si és plena, tret d'una parella
setting-exit-capture-always = Sempre, tret d'una parella
setting-safe-squares = Les estrelles grises són caselles segures
setting-safe-starts = Les sortides són caselles segures
setting-compulsory-capture = És obligatori matar
setting-capture-bonus = Qui mata compta vint
setting-barriers = Dues fitxes d'un color fan barrera
setting-open-barriers = Amb un 6 o un doble cal obrir la barrera
setting-reform-barrier = Un doble pot moure les dues fitxes de la barrera
setting-mixed-pairs-block = Dos rivals en casella segura barren el pas
setting-goal-bonus = Qui arriba a la meta compta deu
setting-play-for-places = Es juga també per les altres posicions
setting-teams = Per equips: la parella seu al davant
setting-starter = Qui comença
setting-starter-roll-off = El dau més alt
setting-starter-random = A l'atzar
setting-starter-yellow = Groc
setting-starter-blue = Blau
setting-starter-red = Vermell
setting-starter-green = Verd
setting-starter-orange = Taronja
setting-starter-purple = Lila
setting-starter-cyan = Celeste
setting-starter-pink = Rosa
setting-timer = Temps per jugar
setting-direction = Sentit
setting-direction-counter-clockwise = Antihorari
setting-direction-clockwise = Horari
setting-online-timer = Temps per jugar
timer-seconds =
    { $n ->
        [0] Sense límit
        [one] { $n } segon
       *[other] { $n } segons
    }
setting-is = { $setting }: { $value }
setting-watchers = Qui tingui l'enllaç pot mirar
setting-hints = Pistes per a tothom
setting-danger = Mostra el risc que corre cada fitxa
setting-sound = So
setting-vibration = Vibració
setting-flat = La tauleta està plana sobre la taula
setting-theme = Tema
setting-theme-auto = Automàtic
setting-theme-light = Clar
setting-theme-dark = Fosc
setting-auto-roll = Tira automàticament
setting-forced-moves = Les jugades obligades es fan soles

## Page: the computer's players, each named for something of its colour, and the faces

computer-yellow = Llimona
computer-blue = Nabiu
computer-red = Maduixa
computer-green = Pèsol
computer-orange = Mandarina
computer-purple = Raïm
computer-cyan = Glaçó
computer-pink = Xiclet
face-smile = Somriure
face-cat = Gat
face-bear = Osset
face-rabbit = Conill
face-glasses = Ulleres
face-pirate = Pirata
face-crown = Corona
face-cap = Gorra
face-bow = Llaç
face-moustache = Bigoti
face-martian = Marcià
face-flower = Flor

## Lists and numbers

list-and = { $rest } i { $last }
list-or = { $rest } o { $last }
decimal = { $whole },{ $fraction }
percent = { $n }{ "\u00A0" }%
ordinal =
    { $place ->
        [1] 1r
        [2] 2n
        [3] 3r
        [4] 4t
       *[other] { $place }è
    }
true = sí
false = no

## A move's button

to-nest = Casa
to-column = Passadís{ "\u00A0" }{ $n }
to-goal = Meta

## The log

roll-off = Es tira per veure qui comença: { $rolls }.
roll-off-tied = Empat: tornen a tirar.
starts =
    { $who ->
        [you] Comences tu.
       *[other] Comença { $name }.
    }
teams = { $one } contra { $other }.
teams-many = Els equips són: { $teams }.
die = un { $n }
rolled =
    { $who ->
        [you] Treus { $dice }.
       *[other] { $name } treu { $dice }.
    }
six-counts = Sense fitxes a casa, val { $n }.
exited =
    { $who ->
        [you] Treus una fitxa de casa.
       *[other] { $name } treu una fitxa de casa.
    }
followed =
    { $n ->
        [one] L'altra també surt.
       *[other] Les altres { $n } també surten.
    }
moved =
    { $who ->
        [you] Avances { part-route }.
       *[other] { $name } avança { part-route }.
    }
moved-in-column =
    { $who ->
        [you] Avances { part-route } del passadís.
       *[other] { $name } avança { part-route } del passadís.
    }
entered =
    { $who ->
        [you] Entres al passadís.
       *[other] { $name } entra al passadís.
    }
arrived =
    { $who ->
        [you] Arribes a la meta!
       *[other] { $name } arriba a la meta!
    }
crowned =
    { $who ->
        [you] Corones la fitxa de { part-square }!
       *[other] { $name } corona la fitxa de { part-square }!
    }
barrier = Es forma una barrera.
captured =
    { $who ->
        [you] Mates una fitxa { part-colour } a { part-square }!
       *[other] { $name } mata una fitxa { part-colour } a { part-square }!
    }
captured-yours = { $name } et mata una fitxa a { part-square }!
squashed = Esclafar no té premi.
bonus =
    { $who ->
        [you] Comptes { part-bonus }.
       *[other] { $name } compta { part-bonus }.
    }
no-move = No hi ha jugada.
lost = No es pot comptar { $counts }.
unplayed =
    { $who ->
        [you] No has pogut comptar { $counts }.
       *[other] { $name } no ha pogut comptar { $counts }.
    }
third-1 = El tercer 6 seguit acaba el torn.
third-2 = El tercer doble seguit acaba el torn.
penalised = La fitxa de { part-square } torna a casa.
crown-1 =
    { $who ->
        [you] Tercer 6 seguit! Portes una fitxa de dret a la meta.
       *[other] Tercer 6 seguit! { $name } porta una fitxa de dret a la meta.
    }
crown-2 =
    { $who ->
        [you] Tercer doble seguit! Portes una fitxa de dret a la meta.
       *[other] Tercer doble seguit! { $name } porta una fitxa de dret a la meta.
    }
crown-lost = No hi ha cap fitxa en joc per coronar: es perd el premi.
tries =
    { $who ->
        [you]
            { $n ->
                [one] Et queda un intent.
               *[other] Et queden { $n } intents.
            }
       *[other]
            { $n ->
                [one] A { $name } li queda un intent.
               *[other] A { $name } li queden { $n } intents.
            }
    }
again =
    { $who ->
        [you] Tornes a tirar.
       *[other] { $name } torna a tirar.
    }
withdrawn = Les altres fitxes { part-colours } es retiren del tauler.
finished =
    { $pieces ->
        [1] Ja hi ha una fitxa { part-colour } a la meta!
        [2] Ja hi ha dues fitxes { part-colours } a la meta!
        [3] Ja hi ha tres fitxes { part-colours } a la meta!
       *[4] Les quatre fitxes { part-colours } ja són a la meta!
    }
wins =
    { $who ->
        [you] Has guanyat!
       *[other] Guanya { $name }!
    }
placed =
    { $who ->
        [you] Acabes en { ordinal } lloc!
       *[other] { $name } acaba en { ordinal } lloc.
    }
placed-others = La resta continua jugant per les altres posicions.
team-wins = Guanyen { $names }!
team-wins-you = { $name } i tu heu guanyat!
timed-out =
    { $who ->
        [you] Has esgotat el temps: la màquina t'acaba el torn.
       *[other] { $name } ha esgotat el temps: la màquina li acaba el torn.
    }
seat-away =
    { $who ->
        [you] No responies: els daus s'han tirat sense la teva part.
       *[other] { $name } no respon: els daus es tiren sense la seva part fins que torni.
    }
seat-back =
    { $who ->
        [you] Has tornat.
       *[other] { $name } ha tornat.
    }
seat-quit =
    { $who ->
        [you] Has deixat la partida.
       *[other] { $name } ha marxat. La màquina ocupa el seu lloc.
    }
seat-split =
    { $who ->
        [you] Has continuat en una partida a part.
       *[other] { $name } ha continuat en una partida a part. En aquesta, la màquina ocupa el seu lloc.
    }
seat-join =
    { $who ->
        [you] Ocupes el lloc { part-of-old }.
       *[other] { $name } ocupa el lloc { part-of-old }.
    }
seat-transfer =
    { $who ->
        [you] Ara jugues des d'un altre dispositiu.
       *[other] Ara { $name } juga des d'un altre dispositiu.
    }
seat-rename =
    { $who ->
        [you] Has canviat de nom.
       *[other] { $old } ara es diu { $name }.
    }
absent = Absent

## Why a move is refused

why-game-over = La partida s'ha acabat.
why-must-roll = Primer cal tirar.
why-must-move = Primer cal moure.
why-no-such-count = Aquest número no ha sortit.
why-no-such-piece = Aquí no hi ha cap fitxa.
why-at-goal = Aquesta fitxa ja és a la meta.
why-needs-five = De casa només se'n surt amb un 5.
why-needs-doubles = De casa només se'n surt amb dobles.
why-crown-in-nest = No es pot coronar una fitxa que és a casa.
why-start-full = La sortida és plena.
why-overshoot = Per arribar a la meta cal el número exacte.
why-barrier = Una barrera no deixa passar.
why-bridge = Un pont no deixa passar.
why-square-full = Aquesta casella és plena.
why-reforms-barrier = La barrera no es pot refer en aquesta tirada.
why-must-open = Cal obrir una barrera.
why-must-exit = Amb un 5 cal treure fitxa.
why-must-capture = És obligatori matar.
why-exit-doubles = Amb dobles cal treure fitxa.
why-open-1 = Amb un 6 has d'obrir la barrera.
why-open-2 = Amb dobles has d'obrir la barrera.
why-barrier-at = Hi ha barrera a { part-square }.
why-bridge-at = Un pont barra el pas a { part-square }.
why-square-full-at = Ja hi ha dues fitxes a { part-square }.
why-exact =
    { $who ->
        [you] Necessites exactament { $dice }.
       *[other] { $name } necessita exactament { $dice }.
    }
why-too-far = Es passaria de la meta.
why-none-out = No hi ha cap fitxa en joc.

## Whose turn it is, and what to do

turn =
    { $who ->
        [you] Et toca
       *[other] Torn { part-of-name }
    }
turn-count =
    { $who ->
        [you] Et toca: compta { $n }
       *[other] { $name }: compta { $n }
    }
turn-undecided = Qui comença?
prompt-roll-1 = Toca el dau per tirar.
prompt-roll-2 = Toca els daus per tirar.
prompt-again = Torna a tirar!
prompt-try = Intent { $n } de 3: torna a tirar!
prompt-last-piece = L'última fitxa acaba amb un sol dau. Toca'l per tirar.
prompt-crown = Tria la fitxa que vols coronar.
prompt-move = Compta { $n } amb una de les fitxes aixecades.
prompt-partner = Compta { $n } amb una fitxa de la teva parella.
prompt-other =
    { $n ->
        [1] O tria l'1.
        [11] O tria l'11.
       *[other] O tria el{ "\u00A0" }{ $n }.
    }
prompt-confirm = { $action }: { $move }. Torna a tocar la fitxa per moure-la.
prompt-destination = Toca on vols que caigui la fitxa, o prem la jugada.
prompt-instead = Torna-la a tocar per comptar { $n }.
prompt-forced = Jugada obligada: { $move }.
token-die = Dau: { $n }
token-bonus = Premi: { $n }
token-crown = Premi: coronar
undone =
    { $n ->
        [0] S'ha desfet: { $move }.
        [one] S'ha desfet: { $move } i la jugada següent.
       *[other] S'ha desfet: { $move } i les { $n } jugades següents.
    }
redone =
    { $n ->
        [0] S'ha refet: { $move }.
        [one] S'ha refet: { $move } i la jugada següent.
       *[other] S'ha refet: { $move } i les { $n } jugades següents.
    }

## Where the pieces are

whereabouts-pieces = Fitxes: { $groups }.
whereabouts-nest = { part-group } a casa
whereabouts-goal = { part-group } a la meta
whereabouts-square =
    { $status ->
        [safe] { part-group } a { part-square } (casella segura)
        [risk] { part-group } a { part-square } ({ $risk } de risc)
       *[open] { part-group } a { part-square }
    }
whereabouts-barrier =
    { $status ->
        [safe] una barrera a { part-square } (casella segura)
       *[open] una barrera a { part-square }
    }
whereabouts-way = Surt a la casella { $start } i entra al passadís després de la casella { $last }.

## What a move would do, in very few words

action-capture = Matar { $name }
action-capture-many = Matar { part-pieces }
action-goal = Arribar a la meta
action-barrier = Fer barrera
action-pair = Fer parella
action-exit = Treure fitxa
action-exit-all = Surten totes
action-safe = A lloc segur
action-column = Entrar al passadís
action-climb = Pujar
action-then = { $move }, i comptes{ "\u00A0" }{ $n }
action-open = Avançar

## Replays, saved games and files

home = { $n } { part-out-of } a la meta
home-team = { $n } a la meta
replay = Pas { $n } { part-of-total }
replay-title = Repetició
replay-begin = { $rules }. Prem «Mira» per començar.
play-on-about = La partida original no canvia. Aquesta és nova, amb altres tirades.
play-on-uncounted = No comptarà a les estadístiques.
play-on-room = Sortiràs de la sala.
games-played-on = { $rules } · Continuada des d'una repetició
games-unfinished = Sense acabar
rematch-renewed = La revenja es jugarà amb les teves noves regles de la casa.
games-added = S'ha afegit a «Partides».
games-known = Aquesta partida ja és a «Partides».
games-extended = A «Partides» hi havia el principi d'aquesta partida, i ara ja hi és sencera.
games-not-kept = No s'ha pogut desar la partida: l'emmagatzematge és ple o està bloquejat.
games-copied = Aquest dispositiu no té lloc a la partida en línia. En tens una còpia per jugar aquí.
games-copied-protocol = La partida va començar en una altra versió de Parchís i no pot continuar en línia. Aquí en tens una còpia per acabar-la contra la màquina.
games-copied-computer = La màquina ja no juga com quan va començar la partida, i per això no es pot continuar en línia. Aquí en tens una còpia per acabar-la contra la màquina.
backup-restored = S'ha restaurat la còpia. Partides afegides: { $new }. Ja hi eren: { $known }. «Desfés» recupera les opcions d'aquest dispositiu.
backup-failed = No s'ha pogut restaurar tota la còpia: l'emmagatzematge és ple o està bloquejat.
backup-damaged = Aquesta còpia està malmesa: hi falta alguna part o n'hi ha alguna d'incorrecta. No s'ha canviat res.
backup-newer = Aquesta còpia és d'una versió més nova. Actualitza Parchís per restaurar-la.
backup-too-big = Aquesta còpia és massa gran per restaurar-la. Esborra partides antigues i fes una altra còpia.
games-left = Has deixat aquesta partida
games-winner = Victòria { part-of-names }
games-rules = { $preset }, amb regles de la casa
games-damaged = Una partida malmesa
fault-too-big = Aquest fitxer és massa gran: pot ocupar { $where } MB com a màxim.
fault-too-long = Aquesta partida és massa llarga: un fitxer o un enllaç pot tenir { $where } tirades com a màxim.
fault-not-text = Aquest fitxer no es pot llegir com a text (byte { $where }). No és una partida de Parchís, o s'ha desat amb una codificació que no és UTF-8 ni UTF-16.
fault-not-a-game = Això no és una partida de Parchís. Tria un fitxer creat amb «Exporta».
fault-newer = Aquesta partida és d'una versió més nova (format { $where }). Actualitza Parchís per obrir-la.
fault-cut-off = Aquest fitxer està malmès: es talla o no s'entén a la línia { $where }.
fault-broken-link = Aquest enllaç està malmès o tallat. Demana que te'l tornin a enviar.
link-unknown = Aquest enllaç està tallat, o no conté cap sala, partida, repte ni regles. Torna'l a demanar.
link-unreadable = Aquest enllaç està malmès o és d'una versió més nova de Parchís.
fault-damaged = Aquesta partida està malmesa: el camp «{ $where }» hi falta o és incorrecte.
fault-illegal = Aquesta partida té una jugada no permesa al pas { $where }.

## What has yet to be downloaded

offline-hint = Per tenir pistes en aquest tipus de partida cal connectar-se un cop. Pots continuar sense.
offline-expert = Per tenir l'Expert en aquest tipus de partida cal connectar-se un cop. Mentrestant, juga el nivell Difícil.
offline-review = Per analitzar aquest tipus de partida cal connexió el primer cop. Connecta't i torna-ho a provar.
offline-report = Encara s'ha de baixar l'Expert, i cal connexió. La partida l'espera.
offline-other = Això necessita connexió el primer cop. Connecta't i torna-ho a provar.

## How to play

guide-aim = L'objectiu
guide-aim-race = Porta les teves quatre fitxes de casa a la meta, fent la volta al tauler i pujant pel teu passadís.
guide-aim-first = Guanya qui porta primer { part-pieces-to-win } a la meta, i aquí s'acaba la partida.
guide-aim-places = Guanya qui porta primer { part-pieces-to-win } a la meta. Els altres continuen jugant per decidir la classificació, fins que només en queda un.
guide-aim-withdrawn = Quan algú acaba, les fitxes que li queden es retiren del tauler.
guide-aim-teams = La teva parella de joc seu davant teu, i guanya el primer equip que reuneix { $team } fitxes a la meta. A qualsevol casella, les fitxes de la teva parella compten com a teves, de manera que no us mateu mai. Quan tinguis les teves quatre a la meta, mouràs les seves.
guide-turn = El teu torn
guide-turn-1 = Tira un dau i avança una fitxa tantes caselles com marqui.
guide-turn-2 = Tira dos daus. Cada dau mou una fitxa: fes-los servir en l'ordre que vulguis, amb la mateixa fitxa o amb dues.
guide-turn-must = Si pots moure, ho has de fer. El que no es pot comptar es perd.
guide-turn-six = Si no tens cap fitxa a casa, el 6 val { $six }. Si no en pots comptar { $six }, es perd.
guide-turn-six-teams = Quan mous les fitxes de la teva parella de joc, la casa que compta és la seva.
guide-turn-again = Si treus { part-repeat }, tornes a tirar, encara que no hagis pogut moure.
guide-turn-once = Cap tirada no dona dret a repetir.
guide-turn-third = Si treus { part-repeat } tres vegades seguides, la tercera no es juga i se t'acaba el torn.
guide-penalty-none = Això no fa tornar cap fitxa a casa.
guide-penalty-last-moved = A més, l'última fitxa que has mogut en aquell torn se'n va a casa, tret que sigui al passadís o a la meta.
guide-penalty-last-on-circuit = A més, de les fitxes que has mogut en aquell torn, se'n va a casa l'última que encara sigui a les caselles numerades.
guide-penalty-most-advanced = A més, la fitxa que tinguis més avançada a les caselles numerades torna a casa, encara que no l'hagis moguda.
guide-penalty-crown = Però abans hi ha premi: corones la fitxa en joc que vulguis, que va de dret a la meta, sense comptar res més.
guide-turn-timer = Tens { $seconds } segons per a cada tirada o jugada. Després, la màquina t'acaba el torn.
guide-nest = Sortir de casa
guide-nest-0 = Totes les teves fitxes comencen a casa.
guide-nest-1 = Una de les teves fitxes comença a la teva sortida.
guide-nest-2 = Dues de les teves fitxes comencen a la teva sortida.
guide-nest-may = Amb un 5 pots treure una fitxa a la teva sortida, o bé moure'n una altra.
guide-nest-must = Amb un 5 treus una fitxa a la teva sortida, i és obligatori sempre que es pugui.
guide-nest-doubles-may = De casa només se'n surt amb dobles. Cada dau pot treure una fitxa a la teva sortida, o bé moure'n una altra.
guide-nest-doubles-must = De casa només se'n surt amb dobles. Cada dau treu una fitxa a la teva sortida, i és obligatori sempre que es pugui.
guide-nest-all-ones-and-sixes = Amb dues fitxes o més a casa, si la primera jugada d'un 1-1 o un 6-6 és sortir, surten totes i es gasten tots dos daus.
guide-nest-all-always = Amb dues fitxes o més a casa, si la primera jugada de qualsevol doble és sortir, surten totes i es gasten tots dos daus.
guide-nest-tries = Sense fitxes en joc, a cada torn tens tres intents per treure { part-exit }.
guide-nest-sum-may = Dos daus que sumin 5 també poden treure fitxa, i es gasten tots dos.
guide-nest-sum-must = Dos daus que sumin 5 també obliguen a treure fitxa, i es gasten tots dos.
guide-exit-none = Quan surts no mates mai. Pots compartir la sortida amb una fitxa rival, i no pots sortir mentre hi hagi dues fitxes.
guide-exit-squash = Si a la teva sortida hi ha una sola fitxa rival, compartiu la casella. Si n'hi ha una de rival i una de teva, quan surts esclafes la rival: torna a casa i no comptes res. Amb qualsevol altra combinació de dues fitxes, no pots sortir.
guide-exit-crowded = Si a la teva sortida hi ha una sola fitxa rival, compartiu la casella. Si és plena, quan surts mates l'última rival que hi ha arribat. Si hi ha una parella, no pots sortir.
guide-exit-always = Quan surts, mates totes les fitxes rivals que hi hagi a la teva sortida. Només una parella t'impedeix sortir.
guide-exit-stack-shares = Quan surts no mates mai: comparteixes la sortida amb les fitxes rivals que hi hagi.
guide-exit-stack-captures = Quan surts, mates totes les fitxes rivals que hi hagi a la teva sortida.
guide-capture = Matar
guide-capture-how = Si caus on hi ha una fitxa rival sola, la mates: torna a casa seva.
guide-capture-stack = Si caus on hi ha fitxes rivals, les mates totes: tornen a casa.
guide-capture-bonus = Quan mates, comptes vint, d'un sol cop, amb qualsevol fitxa que sigui fora de casa. Així pots tornar a matar.
guide-capture-no-bonus = Matar no té premi.
guide-capture-must = Si amb alguna jugada pots matar, ho has de fer.
guide-capture-after-exit = Però un dau que obliga a treure fitxa no serveix per matar amb una altra.
guide-capture-squash = Esclafar una fitxa a la teva sortida és l'única manera de matar que no té premi.
guide-safe-exit = Compte amb la sortida d'un rival: la fitxa que surt de casa t'hi pot matar igualment.
guide-safe-all = Les { $safe } caselles amb estrella són segures: si hi cau un rival, comparteix la casella amb tu.
guide-safe-stars = Les { $stars } estrelles grises són caselles segures: si hi cau un rival, comparteix la casella amb tu. Les sortides no són segures.
guide-safe-starts = Només les { $starts } sortides són caselles segures: si hi cau un rival, comparteix la casella amb tu.
guide-safe-none = Cap casella numerada no és segura.
guide-pairs = Compartir casella
guide-pairs-stack = En una casella hi caben totes les fitxes, i res no barra el pas: no hi ha barreres.
guide-pairs-full = En una casella només hi caben dues fitxes: si és plena, no hi pot caure ningú. Dues del mateix color són una parella, i ningú no les pot matar.
guide-pairs-barrier = Una parella fa barrera, també al passadís: no hi passa cap fitxa, ni tan sols les del mateix color.
guide-pairs-no-barrier = No hi ha barreres: es pot passar per sobre d'una parella.
guide-pairs-open = Si treus { part-repeat }, primer has d'obrir una de les teves barreres, si pots, abans de qualsevol altra obligació.
guide-pairs-keep = Cap tirada no t'obliga a obrir una barrera.
guide-pairs-reform = Si no hi ha cap altra obligació, la segona fitxa pot seguir la primera i refer la barrera.
guide-pairs-no-reform = Després, la segona fitxa no pot fer la mateixa jugada, si no és per entrar a la meta.
guide-pairs-bridge-blocks = Dues fitxes rivals entre elles en una casella segura fan un pont, i no hi passa ningú.
guide-pairs-bridge = Dues fitxes rivals entre elles que comparteixen una casella segura deixen passar.
guide-goal = La meta
guide-goal-exact = Al teu passadís no hi entra cap rival. Per arribar a la meta cal el número exacte: les fitxes no reboten.
guide-goal-bonus = Quan hi arribes, comptes deu amb una altra fitxa que sigui fora de casa.
guide-goal-no-bonus = Arribar-hi no té premi.
guide-goal-one-die = Quan a la teva última fitxa li falten sis caselles o menys, tires un sol dau, i amb el 6 no repeteixes.
guide-controls = Controls
guide-controls-touch = Toca el tauler per tirar. Toca una fitxa aixecada per veure'n la jugada, i torna-la a tocar per fer-la; o bé prem el botó d'una jugada. Si la fitxa pot caure en dues caselles, toca la que vulguis. Toca qualsevol altra fitxa teva per saber per què no es pot moure. Amb un toc també et saltes una animació.
guide-controls-keys = Amb el teclat, l'espai tira, les fletxes trien el dau i les tecles de l'1 al 4 fan una jugada. La H dona una pista, la U desfà una jugada, la R la refà i la B diu on són les fitxes.
guide-tips = Consells
guide-tips-out = Treu fitxes aviat: com més en tinguis, més podràs triar.
guide-tips-leaders = Fes córrer les fitxes del davant: en tens prou de portar { part-pieces-to-win } a la meta.
guide-tips-stack = No deixis fitxes juntes fora d'una casella segura: te les maten totes de cop.
guide-tips-behind = Ves darrere dels rivals, no just al davant. La fitxa més avançada és la que hi té més a perdre.
guide-tips-safe = Espera't en una estrella grisa i deixa passar el rival.
guide-tips-barrier = Una barrera just davant d'un rival li fa perdre tirades. Guarda't una altra fitxa per moure.
guide-tips-bonus = Abans de matar, mira on aniràs a parar quan comptis vint.
guide-ludo = Si coneixes el ludo
guide-ludo-board = El circuit té { $squares } caselles en lloc de 52, i se surt amb { part-exit } i no amb un 6.
guide-ludo-dice = Aquí es tiren dos daus.
guide-ludo-bonus = Al ludo no es compten premis. Aquí poden capgirar una partida.
guide-ludo-barrier = La barrera també atura qui l'ha feta, no només els rivals.

## The end of a game

highlight-title-comeback = Quina remuntada!
highlight-title-from-last = De la cua al capdavant!
highlight-title-lead = Quina escapada!
highlight-title-photo-finish = Per un pèl!
highlight-title-shutout = Quina pallissa!
highlight-title-feast = Quina cacera!
highlight-title-victim = Ai, ai, ai!
highlight-title-unscathed = Ni una rascada!
highlight-title-wait = Quina paciència!
highlight-title-sixes = Tres sisos!
highlight-title-doubles = Tres dobles!
highlight-title-barrier = Per aquí no es passa!
highlight-title-long-turn = Quin torn!
highlight-title-length = Bona partida!
highlight-comeback =
    { $who ->
        [you] Perdies de { part-squares }, i tot i això has guanyat.
        [team] { $names } perdien de { part-squares }, i tot i això han guanyat.
        [your-team] El teu equip perdia de { part-squares }, i tot i això ha guanyat.
       *[other] { $name } perdia de { part-squares }, i tot i això ha guanyat.
    }
highlight-from-last =
    { $who ->
        [you] Anaves a la cua, a { part-squares } del capdavant, i has guanyat.
       *[other] { $name } anava a la cua, a { part-squares } del capdavant, i ha guanyat.
    }
highlight-lead =
    { $who ->
        [you] Has anat al davant { part-rolls-running }, fins a guanyar.
        [team] { $names } han anat al davant { part-rolls-running }, fins a guanyar.
        [your-team] El teu equip ha anat al davant { part-rolls-running }, fins a guanyar.
       *[other] { $name } ha anat al davant { part-rolls-running }, fins a guanyar.
    }
highlight-photo-finish =
    { $who ->
        [you] T'has quedat a només { part-squares } de guanyar.
        [team] { $names } s'han quedat a només { part-squares } de guanyar.
        [your-team] El teu equip s'ha quedat a només { part-squares } de guanyar.
       *[other] { $name } s'ha quedat a només { part-squares } de guanyar.
    }
highlight-shutout = Cap rival no ha portat ni una fitxa a la meta.
highlight-feast =
    { $who ->
        [you] Has matat { part-pieces }.
       *[other] { $name } ha matat { part-pieces }.
    }
highlight-victim =
    { $who ->
        [you] T'han matat { part-pieces }.
       *[other] A { $name } li han matat { part-pieces }.
    }
highlight-unscathed =
    { $who ->
        [you] Hi ha hagut { part-captures }, i a tu no t'han matat cap fitxa.
       *[other] Hi ha hagut { part-captures }, i a { $name } no li han matat cap fitxa.
    }
highlight-wait =
    { $who ->
        [you] Has necessitat { part-rolls } per treure una fitxa de casa.
       *[other] { $name } ha necessitat { part-rolls } per treure una fitxa de casa.
    }
highlight-sixes =
    { $who ->
        [you] T'han costat una fitxa que era a { part-squares } de la meta.
       *[other] A { $name } li han costat una fitxa que era a { part-squares } de la meta.
    }
highlight-doubles =
    { $who ->
        [you] T'han costat una fitxa que era a { part-squares } de la meta.
       *[other] A { $name } li han costat una fitxa que era a { part-squares } de la meta.
    }
highlight-barrier =
    { $who ->
        [you] Has aturat un rival amb una barrera { part-times }.
       *[other] { $name } ha aturat un rival amb una barrera { part-times }.
    }
highlight-long-turn =
    { $who ->
        [you] Has avançat { part-squares } en un sol torn.
       *[other] { $name } ha avançat { part-squares } en un sol torn.
    }
highlight-length =
    { $n ->
        [one] N'hi ha hagut prou amb una tirada.
       *[other] Han calgut { $n } tirades.
    }
rematch-rules-same = La revenja manté aquestes regles, no les teves.
score-wins = Victòries
score-run = Aquesta tanda
score-all = En total
score-games =
    { $n ->
        [one] 1 partida
       *[other] { $n } partides
    }

## Hints, and the reasons for a move

hint-best =
    { $n ->
        [0] La millor: { $move }.
       *[other] La millor: { $move } i després { $then }.
    }
hint-chance = { $chance } de guanyar
hint-place = posició mitjana: { $chance }
motive-only-move = { part-unlike } fas l'única jugada possible.
motive-finishes = { part-unlike } portes a la meta l'última fitxa que et cal.
motive-captures = { part-unlike } mates { part-pieces }.
motive-escapes = { part-unlike } poses { part-pieces } fora de perill.
motive-reaches-goal = { part-unlike } portes { part-pieces } a la meta.
motive-enters-column =
    { $n ->
        [one] { part-unlike } entres al passadís.
       *[other] { part-unlike } fas entrar { $n } fitxes al passadís.
    }
motive-leaves-nest = { part-unlike } treus { part-pieces } de casa.
motive-builds-barrier =
    { $n ->
        [one] { part-unlike } fas una barrera que atura un rival.
       *[other] { part-unlike } fas una barrera que atura { $n } fitxes rivals.
    }
motive-reaches-safety =
    { $n ->
        [one] { part-unlike } arribes a una casella segura.
       *[other] { part-unlike } poses { $n } fitxes en caselles segures.
    }
motive-keeps-barrier =
    { $n ->
        [one] { part-unlike } mantens la barrera que atura un rival.
       *[other] { part-unlike } mantens la barrera que atura { $n } fitxes rivals.
    }
motive-avoids-attackers = { part-unlike } no deixes cap fitxa a l'abast d'un rival.
motive-lowers-risk = { part-unlike } redueixes el risc que et matin.
motive-threatens = { part-unlike } amenaces { part-pieces }.
motive-stays-safe =
    { $n ->
        [one] { part-unlike } deixes quieta una fitxa protegida.
       *[other] { part-unlike } deixes quietes { $n } fitxes protegides.
    }
motive-advances = { part-unlike } avances { part-squares }.
motive-captures-further = { part-compared } fas recular més els rivals.
motive-spares = { part-unlike } no deixes cap fitxa en perill a la casella { $n }.
motive-risks-less = { part-compared } els rivals tenen menys ocasions de matar-te.
motive-threatens-more = { part-compared } tens més ocasions de matar.
motive-keeps-shelter = { part-unlike } no treus cap fitxa del refugi de la casella { $n }.
motive-saves-bonus = { part-unlike } et guardes els deu de la meta per a més tard.
motive-stays-out = { part-unlike } encara no entres al passadís.
motive-moves-front = { part-compared } deixes més avançada la teva primera fitxa en joc.
motive-moves-rear = { part-compared } deixes més avançada la teva última fitxa en joc.
motive-no-plain-fact =
    { $beside ->
        [played] No hi ha res de senzill que la distingeixi de la jugada feta: a l'Expert li agrada més la posició en conjunt.
       *[another] No hi ha res de senzill que la distingeixi { part-of-other }: a l'Expert li agrada més la posició en conjunt.
    }

## Statistics

stats-computer = La màquina
stats-online = En línia
stats-captures = Captures fetes: { $made }. Fitxes perdudes: { $suffered }.
stats-dice = Daus tirats: { $n }. La ratlla és el que preveu l'atzar: { $each } de cada.
stats-few = Encara hi ha massa poques tirades per dir-ne res.
stats-ordinary = És normal: amb daus sense trampa hi ha tanta diferència, o més, { $n } de cada 100 vegades.
stats-unusual = No és habitual, però passa: a { $n } de cada 100 jugadors amb daus sense trampa.
stats-rare = És rar: passa a menys d'1 de cada 200 jugadors amb daus sense trampa.

## Reviews and grades

grade-random = Fluix
grade-easy = Prou bé
grade-medium = Bé
grade-hard = Molt bé
grade-expert = Excel·lent
grade-unknown = Poques jugades
played-random =
    { $who ->
        [you] Pots millorar
       *[other] { $name } pot millorar
    }
played-random-about = La màquina ho sol fer millor al nivell Fàcil.
played-easy =
    { $who ->
        [you] Has jugat prou bé
       *[other] { $name } ha jugat prou bé
    }
played-easy-about = Més o menys com la màquina al nivell Fàcil.
played-medium =
    { $who ->
        [you] Has jugat bé
       *[other] { $name } ha jugat bé
    }
played-medium-about = Més o menys com la màquina al nivell Mitjà.
played-hard =
    { $who ->
        [you] Has jugat molt bé
       *[other] { $name } ha jugat molt bé
    }
played-hard-about = Més o menys com la màquina al nivell Difícil.
played-expert =
    { $who ->
        [you] Has jugat de meravella
       *[other] { $name } ha jugat de meravella
    }
played-expert-about = Gairebé com l'Expert.
played-unknown =
    { $who ->
        [you] És aviat per valorar com jugues
       *[other] És aviat per valorar com juga { $name }
    }
played-unknown-about = En aquesta partida hi ha hagut ben poc per decidir.
luck-very-bad = Molt dolenta
luck-very-bad-about = Els daus han anat molt en contra.
luck-bad = Dolenta
luck-bad-about = Els daus no han acompanyat.
luck-ordinary = Normal
luck-ordinary-about = Els daus han estat normals.
luck-good = Bona
luck-good-about = Els daus han acompanyat.
luck-very-good = Molt bona
luck-very-good-about = Els daus han anat molt a favor.
review-chart = Probabilitats de guanyar, tirada a tirada
review-chart-places = Qui anava cap a una bona posició, tirada a tirada
review-swing = { $name }: entre un { $low } i un { $high }.
review-swing-places = { $name }: entre les posicions { $low } i { $high }.
review-best = Encerts: { $n } { part-of-total }.
review-left-out = No compten les jugades fetes amb ajuda, ni les que ha fet algú altre.
review-flawless = No hi ha hagut cap error greu.
review-practise =
    { $who ->
        [you] Aprèn dels teus errors ({ $n })
       *[other] Repassa aquests errors ({ $n })
    }
review-cost = la probabilitat baixa d'un { $kept } a un { $left }
review-cost-places = de la posició { $kept } a la posició { $left }, de mitjana
review-cost-little = una petita badada
review-about = El joc és l'encert de les decisions, guanyi qui guanyi. La sort és el que els daus de tothom han fet per aquell jugador.
trend-lately =
    { $n ->
        [one] De moment, una partida: { part-grade }.
       *[other] Les últimes { $n } partides: { part-grade }.
    }
trend-early = Calen sis partides per veure un canvi.
trend-better = Millor que abans!
trend-steady = Més o menys com abans.
trend-worse = No tan bé com abans.
trend-label = Partida a partida: { $grades }
trend-working =
    { $n ->
        [one] S'està repassant una partida més…
       *[other] S'estan repassant { $n } partides més…
    }
trend-offline = Per repassar les teves partides cal connexió el primer cop. Connecta't i recarrega la pàgina.
trend-unrated =
    { $n ->
        [one] Hi falta una partida: està malmesa o no es pot desar.
       *[other] Hi falten { $n } partides: estan malmeses o no es poden desar.
    }

## Puzzles

puzzles-daily-new = un de nou cada dia
puzzles-daily-solved = ✓ Resolt. Demà, un altre
puzzles-own-some = { $n } per resoldre
puzzles-own-solved = ✓ Tots resolts
puzzles-own-working = Repassem les partides…
puzzles-own-none = de les partides acabades
puzzles-none = Encara no n'hi ha cap. Acaba una partida i els errors seran reptes.
puzzles-wait = Encara repassem les partides. Torna-hi d'aquí a un moment.
puzzle-title-daily = Repte del dia
puzzle-title-link = Un repte
puzzle-title-review = Segon intent
puzzle-title-own = Segon intent
puzzle-title-several = Error { $n } { part-out-of }
puzzle-title-end = Això és tot
puzzle-rule-teams = Es juga per equips.
puzzle-rule-places = Totes les posicions compten.
puzzle-rule-win = Es guanya amb { part-pieces } a la meta.
puzzle-rule-stacking = Ajuntar-se no bloqueja ni protegeix.
puzzle-rule-no-barriers = No hi ha barreres.
puzzle-rule-bonus = Qui mata compta 20.
puzzle-rule-no-bonus = Matar no té premi.
puzzle-again = Després tornes a tirar.
puzzle-find = Troba la millor jugada.
puzzle-played =
    { $who ->
        [you] Aquí has jugat { $way }. Fes-ho millor.
       *[other] Aquí { $name } ha jugat { $way }. Fes-ho millor.
    }
puzzle-wrong = ✗ Hi ha una jugada millor.
puzzle-same = ✗ És la jugada de la partida. N'hi ha una de millor.
puzzle-best = ✓ Sí, { $way } és la millor!
puzzle-as-good = ✓ Sí! És tan bona com la de l'Expert, { $way }.
puzzle-answer = La millor és { $way }.
puzzle-end = Has trobat la jugada bona en { $n } { part-out-of }.
puzzle-end-all = Molt bé! Has trobat la jugada bona en { $n } { part-out-of }.
puzzle-retry = Torna-hi
puzzle-see = Mira la solució
puzzle-skip = Salta
puzzle-next = Següent
puzzle-finish = Acaba
puzzle-share = Comparteix
puzzle-done = Fet
puzzle-to-review = Torna a l'anàlisi
puzzle-too-long = Aquest enllaç conté molt més que un repte, i per això no s'ha obert.
puzzle-impossible = Aquest repte és impossible: les regles no en permeten la posició o les jugades.

## Quick phrases, and the words for a face's moods

say-hello = Hola!
say-luck = Bona sort!
say-nice = Bona jugada!
say-gotcha = Ja et tinc!
say-ouch = Ai!
say-sorry = Ho sento!
say-coming = Que t'atrapo!
say-revenge = Me la pagaràs!
say-close = Per un pèl!
say-go = Et toca!
say-moment = Un moment
say-played = Ben jugat!
say-thanks = Gràcies!
say-again = Una altra?
say-cheer = Rialla
say-gloat = Murrieria
say-wince = Ensurt
say-sulk = Morros
say-asleep = Badall

## Rooms and the lobby

code-empty = Escriu el codi de sala que t'han enviat, o enganxa l'enllaç.
code-length = Aquest codi de sala no és complet: ha de tenir 12 lletres i xifres. Revisa'l o enganxa l'enllaç.
code-several = Aquí hi ha més d'un codi de sala. Enganxa només el codi que vulguis.
code-typo = Aquest codi de sala té una errada. Revisa'l: no porta mai 0, 1, I, L ni O.
ousted = Aquesta sala s'ha obert en una altra pestanya. Continua allà.
lobby-message = Vine a jugar al parxís amb mi!
lobby-rules = Regles: { $title }
lobby-you = Tu
lobby-host = Organitza
lobby-silent = No respon
lobby-shares = Comparteix dispositiu
lobby-awaited = Encara s'ho pensa
mark-stepped-away = Absent
mark-missing = Sense connexió
mark-relayed = Connexió lenta
mark-muted = Micro apagat
lobby-relayed = Connexió a través d'un servidor
companion-name = Jugador { $n } d'aquest dispositiu
companion-remove = Treu el jugador { $n } d'aquest dispositiu
companion-no-seat = No hi ha prou llocs per a tots els d'aquest dispositiu.
lobby-team = Equip { $n }
lobby-add-computer = Afegeix una màquina
lobby-add-team = Afegeix un equip de màquines
lobby-nobody = Ningú
lobby-colour = Color { part-of-name }
ask-remove-title = Vols expulsar { $name }?
ask-remove-about = No podrà tornar a entrar en aquesta sala ni llegir el que s'hi digui a partir d'ara.
ask-remove-yes = Expulsa de la sala
lobby-connecting = S'està connectant…
lobby-alone = Convida els teus amics.
lobby-ready = Comença quan hi sigui tothom.
lobby-rematch = Esperant { $names }… La revenja comença quan tothom l'accepti.
lobby-deserted-strangers = Els altres han marxat.
lobby-find-rival = Busca un altre rival
lobby-spectating = Miraràs la pròxima partida, si no demanes lloc.
lobby-ask-to-play = Demana lloc
ask-no = Continua esperant
ask-without-title = Vols començar sense { $names }?
ask-without-about = La màquina juga per qui falti, que podrà demanar el lloc durant la partida.
ask-without-yes = Comença igualment
lobby-deserted = Els altres han marxat. Torna a enviar l'enllaç o juga contra la màquina.
lobby-seated = Ja ets a dins. La partida començarà quan ho digui l'amfitrió.
lobby-waiting = Esperant l'amfitrió…
lobby-waiting-long = Entraràs tan bon punt tingui el joc obert. Si l'enllaç és antic, demana'n un de nou.
lobby-will-watch = Podràs mirar quan comenci.
lobby-full-is = Aquesta taula és plena: hi caben vuit jugadors.
lobby-full-try = Espera que quedi un lloc lliure, o demana a l'amfitrió que deixi mirar.
lobby-locked-is = Aquesta sala no admet ningú més.
lobby-locked-try = Demana a l'amfitrió que t'hi deixi entrar.
lobby-removed-is = L'amfitrió t'ha expulsat d'aquesta sala.
lobby-removed-try = Pots crear-ne una de teva.
lobby-begun-is = Aquesta partida ja ha començat.
lobby-begun-try = Queda't per entrar a la següent, o crea una sala teva.
lobby-closed-is = L'amfitrió ha marxat d'aquesta sala.
lobby-closed-try = Queda't per si torna, o crea una sala teva.
lobby-older-is = Aquesta sala fa servir una versió anterior de Parchís.
lobby-older-try = Demana a l'amfitrió que premi «Actualitza» a la primera pantalla i et torni a convidar.
lobby-newer-is = Aquesta sala fa servir una versió més nova de Parchís.
lobby-newer-try = Prem «Actualitza» quan aparegui, o tanca totes les pestanyes del joc i torna a obrir l'enllaç.
lobby-incompatible-host = Algú amb una altra versió de Parchís no pot entrar. Cal actualitzar el joc a tots dos dispositius.
lobby-no-relay = No es pot accedir als servidors que posen en contacte els jugadors. Comprova la connexió o demana una invitació directa a l'amfitrió.
lobby-no-relay-host = No es pot accedir als servidors que posen en contacte els jugadors, i l'enllaç no funcionarà. Comprova la connexió o envia una invitació directa a cada persona.

## Coming late

late-offer = Aquesta partida ja ha començat, però pots demanar-hi lloc.
late-join = Juga amb el { $colour }
late-transfer = Soc { $name }
late-join-asked = Esperant que l'amfitrió ho accepti…
late-transfer-asked = Esperant que els altres ho acceptin… Cal més de la meitat de la taula.
late-declined = T'han dit que no.
late-someone = Algú
late-join-request = { $name } demana de jugar amb el { $colour }, en lloc de la màquina.
late-transfer-request = Algú diu que és { $names }, des d'un altre dispositiu. Li dones el lloc?
late-agree = Deixa entrar
late-decline = Ara no
late-displaced = El teu lloc ha passat a un altre dispositiu. Estàs mirant.

## During an online game. Each brief has to fit on one line of a phone

brief-catching-up = Es busca el final de la partida…
brief-split = La partida s'ha dividit
brief-watch = Estàs mirant
brief-vacancy = Estàs mirant. Vols jugar?
brief-asked = Esperant resposta…
brief-left = Has deixat la partida
brief-request = Algú demana lloc
brief-refused = S'ha rebutjat una jugada
brief-paused = La partida està en pausa
brief-waiting = Esperant un jugador…
brief-away = Algú ha sortit un moment
brief-missing = La màquina supleix qui falta
watch = Estàs mirant.
watch-paused = Estàs mirant. La partida està en pausa fins que tornin els jugadors.
missing = No hi ha connexió amb { $names }. Mentrestant juga la màquina.
pause-headline = En pausa
pause = En pausa: no hi ha connexió amb { $names }.
pause-stepped-away = En pausa: { part-stepped-away }.
pause-resumes = La partida es reprendrà sola.
pause-departed =
    { $count ->
        [one] { $names } ha deixat la partida, i no queda prou gent per continuar.
       *[other] { $names } han deixat la partida, i no queda prou gent per continuar.
    }
pause-catching-up = Els altres ja són en una altra partida. S'està buscant el final d'aquesta…
held = { part-stepped-away }. D'aquí a { $n } s jugarà la màquina.
banner-stepped-away = { part-stepped-away }.
direct-send = Aquesta partida necessita una altra invitació directa: envia'n una a qui falti.
direct-ask = Aquesta partida necessita una altra invitació directa: demana-la a { $names }.
pause-incompatible = Algú té una altra versió de Parchís. Podreu continuar quan tothom l'hagi actualitzat.
pause-stuck = En pausa: els altres no responen.
pause-share = Per fer la tirada cal esperar { $names }.
awaiting = Esperant que tiri { $name }…
pause-apart = La partida s'ha dividit: per a { $names } ha anat d'una altra manera. Les dues no es poden unir.
pause-left = Has deixat aquesta partida. Els altres ho sabran quan tornin.
pause-split = La partida s'ha dividit: en altres dispositius ha anat d'una altra manera. Les dues no es poden unir.
pause-computer = Continua amb la màquina
ask-alone-title = Vols acabar la partida compartida?
ask-alone-about = Continuaràs pel teu compte contra la màquina. Els altres ja no s'hi podran tornar a afegir.
ask-alone-yes = Continua a part
refused =
    { $breach ->
       *[rules] S'ha rebutjat una jugada { part-of-names }: va contra les regles.
        [dice] S'ha rebutjat una jugada { part-of-names }: els daus estaven manipulats.
        [signature] S'ha rebutjat una jugada { part-of-names }: no l'ha signada qui l'havia de fer.
        [computer] S'ha rebutjat una jugada { part-of-names }: no és la que fa la màquina.
    }
rematch-wanted = Amb ganes de revenja: { $names }
rematch-begun = Els altres ja han començat una altra partida. Prem «Revenja» per demanar lloc.
chat-undelivered = Encara no ha arribat a { $names }
chat-hidden = Ocult per a { $names }: només frases ràpides
voice-unreachable = La veu no arriba a { $names }: no hi ha connexió directa.
chat-fast = No tan de pressa! Torna-hi d'aquí a un moment.
chat-mute = Silencia els missatges { part-of-name }
voice-hush = Silencia la veu { part-of-name }

## Fair dice

fair-how = Ningú no tira els daus pel seu compte. Abans de la partida, el dispositiu de cada jugador segella una llista de números secrets. Cada tirada barreja el número següent de cada llista, de manera que ningú no la pot triar ni saber per endavant.
fair-check = El teu dispositiu comprova cada tirada amb aquests segells, i cada jugada amb les regles.
fair-silent = Qui no respon només queda fora d'una tirada si més de la meitat dels dispositius hi estan d'acord. Això canvia la tirada, i per això sempre s'indica aquí.
fair-devices = Les persones que comparteixen dispositiu també comparteixen llista. Qui ocupa un lloc a mitja partida segella una llista nova, i des de llavors participa en les tirades.
fair-checked = Tirades comprovades: { $n }.
fair-whole = Ningú no ha quedat fora de cap tirada.
fair-omissions = Fetes sense algú: { $n }.
fair-redraws = Repetides després d'un canvi de llocs: { $n }.
fair-redrawn = Repetida després d'un canvi de llocs.
fair-made = Comprovada. Feta per { $names }.
fair-omitted = Sense { $names }.

## Quick match

quick-standard = { $preset } sense regles de la casa
quick-seeking =
    S'estan buscant jugadors…
    { $rules }, taula de { $players }.
    En espera, comptant-te a tu: { $n }.
quick-found = Ja hi ha jugadors. S'està connectant…
quick-computer = Comença amb la màquina
quick-together = Comença amb la màquina i els que esperen
quick-together-about = Si comences ara, també juguen els que esperen, i la màquina ocupa els llocs lliures.
quick-other-size = En espera d'una taula de { $players }: { $n }.
quick-change-size = Canvia a una taula de { $players }
quick-wait = Continua esperant
quick-no-relay = No es pot accedir als servidors que posen en contacte els jugadors. Comprova la connexió.

## Direct invitations

direct-invite = Convida directament
direct-back = Torna a convidar
direct-invitation = Invitació directa
direct-invitation-about = Dona-la a una sola persona, amb l'enllaç o el codi QR. T'enviarà una resposta: obre-la o enganxa-la aquí sota. No tanquis aquesta pàgina.
direct-invitation-link = Enllaç de la invitació
direct-invitation-message = Vine a jugar al parxís! Obre això i envia'm la resposta:
direct-reply = La teva resposta
direct-reply-about = Envia-la a qui t'ha convidat, amb l'enllaç o el codi QR. No tanquis aquesta pàgina: entraràs tan bon punt obri la resposta.
direct-reply-link = Enllaç de la resposta
direct-reply-message = La meva resposta per al parxís:
direct-show = Mostra la resposta
direct-waiting = Esperant que obrin la teva resposta…
direct-connecting = Resposta rebuda. S'està connectant…
direct-cut-off = Aquest enllaç està tallat o malmès. Torna'l a demanar i copia'l sencer.
direct-incompatible = Aquest enllaç és d'una altra versió de Parchís. Cal actualitzar el joc a tots dos dispositius.
direct-expired = Aquesta invitació ha caducat. Demana'n una altra.
direct-expired-reply = Aquesta resposta ha caducat: una invitació dura deu minuts. Envia'n una altra.
direct-unanswered = La invitació ha caducat o l'ha feta servir algú altre. Demana'n una altra.
direct-used = Aquesta invitació ja s'ha fet servir. En cal una de nova per a cada persona.
direct-unknown = Aquesta resposta és d'una invitació que ja no està oberta aquí. Envia'n una altra.
direct-own = Aquesta invitació és la teva. Envia-la a qui vulguis convidar.
direct-not-a-reply = Això no és una resposta. Enganxa sencer l'enllaç que t'han tornat.
direct-failed = No s'ha pogut connectar. Comprova que l'altra persona té la pàgina oberta, si pot ser a la mateixa wifi. En algunes xarxes, els dispositius no es veuen fins que el navegador pot fer servir el micròfon: activeu la veu o feu servir el punt d'accés d'un mòbil. Després envia una altra invitació.
direct-no-network = Aquest dispositiu no és a cap xarxa. Connecta't a una wifi i torna-ho a provar.

## The tutorial: one die

learn-title = { $n }/{ $of } · { $title }
learn-next = Següent
learn-play = Fes una partida
learn-course = Aprèn: { $preset }
learn-other = Es pot, però prova això.
learn-nest = Sortir de casa
learn-nest-roll = Portes les grogues. Fes la volta al tauler amb totes quatre fins al centre. Tira!
learn-nest-move = Només es treu fitxa amb un 5. Prem la jugada o toca una fitxa aixecada.
learn-nest-done = Ja és a la teva sortida. Ara avançarà tantes caselles com marqui el dau.
learn-safe = Caselles segures
learn-safe-roll = Una vermella empaita la teva fitxa de la 8, i te la podria matar. Tira!
learn-safe-move = Porta-la a l'estrella de la 12.
learn-safe-done = En una estrella ningú no et pot matar.
learn-capture = Matar
learn-capture-roll = Ara la vermella està desprotegida, a la 18. Tira!
learn-capture-move = Ves a la 18 per matar-la.
learn-capture-bonus = Se'n va a casa, i tu comptes vint amb la fitxa que vulguis.
learn-capture-done = Quan mates, el rival perd tot el camí i tu guanyes vint caselles.
learn-barrier = Les barreres
learn-barrier-roll = Dues fitxes teves en una casella barren el pas. Tira!
learn-barrier-move = Ajunta-les a la 27.
learn-barrier-done = Maduixa ha tret un 4 i no passa. Una barrera no la passa ningú, ni tu.
learn-exact = El número exacte
learn-exact-roll = La teva última fitxa és a tres caselles de la meta. Tira!
learn-exact-again = Un 4 és massa: per arribar a la meta cal el número exacte. Torna a tirar!
learn-exact-move = Just un 3. Cap a la meta!
learn-exact-done = Totes quatre a la meta: has guanyat! I una cosa més: amb un 6 tornes a tirar.

## The tutorial: two dice

learn-five = Sortir de casa
learn-five-roll = Portes les grogues. Fes-los fer la volta al tauler fins al centre. Tira els daus!
learn-five-move = Amb un 5 en un dau treus fitxa. Prem la jugada o toca una fitxa aixecada.
learn-five-second = Encara et queda l'altre dau. Compta 3 amb la fitxa.
learn-five-done = Cada dau és una jugada a part.
learn-split = Un dau per a cadascuna
learn-split-roll = Una vermella t'empaita, i et podria matar les fitxes. Tira!
learn-split-move = L'ordre el tries tu. Toca el 4 i ves de la 8 a l'estrella de la 12.
learn-split-second = Ara porta l'altra fitxa a l'estrella de la 17.
learn-split-done = Totes dues estan segures: en una estrella grisa ningú no et pot matar.
learn-chase = Dos daus amb una fitxa
learn-chase-roll = La vermella està desprotegida a la 21, set caselles més enllà. Tira!
learn-chase-move = 4 i 3 fan set. Primer ves de la 14 a la 18.
learn-chase-second = Ara ves a la 21 per matar-la.
learn-chase-bonus = La vermella torna a casa, i tu comptes vint amb la fitxa que vulguis.
learn-chase-done = Amb dos daus pots atrapar un rival fins a dotze caselles més enllà.
learn-doubles = Dobles i barreres
learn-doubles-roll = Dues fitxes teves en una casella fan barrera. Tira!
learn-doubles-move = Ves de la 24 a la 27.
learn-doubles-second = Ara ajunta-les a la 30.
learn-doubles-done = No hi passa ningú. Amb dobles repeteixes, però tres de seguits costen una fitxa.
learn-either = El número exacte
learn-either-roll = La teva última fitxa és a tres caselles de la meta. Tira!
learn-either-move = El 6 és massa: per arribar a la meta cal el número exacte. Juga el 3.
learn-either-done = Totes quatre a la meta: has guanyat! Al Llampec només en calen dues.

## The tutorial: Parqués

learn-tries = Tres intents
learn-tries-roll = Portes les grogues, i totes són a casa. Només en surten amb dobles. Tira!
learn-tries-again = No són dobles. Sense fitxes en joc tens tres intents. Torna a tirar!
learn-tries-last = Et queda un intent. Tira!
learn-tries-move = Dobles! Cada dau treu una fitxa. Prem la jugada o toca una fitxa aixecada.
learn-tries-second = Treu-ne una altra amb l'altre dau.
learn-tries-done = Ja en tens dues a la sortida. I amb dobles sempre tornes a tirar.
learn-all = Totes a fora
learn-all-roll = Hi ha dos dobles especials: 1-1 i 6-6. Tira!
learn-all-move = Aquest deixa la casa buida.
learn-all-done = Ja són totes a fora. En una casella n'hi caben tantes com calgui, i res no barra el pas.
learn-stack = Matar
learn-stack-roll = Hi ha dues vermelles desprotegides a la 18. Anar juntes no les salva. Tira!
learn-stack-move = Si pots matar, ho has de fer. Ves a la 18.
learn-stack-second = Totes dues tornen a casa. Juga l'altre dau com vulguis.
learn-stack-done = No hi ha premi, però els calen dobles per tornar a sortir.
learn-crown = Tres dobles
learn-crown-roll = Tres dobles seguits tenen premi. Tira!
learn-crown-move = Juga els daus com vulguis.
learn-crown-again = El primer! Torna a tirar!
learn-crown-last = El segon! Un cop més!
learn-crown-bonus = El tercer! Tria quina fitxa va de dret a la meta. La de darrere hi guanya més.
learn-crown-done = Ja l'has coronada, i passa el torn.
learn-finish = L'última fitxa
learn-finish-roll = A sis caselles de la meta o menys, l'última fitxa juga amb un sol dau. Tira!
learn-finish-move = Just un 4, el número exacte que et calia. Cap a la meta!
learn-finish-done = Totes quatre a la meta: has guanyat!
