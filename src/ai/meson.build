sources += files(
  'advice.c',
  'ai.c',
  'danger.c',
  'duel_ai.c',
  'duel_search.c',
  'greedy.c',
  'survey.c',
  'tactician.c',
  'withdraw.c',
)

subdir('common')
subdir('strategist')
