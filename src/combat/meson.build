sources += files(
  'damage.c',
  'duel.c',
  'effect.c',
  'event.c',
  'fight.c',
  'move.c',
  'round.c',
  'rules.c',
  'squad.c',
  'switch.c',
  'trait.c',
  'worth.c',
)
