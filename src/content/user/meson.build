sources += files('catalogue.c', 'settings.c', 'wording.c')
