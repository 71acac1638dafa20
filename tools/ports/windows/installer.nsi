; Installs Tercet for one user, which needs no administrator. tools/make-windows defines VERSION,
; ICON, OUT, and WORK, the folder that holds the files and the list by which to remove them.
Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tercet"

Name "Tercet"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Tercet"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tercet.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Korean"

Section
  ; An older version goes first, or its rules and maps would be read beside the new ones.
  IfFileExists "$INSTDIR\tercet.exe" 0 +3
  IfFileExists "$INSTDIR\uninstall.exe" 0 +2
  ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'

  SetOutPath "$INSTDIR"
  File /r "${WORK}/Tercet/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tercet.lnk" "$INSTDIR\tercet.exe"
  CreateShortcut "$SMPROGRAMS\Tercet Editor.lnk" "$INSTDIR\tercet-edit.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Tercet"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\tercet.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; Saves and settings stay, in AppData.
Section "Uninstall"
  !include "${WORK}/remove.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tercet.lnk"
  Delete "$SMPROGRAMS\Tercet Editor.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
