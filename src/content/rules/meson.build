sources += files('bosses.c', 'duel_script.c', 'effects.c', 'entries.c', 'layers.c', 'merge.c')
