sources += files(
  'fighter_sheet.c',
  'map_list_screen.c',
  'page.c',
  'reference_board.c',
  'reference_rules.c',
  'reference_screen.c',
  'reference_tables.c',
  'settings_screen.c',
  'sides.c',
  'skirmish_screen.c',
  'squad_picker.c',
  'title_screen.c',
)
