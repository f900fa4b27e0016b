<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-plural-rule>(n != 1)</extra-plural-rule>
  <extra-origin>model-translated</extra-origin>
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Expert’s search is compiled, so it plays at full strength.</source>
      <translation>Die Suche des Experten ist kompiliert, er spielt also mit voller Stärke.</translation>
    </message>
    <message>
      <source>Expert’s search is not compiled here, so it searches less. Installing the game again on a computer with a C compiler gives it its full strength.</source>
      <translation>Die Suche des Experten ist hier nicht kompiliert, daher sucht er weniger. Installierst du das Spiel auf einem Computer mit C-Compiler neu, spielt er mit voller Stärke.</translation>
    </message>
    <message>
      <source>Made with Python {python}, Qt {qt} and PySide6 {pyside}. Qt and PySide6 are used under the GNU Lesser General Public License, version 3.</source>
      <translation>Erstellt mit Python {python}, Qt {qt} und PySide6 {pyside}. Qt und PySide6 werden unter der GNU Lesser General Public License, Version 3, verwendet.</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
  </context>
  <context>
    <name>AboutForm</name>
    <message>
      <source>About Mexican Train</source>
      <translation>Über Mexican Train</translation>
    </message>
    <message>
      <source>About Qt</source>
      <translation>Über Qt</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Dominoes for one or for the whole family. There is no account, and nothing leaves this computer unless you send it.</source>
      <translation>Domino für dich allein oder für die ganze Familie. Es gibt kein Konto, und nichts verlässt diesen Computer, wenn du es nicht selbst sendest.</translation>
    </message>
    <message>
      <source>Languages other than English are model-translated.</source>
      <translation>Alle Sprachen außer Englisch wurden von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <translation>Mexican Train</translation>
    </message>
  </context>
  <context>
    <name>Actions</name>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>S&amp;pielzug</translation>
    </message>
    <message>
      <source>&amp;Rack</source>
      <translation>&amp;Bank</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>About Mexican Train</source>
      <translation>Über Mexican Train</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>Anordnen</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Alles sichern…</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>Nahansicht</translation>
    </message>
    <message>
      <source>Daily match</source>
      <translation>Tagespartie</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Export this match…</source>
      <translation>Diese Partie exportieren…</translation>
    </message>
    <message>
      <source>Finish now…</source>
      <translation>Jetzt beenden…</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Vollbild</translation>
    </message>
    <message>
      <source>Hide my tiles</source>
      <translation>Meine Steine verdecken</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>Lay my plan</source>
      <translation>Plan legen</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Spielen lernen</translation>
    </message>
    <message>
      <source>Leave or return to a seat…</source>
      <translation>Platz verlassen oder zurückkehren…</translation>
    </message>
    <message>
      <source>Lock the layout</source>
      <translation>Anordnung sperren</translation>
    </message>
    <message>
      <source>Move log</source>
      <translation>Spielprotokoll</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Ton aus</translation>
    </message>
    <message>
      <source>Open a match file…</source>
      <translation>Partiedatei öffnen…</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <source>Pause or go on</source>
      <translation>Anhalten oder fortsetzen</translation>
    </message>
    <message>
      <source>Plan by clicking</source>
      <translation>Mit Klicks planen</translation>
    </message>
    <message>
      <source>Plan the heaviest train</source>
      <translation>Zug mit den meisten Augen planen</translation>
    </message>
    <message>
      <source>Plan the longest train</source>
      <translation>Längsten Zug planen</translation>
    </message>
    <message>
      <source>Preferences…</source>
      <translation>Einstellungen…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>Seat a latecomer…</source>
      <translation>Nachzügler aufnehmen…</translation>
    </message>
    <message>
      <source>Show the last moves again</source>
      <translation>Letzte Spielzüge noch einmal zeigen</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Sortieren</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Start screen</source>
      <translation>Startbildschirm</translation>
    </message>
    <message>
      <source>Tidy table</source>
      <translation>Tisch aufräumen</translation>
    </message>
    <message>
      <source>Tiles not yet seen</source>
      <translation>Ungesehene Steine</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Verkleinern</translation>
    </message>
  </context>
  <context>
    <name>ArrivalDialog</name>
    <message>
      <source>Someone arrives</source>
      <translation>Jemand kommt dazu</translation>
    </message>
    <message>
      <source>The average total</source>
      <translation>Dem durchschnittlichen Stand</translation>
    </message>
    <message>
      <source>The highest total</source>
      <translation>Dem höchsten Stand</translation>
    </message>
    <message>
      <source>They play after</source>
      <translation>Ist an der Reihe nach</translation>
    </message>
    <message>
      <source>They play in round {number}</source>
      <translation>Spielt in Runde {number} mit</translation>
    </message>
    <message>
      <source>They start with</source>
      <translation>Beginnt mit</translation>
    </message>
  </context>
  <context>
    <name>AskBar</name>
    <message>
      <source>No</source>
      <translation>Nein</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
  </context>
  <context>
    <name>Backups</name>
    <message numerus="yes">
      <source>%n daily result(s)</source>
      <translation>
        <numerusform>%n Ergebnis der Tagespartie</numerusform>
        <numerusform>%n Ergebnisse der Tagespartie</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n Partie</numerusform>
        <numerusform>%n Partien</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n name(s) on shared boards</source>
      <translation>
        <numerusform>%n Name auf Online-Listen</numerusform>
        <numerusform>%n Namen auf Online-Listen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n person(s)</source>
      <translation>
        <numerusform>%n Person</numerusform>
        <numerusform>%n Personen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n score pad(s)</source>
      <translation>
        <numerusform>%n Punkteblock</numerusform>
        <numerusform>%n Punkteblöcke</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of rules</source>
      <translation>
        <numerusform>%n Regelsatz</numerusform>
        <numerusform>%n Regelsätze</numerusform>
      </translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>Alles sichern</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>Wird gesichert…</translation>
    </message>
    <message>
      <source>Everything has been backed up to “{file}”. Keep it away from this computer, such as on a USB stick.</source>
      <translation>Alles wurde in „{file}“ gesichert. Bewahre die Datei nicht auf diesem Computer auf, sondern etwa auf einem USB-Stick.</translation>
    </message>
    <message>
      <source>Everything in “{file}” is here already.</source>
      <translation>Alles aus „{file}“ ist schon hier.</translation>
    </message>
    <message>
      <source>It cannot be read ({cause}).</source>
      <translation>Sie lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
      <source>It is cut short or damaged. Try another copy.</source>
      <translation>Sie ist unvollständig oder beschädigt. Versuche eine andere Kopie.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train backup.</source>
      <translation>Sie ist keine Sicherung dieses Spiels.</translation>
    </message>
    <message>
      <source>It is one of the files that the game is using.</source>
      <translation>Sie gehört zu den Dateien, die das Spiel gerade benutzt.</translation>
    </message>
    <message>
      <source>It is too large. A backup holds at most {size} MB.</source>
      <translation>Die Datei ist zu groß. Eine Sicherung fasst höchstens {size} MB.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of Mexican Train. Update the game to open it.</source>
      <translation>Sie stammt aus einer neueren Version von Mexican Train. Aktualisiere das Spiel, um sie zu öffnen.</translation>
    </message>
    <message>
      <source>Mexican Train backups</source>
      <translation>Sicherungen des Spiels</translation>
    </message>
    <message>
      <source>Nothing that is here now will be lost.</source>
      <translation>Nichts von dem, was schon hier ist, geht verloren.</translation>
    </message>
    <message>
      <source>Reading the backup…</source>
      <translation>Sicherung wird gelesen…</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
      <source>Restoring “{file}” will add:</source>
      <translation>Aus „{file}“ kommt hinzu:</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
      <source>The backup has been restored.</source>
      <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message>
      <source>The game's folder is full, read-only or busy.</source>
      <translation>Der Ordner des Spiels ist voll, schreibgeschützt oder belegt.</translation>
    </message>
    <message>
      <source>The matches here were saved by a newer version. Update the game first.</source>
      <translation>Die Partien hier wurden mit einer neueren Version gespeichert. Aktualisiere zuerst das Spiel.</translation>
    </message>
    <message>
      <source>The older backup is kept as “{file}”. Restore it to get them back.</source>
      <translation>Die ältere Sicherung bleibt als „{file}“ erhalten. Aus ihr lassen sie sich wiederherstellen.</translation>
    </message>
    <message>
      <source>There is not enough free memory for it.</source>
      <translation>Dafür ist nicht genug Arbeitsspeicher frei.</translation>
    </message>
    <message>
      <source>Unzip it first, and choose the backup inside.</source>
      <translation>Bitte zuerst entpacken und die Sicherung darin wählen.</translation>
    </message>
    <message numerus="yes">
      <source>further play in %n game(s)</source>
      <translation>
        <numerusform>die Fortsetzung von %n Partie</numerusform>
        <numerusform>die Fortsetzung von %n Partien</numerusform>
      </translation>
    </message>
    <message>
      <source>the coach’s notes</source>
      <translation>die Notizen des Trainers</translation>
    </message>
    <message>
      <source>your preferences</source>
      <translation>deine Einstellungen</translation>
    </message>
    <message>
      <source>“{file}” could not be restored.</source>
      <translation>„{file}“ konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
      <source>“{file}” has been written. It may lack some games, because the saved matches have been damaged.</source>
      <translation>„{file}“ wurde geschrieben. Es können Partien fehlen, weil die gespeicherten Partien beschädigt wurden.</translation>
    </message>
    <message>
      <source>“{file}” has not been written.</source>
      <translation>„{file}“ wurde nicht geschrieben.</translation>
    </message>
  </context>
  <context>
    <name>Banner</name>
    <message>
      <source>Dominoes</source>
      <translation>Domino</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <translation>Mexican Train</translation>
    </message>
  </context>
  <context>
    <name>BigScores</name>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n Stein</numerusform>
        <numerusform>%n Steine</numerusform>
      </translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Nicht verbunden</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
  </context>
  <context>
    <name>BoardDialog</name>
    <message>
      <source>From today on, each ranked daily match that {person} finishes is sent to this address: the name, the date, the moves, and a random key that keeps others from using the name. Anyone who can open the board sees the name and the scores.</source>
      <translation>Ab heute wird jede gewertete Tagespartie, die {person} beendet, an diese Adresse gesendet: der Name, das Datum, die Spielzüge und ein zufälliger Schlüssel, der den Namen vor anderen schützt. Wer die Online-Liste öffnen kann, sieht den Namen und die Ergebnisse.</translation>
    </message>
    <message numerus="yes">
      <source>So is what waits to be sent: %n result(s).</source>
      <translation>
        <numerusform>Auch %n wartendes Ergebnis wird gesendet.</numerusform>
        <numerusform>Auch %n wartende Ergebnisse werden gesendet.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is not a web address. Ask whoever hosts the board for it.</source>
      <translation>Das ist keine Webadresse. Frag die Person, die die Online-Liste betreibt.</translation>
    </message>
    <message numerus="yes">
      <source>Then what waits for the others is not sent: %n result(s).</source>
      <translation>
        <numerusform>Dann wird %n wartendes Ergebnis der anderen nicht gesendet.</numerusform>
        <numerusform>Dann werden %n wartende Ergebnisse der anderen nicht gesendet.</numerusform>
      </translation>
    </message>
    <message>
      <source>This address is not encrypted. Use it only on a network that you trust.</source>
      <translation>Diese Adresse ist nicht verschlüsselt. Nutze sie nur in einem Netz, dem du vertraust.</translation>
    </message>
    <message>
      <source>Trying…</source>
      <translation>Wird geprüft…</translation>
    </message>
    <message>
      <source>Understood as {address}</source>
      <translation>Verstanden als {address}</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <translation>Trotzdem verwenden</translation>
    </message>
  </context>
  <context>
    <name>BoardPage</name>
    <message>
      <source>For programmers</source>
      <translation>Für Programmierer</translation>
    </message>
    <message>
      <source>January, February, March, April, May, June, July, August, September, October, November, December</source>
      <translation>Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember</translation>
    </message>
    <message>
      <source>Mexican Train daily</source>
      <translation>Mexican-Train-Tagespartie</translation>
    </message>
    <message>
      <source>Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday</source>
      <translation>Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Nobody has sent a result for this day yet.</source>
      <translation>Für diesen Tag hat noch niemand ein Ergebnis gesendet.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Platz</translation>
    </message>
    <message>
      <source>R{number}</source>
      <translation>R{number}</translation>
    </message>
    <message>
      <source>That day’s match is still to come.</source>
      <translation>Die Partie dieses Tages kommt erst noch.</translation>
    </message>
    <message numerus="yes">
      <source>The best {shown} of %n player(s).</source>
      <translation>
        <numerusform>Die besten {shown} von %n Spieler.</numerusform>
        <numerusform>Die besten {shown} von %n Spielern.</numerusform>
      </translation>
    </message>
    <message>
      <source>The date in this address cannot be read. Write it as 2030-12-31.</source>
      <translation>Das Datum in dieser Adresse ist nicht lesbar. Schreibe es wie 2030-12-31.</translation>
    </message>
    <message>
      <source>The day after</source>
      <translation>Der Tag danach</translation>
    </message>
    <message>
      <source>The day before</source>
      <translation>Der Tag davor</translation>
    </message>
    <message>
      <source>The lowest total wins.</source>
      <translation>Die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>To join, open the daily match in Mexican Train, choose Shared board and enter this page’s address. Each game here was replayed and found legal; nothing shows that it was a first, unaided try.</source>
      <translation>Zum Mitmachen öffne die Tagespartie in Mexican Train, wähle Online-Liste und gib die Adresse dieser Seite ein. Jede Partie hier wurde nachgespielt und ist regelgerecht; nichts belegt, dass sie ein erster Versuch ohne Hilfe war.</translation>
    </message>
    <message>
      <source>Today’s board</source>
      <translation>Die heutige Liste</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>{weekday}, {day} {month} {year}</source>
      <translation>{weekday}, {day}. {month} {year}</translation>
    </message>
  </context>
  <context>
    <name>BoardWords</name>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <translation>
        <numerusform>%n Ergebnis in der Online-Liste unter {address}.</numerusform>
        <numerusform>%n Ergebnisse in der Online-Liste unter {address}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <translation>
        <numerusform>%n Ergebnis wird später gesendet.</numerusform>
        <numerusform>%n Ergebnisse werden später gesendet.</numerusform>
      </translation>
    </message>
    <message>
      <source>A secure connection to {address} could not be made.</source>
      <translation>Es konnte keine sichere Verbindung zu {address} hergestellt werden.</translation>
    </message>
    <message>
      <source>Asking the board at {address}…</source>
      <translation>Die Online-Liste unter {address} wird abgefragt…</translation>
    </message>
    <message>
      <source>Nothing is sent for {name}. To join, choose Shared board.</source>
      <translation>Für {name} wird nichts gesendet. Wähle zum Mitmachen „Online-Liste“.</translation>
    </message>
    <message numerus="yes">
      <source>Sending %n result(s)…</source>
      <translation>
        <numerusform>%n Ergebnis wird gesendet…</numerusform>
        <numerusform>%n Ergebnisse werden gesendet…</numerusform>
      </translation>
    </message>
    <message>
      <source>The board already has a different result from {name} for this day.</source>
      <translation>Die Online-Liste hat für diesen Tag schon ein anderes Ergebnis von {name}.</translation>
    </message>
    <message>
      <source>The board at {address} cannot be reached just now.</source>
      <translation>Die Online-Liste unter {address} ist gerade nicht erreichbar.</translation>
    </message>
    <message>
      <source>The board at {address} is busy just now.</source>
      <translation>Die Online-Liste unter {address} ist gerade ausgelastet.</translation>
    </message>
    <message>
      <source>The board at {address} is taking too long to answer.</source>
      <translation>Die Online-Liste unter {address} braucht zu lange für eine Antwort.</translation>
    </message>
    <message>
      <source>The board did not accept the game of {name} as legal and finished.</source>
      <translation>Die Online-Liste hat die Partie von {name} nicht als regelgerecht und beendet anerkannt.</translation>
    </message>
    <message>
      <source>The board may run another version of Mexican Train, so a result is kept for later.</source>
      <translation>Die Online-Liste nutzt vielleicht eine andere Version von Mexican Train. Ein Ergebnis wird daher für später aufbewahrt.</translation>
    </message>
    <message>
      <source>The day of a result has not begun on the board. Is this computer's date right?</source>
      <translation>Der Tag eines Ergebnisses hat für die Online-Liste noch nicht begonnen. Stimmt das Datum dieses Computers?</translation>
    </message>
    <message>
      <source>The name {name} is not free there. Choose another under Shared board.</source>
      <translation>Der Name {name} ist dort nicht frei. Wähle unter „Online-Liste“ einen anderen.</translation>
    </message>
    <message>
      <source>{address} does not answer like a Mexican Train board. Is the address right?</source>
      <translation>{address} antwortet nicht wie eine Online-Liste von Mexican Train. Stimmt die Adresse?</translation>
    </message>
  </context>
  <context>
    <name>BookWords</name>
    <message>
      <source>A double-{highest} set has tiles for at most {most} players.</source>
      <translation>Ein Doppel-{highest}-Satz reicht für höchstens {most} Spieler.</translation>
    </message>
    <message>
      <source>A small set and three short rounds of one tile a turn, for children.</source>
      <translation>Ein kleiner Satz und drei kurze Runden mit einem Stein pro Spielzug, für Kinder.</translation>
    </message>
    <message>
      <source>As in the {book} rules, except:</source>
      <translation>Wie in den Regeln „{book}“, außer:</translation>
    </message>
    <message>
      <source>Just as in the {book} rules.</source>
      <translation>Genau wie in den Regeln „{book}“.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so not all {players} players can begin a train.</source>
      <translation>Nur {highest} Steine passen an den Startstein, also können nicht alle {players} Spieler einen Zug beginnen.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so with {players} players the Mexican train will never open.</source>
      <translation>Nur {highest} Steine passen an den Startstein, also öffnet sich der mexikanische Zug bei {players} Spielern nie.</translation>
    </message>
    <message numerus="yes">
      <source>That leaves only %n tile(s) to draw.</source>
      <translation>
        <numerusform>So bleibt nur %n Stein zum Ziehen.</numerusform>
        <numerusform>So bleiben nur %n Steine zum Ziehen.</numerusform>
      </translation>
    </message>
    <message>
      <source>That text is too long. Copy only the lines with the rules.</source>
      <translation>Dieser Text ist zu lang. Kopiere nur die Zeilen mit den Regeln.</translation>
    </message>
    <message>
      <source>The engine is set out, and you open with as long a chain as you like.</source>
      <translation>Der Startstein liegt bereit, und du eröffnest mit einer beliebig langen Kette.</translation>
    </message>
    <message>
      <source>The engine is set out, you lay one tile a turn, and the tile after a double may go anywhere.</source>
      <translation>Der Startstein liegt bereit, du legst einen Stein pro Spielzug, und der Stein nach einem Pasch darf überallhin.</translation>
    </message>
    <message>
      <source>The engine’s holder starts, you open with a chain, and the tile after a double may go anywhere.</source>
      <translation>Wer den Startstein hat, beginnt, du eröffnest mit einer Kette, und der Stein nach einem Pasch darf überallhin.</translation>
    </message>
    <message>
      <source>There are no rules to paste. First copy the lines that you were sent.</source>
      <translation>Es gibt keine Regeln zum Einfügen. Kopiere zuerst die Zeilen, die du bekommen hast.</translation>
    </message>
    <message>
      <source>These rules are damaged or cut short. Ask for them to be sent again.</source>
      <translation>Diese Regeln sind beschädigt oder unvollständig. Lass sie dir noch einmal schicken.</translation>
    </message>
    <message>
      <source>These rules are from a newer version of the game. They need “{rule}”.</source>
      <translation>Diese Regeln stammen aus einer neueren Version des Spiels. Sie brauchen „{rule}“.</translation>
    </message>
    <message>
      <source>Whoever has the round’s double starts, and you lay one tile a turn.</source>
      <translation>Wer den Pasch der Runde hat, beginnt, und du legst einen Stein pro Spielzug.</translation>
    </message>
    <message>
      <source>With this set, one round may be enough to reach {target}.</source>
      <translation>Mit diesem Satz kann schon eine Runde für {target} reichen.</translation>
    </message>
    <message>
      <source>With this set, {target} may take dozens of rounds.</source>
      <translation>Mit diesem Satz kann es bis {target} Dutzende Runden dauern.</translation>
    </message>
    <message>
      <source>{count} players: {tiles}</source>
      <translation>{count} Spieler: {tiles}</translation>
    </message>
    <message>
      <source>{tiles} tiles each</source>
      <translation>je {tiles} Steine</translation>
    </message>
  </context>
  <context>
    <name>CastPanel</name>
    <message>
      <source>Alone against {rivals}, {name} should win about 1 match in {count}.</source>
      <translation>Allein gegen {rivals} dürfte {name} etwa 1 von {count} Partien gewinnen.</translation>
    </message>
    <message>
      <source>Choose by face, or let Match me find rivals of your strength.</source>
      <translation>Wähle ein Gesicht, oder lass „Passend für mich“ Gegner deiner Stärke suchen.</translation>
    </message>
    <message>
      <source>Computers</source>
      <translation>Computer</translation>
    </message>
    <message>
      <source>Match me</source>
      <translation>Passend für mich</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>Der Tisch ist voll.</translation>
    </message>
  </context>
  <context>
    <name>CastWords</name>
    <message>
      <source>A cheerful lamp that lights up one turn, and never the next.</source>
      <translation>Eine fröhliche Laterne, die nur bis zum Ende ihres Spielzugs leuchtet.</translation>
    </message>
    <message>
      <source>A conductor who notes which number you lack.</source>
      <translation>Ein Schaffner, der sich merkt, welche Zahl dir fehlt.</translation>
    </message>
    <message>
      <source>A little oil, and I shall be off again.</source>
      <translation>Etwas Öl, und ich fahre wieder.</translation>
    </message>
    <message>
      <source>A small present for your train.</source>
      <translation>Ein kleines Geschenk für deinen Zug.</translation>
    </message>
    <message>
      <source>An old firebox who never lets a good tile go to waste.</source>
      <translation>Ein alter Feuerkessel, der keinen guten Stein verschwendet.</translation>
    </message>
    <message>
      <source>An old shunter who shifts the heaviest load first.</source>
      <translation>Ein alter Rangierer, der die schwerste Last zuerst bewegt.</translation>
    </message>
    <message>
      <source>Built last week. Lays whichever tile comes to hand.</source>
      <translation>Letzte Woche gebaut. Legt, was gerade zur Hand ist.</translation>
    </message>
    <message>
      <source>Good, we are moving again.</source>
      <translation>Gut, es geht weiter.</translation>
    </message>
    <message>
      <source>Has counted every tile on the table. Twice.</source>
      <translation>Hat jeden Stein auf dem Tisch gezählt. Zweimal.</translation>
    </message>
    <message>
      <source>Hates to be caught with a big tile, so out it goes.</source>
      <translation>Bleibt ungern auf einem hohen Stein sitzen, also weg damit.</translation>
    </message>
    <message>
      <source>Here for the company, and picks her tiles on a whim.</source>
      <translation>Ist der Gesellschaft wegen hier und wählt ihre Steine nach Laune.</translation>
    </message>
    <message>
      <source>Hums quietly while he finds the best train in his hand.</source>
      <translation>Summt leise, während er den besten Zug in seiner Hand findet.</translation>
    </message>
    <message>
      <source>I am just admiring the scenery.</source>
      <translation>Ich bewundere nur die Landschaft.</translation>
    </message>
    <message>
      <source>I can hear your whistle already.</source>
      <translation>Ich höre schon deine Pfeife.</translation>
    </message>
    <message>
      <source>I lost count of the carriages.</source>
      <translation>Ich kam mit dem Zählen der Wagen nicht nach.</translation>
    </message>
    <message>
      <source>Just the tile we needed.</source>
      <translation>Genau der Stein, den wir brauchten.</translation>
    </message>
    <message>
      <source>Keeps to his own track, and misses the odd turning.</source>
      <translation>Bleibt auf seinem Gleis und verpasst so manche Weiche.</translation>
    </message>
    <message>
      <source>Makes a plan and sticks to it, come what may.</source>
      <translation>Macht einen Plan und bleibt dabei, komme, was wolle.</translation>
    </message>
    <message>
      <source>May I ride along for a stop?</source>
      <translation>Darf ich eine Station mitfahren?</translation>
    </message>
    <message>
      <source>Nearly home. Well played!</source>
      <translation>Fast am Ziel. Gut gespielt!</translation>
    </message>
    <message>
      <source>Now that is a train!</source>
      <translation>Das nenne ich einen Zug!</translation>
    </message>
    <message>
      <source>One tile left? My gears are rattling.</source>
      <translation>Nur noch ein Stein? Mir klappern die Zahnräder.</translation>
    </message>
    <message>
      <source>Quick to spot a chance, and now and then too quick.</source>
      <translation>Sieht Chancen schnell, und hin und wieder zu schnell.</translation>
    </message>
    <message>
      <source>Thank you for clearing the line.</source>
      <translation>Danke, die Strecke ist wieder frei.</translation>
    </message>
    <message>
      <source>Thanks for the lift!</source>
      <translation>Danke fürs Mitnehmen!</translation>
    </message>
    <message>
      <source>The station clock takes its time, and imagines a thousand endings.</source>
      <translation>Die Bahnhofsuhr nimmt sich Zeit und denkt sich tausend Enden aus.</translation>
    </message>
    <message>
      <source>This service is running slightly late.</source>
      <translation>Dieser Zug hat leichte Verspätung.</translation>
    </message>
    <message>
      <source>Tinkers with her train until nearly every tooth fits.</source>
      <translation>Tüftelt an ihrem Zug, bis fast jeder Zahn greift.</translation>
    </message>
    <message>
      <source>What a fine opening.</source>
      <translation>Was für eine schöne Eröffnung.</translation>
    </message>
    <message>
      <source>Whistles with delight at any tile that fits.</source>
      <translation>Pfeift vor Freude über jeden Stein, der passt.</translation>
    </message>
    <message>
      <source>Your record: {ahead} ahead, {behind} behind, {level} level.</source>
      <translation>Deine Bilanz: {ahead}-mal vorn, {behind}-mal hinten, {level}-mal gleichauf.</translation>
    </message>
  </context>
  <context>
    <name>CoachWords</name>
    <message numerus="yes">
      <source>A chain of %n tile(s), ending with the {tile}</source>
      <translation>
        <numerusform>Eine Kette aus %n Stein, zuletzt {tile}</numerusform>
        <numerusform>Eine Kette aus %n Steinen, zuletzt {tile}</numerusform>
      </translation>
    </message>
    <message>
      <source>A double lets you lay again, and you have a tile to lay.</source>
      <translation>Nach einem Doppelstein legst du noch einmal, und du hast einen Stein dafür.</translation>
    </message>
    <message>
      <source>Better: {move}</source>
      <translation>Besser: {move}</translation>
    </message>
    <message>
      <source>Draw a tile.</source>
      <translation>Ziehe einen Stein.</translation>
    </message>
    <message>
      <source>In the match: {move}</source>
      <translation>In der Partie: {move}</translation>
    </message>
    <message>
      <source>It did best when the coach played the round out.</source>
      <translation>Das schnitt am besten ab, als der Trainer die Runde zu Ende spielte.</translation>
    </message>
    <message numerus="yes">
      <source>It gets rid of %n pip(s), more than any other tile that fits.</source>
      <translation>
        <numerusform>Damit wirst du %n Auge los, mehr als mit jedem anderen passenden Stein.</numerusform>
        <numerusform>Damit wirst du %n Augen los, mehr als mit jedem anderen passenden Stein.</numerusform>
      </translation>
    </message>
    <message>
      <source>It is your only move.</source>
      <translation>Das ist dein einziger Spielzug.</translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n pip(s) in your hand.</source>
      <translation>
        <numerusform>Danach hast du noch %n Auge auf der Hand.</numerusform>
        <numerusform>Danach hast du noch %n Augen auf der Hand.</numerusform>
      </translation>
    </message>
    <message>
      <source>It leaves the double {number} open to hold the others up: only you can cover it.</source>
      <translation>Der Pasch {number} bleibt offen und hält die anderen auf: Nur du kannst ihn bedienen.</translation>
    </message>
    <message>
      <source>It leaves the double {number} open, so {name} may lay nowhere else.</source>
      <translation>Der Pasch {number} bleibt offen, also darf {name} nirgendwo anders legen.</translation>
    </message>
    <message numerus="yes">
      <source>It leaves the end at {number}, which at most %n hidden tile(s) can match.</source>
      <translation>
        <numerusform>Das Ende zeigt dann {number}, wozu höchstens %n verdeckter Stein passt.</numerusform>
        <numerusform>Das Ende zeigt dann {number}, wozu höchstens %n verdeckte Steine passen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves you %n tile(s) to go on with your own train.</source>
      <translation>
        <numerusform>Danach hast du noch %n Stein, um deinen Zug fortzusetzen.</numerusform>
        <numerusform>Danach hast du noch %n Steine, um deinen Zug fortzusetzen.</numerusform>
      </translation>
    </message>
    <message>
      <source>It lets you empty your hand in this turn.</source>
      <translation>Damit kannst du jetzt alle deine Steine ablegen.</translation>
    </message>
    <message numerus="yes">
      <source>It starts your train, so you can lay %n more tile(s) on it in this turn.</source>
      <translation>
        <numerusform>Damit beginnst du deinen Zug und darfst gleich noch %n Stein anlegen.</numerusform>
        <numerusform>Damit beginnst du deinen Zug und darfst gleich noch %n Steine anlegen.</numerusform>
      </translation>
    </message>
    <message>
      <source>It takes your marker off.</source>
      <translation>Das nimmt deinen Marker weg.</translation>
    </message>
    <message>
      <source>Keep the {tile} back, to have a tile for your train later.</source>
      <translation>Behalte {tile}, damit du später einen Stein für deinen Zug hast.</translation>
    </message>
    <message numerus="yes">
      <source>Lay a chain of %n tile(s), starting with the {tile}.</source>
      <translation>
        <numerusform>Lege eine Kette aus %n Stein, zuerst {tile}.</numerusform>
        <numerusform>Lege eine Kette aus %n Steinen, zuerst {tile}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay the {tile} on the Mexican train.</source>
      <translation>Lege {tile} an den mexikanischen Zug.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train, then press Done.</source>
      <translation>Lege {tile} an deinen Zug und drücke dann Fertig.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train.</source>
      <translation>Lege {tile} an deinen eigenen Zug.</translation>
    </message>
    <message>
      <source>Lay the {tile} on {name}’s train.</source>
      <translation>Lege {tile} an den Zug von {name}.</translation>
    </message>
    <message numerus="yes">
      <source>Nobody else can match the {number}: you hold the last %n tile(s) with it.</source>
      <translation>
        <numerusform>Niemand sonst kann an die {number} anlegen: Es gibt nur noch %n Stein damit, auf deiner Hand.</numerusform>
        <numerusform>Niemand sonst kann an die {number} anlegen: Es gibt nur noch %n Steine damit, auf deiner Hand.</numerusform>
      </translation>
    </message>
    <message>
      <source>None of your choices clearly cost pips.</source>
      <translation>Keine deiner Entscheidungen hat eindeutig Augen gekostet.</translation>
    </message>
    <message numerus="yes">
      <source>On average that costs about %n pip(s).</source>
      <translation>
        <numerusform>Im Schnitt kostet das etwa %n Auge.</numerusform>
        <numerusform>Im Schnitt kostet das etwa %n Augen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>On average that costs your side about %n pip(s).</source>
      <translation>
        <numerusform>Im Schnitt kostet das euch beide etwa %n Auge.</numerusform>
        <numerusform>Im Schnitt kostet das euch beide etwa %n Augen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pass.</source>
      <translation>Passe.</translation>
    </message>
    <message>
      <source>Press Done.</source>
      <translation>Drücke „Fertig“.</translation>
    </message>
    <message>
      <source>Stopping here</source>
      <translation>Hier aufhören</translation>
    </message>
    <message numerus="yes">
      <source>With best play, that gives up %n pip(s) to your rival.</source>
      <translation>
        <numerusform>Bei bestem Spiel verschenkt das %n Auge an deinen Gegner.</numerusform>
        <numerusform>Bei bestem Spiel verschenkt das %n Augen an deinen Gegner.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With nothing left to draw, it holds your loss to %n pip(s).</source>
      <translation>
        <numerusform>Da nichts mehr zu ziehen ist, begrenzt das deinen Verlust auf %n Auge.</numerusform>
        <numerusform>Da nichts mehr zu ziehen ist, begrenzt das deinen Verlust auf %n Augen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With nothing left to draw, you can be sure to finish %n pip(s) ahead.</source>
      <translation>
        <numerusform>Da nichts mehr zu ziehen ist, ist dir %n Auge Vorsprung sicher.</numerusform>
        <numerusform>Da nichts mehr zu ziehen ist, sind dir %n Augen Vorsprung sicher.</numerusform>
      </translation>
    </message>
    <message>
      <source>You could go out now, but waiting is likely to cost the others more than you.</source>
      <translation>Du könntest jetzt alle Steine loswerden, aber Warten kostet die anderen wohl mehr als dich.</translation>
    </message>
    <message>
      <source>You go out in {mine} of 10 games, instead of {better}.</source>
      <translation>Du wirst in {mine} von 10 Spielen alle Steine los statt in {better}.</translation>
    </message>
    <message>
      <source>You scored {score} where good play averages {usual} with the same tiles, and the rest of that gap is luck.</source>
      <translation>Du hattest {score}, gutes Spiel mit denselben Steinen im Schnitt {usual}; der übrige Unterschied ist Zufall.</translation>
    </message>
    <message numerus="yes">
      <source>Your choices gave away about %n pip(s).</source>
      <translation>
        <numerusform>Deine Entscheidungen haben etwa %n Auge verschenkt.</numerusform>
        <numerusform>Deine Entscheidungen haben etwa %n Augen verschenkt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your own train can do without the {tile}, so lay it while you can.</source>
      <translation>Dein Zug kommt ohne {tile} aus, also lege den Stein, solange es geht.</translation>
    </message>
    <message>
      <source>Your train ends up open in {mine} of 10 games, instead of {better}.</source>
      <translation>Dein Zug wird in {mine} von 10 Spielen geöffnet statt in {better}.</translation>
    </message>
    <message>
      <source>Your {tile} could follow it there later.</source>
      <translation>{tile} könnte dort später folgen.</translation>
    </message>
    <message numerus="yes">
      <source>{name} has only %n tile(s) left, and the {tile} is your heaviest that fits.</source>
      <translation>
        <numerusform>{name} hat nur noch %n Stein, und {tile} ist dein schwerster passender Stein.</numerusform>
        <numerusform>{name} hat nur noch %n Steine, und {tile} ist dein schwerster passender Stein.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has passed on {number}s in %n turn(s), so cannot use the end it leaves.</source>
      <translation>
        <numerusform>{name} hat bei der {number} schon %n-mal gepasst und kann das neue Ende nicht nutzen.</numerusform>
        <numerusform>{name} hat bei der {number} schon %n-mal gepasst und kann das neue Ende nicht nutzen.</numerusform>
      </translation>
    </message>
    <message>
      <source>{tile} on the Mexican train</source>
      <translation>{tile} an den mexikanischen Zug</translation>
    </message>
    <message>
      <source>{tile} on your own train</source>
      <translation>{tile} an deinen eigenen Zug</translation>
    </message>
    <message>
      <source>{tile} on {name}’s train</source>
      <translation>{tile} an den Zug von {name}</translation>
    </message>
  </context>
  <context>
    <name>CompanyBar</name>
    <message>
      <source>Deal without waiting</source>
      <translation>Ohne zu warten geben</translation>
    </message>
    <message>
      <source>I am back</source>
      <translation>Ich bin zurück</translation>
    </message>
    <message>
      <source>People…</source>
      <translation>Personen…</translation>
    </message>
    <message>
      <source>Say</source>
      <translation>Sagen</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Am Fernseher zeigen</translation>
    </message>
  </context>
  <context>
    <name>Daily</name>
    <message numerus="yes">
      <source>%n other(s)</source>
      <translation>
        <numerusform>%n weitere Person</numerusform>
        <numerusform>%n weitere</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <translation>
        <numerusform>Beendet, mit %n Auge</numerusform>
        <numerusform>Beendet, mit %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Given up</source>
      <translation>Aufgegeben</translation>
    </message>
    <message>
      <source>No streak yet</source>
      <translation>Noch keine Serie</translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <translation>
        <numerusform>Serie: %n Tag</numerusform>
        <numerusform>Serie: %n Tage</numerusform>
      </translation>
    </message>
    <message>
      <source>This shows the daily match's tiles face up, which spoils the deal for anyone watching. Still to play it on this computer: {names}.</source>
      <translation>Das zeigt die Steine der Tagespartie offen und verrät sie allen, die zusehen. An diesem Computer noch nicht gespielt von: {names}.</translation>
    </message>
    <message>
      <source>Under way: round {number} of {rounds}</source>
      <translation>Läuft: Runde {number} von {rounds}</translation>
    </message>
  </context>
  <context>
    <name>DailyBoard</name>
    <message>
      <source>Agree and send</source>
      <translation>Zustimmen und senden</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>If so, everyone here keeps their name on it. If not, they leave the old board.</source>
      <translation>Wenn ja, behalten alle hier ihren Namen darin. Wenn nicht, verlassen sie die alte Liste.</translation>
    </message>
    <message>
      <source>It is the same board, at a new address</source>
      <translation>Dieselbe Liste unter neuer Adresse</translation>
    </message>
    <message>
      <source>Leave the board</source>
      <translation>Liste verlassen</translation>
    </message>
    <message>
      <source>Shared board</source>
      <translation>Online-Liste</translation>
    </message>
    <message>
      <source>The address of your family's or club's board:</source>
      <translation>Die Adresse der Online-Liste deiner Familie oder deines Vereins:</translation>
    </message>
    <message>
      <source>The board's address</source>
      <translation>Adresse der Online-Liste</translation>
    </message>
    <message>
      <source>Your name on the board</source>
      <translation>Dein Name in der Online-Liste</translation>
    </message>
    <message>
      <source>Your name on the board:</source>
      <translation>Dein Name in der Online-Liste:</translation>
    </message>
  </context>
  <context>
    <name>DailyCalendar</name>
    <message>
      <source>Calendar of daily matches</source>
      <translation>Kalender der Tagespartien</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Nächster Monat</translation>
    </message>
    <message>
      <source>Next month has not begun.</source>
      <translation>Der nächste Monat hat noch nicht begonnen.</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Voriger Monat</translation>
    </message>
  </context>
  <context>
    <name>DailyEndNote</name>
    <message>
      <source>Rank {rank} of {people} on the leaderboard</source>
      <translation>Platz {rank} von {people} in der Rangliste</translation>
    </message>
    <message>
      <source>You scored {score}. With your tiles: {others}</source>
      <translation>Du hast {score}. Mit deinen Steinen: {others}</translation>
    </message>
  </context>
  <context>
    <name>DailyName</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Wer spielt mit?</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Your name, as the leaderboard will show it:</source>
      <translation>Dein Name, wie er in der Rangliste stehen soll:</translation>
    </message>
  </context>
  <context>
    <name>DailyPage</name>
    <message>
      <source>Daily match</source>
      <translation>Tagespartie</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Someone new…</source>
      <translation>Neue Person…</translation>
    </message>
    <message>
      <source>Who is playing</source>
      <translation>Wer spielt</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Wer spielt mit?</translation>
    </message>
  </context>
  <context>
    <name>DailyPaste</name>
    <message>
      <source>Add</source>
      <translation>Eintragen</translation>
    </message>
    <message>
      <source>Add a friend's result</source>
      <translation>Ergebnis von Freunden eintragen</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Copy your friend's whole message and paste it here. Their game is replayed to check the score.</source>
      <translation>Kopiere die ganze Nachricht und füge sie hier ein. Die Partie wird nachgespielt, um das Ergebnis zu prüfen.</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>Einfügen</translation>
    </message>
    <message>
      <source>Your friend's message</source>
      <translation>Die erhaltene Nachricht</translation>
    </message>
  </context>
  <context>
    <name>DayDialog</name>
    <message>
      <source>Change the date</source>
      <translation>Datum ändern</translation>
    </message>
    <message>
      <source>The day of the game</source>
      <translation>Der Tag der Partie</translation>
    </message>
  </context>
  <context>
    <name>DayEdit</name>
    <message>
      <source>That day is still to come.</source>
      <translation>Dieser Tag liegt noch in der Zukunft.</translation>
    </message>
    <message>
      <source>Type a day such as {day}, or choose it from the calendar.</source>
      <translation>Gib einen Tag wie {day} ein oder wähle ihn im Kalender.</translation>
    </message>
  </context>
  <context>
    <name>DayPanel</name>
    <message>
      <source>Continue</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Continue unranked</source>
      <translation>Ungewertet weiterspielen</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <translation>Noch nicht gespielt</translation>
    </message>
    <message>
      <source>Only a first try begun on the day itself is ranked.</source>
      <translation>Gewertet wird nur ein erster Versuch, der am Tag selbst begonnen wurde.</translation>
    </message>
    <message>
      <source>Play today's match</source>
      <translation>Heutige Partie spielen</translation>
    </message>
    <message>
      <source>Play unranked</source>
      <translation>Ungewertet spielen</translation>
    </message>
    <message>
      <source>That is your ranked score. Playing again does not change it.</source>
      <translation>Das ist dein gewertetes Ergebnis. Noch einmal zu spielen ändert es nicht.</translation>
    </message>
    <message>
      <source>This is today.</source>
      <translation>Das ist heute.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Heute</translation>
    </message>
    <message>
      <source>You began this match on its day, so it is still ranked.</source>
      <translation>Du hast diese Partie an ihrem Tag begonnen, also wird sie noch gewertet.</translation>
    </message>
    <message>
      <source>Your first try is ranked, without hints, undo or Arrange.</source>
      <translation>Dein erster Versuch wird gewertet, ohne Tipps, Rückgängig und Anordnen.</translation>
    </message>
    <message>
      <source>Your ranked try was deleted before it was finished.</source>
      <translation>Dein gewerteter Versuch wurde vor dem Ende gelöscht.</translation>
    </message>
  </context>
  <context>
    <name>DayTable</name>
    <message>
      <source>Computer</source>
      <translation>Computer</translation>
    </message>
    <message>
      <source>Friend</source>
      <translation>Freund</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Rangliste</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Pips in round {number}</source>
      <translation>Augen in Runde {number}</translation>
    </message>
    <message>
      <source>Played here</source>
      <translation>Hier gespielt</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Shared board</source>
      <translation>Online-Liste</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Unranked</source>
      <translation>Ungewertet</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
  </context>
  <context>
    <name>DealsCard</name>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Deal code</source>
      <translation>Mischcode</translation>
    </message>
    <message>
      <source>Same deals as a friend</source>
      <translation>Gleiche Steine wie ein Freund</translation>
    </message>
    <message>
      <source>That code would give away a daily match that is still to be played.</source>
      <translation>Dieser Code würde eine Tagespartie verraten, die noch zu spielen ist.</translation>
    </message>
    <message>
      <source>Understood as {code}</source>
      <translation>Verstanden als {code}</translation>
    </message>
    <message>
      <source>With the same code and the same rules, you are dealt the same tiles.</source>
      <translation>Mit demselben Code und denselben Regeln bekommt ihr dieselben Steine.</translation>
    </message>
  </context>
  <context>
    <name>DoubtBar</name>
    <message>
      <source>Correct it</source>
      <translation>Berichtigen</translation>
    </message>
    <message>
      <source>It is right</source>
      <translation>Stimmt so</translation>
    </message>
  </context>
  <context>
    <name>DrawDialog</name>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n Spieler</numerusform>
        <numerusform>%n Spieler</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw the tables</source>
      <translation>Tische auslosen</translation>
    </message>
    <message>
      <source>Untick those who have left.</source>
      <translation>Entferne das Häkchen bei allen, die gegangen sind.</translation>
    </message>
  </context>
  <context>
    <name>EndCard</name>
    <message>
      <source>Another game</source>
      <translation>Noch eine Partie</translation>
    </message>
    <message>
      <source>Correct a score</source>
      <translation>Eintrag berichtigen</translation>
    </message>
    <message>
      <source>It is in History and counts in the standings. Choose a cell to correct it.</source>
      <translation>Sie steht im Verlauf und zählt für die Tabelle. Wähle ein Feld, um es zu berichtigen.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Print or save…</source>
      <translation>Drucken, speichern…</translation>
    </message>
    <message>
      <source>The game is saved</source>
      <translation>Die Partie ist gespeichert</translation>
    </message>
  </context>
  <context>
    <name>Entrants</name>
    <message>
      <source>Add</source>
      <translation>Eintragen</translation>
    </message>
    <message>
      <source>Someone else</source>
      <translation>Jemand anderes</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Wer spielt mit?</translation>
    </message>
  </context>
  <context>
    <name>ErrorReporter</name>
    <message>
      <source>Something unexpected went wrong. Your match is still there, and you can play on.</source>
      <translation>Etwas Unerwartetes ist schiefgegangen. Deine Partie ist noch da, und du kannst weiterspielen.</translation>
    </message>
    <message>
      <source>The details are in {path}.</source>
      <translation>Einzelheiten stehen in {path}.</translation>
    </message>
  </context>
  <context>
    <name>FaceUp</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n Auge</numerusform>
        <numerusform>%n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Boneyard</source>
      <translation>Vorrat</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>next first</source>
      <translation>in Ziehreihenfolge</translation>
    </message>
  </context>
  <context>
    <name>FaultWords</name>
    <message>
      <source>It cannot be read ({cause}).</source>
      <translation>Sie lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
      <source>It is a folder, not a match file.</source>
      <translation>Das ist ein Ordner, keine Partiedatei.</translation>
    </message>
    <message>
      <source>It is cut short or damaged at line {line}, column {column}. Ask for another copy.</source>
      <translation>Sie ist in Zeile {line}, Spalte {column} abgeschnitten oder beschädigt. Bitte um eine neue Kopie.</translation>
    </message>
    <message>
      <source>It is damaged at line {line}, column {column}. Ask for another copy.</source>
      <translation>Sie ist in Zeile {line}, Spalte {column} beschädigt. Bitte um eine neue Kopie.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>Sie ist leer.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train match.</source>
      <translation>Sie enthält keine Partie Mexican Train.</translation>
    </message>
    <message>
      <source>It is over 5 MB, which is too large to be a match.</source>
      <translation>Sie ist größer als 5 MB, zu groß für eine Partie.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of Mexican Train. Update the game to open it.</source>
      <translation>Sie stammt aus einer neueren Version von Mexican Train. Aktualisiere das Spiel, um sie zu öffnen.</translation>
    </message>
    <message>
      <source>Move {place} of round {round}, “{move}”, is illegal. The player would have been told: “{rule}”</source>
      <translation>Spielzug {place} in Runde {round}, „{move}“, ist nicht erlaubt. Das Spiel hätte gesagt: „{rule}“</translation>
    </message>
    <message>
      <source>Part of it is missing or has been altered. Technical detail: {detail}</source>
      <translation>Ein Teil fehlt oder wurde verändert. Technische Angabe: {detail}</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>Diese Datei gibt es nicht.</translation>
    </message>
  </context>
  <context>
    <name>Filters</name>
    <message>
      <source>All rules</source>
      <translation>Alle Regeln</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>Alle Jahre</translation>
    </message>
    <message>
      <source>First day</source>
      <translation>Erster Tag</translation>
    </message>
    <message>
      <source>Last day</source>
      <translation>Letzter Tag</translation>
    </message>
    <message>
      <source>On screen</source>
      <translation>Am Bildschirm</translation>
    </message>
    <message>
      <source>Other dates</source>
      <translation>Anderer Zeitraum</translation>
    </message>
    <message>
      <source>Real tiles</source>
      <translation>Echte Steine</translation>
    </message>
    <message>
      <source>Real tiles and screen</source>
      <translation>Steine und Bildschirm</translation>
    </message>
    <message>
      <source>Real tiles or the screen</source>
      <translation>Echte Steine oder Bildschirm</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Season</source>
      <translation>Saison</translation>
    </message>
    <message>
      <source>Two people or more</source>
      <translation>Ab zwei Personen</translation>
    </message>
    <message>
      <source>to</source>
      <translation>bis</translation>
    </message>
  </context>
  <context>
    <name>Finish</name>
    <message>
      <source>Finish now</source>
      <translation>Jetzt beenden</translation>
    </message>
  </context>
  <context>
    <name>FirstLaunch</name>
    <message>
      <source>A guided round teaches you the whole game in a few minutes.</source>
      <translation>Eine Übungsrunde zeigt dir in wenigen Minuten das ganze Spiel.</translation>
    </message>
    <message>
      <source>Large print</source>
      <translation>Große Schrift</translation>
    </message>
    <message>
      <source>New to Mexican Train?</source>
      <translation>Neu bei Mexican Train?</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>Nein, danke</translation>
    </message>
    <message>
      <source>Numerals on the tiles</source>
      <translation>Ziffern auf den Steinen</translation>
    </message>
    <message>
      <source>Show me how</source>
      <translation>Zeig es mir</translation>
    </message>
  </context>
  <context>
    <name>GameFinder</name>
    <message>
      <source>A score is a whole number.</source>
      <translation>Eine Punktzahl ist eine ganze Zahl.</translation>
    </message>
    <message>
      <source>Cell {cell} holds “{text}”.</source>
      <translation>In Zelle {cell} steht „{text}“.</translation>
    </message>
    <message>
      <source>Cell {cell} is empty.</source>
      <translation>Zelle {cell} ist leer.</translation>
    </message>
    <message>
      <source>It has no row or column of names with scores beside them.</source>
      <translation>Sie hat keine Zeile oder Spalte mit Namen und Punktzahlen daneben.</translation>
    </message>
    <message>
      <source>No name goes with that score.</source>
      <translation>Zu dieser Punktzahl gehört kein Name.</translation>
    </message>
    <message>
      <source>No round goes with that score.</source>
      <translation>Zu dieser Punktzahl gehört keine Runde.</translation>
    </message>
    <message>
      <source>Nobody else has a score there.</source>
      <translation>Sonst hat dort niemand eine Punktzahl.</translation>
    </message>
    <message>
      <source>That could be {0} or {1}. Write the one that is meant in that form.</source>
      <translation>Das kann {0} oder {1} sein. Schreib das gemeinte Datum in dieser Form.</translation>
    </message>
    <message>
      <source>That is not a round, a total, or a date with its year.</source>
      <translation>Das ist keine Runde, keine Summe und kein Datum mit Jahr.</translation>
    </message>
    <message>
      <source>That is too long for a name, or has signs that no name may.</source>
      <translation>Das ist zu lang für einen Namen oder enthält unerlaubte Zeichen.</translation>
    </message>
    <message>
      <source>That name is there twice.</source>
      <translation>Dieser Name steht dort zweimal.</translation>
    </message>
    <message>
      <source>The limit is {0} matches, each of {1} people and {2} rounds.</source>
      <translation>Die Grenze liegt bei {0} Partien mit je {1} Personen und {2} Runden.</translation>
    </message>
    <message>
      <source>The others have a score there. Fill it in, if only with 0.</source>
      <translation>Die anderen haben dort eine Punktzahl. Trag eine ein, und sei es 0.</translation>
    </message>
    <message>
      <source>The scores before that total add up to {sum}.</source>
      <translation>Die Punktzahlen zu dieser Summe ergeben {sum}.</translation>
    </message>
  </context>
  <context>
    <name>GamePages</name>
    <message>
      <source>A computer is handed just what a person in its seat would know: its own tiles, the table, how many tiles everyone holds, and the moves so far. Your hand and the boneyard are not part of that, so there is nothing to peek at.</source>
      <translation>Ein Computer erfährt nur, was auch ein Mensch auf seinem Platz wüsste: die eigenen Steine, den Tisch, wie viele Steine alle haben, und die bisherigen Spielzüge. Deine Hand und der Vorrat gehören nicht dazu, es gibt also nichts zu spicken.</translation>
    </message>
    <message>
      <source>Arrange your best train</source>
      <translation>Deinen besten Zug anordnen</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Pfeiltasten</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Choose a tile, and then one of the lit trains</source>
      <translation>Einen Stein wählen, dann einen der leuchtenden Züge</translation>
    </message>
    <message>
      <source>Click its tunnel, such as +7.</source>
      <translation>Klicke auf seinen Tunnel, etwa +7.</translation>
    </message>
    <message>
      <source>Click the number at a lit train’s end.</source>
      <translation>Klicke auf die Zahl am Ende eines leuchtenden Zugs.</translation>
    </message>
    <message>
      <source>Click while something is moving.</source>
      <translation>Klicke, während sich etwas bewegt.</translation>
    </message>
    <message>
      <source>Close-up, or the whole table</source>
      <translation>Nahansicht oder ganzer Tisch</translation>
    </message>
    <message>
      <source>Done: end your opening</source>
      <translation>Fertig: deine Eröffnung beenden</translation>
    </message>
    <message>
      <source>Drag it to a lit train, or click it. If it fits several trains, click the one you want.</source>
      <translation>Ziehe ihn auf einen leuchtenden Zug oder klicke ihn an. Passt er an mehrere Züge, klicke auf den gewünschten.</translation>
    </message>
    <message>
      <source>Drag the felt, or turn the wheel.</source>
      <translation>Ziehe am Filz oder drehe das Mausrad.</translation>
    </message>
    <message>
      <source>Drag the station, or drag a train by its name plate onto another to swap them. Tidy table puts it all back.</source>
      <translation>Ziehe den Bahnhof, oder ziehe einen Zug am Namensschild auf einen anderen, um sie zu tauschen. Tisch aufräumen stellt alles zurück.</translation>
    </message>
    <message>
      <source>Drag tiles within and between the Plan and Spare rows of your rack, also while others play. Or press Plan, and click them.</source>
      <translation>Ziehe Steine in und zwischen den Reihen Plan und Rest deiner Bank, auch während andere spielen. Oder drücke Plan und klicke sie an.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <translation>Eingabe- oder Leertaste</translation>
    </message>
    <message>
      <source>Every hand and the whole boneyard lie face up from the first move.</source>
      <translation>Alle Hände und der ganze Vorrat liegen von Anfang an offen.</translation>
    </message>
    <message>
      <source>Fair play</source>
      <translation>Faires Spiel</translation>
    </message>
    <message>
      <source>Flip a tile</source>
      <translation>Einen Stein drehen</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Vollbild</translation>
    </message>
    <message>
      <source>Getting around</source>
      <translation>Sich zurechtfinden</translation>
    </message>
    <message>
      <source>Go to the buttons</source>
      <translation>Zu den Schaltflächen</translation>
    </message>
    <message>
      <source>Go to the next tile that can be laid</source>
      <translation>Zum nächsten Stein gehen, der passt</translation>
    </message>
    <message>
      <source>Go to the trains</source>
      <translation>Zu den Zügen</translation>
    </message>
    <message>
      <source>Hide my tiles</source>
      <translation>Meine Steine verdecken</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>Hurry up</source>
      <translation>Beschleunigen</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>Tastatur</translation>
    </message>
    <message>
      <source>Lay a tile</source>
      <translation>Einen Stein legen</translation>
    </message>
    <message>
      <source>Lay the planned train</source>
      <translation>Den geplanten Zug legen</translation>
    </message>
    <message>
      <source>Lay the tile</source>
      <translation>Den Stein legen</translation>
    </message>
    <message>
      <source>Look around</source>
      <translation>Ansicht verschieben</translation>
    </message>
    <message>
      <source>Mouse and touch</source>
      <translation>Maus und Touch</translation>
    </message>
    <message>
      <source>Move a tile or a train</source>
      <translation>Einen Stein oder einen Zug verschieben</translation>
    </message>
    <message>
      <source>Move things</source>
      <translation>Umstellen</translation>
    </message>
    <message>
      <source>Nobody steers the deal</source>
      <translation>Niemand lenkt die Verteilung</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <source>Pause or go on</source>
      <translation>Anhalten oder fortsetzen</translation>
    </message>
    <message>
      <source>Pinch, or hold {key} and turn the wheel.</source>
      <translation>Spreize zwei Finger, oder halte {key} und drehe das Mausrad.</translation>
    </message>
    <message>
      <source>Plan ahead</source>
      <translation>Vorausplanen</translation>
    </message>
    <message>
      <source>Plan by clicking</source>
      <translation>Mit Klicks planen</translation>
    </message>
    <message>
      <source>Planning</source>
      <translation>Planen</translation>
    </message>
    <message>
      <source>Playing</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>Right-click it, or hold a finger on it.</source>
      <translation>Klicke ihn mit rechts an oder halte den Finger darauf.</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>See a whole train</source>
      <translation>Einen ganzen Zug sehen</translation>
    </message>
    <message>
      <source>See for yourself</source>
      <translation>Überzeuge dich selbst</translation>
    </message>
    <message>
      <source>See what fits</source>
      <translation>Sehen, was passt</translation>
    </message>
    <message>
      <source>Shift and arrow keys</source>
      <translation>Umschalt- und Pfeiltasten</translation>
    </message>
    <message>
      <source>Show the last moves again</source>
      <translation>Letzte Spielzüge noch einmal zeigen</translation>
    </message>
    <message>
      <source>Show the move log</source>
      <translation>Spielprotokoll anzeigen</translation>
    </message>
    <message>
      <source>Show the unseen tiles</source>
      <translation>Ungesehene Steine anzeigen</translation>
    </message>
    <message>
      <source>Sort the spare tiles</source>
      <translation>Die restlichen Steine sortieren</translation>
    </message>
    <message>
      <source>Step through it: each draw takes the tile at the front of the boneyard.</source>
      <translation>Geh sie Schritt für Schritt durch: Gezogen wird immer der vorderste Stein des Vorrats.</translation>
    </message>
    <message>
      <source>The computers cannot see your tiles</source>
      <translation>Die Computer können deine Steine nicht sehen</translation>
    </message>
    <message>
      <source>The order of every tile in every round follows from the match’s seed, which is fixed before the first move. Neither the score nor the level changes it.</source>
      <translation>Die Reihenfolge aller Steine in allen Runden folgt aus dem Mischcode der Partie, der vor dem ersten Spielzug feststeht. Weder Spielstand noch Spielstärke ändern daran etwas.</translation>
    </message>
    <message>
      <source>The stronger ones simply think harder. Expert notices which numbers made you draw, imagines many ways the hidden tiles might lie, and tries its moves on each. Hints work the same way, from what you can see.</source>
      <translation>Die stärkeren denken einfach gründlicher nach. Der Experte merkt sich, bei welchen Zahlen du ziehen musstest, stellt sich viele mögliche Verteilungen der verdeckten Steine vor und probiert seine Spielzüge an jeder aus. Tipps entstehen genauso, aus dem, was du siehst.</translation>
    </message>
    <message>
      <source>Tidy table</source>
      <translation>Tisch aufräumen</translation>
    </message>
    <message>
      <source>Tiles that you can lay are raised, and the trains that take them light up.</source>
      <translation>Steine, die du legen kannst, sind angehoben, und die passenden Züge leuchten auf.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>When a round is over, open its replay, there and then or from History.</source>
      <translation>Öffne nach einer Runde ihre Wiederholung, gleich danach oder aus dem Verlauf.</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>Zoomen</translation>
    </message>
    <message>
      <source>Zoom in and out</source>
      <translation>Vergrößern und verkleinern</translation>
    </message>
  </context>
  <context>
    <name>GivenAway</name>
    <message numerus="yes">
      <source>Pips given away lately: {now} a round, over %n reviewed round(s).</source>
      <translation>
        <numerusform>Zuletzt verschenkte Augen: {now} je Runde, in %n analysierten Runde.</numerusform>
        <numerusform>Zuletzt verschenkte Augen: {now} je Runde, in %n analysierten Runden.</numerusform>
      </translation>
    </message>
    <message>
      <source>That is down from {before}.</source>
      <translation>Das ist weniger als zuvor ({before}).</translation>
    </message>
    <message>
      <source>That is much as before.</source>
      <translation>Das ist etwa wie zuvor.</translation>
    </message>
    <message>
      <source>That is up from {before}.</source>
      <translation>Das ist mehr als zuvor ({before}).</translation>
    </message>
  </context>
  <context>
    <name>GuestPage</name>
    <message numerus="yes">
      <source>%n in the boneyard</source>
      <translation>
        <numerusform>%n im Vorrat</numerusform>
        <numerusform>%n im Vorrat</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <translation>
        <numerusform>Noch %n Runde</numerusform>
        <numerusform>Noch %n Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n Auge</numerusform>
        <numerusform>%n Augen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <translation>
        <numerusform>%n Auge übrig</numerusform>
        <numerusform>%n Augen übrig</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n Spieler</numerusform>
        <numerusform>%n Spieler</numerusform>
      </translation>
    </message>
    <message>
      <source>* Given for a round that they missed.</source>
      <translation>* Für eine verpasste Runde angerechnet.</translation>
    </message>
    <message>
      <source>Allow hints, Build my train and undo</source>
      <translation>Tipps, „Meinen Zug bauen“ und Zurücknehmen erlauben</translation>
    </message>
    <message>
      <source>Ask for my seat back</source>
      <translation>Um meinen Platz bitten</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>Mit Hilfe</translation>
    </message>
    <message>
      <source>At this table</source>
      <translation>An diesem Tisch</translation>
    </message>
    <message>
      <source>Back to the scores</source>
      <translation>Zurück zu den Punkten</translation>
    </message>
    <message>
      <source>Brisk</source>
      <translation>Zügig</translation>
    </message>
    <message>
      <source>Build my train</source>
      <translation>Meinen Zug bauen</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Chart of the running totals</source>
      <translation>Diagramm der Zwischensummen</translation>
    </message>
    <message>
      <source>Chime on my turn</source>
      <translation>Ton, wenn ich dran bin</translation>
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <translation>Wähle einen leuchtenden Zug für {tile}.</translation>
    </message>
    <message>
      <source>Choose a tile to lay here</source>
      <translation>Wähle den Stein, den du hier legst</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close the table</source>
      <translation>Tisch schließen</translation>
    </message>
    <message>
      <source>Close the table for everyone?</source>
      <translation>Den Tisch für alle schließen?</translation>
    </message>
    <message>
      <source>Closed</source>
      <translation>Geschlossen</translation>
    </message>
    <message>
      <source>Computer, {level}</source>
      <translation>Computer, {level}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Deal the next round</source>
      <translation>Nächste Runde austeilen</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Drag tiles here to plan your train.</source>
      <translation>Ziehe Steine hierher, um deinen Zug zu planen.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Drop out</source>
      <translation>Aussteigen</translation>
    </message>
    <message>
      <source>End the match with the scores as they stand?</source>
      <translation>Die Partie mit dem jetzigen Stand beenden?</translation>
    </message>
    <message>
      <source>Finding the table…</source>
      <translation>Der Tisch wird gesucht…</translation>
    </message>
    <message>
      <source>Finish the match now</source>
      <translation>Partie jetzt beenden</translation>
    </message>
    <message>
      <source>Free seat</source>
      <translation>Freier Platz</translation>
    </message>
    <message>
      <source>Free the seat</source>
      <translation>Platz freigeben</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <translation>Deinen Platz aufgeben?</translation>
    </message>
    <message>
      <source>Hand the seat back</source>
      <translation>Platz zurückgeben</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Hoher Kontrast</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>I am ready</source>
      <translation>Ich bin bereit</translation>
    </message>
    <message>
      <source>In place of {name}</source>
      <translation>Anstelle von {name}</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>Sofort</translation>
    </message>
    <message>
      <source>Invite the players</source>
      <translation>Mitspieler einladen</translation>
    </message>
    <message>
      <source>It is open to all.</source>
      <translation>Er ist für alle offen.</translation>
    </message>
    <message>
      <source>It needs the number {number}.</source>
      <translation>Er braucht die Zahl {number}.</translation>
    </message>
    <message>
      <source>Join the table</source>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Just watch</source>
      <translation>Nur zuschauen</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Keep theirs</source>
      <translation>Den anderen Eintrag behalten</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Language and look</source>
      <translation>Sprache und Aussehen</translation>
    </message>
    <message>
      <source>Larger text and tiles</source>
      <translation>Größere Schrift und Steine</translation>
    </message>
    <message>
      <source>Lay it</source>
      <translation>Legen</translation>
    </message>
    <message>
      <source>Lay my plan</source>
      <translation>Plan legen</translation>
    </message>
    <message>
      <source>Lay my plan when my turn comes</source>
      <translation>Plan legen, sobald ich dran bin</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <translation>Tisch verlassen</translation>
    </message>
    <message>
      <source>Left in each hand</source>
      <translation>Was auf der Hand blieb</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Link to this table</source>
      <translation>Link zu diesem Tisch</translation>
    </message>
    <message>
      <source>Lock the table</source>
      <translation>Tisch sperren</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <translation>Mexican Train</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <translation>Mexikanischer Zug</translation>
    </message>
    <message>
      <source>Minutes left: {minutes}</source>
      <translation>Verbleibende Minuten: {minutes}</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Mehr…</translation>
    </message>
    <message>
      <source>Move the {tile} while you wait, or turn it round.</source>
      <translation>Du kannst den {tile} verschieben oder drehen, während du wartest.</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Nein</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not saved. Someone else has entered: {scores}.</source>
      <translation>Nicht gespeichert. Jemand anderes hat eingetragen: {scores}.</translation>
    </message>
    <message>
      <source>Numerals</source>
      <translation>Ziffern</translation>
    </message>
    <message>
      <source>On your turn, the tiles that you can lay are raised, and their trains are lit. Tap a tile and then a train, or drag the tile there.</source>
      <translation>Wenn du dran bist, sind die passenden Steine angehoben, und ihre Züge leuchten. Tippe auf einen Stein und dann auf einen Zug, oder ziehe den Stein dorthin.</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>Einen Tisch eröffnen</translation>
    </message>
    <message>
      <source>Open the table</source>
      <translation>Tisch eröffnen</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <source>Paste the rules that you copied in the game</source>
      <translation>Füge die Regeln ein, die du im Spiel kopiert hast</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>Pick your name</source>
      <translation>Wähle deinen Namen</translation>
    </message>
    <message>
      <source>Pips</source>
      <translation>Augen</translation>
    </message>
    <message>
      <source>Pips left in each hand</source>
      <translation>Übrige Augen in jeder Hand</translation>
    </message>
    <message>
      <source>Pips left in each round, the latest first. The lowest total wins.</source>
      <translation>Übrige Augen je Runde, die letzte zuerst. Die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>Plan from {number}</source>
      <translation>Plan ab {number}</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Noch einmal spielen</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <source>Ready for the next round</source>
      <translation>Bereit für die nächste Runde</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <translation>Gemütlich</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove {name}? This also locks the table.</source>
      <translation>{name} entfernen? Das sperrt auch den Tisch.</translation>
    </message>
    <message>
      <source>Replace with mine</source>
      <translation>Durch meinen Eintrag ersetzen</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Run the table</source>
      <translation>Tisch leiten</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Say something</source>
      <translation>Etwas sagen</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Seat a computer</source>
      <translation>Computer einsetzen</translation>
    </message>
    <message>
      <source>Seat a stand-in</source>
      <translation>Vertretung einsetzen</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>Platz {number}</translation>
    </message>
    <message>
      <source>See the trains</source>
      <translation>Züge ansehen</translation>
    </message>
    <message>
      <source>Slide sideways for earlier rounds.</source>
      <translation>Wische zur Seite für frühere Runden.</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Sortieren</translation>
    </message>
    <message>
      <source>Spare</source>
      <translation>Rest</translation>
    </message>
    <message>
      <source>Spares sorted by number. Sort again for heaviest first.</source>
      <translation>Rest nach Zahlen sortiert. Noch einmal sortieren stellt die meisten Augen nach vorn.</translation>
    </message>
    <message>
      <source>Spares sorted heaviest first.</source>
      <translation>Rest sortiert, die meisten Augen zuerst.</translation>
    </message>
    <message>
      <source>Start now</source>
      <translation>Jetzt beginnen</translation>
    </message>
    <message>
      <source>Still open</source>
      <translation>Noch offen</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Platz nehmen</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Take my seat back</source>
      <translation>Selbst weiterspielen</translation>
    </message>
    <message>
      <source>The arrow keys go through your tiles. Enter picks one up, and Enter on a train lays it. Shift with an arrow moves a tile, F turns it round, and Escape puts it down.</source>
      <translation>Die Pfeiltasten gehen durch deine Steine. Enter nimmt einen auf, und Enter auf einem Zug legt ihn. Umschalt mit einem Pfeil verschiebt einen Stein, F dreht ihn, und Esc legt ihn zurück.</translation>
    </message>
    <message>
      <source>The club’s key</source>
      <translation>Schlüssel des Vereins</translation>
    </message>
    <message>
      <source>The computers’ pace</source>
      <translation>Tempo der Computer</translation>
    </message>
    <message>
      <source>The double is open.</source>
      <translation>Der Pasch ist offen.</translation>
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <translation>Der Startstein ist {first}-{first}.</translation>
    </message>
    <message>
      <source>The large number is what a train needs next. It is red on an open double. A locomotive beside a name opens that train to all, and a blue line marks what was laid since your turn. Tap a train to see all of it.</source>
      <translation>Die große Zahl zeigt, was ein Zug als Nächstes braucht. Bei einem offenen Pasch ist sie rot. Eine Lok neben einem Namen öffnet diesen Zug für alle, und ein blauer Strich zeigt, was gelegt wurde, seit du dran warst. Tippe auf einen Zug, um ihn ganz zu sehen.</translation>
    </message>
    <message>
      <source>The link as a QR code</source>
      <translation>Der Link als QR-Code</translation>
    </message>
    <message>
      <source>The table is locked: nobody new can join or watch.</source>
      <translation>Der Tisch ist gesperrt: Niemand kann neu mitspielen oder zuschauen.</translation>
    </message>
    <message>
      <source>The upper row of your rack is for planning, also while others play. A red line shows where the plan does not join. Nobody else sees it.</source>
      <translation>Die obere Reihe deiner Bank ist zum Planen, auch während andere spielen. Ein roter Strich zeigt, wo der Plan nicht passt. Niemand sonst sieht ihn.</translation>
    </message>
    <message>
      <source>The {tile} cannot be laid now, but you can move it.</source>
      <translation>Den {tile} kannst du jetzt nicht legen, aber verschieben.</translation>
    </message>
    <message>
      <source>The {tile} is number {place} in your plan.</source>
      <translation>Der {tile} ist Nummer {place} in deinem Plan.</translation>
    </message>
    <message>
      <source>The {tile} is number {place} of your spares.</source>
      <translation>Der {tile} ist Nummer {place} in deinem Rest.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Farben</translation>
    </message>
    <message>
      <source>This browser keeps nothing, so it would forget that you are the host. Let this site store data, or use another browser.</source>
      <translation>Dieser Browser speichert nichts und würde vergessen, dass du Gastgeber bist. Erlaube dieser Seite, Daten zu speichern, oder nimm einen anderen Browser.</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Steine</translation>
    </message>
    <message>
      <source>Tiles in hand: {count}.</source>
      <translation>Steine auf der Hand: {count}.</translation>
    </message>
    <message>
      <source>To plan</source>
      <translation>Zum Plan</translation>
    </message>
    <message>
      <source>To spares</source>
      <translation>Zum Rest</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Trains</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Turn round</source>
      <translation>Drehen</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Unlock the table</source>
      <translation>Tisch entsperren</translation>
    </message>
    <message>
      <source>Using this page</source>
      <translation>So geht diese Seite</translation>
    </message>
    <message>
      <source>What happened</source>
      <translation>Was geschah</translation>
    </message>
    <message>
      <source>With a keyboard</source>
      <translation>Mit der Tastatur</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message>
      <source>You can lay here.</source>
      <translation>Hier kannst du legen.</translation>
    </message>
    <message>
      <source>You hold no {number}, so no train can start from your end.</source>
      <translation>Du hast keine {number}, also kann an deinem Ende kein Zug beginnen.</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Deine Hand</translation>
    </message>
    <message numerus="yes">
      <source>Your longest train has %n tile(s).</source>
      <translation>
        <numerusform>Dein längster Zug hat %n Stein.</numerusform>
        <numerusform>Dein längster Zug hat %n Steine.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Your seat is kept if your phone sleeps or you close this page. Open the same link in the same browser to come back.</source>
      <translation>Dein Platz bleibt dir, auch wenn dein Handy schläft oder du diese Seite schließt. Öffne denselben Link im selben Browser, um zurückzukommen.</translation>
    </message>
    <message>
      <source>Your tables</source>
      <translation>Deine Tische</translation>
    </message>
    <message>
      <source>Your train</source>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <translation>Du bist dran!</translation>
    </message>
    <message>
      <source>can be laid</source>
      <translation>kann gelegt werden</translation>
    </message>
    <message>
      <source>does not join</source>
      <translation>schließt nicht an</translation>
    </message>
    <message>
      <source>just drawn</source>
      <translation>gerade gezogen</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>Summe {total}</translation>
    </message>
    <message>
      <source>{name}’s train</source>
      <translation>Zug von {name}</translation>
    </message>
  </context>
  <context>
    <name>HandOff</name>
    <message>
      <source>I am {name}: show my tiles</source>
      <translation>Ich bin {name}: meine Steine zeigen</translation>
    </message>
  </context>
  <context>
    <name>HelpButtons</name>
    <message>
      <source>Other cities…</source>
      <translation>Andere Städte…</translation>
    </message>
    <message>
      <source>Trouble joining?</source>
      <translation>Klappt es nicht?</translation>
    </message>
  </context>
  <context>
    <name>HelpDialog</name>
    <message>
      <source>Rules: {title}</source>
      <translation>Regeln: {title}</translation>
    </message>
  </context>
  <context>
    <name>HelpForm</name>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>Next topic</source>
      <translation>Nächstes Thema</translation>
    </message>
    <message>
      <source>Print the rule card…</source>
      <translation>Regelkarte drucken…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Drucken…</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Themen</translation>
    </message>
  </context>
  <context>
    <name>HintStrip</name>
    <message>
      <source>A hint marks this match as assisted.</source>
      <translation>Mit einem Tipp gilt diese Partie als mit Hilfe gespielt.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Put it in my plan</source>
      <translation>In meinen Plan</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Denkt nach…</translation>
    </message>
  </context>
  <context>
    <name>HistoryPage</name>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n Partie</numerusform>
        <numerusform>%n Partien</numerusform>
      </translation>
    </message>
    <message>
      <source>A ranked daily match still counts as your attempt for its day.</source>
      <translation>Eine gewertete Tagespartie zählt weiterhin als dein Versuch für diesen Tag.</translation>
    </message>
    <message>
      <source>A score pad has no match file, nor has an unfinished match with guests.</source>
      <translation>Ein Punkteblock hat keine Partiedatei, eine laufende Partie mit Gästen auch nicht.</translation>
    </message>
    <message>
      <source>All matches</source>
      <translation>Alle Partien</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Alles sichern…</translation>
    </message>
    <message>
      <source>Choose one match in the list.</source>
      <translation>Wähle eine Partie in der Liste.</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <translation>
        <numerusform>%n Partie löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        <numerusform>%n Partien löschen? Das lässt sich nicht rückgängig machen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every match you play is kept here, finished or not.</source>
      <translation>Hier bleibt jede deiner Partien erhalten, ob beendet oder nicht.</translation>
    </message>
    <message>
      <source>Files and backup</source>
      <translation>Dateien und Sicherung</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Beendet</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>Import scores…</source>
      <translation>Punkte importieren…</translation>
    </message>
    <message>
      <source>In progress</source>
      <translation>Laufend</translation>
    </message>
    <message>
      <source>No match fits this search.</source>
      <translation>Keine Partie passt zu dieser Suche.</translation>
    </message>
    <message>
      <source>Open a match file…</source>
      <translation>Partiedatei öffnen…</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
      <source>Space sorts by the current column.</source>
      <translation>Die Leertaste sortiert nach der aktuellen Spalte.</translation>
    </message>
    <message>
      <source>This match is over.</source>
      <translation>Diese Partie ist zu Ende.</translation>
    </message>
    <message>
      <source>Undo the last import…</source>
      <translation>Letzten Import rückgängig machen…</translation>
    </message>
  </context>
  <context>
    <name>HostedSession</name>
    <message>
      <source>Another program has the table's usual port, so the link is a new one. Guests of an earlier evening scan it, and ask for their seats back.</source>
      <translation>Ein anderes Programm belegt den üblichen Port des Tisches, daher ist der Link neu. Gäste eines früheren Abends scannen ihn und bitten um ihren Platz.</translation>
    </message>
    <message>
      <source>If you leave, nobody can play. The match is saved: Continue opens it again on the same link, and your guests get their seats back.</source>
      <translation>Wenn du gehst, kann niemand spielen. Die Partie ist gespeichert: Wenn du sie fortsetzt, gilt derselbe Link, und deine Gäste bekommen ihre Plätze zurück.</translation>
    </message>
    <message>
      <source>If you leave, the table closes and its link stops working.</source>
      <translation>Wenn du gehst, wird der Tisch geschlossen, und sein Link gilt nicht mehr.</translation>
    </message>
  </context>
  <context>
    <name>HowToPlay</name>
    <message>
      <source>A blank is a number like any other, not a joker. Only a blank fits it.</source>
      <translation>Die Null ist eine Zahl wie jede andere, kein Joker. An sie passt nur eine Null.</translation>
    </message>
    <message>
      <source>A double called the engine stands in the station. From it runs a train for each player, and one more that belongs to everybody: the Mexican train.</source>
      <translation>Im Bahnhof steht ein Pasch, also ein Stein mit zwei gleichen Zahlen: der Startstein. Von ihm geht für jeden Spieler ein Zug aus, und ein weiterer gehört allen: der mexikanische Zug.</translation>
    </message>
    <message>
      <source>A double lies crosswise. It is open until someone covers it by laying a tile against it.</source>
      <translation>Ein Pasch liegt quer. Er ist offen, bis jemand ihn bedient, also einen Stein daran anlegt.</translation>
    </message>
    <message>
      <source>A double that is left open stops the whole table. Each player in turn must cover it, on whoever’s train it lies, or else draw and then cover it or pass. Of several open doubles, the oldest comes first.</source>
      <translation>Ein offen gebliebener Pasch hält den ganzen Tisch auf. Wer dran ist, muss ihn bedienen, egal an wessen Zug er liegt, oder sonst ziehen und ihn dann bedienen oder passen. Bei mehreren offenen kommt der älteste zuerst.</translation>
    </message>
    <message>
      <source>A marked train: anybody may lay a 4 here.</source>
      <translation>Ein markierter Zug: Hier dürfen alle eine 4 anlegen.</translation>
    </message>
    <message>
      <source>A round also ends when it is blocked: the boneyard is empty, every player’s train is marked, and nobody can lay a tile.</source>
      <translation>Eine Runde endet auch, wenn sie blockiert ist: Der Vorrat ist leer, die Züge aller Spieler sind markiert, und niemand kann anlegen.</translation>
    </message>
    <message>
      <source>After a chain on a later turn, the round ends at once.</source>
      <translation>Nach einer Kette in einem späteren Spielzug endet die Runde sofort.</translation>
    </message>
    <message>
      <source>An opening of five tiles.</source>
      <translation>Eine Eröffnung mit fünf Steinen.</translation>
    </message>
    <message>
      <source>At this table</source>
      <translation>An diesem Tisch</translation>
    </message>
    <message>
      <source>Be the first to lay all your tiles. The pips left in your hand count against you, and the lowest total wins.</source>
      <translation>Werde deine Steine vor allen anderen los. Die Augen, die du übrig behältst, zählen gegen dich, und die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>Begin with the engine’s number, and press Done when you want to stop. You can take opening tiles back until you press Done or draw.</source>
      <translation>Beginne mit der Zahl des Startsteins und drücke Fertig, wenn du aufhören willst. Steine der Eröffnung kannst du zurücknehmen, bis du Fertig drückst oder ziehst.</translation>
    </message>
    <message>
      <source>Counting up</source>
      <translation>Zusammenzählen</translation>
    </message>
    <message>
      <source>Doubles</source>
      <translation>Der Pasch</translation>
    </message>
    <message>
      <source>Either of these tiles can begin a train.</source>
      <translation>Mit jedem dieser beiden Steine kann ein Zug beginnen.</translation>
    </message>
    <message>
      <source>If a tile fits one of those trains, you must lay one. Any will do.</source>
      <translation>Passt ein Stein an einen dieser Züge, musst du legen. Welchen, ist dir überlassen.</translation>
    </message>
    <message>
      <source>If none fits, draw. If you draw a tile that fits, you must lay it.</source>
      <translation>Passt keiner, ziehe. Ziehst du einen passenden Stein, musst du ihn legen.</translation>
    </message>
    <message>
      <source>If you have to pass, your marker goes on your own train, wherever the double lies. It stays there when someone else covers the double.</source>
      <translation>Musst du passen, kommt dein Marker auf deinen eigenen Zug, egal wo der Pasch liegt. Er bleibt dort, auch wenn jemand anderes den Pasch bedient.</translation>
    </message>
    <message>
      <source>If you still cannot lay, pass.</source>
      <translation>Kannst du immer noch nicht legen, passe.</translation>
    </message>
    <message>
      <source>It is open like any marked train, and begins with the engine’s number.</source>
      <translation>Er ist offen wie jeder markierte Zug und beginnt mit der Zahl des Startsteins.</translation>
    </message>
    <message>
      <source>Once every other tile with its number is on the table, a double is an ordinary tile. It earns no extra tile and holds nobody up, even if it was open before.</source>
      <translation>Sobald alle anderen Steine mit seiner Zahl auf dem Tisch liegen, ist ein Pasch ein gewöhnlicher Stein. Er bringt keinen Extrastein und hält niemanden auf, auch wenn er vorher offen war.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Wertung</translation>
    </message>
    <message>
      <source>Starting a round</source>
      <translation>Rundenbeginn</translation>
    </message>
    <message>
      <source>The 6-6 is open, and the 6-1 would cover it.</source>
      <translation>Der Pasch 6-6 ist offen, und der Stein 6-1 würde ihn bedienen.</translation>
    </message>
    <message>
      <source>The idea</source>
      <translation>Worum es geht</translation>
    </message>
    <message>
      <source>The others open as usual. The double stops the table only once everyone has had their opening.</source>
      <translation>Die anderen eröffnen wie gewohnt. Der Pasch hält den Tisch erst auf, wenn alle eröffnet haben.</translation>
    </message>
    <message>
      <source>This hand scores {pips}.</source>
      <translation>Diese Hand zählt {pips}.</translation>
    </message>
    <message>
      <source>Those who have not opened yet still do, and then the round ends.</source>
      <translation>Wer noch nicht eröffnet hat, tut es noch, und dann endet die Runde.</translation>
    </message>
    <message>
      <source>Tiles in all</source>
      <translation>Steine insgesamt</translation>
    </message>
    <message>
      <source>Touching numbers always match. This train needs a 3 next.</source>
      <translation>Zahlen, die sich berühren, sind immer gleich. Dieser Zug braucht als Nächstes eine 3.</translation>
    </message>
    <message>
      <source>What if…?</source>
      <translation>Was, wenn…?</translation>
    </message>
    <message>
      <source>When you pass, your marker goes on your train and opens it to all.</source>
      <translation>Wenn du passt, kommt dein Marker auf deinen Zug und öffnet ihn für alle.</translation>
    </message>
    <message>
      <source>Who wins</source>
      <translation>Wer gewinnt</translation>
    </message>
    <message>
      <source>You cannot. Draw and Pass are only for when nothing fits.</source>
      <translation>Das geht nicht. Ziehen und passen darfst du nur, wenn du nichts anlegen kannst.</translation>
    </message>
    <message>
      <source>You may lay on your own train, on the Mexican train, and on any train that carries a marker.</source>
      <translation>Du darfst an deinen eigenen Zug anlegen, an den mexikanischen Zug und an jeden Zug mit einem Marker.</translation>
    </message>
    <message>
      <source>Your first turn</source>
      <translation>Dein erster Spielzug</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Du bist dran</translation>
    </message>
    <message>
      <source>…I cannot cover a double?</source>
      <translation>…ich einen Pasch nicht bedienen kann?</translation>
    </message>
    <message>
      <source>…I would rather keep my tile?</source>
      <translation>…ich meinen Stein lieber behalten will?</translation>
    </message>
    <message>
      <source>…a double can never be covered?</source>
      <translation>…ein Pasch nie mehr bedient werden kann?</translation>
    </message>
    <message>
      <source>…a marked train is still empty?</source>
      <translation>…ein markierter Zug noch leer ist?</translation>
    </message>
    <message>
      <source>…a train ends in a blank?</source>
      <translation>…ein Zug mit einer leeren Hälfte endet?</translation>
    </message>
    <message>
      <source>…an opening ends on an open double?</source>
      <translation>…eine Eröffnung mit einem offenen Pasch endet?</translation>
    </message>
    <message>
      <source>…someone goes out in the opening?</source>
      <translation>…jemand in der Eröffnung alle Steine loswird?</translation>
    </message>
  </context>
  <context>
    <name>ImportDialog</name>
    <message numerus="yes">
      <source>%n match(es) to add.</source>
      <translation>
        <numerusform>%n Partie kommt hinzu.</numerusform>
        <numerusform>%n Partien kommen hinzu.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add to History</source>
      <translation>Zum Verlauf hinzufügen</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message numerus="yes">
      <source>History has %n of them already.</source>
      <translation>
        <numerusform>%n steht schon im Verlauf.</numerusform>
        <numerusform>%n stehen schon im Verlauf.</numerusform>
      </translation>
    </message>
    <message>
      <source>Import scores</source>
      <translation>Punkte importieren</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Runden</translation>
    </message>
    <message>
      <source>Someone new</source>
      <translation>Jemand Neues</translation>
    </message>
    <message>
      <source>The day of the game</source>
      <translation>Der Tag der Partie</translation>
    </message>
    <message>
      <source>Two people in one match cannot be the same person.</source>
      <translation>Zwei Mitspieler einer Partie können nicht dieselbe Person sein.</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <translation>Wer ist wer?</translation>
    </message>
  </context>
  <context>
    <name>Importer</name>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Import scores</source>
      <translation>Punkte importieren</translation>
    </message>
    <message numerus="yes">
      <source>Take the last import’s %n match(es) out of History?</source>
      <translation>
        <numerusform>%n Partie des letzten Imports aus dem Verlauf nehmen?</numerusform>
        <numerusform>Die %n Partien des letzten Imports aus dem Verlauf nehmen?</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Invitation</name>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copy the link</source>
      <translation>Link kopieren</translation>
    </message>
    <message>
      <source>From anywhere</source>
      <translation>Von überall</translation>
    </message>
    <message>
      <source>Nearby, by {adapter}</source>
      <translation>In der Nähe, über {adapter}</translation>
    </message>
    <message>
      <source>Point a phone's camera at the code, or send the link to anyone.</source>
      <translation>Richte die Handykamera auf den Code, oder verschicke den Link.</translation>
    </message>
    <message>
      <source>Point the camera at the code. The phone must be on the same Wi-Fi.</source>
      <translation>Richte die Kamera auf den Code. Das Handy muss im selben WLAN sein.</translation>
    </message>
    <message>
      <source>The address in the link</source>
      <translation>Die Adresse im Link</translation>
    </message>
    <message>
      <source>The link to the table</source>
      <translation>Der Link zum Tisch</translation>
    </message>
    <message>
      <source>This computer is on no network. Connect it to your Wi-Fi.</source>
      <translation>Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit deinem WLAN.</translation>
    </message>
  </context>
  <context>
    <name>JoinPage</name>
    <message>
      <source>A link looks like {address}</source>
      <translation>Ein Link sieht so aus: {address}</translation>
    </message>
    <message>
      <source>Ask for my seat</source>
      <translation>Um meinen Platz bitten</translation>
    </message>
    <message>
      <source>By link</source>
      <translation>Mit einem Link</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
      <source>Go back to your last table</source>
      <translation>Zurück zu deinem letzten Tisch</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Als Gast spielen</translation>
    </message>
    <message>
      <source>Looking… A table shows here while its host is waiting for guests.</source>
      <translation>Suche läuft… Ein Tisch erscheint hier, solange sein Gastgeber auf Gäste wartet.</translation>
    </message>
    <message>
      <source>Paste the link here</source>
      <translation>Link hier einfügen</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <translation>Tische in diesem Netzwerk</translation>
    </message>
    <message>
      <source>The host did not let you in.</source>
      <translation>Der Gastgeber hat dich nicht hereingelassen.</translation>
    </message>
    <message>
      <source>The link that the host sent you</source>
      <translation>Der Link, den dir der Gastgeber geschickt hat</translation>
    </message>
    <message numerus="yes">
      <source>The table of {host}: %n free seat(s)</source>
      <translation>
        <numerusform>Der Tisch von {host}: %n freier Platz</numerusform>
        <numerusform>Der Tisch von {host}: %n freie Plätze</numerusform>
      </translation>
    </message>
    <message>
      <source>Understood as {address}</source>
      <translation>Verstanden als {address}</translation>
    </message>
    <message>
      <source>Waiting for {host} to let you in…</source>
      <translation>Warte, bis {host} dich hereinlässt…</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
  </context>
  <context>
    <name>KeepPlayingButton</name>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <translation>
        <numerusform>Noch %n Runde</numerusform>
        <numerusform>Noch %n Runden</numerusform>
      </translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Weiterspielen</translation>
    </message>
  </context>
  <context>
    <name>LatecomerDialog</name>
    <message>
      <source>In from the next round</source>
      <translation>Ab der nächsten Runde dabei</translation>
    </message>
    <message>
      <source>Seat a latecomer</source>
      <translation>Nachzügler aufnehmen</translation>
    </message>
  </context>
  <context>
    <name>LeaderboardPanel</name>
    <message>
      <source>Add a friend's result…</source>
      <translation>Ergebnis eintragen…</translation>
    </message>
    <message>
      <source>Finish a ranked match to share it.</source>
      <translation>Beende eine gewertete Partie, um sie zu teilen.</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Rangliste</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>Aktualisieren</translation>
    </message>
    <message>
      <source>Remove friend's result</source>
      <translation>Ergebnis entfernen</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Shared board…</source>
      <translation>Online-Liste…</translation>
    </message>
    <message>
      <source>The day</source>
      <translation>Der Tag</translation>
    </message>
    <message>
      <source>The lowest total wins. Each computer played the same tiles in your seat.</source>
      <translation>Die niedrigste Summe gewinnt. Jeder Computer hat auf deinem Platz dieselben Steine gespielt.</translation>
    </message>
    <message>
      <source>The lowest total wins. The computers are playing your seat…</source>
      <translation>Die niedrigste Summe gewinnt. Die Computer spielen gerade auf deinem Platz…</translation>
    </message>
    <message>
      <source>The month</source>
      <translation>Der Monat</translation>
    </message>
    <message>
      <source>The result of {name} is removed.</source>
      <translation>Das Ergebnis von {name} wurde entfernt.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Denkt nach…</translation>
    </message>
    <message>
      <source>This is copied. Paste it into a chat or an e-mail: it gives no tile away.</source>
      <translation>Das ist kopiert. Füge es in einen Chat oder eine E-Mail ein: Es verrät keinen Stein.</translation>
    </message>
    <message>
      <source>Watch Expert play your tiles</source>
      <translation>Dem Experten mit deinen Steinen zusehen</translation>
    </message>
    <message>
      <source>{month}: a ranked game earns a point, and one more for each person you beat that day.</source>
      <translation>{month}: Eine gewertete Partie bringt einen Punkt und einen weiteren für jede Person, die du an dem Tag schlägst.</translation>
    </message>
  </context>
  <context>
    <name>LeavingDialog</name>
    <message>
      <source>For each round that they miss, they get</source>
      <translation>Für jede verpasste Runde zählt</translation>
    </message>
    <message>
      <source>If they played round {number}, enter their score first.</source>
      <translation>Hat die Person Runde {number} mitgespielt, trage erst ihre Augen ein.</translation>
    </message>
    <message>
      <source>Someone leaves</source>
      <translation>Jemand geht</translation>
    </message>
    <message>
      <source>The average score</source>
      <translation>Das durchschnittliche Ergebnis</translation>
    </message>
    <message>
      <source>The highest score</source>
      <translation>Das höchste Ergebnis</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <translation>Wer geht?</translation>
    </message>
  </context>
  <context>
    <name>LobbyPage</name>
    <message numerus="yes">
      <source>%n more came, and can only watch. To make room, choose “Seats and rules…”.</source>
      <translation>
        <numerusform>%n weitere Person kann nur zuschauen. Platz schaffst du unter „Plätze und Regeln…“.</numerusform>
        <numerusform>%n weitere Personen können nur zuschauen. Platz schaffst du unter „Plätze und Regeln…“.</numerusform>
      </translation>
    </message>
    <message>
      <source>A seat is free, but the table is locked. Unlock it to let a guest in.</source>
      <translation>Ein Platz ist frei, aber der Tisch ist gesperrt. Entsperre ihn, um einen Gast hereinzulassen.</translation>
    </message>
    <message>
      <source>Everyone has a seat.</source>
      <translation>Alle haben einen Platz.</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>I am ready</source>
      <translation>Ich bin bereit</translation>
    </message>
    <message>
      <source>Nobody has arrived yet. If they are trying, choose “Trouble joining?”.</source>
      <translation>Noch ist niemand da. Wenn es jemand versucht, wähle „Klappt es nicht?“.</translation>
    </message>
    <message>
      <source>Play together</source>
      <translation>Zusammen spielen</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <translation>Scannen und mitspielen</translation>
    </message>
    <message>
      <source>Seats and rules…</source>
      <translation>Plätze und Regeln…</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Am Fernseher zeigen</translation>
    </message>
    <message>
      <source>Start the match</source>
      <translation>Partie beginnen</translation>
    </message>
    <message>
      <source>Take a free seat</source>
      <translation>Freien Platz nehmen</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} ist dazugekommen.</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>Mexican Train</source>
      <translation>Mexican Train</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>Trotzdem beenden</translation>
    </message>
    <message>
      <source>Your latest moves could not be saved, and quitting loses them. To keep a match, cancel and export it, from the Game menu or from History.</source>
      <translation>Deine letzten Spielzüge konnten nicht gespeichert werden und gehen beim Beenden verloren. Um eine Partie zu behalten, brich ab und exportiere sie im Menü Spiel oder im Verlauf.</translation>
    </message>
  </context>
  <context>
    <name>MatchFiles</name>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Export the match</source>
      <translation>Partie exportieren</translation>
    </message>
    <message>
      <source>It holds the deal of the daily match of {date}. Opening it now would give that deal away, so it can be opened once that daily is over.</source>
      <translation>Sie enthält die Verteilung der Tagespartie vom {date}. Das Öffnen würde sie jetzt verraten, darum geht es erst, wenn diese Tagespartie vorbei ist.</translation>
    </message>
    <message>
      <source>Mexican Train matches</source>
      <translation>Mexican-Train-Partien</translation>
    </message>
    <message>
      <source>Open a match</source>
      <translation>Partie öffnen</translation>
    </message>
    <message>
      <source>PDF documents</source>
      <translation>PDF-Dokumente</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened. Nothing has been changed.</source>
      <translation>„{file}“ lässt sich nicht öffnen. Es wurde nichts verändert.</translation>
    </message>
    <message>
      <source>“{file}” could not be saved: {reason}. Please try another folder.</source>
      <translation>„{file}“ konnte nicht gespeichert werden: {reason}. Bitte versuche es mit einem anderen Ordner.</translation>
    </message>
    <message>
      <source>“{file}” exists already. Replace it?</source>
      <translation>„{file}“ gibt es schon. Ersetzen?</translation>
    </message>
  </context>
  <context>
    <name>MatchListForm</name>
    <message>
      <source>Continue</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Löschen…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partien</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>Search by name, game or date</source>
      <translation>Nach Name, Spielart oder Datum suchen</translation>
    </message>
    <message>
      <source>Search matches</source>
      <translation>Partien durchsuchen</translation>
    </message>
    <message>
      <source>Which matches to list</source>
      <translation>Welche Partien angezeigt werden</translation>
    </message>
  </context>
  <context>
    <name>MatchListModel</name>
    <message>
      <source>Daily, {date}</source>
      <translation>Tagespartie, {date}</translation>
    </message>
    <message>
      <source>Daily, {date} (unranked)</source>
      <translation>Tagespartie, {date} (ungewertet)</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spielart</translation>
    </message>
    <message>
      <source>Last played</source>
      <translation>Zuletzt gespielt</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Real tiles · {rules}</source>
      <translation>Echte Steine · {rules}</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Together · {rules}</source>
      <translation>Gemeinsam · {rules}</translation>
    </message>
    <message>
      <source>Unfinished: {progress}</source>
      <translation>Offen: {progress}</translation>
    </message>
    <message>
      <source>Won by {names}</source>
      <translation>Sieg: {names}</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message numerus="yes">
      <source>{place}, %n pip(s)</source>
      <translation>
        <numerusform>{place} mit %n Auge</numerusform>
        <numerusform>{place} mit %n Augen</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>MistakesButton</name>
    <message>
      <source>Your mistakes ({count})</source>
      <translation>Deine Fehler ({count})</translation>
    </message>
  </context>
  <context>
    <name>MistakesLesson</name>
    <message>
      <source>You got {right} of {all} right. A mistake comes back until you do.</source>
      <translation>Du hattest {right} von {all} richtig. Ein Fehler kommt wieder, bis du ihn vermeidest.</translation>
    </message>
  </context>
  <context>
    <name>MonthTable</name>
    <message>
      <source>Average</source>
      <translation>Schnitt</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Bestwert</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>Tage</translation>
    </message>
    <message>
      <source>Days won</source>
      <translation>Tagessiege</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>The month’s table</source>
      <translation>Die Monatstabelle</translation>
    </message>
  </context>
  <context>
    <name>MoveLog</name>
    <message>
      <source>Move log</source>
      <translation>Spielprotokoll</translation>
    </message>
  </context>
  <context>
    <name>MoveWords</name>
    <message>
      <source>0-0 counts {worth}</source>
      <translation>0-0 zählt {worth}</translation>
    </message>
    <message>
      <source>A computer is playing for you.</source>
      <translation>Ein Computer spielt für dich.</translation>
    </message>
    <message>
      <source>All the trains run out together. Still building: {names}.</source>
      <translation>Alle Züge fahren gleichzeitig aus. Es bauen noch: {names}.</translation>
    </message>
    <message>
      <source>Blocked!</source>
      <translation>Blockiert!</translation>
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <translation>Wähle einen leuchtenden Zug für {tile}.</translation>
    </message>
    <message>
      <source>Cover the double {number} with a raised tile.</source>
      <translation>Bediene den {number}er-Pasch mit einem angehobenen Stein.</translation>
    </message>
    <message>
      <source>Dealing round {round}. The engine is {engine}-{engine}.</source>
      <translation>Runde {round} wird verteilt. Der Startstein ist {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Domino!</source>
      <translation>Domino!</translation>
    </message>
    <message>
      <source>Domino! You went out.</source>
      <translation>Domino! Du bist alle Steine los.</translation>
    </message>
    <message>
      <source>Domino! {names} went out.</source>
      <translation>Domino! {names} sind alle Steine los.</translation>
    </message>
    <message>
      <source>Domino! {name} went out.</source>
      <translation>Domino! {name} ist alle Steine los.</translation>
    </message>
    <message>
      <source>Done only ends an opening.</source>
      <translation>„Fertig“ beendet nur eine Eröffnung.</translation>
    </message>
    <message>
      <source>Drag a raised tile to a lit train, or click it.</source>
      <translation>Ziehe einen angehobenen Stein auf einen leuchtenden Zug oder klicke ihn an.</translation>
    </message>
    <message>
      <source>Drop the {tile} on a lit train.</source>
      <translation>Lege {tile} auf einem leuchtenden Zug ab.</translation>
    </message>
    <message>
      <source>If you start your own train, you may lay a whole chain.</source>
      <translation>Beginnst du deinen Zug, darfst du eine ganze Kette legen.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation>Du bist noch nicht dran.</translation>
    </message>
    <message>
      <source>Last tile!</source>
      <translation>Letzter Stein!</translation>
    </message>
    <message>
      <source>Lay a tile before you press Done.</source>
      <translation>Lege einen Stein, bevor du „Fertig“ drückst.</translation>
    </message>
    <message>
      <source>Lay another tile on your train, or press Done.</source>
      <translation>Lege noch einen Stein an deinen Zug oder drücke „Fertig“.</translation>
    </message>
    <message>
      <source>Lay another tile on your train.</source>
      <translation>Lege noch einen Stein an deinen Zug.</translation>
    </message>
    <message>
      <source>Nobody can lay a tile: the round is blocked.</source>
      <translation>Niemand kann anlegen: Die Runde ist blockiert.</translation>
    </message>
    <message>
      <source>Nobody can play</source>
      <translation>Niemand kann anlegen</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so all draw until it turns up. Click to skip.</source>
      <translation>Niemand hat den Startstein, also ziehen alle, bis er auftaucht. Klicke zum Überspringen.</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so it is fetched from the boneyard.</source>
      <translation>Niemand hat den Startstein bekommen, also wird er aus dem Vorrat geholt.</translation>
    </message>
    <message>
      <source>Nothing fits and the boneyard is empty, so pass.</source>
      <translation>Kein Stein geht und der Vorrat ist leer, also passe.</translation>
    </message>
    <message>
      <source>Nothing fits, and these rules allow no draw now, so pass.</source>
      <translation>Nichts passt, und nach diesen Regeln wird jetzt nicht gezogen. Du musst passen.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw a tile.</source>
      <translation>Nichts passt, also ziehe einen Stein.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw until a tile does. One press is enough.</source>
      <translation>Nichts passt, also zieh, bis ein Stein passt. Einmal drücken genügt.</translation>
    </message>
    <message>
      <source>Nothing more fits, so press Done.</source>
      <translation>Es passt nichts mehr, also drücke Fertig.</translation>
    </message>
    <message>
      <source>Nothing more fits. Press Done, or click a tile to take it back.</source>
      <translation>Mehr passt nicht. Drücke „Fertig“ oder klicke einen Stein an, um ihn zurückzunehmen.</translation>
    </message>
    <message>
      <source>Paused.</source>
      <translation>Angehalten.</translation>
    </message>
    <message>
      <source>Planning: a click moves a tile into your plan or out. Press Plan to stop.</source>
      <translation>Planen: Ein Klick legt einen Stein in den Plan oder zurück. Zum Beenden drück Planen.</translation>
    </message>
    <message>
      <source>Round {round}: the engine is {engine}-{engine}.</source>
      <translation>Runde {round}: Der Startstein ist {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: you placed the engine, {engine}-{engine}.</source>
      <translation>Runde {round}: Du hast den Startstein {engine}-{engine} ausgelegt.</translation>
    </message>
    <message>
      <source>Round {round}: {name} placed the engine, {engine}-{engine}.</source>
      <translation>Runde {round}: {name} hat den Startstein {engine}-{engine} ausgelegt.</translation>
    </message>
    <message>
      <source>Start your own train first: it needs the number {number}.</source>
      <translation>Beginne zuerst deinen eigenen Zug: Er braucht eine {number}.</translation>
    </message>
    <message>
      <source>Start your train from {number}, then add as many tiles as you like.</source>
      <translation>Beginne deinen Zug mit einer {number} und lege dann beliebig viele Steine an.</translation>
    </message>
    <message>
      <source>Take your seat back in the Game menu.</source>
      <translation>Nimm deinen Platz im Menü „Spiel“ wieder ein.</translation>
    </message>
    <message>
      <source>Tap a raised tile, then a lit train.</source>
      <translation>Tippe auf einen hellen Stein, dann auf einen leuchtenden Zug.</translation>
    </message>
    <message>
      <source>That is not a move.</source>
      <translation>Das ist kein Spielzug.</translation>
    </message>
    <message>
      <source>That train has no marker, so it is closed to you.</source>
      <translation>Dieser Zug hat keinen Marker, also ist er für dich gesperrt.</translation>
    </message>
    <message>
      <source>That train needs the number {number}. Click a raised tile to lay it there.</source>
      <translation>Dieser Zug braucht die {number}. Klick einen angehobenen Stein an, um ihn dort anzulegen.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has had a turn.</source>
      <translation>Der mexikanische Zug ist gesperrt, bis alle einmal an der Reihe waren.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has started a train.</source>
      <translation>Der mexikanische Zug ist gesperrt, bis alle ihren Zug begonnen haben.</translation>
    </message>
    <message>
      <source>The double is open.</source>
      <translation>Der Pasch ist offen.</translation>
    </message>
    <message>
      <source>The double {number} must be covered first.</source>
      <translation>Zuerst muss der {number}er-Pasch bedient werden.</translation>
    </message>
    <message>
      <source>The marker comes off.</source>
      <translation>Der Marker kommt weg.</translation>
    </message>
    <message>
      <source>The round is blocked: nobody can play.</source>
      <translation>Die Runde ist blockiert: Niemand kann anlegen.</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <translation>Die Runde ist zu Ende.</translation>
    </message>
    <message>
      <source>The {tile} can never be covered, so it binds nobody.</source>
      <translation>{tile} kann nie mehr bedient werden und hält daher niemanden auf.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: that train needs the number {number}.</source>
      <translation>{tile} passt nicht: Dieser Zug braucht eine {number}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {last}.</source>
      <translation>{tile} passt nicht: Du brauchst eine {last}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {numbers} or {last}.</source>
      <translation>{tile} passt nicht: Du brauchst eine {numbers} oder {last}.</translation>
    </message>
    <message>
      <source>The {tile} is covered.</source>
      <translation>{tile} ist bedient.</translation>
    </message>
    <message>
      <source>The {tile} is not in your hand.</source>
      <translation>Du hast {tile} nicht auf der Hand.</translation>
    </message>
    <message>
      <source>There is no draw at the start of an opening, so pass.</source>
      <translation>Zu Beginn der Eröffnung wird nicht gezogen, also passe.</translation>
    </message>
    <message>
      <source>There is no such train at this table.</source>
      <translation>Diesen Zug gibt es an diesem Tisch nicht.</translation>
    </message>
    <message>
      <source>To lay the {tile} on the Mexican train, click that tile.</source>
      <translation>Um {tile} an den mexikanischen Zug zu legen, klicke den Stein an.</translation>
    </message>
    <message>
      <source>To lay the {tile} on your train, click that tile.</source>
      <translation>Um {tile} an deinen Zug zu legen, klicke den Stein an.</translation>
    </message>
    <message>
      <source>To lay the {tile} on {owner}’s train, click that tile.</source>
      <translation>Um {tile} an den Zug von {owner} zu legen, klicke den Stein an.</translation>
    </message>
    <message>
      <source>You begin.</source>
      <translation>Du beginnst.</translation>
    </message>
    <message>
      <source>You cannot cover the double {number}, so draw a tile.</source>
      <translation>Du kannst den {number}er-Pasch nicht bedienen, also ziehe einen Stein.</translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s) in the hunt for the engine.</source>
      <translation>
        <numerusform>Auf der Suche nach dem Startstein hast du %n Stein gezogen.</numerusform>
        <numerusform>Auf der Suche nach dem Startstein hast du %n Steine gezogen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s).</source>
      <translation>
        <numerusform>Du hast %n Stein gezogen.</numerusform>
        <numerusform>Du hast %n Steine gezogen.</numerusform>
      </translation>
    </message>
    <message>
      <source>You drew a tile.</source>
      <translation>Du hast einen Stein gezogen.</translation>
    </message>
    <message>
      <source>You drew the {tile}, and it fits: lay it.</source>
      <translation>Du hast {tile} gezogen, und er passt: Lege ihn.</translation>
    </message>
    <message>
      <source>You drew the {tile}, which does not fit, so pass.</source>
      <translation>Du hast {tile} gezogen und kannst ihn nicht anlegen, also passe.</translation>
    </message>
    <message>
      <source>You finished your opening.</source>
      <translation>Du hast deine Eröffnung beendet.</translation>
    </message>
    <message>
      <source>You have a tile that fits, so you must lay one.</source>
      <translation>Du hast einen passenden Stein, also musst du legen.</translation>
    </message>
    <message>
      <source>You have already drawn, so pass.</source>
      <translation>Du hast schon gezogen, also passe.</translation>
    </message>
    <message>
      <source>You have one tile left.</source>
      <translation>Du hast nur noch einen Stein.</translation>
    </message>
    <message>
      <source>You laid {tile} on the Mexican train.</source>
      <translation>Du hast {tile} an den mexikanischen Zug gelegt.</translation>
    </message>
    <message>
      <source>You laid {tile} on your train.</source>
      <translation>Du hast {tile} an deinen Zug gelegt.</translation>
    </message>
    <message>
      <source>You laid {tile} on {owner}’s train.</source>
      <translation>Du hast {tile} an den Zug von {owner} gelegt.</translation>
    </message>
    <message numerus="yes">
      <source>You opened with %n tile(s).</source>
      <translation>
        <numerusform>Du hast mit %n Stein eröffnet.</numerusform>
        <numerusform>Du hast mit %n Steinen eröffnet.</numerusform>
      </translation>
    </message>
    <message>
      <source>You passed.</source>
      <translation>Du hast gepasst.</translation>
    </message>
    <message>
      <source>You went out!</source>
      <translation>Du bist alle Steine los!</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <translation>Du gewinnst die Partie!</translation>
    </message>
    <message>
      <source>Your double earns another tile: lay one.</source>
      <translation>Dein Pasch bringt einen Extrastein: Lege noch einen.</translation>
    </message>
    <message>
      <source>Your opening is laid on your own train only.</source>
      <translation>Deine Eröffnung legst du nur an deinen eigenen Zug.</translation>
    </message>
    <message>
      <source>Your train is open to all.</source>
      <translation>Dein Zug ist offen für alle.</translation>
    </message>
    <message>
      <source>Your turn.</source>
      <translation>Du bist dran.</translation>
    </message>
    <message>
      <source>a blank half counts {worth}</source>
      <translation>eine leere Hälfte zählt {worth}</translation>
    </message>
    <message>
      <source>{names} are level, so the lowest round above zero wins.</source>
      <translation>{names} liegen gleichauf, also gewinnt die niedrigste Runde über null.</translation>
    </message>
    <message>
      <source>{names} are level, so the most rounds of zero wins.</source>
      <translation>{names} liegen gleichauf, also gewinnt, wer die meisten Nullrunden hat.</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>Geteilter Sieg: {names}!</translation>
    </message>
    <message>
      <source>{name} begins.</source>
      <translation>{name} beginnt.</translation>
    </message>
    <message numerus="yes">
      <source>{name} drew %n tile(s).</source>
      <translation>
        <numerusform>{name} hat %n Stein gezogen.</numerusform>
        <numerusform>{name} hat %n Steine gezogen.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} drew a tile.</source>
      <translation>{name} hat einen Stein gezogen.</translation>
    </message>
    <message>
      <source>{name} finished their opening.</source>
      <translation>{name} hat die Eröffnung beendet.</translation>
    </message>
    <message>
      <source>{name} has one tile left.</source>
      <translation>{name} hat nur noch einen Stein.</translation>
    </message>
    <message>
      <source>{name} is laying an opening train.</source>
      <translation>{name} legt die Eröffnung.</translation>
    </message>
    <message>
      <source>{name} is playing.</source>
      <translation>{name} ist dran.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on the Mexican train.</source>
      <translation>{name} hat {tile} an den mexikanischen Zug gelegt.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on their own train.</source>
      <translation>{name} hat {tile} an den eigenen Zug gelegt.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on your train.</source>
      <translation>{name} hat {tile} an deinen Zug gelegt.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on {owner}’s train.</source>
      <translation>{name} hat {tile} an den Zug von {owner} gelegt.</translation>
    </message>
    <message>
      <source>{name} must cover the double {number}.</source>
      <translation>{name} muss den {number}er-Pasch bedienen.</translation>
    </message>
    <message numerus="yes">
      <source>{name} opened with %n tile(s).</source>
      <translation>
        <numerusform>{name} hat mit %n Stein eröffnet.</numerusform>
        <numerusform>{name} hat mit %n Steinen eröffnet.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} passed.</source>
      <translation>{name} hat gepasst.</translation>
    </message>
    <message>
      <source>{name} plays next. Everyone else, please look away.</source>
      <translation>Jetzt ist {name} dran. Alle anderen bitte wegschauen.</translation>
    </message>
    <message>
      <source>{name} went out!</source>
      <translation>{name} ist alle Steine los!</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation>{name} gewinnt die Partie!</translation>
    </message>
    <message>
      <source>{name}, your turn.</source>
      <translation>{name}, du bist dran.</translation>
    </message>
    <message>
      <source>{name}’s train is open to all.</source>
      <translation>Der Zug von {name} ist offen für alle.</translation>
    </message>
  </context>
  <context>
    <name>Names</name>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <translation>
        <numerusform>Ein Name darf bis zu %n Zeichen haben.</numerusform>
        <numerusform>Ein Name darf bis zu %n Zeichen haben.</numerusform>
      </translation>
    </message>
    <message>
      <source>Please type a name.</source>
      <translation>Bitte gib einen Namen ein.</translation>
    </message>
    <message>
      <source>This name holds a hidden character. Type it instead of pasting it.</source>
      <translation>Dieser Name enthält ein verborgenes Zeichen. Tippe ihn ein, statt ihn einzufügen.</translation>
    </message>
  </context>
  <context>
    <name>Narrator</name>
    <message>
      <source>N finds a tile that fits, Enter lays it, and T goes to the trains.</source>
      <translation>N sucht einen passenden Stein, die Eingabetaste legt ihn, und T geht zu den Zügen.</translation>
    </message>
    <message>
      <source>Nobody has moved since your last turn.</source>
      <translation>Seit du dran warst, hat niemand gespielt.</translation>
    </message>
  </context>
  <context>
    <name>NewcomerField</name>
    <message>
      <source>Someone of that name is playing.</source>
      <translation>Jemand mit diesem Namen spielt schon mit.</translation>
    </message>
    <message>
      <source>Who has arrived?</source>
      <translation>Wer ist gekommen?</translation>
    </message>
  </context>
  <context>
    <name>NobodyArrivesDialog</name>
    <message>
      <source>1. The same Wi-Fi</source>
      <translation>1. Dasselbe WLAN</translation>
    </message>
    <message>
      <source>2. No VPN</source>
      <translation>2. Kein VPN</translation>
    </message>
    <message>
      <source>3. The firewall</source>
      <translation>3. Die Firewall</translation>
    </message>
    <message>
      <source>4. Another address</source>
      <translation>4. Eine andere Adresse</translation>
    </message>
    <message>
      <source>A VPN hides the home network. Turn it off, on this computer and on the phone.</source>
      <translation>Ein VPN verbirgt das Heimnetz. Schalte es auf diesem Computer und auf dem Handy aus.</translation>
    </message>
    <message>
      <source>Allow TCP port {port} in this computer's firewall.</source>
      <translation>Gib den TCP-Port {port} in der Firewall dieses Computers frei.</translation>
    </message>
    <message>
      <source>If Windows' question about the game was cancelled, or not answered by an administrator, the game stays blocked. As an administrator, search the Start menu for “wf.msc”, and under Inbound Rules delete each rule for this program:
{program}
Then search for “Allow an app through Windows Firewall”, choose Change settings, add the program, and tick both boxes beside it.</source>
      <translation>Wurde die Frage von Windows zum Spiel abgebrochen oder nicht von einem Administrator beantwortet, bleibt das Spiel gesperrt. Suche als Administrator im Startmenü nach „wf.msc“ und lösche unter „Eingehende Regeln“ jede Regel für dieses Programm:
{program}
Suche dann nach „App durch die Windows-Firewall zulassen“, wähle „Einstellungen ändern“, füge das Programm hinzu und setze beide Häkchen daneben.</translation>
    </message>
    <message>
      <source>If a guest cannot join</source>
      <translation>Wenn ein Gast nicht hereinkommt</translation>
    </message>
    <message>
      <source>In System Settings, allow Mexican Train under Network, Firewall, and under Privacy &amp; Security, Local Network.</source>
      <translation>Erlaube Mexican Train in den Systemeinstellungen unter Netzwerk, Firewall und unter Datenschutz &amp; Sicherheit, Lokales Netzwerk.</translation>
    </message>
    <message>
      <source>The phone must be on the same Wi-Fi as this computer, not on mobile data. A guest network, or the Wi-Fi of a hotel or a club, often keeps devices apart. There, turn on one phone's hotspot and connect everyone to it, this computer too.</source>
      <translation>Das Handy muss im selben WLAN sein wie dieser Computer, nicht im Mobilfunknetz. Ein Gastnetz oder das WLAN eines Hotels oder Vereins trennt die Geräte oft voneinander. Schalte dann den Hotspot eines Handys ein und verbinde alle damit, auch diesen Computer.</translation>
    </message>
    <message>
      <source>This computer has no other address to try.</source>
      <translation>Dieser Computer hat keine weitere Adresse.</translation>
    </message>
    <message>
      <source>This computer has other addresses. Choose one, and scan the new code.</source>
      <translation>Dieser Computer hat weitere Adressen. Wähle eine und scanne den neuen Code.</translation>
    </message>
    <message>
      <source>Use {address}</source>
      <translation>{address} verwenden</translation>
    </message>
  </context>
  <context>
    <name>OptionWords</name>
    <message>
      <source>A blank half</source>
      <translation>Eine leere Hälfte</translation>
    </message>
    <message>
      <source>A double in the opening</source>
      <translation>Ein Pasch in der Eröffnung</translation>
    </message>
    <message>
      <source>A double in your opening must be covered before you stop. If you cannot cover it, even after drawing, you pass.</source>
      <translation>Einen Pasch in deiner Eröffnung musst du bedienen, bevor du aufhörst. Geht das auch nach dem Ziehen nicht, passt du.</translation>
    </message>
    <message>
      <source>A double that has already been the engine is passed over.</source>
      <translation>Ein Pasch, der schon Startstein war, wird übergangen.</translation>
    </message>
    <message>
      <source>A double that is left open holds nobody up.</source>
      <translation>Ein offen gebliebener Pasch hält niemanden auf.</translation>
    </message>
    <message>
      <source>A last double</source>
      <translation>Pasch zuletzt</translation>
    </message>
    <message>
      <source>A late start</source>
      <translation>Ein später Beginn</translation>
    </message>
    <message numerus="yes">
      <source>A match has %n round(s).</source>
      <translation>
        <numerusform>Eine Partie hat %n Runde.</numerusform>
        <numerusform>Eine Partie hat %n Runden.</numerusform>
      </translation>
    </message>
    <message>
      <source>A whole chain</source>
      <translation>Eine ganze Kette</translation>
    </message>
    <message>
      <source>After a double</source>
      <translation>Nach einem Pasch</translation>
    </message>
    <message>
      <source>After a double, where does your next tile go?</source>
      <translation>Wohin kommt dein nächster Stein nach einem Pasch?</translation>
    </message>
    <message>
      <source>After everyone’s first turn</source>
      <translation>Wenn alle einmal dran waren</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on that double.</source>
      <translation>Nach einem Pasch musst du noch einen Stein legen, und zwar an diesen Pasch.</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on the double or on any other train open to you. A second double earns yet another tile.</source>
      <translation>Nach einem Pasch musst du noch einen Stein legen, an den Pasch oder an einen anderen Zug, der dir offensteht. Ein zweiter Pasch bringt noch einen weiteren Stein.</translation>
    </message>
    <message>
      <source>After so many rounds</source>
      <translation>Nach einer festen Zahl von Runden</translation>
    </message>
    <message>
      <source>After the engine</source>
      <translation>Nach dem Startstein</translation>
    </message>
    <message>
      <source>After the last round, the lowest total wins the match.</source>
      <translation>Nach der letzten Runde gewinnt die niedrigste Summe die Partie.</translation>
    </message>
    <message>
      <source>Again and again</source>
      <translation>Immer wieder</translation>
    </message>
    <message>
      <source>All draw alike</source>
      <translation>Alle ziehen gleich viel</translation>
    </message>
    <message>
      <source>Already in the station</source>
      <translation>Liegt schon im Bahnhof</translation>
    </message>
    <message>
      <source>And if nobody has it?</source>
      <translation>Und wenn ihn niemand hat?</translation>
    </message>
    <message>
      <source>Anybody may begin the Mexican train, with the engine’s number.</source>
      <translation>Jeder darf den mexikanischen Zug beginnen, mit der Zahl des Startsteins.</translation>
    </message>
    <message>
      <source>Anywhere, and nobody has to cover</source>
      <translation>Überallhin, und niemand muss bedienen</translation>
    </message>
    <message>
      <source>Anywhere, but the next player must cover</source>
      <translation>Überallhin, aber der Nächste muss bedienen</translation>
    </message>
    <message>
      <source>As many as you like, all at once</source>
      <translation>Beliebig viele, alle zugleich</translation>
    </message>
    <message>
      <source>As many tiles as you like</source>
      <translation>Beliebig viele Steine</translation>
    </message>
    <message>
      <source>Before any other</source>
      <translation>Vor allen anderen</translation>
    </message>
    <message>
      <source>Between players who are level, the one with most rounds of 0 wins, and then the one with the lowest round above 0. If they are still level, they share the win.</source>
      <translation>Bei Gleichstand gewinnt, wer die meisten Runden mit 0 hat, und danach, wer die niedrigste Runde über 0 hat. Steht es dann immer noch gleich, wird der Sieg geteilt.</translation>
    </message>
    <message>
      <source>By laying anywhere</source>
      <translation>Durch Legen an jedem Zug</translation>
    </message>
    <message>
      <source>By laying on your train</source>
      <translation>Durch Legen am eigenen Zug</translation>
    </message>
    <message>
      <source>Counts {pips}</source>
      <translation>Zählt {pips}</translation>
    </message>
    <message>
      <source>Do you play with partners?</source>
      <translation>Spielt ihr mit Partnern?</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, even if it is a double.</source>
      <translation>Domino! Die Runde endet, wenn jemand den letzten Stein legt, auch wenn es ein Pasch ist.</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, unless it is an open double. Then they must draw and play on. If the boneyard is empty, they are out all the same.</source>
      <translation>Domino! Die Runde endet, wenn jemand seinen letzten Stein legt, außer es ist ein offener Pasch. Dann heißt es ziehen und weiterspielen. Ist der Vorrat leer, endet die Runde trotzdem.</translation>
    </message>
    <message>
      <source>Double blank</source>
      <translation>Null-Pasch</translation>
    </message>
    <message>
      <source>Double-{highest}</source>
      <translation>Doppel-{highest}</translation>
    </message>
    <message>
      <source>Down from the highest</source>
      <translation>Vom höchsten abwärts</translation>
    </message>
    <message>
      <source>Down to the blank</source>
      <translation>Abwärts bis zur Null</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Draw until it turns up</source>
      <translation>Ziehen, bis er auftaucht</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Startstein</translation>
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. A blank counts nothing.</source>
      <translation>Alle zählen die Augen ihrer übrigen Steine zusammen. Eine leere Hälfte zählt nichts.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. Each blank half counts {pips}.</source>
      <translation>Alle zählen die Augen, die sie noch auf der Hand haben. Jede leere Hälfte zählt {pips}.</translation>
    </message>
    <message>
      <source>Everyone alone</source>
      <translation>Jeder für sich</translation>
    </message>
    <message>
      <source>Everyone is dealt {tiles} tiles. The rest lie face down in the boneyard, to be drawn.</source>
      <translation>Alle bekommen {tiles} Steine. Die übrigen liegen verdeckt im Vorrat, aus dem gezogen wird.</translation>
    </message>
    <message>
      <source>Everyone lays an opening at the same time, on their own train and as long as they like. Nobody draws, and you may stop on a double. With no tile for the engine, you pass.</source>
      <translation>Alle legen ihre Eröffnung gleichzeitig, am eigenen Zug und so lang sie wollen. Niemand zieht, und du darfst mit einem Pasch aufhören. Ohne Stein für den Startstein passt du.</translation>
    </message>
    <message>
      <source>Everyone plays for themselves.</source>
      <translation>Jeder spielt für sich.</translation>
    </message>
    <message>
      <source>Everyone with the lowest total wins.</source>
      <translation>Alle mit der niedrigsten Summe gewinnen.</translation>
    </message>
    <message>
      <source>Fetch it from the boneyard</source>
      <translation>Aus dem Vorrat heraussuchen</translation>
    </message>
    <message>
      <source>First turn</source>
      <translation>Erster Spielzug</translation>
    </message>
    <message>
      <source>From the start</source>
      <translation>Von Anfang an</translation>
    </message>
    <message>
      <source>Going out</source>
      <translation>Alle Steine loswerden</translation>
    </message>
    <message>
      <source>Going out counts as a round of 0.</source>
      <translation>Wer fertig wird, hat dabei eine Runde mit 0.</translation>
    </message>
    <message>
      <source>Highest double dealt</source>
      <translation>Höchster verteilter Pasch</translation>
    </message>
    <message>
      <source>How do you get your marker off your train?</source>
      <translation>Wie bekommst du den Marker von deinem Zug?</translation>
    </message>
    <message>
      <source>How many rounds?</source>
      <translation>Wie viele Runden?</translation>
    </message>
    <message>
      <source>How many tiles does each player take?</source>
      <translation>Wie viele Steine nimmt jeder?</translation>
    </message>
    <message>
      <source>How many tiles may you lay on your first turn?</source>
      <translation>Wie viele Steine darfst du im ersten Spielzug legen?</translation>
    </message>
    <message>
      <source>If nobody has it</source>
      <translation>Wenn ihn niemand hat</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, it is taken out of the boneyard, and nobody draws for it.</source>
      <translation>Hat niemand den Startstein bekommen, wird er aus dem Vorrat herausgesucht, und niemand zieht dafür.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you all draw one tile each, again and again until someone has it, and keep what you drew.</source>
      <translation>Hat niemand den Startstein bekommen, ziehen alle je einen Stein, immer wieder, bis ihn jemand hat, und behalten das Gezogene.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you take turns to draw until it turns up, and keep what you drew.</source>
      <translation>Hat niemand den Startstein bekommen, wird reihum gezogen, bis er auftaucht, und alle behalten das Gezogene.</translation>
    </message>
    <message>
      <source>If the double is still open, the next player must cover it.</source>
      <translation>Ist der Pasch dann noch offen, muss der Nächste ihn bedienen.</translation>
    </message>
    <message>
      <source>If the first tile of a later turn begins your train, you may go on with a whole chain, as in an opening.</source>
      <translation>Beginnt der erste Stein eines späteren Spielzugs deinen Zug, darfst du wie in einer Eröffnung eine ganze Kette legen.</translation>
    </message>
    <message>
      <source>If you begin your train late, how much may you lay?</source>
      <translation>Wie viel darfst du legen, wenn du deinen Zug spät beginnst?</translation>
    </message>
    <message>
      <source>If you begin your train only on a later turn, you lay just one tile.</source>
      <translation>Beginnst du deinen Zug erst in einem späteren Spielzug, legst du nur einen Stein.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you draw, and pass if nothing fits.</source>
      <translation>Kannst du deine Eröffnung nicht beginnen, ziehst du. Geht dann immer noch nichts, passt du.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you pass without drawing.</source>
      <translation>Kannst du deine Eröffnung nicht beginnen, passt du, ohne zu ziehen.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round, and that moves on by one seat each round.</source>
      <translation>Beim Ziehen um den Startstein zieht in der ersten Runde der erste Platz zuerst, und in jeder weiteren der nächste Platz.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round. After that, it is whoever scored least in the round before.</source>
      <translation>Beim Ziehen um den Startstein zieht in der ersten Runde der erste Platz zuerst. Danach zieht zuerst, wer in der Runde davor am wenigsten hatte.</translation>
    </message>
    <message>
      <source>In pairs</source>
      <translation>In Paaren</translation>
    </message>
    <message>
      <source>In somebody’s hand</source>
      <translation>Auf jemandes Hand</translation>
    </message>
    <message>
      <source>In which order do the engines come?</source>
      <translation>In welcher Reihenfolge kommen die Startsteine?</translation>
    </message>
    <message>
      <source>Is there a bonus for going out?</source>
      <translation>Gibt es einen Bonus für den letzten Stein?</translation>
    </message>
    <message>
      <source>Its halves count {pips}</source>
      <translation>Die Hälften zählen {pips}</translation>
    </message>
    <message>
      <source>Makes you draw</source>
      <translation>Du musst ziehen</translation>
    </message>
    <message>
      <source>Marker off</source>
      <translation>Marker entfernen</translation>
    </message>
    <message>
      <source>May stay open</source>
      <translation>Darf offen bleiben</translation>
    </message>
    <message>
      <source>May the same double be the engine again?</source>
      <translation>Darf derselbe Pasch noch einmal Startstein sein?</translation>
    </message>
    <message>
      <source>May your opening end on a double?</source>
      <translation>Darf deine Eröffnung mit einem Pasch enden?</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <translation>Mexikanischer Zug</translation>
    </message>
    <message>
      <source>Most rounds of zero</source>
      <translation>Meiste Nullrunden</translation>
    </message>
    <message>
      <source>Must be covered</source>
      <translation>Muss bedient werden</translation>
    </message>
    <message>
      <source>Must you begin your own train before you lay on another?</source>
      <translation>Musst du deinen Zug beginnen, bevor du an einen anderen legst?</translation>
    </message>
    <message>
      <source>Never twice in a turn</source>
      <translation>Nie zweimal in einem Spielzug</translation>
    </message>
    <message>
      <source>No bonus</source>
      <translation>Kein Bonus</translation>
    </message>
    <message>
      <source>On the double</source>
      <translation>An den Pasch</translation>
    </message>
    <message>
      <source>Once all trains are begun</source>
      <translation>Wenn alle Züge begonnen sind</translation>
    </message>
    <message>
      <source>Once every double has had its round, they all count again.</source>
      <translation>Hatte jeder Pasch seine Runde, gelten wieder alle.</translation>
    </message>
    <message>
      <source>One tile</source>
      <translation>Ein Stein</translation>
    </message>
    <message>
      <source>Only once</source>
      <translation>Nur einmal</translation>
    </message>
    <message>
      <source>Order of engines</source>
      <translation>Folge der Startsteine</translation>
    </message>
    <message>
      <source>Partners</source>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Pass without drawing</source>
      <translation>Passen, ohne zu ziehen</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Players who sit opposite are partners, and keep their hands hidden from each other. Outside an opening you may lay on your partner’s train. You both score the pips in your two hands, or nothing if either of you goes out.</source>
      <translation>Wer sich gegenübersitzt, spielt zusammen, zeigt sich aber die Steine nicht. Außerhalb einer Eröffnung darfst du am Zug deines Partners anlegen. Ihr bekommt beide die Augen eurer zwei Hände, oder nichts, wenn einer von euch alle Steine loswird.</translation>
    </message>
    <message>
      <source>Repeated engines</source>
      <translation>Wiederholte Startsteine</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Runden</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>Steinsatz</translation>
    </message>
    <message>
      <source>Share the win</source>
      <translation>Sieg wird geteilt</translation>
    </message>
    <message>
      <source>Start your train</source>
      <translation>Eigenen Zug starten</translation>
    </message>
    <message>
      <source>Takes you out</source>
      <translation>Beendet die Runde</translation>
    </message>
    <message>
      <source>The 0-0 tile costs nothing when it is left in your hand.</source>
      <translation>Der Stein 0-0 kostet nichts, wenn du ihn übrig behältst.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs {pips} pips when it is left in your hand.</source>
      <translation>Der Stein 0-0 kostet {pips} Augen, wenn du ihn übrig behältst.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has had a turn.</source>
      <translation>Der mexikanische Zug ist gesperrt, bis alle einmal an der Reihe waren.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has started a train.</source>
      <translation>Der mexikanische Zug ist gesperrt, bis alle ihren Zug begonnen haben.</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>Das Ende</translation>
    </message>
    <message>
      <source>The engine is set out in the station before the tiles are dealt.</source>
      <translation>Der Startstein wird vor dem Verteilen in den Bahnhof gelegt.</translation>
    </message>
    <message>
      <source>The engine is the highest double dealt, and its holder places it.</source>
      <translation>Der Startstein ist der höchste ausgeteilte Pasch, und wer ihn hat, legt ihn aus.</translation>
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <translation>Der Startstein ist {first}-{first}.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, and after the 0-0 they begin again.</source>
      <translation>Der Startstein der ersten Runde ist der {first}-{first}. Jede Runde nimmt den nächstniedrigeren Pasch, und nach dem 0-0 geht es von vorn los.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, as far as the {last}-{last}.</source>
      <translation>Der Startstein der ersten Runde ist {first}-{first}. Jede Runde nimmt den nächstniedrigeren Pasch, bis hinunter zu {last}-{last}.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, and after the highest they begin again.</source>
      <translation>Der Startstein der ersten Runde ist der {first}-{first}. Jede Runde nimmt den nächsthöheren Pasch, und nach dem höchsten geht es von vorn los.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, as far as the {last}-{last}.</source>
      <translation>Der Startstein der ersten Runde ist der {first}-{first}. Jede Runde nimmt den nächsthöheren Pasch, bis zum {last}-{last}.</translation>
    </message>
    <message>
      <source>The first seat starts the first round, and the start moves on by one seat each round.</source>
      <translation>Der erste Platz beginnt die erste Runde, und in jeder Runde beginnt der nächste Platz.</translation>
    </message>
    <message>
      <source>The first seat starts the first round. After that, whoever scored least in the round before starts.</source>
      <translation>Der erste Platz beginnt die erste Runde. Danach beginnt, wer in der Runde davor die wenigsten Augen hatte.</translation>
    </message>
    <message>
      <source>The last winner</source>
      <translation>Der letzte Sieger</translation>
    </message>
    <message>
      <source>The match ends after the round in which somebody’s total reaches {total}, and the lowest total wins.</source>
      <translation>Die Partie endet nach der Runde, in der jemand insgesamt {total} erreicht, und die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>The next player</source>
      <translation>Der Nächste</translation>
    </message>
    <message>
      <source>The next seat</source>
      <translation>Der nächste Platz</translation>
    </message>
    <message>
      <source>The player after the one who places the engine takes the first turn.</source>
      <translation>Es beginnt, wer nach demjenigen sitzt, der den Startstein auslegt.</translation>
    </message>
    <message>
      <source>The same double may be the engine in several rounds.</source>
      <translation>Derselbe Pasch darf in mehreren Runden Startstein sein.</translation>
    </message>
    <message>
      <source>The set has {tiles} tiles, with numbers from blank to {highest}.</source>
      <translation>Der Satz hat {tiles} Steine, mit Zahlen von 0 bis {highest}.</translation>
    </message>
    <message>
      <source>The side that goes out has {pips} taken off its total.</source>
      <translation>Dem Paar, das alle Steine einer Hand loswird, werden {pips} von der Summe abgezogen.</translation>
    </message>
    <message>
      <source>There are {count} players.</source>
      <translation>Es spielen {count} mit.</translation>
    </message>
    <message>
      <source>This only decides who places an engine that nobody was dealt.</source>
      <translation>Das entscheidet nur, wer einen Startstein legt, den niemand bekommen hat.</translation>
    </message>
    <message>
      <source>Ties</source>
      <translation>Gleichstand</translation>
    </message>
    <message>
      <source>Tiles each</source>
      <translation>Steine pro Platz</translation>
    </message>
    <message>
      <source>Until one fits</source>
      <translation>Bis einer passt</translation>
    </message>
    <message>
      <source>Up from the blank</source>
      <translation>Von der Null aufwärts</translation>
    </message>
    <message>
      <source>What does a blank half count?</source>
      <translation>Was zählt eine leere Hälfte?</translation>
    </message>
    <message>
      <source>What does the double blank count, if you are left with it?</source>
      <translation>Was zählt der Null-Pasch, wenn du auf ihm sitzen bleibst?</translation>
    </message>
    <message>
      <source>What if two players end level?</source>
      <translation>Was gilt bei Gleichstand?</translation>
    </message>
    <message>
      <source>What if you have no tile to begin your train with?</source>
      <translation>Was, wenn du keinen Stein hast, um deinen Zug zu beginnen?</translation>
    </message>
    <message>
      <source>What if your last tile is a double?</source>
      <translation>Was, wenn dein letzter Stein ein Pasch ist?</translation>
    </message>
    <message>
      <source>When does the Mexican train open?</source>
      <translation>Wann öffnet der mexikanische Zug?</translation>
    </message>
    <message>
      <source>When is the match over?</source>
      <translation>Wann ist die Partie zu Ende?</translation>
    </message>
    <message>
      <source>When nothing fits, how many tiles do you draw?</source>
      <translation>Wie viele Steine ziehst du, wenn nichts passt?</translation>
    </message>
    <message>
      <source>When somebody reaches {total}</source>
      <translation>Wenn jemand {total} erreicht</translation>
    </message>
    <message>
      <source>Whenever you like</source>
      <translation>Wann du willst</translation>
    </message>
    <message>
      <source>Where does the starting double, the engine, come from?</source>
      <translation>Woher kommt der erste Pasch, der Startstein?</translation>
    </message>
    <message>
      <source>Which set do you use?</source>
      <translation>Mit welchem Satz spielt ihr?</translation>
    </message>
    <message>
      <source>While your train is empty, you may lay on another only to cover an open double. This stops applying once every tile with the engine’s number is laid.</source>
      <translation>Solange dein Zug leer ist, darfst du an einen anderen nur anlegen, um einen offenen Pasch zu bedienen. Das gilt nicht mehr, sobald alle Steine mit der Zahl des Startsteins liegen.</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Wer spielt mit?</translation>
    </message>
    <message>
      <source>Who moves first once the engine is placed?</source>
      <translation>Wer beginnt, wenn der Startstein liegt?</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Wer beginnt</translation>
    </message>
    <message>
      <source>Who starts the next round?</source>
      <translation>Wer beginnt die nächste Runde?</translation>
    </message>
    <message>
      <source>Whoever goes out has {pips} taken off their total.</source>
      <translation>Wer alle Steine loswird, bekommt {pips} von der Summe abgezogen.</translation>
    </message>
    <message>
      <source>Whoever goes out scores 0.</source>
      <translation>Wer alle Steine loswird, bekommt 0.</translation>
    </message>
    <message>
      <source>Whoever holds the engine places it.</source>
      <translation>Wer den Startstein hat, legt ihn aus.</translation>
    </message>
    <message>
      <source>Whoever placed it</source>
      <translation>Wer ihn ausgelegt hat</translation>
    </message>
    <message>
      <source>Whoever places the engine then takes the first turn.</source>
      <translation>Wer den Startstein auslegt, ist danach zuerst dran.</translation>
    </message>
    <message>
      <source>With no first tile</source>
      <translation>Ohne ersten Stein</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. If you lay a double and cannot follow it, you draw one more.</source>
      <translation>Kannst du nichts legen, ziehst du einen Stein. Legst du einen Pasch und kannst nicht nachlegen, ziehst du noch einen.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. You do not draw again in that turn, even after a double, unless your hand is empty.</source>
      <translation>Kannst du nichts legen, ziehst du einen Stein. In diesem Spielzug ziehst du nicht noch einmal, auch nicht nach einem Pasch, außer deine Hand ist leer.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw until a tile fits or the boneyard is empty.</source>
      <translation>Kannst du nichts legen, ziehst du, bis ein Stein passt oder der Vorrat leer ist.</translation>
    </message>
    <message>
      <source>You may end your opening on an open double, and you do not draw for it.</source>
      <translation>Du darfst deine Eröffnung mit einem offenen Pasch beenden und ziehst nicht dafür.</translation>
    </message>
    <message>
      <source>You may lay on other trains while your own is still empty.</source>
      <translation>Du darfst an andere Züge anlegen, auch wenn deiner noch leer ist.</translation>
    </message>
    <message>
      <source>Your first turn is like any other.</source>
      <translation>Dein erster Spielzug ist wie jeder andere.</translation>
    </message>
    <message>
      <source>Your first turn, the opening, is on your own train alone, and you may lay as long a chain as you like.</source>
      <translation>Im ersten Spielzug, der Eröffnung, legst du nur an deinen eigenen Zug, und zwar eine beliebig lange Kette.</translation>
    </message>
    <message>
      <source>Your marker comes off as soon as you lay a tile on any train.</source>
      <translation>Dein Marker kommt weg, sobald du an irgendeinen Zug legst.</translation>
    </message>
    <message>
      <source>Your marker comes off only when you yourself lay a tile on your train.</source>
      <translation>Dein Marker kommt erst weg, wenn du selbst an deinen Zug legst.</translation>
    </message>
    <message>
      <source>{pips} off</source>
      <translation>{pips} Abzug</translation>
    </message>
  </context>
  <context>
    <name>OtherCitiesDialog</name>
    <message>
      <source>1. Install Tailscale</source>
      <translation>1. Tailscale installieren</translation>
    </message>
    <message>
      <source>2. Start the funnel</source>
      <translation>2. Den Tunnel starten</translation>
    </message>
    <message>
      <source>3. Enter its address</source>
      <translation>3. Seine Adresse eintragen</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Get it from tailscale.com/download, open it, and sign in.</source>
      <translation>Lade es von tailscale.com/download, öffne es und melde dich an.</translation>
    </message>
    <message>
      <source>Guests in other cities</source>
      <translation>Gäste in anderen Städten</translation>
    </message>
    <message>
      <source>It shows an address that ends in ts.net. Enter that below. Leave that window open while you play. Next time, only step 2 is needed.</source>
      <translation>Es zeigt eine Adresse, die auf ts.net endet. Gib sie unten ein. Lass das Fenster offen, solange ihr spielt. Beim nächsten Mal genügt Schritt 2.</translation>
    </message>
    <message>
      <source>Now try it from outside: turn off Wi-Fi and Tailscale on your phone, and scan the code. If the table opens on mobile data, send your guests the new link.</source>
      <translation>Probiere es jetzt von außen: Schalte auf deinem Handy WLAN und Tailscale aus und scanne den Code. Öffnet sich der Tisch über mobile Daten, schicke deinen Gästen den neuen Link.</translation>
    </message>
    <message>
      <source>Open PowerShell on Windows, or Terminal on a Mac or Linux. Paste this line there, and press Enter. The first time, it shows a web address at which to allow Funnel.</source>
      <translation>Öffne unter Windows PowerShell, auf einem Mac oder unter Linux das Terminal. Füge dort diese Zeile ein und drücke die Eingabetaste. Beim ersten Mal erscheint eine Webadresse, unter der du Funnel erlaubst.</translation>
    </message>
    <message>
      <source>Public address</source>
      <translation>Öffentliche Adresse</translation>
    </message>
    <message>
      <source>Someone far away needs a public address that leads to this computer. Tailscale Funnel gives you one, and your guests install nothing. These steps follow Tailscale's own instructions: we have not run them ourselves. Any other HTTPS tunnel or proxy that leads to port {port} will do as well.</source>
      <translation>Wer weit weg ist, braucht eine öffentliche Adresse, die zu diesem Computer führt. Tailscale Funnel gibt dir eine, und deine Gäste installieren nichts. Diese Schritte folgen der Anleitung von Tailscale: Wir haben sie nicht selbst ausprobiert. Jeder andere HTTPS-Tunnel oder Proxy, der zu Port {port} führt, geht auch.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
      <source>The line to paste</source>
      <translation>Die Zeile zum Einfügen</translation>
    </message>
    <message>
      <source>This table does not answer at {address}. A new funnel can take ten minutes.</source>
      <translation>Dieser Tisch antwortet nicht unter {address}. Ein neuer Tunnel kann zehn Minuten brauchen.</translation>
    </message>
    <message>
      <source>Try it and use it</source>
      <translation>Prüfen und verwenden</translation>
    </message>
    <message>
      <source>Trying…</source>
      <translation>Wird geprüft…</translation>
    </message>
    <message>
      <source>Understood as {address}</source>
      <translation>Verstanden als {address}</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <translation>Trotzdem verwenden</translation>
    </message>
    <message>
      <source>Use none</source>
      <translation>Keine verwenden</translation>
    </message>
  </context>
  <context>
    <name>PadMenu</name>
    <message>
      <source>A pad for another table…</source>
      <translation>Ein Block für einen weiteren Tisch…</translation>
    </message>
    <message>
      <source>Change the date…</source>
      <translation>Datum ändern…</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Print a blank sheet…</source>
      <translation>Leeren Zettel drucken…</translation>
    </message>
    <message>
      <source>Print or save the scores…</source>
      <translation>Ergebnisse drucken oder speichern…</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Am Fernseher zeigen</translation>
    </message>
    <message>
      <source>Someone arrives…</source>
      <translation>Jemand kommt dazu…</translation>
    </message>
    <message>
      <source>Someone leaves…</source>
      <translation>Jemand geht…</translation>
    </message>
    <message>
      <source>Take someone off the pad</source>
      <translation>Jemanden vom Block streichen</translation>
    </message>
    <message>
      <source>Totals only</source>
      <translation>Nur Summen</translation>
    </message>
    <message>
      <source>{name} is back</source>
      <translation>{name} ist zurück</translation>
    </message>
  </context>
  <context>
    <name>PadPage</name>
    <message>
      <source>A phone has entered {pips} here. Enter replaces it, and Escape keeps it.</source>
      <translation>Ein Handy hat hier {pips} eingetragen. Die Eingabetaste ersetzt das, Esc behält es.</translation>
    </message>
    <message>
      <source>An earlier round cannot have a blank. Type the right score.</source>
      <translation>Eine frühere Runde darf keine Lücke haben. Gib die richtige Punktzahl ein.</translation>
    </message>
    <message>
      <source>Back to the tournament</source>
      <translation>Zurück zum Turnier</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Jetzt beenden</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>No name begins with {letter}.</source>
      <translation>Kein Name beginnt mit {letter}.</translation>
    </message>
    <message>
      <source>Score pad</source>
      <translation>Punkteblock</translation>
    </message>
    <message>
      <source>Scoreboard</source>
      <translation>Spielstand</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Am Fernseher zeigen</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tische</translation>
    </message>
  </context>
  <context>
    <name>PadSetupPage</name>
    <message>
      <source>A tournament…</source>
      <translation>Ein Turnier…</translation>
    </message>
    <message>
      <source>Choose an earlier day to copy in an old score sheet.</source>
      <translation>Wähle einen früheren Tag, um einen alten Punktezettel nachzutragen.</translation>
    </message>
    <message>
      <source>Print a blank sheet…</source>
      <translation>Leeren Zettel drucken…</translation>
    </message>
    <message>
      <source>Save a blank sheet as a PDF…</source>
      <translation>Leeren Zettel als PDF speichern…</translation>
    </message>
    <message>
      <source>Score pad</source>
      <translation>Punkteblock</translation>
    </message>
    <message>
      <source>Start scoring</source>
      <translation>Block beginnen</translation>
    </message>
    <message>
      <source>The day of the game</source>
      <translation>Der Tag der Partie</translation>
    </message>
    <message>
      <source>You play with real tiles, and the pad adds up.</source>
      <translation>Ihr spielt mit echten Steinen, und der Block rechnet.</translation>
    </message>
  </context>
  <context>
    <name>PadTv</name>
    <message>
      <source>Scoreboard</source>
      <translation>Spielstand</translation>
    </message>
  </context>
  <context>
    <name>PadWords</name>
    <message numerus="yes">
      <source>Ended early, after %n round(s).</source>
      <translation>
        <numerusform>Vorzeitig beendet, nach %n Runde.</numerusform>
        <numerusform>Vorzeitig beendet, nach %n Runden.</numerusform>
      </translation>
    </message>
    <message>
      <source>Enter each hand: the pad adds up the pairs.</source>
      <translation>Trag jede Hand ein: Der Block addiert die Paare.</translation>
    </message>
    <message>
      <source>If nobody does, everyone draws.</source>
      <translation>Hat ihn niemand, ziehen alle.</translation>
    </message>
    <message>
      <source>If nobody does, {name} draws first.</source>
      <translation>Hat ihn niemand, zieht {name} zuerst.</translation>
    </message>
    <message>
      <source>If nobody does, {name} fetches it.</source>
      <translation>Hat ihn niemand, holt {name} ihn aus dem Vorrat.</translation>
    </message>
    <message>
      <source>Is {pips} right? It is a very large bonus.</source>
      <translation>Stimmt {pips}? Das ist ein sehr großer Bonus.</translation>
    </message>
    <message>
      <source>Is {pips} right? Someone else has gone out in this round.</source>
      <translation>Stimmt {pips}? In dieser Runde ist schon jemand anderes alle Steine losgeworden.</translation>
    </message>
    <message>
      <source>Is {pips} right? The heaviest hand that can be dealt counts {limit}.</source>
      <translation>Stimmt {pips}? Die schwerste Hand, die ausgeteilt werden kann, zählt {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? The round comes to more than the whole set, {limit}.</source>
      <translation>Stimmt {pips}? Die Runde ergibt mehr als alle Steine zusammen, {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? Under these rules no tiles add up to it.</source>
      <translation>Stimmt {pips}? Nach diesen Regeln ergeben keine Steine diese Summe.</translation>
    </message>
    <message>
      <source>Nothing was pasted: each row is a round, and round {number} would follow a round with a blank, or the end of the game.</source>
      <translation>Nichts wurde eingefügt: Jede Zeile ist eine Runde, und Runde {number} käme nach einer Runde mit Lücke oder nach dem Spielende.</translation>
    </message>
    <message>
      <source>Nothing was pasted: there are more columns than people from here on.</source>
      <translation>Nichts wurde eingefügt: Es sind mehr Spalten als Personen ab hier.</translation>
    </message>
    <message>
      <source>Set out the {engine}. {name} leads.</source>
      <translation>Legt den {engine} aus. {name} beginnt.</translation>
    </message>
    <message numerus="yes">
      <source>Take %n tile(s) each.</source>
      <translation>
        <numerusform>Nehmt je %n Stein.</numerusform>
        <numerusform>Nehmt je %n Steine.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The game is over, after %n round(s).</source>
      <translation>
        <numerusform>Die Partie ist nach %n Runde zu Ende.</numerusform>
        <numerusform>Die Partie ist nach %n Runden zu Ende.</numerusform>
      </translation>
    </message>
    <message>
      <source>Totals count for wins and places, and not for pips a round or records.</source>
      <translation>Summen zählen für Siege und Plätze, nicht für Augen pro Runde oder Rekorde.</translation>
    </message>
    <message>
      <source>Totals only</source>
      <translation>Nur Summen</translation>
    </message>
    <message>
      <source>Whoever has the highest double not yet used leads with it.</source>
      <translation>Wer den höchsten noch nicht benutzten Pasch hat, beginnt damit.</translation>
    </message>
    <message>
      <source>Whoever has the {engine} leads.</source>
      <translation>Wer den {engine} hat, beginnt.</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>not playing</source>
      <translation>spielt nicht mit</translation>
    </message>
    <message>
      <source>{name}, round {number}</source>
      <translation>{name}, Runde {number}</translation>
    </message>
    <message>
      <source>“{text}” does not add up. The sum is {number}.</source>
      <translation>„{text}“ geht nicht auf. Die Summe ist {number}.</translation>
    </message>
    <message>
      <source>“{text}” is not a score. Type a number, or a sum such as 12+7.</source>
      <translation>„{text}“ ist keine Punktzahl. Gib eine Zahl ein oder eine Summe wie 12+7.</translation>
    </message>
    <message>
      <source>“{text}” is not a whole number. To add, put + between the numbers.</source>
      <translation>„{text}“ ist keine ganze Zahl. Setze zum Addieren ein + zwischen die Zahlen.</translation>
    </message>
    <message>
      <source>“{text}” is too large for a score.</source>
      <translation>„{text}“ ist zu groß für eine Punktzahl.</translation>
    </message>
  </context>
  <context>
    <name>Paper</name>
    <message numerus="yes">
      <source>%n tile(s) each</source>
      <translation>
        <numerusform>je %n Stein</numerusform>
        <numerusform>je %n Steine</numerusform>
      </translation>
    </message>
    <message>
      <source>Date:</source>
      <translation>Datum:</translation>
    </message>
    <message>
      <source>Mexican Train score sheet</source>
      <translation>Mexican-Train-Punktezettel</translation>
    </message>
    <message>
      <source>Playing to {target}</source>
      <translation>Gespielt wird bis {target}</translation>
    </message>
  </context>
  <context>
    <name>PeopleDialog</name>
    <message>
      <source>People at the table</source>
      <translation>Personen am Tisch</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <translation>Scannen und mitspielen</translation>
    </message>
  </context>
  <context>
    <name>PeopleForm</name>
    <message>
      <source>By game and opponents</source>
      <translation>Nach Spielart und Gegnern</translation>
    </message>
    <message>
      <source>Chart of pips a round over time</source>
      <translation>Diagramm der Augen pro Runde im Lauf der Zeit</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spielart</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Gegner</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>Pips a round over time (lower is better)</source>
      <translation>Augen pro Runde im Lauf der Zeit (weniger ist besser)</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Umbenennen…</translation>
    </message>
  </context>
  <context>
    <name>PeoplePanel</name>
    <message>
      <source>Add a guest</source>
      <translation>Gast hinzufügen</translation>
    </message>
    <message>
      <source>Add a person</source>
      <translation>Person hinzufügen</translation>
    </message>
    <message>
      <source>Add someone to play with.</source>
      <translation>Füge jemanden zum Mitspielen hinzu.</translation>
    </message>
    <message>
      <source>Partners sit opposite. Move a seat to change the pairs.</source>
      <translation>Partner sitzen sich gegenüber. Verschiebe einen Platz, um die Paare zu ändern.</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Auslosen</translation>
    </message>
    <message>
      <source>Two seats are called “{name}”. Give each its own name.</source>
      <translation>Zwei Plätze heißen „{name}“. Gib jedem einen eigenen Namen.</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>Wer spielt mit?</translation>
    </message>
  </context>
  <context>
    <name>PeopleTicks</name>
    <message>
      <source>Show all</source>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>Der Tisch ist voll.</translation>
    </message>
  </context>
  <context>
    <name>Phrases</name>
    <message>
      <source>{names} and {last}</source>
      <translation>{names} und {last}</translation>
    </message>
  </context>
  <context>
    <name>PipsEntry</name>
    <message>
      <source>Engine: {tile}</source>
      <translation>Startstein: {tile}</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Eintragen</translation>
    </message>
    <message>
      <source>No tiles</source>
      <translation>Kein Stein</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>Zahlen</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>Tap both halves of each tile that is left.</source>
      <translation>Tippe beide Hälften jedes Steins an.</translation>
    </message>
    <message>
      <source>This round’s engine</source>
      <translation>Startstein dieser Runde</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Steine</translation>
    </message>
  </context>
  <context>
    <name>PlayPage</name>
    <message numerus="yes">
      <source>%n tile(s) of your plan would still fit. End your opening now?</source>
      <translation>
        <numerusform>%n Stein aus deinem Plan würde noch passen. Eröffnung jetzt beenden?</numerusform>
        <numerusform>%n Steine aus deinem Plan würden noch passen. Eröffnung jetzt beenden?</numerusform>
      </translation>
    </message>
    <message>
      <source>Click the table or press Enter to go on.</source>
      <translation>Weiter mit einem Klick auf den Tisch oder der Eingabetaste.</translation>
    </message>
    <message>
      <source>End my opening</source>
      <translation>Eröffnung beenden</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <translation>Rangliste</translation>
    </message>
    <message>
      <source>Next round</source>
      <translation>Nächste Runde</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revanche</translation>
    </message>
    <message>
      <source>Your plan will be laid when your turn comes.</source>
      <translation>Dein Plan wird gelegt, sobald du dran bist.</translation>
    </message>
  </context>
  <context>
    <name>PracticePage</name>
    <message>
      <source>Back to the review</source>
      <translation>Zurück zur Analyse</translation>
    </message>
    <message>
      <source>Practice: nothing is saved or rated. The first time, you scored {first}.</source>
      <translation>Übung: Nichts wird gespeichert oder gewertet. Beim ersten Mal hattest du {first}.</translation>
    </message>
    <message>
      <source>This time you scored {score}. The first time, you scored {first}.</source>
      <translation>Diesmal hast du {score}. Beim ersten Mal hattest du {first}.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Noch einmal</translation>
    </message>
  </context>
  <context>
    <name>PreferencesDialog</name>
    <message>
      <source>High contrast has its own colours.</source>
      <translation>Hoher Kontrast hat eigene Farben.</translation>
    </message>
    <message>
      <source>The sound is off.</source>
      <translation>Der Ton ist aus.</translation>
    </message>
  </context>
  <context>
    <name>PreferencesForm</name>
    <message>
      <source>A click only selects a tile, so a slip on the touchpad plays nothing.</source>
      <translation>Ein Klick wählt einen Stein nur aus. Ein Ausrutscher auf dem Touchpad legt also nichts.</translation>
    </message>
    <message>
      <source>Always numerals</source>
      <translation>Immer Ziffern</translation>
    </message>
    <message>
      <source>Always pips</source>
      <translation>Immer Augen</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <source>Brisk</source>
      <translation>Zügig</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>Nahansicht</translation>
    </message>
    <message>
      <source>Confirm each move</source>
      <translation>Jeden Spielzug bestätigen</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Draw and pass for me</source>
      <translation>Für mich ziehen und passen</translation>
    </message>
    <message>
      <source>Ebony</source>
      <translation>Ebenholz</translation>
    </message>
    <message>
      <source>Felt</source>
      <translation>Filz</translation>
    </message>
    <message>
      <source>From the next table on, phones on your network cannot join, and the game looks for no tables.</source>
      <translation>Ab dem nächsten Tisch können Handys in deinem Netz nicht beitreten, und das Spiel sucht keine Tische.</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>Grau</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Hoher Kontrast</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>Sofort</translation>
    </message>
    <message>
      <source>Ivory</source>
      <translation>Elfenbein</translation>
    </message>
    <message>
      <source>Ivory with black pips</source>
      <translation>Elfenbein, schwarze Augen</translation>
    </message>
    <message>
      <source>Keep tables on this computer</source>
      <translation>Tische nur auf diesem Computer</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Languages other than English are model-translated.</source>
      <translation>Alle Sprachen außer Englisch wurden von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
      <source>Let characters make remarks</source>
      <translation>Figuren dürfen plaudern</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Lock the trains in place</source>
      <translation>Züge an ihrem Platz festhalten</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Aussehen</translation>
    </message>
    <message>
      <source>Mute all sounds</source>
      <translation>Alle Töne stummschalten</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Numerals above double-12</source>
      <translation>Ziffern ab Doppel-15</translation>
    </message>
    <message>
      <source>Only when you have no other choice.</source>
      <translation>Nur wenn du keine andere Wahl hast.</translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Playing</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Bewegung reduzieren</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <translation>Gemütlich</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Show ratings</source>
      <translation>Spielstärke anzeigen</translation>
    </message>
    <message>
      <source>Show the move log</source>
      <translation>Spielprotokoll anzeigen</translation>
    </message>
    <message>
      <source>Show the unseen tiles</source>
      <translation>Ungesehene Steine anzeigen</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Farben</translation>
    </message>
    <message>
      <source>Tile set</source>
      <translation>Steinsatz</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>Steine</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>Anhören</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Lautstärke</translation>
    </message>
    <message>
      <source>White</source>
      <translation>Weiß</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>Printing has failed.</source>
      <translation>Das Drucken ist fehlgeschlagen.</translation>
    </message>
    <message>
      <source>This computer cannot print from the game. Save a PDF and print that.</source>
      <translation>Dieser Computer kann nicht aus dem Spiel drucken. Speichere ein PDF und drucke es aus.</translation>
    </message>
  </context>
  <context>
    <name>ProgressWords</name>
    <message>
      <source>Computers only</source>
      <translation>Nur Computer</translation>
    </message>
    <message>
      <source>Daily match</source>
      <translation>Tagespartie</translation>
    </message>
    <message>
      <source>Daily match, unranked</source>
      <translation>Tagespartie, ungewertet</translation>
    </message>
    <message>
      <source>Score pad: {rules}</source>
      <translation>Punkteblock: {rules}</translation>
    </message>
    <message>
      <source>today</source>
      <translation>heute</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>gestern</translation>
    </message>
  </context>
  <context>
    <name>PuzzlePage</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n Auge</numerusform>
        <numerusform>%n Augen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n Stein</numerusform>
        <numerusform>%n Steine</numerusform>
      </translation>
    </message>
    <message>
      <source>Always laying the heaviest tile makes only {pips}. It takes the {heavy} instead of the {better}, and then has no tile to follow the {number}:</source>
      <translation>Wer immer den schwersten Stein legt, kommt nur auf {pips}. Nach {heavy} statt {better} fehlt später ein Stein für die {number}:</translation>
    </message>
    <message>
      <source>Another one</source>
      <translation>Noch eins</translation>
    </message>
    <message>
      <source>Check my train</source>
      <translation>Zug prüfen</translation>
    </message>
    <message>
      <source>Copied. Paste it into a message.</source>
      <translation>Kopiert. Füg es in eine Nachricht ein.</translation>
    </message>
    <message>
      <source>Daily puzzle</source>
      <translation>Tagesrätsel</translation>
    </message>
    <message>
      <source>Lay a tile first.</source>
      <translation>Lege zuerst einen Stein.</translation>
    </message>
    <message>
      <source>Lay the train with the most pips, starting from {number}. Not every tile will fit.</source>
      <translation>Leg den Zug mit den meisten Augen, beginnend bei der {number}. Nicht jeder Stein wird passen.</translation>
    </message>
    <message>
      <source>Mexican Train puzzle, {date}</source>
      <translation>Mexican-Train-Rätsel, {date}</translation>
    </message>
    <message>
      <source>Not yet: your train has {pips}, and the best one has {best}.</source>
      <translation>Noch nicht: Dein Zug hat {pips}, der beste hat {best}.</translation>
    </message>
    <message>
      <source>Once you have seen the solution, this puzzle no longer counts for your streak.</source>
      <translation>Wenn du die Lösung ansiehst, zählt dieses Rätsel nicht mehr für deine Serie.</translation>
    </message>
    <message>
      <source>Practice puzzle</source>
      <translation>Übungsrätsel</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Üben</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Show the solution</source>
      <translation>Lösung zeigen</translation>
    </message>
    <message>
      <source>Size of the hand</source>
      <translation>Anzahl der Steine</translation>
    </message>
    <message numerus="yes">
      <source>Solved with %n check(s)</source>
      <translation>
        <numerusform>Gelöst mit %n Prüfung</numerusform>
        <numerusform>Gelöst mit %n Prüfungen</numerusform>
      </translation>
    </message>
    <message>
      <source>Solved! No train from this hand has more than your {pips}.</source>
      <translation>Gelöst! Dein Zug hat {pips}, und mehr geht mit diesen Steinen nicht.</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Neu anfangen</translation>
    </message>
    <message>
      <source>The train must start from {number}. Click a tile to take it back.</source>
      <translation>Der Zug muss bei der {number} beginnen. Klicke einen Stein an, um ihn zurückzunehmen.</translation>
    </message>
    <message>
      <source>This is a best train, with {pips}.</source>
      <translation>Besser geht es nicht: Dieser Zug hat {pips}.</translation>
    </message>
    <message>
      <source>Today’s puzzle</source>
      <translation>Heutiges Rätsel</translation>
    </message>
    <message>
      <source>Your train has {pips} up to the red crack, where it does not join.</source>
      <translation>Dein Zug hat {pips} bis zum roten Riss, wo er nicht zusammenpasst.</translation>
    </message>
    <message>
      <source>Your train has {pips}. Check it when you can find no heavier one.</source>
      <translation>Dein Zug hat {pips}. Prüf ihn, wenn du keinen schwereren findest.</translation>
    </message>
  </context>
  <context>
    <name>QrCode</name>
    <message>
      <source>QR code of the link</source>
      <translation>QR-Code des Links</translation>
    </message>
  </context>
  <context>
    <name>RackControls</name>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <translation>
        <numerusform>%n Auge übrig</numerusform>
        <numerusform>%n Augen übrig</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay on my turn</source>
      <translation>Legen, wenn ich dran bin</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Planen</translation>
    </message>
  </context>
  <context>
    <name>RackEditor</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n Auge</numerusform>
        <numerusform>%n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Press “Lay my plan” to lay the chain.</source>
      <translation>Mit „Plan legen“ legst du die Kette.</translation>
    </message>
    <message>
      <source>Spares sorted by number. Sort again for heaviest first.</source>
      <translation>Rest nach Zahlen sortiert. Noch einmal sortieren stellt die meisten Augen nach vorn.</translation>
    </message>
    <message>
      <source>Spares sorted heaviest first.</source>
      <translation>Rest sortiert, die meisten Augen zuerst.</translation>
    </message>
    <message>
      <source>That tile already lies the way that fits your plan.</source>
      <translation>Dieser Stein liegt schon so, wie er in deinen Plan passt.</translation>
    </message>
    <message>
      <source>The chain is now your plan.</source>
      <translation>Die Kette ist jetzt dein Plan.</translation>
    </message>
    <message>
      <source>Undo puts your tiles back.</source>
      <translation>Rückgängig legt deine Steine zurück.</translation>
    </message>
    <message>
      <source>You hold no {number}, so no train can start from your end.</source>
      <translation>Du hast keine {number}, also kann an deinem Ende kein Zug beginnen.</translation>
    </message>
    <message numerus="yes">
      <source>Your heaviest train: %n tile(s), {pips}.</source>
      <translation>
        <numerusform>Dein Zug mit den meisten Augen: %n Stein, {pips}.</numerusform>
        <numerusform>Dein Zug mit den meisten Augen: %n Steine, {pips}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train: %n tile(s), {pips}.</source>
      <translation>
        <numerusform>Dein längster Zug: %n Stein, {pips}.</numerusform>
        <numerusform>Dein längster Zug: %n Steine, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your tiles are back as they were.</source>
      <translation>Deine Steine liegen wieder wie vorher.</translation>
    </message>
  </context>
  <context>
    <name>RatingWords</name>
    <message>
      <source>No rating yet. Finish a match with no hint or undo to get one.</source>
      <translation>Noch keine Spielstärke. Beende dafür eine Partie ohne Tipp und ohne Rücknahme.</translation>
    </message>
    <message numerus="yes">
      <source>Rating so far: {strength}. It settles in %n more match(es).</source>
      <translation>
        <numerusform>Spielstärke bisher: {strength}. Nach %n weiteren Partie ist sie gefestigt.</numerusform>
        <numerusform>Spielstärke bisher: {strength}. Nach %n weiteren Partien ist sie gefestigt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Rating: {strength}, and down a little of late.</source>
      <translation>Spielstärke: {strength}, zuletzt etwas gesunken.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and holding.</source>
      <translation>Spielstärke: {strength}, gleichbleibend.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and rising.</source>
      <translation>Spielstärke: {strength}, Tendenz steigend.</translation>
    </message>
    <message>
      <source>about as strong as {level}</source>
      <translation>etwa wie {level}</translation>
    </message>
    <message>
      <source>between {lower} and {upper}</source>
      <translation>zwischen {lower} und {upper}</translation>
    </message>
    <message>
      <source>on the way to {level}</source>
      <translation>auf dem Weg zu {level}</translation>
    </message>
    <message>
      <source>stronger than {level}</source>
      <translation>stärker als {level}</translation>
    </message>
  </context>
  <context>
    <name>RecordWords</name>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n Partie</numerusform>
        <numerusform>%n Partien</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n new record(s)!</source>
      <translation>
        <numerusform>%n neuer Rekord!</numerusform>
        <numerusform>%n neue Rekorde!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n Runde</numerusform>
        <numerusform>%n Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n Stein</numerusform>
        <numerusform>%n Steine</numerusform>
      </translation>
    </message>
    <message>
      <source>Best match</source>
      <translation>Beste Partie</translation>
    </message>
    <message>
      <source>Clearest win</source>
      <translation>Klarster Sieg</translation>
    </message>
    <message>
      <source>Longest train</source>
      <translation>Längster Zug</translation>
    </message>
    <message>
      <source>Most often out in a match</source>
      <translation>Am häufigsten fertig in einer Partie</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Siege in Folge</translation>
    </message>
    <message numerus="yes">
      <source>by %n pip(s)</source>
      <translation>
        <numerusform>um %n Auge</numerusform>
        <numerusform>um %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>{pips} pips a round</source>
      <translation>{pips} Augen pro Runde</translation>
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
      <translation>Ein neuer Name für {name}:</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Zusammenführen</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>The name changes in every match, past and present.</source>
      <translation>Der Name ändert sich in allen Partien, früheren wie laufenden.</translation>
    </message>
    <message>
      <source>{new} plays here already. The matches of {old} become theirs, and that cannot be undone.</source>
      <translation>{new} spielt hier schon. Die Partien von {old} gehen an diese Person über, und das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>{old} and {new} have played each other, so they cannot be one person.</source>
      <translation>{old} und {new} haben gegeneinander gespielt und können daher nicht dieselbe Person sein.</translation>
    </message>
    <message>
      <source>{old} is playing in another Mexican Train window. Close that first.</source>
      <translation>{old} spielt gerade in einem anderen Fenster von Mexican Train. Schließe es zuerst.</translation>
    </message>
  </context>
  <context>
    <name>RenameForm</name>
    <message>
      <source>New name</source>
      <translation>Neuer Name</translation>
    </message>
    <message>
      <source>Rename a person</source>
      <translation>Person umbenennen</translation>
    </message>
  </context>
  <context>
    <name>ReplayPage</name>
    <message>
      <source>Move</source>
      <translation>Spielzug</translation>
    </message>
    <message>
      <source>Move {move} of {moves}</source>
      <translation>Spielzug {move} von {moves}</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Nächster Spielzug</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Abspielen</translation>
    </message>
    <message>
      <source>Previous move</source>
      <translation>Voriger Spielzug</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <source>Round {round}</source>
      <translation>Runde {round}</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <translation>‹ Zurück</translation>
    </message>
  </context>
  <context>
    <name>ReviewPage</name>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Going through round {round} of {rounds}, seeing only what you saw…</source>
      <translation>Runde {round} von {rounds} wird geprüft, nur mit dem, was du sehen konntest…</translation>
    </message>
    <message>
      <source>Going through your moves, seeing only what you saw…</source>
      <translation>Deine Spielzüge werden geprüft, nur mit dem, was du sehen konntest…</translation>
    </message>
    <message>
      <source>My move</source>
      <translation>Meine Wahl</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <translation>Nicht ganz.</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>Plan</source>
      <translation>Planen</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>Ab hier spielen</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Wiederholung</translation>
    </message>
    <message>
      <source>Round {round}, moment {number} of {all}</source>
      <translation>Runde {round}, Moment {number} von {all}</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Zeigen</translation>
    </message>
    <message>
      <source>That is as good.</source>
      <translation>Das ist ebenso gut.</translation>
    </message>
    <message>
      <source>There was a better move here than the one you made. Can you find it?</source>
      <translation>Hier gab es etwas Besseres als deine Wahl. Findest du es?</translation>
    </message>
    <message>
      <source>You found it!</source>
      <translation>Gefunden!</translation>
    </message>
  </context>
  <context>
    <name>RoundEnd</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n Auge</numerusform>
        <numerusform>%n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish now…</source>
      <translation>Jetzt beenden…</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <source>Only a person's moves are reviewed.</source>
      <translation>Nur die Züge einer Person werden besprochen.</translation>
    </message>
    <message>
      <source>Places</source>
      <translation>Plätze</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>See the table</source>
      <translation>Tisch ansehen</translation>
    </message>
    <message>
      <source>Tiles left</source>
      <translation>Übrige Steine</translation>
    </message>
    <message>
      <source>Watch again</source>
      <translation>Nochmal ansehen</translation>
    </message>
    <message>
      <source>With guests, this opens after the match.</source>
      <translation>Mit Gästen geht das erst nach der Partie.</translation>
    </message>
    <message>
      <source>You finished in place {place} of {seats}.</source>
      <translation>Du bist auf Platz {place} von {seats}.</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>setzt aus</translation>
    </message>
    <message>
      <source>the pair scores {score}</source>
      <translation>das Paar bekommt {score}</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>Summe {total}</translation>
    </message>
    <message>
      <source>went out</source>
      <translation>alle Steine los</translation>
    </message>
  </context>
  <context>
    <name>RuleCard</name>
    <message>
      <source>Mexican Train: {rules}</source>
      <translation>Mexican Train: {rules}</translation>
    </message>
    <message>
      <source>Tiles each</source>
      <translation>Steine pro Platz</translation>
    </message>
  </context>
  <context>
    <name>RuleWords</name>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n Runde</numerusform>
        <numerusform>%n Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n seat(s)</source>
      <translation>
        <numerusform>%n Platz</numerusform>
        <numerusform>%n Plätze</numerusform>
      </translation>
    </message>
    <message>
      <source>Boxed Set</source>
      <translation>Schachtelregeln</translation>
    </message>
    <message>
      <source>Classic Easy</source>
      <translation>Klassisch leicht</translation>
    </message>
    <message>
      <source>Classic Hard</source>
      <translation>Klassisch schwer</translation>
    </message>
    <message>
      <source>Classic Medium</source>
      <translation>Klassisch mittel</translation>
    </message>
    <message>
      <source>Custom, double-{highest}</source>
      <translation>Eigene Regeln, Doppel-{highest}</translation>
    </message>
    <message>
      <source>Double-{highest}</source>
      <translation>Doppel-{highest}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Experte</translation>
    </message>
    <message>
      <source>Family</source>
      <translation>Familie</translation>
    </message>
    <message>
      <source>Family Quick Round</source>
      <translation>Familie, schnelle Runde</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Junior</source>
      <translation>Junior</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>Person</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>Round {number} of {rounds}</source>
      <translation>Runde {number} von {rounds}</translation>
    </message>
    <message>
      <source>Round {number}, playing to {target}</source>
      <translation>Runde {number}, gespielt wird bis {target}</translation>
    </message>
    <message>
      <source>Sharp</source>
      <translation>Gewitzt</translation>
    </message>
    <message>
      <source>Steady</source>
      <translation>Solide</translation>
    </message>
    <message>
      <source>Traditional</source>
      <translation>Traditionell</translation>
    </message>
    <message>
      <source>no hunt</source>
      <translation>Startstein heraussuchen</translation>
    </message>
    <message>
      <source>partners</source>
      <translation>mit Partnern</translation>
    </message>
    <message>
      <source>played to {total}</source>
      <translation>bis {total}</translation>
    </message>
    <message>
      <source>{rounds}, {first} down to {last}</source>
      <translation>{rounds}, von {first} bis {last}</translation>
    </message>
    <message>
      <source>{rounds}, {first} up to {last}</source>
      <translation>{rounds}, von {first} bis {last}</translation>
    </message>
  </context>
  <context>
    <name>RulesDialog</name>
    <message>
      <source>A name for these rules:</source>
      <translation>Ein Name für diese Regeln:</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close the questions and lose your answers?</source>
      <translation>Die Fragen schließen und die Antworten verwerfen?</translation>
    </message>
    <message>
      <source>Find a question by a word, such as “double”</source>
      <translation>Frage mit einem Wort suchen, etwa „Pasch“</translation>
    </message>
    <message>
      <source>How does your family play?</source>
      <translation>Wie spielt deine Familie?</translation>
    </message>
    <message>
      <source>More questions</source>
      <translation>Weitere Fragen</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Not offered: branching doubles, or more than one Mexican train.</source>
      <translation>Nicht im Angebot: Verzweigungen an einem Pasch oder mehr als ein mexikanischer Zug.</translation>
    </message>
    <message>
      <source>Our rules</source>
      <translation>Unsere Regeln</translation>
    </message>
    <message>
      <source>Partners need an even number of players, from four up.</source>
      <translation>Für Partner braucht es eine gerade Zahl von Spielern, ab vier.</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Save and use</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Neu anfangen</translation>
    </message>
    <message>
      <source>Start again from the {book} rules? Your answers will be replaced.</source>
      <translation>Mit den Regeln „{book}“ neu anfangen? Die Antworten werden ersetzt.</translation>
    </message>
    <message>
      <source>There are house rules called “{name}” already. Replace them?</source>
      <translation>Es gibt schon Hausregeln namens „{name}“. Ersetzen?</translation>
    </message>
    <message>
      <source>Use without saving</source>
      <translation>Ohne Speichern</translation>
    </message>
    <message>
      <source>Which rule book is nearest to yours?</source>
      <translation>Welches Regelwerk kommt eurem am nächsten?</translation>
    </message>
    <message>
      <source>Your rules</source>
      <translation>Eure Regeln</translation>
    </message>
  </context>
  <context>
    <name>RulesPanel</name>
    <message>
      <source>Copy the rules as text</source>
      <translation>Regeln als Text kopieren</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete the house rules “{name}”?</source>
      <translation>Die Hausregeln „{name}“ löschen?</translation>
    </message>
    <message>
      <source>Full Game: {length}</source>
      <translation>Ganze Partie: {length}</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <source>How does your family play?</source>
      <translation>Wie spielt deine Familie?</translation>
    </message>
    <message>
      <source>How long?</source>
      <translation>Wie lange?</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>If nobody was dealt it, take it out of the boneyard. Drawing for it can leave a few players with dozens of tiles.</source>
      <translation>Hat ihn niemand, wird er aus dem Vorrat herausgesucht. Bei wenigen Spielern kann das Ziehen sonst Dutzende Steine bringen.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>No hunt for the engine</source>
      <translation>Nicht um den Startstein ziehen</translation>
    </message>
    <message>
      <source>Partners need an even number of players, from four up.</source>
      <translation>Für Partner braucht es eine gerade Zahl von Spielern, ab vier.</translation>
    </message>
    <message>
      <source>Paste rules…</source>
      <translation>Regeln einfügen…</translation>
    </message>
    <message>
      <source>Play with partners</source>
      <translation>Mit Partnern spielen</translation>
    </message>
    <message>
      <source>Print the rule card…</source>
      <translation>Regelkarte drucken…</translation>
    </message>
    <message>
      <source>Quick Round: {length}</source>
      <translation>Schnelle Runde: {length}</translation>
    </message>
    <message>
      <source>Save the rule card as a PDF…</source>
      <translation>Regelkarte als PDF speichern…</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>Die Regeln</translation>
    </message>
    <message>
      <source>The rules are copied. Paste them into a message to a friend.</source>
      <translation>Die Regeln sind kopiert. Füge sie in eine Nachricht an Freunde ein.</translation>
    </message>
    <message>
      <source>Your own mix</source>
      <translation>Eigene Mischung</translation>
    </message>
  </context>
  <context>
    <name>SavedRules</name>
    <message>
      <source>The game cannot save just now, so this may last only until you quit.</source>
      <translation>Das Spiel kann gerade nicht speichern. Die Änderung gilt daher vielleicht nur bis zum Beenden.</translation>
    </message>
  </context>
  <context>
    <name>ScoreSheetDialog</name>
    <message>
      <source>All rounds played</source>
      <translation>Alle Runden gespielt</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>Diagramm</translation>
    </message>
    <message>
      <source>Match file…</source>
      <translation>Partiedatei…</translation>
    </message>
    <message>
      <source>Only a person's moves are reviewed.</source>
      <translation>Nur die Züge einer Person werden besprochen.</translation>
    </message>
    <message>
      <source>Only an ended round whose moves are on this computer can be shown.</source>
      <translation>Nur eine beendete Runde, deren Züge auf diesem Computer sind, lässt sich zeigen.</translation>
    </message>
    <message>
      <source>PDF…</source>
      <translation>PDF…</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Wiederholung</translation>
    </message>
    <message>
      <source>Replay round {number}</source>
      <translation>Runde {number} ansehen</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Seed copied</source>
      <translation>Mischcode kopiert</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <translation>Tabelle (CSV)…</translation>
    </message>
  </context>
  <context>
    <name>ScoreSheetForm</name>
    <message>
      <source>Chart of the running totals</source>
      <translation>Diagramm der Zwischensummen</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Copy seed</source>
      <translation>Mischcode kopieren</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Drucken…</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Wiederholung</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Speichern als</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>Scores or chart</source>
      <translation>Punkte oder Diagramm</translation>
    </message>
  </context>
  <context>
    <name>ScoreSheetView</name>
    <message>
      <source>Scores, round by round</source>
      <translation>Ergebnisse, Runde für Runde</translation>
    </message>
  </context>
  <context>
    <name>ScoreWords</name>
    <message>
      <source>* Given for a round that they missed.</source>
      <translation>* Für eine verpasste Runde angerechnet.</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>1.</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>2.</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>3.</translation>
    </message>
    <message>
      <source>Assisted</source>
      <translation>Mit Hilfe</translation>
    </message>
    <message>
      <source>Blocked</source>
      <translation>Blockiert</translation>
    </message>
    <message>
      <source>Ended early</source>
      <translation>Vorzeitig beendet</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>Startstein</translation>
    </message>
    <message numerus="yes">
      <source>Finish now, after %n round(s)?</source>
      <translation>
        <numerusform>Jetzt nach %n Runde beenden?</numerusform>
        <numerusform>Jetzt nach %n Runden beenden?</numerusform>
      </translation>
    </message>
    <message>
      <source>In play</source>
      <translation>Läuft</translation>
    </message>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>In Führung: {names}, mit %n Auge</numerusform>
        <numerusform>In Führung: {names}, mit %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Leader</source>
      <translation>In Führung</translation>
    </message>
    <message>
      <source>No round has ended yet</source>
      <translation>Noch ist keine Runde zu Ende</translation>
    </message>
    <message>
      <source>Pips left in each round, with the running total in brackets. Lowest wins.</source>
      <translation>Übrige Augen jeder Runde, in Klammern die Zwischensumme. Die niedrigste gewinnt.</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <source>Round {number} is not over, and will not count.</source>
      <translation>Runde {number} ist nicht zu Ende und zählt nicht.</translation>
    </message>
    <message>
      <source>Seed: {seed}</source>
      <translation>Mischcode: {seed}</translation>
    </message>
    <message>
      <source>The limit of {target} was reached by {names}.</source>
      <translation>Die Grenze von {target} wurde von {names} erreicht.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Went out</source>
      <translation>Domino</translation>
    </message>
    <message>
      <source>Winner</source>
      <translation>Sieg</translation>
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>Sieg: {names}, mit %n Auge</numerusform>
        <numerusform>Sieg: {names}, mit %n Augen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>Sieg: {names}, mit %n Auge</numerusform>
        <numerusform>Sieg: {names}, mit %n Augen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s) each</source>
      <translation>
        <numerusform>Sieg: {names}, mit je %n Auge</numerusform>
        <numerusform>Sieg: {names}, mit je %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>{place}th</source>
      <translation>{place}.</translation>
    </message>
  </context>
  <context>
    <name>Scoreboard</name>
    <message>
      <source>Scoreboard</source>
      <translation>Spielstand</translation>
    </message>
  </context>
  <context>
    <name>SeatList</name>
    <message numerus="yes">
      <source>%n watching.</source>
      <translation>
        <numerusform>%n Person schaut zu.</numerusform>
        <numerusform>%n Personen schauen zu.</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow:</source>
      <translation>Erlauben:</translation>
    </message>
    <message>
      <source>Allow: {aid}</source>
      <translation>Erlauben: {aid}</translation>
    </message>
    <message>
      <source>Lock the table</source>
      <translation>Tisch sperren</translation>
    </message>
    <message>
      <source>Nobody new can join.</source>
      <translation>Niemand Neues kann dazukommen.</translation>
    </message>
  </context>
  <context>
    <name>SeatRow</name>
    <message>
      <source>Computer: {level}</source>
      <translation>Computer: {level}</translation>
    </message>
    <message>
      <source>Guest on a phone</source>
      <translation>Gast am Handy</translation>
    </message>
    <message>
      <source>Move seat {number} down</source>
      <translation>Platz {number} nach unten</translation>
    </message>
    <message>
      <source>Move seat {number} up</source>
      <translation>Platz {number} nach oben</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <translation>Name für Platz {number}</translation>
    </message>
    <message>
      <source>Person here</source>
      <translation>Person hier</translation>
    </message>
    <message>
      <source>Remove seat {number}</source>
      <translation>Platz {number} entfernen</translation>
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <translation>Wer auf Platz {number} spielt</translation>
    </message>
  </context>
  <context>
    <name>Seats</name>
    <message>
      <source>Drop out</source>
      <translation>Aussteigen</translation>
    </message>
    <message>
      <source>Hand the seat back</source>
      <translation>Platz zurückgeben</translation>
    </message>
    <message>
      <source>Stand-in for {name}</source>
      <translation>Vertretung für {name}</translation>
    </message>
    <message>
      <source>Take over from {name} now</source>
      <translation>Jetzt {name} ablösen</translation>
    </message>
  </context>
  <context>
    <name>SeatsEditor</name>
    <message>
      <source>Player {number}</source>
      <translation>Spieler {number}</translation>
    </message>
  </context>
  <context>
    <name>SecondScreen</name>
    <message>
      <source>Mexican Train: the table</source>
      <translation>Mexican Train: der Tisch</translation>
    </message>
  </context>
  <context>
    <name>SetupPage</name>
    <message>
      <source>A table with guests always has new deals. Close “Same deals as a friend”.</source>
      <translation>An einem Tisch mit Gästen wird immer neu gemischt. Schließe „Gleiche Steine wie ein Freund“.</translation>
    </message>
    <message>
      <source>Make at least one seat a guest's.</source>
      <translation>Gib mindestens einen Platz einem Gast.</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Neue Partie</translation>
    </message>
    <message>
      <source>Next you get a code for your guests. Whoever scans it has a seat.</source>
      <translation>Gleich bekommst du einen Code für deine Gäste. Wer ihn scannt, hat einen Platz.</translation>
    </message>
    <message>
      <source>Only computers are seated, so you will watch them play.</source>
      <translation>Am Tisch sitzen nur Computer, du schaust ihnen also zu.</translation>
    </message>
    <message>
      <source>Open the table</source>
      <translation>Tisch eröffnen</translation>
    </message>
    <message>
      <source>People see each other’s tiles, which is good for teaching children.</source>
      <translation>Alle Personen sehen die Steine der anderen. So lernen Kinder das Spiel leichter.</translation>
    </message>
    <message>
      <source>Play with open hands</source>
      <translation>Mit offenen Steinen spielen</translation>
    </message>
    <message>
      <source>Start the match</source>
      <translation>Partie beginnen</translation>
    </message>
    <message>
      <source>You play with {names}.</source>
      <translation>Du spielst mit {names}.</translation>
    </message>
    <message>
      <source>You take turns at this screen, and each sees only their own tiles.</source>
      <translation>Ihr wechselt euch am Bildschirm ab und seht nur die eigenen Steine.</translation>
    </message>
  </context>
  <context>
    <name>SharedTable</name>
    <message>
      <source>Dealing…</source>
      <translation>Es wird gegeben…</translation>
    </message>
    <message>
      <source>The match is over</source>
      <translation>Die Partie ist zu Ende</translation>
    </message>
    <message>
      <source>The round is over</source>
      <translation>Die Runde ist zu Ende</translation>
    </message>
    <message>
      <source>{name} to play</source>
      <translation>{name} ist dran</translation>
    </message>
  </context>
  <context>
    <name>SharedTablePage</name>
    <message>
      <source>Next round</source>
      <translation>Nächste Runde</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Noch einmal spielen</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Watch again</source>
      <translation>Nochmal ansehen</translation>
    </message>
    <message>
      <source>‹ Menu</source>
      <translation>‹ Menü</translation>
    </message>
  </context>
  <context>
    <name>Sharing</name>
    <message>
      <source>A result code holds a name that cannot be shown.</source>
      <translation>Ein Ergebniscode enthält einen Namen, der sich nicht anzeigen lässt.</translation>
    </message>
    <message>
      <source>A result code is damaged or cut short. Copy the whole message again.</source>
      <translation>Ein Ergebniscode ist beschädigt oder unvollständig. Kopiere noch einmal die ganze Nachricht.</translation>
    </message>
    <message>
      <source>A result code is from another version of Mexican Train. Try updating.</source>
      <translation>Ein Ergebniscode stammt aus einer anderen Version von Mexican Train. Versuche es mit einem Update.</translation>
    </message>
    <message>
      <source>A result is for a day that has not begun here. Paste it again on that day.</source>
      <translation>Ein Ergebnis gehört zu einem Tag, der hier noch nicht begonnen hat. Füge es an dem Tag noch einmal ein.</translation>
    </message>
    <message numerus="yes">
      <source>Checked and added %n result(s).</source>
      <translation>
        <numerusform>%n Ergebnis geprüft und eingetragen.</numerusform>
        <numerusform>%n Ergebnisse geprüft und eingetragen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <translation>
        <numerusform>Geprüft und eingetragen: {name}, %n Auge.</numerusform>
        <numerusform>Geprüft und eingetragen: {name}, %n Augen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Listed already: %n result(s).</source>
      <translation>
        <numerusform>Schon in der Liste: %n Ergebnis.</numerusform>
        <numerusform>Schon in der Liste: %n Ergebnisse.</numerusform>
      </translation>
    </message>
    <message>
      <source>Mexican Train daily, {date}</source>
      <translation>Mexican-Train-Tagespartie, {date}</translation>
    </message>
    <message>
      <source>Rounds: {pips}</source>
      <translation>Runden: {pips}</translation>
    </message>
    <message>
      <source>That is too much text. Paste fewer messages at a time.</source>
      <translation>Das ist zu viel Text. Füge weniger Nachrichten auf einmal ein.</translation>
    </message>
    <message>
      <source>The game in a result code is unfinished.</source>
      <translation>Die Partie in einem Ergebniscode ist nicht beendet.</translation>
    </message>
    <message>
      <source>The moves in a result code are not a legal game.</source>
      <translation>Die Spielzüge in einem Ergebniscode ergeben keine regelgerechte Partie.</translation>
    </message>
    <message>
      <source>There is no result code here. Copy the whole message, with its MXT line.</source>
      <translation>Hier steht kein Ergebniscode. Kopiere die ganze Nachricht mitsamt der MXT-Zeile.</translation>
    </message>
    <message>
      <source>{name} already has a different result for {date}. To replace it, select that row and remove it first.</source>
      <translation>{name} hat für den {date} schon ein anderes Ergebnis. Um es zu ersetzen, wähle zuerst diese Zeile aus und entferne sie.</translation>
    </message>
    <message>
      <source>{name} is on the leaderboard already.</source>
      <translation>{name} steht schon in der Rangliste.</translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n pip(s)</source>
      <translation>
        <numerusform>{name}: %n Auge</numerusform>
        <numerusform>{name}: %n Augen</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>SheetModel</name>
    <message>
      <source>blank</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>not playing</source>
      <translation>spielt nicht mit</translation>
    </message>
    <message>
      <source>{name}, round {number}</source>
      <translation>{name}, Runde {number}</translation>
    </message>
  </context>
  <context>
    <name>SidePanel</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n Auge</numerusform>
        <numerusform>%n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Move log</source>
      <translation>Spielprotokoll</translation>
    </message>
    <message>
      <source>Open hands</source>
      <translation>Offene Steine</translation>
    </message>
    <message>
      <source>Tiles not yet seen</source>
      <translation>Ungesehene Steine</translation>
    </message>
  </context>
  <context>
    <name>Sketch</name>
    <message>
      <source>Boneyard</source>
      <translation>Vorrat</translation>
    </message>
    <message>
      <source>Mexican</source>
      <translation>Mexik. Zug</translation>
    </message>
    <message>
      <source>Others</source>
      <translation>Andere</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Runden</translation>
    </message>
    <message>
      <source>Station</source>
      <translation>Bahnhof</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Deine Hand</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>Dein Zug</translation>
    </message>
  </context>
  <context>
    <name>Spoken</name>
    <message numerus="yes">
      <source>%n tile(s) in hand</source>
      <translation>
        <numerusform>%n Stein auf der Hand</numerusform>
        <numerusform>%n Steine auf der Hand</numerusform>
      </translation>
    </message>
    <message>
      <source>Your train</source>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <source>does not join</source>
      <translation>schließt nicht an</translation>
    </message>
    <message>
      <source>double {left}</source>
      <translation>Pasch {left}</translation>
    </message>
    <message>
      <source>just drawn</source>
      <translation>gerade gezogen</translation>
    </message>
    <message>
      <source>marked, open to all</source>
      <translation>markiert, offen für alle</translation>
    </message>
    <message>
      <source>needs {number}</source>
      <translation>braucht eine {number}</translation>
    </message>
    <message>
      <source>not marked</source>
      <translation>nicht markiert</translation>
    </message>
    <message>
      <source>plan row, {place} of {count}</source>
      <translation>Planreihe, {place} von {count}</translation>
    </message>
    <message>
      <source>playable</source>
      <translation>spielbar</translation>
    </message>
    <message>
      <source>spare row, {place} of {count}</source>
      <translation>Restreihe, {place} von {count}</translation>
    </message>
    <message>
      <source>you can lay here</source>
      <translation>hier kannst du anlegen</translation>
    </message>
    <message>
      <source>{left} and {right}</source>
      <translation>{left} und {right}</translation>
    </message>
    <message>
      <source>{name}’s train</source>
      <translation>Zug von {name}</translation>
    </message>
  </context>
  <context>
    <name>Spreadsheet</name>
    <message>
      <source>{column} (total)</source>
      <translation>{column} (Summe)</translation>
    </message>
  </context>
  <context>
    <name>StandInDialog</name>
    <message>
      <source>A computer can play for someone who leaves, until they come back.</source>
      <translation>Wenn jemand weggeht, kann ein Computer bis zur Rückkehr übernehmen.</translation>
    </message>
    <message>
      <source>Leave or return to a seat</source>
      <translation>Platz verlassen oder zurückkehren</translation>
    </message>
  </context>
  <context>
    <name>Standings</name>
    <message numerus="yes">
      <source>%n day(s) of play</source>
      <translation>
        <numerusform>%n Spieltag</numerusform>
        <numerusform>%n Spieltage</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n Partie</numerusform>
        <numerusform>%n Partien</numerusform>
      </translation>
    </message>
    <message>
      <source>Against</source>
      <translation>Gegen</translation>
    </message>
    <message>
      <source>Attendance</source>
      <translation>Anwesend</translation>
    </message>
    <message>
      <source>Average place</source>
      <translation>Ø Platz</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Finished ahead</source>
      <translation>Davor</translation>
    </message>
    <message>
      <source>Finished behind</source>
      <translation>Dahinter</translation>
    </message>
    <message>
      <source>Finished level</source>
      <translation>Gleichauf</translation>
    </message>
    <message>
      <source>First day</source>
      <translation>Erster Tag</translation>
    </message>
    <message>
      <source>Last day</source>
      <translation>Letzter Tag</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partien</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <translation>Augen pro Runde</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Rekord</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Went out</source>
      <translation>Domino</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Siege</translation>
    </message>
    <message>
      <source>{count} ended early</source>
      <translation>{count} vorzeitig beendet</translation>
    </message>
    <message>
      <source>{days} of {all}</source>
      <translation>{days} von {all}</translation>
    </message>
  </context>
  <context>
    <name>StandingsPage</name>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <translation>Hier erscheinen Zahlen, sobald eine Partie beendet ist.</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Direktvergleich</translation>
    </message>
    <message>
      <source>In these matches they met no other person.</source>
      <translation>In diesen Partien saß keine andere Person mit am Tisch.</translation>
    </message>
    <message>
      <source>No finished match fits these choices.</source>
      <translation>Keine beendete Partie passt zu dieser Auswahl.</translation>
    </message>
    <message>
      <source>PDF…</source>
      <translation>PDF…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Drucken…</translation>
    </message>
    <message>
      <source>Rank by</source>
      <translation>Rang nach</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Rekorde</translation>
    </message>
    <message>
      <source>Records are set without hints, undo or a stand-in.</source>
      <translation>Rekorde gelten nur ohne Tipp, Rückgängig und Vertretung.</translation>
    </message>
    <message>
      <source>Results of</source>
      <translation>Ergebnisse von</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Speichern als</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <translation>Tabelle (CSV)…</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>There is no table to print or save here.</source>
      <translation>Hier gibt es keine Tabelle zum Drucken oder Speichern.</translation>
    </message>
  </context>
  <context>
    <name>StandingsPaper</name>
    <message>
      <source>Head to head: matches finished ahead, and behind</source>
      <translation>Direktvergleich: Partien davor und dahinter</translation>
    </message>
    <message>
      <source>Mexican Train standings</source>
      <translation>Mexican-Train-Tabelle</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Rekorde</translation>
    </message>
  </context>
  <context>
    <name>StartPage</name>
    <message>
      <source>Continue: {match}</source>
      <translation>Weiterspielen: {match}</translation>
    </message>
    <message>
      <source>Daily puzzle</source>
      <translation>Tagesrätsel</translation>
    </message>
    <message>
      <source>Family or your own rules, here or on phones</source>
      <translation>Familie oder eigene Regeln, hier oder am Handy</translation>
    </message>
    <message>
      <source>For real tiles</source>
      <translation>Für echte Steine</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>History and standings</source>
      <translation>Verlauf und Tabelle</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>Join a table</source>
      <translation>Als Gast spielen</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Spielen lernen</translation>
    </message>
    <message>
      <source>Learning and preferences</source>
      <translation>Lernen und Einstellungen</translation>
    </message>
    <message>
      <source>Nearby or by link</source>
      <translation>In der Nähe oder per Link</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Neue Partie</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Score pad</source>
      <translation>Punkteblock</translation>
    </message>
    <message>
      <source>Solved</source>
      <translation>Gelöst</translation>
    </message>
    <message>
      <source>Standings and statistics</source>
      <translation>Tabelle und Statistik</translation>
    </message>
    <message>
      <source>The same deal for everyone</source>
      <translation>Dieselben Steine für alle</translation>
    </message>
    <message>
      <source>Today's match</source>
      <translation>Heutige Partie</translation>
    </message>
    <message>
      <source>Two minutes, one hand</source>
      <translation>Zwei Minuten, eine Hand</translation>
    </message>
    <message>
      <source>Yesterday's is unfinished</source>
      <translation>Die von gestern ist noch offen</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message>
      <source>You against three computers</source>
      <translation>Du gegen drei Computer</translation>
    </message>
    <message>
      <source>Your mistakes ({count})</source>
      <translation>Deine Fehler ({count})</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>{count} more in History</source>
      <translation>Noch {count} im Verlauf</translation>
    </message>
  </context>
  <context>
    <name>Starting</name>
    <message>
      <source>A match like this is already under way.</source>
      <translation>Eine solche Partie läuft bereits.</translation>
    </message>
    <message>
      <source>Continue it</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Start a new one</source>
      <translation>Neue beginnen</translation>
    </message>
  </context>
  <context>
    <name>StatisticsPanel</name>
    <message>
      <source>All games</source>
      <translation>Alle Spielarten</translation>
    </message>
    <message>
      <source>All opponents</source>
      <translation>Alle Gegner</translation>
    </message>
    <message>
      <source>Best match</source>
      <translation>Beste Partie</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Beste Serie</translation>
    </message>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <translation>Hier erscheinen Zahlen, sobald eine Partie beendet ist.</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spielart</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partien</translation>
    </message>
    <message>
      <source>No finished match of this game against these opponents.</source>
      <translation>Keine beendete Partie dieser Spielart gegen diese Gegner.</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Gegner</translation>
    </message>
    <message>
      <source>People only</source>
      <translation>Nur Personen</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <translation>Augen pro Runde</translation>
    </message>
    <message>
      <source>Results by game and opponents</source>
      <translation>Ergebnisse nach Spielart und Gegnern</translation>
    </message>
    <message>
      <source>Went out</source>
      <translation>Domino</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Siege</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <translation>Siege in Folge</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>beendet</translation>
    </message>
    <message numerus="yes">
      <source>in %n round(s)</source>
      <translation>
        <numerusform>in %n Runde</numerusform>
        <numerusform>in %n Runden</numerusform>
      </translation>
    </message>
    <message>
      <source>longest: {count}</source>
      <translation>am längsten: {count}</translation>
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <translation>
        <numerusform>von %n Runde</numerusform>
        <numerusform>von %n Runden</numerusform>
      </translation>
    </message>
    <message>
      <source>on average</source>
      <translation>im Schnitt</translation>
    </message>
    <message>
      <source>{count} assisted</source>
      <translation>{count} mit Hilfe</translation>
    </message>
    <message>
      <source>{share}% of matches</source>
      <translation>{share} % der Partien</translation>
    </message>
  </context>
  <context>
    <name>StoreWords</name>
    <message>
      <source>A match with guests can be saved as a file once it is over.</source>
      <translation>Eine Partie mit Gästen lässt sich als Datei speichern, sobald sie zu Ende ist.</translation>
    </message>
    <message>
      <source>It was saved by a newer version of Mexican Train. Update the game to open it.</source>
      <translation>Sie stammt aus einer neueren Version von Mexican Train. Aktualisiere das Spiel, um sie zu öffnen.</translation>
    </message>
    <message>
      <source>Some matches or saved rules need a newer version of Mexican Train. They are kept, and show again when you update the game.</source>
      <translation>Einige Partien oder gespeicherte Regeln brauchen eine neuere Version des Spiels. Sie bleiben erhalten und erscheinen nach dem Update wieder.</translation>
    </message>
    <message>
      <source>That match has been deleted.</source>
      <translation>Diese Partie wurde gelöscht.</translation>
    </message>
    <message>
      <source>That match is damaged and cannot be opened: {reason}</source>
      <translation>Diese Partie ist beschädigt und lässt sich nicht öffnen: {reason}</translation>
    </message>
    <message>
      <source>The file of saved matches had been deleted or emptied: {path}. If you have a backup, restore it from History.</source>
      <translation>Die Datei mit den gespeicherten Partien war gelöscht oder geleert worden: {path}. Falls du eine Sicherung hast, stelle sie im Verlauf wieder her.</translation>
    </message>
    <message>
      <source>The file of saved matches was damaged. Whatever could be read from it is still here, and the file itself has been kept as {path}</source>
      <translation>Die Datei der gespeicherten Partien war beschädigt. Was noch lesbar war, ist weiterhin da, und die Datei selbst wurde aufbewahrt als {path}</translation>
    </message>
    <message>
      <source>The match is open in another Mexican Train window. Leave it there first.</source>
      <translation>Die Partie ist in einem anderen Fenster von Mexican Train geöffnet. Verlasse sie zuerst dort.</translation>
    </message>
    <message>
      <source>Your matches have been brought back from the game's own copy of {when}.</source>
      <translation>Deine Partien wurden aus der Kopie wiederhergestellt, die das Spiel selbst angelegt hat: {when}.</translation>
    </message>
    <message>
      <source>Your matches were saved by a newer version of Mexican Train, and have been left untouched. You can play, but nothing is saved until you update the game.</source>
      <translation>Deine Partien wurden mit einer neueren Version von Mexican Train gespeichert und bleiben unberührt. Du kannst spielen, aber bis zum Update des Spiels wird nichts gespeichert.</translation>
    </message>
    <message>
      <source>Your play is not being saved: {folder} is full, read-only or busy ({detail}). You can play on, and if that is mended before you quit, nothing is lost.</source>
      <translation>Dein Spiel wird nicht gespeichert: {folder} ist voll, schreibgeschützt oder belegt ({detail}). Du kannst weiterspielen, und wenn das vor dem Beenden behoben wird, geht nichts verloren.</translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message numerus="yes">
      <source>%n point(s)</source>
      <translation>
        <numerusform>%n Punkt</numerusform>
        <numerusform>%n Punkte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pt(s)</source>
      <translation>
        <numerusform>%n Pkt.</numerusform>
        <numerusform>%n Pkt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <translation>
        <numerusform>%n Stein</numerusform>
        <numerusform>%n Steine</numerusform>
      </translation>
    </message>
    <message>
      <source>Boneyard</source>
      <translation>Vorrat</translation>
    </message>
    <message>
      <source>Click tiles, or drag them here, to line up a train from {number}.</source>
      <translation>Klick Steine an oder zieh sie hierher, um einen Zug ab der {number} aufzureihen.</translation>
    </message>
    <message>
      <source>Domino!</source>
      <translation>Domino!</translation>
    </message>
    <message>
      <source>Last tile!</source>
      <translation>Letzter Stein!</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <translation>Mexikanischer Zug</translation>
    </message>
    <message>
      <source>Plan your train from {number} here: drag tiles up, or press Plan and click them.</source>
      <translation>Plane hier deinen Zug ab der {number}: Zieh Steine herauf, oder drück Planen und klick sie an.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Trains</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Up to {target}</source>
      <translation>Bis {target}</translation>
    </message>
    <message>
      <source>Your tiles</source>
      <translation>Deine Steine</translation>
    </message>
    <message>
      <source>closed</source>
      <translation>gesperrt</translation>
    </message>
    <message>
      <source>drew</source>
      <translation>zog</translation>
    </message>
    <message numerus="yes">
      <source>drew %n tile(s)</source>
      <translation>
        <numerusform>zog %n Stein</numerusform>
        <numerusform>zog %n Steine</numerusform>
      </translation>
    </message>
    <message>
      <source>laid {tiles}</source>
      <translation>legte {tiles}</translation>
    </message>
    <message>
      <source>laid {tiles} on the Mexican train</source>
      <translation>legte {tiles} an den mexikanischen Zug</translation>
    </message>
    <message>
      <source>laid {tiles} on your train</source>
      <translation>legte {tiles} an deinen Zug</translation>
    </message>
    <message>
      <source>laid {tiles} on {owner}’s train</source>
      <translation>legte {tiles} an den Zug von {owner}</translation>
    </message>
    <message>
      <source>new</source>
      <translation>neu</translation>
    </message>
    <message>
      <source>open double</source>
      <translation>offener Pasch</translation>
    </message>
    <message>
      <source>open to all</source>
      <translation>offen für alle</translation>
    </message>
    <message>
      <source>partner</source>
      <translation>Partner</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>passte</translation>
    </message>
    <message>
      <source>ready</source>
      <translation>bereit</translation>
    </message>
    <message>
      <source>sits out</source>
      <translation>setzt aus</translation>
    </message>
    <message>
      <source>until everyone has had a turn</source>
      <translation>bis alle einmal dran waren</translation>
    </message>
    <message>
      <source>until everyone has started a train</source>
      <translation>bis alle ihren Zug begonnen haben</translation>
    </message>
    <message>
      <source>{name} (away)</source>
      <translation>{name} (abwesend)</translation>
    </message>
    <message>
      <source>{tiles} on Mexican</source>
      <translation>{tiles} an Mexiko-Zug</translation>
    </message>
    <message>
      <source>{tiles} on yours</source>
      <translation>{tiles} bei dir</translation>
    </message>
    <message>
      <source>{tiles} on {owner}’s</source>
      <translation>{tiles} bei {owner}</translation>
    </message>
  </context>
  <context>
    <name>TableSeatRow</name>
    <message>
      <source>At this computer</source>
      <translation>An diesem Computer</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>Ändern</translation>
    </message>
    <message>
      <source>Change seat {number}: {name}</source>
      <translation>Platz {number} ändern: {name}</translation>
    </message>
    <message>
      <source>Has played here before</source>
      <translation>Hat hier schon gespielt</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Nach unten</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Nach oben</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove from the table…</source>
      <translation>Vom Tisch entfernen…</translation>
    </message>
    <message>
      <source>Remove {name}? The table is then locked, so that nobody new can join.</source>
      <translation>{name} entfernen? Der Tisch ist dann gesperrt, sodass niemand Neues dazukommen kann.</translation>
    </message>
    <message>
      <source>Somebody else: call them {name}</source>
      <translation>Jemand anderes: {name} nennen</translation>
    </message>
    <message>
      <source>Waiting for a guest…</source>
      <translation>Warten auf einen Gast…</translation>
    </message>
    <message>
      <source>Waiting for {name}…</source>
      <translation>Warten auf {name}…</translation>
    </message>
  </context>
  <context>
    <name>TableWidget</name>
    <message>
      <source>Rack</source>
      <translation>Bank</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
  </context>
  <context>
    <name>TableWords</name>
    <message>
      <source>A computer is standing in</source>
      <translation>Ein Computer springt ein</translation>
    </message>
    <message>
      <source>A computer is standing in for {name}.</source>
      <translation>Ein Computer springt für {name} ein.</translation>
    </message>
    <message>
      <source>A seat is still empty.</source>
      <translation>Ein Platz ist noch leer.</translation>
    </message>
    <message>
      <source>A secure connection to the table could not be made.</source>
      <translation>Eine sichere Verbindung zum Tisch kam nicht zustande.</translation>
    </message>
    <message>
      <source>Allowed for everyone: {aids}.</source>
      <translation>Für alle erlaubt: {aids}.</translation>
    </message>
    <message>
      <source>Arrange</source>
      <translation>Anordnen</translation>
    </message>
    <message>
      <source>At the host's computer</source>
      <translation>Am Computer des Gastgebers</translation>
    </message>
    <message>
      <source>Computer, {level}</source>
      <translation>Computer, {level}</translation>
    </message>
    <message>
      <source>Connected</source>
      <translation>Verbunden</translation>
    </message>
    <message>
      <source>Dropped out</source>
      <translation>Ausgestiegen</translation>
    </message>
    <message>
      <source>Every seat is taken, so you are watching. To play, ask the host to make room.</source>
      <translation>Alle Plätze sind besetzt, also schaust du zu. Zum Mitspielen bitte den Gastgeber um einen Platz.</translation>
    </message>
    <message>
      <source>Everyone has a stand-in, so play waits until someone is back.</source>
      <translation>Alle haben eine Vertretung, also wartet das Spiel, bis jemand zurück ist.</translation>
    </message>
    <message>
      <source>Good game!</source>
      <translation>Gut gespielt!</translation>
    </message>
    <message>
      <source>Has left the table</source>
      <translation>Hat den Tisch verlassen</translation>
    </message>
    <message>
      <source>Hello, everyone!</source>
      <translation>Hallo zusammen!</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>Tipps</translation>
    </message>
    <message>
      <source>In from the next round</source>
      <translation>Ab der nächsten Runde dabei</translation>
    </message>
    <message>
      <source>Last match: {scores}.</source>
      <translation>Letzte Partie: {scores}.</translation>
    </message>
    <message>
      <source>Meant for {name}</source>
      <translation>Für {name} gedacht</translation>
    </message>
    <message>
      <source>Nice move!</source>
      <translation>Schön gelegt!</translation>
    </message>
    <message>
      <source>No hints, Arrange or undo.</source>
      <translation>Keine Tipps, kein Anordnen, kein Rückgängig.</translation>
    </message>
    <message>
      <source>Nobody holds the seat of {name}.</source>
      <translation>Der Platz von {name} ist nicht besetzt.</translation>
    </message>
    <message>
      <source>Not connected</source>
      <translation>Nicht verbunden</translation>
    </message>
    <message>
      <source>Not connected: {names}.</source>
      <translation>Nicht verbunden: {names}.</translation>
    </message>
    <message>
      <source>One moment, please.</source>
      <translation>Einen Moment, bitte.</translation>
    </message>
    <message>
      <source>Oops!</source>
      <translation>Hoppla!</translation>
    </message>
    <message>
      <source>Please type your name.</source>
      <translation>Bitte gib deinen Namen ein.</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <source>Shall we play again?</source>
      <translation>Spielen wir noch einmal?</translation>
    </message>
    <message>
      <source>Someone at this table has that name. If that is you, ask the host for your seat back.</source>
      <translation>Jemand am Tisch heißt schon so. Wenn du das bist, bitte den Gastgeber um deinen Platz.</translation>
    </message>
    <message>
      <source>Stay here: the host may add rounds, or start another match.</source>
      <translation>Bleib hier: Der Gastgeber kann Runden anhängen oder eine neue Partie beginnen.</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <translation>Danke!</translation>
    </message>
    <message>
      <source>That address does not answer like a Mexican Train table.</source>
      <translation>Diese Adresse antwortet nicht wie ein Tisch von Mexican Train.</translation>
    </message>
    <message>
      <source>That is not allowed at this table now.</source>
      <translation>Das ist an diesem Tisch jetzt nicht erlaubt.</translation>
    </message>
    <message>
      <source>That is not this club’s key.</source>
      <translation>Das ist nicht der Schlüssel dieses Vereins.</translation>
    </message>
    <message>
      <source>That link works only once. Ask the host for a new one.</source>
      <translation>Dieser Link gilt nur einmal. Bitte den Gastgeber um einen neuen.</translation>
    </message>
    <message>
      <source>That move is not possible now.</source>
      <translation>Dieser Spielzug ist jetzt nicht möglich.</translation>
    </message>
    <message>
      <source>That name cannot be shown. Please use ordinary letters.</source>
      <translation>Dieser Name lässt sich nicht anzeigen. Bitte verwende gewöhnliche Buchstaben.</translation>
    </message>
    <message>
      <source>That name is too long. Please use a shorter one.</source>
      <translation>Dieser Name ist zu lang. Bitte nimm einen kürzeren.</translation>
    </message>
    <message>
      <source>That person has no seat any more.</source>
      <translation>Diese Person hat keinen Platz mehr.</translation>
    </message>
    <message>
      <source>The host has added rounds.</source>
      <translation>Der Gastgeber hat Runden angehängt.</translation>
    </message>
    <message>
      <source>The host has changed the table’s settings.</source>
      <translation>Der Gastgeber hat die Einstellungen des Tisches geändert.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
      <source>The host has closed the table. It comes back here if they go on.</source>
      <translation>Der Gastgeber hat den Tisch geschlossen. Er erscheint hier wieder, wenn es weitergeht.</translation>
    </message>
    <message>
      <source>The host has ended the match early.</source>
      <translation>Der Gastgeber hat die Partie vorzeitig beendet.</translation>
    </message>
    <message>
      <source>The host has locked the table.</source>
      <translation>Der Gastgeber hat den Tisch gesperrt.</translation>
    </message>
    <message>
      <source>The host has locked this table. Ask them to let you in.</source>
      <translation>Der Gastgeber hat diesen Tisch gesperrt. Bitte ihn, dich hereinzulassen.</translation>
    </message>
    <message>
      <source>The host has removed {name}.</source>
      <translation>Der Gastgeber hat {name} entfernt.</translation>
    </message>
    <message>
      <source>The host has unlocked the table.</source>
      <translation>Der Gastgeber hat den Tisch entsperrt.</translation>
    </message>
    <message>
      <source>The host said no, so you are watching.</source>
      <translation>Der Gastgeber hat abgelehnt, also schaust du zu.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Is the host's game open, and on the same network?</source>
      <translation>Der Tisch ist nicht erreichbar. Ist das Spiel des Gastgebers geöffnet und im selben Netzwerk?</translation>
    </message>
    <message>
      <source>The table cannot save just now. Please try again.</source>
      <translation>Der Tisch kann gerade nicht speichern. Bitte versuche es noch einmal.</translation>
    </message>
    <message>
      <source>The table has moved on. Please look again.</source>
      <translation>Am Tisch hat sich etwas getan. Bitte schau noch einmal.</translation>
    </message>
    <message>
      <source>The table is busy. Please wait a moment and try again.</source>
      <translation>Der Tisch ist ausgelastet. Warte kurz und versuche es noch einmal.</translation>
    </message>
    <message>
      <source>The table is out of reach. Trying again… Your seat is kept.</source>
      <translation>Der Tisch ist nicht erreichbar. Neuer Versuch… Dein Platz bleibt dir.</translation>
    </message>
    <message>
      <source>There is no room now. You get a seat when there is.</source>
      <translation>Gerade ist kein Platz frei. Du bekommst einen, sobald es einen gibt.</translation>
    </message>
    <message>
      <source>There is no table at this link. Ask the host for a new one.</source>
      <translation>Unter diesem Link gibt es keinen Tisch. Bitte den Gastgeber um einen neuen.</translation>
    </message>
    <message>
      <source>This table has no room for anyone else.</source>
      <translation>An diesem Tisch ist kein Platz mehr.</translation>
    </message>
    <message>
      <source>This table needs another version of Mexican Train.</source>
      <translation>Dieser Tisch braucht eine andere Version von Mexican Train.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message numerus="yes">
      <source>Waiting for %n more player(s).</source>
      <translation>
        <numerusform>Es fehlt noch %n Person.</numerusform>
        <numerusform>Es fehlen noch %n Personen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Waiting for the host.</source>
      <translation>Warten auf den Gastgeber.</translation>
    </message>
    <message>
      <source>Waiting for {names} to be ready.</source>
      <translation>Warten auf {names}.</translation>
    </message>
    <message>
      <source>Wins this evening: {wins}.</source>
      <translation>Siege an diesem Abend: {wins}.</translation>
    </message>
    <message>
      <source>You are in as soon as the host says yes.</source>
      <translation>Du bist dabei, sobald der Gastgeber Ja sagt.</translation>
    </message>
    <message>
      <source>You are watching.</source>
      <translation>Du schaust zu.</translation>
    </message>
    <message>
      <source>You no longer have a place at this table.</source>
      <translation>Du hast an diesem Tisch keinen Platz mehr.</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <translation>Du bist dran!</translation>
    </message>
    <message>
      <source>{name} asks for their seat back, on another device.</source>
      <translation>{name} möchte den eigenen Platz auf einem anderen Gerät zurück.</translation>
    </message>
    <message>
      <source>{name} asks to play.</source>
      <translation>{name} möchte mitspielen.</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <translation>{name} ist dazugekommen.</translation>
    </message>
    <message>
      <source>{name} has left the table.</source>
      <translation>{name} hat den Tisch verlassen.</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <translation>{name} ist zurück.</translation>
    </message>
  </context>
  <context>
    <name>TogetherPlayPage</name>
    <message>
      <source>Leave the table</source>
      <translation>Tisch verlassen</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Noch einmal spielen</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <translation>Warten auf die anderen…</translation>
    </message>
  </context>
  <context>
    <name>TopBar</name>
    <message>
      <source>Close-up</source>
      <translation>Nahansicht</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Whole table</source>
      <translation>Ganzer Tisch</translation>
    </message>
    <message>
      <source>{round} · engine {engine}</source>
      <translation>{round} · Startstein {engine}</translation>
    </message>
    <message>
      <source>{title} · assisted</source>
      <translation>{title} · mit Hilfe</translation>
    </message>
    <message>
      <source>{title} · daily of {date}, unranked</source>
      <translation>{title} · Tagespartie vom {date}, ungewertet</translation>
    </message>
    <message>
      <source>{title} · ranked daily</source>
      <translation>{title} · gewertet</translation>
    </message>
    <message>
      <source>‹ Menu</source>
      <translation>‹ Menü</translation>
    </message>
  </context>
  <context>
    <name>TournamentPage</name>
    <message>
      <source>Another game</source>
      <translation>Noch eine Partie</translation>
    </message>
    <message>
      <source>Change who is playing…</source>
      <translation>Ändern, wer mitspielt…</translation>
    </message>
    <message>
      <source>Code for a phone…</source>
      <translation>Code für ein Handy…</translation>
    </message>
    <message>
      <source>End the tournament now…</source>
      <translation>Turnier jetzt beenden…</translation>
    </message>
    <message>
      <source>End the tournament with the games played so far?</source>
      <translation>Das Turnier mit den bisherigen Spielen beenden?</translation>
    </message>
    <message>
      <source>Enter or correct scores</source>
      <translation>Eintragen oder korrigieren</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>Jetzt beenden</translation>
    </message>
    <message>
      <source>Five more minutes</source>
      <translation>Fünf Minuten mehr</translation>
    </message>
    <message>
      <source>From now on, each printed score card has its table's code.</source>
      <translation>Ab jetzt trägt jeder gedruckte Tischzettel den Code seines Tisches.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>Next game…</source>
      <translation>Nächstes Spiel…</translation>
    </message>
    <message>
      <source>No whole round has been entered yet: {tables}.</source>
      <translation>Noch keine ganze Runde eingetragen: {tables}.</translation>
    </message>
    <message>
      <source>Print the results…</source>
      <translation>Ergebnisse drucken…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Drucken…</translation>
    </message>
    <message>
      <source>Save as a PDF…</source>
      <translation>Als PDF speichern…</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <translation>Am Fernseher zeigen</translation>
    </message>
    <message>
      <source>Standings</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Start the clock</source>
      <translation>Uhr starten</translation>
    </message>
    <message>
      <source>Still playing: {tables}. Finish each after its last whole round?</source>
      <translation>Noch im Spiel: {tables}. Jeweils nach der letzten ganzen Runde beenden?</translation>
    </message>
    <message>
      <source>Stop scoring by phone</source>
      <translation>Eintragen per Handy beenden</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tische</translation>
    </message>
    <message>
      <source>The game has begun, so the tables stay as they are.</source>
      <translation>Das Spiel hat begonnen, also bleiben die Tische, wie sie sind.</translation>
    </message>
    <message>
      <source>The results</source>
      <translation>Die Ergebnisse</translation>
    </message>
    <message>
      <source>The score cards</source>
      <translation>Die Tischzettel</translation>
    </message>
    <message>
      <source>The seating</source>
      <translation>Die Sitzordnung</translation>
    </message>
    <message>
      <source>The table could not be opened.</source>
      <translation>Der Tisch konnte nicht geöffnet werden.</translation>
    </message>
  </context>
  <context>
    <name>TournamentPaper</name>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <translation>Augen pro Runde</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Platz</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>Sitz</translation>
    </message>
  </context>
  <context>
    <name>TournamentSetupPage</name>
    <message numerus="yes">
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n Spieler</numerusform>
        <numerusform>%n Spieler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n table(s)</source>
      <translation>
        <numerusform>%n Tisch</numerusform>
        <numerusform>%n Tische</numerusform>
      </translation>
    </message>
    <message>
      <source>Draw the tables</source>
      <translation>Tische auslosen</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spiele</translation>
    </message>
    <message>
      <source>Minutes for a game</source>
      <translation>Minuten pro Spiel</translation>
    </message>
    <message>
      <source>Most people at a table</source>
      <translation>Höchstens pro Tisch</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Unbegrenzt</translation>
    </message>
    <message>
      <source>The format</source>
      <translation>Der Modus</translation>
    </message>
    <message>
      <source>Tick or add {fewest} to {most} people.</source>
      <translation>Wähle oder ergänze {fewest} bis {most} Personen.</translation>
    </message>
  </context>
  <context>
    <name>TournamentTv</name>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>The medals</source>
      <translation>Die Medaillen</translation>
    </message>
  </context>
  <context>
    <name>TournamentWords</name>
    <message>
      <source>At a table of any size, first place earns 100 points and last place 0, with even steps between.</source>
      <translation>An jedem Tisch bringt der erste Platz 100 Turnierpunkte und der letzte 0, mit gleichen Stufen dazwischen.</translation>
    </message>
    <message>
      <source>Equal points go by fewest pips a round.</source>
      <translation>Bei Gleichstand entscheiden die wenigsten Augen pro Runde.</translation>
    </message>
    <message>
      <source>Finalists rank first, by the final. Winners who tie both go on.</source>
      <translation>Wer im Finale steht, liegt vorn, in dessen Reihenfolge. Punktgleiche Sieger kommen beide weiter.</translation>
    </message>
    <message>
      <source>Game {game} of {games}</source>
      <translation>Spiel {game} von {games}</translation>
    </message>
    <message>
      <source>Game {number}</source>
      <translation>Spiel {number}</translation>
    </message>
    <message>
      <source>New tables for each game</source>
      <translation>Neue Tische für jedes Spiel</translation>
    </message>
    <message>
      <source>Nobody is moved.</source>
      <translation>Niemand wird umgesetzt.</translation>
    </message>
    <message>
      <source>Table {number}</source>
      <translation>Tisch {number}</translation>
    </message>
    <message>
      <source>The draw would be the same.</source>
      <translation>Die Auslosung wäre dieselbe.</translation>
    </message>
    <message>
      <source>The final</source>
      <translation>Das Finale</translation>
    </message>
    <message>
      <source>The lowest scorers move on a table</source>
      <translation>Die Besten rücken einen Tisch weiter</translation>
    </message>
    <message>
      <source>The most points win, and a missed game earns none.</source>
      <translation>Die meisten Turnierpunkte gewinnen; ein verpasstes Spiel bringt keine.</translation>
    </message>
    <message>
      <source>The winners go on to a final</source>
      <translation>Die Sieger kommen ins Finale</translation>
    </message>
    <message>
      <source>Time is up. Finish the round in hand.</source>
      <translation>Die Zeit ist um. Spielt die laufende Runde zu Ende.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Turnier</translation>
    </message>
    <message>
      <source>{names} would have gone on.</source>
      <translation>Weitergekommen wäre: {names}.</translation>
    </message>
    <message>
      <source>{names} would not have gone on.</source>
      <translation>Nicht weitergekommen wäre: {names}.</translation>
    </message>
    <message>
      <source>{table} was corrected after the next draw.</source>
      <translation>{table} wurde nach der nächsten Auslosung korrigiert.</translation>
    </message>
  </context>
  <context>
    <name>Tracker</name>
    <message numerus="yes">
      <source>%n tile(s) with the number {number}</source>
      <translation>
        <numerusform>%n Stein mit der Zahl {number}</numerusform>
        <numerusform>%n Steine mit der Zahl {number}</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TrainPeek</name>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <translation>
        <numerusform>{train}: %n Stein ab dem Bahnhof</numerusform>
        <numerusform>{train}: %n Steine ab dem Bahnhof</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Tutorial</name>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
  </context>
  <context>
    <name>TutorialPage</name>
    <message>
      <source>A double lies crosswise, and you must then play again. Lay the 4-4.</source>
      <translation>Ein Pasch liegt quer, und danach musst du noch einmal legen. Lege den Stein 4-4.</translation>
    </message>
    <message>
      <source>A newly laid tile has the colour and sign of whoever laid it.</source>
      <translation>Ein frisch gelegter Stein trägt Farbe und Zeichen dessen, der ihn gelegt hat.</translation>
    </message>
    <message>
      <source>A tile that you have just drawn is labelled “new”.</source>
      <translation>An einem gerade gezogenen Stein steht „neu“.</translation>
    </message>
    <message>
      <source>Casey has used your open train. Only a tile of your own takes the marker off: lay the 5-3 on your train.</source>
      <translation>Casey hat deinen offenen Zug genutzt. Nur ein Stein von dir nimmt den Marker weg: Lege 5-3 an deinen Zug.</translation>
    </message>
    <message>
      <source>Choose a game</source>
      <translation>Spiel auswählen</translation>
    </message>
    <message>
      <source>If the tiles are too small for you, press Close-up.</source>
      <translation>Sind dir die Steine zu klein, drück Nahansicht.</translation>
    </message>
    <message>
      <source>In a real match, Arrange finds your longest train, and Sort orders the rest.</source>
      <translation>In einer echten Partie findet Anordnen deinen längsten Zug, und Sortieren ordnet den Rest.</translation>
    </message>
    <message>
      <source>Nobody may play anywhere else until this open double is covered. Cover it with the 4-2.</source>
      <translation>Niemand darf woanders anlegen, bis dieser offene Pasch bedient ist. Bediene ihn mit dem Stein 4-2.</translation>
    </message>
    <message>
      <source>Nothing in your hand fits a train that is open to you. So press Draw.</source>
      <translation>Keiner deiner Steine passt an einen Zug, der dir offensteht. Drücke also „Ziehen“.</translation>
    </message>
    <message>
      <source>Now Casey plays. A long train’s oldest tiles roll into a tunnel. Click it to see them all.</source>
      <translation>Jetzt spielt Casey. Die ältesten Steine eines langen Zuges rollen in einen Tunnel. Klicke ihn an, um alle zu sehen.</translation>
    </message>
    <message>
      <source>Now Casey plays. The light falls on whoever has the turn.</source>
      <translation>Jetzt spielt Casey. Das Licht fällt auf den, der dran ist.</translation>
    </message>
    <message>
      <source>On the name plate you see Casey’s tiles face down, and the last move.</source>
      <translation>Auf dem Namensschild siehst du Caseys verdeckte Steine und den letzten Spielzug.</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>That takes a tile from the boneyard, the pile below the station.</source>
      <translation>Damit nimmst du einen Stein aus dem Vorrat, dem Stapel unter dem Bahnhof.</translation>
    </message>
    <message>
      <source>That would be allowed, but follow the advice above for now.</source>
      <translation>Das wäre erlaubt, aber folge erst einmal dem Rat oben.</translation>
    </message>
    <message>
      <source>The Mexican train belongs to everyone, and is the place for tiles that do not suit your own. Start it with your 9-2.</source>
      <translation>Der mexikanische Zug gehört allen und nimmt Steine auf, die nicht zu deinem eigenen passen. Beginne ihn mit deinem Stein 9-2.</translation>
    </message>
    <message>
      <source>The aim is to lay all your tiles. Every train starts from the engine in the middle, here a 9. Drag the raised 9-7 to the lit 9, where your train begins.</source>
      <translation>Ziel ist es, alle Steine zu legen. Jeder Zug beginnt am Startstein in der Mitte, hier einer 9. Ziehe den angehobenen Stein 9-7 auf die leuchtende 9, wo dein Zug beginnt.</translation>
    </message>
    <message>
      <source>The new tile does not fit either, so press Pass. That puts your marker, a little locomotive, on your train.</source>
      <translation>Der neue Stein geht auch nicht, also drücke „Passen“. Damit kommt dein Marker, eine kleine Lokomotive, auf deinen Zug.</translation>
    </message>
    <message>
      <source>The rack’s upper row is for planning: drag tiles there to line up a train before you lay it. Lay my plan then lays it all at once.</source>
      <translation>Die obere Reihe der Bank ist zum Planen: Zieh Steine dorthin, um einen Zug vorzubereiten. Plan legen legt ihn dann auf einmal.</translation>
    </message>
    <message>
      <source>Tiles turn the right way round by themselves. Add the 8-6.</source>
      <translation>Steine drehen sich von selbst richtig herum. Lege 8-6 an.</translation>
    </message>
    <message>
      <source>Welcome aboard! The aim is to be the first to lay all your tiles.</source>
      <translation>Willkommen an Bord! Ziel ist, deine Steine vor allen anderen loszuwerden.</translation>
    </message>
    <message>
      <source>When someone has a single tile left, their name plate warns everyone.</source>
      <translation>Hat jemand nur noch einen Stein, warnt das Namensschild alle.</translation>
    </message>
    <message>
      <source>While it is marked, your train is open to everyone. You can still play elsewhere: lay the 5-4 on the Mexican train.</source>
      <translation>Solange er markiert ist, steht dein Zug allen offen. Du kannst weiter woanders anlegen: Lege 5-4 an den mexikanischen Zug.</translation>
    </message>
    <message>
      <source>You hold no other 6, so press Done. From now on you lay one tile a turn.</source>
      <translation>Du hast keine weitere 6, also drücke „Fertig“. Ab jetzt legst du immer einen Stein, wenn du dran bist.</translation>
    </message>
    <message>
      <source>You went out! Everyone scores the pips left in their hand, and after all the rounds the lowest total wins. The card on the table keeps the scores.</source>
      <translation>Du bist alle Steine los! Alle schreiben die Augen auf, die sie noch haben, und nach allen Runden gewinnt die kleinste Summe. Der Zettel auf dem Tisch hält die Punkte fest.</translation>
    </message>
    <message>
      <source>Your last tile! Lay the 5-2 on your train to go out.</source>
      <translation>Dein letzter Stein! Lege 5-2 an deinen Zug und beende die Runde.</translation>
    </message>
    <message>
      <source>Your train now ends in 7. In this first turn, the opening, you may lay as many tiles as you can join. A click works too: click the 8-7.</source>
      <translation>Dein Zug endet jetzt auf 7. In diesem ersten Spielzug, der Eröffnung, darfst du so viele Steine legen, wie aneinanderpassen. Ein Klick geht auch: Klicke auf 8-7.</translation>
    </message>
  </context>
  <context>
    <name>TvWindow</name>
    <message>
      <source>Drag this window to the TV, and then press here for full screen</source>
      <translation>Zieh dieses Fenster auf den Fernseher und drücke dann hier für Vollbild</translation>
    </message>
  </context>
  <context>
    <name>WarningBar</name>
    <message>
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Your matches are not being saved.</source>
      <translation>Deine Partien werden nicht gespeichert.</translation>
    </message>
  </context>
  <context>
    <name>Welcome</name>
    <message>
      <source>Free seat</source>
      <translation>Freier Platz</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <translation>Scannen und mitspielen</translation>
    </message>
  </context>
  <context>
    <name>Widgets</name>
    <message>
      <source>Mexican Train</source>
      <translation>Mexican Train</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <translation>‹ Zurück</translation>
    </message>
  </context>
  <context>
    <name>WindowNavigator</name>
    <message>
      <source>Close the table</source>
      <translation>Tisch schließen</translation>
    </message>
    <message>
      <source>Show it anyway</source>
      <translation>Trotzdem zeigen</translation>
    </message>
    <message>
      <source>The table could not be opened.</source>
      <translation>Der Tisch konnte nicht geöffnet werden.</translation>
    </message>
  </context>
  <context>
    <name>WorkbookReader</name>
    <message>
      <source>It is not a spreadsheet, or is damaged or locked with a password.</source>
      <translation>Sie ist keine Tabelle oder ist beschädigt oder mit einem Passwort geschützt.</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB, and five million cells.</source>
      <translation>Sie ist zu groß: Die Grenze liegt bei {size} MB und fünf Millionen Zellen.</translation>
    </message>
  </context>
  <context>
    <name>_Keys</name>
    <message>
      <source>Enter</source>
      <translation>Eintragen</translation>
    </message>
  </context>
  <context>
    <name>_RubOutKey</name>
    <message>
      <source>Rub out</source>
      <translation>Löschen</translation>
    </message>
  </context>
</TS>
