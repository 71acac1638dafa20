# The board's and the AI's suites play by the same small rules.
sample_rules = declare_dependency(sources: files('sample.c'), dependencies: layer['match'])

sources = files('damage_test.c', 'dice_test.c', 'effect_test.c', 'ring.c', 'round_test.c', 'switch_test.c')
needs = sample_rules
