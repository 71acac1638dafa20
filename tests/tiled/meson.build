sources = files(
  'check_test.c',
  'format_test.c',
  'reading_test.c',
  'refusal_test.c',
  'sample.c',
  'scenario_test.c',
)
needs = layer['content']
