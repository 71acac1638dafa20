sources += files(
  'reference_board.c',
  'reference_ground.c',
  'reference_rules.c',
  'reference_screen.c',
  'reference_tables.c',
  'reference_talents.c',
)
