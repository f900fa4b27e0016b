<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-plural-rule>(n != 1)</extra-plural-rule>
  <extra-origin>model-translated</extra-origin>
  <context>
    <name>mextrain</name>
    <message numerus="yes">
      <source>%n daily result(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n resultado de la partida del día</numerusform>
        <numerusform>%n resultados de la partida del día</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) of play</source>
      <extracomment>standings/page.py</extracomment>
      <translation>
        <numerusform>%n día de juego</numerusform>
        <numerusform>%n días de juego</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n in the boneyard</source>
      <extracomment>screen.js</extracomment>
      <translation>
        <numerusform>%n en el pozo</numerusform>
        <numerusform>%n en el pozo</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <extracomment>dialogs/backups.py, history/page.py, standings/page.py, text/record_words.py</extracomment>
      <translation>
        <numerusform>%n partida</numerusform>
        <numerusform>%n partidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) to add.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n partida para añadir.</numerusform>
        <numerusform>%n partidas para añadir.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more came, and can only watch. To make room, choose “Seats and rules…”.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>
        <numerusform>Ha llegado %n persona más, que solo puede mirar. Para hacerle sitio, elige «Asientos y reglas…».</numerusform>
        <numerusform>Han llegado %n personas más, que solo pueden mirar. Para hacerles sitio, elige «Asientos y reglas…».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <extracomment>hosting.js, widgets/controls.py</extracomment>
      <translation>
        <numerusform>%n ronda más</numerusform>
        <numerusform>%n rondas más</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n name(s) on shared boards</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n nombre en tablones compartidos</numerusform>
        <numerusform>%n nombres en tablones compartidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n new record(s)!</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>¡%n récord nuevo!</numerusform>
        <numerusform>¡%n récords nuevos!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n other(s)</source>
      <extracomment>daily/people.py</extracomment>
      <translation>
        <numerusform>%n más</numerusform>
        <numerusform>%n más</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n person(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n persona</numerusform>
        <numerusform>%n personas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <extracomment>daily/dialogs.py, history/model.py, play/planner.py, play/round_end.py, play/side_panel.py, puzzle/page.py, replay/page.py, scores.js</extracomment>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <extracomment>rack.js, rack/controls.py</extracomment>
      <translation>
        <numerusform>%n punto en mano</numerusform>
        <numerusform>%n puntos en mano</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <extracomment>club.js, tournament/setup.py</extracomment>
      <translation>
        <numerusform>%n jugador</numerusform>
        <numerusform>%n jugadores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n resultado en el tablón de {address}.</numerusform>
        <numerusform>%n resultados en el tablón de {address}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n resultado se enviará más tarde.</numerusform>
        <numerusform>%n resultados se enviarán más tarde.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <extracomment>standings/people.py, text/pad_words.py, text/record_words.py, words/rule_words.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>%n ronda</numerusform>
        <numerusform>%n rondas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n score pad(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n libreta de puntos</numerusform>
        <numerusform>%n libretas de puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n seat(s)</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>
        <numerusform>%n asiento</numerusform>
        <numerusform>%n asientos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of rules</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n conjunto de reglas</numerusform>
        <numerusform>%n conjuntos de reglas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n table(s)</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>
        <numerusform>%n mesa</numerusform>
        <numerusform>%n mesas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <extracomment>puzzle/page.py, table/captions.py, text/record_words.py, together/shared_table.py</extracomment>
      <translation>
        <numerusform>%n ficha</numerusform>
        <numerusform>%n fichas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) each</source>
      <extracomment>scores/paper.py, words/book_words.py</extracomment>
      <translation>
        <numerusform>%n ficha por persona</numerusform>
        <numerusform>%n fichas por persona</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) in hand</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>
        <numerusform>%n ficha en la mano</numerusform>
        <numerusform>%n fichas en la mano</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) of your plan would still fit. End your opening?</source>
      <extracomment>play/page.py</extracomment>
      <translation>
        <numerusform>Aún encajaría %n ficha de tu plan. ¿Terminar la apertura?</numerusform>
        <numerusform>Aún encajarían %n fichas de tu plan. ¿Terminar la apertura?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) with the number {number}</source>
      <extracomment>play/side_panel.py</extracomment>
      <translation>
        <numerusform>%n ficha con el número {number}</numerusform>
        <numerusform>%n fichas con el número {number}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n watching.</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>
        <numerusform>%n espectador.</numerusform>
        <numerusform>%n espectadores.</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Partida</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <extracomment>core/actions.py</extracomment>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Jugar</translation>
    </message>
    <message>
      <source>&amp;Rack</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Atril</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>* Given for a round that they missed.</source>
      <extracomment>scores.js, text/score_words.py</extracomment>
      <translation>* Puntos asignados por una ronda no jugada.</translation>
    </message>
    <message>
      <source>0-0 counts {worth}</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>el 0-0 vale {worth}</translation>
    </message>
    <message>
      <source>1st</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>1.º</translation>
    </message>
    <message>
      <source>2nd</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>2.º</translation>
    </message>
    <message>
      <source>3rd</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>3.º</translation>
    </message>
    <message>
      <source>A VPN hides the home network. Turn it off, here and on the phone.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Una VPN oculta la red de casa. Desactívala aquí y en el teléfono.</translation>
    </message>
    <message>
      <source>A blank half</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Una mitad blanca</translation>
    </message>
    <message>
      <source>A blank is a number like any other, not a joker. Only a blank fits it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>La blanca es un número como los demás, no un comodín. Solo le encaja otra blanca.</translation>
    </message>
    <message>
      <source>A blank sheet</source>
      <extracomment>pad/menu.py, pad/setup.py</extracomment>
      <translation>Una hoja en blanco</translation>
    </message>
    <message>
      <source>A cheerful lamp that lights up one turn, and never the next.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un farol alegre que alumbra este turno, pero nunca el siguiente.</translation>
    </message>
    <message>
      <source>A click only selects a tile, so a slip on the touchpad plays nothing.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Un clic solo selecciona la ficha, así que un desliz en el panel táctil no juega nada.</translation>
    </message>
    <message>
      <source>A computer can play for someone who leaves, until they come back.</source>
      <extracomment>play/seat_dialogs.py</extracomment>
      <translation>Una máquina puede jugar por quien se vaya, hasta que vuelva.</translation>
    </message>
    <message>
      <source>A computer knows just what a person in its seat would: its own tiles, the table, how many tiles everyone holds, and the moves so far.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Una máquina sabe solo lo que sabría una persona en su asiento: sus fichas, la mesa, cuántas fichas tiene cada cual y las jugadas hechas.</translation>
    </message>
    <message>
      <source>A conductor who notes which number you lack.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un revisor que se fija en qué número te falta.</translation>
    </message>
    <message>
      <source>A double called the engine stands in the station. From it runs a train for each player, and one more that belongs to everybody: the Mexican train.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>En la estación está el doble de salida. De él parte un tren para cada jugador, y otro más que es de todos: el tren mexicano.</translation>
    </message>
    <message>
      <source>A double in the opening</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un doble en la apertura</translation>
    </message>
    <message>
      <source>A double in your opening must be covered before you stop. If you cannot cover it, even after drawing, you pass.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un doble de tu apertura debe quedar cubierto antes de que pares. Si no puedes cubrirlo ni después de robar, pasas.</translation>
    </message>
    <message>
      <source>A double lets you lay again, and you have a tile to lay.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Un doble te deja poner otra vez, y tienes ficha para ello.</translation>
    </message>
    <message>
      <source>A double lies crosswise, and you must then play again. Lay the 4-4.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Un doble se pone atravesado, y después debes jugar otra vez. Pon el 4-4.</translation>
    </message>
    <message>
      <source>A double lies crosswise. It is open until someone covers it with a tile.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un doble va atravesado. Está abierto hasta que alguien lo cubre con una ficha.</translation>
    </message>
    <message>
      <source>A double that has already been the engine is passed over.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un doble que ya ha sido el de salida no cuenta.</translation>
    </message>
    <message>
      <source>A double that is left open holds nobody up.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un doble que queda abierto no detiene a nadie.</translation>
    </message>
    <message>
      <source>A double that is left open stops the whole table. Each player in turn must cover it, on whoever’s train it lies, or else draw and then cover it or pass. Of several open doubles, the oldest comes first.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un doble que queda abierto detiene toda la mesa. Cada jugador, en su turno, debe cubrirlo, esté en el tren que esté, o si no robar y luego cubrirlo o pasar. Si hay varios abiertos, va primero el más antiguo.</translation>
    </message>
    <message>
      <source>A double-{highest} set has tiles for at most {most} players.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Un juego de doble {highest} alcanza como mucho para {most} jugadores.</translation>
    </message>
    <message>
      <source>A guided round teaches you to play in a few minutes.</source>
      <extracomment>start/page.py</extracomment>
      <translation>Una ronda guiada te enseña a jugar en unos minutos.</translation>
    </message>
    <message>
      <source>A last double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Doble al final</translation>
    </message>
    <message>
      <source>A late start</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un comienzo tardío</translation>
    </message>
    <message>
      <source>A link looks like {address}</source>
      <extracomment>together/join.py</extracomment>
      <translation>Un enlace es así: {address}</translation>
    </message>
    <message>
      <source>A little oil, and I shall be off again.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un poco de aceite y vuelvo a arrancar.</translation>
    </message>
    <message>
      <source>A marked train: anybody may lay a 4 here.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un tren con señal: cualquiera puede poner aquí un 4.</translation>
    </message>
    <message numerus="yes">
      <source>A match has %n round(s).</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>
        <numerusform>Una partida tiene %n ronda.</numerusform>
        <numerusform>Una partida tiene %n rondas.</numerusform>
      </translation>
    </message>
    <message>
      <source>A match like this is already under way.</source>
      <extracomment>setup/starting.py</extracomment>
      <translation>Ya hay una partida como esta en curso.</translation>
    </message>
    <message>
      <source>A match with guests can be saved as a file once it is over.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Una partida con invitados se puede guardar como archivo cuando termine.</translation>
    </message>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>Un nombre puede tener hasta %n carácter.</numerusform>
        <numerusform>Un nombre puede tener hasta %n caracteres.</numerusform>
      </translation>
    </message>
    <message>
      <source>A new name for {name}:</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Un nuevo nombre para {name}:</translation>
    </message>
    <message>
      <source>A newly laid tile has the colour and sign of whoever laid it.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Una ficha recién puesta lleva el color y el símbolo de quien la puso.</translation>
    </message>
    <message>
      <source>A pad for another table…</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Una libreta para otra mesa…</translation>
    </message>
    <message>
      <source>A phone has entered {pips} here. Enter replaces it, and Escape keeps it.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Un móvil ha anotado {pips} aquí. Intro lo sustituye y Esc lo conserva.</translation>
    </message>
    <message>
      <source>A ranked daily match still counts as your attempt for its day.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Una partida del día puntuable sigue contando como tu intento de ese día.</translation>
    </message>
    <message>
      <source>A result code holds a name that cannot be shown.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un código de resultado contiene un nombre que no se puede mostrar.</translation>
    </message>
    <message>
      <source>A result code is damaged or cut short. Copy the whole message again.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un código de resultado está dañado o incompleto. Vuelve a copiar el mensaje entero.</translation>
    </message>
    <message>
      <source>A result is for a day that has not begun here. Paste it again on that day.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un resultado es de un día que aquí aún no ha empezado. Vuelve a pegarlo ese día.</translation>
    </message>
    <message>
      <source>A result is from another version. Try updating.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un resultado es de otra versión. Prueba a actualizar.</translation>
    </message>
    <message>
      <source>A round also ends when it is blocked: the boneyard is empty, every player’s train is marked, and nobody can lay a tile.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>La ronda también termina si se bloquea: el pozo está vacío, los trenes de todos los jugadores tienen señal y nadie puede poner ficha.</translation>
    </message>
    <message>
      <source>A score is a whole number.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Una puntuación es un número entero.</translation>
    </message>
    <message>
      <source>A score pad has no match file, nor has an unfinished match with guests.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Una libreta de puntos no tiene archivo de partida, ni tampoco una partida con invitados sin terminar.</translation>
    </message>
    <message>
      <source>A seat is free, but the table is locked. Unlock it to let a guest in.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Hay un asiento libre, pero la mesa está bloqueada. Desbloquéala para que entre un invitado.</translation>
    </message>
    <message>
      <source>A seat is still empty.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Aún queda un asiento vacío.</translation>
    </message>
    <message>
      <source>A secure connection could not be made.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>No se pudo establecer una conexión segura.</translation>
    </message>
    <message>
      <source>A secure connection to {address} could not be made.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>No se pudo establecer una conexión segura con {address}.</translation>
    </message>
    <message>
      <source>A small present for your train.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un regalito para tu tren.</translation>
    </message>
    <message>
      <source>A stand-in is playing</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Juega un suplente</translation>
    </message>
    <message>
      <source>A stand-in is playing for you.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Un suplente juega por ti.</translation>
    </message>
    <message>
      <source>A stand-in is playing for {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Un suplente juega por {name}.</translation>
    </message>
    <message>
      <source>A tile that you have just drawn is labelled “new”.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>La ficha que acabas de robar lleva la etiqueta «nueva».</translation>
    </message>
    <message numerus="yes">
      <source>A train of %n tile(s), ending with the {tile}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Un tren de %n ficha, que acaba en {tile}</numerusform>
        <numerusform>Un tren de %n fichas, que acaba en {tile}</numerusform>
      </translation>
    </message>
    <message>
      <source>About Mexican Train</source>
      <extracomment>core/actions.py, dialogs/about_form.py</extracomment>
      <translation>Acerca de Tren Mexicano</translation>
    </message>
    <message>
      <source>About Qt</source>
      <extracomment>dialogs/about_form.py</extracomment>
      <translation>Acerca de Qt</translation>
    </message>
    <message>
      <source>Add</source>
      <extracomment>daily/daily_paste_form.py, tournament/setup.py</extracomment>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add a friend's result</source>
      <extracomment>daily/daily_paste_form.py, daily/leaderboard_panel.py</extracomment>
      <translation>Añadir el resultado de un amigo</translation>
    </message>
    <message>
      <source>Add a guest</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Añadir un invitado</translation>
    </message>
    <message>
      <source>Add a person</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Añadir una persona</translation>
    </message>
    <message>
      <source>Add someone to play with.</source>
      <extracomment>setup/people_panel.py, tournament/setup.py</extracomment>
      <translation>Añade a alguien con quien jugar.</translation>
    </message>
    <message>
      <source>Add to History</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Añadir al Historial</translation>
    </message>
    <message>
      <source>After a double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tras un doble</translation>
    </message>
    <message>
      <source>After a double, where does your next tile go?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Después de un doble, ¿dónde va tu siguiente ficha?</translation>
    </message>
    <message>
      <source>After a hint, this match counts as played with help.</source>
      <extracomment>play/hint.py</extracomment>
      <translation>Tras una pista, esta partida cuenta como jugada con ayuda.</translation>
    </message>
    <message>
      <source>After a whole train on a later turn, the round ends at once.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Tras un tren en un turno posterior, la ronda termina en el acto.</translation>
    </message>
    <message>
      <source>After everyone’s first turn</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tras el primer turno de todos</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on that double.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Después de poner un doble debes poner otra ficha, en ese doble.</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on the double or on any other train open to you. A second double earns yet another tile.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Después de poner un doble debes poner otra ficha, en el doble o en cualquier otro tren abierto para ti. Un segundo doble te da otra ficha más.</translation>
    </message>
    <message>
      <source>After so many rounds</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tras cierto número de rondas</translation>
    </message>
    <message>
      <source>After the engine</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tras el doble de salida</translation>
    </message>
    <message>
      <source>After the last round, the lowest total wins the match.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tras la última ronda, gana la partida el total más bajo.</translation>
    </message>
    <message>
      <source>Agree and send</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Aceptar y enviar</translation>
    </message>
    <message>
      <source>All draw alike</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Todos roban por igual</translation>
    </message>
    <message>
      <source>All files</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>All matches</source>
      <extracomment>history/page.py</extracomment>
      <translation>Todas las partidas</translation>
    </message>
    <message>
      <source>All opponents</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Todos los rivales</translation>
    </message>
    <message>
      <source>All rounds played</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Todas las rondas jugadas</translation>
    </message>
    <message>
      <source>All rules</source>
      <extracomment>standings/filters.py, standings/people.py</extracomment>
      <translation>Todas las reglas</translation>
    </message>
    <message>
      <source>All the trains run out together. Still building: {names}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Todos los trenes salen a la vez. Aún construyen: {names}.</translation>
    </message>
    <message>
      <source>All the {number}s that are left are yours.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Todas las fichas con el {number} que quedan son tuyas.</translation>
    </message>
    <message>
      <source>All time</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Desde siempre</translation>
    </message>
    <message numerus="yes">
      <source>All your choices together gave away about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>En total, tus decisiones regalaron cerca de %n punto.</numerusform>
        <numerusform>En total, tus decisiones regalaron unos %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow TCP port {port} in this computer's firewall.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Permite el puerto TCP {port} en el cortafuegos de este equipo.</translation>
    </message>
    <message>
      <source>Allow hints, Build my train and undo</source>
      <extracomment>club.js</extracomment>
      <translation>Permitir pistas, «Armar mi tren» y deshacer</translation>
    </message>
    <message>
      <source>Allow:</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Permitir:</translation>
    </message>
    <message>
      <source>Allow: {aid}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Permitir: {aid}</translation>
    </message>
    <message>
      <source>Allowed for everyone: {aids}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Permitido para todos: {aids}.</translation>
    </message>
    <message>
      <source>Alone against {rivals}, {name} should win about 1 match in {count}.</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>A solas contra {rivals}, {name} debería ganar 1 de cada {count} partidas, más o menos.</translation>
    </message>
    <message>
      <source>Already in the station</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ya está en la estación</translation>
    </message>
    <message>
      <source>Always laying the heaviest tile makes only {pips}. It takes the {heavy} instead of the {better}, and then has no tile to follow the {number}:</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Poner siempre la ficha más alta da solo {pips}. Toma el {heavy} en vez del {better}, y luego no tiene ficha para seguir el {number}:</translation>
    </message>
    <message>
      <source>An earlier round cannot have a blank. Type the right score.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Una ronda anterior no puede quedar en blanco. Escribe la puntuación correcta.</translation>
    </message>
    <message>
      <source>An old firebox who never lets a good tile go to waste.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un viejo fogón que nunca desperdicia una buena ficha.</translation>
    </message>
    <message>
      <source>An old shunter who shifts the heaviest load first.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un viejo maniobrero que mueve primero la carga más pesada.</translation>
    </message>
    <message>
      <source>An opening of five tiles.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Una apertura de cinco fichas.</translation>
    </message>
    <message>
      <source>Another program has the table's usual port, so the link is a new one. Guests of an earlier evening scan it, and ask for their seats back.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Otro programa usa el puerto habitual de la mesa, así que el enlace es nuevo. Los invitados de otra velada lo escanean y piden recuperar su asiento.</translation>
    </message>
    <message>
      <source>Anybody may begin the Mexican train, with the engine’s number.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cualquiera puede empezar el tren mexicano, con el número del doble de salida.</translation>
    </message>
    <message>
      <source>Anywhere, and nobody has to cover</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En cualquier tren, y nadie tiene que cubrir</translation>
    </message>
    <message>
      <source>Anywhere, but the next player must cover</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En cualquier tren, pero el siguiente debe cubrir</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Flechas</translation>
    </message>
    <message>
      <source>As in the {book} rules, except:</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Como en las reglas «{book}», salvo:</translation>
    </message>
    <message>
      <source>As many as you like, all at once</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Las que quieras, todos a la vez</translation>
    </message>
    <message>
      <source>As many tiles as you like</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Las fichas que quieras</translation>
    </message>
    <message>
      <source>Ask for my seat back</source>
      <extracomment>lobby.js, together/join.py</extracomment>
      <translation>Pedir que me devuelvan mi asiento</translation>
    </message>
    <message>
      <source>At a table of any size, first place earns 100 points and last place 0, with even steps between.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>En mesas de cualquier tamaño, el primer puesto da 100 puntos de torneo y el último 0, con pasos iguales entre ambos.</translation>
    </message>
    <message numerus="yes">
      <source>At most %n unseen tile(s) can fit its end, {number}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>En su extremo, {number}, encaja como mucho %n ficha oculta.</numerusform>
        <numerusform>En su extremo, {number}, encajan como mucho %n fichas ocultas.</numerusform>
      </translation>
    </message>
    <message>
      <source>At the host's computer</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>En el equipo del anfitrión</translation>
    </message>
    <message>
      <source>At this computer</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>En este equipo</translation>
    </message>
    <message>
      <source>At this table</source>
      <extracomment>lobby.js, together/company_bar.py, words/how_to_play.py</extracomment>
      <translation>En esta mesa</translation>
    </message>
    <message>
      <source>Attendance</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Asistencia</translation>
    </message>
    <message>
      <source>Average</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Media</translation>
    </message>
    <message>
      <source>Average place</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Puesto medio</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <extracomment>practice/page.py</extracomment>
      <translation>Volver al análisis</translation>
    </message>
    <message>
      <source>Back to the tournament</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Volver al torneo</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <extracomment>core/actions.py, dialogs/backups.py, history/page.py</extracomment>
      <translation>Hacer una copia de todo</translation>
    </message>
    <message numerus="yes">
      <source>Bad luck cost you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>La mala suerte te costó cerca de %n punto.</numerusform>
        <numerusform>La mala suerte te costó unos %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Be the first to lay all your tiles. The pips left in your hand count against you, and the lowest total wins.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Pon todas tus fichas antes que nadie. Los puntos que te queden en la mano cuentan en tu contra, y gana el total más bajo.</translation>
    </message>
    <message>
      <source>Before any other</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Antes que ningún otro</translation>
    </message>
    <message>
      <source>Before that, it was {before}.</source>
      <extracomment>practice/progress.py</extracomment>
      <translation>Antes eran {before}.</translation>
    </message>
    <message>
      <source>Begin with the engine’s number, and press Done when you want to stop. You can take opening tiles back until you press Done or draw.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Empieza con el número del doble de salida y pulsa Listo cuando quieras parar. Puedes retirar fichas de la apertura hasta que pulses Listo o robes.</translation>
    </message>
    <message>
      <source>Best</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Mejor</translation>
    </message>
    <message>
      <source>Best match</source>
      <extracomment>standings/people.py, text/record_words.py</extracomment>
      <translation>Mejor partida</translation>
    </message>
    <message>
      <source>Between players who are tied, the one with most rounds of 0 wins, and then the one with the lowest round above 0. If they are still tied, they share the win.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Entre jugadores empatados gana quien tenga más rondas de 0 y, después, quien tenga la ronda más baja por encima de 0. Si siguen empatados, comparten la victoria.</translation>
    </message>
    <message>
      <source>Blocked</source>
      <extracomment>text/score_words.py, words/move_words.py</extracomment>
      <translation>Bloqueada</translation>
    </message>
    <message>
      <source>Blue</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Azul</translation>
    </message>
    <message>
      <source>Boneyard</source>
      <extracomment>replay/page.py, rules/question_box.py, table/felt.py</extracomment>
      <translation>Pozo</translation>
    </message>
    <message>
      <source>Boxed Set</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Reglas de la caja</translation>
    </message>
    <message>
      <source>Brisk</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Ágil</translation>
    </message>
    <message>
      <source>Build my train</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Armar mi tren</translation>
    </message>
    <message>
      <source>Built last week. Lays whichever tile comes to hand.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Recién salido del taller. Pone la primera ficha que encuentra.</translation>
    </message>
    <message>
      <source>By laying anywhere</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Poniendo en cualquier tren</translation>
    </message>
    <message>
      <source>By laying on your train</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Poniendo en tu tren</translation>
    </message>
    <message>
      <source>Calendar of daily matches</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Calendario de partidas del día</translation>
    </message>
    <message>
      <source>Cancel</source>
      <extracomment>daily/daily_board_form.py, daily/daily_paste_form.py, help/dialog.py, rules/dialog.py, sheets.js</extracomment>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cell {cell} holds “{text}”.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>La celda {cell} contiene «{text}».</translation>
    </message>
    <message>
      <source>Cell {cell} is empty.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>La celda {cell} está vacía.</translation>
    </message>
    <message>
      <source>Change</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Cambiar</translation>
    </message>
    <message>
      <source>Change seat {number}: {name}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Cambiar el asiento {number}: {name}</translation>
    </message>
    <message>
      <source>Change who is playing…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Cambiar quién juega…</translation>
    </message>
    <message>
      <source>Chart</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Gráfico</translation>
    </message>
    <message>
      <source>Chart of the running totals</source>
      <extracomment>scores.js, scores/score_sheet_form.py</extracomment>
      <translation>Gráfico de los totales acumulados</translation>
    </message>
    <message>
      <source>Check my train</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Comprobar mi tren</translation>
    </message>
    <message numerus="yes">
      <source>Checked and added %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Se comprobó y añadió %n resultado.</numerusform>
        <numerusform>Se comprobaron y añadieron %n resultados.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Comprobado y añadido: {name}, %n punto.</numerusform>
        <numerusform>Comprobado y añadido: {name}, %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Chime on my turn</source>
      <extracomment>sheets.js</extracomment>
      <translation>Sonar cuando me toque</translation>
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <extracomment>intents.js, words/move_words.py</extracomment>
      <translation>Elige un tren iluminado para el {tile}.</translation>
    </message>
    <message>
      <source>Choose a tile to lay here</source>
      <extracomment>trains.js</extracomment>
      <translation>Elige la ficha que pones aquí</translation>
    </message>
    <message>
      <source>Choose a tile, and then one of the lit trains</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Elegir una ficha y luego uno de los trenes iluminados</translation>
    </message>
    <message>
      <source>Choose an earlier day to copy in an old score sheet.</source>
      <extracomment>pad/setup.py</extracomment>
      <translation>Elige un día anterior para pasar una hoja de puntos antigua.</translation>
    </message>
    <message>
      <source>Choose by face, or let Match me find opponents of your strength.</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Elige una cara, o deja que «A mi medida» busque rivales de tu nivel.</translation>
    </message>
    <message>
      <source>Choose one match in the list.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Elige una partida de la lista.</translation>
    </message>
    <message>
      <source>Classic Easy</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Clásico fácil</translation>
    </message>
    <message>
      <source>Classic Hard</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Clásico difícil</translation>
    </message>
    <message>
      <source>Classic Medium</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Clásico medio</translation>
    </message>
    <message>
      <source>Clearest win</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Victoria más clara</translation>
    </message>
    <message>
      <source>Click its tunnel, such as +7.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Haz clic en su túnel, por ejemplo +7.</translation>
    </message>
    <message>
      <source>Click the number at a lit train’s end.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Haz clic en el número al final de un tren iluminado.</translation>
    </message>
    <message>
      <source>Click the table or press Enter to continue.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Haz clic en la mesa o pulsa Intro para seguir.</translation>
    </message>
    <message>
      <source>Click tiles, or drag them here, to line up a train from {number}.</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>Haz clic en las fichas, o arrástralas aquí, para formar un tren desde el {number}.</translation>
    </message>
    <message>
      <source>Click while something is moving.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Haz clic mientras algo se mueve.</translation>
    </message>
    <message>
      <source>Close</source>
      <extracomment>dialogs/about_form.py, dialogs/preferences_form.py, help/help_form.py, play/hint.py, rules/dialog.py, scores/score_sheet_form.py, setup/page.py, sheets.js, table/widget.py</extracomment>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close the questions and lose your answers?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>¿Cerrar las preguntas y perder tus respuestas?</translation>
    </message>
    <message>
      <source>Close the table</source>
      <extracomment>app/window_navigator.py, hosting.js</extracomment>
      <translation>Cerrar la mesa</translation>
    </message>
    <message>
      <source>Close the table for everyone?</source>
      <extracomment>hosting.js</extracomment>
      <translation>¿Cerrar la mesa para todos?</translation>
    </message>
    <message>
      <source>Close-up</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/top_bar.py</extracomment>
      <translation>De cerca</translation>
    </message>
    <message>
      <source>Closed</source>
      <extracomment>club.js</extracomment>
      <translation>Cerrada</translation>
    </message>
    <message>
      <source>Code for a phone…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Código para un móvil…</translation>
    </message>
    <message>
      <source>Computer</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Máquina</translation>
    </message>
    <message>
      <source>Computer, {level}</source>
      <extracomment>club.js, setup/people_panel.py, words/table_words.py</extracomment>
      <translation>Máquina, {level}</translation>
    </message>
    <message>
      <source>Computers</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Ordenadores</translation>
    </message>
    <message>
      <source>Confirm each move</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Confirmar cada jugada</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <extracomment>daily/board_link.py, daily/dialogs.py, lobby.js, together/help.py, together/join.py</extracomment>
      <translation>Conectando…</translation>
    </message>
    <message>
      <source>Continue</source>
      <extracomment>daily/day_panel.py, history/history_matches_form.py, history/page.py, play/top_bar.py, setup/starting.py</extracomment>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Continue unranked</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Continuar sin puntuar</translation>
    </message>
    <message>
      <source>Continue: {match}</source>
      <extracomment>start/page.py</extracomment>
      <translation>Continuar: {match}</translation>
    </message>
    <message>
      <source>Copied</source>
      <extracomment>scores/dialog.py, setup/page.py, together/invitation.py</extracomment>
      <translation>Copiada</translation>
    </message>
    <message>
      <source>Copied. Paste it into a message.</source>
      <extracomment>daily/leaderboard_panel.py, puzzle/page.py, setup/rules_panel.py</extracomment>
      <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
      <source>Copy</source>
      <extracomment>setup/page.py, together/invitation.py</extracomment>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Copy the deal code</source>
      <extracomment>scores/score_sheet_form.py</extracomment>
      <translation>Copiar el código de reparto</translation>
    </message>
    <message>
      <source>Copy the rules as text</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Copiar las reglas como texto</translation>
    </message>
    <message>
      <source>Copy your friend's whole message and paste it here. Their match is replayed to check the score.</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Copia el mensaje entero de tu amigo y pégalo aquí. Su partida se reproduce para comprobar la puntuación.</translation>
    </message>
    <message>
      <source>Correct</source>
      <extracomment>history/page.py, pad/parts.py</extracomment>
      <translation>Corregir</translation>
    </message>
    <message>
      <source>Correct a score</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>Corregir un resultado</translation>
    </message>
    <message>
      <source>Counting up</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>El recuento</translation>
    </message>
    <message>
      <source>Counts {pips}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Vale {pips}</translation>
    </message>
    <message>
      <source>Cover the double {number} with a raised tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Cubre el doble {number} con una ficha que sobresalga.</translation>
    </message>
    <message>
      <source>Daily match</source>
      <extracomment>core/actions.py, daily/page.py, play/top_bar.py, start/page.py, text/progress_words.py</extracomment>
      <translation>Partida del día</translation>
    </message>
    <message>
      <source>Daily puzzle</source>
      <extracomment>puzzle/page.py, start/page.py</extracomment>
      <translation>Acertijo diario</translation>
    </message>
    <message>
      <source>Daily, {date}</source>
      <extracomment>history/model.py, play/top_bar.py</extracomment>
      <translation>Del día, {date}</translation>
    </message>
    <message>
      <source>Dark</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Date</source>
      <extracomment>dialogs/importing.py, history/model.py, pad/menu.py, pad/setup.py, scores/paper.py, standings/page.py</extracomment>
      <translation>Fecha</translation>
    </message>
    <message>
      <source>Deal code</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Código de reparto</translation>
    </message>
    <message>
      <source>Deal code: {seed}</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Código de reparto: {seed}</translation>
    </message>
    <message>
      <source>Deal without waiting</source>
      <extracomment>hosting.js, together/company_bar.py</extracomment>
      <translation>Repartir sin esperar</translation>
    </message>
    <message>
      <source>Dealing…</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>Repartiendo…</translation>
    </message>
    <message>
      <source>Delete</source>
      <extracomment>dialogs/importing.py, history/page.py, setup/rules_panel.py</extracomment>
      <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <extracomment>history/page.py</extracomment>
      <translation>
        <numerusform>¿Eliminar %n partida? No se puede deshacer.</numerusform>
        <numerusform>¿Eliminar %n partidas? No se puede deshacer.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete the house rules “{name}”?</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>¿Eliminar las reglas de la casa «{name}»?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <extracomment>app/warning_bar.py</extracomment>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Do you play with partners?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Se juega por parejas?</translation>
    </message>
    <message>
      <source>Domino!</source>
      <extracomment>table/plate.py, words/move_words.py</extracomment>
      <translation>¡Dominó!</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, even a double.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¡Dominó! La ronda termina cuando alguien pone su última ficha, aunque sea un doble.</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, unless it is an open double. Then they must draw and play on. If the boneyard is empty, they are out all the same.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¡Dominó! La ronda termina cuando alguien pone su última ficha, salvo que sea un doble abierto. Entonces debe robar y seguir jugando. Si el pozo está vacío, la ronda termina igualmente.</translation>
    </message>
    <message>
      <source>Domino! You went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>¡Dominó! Te has quedado sin fichas.</translation>
    </message>
    <message>
      <source>Domino! {names} went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>¡Dominó! {names} se han quedado sin fichas.</translation>
    </message>
    <message>
      <source>Domino! {name} went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>¡Dominó! {name} se ha quedado sin fichas.</translation>
    </message>
    <message>
      <source>Dominoes</source>
      <extracomment>start/banner.py</extracomment>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>Dominoes for one or for the whole family. There is no account, and nothing leaves this computer unless you send it.</source>
      <extracomment>dialogs/about_form.py</extracomment>
      <translation>Dominó para ti o para toda la familia. No hay cuentas, y nada sale de este equipo si tú no lo envías.</translation>
    </message>
    <message>
      <source>Done</source>
      <extracomment>core/actions.py, play/page.py, rack.js, replay/review.py</extracomment>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Done only ends an opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Listo solo sirve para terminar una apertura.</translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Terminada, con %n punto</numerusform>
        <numerusform>Terminada, con %n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Double blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Blanca doble</translation>
    </message>
    <message>
      <source>Double-{highest}</source>
      <extracomment>words/option_words.py, words/rule_words.py</extracomment>
      <translation>Doble {highest}</translation>
    </message>
    <message>
      <source>Doubles</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Dobles</translation>
    </message>
    <message>
      <source>Down from the highest</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Bajando desde el más alto</translation>
    </message>
    <message>
      <source>Down to the blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Bajando hasta el blanco</translation>
    </message>
    <message>
      <source>Drag a raised tile to a lit train, or click it.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Arrastra una ficha que sobresalga a un tren iluminado, o haz clic en ella.</translation>
    </message>
    <message>
      <source>Drag it to a lit train, or click it. If it fits several trains, click the one you want.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Arrástrala a un tren iluminado o haz clic en ella. Si encaja en varios trenes, haz clic en el que quieras.</translation>
    </message>
    <message>
      <source>Drag the felt, or turn the wheel.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Arrastra el tapete o gira la rueda.</translation>
    </message>
    <message>
      <source>Drag the station, or drag a train by its name plate onto another to swap them. Tidy table puts it all back.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Arrastra la estación, o arrastra un tren por su placa sobre otro para intercambiarlos. Ordenar la mesa lo devuelve todo a su sitio.</translation>
    </message>
    <message>
      <source>Drag this window to the TV, and then press here for full screen</source>
      <extracomment>widgets/scoreboard.py</extracomment>
      <translation>Arrastra esta ventana a la tele y pulsa aquí para la pantalla completa</translation>
    </message>
    <message>
      <source>Drag tiles here to plan your train.</source>
      <extracomment>rack.js</extracomment>
      <translation>Arrastra fichas aquí para planear tu tren.</translation>
    </message>
    <message>
      <source>Drag tiles within and between the Plan and Spare rows of your rack, also while others play. Or press Plan, and click them.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Arrastra fichas dentro de las filas Plan y Reserva de tu atril y entre ellas, también mientras juegan los demás. O pulsa Plan y haz clic en ellas.</translation>
    </message>
    <message>
      <source>Draw</source>
      <extracomment>core/actions.py, rack.js, words/option_words.py</extracomment>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Draw a tile.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Roba una ficha.</translation>
    </message>
    <message>
      <source>Draw and pass for me</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Robar y pasar por mí</translation>
    </message>
    <message>
      <source>Draw the tables</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Sortear las mesas</translation>
    </message>
    <message>
      <source>Draw until it turns up</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Robar hasta que salga</translation>
    </message>
    <message>
      <source>Drawing</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Drop out</source>
      <extracomment>hosting.js, lobby.js, play/seat_dialogs.py</extracomment>
      <translation>Retirarse</translation>
    </message>
    <message>
      <source>Dropped out</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Se ha retirado</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Ebony</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ébano</translation>
    </message>
    <message>
      <source>Either of these tiles can begin a train.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Cualquiera de estas dos fichas puede iniciar un tren.</translation>
    </message>
    <message>
      <source>End the tournament now…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Terminar el torneo ahora…</translation>
    </message>
    <message>
      <source>End the tournament with the matches played so far?</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>¿Terminar el torneo con las partidas jugadas hasta ahora?</translation>
    </message>
    <message>
      <source>Ended early</source>
      <extracomment>history/model.py, standings/page.py, text/pad_words.py, text/score_words.py</extracomment>
      <translation>Terminada antes</translation>
    </message>
    <message>
      <source>Engine</source>
      <extracomment>pad/entry.py, scores/paper.py, words/option_words.py</extracomment>
      <translation>Doble de salida</translation>
    </message>
    <message>
      <source>Engine: {tile}</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Doble de salida: {tile}</translation>
    </message>
    <message>
      <source>Enter</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Anotar</translation>
    </message>
    <message>
      <source>Enter each hand: the pad adds up the pairs.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Anota cada mano: las parejas se suman solas.</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Intro o Espacio</translation>
    </message>
    <message>
      <source>Enter or correct scores</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Anotar o corregir</translation>
    </message>
    <message>
      <source>Equal points go by fewest pips a round.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Desempata la menor puntuación por ronda.</translation>
    </message>
    <message>
      <source>Every match you play is kept here, finished or not.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Aquí se guardan todas las partidas que juegas, terminadas o no.</translation>
    </message>
    <message>
      <source>Every seat is taken, so you are watching. Ask the host to make room.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>No quedan asientos, así que estás mirando. Pide sitio al anfitrión.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips in their hand. A blank half counts {pips}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cada uno suma los puntos de su mano. Una mitad blanca cuenta {pips}.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. A blank counts nothing.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cada uno suma los puntos que le quedan en la mano. La blanca no cuenta.</translation>
    </message>
    <message>
      <source>Everyone has a seat.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Todos tienen asiento.</translation>
    </message>
    <message>
      <source>Everyone has a stand-in, so play waits until someone is back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Todos tienen suplente, así que la partida espera a que alguien vuelva.</translation>
    </message>
    <message>
      <source>Everyone is dealt {tiles} tiles. The rest, face down, are the boneyard.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cada uno recibe {tiles} fichas. Las demás, boca abajo, son el pozo.</translation>
    </message>
    <message>
      <source>Everyone lays an opening at the same time, on their own train and as long as they like. Nobody draws, and you may stop on a double. With no tile for the engine, you pass.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Todos hacen su apertura a la vez, en su propio tren y tan larga como quieran. Nadie roba, y puedes parar en un doble. Si no tienes ficha para el doble de salida, pasas.</translation>
    </message>
    <message>
      <source>Everyone plays for themselves.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cada uno juega por su cuenta.</translation>
    </message>
    <message>
      <source>Everyone plays without help.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Todos juegan sin ayuda.</translation>
    </message>
    <message>
      <source>Everyone with the lowest total wins.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ganan todos los que tengan el total más bajo.</translation>
    </message>
    <message>
      <source>Everything has been backed up to “{file}”. Keep it away from this computer, such as on a USB stick.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Se ha copiado todo en «{file}». Guarda el archivo fuera de este equipo, por ejemplo en una memoria USB.</translation>
    </message>
    <message>
      <source>Everything in “{file}” is here already.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Todo lo que hay en «{file}» ya está aquí.</translation>
    </message>
    <message>
      <source>Expert</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Experto</translation>
    </message>
    <message>
      <source>Expert’s search is not compiled here, so it searches less. Installing the game again on a computer with a C compiler gives it its full strength.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Aquí la búsqueda del Experto no está compilada, así que busca menos. Si reinstalas el juego en un equipo con un compilador de C, jugará con toda su fuerza.</translation>
    </message>
    <message>
      <source>Export this match…</source>
      <extracomment>core/actions.py, dialogs/match_files.py, scores/dialog.py</extracomment>
      <translation>Exportar esta partida…</translation>
    </message>
    <message>
      <source>Export…</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Fair play</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Juego limpio</translation>
    </message>
    <message>
      <source>Family</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>En familia</translation>
    </message>
    <message>
      <source>Family Quick Round</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>En familia, ronda rápida</translation>
    </message>
    <message>
      <source>Family or your own rules, here or on phones</source>
      <extracomment>start/page.py</extracomment>
      <translation>En familia o con tus reglas, aquí o en móviles</translation>
    </message>
    <message>
      <source>Felt</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Tapete</translation>
    </message>
    <message>
      <source>Fetch it from the boneyard</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sacarlo del pozo</translation>
    </message>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <extracomment>standings/page.py, standings/people.py</extracomment>
      <translation>Aquí aparecerán cifras cuando se termine una partida.</translation>
    </message>
    <message>
      <source>Files and backup</source>
      <extracomment>history/page.py</extracomment>
      <translation>Archivos y copias</translation>
    </message>
    <message>
      <source>Finalists come first, by the final. Winners who tie both go on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Los finalistas van delante, según la final. Si empatan dos ganadores, pasan ambos.</translation>
    </message>
    <message>
      <source>Find a question by a word, such as “double”</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Busca una pregunta con una palabra, como «doble»</translation>
    </message>
    <message>
      <source>Finish a ranked match to share it.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Termina una partida puntuable para compartirla.</translation>
    </message>
    <message>
      <source>Finish now</source>
      <extracomment>core/actions.py, hosting.js, pad/page.py, play/round_end.py, play/seat_dialogs.py, tournament/page.py</extracomment>
      <translation>Terminar ahora</translation>
    </message>
    <message numerus="yes">
      <source>Finish now, after %n round(s)?</source>
      <extracomment>hosting.js, text/score_words.py</extracomment>
      <translation>
        <numerusform>¿Terminar ahora, tras %n ronda?</numerusform>
        <numerusform>¿Terminar ahora, tras %n rondas?</numerusform>
      </translation>
    </message>
    <message>
      <source>Finished</source>
      <extracomment>history/page.py</extracomment>
      <translation>Terminadas</translation>
    </message>
    <message>
      <source>Finished ahead</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Por delante</translation>
    </message>
    <message>
      <source>Finished behind</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Por detrás</translation>
    </message>
    <message>
      <source>First day</source>
      <extracomment>standings/filters.py, standings/page.py</extracomment>
      <translation>Primer día</translation>
    </message>
    <message>
      <source>Five more minutes</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Cinco minutos más</translation>
    </message>
    <message>
      <source>For children: a small set, three rounds, one tile a turn.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Para niños: un juego pequeño, tres rondas, una ficha por turno.</translation>
    </message>
    <message>
      <source>For programmers</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Para programadores</translation>
    </message>
    <message>
      <source>For real tiles</source>
      <extracomment>start/page.py</extracomment>
      <translation>Con fichas de verdad</translation>
    </message>
    <message>
      <source>Free seat</source>
      <extracomment>parts.js, together/seat_list.py, together/second_screen.py</extracomment>
      <translation>Asiento libre</translation>
    </message>
    <message>
      <source>Free the seat</source>
      <extracomment>hosting.js</extracomment>
      <translation>Dejar libre</translation>
    </message>
    <message>
      <source>Friend</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Amigo</translation>
    </message>
    <message>
      <source>From anywhere</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Desde cualquier lugar</translation>
    </message>
    <message>
      <source>From now on, each printed score card has its table's code.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Desde ahora, cada hoja de mesa impresa lleva su código.</translation>
    </message>
    <message>
      <source>From the next table on, phones on your network cannot join, and the game looks for no tables.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Desde la próxima mesa, los teléfonos de tu red no pueden unirse y el juego no busca mesas.</translation>
    </message>
    <message>
      <source>From the start</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Desde el principio</translation>
    </message>
    <message>
      <source>From today on, each ranked daily match that {person} finishes is sent to this address: the name, the date, the moves, and a random key that keeps others from using the name. Anyone who can open the board sees the name and the scores.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>A partir de hoy, cada partida del día puntuable que termine {person} se enviará a esta dirección: el nombre, la fecha, las jugadas y una clave aleatoria que impide que otros usen el nombre. Quien pueda abrir el tablón verá el nombre y las puntuaciones.</translation>
    </message>
    <message>
      <source>Full Game: {length}</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Partida completa: {length}</translation>
    </message>
    <message>
      <source>Full screen</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <source>Get Tailscale from tailscale.com/download, open it, and sign in.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Descarga Tailscale de tailscale.com/download, ábrelo e inicia sesión.</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <extracomment>sheets.js</extracomment>
      <translation>¿Dejar tu asiento?</translation>
    </message>
    <message>
      <source>Given up</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>Abandonada</translation>
    </message>
    <message>
      <source>Go back to your last table</source>
      <extracomment>together/join.py</extracomment>
      <translation>Volver a tu última mesa</translation>
    </message>
    <message>
      <source>Go to the buttons</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ir a los botones</translation>
    </message>
    <message>
      <source>Go to the next tile that can be laid</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ir a la siguiente ficha que se puede poner</translation>
    </message>
    <message>
      <source>Go to the trains</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ir a los trenes</translation>
    </message>
    <message>
      <source>Going out</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quedarse sin fichas</translation>
    </message>
    <message>
      <source>Going out counts as a round of 0.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quedarse sin fichas cuenta como una ronda de 0.</translation>
    </message>
    <message>
      <source>Going through your moves, seeing only what you saw…</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Repasando tus jugadas, viendo solo lo que tú veías…</translation>
    </message>
    <message>
      <source>Good game!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>¡Buena partida!</translation>
    </message>
    <message>
      <source>Good, we are moving again.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Bien, volvemos a avanzar.</translation>
    </message>
    <message>
      <source>Green</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Grey</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Gris</translation>
    </message>
    <message>
      <source>Guest on a phone</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Invitado con móvil</translation>
    </message>
    <message>
      <source>Guests always get new deals. Close “Same deals as a friend”.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Con invitados, los repartos siempre son nuevos. Cierra «Mismos repartos que un amigo».</translation>
    </message>
    <message>
      <source>Hand the seat back</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Devolver el asiento</translation>
    </message>
    <message>
      <source>Hard</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Has counted every tile on the table. Twice.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ha contado todas las fichas de la mesa. Dos veces.</translation>
    </message>
    <message>
      <source>Has left the table</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ha dejado la mesa</translation>
    </message>
    <message>
      <source>Has played here before</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Ya ha jugado aquí</translation>
    </message>
    <message>
      <source>Hates to be caught with a big tile, so out it goes.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Odia quedarse con una ficha alta, así que fuera con ella.</translation>
    </message>
    <message>
      <source>Head to head</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Cara a cara</translation>
    </message>
    <message>
      <source>Head to head: matches finished ahead, and behind</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Cara a cara: partidas por delante y por detrás</translation>
    </message>
    <message>
      <source>Hello, everyone!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>¡Hola a todos!</translation>
    </message>
    <message>
      <source>Here for the company, and picks her tiles on a whim.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Viene por la compañía y elige sus fichas a capricho.</translation>
    </message>
    <message>
      <source>Hide my tiles</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Ocultar mis fichas</translation>
    </message>
    <message>
      <source>High contrast</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>High contrast has its own colours.</source>
      <extracomment>dialogs/preferences.py</extracomment>
      <translation>El alto contraste tiene sus propios colores.</translation>
    </message>
    <message>
      <source>Highest double dealt</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El mayor doble repartido</translation>
    </message>
    <message>
      <source>Hint</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Pista</translation>
    </message>
    <message>
      <source>History</source>
      <extracomment>core/actions.py, history/page.py, start/page.py</extracomment>
      <translation>Historial</translation>
    </message>
    <message>
      <source>History and standings</source>
      <extracomment>start/page.py</extracomment>
      <translation>Historial y clasificación general</translation>
    </message>
    <message numerus="yes">
      <source>History has %n of them already.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n ya está en el Historial.</numerusform>
        <numerusform>%n ya están en el Historial.</numerusform>
      </translation>
    </message>
    <message>
      <source>House rules</source>
      <extracomment>club.js, setup/rules_panel.py</extracomment>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <source>How do you get your marker off your train?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Cómo quitas la señal de tu tren?</translation>
    </message>
    <message>
      <source>How does your family play?</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>¿Cómo juega tu familia?</translation>
    </message>
    <message>
      <source>How many rounds?</source>
      <extracomment>setup/rules_panel.py, words/option_words.py</extracomment>
      <translation>¿Cuántas rondas?</translation>
    </message>
    <message>
      <source>How many tiles does each player take?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Cuántas fichas toma cada jugador?</translation>
    </message>
    <message>
      <source>How many tiles may you lay on your first turn?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Cuántas fichas puedes poner en tu primer turno?</translation>
    </message>
    <message>
      <source>How to play</source>
      <extracomment>core/actions.py, help/help_form.py, lobby.js, setup/rules_panel.py, sheets.js, start/page.py, together/lobby.py</extracomment>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>Hums quietly while he finds the best train in his hand.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Zumba bajito mientras busca el mejor tren de su mano.</translation>
    </message>
    <message>
      <source>Hurry up</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Acelerar</translation>
    </message>
    <message>
      <source>I am back</source>
      <extracomment>lobby.js, together/company_bar.py</extracomment>
      <translation>He vuelto</translation>
    </message>
    <message>
      <source>I am just admiring the scenery.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Solo estoy admirando el paisaje.</translation>
    </message>
    <message>
      <source>I am ready</source>
      <extracomment>lobby.js, together/lobby.py</extracomment>
      <translation>¡A jugar!</translation>
    </message>
    <message>
      <source>I am {name}: show my tiles</source>
      <extracomment>play/hand_off.py</extracomment>
      <translation>Soy {name}: mostrar mis fichas</translation>
    </message>
    <message>
      <source>I can hear your whistle already.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ya oigo tu silbato.</translation>
    </message>
    <message>
      <source>I lost count of the carriages.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>He perdido la cuenta de los vagones.</translation>
    </message>
    <message>
      <source>If Windows' question about the game was cancelled, or not answered by an administrator, the game stays blocked. As an administrator, search the Start menu for “wf.msc”, and under Inbound Rules delete each rule for this program:
{program}
Then search for “Allow an app through Windows Firewall”, choose Change settings, add the program, and tick both boxes beside it.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Si se canceló la pregunta de Windows sobre el juego, o no la respondió un administrador, el juego sigue bloqueado. Como administrador, busca «wf.msc» en el menú Inicio y, en Reglas de entrada, elimina cada regla de este programa:
{program}
Luego busca «Permitir una aplicación a través de Firewall de Windows», elige Cambiar la configuración, añade el programa y marca sus dos casillas.</translation>
    </message>
    <message>
      <source>If a tile fits one of those trains, you must lay one. Any will do.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si alguna ficha encaja en uno de esos trenes, debes poner una. Vale cualquiera.</translation>
    </message>
    <message>
      <source>If nobody does, everyone draws.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Si nadie lo tiene, roban todos.</translation>
    </message>
    <message>
      <source>If nobody does, {name} draws first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Si nadie lo tiene, {name} roba primero.</translation>
    </message>
    <message>
      <source>If nobody does, {name} fetches it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Si nadie lo tiene, {name} lo saca del pozo.</translation>
    </message>
    <message>
      <source>If nobody has the engine</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si nadie tiene el doble de salida</translation>
    </message>
    <message>
      <source>If nobody was dealt it, take it out of the boneyard. Drawing for it can leave a few players with dozens of tiles.</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Si no le tocó a nadie, se saca del pozo. Con pocos jugadores, robar hasta dar con él puede dejarles decenas de fichas.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, it is taken out of the boneyard.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si a nadie le tocó el doble de salida, se saca del pozo.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you all draw one tile each, again and again until someone has it, and keep what you drew.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si a nadie le tocó el doble de salida, todos roban una ficha, una y otra vez hasta que alguien lo tenga, y se quedan con lo robado.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you take turns to draw until it turns up, and keep what you drew.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si a nadie le tocó el doble de salida, se roba por turnos hasta que salga, y cada uno se queda con lo robado.</translation>
    </message>
    <message>
      <source>If none fits, draw. If you draw a tile that fits, you must lay it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si ninguna encaja, roba. Si robas una ficha que encaja, debes ponerla.</translation>
    </message>
    <message>
      <source>If so, everyone here keeps their name on it. If not, they leave the old board.</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Si es así, todos los de aquí conservan su nombre en él. Si no, dejan el tablón anterior.</translation>
    </message>
    <message>
      <source>If the double is still open, the next player must cover it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si el doble sigue abierto, el siguiente jugador debe cubrirlo.</translation>
    </message>
    <message>
      <source>If the first tile of a later turn begins your train, you may add as many as you like, as in an opening.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si la primera ficha de un turno posterior empieza tu tren, puedes seguir con tantas como quieras, como en una apertura.</translation>
    </message>
    <message>
      <source>If the tiles are too small for you, press Close-up.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Si las fichas te parecen pequeñas, pulsa De cerca.</translation>
    </message>
    <message>
      <source>If there is a list of addresses under the code, choose another, and scan the new code.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Si hay una lista de direcciones bajo el código, elige otra y escanea el código nuevo.</translation>
    </message>
    <message>
      <source>If they played round {number}, enter their score first.</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Si jugó la ronda {number}, anota antes sus puntos.</translation>
    </message>
    <message>
      <source>If you begin your train late, how much may you lay?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si empiezas tu tren tarde, ¿cuánto puedes poner?</translation>
    </message>
    <message>
      <source>If you begin your train only on a later turn, you lay just one tile.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si empiezas tu tren en un turno posterior, pones una sola ficha.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you draw, and pass if nothing fits.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si no puedes empezar tu apertura, robas, y pasas si nada encaja.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you pass without drawing.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si no puedes empezar tu apertura, pasas sin robar.</translation>
    </message>
    <message>
      <source>If you have to pass, your marker goes on your own train, wherever the double lies. It stays there when someone else covers the double.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si tienes que pasar, tu señal va a tu propio tren, esté donde esté el doble. Se queda ahí aunque otro cubra el doble.</translation>
    </message>
    <message>
      <source>If you leave, nobody can play. The match is saved: Continue opens it again on the same link, and your guests get their seats back.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Si sales, nadie puede jugar. La partida está guardada: Continuar la abre de nuevo con el mismo enlace, y tus invitados recuperan sus asientos.</translation>
    </message>
    <message>
      <source>If you leave, the table closes and its link stops working.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Si sales, la mesa se cierra y su enlace deja de funcionar.</translation>
    </message>
    <message>
      <source>If you see the solution, this puzzle does not count for your streak.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Si ves la solución, este acertijo no cuenta para tu racha.</translation>
    </message>
    <message>
      <source>If you start your own train, you may add as many tiles as you like.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Si empiezas tu tren, puedes añadir tantas fichas como quieras.</translation>
    </message>
    <message>
      <source>If you still cannot lay, pass.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si sigues sin poder poner, pasa.</translation>
    </message>
    <message>
      <source>Import scores</source>
      <extracomment>dialogs/importing.py, history/page.py</extracomment>
      <translation>Importar puntuaciones</translation>
    </message>
    <message>
      <source>In System Settings, allow Mexican Train under Network, Firewall, and under Privacy &amp; Security, Local Network.</source>
      <extracomment>together/help.py</extracomment>
      <translation>En Ajustes del Sistema, permite Mexican Train en Red, Firewall, y en Privacidad y seguridad, Red local.</translation>
    </message>
    <message>
      <source>In a real match, “Build my train” finds your longest train, and Sort orders the rest.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>En una partida de verdad, «Armar mi tren» busca tu tren más largo y Ordenar coloca el resto.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round, and that moves on by one seat each round.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Al robar en busca del doble de salida, en la primera ronda roba antes el primer asiento, y en cada ronda el asiento siguiente.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round. After that, it is whoever scored least in the round before.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Al robar en busca del doble de salida, en la primera ronda roba antes el primer asiento. Después, quien sumó menos en la ronda anterior.</translation>
    </message>
    <message>
      <source>In from the next round</source>
      <extracomment>play/seat_dialogs.py, words/table_words.py</extracomment>
      <translation>Entra en la próxima ronda</translation>
    </message>
    <message>
      <source>In progress</source>
      <extracomment>history/model.py, history/page.py, text/sheet_text.py</extracomment>
      <translation>En curso</translation>
    </message>
    <message>
      <source>In somebody’s hand</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En la mano de alguien</translation>
    </message>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>En cabeza: {names}, con %n punto</numerusform>
        <numerusform>En cabeza: {names}, con %n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>In the match: {move}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>En la partida: {move}</translation>
    </message>
    <message>
      <source>In these matches they met no other person.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>En estas partidas no jugó con ninguna otra persona.</translation>
    </message>
    <message>
      <source>In which order do the engines come?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿En qué orden van los dobles de salida?</translation>
    </message>
    <message>
      <source>Instant</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Instantáneo</translation>
    </message>
    <message>
      <source>Is there a bonus for going out?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Hay premio por quedarse sin fichas?</translation>
    </message>
    <message>
      <source>Is {pips} right? It is a very large bonus.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>¿Seguro que son {pips}? Es una bonificación muy grande.</translation>
    </message>
    <message>
      <source>Is {pips} right? Someone else has gone out in this round.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>¿Seguro que son {pips}? Otra persona ya se quedó sin fichas en esta ronda.</translation>
    </message>
    <message>
      <source>Is {pips} right? The heaviest hand that can be dealt counts {limit}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>¿Seguro que son {pips}? La mano más alta que se puede repartir suma {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? The round comes to more than the whole set, {limit}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>¿Seguro que son {pips}? La ronda suma más que todas las fichas juntas, {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? Under these rules no tiles add up to it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>¿Seguro que son {pips}? Con estas reglas no hay fichas que sumen eso.</translation>
    </message>
    <message>
      <source>It cannot be read ({cause}).</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py</extracomment>
      <translation>No se puede leer ({cause}).</translation>
    </message>
    <message>
      <source>It did best when the coach played the round out.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Fue lo mejor cuando el entrenador jugó la ronda hasta el final.</translation>
    </message>
    <message numerus="yes">
      <source>It gets rid of %n pip(s), the most that you can.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Te quita %n punto, el máximo posible.</numerusform>
        <numerusform>Te quita %n puntos, el máximo posible.</numerusform>
      </translation>
    </message>
    <message>
      <source>It has no row or column of names with scores beside them.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>No tiene ninguna fila ni columna de nombres con puntuaciones al lado.</translation>
    </message>
    <message>
      <source>It holds the deal of the daily match of {date}. Opening it now would give that deal away, so it can be opened once that daily is over.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Contiene el reparto de la partida del día {date}. Abrirlo ahora lo revelaría, así que podrá abrirse cuando esa partida haya terminado.</translation>
    </message>
    <message>
      <source>It is a folder, not a match file.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Es una carpeta, no un archivo de partida.</translation>
    </message>
    <message>
      <source>It is cut short or damaged at line {line}, column {column}. Ask for another copy.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Está cortado o dañado en la línea {line}, columna {column}. Pide otra copia.</translation>
    </message>
    <message>
      <source>It is cut short or damaged. Try another copy.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Está incompleto o dañado. Prueba con otra copia.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Está vacío.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train backup.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>No es una copia de seguridad de este juego.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train match.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>No es una partida de Tren Mexicano.</translation>
    </message>
    <message>
      <source>It is not a spreadsheet, or is damaged or locked with a password.</source>
      <extracomment>pad/workbooks.py</extracomment>
      <translation>No es una hoja de cálculo, o está dañada o protegida con contraseña.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Aún no es tu turno.</translation>
    </message>
    <message>
      <source>It is one of the files that the game is using.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Es uno de los archivos que el juego está usando.</translation>
    </message>
    <message>
      <source>It is open like any marked train, and begins with the engine’s number.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Está abierto como cualquier tren con señal, y empieza con el número del doble de salida.</translation>
    </message>
    <message>
      <source>It is right</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>Está bien</translation>
    </message>
    <message numerus="yes">
      <source>It is sure to hold your loss to %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Seguro que limita tu pérdida a %n punto.</numerusform>
        <numerusform>Seguro que limita tu pérdida a %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>It is the same board, at a new address</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Es el mismo tablón, con otra dirección</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB, and five million cells.</source>
      <extracomment>pad/workbooks.py</extracomment>
      <translation>Es demasiado grande: el límite es de {size} MB y cinco millones de celdas.</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB.</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py</extracomment>
      <translation>Es demasiado grande: el límite es de {size} MB.</translation>
    </message>
    <message>
      <source>It is your only move.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Es tu única jugada.</translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n pip(s) in your hand.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Te deja %n punto en la mano.</numerusform>
        <numerusform>Te deja %n puntos en la mano.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves you %n tile(s) to go on with your own train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Te deja %n ficha para seguir con tu tren.</numerusform>
        <numerusform>Te deja %n fichas para seguir con tu tren.</numerusform>
      </translation>
    </message>
    <message>
      <source>It lets you empty your hand in this turn.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Te permite vaciar la mano en este turno.</translation>
    </message>
    <message>
      <source>It shows an address that ends in ts.net. Enter that below. Leave that window open while you play. Next time, only step 2 is needed.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Muestra una dirección que termina en ts.net. Escríbela abajo. Deja esa ventana abierta mientras juegas. La próxima vez solo hace falta el paso 2.</translation>
    </message>
    <message numerus="yes">
      <source>It starts your train, so you can add %n tile(s) now.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Empieza tu tren, así que ahora puedes añadir %n ficha.</numerusform>
        <numerusform>Empieza tu tren, así que ahora puedes añadir %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>It takes your marker off.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Quita tu señal.</translation>
    </message>
    <message>
      <source>It was saved by a newer version. Update the game.</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py, text/store_words.py</extracomment>
      <translation>Se guardó con una versión más reciente. Actualiza el juego.</translation>
    </message>
    <message>
      <source>Its halves count {pips}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sus mitades cuentan {pips}</translation>
    </message>
    <message>
      <source>Ivory</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Marfil</translation>
    </message>
    <message>
      <source>Ivory with black pips</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Marfil con puntos negros</translation>
    </message>
    <message>
      <source>January, February, March, April, May, June, July, August, September, October, November, December</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre</translation>
    </message>
    <message>
      <source>Join</source>
      <extracomment>lobby.js, together/join.py</extracomment>
      <translation>Unirse</translation>
    </message>
    <message>
      <source>Join a table</source>
      <extracomment>start/page.py, together/join.py</extracomment>
      <translation>Unirse a una mesa</translation>
    </message>
    <message>
      <source>Junior</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Infantil</translation>
    </message>
    <message>
      <source>Just as in the {book} rules.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Igual que en las reglas «{book}».</translation>
    </message>
    <message>
      <source>Just the tile we needed.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Justo la ficha que hacía falta.</translation>
    </message>
    <message>
      <source>Just watch</source>
      <extracomment>lobby.js</extracomment>
      <translation>Solo mirar</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <extracomment>hosting.js, pad/menu.py, pad/parts.py, sheets.js, widgets/controls.py</extracomment>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>Keep tables on this computer</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Mesas solo en este equipo</translation>
    </message>
    <message>
      <source>Keep theirs</source>
      <extracomment>card.js</extracomment>
      <translation>Conservar lo suyo</translation>
    </message>
    <message>
      <source>Keeps to his own track, and misses the odd turning.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Va por su propia vía y se le pasa algún desvío.</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <extracomment>help.js, help/dialog.py</extracomment>
      <translation>Teclado</translation>
    </message>
    <message>
      <source>Language</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Language and look</source>
      <extracomment>lobby.js, sheets.js</extracomment>
      <translation>Idioma y aspecto</translation>
    </message>
    <message>
      <source>Languages other than English are model-translated.</source>
      <extracomment>dialogs/about_form.py, dialogs/preferences_form.py</extracomment>
      <translation>Los idiomas distintos del inglés están traducidos por un modelo de IA.</translation>
    </message>
    <message>
      <source>Large print</source>
      <extracomment>sheets.js, start/page.py</extracomment>
      <translation>Letra grande</translation>
    </message>
    <message>
      <source>Last day</source>
      <extracomment>standings/filters.py, standings/page.py</extracomment>
      <translation>Último día</translation>
    </message>
    <message>
      <source>Last match: {scores}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Última partida: {scores}.</translation>
    </message>
    <message>
      <source>Last tile!</source>
      <extracomment>table/plate.py, words/move_words.py</extracomment>
      <translation>¡Última ficha!</translation>
    </message>
    <message>
      <source>Lay a tile</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Poner una ficha</translation>
    </message>
    <message>
      <source>Lay a tile before you press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pon una ficha antes de pulsar Listo.</translation>
    </message>
    <message>
      <source>Lay a tile first.</source>
      <extracomment>puzzle/page.py, replay/review.py</extracomment>
      <translation>Coloca primero una ficha.</translation>
    </message>
    <message numerus="yes">
      <source>Lay a train of %n tile(s), starting with the {tile}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Pon un tren de %n ficha, empezando por {tile}.</numerusform>
        <numerusform>Pon un tren de %n fichas, empezando por {tile}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay another tile on your train, or press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pon otra ficha en tu tren o pulsa Listo.</translation>
    </message>
    <message>
      <source>Lay another tile on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pon otra ficha en tu tren.</translation>
    </message>
    <message>
      <source>Lay it</source>
      <extracomment>rack.js</extracomment>
      <translation>Ponerla</translation>
    </message>
    <message>
      <source>Lay my plan</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Poner mi plan</translation>
    </message>
    <message>
      <source>Lay on my turn</source>
      <extracomment>rack.js, rack/controls.py</extracomment>
      <translation>Poner en mi turno</translation>
    </message>
    <message>
      <source>Lay the train with the most pips from {number}. Not every tile fits.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Forma el tren con más puntos desde el {number}. No todas las fichas encajan.</translation>
    </message>
    <message>
      <source>Lay the {tile} on the Mexican train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pon el {tile} en el tren mexicano.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train, then press Done.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pon la ficha {tile} en tu tren y pulsa Listo.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pon el {tile} en tu propio tren.</translation>
    </message>
    <message>
      <source>Lay the {tile} on {name}’s train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pon el {tile} en el tren de {name}.</translation>
    </message>
    <message>
      <source>Leader</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>En cabeza</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <extracomment>daily/leaderboard_panel.py, play/page.py</extracomment>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <extracomment>core/actions.py, start/page.py</extracomment>
      <translation>Aprender a jugar</translation>
    </message>
    <message>
      <source>Learning and preferences</source>
      <extracomment>start/page.py</extracomment>
      <translation>Aprender y preferencias</translation>
    </message>
    <message>
      <source>Leave or return to a seat</source>
      <extracomment>core/actions.py, play/seat_dialogs.py</extracomment>
      <translation>Dejar un asiento o volver a él</translation>
    </message>
    <message>
      <source>Leave the board</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Dejar el tablón</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <extracomment>sheets.js, together/shared_table.py</extracomment>
      <translation>Dejar la mesa</translation>
    </message>
    <message>
      <source>Let characters make remarks</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Los personajes comentan</translation>
    </message>
    <message>
      <source>Light</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Claro</translation>
    </message>
    <message numerus="yes">
      <source>Listed already: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Ya en la lista: %n resultado.</numerusform>
        <numerusform>Ya en la lista: %n resultados.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lock the table</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>Bloquear la mesa</translation>
    </message>
    <message>
      <source>Lock the trains in place</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py</extracomment>
      <translation>Fijar los trenes en su sitio</translation>
    </message>
    <message>
      <source>Longest train</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Tren más largo</translation>
    </message>
    <message>
      <source>Look</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Aspecto</translation>
    </message>
    <message>
      <source>Look around</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Desplazarse</translation>
    </message>
    <message>
      <source>Looking… A table shows here while its host is waiting for guests.</source>
      <extracomment>together/join.py</extracomment>
      <translation>Buscando… Una mesa aparece aquí mientras su anfitrión espera invitados.</translation>
    </message>
    <message numerus="yes">
      <source>Luck saved you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>La suerte te ahorró cerca de %n punto.</numerusform>
        <numerusform>La suerte te ahorró unos %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Made with Python {python}, Qt {qt} and PySide6 {pyside}. Qt and PySide6 are used under the GNU Lesser General Public License, version 3.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Hecho con Python {python}, Qt {qt} y PySide6 {pyside}. Qt y PySide6 se usan bajo la GNU Lesser General Public License, versión 3.</translation>
    </message>
    <message>
      <source>Make at least one seat a guest's.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Deja al menos un asiento a un invitado.</translation>
    </message>
    <message>
      <source>Makes a plan and sticks to it, come what may.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Hace un plan y lo sigue, pase lo que pase.</translation>
    </message>
    <message>
      <source>Makes you draw</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Te obliga a robar</translation>
    </message>
    <message>
      <source>Marker off</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quitar la señal</translation>
    </message>
    <message>
      <source>Match</source>
      <extracomment>history/model.py</extracomment>
      <translation>Partida</translation>
    </message>
    <message>
      <source>Match me</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>A mi medida</translation>
    </message>
    <message>
      <source>Match {game} of {games}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Partida {game} de {games}</translation>
    </message>
    <message>
      <source>Match {number}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Partida {number}</translation>
    </message>
    <message>
      <source>Matches</source>
      <extracomment>daily/leaderboard_panel.py, dialogs/match_files.py, history/history_matches_form.py, standings/page.py, standings/people.py, tournament/setup.py</extracomment>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>May I ride along for a stop?</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>¿Me llevas hasta la próxima parada?</translation>
    </message>
    <message>
      <source>May stay open</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Puede quedar abierto</translation>
    </message>
    <message>
      <source>May the same double be the engine again?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Puede el mismo doble volver a ser el doble de salida?</translation>
    </message>
    <message>
      <source>May your opening end on a double?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Puede tu apertura terminar en un doble?</translation>
    </message>
    <message>
      <source>Meant for {name}</source>
      <extracomment>together/seat_list.py, words/table_words.py</extracomment>
      <translation>Previsto para {name}</translation>
    </message>
    <message>
      <source>Menu</source>
      <extracomment>screen.js, sheets.js</extracomment>
      <translation>Menú</translation>
    </message>
    <message>
      <source>Merge</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Fusionar</translation>
    </message>
    <message>
      <source>Mexican</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Mexicano</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <extracomment>app/main_window.py, card.js, club.js, dialogs/about_form.py, dialogs/printing.py, parts.js, screen.js, start/banner.py, widgets/basics.py</extracomment>
      <translation>Tren Mexicano</translation>
    </message>
    <message>
      <source>Mexican Train backups</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Copias de seguridad del juego</translation>
    </message>
    <message>
      <source>Mexican Train daily</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Partida del día de Tren Mexicano</translation>
    </message>
    <message>
      <source>Mexican Train daily, {date}</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Tren Mexicano, partida del día, {date}</translation>
    </message>
    <message>
      <source>Mexican Train puzzle, {date}</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Acertijo del Tren Mexicano, {date}</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <extracomment>table/captions.py, trains.js, words/option_words.py</extracomment>
      <translation>Tren mexicano</translation>
    </message>
    <message>
      <source>Minutes for a match</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Minutos por partida</translation>
    </message>
    <message>
      <source>Minutes left: {minutes}</source>
      <extracomment>card.js</extracomment>
      <translation>Minutos restantes: {minutes}</translation>
    </message>
    <message>
      <source>Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Lunes, Martes, Miércoles, Jueves, Viernes, Sábado, Domingo</translation>
    </message>
    <message>
      <source>More</source>
      <extracomment>pad/page.py, rack.js, setup/rules_panel.py, tournament/page.py</extracomment>
      <translation>Más</translation>
    </message>
    <message>
      <source>More questions</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Más preguntas</translation>
    </message>
    <message>
      <source>Most often out in a match</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Más rondas sin fichas en una partida</translation>
    </message>
    <message>
      <source>Most people at a table</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Máximo de personas por mesa</translation>
    </message>
    <message>
      <source>Most rounds of zero</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Más rondas de cero</translation>
    </message>
    <message>
      <source>Mouse and touch</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ratón y táctil</translation>
    </message>
    <message>
      <source>Move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Jugada</translation>
    </message>
    <message>
      <source>Move a tile or a train</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Mover una ficha o un tren</translation>
    </message>
    <message>
      <source>Move log</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/side_panel.py, screen.js, sheets.js</extracomment>
      <translation>Registro de jugadas</translation>
    </message>
    <message>
      <source>Move seat {number} down</source>
      <extracomment>setup/people_panel.py, together/seat_list.py</extracomment>
      <translation>Bajar el asiento {number}</translation>
    </message>
    <message>
      <source>Move seat {number} up</source>
      <extracomment>setup/people_panel.py, together/seat_list.py</extracomment>
      <translation>Subir el asiento {number}</translation>
    </message>
    <message>
      <source>Move things</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Mover cosas</translation>
    </message>
    <message>
      <source>Move {move} of {moves}</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Jugada {move} de {moves}</translation>
    </message>
    <message>
      <source>Move {place} of round {round}, “{move}”, is illegal. The player would have been told: “{rule}”</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>La jugada {place} de la ronda {round}, «{move}», no es válida. El juego habría dicho: «{rule}»</translation>
    </message>
    <message>
      <source>Must be covered</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Hay que cubrirlo</translation>
    </message>
    <message>
      <source>Must you begin your own train before you lay on another?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Debes empezar tu tren antes de poner en otro?</translation>
    </message>
    <message>
      <source>Mute</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py</extracomment>
      <translation>Silenciar</translation>
    </message>
    <message>
      <source>My move</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Mi jugada</translation>
    </message>
    <message>
      <source>N finds a tile that fits, Enter lays it, and T goes to the trains.</source>
      <extracomment>play/narrator.py</extracomment>
      <translation>N busca una ficha que encaje, Intro la coloca y T va a los trenes.</translation>
    </message>
    <message>
      <source>Name</source>
      <extracomment>daily/leaderboard_panel.py, leaderboard/pages.py, rules/dialog.py, standings/page.py, tournament/page.py</extracomment>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Nombre del asiento {number}</translation>
    </message>
    <message>
      <source>Nearby or by link</source>
      <extracomment>start/page.py</extracomment>
      <translation>Cerca o con enlace</translation>
    </message>
    <message>
      <source>Nearby, by {adapter}</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Cerca, por {adapter}</translation>
    </message>
    <message>
      <source>Nearly home. Well played!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ya casi llegas. ¡Bien jugado!</translation>
    </message>
    <message>
      <source>Never twice in a turn</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nunca dos veces en un turno</translation>
    </message>
    <message>
      <source>New game</source>
      <extracomment>club.js, setup/page.py, setup/starting.py, start/page.py</extracomment>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <source>New tables for each match</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Mesas nuevas en cada partida</translation>
    </message>
    <message>
      <source>New to Mexican Train?</source>
      <extracomment>start/page.py</extracomment>
      <translation>¿Es tu primera vez?</translation>
    </message>
    <message>
      <source>Next</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Next match…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Siguiente partida…</translation>
    </message>
    <message>
      <source>Next month</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Mes siguiente</translation>
    </message>
    <message>
      <source>Next month has not begun.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>El mes que viene aún no ha empezado.</translation>
    </message>
    <message>
      <source>Next move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Jugada siguiente</translation>
    </message>
    <message>
      <source>Next round</source>
      <extracomment>play/page.py, scores.js, together/shared_table.py</extracomment>
      <translation>Siguiente ronda</translation>
    </message>
    <message>
      <source>Next topic</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Tema siguiente</translation>
    </message>
    <message>
      <source>Next you get a code for your guests. Whoever scans it has a seat.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Ahora recibirás un código para tus invitados. Quien lo escanee tiene asiento.</translation>
    </message>
    <message>
      <source>Nice move!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>¡Buena jugada!</translation>
    </message>
    <message>
      <source>No</source>
      <extracomment>hosting.js, together/seat_list.py, words/option_words.py</extracomment>
      <translation>No</translation>
    </message>
    <message>
      <source>No bonus</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sin premio</translation>
    </message>
    <message>
      <source>No drawing for the engine</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>No robar por el doble de salida</translation>
    </message>
    <message>
      <source>No limit</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Sin límite</translation>
    </message>
    <message>
      <source>No match fits these choices.</source>
      <extracomment>history/page.py, standings/page.py, standings/people.py</extracomment>
      <translation>Ninguna partida coincide con lo elegido.</translation>
    </message>
    <message>
      <source>No name begins with {letter}.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Ningún nombre empieza por {letter}.</translation>
    </message>
    <message>
      <source>No name goes with that score.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>A esa puntuación no le corresponde ningún nombre.</translation>
    </message>
    <message>
      <source>No question has that word.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Ninguna pregunta contiene esa palabra.</translation>
    </message>
    <message>
      <source>No rating yet. Finish a match with no hint or undo to get one.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Aún no hay nivel. Termina una partida sin pistas ni deshacer para tenerlo.</translation>
    </message>
    <message>
      <source>No result code. Copy the whole message, with its MXT line.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>No hay código de resultado. Copia el mensaje entero, con su línea MXT.</translation>
    </message>
    <message>
      <source>No round goes with that score.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>A esa puntuación no le corresponde ninguna ronda.</translation>
    </message>
    <message>
      <source>No round has ended yet</source>
      <extracomment>app/session.py, app/window_navigator.py, text/score_words.py</extracomment>
      <translation>Aún no ha terminado ninguna ronda</translation>
    </message>
    <message>
      <source>No tiles</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Sin fichas</translation>
    </message>
    <message>
      <source>No whole round has been entered yet: {tables}.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Aún no hay ninguna ronda completa: {tables}.</translation>
    </message>
    <message>
      <source>Nobody can lay a tile: the round is blocked.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nadie puede poner ficha: la ronda está bloqueada.</translation>
    </message>
    <message>
      <source>Nobody can play</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nadie puede jugar</translation>
    </message>
    <message>
      <source>Nobody else has a score there.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Nadie más tiene una puntuación ahí.</translation>
    </message>
    <message>
      <source>Nobody has arrived yet. If they are trying, choose “Trouble joining?”.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Aún no ha llegado nadie. Si lo están intentando, elige «¿No entran?».</translation>
    </message>
    <message>
      <source>Nobody has moved since your last turn.</source>
      <extracomment>play/narrator.py</extracomment>
      <translation>Nadie ha jugado desde tu último turno.</translation>
    </message>
    <message>
      <source>Nobody has sent a result for this day yet.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Nadie ha enviado todavía un resultado de este día.</translation>
    </message>
    <message>
      <source>Nobody holds the seat of {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Nadie ocupa el asiento de {name}.</translation>
    </message>
    <message>
      <source>Nobody is moved.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Nadie cambia de sitio.</translation>
    </message>
    <message>
      <source>Nobody may lay elsewhere until this double is covered. Lay the 4-2 on it.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Nadie puede poner en otro sitio hasta que se cubra este doble. Ponle el 4-2.</translation>
    </message>
    <message>
      <source>Nobody steers the deal</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Nadie maneja el reparto</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so all draw for it. Click to skip.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nadie tiene el doble de salida: todos roban por él. Haz clic para saltarlo.</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so it is fetched from the boneyard.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nadie recibió el doble de salida, así que se saca del pozo.</translation>
    </message>
    <message>
      <source>None of your choices clearly cost pips.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ninguna de tus decisiones costó puntos claramente.</translation>
    </message>
    <message>
      <source>Normal</source>
      <extracomment>club.js, dialogs/preferences_form.py, words/rule_words.py</extracomment>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not connected</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Sin conexión</translation>
    </message>
    <message>
      <source>Not connected: {names}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Sin conexión: {names}.</translation>
    </message>
    <message>
      <source>Not offered: branching doubles, or more than one Mexican train.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>No se ofrecen: dobles que se ramifican ni más de un tren mexicano.</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Aún sin jugar</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <extracomment>replay/review.py</extracomment>
      <translation>No del todo.</translation>
    </message>
    <message>
      <source>Not saved. Someone else has entered: {scores}.</source>
      <extracomment>card.js</extracomment>
      <translation>No se guardó. Otra persona ha anotado: {scores}.</translation>
    </message>
    <message>
      <source>Not yet: your train has {pips}, and the best one has {best}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Todavía no: tu tren tiene {pips} y el mejor tiene {best}.</translation>
    </message>
    <message>
      <source>Nothing fits and the boneyard is empty, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nada encaja y el pozo está vacío, así que pasa.</translation>
    </message>
    <message>
      <source>Nothing fits, and these rules allow no draw now, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nada encaja y con estas reglas ahora no se roba, así que pasa.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nada encaja, así que roba una ficha.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw until a tile does. One press is enough.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nada encaja: roba hasta que una ficha sirva. Basta con pulsar una vez.</translation>
    </message>
    <message>
      <source>Nothing in your hand fits a train that is open to you. So press Draw.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Nada de tu mano encaja en un tren abierto para ti. Así que pulsa Robar.</translation>
    </message>
    <message>
      <source>Nothing is sent for {name}. To join, choose Shared board.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>No se envía nada de {name}. Para unirte, elige Tablón compartido.</translation>
    </message>
    <message>
      <source>Nothing more fits, so press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>No encaja nada más, así que pulsa Listo.</translation>
    </message>
    <message>
      <source>Nothing more fits. Press Done, or click a tile to take it back.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>No encaja nada más. Pulsa Listo, o haz clic en una ficha para recogerla.</translation>
    </message>
    <message>
      <source>Nothing that is here now will be lost.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>No se perderá nada de lo que ya hay.</translation>
    </message>
    <message>
      <source>Nothing was pasted: each row is a round, and round {number} would follow a round with a blank, or the end of the match.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>No se pegó nada: cada fila es una ronda, y la ronda {number} iría tras una ronda incompleta o tras el final de la partida.</translation>
    </message>
    <message>
      <source>Nothing was pasted: there are more columns than people from here on.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>No se pegó nada: hay más columnas que personas a partir de aquí.</translation>
    </message>
    <message>
      <source>Now Rivet plays. A long train’s oldest tiles roll into a tunnel. Click it to see them all.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ahora juega Rivet. Las primeras fichas de un tren largo entran en un túnel. Haz clic en él para verlas todas.</translation>
    </message>
    <message>
      <source>Now Rivet plays. The light falls on whoever has the turn.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ahora juega Rivet. La luz cae sobre quien tiene el turno.</translation>
    </message>
    <message>
      <source>Now that is a train!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>¡Eso sí que es un tren!</translation>
    </message>
    <message>
      <source>Now try it from outside: turn off Wi-Fi and Tailscale on your phone, and scan the code. If the table opens on mobile data, send your guests the new link.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Ahora pruébala desde fuera: apaga el wifi y Tailscale en tu teléfono y escanea el código. Si la mesa se abre con datos móviles, envía el nuevo enlace a tus invitados.</translation>
    </message>
    <message>
      <source>Numbers</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Números</translation>
    </message>
    <message>
      <source>Numerals</source>
      <extracomment>dialogs/preferences_form.py, sheets.js, start/page.py</extracomment>
      <translation>Cifras</translation>
    </message>
    <message>
      <source>Numerals above double-12</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Cifras a partir de doble 15</translation>
    </message>
    <message numerus="yes">
      <source>On average that costs about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>De media, eso cuesta cerca de %n punto.</numerusform>
        <numerusform>De media, eso cuesta unos %n puntos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>On average that costs your side about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>De media, eso cuesta a tu pareja y a ti cerca de %n punto.</numerusform>
        <numerusform>De media, eso cuesta a tu pareja y a ti unos %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>On screen</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>En pantalla</translation>
    </message>
    <message>
      <source>On the double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En el doble</translation>
    </message>
    <message>
      <source>On the name plate you see Rivet’s tiles face down, and the last move.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>En la placa ves las fichas de Rivet boca abajo y su última jugada.</translation>
    </message>
    <message>
      <source>On your turn, the tiles that you can lay are raised, and their trains are lit. Tap a tile and then a train, or drag the tile there.</source>
      <extracomment>help.js</extracomment>
      <translation>En tu turno, las fichas que puedes poner se levantan y sus trenes se iluminan. Toca una ficha y luego un tren, o arrástrala hasta él.</translation>
    </message>
    <message>
      <source>Once all trains are begun</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cuando todos los trenes han empezado</translation>
    </message>
    <message>
      <source>Once every double has had its round, they all count again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cuando cada doble ha tenido su ronda, todos vuelven a valer.</translation>
    </message>
    <message>
      <source>Once every other tile with its number is on the table, a double is an ordinary tile. It earns no extra tile and holds nobody up, even if it was open before.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Cuando todas las demás fichas con su número están en la mesa, un doble es una ficha normal. No da ficha extra ni detiene a nadie, aunque antes estuviera abierto.</translation>
    </message>
    <message>
      <source>One moment, please.</source>
      <extracomment>dialogs/backups.py, play/hand_off.py, words/table_words.py</extracomment>
      <translation>Un momento, por favor.</translation>
    </message>
    <message>
      <source>One more match</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Una partida más</translation>
    </message>
    <message>
      <source>One tile</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Una ficha</translation>
    </message>
    <message>
      <source>One tile left? My gears are rattling.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>¿Solo una ficha? Me tiemblan los engranajes.</translation>
    </message>
    <message>
      <source>Only a first try begun on the day itself is ranked.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Solo puntúa un primer intento empezado ese mismo día.</translation>
    </message>
    <message>
      <source>Only a person's moves are reviewed.</source>
      <extracomment>play/round_end.py, scores/dialog.py</extracomment>
      <translation>Solo se analizan las jugadas de una persona.</translation>
    </message>
    <message>
      <source>Only an ended round whose moves are on this computer can be shown.</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Solo se puede mostrar una ronda terminada cuyas jugadas estén en este ordenador.</translation>
    </message>
    <message>
      <source>Only computers are seated, so you will watch them play.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Solo hay máquinas en la mesa, así que las verás jugar.</translation>
    </message>
    <message>
      <source>Only when you have no other choice.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Solo cuando no tienes otra opción.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so not all {players} can begin a train.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Solo {highest} fichas encajan en el doble de salida: no los {players} podrán empezar un tren.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so with {players} players the Mexican train will never open.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Solo {highest} fichas encajan en el doble de salida, así que con {players} jugadores el tren mexicano no se abrirá nunca.</translation>
    </message>
    <message>
      <source>Oops!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>¡Uy!</translation>
    </message>
    <message>
      <source>Open PowerShell on Windows, or Terminal on a Mac or Linux. Paste this line there, and press Enter. The first time, it shows a web address at which to allow Funnel.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Abre PowerShell en Windows, o Terminal en un Mac o en Linux. Pega allí esta línea y pulsa Intro. La primera vez muestra una dirección web en la que permitir Funnel.</translation>
    </message>
    <message>
      <source>Open a match file…</source>
      <extracomment>core/actions.py, dialogs/match_files.py, history/page.py</extracomment>
      <translation>Abrir un archivo de partida…</translation>
    </message>
    <message>
      <source>Open hands</source>
      <extracomment>play/side_panel.py</extracomment>
      <translation>Fichas a la vista</translation>
    </message>
    <message>
      <source>Open the replay of a round: every hand and the boneyard lie face up, and each draw takes the tile at the front.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Abre la repetición de una ronda: todas las manos y el pozo están boca arriba, y cada robo toma la primera ficha.</translation>
    </message>
    <message>
      <source>Open the table</source>
      <extracomment>club.js, hosting.js, setup/page.py</extracomment>
      <translation>Abrir la mesa</translation>
    </message>
    <message>
      <source>Opponents</source>
      <extracomment>standings/page.py, standings/people.py, standings/people_form.py</extracomment>
      <translation>Rivales</translation>
    </message>
    <message>
      <source>Order by</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Ordenar por</translation>
    </message>
    <message>
      <source>Order of engines</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Orden de los dobles de salida</translation>
    </message>
    <message>
      <source>Other cities</source>
      <extracomment>together/help.py</extracomment>
      <translation>Otras ciudades</translation>
    </message>
    <message>
      <source>Other dates</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Otras fechas</translation>
    </message>
    <message>
      <source>Others</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Otros</translation>
    </message>
    <message>
      <source>Our rules</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Nuestras reglas</translation>
    </message>
    <message>
      <source>PDF</source>
      <extracomment>dialogs/match_files.py, scores/dialog.py, standings/page.py</extracomment>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Pace</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Ritmo</translation>
    </message>
    <message>
      <source>Part of it is missing or has been altered. Technical detail: {detail}</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Le falta una parte o se ha modificado. Detalle técnico: {detail}</translation>
    </message>
    <message>
      <source>Partner</source>
      <extracomment>parts.js, rules/question_box.py</extracomment>
      <translation>Pareja</translation>
    </message>
    <message>
      <source>Partners</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Parejas</translation>
    </message>
    <message>
      <source>Partners need an even number of players, from four up.</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Para jugar por parejas hace falta un número par de jugadores, desde cuatro.</translation>
    </message>
    <message>
      <source>Partners sit opposite. Move a seat to change the pairs.</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Los compañeros se sientan enfrente. Mueve un asiento para cambiar las parejas.</translation>
    </message>
    <message>
      <source>Pass</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Pasar</translation>
    </message>
    <message>
      <source>Pass without drawing</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Pasar sin robar</translation>
    </message>
    <message>
      <source>Pass.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pasa.</translation>
    </message>
    <message>
      <source>Paste</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Pegar</translation>
    </message>
    <message>
      <source>Paste rules…</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Pegar reglas…</translation>
    </message>
    <message>
      <source>Paste the link here</source>
      <extracomment>together/join.py</extracomment>
      <translation>Pega aquí el enlace</translation>
    </message>
    <message>
      <source>Paste the rules that you copied in the game</source>
      <extracomment>club.js</extracomment>
      <translation>Pega las reglas que copiaste en el juego</translation>
    </message>
    <message>
      <source>Pause</source>
      <extracomment>play/top_bar.py, replay/page.py</extracomment>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Pause or continue</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Pausar o seguir</translation>
    </message>
    <message>
      <source>Paused.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>En pausa.</translation>
    </message>
    <message>
      <source>People only</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Solo personas</translation>
    </message>
    <message>
      <source>People see each other’s tiles, which is good for teaching children.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Las personas ven las fichas de las demás; va bien para enseñar a los niños.</translation>
    </message>
    <message>
      <source>People…</source>
      <extracomment>together/company_bar.py</extracomment>
      <translation>Personas…</translation>
    </message>
    <message>
      <source>Person</source>
      <extracomment>club.js, replay/review.py, standings/people_form.py, words/rule_words.py</extracomment>
      <translation>Persona</translation>
    </message>
    <message>
      <source>Person here</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Persona aquí</translation>
    </message>
    <message>
      <source>Pick your name</source>
      <extracomment>sheets.js</extracomment>
      <translation>Elige tu nombre</translation>
    </message>
    <message>
      <source>Pinch, or hold {key} and turn the wheel.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Pellizca, o mantén {key} y gira la rueda.</translation>
    </message>
    <message>
      <source>Pips</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <extracomment>standings/page.py, standings/people.py, tournament/page.py</extracomment>
      <translation>Puntos por ronda</translation>
    </message>
    <message>
      <source>Pips a round over time (lower is better)</source>
      <extracomment>standings/people_form.py</extracomment>
      <translation>Evolución de los puntos por ronda (menos es mejor)</translation>
    </message>
    <message numerus="yes">
      <source>Pips given away lately: {now} a round, over %n reviewed round(s).</source>
      <extracomment>practice/progress.py</extracomment>
      <translation>
        <numerusform>Puntos regalados últimamente: {now} por ronda, en %n ronda analizada.</numerusform>
        <numerusform>Puntos regalados últimamente: {now} por ronda, en %n rondas analizadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pips left in each hand</source>
      <extracomment>card.js</extracomment>
      <translation>Puntos que quedan en cada mano</translation>
    </message>
    <message>
      <source>Pips left in each round, the latest first. The lowest total wins.</source>
      <extracomment>scores.js</extracomment>
      <translation>Puntos que quedaron en cada ronda, de la última a la primera. Gana el total más bajo.</translation>
    </message>
    <message>
      <source>Pips left in each round, with the running total in brackets. Lowest wins.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Puntos que quedaron en cada ronda, con el total acumulado entre paréntesis. Gana el más bajo.</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>daily/leaderboard_panel.py, leaderboard/pages.py, standings/page.py, tournament/page.py</extracomment>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Place {rank} of {people} on the leaderboard</source>
      <extracomment>daily/end_note.py</extracomment>
      <translation>Puesto {rank} de {people} en la clasificación</translation>
    </message>
    <message>
      <source>Places</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>Puestos</translation>
    </message>
    <message>
      <source>Plan</source>
      <extracomment>rack/controls.py, replay/review.py</extracomment>
      <translation>Planear</translation>
    </message>
    <message>
      <source>Plan a train that fits first.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Primero planea un tren que encaje.</translation>
    </message>
    <message>
      <source>Plan ahead</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Planear</translation>
    </message>
    <message>
      <source>Plan by clicking</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Planear con clics</translation>
    </message>
    <message>
      <source>Plan from {number}</source>
      <extracomment>rack.js</extracomment>
      <translation>Plan desde el {number}</translation>
    </message>
    <message>
      <source>Plan that train</source>
      <extracomment>play/hint.py</extracomment>
      <translation>Planear ese tren</translation>
    </message>
    <message>
      <source>Plan the heaviest train</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Planear el tren con más puntos</translation>
    </message>
    <message>
      <source>Plan the longest train</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Planear el tren más largo</translation>
    </message>
    <message>
      <source>Plan your train from {number}: drag tiles up, or press Plan and click them.</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>Planea tu tren desde el {number}: sube fichas, o pulsa Planear y haz clic en ellas.</translation>
    </message>
    <message>
      <source>Planning: a click moves a tile into your plan or out. Press Plan to stop.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Planeando: un clic mete una ficha en tu plan o la saca. Pulsa Planear para terminar.</translation>
    </message>
    <message>
      <source>Play</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Reproducir</translation>
    </message>
    <message>
      <source>Play again</source>
      <extracomment>hosting.js, pad/parts.py, play/page.py, together/shared_table.py</extracomment>
      <translation>Jugar otra vez</translation>
    </message>
    <message>
      <source>Play from here</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Jugar desde aquí</translation>
    </message>
    <message>
      <source>Play today's match</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Jugar la partida de hoy</translation>
    </message>
    <message>
      <source>Play together</source>
      <extracomment>history/model.py, together/lobby.py</extracomment>
      <translation>Jugar en compañía</translation>
    </message>
    <message>
      <source>Play unranked</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Jugar sin puntuar</translation>
    </message>
    <message>
      <source>Play with open hands</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Jugar con fichas a la vista</translation>
    </message>
    <message>
      <source>Play with partners</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Jugar por parejas</translation>
    </message>
    <message>
      <source>Played here</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Jugada aquí</translation>
    </message>
    <message>
      <source>Player</source>
      <extracomment>daily/page.py, scores.js, standings/page.py</extracomment>
      <translation>Jugador</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <extracomment>widgets/names.py</extracomment>
      <translation>Jugador {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <extracomment>club.js, history/model.py, words/option_words.py</extracomment>
      <translation>Jugadores</translation>
    </message>
    <message>
      <source>Players who sit opposite are partners, and keep their hands hidden from each other. Outside an opening you may lay on your partner’s train. You both score the pips in your two hands, or nothing if either of you goes out.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quienes se sientan enfrente son pareja, y no se enseñan las fichas. Fuera de una apertura puedes jugar en el tren de tu pareja. Ambos anotan los puntos de las dos manos, o nada si uno se queda sin fichas.</translation>
    </message>
    <message>
      <source>Playing</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Al jugar</translation>
    </message>
    <message>
      <source>Please type a name.</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>Escribe un nombre, por favor.</translation>
    </message>
    <message>
      <source>Point a phone's camera at the code, or send the link to anyone.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Apunta al código con la cámara del teléfono, o envía el enlace a quien quieras.</translation>
    </message>
    <message>
      <source>Point the camera at the code. The phone must be on the same Wi-Fi.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Apunta al código con la cámara. El teléfono debe estar en la misma wifi.</translation>
    </message>
    <message>
      <source>Points</source>
      <extracomment>daily/leaderboard_panel.py, tournament/desk.py, tournament/page.py</extracomment>
      <translation>Tantos</translation>
    </message>
    <message>
      <source>Practice is not saved or rated. The first time, you scored {first}.</source>
      <extracomment>practice/page.py</extracomment>
      <translation>La práctica no se guarda ni puntúa. La primera vez sumaste {first}.</translation>
    </message>
    <message>
      <source>Practice puzzle</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Acertijo de práctica</translation>
    </message>
    <message>
      <source>Preferences</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, start/page.py</extracomment>
      <translation>Preferencias</translation>
    </message>
    <message>
      <source>Press Done.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pulsa Listo.</translation>
    </message>
    <message>
      <source>Previous month</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Mes anterior</translation>
    </message>
    <message>
      <source>Previous move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Jugada anterior</translation>
    </message>
    <message>
      <source>Print or save…</source>
      <extracomment>pad/menu.py, pad/parts.py</extracomment>
      <translation>Imprimir o guardar…</translation>
    </message>
    <message>
      <source>Print the results…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Imprimir los resultados…</translation>
    </message>
    <message>
      <source>Print the rule card…</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Imprimir la hoja de reglas…</translation>
    </message>
    <message>
      <source>Printing has failed.</source>
      <extracomment>dialogs/printing.py</extracomment>
      <translation>No se ha podido imprimir.</translation>
    </message>
    <message>
      <source>Print…</source>
      <extracomment>dialogs/match_files.py, help/help_form.py, scores/score_sheet_form.py, standings/page.py</extracomment>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <source>Public address</source>
      <extracomment>together/help.py</extracomment>
      <translation>Dirección pública</translation>
    </message>
    <message>
      <source>QR code of the link</source>
      <extracomment>lobby.js, together/invitation.py</extracomment>
      <translation>Código QR del enlace</translation>
    </message>
    <message>
      <source>Quick Round: {length}</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Ronda rápida: {length}</translation>
    </message>
    <message>
      <source>Quick to spot a chance, and now and then too quick.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Rápida para ver una ocasión, y a veces demasiado rápida.</translation>
    </message>
    <message>
      <source>Quit</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <extracomment>app/main_window.py</extracomment>
      <translation>Salir de todos modos</translation>
    </message>
    <message>
      <source>Rack</source>
      <extracomment>table/widget.py</extracomment>
      <translation>Atril</translation>
    </message>
    <message numerus="yes">
      <source>Rating so far: {strength}. It settles in %n more match(es).</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>
        <numerusform>Nivel provisional: {strength}. Se asienta con %n partida más.</numerusform>
        <numerusform>Nivel provisional: {strength}. Se asienta con %n partidas más.</numerusform>
      </translation>
    </message>
    <message>
      <source>Rating: {strength}, and down a little of late.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Nivel: {strength}, algo a la baja últimamente.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and holding.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Nivel: {strength}, y se mantiene.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and rising.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Nivel: {strength}, y subiendo.</translation>
    </message>
    <message>
      <source>Ready</source>
      <extracomment>lobby.js, table/plate.py, words/table_words.py</extracomment>
      <translation>A punto</translation>
    </message>
    <message>
      <source>Real tiles</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Fichas de verdad</translation>
    </message>
    <message>
      <source>Real tiles and screen</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Fichas y pantalla</translation>
    </message>
    <message>
      <source>Records</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Récords</translation>
    </message>
    <message>
      <source>Records are set without hints, undo or a stand-in.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Los récords se logran sin pistas, sin deshacer y sin suplente.</translation>
    </message>
    <message>
      <source>Red</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Rojo</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Reducir el movimiento</translation>
    </message>
    <message>
      <source>Refresh</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Actualizar</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Tranquilo</translation>
    </message>
    <message>
      <source>Remove</source>
      <extracomment>daily/leaderboard_panel.py, hosting.js, together/help.py, together/seat_list.py</extracomment>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Quitar el asiento {number}</translation>
    </message>
    <message>
      <source>Remove {name}? The table is then locked, so that nobody new can join.</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>¿Quitar a {name}? La mesa queda bloqueada, para que no entre nadie nuevo.</translation>
    </message>
    <message>
      <source>Rename</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Cambiar nombre</translation>
    </message>
    <message>
      <source>Rename…</source>
      <extracomment>standings/people_form.py</extracomment>
      <translation>Cambiar nombre…</translation>
    </message>
    <message>
      <source>Repeated engines</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dobles de salida repetidos</translation>
    </message>
    <message>
      <source>Replace</source>
      <extracomment>card.js, dialogs/match_files.py, rules/dialog.py</extracomment>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>play/round_end.py, replay/review.py, scores/dialog.py, scores/score_sheet_form.py, together/shared_table.py</extracomment>
      <translation>Repetición</translation>
    </message>
    <message>
      <source>Replay round {number}</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Repetir la ronda {number}</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <extracomment>core/actions.py, dialogs/backups.py, history/page.py</extracomment>
      <translation>Restaurar una copia</translation>
    </message>
    <message>
      <source>Restoring “{file}” will add:</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Al restaurar «{file}» se añadirá:</translation>
    </message>
    <message>
      <source>Result</source>
      <extracomment>history/model.py, standings/page.py</extracomment>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Results by rules and opponents</source>
      <extracomment>standings/people.py, standings/people_form.py</extracomment>
      <translation>Resultados por reglas y rivales</translation>
    </message>
    <message>
      <source>Review</source>
      <extracomment>play/round_end.py, scores/score_sheet_form.py</extracomment>
      <translation>Análisis</translation>
    </message>
    <message>
      <source>Right-click a tile, or hold a finger on it.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Haz clic derecho en una ficha, o mantén el dedo sobre ella.</translation>
    </message>
    <message>
      <source>Rivet has used your open train. Only a tile of your own takes the marker off: lay the 5-3 on your train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Rivet ha usado tu tren abierto. Solo una ficha tuya quita la señal: pon el 5-3 en tu tren.</translation>
    </message>
    <message>
      <source>Round</source>
      <extracomment>replay/page.py, scores/paper.py</extracomment>
      <translation>Ronda</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <extracomment>card.js, daily/leaderboard_panel.py, pad/entry.py, replay/page.py, scores.js, scores/dialog.py, words/rule_words.py</extracomment>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <source>Round {number} is not over, and will not count.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>La ronda {number} no ha terminado y no contará.</translation>
    </message>
    <message>
      <source>Round {number} of {rounds}</source>
      <extracomment>replay/review.py, text/daily_words.py, words/rule_words.py</extracomment>
      <translation>Ronda {number} de {rounds}</translation>
    </message>
    <message>
      <source>Round {number}, playing to {target}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Ronda {number}, a {target} puntos</translation>
    </message>
    <message>
      <source>Round {round}, moment {number} of {all}</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Ronda {round}, momento {number} de {all}</translation>
    </message>
    <message>
      <source>Round {round}: the engine is {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ronda {round}: el doble de salida es el {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: you placed the engine, {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ronda {round}: colocaste el doble de salida, el {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: {name} placed the engine, {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ronda {round}: {name} colocó el doble de salida, el {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Rounds</source>
      <extracomment>dialogs/importing.py, rules/question_box.py, words/option_words.py</extracomment>
      <translation>Rondas</translation>
    </message>
    <message>
      <source>Rub out</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Borrar</translation>
    </message>
    <message>
      <source>Rules</source>
      <extracomment>club.js, setup/rules_panel.py, standings/filters.py, standings/people.py, standings/people_form.py</extracomment>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Rules: {title}</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Reglas: {title}</translation>
    </message>
    <message>
      <source>Run the table</source>
      <extracomment>hosting.js, sheets.js</extracomment>
      <translation>Dirigir la mesa</translation>
    </message>
    <message>
      <source>R{number}</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>R{number}</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Igual que el sistema</translation>
    </message>
    <message>
      <source>Same deals as a friend</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Mismos repartos que un amigo</translation>
    </message>
    <message>
      <source>Save</source>
      <extracomment>card.js</extracomment>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save and use</source>
      <extracomment>rules/dialog.py, together/help.py</extracomment>
      <translation>Guardar y usar</translation>
    </message>
    <message>
      <source>Save as</source>
      <extracomment>scores/score_sheet_form.py, standings/page.py</extracomment>
      <translation>Guardar como</translation>
    </message>
    <message>
      <source>Say something</source>
      <extracomment>screen.js, sheets.js, together/company_bar.py</extracomment>
      <translation>Decir algo</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <extracomment>lobby.js, together/help.py, together/second_screen.py</extracomment>
      <translation>Escanea para unirte</translation>
    </message>
    <message>
      <source>Score pad</source>
      <extracomment>pad/page.py, pad/setup.py, start/page.py</extracomment>
      <translation>Libreta de puntos</translation>
    </message>
    <message>
      <source>Score pad: {rules}</source>
      <extracomment>history/model.py, text/progress_words.py</extracomment>
      <translation>Libreta: {rules}</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <extracomment>core/actions.py, history/history_matches_form.py, play/round_end.py, scores.js, scores/paper.py, scores/score_sheet_form.py, sheets.js, widgets/score_sheet.py</extracomment>
      <translation>Hoja de puntos</translation>
    </message>
    <message>
      <source>Scoreboard</source>
      <extracomment>pad/open_pads.py, pad/page.py, widgets/scoreboard.py</extracomment>
      <translation>Marcador</translation>
    </message>
    <message>
      <source>Scores</source>
      <extracomment>play/top_bar.py, scores/dialog.py, screen.js, together/shared_table.py</extracomment>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Scores or chart</source>
      <extracomment>scores/score_sheet_form.py</extracomment>
      <translation>Puntos o gráfico</translation>
    </message>
    <message>
      <source>Scoring</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Search by name, rules or date</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Busca por nombre, reglas o fecha</translation>
    </message>
    <message>
      <source>Season</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Temporada</translation>
    </message>
    <message>
      <source>Seat</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Asiento</translation>
    </message>
    <message>
      <source>Seat a computer</source>
      <extracomment>hosting.js</extracomment>
      <translation>Sentar una máquina</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <extracomment>club.js</extracomment>
      <translation>Asiento {number}</translation>
    </message>
    <message>
      <source>Seats and rules…</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Asientos y reglas…</translation>
    </message>
    <message>
      <source>See a whole train</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ver un tren entero</translation>
    </message>
    <message>
      <source>See the table</source>
      <extracomment>play/round_end.py, scores.js</extracomment>
      <translation>Ver la mesa</translation>
    </message>
    <message>
      <source>See what fits</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ver qué encaja</translation>
    </message>
    <message>
      <source>Set</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>Set out the {engine}. {name} goes first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>El {engine} va al centro. Empieza {name}.</translation>
    </message>
    <message>
      <source>Shall we play again?</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>¿Jugamos otra?</translation>
    </message>
    <message>
      <source>Share</source>
      <extracomment>daily/leaderboard_panel.py, puzzle/page.py</extracomment>
      <translation>Compartir</translation>
    </message>
    <message>
      <source>Share the win</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Victoria compartida</translation>
    </message>
    <message>
      <source>Shared board</source>
      <extracomment>daily/daily_board_form.py, daily/leaderboard_panel.py</extracomment>
      <translation>Tablón compartido</translation>
    </message>
    <message>
      <source>Sharp</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Astuto</translation>
    </message>
    <message>
      <source>Shift and arrow keys</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Mayús y flechas</translation>
    </message>
    <message>
      <source>Show all</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Mostrar todos</translation>
    </message>
    <message>
      <source>Show it anyway</source>
      <extracomment>app/window_navigator.py</extracomment>
      <translation>Mostrar de todos modos</translation>
    </message>
    <message>
      <source>Show me</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Muéstramelo</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <extracomment>pad/menu.py, pad/page.py, together/company_bar.py, together/lobby.py, tournament/page.py</extracomment>
      <translation>Ver en la tele</translation>
    </message>
    <message>
      <source>Show ratings</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Mostrar el nivel de juego</translation>
    </message>
    <message>
      <source>Show the last moves again</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Repetir las últimas jugadas</translation>
    </message>
    <message>
      <source>Show the solution</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Ver la solución</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Sortear</translation>
    </message>
    <message>
      <source>Size</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Skip</source>
      <extracomment>start/page.py, tutorial/page.py</extracomment>
      <translation>Saltar</translation>
    </message>
    <message>
      <source>Slide sideways for earlier rounds.</source>
      <extracomment>scores.js</extracomment>
      <translation>Desliza de lado para ver las rondas anteriores.</translation>
    </message>
    <message numerus="yes">
      <source>So is what waits to be sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>También se envía %n resultado que está a la espera.</numerusform>
        <numerusform>También se envían %n resultados que están a la espera.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solved with %n check(s)</source>
      <extracomment>puzzle/page.py, start/page.py</extracomment>
      <translation>
        <numerusform>Resuelto con %n comprobación</numerusform>
        <numerusform>Resuelto con %n comprobaciones</numerusform>
      </translation>
    </message>
    <message>
      <source>Solved! No train from this hand has more than your {pips}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>¡Resuelto! Tu tren tiene {pips}, y con esta mano ninguno tiene más.</translation>
    </message>
    <message>
      <source>Some matches or saved rules need a newer version of Mexican Train. They are kept, and show again when you update the game.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Algunas partidas o reglas guardadas necesitan una versión más reciente del juego. Se conservan y volverán a aparecer cuando lo actualices.</translation>
    </message>
    <message>
      <source>Somebody else: call them {name}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Es otra persona: llamarla {name}</translation>
    </message>
    <message>
      <source>Someone arrives</source>
      <extracomment>core/actions.py, pad/menu.py, play/seat_dialogs.py</extracomment>
      <translation>Llega alguien</translation>
    </message>
    <message>
      <source>Someone at this table has that name. If that is you, ask the host for your seat back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Alguien de esta mesa ya se llama así. Si eres tú, pide al anfitrión que te devuelva el asiento.</translation>
    </message>
    <message>
      <source>Someone far away needs a public address that leads to this computer. Tailscale Funnel gives you one, and your guests install nothing. These steps follow Tailscale's own instructions: we have not run them ourselves. Any other HTTPS tunnel or proxy that leads to port {port} will do as well.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Quien está lejos necesita una dirección pública que lleve a este equipo. Tailscale Funnel te da una, y tus invitados no instalan nada. Estos pasos siguen las instrucciones de Tailscale: nosotros no los hemos probado. También sirve cualquier otro túnel o proxy HTTPS que lleve al puerto {port}.</translation>
    </message>
    <message>
      <source>Someone leaves</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Alguien se va</translation>
    </message>
    <message>
      <source>Someone new</source>
      <extracomment>daily/page.py, dialogs/importing.py, tournament/setup.py</extracomment>
      <translation>Alguien nuevo</translation>
    </message>
    <message>
      <source>Someone of that name is playing.</source>
      <extracomment>widgets/form_dialog.py</extracomment>
      <translation>Ya juega alguien con ese nombre.</translation>
    </message>
    <message>
      <source>Something went wrong. Your match is still there, and you can play on.</source>
      <extracomment>app/errors.py</extracomment>
      <translation>Algo ha fallado. Tu partida sigue ahí y puedes seguir jugando.</translation>
    </message>
    <message>
      <source>Sort</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Ordenar</translation>
    </message>
    <message>
      <source>Sound</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Sonido</translation>
    </message>
    <message>
      <source>Space sorts by the current column.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Espacio ordena por la columna actual.</translation>
    </message>
    <message>
      <source>Spare</source>
      <extracomment>rack.js</extracomment>
      <translation>Reserva</translation>
    </message>
    <message>
      <source>Spares sorted by number. Sort again for heaviest first.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Reserva ordenada por número. Ordena otra vez para ver primero las más altas.</translation>
    </message>
    <message>
      <source>Spares sorted heaviest first.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Reserva ordenada de más a menos puntos.</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <extracomment>scores/dialog.py, standings/page.py</extracomment>
      <translation>Hoja de cálculo (CSV)…</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Hojas de cálculo</translation>
    </message>
    <message>
      <source>Stand-in for {name}</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Suplente para {name}</translation>
    </message>
    <message>
      <source>Standings</source>
      <extracomment>core/actions.py, standings/page.py, start/page.py, tournament/page.py</extracomment>
      <translation>Clasificación general</translation>
    </message>
    <message>
      <source>Start again</source>
      <extracomment>puzzle/page.py, rules/dialog.py</extracomment>
      <translation>Empezar de nuevo</translation>
    </message>
    <message>
      <source>Start again from the {book} rules? Your answers will be replaced.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>¿Empezar de nuevo con las reglas «{book}»? Se sustituirán tus respuestas.</translation>
    </message>
    <message>
      <source>Start screen</source>
      <extracomment>core/actions.py, play/round_end.py, tutorial/page.py</extracomment>
      <translation>Pantalla de inicio</translation>
    </message>
    <message>
      <source>Start the clock</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Poner en marcha el reloj</translation>
    </message>
    <message>
      <source>Start the match</source>
      <extracomment>hosting.js, pad/setup.py, setup/page.py, together/lobby.py</extracomment>
      <translation>Empezar la partida</translation>
    </message>
    <message>
      <source>Start your own train first, from {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Empieza primero tu tren, desde el {number}.</translation>
    </message>
    <message>
      <source>Start your train</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Iniciar tu tren</translation>
    </message>
    <message>
      <source>Start your train from {number}, then add as many tiles as you like.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Empieza tu tren con un {number} y añade tantas fichas como quieras.</translation>
    </message>
    <message>
      <source>Starting a round</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Empezar una ronda</translation>
    </message>
    <message>
      <source>Station</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Estación</translation>
    </message>
    <message>
      <source>Statistics</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>Stay here: the host may add rounds, or start another match.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Quédate aquí: el anfitrión puede añadir rondas o empezar otra partida.</translation>
    </message>
    <message>
      <source>Steady</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Constante</translation>
    </message>
    <message>
      <source>Still playing: {tables}. Finish each after its last whole round?</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Siguen jugando: {tables}. ¿Terminar tras su última ronda completa?</translation>
    </message>
    <message>
      <source>Stop scoring by phone</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Dejar de anotar con móviles</translation>
    </message>
    <message>
      <source>Stopping here</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Parar aquí</translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Racha: %n día</numerusform>
        <numerusform>Racha: %n días</numerusform>
      </translation>
    </message>
    <message>
      <source>Table</source>
      <extracomment>dialogs/preferences_form.py, table/widget.py, together/second_screen.py</extracomment>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Table {number}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Mesa {number}</translation>
    </message>
    <message>
      <source>Tables</source>
      <extracomment>pad/page.py, tournament/page.py</extracomment>
      <translation>Mesas</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <extracomment>together/join.py</extracomment>
      <translation>Mesas en esta red</translation>
    </message>
    <message numerus="yes">
      <source>Take %n tile(s) each.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>
        <numerusform>Cada uno toma %n ficha.</numerusform>
        <numerusform>Cada uno toma %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Take a seat</source>
      <extracomment>lobby.js, sheets.js, together/lobby.py</extracomment>
      <translation>Sentarme</translation>
    </message>
    <message>
      <source>Take back</source>
      <extracomment>rack.js</extracomment>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Take over from {name} now</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Relevar ahora a {name}</translation>
    </message>
    <message>
      <source>Take someone off the pad</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Quitar a alguien de la libreta</translation>
    </message>
    <message numerus="yes">
      <source>Take the last import’s %n match(es) out of History?</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>¿Quitar del Historial %n partida de la última importación?</numerusform>
        <numerusform>¿Quitar del Historial las %n partidas de la última importación?</numerusform>
      </translation>
    </message>
    <message>
      <source>Take your seat back in the Game menu.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Recupera tu asiento en el menú Partida.</translation>
    </message>
    <message>
      <source>Takes you out</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Termina la ronda</translation>
    </message>
    <message>
      <source>Tap a raised tile, then a lit train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Toca una ficha que sobresalga y luego un tren iluminado.</translation>
    </message>
    <message>
      <source>Tap both halves of each tile that is left.</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Toca las dos mitades de cada ficha.</translation>
    </message>
    <message>
      <source>Thank you for clearing the line.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Gracias por despejar la vía.</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>¡Gracias!</translation>
    </message>
    <message>
      <source>Thanks for the lift!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>¡Gracias por llevarme!</translation>
    </message>
    <message>
      <source>That address does not answer like a Mexican Train table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Esa dirección no responde como una mesa de Tren Mexicano.</translation>
    </message>
    <message>
      <source>That code would give away a daily match that is still to be played.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Ese código revelaría una partida del día que aún está por jugar.</translation>
    </message>
    <message>
      <source>That could be {0} or {1}. Write the one that is meant in that form.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Puede ser {0} o {1}. Escribe la fecha correcta de esa forma.</translation>
    </message>
    <message>
      <source>That day is still to come.</source>
      <extracomment>widgets/day_edit.py</extracomment>
      <translation>Ese día aún no ha llegado.</translation>
    </message>
    <message>
      <source>That day’s match is still to come.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>La partida de ese día todavía no ha llegado.</translation>
    </message>
    <message>
      <source>That is as good.</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Eso es igual de bueno.</translation>
    </message>
    <message>
      <source>That is not a round, a total, or a date with its year.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>No es una ronda, un total ni una fecha con su año.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <extracomment>daily/dialogs.py, together/help.py</extracomment>
      <translation>Eso no es una dirección web.</translation>
    </message>
    <message>
      <source>That is not allowed at this table now.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Eso no se permite ahora en esta mesa.</translation>
    </message>
    <message>
      <source>That is not this club’s key.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Esa no es la clave de este club.</translation>
    </message>
    <message>
      <source>That is too long for a name, or has signs that no name may.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Es demasiado largo para un nombre o tiene signos no permitidos.</translation>
    </message>
    <message>
      <source>That is too much text. Copy only the message that you were sent.</source>
      <extracomment>daily/dialogs.py, words/book_words.py</extracomment>
      <translation>Es demasiado texto. Copia solo el mensaje que te enviaron.</translation>
    </message>
    <message>
      <source>That is your ranked score. Playing again does not change it.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Esa es tu puntuación válida. Volver a jugar no la cambia.</translation>
    </message>
    <message numerus="yes">
      <source>That leaves only %n tile(s) to draw.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>
        <numerusform>Así solo queda %n ficha para robar.</numerusform>
        <numerusform>Así solo quedan %n fichas para robar.</numerusform>
      </translation>
    </message>
    <message>
      <source>That link works only once. Ask the host for a new one.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ese enlace sirve una sola vez. Pide otro al anfitrión.</translation>
    </message>
    <message>
      <source>That match has been deleted.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Esa partida se ha eliminado.</translation>
    </message>
    <message>
      <source>That match is damaged and cannot be opened: {reason}</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Esa partida está dañada y no se puede abrir: {reason}</translation>
    </message>
    <message>
      <source>That move is not possible now.</source>
      <extracomment>words/move_words.py, words/table_words.py</extracomment>
      <translation>Esa jugada no es posible ahora.</translation>
    </message>
    <message>
      <source>That name is there twice.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Ese nombre aparece dos veces.</translation>
    </message>
    <message>
      <source>That person has no seat any more.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Esa persona ya no tiene asiento.</translation>
    </message>
    <message>
      <source>That takes a tile from the boneyard, the pile below the station.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Así tomas una ficha del pozo, el montón bajo la estación.</translation>
    </message>
    <message>
      <source>That tile already lies the way that fits your plan.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Esa ficha ya está en el sentido que encaja en tu plan.</translation>
    </message>
    <message>
      <source>That train has no marker, so it is closed to you.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ese tren no tiene señal, así que está cerrado para ti.</translation>
    </message>
    <message>
      <source>That train needs the number {number}. Click a raised tile to lay it there.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ese tren necesita el número {number}. Haz clic en una ficha levantada para ponerla allí.</translation>
    </message>
    <message>
      <source>That would be allowed, but follow the advice above for now.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Eso estaría permitido, pero por ahora sigue el consejo de arriba.</translation>
    </message>
    <message>
      <source>That would win. Leave it empty if they were away.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Con eso ganaría. Deja la celda vacía si no jugó.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs nothing when it is left in your hand.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La ficha 0-0 no cuesta nada si se te queda en la mano.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs {pips} pips when it is left in your hand.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La ficha 0-0 cuesta {pips} puntos si se te queda en la mano.</translation>
    </message>
    <message>
      <source>The 6-6 is open, and the 6-1 would cover it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>El 6-6 está abierto, y el 6-1 lo cubriría.</translation>
    </message>
    <message>
      <source>The Mexican train belongs to everyone, and is the place for tiles that do not suit your own. Start it with your 9-2.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>El tren mexicano es de todos, y es el sitio para las fichas que no le sirven al tuyo. Inícialo con tu 9-2.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has had a turn.</source>
      <extracomment>words/move_words.py, words/option_words.py</extracomment>
      <translation>El tren mexicano está cerrado hasta que todos hayan tenido un turno.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has started a train.</source>
      <extracomment>words/move_words.py, words/option_words.py</extracomment>
      <translation>El tren mexicano está cerrado hasta que todos hayan empezado su tren.</translation>
    </message>
    <message>
      <source>The address in the link</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>La dirección del enlace</translation>
    </message>
    <message>
      <source>The address of your family's or club's board</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>La dirección del tablón de tu familia o club</translation>
    </message>
    <message>
      <source>The aim is to lay all your tiles. Every train starts from the engine in the middle, here a 9. Drag the raised 9-7 to the lit 9, where your train begins.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>El objetivo es poner todas tus fichas. Cada tren sale del doble del centro, aquí un 9. Arrastra la ficha levantada 9-7 al 9 iluminado, donde empieza tu tren.</translation>
    </message>
    <message>
      <source>The arrow keys go through your tiles. Enter picks one up, and Enter on a train lays it. Shift with an arrow moves a tile, F turns it round, and Escape puts it down.</source>
      <extracomment>help.js</extracomment>
      <translation>Las flechas recorren tus fichas. Intro levanta una, e Intro sobre un tren la pone. Mayús con una flecha mueve la ficha, F la gira y Esc la suelta.</translation>
    </message>
    <message>
      <source>The average</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>La media</translation>
    </message>
    <message>
      <source>The backup has been restored.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Se ha restaurado la copia.</translation>
    </message>
    <message numerus="yes">
      <source>The best {shown} of %n player(s).</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>
        <numerusform>Los {shown} mejores de %n jugador.</numerusform>
        <numerusform>Los {shown} mejores de %n jugadores.</numerusform>
      </translation>
    </message>
    <message>
      <source>The board already has a different result from {name} for this day.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>El tablón ya tiene otro resultado de {name} para este día.</translation>
    </message>
    <message>
      <source>The board at {address} cannot be reached just now.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Ahora mismo no se puede conectar con el tablón de {address}.</translation>
    </message>
    <message>
      <source>The board at {address} is busy just now.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>El tablón de {address} está ocupado ahora mismo.</translation>
    </message>
    <message>
      <source>The board at {address} is taking too long to answer.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>El tablón de {address} tarda demasiado en responder.</translation>
    </message>
    <message>
      <source>The board did not accept the match of {name} as legal and finished.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>El tablón no aceptó la partida de {name} como válida y terminada.</translation>
    </message>
    <message>
      <source>The board may run another version of Mexican Train, so a result is kept for later.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Puede que el tablón use otra versión de Tren Mexicano, así que un resultado se guarda para más tarde.</translation>
    </message>
    <message>
      <source>The club’s key</source>
      <extracomment>club.js</extracomment>
      <translation>Clave del club</translation>
    </message>
    <message>
      <source>The coach’s move: {move}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>La jugada del entrenador: {move}</translation>
    </message>
    <message>
      <source>The computers cannot see your tiles</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Las máquinas no pueden ver tus fichas</translation>
    </message>
    <message>
      <source>The date in this address cannot be read. Write it as 2030-12-31.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>No se entiende la fecha de esta dirección. Escríbela como 2030-12-31.</translation>
    </message>
    <message>
      <source>The day</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>El día</translation>
    </message>
    <message>
      <source>The day after</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>El día siguiente</translation>
    </message>
    <message>
      <source>The day before</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>El día anterior</translation>
    </message>
    <message>
      <source>The day of a result has not begun on the board. Is this computer's date right?</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>El día de un resultado aún no ha empezado en el tablón. ¿Es correcta la fecha de este equipo?</translation>
    </message>
    <message>
      <source>The details are in {path}.</source>
      <extracomment>app/errors.py</extracomment>
      <translation>Los detalles están en {path}.</translation>
    </message>
    <message>
      <source>The double is open.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>El doble está abierto.</translation>
    </message>
    <message>
      <source>The double {number} blocks all others: only you can cover it.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>El doble {number} frena a los demás: solo tú puedes cubrirlo.</translation>
    </message>
    <message>
      <source>The double {number} must be covered first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Antes hay que cubrir el doble {number}.</translation>
    </message>
    <message>
      <source>The draw would be the same.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>El sorteo sería el mismo.</translation>
    </message>
    <message>
      <source>The end</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El final</translation>
    </message>
    <message>
      <source>The engine is set out in the station before the tiles are dealt.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El doble de salida se pone en la estación antes de repartir.</translation>
    </message>
    <message>
      <source>The engine is set out, and you open with as long a train as you like.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>El doble de salida ya está puesto, y abres con un tren tan largo como quieras.</translation>
    </message>
    <message>
      <source>The engine is set out, you lay one tile a turn, and the tile after a double may go anywhere.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>El doble de salida ya está puesto, pones una ficha por turno, y la que sigue a un doble puede ir en cualquier tren.</translation>
    </message>
    <message>
      <source>The engine is the highest double dealt, and its holder places it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El doble de salida es el doble más alto repartido, y lo coloca quien lo tiene.</translation>
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <extracomment>screen.js, words/option_words.py</extracomment>
      <translation>El doble de salida es el {first}-{first}.</translation>
    </message>
    <message>
      <source>The engine’s holder goes first, and you lay one tile a turn.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Empieza quien tiene el doble de salida, y pones una ficha por turno.</translation>
    </message>
    <message>
      <source>The engine’s holder goes first, you open with a whole train, and the tile after a double may go anywhere.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Empieza quien tiene el doble de salida, abres con un tren, y la ficha que sigue a un doble puede ir en cualquier tren.</translation>
    </message>
    <message>
      <source>The file of saved matches had been deleted or emptied: {path}. If you have a backup, restore it from History.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>El archivo de partidas guardadas se había borrado o vaciado: {path}. Si tienes una copia de seguridad, restáurala desde el Historial.</translation>
    </message>
    <message>
      <source>The file of saved matches was damaged. Whatever could be read from it is still here, and the file itself has been kept as {path}</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>El archivo de partidas guardadas estaba dañado. Lo que se pudo leer sigue aquí, y el archivo se ha conservado como {path}</translation>
    </message>
    <message>
      <source>The final</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>La final</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, and after the 0-0 they begin again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda toma el doble inferior, y tras el 0-0 se vuelve a empezar.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, as far as the {last}-{last}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda usa el doble inmediatamente inferior, hasta el {last}-{last}.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, and after the highest they begin again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda toma el doble superior, y tras el más alto se vuelve a empezar.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, as far as the {last}-{last}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda toma el doble superior, hasta el {last}-{last}.</translation>
    </message>
    <message>
      <source>The first seat goes first in round 1, and then each seat in turn.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El primer asiento empieza la ronda 1, y luego cada asiento por turno.</translation>
    </message>
    <message>
      <source>The first seat goes first in round 1, and then the last round’s winner.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El primer asiento empieza la ronda 1, y luego quien ganó la anterior.</translation>
    </message>
    <message>
      <source>The format</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>El formato</translation>
    </message>
    <message>
      <source>The game cannot save just now, so this may last only until you quit.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>El juego no puede guardar ahora, así que esto quizá solo dure hasta que salgas.</translation>
    </message>
    <message>
      <source>The game's folder is full, read-only or busy.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>La carpeta del juego está llena, ocupada o es de solo lectura.</translation>
    </message>
    <message>
      <source>The highest</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>La más alta</translation>
    </message>
    <message>
      <source>The host did not let you in.</source>
      <extracomment>together/join.py</extracomment>
      <translation>El anfitrión no te ha dejado entrar.</translation>
    </message>
    <message>
      <source>The host has added rounds.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha añadido rondas.</translation>
    </message>
    <message>
      <source>The host has changed the table’s settings.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha cambiado los ajustes de la mesa.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
      <source>The host has closed the table. It comes back here if they go on.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha cerrado la mesa. Volverá a aparecer aquí si continúa.</translation>
    </message>
    <message>
      <source>The host has ended the match early.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha terminado la partida antes de tiempo.</translation>
    </message>
    <message>
      <source>The host has locked the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha bloqueado la mesa.</translation>
    </message>
    <message>
      <source>The host has locked this table. Ask them to let you in.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha bloqueado esta mesa. Pídele que te deje entrar.</translation>
    </message>
    <message>
      <source>The host has removed {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha quitado a {name}.</translation>
    </message>
    <message>
      <source>The host has unlocked the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha desbloqueado la mesa.</translation>
    </message>
    <message>
      <source>The host said no, so you are watching.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>El anfitrión ha dicho que no, así que estás mirando.</translation>
    </message>
    <message>
      <source>The idea</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>La idea</translation>
    </message>
    <message>
      <source>The large number is what a train needs next. It is red on an open double. A locomotive beside a name opens that train to all, and a blue line marks what was laid since your turn. Tap a train to see all of it.</source>
      <extracomment>help.js</extracomment>
      <translation>El número grande es el que necesita un tren. Es rojo en un doble abierto. Una locomotora junto a un nombre abre ese tren a todos, y una raya azul marca lo puesto desde tu turno. Toca un tren para verlo entero.</translation>
    </message>
    <message>
      <source>The last winner</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El último ganador</translation>
    </message>
    <message>
      <source>The limit is {0} matches, each of {1} people and {2} rounds.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>El límite es de {0} partidas, cada una de {1} personas y {2} rondas.</translation>
    </message>
    <message>
      <source>The limit of {target} was reached by {names}.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Límite de {target} alcanzado por {names}.</translation>
    </message>
    <message>
      <source>The line to paste</source>
      <extracomment>together/help.py</extracomment>
      <translation>La línea que hay que pegar</translation>
    </message>
    <message>
      <source>The link to the table</source>
      <extracomment>lobby.js, together/invitation.py, together/join.py</extracomment>
      <translation>El enlace de la mesa</translation>
    </message>
    <message>
      <source>The lowest scorers move on a table</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Los mejores avanzan una mesa</translation>
    </message>
    <message>
      <source>The lowest total wins.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Gana el total más bajo.</translation>
    </message>
    <message>
      <source>The lowest total wins. Each computer plays the same tiles in your seat.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Gana el total más bajo. Cada máquina juega las mismas fichas en tu asiento.</translation>
    </message>
    <message>
      <source>The marker comes off.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Se quita la señal.</translation>
    </message>
    <message>
      <source>The match ends after the round in which somebody’s total reaches {total}, and the lowest total wins.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La partida termina tras la ronda en la que el total de alguien llega a {total}, y gana el total más bajo.</translation>
    </message>
    <message>
      <source>The match has begun, so the tables stay as they are.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>La partida ha empezado, así que las mesas quedan como están.</translation>
    </message>
    <message>
      <source>The match in a result code is unfinished.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>La partida de un código de resultado está sin terminar.</translation>
    </message>
    <message>
      <source>The match is open in another Mexican Train window. Leave it there first.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>La partida está abierta en otra ventana de Tren Mexicano. Sal antes de ella allí.</translation>
    </message>
    <message>
      <source>The match is over</source>
      <extracomment>text/pad_words.py, together/shared_table.py</extracomment>
      <translation>La partida ha terminado</translation>
    </message>
    <message>
      <source>The match is saved</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>La partida está guardada</translation>
    </message>
    <message>
      <source>The matches here were saved by a newer version. Update the game first.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Las partidas de este equipo se guardaron con una versión más reciente. Actualiza antes el juego.</translation>
    </message>
    <message>
      <source>The month</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>El mes</translation>
    </message>
    <message>
      <source>The most points win, and a missed match earns none.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Gana quien suma más, y una partida no jugada no da nada.</translation>
    </message>
    <message>
      <source>The moves in a result code are not a legal match.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Las jugadas de un código de resultado no forman una partida válida.</translation>
    </message>
    <message>
      <source>The name changes in every match, past and present.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>El nombre cambia en todas las partidas, pasadas y en curso.</translation>
    </message>
    <message>
      <source>The name {name} is not free there. Choose another under Shared board.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>El nombre {name} no está libre allí. Elige otro en Tablón compartido.</translation>
    </message>
    <message>
      <source>The new tile does not fit either, so press Pass. That puts your marker, a little locomotive, on your train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>La ficha nueva tampoco encaja, así que pulsa Pasar. Eso pone tu señal, una pequeña locomotora, en tu tren.</translation>
    </message>
    <message>
      <source>The next player</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El siguiente jugador</translation>
    </message>
    <message>
      <source>The next seat</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El asiento siguiente</translation>
    </message>
    <message>
      <source>The older backup is kept as “{file}”. Restore it to get them back.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>La copia de seguridad anterior se conserva como «{file}». Restáurala para recuperarlas.</translation>
    </message>
    <message>
      <source>The open double {number} lets {name} lay nowhere else.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>El doble {number} abierto no deja a {name} poner en otro sitio.</translation>
    </message>
    <message>
      <source>The order of every tile in every round follows from the match’s deal code, which is fixed before the first move. Neither the score nor the level changes it.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>El orden de todas las fichas en todas las rondas sale del código de reparto de la partida, que se fija antes de la primera jugada. Ni la puntuación ni el nivel lo cambian.</translation>
    </message>
    <message>
      <source>The others have a score there. Fill it in, if only with 0.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Los demás tienen una puntuación ahí. Rellénala, aunque sea con 0.</translation>
    </message>
    <message>
      <source>The others open as usual, and only then does the double stop the table.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Los demás abren como siempre, y solo entonces el doble detiene la mesa.</translation>
    </message>
    <message>
      <source>The phone must be on the same Wi-Fi as this computer, not on mobile data. A guest network, or the Wi-Fi of a hotel or a club, often keeps devices apart. There, turn on one phone's hotspot and connect everyone to it, this computer too.</source>
      <extracomment>together/help.py</extracomment>
      <translation>El teléfono debe estar en la misma wifi que este equipo, no con datos móviles. Una red de invitados, o la wifi de un hotel o un club, suele separar los dispositivos. En ese caso, activa el punto de acceso de un teléfono y conecta a todos a él, también este equipo.</translation>
    </message>
    <message>
      <source>The player after the one who places the engine goes first.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Empieza el jugador siguiente al que coloca el doble de salida.</translation>
    </message>
    <message>
      <source>The rack’s upper row is for planning: drag tiles there to line up a train before you lay it. Lay my plan then lays it all at once.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>La fila superior del atril es para planear: arrastra allí fichas para preparar un tren antes de ponerlo. Poner mi plan lo pone luego de una vez.</translation>
    </message>
    <message>
      <source>The result of {name} is removed.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Se ha quitado el resultado de {name}.</translation>
    </message>
    <message>
      <source>The results</source>
      <extracomment>tournament/desk.py, tournament/page.py</extracomment>
      <translation>Los resultados</translation>
    </message>
    <message>
      <source>The round is over</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>La ronda ha terminado</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>La ronda ha terminado.</translation>
    </message>
    <message>
      <source>The rule card</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>La hoja de reglas</translation>
    </message>
    <message>
      <source>The same deal for everyone</source>
      <extracomment>start/page.py</extracomment>
      <translation>El mismo reparto para todos</translation>
    </message>
    <message>
      <source>The same double may be the engine in several rounds.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>El mismo doble puede ser el doble de salida en varias rondas.</translation>
    </message>
    <message>
      <source>The score cards</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Las hojas de mesa</translation>
    </message>
    <message>
      <source>The scores before that total add up to {sum}.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Las puntuaciones de ese total suman {sum}.</translation>
    </message>
    <message>
      <source>The seating</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>El reparto de mesas</translation>
    </message>
    <message>
      <source>The set has {tiles} tiles, with numbers from blank to {highest}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Este dominó tiene {tiles} fichas, con números de la blanca al {highest}.</translation>
    </message>
    <message>
      <source>The side that goes out has {pips} taken off its total.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La pareja que se queda sin fichas resta {pips} de su total.</translation>
    </message>
    <message>
      <source>The sound is off.</source>
      <extracomment>dialogs/preferences.py</extracomment>
      <translation>El sonido está apagado.</translation>
    </message>
    <message>
      <source>The station clock takes its time over a thousand endings.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>El reloj de la estación se toma su tiempo con mil finales.</translation>
    </message>
    <message>
      <source>The stronger ones simply think harder. Expert notices which numbers made you draw, imagines many ways the hidden tiles might lie, and tries its moves on each. Hints work the same way, from what you can see.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Las más fuertes simplemente piensan más. El Experto se fija en qué números te hicieron robar, imagina muchas formas en que podrían estar las fichas ocultas y prueba sus jugadas en cada una. Las pistas funcionan igual, con lo que tú ves.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Is it open, and is the host on the same network?</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>No se puede llegar a la mesa. ¿Está abierta, y el anfitrión en la misma red?</translation>
    </message>
    <message>
      <source>The table cannot save just now. Please try again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La mesa no puede guardar ahora. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <source>The table could not be opened.</source>
      <extracomment>app/window_navigator.py, tournament/page.py</extracomment>
      <translation>No se pudo abrir la mesa.</translation>
    </message>
    <message>
      <source>The table has moved on. Please look again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La mesa ha cambiado. Vuelve a mirar.</translation>
    </message>
    <message>
      <source>The table is busy. Please wait a moment and try again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La mesa está ocupada. Espera un momento e inténtalo de nuevo.</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <extracomment>app/window_navigator.py, setup/cast_panel.py, setup/people_panel.py</extracomment>
      <translation>La mesa está completa.</translation>
    </message>
    <message>
      <source>The table is locked: nobody new can join or watch.</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>La mesa está bloqueada: nadie más puede unirse ni mirar.</translation>
    </message>
    <message>
      <source>The table is out of reach. Trying again… Your seat is kept.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>No se llega a la mesa. Reintentando… Conservas tu asiento.</translation>
    </message>
    <message numerus="yes">
      <source>The table of {host}: %n free seat(s)</source>
      <extracomment>together/join.py</extracomment>
      <translation>
        <numerusform>La mesa de {host}: %n asiento libre</numerusform>
        <numerusform>La mesa de {host}: %n asientos libres</numerusform>
      </translation>
    </message>
    <message>
      <source>The total that they start with</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>La puntuación con la que empieza</translation>
    </message>
    <message>
      <source>The train is now your plan.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>El tren es ahora tu plan.</translation>
    </message>
    <message>
      <source>The train must start from {number}. Click a tile to take it back.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>El tren debe empezar por el {number}. Haz clic en una ficha para recogerla.</translation>
    </message>
    <message>
      <source>The upper row of your rack is for planning, also while others play. A red line shows where the plan does not join. Nobody else sees it.</source>
      <extracomment>help.js</extracomment>
      <translation>La fila de arriba de tu atril sirve para planear, también mientras juegan los demás. Una raya roja indica dónde no encaja el plan. Nadie más lo ve.</translation>
    </message>
    <message>
      <source>The winners go on to a final</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Los ganadores pasan a una final</translation>
    </message>
    <message>
      <source>The {tile} can never be covered: it binds nobody.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>El {tile} ya no se puede cubrir: no obliga a nadie.</translation>
    </message>
    <message>
      <source>The {tile} cannot be laid now, but you can move it.</source>
      <extracomment>intents.js</extracomment>
      <translation>El {tile} no se puede poner ahora, pero puedes moverlo.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: that train needs the number {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>La ficha {tile} no encaja: ese tren necesita un {number}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {last}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>La ficha {tile} no encaja: necesitas un {last}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {numbers} or {last}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>La ficha {tile} no encaja: necesitas un {numbers} o un {last}.</translation>
    </message>
    <message>
      <source>The {tile} is covered.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>El {tile} queda cubierto.</translation>
    </message>
    <message>
      <source>The {tile} is not in your hand.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>No tienes el {tile} en la mano.</translation>
    </message>
    <message>
      <source>Their score for each round that they miss</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Su puntuación por cada ronda que falte</translation>
    </message>
    <message>
      <source>Theme</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Tema</translation>
    </message>
    <message numerus="yes">
      <source>Then what waits for the others is not sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Entonces no se envía %n resultado pendiente de los demás.</numerusform>
        <numerusform>Entonces no se envían %n resultados pendientes de los demás.</numerusform>
      </translation>
    </message>
    <message>
      <source>There are house rules called “{name}” already. Replace them?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Ya hay unas reglas de la casa llamadas «{name}». ¿Sustituirlas?</translation>
    </message>
    <message>
      <source>There are no rules to paste. First copy the lines you were sent.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>No hay reglas que pegar. Copia primero las líneas que te enviaron.</translation>
    </message>
    <message>
      <source>There are {count} players.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Hay {count} jugadores.</translation>
    </message>
    <message>
      <source>There is no answer at {address}. A new funnel can take ten minutes.</source>
      <extracomment>together/help.py</extracomment>
      <translation>No hay respuesta en {address}. Un túnel nuevo puede tardar diez minutos.</translation>
    </message>
    <message>
      <source>There is no room now. You get a seat when there is.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ahora no hay sitio. Tendrás asiento cuando lo haya.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Ese archivo no existe.</translation>
    </message>
    <message>
      <source>There is no such train at this table.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ese tren no existe en esta mesa.</translation>
    </message>
    <message>
      <source>There is no table at this link. Ask the host for a new one.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>No hay ninguna mesa en este enlace. Pide otro al anfitrión.</translation>
    </message>
    <message>
      <source>There is no table to print or save here.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Aquí no hay ninguna tabla que imprimir o guardar.</translation>
    </message>
    <message>
      <source>There is not enough free memory for it.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>No hay suficiente memoria libre.</translation>
    </message>
    <message>
      <source>There is nothing to take back.</source>
      <extracomment>app/window_navigator.py, pad/page.py, play/page.py</extracomment>
      <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
      <source>There was a better move here than the one you made. Can you find it?</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Aquí había una jugada mejor que la tuya. ¿La encuentras?</translation>
    </message>
    <message>
      <source>These rules are damaged or cut short. Ask for them to be sent again.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Estas reglas están dañadas o incompletas. Pide que te las envíen de nuevo.</translation>
    </message>
    <message>
      <source>These rules are from a newer version of the game. They need “{rule}”.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Estas reglas son de una versión más reciente del juego. Necesitan «{rule}».</translation>
    </message>
    <message>
      <source>They play after</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Juega después de</translation>
    </message>
    <message>
      <source>They play in round {number}</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Juega la ronda {number}</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <extracomment>daily/leaderboard_panel.py, play/hint.py</extracomment>
      <translation>Pensando…</translation>
    </message>
    <message>
      <source>This address is not encrypted. Use it only on a network that you trust.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Esta dirección no está cifrada. Úsala solo en una red de confianza.</translation>
    </message>
    <message>
      <source>This browser keeps nothing, so it would forget that you are the host. Let this site store data, or use another browser.</source>
      <extracomment>club.js</extracomment>
      <translation>Este navegador no guarda nada, así que olvidaría que eres el anfitrión. Permite que este sitio guarde datos o usa otro navegador.</translation>
    </message>
    <message>
      <source>This computer cannot print from the game. Save a PDF and print that.</source>
      <extracomment>dialogs/printing.py</extracomment>
      <translation>Este equipo no puede imprimir desde el juego. Guarda un PDF e imprímelo.</translation>
    </message>
    <message>
      <source>This computer is on no network. Connect it to your Wi-Fi.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Este equipo no está en ninguna red. Conéctalo a tu wifi.</translation>
    </message>
    <message>
      <source>This hand scores {pips}.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Esta mano suma {pips}.</translation>
    </message>
    <message>
      <source>This is a best train, with {pips}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Este es uno de los mejores trenes, con {pips}.</translation>
    </message>
    <message>
      <source>This match is over.</source>
      <extracomment>app/session.py, app/window_navigator.py, history/page.py</extracomment>
      <translation>Esta partida ha terminado.</translation>
    </message>
    <message>
      <source>This match is played without it.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Esta partida se juega sin eso.</translation>
    </message>
    <message>
      <source>This name holds a hidden character. Type it instead of pasting it.</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>Este nombre contiene un carácter oculto. Escríbelo en lugar de pegarlo.</translation>
    </message>
    <message>
      <source>This only decides who places an engine that nobody was dealt.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Esto solo decide quién pone el doble de salida cuando no le tocó a nadie.</translation>
    </message>
    <message>
      <source>This service is running slightly late.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Este tren circula con un ligero retraso.</translation>
    </message>
    <message>
      <source>This shows the daily match's tiles face up, which spoils the deal for anyone watching. Still to play it on this computer: {names}.</source>
      <extracomment>daily/people.py</extracomment>
      <translation>Esto muestra boca arriba las fichas de la partida del día, y le desvela el reparto a quien esté mirando. Aún no la han jugado en este equipo: {names}.</translation>
    </message>
    <message>
      <source>This table has no room for anyone else.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>En esta mesa no cabe nadie más.</translation>
    </message>
    <message>
      <source>This table needs another version of Mexican Train.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Esta mesa necesita otra versión de Tren Mexicano.</translation>
    </message>
    <message>
      <source>This time you scored {score}. The first time, you scored {first}.</source>
      <extracomment>practice/page.py</extracomment>
      <translation>Esta vez sumaste {score}. La primera vez sumaste {first}.</translation>
    </message>
    <message>
      <source>Those who have not opened yet still do, and then the round ends.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Quienes aún no han abierto lo hacen, y luego termina la ronda.</translation>
    </message>
    <message>
      <source>Tick or add {fewest} to {most} people.</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Marca o añade de {fewest} a {most} personas.</translation>
    </message>
    <message>
      <source>Tidy table</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Ordenar la mesa</translation>
    </message>
    <message>
      <source>Tied</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Empate</translation>
    </message>
    <message>
      <source>Ties</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Empates</translation>
    </message>
    <message>
      <source>Tile set</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Juego de fichas</translation>
    </message>
    <message>
      <source>Tiles</source>
      <extracomment>dialogs/preferences_form.py, pad/entry.py, puzzle/page.py, sheets.js</extracomment>
      <translation>Fichas</translation>
    </message>
    <message>
      <source>Tiles each</source>
      <extracomment>rules/card.py, words/option_words.py</extracomment>
      <translation>Fichas por jugador</translation>
    </message>
    <message>
      <source>Tiles in all</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Fichas en total</translation>
    </message>
    <message>
      <source>Tiles left</source>
      <extracomment>play/round_end.py, scores.js</extracomment>
      <translation>Fichas restantes</translation>
    </message>
    <message>
      <source>Tiles that you can lay are raised, and the trains that take them light up.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Las fichas que puedes poner sobresalen, y los trenes que las admiten se iluminan.</translation>
    </message>
    <message>
      <source>Tiles turn the right way round by themselves. Add the 8-6.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Las fichas se giran solas hacia el lado correcto. Añade el 8-6.</translation>
    </message>
    <message>
      <source>Time is up. Finish the round in hand.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Se acabó el tiempo. Terminad la ronda en curso.</translation>
    </message>
    <message>
      <source>Tinkers with her train until nearly every tooth fits.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ajusta su tren hasta que encaja casi cada diente.</translation>
    </message>
    <message>
      <source>To join, open the daily match in Mexican Train, choose Shared board and enter this page’s address. Each match here was replayed and found legal; nothing shows that it was a first try, without help.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Para participar, abre la partida del día en Tren Mexicano, elige Tablón compartido y escribe la dirección de esta página. Cada partida se ha repetido y es válida; nada demuestra que fuera un primer intento sin ayuda.</translation>
    </message>
    <message>
      <source>To lay the {tile} on the Mexican train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Para poner la ficha {tile} en el tren mexicano, haz clic en ella.</translation>
    </message>
    <message>
      <source>To lay the {tile} on your train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Para poner la ficha {tile} en tu tren, haz clic en ella.</translation>
    </message>
    <message>
      <source>To lay the {tile} on {owner}’s train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Para poner la ficha {tile} en el tren de {owner}, haz clic en ella.</translation>
    </message>
    <message>
      <source>To plan</source>
      <extracomment>rack.js</extracomment>
      <translation>Al plan</translation>
    </message>
    <message>
      <source>To spares</source>
      <extracomment>rack.js</extracomment>
      <translation>A la reserva</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Hoy</translation>
    </message>
    <message>
      <source>Today’s board</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>El tablón de hoy</translation>
    </message>
    <message>
      <source>Topics</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Temas</translation>
    </message>
    <message>
      <source>Total</source>
      <extracomment>daily/leaderboard_panel.py, dialogs/importing.py, leaderboard/pages.py, scores.js, scores/paper.py, table/felt.py</extracomment>
      <translation>Total</translation>
    </message>
    <message>
      <source>Totals count for wins and places, and not for pips a round or records.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Los totales cuentan para victorias y puestos, no para puntos por ronda ni récords.</translation>
    </message>
    <message>
      <source>Totals only</source>
      <extracomment>pad/menu.py, text/pad_words.py</extracomment>
      <translation>Solo totales</translation>
    </message>
    <message>
      <source>Touching numbers always match. This train needs a 3 next.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Los números que se tocan siempre coinciden. Este tren necesita ahora un 3.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <extracomment>pad/setup.py, text/tournament_words.py</extracomment>
      <translation>Torneo</translation>
    </message>
    <message>
      <source>Traditional</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Tradicional</translation>
    </message>
    <message>
      <source>Trains</source>
      <extracomment>table/keyboard.py, trains.js</extracomment>
      <translation>Trenes</translation>
    </message>
    <message>
      <source>Trouble joining?</source>
      <extracomment>together/help.py</extracomment>
      <translation>¿No entran?</translation>
    </message>
    <message>
      <source>Try again</source>
      <extracomment>help.js, practice/page.py</extracomment>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Try it</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Probar</translation>
    </message>
    <message>
      <source>Turn round</source>
      <extracomment>help/dialog.py, rack.js</extracomment>
      <translation>Girar</translation>
    </message>
    <message>
      <source>Two minutes, one hand</source>
      <extracomment>start/page.py</extracomment>
      <translation>Dos minutos, una mano</translation>
    </message>
    <message>
      <source>Two people in one match cannot be the same person.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Dos participantes de una partida no pueden ser la misma persona.</translation>
    </message>
    <message>
      <source>Two people or more</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Dos personas o más</translation>
    </message>
    <message>
      <source>Two seats are called “{name}”. Give each its own name.</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Hay dos asientos llamados «{name}». Dale a cada uno su propio nombre.</translation>
    </message>
    <message>
      <source>Type a day such as {day}, or choose it from the calendar.</source>
      <extracomment>widgets/day_edit.py</extracomment>
      <translation>Escribe un día como {day} o elígelo en el calendario.</translation>
    </message>
    <message>
      <source>Understood as {text}</source>
      <extracomment>daily/dialogs.py, setup/page.py, together/help.py, together/join.py</extracomment>
      <translation>Entendido como {text}</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undo puts your tiles back.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Deshacer devuelve las fichas a su sitio.</translation>
    </message>
    <message>
      <source>Undo the last import…</source>
      <extracomment>history/page.py</extracomment>
      <translation>Deshacer la última importación…</translation>
    </message>
    <message>
      <source>Unless you draw a cover, the {tile} holds everyone up.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Si no robas con qué cubrirlo, el {tile} frena a todos.</translation>
    </message>
    <message>
      <source>Unlock the table</source>
      <extracomment>hosting.js</extracomment>
      <translation>Desbloquear la mesa</translation>
    </message>
    <message>
      <source>Unranked</source>
      <extracomment>daily/leaderboard_panel.py, history/model.py, play/top_bar.py, text/progress_words.py</extracomment>
      <translation>Sin puntuar</translation>
    </message>
    <message>
      <source>Unseen tiles</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/side_panel.py</extracomment>
      <translation>Fichas aún no vistas</translation>
    </message>
    <message>
      <source>Untick those who have left.</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Desmarca a quienes se han ido.</translation>
    </message>
    <message>
      <source>Until one fits</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Hasta que una encaje</translation>
    </message>
    <message>
      <source>Unzip it first, and choose the backup inside.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Descomprímelo primero y elige la copia de seguridad que contiene.</translation>
    </message>
    <message>
      <source>Up from the blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Subiendo desde el blanco</translation>
    </message>
    <message>
      <source>Up to {target}</source>
      <extracomment>table/felt.py</extracomment>
      <translation>Hasta {target}</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <extracomment>daily/dialogs.py, together/help.py</extracomment>
      <translation>Usarla de todos modos</translation>
    </message>
    <message>
      <source>Use without saving</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Usar sin guardar</translation>
    </message>
    <message>
      <source>Using this page</source>
      <extracomment>help.js</extracomment>
      <translation>Cómo usar esta página</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Versión {version}</translation>
    </message>
    <message>
      <source>Volume</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Volumen</translation>
    </message>
    <message numerus="yes">
      <source>Waiting for %n more player(s).</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>
        <numerusform>Falta %n jugador.</numerusform>
        <numerusform>Faltan %n jugadores.</numerusform>
      </translation>
    </message>
    <message>
      <source>Waiting for the host.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Esperando al anfitrión.</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>Esperando a los demás…</translation>
    </message>
    <message>
      <source>Waiting for {names} to be ready.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Esperando a {names}.</translation>
    </message>
    <message>
      <source>Watch Expert play your tiles</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Ver a Experto jugar tus fichas</translation>
    </message>
    <message>
      <source>Welcome aboard! The aim is to be the first to lay all your tiles.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>¡Viajeros al tren! El objetivo es poner todas tus fichas antes que nadie.</translation>
    </message>
    <message>
      <source>Went out</source>
      <extracomment>play/round_end.py, scores/paper.py, standings/page.py, standings/people.py, widgets/score_sheet.py</extracomment>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>What a fine opening.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Qué buena apertura.</translation>
    </message>
    <message>
      <source>What does a blank half count?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Cuánto cuenta una mitad blanca?</translation>
    </message>
    <message>
      <source>What does the double blank count, if you are left with it?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Cuánto cuenta el doble blanco si te quedas con él?</translation>
    </message>
    <message>
      <source>What if two players tie?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Y si dos jugadores empatan?</translation>
    </message>
    <message>
      <source>What if you have no tile to begin your train with?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Y si no tienes ficha para empezar tu tren?</translation>
    </message>
    <message>
      <source>What if your last tile is a double?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Y si tu última ficha es un doble?</translation>
    </message>
    <message>
      <source>What if…?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>¿Y si…?</translation>
    </message>
    <message>
      <source>When does the Mexican train open?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Cuándo se abre el tren mexicano?</translation>
    </message>
    <message>
      <source>When is the match over?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Cuándo termina la partida?</translation>
    </message>
    <message>
      <source>When nothing fits, how many tiles do you draw?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cuando nada encaja, ¿cuántas fichas robas?</translation>
    </message>
    <message>
      <source>When somebody reaches {total}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cuando alguien llega a {total}</translation>
    </message>
    <message>
      <source>When someone has a single tile left, their name plate warns everyone.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Cuando a alguien le queda una sola ficha, su placa avisa a todos.</translation>
    </message>
    <message>
      <source>When you pass, your marker goes on your train and opens it to all.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Cuando pasas, tu señal va a tu tren y lo abre a todos.</translation>
    </message>
    <message>
      <source>Whenever you like</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cuando quieras</translation>
    </message>
    <message>
      <source>Where does the engine, the double in the middle, come from?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿De dónde viene el doble de salida, el del centro?</translation>
    </message>
    <message>
      <source>Which matches to list</source>
      <extracomment>history/history_matches_form.py, standings/filters.py</extracomment>
      <translation>Qué partidas mostrar</translation>
    </message>
    <message>
      <source>Which rule book is nearest to yours?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>¿Qué reglamento se parece más al tuyo?</translation>
    </message>
    <message>
      <source>Which set do you use?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Qué juego de fichas usas?</translation>
    </message>
    <message>
      <source>While it is marked, your train is open to everyone. You can still play elsewhere: lay the 5-4 on the Mexican train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Mientras tenga señal, tu tren está abierto a todos. Tú puedes seguir jugando en otros: pon el 5-4 en el tren mexicano.</translation>
    </message>
    <message>
      <source>While your train is empty, you may lay on another only to cover an open double. This stops applying once every tile with the engine’s number is laid.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Mientras tu tren esté vacío, solo puedes poner en otro para cubrir un doble abierto. Esto deja de aplicarse cuando se han puesto todas las fichas con el número del doble de salida.</translation>
    </message>
    <message>
      <source>Whistles with delight at any tile that fits.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Silba de alegría con cualquier ficha que encaje.</translation>
    </message>
    <message>
      <source>White</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Blanco</translation>
    </message>
    <message>
      <source>Who goes first</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quién empieza</translation>
    </message>
    <message>
      <source>Who goes first in the next round?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Quién empieza la ronda siguiente?</translation>
    </message>
    <message>
      <source>Who goes first once the engine is placed?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>¿Quién empieza una vez colocado el doble de salida?</translation>
    </message>
    <message>
      <source>Who has arrived?</source>
      <extracomment>widgets/form_dialog.py</extracomment>
      <translation>¿Quién ha llegado?</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>¿Quién se va?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <extracomment>daily/dialogs.py, daily/page.py, setup/people_panel.py, tournament/setup.py, words/option_words.py</extracomment>
      <translation>¿Quién juega?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>¿Quién es quién?</translation>
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Quién juega en el asiento {number}</translation>
    </message>
    <message>
      <source>Who wins</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Quién gana</translation>
    </message>
    <message>
      <source>Whoever goes out has {pips} taken off their total.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quien se queda sin fichas resta {pips} de su total.</translation>
    </message>
    <message>
      <source>Whoever goes out scores 0.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quien se queda sin fichas anota 0.</translation>
    </message>
    <message>
      <source>Whoever has the highest double not yet used goes first with it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Empieza quien tenga el doble más alto aún sin usar.</translation>
    </message>
    <message>
      <source>Whoever has the {engine} goes first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Empieza quien tenga el {engine}.</translation>
    </message>
    <message>
      <source>Whoever holds the engine places it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quien tiene el doble de salida lo coloca.</translation>
    </message>
    <message>
      <source>Whoever placed it</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quien lo colocó</translation>
    </message>
    <message>
      <source>Whoever places the engine then goes first.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quien coloca el doble de salida es quien empieza.</translation>
    </message>
    <message>
      <source>Whole table</source>
      <extracomment>play/top_bar.py</extracomment>
      <translation>Toda la mesa</translation>
    </message>
    <message>
      <source>Winner</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Victoria</translation>
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Victoria: {names}, con %n punto</numerusform>
        <numerusform>Victoria: {names}, con %n puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Victoria: {names}, con %n punto</numerusform>
        <numerusform>Victoria: {names}, con %n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins</source>
      <extracomment>daily/leaderboard_panel.py, standings/page.py, standings/people.py</extracomment>
      <translation>Victorias</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <extracomment>standings/people.py, text/record_words.py</extracomment>
      <translation>Victorias seguidas</translation>
    </message>
    <message>
      <source>Wins this evening: {wins}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Victorias de esta velada: {wins}.</translation>
    </message>
    <message numerus="yes">
      <source>With best play, that gives up %n pip(s) to your opponent.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Con el mejor juego, eso le cede %n punto a tu rival.</numerusform>
        <numerusform>Con el mejor juego, eso le cede %n puntos a tu rival.</numerusform>
      </translation>
    </message>
    <message>
      <source>With guests, this opens after the match.</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>Con invitados, esto se abre tras la partida.</translation>
    </message>
    <message>
      <source>With help</source>
      <extracomment>history/model.py, play/top_bar.py, scores.js, text/score_words.py</extracomment>
      <translation>Con ayuda</translation>
    </message>
    <message>
      <source>With no first tile</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sin primera ficha</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. If you lay a double and cannot follow it, you draw one more.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si no tienes nada que poner, robas una ficha. Si pones un doble y no puedes seguir, robas otra.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. You do not draw again in that turn, even after a double, unless your hand is empty.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si no tienes nada que poner, robas una ficha. En ese turno no vuelves a robar, ni tras un doble, salvo que tu mano esté vacía.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw until a tile fits or none is left.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sin nada que poner, robas hasta que una ficha encaje o no queden.</translation>
    </message>
    <message>
      <source>With the same code and the same rules, you are dealt the same tiles.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Con el mismo código y las mismas reglas, se reparten las mismas fichas.</translation>
    </message>
    <message>
      <source>With this set, one round may be enough to reach {target}.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Con este juego, puede bastar una ronda para llegar a {target}.</translation>
    </message>
    <message>
      <source>With this set, {target} may take dozens of rounds.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Con este juego, llegar a {target} puede llevar decenas de rondas.</translation>
    </message>
    <message>
      <source>Won by {names}</source>
      <extracomment>history/model.py</extracomment>
      <translation>Victoria: {names}</translation>
    </message>
    <message>
      <source>Yes</source>
      <extracomment>hosting.js, together/seat_list.py, words/option_words.py</extracomment>
      <translation>Sí</translation>
    </message>
    <message>
      <source>Yesterday's is unfinished</source>
      <extracomment>start/page.py</extracomment>
      <translation>La de ayer está sin terminar</translation>
    </message>
    <message>
      <source>You</source>
      <extracomment>daily/leaderboard_panel.py, daily/people.py, history/model.py, parts.js, setup/known_people.py, trains.js, tutorial/page.py</extracomment>
      <translation>Tú</translation>
    </message>
    <message>
      <source>You against three computers</source>
      <extracomment>start/page.py</extracomment>
      <translation>Tú contra tres máquinas</translation>
    </message>
    <message>
      <source>You are in as soon as the host says yes.</source>
      <extracomment>together/join.py, words/table_words.py</extracomment>
      <translation>Entrarás en cuanto el anfitrión diga que sí.</translation>
    </message>
    <message numerus="yes">
      <source>You are then sure to finish %n pip(s) ahead.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Así te aseguras acabar con %n punto de ventaja.</numerusform>
        <numerusform>Así te aseguras acabar con %n puntos de ventaja.</numerusform>
      </translation>
    </message>
    <message>
      <source>You are watching.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Estás mirando.</translation>
    </message>
    <message>
      <source>You began this match on its day, so it is still ranked.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Empezaste esta partida en su día, así que sigue siendo puntuable.</translation>
    </message>
    <message>
      <source>You can build as long a train without the {tile}, so lay it now.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Sin el {tile} puedes formar un tren igual de largo, así que ponlo ahora.</translation>
    </message>
    <message>
      <source>You cannot cover the double {number}, so draw a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>No puedes cubrir el doble {number}, así que roba una ficha.</translation>
    </message>
    <message>
      <source>You cannot. Draw and Pass are only for when nothing fits.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>No puedes. Robar y Pasar son solo para cuando nada encaja.</translation>
    </message>
    <message>
      <source>You could go out, but waiting should cost the others more.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Podrías quedarte sin fichas, pero esperar les costará más a los demás.</translation>
    </message>
    <message numerus="yes">
      <source>You could lay more, but this keeps %n tile(s) to go on with later.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Podrías poner más, pero así guardas %n ficha para seguir después.</numerusform>
        <numerusform>Podrías poner más, pero así guardas %n fichas para seguir después.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s) in search of the engine.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Robaste %n ficha buscando el doble de salida.</numerusform>
        <numerusform>Robaste %n fichas buscando el doble de salida.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Robaste %n ficha.</numerusform>
        <numerusform>Robaste %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You drew a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Robaste una ficha.</translation>
    </message>
    <message>
      <source>You drew the {tile}, and it fits: lay it.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Robaste el {tile}, y encaja: ponlo.</translation>
    </message>
    <message>
      <source>You drew the {tile}, which does not fit, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Robaste el {tile}, que no encaja, así que pasa.</translation>
    </message>
    <message>
      <source>You finished your opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Terminaste tu apertura.</translation>
    </message>
    <message>
      <source>You found it!</source>
      <extracomment>replay/review.py</extracomment>
      <translation>¡La has encontrado!</translation>
    </message>
    <message>
      <source>You go first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Empiezas tú.</translation>
    </message>
    <message>
      <source>You go out in {mine} of 10 rounds, instead of {better}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Te quedas sin fichas {mine} de cada 10 veces, en vez de {better}.</translation>
    </message>
    <message>
      <source>You got {right} of {all} right. A mistake comes back until you do.</source>
      <extracomment>replay/lesson.py</extracomment>
      <translation>Has acertado {right} de {all}. Un error vuelve hasta que lo corriges.</translation>
    </message>
    <message>
      <source>You have a tile that fits, so you must lay one.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tienes una ficha que encaja, así que debes poner una.</translation>
    </message>
    <message>
      <source>You have already drawn, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ya has robado, así que pasa.</translation>
    </message>
    <message>
      <source>You have one tile left.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Te queda una ficha.</translation>
    </message>
    <message>
      <source>You hold no other 6, so press Done. From now on you lay one tile a turn.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>No tienes otro 6, así que pulsa Listo. A partir de ahora pones una ficha por turno.</translation>
    </message>
    <message>
      <source>You hold no {number}, so no train can start from your end.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>No tienes ningún {number}, así que no puedes formar un tren desde tu extremo.</translation>
    </message>
    <message>
      <source>You laid {tile} on the Mexican train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pusiste el {tile} en el tren mexicano.</translation>
    </message>
    <message>
      <source>You laid {tile} on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pusiste el {tile} en tu tren.</translation>
    </message>
    <message>
      <source>You laid {tile} on {owner}’s train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pusiste el {tile} en el tren de {owner}.</translation>
    </message>
    <message>
      <source>You may end your opening on an open double, and you do not draw for it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Puedes terminar tu apertura en un doble abierto, y no robas por él.</translation>
    </message>
    <message>
      <source>You may lay on other trains while your own is still empty.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Puedes poner en otros trenes aunque el tuyo siga vacío.</translation>
    </message>
    <message>
      <source>You may lay on your train, the Mexican train, and any train with a marker.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Puedes poner en tu tren, en el mexicano y en cualquiera con señal.</translation>
    </message>
    <message>
      <source>You no longer have a place at this table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ya no tienes sitio en esta mesa.</translation>
    </message>
    <message numerus="yes">
      <source>You opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Abriste con %n ficha.</numerusform>
        <numerusform>Abriste con %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You passed.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pasaste.</translation>
    </message>
    <message>
      <source>You scored {score} where good play averages {usual} with the same tiles.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Sumaste {score} donde el buen juego promedia {usual} con las mismas fichas.</translation>
    </message>
    <message>
      <source>You scored {score}. With your tiles: {others}</source>
      <extracomment>daily/end_note.py</extracomment>
      <translation>Has sumado {score}. Con tus fichas: {others}</translation>
    </message>
    <message>
      <source>You take turns at this screen, and each sees only their own tiles.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Se juega por turnos en esta pantalla, y cada uno ve solo sus fichas.</translation>
    </message>
    <message>
      <source>You went out! Everyone scores the pips left in their hand, and after all the rounds the lowest total wins. The card on the table keeps the scores.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>¡Te has quedado sin fichas! Cada cual anota los puntos que le quedan en la mano, y tras todas las rondas gana el total más bajo. La tarjeta de la mesa lleva la cuenta.</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>¡Ganas la partida!</translation>
    </message>
    <message>
      <source>Your double earns another tile: lay one.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu doble te da otra ficha: pon una.</translation>
    </message>
    <message>
      <source>Your first try is ranked, and is played without help.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Tu primer intento puntúa, y se juega sin ayuda.</translation>
    </message>
    <message>
      <source>Your first turn</source>
      <extracomment>words/how_to_play.py, words/option_words.py</extracomment>
      <translation>Tu primer turno</translation>
    </message>
    <message>
      <source>Your first turn is like any other.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tu primer turno es como cualquier otro.</translation>
    </message>
    <message>
      <source>Your first turn, the opening, is on your own train alone, and you may lay as many tiles as you like.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tu primer turno, la apertura, es solo en tu propio tren, y puedes poner un tren tan largo como quieras.</translation>
    </message>
    <message>
      <source>Your friend's message</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>El mensaje de tu amigo</translation>
    </message>
    <message>
      <source>Your hand</source>
      <extracomment>rack.js, rules/question_box.py, sheets.js, table/keyboard.py</extracomment>
      <translation>Tu mano</translation>
    </message>
    <message numerus="yes">
      <source>Your heaviest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Tu tren con más puntos: %n ficha, {pips}.</numerusform>
        <numerusform>Tu tren con más puntos: %n fichas, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your last tile! Lay the 5-2 on your train to go out.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>¡Tu última ficha! Pon el 5-2 en tu tren para terminar.</translation>
    </message>
    <message>
      <source>Your latest moves could not be saved, and quitting loses them. To keep a match, cancel and export it, from the Game menu or from History.</source>
      <extracomment>app/main_window.py</extracomment>
      <translation>Tus últimas jugadas no se pudieron guardar y se perderán si sales. Para conservar una partida, cancela y expórtala desde el menú Partida o desde el Historial.</translation>
    </message>
    <message numerus="yes">
      <source>Your longest train has %n tile(s).</source>
      <extracomment>intents.js</extracomment>
      <translation>
        <numerusform>Tu tren más largo tiene %n ficha.</numerusform>
        <numerusform>Tu tren más largo tiene %n fichas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Tu tren más largo: %n ficha, {pips}.</numerusform>
        <numerusform>Tu tren más largo: %n fichas, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your marker comes off as soon as you lay a tile on any train.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tu señal se quita en cuanto pones una ficha en cualquier tren.</translation>
    </message>
    <message>
      <source>Your marker comes off only when you yourself lay a tile on your train.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tu señal solo se quita cuando tú pones una ficha en tu tren.</translation>
    </message>
    <message>
      <source>Your matches are not being saved.</source>
      <extracomment>app/warning_bar.py</extracomment>
      <translation>Tus partidas no se están guardando.</translation>
    </message>
    <message>
      <source>Your matches were restored from the game's own copy of {when}.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Tus partidas se han recuperado de la copia que hizo el juego el {when}.</translation>
    </message>
    <message>
      <source>Your matches were saved by a newer version of Mexican Train, and have been left untouched. You can play, but nothing is saved until you update the game.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Tus partidas se guardaron con una versión más nueva de Tren Mexicano y no se han tocado. Puedes jugar, pero no se guardará nada hasta que actualices el juego.</translation>
    </message>
    <message>
      <source>Your mistakes ({count})</source>
      <extracomment>practice/progress.py, start/page.py</extracomment>
      <translation>Tus errores ({count})</translation>
    </message>
    <message>
      <source>Your name</source>
      <extracomment>dialogs/preferences_form.py, lobby.js, start/page.py, together/join.py</extracomment>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>Your name on the board</source>
      <extracomment>daily/daily_board_form.py, daily/dialogs.py</extracomment>
      <translation>Tu nombre en el tablón</translation>
    </message>
    <message>
      <source>Your opening is laid on your own train only.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>La apertura se pone solo en tu propio tren.</translation>
    </message>
    <message>
      <source>Your plan will be laid when your turn comes.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Tu plan se pondrá cuando te toque.</translation>
    </message>
    <message>
      <source>Your play is not being saved: {folder} is full, read-only or busy ({detail}). You can play on, and if that is mended before you quit, nothing is lost.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Tu partida no se está guardando: {folder} está llena, ocupada o es de solo lectura ({detail}). Puedes seguir jugando y, si se arregla antes de que salgas, no se perderá nada.</translation>
    </message>
    <message>
      <source>Your ranked try was deleted before it was finished.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Tu intento puntuable se borró antes de terminar.</translation>
    </message>
    <message>
      <source>Your record: {ahead} ahead, {behind} behind, {level} tied.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Tu balance: {ahead} por delante, {behind} por detrás, {level} en empate.</translation>
    </message>
    <message>
      <source>Your rules</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Tus reglas</translation>
    </message>
    <message>
      <source>Your seat is kept if your phone sleeps or you close this page. Open the same link in the same browser to come back.</source>
      <extracomment>help.js</extracomment>
      <translation>Conservas tu asiento aunque el teléfono se apague o cierres esta página. Para volver, abre el mismo enlace en el mismo navegador.</translation>
    </message>
    <message>
      <source>Your side scored {score} where good play averages {usual}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Tu pareja y tú sumaron {score} donde el buen juego promedia {usual}.</translation>
    </message>
    <message>
      <source>Your tables</source>
      <extracomment>club.js</extracomment>
      <translation>Tus mesas</translation>
    </message>
    <message>
      <source>Your tiles are back as they were.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Tus fichas vuelven a estar como antes.</translation>
    </message>
    <message>
      <source>Your train</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>Tu tren</translation>
    </message>
    <message>
      <source>Your train ends up open in {mine} of 10 rounds, instead of {better}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Tu tren acaba abierto {mine} de cada 10 veces, en vez de {better}.</translation>
    </message>
    <message>
      <source>Your train has {pips} up to the red crack, where it does not join.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Tu tren tiene {pips} hasta la grieta roja, donde no encaja.</translation>
    </message>
    <message>
      <source>Your train has {pips}. Check it when you can find no heavier one.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Tu tren tiene {pips}. Compruébalo cuando no encuentres otro con más.</translation>
    </message>
    <message>
      <source>Your train is open to all.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu tren está abierto a todos.</translation>
    </message>
    <message>
      <source>Your train now ends in 7. In this first turn, the opening, you may lay as many tiles as you can join. A click works too: click the 8-7.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Tu tren termina ahora en 7. En este primer turno, la apertura, puedes poner todas las fichas que logres enlazar. También vale un clic: haz clic en el 8-7.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Tu turno</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <extracomment>screen.js, words/table_words.py</extracomment>
      <translation>¡Te toca!</translation>
    </message>
    <message>
      <source>Your turn.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu turno.</translation>
    </message>
    <message>
      <source>Your {tile} could follow it there later.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Tu {tile} podría ir detrás más tarde.</translation>
    </message>
    <message>
      <source>Yours</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Tu tren</translation>
    </message>
    <message>
      <source>Zoom</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Zoom</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Acercar</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Alejar</translation>
    </message>
    <message>
      <source>a blank half counts {worth}</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>una mitad en blanco vale {worth}</translation>
    </message>
    <message>
      <source>about as strong as {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>parecido a {level}</translation>
    </message>
    <message>
      <source>between {lower} and {upper}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>entre {lower} y {upper}</translation>
    </message>
    <message>
      <source>blank</source>
      <extracomment>text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>en blanco</translation>
    </message>
    <message numerus="yes">
      <source>by %n pip(s)</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>por %n punto</numerusform>
        <numerusform>por %n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>can be laid</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>se puede poner</translation>
    </message>
    <message>
      <source>closed</source>
      <extracomment>table/captions.py, table/plate.py</extracomment>
      <translation>cerrado</translation>
    </message>
    <message>
      <source>does not join</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>no enlaza</translation>
    </message>
    <message>
      <source>double {left}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>doble {left}</translation>
    </message>
    <message>
      <source>drew</source>
      <extracomment>table/captions.py</extracomment>
      <translation>robó</translation>
    </message>
    <message numerus="yes">
      <source>drew %n tile(s)</source>
      <extracomment>table/captions.py</extracomment>
      <translation>
        <numerusform>robó %n ficha</numerusform>
        <numerusform>robó %n fichas</numerusform>
      </translation>
    </message>
    <message>
      <source>engine fetched</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>sin robar la salida</translation>
    </message>
    <message numerus="yes">
      <source>further play in %n match(es)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>la continuación de %n partida</numerusform>
        <numerusform>la continuación de %n partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>just drawn</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>recién robada</translation>
    </message>
    <message>
      <source>laid {tiles}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>puso {tiles}</translation>
    </message>
    <message>
      <source>laid {tiles} on the Mexican train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>puso {tiles} en el tren mexicano</translation>
    </message>
    <message>
      <source>laid {tiles} on your train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>puso {tiles} en tu tren</translation>
    </message>
    <message>
      <source>laid {tiles} on {owner}’s train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>puso {tiles} en el tren de {owner}</translation>
    </message>
    <message>
      <source>longest: {count}</source>
      <extracomment>standings/people.py</extracomment>
      <translation>máximo: {count}</translation>
    </message>
    <message>
      <source>needs {number}</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>necesita un {number}</translation>
    </message>
    <message>
      <source>new</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>nueva</translation>
    </message>
    <message>
      <source>next first</source>
      <extracomment>replay/page.py</extracomment>
      <translation>en orden de robo</translation>
    </message>
    <message>
      <source>not marked</source>
      <extracomment>table/captions.py</extracomment>
      <translation>sin señal</translation>
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <extracomment>standings/people.py</extracomment>
      <translation>
        <numerusform>de %n ronda</numerusform>
        <numerusform>de %n rondas</numerusform>
      </translation>
    </message>
    <message>
      <source>on the way to {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>camino de {level}</translation>
    </message>
    <message>
      <source>open double</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>doble abierto</translation>
    </message>
    <message>
      <source>open to all</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>abierto a todos</translation>
    </message>
    <message>
      <source>partner</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>tu pareja</translation>
    </message>
    <message>
      <source>partners</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>por parejas</translation>
    </message>
    <message>
      <source>passed</source>
      <extracomment>table/captions.py</extracomment>
      <translation>pasó</translation>
    </message>
    <message>
      <source>plan row, {place} of {count}</source>
      <extracomment>intents.js, table/captions.py</extracomment>
      <translation>fila del plan, {place} de {count}</translation>
    </message>
    <message>
      <source>played to {total}</source>
      <extracomment>scores/paper.py, words/rule_words.py</extracomment>
      <translation>a {total} puntos</translation>
    </message>
    <message>
      <source>sits out</source>
      <extracomment>play/round_end.py, table/plate.py, text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>no juega</translation>
    </message>
    <message>
      <source>spare row, {place} of {count}</source>
      <extracomment>intents.js, table/captions.py</extracomment>
      <translation>fila de reserva, {place} de {count}</translation>
    </message>
    <message>
      <source>stronger than {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>por encima de {level}</translation>
    </message>
    <message>
      <source>the coach’s notes</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>las notas del entrenador</translation>
    </message>
    <message>
      <source>the pair scores {score}</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>la pareja anota {score}</translation>
    </message>
    <message>
      <source>today</source>
      <extracomment>text/progress_words.py</extracomment>
      <translation>hoy</translation>
    </message>
    <message>
      <source>total {total}</source>
      <extracomment>play/round_end.py, table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>total {total}</translation>
    </message>
    <message>
      <source>until everyone has had a turn</source>
      <extracomment>table/captions.py</extracomment>
      <translation>hasta que todos hayan tenido un turno</translation>
    </message>
    <message>
      <source>until everyone has started a train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>hasta que todos hayan empezado su tren</translation>
    </message>
    <message>
      <source>with changes</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>con cambios</translation>
    </message>
    <message>
      <source>yesterday</source>
      <extracomment>text/progress_words.py</extracomment>
      <translation>ayer</translation>
    </message>
    <message>
      <source>you can lay here</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>puedes poner aquí</translation>
    </message>
    <message>
      <source>your preferences</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>tus preferencias</translation>
    </message>
    <message>
      <source>{address} does not answer like a Mexican Train board. Is the address right?</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>{address} no responde como un tablón de Tren Mexicano. ¿Es correcta la dirección?</translation>
    </message>
    <message>
      <source>{column} (total)</source>
      <extracomment>scores/paper.py</extracomment>
      <translation>{column} (total)</translation>
    </message>
    <message>
      <source>{count} ended early</source>
      <extracomment>standings/page.py</extracomment>
      <translation>terminadas antes: {count}</translation>
    </message>
    <message>
      <source>{count} more in History</source>
      <extracomment>start/page.py</extracomment>
      <translation>{count} más en el Historial</translation>
    </message>
    <message>
      <source>{count} players: {tiles}</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>{count} jugadores: {tiles}</translation>
    </message>
    <message>
      <source>{count} with help</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{count} con ayuda</translation>
    </message>
    <message>
      <source>{days} of {all}</source>
      <extracomment>standings/page.py</extracomment>
      <translation>{days} de {all}</translation>
    </message>
    <message>
      <source>{left} and {right}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{left} y {right}</translation>
    </message>
    <message>
      <source>{month}: a ranked match earns a point, and one more for each person you beat that day.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>{month}: cada partida puntuable da un tanto, y otro por cada persona a la que superes ese día.</translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <extracomment>words/phrases.py</extracomment>
      <translation>{names} y {last}</translation>
    </message>
    <message>
      <source>{names} are tied, so the lowest round above zero wins.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{names} empatan, así que gana la ronda más baja por encima de cero.</translation>
    </message>
    <message>
      <source>{names} are tied, so the most rounds of zero wins.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{names} empatan, así que gana quien tiene más rondas a cero.</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>¡Victoria compartida: {names}!</translation>
    </message>
    <message>
      <source>{names} would have gone on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Le tocaba avanzar a: {names}.</translation>
    </message>
    <message>
      <source>{names} would not have gone on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>No le tocaba avanzar a: {names}.</translation>
    </message>
    <message>
      <source>{name} (stand-in)</source>
      <extracomment>table/plate.py</extracomment>
      <translation>{name} (suplente)</translation>
    </message>
    <message>
      <source>{name} already has a different result for {date}. To replace it, select that row and remove it first.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>{name} ya tiene otro resultado para el {date}. Para sustituirlo, selecciona antes esa fila y quítala.</translation>
    </message>
    <message>
      <source>{name} asks for their seat back, on another device.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} pide recuperar su asiento en otro dispositivo.</translation>
    </message>
    <message>
      <source>{name} asks to play.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} pide jugar.</translation>
    </message>
    <message numerus="yes">
      <source>{name} drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} robó %n ficha.</numerusform>
        <numerusform>{name} robó %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} drew a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} robó una ficha.</translation>
    </message>
    <message>
      <source>{name} finished their opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} terminó su apertura.</translation>
    </message>
    <message>
      <source>{name} goes first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Empieza {name}.</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <extracomment>together/lobby.py, words/table_words.py</extracomment>
      <translation>{name} se ha unido.</translation>
    </message>
    <message>
      <source>{name} has left the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} ha dejado la mesa.</translation>
    </message>
    <message>
      <source>{name} has one tile left.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>A {name} le queda una ficha.</translation>
    </message>
    <message numerus="yes">
      <source>{name} has only %n tile(s) left, and the {tile} is your heaviest that fits.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>A {name} solo le queda %n ficha, y el {tile} es la más alta que puedes poner.</numerusform>
        <numerusform>A {name} solo le quedan %n fichas, y el {tile} es la más alta que puedes poner.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} has passed on {number}s, so cannot follow it there.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{name} ha pasado con el {number}, así que no puede seguir por ahí.</translation>
    </message>
    <message>
      <source>{name} is back</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>{name} ha vuelto</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} ha vuelto.</translation>
    </message>
    <message>
      <source>{name} is laying an opening train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} está poniendo su apertura.</translation>
    </message>
    <message>
      <source>{name} is playing.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Juega {name}.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on the Mexican train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} puso el {tile} en el tren mexicano.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on their own train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} puso el {tile} en su propio tren.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} puso el {tile} en tu tren.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on {owner}’s train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} puso el {tile} en el tren de {owner}.</translation>
    </message>
    <message>
      <source>{name} must cover the double {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} debe cubrir el doble {number}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} abrió con %n ficha.</numerusform>
        <numerusform>{name} abrió con %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} passed.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} pasó.</translation>
    </message>
    <message>
      <source>{name} plays next. Everyone else, please look away.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ahora juega {name}. Los demás, sin mirar, por favor.</translation>
    </message>
    <message>
      <source>{name} to play</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>Juega {name}</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>¡{name} gana la partida!</translation>
    </message>
    <message>
      <source>{name}, round {number}</source>
      <extracomment>text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>{name}, ronda {number}</translation>
    </message>
    <message>
      <source>{name}, your turn.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name}, te toca.</translation>
    </message>
    <message>
      <source>{name}’s train</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>Tren de {name}</translation>
    </message>
    <message>
      <source>{name}’s train is open to all.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>El tren de {name} está abierto a todos.</translation>
    </message>
    <message>
      <source>{new} plays here already. The matches of {old} become theirs, and that cannot be undone.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{new} ya juega aquí. Las partidas de {old} pasarán a ser suyas, y no se puede deshacer.</translation>
    </message>
    <message>
      <source>{old} and {new} have played each other, so they cannot be one person.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{old} y {new} se han enfrentado, así que no pueden ser la misma persona.</translation>
    </message>
    <message>
      <source>{pips} off</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>{pips} menos</translation>
    </message>
    <message>
      <source>{pips} pips a round</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>{pips} puntos por ronda</translation>
    </message>
    <message>
      <source>{place}th</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>{place}.º</translation>
    </message>
    <message>
      <source>{record}: {name}, {mark}.</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>{record}: {name}, {mark}.</translation>
    </message>
    <message>
      <source>{rounds}, {first} down to {last}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>{rounds}, del {first} al {last}</translation>
    </message>
    <message>
      <source>{rounds}, {first} up to {last}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>{rounds}, del {first} al {last}</translation>
    </message>
    <message>
      <source>{round} · engine {engine}-{engine}</source>
      <extracomment>play/top_bar.py</extracomment>
      <translation>{round} · salida {engine}-{engine}</translation>
    </message>
    <message>
      <source>{share}% of matches</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{share} % de las partidas</translation>
    </message>
    <message>
      <source>{table} has two copies that disagree. Delete the wrong one in History.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>{table} tiene dos copias que no coinciden. Borra la errónea en el Historial.</translation>
    </message>
    <message>
      <source>{table} was corrected after the next draw.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>{table}: corregida después del sorteo siguiente.</translation>
    </message>
    <message>
      <source>{tiles} on Mexican</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} al mexicano</translation>
    </message>
    <message>
      <source>{tiles} on yours</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} a tu tren</translation>
    </message>
    <message>
      <source>{tiles} on {owner}’s</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} al de {owner}</translation>
    </message>
    <message>
      <source>{tile} on the Mexican train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} en el tren mexicano</translation>
    </message>
    <message>
      <source>{tile} on your own train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} en tu propio tren</translation>
    </message>
    <message>
      <source>{tile} on {name}’s train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} en el tren de {name}</translation>
    </message>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <extracomment>table/widget.py</extracomment>
      <translation>
        <numerusform>{train}: %n ficha desde la estación</numerusform>
        <numerusform>{train}: %n fichas desde la estación</numerusform>
      </translation>
    </message>
    <message>
      <source>{weekday}, {day} {month} {year}</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>{weekday}, {day} de {month} de {year}</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened. Nothing has been changed.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>No se puede abrir «{file}». No se ha cambiado nada.</translation>
    </message>
    <message>
      <source>“{file}” could not be restored.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>No se ha podido restaurar «{file}».</translation>
    </message>
    <message>
      <source>“{file}” could not be saved: {reason}. Please try another folder.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>No se pudo guardar «{file}»: {reason}. Prueba con otra carpeta.</translation>
    </message>
    <message>
      <source>“{file}” exists already. Replace it?</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>«{file}» ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
      <source>“{file}” has been written. It may lack some matches, because the saved ones have been damaged.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Se ha guardado «{file}». Pueden faltarle partidas, porque las partidas guardadas se han dañado.</translation>
    </message>
    <message>
      <source>“{file}” has not been written.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>No se ha guardado «{file}».</translation>
    </message>
    <message>
      <source>“{text}” does not add up. The sum is {number}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>«{text}» no cuadra. La suma es {number}.</translation>
    </message>
    <message>
      <source>“{text}” is not a score. Type a number, or a sum such as 12+7.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>«{text}» no es una puntuación. Escribe un número o una suma como 12+7.</translation>
    </message>
    <message>
      <source>“{text}” is not a whole number. To add, put + between the numbers.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>«{text}» no es un número entero. Para sumar, pon + entre los números.</translation>
    </message>
    <message>
      <source>“{text}” is too large for a score.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>«{text}» es demasiado para una puntuación.</translation>
    </message>
    <message>
      <source>…I cannot cover a double?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…no puedo cubrir un doble?</translation>
    </message>
    <message>
      <source>…I would rather keep my tile?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…prefiero guardarme la ficha?</translation>
    </message>
    <message>
      <source>…a double can never be covered?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…un doble ya no se puede cubrir?</translation>
    </message>
    <message>
      <source>…a marked train is still empty?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…un tren con señal sigue vacío?</translation>
    </message>
    <message>
      <source>…a train ends in a blank?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…un tren termina en blanca?</translation>
    </message>
    <message>
      <source>…an opening ends on an open double?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…una apertura termina en un doble abierto?</translation>
    </message>
    <message>
      <source>…someone goes out in the opening?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…alguien se queda sin fichas en la apertura?</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <extracomment>play/top_bar.py, rack.js, replay/page.py, together/shared_table.py, widgets/basics.py</extracomment>
      <translation>‹ Atrás</translation>
    </message>
  </context>
</TS>
