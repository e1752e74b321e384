### Basque (euskara batua, "zuka"). Model-made, and not yet checked by a native speaker.
### The messages are explained in en.ftl.
###
### the game: partxisa; board: taula; piece: fitxa; die: dado; square: lauki; nest: etxe;
### start square: irteera; safe square: babesleku; home column: pasillo; goal: helmuga;
### pair: bikote; barrier: barrera; bridge: zubi; capture: jan; squash: zanpatu;
### count twenty: 20 kontatu; bonus: sari; doubles: bikoitz; a 5, a 6: 5ekoa, 6koa; crown: koroatu;
### to roll: bota; a roll: jaurtiketa; move: jokaldi; turn: txanda; place: postu; seat: leku;
### partner: taldekide; room: gela; host: anfitrioi; rematch: errebantxa; the computer: makina;
### puzzle: erronka; hint: pista; review: analisi; replay: errepikapen; house rules: etxeko arauak.

## The language itself

language-name = Euskara
language-draft = yes

## Parts of sentences

# A name's suffix goes by its last sound: Anak, Jonek, Oierrek. A final number goes by how it is
# read, and "Zu" is the message "you".
part-name-k =
    { MATCH($name, r: "..r$", consonant: "([b-df-gj-np-tvxzñç]|[^aeiou]h|(^|[^13579])1|5|[13579]0)$") ->
        [r] { $name }rek
        [consonant] { $name }ek
       *[other] { $name }k
    }
part-name-ren =
    { MATCH($name, you: "^zu$", r: "..r$", consonant: "([b-df-gj-np-tvxzñç]|[^aeiou]h|(^|[^13579])1|5|[13579]0)$") ->
        [you] { $name }re
        [r] { $name }ren
        [consonant] { $name }en
       *[other] { $name }ren
    }
part-name-ri =
    { MATCH($name, r: "..r$", consonant: "([b-df-gj-np-tvxzñç]|[^aeiou]h|(^|[^13579])1|5|[13579]0)$") ->
        [r] { $name }ri
        [consonant] { $name }i
       *[other] { $name }ri
    }
part-old-ren =
    { MATCH($old, r: "..r$", consonant: "([b-df-gj-np-tvxzñç]|[^aeiou]h|(^|[^13579])1|5|[13579]0)$") ->
        [r] { $old }ren
        [consonant] { $old }en
       *[other] { $old }ren
    }
part-names-ren =
    { MATCH($names, you: "(^| )zu$", r: "[^ ][^ ]r$", consonant: "([b-df-gj-np-tvxzñç]|[^aeiou]h|(^|[^13579])1|5|[13579]0)$") ->
        [you] { $names }re
        [r] { $names }ren
        [consonant] { $names }en
       *[other] { $names }ren
    }
part-names-ri =
    { MATCH($names, r: "[^ ][^ ]r$", consonant: "([b-df-gj-np-tvxzñç]|[^aeiou]h|(^|[^13579])1|5|[13579]0)$") ->
        [r] { $names }ri
        [consonant] { $names }i
       *[other] { $names }ri
    }
part-names-rekin = { part-names-ren-stem }kin
part-names-ren-stem =
    { MATCH($names, r: "[^ ][^ ]r$", consonant: "([b-df-gj-np-tvxzñç]|[^aeiou]h|(^|[^13579])1|5|[13579]0)$") ->
        [r] { $names }re
        [consonant] { $names }e
       *[other] { $names }re
    }
part-names-are =
    { $count ->
        [one] da
       *[other] dira
    }
# Without its suffix, which each sentence adds.
part-square =
    { $area ->
        [column] pasilloko { $square }. lauki
       *[circuit] { $square }. lauki
    }
part-colour =
    { $colour ->
       *[yellow] hori
        [blue] urdin
        [red] gorri
        [green] berde
        [orange] laranja
        [purple] more
        [cyan] zian
        [pink] arrosa
    }
part-colour-plural =
    { $colour ->
        [orange] { part-colour }k
        [pink] { part-colour }k
       *[other] { part-colour }ak
    }
part-repeat =
    { $dice ->
        [1] 6koa
       *[2] bikoitza
    }
part-exit =
    { $exit ->
        [doubles] bikoitza
       *[five] 5ekoa
    }
part-pieces-to-win =
    { $pieces ->
        [1] fitxa bat
        [2] bi fitxa
        [3] hiru fitxa
       *[4] lau fitxak
    }
part-unlike =
    { $beside ->
       *[nothing] Horrela,
        [played] Partidan ez bezala, horrela
        [another] { $other } jokatuta ez bezala, horrela
    }
part-compared =
    { $beside ->
        [played] Partidako jokaldiaren aldean, horrela
       *[another] { $other } jokaldiaren aldean, horrela
    }
part-grade =
    { $grade ->
        [random] eskas
        [easy] hala-hola
       *[medium] ondo
        [hard] oso ondo
        [expert] bikain
    }
part-group =
    { $n ->
        [1] bat
        [2] bi
        [3] hiru
       *[4] lau
    }
part-squares =
    { $n ->
        [one] lauki bat
       *[other] { $n } lauki
    }
part-squares-away =
    { $n ->
        [one] lauki batera
       *[other] { $n } laukira
    }
part-pieces =
    { $n ->
        [one] fitxa bat
       *[other] { $n } fitxa
    }
part-rolls =
    { $n ->
        [one] jaurtiketa bat
       *[other] { $n } jaurtiketa
    }
part-times =
    { $n ->
        [one] behin
       *[other] { $n } aldiz
    }
# The auxiliaries that agree with $n things.
part-duzu =
    { $n ->
        [one] duzu
       *[other] dituzu
    }
part-da =
    { $n ->
        [one] da
       *[other] dira
    }
part-du =
    { $n ->
        [one] du
       *[other] ditu
    }
# From one percentage or decimal to another: 45etik 30era, 42tik 38ra.
part-kept-tik =
    { MATCH($kept, consonant: "((^|[^13579])1|5|[13579]0|100)$") ->
        [consonant] { $kept }etik
       *[other] { $kept }tik
    }
part-left-ra =
    { MATCH($left, consonant: "((^|[^13579])1|5|[13579]0|100)$") ->
        [consonant] { $left }era
       *[other] { $left }ra
    }

## Page: the first screen

next = Hurrengo partida
next-summary = { $n } jokalari · { $rules } · { $time }
next-summary-house = { $n } jokalari · { $rules }, etxeko arauekin
next-done = Ados
invite-about = sarean, esteka batekin
joining-open = Sartu kodea edo bilatu aurkariak
joining = Jokatu sarean
joining-code = Lagunekin
joining-anyone = Edonorekin
learning = Ikasi
party = Nork jokatuko du?
party-about = gailu bakarra denontzat
party-open = Mahai honetako jokalariak
party-choose = Izenak eta aurpegiak
party-change = Aldatu jokalariak
party-skip = Orain ez
party-play = Has gaitezen!
party-face = { part-name-ren } aurpegia
party-colour = Aldatu kolorea
party-swap = Trukatu { $colour }rekin
party-full = Mahaia beteta dago.
party-remove = Kendu { $name }
party-add-person = Gehitu pertsona
party-add-computer = Gehitu makina
party-regulars = Lehen ere jokatu dute
party-add = Gehitu { $name }
party-forget = Ahaztu { $name }

## Page: buttons, headings and notices

tagline = Partxisa zure etxeko arauekin, iragarkirik eta konturik gabe.
language-note = { $languages }: adimen artifizialeko eredu batek itzulia; ez du oraindik jatorrizko hiztun batek berrikusi. Zuzenketaren bat bidaltzeko, ireki gai bat jokoaren kode-biltegian, edo esan webgune honen arduradunari.
language-failed = Hizkuntza horrek konexioa behar du lehen aldian. Konektatu eta saiatu berriro.
board = Partxis-taula
play-computer =
    Jokatu
    makinaren aurka
play-people = Mahai honetan
play-continue = Jarraitu zure partida
guide = Nola jokatu
menu = Menua
close = Itxi
done = Eginda
licences = Lizentziak
loading = Jokoa prestatzen…
laying = Mahaia jartzen…
laying-progress = %{ "\u00A0" }{ $n } iritsi da.
laying-ready = Dena iritsi da. Badatoz dadoak…
laying-wait = Mahaia jarrita dago. Hasi nahi duzunean.
loading-resume = Zure partida irekitzen…
loading-long = Partida luze bat irekitzen…
loading-slow = Dena iritsi da, baina gailu honi kostatzen ari zaio jokoa abiaraztea. Horretan dabil…
failed-load = Ezin izan da jokoa kargatu. Egiaztatu konexioa eta saiatu berriro.
failed-script = Ezin izan da jokoa kargatu. JavaScript, nabigatzaile berri samar bat eta, lehen aldian, konexioa behar ditu.
failed-browser = Nabigatzaile honek ezin du jokoa ireki. Eguneratu ezazu, edo probatu beste batekin.
failed-killed = Nabigatzaileak jokoa ixten du abiatzen den bakoitzean. Baliteke gailuak memoria gutxi izatea edo eguneratu beharra izatea. Itxi beste aplikazioak eta nabigatzaileko fitxak, edo eguneratu gailua, eta saiatu berriro.
failed-run = Zerbaitek huts egin du. Saiatu berriro, gordetako azken jokaldira itzultzeko.
failed-online = Sarean jokatzeko, konexioa behar da. Konektatu eta saiatu berriro.
retry = Saiatu berriro
offline-ready = Konexiorik gabe jokatzeko prest
offline-partly = Konexiorik gabe badabil, baina Aditua eta pistak falta dira
update-ready = Bertsio berria dago.
update = Eguneratu
storage-failed = Gailu honek ezin du gorde: biltegia beteta edo blokeatuta dago. Jokatzen jarrai dezakezu, eta partida menutik esportatu.
storage-blocked = Ezin izan da egin: gailu honen biltegia beteta edo blokeatuta dago.
storage-unread = Ezin dira gordetako partidak irakurri: gailuaren biltegia blokeatuta dago edo ez du erantzuten.
storage-deleted = Partida hau «Nire partidak» ataletik ezabatu da, eta ez da gehiago gordeko.
storage-elsewhere = Nabigatzailearen beste fitxa batek bestela gorde du partida hau; beraz, hemengoa ez da gordeko.
storage-again = Gorde berriro
storage-behind = Partida honek nabigatzailearen beste fitxa batean jarraitu du. Honela dago orain.
roll = Bota
dice = Dadoak
moves = Jokaldiak
log = Historia
clock = Geratzen diren segundoak
over = Amaitu da partida
places = Sailkapena
rematch = Errebantxa
results = Emaitzak
new-game = Partida berria
new-game-kept = Partida hau «Nire partidak» atalean geratuko da, gero amaitzeko.
games = Nire partidak
games-none = Oraindik ez dago partidarik. Jokatu ahala gordetzen dira hemen.
games-risk = Nabigatzaile honek zure partidak ezaba ditzake, luzaroan sartzen ez bazara. Egin babeskopia bat, eta gehitu Parchís hasierako pantailan. Han partidarik gabe irekitzen bada, berreskuratu kopia.
games-date = { $year } { part-month } { $day }, { $time }
part-month =
    { $month ->
        [1] urt.
        [2] ots.
        [3] mar.
        [4] api.
        [5] mai.
        [6] eka.
        [7] uzt.
        [8] abu.
        [9] ira.
        [10] urr.
        [11] aza.
       *[12] abe.
    }
