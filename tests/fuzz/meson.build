fuzz_targets = files('exercise.c', 'targets.c')

sources = fuzz_targets + files('inputs_test.c')
needs = layer['view']

# Only in the build folder of tools/fuzz. The targets need no more of the view than its words.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzzer',
    fuzz_targets + files('fuzzer.c', 'mutate.c'),
    files('../../src/view/describe.c', '../../src/view/narrate.c', '../../src/view/wording.c'),
    include_directories: '..',
    dependencies: layer['content'],
    link_args: '-fsanitize=fuzzer',
  )
endif
