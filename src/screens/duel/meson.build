sources += files(
  'duel_choices.c',
  'duel_plates.c',
  'duel_replay.c',
  'duel_screen.c',
  'duel_setup_screen.c',
  'duel_stage.c',
)
