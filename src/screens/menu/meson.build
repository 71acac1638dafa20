sources += files(
  'fighter_sheet.c',
  'page.c',
  'reference_screen.c',
  'reference_tables.c',
  'settings_screen.c',
)
