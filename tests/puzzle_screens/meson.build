sources = files(
  'ballista_screen_test.c',
  'high_scores_test.c',
  'lock_screen_test.c',
  'playing.c',
  'yard_test.c',
)
needs = [ui_support, layer['screens']]
