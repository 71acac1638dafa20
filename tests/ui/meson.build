sources = files('bench.c', 'finger_test.c', 'input_test.c', 'widget_test.c')
needs = ui_support
