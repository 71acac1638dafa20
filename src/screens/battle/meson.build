sources += files(
  'battle_screen.c',
  'controls.c',
  'dialogs.c',
  'game_buttons.c',
  'game_hud.c',
  'puzzles.c',
  'result_dialog.c',
  'review_dialog.c',
  'review_graph.c',
)
