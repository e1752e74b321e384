### Colombian Spanish: only what differs from es.ftl.

## The language itself

language-name = Español (Colombia)
language-draft = yes
# Whoever plays this preset in any Spanish reads these words too.
language-preset = parques

## The words of Parqués

-nest = cárcel
-the-nest = la cárcel
-goal = cielo
    .gender = masculine
-in-goal = en el cielo
-double = par
-doubles = pares
setting-exit-roll-doubles = Pares
setting-pieces-to-win = Fichas que hay que coronar
setting-goal-bonus = Al coronar se cuentan diez
to-nest = Cárcel
to-goal = Cielo
arrived =
    { $who ->
        [you] ¡Coronas una ficha!
       *[other] ¡{ $name } corona una ficha!
    }
why-at-goal = Esa ficha ya coronó.
why-overshoot = Para coronar hace falta el número exacto.
action-goal = Coronar
guide-aim-first = Gana quien corone antes { part-pieces-to-win }, y ahí acaba la partida.
guide-aim-places = Gana quien corone antes { part-pieces-to-win }. Los demás siguen por su puesto, hasta que quede uno.
guide-aim-teams = Tu compañero se sienta enfrente, y gana el equipo que corone antes { $team } fichas entre los dos. Las fichas de tu compañero cuentan como tuyas, y no se comen entre sí. Cuando corones tus cuatro fichas, moverás las suyas.
guide-goal = El cielo
guide-goal-exact = En tu pasillo no entra ningún rival. Para coronar, que es llegar al cielo, hace falta el número exacto: las fichas no rebotan.
guide-goal-no-bonus = Al coronar no se cuenta nada.
learn-exact-move = Un 3 justo. ¡Al cielo!
learn-doubles = Pares y barreras

## Everyday words, and "ustedes" for "vosotros"

next-done = Listo
party-about = un celular o tableta para todos
learn-other = Se puede, pero prueba esto.
say-coming = ¡Voy por ti!
say-close = ¡Por un pelo!
team-wins-you = ¡{ $name } y tú ganaron!
lobby-ready = Empieza cuando estén todos.
lobby-rematch = Esperando a { $names }… La revancha empieza cuando acepten todos.
lobby-incompatible-host = Alguien con otra versión del juego no puede entrar. Actualicen los dos.
pause-departed = Tras la marcha de { $names }, no son suficientes para seguir esta partida.
pause-incompatible = Alguien tiene otra versión del juego. Podrán seguir cuando todos hayan actualizado.
direct-incompatible = Ese enlace es de otra versión del juego. Actualicen los dos.
direct-failed = No se ha podido conectar. Comprueba que tu amigo tiene la página abierta, mejor en el mismo wifi. En algunas redes los dispositivos no se ven hasta que el navegador puede usar el micrófono: activen la voz o usen el wifi compartido de un celular. Luego manda otra invitación.
