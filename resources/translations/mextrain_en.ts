<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <extra-plural-rule>(n != 1)</extra-plural-rule>
  <context>
    <name>mextrain</name>
    <message numerus="yes">
      <source>%n daily result(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n daily result</numerusform>
        <numerusform>%n daily results</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n day(s) of play</source>
      <extracomment>standings/page.py</extracomment>
      <translation>
        <numerusform>%n day of play</numerusform>
        <numerusform>%n days of play</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n in the boneyard</source>
      <extracomment>screen.js</extracomment>
      <translation>
        <numerusform>%n in the boneyard</numerusform>
        <numerusform>%n in the boneyard</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es)</source>
      <extracomment>dialogs/backups.py, history/page.py, standings/page.py, text/record_words.py</extracomment>
      <translation>
        <numerusform>%n match</numerusform>
        <numerusform>%n matches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n match(es) to add.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>%n match to add.</numerusform>
        <numerusform>%n matches to add.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more came, and can only watch. To make room, choose “Seats and rules…”.</source>
      <extracomment>together/lobby.py</extracomment>
      <translation>
        <numerusform>%n more came, and can only watch. To make room, choose “Seats and rules…”.</numerusform>
        <numerusform>%n more came, and can only watch. To make room, choose “Seats and rules…”.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n more round(s)</source>
      <extracomment>hosting.js, widgets/controls.py</extracomment>
      <translation>
        <numerusform>%n more round</numerusform>
        <numerusform>%n more rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n name(s) on shared boards</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n name on shared boards</numerusform>
        <numerusform>%n names on shared boards</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n new record(s)!</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>%n new record!</numerusform>
        <numerusform>%n new records!</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n other(s)</source>
      <extracomment>daily/people.py</extracomment>
      <translation>
        <numerusform>%n other</numerusform>
        <numerusform>%n others</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n person(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n person</numerusform>
        <numerusform>%n people</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <extracomment>daily/dialogs.py, history/model.py, play/planner.py, play/round_end.py, play/side_panel.py, puzzle/page.py, replay/page.py, scores.js</extracomment>
      <translation>
        <numerusform>%n pip</numerusform>
        <numerusform>%n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <extracomment>rack.js, rack/controls.py</extracomment>
      <translation>
        <numerusform>%n pip in hand</numerusform>
        <numerusform>%n pips in hand</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n player(s)</source>
      <extracomment>club.js, tournament/setup.py</extracomment>
      <translation>
        <numerusform>%n player</numerusform>
        <numerusform>%n players</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n result on the board at {address}.</numerusform>
        <numerusform>%n results on the board at {address}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <extracomment>daily/board_link.py</extracomment>
      <translation>
        <numerusform>%n result will be sent later.</numerusform>
        <numerusform>%n results will be sent later.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n round(s)</source>
      <extracomment>standings/people.py, text/pad_words.py, text/record_words.py, words/rule_words.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>%n round</numerusform>
        <numerusform>%n rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n score pad(s)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n score pad</numerusform>
        <numerusform>%n score pads</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n seat(s)</source>
      <extracomment>words/rule_words.py</extracomment>
      <translation>
        <numerusform>%n seat</numerusform>
        <numerusform>%n seats</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n set(s) of rules</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>%n set of rules</numerusform>
        <numerusform>%n sets of rules</numerusform>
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
        <numerusform>%n tile</numerusform>
        <numerusform>%n tiles</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) each</source>
      <extracomment>scores/paper.py, words/book_words.py</extracomment>
      <translation>
        <numerusform>%n tile each</numerusform>
        <numerusform>%n tiles each</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) in hand</source>
      <extracomment>table/captions.py, trains.js</extracomment>
      <translation>
        <numerusform>%n tile in hand</numerusform>
        <numerusform>%n tiles in hand</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) of your plan would still fit. End your opening?</source>
      <extracomment>play/page.py</extracomment>
      <translation>
        <numerusform>%n tile of your plan would still fit. End your opening?</numerusform>
        <numerusform>%n tiles of your plan would still fit. End your opening?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n tile(s) with the number {number}</source>
      <extracomment>play/side_panel.py</extracomment>
      <translation>
        <numerusform>%n tile with the number {number}</numerusform>
        <numerusform>%n tiles with the number {number}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n watching.</source>
      <extracomment>together/seat_list.py</extracomment>
      <translation>
        <numerusform>%n watching.</numerusform>
        <numerusform>%n watching.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A match has %n round(s).</source>
      <extracomment>words/option_words.py</extracomment>
      <translation>
        <numerusform>A match has %n round.</numerusform>
        <numerusform>A match has %n rounds.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <extracomment>widgets/names.py, words/table_words.py</extracomment>
      <translation>
        <numerusform>A name can have up to %n character.</numerusform>
        <numerusform>A name can have up to %n characters.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A train of %n tile(s), ending with the {tile}</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>A train of %n tile, ending with the {tile}</numerusform>
        <numerusform>A train of %n tiles, ending with the {tile}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>All your choices together gave away about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>All your choices together gave away about %n pip.</numerusform>
        <numerusform>All your choices together gave away about %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>At most %n unseen tile(s) can fit its end, {number}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>At most %n unseen tile can fit its end, {number}.</numerusform>
        <numerusform>At most %n unseen tiles can fit its end, {number}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Bad luck cost you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Bad luck cost you about %n pip.</numerusform>
        <numerusform>Bad luck cost you about %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Checked and added %n result.</numerusform>
        <numerusform>Checked and added %n results.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Checked and added: {name}, %n pip.</numerusform>
        <numerusform>Checked and added: {name}, %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <extracomment>history/page.py</extracomment>
      <translation>
        <numerusform>Delete %n match? This cannot be undone.</numerusform>
        <numerusform>Delete %n matches? This cannot be undone.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Done, with %n pip</numerusform>
        <numerusform>Done, with %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Finish now, after %n round(s)?</source>
      <extracomment>hosting.js, text/score_words.py</extracomment>
      <translation>
        <numerusform>Finish now, after %n round?</numerusform>
        <numerusform>Finish now, after %n rounds?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>History has %n of them already.</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>History has %n of them already.</numerusform>
        <numerusform>History has %n of them already.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>In the lead: {names}, with %n pip</numerusform>
        <numerusform>In the lead: {names}, with %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It gets rid of %n pip(s), the most that you can.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>It gets rid of %n pip, the most that you can.</numerusform>
        <numerusform>It gets rid of %n pips, the most that you can.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It is sure to hold your loss to %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>It is sure to hold your loss to %n pip.</numerusform>
        <numerusform>It is sure to hold your loss to %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves %n pip(s) in your hand.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>It leaves %n pip in your hand.</numerusform>
        <numerusform>It leaves %n pips in your hand.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves you %n tile(s) to go on with your own train.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>It leaves you %n tile to go on with your own train.</numerusform>
        <numerusform>It leaves you %n tiles to go on with your own train.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It starts your train, so you can add %n tile(s) now.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>It starts your train, so you can add %n tile now.</numerusform>
        <numerusform>It starts your train, so you can add %n tiles now.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Lay a train of %n tile(s), starting with the {tile}.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Lay a train of %n tile, starting with the {tile}.</numerusform>
        <numerusform>Lay a train of %n tiles, starting with the {tile}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Listed already: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Listed already: %n result.</numerusform>
        <numerusform>Listed already: %n results.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Luck saved you about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>Luck saved you about %n pip.</numerusform>
        <numerusform>Luck saved you about %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>On average that costs about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>On average that costs about %n pip.</numerusform>
        <numerusform>On average that costs about %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>On average that costs your side about %n pip(s).</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>On average that costs your side about %n pip.</numerusform>
        <numerusform>On average that costs your side about %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Pips given away lately: {now} a round, over %n reviewed round(s).</source>
      <extracomment>practice/progress.py</extracomment>
      <translation>
        <numerusform>Pips given away lately: {now} a round, over %n reviewed round.</numerusform>
        <numerusform>Pips given away lately: {now} a round, over %n reviewed rounds.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Rating so far: {strength}. It settles in %n more match(es).</source>
      <extracomment>text/cast_words.py</extracomment>
      <translation>
        <numerusform>Rating so far: {strength}. It settles in %n more match.</numerusform>
        <numerusform>Rating so far: {strength}. It settles in %n more matches.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>So is what waits to be sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>So is what waits to be sent: %n result.</numerusform>
        <numerusform>So is what waits to be sent: %n results.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Solved with %n check(s)</source>
      <extracomment>puzzle/page.py, start/page.py</extracomment>
      <translation>
        <numerusform>Solved with %n check</numerusform>
        <numerusform>Solved with %n checks</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <extracomment>text/daily_words.py</extracomment>
      <translation>
        <numerusform>Streak: %n day</numerusform>
        <numerusform>Streak: %n days</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Take %n tile(s) each.</source>
      <extracomment>text/pad_words.py</extracomment>
      <translation>
        <numerusform>Take %n tile each.</numerusform>
        <numerusform>Take %n tiles each.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Take the last import’s %n match(es) out of History?</source>
      <extracomment>dialogs/importing.py</extracomment>
      <translation>
        <numerusform>Take the last import’s %n match out of History?</numerusform>
        <numerusform>Take the last import’s %n matches out of History?</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That leaves only %n tile(s) to draw.</source>
      <extracomment>words/book_words.py</extracomment>
      <translation>
        <numerusform>That leaves only %n tile to draw.</numerusform>
        <numerusform>That leaves only %n tiles to draw.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The best {shown} of %n player(s).</source>
      <extracomment>leaderboard/pages.py</extracomment>
      <translation>
        <numerusform>The best {shown} of %n player.</numerusform>
        <numerusform>The best {shown} of %n players.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The table of {host}: %n free seat(s)</source>
      <extracomment>together/join.py</extracomment>
      <translation>
        <numerusform>The table of {host}: %n free seat</numerusform>
        <numerusform>The table of {host}: %n free seats</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Then what waits for the others is not sent: %n result(s).</source>
      <extracomment>daily/dialogs.py</extracomment>
      <translation>
        <numerusform>Then what waits for the others is not sent: %n result.</numerusform>
        <numerusform>Then what waits for the others is not sent: %n results.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Waiting for %n more player(s).</source>
      <extracomment>words/table_words.py</extracomment>
      <translation>
        <numerusform>Waiting for %n more player.</numerusform>
        <numerusform>Waiting for %n more players.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Winner: {names}, with %n pip</numerusform>
        <numerusform>Winner: {names}, with %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s)</source>
      <extracomment>text/score_words.py</extracomment>
      <translation>
        <numerusform>Winners: {names}, with %n pip</numerusform>
        <numerusform>Winners: {names}, with %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>With best play, that gives up %n pip(s) to your opponent.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>With best play, that gives up %n pip to your opponent.</numerusform>
        <numerusform>With best play, that gives up %n pips to your opponent.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You are then sure to finish %n pip(s) ahead.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>You are then sure to finish %n pip ahead.</numerusform>
        <numerusform>You are then sure to finish %n pips ahead.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You could lay more, but this keeps %n tile(s) to go on with later.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>You could lay more, but this keeps %n tile to go on with later.</numerusform>
        <numerusform>You could lay more, but this keeps %n tiles to go on with later.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s) in search of the engine.</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>You drew %n tile in search of the engine.</numerusform>
        <numerusform>You drew %n tiles in search of the engine.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>You drew %n tile.</numerusform>
        <numerusform>You drew %n tiles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>You opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>You opened with %n tile.</numerusform>
        <numerusform>You opened with %n tiles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your heaviest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Your heaviest train: %n tile, {pips}.</numerusform>
        <numerusform>Your heaviest train: %n tiles, {pips}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train has %n tile(s).</source>
      <extracomment>intents.js</extracomment>
      <translation>
        <numerusform>Your longest train has %n tile.</numerusform>
        <numerusform>Your longest train has %n tiles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train: %n tile(s), {pips}.</source>
      <extracomment>play/planner.py</extracomment>
      <translation>
        <numerusform>Your longest train: %n tile, {pips}.</numerusform>
        <numerusform>Your longest train: %n tiles, {pips}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>by %n pip(s)</source>
      <extracomment>text/record_words.py</extracomment>
      <translation>
        <numerusform>by %n pip</numerusform>
        <numerusform>by %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>drew %n tile(s)</source>
      <extracomment>table/captions.py</extracomment>
      <translation>
        <numerusform>drew %n tile</numerusform>
        <numerusform>drew %n tiles</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>further play in %n match(es)</source>
      <extracomment>dialogs/backups.py</extracomment>
      <translation>
        <numerusform>further play in %n match</numerusform>
        <numerusform>further play in %n matches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <extracomment>standings/people.py</extracomment>
      <translation>
        <numerusform>of %n round</numerusform>
        <numerusform>of %n rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} drew %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} drew %n tile.</numerusform>
        <numerusform>{name} drew %n tiles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has only %n tile(s) left, and the {tile} is your heaviest that fits.</source>
      <extracomment>words/coach_words.py</extracomment>
      <translation>
        <numerusform>{name} has only %n tile left, and the {tile} is your heaviest that fits.</numerusform>
        <numerusform>{name} has only %n tiles left, and the {tile} is your heaviest that fits.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} opened with %n tile(s).</source>
      <extracomment>words/move_words.py</extracomment>
      <translation>
        <numerusform>{name} opened with %n tile.</numerusform>
        <numerusform>{name} opened with %n tiles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <extracomment>table/widget.py</extracomment>
      <translation>
        <numerusform>{train}: %n tile from the station</numerusform>
        <numerusform>{train}: %n tiles from the station</numerusform>
      </translation>
    </message>
  </context>
</TS>
