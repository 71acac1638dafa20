sources += files(
  'board_match.c',
  'duel_match.c',
  'expedition_session.c',
  'expedition_sim.c',
  'match.c',
  'opponents.c',
  'playthrough.c',
  'program.c',
  'replay_verify.c',
  'review.c',
  'saving.c',
  'seat.c',
  'sim.c',
  'tournament.c',
)

subdir('orders')
