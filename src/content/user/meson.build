sources += files('catalogue.c', 'settings.c')
