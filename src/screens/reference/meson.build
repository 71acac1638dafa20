sources += files(
  'reference_board.c',
  'reference_entrances.c',
  'reference_ground.c',
  'reference_perks.c',
  'reference_rules.c',
  'reference_screen.c',
  'reference_tables.c',
)
