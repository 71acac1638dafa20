# Linked into the build folder, so that the programs find their data beside them there too and
# no source path is compiled in.
foreach name : ['art', 'campaigns', 'editor', 'locale', 'maps', 'rules', 'tilesets', 'words']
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
