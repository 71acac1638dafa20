sources += files(
  'battle_screen.c',
  'controls.c',
  'deployment.c',
  'dialogs.c',
  'game_hud.c',
  'puzzles.c',
  'request_panel.c',
  'result_dialog.c',
)
