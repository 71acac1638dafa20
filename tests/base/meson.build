sources = files('data_test.c', 'file_test.c', 'text_test.c')
needs = layer['base']
