project(
  'tercet',
  'c',
  version: '0.1.0',
  meson_version: '>=1.0.0',
  default_options: [
    'c_std=c17',
    'warning_level=2',
    'buildtype=debugoptimized',
    # The libraries go only into programs, and position independence would bar inlining.
    'b_staticpic=false',
  ],
)

cc = meson.get_compiler('c')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DTERCET_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

# For the product's code. Tests are built without these: Check's macros trip them.
strict = cc.get_supported_arguments(
  '-Wpedantic',
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wshadow',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wstrict-prototypes',
  '-Werror=switch',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

libm = cc.find_library('m', required: false)
physfs = dependency('physfs', version: '>=3.0', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
fontconfig = dependency('fontconfig', include_type: 'system')
sdl = []
foreach name : ['sdl2', 'SDL2_image', 'SDL2_ttf', 'SDL2_mixer']
  sdl += dependency(name, include_type: 'system')
endforeach

data_dir = get_option('datadir') / 'tercet'

sounds_made = []
subdir('src')
subdir('tools')
subdir('assets')
subdir('docs')

# The programs stand at the top of the build folder, beside the assets that they look for.
programs = []
foreach name, parts : program_parts
  program = executable(name, dependencies: parts, c_args: strict, install: true)
  programs += program
  if name == 'tercet-cli'
    cli = program
  endif
endforeach

# All that is needed to play, without the tests.
alias_target('game', programs + sounds_made)

subdir('tests')

benchmarks = {
  'duel': ['duel'],
  'range 32': ['range', '--size', '32'],
  'range 256': ['range', '--size', '256'],
  'turn': ['turn'],
  'frame': ['frame'],
  'frame 512': ['frame', '--size', '512', '--pieces', '64'],
  'screen': ['screen'],
}
foreach name, arguments : benchmarks
  benchmark(name, cli, args: ['bench'] + arguments, timeout: 120, verbose: true)
endforeach
