fuzz_targets = files('exercise.c', 'exercise_looks.c', 'targets.c')

sources = fuzz_targets + files(
  'as_saved_test.c',
  'as_typed_test.c',
  'downloads_test.c',
  'inputs_test.c',
  'samples.c',
  'triggers_test.c',
)
needs = ui_support

# Built by tools/fuzz alone, with clang. Of the layers that need SDL, it takes only the files that do
# without.
executable(
  'fuzzer',
  fuzz_targets + files('fuzzer.c', 'mutate.c'),
  files('../../src/screens/puzzle/high_scores.c', '../../src/view/art/look_read.c'),
  wording_sources,
  include_directories: '..',
  dependencies: [layer['match'], layer['paint']],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
