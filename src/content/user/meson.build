sources += files('catalogue.c', 'po_file.c', 'settings.c', 'translate.c')