games-more = Ikusi gehiago
games-import = Inportatu partida bat
games-continue = Jarraitu
games-replay = Ikusi berriz
games-export = Esportatu
games-share = Partekatu
games-delete = Ezabatu
games-deleted = Ezabatuta: { $title }
backup = Egin babeskopia
backup-restore = Berreskuratu kopia
games-gone = Partida hori ez dago gailu honetan gordeta.
games-unreadable = Ezin izan da fitxategi hori irakurri.
share-game = Partekatu partida hau
share-game-about = Estekak partida osoa darama, izenak barne. Irekitzen duen edonork ikus dezake.
share-game-link = Partidaren esteka
share-rules = Partekatu arau hauek
share-rules-about = Esteka irekitzen duenak arauak ikusi eta gorde ditzake.
share-rules-link = Arauen esteka
share-copy = Kopiatu esteka
share-copied = Esteka kopiatu da.
share-by-hand = Hautatu esteka eta kopiatu.
share-send = Bidali…
share-copy-short = Kopiatu
settings = Ezarpenak
hint = Pista
undo = Desegin
redo = Berregin
whereabouts = Non dauden fitxak
log-whole = Partida orain arte
log-scroll = Zer gertatu den
learn = Ikasi jokatuz
learn-offer = Ikasi jokatzen bi minutuan
games-keep = Gorde nire partidetan
review = Analisia
review-working = Jokaldi guztiak aztertzen…
review-player = Jokalaria
review-luck = Zortea
review-skill = Jokoa
stats = Estatistikak
stats-about = «Nire partidak» ataleko partidenak, gailu honetan bakarrik.
stats-rival = Aurkaria
stats-rules = Arauak
stats-played = Partidak
stats-won = Irabaziak
cancel = Utzi
invite = Gonbidatu lagunak
join = Sartu
quick = Bilatu aurkariak
quick-address = Ezezagunekin jokatuko duzu. Gailuak zuzenean konektatzen direnez, zure IP helbidea ikusi ahal izango dute, eta horrek gutxi gorabehera non zauden adierazten du.
quick-talk = Hasieran, txatean esaldi azkarrak baino ez daude, eta ahotsak isilduta daude.
quick-accept = Bilatu jokalariak
loading-room = Gela irekitzen…
failed-https = Sarean jokatzeko, helbide segurua behar da, hasieran https duena.
failed-webrtc = Nabigatzaile hau ezin da beste jokalariekin konektatu. Aktibatu WebRTC, edo probatu beste nabigatzaile batekin.
room-code = Gelaren kodea
room-link = Gonbidatzeko esteka
room-name-ask = Nola deituko dizute besteek?
room-name-empty = Idatzi hemen
room-companion = Gehitu jokalari bat gailu honetan
room-closing = Zure gelatik irten?
room-closing-about = Inork ezin du partida hasi zu gabe. Estekak berriro balioko du lehen pantailatik itzultzen zarenean.
room-stay = Geratu
room-return = Itzuli zure gelara
room-lock = Itxi gela giltzaz
room-start = Hasi partida
room-leave = Irten
room-direct = Esteka ez dabil? Gonbidatu zuzenean
room-direct-short = Gonbidatu zuzenean
qr = QR kodea
quit = Partida hau utzi?
quit-about = Irteten bazara, makinak hartuko du zure lekua betiko. Lekua ez galtzeko, amaitu geroago «Nire partidak» ataletik.
quit-later = Amaitu geroago
room-own-rules = Erabili nire arauak
share-room = Gela honen esteka
share-room-about = Estekarekin, jokalari bakoitza bere lekura itzultzen da, baita beste gailu batetik ere, eta berandu datorrenak lekua eska dezake.
share-room-link = Gelaren esteka
quit-no = Jarraitu jokatzen
fair = Dado garbiak
chat = Txata
chat-said = Zer esan den
chat-message = Mezua
chat-send = Bidali
chat-phrases-only = Esaldi azkarrak soilik
chat-trust = Onartu idatzitako mezuak
voice-on = Aktibatu ahotsa
voice-off = Desaktibatu ahotsa
voice-mute = Isilarazi nire mikrofonoa
voice-is-on = Ahotsarekin
voice-refused = Mikrofonoak ez du baimenik; beraz, entzun besterik ezin duzu egin. Hitz egiteko, eman baimena nabigatzailean eta aktibatu berriro ahotsa.
voice-missing = Ez da aurkitu dabilen mikrofonorik; beraz, entzun besterik ezin duzu egin.
reply = Erantzuna
reply-paste = Itsatsi hemen erantzuna
reply-connect = Konektatu
reply-another = Gonbidapen berria
reply-passed = Erantzuna nabigatzailearen beste fitxa batera joan da, zure gelarenera. Itxi hau, eta itzuli hara.
reply-stray = Erantzun hau nabigatzaile honetan irekita ez dagoen gela batentzat da. Kopiatu esteka, eta itsatsi gonbidapena egin zenuen tokian.
replay-first = Hasierara
replay-back = Aurreko urratsa
replay-play = Ikusi
replay-pause = Gelditu
replay-next = Hurrengo urratsa
replay-last = Amaierara
replay-step = Urratsa
play-on = Jokatu hemendik
play-on-begin = Hasi
replay-close = Itxi errepikapena
zoom-in = Hurbildu jokaldietara
zoom-out = Ikusi taula osoa
banner-third-1 = Hiru seiko!
banner-third-2 = Hiru bikoitz!
you = Zu
number = { $n }
score = Markagailua
stats-groups = Nor den nagusi
stats-more-groups = Talde gehiago
stats-yours = Zure emaitzak
stats-luck = Dadoak eta jandakoak
picture-failed = Ezin izan da irudia sortu. Egiaztatu konexioa eta kargatu berriro.
trend = Jokoa, partidaz partida
trend-earlier = Lehen
trend-latest = Azkena
review-each = Banan-banan
puzzles-daily = Eguneko erronka
puzzles-own = Zure akatsak
puzzle-show = Erantzuna
puzzle-close = Itxi erronka
share-puzzle = Partekatu erronka hau
share-puzzle-about = Estekak posizioa darama, izenik gabe. Irekitzen duena saia daiteke ebazten.
share-puzzle-link = Erronkaren esteka
room-invite = Gonbidatu
room-empty = Leku hutsa
room-face = Aldatu aurpegia
room-companions = Gailu honetan
chat-open = Txata eta esaldi azkarrak
chat-people = Isilarazi norbait

## Page: settings and house rules

setting-name = Zure izena
setting-name-empty = Aukerakoa
setting-face = Aurpegia
setting-players = Jokalariak
setting-board = Taula
board-for = { $n }koa
setting-colour = Kolorea
setting-colour-yellow = Horia
setting-colour-blue = Urdina
setting-colour-red = Gorria
setting-colour-green = Berdea
setting-colour-orange = Laranja
setting-colour-purple = Morea
setting-colour-cyan = Ziana
setting-colour-pink = Arrosa
setting-seat = Nor ari den { $colour }rekin
setting-seat-name = { $colour }ren izena
setting-seat-empty = Izena
setting-seat-person = Pertsona
level-easy = Erraza
level-medium = Ertaina
level-hard = Zaila
level-expert = Aditua
setting-seat-easy = Erraza (makina)
setting-seat-medium = Ertaina (makina)
setting-seat-hard = Zaila (makina)
setting-seat-expert = Aditua (makina)
setting-seating = Kokapena
setting-seating-opposite = Parez pare
setting-seating-side-by-side = Alboan
setting-preset = Arauak
setting-preset-one-die = Dado bat
setting-preset-two-dice = Bi dado
setting-preset-traditional = Betikoa
setting-preset-fast = Azkarra
setting-preset-sprint = Tximista
setting-preset-parques = Parqués
about-one-die = Dado bat. 5ekoarekin, fitxa atera edo beste bat mugi dezakezu.
about-two-dice = Bi dado; bikoitzarekin, bota berriro. 5ekoarekin fitxa atera behar da.
about-traditional = Dado bat. 5ekoarekin fitxa atera behar da, eta irteera beteta badago, jan egiten du.
about-fast = Bi dado, bi fitxa jada kanpoan, eta dadoen batura 5 bada, beste bat ateratzen da.
about-sprint = Partida laburra: bi dado, bi fitxa kanpoan, eta bi helmugaratuta irabazten da.
about-parques = Kolonbiako jokoa. Bikoitzarekin ateratzen da, ez dago barrerarik eta nahitaez jan behar da.
about-changed = Zure etxeko arauekin aldatua.
length-people = Partida batek { $time } inguru irauten du.
length-people-standard = Ohiko arauekin, partida batek { $time } inguru irauten du.
length-both = { $alone } inguru makinaren aurka, edo { $people } pertsonen artean.
length-endless = Baliteke partida hau ez amaitzea: jatean 20 kontatu gabe, hainbeste jokalarik etengabe bidaltzen dute elkar etxera.
length-suggest = Hainbeste jokalarirekin, probatu { $preset }: { $time } inguru.
setting-speed = Abiadura
setting-speed-slow = Motela
setting-speed-normal = Normala
setting-speed-fast = Bizkorra
setting-speed-instant = Berehalakoa
setting-language = Hizkuntza
house = Etxeko arauak
house-reset = Itzuli ohiko arauetara
house-saved = Gordetako arauak
house-name = Arau hauen izena
house-save = Gorde
house-use = Erabili { $name }
house-share = Partekatu { $name }
house-delete = Ezabatu { $name }
house-deleted = Ezabatuta: { $name }
house-undelete = Berreskuratu { $name }
house-was-reset = Ohiko arauetara itzuli zara.
house-custom = Neurrira
house-mine = Nire arauak
house-set-aside = Zure lehengo arauak «{ $name }» izenarekin gorde dira.
house-reseated = Arau hauetara egokitzeko, mahaiak { $n } jokalari ditu orain.
house-no-starter = { $colour } ez da jokatzen ari; beraz, zenbakirik handiena ateratzen duena hasiko da.
house-next-game = Partida honek bere arauekin jarraituko du. Berriak hurrengoetarako dira.
house-not-stored = Biltegia beteta edo blokeatuta dago: orri hau irekita dagoen bitartean bakarrik iraungo dute arauek.
house-unnamed = Lehenik, jarri izena arauei.
house-taken = Badaude izen hori duten beste arau batzuk. Aukeratu beste izen bat, edo ezabatu haiek lehenik.
house-offered = Etxeko arau batzuk bidali dizkizute
house-accept = Gorde eta erabili
house-dice = Dadoak
house-nest = Etxetik ateratzea
house-captures = Jatea
house-barriers = Barrerak
house-end = Irabaztea
house-table = Mahaia
setting-dice = Zenbat dado
setting-six-counts = Etxea hutsik badago, 6koaren balioa
setting-roll-again = 6koa (bi dadorekin, bikoitza): bota berriro
setting-third-repeat-ends-turn = Hiru 6ko edo bikoitz segidan: txanda amaitu
setting-penalty = …eta etxera bidali
setting-penalty-none = Fitxarik ez
setting-penalty-last-moved = Azken mugitua, pasilloan ez badago
setting-penalty-last-on-circuit = Zirkuituan dagoen azken mugitua
setting-penalty-most-advanced = Zirkuituko aurreratuena
setting-penalty-crown = Bat ere ez: bat helmugara doa
setting-one-die-finish = Azken fitxak dado batekin amaitzen du
setting-exit-roll = Fitxa ateratzeko
setting-exit-roll-five = 5ekoa
setting-exit-roll-doubles = Bikoitza
setting-exit-all = Fitxa guztiak ateratzeko
setting-exit-all-never = Bikoitzik ez
setting-exit-all-ones-and-sixes = 1-1 edo 6-6
setting-exit-all-always = Edozein bikoitz
setting-three-tries = Kanpoan fitxarik ez baduzu, hiru saiakera
setting-stacking = Lauki batean nahi adina fitxa sartzen dira
setting-pieces-to-win = Irabazteko fitxak helmugan
setting-pieces-out = Irteeran hasten diren fitxak
setting-compulsory-exit = Ahal bada, fitxa atera behar da
setting-sum-exit = Dadoen batura 5 bada, atera fitxa
setting-exit-capture = Ateratzean, zure irteeran jan
setting-exit-capture-none = Inoiz ez
setting-exit-capture-squash = Zure fitxaren ondokoa, saririk gabe
setting-exit-capture-crowded = Beteta badago, bikotea izan ezik
setting-exit-capture-always = Beti, bikotea izan ezik
setting-safe-squares = Izar grisak babeslekuak dira
setting-safe-starts = Irteerak babeslekuak dira
setting-compulsory-capture = Ahal bada, jan behar da
setting-capture-bonus = Jatean, 20 kontatzen dira
setting-barriers = Kolore bereko bi fitxak bidea ixten dute
setting-open-barriers = 6koak edo bikoitzak barrera irekiarazten du
setting-reform-barrier = Bikoitzak barrerako bi fitxak mugi ditzake
setting-mixed-pairs-block = Bi aurkarik bidea ixten dute babeslekuan
setting-goal-bonus = Helmugara iristean, 10 kontatzen dira
setting-play-for-places = Jarraitu jokatzen beste postuetarako
setting-teams = Taldeka: taldekideak parez pare
setting-starter = Nor hasten den
setting-starter-roll-off = Zenbaki handiena
setting-starter-random = Zoriz
setting-starter-yellow = Horia
setting-starter-blue = Urdina
setting-starter-red = Gorria
setting-starter-green = Berdea
setting-starter-orange = Laranja
setting-starter-purple = Morea
setting-starter-cyan = Ziana
setting-starter-pink = Arrosa
setting-timer = Jokatzeko denbora
setting-direction = Noranzkoa
setting-direction-counter-clockwise = Erlojuaren aurkakoa
setting-direction-clockwise = Erlojuarena
setting-online-timer = Jokatzeko denbora
timer-seconds =
    { $n ->
        [0] Mugarik ez
       *[other] { $n } segundo
    }
