sources = files('bench.c', 'input_test.c', 'widget_test.c')
needs = ui_support
