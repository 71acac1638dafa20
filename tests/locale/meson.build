sources = files(
  'catalogue_test.c',
  'error_test.c',
  'proofread.c',
  'proofread_test.c',
  'screens_test.c',
  'shown.c',
  'tool_test.c',
)
needs = [ui_support, shell_support]
