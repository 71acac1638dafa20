sources += files('describe.c', 'narrate.c', 'wording.c')
