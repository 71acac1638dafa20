# For the suites that run programs.
shell_support = declare_dependency(sources: files('../cli/shell.c'), dependencies: layer['base'])

# For the suites that work screens through the real App.
ui_support = declare_dependency(
  link_with: static_library(
    'ui_support',
    'driver.c',
    'driver_checks.c',
    'ui_probe.c',
    dependencies: [test_support, layer['screens']],
  ),
  dependencies: layer['screens'],
)
