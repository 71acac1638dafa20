sources = files('ballista_test.c', 'lock_tuning_test.c', 'rune_lock_test.c', 'training_test.c', 'word_file_test.c')
needs = layer['content']
