# Linked into the build folder, so that the programs find their data beside them there too and
# no source path is compiled in.
foreach name : [
  'art', 'campaigns', 'editor', 'expedition', 'locale', 'maps', 'parts', 'rules', 'tilesets', 'words',
]
  run_command(
    'ln', '-sfn', meson.current_source_dir() / name, meson.current_build_dir() / name,
    check: true,
  )
  install_subdir(name, install_dir: data_dir)
endforeach

if not is_port
  subdir('sound')
endif

install_data(
  'desktop/tercet.desktop',
  'desktop/tercet-edit.desktop',
  install_dir: get_option('datadir') / 'applications',
)
install_data(
  'desktop/local.tercet.Tercet.metainfo.xml',
  install_dir: get_option('datadir') / 'metainfo',
)
install_data(
  'art/icons/app.svg',
  rename: 'tercet.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

# The example mod is listed on the Mods screen, and is off until the player turns it on.
example_mod = meson.project_source_root() / 'examples/mod'
run_command('mkdir', '-p', meson.current_build_dir() / 'mods', check: true)
run_command('ln', '-sfn', example_mod, meson.current_build_dir() / 'mods/harvest', check: true)
install_subdir('../examples/mod', strip_directory: true, install_dir: data_dir / 'mods/harvest')
