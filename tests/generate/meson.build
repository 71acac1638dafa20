sources = files('generate_test.c')
needs = layer['content']
