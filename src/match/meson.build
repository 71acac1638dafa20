sources += files('match.c', 'sim.c')

subdir('orders')
