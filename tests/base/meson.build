sources = files('file_test.c', 'text_test.c')
needs = layer['base']
