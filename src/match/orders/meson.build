sources += files('aim.c', 'answers.c', 'approach.c', 'orders.c', 'target.c')
