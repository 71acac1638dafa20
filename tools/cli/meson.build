cli_sources = []
cli_links = []
foreach name : run_command('ls', meson.current_source_dir(), check: true).stdout().split()
  if name.endswith('.c')
    cli_sources += files(name)
  endif
endforeach
program_parts += {
  'tercet-cli': declare_dependency(
    sources: cli_sources,
    dependencies: layer['view'],
  ),
}
