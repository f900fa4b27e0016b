<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <extra-plural-rule>(n &gt; 1)</extra-plural-rule>
  <extra-origin>model-translated</extra-origin>
  <context>
    <name>mextrain</name>
    <message numerus="yes">
      <source>%n daily result(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n résultat du jour</numerusform>
        <numerusform>%n résultats du jour</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) of play</source>
      <extracomment>standings/page.py</extracomment>
      <translation>
        <numerusform>%n jour de jeu</numerusform>
        <numerusform>%n jours de jeu</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n in the boneyard</source>
      <extracomment>screen.js</extracomment>
      <translation>
        <numerusform>%n dans la pioche</numerusform>
        <numerusform>%n dans la pioche</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <extracomment>dialogs/backups.py, history/page.py, standings/page.py, text/record_words.py</extracomment>
      <translation>
        <numerusform>%n partie</numerusform>
        <numerusform>%n parties</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) to add.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n partie à ajouter.</numerusform>
        <numerusform>%n parties à ajouter.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more came, and can only watch. To make room, choose “Seats and rules…”.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>
        <numerusform>%n autre est là et ne peut que regarder. Pour faire de la place, choisis « Places et règles… ».</numerusform>
        <numerusform>%n autres sont là et ne peuvent que regarder. Pour faire de la place, choisis « Places et règles… ».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <extracomment>hosting.js, widgets/controls.py</extracomment>
      <translation>
        <numerusform>%n manche de plus</numerusform>
        <numerusform>%n manches de plus</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n name(s) on shared boards</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n nom sur des classements partagés</numerusform>
        <numerusform>%n noms sur des classements partagés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n new record(s)!</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>%n nouveau record !</numerusform>
        <numerusform>%n nouveaux records !</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n other(s)</source>
      <extracomment>daily/people.py</extracomment>
      <translation>
        <numerusform>%n autre</numerusform>
        <numerusform>%n autres</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n person(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n personne</numerusform>
        <numerusform>%n personnes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <extracomment>daily/dialogs.py, history/model.py, play/planner.py, play/round_end.py, play/side_panel.py, puzzle/page.py, replay/page.py, scores.js</extracomment>
      <translation>
        <numerusform>%n point</numerusform>
        <numerusform>%n points</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <extracomment>rack.js, rack/controls.py</extracomment>
      <translation>
        <numerusform>%n point en main</numerusform>
        <numerusform>%n points en main</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <extracomment>club.js, tournament/setup.py</extracomment>
      <translation>
        <numerusform>%n joueur</numerusform>
        <numerusform>%n joueurs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n résultat au classement de {address}.</numerusform>
        <numerusform>%n résultats au classement de {address}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n résultat sera envoyé plus tard.</numerusform>
        <numerusform>%n résultats seront envoyés plus tard.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <extracomment>standings/people.py, text/pad_words.py, text/record_words.py, words/rule_words.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>%n manche</numerusform>
        <numerusform>%n manches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n score pad(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n carnet de scores</numerusform>
        <numerusform>%n carnets de scores</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n seat(s)</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>
        <numerusform>%n place</numerusform>
        <numerusform>%n places</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of rules</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n jeu de règles</numerusform>
        <numerusform>%n jeux de règles</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n table(s)</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>
        <numerusform>%n table</numerusform>
        <numerusform>%n tables</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s)</source>
      <extracomment>puzzle/page.py, table/captions.py, text/record_words.py, together/shared_table.py</extracomment>
      <translation>
        <numerusform>%n domino</numerusform>
        <numerusform>%n dominos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) each</source>
      <extracomment>scores/paper.py, words/book_words.py</extracomment>
      <translation>
        <numerusform>%n domino chacun</numerusform>
        <numerusform>%n dominos chacun</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) in hand</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>
        <numerusform>%n domino en main</numerusform>
        <numerusform>%n dominos en main</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) of your plan would still fit. End your opening?</source>
      <extracomment>play/page.py</extracomment>
      <translation>
        <numerusform>%n domino de ton plan irait encore. Terminer ton ouverture ?</numerusform>
        <numerusform>%n dominos de ton plan iraient encore. Terminer ton ouverture ?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) with the number {number}</source>
      <extracomment>play/side_panel.py</extracomment>
      <translation>
        <numerusform>%n domino avec le chiffre {number}</numerusform>
        <numerusform>%n dominos avec le chiffre {number}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n watching.</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>
        <numerusform>%n spectateur.</numerusform>
        <numerusform>%n spectateurs.</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Partie</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Aide</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Jouer</translation>
    </message>
    <message>
      <source>&amp;Rack</source>
      <extracomment>core/actions.py</extracomment>
      <translation>&amp;Chevalet</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <extracomment>core/actions.py</extracomment>
      <translation>A&amp;ffichage</translation>
    </message>
    <message>
      <source>* Given for a round that they missed.</source>
      <extracomment>scores.js, text/score_words.py</extracomment>
      <translation>* Attribué pour une manche manquée.</translation>
    </message>
    <message>
      <source>0-0 counts {worth}</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>le 0-0 vaut {worth}</translation>
    </message>
    <message>
      <source>1st</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>1er</translation>
    </message>
    <message>
      <source>2nd</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>2e</translation>
    </message>
    <message>
      <source>3rd</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>3e</translation>
    </message>
    <message>
      <source>A VPN hides the home network. Turn it off, here and on the phone.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Un VPN cache le réseau de la maison. Coupe-le ici et sur le téléphone.</translation>
    </message>
    <message>
      <source>A blank half</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un blanc</translation>
    </message>
    <message>
      <source>A blank is a number like any other, not a joker. Only a blank fits it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un blanc est un chiffre comme un autre, pas un joker. Seul un blanc va dessus.</translation>
    </message>
    <message>
      <source>A blank sheet</source>
      <extracomment>pad/menu.py, pad/setup.py</extracomment>
      <translation>Une feuille vierge</translation>
    </message>
    <message>
      <source>A cheerful lamp that lights up one turn, and never the next.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Une lampe joyeuse qui éclaire un tour, jamais le suivant.</translation>
    </message>
    <message>
      <source>A click only selects a tile, so a slip on the touchpad plays nothing.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Un clic ne fait que choisir un domino : un faux mouvement sur le pavé tactile ne joue rien.</translation>
    </message>
    <message>
      <source>A computer can play for someone who leaves, until they come back.</source>
      <extracomment>play/seat_dialogs.py</extracomment>
      <translation>Un ordinateur peut jouer pour quelqu’un qui part, jusqu’à son retour.</translation>
    </message>
    <message>
      <source>A computer knows just what a person in its seat would: its own tiles, the table, how many tiles everyone holds, and the moves so far.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Un ordinateur ne sait que ce que saurait une personne à sa place : ses dominos, la table, le nombre de dominos de chacun et les coups déjà joués.</translation>
    </message>
    <message>
      <source>A conductor who notes which number you lack.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un contrôleur qui note le chiffre qui te manque.</translation>
    </message>
    <message>
      <source>A double called the engine stands in the station. From it runs a train for each player, and one more that belongs to everybody: the Mexican train.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un double, dit de départ, se tient dans la gare. Il en part un train par joueur, et un de plus qui est à tous : le train mexicain.</translation>
    </message>
    <message>
      <source>A double in the opening</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un double dans l’ouverture</translation>
    </message>
    <message>
      <source>A double in your opening must be covered before you stop. If you cannot cover it, even after drawing, you pass.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un double de ton ouverture doit être couvert avant que tu t’arrêtes. Si tu ne peux pas le couvrir, même après avoir pioché, tu passes.</translation>
    </message>
    <message>
      <source>A double lets you lay again, and you have a tile to lay.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Un double te fait rejouer, et tu as un domino à poser.</translation>
    </message>
    <message>
      <source>A double lies crosswise, and you must then play again. Lay the 4-4.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Un double se pose en travers, et tu dois ensuite rejouer. Pose le 4-4.</translation>
    </message>
    <message>
      <source>A double lies crosswise. It is open until someone covers it with a tile.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un double se pose en travers. Il est ouvert jusqu’à ce qu’un domino le couvre.</translation>
    </message>
    <message>
      <source>A double that has already been the engine is passed over.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un double qui a déjà été le double de départ ne compte pas.</translation>
    </message>
    <message>
      <source>A double that is left open holds nobody up.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un double laissé ouvert ne retient personne.</translation>
    </message>
    <message>
      <source>A double that is left open stops the whole table. Each player in turn must cover it, on whoever’s train it lies, or else draw and then cover it or pass. Of several open doubles, the oldest comes first.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un double laissé ouvert arrête toute la table. Chacun à son tour doit le couvrir, quel que soit le train, ou sinon piocher, puis le couvrir ou passer. Entre plusieurs doubles ouverts, le plus ancien passe d’abord.</translation>
    </message>
    <message>
      <source>A double-{highest} set has tiles for at most {most} players.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Un jeu double-{highest} a des dominos pour {most} joueurs au plus.</translation>
    </message>
    <message>
      <source>A guided round teaches you to play in a few minutes.</source>
      <extracomment>start/page.py</extracomment>
      <translation>Une manche guidée t’apprend à jouer en quelques minutes.</translation>
    </message>
    <message>
      <source>A last double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un dernier double</translation>
    </message>
    <message>
      <source>A late start</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un départ tardif</translation>
    </message>
    <message>
      <source>A link looks like {address}</source>
      <extracomment>together/join.py</extracomment>
      <translation>Un lien ressemble à {address}</translation>
    </message>
    <message>
      <source>A little oil, and I shall be off again.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un peu d’huile, et je repars.</translation>
    </message>
    <message>
      <source>A marked train: anybody may lay a 4 here.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Un train avec un jeton : tout le monde peut poser un 4 ici.</translation>
    </message>
    <message numerus="yes">
      <source>A match has %n round(s).</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>
        <numerusform>Une partie compte %n manche.</numerusform>
        <numerusform>Une partie compte %n manches.</numerusform>
      </translation>
    </message>
    <message>
      <source>A match like this is already under way.</source>
      <extracomment>setup/starting.py</extracomment>
      <translation>Une partie de ce genre est déjà en cours.</translation>
    </message>
    <message>
      <source>A match with guests can be saved as a file once it is over.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Une partie avec des invités peut être enregistrée dans un fichier une fois finie.</translation>
    </message>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>Un nom peut avoir jusqu’à %n caractère.</numerusform>
        <numerusform>Un nom peut avoir jusqu’à %n caractères.</numerusform>
      </translation>
    </message>
    <message>
      <source>A new name for {name}:</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Un nouveau nom pour {name} :</translation>
    </message>
    <message>
      <source>A newly laid tile has the colour and sign of whoever laid it.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Un domino qui vient d’être posé porte la couleur et le signe de qui l’a posé.</translation>
    </message>
    <message>
      <source>A pad for another table…</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Un carnet pour une autre table…</translation>
    </message>
    <message>
      <source>A phone has entered {pips} here. Enter replaces it, and Escape keeps it.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Un téléphone a saisi {pips} ici. Entrée le remplace, Échap le garde.</translation>
    </message>
    <message>
      <source>A ranked daily match still counts as your attempt for its day.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Une partie du jour classée compte toujours comme ton essai de ce jour-là.</translation>
    </message>
    <message>
      <source>A result code holds a name that cannot be shown.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un code de résultat contient un nom impossible à afficher.</translation>
    </message>
    <message>
      <source>A result code is damaged or cut short. Copy the whole message again.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un code de résultat est abîmé ou tronqué. Recopie le message entier.</translation>
    </message>
    <message>
      <source>A result is for a day that has not begun here. Paste it again on that day.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un résultat concerne un jour qui n’a pas commencé ici. Recolle-le ce jour-là.</translation>
    </message>
    <message>
      <source>A result is from another version. Try updating.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Un résultat vient d’une autre version. Essaie une mise à jour.</translation>
    </message>
    <message>
      <source>A round also ends when it is blocked: the boneyard is empty, every player’s train is marked, and nobody can lay a tile.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Une manche finit aussi quand elle est bloquée : la pioche est vide, tous les trains ont un jeton, et personne ne peut poser.</translation>
    </message>
    <message>
      <source>A score is a whole number.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Un score est un nombre entier.</translation>
    </message>
    <message>
      <source>A score pad has no match file, nor has an unfinished match with guests.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Un carnet de scores n’a pas de fichier de partie, ni une partie inachevée avec des invités.</translation>
    </message>
    <message>
      <source>A seat is free, but the table is locked. Unlock it to let a guest in.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Une place est libre, mais la table est verrouillée. Déverrouille-la pour laisser entrer un invité.</translation>
    </message>
    <message>
      <source>A seat is still empty.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Une place est encore vide.</translation>
    </message>
    <message>
      <source>A secure connection could not be made.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Impossible d’établir une connexion sécurisée.</translation>
    </message>
    <message>
      <source>A secure connection to {address} could not be made.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Impossible d’établir une connexion sécurisée avec {address}.</translation>
    </message>
    <message>
      <source>A small present for your train.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un petit cadeau pour ton train.</translation>
    </message>
    <message>
      <source>A stand-in is playing</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Un remplaçant joue</translation>
    </message>
    <message>
      <source>A stand-in is playing for you.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Un remplaçant joue pour toi.</translation>
    </message>
    <message>
      <source>A stand-in is playing for {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Un remplaçant joue pour {name}.</translation>
    </message>
    <message>
      <source>A tile that you have just drawn is labelled “new”.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Un domino que tu viens de piocher est marqué « nouveau ».</translation>
    </message>
    <message numerus="yes">
      <source>A train of %n tile(s), ending with the {tile}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Un train de %n domino, finissant par le {tile}</numerusform>
        <numerusform>Un train de %n dominos, finissant par le {tile}</numerusform>
      </translation>
    </message>
    <message>
      <source>About Mexican Train</source>
      <extracomment>core/actions.py, dialogs/about_form.py</extracomment>
      <translation>À propos de Mexican Train</translation>
    </message>
    <message>
      <source>About Qt</source>
      <extracomment>dialogs/about_form.py</extracomment>
      <translation>À propos de Qt</translation>
    </message>
    <message>
      <source>Add</source>
      <extracomment>daily/daily_paste_form.py, tournament/setup.py</extracomment>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Add a friend's result</source>
      <extracomment>daily/daily_paste_form.py, daily/leaderboard_panel.py</extracomment>
      <translation>Ajouter le résultat d’un ami</translation>
    </message>
    <message>
      <source>Add a guest</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Ajouter un invité</translation>
    </message>
    <message>
      <source>Add a person</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Ajouter une personne</translation>
    </message>
    <message>
      <source>Add someone to play with.</source>
      <extracomment>setup/people_panel.py, tournament/setup.py</extracomment>
      <translation>Ajoute quelqu’un avec qui jouer.</translation>
    </message>
    <message>
      <source>Add to History</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Ajouter à l’Historique</translation>
    </message>
    <message>
      <source>After a double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après un double</translation>
    </message>
    <message>
      <source>After a double, where does your next tile go?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après un double, où va ton domino suivant ?</translation>
    </message>
    <message>
      <source>After a hint, this match counts as played with help.</source>
      <extracomment>play/hint.py</extracomment>
      <translation>Après un conseil, cette partie compte comme jouée avec aide.</translation>
    </message>
    <message>
      <source>After a whole train on a later turn, the round ends at once.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Après un train posé à un tour ultérieur, la manche finit aussitôt.</translation>
    </message>
    <message>
      <source>After everyone’s first turn</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après le premier tour de chacun</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on that double.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après un double, tu dois poser un autre domino, sur ce double.</translation>
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on the double or on any other train open to you. A second double earns yet another tile.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après un double, tu dois poser un autre domino, sur le double ou sur tout autre train qui t’est ouvert. Un deuxième double fait encore rejouer.</translation>
    </message>
    <message>
      <source>After so many rounds</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après un nombre de manches</translation>
    </message>
    <message>
      <source>After the engine</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après le double de départ</translation>
    </message>
    <message>
      <source>After the last round, the lowest total wins the match.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Après la dernière manche, le total le plus bas gagne la partie.</translation>
    </message>
    <message>
      <source>Agree and send</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Accepter et envoyer</translation>
    </message>
    <message>
      <source>All draw alike</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tous piochent autant</translation>
    </message>
    <message>
      <source>All files</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <source>All matches</source>
      <extracomment>history/page.py</extracomment>
      <translation>Toutes les parties</translation>
    </message>
    <message>
      <source>All opponents</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Tous les adversaires</translation>
    </message>
    <message>
      <source>All rounds played</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Toutes les manches sont jouées</translation>
    </message>
    <message>
      <source>All rules</source>
      <extracomment>standings/filters.py, standings/people.py</extracomment>
      <translation>Toutes les règles</translation>
    </message>
    <message>
      <source>All the trains run out together. Still building: {names}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tous les trains partent ensemble. Encore en construction : {names}.</translation>
    </message>
    <message>
      <source>All the {number}s that are left are yours.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Tous les {number} qui restent sont à toi.</translation>
    </message>
    <message>
      <source>All time</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Depuis toujours</translation>
    </message>
    <message numerus="yes">
      <source>All your choices together gave away about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>En tout, tes choix t’ont coûté environ %n point.</numerusform>
        <numerusform>En tout, tes choix t’ont coûté environ %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Allow TCP port {port} in this computer's firewall.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Autorise le port TCP {port} dans le pare-feu de cet ordinateur.</translation>
    </message>
    <message>
      <source>Allow hints, Build my train and undo</source>
      <extracomment>club.js</extracomment>
      <translation>Autoriser les conseils, « Former mon train » et l’annulation</translation>
    </message>
    <message>
      <source>Allow:</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Autoriser :</translation>
    </message>
    <message>
      <source>Allow: {aid}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Autoriser : {aid}</translation>
    </message>
    <message>
      <source>Allowed for everyone: {aids}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Autorisé pour tous : {aids}.</translation>
    </message>
    <message>
      <source>Alone against {rivals}, {name} should win about 1 match in {count}.</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>En solo contre {rivals}, {name} devrait gagner environ 1 partie sur {count}.</translation>
    </message>
    <message>
      <source>Already in the station</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Déjà dans la gare</translation>
    </message>
    <message>
      <source>Always laying the heaviest tile makes only {pips}. It takes the {heavy} instead of the {better}, and then has no tile to follow the {number}:</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Poser toujours le domino le plus lourd ne fait que {pips}. On prend le {heavy} au lieu du {better}, puis plus rien ne suit le {number} :</translation>
    </message>
    <message>
      <source>An earlier round cannot have a blank. Type the right score.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Une manche précédente ne peut pas avoir de case vide. Saisissez le bon score.</translation>
    </message>
    <message>
      <source>An old firebox who never lets a good tile go to waste.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un vieux foyer qui ne gaspille jamais un bon domino.</translation>
    </message>
    <message>
      <source>An old shunter who shifts the heaviest load first.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Un vieux locotracteur qui déplace d’abord le plus lourd.</translation>
    </message>
    <message>
      <source>An opening of five tiles.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Une ouverture de cinq dominos.</translation>
    </message>
    <message>
      <source>Another program has the table's usual port, so the link is a new one. Guests of an earlier evening scan it, and ask for their seats back.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Un autre programme occupe le port habituel de la table : le lien a donc changé. Les invités d’une soirée précédente le scannent et redemandent leur place.</translation>
    </message>
    <message>
      <source>Anybody may begin the Mexican train, with the engine’s number.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tout le monde peut commencer le train mexicain, avec le chiffre du double de départ.</translation>
    </message>
    <message>
      <source>Anywhere, and nobody has to cover</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>N’importe où, et personne ne doit couvrir</translation>
    </message>
    <message>
      <source>Anywhere, but the next player must cover</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>N’importe où, mais le suivant doit couvrir</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Flèches</translation>
    </message>
    <message>
      <source>As in the {book} rules, except:</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Comme dans les règles {book}, sauf :</translation>
    </message>
    <message>
      <source>As many as you like, all at once</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Autant que tu veux, tous en même temps</translation>
    </message>
    <message>
      <source>As many tiles as you like</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Autant de dominos que tu veux</translation>
    </message>
    <message>
      <source>Ask for my seat back</source>
      <extracomment>lobby.js, together/join.py</extracomment>
      <translation>Redemander ma place</translation>
    </message>
    <message>
      <source>At a table of any size, first place earns 100 points and last place 0, with even steps between.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Quelle que soit la table, la première place vaut 100 points de tournoi et la dernière 0, par paliers égaux.</translation>
    </message>
    <message numerus="yes">
      <source>At most %n unseen tile(s) can fit its end, {number}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Au plus %n domino caché va sur son bout, {number}.</numerusform>
        <numerusform>Au plus %n dominos cachés vont sur son bout, {number}.</numerusform>
      </translation>
    </message>
    <message>
      <source>At the host's computer</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>À l’ordinateur de l’hôte</translation>
    </message>
    <message>
      <source>At this computer</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>À cet ordinateur</translation>
    </message>
    <message>
      <source>At this table</source>
      <extracomment>lobby.js, together/company_bar.py, words/how_to_play.py</extracomment>
      <translation>À cette table</translation>
    </message>
    <message>
      <source>Attendance</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Présence</translation>
    </message>
    <message>
      <source>Average</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Moyenne</translation>
    </message>
    <message>
      <source>Average place</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Rang moyen</translation>
    </message>
    <message>
      <source>Back to the review</source>
      <extracomment>practice/page.py</extracomment>
      <translation>Retour à l’analyse</translation>
    </message>
    <message>
      <source>Back to the tournament</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Retour au tournoi</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <extracomment>core/actions.py, dialogs/backups.py, history/page.py</extracomment>
      <translation>Tout sauvegarder</translation>
    </message>
    <message numerus="yes">
      <source>Bad luck cost you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>La malchance t’a coûté environ %n point.</numerusform>
        <numerusform>La malchance t’a coûté environ %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Be the first to lay all your tiles. The pips left in your hand count against you, and the lowest total wins.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Pose tous tes dominos avant les autres. Les points restés dans ta main comptent contre toi, et le total le plus bas gagne.</translation>
    </message>
    <message>
      <source>Before any other</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Avant tout autre</translation>
    </message>
    <message>
      <source>Before that, it was {before}.</source>
      <extracomment>practice/progress.py</extracomment>
      <translation>Avant, c’était {before}.</translation>
    </message>
    <message>
      <source>Begin with the engine’s number, and press Done when you want to stop. You can take opening tiles back until you press Done or draw.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Commence par le chiffre du double de départ, et appuie sur Fini pour t’arrêter. Tu peux reprendre les dominos de l’ouverture tant que tu n’as ni pioché ni appuyé sur Fini.</translation>
    </message>
    <message>
      <source>Best</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Meilleur</translation>
    </message>
    <message>
      <source>Best match</source>
      <extracomment>standings/people.py, text/record_words.py</extracomment>
      <translation>Meilleure partie</translation>
    </message>
    <message>
      <source>Between players who are tied, the one with most rounds of 0 wins, and then the one with the lowest round above 0. If they are still tied, they share the win.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Entre joueurs à égalité, gagne celui qui a le plus de manches à 0, puis celui qui a la manche la plus basse au-dessus de 0. S’ils sont encore à égalité, ils se partagent la victoire.</translation>
    </message>
    <message>
      <source>Blocked</source>
      <extracomment>text/score_words.py, words/move_words.py</extracomment>
      <translation>Bloquée</translation>
    </message>
    <message>
      <source>Blue</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Bleu</translation>
    </message>
    <message>
      <source>Boneyard</source>
      <extracomment>replay/page.py, rules/question_box.py, table/felt.py</extracomment>
      <translation>Pioche</translation>
    </message>
    <message>
      <source>Boxed Set</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Boîte de jeu</translation>
    </message>
    <message>
      <source>Brisk</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Vif</translation>
    </message>
    <message>
      <source>Build my train</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Former mon train</translation>
    </message>
    <message>
      <source>Built last week. Lays whichever tile comes to hand.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Sorti d’usine la semaine dernière. Pose le premier domino venu.</translation>
    </message>
    <message>
      <source>By laying anywhere</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En posant n’importe où</translation>
    </message>
    <message>
      <source>By laying on your train</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En posant sur ton train</translation>
    </message>
    <message>
      <source>Calendar of daily matches</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Calendrier des parties du jour</translation>
    </message>
    <message>
      <source>Cancel</source>
      <extracomment>daily/daily_board_form.py, daily/daily_paste_form.py, help/dialog.py, rules/dialog.py, sheets.js</extracomment>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cell {cell} holds “{text}”.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>La cellule {cell} contient « {text} ».</translation>
    </message>
    <message>
      <source>Cell {cell} is empty.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>La cellule {cell} est vide.</translation>
    </message>
    <message>
      <source>Change</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Modifier</translation>
    </message>
    <message>
      <source>Change seat {number}: {name}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Modifier la place {number} : {name}</translation>
    </message>
    <message>
      <source>Change who is playing…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Changer les participants…</translation>
    </message>
    <message>
      <source>Chart</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Graphique</translation>
    </message>
    <message>
      <source>Chart of the running totals</source>
      <extracomment>scores.js, scores/score_sheet_form.py</extracomment>
      <translation>Graphique des totaux cumulés</translation>
    </message>
    <message>
      <source>Check my train</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Vérifier mon train</translation>
    </message>
    <message numerus="yes">
      <source>Checked and added %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>%n résultat vérifié et ajouté.</numerusform>
        <numerusform>%n résultats vérifiés et ajoutés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Vérifié et ajouté : {name}, %n point.</numerusform>
        <numerusform>Vérifié et ajouté : {name}, %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Chime on my turn</source>
      <extracomment>sheets.js</extracomment>
      <translation>Sonner à mon tour</translation>
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <extracomment>intents.js, words/move_words.py</extracomment>
      <translation>Choisis un train éclairé pour le {tile}.</translation>
    </message>
    <message>
      <source>Choose a tile to lay here</source>
      <extracomment>trains.js</extracomment>
      <translation>Choisis un domino à poser ici</translation>
    </message>
    <message>
      <source>Choose a tile, and then one of the lit trains</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Choisir un domino, puis l’un des trains éclairés</translation>
    </message>
    <message>
      <source>Choose an earlier day to copy in an old score sheet.</source>
      <extracomment>pad/setup.py</extracomment>
      <translation>Choisis un jour passé pour recopier une ancienne feuille.</translation>
    </message>
    <message>
      <source>Choose by face, or let Match me find opponents of your strength.</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Choisis un visage, ou laisse « À mon niveau » trouver des adversaires à ta mesure.</translation>
    </message>
    <message>
      <source>Choose one match in the list.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Choisis une partie dans la liste.</translation>
    </message>
    <message>
      <source>Classic Easy</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Classique facile</translation>
    </message>
    <message>
      <source>Classic Hard</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Classique difficile</translation>
    </message>
    <message>
      <source>Classic Medium</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Classique moyen</translation>
    </message>
    <message>
      <source>Clearest win</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Victoire la plus nette</translation>
    </message>
    <message>
      <source>Click its tunnel, such as +7.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Clique sur son tunnel, par exemple +7.</translation>
    </message>
    <message>
      <source>Click the number at a lit train’s end.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Clique sur le chiffre au bout d’un train éclairé.</translation>
    </message>
    <message>
      <source>Click the table or press Enter to continue.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Clique sur la table ou appuie sur Entrée pour continuer.</translation>
    </message>
    <message>
      <source>Click tiles, or drag them here, to line up a train from {number}.</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>Clique sur des dominos, ou fais-les glisser ici, pour aligner un train depuis {number}.</translation>
    </message>
    <message>
      <source>Click while something is moving.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Clique pendant que quelque chose bouge.</translation>
    </message>
    <message>
      <source>Close</source>
      <extracomment>dialogs/about_form.py, dialogs/preferences_form.py, help/help_form.py, play/hint.py, rules/dialog.py, scores/score_sheet_form.py, setup/page.py, sheets.js, table/widget.py</extracomment>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Close the questions and lose your answers?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Fermer les questions et perdre tes réponses ?</translation>
    </message>
    <message>
      <source>Close the table</source>
      <extracomment>app/window_navigator.py, hosting.js</extracomment>
      <translation>Fermer la table</translation>
    </message>
    <message>
      <source>Close the table for everyone?</source>
      <extracomment>hosting.js</extracomment>
      <translation>Fermer la table pour tout le monde ?</translation>
    </message>
    <message>
      <source>Close-up</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/top_bar.py</extracomment>
      <translation>Gros plan</translation>
    </message>
    <message>
      <source>Closed</source>
      <extracomment>club.js</extracomment>
      <translation>Fermée</translation>
    </message>
    <message>
      <source>Code for a phone…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Code pour un téléphone…</translation>
    </message>
    <message>
      <source>Computer</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Ordinateur</translation>
    </message>
    <message>
      <source>Computer, {level}</source>
      <extracomment>club.js, setup/people_panel.py, words/table_words.py</extracomment>
      <translation>Ordinateur, {level}</translation>
    </message>
    <message>
      <source>Computers</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>Ordinateurs</translation>
    </message>
    <message>
      <source>Confirm each move</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Confirmer chaque coup</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <extracomment>daily/board_link.py, daily/dialogs.py, lobby.js, together/help.py, together/join.py</extracomment>
      <translation>Connexion…</translation>
    </message>
    <message>
      <source>Continue</source>
      <extracomment>daily/day_panel.py, history/history_matches_form.py, history/page.py, play/top_bar.py, setup/starting.py</extracomment>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>Continue unranked</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Continuer hors classement</translation>
    </message>
    <message>
      <source>Continue: {match}</source>
      <extracomment>start/page.py</extracomment>
      <translation>Continuer : {match}</translation>
    </message>
    <message>
      <source>Copied</source>
      <extracomment>scores/dialog.py, setup/page.py, together/invitation.py</extracomment>
      <translation>Copié</translation>
    </message>
    <message>
      <source>Copied. Paste it into a message.</source>
      <extracomment>daily/leaderboard_panel.py, puzzle/page.py, setup/rules_panel.py</extracomment>
      <translation>Copié. Colle-le dans un message.</translation>
    </message>
    <message>
      <source>Copy</source>
      <extracomment>setup/page.py, together/invitation.py</extracomment>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy the deal code</source>
      <extracomment>scores/score_sheet_form.py</extracomment>
      <translation>Copier le code de donne</translation>
    </message>
    <message>
      <source>Copy the rules as text</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Copier les règles en texte</translation>
    </message>
    <message>
      <source>Copy your friend's whole message and paste it here. Their match is replayed to check the score.</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Copie le message entier de ton ami et colle-le ici. Sa partie est rejouée pour vérifier le score.</translation>
    </message>
    <message>
      <source>Correct</source>
      <extracomment>history/page.py, pad/parts.py</extracomment>
      <translation>Corriger</translation>
    </message>
    <message>
      <source>Correct a score</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>Corriger un score</translation>
    </message>
    <message>
      <source>Counting up</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Le décompte</translation>
    </message>
    <message>
      <source>Counts {pips}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Vaut {pips}</translation>
    </message>
    <message>
      <source>Cover the double {number} with a raised tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Couvre le double {number} avec un domino surélevé.</translation>
    </message>
    <message>
      <source>Daily match</source>
      <extracomment>core/actions.py, daily/page.py, play/top_bar.py, start/page.py, text/progress_words.py</extracomment>
      <translation>Partie du jour</translation>
    </message>
    <message>
      <source>Daily puzzle</source>
      <extracomment>puzzle/page.py, start/page.py</extracomment>
      <translation>Casse-tête du jour</translation>
    </message>
    <message>
      <source>Daily, {date}</source>
      <extracomment>history/model.py, play/top_bar.py</extracomment>
      <translation>Du jour, {date}</translation>
    </message>
    <message>
      <source>Dark</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Date</source>
      <extracomment>dialogs/importing.py, history/model.py, pad/menu.py, pad/setup.py, scores/paper.py, standings/page.py</extracomment>
      <translation>Date</translation>
    </message>
    <message>
      <source>Deal code</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Code de donne</translation>
    </message>
    <message>
      <source>Deal code: {seed}</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Code de donne : {seed}</translation>
    </message>
    <message>
      <source>Deal without waiting</source>
      <extracomment>hosting.js, together/company_bar.py</extracomment>
      <translation>Distribuer sans attendre</translation>
    </message>
    <message>
      <source>Dealing…</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>Distribution…</translation>
    </message>
    <message>
      <source>Delete</source>
      <extracomment>dialogs/importing.py, history/page.py, setup/rules_panel.py</extracomment>
      <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <extracomment>history/page.py</extracomment>
      <translation>
        <numerusform>Supprimer %n partie ? C’est définitif.</numerusform>
        <numerusform>Supprimer %n parties ? C’est définitif.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete the house rules “{name}”?</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Supprimer les règles maison « {name} » ?</translation>
    </message>
    <message>
      <source>Delete…</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <extracomment>app/warning_bar.py</extracomment>
      <translation>Masquer</translation>
    </message>
    <message>
      <source>Do you play with partners?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Joue-t-on par équipes de deux ?</translation>
    </message>
    <message>
      <source>Domino!</source>
      <extracomment>table/plate.py, words/move_words.py</extracomment>
      <translation>Domino !</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, even a double.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Domino ! La manche finit quand quelqu’un pose son dernier domino, même si c’est un double.</translation>
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, unless it is an open double. Then they must draw and play on. If the boneyard is empty, they are out all the same.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Domino ! La manche finit quand quelqu’un pose son dernier domino, sauf si c’est un double ouvert. Il faut alors piocher et continuer. Si la pioche est vide, la manche finit quand même.</translation>
    </message>
    <message>
      <source>Domino! You went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Domino ! Tu as tout posé.</translation>
    </message>
    <message>
      <source>Domino! {names} went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Domino ! {names} ont tout posé.</translation>
    </message>
    <message>
      <source>Domino! {name} went out.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Domino ! {name} a tout posé.</translation>
    </message>
    <message>
      <source>Dominoes</source>
      <extracomment>start/banner.py</extracomment>
      <translation>Dominos</translation>
    </message>
    <message>
      <source>Dominoes for one or for the whole family. There is no account, and nothing leaves this computer unless you send it.</source>
      <extracomment>dialogs/about_form.py</extracomment>
      <translation>Des dominos en solo ou pour toute la famille. Il n’y a pas de compte, et rien ne quitte cet ordinateur sans que tu l’envoies.</translation>
    </message>
    <message>
      <source>Done</source>
      <extracomment>core/actions.py, play/page.py, rack.js, replay/review.py</extracomment>
      <translation>Fini</translation>
    </message>
    <message>
      <source>Done only ends an opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Fini ne sert qu’à terminer une ouverture.</translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Finie, avec %n point</numerusform>
        <numerusform>Finie, avec %n points</numerusform>
      </translation>
    </message>
    <message>
      <source>Double blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Double blanc</translation>
    </message>
    <message>
      <source>Double-{highest}</source>
      <extracomment>words/option_words.py, words/rule_words.py</extracomment>
      <translation>Double-{highest}</translation>
    </message>
    <message>
      <source>Doubles</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Les doubles</translation>
    </message>
    <message>
      <source>Down from the highest</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En descendant du plus haut</translation>
    </message>
    <message>
      <source>Down to the blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Jusqu’au blanc</translation>
    </message>
    <message>
      <source>Drag a raised tile to a lit train, or click it.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Fais glisser un domino surélevé vers un train éclairé, ou clique dessus.</translation>
    </message>
    <message>
      <source>Drag it to a lit train, or click it. If it fits several trains, click the one you want.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Fais-le glisser vers un train éclairé, ou clique dessus. S’il va sur plusieurs trains, clique sur celui que tu veux.</translation>
    </message>
    <message>
      <source>Drag the felt, or turn the wheel.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Fais glisser le tapis, ou tourne la molette.</translation>
    </message>
    <message>
      <source>Drag the station, or drag a train by its name plate onto another to swap them. Tidy table puts it all back.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Fais glisser la gare, ou un train par sa plaque sur un autre pour les échanger. Ranger la table remet tout en place.</translation>
    </message>
    <message>
      <source>Drag this window to the TV, and then press here for full screen</source>
      <extracomment>widgets/scoreboard.py</extracomment>
      <translation>Fais glisser cette fenêtre vers la télé, puis appuie ici pour le plein écran</translation>
    </message>
    <message>
      <source>Drag tiles here to plan your train.</source>
      <extracomment>rack.js</extracomment>
      <translation>Fais glisser des dominos ici pour préparer ton train.</translation>
    </message>
    <message>
      <source>Drag tiles within and between the Plan and Spare rows of your rack, also while others play. Or press Plan, and click them.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Fais glisser les dominos dans et entre les rangées Plan et Réserve du chevalet, même quand les autres jouent. Ou appuie sur Plan, et clique dessus.</translation>
    </message>
    <message>
      <source>Draw</source>
      <extracomment>core/actions.py, rack.js, words/option_words.py</extracomment>
      <translation>Piocher</translation>
    </message>
    <message>
      <source>Draw a tile.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pioche un domino.</translation>
    </message>
    <message>
      <source>Draw and pass for me</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Piocher et passer pour moi</translation>
    </message>
    <message>
      <source>Draw the tables</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Tirer les tables</translation>
    </message>
    <message>
      <source>Draw until it turns up</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Piocher jusqu’à le trouver</translation>
    </message>
    <message>
      <source>Drawing</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La pioche</translation>
    </message>
    <message>
      <source>Drop out</source>
      <extracomment>hosting.js, lobby.js, play/seat_dialogs.py</extracomment>
      <translation>Quitter la partie</translation>
    </message>
    <message>
      <source>Dropped out</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>A quitté la partie</translation>
    </message>
    <message>
      <source>Easy</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Ebony</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ébène</translation>
    </message>
    <message>
      <source>Either of these tiles can begin a train.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Chacun de ces dominos peut commencer un train.</translation>
    </message>
    <message>
      <source>End the tournament now…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Terminer le tournoi maintenant…</translation>
    </message>
    <message>
      <source>End the tournament with the matches played so far?</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Terminer le tournoi avec les parties déjà jouées ?</translation>
    </message>
    <message>
      <source>Ended early</source>
      <extracomment>history/model.py, standings/page.py, text/pad_words.py, text/score_words.py</extracomment>
      <translation>Terminée plus tôt</translation>
    </message>
    <message>
      <source>Engine</source>
      <extracomment>pad/entry.py, scores/paper.py, words/option_words.py</extracomment>
      <translation>Double de départ</translation>
    </message>
    <message>
      <source>Engine: {tile}</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Départ : {tile}</translation>
    </message>
    <message>
      <source>Enter</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Enter each hand: the pad adds up the pairs.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Note chaque main : les équipes s’additionnent seules.</translation>
    </message>
    <message>
      <source>Enter or Space</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Entrée ou Espace</translation>
    </message>
    <message>
      <source>Enter or correct scores</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Saisir ou corriger</translation>
    </message>
    <message>
      <source>Equal points go by fewest pips a round.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>En cas d’égalité, le plus petit score par manche l’emporte.</translation>
    </message>
    <message>
      <source>Every match you play is kept here, finished or not.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Toutes tes parties sont gardées ici, finies ou non.</translation>
    </message>
    <message>
      <source>Every seat is taken, so you are watching. Ask the host to make room.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Toutes les places sont prises : tu regardes. Demande une place à l’hôte.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips in their hand. A blank half counts {pips}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Chacun additionne les points de sa main. Un blanc vaut {pips}.</translation>
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. A blank counts nothing.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Chacun additionne les points restés dans sa main. Un blanc ne vaut rien.</translation>
    </message>
    <message>
      <source>Everyone has a seat.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Tout le monde a une place.</translation>
    </message>
    <message>
      <source>Everyone has a stand-in, so play waits until someone is back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Tout le monde a un remplaçant : la partie attend le retour de quelqu’un.</translation>
    </message>
    <message>
      <source>Everyone is dealt {tiles} tiles. The rest, face down, are the boneyard.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Chacun reçoit {tiles} dominos. Les autres, face cachée, forment la pioche.</translation>
    </message>
    <message>
      <source>Everyone lays an opening at the same time, on their own train and as long as they like. Nobody draws, and you may stop on a double. With no tile for the engine, you pass.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tout le monde pose son ouverture en même temps, sur son propre train et aussi longue qu’il veut. Personne ne pioche, et tu peux t’arrêter sur un double. Sans domino pour le double de départ, tu passes.</translation>
    </message>
    <message>
      <source>Everyone plays for themselves.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Chacun joue pour soi.</translation>
    </message>
    <message>
      <source>Everyone plays without help.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Tout le monde joue sans aide.</translation>
    </message>
    <message>
      <source>Everyone with the lowest total wins.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tous ceux qui ont le total le plus bas gagnent.</translation>
    </message>
    <message>
      <source>Everything has been backed up to “{file}”. Keep it away from this computer, such as on a USB stick.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Tout a été sauvegardé dans « {file} ». Garde ce fichier ailleurs que sur cet ordinateur, par exemple sur une clé USB.</translation>
    </message>
    <message>
      <source>Everything in “{file}” is here already.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Tout le contenu de « {file} » est déjà ici.</translation>
    </message>
    <message>
      <source>Expert</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Expert</translation>
    </message>
    <message>
      <source>Expert’s search is not compiled here, so it searches less. Installing the game again on a computer with a C compiler gives it its full strength.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>La recherche de l’Expert n’est pas compilée ici : il cherche donc moins loin. Réinstalle le jeu sur un ordinateur doté d’un compilateur C pour lui rendre toute sa force.</translation>
    </message>
    <message>
      <source>Export this match…</source>
      <extracomment>core/actions.py, dialogs/match_files.py, scores/dialog.py</extracomment>
      <translation>Exporter cette partie…</translation>
    </message>
    <message>
      <source>Export…</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>Fair play</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Jeu loyal</translation>
    </message>
    <message>
      <source>Family</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Famille</translation>
    </message>
    <message>
      <source>Family Quick Round</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Famille, manche rapide</translation>
    </message>
    <message>
      <source>Family or your own rules, here or on phones</source>
      <extracomment>start/page.py</extracomment>
      <translation>Famille ou tes règles, ici ou sur téléphone</translation>
    </message>
    <message>
      <source>Felt</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Tapis</translation>
    </message>
    <message>
      <source>Fetch it from the boneyard</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le prendre dans la pioche</translation>
    </message>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <extracomment>standings/page.py, standings/people.py</extracomment>
      <translation>Des chiffres apparaîtront ici dès qu’une partie sera finie.</translation>
    </message>
    <message>
      <source>Files and backup</source>
      <extracomment>history/page.py</extracomment>
      <translation>Fichiers et sauvegarde</translation>
    </message>
    <message>
      <source>Finalists come first, by the final. Winners who tie both go on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Les finalistes sont classés en tête, selon la finale. Deux gagnants à égalité se qualifient tous deux.</translation>
    </message>
    <message>
      <source>Find a question by a word, such as “double”</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Cherche une question par un mot, comme « double »</translation>
    </message>
    <message>
      <source>Finish a ranked match to share it.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Termine une partie classée pour la partager.</translation>
    </message>
    <message>
      <source>Finish now</source>
      <extracomment>core/actions.py, hosting.js, pad/page.py, play/round_end.py, play/seat_dialogs.py, tournament/page.py</extracomment>
      <translation>Terminer maintenant</translation>
    </message>
    <message numerus="yes">
      <source>Finish now, after %n round(s)?</source>
      <extracomment>hosting.js, text/score_words.py</extracomment>
      <translation>
        <numerusform>Terminer maintenant, après %n manche ?</numerusform>
        <numerusform>Terminer maintenant, après %n manches ?</numerusform>
      </translation>
    </message>
    <message>
      <source>Finished</source>
      <extracomment>history/page.py</extracomment>
      <translation>Terminées</translation>
    </message>
    <message>
      <source>Finished ahead</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Fini devant</translation>
    </message>
    <message>
      <source>Finished behind</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Fini derrière</translation>
    </message>
    <message>
      <source>First day</source>
      <extracomment>standings/filters.py, standings/page.py</extracomment>
      <translation>Premier jour</translation>
    </message>
    <message>
      <source>Five more minutes</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Cinq minutes de plus</translation>
    </message>
    <message>
      <source>For children: a small set, three rounds, one tile a turn.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Pour les enfants : un petit jeu, trois manches, un domino par tour.</translation>
    </message>
    <message>
      <source>For programmers</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Pour les programmeurs</translation>
    </message>
    <message>
      <source>For real tiles</source>
      <extracomment>start/page.py</extracomment>
      <translation>Pour de vrais dominos</translation>
    </message>
    <message>
      <source>Free seat</source>
      <extracomment>parts.js, together/seat_list.py, together/second_screen.py</extracomment>
      <translation>Place libre</translation>
    </message>
    <message>
      <source>Free the seat</source>
      <extracomment>hosting.js</extracomment>
      <translation>Libérer la place</translation>
    </message>
    <message>
      <source>Friend</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Ami</translation>
    </message>
    <message>
      <source>From anywhere</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>De partout</translation>
    </message>
    <message>
      <source>From now on, each printed score card has its table's code.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Désormais, chaque feuille de table imprimée porte son code.</translation>
    </message>
    <message>
      <source>From the next table on, phones on your network cannot join, and the game looks for no tables.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Dès la prochaine table, les téléphones de ton réseau ne peuvent pas entrer, et le jeu ne cherche aucune table.</translation>
    </message>
    <message>
      <source>From the start</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dès le début</translation>
    </message>
    <message>
      <source>From today on, each ranked daily match that {person} finishes is sent to this address: the name, the date, the moves, and a random key that keeps others from using the name. Anyone who can open the board sees the name and the scores.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>À partir d’aujourd’hui, chaque partie du jour classée que {person} termine est envoyée à cette adresse : le nom, la date, les coups et une clé aléatoire qui empêche les autres d’utiliser ce nom. Quiconque peut ouvrir le classement voit le nom et les scores.</translation>
    </message>
    <message>
      <source>Full Game: {length}</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Partie complète : {length}</translation>
    </message>
    <message>
      <source>Full screen</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Plein écran</translation>
    </message>
    <message>
      <source>Get Tailscale from tailscale.com/download, open it, and sign in.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Télécharge Tailscale sur tailscale.com/download, ouvre-le et connecte-toi.</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <extracomment>sheets.js</extracomment>
      <translation>Céder ta place ?</translation>
    </message>
    <message>
      <source>Given up</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>Abandonnée</translation>
    </message>
    <message>
      <source>Go back to your last table</source>
      <extracomment>together/join.py</extracomment>
      <translation>Retourner à ta dernière table</translation>
    </message>
    <message>
      <source>Go to the buttons</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Aller aux boutons</translation>
    </message>
    <message>
      <source>Go to the next tile that can be laid</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Aller au prochain domino jouable</translation>
    </message>
    <message>
      <source>Go to the trains</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Aller aux trains</translation>
    </message>
    <message>
      <source>Going out</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tout poser</translation>
    </message>
    <message>
      <source>Going out counts as a round of 0.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Finir compte comme une manche à 0.</translation>
    </message>
    <message>
      <source>Going through your moves, seeing only what you saw…</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Analyse de tes coups, en ne voyant que ce que tu voyais…</translation>
    </message>
    <message>
      <source>Good game!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Belle partie !</translation>
    </message>
    <message>
      <source>Good, we are moving again.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Bien, nous voilà repartis.</translation>
    </message>
    <message>
      <source>Green</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Vert</translation>
    </message>
    <message>
      <source>Grey</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Gris</translation>
    </message>
    <message>
      <source>Guest on a phone</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Invité sur téléphone</translation>
    </message>
    <message>
      <source>Guests always get new deals. Close “Same deals as a friend”.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Les invités ont toujours de nouvelles donnes. Ferme « Mêmes donnes qu’un ami ».</translation>
    </message>
    <message>
      <source>Hand the seat back</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Rendre la place</translation>
    </message>
    <message>
      <source>Hard</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Has counted every tile on the table. Twice.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>A compté tous les dominos de la table. Deux fois.</translation>
    </message>
    <message>
      <source>Has left the table</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>A quitté la table</translation>
    </message>
    <message>
      <source>Has played here before</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>A déjà joué ici</translation>
    </message>
    <message>
      <source>Hates to be caught with a big tile, so out it goes.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Déteste rester avec un gros domino, alors il s’en défait.</translation>
    </message>
    <message>
      <source>Head to head</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Face à face</translation>
    </message>
    <message>
      <source>Head to head: matches finished ahead, and behind</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Face à face : parties finies devant, et derrière</translation>
    </message>
    <message>
      <source>Hello, everyone!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Bonjour à tous !</translation>
    </message>
    <message>
      <source>Here for the company, and picks her tiles on a whim.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Vient pour la compagnie, et choisit ses dominos à sa fantaisie.</translation>
    </message>
    <message>
      <source>Hide my tiles</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Cacher mes dominos</translation>
    </message>
    <message>
      <source>High contrast</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Contraste élevé</translation>
    </message>
    <message>
      <source>High contrast has its own colours.</source>
      <extracomment>dialogs/preferences.py</extracomment>
      <translation>Le contraste élevé a ses propres couleurs.</translation>
    </message>
    <message>
      <source>Highest double dealt</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Plus haut double distribué</translation>
    </message>
    <message>
      <source>Hint</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Conseil</translation>
    </message>
    <message>
      <source>History</source>
      <extracomment>core/actions.py, history/page.py, start/page.py</extracomment>
      <translation>Historique</translation>
    </message>
    <message>
      <source>History and standings</source>
      <extracomment>start/page.py</extracomment>
      <translation>Historique et palmarès</translation>
    </message>
    <message numerus="yes">
      <source>History has %n of them already.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n est déjà dans l’Historique.</numerusform>
        <numerusform>%n sont déjà dans l’Historique.</numerusform>
      </translation>
    </message>
    <message>
      <source>House rules</source>
      <extracomment>club.js, setup/rules_panel.py</extracomment>
      <translation>Règles maison</translation>
    </message>
    <message>
      <source>How do you get your marker off your train?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Comment retires-tu le jeton de ton train ?</translation>
    </message>
    <message>
      <source>How does your family play?</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Comment joue ta famille ?</translation>
    </message>
    <message>
      <source>How many rounds?</source>
      <extracomment>setup/rules_panel.py, words/option_words.py</extracomment>
      <translation>Combien de manches ?</translation>
    </message>
    <message>
      <source>How many tiles does each player take?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Combien de dominos chacun prend-il ?</translation>
    </message>
    <message>
      <source>How many tiles may you lay on your first turn?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Combien de dominos peux-tu poser à ton premier tour ?</translation>
    </message>
    <message>
      <source>How to play</source>
      <extracomment>core/actions.py, help/help_form.py, lobby.js, setup/rules_panel.py, sheets.js, start/page.py, together/lobby.py</extracomment>
      <translation>Comment jouer</translation>
    </message>
    <message>
      <source>Hums quietly while he finds the best train in his hand.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Fredonne en cherchant le meilleur train de sa main.</translation>
    </message>
    <message>
      <source>Hurry up</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Accélérer</translation>
    </message>
    <message>
      <source>I am back</source>
      <extracomment>lobby.js, together/company_bar.py</extracomment>
      <translation>Me revoilà</translation>
    </message>
    <message>
      <source>I am just admiring the scenery.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>J’admire le paysage, voilà tout.</translation>
    </message>
    <message>
      <source>I am ready</source>
      <extracomment>lobby.js, together/lobby.py</extracomment>
      <translation>C’est bon pour moi</translation>
    </message>
    <message>
      <source>I am {name}: show my tiles</source>
      <extracomment>play/hand_off.py</extracomment>
      <translation>Je suis {name} : montrer mes dominos</translation>
    </message>
    <message>
      <source>I can hear your whistle already.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>J’entends déjà ton sifflet.</translation>
    </message>
    <message>
      <source>I lost count of the carriages.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>J’ai perdu le compte des wagons.</translation>
    </message>
    <message>
      <source>If Windows' question about the game was cancelled, or not answered by an administrator, the game stays blocked. As an administrator, search the Start menu for “wf.msc”, and under Inbound Rules delete each rule for this program:
{program}
Then search for “Allow an app through Windows Firewall”, choose Change settings, add the program, and tick both boxes beside it.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Si la question de Windows sur le jeu a été annulée, ou si un administrateur n’y a pas répondu, le jeu reste bloqué. En tant qu’administrateur, cherche « wf.msc » dans le menu Démarrer et, sous Règles de trafic entrant, supprime chaque règle de ce programme :
{program}
Cherche ensuite « Autoriser une application via le Pare-feu Windows », choisis Modifier les paramètres, ajoute le programme et coche les deux cases à côté.</translation>
    </message>
    <message>
      <source>If a tile fits one of those trains, you must lay one. Any will do.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si un domino va sur l’un de ces trains, tu dois en poser un, n’importe lequel.</translation>
    </message>
    <message>
      <source>If nobody does, everyone draws.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Si personne ne l’a, tout le monde pioche.</translation>
    </message>
    <message>
      <source>If nobody does, {name} draws first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Si personne ne l’a, {name} pioche d’abord.</translation>
    </message>
    <message>
      <source>If nobody does, {name} fetches it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Si personne ne l’a, {name} va le chercher.</translation>
    </message>
    <message>
      <source>If nobody has the engine</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si personne n’a le double de départ</translation>
    </message>
    <message>
      <source>If nobody was dealt it, take it out of the boneyard. Drawing for it can leave a few players with dozens of tiles.</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Si personne ne l’a reçu, on le sort de la pioche. Piocher pour le trouver peut laisser des dizaines de dominos à quelques joueurs.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, it is taken out of the boneyard.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si personne n’a reçu le double de départ, on le sort de la pioche.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you all draw one tile each, again and again until someone has it, and keep what you drew.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si personne n’a reçu le double de départ, chacun pioche un domino, encore et encore jusqu’à ce que quelqu’un l’ait, et garde ce qu’il a pioché.</translation>
    </message>
    <message>
      <source>If nobody was dealt the engine, you take turns to draw until it turns up, and keep what you drew.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si personne n’a reçu le double de départ, on pioche à tour de rôle jusqu’à le trouver, et chacun garde ce qu’il a pioché.</translation>
    </message>
    <message>
      <source>If none fits, draw. If you draw a tile that fits, you must lay it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si aucun ne va, pioche. Si le domino pioché va, tu dois le poser.</translation>
    </message>
    <message>
      <source>If so, everyone here keeps their name on it. If not, they leave the old board.</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Si oui, tout le monde ici y garde son nom. Sinon, chacun quitte l’ancien classement.</translation>
    </message>
    <message>
      <source>If the double is still open, the next player must cover it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si le double est encore ouvert, le joueur suivant doit le couvrir.</translation>
    </message>
    <message>
      <source>If the first tile of a later turn begins your train, you may add as many as you like, as in an opening.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si le premier domino d’un tour ultérieur commence ton train, tu peux continuer avec autant de dominos que tu veux, comme à l’ouverture.</translation>
    </message>
    <message>
      <source>If the tiles are too small for you, press Close-up.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Si les dominos sont trop petits, appuie sur Gros plan.</translation>
    </message>
    <message>
      <source>If there is a list of addresses under the code, choose another, and scan the new code.</source>
      <extracomment>together/help.py</extracomment>
      <translation>S’il y a une liste d’adresses sous le code, choisissez-en une autre et scannez le nouveau code.</translation>
    </message>
    <message>
      <source>If they played round {number}, enter their score first.</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Si cette personne a joué la manche {number}, saisis d’abord son score.</translation>
    </message>
    <message>
      <source>If you begin your train late, how much may you lay?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si tu commences ton train en retard, combien peux-tu poser ?</translation>
    </message>
    <message>
      <source>If you begin your train only on a later turn, you lay just one tile.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si tu ne commences ton train qu’à un tour ultérieur, tu poses un seul domino.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you draw, and pass if nothing fits.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si tu ne peux pas ouvrir, tu pioches, et tu passes si rien ne va.</translation>
    </message>
    <message>
      <source>If you cannot begin your opening, you pass without drawing.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Si tu ne peux pas commencer ton ouverture, tu passes sans piocher.</translation>
    </message>
    <message>
      <source>If you have to pass, your marker goes on your own train, wherever the double lies. It stays there when someone else covers the double.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si tu dois passer, ton jeton va sur ton train, où que soit le double. Il y reste quand quelqu’un d’autre couvre le double.</translation>
    </message>
    <message>
      <source>If you leave, nobody can play. The match is saved: Continue opens it again on the same link, and your guests get their seats back.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Si tu pars, personne ne peut jouer. La partie est enregistrée : Continuer la rouvre sur le même lien, et tes invités retrouvent leur place.</translation>
    </message>
    <message>
      <source>If you leave, the table closes and its link stops working.</source>
      <extracomment>app/shared_session.py</extracomment>
      <translation>Si vous partez, la table ferme et son lien ne fonctionne plus.</translation>
    </message>
    <message>
      <source>If you see the solution, this puzzle does not count for your streak.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Si tu vois la solution, ce casse-tête ne compte pas pour ta série.</translation>
    </message>
    <message>
      <source>If you start your own train, you may add as many tiles as you like.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Si tu commences ton train, tu peux poser autant de dominos que tu veux.</translation>
    </message>
    <message>
      <source>If you still cannot lay, pass.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Si tu ne peux toujours pas poser, passe.</translation>
    </message>
    <message>
      <source>Import scores</source>
      <extracomment>dialogs/importing.py, history/page.py</extracomment>
      <translation>Importer des scores</translation>
    </message>
    <message>
      <source>In System Settings, allow Mexican Train under Network, Firewall, and under Privacy &amp; Security, Local Network.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Dans Réglages Système, autorise Mexican Train sous Réseau, Coupe-feu, et sous Confidentialité et sécurité, Réseau local.</translation>
    </message>
    <message>
      <source>In a real match, “Build my train” finds your longest train, and Sort orders the rest.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Dans une vraie partie, « Former mon train » trouve ton plus long train, et Trier range le reste.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round, and that moves on by one seat each round.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Pour chercher le double de départ, la première place pioche d’abord à la première manche, puis on avance d’une place à chaque manche.</translation>
    </message>
    <message>
      <source>In drawing for the engine, the first seat draws first in the first round. After that, it is whoever scored least in the round before.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Pour chercher le double de départ, la première place pioche d’abord à la première manche. Ensuite, c’est celui qui a marqué le moins à la manche précédente.</translation>
    </message>
    <message>
      <source>In from the next round</source>
      <extracomment>play/seat_dialogs.py, words/table_words.py</extracomment>
      <translation>Joue dès la prochaine manche</translation>
    </message>
    <message>
      <source>In progress</source>
      <extracomment>history/model.py, history/page.py, text/sheet_text.py</extracomment>
      <translation>En cours</translation>
    </message>
    <message>
      <source>In somebody’s hand</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dans la main d’un joueur</translation>
    </message>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>En tête : {names}, avec %n point</numerusform>
        <numerusform>En tête : {names}, avec %n points</numerusform>
      </translation>
    </message>
    <message>
      <source>In the match: {move}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Dans la partie : {move}</translation>
    </message>
    <message>
      <source>In these matches they met no other person.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Aucune autre personne rencontrée dans ces parties.</translation>
    </message>
    <message>
      <source>In which order do the engines come?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dans quel ordre viennent les doubles de départ ?</translation>
    </message>
    <message>
      <source>Instant</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Immédiat</translation>
    </message>
    <message>
      <source>Is there a bonus for going out?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Y a-t-il un bonus pour qui pose tout ?</translation>
    </message>
    <message>
      <source>Is {pips} right? It is a very large bonus.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>{pips}, c’est bien ça ? C’est un très gros bonus.</translation>
    </message>
    <message>
      <source>Is {pips} right? Someone else has gone out in this round.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>{pips}, c’est bien ça ? Quelqu’un d’autre a tout posé à cette manche.</translation>
    </message>
    <message>
      <source>Is {pips} right? The heaviest hand that can be dealt counts {limit}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>{pips}, c’est bien ça ? La main la plus lourde possible vaut {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? The round comes to more than the whole set, {limit}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>{pips}, c’est bien ça ? La manche dépasse le jeu entier, {limit}.</translation>
    </message>
    <message>
      <source>Is {pips} right? Under these rules no tiles add up to it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>{pips}, c’est bien ça ? Avec ces règles, aucune main ne donne ce total.</translation>
    </message>
    <message>
      <source>It cannot be read ({cause}).</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py</extracomment>
      <translation>Lecture impossible ({cause}).</translation>
    </message>
    <message>
      <source>It did best when the coach played the round out.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>C’est ce qui a le mieux marché quand l’entraîneur a joué la manche jusqu’au bout.</translation>
    </message>
    <message numerus="yes">
      <source>It gets rid of %n pip(s), the most that you can.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Cela t’enlève %n point, le maximum possible.</numerusform>
        <numerusform>Cela t’enlève %n points, le maximum possible.</numerusform>
      </translation>
    </message>
    <message>
      <source>It has no row or column of names with scores beside them.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Il ne contient ni ligne ni colonne de noms accompagnés de scores.</translation>
    </message>
    <message>
      <source>It holds the deal of the daily match of {date}. Opening it now would give that deal away, so it can be opened once that daily is over.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Il contient la donne de la partie du jour du {date}. L’ouvrir maintenant la dévoilerait : il pourra s’ouvrir une fois ce jour passé.</translation>
    </message>
    <message>
      <source>It is a folder, not a match file.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>C’est un dossier, pas un fichier de partie.</translation>
    </message>
    <message>
      <source>It is cut short or damaged at line {line}, column {column}. Ask for another copy.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Il est tronqué ou abîmé à la ligne {line}, colonne {column}. Demande une autre copie.</translation>
    </message>
    <message>
      <source>It is cut short or damaged. Try another copy.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Le fichier est tronqué ou abîmé. Essaie une autre copie.</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Il est vide.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train backup.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Ce n’est pas une sauvegarde de Mexican Train.</translation>
    </message>
    <message>
      <source>It is not a Mexican Train match.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Ce n’est pas une partie de Mexican Train.</translation>
    </message>
    <message>
      <source>It is not a spreadsheet, or is damaged or locked with a password.</source>
      <extracomment>pad/workbooks.py</extracomment>
      <translation>Ce n’est pas une feuille de calcul, ou elle est endommagée ou protégée par un mot de passe.</translation>
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ce n’est pas encore ton tour.</translation>
    </message>
    <message>
      <source>It is one of the files that the game is using.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>C’est l’un des fichiers que le jeu utilise.</translation>
    </message>
    <message>
      <source>It is open like any marked train, and begins with the engine’s number.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Il est ouvert comme tout train à jeton, et commence par le chiffre du double de départ.</translation>
    </message>
    <message>
      <source>It is right</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>C’est juste</translation>
    </message>
    <message numerus="yes">
      <source>It is sure to hold your loss to %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Cela limite à coup sûr ta perte à %n point.</numerusform>
        <numerusform>Cela limite à coup sûr ta perte à %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>It is the same board, at a new address</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>C’est le même classement, à une nouvelle adresse</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB, and five million cells.</source>
      <extracomment>pad/workbooks.py</extracomment>
      <translation>Il est trop volumineux : la limite est de {size} Mo et de cinq millions de cellules.</translation>
    </message>
    <message>
      <source>It is too large: the limit is {size} MB.</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py</extracomment>
      <translation>Il est trop gros : la limite est de {size} Mo.</translation>
    </message>
    <message>
      <source>It is your only move.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>C’est ton seul coup.</translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n pip(s) in your hand.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Cela te laisse %n point en main.</numerusform>
        <numerusform>Cela te laisse %n points en main.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves you %n tile(s) to go on with your own train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Cela te laisse %n domino pour continuer ton train.</numerusform>
        <numerusform>Cela te laisse %n dominos pour continuer ton train.</numerusform>
      </translation>
    </message>
    <message>
      <source>It lets you empty your hand in this turn.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Cela te permet de vider ta main à ce tour.</translation>
    </message>
    <message>
      <source>It shows an address that ends in ts.net. Enter that below. Leave that window open while you play. Next time, only step 2 is needed.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Il affiche une adresse qui finit par ts.net. Saisis-la ci-dessous. Laisse cette fenêtre ouverte pendant le jeu. La prochaine fois, l’étape 2 suffit.</translation>
    </message>
    <message numerus="yes">
      <source>It starts your train, so you can add %n tile(s) now.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Cela commence ton train : tu peux y ajouter %n domino tout de suite.</numerusform>
        <numerusform>Cela commence ton train : tu peux y ajouter %n dominos tout de suite.</numerusform>
      </translation>
    </message>
    <message>
      <source>It takes your marker off.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Cela retire ton jeton.</translation>
    </message>
    <message>
      <source>It was saved by a newer version. Update the game.</source>
      <extracomment>dialogs/backups.py, dialogs/match_files.py, text/store_words.py</extracomment>
      <translation>L’enregistrement vient d’une version plus récente. Mets le jeu à jour.</translation>
    </message>
    <message>
      <source>Its halves count {pips}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ses moitiés valent {pips}</translation>
    </message>
    <message>
      <source>Ivory</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ivoire</translation>
    </message>
    <message>
      <source>Ivory with black pips</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Ivoire à points noirs</translation>
    </message>
    <message>
      <source>January, February, March, April, May, June, July, August, September, October, November, December</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre</translation>
    </message>
    <message>
      <source>Join</source>
      <extracomment>lobby.js, together/join.py</extracomment>
      <translation>Rejoindre</translation>
    </message>
    <message>
      <source>Join a table</source>
      <extracomment>start/page.py, together/join.py</extracomment>
      <translation>Rejoindre une table</translation>
    </message>
    <message>
      <source>Junior</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Junior</translation>
    </message>
    <message>
      <source>Just as in the {book} rules.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Exactement comme dans les règles {book}.</translation>
    </message>
    <message>
      <source>Just the tile we needed.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Juste le domino qu’il nous fallait.</translation>
    </message>
    <message>
      <source>Just watch</source>
      <extracomment>lobby.js</extracomment>
      <translation>Juste regarder</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <extracomment>hosting.js, pad/menu.py, pad/parts.py, sheets.js, widgets/controls.py</extracomment>
      <translation>Continuer à jouer</translation>
    </message>
    <message>
      <source>Keep tables on this computer</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Garder les tables sur cet ordinateur</translation>
    </message>
    <message>
      <source>Keep theirs</source>
      <extracomment>card.js</extracomment>
      <translation>Garder l’autre saisie</translation>
    </message>
    <message>
      <source>Keeps to his own track, and misses the odd turning.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Reste sur sa voie, et rate parfois un aiguillage.</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <extracomment>help.js, help/dialog.py</extracomment>
      <translation>Clavier</translation>
    </message>
    <message>
      <source>Language</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Language and look</source>
      <extracomment>lobby.js, sheets.js</extracomment>
      <translation>Langue et apparence</translation>
    </message>
    <message>
      <source>Languages other than English are model-translated.</source>
      <extracomment>dialogs/about_form.py, dialogs/preferences_form.py</extracomment>
      <translation>Les langues autres que l’anglais sont traduites par un modèle.</translation>
    </message>
    <message>
      <source>Large print</source>
      <extracomment>sheets.js, start/page.py</extracomment>
      <translation>Gros caractères</translation>
    </message>
    <message>
      <source>Last day</source>
      <extracomment>standings/filters.py, standings/page.py</extracomment>
      <translation>Dernier jour</translation>
    </message>
    <message>
      <source>Last match: {scores}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Dernière partie : {scores}.</translation>
    </message>
    <message>
      <source>Last tile!</source>
      <extracomment>table/plate.py, words/move_words.py</extracomment>
      <translation>Dernier domino !</translation>
    </message>
    <message>
      <source>Lay a tile</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Poser un domino</translation>
    </message>
    <message>
      <source>Lay a tile before you press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pose un domino avant d’appuyer sur Fini.</translation>
    </message>
    <message>
      <source>Lay a tile first.</source>
      <extracomment>puzzle/page.py, replay/review.py</extracomment>
      <translation>Pose d’abord un domino.</translation>
    </message>
    <message numerus="yes">
      <source>Lay a train of %n tile(s), starting with the {tile}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Pose un train de %n domino, en commençant par le {tile}.</numerusform>
        <numerusform>Pose un train de %n dominos, en commençant par le {tile}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lay another tile on your train, or press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pose un autre domino sur ton train, ou appuie sur Fini.</translation>
    </message>
    <message>
      <source>Lay another tile on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pose un autre domino sur ton train.</translation>
    </message>
    <message>
      <source>Lay it</source>
      <extracomment>rack.js</extracomment>
      <translation>Le poser</translation>
    </message>
    <message>
      <source>Lay my plan</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Poser mon plan</translation>
    </message>
    <message>
      <source>Lay on my turn</source>
      <extracomment>rack.js, rack/controls.py</extracomment>
      <translation>Poser à mon tour</translation>
    </message>
    <message>
      <source>Lay the train with the most pips from {number}. Not every tile fits.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Pose depuis {number} le train qui a le plus de points. Tous les dominos ne vont pas.</translation>
    </message>
    <message>
      <source>Lay the {tile} on the Mexican train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pose le {tile} sur le train mexicain.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train, then press Done.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pose le {tile} sur ton train, puis appuie sur Fini.</translation>
    </message>
    <message>
      <source>Lay the {tile} on your own train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pose le {tile} sur ton train.</translation>
    </message>
    <message>
      <source>Lay the {tile} on {name}’s train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Pose le {tile} sur le train de {name}.</translation>
    </message>
    <message>
      <source>Leader</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>En tête</translation>
    </message>
    <message>
      <source>Leaderboard</source>
      <extracomment>daily/leaderboard_panel.py, play/page.py</extracomment>
      <translation>Classement</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <extracomment>core/actions.py, start/page.py</extracomment>
      <translation>Apprendre à jouer</translation>
    </message>
    <message>
      <source>Learning and preferences</source>
      <extracomment>start/page.py</extracomment>
      <translation>Apprendre et préférences</translation>
    </message>
    <message>
      <source>Leave or return to a seat</source>
      <extracomment>core/actions.py, play/seat_dialogs.py</extracomment>
      <translation>Quitter ou reprendre une place</translation>
    </message>
    <message>
      <source>Leave the board</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>Quitter le classement</translation>
    </message>
    <message>
      <source>Leave the table</source>
      <extracomment>sheets.js, together/shared_table.py</extracomment>
      <translation>Quitter la table</translation>
    </message>
    <message>
      <source>Let characters make remarks</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Laisser parler les personnages</translation>
    </message>
    <message>
      <source>Light</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Clair</translation>
    </message>
    <message numerus="yes">
      <source>Listed already: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Déjà dans la liste : %n résultat.</numerusform>
        <numerusform>Déjà dans la liste : %n résultats.</numerusform>
      </translation>
    </message>
    <message>
      <source>Lock the table</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>Verrouiller la table</translation>
    </message>
    <message>
      <source>Lock the trains in place</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py</extracomment>
      <translation>Figer les trains</translation>
    </message>
    <message>
      <source>Longest train</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Plus long train</translation>
    </message>
    <message>
      <source>Look</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Apparence</translation>
    </message>
    <message>
      <source>Look around</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Regarder autour</translation>
    </message>
    <message>
      <source>Looking… A table shows here while its host is waiting for guests.</source>
      <extracomment>together/join.py</extracomment>
      <translation>Recherche… Une table apparaît ici tant que son hôte attend des invités.</translation>
    </message>
    <message numerus="yes">
      <source>Luck saved you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>La chance t’a épargné environ %n point.</numerusform>
        <numerusform>La chance t’a épargné environ %n points.</numerusform>
      </translation>
    </message>
    <message>
      <source>Made with Python {python}, Qt {qt} and PySide6 {pyside}. Qt and PySide6 are used under the GNU Lesser General Public License, version 3.</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Fait avec Python {python}, Qt {qt} et PySide6 {pyside}. Qt et PySide6 sont utilisés sous la GNU Lesser General Public License, version 3.</translation>
    </message>
    <message>
      <source>Make at least one seat a guest's.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Réserve au moins une place à un invité.</translation>
    </message>
    <message>
      <source>Makes a plan and sticks to it, come what may.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Fait un plan et s’y tient, quoi qu’il arrive.</translation>
    </message>
    <message>
      <source>Makes you draw</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Te fait piocher</translation>
    </message>
    <message>
      <source>Marker off</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Retrait du jeton</translation>
    </message>
    <message>
      <source>Match</source>
      <extracomment>history/model.py</extracomment>
      <translation>Partie</translation>
    </message>
    <message>
      <source>Match me</source>
      <extracomment>setup/cast_panel.py</extracomment>
      <translation>À mon niveau</translation>
    </message>
    <message>
      <source>Match {game} of {games}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Partie {game} sur {games}</translation>
    </message>
    <message>
      <source>Match {number}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Partie {number}</translation>
    </message>
    <message>
      <source>Matches</source>
      <extracomment>daily/leaderboard_panel.py, dialogs/match_files.py, history/history_matches_form.py, standings/page.py, standings/people.py, tournament/setup.py</extracomment>
      <translation>Parties</translation>
    </message>
    <message>
      <source>May I ride along for a stop?</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Je peux monter jusqu’au prochain arrêt ?</translation>
    </message>
    <message>
      <source>May stay open</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Peut rester ouvert</translation>
    </message>
    <message>
      <source>May the same double be the engine again?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le même double peut-il redevenir le double de départ ?</translation>
    </message>
    <message>
      <source>May your opening end on a double?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ton ouverture peut-elle finir sur un double ?</translation>
    </message>
    <message>
      <source>Meant for {name}</source>
      <extracomment>together/seat_list.py, words/table_words.py</extracomment>
      <translation>Pour {name}</translation>
    </message>
    <message>
      <source>Menu</source>
      <extracomment>screen.js, sheets.js</extracomment>
      <translation>Menu</translation>
    </message>
    <message>
      <source>Merge</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Fusionner</translation>
    </message>
    <message>
      <source>Mexican</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Mexicain</translation>
    </message>
    <message>
      <source>Mexican Train</source>
      <extracomment>app/main_window.py, card.js, club.js, dialogs/about_form.py, dialogs/printing.py, parts.js, screen.js, start/banner.py, widgets/basics.py</extracomment>
      <translation>Mexican Train</translation>
    </message>
    <message>
      <source>Mexican Train backups</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Sauvegardes de Mexican Train</translation>
    </message>
    <message>
      <source>Mexican Train daily</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Mexican Train du jour</translation>
    </message>
    <message>
      <source>Mexican Train daily, {date}</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Mexican Train du jour, {date}</translation>
    </message>
    <message>
      <source>Mexican Train puzzle, {date}</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Casse-tête de Mexican Train, {date}</translation>
    </message>
    <message>
      <source>Mexican train</source>
      <extracomment>table/captions.py, trains.js, words/option_words.py</extracomment>
      <translation>Train mexicain</translation>
    </message>
    <message>
      <source>Minutes for a match</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Minutes par partie</translation>
    </message>
    <message>
      <source>Minutes left: {minutes}</source>
      <extracomment>card.js</extracomment>
      <translation>Minutes restantes : {minutes}</translation>
    </message>
    <message>
      <source>Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche</translation>
    </message>
    <message>
      <source>More</source>
      <extracomment>pad/page.py, rack.js, setup/rules_panel.py, tournament/page.py</extracomment>
      <translation>Plus</translation>
    </message>
    <message>
      <source>More questions</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Autres questions</translation>
    </message>
    <message>
      <source>Most often out in a match</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>Le plus de mains vidées en une partie</translation>
    </message>
    <message>
      <source>Most people at a table</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Personnes par table, au plus</translation>
    </message>
    <message>
      <source>Most rounds of zero</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le plus de manches à zéro</translation>
    </message>
    <message>
      <source>Mouse and touch</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Souris et écran tactile</translation>
    </message>
    <message>
      <source>Move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Coup</translation>
    </message>
    <message>
      <source>Move a tile or a train</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Déplacer un domino ou un train</translation>
    </message>
    <message>
      <source>Move log</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/side_panel.py, screen.js, sheets.js</extracomment>
      <translation>Liste des coups</translation>
    </message>
    <message>
      <source>Move seat {number} down</source>
      <extracomment>setup/people_panel.py, together/seat_list.py</extracomment>
      <translation>Descendre la place {number}</translation>
    </message>
    <message>
      <source>Move seat {number} up</source>
      <extracomment>setup/people_panel.py, together/seat_list.py</extracomment>
      <translation>Monter la place {number}</translation>
    </message>
    <message>
      <source>Move things</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Déplacer les choses</translation>
    </message>
    <message>
      <source>Move {move} of {moves}</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Coup {move} sur {moves}</translation>
    </message>
    <message>
      <source>Move {place} of round {round}, “{move}”, is illegal. The player would have been told: “{rule}”</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Le coup {place} de la manche {round}, « {move} », est interdit. Le joueur aurait lu : « {rule} »</translation>
    </message>
    <message>
      <source>Must be covered</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Doit être couvert</translation>
    </message>
    <message>
      <source>Must you begin your own train before you lay on another?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Dois-tu commencer ton train avant de poser sur un autre ?</translation>
    </message>
    <message>
      <source>Mute</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py</extracomment>
      <translation>Couper le son</translation>
    </message>
    <message>
      <source>My move</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Mon coup</translation>
    </message>
    <message>
      <source>N finds a tile that fits, Enter lays it, and T goes to the trains.</source>
      <extracomment>play/narrator.py</extracomment>
      <translation>N trouve un domino qui convient, Entrée le pose et T mène aux trains.</translation>
    </message>
    <message>
      <source>Name</source>
      <extracomment>daily/leaderboard_panel.py, leaderboard/pages.py, rules/dialog.py, standings/page.py, tournament/page.py</extracomment>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Nom de la place {number}</translation>
    </message>
    <message>
      <source>Nearby or by link</source>
      <extracomment>start/page.py</extracomment>
      <translation>À proximité ou par lien</translation>
    </message>
    <message>
      <source>Nearby, by {adapter}</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>À proximité, par {adapter}</translation>
    </message>
    <message>
      <source>Nearly home. Well played!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Presque au terminus. Bien joué !</translation>
    </message>
    <message>
      <source>Never twice in a turn</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Jamais deux fois par tour</translation>
    </message>
    <message>
      <source>New game</source>
      <extracomment>club.js, setup/page.py, setup/starting.py, start/page.py</extracomment>
      <translation>Nouvelle partie</translation>
    </message>
    <message>
      <source>New tables for each match</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Nouvelles tables à chaque partie</translation>
    </message>
    <message>
      <source>New to Mexican Train?</source>
      <extracomment>start/page.py</extracomment>
      <translation>Tu découvres Mexican Train ?</translation>
    </message>
    <message>
      <source>Next</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Suivant</translation>
    </message>
    <message>
      <source>Next match…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Partie suivante…</translation>
    </message>
    <message>
      <source>Next month</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Mois suivant</translation>
    </message>
    <message>
      <source>Next month has not begun.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Le mois prochain n’a pas commencé.</translation>
    </message>
    <message>
      <source>Next move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Coup suivant</translation>
    </message>
    <message>
      <source>Next round</source>
      <extracomment>play/page.py, scores.js, together/shared_table.py</extracomment>
      <translation>Manche suivante</translation>
    </message>
    <message>
      <source>Next topic</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Sujet suivant</translation>
    </message>
    <message>
      <source>Next you get a code for your guests. Whoever scans it has a seat.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Tu vas recevoir un code pour tes invités. Qui le scanne a une place.</translation>
    </message>
    <message>
      <source>Nice move!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Joli coup !</translation>
    </message>
    <message>
      <source>No</source>
      <extracomment>hosting.js, together/seat_list.py, words/option_words.py</extracomment>
      <translation>Non</translation>
    </message>
    <message>
      <source>No bonus</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Pas de bonus</translation>
    </message>
    <message>
      <source>No drawing for the engine</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Sans chercher le double de départ</translation>
    </message>
    <message>
      <source>No limit</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Sans limite</translation>
    </message>
    <message>
      <source>No match fits these choices.</source>
      <extracomment>history/page.py, standings/page.py, standings/people.py</extracomment>
      <translation>Aucune partie ne correspond à ces choix.</translation>
    </message>
    <message>
      <source>No name begins with {letter}.</source>
      <extracomment>pad/page.py</extracomment>
      <translation>Aucun nom ne commence par {letter}.</translation>
    </message>
    <message>
      <source>No name goes with that score.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Aucun nom ne correspond à ce score.</translation>
    </message>
    <message>
      <source>No question has that word.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Aucune question ne contient ce mot.</translation>
    </message>
    <message>
      <source>No rating yet. Finish a match with no hint or undo to get one.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Pas encore de cote. Termine une partie sans conseil ni annulation pour en avoir une.</translation>
    </message>
    <message>
      <source>No result code. Copy the whole message, with its MXT line.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Pas de code de résultat. Copie le message entier, avec sa ligne MXT.</translation>
    </message>
    <message>
      <source>No round goes with that score.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Aucune manche ne correspond à ce score.</translation>
    </message>
    <message>
      <source>No round has ended yet</source>
      <extracomment>app/session.py, app/window_navigator.py, text/score_words.py</extracomment>
      <translation>Aucune manche n’est encore finie</translation>
    </message>
    <message>
      <source>No tiles</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Aucun domino</translation>
    </message>
    <message>
      <source>No whole round has been entered yet: {tables}.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Aucune manche complète n’est encore saisie : {tables}.</translation>
    </message>
    <message>
      <source>Nobody can lay a tile: the round is blocked.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Personne ne peut poser : la manche est bloquée.</translation>
    </message>
    <message>
      <source>Nobody can play</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Personne ne peut jouer</translation>
    </message>
    <message>
      <source>Nobody else has a score there.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Personne d’autre n’y a de score.</translation>
    </message>
    <message>
      <source>Nobody has arrived yet. If they are trying, choose “Trouble joining?”.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Personne n’est encore là. Si quelqu’un essaie, choisis « Du mal à entrer ? ».</translation>
    </message>
    <message>
      <source>Nobody has moved since your last turn.</source>
      <extracomment>play/narrator.py</extracomment>
      <translation>Personne n’a joué depuis ton dernier tour.</translation>
    </message>
    <message>
      <source>Nobody has sent a result for this day yet.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Personne n’a encore envoyé de résultat pour ce jour.</translation>
    </message>
    <message>
      <source>Nobody holds the seat of {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Personne n’occupe la place de {name}.</translation>
    </message>
    <message>
      <source>Nobody is moved.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Personne n’est déplacé.</translation>
    </message>
    <message>
      <source>Nobody may lay elsewhere until this double is covered. Lay the 4-2 on it.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Personne ne peut poser ailleurs tant que ce double n’est pas couvert. Poses-y le 4-2.</translation>
    </message>
    <message>
      <source>Nobody steers the deal</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Personne ne dirige la donne</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so all draw for it. Click to skip.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Personne n’a le double de départ : tous le cherchent en piochant. Clique pour abréger.</translation>
    </message>
    <message>
      <source>Nobody was dealt the engine, so it is fetched from the boneyard.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Personne n’a reçu le double de départ : on le prend dans la pioche.</translation>
    </message>
    <message>
      <source>None of your choices clearly cost pips.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Aucun de tes choix n’a clairement coûté de points.</translation>
    </message>
    <message>
      <source>Normal</source>
      <extracomment>club.js, dialogs/preferences_form.py, words/rule_words.py</extracomment>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not connected</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Hors ligne</translation>
    </message>
    <message>
      <source>Not connected: {names}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Hors ligne : {names}.</translation>
    </message>
    <message>
      <source>Not offered: branching doubles, or more than one Mexican train.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Non proposés : les doubles qui se ramifient, ou plus d’un train mexicain.</translation>
    </message>
    <message>
      <source>Not played yet</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Pas encore jouée</translation>
    </message>
    <message>
      <source>Not quite.</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Pas tout à fait.</translation>
    </message>
    <message>
      <source>Not saved. Someone else has entered: {scores}.</source>
      <extracomment>card.js</extracomment>
      <translation>Non enregistré. Quelqu’un d’autre a saisi : {scores}.</translation>
    </message>
    <message>
      <source>Not yet: your train has {pips}, and the best one has {best}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Pas encore : ton train a {pips}, et le meilleur a {best}.</translation>
    </message>
    <message>
      <source>Nothing fits and the boneyard is empty, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Rien ne va et la pioche est vide : passe.</translation>
    </message>
    <message>
      <source>Nothing fits, and these rules allow no draw now, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Rien ne va, et ces règles interdisent de piocher maintenant : passe.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Rien ne va : pioche un domino.</translation>
    </message>
    <message>
      <source>Nothing fits, so draw until a tile does. One press is enough.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Rien ne va : pioche jusqu’à ce qu’un domino aille. Un seul appui suffit.</translation>
    </message>
    <message>
      <source>Nothing in your hand fits a train that is open to you. So press Draw.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Rien dans ta main ne va sur un train qui t’est ouvert. Appuie donc sur Piocher.</translation>
    </message>
    <message>
      <source>Nothing is sent for {name}. To join, choose Shared board.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Rien n’est envoyé pour {name}. Pour participer, choisis Classement partagé.</translation>
    </message>
    <message>
      <source>Nothing more fits, so press Done.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Plus rien ne va : appuie sur Fini.</translation>
    </message>
    <message>
      <source>Nothing more fits. Press Done, or click a tile to take it back.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Plus rien ne va. Appuie sur Fini, ou clique sur un domino pour le reprendre.</translation>
    </message>
    <message>
      <source>Nothing that is here now will be lost.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Rien de ce qui est déjà ici ne sera perdu.</translation>
    </message>
    <message>
      <source>Nothing was pasted: each row is a round, and round {number} would follow a round with a blank, or the end of the match.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Rien n’a été collé : chaque ligne est une manche, et la manche {number} suivrait une manche incomplète ou la fin de la partie.</translation>
    </message>
    <message>
      <source>Nothing was pasted: there are more columns than people from here on.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Rien n’a été collé : il y a plus de colonnes que de personnes à partir d’ici.</translation>
    </message>
    <message>
      <source>Now Rivet plays. A long train’s oldest tiles roll into a tunnel. Click it to see them all.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>À Rivet de jouer. Les plus vieux dominos d’un long train entrent dans un tunnel. Clique dessus pour tous les voir.</translation>
    </message>
    <message>
      <source>Now Rivet plays. The light falls on whoever has the turn.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>À Rivet de jouer. La lumière tombe sur qui a la main.</translation>
    </message>
    <message>
      <source>Now that is a train!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ça, c’est un train !</translation>
    </message>
    <message>
      <source>Now try it from outside: turn off Wi-Fi and Tailscale on your phone, and scan the code. If the table opens on mobile data, send your guests the new link.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Essaie maintenant de l’extérieur : coupe le Wi-Fi et Tailscale sur ton téléphone, et scanne le code. Si la table s’ouvre en données mobiles, envoie le nouveau lien à tes invités.</translation>
    </message>
    <message>
      <source>Numbers</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Chiffres</translation>
    </message>
    <message>
      <source>Numerals</source>
      <extracomment>dialogs/preferences_form.py, sheets.js, start/page.py</extracomment>
      <translation>Chiffres</translation>
    </message>
    <message>
      <source>Numerals above double-12</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Chiffres au-delà du double-12</translation>
    </message>
    <message numerus="yes">
      <source>On average that costs about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>En moyenne, cela coûte environ %n point.</numerusform>
        <numerusform>En moyenne, cela coûte environ %n points.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>On average that costs your side about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>En moyenne, cela coûte environ %n point à ton équipe.</numerusform>
        <numerusform>En moyenne, cela coûte environ %n points à ton équipe.</numerusform>
      </translation>
    </message>
    <message>
      <source>On screen</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>À l’écran</translation>
    </message>
    <message>
      <source>On the double</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sur le double</translation>
    </message>
    <message>
      <source>On the name plate you see Rivet’s tiles face down, and the last move.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Sur la plaque, tu vois les dominos de Rivet face cachée, et son dernier coup.</translation>
    </message>
    <message>
      <source>On your turn, the tiles that you can lay are raised, and their trains are lit. Tap a tile and then a train, or drag the tile there.</source>
      <extracomment>help.js</extracomment>
      <translation>À ton tour, les dominos jouables sont surélevés et leurs trains éclairés. Touche un domino puis un train, ou fais-y glisser le domino.</translation>
    </message>
    <message>
      <source>Once all trains are begun</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quand tous les trains sont commencés</translation>
    </message>
    <message>
      <source>Once every double has had its round, they all count again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quand chaque double a eu sa manche, tous comptent de nouveau.</translation>
    </message>
    <message>
      <source>Once every other tile with its number is on the table, a double is an ordinary tile. It earns no extra tile and holds nobody up, even if it was open before.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Quand tous les autres dominos de son chiffre sont sur la table, un double devient un domino ordinaire. Il ne fait pas rejouer et ne retient personne, même s’il était ouvert.</translation>
    </message>
    <message>
      <source>One moment, please.</source>
      <extracomment>dialogs/backups.py, play/hand_off.py, words/table_words.py</extracomment>
      <translation>Un instant, s’il te plaît.</translation>
    </message>
    <message>
      <source>One more match</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Encore une partie</translation>
    </message>
    <message>
      <source>One tile</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Un domino</translation>
    </message>
    <message>
      <source>One tile left? My gears are rattling.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Plus qu’un domino ? Mes rouages en tremblent.</translation>
    </message>
    <message>
      <source>Only a first try begun on the day itself is ranked.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Seul un premier essai commencé le jour même est classé.</translation>
    </message>
    <message>
      <source>Only a person's moves are reviewed.</source>
      <extracomment>play/round_end.py, scores/dialog.py</extracomment>
      <translation>Seuls les coups d’une personne sont analysés.</translation>
    </message>
    <message>
      <source>Only an ended round whose moves are on this computer can be shown.</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Seule une manche terminée dont les coups sont sur cet ordinateur peut être montrée.</translation>
    </message>
    <message>
      <source>Only computers are seated, so you will watch them play.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Il n’y a que des ordinateurs : tu vas les regarder jouer.</translation>
    </message>
    <message>
      <source>Only when you have no other choice.</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Seulement quand tu n’as pas d’autre choix.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so not all {players} can begin a train.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Seuls {highest} dominos vont sur le double de départ : les {players} ne peuvent pas tous commencer un train.</translation>
    </message>
    <message>
      <source>Only {highest} tiles fit the engine, so with {players} players the Mexican train will never open.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Seuls {highest} dominos vont sur le double de départ : à {players} joueurs, le train mexicain ne s’ouvrira jamais.</translation>
    </message>
    <message>
      <source>Oops!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Oups !</translation>
    </message>
    <message>
      <source>Open PowerShell on Windows, or Terminal on a Mac or Linux. Paste this line there, and press Enter. The first time, it shows a web address at which to allow Funnel.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Ouvre PowerShell sous Windows, ou le Terminal sur Mac ou Linux. Colles-y cette ligne et appuie sur Entrée. La première fois, il affiche une adresse web où autoriser Funnel.</translation>
    </message>
    <message>
      <source>Open a match file…</source>
      <extracomment>core/actions.py, dialogs/match_files.py, history/page.py</extracomment>
      <translation>Ouvrir un fichier de partie…</translation>
    </message>
    <message>
      <source>Open hands</source>
      <extracomment>play/side_panel.py</extracomment>
      <translation>Mains découvertes</translation>
    </message>
    <message>
      <source>Open the replay of a round: every hand and the boneyard lie face up, and each draw takes the tile at the front.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Revois une manche : toutes les mains et la pioche sont visibles, et on pioche toujours le premier domino.</translation>
    </message>
    <message>
      <source>Open the table</source>
      <extracomment>club.js, hosting.js, setup/page.py</extracomment>
      <translation>Ouvrir la table</translation>
    </message>
    <message>
      <source>Opponents</source>
      <extracomment>standings/page.py, standings/people.py, standings/people_form.py</extracomment>
      <translation>Adversaires</translation>
    </message>
    <message>
      <source>Order by</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Classer par</translation>
    </message>
    <message>
      <source>Order of engines</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ordre des doubles de départ</translation>
    </message>
    <message>
      <source>Other cities</source>
      <extracomment>together/help.py</extracomment>
      <translation>Autres villes</translation>
    </message>
    <message>
      <source>Other dates</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Autres dates</translation>
    </message>
    <message>
      <source>Others</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Autres</translation>
    </message>
    <message>
      <source>Our rules</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Nos règles</translation>
    </message>
    <message>
      <source>PDF</source>
      <extracomment>dialogs/match_files.py, scores/dialog.py, standings/page.py</extracomment>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Pace</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Rythme</translation>
    </message>
    <message>
      <source>Part of it is missing or has been altered. Technical detail: {detail}</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Une partie du fichier manque ou a été modifiée. Détail technique : {detail}</translation>
    </message>
    <message>
      <source>Partner</source>
      <extracomment>parts.js, rules/question_box.py</extracomment>
      <translation>Partenaire</translation>
    </message>
    <message>
      <source>Partners</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Partenaires</translation>
    </message>
    <message>
      <source>Partners need an even number of players, from four up.</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Pour jouer en équipes, il faut un nombre pair de joueurs, à partir de quatre.</translation>
    </message>
    <message>
      <source>Partners sit opposite. Move a seat to change the pairs.</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Les partenaires se font face. Déplace une place pour changer les équipes.</translation>
    </message>
    <message>
      <source>Pass</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Passer</translation>
    </message>
    <message>
      <source>Pass without drawing</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Passer sans piocher</translation>
    </message>
    <message>
      <source>Pass.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Passe.</translation>
    </message>
    <message>
      <source>Paste</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Coller</translation>
    </message>
    <message>
      <source>Paste rules…</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Coller des règles…</translation>
    </message>
    <message>
      <source>Paste the link here</source>
      <extracomment>together/join.py</extracomment>
      <translation>Colle le lien ici</translation>
    </message>
    <message>
      <source>Paste the rules that you copied in the game</source>
      <extracomment>club.js</extracomment>
      <translation>Colle les règles que tu as copiées dans le jeu</translation>
    </message>
    <message>
      <source>Pause</source>
      <extracomment>play/top_bar.py, replay/page.py</extracomment>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Pause or continue</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Pause ou reprise</translation>
    </message>
    <message>
      <source>Paused.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>En pause.</translation>
    </message>
    <message>
      <source>People only</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Personnes seulement</translation>
    </message>
    <message>
      <source>People see each other’s tiles, which is good for teaching children.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Chacun voit les dominos des autres, ce qui aide à apprendre aux enfants.</translation>
    </message>
    <message>
      <source>People…</source>
      <extracomment>together/company_bar.py</extracomment>
      <translation>Joueurs…</translation>
    </message>
    <message>
      <source>Person</source>
      <extracomment>club.js, replay/review.py, standings/people_form.py, words/rule_words.py</extracomment>
      <translation>Humain</translation>
    </message>
    <message>
      <source>Person here</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Personne présente</translation>
    </message>
    <message>
      <source>Pick your name</source>
      <extracomment>sheets.js</extracomment>
      <translation>Choisis ton nom</translation>
    </message>
    <message>
      <source>Pinch, or hold {key} and turn the wheel.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Pince, ou maintiens {key} et tourne la molette.</translation>
    </message>
    <message>
      <source>Pips</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Points</translation>
    </message>
    <message>
      <source>Pips a round</source>
      <extracomment>standings/page.py, standings/people.py, tournament/page.py</extracomment>
      <translation>Points par manche</translation>
    </message>
    <message>
      <source>Pips a round over time (lower is better)</source>
      <extracomment>standings/people_form.py</extracomment>
      <translation>Points par manche dans le temps (moins, c’est mieux)</translation>
    </message>
    <message numerus="yes">
      <source>Pips given away lately: {now} a round, over %n reviewed round(s).</source>
      <extracomment>practice/progress.py</extracomment>
      <translation>
        <numerusform>Points concédés dernièrement : {now} par manche, sur %n manche analysée.</numerusform>
        <numerusform>Points concédés dernièrement : {now} par manche, sur %n manches analysées.</numerusform>
      </translation>
    </message>
    <message>
      <source>Pips left in each hand</source>
      <extracomment>card.js</extracomment>
      <translation>Points restant dans chaque main</translation>
    </message>
    <message>
      <source>Pips left in each round, the latest first. The lowest total wins.</source>
      <extracomment>scores.js</extracomment>
      <translation>Points restants à chaque manche, la dernière en premier. Le total le plus bas gagne.</translation>
    </message>
    <message>
      <source>Pips left in each round, with the running total in brackets. Lowest wins.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Points restants à chaque manche, avec le total cumulé entre parenthèses. Le plus bas gagne.</translation>
    </message>
    <message>
      <source>Place</source>
      <extracomment>daily/leaderboard_panel.py, leaderboard/pages.py, standings/page.py, tournament/page.py</extracomment>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Place {rank} of {people} on the leaderboard</source>
      <extracomment>daily/end_note.py</extracomment>
      <translation>Rang {rank} sur {people} au classement</translation>
    </message>
    <message>
      <source>Places</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>Rangs</translation>
    </message>
    <message>
      <source>Plan</source>
      <extracomment>rack/controls.py, replay/review.py</extracomment>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Plan a train that fits first.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Prépare d’abord un train qui convient.</translation>
    </message>
    <message>
      <source>Plan ahead</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Prévoir</translation>
    </message>
    <message>
      <source>Plan by clicking</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Préparer en cliquant</translation>
    </message>
    <message>
      <source>Plan from {number}</source>
      <extracomment>rack.js</extracomment>
      <translation>Plan depuis {number}</translation>
    </message>
    <message>
      <source>Plan that train</source>
      <extracomment>play/hint.py</extracomment>
      <translation>Planifier ce train</translation>
    </message>
    <message>
      <source>Plan the heaviest train</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Préparer le train le plus lourd</translation>
    </message>
    <message>
      <source>Plan the longest train</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Préparer le train le plus long</translation>
    </message>
    <message>
      <source>Plan your train from {number}: drag tiles up, or press Plan and click them.</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>Prépare ton train depuis {number} : monte des dominos, ou appuie sur Plan et clique dessus.</translation>
    </message>
    <message>
      <source>Planning: a click moves a tile into your plan or out. Press Plan to stop.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Préparation : un clic met un domino dans ton plan ou l’en sort. Appuie sur Plan pour arrêter.</translation>
    </message>
    <message>
      <source>Play</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Jouer</translation>
    </message>
    <message>
      <source>Play again</source>
      <extracomment>hosting.js, pad/parts.py, play/page.py, together/shared_table.py</extracomment>
      <translation>Rejouer</translation>
    </message>
    <message>
      <source>Play from here</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
      <source>Play today's match</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Jouer la partie du jour</translation>
    </message>
    <message>
      <source>Play together</source>
      <extracomment>history/model.py, together/lobby.py</extracomment>
      <translation>Jouer ensemble</translation>
    </message>
    <message>
      <source>Play unranked</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Jouer hors classement</translation>
    </message>
    <message>
      <source>Play with open hands</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Jouer à mains découvertes</translation>
    </message>
    <message>
      <source>Play with partners</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Jouer en équipes</translation>
    </message>
    <message>
      <source>Played here</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Jouée ici</translation>
    </message>
    <message>
      <source>Player</source>
      <extracomment>daily/page.py, scores.js, standings/page.py</extracomment>
      <translation>Joueur</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <extracomment>widgets/names.py</extracomment>
      <translation>Joueur {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <extracomment>club.js, history/model.py, words/option_words.py</extracomment>
      <translation>Joueurs</translation>
    </message>
    <message>
      <source>Players who sit opposite are partners, and keep their hands hidden from each other. Outside an opening you may lay on your partner’s train. You both score the pips in your two hands, or nothing if either of you goes out.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Les joueurs assis face à face sont partenaires, et ne se montrent pas leur main. Hors d’une ouverture, tu peux poser sur le train de ton partenaire. Vous marquez tous deux les points de vos deux mains, ou rien si l’un de vous pose tout.</translation>
    </message>
    <message>
      <source>Playing</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Jeu</translation>
    </message>
    <message>
      <source>Please type a name.</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>Tape un nom, s’il te plaît.</translation>
    </message>
    <message>
      <source>Point a phone's camera at the code, or send the link to anyone.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Vise le code avec l’appareil photo d’un téléphone, ou envoie le lien à qui tu veux.</translation>
    </message>
    <message>
      <source>Point the camera at the code. The phone must be on the same Wi-Fi.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Vise le code avec l’appareil photo. Le téléphone doit être sur le même Wi-Fi.</translation>
    </message>
    <message>
      <source>Points</source>
      <extracomment>daily/leaderboard_panel.py, tournament/desk.py, tournament/page.py</extracomment>
      <translation>Points</translation>
    </message>
    <message>
      <source>Practice is not saved or rated. The first time, you scored {first}.</source>
      <extracomment>practice/page.py</extracomment>
      <translation>L’entraînement n’est ni enregistré ni coté. La première fois, tu as marqué {first}.</translation>
    </message>
    <message>
      <source>Practice puzzle</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Casse-tête d’entraînement</translation>
    </message>
    <message>
      <source>Preferences</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, start/page.py</extracomment>
      <translation>Préférences</translation>
    </message>
    <message>
      <source>Press Done.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Appuie sur Fini.</translation>
    </message>
    <message>
      <source>Previous month</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Mois précédent</translation>
    </message>
    <message>
      <source>Previous move</source>
      <extracomment>replay/page.py</extracomment>
      <translation>Coup précédent</translation>
    </message>
    <message>
      <source>Print or save…</source>
      <extracomment>pad/menu.py, pad/parts.py</extracomment>
      <translation>Imprimer ou enregistrer…</translation>
    </message>
    <message>
      <source>Print the results…</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Imprimer les résultats…</translation>
    </message>
    <message>
      <source>Print the rule card…</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Imprimer la fiche des règles…</translation>
    </message>
    <message>
      <source>Printing has failed.</source>
      <extracomment>dialogs/printing.py</extracomment>
      <translation>L’impression a échoué.</translation>
    </message>
    <message>
      <source>Print…</source>
      <extracomment>dialogs/match_files.py, help/help_form.py, scores/score_sheet_form.py, standings/page.py</extracomment>
      <translation>Imprimer…</translation>
    </message>
    <message>
      <source>Public address</source>
      <extracomment>together/help.py</extracomment>
      <translation>Adresse publique</translation>
    </message>
    <message>
      <source>QR code of the link</source>
      <extracomment>lobby.js, together/invitation.py</extracomment>
      <translation>Code QR du lien</translation>
    </message>
    <message>
      <source>Quick Round: {length}</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>Manche rapide : {length}</translation>
    </message>
    <message>
      <source>Quick to spot a chance, and now and then too quick.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Voit vite une occasion, parfois trop vite.</translation>
    </message>
    <message>
      <source>Quit</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <extracomment>app/main_window.py</extracomment>
      <translation>Quitter quand même</translation>
    </message>
    <message>
      <source>Rack</source>
      <extracomment>table/widget.py</extracomment>
      <translation>Chevalet</translation>
    </message>
    <message numerus="yes">
      <source>Rating so far: {strength}. It settles in %n more match(es).</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>
        <numerusform>Cote provisoire : {strength}. Elle se fixe dans %n partie.</numerusform>
        <numerusform>Cote provisoire : {strength}. Elle se fixe dans %n parties.</numerusform>
      </translation>
    </message>
    <message>
      <source>Rating: {strength}, and down a little of late.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Cote : {strength}, en légère baisse.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and holding.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Cote : {strength}, stable.</translation>
    </message>
    <message>
      <source>Rating: {strength}, and rising.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Cote : {strength}, en hausse.</translation>
    </message>
    <message>
      <source>Ready</source>
      <extracomment>lobby.js, table/plate.py, words/table_words.py</extracomment>
      <translation>Prêt</translation>
    </message>
    <message>
      <source>Real tiles</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Vrais dominos</translation>
    </message>
    <message>
      <source>Real tiles and screen</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Vrais dominos et écran</translation>
    </message>
    <message>
      <source>Records</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Records</translation>
    </message>
    <message>
      <source>Records are set without hints, undo or a stand-in.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Les records s’établissent sans conseil, annulation ni remplaçant.</translation>
    </message>
    <message>
      <source>Red</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Rouge</translation>
    </message>
    <message>
      <source>Redo</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Rétablir</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Réduire les animations</translation>
    </message>
    <message>
      <source>Refresh</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Actualiser</translation>
    </message>
    <message>
      <source>Relaxed</source>
      <extracomment>club.js, dialogs/preferences_form.py</extracomment>
      <translation>Tranquille</translation>
    </message>
    <message>
      <source>Remove</source>
      <extracomment>daily/leaderboard_panel.py, hosting.js, together/help.py, together/seat_list.py</extracomment>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Retirer la place {number}</translation>
    </message>
    <message>
      <source>Remove {name}? The table is then locked, so that nobody new can join.</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>Retirer {name} ? La table est alors verrouillée, pour que personne d’autre n’entre.</translation>
    </message>
    <message>
      <source>Rename</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Renommer</translation>
    </message>
    <message>
      <source>Rename…</source>
      <extracomment>standings/people_form.py</extracomment>
      <translation>Renommer…</translation>
    </message>
    <message>
      <source>Repeated engines</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Doubles de départ répétés</translation>
    </message>
    <message>
      <source>Replace</source>
      <extracomment>card.js, dialogs/match_files.py, rules/dialog.py</extracomment>
      <translation>Remplacer</translation>
    </message>
    <message>
      <source>Replay</source>
      <extracomment>play/round_end.py, replay/review.py, scores/dialog.py, scores/score_sheet_form.py, together/shared_table.py</extracomment>
      <translation>Revoir</translation>
    </message>
    <message>
      <source>Replay round {number}</source>
      <extracomment>scores/dialog.py</extracomment>
      <translation>Revoir la manche {number}</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <extracomment>core/actions.py, dialogs/backups.py, history/page.py</extracomment>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <source>Restoring “{file}” will add:</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Restaurer « {file} » ajoutera :</translation>
    </message>
    <message>
      <source>Result</source>
      <extracomment>history/model.py, standings/page.py</extracomment>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Results by rules and opponents</source>
      <extracomment>standings/people.py, standings/people_form.py</extracomment>
      <translation>Résultats par règles et adversaires</translation>
    </message>
    <message>
      <source>Review</source>
      <extracomment>play/round_end.py, scores/score_sheet_form.py</extracomment>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Right-click a tile, or hold a finger on it.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Fais un clic droit sur un domino, ou garde le doigt dessus.</translation>
    </message>
    <message>
      <source>Rivet has used your open train. Only a tile of your own takes the marker off: lay the 5-3 on your train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Rivet a utilisé ton train ouvert. Seul un de tes dominos retire le jeton : pose le 5-3 sur ton train.</translation>
    </message>
    <message>
      <source>Round</source>
      <extracomment>replay/page.py, scores/paper.py</extracomment>
      <translation>Manche</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <extracomment>card.js, daily/leaderboard_panel.py, pad/entry.py, replay/page.py, scores.js, scores/dialog.py, words/rule_words.py</extracomment>
      <translation>Manche {number}</translation>
    </message>
    <message>
      <source>Round {number} is not over, and will not count.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>La manche {number} n’est pas finie et ne comptera pas.</translation>
    </message>
    <message>
      <source>Round {number} of {rounds}</source>
      <extracomment>replay/review.py, text/daily_words.py, words/rule_words.py</extracomment>
      <translation>Manche {number} sur {rounds}</translation>
    </message>
    <message>
      <source>Round {number}, playing to {target}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Manche {number}, jusqu’à {target}</translation>
    </message>
    <message>
      <source>Round {round}, moment {number} of {all}</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Manche {round}, moment {number} sur {all}</translation>
    </message>
    <message>
      <source>Round {round}: the engine is {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Manche {round} : le double de départ est le {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: you placed the engine, {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Manche {round} : tu as posé le double de départ, {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Round {round}: {name} placed the engine, {engine}-{engine}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Manche {round} : {name} a posé le double de départ, {engine}-{engine}.</translation>
    </message>
    <message>
      <source>Rounds</source>
      <extracomment>dialogs/importing.py, rules/question_box.py, words/option_words.py</extracomment>
      <translation>Manches</translation>
    </message>
    <message>
      <source>Rub out</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Effacer</translation>
    </message>
    <message>
      <source>Rules</source>
      <extracomment>club.js, setup/rules_panel.py, standings/filters.py, standings/people.py, standings/people_form.py</extracomment>
      <translation>Règles</translation>
    </message>
    <message>
      <source>Rules: {title}</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Règles : {title}</translation>
    </message>
    <message>
      <source>Run the table</source>
      <extracomment>hosting.js, sheets.js</extracomment>
      <translation>Gérer la table</translation>
    </message>
    <message>
      <source>R{number}</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>M{number}</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Comme le système</translation>
    </message>
    <message>
      <source>Same deals as a friend</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Mêmes donnes qu’un ami</translation>
    </message>
    <message>
      <source>Save</source>
      <extracomment>card.js</extracomment>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Save and use</source>
      <extracomment>rules/dialog.py, together/help.py</extracomment>
      <translation>Enregistrer et utiliser</translation>
    </message>
    <message>
      <source>Save as</source>
      <extracomment>scores/score_sheet_form.py, standings/page.py</extracomment>
      <translation>Enregistrer sous</translation>
    </message>
    <message>
      <source>Say something</source>
      <extracomment>screen.js, sheets.js, together/company_bar.py</extracomment>
      <translation>Dire quelque chose</translation>
    </message>
    <message>
      <source>Scan to join</source>
      <extracomment>lobby.js, together/help.py, together/second_screen.py</extracomment>
      <translation>Scanne pour entrer</translation>
    </message>
    <message>
      <source>Score pad</source>
      <extracomment>pad/page.py, pad/setup.py, start/page.py</extracomment>
      <translation>Carnet de scores</translation>
    </message>
    <message>
      <source>Score pad: {rules}</source>
      <extracomment>history/model.py, text/progress_words.py</extracomment>
      <translation>Carnet de scores : {rules}</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <extracomment>core/actions.py, history/history_matches_form.py, play/round_end.py, scores.js, scores/paper.py, scores/score_sheet_form.py, sheets.js, widgets/score_sheet.py</extracomment>
      <translation>Feuille de scores</translation>
    </message>
    <message>
      <source>Scoreboard</source>
      <extracomment>pad/open_pads.py, pad/page.py, widgets/scoreboard.py</extracomment>
      <translation>Tableau des scores</translation>
    </message>
    <message>
      <source>Scores</source>
      <extracomment>play/top_bar.py, scores/dialog.py, screen.js, together/shared_table.py</extracomment>
      <translation>Scores</translation>
    </message>
    <message>
      <source>Scores or chart</source>
      <extracomment>scores/score_sheet_form.py</extracomment>
      <translation>Scores ou graphique</translation>
    </message>
    <message>
      <source>Scoring</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Les scores</translation>
    </message>
    <message>
      <source>Search by name, rules or date</source>
      <extracomment>history/history_matches_form.py</extracomment>
      <translation>Chercher par nom, règles ou date</translation>
    </message>
    <message>
      <source>Season</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Saison</translation>
    </message>
    <message>
      <source>Seat</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Place</translation>
    </message>
    <message>
      <source>Seat a computer</source>
      <extracomment>hosting.js</extracomment>
      <translation>Placer un ordinateur</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <extracomment>club.js</extracomment>
      <translation>Place {number}</translation>
    </message>
    <message>
      <source>Seats and rules…</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>Places et règles…</translation>
    </message>
    <message>
      <source>See a whole train</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Voir un train entier</translation>
    </message>
    <message>
      <source>See the table</source>
      <extracomment>play/round_end.py, scores.js</extracomment>
      <translation>Voir la table</translation>
    </message>
    <message>
      <source>See what fits</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Voir ce qui va</translation>
    </message>
    <message>
      <source>Set</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Jeu de dominos</translation>
    </message>
    <message>
      <source>Set out the {engine}. {name} goes first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Placez le {engine}. {name} commence.</translation>
    </message>
    <message>
      <source>Shall we play again?</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>On rejoue ?</translation>
    </message>
    <message>
      <source>Share</source>
      <extracomment>daily/leaderboard_panel.py, puzzle/page.py</extracomment>
      <translation>Partager</translation>
    </message>
    <message>
      <source>Share the win</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Victoire partagée</translation>
    </message>
    <message>
      <source>Shared board</source>
      <extracomment>daily/daily_board_form.py, daily/leaderboard_panel.py</extracomment>
      <translation>Classement partagé</translation>
    </message>
    <message>
      <source>Sharp</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Affûté</translation>
    </message>
    <message>
      <source>Shift and arrow keys</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Maj et flèches</translation>
    </message>
    <message>
      <source>Show all</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Tout afficher</translation>
    </message>
    <message>
      <source>Show it anyway</source>
      <extracomment>app/window_navigator.py</extracomment>
      <translation>Afficher quand même</translation>
    </message>
    <message>
      <source>Show me</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Montre-moi</translation>
    </message>
    <message>
      <source>Show on a TV</source>
      <extracomment>pad/menu.py, pad/page.py, together/company_bar.py, together/lobby.py, tournament/page.py</extracomment>
      <translation>Afficher sur une télé</translation>
    </message>
    <message>
      <source>Show ratings</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Afficher les cotes</translation>
    </message>
    <message>
      <source>Show the last moves again</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Revoir les derniers coups</translation>
    </message>
    <message>
      <source>Show the solution</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Voir la solution</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Tirer au sort</translation>
    </message>
    <message>
      <source>Size</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Skip</source>
      <extracomment>start/page.py, tutorial/page.py</extracomment>
      <translation>Ignorer</translation>
    </message>
    <message>
      <source>Slide sideways for earlier rounds.</source>
      <extracomment>scores.js</extracomment>
      <translation>Fais glisser de côté pour les manches précédentes.</translation>
    </message>
    <message numerus="yes">
      <source>So is what waits to be sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>De même pour ce qui attend l’envoi : %n résultat.</numerusform>
        <numerusform>De même pour ce qui attend l’envoi : %n résultats.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solved with %n check(s)</source>
      <extracomment>puzzle/page.py, start/page.py</extracomment>
      <translation>
        <numerusform>Résolu en %n vérification</numerusform>
        <numerusform>Résolu en %n vérifications</numerusform>
      </translation>
    </message>
    <message>
      <source>Solved! No train from this hand has more than your {pips}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Résolu ! Aucun train de cette main ne dépasse tes {pips}.</translation>
    </message>
    <message>
      <source>Some matches or saved rules need a newer version of Mexican Train. They are kept, and show again when you update the game.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Certaines parties ou règles enregistrées demandent une version plus récente de Mexican Train. Elles sont gardées, et reviendront après la mise à jour.</translation>
    </message>
    <message>
      <source>Somebody else: call them {name}</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>Quelqu’un d’autre : l’appeler {name}</translation>
    </message>
    <message>
      <source>Someone arrives</source>
      <extracomment>core/actions.py, pad/menu.py, play/seat_dialogs.py</extracomment>
      <translation>Quelqu’un arrive</translation>
    </message>
    <message>
      <source>Someone at this table has that name. If that is you, ask the host for your seat back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Quelqu’un porte ce nom à cette table. Si c’est toi, demande à l’hôte de te rendre ta place.</translation>
    </message>
    <message>
      <source>Someone far away needs a public address that leads to this computer. Tailscale Funnel gives you one, and your guests install nothing. These steps follow Tailscale's own instructions: we have not run them ourselves. Any other HTTPS tunnel or proxy that leads to port {port} will do as well.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Quelqu’un qui est loin a besoin d’une adresse publique menant à cet ordinateur. Tailscale Funnel t’en donne une, et tes invités n’installent rien. Ces étapes suivent les instructions de Tailscale : nous ne les avons pas essayées nous-mêmes. Tout autre tunnel ou proxy HTTPS menant au port {port} convient aussi.</translation>
    </message>
    <message>
      <source>Someone leaves</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Quelqu’un part</translation>
    </message>
    <message>
      <source>Someone new</source>
      <extracomment>daily/page.py, dialogs/importing.py, tournament/setup.py</extracomment>
      <translation>Nouvelle personne</translation>
    </message>
    <message>
      <source>Someone of that name is playing.</source>
      <extracomment>widgets/form_dialog.py</extracomment>
      <translation>Quelqu’un de ce nom joue déjà.</translation>
    </message>
    <message>
      <source>Something went wrong. Your match is still there, and you can play on.</source>
      <extracomment>app/errors.py</extracomment>
      <translation>Un problème est survenu. Ta partie est toujours là, et tu peux continuer.</translation>
    </message>
    <message>
      <source>Sort</source>
      <extracomment>core/actions.py, rack.js</extracomment>
      <translation>Trier</translation>
    </message>
    <message>
      <source>Sound</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Son</translation>
    </message>
    <message>
      <source>Space sorts by the current column.</source>
      <extracomment>history/page.py</extracomment>
      <translation>Espace trie selon la colonne en cours.</translation>
    </message>
    <message>
      <source>Spare</source>
      <extracomment>rack.js</extracomment>
      <translation>Réserve</translation>
    </message>
    <message>
      <source>Spares sorted by number. Sort again for heaviest first.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Réserve triée par chiffre. Trie encore pour avoir les plus lourds d’abord.</translation>
    </message>
    <message>
      <source>Spares sorted heaviest first.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Réserve triée, les plus lourds d’abord.</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <extracomment>scores/dialog.py, standings/page.py</extracomment>
      <translation>Tableur (CSV)…</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Tableurs</translation>
    </message>
    <message>
      <source>Stand-in for {name}</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Remplaçant pour {name}</translation>
    </message>
    <message>
      <source>Standings</source>
      <extracomment>core/actions.py, standings/page.py, start/page.py, tournament/page.py</extracomment>
      <translation>Palmarès</translation>
    </message>
    <message>
      <source>Start again</source>
      <extracomment>puzzle/page.py, rules/dialog.py</extracomment>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Start again from the {book} rules? Your answers will be replaced.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Repartir des règles {book} ? Tes réponses seront remplacées.</translation>
    </message>
    <message>
      <source>Start screen</source>
      <extracomment>core/actions.py, play/round_end.py, tutorial/page.py</extracomment>
      <translation>Accueil</translation>
    </message>
    <message>
      <source>Start the clock</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Lancer le chrono</translation>
    </message>
    <message>
      <source>Start the match</source>
      <extracomment>hosting.js, pad/setup.py, setup/page.py, together/lobby.py</extracomment>
      <translation>Commencer la partie</translation>
    </message>
    <message>
      <source>Start your own train first, from {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Commence d’abord ton train, depuis {number}.</translation>
    </message>
    <message>
      <source>Start your train</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Commencer ton train</translation>
    </message>
    <message>
      <source>Start your train from {number}, then add as many tiles as you like.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Commence ton train par un {number}, puis ajoute autant de dominos que tu veux.</translation>
    </message>
    <message>
      <source>Starting a round</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Commencer une manche</translation>
    </message>
    <message>
      <source>Station</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Gare</translation>
    </message>
    <message>
      <source>Statistics</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Statistiques</translation>
    </message>
    <message>
      <source>Stay here: the host may add rounds, or start another match.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Reste ici : l’hôte peut ajouter des manches ou lancer une autre partie.</translation>
    </message>
    <message>
      <source>Steady</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Régulier</translation>
    </message>
    <message>
      <source>Still playing: {tables}. Finish each after its last whole round?</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Encore en jeu : {tables}. Terminer après la dernière manche complète ?</translation>
    </message>
    <message>
      <source>Stop scoring by phone</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Arrêter la saisie par téléphone</translation>
    </message>
    <message>
      <source>Stopping here</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>S’arrêter là</translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Série : %n jour</numerusform>
        <numerusform>Série : %n jours</numerusform>
      </translation>
    </message>
    <message>
      <source>Table</source>
      <extracomment>dialogs/preferences_form.py, table/widget.py, together/second_screen.py</extracomment>
      <translation>Table</translation>
    </message>
    <message>
      <source>Table {number}</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Table {number}</translation>
    </message>
    <message>
      <source>Tables</source>
      <extracomment>pad/page.py, tournament/page.py</extracomment>
      <translation>Tables</translation>
    </message>
    <message>
      <source>Tables on this network</source>
      <extracomment>together/join.py</extracomment>
      <translation>Tables sur ce réseau</translation>
    </message>
    <message numerus="yes">
      <source>Take %n tile(s) each.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>
        <numerusform>Prenez %n domino chacun.</numerusform>
        <numerusform>Prenez %n dominos chacun.</numerusform>
      </translation>
    </message>
    <message>
      <source>Take a seat</source>
      <extracomment>lobby.js, sheets.js, together/lobby.py</extracomment>
      <translation>Prendre place</translation>
    </message>
    <message>
      <source>Take back</source>
      <extracomment>rack.js</extracomment>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Take over from {name} now</source>
      <extracomment>hosting.js, play/seat_dialogs.py</extracomment>
      <translation>Remplacer {name} maintenant</translation>
    </message>
    <message>
      <source>Take someone off the pad</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Retirer quelqu’un du carnet</translation>
    </message>
    <message numerus="yes">
      <source>Take the last import’s %n match(es) out of History?</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>Retirer de l’Historique %n partie de la dernière importation ?</numerusform>
        <numerusform>Retirer de l’Historique les %n parties de la dernière importation ?</numerusform>
      </translation>
    </message>
    <message>
      <source>Take your seat back in the Game menu.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Reprends ta place dans le menu Partie.</translation>
    </message>
    <message>
      <source>Takes you out</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Te fait finir</translation>
    </message>
    <message>
      <source>Tap a raised tile, then a lit train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Touche un domino surélevé, puis un train éclairé.</translation>
    </message>
    <message>
      <source>Tap both halves of each tile that is left.</source>
      <extracomment>pad/entry.py</extracomment>
      <translation>Touche les deux moitiés de chaque domino restant.</translation>
    </message>
    <message>
      <source>Thank you for clearing the line.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Merci d’avoir dégagé la voie.</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Merci !</translation>
    </message>
    <message>
      <source>Thanks for the lift!</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Merci pour le trajet !</translation>
    </message>
    <message>
      <source>That address does not answer like a Mexican Train table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Cette adresse ne répond pas comme une table de Mexican Train.</translation>
    </message>
    <message>
      <source>That code would give away a daily match that is still to be played.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Ce code dévoilerait une partie du jour qui reste à jouer.</translation>
    </message>
    <message>
      <source>That could be {0} or {1}. Write the one that is meant in that form.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Ce peut être {0} ou {1}. Écris la bonne date sous cette forme.</translation>
    </message>
    <message>
      <source>That day is still to come.</source>
      <extracomment>widgets/day_edit.py</extracomment>
      <translation>Ce jour est encore à venir.</translation>
    </message>
    <message>
      <source>That day’s match is still to come.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>La partie de ce jour est encore à venir.</translation>
    </message>
    <message>
      <source>That is as good.</source>
      <extracomment>replay/review.py</extracomment>
      <translation>C’est aussi bien.</translation>
    </message>
    <message>
      <source>That is not a round, a total, or a date with its year.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Ce n’est ni une manche, ni un total, ni une date avec son année.</translation>
    </message>
    <message>
      <source>That is not a web address.</source>
      <extracomment>daily/dialogs.py, together/help.py</extracomment>
      <translation>Ce n’est pas une adresse web.</translation>
    </message>
    <message>
      <source>That is not allowed at this table now.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ce n’est pas permis à cette table pour l’instant.</translation>
    </message>
    <message>
      <source>That is not this club’s key.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ce n’est pas la clé de ce club.</translation>
    </message>
    <message>
      <source>That is too long for a name, or has signs that no name may.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>C’est trop long pour un nom, ou contient des signes interdits.</translation>
    </message>
    <message>
      <source>That is too much text. Copy only the message that you were sent.</source>
      <extracomment>daily/dialogs.py, words/book_words.py</extracomment>
      <translation>C’est trop de texte. Ne copie que le message qu’on t’a envoyé.</translation>
    </message>
    <message>
      <source>That is your ranked score. Playing again does not change it.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>C’est ton score classé. Rejouer ne le change pas.</translation>
    </message>
    <message numerus="yes">
      <source>That leaves only %n tile(s) to draw.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>
        <numerusform>Il ne reste alors que %n domino à piocher.</numerusform>
        <numerusform>Il ne reste alors que %n dominos à piocher.</numerusform>
      </translation>
    </message>
    <message>
      <source>That link works only once. Ask the host for a new one.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Ce lien ne sert qu’une fois. Demandes-en un autre à l’hôte.</translation>
    </message>
    <message>
      <source>That match has been deleted.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Cette partie a été supprimée.</translation>
    </message>
    <message>
      <source>That match is damaged and cannot be opened: {reason}</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Cette partie est abîmée et ne peut pas s’ouvrir : {reason}</translation>
    </message>
    <message>
      <source>That move is not possible now.</source>
      <extracomment>words/move_words.py, words/table_words.py</extracomment>
      <translation>Ce coup n’est pas possible maintenant.</translation>
    </message>
    <message>
      <source>That name is there twice.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Ce nom figure deux fois.</translation>
    </message>
    <message>
      <source>That person has no seat any more.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Cette personne n’a plus de place.</translation>
    </message>
    <message>
      <source>That takes a tile from the boneyard, the pile below the station.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Cela prend un domino dans la pioche, le tas sous la gare.</translation>
    </message>
    <message>
      <source>That tile already lies the way that fits your plan.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Ce domino est déjà dans le sens de ton plan.</translation>
    </message>
    <message>
      <source>That train has no marker, so it is closed to you.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ce train n’a pas de jeton : il t’est fermé.</translation>
    </message>
    <message>
      <source>That train needs the number {number}. Click a raised tile to lay it there.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ce train demande un {number}. Clique sur un domino surélevé pour l’y poser.</translation>
    </message>
    <message>
      <source>That would be allowed, but follow the advice above for now.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ce serait permis, mais suis pour l’instant le conseil ci-dessus.</translation>
    </message>
    <message>
      <source>That would win. Leave it empty if they were away.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Ce serait une victoire. La cellule reste vide en cas d’absence.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs nothing when it is left in your hand.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le 0-0 ne coûte rien s’il reste dans ta main.</translation>
    </message>
    <message>
      <source>The 0-0 tile costs {pips} pips when it is left in your hand.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le 0-0 coûte {pips} points s’il reste dans ta main.</translation>
    </message>
    <message>
      <source>The 6-6 is open, and the 6-1 would cover it.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Le 6-6 est ouvert, et le 6-1 le couvrirait.</translation>
    </message>
    <message>
      <source>The Mexican train belongs to everyone, and is the place for tiles that do not suit your own. Start it with your 9-2.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Le train mexicain est à tous : c’est la place des dominos qui ne conviennent pas au tien. Commence-le avec ton 9-2.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has had a turn.</source>
      <extracomment>words/move_words.py, words/option_words.py</extracomment>
      <translation>Le train mexicain est fermé tant que tout le monde n’a pas joué un tour.</translation>
    </message>
    <message>
      <source>The Mexican train is closed until everyone has started a train.</source>
      <extracomment>words/move_words.py, words/option_words.py</extracomment>
      <translation>Le train mexicain est fermé tant que tout le monde n’a pas commencé un train.</translation>
    </message>
    <message>
      <source>The address in the link</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>L’adresse du lien</translation>
    </message>
    <message>
      <source>The address of your family's or club's board</source>
      <extracomment>daily/daily_board_form.py</extracomment>
      <translation>L’adresse du classement partagé de ta famille ou de ton club</translation>
    </message>
    <message>
      <source>The aim is to lay all your tiles. Every train starts from the engine in the middle, here a 9. Drag the raised 9-7 to the lit 9, where your train begins.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Le but est de poser tous tes dominos. Chaque train part du double au centre, ici un 9. Fais glisser le 9-7 surélevé vers le 9 éclairé, où commence ton train.</translation>
    </message>
    <message>
      <source>The arrow keys go through your tiles. Enter picks one up, and Enter on a train lays it. Shift with an arrow moves a tile, F turns it round, and Escape puts it down.</source>
      <extracomment>help.js</extracomment>
      <translation>Les flèches parcourent tes dominos. Entrée en prend un, et Entrée sur un train le pose. Maj avec une flèche déplace un domino, F le retourne, et Échap le repose.</translation>
    </message>
    <message>
      <source>The average</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>La moyenne</translation>
    </message>
    <message>
      <source>The backup has been restored.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>La sauvegarde a été restaurée.</translation>
    </message>
    <message numerus="yes">
      <source>The best {shown} of %n player(s).</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>
        <numerusform>Les {shown} meilleurs sur %n joueur.</numerusform>
        <numerusform>Les {shown} meilleurs sur %n joueurs.</numerusform>
      </translation>
    </message>
    <message>
      <source>The board already has a different result from {name} for this day.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le classement a déjà un autre résultat de {name} pour ce jour.</translation>
    </message>
    <message>
      <source>The board at {address} cannot be reached just now.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le classement de {address} est injoignable pour l’instant.</translation>
    </message>
    <message>
      <source>The board at {address} is busy just now.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le classement de {address} est occupé pour l’instant.</translation>
    </message>
    <message>
      <source>The board at {address} is taking too long to answer.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le classement de {address} met trop de temps à répondre.</translation>
    </message>
    <message>
      <source>The board did not accept the match of {name} as legal and finished.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le classement n’a pas reconnu la partie de {name} comme valable et terminée.</translation>
    </message>
    <message>
      <source>The board may run another version of Mexican Train, so a result is kept for later.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le classement utilise peut-être une autre version de Mexican Train : un résultat est gardé pour plus tard.</translation>
    </message>
    <message>
      <source>The club’s key</source>
      <extracomment>club.js</extracomment>
      <translation>La clé du club</translation>
    </message>
    <message>
      <source>The coach’s move: {move}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Le coup de l’entraîneur : {move}</translation>
    </message>
    <message>
      <source>The computers cannot see your tiles</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Les ordinateurs ne voient pas tes dominos</translation>
    </message>
    <message>
      <source>The date in this address cannot be read. Write it as 2030-12-31.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>La date de cette adresse est illisible. Écris-la ainsi : 2030-12-31.</translation>
    </message>
    <message>
      <source>The day</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Le jour</translation>
    </message>
    <message>
      <source>The day after</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Le lendemain</translation>
    </message>
    <message>
      <source>The day before</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>La veille</translation>
    </message>
    <message>
      <source>The day of a result has not begun on the board. Is this computer's date right?</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le jour d’un résultat n’a pas commencé sur le classement. La date de cet ordinateur est-elle juste ?</translation>
    </message>
    <message>
      <source>The details are in {path}.</source>
      <extracomment>app/errors.py</extracomment>
      <translation>Les détails sont dans {path}.</translation>
    </message>
    <message>
      <source>The double is open.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le double est ouvert.</translation>
    </message>
    <message>
      <source>The double {number} blocks all others: only you can cover it.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Le double {number} bloque les autres : il n’y a que toi pour le couvrir.</translation>
    </message>
    <message>
      <source>The double {number} must be covered first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Il faut d’abord couvrir le double {number}.</translation>
    </message>
    <message>
      <source>The draw would be the same.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Le tirage serait le même.</translation>
    </message>
    <message>
      <source>The end</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La fin</translation>
    </message>
    <message>
      <source>The engine is set out in the station before the tiles are dealt.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le double de départ est placé dans la gare avant la distribution.</translation>
    </message>
    <message>
      <source>The engine is set out, and you open with as long a train as you like.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Le double de départ est déjà posé, et tu ouvres avec un train aussi long que tu veux.</translation>
    </message>
    <message>
      <source>The engine is set out, you lay one tile a turn, and the tile after a double may go anywhere.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Le double de départ est déjà posé, tu poses un domino par tour, et celui qui suit un double va où tu veux.</translation>
    </message>
    <message>
      <source>The engine is the highest double dealt, and its holder places it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le double de départ est le plus haut double distribué, et celui qui l’a le pose.</translation>
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <extracomment>screen.js, words/option_words.py</extracomment>
      <translation>Le double de départ est le {first}-{first}.</translation>
    </message>
    <message>
      <source>The engine’s holder goes first, and you lay one tile a turn.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Qui a le double de départ commence, et tu poses un domino par tour.</translation>
    </message>
    <message>
      <source>The engine’s holder goes first, you open with a whole train, and the tile after a double may go anywhere.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Qui a le double de départ commence, tu ouvres avec un train, et le domino qui suit un double va où tu veux.</translation>
    </message>
    <message>
      <source>The file of saved matches had been deleted or emptied: {path}. If you have a backup, restore it from History.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Le fichier des parties a été supprimé ou vidé : {path}. Si tu as une sauvegarde, restaure-la depuis l’Historique.</translation>
    </message>
    <message>
      <source>The file of saved matches was damaged. Whatever could be read from it is still here, and the file itself has been kept as {path}</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Le fichier des parties était abîmé. Tout ce qui a pu être lu est encore là, et le fichier lui-même est gardé sous {path}</translation>
    </message>
    <message>
      <source>The final</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>La finale</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, and after the 0-0 they begin again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le double de départ de la première manche est le {first}-{first}. Chaque manche prend le double en dessous, et après le 0-0 on recommence.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, as far as the {last}-{last}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le double de départ de la première manche est le {first}-{first}. Chaque manche prend le double en dessous, jusqu’au {last}-{last}.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, and after the highest they begin again.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le double de départ de la première manche est le {first}-{first}. Chaque manche prend le double au-dessus, et après le plus haut on recommence.</translation>
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double up, as far as the {last}-{last}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le double de départ de la première manche est le {first}-{first}. Chaque manche prend le double au-dessus, jusqu’au {last}-{last}.</translation>
    </message>
    <message>
      <source>The first seat goes first in round 1, and then each seat in turn.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La première place commence la manche 1, puis chacune à son tour.</translation>
    </message>
    <message>
      <source>The first seat goes first in round 1, and then the last round’s winner.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La première place commence la manche 1, puis le gagnant de la précédente.</translation>
    </message>
    <message>
      <source>The format</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>La formule</translation>
    </message>
    <message>
      <source>The game cannot save just now, so this may last only until you quit.</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Le jeu ne peut pas enregistrer : ceci ne durera peut-être que jusqu’à la fermeture.</translation>
    </message>
    <message>
      <source>The game's folder is full, read-only or busy.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Le dossier du jeu est plein, en lecture seule ou occupé.</translation>
    </message>
    <message>
      <source>The highest</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Le plus haut</translation>
    </message>
    <message>
      <source>The host did not let you in.</source>
      <extracomment>together/join.py</extracomment>
      <translation>L’hôte a refusé ton entrée.</translation>
    </message>
    <message>
      <source>The host has added rounds.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a ajouté des manches.</translation>
    </message>
    <message>
      <source>The host has changed the table’s settings.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a changé les réglages de la table.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
      <source>The host has closed the table. It comes back here if they go on.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a fermé la table. Elle reviendra ici si la partie reprend.</translation>
    </message>
    <message>
      <source>The host has ended the match early.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a terminé la partie plus tôt.</translation>
    </message>
    <message>
      <source>The host has locked the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a verrouillé la table.</translation>
    </message>
    <message>
      <source>The host has locked this table. Ask them to let you in.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a verrouillé cette table. Demande-lui de te laisser entrer.</translation>
    </message>
    <message>
      <source>The host has removed {name}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a retiré {name}.</translation>
    </message>
    <message>
      <source>The host has unlocked the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a déverrouillé la table.</translation>
    </message>
    <message>
      <source>The host said no, so you are watching.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>L’hôte a dit non : tu regardes la partie.</translation>
    </message>
    <message>
      <source>The idea</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Le principe</translation>
    </message>
    <message>
      <source>The large number is what a train needs next. It is red on an open double. A locomotive beside a name opens that train to all, and a blue line marks what was laid since your turn. Tap a train to see all of it.</source>
      <extracomment>help.js</extracomment>
      <translation>Le grand chiffre est celui que le train demande. Il est rouge sur un double ouvert. Une locomotive près d’un nom ouvre ce train à tous, et un trait bleu marque ce qui a été posé depuis ton tour. Touche un train pour le voir en entier.</translation>
    </message>
    <message>
      <source>The last winner</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le dernier gagnant</translation>
    </message>
    <message>
      <source>The limit is {0} matches, each of {1} people and {2} rounds.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>La limite est de {0} parties, chacune de {1} personnes et {2} manches.</translation>
    </message>
    <message>
      <source>The limit of {target} was reached by {names}.</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>La limite de {target} a été atteinte par {names}.</translation>
    </message>
    <message>
      <source>The line to paste</source>
      <extracomment>together/help.py</extracomment>
      <translation>La ligne à coller</translation>
    </message>
    <message>
      <source>The link to the table</source>
      <extracomment>lobby.js, together/invitation.py, together/join.py</extracomment>
      <translation>Le lien de la table</translation>
    </message>
    <message>
      <source>The lowest scorers move on a table</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Les meilleurs avancent d’une table</translation>
    </message>
    <message>
      <source>The lowest total wins.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Le total le plus bas gagne.</translation>
    </message>
    <message>
      <source>The lowest total wins. Each computer plays the same tiles in your seat.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Le plus petit total gagne. Chaque ordinateur joue les mêmes dominos à ta place.</translation>
    </message>
    <message>
      <source>The marker comes off.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le jeton est retiré.</translation>
    </message>
    <message>
      <source>The match ends after the round in which somebody’s total reaches {total}, and the lowest total wins.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La partie finit après la manche où un total atteint {total}, et le total le plus bas gagne.</translation>
    </message>
    <message>
      <source>The match has begun, so the tables stay as they are.</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>La partie a commencé : les tables restent telles quelles.</translation>
    </message>
    <message>
      <source>The match in a result code is unfinished.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>La partie d’un code de résultat n’est pas terminée.</translation>
    </message>
    <message>
      <source>The match is open in another Mexican Train window. Leave it there first.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>La partie est ouverte dans une autre fenêtre de Mexican Train. Quitte-la d’abord là-bas.</translation>
    </message>
    <message>
      <source>The match is over</source>
      <extracomment>text/pad_words.py, together/shared_table.py</extracomment>
      <translation>La partie est finie</translation>
    </message>
    <message>
      <source>The match is saved</source>
      <extracomment>pad/parts.py</extracomment>
      <translation>La partie est enregistrée</translation>
    </message>
    <message>
      <source>The matches here were saved by a newer version. Update the game first.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Les parties d’ici viennent d’une version plus récente. Mets d’abord le jeu à jour.</translation>
    </message>
    <message>
      <source>The month</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Le mois</translation>
    </message>
    <message>
      <source>The most points win, and a missed match earns none.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Le plus grand total gagne, et une partie manquée ne rapporte rien.</translation>
    </message>
    <message>
      <source>The moves in a result code are not a legal match.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Les coups d’un code de résultat ne font pas une partie valable.</translation>
    </message>
    <message>
      <source>The name changes in every match, past and present.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>Le nom change dans toutes les parties, passées et en cours.</translation>
    </message>
    <message>
      <source>The name {name} is not free there. Choose another under Shared board.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>Le nom {name} n’y est pas libre. Choisis-en un autre sous Classement partagé.</translation>
    </message>
    <message>
      <source>The new tile does not fit either, so press Pass. That puts your marker, a little locomotive, on your train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Le nouveau domino ne va pas non plus : appuie sur Passer. Cela met ton jeton, une petite locomotive, sur ton train.</translation>
    </message>
    <message>
      <source>The next player</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le joueur suivant</translation>
    </message>
    <message>
      <source>The next seat</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>La place suivante</translation>
    </message>
    <message>
      <source>The older backup is kept as “{file}”. Restore it to get them back.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>L’ancienne sauvegarde est conservée sous le nom « {file} ». Restaurez-la pour les récupérer.</translation>
    </message>
    <message>
      <source>The open double {number} lets {name} lay nowhere else.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Le double {number} ouvert empêche {name} de poser ailleurs.</translation>
    </message>
    <message>
      <source>The order of every tile in every round follows from the match’s deal code, which is fixed before the first move. Neither the score nor the level changes it.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>L’ordre de tous les dominos de chaque manche découle du code de donne, fixé avant le premier coup. Ni le score ni le niveau n’y changent rien.</translation>
    </message>
    <message>
      <source>The others have a score there. Fill it in, if only with 0.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Les autres y ont un score. Remplis-la, ne serait-ce qu’avec 0.</translation>
    </message>
    <message>
      <source>The others open as usual, and only then does the double stop the table.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Les autres ouvrent normalement, et alors seulement le double arrête la table.</translation>
    </message>
    <message>
      <source>The phone must be on the same Wi-Fi as this computer, not on mobile data. A guest network, or the Wi-Fi of a hotel or a club, often keeps devices apart. There, turn on one phone's hotspot and connect everyone to it, this computer too.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Le téléphone doit être sur le même Wi-Fi que cet ordinateur, pas en données mobiles. Un réseau invité, ou le Wi-Fi d’un hôtel ou d’un club, isole souvent les appareils. Dans ce cas, active le partage de connexion d’un téléphone et connectes-y tout le monde, cet ordinateur aussi.</translation>
    </message>
    <message>
      <source>The player after the one who places the engine goes first.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le joueur qui suit celui qui pose le double de départ commence.</translation>
    </message>
    <message>
      <source>The rack’s upper row is for planning: drag tiles there to line up a train before you lay it. Lay my plan then lays it all at once.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>La rangée du haut du chevalet sert à préparer : fais-y glisser des dominos pour aligner un train avant de le poser. Poser mon plan le pose ensuite d’un coup.</translation>
    </message>
    <message>
      <source>The result of {name} is removed.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Le résultat de {name} est retiré.</translation>
    </message>
    <message>
      <source>The results</source>
      <extracomment>tournament/desk.py, tournament/page.py</extracomment>
      <translation>Les résultats</translation>
    </message>
    <message>
      <source>The round is over</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>La manche est finie</translation>
    </message>
    <message>
      <source>The round is over.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>La manche est finie.</translation>
    </message>
    <message>
      <source>The rule card</source>
      <extracomment>setup/rules_panel.py</extracomment>
      <translation>La fiche des règles</translation>
    </message>
    <message>
      <source>The same deal for everyone</source>
      <extracomment>start/page.py</extracomment>
      <translation>La même donne pour tous</translation>
    </message>
    <message>
      <source>The same double may be the engine in several rounds.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le même double peut être le double de départ de plusieurs manches.</translation>
    </message>
    <message>
      <source>The score cards</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Les feuilles de table</translation>
    </message>
    <message>
      <source>The scores before that total add up to {sum}.</source>
      <extracomment>pad/importing.py</extracomment>
      <translation>Les scores de ce total font {sum}.</translation>
    </message>
    <message>
      <source>The seating</source>
      <extracomment>tournament/page.py</extracomment>
      <translation>Le plan des tables</translation>
    </message>
    <message>
      <source>The set has {tiles} tiles, with numbers from blank to {highest}.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Le jeu compte {tiles} dominos, avec des chiffres du blanc au {highest}.</translation>
    </message>
    <message>
      <source>The side that goes out has {pips} taken off its total.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>L’équipe qui pose tout retire {pips} de son total.</translation>
    </message>
    <message>
      <source>The sound is off.</source>
      <extracomment>dialogs/preferences.py</extracomment>
      <translation>Le son est coupé.</translation>
    </message>
    <message>
      <source>The station clock takes its time over a thousand endings.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>L’horloge de la gare prend son temps sur mille fins.</translation>
    </message>
    <message>
      <source>The stronger ones simply think harder. Expert notices which numbers made you draw, imagines many ways the hidden tiles might lie, and tries its moves on each. Hints work the same way, from what you can see.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Les plus forts réfléchissent davantage, c’est tout. L’Expert remarque les chiffres qui t’ont fait piocher, imagine de nombreuses répartitions des dominos cachés et essaie ses coups sur chacune. Les conseils font de même, à partir de ce que tu vois.</translation>
    </message>
    <message>
      <source>The table cannot be reached. Is it open, and is the host on the same network?</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La table est injoignable. Est-elle ouverte, et l’hôte sur le même réseau ?</translation>
    </message>
    <message>
      <source>The table cannot save just now. Please try again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La table ne peut pas enregistrer pour l’instant. Réessaie.</translation>
    </message>
    <message>
      <source>The table could not be opened.</source>
      <extracomment>app/window_navigator.py, tournament/page.py</extracomment>
      <translation>La table n’a pas pu être ouverte.</translation>
    </message>
    <message>
      <source>The table has moved on. Please look again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La table a changé entre-temps. Regarde à nouveau.</translation>
    </message>
    <message>
      <source>The table is busy. Please wait a moment and try again.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La table est occupée. Attends un instant et réessaie.</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <extracomment>app/window_navigator.py, setup/cast_panel.py, setup/people_panel.py</extracomment>
      <translation>La table est complète.</translation>
    </message>
    <message>
      <source>The table is locked: nobody new can join or watch.</source>
      <extracomment>hosting.js, together/seat_list.py</extracomment>
      <translation>La table est verrouillée : personne d’autre ne peut entrer ni regarder.</translation>
    </message>
    <message>
      <source>The table is out of reach. Trying again… Your seat is kept.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>La table est hors de portée. Nouvel essai… Ta place est gardée.</translation>
    </message>
    <message numerus="yes">
      <source>The table of {host}: %n free seat(s)</source>
      <extracomment>together/join.py</extracomment>
      <translation>
        <numerusform>La table de {host} : %n place libre</numerusform>
        <numerusform>La table de {host} : %n places libres</numerusform>
      </translation>
    </message>
    <message>
      <source>The total that they start with</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Son total de départ</translation>
    </message>
    <message>
      <source>The train is now your plan.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Le train est maintenant ton plan.</translation>
    </message>
    <message>
      <source>The train must start from {number}. Click a tile to take it back.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Le train doit partir de {number}. Clique sur un domino pour le reprendre.</translation>
    </message>
    <message>
      <source>The upper row of your rack is for planning, also while others play. A red line shows where the plan does not join. Nobody else sees it.</source>
      <extracomment>help.js</extracomment>
      <translation>La rangée du haut du chevalet sert à préparer ton train, même quand les autres jouent. Un trait rouge montre où le plan ne se raccorde pas. Personne d’autre ne le voit.</translation>
    </message>
    <message>
      <source>The winners go on to a final</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Les gagnants vont en finale</translation>
    </message>
    <message>
      <source>The {tile} can never be covered: it binds nobody.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le {tile} ne pourra jamais être couvert : il n’oblige personne.</translation>
    </message>
    <message>
      <source>The {tile} cannot be laid now, but you can move it.</source>
      <extracomment>intents.js</extracomment>
      <translation>Le {tile} ne peut pas être posé maintenant, mais tu peux le déplacer.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: that train needs the number {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le {tile} ne va pas : ce train demande un {number}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {last}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le {tile} ne va pas : il te faut un {last}.</translation>
    </message>
    <message>
      <source>The {tile} does not fit: you need the number {numbers} or {last}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le {tile} ne va pas : il te faut un {numbers} ou {last}.</translation>
    </message>
    <message>
      <source>The {tile} is covered.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le {tile} est couvert.</translation>
    </message>
    <message>
      <source>The {tile} is not in your hand.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le {tile} n’est pas dans ta main.</translation>
    </message>
    <message>
      <source>Their score for each round that they miss</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Son score pour chaque manche manquée</translation>
    </message>
    <message>
      <source>Theme</source>
      <extracomment>dialogs/preferences_form.py, sheets.js</extracomment>
      <translation>Thème</translation>
    </message>
    <message numerus="yes">
      <source>Then what waits for the others is not sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Ce qui attend pour les autres n’est alors pas envoyé : %n résultat.</numerusform>
        <numerusform>Ce qui attend pour les autres n’est alors pas envoyé : %n résultats.</numerusform>
      </translation>
    </message>
    <message>
      <source>There are house rules called “{name}” already. Replace them?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Il existe déjà des règles maison nommées « {name} ». Les remplacer ?</translation>
    </message>
    <message>
      <source>There are no rules to paste. First copy the lines you were sent.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Il n’y a pas de règles à coller. Copie d’abord les lignes qu’on t’a envoyées.</translation>
    </message>
    <message>
      <source>There are {count} players.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Il y a {count} joueurs.</translation>
    </message>
    <message>
      <source>There is no answer at {address}. A new funnel can take ten minutes.</source>
      <extracomment>together/help.py</extracomment>
      <translation>Pas de réponse à {address}. Un nouveau funnel peut prendre dix minutes.</translation>
    </message>
    <message>
      <source>There is no room now. You get a seat when there is.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Il n’y a pas de place pour l’instant. Tu en auras une dès que possible.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
      <source>There is no such train at this table.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ce train n’existe pas à cette table.</translation>
    </message>
    <message>
      <source>There is no table at this link. Ask the host for a new one.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Il n’y a pas de table à ce lien. Demandes-en un autre à l’hôte.</translation>
    </message>
    <message>
      <source>There is no table to print or save here.</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Il n’y a ici aucun tableau à imprimer ou à enregistrer.</translation>
    </message>
    <message>
      <source>There is not enough free memory for it.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Il n’y a pas assez de mémoire libre.</translation>
    </message>
    <message>
      <source>There is nothing to take back.</source>
      <extracomment>app/window_navigator.py, pad/page.py, play/page.py</extracomment>
      <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
      <source>There was a better move here than the one you made. Can you find it?</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Il y avait ici un meilleur coup que le tien. Sauras-tu le trouver ?</translation>
    </message>
    <message>
      <source>These rules are damaged or cut short. Ask for them to be sent again.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Ces règles sont abîmées ou tronquées. Demande qu’on te les renvoie.</translation>
    </message>
    <message>
      <source>These rules are from a newer version of the game. They need “{rule}”.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Ces règles viennent d’une version plus récente du jeu. Elles demandent « {rule} ».</translation>
    </message>
    <message>
      <source>They play after</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Joue après</translation>
    </message>
    <message>
      <source>They play in round {number}</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Joue la manche {number}</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <extracomment>daily/leaderboard_panel.py, play/hint.py</extracomment>
      <translation>Réflexion…</translation>
    </message>
    <message>
      <source>This address is not encrypted. Use it only on a network that you trust.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>Cette adresse n’est pas chiffrée. Ne l’utilise que sur un réseau de confiance.</translation>
    </message>
    <message>
      <source>This browser keeps nothing, so it would forget that you are the host. Let this site store data, or use another browser.</source>
      <extracomment>club.js</extracomment>
      <translation>Ce navigateur ne garde rien : il oublierait que tu es l’hôte. Autorise ce site à stocker des données, ou prends un autre navigateur.</translation>
    </message>
    <message>
      <source>This computer cannot print from the game. Save a PDF and print that.</source>
      <extracomment>dialogs/printing.py</extracomment>
      <translation>Cet ordinateur ne peut pas imprimer depuis le jeu. Enregistre un PDF et imprime-le.</translation>
    </message>
    <message>
      <source>This computer is on no network. Connect it to your Wi-Fi.</source>
      <extracomment>together/invitation.py</extracomment>
      <translation>Cet ordinateur n’est sur aucun réseau. Connecte-le à ton Wi-Fi.</translation>
    </message>
    <message>
      <source>This hand scores {pips}.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Cette main vaut {pips}.</translation>
    </message>
    <message>
      <source>This is a best train, with {pips}.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Voici un meilleur train, avec {pips}.</translation>
    </message>
    <message>
      <source>This match is over.</source>
      <extracomment>app/session.py, app/window_navigator.py, history/page.py</extracomment>
      <translation>Cette partie est terminée.</translation>
    </message>
    <message>
      <source>This match is played without it.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Cette partie se joue sans cela.</translation>
    </message>
    <message>
      <source>This name holds a hidden character. Type it instead of pasting it.</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>Ce nom contient un caractère caché. Tape-le au lieu de le coller.</translation>
    </message>
    <message>
      <source>This only decides who places an engine that nobody was dealt.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Cela décide seulement qui pose un double de départ que personne n’a reçu.</translation>
    </message>
    <message>
      <source>This service is running slightly late.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ce train circule avec un léger retard.</translation>
    </message>
    <message>
      <source>This shows the daily match's tiles face up, which spoils the deal for anyone watching. Still to play it on this computer: {names}.</source>
      <extracomment>daily/people.py</extracomment>
      <translation>Ceci montre les dominos de la partie du jour face visible, et dévoile la donne à qui regarde. Doivent encore la jouer sur cet ordinateur : {names}.</translation>
    </message>
    <message>
      <source>This table has no room for anyone else.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Cette table n’a plus de place.</translation>
    </message>
    <message>
      <source>This table needs another version of Mexican Train.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Cette table demande une autre version de Mexican Train.</translation>
    </message>
    <message>
      <source>This time you scored {score}. The first time, you scored {first}.</source>
      <extracomment>practice/page.py</extracomment>
      <translation>Cette fois, tu as marqué {score}. La première fois, {first}.</translation>
    </message>
    <message>
      <source>Those who have not opened yet still do, and then the round ends.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Ceux qui n’ont pas encore ouvert le font, puis la manche finit.</translation>
    </message>
    <message>
      <source>Tick or add {fewest} to {most} people.</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Cochez ou ajoutez de {fewest} à {most} personnes.</translation>
    </message>
    <message>
      <source>Tidy table</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Ranger la table</translation>
    </message>
    <message>
      <source>Tied</source>
      <extracomment>standings/page.py</extracomment>
      <translation>Fini à égalité</translation>
    </message>
    <message>
      <source>Ties</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Égalités</translation>
    </message>
    <message>
      <source>Tile set</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Dominos</translation>
    </message>
    <message>
      <source>Tiles</source>
      <extracomment>dialogs/preferences_form.py, pad/entry.py, puzzle/page.py, sheets.js</extracomment>
      <translation>Dominos</translation>
    </message>
    <message>
      <source>Tiles each</source>
      <extracomment>rules/card.py, words/option_words.py</extracomment>
      <translation>Dominos chacun</translation>
    </message>
    <message>
      <source>Tiles in all</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Dominos en tout</translation>
    </message>
    <message>
      <source>Tiles left</source>
      <extracomment>play/round_end.py, scores.js</extracomment>
      <translation>Dominos restants</translation>
    </message>
    <message>
      <source>Tiles that you can lay are raised, and the trains that take them light up.</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Les dominos jouables sont surélevés, et les trains qui les acceptent s’éclairent.</translation>
    </message>
    <message>
      <source>Tiles turn the right way round by themselves. Add the 8-6.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Les dominos se tournent tout seuls dans le bon sens. Ajoute le 8-6.</translation>
    </message>
    <message>
      <source>Time is up. Finish the round in hand.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Le temps est écoulé. Terminez la manche en cours.</translation>
    </message>
    <message>
      <source>Tinkers with her train until nearly every tooth fits.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Bricole son train jusqu’à ce que presque tout s’emboîte.</translation>
    </message>
    <message>
      <source>To join, open the daily match in Mexican Train, choose Shared board and enter this page’s address. Each match here was replayed and found legal; nothing shows that it was a first try, without help.</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Pour participer, ouvre la partie du jour dans Mexican Train, choisis Classement partagé et saisis l’adresse de cette page. Chaque partie a été rejouée et reconnue valable ; rien ne prouve que c’était un premier essai sans aide.</translation>
    </message>
    <message>
      <source>To lay the {tile} on the Mexican train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pour poser le {tile} sur le train mexicain, clique sur ce domino.</translation>
    </message>
    <message>
      <source>To lay the {tile} on your train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pour poser le {tile} sur ton train, clique sur ce domino.</translation>
    </message>
    <message>
      <source>To lay the {tile} on {owner}’s train, click that tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Pour poser le {tile} sur le train de {owner}, clique sur ce domino.</translation>
    </message>
    <message>
      <source>To plan</source>
      <extracomment>rack.js</extracomment>
      <translation>Au plan</translation>
    </message>
    <message>
      <source>To spares</source>
      <extracomment>rack.js</extracomment>
      <translation>En réserve</translation>
    </message>
    <message>
      <source>Today</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Aujourd’hui</translation>
    </message>
    <message>
      <source>Today’s board</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>Classement du jour</translation>
    </message>
    <message>
      <source>Topics</source>
      <extracomment>help/help_form.py</extracomment>
      <translation>Sujets</translation>
    </message>
    <message>
      <source>Total</source>
      <extracomment>daily/leaderboard_panel.py, dialogs/importing.py, leaderboard/pages.py, scores.js, scores/paper.py, table/felt.py</extracomment>
      <translation>Total</translation>
    </message>
    <message>
      <source>Totals count for wins and places, and not for pips a round or records.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Les totaux comptent pour les victoires et les places, pas pour les points par manche ni les records.</translation>
    </message>
    <message>
      <source>Totals only</source>
      <extracomment>pad/menu.py, text/pad_words.py</extracomment>
      <translation>Totaux seulement</translation>
    </message>
    <message>
      <source>Touching numbers always match. This train needs a 3 next.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Les chiffres qui se touchent sont toujours égaux. Ce train demande un 3.</translation>
    </message>
    <message>
      <source>Tournament</source>
      <extracomment>pad/setup.py, text/tournament_words.py</extracomment>
      <translation>Tournoi</translation>
    </message>
    <message>
      <source>Traditional</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>Traditionnel</translation>
    </message>
    <message>
      <source>Trains</source>
      <extracomment>table/keyboard.py, trains.js</extracomment>
      <translation>Trains</translation>
    </message>
    <message>
      <source>Trouble joining?</source>
      <extracomment>together/help.py</extracomment>
      <translation>Du mal à entrer ?</translation>
    </message>
    <message>
      <source>Try again</source>
      <extracomment>help.js, practice/page.py</extracomment>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Try it</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Essayer</translation>
    </message>
    <message>
      <source>Turn round</source>
      <extracomment>help/dialog.py, rack.js</extracomment>
      <translation>Retourner</translation>
    </message>
    <message>
      <source>Two minutes, one hand</source>
      <extracomment>start/page.py</extracomment>
      <translation>Deux minutes, une main</translation>
    </message>
    <message>
      <source>Two people in one match cannot be the same person.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Deux joueurs d’une partie ne peuvent pas être la même personne.</translation>
    </message>
    <message>
      <source>Two people or more</source>
      <extracomment>standings/filters.py</extracomment>
      <translation>Deux personnes ou plus</translation>
    </message>
    <message>
      <source>Two seats are called “{name}”. Give each its own name.</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Deux places s’appellent « {name} ». Donne à chacune son nom.</translation>
    </message>
    <message>
      <source>Type a day such as {day}, or choose it from the calendar.</source>
      <extracomment>widgets/day_edit.py</extracomment>
      <translation>Tape un jour comme {day}, ou choisis-le dans le calendrier.</translation>
    </message>
    <message>
      <source>Understood as {text}</source>
      <extracomment>daily/dialogs.py, setup/page.py, together/help.py, together/join.py</extracomment>
      <translation>Compris comme {text}</translation>
    </message>
    <message>
      <source>Undo</source>
      <extracomment>core/actions.py, rack.js, words/table_words.py</extracomment>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Undo puts your tiles back.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Annuler remet tes dominos en place.</translation>
    </message>
    <message>
      <source>Undo the last import…</source>
      <extracomment>history/page.py</extracomment>
      <translation>Annuler la dernière importation…</translation>
    </message>
    <message>
      <source>Unless you draw a cover, the {tile} holds everyone up.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Si tu ne pioches pas de quoi le couvrir, le {tile} bloque tout le monde.</translation>
    </message>
    <message>
      <source>Unlock the table</source>
      <extracomment>hosting.js</extracomment>
      <translation>Déverrouiller la table</translation>
    </message>
    <message>
      <source>Unranked</source>
      <extracomment>daily/leaderboard_panel.py, history/model.py, play/top_bar.py, text/progress_words.py</extracomment>
      <translation>Hors classement</translation>
    </message>
    <message>
      <source>Unseen tiles</source>
      <extracomment>core/actions.py, dialogs/preferences_form.py, play/side_panel.py</extracomment>
      <translation>Dominos pas encore vus</translation>
    </message>
    <message>
      <source>Untick those who have left.</source>
      <extracomment>tournament/setup.py</extracomment>
      <translation>Décochez les personnes qui sont parties.</translation>
    </message>
    <message>
      <source>Until one fits</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Jusqu’à ce qu’un aille</translation>
    </message>
    <message>
      <source>Unzip it first, and choose the backup inside.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>Décompressez-le d’abord, puis choisissez la sauvegarde qu’il contient.</translation>
    </message>
    <message>
      <source>Up from the blank</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>En montant du blanc</translation>
    </message>
    <message>
      <source>Up to {target}</source>
      <extracomment>table/felt.py</extracomment>
      <translation>Jusqu’à {target}</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <extracomment>daily/dialogs.py, together/help.py</extracomment>
      <translation>L’utiliser quand même</translation>
    </message>
    <message>
      <source>Use without saving</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Utiliser sans enregistrer</translation>
    </message>
    <message>
      <source>Using this page</source>
      <extracomment>help.js</extracomment>
      <translation>Utiliser cette page</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <extracomment>dialogs/about.py</extracomment>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Volume</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Volume</translation>
    </message>
    <message numerus="yes">
      <source>Waiting for %n more player(s).</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>
        <numerusform>On attend encore %n joueur.</numerusform>
        <numerusform>On attend encore %n joueurs.</numerusform>
      </translation>
    </message>
    <message>
      <source>Waiting for the host.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>On attend l’hôte.</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>On attend les autres…</translation>
    </message>
    <message>
      <source>Waiting for {names} to be ready.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>On attend le feu vert de {names}.</translation>
    </message>
    <message>
      <source>Watch Expert play your tiles</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>Voir Expert jouer tes dominos</translation>
    </message>
    <message>
      <source>Welcome aboard! The aim is to be the first to lay all your tiles.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Bienvenue à bord ! Le but est de poser tous tes dominos avant les autres.</translation>
    </message>
    <message>
      <source>Went out</source>
      <extracomment>play/round_end.py, scores/paper.py, standings/page.py, standings/people.py, widgets/score_sheet.py</extracomment>
      <translation>A tout posé</translation>
    </message>
    <message>
      <source>What a fine opening.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Quelle belle ouverture.</translation>
    </message>
    <message>
      <source>What does a blank half count?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Combien vaut un blanc ?</translation>
    </message>
    <message>
      <source>What does the double blank count, if you are left with it?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Combien vaut le double blanc, s’il te reste en main ?</translation>
    </message>
    <message>
      <source>What if two players tie?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Et si deux joueurs sont à égalité ?</translation>
    </message>
    <message>
      <source>What if you have no tile to begin your train with?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Et si tu n’as rien pour commencer ton train ?</translation>
    </message>
    <message>
      <source>What if your last tile is a double?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Et si ton dernier domino est un double ?</translation>
    </message>
    <message>
      <source>What if…?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Et si… ?</translation>
    </message>
    <message>
      <source>When does the Mexican train open?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quand le train mexicain s’ouvre-t-il ?</translation>
    </message>
    <message>
      <source>When is the match over?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quand la partie est-elle finie ?</translation>
    </message>
    <message>
      <source>When nothing fits, how many tiles do you draw?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quand rien ne va, combien de dominos pioches-tu ?</translation>
    </message>
    <message>
      <source>When somebody reaches {total}</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quand quelqu’un atteint {total}</translation>
    </message>
    <message>
      <source>When someone has a single tile left, their name plate warns everyone.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Quand quelqu’un n’a plus qu’un domino, sa plaque prévient tout le monde.</translation>
    </message>
    <message>
      <source>When you pass, your marker goes on your train and opens it to all.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Quand tu passes, ton jeton va sur ton train et l’ouvre à tous.</translation>
    </message>
    <message>
      <source>Whenever you like</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quand tu veux</translation>
    </message>
    <message>
      <source>Where does the engine, the double in the middle, come from?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>D’où vient le double de départ, celui du milieu ?</translation>
    </message>
    <message>
      <source>Which matches to list</source>
      <extracomment>history/history_matches_form.py, standings/filters.py</extracomment>
      <translation>Parties à afficher</translation>
    </message>
    <message>
      <source>Which rule book is nearest to yours?</source>
      <extracomment>rules/dialog.py</extracomment>
      <translation>Quelles règles sont les plus proches des tiennes ?</translation>
    </message>
    <message>
      <source>Which set do you use?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Quel jeu de dominos utilises-tu ?</translation>
    </message>
    <message>
      <source>While it is marked, your train is open to everyone. You can still play elsewhere: lay the 5-4 on the Mexican train.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Tant qu’il porte ton jeton, ton train est ouvert à tous. Tu peux encore jouer ailleurs : pose le 5-4 sur le train mexicain.</translation>
    </message>
    <message>
      <source>While your train is empty, you may lay on another only to cover an open double. This stops applying once every tile with the engine’s number is laid.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tant que ton train est vide, tu ne peux poser sur un autre que pour couvrir un double ouvert. Cela cesse quand tous les dominos du chiffre de départ sont posés.</translation>
    </message>
    <message>
      <source>Whistles with delight at any tile that fits.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Siffle de joie dès qu’un domino convient.</translation>
    </message>
    <message>
      <source>White</source>
      <extracomment>dialogs/preferences_form.py</extracomment>
      <translation>Blanc</translation>
    </message>
    <message>
      <source>Who goes first</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Qui commence</translation>
    </message>
    <message>
      <source>Who goes first in the next round?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Qui commence la manche suivante ?</translation>
    </message>
    <message>
      <source>Who goes first once the engine is placed?</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Qui commence une fois le double de départ posé ?</translation>
    </message>
    <message>
      <source>Who has arrived?</source>
      <extracomment>widgets/form_dialog.py</extracomment>
      <translation>Qui arrive ?</translation>
    </message>
    <message>
      <source>Who is leaving?</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>Qui part ?</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <extracomment>daily/dialogs.py, daily/page.py, setup/people_panel.py, tournament/setup.py, words/option_words.py</extracomment>
      <translation>Qui joue ?</translation>
    </message>
    <message>
      <source>Who is who?</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>Qui est qui ?</translation>
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <extracomment>setup/people_panel.py</extracomment>
      <translation>Qui joue à la place {number}</translation>
    </message>
    <message>
      <source>Who wins</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Qui gagne</translation>
    </message>
    <message>
      <source>Whoever goes out has {pips} taken off their total.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Qui pose tout retire {pips} de son total.</translation>
    </message>
    <message>
      <source>Whoever goes out scores 0.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Qui pose tout marque 0.</translation>
    </message>
    <message>
      <source>Whoever has the highest double not yet used goes first with it.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Qui a le plus haut double pas encore utilisé commence avec.</translation>
    </message>
    <message>
      <source>Whoever has the {engine} goes first.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>Qui a le {engine} commence.</translation>
    </message>
    <message>
      <source>Whoever holds the engine places it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Qui a le double de départ le pose.</translation>
    </message>
    <message>
      <source>Whoever placed it</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Celui qui l’a posé</translation>
    </message>
    <message>
      <source>Whoever places the engine then goes first.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Qui pose le double de départ commence ensuite.</translation>
    </message>
    <message>
      <source>Whole table</source>
      <extracomment>play/top_bar.py</extracomment>
      <translation>Toute la table</translation>
    </message>
    <message>
      <source>Winner</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>Vainqueur</translation>
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Vainqueur : {names}, avec %n point</numerusform>
        <numerusform>Vainqueur : {names}, avec %n points</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Vainqueurs : {names}, avec %n point</numerusform>
        <numerusform>Vainqueurs : {names}, avec %n points</numerusform>
      </translation>
    </message>
    <message>
      <source>Wins</source>
      <extracomment>daily/leaderboard_panel.py, standings/page.py, standings/people.py</extracomment>
      <translation>Victoires</translation>
    </message>
    <message>
      <source>Wins in a row</source>
      <extracomment>standings/people.py, text/record_words.py</extracomment>
      <translation>Victoires d’affilée</translation>
    </message>
    <message>
      <source>Wins this evening: {wins}.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Victoires de la soirée : {wins}.</translation>
    </message>
    <message numerus="yes">
      <source>With best play, that gives up %n pip(s) to your opponent.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Au meilleur jeu, cela cède %n point à ton adversaire.</numerusform>
        <numerusform>Au meilleur jeu, cela cède %n points à ton adversaire.</numerusform>
      </translation>
    </message>
    <message>
      <source>With guests, this opens after the match.</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>Avec des invités, ce sera possible après la partie.</translation>
    </message>
    <message>
      <source>With help</source>
      <extracomment>history/model.py, play/top_bar.py, scores.js, text/score_words.py</extracomment>
      <translation>Avec aide</translation>
    </message>
    <message>
      <source>With no first tile</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sans premier domino</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. If you lay a double and cannot follow it, you draw one more.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sans rien à poser, tu pioches un domino. Si tu poses un double sans pouvoir le suivre, tu en pioches un autre.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw one tile. You do not draw again in that turn, even after a double, unless your hand is empty.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sans rien à poser, tu pioches un domino. Tu ne repioches pas à ce tour, même après un double, sauf si ta main est vide.</translation>
    </message>
    <message>
      <source>With nothing to lay, you draw until a tile fits or none is left.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Sans rien à poser, tu pioches jusqu’à ce qu’un domino aille ou qu’il n’en reste plus.</translation>
    </message>
    <message>
      <source>With the same code and the same rules, you are dealt the same tiles.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Avec le même code et les mêmes règles, vous recevez les mêmes dominos.</translation>
    </message>
    <message>
      <source>With this set, one round may be enough to reach {target}.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Avec ce jeu, une seule manche peut suffire pour atteindre {target}.</translation>
    </message>
    <message>
      <source>With this set, {target} may take dozens of rounds.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>Avec ce jeu, atteindre {target} peut prendre des dizaines de manches.</translation>
    </message>
    <message>
      <source>Won by {names}</source>
      <extracomment>history/model.py</extracomment>
      <translation>Gagnée par {names}</translation>
    </message>
    <message>
      <source>Yes</source>
      <extracomment>hosting.js, together/seat_list.py, words/option_words.py</extracomment>
      <translation>Oui</translation>
    </message>
    <message>
      <source>Yesterday's is unfinished</source>
      <extracomment>start/page.py</extracomment>
      <translation>Celle d’hier n’est pas finie</translation>
    </message>
    <message>
      <source>You</source>
      <extracomment>daily/leaderboard_panel.py, daily/people.py, history/model.py, parts.js, setup/known_people.py, trains.js, tutorial/page.py</extracomment>
      <translation>Toi</translation>
    </message>
    <message>
      <source>You against three computers</source>
      <extracomment>start/page.py</extracomment>
      <translation>Toi contre trois ordinateurs</translation>
    </message>
    <message>
      <source>You are in as soon as the host says yes.</source>
      <extracomment>together/join.py, words/table_words.py</extracomment>
      <translation>Tu entres dès que l’hôte dit oui.</translation>
    </message>
    <message numerus="yes">
      <source>You are then sure to finish %n pip(s) ahead.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Tu t’assures ainsi de finir avec %n point d’avance.</numerusform>
        <numerusform>Tu t’assures ainsi de finir avec %n points d’avance.</numerusform>
      </translation>
    </message>
    <message>
      <source>You are watching.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Tu regardes.</translation>
    </message>
    <message>
      <source>You began this match on its day, so it is still ranked.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Tu as commencé cette partie le jour même : elle reste classée.</translation>
    </message>
    <message>
      <source>You can build as long a train without the {tile}, so lay it now.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Sans le {tile}, tu peux former un train aussi long : pose-le maintenant.</translation>
    </message>
    <message>
      <source>You cannot cover the double {number}, so draw a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu ne peux pas couvrir le double {number} : pioche un domino.</translation>
    </message>
    <message>
      <source>You cannot. Draw and Pass are only for when nothing fits.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Impossible. Piocher et Passer ne servent que si rien ne va.</translation>
    </message>
    <message>
      <source>You could go out, but waiting should cost the others more.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Tu pourrais tout poser, mais attendre devrait coûter plus aux autres.</translation>
    </message>
    <message numerus="yes">
      <source>You could lay more, but this keeps %n tile(s) to go on with later.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Tu pourrais en poser plus, mais tu gardes ainsi %n domino pour continuer plus tard.</numerusform>
        <numerusform>Tu pourrais en poser plus, mais tu gardes ainsi %n dominos pour continuer plus tard.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s) in search of the engine.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Tu as pioché %n domino en cherchant le double de départ.</numerusform>
        <numerusform>Tu as pioché %n dominos en cherchant le double de départ.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Tu as pioché %n domino.</numerusform>
        <numerusform>Tu as pioché %n dominos.</numerusform>
      </translation>
    </message>
    <message>
      <source>You drew a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as pioché un domino.</translation>
    </message>
    <message>
      <source>You drew the {tile}, and it fits: lay it.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as pioché le {tile}, et il va : pose-le.</translation>
    </message>
    <message>
      <source>You drew the {tile}, which does not fit, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as pioché le {tile}, qui ne va pas : passe.</translation>
    </message>
    <message>
      <source>You finished your opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as fini ton ouverture.</translation>
    </message>
    <message>
      <source>You found it!</source>
      <extracomment>replay/review.py</extracomment>
      <translation>Tu l’as trouvé !</translation>
    </message>
    <message>
      <source>You go first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu commences.</translation>
    </message>
    <message>
      <source>You go out in {mine} of 10 rounds, instead of {better}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Tu poses tout {mine} fois sur 10, au lieu de {better}.</translation>
    </message>
    <message>
      <source>You got {right} of {all} right. A mistake comes back until you do.</source>
      <extracomment>replay/lesson.py</extracomment>
      <translation>Tu en as réussi {right} sur {all}. Une erreur revient jusqu’à ce que tu la corriges.</translation>
    </message>
    <message>
      <source>You have a tile that fits, so you must lay one.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as un domino qui va : tu dois en poser un.</translation>
    </message>
    <message>
      <source>You have already drawn, so pass.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as déjà pioché : passe.</translation>
    </message>
    <message>
      <source>You have one tile left.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Il te reste un domino.</translation>
    </message>
    <message>
      <source>You hold no other 6, so press Done. From now on you lay one tile a turn.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Tu n’as pas d’autre 6 : appuie sur Fini. Désormais, tu poses un domino par tour.</translation>
    </message>
    <message>
      <source>You hold no {number}, so no train can start from your end.</source>
      <extracomment>intents.js, play/planner.py</extracomment>
      <translation>Tu n’as aucun {number} : aucun train ne peut partir de ton bout.</translation>
    </message>
    <message>
      <source>You laid {tile} on the Mexican train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as posé {tile} sur le train mexicain.</translation>
    </message>
    <message>
      <source>You laid {tile} on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as posé {tile} sur ton train.</translation>
    </message>
    <message>
      <source>You laid {tile} on {owner}’s train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as posé {tile} sur le train de {owner}.</translation>
    </message>
    <message>
      <source>You may end your opening on an open double, and you do not draw for it.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tu peux finir ton ouverture sur un double ouvert, sans piocher pour lui.</translation>
    </message>
    <message>
      <source>You may lay on other trains while your own is still empty.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Tu peux poser sur d’autres trains tant que le tien est encore vide.</translation>
    </message>
    <message>
      <source>You may lay on your train, the Mexican train, and any train with a marker.</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>Tu peux poser sur ton train, le train mexicain et tout train avec un jeton.</translation>
    </message>
    <message>
      <source>You no longer have a place at this table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>Tu n’as plus de place à cette table.</translation>
    </message>
    <message numerus="yes">
      <source>You opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>Tu as ouvert avec %n domino.</numerusform>
        <numerusform>Tu as ouvert avec %n dominos.</numerusform>
      </translation>
    </message>
    <message>
      <source>You passed.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu as passé.</translation>
    </message>
    <message>
      <source>You scored {score} where good play averages {usual} with the same tiles.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Tu as marqué {score} là où un bon jeu fait {usual} en moyenne avec les mêmes dominos.</translation>
    </message>
    <message>
      <source>You scored {score}. With your tiles: {others}</source>
      <extracomment>daily/end_note.py</extracomment>
      <translation>Tu as marqué {score}. Avec tes dominos : {others}</translation>
    </message>
    <message>
      <source>You take turns at this screen, and each sees only their own tiles.</source>
      <extracomment>setup/page.py</extracomment>
      <translation>Vous jouez à tour de rôle sur cet écran, et chacun ne voit que ses dominos.</translation>
    </message>
    <message>
      <source>You went out! Everyone scores the pips left in their hand, and after all the rounds the lowest total wins. The card on the table keeps the scores.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Tu as tout posé ! Chacun marque les points restés dans sa main, et après toutes les manches le total le plus bas gagne. La carte sur la table tient les scores.</translation>
    </message>
    <message>
      <source>You win the match!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Tu gagnes la partie !</translation>
    </message>
    <message>
      <source>Your double earns another tile: lay one.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ton double te fait rejouer : pose un domino.</translation>
    </message>
    <message>
      <source>Your first try is ranked, and is played without help.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Ton premier essai est classé, et se joue sans aide.</translation>
    </message>
    <message>
      <source>Your first turn</source>
      <extracomment>words/how_to_play.py, words/option_words.py</extracomment>
      <translation>Ton premier tour</translation>
    </message>
    <message>
      <source>Your first turn is like any other.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ton premier tour est un tour comme les autres.</translation>
    </message>
    <message>
      <source>Your first turn, the opening, is on your own train alone, and you may lay as many tiles as you like.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ton premier tour, l’ouverture, se joue seulement sur ton train, et tu peux poser un train aussi long que tu veux.</translation>
    </message>
    <message>
      <source>Your friend's message</source>
      <extracomment>daily/daily_paste_form.py</extracomment>
      <translation>Le message de ton ami</translation>
    </message>
    <message>
      <source>Your hand</source>
      <extracomment>rack.js, rules/question_box.py, sheets.js, table/keyboard.py</extracomment>
      <translation>Ta main</translation>
    </message>
    <message numerus="yes">
      <source>Your heaviest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Ton train le plus lourd : %n domino, {pips}.</numerusform>
        <numerusform>Ton train le plus lourd : %n dominos, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your last tile! Lay the 5-2 on your train to go out.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ton dernier domino ! Pose le 5-2 sur ton train pour finir.</translation>
    </message>
    <message>
      <source>Your latest moves could not be saved, and quitting loses them. To keep a match, cancel and export it, from the Game menu or from History.</source>
      <extracomment>app/main_window.py</extracomment>
      <translation>Tes derniers coups n’ont pas pu être enregistrés, et quitter les perd. Pour garder une partie, annule et exporte-la, depuis le menu Partie ou l’Historique.</translation>
    </message>
    <message numerus="yes">
      <source>Your longest train has %n tile(s).</source>
      <extracomment>intents.js</extracomment>
      <translation>
        <numerusform>Ton plus long train compte %n domino.</numerusform>
        <numerusform>Ton plus long train compte %n dominos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Ton train le plus long : %n domino, {pips}.</numerusform>
        <numerusform>Ton train le plus long : %n dominos, {pips}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your marker comes off as soon as you lay a tile on any train.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ton jeton est retiré dès que tu poses un domino sur n’importe quel train.</translation>
    </message>
    <message>
      <source>Your marker comes off only when you yourself lay a tile on your train.</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>Ton jeton n’est retiré que lorsque tu poses toi-même un domino sur ton train.</translation>
    </message>
    <message>
      <source>Your matches are not being saved.</source>
      <extracomment>app/warning_bar.py</extracomment>
      <translation>Tes parties ne sont pas enregistrées.</translation>
    </message>
    <message>
      <source>Your matches were restored from the game's own copy of {when}.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Tes parties ont été récupérées dans la copie faite par le jeu le {when}.</translation>
    </message>
    <message>
      <source>Your matches were saved by a newer version of Mexican Train, and have been left untouched. You can play, but nothing is saved until you update the game.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Tes parties viennent d’une version plus récente de Mexican Train, et sont restées intactes. Tu peux jouer, mais rien n’est enregistré avant la mise à jour du jeu.</translation>
    </message>
    <message>
      <source>Your mistakes ({count})</source>
      <extracomment>practice/progress.py, start/page.py</extracomment>
      <translation>Tes erreurs ({count})</translation>
    </message>
    <message>
      <source>Your name</source>
      <extracomment>dialogs/preferences_form.py, lobby.js, start/page.py, together/join.py</extracomment>
      <translation>Ton nom</translation>
    </message>
    <message>
      <source>Your name on the board</source>
      <extracomment>daily/daily_board_form.py, daily/dialogs.py</extracomment>
      <translation>Ton nom au classement</translation>
    </message>
    <message>
      <source>Your opening is laid on your own train only.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ton ouverture se pose seulement sur ton train.</translation>
    </message>
    <message>
      <source>Your plan will be laid when your turn comes.</source>
      <extracomment>play/page.py</extracomment>
      <translation>Ton plan sera posé quand ton tour viendra.</translation>
    </message>
    <message>
      <source>Your play is not being saved: {folder} is full, read-only or busy ({detail}). You can play on, and if that is mended before you quit, nothing is lost.</source>
      <extracomment>text/store_words.py</extracomment>
      <translation>Ton jeu n’est pas enregistré : {folder} est plein, en lecture seule ou occupé ({detail}). Tu peux continuer, et si c’est réglé avant que tu quittes, rien n’est perdu.</translation>
    </message>
    <message>
      <source>Your ranked try was deleted before it was finished.</source>
      <extracomment>daily/day_panel.py</extracomment>
      <translation>Ton essai classé a été supprimé avant la fin.</translation>
    </message>
    <message>
      <source>Your record: {ahead} ahead, {behind} behind, {level} tied.</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>Ton bilan : {ahead} devant, {behind} derrière, {level} à égalité.</translation>
    </message>
    <message>
      <source>Your rules</source>
      <extracomment>rules/dialog.py, setup/rules_panel.py</extracomment>
      <translation>Tes règles</translation>
    </message>
    <message>
      <source>Your seat is kept if your phone sleeps or you close this page. Open the same link in the same browser to come back.</source>
      <extracomment>help.js</extracomment>
      <translation>Ta place est gardée si ton téléphone se met en veille ou si tu fermes cette page. Ouvre le même lien dans le même navigateur pour revenir.</translation>
    </message>
    <message>
      <source>Your side scored {score} where good play averages {usual}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ton équipe a marqué {score} là où un bon jeu fait {usual} en moyenne.</translation>
    </message>
    <message>
      <source>Your tables</source>
      <extracomment>club.js</extracomment>
      <translation>Tes tables</translation>
    </message>
    <message>
      <source>Your tiles are back as they were.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>Tes dominos sont revenus à leur place.</translation>
    </message>
    <message>
      <source>Your train</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>Ton train</translation>
    </message>
    <message>
      <source>Your train ends up open in {mine} of 10 rounds, instead of {better}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ton train finit ouvert {mine} fois sur 10, au lieu de {better}.</translation>
    </message>
    <message>
      <source>Your train has {pips} up to the red crack, where it does not join.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Ton train a {pips} jusqu’à la fissure rouge, où il ne se raccorde pas.</translation>
    </message>
    <message>
      <source>Your train has {pips}. Check it when you can find no heavier one.</source>
      <extracomment>puzzle/page.py</extracomment>
      <translation>Ton train a {pips}. Vérifie-le quand tu n’en trouves pas de plus lourd.</translation>
    </message>
    <message>
      <source>Your train is open to all.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Ton train est ouvert à tous.</translation>
    </message>
    <message>
      <source>Your train now ends in 7. In this first turn, the opening, you may lay as many tiles as you can join. A click works too: click the 8-7.</source>
      <extracomment>tutorial/page.py</extracomment>
      <translation>Ton train finit maintenant par un 7. À ce premier tour, l’ouverture, tu peux poser autant de dominos que tu peux en raccorder. Un clic marche aussi : clique sur le 8-7.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>À toi</translation>
    </message>
    <message>
      <source>Your turn!</source>
      <extracomment>screen.js, words/table_words.py</extracomment>
      <translation>À toi !</translation>
    </message>
    <message>
      <source>Your turn.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>À toi.</translation>
    </message>
    <message>
      <source>Your {tile} could follow it there later.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>Ton {tile} pourrait l’y suivre plus tard.</translation>
    </message>
    <message>
      <source>Yours</source>
      <extracomment>rules/question_box.py</extracomment>
      <translation>Les tiens</translation>
    </message>
    <message>
      <source>Zoom</source>
      <extracomment>help/dialog.py</extracomment>
      <translation>Zoom</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Agrandir</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <extracomment>core/actions.py</extracomment>
      <translation>Réduire</translation>
    </message>
    <message>
      <source>a blank half counts {worth}</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>un blanc vaut {worth}</translation>
    </message>
    <message>
      <source>about as strong as {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>à peu près le niveau {level}</translation>
    </message>
    <message>
      <source>between {lower} and {upper}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>entre {lower} et {upper}</translation>
    </message>
    <message>
      <source>blank</source>
      <extracomment>text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>vide</translation>
    </message>
    <message numerus="yes">
      <source>by %n pip(s)</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>de %n point</numerusform>
        <numerusform>de %n points</numerusform>
      </translation>
    </message>
    <message>
      <source>can be laid</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>jouable</translation>
    </message>
    <message>
      <source>closed</source>
      <extracomment>table/captions.py, table/plate.py</extracomment>
      <translation>fermé</translation>
    </message>
    <message>
      <source>does not join</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>ne se raccorde pas</translation>
    </message>
    <message>
      <source>double {left}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>double {left}</translation>
    </message>
    <message>
      <source>drew</source>
      <extracomment>table/captions.py</extracomment>
      <translation>a pioché</translation>
    </message>
    <message numerus="yes">
      <source>drew %n tile(s)</source>
      <extracomment>table/captions.py</extracomment>
      <translation>
        <numerusform>a pioché %n domino</numerusform>
        <numerusform>a pioché %n dominos</numerusform>
      </translation>
    </message>
    <message>
      <source>engine fetched</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>départ pris dans la pioche</translation>
    </message>
    <message numerus="yes">
      <source>further play in %n match(es)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>la suite de %n partie</numerusform>
        <numerusform>la suite de %n parties</numerusform>
      </translation>
    </message>
    <message>
      <source>just drawn</source>
      <extracomment>rack.js, table/captions.py</extracomment>
      <translation>juste pioché</translation>
    </message>
    <message>
      <source>laid {tiles}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>a posé {tiles}</translation>
    </message>
    <message>
      <source>laid {tiles} on the Mexican train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>a posé {tiles} sur le train mexicain</translation>
    </message>
    <message>
      <source>laid {tiles} on your train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>a posé {tiles} sur ton train</translation>
    </message>
    <message>
      <source>laid {tiles} on {owner}’s train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>a posé {tiles} sur le train de {owner}</translation>
    </message>
    <message>
      <source>longest: {count}</source>
      <extracomment>standings/people.py</extracomment>
      <translation>la plus longue : {count}</translation>
    </message>
    <message>
      <source>needs {number}</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>demande un {number}</translation>
    </message>
    <message>
      <source>new</source>
      <extracomment>rack/rack_item.py</extracomment>
      <translation>nouveau</translation>
    </message>
    <message>
      <source>next first</source>
      <extracomment>replay/page.py</extracomment>
      <translation>le prochain en tête</translation>
    </message>
    <message>
      <source>not marked</source>
      <extracomment>table/captions.py</extracomment>
      <translation>sans jeton</translation>
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <extracomment>standings/people.py</extracomment>
      <translation>
        <numerusform>sur %n manche</numerusform>
        <numerusform>sur %n manches</numerusform>
      </translation>
    </message>
    <message>
      <source>on the way to {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>en route vers {level}</translation>
    </message>
    <message>
      <source>open double</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>double ouvert</translation>
    </message>
    <message>
      <source>open to all</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>ouvert à tous</translation>
    </message>
    <message>
      <source>partner</source>
      <extracomment>table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>partenaire</translation>
    </message>
    <message>
      <source>partners</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>en équipes</translation>
    </message>
    <message>
      <source>passed</source>
      <extracomment>table/captions.py</extracomment>
      <translation>a passé</translation>
    </message>
    <message>
      <source>plan row, {place} of {count}</source>
      <extracomment>intents.js, table/captions.py</extracomment>
      <translation>rangée du plan, {place} sur {count}</translation>
    </message>
    <message>
      <source>played to {total}</source>
      <extracomment>scores/paper.py, words/rule_words.py</extracomment>
      <translation>jusqu’à {total}</translation>
    </message>
    <message>
      <source>sits out</source>
      <extracomment>play/round_end.py, table/plate.py, text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>ne joue pas</translation>
    </message>
    <message>
      <source>spare row, {place} of {count}</source>
      <extracomment>intents.js, table/captions.py</extracomment>
      <translation>rangée de réserve, {place} sur {count}</translation>
    </message>
    <message>
      <source>stronger than {level}</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>au-dessus du niveau {level}</translation>
    </message>
    <message>
      <source>the coach’s notes</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>les notes de l’entraîneur</translation>
    </message>
    <message>
      <source>the pair scores {score}</source>
      <extracomment>play/round_end.py</extracomment>
      <translation>l’équipe marque {score}</translation>
    </message>
    <message>
      <source>today</source>
      <extracomment>text/progress_words.py</extracomment>
      <translation>aujourd’hui</translation>
    </message>
    <message>
      <source>total {total}</source>
      <extracomment>play/round_end.py, table/captions.py, table/plate.py, trains.js</extracomment>
      <translation>total {total}</translation>
    </message>
    <message>
      <source>until everyone has had a turn</source>
      <extracomment>table/captions.py</extracomment>
      <translation>tant que tous n’ont pas joué un tour</translation>
    </message>
    <message>
      <source>until everyone has started a train</source>
      <extracomment>table/captions.py</extracomment>
      <translation>tant que tous n’ont pas commencé un train</translation>
    </message>
    <message>
      <source>with changes</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>avec modifications</translation>
    </message>
    <message>
      <source>yesterday</source>
      <extracomment>text/progress_words.py</extracomment>
      <translation>hier</translation>
    </message>
    <message>
      <source>you can lay here</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>tu peux poser ici</translation>
    </message>
    <message>
      <source>your preferences</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>tes préférences</translation>
    </message>
    <message>
      <source>{address} does not answer like a Mexican Train board. Is the address right?</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>{address} ne répond pas comme un classement de Mexican Train. L’adresse est-elle juste ?</translation>
    </message>
    <message>
      <source>{column} (total)</source>
      <extracomment>scores/paper.py</extracomment>
      <translation>{column} (total)</translation>
    </message>
    <message>
      <source>{count} ended early</source>
      <extracomment>standings/page.py</extracomment>
      <translation>{count} écourtées</translation>
    </message>
    <message>
      <source>{count} more in History</source>
      <extracomment>start/page.py</extracomment>
      <translation>{count} de plus dans l’Historique</translation>
    </message>
    <message>
      <source>{count} players: {tiles}</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>{count} joueurs : {tiles}</translation>
    </message>
    <message>
      <source>{count} with help</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{count} avec aide</translation>
    </message>
    <message>
      <source>{days} of {all}</source>
      <extracomment>standings/page.py</extracomment>
      <translation>{days} sur {all}</translation>
    </message>
    <message>
      <source>{left} and {right}</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{left} et {right}</translation>
    </message>
    <message>
      <source>{month}: a ranked match earns a point, and one more for each person you beat that day.</source>
      <extracomment>daily/leaderboard_panel.py</extracomment>
      <translation>{month} : une partie classée rapporte un point, plus un par personne battue ce jour-là.</translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <extracomment>words/phrases.py</extracomment>
      <translation>{names} et {last}</translation>
    </message>
    <message>
      <source>{names} are tied, so the lowest round above zero wins.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{names} sont à égalité : la plus petite manche au-dessus de zéro l’emporte.</translation>
    </message>
    <message>
      <source>{names} are tied, so the most rounds of zero wins.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{names} sont à égalité : le plus de manches à zéro l’emporte.</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{names} se partagent la victoire !</translation>
    </message>
    <message>
      <source>{names} would have gone on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Il revenait à {names} d’avancer.</translation>
    </message>
    <message>
      <source>{names} would not have gone on.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>Il ne revenait pas à {names} d’avancer.</translation>
    </message>
    <message>
      <source>{name} (stand-in)</source>
      <extracomment>table/plate.py</extracomment>
      <translation>{name} (remplaçant)</translation>
    </message>
    <message>
      <source>{name} already has a different result for {date}. To replace it, select that row and remove it first.</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>{name} a déjà un autre résultat pour le {date}. Pour le remplacer, sélectionne d’abord cette ligne et retire-la.</translation>
    </message>
    <message>
      <source>{name} asks for their seat back, on another device.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} demande à reprendre sa place sur un autre appareil.</translation>
    </message>
    <message>
      <source>{name} asks to play.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} demande à jouer.</translation>
    </message>
    <message numerus="yes">
      <source>{name} drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} a pioché %n domino.</numerusform>
        <numerusform>{name} a pioché %n dominos.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} drew a tile.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} a pioché un domino.</translation>
    </message>
    <message>
      <source>{name} finished their opening.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} a fini son ouverture.</translation>
    </message>
    <message>
      <source>{name} goes first.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} commence.</translation>
    </message>
    <message>
      <source>{name} has joined.</source>
      <extracomment>together/lobby.py, words/table_words.py</extracomment>
      <translation>{name} est là.</translation>
    </message>
    <message>
      <source>{name} has left the table.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} a quitté la table.</translation>
    </message>
    <message>
      <source>{name} has one tile left.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} n’a plus qu’un domino.</translation>
    </message>
    <message numerus="yes">
      <source>{name} has only %n tile(s) left, and the {tile} is your heaviest that fits.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>{name} n’a plus que %n domino, et le {tile} est le plus lourd que tu puisses poser.</numerusform>
        <numerusform>{name} n’a plus que %n dominos, et le {tile} est le plus lourd que tu puisses poser.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} has passed on {number}s, so cannot follow it there.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{name} a passé sur le {number}, et ne peut donc pas suivre à cet endroit.</translation>
    </message>
    <message>
      <source>{name} is back</source>
      <extracomment>pad/menu.py</extracomment>
      <translation>{name} est de retour</translation>
    </message>
    <message>
      <source>{name} is back.</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>{name} est de retour.</translation>
    </message>
    <message>
      <source>{name} is laying an opening train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} pose son ouverture.</translation>
    </message>
    <message>
      <source>{name} is playing.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} joue.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on the Mexican train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} a posé {tile} sur le train mexicain.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on their own train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} a posé {tile} sur son train.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on your train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} a posé {tile} sur ton train.</translation>
    </message>
    <message>
      <source>{name} laid {tile} on {owner}’s train.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} a posé {tile} sur le train de {owner}.</translation>
    </message>
    <message>
      <source>{name} must cover the double {number}.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} doit couvrir le double {number}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} a ouvert avec %n domino.</numerusform>
        <numerusform>{name} a ouvert avec %n dominos.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} passed.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} a passé.</translation>
    </message>
    <message>
      <source>{name} plays next. Everyone else, please look away.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>C’est à {name} de jouer. Les autres, regardez ailleurs.</translation>
    </message>
    <message>
      <source>{name} to play</source>
      <extracomment>together/shared_table.py</extracomment>
      <translation>À {name} de jouer</translation>
    </message>
    <message>
      <source>{name} wins the match!</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name} gagne la partie !</translation>
    </message>
    <message>
      <source>{name}, round {number}</source>
      <extracomment>text/pad_words.py, widgets/score_sheet.py</extracomment>
      <translation>{name}, manche {number}</translation>
    </message>
    <message>
      <source>{name}, your turn.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>{name}, à toi.</translation>
    </message>
    <message>
      <source>{name}’s train</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>Train de {name}</translation>
    </message>
    <message>
      <source>{name}’s train is open to all.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>Le train de {name} est ouvert à tous.</translation>
    </message>
    <message>
      <source>{new} plays here already. The matches of {old} become theirs, and that cannot be undone.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{new} joue déjà ici. Les parties de {old} deviennent les siennes, et c’est définitif.</translation>
    </message>
    <message>
      <source>{old} and {new} have played each other, so they cannot be one person.</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{old} et {new} ont joué l’un contre l’autre : ce ne peut pas être la même personne.</translation>
    </message>
    <message>
      <source>{pips} off</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>{pips} en moins</translation>
    </message>
    <message>
      <source>{pips} pips a round</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>{pips} points par manche</translation>
    </message>
    <message>
      <source>{place}th</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>{place}e</translation>
    </message>
    <message>
      <source>{record}: {name}, {mark}.</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>{record} : {name}, {mark}.</translation>
    </message>
    <message>
      <source>{rounds}, {first} down to {last}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>{rounds}, du {first} au {last}</translation>
    </message>
    <message>
      <source>{rounds}, {first} up to {last}</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>{rounds}, du {first} au {last}</translation>
    </message>
    <message>
      <source>{round} · engine {engine}-{engine}</source>
      <extracomment>play/top_bar.py</extracomment>
      <translation>{round} · départ {engine}-{engine}</translation>
    </message>
    <message>
      <source>{share}% of matches</source>
      <extracomment>standings/people.py</extracomment>
      <translation>{share} % des parties</translation>
    </message>
    <message>
      <source>{table} has two copies that disagree. Delete the wrong one in History.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>{table} existe en deux copies différentes. Supprimez la mauvaise dans l’Historique.</translation>
    </message>
    <message>
      <source>{table} was corrected after the next draw.</source>
      <extracomment>text/tournament_words.py</extracomment>
      <translation>{table} : corrigée après le tirage suivant.</translation>
    </message>
    <message>
      <source>{tiles} on Mexican</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} sur le mexicain</translation>
    </message>
    <message>
      <source>{tiles} on yours</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} sur le tien</translation>
    </message>
    <message>
      <source>{tiles} on {owner}’s</source>
      <extracomment>table/captions.py</extracomment>
      <translation>{tiles} chez {owner}</translation>
    </message>
    <message>
      <source>{tile} on the Mexican train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} sur le train mexicain</translation>
    </message>
    <message>
      <source>{tile} on your own train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} sur ton train</translation>
    </message>
    <message>
      <source>{tile} on {name}’s train</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>{tile} sur le train de {name}</translation>
    </message>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <extracomment>table/widget.py</extracomment>
      <translation>
        <numerusform>{train} : %n domino depuis la gare</numerusform>
        <numerusform>{train} : %n dominos depuis la gare</numerusform>
      </translation>
    </message>
    <message>
      <source>{weekday}, {day} {month} {year}</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>{weekday} {day} {month} {year}</translation>
    </message>
    <message>
      <source>“{file}” cannot be opened. Nothing has been changed.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>« {file} » ne peut pas être ouvert. Rien n’a été modifié.</translation>
    </message>
    <message>
      <source>“{file}” could not be restored.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>« {file} » n’a pas pu être restauré.</translation>
    </message>
    <message>
      <source>“{file}” could not be saved: {reason}. Please try another folder.</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>« {file} » n’a pas pu être enregistré : {reason}. Essaie un autre dossier.</translation>
    </message>
    <message>
      <source>“{file}” exists already. Replace it?</source>
      <extracomment>dialogs/match_files.py</extracomment>
      <translation>« {file} » existe déjà. Le remplacer ?</translation>
    </message>
    <message>
      <source>“{file}” has been written. It may lack some matches, because the saved ones have been damaged.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>« {file} » a été enregistré. Il peut y manquer des parties, car les parties enregistrées ont été endommagées.</translation>
    </message>
    <message>
      <source>“{file}” has not been written.</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>« {file} » n’a pas été écrit.</translation>
    </message>
    <message>
      <source>“{text}” does not add up. The sum is {number}.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>« {text} » n’est pas juste. La somme est {number}.</translation>
    </message>
    <message>
      <source>“{text}” is not a score. Type a number, or a sum such as 12+7.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>« {text} » n’est pas un score. Saisissez un nombre ou une somme comme 12+7.</translation>
    </message>
    <message>
      <source>“{text}” is not a whole number. To add, put + between the numbers.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>« {text} » n’est pas un nombre entier. Pour additionner, mettez + entre les nombres.</translation>
    </message>
    <message>
      <source>“{text}” is too large for a score.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>« {text} » est trop grand pour un score.</translation>
    </message>
    <message>
      <source>…I cannot cover a double?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…je ne peux pas couvrir un double ?</translation>
    </message>
    <message>
      <source>…I would rather keep my tile?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…je préfère garder mon domino ?</translation>
    </message>
    <message>
      <source>…a double can never be covered?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…un double ne peut plus être couvert ?</translation>
    </message>
    <message>
      <source>…a marked train is still empty?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…un train à jeton est encore vide ?</translation>
    </message>
    <message>
      <source>…a train ends in a blank?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…un train finit par un blanc ?</translation>
    </message>
    <message>
      <source>…an opening ends on an open double?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…une ouverture finit sur un double ouvert ?</translation>
    </message>
    <message>
      <source>…someone goes out in the opening?</source>
      <extracomment>words/how_to_play.py</extracomment>
      <translation>…quelqu’un pose tout dès l’ouverture ?</translation>
    </message>
    <message>
      <source>‹ Back</source>
      <extracomment>play/top_bar.py, rack.js, replay/page.py, together/shared_table.py, widgets/basics.py</extracomment>
      <translation>‹ Retour</translation>
    </message>
  </context>
</TS>
