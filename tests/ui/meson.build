sources = files('bench.c', 'widget_test.c')
needs = ui_support
