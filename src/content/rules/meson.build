sources += files(
  'board_effects.c',
  'bosses.c',
  'duel_script.c',
  'effects.c',
  'entries.c',
  'layers.c',
  'merge.c',
  'schema.c',
  'schema_read.c',
  'schema_write.c',
  'terrain.c',
  'traits.c',
)
