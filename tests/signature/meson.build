sources = files('signature_test.c')
needs = layer['match']
