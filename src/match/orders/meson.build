sources += files('aim.c', 'answers.c', 'orders.c')
