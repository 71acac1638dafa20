sources += files(
  'board_match.c',
  'duel_match.c',
  'match.c',
  'playthrough.c',
  'program.c',
  'replay_verify.c',
  'saving.c',
  'seat.c',
  'sim.c',
  'tournament.c',
)

subdir('orders')