setting-is = { $setting }: { $value }
setting-watchers = Esteka duenak partida ikus dezake
setting-hints = Pistak denentzat
setting-danger = Erakutsi fitxa bakoitzaren arriskua
setting-sound = Soinua
setting-vibration = Dardara
setting-flat = Tableta mahai gainean etzanda dago
setting-theme = Itxura
setting-theme-auto = Automatikoa
setting-theme-light = Argia
setting-theme-dark = Iluna
setting-auto-roll = Bota automatikoki
setting-forced-moves = Nahitaezko jokaldiak berez egiten dira

## Page: the computer's players, each named for something of its colour, and the faces

computer-yellow = Limoi
computer-blue = Ahabi
computer-red = Marrubi
computer-green = Kiwi
computer-orange = Mandarina
computer-purple = Mahats
computer-cyan = Izotz
computer-pink = Gozoki
face-smile = Irribarrea
face-cat = Katua
face-bear = Hartza
face-rabbit = Untxia
face-glasses = Betaurrekoak
face-pirate = Pirata
face-crown = Koroa
face-cap = Txanoa
face-bow = Begizta
face-moustache = Bibotea
face-martian = Martetarra
face-flower = Lorea

## Lists and numbers

list-and = { $rest } eta { $last }
list-or = { $rest } edo { $last }
decimal = { $whole },{ $fraction }
percent = %{ "\u00A0" }{ $n }
ordinal = { $place }.
true = bai
false = ez

## A move's button

to-nest = Etxea
to-column = Pasilloa{ "\u00A0" }{ $n }
to-goal = Helmuga

## The log

roll-off = Nor hasiko den erabakitzeko: { $rolls }.
roll-off-tied = Berdinketa: berriro botako dute.
starts =
    { $who ->
        [you] Zu hasiko zara.
       *[other] { $name } hasiko da.
    }
teams = Talde batean, { $one }; bestean, { $other }.
teams-many = Hauek dira taldeak: { $teams }.
die = { $n }
rolled =
    { $who ->
        [you] Zuk { $dice } atera duzu.
       *[other] { part-name-k } { $dice } atera du.
    }
six-counts = Etxea hutsik dagoenez, { $n } balio du.
exited =
    { $who ->
        [you] Fitxa bat atera duzu etxetik.
       *[other] { part-name-k } fitxa bat atera du etxetik.
    }
followed =
    { $n ->
        [one] Bestea ere harekin atera da.
       *[other] Beste { $n } fitxak ere harekin atera dira.
    }
moved =
    { $who ->
        [you] { $origin }. laukitik { $target }. laukira joan zara.
       *[other] { $name } { $origin }. laukitik { $target }. laukira joan da.
    }
moved-in-column =
    { $who ->
        [you] Pasilloko { $origin }. laukitik { $target }. laukira joan zara.
       *[other] { $name } pasilloko { $origin }. laukitik { $target }. laukira joan da.
    }
entered =
    { $who ->
        [you] Pasilloan sartu zara.
       *[other] { $name } pasilloan sartu da.
    }
arrived =
    { $who ->
        [you] Helmugara iritsi zara!
       *[other] { $name } helmugara iritsi da!
    }
crowned =
    { $who ->
        [you] Zuk { part-square }ko fitxa koroatu duzu!
       *[other] { part-name-k } { part-square }ko fitxa koroatu du!
    }
barrier = Barrera osatu da.
captured =
    { $who ->
        [you] Fitxa { part-colour } bat jan duzu { part-square }an!
       *[other] { part-name-k } fitxa { part-colour } bat jan du { part-square }an!
    }
captured-yours = { part-name-k } fitxa bat jan dizu { part-square }an!
squashed = Zanpatzeak ez du saririk.
bonus =
    { $who ->
        [you] Orain { $n } kontatuko dituzu.
       *[other] { part-name-k } { $n } kontatuko ditu.
    }
no-move = Ez dago jokaldirik.
lost = Ezin da { $counts } kontatu.
unplayed =
    { $who ->
        [you] Ezin izan duzu { $counts } kontatu.
       *[other] { part-name-k } ezin izan du { $counts } kontatu.
    }
third-1 = Hirugarren 6koa segidan: amaitu da txanda.
third-2 = Hirugarren bikoitza segidan: amaitu da txanda.
penalised = Etxera doa { part-square }ko fitxa.
crown-1 =
    { $who ->
        [you] Hirugarren 6koa segidan! Fitxa bat zuzenean helmugara eramango duzu.
       *[other] Hirugarren 6koa segidan! { part-name-k } fitxa bat zuzenean helmugara eramango du.
    }
crown-2 =
    { $who ->
        [you] Hirugarren bikoitza segidan! Fitxa bat zuzenean helmugara eramango duzu.
       *[other] Hirugarren bikoitza segidan! { part-name-k } fitxa bat zuzenean helmugara eramango du.
    }
crown-lost = Kanpoan ez dago koroatzeko fitxarik: saria galdu da.
tries =
    { $who ->
        [you]
            { $n ->
                [one] Saiakera bat geratzen zaizu.
               *[other] Beste { $n } saiakera geratzen zaizkizu.
            }
       *[other]
            { $n ->
                [one] { part-name-ri } saiakera bat geratzen zaio.
               *[other] { part-name-ri } { $n } saiakera geratzen zaizkio.
            }
    }
again =
    { $who ->
        [you] Berriro botako duzu.
       *[other] { part-name-k } berriro botako du.
    }
withdrawn = Gainerako fitxa { part-colour-plural } taulatik kendu dira.
finished =
    { $pieces ->
        [1] Fitxa { part-colour } bat helmugan dago!
        [2] Bi fitxa { part-colour } helmugan daude!
        [3] Hiru fitxa { part-colour } helmugan daude!
       *[4] Lau fitxa { part-colour-plural } helmugan daude!
    }
wins =
    { $who ->
        [you] Irabazi duzu!
       *[other] { part-name-k } irabazi du!
    }
placed =
    { $who ->
        [you] { ordinal } postuan amaitu duzu!
       *[other] { part-name-k } { ordinal } postuan amaitu du.
    }
placed-others = Besteek jokatzen jarraituko dute, postuak erabakitzeko.
team-wins = { $names } dira irabazleak!
team-wins-you = Zuk eta { part-name-k } irabazi duzue!
timed-out =
    { $who ->
        [you] Denbora agortu zaizu: makinak amaituko du zure txanda.
       *[other] { part-name-ri } denbora agortu zaio: makinak amaituko du haren txanda.
    }
seat-away =
    { $who ->
        [you] Ez zenuen erantzuten: dadoak zu gabe bota dira.
       *[other] { part-name-k } ez du erantzuten: itzuli arte, hura gabe botako dira dadoak.
    }
seat-back =
    { $who ->
        [you] Itzuli zara.
       *[other] { $name } itzuli da.
    }
seat-quit =
    { $who ->
        [you] Partida utzi duzu.
       *[other] { $name } joan egin da. Makinak hartu du haren lekua.
    }
seat-split =
    { $who ->
        [you] Aparteko partida batean jarraitu duzu.
       *[other] { part-name-k } aparteko partida batean jarraitu du. Honetan, makinak hartu du haren lekua.
    }
seat-join =
    { $who ->
        [you] { part-old-ren } lekua hartu duzu.
       *[other] { part-name-k } { part-old-ren } lekua hartu du.
    }
seat-transfer =
    { $who ->
        [you] Orain beste gailu batetik ari zara.
       *[other] { $name } beste gailu batetik ari da orain.
    }
seat-rename =
    { $who ->
        [you] Izena aldatu duzu.
       *[other] { part-old-ren } izena { $name } da orain.
    }
absent = Kanpoan

## Why a move is refused

why-game-over = Partida amaitu da.
why-must-roll = Lehenik, bota egin behar da.
why-must-move = Lehenik, mugitu egin behar da.
why-no-such-count = Zenbaki hori ez da atera.
why-no-such-piece = Hor ez dago fitxarik.
why-at-goal = Fitxa hori helmugan dago jada.
why-needs-five = Etxetik ateratzeko, 5ekoa behar da.
why-needs-doubles = Etxetik ateratzeko, bikoitza behar da.
why-crown-in-nest = Etxean dagoen fitxa ezin da koroatu.
why-start-full = Irteera beteta dago.
why-overshoot = Helmugara iristeko, zenbaki zehatza behar da.
why-barrier = Barrera batek bidea ixten du.
why-bridge = Zubi batek bidea ixten du.
why-square-full = Lauki hori beteta dago.
why-reforms-barrier = Jaurtiketa honetan ezin da barrera berriro osatu.
why-must-open = Barrera ireki behar da.
why-must-exit = 5ekoarekin fitxa atera behar da.
why-must-capture = Nahitaez jan behar da.
why-exit-doubles = Bikoitzarekin fitxa atera behar da.
why-open-1 = 6koarekin barrera ireki behar duzu.
why-open-2 = Bikoitzarekin barrera ireki behar duzu.
why-barrier-at = Barrera dago { part-square }an.
why-bridge-at = Zubia dago { part-square }an.
why-square-full-at = Badaude bi fitxa { part-square }an.
why-exact =
    { $who ->
        [you] Zehazki { $dice } atera behar duzu.
       *[other] { part-name-k } zehazki { $dice } atera behar du.
    }
