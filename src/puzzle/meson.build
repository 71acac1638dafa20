sources += files('ballista.c', 'rune_lock.c', 'training.c')
