sources = files('rules_test.c', 'script_test.c')
needs = layer['content']
