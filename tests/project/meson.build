sources = files('install_test.c', 'kinds_test.c', 'layers_test.c')
needs = shell_support
