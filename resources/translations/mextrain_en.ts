<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name>CoachWords</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n pip</numerusform>
        <numerusform>%n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>A train of %n tile(s) and {pips} pips, ending {tile}</source>
      <translation>
        <numerusform>A train of %n tile and {pips} pips, ending {tile}</numerusform>
        <numerusform>A train of %n tiles and {pips} pips, ending {tile}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It leaves the end at {number}, which at most %n hidden tile(s) can match.</source>
      <translation>
        <numerusform>It leaves the end at {number}, which at most %n hidden tile can match.</numerusform>
        <numerusform>It leaves the end at {number}, which at most %n hidden tiles can match.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It sheds {pips} and keeps your train of %n tile(s).</source>
      <translation>
        <numerusform>It sheds {pips} and keeps your train of %n tile.</numerusform>
        <numerusform>It sheds {pips} and keeps your train of %n tiles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It sheds {pips} with %n tile(s).</source>
      <translation>
        <numerusform>It sheds {pips} with %n tile.</numerusform>
        <numerusform>It sheds {pips} with %n tiles.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>It sheds {pips}, and you hold %n tile(s) to follow.</source>
      <translation>
        <numerusform>It sheds {pips}, and you hold %n tile to follow.</numerusform>
        <numerusform>It sheds {pips}, and you hold %n tiles to follow.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>That leaves you %n tile(s) worth {pips}.</source>
      <translation>
        <numerusform>That leaves you %n tile worth {pips}.</numerusform>
        <numerusform>That leaves you %n tiles worth {pips}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{move}: costs about %n pip(s)</source>
      <translation>
        <numerusform>{move}: costs about %n pip</numerusform>
        <numerusform>{move}: costs about %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name} has only %n tile(s) left, and you can lay nothing heavier.</source>
      <translation>
        <numerusform>{name} has only %n tile left, and you can lay nothing heavier.</numerusform>
        <numerusform>{name} has only %n tiles left, and you can lay nothing heavier.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Daily</name>
    <message numerus="yes">
      <source>%n other(s)</source>
      <translation>
        <numerusform>%n other</numerusform>
        <numerusform>%n others</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <translation>
        <numerusform>%n result on the board at {address}.</numerusform>
        <numerusform>%n results on the board at {address}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <translation>
        <numerusform>%n result will be sent later.</numerusform>
        <numerusform>%n results will be sent later.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added %n result(s).</source>
      <translation>
        <numerusform>Checked and added %n result.</numerusform>
        <numerusform>Checked and added %n results.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <translation>
        <numerusform>Checked and added: {name}, %n pip.</numerusform>
        <numerusform>Checked and added: {name}, %n pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <translation>
        <numerusform>Done, with %n pip</numerusform>
        <numerusform>Done, with %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Listed already: %n result(s).</source>
      <translation>
        <numerusform>Listed already: %n result.</numerusform>
        <numerusform>Listed already: %n results.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Sending %n result(s)…</source>
      <translation>
        <numerusform>Sending %n result…</numerusform>
        <numerusform>Sending %n results…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <translation>
        <numerusform>Streak: %n day</numerusform>
        <numerusform>Streak: %n days</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{name}: %n pip(s)</source>
      <translation>
        <numerusform>{name}: %n pip</numerusform>
        <numerusform>{name}: %n pips</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>MatchList</name>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation>
        <numerusform>%n match</numerusform>
        <numerusform>%n matches</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <translation>
        <numerusform>Delete %n match? This cannot be undone.</numerusform>
        <numerusform>Delete %n matches? This cannot be undone.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>PeoplePanel</name>
    <message numerus="yes">
      <source>in %n round(s)</source>
      <translation>
        <numerusform>in %n round</numerusform>
        <numerusform>in %n rounds</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <translation>
        <numerusform>of %n round</numerusform>
        <numerusform>of %n rounds</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Planner</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n pip</numerusform>
        <numerusform>%n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your heaviest train: %n tile(s), {pips}.</source>
      <translation>
        <numerusform>Your heaviest train: %n tile, {pips}.</numerusform>
        <numerusform>Your heaviest train: %n tiles, {pips}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your longest train: %n tile(s), {pips}.</source>
      <translation>
        <numerusform>Your longest train: %n tile, {pips}.</numerusform>
        <numerusform>Your longest train: %n tiles, {pips}.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>RackControls</name>
    <message numerus="yes">
      <source>%n pip(s) in hand</source>
      <translation>
        <numerusform>%n pip in hand</numerusform>
        <numerusform>%n pips in hand</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>ReplayScreen</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n pip</numerusform>
        <numerusform>%n pips</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>ReviewDialog</name>
    <message numerus="yes">
      <source>Review of %n round(s)</source>
      <translation>
        <numerusform>Review of %n round</numerusform>
        <numerusform>Review of %n rounds</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>RoundEnd</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n pip</numerusform>
        <numerusform>%n pips</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>ScoreWords</name>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>In the lead: {names}, with %n pip</numerusform>
        <numerusform>In the lead: {names}, with %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <translation>
        <numerusform>Winner: {names}, with %n pip</numerusform>
        <numerusform>Winner: {names}, with %n pips</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s) each</source>
      <translation>
        <numerusform>Winners: {names}, with %n pip each</numerusform>
        <numerusform>Winners: {names}, with %n pips each</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>SidePanel</name>
    <message numerus="yes">
      <source>%n pip(s)</source>
      <translation>
        <numerusform>%n pip</numerusform>
        <numerusform>%n pips</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Spoken</name>
    <message numerus="yes">
      <source>%n tile(s) in hand, total {total}</source>
      <translation>
        <numerusform>%n tile in hand, total {total}</numerusform>
        <numerusform>%n tiles in hand, total {total}</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>StartScreen</name>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation>
        <numerusform>%n round</numerusform>
        <numerusform>%n rounds</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Summary</name>
    <message numerus="yes">
      <source>Of your {total} choices, %n clearly cost you pips.</source>
      <translation>
        <numerusform>Of your {total} choices, %n clearly cost you pips.</numerusform>
        <numerusform>Of your {total} choices, %n clearly cost you pips.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your tiles were about %n pip(s) better than average.</source>
      <translation>
        <numerusform>Your tiles were about %n pip better than average.</numerusform>
        <numerusform>Your tiles were about %n pips better than average.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your tiles were about %n pip(s) worse than average.</source>
      <translation>
        <numerusform>Your tiles were about %n pip worse than average.</numerusform>
        <numerusform>Your tiles were about %n pips worse than average.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Table</name>
    <message numerus="yes">
      <source>%n tile(s) · total {total}</source>
      <translation>
        <numerusform>%n tile · total {total}</numerusform>
        <numerusform>%n tiles · total {total}</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Tracker</name>
    <message numerus="yes">
      <source>%n tile(s) with the number {number}</source>
      <translation>
        <numerusform>%n tile with the number {number}</numerusform>
        <numerusform>%n tiles with the number {number}</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>TrainPeek</name>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <translation>
        <numerusform>{train}: %n tile from the station</numerusform>
        <numerusform>{train}: %n tiles from the station</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>Words</name>
    <message numerus="yes">
      <source>You drew %n tile(s) in the hunt for the engine.</source>
      <translation>
        <numerusform>You drew %n tile in the hunt for the engine.</numerusform>
        <numerusform>You drew %n tiles in the hunt for the engine.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>_Dialog</name>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <translation>
        <numerusform>A name can have up to %n character.</numerusform>
        <numerusform>A name can have up to %n characters.</numerusform>
      </translation>
    </message>
  </context>
</TS>
