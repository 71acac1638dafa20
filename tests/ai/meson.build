sources = files(
  'board_ai_test.c',
  'duel_ai_test.c',
  'quest_test.c',
  'route_test.c',
  'strategist_test.c',
)
needs = sample_field