why-too-far = Helmuga gaindituko luke.
why-none-out = Ez dago fitxarik etxetik kanpo.

## Whose turn it is, and what to do

turn =
    { $who ->
        [you] Zure txanda
       *[other] { part-name-ren } txanda
    }
turn-count =
    { $who ->
        [you] Zuk kontatu { $n }
       *[other] { $name }: kontatu { $n }
    }
turn-undecided = Nor hasiko da?
prompt-roll-1 = Ukitu dadoa botatzeko.
prompt-roll-2 = Ukitu dadoak botatzeko.
prompt-again = Bota berriro!
prompt-try = Hirutik { $n }. saiakera: bota berriro!
prompt-last-piece = Azken fitxak dado bakarrarekin amaitzen du. Ukitu dadoa botatzeko.
prompt-crown = Aukeratu zein fitxa koroatu.
prompt-move = Kontatu { $n } altxatutako fitxa batekin.
prompt-partner = Kontatu { $n } taldekidearen fitxa batekin.
prompt-other = Edo aukeratu{ "\u00A0" }{ $n }.
prompt-confirm = { $action }: { $move }. Mugitzeko, ukitu berriro fitxa.
prompt-destination = Nora eramango duzu? Ukitu laukia, edo sakatu jokaldia.
prompt-instead = Ukitu berriro { $n } kontatzeko.
prompt-forced = Jokaldi bakarra: { $move }.
token-die = Dadoa: { $n }
token-bonus = Saria: { $n }
token-crown = Saria: koroatzea
undone =
    { $n ->
        [0] Deseginda: { $move }.
        [one] Deseginda: { $move } eta hurrengo jokaldia.
       *[other] Deseginda: { $move } eta hurrengo { $n } jokaldiak.
    }
redone =
    { $n ->
        [0] Berreginda: { $move }.
        [one] Berreginda: { $move } eta hurrengo jokaldia.
       *[other] Berreginda: { $move } eta hurrengo { $n } jokaldiak.
    }

## Where the pieces are

whereabouts-pieces = Fitxak: { $groups }.
whereabouts-nest =
    { $n ->
        [one] bat etxean
       *[other] { $n } etxean
    }
whereabouts-goal =
    { $n ->
        [one] bat helmugan
       *[other] { $n } helmugan
    }
whereabouts-square =
    { $status ->
        [safe] { part-square }an { part-group } (babeslekua)
        [risk] { part-square }an { part-group } (arriskua: { $risk })
       *[open] { part-square }an { part-group }
    }
whereabouts-barrier =
    { $status ->
        [safe] { part-square }an barrera (babeslekua)
       *[open] { part-square }an barrera
    }
whereabouts-way = Irteera { $start }. laukian du, eta { $last }. laukiaren ondoren sartzen da bere pasilloan.

## What a move would do, in very few words

action-capture = Jan { $name }
action-capture-many = Jan { $n } fitxa
action-goal = Helmugaratu
action-barrier = Egin barrera
action-pair = Egin bikotea
action-exit = Atera fitxa
action-exit-all = Atera denak
action-safe = Babestu
action-column = Pasillora
action-climb = Igo
action-then = { $move }, eta kontatu{ "\u00A0" }{ $n }
action-open = Aurreratu

## Replays, saved games and files

home = { $n }/{ $of } helmugan
home-team = { $n } helmugan
replay = Urratsa: { $n }/{ $total }
replay-title = Errepikapena
replay-begin = { $rules }. Hasteko, sakatu «Ikusi».
play-on-about = Jatorrizko partida bere horretan geratuko da. Hau berria da, beste jaurtiketa batzuekin.
play-on-uncounted = Ez da estatistiketan sartuko.
play-on-room = Gelatik irtengo zara.
games-played-on = { $rules } · Errepikapen batetik jarraitua
games-unfinished = Amaitu gabe
rematch-renewed = Errebantxa zure etxeko arau berriekin jokatuko da.
games-added = «Nire partidak» atalean gorde da.
games-known = Partida hau badago «Nire partidak» atalean.
games-extended = Partida honen hasiera bazegoen «Nire partidak» atalean; orain gainerakoa ere badago.
games-not-kept = Ezin izan da partida gorde: gailu honen biltegia beteta edo blokeatuta dago.
games-copied = Gailu honek ez du lekurik sareko partida horretan; hau kopia bat da, hemen jokatzeko.
games-copied-protocol = Partida hori Parchís jokoaren beste bertsio batean hasi zen, eta ezin du sarean jarraitu. Hau kopia bat da, makinaren aurka amaitzeko.
games-copied-computer = Makinak ez du jokatzen partida hori hasi zenean bezala; beraz, ezin da sarean jarraitu. Hau kopia bat da, makinaren aurka amaitzeko.
backup-restored = Babeskopia berreskuratu da. Gehitutako partidak: { $new }. Lehendik zeudenak: { $known }. Gailu honen ezarpenetara itzultzeko, sakatu «Desegin».
backup-failed = Ezin izan da babeskopia osorik berreskuratu: gailu honen biltegia beteta edo blokeatuta dago.
backup-damaged = Babeskopia hori hondatuta dago: zati bat falta da edo gaizki dago. Ez da ezer aldatu.
backup-newer = Babeskopia hori bertsio berriago batekoa da. Berreskuratzeko, eguneratu Parchís.
backup-too-big = Babeskopia hau handiegia da berreskuratzeko. Ezabatu partida zahar batzuk, eta egin beste bat.
games-left = Partida hau utzi zenuen
games-winner =
    { $count ->
        [one] Irabazlea: { $names }
       *[other] Irabazleak: { $names }
    }
games-rules = { $preset }, etxeko arauekin
games-damaged = Partida hondatua
fault-too-big = Fitxategi hori handiegia da: muga { $where } MB da.
fault-too-long = Partida hori luzeegia da: fitxategi edo esteka batean { $where } jaurtiketa sartzen dira gehienez.
fault-not-text = Fitxategi hori ezin da testu gisa irakurri ({ $where }. bytea). Ez da partxis-partida bat, edo UTF-8 eta UTF-16 ez den beste kodeketa batekin gorde zen.
fault-not-a-game = Hori ez da partxis-partida bat. Aukeratu «Esportatu» botoiarekin sortutako fitxategi bat.
fault-newer = Partida hori bertsio berriago batekoa da (formatua: { $where }). Irekitzeko, eguneratu Parchís.
fault-cut-off = Fitxategi hori hondatuta dago: { $where }. lerroan eteten da edo ez da ulertzen.
fault-broken-link = Esteka hori hondatuta edo moztuta dago. Eskatu berriro.
link-unknown = Esteka hori moztuta dago, edo ez darama ez gelarik, ez partidarik, ez araurik, ez erronkarik. Eskatu berriro.
link-unreadable = Esteka hori hondatuta dago, edo Parchís jokoaren bertsio berriago batekoa da.
fault-damaged = Partida hori hondatuta dago: «{ $where }» eremua falta da edo gaizki dago.
fault-illegal = Partida horrek arauz kontrako ekintza bat du { $where }. urratsean.

## What has yet to be downloaded

offline-hint = Partida mota honetan, pistek konexioa behar dute lehen aldian. Pistarik gabe jarrai dezakezu.
offline-expert = Partida mota honetan, Aditua mailak konexioa behar du lehen aldian. Bitartean, Zaila mailak jokatuko du.
offline-review = Partida mota honetan, analisiak konexioa behar du lehen aldian. Konektatu eta saiatu berriro.
offline-report = Aditua maila deskargatu gabe dago, eta konexioa behar da. Partida zain dago.
offline-other = Horrek konexioa behar du lehen aldian. Konektatu eta saiatu berriro.

## How to play

