sources = files('image_test.c', 'layers_test.c', 'terrain_test.c')
needs = layer['view']
