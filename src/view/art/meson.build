sources += files('art.c', 'figure.c', 'look_read.c', 'particle.c', 'sheets.c', 'swatch.c')
