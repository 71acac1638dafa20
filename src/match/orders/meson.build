sources += files('adviser.c', 'aim.c', 'answers.c', 'approach.c', 'orders.c', 'target.c')
