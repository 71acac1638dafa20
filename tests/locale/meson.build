sources = files(
  'catalogue_test.c',
  'error_test.c',
  'proofread.c',
  'proofread_test.c',
  'shown.c',
  'tool_test.c',
)
needs = [layer['content'], layer['platform']]
