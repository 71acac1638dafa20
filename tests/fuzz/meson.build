fuzz_targets = files('exercise.c', 'targets.c')

sources = fuzz_targets + files(
  'as_saved_test.c',
  'as_typed_test.c',
  'downloads_test.c',
  'inputs_test.c',
  'samples.c',
)
needs = ui_support

# Built by tools/fuzz alone, with clang. The targets need no more of the view than its words.
executable(
  'fuzzer',
  fuzz_targets + files('fuzzer.c', 'mutate.c'),
  files('../../src/view/describe.c', '../../src/view/narrate.c', '../../src/view/wording.c'),
  include_directories: '..',
  dependencies: layer['content'],
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
