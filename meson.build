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
system = host_machine.system()
# These are built by the scripts in tools/, which give them their fonts and sounds.
is_port = system in ['windows', 'emscripten']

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
  '-Werror=switch-enum',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

libm = cc.find_library('m', required: false)
physfs = dependency('physfs', version: '>=3.0', include_type: 'system')
# Each comment names what requires that version.
# json_object_update_recursive
jansson = dependency('jansson', version: '>=2.13', include_type: 'system')
# zip_source_buffer_create
libzip = dependency('libzip', version: '>=1.0', include_type: 'system')
# XML_PARSE_IGNORE_ENC
libxml = dependency('libxml-2.0', version: '>=2.8', include_type: 'system')
# compressBound
zlib = dependency('zlib', version: '>=1.2', include_type: 'system')
# zstd_errors.h
zstd = dependency('libzstd', version: '>=1.1.1', include_type: 'system')
# The `width` property
fontconfig = dependency('fontconfig', version: '>=2.3', include_type: 'system', required: not is_port)
sdl = []
foreach name, version : {
  'sdl2': '>=2.24', # SDL_GetOriginalMemoryFunctions
  'SDL2_image': '>=2.6', # IMG_LoadSizedSVG_RW
  'SDL2_ttf': '>=2.0.18', # TTF_HINTING_LIGHT_SUBPIXEL
  'SDL2_mixer': '>=2.0.2', # Mix_OpenAudioDevice
}
  sdl += dependency(name, version: version, include_type: 'system')
endforeach

data_dir = get_option('datadir') / 'tercet'

# A port adds to these.
resources = []
link_args = {}
link_depends = []
if is_port
  subdir(system == 'windows' ? 'tools/ports/windows' : 'tools/ports/web')
endif

sounds_made = []
subdir('src')
subdir('tools')
subdir('assets')
subdir('docs')

# The programs stand at the top of the build folder, beside the assets that they look for.
programs = []
foreach name, parts : program_parts
  if system == 'emscripten' and name not in link_args
    continue
  endif
  program = executable(
    name,
    resources,
    dependencies: parts,
    c_args: strict,
    link_args: link_args.get(name, []),
    link_depends: link_depends,
    win_subsystem: name == 'tercet-cli' ? 'console' : 'windows',
    install: true,
  )
  programs += program
  if name == 'tercet-cli'
    cli = program
  endif
endforeach

# Tiled's custom types follow the map schema, because the program that holds it writes them.
tiled_types = []
foreach name : meson.can_run_host_binaries() ? ['propertytypes.json', 'objecttypes.xml'] : []
  tiled_types += custom_target(
    output: name,
    command: [cli, 'map', 'types', '@OUTPUT@'],
    env: {'TERCET_DATA': meson.project_source_root() / 'assets'},
    install: true,
    install_dir: data_dir / 'tiled',
  )
endforeach

# All that is needed to play, without the tests.
alias_target('game', programs + sounds_made + tiled_types)

if system != 'emscripten'
  subdir('tests')
endif

benchmarks = {
  'duel': ['duel'],
  'range 32': ['range', '--size', '32'],
  'range 256': ['range', '--size', '256'],
  'turn': ['turn'],
  'fire 64': ['fire', '--size', '64'],
  'fire 512': ['fire'],
  'frame': ['frame'],
  'frame 512': ['frame', '--size', '512', '--pieces', '64'],
  'screen': ['screen'],
}
foreach name, arguments : benchmarks
  benchmark(name, cli, args: ['bench'] + arguments, timeout: 120, verbose: true)
endforeach
