sources += files(
  'board_effects.c',
  'bosses.c',
  'duel_script.c',
  'effects.c',
  'entries.c',
  'layers.c',
  'merge.c',
  'terrain.c',
)
