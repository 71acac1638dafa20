pictures = []
foreach side : ['16', '32', '48', '256']
  pictures += custom_target(
    input: meson.project_source_root() / 'assets/art/icons/app.svg',
    output: f'icon-@side@.png',
    command: ['rsvg-convert', '--width', side, '--height', side, '--output=@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: pictures,
  output: 'tercet.ico',
  command: ['icotool', '--create', '--output=@OUTPUT@', '@INPUT@'],
)

# The tests need the manifest as much as the programs do.
resources = import('windows').compile_resources(
  'tercet.rc',
  args: [
    '-DVERSION=' + meson.project_version(),
    '-DVERSION_NUMBERS=' + meson.project_version().replace('.', ','),
  ],
  include_directories: include_directories('.'),
  depend_files: 'tercet.manifest',
  depends: icon,
)
