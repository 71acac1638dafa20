sources = files('battle_test.c', 'data_test.c', 'files_test.c', 'run_test.c', 'walker.c')
needs = layer['match']
