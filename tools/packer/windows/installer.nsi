; installer.py fills in the words between at signs.
Unicode true
Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
; For this user alone, so that it needs no administrator.
RequestExecutionLevel user
AllowSkipFiles off

Name "@title@"
OutFile "setup.exe"
BrandingText " "
VIProductVersion @numbers@
@version_keys@

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Scrollwork.@name@"
!define PROGRAM "$INSTDIR\@name@.exe"
!define UNINSTALLER "$INSTDIR\@uninstaller@"
InstallDir "$LOCALAPPDATA\Programs\@name@"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "game.ico"
!define MUI_UNICON "game.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    ; An earlier release in this folder goes first, or files that this one lacks would stay for good.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "${UNINSTALLER}"
        ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR' $1
        ${If} $1 != 0
            Abort "Close the game, and then install it again."
        ${EndIf}
    ${EndIf}
    ${IfNot} ${FileExists} "${PROGRAM}"
    ${AndIf} $0 != $INSTDIR
        ${If} ${FileExists} "${UNINSTALLER}"
        ${OrIf} ${FileExists} "$INSTDIR\LICENCES.txt"
        ${OrIf} ${FileExists} "$INSTDIR\data\game.toml"
            Abort "Another program is in this folder. Choose a new one."
        ${EndIf}
    ${EndIf}

    SetOutPath "$INSTDIR"
    ; These come before the files, so that an installation that fails can be removed.
    WriteUninstaller "${UNINSTALLER}"
    WriteRegStr HKCU "${ENTRY}" DisplayName "@title@"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "@release@"
    WriteRegStr HKCU "${ENTRY}" Publisher "@publisher@"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize @kilobytes@
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

    File /r "files/*"
    SetOutPath "$INSTDIR"
    CreateShortcut "$SMPROGRAMS\@shortcut@.lnk" "${PROGRAM}"
SectionEnd

; It names each file, and removes only folders that are then empty. Saves are under $APPDATA.
Section Uninstall
    Delete "${PROGRAM}"
    ${If} ${FileExists} "${PROGRAM}"
        Abort "Close the game, and then uninstall it again."
    ${EndIf}
@removals@
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"

    ; If the game has since been installed elsewhere, these belong to that copy.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\@shortcut@.lnk"
        DeleteRegKey HKCU "${ENTRY}"
    ${EndIf}
SectionEnd
