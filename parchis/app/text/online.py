"""What is said about rooms, the network and the shared dice."""

_QUICK = {
    "hello": ("Hello!", "¡Hola!"),
    "luck": ("Good luck!", "¡Suerte!"),
    "nice": ("Nice move!", "¡Buena jugada!"),
    "gotcha": ("Gotcha!", "¡Toma!"),
    "ouch": ("Ouch!", "¡Ay!"),
    "sorry": ("Sorry!", "¡Lo siento!"),
    "coming": ("I'm coming for you!", "¡Voy a por ti!"),
    "revenge": ("You'll pay for that!", "¡Me las pagarás!"),
    "close": ("That was close!", "¡Por los pelos!"),
    "go": ("Your turn!", "¡Te toca!"),
    "moment": ("One moment", "Un momento"),
    "played": ("Well played!", "¡Bien jugado!"),
    "thanks": ("Thanks!", "¡Gracias!"),
    "again": ("Another one?", "¿Otra?"),
}
_MOODS = {
    "cheer": ("Laughing", "Risa"),
    "gloat": ("Gloating", "Pillería"),
    "wince": ("Wincing", "Susto"),
    "sulk": ("Sulking", "Pena"),
    "asleep": ("Yawning", "Sueño"),
}
EMOJI = tuple(_MOODS)
"""Each is drawn as the speaker's own face in that mood. The words are for screen readers."""
QUICK_PHRASES = (*_QUICK, *EMOJI)

LABELS = {
    "room.invite": ("Invite", "Invitar"),
    "room.empty": ("Empty seat", "Sitio libre"),
    "room.face": ("Change your face", "Cambiar de cara"),
    "room.companions": ("On this device", "En este dispositivo"),
    "chat.open": ("Chat and quick phrases", "Chat y frases hechas"),
    "chat.people": ("Mute someone", "Silenciar a alguien"),
}
"""Those that the page shows by itself."""

