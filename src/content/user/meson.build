sources += files('catalogue.c', 'settings.c', 'translate.c')
