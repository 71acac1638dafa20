sources += files('image.c')
needs += libm