guide-aim = Helburua
guide-aim-race = Eraman zure lau fitxak etxetik helmugara, taulari buelta emanez eta zure pasilloan gora eginez.
guide-aim-first = Irabazteko, izan zaitez lehena { part-pieces-to-win } helmugara eramaten. Hor amaitzen da partida.
guide-aim-places = Irabazteko, izan zaitez lehena { part-pieces-to-win } helmugara eramaten. Besteek jokatzen jarraitzen dute postuak erabakitzeko, bakarra geratu arte.
guide-aim-withdrawn = Norbaitek amaitzen duenean, haren gainerako fitxak taulatik kentzen dira.
guide-aim-teams = Taldekidea parean duzu, eta bien artean { $team } fitxa helmugara eramaten dituen lehen taldeak irabazten du. Taldekidearen fitxek zureek bezala balio dute edozein laukitan; beraz, ez duzue inoiz elkar jaten. Zure laurak helmugaratutakoan, harenak mugituko dituzu.
guide-turn = Zure txanda
guide-turn-1 = Bota dadoa, eta aurreratu fitxa bat dadoak adierazi adina lauki.
guide-turn-2 = Bota bi dado. Dado bakoitzak fitxa bat mugitzen du: erabili nahi duzun ordenan, fitxa berarekin edo birekin.
guide-turn-must = Ahal baduzu, mugitu egin behar duzu. Kontatu ezin dena galdu egiten da.
guide-turn-six = Etxean fitxarik ez baduzu, 6koak { $six } balio du. Hainbeste kontatu ezin bada, galdu egiten da.
guide-turn-six-teams = Taldekidearen fitxak mugitzen ari zarenean, haren etxea hartzen da kontuan.
guide-turn-again = Jaurtiketan { part-repeat } ateratzen baduzu, berriro botatzen duzu, mugitu ezin izan baduzu ere.
guide-turn-once = Ateratakoa edozein dela ere, ez da berriro botatzen.
guide-turn-third = Hiru aldiz segidan { part-repeat } ateratzen baduzu, hirugarrena ez da jokatzen, eta txanda amaitzen zaizu.
guide-penalty-none = Hala ere, ez da fitxarik etxera itzultzen.
guide-penalty-last-moved = Gainera, txanda horretan mugitu duzun azken fitxa etxera itzultzen da, pasilloan edo helmugan ez badago.
guide-penalty-last-on-circuit = Gainera, txanda horretan mugitu dituzun eta oraindik zenbakidun laukietan dauden fitxetatik azkena etxera itzultzen da.
guide-penalty-most-advanced = Gainera, zenbakidun laukietan aurreratuen duzun fitxa etxera itzultzen da, mugitu ez baduzu ere.
guide-penalty-crown = Baina aurretik saria duzu: kanpoan duzun fitxa bat, nahi duzuna, zuzenean helmugara eramaten duzu, beste ezer kontatu gabe.
guide-turn-timer = Jaurtiketa edo jokaldi bakoitzerako { $seconds } segundo dituzu. Ondoren, makinak amaitzen du zure txanda.
guide-nest = Etxetik ateratzea
guide-nest-0 = Zure fitxa guztiak etxean hasten dira.
guide-nest-1 = Zure fitxetako bat irteeran hasten da.
guide-nest-2 = Zure fitxetako bi irteeran hasten dira.
guide-nest-may = 5ekoarekin, fitxa bat atera dezakezu zure irteerara, edo beste bat mugitu.
guide-nest-must = 5ekoarekin fitxa bat ateratzen duzu zure irteerara, eta nahitaezkoa da, ahal den guztietan.
guide-nest-doubles-may = Etxetik ateratzeko, bikoitza behar da. Dado bakoitzarekin fitxa bat atera dezakezu zure irteerara, edo beste bat mugitu.
guide-nest-doubles-must = Etxetik ateratzeko, bikoitza behar da. Dado bakoitzarekin fitxa bat ateratzen duzu zure irteerara, eta nahitaezkoa da, ahal den guztietan.
guide-nest-all-ones-and-sixes = Etxean bi fitxa edo gehiago badituzu, eta 1-1 edo 6-6 bikoitzarekin lehenik fitxa ateratzen baduzu, denak ateratzen dira, bi dadoak erabilita.
guide-nest-all-always = Etxean bi fitxa edo gehiago badituzu, eta edozein bikoitzekin lehenik fitxa ateratzen baduzu, denak ateratzen dira, bi dadoak erabilita.
guide-nest-tries = Kanpoan fitxarik ez baduzu, hiru saiakera dituzu txanda bakoitzean { part-exit } lortzeko.
guide-nest-sum-may = Bi dadoen batura 5 denean ere atera dezakezu fitxa, biak erabilita.
guide-nest-sum-must = Bi dadoen batura 5 denean ere atera behar duzu fitxa, biak erabilita.
guide-exit-none = Ateratzean ez duzu inoiz jaten. Zure irteeran aurkari bat badago, biok geratzen zarete han; bi fitxa dauden bitartean, ezin zara atera.
guide-exit-squash = Zure irteeran aurkari bakarra badago, biok geratzen zarete han. Aurkari bat eta zure fitxa bat badaude, ateratzean aurkaria zanpatzen duzu: etxera itzultzen da, eta ez duzu saririk. Beste edozein bi fitxa badaude, ezin zara atera.
guide-exit-crowded = Zure irteeran aurkari bakarra badago, biok geratzen zarete han. Beteta badago, iritsi den azken aurkaria jaten duzu ateratzean. Bikote bat badago, ezin zara atera.
guide-exit-always = Ateratzean, zure irteeran dauden aurkari guztiak jaten dituzu. Bikote batek bakarrik galarazten dizu ateratzea.
guide-exit-stack-shares = Ateratzean ez duzu inoiz jaten: zure irteeran aurkariak badaude, denok geratzen zarete han.
guide-exit-stack-captures = Ateratzean, zure irteeran dauden aurkari guztiak jaten dituzu.
guide-capture = Jatea
guide-capture-how = Aurkari baten fitxa bakarrik dagoen laukian erortzen bazara, jan egiten duzu: bere etxera itzultzen da.
guide-capture-stack = Aurkarien fitxak dauden laukian erortzen bazara, denak jaten dituzu: etxera itzultzen dira.
guide-capture-bonus = Jatean, 20 kontatzen dituzu, denak batera, etxetik kanpo duzun edozein fitxarekin. Horrela ere jan dezakezu berriro.
guide-capture-no-bonus = Jateak ez du saririk.
guide-capture-must = Jokaldiren batekin jan badezakezu, nahitaez jan behar duzu.
guide-capture-after-exit = Baina fitxa ateratzera behartzen zaituen dadoak ez du balio beste fitxa batekin jateko.
guide-capture-squash = Zure irteeran zanpatzea da saririk gabe jateko modu bakarra.
guide-safe-exit = Kontuz aurkarien irteerekin: hor, etxetik ateratzen den fitxak jan egin zaitzake.
guide-safe-all = Izarra duten { $safe } laukiak babeslekuak dira: aurkari bat han erortzen bada, zurekin geratzen da lauki berean.
guide-safe-stars = Taulako { $stars } izar grisak babeslekuak dira: aurkari bat han erortzen bada, zurekin geratzen da lauki berean. Irteerak ez dira babeslekuak.
guide-safe-starts = Taulako { $starts } irteerak bakarrik dira babeslekuak: aurkari bat han erortzen bada, zurekin geratzen da lauki berean.
guide-safe-none = Zenbakidun laukietan ez dago babeslekurik.
guide-pairs = Lauki berean
guide-pairs-stack = Lauki batean nahi adina fitxa sartzen dira, eta ezerk ez du bidea ixten: ez dago barrerarik.
guide-pairs-full = Lauki batean bi fitxa sartzen dira gehienez; beteta badago, ezin da inor han erori. Kolore bereko bi fitxak bikotea osatzen dute, eta ezin dira jan.
guide-pairs-barrier = Bikotea barrera da: ez da fitxarik pasatzen, ezta jabearenik ere. Pasilloan ere berdin.
guide-pairs-no-barrier = Ez dago barrerarik: bikote baten gainetik pasa daiteke.
guide-pairs-open = Jaurtiketan { part-repeat } ateratzen baduzu, zure barreretako bat ireki behar duzu, ahal baduzu, beste edozein betebeharren aurretik.
guide-pairs-keep = Barrera irekitzea ez da inoiz nahitaezkoa.
guide-pairs-reform = Beste betebeharrik ez badago, bigarren fitxa lehenaren atzetik joan daiteke, eta barrera berriro osatu.
guide-pairs-no-reform = Bigarren fitxak ezin du gero jokaldi bera egin, helmugan sartzeko ez bada.
guide-pairs-bridge-blocks = Elkarren aurkari diren bi fitxa babesleku berean badaude, zubia osatzen dute, eta ez da inor pasatzen.
guide-pairs-bridge = Elkarren aurkari diren bi fitxa babesleku berean badaude, ez dute bidea ixten.
guide-goal = Helmuga
guide-goal-exact = Zure pasilloan ez da aurkaririk sartzen. Helmugara iristeko, zenbaki zehatza behar da: fitxek ez dute atzera egiten.
guide-goal-bonus = Iristean, 10 kontatzen dituzu etxetik kanpo duzun beste fitxa batekin.
guide-goal-no-bonus = Iristeak ez du saririk.
guide-goal-one-die = Zure azken fitxari sei lauki edo gutxiago falta zaizkionean, dado bakarra botatzen duzu, eta 6koarekin ez da berriro botatzen.
guide-controls = Kontrolak
guide-controls-touch = Botatzeko, ukitu taula. Ukitu altxatutako fitxa bat haren jokaldia ikusteko, eta ukitu berriro jokaldia egiteko; edo sakatu jokaldi-botoietako bat. Fitxa bi tokitara joan badaiteke, ukitu nahi duzuna. Ukitu zure beste edozein fitxa, zergatik ezin den mugitu jakiteko. Ukitu batekin animazioak ere saltatzen dira.
guide-controls-keys = Teklatuan, zuriune-barrarekin botatzen da, geziekin dadoa aukeratzen da, eta 1etik 4rako teklekin jokaldia egiten da. H teklak pista ematen du, U teklak jokaldia desegiten du, R teklak berregiten du, eta B teklak fitxak non dauden esaten du.
guide-tips = Aholkuak
guide-tips-out = Atera fitxak lehenbailehen: zenbat eta fitxa gehiago, orduan eta aukera gehiago.
guide-tips-leaders = Bultzatu fitxa aurreratuenak: nahikoa da { part-pieces-to-win } helmugara eramatea.
guide-tips-stack = Ez utzi fitxak elkarrekin babeslekuetatik kanpo: denak batera jango dizkizute.
guide-tips-behind = Joan aurkarien atzetik, ez haien aurre-aurretik. Aurreratuen duzun fitxak du gehien galtzeko.
guide-tips-safe = Itxaron izar gris batean, eta utzi aurkariari pasatzen.
guide-tips-barrier = Aurkari baten aurre-aurreko barrerak jaurtiketak alferrik galarazten dizkio. Utzi beste fitxa bat libre, mugitzeko.
guide-tips-bonus = Jan aurretik, begiratu non geratuko zaren 20 kontatuta.
guide-ludo = Ludoa ezagutzen baduzu
guide-ludo-board = Zirkuituak { $squares } lauki ditu, ez 52, eta fitxak { part-exit }rekin ateratzen dira, ez 6koarekin.
guide-ludo-dice = Hemen bi dado botatzen dira.
guide-ludo-bonus = Ludoan ez da saririk kontatzen. Hemen, sariek partida iraul dezakete.
guide-ludo-barrier = Barrerak jabea ere geldiarazten du, ez aurkariak bakarrik.

## The end of a game

highlight-title-comeback = Hori da buelta ematea!
highlight-title-from-last = Azkena izatetik lehena izatera!
highlight-title-lead = Hau ihesaldia!
highlight-title-photo-finish = Ozta-ozta!
highlight-title-shutout = A zer jipoia!
highlight-title-feast = Hau oturuntza!
highlight-title-victim = Ai, ai, ai!
highlight-title-unscathed = Onik eta osorik!
highlight-title-wait = Hau pazientzia!
highlight-title-sixes = Hiru seiko!
highlight-title-doubles = Hiru bikoitz!
highlight-title-barrier = Hemendik ez da pasatzen!
highlight-title-long-turn = A zer txanda!
highlight-title-length = Partida ederra!
highlight-comeback =
    { $who ->
        [you] { part-squares } atzerago zeunden, eta, hala ere, irabazi egin duzu.
        [team] { $names } { part-squares } atzerago zeuden, eta, hala ere, irabazi egin dute.
        [your-team] Zure taldea { part-squares } atzerago zegoen, eta, hala ere, irabazi egin du.
       *[other] { $name } { part-squares } atzerago zegoen, eta, hala ere, irabazi egin du.
    }
highlight-from-last =
    { $who ->
        [you] Azkena zinen, lehenarengandik { part-squares-away }, eta irabazi egin duzu.
       *[other] { $name } azkena zen, lehenarengandik { part-squares-away }, eta irabazi egin du.
    }
highlight-lead =
    { $who ->
        [you] Aurretik ibili zara segidako { $n } jaurtiketatan, irabazi arte.
        [team] { $names } aurretik ibili dira segidako { $n } jaurtiketatan, irabazi arte.
        [your-team] Zure taldea aurretik ibili da segidako { $n } jaurtiketatan, irabazi arte.
       *[other] { $name } aurretik ibili da segidako { $n } jaurtiketatan, irabazi arte.
    }
highlight-photo-finish =
    { $who ->
        [you] Garaipenetik { part-squares-away } geratu zara.
        [team] { $names } garaipenetik { part-squares-away } geratu dira.
        [your-team] Zure taldea garaipenetik { part-squares-away } geratu da.
       *[other] { $name } garaipenetik { part-squares-away } geratu da.
    }
highlight-shutout = Aurkariek ez dute fitxa bakar bat ere helmugaratu.
highlight-feast =
    { $who ->
        [you] Guztira { part-pieces } jan { part-duzu }.
       *[other] { part-name-k } { part-pieces } jan { part-du }.
    }
highlight-victim =
    { $who ->
        [you] Guztira { part-times } jan dizute fitxa.
       *[other] { part-name-ri } { part-times } jan diote fitxa.
    }
highlight-unscathed =
    { $who ->
        [you] Partidan { part-pieces } jan { part-da }, eta zuri ez dizute bat ere jan.
       *[other] Partidan { part-pieces } jan { part-da }, eta { part-name-ri } ez diote bat ere jan.
    }
