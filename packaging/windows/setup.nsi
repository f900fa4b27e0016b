; The per-user setup. installers/windows.py passes in the definitions that are not made here.
Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Mexican Train"
!define GAME "$INSTDIR\${NAME}.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "MexicanTrain.Match"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\mextrain"
!define EXIT_GAME_IS_OPEN 3

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopShortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French

; All but English are model-translated.
LangString Welcome ${LANG_ENGLISH} "This adds ${NAME} to your Start menu.$\n$\nIf you already have the game, it is updated, and your matches and settings are kept."
LangString Welcome ${LANG_GERMAN} "${NAME} wird Ihrem Startmenü hinzugefügt.$\n$\nIst das Spiel schon installiert, wird es aktualisiert. Ihre Partien und Einstellungen bleiben erhalten."
LangString Welcome ${LANG_SPANISH} "${NAME} se añadirá al menú Inicio.$\n$\nSi ya tiene el juego, se actualizará y se conservarán sus partidas y ajustes."
LangString Welcome ${LANG_FRENCH} "${NAME} sera ajouté à votre menu Démarrer.$\n$\nSi le jeu est déjà installé, il sera mis à jour. Vos parties et vos réglages sont conservés."
LangString Farewell ${LANG_ENGLISH} "${NAME} will be removed. Your matches and settings are kept, in case you come back."
LangString Farewell ${LANG_GERMAN} "${NAME} wird entfernt. Ihre Partien und Einstellungen bleiben erhalten."
LangString Farewell ${LANG_SPANISH} "Se quitará ${NAME}. Sus partidas y ajustes se conservan."
LangString Farewell ${LANG_FRENCH} "${NAME} sera supprimé. Vos parties et vos réglages sont conservés."
LangString DesktopShortcut ${LANG_ENGLISH} "Put an icon on the desktop"
LangString DesktopShortcut ${LANG_GERMAN} "Symbol auf dem Desktop anlegen"
LangString DesktopShortcut ${LANG_SPANISH} "Poner un icono en el escritorio"
LangString DesktopShortcut ${LANG_FRENCH} "Placer une icône sur le bureau"
LangString GameIsOpen ${LANG_ENGLISH} "${NAME} is open. Please close it, then try again."
LangString GameIsOpen ${LANG_GERMAN} "${NAME} ist geöffnet. Bitte schließen Sie es und versuchen Sie es erneut."
LangString GameIsOpen ${LANG_SPANISH} "${NAME} está abierto. Ciérrelo y vuelva a intentarlo."
LangString GameIsOpen ${LANG_FRENCH} "${NAME} est ouvert. Fermez-le, puis réessayez."
LangString OldWindows ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10 or later."
LangString OldWindows ${LANG_GERMAN} "${NAME} benötigt Windows 10 oder neuer (64 Bit)."
LangString OldWindows ${LANG_SPANISH} "${NAME} necesita Windows 10 o posterior, de 64 bits."
LangString OldWindows ${LANG_FRENCH} "${NAME} nécessite Windows 10 ou plus récent, en 64 bits."
LangString MatchFile ${LANG_ENGLISH} "${NAME} match"
LangString MatchFile ${LANG_GERMAN} "Mexican-Train-Partie"
LangString MatchFile ${LANG_SPANISH} "Partida de ${NAME}"
LangString MatchFile ${LANG_FRENCH} "Partie de ${NAME}"

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(GameIsOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${EXIT_GAME_IS_OPEN}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what a setup put there. The player's data is elsewhere, in $LOCALAPPDATA\mextrain.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "$INSTDIR\mextrain.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\mextrain\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${GAME}"
  Delete "$INSTDIR\mextrain.exe"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIf} ${IsNativeIA32}
    MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function AddDesktopShortcut
  CreateShortcut "$DESKTOP\${NAME}.lnk" "${GAME}"
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  File "${BUNDLE}\_internal\THIRD-PARTY-NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}"

  WriteRegStr HKCU "${CLASSES}\.mextrain" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(MatchFile)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"${GAME}",0'
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${GAME}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.mextrain" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.mextrain"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes

  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
