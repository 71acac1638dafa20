sources = files(
  'app_test.c',
  'duel_test.c',
  'menu_test.c',
  'program_test.c',
  'setup_test.c',
  'user_files_test.c',
)
needs = [ui_support, shell_support]
