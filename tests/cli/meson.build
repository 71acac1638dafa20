# The project's suite runs programs the same way.
shell_support = declare_dependency(sources: files('shell.c'), dependencies: layer['base'])

sources = files('cli_test.c')
needs = [shell_support, jansson]