highlight-wait =
    { $who ->
        [you] Fitxa bat etxetik ateratzeko, { part-rolls } behar izan { part-duzu }.
       *[other] { part-name-k } { part-rolls } behar izan { part-du } fitxa bat etxetik ateratzeko.
    }
highlight-sixes =
    { $who ->
        [you] Helmugatik { part-squares-away } zegoen fitxa bat galdu duzu haien erruz.
       *[other] { part-name-k } helmugatik { part-squares-away } zegoen fitxa bat galdu du haien erruz.
    }
highlight-doubles =
    { $who ->
        [you] Helmugatik { part-squares-away } zegoen fitxa bat galdu duzu haien erruz.
       *[other] { part-name-k } helmugatik { part-squares-away } zegoen fitxa bat galdu du haien erruz.
    }
highlight-barrier =
    { $who ->
        [you] Aurkari bat barrera baten atzean trabatuta utzi duzu { part-times }.
       *[other] { part-name-k } { part-times } utzi du aurkari bat barrera baten atzean trabatuta.
    }
highlight-long-turn =
    { $who ->
        [you] Txanda bakarrean { part-squares } egin { part-duzu }.
       *[other] { part-name-k } { part-squares } egin { part-du } txanda bakarrean.
    }
highlight-length =
    { $n ->
        [one] Jaurtiketa bat nahikoa izan da.
       *[other] Guztira { $n } jaurtiketa behar izan dira.
    }
rematch-rules-same = Errebantxa partida honen arauekin jokatuko da, ez zureekin.
score-wins = Garaipenak
score-run = Saio hau
score-all = Guztira
score-games =
    { $n ->
        [one] Partida bat
       *[other] { $n } partida
    }

## Hints, and the reasons for a move

hint-best =
    { $n ->
        [0] Onena: { $move }.
       *[other] Onena: { $move }; gero, { $then }.
    }
hint-chance = irabazteko: { $chance }
hint-place = postua: { $chance } inguru
motive-only-move = { part-unlike } egin daitekeen jokaldi bakarra egiten duzu.
motive-finishes = { part-unlike } behar duzun azken fitxa helmugaratzen duzu.
motive-captures = { part-unlike } { part-pieces } jaten { part-duzu }.
motive-escapes = { part-unlike } { part-pieces } arriskutik ateratzen { part-duzu }.
motive-reaches-goal = { part-unlike } { part-pieces } helmugaratzen { part-duzu }.
motive-enters-column =
    { $n ->
        [one] { part-unlike } pasilloan sartzen zara.
       *[other] { part-unlike } { $n } fitxa sartzen dituzu pasilloan.
    }
motive-leaves-nest = { part-unlike } { part-pieces } ateratzen { part-duzu } etxetik.
motive-builds-barrier =
    { $n ->
        [one] { part-unlike } aurkari bat geldiarazten duen barrera osatzen duzu.
       *[other] { part-unlike } aurkarien { $n } fitxa geldiarazten dituen barrera osatzen duzu.
    }
motive-reaches-safety =
    { $n ->
        [one] { part-unlike } babesleku batera iristen zara.
       *[other] { part-unlike } { $n } fitxa uzten dituzu babeslekuan.
    }
motive-keeps-barrier =
    { $n ->
        [one] { part-unlike } aurkari bat geldiarazten duen barrerari eusten diozu.
       *[other] { part-unlike } aurkarien { $n } fitxa geldiarazten dituen barrerari eusten diozu.
    }
motive-avoids-attackers = { part-unlike } ez duzu fitxarik uzten aurkarien eskura.
motive-lowers-risk = { part-unlike } fitxaren bat galtzeko arriskua txikitzen duzu.
motive-threatens = { part-unlike } { part-pieces } mehatxatzen { part-duzu }.
motive-stays-safe =
    { $n ->
        [one] { part-unlike } babestuta dagoen fitxa bat geldirik uzten duzu.
       *[other] { part-unlike } babestuta dauden { $n } fitxa geldirik uzten dituzu.
    }
motive-advances = { part-unlike } { part-squares } aurreratzen { part-duzu }.
motive-captures-further = { part-compared } atzerago bidaltzen dituzu aurkariak.
motive-spares = { part-unlike } ez duzu fitxarik arriskuan uzten { $n }. laukian.
motive-risks-less = { part-compared } aurkariek aukera gutxiago dute jateko.
motive-threatens-more = { part-compared } aukera gehiago duzu jateko.
motive-keeps-shelter = { part-unlike } ez duzu fitxarik ateratzen { $n }. laukiko babesetik.
motive-saves-bonus = { part-unlike } helmugako 10eko saria gerorako gordetzen duzu.
motive-stays-out = { part-unlike } oraingoz ez zara pasilloan sartzen.
motive-moves-front = { part-compared } aurrerago uzten duzu taulan duzun lehen fitxa.
motive-moves-rear = { part-compared } aurrerago uzten duzu taulan duzun azken fitxa.
motive-no-plain-fact =
    { $beside ->
        [played] Ez du alde nabarmenik partidako jokaldiarekin: Adituak nahiago du posizioa, oro har.
       *[another] Ez du alde nabarmenik { $other } jokaldiarekin: Adituak nahiago du posizioa, oro har.
    }

## Statistics

stats-computer = Makina
stats-online = Sarean
stats-captures = Jandako fitxak: { $made }. Galdutakoak: { $suffered }.
stats-dice = Botatako dadoak: { $n }. Marrak zoriz espero daitekeena adierazten du: bakoitzetik { $each }.
stats-few = Oraindik jaurtiketa gutxiegi dago ezer esateko.
stats-ordinary = Normala da: dado garbiekin, 100etik { $n } aldiz ateratzen da horrelako aldea, edo handiagoa.
stats-unusual =
    { $n ->
        [1] Ez da ohikoa, baina gertatzen da: dado garbiekin, 100 jokalaritik bati.
        [5] Ez da ohikoa, baina gertatzen da: dado garbiekin, 100 jokalaritik { $n }i.
       *[other] Ez da ohikoa, baina gertatzen da: dado garbiekin, 100 jokalaritik { $n }ri.
    }
stats-rare = Oso bitxia da: dado garbiekin, 200 jokalaritik bati baino gutxiagori gertatzen zaio.

## Reviews and grades

grade-random = Eskas
grade-easy = Hala-hola
grade-medium = Ondo
grade-hard = Oso ondo
grade-expert = Bikain
grade-unknown = Jokaldi gutxi
played-random =
    { $who ->
        [you] Baduzu zer hobetu
       *[other] { part-name-k } badu zer hobetu
    }
played-random-about = Makinak hobeto egin ohi du Erraza mailan.
played-easy =
    { $who ->
        [you] Ez duzu gaizki jokatu
       *[other] { part-name-k } ez du gaizki jokatu
    }
played-easy-about = Makinak Erraza mailan bezala, gutxi gorabehera.
played-medium =
    { $who ->
        [you] Ondo jokatu duzu
       *[other] { part-name-k } ondo jokatu du
    }
played-medium-about = Makinak Ertaina mailan bezala, gutxi gorabehera.
played-hard =
    { $who ->
        [you] Oso ondo jokatu duzu
       *[other] { part-name-k } oso ondo jokatu du
    }
played-hard-about = Makinak Zaila mailan bezala, gutxi gorabehera.
played-expert =
    { $who ->
        [you] Bikain jokatu duzu
       *[other] { part-name-k } bikain jokatu du
    }
played-expert-about = Ia Adituak bezala.
played-unknown =
    { $who ->
        [you] Goiz da zure jokoa epaitzeko
       *[other] Goiz da { part-name-ren } jokoa epaitzeko
    }
played-unknown-about = Partida honetan oso gutxi egon da erabakitzeko.
luck-very-bad = Oso txarra
luck-very-bad-about = Dadoek ez dute batere lagundu.
luck-bad = Txarra
luck-bad-about = Dadoek ez dute lagundu.
luck-ordinary = Normala
luck-ordinary-about = Dadoak normalak izan dira.
luck-good = Ona
luck-good-about = Dadoek lagundu egin dute.
luck-very-good = Oso ona
luck-very-good-about = Dadoek asko lagundu dute.
review-chart = Irabazteko aukerak, jaurtiketaz jaurtiketa
review-chart-places = Nor zihoan postu on baterantz, jaurtiketaz jaurtiketa
review-swing = { $name }: { $low } eta { $high } artean.
review-swing-places = { $name }: { $low } eta { $high } postuen artean.
review-best = Jokaldi onenak: { $n }/{ $total }.
review-left-out = Laguntzarekin edo beste norbaitek egindako jokaldiak ez dira kontuan hartzen.
review-flawless = Ez da akats handirik izan.
review-practise =
    { $who ->
        [you] Ikasi zure akatsetatik ({ $n })
       *[other] Landu akats hauek ({ $n })
    }
review-cost = aukerak { part-kept-tik } { part-left-ra } jaitsi dira
review-cost-places = batez besteko postua { part-kept-tik } { part-left-ra } jaitsi da
review-cost-little = hutsegite txiki bat
review-about = «Jokoa»: erabakiak zenbateraino izan diren onak, irabazlea edonor dela ere. «Zortea»: guztion dadoek zenbat lagundu dioten jokalari horri.
trend-lately =
    { $n ->
        [one] Oraingoz, partida bat: { part-grade }.
       *[other] Azken { $n } partidak: { part-grade }.
    }
trend-early = Sei partida behar dira aldaketaren bat ikusteko.
trend-better = Lehen baino hobeto!
trend-steady = Lehen bezala, gutxi gorabehera.
trend-worse = Ez lehen bezain ondo.
trend-label = Partidaz partida: { $grades }
trend-working =
    { $n ->
        [one] Beste partida bat aztertzen…
       *[other] Beste { $n } partida aztertzen…
    }
trend-offline = Zure partidak aztertzeko, konexioa behar da lehen aldian. Konektatu eta kargatu berriro.
trend-unrated =
    { $n ->
        [one] Partida bat kanpoan geratu da: hondatuta dago, edo ezin da gorde.
       *[other] { $n } partida kanpoan geratu dira: hondatuta daude, edo ezin dira gorde.
    }

## Puzzles

puzzles-daily-new = egunero berri bat
puzzles-daily-solved = ✓ Ebatzita. Bihar beste bat
puzzles-own-some = { $n } ebazteko
puzzles-own-solved = ✓ Denak ebatzita
puzzles-own-working = Zure partidak aztertzen…
puzzles-own-none = amaitutako partidetatik
puzzles-none = Oraindik ez dago bat ere. Amaitu partida bat, eta akatsak erronka bihurtuko dira.
puzzles-wait = Zure partidak aztertzen ari gara oraindik. Saiatu geroxeago.
puzzle-title-daily = Eguneko erronka
puzzle-title-link = Erronka bat
puzzle-title-review = Bigarren aukera
puzzle-title-own = Bigarren aukera
puzzle-title-several = Akatsa: { $n }/{ $of }
puzzle-title-end = Kito!
puzzle-rule-teams = Taldekideak parez pare.
puzzle-rule-places = Postu guztiek balio dute.
puzzle-rule-win = Irabazteko, { part-pieces } helmugan.
puzzle-rule-stacking = Bikoteak ez du blokeatzen, ez babesten.
puzzle-rule-no-barriers = Ez dago barrerarik.
puzzle-rule-bonus = Jatean, 20 kontatzen dira.
puzzle-rule-no-bonus = Jateak ez du saririk.
puzzle-again = Gero berriro botako duzu.
puzzle-find = Bilatu jokaldirik onena.
puzzle-played =
    { $who ->
        [you] Hemen { $way } jokatu zenuen. Bilatu hobea.
       *[other] { part-name-k } { $way } jokatu zuen hemen. Bilatu hobea.
    }