PHRASES = {
    **{f"say.{name}": phrase for name, phrase in (_QUICK | _MOODS).items()},
    "code.EMPTY": (
        "Type the room code that your friend sent you, or paste the link.",
        "Escribe el código de sala que te han mandado, o pega el enlace.",
    ),
    "code.LENGTH": (
        "That is not a whole room code: a code has 12 letters and digits. Check it, or paste "
        "the link.",
        "Ese código de sala no está completo: son 12 letras y cifras. Revísalo o pega el enlace.",
    ),
    "code.several": (
        "There is more than one room code there. Paste only the one that you want.",
        "Ahí hay más de un código de sala. Pega solo el que quieras.",
    ),
    "code.TYPO": (
        "That room code has a typo. Check each character: there is never a 0, 1, I, L or O.",
        "Ese código de sala tiene una errata. Revísalo: nunca lleva 0, 1, I, L ni O.",
    ),
    "ousted": (
        "This room is now open in another tab. Carry on there.",
        "Esta sala se ha abierto en otra pestaña. Sigue allí.",
    ),
    # The lobby.
    "lobby.message": ("Come and play Parchís with me!", "¡Ven a jugar al parchís conmigo!"),
    "lobby.rules": ("Rules: {title}", "Reglas: {title}"),
    "lobby.you": ("You", "Tú"),
    "lobby.host": ("Host", "Organiza"),
    "lobby.silent": ("Not answering", "No responde"),
    "lobby.shares": ("Shares a device", "Comparte dispositivo"),
    "lobby.awaited": ("Still deciding", "Aún no ha decidido"),
    "mark.stepped-away": ("Stepped away", "Ausente"),
    "mark.missing": ("No connection", "Sin conexión"),
    "mark.relayed": ("Slow connection", "Conexión lenta"),
    "mark.muted": ("Microphone off", "Micro apagado"),
    "lobby.relayed": ("Connected through a relay", "Conexión a través de un servidor"),
    "companion.name": ("Player {n} on this device", "Jugador {n} en este dispositivo"),
    "companion.remove": (
        "Remove player {n} from this device",
        "Quitar al jugador {n} de este dispositivo",
    ),
    "companion.no_seat": (
        "There are not enough seats for everyone on this device.",
        "No hay sitio para todos los de este dispositivo.",
    ),
    "lobby.team": ("Team {n}", "Pareja {n}"),
    "lobby.add_computer": ("Add a computer", "Añadir una máquina"),
    "lobby.add_team": ("Add a computer team", "Añadir una pareja de máquinas"),
    "lobby.nobody": ("Nobody", "Nadie"),
    "lobby.colour": ("Colour of {name}", "Color de {name}"),
    "ask.remove.title": ("Remove {name}?", "¿Expulsar a {name}?"),
    "ask.remove.about": (
        "They will not be able to come back into this room, or read what is said from now on.",
        "No podrá volver a entrar en esta sala ni leer lo que se diga a partir de ahora.",
    ),
    "ask.remove.yes": ("Remove from the room", "Expulsar de la sala"),
    "lobby.connecting": ("Connecting…", "Conectando…"),
    "lobby.alone": (
        "Invite your friends.",
        "Invita a tus amigos.",
    ),
    "lobby.ready": ("Start when everyone is here.", "Empieza cuando estéis todos."),
    "lobby.rematch": (
        "Waiting for {names}… The rematch starts when everyone agrees.",
        "Esperando a {names}… La revancha empieza cuando aceptéis todos.",
    ),
    "lobby.deserted.strangers": ("The others have left.", "Los demás se han ido."),
    "lobby.find_rival": ("Find another rival", "Buscar otro rival"),
    "lobby.spectating": (
        "You will watch the next game, unless you ask for a seat.",
        "Mirarás la siguiente partida, salvo que pidas sitio.",
    ),
    "lobby.ask_to_play": ("Ask for a seat", "Pedir sitio"),
    "ask.no": ("Keep waiting", "Seguir esperando"),
    "ask.without.title": ("Start without {names}?", "¿Empezar sin {names}?"),
    "ask.without.about": (
        "The computer plays for whoever is missing. They can ask for the seat during the game.",
        "La máquina juega por quien falte, que podrá pedir el sitio durante la partida.",
    ),
    "ask.without.yes": ("Start anyway", "Empezar igualmente"),
    "lobby.deserted": (
        "The others have left. Send the link again, or play the computer.",
        "Los demás se han ido. Manda otra vez el enlace o juega contra la máquina.",
    ),
    "lobby.seated": (
        "You are in. The game begins when the host starts it.",
        "Ya estás dentro. La partida empieza cuando diga el anfitrión.",
    ),
    "lobby.waiting": ("Waiting for the host…", "Esperando al anfitrión…"),
    "lobby.waiting.long": (
        "You get in as soon as they have the game open. If the link is old, ask for a new one.",
        "Entrarás en cuanto tenga el juego abierto. Si el enlace es antiguo, pide otro.",
    ),
    "lobby.will_watch": ("You can watch when it starts.", "Podrás mirar cuando empiece."),
    "lobby.FULL.is": ("This table is full: eight can play.", "Esta mesa está llena: caben ocho."),
    "lobby.FULL.try": (
        "Wait for a seat to come free, or ask the host to allow watching.",
        "Espera a que quede un sitio, o pide al anfitrión que deje mirar.",
    ),
    "lobby.LOCKED.is": ("This room is locked.", "Esta sala no admite a nadie más."),
    "lobby.LOCKED.try": ("Ask the host to unlock it.", "Pide al anfitrión que te deje entrar."),
    "lobby.REMOVED.is": (
        "The host removed you from this room.",
        "El anfitrión te ha expulsado de esta sala.",
    ),
    "lobby.REMOVED.try": ("You can open one of your own.", "Puedes crear una tuya."),
    "lobby.BEGUN.is": ("This game has already begun.", "Esta partida ya ha empezado."),
    "lobby.BEGUN.try": (
        "Stay here to join the next one, or open a room of your own.",
        "Quédate para entrar en la siguiente, o crea tu propia sala.",
    ),
    "lobby.CLOSED.is": ("The host has left this room.", "El anfitrión ha dejado esta sala."),
    "lobby.CLOSED.try": (
        "Stay here in case they come back, or open a room of your own.",
        "Quédate por si vuelve, o crea tu propia sala.",
    ),
    "lobby.OLDER.is": (
        "This room uses an older version of Parchís.",
        "Esta sala usa una versión anterior del juego.",
    ),
    "lobby.OLDER.try": (
        "Ask the host to press Update on the first screen, and to invite you again.",
        "Pide al anfitrión que pulse Actualizar en la primera pantalla y te invite otra vez.",
    ),
    "lobby.NEWER.is": (
        "This room uses a newer version of Parchís.",
        "Esta sala usa una versión más nueva del juego.",
    ),
    "lobby.NEWER.try": (
        "Press Update when it appears, or close every tab of the game and open the link again.",
        "Pulsa Actualizar cuando aparezca, o cierra todas las pestañas y abre otra vez el enlace.",
    ),
    "lobby.incompatible.host": (
        "Someone with another version of Parchís cannot join. Both of you should update.",
        "Alguien con otra versión del juego no puede entrar. Actualizad los dos.",
    ),
    "lobby.no_relay": (
        "The relays that introduce players cannot be reached. Check your connection, or ask "
        "the host for a direct invitation.",
        "No hay conexión con los servidores que presentan a los jugadores. "
        "Revisa la conexión o pide "
        "al anfitrión una invitación directa.",
    ),
    "lobby.no_relay.host": (
        "The relays that introduce players cannot be reached, so the link will not work. Check "
        "your connection, or send each friend a direct invitation.",
        "No hay conexión con los servidores que presentan a los jugadores, y el enlace no "
        "servirá. Revisa la conexión o manda a cada amigo una invitación directa.",
    ),
    # Coming late.
    "late.offer": (
        "This game has already begun, but you can ask for a seat.",
        "Esta partida ya ha empezado, pero puedes pedir un sitio.",
    ),
    "late.join": ("Play as {colour}", "Jugar con {colour}"),
    "late.transfer": ("I am {name}", "Soy {name}"),
    "late.join.asked": ("Waiting for the host to agree…", "Esperando a que acepte el anfitrión…"),
    "late.transfer.asked": (
        "Waiting for the other players to agree… More than half of the table has to.",
        "Esperando a que acepten los demás… Hace falta más de la mitad de la mesa.",
    ),
    "late.declined": ("The answer was no.", "Te han dicho que no."),
    "late.someone": ("Someone", "Alguien"),
    "late.join.request": (
        "{name} asks to play as {colour}, in place of the computer.",
        "{name} pide jugar con {colour}, en lugar de la máquina.",
    ),
    "late.transfer.request": (
        "Someone says they are {name}, on another device. Give them that seat?",
        "Alguien dice ser {name}, desde otro dispositivo. ¿Le das su sitio?",
    ),
    "late.agree": ("Let them in", "Dejar entrar"),
    "late.decline": ("Not now", "Ahora no"),
    "late.displaced": (
        "Your seat has moved to another device. You are watching.",
        "Tu sitio ha pasado a otro dispositivo. Estás mirando.",
    ),
    # During a game. Each of the first has to fit on one line of a phone.
    "brief.catching_up": ("Fetching the end of this game…", "Buscando el final de la partida…"),
    "brief.split": ("The game has split", "La partida se ha dividido"),
    "brief.watch": ("You are watching", "Estás mirando"),
    "brief.vacancy": ("You are watching. Want to play?", "Estás mirando. ¿Quieres jugar?"),
    "brief.asked": ("Waiting for an answer…", "Esperando respuesta…"),
    "brief.left": ("You have left this game", "Has dejado esta partida"),
    "brief.request": ("Someone asks for a seat", "Alguien pide sitio"),
    "brief.refused": ("An entry was refused", "Se ha rechazado una jugada"),
    "brief.paused": ("The game is paused", "La partida está en pausa"),
    "brief.waiting": ("Waiting for a player…", "Esperando a un jugador…"),
    "brief.away": ("Someone stepped away", "Alguien ha salido un momento"),
    "brief.missing": ("The computer is standing in", "La máquina suple a quien falta"),
    "watch": ("You are watching.", "Estás mirando."),
    "watch.paused": (
        "You are watching. The game is paused until the players are back.",
        "Estás mirando. La partida está en pausa hasta que vuelvan los jugadores.",
    ),
    "missing": (
        "No connection to {names}. The computer stands in meanwhile.",
        "Sin conexión con {names}. Mientras tanto juega la máquina.",
    ),
    "pause.headline": ("Paused", "En pausa"),
    "pause": ("Paused: no connection to {names}.", "En pausa: sin conexión con {names}."),
    "pause.stepped_away": (
        "Paused: {names} stepped away.",
        "En pausa: esperando el regreso de {names}.",
    ),
    "pause.resumes": ("The game resumes by itself.", "La partida seguirá sola."),
    "pause.departed": (
        "{names} left this game, and too few are here to go on.",
        "Tras la marcha de {names}, no sois bastantes para seguir esta partida.",
    ),
    "pause.catching_up": (
        "The others have gone on to another game. Fetching the end of this one…",
        "Los demás ya están en otra partida. Buscando el final de esta…",
    ),
    "held": (
        "{names} stepped away. The computer stands in after {n} s.",
        "Esperando el regreso de {names}. En {n} s juega la máquina.",
    ),
    "stepped_away": ("{names} stepped away.", "Esperando el regreso de {names}."),
    "direct.send": (
        "This game needs a new direct invitation: send one to whoever is missing.",
        "Esta partida necesita otra invitación directa: mándasela a quien falte.",
    ),
    "direct.ask": (
        "This game needs a new direct invitation: ask {name} to send one.",
        "Esta partida necesita otra invitación directa: pídesela a {name}.",
    ),
    "pause.incompatible": (
        "Someone has another version of Parchís. You can go on once everyone has updated.",
        "Alguien tiene otra versión del juego. Podréis seguir cuando todos hayáis actualizado.",
    ),
    "pause.stuck": (
        "Paused: the others are not answering.",
        "En pausa: los demás no responden.",
    ),
    "pause.share": (
        "The roll is waiting for {names}.",
        "La tirada está esperando a {names}.",
    ),
    "awaiting": ("Waiting for {name} to roll…", "Esperando a que tire {name}…"),
    "pause.apart": (
        "The game has split: its history is different for {names}. The two cannot be merged.",
        "La partida se ha dividido: para {names} ha ido de otra forma. No se pueden unir.",
    ),
    "pause.left": (
        "You have left this game. The others are told when they return.",
        "Has dejado esta partida. Los demás lo sabrán cuando vuelvan.",
    ),
    "pause.split": (
        "The game has split: other devices are playing it differently. The two cannot be merged.",
        "La partida se ha dividido: en otros dispositivos ha ido de otra forma. No se pueden unir.",
    ),
    "pause.computer": ("Continue with the computer", "Seguir con la máquina"),
    "ask.alone.title": ("End the shared game?", "¿Terminar la partida compartida?"),
    "ask.alone.about": (
        "You go on alone against the computer. The others cannot rejoin you afterwards.",
        "Seguirás a solas contra la máquina. Los demás ya no podrán volver a unirse.",
    ),
    "ask.alone.yes": ("Go on alone", "Seguir a solas"),
    "refused": (
        "An entry from {name} was refused: {why}.",
        "Se ha rechazado una jugada de {name}: {why}.",
    ),
    "breach.RULES": ("it breaks the rules", "va contra las reglas"),
    "breach.DICE": ("the dice were tampered with", "los dados estaban trucados"),
    "breach.SIGNATURE": ("its player did not sign it", "su jugador no la ha firmado"),
    "breach.COMPUTER": (
        "it is not the move that the computer makes",
        "no es la que hace la máquina",
    ),
    "rematch.wanted": ("Ready for a rematch: {names}", "Con ganas de revancha: {names}"),
    "rematch.begun": (
        "The others have begun another game. Press Rematch to ask for a seat.",
        "Los demás ya han empezado otra partida. Pulsa Revancha para pedir sitio.",
    ),
    "chat.undelivered": ("Not delivered yet to {names}", "Aún sin entregar a {names}"),
    "chat.hidden": (
        "Hidden from {names}: quick phrases only",
        "Oculto para {names}: solo frases hechas",
    ),
    "voice.unreachable": (
        "Voice cannot reach {names}: there is no direct connection.",
        "La voz no llega a {names}: no hay conexión directa.",
    ),
    "chat.fast": ("Not so fast! Send it again in a moment.", "¡Más despacio! Espera un momento."),
    "chat.mute": ("Mute the messages of {name}", "Silenciar los mensajes de {name}"),
    "voice.hush": ("Mute the voice of {name}", "Silenciar la voz de {name}"),
    # Fair dice.
    "fair.how": (
        "Nobody rolls the dice alone. Before the game, each player's device seals a list of "
        "secret numbers. Every roll mixes the next number from each list, so no one player can "
        "choose it or know it beforehand.",
        "Nadie tira los dados a solas. Antes de empezar, el dispositivo de cada jugador sella "
        "una lista de números secretos. Cada tirada mezcla el siguiente número de cada lista, "
        "así que nadie puede elegirla ni saberla antes.",
    ),
    "fair.check": (
        "Your own device checks every roll against those seals, and every move against the rules.",
        "Tu dispositivo comprueba cada tirada con esos sellos, y cada jugada con las reglas.",
    ),
    "fair.silent": (
        "A player who goes silent is left out of a roll only if more than half of the devices "
        "agree. That changes the roll, so it is always marked here.",
        "A quien no responde solo se le deja fuera de una tirada si está de acuerdo más de la "
        "mitad de los dispositivos. Eso cambia la tirada, y por eso siempre se señala aquí.",
    ),
    "fair.devices": (
        "People who share a device share one list. Someone who takes a seat in mid-game seals a "
        "new list, and has a part in the rolls from then on.",
        "Quienes comparten dispositivo comparten una lista. Quien ocupa un sitio a media partida "
        "sella una lista nueva, y participa en las tiradas desde entonces.",
    ),
    "fair.checked": ("Rolls checked: {n}.", "Tiradas comprobadas: {n}."),
    "fair.whole": ("Nobody was left out of any.", "Nadie se ha quedado fuera de ninguna."),
    "fair.omissions": ("Made without someone: {n}.", "Hechas sin alguien: {n}."),
    "fair.redraws": (
        "Made again after a change of seats: {n}.",
        "Repetidas tras un cambio de sitios: {n}.",
    ),
    "fair.redrawn": ("Made again after a change of seats.", "Repetida tras un cambio de sitios."),
    "fair.made": ("Checked. Made by {names}.", "Comprobada. Hecha por {names}."),
    "fair.omitted": ("Left out: {names}.", "Fuera: {names}."),
    # Quick match.
    "quick.standard": ("{preset} without house rules", "{preset} sin reglas de la casa"),
    "quick.seeking": (
        "Looking for players…\n{rules}, {players} at the table.\nWaiting now, with you: {n}.",
        "Buscando jugadores…\n{rules}, mesa de {players}.\nEsperando, contándote a ti: {n}.",
    ),
    "quick.found": ("Players found. Connecting…", "Ya hay jugadores. Conectando…"),
    "quick.computer": ("Start with the computer", "Empezar con la máquina"),
    "quick.together": (
        "Start with the computer and those waiting",
        "Empezar con la máquina y quienes esperan",
    ),
    "quick.together.about": (
        "If you start now, those waiting play too, and the computer takes the empty seats.",
        "Si empiezas ya, juegan también quienes esperan, y la máquina ocupa los sitios libres.",
    ),
    "quick.other_size": (
        "Waiting for a table of {players}: {n}.",
        "Esperando una mesa de {players}: {n}.",
    ),
    "quick.change_size": ("Change to a table of {players}", "Cambiar a una mesa de {players}"),
    "quick.wait": ("Keep waiting", "Seguir esperando"),
    "quick.no_relay": (
        "The relays that introduce players cannot be reached. Check your connection.",
        "No hay conexión con los servidores que presentan a los jugadores. Revisa la conexión.",
    ),
    # With no relay.
    "hand.invite": ("Invite directly", "Invitar directamente"),
    "hand.back": ("Invite back", "Volver a invitar"),
    "hand.invitation": ("Direct invitation", "Invitación directa"),
    "hand.invitation.about": (
        "Give this to one friend, by link or QR code. They send back a reply: open it, or paste "
        "it below. Keep this page open.",
        "Dásela a un amigo, con el enlace o el QR. Te devolverá una respuesta: ábrela o pégala "
        "aquí debajo. No cierres esta página.",
    ),
    "hand.invitation.link": ("Invitation link", "Enlace de la invitación"),
    "hand.invitation.message": (
        "Come and play Parchís! Open this, and send me the reply:",
        "¡Ven a jugar al parchís! Abre esto y mándame la respuesta:",
    ),
    "hand.reply": ("Your reply", "Tu respuesta"),
    "hand.reply.about": (
        "Send this back to whoever invited you, by link or QR code. Keep this page open: you "
        "get in as soon as they open it.",
        "Devuélvesela a quien te ha invitado, con el enlace o el QR. No cierres esta página: "
        "entrarás en cuanto la abra.",
    ),
    "hand.reply.link": ("Reply link", "Enlace de la respuesta"),
    "hand.reply.message": ("My reply for Parchís:", "Mi respuesta para el parchís:"),
    "hand.show": ("Show my reply", "Ver mi respuesta"),
    "hand.waiting": (
        "Waiting for your reply to be opened…",
        "Esperando a que abran tu respuesta…",
    ),
    "hand.connecting": ("Reply received. Connecting…", "Respuesta recibida. Conectando…"),
    "hand.cut_off": (
        "That link is cut off or damaged. Ask for it again, and copy all of it.",
        "Ese enlace está cortado o dañado. Pídelo otra vez y cópialo entero.",
    ),
    "hand.incompatible": (
        "That link comes from another version of Parchís. Both of you should update.",
        "Ese enlace es de otra versión del juego. Actualizad los dos.",
    ),
    "hand.expired": (
        "That invitation has expired. Ask for a new one.",
        "Esa invitación ha caducado. Pide otra.",
    ),
    "hand.expired.reply": (
        "That reply has expired: an invitation lasts ten minutes. Send a new one.",
        "Esa respuesta ha caducado: una invitación dura diez minutos. Manda otra.",
    ),
    "hand.unanswered": (
        "The invitation has expired, or someone else used it. Ask for a new one.",
        "La invitación ha caducado o la ha usado otra persona. Pide otra.",
    ),
    "hand.used": (
        "That invitation has already been used. Each friend needs a new one.",
        "Esa invitación ya se ha usado. Cada amigo necesita una nueva.",
    ),
    "hand.unknown": (
        "That reply is for an invitation that is no longer open here. Send a new one.",
        "Esa respuesta es de una invitación que ya no está abierta aquí. Manda otra.",
    ),
    "hand.own": (
        "That is your own invitation. Send it to a friend.",
        "Esa es tu propia invitación. Mándasela a un amigo.",
    ),
    "hand.not_a_reply": (
        "That is not a reply. Paste the whole link that your friend sent back.",
        "Eso no es una respuesta. Pega entero el enlace que te ha devuelto tu amigo.",
    ),
    "hand.failed": (
        "No connection could be made. Check that your friend has the page open, ideally on the "
        "same Wi-Fi. Some networks hide devices from each other until the browser may use the "
        "microphone, so turn voice on, or use a phone's hotspot. Then send a new invitation.",
        "No se ha podido conectar. Comprueba que tu amigo tiene la página abierta, mejor en la "
        "misma wifi. En algunas redes los dispositivos no se ven hasta que el navegador puede usar "
        "el micrófono: activad la voz o usad la wifi compartida de un móvil. Luego manda otra "
        "invitación.",
    ),
    "hand.no_network": (
        "This device is not on any network. Join a Wi-Fi network, and try again.",
        "Este dispositivo no está en ninguna red. Conéctate a una wifi y prueba otra vez.",
    ),
}
