sources += files('manifest.c', 'mod.c', 'mod_list.c', 'needs.c')