puzzle-wrong = ✗ Badago jokaldi hobe bat.
puzzle-same = ✗ Horixe jokatu zen partidan. Badago hobe bat.
puzzle-best = ✓ Bai, { $way } da onena!
puzzle-as-good = ✓ Bai! Adituarena bezain ona da: { $way }.
puzzle-answer = Onena { $way } da.
puzzle-end = Asmatutako jokaldiak: { $n }/{ $of }.
puzzle-end-all = Zorionak! Asmatutako jokaldiak: { $n }/{ $of }.
puzzle-retry = Berriro
puzzle-see = Ikusi erantzuna
puzzle-skip = Saltatu
puzzle-next = Hurrengoa
puzzle-finish = Amaitu
puzzle-share = Partekatu
puzzle-done = Eginda
puzzle-to-review = Itzuli analisira
puzzle-too-long = Esteka horrek erronka batek baino askoz gehiago darama; beraz, ez da ireki.
puzzle-impossible = Erronka hori ezinezkoa da: arauek ez dute onartzen haren posizioa edo jokaldiren bat.

## Quick phrases, and the words for a face's moods

say-hello = Kaixo!
say-luck = Zorte on!
say-nice = Jokaldi ona!
say-gotcha = Tori!
say-ouch = Ai!
say-sorry = Barkatu!
say-coming = Zure bila noa!
say-revenge = Ordainduko didazu!
say-close = Ozta-ozta!
say-go = Zure txanda!
say-moment = Une bat
say-played = Ondo jokatuta!
say-thanks = Eskerrik asko!
say-again = Beste bat?
say-cheer = Barrez
say-gloat = Harro
say-wince = Ikaratuta
say-sulk = Muturtuta
say-asleep = Logalez

## Rooms and the lobby

code-empty = Idatzi lagunak bidali dizun gela-kodea, edo itsatsi esteka.
code-length = Gela-kode hori ez dago osorik: 12 letra eta zifra izaten ditu. Berrikusi, edo itsatsi esteka.
code-several = Hor gela-kode bat baino gehiago dago. Itsatsi nahi duzuna bakarrik.
code-typo = Gela-kode horrek akatsen bat du. Berrikusi karaktere guztiak: 0, 1, I, L eta O ez dira inoiz agertzen.
ousted = Gela hau nabigatzailearen beste fitxa batean ireki da. Jarraitu han.
lobby-message = Zatoz nirekin partxisean jokatzera!
lobby-rules = Arauak: { $title }
lobby-you = Zu
lobby-host = Anfitrioia
lobby-silent = Ez du erantzuten
lobby-shares = Gailu partekatuan
lobby-awaited = Erabakitzen ari da
mark-stepped-away = Kanpoan
mark-missing = Konexiorik ez
mark-relayed = Konexio motela
mark-muted = Mikroa itzalita
lobby-relayed = Zerbitzari baten bidez konektatuta
companion-name = Gailu honetako { $n }. jokalaria
companion-remove = Kendu gailu honetako { $n }. jokalaria
companion-no-seat = Ez dago lekurik gailu honetako guztientzat.
lobby-team = { $n }. taldea
lobby-add-computer = Gehitu makina bat
lobby-add-team = Gehitu makina-talde bat
lobby-nobody = Inor ez
lobby-colour = { part-name-ren } kolorea
ask-remove-title = { $name } kanporatu?
ask-remove-about = Ezingo da gela honetan berriro sartu, eta ezingo du irakurri hemendik aurrera esaten dena.
ask-remove-yes = Kanporatu gelatik
lobby-connecting = Konektatzen…
lobby-alone = Gonbidatu lagunak.
lobby-ready = Hasi denok zaudetenean.
lobby-rematch = { part-names-ren } zain… Denok onartzen duzuenean hasiko da errebantxa.
lobby-deserted-strangers = Besteak joan egin dira.
lobby-find-rival = Bilatu beste aurkari bat
lobby-spectating = Hurrengo partidan ikusle izango zara, lekurik eskatzen ez baduzu.
lobby-ask-to-play = Eskatu lekua
ask-no = Jarraitu zain
ask-without-title = { $names } gabe hasi?
ask-without-about = Makinak jokatuko du falta denaren ordez. Hark partidan zehar eskatu ahal izango du lekua.
ask-without-yes = Hasi hala ere
lobby-deserted = Besteak joan egin dira. Bidali berriro esteka, edo jokatu makinaren aurka.
lobby-seated = Barruan zaude. Anfitrioiak esaten duenean hasiko da partida.
lobby-waiting = Anfitrioiaren zain…
lobby-waiting-long = Hark jokoa ireki bezain laster sartuko zara. Esteka zaharra bada, eskatu berri bat.
lobby-will-watch = Hasten denean ikusi ahal izango duzu.
lobby-full-is = Mahai hau beteta dago: zortzik joka dezakete.
lobby-full-try = Itxaron leku bat libratu arte, edo eskatu anfitrioiari ikusleak onartzeko.
lobby-locked-is = Gela hau giltzaz itxita dago.
lobby-locked-try = Eskatu anfitrioiari irekitzeko.
lobby-removed-is = Anfitrioiak gela honetatik kanporatu zaitu.
lobby-removed-try = Zeure gela sor dezakezu.
lobby-begun-is = Partida hau hasita dago.
lobby-begun-try = Geratu hemen hurrengoan sartzeko, edo sortu zeure gela.
lobby-closed-is = Anfitrioia gela honetatik joan da.
lobby-closed-try = Geratu hemen, agian itzuliko da eta, edo sortu zeure gela.
lobby-older-is = Gela honek Parchís jokoaren bertsio zaharrago bat erabiltzen du.
lobby-older-try = Eskatu anfitrioiari lehen pantailan «Eguneratu» sakatzeko eta zu berriro gonbidatzeko.
lobby-newer-is = Gela honek Parchís jokoaren bertsio berriago bat erabiltzen du.
lobby-newer-try = Sakatu «Eguneratu» agertzen denean, edo itxi jokoa nabigatzailearen fitxa guztietan eta ireki berriro esteka.
lobby-incompatible-host = Norbait ezin da sartu, Parchís jokoaren beste bertsio bat duelako. Biok eguneratu behar duzue.
lobby-no-relay = Ez dago konexiorik jokalariak elkartzen dituzten zerbitzariekin. Egiaztatu konexioa, edo eskatu anfitrioiari gonbidapen zuzen bat.
lobby-no-relay-host = Ez dago konexiorik jokalariak elkartzen dituzten zerbitzariekin; beraz, estekak ez du balioko. Egiaztatu konexioa, edo bidali lagun bakoitzari gonbidapen zuzen bat.

## Coming late

late-offer = Partida hau hasita dago, baina lekua eska dezakezu.
late-join = Jokatu { $colour }rekin
late-transfer = { $name } naiz
late-join-asked = Anfitrioiak noiz onartuko zain…
late-transfer-asked = Besteek noiz onartuko zain… Mahaiaren erdiak baino gehiagok onartu behar du.
late-declined = Ezetz esan dizute.
late-someone = Norbait
late-join-request = { part-name-k } { $colour }rekin jokatu nahi du, makinaren ordez.
late-transfer-request = Norbaitek { $names } dela dio, beste gailu batetik. Leku hori emango diozu?
late-agree = Utzi sartzen
late-decline = Orain ez
late-displaced = Zure lekua beste gailu batera pasatu da. Ikusle zara.

## During an online game. Each brief has to fit on one line of a phone

brief-catching-up = Partidaren amaiera ekartzen…
brief-split = Partida zatitu egin da
brief-watch = Ikusle zara
brief-vacancy = Ikusle zara. Jokatu nahi duzu?
brief-asked = Erantzunaren zain…
brief-left = Partida hau utzi duzu
brief-request = Norbaitek lekua nahi du
brief-refused = Jokaldi bat baztertu da
brief-paused = Partida etenda dago
brief-waiting = Jokalari baten zain…
brief-away = Norbait une batez irten da
brief-missing = Makina ari da ordezko gisa
watch = Ikusle zara.
watch-paused = Ikusle zara. Partida etenda dago jokalariak itzuli arte.
missing = Ez dago konexiorik { part-names-rekin }. Bitartean, makinak jokatuko du.
pause-headline = Etenda
pause = Etenda: ez dago konexiorik { part-names-rekin }.
pause-stepped-away = Etenda: { $names } une batez irten { part-names-are }.
pause-resumes = Partidak berez jarraituko du.
pause-departed = { $names } partidatik joan { part-names-are }, eta gutxiegi zarete jarraitzeko.
pause-catching-up = Besteak beste partida batean daude jada. Honen amaiera ekartzen…
held = { $names } une batez irten { part-names-are }. Makinak { $n } s barru jokatuko du.
banner-stepped-away = { $names } une batez irten { part-names-are }.
direct-send = Partida honek gonbidapen zuzen berri bat behar du: bidali falta denari.
direct-ask = Partida honek gonbidapen zuzen berri bat behar du: eskatu { part-names-ri }.
pause-incompatible = Norbaitek Parchís jokoaren beste bertsio bat du. Denok eguneratu ondoren jarraitu ahal izango duzue.
pause-stuck = Etenda: besteek ez dute erantzuten.
pause-share = Jaurtiketa { part-names-ren } zain dago.
awaiting = { part-name-k } noiz botako zain…
pause-apart = Partida zatitu egin da: { part-names-ren }tzat bestela joan da. Ezin dira biak batu.
pause-left = Partida hau utzi duzu. Besteek itzultzean jakingo dute.
pause-split = Partida zatitu egin da: beste gailu batzuetan bestela doa. Ezin dira biak batu.
pause-computer = Jarraitu makinarekin
ask-alone-title = Partida partekatua amaitu?
ask-alone-about = Bakarrik jarraituko duzu, makinaren aurka. Besteak ezingo dira gero berriro sartu.
ask-alone-yes = Jarraitu bakarrik
refused =
    { $breach ->
       *[rules] { part-names-ren } jokaldi bat baztertu da: arauen kontrakoa da.
        [dice] { part-names-ren } jokaldi bat baztertu da: dadoak manipulatuta zeuden.
        [signature] { part-names-ren } jokaldi bat baztertu da: jokalariak ez du sinatu.
        [computer] { part-names-ren } jokaldi bat baztertu da: ez da makinak egiten duena.
    }
rematch-wanted = Errebantxarako prest: { $names }
rematch-begun = Besteek partida berri bat hasi dute. Lekua eskatzeko, sakatu «Errebantxa».
chat-undelivered =
    { $count ->
        [one] Oraindik ez zaio iritsi { part-names-ri }
       *[other] Oraindik ez zaie iritsi { part-names-ri }
    }
chat-hidden = { part-names-ren }tzat ezkutatuta: esaldi azkarrak soilik
voice-unreachable =
    { $count ->
        [one] Ahotsa ez zaio iristen { part-names-ri }: ez dago konexio zuzenik.
       *[other] Ahotsa ez zaie iristen { part-names-ri }: ez dago konexio zuzenik.
    }
chat-fast = Astiroago! Bidali berriro geroxeago.
chat-mute = Isilarazi { part-name-ren } mezuak
voice-hush = Isilarazi { part-name-ren } ahotsa

