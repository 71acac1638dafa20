sources += files('finish.c', 'ground.c', 'image.c', 'shape.c', 'structure.c', 'terrain.c')
needs += libm
