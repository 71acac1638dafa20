sources = files('cli_test.c')
needs = [shell_support, jansson]
