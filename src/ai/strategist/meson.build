sources += files(
  'anneal.c',
  'blows.c',
  'chart.c',
  'choose.c',
  'errand.c',
  'judge.c',
  'material.c',
  'rehearse.c',
  'reply.c',
  'strategist.c',
  'weights.c',
)
