<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-plural-rule>(n != 1)</extra-plural-rule>
  <extra-origin>model-translated</extra-origin>
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Expert’s search is compiled, so it plays at full strength.</source>
      <translation>La búsqueda del Experto está compilada, así que juega con toda su fuerza.</translation>
    </message>
    <message>
      <source>Expert’s search is not compiled here, so it searches less. Installing the game again on a computer with a C compiler gives it its full strength.</source>
      <translation>Aquí la búsqueda del Experto no está compilada, así que busca menos. Si reinstalas el juego en un equipo con un compilador de C, jugará con toda su fuerza.</translation>
    </message>
    <message>
      <source>Made with Python {python}, Qt {qt} and PySide6 {pyside}. Qt and PySide6 are used under the GNU Lesser General Public License, version 3.</source>
      <translation>Hecho con Python {python}, Qt {qt} y PySide6 {pyside}. Qt y PySide6 se usan bajo la GNU Lesser General Public License, versión 3.</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Versión {version}</translation>
    </message>
  </context>
  <context>
    <name>AboutForm</name>
    <message>
      <source>About Mexican Train</source>
      <translation>Acerca de Tren Mexicano</translation>
    </message>
    <message>
      <source>About Qt</source>
      <translation>Acerca de Qt</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Dominoes for one or for the whole family. There is no account, and nothing leaves this computer unless you send it.</source>
      <translation>Dominó para ti o para toda la familia. No hay cuentas, y nada sale de este equipo si tú no lo envías.</translation>
    </message>
    <message>
      <source>Languages other than English are model-translated.</source>
      <translation>Los idiomas distintos del inglés están traducidos por un modelo de IA.</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <translation>Tren Mexicano</translation>
    </message>
  </context>
  <context>
    <name>Actions</name>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Partida</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>&amp;Jugar</translation>
    </message>
    <message>
      <source>&amp;Rack</source>
      <translation>&amp;Atril</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>About Mexican Train</source>
      <translation>Acerca de Tren Mexicano</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>Organizar</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Hacer una copia de todo…</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>De cerca</translation>
    </message>
    <message>
      <source>Daily match</source>
      <translation>Partida del día</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Export this match…</source>
      <translation>Exportar esta partida…</translation>
    </message>
    <message>
      <source>Finish now…</source>
      <translation>Terminar ahora…</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <source>Hide my tiles</source>
      <translation>Ocultar mis fichas</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>Lay my plan</source>
      <translation>Poner mi plan</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Aprender a jugar</translation>
    </message>
    <message>
      <source>Leave or return to a seat…</source>
      <translation>Dejar un asiento o volver a él…</translation>
    </message>
    <message>
      <source>Lock the layout</source>
      <translation>Fijar la disposición</translation>
    </message>
    <message>
      <source>Move log</source>
      <translation>Registro de jugadas</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Silenciar</translation>
    </message>
    <message>
      <source>Open a match file…</source>
      <translation>Abrir un archivo de partida…</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <source>Pause or go on</source>
      <translation>Pausar o seguir</translation>
    </message>
    <message>
      <source>Plan by clicking</source>
      <translation>Planear con clics</translation>
    </message>
    <message>
      <source>Plan the heaviest train</source>
      <translation>Planear el tren con más puntos</translation>
    </message>
    <message>
      <source>Plan the longest train</source>
      <translation>Planear el tren más largo</translation>
    </message>
    <message>
      <source>Preferences…</source>
      <translation>Preferencias…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Restaurar una copia…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Hoja de puntos</translation>
    </message>
    <message>
      <source>Seat a latecomer…</source>
      <translation>Sentar a quien llega tarde…</translation>
    </message>
    <message>
      <source>Show the last moves again</source>
      <translation>Repetir las últimas jugadas</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Ordenar</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Clasificación general</translation>
    </message>
    <message>
      <source>Start screen</source>
      <translation>Pantalla de inicio</translation>
    </message>
    <message>
      <source>Tidy table</source>
      <translation>Ordenar la mesa</translation>
    </message>
    <message>
      <source>Tiles not yet seen</source>
      <translation>Fichas aún no vistas</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Acercar</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Alejar</translation>
    </message>
  </context>
  <context>
    <name>ArrivalDialog</name>
    <message>
      <source>Someone arrives</source>
      <translation>Llega alguien</translation>
    </message>
    <message>
      <source>The average total</source>
      <translation>El total medio</translation>
    </message>
    <message>
      <source>The highest total</source>
      <translation>El total más alto</translation>
    </message>
    <message>
      <source>They play after</source>
      <translation>Juega después de</translation>
    </message>
    <message>
      <source>They play in round {number}</source>
      <translation>Juega la ronda {number}</translation>
    </message>
    <message>
      <source>They start with</source>
      <translation>Empieza con</translation>
    </message>
  </context>
  <context>
    <name>AskBar</name>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
  </context>
  <context>
    <name>Backups</name>
    <message numerus="yes">
      <source>%n daily result(s)</source>
      <translation>
        <numerusform>%n resultado de la partida del día</numerusform>
        <numerusform>%n resultados de la partida del día</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n partida</numerusform>
        <numerusform>%n partidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n name(s) on shared boards</source>
      <translation>
        <numerusform>%n nombre en tablones compartidos</numerusform>
        <numerusform>%n nombres en tablones compartidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n person(s)</source>
      <translation>
        <numerusform>%n persona</numerusform>
        <numerusform>%n personas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n score pad(s)</source>
      <translation>
        <numerusform>%n libreta de puntos</numerusform>
        <numerusform>%n libretas de puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of rules</source>
      <translation>
        <numerusform>%n conjunto de reglas</numerusform>
        <numerusform>%n conjuntos de reglas</numerusform>
      </translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Hacer una copia de todo</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>Haciendo la copia…</translation>
    </message>
    <message>
      <source>Everything has been backed up to “{file}”. Keep it away from this computer, such as on a USB stick.</source>
      <translation>Se ha copiado todo en «{file}». Guarda el archivo fuera de este equipo, por ejemplo en una memoria USB.</translation>
    </message>
    <message>
      <source>Everything in “{file}” is here already.</source>
      <translation>Todo lo que hay en «{file}» ya está aquí.</translation>
    </message>
    <message>
      <source>It cannot be read ({cause}).</source>
      <translation>No se puede leer ({cause}).</translation>
    </message>
    <message>
      <source>It is cut short or damaged. Try another copy.</source>
      <translation>Está incompleto o dañado. Prueba con otra copia.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train backup.</source>
      <translation>No es una copia de seguridad de este juego.</translation>
    </message>
    <message>
      <source>It is one of the files that the game is using.</source>
      <translation>Es uno de los archivos que el juego está usando.</translation>
    </message>
    <message>
      <source>It is too large. A backup holds at most {size} MB.</source>
      <translation>Es demasiado grande. Una copia de seguridad admite como máximo {size} MB.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of Mexican Train. Update the game to open it.</source>
      <translation>Lo guardó una versión más nueva de Tren Mexicano. Actualiza el juego para abrirlo.</translation>
    </message>
    <message>
      <source>Mexican Train backups</source>
      <translation>Copias de seguridad del juego</translation>
    </message>
    <message>
      <source>Nothing that is here now will be lost.</source>
      <translation>No se perderá nada de lo que ya hay.</translation>
    </message>
    <message>
      <source>Reading the backup…</source>
      <translation>Leyendo la copia…</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurar una copia</translation>
    </message>
    <message>
      <source>Restoring “{file}” will add:</source>
      <translation>Al restaurar «{file}» se añadirá:</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>Restaurando…</translation>
    </message>
    <message>
      <source>The backup has been restored.</source>
      <translation>Se ha restaurado la copia.</translation>
    </message>
    <message>
      <source>The game's folder is full, read-only or busy.</source>
      <translation>La carpeta del juego está llena, ocupada o es de solo lectura.</translation>
    </message>
    <message>
      <source>The matches here were saved by a newer version. Update the game first.</source>
      <translation>Las partidas de este equipo se guardaron con una versión más reciente. Actualiza antes el juego.</translation>
    </message>
    <message>
      <source>The older backup is kept as “{file}”. Restore it to get them back.</source>
      <translation>La copia de seguridad anterior se conserva como «{file}». Restáurala para recuperarlas.</translation>
    </message>
    <message>
      <source>There is not enough free memory for it.</source>
      <translation>No hay suficiente memoria libre.</translation>
    </message>
    <message>
      <source>Unzip it first, and choose the backup inside.</source>
      <translation>Descomprímelo primero y elige la copia de seguridad que contiene.</translation>
    </message>
    <message numerus="yes">
      <source>further play in %n game(s)</source>
      <translation>
        <numerusform>la continuación de %n partida</numerusform>
        <numerusform>la continuación de %n partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>the coach’s notes</source>
      <translation>las notas del entrenador</translation>
    </message>
    <message>
      <source>your preferences</source>
      <translation>tus preferencias</translation>
    </message>
    <message>
      <source>“{file}” could not be restored.</source>
      <translation>No se ha podido restaurar «{file}».</translation>
    </message>
    <message>
      <source>“{file}” has been written. It may lack some games, because the saved matches have been damaged.</source>
      <translation>Se ha guardado «{file}». Pueden faltarle partidas, porque las partidas guardadas se han dañado.</translation>
    </message>
    <message>
      <source>“{file}” has not been written.</source>
      <translation>No se ha guardado «{file}».</translation>
    </message>
  </context>
  <context>
    <name>Banner</name>
    <message>
      <source>Dominoes</source>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <translation>Tren Mexicano</translation>
    </message>
  </context>
  <context>
    <name>BigScores</name>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n ficha</numerusform>
        <numerusform>%n fichas</numerusform>
      </translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Sin conexión</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>A punto</translation>
    </message>
  </context>
  <context>
    <name>BoardDialog</name>
    <message>
      <source>From today on, each ranked daily match that {person} finishes is sent to this address: the name, the date, the moves, and a random key that keeps others from using the name. Anyone who can open the board sees the name and the scores.</source>
      <translation>A partir de hoy, cada partida del día puntuable que termine {person} se enviará a esta dirección: el nombre, la fecha, las jugadas y una clave aleatoria que impide que otros usen el nombre. Quien pueda abrir el tablón verá el nombre y las puntuaciones.</translation>
    </message>
    <message numerus="yes">
      <source>So is what waits to be sent: %n result(s).</source>
      <translation>
        <numerusform>También se envía %n resultado que está a la espera.</numerusform>
        <numerusform>También se envían %n resultados que están a la espera.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is not a web address. Ask whoever hosts the board for it.</source>
      <translation>Eso no es una dirección web. Pídesela a quien aloja el tablón.</translation>
    </message>
    <message numerus="yes">
      <source>Then what waits for the others is not sent: %n result(s).</source>
      <translation>
        <numerusform>Entonces no se envía %n resultado pendiente de los demás.</numerusform>
        <numerusform>Entonces no se envían %n resultados pendientes de los demás.</numerusform>
      </translation>
    </message>
    <message>
      <source>This address is not encrypted. Use it only on a network that you trust.</source>
      <translation>Esta dirección no está cifrada. Úsala solo en una red de confianza.</translation>
    </message>
    <message>
      <source>Trying…</source>
      <translation>Probando…</translation>
    </message>
    <message>
      <source>Understood as {address}</source>
      <translation>Se entiende como {address}</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <translation>Usarla de todos modos</translation>
    </message>
  </context>
  <context>
    <name>BoardPage</name>
    <message>
      <source>For programmers</source>
      <translation>Para programadores</translation>
    </message>
    <message>
      <source>January, February, March, April, May, June, July, August, September, October, November, December</source>
      <translation>enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre</translation>
    </message>
    <message>
      <source>Mexican Train daily</source>
      <translation>Partida del día de Tren Mexicano</translation>
    </message>
    <message>
      <source>Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday</source>
      <translation>Lunes, Martes, Miércoles, Jueves, Viernes, Sábado, Domingo</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Nobody has sent a result for this day yet.</source>
      <translation>Nadie ha enviado todavía un resultado de este día.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>R{number}</source>
      <translation>R{number}</translation>
    </message>
    <message>
      <source>That day’s match is still to come.</source>
      <translation>La partida de ese día todavía no ha llegado.</translation>
    </message>
    <message numerus="yes">
      <source>The best {shown} of %n player(s).</source>
      <translation>
        <numerusform>Los {shown} mejores de %n jugador.</numerusform>
        <numerusform>Los {shown} mejores de %n jugadores.</numerusform>
      </translation>
    </message>
    <message>
      <source>The date in this address cannot be read. Write it as 2030-12-31.</source>
      <translation>No se entiende la fecha de esta dirección. Escríbela como 2030-12-31.</translation>
    </message>
    <message>
      <source>The day after</source>
      <translation>El día siguiente</translation>
    </message>
    <message>
      <source>The day before</source>
      <translation>El día anterior</translation>
    </message>
    <message>
      <source>The lowest total wins.</source>
      <translation>Gana el total más bajo.</translation>
    </message>
    <message>
      <source>To join, open the daily match in Mexican Train, choose Shared board and enter this page’s address. Each game here was replayed and found legal; nothing shows that it was a first, unaided try.</source>
      <translation>Para participar, abre la partida del día en Tren Mexicano, elige Tablón compartido y escribe la dirección de esta página. Cada partida se ha repetido y es válida; nada demuestra que fuera un primer intento sin ayuda.</translation>
    </message>
    <message>
      <source>Today’s board</source>
      <translation>El tablón de hoy</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>{weekday}, {day} {month} {year}</source>
      <translation>{weekday}, {day} de {month} de {year}</translation>
    </message>
  </context>
  <context>
    <name>BoardWords</name>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <translation>
        <numerusform>%n resultado en el tablón de {address}.</numerusform>
        <numerusform>%n resultados en el tablón de {address}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <translation>
        <numerusform>%n resultado se enviará más tarde.</numerusform>
        <numerusform>%n resultados se enviarán más tarde.</numerusform>
      </translation>
    </message>
    <message>
      <source>A secure connection to {address} could not be made.</source>
      <translation>No se pudo establecer una conexión segura con {address}.</translation>
    </message>
    <message>
      <source>Asking the board at {address}…</source>
      <translation>Consultando el tablón de {address}…</translation>
    </message>
    <message>
      <source>Nothing is sent for {name}. To join, choose Shared board.</source>
      <translation>No se envía nada de {name}. Para unirte, elige Tablón compartido.</translation>
    </message>
    <message numerus="yes">
      <source>Sending %n result(s)…</source>
      <translation>
        <numerusform>Enviando %n resultado…</numerusform>
        <numerusform>Enviando %n resultados…</numerusform>
      </translation>
    </message>
    <message>
      <source>The board already has a different result from {name} for this day.</source>
      <translation>El tablón ya tiene otro resultado de {name} para este día.</translation>
    </message>
    <message>
      <source>The board at {address} cannot be reached just now.</source>
      <translation>Ahora mismo no se puede conectar con el tablón de {address}.</translation>
    </message>
    <message>
      <source>The board at {address} is busy just now.</source>
      <translation>El tablón de {address} está ocupado ahora mismo.</translation>
    </message>
    <message>
      <source>The board at {address} is taking too long to answer.</source>
      <translation>El tablón de {address} tarda demasiado en responder.</translation>
    </message>
    <message>
      <source>The board did not accept the game of {name} as legal and finished.</source>
      <translation>El tablón no aceptó la partida de {name} como válida y terminada.</translation>
    </message>
    <message>
      <source>The board may run another version of Mexican Train, so a result is kept for later.</source>
      <translation>Puede que el tablón use otra versión de Tren Mexicano, así que un resultado se guarda para más tarde.</translation>
    </message>
    <message>
      <source>The day of a result has not begun on the board. Is this computer's date right?</source>
      <translation>El día de un resultado aún no ha empezado en el tablón. ¿Es correcta la fecha de este equipo?</translation>
    </message>
    <message>
      <source>The name {name} is not free there. Choose another under Shared board.</source>
      <translation>El nombre {name} no está libre allí. Elige otro en Tablón compartido.</translation>
    </message>
    <message>
      <source>{address} does not answer like a Mexican Train board. Is the address right?</source>
      <translation>{address} no responde como un tablón de Tren Mexicano. ¿Es correcta la dirección?</translation>
    </message>
  </context>
  <context>
    <name>BookWords</name>
    <message>
      <source>A double-{highest} set has tiles for at most {most} players.</source>
      <translation>Un juego de doble {highest} alcanza como mucho para {most} jugadores.</translation>
    </message>
    <message>
      <source>A small set and three short rounds of one tile a turn, for children.</source>
      <translation>Un juego pequeño y tres rondas cortas de una ficha por turno, para niños.</translation>
    </message>
    <message>
      <source>As in the {book} rules, except:</source>
      <translation>Como en las reglas «{book}», salvo:</translation>
    </message>
    <message>
      <source>Just as in the {book} rules.</source>
      <translation>Igual que en las reglas «{book}».</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so not all {players} players can begin a train.</source>
      <translation>Solo {highest} fichas encajan en el doble de salida, así que no todos los {players} jugadores podrán empezar un tren.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so with {players} players the Mexican train will never open.</source>
      <translation>Solo {highest} fichas encajan en el doble de salida, así que con {players} jugadores el tren mexicano no se abrirá nunca.</translation>
    </message>
    <message numerus="yes">
      <source>That leaves only %n tile(s) to draw.</source>
      <translation>
        <numerusform>Así solo queda %n ficha para robar.</numerusform>
        <numerusform>Así solo quedan %n fichas para robar.</numerusform>
      </translation>
    </message>
    <message>
      <source>That text is too long. Copy only the lines with the rules.</source>
      <translation>Ese texto es demasiado largo. Copia solo las líneas con las reglas.</translation>
    </message>
    <message>
      <source>The engine is set out, and you open with as long a chain as you like.</source>
      <translation>El doble de salida ya está puesto, y abres con una cadena tan larga como quieras.</translation>
    </message>
    <message>
      <source>The engine is set out, you lay one tile a turn, and the tile after a double may go anywhere.</source>
      <translation>El doble de salida ya está puesto, pones una ficha por turno, y la que sigue a un doble puede ir en cualquier tren.</translation>
    </message>
    <message>
      <source>The engine’s holder starts, you open with a chain, and the tile after a double may go anywhere.</source>
      <translation>Empieza quien tiene el doble de salida, abres con una cadena, y la ficha que sigue a un doble puede ir en cualquier tren.</translation>
    </message>
    <message>
      <source>There are no rules to paste. First copy the lines that you were sent.</source>
      <translation>No hay reglas que pegar. Copia primero las líneas que te enviaron.</translation>
    </message>
    <message>
      <source>These rules are damaged or cut short. Ask for them to be sent again.</source>
      <translation>Estas reglas están dañadas o incompletas. Pide que te las envíen de nuevo.</translation>
    </message>
    <message>
      <source>These rules are from a newer version of the game. They need “{rule}”.</source>
      <translation>Estas reglas son de una versión más reciente del juego. Necesitan «{rule}».</translation>
    </message>
    <message>
      <source>Whoever has the round’s double starts, and you lay one tile a turn.</source>
      <translation>Empieza quien tiene el doble de la ronda, y pones una ficha por turno.</translation>
    </message>
    <message>
      <source>With this set, one round may be enough to reach {target}.</source>
      <translation>Con este juego, puede bastar una ronda para llegar a {target}.</translation>
    </message>
    <message>
      <source>With this set, {target} may take dozens of rounds.</source>
      <translation>Con este juego, llegar a {target} puede llevar decenas de rondas.</translation>
    </message>
    <message>
      <source>{count} players: {tiles}</source>
      <translation>{count} jugadores: {tiles}</translation>
    </message>
    <message>
      <source>{tiles} tiles each</source>
      <translation>{tiles} fichas cada uno</translation>
    </message>
  </context>
  <context>
    <name>CastPanel</name>
    <message>
      <source>Alone against {rivals}, {name} should win about 1 match in {count}.</source>
      <translation>A solas contra {rivals}, {name} debería ganar 1 de cada {count} partidas, más o menos.</translation>
    </message>
    <message>
      <source>Choose by face, or let Match me find rivals of your strength.</source>
      <translation>Elige una cara, o deja que «A mi medida» busque rivales de tu nivel.</translation>
    </message>
    <message>
      <source>Computers</source>
      <translation>Ordenadores</translation>
    </message>
    <message>
      <source>Match me</source>
      <translation>A mi medida</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>La mesa está completa.</translation>
    </message>
  </context>
  <context>
    <name>CastWords</name>
    <message>
      <source>A cheerful lamp that lights up one turn, and never the next.</source>
      <translation>Un farol alegre que alumbra este turno, pero nunca el siguiente.</translation>
    </message>
    <message>
      <source>A conductor who notes which number you lack.</source>
      <translation>Un revisor que se fija en qué número te falta.</translation>
    </message>
    <message>
      <source>A little oil, and I shall be off again.</source>
      <translation>Un poco de aceite y vuelvo a arrancar.</translation>
    </message>
    <message>
      <source>A small present for your train.</source>
      <translation>Un regalito para tu tren.</translation>
    </message>
    <message>
      <source>An old firebox who never lets a good tile go to waste.</source>
      <translation>Un viejo fogón que nunca desperdicia una buena ficha.</translation>
    </message>
    <message>
      <source>An old shunter who shifts the heaviest load first.</source>
      <translation>Un viejo maniobrero que mueve primero la carga más pesada.</translation>
    </message>
    <message>
      <source>Built last week. Lays whichever tile comes to hand.</source>
      <translation>Recién salido del taller. Pone la primera ficha que encuentra.</translation>
    </message>
    <message>
      <source>Good, we are moving again.</source>
      <translation>Bien, volvemos a avanzar.</translation>
    </message>
    <message>
      <source>Has counted every tile on the table. Twice.</source>
      <translation>Ha contado todas las fichas de la mesa. Dos veces.</translation>
    </message>
    <message>
      <source>Hates to be caught with a big tile, so out it goes.</source>
      <translation>Odia quedarse con una ficha alta, así que fuera con ella.</translation>
    </message>
    <message>
      <source>Here for the company, and picks her tiles on a whim.</source>
      <translation>Viene por la compañía y elige sus fichas a capricho.</translation>
    </message>
    <message>
      <source>Hums quietly while he finds the best train in his hand.</source>
      <translation>Zumba bajito mientras busca el mejor tren de su mano.</translation>
    </message>
    <message>
      <source>I am just admiring the scenery.</source>
      <translation>Solo estoy admirando el paisaje.</translation>
    </message>
    <message>
      <source>I can hear your whistle already.</source>
      <translation>Ya oigo tu silbato.</translation>
    </message>
    <message>
      <source>I lost count of the carriages.</source>
      <translation>He perdido la cuenta de los vagones.</translation>
    </message>
    <message>
      <source>Just the tile we needed.</source>
      <translation>Justo la ficha que hacía falta.</translation>
    </message>
    <message>
      <source>Keeps to his own track, and misses the odd turning.</source>
      <translation>Va por su propia vía y se le pasa algún desvío.</translation>
    </message>
    <message>
      <source>Makes a plan and sticks to it, come what may.</source>
      <translation>Hace un plan y lo sigue, pase lo que pase.</translation>
    </message>
    <message>
      <source>May I ride along for a stop?</source>
      <translation>¿Me llevas hasta la próxima parada?</translation>
    </message>
    <message>
      <source>Nearly home. Well played!</source>
      <translation>Ya casi llegas. ¡Bien jugado!</translation>
    </message>
    <message>
      <source>Now that is a train!</source>
      <translation>¡Eso sí que es un tren!</translation>
    </message>
    <message>
      <source>One tile left? My gears are rattling.</source>
      <translation>¿Solo una ficha? Me tiemblan los engranajes.</translation>
    </message>
    <message>
      <source>Quick to spot a chance, and now and then too quick.</source>
      <translation>Rápida para ver una ocasión, y a veces demasiado rápida.</translation>
    </message>
    <message>
      <source>Thank you for clearing the line.</source>
      <translation>Gracias por despejar la vía.</translation>
    </message>
    <message>
      <source>Thanks for the lift!</source>
      <translation>¡Gracias por llevarme!</translation>
    </message>
    <message>
      <source>The station clock takes its time, and imagines a thousand endings.</source>
      <translation>El reloj de la estación se toma su tiempo e imagina mil finales.</translation>
    </message>
    <message>
      <source>This service is running slightly late.</source>
      <translation>Este tren circula con un ligero retraso.</translation>
    </message>
    <message>
      <source>Tinkers with her train until nearly every tooth fits.</source>
      <translation>Ajusta su tren hasta que encaja casi cada diente.</translation>
    </message>
    <message>
      <source>What a fine opening.</source>
      <translation>Qué buena apertura.</translation>
    </message>
    <message>
      <source>Whistles with delight at any tile that fits.</source>
      <translation>Silba de alegría con cualquier ficha que encaje.</translation>
    </message>
    <message>
      <source>Your record: {ahead} ahead, {behind} behind, {level} level.</source>
      <translation>Tu balance: {ahead} por delante, {behind} por detrás, {level} en empate.</translation>
    </message>
  </context>
  <context>
    <name>CoachWords</name>
    <message numerus="yes">
      <source>A chain of %n tile(s), ending with the {tile}</source>
      <translation>
        <numerusform>Una cadena de %n ficha, que acaba en {tile}</numerusform>
        <numerusform>Una cadena de %n fichas, que acaba en {tile}</numerusform>
      </translation>
    </message>
    <message>
      <source>A double lets you lay again, and you have a tile to lay.</source>
      <translation>Un doble te deja poner otra vez, y tienes ficha para ello.</translation>
    </message>
    <message>
      <source>Better: {move}</source>
      <translation>Mejor: {move}</translation>
    </message>
    <message>
      <source>Draw a tile.</source>
      <translation>Roba una ficha.</translation>
    </message>
    <message>
      <source>In the match: {move}</source>
      <translation>En la partida: {move}</translation>
    </message>
    <message>
      <source>It did best when the coach played the round out.</source>
      <translation>Fue lo mejor cuando el entrenador jugó la ronda hasta el final.</translation>
    </message>
    <message numerus="yes">
      <source>It gets rid of %n pip(s), more than any other tile that fits.</source>
      <translation>
        <numerusform>Te quita %n punto, más que cualquier otra ficha que encaje.</numerusform>
        <numerusform>Te quita %n puntos, más que cualquier otra ficha que encaje.</numerusform>
      </translation>
    </message>
    <message>
      <source>It is your only move.</source>
      <translation>Es tu única jugada.</translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n pip(s) in your hand.</source>
      <translation>
        <numerusform>Te deja %n punto en la mano.</numerusform>
        <numerusform>Te deja %n puntos en la mano.</numerusform>
      </translation>
    </message>
    <message>
      <source>It leaves the double {number} open to hold the others up: only you can cover it.</source>
      <translation>Deja abierto el doble {number} para frenar a los demás: solo tú puedes cubrirlo.</translation>
    </message>
    <message>
      <source>It leaves the double {number} open, so {name} may lay nowhere else.</source>
      <translation>Deja abierto el doble {number}, así que {name} no puede poner en otro sitio.</translation>
    </message>
    <message numerus="yes">
      <source>It leaves the end at {number}, which at most %n hidden tile(s) can match.</source>
      <translation>
        <numerusform>Deja el extremo en {number}, que como mucho tiene %n ficha oculta.</numerusform>
        <numerusform>Deja el extremo en {number}, que como mucho tienen %n fichas ocultas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves you %n tile(s) to go on with your own train.</source>
      <translation>
        <numerusform>Te deja %n ficha para seguir con tu tren.</numerusform>
        <numerusform>Te deja %n fichas para seguir con tu tren.</numerusform>
      </translation>
    </message>
    <message>
      <source>It lets you empty your hand in this turn.</source>
      <translation>Te permite vaciar la mano en este turno.</translation>
    </message>
    <message numerus="yes">
      <source>It starts your train, so you can lay %n more tile(s) on it in this turn.</source>
      <translation>
        <numerusform>Empieza tu tren, así que puedes poner %n ficha más en él en este turno.</numerusform>
        <numerusform>Empieza tu tren, así que puedes poner %n fichas más en él en este turno.</numerusform>
      </translation>
    </message>
    <message>
      <source>It takes your marker off.</source>
      <translation>Quita tu señal.</translation>
    </message>
    <message>
      <source>Keep the {tile} back, to have a tile for your train later.</source>
      <translation>Guarda el {tile}, para tener luego una ficha para tu tren.</translation>
    </message>
    <message numerus="yes">
      <source>Lay a chain of %n tile(s), starting with the {tile}.</source>
      <translation>
        <numerusform>Pon una cadena de %n ficha, empezando por {tile}.</numerusform>
        <numerusform>Pon una cadena de %n fichas, empezando por {tile}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay the {tile} on the Mexican train.</source>
      <translation>Pon el {tile} en el tren mexicano.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train, then press Done.</source>
      <translation>Pon la ficha {tile} en tu tren y pulsa Listo.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train.</source>
      <translation>Pon el {tile} en tu propio tren.</translation>
    </message>
    <message>
      <source>Lay the {tile} on {name}’s train.</source>
      <translation>Pon el {tile} en el tren de {name}.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody else can match the {number}: you hold the last %n tile(s) with it.</source>
      <translation>
        <numerusform>Nadie más puede seguir el {number}: solo queda %n ficha con él, en tu mano.</numerusform>
        <numerusform>Nadie más puede seguir el {number}: solo quedan %n fichas con él, en tu mano.</numerusform>
      </translation>
    </message>
    <message>
      <source>None of your choices clearly cost pips.</source>
      <translation>Ninguna de tus decisiones costó puntos claramente.</translation>
    </message>
    <message numerus="yes">
      <source>On average that costs about %n pip(s).</source>
      <translation>
        <numerusform>De media, eso cuesta cerca de %n punto.</numerusform>
        <numerusform>De media, eso cuesta unos %n puntos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>On average that costs your side about %n pip(s).</source>
      <translation>
        <numerusform>De media, eso cuesta a tu pareja y a ti cerca de %n punto.</numerusform>
        <numerusform>De media, eso cuesta a tu pareja y a ti unos %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pass.</source>
      <translation>Pasa.</translation>
    </message>
    <message>
      <source>Press Done.</source>
      <translation>Pulsa Listo.</translation>
    </message>
    <message>
      <source>Stopping here</source>
      <translation>Parar aquí</translation>
    </message>
    <message numerus="yes">
      <source>With best play, that gives up %n pip(s) to your rival.</source>
      <translation>
        <numerusform>Con el mejor juego, eso le cede %n punto a tu rival.</numerusform>
        <numerusform>Con el mejor juego, eso le cede %n puntos a tu rival.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With nothing left to draw, it holds your loss to %n pip(s).</source>
      <translation>
        <numerusform>Sin nada que robar, limita tu pérdida a %n punto.</numerusform>
        <numerusform>Sin nada que robar, limita tu pérdida a %n puntos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With nothing left to draw, you can be sure to finish %n pip(s) ahead.</source>
      <translation>
        <numerusform>Sin nada que robar, te aseguras acabar con %n punto de ventaja.</numerusform>
        <numerusform>Sin nada que robar, te aseguras acabar con %n puntos de ventaja.</numerusform>
      </translation>
    </message>
    <message>
      <source>You could go out now, but waiting is likely to cost the others more than you.</source>
      <translation>Podrías quedarte sin fichas ya, pero esperar seguramente les cueste más a los demás que a ti.</translation>
    </message>
    <message>
      <source>You go out in {mine} of 10 games, instead of {better}.</source>
      <translation>Te quedas sin fichas en {mine} de 10 partidas, en vez de {better}.</translation>
    </message>
    <message>
      <source>You scored {score} where good play averages {usual} with the same tiles, and the rest of that gap is luck.</source>
      <translation>Sumaste {score} donde el buen juego promedia {usual} con las mismas fichas; el resto de la diferencia es suerte.</translation>
    </message>
    <message numerus="yes">
      <source>Your choices gave away about %n pip(s).</source>
      <translation>
        <numerusform>Tus decisiones regalaron cerca de %n punto.</numerusform>
        <numerusform>Tus decisiones regalaron unos %n puntos.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your own train can do without the {tile}, so lay it while you can.</source>
      <translation>Tu tren no necesita el {tile}, así que ponlo mientras puedas.</translation>
    </message>
    <message>
      <source>Your train ends up open in {mine} of 10 games, instead of {better}.</source>
      <translation>Tu tren acaba abierto en {mine} de 10 partidas, en vez de {better}.</translation>
    </message>
    <message>
      <source>Your {tile} could follow it there later.</source>
      <translation>Tu {tile} podría ir detrás más tarde.</translation>
    </message>
    <message numerus="yes">
      <source>{name} has only %n tile(s) left, and the {tile} is your heaviest that fits.</source>
      <translation>
        <numerusform>A {name} solo le queda %n ficha, y el {tile} es la más alta que puedes poner.</numerusform>
        <numerusform>A {name} solo le quedan %n fichas, y el {tile} es la más alta que puedes poner.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has passed on {number}s in %n turn(s), so cannot use the end it leaves.</source>
      <translation>
        <numerusform>{name} ha pasado con el {number} en %n turno, así que no puede usar el extremo que deja.</numerusform>
        <numerusform>{name} ha pasado con el {number} en %n turnos, así que no puede usar el extremo que deja.</numerusform>
      </translation>
    </message>
    <message>
      <source>{tile} on the Mexican train</source>
      <translation>{tile} en el tren mexicano</translation>
    </message>
    <message>
      <source>{tile} on your own train</source>
      <translation>{tile} en tu propio tren</translation>
    </message>
    <message>
      <source>{tile} on {name}’s train</source>
      <translation>{tile} en el tren de {name}</translation>
    </message>
  </context>
  <context>
    <name>CompanyBar</name>
    <message>
      <source>Deal without waiting</source>
      <translation>Repartir sin esperar</translation>
    </message>
    <message>
      <source>I am back</source>
      <translation>He vuelto</translation>
    </message>
    <message>
      <source>People…</source>
      <translation>Personas…</translation>
    </message>
    <message>
      <source>Say</source>
      <translation>Decir</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Ver en la tele</translation>
    </message>
  </context>
  <context>
    <name>Daily</name>
    <message numerus="yes">
      <source>%n other(s)</source>
      <translation>
        <numerusform>%n más</numerusform>
        <numerusform>%n más</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <translation>
        <numerusform>Terminada, con %n punto</numerusform>
        <numerusform>Terminada, con %n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Given up</source>
      <translation>Abandonada</translation>
    </message>
    <message>
      <source>No streak yet</source>
      <translation>Aún sin racha</translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <translation>
        <numerusform>Racha: %n día</numerusform>
        <numerusform>Racha: %n días</numerusform>
      </translation>
    </message>
    <message>
      <source>This shows the daily match's tiles face up, which spoils the deal for anyone watching. Still to play it on this computer: {names}.</source>
      <translation>Esto muestra boca arriba las fichas de la partida del día, y le desvela el reparto a quien esté mirando. Aún no la han jugado en este equipo: {names}.</translation>
    </message>
    <message>
      <source>Under way: round {number} of {rounds}</source>
      <translation>En curso: ronda {number} de {rounds}</translation>
    </message>
  </context>
  <context>
    <name>DailyBoard</name>
    <message>
      <source>Agree and send</source>
      <translation>Aceptar y enviar</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>If so, everyone here keeps their name on it. If not, they leave the old board.</source>
      <translation>Si es así, todos los de aquí conservan su nombre en él. Si no, dejan el tablón anterior.</translation>
    </message>
    <message>
      <source>It is the same board, at a new address</source>
      <translation>Es el mismo tablón, con otra dirección</translation>
    </message>
    <message>
      <source>Leave the board</source>
      <translation>Dejar el tablón</translation>
    </message>
    <message>
      <source>Shared board</source>
      <translation>Tablón compartido</translation>
    </message>
    <message>
      <source>The address of your family's or club's board:</source>
      <translation>La dirección del tablón de tu familia o club:</translation>
    </message>
    <message>
      <source>The board's address</source>
      <translation>Dirección del tablón</translation>
    </message>
    <message>
      <source>Your name on the board</source>
      <translation>Tu nombre en el tablón</translation>
    </message>
    <message>
      <source>Your name on the board:</source>
      <translation>Tu nombre en el tablón:</translation>
    </message>
  </context>
  <context>
    <name>DailyCalendar</name>
    <message>
      <source>Calendar of daily matches</source>
      <translation>Calendario de partidas del día</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Mes siguiente</translation>
    </message>
    <message>
      <source>Next month has not begun.</source>
      <translation>El mes que viene aún no ha empezado.</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mes anterior</translation>
    </message>
  </context>
  <context>
    <name>DailyEndNote</name>
    <message>
      <source>Rank {rank} of {people} on the leaderboard</source>
      <translation>Puesto {rank} de {people} en la clasificación</translation>
    </message>
    <message>
      <source>You scored {score}. With your tiles: {others}</source>
      <translation>Has sumado {score}. Con tus fichas: {others}</translation>
    </message>
  </context>
  <context>
    <name>DailyName</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>¿Quién juega?</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>Your name, as the leaderboard will show it:</source>
      <translation>Tu nombre, tal como saldrá en la clasificación:</translation>
    </message>
  </context>
  <context>
    <name>DailyPage</name>
    <message>
      <source>Daily match</source>
      <translation>Partida del día</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jugador</translation>
    </message>
    <message>
      <source>Someone new…</source>
      <translation>Otra persona…</translation>
    </message>
    <message>
      <source>Who is playing</source>
      <translation>Quién juega</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>¿Quién juega?</translation>
    </message>
  </context>
  <context>
    <name>DailyPaste</name>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add a friend's result</source>
      <translation>Añadir el resultado de un amigo</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Copy your friend's whole message and paste it here. Their game is replayed to check the score.</source>
      <translation>Copia el mensaje entero de tu amigo y pégalo aquí. Su partida se reproduce para comprobar la puntuación.</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Pegar</translation>
    </message>
    <message>
      <source>Your friend's message</source>
      <translation>El mensaje de tu amigo</translation>
    </message>
  </context>
  <context>
    <name>DayDialog</name>
    <message>
      <source>Change the date</source>
      <translation>Cambiar la fecha</translation>
    </message>
    <message>
      <source>The day of the game</source>
      <translation>El día de la partida</translation>
    </message>
  </context>
  <context>
    <name>DayEdit</name>
    <message>
      <source>That day is still to come.</source>
      <translation>Ese día aún no ha llegado.</translation>
    </message>
    <message>
      <source>Type a day such as {day}, or choose it from the calendar.</source>
      <translation>Escribe un día como {day} o elígelo en el calendario.</translation>
    </message>
  </context>
  <context>
    <name>DayPanel</name>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Continue unranked</source>
      <translation>Continuar sin puntuar</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Aún sin jugar</translation>
    </message>
    <message>
      <source>Only a first try begun on the day itself is ranked.</source>
      <translation>Solo puntúa un primer intento empezado ese mismo día.</translation>
    </message>
    <message>
      <source>Play today's match</source>
      <translation>Jugar la partida de hoy</translation>
    </message>
    <message>
      <source>Play unranked</source>
      <translation>Jugar sin puntuar</translation>
    </message>
    <message>
      <source>That is your ranked score. Playing again does not change it.</source>
      <translation>Esa es tu puntuación válida. Volver a jugar no la cambia.</translation>
    </message>
    <message>
      <source>This is today.</source>
      <translation>Este día es hoy.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Hoy</translation>
    </message>
    <message>
      <source>You began this match on its day, so it is still ranked.</source>
      <translation>Empezaste esta partida en su día, así que sigue siendo puntuable.</translation>
    </message>
    <message>
      <source>Your first try is ranked, without hints, undo or Arrange.</source>
      <translation>Tu primer intento puntúa, sin pistas, Deshacer ni Organizar.</translation>
    </message>
    <message>
      <source>Your ranked try was deleted before it was finished.</source>
      <translation>Tu intento puntuable se borró antes de terminar.</translation>
    </message>
  </context>
  <context>
    <name>DayTable</name>
    <message>
      <source>Computer</source>
      <translation>Máquina</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>Amigo</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Pips in round {number}</source>
      <translation>Puntos en la ronda {number}</translation>
    </message>
    <message>
      <source>Played here</source>
      <translation>Jugada aquí</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Shared board</source>
      <translation>Tablón compartido</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Unranked</source>
      <translation>Sin puntuar</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tú</translation>
    </message>
  </context>
  <context>
    <name>DealsCard</name>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiada</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Deal code</source>
      <translation>Código de reparto</translation>
    </message>
    <message>
      <source>Same deals as a friend</source>
      <translation>Mismos repartos que un amigo</translation>
    </message>
    <message>
      <source>That code would give away a daily match that is still to be played.</source>
      <translation>Ese código revelaría una partida del día que aún está por jugar.</translation>
    </message>
    <message>
      <source>Understood as {code}</source>
      <translation>Se entiende como {code}</translation>
    </message>
    <message>
      <source>With the same code and the same rules, you are dealt the same tiles.</source>
      <translation>Con el mismo código y las mismas reglas, se reparten las mismas fichas.</translation>
    </message>
  </context>
  <context>
    <name>DoubtBar</name>
    <message>
      <source>Correct it</source>
      <translation>Corregir</translation>
    </message>
    <message>
      <source>It is right</source>
      <translation>Está bien</translation>
    </message>
  </context>
  <context>
    <name>DrawDialog</name>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n jugador</numerusform>
        <numerusform>%n jugadores</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw the tables</source>
      <translation>Sortear las mesas</translation>
    </message>
    <message>
      <source>Untick those who have left.</source>
      <translation>Desmarca a quienes se han ido.</translation>
    </message>
  </context>
  <context>
    <name>EndCard</name>
    <message>
      <source>Another game</source>
      <translation>Otra partida</translation>
    </message>
    <message>
      <source>Correct a score</source>
      <translation>Corregir un resultado</translation>
    </message>
    <message>
      <source>It is in History and counts in the standings. Choose a cell to correct it.</source>
      <translation>Está en el Historial y cuenta para la tabla general. Elige una casilla para corregirla.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>Print or save…</source>
      <translation>Imprimir o guardar…</translation>
    </message>
    <message>
      <source>The game is saved</source>
      <translation>La partida está guardada</translation>
    </message>
  </context>
  <context>
    <name>Entrants</name>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Someone else</source>
      <translation>Otra persona</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>¿Quién juega?</translation>
    </message>
  </context>
  <context>
    <name>ErrorReporter</name>
    <message>
      <source>Something unexpected went wrong. Your match is still there, and you can play on.</source>
      <translation>Ha ocurrido algo inesperado. Tu partida sigue ahí y puedes seguir jugando.</translation>
    </message>
    <message>
      <source>The details are in {path}.</source>
      <translation>Los detalles están en {path}.</translation>
    </message>
  </context>
  <context>
    <name>FaceUp</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Boneyard</source>
      <translation>Pozo</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>vacío</translation>
    </message>
    <message>
      <source>next first</source>
      <translation>en orden de robo</translation>
    </message>
  </context>
  <context>
    <name>FaultWords</name>
    <message>
      <source>It cannot be read ({cause}).</source>
      <translation>No se puede leer ({cause}).</translation>
    </message>
    <message>
      <source>It is a folder, not a match file.</source>
      <translation>Es una carpeta, no un archivo de partida.</translation>
    </message>
    <message>
      <source>It is cut short or damaged at line {line}, column {column}. Ask for another copy.</source>
      <translation>Está cortado o dañado en la línea {line}, columna {column}. Pide otra copia.</translation>
    </message>
    <message>
      <source>It is damaged at line {line}, column {column}. Ask for another copy.</source>
      <translation>Está dañado en la línea {line}, columna {column}. Pide otra copia.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>Está vacío.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train match.</source>
      <translation>No es una partida de Tren Mexicano.</translation>
    </message>
    <message>
      <source>It is over 5 MB, which is too large to be a match.</source>
      <translation>Ocupa más de 5 MB, demasiado para ser una partida.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of Mexican Train. Update the game to open it.</source>
      <translation>Lo guardó una versión más nueva de Tren Mexicano. Actualiza el juego para abrirlo.</translation>
    </message>
    <message>
      <source>Move {place} of round {round}, “{move}”, is illegal. The player would have been told: “{rule}”</source>
      <translation>La jugada {place} de la ronda {round}, «{move}», no es válida. El juego habría dicho: «{rule}»</translation>
    </message>
    <message>
      <source>Part of it is missing or has been altered. Technical detail: {detail}</source>
      <translation>Le falta una parte o se ha modificado. Detalle técnico: {detail}</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>Ese archivo no existe.</translation>
    </message>
  </context>
  <context>
    <name>Filters</name>
    <message>
      <source>All rules</source>
      <translation>Todas las reglas</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Desde siempre</translation>
    </message>
    <message>
      <source>First day</source>
      <translation>Primer día</translation>
    </message>
    <message>
      <source>Last day</source>
      <translation>Último día</translation>
    </message>
    <message>
      <source>On screen</source>
      <translation>En pantalla</translation>
    </message>
    <message>
      <source>Other dates</source>
      <translation>Otras fechas</translation>
    </message>
    <message>
      <source>Real tiles</source>
      <translation>Fichas de verdad</translation>
    </message>
    <message>
      <source>Real tiles and screen</source>
      <translation>Fichas y pantalla</translation>
    </message>
    <message>
      <source>Real tiles or the screen</source>
      <translation>Fichas de verdad o pantalla</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Season</source>
      <translation>Temporada</translation>
    </message>
    <message>
      <source>Two people or more</source>
      <translation>Dos personas o más</translation>
    </message>
    <message>
      <source>to</source>
      <translation>a</translation>
    </message>
  </context>
  <context>
    <name>Finish</name>
    <message>
      <source>Finish now</source>
      <translation>Terminar ahora</translation>
    </message>
  </context>
  <context>
    <name>FirstLaunch</name>
    <message>
      <source>A guided round teaches you the whole game in a few minutes.</source>
      <translation>Una ronda guiada te enseña todo el juego en unos minutos.</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Letra grande</translation>
    </message>
    <message>
      <source>New to Mexican Train?</source>
      <translation>¿Es tu primera vez?</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>No, gracias</translation>
    </message>
    <message>
      <source>Numerals on the tiles</source>
      <translation>Cifras en las fichas</translation>
    </message>
    <message>
      <source>Show me how</source>
      <translation>Enséñame</translation>
    </message>
  </context>
  <context>
    <name>GameFinder</name>
    <message>
      <source>A score is a whole number.</source>
      <translation>Una puntuación es un número entero.</translation>
    </message>
    <message>
      <source>Cell {cell} holds “{text}”.</source>
      <translation>La celda {cell} contiene «{text}».</translation>
    </message>
    <message>
      <source>Cell {cell} is empty.</source>
      <translation>La celda {cell} está vacía.</translation>
    </message>
    <message>
      <source>It has no row or column of names with scores beside them.</source>
      <translation>No tiene ninguna fila ni columna de nombres con puntuaciones al lado.</translation>
    </message>
    <message>
      <source>No name goes with that score.</source>
      <translation>A esa puntuación no le corresponde ningún nombre.</translation>
    </message>
    <message>
      <source>No round goes with that score.</source>
      <translation>A esa puntuación no le corresponde ninguna ronda.</translation>
    </message>
    <message>
      <source>Nobody else has a score there.</source>
      <translation>Nadie más tiene una puntuación ahí.</translation>
    </message>
    <message>
      <source>That could be {0} or {1}. Write the one that is meant in that form.</source>
      <translation>Puede ser {0} o {1}. Escribe la fecha correcta de esa forma.</translation>
    </message>
    <message>
      <source>That is not a round, a total, or a date with its year.</source>
      <translation>No es una ronda, un total ni una fecha con su año.</translation>
    </message>
    <message>
      <source>That is too long for a name, or has signs that no name may.</source>
      <translation>Es demasiado largo para un nombre o tiene signos no permitidos.</translation>
    </message>
    <message>
      <source>That name is there twice.</source>
      <translation>Ese nombre aparece dos veces.</translation>
    </message>
    <message>
      <source>The limit is {0} matches, each of {1} people and {2} rounds.</source>
      <translation>El límite es de {0} partidas, cada una de {1} personas y {2} rondas.</translation>
    </message>
    <message>
      <source>The others have a score there. Fill it in, if only with 0.</source>
      <translation>Los demás tienen una puntuación ahí. Rellénala, aunque sea con 0.</translation>
    </message>
    <message>
      <source>The scores before that total add up to {sum}.</source>
      <translation>Las puntuaciones de ese total suman {sum}.</translation>
    </message>
  </context>
  <context>
    <name>GamePages</name>
    <message>
      <source>A computer is handed just what a person in its seat would know: its own tiles, the table, how many tiles everyone holds, and the moves so far. Your hand and the boneyard are not part of that, so there is nothing to peek at.</source>
      <translation>La máquina recibe solo lo que sabría una persona en su asiento: sus propias fichas, la mesa, cuántas fichas tiene cada uno y las jugadas hechas. Tu mano y el pozo no forman parte de eso, así que no hay nada que espiar.</translation>
    </message>
    <message>
      <source>Arrange your best train</source>
      <translation>Organizar tu mejor tren</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Flechas</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Choose a tile, and then one of the lit trains</source>
      <translation>Elegir una ficha y luego uno de los trenes iluminados</translation>
    </message>
    <message>
      <source>Click its tunnel, such as +7.</source>
      <translation>Haz clic en su túnel, por ejemplo +7.</translation>
    </message>
    <message>
      <source>Click the number at a lit train’s end.</source>
      <translation>Haz clic en el número al final de un tren iluminado.</translation>
    </message>
    <message>
      <source>Click while something is moving.</source>
      <translation>Haz clic mientras algo se mueve.</translation>
    </message>
    <message>
      <source>Close-up, or the whole table</source>
      <translation>Primer plano o mesa entera</translation>
    </message>
    <message>
      <source>Done: end your opening</source>
      <translation>Listo: terminar tu apertura</translation>
    </message>
    <message>
      <source>Drag it to a lit train, or click it. If it fits several trains, click the one you want.</source>
      <translation>Arrástrala a un tren iluminado o haz clic en ella. Si encaja en varios trenes, haz clic en el que quieras.</translation>
    </message>
    <message>
      <source>Drag the felt, or turn the wheel.</source>
      <translation>Arrastra el tapete o gira la rueda.</translation>
    </message>
    <message>
      <source>Drag the station, or drag a train by its name plate onto another to swap them. Tidy table puts it all back.</source>
      <translation>Arrastra la estación, o arrastra un tren por su placa sobre otro para intercambiarlos. Ordenar la mesa lo devuelve todo a su sitio.</translation>
    </message>
    <message>
      <source>Drag tiles within and between the Plan and Spare rows of your rack, also while others play. Or press Plan, and click them.</source>
      <translation>Arrastra fichas dentro de las filas Plan y Reserva de tu atril y entre ellas, también mientras juegan los demás. O pulsa Plan y haz clic en ellas.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Intro o Espacio</translation>
    </message>
    <message>
      <source>Every hand and the whole boneyard lie face up from the first move.</source>
      <translation>Todas las manos y el pozo entero están boca arriba desde la primera jugada.</translation>
    </message>
    <message>
      <source>Fair play</source>
      <translation>Juego limpio</translation>
    </message>
    <message>
      <source>Flip a tile</source>
      <translation>Girar una ficha</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Pantalla completa</translation>
    </message>
    <message>
      <source>Getting around</source>
      <translation>Moverse por el juego</translation>
    </message>
    <message>
      <source>Go to the buttons</source>
      <translation>Ir a los botones</translation>
    </message>
    <message>
      <source>Go to the next tile that can be laid</source>
      <translation>Ir a la siguiente ficha que se puede poner</translation>
    </message>
    <message>
      <source>Go to the trains</source>
      <translation>Ir a los trenes</translation>
    </message>
    <message>
      <source>Hide my tiles</source>
      <translation>Ocultar mis fichas</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>Hurry up</source>
      <translation>Acelerar</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Teclado</translation>
    </message>
    <message>
      <source>Lay a tile</source>
      <translation>Poner una ficha</translation>
    </message>
    <message>
      <source>Lay the planned train</source>
      <translation>Poner el tren planeado</translation>
    </message>
    <message>
      <source>Lay the tile</source>
      <translation>Poner la ficha</translation>
    </message>
    <message>
      <source>Look around</source>
      <translation>Desplazarse</translation>
    </message>
    <message>
      <source>Mouse and touch</source>
      <translation>Ratón y táctil</translation>
    </message>
    <message>
      <source>Move a tile or a train</source>
      <translation>Mover una ficha o un tren</translation>
    </message>
    <message>
      <source>Move things</source>
      <translation>Mover cosas</translation>
    </message>
    <message>
      <source>Nobody steers the deal</source>
      <translation>Nadie maneja el reparto</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <source>Pause or go on</source>
      <translation>Pausar o seguir</translation>
    </message>
    <message>
      <source>Pinch, or hold {key} and turn the wheel.</source>
      <translation>Pellizca, o mantén {key} y gira la rueda.</translation>
    </message>
    <message>
      <source>Plan ahead</source>
      <translation>Planear</translation>
    </message>
    <message>
      <source>Plan by clicking</source>
      <translation>Planear con clics</translation>
    </message>
    <message>
      <source>Planning</source>
      <translation>Planear</translation>
    </message>
    <message>
      <source>Playing</source>
      <translation>Al jugar</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Right-click it, or hold a finger on it.</source>
      <translation>Haz clic derecho en ella o mantén el dedo encima.</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Hoja de puntos</translation>
    </message>
    <message>
      <source>See a whole train</source>
      <translation>Ver un tren entero</translation>
    </message>
    <message>
      <source>See for yourself</source>
      <translation>Compruébalo</translation>
    </message>
    <message>
      <source>See what fits</source>
      <translation>Ver qué encaja</translation>
    </message>
    <message>
      <source>Shift and arrow keys</source>
      <translation>Mayús y flechas</translation>
    </message>
    <message>
      <source>Show the last moves again</source>
      <translation>Repetir las últimas jugadas</translation>
    </message>
    <message>
      <source>Show the move log</source>
      <translation>Mostrar el registro de jugadas</translation>
    </message>
    <message>
      <source>Show the unseen tiles</source>
      <translation>Mostrar las fichas no vistas</translation>
    </message>
    <message>
      <source>Sort the spare tiles</source>
      <translation>Ordenar la reserva</translation>
    </message>
    <message>
      <source>Step through it: each draw takes the tile at the front of the boneyard.</source>
      <translation>Avanza paso a paso: cada robo toma la primera ficha del pozo.</translation>
    </message>
    <message>
      <source>The computers cannot see your tiles</source>
      <translation>Las máquinas no pueden ver tus fichas</translation>
    </message>
    <message>
      <source>The order of every tile in every round follows from the match’s seed, which is fixed before the first move. Neither the score nor the level changes it.</source>
      <translation>El orden de todas las fichas en todas las rondas sale de la semilla de la partida, que se fija antes de la primera jugada. Ni la puntuación ni el nivel lo cambian.</translation>
    </message>
    <message>
      <source>The stronger ones simply think harder. Expert notices which numbers made you draw, imagines many ways the hidden tiles might lie, and tries its moves on each. Hints work the same way, from what you can see.</source>
      <translation>Las más fuertes simplemente piensan más. El Experto se fija en qué números te hicieron robar, imagina muchas formas en que podrían estar las fichas ocultas y prueba sus jugadas en cada una. Las pistas funcionan igual, con lo que tú ves.</translation>
    </message>
    <message>
      <source>Tidy table</source>
      <translation>Ordenar la mesa</translation>
    </message>
    <message>
      <source>Tiles that you can lay are raised, and the trains that take them light up.</source>
      <translation>Las fichas que puedes poner sobresalen, y los trenes que las admiten se iluminan.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>When a round is over, open its replay, there and then or from History.</source>
      <translation>Cuando acabe una ronda, abre su repetición, en ese momento o desde el Historial.</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Zoom</translation>
    </message>
    <message>
      <source>Zoom in and out</source>
      <translation>Acercar y alejar</translation>
    </message>
  </context>
  <context>
    <name>GivenAway</name>
    <message numerus="yes">
      <source>Pips given away lately: {now} a round, over %n reviewed round(s).</source>
      <translation>
        <numerusform>Puntos regalados últimamente: {now} por ronda, en %n ronda analizada.</numerusform>
        <numerusform>Puntos regalados últimamente: {now} por ronda, en %n rondas analizadas.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is down from {before}.</source>
      <translation>Han bajado desde {before}.</translation>
    </message>
    <message>
      <source>That is much as before.</source>
      <translation>Más o menos como antes.</translation>
    </message>
    <message>
      <source>That is up from {before}.</source>
      <translation>Han subido desde {before}.</translation>
    </message>
  </context>
  <context>
    <name>GuestPage</name>
    <message numerus="yes">
      <source>%n in the boneyard</source>
      <translation>
        <numerusform>%n en el pozo</numerusform>
        <numerusform>%n en el pozo</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <translation>
        <numerusform>%n ronda más</numerusform>
        <numerusform>%n rondas más</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <translation>
        <numerusform>%n punto en mano</numerusform>
        <numerusform>%n puntos en mano</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n jugador</numerusform>
        <numerusform>%n jugadores</numerusform>
      </translation>
    </message>
    <message>
      <source>* Given for a round that they missed.</source>
      <translation>* Puntos asignados por una ronda no jugada.</translation>
    </message>
    <message>
      <source>Allow hints, Build my train and undo</source>
      <translation>Permitir pistas, «Armar mi tren» y deshacer</translation>
    </message>
    <message>
      <source>Ask for my seat back</source>
      <translation>Pedir que me devuelvan mi asiento</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>Con ayuda</translation>
    </message>
    <message>
      <source>At this table</source>
      <translation>En esta mesa</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Volver a los puntos</translation>
    </message>
    <message>
      <source>Brisk</source>
      <translation>Ágil</translation>
    </message>
    <message>
      <source>Build my train</source>
      <translation>Armar mi tren</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Chart of the running totals</source>
      <translation>Gráfico de los totales acumulados</translation>
    </message>
    <message>
      <source>Chime on my turn</source>
      <translation>Sonar cuando me toque</translation>
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <translation>Elige un tren iluminado para el {tile}.</translation>
    </message>
    <message>
      <source>Choose a tile to lay here</source>
      <translation>Elige la ficha que pones aquí</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close the table</source>
      <translation>Cerrar la mesa</translation>
    </message>
    <message>
      <source>Close the table for everyone?</source>
      <translation>¿Cerrar la mesa para todos?</translation>
    </message>
    <message>
      <source>Closed</source>
      <translation>Cerrada</translation>
    </message>
    <message>
      <source>Computer, {level}</source>
      <translation>Máquina, {level}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Deal the next round</source>
      <translation>Repartir la siguiente ronda</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Drag tiles here to plan your train.</source>
      <translation>Arrastra fichas aquí para planear tu tren.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>Retirarse</translation>
    </message>
    <message>
      <source>End the match with the scores as they stand?</source>
      <translation>¿Terminar la partida con los puntos actuales?</translation>
    </message>
    <message>
      <source>Finding the table…</source>
      <translation>Buscando la mesa…</translation>
    </message>
    <message>
      <source>Finish the match now</source>
      <translation>Terminar la partida ahora</translation>
    </message>
    <message>
      <source>Free seat</source>
      <translation>Asiento libre</translation>
    </message>
    <message>
      <source>Free the seat</source>
      <translation>Dejar libre</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <translation>¿Dejar tu asiento?</translation>
    </message>
    <message>
      <source>Hand the seat back</source>
      <translation>Devolver el asiento</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Pista</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>I am ready</source>
      <translation>¡A jugar!</translation>
    </message>
    <message>
      <source>In place of {name}</source>
      <translation>En lugar de {name}</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>Instantáneo</translation>
    </message>
    <message>
      <source>Invite the players</source>
      <translation>Invita a los jugadores</translation>
    </message>
    <message>
      <source>It is open to all.</source>
      <translation>Está abierto a todos.</translation>
    </message>
    <message>
      <source>It needs the number {number}.</source>
      <translation>Necesita el número {number}.</translation>
    </message>
    <message>
      <source>Join the table</source>
      <translation>Unirme a la mesa</translation>
    </message>
    <message>
      <source>Just watch</source>
      <translation>Solo mirar</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>Keep theirs</source>
      <translation>Conservar lo suyo</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Language and look</source>
      <translation>Idioma y aspecto</translation>
    </message>
    <message>
      <source>Larger text and tiles</source>
      <translation>Texto y fichas más grandes</translation>
    </message>
    <message>
      <source>Lay it</source>
      <translation>Ponerla</translation>
    </message>
    <message>
      <source>Lay my plan</source>
      <translation>Poner mi plan</translation>
    </message>
    <message>
      <source>Lay my plan when my turn comes</source>
      <translation>Poner mi plan cuando me toque</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Dejar la mesa</translation>
    </message>
    <message>
      <source>Left in each hand</source>
      <translation>Lo que queda en cada mano</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Link to this table</source>
      <translation>Enlace a esta mesa</translation>
    </message>
    <message>
      <source>Lock the table</source>
      <translation>Bloquear la mesa</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <translation>Tren Mexicano</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <translation>Tren mexicano</translation>
    </message>
    <message>
      <source>Minutes left: {minutes}</source>
      <translation>Minutos restantes: {minutes}</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Más…</translation>
    </message>
    <message>
      <source>Move the {tile} while you wait, or turn it round.</source>
      <translation>Mientras esperas, puedes mover o girar el {tile}.</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not saved. Someone else has entered: {scores}.</source>
      <translation>No se guardó. Otra persona ha anotado: {scores}.</translation>
    </message>
    <message>
      <source>Numerals</source>
      <translation>Cifras</translation>
    </message>
    <message>
      <source>On your turn, the tiles that you can lay are raised, and their trains are lit. Tap a tile and then a train, or drag the tile there.</source>
      <translation>En tu turno, las fichas que puedes poner se levantan y sus trenes se iluminan. Toca una ficha y luego un tren, o arrástrala hasta él.</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Abrir una mesa</translation>
    </message>
    <message>
      <source>Open the table</source>
      <translation>Abrir la mesa</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Pareja</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Pasar</translation>
    </message>
    <message>
      <source>Paste the rules that you copied in the game</source>
      <translation>Pega las reglas que copiaste en el juego</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <source>Pick your name</source>
      <translation>Elige tu nombre</translation>
    </message>
    <message>
      <source>Pips</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Pips left in each hand</source>
      <translation>Puntos que quedan en cada mano</translation>
    </message>
    <message>
      <source>Pips left in each round, the latest first. The lowest total wins.</source>
      <translation>Puntos que quedaron en cada ronda, de la última a la primera. Gana el total más bajo.</translation>
    </message>
    <message>
      <source>Plan from {number}</source>
      <translation>Plan desde el {number}</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Jugar otra vez</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Jugador</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>A punto</translation>
    </message>
    <message>
      <source>Ready for the next round</source>
      <translation>A por la siguiente ronda</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <translation>Tranquilo</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove {name}? This also locks the table.</source>
      <translation>¿Quitar a {name}? Esto también bloquea la mesa.</translation>
    </message>
    <message>
      <source>Replace with mine</source>
      <translation>Sustituir por lo mío</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <source>Run the table</source>
      <translation>Dirigir la mesa</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>Decir algo</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Hoja de puntos</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Seat a computer</source>
      <translation>Sentar una máquina</translation>
    </message>
    <message>
      <source>Seat a stand-in</source>
      <translation>Poner un suplente</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>Asiento {number}</translation>
    </message>
    <message>
      <source>See the trains</source>
      <translation>Ver los trenes</translation>
    </message>
    <message>
      <source>Slide sideways for earlier rounds.</source>
      <translation>Desliza de lado para ver las rondas anteriores.</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Ordenar</translation>
    </message>
    <message>
      <source>Spare</source>
      <translation>Reserva</translation>
    </message>
    <message>
      <source>Spares sorted by number. Sort again for heaviest first.</source>
      <translation>Reserva ordenada por número. Ordena otra vez para ver primero las más altas.</translation>
    </message>
    <message>
      <source>Spares sorted heaviest first.</source>
      <translation>Reserva ordenada de más a menos puntos.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Empezar ya</translation>
    </message>
    <message>
      <source>Still open</source>
      <translation>Sigue abierta</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Sentarme</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Retirar</translation>
    </message>
    <message>
      <source>Take my seat back</source>
      <translation>Recuperar mi asiento</translation>
    </message>
    <message>
      <source>The arrow keys go through your tiles. Enter picks one up, and Enter on a train lays it. Shift with an arrow moves a tile, F turns it round, and Escape puts it down.</source>
      <translation>Las flechas recorren tus fichas. Intro levanta una, e Intro sobre un tren la pone. Mayús con una flecha mueve la ficha, F la gira y Esc la suelta.</translation>
    </message>
    <message>
      <source>The club’s key</source>
      <translation>Clave del club</translation>
    </message>
    <message>
      <source>The computers’ pace</source>
      <translation>Ritmo de las máquinas</translation>
    </message>
    <message>
      <source>The double is open.</source>
      <translation>El doble está abierto.</translation>
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <translation>El doble de salida es el {first}-{first}.</translation>
    </message>
    <message>
      <source>The large number is what a train needs next. It is red on an open double. A locomotive beside a name opens that train to all, and a blue line marks what was laid since your turn. Tap a train to see all of it.</source>
      <translation>El número grande es el que necesita un tren. Es rojo en un doble abierto. Una locomotora junto a un nombre abre ese tren a todos, y una raya azul marca lo puesto desde tu turno. Toca un tren para verlo entero.</translation>
    </message>
    <message>
      <source>The link as a QR code</source>
      <translation>El enlace como código QR</translation>
    </message>
    <message>
      <source>The table is locked: nobody new can join or watch.</source>
      <translation>La mesa está bloqueada: nadie más puede unirse ni mirar.</translation>
    </message>
    <message>
      <source>The upper row of your rack is for planning, also while others play. A red line shows where the plan does not join. Nobody else sees it.</source>
      <translation>La fila de arriba de tu atril sirve para planear, también mientras juegan los demás. Una raya roja indica dónde no encaja el plan. Nadie más lo ve.</translation>
    </message>
    <message>
      <source>The {tile} cannot be laid now, but you can move it.</source>
      <translation>El {tile} no se puede poner ahora, pero puedes moverlo.</translation>
    </message>
    <message>
      <source>The {tile} is number {place} in your plan.</source>
      <translation>El {tile} es el número {place} de tu plan.</translation>
    </message>
    <message>
      <source>The {tile} is number {place} of your spares.</source>
      <translation>El {tile} es el número {place} de tu reserva.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>This browser keeps nothing, so it would forget that you are the host. Let this site store data, or use another browser.</source>
      <translation>Este navegador no guarda nada, así que olvidaría que eres el anfitrión. Permite que este sitio guarde datos o usa otro navegador.</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <source>Tiles in hand: {count}.</source>
      <translation>Fichas en la mano: {count}.</translation>
    </message>
    <message>
      <source>To plan</source>
      <translation>Al plan</translation>
    </message>
    <message>
      <source>To spares</source>
      <translation>A la reserva</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Trains</source>
      <translation>Trenes</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Turn round</source>
      <translation>Girar</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unlock the table</source>
      <translation>Desbloquear la mesa</translation>
    </message>
    <message>
      <source>Using this page</source>
      <translation>Cómo usar esta página</translation>
    </message>
    <message>
      <source>What happened</source>
      <translation>Qué ha pasado</translation>
    </message>
    <message>
      <source>With a keyboard</source>
      <translation>Con teclado</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message>
      <source>You can lay here.</source>
      <translation>Puedes poner aquí.</translation>
    </message>
    <message>
      <source>You hold no {number}, so no train can start from your end.</source>
      <translation>No tienes ningún {number}, así que no puedes formar un tren desde tu extremo.</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Tu mano</translation>
    </message>
    <message numerus="yes">
      <source>Your longest train has %n tile(s).</source>
      <translation>
        <numerusform>Tu tren más largo tiene %n ficha.</numerusform>
        <numerusform>Tu tren más largo tiene %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>Your seat is kept if your phone sleeps or you close this page. Open the same link in the same browser to come back.</source>
      <translation>Conservas tu asiento aunque el teléfono se apague o cierres esta página. Para volver, abre el mismo enlace en el mismo navegador.</translation>
    </message>
    <message>
      <source>Your tables</source>
      <translation>Tus mesas</translation>
    </message>
    <message>
      <source>Your train</source>
      <translation>Tu tren</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <translation>¡Te toca!</translation>
    </message>
    <message>
      <source>can be laid</source>
      <translation>se puede poner</translation>
    </message>
    <message>
      <source>does not join</source>
      <translation>no enlaza</translation>
    </message>
    <message>
      <source>just drawn</source>
      <translation>recién robada</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>total {total}</translation>
    </message>
    <message>
      <source>{name}’s train</source>
      <translation>Tren de {name}</translation>
    </message>
  </context>
  <context>
    <name>HandOff</name>
    <message>
      <source>I am {name}: show my tiles</source>
      <translation>Soy {name}: mostrar mis fichas</translation>
    </message>
  </context>
  <context>
    <name>HelpButtons</name>
    <message>
      <source>Other cities…</source>
      <translation>Otras ciudades…</translation>
    </message>
    <message>
      <source>Trouble joining?</source>
      <translation>¿No entran?</translation>
    </message>
  </context>
  <context>
    <name>HelpDialog</name>
    <message>
      <source>Rules: {title}</source>
      <translation>Reglas: {title}</translation>
    </message>
  </context>
  <context>
    <name>HelpForm</name>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>Next topic</source>
      <translation>Tema siguiente</translation>
    </message>
    <message>
      <source>Print the rule card…</source>
      <translation>Imprimir la hoja de reglas…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Temas</translation>
    </message>
  </context>
  <context>
    <name>HintStrip</name>
    <message>
      <source>A hint marks this match as assisted.</source>
      <translation>Una pista marca esta partida como jugada con ayuda.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Put it in my plan</source>
      <translation>Pasarla a mi plan</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Pensando…</translation>
    </message>
  </context>
  <context>
    <name>HistoryPage</name>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n partida</numerusform>
        <numerusform>%n partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>A ranked daily match still counts as your attempt for its day.</source>
      <translation>Una partida del día puntuable sigue contando como tu intento de ese día.</translation>
    </message>
    <message>
      <source>A score pad has no match file, nor has an unfinished match with guests.</source>
      <translation>Un bloc de puntos no tiene archivo de partida, ni tampoco una partida con invitados sin terminar.</translation>
    </message>
    <message>
      <source>All matches</source>
      <translation>Todas las partidas</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Hacer una copia de todo…</translation>
    </message>
    <message>
      <source>Choose one match in the list.</source>
      <translation>Elige una partida de la lista.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Corregir</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <translation>
        <numerusform>¿Eliminar %n partida? No se puede deshacer.</numerusform>
        <numerusform>¿Eliminar %n partidas? No se puede deshacer.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every match you play is kept here, finished or not.</source>
      <translation>Aquí se guardan todas las partidas que juegas, terminadas o no.</translation>
    </message>
    <message>
      <source>Files and backup</source>
      <translation>Archivos y copias</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminadas</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <source>Import scores…</source>
      <translation>Importar puntuaciones…</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>En curso</translation>
    </message>
    <message>
      <source>No match fits this search.</source>
      <translation>Ninguna partida coincide con esta búsqueda.</translation>
    </message>
    <message>
      <source>Open a match file…</source>
      <translation>Abrir un archivo de partida…</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Restaurar una copia…</translation>
    </message>
    <message>
      <source>Space sorts by the current column.</source>
      <translation>Espacio ordena por la columna actual.</translation>
    </message>
    <message>
      <source>This match is over.</source>
      <translation>Esta partida ha terminado.</translation>
    </message>
    <message>
      <source>Undo the last import…</source>
      <translation>Deshacer la última importación…</translation>
    </message>
  </context>
  <context>
    <name>HostedSession</name>
    <message>
      <source>Another program has the table's usual port, so the link is a new one. Guests of an earlier evening scan it, and ask for their seats back.</source>
      <translation>Otro programa usa el puerto habitual de la mesa, así que el enlace es nuevo. Los invitados de otra velada lo escanean y piden recuperar su asiento.</translation>
    </message>
    <message>
      <source>If you leave, nobody can play. The match is saved: Continue opens it again on the same link, and your guests get their seats back.</source>
      <translation>Si sales, nadie puede jugar. La partida está guardada: Continuar la abre de nuevo con el mismo enlace, y tus invitados recuperan sus asientos.</translation>
    </message>
    <message>
      <source>If you leave, the table closes and its link stops working.</source>
      <translation>Si sales, la mesa se cierra y su enlace deja de funcionar.</translation>
    </message>
  </context>
  <context>
    <name>HowToPlay</name>
    <message>
      <source>A blank is a number like any other, not a joker. Only a blank fits it.</source>
      <translation>La blanca es un número como los demás, no un comodín. Solo le encaja otra blanca.</translation>
    </message>
    <message>
      <source>A double called the engine stands in the station. From it runs a train for each player, and one more that belongs to everybody: the Mexican train.</source>
      <translation>En la estación está el doble de salida. De él parte un tren para cada jugador, y otro más que es de todos: el tren mexicano.</translation>
    </message>
    <message>
      <source>A double lies crosswise. It is open until someone covers it by laying a tile against it.</source>
      <translation>Los dobles se ponen atravesados. Un doble está abierto hasta que alguien lo cubre poniendo una ficha junto a él.</translation>
    </message>
    <message>
      <source>A double that is left open stops the whole table. Each player in turn must cover it, on whoever’s train it lies, or else draw and then cover it or pass. Of several open doubles, the oldest comes first.</source>
      <translation>Un doble que queda abierto detiene toda la mesa. Cada jugador, en su turno, debe cubrirlo, esté en el tren que esté, o si no robar y luego cubrirlo o pasar. Si hay varios abiertos, va primero el más antiguo.</translation>
    </message>
    <message>
      <source>A marked train: anybody may lay a 4 here.</source>
      <translation>Un tren con señal: cualquiera puede poner aquí un 4.</translation>
    </message>
    <message>
      <source>A round also ends when it is blocked: the boneyard is empty, every player’s train is marked, and nobody can lay a tile.</source>
      <translation>La ronda también termina si se bloquea: el pozo está vacío, los trenes de todos los jugadores tienen señal y nadie puede poner ficha.</translation>
    </message>
    <message>
      <source>After a chain on a later turn, the round ends at once.</source>
      <translation>Tras una cadena en un turno posterior, la ronda termina en el acto.</translation>
    </message>
    <message>
      <source>An opening of five tiles.</source>
      <translation>Una apertura de cinco fichas.</translation>
    </message>
    <message>
      <source>At this table</source>
      <translation>En esta mesa</translation>
    </message>
    <message>
      <source>Be the first to lay all your tiles. The pips left in your hand count against you, and the lowest total wins.</source>
      <translation>Pon todas tus fichas antes que nadie. Los puntos que te queden en la mano cuentan en tu contra, y gana el total más bajo.</translation>
    </message>
    <message>
      <source>Begin with the engine’s number, and press Done when you want to stop. You can take opening tiles back until you press Done or draw.</source>
      <translation>Empieza con el número del doble de salida y pulsa Listo cuando quieras parar. Puedes retirar fichas de la apertura hasta que pulses Listo o robes.</translation>
    </message>
    <message>
      <source>Counting up</source>
      <translation>El recuento</translation>
    </message>
    <message>
      <source>Doubles</source>
      <translation>Dobles</translation>
    </message>
    <message>
      <source>Either of these tiles can begin a train.</source>
      <translation>Cualquiera de estas dos fichas puede iniciar un tren.</translation>
    </message>
    <message>
      <source>If a tile fits one of those trains, you must lay one. Any will do.</source>
      <translation>Si alguna ficha encaja en uno de esos trenes, debes poner una. Vale cualquiera.</translation>
    </message>
    <message>
      <source>If none fits, draw. If you draw a tile that fits, you must lay it.</source>
      <translation>Si ninguna encaja, roba. Si robas una ficha que encaja, debes ponerla.</translation>
    </message>
    <message>
      <source>If you have to pass, your marker goes on your own train, wherever the double lies. It stays there when someone else covers the double.</source>
      <translation>Si tienes que pasar, tu señal va a tu propio tren, esté donde esté el doble. Se queda ahí aunque otro cubra el doble.</translation>
    </message>
    <message>
      <source>If you still cannot lay, pass.</source>
      <translation>Si sigues sin poder poner, pasa.</translation>
    </message>
    <message>
      <source>It is open like any marked train, and begins with the engine’s number.</source>
      <translation>Está abierto como cualquier tren con señal, y empieza con el número del doble de salida.</translation>
    </message>
    <message>
      <source>Once every other tile with its number is on the table, a double is an ordinary tile. It earns no extra tile and holds nobody up, even if it was open before.</source>
      <translation>Cuando todas las demás fichas con su número están en la mesa, un doble es una ficha normal. No da ficha extra ni detiene a nadie, aunque antes estuviera abierto.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Starting a round</source>
      <translation>Empezar una ronda</translation>
    </message>
    <message>
      <source>The 6-6 is open, and the 6-1 would cover it.</source>
      <translation>El 6-6 está abierto, y el 6-1 lo cubriría.</translation>
    </message>
    <message>
      <source>The idea</source>
      <translation>La idea</translation>
    </message>
    <message>
      <source>The others open as usual. The double stops the table only once everyone has had their opening.</source>
      <translation>Los demás abren como siempre. El doble solo detiene la mesa cuando todos han hecho su apertura.</translation>
    </message>
    <message>
      <source>This hand scores {pips}.</source>
      <translation>Esta mano suma {pips}.</translation>
    </message>
    <message>
      <source>Those who have not opened yet still do, and then the round ends.</source>
      <translation>Quienes aún no han abierto lo hacen, y luego termina la ronda.</translation>
    </message>
    <message>
      <source>Tiles in all</source>
      <translation>Fichas en total</translation>
    </message>
    <message>
      <source>Touching numbers always match. This train needs a 3 next.</source>
      <translation>Los números que se tocan siempre coinciden. Este tren necesita ahora un 3.</translation>
    </message>
    <message>
      <source>What if…?</source>
      <translation>¿Y si…?</translation>
    </message>
    <message>
      <source>When you pass, your marker goes on your train and opens it to all.</source>
      <translation>Cuando pasas, tu señal va a tu tren y lo abre a todos.</translation>
    </message>
    <message>
      <source>Who wins</source>
      <translation>Quién gana</translation>
    </message>
    <message>
      <source>You cannot. Draw and Pass are only for when nothing fits.</source>
      <translation>No puedes. Robar y Pasar son solo para cuando nada encaja.</translation>
    </message>
    <message>
      <source>You may lay on your own train, on the Mexican train, and on any train that carries a marker.</source>
      <translation>Puedes poner en tu propio tren, en el tren mexicano y en cualquier tren que lleve señal.</translation>
    </message>
    <message>
      <source>Your first turn</source>
      <translation>Tu primer turno</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Tu turno</translation>
    </message>
    <message>
      <source>…I cannot cover a double?</source>
      <translation>…no puedo cubrir un doble?</translation>
    </message>
    <message>
      <source>…I would rather keep my tile?</source>
      <translation>…prefiero guardarme la ficha?</translation>
    </message>
    <message>
      <source>…a double can never be covered?</source>
      <translation>…un doble ya no se puede cubrir?</translation>
    </message>
    <message>
      <source>…a marked train is still empty?</source>
      <translation>…un tren con señal sigue vacío?</translation>
    </message>
    <message>
      <source>…a train ends in a blank?</source>
      <translation>…un tren termina en blanca?</translation>
    </message>
    <message>
      <source>…an opening ends on an open double?</source>
      <translation>…una apertura termina en un doble abierto?</translation>
    </message>
    <message>
      <source>…someone goes out in the opening?</source>
      <translation>…alguien se queda sin fichas en la apertura?</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message numerus="yes">
      <source>%n match(es) to add.</source>
      <translation>
        <numerusform>%n partida para añadir.</numerusform>
        <numerusform>%n partidas para añadir.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add to History</source>
      <translation>Añadir al Historial</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message numerus="yes">
      <source>History has %n of them already.</source>
      <translation>
        <numerusform>%n ya está en el Historial.</numerusform>
        <numerusform>%n ya están en el Historial.</numerusform>
      </translation>
    </message>
    <message>
      <source>Import scores</source>
      <translation>Importar puntuaciones</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Rondas</translation>
    </message>
    <message>
      <source>Someone new</source>
      <translation>Alguien nuevo</translation>
    </message>
    <message>
      <source>The day of the game</source>
      <translation>El día de la partida</translation>
    </message>
    <message>
      <source>Two people in one match cannot be the same person.</source>
      <translation>Dos participantes de una partida no pueden ser la misma persona.</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>¿Quién es quién?</translation>
    </message>
  </context>
  <context>
    <name>Importer</name>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Import scores</source>
      <translation>Importar puntuaciones</translation>
    </message>
    <message numerus="yes">
      <source>Take the last import’s %n match(es) out of History?</source>
      <translation>
        <numerusform>¿Quitar del Historial %n partida de la última importación?</numerusform>
        <numerusform>¿Quitar del Historial las %n partidas de la última importación?</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Invitation</name>
    <message>
      <source>Copied</source>
      <translation>Copiada</translation>
    </message>
    <message>
      <source>Copy the link</source>
      <translation>Copiar el enlace</translation>
    </message>
    <message>
      <source>From anywhere</source>
      <translation>Desde cualquier lugar</translation>
    </message>
    <message>
      <source>Nearby, by {adapter}</source>
      <translation>Cerca, por {adapter}</translation>
    </message>
    <message>
      <source>Point a phone's camera at the code, or send the link to anyone.</source>
      <translation>Apunta al código con la cámara del teléfono, o envía el enlace a quien quieras.</translation>
    </message>
    <message>
      <source>Point the camera at the code. The phone must be on the same Wi-Fi.</source>
      <translation>Apunta al código con la cámara. El teléfono debe estar en la misma wifi.</translation>
    </message>
    <message>
      <source>The address in the link</source>
      <translation>La dirección del enlace</translation>
    </message>
    <message>
      <source>The link to the table</source>
      <translation>El enlace de la mesa</translation>
    </message>
    <message>
      <source>This computer is on no network. Connect it to your Wi-Fi.</source>
      <translation>Este equipo no está en ninguna red. Conéctalo a tu wifi.</translation>
    </message>
  </context>
  <context>
    <name>JoinPage</name>
    <message>
      <source>A link looks like {address}</source>
      <translation>Un enlace es así: {address}</translation>
    </message>
    <message>
      <source>Ask for my seat</source>
      <translation>Pedir mi asiento</translation>
    </message>
    <message>
      <source>By link</source>
      <translation>Con un enlace</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Conectando…</translation>
    </message>
    <message>
      <source>Go back to your last table</source>
      <translation>Volver a tu última mesa</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Unirse</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Unirse a una mesa</translation>
    </message>
    <message>
      <source>Looking… A table shows here while its host is waiting for guests.</source>
      <translation>Buscando… Una mesa aparece aquí mientras su anfitrión espera invitados.</translation>
    </message>
    <message>
      <source>Paste the link here</source>
      <translation>Pega aquí el enlace</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Mesas en esta red</translation>
    </message>
    <message>
      <source>The host did not let you in.</source>
      <translation>El anfitrión no te ha dejado entrar.</translation>
    </message>
    <message>
      <source>The link that the host sent you</source>
      <translation>El enlace que te envió el anfitrión</translation>
    </message>
    <message numerus="yes">
      <source>The table of {host}: %n free seat(s)</source>
      <translation>
        <numerusform>La mesa de {host}: %n asiento libre</numerusform>
        <numerusform>La mesa de {host}: %n asientos libres</numerusform>
      </translation>
    </message>
    <message>
      <source>Understood as {address}</source>
      <translation>Se entiende como {address}</translation>
    </message>
    <message>
      <source>Waiting for {host} to let you in…</source>
      <translation>Esperando a que {host} te deje entrar…</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
  </context>
  <context>
    <name>KeepPlayingButton</name>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <translation>
        <numerusform>%n ronda más</numerusform>
        <numerusform>%n rondas más</numerusform>
      </translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Seguir jugando</translation>
    </message>
  </context>
  <context>
    <name>LatecomerDialog</name>
    <message>
      <source>In from the next round</source>
      <translation>Entra en la próxima ronda</translation>
    </message>
    <message>
      <source>Seat a latecomer</source>
      <translation>Sentar a quien llega tarde</translation>
    </message>
  </context>
  <context>
    <name>LeaderboardPanel</name>
    <message>
      <source>Add a friend's result…</source>
      <translation>Añadir resultado de un amigo…</translation>
    </message>
    <message>
      <source>Finish a ranked match to share it.</source>
      <translation>Termina una partida puntuable para compartirla.</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>Actualizar</translation>
    </message>
    <message>
      <source>Remove friend's result</source>
      <translation>Quitar resultado del amigo</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <source>Shared board…</source>
      <translation>Tablón compartido…</translation>
    </message>
    <message>
      <source>The day</source>
      <translation>El día</translation>
    </message>
    <message>
      <source>The lowest total wins. Each computer played the same tiles in your seat.</source>
      <translation>Gana el total más bajo. Cada máquina jugó las mismas fichas en tu asiento.</translation>
    </message>
    <message>
      <source>The lowest total wins. The computers are playing your seat…</source>
      <translation>Gana el total más bajo. Las máquinas están jugando en tu asiento…</translation>
    </message>
    <message>
      <source>The month</source>
      <translation>El mes</translation>
    </message>
    <message>
      <source>The result of {name} is removed.</source>
      <translation>Se ha quitado el resultado de {name}.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Pensando…</translation>
    </message>
    <message>
      <source>This is copied. Paste it into a chat or an e-mail: it gives no tile away.</source>
      <translation>Copiado. Pégalo en un chat o un correo: no desvela ninguna ficha.</translation>
    </message>
    <message>
      <source>Watch Expert play your tiles</source>
      <translation>Ver a Experto jugar tus fichas</translation>
    </message>
    <message>
      <source>{month}: a ranked game earns a point, and one more for each person you beat that day.</source>
      <translation>{month}: cada partida puntuable da un tanto, y otro por cada persona a la que superes ese día.</translation>
    </message>
  </context>
  <context>
    <name>LeavingDialog</name>
    <message>
      <source>For each round that they miss, they get</source>
      <translation>Por cada ronda que no juegue, se le anota</translation>
    </message>
    <message>
      <source>If they played round {number}, enter their score first.</source>
      <translation>Si jugó la ronda {number}, anota antes sus puntos.</translation>
    </message>
    <message>
      <source>Someone leaves</source>
      <translation>Alguien se va</translation>
    </message>
    <message>
      <source>The average score</source>
      <translation>El resultado medio</translation>
    </message>
    <message>
      <source>The highest score</source>
      <translation>El resultado más alto</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <translation>¿Quién se va?</translation>
    </message>
  </context>
  <context>
    <name>LobbyPage</name>
    <message numerus="yes">
      <source>%n more came, and can only watch. To make room, choose “Seats and rules…”.</source>
      <translation>
        <numerusform>Ha llegado %n persona más, que solo puede mirar. Para hacerle sitio, elige «Asientos y reglas…».</numerusform>
        <numerusform>Han llegado %n personas más, que solo pueden mirar. Para hacerles sitio, elige «Asientos y reglas…».</numerusform>
      </translation>
    </message>
    <message>
      <source>A seat is free, but the table is locked. Unlock it to let a guest in.</source>
      <translation>Hay un asiento libre, pero la mesa está bloqueada. Desbloquéala para que entre un invitado.</translation>
    </message>
    <message>
      <source>Everyone has a seat.</source>
      <translation>Todos tienen asiento.</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>I am ready</source>
      <translation>¡A jugar!</translation>
    </message>
    <message>
      <source>Nobody has arrived yet. If they are trying, choose “Trouble joining?”.</source>
      <translation>Aún no ha llegado nadie. Si lo están intentando, elige «¿No entran?».</translation>
    </message>
    <message>
      <source>Play together</source>
      <translation>Jugar en compañía</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <translation>Escanea para unirte</translation>
    </message>
    <message>
      <source>Seats and rules…</source>
      <translation>Asientos y reglas…</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Ver en la tele</translation>
    </message>
    <message>
      <source>Start the match</source>
      <translation>Empezar la partida</translation>
    </message>
    <message>
      <source>Take a free seat</source>
      <translation>Ocupar un asiento libre</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} se ha unido.</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>Mexican Train</source>
      <translation>Tren Mexicano</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>Salir de todos modos</translation>
    </message>
    <message>
      <source>Your latest moves could not be saved, and quitting loses them. To keep a match, cancel and export it, from the Game menu or from History.</source>
      <translation>Tus últimas jugadas no se pudieron guardar y se perderán si sales. Para conservar una partida, cancela y expórtala desde el menú Partida o desde el Historial.</translation>
    </message>
  </context>
  <context>
    <name>MatchFiles</name>
    <message>
      <source>All files</source>
      <translation>Todos los archivos</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>Exportar la partida</translation>
    </message>
    <message>
      <source>It holds the deal of the daily match of {date}. Opening it now would give that deal away, so it can be opened once that daily is over.</source>
      <translation>Contiene el reparto de la partida del día {date}. Abrirlo ahora lo revelaría, así que podrá abrirse cuando esa partida haya terminado.</translation>
    </message>
    <message>
      <source>Mexican Train matches</source>
      <translation>Partidas de Tren Mexicano</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Abrir una partida</translation>
    </message>
    <message>
      <source>PDF documents</source>
      <translation>Documentos PDF</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>Hojas de cálculo</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened. Nothing has been changed.</source>
      <translation>No se puede abrir «{file}». No se ha cambiado nada.</translation>
    </message>
    <message>
      <source>“{file}” could not be saved: {reason}. Please try another folder.</source>
      <translation>No se pudo guardar «{file}»: {reason}. Prueba con otra carpeta.</translation>
    </message>
    <message>
      <source>“{file}” exists already. Replace it?</source>
      <translation>«{file}» ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
  </context>
  <context>
    <name>MatchListForm</name>
    <message>
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Hoja de puntos</translation>
    </message>
    <message>
      <source>Search by name, game or date</source>
      <translation>Buscar por nombre, juego o fecha</translation>
    </message>
    <message>
      <source>Search matches</source>
      <translation>Buscar partidas</translation>
    </message>
    <message>
      <source>Which matches to list</source>
      <translation>Qué partidas mostrar</translation>
    </message>
  </context>
  <context>
    <name>MatchListModel</name>
    <message>
      <source>Daily, {date}</source>
      <translation>Del día, {date}</translation>
    </message>
    <message>
      <source>Daily, {date} (unranked)</source>
      <translation>Del día, {date} (sin puntuar)</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Last played</source>
      <translation>Última vez</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <source>Real tiles · {rules}</source>
      <translation>Fichas de verdad · {rules}</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Together · {rules}</source>
      <translation>En compañía · {rules}</translation>
    </message>
    <message>
      <source>Unfinished: {progress}</source>
      <translation>Sin terminar: {progress}</translation>
    </message>
    <message>
      <source>Won by {names}</source>
      <translation>Victoria: {names}</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message numerus="yes">
      <source>{place}, %n pip(s)</source>
      <translation>
        <numerusform>{place}, %n punto</numerusform>
        <numerusform>{place}, %n puntos</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>MistakesButton</name>
    <message>
      <source>Your mistakes ({count})</source>
      <translation>Tus errores ({count})</translation>
    </message>
  </context>
  <context>
    <name>MistakesLesson</name>
    <message>
      <source>You got {right} of {all} right. A mistake comes back until you do.</source>
      <translation>Has acertado {right} de {all}. Un error vuelve hasta que lo corriges.</translation>
    </message>
  </context>
  <context>
    <name>MonthTable</name>
    <message>
      <source>Average</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Mejor</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Días</translation>
    </message>
    <message>
      <source>Days won</source>
      <translation>Días ganados</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Tantos</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>The month’s table</source>
      <translation>La tabla del mes</translation>
    </message>
  </context>
  <context>
    <name>MoveLog</name>
    <message>
      <source>Move log</source>
      <translation>Registro de jugadas</translation>
    </message>
  </context>
  <context>
    <name>MoveWords</name>
    <message>
      <source>0-0 counts {worth}</source>
      <translation>el 0-0 vale {worth}</translation>
    </message>
    <message>
      <source>A computer is playing for you.</source>
      <translation>Una máquina juega por ti.</translation>
    </message>
    <message>
      <source>All the trains run out together. Still building: {names}.</source>
      <translation>Todos los trenes salen a la vez. Aún construyen: {names}.</translation>
    </message>
    <message>
      <source>Blocked!</source>
      <translation>¡Bloqueo!</translation>
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <translation>Elige un tren iluminado para el {tile}.</translation>
    </message>
    <message>
      <source>Cover the double {number} with a raised tile.</source>
      <translation>Cubre el doble {number} con una ficha que sobresalga.</translation>
    </message>
    <message>
      <source>Dealing round {round}. The engine is {engine}-{engine}.</source>
      <translation>Repartiendo la ronda {round}. El doble de salida es el {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Domino!</source>
      <translation>¡Dominó!</translation>
    </message>
    <message>
      <source>Domino! You went out.</source>
      <translation>¡Dominó! Te has quedado sin fichas.</translation>
    </message>
    <message>
      <source>Domino! {names} went out.</source>
      <translation>¡Dominó! {names} se han quedado sin fichas.</translation>
    </message>
    <message>
      <source>Domino! {name} went out.</source>
      <translation>¡Dominó! {name} se ha quedado sin fichas.</translation>
    </message>
    <message>
      <source>Done only ends an opening.</source>
      <translation>Listo solo sirve para terminar una apertura.</translation>
    </message>
    <message>
      <source>Drag a raised tile to a lit train, or click it.</source>
      <translation>Arrastra una ficha que sobresalga a un tren iluminado, o haz clic en ella.</translation>
    </message>
    <message>
      <source>Drop the {tile} on a lit train.</source>
      <translation>Suelta el {tile} en un tren iluminado.</translation>
    </message>
    <message>
      <source>If you start your own train, you may lay a whole chain.</source>
      <translation>Si empiezas tu tren, puedes poner una cadena entera.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>Aún no es tu turno.</translation>
    </message>
    <message>
      <source>Last tile!</source>
      <translation>¡Última ficha!</translation>
    </message>
    <message>
      <source>Lay a tile before you press Done.</source>
      <translation>Pon una ficha antes de pulsar Listo.</translation>
    </message>
    <message>
      <source>Lay another tile on your train, or press Done.</source>
      <translation>Pon otra ficha en tu tren o pulsa Listo.</translation>
    </message>
    <message>
      <source>Lay another tile on your train.</source>
      <translation>Pon otra ficha en tu tren.</translation>
    </message>
    <message>
      <source>Nobody can lay a tile: the round is blocked.</source>
      <translation>Nadie puede poner ficha: la ronda está bloqueada.</translation>
    </message>
    <message>
      <source>Nobody can play</source>
      <translation>Nadie puede jugar</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so all draw until it turns up. Click to skip.</source>
      <translation>Nadie tiene el doble de salida, así que todos roban hasta que salga. Haz clic para saltarlo.</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so it is fetched from the boneyard.</source>
      <translation>Nadie recibió el doble de salida, así que se saca del pozo.</translation>
    </message>
    <message>
      <source>Nothing fits and the boneyard is empty, so pass.</source>
      <translation>Nada encaja y el pozo está vacío, así que pasa.</translation>
    </message>
    <message>
      <source>Nothing fits, and these rules allow no draw now, so pass.</source>
      <translation>Nada encaja y con estas reglas ahora no se roba, así que pasa.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw a tile.</source>
      <translation>Nada encaja, así que roba una ficha.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw until a tile does. One press is enough.</source>
      <translation>Nada encaja: roba hasta que una ficha sirva. Basta con pulsar una vez.</translation>
    </message>
    <message>
      <source>Nothing more fits, so press Done.</source>
      <translation>No encaja nada más, así que pulsa Listo.</translation>
    </message>
    <message>
      <source>Nothing more fits. Press Done, or click a tile to take it back.</source>
      <translation>No encaja nada más. Pulsa Listo, o haz clic en una ficha para recogerla.</translation>
    </message>
    <message>
      <source>Paused.</source>
      <translation>En pausa.</translation>
    </message>
    <message>
      <source>Planning: a click moves a tile into your plan or out. Press Plan to stop.</source>
      <translation>Planeando: un clic mete una ficha en tu plan o la saca. Pulsa Planear para terminar.</translation>
    </message>
    <message>
      <source>Round {round}: the engine is {engine}-{engine}.</source>
      <translation>Ronda {round}: el doble de salida es el {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: you placed the engine, {engine}-{engine}.</source>
      <translation>Ronda {round}: colocaste el doble de salida, el {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: {name} placed the engine, {engine}-{engine}.</source>
      <translation>Ronda {round}: {name} colocó el doble de salida, el {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Start your own train first: it needs the number {number}.</source>
      <translation>Empieza primero tu propio tren: necesita un {number}.</translation>
    </message>
    <message>
      <source>Start your train from {number}, then add as many tiles as you like.</source>
      <translation>Empieza tu tren con un {number} y añade tantas fichas como quieras.</translation>
    </message>
    <message>
      <source>Take your seat back in the Game menu.</source>
      <translation>Recupera tu asiento en el menú Partida.</translation>
    </message>
    <message>
      <source>Tap a raised tile, then a lit train.</source>
      <translation>Toca una ficha que sobresalga y luego un tren iluminado.</translation>
    </message>
    <message>
      <source>That is not a move.</source>
      <translation>Eso no es una jugada.</translation>
    </message>
    <message>
      <source>That train has no marker, so it is closed to you.</source>
      <translation>Ese tren no tiene señal, así que está cerrado para ti.</translation>
    </message>
    <message>
      <source>That train needs the number {number}. Click a raised tile to lay it there.</source>
      <translation>Ese tren necesita el número {number}. Haz clic en una ficha levantada para ponerla allí.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has had a turn.</source>
      <translation>El tren mexicano está cerrado hasta que todos hayan tenido un turno.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has started a train.</source>
      <translation>El tren mexicano está cerrado hasta que todos hayan empezado su tren.</translation>
    </message>
    <message>
      <source>The double is open.</source>
      <translation>El doble está abierto.</translation>
    </message>
    <message>
      <source>The double {number} must be covered first.</source>
      <translation>Antes hay que cubrir el doble {number}.</translation>
    </message>
    <message>
      <source>The marker comes off.</source>
      <translation>Se quita la señal.</translation>
    </message>
    <message>
      <source>The round is blocked: nobody can play.</source>
      <translation>La ronda está bloqueada: nadie puede jugar.</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <translation>La ronda ha terminado.</translation>
    </message>
    <message>
      <source>The {tile} can never be covered, so it binds nobody.</source>
      <translation>El {tile} ya no se puede cubrir, así que no obliga a nadie.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: that train needs the number {number}.</source>
      <translation>La ficha {tile} no encaja: ese tren necesita un {number}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {last}.</source>
      <translation>La ficha {tile} no encaja: necesitas un {last}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {numbers} or {last}.</source>
      <translation>La ficha {tile} no encaja: necesitas un {numbers} o un {last}.</translation>
    </message>
    <message>
      <source>The {tile} is covered.</source>
      <translation>El {tile} queda cubierto.</translation>
    </message>
    <message>
      <source>The {tile} is not in your hand.</source>
      <translation>No tienes el {tile} en la mano.</translation>
    </message>
    <message>
      <source>There is no draw at the start of an opening, so pass.</source>
      <translation>Al empezar la apertura no se roba, así que pasa.</translation>
    </message>
    <message>
      <source>There is no such train at this table.</source>
      <translation>Ese tren no existe en esta mesa.</translation>
    </message>
    <message>
      <source>To lay the {tile} on the Mexican train, click that tile.</source>
      <translation>Para poner la ficha {tile} en el tren mexicano, haz clic en ella.</translation>
    </message>
    <message>
      <source>To lay the {tile} on your train, click that tile.</source>
      <translation>Para poner la ficha {tile} en tu tren, haz clic en ella.</translation>
    </message>
    <message>
      <source>To lay the {tile} on {owner}’s train, click that tile.</source>
      <translation>Para poner la ficha {tile} en el tren de {owner}, haz clic en ella.</translation>
    </message>
    <message>
      <source>You begin.</source>
      <translation>Empiezas tú.</translation>
    </message>
    <message>
      <source>You cannot cover the double {number}, so draw a tile.</source>
      <translation>No puedes cubrir el doble {number}, así que roba una ficha.</translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s) in the hunt for the engine.</source>
      <translation>
        <numerusform>Robaste %n ficha buscando el doble de salida.</numerusform>
        <numerusform>Robaste %n fichas buscando el doble de salida.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s).</source>
      <translation>
        <numerusform>Robaste %n ficha.</numerusform>
        <numerusform>Robaste %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You drew a tile.</source>
      <translation>Robaste una ficha.</translation>
    </message>
    <message>
      <source>You drew the {tile}, and it fits: lay it.</source>
      <translation>Robaste el {tile}, y encaja: ponlo.</translation>
    </message>
    <message>
      <source>You drew the {tile}, which does not fit, so pass.</source>
      <translation>Robaste el {tile}, que no encaja, así que pasa.</translation>
    </message>
    <message>
      <source>You finished your opening.</source>
      <translation>Terminaste tu apertura.</translation>
    </message>
    <message>
      <source>You have a tile that fits, so you must lay one.</source>
      <translation>Tienes una ficha que encaja, así que debes poner una.</translation>
    </message>
    <message>
      <source>You have already drawn, so pass.</source>
      <translation>Ya has robado, así que pasa.</translation>
    </message>
    <message>
      <source>You have one tile left.</source>
      <translation>Te queda una ficha.</translation>
    </message>
    <message>
      <source>You laid {tile} on the Mexican train.</source>
      <translation>Pusiste el {tile} en el tren mexicano.</translation>
    </message>
    <message>
      <source>You laid {tile} on your train.</source>
      <translation>Pusiste el {tile} en tu tren.</translation>
    </message>
    <message>
      <source>You laid {tile} on {owner}’s train.</source>
      <translation>Pusiste el {tile} en el tren de {owner}.</translation>
    </message>
    <message numerus="yes">
      <source>You opened with %n tile(s).</source>
      <translation>
        <numerusform>Abriste con %n ficha.</numerusform>
        <numerusform>Abriste con %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>You passed.</source>
      <translation>Pasaste.</translation>
    </message>
    <message>
      <source>You went out!</source>
      <translation>¡Te has quedado sin fichas!</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>¡Ganas la partida!</translation>
    </message>
    <message>
      <source>Your double earns another tile: lay one.</source>
      <translation>Tu doble te da otra ficha: pon una.</translation>
    </message>
    <message>
      <source>Your opening is laid on your own train only.</source>
      <translation>La apertura se pone solo en tu propio tren.</translation>
    </message>
    <message>
      <source>Your train is open to all.</source>
      <translation>Tu tren está abierto a todos.</translation>
    </message>
    <message>
      <source>Your turn.</source>
      <translation>Tu turno.</translation>
    </message>
    <message>
      <source>a blank half counts {worth}</source>
      <translation>una mitad en blanco vale {worth}</translation>
    </message>
    <message>
      <source>{names} are level, so the lowest round above zero wins.</source>
      <translation>{names} empatan, así que gana la ronda más baja por encima de cero.</translation>
    </message>
    <message>
      <source>{names} are level, so the most rounds of zero wins.</source>
      <translation>{names} empatan, así que gana quien tiene más rondas a cero.</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>¡Victoria compartida: {names}!</translation>
    </message>
    <message>
      <source>{name} begins.</source>
      <translation>Empieza {name}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} drew %n tile(s).</source>
      <translation>
        <numerusform>{name} robó %n ficha.</numerusform>
        <numerusform>{name} robó %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} drew a tile.</source>
      <translation>{name} robó una ficha.</translation>
    </message>
    <message>
      <source>{name} finished their opening.</source>
      <translation>{name} terminó su apertura.</translation>
    </message>
    <message>
      <source>{name} has one tile left.</source>
      <translation>A {name} le queda una ficha.</translation>
    </message>
    <message>
      <source>{name} is laying an opening train.</source>
      <translation>{name} está poniendo su apertura.</translation>
    </message>
    <message>
      <source>{name} is playing.</source>
      <translation>Juega {name}.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on the Mexican train.</source>
      <translation>{name} puso el {tile} en el tren mexicano.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on their own train.</source>
      <translation>{name} puso el {tile} en su propio tren.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on your train.</source>
      <translation>{name} puso el {tile} en tu tren.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on {owner}’s train.</source>
      <translation>{name} puso el {tile} en el tren de {owner}.</translation>
    </message>
    <message>
      <source>{name} must cover the double {number}.</source>
      <translation>{name} debe cubrir el doble {number}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} opened with %n tile(s).</source>
      <translation>
        <numerusform>{name} abrió con %n ficha.</numerusform>
        <numerusform>{name} abrió con %n fichas.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} passed.</source>
      <translation>{name} pasó.</translation>
    </message>
    <message>
      <source>{name} plays next. Everyone else, please look away.</source>
      <translation>Ahora juega {name}. Los demás, sin mirar, por favor.</translation>
    </message>
    <message>
      <source>{name} went out!</source>
      <translation>¡{name} se ha quedado sin fichas!</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>¡{name} gana la partida!</translation>
    </message>
    <message>
      <source>{name}, your turn.</source>
      <translation>{name}, te toca.</translation>
    </message>
    <message>
      <source>{name}’s train is open to all.</source>
      <translation>El tren de {name} está abierto a todos.</translation>
    </message>
  </context>
  <context>
    <name>Names</name>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <translation>
        <numerusform>Un nombre puede tener hasta %n carácter.</numerusform>
        <numerusform>Un nombre puede tener hasta %n caracteres.</numerusform>
      </translation>
    </message>
    <message>
      <source>Please type a name.</source>
      <translation>Escribe un nombre, por favor.</translation>
    </message>
    <message>
      <source>This name holds a hidden character. Type it instead of pasting it.</source>
      <translation>Este nombre contiene un carácter oculto. Escríbelo en lugar de pegarlo.</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>N finds a tile that fits, Enter lays it, and T goes to the trains.</source>
      <translation>N busca una ficha que encaje, Intro la coloca y T va a los trenes.</translation>
    </message>
    <message>
      <source>Nobody has moved since your last turn.</source>
      <translation>Nadie ha jugado desde tu último turno.</translation>
    </message>
  </context>
  <context>
    <name>NewcomerField</name>
    <message>
      <source>Someone of that name is playing.</source>
      <translation>Ya juega alguien con ese nombre.</translation>
    </message>
    <message>
      <source>Who has arrived?</source>
      <translation>¿Quién ha llegado?</translation>
    </message>
  </context>
  <context>
    <name>NobodyArrivesDialog</name>
    <message>
      <source>1. The same Wi-Fi</source>
      <translation>1. La misma wifi</translation>
    </message>
    <message>
      <source>2. No VPN</source>
      <translation>2. Sin VPN</translation>
    </message>
    <message>
      <source>3. The firewall</source>
      <translation>3. El cortafuegos</translation>
    </message>
    <message>
      <source>4. Another address</source>
      <translation>4. Otra dirección</translation>
    </message>
    <message>
      <source>A VPN hides the home network. Turn it off, on this computer and on the phone.</source>
      <translation>Una VPN oculta la red de casa. Desactívala en este equipo y en el teléfono.</translation>
    </message>
    <message>
      <source>Allow TCP port {port} in this computer's firewall.</source>
      <translation>Permite el puerto TCP {port} en el cortafuegos de este equipo.</translation>
    </message>
    <message>
      <source>If Windows' question about the game was cancelled, or not answered by an administrator, the game stays blocked. As an administrator, search the Start menu for “wf.msc”, and under Inbound Rules delete each rule for this program:
{program}
Then search for “Allow an app through Windows Firewall”, choose Change settings, add the program, and tick both boxes beside it.</source>
      <translation>Si se canceló la pregunta de Windows sobre el juego, o no la respondió un administrador, el juego sigue bloqueado. Como administrador, busca «wf.msc» en el menú Inicio y, en Reglas de entrada, elimina cada regla de este programa:
{program}
Luego busca «Permitir una aplicación a través de Firewall de Windows», elige Cambiar la configuración, añade el programa y marca sus dos casillas.</translation>
    </message>
    <message>
      <source>If a guest cannot join</source>
      <translation>Si un invitado no puede entrar</translation>
    </message>
    <message>
      <source>In System Settings, allow Mexican Train under Network, Firewall, and under Privacy &amp; Security, Local Network.</source>
      <translation>En Ajustes del Sistema, permite Mexican Train en Red, Firewall, y en Privacidad y seguridad, Red local.</translation>
    </message>
    <message>
      <source>The phone must be on the same Wi-Fi as this computer, not on mobile data. A guest network, or the Wi-Fi of a hotel or a club, often keeps devices apart. There, turn on one phone's hotspot and connect everyone to it, this computer too.</source>
      <translation>El teléfono debe estar en la misma wifi que este equipo, no con datos móviles. Una red de invitados, o la wifi de un hotel o un club, suele separar los dispositivos. En ese caso, activa el punto de acceso de un teléfono y conecta a todos a él, también este equipo.</translation>
    </message>
    <message>
      <source>This computer has no other address to try.</source>
      <translation>Este equipo no tiene otra dirección que probar.</translation>
    </message>
    <message>
      <source>This computer has other addresses. Choose one, and scan the new code.</source>
      <translation>Este equipo tiene otras direcciones. Elige una y escanea el nuevo código.</translation>
    </message>
    <message>
      <source>Use {address}</source>
      <translation>Usar {address}</translation>
    </message>
  </context>
  <context>
    <name>OptionWords</name>
    <message>
      <source>A blank half</source>
      <translation>Una mitad blanca</translation>
    </message>
    <message>
      <source>A double in the opening</source>
      <translation>Un doble en la apertura</translation>
    </message>
    <message>
      <source>A double in your opening must be covered before you stop. If you cannot cover it, even after drawing, you pass.</source>
      <translation>Un doble de tu apertura debe quedar cubierto antes de que pares. Si no puedes cubrirlo ni después de robar, pasas.</translation>
    </message>
    <message>
      <source>A double that has already been the engine is passed over.</source>
      <translation>Un doble que ya ha sido el de salida no cuenta.</translation>
    </message>
    <message>
      <source>A double that is left open holds nobody up.</source>
      <translation>Un doble que queda abierto no detiene a nadie.</translation>
    </message>
    <message>
      <source>A last double</source>
      <translation>Doble al final</translation>
    </message>
    <message>
      <source>A late start</source>
      <translation>Un comienzo tardío</translation>
    </message>
    <message numerus="yes">
      <source>A match has %n round(s).</source>
      <translation>
        <numerusform>Una partida tiene %n ronda.</numerusform>
        <numerusform>Una partida tiene %n rondas.</numerusform>
      </translation>
    </message>
    <message>
      <source>A whole chain</source>
      <translation>Toda una cadena</translation>
    </message>
    <message>
      <source>After a double</source>
      <translation>Tras un doble</translation>
    </message>
    <message>
      <source>After a double, where does your next tile go?</source>
      <translation>Después de un doble, ¿dónde va tu siguiente ficha?</translation>
    </message>
    <message>
      <source>After everyone’s first turn</source>
      <translation>Tras el primer turno de todos</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on that double.</source>
      <translation>Después de poner un doble debes poner otra ficha, en ese doble.</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on the double or on any other train open to you. A second double earns yet another tile.</source>
      <translation>Después de poner un doble debes poner otra ficha, en el doble o en cualquier otro tren abierto para ti. Un segundo doble te da otra ficha más.</translation>
    </message>
    <message>
      <source>After so many rounds</source>
      <translation>Tras cierto número de rondas</translation>
    </message>
    <message>
      <source>After the engine</source>
      <translation>Tras el doble de salida</translation>
    </message>
    <message>
      <source>After the last round, the lowest total wins the match.</source>
      <translation>Tras la última ronda, gana la partida el total más bajo.</translation>
    </message>
    <message>
      <source>Again and again</source>
      <translation>Una y otra vez</translation>
    </message>
    <message>
      <source>All draw alike</source>
      <translation>Todos roban por igual</translation>
    </message>
    <message>
      <source>Already in the station</source>
      <translation>Ya está en la estación</translation>
    </message>
    <message>
      <source>And if nobody has it?</source>
      <translation>¿Y si nadie lo tiene?</translation>
    </message>
    <message>
      <source>Anybody may begin the Mexican train, with the engine’s number.</source>
      <translation>Cualquiera puede empezar el tren mexicano, con el número del doble de salida.</translation>
    </message>
    <message>
      <source>Anywhere, and nobody has to cover</source>
      <translation>En cualquier tren, y nadie tiene que cubrir</translation>
    </message>
    <message>
      <source>Anywhere, but the next player must cover</source>
      <translation>En cualquier tren, pero el siguiente debe cubrir</translation>
    </message>
    <message>
      <source>As many as you like, all at once</source>
      <translation>Las que quieras, todos a la vez</translation>
    </message>
    <message>
      <source>As many tiles as you like</source>
      <translation>Las fichas que quieras</translation>
    </message>
    <message>
      <source>Before any other</source>
      <translation>Antes que ningún otro</translation>
    </message>
    <message>
      <source>Between players who are level, the one with most rounds of 0 wins, and then the one with the lowest round above 0. If they are still level, they share the win.</source>
      <translation>Entre jugadores empatados gana quien tenga más rondas de 0 y, después, quien tenga la ronda más baja por encima de 0. Si siguen empatados, comparten la victoria.</translation>
    </message>
    <message>
      <source>By laying anywhere</source>
      <translation>Poniendo en cualquier tren</translation>
    </message>
    <message>
      <source>By laying on your train</source>
      <translation>Poniendo en tu tren</translation>
    </message>
    <message>
      <source>Counts {pips}</source>
      <translation>Vale {pips}</translation>
    </message>
    <message>
      <source>Do you play with partners?</source>
      <translation>¿Se juega por parejas?</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, even if it is a double.</source>
      <translation>¡Dominó! La ronda termina cuando alguien pone su última ficha, aunque sea un doble.</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, unless it is an open double. Then they must draw and play on. If the boneyard is empty, they are out all the same.</source>
      <translation>¡Dominó! La ronda termina cuando alguien pone su última ficha, salvo que sea un doble abierto. Entonces debe robar y seguir jugando. Si el pozo está vacío, la ronda termina igualmente.</translation>
    </message>
    <message>
      <source>Double blank</source>
      <translation>Blanca doble</translation>
    </message>
    <message>
      <source>Double-{highest}</source>
      <translation>Doble {highest}</translation>
    </message>
    <message>
      <source>Down from the highest</source>
      <translation>Bajando desde el más alto</translation>
    </message>
    <message>
      <source>Down to the blank</source>
      <translation>Bajando hasta el blanco</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Draw until it turns up</source>
      <translation>Robar hasta que salga</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>Robar</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Doble de salida</translation>
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. A blank counts nothing.</source>
      <translation>Cada uno suma los puntos que le quedan en la mano. La blanca no cuenta.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. Each blank half counts {pips}.</source>
      <translation>Cada uno suma los puntos que le quedan en la mano. Cada mitad blanca cuenta {pips}.</translation>
    </message>
    <message>
      <source>Everyone alone</source>
      <translation>Cada uno por su cuenta</translation>
    </message>
    <message>
      <source>Everyone is dealt {tiles} tiles. The rest lie face down in the boneyard, to be drawn.</source>
      <translation>Cada uno recibe {tiles} fichas. Las demás quedan boca abajo en el pozo, para robar.</translation>
    </message>
    <message>
      <source>Everyone lays an opening at the same time, on their own train and as long as they like. Nobody draws, and you may stop on a double. With no tile for the engine, you pass.</source>
      <translation>Todos hacen su apertura a la vez, en su propio tren y tan larga como quieran. Nadie roba, y puedes parar en un doble. Si no tienes ficha para el doble de salida, pasas.</translation>
    </message>
    <message>
      <source>Everyone plays for themselves.</source>
      <translation>Cada uno juega por su cuenta.</translation>
    </message>
    <message>
      <source>Everyone with the lowest total wins.</source>
      <translation>Ganan todos los que tengan el total más bajo.</translation>
    </message>
    <message>
      <source>Fetch it from the boneyard</source>
      <translation>Sacarlo del pozo</translation>
    </message>
    <message>
      <source>First turn</source>
      <translation>Primer turno</translation>
    </message>
    <message>
      <source>From the start</source>
      <translation>Desde el principio</translation>
    </message>
    <message>
      <source>Going out</source>
      <translation>Quedarse sin fichas</translation>
    </message>
    <message>
      <source>Going out counts as a round of 0.</source>
      <translation>Quedarse sin fichas cuenta como una ronda de 0.</translation>
    </message>
    <message>
      <source>Highest double dealt</source>
      <translation>El mayor doble repartido</translation>
    </message>
    <message>
      <source>How do you get your marker off your train?</source>
      <translation>¿Cómo quitas la señal de tu tren?</translation>
    </message>
    <message>
      <source>How many rounds?</source>
      <translation>¿Cuántas rondas?</translation>
    </message>
    <message>
      <source>How many tiles does each player take?</source>
      <translation>¿Cuántas fichas toma cada jugador?</translation>
    </message>
    <message>
      <source>How many tiles may you lay on your first turn?</source>
      <translation>¿Cuántas fichas puedes poner en tu primer turno?</translation>
    </message>
    <message>
      <source>If nobody has it</source>
      <translation>Si nadie lo tiene</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, it is taken out of the boneyard, and nobody draws for it.</source>
      <translation>Si a nadie le tocó el doble de salida, se saca del pozo y nadie roba para buscarlo.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you all draw one tile each, again and again until someone has it, and keep what you drew.</source>
      <translation>Si a nadie le tocó el doble de salida, todos roban una ficha, una y otra vez hasta que alguien lo tenga, y se quedan con lo robado.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you take turns to draw until it turns up, and keep what you drew.</source>
      <translation>Si a nadie le tocó el doble de salida, se roba por turnos hasta que salga, y cada uno se queda con lo robado.</translation>
    </message>
    <message>
      <source>If the double is still open, the next player must cover it.</source>
      <translation>Si el doble sigue abierto, el siguiente jugador debe cubrirlo.</translation>
    </message>
    <message>
      <source>If the first tile of a later turn begins your train, you may go on with a whole chain, as in an opening.</source>
      <translation>Si la primera ficha de un turno posterior empieza tu tren, puedes seguir con toda una cadena, como en una apertura.</translation>
    </message>
    <message>
      <source>If you begin your train late, how much may you lay?</source>
      <translation>Si empiezas tu tren tarde, ¿cuánto puedes poner?</translation>
    </message>
    <message>
      <source>If you begin your train only on a later turn, you lay just one tile.</source>
      <translation>Si empiezas tu tren en un turno posterior, pones una sola ficha.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you draw, and pass if nothing fits.</source>
      <translation>Si no puedes empezar tu apertura, robas, y pasas si nada encaja.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you pass without drawing.</source>
      <translation>Si no puedes empezar tu apertura, pasas sin robar.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round, and that moves on by one seat each round.</source>
      <translation>Al robar en busca del doble de salida, en la primera ronda roba antes el primer asiento, y en cada ronda el asiento siguiente.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round. After that, it is whoever scored least in the round before.</source>
      <translation>Al robar en busca del doble de salida, en la primera ronda roba antes el primer asiento. Después, quien sumó menos en la ronda anterior.</translation>
    </message>
    <message>
      <source>In pairs</source>
      <translation>Por parejas</translation>
    </message>
    <message>
      <source>In somebody’s hand</source>
      <translation>En la mano de alguien</translation>
    </message>
    <message>
      <source>In which order do the engines come?</source>
      <translation>¿En qué orden van los dobles de salida?</translation>
    </message>
    <message>
      <source>Is there a bonus for going out?</source>
      <translation>¿Hay premio por quedarse sin fichas?</translation>
    </message>
    <message>
      <source>Its halves count {pips}</source>
      <translation>Sus mitades cuentan {pips}</translation>
    </message>
    <message>
      <source>Makes you draw</source>
      <translation>Te obliga a robar</translation>
    </message>
    <message>
      <source>Marker off</source>
      <translation>Quitar la señal</translation>
    </message>
    <message>
      <source>May stay open</source>
      <translation>Puede quedar abierto</translation>
    </message>
    <message>
      <source>May the same double be the engine again?</source>
      <translation>¿Puede el mismo doble volver a ser el doble de salida?</translation>
    </message>
    <message>
      <source>May your opening end on a double?</source>
      <translation>¿Puede tu apertura terminar en un doble?</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <translation>Tren mexicano</translation>
    </message>
    <message>
      <source>Most rounds of zero</source>
      <translation>Más rondas de cero</translation>
    </message>
    <message>
      <source>Must be covered</source>
      <translation>Hay que cubrirlo</translation>
    </message>
    <message>
      <source>Must you begin your own train before you lay on another?</source>
      <translation>¿Debes empezar tu tren antes de poner en otro?</translation>
    </message>
    <message>
      <source>Never twice in a turn</source>
      <translation>Nunca dos veces en un turno</translation>
    </message>
    <message>
      <source>No bonus</source>
      <translation>Sin premio</translation>
    </message>
    <message>
      <source>On the double</source>
      <translation>En el doble</translation>
    </message>
    <message>
      <source>Once all trains are begun</source>
      <translation>Cuando todos los trenes han empezado</translation>
    </message>
    <message>
      <source>Once every double has had its round, they all count again.</source>
      <translation>Cuando cada doble ha tenido su ronda, todos vuelven a valer.</translation>
    </message>
    <message>
      <source>One tile</source>
      <translation>Una ficha</translation>
    </message>
    <message>
      <source>Only once</source>
      <translation>Solo una vez</translation>
    </message>
    <message>
      <source>Order of engines</source>
      <translation>Orden de los dobles de salida</translation>
    </message>
    <message>
      <source>Partners</source>
      <translation>Parejas</translation>
    </message>
    <message>
      <source>Pass without drawing</source>
      <translation>Pasar sin robar</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Jugadores</translation>
    </message>
    <message>
      <source>Players who sit opposite are partners, and keep their hands hidden from each other. Outside an opening you may lay on your partner’s train. You both score the pips in your two hands, or nothing if either of you goes out.</source>
      <translation>Quienes se sientan enfrente son pareja, y no se enseñan las fichas. Fuera de una apertura puedes jugar en el tren de tu pareja. Ambos anotan los puntos de las dos manos, o nada si uno se queda sin fichas.</translation>
    </message>
    <message>
      <source>Repeated engines</source>
      <translation>Dobles de salida repetidos</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Rondas</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>Share the win</source>
      <translation>Victoria compartida</translation>
    </message>
    <message>
      <source>Start your train</source>
      <translation>Iniciar tu tren</translation>
    </message>
    <message>
      <source>Takes you out</source>
      <translation>Termina la ronda</translation>
    </message>
    <message>
      <source>The 0-0 tile costs nothing when it is left in your hand.</source>
      <translation>La ficha 0-0 no cuesta nada si se te queda en la mano.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs {pips} pips when it is left in your hand.</source>
      <translation>La ficha 0-0 cuesta {pips} puntos si se te queda en la mano.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has had a turn.</source>
      <translation>El tren mexicano está cerrado hasta que todos hayan tenido un turno.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has started a train.</source>
      <translation>El tren mexicano está cerrado hasta que todos hayan empezado su tren.</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>El final</translation>
    </message>
    <message>
      <source>The engine is set out in the station before the tiles are dealt.</source>
      <translation>El doble de salida se pone en la estación antes de repartir.</translation>
    </message>
    <message>
      <source>The engine is the highest double dealt, and its holder places it.</source>
      <translation>El doble de salida es el doble más alto repartido, y lo coloca quien lo tiene.</translation>
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <translation>El doble de salida es el {first}-{first}.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, and after the 0-0 they begin again.</source>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda toma el doble inferior, y tras el 0-0 se vuelve a empezar.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, as far as the {last}-{last}.</source>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda usa el doble inmediatamente inferior, hasta el {last}-{last}.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, and after the highest they begin again.</source>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda toma el doble superior, y tras el más alto se vuelve a empezar.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, as far as the {last}-{last}.</source>
      <translation>El doble de salida de la primera ronda es el {first}-{first}. Cada ronda toma el doble superior, hasta el {last}-{last}.</translation>
    </message>
    <message>
      <source>The first seat starts the first round, and the start moves on by one seat each round.</source>
      <translation>El primer asiento empieza la primera ronda, y en cada ronda empieza el asiento siguiente.</translation>
    </message>
    <message>
      <source>The first seat starts the first round. After that, whoever scored least in the round before starts.</source>
      <translation>El primer asiento empieza la primera ronda. Después empieza quien menos puntos sumó en la ronda anterior.</translation>
    </message>
    <message>
      <source>The last winner</source>
      <translation>El último ganador</translation>
    </message>
    <message>
      <source>The match ends after the round in which somebody’s total reaches {total}, and the lowest total wins.</source>
      <translation>La partida termina tras la ronda en la que el total de alguien llega a {total}, y gana el total más bajo.</translation>
    </message>
    <message>
      <source>The next player</source>
      <translation>El siguiente jugador</translation>
    </message>
    <message>
      <source>The next seat</source>
      <translation>El asiento siguiente</translation>
    </message>
    <message>
      <source>The player after the one who places the engine takes the first turn.</source>
      <translation>Empieza el jugador siguiente al que coloca el doble de salida.</translation>
    </message>
    <message>
      <source>The same double may be the engine in several rounds.</source>
      <translation>El mismo doble puede ser el doble de salida en varias rondas.</translation>
    </message>
    <message>
      <source>The set has {tiles} tiles, with numbers from blank to {highest}.</source>
      <translation>Este dominó tiene {tiles} fichas, con números de la blanca al {highest}.</translation>
    </message>
    <message>
      <source>The side that goes out has {pips} taken off its total.</source>
      <translation>La pareja que se queda sin fichas resta {pips} de su total.</translation>
    </message>
    <message>
      <source>There are {count} players.</source>
      <translation>Hay {count} jugadores.</translation>
    </message>
    <message>
      <source>This only decides who places an engine that nobody was dealt.</source>
      <translation>Esto solo decide quién pone el doble de salida cuando no le tocó a nadie.</translation>
    </message>
    <message>
      <source>Ties</source>
      <translation>Empates</translation>
    </message>
    <message>
      <source>Tiles each</source>
      <translation>Fichas por jugador</translation>
    </message>
    <message>
      <source>Until one fits</source>
      <translation>Hasta que una encaje</translation>
    </message>
    <message>
      <source>Up from the blank</source>
      <translation>Subiendo desde el blanco</translation>
    </message>
    <message>
      <source>What does a blank half count?</source>
      <translation>¿Cuánto cuenta una mitad blanca?</translation>
    </message>
    <message>
      <source>What does the double blank count, if you are left with it?</source>
      <translation>¿Cuánto cuenta el doble blanco si te quedas con él?</translation>
    </message>
    <message>
      <source>What if two players end level?</source>
      <translation>¿Y si dos jugadores acaban empatados?</translation>
    </message>
    <message>
      <source>What if you have no tile to begin your train with?</source>
      <translation>¿Y si no tienes ficha para empezar tu tren?</translation>
    </message>
    <message>
      <source>What if your last tile is a double?</source>
      <translation>¿Y si tu última ficha es un doble?</translation>
    </message>
    <message>
      <source>When does the Mexican train open?</source>
      <translation>¿Cuándo se abre el tren mexicano?</translation>
    </message>
    <message>
      <source>When is the match over?</source>
      <translation>¿Cuándo termina la partida?</translation>
    </message>
    <message>
      <source>When nothing fits, how many tiles do you draw?</source>
      <translation>Cuando nada encaja, ¿cuántas fichas robas?</translation>
    </message>
    <message>
      <source>When somebody reaches {total}</source>
      <translation>Cuando alguien llega a {total}</translation>
    </message>
    <message>
      <source>Whenever you like</source>
      <translation>Cuando quieras</translation>
    </message>
    <message>
      <source>Where does the starting double, the engine, come from?</source>
      <translation>¿De dónde viene el doble de salida?</translation>
    </message>
    <message>
      <source>Which set do you use?</source>
      <translation>¿Qué juego de fichas usas?</translation>
    </message>
    <message>
      <source>While your train is empty, you may lay on another only to cover an open double. This stops applying once every tile with the engine’s number is laid.</source>
      <translation>Mientras tu tren esté vacío, solo puedes poner en otro para cubrir un doble abierto. Esto deja de aplicarse cuando se han puesto todas las fichas con el número del doble de salida.</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>¿Quién juega?</translation>
    </message>
    <message>
      <source>Who moves first once the engine is placed?</source>
      <translation>¿Quién empieza una vez colocado el doble de salida?</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Quién empieza</translation>
    </message>
    <message>
      <source>Who starts the next round?</source>
      <translation>¿Quién empieza la ronda siguiente?</translation>
    </message>
    <message>
      <source>Whoever goes out has {pips} taken off their total.</source>
      <translation>Quien se queda sin fichas resta {pips} de su total.</translation>
    </message>
    <message>
      <source>Whoever goes out scores 0.</source>
      <translation>Quien se queda sin fichas anota 0.</translation>
    </message>
    <message>
      <source>Whoever holds the engine places it.</source>
      <translation>Quien tiene el doble de salida lo coloca.</translation>
    </message>
    <message>
      <source>Whoever placed it</source>
      <translation>Quien lo colocó</translation>
    </message>
    <message>
      <source>Whoever places the engine then takes the first turn.</source>
      <translation>Quien coloca el doble de salida juega el primer turno.</translation>
    </message>
    <message>
      <source>With no first tile</source>
      <translation>Sin primera ficha</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. If you lay a double and cannot follow it, you draw one more.</source>
      <translation>Si no tienes nada que poner, robas una ficha. Si pones un doble y no puedes seguir, robas otra.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. You do not draw again in that turn, even after a double, unless your hand is empty.</source>
      <translation>Si no tienes nada que poner, robas una ficha. En ese turno no vuelves a robar, ni tras un doble, salvo que tu mano esté vacía.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw until a tile fits or the boneyard is empty.</source>
      <translation>Si no tienes nada que poner, robas hasta que una ficha encaje o el pozo se vacíe.</translation>
    </message>
    <message>
      <source>You may end your opening on an open double, and you do not draw for it.</source>
      <translation>Puedes terminar tu apertura en un doble abierto, y no robas por él.</translation>
    </message>
    <message>
      <source>You may lay on other trains while your own is still empty.</source>
      <translation>Puedes poner en otros trenes aunque el tuyo siga vacío.</translation>
    </message>
    <message>
      <source>Your first turn is like any other.</source>
      <translation>Tu primer turno es como cualquier otro.</translation>
    </message>
    <message>
      <source>Your first turn, the opening, is on your own train alone, and you may lay as long a chain as you like.</source>
      <translation>Tu primer turno, la apertura, es solo en tu propio tren, y puedes poner una cadena tan larga como quieras.</translation>
    </message>
    <message>
      <source>Your marker comes off as soon as you lay a tile on any train.</source>
      <translation>Tu señal se quita en cuanto pones una ficha en cualquier tren.</translation>
    </message>
    <message>
      <source>Your marker comes off only when you yourself lay a tile on your train.</source>
      <translation>Tu señal solo se quita cuando tú pones una ficha en tu tren.</translation>
    </message>
    <message>
      <source>{pips} off</source>
      <translation>{pips} menos</translation>
    </message>
  </context>
  <context>
    <name>OtherCitiesDialog</name>
    <message>
      <source>1. Install Tailscale</source>
      <translation>1. Instala Tailscale</translation>
    </message>
    <message>
      <source>2. Start the funnel</source>
      <translation>2. Inicia el túnel</translation>
    </message>
    <message>
      <source>3. Enter its address</source>
      <translation>3. Escribe su dirección</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Get it from tailscale.com/download, open it, and sign in.</source>
      <translation>Descárgalo de tailscale.com/download, ábrelo e inicia sesión.</translation>
    </message>
    <message>
      <source>Guests in other cities</source>
      <translation>Invitados de otras ciudades</translation>
    </message>
    <message>
      <source>It shows an address that ends in ts.net. Enter that below. Leave that window open while you play. Next time, only step 2 is needed.</source>
      <translation>Muestra una dirección que termina en ts.net. Escríbela abajo. Deja esa ventana abierta mientras juegas. La próxima vez solo hace falta el paso 2.</translation>
    </message>
    <message>
      <source>Now try it from outside: turn off Wi-Fi and Tailscale on your phone, and scan the code. If the table opens on mobile data, send your guests the new link.</source>
      <translation>Ahora pruébala desde fuera: apaga el wifi y Tailscale en tu teléfono y escanea el código. Si la mesa se abre con datos móviles, envía el nuevo enlace a tus invitados.</translation>
    </message>
    <message>
      <source>Open PowerShell on Windows, or Terminal on a Mac or Linux. Paste this line there, and press Enter. The first time, it shows a web address at which to allow Funnel.</source>
      <translation>Abre PowerShell en Windows, o Terminal en un Mac o en Linux. Pega allí esta línea y pulsa Intro. La primera vez muestra una dirección web en la que permitir Funnel.</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>Dirección pública</translation>
    </message>
    <message>
      <source>Someone far away needs a public address that leads to this computer. Tailscale Funnel gives you one, and your guests install nothing. These steps follow Tailscale's own instructions: we have not run them ourselves. Any other HTTPS tunnel or proxy that leads to port {port} will do as well.</source>
      <translation>Quien está lejos necesita una dirección pública que lleve a este equipo. Tailscale Funnel te da una, y tus invitados no instalan nada. Estos pasos siguen las instrucciones de Tailscale: nosotros no los hemos probado. También sirve cualquier otro túnel o proxy HTTPS que lleve al puerto {port}.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Eso no es una dirección web.</translation>
    </message>
    <message>
      <source>The line to paste</source>
      <translation>La línea que hay que pegar</translation>
    </message>
    <message>
      <source>This table does not answer at {address}. A new funnel can take ten minutes.</source>
      <translation>Esta mesa no responde en {address}. Un túnel nuevo puede tardar diez minutos.</translation>
    </message>
    <message>
      <source>Try it and use it</source>
      <translation>Probar y usar</translation>
    </message>
    <message>
      <source>Trying…</source>
      <translation>Probando…</translation>
    </message>
    <message>
      <source>Understood as {address}</source>
      <translation>Se entiende como {address}</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <translation>Usarla de todos modos</translation>
    </message>
    <message>
      <source>Use none</source>
      <translation>No usar ninguna</translation>
    </message>
  </context>
  <context>
    <name>PadMenu</name>
    <message>
      <source>A pad for another table…</source>
      <translation>Una libreta para otra mesa…</translation>
    </message>
    <message>
      <source>Change the date…</source>
      <translation>Cambiar la fecha…</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <source>Print a blank sheet…</source>
      <translation>Imprimir una hoja en blanco…</translation>
    </message>
    <message>
      <source>Print or save the scores…</source>
      <translation>Imprimir o guardar los puntos…</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Ver en la tele</translation>
    </message>
    <message>
      <source>Someone arrives…</source>
      <translation>Llega alguien…</translation>
    </message>
    <message>
      <source>Someone leaves…</source>
      <translation>Alguien se va…</translation>
    </message>
    <message>
      <source>Take someone off the pad</source>
      <translation>Quitar a alguien de la libreta</translation>
    </message>
    <message>
      <source>Totals only</source>
      <translation>Solo totales</translation>
    </message>
    <message>
      <source>{name} is back</source>
      <translation>{name} ha vuelto</translation>
    </message>
  </context>
  <context>
    <name>PadPage</name>
    <message>
      <source>A phone has entered {pips} here. Enter replaces it, and Escape keeps it.</source>
      <translation>Un móvil ha anotado {pips} aquí. Intro lo sustituye y Esc lo conserva.</translation>
    </message>
    <message>
      <source>An earlier round cannot have a blank. Type the right score.</source>
      <translation>Una ronda anterior no puede quedar en blanco. Escribe la puntuación correcta.</translation>
    </message>
    <message>
      <source>Back to the tournament</source>
      <translation>Volver al torneo</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Terminar ahora</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>No name begins with {letter}.</source>
      <translation>Ningún nombre empieza por {letter}.</translation>
    </message>
    <message>
      <source>Score pad</source>
      <translation>Libreta de puntos</translation>
    </message>
    <message>
      <source>Scoreboard</source>
      <translation>Marcador</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Ver en la tele</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Mesas</translation>
    </message>
  </context>
  <context>
    <name>PadSetupPage</name>
    <message>
      <source>A tournament…</source>
      <translation>Un torneo…</translation>
    </message>
    <message>
      <source>Choose an earlier day to copy in an old score sheet.</source>
      <translation>Elige un día anterior para pasar una hoja de puntos antigua.</translation>
    </message>
    <message>
      <source>Print a blank sheet…</source>
      <translation>Imprimir una hoja en blanco…</translation>
    </message>
    <message>
      <source>Save a blank sheet as a PDF…</source>
      <translation>Guardar una hoja en blanco como PDF…</translation>
    </message>
    <message>
      <source>Score pad</source>
      <translation>Libreta de puntos</translation>
    </message>
    <message>
      <source>Start scoring</source>
      <translation>Empezar a anotar</translation>
    </message>
    <message>
      <source>The day of the game</source>
      <translation>El día de la partida</translation>
    </message>
    <message>
      <source>You play with real tiles, and the pad adds up.</source>
      <translation>Se juega con fichas de verdad, y la libreta hace las cuentas.</translation>
    </message>
  </context>
  <context>
    <name>PadTv</name>
    <message>
      <source>Scoreboard</source>
      <translation>Marcador</translation>
    </message>
  </context>
  <context>
    <name>PadWords</name>
    <message numerus="yes">
      <source>Ended early, after %n round(s).</source>
      <translation>
        <numerusform>Terminada antes de tiempo, tras %n ronda.</numerusform>
        <numerusform>Terminada antes de tiempo, tras %n rondas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Enter each hand: the pad adds up the pairs.</source>
      <translation>Anota cada mano: las parejas se suman solas.</translation>
    </message>
    <message>
      <source>If nobody does, everyone draws.</source>
      <translation>Si nadie lo tiene, roban todos.</translation>
    </message>
    <message>
      <source>If nobody does, {name} draws first.</source>
      <translation>Si nadie lo tiene, {name} roba primero.</translation>
    </message>
    <message>
      <source>If nobody does, {name} fetches it.</source>
      <translation>Si nadie lo tiene, {name} lo saca del pozo.</translation>
    </message>
    <message>
      <source>Is {pips} right? It is a very large bonus.</source>
      <translation>¿Seguro que son {pips}? Es una bonificación muy grande.</translation>
    </message>
    <message>
      <source>Is {pips} right? Someone else has gone out in this round.</source>
      <translation>¿Seguro que son {pips}? Otra persona ya se quedó sin fichas en esta ronda.</translation>
    </message>
    <message>
      <source>Is {pips} right? The heaviest hand that can be dealt counts {limit}.</source>
      <translation>¿Seguro que son {pips}? La mano más alta que se puede repartir suma {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? The round comes to more than the whole set, {limit}.</source>
      <translation>¿Seguro que son {pips}? La ronda suma más que todas las fichas juntas, {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? Under these rules no tiles add up to it.</source>
      <translation>¿Seguro que son {pips}? Con estas reglas no hay fichas que sumen eso.</translation>
    </message>
    <message>
      <source>Nothing was pasted: each row is a round, and round {number} would follow a round with a blank, or the end of the game.</source>
      <translation>No se pegó nada: cada fila es una ronda, y la ronda {number} iría tras una ronda incompleta o tras el final de la partida.</translation>
    </message>
    <message>
      <source>Nothing was pasted: there are more columns than people from here on.</source>
      <translation>No se pegó nada: hay más columnas que personas a partir de aquí.</translation>
    </message>
    <message>
      <source>Set out the {engine}. {name} leads.</source>
      <translation>El {engine} va al centro. Sale {name}.</translation>
    </message>
    <message numerus="yes">
      <source>Take %n tile(s) each.</source>
      <translation>
        <numerusform>Cada uno toma %n ficha.</numerusform>
        <numerusform>Cada uno toma %n fichas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The game is over, after %n round(s).</source>
      <translation>
        <numerusform>La partida ha terminado, tras %n ronda.</numerusform>
        <numerusform>La partida ha terminado, tras %n rondas.</numerusform>
      </translation>
    </message>
    <message>
      <source>Totals count for wins and places, and not for pips a round or records.</source>
      <translation>Los totales cuentan para victorias y puestos, no para puntos por ronda ni récords.</translation>
    </message>
    <message>
      <source>Totals only</source>
      <translation>Solo totales</translation>
    </message>
    <message>
      <source>Whoever has the highest double not yet used leads with it.</source>
      <translation>Sale quien tenga el doble más alto aún sin usar.</translation>
    </message>
    <message>
      <source>Whoever has the {engine} leads.</source>
      <translation>Sale quien tenga el {engine}.</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>en blanco</translation>
    </message>
    <message>
      <source>not playing</source>
      <translation>no juega</translation>
    </message>
    <message>
      <source>{name}, round {number}</source>
      <translation>{name}, ronda {number}</translation>
    </message>
    <message>
      <source>“{text}” does not add up. The sum is {number}.</source>
      <translation>«{text}» no cuadra. La suma es {number}.</translation>
    </message>
    <message>
      <source>“{text}” is not a score. Type a number, or a sum such as 12+7.</source>
      <translation>«{text}» no es una puntuación. Escribe un número o una suma como 12+7.</translation>
    </message>
    <message>
      <source>“{text}” is not a whole number. To add, put + between the numbers.</source>
      <translation>«{text}» no es un número entero. Para sumar, pon + entre los números.</translation>
    </message>
    <message>
      <source>“{text}” is too large for a score.</source>
      <translation>«{text}» es demasiado para una puntuación.</translation>
    </message>
  </context>
  <context>
    <name>Paper</name>
    <message numerus="yes">
      <source>%n tile(s) each</source>
      <translation>
        <numerusform>%n ficha por persona</numerusform>
        <numerusform>%n fichas por persona</numerusform>
      </translation>
    </message>
    <message>
      <source>Date:</source>
      <translation>Fecha:</translation>
    </message>
    <message>
      <source>Mexican Train score sheet</source>
      <translation>Hoja de puntos de Tren Mexicano</translation>
    </message>
    <message>
      <source>Playing to {target}</source>
      <translation>Se juega a {target}</translation>
    </message>
  </context>
  <context>
    <name>PeopleDialog</name>
    <message>
      <source>People at the table</source>
      <translation>Personas en la mesa</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <translation>Escanea para unirte</translation>
    </message>
  </context>
  <context>
    <name>PeopleForm</name>
    <message>
      <source>By game and opponents</source>
      <translation>Por juego y rivales</translation>
    </message>
    <message>
      <source>Chart of pips a round over time</source>
      <translation>Gráfico de puntos por ronda a lo largo del tiempo</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Rivales</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <source>Pips a round over time (lower is better)</source>
      <translation>Evolución de los puntos por ronda (menos es mejor)</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Cambiar nombre…</translation>
    </message>
  </context>
  <context>
    <name>PeoplePanel</name>
    <message>
      <source>Add a guest</source>
      <translation>Añadir un invitado</translation>
    </message>
    <message>
      <source>Add a person</source>
      <translation>Añadir una persona</translation>
    </message>
    <message>
      <source>Add someone to play with.</source>
      <translation>Añade a alguien con quien jugar.</translation>
    </message>
    <message>
      <source>Partners sit opposite. Move a seat to change the pairs.</source>
      <translation>Los compañeros se sientan enfrente. Mueve un asiento para cambiar las parejas.</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Sortear</translation>
    </message>
    <message>
      <source>Two seats are called “{name}”. Give each its own name.</source>
      <translation>Hay dos asientos llamados «{name}». Dale a cada uno su propio nombre.</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>¿Quién juega?</translation>
    </message>
  </context>
  <context>
    <name>PeopleTicks</name>
    <message>
      <source>Show all</source>
      <translation>Mostrar todos</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>La mesa está completa.</translation>
    </message>
  </context>
  <context>
    <name>Phrases</name>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} y {last}</translation>
    </message>
  </context>
  <context>
    <name>PipsEntry</name>
    <message>
      <source>Engine: {tile}</source>
      <translation>Doble de salida: {tile}</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Anotar</translation>
    </message>
    <message>
      <source>No tiles</source>
      <translation>Sin fichas</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>Números</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <source>Tap both halves of each tile that is left.</source>
      <translation>Toca las dos mitades de cada ficha.</translation>
    </message>
    <message>
      <source>This round’s engine</source>
      <translation>Doble de salida de esta ronda</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Fichas</translation>
    </message>
  </context>
  <context>
    <name>PlayPage</name>
    <message numerus="yes">
      <source>%n tile(s) of your plan would still fit. End your opening now?</source>
      <translation>
        <numerusform>Aún encajaría %n ficha de tu plan. ¿Terminar ya la apertura?</numerusform>
        <numerusform>Aún encajarían %n fichas de tu plan. ¿Terminar ya la apertura?</numerusform>
      </translation>
    </message>
    <message>
      <source>Click the table or press Enter to go on.</source>
      <translation>Haz clic en la mesa o pulsa Intro para seguir.</translation>
    </message>
    <message>
      <source>End my opening</source>
      <translation>Terminar mi apertura</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Clasificación</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Siguiente ronda</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revancha</translation>
    </message>
    <message>
      <source>Your plan will be laid when your turn comes.</source>
      <translation>Tu plan se pondrá cuando te toque.</translation>
    </message>
  </context>
  <context>
    <name>PracticePage</name>
    <message>
      <source>Back to the review</source>
      <translation>Volver al análisis</translation>
    </message>
    <message>
      <source>Practice: nothing is saved or rated. The first time, you scored {first}.</source>
      <translation>Práctica: nada se guarda ni puntúa. La primera vez sumaste {first}.</translation>
    </message>
    <message>
      <source>This time you scored {score}. The first time, you scored {first}.</source>
      <translation>Esta vez sumaste {score}. La primera vez sumaste {first}.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
  </context>
  <context>
    <name>PreferencesDialog</name>
    <message>
      <source>High contrast has its own colours.</source>
      <translation>El alto contraste tiene sus propios colores.</translation>
    </message>
    <message>
      <source>The sound is off.</source>
      <translation>El sonido está apagado.</translation>
    </message>
  </context>
  <context>
    <name>PreferencesForm</name>
    <message>
      <source>A click only selects a tile, so a slip on the touchpad plays nothing.</source>
      <translation>Un clic solo selecciona la ficha, así que un desliz en el panel táctil no juega nada.</translation>
    </message>
    <message>
      <source>Always numerals</source>
      <translation>Siempre cifras</translation>
    </message>
    <message>
      <source>Always pips</source>
      <translation>Siempre puntos</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <source>Brisk</source>
      <translation>Ágil</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>De cerca</translation>
    </message>
    <message>
      <source>Confirm each move</source>
      <translation>Confirmar cada jugada</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Oscuro</translation>
    </message>
    <message>
      <source>Draw and pass for me</source>
      <translation>Robar y pasar por mí</translation>
    </message>
    <message>
      <source>Ebony</source>
      <translation>Ébano</translation>
    </message>
    <message>
      <source>Felt</source>
      <translation>Tapete</translation>
    </message>
    <message>
      <source>From the next table on, phones on your network cannot join, and the game looks for no tables.</source>
      <translation>Desde la próxima mesa, los teléfonos de tu red no pueden unirse y el juego no busca mesas.</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Verde</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>Gris</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Alto contraste</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>Instantáneo</translation>
    </message>
    <message>
      <source>Ivory</source>
      <translation>Marfil</translation>
    </message>
    <message>
      <source>Ivory with black pips</source>
      <translation>Marfil con puntos negros</translation>
    </message>
    <message>
      <source>Keep tables on this computer</source>
      <translation>Mesas solo en este equipo</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Languages other than English are model-translated.</source>
      <translation>Los idiomas distintos del inglés están traducidos por un modelo de IA.</translation>
    </message>
    <message>
      <source>Let characters make remarks</source>
      <translation>Los personajes comentan</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <source>Lock the trains in place</source>
      <translation>Fijar los trenes en su sitio</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Aspecto</translation>
    </message>
    <message>
      <source>Mute all sounds</source>
      <translation>Silenciar todos los sonidos</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Numerals above double-12</source>
      <translation>Cifras a partir de doble 15</translation>
    </message>
    <message>
      <source>Only when you have no other choice.</source>
      <translation>Solo cuando no tienes otra opción.</translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>Ritmo</translation>
    </message>
    <message>
      <source>Playing</source>
      <translation>Al jugar</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferencias</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rojo</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Reducir el movimiento</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <translation>Tranquilo</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>Igual que el sistema</translation>
    </message>
    <message>
      <source>Show ratings</source>
      <translation>Mostrar el nivel de juego</translation>
    </message>
    <message>
      <source>Show the move log</source>
      <translation>Mostrar el registro de jugadas</translation>
    </message>
    <message>
      <source>Show the unseen tiles</source>
      <translation>Mostrar las fichas no vistas</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Sonido</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Tile set</source>
      <translation>Juego de fichas</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Fichas</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Probar</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
    <message>
      <source>White</source>
      <translation>Blanco</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>Printing has failed.</source>
      <translation>No se ha podido imprimir.</translation>
    </message>
    <message>
      <source>This computer cannot print from the game. Save a PDF and print that.</source>
      <translation>Este equipo no puede imprimir desde el juego. Guarda un PDF e imprímelo.</translation>
    </message>
  </context>
  <context>
    <name>ProgressWords</name>
    <message>
      <source>Computers only</source>
      <translation>Solo máquinas</translation>
    </message>
    <message>
      <source>Daily match</source>
      <translation>Partida del día</translation>
    </message>
    <message>
      <source>Daily match, unranked</source>
      <translation>Partida del día, no puntuable</translation>
    </message>
    <message>
      <source>Score pad: {rules}</source>
      <translation>Libreta: {rules}</translation>
    </message>
    <message>
      <source>today</source>
      <translation>hoy</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>ayer</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePage</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n ficha</numerusform>
        <numerusform>%n fichas</numerusform>
      </translation>
    </message>
    <message>
      <source>Always laying the heaviest tile makes only {pips}. It takes the {heavy} instead of the {better}, and then has no tile to follow the {number}:</source>
      <translation>Poner siempre la ficha más alta da solo {pips}. Toma el {heavy} en vez del {better}, y luego no tiene ficha para seguir el {number}:</translation>
    </message>
    <message>
      <source>Another one</source>
      <translation>Otro más</translation>
    </message>
    <message>
      <source>Check my train</source>
      <translation>Comprobar mi tren</translation>
    </message>
    <message>
      <source>Copied. Paste it into a message.</source>
      <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
      <source>Daily puzzle</source>
      <translation>Acertijo diario</translation>
    </message>
    <message>
      <source>Lay a tile first.</source>
      <translation>Coloca primero una ficha.</translation>
    </message>
    <message>
      <source>Lay the train with the most pips, starting from {number}. Not every tile will fit.</source>
      <translation>Forma el tren con más puntos, empezando por el {number}. No todas las fichas encajarán.</translation>
    </message>
    <message>
      <source>Mexican Train puzzle, {date}</source>
      <translation>Acertijo del Tren Mexicano, {date}</translation>
    </message>
    <message>
      <source>Not yet: your train has {pips}, and the best one has {best}.</source>
      <translation>Todavía no: tu tren tiene {pips} y el mejor tiene {best}.</translation>
    </message>
    <message>
      <source>Once you have seen the solution, this puzzle no longer counts for your streak.</source>
      <translation>Si ves la solución, este acertijo ya no cuenta para tu racha.</translation>
    </message>
    <message>
      <source>Practice puzzle</source>
      <translation>Acertijo de práctica</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Practicar</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Compartir</translation>
    </message>
    <message>
      <source>Show the solution</source>
      <translation>Ver la solución</translation>
    </message>
    <message>
      <source>Size of the hand</source>
      <translation>Tamaño de la mano</translation>
    </message>
    <message numerus="yes">
      <source>Solved with %n check(s)</source>
      <translation>
        <numerusform>Resuelto con %n comprobación</numerusform>
        <numerusform>Resuelto con %n comprobaciones</numerusform>
      </translation>
    </message>
    <message>
      <source>Solved! No train from this hand has more than your {pips}.</source>
      <translation>¡Resuelto! Tu tren tiene {pips}, y con esta mano ninguno tiene más.</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Empezar de nuevo</translation>
    </message>
    <message>
      <source>The train must start from {number}. Click a tile to take it back.</source>
      <translation>El tren debe empezar por el {number}. Haz clic en una ficha para recogerla.</translation>
    </message>
    <message>
      <source>This is a best train, with {pips}.</source>
      <translation>Este es uno de los mejores trenes, con {pips}.</translation>
    </message>
    <message>
      <source>Today’s puzzle</source>
      <translation>Acertijo de hoy</translation>
    </message>
    <message>
      <source>Your train has {pips} up to the red crack, where it does not join.</source>
      <translation>Tu tren tiene {pips} hasta la grieta roja, donde no encaja.</translation>
    </message>
    <message>
      <source>Your train has {pips}. Check it when you can find no heavier one.</source>
      <translation>Tu tren tiene {pips}. Compruébalo cuando no encuentres otro con más.</translation>
    </message>
  </context>
  <context>
    <name>QrCode</name>
    <message>
      <source>QR code of the link</source>
      <translation>Código QR del enlace</translation>
    </message>
  </context>
  <context>
    <name>RackControls</name>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <translation>
        <numerusform>%n punto en mano</numerusform>
        <numerusform>%n puntos en mano</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay on my turn</source>
      <translation>Poner en mi turno</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Planear</translation>
    </message>
  </context>
  <context>
    <name>RackEditor</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Press “Lay my plan” to lay the chain.</source>
      <translation>Pulsa «Poner mi plan» para poner la cadena.</translation>
    </message>
    <message>
      <source>Spares sorted by number. Sort again for heaviest first.</source>
      <translation>Reserva ordenada por número. Ordena otra vez para ver primero las más altas.</translation>
    </message>
    <message>
      <source>Spares sorted heaviest first.</source>
      <translation>Reserva ordenada de más a menos puntos.</translation>
    </message>
    <message>
      <source>That tile already lies the way that fits your plan.</source>
      <translation>Esa ficha ya está en el sentido que encaja en tu plan.</translation>
    </message>
    <message>
      <source>The chain is now your plan.</source>
      <translation>La cadena es ahora tu plan.</translation>
    </message>
    <message>
      <source>Undo puts your tiles back.</source>
      <translation>Deshacer devuelve las fichas a su sitio.</translation>
    </message>
    <message>
      <source>You hold no {number}, so no train can start from your end.</source>
      <translation>No tienes ningún {number}, así que no puedes formar un tren desde tu extremo.</translation>
    </message>
    <message numerus="yes">
      <source>Your heaviest train: %n tile(s), {pips}.</source>
      <translation>
        <numerusform>Tu tren con más puntos: %n ficha, {pips}.</numerusform>
        <numerusform>Tu tren con más puntos: %n fichas, {pips}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train: %n tile(s), {pips}.</source>
      <translation>
        <numerusform>Tu tren más largo: %n ficha, {pips}.</numerusform>
        <numerusform>Tu tren más largo: %n fichas, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your tiles are back as they were.</source>
      <translation>Tus fichas vuelven a estar como antes.</translation>
    </message>
  </context>
  <context>
    <name>RatingWords</name>
    <message>
      <source>No rating yet. Finish a match with no hint or undo to get one.</source>
      <translation>Aún no hay nivel. Termina una partida sin pistas ni deshacer para tenerlo.</translation>
    </message>
    <message numerus="yes">
      <source>Rating so far: {strength}. It settles in %n more match(es).</source>
      <translation>
        <numerusform>Nivel provisional: {strength}. Se asienta con %n partida más.</numerusform>
        <numerusform>Nivel provisional: {strength}. Se asienta con %n partidas más.</numerusform>
      </translation>
    </message>
    <message>
      <source>Rating: {strength}, and down a little of late.</source>
      <translation>Nivel: {strength}, algo a la baja últimamente.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and holding.</source>
      <translation>Nivel: {strength}, y se mantiene.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and rising.</source>
      <translation>Nivel: {strength}, y subiendo.</translation>
    </message>
    <message>
      <source>about as strong as {level}</source>
      <translation>parecido a {level}</translation>
    </message>
    <message>
      <source>between {lower} and {upper}</source>
      <translation>entre {lower} y {upper}</translation>
    </message>
    <message>
      <source>on the way to {level}</source>
      <translation>camino de {level}</translation>
    </message>
    <message>
      <source>stronger than {level}</source>
      <translation>por encima de {level}</translation>
    </message>
  </context>
  <context>
    <name>RecordWords</name>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n partida</numerusform>
        <numerusform>%n partidas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n new record(s)!</source>
      <translation>
        <numerusform>¡%n récord nuevo!</numerusform>
        <numerusform>¡%n récords nuevos!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n ronda</numerusform>
        <numerusform>%n rondas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n ficha</numerusform>
        <numerusform>%n fichas</numerusform>
      </translation>
    </message>
    <message>
      <source>Best match</source>
      <translation>Mejor partida</translation>
    </message>
    <message>
      <source>Clearest win</source>
      <translation>Victoria más clara</translation>
    </message>
    <message>
      <source>Longest train</source>
      <translation>Tren más largo</translation>
    </message>
    <message>
      <source>Most often out in a match</source>
      <translation>Más rondas sin fichas en una partida</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Victorias seguidas</translation>
    </message>
    <message numerus="yes">
      <source>by %n pip(s)</source>
      <translation>
        <numerusform>por %n punto</numerusform>
        <numerusform>por %n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>{pips} pips a round</source>
      <translation>{pips} puntos por ronda</translation>
    </message>
    <message>
      <source>{record}: {name}, {mark}.</source>
      <translation>{record}: {name}, {mark}.</translation>
    </message>
  </context>
  <context>
    <name>RenameDialog</name>
    <message>
      <source>A new name for {name}:</source>
      <translation>Un nuevo nombre para {name}:</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Fusionar</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Cambiar nombre</translation>
    </message>
    <message>
      <source>The name changes in every match, past and present.</source>
      <translation>El nombre cambia en todas las partidas, pasadas y en curso.</translation>
    </message>
    <message>
      <source>{new} plays here already. The matches of {old} become theirs, and that cannot be undone.</source>
      <translation>{new} ya juega aquí. Las partidas de {old} pasarán a ser suyas, y no se puede deshacer.</translation>
    </message>
    <message>
      <source>{old} and {new} have played each other, so they cannot be one person.</source>
      <translation>{old} y {new} se han enfrentado, así que no pueden ser la misma persona.</translation>
    </message>
    <message>
      <source>{old} is playing in another Mexican Train window. Close that first.</source>
      <translation>{old} está jugando en otra ventana de Tren Mexicano. Ciérrala antes.</translation>
    </message>
  </context>
  <context>
    <name>RenameForm</name>
    <message>
      <source>New name</source>
      <translation>Nuevo nombre</translation>
    </message>
    <message>
      <source>Rename a person</source>
      <translation>Cambiar el nombre de una persona</translation>
    </message>
  </context>
  <context>
    <name>ReplayPage</name>
    <message>
      <source>Move</source>
      <translation>Jugada</translation>
    </message>
    <message>
      <source>Move {move} of {moves}</source>
      <translation>Jugada {move} de {moves}</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Jugada siguiente</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Reproducir</translation>
    </message>
    <message>
      <source>Previous move</source>
      <translation>Jugada anterior</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Ronda</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Ronda {round}</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <translation>‹ Atrás</translation>
    </message>
  </context>
  <context>
    <name>ReviewPage</name>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Going through round {round} of {rounds}, seeing only what you saw…</source>
      <translation>Repasando la ronda {round} de {rounds}, viendo solo lo que tú veías…</translation>
    </message>
    <message>
      <source>Going through your moves, seeing only what you saw…</source>
      <translation>Repasando tus jugadas, viendo solo lo que tú veías…</translation>
    </message>
    <message>
      <source>My move</source>
      <translation>Mi jugada</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Siguiente</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>No del todo.</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Planear</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>Jugar desde aquí</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <source>Round {round}, moment {number} of {all}</source>
      <translation>Ronda {round}, momento {number} de {all}</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Muéstramelo</translation>
    </message>
    <message>
      <source>That is as good.</source>
      <translation>Eso es igual de bueno.</translation>
    </message>
    <message>
      <source>There was a better move here than the one you made. Can you find it?</source>
      <translation>Aquí había una jugada mejor que la tuya. ¿La encuentras?</translation>
    </message>
    <message>
      <source>You found it!</source>
      <translation>¡La has encontrado!</translation>
    </message>
  </context>
  <context>
    <name>RoundEnd</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now…</source>
      <translation>Terminar ahora…</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <source>Only a person's moves are reviewed.</source>
      <translation>Solo se analizan las jugadas de una persona.</translation>
    </message>
    <message>
      <source>Places</source>
      <translation>Puestos</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Análisis</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Hoja de puntos</translation>
    </message>
    <message>
      <source>See the table</source>
      <translation>Ver la mesa</translation>
    </message>
    <message>
      <source>Tiles left</source>
      <translation>Fichas restantes</translation>
    </message>
    <message>
      <source>Watch again</source>
      <translation>Ver de nuevo</translation>
    </message>
    <message>
      <source>With guests, this opens after the match.</source>
      <translation>Con invitados, esto se abre tras la partida.</translation>
    </message>
    <message>
      <source>You finished in place {place} of {seats}.</source>
      <translation>Has quedado en el puesto {place} de {seats}.</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>no juega</translation>
    </message>
    <message>
      <source>the pair scores {score}</source>
      <translation>la pareja anota {score}</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>total {total}</translation>
    </message>
    <message>
      <source>went out</source>
      <translation>sin fichas</translation>
    </message>
  </context>
  <context>
    <name>RuleCard</name>
    <message>
      <source>Mexican Train: {rules}</source>
      <translation>Tren Mexicano: {rules}</translation>
    </message>
    <message>
      <source>Tiles each</source>
      <translation>Fichas por jugador</translation>
    </message>
  </context>
  <context>
    <name>RuleWords</name>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n ronda</numerusform>
        <numerusform>%n rondas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n seat(s)</source>
      <translation>
        <numerusform>%n asiento</numerusform>
        <numerusform>%n asientos</numerusform>
      </translation>
    </message>
    <message>
      <source>Boxed Set</source>
      <translation>Reglas de la caja</translation>
    </message>
    <message>
      <source>Classic Easy</source>
      <translation>Clásico fácil</translation>
    </message>
    <message>
      <source>Classic Hard</source>
      <translation>Clásico difícil</translation>
    </message>
    <message>
      <source>Classic Medium</source>
      <translation>Clásico medio</translation>
    </message>
    <message>
      <source>Custom, double-{highest}</source>
      <translation>A medida, doble {highest}</translation>
    </message>
    <message>
      <source>Double-{highest}</source>
      <translation>Doble {highest}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Fácil</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Experto</translation>
    </message>
    <message>
      <source>Family</source>
      <translation>En familia</translation>
    </message>
    <message>
      <source>Family Quick Round</source>
      <translation>En familia, ronda rápida</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difícil</translation>
    </message>
    <message>
      <source>Junior</source>
      <translation>Infantil</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Persona</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <source>Round {number} of {rounds}</source>
      <translation>Ronda {number} de {rounds}</translation>
    </message>
    <message>
      <source>Round {number}, playing to {target}</source>
      <translation>Ronda {number}, a {target} puntos</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Astuto</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>Constante</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Tradicional</translation>
    </message>
    <message>
      <source>no hunt</source>
      <translation>sin robar la salida</translation>
    </message>
    <message>
      <source>partners</source>
      <translation>por parejas</translation>
    </message>
    <message>
      <source>played to {total}</source>
      <translation>a {total} puntos</translation>
    </message>
    <message>
      <source>{rounds}, {first} down to {last}</source>
      <translation>{rounds}, del {first} al {last}</translation>
    </message>
    <message>
      <source>{rounds}, {first} up to {last}</source>
      <translation>{rounds}, del {first} al {last}</translation>
    </message>
  </context>
  <context>
    <name>RulesDialog</name>
    <message>
      <source>A name for these rules:</source>
      <translation>Un nombre para estas reglas:</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Close the questions and lose your answers?</source>
      <translation>¿Cerrar las preguntas y perder tus respuestas?</translation>
    </message>
    <message>
      <source>Find a question by a word, such as “double”</source>
      <translation>Busca una pregunta con una palabra, como «doble»</translation>
    </message>
    <message>
      <source>How does your family play?</source>
      <translation>¿Cómo juega tu familia?</translation>
    </message>
    <message>
      <source>More questions</source>
      <translation>Más preguntas</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Not offered: branching doubles, or more than one Mexican train.</source>
      <translation>No se ofrecen: dobles que se ramifican ni más de un tren mexicano.</translation>
    </message>
    <message>
      <source>Our rules</source>
      <translation>Nuestras reglas</translation>
    </message>
    <message>
      <source>Partners need an even number of players, from four up.</source>
      <translation>Para jugar por parejas hace falta un número par de jugadores, desde cuatro.</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Save and use</source>
      <translation>Guardar y usar</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Empezar de nuevo</translation>
    </message>
    <message>
      <source>Start again from the {book} rules? Your answers will be replaced.</source>
      <translation>¿Empezar de nuevo con las reglas «{book}»? Se sustituirán tus respuestas.</translation>
    </message>
    <message>
      <source>There are house rules called “{name}” already. Replace them?</source>
      <translation>Ya hay unas reglas de la casa llamadas «{name}». ¿Sustituirlas?</translation>
    </message>
    <message>
      <source>Use without saving</source>
      <translation>Usar sin guardar</translation>
    </message>
    <message>
      <source>Which rule book is nearest to yours?</source>
      <translation>¿Qué reglamento se parece más al tuyo?</translation>
    </message>
    <message>
      <source>Your rules</source>
      <translation>Tus reglas</translation>
    </message>
  </context>
  <context>
    <name>RulesPanel</name>
    <message>
      <source>Copy the rules as text</source>
      <translation>Copiar las reglas como texto</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete the house rules “{name}”?</source>
      <translation>¿Eliminar las reglas de la casa «{name}»?</translation>
    </message>
    <message>
      <source>Full Game: {length}</source>
      <translation>Partida completa: {length}</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Reglas de la casa</translation>
    </message>
    <message>
      <source>How does your family play?</source>
      <translation>¿Cómo juega tu familia?</translation>
    </message>
    <message>
      <source>How long?</source>
      <translation>¿Cuánto dura?</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>If nobody was dealt it, take it out of the boneyard. Drawing for it can leave a few players with dozens of tiles.</source>
      <translation>Si no le tocó a nadie, se saca del pozo. Con pocos jugadores, robar hasta dar con él puede dejarles decenas de fichas.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>No hunt for the engine</source>
      <translation>No robar por el doble de salida</translation>
    </message>
    <message>
      <source>Partners need an even number of players, from four up.</source>
      <translation>Para jugar por parejas hace falta un número par de jugadores, desde cuatro.</translation>
    </message>
    <message>
      <source>Paste rules…</source>
      <translation>Pegar reglas…</translation>
    </message>
    <message>
      <source>Play with partners</source>
      <translation>Jugar por parejas</translation>
    </message>
    <message>
      <source>Print the rule card…</source>
      <translation>Imprimir la hoja de reglas…</translation>
    </message>
    <message>
      <source>Quick Round: {length}</source>
      <translation>Ronda rápida: {length}</translation>
    </message>
    <message>
      <source>Save the rule card as a PDF…</source>
      <translation>Guardar la hoja de reglas en PDF…</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Las reglas</translation>
    </message>
    <message>
      <source>The rules are copied. Paste them into a message to a friend.</source>
      <translation>Las reglas están copiadas. Pégalas en un mensaje para quien quieras.</translation>
    </message>
    <message>
      <source>Your own mix</source>
      <translation>Tu propia mezcla</translation>
    </message>
  </context>
  <context>
    <name>SavedRules</name>
    <message>
      <source>The game cannot save just now, so this may last only until you quit.</source>
      <translation>El juego no puede guardar ahora mismo, así que esto quizá solo dure hasta que salgas.</translation>
    </message>
  </context>
  <context>
    <name>ScoreSheetDialog</name>
    <message>
      <source>All rounds played</source>
      <translation>Todas las rondas jugadas</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Gráfico</translation>
    </message>
    <message>
      <source>Match file…</source>
      <translation>Archivo de partida…</translation>
    </message>
    <message>
      <source>Only a person's moves are reviewed.</source>
      <translation>Solo se analizan las jugadas de una persona.</translation>
    </message>
    <message>
      <source>Only an ended round whose moves are on this computer can be shown.</source>
      <translation>Solo se puede mostrar una ronda terminada cuyas jugadas estén en este ordenador.</translation>
    </message>
    <message>
      <source>PDF…</source>
      <translation>PDF…</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <source>Replay round {number}</source>
      <translation>Repetir la ronda {number}</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Ronda {number}</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Seed copied</source>
      <translation>Semilla copiada</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <translation>Hoja de cálculo (CSV)…</translation>
    </message>
  </context>
  <context>
    <name>ScoreSheetForm</name>
    <message>
      <source>Chart of the running totals</source>
      <translation>Gráfico de los totales acumulados</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Copy seed</source>
      <translation>Copiar semilla</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Repetición</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Análisis</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Guardar como</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Hoja de puntos</translation>
    </message>
    <message>
      <source>Scores or chart</source>
      <translation>Puntos o gráfico</translation>
    </message>
  </context>
  <context>
    <name>ScoreSheetView</name>
    <message>
      <source>Scores, round by round</source>
      <translation>Puntuaciones, ronda a ronda</translation>
    </message>
  </context>
  <context>
    <name>ScoreWords</name>
    <message>
      <source>* Given for a round that they missed.</source>
      <translation>* Puntos asignados por una ronda no jugada.</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>1.º</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>2.º</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>3.º</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>Con ayuda</translation>
    </message>
    <message>
      <source>Blocked</source>
      <translation>Bloqueada</translation>
    </message>
    <message>
      <source>Ended early</source>
      <translation>Terminada antes</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Doble de salida</translation>
    </message>
    <message numerus="yes">
      <source>Finish now, after %n round(s)?</source>
      <translation>
        <numerusform>¿Terminar ahora, tras %n ronda?</numerusform>
        <numerusform>¿Terminar ahora, tras %n rondas?</numerusform>
      </translation>
    </message>
    <message>
      <source>In play</source>
      <translation>En juego</translation>
    </message>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>En cabeza: {names}, con %n punto</numerusform>
        <numerusform>En cabeza: {names}, con %n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Leader</source>
      <translation>En cabeza</translation>
    </message>
    <message>
      <source>No round has ended yet</source>
      <translation>Aún no ha terminado ninguna ronda</translation>
    </message>
    <message>
      <source>Pips left in each round, with the running total in brackets. Lowest wins.</source>
      <translation>Puntos que quedaron en cada ronda, con el total acumulado entre paréntesis. Gana el más bajo.</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Ronda</translation>
    </message>
    <message>
      <source>Round {number} is not over, and will not count.</source>
      <translation>La ronda {number} no ha terminado y no contará.</translation>
    </message>
    <message>
      <source>Seed: {seed}</source>
      <translation>Semilla: {seed}</translation>
    </message>
    <message>
      <source>The limit of {target} was reached by {names}.</source>
      <translation>Límite de {target} alcanzado por {names}.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Went out</source>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Victoria</translation>
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>Victoria: {names}, con %n punto</numerusform>
        <numerusform>Victoria: {names}, con %n puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>Victoria: {names}, con %n punto</numerusform>
        <numerusform>Victoria: {names}, con %n puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s) each</source>
      <translation>
        <numerusform>Victoria: {names}, con %n punto cada uno</numerusform>
        <numerusform>Victoria: {names}, con %n puntos cada uno</numerusform>
      </translation>
    </message>
    <message>
      <source>{place}th</source>
      <translation>{place}.º</translation>
    </message>
  </context>
  <context>
    <name>Scoreboard</name>
    <message>
      <source>Scoreboard</source>
      <translation>Marcador</translation>
    </message>
  </context>
  <context>
    <name>SeatList</name>
    <message numerus="yes">
      <source>%n watching.</source>
      <translation>
        <numerusform>%n espectador.</numerusform>
        <numerusform>%n espectadores.</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow:</source>
      <translation>Permitir:</translation>
    </message>
    <message>
      <source>Allow: {aid}</source>
      <translation>Permitir: {aid}</translation>
    </message>
    <message>
      <source>Lock the table</source>
      <translation>Bloquear la mesa</translation>
    </message>
    <message>
      <source>Nobody new can join.</source>
      <translation>No puede entrar nadie nuevo.</translation>
    </message>
  </context>
  <context>
    <name>SeatRow</name>
    <message>
      <source>Computer: {level}</source>
      <translation>Máquina: {level}</translation>
    </message>
    <message>
      <source>Guest on a phone</source>
      <translation>Invitado con móvil</translation>
    </message>
    <message>
      <source>Move seat {number} down</source>
      <translation>Bajar el asiento {number}</translation>
    </message>
    <message>
      <source>Move seat {number} up</source>
      <translation>Subir el asiento {number}</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <translation>Nombre del asiento {number}</translation>
    </message>
    <message>
      <source>Person here</source>
      <translation>Persona aquí</translation>
    </message>
    <message>
      <source>Remove seat {number}</source>
      <translation>Quitar el asiento {number}</translation>
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <translation>Quién juega en el asiento {number}</translation>
    </message>
  </context>
  <context>
    <name>Seats</name>
    <message>
      <source>Drop out</source>
      <translation>Retirarse</translation>
    </message>
    <message>
      <source>Hand the seat back</source>
      <translation>Devolver el asiento</translation>
    </message>
    <message>
      <source>Stand-in for {name}</source>
      <translation>Suplente para {name}</translation>
    </message>
    <message>
      <source>Take over from {name} now</source>
      <translation>Relevar ahora a {name}</translation>
    </message>
  </context>
  <context>
    <name>SeatsEditor</name>
    <message>
      <source>Player {number}</source>
      <translation>Jugador {number}</translation>
    </message>
  </context>
  <context>
    <name>SecondScreen</name>
    <message>
      <source>Mexican Train: the table</source>
      <translation>Tren Mexicano: la mesa</translation>
    </message>
  </context>
  <context>
    <name>SetupPage</name>
    <message>
      <source>A table with guests always has new deals. Close “Same deals as a friend”.</source>
      <translation>Una mesa con invitados siempre tiene repartos nuevos. Cierra «Mismos repartos que un amigo».</translation>
    </message>
    <message>
      <source>Make at least one seat a guest's.</source>
      <translation>Deja al menos un asiento a un invitado.</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <source>Next you get a code for your guests. Whoever scans it has a seat.</source>
      <translation>Ahora recibirás un código para tus invitados. Quien lo escanee tiene asiento.</translation>
    </message>
    <message>
      <source>Only computers are seated, so you will watch them play.</source>
      <translation>Solo hay máquinas en la mesa, así que las verás jugar.</translation>
    </message>
    <message>
      <source>Open the table</source>
      <translation>Abrir la mesa</translation>
    </message>
    <message>
      <source>People see each other’s tiles, which is good for teaching children.</source>
      <translation>Las personas ven las fichas de las demás; va bien para enseñar a los niños.</translation>
    </message>
    <message>
      <source>Play with open hands</source>
      <translation>Jugar con fichas a la vista</translation>
    </message>
    <message>
      <source>Start the match</source>
      <translation>Empezar la partida</translation>
    </message>
    <message>
      <source>You play with {names}.</source>
      <translation>Juegas con {names}.</translation>
    </message>
    <message>
      <source>You take turns at this screen, and each sees only their own tiles.</source>
      <translation>Se juega por turnos en esta pantalla, y cada uno ve solo sus fichas.</translation>
    </message>
  </context>
  <context>
    <name>SharedTable</name>
    <message>
      <source>Dealing…</source>
      <translation>Repartiendo…</translation>
    </message>
    <message>
      <source>The match is over</source>
      <translation>La partida ha terminado</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>La ronda ha terminado</translation>
    </message>
    <message>
      <source>{name} to play</source>
      <translation>Juega {name}</translation>
    </message>
  </context>
  <context>
    <name>SharedTablePage</name>
    <message>
      <source>Next round</source>
      <translation>Siguiente ronda</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Jugar otra vez</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Watch again</source>
      <translation>Ver de nuevo</translation>
    </message>
    <message>
      <source>‹ Menu</source>
      <translation>‹ Menú</translation>
    </message>
  </context>
  <context>
    <name>Sharing</name>
    <message>
      <source>A result code holds a name that cannot be shown.</source>
      <translation>Un código de resultado contiene un nombre que no se puede mostrar.</translation>
    </message>
    <message>
      <source>A result code is damaged or cut short. Copy the whole message again.</source>
      <translation>Un código de resultado está dañado o incompleto. Vuelve a copiar el mensaje entero.</translation>
    </message>
    <message>
      <source>A result code is from another version of Mexican Train. Try updating.</source>
      <translation>Un código de resultado es de otra versión de Tren Mexicano. Prueba a actualizar.</translation>
    </message>
    <message>
      <source>A result is for a day that has not begun here. Paste it again on that day.</source>
      <translation>Un resultado es de un día que aquí aún no ha empezado. Vuelve a pegarlo ese día.</translation>
    </message>
    <message numerus="yes">
      <source>Checked and added %n result(s).</source>
      <translation>
        <numerusform>Se comprobó y añadió %n resultado.</numerusform>
        <numerusform>Se comprobaron y añadieron %n resultados.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <translation>
        <numerusform>Comprobado y añadido: {name}, %n punto.</numerusform>
        <numerusform>Comprobado y añadido: {name}, %n puntos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Listed already: %n result(s).</source>
      <translation>
        <numerusform>Ya en la lista: %n resultado.</numerusform>
        <numerusform>Ya en la lista: %n resultados.</numerusform>
      </translation>
    </message>
    <message>
      <source>Mexican Train daily, {date}</source>
      <translation>Tren Mexicano, partida del día, {date}</translation>
    </message>
    <message>
      <source>Rounds: {pips}</source>
      <translation>Rondas: {pips}</translation>
    </message>
    <message>
      <source>That is too much text. Paste fewer messages at a time.</source>
      <translation>Es demasiado texto. Pega menos mensajes a la vez.</translation>
    </message>
    <message>
      <source>The game in a result code is unfinished.</source>
      <translation>La partida de un código de resultado está sin terminar.</translation>
    </message>
    <message>
      <source>The moves in a result code are not a legal game.</source>
      <translation>Las jugadas de un código de resultado no forman una partida válida.</translation>
    </message>
    <message>
      <source>There is no result code here. Copy the whole message, with its MXT line.</source>
      <translation>Aquí no hay ningún código de resultado. Copia el mensaje entero, con su línea MXT.</translation>
    </message>
    <message>
      <source>{name} already has a different result for {date}. To replace it, select that row and remove it first.</source>
      <translation>{name} ya tiene otro resultado para el {date}. Para sustituirlo, selecciona antes esa fila y quítala.</translation>
    </message>
    <message>
      <source>{name} is on the leaderboard already.</source>
      <translation>{name} ya está en la clasificación.</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n pip(s)</source>
      <translation>
        <numerusform>{name}: %n punto</numerusform>
        <numerusform>{name}: %n puntos</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>SheetModel</name>
    <message>
      <source>blank</source>
      <translation>en blanco</translation>
    </message>
    <message>
      <source>not playing</source>
      <translation>no juega</translation>
    </message>
    <message>
      <source>{name}, round {number}</source>
      <translation>{name}, ronda {number}</translation>
    </message>
  </context>
  <context>
    <name>SidePanel</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message>
      <source>Move log</source>
      <translation>Registro de jugadas</translation>
    </message>
    <message>
      <source>Open hands</source>
      <translation>Fichas a la vista</translation>
    </message>
    <message>
      <source>Tiles not yet seen</source>
      <translation>Fichas aún no vistas</translation>
    </message>
  </context>
  <context>
    <name>Sketch</name>
    <message>
      <source>Boneyard</source>
      <translation>Pozo</translation>
    </message>
    <message>
      <source>Mexican</source>
      <translation>Mexicano</translation>
    </message>
    <message>
      <source>Others</source>
      <translation>Otros</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Pareja</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Rondas</translation>
    </message>
    <message>
      <source>Station</source>
      <translation>Estación</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Tu mano</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>Tu tren</translation>
    </message>
  </context>
  <context>
    <name>Spoken</name>
    <message numerus="yes">
      <source>%n tile(s) in hand</source>
      <translation>
        <numerusform>%n ficha en la mano</numerusform>
        <numerusform>%n fichas en la mano</numerusform>
      </translation>
    </message>
    <message>
      <source>Your train</source>
      <translation>Tu tren</translation>
    </message>
    <message>
      <source>does not join</source>
      <translation>no enlaza</translation>
    </message>
    <message>
      <source>double {left}</source>
      <translation>doble {left}</translation>
    </message>
    <message>
      <source>just drawn</source>
      <translation>recién robada</translation>
    </message>
    <message>
      <source>marked, open to all</source>
      <translation>con señal, abierto a todos</translation>
    </message>
    <message>
      <source>needs {number}</source>
      <translation>necesita un {number}</translation>
    </message>
    <message>
      <source>not marked</source>
      <translation>sin señal</translation>
    </message>
    <message>
      <source>plan row, {place} of {count}</source>
      <translation>fila del plan, {place} de {count}</translation>
    </message>
    <message>
      <source>playable</source>
      <translation>se puede poner</translation>
    </message>
    <message>
      <source>spare row, {place} of {count}</source>
      <translation>fila de reserva, {place} de {count}</translation>
    </message>
    <message>
      <source>you can lay here</source>
      <translation>puedes poner aquí</translation>
    </message>
    <message>
      <source>{left} and {right}</source>
      <translation>{left} y {right}</translation>
    </message>
    <message>
      <source>{name}’s train</source>
      <translation>Tren de {name}</translation>
    </message>
  </context>
  <context>
    <name>Spreadsheet</name>
    <message>
      <source>{column} (total)</source>
      <translation>{column} (total)</translation>
    </message>
  </context>
  <context>
    <name>StandInDialog</name>
    <message>
      <source>A computer can play for someone who leaves, until they come back.</source>
      <translation>Una máquina puede jugar por quien se vaya, hasta que vuelva.</translation>
    </message>
    <message>
      <source>Leave or return to a seat</source>
      <translation>Dejar un asiento o volver a él</translation>
    </message>
  </context>
  <context>
    <name>Standings</name>
    <message numerus="yes">
      <source>%n day(s) of play</source>
      <translation>
        <numerusform>%n día de juego</numerusform>
        <numerusform>%n días de juego</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n partida</numerusform>
        <numerusform>%n partidas</numerusform>
      </translation>
    </message>
    <message>
      <source>Against</source>
      <translation>Contra</translation>
    </message>
    <message>
      <source>Attendance</source>
      <translation>Asistencia</translation>
    </message>
    <message>
      <source>Average place</source>
      <translation>Puesto medio</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <source>Finished ahead</source>
      <translation>Por delante</translation>
    </message>
    <message>
      <source>Finished behind</source>
      <translation>Por detrás</translation>
    </message>
    <message>
      <source>Finished level</source>
      <translation>Empate</translation>
    </message>
    <message>
      <source>First day</source>
      <translation>Primer día</translation>
    </message>
    <message>
      <source>Last day</source>
      <translation>Último día</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <translation>Puntos por ronda</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Récord</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Went out</source>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <source>{count} ended early</source>
      <translation>terminadas antes: {count}</translation>
    </message>
    <message>
      <source>{days} of {all}</source>
      <translation>{days} de {all}</translation>
    </message>
  </context>
  <context>
    <name>StandingsPage</name>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <translation>Aquí aparecerán cifras cuando se termine una partida.</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Cara a cara</translation>
    </message>
    <message>
      <source>In these matches they met no other person.</source>
      <translation>En estas partidas no jugó con ninguna otra persona.</translation>
    </message>
    <message>
      <source>No finished match fits these choices.</source>
      <translation>Ninguna partida terminada coincide con esta selección.</translation>
    </message>
    <message>
      <source>PDF…</source>
      <translation>PDF…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>Ordenar por</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Récords</translation>
    </message>
    <message>
      <source>Records are set without hints, undo or a stand-in.</source>
      <translation>Los récords se logran sin pistas, sin deshacer y sin sustituto.</translation>
    </message>
    <message>
      <source>Results of</source>
      <translation>Resultados de</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Guardar como</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <translation>Hoja de cálculo (CSV)…</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Clasificación general</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Estadísticas</translation>
    </message>
    <message>
      <source>There is no table to print or save here.</source>
      <translation>Aquí no hay ninguna tabla que imprimir o guardar.</translation>
    </message>
  </context>
  <context>
    <name>StandingsPaper</name>
    <message>
      <source>Head to head: matches finished ahead, and behind</source>
      <translation>Cara a cara: partidas por delante y por detrás</translation>
    </message>
    <message>
      <source>Mexican Train standings</source>
      <translation>Clasificación del Tren Mexicano</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Récords</translation>
    </message>
  </context>
  <context>
    <name>StartPage</name>
    <message>
      <source>Continue: {match}</source>
      <translation>Continuar: {match}</translation>
    </message>
    <message>
      <source>Daily puzzle</source>
      <translation>Acertijo diario</translation>
    </message>
    <message>
      <source>Family or your own rules, here or on phones</source>
      <translation>En familia o con tus reglas, aquí o en móviles</translation>
    </message>
    <message>
      <source>For real tiles</source>
      <translation>Con fichas de verdad</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historial</translation>
    </message>
    <message>
      <source>History and standings</source>
      <translation>Historial y clasificación</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Cómo se juega</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Unirse a una mesa</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Aprender a jugar</translation>
    </message>
    <message>
      <source>Learning and preferences</source>
      <translation>Aprender y preferencias</translation>
    </message>
    <message>
      <source>Nearby or by link</source>
      <translation>Cerca o con enlace</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nueva partida</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferencias</translation>
    </message>
    <message>
      <source>Score pad</source>
      <translation>Libreta de puntos</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Resuelto</translation>
    </message>
    <message>
      <source>Standings and statistics</source>
      <translation>Tabla y estadísticas</translation>
    </message>
    <message>
      <source>The same deal for everyone</source>
      <translation>El mismo reparto para todos</translation>
    </message>
    <message>
      <source>Today's match</source>
      <translation>Partida de hoy</translation>
    </message>
    <message>
      <source>Two minutes, one hand</source>
      <translation>Dos minutos, una mano</translation>
    </message>
    <message>
      <source>Yesterday's is unfinished</source>
      <translation>La de ayer está sin terminar</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tú</translation>
    </message>
    <message>
      <source>You against three computers</source>
      <translation>Tú contra tres máquinas</translation>
    </message>
    <message>
      <source>Your mistakes ({count})</source>
      <translation>Tus errores ({count})</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
    <message>
      <source>{count} more in History</source>
      <translation>{count} más en el Historial</translation>
    </message>
  </context>
  <context>
    <name>Starting</name>
    <message>
      <source>A match like this is already under way.</source>
      <translation>Ya hay una partida como esta en curso.</translation>
    </message>
    <message>
      <source>Continue it</source>
      <translation>Continuarla</translation>
    </message>
    <message>
      <source>Start a new one</source>
      <translation>Empezar otra</translation>
    </message>
  </context>
  <context>
    <name>StatisticsPanel</name>
    <message>
      <source>All games</source>
      <translation>Todos los juegos</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>Todos los rivales</translation>
    </message>
    <message>
      <source>Best match</source>
      <translation>Mejor partida</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Mejor racha</translation>
    </message>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <translation>Aquí aparecerán cifras cuando se termine una partida.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>No finished match of this game against these opponents.</source>
      <translation>No hay partidas terminadas de este juego contra estos rivales.</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Rivales</translation>
    </message>
    <message>
      <source>People only</source>
      <translation>Solo personas</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <translation>Puntos por ronda</translation>
    </message>
    <message>
      <source>Results by game and opponents</source>
      <translation>Resultados por juego y rivales</translation>
    </message>
    <message>
      <source>Went out</source>
      <translation>Dominó</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Victorias</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Victorias seguidas</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>terminadas</translation>
    </message>
    <message numerus="yes">
      <source>in %n round(s)</source>
      <translation>
        <numerusform>en %n ronda</numerusform>
        <numerusform>en %n rondas</numerusform>
      </translation>
    </message>
    <message>
      <source>longest: {count}</source>
      <translation>máximo: {count}</translation>
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <translation>
        <numerusform>de %n ronda</numerusform>
        <numerusform>de %n rondas</numerusform>
      </translation>
    </message>
    <message>
      <source>on average</source>
      <translation>de media</translation>
    </message>
    <message>
      <source>{count} assisted</source>
      <translation>{count} con ayuda</translation>
    </message>
    <message>
      <source>{share}% of matches</source>
      <translation>{share} % de las partidas</translation>
    </message>
  </context>
  <context>
    <name>StoreWords</name>
    <message>
      <source>A match with guests can be saved as a file once it is over.</source>
      <translation>Una partida con invitados se puede guardar como archivo cuando termine.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of Mexican Train. Update the game to open it.</source>
      <translation>Lo guardó una versión más nueva de Tren Mexicano. Actualiza el juego para abrirlo.</translation>
    </message>
    <message>
      <source>Some matches or saved rules need a newer version of Mexican Train. They are kept, and show again when you update the game.</source>
      <translation>Algunas partidas o reglas guardadas necesitan una versión más reciente del juego. Se conservan y volverán a aparecer cuando lo actualices.</translation>
    </message>
    <message>
      <source>That match has been deleted.</source>
      <translation>Esa partida se ha eliminado.</translation>
    </message>
    <message>
      <source>That match is damaged and cannot be opened: {reason}</source>
      <translation>Esa partida está dañada y no se puede abrir: {reason}</translation>
    </message>
    <message>
      <source>The file of saved matches had been deleted or emptied: {path}. If you have a backup, restore it from History.</source>
      <translation>El archivo de partidas guardadas se había borrado o vaciado: {path}. Si tienes una copia de seguridad, restáurala desde el Historial.</translation>
    </message>
    <message>
      <source>The file of saved matches was damaged. Whatever could be read from it is still here, and the file itself has been kept as {path}</source>
      <translation>El archivo de partidas guardadas estaba dañado. Lo que se pudo leer sigue aquí, y el archivo se ha conservado como {path}</translation>
    </message>
    <message>
      <source>The match is open in another Mexican Train window. Leave it there first.</source>
      <translation>La partida está abierta en otra ventana de Tren Mexicano. Sal antes de ella allí.</translation>
    </message>
    <message>
      <source>Your matches have been brought back from the game's own copy of {when}.</source>
      <translation>Tus partidas se han recuperado de la copia que hizo el juego el {when}.</translation>
    </message>
    <message>
      <source>Your matches were saved by a newer version of Mexican Train, and have been left untouched. You can play, but nothing is saved until you update the game.</source>
      <translation>Tus partidas se guardaron con una versión más nueva de Tren Mexicano y no se han tocado. Puedes jugar, pero no se guardará nada hasta que actualices el juego.</translation>
    </message>
    <message>
      <source>Your play is not being saved: {folder} is full, read-only or busy ({detail}). You can play on, and if that is mended before you quit, nothing is lost.</source>
      <translation>Tu partida no se está guardando: {folder} está llena, ocupada o es de solo lectura ({detail}). Puedes seguir jugando y, si se arregla antes de que salgas, no se perderá nada.</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message numerus="yes">
      <source>%n point(s)</source>
      <translation>
        <numerusform>%n punto</numerusform>
        <numerusform>%n puntos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pt(s)</source>
      <translation>
        <numerusform>%n pto.</numerusform>
        <numerusform>%n ptos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n ficha</numerusform>
        <numerusform>%n fichas</numerusform>
      </translation>
    </message>
    <message>
      <source>Boneyard</source>
      <translation>Pozo</translation>
    </message>
    <message>
      <source>Click tiles, or drag them here, to line up a train from {number}.</source>
      <translation>Haz clic en las fichas, o arrástralas aquí, para formar un tren desde el {number}.</translation>
    </message>
    <message>
      <source>Domino!</source>
      <translation>¡Dominó!</translation>
    </message>
    <message>
      <source>Last tile!</source>
      <translation>¡Última ficha!</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <translation>Tren mexicano</translation>
    </message>
    <message>
      <source>Plan your train from {number} here: drag tiles up, or press Plan and click them.</source>
      <translation>Planea aquí tu tren desde el {number}: arrastra fichas, o pulsa Planear y haz clic en ellas.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Trains</source>
      <translation>Trenes</translation>
    </message>
    <message>
      <source>Up to {target}</source>
      <translation>Hasta {target}</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Tus fichas</translation>
    </message>
    <message>
      <source>closed</source>
      <translation>cerrado</translation>
    </message>
    <message>
      <source>drew</source>
      <translation>robó</translation>
    </message>
    <message numerus="yes">
      <source>drew %n tile(s)</source>
      <translation>
        <numerusform>robó %n ficha</numerusform>
        <numerusform>robó %n fichas</numerusform>
      </translation>
    </message>
    <message>
      <source>laid {tiles}</source>
      <translation>puso {tiles}</translation>
    </message>
    <message>
      <source>laid {tiles} on the Mexican train</source>
      <translation>puso {tiles} en el tren mexicano</translation>
    </message>
    <message>
      <source>laid {tiles} on your train</source>
      <translation>puso {tiles} en tu tren</translation>
    </message>
    <message>
      <source>laid {tiles} on {owner}’s train</source>
      <translation>puso {tiles} en el tren de {owner}</translation>
    </message>
    <message>
      <source>new</source>
      <translation>nueva</translation>
    </message>
    <message>
      <source>open double</source>
      <translation>doble abierto</translation>
    </message>
    <message>
      <source>open to all</source>
      <translation>abierto a todos</translation>
    </message>
    <message>
      <source>partner</source>
      <translation>tu pareja</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>pasó</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>listo</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>no juega</translation>
    </message>
    <message>
      <source>until everyone has had a turn</source>
      <translation>hasta que todos hayan tenido un turno</translation>
    </message>
    <message>
      <source>until everyone has started a train</source>
      <translation>hasta que todos hayan empezado su tren</translation>
    </message>
    <message>
      <source>{name} (away)</source>
      <translation>{name} (ausente)</translation>
    </message>
    <message>
      <source>{tiles} on Mexican</source>
      <translation>{tiles} al mexicano</translation>
    </message>
    <message>
      <source>{tiles} on yours</source>
      <translation>{tiles} a tu tren</translation>
    </message>
    <message>
      <source>{tiles} on {owner}’s</source>
      <translation>{tiles} al de {owner}</translation>
    </message>
  </context>
  <context>
    <name>TableSeatRow</name>
    <message>
      <source>At this computer</source>
      <translation>En este equipo</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Cambiar</translation>
    </message>
    <message>
      <source>Change seat {number}: {name}</source>
      <translation>Cambiar el asiento {number}: {name}</translation>
    </message>
    <message>
      <source>Has played here before</source>
      <translation>Ya ha jugado aquí</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Remove from the table…</source>
      <translation>Quitar de la mesa…</translation>
    </message>
    <message>
      <source>Remove {name}? The table is then locked, so that nobody new can join.</source>
      <translation>¿Quitar a {name}? La mesa queda bloqueada, para que no entre nadie nuevo.</translation>
    </message>
    <message>
      <source>Somebody else: call them {name}</source>
      <translation>Es otra persona: llamarla {name}</translation>
    </message>
    <message>
      <source>Waiting for a guest…</source>
      <translation>Esperando a un invitado…</translation>
    </message>
    <message>
      <source>Waiting for {name}…</source>
      <translation>Esperando a {name}…</translation>
    </message>
  </context>
  <context>
    <name>TableWidget</name>
    <message>
      <source>Rack</source>
      <translation>Atril</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Mesa</translation>
    </message>
  </context>
  <context>
    <name>TableWords</name>
    <message>
      <source>A computer is standing in</source>
      <translation>Juega una máquina en su lugar</translation>
    </message>
    <message>
      <source>A computer is standing in for {name}.</source>
      <translation>Una máquina juega en lugar de {name}.</translation>
    </message>
    <message>
      <source>A seat is still empty.</source>
      <translation>Aún queda un asiento vacío.</translation>
    </message>
    <message>
      <source>A secure connection to the table could not be made.</source>
      <translation>No se pudo establecer una conexión segura con la mesa.</translation>
    </message>
    <message>
      <source>Allowed for everyone: {aids}.</source>
      <translation>Permitido para todos: {aids}.</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>Organizar</translation>
    </message>
    <message>
      <source>At the host's computer</source>
      <translation>En el equipo del anfitrión</translation>
    </message>
    <message>
      <source>Computer, {level}</source>
      <translation>Máquina, {level}</translation>
    </message>
    <message>
      <source>Connected</source>
      <translation>Con conexión</translation>
    </message>
    <message>
      <source>Dropped out</source>
      <translation>Se ha retirado</translation>
    </message>
    <message>
      <source>Every seat is taken, so you are watching. To play, ask the host to make room.</source>
      <translation>No quedan asientos, así que estás mirando. Para jugar, pide al anfitrión que te haga sitio.</translation>
    </message>
    <message>
      <source>Everyone has a stand-in, so play waits until someone is back.</source>
      <translation>Todos tienen suplente, así que la partida espera a que alguien vuelva.</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>¡Buena partida!</translation>
    </message>
    <message>
      <source>Has left the table</source>
      <translation>Ha dejado la mesa</translation>
    </message>
    <message>
      <source>Hello, everyone!</source>
      <translation>¡Hola a todos!</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Pistas</translation>
    </message>
    <message>
      <source>In from the next round</source>
      <translation>Entra en la próxima ronda</translation>
    </message>
    <message>
      <source>Last match: {scores}.</source>
      <translation>Última partida: {scores}.</translation>
    </message>
    <message>
      <source>Meant for {name}</source>
      <translation>Previsto para {name}</translation>
    </message>
    <message>
      <source>Nice move!</source>
      <translation>¡Buena jugada!</translation>
    </message>
    <message>
      <source>No hints, Arrange or undo.</source>
      <translation>Sin pistas, Organizar ni deshacer.</translation>
    </message>
    <message>
      <source>Nobody holds the seat of {name}.</source>
      <translation>Nadie ocupa el asiento de {name}.</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Sin conexión</translation>
    </message>
    <message>
      <source>Not connected: {names}.</source>
      <translation>Sin conexión: {names}.</translation>
    </message>
    <message>
      <source>One moment, please.</source>
      <translation>Un momento, por favor.</translation>
    </message>
    <message>
      <source>Oops!</source>
      <translation>¡Uy!</translation>
    </message>
    <message>
      <source>Please type your name.</source>
      <translation>Escribe tu nombre, por favor.</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>A punto</translation>
    </message>
    <message>
      <source>Shall we play again?</source>
      <translation>¿Jugamos otra?</translation>
    </message>
    <message>
      <source>Someone at this table has that name. If that is you, ask the host for your seat back.</source>
      <translation>Alguien de esta mesa ya se llama así. Si eres tú, pide al anfitrión que te devuelva el asiento.</translation>
    </message>
    <message>
      <source>Stay here: the host may add rounds, or start another match.</source>
      <translation>Quédate aquí: el anfitrión puede añadir rondas o empezar otra partida.</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <translation>¡Gracias!</translation>
    </message>
    <message>
      <source>That address does not answer like a Mexican Train table.</source>
      <translation>Esa dirección no responde como una mesa de Tren Mexicano.</translation>
    </message>
    <message>
      <source>That is not allowed at this table now.</source>
      <translation>Eso no se permite ahora en esta mesa.</translation>
    </message>
    <message>
      <source>That is not this club’s key.</source>
      <translation>Esa no es la clave de este club.</translation>
    </message>
    <message>
      <source>That link works only once. Ask the host for a new one.</source>
      <translation>Ese enlace sirve una sola vez. Pide otro al anfitrión.</translation>
    </message>
    <message>
      <source>That move is not possible now.</source>
      <translation>Esa jugada no es posible ahora.</translation>
    </message>
    <message>
      <source>That name cannot be shown. Please use ordinary letters.</source>
      <translation>Ese nombre no se puede mostrar. Usa letras corrientes.</translation>
    </message>
    <message>
      <source>That name is too long. Please use a shorter one.</source>
      <translation>Ese nombre es demasiado largo. Usa uno más corto.</translation>
    </message>
    <message>
      <source>That person has no seat any more.</source>
      <translation>Esa persona ya no tiene asiento.</translation>
    </message>
    <message>
      <source>The host has added rounds.</source>
      <translation>El anfitrión ha añadido rondas.</translation>
    </message>
    <message>
      <source>The host has changed the table’s settings.</source>
      <translation>El anfitrión ha cambiado los ajustes de la mesa.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
      <source>The host has closed the table. It comes back here if they go on.</source>
      <translation>El anfitrión ha cerrado la mesa. Volverá a aparecer aquí si continúa.</translation>
    </message>
    <message>
      <source>The host has ended the match early.</source>
      <translation>El anfitrión ha terminado la partida antes de tiempo.</translation>
    </message>
    <message>
      <source>The host has locked the table.</source>
      <translation>El anfitrión ha bloqueado la mesa.</translation>
    </message>
    <message>
      <source>The host has locked this table. Ask them to let you in.</source>
      <translation>El anfitrión ha bloqueado esta mesa. Pídele que te deje entrar.</translation>
    </message>
    <message>
      <source>The host has removed {name}.</source>
      <translation>El anfitrión ha quitado a {name}.</translation>
    </message>
    <message>
      <source>The host has unlocked the table.</source>
      <translation>El anfitrión ha desbloqueado la mesa.</translation>
    </message>
    <message>
      <source>The host said no, so you are watching.</source>
      <translation>El anfitrión ha dicho que no, así que estás mirando.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Is the host's game open, and on the same network?</source>
      <translation>No se puede llegar a la mesa. ¿Tiene el anfitrión el juego abierto, y en la misma red?</translation>
    </message>
    <message>
      <source>The table cannot save just now. Please try again.</source>
      <translation>La mesa no puede guardar ahora. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <source>The table has moved on. Please look again.</source>
      <translation>La mesa ha cambiado. Vuelve a mirar.</translation>
    </message>
    <message>
      <source>The table is busy. Please wait a moment and try again.</source>
      <translation>La mesa está ocupada. Espera un momento e inténtalo de nuevo.</translation>
    </message>
    <message>
      <source>The table is out of reach. Trying again… Your seat is kept.</source>
      <translation>No se llega a la mesa. Reintentando… Conservas tu asiento.</translation>
    </message>
    <message>
      <source>There is no room now. You get a seat when there is.</source>
      <translation>Ahora no hay sitio. Tendrás asiento cuando lo haya.</translation>
    </message>
    <message>
      <source>There is no table at this link. Ask the host for a new one.</source>
      <translation>No hay ninguna mesa en este enlace. Pide otro al anfitrión.</translation>
    </message>
    <message>
      <source>This table has no room for anyone else.</source>
      <translation>En esta mesa no cabe nadie más.</translation>
    </message>
    <message>
      <source>This table needs another version of Mexican Train.</source>
      <translation>Esta mesa necesita otra versión de Tren Mexicano.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message numerus="yes">
      <source>Waiting for %n more player(s).</source>
      <translation>
        <numerusform>Falta %n jugador.</numerusform>
        <numerusform>Faltan %n jugadores.</numerusform>
      </translation>
    </message>
    <message>
      <source>Waiting for the host.</source>
      <translation>Esperando al anfitrión.</translation>
    </message>
    <message>
      <source>Waiting for {names} to be ready.</source>
      <translation>Esperando a {names}.</translation>
    </message>
    <message>
      <source>Wins this evening: {wins}.</source>
      <translation>Victorias de esta velada: {wins}.</translation>
    </message>
    <message>
      <source>You are in as soon as the host says yes.</source>
      <translation>Entrarás en cuanto el anfitrión diga que sí.</translation>
    </message>
    <message>
      <source>You are watching.</source>
      <translation>Estás mirando.</translation>
    </message>
    <message>
      <source>You no longer have a place at this table.</source>
      <translation>Ya no tienes sitio en esta mesa.</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <translation>¡Te toca!</translation>
    </message>
    <message>
      <source>{name} asks for their seat back, on another device.</source>
      <translation>{name} pide recuperar su asiento en otro dispositivo.</translation>
    </message>
    <message>
      <source>{name} asks to play.</source>
      <translation>{name} pide jugar.</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} se ha unido.</translation>
    </message>
    <message>
      <source>{name} has left the table.</source>
      <translation>{name} ha dejado la mesa.</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <translation>{name} ha vuelto.</translation>
    </message>
  </context>
  <context>
    <name>TogetherPlayPage</name>
    <message>
      <source>Leave the table</source>
      <translation>Dejar la mesa</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Jugar otra vez</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <translation>Esperando a los demás…</translation>
    </message>
  </context>
  <context>
    <name>TopBar</name>
    <message>
      <source>Close-up</source>
      <translation>De cerca</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Whole table</source>
      <translation>Toda la mesa</translation>
    </message>
    <message>
      <source>{round} · engine {engine}</source>
      <translation>{round} · salida {engine}</translation>
    </message>
    <message>
      <source>{title} · assisted</source>
      <translation>{title} · con ayuda</translation>
    </message>
    <message>
      <source>{title} · daily of {date}, unranked</source>
      <translation>{title} · partida del {date}, no puntuable</translation>
    </message>
    <message>
      <source>{title} · ranked daily</source>
      <translation>{title} · puntuable</translation>
    </message>
    <message>
      <source>‹ Menu</source>
      <translation>‹ Menú</translation>
    </message>
  </context>
  <context>
    <name>TournamentPage</name>
    <message>
      <source>Another game</source>
      <translation>Otra partida</translation>
    </message>
    <message>
      <source>Change who is playing…</source>
      <translation>Cambiar quién juega…</translation>
    </message>
    <message>
      <source>Code for a phone…</source>
      <translation>Código para un móvil…</translation>
    </message>
    <message>
      <source>End the tournament now…</source>
      <translation>Terminar el torneo ahora…</translation>
    </message>
    <message>
      <source>End the tournament with the games played so far?</source>
      <translation>¿Terminar el torneo con las partidas jugadas hasta ahora?</translation>
    </message>
    <message>
      <source>Enter or correct scores</source>
      <translation>Anotar o corregir</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Terminar ahora</translation>
    </message>
    <message>
      <source>Five more minutes</source>
      <translation>Cinco minutos más</translation>
    </message>
    <message>
      <source>From now on, each printed score card has its table's code.</source>
      <translation>Desde ahora, cada hoja de mesa impresa lleva su código.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>Next game…</source>
      <translation>Siguiente partida…</translation>
    </message>
    <message>
      <source>No whole round has been entered yet: {tables}.</source>
      <translation>Aún no hay ninguna ronda completa: {tables}.</translation>
    </message>
    <message>
      <source>Print the results…</source>
      <translation>Imprimir los resultados…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Imprimir…</translation>
    </message>
    <message>
      <source>Save as a PDF…</source>
      <translation>Guardar como PDF…</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Ver en la tele</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Clasificación general</translation>
    </message>
    <message>
      <source>Start the clock</source>
      <translation>Poner en marcha el reloj</translation>
    </message>
    <message>
      <source>Still playing: {tables}. Finish each after its last whole round?</source>
      <translation>Siguen jugando: {tables}. ¿Terminar tras su última ronda completa?</translation>
    </message>
    <message>
      <source>Stop scoring by phone</source>
      <translation>Dejar de anotar con móviles</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Mesas</translation>
    </message>
    <message>
      <source>The game has begun, so the tables stay as they are.</source>
      <translation>La partida ha empezado, así que las mesas quedan como están.</translation>
    </message>
    <message>
      <source>The results</source>
      <translation>Los resultados</translation>
    </message>
    <message>
      <source>The score cards</source>
      <translation>Las hojas de mesa</translation>
    </message>
    <message>
      <source>The seating</source>
      <translation>El reparto de mesas</translation>
    </message>
    <message>
      <source>The table could not be opened.</source>
      <translation>No se pudo abrir la mesa.</translation>
    </message>
  </context>
  <context>
    <name>TournamentPaper</name>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <translation>Puntos por ronda</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Tantos</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>Asiento</translation>
    </message>
  </context>
  <context>
    <name>TournamentSetupPage</name>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n jugador</numerusform>
        <numerusform>%n jugadores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n table(s)</source>
      <translation>
        <numerusform>%n mesa</numerusform>
        <numerusform>%n mesas</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw the tables</source>
      <translation>Sortear las mesas</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Partidas</translation>
    </message>
    <message>
      <source>Minutes for a game</source>
      <translation>Minutos por partida</translation>
    </message>
    <message>
      <source>Most people at a table</source>
      <translation>Máximo de personas por mesa</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Sin límite</translation>
    </message>
    <message>
      <source>The format</source>
      <translation>El formato</translation>
    </message>
    <message>
      <source>Tick or add {fewest} to {most} people.</source>
      <translation>Marca o añade de {fewest} a {most} personas.</translation>
    </message>
  </context>
  <context>
    <name>TournamentTv</name>
    <message>
      <source>Points</source>
      <translation>Tantos</translation>
    </message>
    <message>
      <source>The medals</source>
      <translation>Las medallas</translation>
    </message>
  </context>
  <context>
    <name>TournamentWords</name>
    <message>
      <source>At a table of any size, first place earns 100 points and last place 0, with even steps between.</source>
      <translation>En mesas de cualquier tamaño, el primer puesto da 100 puntos de torneo y el último 0, con pasos iguales entre ambos.</translation>
    </message>
    <message>
      <source>Equal points go by fewest pips a round.</source>
      <translation>Desempata la menor puntuación por ronda.</translation>
    </message>
    <message>
      <source>Finalists rank first, by the final. Winners who tie both go on.</source>
      <translation>Los finalistas van delante, según la final. Si empatan dos ganadores, pasan ambos.</translation>
    </message>
    <message>
      <source>Game {game} of {games}</source>
      <translation>Partida {game} de {games}</translation>
    </message>
    <message>
      <source>Game {number}</source>
      <translation>Partida {number}</translation>
    </message>
    <message>
      <source>New tables for each game</source>
      <translation>Mesas nuevas en cada partida</translation>
    </message>
    <message>
      <source>Nobody is moved.</source>
      <translation>Nadie cambia de sitio.</translation>
    </message>
    <message>
      <source>Table {number}</source>
      <translation>Mesa {number}</translation>
    </message>
    <message>
      <source>The draw would be the same.</source>
      <translation>El sorteo sería el mismo.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>La final</translation>
    </message>
    <message>
      <source>The lowest scorers move on a table</source>
      <translation>Los mejores avanzan una mesa</translation>
    </message>
    <message>
      <source>The most points win, and a missed game earns none.</source>
      <translation>Gana quien suma más, y una partida no jugada no da nada.</translation>
    </message>
    <message>
      <source>The winners go on to a final</source>
      <translation>Los ganadores pasan a una final</translation>
    </message>
    <message>
      <source>Time is up. Finish the round in hand.</source>
      <translation>Se acabó el tiempo. Terminad la ronda en curso.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Torneo</translation>
    </message>
    <message>
      <source>{names} would have gone on.</source>
      <translation>Le tocaba avanzar a: {names}.</translation>
    </message>
    <message>
      <source>{names} would not have gone on.</source>
      <translation>No le tocaba avanzar a: {names}.</translation>
    </message>
    <message>
      <source>{table} was corrected after the next draw.</source>
      <translation>{table}: corregida después del sorteo siguiente.</translation>
    </message>
  </context>
  <context>
    <name>Tracker</name>
    <message numerus="yes">
      <source>%n tile(s) with the number {number}</source>
      <translation>
        <numerusform>%n ficha con el número {number}</numerusform>
        <numerusform>%n fichas con el número {number}</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TrainPeek</name>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <translation>
        <numerusform>{train}: %n ficha desde la estación</numerusform>
        <numerusform>{train}: %n fichas desde la estación</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Tutorial</name>
    <message>
      <source>You</source>
      <translation>Tú</translation>
    </message>
  </context>
  <context>
    <name>TutorialPage</name>
    <message>
      <source>A double lies crosswise, and you must then play again. Lay the 4-4.</source>
      <translation>Un doble se pone atravesado, y después debes jugar otra vez. Pon el 4-4.</translation>
    </message>
    <message>
      <source>A newly laid tile has the colour and sign of whoever laid it.</source>
      <translation>Una ficha recién puesta lleva el color y el símbolo de quien la puso.</translation>
    </message>
    <message>
      <source>A tile that you have just drawn is labelled “new”.</source>
      <translation>La ficha que acabas de robar lleva la etiqueta «nueva».</translation>
    </message>
    <message>
      <source>Casey has used your open train. Only a tile of your own takes the marker off: lay the 5-3 on your train.</source>
      <translation>Casey ha usado tu tren abierto. Solo una ficha tuya quita la señal: pon el 5-3 en tu tren.</translation>
    </message>
    <message>
      <source>Choose a game</source>
      <translation>Elegir una partida</translation>
    </message>
    <message>
      <source>If the tiles are too small for you, press Close-up.</source>
      <translation>Si las fichas te parecen pequeñas, pulsa De cerca.</translation>
    </message>
    <message>
      <source>In a real match, Arrange finds your longest train, and Sort orders the rest.</source>
      <translation>En una partida de verdad, Organizar busca tu tren más largo y Ordenar coloca el resto.</translation>
    </message>
    <message>
      <source>Nobody may play anywhere else until this open double is covered. Cover it with the 4-2.</source>
      <translation>Nadie puede jugar en otro sitio hasta que se cubra este doble abierto. Cúbrelo con el 4-2.</translation>
    </message>
    <message>
      <source>Nothing in your hand fits a train that is open to you. So press Draw.</source>
      <translation>Nada de tu mano encaja en un tren abierto para ti. Así que pulsa Robar.</translation>
    </message>
    <message>
      <source>Now Casey plays. A long train’s oldest tiles roll into a tunnel. Click it to see them all.</source>
      <translation>Ahora juega Casey. Las primeras fichas de un tren largo entran en un túnel. Haz clic en él para verlas todas.</translation>
    </message>
    <message>
      <source>Now Casey plays. The light falls on whoever has the turn.</source>
      <translation>Ahora juega Casey. La luz cae sobre quien tiene el turno.</translation>
    </message>
    <message>
      <source>On the name plate you see Casey’s tiles face down, and the last move.</source>
      <translation>En la placa ves las fichas de Casey boca abajo y su última jugada.</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Saltar</translation>
    </message>
    <message>
      <source>That takes a tile from the boneyard, the pile below the station.</source>
      <translation>Así tomas una ficha del pozo, el montón bajo la estación.</translation>
    </message>
    <message>
      <source>That would be allowed, but follow the advice above for now.</source>
      <translation>Eso estaría permitido, pero por ahora sigue el consejo de arriba.</translation>
    </message>
    <message>
      <source>The Mexican train belongs to everyone, and is the place for tiles that do not suit your own. Start it with your 9-2.</source>
      <translation>El tren mexicano es de todos, y es el sitio para las fichas que no le sirven al tuyo. Inícialo con tu 9-2.</translation>
    </message>
    <message>
      <source>The aim is to lay all your tiles. Every train starts from the engine in the middle, here a 9. Drag the raised 9-7 to the lit 9, where your train begins.</source>
      <translation>El objetivo es poner todas tus fichas. Cada tren sale del doble del centro, aquí un 9. Arrastra la ficha levantada 9-7 al 9 iluminado, donde empieza tu tren.</translation>
    </message>
    <message>
      <source>The new tile does not fit either, so press Pass. That puts your marker, a little locomotive, on your train.</source>
      <translation>La ficha nueva tampoco encaja, así que pulsa Pasar. Eso pone tu señal, una pequeña locomotora, en tu tren.</translation>
    </message>
    <message>
      <source>The rack’s upper row is for planning: drag tiles there to line up a train before you lay it. Lay my plan then lays it all at once.</source>
      <translation>La fila superior del atril es para planear: arrastra allí fichas para preparar un tren antes de ponerlo. Poner mi plan lo pone luego de una vez.</translation>
    </message>
    <message>
      <source>Tiles turn the right way round by themselves. Add the 8-6.</source>
      <translation>Las fichas se giran solas hacia el lado correcto. Añade el 8-6.</translation>
    </message>
    <message>
      <source>Welcome aboard! The aim is to be the first to lay all your tiles.</source>
      <translation>¡Viajeros al tren! El objetivo es poner todas tus fichas antes que nadie.</translation>
    </message>
    <message>
      <source>When someone has a single tile left, their name plate warns everyone.</source>
      <translation>Cuando a alguien le queda una sola ficha, su placa avisa a todos.</translation>
    </message>
    <message>
      <source>While it is marked, your train is open to everyone. You can still play elsewhere: lay the 5-4 on the Mexican train.</source>
      <translation>Mientras tenga señal, tu tren está abierto a todos. Tú puedes seguir jugando en otros: pon el 5-4 en el tren mexicano.</translation>
    </message>
    <message>
      <source>You hold no other 6, so press Done. From now on you lay one tile a turn.</source>
      <translation>No tienes otro 6, así que pulsa Listo. A partir de ahora pones una ficha por turno.</translation>
    </message>
    <message>
      <source>You went out! Everyone scores the pips left in their hand, and after all the rounds the lowest total wins. The card on the table keeps the scores.</source>
      <translation>¡Te has quedado sin fichas! Cada cual anota los puntos que le quedan en la mano, y tras todas las rondas gana el total más bajo. La tarjeta de la mesa lleva la cuenta.</translation>
    </message>
    <message>
      <source>Your last tile! Lay the 5-2 on your train to go out.</source>
      <translation>¡Tu última ficha! Pon el 5-2 en tu tren para terminar.</translation>
    </message>
    <message>
      <source>Your train now ends in 7. In this first turn, the opening, you may lay as many tiles as you can join. A click works too: click the 8-7.</source>
      <translation>Tu tren termina ahora en 7. En este primer turno, la apertura, puedes poner todas las fichas que logres enlazar. También vale un clic: haz clic en el 8-7.</translation>
    </message>
  </context>
  <context>
    <name>TvWindow</name>
    <message>
      <source>Drag this window to the TV, and then press here for full screen</source>
      <translation>Arrastra esta ventana a la tele y pulsa aquí para la pantalla completa</translation>
    </message>
  </context>
  <context>
    <name>WarningBar</name>
    <message>
      <source>Dismiss</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Your matches are not being saved.</source>
      <translation>Tus partidas no se están guardando.</translation>
    </message>
  </context>
  <context>
    <name>Welcome</name>
    <message>
      <source>Free seat</source>
      <translation>Asiento libre</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <translation>Escanea para unirte</translation>
    </message>
  </context>
  <context>
    <name>Widgets</name>
    <message>
      <source>Mexican Train</source>
      <translation>Tren Mexicano</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <translation>‹ Atrás</translation>
    </message>
  </context>
  <context>
    <name>WindowNavigator</name>
    <message>
      <source>Close the table</source>
      <translation>Cerrar la mesa</translation>
    </message>
    <message>
      <source>Show it anyway</source>
      <translation>Mostrar de todos modos</translation>
    </message>
    <message>
      <source>The table could not be opened.</source>
      <translation>No se pudo abrir la mesa.</translation>
    </message>
  </context>
  <context>
    <name>WorkbookReader</name>
    <message>
      <source>It is not a spreadsheet, or is damaged or locked with a password.</source>
      <translation>No es una hoja de cálculo, o está dañada o protegida con contraseña.</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB, and five million cells.</source>
      <translation>Es demasiado grande: el límite es de {size} MB y cinco millones de celdas.</translation>
    </message>
  </context>
  <context>
    <name>_Keys</name>
    <message>
      <source>Enter</source>
      <translation>Anotar</translation>
    </message>
  </context>
  <context>
    <name>_RubOutKey</name>
    <message>
      <source>Rub out</source>
      <translation>Borrar</translation>
    </message>
  </context>
</TS>
