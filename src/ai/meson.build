sources += files(
  'ai.c',
  'danger.c',
  'duel_ai.c',
  'greedy.c',
  'intent.c',
  'sample.c',
  'sim.c',
  'survey.c',
  'tactician.c',
)
