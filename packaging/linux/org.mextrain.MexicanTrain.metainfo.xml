<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mextrain.MexicanTrain</id>
  <!-- AppStream requires this, and it covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Mexican Train</name>
  <summary>Play dominoes with your family or against the computer</summary>
  <summary xml:lang="de">Domino mit der Familie oder gegen den Computer spielen</summary>
  <summary xml:lang="es">Juega al dominó en familia o contra el ordenador</summary>
  <summary xml:lang="fr">Jouer aux dominos en famille ou contre l’ordinateur</summary>
  <description>
    <p>
      Build your train from the station, play on the trains that others leave open, and be the
      first to lay your last tile. Two to ten people and computers can share one table.
    </p>
    <ul>
      <li>Large tiles that you drag, click or play from the keyboard</li>
      <li>Six levels of computer, none of which sees your hand</li>
      <li>House rules, and a score sheet round by round</li>
      <li>Play together, with each hand on a phone</li>
      <li>A score pad for real tiles, and standings for the year</li>
      <li>Every move is saved as you play</li>
      <li>A new daily match and puzzle, the same for everyone</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.mextrain.MexicanTrain.desktop</launchable>
  $homepage
  <provides>
    <binary>mextrain</binary>
    <mediatype>application/x-mextrain+json</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