## Fair dice

fair-how = Inork ez ditu dadoak bere kabuz botatzen. Partida hasi aurretik, jokalari bakoitzaren gailuak zenbaki sekretuen zerrenda bat zigilatzen du. Jaurtiketa bakoitzean zerrenda guztietako hurrengo zenbakiak nahasten dira; beraz, inork ezin du emaitza aukeratu, ezta aldez aurretik jakin ere.
fair-check = Zure gailuak jaurtiketa bakoitza zigilu horiekin egiaztatzen du, eta jokaldi bakoitza, arauekin.
fair-silent = Erantzuten ez duena jaurtiketa batetik kanpo uzteko, gailuen erdiak baino gehiagok egon behar du ados. Horrek jaurtiketa aldatzen duenez, beti adierazten da hemen.
fair-devices = Gailu berean ari direnek zerrenda bera dute. Partida erdian leku bat hartzen duenak zerrenda berri bat zigilatzen du, eta ordutik aurrera parte hartzen du jaurtiketetan.
fair-checked = Egiaztatutako jaurtiketak: { $n }.
fair-whole = Ez da inor kanpoan geratu batean ere.
fair-omissions = Norbait gabe egindakoak: { $n }.
fair-redraws = Leku-aldaketa baten ondoren errepikatuak: { $n }.
fair-redrawn = Leku-aldaketa baten ondoren errepikatua.
fair-made =
    { $count ->
        [one] Egiaztatuta. Parte-hartzailea: { $names }.
       *[other] Egiaztatuta. Parte-hartzaileak: { $names }.
    }
fair-omitted = Kanpoan: { $names }.

## Quick match

quick-standard = { $preset }, etxeko araurik gabe
quick-seeking =
    Jokalarien bila…
    { $rules }, { $players } jokalariko mahaia.
    Zain daudenak, zu barne: { $n }.
quick-found = Badira jokalariak. Konektatzen…
quick-computer = Hasi makinarekin
quick-together = Hasi makinarekin eta zain daudenekin
quick-together-about = Orain hasten bazara, zain daudenek ere jokatuko dute, eta makinak hartuko ditu leku hutsak.
quick-other-size = { $players } jokalariko mahai baten zain: { $n }.
quick-change-size = Aldatu { $players } jokalariko mahaira
quick-wait = Jarraitu zain
quick-no-relay = Ez dago konexiorik jokalariak elkartzen dituzten zerbitzariekin. Egiaztatu konexioa.

## Direct invitations

direct-invite = Gonbidatu zuzenean
direct-back = Gonbidatu berriro
direct-invitation = Gonbidapen zuzena
direct-invitation-about = Eman hau lagun bati, estekaz edo QR kodez. Erantzun bat bidaliko dizu: ireki ezazu, edo itsatsi behean. Ez itxi orri hau.
direct-invitation-link = Gonbidapenaren esteka
direct-invitation-message = Zatoz partxisean jokatzera! Ireki hau, eta bidali niri erantzuna:
direct-reply = Zure erantzuna
direct-reply-about = Bidali hau gonbidatu zaituenari, estekaz edo QR kodez. Ez itxi orri hau: hark ireki bezain laster sartuko zara.
direct-reply-link = Erantzunaren esteka
direct-reply-message = Partxiserako nire erantzuna:
direct-show = Ikusi nire erantzuna
direct-waiting = Zure erantzuna noiz irekiko zain…
direct-connecting = Erantzuna jaso da. Konektatzen…
direct-cut-off = Esteka hori moztuta edo hondatuta dago. Eskatu berriro, eta kopiatu osorik.
direct-incompatible = Esteka hori Parchís jokoaren beste bertsio batekoa da. Biok eguneratu behar duzue.
direct-expired = Gonbidapen hori iraungita dago. Eskatu beste bat.
direct-expired-reply = Erantzun hori iraungita dago: gonbidapenek hamar minutu irauten dute. Bidali beste bat.
direct-unanswered = Gonbidapena iraungita dago, edo beste norbaitek erabili du. Eskatu beste bat.
direct-used = Gonbidapen hori erabilita dago. Lagun bakoitzak berri bat behar du.
direct-unknown = Erantzun hori hemen jada irekita ez dagoen gonbidapen batena da. Bidali beste gonbidapen bat.
direct-own = Hori zeure gonbidapena da. Bidali lagun bati.
direct-not-a-reply = Hori ez da erantzun bat. Itsatsi osorik lagunak bidali dizun esteka.
direct-failed = Ezin izan da konektatu. Egiaztatu lagunak orria irekita duela, ahal dela wifi berean. Sare batzuetan, gailuek ez dute elkar ikusten nabigatzaileak mikrofonoa erabiltzeko baimena izan arte: aktibatu ahotsa, edo erabili mugikor baten wifi-gunea. Gero, bidali beste gonbidapen bat.
direct-no-network = Gailu hau ez dago inongo saretan. Konektatu wifi batera eta saiatu berriro.

## The tutorial: one die

learn-title = { $n }/{ $of } · { $title }
learn-next = Hurrengoa
learn-play = Jokatu partida bat
learn-course = Ikasi: { $preset }
learn-other = Ondo, baina probatu hau.
learn-nest = Etxetik atera
learn-nest-roll = Horia zara. Eman buelta taulari lau fitxekin, erdiguneraino. Bota!
learn-nest-move = Ateratzeko, 5ekoa behar da. Sakatu jokaldia, edo ukitu altxatutako fitxa bat.
learn-nest-done = Zure irteeran dago. Hemendik, dadoak adierazi adina lauki egingo ditu.
learn-safe = Babeslekuak
learn-safe-roll = Gorri bat 8. laukiko zure fitxaren atzetik dator, eta jan dezake. Bota!
learn-safe-move = Eraman 12. laukiko izarrera.
learn-safe-done = Izar batean inork ezin zaitu jan.
learn-capture = Jatea
learn-capture-roll = Orain gorria babesik gabe dago, 18. laukian. Bota!
learn-capture-move = Jateko, joan 18. laukira.
learn-capture-bonus = Bere etxera doa, eta zuk 20 kontatzen dituzu nahi duzun fitxarekin.
learn-capture-done = Jandako fitxak bide osoa galtzen du, eta zuk 20 lauki irabazten dituzu.
learn-barrier = Barrerak
learn-barrier-roll = Zure bi fitxa lauki berean badaude, bidea ixten dute. Bota!
learn-barrier-move = Elkartu biak 27. laukian.
learn-barrier-done = Marrubik 4 atera du, eta ezin pasatu. Barrera ez du inork pasatzen, ezta zuk ere.
learn-exact = Zenbaki zehatza
learn-exact-roll = Zure azken fitxa helmugatik hiru laukira dago. Bota!
learn-exact-again = 4koa gehiegi zen: helmugarako zenbaki zehatza behar da. Bota berriro!
learn-exact-move = Justu 3. Helmugara!
learn-exact-done = Laurak helmugan: irabazi duzu! Azken gauza bat: 6koarekin berriro botatzen da.

## The tutorial: two dice

learn-five = Etxetik atera
learn-five-roll = Horia zara. Eman buelta taulari zure fitxekin, erdiguneraino. Bota bi dadoak!
learn-five-move = Edozein dadotako 5ekoak fitxa ateratzen du. Sakatu jokaldia edo altxatutako fitxa.
learn-five-second = Beste dadoa geratzen zaizu. Kontatu 3 fitxa horrekin.
learn-five-done = Dado bakoitza jokaldi bat da.
learn-split = Dado bana
learn-split-roll = Gorri bat atzetik dator, eta zure fitxak jan ditzake. Bota!
learn-split-move = Ordena zuk aukeratu. Ukitu 4koa, eta joan 8. laukitik 12.eko izarrera.
learn-split-second = Orain, eraman bestea 17. laukiko izarrera.
learn-split-done = Biak babestuta daude: izar gris batean inork ezin zaitu jan.
learn-chase = Bi dadoak fitxa batekin
learn-chase-roll = Gorria babesik gabe dago 21. laukian, zazpi lauki aurrerago. Bota!
learn-chase-move = 4 eta 3, zazpi. Lehenik, joan 14. laukitik 18.era.
learn-chase-second = Orain, jateko, joan 21. laukira.
learn-chase-bonus = Gorria bere etxera doa, eta zuk 20 kontatzen dituzu nahi duzun fitxarekin.
learn-chase-done = Bi dadorekin, hamabi laukira arteko aurkariak eskura dituzu.
learn-doubles = Bikoitzak, barrerak
learn-doubles-roll = Zure bi fitxa lauki berean badaude, barrera osatzen dute. Bota!
learn-doubles-move = Joan 24. laukitik 27.era.
learn-doubles-second = Orain, elkartu biak 30. laukian.
learn-doubles-done = Ez da inor pasatzen. Bikoitzarekin, bota berriro; hiru segidan, fitxa bat etxera.
learn-either = Zenbaki zehatza
learn-either-roll = Zure azken fitxa helmugatik hiru laukira dago. Bota!
learn-either-move = 6koa gehiegi da: helmugarako zenbaki zehatza behar da. Jokatu 3koa.
learn-either-done = Laurak helmugan: irabazi duzu! Tximistan, bi nahikoa dira.

## The tutorial: Parqués

learn-tries = Hiru saiakera
learn-tries-roll = Horia zara, eta fitxa guztiak etxean dituzu. Ateratzeko, bikoitza behar da. Bota!
learn-tries-again = Ez da bikoitza. Kanpoan fitxarik gabe, hiru saiakera dituzu. Bota berriro!
learn-tries-last = Azken saiakera. Bota!
learn-tries-move = Bikoitza! Dadoek fitxa bana ateratzen dute. Sakatu jokaldia edo altxatutako fitxa.
learn-tries-second = Atera beste bat beste dadoarekin.
learn-tries-done = Bi dituzu irteeran. Eta bikoitzarekin beti botatzen da berriro.
learn-all = Denak kanpora
learn-all-roll = Bi bikoitz berezi daude: 1-1 eta 6-6. Bota!
learn-all-move = Honek etxea husten du.
learn-all-done = Laurak kanpoan. Lauki batean nahi adina sartzen dira, eta ezerk ez du bidea ixten.
learn-stack = Jatea
learn-stack-roll = Bi gorri babesik gabe daude 18. laukian. Bi izateak ez ditu salbatzen. Bota!
learn-stack-move = Ahal bada, jan egin behar da. Joan 18. laukira.
learn-stack-second = Biak etxera doaz. Kontatu beste dadoa nahi duzun bezala.
learn-stack-done = Ez dago saririk, baina bikoitza behar dute berriro ateratzeko.
learn-crown = Hiru bikoitz
learn-crown-roll = Segidako hiru bikoitzek saria dute. Bota!
learn-crown-move = Kontatu dadoak nahi bezala.
learn-crown-again = Lehena! Bota berriro!
learn-crown-last = Bigarrena! Beste behin!
learn-crown-bonus = Hirugarrena! Aukeratu zein fitxa doan helmugara. Atzekoak irabazten du gehien.
learn-crown-done = Koroatuta dago, eta txanda amaitu da.
learn-finish = Azken fitxa
learn-finish-roll = Helmugatik sei laukira edo gutxiagora, azken fitxak dado bakarra du. Bota!
learn-finish-move = Justu 4, behar zenuen zenbaki zehatza. Helmugara!
learn-finish-done = Laurak helmugan: irabazi duzu!
