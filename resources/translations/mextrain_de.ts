<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-plural-rule>(n != 1)</extra-plural-rule>
  <extra-origin>model-translated</extra-origin>
  <context>
    <name>mextrain</name>
    <message numerus="yes">
      <source>%n daily result(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n Ergebnis der Tagespartie</numerusform>
        <numerusform>%n Ergebnisse der Tagespartie</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) of play</source>
      <extracomment>standings/page.py</extracomment>
      <translation>
        <numerusform>%n Spieltag</numerusform>
        <numerusform>%n Spieltage</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n in the boneyard</source>
      <extracomment>screen.js</extracomment>
      <translation>
        <numerusform>%n im Vorrat</numerusform>
        <numerusform>%n im Vorrat</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <extracomment>dialogs/backups.py, history/page.py, standings/page.py, text/record_words.py</extracomment>
      <translation>
        <numerusform>%n Partie</numerusform>
        <numerusform>%n Partien</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) to add.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n Partie kommt hinzu.</numerusform>
        <numerusform>%n Partien kommen hinzu.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more came, and can only watch. To make room, choose “Seats and rules…”.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>
        <numerusform>%n weitere Person kann nur zuschauen. Platz schaffst du unter „Plätze und Regeln…“.</numerusform>
        <numerusform>%n weitere Personen können nur zuschauen. Platz schaffst du unter „Plätze und Regeln…“.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <extracomment>hosting.js, widgets/controls.py</extracomment>
      <translation>
        <numerusform>Noch %n Runde</numerusform>
        <numerusform>Noch %n Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n name(s) on shared boards</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n Name auf Online-Listen</numerusform>
        <numerusform>%n Namen auf Online-Listen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n new record(s)!</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>%n neuer Rekord!</numerusform>
        <numerusform>%n neue Rekorde!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n other(s)</source>
      <extracomment>daily/people.py</extracomment>
      <translation>
        <numerusform>%n weitere Person</numerusform>
        <numerusform>%n weitere</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n person(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n Person</numerusform>
        <numerusform>%n Personen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <extracomment>daily/dialogs.py, history/model.py, play/planner.py, play/round_end.py, play/side_panel.py, puzzle/page.py, replay/page.py, scores.js</extracomment>
      <translation>
        <numerusform>%n Auge</numerusform>
        <numerusform>%n Augen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <extracomment>rack.js, rack/controls.py</extracomment>
      <translation>
        <numerusform>%n Auge übrig</numerusform>
        <numerusform>%n Augen übrig</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <extracomment>club.js, tournament/setup.py</extracomment>
      <translation>
        <numerusform>%n Spieler</numerusform>
        <numerusform>%n Spieler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n Ergebnis in der Online-Liste unter {address}.</numerusform>
        <numerusform>%n Ergebnisse in der Online-Liste unter {address}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n Ergebnis wird später gesendet.</numerusform>
        <numerusform>%n Ergebnisse werden später gesendet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <extracomment>standings/people.py, text/pad_words.py, text/record_words.py, words/rule_words.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>%n Runde</numerusform>
        <numerusform>%n Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n score pad(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n Punkteblock</numerusform>
        <numerusform>%n Punkteblöcke</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n seat(s)</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>
        <numerusform>%n Platz</numerusform>
        <numerusform>%n Plätze</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of rules</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n Regelsatz</numerusform>
        <numerusform>%n Regelsätze</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n table(s)</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>
        <numerusform>%n Tisch</numerusform>
        <numerusform>%n Tische</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <extracomment>puzzle/page.py, table/captions.py, text/record_words.py, together/shared_table.py</extracomment>
      <translation>
        <numerusform>%n Stein</numerusform>
        <numerusform>%n Steine</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) each</source>
      <extracomment>scores/paper.py, words/book_words.py</extracomment>
      <translation>
        <numerusform>je %n Stein</numerusform>
        <numerusform>je %n Steine</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) in hand</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>
        <numerusform>%n Stein auf der Hand</numerusform>
        <numerusform>%n Steine auf der Hand</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) of your plan would still fit. End your opening?</source>
      <extracomment>play/page.py</extracomment>
      <translation>
        <numerusform>%n Stein aus deinem Plan würde noch passen. Eröffnung beenden?</numerusform>
        <numerusform>%n Steine aus deinem Plan würden noch passen. Eröffnung beenden?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) with the number {number}</source>
      <extracomment>play/side_panel.py</extracomment>
      <translation>
        <numerusform>%n Stein mit der Zahl {number}</numerusform>
        <numerusform>%n Steine mit der Zahl {number}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n watching.</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>
        <numerusform>%n Person schaut zu.</numerusform>
        <numerusform>%n Personen schauen zu.</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>core/actions.py</extracomment>
      <translation>S&amp;pielzug</translation>
    </message>
    <message>
      <source>&amp;Rack</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Bank</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>* Given for a round that they missed.</source>
      <extracomment>scores.js, text/score_words.py</extracomment>
      <translation>* Für eine verpasste Runde angerechnet.</translation>
    </message>
    <message>
      <source>0-0 counts {worth}</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>0-0 zählt {worth}</translation>
    </message>
    <message>
      <source>1st</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>1.</translation>
    </message>
    <message>
      <source>2nd</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>2.</translation>
    </message>
    <message>
      <source>3rd</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>3.</translation>
    </message>
    <message>
      <source>A VPN hides the home network. Turn it off, here and on the phone.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Ein VPN verbirgt das Heimnetz. Schalte es hier und auf dem Handy aus.</translation>
    </message>
    <message>
      <source>A blank half</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Eine leere Hälfte</translation>
    </message>
    <message>
      <source>A blank is a number like any other, not a joker. Only a blank fits it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Die Null ist eine Zahl wie jede andere, kein Joker. An sie passt nur eine Null.</translation>
    </message>
    <message>
      <source>A blank sheet</source>
      <extracomment>pad/menu.py, pad/setup.py</extracomment>
      <translation>Ein leerer Zettel</translation>
    </message>
    <message>
      <source>A cheerful lamp that lights up one turn, and never the next.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Eine fröhliche Laterne, die nur bis zum Ende ihres Spielzugs leuchtet.</translation>
    </message>
    <message>
      <source>A click only selects a tile, so a slip on the touchpad plays nothing.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ein Klick wählt einen Stein nur aus. Ein Ausrutscher auf dem Touchpad legt also nichts.</translation>
    </message>
    <message>
      <source>A computer can play for someone who leaves, until they come back.</source>
      <extracomment>play/seat_dialogs.py</extracomment>
      <translation>Wenn jemand weggeht, kann ein Computer bis zur Rückkehr übernehmen.</translation>
    </message>
    <message>
      <source>A computer knows just what a person in its seat would: its own tiles, the table, how many tiles everyone holds, and the moves so far.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ein Computer weiß nur, was ein Mensch auf seinem Platz wüsste: seine Steine, den Tisch, wie viele Steine alle halten, und die bisherigen Spielzüge.</translation>
    </message>
    <message>
      <source>A conductor who notes which number you lack.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ein Schaffner, der sich merkt, welche Zahl dir fehlt.</translation>
    </message>
    <message>
      <source>A double called the engine stands in the station. From it runs a train for each player, and one more that belongs to everybody: the Mexican train.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Im Bahnhof steht ein Pasch, also ein Stein mit zwei gleichen Zahlen: der Startstein. Von ihm geht für jeden Spieler ein Zug aus, und ein weiterer gehört allen: der mexikanische Zug.</translation>
    </message>
    <message>
      <source>A double in the opening</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ein Pasch in der Eröffnung</translation>
    </message>
    <message>
      <source>A double in your opening must be covered before you stop. If you cannot cover it, even after drawing, you pass.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Einen Pasch in deiner Eröffnung musst du bedienen, bevor du aufhörst. Geht das auch nach dem Ziehen nicht, passt du.</translation>
    </message>
    <message>
      <source>A double lets you lay again, and you have a tile to lay.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Nach einem Pasch legst du noch einmal, und du hast einen Stein dafür.</translation>
    </message>
    <message>
      <source>A double lies crosswise, and you must then play again. Lay the 4-4.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ein Pasch liegt quer, und danach musst du noch einmal legen. Lege den Stein 4-4.</translation>
    </message>
    <message>
      <source>A double lies crosswise. It is open until someone covers it with a tile.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Ein Pasch liegt quer. Er ist offen, bis jemand ihn mit einem Stein bedient.</translation>
    </message>
    <message>
      <source>A double that has already been the engine is passed over.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ein Pasch, der schon Startstein war, wird übergangen.</translation>
    </message>
    <message>
      <source>A double that is left open holds nobody up.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ein offen gebliebener Pasch hält niemanden auf.</translation>
    </message>
    <message>
      <source>A double that is left open stops the whole table. Each player in turn must cover it, on whoever’s train it lies, or else draw and then cover it or pass. Of several open doubles, the oldest comes first.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Ein offen gebliebener Pasch hält den ganzen Tisch auf. Wer dran ist, muss ihn bedienen, egal an wessen Zug er liegt, oder sonst ziehen und ihn dann bedienen oder passen. Bei mehreren offenen kommt der älteste zuerst.</translation>
    </message>
    <message>
      <source>A double-{highest} set has tiles for at most {most} players.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Ein Doppel-{highest}-Satz reicht für höchstens {most} Spieler.</translation>
    </message>
    <message>
      <source>A guided round teaches you to play in a few minutes.</source>
      <extracomment>start/page.py</extracomment>
      <translation>In einer Übungsrunde lernst du es in wenigen Minuten.</translation>
    </message>
    <message>
      <source>A last double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Pasch zuletzt</translation>
    </message>
    <message>
      <source>A late start</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ein später Beginn</translation>
    </message>
    <message>
      <source>A link looks like {address}</source>
      <extracomment>together/join.py</extracomment>
      <translation>Ein Link sieht so aus: {address}</translation>
    </message>
    <message>
      <source>A little oil, and I shall be off again.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Etwas Öl, und ich fahre wieder.</translation>
    </message>
    <message>
      <source>A marked train: anybody may lay a 4 here.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Ein markierter Zug: Hier dürfen alle eine 4 anlegen.</translation>
    </message>
    <message numerus="yes">
      <source>A match has %n round(s).</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>
        <numerusform>Eine Partie hat %n Runde.</numerusform>
        <numerusform>Eine Partie hat %n Runden.</numerusform>
      </translation>
    </message>
    <message>
      <source>A match like this is already under way.</source>
      <extracomment>setup/starting.py</extracomment>
      <translation>Eine solche Partie läuft bereits.</translation>
    </message>
    <message>
      <source>A match with guests can be saved as a file once it is over.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Eine Partie mit Gästen lässt sich als Datei speichern, sobald sie zu Ende ist.</translation>
    </message>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>Ein Name darf bis zu %n Zeichen haben.</numerusform>
        <numerusform>Ein Name darf bis zu %n Zeichen haben.</numerusform>
      </translation>
    </message>
    <message>
      <source>A new name for {name}:</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Ein neuer Name für {name}:</translation>
    </message>
    <message>
      <source>A newly laid tile has the colour and sign of whoever laid it.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ein frisch gelegter Stein trägt Farbe und Zeichen dessen, der ihn gelegt hat.</translation>
    </message>
    <message>
      <source>A pad for another table…</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Ein Block für einen weiteren Tisch…</translation>
    </message>
    <message>
      <source>A phone has entered {pips} here. Enter replaces it, and Escape keeps it.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Ein Handy hat hier {pips} eingetragen. Die Eingabetaste ersetzt das, Esc behält es.</translation>
    </message>
    <message>
      <source>A ranked daily match still counts as your attempt for its day.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Eine gewertete Tagespartie zählt weiterhin als dein Versuch für diesen Tag.</translation>
    </message>
    <message>
      <source>A result code holds a name that cannot be shown.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Ein Ergebniscode enthält einen Namen, der sich nicht anzeigen lässt.</translation>
    </message>
    <message>
      <source>A result code is damaged or cut short. Copy the whole message again.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Ein Ergebniscode ist beschädigt oder unvollständig. Kopiere noch einmal die ganze Nachricht.</translation>
    </message>
    <message>
      <source>A result is for a day that has not begun here. Paste it again on that day.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Ein Ergebnis gehört zu einem Tag, der hier noch nicht begonnen hat. Füge es an dem Tag noch einmal ein.</translation>
    </message>
    <message>
      <source>A result is from another version. Try updating.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Ein Ergebnis stammt aus einer anderen Version. Versuche ein Update.</translation>
    </message>
    <message>
      <source>A round also ends when it is blocked: the boneyard is empty, every player’s train is marked, and nobody can lay a tile.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Eine Runde endet auch, wenn sie blockiert ist: Der Vorrat ist leer, die Züge aller Spieler sind markiert, und niemand kann anlegen.</translation>
    </message>
    <message>
      <source>A score is a whole number.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Eine Punktzahl ist eine ganze Zahl.</translation>
    </message>
    <message>
      <source>A score pad has no match file, nor has an unfinished match with guests.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Ein Punkteblock hat keine Partiedatei, eine laufende Partie mit Gästen auch nicht.</translation>
    </message>
    <message>
      <source>A seat is free, but the table is locked. Unlock it to let a guest in.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Ein Platz ist frei, aber der Tisch ist gesperrt. Entsperre ihn, um einen Gast hereinzulassen.</translation>
    </message>
    <message>
      <source>A seat is still empty.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ein Platz ist noch leer.</translation>
    </message>
    <message>
      <source>A secure connection could not be made.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Es kam keine sichere Verbindung zustande.</translation>
    </message>
    <message>
      <source>A secure connection to {address} could not be made.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Es konnte keine sichere Verbindung zu {address} hergestellt werden.</translation>
    </message>
    <message>
      <source>A small present for your train.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ein kleines Geschenk für deinen Zug.</translation>
    </message>
    <message>
      <source>A stand-in is playing</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Eine Vertretung spielt</translation>
    </message>
    <message>
      <source>A stand-in is playing for you.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Eine Vertretung spielt für dich.</translation>
    </message>
    <message>
      <source>A stand-in is playing for {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Eine Vertretung spielt für {name}.</translation>
    </message>
    <message>
      <source>A tile that you have just drawn is labelled “new”.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>An einem gerade gezogenen Stein steht „neu“.</translation>
    </message>
    <message numerus="yes">
      <source>A train of %n tile(s), ending with the {tile}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Ein Zug aus %n Stein, zuletzt {tile}</numerusform>
        <numerusform>Ein Zug aus %n Steinen, zuletzt {tile}</numerusform>
      </translation>
    </message>
    <message>
      <source>About Mexican Train</source>
      <extracomment>core/actions.py, dialogs/about_form.py</extracomment>
      <translation>Über Mexican Train</translation>
    </message>
    <message>
      <source>About Qt</source>
      <extracomment>dialogs/about_form.py</extracomment>
      <translation>Über Qt</translation>
    </message>
    <message>
      <source>Add</source>
      <extracomment>daily/daily_paste_form.py, tournament/setup.py</extracomment>
      <translation>Eintragen</translation>
    </message>
    <message>
      <source>Add a friend's result</source>
      <extracomment>daily/daily_paste_form.py, daily/leaderboard_panel.py</extracomment>
      <translation>Ergebnis von Freunden eintragen</translation>
    </message>
    <message>
      <source>Add a guest</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Gast hinzufügen</translation>
    </message>
    <message>
      <source>Add a person</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Person hinzufügen</translation>
    </message>
    <message>
      <source>Add someone to play with.</source>
      <extracomment>setup/people_panel.py, tournament/setup.py</extracomment>
      <translation>Füge jemanden zum Mitspielen hinzu.</translation>
    </message>
    <message>
      <source>Add to History</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Zum Verlauf hinzufügen</translation>
    </message>
    <message>
      <source>After a double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nach einem Pasch</translation>
    </message>
    <message>
      <source>After a double, where does your next tile go?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wohin kommt dein nächster Stein nach einem Pasch?</translation>
    </message>
    <message>
      <source>After a hint, this match counts as played with help.</source>
      <extracomment>play/hint.py</extracomment>
      <translation>Nach einem Tipp gilt diese Partie als mit Hilfe gespielt.</translation>
    </message>
    <message>
      <source>After a whole train on a later turn, the round ends at once.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Nach einem ganzen Zug in einem späteren Spielzug endet die Runde sofort.</translation>
    </message>
    <message>
      <source>After everyone’s first turn</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wenn alle einmal dran waren</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on that double.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nach einem Pasch musst du noch einen Stein legen, und zwar an diesen Pasch.</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on the double or on any other train open to you. A second double earns yet another tile.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nach einem Pasch musst du noch einen Stein legen, an den Pasch oder an einen anderen Zug, der dir offensteht. Ein zweiter Pasch bringt noch einen weiteren Stein.</translation>
    </message>
    <message>
      <source>After so many rounds</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nach einer festen Zahl von Runden</translation>
    </message>
    <message>
      <source>After the engine</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nach dem Startstein</translation>
    </message>
    <message>
      <source>After the last round, the lowest total wins the match.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nach der letzten Runde gewinnt die niedrigste Summe die Partie.</translation>
    </message>
    <message>
      <source>Agree and send</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Zustimmen und senden</translation>
    </message>
    <message>
      <source>All draw alike</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Alle ziehen gleich viel</translation>
    </message>
    <message>
      <source>All files</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>All matches</source>
      <extracomment>history/page.py</extracomment>
      <translation>Alle Partien</translation>
    </message>
    <message>
      <source>All opponents</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Alle Gegner</translation>
    </message>
    <message>
      <source>All rounds played</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Alle Runden gespielt</translation>
    </message>
    <message>
      <source>All rules</source>
      <extracomment>standings/filters.py, standings/people.py</extracomment>
      <translation>Alle Regeln</translation>
    </message>
    <message>
      <source>All the trains run out together. Still building: {names}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Alle Züge fahren gleichzeitig aus. Es bauen noch: {names}.</translation>
    </message>
    <message>
      <source>All the {number}s that are left are yours.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Alle übrigen Steine mit einer {number} hast du.</translation>
    </message>
    <message>
      <source>All time</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Alle Jahre</translation>
    </message>
    <message numerus="yes">
      <source>All your choices together gave away about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Alle deine Entscheidungen zusammen haben etwa %n Auge verschenkt.</numerusform>
        <numerusform>Alle deine Entscheidungen zusammen haben etwa %n Augen verschenkt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow TCP port {port} in this computer's firewall.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Gib den TCP-Port {port} in der Firewall dieses Computers frei.</translation>
    </message>
    <message>
      <source>Allow hints, Build my train and undo</source>
      <extracomment>club.js</extracomment>
      <translation>Tipps, „Meinen Zug bauen“ und Zurücknehmen erlauben</translation>
    </message>
    <message>
      <source>Allow:</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Erlauben:</translation>
    </message>
    <message>
      <source>Allow: {aid}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Erlauben: {aid}</translation>
    </message>
    <message>
      <source>Allowed for everyone: {aids}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Für alle erlaubt: {aids}.</translation>
    </message>
    <message>
      <source>Alone against {rivals}, {name} should win about 1 match in {count}.</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Allein gegen {rivals} dürfte {name} etwa 1 von {count} Partien gewinnen.</translation>
    </message>
    <message>
      <source>Already in the station</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Liegt schon im Bahnhof</translation>
    </message>
    <message>
      <source>Always laying the heaviest tile makes only {pips}. It takes the {heavy} instead of the {better}, and then has no tile to follow the {number}:</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Wer immer den schwersten Stein legt, kommt nur auf {pips}. Nach {heavy} statt {better} fehlt später ein Stein für die {number}:</translation>
    </message>
    <message>
      <source>An earlier round cannot have a blank. Type the right score.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Eine frühere Runde darf keine Lücke haben. Gib die richtige Punktzahl ein.</translation>
    </message>
    <message>
      <source>An old firebox who never lets a good tile go to waste.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ein alter Feuerkessel, der keinen guten Stein verschwendet.</translation>
    </message>
    <message>
      <source>An old shunter who shifts the heaviest load first.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ein alter Rangierer, der die schwerste Last zuerst bewegt.</translation>
    </message>
    <message>
      <source>An opening of five tiles.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Eine Eröffnung mit fünf Steinen.</translation>
    </message>
    <message>
      <source>Another program has the table's usual port, so the link is a new one. Guests of an earlier evening scan it, and ask for their seats back.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Ein anderes Programm belegt den üblichen Port des Tisches, daher ist der Link neu. Gäste eines früheren Abends scannen ihn und bitten um ihren Platz.</translation>
    </message>
    <message>
      <source>Anybody may begin the Mexican train, with the engine’s number.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Jeder darf den mexikanischen Zug beginnen, mit der Zahl des Startsteins.</translation>
    </message>
    <message>
      <source>Anywhere, and nobody has to cover</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Überallhin, und niemand muss bedienen</translation>
    </message>
    <message>
      <source>Anywhere, but the next player must cover</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Überallhin, aber der Nächste muss bedienen</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Pfeiltasten</translation>
    </message>
    <message>
      <source>As in the {book} rules, except:</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Wie in den Regeln „{book}“, außer:</translation>
    </message>
    <message>
      <source>As many as you like, all at once</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Beliebig viele, alle zugleich</translation>
    </message>
    <message>
      <source>As many tiles as you like</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Beliebig viele Steine</translation>
    </message>
    <message>
      <source>Ask for my seat back</source>
      <extracomment>lobby.js, together/join.py</extracomment>
      <translation>Um meinen Platz bitten</translation>
    </message>
    <message>
      <source>At a table of any size, first place earns 100 points and last place 0, with even steps between.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>An jedem Tisch bringt der erste Platz 100 Turnierpunkte und der letzte 0, mit gleichen Stufen dazwischen.</translation>
    </message>
    <message numerus="yes">
      <source>At most %n unseen tile(s) can fit its end, {number}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>An sein Ende, {number}, passt höchstens %n verdeckter Stein.</numerusform>
        <numerusform>An sein Ende, {number}, passen höchstens %n verdeckte Steine.</numerusform>
      </translation>
    </message>
    <message>
      <source>At the host's computer</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Am Computer des Gastgebers</translation>
    </message>
    <message>
      <source>At this computer</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>An diesem Computer</translation>
    </message>
    <message>
      <source>At this table</source>
      <extracomment>lobby.js, together/company_bar.py, words/how_to_play.py</extracomment>
      <translation>An diesem Tisch</translation>
    </message>
    <message>
      <source>Attendance</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Anwesend</translation>
    </message>
    <message>
      <source>Average</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Schnitt</translation>
    </message>
    <message>
      <source>Average place</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Ø Platz</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <extracomment>practice/page.py</extracomment>
      <translation>Zurück zur Analyse</translation>
    </message>
    <message>
      <source>Back to the tournament</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Zurück zum Turnier</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <extracomment>core/actions.py, dialogs/backups.py, history/page.py</extracomment>
      <translation>Alles sichern</translation>
    </message>
    <message numerus="yes">
      <source>Bad luck cost you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Pech hat dich etwa %n Auge gekostet.</numerusform>
        <numerusform>Pech hat dich etwa %n Augen gekostet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Be the first to lay all your tiles. The pips left in your hand count against you, and the lowest total wins.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Werde deine Steine vor allen anderen los. Die Augen, die du übrig behältst, zählen gegen dich, und die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>Before any other</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Vor allen anderen</translation>
    </message>
    <message>
      <source>Before that, it was {before}.</source>
      <extracomment>practice/progress.py</extracomment>
      <translation>Davor waren es {before}.</translation>
    </message>
    <message>
      <source>Begin with the engine’s number, and press Done when you want to stop. You can take opening tiles back until you press Done or draw.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Beginne mit der Zahl des Startsteins und drücke Fertig, wenn du aufhören willst. Steine der Eröffnung kannst du zurücknehmen, bis du Fertig drückst oder ziehst.</translation>
    </message>
    <message>
      <source>Best</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Bestwert</translation>
    </message>
    <message>
      <source>Best match</source>
      <extracomment>standings/people.py, text/record_words.py</extracomment>
      <translation>Beste Partie</translation>
    </message>
    <message>
      <source>Between players who are tied, the one with most rounds of 0 wins, and then the one with the lowest round above 0. If they are still tied, they share the win.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Bei Gleichstand gewinnt, wer die meisten Runden mit 0 hat, und danach, wer die niedrigste Runde über 0 hat. Steht es dann immer noch gleich, wird der Sieg geteilt.</translation>
    </message>
    <message>
      <source>Blocked</source>
      <extracomment>text/score_words.py, words/move_words.py</extracomment>
      <translation>Blockiert</translation>
    </message>
    <message>
      <source>Blue</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Blau</translation>
    </message>
    <message>
      <source>Boneyard</source>
      <extracomment>replay/page.py, rules/question_box.py, table/felt.py</extracomment>
      <translation>Vorrat</translation>
    </message>
    <message>
      <source>Boxed Set</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Schachtelregeln</translation>
    </message>
    <message>
      <source>Brisk</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Zügig</translation>
    </message>
    <message>
      <source>Build my train</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Meinen Zug bauen</translation>
    </message>
    <message>
      <source>Built last week. Lays whichever tile comes to hand.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Letzte Woche gebaut. Legt, was gerade zur Hand ist.</translation>
    </message>
    <message>
      <source>By laying anywhere</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Durch Legen an jedem Zug</translation>
    </message>
    <message>
      <source>By laying on your train</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Durch Legen am eigenen Zug</translation>
    </message>
    <message>
      <source>Calendar of daily matches</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Kalender der Tagespartien</translation>
    </message>
    <message>
      <source>Cancel</source>
      <extracomment>daily/daily_board_form.py, daily/daily_paste_form.py, help/dialog.py, rules/dialog.py, sheets.js</extracomment>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cell {cell} holds “{text}”.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>In Zelle {cell} steht „{text}“.</translation>
    </message>
    <message>
      <source>Cell {cell} is empty.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Zelle {cell} ist leer.</translation>
    </message>
    <message>
      <source>Change</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Ändern</translation>
    </message>
    <message>
      <source>Change seat {number}: {name}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Platz {number} ändern: {name}</translation>
    </message>
    <message>
      <source>Change who is playing…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Ändern, wer mitspielt…</translation>
    </message>
    <message>
      <source>Chart</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Diagramm</translation>
    </message>
    <message>
      <source>Chart of the running totals</source>
      <extracomment>scores.js, scores/score_sheet_form.py</extracomment>
      <translation>Diagramm der Zwischensummen</translation>
    </message>
    <message>
      <source>Check my train</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Zug prüfen</translation>
    </message>
    <message numerus="yes">
      <source>Checked and added %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>%n Ergebnis geprüft und eingetragen.</numerusform>
        <numerusform>%n Ergebnisse geprüft und eingetragen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Geprüft und eingetragen: {name}, %n Auge.</numerusform>
        <numerusform>Geprüft und eingetragen: {name}, %n Augen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Chime on my turn</source>
      <extracomment>sheets.js</extracomment>
      <translation>Ton, wenn ich dran bin</translation>
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <extracomment>intents.js, words/move_words.py</extracomment>
      <translation>Wähle einen leuchtenden Zug für {tile}.</translation>
    </message>
    <message>
      <source>Choose a tile to lay here</source>
      <extracomment>trains.js</extracomment>
      <translation>Wähle den Stein, den du hier legst</translation>
    </message>
    <message>
      <source>Choose a tile, and then one of the lit trains</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Einen Stein wählen, dann einen der leuchtenden Züge</translation>
    </message>
    <message>
      <source>Choose an earlier day to copy in an old score sheet.</source>
      <extracomment>pad/setup.py</extracomment>
      <translation>Wähle einen früheren Tag, um einen alten Punktezettel nachzutragen.</translation>
    </message>
    <message>
      <source>Choose by face, or let Match me find opponents of your strength.</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Wähle ein Gesicht, oder lass „Passend für mich“ Gegner deiner Stärke suchen.</translation>
    </message>
    <message>
      <source>Choose one match in the list.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Wähle eine Partie in der Liste.</translation>
    </message>
    <message>
      <source>Classic Easy</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Klassisch leicht</translation>
    </message>
    <message>
      <source>Classic Hard</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Klassisch schwer</translation>
    </message>
    <message>
      <source>Classic Medium</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Klassisch mittel</translation>
    </message>
    <message>
      <source>Clearest win</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Klarster Sieg</translation>
    </message>
    <message>
      <source>Click its tunnel, such as +7.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Klicke auf seinen Tunnel, etwa +7.</translation>
    </message>
    <message>
      <source>Click the number at a lit train’s end.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Klicke auf die Zahl am Ende eines leuchtenden Zugs.</translation>
    </message>
    <message>
      <source>Click the table or press Enter to continue.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Weiter mit einem Klick auf den Tisch oder der Eingabetaste.</translation>
    </message>
    <message>
      <source>Click tiles, or drag them here, to line up a train from {number}.</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>Klick Steine an oder zieh sie hierher, um einen Zug ab der {number} aufzureihen.</translation>
    </message>
    <message>
      <source>Click while something is moving.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Klicke, während sich etwas bewegt.</translation>
    </message>
    <message>
      <source>Close</source>
      <extracomment>dialogs/about_form.py, dialogs/preferences_form.py, help/help_form.py, play/hint.py, rules/dialog.py, scores/score_sheet_form.py, setup/page.py, sheets.js, table/widget.py</extracomment>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close the questions and lose your answers?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Die Fragen schließen und die Antworten verwerfen?</translation>
    </message>
    <message>
      <source>Close the table</source>
      <extracomment>app/window_navigator.py, hosting.js</extracomment>
      <translation>Tisch schließen</translation>
    </message>
    <message>
      <source>Close the table for everyone?</source>
      <extracomment>hosting.js</extracomment>
      <translation>Den Tisch für alle schließen?</translation>
    </message>
    <message>
      <source>Close-up</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/top_bar.py</extracomment>
      <translation>Nahansicht</translation>
    </message>
    <message>
      <source>Closed</source>
      <extracomment>club.js</extracomment>
      <translation>Geschlossen</translation>
    </message>
    <message>
      <source>Code for a phone…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Code für ein Handy…</translation>
    </message>
    <message>
      <source>Computer</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Computer</translation>
    </message>
    <message>
      <source>Computer, {level}</source>
      <extracomment>club.js, setup/people_panel.py, words/table_words.py</extracomment>
      <translation>Computer, {level}</translation>
    </message>
    <message>
      <source>Computers</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Computer</translation>
    </message>
    <message>
      <source>Confirm each move</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Jeden Spielzug bestätigen</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <extracomment>daily/board_link.py, daily/dialogs.py, lobby.js, together/help.py, together/join.py</extracomment>
      <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
      <source>Continue</source>
      <extracomment>daily/day_panel.py, history/history_matches_form.py, history/page.py, play/top_bar.py, setup/starting.py</extracomment>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Continue unranked</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Ungewertet weiterspielen</translation>
    </message>
    <message>
      <source>Continue: {match}</source>
      <extracomment>start/page.py</extracomment>
      <translation>Weiterspielen: {match}</translation>
    </message>
    <message>
      <source>Copied</source>
      <extracomment>scores/dialog.py, setup/page.py, together/invitation.py</extracomment>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copied. Paste it into a message.</source>
      <extracomment>daily/leaderboard_panel.py, puzzle/page.py, setup/rules_panel.py</extracomment>
      <translation>Kopiert. Füg es in eine Nachricht ein.</translation>
    </message>
    <message>
      <source>Copy</source>
      <extracomment>setup/page.py, together/invitation.py</extracomment>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Copy the deal code</source>
      <extracomment>scores/score_sheet_form.py</extracomment>
      <translation>Mischcode kopieren</translation>
    </message>
    <message>
      <source>Copy the rules as text</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Regeln als Text kopieren</translation>
    </message>
    <message>
      <source>Copy your friend's whole message and paste it here. Their match is replayed to check the score.</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Kopiere die ganze Nachricht und füge sie hier ein. Die Partie wird nachgespielt, um das Ergebnis zu prüfen.</translation>
    </message>
    <message>
      <source>Correct</source>
      <extracomment>history/page.py, pad/parts.py</extracomment>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <source>Correct a score</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>Eintrag berichtigen</translation>
    </message>
    <message>
      <source>Counting up</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Zusammenzählen</translation>
    </message>
    <message>
      <source>Counts {pips}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Zählt {pips}</translation>
    </message>
    <message>
      <source>Cover the double {number} with a raised tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Bediene den {number}er-Pasch mit einem angehobenen Stein.</translation>
    </message>
    <message>
      <source>Daily match</source>
      <extracomment>core/actions.py, daily/page.py, play/top_bar.py, start/page.py, text/progress_words.py</extracomment>
      <translation>Tagespartie</translation>
    </message>
    <message>
      <source>Daily puzzle</source>
      <extracomment>puzzle/page.py, start/page.py</extracomment>
      <translation>Tagesrätsel</translation>
    </message>
    <message>
      <source>Daily, {date}</source>
      <extracomment>history/model.py, play/top_bar.py</extracomment>
      <translation>Tagespartie, {date}</translation>
    </message>
    <message>
      <source>Dark</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Date</source>
      <extracomment>dialogs/importing.py, history/model.py, pad/menu.py, pad/setup.py, scores/paper.py, standings/page.py</extracomment>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Deal code</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Mischcode</translation>
    </message>
    <message>
      <source>Deal code: {seed}</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Mischcode: {seed}</translation>
    </message>
    <message>
      <source>Deal without waiting</source>
      <extracomment>hosting.js, together/company_bar.py</extracomment>
      <translation>Ohne zu warten geben</translation>
    </message>
    <message>
      <source>Dealing…</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>Es wird gegeben…</translation>
    </message>
    <message>
      <source>Delete</source>
      <extracomment>dialogs/importing.py, history/page.py, setup/rules_panel.py</extracomment>
      <translation>Löschen</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <extracomment>history/page.py</extracomment>
      <translation>
        <numerusform>%n Partie löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        <numerusform>%n Partien löschen? Das lässt sich nicht rückgängig machen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete the house rules “{name}”?</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Die Hausregeln „{name}“ löschen?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Löschen…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <extracomment>app/warning_bar.py</extracomment>
      <translation>Ausblenden</translation>
    </message>
    <message>
      <source>Do you play with partners?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Spielt ihr mit Partnern?</translation>
    </message>
    <message>
      <source>Domino!</source>
      <extracomment>table/plate.py, words/move_words.py</extracomment>
      <translation>Domino!</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, even a double.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Domino! Die Runde endet, wenn jemand den letzten Stein legt, auch wenn es ein Pasch ist.</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, unless it is an open double. Then they must draw and play on. If the boneyard is empty, they are out all the same.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Domino! Die Runde endet, wenn jemand seinen letzten Stein legt, außer es ist ein offener Pasch. Dann heißt es ziehen und weiterspielen. Ist der Vorrat leer, endet die Runde trotzdem.</translation>
    </message>
    <message>
      <source>Domino! You went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Domino! Du bist alle Steine los.</translation>
    </message>
    <message>
      <source>Domino! {names} went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Domino! {names} sind alle Steine los.</translation>
    </message>
    <message>
      <source>Domino! {name} went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Domino! {name} ist alle Steine los.</translation>
    </message>
    <message>
      <source>Dominoes</source>
      <extracomment>start/banner.py</extracomment>
      <translation>Domino</translation>
    </message>
    <message>
      <source>Dominoes for one or for the whole family. There is no account, and nothing leaves this computer unless you send it.</source>
      <extracomment>dialogs/about_form.py</extracomment>
      <translation>Domino für dich allein oder für die ganze Familie. Es gibt kein Konto, und nichts verlässt diesen Computer, wenn du es nicht selbst sendest.</translation>
    </message>
    <message>
      <source>Done</source>
      <extracomment>core/actions.py, play/page.py, rack.js, replay/review.py</extracomment>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Done only ends an opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>„Fertig“ beendet nur eine Eröffnung.</translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Beendet, mit %n Auge</numerusform>
        <numerusform>Beendet, mit %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Double blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Null-Pasch</translation>
    </message>
    <message>
      <source>Double-{highest}</source>
      <extracomment>words/option_words.py, words/rule_words.py</extracomment>
      <translation>Doppel-{highest}</translation>
    </message>
    <message>
      <source>Doubles</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Der Pasch</translation>
    </message>
    <message>
      <source>Down from the highest</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Vom höchsten abwärts</translation>
    </message>
    <message>
      <source>Down to the blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Abwärts bis zur Null</translation>
    </message>
    <message>
      <source>Drag a raised tile to a lit train, or click it.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ziehe einen angehobenen Stein auf einen leuchtenden Zug oder klicke ihn an.</translation>
    </message>
    <message>
      <source>Drag it to a lit train, or click it. If it fits several trains, click the one you want.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ziehe ihn auf einen leuchtenden Zug oder klicke ihn an. Passt er an mehrere Züge, klicke auf den gewünschten.</translation>
    </message>
    <message>
      <source>Drag the felt, or turn the wheel.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ziehe am Filz oder drehe das Mausrad.</translation>
    </message>
    <message>
      <source>Drag the station, or drag a train by its name plate onto another to swap them. Tidy table puts it all back.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ziehe den Bahnhof, oder ziehe einen Zug am Namensschild auf einen anderen, um sie zu tauschen. Tisch aufräumen stellt alles zurück.</translation>
    </message>
    <message>
      <source>Drag this window to the TV, and then press here for full screen</source>
      <extracomment>widgets/scoreboard.py</extracomment>
      <translation>Zieh dieses Fenster auf den Fernseher und drücke dann hier für Vollbild</translation>
    </message>
    <message>
      <source>Drag tiles here to plan your train.</source>
      <extracomment>rack.js</extracomment>
      <translation>Ziehe Steine hierher, um deinen Zug zu planen.</translation>
    </message>
    <message>
      <source>Drag tiles within and between the Plan and Spare rows of your rack, also while others play. Or press Plan, and click them.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ziehe Steine in und zwischen den Reihen Plan und Rest deiner Bank, auch während andere spielen. Oder drücke Plan und klicke sie an.</translation>
    </message>
    <message>
      <source>Draw</source>
      <extracomment>core/actions.py, rack.js, words/option_words.py</extracomment>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Draw a tile.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ziehe einen Stein.</translation>
    </message>
    <message>
      <source>Draw and pass for me</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Für mich ziehen und passen</translation>
    </message>
    <message>
      <source>Draw the tables</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Tische auslosen</translation>
    </message>
    <message>
      <source>Draw until it turns up</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ziehen, bis er auftaucht</translation>
    </message>
    <message>
      <source>Drawing</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Drop out</source>
      <extracomment>hosting.js, lobby.js, play/seat_dialogs.py</extracomment>
      <translation>Aussteigen</translation>
    </message>
    <message>
      <source>Dropped out</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ausgestiegen</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Leicht</translation>
    </message>
    <message>
      <source>Ebony</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ebenholz</translation>
    </message>
    <message>
      <source>Either of these tiles can begin a train.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Mit jedem dieser beiden Steine kann ein Zug beginnen.</translation>
    </message>
    <message>
      <source>End the tournament now…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Turnier jetzt beenden…</translation>
    </message>
    <message>
      <source>End the tournament with the matches played so far?</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Das Turnier mit den bisherigen Partien beenden?</translation>
    </message>
    <message>
      <source>Ended early</source>
      <extracomment>history/model.py, standings/page.py, text/pad_words.py, text/score_words.py</extracomment>
      <translation>Vorzeitig beendet</translation>
    </message>
    <message>
      <source>Engine</source>
      <extracomment>pad/entry.py, scores/paper.py, words/option_words.py</extracomment>
      <translation>Startstein</translation>
    </message>
    <message>
      <source>Engine: {tile}</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Startstein: {tile}</translation>
    </message>
    <message>
      <source>Enter</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Eintragen</translation>
    </message>
    <message>
      <source>Enter each hand: the pad adds up the pairs.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Trag jede Hand ein: Der Block addiert die Paare.</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Eingabe- oder Leertaste</translation>
    </message>
    <message>
      <source>Enter or correct scores</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Eintragen oder korrigieren</translation>
    </message>
    <message>
      <source>Equal points go by fewest pips a round.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Bei Gleichstand entscheiden die wenigsten Augen pro Runde.</translation>
    </message>
    <message>
      <source>Every match you play is kept here, finished or not.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Hier bleibt jede deiner Partien erhalten, ob beendet oder nicht.</translation>
    </message>
    <message>
      <source>Every seat is taken, so you are watching. Ask the host to make room.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Alle Plätze sind besetzt, also schaust du zu. Bitte den Gastgeber um einen Platz.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips in their hand. A blank half counts {pips}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Alle zählen die Augen auf ihrer Hand. Eine leere Hälfte zählt {pips}.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. A blank counts nothing.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Alle zählen die Augen ihrer übrigen Steine zusammen. Eine leere Hälfte zählt nichts.</translation>
    </message>
    <message>
      <source>Everyone has a seat.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Alle haben einen Platz.</translation>
    </message>
    <message>
      <source>Everyone has a stand-in, so play waits until someone is back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Alle haben eine Vertretung, also wartet das Spiel, bis jemand zurück ist.</translation>
    </message>
    <message>
      <source>Everyone is dealt {tiles} tiles. The rest, face down, are the boneyard.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Alle bekommen {tiles} Steine. Die übrigen bilden verdeckt den Vorrat.</translation>
    </message>
    <message>
      <source>Everyone lays an opening at the same time, on their own train and as long as they like. Nobody draws, and you may stop on a double. With no tile for the engine, you pass.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Alle legen ihre Eröffnung gleichzeitig, am eigenen Zug und so lang sie wollen. Niemand zieht, und du darfst mit einem Pasch aufhören. Ohne Stein für den Startstein passt du.</translation>
    </message>
    <message>
      <source>Everyone plays for themselves.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Jeder spielt für sich.</translation>
    </message>
    <message>
      <source>Everyone plays without help.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Alle spielen ohne Hilfe.</translation>
    </message>
    <message>
      <source>Everyone with the lowest total wins.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Alle mit der niedrigsten Summe gewinnen.</translation>
    </message>
    <message>
      <source>Everything has been backed up to “{file}”. Keep it away from this computer, such as on a USB stick.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Alles wurde in „{file}“ gesichert. Bewahre die Datei nicht auf diesem Computer auf, sondern etwa auf einem USB-Stick.</translation>
    </message>
    <message>
      <source>Everything in “{file}” is here already.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Alles aus „{file}“ ist schon hier.</translation>
    </message>
    <message>
      <source>Expert</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Experte</translation>
    </message>
    <message>
      <source>Expert’s search is not compiled here, so it searches less. Installing the game again on a computer with a C compiler gives it its full strength.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Die Suche des Experten ist hier nicht kompiliert, daher sucht er weniger. Installierst du das Spiel auf einem Computer mit C-Compiler neu, spielt er mit voller Stärke.</translation>
    </message>
    <message>
      <source>Export this match…</source>
      <extracomment>core/actions.py, dialogs/match_files.py, scores/dialog.py</extracomment>
      <translation>Diese Partie exportieren…</translation>
    </message>
    <message>
      <source>Export…</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Fair play</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Faires Spiel</translation>
    </message>
    <message>
      <source>Family</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Familie</translation>
    </message>
    <message>
      <source>Family Quick Round</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Familie, schnelle Runde</translation>
    </message>
    <message>
      <source>Family or your own rules, here or on phones</source>
      <extracomment>start/page.py</extracomment>
      <translation>Familie oder eigene Regeln, hier oder am Handy</translation>
    </message>
    <message>
      <source>Felt</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Filz</translation>
    </message>
    <message>
      <source>Fetch it from the boneyard</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Aus dem Vorrat heraussuchen</translation>
    </message>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <extracomment>standings/page.py, standings/people.py</extracomment>
      <translation>Hier erscheinen Zahlen, sobald eine Partie beendet ist.</translation>
    </message>
    <message>
      <source>Files and backup</source>
      <extracomment>history/page.py</extracomment>
      <translation>Dateien und Sicherung</translation>
    </message>
    <message>
      <source>Finalists come first, by the final. Winners who tie both go on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Wer im Finale steht, liegt vorn, in dessen Reihenfolge. Punktgleiche Sieger kommen beide weiter.</translation>
    </message>
    <message>
      <source>Find a question by a word, such as “double”</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Frage mit einem Wort suchen, etwa „Pasch“</translation>
    </message>
    <message>
      <source>Finish a ranked match to share it.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Beende eine gewertete Partie, um sie zu teilen.</translation>
    </message>
    <message>
      <source>Finish now</source>
      <extracomment>core/actions.py, hosting.js, pad/page.py, play/round_end.py, play/seat_dialogs.py, tournament/page.py</extracomment>
      <translation>Jetzt beenden</translation>
    </message>
    <message numerus="yes">
      <source>Finish now, after %n round(s)?</source>
      <extracomment>hosting.js, text/score_words.py</extracomment>
      <translation>
        <numerusform>Jetzt nach %n Runde beenden?</numerusform>
        <numerusform>Jetzt nach %n Runden beenden?</numerusform>
      </translation>
    </message>
    <message>
      <source>Finished</source>
      <extracomment>history/page.py</extracomment>
      <translation>Beendet</translation>
    </message>
    <message>
      <source>Finished ahead</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Davor</translation>
    </message>
    <message>
      <source>Finished behind</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Dahinter</translation>
    </message>
    <message>
      <source>First day</source>
      <extracomment>standings/filters.py, standings/page.py</extracomment>
      <translation>Erster Tag</translation>
    </message>
    <message>
      <source>Five more minutes</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Fünf Minuten mehr</translation>
    </message>
    <message>
      <source>For children: a small set, three rounds, one tile a turn.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Für Kinder: ein kleiner Satz, drei Runden, ein Stein pro Spielzug.</translation>
    </message>
    <message>
      <source>For programmers</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Für Programmierer</translation>
    </message>
    <message>
      <source>For real tiles</source>
      <extracomment>start/page.py</extracomment>
      <translation>Für echte Steine</translation>
    </message>
    <message>
      <source>Free seat</source>
      <extracomment>parts.js, together/seat_list.py, together/second_screen.py</extracomment>
      <translation>Freier Platz</translation>
    </message>
    <message>
      <source>Free the seat</source>
      <extracomment>hosting.js</extracomment>
      <translation>Platz freigeben</translation>
    </message>
    <message>
      <source>Friend</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Freund</translation>
    </message>
    <message>
      <source>From anywhere</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Von überall</translation>
    </message>
    <message>
      <source>From now on, each printed score card has its table's code.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Ab jetzt trägt jeder gedruckte Tischzettel den Code seines Tisches.</translation>
    </message>
    <message>
      <source>From the next table on, phones on your network cannot join, and the game looks for no tables.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ab dem nächsten Tisch können Handys in deinem Netz nicht beitreten, und das Spiel sucht keine Tische.</translation>
    </message>
    <message>
      <source>From the start</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Von Anfang an</translation>
    </message>
    <message>
      <source>From today on, each ranked daily match that {person} finishes is sent to this address: the name, the date, the moves, and a random key that keeps others from using the name. Anyone who can open the board sees the name and the scores.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Ab heute wird jede gewertete Tagespartie, die {person} beendet, an diese Adresse gesendet: der Name, das Datum, die Spielzüge und ein zufälliger Schlüssel, der den Namen vor anderen schützt. Wer die Online-Liste öffnen kann, sieht den Namen und die Ergebnisse.</translation>
    </message>
    <message>
      <source>Full Game: {length}</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Ganze Partie: {length}</translation>
    </message>
    <message>
      <source>Full screen</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Vollbild</translation>
    </message>
    <message>
      <source>Get Tailscale from tailscale.com/download, open it, and sign in.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Lade Tailscale von tailscale.com/download, öffne es und melde dich an.</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <extracomment>sheets.js</extracomment>
      <translation>Deinen Platz aufgeben?</translation>
    </message>
    <message>
      <source>Given up</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>Aufgegeben</translation>
    </message>
    <message>
      <source>Go back to your last table</source>
      <extracomment>together/join.py</extracomment>
      <translation>Zurück zu deinem letzten Tisch</translation>
    </message>
    <message>
      <source>Go to the buttons</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Zu den Schaltflächen</translation>
    </message>
    <message>
      <source>Go to the next tile that can be laid</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Zum nächsten Stein gehen, der passt</translation>
    </message>
    <message>
      <source>Go to the trains</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Zu den Zügen</translation>
    </message>
    <message>
      <source>Going out</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Alle Steine loswerden</translation>
    </message>
    <message>
      <source>Going out counts as a round of 0.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer fertig wird, hat dabei eine Runde mit 0.</translation>
    </message>
    <message>
      <source>Going through your moves, seeing only what you saw…</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Deine Spielzüge werden geprüft, nur mit dem, was du sehen konntest…</translation>
    </message>
    <message>
      <source>Good game!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Gut gespielt!</translation>
    </message>
    <message>
      <source>Good, we are moving again.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Gut, es geht weiter.</translation>
    </message>
    <message>
      <source>Green</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Grey</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Grau</translation>
    </message>
    <message>
      <source>Guest on a phone</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Gast am Handy</translation>
    </message>
    <message>
      <source>Guests always get new deals. Close “Same deals as a friend”.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Für Gäste wird immer neu gemischt. Schließe „Gleiche Steine wie ein Freund“.</translation>
    </message>
    <message>
      <source>Hand the seat back</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Platz zurückgeben</translation>
    </message>
    <message>
      <source>Hard</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Schwer</translation>
    </message>
    <message>
      <source>Has counted every tile on the table. Twice.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Hat jeden Stein auf dem Tisch gezählt. Zweimal.</translation>
    </message>
    <message>
      <source>Has left the table</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Hat den Tisch verlassen</translation>
    </message>
    <message>
      <source>Has played here before</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Hat hier schon gespielt</translation>
    </message>
    <message>
      <source>Hates to be caught with a big tile, so out it goes.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Bleibt ungern auf einem hohen Stein sitzen, also weg damit.</translation>
    </message>
    <message>
      <source>Head to head</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Direktvergleich</translation>
    </message>
    <message>
      <source>Head to head: matches finished ahead, and behind</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Direktvergleich: Partien davor und dahinter</translation>
    </message>
    <message>
      <source>Hello, everyone!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Hallo zusammen!</translation>
    </message>
    <message>
      <source>Here for the company, and picks her tiles on a whim.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ist der Gesellschaft wegen hier und wählt ihre Steine nach Laune.</translation>
    </message>
    <message>
      <source>Hide my tiles</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Meine Steine verdecken</translation>
    </message>
    <message>
      <source>High contrast</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Hoher Kontrast</translation>
    </message>
    <message>
      <source>High contrast has its own colours.</source>
      <extracomment>dialogs/preferences.py</extracomment>
      <translation>Hoher Kontrast hat eigene Farben.</translation>
    </message>
    <message>
      <source>Highest double dealt</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Höchster verteilter Pasch</translation>
    </message>
    <message>
      <source>Hint</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>History</source>
      <extracomment>core/actions.py, history/page.py, start/page.py</extracomment>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>History and standings</source>
      <extracomment>start/page.py</extracomment>
      <translation>Verlauf und Tabelle</translation>
    </message>
    <message numerus="yes">
      <source>History has %n of them already.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n steht schon im Verlauf.</numerusform>
        <numerusform>%n stehen schon im Verlauf.</numerusform>
      </translation>
    </message>
    <message>
      <source>House rules</source>
      <extracomment>club.js, setup/rules_panel.py</extracomment>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <source>How do you get your marker off your train?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wie bekommst du den Marker von deinem Zug?</translation>
    </message>
    <message>
      <source>How does your family play?</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Wie spielt deine Familie?</translation>
    </message>
    <message>
      <source>How many rounds?</source>
      <extracomment>setup/rules_panel.py, words/option_words.py</extracomment>
      <translation>Wie viele Runden?</translation>
    </message>
    <message>
      <source>How many tiles does each player take?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wie viele Steine nimmt jeder?</translation>
    </message>
    <message>
      <source>How many tiles may you lay on your first turn?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wie viele Steine darfst du im ersten Spielzug legen?</translation>
    </message>
    <message>
      <source>How to play</source>
      <extracomment>core/actions.py, help/help_form.py, lobby.js, setup/rules_panel.py, sheets.js, start/page.py, together/lobby.py</extracomment>
      <translation>Spielanleitung</translation>
    </message>
    <message>
      <source>Hums quietly while he finds the best train in his hand.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Summt leise, während er den besten Zug in seiner Hand findet.</translation>
    </message>
    <message>
      <source>Hurry up</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Beschleunigen</translation>
    </message>
    <message>
      <source>I am back</source>
      <extracomment>lobby.js, together/company_bar.py</extracomment>
      <translation>Ich bin zurück</translation>
    </message>
    <message>
      <source>I am just admiring the scenery.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ich bewundere nur die Landschaft.</translation>
    </message>
    <message>
      <source>I am ready</source>
      <extracomment>lobby.js, together/lobby.py</extracomment>
      <translation>Ich bin bereit</translation>
    </message>
    <message>
      <source>I am {name}: show my tiles</source>
      <extracomment>play/hand_off.py</extracomment>
      <translation>Ich bin {name}: meine Steine zeigen</translation>
    </message>
    <message>
      <source>I can hear your whistle already.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ich höre schon deine Pfeife.</translation>
    </message>
    <message>
      <source>I lost count of the carriages.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ich kam mit dem Zählen der Wagen nicht nach.</translation>
    </message>
    <message>
      <source>If Windows' question about the game was cancelled, or not answered by an administrator, the game stays blocked. As an administrator, search the Start menu for “wf.msc”, and under Inbound Rules delete each rule for this program:
{program}
Then search for “Allow an app through Windows Firewall”, choose Change settings, add the program, and tick both boxes beside it.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Wurde die Frage von Windows zum Spiel abgebrochen oder nicht von einem Administrator beantwortet, bleibt das Spiel gesperrt. Suche als Administrator im Startmenü nach „wf.msc“ und lösche unter „Eingehende Regeln“ jede Regel für dieses Programm:
{program}
Suche dann nach „App durch die Windows-Firewall zulassen“, wähle „Einstellungen ändern“, füge das Programm hinzu und setze beide Häkchen daneben.</translation>
    </message>
    <message>
      <source>If a tile fits one of those trains, you must lay one. Any will do.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Passt ein Stein an einen dieser Züge, musst du legen. Welchen, ist dir überlassen.</translation>
    </message>
    <message>
      <source>If nobody does, everyone draws.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Hat ihn niemand, ziehen alle.</translation>
    </message>
    <message>
      <source>If nobody does, {name} draws first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Hat ihn niemand, zieht {name} zuerst.</translation>
    </message>
    <message>
      <source>If nobody does, {name} fetches it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Hat ihn niemand, holt {name} ihn aus dem Vorrat.</translation>
    </message>
    <message>
      <source>If nobody has the engine</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wenn niemand den Startstein hat</translation>
    </message>
    <message>
      <source>If nobody was dealt it, take it out of the boneyard. Drawing for it can leave a few players with dozens of tiles.</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Hat ihn niemand, wird er aus dem Vorrat herausgesucht. Bei wenigen Spielern kann das Ziehen sonst Dutzende Steine bringen.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, it is taken out of the boneyard.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Hat niemand den Startstein bekommen, wird er aus dem Vorrat geholt.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you all draw one tile each, again and again until someone has it, and keep what you drew.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Hat niemand den Startstein bekommen, ziehen alle je einen Stein, immer wieder, bis ihn jemand hat, und behalten das Gezogene.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you take turns to draw until it turns up, and keep what you drew.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Hat niemand den Startstein bekommen, wird reihum gezogen, bis er auftaucht, und alle behalten das Gezogene.</translation>
    </message>
    <message>
      <source>If none fits, draw. If you draw a tile that fits, you must lay it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Passt keiner, ziehe. Ziehst du einen passenden Stein, musst du ihn legen.</translation>
    </message>
    <message>
      <source>If so, everyone here keeps their name on it. If not, they leave the old board.</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Wenn ja, behalten alle hier ihren Namen darin. Wenn nicht, verlassen sie die alte Liste.</translation>
    </message>
    <message>
      <source>If the double is still open, the next player must cover it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ist der Pasch dann noch offen, muss der Nächste ihn bedienen.</translation>
    </message>
    <message>
      <source>If the first tile of a later turn begins your train, you may add as many as you like, as in an opening.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Beginnt der erste Stein eines späteren Spielzugs deinen Zug, darfst du wie in einer Eröffnung beliebig viele Steine legen.</translation>
    </message>
    <message>
      <source>If the tiles are too small for you, press Close-up.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Sind dir die Steine zu klein, drück Nahansicht.</translation>
    </message>
    <message>
      <source>If there is a list of addresses under the code, choose another, and scan the new code.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Steht unter dem Code eine Liste von Adressen, wähle eine andere und scanne den neuen Code.</translation>
    </message>
    <message>
      <source>If they played round {number}, enter their score first.</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Hat die Person Runde {number} mitgespielt, trage erst ihre Augen ein.</translation>
    </message>
    <message>
      <source>If you begin your train late, how much may you lay?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wie viel darfst du legen, wenn du deinen Zug spät beginnst?</translation>
    </message>
    <message>
      <source>If you begin your train only on a later turn, you lay just one tile.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Beginnst du deinen Zug erst in einem späteren Spielzug, legst du nur einen Stein.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you draw, and pass if nothing fits.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Kannst du nicht eröffnen, ziehst du, und passt, wenn nichts geht.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you pass without drawing.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Kannst du deine Eröffnung nicht beginnen, passt du, ohne zu ziehen.</translation>
    </message>
    <message>
      <source>If you have to pass, your marker goes on your own train, wherever the double lies. It stays there when someone else covers the double.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Musst du passen, kommt dein Marker auf deinen eigenen Zug, egal wo der Pasch liegt. Er bleibt dort, auch wenn jemand anderes den Pasch bedient.</translation>
    </message>
    <message>
      <source>If you leave, nobody can play. The match is saved: Continue opens it again on the same link, and your guests get their seats back.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Wenn du gehst, kann niemand spielen. Die Partie ist gespeichert: Wenn du sie fortsetzt, gilt derselbe Link, und deine Gäste bekommen ihre Plätze zurück.</translation>
    </message>
    <message>
      <source>If you leave, the table closes and its link stops working.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Wenn du gehst, wird der Tisch geschlossen, und sein Link gilt nicht mehr.</translation>
    </message>
    <message>
      <source>If you see the solution, this puzzle does not count for your streak.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Wenn du die Lösung ansiehst, zählt dieses Rätsel nicht für deine Serie.</translation>
    </message>
    <message>
      <source>If you start your own train, you may add as many tiles as you like.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Beginnst du deinen Zug, darfst du beliebig viele Steine legen.</translation>
    </message>
    <message>
      <source>If you still cannot lay, pass.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Kannst du immer noch nicht legen, passe.</translation>
    </message>
    <message>
      <source>Import scores</source>
      <extracomment>dialogs/importing.py, history/page.py</extracomment>
      <translation>Punkte importieren</translation>
    </message>
    <message>
      <source>In System Settings, allow Mexican Train under Network, Firewall, and under Privacy &amp; Security, Local Network.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Erlaube Mexican Train in den Systemeinstellungen unter Netzwerk, Firewall und unter Datenschutz &amp; Sicherheit, Lokales Netzwerk.</translation>
    </message>
    <message>
      <source>In a real match, “Build my train” finds your longest train, and Sort orders the rest.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>In einer echten Partie findet „Meinen Zug bauen“ deinen längsten Zug, und Sortieren ordnet den Rest.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round, and that moves on by one seat each round.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Beim Ziehen um den Startstein zieht in der ersten Runde der erste Platz zuerst, und in jeder weiteren der nächste Platz.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round. After that, it is whoever scored least in the round before.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Beim Ziehen um den Startstein zieht in der ersten Runde der erste Platz zuerst. Danach zieht zuerst, wer in der Runde davor am wenigsten hatte.</translation>
    </message>
    <message>
      <source>In from the next round</source>
      <extracomment>play/seat_dialogs.py, words/table_words.py</extracomment>
      <translation>Ab der nächsten Runde dabei</translation>
    </message>
    <message>
      <source>In progress</source>
      <extracomment>history/model.py, history/page.py, text/sheet_text.py</extracomment>
      <translation>Laufend</translation>
    </message>
    <message>
      <source>In somebody’s hand</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Auf jemandes Hand</translation>
    </message>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>In Führung: {names}, mit %n Auge</numerusform>
        <numerusform>In Führung: {names}, mit %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>In the match: {move}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>In der Partie: {move}</translation>
    </message>
    <message>
      <source>In these matches they met no other person.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>In diesen Partien saß keine andere Person mit am Tisch.</translation>
    </message>
    <message>
      <source>In which order do the engines come?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>In welcher Reihenfolge kommen die Startsteine?</translation>
    </message>
    <message>
      <source>Instant</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Sofort</translation>
    </message>
    <message>
      <source>Is there a bonus for going out?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Gibt es einen Bonus für den letzten Stein?</translation>
    </message>
    <message>
      <source>Is {pips} right? It is a very large bonus.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Stimmt {pips}? Das ist ein sehr großer Bonus.</translation>
    </message>
    <message>
      <source>Is {pips} right? Someone else has gone out in this round.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Stimmt {pips}? In dieser Runde ist schon jemand anderes alle Steine losgeworden.</translation>
    </message>
    <message>
      <source>Is {pips} right? The heaviest hand that can be dealt counts {limit}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Stimmt {pips}? Die schwerste Hand, die ausgeteilt werden kann, zählt {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? The round comes to more than the whole set, {limit}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Stimmt {pips}? Die Runde ergibt mehr als alle Steine zusammen, {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? Under these rules no tiles add up to it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Stimmt {pips}? Nach diesen Regeln ergeben keine Steine diese Summe.</translation>
    </message>
    <message>
      <source>It cannot be read ({cause}).</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py</extracomment>
      <translation>Sie lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
      <source>It did best when the coach played the round out.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Das schnitt am besten ab, als der Trainer die Runde zu Ende spielte.</translation>
    </message>
    <message numerus="yes">
      <source>It gets rid of %n pip(s), the most that you can.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Damit wirst du %n Auge los, mehr geht nicht.</numerusform>
        <numerusform>Damit wirst du %n Augen los, mehr geht nicht.</numerusform>
      </translation>
    </message>
    <message>
      <source>It has no row or column of names with scores beside them.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Sie hat keine Zeile oder Spalte mit Namen und Punktzahlen daneben.</translation>
    </message>
    <message>
      <source>It holds the deal of the daily match of {date}. Opening it now would give that deal away, so it can be opened once that daily is over.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Sie enthält die Verteilung der Tagespartie vom {date}. Das Öffnen würde sie jetzt verraten, darum geht es erst, wenn diese Tagespartie vorbei ist.</translation>
    </message>
    <message>
      <source>It is a folder, not a match file.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Das ist ein Ordner, keine Partiedatei.</translation>
    </message>
    <message>
      <source>It is cut short or damaged at line {line}, column {column}. Ask for another copy.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Sie ist in Zeile {line}, Spalte {column} abgeschnitten oder beschädigt. Bitte um eine neue Kopie.</translation>
    </message>
    <message>
      <source>It is cut short or damaged. Try another copy.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Sie ist unvollständig oder beschädigt. Versuche eine andere Kopie.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Sie ist leer.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train backup.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Sie ist keine Sicherung dieses Spiels.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train match.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Sie enthält keine Partie Mexican Train.</translation>
    </message>
    <message>
      <source>It is not a spreadsheet, or is damaged or locked with a password.</source>
      <extracomment>pad/workbooks.py</extracomment>
      <translation>Sie ist keine Tabelle oder ist beschädigt oder mit einem Passwort geschützt.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du bist noch nicht dran.</translation>
    </message>
    <message>
      <source>It is one of the files that the game is using.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Sie gehört zu den Dateien, die das Spiel gerade benutzt.</translation>
    </message>
    <message>
      <source>It is open like any marked train, and begins with the engine’s number.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Er ist offen wie jeder markierte Zug und beginnt mit der Zahl des Startsteins.</translation>
    </message>
    <message>
      <source>It is right</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>Stimmt so</translation>
    </message>
    <message numerus="yes">
      <source>It is sure to hold your loss to %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Das begrenzt deinen Verlust sicher auf %n Auge.</numerusform>
        <numerusform>Das begrenzt deinen Verlust sicher auf %n Augen.</numerusform>
      </translation>
    </message>
    <message>
      <source>It is the same board, at a new address</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Dieselbe Liste unter neuer Adresse</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB, and five million cells.</source>
      <extracomment>pad/workbooks.py</extracomment>
      <translation>Sie ist zu groß: Die Grenze liegt bei {size} MB und fünf Millionen Zellen.</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB.</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py</extracomment>
      <translation>Sie ist zu groß: Die Grenze liegt bei {size} MB.</translation>
    </message>
    <message>
      <source>It is your only move.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Das ist dein einziger Spielzug.</translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n pip(s) in your hand.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Danach hast du noch %n Auge auf der Hand.</numerusform>
        <numerusform>Danach hast du noch %n Augen auf der Hand.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves you %n tile(s) to go on with your own train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Danach hast du noch %n Stein, um deinen Zug fortzusetzen.</numerusform>
        <numerusform>Danach hast du noch %n Steine, um deinen Zug fortzusetzen.</numerusform>
      </translation>
    </message>
    <message>
      <source>It lets you empty your hand in this turn.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Damit kannst du jetzt alle deine Steine ablegen.</translation>
    </message>
    <message>
      <source>It shows an address that ends in ts.net. Enter that below. Leave that window open while you play. Next time, only step 2 is needed.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Es zeigt eine Adresse, die auf ts.net endet. Gib sie unten ein. Lass das Fenster offen, solange ihr spielt. Beim nächsten Mal genügt Schritt 2.</translation>
    </message>
    <message numerus="yes">
      <source>It starts your train, so you can add %n tile(s) now.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Das beginnt deinen Zug, also darfst du gleich %n Stein anlegen.</numerusform>
        <numerusform>Das beginnt deinen Zug, also darfst du gleich %n Steine anlegen.</numerusform>
      </translation>
    </message>
    <message>
      <source>It takes your marker off.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Das nimmt deinen Marker weg.</translation>
    </message>
    <message>
      <source>It was saved by a newer version. Update the game.</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py, text/store_words.py</extracomment>
      <translation>Sie stammt aus einer neueren Version. Aktualisiere das Spiel.</translation>
    </message>
    <message>
      <source>Its halves count {pips}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Die Hälften zählen {pips}</translation>
    </message>
    <message>
      <source>Ivory</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Elfenbein</translation>
    </message>
    <message>
      <source>Ivory with black pips</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Elfenbein, schwarze Augen</translation>
    </message>
    <message>
      <source>January, February, March, April, May, June, July, August, September, October, November, December</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember</translation>
    </message>
    <message>
      <source>Join</source>
      <extracomment>lobby.js, together/join.py</extracomment>
      <translation>Mitspielen</translation>
    </message>
    <message>
      <source>Join a table</source>
      <extracomment>start/page.py, together/join.py</extracomment>
      <translation>Als Gast spielen</translation>
    </message>
    <message>
      <source>Junior</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Junior</translation>
    </message>
    <message>
      <source>Just as in the {book} rules.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Genau wie in den Regeln „{book}“.</translation>
    </message>
    <message>
      <source>Just the tile we needed.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Genau der Stein, den wir brauchten.</translation>
    </message>
    <message>
      <source>Just watch</source>
      <extracomment>lobby.js</extracomment>
      <translation>Nur zuschauen</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <extracomment>hosting.js, pad/menu.py, pad/parts.py, sheets.js, widgets/controls.py</extracomment>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Keep tables on this computer</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Tische nur auf diesem Computer</translation>
    </message>
    <message>
      <source>Keep theirs</source>
      <extracomment>card.js</extracomment>
      <translation>Den anderen Eintrag behalten</translation>
    </message>
    <message>
      <source>Keeps to his own track, and misses the odd turning.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Bleibt auf seinem Gleis und verpasst so manche Weiche.</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <extracomment>help.js, help/dialog.py</extracomment>
      <translation>Tastatur</translation>
    </message>
    <message>
      <source>Language</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Language and look</source>
      <extracomment>lobby.js, sheets.js</extracomment>
      <translation>Sprache und Aussehen</translation>
    </message>
    <message>
      <source>Languages other than English are model-translated.</source>
      <extracomment>dialogs/about_form.py, dialogs/preferences_form.py</extracomment>
      <translation>Alle Sprachen außer Englisch wurden von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
      <source>Large print</source>
      <extracomment>sheets.js, start/page.py</extracomment>
      <translation>Große Schrift</translation>
    </message>
    <message>
      <source>Last day</source>
      <extracomment>standings/filters.py, standings/page.py</extracomment>
      <translation>Letzter Tag</translation>
    </message>
    <message>
      <source>Last match: {scores}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Letzte Partie: {scores}.</translation>
    </message>
    <message>
      <source>Last tile!</source>
      <extracomment>table/plate.py, words/move_words.py</extracomment>
      <translation>Letzter Stein!</translation>
    </message>
    <message>
      <source>Lay a tile</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Einen Stein legen</translation>
    </message>
    <message>
      <source>Lay a tile before you press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Lege einen Stein, bevor du „Fertig“ drückst.</translation>
    </message>
    <message>
      <source>Lay a tile first.</source>
      <extracomment>puzzle/page.py, replay/review.py</extracomment>
      <translation>Lege zuerst einen Stein.</translation>
    </message>
    <message numerus="yes">
      <source>Lay a train of %n tile(s), starting with the {tile}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Lege einen Zug aus %n Stein, zuerst {tile}.</numerusform>
        <numerusform>Lege einen Zug aus %n Steinen, zuerst {tile}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay another tile on your train, or press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Lege noch einen Stein an deinen Zug oder drücke „Fertig“.</translation>
    </message>
    <message>
      <source>Lay another tile on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Lege noch einen Stein an deinen Zug.</translation>
    </message>
    <message>
      <source>Lay it</source>
      <extracomment>rack.js</extracomment>
      <translation>Legen</translation>
    </message>
    <message>
      <source>Lay my plan</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Plan legen</translation>
    </message>
    <message>
      <source>Lay on my turn</source>
      <extracomment>rack.js, rack/controls.py</extracomment>
      <translation>Legen, wenn ich dran bin</translation>
    </message>
    <message>
      <source>Lay the train with the most pips from {number}. Not every tile fits.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Leg ab der {number} den Zug mit den meisten Augen. Nicht jeder Stein passt.</translation>
    </message>
    <message>
      <source>Lay the {tile} on the Mexican train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Lege {tile} an den mexikanischen Zug.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train, then press Done.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Lege {tile} an deinen Zug und drücke dann Fertig.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Lege {tile} an deinen eigenen Zug.</translation>
    </message>
    <message>
      <source>Lay the {tile} on {name}’s train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Lege {tile} an den Zug von {name}.</translation>
    </message>
    <message>
      <source>Leader</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>In Führung</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <extracomment>daily/leaderboard_panel.py, play/page.py</extracomment>
      <translation>Rangliste</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <extracomment>core/actions.py, start/page.py</extracomment>
      <translation>Spielen lernen</translation>
    </message>
    <message>
      <source>Learning and preferences</source>
      <extracomment>start/page.py</extracomment>
      <translation>Lernen und Einstellungen</translation>
    </message>
    <message>
      <source>Leave or return to a seat</source>
      <extracomment>core/actions.py, play/seat_dialogs.py</extracomment>
      <translation>Platz verlassen oder zurückkehren</translation>
    </message>
    <message>
      <source>Leave the board</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Liste verlassen</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <extracomment>sheets.js, together/shared_table.py</extracomment>
      <translation>Tisch verlassen</translation>
    </message>
    <message>
      <source>Let characters make remarks</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Figuren dürfen plaudern</translation>
    </message>
    <message>
      <source>Light</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Hell</translation>
    </message>
    <message numerus="yes">
      <source>Listed already: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Schon in der Liste: %n Ergebnis.</numerusform>
        <numerusform>Schon in der Liste: %n Ergebnisse.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lock the table</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>Tisch sperren</translation>
    </message>
    <message>
      <source>Lock the trains in place</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py</extracomment>
      <translation>Züge an ihrem Platz festhalten</translation>
    </message>
    <message>
      <source>Longest train</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Längster Zug</translation>
    </message>
    <message>
      <source>Look</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Aussehen</translation>
    </message>
    <message>
      <source>Look around</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Ansicht verschieben</translation>
    </message>
    <message>
      <source>Looking… A table shows here while its host is waiting for guests.</source>
      <extracomment>together/join.py</extracomment>
      <translation>Suche läuft… Ein Tisch erscheint hier, solange sein Gastgeber auf Gäste wartet.</translation>
    </message>
    <message numerus="yes">
      <source>Luck saved you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Glück hat dir etwa %n Auge erspart.</numerusform>
        <numerusform>Glück hat dir etwa %n Augen erspart.</numerusform>
      </translation>
    </message>
    <message>
      <source>Made with Python {python}, Qt {qt} and PySide6 {pyside}. Qt and PySide6 are used under the GNU Lesser General Public License, version 3.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Erstellt mit Python {python}, Qt {qt} und PySide6 {pyside}. Qt und PySide6 werden unter der GNU Lesser General Public License, Version 3, verwendet.</translation>
    </message>
    <message>
      <source>Make at least one seat a guest's.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Gib mindestens einen Platz einem Gast.</translation>
    </message>
    <message>
      <source>Makes a plan and sticks to it, come what may.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Macht einen Plan und bleibt dabei, komme, was wolle.</translation>
    </message>
    <message>
      <source>Makes you draw</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Du musst ziehen</translation>
    </message>
    <message>
      <source>Marker off</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Marker entfernen</translation>
    </message>
    <message>
      <source>Match</source>
      <extracomment>history/model.py</extracomment>
      <translation>Partie</translation>
    </message>
    <message>
      <source>Match me</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Passend für mich</translation>
    </message>
    <message>
      <source>Match {game} of {games}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Partie {game} von {games}</translation>
    </message>
    <message>
      <source>Match {number}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Partie {number}</translation>
    </message>
    <message>
      <source>Matches</source>
      <extracomment>daily/leaderboard_panel.py, dialogs/match_files.py, history/history_matches_form.py, standings/page.py, standings/people.py, tournament/setup.py</extracomment>
      <translation>Partien</translation>
    </message>
    <message>
      <source>May I ride along for a stop?</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Darf ich eine Station mitfahren?</translation>
    </message>
    <message>
      <source>May stay open</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Darf offen bleiben</translation>
    </message>
    <message>
      <source>May the same double be the engine again?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Darf derselbe Pasch noch einmal Startstein sein?</translation>
    </message>
    <message>
      <source>May your opening end on a double?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Darf deine Eröffnung mit einem Pasch enden?</translation>
    </message>
    <message>
      <source>Meant for {name}</source>
      <extracomment>together/seat_list.py, words/table_words.py</extracomment>
      <translation>Für {name} gedacht</translation>
    </message>
    <message>
      <source>Menu</source>
      <extracomment>screen.js, sheets.js</extracomment>
      <translation>Menü</translation>
    </message>
    <message>
      <source>Merge</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Zusammenführen</translation>
    </message>
    <message>
      <source>Mexican</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Mexik. Zug</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <extracomment>app/main_window.py, card.js, club.js, dialogs/about_form.py, dialogs/printing.py, parts.js, screen.js, start/banner.py, widgets/basics.py</extracomment>
      <translation>Mexican Train</translation>
    </message>
    <message>
      <source>Mexican Train backups</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Sicherungen des Spiels</translation>
    </message>
    <message>
      <source>Mexican Train daily</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Mexican-Train-Tagespartie</translation>
    </message>
    <message>
      <source>Mexican Train daily, {date}</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Mexican-Train-Tagespartie, {date}</translation>
    </message>
    <message>
      <source>Mexican Train puzzle, {date}</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Mexican-Train-Rätsel, {date}</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <extracomment>table/captions.py, trains.js, words/option_words.py</extracomment>
      <translation>Mexikanischer Zug</translation>
    </message>
    <message>
      <source>Minutes for a match</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Minuten pro Partie</translation>
    </message>
    <message>
      <source>Minutes left: {minutes}</source>
      <extracomment>card.js</extracomment>
      <translation>Verbleibende Minuten: {minutes}</translation>
    </message>
    <message>
      <source>Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag</translation>
    </message>
    <message>
      <source>More</source>
      <extracomment>pad/page.py, rack.js, setup/rules_panel.py, tournament/page.py</extracomment>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>More questions</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Weitere Fragen</translation>
    </message>
    <message>
      <source>Most often out in a match</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Am häufigsten fertig in einer Partie</translation>
    </message>
    <message>
      <source>Most people at a table</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Höchstens pro Tisch</translation>
    </message>
    <message>
      <source>Most rounds of zero</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Meiste Nullrunden</translation>
    </message>
    <message>
      <source>Mouse and touch</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Maus und Touch</translation>
    </message>
    <message>
      <source>Move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Spielzug</translation>
    </message>
    <message>
      <source>Move a tile or a train</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Einen Stein oder einen Zug verschieben</translation>
    </message>
    <message>
      <source>Move log</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/side_panel.py, screen.js, sheets.js</extracomment>
      <translation>Spielprotokoll</translation>
    </message>
    <message>
      <source>Move seat {number} down</source>
      <extracomment>setup/people_panel.py, together/seat_list.py</extracomment>
      <translation>Platz {number} nach unten</translation>
    </message>
    <message>
      <source>Move seat {number} up</source>
      <extracomment>setup/people_panel.py, together/seat_list.py</extracomment>
      <translation>Platz {number} nach oben</translation>
    </message>
    <message>
      <source>Move things</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Umstellen</translation>
    </message>
    <message>
      <source>Move {move} of {moves}</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Spielzug {move} von {moves}</translation>
    </message>
    <message>
      <source>Move {place} of round {round}, “{move}”, is illegal. The player would have been told: “{rule}”</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Spielzug {place} in Runde {round}, „{move}“, ist nicht erlaubt. Das Spiel hätte gesagt: „{rule}“</translation>
    </message>
    <message>
      <source>Must be covered</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Muss bedient werden</translation>
    </message>
    <message>
      <source>Must you begin your own train before you lay on another?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Musst du deinen Zug beginnen, bevor du an einen anderen legst?</translation>
    </message>
    <message>
      <source>Mute</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py</extracomment>
      <translation>Ton aus</translation>
    </message>
    <message>
      <source>My move</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Meine Wahl</translation>
    </message>
    <message>
      <source>N finds a tile that fits, Enter lays it, and T goes to the trains.</source>
      <extracomment>play/narrator.py</extracomment>
      <translation>N sucht einen passenden Stein, die Eingabetaste legt ihn, und T geht zu den Zügen.</translation>
    </message>
    <message>
      <source>Name</source>
      <extracomment>daily/leaderboard_panel.py, leaderboard/pages.py, rules/dialog.py, standings/page.py, tournament/page.py</extracomment>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Name für Platz {number}</translation>
    </message>
    <message>
      <source>Nearby or by link</source>
      <extracomment>start/page.py</extracomment>
      <translation>In der Nähe oder per Link</translation>
    </message>
    <message>
      <source>Nearby, by {adapter}</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>In der Nähe, über {adapter}</translation>
    </message>
    <message>
      <source>Nearly home. Well played!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Fast am Ziel. Gut gespielt!</translation>
    </message>
    <message>
      <source>Never twice in a turn</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Nie zweimal in einem Spielzug</translation>
    </message>
    <message>
      <source>New game</source>
      <extracomment>club.js, setup/page.py, setup/starting.py, start/page.py</extracomment>
      <translation>Neue Partie</translation>
    </message>
    <message>
      <source>New tables for each match</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Neue Tische für jede Partie</translation>
    </message>
    <message>
      <source>New to Mexican Train?</source>
      <extracomment>start/page.py</extracomment>
      <translation>Neu bei Mexican Train?</translation>
    </message>
    <message>
      <source>Next</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Next match…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Nächste Partie…</translation>
    </message>
    <message>
      <source>Next month</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Nächster Monat</translation>
    </message>
    <message>
      <source>Next month has not begun.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Der nächste Monat hat noch nicht begonnen.</translation>
    </message>
    <message>
      <source>Next move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Nächster Spielzug</translation>
    </message>
    <message>
      <source>Next round</source>
      <extracomment>play/page.py, scores.js, together/shared_table.py</extracomment>
      <translation>Nächste Runde</translation>
    </message>
    <message>
      <source>Next topic</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Nächstes Thema</translation>
    </message>
    <message>
      <source>Next you get a code for your guests. Whoever scans it has a seat.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Gleich bekommst du einen Code für deine Gäste. Wer ihn scannt, hat einen Platz.</translation>
    </message>
    <message>
      <source>Nice move!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Schön gelegt!</translation>
    </message>
    <message>
      <source>No</source>
      <extracomment>hosting.js, together/seat_list.py, words/option_words.py</extracomment>
      <translation>Nein</translation>
    </message>
    <message>
      <source>No bonus</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Kein Bonus</translation>
    </message>
    <message>
      <source>No drawing for the engine</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Nicht um den Startstein ziehen</translation>
    </message>
    <message>
      <source>No limit</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Unbegrenzt</translation>
    </message>
    <message>
      <source>No match fits these choices.</source>
      <extracomment>history/page.py, standings/page.py, standings/people.py</extracomment>
      <translation>Keine Partie passt zu dieser Auswahl.</translation>
    </message>
    <message>
      <source>No name begins with {letter}.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Kein Name beginnt mit {letter}.</translation>
    </message>
    <message>
      <source>No name goes with that score.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Zu dieser Punktzahl gehört kein Name.</translation>
    </message>
    <message>
      <source>No question has that word.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Keine Frage enthält dieses Wort.</translation>
    </message>
    <message>
      <source>No rating yet. Finish a match with no hint or undo to get one.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Noch keine Spielstärke. Beende dafür eine Partie ohne Tipp und ohne Rücknahme.</translation>
    </message>
    <message>
      <source>No result code. Copy the whole message, with its MXT line.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Kein Ergebniscode. Kopiere die ganze Nachricht mit der MXT-Zeile.</translation>
    </message>
    <message>
      <source>No round goes with that score.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Zu dieser Punktzahl gehört keine Runde.</translation>
    </message>
    <message>
      <source>No round has ended yet</source>
      <extracomment>app/session.py, app/window_navigator.py, text/score_words.py</extracomment>
      <translation>Noch ist keine Runde zu Ende</translation>
    </message>
    <message>
      <source>No tiles</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Kein Stein</translation>
    </message>
    <message>
      <source>No whole round has been entered yet: {tables}.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Noch keine ganze Runde eingetragen: {tables}.</translation>
    </message>
    <message>
      <source>Nobody can lay a tile: the round is blocked.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Niemand kann anlegen: Die Runde ist blockiert.</translation>
    </message>
    <message>
      <source>Nobody can play</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Niemand kann anlegen</translation>
    </message>
    <message>
      <source>Nobody else has a score there.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Sonst hat dort niemand eine Punktzahl.</translation>
    </message>
    <message>
      <source>Nobody has arrived yet. If they are trying, choose “Trouble joining?”.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Noch ist niemand da. Wenn es jemand versucht, wähle „Klappt es nicht?“.</translation>
    </message>
    <message>
      <source>Nobody has moved since your last turn.</source>
      <extracomment>play/narrator.py</extracomment>
      <translation>Seit du dran warst, hat niemand gespielt.</translation>
    </message>
    <message>
      <source>Nobody has sent a result for this day yet.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Für diesen Tag hat noch niemand ein Ergebnis gesendet.</translation>
    </message>
    <message>
      <source>Nobody holds the seat of {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Platz von {name} ist nicht besetzt.</translation>
    </message>
    <message>
      <source>Nobody is moved.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Niemand wird umgesetzt.</translation>
    </message>
    <message>
      <source>Nobody may lay elsewhere until this double is covered. Lay the 4-2 on it.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Niemand darf woanders legen, bis dieser Pasch bedient ist. Leg 4-2 daran.</translation>
    </message>
    <message>
      <source>Nobody steers the deal</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Niemand lenkt die Verteilung</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so all draw for it. Click to skip.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Niemand hat den Startstein, also ziehen alle darum. Ein Klick überspringt das.</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so it is fetched from the boneyard.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Niemand hat den Startstein bekommen, also wird er aus dem Vorrat geholt.</translation>
    </message>
    <message>
      <source>None of your choices clearly cost pips.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Keine deiner Entscheidungen hat eindeutig Augen gekostet.</translation>
    </message>
    <message>
      <source>Normal</source>
      <extracomment>club.js, dialogs/preferences_form.py, words/rule_words.py</extracomment>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not connected</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Nicht verbunden</translation>
    </message>
    <message>
      <source>Not connected: {names}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Nicht verbunden: {names}.</translation>
    </message>
    <message>
      <source>Not offered: branching doubles, or more than one Mexican train.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Nicht im Angebot: Verzweigungen an einem Pasch oder mehr als ein mexikanischer Zug.</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Noch nicht gespielt</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Nicht ganz.</translation>
    </message>
    <message>
      <source>Not saved. Someone else has entered: {scores}.</source>
      <extracomment>card.js</extracomment>
      <translation>Nicht gespeichert. Jemand anderes hat eingetragen: {scores}.</translation>
    </message>
    <message>
      <source>Not yet: your train has {pips}, and the best one has {best}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Noch nicht: Dein Zug hat {pips}, der beste hat {best}.</translation>
    </message>
    <message>
      <source>Nothing fits and the boneyard is empty, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Kein Stein geht und der Vorrat ist leer, also passe.</translation>
    </message>
    <message>
      <source>Nothing fits, and these rules allow no draw now, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nichts passt, und ziehen darfst du jetzt nicht, also passe.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nichts passt, also ziehe einen Stein.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw until a tile does. One press is enough.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nichts passt, also zieh, bis ein Stein passt. Einmal drücken genügt.</translation>
    </message>
    <message>
      <source>Nothing in your hand fits a train that is open to you. So press Draw.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Keiner deiner Steine passt an einen Zug, der dir offensteht. Drücke also „Ziehen“.</translation>
    </message>
    <message>
      <source>Nothing is sent for {name}. To join, choose Shared board.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Für {name} wird nichts gesendet. Wähle zum Mitmachen „Online-Liste“.</translation>
    </message>
    <message>
      <source>Nothing more fits, so press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Es passt nichts mehr, also drücke Fertig.</translation>
    </message>
    <message>
      <source>Nothing more fits. Press Done, or click a tile to take it back.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Mehr passt nicht. Drücke „Fertig“ oder klicke einen Stein an, um ihn zurückzunehmen.</translation>
    </message>
    <message>
      <source>Nothing that is here now will be lost.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Nichts von dem, was schon hier ist, geht verloren.</translation>
    </message>
    <message>
      <source>Nothing was pasted: each row is a round, and round {number} would follow a round with a blank, or the end of the match.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Nichts wurde eingefügt: Jede Zeile ist eine Runde, und Runde {number} käme nach einer Runde mit Lücke oder nach dem Partieende.</translation>
    </message>
    <message>
      <source>Nothing was pasted: there are more columns than people from here on.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Nichts wurde eingefügt: Es sind mehr Spalten als Personen ab hier.</translation>
    </message>
    <message>
      <source>Now Rivet plays. A long train’s oldest tiles roll into a tunnel. Click it to see them all.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Jetzt spielt Rivet. Die ältesten Steine eines langen Zuges rollen in einen Tunnel. Klicke ihn an, um alle zu sehen.</translation>
    </message>
    <message>
      <source>Now Rivet plays. The light falls on whoever has the turn.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Jetzt spielt Rivet. Das Licht fällt auf den, der dran ist.</translation>
    </message>
    <message>
      <source>Now that is a train!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Das nenne ich einen Zug!</translation>
    </message>
    <message>
      <source>Now try it from outside: turn off Wi-Fi and Tailscale on your phone, and scan the code. If the table opens on mobile data, send your guests the new link.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Probiere es jetzt von außen: Schalte auf deinem Handy WLAN und Tailscale aus und scanne den Code. Öffnet sich der Tisch über mobile Daten, schicke deinen Gästen den neuen Link.</translation>
    </message>
    <message>
      <source>Numbers</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Zahlen</translation>
    </message>
    <message>
      <source>Numerals</source>
      <extracomment>dialogs/preferences_form.py, sheets.js, start/page.py</extracomment>
      <translation>Ziffern</translation>
    </message>
    <message>
      <source>Numerals above double-12</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ziffern ab Doppel-15</translation>
    </message>
    <message numerus="yes">
      <source>On average that costs about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Im Schnitt kostet das etwa %n Auge.</numerusform>
        <numerusform>Im Schnitt kostet das etwa %n Augen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>On average that costs your side about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Im Schnitt kostet das euch beide etwa %n Auge.</numerusform>
        <numerusform>Im Schnitt kostet das euch beide etwa %n Augen.</numerusform>
      </translation>
    </message>
    <message>
      <source>On screen</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Am Bildschirm</translation>
    </message>
    <message>
      <source>On the double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>An den Pasch</translation>
    </message>
    <message>
      <source>On the name plate you see Rivet’s tiles face down, and the last move.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Auf dem Namensschild siehst du Rivets verdeckte Steine und den letzten Spielzug.</translation>
    </message>
    <message>
      <source>On your turn, the tiles that you can lay are raised, and their trains are lit. Tap a tile and then a train, or drag the tile there.</source>
      <extracomment>help.js</extracomment>
      <translation>Wenn du dran bist, sind die passenden Steine angehoben, und ihre Züge leuchten. Tippe auf einen Stein und dann auf einen Zug, oder ziehe den Stein dorthin.</translation>
    </message>
    <message>
      <source>Once all trains are begun</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wenn alle Züge begonnen sind</translation>
    </message>
    <message>
      <source>Once every double has had its round, they all count again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Hatte jeder Pasch seine Runde, gelten wieder alle.</translation>
    </message>
    <message>
      <source>Once every other tile with its number is on the table, a double is an ordinary tile. It earns no extra tile and holds nobody up, even if it was open before.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Sobald alle anderen Steine mit seiner Zahl auf dem Tisch liegen, ist ein Pasch ein gewöhnlicher Stein. Er bringt keinen Extrastein und hält niemanden auf, auch wenn er vorher offen war.</translation>
    </message>
    <message>
      <source>One moment, please.</source>
      <extracomment>dialogs/backups.py, play/hand_off.py, words/table_words.py</extracomment>
      <translation>Einen Moment, bitte.</translation>
    </message>
    <message>
      <source>One more match</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Noch eine Partie</translation>
    </message>
    <message>
      <source>One tile</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ein Stein</translation>
    </message>
    <message>
      <source>One tile left? My gears are rattling.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Nur noch ein Stein? Mir klappern die Zahnräder.</translation>
    </message>
    <message>
      <source>Only a first try begun on the day itself is ranked.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Gewertet wird nur ein erster Versuch, der am Tag selbst begonnen wurde.</translation>
    </message>
    <message>
      <source>Only a person's moves are reviewed.</source>
      <extracomment>play/round_end.py, scores/dialog.py</extracomment>
      <translation>Nur die Züge einer Person werden besprochen.</translation>
    </message>
    <message>
      <source>Only an ended round whose moves are on this computer can be shown.</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Nur eine beendete Runde, deren Züge auf diesem Computer sind, lässt sich zeigen.</translation>
    </message>
    <message>
      <source>Only computers are seated, so you will watch them play.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Am Tisch sitzen nur Computer, du schaust ihnen also zu.</translation>
    </message>
    <message>
      <source>Only when you have no other choice.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Nur wenn du keine andere Wahl hast.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so not all {players} can begin a train.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Nur {highest} Steine passen an den Startstein, also können nicht alle {players} einen Zug beginnen.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so with {players} players the Mexican train will never open.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Nur {highest} Steine passen an den Startstein, also öffnet sich der mexikanische Zug bei {players} Spielern nie.</translation>
    </message>
    <message>
      <source>Oops!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Hoppla!</translation>
    </message>
    <message>
      <source>Open PowerShell on Windows, or Terminal on a Mac or Linux. Paste this line there, and press Enter. The first time, it shows a web address at which to allow Funnel.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Öffne unter Windows PowerShell, auf einem Mac oder unter Linux das Terminal. Füge dort diese Zeile ein und drücke die Eingabetaste. Beim ersten Mal erscheint eine Webadresse, unter der du Funnel erlaubst.</translation>
    </message>
    <message>
      <source>Open a match file…</source>
      <extracomment>core/actions.py, dialogs/match_files.py, history/page.py</extracomment>
      <translation>Partiedatei öffnen…</translation>
    </message>
    <message>
      <source>Open hands</source>
      <extracomment>play/side_panel.py</extracomment>
      <translation>Offene Steine</translation>
    </message>
    <message>
      <source>Open the replay of a round: every hand and the boneyard lie face up, and each draw takes the tile at the front.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Öffne die Wiederholung einer Runde: Alle Hände und der Vorrat liegen offen, und gezogen wird immer der vorderste Stein.</translation>
    </message>
    <message>
      <source>Open the table</source>
      <extracomment>club.js, hosting.js, setup/page.py</extracomment>
      <translation>Tisch eröffnen</translation>
    </message>
    <message>
      <source>Opponents</source>
      <extracomment>standings/page.py, standings/people.py, standings/people_form.py</extracomment>
      <translation>Gegner</translation>
    </message>
    <message>
      <source>Order by</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Ordnen nach</translation>
    </message>
    <message>
      <source>Order of engines</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Folge der Startsteine</translation>
    </message>
    <message>
      <source>Other cities</source>
      <extracomment>together/help.py</extracomment>
      <translation>Andere Städte</translation>
    </message>
    <message>
      <source>Other dates</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Anderer Zeitraum</translation>
    </message>
    <message>
      <source>Others</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Andere</translation>
    </message>
    <message>
      <source>Our rules</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Unsere Regeln</translation>
    </message>
    <message>
      <source>PDF</source>
      <extracomment>dialogs/match_files.py, scores/dialog.py, standings/page.py</extracomment>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Pace</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Part of it is missing or has been altered. Technical detail: {detail}</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Ein Teil fehlt oder wurde verändert. Technische Angabe: {detail}</translation>
    </message>
    <message>
      <source>Partner</source>
      <extracomment>parts.js, rules/question_box.py</extracomment>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Partners</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Partners need an even number of players, from four up.</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Für Partner braucht es eine gerade Zahl von Spielern, ab vier.</translation>
    </message>
    <message>
      <source>Partners sit opposite. Move a seat to change the pairs.</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Partner sitzen sich gegenüber. Verschiebe einen Platz, um die Paare zu ändern.</translation>
    </message>
    <message>
      <source>Pass</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Passen</translation>
    </message>
    <message>
      <source>Pass without drawing</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Passen, ohne zu ziehen</translation>
    </message>
    <message>
      <source>Pass.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Passe.</translation>
    </message>
    <message>
      <source>Paste</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Einfügen</translation>
    </message>
    <message>
      <source>Paste rules…</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Regeln einfügen…</translation>
    </message>
    <message>
      <source>Paste the link here</source>
      <extracomment>together/join.py</extracomment>
      <translation>Link hier einfügen</translation>
    </message>
    <message>
      <source>Paste the rules that you copied in the game</source>
      <extracomment>club.js</extracomment>
      <translation>Füge die Regeln ein, die du im Spiel kopiert hast</translation>
    </message>
    <message>
      <source>Pause</source>
      <extracomment>play/top_bar.py, replay/page.py</extracomment>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Pause or continue</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Anhalten oder fortsetzen</translation>
    </message>
    <message>
      <source>Paused.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Angehalten.</translation>
    </message>
    <message>
      <source>People only</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Nur Personen</translation>
    </message>
    <message>
      <source>People see each other’s tiles, which is good for teaching children.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Alle Personen sehen die Steine der anderen. So lernen Kinder das Spiel leichter.</translation>
    </message>
    <message>
      <source>People…</source>
      <extracomment>together/company_bar.py</extracomment>
      <translation>Personen…</translation>
    </message>
    <message>
      <source>Person</source>
      <extracomment>club.js, replay/review.py, standings/people_form.py, words/rule_words.py</extracomment>
      <translation>Person</translation>
    </message>
    <message>
      <source>Person here</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Person hier</translation>
    </message>
    <message>
      <source>Pick your name</source>
      <extracomment>sheets.js</extracomment>
      <translation>Wähle deinen Namen</translation>
    </message>
    <message>
      <source>Pinch, or hold {key} and turn the wheel.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Spreize zwei Finger, oder halte {key} und drehe das Mausrad.</translation>
    </message>
    <message>
      <source>Pips</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Augen</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <extracomment>standings/page.py, standings/people.py, tournament/page.py</extracomment>
      <translation>Augen pro Runde</translation>
    </message>
    <message>
      <source>Pips a round over time (lower is better)</source>
      <extracomment>standings/people_form.py</extracomment>
      <translation>Augen pro Runde im Lauf der Zeit (weniger ist besser)</translation>
    </message>
    <message numerus="yes">
      <source>Pips given away lately: {now} a round, over %n reviewed round(s).</source>
      <extracomment>practice/progress.py</extracomment>
      <translation>
        <numerusform>Zuletzt verschenkte Augen: {now} je Runde, in %n analysierten Runde.</numerusform>
        <numerusform>Zuletzt verschenkte Augen: {now} je Runde, in %n analysierten Runden.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pips left in each hand</source>
      <extracomment>card.js</extracomment>
      <translation>Übrige Augen in jeder Hand</translation>
    </message>
    <message>
      <source>Pips left in each round, the latest first. The lowest total wins.</source>
      <extracomment>scores.js</extracomment>
      <translation>Übrige Augen je Runde, die letzte zuerst. Die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>Pips left in each round, with the running total in brackets. Lowest wins.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Übrige Augen jeder Runde, in Klammern die Zwischensumme. Die niedrigste gewinnt.</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>daily/leaderboard_panel.py, leaderboard/pages.py, standings/page.py, tournament/page.py</extracomment>
      <translation>Platz</translation>
    </message>
    <message>
      <source>Place {rank} of {people} on the leaderboard</source>
      <extracomment>daily/end_note.py</extracomment>
      <translation>Platz {rank} von {people} in der Rangliste</translation>
    </message>
    <message>
      <source>Places</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>Plätze</translation>
    </message>
    <message>
      <source>Plan</source>
      <extracomment>rack/controls.py, replay/review.py</extracomment>
      <translation>Planen</translation>
    </message>
    <message>
      <source>Plan a train that fits first.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Plane zuerst einen Zug, der passt.</translation>
    </message>
    <message>
      <source>Plan ahead</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Vorausplanen</translation>
    </message>
    <message>
      <source>Plan by clicking</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Mit Klicks planen</translation>
    </message>
    <message>
      <source>Plan from {number}</source>
      <extracomment>rack.js</extracomment>
      <translation>Plan ab {number}</translation>
    </message>
    <message>
      <source>Plan that train</source>
      <extracomment>play/hint.py</extracomment>
      <translation>Diesen Zug planen</translation>
    </message>
    <message>
      <source>Plan the heaviest train</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Zug mit den meisten Augen planen</translation>
    </message>
    <message>
      <source>Plan the longest train</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Längsten Zug planen</translation>
    </message>
    <message>
      <source>Plan your train from {number}: drag tiles up, or press Plan and click them.</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>Plane deinen Zug ab der {number}: Zieh Steine herauf, oder drück Planen und klick sie an.</translation>
    </message>
    <message>
      <source>Planning: a click moves a tile into your plan or out. Press Plan to stop.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Planen: Ein Klick legt einen Stein in den Plan oder zurück. Zum Beenden drück Planen.</translation>
    </message>
    <message>
      <source>Play</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Abspielen</translation>
    </message>
    <message>
      <source>Play again</source>
      <extracomment>hosting.js, pad/parts.py, play/page.py, together/shared_table.py</extracomment>
      <translation>Noch einmal spielen</translation>
    </message>
    <message>
      <source>Play from here</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Ab hier spielen</translation>
    </message>
    <message>
      <source>Play today's match</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Heutige Partie spielen</translation>
    </message>
    <message>
      <source>Play together</source>
      <extracomment>history/model.py, together/lobby.py</extracomment>
      <translation>Zusammen spielen</translation>
    </message>
    <message>
      <source>Play unranked</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Ungewertet spielen</translation>
    </message>
    <message>
      <source>Play with open hands</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Mit offenen Steinen spielen</translation>
    </message>
    <message>
      <source>Play with partners</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Mit Partnern spielen</translation>
    </message>
    <message>
      <source>Played here</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Hier gespielt</translation>
    </message>
    <message>
      <source>Player</source>
      <extracomment>daily/page.py, scores.js, standings/page.py</extracomment>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <extracomment>widgets/names.py</extracomment>
      <translation>Spieler {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <extracomment>club.js, history/model.py, words/option_words.py</extracomment>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Players who sit opposite are partners, and keep their hands hidden from each other. Outside an opening you may lay on your partner’s train. You both score the pips in your two hands, or nothing if either of you goes out.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer sich gegenübersitzt, spielt zusammen, zeigt sich aber die Steine nicht. Außerhalb einer Eröffnung darfst du am Zug deines Partners anlegen. Ihr bekommt beide die Augen eurer zwei Hände, oder nichts, wenn einer von euch alle Steine loswird.</translation>
    </message>
    <message>
      <source>Playing</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Please type a name.</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>Bitte gib einen Namen ein.</translation>
    </message>
    <message>
      <source>Point a phone's camera at the code, or send the link to anyone.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Richte die Handykamera auf den Code, oder verschicke den Link.</translation>
    </message>
    <message>
      <source>Point the camera at the code. The phone must be on the same Wi-Fi.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Richte die Kamera auf den Code. Das Handy muss im selben WLAN sein.</translation>
    </message>
    <message>
      <source>Points</source>
      <extracomment>daily/leaderboard_panel.py, tournament/desk.py, tournament/page.py</extracomment>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Practice is not saved or rated. The first time, you scored {first}.</source>
      <extracomment>practice/page.py</extracomment>
      <translation>Übungen werden weder gespeichert noch gewertet. Beim ersten Mal hattest du {first}.</translation>
    </message>
    <message>
      <source>Practice puzzle</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Übungsrätsel</translation>
    </message>
    <message>
      <source>Preferences</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, start/page.py</extracomment>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Press Done.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Drücke „Fertig“.</translation>
    </message>
    <message>
      <source>Previous month</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Voriger Monat</translation>
    </message>
    <message>
      <source>Previous move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Voriger Spielzug</translation>
    </message>
    <message>
      <source>Print or save…</source>
      <extracomment>pad/menu.py, pad/parts.py</extracomment>
      <translation>Drucken, speichern…</translation>
    </message>
    <message>
      <source>Print the results…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Ergebnisse drucken…</translation>
    </message>
    <message>
      <source>Print the rule card…</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Regelkarte drucken…</translation>
    </message>
    <message>
      <source>Printing has failed.</source>
      <extracomment>dialogs/printing.py</extracomment>
      <translation>Das Drucken ist fehlgeschlagen.</translation>
    </message>
    <message>
      <source>Print…</source>
      <extracomment>dialogs/match_files.py, help/help_form.py, scores/score_sheet_form.py, standings/page.py</extracomment>
      <translation>Drucken…</translation>
    </message>
    <message>
      <source>Public address</source>
      <extracomment>together/help.py</extracomment>
      <translation>Öffentliche Adresse</translation>
    </message>
    <message>
      <source>QR code of the link</source>
      <extracomment>lobby.js, together/invitation.py</extracomment>
      <translation>QR-Code des Links</translation>
    </message>
    <message>
      <source>Quick Round: {length}</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Schnelle Runde: {length}</translation>
    </message>
    <message>
      <source>Quick to spot a chance, and now and then too quick.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Sieht Chancen schnell, und hin und wieder zu schnell.</translation>
    </message>
    <message>
      <source>Quit</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Beenden</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <extracomment>app/main_window.py</extracomment>
      <translation>Trotzdem beenden</translation>
    </message>
    <message>
      <source>Rack</source>
      <extracomment>table/widget.py</extracomment>
      <translation>Bank</translation>
    </message>
    <message numerus="yes">
      <source>Rating so far: {strength}. It settles in %n more match(es).</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>
        <numerusform>Spielstärke bisher: {strength}. Nach %n weiteren Partie ist sie gefestigt.</numerusform>
        <numerusform>Spielstärke bisher: {strength}. Nach %n weiteren Partien ist sie gefestigt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Rating: {strength}, and down a little of late.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Spielstärke: {strength}, zuletzt etwas gesunken.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and holding.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Spielstärke: {strength}, gleichbleibend.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and rising.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Spielstärke: {strength}, Tendenz steigend.</translation>
    </message>
    <message>
      <source>Ready</source>
      <extracomment>lobby.js, table/plate.py, words/table_words.py</extracomment>
      <translation>Bereit</translation>
    </message>
    <message>
      <source>Real tiles</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Echte Steine</translation>
    </message>
    <message>
      <source>Real tiles and screen</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Steine und Bildschirm</translation>
    </message>
    <message>
      <source>Records</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Rekorde</translation>
    </message>
    <message>
      <source>Records are set without hints, undo or a stand-in.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Rekorde gelten nur ohne Tipp, Rückgängig und Vertretung.</translation>
    </message>
    <message>
      <source>Red</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Rot</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Wiederherstellen</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Bewegung reduzieren</translation>
    </message>
    <message>
      <source>Refresh</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Aktualisieren</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Gemütlich</translation>
    </message>
    <message>
      <source>Remove</source>
      <extracomment>daily/leaderboard_panel.py, hosting.js, together/help.py, together/seat_list.py</extracomment>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Remove seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Platz {number} entfernen</translation>
    </message>
    <message>
      <source>Remove {name}? The table is then locked, so that nobody new can join.</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>{name} entfernen? Der Tisch ist dann gesperrt, sodass niemand Neues dazukommen kann.</translation>
    </message>
    <message>
      <source>Rename</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>Rename…</source>
      <extracomment>standings/people_form.py</extracomment>
      <translation>Umbenennen…</translation>
    </message>
    <message>
      <source>Repeated engines</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wiederholte Startsteine</translation>
    </message>
    <message>
      <source>Replace</source>
      <extracomment>card.js, dialogs/match_files.py, rules/dialog.py</extracomment>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>play/round_end.py, replay/review.py, scores/dialog.py, scores/score_sheet_form.py, together/shared_table.py</extracomment>
      <translation>Wiederholung</translation>
    </message>
    <message>
      <source>Replay round {number}</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Runde {number} ansehen</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <extracomment>core/actions.py, dialogs/backups.py, history/page.py</extracomment>
      <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
      <source>Restoring “{file}” will add:</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Aus „{file}“ kommt hinzu:</translation>
    </message>
    <message>
      <source>Result</source>
      <extracomment>history/model.py, standings/page.py</extracomment>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Results by rules and opponents</source>
      <extracomment>standings/people.py, standings/people_form.py</extracomment>
      <translation>Ergebnisse nach Regeln und Gegnern</translation>
    </message>
    <message>
      <source>Review</source>
      <extracomment>play/round_end.py, scores/score_sheet_form.py</extracomment>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Right-click a tile, or hold a finger on it.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Klicke mit rechts auf einen Stein oder halte den Finger darauf.</translation>
    </message>
    <message>
      <source>Rivet has used your open train. Only a tile of your own takes the marker off: lay the 5-3 on your train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Rivet hat deinen offenen Zug genutzt. Nur ein Stein von dir nimmt den Marker weg: Lege 5-3 an deinen Zug.</translation>
    </message>
    <message>
      <source>Round</source>
      <extracomment>replay/page.py, scores/paper.py</extracomment>
      <translation>Runde</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <extracomment>card.js, daily/leaderboard_panel.py, pad/entry.py, replay/page.py, scores.js, scores/dialog.py, words/rule_words.py</extracomment>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>Round {number} is not over, and will not count.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Runde {number} ist nicht zu Ende und zählt nicht.</translation>
    </message>
    <message>
      <source>Round {number} of {rounds}</source>
      <extracomment>replay/review.py, text/daily_words.py, words/rule_words.py</extracomment>
      <translation>Runde {number} von {rounds}</translation>
    </message>
    <message>
      <source>Round {number}, playing to {target}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Runde {number}, gespielt wird bis {target}</translation>
    </message>
    <message>
      <source>Round {round}, moment {number} of {all}</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Runde {round}, Moment {number} von {all}</translation>
    </message>
    <message>
      <source>Round {round}: the engine is {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Runde {round}: Der Startstein ist {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: you placed the engine, {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Runde {round}: Du hast den Startstein {engine}-{engine} ausgelegt.</translation>
    </message>
    <message>
      <source>Round {round}: {name} placed the engine, {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Runde {round}: {name} hat den Startstein {engine}-{engine} ausgelegt.</translation>
    </message>
    <message>
      <source>Rounds</source>
      <extracomment>dialogs/importing.py, rules/question_box.py, words/option_words.py</extracomment>
      <translation>Runden</translation>
    </message>
    <message>
      <source>Rub out</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Rules</source>
      <extracomment>club.js, setup/rules_panel.py, standings/filters.py, standings/people.py, standings/people_form.py</extracomment>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Rules: {title}</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Regeln: {title}</translation>
    </message>
    <message>
      <source>Run the table</source>
      <extracomment>hosting.js, sheets.js</extracomment>
      <translation>Tisch leiten</translation>
    </message>
    <message>
      <source>R{number}</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>R{number}</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Same deals as a friend</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Gleiche Steine wie ein Freund</translation>
    </message>
    <message>
      <source>Save</source>
      <extracomment>card.js</extracomment>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save and use</source>
      <extracomment>rules/dialog.py, together/help.py</extracomment>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save as</source>
      <extracomment>scores/score_sheet_form.py, standings/page.py</extracomment>
      <translation>Speichern als</translation>
    </message>
    <message>
      <source>Say something</source>
      <extracomment>screen.js, sheets.js, together/company_bar.py</extracomment>
      <translation>Etwas sagen</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <extracomment>lobby.js, together/help.py, together/second_screen.py</extracomment>
      <translation>Scannen und mitspielen</translation>
    </message>
    <message>
      <source>Score pad</source>
      <extracomment>pad/page.py, pad/setup.py, start/page.py</extracomment>
      <translation>Punkteblock</translation>
    </message>
    <message>
      <source>Score pad: {rules}</source>
      <extracomment>history/model.py, text/progress_words.py</extracomment>
      <translation>Punkteblock: {rules}</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <extracomment>core/actions.py, history/history_matches_form.py, play/round_end.py, scores.js, scores/paper.py, scores/score_sheet_form.py, sheets.js, widgets/score_sheet.py</extracomment>
      <translation>Punktezettel</translation>
    </message>
    <message>
      <source>Scoreboard</source>
      <extracomment>pad/open_pads.py, pad/page.py, widgets/scoreboard.py</extracomment>
      <translation>Spielstand</translation>
    </message>
    <message>
      <source>Scores</source>
      <extracomment>play/top_bar.py, scores/dialog.py, screen.js, together/shared_table.py</extracomment>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Scores or chart</source>
      <extracomment>scores/score_sheet_form.py</extracomment>
      <translation>Punkte oder Diagramm</translation>
    </message>
    <message>
      <source>Scoring</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Wertung</translation>
    </message>
    <message>
      <source>Search by name, rules or date</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Nach Name, Regeln oder Datum suchen</translation>
    </message>
    <message>
      <source>Season</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Saison</translation>
    </message>
    <message>
      <source>Seat</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Sitz</translation>
    </message>
    <message>
      <source>Seat a computer</source>
      <extracomment>hosting.js</extracomment>
      <translation>Computer einsetzen</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <extracomment>club.js</extracomment>
      <translation>Platz {number}</translation>
    </message>
    <message>
      <source>Seats and rules…</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Plätze und Regeln…</translation>
    </message>
    <message>
      <source>See a whole train</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Einen ganzen Zug sehen</translation>
    </message>
    <message>
      <source>See the table</source>
      <extracomment>play/round_end.py, scores.js</extracomment>
      <translation>Tisch ansehen</translation>
    </message>
    <message>
      <source>See what fits</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Sehen, was passt</translation>
    </message>
    <message>
      <source>Set</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Steinsatz</translation>
    </message>
    <message>
      <source>Set out the {engine}. {name} goes first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Legt den {engine} aus. {name} beginnt.</translation>
    </message>
    <message>
      <source>Shall we play again?</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Spielen wir noch einmal?</translation>
    </message>
    <message>
      <source>Share</source>
      <extracomment>daily/leaderboard_panel.py, puzzle/page.py</extracomment>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Share the win</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sieg wird geteilt</translation>
    </message>
    <message>
      <source>Shared board</source>
      <extracomment>daily/daily_board_form.py, daily/leaderboard_panel.py</extracomment>
      <translation>Online-Liste</translation>
    </message>
    <message>
      <source>Sharp</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Gewitzt</translation>
    </message>
    <message>
      <source>Shift and arrow keys</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Umschalt- und Pfeiltasten</translation>
    </message>
    <message>
      <source>Show all</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Alle zeigen</translation>
    </message>
    <message>
      <source>Show it anyway</source>
      <extracomment>app/window_navigator.py</extracomment>
      <translation>Trotzdem zeigen</translation>
    </message>
    <message>
      <source>Show me</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Zeigen</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <extracomment>pad/menu.py, pad/page.py, together/company_bar.py, together/lobby.py, tournament/page.py</extracomment>
      <translation>Am Fernseher zeigen</translation>
    </message>
    <message>
      <source>Show ratings</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Spielstärke anzeigen</translation>
    </message>
    <message>
      <source>Show the last moves again</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Letzte Spielzüge noch einmal zeigen</translation>
    </message>
    <message>
      <source>Show the solution</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Lösung zeigen</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Auslosen</translation>
    </message>
    <message>
      <source>Size</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Skip</source>
      <extracomment>start/page.py, tutorial/page.py</extracomment>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Slide sideways for earlier rounds.</source>
      <extracomment>scores.js</extracomment>
      <translation>Wische zur Seite für frühere Runden.</translation>
    </message>
    <message numerus="yes">
      <source>So is what waits to be sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Auch %n wartendes Ergebnis wird gesendet.</numerusform>
        <numerusform>Auch %n wartende Ergebnisse werden gesendet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solved with %n check(s)</source>
      <extracomment>puzzle/page.py, start/page.py</extracomment>
      <translation>
        <numerusform>Gelöst mit %n Prüfung</numerusform>
        <numerusform>Gelöst mit %n Prüfungen</numerusform>
      </translation>
    </message>
    <message>
      <source>Solved! No train from this hand has more than your {pips}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Gelöst! Dein Zug hat {pips}, und mehr geht mit diesen Steinen nicht.</translation>
    </message>
    <message>
      <source>Some matches or saved rules need a newer version of Mexican Train. They are kept, and show again when you update the game.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Einige Partien oder gespeicherte Regeln brauchen eine neuere Version des Spiels. Sie bleiben erhalten und erscheinen nach dem Update wieder.</translation>
    </message>
    <message>
      <source>Somebody else: call them {name}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Jemand anderes: {name} nennen</translation>
    </message>
    <message>
      <source>Someone arrives</source>
      <extracomment>core/actions.py, pad/menu.py, play/seat_dialogs.py</extracomment>
      <translation>Jemand kommt dazu</translation>
    </message>
    <message>
      <source>Someone at this table has that name. If that is you, ask the host for your seat back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Jemand am Tisch heißt schon so. Wenn du das bist, bitte den Gastgeber um deinen Platz.</translation>
    </message>
    <message>
      <source>Someone far away needs a public address that leads to this computer. Tailscale Funnel gives you one, and your guests install nothing. These steps follow Tailscale's own instructions: we have not run them ourselves. Any other HTTPS tunnel or proxy that leads to port {port} will do as well.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Wer weit weg ist, braucht eine öffentliche Adresse, die zu diesem Computer führt. Tailscale Funnel gibt dir eine, und deine Gäste installieren nichts. Diese Schritte folgen der Anleitung von Tailscale: Wir haben sie nicht selbst ausprobiert. Jeder andere HTTPS-Tunnel oder Proxy, der zu Port {port} führt, geht auch.</translation>
    </message>
    <message>
      <source>Someone leaves</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Jemand geht</translation>
    </message>
    <message>
      <source>Someone new</source>
      <extracomment>daily/page.py, dialogs/importing.py, tournament/setup.py</extracomment>
      <translation>Jemand Neues</translation>
    </message>
    <message>
      <source>Someone of that name is playing.</source>
      <extracomment>widgets/form_dialog.py</extracomment>
      <translation>Jemand mit diesem Namen spielt schon mit.</translation>
    </message>
    <message>
      <source>Something went wrong. Your match is still there, and you can play on.</source>
      <extracomment>app/errors.py</extracomment>
      <translation>Etwas ist schiefgegangen. Deine Partie ist noch da, und du kannst weiterspielen.</translation>
    </message>
    <message>
      <source>Sort</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Sortieren</translation>
    </message>
    <message>
      <source>Sound</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ton</translation>
    </message>
    <message>
      <source>Space sorts by the current column.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Die Leertaste sortiert nach der aktuellen Spalte.</translation>
    </message>
    <message>
      <source>Spare</source>
      <extracomment>rack.js</extracomment>
      <translation>Rest</translation>
    </message>
    <message>
      <source>Spares sorted by number. Sort again for heaviest first.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Rest nach Zahlen sortiert. Noch einmal sortieren stellt die meisten Augen nach vorn.</translation>
    </message>
    <message>
      <source>Spares sorted heaviest first.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Rest sortiert, die meisten Augen zuerst.</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <extracomment>scores/dialog.py, standings/page.py</extracomment>
      <translation>Tabelle (CSV)…</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Tabellen</translation>
    </message>
    <message>
      <source>Stand-in for {name}</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Vertretung für {name}</translation>
    </message>
    <message>
      <source>Standings</source>
      <extracomment>core/actions.py, standings/page.py, start/page.py, tournament/page.py</extracomment>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Start again</source>
      <extracomment>puzzle/page.py, rules/dialog.py</extracomment>
      <translation>Neu anfangen</translation>
    </message>
    <message>
      <source>Start again from the {book} rules? Your answers will be replaced.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Mit den Regeln „{book}“ neu anfangen? Die Antworten werden ersetzt.</translation>
    </message>
    <message>
      <source>Start screen</source>
      <extracomment>core/actions.py, play/round_end.py, tutorial/page.py</extracomment>
      <translation>Startbildschirm</translation>
    </message>
    <message>
      <source>Start the clock</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Uhr starten</translation>
    </message>
    <message>
      <source>Start the match</source>
      <extracomment>hosting.js, pad/setup.py, setup/page.py, together/lobby.py</extracomment>
      <translation>Partie beginnen</translation>
    </message>
    <message>
      <source>Start your own train first, from {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Beginne zuerst deinen Zug, ab der {number}.</translation>
    </message>
    <message>
      <source>Start your train</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Eigenen Zug starten</translation>
    </message>
    <message>
      <source>Start your train from {number}, then add as many tiles as you like.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Beginne deinen Zug mit einer {number} und lege dann beliebig viele Steine an.</translation>
    </message>
    <message>
      <source>Starting a round</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Rundenbeginn</translation>
    </message>
    <message>
      <source>Station</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Bahnhof</translation>
    </message>
    <message>
      <source>Statistics</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>Stay here: the host may add rounds, or start another match.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Bleib hier: Der Gastgeber kann Runden anhängen oder eine neue Partie beginnen.</translation>
    </message>
    <message>
      <source>Steady</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Solide</translation>
    </message>
    <message>
      <source>Still playing: {tables}. Finish each after its last whole round?</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Noch im Spiel: {tables}. Jeweils nach der letzten ganzen Runde beenden?</translation>
    </message>
    <message>
      <source>Stop scoring by phone</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Eintragen per Handy beenden</translation>
    </message>
    <message>
      <source>Stopping here</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Hier aufhören</translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Serie: %n Tag</numerusform>
        <numerusform>Serie: %n Tage</numerusform>
      </translation>
    </message>
    <message>
      <source>Table</source>
      <extracomment>dialogs/preferences_form.py, table/widget.py, together/second_screen.py</extracomment>
      <translation>Tisch</translation>
    </message>
    <message>
      <source>Table {number}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Tisch {number}</translation>
    </message>
    <message>
      <source>Tables</source>
      <extracomment>pad/page.py, tournament/page.py</extracomment>
      <translation>Tische</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <extracomment>together/join.py</extracomment>
      <translation>Tische in diesem Netzwerk</translation>
    </message>
    <message numerus="yes">
      <source>Take %n tile(s) each.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>
        <numerusform>Nehmt je %n Stein.</numerusform>
        <numerusform>Nehmt je %n Steine.</numerusform>
      </translation>
    </message>
    <message>
      <source>Take a seat</source>
      <extracomment>lobby.js, sheets.js, together/lobby.py</extracomment>
      <translation>Platz nehmen</translation>
    </message>
    <message>
      <source>Take back</source>
      <extracomment>rack.js</extracomment>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Take over from {name} now</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Jetzt {name} ablösen</translation>
    </message>
    <message>
      <source>Take someone off the pad</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Jemanden vom Block streichen</translation>
    </message>
    <message numerus="yes">
      <source>Take the last import’s %n match(es) out of History?</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n Partie des letzten Imports aus dem Verlauf nehmen?</numerusform>
        <numerusform>Die %n Partien des letzten Imports aus dem Verlauf nehmen?</numerusform>
      </translation>
    </message>
    <message>
      <source>Take your seat back in the Game menu.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Nimm deinen Platz im Menü „Spiel“ wieder ein.</translation>
    </message>
    <message>
      <source>Takes you out</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Beendet die Runde</translation>
    </message>
    <message>
      <source>Tap a raised tile, then a lit train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tippe auf einen angehobenen Stein, dann auf einen leuchtenden Zug.</translation>
    </message>
    <message>
      <source>Tap both halves of each tile that is left.</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Tippe beide Hälften jedes Steins an.</translation>
    </message>
    <message>
      <source>Thank you for clearing the line.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Danke, die Strecke ist wieder frei.</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Danke!</translation>
    </message>
    <message>
      <source>Thanks for the lift!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Danke fürs Mitnehmen!</translation>
    </message>
    <message>
      <source>That address does not answer like a Mexican Train table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Diese Adresse antwortet nicht wie ein Tisch von Mexican Train.</translation>
    </message>
    <message>
      <source>That code would give away a daily match that is still to be played.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Dieser Code würde eine Tagespartie verraten, die noch zu spielen ist.</translation>
    </message>
    <message>
      <source>That could be {0} or {1}. Write the one that is meant in that form.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Das kann {0} oder {1} sein. Schreib das gemeinte Datum in dieser Form.</translation>
    </message>
    <message>
      <source>That day is still to come.</source>
      <extracomment>widgets/day_edit.py</extracomment>
      <translation>Dieser Tag liegt noch in der Zukunft.</translation>
    </message>
    <message>
      <source>That day’s match is still to come.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Die Partie dieses Tages kommt erst noch.</translation>
    </message>
    <message>
      <source>That is as good.</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Das ist ebenso gut.</translation>
    </message>
    <message>
      <source>That is not a round, a total, or a date with its year.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Das ist keine Runde, keine Summe und kein Datum mit Jahr.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <extracomment>daily/dialogs.py, together/help.py</extracomment>
      <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
      <source>That is not allowed at this table now.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Das ist an diesem Tisch jetzt nicht erlaubt.</translation>
    </message>
    <message>
      <source>That is not this club’s key.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Das ist nicht der Schlüssel dieses Vereins.</translation>
    </message>
    <message>
      <source>That is too long for a name, or has signs that no name may.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Das ist zu lang für einen Namen oder enthält unerlaubte Zeichen.</translation>
    </message>
    <message>
      <source>That is too much text. Copy only the message that you were sent.</source>
      <extracomment>daily/dialogs.py, words/book_words.py</extracomment>
      <translation>Das ist zu viel Text. Kopiere nur die Nachricht, die du bekommen hast.</translation>
    </message>
    <message>
      <source>That is your ranked score. Playing again does not change it.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Das ist dein gewertetes Ergebnis. Noch einmal zu spielen ändert es nicht.</translation>
    </message>
    <message numerus="yes">
      <source>That leaves only %n tile(s) to draw.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>
        <numerusform>So bleibt nur %n Stein zum Ziehen.</numerusform>
        <numerusform>So bleiben nur %n Steine zum Ziehen.</numerusform>
      </translation>
    </message>
    <message>
      <source>That link works only once. Ask the host for a new one.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Dieser Link gilt nur einmal. Bitte den Gastgeber um einen neuen.</translation>
    </message>
    <message>
      <source>That match has been deleted.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Diese Partie wurde gelöscht.</translation>
    </message>
    <message>
      <source>That match is damaged and cannot be opened: {reason}</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Diese Partie ist beschädigt und lässt sich nicht öffnen: {reason}</translation>
    </message>
    <message>
      <source>That move is not possible now.</source>
      <extracomment>words/move_words.py, words/table_words.py</extracomment>
      <translation>Dieser Spielzug ist jetzt nicht möglich.</translation>
    </message>
    <message>
      <source>That name is there twice.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Dieser Name steht dort zweimal.</translation>
    </message>
    <message>
      <source>That person has no seat any more.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Diese Person hat keinen Platz mehr.</translation>
    </message>
    <message>
      <source>That takes a tile from the boneyard, the pile below the station.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Damit nimmst du einen Stein aus dem Vorrat, dem Stapel unter dem Bahnhof.</translation>
    </message>
    <message>
      <source>That tile already lies the way that fits your plan.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Dieser Stein liegt schon so, wie er in deinen Plan passt.</translation>
    </message>
    <message>
      <source>That train has no marker, so it is closed to you.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Dieser Zug hat keinen Marker, also ist er für dich gesperrt.</translation>
    </message>
    <message>
      <source>That train needs the number {number}. Click a raised tile to lay it there.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Dieser Zug braucht die {number}. Klick einen angehobenen Stein an, um ihn dort anzulegen.</translation>
    </message>
    <message>
      <source>That would be allowed, but follow the advice above for now.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Das wäre erlaubt, aber folge erst einmal dem Rat oben.</translation>
    </message>
    <message>
      <source>That would win. Leave it empty if they were away.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Das wäre ein Sieg. Die Zelle bleibt leer, wenn jemand gefehlt hat.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs nothing when it is left in your hand.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Stein 0-0 kostet nichts, wenn du ihn übrig behältst.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs {pips} pips when it is left in your hand.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Stein 0-0 kostet {pips} Augen, wenn du ihn übrig behältst.</translation>
    </message>
    <message>
      <source>The 6-6 is open, and the 6-1 would cover it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Der Pasch 6-6 ist offen, und der Stein 6-1 würde ihn bedienen.</translation>
    </message>
    <message>
      <source>The Mexican train belongs to everyone, and is the place for tiles that do not suit your own. Start it with your 9-2.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Der mexikanische Zug gehört allen und nimmt Steine auf, die nicht zu deinem eigenen passen. Beginne ihn mit deinem Stein 9-2.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has had a turn.</source>
      <extracomment>words/move_words.py, words/option_words.py</extracomment>
      <translation>Der mexikanische Zug ist gesperrt, bis alle einmal an der Reihe waren.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has started a train.</source>
      <extracomment>words/move_words.py, words/option_words.py</extracomment>
      <translation>Der mexikanische Zug ist gesperrt, bis alle ihren Zug begonnen haben.</translation>
    </message>
    <message>
      <source>The address in the link</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Die Adresse im Link</translation>
    </message>
    <message>
      <source>The address of your family's or club's board</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Die Adresse der Online-Liste deiner Familie oder deines Vereins</translation>
    </message>
    <message>
      <source>The aim is to lay all your tiles. Every train starts from the engine in the middle, here a 9. Drag the raised 9-7 to the lit 9, where your train begins.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ziel ist es, alle Steine zu legen. Jeder Zug beginnt am Startstein in der Mitte, hier einer 9. Ziehe den angehobenen Stein 9-7 auf die leuchtende 9, wo dein Zug beginnt.</translation>
    </message>
    <message>
      <source>The arrow keys go through your tiles. Enter picks one up, and Enter on a train lays it. Shift with an arrow moves a tile, F turns it round, and Escape puts it down.</source>
      <extracomment>help.js</extracomment>
      <translation>Die Pfeiltasten gehen durch deine Steine. Enter nimmt einen auf, und Enter auf einem Zug legt ihn. Umschalt mit einem Pfeil verschiebt einen Stein, F dreht ihn, und Esc legt ihn zurück.</translation>
    </message>
    <message>
      <source>The average</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Der Durchschnitt</translation>
    </message>
    <message>
      <source>The backup has been restored.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message numerus="yes">
      <source>The best {shown} of %n player(s).</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>
        <numerusform>Die besten {shown} von %n Spieler.</numerusform>
        <numerusform>Die besten {shown} von %n Spielern.</numerusform>
      </translation>
    </message>
    <message>
      <source>The board already has a different result from {name} for this day.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Die Online-Liste hat für diesen Tag schon ein anderes Ergebnis von {name}.</translation>
    </message>
    <message>
      <source>The board at {address} cannot be reached just now.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Die Online-Liste unter {address} ist gerade nicht erreichbar.</translation>
    </message>
    <message>
      <source>The board at {address} is busy just now.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Die Online-Liste unter {address} ist gerade ausgelastet.</translation>
    </message>
    <message>
      <source>The board at {address} is taking too long to answer.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Die Online-Liste unter {address} braucht zu lange für eine Antwort.</translation>
    </message>
    <message>
      <source>The board did not accept the match of {name} as legal and finished.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Die Online-Liste hat die Partie von {name} nicht als regelgerecht und beendet anerkannt.</translation>
    </message>
    <message>
      <source>The board may run another version of Mexican Train, so a result is kept for later.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Die Online-Liste nutzt vielleicht eine andere Version von Mexican Train. Ein Ergebnis wird daher für später aufbewahrt.</translation>
    </message>
    <message>
      <source>The club’s key</source>
      <extracomment>club.js</extracomment>
      <translation>Schlüssel des Vereins</translation>
    </message>
    <message>
      <source>The coach’s move: {move}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Die Wahl des Trainers: {move}</translation>
    </message>
    <message>
      <source>The computers cannot see your tiles</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Die Computer können deine Steine nicht sehen</translation>
    </message>
    <message>
      <source>The date in this address cannot be read. Write it as 2030-12-31.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Das Datum in dieser Adresse ist nicht lesbar. Schreibe es wie 2030-12-31.</translation>
    </message>
    <message>
      <source>The day</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Der Tag</translation>
    </message>
    <message>
      <source>The day after</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Der Tag danach</translation>
    </message>
    <message>
      <source>The day before</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Der Tag davor</translation>
    </message>
    <message>
      <source>The day of a result has not begun on the board. Is this computer's date right?</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Der Tag eines Ergebnisses hat für die Online-Liste noch nicht begonnen. Stimmt das Datum dieses Computers?</translation>
    </message>
    <message>
      <source>The details are in {path}.</source>
      <extracomment>app/errors.py</extracomment>
      <translation>Einzelheiten stehen in {path}.</translation>
    </message>
    <message>
      <source>The double is open.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Der Pasch ist offen.</translation>
    </message>
    <message>
      <source>The double {number} blocks all others: only you can cover it.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Der Pasch {number} hält alle anderen auf: Nur du kannst ihn bedienen.</translation>
    </message>
    <message>
      <source>The double {number} must be covered first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Zuerst muss der {number}er-Pasch bedient werden.</translation>
    </message>
    <message>
      <source>The draw would be the same.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Die Auslosung wäre dieselbe.</translation>
    </message>
    <message>
      <source>The end</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Das Ende</translation>
    </message>
    <message>
      <source>The engine is set out in the station before the tiles are dealt.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Startstein wird vor dem Verteilen in den Bahnhof gelegt.</translation>
    </message>
    <message>
      <source>The engine is set out, and you open with as long a train as you like.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Der Startstein liegt bereit, und du eröffnest mit einem beliebig langen Zug.</translation>
    </message>
    <message>
      <source>The engine is set out, you lay one tile a turn, and the tile after a double may go anywhere.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Der Startstein liegt bereit, du legst einen Stein pro Spielzug, und der Stein nach einem Pasch darf überallhin.</translation>
    </message>
    <message>
      <source>The engine is the highest double dealt, and its holder places it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Startstein ist der höchste ausgeteilte Pasch, und wer ihn hat, legt ihn aus.</translation>
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <extracomment>screen.js, words/option_words.py</extracomment>
      <translation>Der Startstein ist {first}-{first}.</translation>
    </message>
    <message>
      <source>The engine’s holder goes first, and you lay one tile a turn.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Wer den Startstein hat, beginnt, und du legst einen Stein pro Spielzug.</translation>
    </message>
    <message>
      <source>The engine’s holder goes first, you open with a whole train, and the tile after a double may go anywhere.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Wer den Startstein hat, beginnt, du eröffnest mit einem ganzen Zug, und der Stein nach einem Pasch darf überallhin.</translation>
    </message>
    <message>
      <source>The file of saved matches had been deleted or emptied: {path}. If you have a backup, restore it from History.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Die Datei mit den gespeicherten Partien war gelöscht oder geleert worden: {path}. Falls du eine Sicherung hast, stelle sie im Verlauf wieder her.</translation>
    </message>
    <message>
      <source>The file of saved matches was damaged. Whatever could be read from it is still here, and the file itself has been kept as {path}</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Die Datei der gespeicherten Partien war beschädigt. Was noch lesbar war, ist weiterhin da, und die Datei selbst wurde aufbewahrt als {path}</translation>
    </message>
    <message>
      <source>The final</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Das Finale</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, and after the 0-0 they begin again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Startstein der ersten Runde ist der {first}-{first}. Jede Runde nimmt den nächstniedrigeren Pasch, und nach dem 0-0 geht es von vorn los.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, as far as the {last}-{last}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Startstein der ersten Runde ist {first}-{first}. Jede Runde nimmt den nächstniedrigeren Pasch, bis hinunter zu {last}-{last}.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, and after the highest they begin again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Startstein der ersten Runde ist der {first}-{first}. Jede Runde nimmt den nächsthöheren Pasch, und nach dem höchsten geht es von vorn los.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, as far as the {last}-{last}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Startstein der ersten Runde ist der {first}-{first}. Jede Runde nimmt den nächsthöheren Pasch, bis zum {last}-{last}.</translation>
    </message>
    <message>
      <source>The first seat goes first in round 1, and then each seat in turn.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der erste Platz beginnt Runde 1, danach geht es reihum.</translation>
    </message>
    <message>
      <source>The first seat goes first in round 1, and then the last round’s winner.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der erste Platz beginnt Runde 1, danach, wer die letzte Runde gewonnen hat.</translation>
    </message>
    <message>
      <source>The format</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Der Modus</translation>
    </message>
    <message>
      <source>The game cannot save just now, so this may last only until you quit.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Das Spiel kann gerade nicht speichern, also gilt das vielleicht nur bis zum Beenden.</translation>
    </message>
    <message>
      <source>The game's folder is full, read-only or busy.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Der Ordner des Spiels ist voll, schreibgeschützt oder belegt.</translation>
    </message>
    <message>
      <source>The highest</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Die höchste</translation>
    </message>
    <message>
      <source>The host did not let you in.</source>
      <extracomment>together/join.py</extracomment>
      <translation>Der Gastgeber hat dich nicht hereingelassen.</translation>
    </message>
    <message>
      <source>The host has added rounds.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat Runden angehängt.</translation>
    </message>
    <message>
      <source>The host has changed the table’s settings.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat die Einstellungen des Tisches geändert.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
      <source>The host has closed the table. It comes back here if they go on.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat den Tisch geschlossen. Er erscheint hier wieder, wenn es weitergeht.</translation>
    </message>
    <message>
      <source>The host has ended the match early.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat die Partie vorzeitig beendet.</translation>
    </message>
    <message>
      <source>The host has locked the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat den Tisch gesperrt.</translation>
    </message>
    <message>
      <source>The host has locked this table. Ask them to let you in.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat diesen Tisch gesperrt. Bitte ihn, dich hereinzulassen.</translation>
    </message>
    <message>
      <source>The host has removed {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat {name} entfernt.</translation>
    </message>
    <message>
      <source>The host has unlocked the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat den Tisch entsperrt.</translation>
    </message>
    <message>
      <source>The host said no, so you are watching.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Gastgeber hat abgelehnt, also schaust du zu.</translation>
    </message>
    <message>
      <source>The idea</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Worum es geht</translation>
    </message>
    <message>
      <source>The large number is what a train needs next. It is red on an open double. A locomotive beside a name opens that train to all, and a blue line marks what was laid since your turn. Tap a train to see all of it.</source>
      <extracomment>help.js</extracomment>
      <translation>Die große Zahl zeigt, was ein Zug als Nächstes braucht. Bei einem offenen Pasch ist sie rot. Eine Lok neben einem Namen öffnet diesen Zug für alle, und ein blauer Strich zeigt, was gelegt wurde, seit du dran warst. Tippe auf einen Zug, um ihn ganz zu sehen.</translation>
    </message>
    <message>
      <source>The last winner</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der letzte Sieger</translation>
    </message>
    <message>
      <source>The limit is {0} matches, each of {1} people and {2} rounds.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Die Grenze liegt bei {0} Partien mit je {1} Personen und {2} Runden.</translation>
    </message>
    <message>
      <source>The limit of {target} was reached by {names}.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Die Grenze von {target} wurde von {names} erreicht.</translation>
    </message>
    <message>
      <source>The line to paste</source>
      <extracomment>together/help.py</extracomment>
      <translation>Die Zeile zum Einfügen</translation>
    </message>
    <message>
      <source>The link to the table</source>
      <extracomment>lobby.js, together/invitation.py, together/join.py</extracomment>
      <translation>Der Link zum Tisch</translation>
    </message>
    <message>
      <source>The lowest scorers move on a table</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Die Besten rücken einen Tisch weiter</translation>
    </message>
    <message>
      <source>The lowest total wins.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>The lowest total wins. Each computer plays the same tiles in your seat.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Die niedrigste Summe gewinnt. Jeder Computer spielt dieselben Steine auf deinem Platz.</translation>
    </message>
    <message>
      <source>The marker comes off.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Der Marker kommt weg.</translation>
    </message>
    <message>
      <source>The match ends after the round in which somebody’s total reaches {total}, and the lowest total wins.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Die Partie endet nach der Runde, in der jemand insgesamt {total} erreicht, und die niedrigste Summe gewinnt.</translation>
    </message>
    <message>
      <source>The match has begun, so the tables stay as they are.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Die Partie hat begonnen, also bleiben die Tische, wie sie sind.</translation>
    </message>
    <message>
      <source>The match in a result code is unfinished.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Die Partie in einem Ergebniscode ist nicht beendet.</translation>
    </message>
    <message>
      <source>The match is open in another Mexican Train window. Leave it there first.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Die Partie ist in einem anderen Fenster von Mexican Train geöffnet. Verlasse sie zuerst dort.</translation>
    </message>
    <message>
      <source>The match is over</source>
      <extracomment>text/pad_words.py, together/shared_table.py</extracomment>
      <translation>Die Partie ist zu Ende</translation>
    </message>
    <message>
      <source>The match is saved</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>Die Partie ist gespeichert</translation>
    </message>
    <message>
      <source>The matches here were saved by a newer version. Update the game first.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Die Partien hier wurden mit einer neueren Version gespeichert. Aktualisiere zuerst das Spiel.</translation>
    </message>
    <message>
      <source>The month</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Der Monat</translation>
    </message>
    <message>
      <source>The most points win, and a missed match earns none.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Die meisten Turnierpunkte gewinnen; eine verpasste Partie bringt keine.</translation>
    </message>
    <message>
      <source>The moves in a result code are not a legal match.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Die Spielzüge in einem Ergebniscode ergeben keine regelgerechte Partie.</translation>
    </message>
    <message>
      <source>The name changes in every match, past and present.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Der Name ändert sich in allen Partien, früheren wie laufenden.</translation>
    </message>
    <message>
      <source>The name {name} is not free there. Choose another under Shared board.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Der Name {name} ist dort nicht frei. Wähle unter „Online-Liste“ einen anderen.</translation>
    </message>
    <message>
      <source>The new tile does not fit either, so press Pass. That puts your marker, a little locomotive, on your train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Der neue Stein geht auch nicht, also drücke „Passen“. Damit kommt dein Marker, eine kleine Lokomotive, auf deinen Zug.</translation>
    </message>
    <message>
      <source>The next player</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Nächste</translation>
    </message>
    <message>
      <source>The next seat</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der nächste Platz</translation>
    </message>
    <message>
      <source>The older backup is kept as “{file}”. Restore it to get them back.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Die ältere Sicherung bleibt als „{file}“ erhalten. Aus ihr lassen sie sich wiederherstellen.</translation>
    </message>
    <message>
      <source>The open double {number} lets {name} lay nowhere else.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Der offene Pasch {number} lässt {name} nirgendwo anders legen.</translation>
    </message>
    <message>
      <source>The order of every tile in every round follows from the match’s deal code, which is fixed before the first move. Neither the score nor the level changes it.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Die Reihenfolge aller Steine in allen Runden folgt aus dem Mischcode der Partie, der vor dem ersten Spielzug feststeht. Weder Spielstand noch Spielstärke ändern daran etwas.</translation>
    </message>
    <message>
      <source>The others have a score there. Fill it in, if only with 0.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Die anderen haben dort eine Punktzahl. Trag eine ein, und sei es 0.</translation>
    </message>
    <message>
      <source>The others open as usual, and only then does the double stop the table.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Die anderen eröffnen wie gewohnt, und erst dann hält der Pasch den Tisch auf.</translation>
    </message>
    <message>
      <source>The phone must be on the same Wi-Fi as this computer, not on mobile data. A guest network, or the Wi-Fi of a hotel or a club, often keeps devices apart. There, turn on one phone's hotspot and connect everyone to it, this computer too.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Das Handy muss im selben WLAN sein wie dieser Computer, nicht im Mobilfunknetz. Ein Gastnetz oder das WLAN eines Hotels oder Vereins trennt die Geräte oft voneinander. Schalte dann den Hotspot eines Handys ein und verbinde alle damit, auch diesen Computer.</translation>
    </message>
    <message>
      <source>The player after the one who places the engine goes first.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Es beginnt, wer nach demjenigen sitzt, der den Startstein auslegt.</translation>
    </message>
    <message>
      <source>The rack’s upper row is for planning: drag tiles there to line up a train before you lay it. Lay my plan then lays it all at once.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Die obere Reihe der Bank ist zum Planen: Zieh Steine dorthin, um einen Zug vorzubereiten. Plan legen legt ihn dann auf einmal.</translation>
    </message>
    <message>
      <source>The result of {name} is removed.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Das Ergebnis von {name} wurde entfernt.</translation>
    </message>
    <message>
      <source>The results</source>
      <extracomment>tournament/desk.py, tournament/page.py</extracomment>
      <translation>Die Ergebnisse</translation>
    </message>
    <message>
      <source>The round is over</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>Die Runde ist zu Ende</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Die Runde ist zu Ende.</translation>
    </message>
    <message>
      <source>The rule card</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Die Regelkarte</translation>
    </message>
    <message>
      <source>The same deal for everyone</source>
      <extracomment>start/page.py</extracomment>
      <translation>Dieselben Steine für alle</translation>
    </message>
    <message>
      <source>The same double may be the engine in several rounds.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Derselbe Pasch darf in mehreren Runden Startstein sein.</translation>
    </message>
    <message>
      <source>The score cards</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Die Tischzettel</translation>
    </message>
    <message>
      <source>The scores before that total add up to {sum}.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Die Punktzahlen zu dieser Summe ergeben {sum}.</translation>
    </message>
    <message>
      <source>The seating</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Die Sitzordnung</translation>
    </message>
    <message>
      <source>The set has {tiles} tiles, with numbers from blank to {highest}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Der Satz hat {tiles} Steine, mit Zahlen von 0 bis {highest}.</translation>
    </message>
    <message>
      <source>The side that goes out has {pips} taken off its total.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dem Paar, das alle Steine einer Hand loswird, werden {pips} von der Summe abgezogen.</translation>
    </message>
    <message>
      <source>The sound is off.</source>
      <extracomment>dialogs/preferences.py</extracomment>
      <translation>Der Ton ist aus.</translation>
    </message>
    <message>
      <source>The station clock takes its time over a thousand endings.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Die Bahnhofsuhr nimmt sich Zeit für tausend Enden.</translation>
    </message>
    <message>
      <source>The stronger ones simply think harder. Expert notices which numbers made you draw, imagines many ways the hidden tiles might lie, and tries its moves on each. Hints work the same way, from what you can see.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Die stärkeren denken einfach gründlicher nach. Der Experte merkt sich, bei welchen Zahlen du ziehen musstest, stellt sich viele mögliche Verteilungen der verdeckten Steine vor und probiert seine Spielzüge an jeder aus. Tipps entstehen genauso, aus dem, was du siehst.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Is it open, and is the host on the same network?</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Tisch ist nicht erreichbar. Ist er offen, und ist der Gastgeber im selben Netzwerk?</translation>
    </message>
    <message>
      <source>The table cannot save just now. Please try again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Tisch kann gerade nicht speichern. Bitte versuche es noch einmal.</translation>
    </message>
    <message>
      <source>The table could not be opened.</source>
      <extracomment>app/window_navigator.py, tournament/page.py</extracomment>
      <translation>Der Tisch konnte nicht geöffnet werden.</translation>
    </message>
    <message>
      <source>The table has moved on. Please look again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Am Tisch hat sich etwas getan. Bitte schau noch einmal.</translation>
    </message>
    <message>
      <source>The table is busy. Please wait a moment and try again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Tisch ist ausgelastet. Warte kurz und versuche es noch einmal.</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <extracomment>app/window_navigator.py, setup/cast_panel.py, setup/people_panel.py</extracomment>
      <translation>Der Tisch ist voll.</translation>
    </message>
    <message>
      <source>The table is locked: nobody new can join or watch.</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>Der Tisch ist gesperrt: Niemand kann neu mitspielen oder zuschauen.</translation>
    </message>
    <message>
      <source>The table is out of reach. Trying again… Your seat is kept.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Der Tisch ist nicht erreichbar. Neuer Versuch… Dein Platz bleibt dir.</translation>
    </message>
    <message numerus="yes">
      <source>The table of {host}: %n free seat(s)</source>
      <extracomment>together/join.py</extracomment>
      <translation>
        <numerusform>Der Tisch von {host}: %n freier Platz</numerusform>
        <numerusform>Der Tisch von {host}: %n freie Plätze</numerusform>
      </translation>
    </message>
    <message>
      <source>The total that they start with</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Die Augenzahl zum Einstieg</translation>
    </message>
    <message>
      <source>The train is now your plan.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Der Zug ist jetzt dein Plan.</translation>
    </message>
    <message>
      <source>The train must start from {number}. Click a tile to take it back.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Der Zug muss bei der {number} beginnen. Klicke einen Stein an, um ihn zurückzunehmen.</translation>
    </message>
    <message>
      <source>The upper row of your rack is for planning, also while others play. A red line shows where the plan does not join. Nobody else sees it.</source>
      <extracomment>help.js</extracomment>
      <translation>Die obere Reihe deiner Bank ist zum Planen, auch während andere spielen. Ein roter Strich zeigt, wo der Plan nicht passt. Niemand sonst sieht ihn.</translation>
    </message>
    <message>
      <source>The winners go on to a final</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Die Sieger kommen ins Finale</translation>
    </message>
    <message>
      <source>The {tile} can never be covered: it binds nobody.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{tile} kann nie bedient werden und bindet niemanden.</translation>
    </message>
    <message>
      <source>The {tile} cannot be laid now, but you can move it.</source>
      <extracomment>intents.js</extracomment>
      <translation>Den {tile} kannst du jetzt nicht legen, aber verschieben.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: that train needs the number {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{tile} passt nicht: Dieser Zug braucht eine {number}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {last}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{tile} passt nicht: Du brauchst eine {last}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {numbers} or {last}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{tile} passt nicht: Du brauchst eine {numbers} oder {last}.</translation>
    </message>
    <message>
      <source>The {tile} is covered.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{tile} ist bedient.</translation>
    </message>
    <message>
      <source>The {tile} is not in your hand.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast {tile} nicht auf der Hand.</translation>
    </message>
    <message>
      <source>Their score for each round that they miss</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Die Augenzahl für jede verpasste Runde</translation>
    </message>
    <message>
      <source>Theme</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Farben</translation>
    </message>
    <message numerus="yes">
      <source>Then what waits for the others is not sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Dann wird %n wartendes Ergebnis der anderen nicht gesendet.</numerusform>
        <numerusform>Dann werden %n wartende Ergebnisse der anderen nicht gesendet.</numerusform>
      </translation>
    </message>
    <message>
      <source>There are house rules called “{name}” already. Replace them?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Es gibt schon Hausregeln namens „{name}“. Ersetzen?</translation>
    </message>
    <message>
      <source>There are no rules to paste. First copy the lines you were sent.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Es gibt keine Regeln zum Einfügen. Kopiere zuerst die Zeilen, die du bekommen hast.</translation>
    </message>
    <message>
      <source>There are {count} players.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Es spielen {count} mit.</translation>
    </message>
    <message>
      <source>There is no answer at {address}. A new funnel can take ten minutes.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Unter {address} antwortet nichts. Ein neuer Tunnel kann zehn Minuten brauchen.</translation>
    </message>
    <message>
      <source>There is no room now. You get a seat when there is.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Gerade ist kein Platz frei. Du bekommst einen, sobald es einen gibt.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
      <source>There is no such train at this table.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Diesen Zug gibt es an diesem Tisch nicht.</translation>
    </message>
    <message>
      <source>There is no table at this link. Ask the host for a new one.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Unter diesem Link gibt es keinen Tisch. Bitte den Gastgeber um einen neuen.</translation>
    </message>
    <message>
      <source>There is no table to print or save here.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Hier gibt es keine Tabelle zum Drucken oder Speichern.</translation>
    </message>
    <message>
      <source>There is not enough free memory for it.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Dafür ist nicht genug Arbeitsspeicher frei.</translation>
    </message>
    <message>
      <source>There is nothing to take back.</source>
      <extracomment>app/window_navigator.py, pad/page.py, play/page.py</extracomment>
      <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
      <source>There was a better move here than the one you made. Can you find it?</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Hier gab es etwas Besseres als deine Wahl. Findest du es?</translation>
    </message>
    <message>
      <source>These rules are damaged or cut short. Ask for them to be sent again.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Diese Regeln sind beschädigt oder unvollständig. Lass sie dir noch einmal schicken.</translation>
    </message>
    <message>
      <source>These rules are from a newer version of the game. They need “{rule}”.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Diese Regeln stammen aus einer neueren Version des Spiels. Sie brauchen „{rule}“.</translation>
    </message>
    <message>
      <source>They play after</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Ist an der Reihe nach</translation>
    </message>
    <message>
      <source>They play in round {number}</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Spielt in Runde {number} mit</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <extracomment>daily/leaderboard_panel.py, play/hint.py</extracomment>
      <translation>Denkt nach…</translation>
    </message>
    <message>
      <source>This address is not encrypted. Use it only on a network that you trust.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Diese Adresse ist nicht verschlüsselt. Nutze sie nur in einem Netz, dem du vertraust.</translation>
    </message>
    <message>
      <source>This browser keeps nothing, so it would forget that you are the host. Let this site store data, or use another browser.</source>
      <extracomment>club.js</extracomment>
      <translation>Dieser Browser speichert nichts und würde vergessen, dass du Gastgeber bist. Erlaube dieser Seite, Daten zu speichern, oder nimm einen anderen Browser.</translation>
    </message>
    <message>
      <source>This computer cannot print from the game. Save a PDF and print that.</source>
      <extracomment>dialogs/printing.py</extracomment>
      <translation>Dieser Computer kann nicht aus dem Spiel drucken. Speichere ein PDF und drucke es aus.</translation>
    </message>
    <message>
      <source>This computer is on no network. Connect it to your Wi-Fi.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit deinem WLAN.</translation>
    </message>
    <message>
      <source>This hand scores {pips}.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Diese Hand zählt {pips}.</translation>
    </message>
    <message>
      <source>This is a best train, with {pips}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Besser geht es nicht: Dieser Zug hat {pips}.</translation>
    </message>
    <message>
      <source>This match is over.</source>
      <extracomment>app/session.py, app/window_navigator.py, history/page.py</extracomment>
      <translation>Diese Partie ist zu Ende.</translation>
    </message>
    <message>
      <source>This match is played without it.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Diese Partie wird ohne das gespielt.</translation>
    </message>
    <message>
      <source>This name holds a hidden character. Type it instead of pasting it.</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>Dieser Name enthält ein verborgenes Zeichen. Tippe ihn ein, statt ihn einzufügen.</translation>
    </message>
    <message>
      <source>This only decides who places an engine that nobody was dealt.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Das entscheidet nur, wer einen Startstein legt, den niemand bekommen hat.</translation>
    </message>
    <message>
      <source>This service is running slightly late.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Dieser Zug hat leichte Verspätung.</translation>
    </message>
    <message>
      <source>This shows the daily match's tiles face up, which spoils the deal for anyone watching. Still to play it on this computer: {names}.</source>
      <extracomment>daily/people.py</extracomment>
      <translation>Das zeigt die Steine der Tagespartie offen und verrät sie allen, die zusehen. An diesem Computer noch nicht gespielt von: {names}.</translation>
    </message>
    <message>
      <source>This table has no room for anyone else.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>An diesem Tisch ist kein Platz mehr.</translation>
    </message>
    <message>
      <source>This table needs another version of Mexican Train.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Dieser Tisch braucht eine andere Version von Mexican Train.</translation>
    </message>
    <message>
      <source>This time you scored {score}. The first time, you scored {first}.</source>
      <extracomment>practice/page.py</extracomment>
      <translation>Diesmal hast du {score}. Beim ersten Mal hattest du {first}.</translation>
    </message>
    <message>
      <source>Those who have not opened yet still do, and then the round ends.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Wer noch nicht eröffnet hat, tut es noch, und dann endet die Runde.</translation>
    </message>
    <message>
      <source>Tick or add {fewest} to {most} people.</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Wähle oder ergänze {fewest} bis {most} Personen.</translation>
    </message>
    <message>
      <source>Tidy table</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Tisch aufräumen</translation>
    </message>
    <message>
      <source>Tied</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Gleichauf</translation>
    </message>
    <message>
      <source>Ties</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Gleichstand</translation>
    </message>
    <message>
      <source>Tile set</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Steinsatz</translation>
    </message>
    <message>
      <source>Tiles</source>
      <extracomment>dialogs/preferences_form.py, pad/entry.py, puzzle/page.py, sheets.js</extracomment>
      <translation>Steine</translation>
    </message>
    <message>
      <source>Tiles each</source>
      <extracomment>rules/card.py, words/option_words.py</extracomment>
      <translation>Steine pro Platz</translation>
    </message>
    <message>
      <source>Tiles in all</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Steine insgesamt</translation>
    </message>
    <message>
      <source>Tiles left</source>
      <extracomment>play/round_end.py, scores.js</extracomment>
      <translation>Übrige Steine</translation>
    </message>
    <message>
      <source>Tiles that you can lay are raised, and the trains that take them light up.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Steine, die du legen kannst, sind angehoben, und die passenden Züge leuchten auf.</translation>
    </message>
    <message>
      <source>Tiles turn the right way round by themselves. Add the 8-6.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Steine drehen sich von selbst richtig herum. Lege 8-6 an.</translation>
    </message>
    <message>
      <source>Time is up. Finish the round in hand.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Die Zeit ist um. Spielt die laufende Runde zu Ende.</translation>
    </message>
    <message>
      <source>Tinkers with her train until nearly every tooth fits.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Tüftelt an ihrem Zug, bis fast jeder Zahn greift.</translation>
    </message>
    <message>
      <source>To join, open the daily match in Mexican Train, choose Shared board and enter this page’s address. Each match here was replayed and found legal; nothing shows that it was a first try, without help.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Zum Mitmachen öffne die Tagespartie in Mexican Train, wähle Online-Liste und gib die Adresse dieser Seite ein. Jede Partie hier wurde nachgespielt und ist regelgerecht; nichts belegt, dass sie ein erster Versuch ohne Hilfe war.</translation>
    </message>
    <message>
      <source>To lay the {tile} on the Mexican train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Um {tile} an den mexikanischen Zug zu legen, klicke den Stein an.</translation>
    </message>
    <message>
      <source>To lay the {tile} on your train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Um {tile} an deinen Zug zu legen, klicke den Stein an.</translation>
    </message>
    <message>
      <source>To lay the {tile} on {owner}’s train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Um {tile} an den Zug von {owner} zu legen, klicke den Stein an.</translation>
    </message>
    <message>
      <source>To plan</source>
      <extracomment>rack.js</extracomment>
      <translation>Zum Plan</translation>
    </message>
    <message>
      <source>To spares</source>
      <extracomment>rack.js</extracomment>
      <translation>Zum Rest</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Heute</translation>
    </message>
    <message>
      <source>Today’s board</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Die heutige Liste</translation>
    </message>
    <message>
      <source>Topics</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Themen</translation>
    </message>
    <message>
      <source>Total</source>
      <extracomment>daily/leaderboard_panel.py, dialogs/importing.py, leaderboard/pages.py, scores.js, scores/paper.py, table/felt.py</extracomment>
      <translation>Summe</translation>
    </message>
    <message>
      <source>Totals count for wins and places, and not for pips a round or records.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Summen zählen für Siege und Plätze, nicht für Augen pro Runde oder Rekorde.</translation>
    </message>
    <message>
      <source>Totals only</source>
      <extracomment>pad/menu.py, text/pad_words.py</extracomment>
      <translation>Nur Summen</translation>
    </message>
    <message>
      <source>Touching numbers always match. This train needs a 3 next.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Zahlen, die sich berühren, sind immer gleich. Dieser Zug braucht als Nächstes eine 3.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <extracomment>pad/setup.py, text/tournament_words.py</extracomment>
      <translation>Turnier</translation>
    </message>
    <message>
      <source>Traditional</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Traditionell</translation>
    </message>
    <message>
      <source>Trains</source>
      <extracomment>table/keyboard.py, trains.js</extracomment>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Trouble joining?</source>
      <extracomment>together/help.py</extracomment>
      <translation>Klappt es nicht?</translation>
    </message>
    <message>
      <source>Try again</source>
      <extracomment>help.js, practice/page.py</extracomment>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>Try it</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Anhören</translation>
    </message>
    <message>
      <source>Turn round</source>
      <extracomment>help/dialog.py, rack.js</extracomment>
      <translation>Drehen</translation>
    </message>
    <message>
      <source>Two minutes, one hand</source>
      <extracomment>start/page.py</extracomment>
      <translation>Zwei Minuten, eine Hand</translation>
    </message>
    <message>
      <source>Two people in one match cannot be the same person.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Zwei Mitspieler einer Partie können nicht dieselbe Person sein.</translation>
    </message>
    <message>
      <source>Two people or more</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Ab zwei Personen</translation>
    </message>
    <message>
      <source>Two seats are called “{name}”. Give each its own name.</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Zwei Plätze heißen „{name}“. Gib jedem einen eigenen Namen.</translation>
    </message>
    <message>
      <source>Type a day such as {day}, or choose it from the calendar.</source>
      <extracomment>widgets/day_edit.py</extracomment>
      <translation>Gib einen Tag wie {day} ein oder wähle ihn im Kalender.</translation>
    </message>
    <message>
      <source>Understood as {text}</source>
      <extracomment>daily/dialogs.py, setup/page.py, together/help.py, together/join.py</extracomment>
      <translation>Verstanden als {text}</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Undo puts your tiles back.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Rückgängig legt deine Steine zurück.</translation>
    </message>
    <message>
      <source>Undo the last import…</source>
      <extracomment>history/page.py</extracomment>
      <translation>Letzten Import rückgängig machen…</translation>
    </message>
    <message>
      <source>Unless you draw a cover, the {tile} holds everyone up.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ziehst du keinen Stein zum Bedienen, hält {tile} alle auf.</translation>
    </message>
    <message>
      <source>Unlock the table</source>
      <extracomment>hosting.js</extracomment>
      <translation>Tisch entsperren</translation>
    </message>
    <message>
      <source>Unranked</source>
      <extracomment>daily/leaderboard_panel.py, history/model.py, play/top_bar.py, text/progress_words.py</extracomment>
      <translation>Ungewertet</translation>
    </message>
    <message>
      <source>Unseen tiles</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/side_panel.py</extracomment>
      <translation>Ungesehene Steine</translation>
    </message>
    <message>
      <source>Untick those who have left.</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Entferne das Häkchen bei allen, die gegangen sind.</translation>
    </message>
    <message>
      <source>Until one fits</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Bis einer passt</translation>
    </message>
    <message>
      <source>Unzip it first, and choose the backup inside.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Bitte zuerst entpacken und die Sicherung darin wählen.</translation>
    </message>
    <message>
      <source>Up from the blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Von der Null aufwärts</translation>
    </message>
    <message>
      <source>Up to {target}</source>
      <extracomment>table/felt.py</extracomment>
      <translation>Bis {target}</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <extracomment>daily/dialogs.py, together/help.py</extracomment>
      <translation>Trotzdem verwenden</translation>
    </message>
    <message>
      <source>Use without saving</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Ohne Speichern</translation>
    </message>
    <message>
      <source>Using this page</source>
      <extracomment>help.js</extracomment>
      <translation>So geht diese Seite</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Volume</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Lautstärke</translation>
    </message>
    <message numerus="yes">
      <source>Waiting for %n more player(s).</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>
        <numerusform>Es fehlt noch %n Person.</numerusform>
        <numerusform>Es fehlen noch %n Personen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Waiting for the host.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Warten auf den Gastgeber.</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>Warten auf die anderen…</translation>
    </message>
    <message>
      <source>Waiting for {names} to be ready.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Warten auf {names}.</translation>
    </message>
    <message>
      <source>Watch Expert play your tiles</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Dem Experten mit deinen Steinen zusehen</translation>
    </message>
    <message>
      <source>Welcome aboard! The aim is to be the first to lay all your tiles.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Willkommen an Bord! Ziel ist, deine Steine vor allen anderen loszuwerden.</translation>
    </message>
    <message>
      <source>Went out</source>
      <extracomment>play/round_end.py, scores/paper.py, standings/page.py, standings/people.py, widgets/score_sheet.py</extracomment>
      <translation>Domino</translation>
    </message>
    <message>
      <source>What a fine opening.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Was für eine schöne Eröffnung.</translation>
    </message>
    <message>
      <source>What does a blank half count?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Was zählt eine leere Hälfte?</translation>
    </message>
    <message>
      <source>What does the double blank count, if you are left with it?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Was zählt der Null-Pasch, wenn du auf ihm sitzen bleibst?</translation>
    </message>
    <message>
      <source>What if two players tie?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Was gilt bei Gleichstand?</translation>
    </message>
    <message>
      <source>What if you have no tile to begin your train with?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Was, wenn du keinen Stein hast, um deinen Zug zu beginnen?</translation>
    </message>
    <message>
      <source>What if your last tile is a double?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Was, wenn dein letzter Stein ein Pasch ist?</translation>
    </message>
    <message>
      <source>What if…?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Was, wenn…?</translation>
    </message>
    <message>
      <source>When does the Mexican train open?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wann öffnet der mexikanische Zug?</translation>
    </message>
    <message>
      <source>When is the match over?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wann ist die Partie zu Ende?</translation>
    </message>
    <message>
      <source>When nothing fits, how many tiles do you draw?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wie viele Steine ziehst du, wenn nichts passt?</translation>
    </message>
    <message>
      <source>When somebody reaches {total}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wenn jemand {total} erreicht</translation>
    </message>
    <message>
      <source>When someone has a single tile left, their name plate warns everyone.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Hat jemand nur noch einen Stein, warnt das Namensschild alle.</translation>
    </message>
    <message>
      <source>When you pass, your marker goes on your train and opens it to all.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Wenn du passt, kommt dein Marker auf deinen Zug und öffnet ihn für alle.</translation>
    </message>
    <message>
      <source>Whenever you like</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wann du willst</translation>
    </message>
    <message>
      <source>Where does the engine, the double in the middle, come from?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Woher kommt der Startstein, der Pasch in der Mitte?</translation>
    </message>
    <message>
      <source>Which matches to list</source>
      <extracomment>history/history_matches_form.py, standings/filters.py</extracomment>
      <translation>Welche Partien angezeigt werden</translation>
    </message>
    <message>
      <source>Which rule book is nearest to yours?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Welches Regelwerk kommt eurem am nächsten?</translation>
    </message>
    <message>
      <source>Which set do you use?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Mit welchem Satz spielt ihr?</translation>
    </message>
    <message>
      <source>While it is marked, your train is open to everyone. You can still play elsewhere: lay the 5-4 on the Mexican train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Solange er markiert ist, steht dein Zug allen offen. Du kannst weiter woanders anlegen: Lege 5-4 an den mexikanischen Zug.</translation>
    </message>
    <message>
      <source>While your train is empty, you may lay on another only to cover an open double. This stops applying once every tile with the engine’s number is laid.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Solange dein Zug leer ist, darfst du an einen anderen nur anlegen, um einen offenen Pasch zu bedienen. Das gilt nicht mehr, sobald alle Steine mit der Zahl des Startsteins liegen.</translation>
    </message>
    <message>
      <source>Whistles with delight at any tile that fits.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Pfeift vor Freude über jeden Stein, der passt.</translation>
    </message>
    <message>
      <source>White</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Weiß</translation>
    </message>
    <message>
      <source>Who goes first</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer beginnt</translation>
    </message>
    <message>
      <source>Who goes first in the next round?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer beginnt die nächste Runde?</translation>
    </message>
    <message>
      <source>Who goes first once the engine is placed?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer beginnt, wenn der Startstein liegt?</translation>
    </message>
    <message>
      <source>Who has arrived?</source>
      <extracomment>widgets/form_dialog.py</extracomment>
      <translation>Wer ist gekommen?</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Wer geht?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <extracomment>daily/dialogs.py, daily/page.py, setup/people_panel.py, tournament/setup.py, words/option_words.py</extracomment>
      <translation>Wer spielt mit?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Wer ist wer?</translation>
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Wer auf Platz {number} spielt</translation>
    </message>
    <message>
      <source>Who wins</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Wer gewinnt</translation>
    </message>
    <message>
      <source>Whoever goes out has {pips} taken off their total.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer alle Steine loswird, bekommt {pips} von der Summe abgezogen.</translation>
    </message>
    <message>
      <source>Whoever goes out scores 0.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer alle Steine loswird, bekommt 0.</translation>
    </message>
    <message>
      <source>Whoever has the highest double not yet used goes first with it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Wer den höchsten noch nicht benutzten Pasch hat, beginnt damit.</translation>
    </message>
    <message>
      <source>Whoever has the {engine} goes first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Wer den {engine} hat, beginnt.</translation>
    </message>
    <message>
      <source>Whoever holds the engine places it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer den Startstein hat, legt ihn aus.</translation>
    </message>
    <message>
      <source>Whoever placed it</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer ihn ausgelegt hat</translation>
    </message>
    <message>
      <source>Whoever places the engine then goes first.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Wer den Startstein auslegt, beginnt danach.</translation>
    </message>
    <message>
      <source>Whole table</source>
      <extracomment>play/top_bar.py</extracomment>
      <translation>Ganzer Tisch</translation>
    </message>
    <message>
      <source>Winner</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Sieg</translation>
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Sieg: {names}, mit %n Auge</numerusform>
        <numerusform>Sieg: {names}, mit %n Augen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Sieg: {names}, mit %n Auge</numerusform>
        <numerusform>Sieg: {names}, mit %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins</source>
      <extracomment>daily/leaderboard_panel.py, standings/page.py, standings/people.py</extracomment>
      <translation>Siege</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <extracomment>standings/people.py, text/record_words.py</extracomment>
      <translation>Siege in Folge</translation>
    </message>
    <message>
      <source>Wins this evening: {wins}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Siege an diesem Abend: {wins}.</translation>
    </message>
    <message numerus="yes">
      <source>With best play, that gives up %n pip(s) to your opponent.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Bei bestem Spiel verschenkt das %n Auge an deinen Gegner.</numerusform>
        <numerusform>Bei bestem Spiel verschenkt das %n Augen an deinen Gegner.</numerusform>
      </translation>
    </message>
    <message>
      <source>With guests, this opens after the match.</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>Mit Gästen geht das erst nach der Partie.</translation>
    </message>
    <message>
      <source>With help</source>
      <extracomment>history/model.py, play/top_bar.py, scores.js, text/score_words.py</extracomment>
      <translation>Mit Hilfe</translation>
    </message>
    <message>
      <source>With no first tile</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ohne ersten Stein</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. If you lay a double and cannot follow it, you draw one more.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Kannst du nichts legen, ziehst du einen Stein. Legst du einen Pasch und kannst nicht nachlegen, ziehst du noch einen.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. You do not draw again in that turn, even after a double, unless your hand is empty.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Kannst du nichts legen, ziehst du einen Stein. In diesem Spielzug ziehst du nicht noch einmal, auch nicht nach einem Pasch, außer deine Hand ist leer.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw until a tile fits or none is left.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Kannst du nichts legen, ziehst du, bis ein Stein passt oder keiner übrig ist.</translation>
    </message>
    <message>
      <source>With the same code and the same rules, you are dealt the same tiles.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Mit demselben Code und denselben Regeln bekommt ihr dieselben Steine.</translation>
    </message>
    <message>
      <source>With this set, one round may be enough to reach {target}.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Mit diesem Satz kann schon eine Runde für {target} reichen.</translation>
    </message>
    <message>
      <source>With this set, {target} may take dozens of rounds.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Mit diesem Satz kann es bis {target} Dutzende Runden dauern.</translation>
    </message>
    <message>
      <source>Won by {names}</source>
      <extracomment>history/model.py</extracomment>
      <translation>Sieg: {names}</translation>
    </message>
    <message>
      <source>Yes</source>
      <extracomment>hosting.js, together/seat_list.py, words/option_words.py</extracomment>
      <translation>Ja</translation>
    </message>
    <message>
      <source>Yesterday's is unfinished</source>
      <extracomment>start/page.py</extracomment>
      <translation>Die von gestern ist noch offen</translation>
    </message>
    <message>
      <source>You</source>
      <extracomment>daily/leaderboard_panel.py, daily/people.py, history/model.py, parts.js, setup/known_people.py, trains.js, tutorial/page.py</extracomment>
      <translation>Du</translation>
    </message>
    <message>
      <source>You against three computers</source>
      <extracomment>start/page.py</extracomment>
      <translation>Du gegen drei Computer</translation>
    </message>
    <message>
      <source>You are in as soon as the host says yes.</source>
      <extracomment>together/join.py, words/table_words.py</extracomment>
      <translation>Du bist dabei, sobald der Gastgeber Ja sagt.</translation>
    </message>
    <message numerus="yes">
      <source>You are then sure to finish %n pip(s) ahead.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Damit ist dir %n Auge Vorsprung sicher.</numerusform>
        <numerusform>Damit sind dir %n Augen Vorsprung sicher.</numerusform>
      </translation>
    </message>
    <message>
      <source>You are watching.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Du schaust zu.</translation>
    </message>
    <message>
      <source>You began this match on its day, so it is still ranked.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Du hast diese Partie an ihrem Tag begonnen, also wird sie noch gewertet.</translation>
    </message>
    <message>
      <source>You can build as long a train without the {tile}, so lay it now.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ohne {tile} kannst du einen ebenso langen Zug bauen, also lege den Stein jetzt.</translation>
    </message>
    <message>
      <source>You cannot cover the double {number}, so draw a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du kannst den {number}er-Pasch nicht bedienen, also ziehe einen Stein.</translation>
    </message>
    <message>
      <source>You cannot. Draw and Pass are only for when nothing fits.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Das geht nicht. Ziehen und passen darfst du nur, wenn du nichts anlegen kannst.</translation>
    </message>
    <message>
      <source>You could go out, but waiting should cost the others more.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Du könntest alle Steine loswerden, aber Warten kostet die anderen wohl mehr.</translation>
    </message>
    <message numerus="yes">
      <source>You could lay more, but this keeps %n tile(s) to go on with later.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Du könntest mehr legen, behältst so aber %n Stein zum Anlegen für später.</numerusform>
        <numerusform>Du könntest mehr legen, behältst so aber %n Steine zum Anlegen für später.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s) in search of the engine.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Auf der Suche nach dem Startstein hast du %n Stein gezogen.</numerusform>
        <numerusform>Auf der Suche nach dem Startstein hast du %n Steine gezogen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Du hast %n Stein gezogen.</numerusform>
        <numerusform>Du hast %n Steine gezogen.</numerusform>
      </translation>
    </message>
    <message>
      <source>You drew a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast einen Stein gezogen.</translation>
    </message>
    <message>
      <source>You drew the {tile}, and it fits: lay it.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast {tile} gezogen, und er passt: Lege ihn.</translation>
    </message>
    <message>
      <source>You drew the {tile}, which does not fit, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast {tile} gezogen und kannst ihn nicht anlegen, also passe.</translation>
    </message>
    <message>
      <source>You finished your opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast deine Eröffnung beendet.</translation>
    </message>
    <message>
      <source>You found it!</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Gefunden!</translation>
    </message>
    <message>
      <source>You go first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du beginnst.</translation>
    </message>
    <message>
      <source>You go out in {mine} of 10 rounds, instead of {better}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Du wirst in {mine} von 10 Fällen alle Steine los statt in {better}.</translation>
    </message>
    <message>
      <source>You got {right} of {all} right. A mistake comes back until you do.</source>
      <extracomment>replay/lesson.py</extracomment>
      <translation>Du hattest {right} von {all} richtig. Ein Fehler kommt wieder, bis du ihn vermeidest.</translation>
    </message>
    <message>
      <source>You have a tile that fits, so you must lay one.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast einen passenden Stein, also musst du legen.</translation>
    </message>
    <message>
      <source>You have already drawn, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast schon gezogen, also passe.</translation>
    </message>
    <message>
      <source>You have one tile left.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast nur noch einen Stein.</translation>
    </message>
    <message>
      <source>You hold no other 6, so press Done. From now on you lay one tile a turn.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Du hast keine weitere 6, also drücke „Fertig“. Ab jetzt legst du immer einen Stein, wenn du dran bist.</translation>
    </message>
    <message>
      <source>You hold no {number}, so no train can start from your end.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Du hast keine {number}, also kann an deinem Ende kein Zug beginnen.</translation>
    </message>
    <message>
      <source>You laid {tile} on the Mexican train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast {tile} an den mexikanischen Zug gelegt.</translation>
    </message>
    <message>
      <source>You laid {tile} on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast {tile} an deinen Zug gelegt.</translation>
    </message>
    <message>
      <source>You laid {tile} on {owner}’s train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast {tile} an den Zug von {owner} gelegt.</translation>
    </message>
    <message>
      <source>You may end your opening on an open double, and you do not draw for it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Du darfst deine Eröffnung mit einem offenen Pasch beenden und ziehst nicht dafür.</translation>
    </message>
    <message>
      <source>You may lay on other trains while your own is still empty.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Du darfst an andere Züge anlegen, auch wenn deiner noch leer ist.</translation>
    </message>
    <message>
      <source>You may lay on your train, the Mexican train, and any train with a marker.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Du darfst an deinen Zug, den mexikanischen Zug und jeden Zug mit Marker anlegen.</translation>
    </message>
    <message>
      <source>You no longer have a place at this table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Du hast an diesem Tisch keinen Platz mehr.</translation>
    </message>
    <message numerus="yes">
      <source>You opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Du hast mit %n Stein eröffnet.</numerusform>
        <numerusform>Du hast mit %n Steinen eröffnet.</numerusform>
      </translation>
    </message>
    <message>
      <source>You passed.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du hast gepasst.</translation>
    </message>
    <message>
      <source>You scored {score} where good play averages {usual} with the same tiles.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Du hattest {score}, gutes Spiel mit denselben Steinen im Schnitt {usual}.</translation>
    </message>
    <message>
      <source>You scored {score}. With your tiles: {others}</source>
      <extracomment>daily/end_note.py</extracomment>
      <translation>Du hast {score}. Mit deinen Steinen: {others}</translation>
    </message>
    <message>
      <source>You take turns at this screen, and each sees only their own tiles.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Ihr wechselt euch am Bildschirm ab und seht nur die eigenen Steine.</translation>
    </message>
    <message>
      <source>You went out! Everyone scores the pips left in their hand, and after all the rounds the lowest total wins. The card on the table keeps the scores.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Du bist alle Steine los! Alle schreiben die Augen auf, die sie noch haben, und nach allen Runden gewinnt die kleinste Summe. Der Zettel auf dem Tisch hält die Punkte fest.</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du gewinnst die Partie!</translation>
    </message>
    <message>
      <source>Your double earns another tile: lay one.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Dein Pasch bringt einen Extrastein: Lege noch einen.</translation>
    </message>
    <message>
      <source>Your first try is ranked, and is played without help.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Dein erster Versuch wird gewertet und ohne Hilfe gespielt.</translation>
    </message>
    <message>
      <source>Your first turn</source>
      <extracomment>words/how_to_play.py, words/option_words.py</extracomment>
      <translation>Dein erster Spielzug</translation>
    </message>
    <message>
      <source>Your first turn is like any other.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dein erster Spielzug ist wie jeder andere.</translation>
    </message>
    <message>
      <source>Your first turn, the opening, is on your own train alone, and you may lay as many tiles as you like.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Im ersten Spielzug, der Eröffnung, legst du nur an deinen eigenen Zug, und zwar beliebig viele Steine.</translation>
    </message>
    <message>
      <source>Your friend's message</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Die erhaltene Nachricht</translation>
    </message>
    <message>
      <source>Your hand</source>
      <extracomment>rack.js, rules/question_box.py, sheets.js, table/keyboard.py</extracomment>
      <translation>Deine Hand</translation>
    </message>
    <message numerus="yes">
      <source>Your heaviest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Dein Zug mit den meisten Augen: %n Stein, {pips}.</numerusform>
        <numerusform>Dein Zug mit den meisten Augen: %n Steine, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your last tile! Lay the 5-2 on your train to go out.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Dein letzter Stein! Lege 5-2 an deinen Zug und beende die Runde.</translation>
    </message>
    <message>
      <source>Your latest moves could not be saved, and quitting loses them. To keep a match, cancel and export it, from the Game menu or from History.</source>
      <extracomment>app/main_window.py</extracomment>
      <translation>Deine letzten Spielzüge konnten nicht gespeichert werden und gehen beim Beenden verloren. Um eine Partie zu behalten, brich ab und exportiere sie im Menü Spiel oder im Verlauf.</translation>
    </message>
    <message numerus="yes">
      <source>Your longest train has %n tile(s).</source>
      <extracomment>intents.js</extracomment>
      <translation>
        <numerusform>Dein längster Zug hat %n Stein.</numerusform>
        <numerusform>Dein längster Zug hat %n Steine.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Dein längster Zug: %n Stein, {pips}.</numerusform>
        <numerusform>Dein längster Zug: %n Steine, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your marker comes off as soon as you lay a tile on any train.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dein Marker kommt weg, sobald du an irgendeinen Zug legst.</translation>
    </message>
    <message>
      <source>Your marker comes off only when you yourself lay a tile on your train.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dein Marker kommt erst weg, wenn du selbst an deinen Zug legst.</translation>
    </message>
    <message>
      <source>Your matches are not being saved.</source>
      <extracomment>app/warning_bar.py</extracomment>
      <translation>Deine Partien werden nicht gespeichert.</translation>
    </message>
    <message>
      <source>Your matches were restored from the game's own copy of {when}.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Deine Partien wurden aus der Kopie wiederhergestellt, die das Spiel selbst angelegt hat: {when}.</translation>
    </message>
    <message>
      <source>Your matches were saved by a newer version of Mexican Train, and have been left untouched. You can play, but nothing is saved until you update the game.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Deine Partien wurden mit einer neueren Version von Mexican Train gespeichert und bleiben unberührt. Du kannst spielen, aber bis zum Update des Spiels wird nichts gespeichert.</translation>
    </message>
    <message>
      <source>Your mistakes ({count})</source>
      <extracomment>practice/progress.py, start/page.py</extracomment>
      <translation>Deine Fehler ({count})</translation>
    </message>
    <message>
      <source>Your name</source>
      <extracomment>dialogs/preferences_form.py, lobby.js, start/page.py, together/join.py</extracomment>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Your name on the board</source>
      <extracomment>daily/daily_board_form.py, daily/dialogs.py</extracomment>
      <translation>Dein Name in der Online-Liste</translation>
    </message>
    <message>
      <source>Your opening is laid on your own train only.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Deine Eröffnung legst du nur an deinen eigenen Zug.</translation>
    </message>
    <message>
      <source>Your plan will be laid when your turn comes.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Dein Plan wird gelegt, sobald du dran bist.</translation>
    </message>
    <message>
      <source>Your play is not being saved: {folder} is full, read-only or busy ({detail}). You can play on, and if that is mended before you quit, nothing is lost.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Dein Spiel wird nicht gespeichert: {folder} ist voll, schreibgeschützt oder belegt ({detail}). Du kannst weiterspielen, und wenn das vor dem Beenden behoben wird, geht nichts verloren.</translation>
    </message>
    <message>
      <source>Your ranked try was deleted before it was finished.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Dein gewerteter Versuch wurde vor dem Ende gelöscht.</translation>
    </message>
    <message>
      <source>Your record: {ahead} ahead, {behind} behind, {level} tied.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Deine Bilanz: {ahead}-mal vorn, {behind}-mal hinten, {level}-mal gleichauf.</translation>
    </message>
    <message>
      <source>Your rules</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Eure Regeln</translation>
    </message>
    <message>
      <source>Your seat is kept if your phone sleeps or you close this page. Open the same link in the same browser to come back.</source>
      <extracomment>help.js</extracomment>
      <translation>Dein Platz bleibt dir, auch wenn dein Handy schläft oder du diese Seite schließt. Öffne denselben Link im selben Browser, um zurückzukommen.</translation>
    </message>
    <message>
      <source>Your side scored {score} where good play averages {usual}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ihr beide hattet {score}, gutes Spiel im Schnitt {usual}.</translation>
    </message>
    <message>
      <source>Your tables</source>
      <extracomment>club.js</extracomment>
      <translation>Deine Tische</translation>
    </message>
    <message>
      <source>Your tiles are back as they were.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Deine Steine liegen wieder wie vorher.</translation>
    </message>
    <message>
      <source>Your train</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <source>Your train ends up open in {mine} of 10 rounds, instead of {better}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Dein Zug wird in {mine} von 10 Fällen geöffnet statt in {better}.</translation>
    </message>
    <message>
      <source>Your train has {pips} up to the red crack, where it does not join.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Dein Zug hat {pips} bis zum roten Riss, wo er nicht zusammenpasst.</translation>
    </message>
    <message>
      <source>Your train has {pips}. Check it when you can find no heavier one.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Dein Zug hat {pips}. Prüf ihn, wenn du keinen schwereren findest.</translation>
    </message>
    <message>
      <source>Your train is open to all.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Dein Zug ist offen für alle.</translation>
    </message>
    <message>
      <source>Your train now ends in 7. In this first turn, the opening, you may lay as many tiles as you can join. A click works too: click the 8-7.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Dein Zug endet jetzt auf 7. In diesem ersten Spielzug, der Eröffnung, darfst du so viele Steine legen, wie aneinanderpassen. Ein Klick geht auch: Klicke auf 8-7.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Du bist dran</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <extracomment>screen.js, words/table_words.py</extracomment>
      <translation>Du bist dran!</translation>
    </message>
    <message>
      <source>Your turn.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Du bist dran.</translation>
    </message>
    <message>
      <source>Your {tile} could follow it there later.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} könnte dort später folgen.</translation>
    </message>
    <message>
      <source>Yours</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <source>Zoom</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Zoomen</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Verkleinern</translation>
    </message>
    <message>
      <source>a blank half counts {worth}</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>eine leere Hälfte zählt {worth}</translation>
    </message>
    <message>
      <source>about as strong as {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>etwa wie {level}</translation>
    </message>
    <message>
      <source>between {lower} and {upper}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>zwischen {lower} und {upper}</translation>
    </message>
    <message>
      <source>blank</source>
      <extracomment>text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>leer</translation>
    </message>
    <message numerus="yes">
      <source>by %n pip(s)</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>um %n Auge</numerusform>
        <numerusform>um %n Augen</numerusform>
      </translation>
    </message>
    <message>
      <source>can be laid</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>kann gelegt werden</translation>
    </message>
    <message>
      <source>closed</source>
      <extracomment>table/captions.py, table/plate.py</extracomment>
      <translation>gesperrt</translation>
    </message>
    <message>
      <source>does not join</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>schließt nicht an</translation>
    </message>
    <message>
      <source>double {left}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>Pasch {left}</translation>
    </message>
    <message>
      <source>drew</source>
      <extracomment>table/captions.py</extracomment>
      <translation>zog</translation>
    </message>
    <message numerus="yes">
      <source>drew %n tile(s)</source>
      <extracomment>table/captions.py</extracomment>
      <translation>
        <numerusform>zog %n Stein</numerusform>
        <numerusform>zog %n Steine</numerusform>
      </translation>
    </message>
    <message>
      <source>engine fetched</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Startstein heraussuchen</translation>
    </message>
    <message numerus="yes">
      <source>further play in %n match(es)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>die Fortsetzung von %n Partie</numerusform>
        <numerusform>die Fortsetzung von %n Partien</numerusform>
      </translation>
    </message>
    <message>
      <source>just drawn</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>gerade gezogen</translation>
    </message>
    <message>
      <source>laid {tiles}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>legte {tiles}</translation>
    </message>
    <message>
      <source>laid {tiles} on the Mexican train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>legte {tiles} an den mexikanischen Zug</translation>
    </message>
    <message>
      <source>laid {tiles} on your train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>legte {tiles} an deinen Zug</translation>
    </message>
    <message>
      <source>laid {tiles} on {owner}’s train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>legte {tiles} an den Zug von {owner}</translation>
    </message>
    <message>
      <source>longest: {count}</source>
      <extracomment>standings/people.py</extracomment>
      <translation>am längsten: {count}</translation>
    </message>
    <message>
      <source>needs {number}</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>braucht eine {number}</translation>
    </message>
    <message>
      <source>new</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>neu</translation>
    </message>
    <message>
      <source>next first</source>
      <extracomment>replay/page.py</extracomment>
      <translation>in Ziehreihenfolge</translation>
    </message>
    <message>
      <source>not marked</source>
      <extracomment>table/captions.py</extracomment>
      <translation>nicht markiert</translation>
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <extracomment>standings/people.py</extracomment>
      <translation>
        <numerusform>von %n Runde</numerusform>
        <numerusform>von %n Runden</numerusform>
      </translation>
    </message>
    <message>
      <source>on the way to {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>auf dem Weg zu {level}</translation>
    </message>
    <message>
      <source>open double</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>offener Pasch</translation>
    </message>
    <message>
      <source>open to all</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>offen für alle</translation>
    </message>
    <message>
      <source>partner</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>Partner</translation>
    </message>
    <message>
      <source>partners</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>mit Partnern</translation>
    </message>
    <message>
      <source>passed</source>
      <extracomment>table/captions.py</extracomment>
      <translation>passte</translation>
    </message>
    <message>
      <source>plan row, {place} of {count}</source>
      <extracomment>intents.js, table/captions.py</extracomment>
      <translation>Planreihe, {place} von {count}</translation>
    </message>
    <message>
      <source>played to {total}</source>
      <extracomment>scores/paper.py, words/rule_words.py</extracomment>
      <translation>bis {total}</translation>
    </message>
    <message>
      <source>sits out</source>
      <extracomment>play/round_end.py, table/plate.py, text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>setzt aus</translation>
    </message>
    <message>
      <source>spare row, {place} of {count}</source>
      <extracomment>intents.js, table/captions.py</extracomment>
      <translation>Restreihe, {place} von {count}</translation>
    </message>
    <message>
      <source>stronger than {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>stärker als {level}</translation>
    </message>
    <message>
      <source>the coach’s notes</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>die Notizen des Trainers</translation>
    </message>
    <message>
      <source>the pair scores {score}</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>das Paar bekommt {score}</translation>
    </message>
    <message>
      <source>today</source>
      <extracomment>text/progress_words.py</extracomment>
      <translation>heute</translation>
    </message>
    <message>
      <source>total {total}</source>
      <extracomment>play/round_end.py, table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>Summe {total}</translation>
    </message>
    <message>
      <source>until everyone has had a turn</source>
      <extracomment>table/captions.py</extracomment>
      <translation>bis alle einmal dran waren</translation>
    </message>
    <message>
      <source>until everyone has started a train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>bis alle ihren Zug begonnen haben</translation>
    </message>
    <message>
      <source>with changes</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>mit Änderungen</translation>
    </message>
    <message>
      <source>yesterday</source>
      <extracomment>text/progress_words.py</extracomment>
      <translation>gestern</translation>
    </message>
    <message>
      <source>you can lay here</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>hier kannst du anlegen</translation>
    </message>
    <message>
      <source>your preferences</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>deine Einstellungen</translation>
    </message>
    <message>
      <source>{address} does not answer like a Mexican Train board. Is the address right?</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>{address} antwortet nicht wie eine Online-Liste von Mexican Train. Stimmt die Adresse?</translation>
    </message>
    <message>
      <source>{column} (total)</source>
      <extracomment>scores/paper.py</extracomment>
      <translation>{column} (Summe)</translation>
    </message>
    <message>
      <source>{count} ended early</source>
      <extracomment>standings/page.py</extracomment>
      <translation>{count} vorzeitig beendet</translation>
    </message>
    <message>
      <source>{count} more in History</source>
      <extracomment>start/page.py</extracomment>
      <translation>Noch {count} im Verlauf</translation>
    </message>
    <message>
      <source>{count} players: {tiles}</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>{count} Spieler: {tiles}</translation>
    </message>
    <message>
      <source>{count} with help</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{count} mit Hilfe</translation>
    </message>
    <message>
      <source>{days} of {all}</source>
      <extracomment>standings/page.py</extracomment>
      <translation>{days} von {all}</translation>
    </message>
    <message>
      <source>{left} and {right}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{left} und {right}</translation>
    </message>
    <message>
      <source>{month}: a ranked match earns a point, and one more for each person you beat that day.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>{month}: Eine gewertete Partie bringt einen Punkt und einen weiteren für jede Person, die du an dem Tag schlägst.</translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <extracomment>words/phrases.py</extracomment>
      <translation>{names} und {last}</translation>
    </message>
    <message>
      <source>{names} are tied, so the lowest round above zero wins.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{names} liegen gleichauf, also gewinnt die niedrigste Runde über null.</translation>
    </message>
    <message>
      <source>{names} are tied, so the most rounds of zero wins.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{names} liegen gleichauf, also gewinnt, wer die meisten Nullrunden hat.</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Geteilter Sieg: {names}!</translation>
    </message>
    <message>
      <source>{names} would have gone on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Weitergekommen wäre: {names}.</translation>
    </message>
    <message>
      <source>{names} would not have gone on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Nicht weitergekommen wäre: {names}.</translation>
    </message>
    <message>
      <source>{name} (stand-in)</source>
      <extracomment>table/plate.py</extracomment>
      <translation>{name} (Vertretung)</translation>
    </message>
    <message>
      <source>{name} already has a different result for {date}. To replace it, select that row and remove it first.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>{name} hat für den {date} schon ein anderes Ergebnis. Um es zu ersetzen, wähle zuerst diese Zeile aus und entferne sie.</translation>
    </message>
    <message>
      <source>{name} asks for their seat back, on another device.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} möchte den eigenen Platz auf einem anderen Gerät zurück.</translation>
    </message>
    <message>
      <source>{name} asks to play.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} möchte mitspielen.</translation>
    </message>
    <message numerus="yes">
      <source>{name} drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} hat %n Stein gezogen.</numerusform>
        <numerusform>{name} hat %n Steine gezogen.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} drew a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat einen Stein gezogen.</translation>
    </message>
    <message>
      <source>{name} finished their opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat die Eröffnung beendet.</translation>
    </message>
    <message>
      <source>{name} goes first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} beginnt.</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <extracomment>together/lobby.py, words/table_words.py</extracomment>
      <translation>{name} ist dazugekommen.</translation>
    </message>
    <message>
      <source>{name} has left the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} hat den Tisch verlassen.</translation>
    </message>
    <message>
      <source>{name} has one tile left.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat nur noch einen Stein.</translation>
    </message>
    <message numerus="yes">
      <source>{name} has only %n tile(s) left, and the {tile} is your heaviest that fits.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>{name} hat nur noch %n Stein, und {tile} ist dein schwerster passender Stein.</numerusform>
        <numerusform>{name} hat nur noch %n Steine, und {tile} ist dein schwerster passender Stein.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} has passed on {number}s, so cannot follow it there.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{name} hat bei der {number} gepasst und kann dort nicht anlegen.</translation>
    </message>
    <message>
      <source>{name} is back</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>{name} ist zurück</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} ist zurück.</translation>
    </message>
    <message>
      <source>{name} is laying an opening train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} legt die Eröffnung.</translation>
    </message>
    <message>
      <source>{name} is playing.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} ist dran.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on the Mexican train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat {tile} an den mexikanischen Zug gelegt.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on their own train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat {tile} an den eigenen Zug gelegt.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat {tile} an deinen Zug gelegt.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on {owner}’s train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat {tile} an den Zug von {owner} gelegt.</translation>
    </message>
    <message>
      <source>{name} must cover the double {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} muss den {number}er-Pasch bedienen.</translation>
    </message>
    <message numerus="yes">
      <source>{name} opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} hat mit %n Stein eröffnet.</numerusform>
        <numerusform>{name} hat mit %n Steinen eröffnet.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} passed.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} hat gepasst.</translation>
    </message>
    <message>
      <source>{name} plays next. Everyone else, please look away.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Jetzt ist {name} dran. Alle anderen bitte wegschauen.</translation>
    </message>
    <message>
      <source>{name} to play</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>{name} ist dran</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} gewinnt die Partie!</translation>
    </message>
    <message>
      <source>{name}, round {number}</source>
      <extracomment>text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>{name}, Runde {number}</translation>
    </message>
    <message>
      <source>{name}, your turn.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name}, du bist dran.</translation>
    </message>
    <message>
      <source>{name}’s train</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>Zug von {name}</translation>
    </message>
    <message>
      <source>{name}’s train is open to all.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Der Zug von {name} ist offen für alle.</translation>
    </message>
    <message>
      <source>{new} plays here already. The matches of {old} become theirs, and that cannot be undone.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{new} spielt hier schon. Die Partien von {old} gehen an diese Person über, und das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>{old} and {new} have played each other, so they cannot be one person.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{old} und {new} haben gegeneinander gespielt und können daher nicht dieselbe Person sein.</translation>
    </message>
    <message>
      <source>{pips} off</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>{pips} Abzug</translation>
    </message>
    <message>
      <source>{pips} pips a round</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>{pips} Augen pro Runde</translation>
    </message>
    <message>
      <source>{place}th</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>{place}.</translation>
    </message>
    <message>
      <source>{record}: {name}, {mark}.</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>{record}: {name}, {mark}.</translation>
    </message>
    <message>
      <source>{rounds}, {first} down to {last}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>{rounds}, von {first} bis {last}</translation>
    </message>
    <message>
      <source>{rounds}, {first} up to {last}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>{rounds}, von {first} bis {last}</translation>
    </message>
    <message>
      <source>{round} · engine {engine}-{engine}</source>
      <extracomment>play/top_bar.py</extracomment>
      <translation>{round} · Startstein {engine}-{engine}</translation>
    </message>
    <message>
      <source>{share}% of matches</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{share} % der Partien</translation>
    </message>
    <message>
      <source>{table} has two copies that disagree. Delete the wrong one in History.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>{table} gibt es zweimal, mit verschiedenen Punkten. Bitte die falsche Fassung im Verlauf löschen.</translation>
    </message>
    <message>
      <source>{table} was corrected after the next draw.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>{table} wurde nach der nächsten Auslosung korrigiert.</translation>
    </message>
    <message>
      <source>{tiles} on Mexican</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} an Mexiko-Zug</translation>
    </message>
    <message>
      <source>{tiles} on yours</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} bei dir</translation>
    </message>
    <message>
      <source>{tiles} on {owner}’s</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} bei {owner}</translation>
    </message>
    <message>
      <source>{tile} on the Mexican train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} an den mexikanischen Zug</translation>
    </message>
    <message>
      <source>{tile} on your own train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} an deinen eigenen Zug</translation>
    </message>
    <message>
      <source>{tile} on {name}’s train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} an den Zug von {name}</translation>
    </message>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <extracomment>table/widget.py</extracomment>
      <translation>
        <numerusform>{train}: %n Stein ab dem Bahnhof</numerusform>
        <numerusform>{train}: %n Steine ab dem Bahnhof</numerusform>
      </translation>
    </message>
    <message>
      <source>{weekday}, {day} {month} {year}</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>{weekday}, {day}. {month} {year}</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened. Nothing has been changed.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>„{file}“ lässt sich nicht öffnen. Es wurde nichts verändert.</translation>
    </message>
    <message>
      <source>“{file}” could not be restored.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>„{file}“ konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
      <source>“{file}” could not be saved: {reason}. Please try another folder.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>„{file}“ konnte nicht gespeichert werden: {reason}. Bitte versuche es mit einem anderen Ordner.</translation>
    </message>
    <message>
      <source>“{file}” exists already. Replace it?</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>„{file}“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
      <source>“{file}” has been written. It may lack some matches, because the saved ones have been damaged.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>„{file}“ wurde geschrieben. Es können Partien fehlen, weil die gespeicherten Partien beschädigt wurden.</translation>
    </message>
    <message>
      <source>“{file}” has not been written.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>„{file}“ wurde nicht geschrieben.</translation>
    </message>
    <message>
      <source>“{text}” does not add up. The sum is {number}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>„{text}“ geht nicht auf. Die Summe ist {number}.</translation>
    </message>
    <message>
      <source>“{text}” is not a score. Type a number, or a sum such as 12+7.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>„{text}“ ist keine Punktzahl. Gib eine Zahl ein oder eine Summe wie 12+7.</translation>
    </message>
    <message>
      <source>“{text}” is not a whole number. To add, put + between the numbers.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>„{text}“ ist keine ganze Zahl. Setze zum Addieren ein + zwischen die Zahlen.</translation>
    </message>
    <message>
      <source>“{text}” is too large for a score.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>„{text}“ ist zu groß für eine Punktzahl.</translation>
    </message>
    <message>
      <source>…I cannot cover a double?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…ich einen Pasch nicht bedienen kann?</translation>
    </message>
    <message>
      <source>…I would rather keep my tile?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…ich meinen Stein lieber behalten will?</translation>
    </message>
    <message>
      <source>…a double can never be covered?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…ein Pasch nie mehr bedient werden kann?</translation>
    </message>
    <message>
      <source>…a marked train is still empty?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…ein markierter Zug noch leer ist?</translation>
    </message>
    <message>
      <source>…a train ends in a blank?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…ein Zug mit einer leeren Hälfte endet?</translation>
    </message>
    <message>
      <source>…an opening ends on an open double?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…eine Eröffnung mit einem offenen Pasch endet?</translation>
    </message>
    <message>
      <source>…someone goes out in the opening?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…jemand in der Eröffnung alle Steine loswird?</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <extracomment>play/top_bar.py, rack.js, replay/page.py, together/shared_table.py, widgets/basics.py</extracomment>
      <translation>‹ Zurück</translation>
    </message>
  </context>
</TS>
