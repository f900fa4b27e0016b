<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-origin>model-translated</extra-origin>
  <context>
    <name>AboutDialog</name>
    <message>
      <source>Expert’s search is compiled, so it plays at full strength.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expert’s search is not compiled here, so it searches less. Installing the game again on a computer with a C compiler gives it its full strength.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Made with Python {python}, Qt {qt} and PySide6 {pyside}. Qt and PySide6 are used under the GNU Lesser General Public License, version 3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Version {version}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>AboutForm</name>
    <message>
      <source>About Mexican Train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>About Qt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dominoes for one or for the whole family. There is no account, and nothing leaves this computer unless you send it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mexican Train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spanish and German are model-translated.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Banner</name>
    <message>
      <source>Dominoes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mexican Train</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>BoardDialog</name>
    <message>
      <source>From today on, each ranked daily match that {person} finishes is sent to this address: the name, the date, the moves, and a random key that keeps others from using the name. Anyone who can open the board sees the name and the scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is not a web address. Ask whoever hosts the board for it.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>CustomForm</name>
    <message>
      <source>A last double</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A surprise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After a double</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Double blank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Friends who type the same seed and choose the same rules are dealt the same tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>House rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>People see each other’s tiles, which is good for teaching children.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play with open hands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start your train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ties</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles each</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who is playing?</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>CustomScreen</name>
    <message>
      <source>A single round, with {first}-{first} as its engine.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copied</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Custom table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each round has an engine of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That seed would give away the deal of today’s or a coming daily match. Choose another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engines count down from {first}-{first} to {last}-{last}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Too few tiles: a set of {tiles} can deal {players} players at most {most} each.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>With {players} players and this set, {tiles} each is usual.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Daily</name>
    <message numerus="yes">
      <source>%n other(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) on the board at {address}.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%n result(s) will be sent later.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>A result code holds a name that cannot be shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A result code is damaged or cut short. Copy the whole message again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A result code is from another version of Mexican Train. Try updating.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A result is for a day that has not begun here. Paste it again on that day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A secure connection to {address} could not be made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Asking the board at {address}…</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Checked and added: {name}, %n pip(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>Done, with %n pip(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Given up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mexican Train daily, {date}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No streak yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing is sent for {name}. To join, choose Shared board.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rounds: {pips}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Sending %n result(s)…</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>Streak: %n day(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>That is too much text. Paste fewer messages at a time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board already has a different result from {name} for this day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board at {address} cannot be reached just now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board at {address} is busy just now.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board at {address} is taking too long to answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board did not accept the game of {name} as legal and finished.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board may run another version of Mexican Train, so a result is kept for later.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The day of a result has not begun on the board. Is this computer's date right?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game in a result code is unfinished.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The moves in a result code are not a legal game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The name {name} is not free there. Choose another under Shared board.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no result code here. Copy the whole message, with its MXT line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This shows the daily match's tiles face up, which spoils the deal for anyone watching. Still to play it on this computer: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Under way: round {number} of {rounds}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{address} does not answer like a Mexican Train board. Is the address right?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} already has a different result for {date}. To replace it, select that row and remove it first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is on the leaderboard already.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{name}: %n pip(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
  </context>
  <context>
    <name>DailyBoard</name>
    <message>
      <source>Agree and send</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If so, everyone here keeps their name on it. If not, they leave the old board.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is the same board, at a new address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shared board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The address of your family's or club's board:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The board's address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This address is not encrypted. Use it only on a network that you trust.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your name on the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your name on the board:</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>DailyCalendar</name>
    <message>
      <source>Calendar of daily matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next month</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous month</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>DailyCard</name>
    <message>
      <source>Daily match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leaderboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New: the same deal for everyone today</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Today's match</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>DailyName</name>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who is playing?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your name, as the leaderboard will show it:</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>DailyPaste</name>
    <message>
      <source>Add</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add a friend's result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy your friend's whole message and paste it here. Their game is replayed to check the score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your friend's message</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>DailyScreen</name>
    <message>
      <source>Daily match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Someone new…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who is playing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who is playing?</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>DayPanel</name>
    <message>
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Continue unranked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not played yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only a first try begun on the day itself is ranked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play today's match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play unranked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Today</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your first try is ranked, without hints, undo or Arrange.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>FamilyForm</name>
    <message>
      <source>A single round, for when time is short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Do you play it differently at home? A custom table has every option.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Full Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How long?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>People see each other’s tiles, which is good for teaching children.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play with open hands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quick Round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seven rounds, with engines from 12-12 down to 6-6.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Family rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who is playing?</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>FamilyScreen</name>
    <message>
      <source>Everyone is dealt {tiles} tiles from a double-12 set. Whoever has the round’s double starts. You lay one tile a turn, and the fewest pips left over wins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Family</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>GamePages</name>
    <message>
      <source>A computer is handed just what a person in its seat would know: its own tiles, the table, how many tiles everyone holds, and the moves so far. Your hand and the boneyard are not part of that, so there is nothing to peek at.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Arrange your best train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Arrow keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a tile, and then one of the lit trains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click its tunnel, such as +7.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Click while something is moving.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Done: end your opening</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a train by its name plate, or drag the station. Tidy table puts it all back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag it to a lit train, or click it. If it fits several trains, click the one you want.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag the felt, or turn the wheel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag tiles within and between the Plan and Spare rows of your rack, also while others play.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter or Space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every hand and the whole boneyard lie face up from the first move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fair play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Flip a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Getting around</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the buttons</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go to the trains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hurry up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keyboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lay a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lay the planned train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lay the tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look around</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mouse and touch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move a tile in the rack</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move things</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody steers the deal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pass</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pinch, or hold {key} and turn the wheel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan ahead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Planning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Playing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Right-click it, or press and hold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See a whole train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See for yourself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shift and arrow keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sort the spare tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Step through it: each draw takes the tile at the front of the boneyard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computers cannot see your tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The order of every tile in every round follows from the match’s seed, which is fixed before the first move. Neither the score nor the level changes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stronger ones simply think harder. Expert notices which numbers made you draw, imagines many ways the hidden tiles might lie, and tries its moves on each. Hints work the same way, from what you can see.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tidy table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles that you can lay are raised, and the trains that take them light up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When a round is over, open its replay, there and then or from History.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Zoom in and out</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>HelpDialog</name>
    <message>
      <source>Rules: {title}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>HelpForm</name>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next topic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Topics</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>HistoryScreen</name>
    <message>
      <source>History</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>People</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>HouseRules</name>
    <message>
      <source>A name for these rules:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete the house rules “{name}”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Our rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save house rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The game cannot save just now, so this may last only until you quit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are house rules called “{name}” already. Replace them?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own mix</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>LeaderboardPanel</name>
    <message>
      <source>Add a friend's result…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finish a ranked match to share it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leaderboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Refresh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove friend's result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shared board…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lowest total wins. Each computer played the same tiles in your seat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lowest total wins. The computers are playing your seat…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result of {name} is removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is copied. Paste it into a chat or an e-mail: it gives no tile away.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>MatchFiles</name>
    <message>
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It holds the deal of the daily match of {date}. Opening it now would give that deal away, so it can be opened once the day is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mexican Train matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{file}” cannot be opened. Nothing has been changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{file}” could not be saved: {reason}. Please try another folder.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>MatchList</name>
    <message numerus="yes">
      <source>%n match(es)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>A ranked daily match still counts as your attempt for its day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Delete %n match(es)? This cannot be undone.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Every match you play is kept here, finished or not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No match fits this search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Space sorts by the current column.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>MatchListForm</name>
    <message>
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search by name, game or date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which matches to list</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>MatchListModel</name>
    <message>
      <source>Best total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily, {date}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily, {date} (unranked)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unfinished: round {number} of {rounds}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Won by {names}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Notices</name>
    <message>
      <source>That match has been deleted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That match is damaged and cannot be opened: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file of saved matches was damaged. Whatever could be read from it is still here, and the file itself has been kept as {path}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The match is open in another Mexican Train window. Leave it there first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your matches were saved by a newer version of Mexican Train, and have been left untouched. You can play, but nothing is saved until you update the game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your play is not being saved: {folder} is full, read-only or busy ({detail}). You can play on, and if that is mended before you quit, nothing is lost.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Paper</name>
    <message>
      <source>Mexican Train score sheet</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>PeopleForm</name>
    <message>
      <source>By game and opponents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chart of pips a round over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Opponents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Person</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pips a round over time (lower is better)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Results by game and opponents</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>PeoplePanel</name>
    <message>
      <source>All games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All opponents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best streak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Figures appear here once a match has been finished.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Matches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No finished match of this game against these opponents.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Opponents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>People only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pips a round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Went out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wins in a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>finished</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>in %n round(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>longest: {count}</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>of %n round(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>on average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} assisted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{share}% of matches</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>PreferencesForm</name>
    <message>
      <source>A click only selects a tile, so a slip on the touchpad plays nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Always numerals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Always pips</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Brisk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Confirm each move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Draw and pass for me</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>High contrast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Instant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lock the trains in place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mute all sounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numerals above double-12</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only when you have no other choice.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Playing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preferences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reduce motion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Relaxed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Same as the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the move log</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the unseen tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sound</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spanish and German are model-translated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Volume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your name</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>RenameDialog</name>
    <message>
      <source>A name has from 1 to {most} letters or signs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new name for {name}:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The name changes in every match, past and present.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{new} plays here already. The matches of {old} become theirs, and that cannot be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{old} and {new} have played each other, so they cannot be one person.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{old} is playing in another Mexican Train window. Close that first.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>RenameForm</name>
    <message>
      <source>New name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename a person</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>RuleChoices</name>
    <message>
      <source>A tie goes to most rounds scoring 0, and then to the lowest round above 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Already in the station</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As many tiles as you like</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Before any other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counts {pips}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone with the lowest total wins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Highest double dealt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If your last tile is a double that can be covered, you draw and play on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its holder starts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lay anywhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Makes you draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Most rounds of zero</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody has to cover</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>On your first turn you may lay a whole chain, on your own train only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share the win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Takes you out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 0-0 tile costs nothing when it is left in your hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 0-0 tile costs {pips} pips when it is left in your hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The highest double dealt that has not yet been an engine starts the round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The round’s double is set out before the deal, and you take turns to start.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The set has {tiles} tiles, with numbers from blank to {highest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Until your own train has a tile, you may lay elsewhere only to cover a double.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whenever you like</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whoever has the round’s double starts; if nobody does, you draw for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You may lay on other trains while your own is still empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your extra tile may go elsewhere, and the double holds nobody up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your extra tile may go elsewhere; then the next player must cover the double.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your extra tile must go on the double; if it cannot, the next player’s must.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your first turn is like any other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your last tile ends the round, even if it is a double.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>RulePages</name>
    <message>
      <source>A blank is a number like any other, not a joker. Only a blank fits it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A double called the engine stands in the station. From it runs a train for each player, and one more that belongs to everybody: the Mexican train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A double lies crosswise. It is open until someone covers it by laying a tile against it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A double that is left open stops the whole table. Each player in turn must cover it, on whoever’s train it lies, or else draw and then cover it or pass. Of several open doubles, the oldest comes first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A marked train: anybody may lay a 4 here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A round also ends when it is blocked: the boneyard is empty, every player’s train is marked, and nobody can lay a tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on that double.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After laying a double you must lay one more tile, on the double or on any other train open to you. A second double earns yet another tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After the last round, the lowest total wins the match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An opening of five tiles. A double must be covered before you stop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At this table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At this table a double that is left open holds nobody up. It is simply the end of its train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Be the first to lay all your tiles. The pips left in your hand count against you, and the lowest total wins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Between players who are level, the one with most rounds of 0 wins, and then the one with the lowest round above 0. If they are still level, they share the win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counting up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover it, drawing once if you need to, and then go on if you like. If you cannot cover it, you pass and your train is marked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, even if it is a double.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Domino! The round ends when someone lays their last tile, unless it is an open double. Then they must draw, and lay that tile or pass. If the boneyard is empty, they are out all the same.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Doubles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Either of these tiles can begin a train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. A blank counts nothing, but the 0-0 counts {pips}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone adds up the pips left in their hand. A blank counts nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone is dealt {tiles} tiles. The rest lie face down in the boneyard, to be drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If a tile fits one of those trains, you must lay one. Any will do.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If it does not fit, or the boneyard is empty, pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If none fits, draw one tile. If that fits, you must lay it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If you cannot begin, draw a tile, and pass if that does not fit either. You can take opening tiles back until you press Done or draw.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If you have no such tile, draw one, even if you have already drawn this turn. Lay it if it fits, and otherwise pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If you have to pass, your marker goes on your own train, wherever the double lies. It stays there when someone else covers the double, until you lay on your train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is like any other turn. Every train begins with the engine’s number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is open like any marked train, and begins with the engine’s number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Markers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once every other tile with its number is on the table, a double is an ordinary tile. It earns no extra tile and holds nobody up, even if it was open before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Players who are level on it share the win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Starting a round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The 6-6 is open, and the 6-1 would cover it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine is already in the station. The first seat starts the first round, and the start moves on by one seat each round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine is the highest double dealt that has not yet been an engine in this match. If there is none, it is the first such double to be drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The engine is the {first}-{first}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The first round’s engine is the {first}-{first}. Each round takes the next double down, as far as the {last}-{last}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The idea</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The others open as usual. The double stops the table only once everyone has had their opening.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This hand scores {pips}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Those who have not opened yet still do, and then the round ends.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles each</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tiles in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Touching numbers always match. This train needs a 3 next.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What if…?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When you pass, your marker, a little locomotive, goes on your train and opens it to all. It comes off only when you yourself lay a tile there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>While your train is empty, you may lay on another only to cover an open double. This stops applying once every tile with the engine’s number is laid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whoever holds the engine places it and then takes the first turn. If nobody has it, you all draw one tile at a time until it turns up, and keep what you drew.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You cannot. Draw and Pass are only for when nothing fits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You may lay on your own train, on the Mexican train, and on any train that carries a marker.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your first turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your first turn is on your own train alone, and you may lay as long a chain as you like. Begin with the engine’s number, and press Done when you want to stop.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your first turn: the opening</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your own train comes first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…I cannot cover a double?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…I lay a double in the opening?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…I would rather keep my tile?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…a double can never be covered?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…a marked train is still empty?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…a train ends in a blank?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…someone goes out in the opening?</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>RuleWords</name>
    <message>
      <source>Classic Easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classic Hard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classic Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Custom, double-{highest}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Double-{highest}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expert</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Family</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Family Quick Round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Person</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ScoreModel</name>
    <message>
      <source>In play</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ScoreSheet</name>
    <message>
      <source>Scores, round by round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Totals</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ScoreSheetDialog</name>
    <message>
      <source>All rounds played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Match file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PDF documents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PDF…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replay round {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the score sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed copied</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spreadsheet (CSV)…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The score sheet could not be printed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This computer cannot print from the game. Save a PDF and print that.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ScoreSheetForm</name>
    <message>
      <source>Chart of the running totals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Print…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replay</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scores or chart</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>ScoreWords</name>
    <message>
      <source>Assisted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blocked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Engine</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>In the lead: {names}, with %n pip(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Leader</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No round has ended yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pips left in each round, with the running total in brackets. Lowest wins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {number} of {rounds}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Seed: {seed}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Went out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Winner</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Winner: {names}, with %n pip(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>Winners: {names}, with %n pip(s) each</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>{names} and {last}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>SeatRow</name>
    <message>
      <source>Computer: {level}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name of seat {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove seat {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>SeatsEditor</name>
    <message>
      <source>Add a seat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two seats are called “{name}”. Give each its own name.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>SetupPage</name>
    <message>
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One person plays, and computers take the other seats.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only computers are seated, so you will watch them play.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start the match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You take turns at this screen, and each sees only their own tiles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You take turns at this screen, and nobody’s tiles are hidden.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Spoken</name>
    <message numerus="yes">
      <source>%n tile(s) in hand, total {total}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Your train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>does not join</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>double {left}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>marked, open to all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>needs {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not marked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>plan row, {place} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>playable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>spare row, {place} of {count}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>you can lay here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{left} and {right}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}’s train</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Spreadsheet</name>
    <message>
      <source>{name} (total)</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>StandingsModel</name>
    <message>
      <source>Computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Friend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pips in round {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Played here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shared board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unranked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>StandingsTable</name>
    <message>
      <source>Leaderboard</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>StartScreen</name>
    <message numerus="yes">
      <source>%n round(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>2 to 8 players</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A guided round teaches you the whole game in a few minutes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Custom table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Family</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>History</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New to Mexican Train?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No, thanks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preferences</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show me how</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You against three computers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your house rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your name</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Table</name>
    <message numerus="yes">
      <source>%n tile(s) · total {total}</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Boneyard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag tiles here to plan your train from {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mexican train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>open double</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>open to all</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>TableView</name>
    <message>
      <source>Table</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>TrainPeek</name>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>{train}: %n tile(s) from the station</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
  </context>
  <context>
    <name>UnfinishedCard</name>
    <message>
      <source>Computers only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Continue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Continue: {match}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every move is saved. A match that you leave will wait for you here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {number} of {rounds}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>today</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yesterday</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} more in History</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Widgets</name>
    <message>
      <source>Mexican Train</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>‹ Back</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>Words</name>
    <message>
      <source>A computer is playing for you. Take your seat back in the Game menu.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blocked!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a lit train for the {tile}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cover the double {number} with a raised tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dealing round {round}. The engine is {engine}-{engine}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Domino!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Domino! You went out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Domino! {names} went out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Domino! {name} went out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Done only ends an opening.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drag a raised tile to a lit train, or click it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drop the {tile} on a lit train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is not your turn yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last tile!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lay a tile before you press Done.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lay another tile on your train, or press Done.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody can lay a tile: the round is blocked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody can play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody was dealt the engine, so all draw until it turns up. Click to skip.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing fits and the boneyard is empty, so pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing fits, so draw a tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing more fits. Press Done, or click a tile to take it back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {round}: the engine is {engine}-{engine}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {round}: you placed the engine, {engine}-{engine}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Round {round}: {name} placed the engine, {engine}-{engine}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start your own train first: it needs a {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start your train with a {number}, then add as many tiles as you like.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is not a move.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That train has no marker, so only its owner may use it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The double is open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The double {number} must be covered first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The marker comes off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The round is blocked: nobody can play.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The round is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {tile} can never be covered, so it binds nobody.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {tile} does not fit. You can lay on: {numbers}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {tile} does not fit: that train needs a {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {tile} is covered.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The {tile} is not in your hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no such train at this table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To lay the {tile}, click it again or click the lit train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You cannot cover the double {number}, so draw a tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You drew a tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You drew the {tile}, and it fits: lay it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You drew the {tile}, which does not fit, so pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You finished your opening.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You have a tile that fits, so you must lay one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You have already drawn, so pass.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You have one tile left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You laid {tile} on the Mexican train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You laid {tile} on your train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You laid {tile} on {owner}’s train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You passed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You went out!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You win the match!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your double earns another tile: lay one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your opening is laid on your own train only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your train is open to all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} drew a tile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} finished their opening.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} has one tile left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is laying an opening train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is playing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} laid {tile} on the Mexican train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} laid {tile} on their own train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} laid {tile} on your train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} laid {tile} on {owner}’s train.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} must cover the double {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} passed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} plays next. Everyone else, please look away.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} went out!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} wins the match!</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}, your turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}’s train is open to all.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>_Dialog</name>
    <message numerus="yes">
      <source>A name can have up to %n character(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Please type a name.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
