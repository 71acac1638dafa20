sources += files('intent.c', 'quest.c', 'sample.c')
