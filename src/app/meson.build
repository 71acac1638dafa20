sources += files('app.c', 'app_loop.c', 'app_stack.c')
