sources += files('art.c', 'drawing.c', 'figure.c', 'look_read.c', 'particle.c', 'sheets.c', 'swatch.c')
