# The AI's suite sets its battles up the same way.
sample_field = declare_dependency(sources: files(
  'field.c',
  'star_test.c',
  'trigger_test.c',
), dependencies: sample_rules)

sources = files(
  'arrival_test.c',
  'boss_test.c',
  'clash_test.c',
  'entrance_test.c',
  'fixture_test.c',
  'forecast_test.c',
  'ground_test.c',
  'history_test.c',
  'objective_test.c',
  'perk_test.c',
  'random_games_test.c',
  'reach_test.c',
  'state_test.c',
  'tercet_test.c',
  'threat_test.c',
  'turn_test.c',
)
needs = sample_field
