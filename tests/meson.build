# ck_assert_double_eq_tol came with this version.
check = dependency('check', version: '>=0.11', include_type: 'system')

test_support = declare_dependency(
  link_with: static_library(
    'test_support',
    'support/test.c',
    system == 'windows' ? 'support/windows/stand_ins.c' : [],
    dependencies: [check, layer['base']],
    c_args: [
      '-DTEST_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
      '-DTEST_BUILD_DIR="@0@"'.format(meson.project_build_root()),
    ],
  ),
  include_directories: include_directories('.'),
  dependencies: check,
)

subdir('support')

# Each folder is one program and one suite: it names its files in `sources` and what it links in
# `needs`.
suites = [
  'base', 'combat', 'puzzle', 'board', 'campaign', 'generate', 'ai', 'content', 'tiled', 'saves', 'paint',
  'platform', 'sound', 'ui', 'view', 'screens', 'battle_screen', 'puzzle_screens', 'camp_screens',
  'expedition_screens',
  'editor', 'cli', 'match', 'assets', 'locale', 'fuzz', 'signature', 'mods', 'project',
  'expedition',
]
foreach suite_name : suites
  subdir(suite_name)
  test(
    suite_name,
    executable('test-' + suite_name, sources, resources, dependencies: [test_support, needs]),
    depends: programs + sounds_made + tiled_types,
    env: {'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1'},
    timeout: 600,
  )
endforeach
