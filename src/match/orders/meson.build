sources += files('aim.c', 'orders.c')
