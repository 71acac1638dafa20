# Linked into the build folder, so that the programs find their data beside them there too and
# no source path is compiled in.
foreach name : ['art', 'campaigns', 'locale', 'maps', 'rules', 'tilesets', 'words']
  run_command(
    'ln', '-sfn', meson.current_source_dir() / name, meson.current_build_dir() / name,
    check: true,
  )
  install_subdir(name, install_dir: data_dir)
endforeach

subdir('sound')

install_data('desktop/tercet.desktop', install_dir: get_option('datadir') / 'applications')
install_data(
  'art/icons/app.svg',
  rename: 'tercet.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
