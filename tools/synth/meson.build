synth_parts = declare_dependency(
  link_with: static_library(
    'synth',
    'master.c',
    'mix.c',
    'notes.c',
    'score.c',
    'statement.c',
    'voice.c',
    c_args: strict,
    dependencies: layer['base'],
  ),
  include_directories: include_directories('..'),
  dependencies: layer['base'],
)
synth = executable('tercet-synth', 'main.c', c_args: strict, dependencies: synth_parts)
