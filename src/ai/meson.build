sources += files(
  'ai.c',
  'danger.c',
  'duel_ai.c',
  'greedy.c',
  'intent.c',
  'quest.c',
  'sample.c',
  'survey.c',
  'tactician.c',
)
