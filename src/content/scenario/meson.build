sources += files(
  'areas.c',
  'field.c',
  'fixtures.c',
  'placements.c',
  'playable.c',
  'problem.c',
  'schema.c',
  'survey.c',
  'terrain.c',
  'triggers.c',
  'winnable.c',
)
