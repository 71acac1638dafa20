sources = files(
  '../battle_screen/table.c',
  '../cli/shell.c',
  '../editor/setup.c',
  'archive_test.c',
  'check_test.c',
  'export_test.c',
  'maker.c',
  'needs_test.c',
  'old_mill.c',
  'screen_test.c',
  'tiled_test.c',
  'whole_game_test.c',
)
needs = ui_support
