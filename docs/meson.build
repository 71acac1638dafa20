install_man('man/tercet.6', 'man/tercet-cli.6', 'man/tercet-edit.6')
install_subdir(
  '.',
  exclude_directories: 'man',
  exclude_files: 'meson.build',
  strip_directory: true,
  install_dir: get_option('datadir') / 'doc/tercet',
)
