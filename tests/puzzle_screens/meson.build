sources = files(
  '../battle_screen/table.c',
  'ballista_screen_test.c',
  'high_scores_test.c',
  'lock_screen_test.c',
  'playing.c',
  'toll_gate_test.c',
  'yard_test.c',
)
needs = ui_support
