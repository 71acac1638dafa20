sources += files('bosses.c', 'effects.c', 'entries.c', 'layers.c')
