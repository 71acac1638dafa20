sources = files('canvas_test.c', 'font_test.c', 'input_test.c', 'picture_test.c')
needs = layer['platform']
