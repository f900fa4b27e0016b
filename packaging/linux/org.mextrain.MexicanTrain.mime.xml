<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mextrain+json">
    <comment>Mexican Train match</comment>
    <comment xml:lang="de">Mexican-Train-Partie</comment>
    <comment xml:lang="es">Partida de Mexican Train</comment>
    <comment xml:lang="fr">Partie de Mexican Train</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.mextrain.MexicanTrain"/>
    <glob pattern="*.mextrain"/>
  </mime-type>
</mime-info>
