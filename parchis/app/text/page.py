"""Buttons, headings and messages that the page shows by itself."""

PHRASES = {
    "tagline": (
        "Parchís by your family's rules, with no ads or accounts.",
        "El parchís con las reglas de tu casa, sin anuncios ni cuentas.",
    ),
    "language.other": ("Español", "English"),
    "board": ("Parchís board", "Tablero de parchís"),
    "play.computer": ("Play\nvs computer", "Jugar\ncontra la máquina"),
    "play.people": ("Pass and play", "En esta mesa"),
    "play.continue": ("Continue your game", "Seguir con tu partida"),
    "guide": ("How to play", "Cómo se juega"),
    "menu": ("Menu", "Menú"),
    "close": ("Close", "Cerrar"),
    "done": ("Done", "Listo"),
    "licences": ("Licences", "Licencias"),
    "loading": ("Getting the game ready…", "Preparando el juego…"),
    "loading.start": ("Your game starts in a moment…", "Tu partida empieza enseguida…"),
    "loading.resume": ("Opening your game…", "Abriendo tu partida…"),
    "loading.long": ("Opening a long game…", "Abriendo una partida larga…"),
    "loading.slow": (
        "Everything has arrived, but this device is slow to start the game. Still working…",
        "Ya ha llegado todo, pero este dispositivo tarda en arrancar el juego. Sigue en ello…",
    ),
    "failed.load": (
        "The game could not load. Check your connection and try again.",
        "No se ha podido cargar el juego. Revisa la conexión y vuelve a intentarlo.",
    ),
    "failed.script": (
        "The game could not load. It needs JavaScript, a recent browser and, the first time, a "
        "connection.",
        "No se ha podido cargar el juego. Necesita JavaScript, un navegador reciente y, la primera "
        "vez, conexión.",
    ),
    "failed.browser": (
        "This browser cannot run the game. Update it, or try another one.",
        "Este navegador no puede abrir el juego. Actualízalo o prueba con otro.",
    ),
    "failed.killed": (
        "The browser keeps closing the game as it starts. The device may be short of memory, or "
        "need an update. Close other tabs and apps, or update it, and try again.",
        "El navegador cierra el juego cada vez que arranca. Puede que al dispositivo le falte "
        "memoria o una actualización. Cierra otras pestañas y aplicaciones, o actualízalo, y "
        "vuelve a intentarlo.",
    ),
    "failed.run": (
        "Something went wrong. Try again to return to your last saved move.",
        "Algo ha fallado. Reintenta para volver a tu última jugada guardada.",
    ),
    "failed.online": (
        "Playing online needs a connection. Connect, and try again.",
        "Para jugar en línea hace falta conexión. Conéctate y vuelve a intentarlo.",
    ),
    "retry": ("Retry", "Reintentar"),
    "offline.ready": ("Ready to play offline", "Listo para jugar sin conexión"),
    "offline.partly": (
        "Plays offline, but Expert and hints need a connection once",
        "Funciona sin conexión, pero faltan el Experto y las pistas",
    ),
    "update.ready": ("A new version is ready.", "Hay una versión nueva."),
    "update": ("Update", "Actualizar"),
    "storage.failed": (
        "This device cannot save: its storage is full or blocked. You can keep playing, "
        "and export the game from the menu.",
        "Este dispositivo no puede guardar: el almacenamiento está lleno o bloqueado. "
        "Puedes seguir jugando y exportar la partida desde el menú.",
    ),
    "storage.blocked": (
        "This device's storage is full or blocked, so that could not be done.",
        "El almacenamiento de este dispositivo está lleno o bloqueado: no se ha podido hacer.",
    ),
    "storage.unread": (
        "The saved games cannot be read: this device's storage is blocked, or does not answer.",
        "No se pueden leer las partidas: el almacenamiento está bloqueado o no responde.",
    ),
    "storage.deleted": (
        "This game was deleted from My games, and is no longer being saved.",
        "Esta partida se ha borrado de Mis partidas y ya no se guarda.",
    ),
    "storage.elsewhere": (
        "Another tab has saved this game differently, so this one is not being saved.",
        "Otra pestaña ha guardado esta partida de otra forma, así que aquí no se guarda.",
    ),
    "storage.again": ("Save it again", "Volver a guardarla"),
    "storage.behind": (
        "This game went on in another tab. Here is where it stands now.",
        "Esta partida ha seguido en otra pestaña. Así está ahora.",
    ),
    "roll": ("Roll", "Tirar"),
    "dice": ("Dice", "Dados"),
    "moves": ("Moves", "Jugadas"),
    "log": ("Game log", "Historial"),
    "clock": ("Seconds left", "Segundos que quedan"),
    "over": ("Game over", "Fin de la partida"),
    "places": ("Places", "Clasificación"),
    "rematch": ("Rematch", "Revancha"),
    "results": ("Results", "Resultado"),
    "new_game": ("New game", "Nueva partida"),
    "new_game.kept": (
        "This game stays in My games, to finish later.",
        "Esta partida se queda en Mis partidas, para acabarla luego.",
    ),
    "games": ("My games", "Mis partidas"),
    "games.none": (
        "No games yet. Each one is saved here as you play.",
        "Aún no hay partidas. Se guardan aquí mientras juegas.",
    ),
    "games.risk": (
        "This browser may erase your games if you stay away. Make a backup, and add Parchís to "
        "your home screen. If it opens there with no games, restore the backup.",
        "Este navegador puede borrar tus partidas si tardas en volver. Guarda una copia y añade "
        "Parchís a la pantalla de inicio. Si allí se abre sin partidas, restaura la copia.",
    ),
    "games.more": ("Show more", "Ver más"),
    "games.import": ("Import a game", "Importar una partida"),
    "games.continue": ("Continue", "Seguir"),
    "games.replay": ("Replay", "Repetición"),
    "games.export": ("Export", "Exportar"),
    "games.share": ("Share", "Compartir"),
    "games.delete": ("Delete", "Borrar"),
    "games.deleted": ("Deleted: {title}", "Borrada: {title}"),
    "backup": ("Back up everything", "Guardar copia"),
    "backup.restore": ("Restore a backup", "Restaurar copia"),
    "games.gone": (
        "That game is not saved on this device.",
        "Esa partida no está guardada en este dispositivo.",
    ),
    "games.unreadable": ("That file could not be read.", "No se ha podido leer ese archivo."),
    "share.game": ("Share this game", "Compartir esta partida"),
    "share.game.about": (
        "The link holds the whole game, names included. Anyone who opens it can replay it.",
        "El enlace lleva la partida entera, con los nombres. Quien lo abra podrá repasarla.",
    ),
    "share.game.link": ("Link to the game", "Enlace a la partida"),
    "share.rules": ("Share these rules", "Compartir estas reglas"),
    "share.rules.about": (
        "Whoever opens the link sees the rules, and can save them.",
        "Quien abra el enlace verá las reglas y podrá guardarlas.",
    ),
    "share.rules.link": ("Link to the rules", "Enlace a las reglas"),
    "share.copy": ("Copy link", "Copiar enlace"),
    "share.copied": ("Link copied.", "Enlace copiado."),
    "share.by_hand": ("Select the link and copy it.", "Selecciona el enlace y cópialo."),
    "share.send": ("Send…", "Enviar…"),
    "share.copy.short": ("Copy", "Copiar"),
    "settings": ("Settings", "Ajustes"),
    "hint": ("Hint", "Pista"),
    "undo": ("Undo", "Deshacer"),
    "redo": ("Redo", "Rehacer"),
    "survey": ("Where the pieces are", "Dónde están las fichas"),
    "log.whole": ("The game so far", "La partida hasta ahora"),
    "log.scroll": ("What has happened", "Lo que ha pasado"),
    "learn": ("Tutorial", "Aprender jugando"),
    "learn.offer": ("Learn to play in two minutes", "Aprende a jugar en dos minutos"),
    "games.keep": ("Add to My games", "Añadir a Mis partidas"),
    "review": ("Review", "Análisis"),
    "review.working": ("Going over every move…", "Repasando todas las jugadas…"),
    "review.player": ("Player", "Jugador"),
    "review.luck": ("Luck", "Suerte"),
    "review.skill": ("Play", "Juego"),
    "stats": ("Statistics", "Estadísticas"),
    "stats.about": (
        "From the games in My games, on this device alone.",
        "De las partidas de Mis partidas, solo en este dispositivo.",
    ),
    "stats.rival": ("Against", "Contra"),
    "stats.rules": ("Rules", "Reglas"),
    "stats.played": ("Played", "Partidas"),
    "stats.won": ("Won", "Ganadas"),
    "cancel": ("Cancel", "Cancelar"),
    "invite": ("Invite friends", "Invitar a amigos"),
    "join": ("Join", "Entrar"),
    "quick": ("Quick match", "Buscar rivales"),
    "quick.address": (
        "You will play with strangers. Your devices connect directly, so they can see your IP "
        "address, which shows roughly where you are.",
        "Vas a jugar con desconocidos. Los dispositivos se conectan directamente, así que podrán "
        "ver tu dirección IP, que indica más o menos dónde estás.",
    ),
    "quick.talk": (
        "Chat starts as quick phrases only, and voices start muted.",
        "El chat empieza solo con frases hechas, y las voces, silenciadas.",
    ),
    "quick.accept": ("Find players", "Buscar jugadores"),
    "loading.room": ("Opening the room…", "Abriendo la sala…"),
    "failed.https": (
        "Playing online needs a secure address, one that begins with https.",
        "Para jugar en línea hace falta una dirección segura, que empiece por https.",
    ),
    "failed.webrtc": (
        "This browser cannot connect to other players. Turn WebRTC on, or try another browser.",
        "Este navegador no conecta con otros jugadores. Activa WebRTC o prueba con otro.",
    ),
    "room.code": ("Room code", "Código de sala"),
    "room.link": ("Invite link", "Enlace para invitar"),
    "room.name.ask": ("What should the others call you?", "¿Cómo quieres que te llamen?"),
    "room.name.empty": ("Type it here", "Escríbelo aquí"),
    "room.companion": ("Add a player on this device", "Añadir un jugador en este dispositivo"),
    "room.closing": ("Leave your room?", "¿Salir de tu sala?"),
    "room.closing.about": (
        "Nobody can start the game without you. The link works again when you return, from the "
        "first screen.",
        "Nadie puede empezar la partida sin ti. El enlace volverá a servir cuando regreses desde "
        "la primera pantalla.",
    ),
    "room.stay": ("Stay", "Quedarme"),
    "room.return": ("Return to your room", "Volver a tu sala"),
    "room.lock": ("Lock the room", "No dejar entrar a nadie más"),
    "room.start": ("Start game", "Empezar la partida"),
    "room.leave": ("Leave", "Salir"),
    "room.direct": ("Link not working? Invite directly", "¿No va el enlace? Invita directamente"),
    "room.direct.short": ("Invite directly", "Invitar directamente"),
    "qr": ("QR code", "Código QR"),
    "quit": ("Leave this game?", "¿Dejar esta partida?"),
    "quit.about": (
        "If you leave, the computer takes your seat for good. To keep it, finish later from "
        "My games.",
        "Si sales, la máquina ocupa tu sitio para siempre. Para conservarlo, sigue más tarde "
        "desde Mis partidas.",
    ),
    "quit.later": ("Finish later", "Seguir más tarde"),
    "room.own_rules": ("Use my own rules", "Usar mis reglas"),
    "share.room": ("This room's link", "Enlace de esta sala"),
    "share.room.about": (
        "It takes a player back to their seat, on another device too, and lets a latecomer ask for "
        "one.",
        "Con él, cada jugador vuelve a su sitio, también desde otro dispositivo, y quien llega "
        "tarde puede pedir uno.",
    ),
    "share.room.link": ("Link to the room", "Enlace a la sala"),
    "quit.no": ("Keep playing", "Seguir jugando"),
    "fair": ("Fair dice", "Dados limpios"),
    "chat": ("Chat", "Chat"),
    "chat.said": ("What has been said", "Lo que se ha dicho"),
    "chat.message": ("Message", "Mensaje"),
    "chat.send": ("Send", "Enviar"),
    "chat.phrases_only": ("Quick phrases only", "Solo frases hechas"),
    "chat.trust": ("Allow typed messages", "Permitir mensajes escritos"),
    "voice.on": ("Turn voice on", "Activar la voz"),
    "voice.off": ("Turn voice off", "Desactivar la voz"),
    "voice.mute": ("Mute my microphone", "Silenciar mi micrófono"),
    "voice.is_on": ("Voice on", "Con voz"),
    "voice.refused": (
        "The microphone is not allowed, so you can only listen. To speak, allow it in the "
        "browser and turn voice on again.",
        "El micrófono no tiene permiso, así que solo puedes escuchar. Para hablar, permítelo en "
        "el navegador y activa otra vez la voz.",
    ),
    "voice.missing": (
        "No working microphone was found, so you can only listen.",
        "No hay ningún micrófono que funcione, así que solo puedes escuchar.",
    ),
    "reply": ("Reply", "Respuesta"),
    "reply.paste": ("Paste the reply here", "Pega aquí la respuesta"),
    "reply.connect": ("Connect", "Conectar"),
    "reply.another": ("New invitation", "Otra invitación"),
    "reply.passed": (
        "The reply went to the tab with your room. Close this one, and go back to it.",
        "La respuesta ha pasado a la pestaña de tu sala. Cierra esta y vuelve allí.",
    ),
    "reply.stray": (
        "This reply is for a room that is not open in this browser. Copy its link, and paste it "
        "where you made the invitation.",
        "Esta respuesta es para una sala que no está abierta en este navegador. Copia su enlace y "
        "pégalo donde hiciste la invitación.",
    ),
    "replay.first": ("To the start", "Al principio"),
    "replay.back": ("Previous step", "Paso anterior"),
    "replay.play": ("Play", "Ver"),
    "replay.pause": ("Pause", "Pausa"),
    "replay.next": ("Next step", "Paso siguiente"),
    "replay.last": ("To the end", "Al final"),
    "replay.step": ("Step", "Paso"),
    "play_on": ("Play from here", "Jugar desde aquí"),
    "play_on.begin": ("Start playing", "Empezar"),
    "replay.close": ("Close replay", "Salir del repaso"),
}
