program_parts += {
  'tercet-edit': declare_dependency(sources: files('main.c'), dependencies: layer['screens']),
}
