sources += files('app.c', 'app_loop.c', 'app_mods.c', 'app_stack.c', 'mod_check.c')
